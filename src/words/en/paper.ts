import { counted } from '../english.js';

type Count = { readonly count: number };
type Deck = { readonly deck: string };
type Label = { readonly label: string };

/** What the kit for playing on paper says. */
export const paper = {
  spareInk: 'Leave the background out, to spare ink',
  /** At the table in a browser. */
  printing: {
    title: 'Print the game',
    paper: 'Paper',
    papers: { a4: 'A4', letter: 'Letter' },
    size: 'Size of the board',
    sizes: ['Small', 'Medium', 'Large', 'Huge'],
    board: ({ count, millimetres }: Count & { readonly millimetres: number }): string =>
      `The board takes ${counted(count, 'sheet')}, and a square is ${millimetres} mm wide.`,
    cards: ({ first, last }: { readonly first: number; readonly last: number }): string =>
      `The cards are pages ${first} to ${last}: print those on both sides, and the rest on one.`,
    realDice: ({ dice }: { readonly dice: string }): string => `You will need real dice for ${dice}.`,
    tooManyCards: 'This game has too many cards to print.',
    print: 'Print',
  },
  layout: ({ seed }: { readonly seed: number }): string => `Random layout, seed ${seed}.`,
  rulesBy: ({ command }: { readonly command: string }): string => `The command "${command}" prints all the rules.`,

  tile: ({ sheet, sheets }: { readonly sheet: number; readonly sheets: number }): string =>
    `Board, sheet ${sheet} of ${sheets}`,
  joining: 'Cut along the dashed lines, and glue each sheet onto the strip of its neighbour so that the marks meet.',
  glue: 'Glue',

  cutOuts: 'To cut out',
  cutting: 'Print on one side. Cut along the solid lines, and fold along the dotted ones.',
  tokens: 'Pieces',
  routeOfSeat: ({ seat, route }: { readonly seat: number; readonly route: string }): string =>
    `Player ${seat}: ${route}`,
  markers: 'Markers for the squares that you own',
  counters: 'Counters',
  countersOnBoard: 'Lay them on their squares. One that is picked up leaves its square empty; the rest are spares.',
  money: ({ label }: Label): string => `${label}: play money`,
  banking: 'Hand out what the rules give at the start. The rest is the bank: pay into it, and take from it.',
  track: ({ label }: Label): string => `${label}: a track to count on`,
  tracking: 'Move your marker as the number changes. It begins on the ringed number; past an end, count on in pencil.',
  valueMarkers: ({ label }: Label): string => `${label}: markers for the squares`,
  marking: 'Keep as many on each square as it has, from the start on. The rest are spares.',
  cube: ({ count }: Count): string => (count === 1 ? 'A die to fold and glue' : `${count} dice to fold and glue`),
  spinner: 'A spinner in place of dice',
  spinning: 'Hold a paper clip on the centre with the point of a pencil, and flick it. On a line, spin again.',
  /** `dice` is as a game file writes them: 2d6, d8. */
  standsFor: ({ dice }: { readonly dice: string }): string => `For ${dice}.`,
  wholeThrow: 'One spin is the whole throw: add nothing, and take nothing off.',
  throws: ({ count }: Count): string => `One throw takes ${counted(count, 'die')}: use it once for each.`,

  cards: ({ deck }: Deck): string => `Cards: ${deck}`,
  backs: ({ deck }: Deck): string => `Backs: ${deck}`,
  bothSides: 'Print this page and the next on the two sides of one sheet, turned on the long edge.',
  seeLongCards: ({ number }: { readonly number: number }): string => `Read card ${number} under "Long cards".`,
  longCards: 'Long cards',

  scoreSheet: 'Score sheet',
  name: 'Name',
  sharedStat: ({ label }: Label): string => `${label}, for all together`,
  rounds: 'Rounds: cross one off when all have had a turn',
  squareValues: 'What changes on the squares',
  square: 'Square',
  legend: 'On the board',

  key: 'Answer key',
  keeping: 'For whoever judges the answers. Keep it from the players.',
  question: 'Question',
  answer: 'Answer',
  ifRight: ({ rule }: { readonly rule: string }): string => `Right answer: ${rule}`,
  ifWrong: ({ rule }: { readonly rule: string }): string => `Wrong answer: ${rule}`,
};
