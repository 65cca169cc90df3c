import { printable } from '../base/printable.js';
import { findingsOf } from './findings/findings.js';
import { sweepFindings } from './findings/sweep.js';
import type { Report } from './report.js';
import { lengthSection } from './sections/length.js';
import { outcomesSection } from './sections/outcomes.js';
import { statsSection } from './sections/stats.js';
import { sweepSection } from './sections/sweep.js';
import { usageSections } from './sections/usage.js';
import { settingOf } from './setting.js';
import { isSimulation, isUnsettled, type Study } from './study.js';

export function reportOf(study: Study): Report {
  const { runs, sweep } = study;
  const run = runs[0]!;
  const unsettled = runs.some(({ result }) => isUnsettled(result));
  const sections = sweep
    ? [sweepSection(sweep.path, runs)]
    : [outcomesSection(run), lengthSection(run), statsSection(run), ...usageSections(run)];
  return {
    title: printable(run.definition.name),
    standing: isSimulation(run.result) ? 'Simulated' : unsettled ? 'Not exact' : 'Exact',
    setting: settingOf(study),
    findings: sweep ? sweepFindings(sweep, runs) : findingsOf(run),
    sections: sections.filter((section) => section.blocks.length > 0),
  };
}
