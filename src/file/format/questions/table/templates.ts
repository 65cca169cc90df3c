// The quiz programs whose templates are known by their header. Their columns are found by their headings like any
// others, but nothing about them is doubted: what stands above the header is advice, and a key is a place from 1.

import type { Row } from '../rows.js';

const TEMPLATES: Readonly<Record<string, RegExp>> = {
  Kahoot: /question - max \d+ char|\tanswer 4.*\ttime limit.*\tcorrect answer\(s\)/is,
  Blooket: /^question #\tquestion text\tanswer 1|only include answer #/i,
  Quizizz:
    /^question text\t(question type\toption 1\t.*\tcorrect answer|option 1\t.*\tcorrect answer\ttime in seconds)/is,
  Gimkit: /^question\tcorrect answer\tincorrect answer 1\b/i,
};

export function isTemplate({ cells }: Row): boolean {
  const header = cells.filter(Boolean).join('\t').slice(0, 1000);
  return Object.values(TEMPLATES).some((sign) => sign.test(header));
}

/** `typed`: every answer given is right. `unaskable`: one answer, picked or said aloud, does not settle it. */
export type Kind = 'typed' | 'truth' | 'unaskable';

const KINDS: Readonly<Record<Kind, RegExp>> = {
  typed: /^(typ(ing|ed?)( answer)?|fill( in( the)?)?( ?blanks?)?|fib|short( ?answer)?|text input|填空题?)$/,
  truth: /^(true ?(or )?false|t ?f|boolean|判断题?)$/,
  unaskable:
    /^(poll|survey|draw(ing)?|essay|word ?cloud|slide|match(ing)?|(re)?order(ing)?|sequencing|categori[sz]e|drag( and | n | )?drop|hotspot|(audio|video) response)$/,
};

/** What a cell says in a column of question types, such as "Fill-in-the-Blank". */
export function kindOf(cell: string): Kind | undefined {
  const words = cell
    .slice(0, 40)
    .toLowerCase()
    .replace(/[-_/& ]+/g, ' ');
  return (Object.keys(KINDS) as Kind[]).find((kind) => KINDS[kind].test(words));
}
