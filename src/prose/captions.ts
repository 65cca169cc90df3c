import { printable } from '../base/printable.js';
import type { Board } from '../model/board.js';
import type { Card, Definition, Detail, Landmark, ObjectKind, SquareKind, Stat } from '../model/definition.js';
import type { Effects } from '../model/effect.js';
import type { Expression, Template } from '../model/expression.js';
import { ruleExpressions } from '../model/walk.js';
import { rulesOf as paragraphsFor, stepsOf, type Step } from './rules/plain/effects.js';
import { conditionOf, textOf } from './rules/plain/formulas.js';
import type { Leaflet, Paragraph } from './rules/leaflet.js';
import { PlainRules } from './rules/plain/plain-rules.js';
import { kindsTestedBy } from '../model/traits.js';
import { english, type Words } from '../words/catalogue.js';
import { stopped, tallyOf } from '../words/english.js';
import { pointsNoun } from './narration/setting.js';
import { conditionInWords } from './rules/conditions.js';
import { hookParagraphs, landingPhrases, phrasesOf } from './rules/effects.js';
import { templateInWords } from './rules/numbers.js';
import { orNothing, paragraphsOf } from './rules/phrases.js';
import { rulesOf, voiceOf } from './rules/rules-of.js';
import { aimParagraphs } from './rules/sections/ending.js';
import { turnParagraphs } from './rules/sections/turn.js';
import { onLanding, onPassing } from './rules/voice.js';

/** The rules as they stand on paper: whole, and in the pieces for a legend or a card. Empty for what does nothing. */
export interface Captions {
  leaflet(players: number): Leaflet;
  /** The aim and a turn, as far as they are short. */
  summary(): string;
  /** One of the author's texts, with its line breaks. */
  text(template: Template): string;
  condition(condition: Expression): string;
  /** In full, however long. `card` is the one that has them, whose own text may have to tell them. */
  effects(effects: Effects, card?: Card): string;
  jump(jump: 'snake' | 'ladder'): string;
  kind(kind: SquareKind): string;
  object(object: ObjectKind): string;
  detail(detail: Detail): string;
  /** Whether players must keep count of it. A hidden stat that the rules tell in other words needs none. */
  isCounted(stat: Stat): boolean;
}

/** A longer rule is left to the leaflet, as half of one would mislead. */
const LONGEST_RULE = 300;
const LONGEST_SUMMARY = 330;

/** All that the picture and the printed kit say of a game's rules comes from here. */
export function captionsOf(definition: Definition, board: Board, words: Words): Captions {
  return words === english ? inEnglish(definition, board) : inPlainWords(definition, board, words);
}

function inPlainWords(definition: Definition, board: Board, words: Words): Captions {
  const plain = new PlainRules(definition, words, { geometry: board, placement: board, isUnplaced: false });
  const { marks } = words;
  const { seeRules, jumps } = words.board.legend;
  const told = (steps: readonly Step[]): string => printable(runOn(paragraphsFor(steps, words)));
  const brief = (steps: readonly Step[]): string => (told(steps).length <= LONGEST_RULE ? told(steps) : seeRules);
  return {
    leaflet: (players) => rulesOf(definition, { board: definition.board && board, players }, words),
    summary: () =>
      definition.instructions === undefined
        ? marks.sentences([plain.turn(), plain.end()].map(told).filter((part) => part.length <= LONGEST_SUMMARY))
        : '',
    text: (template) => inLines(textOf(template, plain)),
    condition: (condition) => conditionOf(condition, plain) ?? '…',
    effects(effects, card) {
      const steps = stepsOf(effects, plain);
      if (steps) return told(steps);
      return told(card && card.answer === undefined ? plain.unsaid(card, steps) : [plain.untold]);
    },
    jump: (jump) => (definition.on[jump] ? brief(plain.jump(jump)) : jumps[jump]),
    kind(kind) {
      const isAsked = kind.do.length + kind.pass.length === 0 && isAskedFor(kind, definition);
      return brief([...plain.kind(kind), ...(isAsked ? [seeRules] : [])]);
    },
    object: (object) => brief(plain.object(object)),
    detail: ({ text }) => brief([plain.sentence(text)]),
    isCounted: ({ hidden }) => !hidden,
  };
}

/** A kind with no effect of its own may still have a rule, in a condition elsewhere. */
function isAskedFor({ id }: SquareKind, definition: Definition): boolean {
  return kindsTestedBy(ruleExpressions(definition)).has(id);
}

function inLines(text: string): string {
  return text
    .split(/\r\n?|\n/)
    .map(printable)
    .join('\n');
}

function inEnglish(definition: Definition, board: Board): Captions {
  const voice = voiceOf(definition, definition.board && board, board);
  const { seeRules, jumps } = english.board.legend;
  const text = (template: Template): string => inLines(templateInWords(template, voice));

  /** The author's text gives way to the rule where there is no room for both. */
  const brief = (thing: Pick<Landmark, 'text'>, paragraphs: readonly Paragraph[]): string => {
    const [flavour, rule] = [thing.text ? stopped(text(thing.text)) : '', runOn(paragraphs)];
    const wordings = [`${flavour} ${rule}`.trim(), rule || seeRules, `${flavour} ${seeRules}`.trim()];
    return wordings.find((wording) => wording.length <= LONGEST_RULE) ?? seeRules;
  };
  const landing = (thing: Landmark, lead = ''): Paragraph[] => paragraphsOf(lead, landingPhrases(thing, voice));

  return {
    leaflet: (players) => rulesOf(definition, { board: definition.board && board, players }),
    summary: () =>
      definition.instructions === undefined
        ? [aimParagraphs(voice), turnParagraphs(voice)]
            .map(runOn)
            .filter((part) => part.length <= LONGEST_SUMMARY)
            .join(' ')
        : '',
    text,
    condition: (condition) => conditionInWords(condition, voice),
    effects: (effects) => printable(runOn(hookParagraphs('', effects, voice))),
    jump(jump) {
      const hook = definition.on[jump];
      if (!hook) return jumps[jump];
      const lead = jump === 'snake' ? 'If you land on its head,' : 'If you land at its foot,';
      return brief({ text: undefined }, paragraphsOf(lead, orNothing(phrasesOf(hook, { ...onLanding(voice), jump }))));
    },
    kind(kind) {
      const passing = hookParagraphs('If you pass it or land on it,', kind.pass, onPassing(voice));
      const rule = brief(kind, [...passing, ...landing(kind, passing.length > 0 ? 'If you land on it,' : '')]);
      if (kind.do.length + passing.length > 0) return rule;
      return isAskedFor(kind, definition) ? `${rule} ${seeRules}`.trim() : rule;
    },
    object(object) {
      if (object.pickup === 'never') return brief(object, landing(object));
      const worth = object.points === 0 ? '' : `, for ${tallyOf(object.points, pointsNoun(definition))}`;
      const taking = { text: `You ${object.pickup === 'ask' ? 'may' : 'must'} pick it up${worth}.`, items: [] };
      return brief(object, [taking, ...hookParagraphs('When you do,', object.do, onLanding(voice))]);
    },
    detail: (detail) => brief(detail, []),
    isCounted: ({ id, hidden }) => !hidden || !voice.purposes.get(id),
  };
}

function runOn(paragraphs: readonly Paragraph[]): string {
  return paragraphs.map(({ text, items }) => [text, ...items.map((item) => `• ${runOn([item])}`)].join(' ')).join(' ');
}
