import type { Color } from './color.js';
import type { Image } from './image.js';

export const THEME_NAMES = ['classic', 'space', 'sea', 'jungle', 'winter'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

/** What the author wrote. All that is undefined or empty is left to the base. */
export interface Theme {
  readonly base: ThemeName;
  readonly background: Color | Image | undefined;
  readonly table: Color | undefined;
  readonly squares: readonly Color[];
  readonly seats: readonly Color[];
  readonly snake: JumpLook;
  readonly ladder: JumpLook;
}

/** What stands in the place of a snake or a ladder. */
export interface JumpLook {
  readonly label: string | undefined;
  readonly icon: string | undefined;
  readonly image: Image | undefined;
}
