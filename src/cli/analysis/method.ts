import type { BotKind } from '../../bots/kinds.js';
import type { Definition, LayoutKind } from '../../model/definition.js';
import type { Result } from '../../report/study.js';

/** How every game of a run is set up. */
export interface RunSetup {
  readonly players: number;
  /** One a seat. */
  readonly bots: BotKind[];
  readonly layout: LayoutKind;
  readonly size: number | undefined;
  readonly seed: number;
}

export interface Watch {
  /** May be called from synchronous work. Without a total there is only a count; `unit` replaces the method's own. */
  readonly onProgress: (done: number, total?: number, unit?: string) => void;
  /** Aborted by Ctrl-C, if the method is `interruptible`. */
  readonly signal: AbortSignal;
}

/** All that differs between `simulate` and `solve`. */
export interface Method {
  /** The bots that it can seat; the first is the default. */
  readonly bots: readonly [BotKind, ...BotKind[]];
  /** Whether it needs a seed even on a fixed layout. */
  readonly rollsDice: boolean;
  /** Whether it heeds the signal. Otherwise Ctrl-C simply ends the program. */
  readonly interruptible: boolean;
  /** What its progress counts, such as "games". */
  readonly unit: string;
  readonly run: (definition: Definition, setup: RunSetup, watch: Watch) => Result | Promise<Result>;
}
