// What the shelf of `play serve` says besides the offline page's.

import type { Words } from '../catalogue.js';

const en = {
  withFriends: 'Play with friends',
  getsLink: 'You get a link to send them, and each plays on their own device.',
  pickFirst: 'Pick a game, to play it here or with friends who are far away.',
  join: 'Join with a code',
  studio: 'Make your own game',
  quizzes: 'Quizzes',
  withClass: 'Play with a class',
  groups: 'Groups',
};

const CATALOGUES: Readonly<Record<string, typeof en>> = {
  es: {
    withFriends: 'Jugar con amigos',
    getsLink: 'Recibirás un enlace para enviarles, y cada cual juega en su dispositivo.',
    pickFirst: 'Elige un juego para jugar aquí o con amigos que están lejos.',
    join: 'Entrar con un código',
    studio: 'Crea tu propio juego',
    quizzes: 'Juegos de preguntas',
    withClass: 'Jugar con una clase',
    groups: 'Grupos',
  },
  fr: {
    withFriends: 'Jouer entre amis',
    getsLink: 'Vous recevez un lien à leur envoyer, et chacun joue sur son appareil.',
    pickFirst: 'Choisissez un jeu, pour y jouer ici ou à distance avec des amis.',
    join: 'Rejoindre avec un code',
    studio: 'Créer votre propre jeu',
    quizzes: 'Quiz',
    withClass: 'Jouer avec une classe',
    groups: 'Groupes',
  },
  de: {
    withFriends: 'Mit Freunden spielen',
    getsLink: 'Du bekommst einen Link zum Verschicken, und alle spielen am eigenen Gerät.',
    pickFirst: 'Wähle ein Spiel, um es hier oder mit Freunden in der Ferne zu spielen.',
    join: 'Mit einem Code beitreten',
    studio: 'Ein eigenes Spiel erfinden',
    quizzes: 'Quizspiele',
    withClass: 'Mit einer Klasse spielen',
    groups: 'Gruppen',
  },
  zh: {
    withFriends: '和朋友一起玩',
    getsLink: '你会得到一个链接，发给朋友后，每人用自己的设备玩。',
    pickFirst: '选一个游戏，在这里玩，或和远方的朋友一起玩。',
    join: '输入代码加入',
    studio: '制作自己的游戏',
    quizzes: '问答游戏',
    withClass: '和全班一起玩',
    groups: '小组数',
  },
};

export function serviceWords({ tag }: Pick<Words, 'tag'>): typeof en {
  return CATALOGUES[tag] ?? en;
}
