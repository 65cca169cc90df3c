// The square part of a photo that is kept, in the photo's pixels. It may be larger than the photo, to hold all of it.

export interface Frame {
  readonly x: number;
  readonly y: number;
  readonly side: number;
}

interface Size {
  readonly width: number;
  readonly height: number;
}

/** The smallest frame, as a share of the photo's shorter side. */
const CLOSEST = 0.15;

export const leastSide = ({ width, height }: Size): number => CLOSEST * Math.min(width, height);

/** A round frame must hold the corners too. */
export function wholeFrame({ width, height }: Size, isRound: boolean): Frame {
  const side = isRound ? Math.hypot(width, height) : Math.max(width, height);
  return { x: (width - side) / 2, y: (height - side) / 2, side };
}

/** What a board shows of a photo that has not been cropped. */
export function usualFrame({ width, height }: Size): Frame {
  const side = Math.min(width, height);
  return { x: (width - side) / 2, y: (height - side) / 5, side };
}

/** It stays on the photo. Where it is the larger, the photo lies in its middle. */
export function movedFrame({ x, y, side }: Frame, { width, height }: Size, right: number, down: number): Frame {
  const held = (at: number, length: number): number =>
    side > length ? (length - side) / 2 : Math.max(0, Math.min(length - side, at));
  return { x: held(x + right, width), y: held(y + down, height), side };
}

/** About its middle. */
export function resizedFrame(frame: Frame, photo: Size, isRound: boolean, wished: number): Frame {
  const side = Math.max(leastSide(photo), Math.min(wholeFrame(photo, isRound).side, wished));
  return movedFrame({ ...frame, side }, photo, (frame.side - side) / 2, (frame.side - side) / 2);
}
