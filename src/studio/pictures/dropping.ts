// From files that were dropped, picked or pasted to pictures in the game.

import { BoardwrightError } from '../../base/errors.js';
import { printable } from '../../base/printable.js';
import type { SheetQuestion } from '../../file/format/questions/read-sheet.js';
import { IMAGE_SIDES, imageName, type Crop, type Image } from '../../file/model/image.js';
import { many } from '../../telling/report/figures.js';
import { inTurn } from '../changes.js';
import type { Studio } from '../studio.js';
import type { PicturedQuestion } from './cards.js';
import { mentions } from './embedded.js';
import { spreadSquares, squareTarget, targetAt, type Target } from './placing.js';
import { shrunk } from './shrink.js';

/** One at a time, as a photo takes 50 MB while it is open. Undefined if another text has been opened meanwhile. */
async function prepared<Wish extends { readonly file: File; readonly side: number; readonly crop?: Crop | undefined }>(
  studio: Studio,
  wishes: readonly Wish[],
): Promise<{ made: (Wish & { image: Image })[]; refusals: string[] } | undefined> {
  const { openings } = studio;
  const [made, refusals]: [(Wish & { image: Image })[], string[]] = [[], []];
  for (const [index, wish] of wishes.entries()) {
    studio.tell(wishes.length > 1 ? `Making picture ${index + 1} of ${wishes.length} small…` : 'Making it small…');
    try {
      made.push({ ...wish, image: await shrunk(wish.file, wish.side, wish.crop) });
    } catch (error) {
      if (!(error instanceof BoardwrightError)) throw error;
      refusals.push(`${printable(wish.file.name)}: ${error.message.replace('\n', '. ')}`);
    }
    if (openings !== studio.openings) return void studio.tell(undefined);
  }
  studio.tell(undefined);
  const [first, ...more] = refusals;
  return {
    made,
    refusals: first ? [first, ...(more.length > 0 ? [`${more.length} more could not be used.`] : [])] : [],
  };
}

export function added({ textStore: { album, text, named } }: Studio, image: Image, fileName: string): string {
  return album.add(
    image,
    fileName,
    (name) => mentions(text, name) || named.some(({ reference }) => reference === name),
  );
}

/** A browser tells no folder. */
export function fileNamed(name: string, files: readonly File[]): File | undefined {
  const plain = (path: string): string =>
    path
      .replace(/^.*[/\\]/, '')
      .normalize()
      .toLowerCase();
  return files.find((file) => plain(file.name) === plain(name));
}

/** A sheet's questions with the pictures that it holds, or names among these files. Undefined if one cannot be used. */
export async function withTheirPictures(
  studio: Studio,
  questions: readonly SheetQuestion[],
  files: readonly File[],
): Promise<PicturedQuestion[] | undefined> {
  const wishes = questions.flatMap(({ picture }, at) => {
    if (!picture) return [];
    const { name, bytes, crop } = picture;
    const file = bytes ? new File([bytes.slice()], `question ${at + 1}`) : fileNamed(name, files)!;
    return { at, file, crop, side: IMAGE_SIDES.question };
  });
  const result = await prepared(studio, wishes);
  if (!result) return undefined;
  if (result.refusals.length > 0) return void studio.tell(result.refusals.join(' '), true);
  const names = new Map(result.made.map(({ at, image, file }) => [at, added(studio, image, file.name)]));
  return questions.map((question, at) => ({ ...question, image: names.get(at) }));
}

/** Each on the target of its place, as one step to undo. What cannot be used is said, and the others still go. */
export async function placePictures(studio: Studio, files: readonly File[], targets: readonly Target[]): Promise<void> {
  const wishes = files.flatMap((file, at) => (targets[at] ? { file, ...targets[at] } : []));
  const { made = [], refusals = [] } = (await prepared(studio, wishes)) ?? {};
  for (const { file, image } of made) studio.textStore.album.originals.set(imageName(image), { file });
  const changes = made.map(({ file, image, change }) => change(added(studio, image, file.name), file.name));
  if (made.length > 0 && !studio.change(() => inTurn(...changes), { onBoard: false })) return;
  const spare = files.length - wishes.length;
  if (spare > 0) refusals.push(`There was no place here for ${many(spare, 'more picture')}.`);
  if (refusals.length > 0) studio.tell(refusals.join(' '), true);
  else if (made.length > 1) studio.tell(`The pictures are on ${made.map(({ name }) => printable(name)).join(', ')}.`);
}

/** One goes on `square`, if that is given. Several are spread over the board from there. */
export function placeOnBoard(studio: Studio, files: readonly File[], square?: number): void {
  if (!studio.shown?.definition.board)
    return studio.tell('There is no board to put a picture on. Drop it on a token or a card, under Look.', true);
  const { definition, board } = studio.shown;
  const targets =
    square !== undefined && files.length === 1
      ? [targetAt(definition, board, square)]
      : spreadSquares(definition, board, files.length, square).map(squareTarget);
  void placePictures(studio, files, targets);
}

/** Takes the files as those pictures that the text names and the studio lacks. False if none is. */
export function supplyPictures(studio: Studio, files: readonly File[]): boolean {
  const wishes = studio.missingPictures.flatMap(({ name, side }) => {
    const file = fileNamed(name, files);
    return file ? { file, name, side } : [];
  });
  if (wishes.length === 0) return false;
  void prepared(studio, wishes).then((result) => {
    if (!result) return;
    studio.textStore.supply(result.made);
    if (result.refusals.length > 0) studio.tell(result.refusals.join(' '), true);
  });
  return true;
}
