import type { TextStyle } from '../../../base/style.js';
import { wrap } from '../../../base/width.js';
import { joined, type Paragraph } from '../../../table/story.js';
import type { Size, TableView } from './view.js';

/** The fewest lines that tell all that is new. */
export function newsLines({ paragraphs }: TableView, width: number, style: TextStyle): string[] {
  const news = paragraphs
    .filter(({ unread }) => unread !== '')
    .map((paragraph) => dressed({ ...paragraph, read: '' }, style));
  return news.length > 0 ? wrap(news.join(' '), width) : [];
}

/** The news, after as many whole earlier turns as there is room for. */
export function storyLines(view: TableView, { width, height }: Size, style: TextStyle): string[] {
  let lines: string[] = [];
  for (const paragraph of view.paragraphs.toReversed()) {
    const wrapped = wrap(dressed(paragraph, style), width);
    if (lines.length + wrapped.length > height) {
      return paragraph.unread === '' ? lines : newsLines(view, width, style).slice(-height);
    }
    lines = [...wrapped, ...lines];
  }
  return lines;
}

/** Each word is dressed on its own, so that a line may break anywhere. */
function dressed({ read, unread, isEnding, seat }: Paragraph, { colors, glyphs, spelt }: TextStyle): string {
  const byWord = (text: string, dress: (word: string) => string): string =>
    spelt(text).split(' ').filter(Boolean).map(dress).join(' ');
  if (unread === '') return byWord(read, colors.dim);
  if (!isEnding) return spelt(joined(read, unread));
  const star = seat === null ? '' : colors.yellow(glyphs.star);
  return joined(star, byWord(unread, colors.bold), star);
}
