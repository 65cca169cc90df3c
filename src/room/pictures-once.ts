// A picture goes over a line once. After that, a message has the picture's number in the place of its URL.
// As with packing, each connection has its own two tables.

import type { Fields } from '../base/data.js';
import { imagesIn } from '../file/format/images/file-images.js';
import type { Image } from '../file/model/image.js';
import type { View } from '../table/view.js';
import type { Told } from './messages.js';

type Change = (url: string) => string;

export function pictureSender(): (told: Told) => Told {
  const numbers = new Map<string, string>();
  const change: Change = (url) => numbers.get(url) ?? (numbers.set(url, `${numbers.size}`), url);
  return (told) => withUrls(told, change);
}

export function pictureReceiver(): (told: Told) => Told {
  const urls: string[] = [];
  const change: Change = (text) => (text.startsWith('data:') ? (urls.push(text), text) : urls[Number(text)]!);
  return (told) => withUrls(told, change);
}

/** Most messages have no picture, and stay as they are. */
function withUrls(told: Told, change: Change): Told {
  const { view, answer } = told;
  const question = view?.waiting.question;
  const hasPicture = question?.kind === 'quiz' && question.image;
  const isInAnswer = answer?.tokenImages ?? answer?.record?.game['images'];
  if (!hasPicture && !view?.cardImages && !view?.setUp?.file['images'] && !isInAnswer) return told;

  const each = <Value>(values: Readonly<Record<string, Value>>, map: (value: Value) => Value): Record<string, Value> =>
    Object.fromEntries(Object.entries(values).map(([key, value]) => [key, map(value)]));
  const inImage = (image: Image): Image => ({ ...image, url: change(image.url) });
  const inFile = (file: Fields): Fields => (file['images'] ? { ...file, images: each(imagesIn(file), change) } : file);
  const inView = ({ setUp, cardImages, waiting }: View): Partial<View> => ({
    ...(setUp && { setUp: { ...setUp, file: inFile(setUp.file) } }),
    ...(cardImages && { cardImages: each(cardImages, inImage) }),
    ...(hasPicture && {
      waiting: { ...waiting, question: { ...question, image: inImage(question.image) } } as View['waiting'],
    }),
  });
  return {
    ...told,
    ...(view && { view: { ...view, ...inView(view) } }),
    ...(answer?.record && { answer: { ...answer, record: { ...answer.record, game: inFile(answer.record.game) } } }),
    ...(answer?.tokenImages && {
      answer: { ...answer, tokenImages: answer.tokenImages.map((image) => image && inImage(image)) },
    }),
  };
}
