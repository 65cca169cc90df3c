// What a person is asked, in the table's language, and in one shape for every face.

import { printable, quoted } from '../base/printable.js';
import type { Image } from '../file/model/image.js';
import { wordChoice } from '../telling/prose/narration/choice.js';
import { retold, type Setting } from '../telling/prose/narration/setting.js';
import type { Words } from '../words/catalogue.js';
import { movesFromTo } from './from-to.js';
import type { Reply } from './input.js';
import type { ShownQuestion } from './view.js';

/** Its texts are safe to print. Those of a quiz keep their line breaks. */
export interface Asking {
  readonly form: ShownQuestion['form'];
  readonly question: ShownQuestion;
  /** Empty where the offers speak for themselves. */
  readonly ask: string;
  /** An id is what may be typed for an offer. The host is sent its place. */
  readonly offers: readonly { readonly id: string; readonly label: string }[];
  /** A move among many pieces, which is given by its two ends. */
  readonly isFromTo?: true;
  readonly quiz?: { readonly text: string; readonly icon: string | undefined; readonly image: Image | undefined };
}

/** For a face that shows no picture. */
export function inWordsAlone({ text, image }: NonNullable<Asking['quiz']>, { quiz }: Words): string {
  return image ? `${text} [${quiz.hasPicture}]` : text;
}

/** That of one of a quiz's answers. */
export function letterOf(place: number): string {
  return String.fromCharCode(65 + place);
}

export function askingOf(question: ShownQuestion, setting: Setting): Asking {
  const { words } = setting;
  const said = (text: string): string => retold(text, setting).trim().split(/\r?\n/).map(printable).join('\n');
  const asking = (ask: string, offers: Asking['offers']): Asking => {
    const { form } = question;
    if (question.kind !== 'quiz') return { form, question, ask, offers };
    const { text, icon, image } = question;
    return { form, question, ask, offers, quiz: { text: said(text), icon: icon && printable(icon), image } };
  };
  switch (question.form) {
    case 'die':
      return asking('', [{ id: 'roll', label: words.page.roll }]);
    case 'card':
      return asking('', [{ id: 'draw', label: words.page.draw }]);
    case 'realDice': {
      const offers = question.faces.map(String).map((id) => ({ id, label: id }));
      return asking(words.realDice.ask({ ...question, offered: question.faces }), offers);
    }
    case 'choice': {
      const { ask, options } = wordChoice(question, setting);
      const isFromTo = question.about === 'way' && options.length > 0 && movesFromTo(setting.definition);
      return { ...asking(ask, options), ...(isFromTo && { isFromTo }) };
    }
    case 'answers': {
      const offers = question.answers.map((text, place) => ({ id: letterOf(place), label: said(text) }));
      return asking('', offers);
    }
    case 'tally':
      return asking(said(question.explanation ?? ''), []);
    case 'reveal':
      return asking(words.quiz.sayItAloud, [{ id: 'reveal', label: words.quiz.show }]);
    case 'verdict': {
      const offers = (['right', 'wrong'] as const).map((id) => ({ id, label: words.questions[id] }));
      const { answer, alsoRight = [], explanation } = question;
      const ask = words.quiz.judge({ answer: [answer, ...alsoRight].map(said).join(' / ') });
      return asking(explanation ? `${said(explanation).replaceAll('\n', ' ')} ${ask}` : ask, offers);
    }
  }
}

/** What a player is about to do, who is not asked here. */
export function doingOf({ kind }: ShownQuestion, { table }: Words): Words['table']['doing']['choice'] {
  return table.doing[kind === 'quiz' ? 'choice' : kind];
}

/** The faces in what was typed for `realDice`, which may be some or all of the dice still to roll; or why it will not do. */
export function readDice(
  text: string,
  { question }: Asking,
  { realDice }: Words,
): { reply: Reply } | { mistake: string } {
  const { count, given, faces: offered } = question as ShownQuestion & { form: 'realDice' };
  const typed = text.split(/[\s,+]+/).filter(Boolean);
  const inputs = typed.map((word) => (/^-?\d+$/.test(word) ? String(Number(word)) : word));
  const wrong = inputs.find((input) => !offered.some((face) => String(face) === input));
  if (wrong !== undefined) return { mistake: realDice.noSuchFace({ typed: quoted(wrong), count, offered }) };
  const left = count - given.length;
  if (inputs.length > left) return { mistake: realDice.tooMany({ count: left }) };
  return { reply: { faces: inputs.map(Number) } };
}
