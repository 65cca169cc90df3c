import type { Question } from '../model/question.js';
import { quoted } from '../base/printable.js';
import { listOf } from '../words/english.js';

type DieQuestion = Question & { kind: 'die' };

const MOST_LISTED = 8;

/** "What does the die show (1 to 6)?" */
export function askForDice(question: DieQuestion): string {
  const { number, count } = question;
  const faces = facesOf(question);
  if (count === 1) return `What does the die show (${faces})?`;
  return number === 1 ? `What do the ${count} dice show (each ${faces})?` : `What does die ${number} show (${faces})?`;
}

/** The faces in what was typed, which may be some or all of the dice still to roll; or why it will not do. */
export function readDice(text: string, question: DieQuestion): { inputs: string[] } | { mistake: string } {
  const words = text.split(/[\s,+]+/).filter(Boolean);
  const inputs = words.map((word) => (/^-?\d+$/.test(word) ? String(Number(word)) : word));
  const left = question.count - question.number + 1;
  const wrong = inputs.find((input) => !question.options.some(({ id }) => id === input));
  if (wrong !== undefined) {
    const each = question.count > 1 ? ' for each die, not the total' : '';
    return { mistake: `A die cannot show ${quoted(wrong)}. Type ${facesOf(question)}${each}.` };
  }
  return inputs.length > left ? { mistake: `Type ${left === 1 ? 'one number' : `${left} numbers`} only.` } : { inputs };
}

function facesOf({ options }: Question): string {
  const faces = options.map(({ id }) => Number(id)).sort((a, b) => a - b);
  const isRun = faces.at(-1)! - faces[0]! === faces.length - 1;
  if (isRun && faces.length > 2) return `${faces[0]} to ${faces.at(-1)}`;
  if (faces.length > MOST_LISTED) return `a face from ${faces[0]} to ${faces.at(-1)}`;
  return listOf(faces.map(String), 'or');
}
