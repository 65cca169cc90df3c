// A question for all, once it is closed: how many picked each answer, why the right one is right, and who moves on.

import type { TextStyle } from '../../base/style.js';
import { pack, padEnd, widest, wrap } from '../../base/width.js';
import { askingOf } from '../../table/asking.js';
import type { ShownQuestion } from '../../table/view.js';
import { nameOf, type Setting } from '../../telling/prose/narration/setting.js';

const LONGEST_BAR = 24;

/** All of it is safe to print. */
export interface Tally {
  readonly answers: readonly {
    readonly label: string;
    readonly votes: number;
    readonly isRight: boolean;
    readonly isOwn: boolean;
  }[];
  readonly explanation: string;
  readonly seats: readonly { readonly name: string; readonly isRight: boolean }[];
}

export function tallyOf(question: ShownQuestion & { readonly form: 'tally' }, setting: Setting): Tally {
  const { votes, rightPlaces, verdicts, picked } = question;
  return {
    answers: askingOf({ ...question, form: 'answers' }, setting).offers.map(({ id, label }, place) => ({
      label: `${id}) ${label.replaceAll('\n', ' ')}`,
      votes: votes[place] ?? 0,
      isRight: rightPlaces.includes(place),
      isOwn: place === picked,
    })),
    explanation: askingOf(question, setting).ask,
    seats: verdicts.map(({ seat, isRight }) => ({ name: nameOf(seat, setting), isRight })),
  };
}

export function tallyLines({ answers, explanation, seats }: Tally, width: number, style: TextStyle): string[] {
  const { colors, glyphs } = style;
  const signOf = (isRight: boolean): string => (isRight ? colors.green(glyphs.tick) : colors.red(glyphs.cross));
  const signs = answers.map(({ isRight, isOwn }) => (isRight || isOwn ? signOf(isRight) : ''));
  const indent = widest(signs) + 2;
  const labels = answers.map(({ label }) => wrap(style.spelt(label), Math.max(1, width - indent - 12)));
  const labelWidth = widest(labels.flat());
  const most = Math.max(1, ...answers.map(({ votes }) => votes));
  const scale = Math.max(0, Math.min(2, Math.min(LONGEST_BAR, width - indent - labelWidth - 7) / most));
  const rows = answers.flatMap(({ votes, isRight }, place) => {
    const dress = (text: string): string => (isRight ? colors.bold(colors.green(text)) : text);
    const bar = (style.ascii ? '#' : '█').repeat(Math.ceil(votes * scale));
    const count = `${String(votes).padStart(4)} ${bar}`.trimEnd();
    return labels[place]!.map((line, row) =>
      row > 0
        ? ' '.repeat(indent) + dress(line)
        : padEnd(` ${signs[place]}`, indent) + dress(padEnd(line, labelWidth) + count),
    );
  });
  const verdicts = seats.map(({ name, isRight }) => `${signOf(isRight)} ${name}`);
  const why = explanation ? explanation.split('\n').flatMap((line) => wrap(style.spelt(line), width - 1)) : [];
  return [...rows, ...[...why, ...pack(verdicts, width - 1, '   ')].map((line) => ` ${line}`)];
}
