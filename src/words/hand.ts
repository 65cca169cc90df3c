// What the page says of cards in hand, and of picking a number.

import type { Words } from './catalogue.js';

type Who = { readonly player: string };

const en = {
  passTo: ({ player }: Who): string => `Pass the screen to ${player}. Nobody else may look.`,
  show: ({ player }: Who): string => `Show ${player}’s cards`,
  cardsOf: ({ player }: Who): string => `${player}’s cards`,
  read: 'Read the cards',
  less: 'Less',
  more: 'More',
};

const OTHERS: Readonly<Record<string, typeof en>> = {
  es: {
    passTo: ({ player }) => `Pasa la pantalla a ${player}. Nadie más puede mirar.`,
    show: ({ player }) => `Ver las cartas de ${player}`,
    cardsOf: ({ player }) => `Cartas de ${player}`,
    read: 'Leer las cartas',
    less: 'Menos',
    more: 'Más',
  },
  fr: {
    passTo: ({ player }) => `Passe l’écran à ${player}. Personne d’autre ne regarde.`,
    show: ({ player }) => `${player}\u00a0: voir mes cartes`,
    cardsOf: ({ player }) => `Cartes\u00a0: ${player}`,
    read: 'Lire les cartes',
    less: 'Moins',
    more: 'Plus',
  },
  de: {
    passTo: ({ player }) => `Gib den Bildschirm an ${player}. Sonst darf niemand hinsehen.`,
    show: ({ player }) => `Karten von ${player} zeigen`,
    cardsOf: ({ player }) => `Karten von ${player}`,
    read: 'Karten lesen',
    less: 'Weniger',
    more: 'Mehr',
  },
  zh: {
    passTo: ({ player }) => `请把屏幕交给${player}，其他人不要看。`,
    show: ({ player }) => `显示${player}的手牌`,
    cardsOf: ({ player }) => `${player}的手牌`,
    read: '查看牌的说明',
    less: '减少',
    more: '增加',
  },
};

export function handWords({ tag }: Pick<Words, 'tag'>): typeof en {
  return OTHERS[tag] ?? en;
}
