import picocolors from 'picocolors';

const UNICODE = {
  snake: '▼',
  ladder: '▲',
  pointer: '▶',
  prompt: '›',
  ellipsis: '…',
  dot: '·',
  star: '★',
  pip: '●',
  up: '↑',
  down: '↓',
  left: '←',
  right: '→',
  wall: '│',
  edge: '▏',
  floor: '─',
  /** The left end, the joint and the right end of a rule. */
  top: '┌┬┐',
  middle: '├┼┤',
  bottom: '└┴┘',
};

export type Glyphs = Readonly<typeof UNICODE>;

const ASCII: Glyphs = {
  snake: 'v',
  ladder: '^',
  pointer: '>',
  prompt: '>',
  ellipsis: '~',
  dot: '-',
  star: '*',
  pip: 'o',
  up: '^',
  down: 'v',
  left: '<',
  right: '>',
  wall: '|',
  edge: '|',
  floor: '-',
  top: '+++',
  middle: '+++',
  bottom: '+++',
};

/** How text is dressed. Without colour, every function here gives its text back as it is. */
export interface TextStyle {
  readonly color: boolean;
  readonly ascii: boolean;
  readonly glyphs: Glyphs;
  readonly colors: ReturnType<typeof picocolors.createColors>;
  /** Sets both colours, each a `#rrggbb`, so that the text reads the same on a light terminal and a dark one. */
  readonly paint: (text: string, ink: string, ground: string) => string;
}

export function textStyle({ color = false, ascii = false }: { color?: boolean; ascii?: boolean } = {}): TextStyle {
  return {
    color,
    ascii,
    glyphs: ascii ? ASCII : UNICODE,
    colors: picocolors.createColors(color),
    paint: (text, ink, ground) =>
      color && text !== '' ? `\x1b[38;5;${nearest(ink)};48;5;${nearest(ground)}m${text}\x1b[39;49m` : text,
  };
}

/** The nearest colour of the 6×6×6 cube that 256-colour terminals share; picocolors knows only the first 16. */
function nearest(hex: string): number {
  const step = (start: number): number => {
    const channel = parseInt(hex.slice(start, start + 2), 16);
    return channel < 48 ? 0 : Math.max(1, Math.round((channel - 55) / 40));
  };
  return 16 + 36 * step(1) + 6 * step(3) + step(5);
}
