import { printable } from '../base/printable.js';
import { squareLabel } from '../layout/geometry.js';
import type { Template } from '../model/expression.js';
import { nameOf, squareName, type Setting } from '../prose/narration/setting.js';
import { paragraphOf, type Paragraph } from '../prose/rules/leaflet.js';
import { textsOf, voiceOf } from '../prose/rules/rules-of.js';
import { jumpParagraphs, objectParagraphs, squareParagraphs } from '../prose/rules/sections/things.js';
import type { Scene } from './scene.js';
import { lookOf } from './square.js';
import { PlainRules } from '../prose/rules/plain/plain-rules.js';
import { english } from '../words/catalogue.js';

/** One square in full. All of it is safe to print. */
export interface Explanation {
  /** "Mill Lane (2)", "Square 14" */
  readonly title: string;
  readonly icon: string | undefined;
  /** Short sentences on how it stands: its owner, its values, who is there, where it leads. */
  readonly facts: readonly string[];
  /** What happens there, as the leaflet has it. */
  readonly rules: readonly Paragraph[];
  /** There is nothing to read of it but its number, and who stands there. */
  readonly isPlain: boolean;
}

export function explainSquare(square: number, scene: Scene, setting: Setting): Explanation {
  const { definition, words } = setting;
  const { board } = scene;
  const said = words.square;
  const { label, icon, owner, values } = lookOf(square, scene, definition);
  const number = squareLabel(board, square);
  const standing = scene.players.flatMap(({ pieces, out }, index) => {
    const count = out ? 0 : pieces.filter((at) => at === square).length;
    return count > 0 ? { player: nameOf(index + 1, setting), count } : [];
  });
  const ends = definition.links.get(square)?.map(({ to }) => squareName(to, board, words));
  const facts = [
    owner > 0 && said.owner({ player: nameOf(owner, setting) }),
    ...values.map((value) => said.value(value)),
    ends && said.leadsTo({ squares: ends }),
    standing.length > 0 && said.standing({ players: standing }),
  ].filter((fact) => typeof fact === 'string');
  const rules = rulesAt(square, scene, setting).map(safe);
  return {
    title: label ? words.names.labelled({ label, square: number }) : said.title({ square: number }),
    icon,
    facts: facts.length + rules.length > 0 ? facts : [said.plain],
    rules,
    isPlain: !label && owner === 0 && values.length + rules.length === 0,
  };
}

/** The leaflet of a board that has nothing but what is on this square. */
function rulesAt(square: number, scene: Scene, { definition, words }: Setting): Paragraph[] {
  const { board } = scene;
  const { things } = lookOf(square, scene, definition);
  if (words !== english) {
    const plain = new PlainRules(definition, words, { geometry: board, placement: board, isUnplaced: false });
    const among = <Thing>(all: ReadonlyMap<string, Thing>): Thing[] =>
      [...all.values()].filter((thing) => things.some((each) => each === thing));
    return [
      ...paragraphOf(plain.sentence(definition.details.get(square)?.text)),
      ...among(definition.squares).flatMap((kind) => [plain.entry(kind, plain.kind(kind)), ...plain.mentions(kind)]),
      ...among(definition.objects).map((object) => plain.entry(object, plain.object(object))),
      ...(['ladder', 'snake'] as const).flatMap((jump) => {
        const end = board[`${jump}s`].get(square);
        return end === undefined ? [] : [...plain.jump(jump), ...paragraphOf(plain.leap(square, end))];
      }),
    ];
  }
  const inWords = (text: Template | undefined): string | undefined => text && textsOf(definition)(text, 'details');
  const own = paragraphOf(inWords(definition.details.get(square)?.text));
  if (definition.instructions !== undefined) {
    return [...own, ...things.flatMap(({ label, text }) => paragraphOf(inWords(text) ?? label))];
  }
  const here = <Value>(map: ReadonlyMap<number, Value>): Map<number, Value> =>
    new Map([...map].filter(([at]) => at === square));
  const found = <Thing>(all: ReadonlyMap<string, Thing>): Map<string, Thing> =>
    new Map([...all].filter(([, thing]) => things.some((each) => each === thing)));
  const whole = voiceOf(definition, board, board);
  const { snakes, ladders, objects, squares } = board;
  const voice = { ...whole, placement: { snakes: here(snakes), ladders: here(ladders), objects, squares } };
  const [kinds, lying] = [found(definition.squares), found(definition.objects)];
  return [
    ...own,
    ...(kinds.size > 0 ? squareParagraphs(voice, [...kinds.values()]) : []),
    ...objectParagraphs(voice, [...lying.values()]),
    ...jumpParagraphs(voice, { snake: false, ladder: false }),
  ];
}

function safe({ text, items }: Paragraph): Paragraph {
  return { text: printable(text), items: items.map(safe) };
}
