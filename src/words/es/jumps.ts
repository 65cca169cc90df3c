import { capitalised } from '../english.js';
import type { JumpCatalogue, JumpSort, JumpWords, Thing } from '../jumps.js';
import { and, q } from './grammar.js';

type Noun = readonly [article: 'el' | 'la', one: string, several: string, follow: string, at?: string];

const THINGS: Readonly<Record<Thing, Noun>> = {
  snake: ['la', 'serpiente', 'serpientes', 'baja hasta la cola de la serpiente', 'en la cabeza de'],
  ladder: ['la', 'escalera', 'escaleras', 'sube hasta lo alto de la escalera', 'al pie de'],
  blackHole: ['el', 'agujero negro', 'agujeros negros', 'atraviésalo hasta su salida'],
  rocket: ['el', 'cohete', 'cohetes', 'vuela hasta el final de su estela'],
  octopus: ['el', 'pulpo', 'pulpos', 'baja hasta la punta de su largo tentáculo'],
  dolphin: ['el', 'delfín', 'delfines', 'nada hasta donde acaban sus burbujas'],
  crocodile: ['el', 'cocodrilo', 'cocodrilos', 'huye río abajo hasta el final'],
  vine: ['la', 'liana', 'lianas', 'trepa hasta su flor', 'al pie de'],
  sledge: ['el', 'trineo', 'trineos', 'deslízate hasta el final de su pista'],
  skiLift: ['el', 'teleférico', 'teleféricos', 'sube en él hasta arriba', 'al pie de'],
};

const CLASSIC: Partial<Record<Thing, Partial<JumpWords>>> = {
  snake: {
    from: 'la cabeza de la serpiente',
    to: 'la cola de la serpiente',
    rule: 'Si caes en la cabeza de una serpiente, baja hasta su cola.',
    captionLead: 'Si caes en su cabeza:',
    caption: 'Si caes en su cabeza, baja hasta la cola.',
  },
  ladder: {
    from: 'la base de la escalera',
    to: 'la cima de la escalera',
    rule: 'Si caes al pie de una escalera, sube hasta arriba.',
    captionLead: 'Si caes a su pie:',
    caption: 'Si caes a su pie, sube hasta arriba.',
  },
};

const GO = { snake: 'baja', ladder: 'sube' };

/** `it` is the thing with its article, and `at` where a piece lands. */
function sentences(
  it: string,
  at: string,
  follow: string,
  sort: JumpSort,
  name: string,
): Omit<JumpWords, 'several' | 'listed' | 'noun' | 'met' | 'where' | 'many'> {
  return {
    name: capitalised(name),
    key: `${name}: ${GO[sort]} a`,
    removed: `${capitalised(it)} desaparece para siempre.`,
    from: `la casilla donde empieza ${it}`,
    to: `la casilla a la que lleva ${it}`,
    follow: `${capitalised(follow)}.`,
    remove: `${capitalised(it)} desaparece para el resto de la partida.`,
    lead: `Si caes ${at}:`,
    rule: `Si caes ${at}, ${follow}.`,
    captionLead: `Si caes ${at}:`,
    caption: `Si caes ${at}, ${follow}.`,
  };
}

export const jumps: JumpCatalogue = {
  of(thing, sort) {
    const [the, one, several, follow, at = 'en'] = THINGS[thing];
    const [a, all] = the === 'el' ? ['un', 'Los'] : ['una', 'Las'];
    return {
      ...sentences(`${the} ${one}`, `${at} ${a} ${one}`, follow, sort, one),
      several,
      listed: `${capitalised(several)}:`,
      noun: (count) => (count === 1 ? one : several),
      met: `¡${capitalised(a)} ${one}!`,
      where: (list) => `${list.length === 1 ? `${capitalised(the)} ${one} va` : `${all} ${several} van`} ${and(list)}.`,
      many: (count) => `Hay ${count} ${several}.`,
      ...CLASSIC[thing],
    };
  },
  labelled(label, sort) {
    const name = capitalised(label);
    return {
      ...sentences(`el camino ${q(label)}`, `en ${q(label)}`, `${GO[sort]} hasta el otro extremo`, sort, label),
      several: name,
      listed: `${name}:`,
      noun: () => `× ${q(label)}`,
      met: /[.!?]$/.test(name) ? name : `¡${name}!`,
      where: (list) => `${name}: ${and(list)}.`,
      many: (count) => `${name}: en ${count} casillas.`,
    };
  },
  classic: {
    heading: 'Serpientes y escaleras',
    from: 'la entrada de la serpiente o escalera',
    to: 'la otra punta de la serpiente o escalera',
    distinct: 'No hay dos serpientes o escaleras igual de largas.',
    diagonal: 'Cada serpiente o escalera abarca una fila y una columna.',
  },
  pair(down, up) {
    const heading = capitalised(and([down.several, up.several]));
    return {
      heading,
      from: 'la casilla donde empieza la subida o la bajada',
      to: 'la casilla donde acaba la subida o la bajada',
      distinct: `${heading}: no hay dos que lleven igual de lejos.`,
      diagonal: `${heading}: siempre llevan a una fila y una columna de distancia.`,
    };
  },
};
