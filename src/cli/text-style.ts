import { textStyle, type TextStyle } from '../base/style.js';
import type { Flags } from './flags.js';
import { usesColor } from '../terminal/output.js';

/** The style that the flags and standard output allow. */
export function styleFrom(flags: Flags): TextStyle {
  return textStyle({ color: usesColor(flags), ascii: flags.ascii ?? false });
}
