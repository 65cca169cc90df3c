// Puts a game's pictures into its tree, so that the definition's `file` stands alone. Each is kept once, under `images`,
// by a name that is made of its content, and that name replaces whatever the author wrote.

import { attempted, BoardwrightError } from '../../../base/errors.js';
import { quoted, shortened } from '../../../base/printable.js';
import { IMAGE_SIDES, imageName, type Crop, type Image } from '../../model/image.js';
import { inMegabytes, LIMITS } from '../../model/limits.js';
import { SETTINGS } from '../diagnostics/diagnostic.js';
import type { Place } from '../tree/place.js';
import type { MapTree, ScalarTree, Tree } from '../tree/tree.js';
import { isDataUrl } from './data-url.js';
import { imageOf, type ImageContent } from './image-of.js';

export interface WantedImage {
  /** As the file `from` names it. */
  readonly name: string;
  readonly from: string;
  /** The file in which the name stands: that one, or one of its sheets. */
  readonly writer?: string;
  /** Where the game itself holds the picture, but not yet as it will be kept. */
  readonly content: ImageContent | undefined;
  /** The longest side that its uses need. */
  readonly side: number;
  readonly crop?: Crop | undefined;
}

/** Finds the picture that the file `from` names, or throws an error with its cure on a second line. */
export type FindImage = (name: string, from: string) => ImageContent;

/** Gives all of a game's pictures at once, or for each an error with its cure on a second line. */
export type FindImages = (wanted: readonly WantedImage[]) => (ImageContent | BoardwrightError)[];

/** The loader's option `images`, for pictures that `find` finds, and that nothing can make small. */
export function imagesFrom(find: FindImage): FindImages {
  // What was cut off may be the answer.
  const cropped =
    'this picture is cropped, which cannot be done here\nUse Compress Pictures, with "Delete cropped areas".';
  return (wanted) =>
    wanted.map(({ name, from, content, crop }) =>
      crop ? new BoardwrightError(cropped) : (content ?? attempted(() => find(name, from))),
    );
}

const NOWHERE = imagesFrom((name) => {
  throw new BoardwrightError(`${quoted(name)} cannot be looked up here\nPut its data: URL under images, by that name.`);
});

const { ground, question, square, token } = IMAGE_SIDES;

/** Wherever a picture may stand. A star is any key or item. */
const PLACES: readonly (readonly [path: string, side: number])[] = [
  ['theme.background', ground],
  ['theme.snake.image', square],
  ['theme.ladder.image', square],
  ['tokens.*', token],
  ['stats.*.image', token],
  ['shared.*.image', token],
  ['squareStats.*.image', token],
  ['terms.*.image', token],
  ['details.*.image', square],
  ['squares.*.image', square],
  ['objects.*.image', square],
  ['decks.*.image', square],
  ['decks.*.cards.*.image', question],
];

/** A token may be a character instead, and a background a colour. */
const LIKE_A_PICTURE = /^\s*data:|^\w+:\/\/|.\.[a-z][a-z\d]{1,4}\s*$/i;

/** Each place where a picture is named or written out. */
export function imagePlaces(root: Place): { readonly place: Place; readonly side: number }[] {
  const inside = (place: Place, step: string): Place[] => {
    if (!place.tree || place.tree.broken) return [];
    if (step !== '*') return [place.at(step)];
    return (place.tree.kind === 'list' ? [...place.tree.items.keys()] : place.keys).map((key) => place.at(key));
  };
  const isPicture = ({ key, value, isBroken }: Place): boolean =>
    typeof value === 'string' &&
    !isBroken &&
    (key === 'image' || LIKE_A_PICTURE.test(value) || root.at('images').at(value).tree !== undefined);
  return PLACES.flatMap(([path, side]) =>
    path
      .split('.')
      .reduce((places, step) => places.flatMap((place) => inside(place, step)), [root])
      .filter(isPicture)
      .map((place) => ({ place, side })),
  );
}

interface Use extends WantedImage {
  readonly places: readonly Place[];
}

export function readImages(root: Place, find: FindImages = NOWHERE): void {
  const uses = usesIn(root);
  const past = uses[LIMITS.images]?.places[0];
  past?.refuse('limit', `the game passes the limit of ${LIMITS.images} pictures`, 'Use fewer, or make two games.');
  const unprepared = uses.filter(({ content }) => !isPrepared(content));
  const found = unprepared.length > 0 ? find(unprepared) : [];
  const table = new Map<string, Tree>();
  let bytes = 0;
  for (const use of uses) {
    const image = imageFor(use, found[unprepared.indexOf(use)] ?? use.content!);
    const name = image && imageName(image);
    for (const { tree } of use.places)
      Object.assign(tree as ScalarTree, name ? { value: name, image } : { broken: true });
    if (!name || table.has(name)) continue;
    table.set(name, { kind: 'scalar', value: image.url, spot: undefined, image });
    if ((bytes += image.url.length * 0.75) > LIMITS.allImageBytes) {
      const message = `with this one, the game's pictures pass the limit of ${inMegabytes(LIMITS.allImageBytes)} in all`;
      use.places[0]!.refuse('limit', message, 'Use fewer or smaller pictures, or make two games.');
    }
  }
  const [{ entries }, written] = [root.tree as MapTree, root.at('images').tree];
  // What is no map stays, for the schema to refuse.
  if (written && written.kind !== 'map') return;
  entries.delete('images');
  if (table.size > 0) entries.set('images', { kind: 'map', entries: table, spot: written?.spot });
}

function usesIn(root: Place): Use[] {
  const uses = new Map<unknown, Use & { places: Place[] }>();
  for (const { place, side } of imagePlaces(root)) {
    const name = String(place.value).trim();
    const held = isDataUrl(name) ? name : root.at('images').at(name).value;
    const { ofSheet } = place.tree as ScalarTree;
    const content = ofSheet?.bytes ?? (typeof held === 'string' ? held : undefined);
    const source = place.spot()?.source.name ?? SETTINGS;
    const writer = source === SETTINGS ? root.report.name : source;
    const key = ofSheet?.crop ? place : (content ?? `${writer}\n${name}`);
    const use = uses.get(key) ?? {
      name,
      from: ofSheet?.from ?? writer,
      writer,
      content,
      side,
      crop: ofSheet?.crop,
      places: [],
    };
    use.places.push(place);
    uses.set(key, { ...use, side: Math.max(side, use.side) });
  }
  return [...uses.values()];
}

function isPrepared(content: ImageContent | undefined): boolean {
  return typeof content === 'string' && (attempted(() => imageOf(content)) as Partial<Image>).url === content;
}

function imageFor({ name, content, places }: Use, found: ImageContent | BoardwrightError): Image | undefined {
  const place = places[0]!;
  // A sheet's row is cited whole, and data has no line to cite.
  const { spot, ofSheet } = place.tree as ScalarTree;
  const named = (message: string): string =>
    (spot && !ofSheet) || isDataUrl(name) || message.includes(quoted(name))
      ? message
      : `${shortened(name)}: ${message}`;
  const refuse = (problem: string): undefined => {
    const [message = '', cure = 'Put the picture beside the game file.'] = problem.split('\n');
    place.complain('bad-image', named(message), cure);
  };
  if (content === undefined && name === '') return refuse('this names no picture\nWrite one, as in image: cake.jpg');
  if (content === undefined && /^\w+:\/\//.test(name))
    return refuse(
      'a game fetches nothing, so a picture cannot be a link\nSave it beside the game file, and write its name.',
    );
  if (found instanceof BoardwrightError) return refuse(found.message);
  const image = attempted(() => imageOf(found, (message, cure) => place.complain('left-out', named(message), cure)));
  return image instanceof BoardwrightError ? refuse(image.message) : image;
}
