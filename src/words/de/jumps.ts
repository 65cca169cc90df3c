import { capitalised } from '../english.js';
import type { JumpCatalogue, JumpSort, JumpWords, Thing } from '../jumps.js';
import { q } from './grammar.js';

/** With the definite and the indefinite article; the plural; where a piece lands; and what a player does there. */
type Noun = readonly [the: string, a: string, several: string, at: string, follow: string];

const THINGS: Readonly<Record<Thing, Noun>> = {
  snake: [
    'die Schlange',
    'eine Schlange',
    'Schlangen',
    'auf dem Kopf einer Schlange',
    'rutsche bis zum Schwanz der Schlange',
  ],
  ladder: ['die Leiter', 'eine Leiter', 'Leitern', 'am Fuß einer Leiter', 'klettere die Leiter hinauf'],
  blackHole: [
    'das Schwarze Loch',
    'ein Schwarzes Loch',
    'Schwarze Löcher',
    'auf einem Schwarzen Loch',
    'falle hindurch bis zu seinem Ausgang',
  ],
  rocket: ['die Rakete', 'eine Rakete', 'Raketen', 'auf einer Rakete', 'fliege bis ans Ende ihrer Bahn'],
  octopus: ['der Krake', 'ein Krake', 'Kraken', 'auf einem Kraken', 'rutsche bis zur Spitze seines langen Arms'],
  dolphin: ['der Delfin', 'ein Delfin', 'Delfine', 'auf einem Delfin', 'schwimme bis ans Ende seiner Luftblasen'],
  crocodile: ['das Krokodil', 'ein Krokodil', 'Krokodile', 'auf einem Krokodil', 'fliehe bis ans Ende seines Flusses'],
  vine: ['die Liane', 'eine Liane', 'Lianen', 'am Fuß einer Liane', 'klettere bis zu ihrer Blüte'],
  sledge: ['der Schlitten', 'ein Schlitten', 'Schlitten', 'auf einem Schlitten', 'rodle bis ans Ende seiner Bahn'],
  skiLift: ['der Skilift', 'ein Skilift', 'Skilifte', 'unten an einem Skilift', 'fahre mit ihm bis nach oben'],
};

const CLASSIC: Partial<Record<Thing, Partial<JumpWords>>> = {
  snake: {
    from: 'das Kopfende der Schlange',
    to: 'das Schwanzende der Schlange',
    rule: 'Landest du auf dem Kopf einer Schlange, rutschst du bis zu ihrem Schwanz.',
    captionLead: 'Wenn du auf ihrem Kopf landest:',
    caption: 'Landest du auf ihrem Kopf, rutschst du bis zum Schwanz.',
  },
  ladder: {
    from: 'das untere Ende der Leiter',
    to: 'das obere Ende der Leiter',
    rule: 'Landest du am Fuß einer Leiter, kletterst du hinauf.',
    captionLead: 'Wenn du an ihrem Fuß landest:',
    caption: 'Landest du an ihrem Fuß, kletterst du hinauf.',
  },
};

const WAY = { snake: 'hinunter', ladder: 'hinauf' };

/** `it` is the thing with its article, in the nominative. */
function sentences(
  it: string,
  at: string,
  follow: string,
  sort: JumpSort,
  name: string,
  several: string,
): Omit<JumpWords, 'noun' | 'met' | 'many'> {
  return {
    name,
    several,
    listed: `${several}:`,
    key: `${name} ${WAY[sort]} auf`,
    removed: `${capitalised(it)} ist für immer fort.`,
    from: `das Anfangsfeld von ${q(name)}`,
    to: `das Zielfeld von ${q(name)}`,
    follow: `${capitalised(follow)}.`,
    remove: `${capitalised(it)} verschwindet für den Rest der Partie.`,
    lead: `Wenn du ${at} landest:`,
    rule: `Wenn du ${at} landest, ${follow}.`,
    captionLead: `Wenn du ${at} landest:`,
    caption: `Wenn du ${at} landest, ${follow}.`,
    where: (list: readonly string[]) => `${list.length === 1 ? name : several}: ${list.join(', ')}.`,
  };
}

export const jumps: JumpCatalogue = {
  of(thing, sort) {
    const [the, a, several, at, follow] = THINGS[thing];
    const name = a.replace(/^\S+ /, '');
    return {
      ...sentences(the, at, follow, sort, name, several),
      noun: (count) => (count === 1 ? name : several),
      met: `${capitalised(a)}!`,
      many: (count) => `Es gibt ${count} ${several}.`,
      ...CLASSIC[thing],
    };
  },
  labelled(label, sort) {
    const name = capitalised(label);
    return {
      ...sentences(`der Weg ${q(label)}`, `auf ${q(label)}`, `ziehe ${WAY[sort]} ans andere Ende`, sort, name, name),
      noun: () => `× ${q(label)}`,
      met: /[.!?]$/.test(name) ? name : `${name}!`,
      many: (count) => `${name}: auf ${count} Feldern.`,
    };
  },
  classic: {
    heading: 'Schlangen und Leitern',
    from: 'das nahe Ende der Schlange oder Leiter',
    to: 'das andere Ende der Schlange oder Leiter',
    distinct: 'Keine zwei Schlangen oder Leitern sind gleich lang.',
    diagonal: 'Jede Schlange oder Leiter reicht eine Reihe und eine Spalte weit.',
  },
  pair(down, up) {
    const heading = `${down.several} und ${up.several}`;
    return {
      heading,
      from: 'das Anfangsfeld des Auf- oder Abstiegs',
      to: 'das Zielfeld des Auf- oder Abstiegs',
      distinct: `${heading} führen alle verschieden weit.`,
      diagonal: `${heading} führen je eine Reihe und eine Spalte weit.`,
    };
  },
};
