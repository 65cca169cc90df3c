import stringWidth from 'string-width';

/** Plain text as lines of at most `width` columns, broken between words, or within one that is too wide. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  let room = -1;
  for (const word of text.split(' ').flatMap((whole) => piecesOf(whole, width))) {
    const needed = stringWidth(word);
    if (needed < room) lines.push(`${lines.pop()} ${word}`);
    else lines.push(word);
    room = (needed < room ? room - 1 : width) - needed;
  }
  return lines;
}

function piecesOf(word: string, width: number): string[] {
  if (stringWidth(word) <= width) return word === '' ? [] : [word];
  const pieces = [''];
  for (const { segment } of new Intl.Segmenter().segment(word)) {
    const longer = pieces.at(-1)! + segment;
    if (stringWidth(longer) > width) pieces.push(segment);
    else pieces[pieces.length - 1] = longer;
  }
  return pieces;
}
