import { readdirSync, readFileSync } from 'node:fs';
import process from 'node:process';
import { URL } from 'node:url';
import { defineConfig } from 'vitest/config';
import { findBrowser } from './test/support/find-browser.ts';

const CURE = 'Install Chromium or Chrome, or set CHROMIUM_PATH to one.';
/** Left to `npm run test:all`. Of the files that need a browser, `npm test` runs the one that plays whole games. */
const SLOW = /(\.slow|(?<!\/games)\.browser)\.test\.ts$/;

/** Without a browser, the tests that need one are left out, and named when the run ends. */
function runnable(files) {
  if (findBrowser()) return files;
  if (process.env.BOARDWRIGHT_REQUIRE_BROWSER === '1') {
    throw new Error(`No browser was found, and BOARDWRIGHT_REQUIRE_BROWSER=1 demands one. ${CURE}`);
  }
  const leftOut = files.filter((file) => file.endsWith('.browser.test.ts'));
  const lines = ['No browser was found, so these tests were left out:', ...leftOut.map((file) => `  ${file}`), CURE];
  process.once('exit', () => process.stderr.write(`${lines.join('\n')}\n`));
  return files.filter((file) => !leftOut.includes(file));
}

export default defineConfig(({ mode }) => {
  const isWhole = mode === 'all';
  const files = runnable(
    readdirSync(new URL('test', import.meta.url), { recursive: true })
      .map((file) => `test/${file.replaceAll('\\', '/')}`)
      .filter((file) => file.endsWith('.test.ts') && (isWhole || !SLOW.test(file))),
  );
  const mocks = (file) => /\bvi\./.test(readFileSync(new URL(file, import.meta.url), 'utf8'));
  const project = (name, include, isolate) => ({
    // Generous time-outs, so that a busy machine fails no test: speed is the benchmark's business.
    test: { name, include, isolate, env: { BOARDWRIGHT_TESTS: mode }, testTimeout: 600_000, hookTimeout: 180_000 },
  });
  return {
    test: {
      // Vitest would leave one core idle, which is half of a small machine.
      maxWorkers: '100%',
      // Loading the sources anew takes a second a file, so `npm test` does it only for files that replace something.
      projects: [
        project(
          'plain',
          files.filter((file) => !mocks(file)),
          isWhole,
        ),
        project('mocking', files.filter(mocks), true),
      ],
    },
  };
});
