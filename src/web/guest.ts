// A place for a table inside somebody else's page: a shadow root that no style enters or leaves.

import { followUse } from './focus.js';

/** It fills its element. Where that has no size of its own, this gives it one. */
const OWN_BOX = `
  all: initial; direction: ltr; visibility: inherit; display: block; position: relative;
  width: 100%; max-width: 100%; height: 100%; contain: strict; contain-intrinsic-size: 800px 560px;`;

const FOR_GUESTS = `
  .place { position: absolute; inset: 0 }
  .bw dialog { position: fixed; inset: 0; z-index: 1000; margin: auto; box-shadow: 0 0 0 200vmax #04181bb0 }`;

let sheet: CSSStyleSheet | undefined;

/** The page's styles, cut off from what a shadow root lets through: inherited values, the root's font and the window. */
function sheetOf(pageStyle: string): CSSStyleSheet {
  const variables = [...new Set(pageStyle.match(/(?<=var\()--[\w-]+/g))].map((name) => `${name}: initial;`);
  const own = pageStyle
    .replace(/(?<![\w#-])([\d.]+)rem\b/g, (_, size: string) => `${16 * Number(size)}px`)
    .replace(/(?<=[^\w#][\d.]+)[ds]?v(w|h|min|max)\b/g, 'cq$1');
  const made = new CSSStyleSheet();
  // Only what is important inside a shadow root outweighs the rules outside it.
  made.replaceSync(`:host {${(OWN_BOX + variables.join('')).replaceAll(';', ' !important;')}} ${own} ${FOR_GUESTS}`);
  return made;
}

/** Takes the place of all that the element holds, until the signal. */
export function placeIn(element: Element, pageStyle: string, signal: AbortSignal): HTMLElement {
  const box = document.createElement('boardwright-table');
  const root = box.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [(sheet ??= sheetOf(pageStyle))];
  followUse(root, signal);
  element.replaceChildren(box);
  signal.addEventListener('abort', () => box.remove());
  return root.appendChild(Object.assign(document.createElement('div'), { className: 'place' }));
}
