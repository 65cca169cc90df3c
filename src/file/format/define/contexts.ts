// Checks which effects and names may stand where: no `move` inside `on.lap`, no `mover` outside `others`. An action or
// a deck can be reached from many places, so what it may hold depends on its callers. The check follows every `run`, `draw`
// and `play` from each routine, carrying the context along, and also refuses a routine that reaches itself.

import { shortened } from '../../../base/printable.js';
import { listed } from '../../../base/suggest.js';
import type { Definition } from '../../model/definition.js';
import type { Effect, NodeId } from '../../model/effect.js';
import { calleeOf, cardsOffered } from '../../model/walk.js';
import type { PlacedName } from '../expression/names.js';
import type { Routine, Trigger, Use, Visit } from './routine.js';

/** Where an effect runs, through every `run` and `draw`. An action taken by itself could be run from anywhere. */
export interface Context {
  readonly trigger: Trigger;
  /** The innermost. */
  readonly visit: Visit | undefined;
  readonly visitsPlayer: boolean;
  readonly visitsSquare: boolean;
  /** How many visits to pieces lie around it. */
  readonly pieces: number;
}

type Kinds = readonly Effect['kind'][];

const WITHOUT_MOVES: Kinds = [
  'set',
  'add',
  'gain',
  'spend',
  'skip',
  'release',
  'say',
  'if',
  'run',
  'repeat',
  'keep',
  'pay',
  'everywhere',
];
const BETWEEN_TURNS: Kinds = [...WITHOUT_MOVES.filter((kind) => kind !== 'skip'), 'deal'];
const VISITING: Kinds = [...WITHOUT_MOVES, 'move', 'goto', 'advance'];
const DECIDING: Kinds = [...VISITING, 'choose', 'number', 'somewhere', 'deal', 'play', 'discard', 'give'];

const ON_PIECES: Kinds = ['everyPiece', 'somePiece'];

/** What is not listed allows everything. */
const ALLOWED: Partial<Record<Trigger | Visit, Kinds>> = {
  pass: WITHOUT_MOVES,
  'on.lap': WITHOUT_MOVES,
  'on.finish': WITHOUT_MOVES,
  'on.out': WITHOUT_MOVES,
  'on.capture': [...WITHOUT_MOVES, 'again', 'victim'],
  'on.start': BETWEEN_TURNS,
  'on.round': BETWEEN_TURNS,
  others: DECIDING,
  opponent: DECIDING,
  everyone: DECIDING,
  victim: VISITING,
  everyPiece: [...VISITING, ...ON_PIECES],
  somePiece: [...VISITING, ...ON_PIECES],
  everywhere: WITHOUT_MOVES,
  somewhere: WITHOUT_MOVES,
};

function contextOf(trigger: Trigger): Context {
  return { trigger, visit: undefined, visitsPlayer: false, visitsSquare: trigger === 'pass', pieces: 0 };
}

function within({ trigger, visitsPlayer, visitsSquare, pieces }: Context, visit: Visit): Context {
  const isOfSquare = visit === 'everywhere' || visit === 'somewhere';
  return {
    trigger,
    visit,
    visitsPlayer: visitsPlayer || !isOfSquare,
    visitsSquare: visitsSquare || isOfSquare,
    pieces: pieces + Number(ON_PIECES.includes(visit)),
  };
}

type Objection = readonly [message: string, cure: string];

/** Whether the effect or name may stand here; if not, it complains. `via` ends the message. */
function checkUse(use: Use, context: Context, via: string): boolean {
  const objection = 'name' in use ? objectToName(use.name, context) : objectToEffect(use.effect, context);
  if (!objection) return true;
  const [message, cure] = objection;
  const underline = 'name' in use ? use.span : ['remove', 'moveKept'].includes(use.effect.kind) ? 'entry' : 'key';
  use.place.complain('name' in use ? 'misplaced-name' : 'misplaced-effect', message + via, cure, underline);
  return false;
}

function isTurnsOwn({ trigger, visit }: Context): boolean {
  return (trigger === 'turn' || trigger === 'callee') && !visit;
}

function objectToName(name: PlacedName['name'], context: Context): Objection | undefined {
  const { trigger, visitsPlayer } = context;
  if (name === 'can') {
    const cure = 'Ask it under turn, or in an action or a card that only the turn reaches.';
    return isTurnsOwn(context) ? undefined : ["can has a meaning only where a move would be the turn's own", cure];
  }
  if (name === 'value' || name === 'valueAlone') {
    const cure = 'Give the card a do, such as do: { move: roll }, or leave it out there with only.';
    if (visitsPlayer) return [`a card that moves by its value cannot be played inside ${context.visit}`, cure];
    if (name === 'value' || isTurnsOwn(context)) return undefined;
    return [
      "a card that moves by its value asks can(roll), so it can be played only where a move is the turn's own",
      cure,
    ];
  }
  if (trigger === 'callee') return undefined;
  if (name === 'mover') {
    const cure = 'Here plain names already mean the player who acts: leave "mover." out.';
    return visitsPlayer
      ? undefined
      : [
          'mover has a meaning only inside others, opponent, everyone, victim, everyPiece, somePiece, most, least and count',
          cure,
        ];
  }
  if (trigger === 'on.snake' || trigger === 'on.ladder') return undefined;
  const rules = name === 'from' ? ', and in the rules barrier, refuse and must' : '';
  return [
    `${name} has a meaning only inside on.snake and on.ladder${rules}`,
    'Write position for where the piece stands, or origin for where its turn began.',
  ];
}

function objectToEffect(effect: Effect, context: Context): Objection | undefined {
  const { kind } = effect;
  const { trigger, visit, visitsSquare } = context;
  if (ON_PIECES.includes(kind) && context.pieces > 1)
    return [
      `${kind} stands inside two visits to pieces, which is as deep as they go`,
      'Move it outside, as an effect of its own.',
    ];
  if (effect.kind === 'move' && effect.where && !isTurnsOwn(context))
    return [
      "a move with where can only be the turn's own move",
      'Put it under turn. Elsewhere, use somePiece, or an if.',
    ];
  if (kind === 'moveKept') {
    const cure = 'Put it under turn, or in an action or a card that only the turn reaches.';
    return isTurnsOwn(context) ? undefined : ["move: kept can only be the turn's own move", cure];
  }
  if (kind === 'victim' && trigger !== 'on.capture' && trigger !== 'callee')
    return ['victim can be used only inside on.capture', 'Move it there, or use others or opponent.'];
  if (kind === 'everywhere' && visitsSquare) {
    const cure = 'A square is already being visited there. Move it outside, or count with squares().';
    return [`everywhere cannot be used inside ${visit ?? trigger}`, cure];
  }
  // Nothing inside on.start or on.round may skip, however it is nested.
  const outer = kind === 'skip' && ALLOWED[trigger] === BETWEEN_TURNS ? trigger : (visit ?? trigger);
  const allowed = ALLOWED[outer]?.filter((each) => each !== 'everywhere' || !visitsSquare);
  if (allowed && !allowed.includes(kind))
    return [`${kind} cannot be used inside ${outer}`, `Only ${listed(allowed, 'and')} can. Move it outside.`];
  if (effect.kind !== 'remove' || trigger === 'callee' || trigger === `on.${effect.jump}`) return undefined;
  return [
    `remove: ${effect.jump} can be used only inside on.${effect.jump}`,
    `Move it there: it removes the ${effect.jump} that the piece has landed on.`,
  ];
}

// `run`, `draw` and `play` join routines into a graph. It may be thousands deep, so both walks keep stacks of their own.

/** How a routine is reached: from the routine `origin`, which may be itself. */
interface Entry {
  readonly routine: Routine;
  readonly origin: Routine;
  readonly context: Context;
}

/** The routines that a use may set going. */
type Callees = (use: Use) => readonly Routine[];

export function checkCalls(routines: readonly Routine[], decks: Definition['decks']): void {
  const callable = routines.filter(({ trigger }) => trigger === 'callee');
  const byNode = new Map(callable.map((routine) => [routine.place.id, routine]));
  const callees: Callees = (use) =>
    'effect' in use ? nodesRunBy(use.effect, decks).flatMap((node) => byNode.get(node) ?? []) : [];
  checkRecursion(callable, callees);
  checkPlaces(
    routines.map((routine) => ({ routine, origin: routine, context: contextOf(routine.trigger) })),
    callees,
  );
}

function nodesRunBy(effect: Effect, decks: Definition['decks']): NodeId[] {
  const deck = effect.kind === 'draw' || effect.kind === 'play' ? decks.get(effect.deck) : undefined;
  const called = [calleeOf(effect) ?? []].flat();
  if (!deck?.hand) return called;
  if (effect.kind !== 'play') return [...called, ...deck.cards.map(({ node }) => node)];
  return cardsOffered(effect, { decks }).flatMap(({ node }) => [node, `${node}.when`]);
}

function checkRecursion(callable: readonly Routine[], callees: Callees): void {
  const stepInto = (routine: Routine): { routine: Routine; calls: { use: Use; routine: Routine }[] } => ({
    routine,
    calls: routine.uses.flatMap((use) => callees(use).map((callee) => ({ use, routine: callee }))).reverse(),
  });
  const blamed = new Set<Use>();
  const depths = new Map<Routine, number | 'done'>();
  for (const first of callable) {
    if (depths.has(first)) continue;
    const trail = [stepInto(first)];
    depths.set(first, 0);
    for (let top = trail.at(-1); top; top = trail.at(-1)) {
      const call = top.calls.pop();
      if (!call) {
        depths.set(trail.pop()!.routine, 'done');
        continue;
      }
      const { use, routine } = call;
      const depth = depths.get(routine);
      if (depth === undefined) {
        depths.set(routine, trail.length);
        trail.push(stepInto(routine));
      } else if (depth !== 'done' && !blamed.has(use)) {
        blamed.add(use);
        const [name, ...between] = trail.slice(depth, depth + 30).map((step) => step.routine.place.id);
        const message = `${shortened(name!)} reaches itself${between.length > 0 ? `, through ${listed(between, 'and')}` : ''}`;
        use.place.complain(
          'recursion',
          message,
          'effect' in use && use.effect.kind === 'play'
            ? 'No card may lead to playing itself. List the other cards under only; for another turn, use again.'
            : 'Nothing may run or draw itself. To do something several times, use repeat; for another turn, again.',
          'entry',
        );
      }
    }
  }
}

/** A routine is checked once for each context from which it is reached, and there are only a few contexts. */
function checkPlaces(entries: Entry[], callees: Callees): void {
  const checked = new Map<Routine, Set<string>>();
  const blamed = new Set<Use>();
  for (const { routine, origin, context } of entries) {
    const sort = Object.values(context).join();
    const sorts = checked.get(routine) ?? new Set();
    if (sorts.has(sort)) continue;
    checked.set(routine, sorts.add(sort));
    const via =
      origin === routine ? '' : ` (${shortened(routine.place.id)} is reached from ${shortened(origin.place.id)})`;
    for (const use of routine.uses) {
      if (blamed.has(use)) continue;
      const inner = use.visits.reduce(within, context);
      if (!checkUse(use, inner, via)) blamed.add(use);
      else for (const callee of callees(use)) entries.push({ routine: callee, origin, context: inner });
    }
  }
}
