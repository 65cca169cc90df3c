// The rules in Spanish. Every square and piece is feminine, and no number follows "a" or "de", so nothing contracts.

import type { Words } from '../catalogue.js';
import type { Goal, Moved } from '../en/rules.js';
import { capitalised, signed } from '../english.js';
import { facesOf, onlyIf, optional, SIGNS, stopped } from '../grammar.js';
import { and, colour, extreme, n, not, or, players, q } from './grammar.js';

type Rules = Words['rules'];

const RELATIONS = {
  '==': 'es',
  '!=': 'no es',
  '<': 'es menor que',
  '<=': 'es como mucho',
  '>': 'es mayor que',
  '>=': 'es al menos',
};
const AMOUNTS = {
  '==': 'justo',
  '!=': 'un número distinto de',
  '<': 'menos de',
  '<=': 'como mucho',
  '>': 'más de',
  '>=': 'al menos',
};
const PIECES: Record<Moved, string> = {
  yours: 'tu ficha',
  theirs: 'la ficha de esa persona',
  this: 'la ficha',
  moved: 'la ficha que has movido',
  visited: 'esa ficha',
  visitor: 'tu propia ficha',
  captured: 'la ficha capturada',
  yourLeading: 'tu ficha más adelantada',
  theirLeading: 'la ficha más adelantada de esa persona',
  any: 'una de tus fichas',
  anyOrLanded: 'una de tus fichas (si acaba de caer una, esa)',
};
const PATHS = {
  ring: 'por el borde, en el sentido del reloj desde abajo a la izquierda',
  serpentine: 'que suben en zigzag desde abajo a la izquierda',
  rows: 'ordenadas como los renglones de una página',
  spiral: 'en espiral hacia dentro desde abajo a la izquierda',
};
const VISITED = {
  own: 'tus fichas',
  partners: 'las fichas del resto de tu equipo',
  rivals: 'las fichas rivales',
  all: 'las fichas, también las tuyas',
};
const GOALS: Record<Goal, [infinitive: string, present: string]> = {
  last: ['llegar a la última casilla', 'llega a la última casilla'],
  home: ['llegar a la meta', 'llega a la meta'],
  allHome: ['llevar todas tus fichas a la meta', 'tiene todas sus fichas en la meta'],
  other: ['terminar', 'termina'],
};

const kind = (label: string | undefined): string => (label === undefined ? 'del tipo indicado' : `de tipo ${q(label)}`);
const moving = (moved: Moved): string => (moved === 'yours' ? '' : `con ${PIECES[moved]} `);
const mine = (they: boolean, noun: string): string => (they ? `el ${noun} de esa persona` : `tu ${noun}`);
const order = (they: boolean, you: string, other: string): string => (they ? `Esa persona ${other}` : you);
const stat: Rules['terms']['stat'] = ({ label, holder }) =>
  q(label) + { you: '', all: '', they: ' de esa persona', mover: ' en tu cuenta' }[holder];
const side = (of: { side: string; they: boolean; team: boolean }, several: boolean): string => {
  const s = several ? 's' : '';
  if (of.side === 'rivals') return `ficha${s} rival${several ? 'es' : ''}${of.they ? ' de esa persona' : ''}`;
  return `ficha${s} ${of.team ? `de ${of.they ? 'su' : 'tu'} equipo` : `${of.they ? 'suya' : 'tuya'}${s}`}`;
};
const deck = (label: string | undefined): string => optional(' del mazo ', label && q(label));
const picks = (they: boolean, may: boolean): string =>
  may ? order(they, 'Puedes elegir', 'puede elegir') : order(they, 'Elige', 'elige');
const start = (square: string | undefined): string => `en ${square ?? 'la salida, fuera del tablero'}`;
const span = (min: number, max: number): string => (min === max ? '' : `de ${min} a `);
const end = (home: boolean): string => (home ? 'la meta' : 'la última casilla');
const finishes = (goal: Goal, team: boolean): string => (team ? 'un equipo termina' : `alguien ${GOALS[goal][1]}`);
const winner = (team: boolean): string => (team ? 'el equipo que' : 'quien');
const worth = (count: number, label = 'Puntos'): string => `${signed(count)} en ${q(label)}`;
const notOut = (out: boolean): string => (out ? ' que no han quedado fuera' : '');

export const rules: Rules = {
  headings: {
    howToPlay: 'Cómo se juega',
    setUp: 'Preparación',
    aim: 'Objetivo',
    turn: 'Tu turno',
    routes: 'El recorrido',
    links: 'Los caminos',
    moving: 'Movimiento',
    meeting: 'Encuentros',
    squares: 'Casillas especiales',
    details: 'Las casillas',
    objects: 'Objetos',
    cards: 'Cartas',
    afterMove: 'Después de cada movimiento',
    eachRound: 'Cada ronda',
    named: 'Reglas con nombre',
    smallPrint: 'La letra pequeña',
    end: 'Fin de la partida',
  },
  smallPrint: {
    leading: 'La ficha más adelantada es, de las que no están en la meta, aquella a la que menos le falta.',
    kept: 'Un número guardado que no se usa en el turno se pierde.',
    again: 'El turno extra se juega al acabar este. Si una regla lo da y otra lo quita, vale la que se aplica después.',
    pushed:
      'A una ficha que se mueve en el turno de otra persona, o por una regla para cada persona, no le pasa nada en su nueva casilla.',
    gifts: 'Si se dan cartas por turno, nadie toma la suya hasta que todos han dado.',
    straight: 'Ir directamente a una casilla no es pasar por las demás, y nunca cuenta como una vuelta.',
    debt: 'Quien no puede pagarlo todo paga lo que tenga.',
    nobody: 'Nunca te pagas a ti. Lo que no se debe a nadie, o se debe a quien ya no juega, va a la banca.',
  },
  squares: {
    start: 'la salida',
    last: 'la última casilla',
    home: 'la meta',
    firstOfRoute: 'la primera casilla de tu recorrido',
    ofRoute: ({ count }) => `la ${count}.ª casilla de tu recorrido`,
    this: 'esta casilla',
    each: 'la casilla en cuestión',
    offered: 'la casilla elegida',
    counted: 'esa casilla',
    picked: 'la última casilla que elegiste',
    met: 'la casilla',
    moveEnd: 'la casilla de llegada',
    passed: 'la casilla de paso',
    moveStart: 'la casilla de partida',
    turnStart: 'la casilla donde empezaste el turno',
    cameFrom: 'la casilla de la que venía la ficha',
    leaderCameFrom: 'la casilla donde empezó el turno tu ficha más adelantada',
    most: 'la casilla de quien va delante',
    least: 'la casilla de quien va detrás',
    ofPiece: ({ piece }) => `la casilla de ${PIECES[piece]}`,
    next: ({ label, count }) =>
      count <= 1 ? `la siguiente casilla ${kind(label)}` : `la ${count}.ª casilla ${kind(label)} hacia delante`,
    nextBy: ({ label, amount }) => `la n.ª casilla ${kind(label)} hacia delante (n es ${amount})`,
    previous: ({ label }) => `la anterior casilla ${kind(label)}`,
    withNumber: ({ amount }) => `la casilla cuyo número es ${amount}`,
  },
  players: {
    self: ({ they }) => (they ? 'esa persona' : 'ti'),
    owner: ({ square }) => `quien posea ${square}`,
    inSeat: ({ seat }) => `Jugador ${seat}`,
    seats: ({ min, max, all }) =>
      all ? 'cada cual' : min === max ? `Jugador ${min}` : `cada jugador del ${min} al ${max}`,
    withNumber: ({ amount }) => `quien tenga como número de asiento ${amount}`,
    nobody: 'nadie',
  },
  terms: {
    ...SIGNS,
    player: ({ they }) => `[${mine(they, 'nombre')}]`,
    quoted: ({ text }) => q(text),
    meantOf: ({ they }) => (they ? 'para esa persona' : 'para ti'),
    stat,
    tally: stat,
    bag: ({ label, they }) => `la cantidad de ${q(label)} en ${they ? 'la bolsa de esa persona' : 'tu bolsa'}`,
    hand: ({ they, label, name }) =>
      `el número de cartas${name ? ` ${name}` : deck(label)} en ${they ? 'la mano de esa persona' : 'tu mano'}`,
    squareValue: ({ label, secret, square }) => `${q(label)}${secret ? ' (valor secreto)' : ''} de ${square}`,
    ownerSeat: ({ square }) => `el número de asiento de quien posee ${square}`,
    numberOf: ({ square }) => `el número de ${square}`,
    stepsTo: ({ square }) => `la distancia de la salida a ${square}`,
    stepsFrom: ({ square, home }) => `la distancia de ${square} a ${end(home)}`,
    piecesOn: (on) =>
      `el número de ${on.others && on.side === 'friends' ? 'otras ' : ''}${side(on, true)} en ${on.square}`,
    die: ({ count }) => `el dado ${count}`,
    eachDie: 'el número de cada dado',
    argument: ({ name }) => q(name),
    rolled: 'tu tirada',
    used: 'el número gastado',
    number: 'el número elegido',
    card: 'el valor de la carta',
    cardOrUsed: 'el valor de la carta (o el número guardado que se gasta)',
    either: 'el último número sacado o gastado',
    heading: 'tu sentido (1 hacia delante, −1 hacia atrás)',
    round: 'el número de la ronda',
    players: 'el número de jugadores',
    rows: 'el número de filas',
    columns: 'el número de columnas',
    pieces: ({ they }) => mine(they, 'número de fichas'),
    home: ({ they }) => `${mine(they, 'número de fichas')} en la meta`,
    team: ({ they }) => mine(they, 'número de equipo'),
    seat: ({ they }) => mine(they, 'número de asiento'),
    place: ({ they }) => mine(they, 'puesto de llegada'),
    abs: ({ amount }) => `${amount} sin signo`,
    difference: ({ left, right }) => `la diferencia entre ${left} y ${right}`,
    '/': ({ left, right, down }) => `${left} ÷ ${right} (${down ? 'redondeando hacia abajo' : 'sin decimales'})`,
    '%': ({ left, right }) => `lo que sobra al dividir ${left} entre ${right}`,
    extreme: ({ order, list }) => `el valor ${extreme[order]} entre ${and(list)}`,
    ofAnyPlayer: ({ order, amount }) => `el valor ${extreme[order]} entre todos los jugadores (${amount})`,
    countPlayers: ({ when }) => `el número de personas ${when ? `(cada una cuenta si ${when})` : 'que siguen jugando'}`,
    overPieces: ({ they, when, amount }) =>
      (amount ? `la suma sobre ${they ? 'las fichas de esa persona' : 'tus fichas'}` : mine(they, 'número de fichas')) +
      optional(' (cada una cuenta si ', when, ')') +
      optional(', sumando por ficha ', amount),
    overSquares: ({ when, amount }) =>
      (amount ? 'la suma sobre las casillas' : 'el número de casillas') +
      optional(' (cada una cuenta si ', when, ')') +
      optional(', sumando por casilla ', amount),
    choice: ({ left, when, right }) => `${left} si ${when} o, si no, ${right}`,
    whether: ({ when }) => `si ${when}`,
  },
  distance: {
    count: ({ count }) => n(count, 'casilla'),
    rows: ({ count }) => n(count, 'fila'),
    amount: ({ amount }) => `tantas casillas como indique ${amount}`,
    rolled: 'tantas casillas como hayas sacado',
    thatMany: 'tantas casillas como hayas sacado',
  },
  turns: {
    count: ({ count }) => n(count, 'turno'),
    amount: ({ amount }) => `tantos turnos como indique ${amount}`,
    rolled: 'tantos turnos como hayas sacado',
  },
  dice: {
    plain: ({ count, faces }) => `${n(count, 'dado')} con las caras ${facesOf(faces)}`,
    weighted: ({ faces, list, count }) =>
      `1 dado con las caras ${faces.join(', ')} (de cada ${count} tiradas, salen ${and(list)} veces)`,
    sticks: ({ count }) => `${count} palitos o dados con las caras 0 y 1`,
  },
  when: {
    all: ({ list }) => and(list),
    any: ({ list }) => or(list),
    compare: ({ left, operator, right }) => `${left} ${RELATIONS[operator]} ${right}`,
    among: (test) => `${test.left} ${not(test.not)}es ${or(test.list)}`,
    untrue: ({ when }) => `no se da el caso de que ${when}`,
    agree: (test) =>
      `${test.not ? 'se cumple solo una de estas dos cosas' : 'se cumplen estas dos cosas o ninguna'} (${test.left}; ${test.right})`,
    rolled: (test) => {
      const rolls = or(test.list.map((roll) => `un ${roll}`));
      return test.used || test.latest
        ? `${test.used ? 'el número gastado' : 'tu última tirada'} ${not(test.not)}es ${rolls}`
        : `${not(test.not)}has sacado ${rolls}`;
    },
    hasRolled: (test) => `${test.not ? 'aún no' : 'ya'} has tirado`,
    double: (test) => `${not(test.not)}has sacado dobles`,
    skipping: (test) =>
      `${test.they ? `esa persona ${not(test.not)}tiene` : `${not(test.not)}tienes`} turnos que perder`,
    canMove: (test) =>
      `${not(test.not)}puedes ${test.back ? 'retroceder' : 'avanzar'} ${test.several ? `con ${test.not ? 'ninguna' : 'alguna'} ficha ` : ''}${test.distance}`,
    canMoveKept: (test) => `${not(test.not)}puedes mover con un número guardado`,
    canMoveAll: (test) => `${not(test.not)}puedes hacer toda esta serie de movimientos (${and(test.list)})`,
    forPieces: ({ text, when }) => `${text} (una ficha solo cuenta si ${when})`,
    standsOn: (test) => `${PIECES[test.piece]} ${not(test.not)}está en ${or(test.list)}`,
    beginsOn: (test) => `la ficha ${not(test.not)}partió de ${or(test.list)}`,
    kind: (test) => `${test.square} ${not(test.not)}es ${kind(test.label)}`,
    holds: (on) => {
      const other = on.others && on.side === 'friends';
      const some = on.amount ?? (other ? 'otra' : on.not ? 'ninguna' : 'una');
      return `${not(on.not)}hay ${some} ${side(on, on.several)}${other && on.amount ? ' más' : ''} en ${on.square}`;
    },
    bound: ({ operator, count }) => `${AMOUNTS[operator]} ${count}`,
    owned: (test) => `${test.square} ${test.not ? 'no es de nadie' : 'es de alguien'}`,
    belongs: (test) => `${test.square} ${not(test.not)}es ${test.they ? 'de esa persona' : 'tuya'}`,
    alike: (test) =>
      `${test.square} ${not(test.not)}${test.label === undefined ? 'es del mismo color que' : `coincide en ${q(test.label)} con`} ${test.other}`,
    coloured: (test) => `${test.square} ${not(test.not)}es de color ${q(test.name)}`,
    somePiece: ({ they, all, not, when }) =>
      `${all ? 'cada una' : not ? 'ninguna' : 'alguna'} de ${they ? 'sus' : 'tus'} fichas cumple esto (${when})`,
    someSquare: (test) => `${test.not ? 'ninguna' : 'alguna'} casilla cumple esto (${test.when})`,
    everySquare: ({ when, text }) => `todas las casillas cumplen esto (${optional('si ', when, ', ')}${text})`,
    switchedOn: (test) => `esta regla ${not(test.not)}se aplica`,
  },
  notes: {
    number: ({ name }) => `el valor ${name}`,
    numberIs: ({ name, amount }) => `El valor ${name} es ${amount}.`,
    condition: (test) => `${not(test.not)}se cumple la condición ${test.name}`,
    holdsIf: ({ name, all }) =>
      `La condición ${name} se cumple si se da ${all ? 'todo esto' : 'al menos una de estas cosas'}:`,
    parts: ({ all }) => (all ? 'Todo esto:' : 'Al menos una de estas cosas:'),
    part: ({ when }) => stopped(capitalised(when)),
  },
  effects: {
    nothing: 'No pasa nada.',
    doNothing: 'No pasa nada.',
    pass: 'Pasas.',
    stay: 'Quédate donde estás.',
    roll: ({ dice, several, count }) =>
      `Tira ${dice ?? (several ? 'los dados' : 'el dado')}${count === 0 ? '' : ` (${signed(count)} al total)`}.`,
    move: ({ moved, distance, back }) => `${back ? 'Retrocede' : 'Avanza'} ${moving(moved)}${distance}.`,
    moveOn: ({ moved, distance }) => `Sigue ${moving(moved)}en el sentido en que ibas ${distance}.`,
    goTo: ({ moved, square, back }) => `${back ? 'Vuelve' : 'Ve'} ${moving(moved)}a ${square}.`,
    advance: ({ moved, square }) => `Avanza ${moving(moved)}hasta ${square}.`,
    put: ({ piece, square }) => `Pon ${PIECES[piece]} en ${square} (allí no pasa nada).`,
    putAlong: ({ piece, distance }) =>
      `Pon ${PIECES[piece]} en su recorrido, contando desde la salida ${distance} (allí no pasa nada).`,
    shift: ({ piece, distance, back }) =>
      `${back ? 'Atrasa' : 'Adelanta'} ${PIECES[piece]} ${distance} (allí no pasa nada).`,
    swap: 'Las dos fichas se cambian de sitio (y allí no pasa nada).',
    onlyPieces: ({ text, when }) => `${text} (Solo vale si, antes de moverse, ${when}.)`,
    keep: ({ list }) => `Guarda para este turno ${and(list)}.`,
    moveKept: ({ moved }) => `Gasta uno de los números guardados y avanza ${moving(moved)}esas casillas.`,
    useAllKept: ({ moved }) =>
      `Usa los números guardados, uno a uno y en el orden que quieras, mientras puedas mover: cada vez, avanza ${moving(moved)}esas casillas.`,
    set: ({ name, amount }) => `El valor de ${name} pasa a ser ${amount}.`,
    add: ({ name, amount }) => `Suma ${amount} a ${name}.`,
    subtract: ({ name, amount }) => `Resta ${amount} de ${name}.`,
    atOnce: ({ text }) => `${text} (Todo ello a la vez.)`,
    sum: ({ amount, label }) => `${amount} en ${q(label)}`,
    pay: ({ they, list, player }) =>
      player === 'ti'
        ? `Esa persona te paga ${and(list)}.`
        : `${order(they, 'Paga', 'paga')} ${and(list)}${optional(' a ', player)}.`,
    own: ({ square, they }) => `${capitalised(square)} pasa a ser ${they ? 'de esa persona' : 'tuya'}.`,
    disown: ({ square }) => `${capitalised(square)} se queda sin dueño.`,
    give: ({ square, player }) => `${capitalised(square)} pasa a ${player}.`,
    gain: ({ they, amount, label }) => `${order(they, 'Toma', 'toma')} ${amount} × ${q(label)}.`,
    spend: ({ they, amount, label }) => `${order(they, 'Entrega', 'entrega')} ${amount} × ${q(label)}.`,
    skip: ({ they, turns }) => `${order(they, 'Pierdes', 'pierde')} ${turns}.`,
    stuck: { you: 'No juegas hasta que te rescaten.', they: 'Esa persona no juega hasta que la rescaten.' },
    release: { you: 'Ya no pierdes más turnos.', they: 'Esa persona ya no pierde más turnos.' },
    again: 'Vuelve a jugar.',
    notAgain: 'No tienes turno extra.',
    drawForRound: ({ label }) =>
      `Usa la carta de esta ronda${optional(' del mazo ', label && q(label))}; saca una solo si nadie lo ha hecho aún.`,
    draw: ({ label }) => `Saca una carta${deck(label)}.`,
    run: ({ name, list }) => `Sigue la regla ${q(name)}${optional(' (donde ', and(list), ')')}.`,
    given: ({ name, amount }) => `${name} es ${amount}`,
    say: ({ text }) => `Di ${q(text)}.`,
  },
  leads: {
    if: ({ text, when }) => `${capitalised([text, when && `si ${when}`].filter(Boolean).join(', '))}:`,
    otherwise: 'Si no:',
    limit: ({ count, shared }) =>
      `${count === 1 ? 'una vez' : `hasta ${count} veces`} por partida${shared ? ', entre todos' : ''}`,
    choose: ({ text, they }) => `${optional('', text && q(text), ' ')}${order(they, 'Elige', 'elige')} una opción:`,
    onlyOption: 'Haz esto, si puedes:',
    option: ({ label, when, text }) =>
      q(label) + optional(' (', [when && `solo si ${when}`, text].filter(Boolean).join('; '), ')'),
    times: ({ count }) => n(count, 'vez', 'veces'),
    timesBy: ({ amount }) => `tantas veces como indique ${amount}`,
    repeat: ({ text }) => `Haz esto ${text}:`,
    while: ({ when, text }) => `Si ${when}, haz esto, y repítelo mientras se cumpla${optional(', como mucho ', text)}:`,
    others: ({ when }) => `Para cada una de las demás personas${optional(', si ', when)}:`,
    everyone: ({ when }) => `Para cada persona, por orden y empezando por ti${optional(', si ', when)}:`,
    everyPiece: ({ among, when }) => `Para cada una de ${VISITED[among]}${optional(', si ', when)}:`,
    somePiece: ({ among, may, when }) =>
      `${picks(false, may)} una de ${VISITED[among]}${optional(', que solo vale si ', when)}.`,
    withPiece: 'Con esa ficha:',
    withoutPiece: 'Si no se elige ninguna, o no hay ninguna que valga:',
    opponent: ({ when }) => `Elige a una persona rival${optional(' (solo si ', when, ')')}:`,
    victim: 'Para la persona cuya ficha has capturado:',
    everywhere: ({ when }) => `Para cada casilla${optional(', si ', when)}:`,
    somewhere: ({ when, may, they }) => `${picks(they, may)} una casilla${optional(', que solo vale si ', when)}.`,
    picked: { theyMay: 'Si lo hace:', may: 'Si lo haces:', some: 'Si hay alguna:', any: 'Después:' },
    number: ({ they, may, left, right, amount, when }) =>
      `${picks(they, may)} un número desde ${left} hasta ${right}${optional(' (cada salto es ', amount, ')')}${optional(', que solo vale si ', when)}.`,
    withNumber: 'Con ese número:',
    withoutNumber: 'Si no se elige ninguno, o no hay ninguno que valga:',
    start: 'Antes del primer turno, cada cual hace esto, por orden:',
    round: 'Antes de cada ronda, salvo la primera, cada cual hace esto, por orden:',
    lap: ({ square }) =>
      `Cada vez que ${square ? `una ficha tuya vuelve a pasar por ${square}` : 'completas una vuelta'}:`,
    capture: ({ each }) => (each ? 'Por cada ficha que capturas:' : 'Después de capturar:'),
    finish: 'Al terminar:',
    out: ({ owning }) => `Al quedar fuera${owning ? ', mientras tus casillas aún son tuyas' : ''}:`,
    taken: 'Al recogerlo:',
    right: 'Si aciertas:',
    wrong: 'Si fallas:',
    asked: ({ count }) => `Con ${count ?? 'cada una'} de ellas, antes de responder:`,
  },
  hands: {
    cards: ({ count }) => n(count, 'carta'),
    someCards: ({ amount }) => `tantas cartas como indique ${amount}`,
    deal: ({ they, label, text }) => `${order(they, 'Añade a tu', 'añade a su')} mano ${text}${deck(label)}.`,
    fill: ({ they, label, amount }) =>
      `${order(they, 'Roba', 'roba')} cartas${deck(label)} hasta tener en la mano ${amount}.`,
    discard: ({ they, label, text }) =>
      `${order(they, 'Elige y descarta de tu', 'elige y descarta de su')} mano ${text}${deck(label)}.`,
    discardAll: ({ they, label }) => `${order(they, 'Descarta todas tus', 'descarta todas sus')} cartas${deck(label)}.`,
    give: ({ they, label, player }) =>
      `${order(they, 'Elige de tu', 'elige de su')} mano una carta${deck(label)}, que pasa a ${player}.`,
    play: ({ they, may, label, list }) =>
      `${may ? order(they, 'Puedes jugar', 'puede jugar') : order(they, 'Si puedes, juega', 'juega, si puede,')} de ${they ? 'su' : 'tu'} mano ${list.length > 0 ? or(list) : `una carta${deck(label)}`}.`,
    playsNone: 'Si no se juega ninguna:',
  },
  captions: {
    passing: 'Si pasas por aquí o caes aquí:',
    landing: 'Si caes aquí:',
    pickUp: ({ may, count, label }) =>
      `${may ? 'Puedes' : 'Tienes que'} recoger este objeto${count === 0 ? '' : ` (${worth(count, label)})`}.`,
    taken: 'Al recogerlo:',
  },
  setUp: {
    players: (game) =>
      `${game.min === game.max ? `Para ${players(game)}` : capitalised(players(game))}.${optional(' Se juega con ', game.dice, '.')}`,
    together: 'Todo el mundo gana o pierde en equipo.',
    teams: ({ count }) =>
      `Se forman ${count} equipos, que se sientan alternados: Jugador 1 va con Jugador ${count + 1}, y así con el resto. Dentro de un equipo no hay rivales.`,
    noBoard: 'No hay tablero.',
    board: ({ count, path }) => `El tablero tiene ${n(count, 'casilla')}${optional(', ', path && PATHS[path])}.`,
    pickBoard: ({ min, max, path }) =>
      `Se elige un tablero de entre ${min} × ${min} y ${max} × ${max} casillas${optional(', ', path && PATHS[path])}.`,
    coordinates: 'Cada casilla se nombra por su fila y su columna.',
    start: ({ count, square }) => `Cada cual tiene ${n(count, 'ficha')}. Las fichas empiezan ${start(square)}.`,
    pieces: ({ count }) => `Cada cual tiene ${count} fichas.`,
    stack: ({ name, count }) => `${name} (${count} fichas)`,
    seatStarts: ({ player, list, onRoute, count, square }) => {
      const [step, field] = list.length > 1 ? ['los pasos', 'las casillas'] : ['el paso', 'la casilla'];
      const placed = onRoute ? `en ${step} ${and(list)} de su recorrido` : `en ${field} ${and(list)}`;
      return `${capitalised(player)} empieza ${list.length === 0 ? start(square) : placed + (count > 0 ? `, con ${count} más ${start(square)}` : '')}.`;
    },
    home: ({ name }) => `La última casilla${optional(' (', name, ')')} es la meta.`,
    random: ({ left, right }) =>
      `El tablero se prepara al azar en cada partida${right ? `. El menor lleva ${left}; el mayor, ${right}` : `, y lleva ${left}`}.`,
    contents: ({ list }) => and(list) || 'solo lo de siempre',
    some: {
      jumps: ({ min, max, label }) => `${span(min, max)}${max} ${label}`,
      squares: ({ min, max, label }) => `${span(min, max)}${n(max, 'casilla')} ${kind(label)}`,
      named: ({ min, max, label }) => `${span(min, max)}${max} × ${q(label)}`,
      objects: ({ min, max, more }) => `${span(min, max)}${n(max, 'objeto')}${more ? ' más' : ''}`,
    },
    value: ({ label, count }) => `${count} en ${q(label)}`,
    laterSeats: ({ list }) => `pero ${and(list)}`,
    forSeats: ({ amount, player }) => `${amount} para ${player}`,
    bounds: ({ min, max }) =>
      and([optional('mínimo ', min?.toString()), optional('máximo ', max?.toString())].filter(Boolean)),
    own: ({ list }) => `Cada cual empieza con ${and(list)}.`,
    shared: ({ label, amount }) => `El valor de ${q(label)} es común a todos, y empieza en ${amount}.`,
    tally: ({ label, amount, shared }) =>
      `${shared ? 'Se lleva en común' : 'Cada cual lleva'} la cuenta de ${q(label)}, que empieza en ${amount}.`,
    shown: ({ label, amount, ofPlayer }) => `${q(label)}${ofPlayer ? '' : ', en una casilla,'} es ${amount}.`,
  },
  aim: {
    allWin: ({ when }) => `Todo el grupo gana si, al acabar un turno, ${when}.`,
    everyone: ({ goal }) => `Todo el mundo tiene que ${GOALS[goal === 'allHome' ? 'home' : goal][0]}.`,
    together: ({ best }) => `Se trata de conseguir en grupo ${best} posible.`,
    survive: 'Se trata de aguantar todo lo posible.',
    ways: ({ list }) => `${capitalised(list.join(', o '))}.`,
    finishBest: ({ goal, best }) => `${GOALS[goal][0]} con ${best}`,
    best: ({ best }) => `tener ${best} al acabar la partida`,
    first: ({ goal, team }) => `${GOALS[goal][0]} antes que ${team ? 'los demás equipos' : 'nadie'}`,
    last: ({ team }) => `ser ${team ? 'el último equipo' : 'la última persona'} en juego`,
    finishing: ({ when }) => `Terminas si, al acabar un turno, ${when}.`,
    result: ({ amount }) => `Tu resultado es ${amount}.`,
    teams: 'Se gana o se pierde en equipo.',
  },
  roads: {
    stretch: ({ left, right }) => `de ${left} a ${right}`,
    course: ({ list }) => `${list.join(', ')}.`,
    route: ({ text }) => `El recorrido es este: ${text} Su última casilla es la meta.`,
    routes: 'Cada cual sigue su propio recorrido, cuya última casilla es la meta:',
    order: ({ list }) => ['Los recorridos se reparten en ese orden.', ...list].join(' '),
    seating: ({ list }) => `Con ${n(list.length, 'jugador', 'jugadores')}: ${and(list)}.`,
    offRoute: 'Una ficha a la que se manda fuera de su recorrido se queda donde está.',
    behind: ({ square }) =>
      `Al retroceder desde la primera casilla, una ficha no vuelve a la salida, sino que sigue por ${square}.`,
    links: 'Cada casilla lleva al número siguiente, salvo estas:',
    routeLinks: 'Cada casilla de un recorrido lleva a la siguiente, salvo estas:',
    link: ({ square, other }) => `Después de ${square} viene ${other}.`,
    fork: ({ square }) => `Al salir de ${square}, elige un camino:`,
    branch: ({ label, when, square }) => `${q(label)}${optional(' (solo si ', when, ')')}: lleva a ${square}.`,
    deadEnd: ({ square }) => `De ${square} no sale ningún camino.`,
    closed: 'No vale una jugada que llega a un cruce sin ningún camino abierto.',
    backwards:
      'Al retroceder donde se juntan caminos, ve al número anterior si lleva hasta ahí y, si no, al más bajo que lleve.',
  },
  moving: {
    negative: 'Con un número negativo, retrocedes.',
    again: ({ when, skips, denied }) =>
      `Vuelves a jugar ${when ? `si ${when}` : 'siempre'}${optional(', salvo que ', or(onlyIf([skips, 'tengas que perder un turno'], [denied, 'una regla te haya dejado sin turno extra'])))}.`,
    neverEnter: 'Ninguna jugada normal te saca de la salida.',
    enter: ({ when }) => `Una ficha solo puede dejar la salida si ${when}.`,
    entryOnto: ({ square }) => `Al dejar la salida, una ficha solo avanza hasta ${square}.`,
    entry: ({ distance }) => `Al dejar la salida, en vez de su jugada normal, una ficha avanza ${distance}.`,
    wrap: ({ linked }) =>
      `El recorrido es un circuito${linked ? '' : ': después de la última casilla viene otra vez la primera'}.`,
    finish: ({ home }) => `No hace falta el número exacto para llegar a ${end(home)}.`,
    stay: ({ home }) => `Para llegar a ${end(home)} hace falta el número exacto: si te pasas, la ficha no se mueve.`,
    bounce: ({ home }) => `Si te pasas de ${end(home)}, la ficha rebota y retrocede lo que sobre.`,
    chain: 'Si una casilla te manda a otra, esa también cuenta.',
    noChain: 'Si una casilla te manda a otra, esa ya no cuenta.',
    share: 'Tus fichas pueden compartir casilla.',
    carry: ({ loop }) => `Tus fichas que comparten casilla${loop ? '' : ' (salvo la salida)'} siguen avanzando juntas.`,
    notOn: (on) =>
      `No puedes caer sobre ${on.side === 'rivals' ? 'una' : 'otra'} ${side({ ...on, they: false }, false)}${optional(', salvo ', [on.text, ...on.list].filter(Boolean).join(', o '))}.`,
    ends: ({ home, start }) => `en ${end(home)}${start ? ' o en la salida' : ''}`,
    where: ({ when }) => (when ? `si ${when}` : 'en ninguna casilla'),
    blockade: ({ count }) =>
      count === 1
        ? 'No puedes pasar sobre una ficha rival ni caer en ella.'
        : `${count} o más fichas del mismo color en una casilla forman una barrera: ninguna ficha rival puede pasarla ni caer en ella.`,
    move: ({ when, passes }) =>
      passes
        ? `que pase de largo por una casilla${optional(', si ', when)}`
        : when
          ? `tras la cual resulte que ${when}`
          : 'de cualquier tipo',
    inWhich: ({ when }) => `en la que ${when}`,
    anyMove: ({ list }) => list.join(', o una '),
    forbidden: ({ text }) => `No vale una jugada${text ? ` ${text}.` : ':'}`,
    required: ({ text }) =>
      text
        ? `Tiene preferencia sobre las demás una jugada ${text}.`
        : 'Tienes que hacer la primera de estas jugadas que puedas:',
    listed: ({ text, ranked }) => `${ranked ? 'Una ' : ''}${text}.`,
    exempt:
      'Estos límites no se aplican cuando una casilla mueve una ficha, ni cuando se la manda directamente a una casilla.',
    help: 'Cuando cumples el objetivo, sigues jugando tus turnos hasta que lo cumpla tu equipo, pero para la siguiente persona de él a la que le falte: tú tiras, decides y juegas tus propias cartas, y se mueven sus fichas.',
    most: 'Tienes que gastar todos los números guardados que puedas, y no vale una jugada que deje más sin usar. Si solo puedes gastar algunos, gasta los que más sumen.',
    optional: 'También puedes decidir no mover.',
    forced: ({ stuck }) => `Si puedes mover, tienes que hacerlo${stuck ? '; si no, pierdes la jugada' : ''}.`,
    lost: 'Una jugada que no vale se pierde.',
  },
  meeting: {
    rule: ({ text }) => `Si caes sobre una ficha rival, ${text}.`,
    bump: () => 'la capturas y vuelve a la salida',
    swap: ({ routes }) =>
      `la capturas y va a la casilla de la que venías${routes ? ' (o a la salida, si esa no está en su recorrido)' : ''}`,
    return: () => 'vuelves a la casilla de la que venías',
    all: 'Si hay varias, las capturas todas.',
    safe: ({ list }) => `Eso no se aplica ${list.join(', ni ')}.`,
    safeEnds: 'La salida y la última casilla son seguras.',
    havens: ({ start, home }) =>
      `En ${start && home ? 'la salida y en la meta' : start ? 'la salida' : 'la meta'}, las fichas están a salvo.`,
  },
  things: {
    squares: ({ count }) => n(count, 'casilla'),
    stops: ({ list }) => `Un avance se detiene al llegar a ${or(list)}.`,
    passing: 'Si al avanzar pasas por una de estas o caes en ella:',
    landing: 'Si caes en:',
    seeAfterMove: 'Mira «Después de cada movimiento».',
    noLanding: 'Si esto te mueve, en tu nueva casilla no pasa nada.',
    places: ({ label, list }) => `Casilla${list.length > 1 ? 's' : ''} ${kind(label)}: ${and(list)}.`,
    idle: ({ list }) => `Las casillas de tipo ${and(list.map(q))} no hacen nada por sí solas.`,
    noNext: ({ home }) => `Si tienes que avanzar hasta un tipo de casilla y no queda ninguna, ve a ${end(home)}.`,
    noPrevious: 'Si tienes que volver a un tipo de casilla y no hay ninguna, ve a la salida.',
    objects: {
      ask: 'Si caes en uno de estos, puedes recogerlo. Entonces pasa del tablero a tu bolsa.',
      always: 'Si caes en uno de estos, tienes que recogerlo. Entonces pasa del tablero a tu bolsa.',
      never: 'Estos se quedan en el tablero, y cuentan para quien caiga en ellos.',
      given: 'Estos no están en el tablero. Cuando una regla te da uno, va a tu bolsa.',
    },
    worth: ({ count, label }) => (count === 0 ? 'No puntúa.' : `Mientras lo tengas, vale ${worth(count, label)}.`),
  },
  details: {
    lead: 'El tablero señala estas casillas:',
    head: { square: 'Casilla', name: 'Nombre', colour: 'Color', text: 'Texto' },
    colour: ({ name }) => colour(name),
    owner: ({ seat }) => `Jugador ${seat}`,
    row: ({ name, list }) => stopped(`${name}: ${list.join(', ')}`),
    ownedBy: ({ player }) => `es de ${player}`,
    value: ({ label, amount }) => `${label} ${amount}`,
    noOwner: 'ningún dueño',
    starts: ({ list, mostly }) =>
      `${mostly ? 'Si no indica otra cosa, cada' : 'Cada'} casilla empieza con ${and(list)}.`,
  },
  cards: {
    deck: ({ label, count }) => `El mazo ${q(label)} tiene ${n(count, 'carta')}.`,
    reshuffle: {
      empty: 'Cuando se acaba, se vuelve a barajar.',
      always: 'Cada carta usada vuelve al mazo, que se baraja.',
    },
    held: {
      secret: 'No enseñes las que tienes en la mano.',
      open: 'Las que tienes en la mano están a la vista de todos.',
    },
    pile: ({ out }) =>
      `Las cartas usadas y descartadas${out ? ', y las de quien queda fuera,' : ''} van a un montón, que se baraja cuando se acaba el mazo.`,
    mustMove: 'Una carta que solo hace mover se puede jugar si ese movimiento es posible, salvo que diga otra cosa.',
    copies: ({ count }) => `${count} cartas`,
    value: ({ count, rolls }) => (rolls ? `cuenta como sacar ${count}` : `valor ${count}`),
    playable: ({ when }) => `solo se juega si ${when}`,
    idle: 'Por sí sola no hace nada.',
    suit: ({ list, count }) => `${or(list)} (${n(count, 'carta')} de cada)`,
    questions: ({ count }) =>
      count === undefined ? 'Cada carta es una pregunta.' : `Entre ellas hay también ${n(count, 'pregunta')}.`,
    perRound: 'Una misma carta vale para toda la ronda: se queda boca arriba para quienes juegan después.',
    together:
      'La respuesta correcta se muestra cuando todo el mundo ha contestado. En papel, todas las respuestas se enseñan a la vez.',
    answering: {
      pick: 'Si sacas una, elige una de las respuestas.',
      say: 'Si sacas una, di tu respuesta en voz alta; luego se muestra la correcta, y el resto decide.',
      either:
        'Si sacas una, elige una de las respuestas o, si no trae ninguna, di la tuya en voz alta; luego se muestra la correcta, y el resto decide.',
    },
  },
  end: {
    measure: {
      stat: ({ order, label }) => `el valor ${extreme[order]} de ${q(label)}`,
      square: ({ order }) => `el número de casilla ${extreme[order]}`,
      home: ({ order }) => `el número ${extreme[order]} de fichas en la meta`,
      result: ({ order }) => `el resultado ${extreme[order]}`,
      value: ({ order, amount }) => `el valor ${extreme[order]} en ${amount}`,
    },
    out: ({ when, all }) => `${all ? 'Todo el grupo pierde' : 'Quedas fuera'} si, al acabar un turno, ${when}.`,
    unowned: 'Tus casillas se quedan entonces sin dueño.',
    teamFinished: ({ out }) => `Un equipo termina cuando han terminado todos sus miembros${notOut(out)}.`,
    teamOut: 'Un equipo queda fuera cuando quedan fuera todos sus miembros.',
    ends: ({ list, latest }) => `La partida acaba${latest ? ', como muy tarde,' : ''} ${list.join(', o ')}.`,
    endings: {
      first: ({ goal, team }) => `en cuanto ${finishes(goal, team)}`,
      round: ({ goal, team }) => `con la ronda en la que ${finishes(goal, team)}, para que nadie juegue menos turnos`,
      all: ({ team, butOne }) =>
        `cuando ${butOne ? `solo falta ${team ? 'un equipo' : 'una persona'} por terminar` : 'todo el mundo ha terminado'}`,
      lastLeft: ({ team }) => `cuando solo queda ${team ? 'un equipo' : 'una persona'} en juego`,
      rounds: ({ count }) => `tras ${n(count, 'ronda')}`,
      stuck: 'cuando todo el mundo espera a que lo rescaten',
    },
    together: {
      lasted: 'Si el grupo aguanta hasta entonces, gana.',
      late: 'Si el grupo no ha ganado para entonces, pierde.',
      win: ({ out }) => `Todo el grupo gana cuando han terminado todas las personas${notOut(out)}.`,
      allOut: 'Si todo el mundo queda fuera, el grupo pierde.',
      result: ({ amount }) => `El resultado del grupo suma este valor de cada cual: ${amount}.`,
    },
    onlyWith: ({ team, best }) =>
      `${team ? 'Ese equipo' : 'Esa persona'} solo gana si tiene ${best} y nadie lo iguala. Si no, hay empate.`,
    best: ({ team, out, best, must, anyway }) =>
      `Gana ${winner(team)} ${out ? 'siga en juego y ' : ''}tenga ${best}${must ? ', pero solo si ha terminado' : anyway ? ', haya terminado o no' : ''}.`,
    sum: ({ out }) => `Cada equipo suma los valores de sus miembros${notOut(out)}.`,
    tieBreaks: ({ list }) => `Si hay empate, decide ${list.join(', y luego ')}.`,
    tie: () => 'Si eso no decide, la partida queda en empate.',
    unfinished: ({ team }) =>
      `Si ${team ? 'ese equipo' : 'esa persona'} no ha terminado, o si eso no decide, hay empate.`,
    survivor: ({ team }) => `Si solo queda ${team ? 'un equipo' : 'una persona'} en juego, gana.`,
    thatOne: ({ team }) => `${team ? 'Ese equipo' : 'Esa persona'} gana.`,
    first: ({ team, ranked }) =>
      `Gana ${winner(team)} termine antes${ranked ? ', y el resto se clasifica por orden de llegada' : ''}.`,
    sameRound: ({ team }) =>
      `Gana ${winner(team)} haya terminado para entonces; si son ${team ? 'varios' : 'varias personas'}, comparten la victoria.`,
    nobody: () => 'Si nadie termina, hay empate.',
  },
};
