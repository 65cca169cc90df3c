// What the rules share with the rest of the French catalogue.
/* eslint no-irregular-whitespace: ["error", { "skipTemplates": true }] */

import { listOf } from '../../base/list.js';

export const n = (count: number, noun: string): string => `${count} ${noun}${Math.abs(count) < 2 ? '' : 's'}`;
export const q = (text: string): string => `« ${text} »`;
export const and = (items: readonly string[]): string => listOf(items, 'et');
export const or = (items: readonly string[]): string => listOf(items, 'ou');
export const of = (name: string): string => (/^[aeiouàâéèêîô]/i.test(name) ? `d’${name}` : `de ${name}`);
export const is = (not: boolean): string => (not ? 'n’est pas' : 'est');
export const players = ({ min, max }: { min: number; max: number }): string =>
  min === max ? n(min, 'joueur') : `${min} à ${max} joueurs`;
export const extreme = { highest: 'la plus haute', lowest: 'la plus basse' };

const COLOURS = new Map(
  Object.entries({
    red: 'Rouge',
    orange: 'Orange',
    yellow: 'Jaune',
    green: 'Vert',
    cyan: 'Turquoise',
    blue: 'Bleu',
    purple: 'Violet',
    pink: 'Rose',
    brown: 'Marron',
    gray: 'Gris',
    white: 'Blanc',
    black: 'Noir',
  }),
);

/** Any other name stays as it is. */
export const colour = (name: string): string => COLOURS.get(name.toLowerCase()) ?? name;
