// The numbers that decided a game, so that its result can be checked.

import { printable } from '../../../base/printable.js';
import type { GameEvent } from '../../../file/model/event.js';
import type { Expression } from '../../../file/model/expression.js';
import { fold } from '../../../file/model/fold.js';
import { isPosition, statOf, variableIn } from '../../../file/model/patterns.js';
import { figuresOf, isByMerit } from '../../../file/model/reasons.js';
import { seatsOfTeam } from '../../../file/model/seating.js';
import { isCommon } from '../../../file/model/traits.js';
import { capitalised } from '../../../words/english.js';
import { ofOthers } from '../rules/context.js';
import { numberInWords } from '../rules/expressions.js';
import { ruleContextOf } from './reasons.js';
import { nameOf, teamNameOf, type Setting } from './setting.js';

/** A longer formula is left to the rules, which call it the result. */
const LONGEST_NAME = 70;

/** A sentence for each number: "Worth – Ann: 3120, Bo: 2950." Under `highest` or `lowest` the best comes first. */
export function figureSentences({ verdict, figures = [] }: GameEvent & { type: 'over' }, setting: Setting): string[] {
  const { definition, names, words } = setting;
  const { marks } = words;
  const isRanked = isByMerit(definition, verdict);
  const isByTeam = isRanked && (definition.teams ?? names.length) < names.length;
  const sides = Array.from({ length: isByTeam ? definition.teams! : names.length }, (_, index) => {
    const seats = isByTeam ? seatsOfTeam(definition, names.length, index + 1) : [index + 1];
    const isOut = seats.every((seat) => figures[0]?.[seat - 1] === null);
    const sums = figures.map((values) => seats.reduce((sum, seat) => sum + (values[seat - 1] ?? 0), 0));
    return { team: index + 1, seats, isOut, sums };
  });
  const sign = definition.win.best?.order === 'lowest' ? 1 : -1;
  if (isRanked) {
    sides.sort(
      (a, b) =>
        Number(a.isOut) - Number(b.isOut) || sign * (a.sums.map((sum, at) => sum - b.sums[at]!).find(Boolean) ?? 0),
    );
  }
  return figuresOf(definition, verdict)
    .slice(0, figures.length)
    .map((figure, at) => {
      const own = (seat: number): string =>
        marks.entry(nameOf(seat, setting), `${figures[at]![seat - 1] ?? words.status.out}`);
      const entries = sides.map(({ team, seats, sums }) =>
        isByTeam
          ? marks.noted(marks.entry(teamNameOf(team, setting), `${sums[at]}`), marks.series(seats.map(own)))
          : own(team),
      );
      const name = nameOfFigure(figure, isRanked, setting);
      const isOne = !isRanked && isCommon(figure);
      return words.story.said({
        text: isOne ? marks.entry(name, `${figures[at]![0]}`) : `${name} – ${marks.series(entries)}`,
      });
    });
}

function nameOfFigure(figure: Expression, isRanked: boolean, setting: Setting): string {
  const { definition, words } = setting;
  if (fold(figure).kind === 'literal') return words.results.figure;
  if (isPosition(figure)) return words.paper.square;
  const term = figure.kind === 'term' ? definition.terms.get(figure.id)! : undefined;
  const named = term && (term.show || !term.text) ? term : statOf(variableIn(figure), definition);
  const name = named?.label ?? numberInWords(fold(figure), ofOthers(ruleContextOf(setting)));
  return isRanked && !named && name.length > LONGEST_NAME ? words.results.figure : capitalised(printable(name));
}
