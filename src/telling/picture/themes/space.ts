import { cord, disc, dots, faint, line, outlined, oval, put, shape, times, transformed, WHITE } from './art.js';
import type { JumpArt, Scene } from './art.js';

const NIGHT = '#120a2e';
const GOLD = '#ffd23f';
const SPARKLE = 'M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10';

export const rocket: JumpArt = {
  trail: (way) =>
    faint(0.28, line('#ff7b54', 25, way.path())) +
    cord(GOLD, '#5c3a00', 4.5, way.chevrons(19, 11)) +
    way.arrowhead(GOLD, '#5c3a00'),
  figure(turn, variant) {
    const paint = ['#f03e3e', '#12b886', '#ff7b1c', '#228be6'][variant % 4]!;
    const fin = shape(paint, 'M-4-13Q-18-29-31-25L-22-8z');
    return put(
      0,
      0,
      1.05,
      turn,
      shape('#ff7b1c', 'M-22-9Q-37-12-48 0Q-37 12-22 9') + shape(GOLD, 'M-22-5Q-32-7-39 0Q-32 7-22 5'),
      outlined(
        NIGHT,
        fin + transformed('scale(1 -1)', fin),
        shape(WHITE, 'M-24-10Q10-26 40 0Q10 26-24 10z'),
        shape(paint, 'M21-11.7Q31-7.5 40 0Q31 7.5 21 11.7Q25 0 21-11.7'),
        disc('#74d7ff', 6, 0, 7.5),
        shape(paint, 'M-28 0Q-18-5-8 0Q-18 5-28 0'),
      ),
    );
  },
};

const glowOf = (variant: number): string => ['#ff5fc8', '#c58bff', '#5fe3ff'][variant % 3]!;

export const blackHole: JumpArt = {
  trail: (way, variant) =>
    outlined(glowOf(variant), shape(NIGHT, way.band(15, 5))) +
    way.marks(17, ({ x, y, turn }, _, share) =>
      put(x, y, 1 - share * 0.66, turn, line(glowOf(variant), 3, 'M-3-14Q9 0-3 14')),
    ) +
    way.arrowhead(glowOf(variant), NIGHT),
  figure: (_, variant) =>
    faint(0.3, disc(glowOf(variant), 0, 0, 38)) +
    disc('#2b0f55', 0, 0, 31) +
    times(6, (arm) =>
      put(0, 0, 1, arm * 60, shape(arm % 2 ? '#8447ff' : glowOf(variant), 'M-16-6C-14-30 14-38 33-20C16-29 2-26-2-14')),
    ) +
    disc('#ffe9b0', 0, 0, 18.5) +
    disc('#000', 0, 0, 16),
};

/** A ball of radius 50, with its night side. */
const planet = (colour: string, face: string): string =>
  disc(colour, 0, 0, 50) + face + faint(0.25, shape(NIGHT, 'M30-40A50 50 0 1 1-40 30A56 56 0 0 0 30-40'));

export const space: Scene = (width, height, random) => {
  const cloud = (colour: string, x: number, y: number): string =>
    put(
      x * width,
      y * height,
      1,
      -28,
      times(6, (ring) => faint(0.07, oval(colour, ring * 9, 0, 430 - ring * 58, 230 - ring * 34))),
    );
  const ring = (d: string): string => line('#ffe3a3', 7, d);
  return [
    cloud('#d633c8', 0.25, 0.3) + cloud('#1c9bf0', 0.75, 0.72),
    dots('#9db2ff', 2.4, 170, width, height, random) + dots(WHITE, 4, 70, width, height, random),
    times(22, (star) =>
      put(random() * width, random() * height, 0.6 + random() * 0.7, 0, shape(star % 3 ? WHITE : GOLD, SPARKLE)),
    ),
    put(
      width * 0.76,
      height * 0.23,
      1.5,
      -18,
      ring('M-88 0A88 20 0 0 1 88 0'),
      planet('#ff9f5a', line('#e9743a', 7, 'M-40-22Q0-12 40-22M-45-3Q0 8 45-3M-32 32Q0 39 32 32')),
      ring('M-88 0A88 20 0 0 0 88 0'),
    ),
    put(
      width * 0.22,
      height * 0.78,
      1.4,
      0,
      faint(0.2, disc('#74d7ff', 0, 0, 57)),
      planet(
        '#339af0',
        shape(
          '#69db7c',
          'M-34-30q16-16 30-12t-4 18-6 18-18 2-2-26M-14 6q16-4 20 8t-10 28q-6-10-8-18t-2-18M20-30q18 4 24 22t-8 22-10-18-6-26',
        ),
      ),
    ),
    put(
      width * 0.2,
      height * 0.19,
      0.6,
      0,
      planet('#e4e2f0', disc('#bbb7d4', -16, -14, 12) + disc('#bbb7d4', 18, 4, 8) + disc('#bbb7d4', -8, 24, 7)),
    ),
    put(width * 0.8, height * 0.8, 1, 150, faint(0.35, shape('#9be7ff', 'M0-9L-130 0 0 9')), disc(WHITE, 0, 0, 9)),
  ].join('');
};
