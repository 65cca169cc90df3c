import { SETTINGS, type Diagnostic } from '../../file/format/diagnostics/diagnostic.js';
import { inFileOrder } from '../../file/format/diagnostics/report.js';
import type { CheckedGame } from '../../file/format/checked-game.js';
import type { Definition } from '../../file/model/definition.js';
import { LIMITS } from '../../file/model/limits.js';
import { findAdvice } from './advice.js';
import { findEarlyRolls } from './early-rolls.js';
import { findLongFormulas } from './long-formulas.js';
import { findHeldNumbers, findStrayGotos, findUnreachable } from './reach.js';
import { Readings, type Remark } from './readings.js';
import { findMisfits } from './recipe-fit.js';
import { findTroubleInTrial } from './trial-ending.js';
import { findUnused } from './unused.js';

/** All that `play check` tells of a file: the loader's diagnostics and, if it loads, what is certain to go wrong in play. */
export function review({ definition, diagnostics, diagnose }: CheckedGame): Diagnostic[] {
  if (!definition) return diagnostics;
  const remarks = remarksIn(definition).slice(0, LIMITS.errors);
  const found = remarks.map((remark) => diagnose(remark.path, remark));
  // A variant that replaces a rule of its base need not clear away the terms and actions that served it.
  const isLeftOver = (each: Diagnostic): boolean =>
    each.code === 'unused' &&
    /^(terms|actions)\./.test(each.path) &&
    ![SETTINGS, diagnose('', each).file].includes(each.file);
  return inFileOrder([...diagnostics, ...found.filter((each) => !isLeftOver(each))]);
}

function remarksIn(definition: Definition): Remark[] {
  const readings = new Readings(definition);
  const early = findEarlyRolls(readings);
  // A piece that moves by a roll never made gets nowhere, which is the same mistake again.
  const unreachable = early.length > 0 ? [] : findUnreachable(readings);
  const hasDeadEnds = unreachable.some(({ code }) => code === 'stranded' || code === 'goal-unreachable');
  const earlyPaths = new Set(early.map(({ path }) => path));
  const unused = findUnused(definition).filter(({ path }) => !earlyPaths.has(path));
  // A goal that never holds may well be the one that was to read the score.
  const advice = unreachable.some(({ code }) => code === 'goal-unreachable') ? [] : findAdvice(readings);
  return [
    ...findMisfits(definition, hasDeadEnds),
    ...early,
    ...unreachable,
    ...(early.length > 0 || hasDeadEnds ? [] : findTroubleInTrial(readings.usual)),
    ...findStrayGotos(readings),
    ...findHeldNumbers(readings),
    ...unused,
    ...advice,
    ...findLongFormulas(definition),
  ];
}
