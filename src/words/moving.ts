// What the page and the console say of kept throws, of a move that is given as "from" and "to", and of helping.

import type { Words } from './catalogue.js';

type Throws = { readonly throws: string };
/** Each is a square's number, or the word for the start or for home. */
type From = { readonly from: string };
type Move = { readonly move: string };
type Other = { readonly other: string };

const en = {
  toUse: ({ throws }: Throws): string => `To use: ${throws}.`,
  used: ({ throws }: Throws): string => `Used: ${throws}.`,
  tooEarly: 'That throw was typed too early, and was not played. Type it again.',
  whichPiece: 'Which piece?',
  piece: ({ from }: From): string => `Piece: ${from}`,
  whereTo: ({ from }: From): string => `From ${from} to where?`,
  anotherPiece: 'Another piece',
  type: ({ move }: Move): string => `Type from and to, such as ${move}.`,
  typeOneOf: ({ moves }: { readonly moves: string }): string => `Several moves go there. Type one of these: ${moves}`,
  noPiece: ({ from }: From): string => `You have no move from ${from}.`,
  noMove: ({ move }: Move): string => `${move} is not a move that you can make.`,
  loses: {
    move: ({ move }: Move): string => `Not ${move}: you must use as many throws as you can, and that would lose one.`,
    amount: ({ move }: Move): string => `Not ${move}: you cannot use every throw, so you must use the larger.`,
  },
  helps: ({ player, other }: Other & { readonly player: string }): string => `${player} moves ${other}’s pieces`,
  helping: ({ other }: Other): string => `(with ${other}’s pieces)`,
  hint: '0-9 from, to',
};

const OTHERS: Readonly<Record<string, typeof en>> = {
  es: {
    toUse: ({ throws }) => `Por usar: ${throws}.`,
    used: ({ throws }) => `Ya usado: ${throws}.`,
    tooEarly: 'Esa tirada se escribió demasiado pronto y no se ha jugado. Escríbela otra vez.',
    whichPiece: '¿Qué ficha?',
    piece: ({ from }) => `Ficha: ${from}`,
    whereTo: ({ from }) => `¿De ${from} adónde?`,
    anotherPiece: 'Otra ficha',
    type: ({ move }) => `Escribe origen y destino, por ejemplo ${move}.`,
    typeOneOf: ({ moves }) => `Varias jugadas llegan ahí. Escribe una de estas: ${moves}`,
    noPiece: ({ from }) => `No tienes ninguna jugada desde ${from}.`,
    noMove: ({ move }) => `${move} no es una jugada posible.`,
    loses: {
      move: ({ move }) => `${move} no vale: debes usar todas las tiradas que puedas, y así perderías una.`,
      amount: ({ move }) => `${move} no vale: no puedes usar todas las tiradas, así que debes usar la mayor.`,
    },
    helps: ({ player, other }) => `${player} mueve las fichas de ${other}`,
    helping: ({ other }) => `(con las fichas de ${other})`,
    hint: '0-9 origen, destino',
  },
  fr: {
    toUse: ({ throws }) => `À jouer\u00a0: ${throws}.`,
    used: ({ throws }) => `Déjà joué\u00a0: ${throws}.`,
    tooEarly: 'Ce lancer a été tapé trop tôt et n’a pas été joué. Tape-le à nouveau.',
    whichPiece: 'Quel pion\u00a0?',
    piece: ({ from }) => `Pion\u00a0: ${from}`,
    whereTo: ({ from }) => `${from} → vers où\u00a0?`,
    anotherPiece: 'Un autre pion',
    type: ({ move }) => `Tape d’où à où, par exemple ${move}.`,
    typeOneOf: ({ moves }) => `Plusieurs coups y mènent. Tape l’un de ceux-ci\u00a0: ${moves}`,
    noPiece: ({ from }) => `Aucun de tes coups ne part de là (${from}).`,
    noMove: ({ move }) => `${move} n’est pas un coup possible.`,
    loses: {
      move: ({ move }) => `Pas ${move}\u00a0: tu dois jouer le plus de lancers possible, et tu en perdrais un.`,
      amount: ({ move }) => `Pas ${move}\u00a0: tu ne peux pas jouer tous les lancers, alors joue le plus fort.`,
    },
    helps: ({ player, other }) => `${player} joue pour ${other}`,
    helping: ({ other }) => `(pour ${other})`,
    hint: '0-9 d’où à où',
  },
  de: {
    toUse: ({ throws }) => `Noch zu ziehen: ${throws}.`,
    used: ({ throws }) => `Gezogen: ${throws}.`,
    tooEarly: 'Dieser Wurf wurde zu früh eingetippt und nicht gespielt. Tippe ihn noch einmal ein.',
    whichPiece: 'Welche Figur?',
    piece: ({ from }) => `Figur: ${from}`,
    whereTo: ({ from }) => `Von ${from} wohin?`,
    anotherPiece: 'Andere Figur',
    type: ({ move }) => `Tippe woher und wohin, etwa ${move}.`,
    typeOneOf: ({ moves }) => `Mehrere Züge führen dorthin. Tippe einen davon: ${moves}`,
    noPiece: ({ from }) => `Von ${from} aus hast du keinen Zug.`,
    noMove: ({ move }) => `${move} ist kein möglicher Zug.`,
    loses: {
      move: ({ move }) => `Nicht ${move}: Du musst so viele Würfe nutzen wie möglich, und so verfiele einer.`,
      amount: ({ move }) => `Nicht ${move}: Du kannst nicht alle Würfe nutzen, also musst du den höheren nehmen.`,
    },
    helps: ({ player, other }) => `${player} zieht die Figuren von ${other}`,
    helping: ({ other }) => `(mit den Figuren von ${other})`,
    hint: '0-9 woher, wohin',
  },
  zh: {
    toUse: ({ throws }) => `待用点数：${throws}。`,
    used: ({ throws }) => `已用：${throws}。`,
    tooEarly: '点数输入得太早，没有生效。请重新输入。',
    whichPiece: '走哪枚棋子？',
    piece: ({ from }) => `棋子：${from}`,
    whereTo: ({ from }) => `从${from}走到哪里？`,
    anotherPiece: '换一枚棋子',
    type: ({ move }) => `请输入从哪格到哪格，例如 ${move}。`,
    typeOneOf: ({ moves }) => `有几种走法都到那里，请输入其中一种：${moves}`,
    noPiece: ({ from }) => `你没有从${from}出发的走法。`,
    noMove: ({ move }) => `不能走 ${move}。`,
    loses: {
      move: ({ move }) => `不能走 ${move}：点数必须尽量用完，这样走会少用一个。`,
      amount: ({ move }) => `不能走 ${move}：点数用不完时，必须用较大的。`,
    },
    helps: ({ player, other }) => `${player}替${other}走棋`,
    helping: ({ other }) => `（替${other}走棋）`,
    hint: '0-9 从哪到哪',
  },
};

export function movingWords({ tag }: Pick<Words, 'tag'>): typeof en {
  return OTHERS[tag] ?? en;
}
