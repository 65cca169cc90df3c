import { spawn } from 'node:child_process';
import { accessSync, constants, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { BoardwrightError, unlessItFails } from '../base/errors.js';
import { printable } from '../base/printable.js';

const NAMES = [
  ...['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'],
  ...['microsoft-edge', 'microsoft-edge-stable', 'msedge.exe'],
];
const ON_MACOS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const ON_WINDOWS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];
const QUIET = [
  '--headless',
  '--disable-gpu',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-pdf-header-footer',
];
const PATIENCE_MS = 300_000;
const LOOK_EVERY_MS = 200;
/** For a browser to leave by itself. */
const GRACE_MS = 1000;
const TOO_LONG = 'it took too long';

function mayUse(path: string, mode: number): boolean {
  try {
    accessSync(path, mode);
    return true;
  } catch {
    return false;
  }
}

function isProgram(path: string): boolean {
  return mayUse(path, constants.X_OK) && statSync(path).isFile();
}

/** The program that CHROMIUM_PATH names, or else a Chromium, Chrome or Edge on PATH or where installers put them. */
export function findBrowser(env: Readonly<Record<string, string | undefined>> = process.env): string | undefined {
  const { CHROMIUM_PATH, PATH = '' } = env;
  if (CHROMIUM_PATH) {
    if (isProgram(CHROMIUM_PATH)) return CHROMIUM_PATH;
    throw new BoardwrightError(
      `CHROMIUM_PATH is ${printable(CHROMIUM_PATH)}, which is no program. Correct it, or unset it.`,
    );
  }
  const folders = PATH.split(delimiter).filter(Boolean);
  const roots = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((name) => env[name] ?? []);
  return [
    ...NAMES.flatMap((name) => folders.map((folder) => join(folder, name))),
    ...ON_MACOS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...ON_WINDOWS.flatMap((path) => roots.map((root) => join(root, path))),
  ].find(isProgram);
}

/** Has an installed browser print a page of ours. `cure` ends the message if none can. */
export async function pdfOf(html: string, cure: string): Promise<Uint8Array> {
  const browser = findBrowser();
  if (!browser) {
    throw new BoardwrightError(
      `a PDF needs Chromium, Chrome or Edge, and none was found (CHROMIUM_PATH can name one). ${cure}`,
    );
  }
  let result = await printIn(tmpdir(), browser, html);
  // A Snap has a temporary folder of its own, and of ours sees only what lies unhidden in the home folder.
  if (typeof result === 'string' && result !== TOO_LONG && mayUse(homedir(), constants.W_OK))
    result = await printIn(homedir(), browser, html);
  if (typeof result !== 'string') return result;
  const last = result.trim().split('\n').at(-1)!.slice(0, 200);
  throw new BoardwrightError(`${printable(browser)} made no PDF${last && ` (${printable(last)})`}. ${cure}`);
}

/** Gives the PDF, or else what the browser said. It leaves nothing in `parent`. */
async function printIn(parent: string, browser: string, html: string): Promise<Uint8Array | string> {
  const folder = mkdtempSync(join(parent, 'boardwright-'));
  const [page, pdf] = [join(folder, 'kit.html'), join(folder, 'kit.pdf')];
  // Chromium will not start as root with its sandbox. Everybody else keeps that protection.
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const files = [`--user-data-dir=${join(folder, 'profile')}`, `--print-to-pdf=${pdf}`, pathToFileURL(page).href];
  try {
    writeFileSync(page, html);
    const child = spawn(browser, [...QUIET, ...flags, ...files], { stdio: ['ignore', 'ignore', 'pipe'] });
    let said = '';
    child.stderr.setEncoding('utf8').on('data', (text: string) => (said = (said + text).slice(-2000)));
    const exit = new Promise<true>((resolve) => child.on('error', () => resolve(true)).on('exit', () => resolve(true)));
    const exits = (within: number): Promise<boolean> => Promise.race([exit, delay(within, false, { ref: false })]);

    // On macOS, Chrome stays after it has printed.
    const deadline = Date.now() + PATIENCE_MS;
    while (!(await exits(LOOK_EVERY_MS)) && !wholePdfAt(pdf)) {
      if (Date.now() < deadline) continue;
      said = TOO_LONG;
      break;
    }
    for (const signal of ['SIGTERM', 'SIGKILL'] as const) if (!(await exits(GRACE_MS))) child.kill(signal);
    child.stderr.destroy();
    return wholePdfAt(pdf) ?? said;
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

function wholePdfAt(path: string): Buffer | undefined {
  const bytes = unlessItFails(() => readFileSync(path));
  return bytes?.subarray(-32).includes('%%EOF') ? bytes : undefined;
}
