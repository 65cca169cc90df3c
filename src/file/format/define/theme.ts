import { quoted } from '../../../base/printable.js';
import { didYouMean, listed } from '../../../base/suggest.js';
import { COLOR_NAMES, type Color } from '../../model/color.js';
import type { JumpLook, Theme, ThemeName } from '../../model/theme.js';
import type { GameFile } from '../schema/game-schema.js';
import type { Place } from '../tree/place.js';
import { readIcon } from './ids.js';

export function readTheme(written: GameFile['theme'] = {}, place: Place): Theme {
  const theme = typeof written === 'string' ? { base: written as ThemeName } : written;
  const lookOf = (jump: 'snake' | 'ladder'): JumpLook => ({
    label: theme[jump]?.label,
    icon: readIcon(theme[jump] ?? {}, place.at(jump)),
    image: place.at(jump).at('image').image,
  });
  return {
    base: theme.base ?? 'classic',
    background: place.at('background').image ?? readGround(theme.background, place.at('background')),
    table: theme.table as Color | undefined,
    squares: (theme.squares ?? []) as Color[],
    seats: (theme.seats ?? []) as Color[],
    snake: lookOf('snake'),
    ladder: lookOf('ladder'),
  };
}

function readGround(written: string | undefined, place: Place): Color | undefined {
  if (written === undefined) return undefined;
  const word = written.trim().toLowerCase();
  if (/^#[\da-f]{6}$/.test(word) || COLOR_NAMES.some((name) => name === word)) return word as Color;
  const cure = `Write the name of a picture, such as garden.jpg, or ${listed([...COLOR_NAMES, '"#rrggbb"'])}.`;
  const message = `${quoted(written)} is neither a colour nor a picture${didYouMean(word, COLOR_NAMES)}`;
  place.complain('bad-value', message, cure);
  return undefined;
}
