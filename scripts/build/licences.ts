import type { Metafile } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Where the terms of the MIT licence begin. What stands before them differs from package to package. */
const MIT_TERMS = /(?=Permission is hereby granted)/;

/** The licence of every package that went into these bundles, as those licences ask. Terms that are alike stand once. */
export function licencesOf(bundles: readonly Metafile[]): string {
  const inputs = bundles.flatMap((bundle) => Object.keys(bundle.inputs));
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []));
  const byTerms = new Map<string, { heads: string[]; terms: string }>();
  for (const folder of [...folders].sort()) {
    const [head, ...rest] = licenceIn(folder).trim().split(MIT_TERMS);
    const terms = rest.join('');
    const key = terms.replace(/\s+/g, ' ') || folder;
    if (!byTerms.has(key)) byTerms.set(key, { heads: [], terms });
    byTerms.get(key)!.heads.push(`${folder.replace(/^.*node_modules\//, '')}\n\n${head!.trim()}`);
  }
  const notices = [...byTerms.values()].map(({ heads, terms }) => `${[...heads, terms].join('\n\n').trim()}\n`);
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
