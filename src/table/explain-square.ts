import type { Definition } from '../file/model/definition.js';
import type { Image } from '../file/model/image.js';
import { squareLabel } from '../file/layout/geometry.js';
import { nameOf, squareName, type Setting } from '../telling/prose/narration/setting.js';
import type { Paragraph } from '../telling/prose/rules/leaflet.js';
import { rulesAt } from '../telling/prose/square-rules.js';
import type { Scene } from './scene.js';
import { lookOf } from './square.js';

/** One square in full. All of it is safe to print. */
export interface Explanation {
  /** "Mill Lane (2)", "Square 14" */
  readonly title: string;
  readonly icon: string | undefined;
  readonly image: Image | undefined;
  /** Short sentences on how it stands: its owner, its values, who is there, where it leads. */
  readonly facts: readonly string[];
  /** What happens there, as the leaflet has it. */
  readonly rules: readonly Paragraph[];
  /** There is nothing to read of it but its number, who stands there, and what holds on most squares. */
  readonly isPlain: boolean;
}

export function explainSquare(square: number, scene: Scene, setting: Setting): Explanation {
  const { definition, words } = setting;
  const { board } = scene;
  const said = words.square;
  const { label, icon, image, owner, values, things } = lookOf(square, scene, definition);
  const number = squareLabel(board, square);
  const standing = scene.players.flatMap(({ pieces, out }, index) => {
    const count = out ? 0 : pieces.filter((at) => at === square).length;
    return count > 0 ? { player: nameOf(index + 1, setting), count } : [];
  });
  const ends = squaresLinkedFrom(square, definition).map((to) => squareName(to, board, words));
  const facts = [
    owner > 0 && said.owner({ player: nameOf(owner, setting) }),
    ...values.map((value) => said.value(value)),
    ends.length > 0 && said.leadsTo({ squares: ends }),
    standing.length > 0 && said.standing({ players: standing }),
  ].filter((fact) => typeof fact === 'string');
  const { own, common } = rulesAt(square, things, board, definition, words);
  const rules = [...own, ...common];
  return {
    title: label ? words.questions.square({ name: label, square: number }) : said.title({ square: number }),
    icon,
    image,
    facts: facts.length + rules.length > 0 || image ? facts : [said.plain],
    rules,
    isPlain: !label && owner === 0 && values.length + own.length === 0,
  };
}

/** Beside routes, the numbers of `links` are steps. */
function squaresLinkedFrom(square: number, { links, routes }: Definition): number[] {
  const endsOf = (from: number): number[] => (links.get(from) ?? []).map(({ to }) => to);
  if (routes.length === 0) return endsOf(square);
  const ends = routes.flatMap(({ squares }) =>
    squares.flatMap((at, index) => (at === square ? endsOf(index + 1).map((step) => squares[step - 1] ?? 0) : [])),
  );
  return [...new Set(ends)];
}
