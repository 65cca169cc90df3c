import type { Plugin } from 'esbuild';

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
