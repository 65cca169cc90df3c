// The keys of `win`: as the aim, which a player reads first, and in full at the end.

import type { Definition, Win } from '../../../../file/model/definition.js';
import { isBuiltin, type Expression } from '../../../../file/model/expression.js';
import { featuresOf } from '../../../../file/model/features.js';
import { fold, truthOf } from '../../../../file/model/fold.js';
import { isPosition, statOf, variableIn } from '../../../../file/model/patterns.js';
import { hasSeveralPieces, isCommon } from '../../../../file/model/traits.js';
import type { Goal } from '../../../../words/en/rules.js';
import { labelOf } from '../../narration/setting.js';
import { conditionInWords } from '../conditions.js';
import type { RuleContext } from '../context.js';
import { effectParagraphs } from '../effects.js';
import { formulaInWords, numberInWords } from '../expressions.js';
import type { Paragraph } from '../leaflet.js';
import { paragraphOf } from '../steps.js';

type Told = string | false | undefined;
type Best = NonNullable<Win['best']>;

interface Contest {
  /** The tests of `win.goal` and `win.out`, unless a constant has switched them off. */
  readonly finish: Expression | undefined;
  readonly out: Expression | undefined;
  readonly goal: Goal;
  /** Whether teams play against each other. */
  readonly team: boolean;
  /** Whether outlasting the others is a way to win. */
  readonly outlasts: boolean;
}

function contestOf(definition: Definition): Contest {
  const { win, teams = 0, players } = definition;
  const [finish, out] = [win.goal, win.out].map((written) => {
    const test = written && fold(written);
    return test && truthOf(test) !== false ? test : undefined;
  });
  return {
    finish,
    out,
    goal: goalIn(finish, definition),
    team: teams > 1,
    outlasts: out !== undefined && players.max > 1 && teams !== 1,
  };
}

function goalIn(test: Expression | undefined, definition: Definition): Goal {
  if (test?.kind !== 'compare' || (test.operator !== '==' && test.operator !== '>=')) return 'other';
  const several = hasSeveralPieces(definition);
  if (isBuiltin(test.left, 'home') && isBuiltin(test.right, 'pieces')) return several ? 'allHome' : 'home';
  return isPosition(test.left) && isBuiltin(test.right, 'last') && !several && definition.routes.length === 0
    ? 'last'
    : 'other';
}

export function aimParagraphs(context: RuleContext): Paragraph[] {
  const { teams, win } = context.definition;
  const say = context.say.aim;
  const { finish, goal, team, outlasts } = contestOf(context.definition);
  if (teams === 1 && finish && isCommon(finish))
    return paragraphOf(context, say.allWin({ when: conditionInWords(finish, context) }));
  const best = win.best && measureOf(win.best, context);
  const finishing = finish && goal === 'other' && say.finishing({ when: conditionInWords(finish, context) });
  if (teams === 1)
    return paragraphOf(
      context,
      finish ? say.everyone({ goal }) : best ? say.together({ best }) : say.survive,
      finishing,
    );
  const list = [
    best
      ? win.mustFinish && finish
        ? say.finishBest({ goal, best })
        : say.best({ best })
      : finish && say.first({ goal, team }),
    outlasts && say.last({ team }),
  ].flatMap((way) => way || []);
  return paragraphOf(
    context,
    list.length > 0 ? say.ways({ list }) : say.survive,
    finishing,
    win.best &&
      !namedMeasure(win.best, context) &&
      say.result({ amount: formulaInWords(fold(win.best.value), context) }),
    team && say.teams,
  );
}

export function outParagraphs(context: RuleContext): Paragraph[] {
  const { definition, say } = context;
  const { out } = contestOf(definition);
  if (!out) return [];
  const [all, owning] = [definition.teams === 1 && isCommon(out), definition.squareStats.has('owner')];
  return [
    ...paragraphOf(
      context,
      say.end.out({ when: conditionInWords(out, context), all }),
      owning && !all && say.end.unowned,
    ),
    ...effectParagraphs(say.leads.out({ owning }), definition.on.out, context),
  ];
}

export function endingParagraphs(context: RuleContext): Paragraph[] {
  const { definition } = context;
  const { win, on, teams } = definition;
  const { end: say, leads } = context.say;
  const contest = contestOf(definition);
  const { finish, out, goal, team, outlasts } = contest;
  const together = teams === 1;
  const list = [
    finish && !together && say.endings[win.ends]({ goal, team, butOne: !win.best }),
    outlasts && say.endings.lastLeft({ team }),
    win.rounds !== undefined && say.endings.rounds({ count: win.rounds }),
    featuresOf(definition).skipsForever && say.endings.stuck,
  ].flatMap((ending) => ending || []);
  return [
    ...outParagraphs(context),
    ...(finish ? effectParagraphs(leads.finish, on.finish, context) : []),
    ...paragraphOf(
      context,
      team && finish && say.teamFinished({ out: out !== undefined }),
      team && out && say.teamOut,
      list.length > 0 && say.ends({ list, latest: together && finish !== undefined }),
      ...(together ? jointSentences : winnerSentences)(contest, list.length, context),
    ),
  ];
}

/** For a game that all win or lose together. `endings` is the number of ways in which it can end. */
function jointSentences({ finish, out }: Contest, endings: number, context: RuleContext): Told[] {
  const { best, mustFinish } = context.definition.win;
  const say = context.say.end.together;
  const mayDropOut = out !== undefined && !isCommon(out);
  return [
    endings > 0 && (best && !mustFinish ? say.lasted : say.late),
    finish && !isCommon(finish) && say.win({ out: mayDropOut }),
    mayDropOut && say.allOut,
    best && say.result({ amount: formulaInWords(fold(best.value), context) }),
  ];
}

function winnerSentences(
  { finish, out: outTest, team, outlasts }: Contest,
  endings: number,
  context: RuleContext,
): Told[] {
  const { best: ranking, mustFinish: must, ends } = context.definition.win;
  const say = context.say.end;
  const [out, survivor] = [outTest !== undefined, outlasts && say.survivor({ team })];
  if (ranking) {
    const { order, tieBreaks } = ranking;
    const [best, sum, still] = [measureOf(ranking, context), team && say.sum({ out }), tieBreaks.length > 0];
    if (must && finish && ends === 'first' && endings === 1 && !still)
      return [say.onlyWith({ team, best, order, label: decidingLabel(ranking, context) }), sum];
    const list = tieBreaks.map(
      (value) =>
        namedMeasure({ order, value }, context) ??
        say.measure.value({ order, amount: numberInWords(fold(value), context) }),
    );
    const anyway = finish !== undefined && (ends !== 'all' || endings > 1);
    return [
      say.best({ team, out, best, must, anyway }),
      sum,
      still && say.tieBreaks({ list }),
      (must ? say.unfinished : say.tie)({ still, team }),
      survivor,
    ];
  }
  if (!finish) return [survivor];
  if (ends === 'all') return [say.first({ team, ranked: true }), survivor];
  if (ends === 'round') return [say.sameRound({ team }), survivor || (endings > 1 && say.nobody({ byThen: true }))];
  return endings === 1
    ? [say.thatOne({ team })]
    : [say.first({ team, ranked: false }), survivor || say.nobody({ byThen: false })];
}

/** One that has no name is "the result", and the aim tells how that is worked out. */
function measureOf(best: Best, context: RuleContext): string {
  return namedMeasure(best, context) ?? context.say.end.measure.result(best);
}

function namedMeasure(best: Pick<Best, 'order' | 'value'>, context: RuleContext): string | undefined {
  const { measure } = context.say.end;
  const [label, value] = [decidingLabel(best, context), fold(best.value)];
  if (label !== undefined) return measure.stat({ order: best.order, label });
  if (isPosition(value) && !hasSeveralPieces(context.definition)) return measure.square(best);
  return isBuiltin(value, 'home') ? measure.home(best) : undefined;
}

function decidingLabel({ value }: Pick<Best, 'value'>, { definition }: RuleContext): string | undefined {
  const term = value.kind === 'term' ? definition.terms.get(value.id) : undefined;
  if (term?.show === 'players') return labelOf(term);
  const stat = statOf(variableIn(fold(value)), definition);
  return stat && !stat.hidden ? labelOf(stat) : undefined;
}
