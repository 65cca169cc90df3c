import { quoted } from '../base/printable.js';
import type { Question } from '../model/question.js';
import type { Words } from '../words/catalogue.js';

type DieQuestion = Question & { kind: 'die' };

export function askForDice(question: DieQuestion, words: Words): string {
  return words.realDice.ask({ ...question, offered: facesOf(question) });
}

/** The faces in what was typed, which may be some or all of the dice still to roll; or why it will not do. */
export function readDice(
  text: string,
  question: DieQuestion,
  { realDice }: Words,
): { inputs: string[] } | { mistake: string } {
  const { number, count, options } = question;
  const typed = text.split(/[\s,+]+/).filter(Boolean);
  const inputs = typed.map((word) => (/^-?\d+$/.test(word) ? String(Number(word)) : word));
  const wrong = inputs.find((input) => !options.some(({ id }) => id === input));
  if (wrong !== undefined) {
    return { mistake: realDice.noSuchFace({ typed: quoted(wrong), count, offered: facesOf(question) }) };
  }
  const left = count - number + 1;
  return inputs.length > left ? { mistake: realDice.tooMany({ count: left }) } : { inputs };
}

function facesOf({ options }: Question): number[] {
  return options.map(({ id }) => Number(id)).sort((a, b) => a - b);
}
