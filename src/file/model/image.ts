/** A picture that is small, upright and stripped. Within a game, the same picture is the same object. */
export interface Image {
  /** A `data:` URL, safe in `<img src>` and in SVG's `<image href>`. Never inline an SVG picture's markup. */
  readonly url: string;
  readonly width: number;
  readonly height: number;
  /** It may have parts to see through, as a cut-out has and a photo has not. Every SVG may. */
  readonly transparent: boolean;
}

/** The longest side to which a picture is made small, by what it is for. A square's is 43 mm at 300 dpi. */
export const IMAGE_SIDES = { ground: 2048, question: 1024, square: 512, token: 256 } as const;

/** The share that is cut off at each side, as a workbook may ask. */
export type Crop = Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>>;

const names = new WeakMap<Image, string>();

/** What a definition's `file` calls a picture. It is made of the content, as a file's name might tell an answer. */
export function imageName(image: Image): string {
  if (!names.has(image)) {
    const { url } = image;
    let [high, low] = [url.length, 0x811c9dc5];
    for (let at = 0; at < url.length; at++) {
      low = Math.imul(low ^ url.charCodeAt(at), 0x9e3779b1);
      low ^= low >>> 15;
      high = Math.imul(high ^ low, 0x85ebca6b);
      high ^= high >>> 13;
    }
    const digits = [high, low].map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
    names.set(image, `${digits}.${/^data:image\/(\w+)/.exec(url)![1]!.replace('jpeg', 'jpg')}`);
  }
  return names.get(image)!;
}
