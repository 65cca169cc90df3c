// What the rules share with the rest of the Spanish catalogue.

import { listOf } from '../../base/list.js';

export const n = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${Math.abs(count) === 1 ? one : many}`;
export const q = (text: string): string => `«${text}»`;
export const and = (items: readonly string[]): string =>
  listOf(items, /^h?[ií](?![aeo])/i.test(items.at(-1) ?? '') ? 'e' : 'y');
export const or = (items: readonly string[]): string =>
  listOf(items, /^(h?[oó]|8|11$)/i.test(items.at(-1) ?? '') ? 'u' : 'o');
export const not = (isDenied: boolean): string => (isDenied ? 'no ' : '');
export const players = ({ min, max }: { min: number; max: number }): string =>
  min === max ? n(min, 'jugador', 'jugadores') : `de ${min} a ${max} jugadores`;
export const extreme = { highest: 'más alto', lowest: 'más bajo' };

const COLOURS = new Map(
  Object.entries({
    red: 'Rojo',
    orange: 'Naranja',
    yellow: 'Amarillo',
    green: 'Verde',
    cyan: 'Celeste',
    blue: 'Azul',
    purple: 'Morado',
    pink: 'Rosa',
    brown: 'Marrón',
    gray: 'Gris',
    white: 'Blanco',
    black: 'Negro',
  }),
);

/** Any other name stays as it is. */
export const colour = (name: string): string => COLOURS.get(name.toLowerCase()) ?? name;
