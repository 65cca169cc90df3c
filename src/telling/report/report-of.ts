import { LIBRARY_TERMS } from '../../base/errors.js';
import { printable } from '../../base/printable.js';
import { findingsOf } from './findings.js';
import { sweepFindings, sweepSection } from './sweep.js';
import type { Report } from './report.js';
import { lengthSection, minutesSection, outcomesSection, statsSection, usageSections } from './sections.js';
import { offersChoices } from '../../engine/game/programs.js';
import { isPartlyEstimated, isSimulation, isUnsettled, type Trial, type Study } from './study.js';
import { capitalised, listOf } from '../../words/english.js';
import { skillSection, suspenseSection } from './watched.js';
import { many } from './figures.js';

export function reportOf(study: Study): Report {
  const { trials, sweep, terms = LIBRARY_TERMS } = study;
  const trial = trials[0]!;
  const unsettled = trials.some(({ result }) => isUnsettled(result));
  const estimated = trials.some(({ result }) => isPartlyEstimated(result));
  const sections = sweep
    ? [sweepSection(sweep.paths, trials)]
    : [
        outcomesSection(trial),
        lengthSection(trial),
        minutesSection(trial),
        skillSection(trial),
        suspenseSection(trial),
        statsSection(trial),
        ...usageSections(trial),
      ];
  return {
    title: printable(trial.definition.name),
    standing: isSimulation(trial.result)
      ? 'Simulated'
      : unsettled
        ? 'Not exact'
        : estimated
          ? 'Partly estimated'
          : 'Exact',
    setting: settingOf(study),
    findings: sweep ? sweepFindings(sweep, trials, terms) : findingsOf(trial, terms),
    sections: sections
      .filter((section) => section.blocks.length > 0)
      .map((section, index) =>
        estimated && index > 0 ? { ...section, heading: `${section.heading} (estimated)` } : section,
      ),
  };
}

/** What was played, and how. Of a sweep it says what holds for every variant. */
function settingOf({ trials, sweep }: Study): string[] {
  const shared = (say: (trial: Trial) => string | undefined): string[] => {
    const [first, ...others] = trials.map(say);
    return first !== undefined && others.every((other) => other === first) ? [first] : [];
  };
  const facts = [
    ...(sweep ? [`${many(trials.length, 'variant')} of ${printable(listOf(sweep.paths))}`] : []),
    ...shared(({ result }) => {
      if (isSimulation(result)) return many(result.games, 'game') + (trials.length > 1 ? ' each' : '');
      return sweep ? undefined : many(result.states, 'position');
    }),
    ...shared(({ result }) => many(result.players, 'player')),
    ...shared(({ result }) => (isSimulation(result) ? `seed ${result.seed}` : undefined)),
  ];
  return [`${capitalised(facts.join(', '))}.`, ...shared(choosers), ...shared((trial) => layoutOf(trial, !sweep))];
}

function choosers({ definition, result: { bots, rotation } }: Trial): string {
  if (!offersChoices(definition, bots.length)) return 'Nobody has a choice to make.';
  if (new Set(bots).size === 1) return `Choices are made by the ${bots[0]} bot.`;
  return `Choices are made by the bots ${listOf(bots)}, ${rotation ? 'which go round the seats' : 'in seat order'}.`;
}

function layoutOf({ result }: Trial, withSize: boolean): string | undefined {
  if (result.layoutKind === 'fixed') return undefined;
  const board = withSize ? `board of ${result.layout.last} squares` : 'board';
  return isSimulation(result)
    ? `The layout is random: each game had a new ${board}.`
    : `The layout is random: these are the odds of the one ${board} that seed ${result.seed} gives.`;
}
