import { squareLabel } from '../layout/geometry.js';
import type { Board } from '../model/board.js';
import type { Definition, Landmark, ObjectKind, SquareKind } from '../model/definition.js';
import type { Effects } from '../model/effect.js';
import { partsOf } from '../model/expression.js';
import { ruleExpressions } from '../model/walk.js';
import { pointsNoun } from '../prose/narration/setting.js';
import { pointsClauses } from '../prose/rules/changes.js';
import { conditionInWords } from '../prose/rules/conditions.js';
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
import { drawIcon, drawObject, drawPass, drawStop } from './emblems.js';
import { drawLadder, drawSnake } from './jumps.js';
import { element } from './markup.js';
import { coloursOf, FAINT_INK, groundOf, hexOf, PLAIN, tint } from './palette.js';
import type { Draft } from './plan.js';
import type { Point } from './plane.js';
import { Ways } from './route.js';
import { shownStats } from './squares.js';
import { colourOfBranch } from './steps.js';
import { nameOf } from './trays.js';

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
const MIDDLE = { x: 50, y: 50 };
const SEE_RULES = 'See the rules.';

/** An entry for each sort of thing that is on this board, in the words of the game's leaflet. */
export function legendOf(definition: Definition, board: Board, draft: Draft, words: Words = english): Legend {
  const voice = voiceOf(definition, board, board);
  const colours = coloursOf(definition);
  const lying = new Set(board.objects.values());
  const kinds = [...definition.squares.values()].filter((kind) => board.squares.get(kind.id)?.length);
  const entries = [
    ...wayEntries(board, draft, voice, words),
    ...jumpEntries(board, voice, words),
    ...kinds.map((kind) => ({
      sample: swatch(groundOf(definition, kind, colours.get(kind)!), kind),
      name: kind.label,
      rule: kindRule(kind, voice),
    })),
    ...(kinds.some((kind) => kind.stop) ? [{ sample: sign(drawStop), ...words.board.legend.stop }] : []),
    ...(kinds.some((kind) => kind.pass.length > 0) ? [{ sample: sign(drawPass), ...words.board.legend.pass }] : []),
    ...[...definition.objects.values()]
      .filter((object) => lying.has(object.id))
      .map((object) => ({
        sample: drawObject(object, colours.get(object)!, MIDDLE, object.icon && object.points !== 0 ? 38 : 44),
        name: object.label,
        rule: objectRule(object, voice),
      })),
    ...shownStats(definition).flatMap(({ icon, label }) =>
      icon === undefined ? [] : { sample: drawIcon(icon, MIDDLE, 40), name: label, ...words.board.legend.value },
    ),
    ...[...definition.details].flatMap(([square, { label, text, icon, color }]) => {
      if (!text) return [];
      const name = `${squareLabel(board, square)} ${label ?? ''}`;
      const sample = swatch(color ? hexOf(color) : PLAIN[0], { icon });
      return { sample, name, rule: brief(stopped(templateInWords(text, voice)), []) };
    }),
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

function wayEntries(board: Board, draft: Draft, voice: Voice, words: Words): LegendEntry[] {
  const { legend, toStart } = words.board;
  const label = (square: number): string => (square === 0 ? toStart : squareLabel(board, square));
  const routes = draft.lanes
    .filter(({ id, seat }) => id !== undefined && seat)
    .map((lane) => ({
      sample: swatch(tint(lane.colour), {}) + element('path', { d: 'M32 26l42 24-42 24z', fill: lane.colour }),
      name: nameOf(lane, words),
      rule: legend.route({ first: label(lane.first), end: label(lane.end) }),
    }));
  const prong = (d: string, index: number): string =>
    element('path', { d, fill: 'none', stroke: colourOfBranch(index), 'stroke-width': 11 });
  const forks = [...voice.definition.links]
    .filter(([, branches]) => branches.length > 1)
    .map(([square, branches]) => {
      const roads = branches.map(({ label: name, to, when }) =>
        legend.branch({
          label: templateInWords(name, voice),
          square: label(to),
          ...(when && { when: conditionInWords(when, voice) }),
        }),
      );
      const sample = prong('M46 94V56L16 12', 0) + prong('M56 94V56L86 12', 1);
      return { sample, name: legend.fork({ square: label(square) }), rule: brief(roads.join(' '), []) };
    });
  const dashes = element('path', { d: 'M4 50H70', stroke: FAINT_INK, 'stroke-width': 10, 'stroke-dasharray': '16 9' });
  const bridge = { sample: dashes + element('path', { d: 'M68 32l28 18-28 18z', fill: FAINT_INK }), ...legend.bridge };
  return [...routes, ...forks, ...(new Ways(board, draft).bridges.length > 0 ? [bridge] : [])];
}

function swatch(fill: string, { icon }: { readonly icon?: string | undefined }): string {
  const square = element('rect', { x: 6, y: 6, width: 88, height: 88, fill, stroke: FAINT_INK, 'stroke-width': 3 });
  return square + (icon === undefined ? '' : drawIcon(icon, MIDDLE, 32));
}

function sign(draw: (centre: Point) => string): string {
  return element('g', { transform: 'translate(50 50) scale(3.4)' }, draw({ x: 0, y: 0 }));
}

/** A kind with no effect of its own may still have a rule, in a condition elsewhere. */
function kindRule(kind: SquareKind, voice: Voice): string {
  const passing = kind.pass.length > 0 ? paragraphsOf('If you pass it or land on it,', phrasesOf(kind.pass, voice)) : [];
  const rule = landingRule(kind, voice, passing);
  if (kind.do.length + passing.length > 0) return rule;
  const parts = ruleExpressions(voice.definition).flatMap(partsOf);
  return parts.some((part) => part.kind === 'is' && part.squareKind === kind.id) ? `${rule} ${SEE_RULES}`.trim() : rule;
}

function landingRule(thing: Landmark, voice: Voice, passing: readonly Paragraph[] = []): string {
  const phrases = [...pointsClauses(thing.points, voice), ...phrasesOf(thing.do, voice)];
  return brief(flavourOf(thing, voice), [...passing, ...paragraphsOf(passing.length > 0 && phrases.length > 0 ? 'If you land on it,' : '', phrases)]);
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
