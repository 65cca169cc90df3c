// Where a piece goes, if not from each number to the next.

import type { Branch, Route } from '../../../../file/model/definition.js';
import { isBuiltin } from '../../../../file/model/expression.js';
import { fold, numberIn, truthOf } from '../../../../file/model/fold.js';
import { lossIn, settled, stretchesOf } from '../../../../file/model/patterns.js';
import { bySquare, lowestRoll, spreadSeatings } from '../../../../file/model/traits.js';
import { allEffects } from '../../../../file/model/walk.js';
import { capitalised, inWords } from '../../../../words/english.js';
import { provisoInWords } from '../conditions.js';
import type { RuleContext } from '../context.js';
import { templateInWords } from '../expressions.js';
import type { Paragraph } from '../leaflet.js';
import { markOn, stepInWords } from '../names.js';
import { paragraphOf } from '../steps.js';
import { weighingMove } from './moving.js';

export function routeParagraphs(context: RuleContext): Paragraph[] {
  const { definition, words } = context;
  const [only, another] = definition.routes;
  if (!only) return [];
  const say = context.say.roads;
  const offRoute = maySendOffRoute(context) && say.offRoute;
  if (!another) return paragraphOf(context, say.route({ text: courseOf(only, context) }), offRoute);
  const routeName = ({ id }: Route): string => words.board.route({ name: inWords(id) });
  const items = definition.routes.flatMap((route) =>
    paragraphOf(context, words.marks.entry(routeName(route), courseOf(route, context))),
  );
  const list = spreadSeatings(definition).map((taken) => say.seating({ list: taken.map(routeName) }));
  return [{ text: say.routes, items }, ...paragraphOf(context, say.order({ list }), offRoute)];
}

function maySendOffRoute({ definition, placement }: RuleContext): boolean {
  const { routes } = definition;
  const leavesRoute = ([from, to]: [number, number]): boolean =>
    to > 0 && routes.some(({ squares }) => squares.includes(from) && !squares.includes(to));
  return (
    [...placement.snakes, ...placement.ladders].some(leavesRoute) ||
    allEffects(definition).some((effect) => {
      if (effect.kind !== 'goto' || isBuiltin(effect.square, 'to') || effect.square.kind === 'next') return false;
      const square = numberIn(fold(effect.square));
      return square !== 0 && routes.some(({ squares }) => square === undefined || !squares.includes(square));
    })
  );
}

/** "14 to 52, 1 to 12, then 59 to 64." */
function courseOf({ squares }: Route, context: RuleContext): string {
  const { stretch, course } = context.say.roads;
  const runs = stretchesOf(squares).map((run) => run.map((square) => markOn(square, context)));
  return course({
    list: runs.flatMap((run) => (run.length > 2 ? stretch({ left: run[0]!, right: run.at(-1)! }) : run)),
  });
}

export function linkParagraphs(context: RuleContext): Paragraph[] {
  const { definition } = context;
  const { links, rules } = definition;
  if (links.size === 0) return [];
  const say = context.say.roads;
  const isOpen = ({ when }: Branch): boolean | undefined => truthOf(settled(when, definition));
  const onRoutes = definition.routes.length > 0;
  const placeOf = (step: number): string => stepInWords(step, context);
  const road = (branch: Branch): Paragraph[] => {
    const when = provisoInWords(settled(branch.when, definition), { ...weighingMove(context), departing: true });
    const label = capitalised(templateInWords(branch.label, context));
    return paragraphOf(context, say.branch({ label, when, square: placeOf(branch.to) }));
  };
  const items = bySquare(links).map(([from, branches]): Paragraph => {
    const square = placeOf(from);
    if (branches[0]!.id === '') return { text: say.link({ square, other: placeOf(branches[0]!.to) }), items: [] };
    const roads = branches.filter((branch) => isOpen(branch) !== false).flatMap(road);
    return { text: (roads.length > 0 ? say.fork : say.deadEnd)({ square }), items: roads };
  });
  const mayClose = [...links.values()].some((branches) => !branches.some(isOpen));
  const mayGoBack =
    rules.overshoot === 'bounce' ||
    allEffects(definition).some((effect) => effect.kind === 'move' && lossIn(fold(effect.steps))) ||
    lowestRoll(definition) < 0;
  return [
    { text: onRoutes ? say.routeLinks : say.links, items },
    ...paragraphOf(context, mayClose && say.closed, mayGoBack && say.backwards),
  ];
}
