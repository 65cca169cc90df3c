/* eslint no-irregular-whitespace: ["error", { "skipTemplates": true }] */

import { capitalised } from '../english.js';
import type { JumpCatalogue, JumpSort, JumpWords, Thing } from '../jumps.js';
import { and, q } from './grammar.js';

type Noun = readonly [article: 'un' | 'une', one: string, several: string, follow: string, at?: string];

const THINGS: Readonly<Record<Thing, Noun>> = {
  snake: ['un', 'serpent', 'serpents', 'glisse jusqu’à la queue du serpent', 'sur la tête d’'],
  ladder: ['une', 'échelle', 'échelles', 'grimpe en haut de l’échelle', 'au pied d’'],
  blackHole: ['un', 'trou noir', 'trous noirs', 'traverse-le jusqu’à sa sortie', 'dans '],
  rocket: ['une', 'fusée', 'fusées', 'vole jusqu’au bout de sa trajectoire'],
  octopus: ['une', 'pieuvre', 'pieuvres', 'glisse jusqu’au bout de son long tentacule'],
  dolphin: ['un', 'dauphin', 'dauphins', 'nage jusqu’au bout de ses bulles'],
  crocodile: ['un', 'crocodile', 'crocodiles', 'fuis jusqu’au bout de sa rivière'],
  vine: ['une', 'liane', 'lianes', 'grimpe jusqu’à sa fleur', 'au pied d’'],
  sledge: ['une', 'luge', 'luges', 'glisse jusqu’au bas de sa piste'],
  skiLift: ['un', 'téléphérique', 'téléphériques', 'prends-le jusqu’en haut', 'au départ d’'],
};

const CLASSIC: Partial<Record<Thing, Partial<JumpWords>>> = {
  snake: {
    from: 'la tête du serpent',
    to: 'la queue du serpent',
    rule: 'Si tu tombes sur la tête d’un serpent, glisse jusqu’à sa queue.',
    captionLead: 'Si tu tombes sur sa tête :',
    caption: 'Si tu tombes sur sa tête, glisse jusqu’à sa queue.',
  },
  ladder: {
    from: 'la case au pied de l’échelle',
    to: 'la case en haut de l’échelle',
    rule: 'Si tu tombes au pied d’une échelle, grimpe tout en haut.',
    captionLead: 'Si tu tombes à son pied :',
    caption: 'Si tu tombes à son pied, grimpe tout en haut.',
  },
};

const GO = { snake: 'descend', ladder: 'monte' };

/** `it` is the thing with its article, and `at` where a piece lands. */
function sentences(
  it: string,
  at: string,
  follow: string,
  name: string,
  several: string,
): Omit<JumpWords, 'noun' | 'key' | 'met' | 'many'> {
  return {
    name: capitalised(name),
    several,
    listed: `${capitalised(several)} :`,
    removed: `${capitalised(it)} disparaît pour de bon.`,
    from: `la case d’où part ${it}`,
    to: `la case où mène ${it}`,
    follow: `${capitalised(follow)}.`,
    remove: `On enlève ${it} pour le reste de la partie.`,
    lead: `Si tu tombes ${at} :`,
    rule: `Si tu tombes ${at}, ${follow}.`,
    captionLead: `Si tu tombes ${at} :`,
    caption: `Si tu tombes ${at}, ${follow}.`,
    where: (list: readonly string[]) => `${capitalised(list.length === 1 ? name : several)} : ${and(list)}.`,
  };
}

const keyOf = (name: string, sort: JumpSort): string => `${name} : on ${GO[sort]} en`;

export const jumps: JumpCatalogue = {
  of(thing, sort) {
    const [a, one, several, follow, at = 'sur '] = THINGS[thing];
    const the = one.startsWith('é') ? 'l’' : a === 'un' ? 'le ' : 'la ';
    return {
      ...sentences(the + one, `${at}${a} ${one}`, follow, one, several),
      noun: (count) => (count < 2 ? one : several),
      key: thing === sort ? `${one} qui ${GO[sort]} en` : keyOf(one, sort),
      met: `${capitalised(a)} ${one} !`,
      many: (count) => `Il y a ${count} ${several}.`,
      ...CLASSIC[thing],
    };
  },
  labelled(label, sort) {
    const name = capitalised(label);
    const follow = `${sort === 'snake' ? 'descends' : 'monte'} jusqu’à l’autre bout`;
    return {
      ...sentences(`le passage ${q(label)}`, `sur ${q(label)}`, follow, label, label),
      noun: () => `× ${q(label)}`,
      key: keyOf(label, sort),
      met: /[.!?]$/.test(name) ? name : `${name} !`,
      many: (count) => `${name} : sur ${count} cases.`,
    };
  },
  classic: {
    heading: 'Serpents et échelles',
    from: 'l’entrée du serpent ou de l’échelle',
    to: 'la sortie du serpent ou de l’échelle',
    distinct: 'Les serpents et les échelles sont tous de longueurs différentes.',
    diagonal: 'Chaque serpent ou échelle couvre une rangée et une colonne.',
  },
  pair(down, up) {
    const heading = capitalised(and([down.several, up.several]));
    return {
      heading,
      from: 'la case où commence la montée ou la descente',
      to: 'la case où finit la montée ou la descente',
      distinct: `${heading} : la distance est différente à chaque fois.`,
      diagonal: `${heading} : la distance est toujours d’une rangée et d’une colonne.`,
    };
  },
};
