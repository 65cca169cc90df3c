import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import type { PageProgram } from '../web/page-file.js';
import { packageRoot } from './package-root.js';
import { filesIn, makeStateFolder, stateFolder } from './state-folder.js';

/** An opener that has not failed by now is the browser itself, and stays. */
const PATIENCE = 1500;
/** Each change to a game makes a new page. They hold no saves, and can be made again. */
const MOST_KEPT = 20;

export function builtProgram(name: 'page' | 'room' | 'shelf' | 'studio'): PageProgram {
  return readFileSync(join(packageRoot, 'dist', `${name}.js`), 'utf8');
}

const SNAP_BROWSERS = ['firefox', 'chromium', 'brave', 'opera', 'vivaldi'];

/** Ubuntu's browser is a Snap, which can read neither the temporary folder nor a hidden one in the home folder. */
function hasSnapBrowser({ PATH = '', BROWSER = '' }: NodeJS.ProcessEnv): boolean {
  const folders = PATH.split(delimiter).filter((folder) => /\/snap\/bin\/?$/.test(folder));
  const isInstalled = (name: string): boolean => folders.some((folder) => existsSync(join(folder, name)));
  return BROWSER.includes('/snap/bin/') || SNAP_BROWSERS.some(isInstalled);
}

/** Where this page is kept: beside the records, or else in a temporary folder. The same page gets the same path. */
export function pagePath(page: string): string {
  const name = `${createHash('sha256').update(page).digest('hex').slice(0, 12)}.html`;
  try {
    makeStateFolder();
    const folder = hasSnapBrowser(process.env) ? join(homedir(), 'boardwright-pages') : join(stateFolder(), 'pages');
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const latestFirst = filesIn(folder)
      .filter((path) => /\b[\da-f]{12}\.html$/.test(path))
      .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
    for (const old of latestFirst.slice(MOST_KEPT)) rmSync(old);
    return join(folder, name);
  } catch {
    return join(mkdtempSync(join(tmpdir(), 'boardwright-')), name);
  }
}

/** Hands a path or a URL to `BROWSER`, or else to the desktop. Gives whether anything took it. */
export function openWithSystem(target: string): Promise<boolean> {
  const [command, ...options] = openerOf(process);
  if (command === undefined) return Promise.resolve(false);
  return new Promise((resolve) => {
    const child = spawn(command, [...options, target], { stdio: 'ignore', detached: true });
    const timer = setTimeout(() => settle(true), PATIENCE);
    const settle = (isOpen: boolean): void => {
      clearTimeout(timer);
      child.unref();
      resolve(isOpen);
    };
    child.on('error', () => settle(false)).on('exit', (code) => settle(code === 0));
  });
}

function openerOf({ env, platform }: NodeJS.Process): string[] {
  if (env['BROWSER']) return env['BROWSER'] === 'none' ? [] : [env['BROWSER']];
  if (platform === 'darwin') return ['open'];
  if (platform === 'win32') return ['rundll32', 'url.dll,FileProtocolHandler'];
  // Without a display, xdg-open would start a text browser, which cannot play.
  return env['DISPLAY'] || env['WAYLAND_DISPLAY'] ? ['xdg-open'] : [];
}
