import { chromium } from 'playwright-core';
import { findBrowser } from './find-browser.js';

const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** For tests named `*.browser.test.ts`, which run only where there is a browser. The caller closes it. */
export function launchBrowser(args: string[] = []) {
  return chromium.launch({ executablePath: findBrowser(), args: [...QUIET, ...args] });
}
