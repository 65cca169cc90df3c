import { execFile } from 'node:child_process';
import { accessSync, constants, existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BoardwrightError } from '../base/errors.js';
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

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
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
  const folder = mkdtempSync(join(tmpdir(), 'boardwright-'));
  const [page, pdf] = [join(folder, 'kit.html'), join(folder, 'kit.pdf')];
  // Chromium will not start as root with its sandbox. Everybody else keeps that protection.
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const print = (): Promise<string> =>
    new Promise((resolve) => {
      const files = [`--user-data-dir=${join(folder, 'profile')}`, `--print-to-pdf=${pdf}`, pathToFileURL(page).href];
      execFile(
        browser,
        [...QUIET, ...flags, ...files],
        { timeout: PATIENCE_MS, maxBuffer: 2 ** 26 },
        (error, _, said) => resolve(error?.killed ? 'it took too long' : said),
      );
    });
  try {
    writeFileSync(page, html);
    const said = await print();
    if (existsSync(pdf)) return readFileSync(pdf);
    const last = said.trim().split('\n').at(-1)!.slice(0, 200);
    throw new BoardwrightError(`${printable(browser)} made no PDF${last && ` (${printable(last)})`}. ${cure}`);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
