import type { Metafile } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The licence of every package that went into these bundles, as those licences ask. */
export function licencesOf(bundles: readonly Metafile[]): string {
  const inputs = bundles.flatMap((bundle) => Object.keys(bundle.inputs));
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []));
  const notices = [...folders].sort().map((folder) => {
    return `${folder.replace(/^.*node_modules\//, '')}\n\n${licenceIn(folder).trim()}\n`;
  });
  return notices.join(`\n${'-'.repeat(72)}\n\n`);
}

/** Some packages have it at the end of their README. */
function licenceIn(folder: string): string {
  const read = (pattern: RegExp): string | undefined => {
    const file = readdirSync(folder).find((name) => pattern.test(name));
    return file && readFileSync(join(folder, file), 'utf8');
  };
  const text = read(/^licen[cs]e/i) ?? /^#+ licen[cs]e$([^]*copyright[^]*)/im.exec(read(/^readme/i) ?? '')?.[1];
  if (!text) throw new Error(`${folder} is bundled, but has no licence.`);
  return text;
}
