import type { Win } from '../../../model/definition.js';
import type { Expression } from '../../../model/expression.js';
import { fold, truthOf } from '../../../model/fold.js';
import { allEffects } from '../../../model/walk.js';
import { capitalised, comparativeOf, counted, extremeOf, listOf } from '../../../words/english.js';
import { nounOf } from '../../narration/setting.js';
import { conditionInWords } from '../conditions.js';
import { paragraphOf, type Paragraph } from '../leaflet.js';
import { numberInWords } from '../numbers.js';
import { isBuiltin, isPosition, statOf, variableIn } from '../patterns.js';
import { isAmount, type Voice } from '../voice.js';
import { hookParagraphs } from './turn.js';

export function aimParagraphs(voice: Voice): Paragraph[] {
  const { best, mustFinish } = voice.definition.win;
  const { goal, out } = testsOf(voice);
  const finish = goal && isLastSquare(goal) ? 'reach the last square' : 'finish';
  const ways = [
    best &&
      (mustFinish && goal
        ? `${finish} with ${bestInWords(best, voice)}`
        : `have ${bestInWords(best, voice)} when the game ends`),
    !best && goal && `be the first to ${finish}`,
    out && voice.definition.players.max > 1 && 'be the last player left',
  ].flatMap((way) => way || []);
  return paragraphOf(
    ways.length > 0 ? `${capitalised(ways.join(', or '))}.` : 'Keep going for as long as you can.',
    goal && !isLastSquare(goal) && `You finish when ${conditionInWords(goal, voice)} at the end of a turn.`,
  );
}

export function endingParagraphs(voice: Voice): Paragraph[] {
  const { win, on, players } = voice.definition;
  const { goal, out } = testsOf(voice);
  const finishes = goal && isLastSquare(goal) ? 'reaches the last square' : 'finishes';
  const endings = [
    goal &&
      (win.ends === 'first'
        ? `as soon as somebody ${finishes}`
        : `when ${win.best ? 'everybody' : 'all but one'} ${win.best ? 'has' : 'have'} finished`),
    out && players.max > 1 && 'when only one player is left',
    win.rounds !== undefined && `after ${counted(win.rounds, 'round')}`,
    allEffects(voice.definition).some((effect) => effect.kind === 'skip' && effect.turns === 'forever') &&
      'when everybody is waiting to be set free',
  ].flatMap((ending) => ending || []);
  return [
    ...paragraphOf(out && `You are out of the game if ${conditionInWords(out, voice)} at the end of a turn.`),
    ...(goal ? hookParagraphs('When you finish,', on.finish, voice) : []),
    ...paragraphOf(
      endings.length > 0 && `The game ends ${endings.length === 2 ? endings.join(', or ') : listOf(endings, 'or')}.`,
      ...winnerSentences(voice, endings.length),
    ),
  ];
}

function winnerSentences(voice: Voice, endings: number): (string | false | undefined)[] {
  const { best, mustFinish, ends } = voice.definition.win;
  const { goal, out } = testsOf(voice);
  const survivor = out && voice.definition.players.max > 1 && 'If all the others are out, the one who is left wins.';
  if (best) {
    if (mustFinish && goal && ends === 'first' && endings === 1) {
      return [`That player wins only with ${leadInWords(best, voice)}. Otherwise it is a draw.`];
    }
    const winner = `The player${out ? ' still in the game' : ''} with ${bestInWords(best, voice)} wins`;
    if (mustFinish)
      return [`${winner}, but only if that player has finished. If not, or if there is a tie, it is a draw.`, survivor];
    return [`${winner}${goal ? ', finished or not' : ''}. A tie is a draw.`, survivor];
  }
  if (!goal) return [survivor];
  if (ends === 'all') return ['The first to finish wins, and the rest take their places in order.', survivor];
  if (endings === 1) return ['That player wins.'];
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

function isLastSquare(goal: Expression): boolean {
  if (goal.kind !== 'compare' || (goal.operator !== '==' && goal.operator !== '>=')) return false;
  return isPosition(goal.left) && isBuiltin(goal.right, 'last');
}

function leadInWords(best: NonNullable<Win['best']>, voice: Voice): string {
  const stat = statOf(variableIn(best.value), voice.definition);
  if (!stat || !isAmount(stat)) return `${bestInWords(best, voice)}, and no tie for it`;
  return `${comparativeOf(best.order === 'highest', nounOf(stat))} than anybody else`;
}

function bestInWords({ order, value: written }: NonNullable<Win['best']>, voice: Voice): string {
  const value = fold(written);
  const stat = statOf(variableIn(value), voice.definition);
  if (stat && !stat.hidden) return extremeOf(order, nounOf(stat));
  if (isPosition(value)) return `the ${order} square`;
  return `the ${order} result (yours is ${numberInWords(value, voice)})`;
}
