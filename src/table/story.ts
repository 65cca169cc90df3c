// The news on the console's screen. The host may play several turns at once; this lets them out one at a time, and
// remembers which sentences the players have had time to read, so that the rest can stand out.

import type { Scene } from './scene.js';
import type { ToldTurn, Narrator } from './narrator.js';

/** One turn in words: the part that the players have had time to read, and the rest. */
export interface Paragraph {
  readonly read: string;
  readonly unread: string;
  readonly isEnding: boolean;
  /** Whose turn it tells; of an ending, the winner. */
  readonly seat: number | null;
}

const MOST_KEPT = 40;
const MOST_AT_ONCE = 3;

/** The game as far as the table has shown it. Turns that ran by without a question are held back and shown one by one. */
export class Story {
  readonly #narrator: Narrator;
  #scene: Scene;
  #paragraphs: Paragraph[] = [];
  #heldBack: ToldTurn | undefined;
  #isRead = false;

  constructor(narrator: Narrator) {
    this.#narrator = narrator;
    this.#scene = narrator.scene;
  }

  get scene(): Scene {
    return this.#scene;
  }

  get paragraphs(): readonly Paragraph[] {
    return this.#paragraphs;
  }

  /** Whether a turn is being held back. */
  get isBehind(): boolean {
    return this.#heldBack !== undefined;
  }

  get unreadLength(): number {
    return this.#isRead ? 0 : this.#paragraphs.reduce((sum, { unread }) => sum + unread.length, 0);
  }

  /** The news stays as it is on the screen until there is more. */
  markRead(): void {
    this.#isRead = true;
  }

  /** Takes in the next turn, with the missed turns and the ending that follow it, and gives them. */
  advance(): ToldTurn[] {
    for (const taken: ToldTurn[] = []; ;) {
      const [turn] = this.#heldBack ? [this.#heldBack] : this.#narrator.turns({ underWay: true });
      this.#heldBack = undefined;
      if (!turn) {
        this.#scene = this.#narrator.scene;
        return taken;
      }
      if (taken.length > 0 && (turn.kind === 'turn' || taken.length === MOST_AT_ONCE)) {
        this.#heldBack = turn;
        return taken;
      }
      this.#add(turn);
      taken.push(turn);
    }
  }

  /** Skips to the present, with only the last turn as news; or with `remark` as news in its place. */
  catchUp(remark?: string): void {
    for (this.advance(); this.isBehind; this.advance()) this.markRead();
    if (remark === undefined) return;
    this.markRead();
    this.#add({
      kind: 'missed',
      seat: null,
      sentences: [remark],
      continues: false,
      scene: this.#scene,
    });
  }

  #add({ kind, seat, sentences, continues, scene }: Omit<ToldTurn, 'before' | 'events' | 'complete'>): void {
    const paragraphs = this.#paragraphs
      .slice(-MOST_KEPT)
      .map((paragraph) => (this.#isRead ? asRead(paragraph) : paragraph));
    // A remark may have come between the two parts of a turn.
    const begun = continues && paragraphs.at(-1)?.seat === seat ? paragraphs.pop() : undefined;
    const unread = joined(begun?.unread ?? '', ...sentences);
    this.#paragraphs = [...paragraphs, { read: begun?.read ?? '', unread, isEnding: kind === 'ending', seat }];
    this.#scene = scene;
    this.#isRead = false;
  }
}

export function asRead(paragraph: Paragraph): Paragraph {
  return { ...paragraph, read: joined(paragraph.read, paragraph.unread), unread: '' };
}

export function joined(...texts: readonly string[]): string {
  return texts.filter(Boolean).join(' ');
}
