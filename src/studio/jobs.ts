// What the studio leaves to its workers.

import { balanceAsync, type Balance, type BalanceProgress } from '../analysis/balance/balance.js';
import { parseRanges } from '../analysis/balance/ranges.js';
import { BoardwrightError, faultText, type Terms } from '../base/errors.js';
import { review } from '../analysis/check/review.js';
import { defineWhole } from '../file/format/checked-game.js';
import type { Diagnostic } from '../file/format/load.js';
import type { Definition, LayoutKind } from '../file/model/definition.js';
import { balanceReport } from '../telling/report/balance.js';
import { sectionsOf } from '../telling/report/html/page.js';
import { reportOf } from '../telling/report/report-of.js';
import type { Finding, Report, Section } from '../telling/report/report.js';
import { offersChoices } from '../engine/game/programs.js';
import { isSimulation, type Result } from '../telling/report/study.js';
import { runOf, type Run } from '../analysis/simulate/run.js';
import { Simulator } from '../analysis/simulate/simulator.js';
import { summaryOf } from '../analysis/simulate/summary.js';
import { addTotals, noTotals, type Totals } from '../analysis/simulate/totals.js';
import { solve } from '../analysis/solve/solve.js';
import { JOBS } from '../web/jobs.js';
import { read, type GameText } from './reading.js';

/** A game, and who plays it on which board. */
export interface Subject {
  readonly file: Definition['file'];
  readonly players: number;
  readonly layout: LayoutKind;
  readonly bots: 'random' | 'smart';
}

/** A figure, and how far it may be off: 0 if it is exact. */
export interface Estimate {
  readonly value: number;
  readonly margin: number;
}

export interface Figures {
  /** Those that the figures rest on; 0 if they are exact. */
  readonly games: number;
  readonly wins: readonly Estimate[];
  readonly draw: number;
  readonly unfinished: number;
  readonly minutes: Estimate | undefined;
  readonly turns: Estimate | undefined;
  /** In a game, on each square, from square 0. */
  readonly landings: readonly number[];
  readonly findings: readonly Finding[];
  readonly setting: string;
  readonly markup: string;
}

export interface Balanced {
  readonly met: boolean;
  readonly set: Balance['set'];
  /** It writes a board that began as a random one into the text. */
  readonly isNewBoard: boolean;
  readonly markup: string;
}

export interface BalanceNews {
  readonly progress?: BalanceProgress;
  readonly result?: Balanced;
  readonly failure?: string;
}

/** One seed for all, so that a game's figures are the same each time. */
const SEED = 1;
const SLICE_MILLISECONDS = 40;
/** What a browser solves in a few seconds. */
const SOLVABLE = { maxStates: 300_000, maxWork: 1_500_000_000 };

const TERMS: Terms = {
  option: (name, value) =>
    name === 'bots' ? '"Choices: smart"' : `the command line's --${name}${value === undefined ? '' : ` ${value}`}`,
  lacks: ['games', 'pace'],
  command: (name) => `"play ${name}"`,
};

let simulation: { definition: Definition; run: Run; simulator: Simulator; totals: Totals } | undefined;
let search: { news: BalanceNews; readonly signal: { aborted: boolean } } | undefined;

export const STUDIO_JOBS = {
  ...JOBS,
  start: (): void => {},
  review: (gameText: GameText): Diagnostic[] => review(read(gameText)),

  /** Plays for a moment: this subject from the start, or else more of the last. Gives the games so far. */
  simulate(subject: Subject | undefined): number {
    if (subject) {
      const definition = defineWhole(subject.file);
      const run = runOf(definition, { ...subject, seed: SEED, games: 1e6 });
      const simulator = new Simulator(definition, run);
      simulation = { definition, run, simulator, totals: noTotals(simulator.program) };
    }
    const { run, simulator, totals } = simulation!;
    const end = Date.now() + SLICE_MILLISECONDS;
    do addTotals(totals, simulator.play(totals.games, Math.min(simulator.batchSize, run.games - totals.games)));
    while (Date.now() < end && totals.games < run.games);
    return totals.games;
  },

  simulated(): Figures {
    const { definition, run, simulator, totals } = simulation!;
    return figuresOf(definition, summaryOf(simulator, { ...run, games: totals.games }, totals));
  },

  /** Nothing where the odds cannot be exact. */
  exact(subject: Subject): Figures | undefined {
    const definition = defineWhole(subject.file);
    if (subject.layout === 'random' || (subject.bots === 'smart' && offersChoices(definition, subject.players)))
      return undefined;
    const result = solve(definition, { ...subject, ...SOLVABLE, bots: 'random' });
    return result.exact ? figuresOf(definition, result) : undefined;
  },

  /** `seed` is that of the board on show, from which a search among boards sets out. */
  beginBalance({
    subject,
    seed,
    want,
    vary,
    names,
  }: {
    subject: Subject;
    seed: number;
    want: string[];
    vary: string[];
    /** What the form calls each path. */
    names: Record<string, string>;
  }): void {
    const mine: typeof search = (search = { news: {}, signal: { aborted: false } });
    const paths = parseRanges(vary, 'The list of changes').sweeps.map(({ path }) => path);
    const onProgress = (progress: BalanceProgress): void => void (mine.news = { progress });
    const players = paths.includes('players') ? undefined : subject.players;
    const layout = paths.includes('layout') || paths.includes('size') ? undefined : subject.layout;
    const options = { ...subject, players, layout, want, vary, seed, onProgress, signal: mine.signal };
    const definition = defineWhole(subject.file);
    balanceAsync(definition, options).then(
      (result) => {
        const report = balanceReport(result, definition, paths, TERMS, names);
        const isNewBoard = paths.includes('size') || (result.layout !== undefined && layout === 'random');
        mine.news = { result: { met: result.met, set: result.set, isNewBoard, markup: markupOf(report) } };
      },
      (error: Error) => {
        const fault = error instanceof BoardwrightError && error.fault;
        mine.news = { failure: fault ? faultText(fault, TERMS) : error.message };
      },
    );
  },

  balanceNews(isStopped: boolean): BalanceNews {
    search!.signal.aborted = isStopped;
    return search!.news;
  },
};

export type StudioJobs = typeof STUDIO_JOBS;

function markupOf(report: Report): string {
  // The wins and the length are always on show, so the heat map comes before them.
  const isHeat = ({ blocks }: Section): number => Number(blocks.some(({ kind }) => kind === 'heat'));
  const sections = report.sections.toSorted((one, other) => isHeat(other) - isHeat(one));
  return sectionsOf({ ...report, sections, findings: report.findings.map(({ tone, text }) => ({ tone, text })) }, 'h2');
}

function figuresOf(definition: Definition, result: Result): Figures {
  const report = reportOf({ trials: [{ definition, result }], terms: TERMS });
  const intervals = isSimulation(result) ? result.intervals : undefined;
  const marginOf = (interval: readonly [number, number] | null | undefined): number =>
    !intervals ? 0 : interval ? (interval[1] - interval[0]) / 2 : Infinity;
  const { mean } = result.turns;
  const turns = mean === null ? undefined : { value: mean, margin: marginOf(intervals?.meanTurns) };
  const { minutes } = result;
  return {
    games: isSimulation(result) ? result.games : 0,
    wins: result.wins.map((value, seat) => ({ value, margin: marginOf(intervals?.wins[seat]) })),
    draw: result.draw,
    unfinished: result.unfinished,
    turns,
    minutes:
      turns && minutes !== null ? { value: minutes, margin: (minutes * turns.margin) / (turns.value || 1) } : undefined,
    landings: result.usage.squares,
    findings: report.findings,
    setting: report.setting.join(' '),
    markup: markupOf(report),
  };
}
