import { BoardwrightError } from '../../base/errors.js';
import type { Question } from '../../file/model/question.js';

const MOST_LISTED = 12;
const DOING = { die: 'rolling a die', card: 'drawing a card', choice: 'choosing' } as const;

function describe(question: Question, name: string): string {
  const ids = question.options.map((option) => option.id);
  const listed = ids.length > MOST_LISTED ? [...ids.slice(0, MOST_LISTED - 1), '…', ids.at(-1)] : ids;
  return `is not on offer: ${name} is ${DOING[question.kind]}. Give one of ${listed.join(', ')}.`;
}

/** An answer that is not on offer, or comes after the end. */
export class InputError extends BoardwrightError {
  override readonly name: string = 'InputError';
  /** Its place in the list of inputs, from 1. */
  readonly place: number;

  /** @internal */
  constructor(input: string | undefined, place: number, question: Question | null, name: string) {
    const subject = input === undefined ? `input ${place}` : `input ${place}, ${JSON.stringify(input)},`;
    super(
      `${subject} ${question ? describe(question, name) : 'comes after the end of the game. Leave it out, and all that follow.'}`,
    );
    this.place = place;
  }
}
