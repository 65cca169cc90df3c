import type { Board } from '../model/board.js';
import type { Definition, Landmark, ObjectKind } from '../model/definition.js';
import type { Effects } from '../model/effect.js';
import { partsOf } from '../model/expression.js';
import { ruleExpressions } from '../model/walk.js';
import { pointsNoun } from '../prose/narration/setting.js';
import { pointsClauses } from '../prose/rules/changes.js';
import { phrasesOf } from '../prose/rules/effects.js';
import type { Paragraph } from '../prose/rules/leaflet.js';
import { templateInWords } from '../prose/rules/numbers.js';
import { paragraphsOf } from '../prose/rules/phrases.js';
import { voiceOf } from '../prose/rules/rules-of.js';
import { aimParagraphs } from '../prose/rules/sections/ending.js';
import { turnParagraphs } from '../prose/rules/sections/turn.js';
import type { Voice } from '../prose/rules/voice.js';
import { english, type Words } from '../words/catalogue.js';
import { stopped, tallyOf } from '../words/english.js';
import { drawObject } from './emblems.js';
import { drawLadder, drawSnake } from './jumps.js';
import { element } from './markup.js';
import { coloursOf, FAINT_INK, tint } from './palette.js';

export interface LegendEntry {
  /** Markup in a box of 100 by 100. */
  readonly sample: string;
  readonly name: string;
  /** Empty for a thing that does nothing. */
  readonly rule: string;
}

export interface Legend {
  readonly entries: readonly LegendEntry[];
  /** The aim and a turn, as far as they are short. */
  readonly summary: string;
  readonly words: Words;
}

/** A longer rule is left to the leaflet, as half of one would mislead. */
const LONGEST_RULE = 300;
const LONGEST_SUMMARY = 330;
const SEE_RULES = 'See the rules.';

/** An entry for each sort of thing that is on this board, in the words of the game's leaflet. */
export function legendOf(definition: Definition, board: Board, words: Words = english): Legend {
  const voice = voiceOf(definition, board, board);
  const colours = coloursOf(definition);
  const lying = new Set(board.objects.values());
  const entries = [
    ...jumpEntries(board, voice, words),
    ...[...definition.squares.values()]
      .filter((kind) => board.squares.get(kind.id)?.length)
      .map((kind) => ({ sample: swatch(colours.get(kind)!), name: kind.label, rule: kindRule(kind, voice) })),
    ...[...definition.objects.values()]
      .filter((object) => lying.has(object.id))
      .map((object) => ({
        sample: drawObject(object, colours.get(object)!, { x: 50, y: 50 }, 44),
        name: object.label,
        rule: objectRule(object, voice),
      })),
  ];
  const parts = [aimParagraphs(voice), turnParagraphs(voice)].map(runOn);
  return { entries, words, summary: parts.filter((part) => part.length <= LONGEST_SUMMARY).join(' ') };
}

function jumpEntries(board: Board, voice: Voice, words: Words): LegendEntry[] {
  const { on } = voice.definition;
  const rule = (jump: 'snake' | 'ladder', hook: Effects | undefined, lead: string, plain: string): string => {
    if (!hook) return `${lead} ${plain}`;
    const told = runOn(paragraphsOf(lead, phrasesOf(hook, { ...voice, jump })));
    return told === lead ? `${lead} nothing happens.` : told.length <= LONGEST_RULE ? told : `${lead} see the rules.`;
  };
  const ladder = {
    sample: drawLadder({ x: 28, y: 84 }, { x: 72, y: 16 }),
    name: `${words.board.ladder} ▲`,
    rule: rule('ladder', on.ladder, 'If you land at its foot,', 'climb to its top.'),
  };
  const snake = {
    sample: drawSnake({ x: 30, y: 24 }, { x: 84, y: 98 }, 0),
    name: `${words.board.snake} ▼`,
    rule: rule('snake', on.snake, 'If you land on its head,', 'slide down to its tail.'),
  };
  return [...(board.ladders.size > 0 ? [ladder] : []), ...(board.snakes.size > 0 ? [snake] : [])];
}

function swatch(colour: string): string {
  return element('rect', {
    x: 6,
    y: 6,
    width: 88,
    height: 88,
    fill: tint(colour),
    stroke: FAINT_INK,
    'stroke-width': 3,
  });
}

/** A kind with no effect of its own may still have a rule, in a condition elsewhere. */
function kindRule(kind: Landmark, voice: Voice): string {
  const rule = landingRule(kind, voice);
  if (kind.do.length > 0) return rule;
  const parts = ruleExpressions(voice.definition).flatMap(partsOf);
  return parts.some((part) => part.kind === 'is' && part.squareKind === kind.id) ? `${rule} ${SEE_RULES}`.trim() : rule;
}

function landingRule(thing: Landmark, voice: Voice): string {
  const phrases = [...pointsClauses(thing.points, voice), ...phrasesOf(thing.do, voice)];
  return brief(flavourOf(thing, voice), paragraphsOf('', phrases));
}

function objectRule(object: ObjectKind, voice: Voice): string {
  if (object.pickup === 'never') return landingRule(object, voice);
  const worth = object.points === 0 ? '' : `, for ${tallyOf(object.points, pointsNoun(voice.definition))}`;
  const taking = { text: `You ${object.pickup === 'ask' ? 'may' : 'must'} pick it up${worth}.`, items: [] };
  const phrases = phrasesOf(object.do, voice);
  return brief(flavourOf(object, voice), [
    taking,
    ...(phrases.length > 0 ? paragraphsOf('When you do,', phrases) : []),
  ]);
}

function flavourOf({ text }: Landmark, voice: Voice): string {
  return text ? stopped(templateInWords(text, voice)) : '';
}

/** The author's text gives way to the rule where there is no room for both. */
function brief(flavour: string, paragraphs: readonly Paragraph[]): string {
  const rule = runOn(paragraphs);
  const wordings = [`${flavour} ${rule}`.trim(), rule, `${flavour} ${SEE_RULES}`.trim()];
  return wordings.find((wording) => wording.length <= LONGEST_RULE) ?? SEE_RULES;
}

function runOn(paragraphs: readonly Paragraph[]): string {
  return paragraphs.map(({ text, items }) => [text, ...items.map((item) => `• ${runOn([item])}`)].join(' ')).join(' ');
}
