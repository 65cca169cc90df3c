import { printable } from '../base/printable.js';
import { capitalised, listOf } from '../words/english.js';
import { many } from './figures.js';
import { isSimulation, offersChoices, type Run, type Study } from './study.js';

/** What was played, and how. Of a sweep it says what holds for every variant. */
export function settingOf({ runs, sweep }: Study): string[] {
  const shared = (say: (run: Run) => string | undefined): string[] => {
    const [first, ...others] = runs.map(say);
    return first !== undefined && others.every((other) => other === first) ? [first] : [];
  };
  const facts = [
    ...(sweep ? [`${many(runs.length, 'variant')} of ${printable(sweep.path)}`] : []),
    ...shared(({ result }) => {
      if (isSimulation(result)) return many(result.games, 'game') + (runs.length > 1 ? ' each' : '');
      return sweep ? undefined : many(result.states, 'position');
    }),
    ...shared(({ result }) => many(result.players, 'player')),
    ...shared(({ result }) => (isSimulation(result) ? `seed ${result.seed}` : undefined)),
  ];
  return [`${capitalised(facts.join(', '))}.`, ...shared(choosers), ...shared((run) => layoutOf(run, !sweep))];
}

function choosers({ definition, result: { bots } }: Run): string {
  if (!offersChoices(definition)) return 'Nobody has a choice to make.';
  if (new Set(bots).size === 1) return `Choices are made by the ${bots[0]} bot.`;
  return `Choices are made by the bots ${listOf(bots)}, in seat order.`;
}

function layoutOf({ result }: Run, withSize: boolean): string | undefined {
  if (result.layoutKind === 'fixed') return undefined;
  const board = withSize ? `board of ${result.layout.last} squares` : 'board';
  return isSimulation(result)
    ? `The layout is random: each game had a new ${board}.`
    : `The layout is random: these are the odds of the one ${board} that seed ${result.seed} gives.`;
}
