import { textStyle, type TextStyle } from '../render/terminal/style.js';
import type { Flags } from './flags.js';
import { usesColor } from './output.js';

/** The style that the flags and standard output allow. */
export function styleFrom(flags: Flags): TextStyle {
  return textStyle({ color: usesColor(flags), ascii: flags.ascii ?? false });
}
