import { cord, disc, dots, eye, facing, faint, line, outlined, oval, paired, put, shape, times, WHITE } from './art.js';
import type { JumpArt, Scene } from './art.js';

const SHADE = '#12391c';
const BARK = '#4a2a12';

/** Along the x axis, 30 long. */
const LEAF = 'M0 0Q12-14 30 0Q12 14 0 0';
const leaf = (colour: string): string =>
  shape(colour, LEAF) + faint(0.35, line(SHADE, 0.8, 'M0 0H25M13-4.5L8 0l5 4.5M19-3l-4 3 4 3'));
const flower = (colour: string): string =>
  times(5, (petal) => put(0, 0, 1, petal * 72, oval(colour, 0, -9, 6.5, 8))) + disc('#ffd43b', 0, 0, 5);

export const vine: JumpArt = {
  trail(way) {
    const strand = (side: number): string => way.path((along) => side * 5 * Math.sin(along / 13));
    const { x, y } = way.at(way.length - 27);
    return [
      way.marks(26, (at, index) =>
        put(
          at.x,
          at.y,
          0.9,
          at.turn + (index % 2 ? 48 : -48),
          outlined(SHADE, shape(index % 3 ? '#51b53b' : '#94d82d', `${LEAF}H19`)),
        ),
      ),
      cord('#a8703a', BARK, 4, strand(1)) + cord('#2f9e44', SHADE, 4.5, strand(-1)),
      way.arrowhead('#51b53b', SHADE),
      put(x, y, 0.85, 0, outlined('#7a1238', flower('#ff6b9d'))),
    ].join('');
  },
  figure: (turn) =>
    facing(turn, cord('#9c5f2c', BARK, 4, 'M-8 28Q-34 34-33 16Q-31 7-24 12')) +
    outlined(
      BARK,
      oval('#9c5f2c', 0, 21, 13, 13),
      paired(oval('#ffd9a8', 11, 33, 6.5, 4), disc('#ffd9a8', 21, -5, 7.5)),
      oval('#9c5f2c', 0, -5, 20, 18.5),
    ) +
    oval('#ffd9a8', 0, 25, 6.5, 7) +
    paired(disc('#ffd9a8', 6.5, -7, 8.5)) +
    oval('#ffd9a8', 0, 3, 13, 8.5) +
    paired(disc(BARK, 6.5, -7, 2.8), disc(BARK, 2, -0.5, 1)) +
    line(BARK, 1.8, 'M-7 4Q0 11 7 4'),
};

const BANK = '#14508c';
const waterOf = (variant: number): string => ['#3fb0f2', '#22c3d6', '#5b8def'][variant % 3]!;

export const crocodile: JumpArt = {
  trail: (way, variant) =>
    outlined(BANK, shape(waterOf(variant), way.band(13, 8))) +
    line(WHITE, 3, way.chevrons(26, 7.5)) +
    way.arrowhead(waterOf(variant), BANK),
  figure: (turn, variant) =>
    outlined(BANK, oval(waterOf(variant), 0, 19, 40, 17)) +
    facing(
      turn,
      shape('#c92a4a', 'M-6 4L32-12Q24 0 31 12z'),
      shape(WHITE, 'M5-1l6 5 1-8 6 5 1-8 6 5 1-8 7 5 1-9M8 8l5-5 2 6 5-6 3 7 5-6 3 8'),
      outlined(
        SHADE,
        shape('#237a35', 'M-27 16l-11-4 8-7-7-8 10-2-2-10 12 3'),
        shape(
          '#4cb944',
          'M-29 23Q-32-8-18-14Q-17-27-6-26Q3-25 4-15L25-20Q28-27 35-24Q42-20 37-12L-4 4 34 11Q38 19 27 22Q0 29-29 23z',
        ),
      ),
      eye(-6.5, -16, 6) + disc(SHADE, 32, -19, 1.6),
      disc('#237a35', -19, 4, 2.4) + disc('#237a35', -14, 13, 2) + disc('#237a35', -22, 14, 1.6),
      line(WHITE, 2.5, 'M-28 27q7 5 14 2M2 31q9 1 16-3'),
    ),
};

export const jungle: Scene = (width, height, random) => {
  const GREENS = ['#2b8a3e', '#40b04f', '#74c63a', '#1f9d6b'];
  /** Round the edge, heading inwards. */
  const fringe = (gap: number, draw: (x: number, y: number, turn: number, index: number) => string): string =>
    times(width / gap + 1, (index) => draw(index * gap, 0, 90, index) + draw(index * gap, height, -90, index + 1)) +
    times(
      height / gap,
      (index) => draw(0, (index + 0.5) * gap, 0, index + 2) + draw(width, (index + 0.5) * gap, 180, index),
    );
  const frond = shape(
    '#27793f',
    times(
      7,
      (rib) =>
        `M${rib * 12} 0q4-${30 - rib * 3} 26-${36 - rib * 4}L${rib * 12 + 10} 0l16 ${36 - rib * 4}q-22-6-26-${36 - rib * 4}`,
    ),
  );
  return [
    times(20, () => put(random() * width, random() * height, 1.4 + random(), random() * 360, frond)),
    faint(0.6, dots('#eaff8f', 5, 40, width, height, random)),
    fringe(62, (x, y, turn, index) =>
      put(x, y, 2.2 + random() * 1.8, turn + (random() - 0.5) * 110, put(-6, 0, 1, 0, leaf(GREENS[index % 4]!))),
    ),
    fringe(250, (x, y, turn, index) =>
      put(x, y, 0.95, turn, put(16, 0, 1, index * 20, flower(['#ff6b6b', '#ffa94d', '#f783d8'][index % 3]!))),
    ),
  ].join('');
};
