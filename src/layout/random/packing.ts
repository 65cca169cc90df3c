import type { Jump } from '../../model/listed.js';
import type { Site } from './site.js';

/** Ladders that fill an empty site: as many as can fit, or with distinct lengths nearly as many. */
export function packing(site: Site): Jump[] {
  const { open } = site;
  const lay = (from: number, to: number | undefined): void => {
    if (to !== undefined && site.allows(from, to)) site.lay({ from, to });
  };
  site.keepFirst(0);
  switch (site.lengths) {
    case 'diagonal':
      for (const from of open) lay(from, from + site.geometry.columns + 1);
      break;
    case 'any': {
      const apart = open.length - mostPairs(site);
      for (let index = 0; index + apart < open.length; index++) lay(open[index]!, open[index + apart]);
      break;
    }
    case 'distinct':
      // Each lies inside the one before, so it is shorter.
      for (let low = 0, high = open.length - 1; low < high; high--) {
        lay(open[low]!, open[high]);
        if (!site.isFree(open[low]!)) low++;
      }
  }
  const jumps = [...site.jumps];
  site.keepFirst(0);
  return jumps;
}

/** No layout has more snakes and ladders than this. */
export function mostJumps(site: Site): number {
  return site.lengths === 'diagonal' ? packing(site).length : mostPairs(site);
}

/** Every pair has an end outside the fullest row. */
function mostPairs({ open, row, geometry }: Site): number {
  const perRow = new Int32Array(geometry.rows);
  for (const square of open) perRow[row[square]!]!++;
  return Math.min(open.length >> 1, open.length - Math.max(...perRow));
}
