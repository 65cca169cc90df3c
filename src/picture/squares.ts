import { cellOf, squareLabel } from '../layout/geometry.js';
import type { Board } from '../model/board.js';
import type { Definition, Landmark } from '../model/definition.js';
import type { Words } from '../words/catalogue.js';
import { signed } from '../words/english.js';
import { drawFlag, drawObject } from './emblems.js';
import { fit, heightOf, LINE_HEIGHT, widthOf, write, type Lettering } from './lettering.js';
import { element, escapeMarkup, type Attributes } from './markup.js';
import { coloursOf, inkOn, PLAIN, tint } from './palette.js';
import { cornerOf, SIDE } from './plane.js';

/** What a game in play, or a heat map, shows on the board. */
export interface Overlay {
  /** As many as a printed board provides for, unless given. */
  readonly players?: number;
  /** A square's present values, `owner` among them, as `Game.valuesAt` gives them. The file's, unless given. */
  readonly valuesAt?: (square: number) => ReadonlyMap<string, number>;
  /** A `#rrggbb` for a square, in place of its own colour. */
  readonly fills?: ReadonlyMap<number, string>;
  /** A short text for a square, such as its value. */
  readonly captions?: ReadonlyMap<number, string>;
  /** Shown when the pointer rests on a square. */
  readonly tooltips?: ReadonlyMap<number, string>;
  /** Leaves out all that lies on the board, for figures that sum up many layouts. */
  readonly bare?: boolean;
}

const MARGIN = 7;
const MOST_STRIPES = 4;

/** Draws each square in two layers, so that snakes and ladders can pass over its ground and under its face. */
export class Squares {
  readonly #colours: ReadonlyMap<Landmark, string>;
  readonly #jumpEnds: ReadonlySet<number>;
  /** A large board repeats a few names many times. */
  readonly #fittedNames = new Map<string, Lettering>();

  constructor(
    private readonly definition: Definition,
    private readonly board: Board,
    private readonly overlay: Overlay,
    private readonly words: Words,
  ) {
    this.#colours = coloursOf(definition);
    this.#jumpEnds = new Set([...board.snakes, ...board.ladders].flat());
  }

  ground(square: number): string {
    const { x, y } = cornerOf(this.board, square);
    const fills = this.#fillsOf(square);
    const height = SIDE / fills.length;
    const tooltip = this.overlay.tooltips?.get(square);
    const title = tooltip === undefined ? [] : [element('title', {}, escapeMarkup(tooltip))];
    const stripes = fills.map((fill, stripe) =>
      element('rect', { x, y: y + stripe * height, width: SIDE, height, fill }, ...title),
    );
    return element('g', { 'data-square': square }, ...stripes);
  }

  face(square: number): string {
    const { x, y } = cornerOf(this.board, square);
    const fills = this.#fillsOf(square);
    const caption = this.overlay.captions?.get(square);
    const names = this.#namesOn(square);
    const number = fit(squareLabel(this.board, square), { width: 64, lines: 1, largest: 21, smallest: 9, bold: true });
    const parts = [
      caption === undefined ? this.#emblem(square, names) : '',
      write(number, MARGIN, 24, haloed(fills[0]!)),
      this.#destination(square, SIDE - 2 * MARGIN - widthOf(number) - 3, fills[0]!),
      write(names, SIDE / 2, SIDE - 10 - heightOf(names) + names.size * LINE_HEIGHT, haloed(fills.at(-1)!, 'middle')),
    ];
    if (caption !== undefined) {
      const lettering = fit(caption, { width: 84, lines: 1, largest: 22, smallest: 8 });
      parts.push(write(lettering, SIDE / 2, 60, haloed(fills[0]!, 'middle')));
    }
    return element('g', { class: 'square', transform: `translate(${x} ${y})` }, ...parts);
  }

  #kindsOn(square: number): Landmark[] {
    return this.overlay.bare ? [] : this.board.kindsAt(square).map((id) => this.definition.squares.get(id)!);
  }

  #fillsOf(square: number): string[] {
    const { fills } = this.overlay;
    if (fills) return [fills.get(square) ?? PLAIN[0]];
    const kinds = this.#kindsOn(square).slice(0, MOST_STRIPES);
    if (kinds.length > 0) return kinds.map((kind) => tint(this.#colours.get(kind)!));
    const { row, column } = cellOf(this.board, square);
    return [PLAIN[(row + column) % 2]!];
  }

  #objectOn(square: number): ReturnType<Definition['objects']['get']> {
    const id = this.overlay.bare ? undefined : this.board.objects.get(square);
    return id === undefined ? undefined : this.definition.objects.get(id);
  }

  #isFinish(square: number): boolean {
    const { win, rules } = this.definition;
    return square === this.board.last && win.goal !== undefined && rules.overshoot !== 'wrap';
  }

  #namesOn(square: number): Lettering {
    const object = this.#objectOn(square);
    const names = [
      ...(square === this.board.start ? [this.words.board.start] : []),
      ...(this.#isFinish(square) ? [this.words.board.finish] : []),
      ...(square === this.board.last && this.definition.rules.overshoot === 'wrap' ? [this.words.board.onToStart] : []),
      ...[...this.#kindsOn(square), ...(object ? [object] : [])].map((thing) => thing.label),
    ].join(', ');
    let lettering = this.#fittedNames.get(names);
    if (!lettering) {
      const room = { width: SIDE - 10, bold: true };
      lettering = fit(names, { ...room, lines: 1, largest: 16, smallest: 13 });
      if (lettering.lines[0]?.endsWith('…')) lettering = fit(names, { ...room, lines: 2, largest: 13, smallest: 9.5 });
      this.#fittedNames.set(names, lettering);
    }
    return lettering;
  }

  /** The middle of a square shows its object, its points or the flag: aside, if a snake or a ladder ends there. */
  #emblem(square: number, names: Lettering): string {
    const aside = !this.overlay.bare && this.#jumpEnds.has(square);
    const centre = { x: aside ? 22 : SIDE / 2, y: names.lines.length > 1 ? 44 : 51 };
    const object = this.#objectOn(square);
    if (object)
      return element(
        'g',
        { 'data-object': square },
        drawObject(object, this.#colours.get(object)!, centre, aside || names.lines.length > 1 ? 14 : 19),
      );
    const points = this.#kindsOn(square).reduce((sum, kind) => sum + kind.points, 0);
    if (points === 0) return this.#isFinish(square) ? drawFlag({ ...centre, x: aside ? 24 : centre.x }) : '';
    const lettering = fit(signed(points), { width: aside ? 34 : 76, lines: 1, largest: 26, smallest: 4, bold: true });
    return write(lettering, centre.x, centre.y + lettering.size * 0.36, haloed(this.#fillsOf(square)[0]!, 'middle'));
  }

  /** Settles any doubt where snakes and ladders cross. */
  #destination(square: number, width: number, fill: string): string {
    const to = this.board.snakes.get(square) ?? this.board.ladders.get(square);
    if (to === undefined || this.overlay.bare) return '';
    const text = `${to < square ? '▼' : '▲'}${to === 0 ? this.words.board.toStart : squareLabel(this.board, to)}`;
    const lettering = fit(text, { width, lines: 1, largest: 14, smallest: 10 });
    return lettering.lines[0] === text ? write(lettering, SIDE - MARGIN, 20, haloed(fill, 'end')) : '';
  }
}

/** An outline in the square's own colour keeps text readable where something passes beneath it. */
function haloed(fill: string, anchor?: 'middle' | 'end'): Attributes {
  return { fill: inkOn(fill), stroke: fill, 'stroke-width': 7, 'text-anchor': anchor };
}
