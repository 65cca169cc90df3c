import { cord, disc, dots, eye, facing, faint, line, outlined, oval, paired, put, shape, times, waves } from './art.js';
import { WHITE, type JumpArt, type Scene } from './art.js';

const SLATE = '#22334d';
const RED = '#e8393f';

/** It hangs from the origin. */
const cabin = (): string =>
  line(SLATE, 3, 'M0 0V10') +
  outlined(SLATE, shape(RED, 'M-9 9H9Q15 10 15 22T10 35H-10Q-15 34-15 22T-9 9')) +
  paired(shape('#e3f4ff', 'M1.5 13H9Q11 15 11 22H1.5')) +
  disc(SLATE, 0, 0, 3.5);

export const skiLift: JumpArt = {
  trail: (way) =>
    cord('#ffa62b', SLATE, 4.5, way.path()) +
    way.marks(52, ({ x, y, turn }, index) =>
      index % 2 ? put(x, y, 1, turn, outlined(SLATE, shape('#ffa62b', 'M10 0L-7-9V9z'))) : put(x, y, 1, 0, cabin()),
    ) +
    way.arrowhead('#ffa62b', SLATE),
  figure: () =>
    outlined(
      SLATE,
      shape('#b9733a', 'M-25 31V0L0-19 25 0V31z'),
      shape(RED, 'M-8 31V17a8 8 0 0 1 16 0V31z'),
      paired(shape('#ffe066', 'M13 9h8v10h-8z')),
      disc('#ffa62b', 0, -2, 6),
      shape(WHITE, 'M0-28L33-3Q36 6 27 5L0-15-27 5Q-36 6-33-3z'),
      shape(WHITE, 'M-34 35Q-26 25-14 31H14Q26 25 34 35z'),
    ),
};

const runOf = (variant: number): string => ['#4dabf7', '#9d8cff', '#2ec4d6'][variant % 3]!;

export const sledge: JumpArt = {
  trail: (way, variant) =>
    outlined('#1f4e8c', shape(runOf(variant), way.band(12.5, 9))) +
    line(WHITE, 2.4, way.path(() => 4.5) + way.path(() => -4.5)) +
    way.arrowhead(runOf(variant), '#1f4e8c'),
  figure: (turn) =>
    facing(
      turn,
      put(
        0,
        2,
        1.05,
        12,
        cord('#ffc933', SLATE, 3, 'M-30 28H22Q36 27 35 16Q33 10 28 13M-17 19V27M13 19V27'),
        outlined(SLATE, shape(RED, 'M-8-9Q-22-20-34-14L-29-6Q-20-11-8-4')),
        oval(SLATE, -3, 0, 16, 17) + disc(SLATE, 0, -17, 13) + oval(WHITE, 3, 3, 9, 12) + oval(WHITE, 5, -17, 7, 7.5),
        eye(6, -19, 4) + shape('#ff922b', 'M11-19l11 4-11 3M6 14q10-12 13-5l-3 6'),
        line(RED, 5.5, 'M-11-8Q0-3 11-7'),
        outlined(SLATE, shape(RED, 'M-28 14H24v7H-28z')),
      ),
    ),
};

export const winter: Scene = (width, height, random) => {
  const peak = (rock: string): string =>
    shape(rock, 'M-170 130L0-100 170 130') +
    shape(WHITE, 'M0-100L52-30 26-42 10-20-12-44-34-26-46-38') +
    faint(0.12, shape(SLATE, 'M0-100L170 130H40L10-20'));
  const fir =
    shape('#7a4a24', 'M-4 0v-12h8V0') +
    times(3, (tier) =>
      put(
        0,
        -8 - tier * 17,
        1 - tier * 0.22,
        0,
        shape('#1f7a5a', 'M-27 0L0-36 27 0'),
        shape(WHITE, 'M-13-19L0-37 13-19 5-22 0-17-5-22'),
      ),
    );
  const flake = line(WHITE, 1.8, 'M0-12V12M-4-10L0-6 4-10M-4 10L0 6 4 10');
  const snowman =
    outlined('#a9c7e6', disc(WHITE, 0, -22, 25), disc(WHITE, 0, -58, 17)) +
    paired(line('#7a4a24', 3, 'M22-32l20-14'), disc(SLATE, 6, -62, 2.2)) +
    shape(SLATE, 'M-17-70v-4h6v-17h22v17h6v4') +
    shape('#ff922b', 'M0-59l15 4-15 2') +
    line(RED, 6, 'M-13-44Q0-38 13-44L12-28');
  const ridge = height * 0.62;
  return [
    ...['#7dbbee', '#9bcff5', '#bde0fa'].map((sky, band) =>
      waves(sky, (ridge * (band + 1)) / 4.4, 330, 36, width, height),
    ),
    faint(0.3, disc('#fff6cf', width * 0.8, height * 0.19, 68)) + disc('#fff6cf', width * 0.8, height * 0.19, 46),
    times(width / 250 + 1, (index) =>
      put(index * 250, ridge, 1 + random() * 0.55, 0, peak(index % 2 ? '#8aa6d6' : '#a0b8e2')),
    ),
    waves('#cfe4f9', ridge + 70, 300, 50, width, height) +
      waves('#e4f1fd', Math.max(ridge + 90, height * 0.85), 380, -56, width, height),
    times(width / 110, (index) =>
      put(index * 110 + random() * 70, ridge + 85 + random() * 50, 0.7 + random() * 0.4, 0, fir),
    ),
    times(width / 150 + 1, (index) => put(12 + index * 150, height - 4, 0.9 + random() * 0.6, 0, fir)),
    put(width * 0.74, height * 0.85, 1, 0, snowman),
    dots(WHITE, 5, 130, width, height, random),
    times(26, () =>
      put(
        random() * width,
        random() * ridge,
        0.7 + random() * 0.7,
        0,
        times(3, (arm) => put(0, 0, 1, arm * 60, flake)),
      ),
    ),
  ].join('');
};
