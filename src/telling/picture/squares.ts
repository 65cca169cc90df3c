import { startingValues } from '../../engine/game/shown-terms.js';
import { printable } from '../../base/printable.js';
import { cellOf, squareLabel } from '../../file/layout/geometry.js';
import type { Board } from '../../file/model/board.js';
import type { Definition, Landmark, ObjectKind, SquareKind, Stat, Term } from '../../file/model/definition.js';
import type { Image } from '../../file/model/image.js';
import { squareStart } from '../../file/model/seating.js';
import { shownTerms } from '../../file/model/terms.js';
import { captionsOf } from '../prose/captions.js';
import type { Words } from '../../words/catalogue.js';
import { signed } from '../../words/english.js';
import { drawFlag, drawKindSign, drawObject, drawOwner, drawPass, drawSignpost, drawStop } from './emblems.js';
import { emblemOf, isMereColour, signpostOf, SIGNS } from './emblems.js';
import { drawImage } from './images.js';
import type { PlayerRoute } from './player-routes.js';
import { fit, heightOf, inscribe, LINE_HEIGHT, widthOf, write, type Lettering } from './lettering.js';
import { at, element, escapeMarkup, type Attributes } from './markup.js';
import { blend, coloursOf, FAINT_INK, groundOf, hexOf, INK, inkOn, PLAIN, shade, tint, type Paint } from './palette.js';
import type { DrawingPlan } from './plan.js';
import { grown, SIDE, type Box, type Point } from './plane.js';
import { drawPoint, faceOfPoint, plainPoint } from './draw-points.js';
import { fitValues, GLUE, MOST_VALUES, writeValues, type Values } from './square-values.js';
import type { Arrows } from './arrows.js';

/** What a game in play, or a heat map, shows on the board. */
export interface Overlay {
  /** As many as a printed board provides for, unless given. */
  readonly players?: number;
  /** A square's present values, `owner` among them, as `Game.valuesAt` gives them. The file's, unless given. */
  readonly valuesAt?: (square: number) => ReadonlyMap<string, number>;
  /** By seat, where people sit at it: a tray bears its player's name, and an owned square their token. */
  readonly seated?: readonly { readonly name: string; readonly token: string; readonly image?: Image | undefined }[];
  /** The board before any snake was removed, so that the others keep their shapes and colours. */
  readonly startingBoard?: Board;
  /** A `#rrggbb` for a square, in place of its own colour. */
  readonly fills?: ReadonlyMap<number, string>;
  /** A short text for a square, such as its value. */
  readonly captions?: ReadonlyMap<number, string>;
  /** Shown when the pointer rests on a square. */
  readonly tooltips?: ReadonlyMap<number, string>;
  /** Leaves out all that lies on the board, for figures that sum up many layouts. */
  readonly bare?: boolean;
  /** `false` leaves out what a theme has behind the board, to spare ink. */
  readonly ground?: boolean | undefined;
}

const MARGIN = 7;
const MOST_STRIPES = 4;
/** The height of the band of a square's own colour. */
const BAND = 30;
const BADGE = 22;
/** Squares that cover more of the board than this let its ground show through. */
const FULL = 0.85;

/** Draws each square in two layers, so that snakes and ladders can pass over its ground and under its face. */
export class Squares {
  readonly #colours: ReadonlyMap<Landmark, string>;
  readonly #plain: readonly string[];
  readonly #opacity: number | undefined;
  readonly #kindSigns: ReadonlyMap<SquareKind, string>;
  /** The colours that several squares have in common. */
  readonly #groups: readonly string[];
  readonly #jumpEnds: ReadonlySet<number>;
  /** The one route that begins or ends on a square, or that has it to itself. */
  readonly #claims = new Map<number, PlayerRoute[]>();
  readonly #signposts = new Map<number, { readonly label: string; readonly colour: string }[]>();
  readonly #bridgeEnds = new Map<number, number[]>();
  /** A large board repeats a few names many times. */
  readonly #fittedNames = new Map<string, Lettering>();
  readonly #fittedValues = new Map<string, Values>();
  #shownStats: (Stat | Term)[] | undefined;
  #startingValues: ReturnType<typeof startingValues> | undefined;

  constructor(
    private readonly definition: Definition,
    private readonly board: Board,
    private readonly plan: DrawingPlan,
    private readonly arrows: Arrows,
    private readonly overlay: Overlay,
    private readonly words: Words,
    private readonly paint: Paint,
  ) {
    this.#colours = coloursOf(definition);
    const isColourful =
      definition.routes.length > 0 ||
      definition.squareStats.has('owner') ||
      [...board.squares.values()].some((squares) => squares.length > 0) ||
      [...definition.details.values()].some(({ color }) => color);
    this.#plain = isColourful ? paint.calm : paint.squares;
    const covered = [...plan.squares.values()].reduce((sum, { width, height }) => sum + width * height, 0) / SIDE ** 2;
    this.#opacity = paint.opacity < 1 && covered > FULL * board.rows * board.columns ? paint.opacity : undefined;
    this.#kindSigns = new Map(
      [...definition.squares.values()].map((kind) => [kind, drawKindSign(definition, kind, { x: 50, y: 56 }, 24)]),
    );
    const bands = [...definition.details.values()].flatMap(({ color }) => (color ? hexOf(color) : []));
    this.#groups = [...new Set(bands)].filter((band) => bands.indexOf(band) !== bands.lastIndexOf(band));
    this.#jumpEnds = new Set([...board.snakes, ...board.ladders].flat());
    for (const { from, to } of arrows.bridges) this.#bridgeEnds.set(from, [...(this.#bridgeEnds.get(from) ?? []), to]);
    const routes = plan.playerRoutes.map((route) => ({ route, squares: new Set(route.squares) }));
    for (const square of new Set(plan.playerRoutes.flatMap((route) => route.squares))) {
      const passing = routes.filter(({ squares }) => squares.has(square)).map(({ route }) => route);
      const ending = passing.filter(({ first, end }) => square === first || square === end);
      this.#claims.set(square, passing.length === 1 ? passing : ending.length === 1 ? ending : []);
    }
    const forks = plan.steps.filter(({ branch }) => branch);
    const captions = forks.length > 0 ? captionsOf(definition, board, words) : undefined;
    for (const { to, branch, colours } of forks) {
      const signpost = {
        label: captions!.text(branch!.label),
        colour: plan.definition.routes.length > 0 ? shade(colours[0] ?? FAINT_INK) : colours[0]!,
      };
      this.#signposts.set(to, [...(this.#signposts.get(to) ?? []), signpost]);
    }
  }

  ground(square: number): string {
    const box = this.plan.squares.get(square)!;
    const fills = this.#fillsOf(square);
    const height = box.height / fills.length;
    const tooltip = this.overlay.tooltips?.get(square);
    const title = tooltip === undefined ? [] : [element('title', {}, escapeMarkup(tooltip))];
    const rect = (shape: Attributes): string => element('rect', { ...box, ...shape }, ...title);
    const band = this.#bandOf(square);
    const home = this.plan.homes.get(square);
    const point = this.plan.points.get(square);
    if (point) return element('g', { 'data-square': square }, ...title, drawPoint(point, band ?? fills[0]!));
    const opacity = this.#coloursOn(square).length > 0 ? undefined : this.#opacity;
    const parts = home
      ? [rect(this.#homeShape(home, fills[0]!, box))]
      : this.#isHub(square)
        ? [
            rect({ fill: 'none', stroke: 'none', 'pointer-events': 'all' }),
            rect({ ...this.#frameOf(square), fill: fills[0] }),
          ]
        : fills.map((fill, stripe) => rect({ y: box.y + stripe * height, height, fill, 'fill-opacity': opacity }));
    const photo = this.#photoOn(square);
    // A kind's colour stays as a frame round it.
    const edge = home ? 13 : this.#kindsOn(square).some(({ color }) => color) ? 6 : 0.5;
    if (photo)
      parts.push(drawImage(photo.image!, grown(this.#isHub(square) ? this.#frameOf(square) : box, -edge), photo.label));
    const stripe = band ? rect({ height: BAND * scaleOf(box), fill: band }) : '';
    return element('g', { 'data-square': square }, ...parts, stripe);
  }

  /** A large square in which routes end from all sides shows their wedges, round a face of the usual size. */
  #isHub(square: number): boolean {
    const { hub, squares } = this.plan;
    return hub !== undefined && hub.width >= 3 * SIDE && hub === squares.get(square);
  }

  /** The part of a square that bears its face. */
  #frameOf(square: number): Box {
    const point = this.plan.points.get(square);
    const box = this.plan.squares.get(square)!;
    return point ? faceOfPoint(point) : this.#isHub(square) ? grown(box, (SIDE - box.width) / 2) : box;
  }

  /** A large square is drawn as a small one, enlarged. An oblong one has its top line in its corners, and the rest in its middle. */
  face(square: number): string {
    const frame = this.#frameOf(square);
    const scale = scaleOf(frame);
    const [width, height] = [frame.width / scale, frame.height / scale];
    const fills = this.#photoOn(square) ? [INK] : this.#fillsOf(square).map((fill) => this.#seen(square, fill));
    const top = this.#bandOf(square) ?? fills[0]!;
    const caption = this.overlay.captions?.get(square);
    const names = this.#namesOn(square, width);
    const values = this.#letteringOf(caption === undefined ? this.#valuesOn(square) : []);
    const signposts = caption === undefined ? (this.#signposts.get(square) ?? []).slice(0, 2) : [];
    // Where routes show the way, the numbers only serve to name a square.
    const largest = this.definition.routes.length > 0 ? 17 : 21;
    const number = fit(this.plan.points.has(square) ? '' : squareLabel(this.board, square), {
      width: 64,
      largest,
      smallest: 9,
      bold: true,
    });
    const badges = this.#badgesOn(square);
    const inset = this.plan.homes.has(square) ? 6 : 0;
    const left = MARGIN + (this.arrows.takesCornerOf(square) ? 12 : inset);
    const floor = SIDE - (this.#photoOn(square) && values.lines.length === 0 ? 6 : 12) - heightOf(values) - inset;
    const posts = signposts.map(({ label }) => signpostOf(label, signposts.length + names.lines.length > 1 ? 1 : 3));
    const ceiling = posts.reduce((y, post) => y + heightOf(post) + 6, BAND);
    const isCrowded = values.lines.length > 0 || signposts.length > 0;
    const sign = fit(SIGNS[this.#groups.indexOf(this.#bandOf(square) ?? '')] ?? '', { width: 20, largest: 14 });
    const room = isCrowded ? ([ceiling, floor - heightOf(names) + 3] as const) : undefined;
    const afterNumber = left + widthOf(number) + 3;
    const body = [
      ...signposts.map(({ colour }, index) => drawSignpost(posts[index]!, colour, BAND + 21 * index)),
      write(names, SIDE / 2, floor - heightOf(names) + names.size * LINE_HEIGHT, {
        ...haloed(fills.at(-1)!, 'middle'),
        'stroke-width': Math.min(7, names.size * 0.4),
      }),
      writeValues(values, floor + values.size + 3, { ...haloed(fills.at(-1)!, 'middle'), 'stroke-width': 3 }),
    ];
    if (caption !== undefined) {
      const lettering = fit(caption, { width: 84, largest: 22, smallest: 8 });
      body.push(write(lettering, SIDE / 2, 60, haloed(fills[0]!, 'middle')));
    }
    const centred = (markup: string): string =>
      width === height ? markup : at((width - SIDE) / 2, (height - SIDE) / 2, markup);
    const parts = [
      caption === undefined ? centred(this.#emblem(square, names, room, fills[0]!)) : '',
      write(number, left, 24 + inset, haloed(top)),
      write(sign, afterNumber + 2, 21, { ...haloed(top), 'stroke-width': 0 }),
      ...badges.map((badge, index) => badge({ x: width - 16 - index * BADGE, y: 16 }, { x: 0, y: 0, width, height })),
      this.#destination(square, width - MARGIN - badges.length * BADGE, afterNumber + widthOf(sign), top),
      centred(body.join('')),
    ];
    const transform = `translate(${frame.x} ${frame.y})${scale === 1 ? '' : ` scale(${scale})`}`;
    return element('g', { class: 'square', transform }, ...parts);
  }

  /** A home is no square like the others: it is its wedge of the hub, or a rounded place in a gap. */
  #homeShape({ home, colour }: DrawingPlan['playerRoutes'][number], fill: string, box: Box): Attributes {
    const shape = { ...grown(box, -6), rx: 24 };
    if (home?.kind === 'hub') return { ...shape, fill, stroke: 'none' };
    return { ...shape, fill, stroke: colour, 'stroke-width': 3, 'stroke-dasharray': '7 5' };
  }

  #kindsOn(square: number): SquareKind[] {
    return this.overlay.bare ? [] : this.board.kindsAt(square).map((id) => this.definition.squares.get(id)!);
  }

  #bandOf(square: number): string | undefined {
    const colour = this.definition.details.get(square)?.color;
    return colour && !this.overlay.fills ? hexOf(colour) : undefined;
  }

  /** What the square has of its own, and its kinds: all that may have an icon or a picture. */
  #thingsOn(square: number): Parameters<typeof emblemOf>[1][] {
    const { icon, image, label = '' } = this.definition.details.get(square) ?? {};
    return [{ icon, image, label, do: [] }, ...this.#kindsOn(square)];
  }

  /** The thing whose photo fills the square. */
  #photoOn(square: number): Parameters<typeof emblemOf>[1] | undefined {
    return this.overlay.fills || this.plan.points.has(square)
      ? undefined
      : this.#thingsOn(square).find(({ image }) => image?.transparent === false);
  }

  /** What screen readers are told of the pictures on a square. */
  picturesOn(square: number): string {
    const things = [...this.#thingsOn(square), this.#objectOn(square)];
    const labels = things.flatMap((thing) => (thing?.image && thing.label ? printable(thing.label) : []));
    return labels.length > 0 ? this.words.marks.entry(squareLabel(this.board, square), labels.join(', ')) : '';
  }

  #fillsOf(square: number): string[] {
    const colours = this.#coloursOn(square);
    const point = this.plan.points.get(square);
    if (colours.length > 0) return colours;
    if (point) return [plainPoint(this.plan, point, this.paint)];
    const { row, column } = cellOf(this.board, square);
    return [this.#plain[(row + column) % this.#plain.length]!];
  }

  /** The colour as it comes out where a theme's scene shows through it. */
  #seen(square: number, fill: string): string {
    const isOverScene = this.definition.theme.background === undefined && this.#coloursOn(square).length === 0;
    return this.#opacity && isOverScene ? blend(this.paint.ground!, fill, this.#opacity) : fill;
  }

  /** None for a plain square. */
  #coloursOn(square: number): string[] {
    const { fills } = this.overlay;
    if (fills) return [fills.get(square) ?? PLAIN[0]];
    const home = this.plan.homes.get(square);
    if (home) return [tint(home.colour, home.home?.kind === 'hub' ? 0.85 : 0.12)];
    const point = this.plan.points.get(square);
    const claims = ((point ? [] : this.#claims.get(square)) ?? []).map(({ colour, seat }) =>
      tint(colour, seat ? 0.42 : 0.15),
    );
    // An icon tells its kind well enough to leave the ground to a route.
    const kinds = this.#kindsOn(square).filter(
      ({ color, icon, image }) => color ?? !((icon ?? image) && claims.length > 0),
    );
    const grounds = kinds.map((kind) => groundOf(this.definition, kind, this.#colours.get(kind)!));
    const isEnd = this.#isStart(square) || this.#isFinish(square);
    const fillsHere = grounds.length > 0 && !isEnd ? grounds : [...claims, ...grounds];
    return fillsHere.slice(0, MOST_STRIPES);
  }

  #objectOn(square: number): ObjectKind | undefined {
    const id = this.overlay.bare ? undefined : this.board.objects.get(square);
    return id === undefined ? undefined : this.definition.objects.get(id);
  }

  #isStart(square: number): boolean {
    if (this.definition.routes.length === 0) return square === this.board.start && this.plan.travelled;
    return this.plan.playerRoutes.some(({ first }) => first === square);
  }

  #isFinish(square: number): boolean {
    const { win, rules } = this.definition;
    const { playerRoutes, travelled } = this.plan;
    return (
      travelled &&
      win.goal !== undefined &&
      rules.overshoot !== 'wrap' &&
      playerRoutes.some(({ end }) => end === square)
    );
  }

  #namesOn(square: number, width: number): Lettering {
    const { details, routes, pieces, rules } = this.definition;
    const { board: words } = this.words;
    const object = this.#objectOn(square);
    const own = details.get(square)?.label;
    const goesOn = square === this.board.last && rules.overshoot === 'wrap' && this.plan.travelled;
    const roles = [
      // Where pieces wait off the board, that is the start, and a route's first square only the way in.
      ...(this.#isStart(square) && !this.plan.points.has(square)
        ? [square > 0 && this.board.start === 0 ? words.entry : words.start]
        : []),
      // A goal with a name and a picture of its own needs no other.
      ...(this.#isFinish(square) && !(own && details.get(square)?.image)
        ? [pieces.count > 1 ? words.home : words.finish]
        : []),
      ...(goesOn && !this.plan.steps.some(({ from }) => from === square) ? [words.onToStart] : []),
    ];
    // The squares of a board with routes are small, and the legend names its icons.
    const kinds = this.#kindsOn(square).filter(
      (kind) => (!(kind.icon ?? kind.image) || routes.length === 0) && !isMereColour(this.definition, kind),
    );
    const names = [
      ...roles.filter((role) => role.toLowerCase() !== own?.toLowerCase()),
      ...(own === undefined ? kinds.map((kind) => kind.label) : [own]),
      ...(object ? [object.label] : []),
    ].join(', ');
    let lettering = this.#fittedNames.get(`${width} ${names}`);
    if (!lettering) {
      const room = { width: width - (this.definition.squareStats.has('owner') ? 18 : 12), bold: true };
      lettering = fit(names, { ...room, largest: 16, smallest: 12 });
      if (lettering.lines[0]?.endsWith('…')) lettering = fit(names, { ...room, lines: 2, largest: 13, smallest: 9.5 });
      if (lettering.lines[1]?.endsWith('…')) lettering = fit(names, { ...room, lines: 3, largest: 9, smallest: 7.5 });
      this.#fittedNames.set(`${width} ${names}`, lettering);
    }
    return lettering;
  }

  #valueOf(id: string, square: number): number {
    return this.overlay.valuesAt?.(square).get(id) ?? squareStart(this.definition, this.plan.seats.length, id, square);
  }

  /** A 0 is shown only where the square began with more or less. */
  #valuesOn(square: number): string[] {
    const { definition, board, plan, overlay } = this;
    const now =
      overlay.valuesAt?.(square) ??
      (this.#startingValues ??= startingValues(definition, board, plan.seats.length)).get(square);
    const shown: string[] = [];
    for (const { id, icon, label } of (this.#shownStats ??= shownStats(this.definition))) {
      const start = definition.terms.has(id) ? 0 : squareStart(definition, 0, id, square);
      const value = now?.get(id) ?? start;
      if (value === 0 && start === 0) continue;
      if (shown.push(`${icon ?? label}${GLUE}${value}`) === MOST_VALUES) break;
    }
    return shown;
  }

  /** Most squares show the same. */
  #letteringOf(values: readonly string[]): Values {
    const key = values.join('\n');
    if (!this.#fittedValues.has(key)) this.#fittedValues.set(key, fitValues(values));
    return this.#fittedValues.get(key)!;
  }

  #badgesOn(square: number): ((centre: Point, square: Box) => string)[] {
    const kinds = this.#kindsOn(square);
    const owner = this.definition.squareStats.get('owner')?.hidden === false ? this.#valueOf('owner', square) : 0;
    const colour = this.plan.seats[owner - 1]?.colour;
    const { image, token = `${owner}` } = this.overlay.seated?.[owner - 1] ?? {};
    return [
      ...(colour ? [(centre: Point, box: Box) => drawOwner(owner, image ?? token, colour, centre, box)] : []),
      ...(kinds.some((kind) => kind.stop) ? [drawStop] : []),
      ...(kinds.some((kind) => kind.pass.length > 0) ? [drawPass] : []),
    ];
  }

  /**
   * The middle of a square shows its object, its icons, its points or the flag: aside, if a snake or a ladder ends
   * there, and smaller where other things leave only the room from one height to another.
   */
  #emblem(square: number, names: Lettering, room: readonly [number, number] | undefined, fill: string): string {
    const aside = !this.overlay.bare && this.#jumpEnds.has(square);
    const isTight = names.lines.length > 1;
    const object = this.#objectOn(square);
    const kinds = this.#kindsOn(square);
    const photo = this.#photoOn(square)?.image;
    const things = this.#thingsOn(square).filter(({ image }) => !photo || image !== photo);
    const marks = things.flatMap((thing) => emblemOf(this.definition, thing) ?? []).slice(0, 3);
    const points = kinds.reduce((sum, kind) => sum + kind.points, 0);
    const hasPicture = [...things, object].some((thing) => thing?.image);
    const usual = aside || isTight ? (hasPicture ? 17 : 14) : names.lines.length > 0 ? (hasPicture ? 24 : 19) : 29;
    const radius = room ? Math.max(7, Math.min(usual, (room[1] - room[0]) / 2)) : usual;
    const y = room
      ? (room[0] + room[1]) / 2
      : isTight
        ? 44
        : names.lines.length === 0 && marks.length > 0
          ? 55
          : hasPicture
            ? 45
            : 51;
    if (object) {
      const colour = this.#colours.get(object)!;
      marks.push((centre, size) =>
        element('g', { 'data-object': square }, drawObject(this.definition, object, colour, centre, size)),
      );
    } else if (points !== 0) {
      const width = aside ? 34 : 76 / (marks.length + 1);
      const space = { width, largest: room ? 2 * radius : 26, smallest: 4 };
      marks.push((centre) => inscribe(signed(points), space, centre, haloed(fill)));
    } else if (marks.length === 0 && this.#isFinish(square) && radius >= 14 && !photo) {
      return drawFlag({ x: aside ? 24 : SIDE / 2, y }, inkOn(fill));
    } else if (marks.length === 0 && names.lines.length === 0) {
      return kinds.map((kind) => this.#kindSigns.get(kind)).find(Boolean) ?? '';
    }
    const [only] = things.filter(({ image }) => image);
    if (only && marks.length === 1 && !aside && !room && !photo) {
      // A cut-out that has the square to itself takes all that the name leaves.
      const side = 82 - 0.7 * heightOf(names);
      return drawImage(
        only.image!,
        { x: 53 - side / 2, y: names.lines.length > 0 ? 8 : 13, width: side, height: side },
        only.label,
      );
    }
    const pitch = Math.min(2.2 * radius, 84 / marks.length);
    const left = aside ? 22 : SIDE / 2 - (pitch * (marks.length - 1)) / 2;
    return marks
      .map((mark, index) => mark({ x: left + index * pitch, y }, Math.min(radius, pitch / 2), inkOn(fill)))
      .join('');
  }

  /** Settles any doubt where snakes, ladders and bridges cross. */
  #destination(square: number, right: number, left: number, fill: string): string {
    const jump = this.overlay.bare ? undefined : (this.board.snakes.get(square) ?? this.board.ladders.get(square));
    const name = (to: number): string => (to === 0 ? this.words.board.toStart : squareLabel(this.board, to));
    const far = (this.#bridgeEnds.get(square) ?? []).map(name);
    if (jump === undefined && far.length === 0) return '';
    const text = jump === undefined ? `→${far.join(',')}` : `${jump < square ? '▼' : '▲'}${name(jump)}`;
    const lettering = fit(text, { width: right - left, largest: 14, smallest: 10 });
    return lettering.lines[0] === text ? write(lettering, right, 20, haloed(fill, 'end')) : '';
  }
}

/** How many times larger than a small square a face is drawn. */
function scaleOf({ width, height }: Box): number {
  return Math.min(width, height) / SIDE;
}

/** The values that a square shows in figures. Terms come first, as the last give way where there is no room. */
export function shownStats(definition: Definition): (Stat | Term)[] {
  const stats = [...definition.squareStats.values()].filter(({ id, hidden }) => !hidden && id !== 'owner');
  return [...shownTerms(definition, 'squares'), ...stats];
}

/** An outline in the square's own colour keeps text readable where something passes beneath it. */
function haloed(fill: string, anchor?: 'middle' | 'end'): Attributes {
  return { fill: inkOn(fill), stroke: fill, 'stroke-width': 7, 'text-anchor': anchor };
}
