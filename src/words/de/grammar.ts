// What the rules share with the rest of the German catalogue.

import { listOf } from '../../base/list.js';

export const n = (count: number, one: string, many: string): string => `${count} ${Math.abs(count) === 1 ? one : many}`;
export const q = (text: string): string => `„${text}“`;
export const and = (items: readonly string[]): string => listOf(items, 'und');
export const or = (items: readonly string[]): string => listOf(items, 'oder');
export const players = ({ min, max }: { min: number; max: number }): string =>
  min === max ? n(min, 'Person', 'Personen') : `${min} bis ${max} Personen`;
export const extreme = { highest: 'höchste', lowest: 'niedrigste' };

const COLOURS = new Map(
  Object.entries({
    red: 'Rot',
    orange: 'Orange',
    yellow: 'Gelb',
    green: 'Grün',
    cyan: 'Türkis',
    blue: 'Blau',
    purple: 'Lila',
    pink: 'Rosa',
    brown: 'Braun',
    gray: 'Grau',
    white: 'Weiß',
    black: 'Schwarz',
  }),
);

/** Any other name stays as it is. */
export const colour = (name: string): string => COLOURS.get(name.toLowerCase()) ?? name;
