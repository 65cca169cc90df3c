// What lies behind the squares: a theme's scene, or the author's colour or picture.

import type { Theme, ThemeName } from '../../file/model/theme.js';
import { drawImage } from './images.js';
import { ROUND } from './jumps.js';
import { element, rounded } from './markup.js';
import type { Box } from './plane.js';
import type { Scene } from './themes/art.js';
import { jungle } from './themes/jungle.js';
import { sea } from './themes/sea.js';
import { space } from './themes/space.js';
import { winter } from './themes/winter.js';

const SCENES: Partial<Record<ThemeName, Scene>> = { space, sea, jungle, winter };
/** A long strip of a board shows more of a scene, up to so many units of it. */
const LONGEST = 6000;

export function drawGround({ base, background }: Theme, colour: string, box: Box): string {
  const scene = background === undefined && SCENES[base];
  const parts = [element('rect', { ...box, fill: colour })];
  if (typeof background === 'object') parts.push(drawImage(background, box, '', true));
  if (scene) {
    // A scene is as rich on any board: it grows with the board, but for a small one.
    const unit = Math.max(Math.sqrt(box.width * box.height) / 1000, 0.55, Math.max(box.width, box.height) / LONGEST);
    const [width, height] = [box.width / unit, box.height / unit];
    let state = 7;
    const random = (): number => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;
    const viewBox = `0 0 ${rounded(width)} ${rounded(height)}`;
    parts.push(element('svg', { ...box, viewBox, ...ROUND }, scene(width, height, random)));
  }
  return element('g', { class: 'ground', 'pointer-events': 'none' }, ...parts);
}
