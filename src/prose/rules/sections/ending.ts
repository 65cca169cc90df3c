import type { Win } from '../../../model/definition.js';
import { isBuiltin, type Expression } from '../../../model/expression.js';
import { featuresOf } from '../../../model/features.js';
import { fold, truthOf } from '../../../model/fold.js';
import { isCommon } from '../../../model/traits.js';
import { paragraphOf, type Paragraph } from '../leaflet.js';
import { isPosition, statOf, variableIn } from '../../../model/patterns.js';
import { capitalised, comparativeOf, counted, extremeOf, listOf } from '../../../words/english.js';
import { nounOf } from '../../narration/setting.js';
import { conditionInWords } from '../conditions.js';
import { hookParagraphs } from '../effects.js';
import { numberInWords } from '../numbers.js';
import { hasSeveral } from '../pieces.js';
import { isAmount, type Voice } from '../voice.js';

type Sentence = string | false | undefined;

/** A goal that needs no explaining: what one does to finish, said of "you" and of "somebody". */
function plainGoal(goal: Expression | undefined, { definition }: Voice): [string, string] | undefined {
  if (goal?.kind !== 'compare' || (goal.operator !== '==' && goal.operator !== '>=')) return undefined;
  const several = hasSeveral(definition);
  if (isBuiltin(goal.left, 'home') && isBuiltin(goal.right, 'pieces')) {
    return several ? ['bring all your pieces home', 'has brought all their pieces home'] : ['get home', 'gets home'];
  }
  const isLastSquare =
    isPosition(goal.left) && isBuiltin(goal.right, 'last') && !several && definition.routes.length === 0;
  return isLastSquare ? ['reach the last square', 'reaches the last square'] : undefined;
}

export function aimParagraphs(voice: Voice): Paragraph[] {
  const { teams, players, win } = voice.definition;
  const { best, mustFinish } = win;
  const { goal, out } = testsOf(voice);
  const plain = plainGoal(goal, voice);
  const finish = plain?.[0] ?? 'finish';
  const finishing = goal && !plain && `You finish when ${conditionInWords(goal, voice)} at the end of a turn.`;
  if (teams === 1) {
    if (goal && isCommon(goal))
      return paragraphOf(`You all win if ${conditionInWords(goal, voice)} at the end of a turn.`);
    const aim = goal
      ? `Every one of you must ${finish}.`
      : best && `Together, get ${bestInWords(best, voice)} that you can.`;
    return paragraphOf(aim || 'Keep going for as long as you can.', finishing);
  }
  const ways = [
    best &&
      (mustFinish && goal
        ? `${finish} with ${bestInWords(best, voice)}`
        : `have ${bestInWords(best, voice)} when the game ends`),
    !best && goal && `be the first ${teams ? 'team ' : ''}to ${finish}`,
    out && players.max > 1 && `be the last ${teams ? 'team' : 'player'} left`,
  ].flatMap((way) => way || []);
  return paragraphOf(
    ways.length > 0 ? `${capitalised(ways.join(', or '))}.` : 'Keep going for as long as you can.',
    finishing,
    best && isWorkedOut(best.value, voice) && `Your result is ${numberInWords(fold(best.value), voice)}.`,
    teams !== undefined && 'A team wins or loses together.',
  );
}

export function endingParagraphs(voice: Voice): Paragraph[] {
  const { definition } = voice;
  const { win, on, players, teams } = definition;
  const { goal, out } = testsOf(voice);
  const together = teams === 1;
  const finishes = teams ? 'a team has finished' : `somebody ${plainGoal(goal, voice)?.[1] ?? 'finishes'}`;
  const [all, allButOne] = teams ? ['every team has', 'all teams but one have'] : ['everybody has', 'all but one have'];
  const endings = [
    goal &&
      !together &&
      {
        first: `as soon as ${finishes}`,
        round: `with the round in which ${finishes}, so that all have had as many turns`,
        all: `when ${win.best ? all : allButOne} finished`,
      }[win.ends],
    out && players.max > 1 && !together && `when only one ${teams ? 'team' : 'player'} is left`,
    win.rounds !== undefined && `after ${counted(win.rounds, 'round')}`,
    featuresOf(definition).skipsForever && 'when everybody is waiting to be set free',
  ].flatMap((ending) => ending || []);
  const isLostAtOnce = together && out && isCommon(out);
  const isOwned = definition.squareStats.has('owner');
  return [
    ...paragraphOf(
      out &&
        `You ${isLostAtOnce ? 'all lose' : 'are out of the game'} if ${conditionInWords(out, voice)} at the end of a turn.`,
      out && isOwned && !isLostAtOnce && 'Your squares then have no owner.',
    ),
    ...(out
      ? hookParagraphs(`When you go out${isOwned ? ', and while they are still yours' : ''},`, on.out, voice)
      : []),
    ...(goal ? hookParagraphs('When you finish,', on.finish, voice) : []),
    ...paragraphOf(
      teams !== undefined &&
        !together &&
        goal &&
        `A team has finished when all its players have${out ? ', but for those who are out' : ''}.`,
      teams !== undefined && !together && out && 'A team is out when all its players are.',
      endings.length > 0 &&
        `The game ends ${together && goal ? 'at the latest ' : ''}${endings.length === 2 ? endings.join(', or ') : listOf(endings, 'or')}.`,
      ...(together ? jointSentences(voice, endings.length) : winnerSentences(voice, endings.length)),
    ),
  ];
}

/** For a game that all win or lose together. */
function jointSentences(voice: Voice, endings: number): Sentence[] {
  const { best, mustFinish } = voice.definition.win;
  const { goal, out } = testsOf(voice);
  const mayDropOut = out && !isCommon(out);
  return [
    endings > 0 &&
      (best && !mustFinish ? 'If you last that long, you all win.' : 'If you have not won by then, you all lose.'),
    goal && !isCommon(goal) && `You all win when everybody ${mayDropOut ? 'who is not out ' : ''}has finished.`,
    mayDropOut && 'You all lose if everybody is out.',
    best && `Your result is the sum, over all of you, of ${numberInWords(fold(best.value), voice)}.`,
  ];
}

function winnerSentences(voice: Voice, endings: number): Sentence[] {
  const { win, teams, players } = voice.definition;
  const { best, mustFinish, ends } = win;
  const { goal, out } = testsOf(voice);
  const side = teams ? 'team' : 'player';
  const survivor =
    out && players.max > 1 && `If all the others are out, the ${teams ? 'team that' : 'one who'} is left wins.`;
  if (best) {
    const sum =
      teams !== undefined && `A team adds up what its players have${out ? ', but for those who are out' : ''}.`;
    const later = best.tieBreaks.map((value) => bestInWords({ ...best, value }, voice));
    const tieBreak = later.length > 0 && `A tie goes to ${later.join(', then to ')}.`;
    if (mustFinish && goal && ends === 'first' && endings === 1 && !tieBreak) {
      return [`That ${side} wins only with ${leadInWords(best, voice)}. Otherwise it is a draw.`, sum];
    }
    const winner = `The ${side}${out ? ' still in the game' : ''} with ${bestInWords(best, voice)} wins`;
    const tie = tieBreak ? 'still a tie' : 'a tie';
    if (mustFinish) {
      return [
        `${winner}, but only if that ${side} has finished.`,
        sum,
        tieBreak,
        `If ${tieBreak || sum ? 'they have not finished' : 'not'}, or if there is ${tie}, it is a draw.`,
        survivor,
      ];
    }
    return [
      `${winner}${goal && (ends !== 'all' || endings > 1) ? ', finished or not' : ''}.`,
      sum,
      tieBreak,
      tieBreak ? 'If there is still a tie, it is a draw.' : 'A tie is a draw.',
      survivor,
    ];
  }
  if (!goal) return [survivor];
  if (ends === 'all') return ['The first to finish wins, and the rest take their places in order.', survivor];
  if (ends === 'round')
    return [
      `${teams ? 'The team that' : 'Whoever'} has finished by then wins; if several have, they share the win.`,
      survivor || (endings > 1 && 'If nobody has, it is a draw.'),
    ];
  if (endings === 1) return [`That ${side} wins.`];
  return ['The first to finish wins.', survivor || 'If nobody does, it is a draw.'];
}

/** The goal and the way out, unless a constant has switched them off. */
function testsOf({ definition: { win } }: Voice): Record<'goal' | 'out', Expression | undefined> {
  const live = (test: Expression | undefined): Expression | undefined => {
    const condition = test && fold(test);
    return condition && truthOf(condition) !== false ? condition : undefined;
  };
  return { goal: live(win.goal), out: live(win.out) };
}

function leadInWords(best: NonNullable<Win['best']>, voice: Voice): string {
  const stat = statOf(variableIn(best.value), voice.definition);
  if (!stat || !isAmount(stat)) return `${bestInWords(best, voice)}, and no tie for it`;
  return `${comparativeOf(best.order === 'highest', nounOf(stat))} than anybody else`;
}

/** Whether what decides the game has no name of its own. */
function isWorkedOut(written: Expression, voice: Voice): boolean {
  return nameOfBest('highest', fold(written), voice) === undefined;
}

/** The aim tells how the first measure is worked out; a tie-break tells it itself. */
function bestInWords({ order, value }: NonNullable<Win['best']>, voice: Voice): string {
  const isFirst = value === voice.definition.win.best!.value;
  return (
    nameOfBest(order, fold(value), voice) ??
    `the ${order} ${isFirst ? 'result' : `value of ${numberInWords(fold(value), voice)}`}`
  );
}

function nameOfBest(order: 'highest' | 'lowest', value: Expression, voice: Voice): string | undefined {
  const stat = statOf(variableIn(value), voice.definition);
  if (stat && !stat.hidden) return extremeOf(order, nounOf(stat));
  if (isPosition(value) && !hasSeveral(voice.definition)) return `the ${order} square`;
  if (isBuiltin(value, 'home')) return `${extremeOf(order, 'pieces')} home`;
  return undefined;
}
