import type { Definition, Rules, Win } from '../../model/definition.js';
import { builtin, reading, type Expression } from '../../model/expression.js';
import { literal } from '../../model/fold.js';
import { readExpression, type ValueType } from '../expression/read-expression.js';
import type { GameFile } from '../schema/game-schema.js';
import type { Place } from '../tree/place.js';
import { readCondition, readNumber } from './effects.js';
import { complainOfNoBoard } from './geometry.js';
import { enter, type GameScope, type Scope } from './routine.js';

const equal = (left: Expression, right: Expression): Expression => ({ kind: 'compare', operator: '==', left, right });

export function readRules(written: NonNullable<GameFile['rules']>, place: Place, game: GameScope): Rules {
  const { overshoot = 'stay', chain = true, occupied = 'share', own = 'share', blockade, optional = false } = written;
  const scope = enter(game, place);
  const readRolls = (key: 'enter' | 'again', sameAsNone: boolean): Expression | undefined => {
    const rolls = written[key];
    if (rolls === sameAsNone) return undefined;
    if (typeof rolls !== 'number' && !Array.isArray(rolls)) return readCondition(rolls, place.at(key), scope);
    return { kind: 'in', operand: builtin('roll'), list: [rolls].flat().map(literal) };
  };
  const ofWay = { ...scope, isAboutWay: true };
  const rules = {
    overshoot,
    chain,
    enter: readRolls('enter', true),
    again: readRolls('again', false),
    occupied,
    entry: readNumber(written.entry, place.at('entry'), scope),
    own,
    safe: readCondition(written.safe, place.at('safe'), scope),
    blockade,
    barrier: readCondition(written.barrier, place.at('barrier'), ofWay),
    refuse: readCondition(written.refuse, place.at('refuse'), ofWay),
    must: readOneOrMore(written.must, 'condition', place.at('must'), ofWay),
    optional,
    use: written.use ?? 'any',
    behind: written.behind,
    help: written.help ?? false,
  };
  if (rules.enter && overshoot === 'wrap') {
    const cure = 'On a board that wraps, the start is a square like any other. Take enter out, or change overshoot.';
    place.at('enter').complain('conflict', 'enter cannot be used with overshoot: wrap', cure, 'entry');
  }
  return rules;
}

/** What `behind` and `help` need of the rest of the file. */
export function checkRules({ rules, board, routes, random, teams }: Definition, root: Place): void {
  const [behind, help] = [root.along(['rules', 'behind']), root.along(['rules', 'help'])];
  if (rules.help && teams === undefined && root.at('teams').isAbsent)
    help.complain(
      'missing-key',
      'help needs teams',
      'Write teams: 2 at the top of the file, or take help out.',
      'entry',
    );
  if (rules.behind === undefined) return;
  if (!board) return root.at('board').isAbsent ? complainOfNoBoard(behind) : undefined;
  const ends =
    routes.length > 0
      ? routes.map(({ squares }) => squares.length)
      : [board.last, (random?.size?.min ?? Infinity) ** 2];
  const end = Math.min(...ends);
  if (board.start !== 0) {
    const cure =
      rules.overshoot === 'wrap'
        ? 'Take it out: a board that wraps goes round backwards anyway.'
        : 'Write start: 0 under board.';
    behind.complain('conflict', 'behind needs pieces that start off the board', cure, 'entry');
  } else if ((rules.behind < 2 || rules.behind >= end) && !root.report.hasErrors) {
    const cure = `Write the step at which the loop closes, from 2 to ${end - 1}.`;
    behind.complain('bad-value', `step ${rules.behind} cannot lie behind step 1`, cure);
  }
}

export function readWin(
  written: NonNullable<GameFile['win']>,
  place: Place,
  game: GameScope,
  { rules, routes, pieces }: Pick<Definition, 'rules' | 'routes' | 'pieces'>,
): Win {
  const scope = enter(game, place);
  const { ends = 'first', rounds, mustFinish = false } = written;
  const [best, second] = (['highest', 'lowest'] as const).flatMap((order) => {
    const [value, ...tieBreaks] = readOneOrMore(written[order], 'number', place.at(order), scope);
    return value ? [{ order, value, tieBreaks }] : [];
  });
  if (second) {
    const cure = 'Keep one. If the other comes from another file, delete it with null, as in highest: null.';
    place.at('lowest').complain('conflict', 'highest and lowest cannot both decide the winner', cure, 'entry');
  }
  if (place.at('highest').isAbsent && place.at('lowest').isAbsent) {
    for (const key of (['rounds', 'mustFinish'] as const).filter((each) => written[each])) {
      const cure = 'Say what decides the winner, as in highest: score or highest: position.';
      place.at(key).complain('missing-key', `${key} needs highest or lowest beside it`, cure, 'key');
    }
  }
  const hasLastSquare = !game.lacksBoard && rules.overshoot !== 'wrap';
  const atEnd =
    routes.length > 0 || pieces.count > 1
      ? equal(builtin('home'), builtin('pieces'))
      : equal(reading({ kind: 'position' }), builtin('last'));
  const goal = readCondition(written.goal, place.at('goal'), scope) ?? (hasLastSquare ? atEnd : undefined);
  return { goal, out: readCondition(written.out, place.at('out'), scope), ends, rounds, best, mustFinish };
}

type Written = string | number | boolean;

function readOneOrMore(
  written: Written | Written[] | undefined,
  wanted: ValueType,
  place: Place,
  scope: Scope,
): Expression[] {
  if (Array.isArray(written)) return written.map((each, index) => readExpression(each, wanted, place.at(index), scope));
  return written === undefined ? [] : [readExpression(written, wanted, place, scope)];
}
