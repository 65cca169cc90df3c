import { cord, disc, eye, faint, isLeftward, line, outlined, oval, paired, put, shape, times } from './art.js';
import { transformed, waves, WHITE, type JumpArt, type Scene } from './art.js';

const DEEP = '#0b3563';

export const dolphin: JumpArt = {
  trail: (way) =>
    cord('#ffd43b', '#1864ab', 13, way.path()) +
    outlined(
      '#1864ab',
      way.marks(21, ({ x, y, turn }, index) =>
        put(x, y, 1, turn, disc(WHITE, 0, index % 2 ? 4 : -3, [8.5, 5, 7, 4.5][index % 4]!)),
      ),
    ) +
    way.arrowhead('#ffd43b', DEEP),
  figure(turn) {
    const body =
      'M43 5Q41 0 32-1Q27-20 2-19Q-3-29-16-29Q-10-22-13-15Q-27-8-31 5Q-41 2-47 9Q-39 10-35 14Q-36 22-29 26Q-29 18-25 12Q-15 5-2 8Q28 15 43 5z';
    const parts = [
      outlined(DEEP, shape('#339af0', body)),
      shape('#e3f4ff', 'M38 6.5Q24 13-2 7Q-13 5-21 8Q-10-3 8 0T38 6.5'),
      outlined(DEEP, shape('#1c7ed6', 'M10 4Q7 18-7 20Q0 12-1 4')),
      eye(21, -5, 4.2),
      line(DEEP, 1.5, 'M40 5Q31 7 25 3'),
    ];
    // It leaps, and so is never drawn on its back or standing on its tail.
    const left = isLeftward(turn);
    const rise = left ? Math.sign(turn) * 180 - turn : turn;
    return transformed(`scale(${left ? -1 : 1} 1)`, put(0, 2, 1.05, rise * 0.6, ...parts));
  },
};

const skinOf = (variant: number): string => ['#f56fb0', '#a463f2', '#f5483f'][variant % 3]!;
const EDGE = '#4d1238';

export const octopus: JumpArt = {
  trail: (way, variant) =>
    outlined(EDGE, shape(skinOf(variant), way.band(10.5, 4.5))) +
    way.marks(15, ({ x, y }, _, share) => disc('#ffe8e0', x, y, 4.4 - share * 2.4)) +
    way.arrowhead(skinOf(variant), EDGE),
  figure(_, variant) {
    const arms = 'M12 6Q24 18 33 10Q38 3 31 0M8 10Q14 30 26 28Q32 25 29 20M3 10Q2 28 9 34';
    return [
      paired(line(EDGE, 11, arms)) + outlined(EDGE, oval(skinOf(variant), 0, -6, 22, 23)),
      paired(line(skinOf(variant), 7, arms), eye(9, -4, 6.5)),
      faint(0.45, disc(WHITE, -9, -20, 3.5), disc(WHITE, -1, -23, 2)),
      line(EDGE, 2, 'M-5 7Q0 12 5 7'),
    ].join('');
  },
};

const fish = (colour: string): string =>
  shape(colour, 'M24 0Q6-22-14-3L-27-13Q-22 0-27 13L-14 3Q6 22 24 0') +
  line(WHITE, 3.5, 'M4-9Q0 0 4 9') +
  eye(13, -2, 3);

export const sea: Scene = (width, height, random) => {
  const weed = (colour: string): string => line(colour, 9, 'M0 0q-16-22 0-44t0-44 0-40M14 0q22-16 12-38t8-44');
  const coral = (colour: string): string =>
    line(colour, 11, 'M0 0V-62M0-18Q-26-20-26-48M0-30Q24-32 24-58M-24-34l-14-6');
  const starfish = times(5, (arm) => put(0, 0, 1, arm * 72, shape('#ff6b4a', 'M-7 0L-2-21Q0-24 2-21L7 0')));
  return [
    ...['#35bde0', '#25a8d8', '#1b92cc', '#177cbd', '#1569ab'].map((water, depth) =>
      waves(water, 14 + depth * height * 0.19, depth ? 190 + depth * 30 : 42, depth ? 44 : 14, width, height),
    ),
    faint(
      0.1,
      times(width / 260, (ray) =>
        shape(WHITE, `M${ray * 260 + 90} 0h70L${ray * 260 + 30} ${Math.round(height * 0.8)}h-130z`),
      ),
    ),
    waves('#f6dc9c', height - 62, 210, 40, width, height),
    times(width / 85, (index) => {
      const plant =
        index % 3 === 1 ? coral(index % 2 ? '#ff8fab' : '#ffa94d') : weed(index % 2 ? '#20a86b' : '#5fd08a');
      return put(14 + index * 85 + random() * 24, height - 14 - random() * 26, 0.7 + random() * 0.7, 0, plant);
    }),
    times(width / 300, (index) => put(110 + index * 300, height - 17, 0.7, index * 25, starfish)),
    faint(
      0.5,
      outlined(
        WHITE,
        times(46, () => disc('none', random() * width, random() * height * 0.9, 3 + random() * 7)),
      ),
    ),
    ...[
      [0.2, 0.24],
      [0.74, 0.2],
      [0.26, 0.7],
      [0.78, 0.72],
    ].map(([x, y], shoal) =>
      times(3, (index) => {
        const one = transformed(`scale(${shoal % 2 ? -1 : 1} 1)`, fish(shoal % 3 ? '#ffd43b' : '#ff922b'));
        return put(x! * width + index * 38, y! * height + (index % 2) * 40 - index * 9, 0.95 - index * 0.15, 0, one);
      }),
    ),
  ].join('');
};
