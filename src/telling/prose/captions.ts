import { printable } from '../../base/printable.js';
import type { Board } from '../../file/model/board.js';
import type {
  Card,
  Deck,
  Definition,
  Detail,
  Landmark,
  ObjectKind,
  SquareKind,
  Stat,
} from '../../file/model/definition.js';
import type { Effects } from '../../file/model/effect.js';
import type { Expression, Template } from '../../file/model/expression.js';
import { fold } from '../../file/model/fold.js';
import { chainOf } from '../../file/model/patterns.js';
import { isIdleScore, kindsTestedBy } from '../../file/model/traits.js';
import { ruleExpressions } from '../../file/model/walk.js';
import type { Words } from '../../words/catalogue.js';
import { cardWordsIn } from './card-words.js';
import { scoreLabel } from './narration/setting.js';
import { conditionInWords } from './rules/conditions.js';
import { reachedFrom } from './rules/actions.js';
import { onLanding, onPassing } from './rules/context.js';
import { effectParagraphs, landingSteps, stepsOf } from './rules/effects.js';
import { templateInWords } from './rules/expressions.js';
import type { Leaflet, Paragraph } from './rules/leaflet.js';
import { contextOf, rulesOf } from './rules/rules-of.js';
import { aimParagraphs } from './rules/sections/ending.js';
import { turnParagraphs } from './rules/sections/moving.js';
import { flavourOf } from './rules/sections/things.js';
import { orNothing, paragraphsOf } from './rules/steps.js';
import { jumpWords } from './jump-words.js';

/** The rules as they stand on paper: whole, and in the pieces for a legend or a card. Empty for what does nothing. */
export interface Captions {
  leaflet(players: number): Leaflet;
  /** The aim and a turn, as far as they are short. */
  summary(): string;
  /** One of the author's texts, with its line breaks. */
  text(template: Template): string;
  condition(condition: Expression): string;
  /** In full, however long. */
  effects(effects: Effects): string;
  /** What a card does, and when it may be played. */
  card(card: Card, deck: Deck): string;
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
  const context = contextOf(definition, words, definition.board && board, board);
  const { seeRules } = words.board.legend;
  const say = words.rules.captions;
  const joined = (...texts: string[]): string => words.marks.sentences(texts);
  const runOn = (paragraphs: readonly Paragraph[]): string =>
    joined(
      ...paragraphs.map(({ text, items }) => [printable(text), ...items.map((item) => `• ${runOn([item])}`)].join(' ')),
    );

  /** The author's text gives way to the rule where there is no room for both. */
  const brief = (thing: Pick<Landmark, 'text'>, paragraphs: readonly Paragraph[]): string => {
    const [flavour, rule] = [inLines(flavourOf(thing, context)), runOn(paragraphs)];
    const wordings = [joined(flavour, rule), rule || seeRules, joined(flavour, seeRules)];
    return wordings.find((wording) => wording.length <= LONGEST_RULE) ?? seeRules;
  };
  const landing = (thing: Landmark, lead = ''): Paragraph[] =>
    paragraphsOf(lead, landingSteps(thing, context), context);

  return {
    leaflet: (players) => rulesOf(definition, { board: definition.board && board, players }, words),
    summary() {
      const parts = definition.instructions === undefined ? [aimParagraphs(context), turnParagraphs(context)] : [];
      // Where the turn asks a question, what an answer earns is the heart of it.
      const asked = [...reachedFrom(definition.turn, definition)].flatMap(
        (key) => definition.decks.get(key.replace(/^draw:/, '')) ?? [],
      );
      const [quiz, another] = asked.filter(({ cards }) => cards.some(({ answer }) => answer !== undefined));
      if (quiz && !another && parts.length > 0)
        parts.push(
          (['right', 'wrong'] as const).flatMap((verdict) =>
            effectParagraphs(words.rules.leads[verdict], quiz[verdict], { ...context, picks: true }),
          ),
        );
      return joined(...parts.map(runOn).filter((part) => part.length <= LONGEST_SUMMARY));
    },
    text: (template) => inLines(templateInWords(template, context)),
    condition: (condition) => conditionInWords(fold(condition), context),
    effects: (effects) => runOn(effectParagraphs('', effects, context)),
    card(card, deck) {
      const { rule, condition } = cardWordsIn(card, deck, context);
      // That a move must be possible is said once, in the rules.
      return joined(rule, card.movesByValue && card.when?.kind === 'can' ? '' : condition);
    },
    jump(jump) {
      const hook = definition.on[jump];
      const { caption, captionLead } = jumpWords(definition, words)[jump];
      if (!hook) return caption;
      const steps = orNothing(stepsOf(hook, { ...onLanding(context), jump }), context);
      return brief({ text: undefined }, paragraphsOf(captionLead, steps, context));
    },
    kind(kind) {
      const passing = effectParagraphs(say.passing, kind.pass, onPassing(context));
      const rule = brief(kind, [...passing, ...landing(kind, passing.length > 0 ? say.landing : '')]);
      // A kind with no effect of its own may still have a rule, in a condition elsewhere.
      const isTested = kind.do.length + passing.length === 0;
      const { safe, occupied } = definition.rules;
      const isSafe =
        safe &&
        occupied !== 'refuse' &&
        chainOf(fold(safe), 'or').some((test) => test.kind === 'is' && test.squareKind === kind.id);
      const hasMore = kindsTestedBy(ruleExpressions(definition).filter((test) => !isSafe || test !== safe)).has(
        kind.id,
      );
      return joined(rule, isSafe ? words.square.safe : '', isTested && hasMore ? seeRules : '');
    },
    object(object) {
      if (object.pickup === 'never') return brief(object, landing(object));
      const text = say.pickUp({ may: object.pickup === 'ask', count: object.points, label: scoreLabel(definition) });
      return brief(object, [{ text, items: [] }, ...effectParagraphs(say.taken, object.do, onLanding(context))]);
    },
    detail: (detail) => brief(detail, []),
    isCounted: (stat) => (stat.hidden ? !context.purposes.has(stat.id) : !isIdleScore(stat, definition)),
  };
}

function inLines(text: string): string {
  return text
    .split(/\r\n?|\n/)
    .map(printable)
    .join('\n');
}
