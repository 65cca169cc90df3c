// A place for a picture on the page. It takes one that is dropped on it or pasted into it, and is a button that asks for one.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Image } from '../../file/model/image.js';
import { Icon } from '../../web/parts.js';
import { FileButton } from '../controls.js';
import type { Studio } from '../studio.js';
import { Cropping } from './cropping.js';
import { placePictures, supplyPictures } from './dropping.js';
import type { Target } from './placing.js';
import { isPicture, PICTURE_TYPES } from './shrink.js';

export const PHOTO = 'M3 5h18v14H3ZM3 17l6-6 5 5 2-2 5 4M16 9h0';
const CROP = 'M7 2v15h15M2 7h15v15';

/** While a file is dragged only its type shows, and a HEIC photo may have none. */
export function dragsPictures({ dataTransfer }: DragEvent): boolean {
  const files = [...(dataTransfer?.items ?? [])].filter(({ kind }) => kind === 'file');
  return files.length > 0 && files.every(({ type }) => type.startsWith('image/'));
}

/** Those of a drop or a paste, if it holds no other file. */
export function picturesIn(data: DataTransfer | null): File[] {
  const files = [...(data?.files ?? [])];
  return files.every(isPicture) ? files : [];
}

/** Without a drop, they were pasted. */
type Take = (files: File[], drop?: DragEvent) => void;

const takers = new WeakMap<Element, Take>();

/** Hands pasted pictures to the place that has the focus, or is in its row, or else to the board. False if there is none. */
export function pasteIntoPlace(files: File[]): boolean {
  const focused = document.activeElement;
  const place =
    focused?.closest('.slot') ??
    focused?.closest('tbody tr, .palette .row')?.querySelector('.slot') ??
    document.querySelector('.easel');
  const take = place && takers.get(place);
  take?.(files);
  return Boolean(take);
}

export interface DropProps {
  readonly ref: (element: Element | null) => void;
  readonly 'data-aimed': true | undefined;
  readonly onDragOver: (event: DragEvent) => void;
  readonly onDragLeave: (event: DragEvent) => void;
  readonly onDrop: (event: DragEvent) => void;
}

/** What makes an element take pictures. All else that is dropped on it is left to the page. */
export function useDrop(studio: Studio, onPictures: Take): DropProps {
  const [isAimed, setIsAimed] = useState(false);
  const take: Take = (files, drop) => supplyPictures(studio, files) || onPictures(files, drop);
  return {
    ref: (element) => void (element && takers.set(element, take)),
    'data-aimed': isAimed || undefined,
    onDragOver: (event) => setIsAimed(dragsPictures(event)),
    onDragLeave: ({ currentTarget, relatedTarget }) =>
      (currentTarget as Node).contains(relatedTarget as Node | null) || setIsAimed(false),
    onDrop: (event) => {
      setIsAimed(false);
      const files = picturesIn(event.dataTransfer);
      if (files.length === 0 || event.defaultPrevented) return;
      event.preventDefault();
      take(files, event);
    },
  };
}

interface SlotProps {
  readonly studio: Studio;
  /** Its own, and then those on which further pictures go. */
  readonly targets: readonly Target[];
  readonly image: Image | undefined;
  /** What stands there without a picture. */
  readonly sign?: string | undefined;
  readonly colour?: string | undefined;
  readonly isRound?: boolean;
}

export function Slot({ studio, targets, image, sign, colour, isRound = false }: SlotProps): JSX.Element {
  const { name, change, cropped } = targets[0]!;
  const [isCropping, setIsCropping] = useState(false);
  const take = (files: readonly File[]): void => void placePictures(studio, files, targets);
  const remove = ({ currentTarget }: { readonly currentTarget: Element }): void => {
    currentTarget.parentElement!.querySelector('button')!.focus();
    studio.change(() => change(undefined), { onBoard: false });
  };
  const slot = (
    <span class={`slot ${isRound ? 'round' : ''}`} style={colour && { '--own': colour }} {...useDrop(studio, take)}>
      <FileButton
        accept={PICTURE_TYPES}
        label={`${image ? 'Replace the picture' : 'Choose a picture'} for ${name}`}
        isMultiple={targets.length > 1}
        onFiles={take}
      >
        {image ? <img src={image.url} alt="" draggable={false} /> : sign || <Icon name={PHOTO} />}
      </FileButton>
      {image && (
        <button type="button" class="off" aria-label={`Remove the picture for ${name}`} title="Remove" onClick={remove}>
          <Icon name="close" />
        </button>
      )}
      {cropped && image?.transparent === false && (
        <button
          type="button"
          class="crop"
          aria-label={`Crop the picture for ${name}`}
          title="Crop"
          onClick={() => setIsCropping(true)}
        >
          <Icon name={CROP} />
        </button>
      )}
    </span>
  );
  return (
    <>
      {slot}
      {isCropping && image && (
        <Cropping {...{ studio, image, isRound }} target={targets[0]!} onClose={() => setIsCropping(false)} />
      )}
    </>
  );
}
