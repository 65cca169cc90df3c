// The rules in French. Every square is feminine, and no piece or number follows "à" or "de" uncontracted.
// The spaces inside guillemets and before : ; ! ? are no-break spaces.
/* eslint no-irregular-whitespace: ["error", { "skipTemplates": true }] */

import type { Words } from '../catalogue.js';
import type { Goal, Moved, Piece } from '../en/rules.js';
import { capitalised, signed } from '../english.js';
import { facesOf, onlyIf, optional, SIGNS, stopped } from '../grammar.js';
import { and, colour, extreme, is, n, of, or, players, q } from './grammar.js';

type Rules = Words['rules'];

const RELATIONS = {
  '==': 'vaut',
  '!=': 'ne vaut pas',
  '<': 'vaut moins que',
  '<=': 'vaut au plus',
  '>': 'vaut plus que',
  '>=': 'vaut au moins',
};
const AMOUNTS = {
  '==': 'exactement',
  '!=': 'un nombre autre que',
  '<': 'moins de',
  '<=': 'au plus',
  '>': 'plus de',
  '>=': 'au moins',
};
/** Each also after "de". */
const PIECES: Record<Piece, [string, string]> = {
  yours: ['ton pion', 'de ton pion'],
  theirs: ['le pion de cette personne', 'du pion de cette personne'],
  this: ['le pion', 'du pion'],
  moved: ['le pion que tu as joué', 'du pion que tu as joué'],
  visited: ['ce pion-là', 'de ce pion-là'],
  visitor: ['ton propre pion', 'de ton propre pion'],
  captured: ['le pion pris', 'du pion pris'],
  yourLeading: ['ton pion de tête', 'de ton pion de tête'],
  theirLeading: ['le pion de tête de cette personne', 'du pion de tête de cette personne'],
};
const PATHS = {
  ring: 'le long du bord, dans le sens des aiguilles d’une montre, en partant d’en bas à gauche',
  serpentine: 'qui montent en zigzag en partant d’en bas à gauche',
  rows: 'rangées comme les lignes d’une page',
  spiral: 'en spirale vers le centre en partant d’en bas à gauche',
};
const VISITED = {
  own: 'de tes pions',
  partners: 'des pions de tes partenaires',
  rivals: 'des pions adverses',
  all: 'des pions, y compris les tiens',
};
const GOALS: Record<Goal, [infinitive: string, present: string]> = {
  last: ['atteindre la dernière case', 'atteint la dernière case'],
  home: ['atteindre l’arrivée', 'atteint l’arrivée'],
  allHome: ['amener tous tes pions à l’arrivée', 'a amené tous ses pions à l’arrivée'],
  other: ['terminer', 'a terminé'],
};

const kind = (label: string | undefined): string => (label === undefined ? 'correspondante' : q(label));
const pieceOf = (moved: Moved): string => {
  if (moved === 'any') return 'un de tes pions';
  return moved === 'anyOrLanded' ? 'un de tes pions (celui qui vient de s’arrêter, s’il y en a un)' : PIECES[moved][0];
};
const moving = (moved: Moved): string => (moved === 'yours' ? '' : `${pieceOf(moved)} `);
const mine = (they: boolean, noun: string): string => (they ? `le ${noun} de cette personne` : `ton ${noun}`);
const order = (they: boolean, you: string, other: string): string => (they ? `Cette personne ${other}` : you);
const stat: Rules['terms']['stat'] = ({ label, holder }) =>
  q(label) + { you: '', all: '', they: ' de cette personne', mover: ' de ton côté' }[holder];
const side = (on: { side: string; they: boolean; team: boolean }, several: boolean): string => {
  const s = several ? 's' : '';
  if (on.side === 'rivals') return `pion${s} adverse${s}${on.they ? ' pour cette personne' : ''}`;
  return `pion${s} ${on.team ? `de ${on.they ? 'son' : 'ton'} équipe` : `à ${on.they ? 'cette personne' : 'toi'}`}`;
};
const deck = (label: string | undefined): string => optional(' du paquet ', label && q(label));
const picks = (they: boolean, may: boolean): string =>
  may ? order(they, 'Tu peux choisir', 'peut choisir') : order(they, 'Choisis', 'choisit');
const start = (square: string | undefined): string =>
  square === undefined ? 'au départ, hors du plateau' : `sur ${square}`;
const span = (min: number, max: number): string => (min === max ? '' : `${min} à `);
const end = (home: boolean): string => (home ? 'l’arrivée' : 'la dernière case');
const finishes = (goal: Goal, team: boolean): string =>
  team ? 'une équipe a terminé' : `une personne ${GOALS[goal][1]}`;
const winner = (team: boolean): string => (team ? 'L’équipe' : 'La personne');
const worth = (count: number, label = 'Points'): string => `${signed(count)} pour ${q(label)}`;
const notOut = (out: boolean): string => (out ? ' qui ne sont pas hors jeu' : '');

export const rules: Rules = {
  headings: {
    howToPlay: 'Comment jouer',
    setUp: 'Mise en place',
    aim: 'But du jeu',
    turn: 'À ton tour',
    routes: 'Le parcours',
    links: 'Les chemins',
    moving: 'Déplacements',
    meeting: 'Rencontres',
    squares: 'Cases spéciales',
    details: 'Les cases',
    objects: 'Objets',
    cards: 'Cartes',
    afterMove: 'Après chaque déplacement',
    eachRound: 'À chaque manche',
    named: 'Règles nommées',
    smallPrint: 'Précisions',
    end: 'Fin de la partie',
  },
  smallPrint: {
    leading: 'Le pion de tête est celui qui a le moins de chemin à faire, parmi ceux qui ne sont pas arrivés.',
    kept: 'Un nombre gardé qui n’a pas servi à la fin du tour est perdu.',
    again:
      'Tu rejoues une fois ce tour fini. Si une règle te fait rejouer et qu’une autre te l’interdit, c’est la dernière appliquée qui compte.',
    pushed:
      'Quand un pion est déplacé pendant le tour d’une autre personne, ou par une règle qui vaut pour chaque personne, il ne se passe rien sur sa nouvelle case.',
    gifts:
      'Quand on se donne des cartes à tour de rôle, personne ne prend la sienne avant que tout le monde ait donné.',
    straight: 'Aller directement à une case n’en fait franchir aucune, et ne compte jamais comme un tour de plateau.',
    debt: 'Qui ne peut pas tout payer paie ce qu’il a.',
    nobody: 'Tu ne te paies jamais toi-même. Ce qui n’est dû à personne, ou l’est à qui ne joue plus, va à la banque.',
  },
  squares: {
    start: 'la case départ',
    last: 'la dernière case',
    home: 'la case d’arrivée',
    firstOfRoute: 'la première case de ton parcours',
    ofRoute: ({ count }) => `la ${count}${count === 1 ? 're' : 'e'} case de ton parcours`,
    this: 'cette case',
    each: 'la case en question',
    offered: 'la case choisie',
    counted: 'cette case-là',
    picked: 'la dernière case que tu as choisie',
    met: 'la case',
    moveEnd: 'la case atteinte',
    passed: 'la case franchie',
    moveStart: 'la case quittée',
    turnStart: 'la case où ton tour a commencé',
    cameFrom: 'la case d’où vient le pion',
    leaderCameFrom: 'la case où ton pion de tête a commencé le tour',
    most: 'la case de la personne en tête',
    least: 'la case de la dernière personne',
    ofPiece: ({ piece }) => `la case ${PIECES[piece][1]}`,
    next: ({ label, count }) =>
      count <= 1 ? `la prochaine case ${kind(label)}` : `la ${count}e case ${kind(label)} devant toi`,
    nextBy: ({ label, amount }) => `la n-ième case ${kind(label)} devant toi (n vaut ${amount})`,
    previous: ({ label }) => `la case ${kind(label)} précédente`,
    withNumber: ({ amount }) => `la case dont le numéro est ${amount}`,
  },
  players: {
    self: ({ they }) => (they ? 'cette personne' : 'toi'),
    owner: ({ square }) => `qui possède ${square}`,
    inSeat: ({ seat }) => `Joueur ${seat}`,
    seats: ({ min, max, all }) =>
      all ? 'chaque joueur' : min === max ? `Joueur ${min}` : `chacun des joueurs ${min} à ${max}`,
    withNumber: ({ amount }) => `la personne dont le numéro de place est ${amount}`,
    nobody: 'personne',
  },
  terms: {
    ...SIGNS,
    player: ({ they }) => `[${mine(they, 'nom')}]`,
    quoted: ({ text }) => q(text),
    meantOf: ({ they }) => (they ? 'pour cette personne' : 'pour toi'),
    stat,
    tally: stat,
    bag: ({ label, they }) => `la quantité de ${q(label)} dans ${mine(they, 'sac')}`,
    hand: ({ they, label, name }) =>
      `le nombre de cartes${name ? ` ${name}` : deck(label)} dans ${they ? 'la main de cette personne' : 'ta main'}`,
    squareValue: ({ label, secret, square }) => `${q(label)}${secret ? ' (valeur secrète)' : ''} ${of(square)}`,
    ownerSeat: ({ square }) => `le numéro de place de qui possède ${square}`,
    numberOf: ({ square }) => `le numéro ${of(square)}`,
    stepsTo: ({ square }) => `la distance du départ à ${square}`,
    stepsFrom: ({ square, home }) => `la distance ${of(square)} à ${end(home)}`,
    piecesOn: (on) =>
      `le nombre ${on.others && on.side === 'friends' ? 'd’autres' : 'de'} ${side(on, true)} sur ${on.square}`,
    die: ({ count }) => `le dé ${count}`,
    eachDie: 'le nombre de chaque dé',
    argument: ({ name }) => q(name),
    rolled: 'ton lancer',
    used: 'le nombre dépensé',
    number: 'le nombre choisi',
    card: 'la valeur de la carte',
    cardOrUsed: 'la valeur de la carte (ou le nombre gardé que tu dépenses)',
    either: 'le dernier nombre lancé ou dépensé',
    heading: 'ton sens de marche (1 en avant, −1 en arrière)',
    round: 'le numéro de la manche',
    players: 'le nombre de joueurs',
    rows: 'le nombre de rangées',
    columns: 'le nombre de colonnes',
    pieces: ({ they }) => mine(they, 'nombre de pions'),
    home: ({ they }) => mine(they, 'nombre de pions arrivés'),
    team: ({ they }) => mine(they, 'numéro d’équipe'),
    seat: ({ they }) => mine(they, 'numéro de place'),
    place: ({ they }) => mine(they, 'rang d’arrivée'),
    abs: ({ amount }) => `${amount} sans son signe`,
    difference: ({ left, right }) => `l’écart entre ${left} et ${right}`,
    '/': ({ left, right, down }) => `${left} ÷ ${right} (${down ? 'arrondi en dessous' : 'sans les décimales'})`,
    '%': ({ left, right }) => `ce qui reste en divisant ${left} par ${right}`,
    extreme: ({ order, list }) => `la valeur ${extreme[order]} entre ${and(list)}`,
    ofAnyPlayer: ({ order, amount }) => `la valeur ${extreme[order]} parmi tous les joueurs (${amount})`,
    countPlayers: ({ when }) => `le nombre de personnes ${when ? `(chacune compte si ${when})` : 'encore en jeu'}`,
    overPieces: ({ they, when, amount }) =>
      (amount ? `la somme sur ${they ? 'les pions de cette personne' : 'tes pions'}` : mine(they, 'nombre de pions')) +
      optional(' (chacun compte si ', when, ')') +
      optional(', avec pour chaque pion ', amount),
    overSquares: ({ when, amount }) =>
      (amount ? 'la somme sur les cases' : 'le nombre de cases') +
      optional(' (chacune compte si ', when, ')') +
      optional(', avec pour chaque case ', amount),
    choice: ({ left, when, right }) => `${left} si ${when}, et sinon ${right}`,
    whether: ({ when }) => `si ${when}`,
  },
  // Each has its "de".
  distance: {
    count: ({ count }) => `de ${n(count, 'case')}`,
    rows: ({ count }) => `de ${n(count, 'rangée')}`,
    amount: ({ amount }) => `d’autant de cases qu’indique ${amount}`,
    rolled: 'd’autant de cases qu’indique ton lancer',
    thatMany: 'd’autant de cases',
  },
  turns: {
    count: ({ count }) => n(count, 'tour'),
    amount: ({ amount }) => `autant de tours qu’indique ${amount}`,
    rolled: 'autant de tours qu’indique ton lancer',
  },
  dice: {
    plain: ({ count, faces }) => `${n(count, 'dé')} aux faces ${facesOf(faces)}`,
    weighted: ({ faces, list, count }) =>
      `1 dé aux faces ${faces.join(', ')} (sur ${count} lancers, elles sortent ${and(list)} fois)`,
    sticks: ({ count }) => `${count} bâtonnets ou dés aux faces 0 et 1`,
  },
  when: {
    all: ({ list }) => and(list),
    any: ({ list }) => or(list),
    compare: ({ left, operator, right }) => `${left} ${RELATIONS[operator]} ${right}`,
    among: ({ left, list, not }) => `${left} ${is(not)} ${or(list)}`,
    untrue: ({ when }) => `on ne peut pas dire ${/^[aeiouéà]/i.test(when) ? 'qu’' : 'que '}${when}`,
    agree: ({ left, right, not }) =>
      `${not ? 'une seule de ces deux choses est vraie' : 'ces deux choses sont vraies, ou aucune'} (${left} ; ${right})`,
    rolled: ({ list, not, used, latest }) =>
      used || latest
        ? `${used ? 'le nombre dépensé' : 'ton dernier lancer'} ${is(not)} un ${or(list)}`
        : `tu ${not ? 'n’as pas' : 'as'} fait ${or(list)}`,
    hasRolled: ({ not }) => `tu ${not ? 'n’as pas encore' : 'as déjà'} lancé`,
    double: ({ not }) => (not ? 'tu n’as pas fait de double' : 'tu as fait un double'),
    skipping: ({ they, not }) =>
      `${they ? 'cette personne' : 'tu'} ${not ? 'n’' : ''}${they ? 'a' : 'as'} ${not ? 'pas de' : 'un'} tour à passer`,
    canMove: ({ distance, back, several, not }) =>
      `tu ${not ? 'ne peux pas' : 'peux'} ${back ? 'reculer' : 'avancer'} ${several ? 'un pion ' : ''}${distance}`,
    canMoveKept: ({ not }) => `tu ${not ? 'ne peux pas' : 'peux'} bouger avec un nombre gardé`,
    canMoveAll: ({ list, not }) =>
      `tu ${not ? 'ne peux pas' : 'peux'} faire toute cette suite de déplacements (${and(list)})`,
    forPieces: ({ text, when }) => `${text} (un pion ne compte que si ${when})`,
    standsOn: ({ piece, list, not }) => `${PIECES[piece][0]} ${is(not)} sur ${or(list)}`,
    beginsOn: ({ list, not }) => `le pion ${is(not)} parti ${or(list.map(of))}`,
    kind: ({ square, label, not }) => `${square} ${is(not)} de type ${q(label)}`,
    holds: (on) => {
      const other = on.others && on.side === 'friends';
      if (on.amount) return `${on.square} porte ${on.amount} ${other ? 'autres ' : ''}${side(on, on.several)}`;
      return `${on.square} ${on.not ? 'ne porte aucun' : 'porte un'} ${other ? 'autre ' : ''}${side(on, false)}`;
    },
    bound: ({ operator, count }) => `${AMOUNTS[operator]} ${count}`,
    owned: ({ square, not }) => `${square} ${not ? 'n’est à personne' : 'est à quelqu’un'}`,
    belongs: ({ square, they, not }) => `${square} ${is(not)} à ${they ? 'cette personne' : 'toi'}`,
    alike: ({ square, other, label, not }) =>
      `${square} ${not ? 'n’a pas' : 'a'} la même ${label === undefined ? 'couleur' : `valeur de ${q(label)}`} que ${other}`,
    coloured: ({ square, name, not }) => `${square} ${is(not)} de couleur ${q(name)}`,
    somePiece: ({ they, all, not, when }) =>
      `${all ? 'chacun' : not ? 'aucun' : 'au moins un'} de ${they ? 'ses' : 'tes'} pions ${not ? 'ne ' : ''}remplit cette condition (${when})`,
    someSquare: ({ when, not }) => `${not ? 'aucune case ne' : 'une case'} remplit cette condition (${when})`,
    everySquare: ({ when, text }) =>
      `toutes les cases remplissent cette condition (${optional('si ', when, ', ')}${text})`,
    switchedOn: ({ not }) => `cette règle ${is(not)} en vigueur`,
  },
  notes: {
    number: ({ name }) => `le nombre ${name}`,
    numberIs: ({ name, amount }) => `Le nombre ${name} est ${amount}.`,
    condition: ({ name, not }) => `la condition ${name} ${is(not)} remplie`,
    holdsIf: ({ name, all }) =>
      `La condition ${name} est remplie si ${all ? 'tout ceci est vrai' : 'au moins une de ces choses est vraie'} :`,
    parts: ({ all }) => (all ? 'Tout ceci :' : 'Au moins une de ces choses :'),
    part: ({ when }) => stopped(capitalised(when)),
  },
  effects: {
    nothing: 'Il ne se passe rien.',
    doNothing: 'Il ne se passe rien.',
    pass: 'Tu passes.',
    stay: 'Reste où tu es.',
    roll: ({ dice, several, count }) =>
      `Lance ${dice ?? (several ? 'les dés' : 'le dé')}${count === 0 ? '' : ` (${signed(count)} au total)`}.`,
    move: ({ moved, distance, back }) => `${back ? 'Recule' : 'Avance'} ${moving(moved)}${distance}.`,
    moveOn: ({ moved, distance }) => `Déplace ${pieceOf(moved)} ${distance}, dans le sens où tu allais.`,
    goTo: ({ moved, square, back }) =>
      `${moved === 'yours' ? (back ? 'Retourne' : 'Va') : `${back ? 'Ramène' : 'Amène'} ${pieceOf(moved)}`} à ${square}.`,
    advance: ({ moved, square }) => `Avance ${moving(moved)}jusqu’à ${square}.`,
    put: ({ piece, square }) => `Pose ${pieceOf(piece)} sur ${square} (il ne s’y passe rien).`,
    putAlong: ({ piece, distance }) =>
      `Pose ${pieceOf(piece)} sur son parcours, éloigné du départ ${distance} (il ne s’y passe rien).`,
    shift: ({ piece, distance, back }) =>
      `Décale ${pieceOf(piece)} vers ${back ? 'l’arrière' : 'l’avant'} ${distance} (il ne s’y passe rien).`,
    swap: 'Les deux pions échangent leurs places (il ne s’y passe rien).',
    onlyPieces: ({ text, when }) => `${text} (Seulement si, avant de bouger, ${when}.)`,
    keep: ({ list }) => `Garde ${and(list)} pour la suite du tour.`,
    moveKept: ({ moved }) => `Dépense un des nombres gardés et avance ${moving(moved)}d’autant de cases.`,
    useAllKept: ({ moved }) =>
      `Utilise les nombres gardés, un par un et dans l’ordre de ton choix, tant que tu peux bouger : avance chaque fois ${moving(moved)}d’autant de cases.`,
    set: ({ name, amount }) => `La valeur de ${name} devient ${amount}.`,
    add: ({ name, amount }) => `Ajoute ${amount} à ${name}.`,
    subtract: ({ name, amount }) => `Retire ${amount} de ${name}.`,
    atOnce: ({ text }) => `${text} (Tout cela en même temps.)`,
    sum: ({ amount, label }) => `${amount} en ${q(label)}`,
    pay: ({ they, list, player }) =>
      player === 'toi'
        ? `Cette personne te paie ${and(list)}.`
        : `${order(they, 'Paie', 'paie')} ${and(list)}${optional(' à ', player)}.`,
    own: ({ square, they }) => `${capitalised(square)} est désormais à ${they ? 'cette personne' : 'toi'}.`,
    disown: ({ square }) => `${capitalised(square)} n’est plus à personne.`,
    give: ({ square, player }) => `${capitalised(square)} est désormais à ${player}.`,
    gain: ({ they, amount, label }) => `${order(they, 'Prends', 'prend')} ${amount} × ${q(label)}.`,
    spend: ({ they, amount, label }) => `${order(they, 'Rends', 'rend')} ${amount} × ${q(label)}.`,
    skip: ({ they, turns }) => `${order(they, 'Passe', 'passe')} ${turns}.`,
    stuck: {
      you: 'Passe ton tour jusqu’à ce qu’on te libère.',
      they: 'Cette personne passe son tour jusqu’à ce qu’on la libère.',
    },
    release: { you: 'Tu ne passes plus ton tour.', they: 'Cette personne ne passe plus son tour.' },
    again: 'Rejoue.',
    notAgain: 'Tu ne rejoues pas.',
    drawForRound: ({ label }) =>
      `Utilise la carte de cette manche${optional(' du paquet ', label && q(label))}, et n’en pioche une que si personne ne l’a encore fait.`,
    draw: ({ label }) => `Pioche une carte${deck(label)}.`,
    run: ({ name, list }) => `Suis la règle ${q(name)}${optional(' (où ', and(list), ')')}.`,
    given: ({ name, amount }) => `${name} vaut ${amount}`,
    say: ({ text }) => `Dis ${q(text)}.`,
  },
  leads: {
    if: ({ text, when }) => `${capitalised([text, when && `si ${when}`].filter(Boolean).join(', '))} :`,
    otherwise: 'Sinon :',
    limit: ({ count, shared }) =>
      `${count === 1 ? 'une' : `jusqu’à ${count}`} fois par partie${shared ? ', pour toute la table' : ''}`,
    choose: ({ text, they }) => `${optional('', text && q(text), ' ')}${order(they, 'Au choix', 'choisit')} :`,
    onlyOption: 'Fais ceci, si tu le peux :',
    option: ({ label, when, text }) =>
      q(label) + optional(' (', [when && `seulement si ${when}`, text].filter(Boolean).join(' ; '), ')'),
    times: ({ count }) => `${count} fois`,
    timesBy: ({ amount }) => `autant de fois qu’indique ${amount}`,
    repeat: ({ text }) => `Fais ceci ${text} :`,
    while: ({ when, text }) =>
      `Si ${when}, fais ceci, et recommence tant que c’est le cas${optional(', mais au plus ', text)} :`,
    others: ({ when }) => `Pour chaque autre personne${optional(', si ', when)} :`,
    everyone: ({ when }) => `Pour chaque personne, dans l’ordre et en commençant par toi${optional(', si ', when)} :`,
    everyPiece: ({ among, when }) => `Pour chacun ${VISITED[among]}${optional(', si ', when)} :`,
    somePiece: ({ among, may, when }) =>
      `${picks(false, may)} un ${VISITED[among]}${optional(', qui n’est valable que si ', when)}.`,
    withPiece: 'Avec ce pion :',
    withoutPiece: 'Si aucun pion n’est choisi, ou ne peut l’être :',
    opponent: ({ when }) => `Désigne une personne du camp adverse${optional(' (seulement si ', when, ')')} :`,
    victim: 'Pour la personne dont tu as pris le pion :',
    everywhere: ({ when }) => `Pour chaque case${optional(', si ', when)} :`,
    somewhere: ({ when, may, they }) => `${picks(they, may)} une case${optional(', qui n’est valable que si ', when)}.`,
    picked: { theyMay: 'Si elle le fait :', may: 'Si tu le fais :', some: 'S’il y en a une :', any: 'Ensuite :' },
    number: ({ they, may, left, right, amount, when }) =>
      `${picks(they, may)} un nombre entre ${left} et ${right}${optional(' (chaque palier vaut ', amount, ')')}${optional(', qui n’est valable que si ', when)}.`,
    withNumber: 'Avec ce nombre :',
    withoutNumber: 'Si aucun nombre n’est choisi, ou ne peut l’être :',
    start: 'Avant le premier tour, chaque joueur fait ceci, dans l’ordre :',
    round: 'Avant chaque manche, sauf la première, chaque joueur fait ceci, dans l’ordre :',
    lap: ({ square }) =>
      square ? `Chaque fois qu’un pion à toi repasse par ${square} :` : 'À chaque tour de plateau bouclé :',
    capture: ({ each }) => (each ? 'Pour chaque pion que tu prends :' : 'Après une prise :'),
    finish: 'Quand tu termines :',
    out: ({ owning }) => `Quand tu es hors jeu${owning ? ', et tant que tes cases sont encore à toi' : ''} :`,
    taken: 'En le ramassant :',
    right: 'Si tu as juste :',
    wrong: 'Si tu te trompes :',
    asked: ({ count }) => `Pour ${count ?? 'chacune'} d’entre elles, avant de répondre :`,
  },
  hands: {
    cards: ({ count }) => n(count, 'carte'),
    someCards: ({ amount }) => `autant de cartes qu’indique ${amount}`,
    deal: ({ they, label, text }) => `${order(they, 'Prends', 'prend')} en main ${text}${deck(label)}.`,
    fill: ({ they, label, amount }) =>
      `${order(they, 'Pioche', 'pioche')} des cartes${deck(label)} jusqu’à en avoir en main ${amount}.`,
    discard: ({ they, label, text }) =>
      `${order(they, 'Choisis dans ta main et défausse', 'choisit dans sa main et défausse')} ${text}${deck(label)}.`,
    discardAll: ({ they, label }) =>
      `${order(they, 'Défausse toutes tes', 'défausse toutes ses')} cartes${deck(label)}.`,
    give: ({ they, label, player }) =>
      `${order(they, 'Choisis dans ta', 'choisit dans sa')} main une carte${deck(label)}, qui passe à ${player}.`,
    play: ({ they, may, label, list }) =>
      `${may ? order(they, 'Tu peux jouer', 'peut jouer') : order(they, 'Si tu le peux, joue', 'joue, si elle le peut,')} ${list.length > 0 ? or(list) : `une carte${deck(label)}`} de ${they ? 'sa' : 'ta'} main.`,
    playsNone: 'Si aucune carte n’est jouée :',
  },
  captions: {
    passing: 'Si tu y passes ou t’y arrêtes :',
    landing: 'Si tu t’y arrêtes :',
    pickUp: ({ may, count, label }) =>
      `Tu ${may ? 'peux' : 'dois'} ramasser cet objet${count === 0 ? '' : ` (${worth(count, label)})`}.`,
    taken: 'En le ramassant :',
  },
  setUp: {
    players: (game) => `Pour ${players(game)}.${optional(' Il faut ', game.dice, '.')}`,
    together: 'Vous gagnez ou perdez ensemble.',
    teams: ({ count }) =>
      `Formez ${count} équipes, assises en alternance : Joueur 1 est avec Joueur ${count + 1}, et ainsi de suite. Dans une équipe, on n’est jamais adversaires.`,
    noBoard: 'Il n’y a pas de plateau.',
    board: ({ count, path }) => `Le plateau compte ${n(count, 'case')}${optional(', ', path && PATHS[path])}.`,
    pickBoard: ({ min, max, path }) =>
      `Choisissez un plateau de ${min} × ${min} à ${max} × ${max} cases${optional(', ', path && PATHS[path])}.`,
    coordinates: 'Chaque case est désignée par sa rangée et sa colonne.',
    start: ({ count, square }) => `Chaque joueur a ${n(count, 'pion')}. Les pions commencent ${start(square)}.`,
    pieces: ({ count }) => `Chaque joueur a ${count} pions.`,
    stack: ({ name, count }) => `${name} (${count} pions)`,
    seatStarts: ({ player, list, onRoute, count, square }) => {
      const placed = `${onRoute ? 'sur son parcours, ' : ''}en ${and(list)}`;
      return `${capitalised(player)} commence ${list.length === 0 ? start(square) : placed + (count > 0 ? `, avec ${n(count, 'pion')} de plus ${start(square)}` : '')}.`;
    },
    home: ({ name }) => `La dernière case${optional(' (', name, ')')} est l’arrivée.`,
    random: ({ left, right }) =>
      `Le plateau est tiré au hasard à chaque partie${right ? `. Le plus petit reçoit ${left} ; le plus grand, ${right}` : `, et reçoit ${left}`}.`,
    contents: ({ list }) => and(list) || 'seulement ce qui y est déjà',
    some: {
      jumps: ({ min, max, label }) => `${span(min, max)}${max} ${label}`,
      squares: ({ min, max, label }) => `${span(min, max)}${n(max, 'case')} ${q(label)}`,
      named: ({ min, max, label }) => `${span(min, max)}${max} × ${q(label)}`,
      objects: ({ min, max, more }) => `${span(min, max)}${n(max, 'objet')}${more ? ' de plus' : ''}`,
    },
    value: ({ label, count }) => `${count} en ${q(label)}`,
    laterSeats: ({ list }) => `mais ${and(list)}`,
    forSeats: ({ amount, player }) => `${amount} pour ${player}`,
    bounds: ({ min, max }) =>
      and([optional('', min?.toString(), ' au minimum'), optional('', max?.toString(), ' au maximum')].filter(Boolean)),
    own: ({ list }) => `Chaque joueur commence avec ${and(list)}.`,
    shared: ({ label, amount }) => `La valeur de ${q(label)} est commune à tous, et commence à ${amount}.`,
    tally: ({ label, amount, shared }) =>
      `${shared ? 'Tenez en commun' : 'Chaque joueur tient'} le compte de ${q(label)}, qui commence à ${amount}.`,
    shown: ({ label, amount, ofPlayer }) => `${q(label)}${ofPlayer ? '' : ', sur une case'}, c’est ${amount}.`,
  },
  aim: {
    allWin: ({ when }) => `Vous gagnez ensemble si, à la fin d’un tour, ${when}.`,
    everyone: ({ goal }) => `Tout le monde doit ${GOALS[goal === 'allHome' ? 'home' : goal][0]}.`,
    together: ({ best }) => `Obtenir ensemble ${best} possible.`,
    survive: 'Tenir le plus longtemps possible.',
    ways: ({ list }) => `${capitalised(list.join(', ou '))}.`,
    finishBest: ({ goal, best }) => `${GOALS[goal][0]} avec ${best}`,
    best: ({ best }) => `avoir ${best} à la fin de la partie`,
    first: ({ goal, team }) => `${GOALS[goal][0]} avant les autres${team ? ' équipes' : ''}`,
    last: ({ team }) => `être la dernière ${team ? 'équipe' : 'personne'} en jeu`,
    finishing: ({ when }) => `Tu as terminé si, à la fin d’un tour, ${when}.`,
    result: ({ amount }) => `Ton résultat est ${amount}.`,
    teams: 'On gagne ou on perd en équipe.',
  },
  roads: {
    stretch: ({ left, right }) => `de ${left} à ${right}`,
    course: ({ list }) => `${list.join(', ')}.`,
    route: ({ text }) => `Voici le parcours : ${text} Sa dernière case est l’arrivée.`,
    routes: 'Chaque joueur suit son propre parcours, dont la dernière case est l’arrivée :',
    order: ({ list }) => ['Les parcours sont attribués dans cet ordre.', ...list].join(' '),
    seating: ({ list }) => `À ${n(list.length, 'joueur')} : ${and(list)}.`,
    offRoute: 'Un pion envoyé sur une case hors de son parcours reste où il est.',
    behind: ({ square }) =>
      `En reculant depuis la première case, un pion ne retourne pas au départ, mais continue par ${square}.`,
    links: 'Chaque case mène au numéro suivant, sauf celles-ci :',
    routeLinks: 'Chaque case d’un parcours mène à la suivante, sauf celles-ci :',
    link: ({ square, other }) => `Après ${square} vient ${other}.`,
    fork: ({ square }) => `En quittant ${square}, choisis un chemin :`,
    branch: ({ label, when, square }) => `${q(label)}${optional(' (seulement si ', when, ')')} : vers ${square}.`,
    deadEnd: ({ square }) => `Aucun chemin ne part ${of(square)}.`,
    closed: 'Un coup qui arrive à un carrefour sans chemin ouvert est impossible.',
    backwards:
      'En reculant là où des chemins se rejoignent, prends le numéro précédent s’il mène ici, et sinon le plus petit qui y mène.',
  },
  moving: {
    negative: 'Un nombre négatif te fait reculer.',
    again: ({ when, skips, denied }) =>
      `Tu rejoues ${when ? `si ${when}` : 'toujours'}${optional(', sauf ', or(onlyIf([skips, 'si tu as un tour à passer'], [denied, 'si une règle a dit que tu ne rejoues pas'])))}.`,
    neverEnter: 'Aucun coup ordinaire ne te fait quitter le départ.',
    enter: ({ when }) => `Un pion ne peut quitter le départ que si ${when}.`,
    entryOnto: ({ square }) => `En quittant le départ, un pion avance seulement sur ${square}.`,
    entry: ({ distance }) => `En quittant le départ, au lieu de son coup habituel, un pion avance ${distance}.`,
    wrap: ({ linked }) =>
      `Le parcours est une boucle${linked ? '' : ' : après la dernière case, on reprend à la première'}.`,
    finish: ({ home }) => `Pas besoin du nombre exact pour atteindre ${end(home)}.`,
    stay: ({ home }) => `Il faut le nombre exact pour atteindre ${end(home)} : si tu fais plus, le pion ne bouge pas.`,
    bounce: ({ home }) => `Un pion qui dépasse ${end(home)} recule des points en trop.`,
    chain: 'Si une case t’envoie sur une autre, celle-ci compte aussi.',
    noChain: 'Si une case t’envoie sur une autre, celle-ci ne compte pas.',
    share: 'Tes pions peuvent partager une case.',
    carry: ({ loop }) => `Tes pions réunis sur une case${loop ? '' : ' (hors du départ)'} avancent ensuite ensemble.`,
    notOn: (on) =>
      `Tu ne peux pas t’arrêter sur un ${on.side === 'rivals' ? '' : 'autre '}${side({ ...on, they: false }, false)}${optional(', sauf ', [on.text, ...on.list].filter(Boolean).join(', ou '))}.`,
    ends: ({ home, start }) => `à ${end(home)}${start ? ' ou au départ' : ''}`,
    where: ({ when }) => (when ? `si ${when}` : 'où que ce soit'),
    blockade: ({ count }) =>
      count === 1
        ? 'Tu ne peux ni franchir un pion adverse ni t’y arrêter.'
        : `À partir de ${count} pions de la même couleur sur une case, c’est un barrage : aucun pion adverse ne peut le franchir ni s’y arrêter.`,
    move: ({ when, passes }) =>
      passes ? `qui franchit une case${optional(', si ', when)}` : when ? `après lequel ${when}` : 'quel qu’il soit',
    inWhich: ({ when }) => `où ${when}`,
    anyMove: ({ list }) => list.join(', ou un coup '),
    forbidden: ({ text }) => `Est interdit tout coup${text ? ` ${text}.` : ' :'}`,
    required: ({ text }) =>
      text
        ? `Passe avant tous les autres un coup ${text}.`
        : 'Tu dois jouer le premier de ces coups qui est possible :',
    listed: ({ text, ranked }) => `${ranked ? 'Un coup ' : ''}${text}.`,
    exempt:
      'Ces limites ne valent pas quand une case déplace un pion, ni quand il est envoyé directement sur une case.',
    help: 'Une fois ton but atteint, tu continues de jouer jusqu’à ce que tes partenaires l’atteignent aussi, mais pour le prochain d’entre eux : tu lances, décides et joues tes propres cartes, et ce sont ses pions qui bougent.',
    most: 'Tu dois dépenser le plus possible de nombres gardés, et tout coup qui en laisserait davantage inutilisés est interdit. Si tu ne peux en dépenser qu’une partie, prends ceux qui font le plus grand total.',
    optional: 'Tu peux aussi choisir de ne pas bouger.',
    forced: ({ stuck }) => `Si tu peux bouger, tu dois le faire${stuck ? ' ; sinon, le coup est perdu' : ''}.`,
    lost: 'Un coup interdit est perdu.',
  },
  meeting: {
    rule: ({ text }) => `Si tu tombes sur un pion adverse, ${text}.`,
    bump: () => 'tu le prends : il retourne au départ',
    swap: ({ routes }) =>
      `tu le prends : il va sur la case d’où tu viens${routes ? ' (ou au départ, si elle n’est pas sur son parcours)' : ''}`,
    return: () => 'tu retournes sur la case d’où tu viens',
    all: 'S’il y en a plusieurs, tu les prends tous.',
    safe: ({ list }) => `Cette règle ne s’applique pas ${list.join(', ni ')}.`,
    safeEnds: 'Au départ et sur la dernière case, on ne risque rien.',
    havens: ({ start, home }) =>
      `${start && home ? 'Au départ et à l’arrivée' : start ? 'Au départ' : 'À l’arrivée'}, les pions ne risquent rien.`,
  },
  things: {
    squares: ({ count }) => n(count, 'case'),
    stops: ({ list }) => `Un pion qui avance s’arrête dès qu’il atteint ${or(list)}.`,
    passing: 'Si, en avançant, tu passes ou t’arrêtes sur l’une de ces cases :',
    landing: 'Si tu t’arrêtes sur :',
    seeAfterMove: 'Voir « Après chaque déplacement ».',
    noLanding: 'Si cela te déplace, il ne se passe rien sur ta nouvelle case.',
    places: ({ label, list }) => `Case${list.length > 1 ? 's' : ''} ${q(label)} : ${and(list)}.`,
    idle: ({ list }) => `Les cases ${and(list.map(q))} ne font rien par elles-mêmes.`,
    noNext: ({ home }) => `Si tu dois avancer jusqu’à un type de case et qu’il n’en reste plus, va à ${end(home)}.`,
    noPrevious: 'Si tu dois reculer jusqu’à un type de case et qu’il n’y en a pas, retourne au départ.',
    objects: {
      ask: 'Si tu t’arrêtes sur un de ces objets, tu peux le ramasser. Il passe alors du plateau dans ton sac.',
      always: 'Si tu t’arrêtes sur un de ces objets, tu dois le ramasser. Il passe alors du plateau dans ton sac.',
      never: 'Ceux-ci restent sur le plateau, et valent pour quiconque s’y arrête.',
      given: 'Ceux-ci ne sont pas sur le plateau. Quand une règle t’en donne un, il va dans ton sac.',
    },
    worth: ({ count, label }) =>
      count === 0 ? 'Ne rapporte rien.' : `Tant que tu l’as, il compte ${worth(count, label)}.`,
  },
  details: {
    lead: 'Le plateau signale ces cases :',
    head: { square: 'Case', name: 'Nom', colour: 'Couleur', text: 'Texte' },
    colour: ({ name }) => colour(name),
    owner: ({ seat }) => `Joueur ${seat}`,
    row: ({ name, list }) => stopped(`${name} : ${list.join(', ')}`),
    ownedBy: ({ player }) => `à ${player}`,
    value: ({ label, amount }) => `${label} ${amount}`,
    noOwner: 'aucun propriétaire',
    starts: ({ list, mostly }) =>
      `${mostly ? 'Sauf mention contraire, chaque' : 'Chaque'} case commence avec ${and(list)}.`,
  },
  cards: {
    deck: ({ label, count }) => `Le paquet ${q(label)} compte ${n(count, 'carte')}.`,
    reshuffle: {
      empty: 'Quand il est épuisé, on le mélange de nouveau.',
      always: 'Chaque carte jouée est remélangée dans le paquet.',
    },
    held: { secret: 'Ne montre pas celles de ta main.', open: 'Celles de ta main sont visibles de tous.' },
    pile: ({ out }) =>
      `Les cartes utilisées ou défaussées${out ? ', et celles de qui est hors jeu,' : ''} forment une pile, qu’on mélange quand le paquet est vide.`,
    mustMove:
      'Une carte qui fait seulement bouger n’est jouable que si ce déplacement est possible, sauf mention contraire.',
    copies: ({ count }) => `${count} cartes`,
    value: ({ count, rolls }) => (rolls ? `compte comme un lancer de ${count}` : `valeur ${count}`),
    playable: ({ when }) => `jouable seulement si ${when}`,
    idle: 'Seule, elle ne fait rien.',
    suit: ({ list, count }) => `${or(list)} (${n(count, 'carte')} de chaque)`,
    questions: ({ count }) =>
      count === undefined ? 'Chaque carte est une question.' : `On y trouve aussi ${n(count, 'question')}.`,
    perRound: 'Une même carte sert pour toute la manche : elle reste face visible pour ceux qui jouent ensuite.',
    together:
      'Tout le monde répond avant que la bonne réponse soit montrée. Sur papier, montrez vos réponses en même temps.',
    answering: {
      pick: 'Si tu en pioches une, choisis une des réponses.',
      say: 'Si tu en pioches une, dis ta réponse à voix haute ; la bonne est alors montrée, et les autres jugent.',
      either:
        'Si tu en pioches une, choisis une des réponses ou, s’il n’y en a pas, dis la tienne à voix haute ; la bonne est alors montrée, et les autres jugent.',
    },
  },
  end: {
    measure: {
      stat: ({ order, label }) => `la valeur de ${q(label)} ${extreme[order]}`,
      square: ({ order }) => `la case ${extreme[order]}`,
      home: ({ order }) => `le ${order === 'highest' ? 'plus' : 'moins'} de pions arrivés`,
      result: ({ order }) => `le résultat le plus ${order === 'highest' ? 'haut' : 'bas'}`,
      value: ({ order, amount }) => `la valeur ${extreme[order]} pour ${amount}`,
    },
    out: ({ when, all }) => `${all ? 'Vous perdez ensemble' : 'Tu es hors jeu'} si, à la fin d’un tour, ${when}.`,
    unowned: 'Tes cases ne sont alors plus à personne.',
    teamFinished: ({ out }) => `Une équipe a terminé quand tous ses membres${notOut(out)} ont terminé.`,
    teamOut: 'Une équipe est hors jeu quand tous ses membres le sont.',
    ends: ({ list, latest }) => `La partie s’arrête ${latest ? 'au plus tard ' : ''}${list.join(', ou ')}.`,
    endings: {
      first: ({ goal, team }) => `dès qu’${finishes(goal, team)}`,
      round: ({ goal, team }) =>
        `à la fin de la manche où ${finishes(goal, team)}, pour que tout le monde ait joué autant de fois`,
      all: ({ team, butOne }) =>
        `quand toutes les ${team ? 'équipes' : 'personnes'}${butOne ? ' sauf une' : ''} ont terminé`,
      lastLeft: ({ team }) => `quand il ne reste qu’une ${team ? 'équipe' : 'personne'} en jeu`,
      rounds: ({ count }) => `après ${n(count, 'manche')}`,
      stuck: 'quand tout le monde attend d’être libéré',
    },
    together: {
      lasted: 'Si vous tenez jusque-là, vous gagnez ensemble.',
      late: 'Si vous n’avez pas gagné d’ici là, vous perdez ensemble.',
      win: ({ out }) => `Vous gagnez ensemble quand toutes les personnes${notOut(out)} ont terminé.`,
      allOut: 'Vous perdez ensemble si tout le monde est hors jeu.',
      result: ({ amount }) => `Votre résultat additionne cette valeur pour chacun : ${amount}.`,
    },
    onlyWith: ({ team, best }) =>
      `Cette ${team ? 'équipe' : 'personne'} ne gagne que si elle est seule à avoir ${best}. Sinon, c’est match nul.`,
    best: ({ team, out, best, must, anyway }) =>
      `${winner(team)} ${out ? 'encore en jeu ' : ''}qui a ${best} gagne${must ? ', mais seulement si elle a terminé' : anyway ? ', qu’elle ait terminé ou non' : ''}.`,
    sum: ({ out }) => `Chaque équipe additionne les valeurs de ses membres${notOut(out)}.`,
    tieBreaks: ({ list }) => `À égalité, l’emporte qui a ${list.join(', puis ')}.`,
    tie: () => 'Si cela ne départage pas, c’est match nul.',
    unfinished: () => 'Si elle n’a pas terminé, ou si cela ne départage pas, c’est match nul.',
    survivor: ({ team }) => `S’il ne reste qu’une ${team ? 'équipe' : 'personne'} en jeu, elle gagne.`,
    thatOne: ({ team }) => `Cette ${team ? 'équipe' : 'personne'} gagne.`,
    first: ({ team, ranked }) =>
      `La première ${team ? 'équipe' : 'personne'} à terminer gagne${ranked ? ', et les autres se classent dans l’ordre' : ''}.`,
    sameRound: ({ team }) =>
      `${winner(team)} qui a alors terminé gagne ; s’il y en a plusieurs, elles partagent la victoire.`,
    nobody: () => 'Si personne ne termine, c’est match nul.',
  },
};
