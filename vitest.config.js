import { readdirSync } from 'node:fs';
import process from 'node:process';
import { URL } from 'node:url';
import { configDefaults, defineConfig } from 'vitest/config';
import { findBrowser } from './test/support/find-browser.ts';

const CURE = 'Install Chromium or Chrome, or set CHROMIUM_PATH to one.';

/** Without a browser, the tests that need one are left out, and named when the run ends. */
function leftOut() {
  if (findBrowser()) return [];
  if (process.env.BOARDWRIGHT_REQUIRE_BROWSER === '1') {
    throw new Error(`No browser was found, and BOARDWRIGHT_REQUIRE_BROWSER=1 demands one. ${CURE}`);
  }
  const files = readdirSync(new URL('test', import.meta.url), { recursive: true })
    .filter((file) => file.endsWith('.browser.test.ts'))
    .map((file) => `test/${file.replaceAll('\\', '/')}`);
  const lines = ['No browser was found, so these tests were left out:', ...files.map((file) => `  ${file}`), CURE];
  process.once('exit', () => process.stderr.write(`${lines.join('\n')}\n`));
  return files;
}

export default defineConfig(({ mode }) => ({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: [...configDefaults.exclude, ...leftOut(), ...(mode === 'all' ? [] : ['**/*.slow.test.ts'])],
    env: { BOARDWRIGHT_TESTS: mode },
    // Vitest would leave one core idle, which is half of a small machine.
    maxWorkers: '100%',
    // Generous, so that a busy machine fails no test: speed is the benchmark's business.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
}));
