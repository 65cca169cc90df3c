import { correction, generate } from 'lean-qr';

/** In modules. A scanner needs that much white round the code. */
const BORDER = 4;
/** Colours 16 and 231 are the same under every theme. They are part of the code, so they stay without colour too. */
const [INK, PAPER, PLAIN] = ['\x1b[38;5;16;48;5;231m', '\x1b[48;5;231m', '\x1b[39;49m'];
const BLACK = '\x1b[48;5;16m';

/** A character is two modules high, so that they come out square. In ASCII a module is two blanks, and four times the size. */
export function qrLines(text: string, { ascii }: { readonly ascii: boolean }): string[] {
  const code = generate(text, { minCorrectionLevel: correction.L });
  const places = Array.from({ length: code.size + 2 * BORDER }, (_, place) => place - BORDER);
  if (ascii) return places.map((y) => places.map((x) => `${code.get(x, y) ? BLACK : PAPER}  `).join('') + PLAIN);
  const halves = (x: number, y: number): string => ' ▀▄█'[Number(code.get(x, y)) + 2 * Number(code.get(x, y + 1))]!;
  return places.filter((y) => y % 2 === 0).map((y) => INK + places.map((x) => halves(x, y)).join('') + PLAIN);
}
