// The dialog in which a photo is framed. What is kept is a new, square picture, so a game file knows nothing of frames.

import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { bytesOfDataUrl } from '../../file/format/images/data-url.js';
import { imageOf } from '../../file/format/images/image-of.js';
import { imageName, type Image } from '../../file/model/image.js';
import { distance, type Point } from '../../telling/picture/plane.js';
import { ARROWS, Modal, type DialogProps } from '../controls.js';
import type { Studio } from '../studio.js';
import type { Original } from './album.js';
import { added } from './dropping.js';
import { leastSide, movedFrame, resizedFrame, usualFrame, wholeFrame, type Frame } from './frame.js';
import type { Target } from './placing.js';
import { QUALITY } from './shrink.js';

interface CroppingProps extends DialogProps {
  readonly image: Image;
  readonly target: Target;
  readonly isRound: boolean;
}

type Opened = Original & { readonly photo: ImageBitmap };

const STAGE_PIXELS = 720;
const ZOOMS: Readonly<Record<string, number>> = { '+': 1 / 1.1, '=': 1 / 1.1, '-': 1.1 };

/** The file that it was made of, or else the picture itself. */
async function opened({ textStore: { album, named } }: Studio, image: Image): Promise<Opened> {
  const id = imageName(image);
  const original = album.originals.get(id);
  const photo = original && (await createImageBitmap(original.file).catch(() => undefined));
  if (original && photo) return { ...original, photo };
  const name =
    [...album.own].find(([, each]) => each === id)?.[0] ??
    named.find((each) => each.kind === 'picture' && each.id === id)?.reference;
  const file = new File([bytesOfDataUrl(image.url).slice()], name ?? 'photo');
  return { file, photo: await createImageBitmap(file) };
}

/** Where the frame is larger than the photo, a blur of the photo fills it. */
function framed(photo: ImageBitmap, { x, y, side }: Frame, pixels: number): string {
  const [blur, context] = [4, Math.max(1, Math.round(pixels))].map((width) =>
    Object.assign(document.createElement('canvas'), { width, height: width }).getContext('2d')!,
  ) as [CanvasRenderingContext2D, CanvasRenderingContext2D];
  blur.imageSmoothingQuality = context.imageSmoothingQuality = 'high';
  blur.drawImage(photo, 0, 0, 4, 4);
  context.scale(context.canvas.width / side, context.canvas.width / side);
  context.drawImage(blur.canvas, 0, 0, side, side);
  context.drawImage(photo, -x, -y);
  return context.canvas.toDataURL('image/jpeg', QUALITY);
}

export function Cropping(props: CroppingProps): JSX.Element {
  const { studio, image, target, onClose } = props;
  const [source, setSource] = useState<Opened>();
  useLayoutEffect(() => {
    const opening = opened(studio, image);
    opening.then(setSource, () => (onClose(), studio.tell('This browser cannot open that picture.', true)));
    return () => void opening.then(({ photo }) => photo.close()).catch(() => {});
  }, []);
  return (
    <Modal {...{ studio, onClose }} title={`Crop the picture for ${target.name}`}>
      <div class="cropping">{source ? <Framing {...props} {...source} /> : <div class="crop-area" />}</div>
    </Modal>
  );
}

function Framing({ studio, target, isRound, onClose, file, photo, frame: last }: CroppingProps & Opened): JSX.Element {
  const whole = wholeFrame(photo, isRound);
  const [frame, setFrame] = useState(last ?? usualFrame(photo));
  const backdrop = useMemo(() => framed(photo, whole, STAGE_PIXELS), [photo]);
  const stage = useRef<HTMLDivElement>(null);
  const fingers = useRef(new Map<number, Point>()).current;
  useLayoutEffect(() => stage.current!.focus(), []);
  const move = (right: number, down: number): void => setFrame((old) => movedFrame(old, photo, right, down));
  const resize = (by: number): void => setFrame((old) => resizedFrame(old, photo, isRound, old.side * by));

  const keep = (kept: Frame): void => {
    const image = imageOf(framed(photo, kept, Math.min(target.side, kept.side)));
    studio.textStore.album.originals.set(imageName(image), { file, frame: kept });
    const name = added(studio, image, file.name);
    if (studio.change(() => target.cropped!(name), { onBoard: false })) onClose();
  };
  const press = ({ pointerId, clientX: x, clientY: y }: PointerEvent): void => {
    stage.current!.setPointerCapture(pointerId);
    fingers.set(pointerId, { x, y });
  };
  const drag = ({ pointerId, clientX: x, clientY: y }: PointerEvent): void => {
    const before = fingers.get(pointerId);
    if (!before) return;
    fingers.set(pointerId, { x, y });
    const [, other] = [...fingers].find(([id]) => id !== pointerId) ?? [];
    const scale = whole.side / stage.current!.clientWidth;
    if (other) resize((1 + distance({ x, y }, other)) / (1 + distance(before, other)));
    else move((x - before.x) * scale, (y - before.y) * scale);
  };
  const hear = (event: KeyboardEvent): void => {
    const [way, zoom] = [ARROWS[event.key], ZOOMS[event.key]];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (way) move((way.x * frame.side) / 20, (way.y * frame.side) / 20);
    else if (zoom) resize(zoom);
    else if (event.key === 'Enter') keep(frame);
    else return;
    event.preventDefault();
  };

  const share = (length: number): string => `${(100 * length) / whole.side}%`;
  return (
    <>
      <div
        ref={stage}
        class="crop-area"
        role="application"
        aria-label="The frame"
        aria-describedby="crop-keys"
        tabIndex={0}
        onKeyDown={hear}
        onPointerDown={press}
        onPointerMove={drag}
        onPointerUp={({ pointerId }) => fingers.delete(pointerId)}
        onPointerCancel={({ pointerId }) => fingers.delete(pointerId)}
        onWheel={(event) => (event.preventDefault(), resize(1.05 ** Math.sign(event.deltaY)))}
      >
        <img src={backdrop} alt="" draggable={false} />
        <i
          class={isRound ? 'round' : ''}
          style={{ left: share(frame.x - whole.x), top: share(frame.y - whole.y), width: share(frame.side) }}
        />
      </div>
      <label>
        Zoom
        <input
          type="range"
          max={Math.ceil(20 * Math.log(whole.side / leastSide(photo)))}
          value={Math.round(20 * Math.log(whole.side / frame.side))}
          onInput={({ currentTarget }) => resize(whole.side / Math.exp(currentTarget.valueAsNumber / 20) / frame.side)}
        />
      </label>
      <p id="crop-keys" class="aside">
        Drag the frame, or use the arrows, + and −.
      </p>
      <div class="ends">
        <button type="button" class="quiet" onClick={() => keep(whole)}>
          Use the whole photo
        </button>
        <button type="button" class="quiet keep" onClick={() => keep(frame)}>
          Crop
        </button>
      </div>
    </>
  );
}
