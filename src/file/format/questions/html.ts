// Flashcard programs, Moodle and trivia sites write their texts as HTML. A card is plain text.

import { compile } from 'html-to-text';
import { shifted } from './superscripts.js';

const PAIRED = 'a|b|i|u|s|p|em|strong|div|span|font|sub|sup|ul|ol|li|code|pre|h[1-6]|table';
const OTHERS =
  'br|hr|img|tr|td|th|thead|tbody|small|big|mark|strike|del|ins|tt|kbd|center|blockquote|ruby|r[tpb]|style|script|audio|video|source|o:p|anki-mathjax';
/** Only these are tags, so that `a<b and c>d` and `List<T>` stay whole even within HTML. */
const TAG = `</?(?:${PAIRED}|${OTHERS})(?:\\s+[\\w-]+\\s*=[^<>]*|\\s*/?)>`;
const ENTITY = '&(?:#\\d+|#x[\\da-f]+|[a-z]{2,8}\\d{0,2});';

const ANY_TAG = new RegExp(TAG, 'i');
const ANY_ENTITY = new RegExp(ENTITY, 'i');
const STRAY_BRACKET = new RegExp(`(?!${TAG}|<!--)<`, 'gi');
/** A lone tag or entity is no sign: it is an answer in a quiz about HTML. */
const SURELY_HTML = new RegExp(
  `<(${PAIRED})( [\\w-]+=[^<>]{0,300})?>[^<]+</|[^\\s"']<br ?/?>|<br ?/?> ?[\\p{L}\\d]|<img [^<>]{0,300}src=|.${ENTITY}|${ENTITY}.`,
  'isu',
);

export const isSurelyHtml = (text: string): boolean => SURELY_HTML.test(text);
export const hasTag = (text: string): boolean => ANY_TAG.test(text);
export const hasEntity = (text: string): boolean => ANY_ENTITY.test(text);

/** Whether its tags, or its entities, may be what a question is about. */
export function speaksOfHtml(text: string): boolean {
  const words = text.replace(new RegExp(TAG, 'gi'), ' ');
  return /\b(x?html\d?|xml|css|jsx|markup|balises?|etiquetas?)\b|标签/i.test(words) || /\btags?\b|-Tag\b/.test(words);
}

const LINE = { leadingLineBreaks: 1, trailingLineBreaks: 1 };
let convert: ((html: string) => string) | undefined;

const converter = (): ((html: string) => string) =>
  compile({
    wordwrap: false,
    limits: { maxDepth: 100 },
    selectors: [
      ...['p', 'blockquote', 'hr', 'tr', 'table', 'h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({
        selector,
        format: 'block',
        options: LINE,
      })),
      ...['img', 'style', 'script', 'rp'].map((selector) => ({ selector, format: 'skip' })),
      ...['td', 'th'].map((selector) => ({ selector, format: 'inlineSurround', options: { suffix: ' ' } })),
      { selector: 'a', format: 'inline' },
      { selector: 'pre', options: LINE },
      { selector: 'ul', options: { ...LINE, itemPrefix: '• ' } },
      { selector: 'ol', options: LINE },
      { selector: 'rt', format: 'inlineSurround', options: { prefix: '(', suffix: ')' } },
      { selector: 'sup', format: 'inlineSurround', options: { prefix: '\uf8e0', suffix: '\uf8e2' } },
      { selector: 'sub', format: 'inlineSurround', options: { prefix: '\uf8e1', suffix: '\uf8e2' } },
    ],
  });

/** What a browser would show, without its styles and pictures. */
export function textOfHtml(html: string): string {
  if (!/[<&]/.test(html)) return html;
  // Where no tag breaks the lines, the text's own breaks do. "R&D" and "a&not b" hold no entity.
  const lined = /<(br|p|div|li|tr|pre)\b/i.test(html) ? html : html.replaceAll('\n', '<br>');
  const safe = lined.replace(new RegExp(`(?!${ENTITY})&`, 'gi'), '&amp;').replace(STRAY_BRACKET, '&lt;');
  return (convert ??= converter())(safe)
    .replace(/([\uf8e0\uf8e1])([^\uf8e0-\uf8e2]*)\uf8e2/g, (found, mark, text: string, at: number, all: string) =>
      shifted(
        text.trim(),
        mark === '\uf8e0' ? 'superscript' : 'subscript',
        all.slice(0, at),
        all.slice(at + found.length),
      ),
    )
    .replace(/[\uf8e0-\uf8e2]/g, (mark) => ['^(', '_(', ')'][mark.charCodeAt(0) - 0xf8e0]!)
    .replaceAll('\u00a0', ' ')
    .replace(/ +$/gm, '')
    .replace(/\n{2,}/g, '\n')
    .trim()
    .normalize('NFC');
}
