import { attempted, BoardwrightError } from '../../../base/errors.js';
import { LIMITS } from '../../model/limits.js';
import { quoted } from '../../../base/printable.js';
import type { Source } from '../text/decode.js';
import type { Budget } from './budget.js';
import { merge } from './merge.js';
import { Place } from './place.js';
import { Refusal } from '../diagnostics/report.js';
import type { MapTree, Tree } from './tree.js';

/**
 * Finds the file that `from` extends, or throws a BoardwrightError that says why not, and on a second line what to do.
 * One file must always get one name, by which cycles are seen.
 */
export type Resolve = (reference: string, from: string) => Source;

const FORMAT = 1;

export interface Bases {
  readonly resolve: Resolve;
  readonly read: (source: Source, budget: Budget) => Tree;
}

/** The file laid over all those that it extends. */
export function withBases(top: Tree, budget: Budget, bases?: Bases): MapTree {
  const { report } = budget;
  const names = [report.name];
  const files = [asGame(top, budget)];
  for (;;) {
    const file = files.at(-1)!;
    const place = Place.root(file, report).at('extends');
    if (place.isAbsent) return files.reduceRight((base, patch) => merge(base, patch, report));
    const source = findBase(place, names, bases?.resolve);
    file.entries.delete('extends');
    names.push(source.name);
    files.push(asGame(bases!.read(source, budget), budget));
  }
}

function findBase(place: Place, names: readonly string[], resolve: Resolve | undefined): Source {
  const usage = 'After extends, write a path relative to this file, or the name of a bundled game.';

  if (place.isBroken) throw new Refusal();
  const reference = place.value;
  if (typeof reference !== 'string') place.refuse('bad-extends', 'extends must name one file', usage);
  if (!resolve)
    place.refuse(
      'bad-extends',
      `${quoted(reference)} cannot be looked up here`,
      'Write out the keys that it should bring.',
    );
  const source = attempted(() => resolve(reference, names.at(-1)!));
  if (source instanceof BoardwrightError) {
    const [message = '', cure = usage] = source.message.split('\n');
    place.refuse('bad-extends', message, cure);
  }
  if (names.includes(source.name)) {
    const cycle = [...names.slice(names.indexOf(source.name)), source.name].join(' extends ');
    place.refuse('extends-cycle', `extends goes round in a cycle: ${cycle}`, 'Take extends out of one of these files.');
  }
  if (names.length === LIMITS.files) {
    place.refuse(
      'limit',
      `this chain of extends passes the limit of ${LIMITS.files} files`,
      'Join some of the files into one.',
    );
  }
  return source;
}

function asGame(tree: Tree, { report }: Budget): MapTree {
  if (tree.broken) throw new Refusal();
  if (tree.kind !== 'map') {
    const isEmpty = tree.kind === 'scalar' && tree.value === null;
    const message = isEmpty ? 'this file is empty' : 'this is not a game file: it has no keys at the top';
    const cure =
      'A game begins with lines such as "name: My game". The command "new" writes one; "import" converts a board.';
    return report.refuse({ code: 'not-a-game', message, cure }, tree.spot);
  }
  refuseNewerFormat(Place.root(tree, report).at('format'));
  return tree;
}

/** A newer file would be full of false errors, so it gets only this one. */
export function refuseNewerFormat(place: Place): void {
  const format = Number(place.value);
  if (!Number.isInteger(format) || format <= FORMAT) return;
  const message = `this file was made for a newer version: it has format ${format}, and this version reads format ${FORMAT}`;
  place.refuse('newer-format', message, 'Update Boardwright.');
}
