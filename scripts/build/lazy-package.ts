import type { Plugin } from 'esbuild';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Makes a package or module whose default export is a function load at its first call, from a file of its own.
 * Merely parsing the Unicode patterns of string-width takes longer than drawing a board, and plain text never needs them.
 */
export function lazyPackage(name: string, file: string): Plugin {
  return {
    name: `lazy ${name}`,
    setup(plugin) {
      plugin.onResolve({ filter: new RegExp(`^${name}$`) }, ({ kind }) =>
        kind === 'entry-point' ? undefined : { path: name, namespace: file },
      );
      plugin.onResolve({ filter: /^\.\//, namespace: file }, () => ({ external: true }));
      plugin.onLoad({ filter: /./, namespace: file }, () => ({
        contents: `let loaded; export default (...given) => (loaded ??= require('./${file}').default)(...given);`,
      }));
    },
  };
}

/** The same within one bundle: neither the module nor its packages run before the first call. */
export function lazyWithin(name: string): Plugin {
  return {
    name: `lazy ${name}`,
    setup(plugin) {
      plugin.onResolve({ filter: new RegExp(`^${name}$`) }, ({ namespace, resolveDir }) =>
        namespace === 'file' ? { path: name, namespace: name, pluginData: resolveDir } : undefined,
      );
      plugin.onLoad({ filter: /./, namespace: name }, ({ pluginData }) => ({
        contents: `let loaded; export default (...given) => (loaded ??= require('${name}').default)(...given);`,
        resolveDir: pluginData as string,
      }));
    },
  };
}

/** Stands in for src/words/others.ts, and loads each language from a file of its own, which exports only its catalogue. */
export function lazyLanguages(tags: readonly string[]): Plugin {
  const loaders = tags.map((tag) => `['${tag}', () => require('./language-${tag}.cjs')]`).join();
  return {
    name: 'lazy languages',
    setup(plugin) {
      plugin.onResolve({ filter: /^\.\/language-\w+\.cjs$/ }, () => ({ external: true }));
      plugin.onLoad({ filter: /words[\\/]others\.ts$/ }, () => ({
        contents: `export default (wish) => [${loaders}].flatMap(([tag, load]) => tag === (wish ?? tag) ? Object.values(load()) : []);`,
      }));
    },
  };
}

/** The tables of East Asian encodings, which the decoder asks for only when it needs one, stay in a file of their own. */
export function lazyCodePages(file: string): Plugin {
  return {
    name: 'lazy code pages',
    setup(plugin) {
      plugin.onResolve({ filter: /\/multi-byte\.encodings\.json$/ }, ({ path, resolveDir }) => {
        copyFileSync(join(resolveDir, path), join(plugin.initialOptions.outdir!, file));
        return { path: `./${file}`, external: true };
      });
    },
  };
}

/** Leaves these modules out of a bundle that never runs them. */
export function without(filter: RegExp): Plugin {
  return { name: `without ${filter}`, setup: (plugin) => plugin.onResolve({ filter }, () => ({ external: true })) };
}

/** The same as `lazyPackage` for these functions of a module of Node. */
export function lazyBuiltIn(name: string, functions: readonly string[]): Plugin {
  return {
    name: `lazy ${name}`,
    setup(plugin) {
      plugin.onResolve({ filter: new RegExp(`^${name}$`) }, ({ namespace }) =>
        namespace === 'file' ? { path: name, namespace: name } : undefined,
      );
      plugin.onLoad({ filter: /./, namespace: name }, () => ({
        contents: functions
          .map((each) => `export const ${each} = (...given) => require('${name}').${each}(...given);`)
          .join(''),
      }));
    },
  };
}
