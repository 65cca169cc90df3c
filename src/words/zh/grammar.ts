// What the rules share with the rest of the Chinese catalogue.

import { stopped } from '../grammar.js';

export const q = (text: string): string => `“${text}”`;
export const ended = (text: string): string => stopped(text, '。');
const joined = (items: readonly string[], word: string): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join('、')}${word}${items.at(-1)}`;
export const and = (items: readonly string[]): string => joined(items, '和');
export const or = (items: readonly string[]): string => joined(items, '或');
export const is = (not: boolean): string => (not ? '不是' : '是');
export const some = (count: number): string => `${count}枚棋子`;
export const players = ({ min, max }: { min: number; max: number }): string =>
  min === max ? `${min}人` : `${min}至${max}人`;
export const extreme = { highest: '最大', lowest: '最小' };

const COLOURS = new Map(
  Object.entries({
    red: '红',
    orange: '橙',
    yellow: '黄',
    green: '绿',
    cyan: '青',
    blue: '蓝',
    purple: '紫',
    pink: '粉',
    brown: '棕',
    gray: '灰',
    white: '白',
    black: '黑',
  }),
);

/** A colour with the word that follows it; any other name as it is. */
export function colour(name: string, noun: string): string {
  const stem = COLOURS.get(name.toLowerCase());
  return stem ? stem + noun : name;
}
