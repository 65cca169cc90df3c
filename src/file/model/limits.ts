/** Past one of these comes a quick error that names it. */
export const LIMITS = {
  /** Without the pictures that it holds. */
  fileBytes: 1_048_576,
  /** A picture as it is given, and its pixels in all its frames. */
  imageFileBytes: 41_943_040,
  imagePixels: 120_000_000,
  /** The elements of an SVG. */
  drawingParts: 50_000,
  /** A picture as a game keeps it. */
  imageBytes: 1_048_576,
  imageSide: 2_048,
  /** The different pictures of one game, and their bytes as it keeps them. */
  images: 500,
  allImageBytes: 16_777_216,
  /** An XLSX file of questions, and its cells and styles unpacked. A CSV file is held to `fileBytes`. */
  workbookBytes: 5_242_880,
  unpackedBytes: 10_485_760,
  /** Its pictures count apart. */
  workbookImageBytes: 209_715_200,
  /** Those that are not empty. */
  sheetRows: 5_000,
  sheetColumns: 100,
  squares: 10_000,
  players: 16,
  pieces: 16,
  routes: 16,
  /** The steps of one route. */
  routeSteps: 10_000,
  forks: 1_000,
  /** The branches of one fork. */
  branches: 16,
  /** The rows of a map times its columns. */
  cells: 40_000,
  /** The wrong answers to one question. With the right one, each has a letter. */
  decoys: 25,
  /** Amounts put by with `keep` in one turn. */
  kept: 32,
  /** The amounts of one `canAll`. */
  amounts: 8,
  /** Rounds of one `repeat`. */
  repeats: 1_000,
  /** The candidates of one `number`, and the cards of one `deal`. More are left out, without an error. */
  candidates: 1_000,
  dealt: 1_000,
  /** The effects on hands, each counted once for every different card of its deck. */
  cardsNamed: 100_000,
  /** Branches that one move may try. */
  branchesTried: 1_000,
  nesting: 64,
  /** `friends(N)`, `rivals(N)` and the left side of `in`, inside one another. */
  comparing: 3,
  expressionLength: 1_000,
  /** The numbers, names and operators of one expression with its terms written out, and of all such expressions. */
  expressionParts: 2_000,
  termParts: 500_000,
  /** Its operators inside one another. All that reads an expression recurses, and the longest sum that can be typed is so deep. */
  expressionDepth: 500,
  dice: 20,
  faces: 1_000,
  /** A longer move is held to this, without an error. */
  steps: 10_000,
  /** The file itself and those that it reaches by `extends`. */
  files: 16,
  /** Keys and values, after aliases are expanded, in all the files together. */
  nodes: 200_000,
  /** The characters of those keys and values. */
  characters: 2_000_000,
  /** Squares named by every `at` together, after ranges are expanded. */
  placements: 200_000,
  /** Square stats times squares. */
  squareValues: 4_000_000,
  /** The faces of all the different dice together. */
  allFaces: 1_000_000,
  /** The cards of one deck, and likewise the weights of all objects. */
  cards: 1_000_000_000,
  /** Errors told in one run. */
  errors: 200,
  states: 5_000_000,
} as const;

/** What the `data:` URLs of a game's pictures may add to a text that holds it, with room for their names. */
export const IMAGE_CHARACTERS: number = LIMITS.allImageBytes * 1.375;

export const inMegabytes = (limit: number): string => `${limit / 1_048_576} MB`;

/** 10000 as "10,000", without the cost of loading Intl. */
export function withCommas(value: number | string): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}
