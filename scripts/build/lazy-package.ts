import type { Plugin } from 'esbuild';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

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

/** The same within one bundle, which takes in the module's packages: none of them runs before the first call. */
export function lazyWithin(name: string, packages: readonly string[]): Plugin {
  return {
    name: `lazy ${name}`,
    setup(plugin) {
      plugin.onResolve({ filter: /./ }, ({ path, resolveDir }) => {
        if (packages.includes(path)) return { path: fileURLToPath(import.meta.resolve(path)) };
        return path === name ? { path: name, namespace: 'lazy', pluginData: join(resolveDir, name) } : undefined;
      });
      plugin.onLoad({ filter: /./, namespace: 'lazy' }, ({ pluginData }) => ({
        contents: `export default (...given) => require(${JSON.stringify(pluginData)}).default(...given);`,
        resolveDir: '.',
      }));
    },
  };
}
