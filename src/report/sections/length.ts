import type { Length } from '../../odds/length.js';
import { between, decimalsOf, grouped, NEGLIGIBLE } from '../figures.js';
import { note, type Section } from '../report.js';
import { isSimulation, type Run } from '../study.js';

export function lengthSection({ result }: Run): Section {
  const heading = 'Length';
  const { turns } = result;
  if (turns.mean === null) return { heading, blocks: [note('No game comes to an end, so none has a length.')] };
  const mean = (value: number): string => grouped(value, decimalsOf(result));
  const row = (unit: string, length: Length): string[] => {
    const { min, median, max, percentiles: at } = length;
    const figures = [min, at[5], at[25], median, at[75], at[95], at[99], max];
    return [unit, mean(length.mean!), ...figures.map((figure) => (figure === null ? '-' : grouped(figure)))];
  };
  const interval = isSimulation(result) && result.intervals.meanTurns;
  const notes = [
    ...(result.players > 1 ? ['Turns are those of all players together.'] : []),
    ...(result.unfinished >= NEGLIGIBLE ? ['Only games that end are counted.'] : []),
    ...(interval ? [`The mean is ${between(interval, (end) => grouped(end, 2))} turns (95% interval).`] : []),
    ...(turns.max === null ? ['There is no longest game.'] : []),
  ];
  return {
    heading,
    blocks: [
      {
        kind: 'table',
        head: ['', 'Mean', 'Min', '5%', '25%', 'Median', '75%', '95%', '99%', 'Max'],
        rows: [row('Turns', turns), ...(isSimulation(result) ? [row('Rounds', result.rounds)] : [])],
      },
      ...(notes.length > 0 ? [note(notes.join(' '))] : []),
      { kind: 'histogram', length: turns },
    ],
  };
}
