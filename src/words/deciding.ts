// What the console says of secret cards, numbers and tallies. The page has words of its own for those.

import type { Words } from './catalogue.js';

type Who = { readonly player: string };
/** Such as "10, 20 … 500". */
type Numbers = { readonly numbers: string };

const en = {
  curtain: ({ player, key }: Who & { readonly key: string }): string =>
    `Secret cards: only ${player} may look. Press ${key} to see them.`,
  inTurnOf: ({ player }: Who): string => `(in ${player}’s turn)`,
  typeNumber: ({ numbers }: Numbers): string => `Type a number: ${numbers}`,
  noSuchNumber: ({ typed }: { readonly typed: string }): string => `${typed} is not on offer.`,
  goOn: ({ key }: { readonly key: string }): string => `Press ${key} to go on`,
  hints: { cards: 'h cards', type: '0-9 type' },
};

const OTHERS: Readonly<Record<string, typeof en>> = {
  es: {
    curtain: ({ player, key }) => `Cartas secretas: solo puede mirar ${player}. Pulsa ${key} para verlas.`,
    inTurnOf: ({ player }) => `(en el turno de ${player})`,
    typeNumber: ({ numbers }) => `Escribe un número: ${numbers}`,
    noSuchNumber: ({ typed }) => `${typed} no es una opción.`,
    goOn: ({ key }) => `Pulsa ${key} para seguir`,
    hints: { cards: 'h cartas', type: '0-9 escribir' },
  },
  fr: {
    curtain: ({ player, key }) => `Cartes secrètes\u00a0: personne ne regarde, sauf ${player}. Appuie sur ${key}.`,
    inTurnOf: ({ player }) => `(pendant que ${player} joue)`,
    typeNumber: ({ numbers }) => `Tape un nombre\u00a0: ${numbers}`,
    noSuchNumber: ({ typed }) => `${typed} n’est pas proposé.`,
    goOn: ({ key }) => `Appuie sur ${key} pour continuer`,
    hints: { cards: 'h cartes', type: '0-9 taper' },
  },
  de: {
    curtain: ({ player, key }) => `Geheime Karten: Nur ${player} darf hinsehen. Drücke ${key}, um sie zu sehen.`,
    inTurnOf: ({ player }) => `(im Zug von ${player})`,
    typeNumber: ({ numbers }) => `Tippe eine Zahl: ${numbers}`,
    noSuchNumber: ({ typed }) => `${typed} steht nicht zur Wahl.`,
    goOn: ({ key }) => `Weiter mit ${key}`,
    hints: { cards: 'h Karten', type: '0-9 tippen' },
  },
  zh: {
    curtain: ({ player, key }) => `手牌保密，只有${player}可以看。按${key}查看。`,
    inTurnOf: ({ player }) => `（现在是${player}的回合）`,
    typeNumber: ({ numbers }) => `请输入一个数：${numbers}`,
    noSuchNumber: ({ typed }) => `不能选${typed}。`,
    goOn: ({ key }) => `按${key}继续`,
    hints: { cards: 'h 手牌', type: '0-9 输入' },
  },
};

export function decidingWords({ tag }: Pick<Words, 'tag'>): typeof en {
  return OTHERS[tag] ?? en;
}
