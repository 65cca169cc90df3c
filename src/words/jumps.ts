// What takes a piece down or up is a snake and a ladder only in the classic theme. Each language says all that there is
// to say of such a thing in its own `jumps.ts`: of those that the themes have, with their articles and verbs, and of
// one that an author has named, in sentences that need neither its gender nor its plural.

export type JumpSort = 'snake' | 'ladder';

/** What the themes have, and which way each goes. */
export const THINGS = {
  snake: ['snake', 'blackHole', 'octopus', 'crocodile', 'sledge'],
  ladder: ['ladder', 'rocket', 'dolphin', 'vine', 'skiLift'],
} as const;

export type Thing = (typeof THINGS)[JumpSort][number];

export interface JumpWords {
  /** In a legend: "Snake". */
  readonly name: string;
  /** Inside a sentence: "snakes". */
  readonly several: string;
  /** Before a list of them: "Snakes:". */
  readonly listed: string;
  /** What follows a number. */
  readonly noun: (count: number) => string;
  /** After its sign, in the console's legend: "snake down to". */
  readonly key: string;
  /** In narration: "A snake!" */
  readonly met: string;
  readonly removed: string;
  /** For an idiom of English: "you have met a snake". */
  readonly reached?: string;
  /** The squares at its ends. */
  readonly from: string;
  readonly to: string;
  /** The steps of a rule that takes a piece along it, and that takes it off the board. */
  readonly follow: string;
  readonly remove: string;
  /** Before what happens there: "If you land on a snake's head,". */
  readonly lead: string;
  /** What happens unless the file says otherwise. */
  readonly rule: string;
  /** The same two beside its picture, where it needs no naming. */
  readonly captionLead: string;
  readonly caption: string;
  /** `list` has the stretch of each. */
  readonly where: (list: readonly string[]) => string;
  readonly many: (count: number) => string;
}

/** What is said of both sorts at once. */
export interface PairWords {
  readonly heading: string;
  readonly from: string;
  readonly to: string;
  /** Of the lengths on a random board. */
  readonly distinct: string;
  readonly diagonal: string;
}

export interface JumpCatalogue {
  readonly of: (thing: Thing, sort: JumpSort) => JumpWords;
  /** Of an author's label, which is safe to print. */
  readonly labelled: (label: string, sort: JumpSort) => JumpWords;
  readonly classic: PairWords;
  readonly pair: (down: JumpWords, up: JumpWords) => PairWords;
}
