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
  hollow: '○',
  house: '⌂',
  tick: '✓',
  cross: '✗',
  /** The two ends of a marked move. */
  from: '◇',
  to: '◆',
  /** The corners of a box. */
  top: '┌┐',
  bottom: '└┘',
  /** By the arms that meet: up counts 8, down 4, left 2 and right 1. */
  joints: ' ╶╴─╷┌┐┬╵└┘┴│├┤┼',
  /** Row by row, as they point from the middle of nine cells. */
  compass: '↖↑↗← →↙↓↘',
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
  hollow: '.',
  house: '@',
  tick: '(+)',
  cross: '(x)',
  from: ':',
  to: '*',
  top: '++',
  bottom: '++',
  joints: ' ---|+++|+++|+++',
  compass: '\\^/< >/v\\',
};

/** Signs of the catalogue and of authors that ASCII can spell. Letters stay as they are. */
const SPELLINGS = new Map(
  Object.entries({
    '->': '→',
    '<-': '←',
    x: '×',
    '/': '÷',
    '-': '−–—',
    "'": '‘’',
    '"': '“”„«»',
    ' ': '\u00a0',
    '...': '…',
  }).flatMap(([plain, signs]) => [...signs].map((sign) => [sign, plain])),
);

/** How text is dressed. Without colour, every function here gives its text back as it is. */
export interface TextStyle {
  readonly color: boolean;
  readonly ascii: boolean;
  readonly glyphs: Glyphs;
  readonly colors: ReturnType<typeof picocolors.createColors>;
  /** With `ascii`, the text with its arrows and other signs spelt out. */
  readonly spelt: (text: string) => string;
  /** Sets both colours, each a `#rrggbb`, so that the text reads the same on a light terminal and a dark one. */
  readonly paint: (text: string, ink: string, ground: string) => string;
}

export function textStyle({ color = false, ascii = false }: { color?: boolean; ascii?: boolean } = {}): TextStyle {
  return {
    color,
    ascii,
    glyphs: ascii ? ASCII : UNICODE,
    colors: picocolors.createColors(color),
    spelt: (text) => (ascii ? text.replace(/[^ -~]/g, (sign) => SPELLINGS.get(sign) ?? sign) : text),
    paint: (text, ink, ground) =>
      color && text !== '' ? `\x1b[38;5;${nearest(ink)};48;5;${nearest(ground)}m${text}\x1b[39;49m` : text,
  };
}

const known = new Map<string, number>();

/** The nearest of the 6×6×6 cube and the 24 greys that 256-colour terminals share; picocolors knows only the first 16. */
function nearest(hex: string): number {
  if (known.has(hex)) return known.get(hex)!;
  const channels = [1, 3, 5].map((start) => parseInt(hex.slice(start, start + 2), 16));
  const steps = channels.map((channel) => (channel < 48 ? 0 : Math.max(1, Math.round((channel - 55) / 40))));
  const [low, high] = [Math.min(...channels), Math.max(...channels)];
  const grey = Math.round(((low + high) / 2 - 8) / 10);
  // The cube has few greys, and makes a colour of what lies near one.
  const isGrey = high - low < 12 && grey >= 0 && grey < 24;
  known.set(hex, isGrey ? 232 + grey : 16 + 36 * steps[0]! + 6 * steps[1]! + steps[2]!);
  return known.get(hex)!;
}
