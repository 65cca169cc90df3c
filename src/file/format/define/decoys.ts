// A deck's `decoys: N` gives each question that has none some of the other questions' answers.
//
// A good decoy is like the right answer: a number for a number, a capital for a capital. So the answers are sorted
// with like ones together, and a question takes the likest of its neighbours; that also keeps a long deck quick. Only
// the file bears on it, never a game's seed, so every table, kit and report has the same decoys.

import { Random } from '../../../base/random.js';
import type { Card } from '../../model/definition.js';
import { imageName } from '../../model/image.js';

interface Lender {
  readonly card: Card;
  readonly answer: string;
  /** The question, and its words. */
  readonly text: string;
  readonly words: ReadonlySet<string>;
  /** With another picture, "Which flag is this?" is another question. */
  readonly asked: string;
  /** The answer with each number as #, such as "# km". Empty for one in words. */
  readonly shape: string;
  readonly meanings: readonly string[];
}

const NEIGHBOURS = 40;

/** Only its opposite is a decoy for one of these. */
const OPPOSITES =
  'true/false yes/no verdadero/falso sí/no vrai/faux oui/non richtig/falsch wahr/falsch ja/nein 对/错 正确/错误 是/否'
    .split(' ')
    .map((pair) => pair.split('/'));

export function withDecoys(cards: readonly Card[], count: number): readonly Card[] {
  const all = cards.flatMap((card) => (card.answer === undefined ? [] : lenderOf(card, card.answer)));
  const rightFor = new Map(all.map(({ asked }) => [asked, new Set<string>()]));
  for (const { asked, meanings, card } of all)
    for (const meaning of [...meanings, ...(card.alsoRight ?? []).flatMap(meaningsOf)])
      rightFor.get(asked)!.add(meaning);

  const keyOf = ({ shape, text, answer }: Lender): string => (shape ? `0${shape} ${answer.padStart(20)}` : `1${text}`);
  const sorted = all.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : Number(keyOf(a) > keyOf(b))));
  // An answer with an order may be "All of these".
  const lends = (each: Lender): boolean => !each.card.order && !oppositeFor(each);
  const [pool, seen, places] = [[] as Lender[], new Set<string>(), new Map<Lender, number>()];
  for (const each of sorted) {
    places.set(each, pool.length);
    if (!lends(each) || seen.has(each.answer)) continue;
    pool.push(each);
    seen.add(each.answer);
  }

  const random = new Random(0);
  const decoysFor = (own: Lender): string[] => {
    const opposite = oppositeFor(own);
    const taken = new Set(rightFor.get(own.asked));
    const reach = NEIGHBOURS + Math.min(taken.size, NEIGHBOURS);
    const near = opposite
      ? [lenderOf(own.card, opposite)]
      : pool.slice(Math.max(0, places.get(own)! - reach), places.get(own)! + reach);
    const ranked = near.map((other) => ({ other, rank: 100 * likeness(own, other) + random.below(100) }));
    const decoys: string[] = [];
    for (const { other } of ranked.sort((a, b) => b.rank - a.rank)) {
      if (decoys.length === count) break;
      if (other.meanings.some((meaning) => taken.has(meaning))) continue;
      decoys.push(other.answer);
      for (const meaning of other.meanings) taken.add(meaning);
    }
    return decoys;
  };
  const given = new Map(all.filter(({ card }) => card.decoys.length === 0).map((own) => [own.card, decoysFor(own)]));
  return cards.map((card) => {
    const decoys = given.get(card) ?? [];
    if (decoys.length === 0 || card.order) return card;
    // "4" and "four" among the offers would give each other away.
    const { alsoRight, ...single } = card;
    return { ...(alsoRight ? single : card), decoys };
  });
}

const simple = (text: string): string =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/\s+/g, ' ')
    .trim();

const NUMBER = /[-−]?\d+([.,]\d+)*/g;

function lenderOf(card: Card, answer: string): Lender {
  const text = simple((card.text ?? []).map((part) => (part.kind === 'text' ? part.text : '{}')).join(''));
  const words = new Set(text.slice(0, 200).match(/\p{sc=Han}|[\p{L}\p{M}]+|[+×÷*/-]/gu));
  const shape = /^\P{L}*\d/u.test(answer) ? simple(answer).replace(NUMBER, '#') : '';
  const bare = text.replace(/^¿|[ ?？.:]+$/g, '');
  const asked = card.image ? `${bare} ${imageName(card.image)}` : bare;
  return { card, answer, text: bare, words, asked, shape, meanings: meaningsOf(answer) };
}

/** Two answers that share one of these may be the same: "the Nile" and "Nile", "big, large" and "large", 1/2 and 0.50. */
function meaningsOf(answer: string): string[] {
  const text = simple(answer).replace(/[.!。]$/, '');
  const [, over, under = '1'] = /^(-?\d+(?:[.,]\d+)?)(?: ?\/ ?(\d+))?$/.exec(text) ?? [];
  if (over) return [String(Number(over.replace(',', '.')) / Number(under)), text.replace(/[.,](?=\d{3}$)/, '')];
  return text.split(/[,;] | \/ |(?<=\p{L}{3})\/(?=\p{L}{3})/u).map((part) => part.replace(/^(the|an?|to) /, ''));
}

function likeness(own: Lender, other: Lender): number {
  const shared = [...own.words].filter((word) => other.words.has(word)).length;
  const wording = Math.round((4 * shared) / Math.max(1, own.words.size, other.words.size));
  const isAsLong = own.shape !== '' && own.answer.length === other.answer.length;
  return 40 * Number(!own.shape === !other.shape) + 20 * Number(own.shape === other.shape) + 3 * +isAsLong + wording;
}

/** In a list of words, "no" is a word like any other. */
function oppositeFor({ answer, text, words }: Lender): string | undefined {
  return words.size === 1 && !/\d/.test(text) ? undefined : oppositeOf(answer);
}

/** "False" for "True", and so on, written alike. */
export function oppositeOf(answer: string): string | undefined {
  const word = answer.trim().toLowerCase();
  const opposite = OPPOSITES.find((pair) => pair.includes(word))?.find((each) => each !== word);
  if (!opposite || answer.trim() === word) return opposite;
  return answer === answer.toUpperCase() ? opposite.toUpperCase() : opposite[0]!.toUpperCase() + opposite.slice(1);
}
