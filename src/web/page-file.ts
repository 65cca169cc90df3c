import { printable } from '../base/printable.js';
import type { Seat } from '../engine/game/player.js';
import type { Definition } from '../file/model/definition.js';
import { htmlFile, textTag } from '../telling/picture/markup.js';
import type { Wishes } from '../table/set-up.js';
import { english, type Words } from '../words/catalogue.js';
import { translated } from '../file/model/translated.js';
import { sealed } from './sealed.js';
import { hasQuestions } from '../file/model/question.js';

/** What the set-up of a page begins with. The players can still change it. */
export interface Presets extends Omit<Wishes, 'isWatched'> {
  /** In place of `players`. An empty name leaves a seat its usual one. */
  readonly seats?: readonly Seat[] | undefined;
  readonly seed?: number | undefined;
  readonly realDice?: boolean | undefined;
}

/** What a page carries besides its program. */
export interface Contents {
  readonly games: readonly Definition['file'][];
  readonly presets: Presets;
  /** The language that it opens in. */
  readonly lang: string;
  /** It prints, saves and shows a quiz's answers. */
  readonly withAnswers?: true;
}

/** A built program, such as `dist/page.js`. It brings its own style. */
export type PageProgram = string;

/** Without `unsafe-eval`, bots would think 75 times slower. */
const ALLOWS = [
  "script-src 'unsafe-inline' 'unsafe-eval'",
  'worker-src blob:',
  "base-uri 'none'",
  "form-action 'none'",
];
const ICON = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="7" fill="#ffc933"/><path d="M9 9h0m7 7h0m7 7h0" stroke="#123" stroke-width="6" stroke-linecap="round"/></svg>',
)}`;

/** Firefox came late to `Intl.Segmenter`, and Safari to looking behind in a pattern. */
export const OLDEST_BROWSERS = ['Chrome 111', 'Edge 111', 'Safari 16.4', 'Firefox 125'];

/**
 * A page begins with a paragraph that says why it cannot run. This, in the oldest JavaScript, removes it if the browser
 * has what the program needs, and only then does the program start. A file's preview shows no `noscript`.
 */
const PROBE = `(function () {
  var cannot = document.getElementById('cannot'), can = false;
  try {
    can = new RegExp('(?<=a)') && Intl.Segmenter && [].toSorted && window.HTMLDialogElement &&
      CSS.supports('selector(:has(a))') && CSS.supports('container-type', 'size');
  } catch (error) {}
  if (can) cannot.parentNode.removeChild(cannot);
  else cannot.firstChild.data = cannot.getAttribute('data-too-old');
})()`;
const APOLOGY = 'margin:0;padding:2em;background:#fffaf0;color:#23282b;font:1.2em/1.4 sans-serif';

/** JSON that cannot end the element that holds it. */
export function inScript(value: object): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

/** One HTML file that plays these games, and needs no other. It gives no quiz's answers away, unless `withAnswers`. */
export function pageFile(
  program: PageProgram,
  games: readonly Definition[],
  presets: Presets = {},
  words: Words = english,
  { withAnswers = false }: { readonly withAnswers?: boolean | undefined } = {},
): string {
  const plain: Contents = {
    games: games.map(({ file }) => file),
    presets,
    lang: words.tag,
    ...(withAnswers && { withAnswers }),
  };
  const contents =
    !withAnswers && games.some(hasQuestions) ? (JSON.parse(sealed(JSON.stringify(plain))) as object) : plain;
  const title = games.length === 1 ? printable(translated(games[0]!, words).name) : words.lobby.title;
  return programFile(program, { lang: words.tag, title, contents }, words);
}

/** A page that holds a program, and the `contents` that it reads. Without a `body` it is all table. Only one that `isServed` may ask its server. */
export function programFile(
  program: PageProgram,
  page: { lang: string; title: string; body?: string; contents: object; isServed?: boolean },
  { lobby }: Words = english,
): string {
  const tooOld = lobby.tooOld({ browsers: OLDEST_BROWSERS });
  return htmlFile({
    lang: page.lang,
    title: page.title,
    allows: page.isServed ? [...ALLOWS, "connect-src 'self'"] : ALLOWS,
    screen: { icon: ICON, themeColor: '#0f3f46', hasSafeAreas: page.body === undefined },
    style: '',
    body: [
      textTag('p', { id: 'cannot', role: 'alert', style: APOLOGY, 'data-too-old': tooOld }, lobby.needsScripts),
      `<script>${PROBE}</script>`,
      page.body ?? '<main id="table"></main>',
      `<script id="contents" type="application/json">${inScript(page.contents)}</script>`,
      `<script>${program}</script>`,
    ],
  });
}
