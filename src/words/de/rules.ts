// The rules in German. Every square is neuter and every piece feminine, so that each serves as subject and as object.

import type { Words } from '../catalogue.js';
import type { Goal, Moved, Piece } from '../en/rules.js';
import { capitalised, signed } from '../english.js';
import { facesOf, onlyIf, optional, SIGNS, stopped } from '../grammar.js';
import { and, colour, extreme, n, or, players, q } from './grammar.js';

type Rules = Words['rules'];

const RELATIONS = {
  '==': 'genau',
  '!=': 'nicht',
  '<': 'kleiner als',
  '<=': 'höchstens',
  '>': 'größer als',
  '>=': 'mindestens',
};
const AMOUNTS = { ...RELATIONS, '!=': 'nicht genau', '<': 'weniger als', '>': 'mehr als' };
/** Each also in the genitive. */
const PIECES: Record<Piece, [string, string]> = {
  yours: ['deine Figur', 'deiner Figur'],
  theirs: ['die Figur dieser Person', 'der Figur dieser Person'],
  this: ['die Figur', 'der Figur'],
  moved: ['die gezogene Figur', 'der gezogenen Figur'],
  visited: ['jene Figur', 'jener Figur'],
  visitor: ['deine eigene Figur', 'deiner eigenen Figur'],
  captured: ['die geschlagene Figur', 'der geschlagenen Figur'],
  yourLeading: ['deine vorderste Figur', 'deiner vordersten Figur'],
  theirLeading: ['die vorderste Figur dieser Person', 'der vordersten Figur dieser Person'],
};
const PATHS = {
  ring: 'von links unten im Uhrzeigersinn am Rand entlang',
  serpentine: 'von links unten im Zickzack nach oben',
  rows: 'angeordnet wie die Zeilen einer Seite',
  spiral: 'von links unten spiralförmig nach innen',
};
const VISITED = {
  own: 'deiner Figuren',
  partners: 'Figur der anderen in deinem Team',
  rivals: 'fremde Figur',
  all: 'Figur (auch von deinen)',
};

const squares: Rules['squares'] = {
  start: 'das Startfeld',
  last: 'das letzte Feld',
  home: 'das Zielfeld',
  firstOfRoute: 'das erste Feld deines Weges',
  ofRoute: ({ count }) => `das ${count}. Feld deines Weges`,
  this: 'dieses Feld',
  each: 'das jeweilige Feld',
  offered: 'das gewählte Feld',
  counted: 'es',
  picked: 'das zuletzt gewählte Feld',
  met: 'das Feld',
  moveEnd: 'das erreichte Feld',
  passed: 'dieses Feld',
  moveStart: 'das Ausgangsfeld',
  turnStart: 'das Feld vom Beginn deines Zuges',
  cameFrom: 'das Ausgangsfeld der Figur',
  leaderCameFrom: 'das Ausgangsfeld deiner vordersten Figur',
  most: 'das Feld der führenden Person',
  least: 'das Feld der letzten Person',
  ofPiece: ({ piece }) => `das Feld ${PIECES[piece][1]}`,
  next: ({ label, count }) => (count <= 1 ? `das nächste ${kind(label)}` : `das ${count}. ${kind(label)} vor dir`),
  nextBy: ({ label, amount }) => `das n-te ${kind(label)} vor dir (n ist ${amount})`,
  previous: ({ label }) => `das vorige ${kind(label)}`,
  withNumber: ({ amount }) => `das Feld mit der Nummer (${amount})`,
};
const GENITIVES = new Map([
  [squares.last, 'des letzten Feldes'],
  [squares.this, 'dieses Feldes'],
  [squares.each, 'des jeweiligen Feldes'],
  [squares.offered, 'des gewählten Feldes'],
  [squares.counted, 'dort'],
  [squares.met, 'des Feldes'],
  [squares.moveEnd, 'des erreichten Feldes'],
  [squares.moveStart, 'des Ausgangsfeldes'],
  ...Object.values(PIECES).map(([, piece]) => [`das Feld ${piece}`, `des Feldes ${piece}`] as const),
]);
const DATIVES = new Map([
  [squares.start, 'dem Startfeld'],
  [squares.last, 'dem letzten Feld'],
  [squares.home, 'dem Zielfeld'],
  [squares.firstOfRoute, 'dem ersten Feld deines Weges'],
  ...Object.values(PIECES).map(([, piece]) => [`das Feld ${piece}`, `dem Feld ${piece}`] as const),
]);

/** A square that has no genitive above stands in brackets, where it needs no case. */
const of = (square: string): string => GENITIVES.get(square) ?? `(${square})`;
const at = (square: string): string => DATIVES.get(square) ?? square;
const not = (isDenied: boolean): string => (isDenied ? 'nicht ' : '');
const k = (isDenied: boolean): string => (isDenied ? 'k' : '');
const fields = (count: number): string => n(count, 'Feld', 'Felder');
const kind = (label: string | undefined): string => (label === undefined ? 'passende Feld' : `${q(label)}-Feld`);
const pieceOf = (moved: Moved): string => {
  if (moved === 'any') return 'eine deiner Figuren';
  return moved === 'anyOrLanded' ? 'eine deiner Figuren (nach einer Landung die gelandete)' : PIECES[moved][0];
};
const moving = (moved: Moved): string => (moved === 'yours' ? '' : `${pieceOf(moved)} `);
const mine = (they: boolean, yours: string, theirs: string): string => (they ? `${theirs} dieser Person` : yours);
const order = (they: boolean, you: string, other: string): string => (they ? `Diese Person ${other}` : you);
const stat: Rules['terms']['stat'] = ({ label, holder }) =>
  q(label) + { you: '', all: '', they: ' bei dieser Person', mover: ' bei dir' }[holder];
const own = (they: boolean, team: boolean): string =>
  team ? mine(they, 'deines Teams', 'des Teams') : they ? 'dieser Person' : 'von dir';
const deck = (label: string | undefined): string => optional(' vom Stapel ', label && q(label));
const picks = (they: boolean, may: boolean, what: string): string =>
  may ? `${order(they, 'Du darfst', 'darf')} ${what} wählen` : `${order(they, 'Wähle', 'wählt')} ${what}`;
const start = (square: string | undefined): string =>
  square === undefined ? 'am Start, vor dem ersten Feld' : `auf ${at(square)}`;
const span = (min: number, max: number): string => (min === max ? '' : `${min} bis `);
const end = (home: boolean): string => (home ? 'ins Ziel' : 'auf das letzte Feld');
const reach = (goal: Goal, how: string): string =>
  ({
    last: `erreiche ${how} das letzte Feld`,
    home: `komm ${how} ins Ziel`,
    allHome: `bring ${how} alle deine Figuren ins Ziel`,
    other: `komm ${how} ins Ziel`,
  })[goal];
const somebody = (team: boolean): string => (team ? 'ein Team' : 'jemand');
const winner = (team: boolean): string => (team ? 'das Team, das' : 'die Person, die');
const worth = (count: number, label = 'Punkte'): string => `${signed(count)} für ${q(label)}`;
const top = (which: keyof typeof extreme): string => `den ${extreme[which]}n Wert`;

export const rules: Rules = {
  headings: {
    howToPlay: 'So wird gespielt',
    setUp: 'Vorbereitung',
    aim: 'Ziel des Spiels',
    turn: 'Dein Zug',
    routes: 'Der Weg',
    links: 'Die Wege',
    moving: 'Ziehen',
    meeting: 'Begegnungen',
    squares: 'Sonderfelder',
    details: 'Die Felder',
    objects: 'Gegenstände',
    cards: 'Karten',
    afterMove: 'Nach jeder Bewegung',
    eachRound: 'Jede Runde',
    named: 'Regeln mit Namen',
    smallPrint: 'Das Kleingedruckte',
    end: 'Spielende',
  },
  smallPrint: {
    leading: 'Die vorderste Figur ist die mit dem kürzesten Restweg, die noch nicht im Ziel ist.',
    kept: 'Eine gemerkte Zahl verfällt am Ende des Zuges.',
    again:
      'Ein Extrazug folgt, wenn dieser Zug vorbei ist. Gibt ihn eine Regel und nimmt ihn eine andere, gilt die spätere.',
    pushed:
      'Wird eine Figur im Zug einer anderen Person oder durch eine Regel für jede Person versetzt, passiert auf ihrem neuen Feld nichts.',
    gifts: 'Werden reihum Karten gegeben, nimmt niemand die eigene auf, bevor alle gegeben haben.',
    straight: 'Wer direkt auf ein Feld geht, zieht über kein anderes und umrundet den Spielplan dabei nie.',
    debt: 'Wer nicht alles zahlen kann, zahlt so viel wie möglich.',
    nobody:
      'An dich selbst zahlst du nie. Was niemandem zusteht, oder jemandem, der nicht mehr mitspielt, geht an die Bank.',
  },
  squares,
  players: {
    self: ({ they }) => (they ? 'diese Person' : 'dich'),
    owner: ({ square }) => `die Person, der ${square} gehört`,
    inSeat: ({ seat }) => `Spieler ${seat}`,
    seats: ({ min, max, all }) =>
      all ? 'jede Person' : min === max ? `Spieler ${min}` : `jede Person von Spieler ${min} bis ${max}`,
    withNumber: ({ amount }) => `die Person mit der Sitznummer (${amount})`,
    nobody: 'niemanden',
  },
  terms: {
    ...SIGNS,
    player: ({ they }) => `[${mine(they, 'dein Name', 'Name')}]`,
    quoted: ({ text }) => q(text),
    meantOf: ({ they }) => (they ? 'bei dieser Person' : 'bei dir'),
    stat,
    tally: stat,
    bag: ({ label, they }) => `die Anzahl ${q(label)} ${mine(they, 'in deinem Beutel', 'im Beutel')}`,
    hand: ({ they, label, name }) =>
      `die Zahl ${mine(they, 'deiner Handkarten', 'der Handkarten')}${name ? ` ${name}` : deck(label)}`,
    squareValue: ({ label, secret, square }) => `${q(label)}${secret ? ' (geheim)' : ''} ${of(square)}`,
    ownerSeat: ({ square }) => `die Sitznummer der Person (der ${square} gehört)`,
    numberOf: ({ square }) => `die Nummer ${of(square)}`,
    stepsTo: ({ square }) => `die Entfernung ${of(square)} vom Start`,
    stepsFrom: ({ square, home }) => `die Entfernung ${of(square)} vom ${home ? 'Ziel' : 'letzten Feld'}`,
    piecesOn: ({ side, square, they, team, others }) =>
      `die Zahl der ${side === 'rivals' ? `${they ? 'dieser Person ' : ''}fremden Figuren` : `${others ? 'weiteren ' : ''}Figuren ${own(they, team)}`} (die ${square} besetzen)`,
    die: ({ count }) => `Würfel ${count}`,
    eachDie: 'die Zahl jedes Würfels',
    argument: ({ name }) => q(name),
    rolled: 'die Augenzahl',
    used: 'die verbrauchte Zahl',
    number: 'die gewählte Zahl',
    card: 'die Zahl der Karte',
    cardOrUsed: 'die Zahl der Karte (oder die verbrauchte gemerkte Zahl)',
    either: 'die zuletzt gewürfelte oder verbrauchte Zahl',
    heading: 'deine Richtung (1 vorwärts, −1 rückwärts)',
    round: 'die Nummer der Runde',
    players: 'die Spielerzahl',
    rows: 'die Zahl der Reihen',
    columns: 'die Zahl der Spalten',
    pieces: ({ they }) => `die Zahl ${mine(they, 'deiner Figuren', 'der Figuren')}`,
    home: ({ they }) => `die Zahl ${mine(they, 'deiner Figuren', 'der Figuren')} im Ziel`,
    team: ({ they }) => mine(they, 'deine Teamnummer', 'die Teamnummer'),
    seat: ({ they }) => mine(they, 'deine Sitznummer', 'die Sitznummer'),
    place: ({ they }) => mine(they, 'deine Platzierung', 'die Platzierung'),
    abs: ({ amount }) => `${amount} ohne Vorzeichen`,
    difference: ({ left, right }) => `(${left} − ${right}) ohne Vorzeichen`,
    '/': ({ left, right, down }) => `${left} ÷ ${right} (${down ? 'abgerundet' : 'ohne Nachkommastellen'})`,
    '%': ({ left, right }) => `das, was bei (${left} ÷ ${right}) als Rest bleibt`,
    extreme: ({ order, list }) => `das ${order === 'lowest' ? 'Minimum' : 'Maximum'} (${list.join('; ')})`,
    ofAnyPlayer: ({ order, amount }) =>
      `das ${order === 'lowest' ? 'Minimum' : 'Maximum'} über alle Personen (${amount})`,
    countPlayers: ({ when }) =>
      `die Zahl der ${when ? `Personen (jede zählt, wenn ${when})` : 'noch mitspielenden Personen'}`,
    overPieces: ({ they, when, amount }) =>
      (amount
        ? `die Summe über ${mine(they, 'deine Figuren', 'die Figuren')}`
        : `die Zahl ${mine(they, 'deiner Figuren', 'der Figuren')}`) +
      optional(' (jede zählt, wenn ', when, ')') +
      optional(', je Figur ', amount),
    overSquares: ({ when, amount }) =>
      (amount ? 'die Summe über die Felder' : 'die Zahl der Felder') +
      optional(' (jedes zählt, wenn ', when, ')') +
      optional(', je Feld ', amount),
    choice: ({ left, when, right }) => `${left} (wenn ${when}, sonst ${right})`,
    whether: ({ when }) => `ob ${when}`,
  },
  distance: {
    count: ({ count }) => fields(count),
    rows: ({ count }) => n(count, 'Reihe', 'Reihen'),
    amount: ({ amount }) => `so viele Felder (${amount})`,
    rolled: 'um die Augenzahl',
    thatMany: 'um die Augenzahl',
  },
  turns: {
    count: ({ count }) => (count === 1 ? 'einmal' : `${count}-mal`),
    amount: ({ amount }) => `so oft (${amount})`,
    rolled: 'so oft wie gewürfelt',
  },
  dice: {
    plain: ({ count, faces }) => `${count} Würfel mit den Seiten ${facesOf(faces)}`,
    weighted: ({ faces, list, count }) =>
      `1 Würfel mit den Seiten ${faces.join(', ')} (von ${count} Würfen entfallen auf sie ${and(list)})`,
    sticks: ({ count }) => `${count} Wurfstäbe oder Würfel mit den Seiten 0 und 1`,
  },
  // The verb comes last, as after "wenn".
  when: {
    all: ({ list }) => and(list),
    any: ({ list }) => or(list),
    compare: ({ left, operator, right }) => `${left} ${RELATIONS[operator]} ${right} ist`,
    among: (test) => `${test.left} ${not(test.not)}${or(test.list)} ist`,
    untrue: ({ when }) => `nicht gilt, dass ${when}`,
    agree: (test) =>
      `${test.not ? 'genau eines von beidem' : 'beides oder keines von beidem'} gilt (dass ${test.left}; dass ${test.right})`,
    rolled: (test) =>
      test.used || test.latest
        ? `${test.used ? 'die verbrauchte Zahl' : 'dein letzter Wurf'} ${k(test.not)}eine ${or(test.list)} ist`
        : `du ${k(test.not)}eine ${or(test.list)} gewürfelt hast`,
    hasRolled: (test) => `du ${test.not ? 'noch nicht' : 'schon'} gewürfelt hast`,
    double: (test) => `du ${k(test.not)}einen Pasch gewürfelt hast`,
    skipping: (test) =>
      test.they ? `diese Person ${not(test.not)}aussetzen muss` : `du ${not(test.not)}aussetzen musst`,
    canMove: (test) =>
      `du ${test.several ? `${k(test.not)}eine Figur ` : not(test.not)}${test.distance} ${test.back ? 'zurückziehen' : 'vorrücken'} kannst`,
    canMoveKept: (test) => `du mit ${k(test.not)}einer gemerkten Zahl ziehen kannst`,
    canMoveAll: (test) => `du ${not(test.not)}alle diese Zahlen (${and(test.list)}) nacheinander ziehen kannst`,
    forPieces: ({ text, when }) => `${text} (eine Figur zählt nur, wenn ${when})`,
    standsOn: (test) => `${PIECES[test.piece][0]} ${not(test.not)}auf ${or(test.list.map(at))} steht`,
    beginsOn: (test) => `die Figur ${not(test.not)}auf ${or(test.list.map(at))} losgezogen ist`,
    kind: (test) => `${test.square} ${k(test.not)}ein ${kind(test.label)} ist`,
    holds: ({ square, side, they, team, others, amount, several, not: isDenied }) => {
      const [some, noun] = [amount ?? `${k(isDenied)}einer`, several ? 'Figuren' : 'Figur'];
      const pieces =
        side === 'rivals'
          ? `${they ? 'ihr ' : ''}fremden ${noun}`
          : `${others ? 'weiteren ' : ''}${noun} ${own(they, team)}`;
      return `${square} mit ${some} ${pieces} besetzt ist`;
    },
    bound: ({ operator, count }) => `${AMOUNTS[operator]} ${count}`,
    owned: (test) => `${test.square} ${test.not ? 'niemandem' : 'jemandem'} gehört`,
    belongs: (test) => `${test.square} ${not(test.not)}${test.they ? 'dieser Person' : 'dir'} gehört`,
    alike: (test) =>
      `${test.square} ${not(test.not)}${test.label === undefined ? 'dieselbe Farbe' : `denselben Eintrag bei ${q(test.label)}`} hat wie ${test.other}`,
    coloured: (test) => `${test.square} ${not(test.not)}die Farbe ${test.name} hat`,
    somePiece: (test) =>
      `für ${test.all ? 'jede' : test.not ? 'keine' : 'mindestens eine'} ${mine(test.they, 'deiner Figuren', 'Figur')} gilt (dass ${test.when})`,
    someSquare: (test) => `für ${k(test.not)}ein Feld gilt (dass ${test.when})`,
    everySquare: ({ when, text }) => `für jedes Feld gilt (dass ${text}${optional(', falls ', when)})`,
    switchedOn: (test) => `diese Regel ${not(test.not)}gilt`,
  },
  notes: {
    number: ({ name }) => `die Zahl ${name}`,
    numberIs: ({ name, amount }) => `Die Zahl ${name} ist ${amount}.`,
    condition: (test) => `Bedingung ${test.name} ${not(test.not)}erfüllt ist`,
    holdsIf: ({ name, all }) => `Bedingung ${name} verlangt ${all ? 'all dies' : 'mindestens eines hiervon'}:`,
    parts: ({ all }) => (all ? 'all dies:' : 'mindestens eines hiervon:'),
    part: ({ when }) => `dass ${when}.`,
  },
  effects: {
    nothing: 'Nichts passiert.',
    doNothing: 'Nichts passiert.',
    pass: 'Du passt.',
    stay: 'Bleib, wo du bist.',
    roll: ({ dice, several, count }) =>
      `${dice ? `Wirf ${dice}` : several ? 'Wirf die Würfel' : 'Würfle'}${count === 0 ? '' : ` (${signed(count)} auf die Summe)`}.`,
    move: ({ moved, distance, back }) =>
      back ? `Ziehe ${moving(moved)}${distance} zurück.` : `Rücke ${moving(moved)}${distance} vor.`,
    moveOn: ({ moved, distance }) => `Ziehe ${moving(moved)}${distance} in der bisherigen Richtung weiter.`,
    goTo: ({ moved, square, back }) =>
      `${moved === 'yours' ? 'Gehe' : `Ziehe ${pieceOf(moved)}`} ${back ? 'zurück ' : ''}auf ${square}.`,
    advance: ({ moved, square }) => `Rücke ${moving(moved)}vor bis auf ${square}.`,
    put: ({ piece, square }) => `Stelle ${pieceOf(piece)} auf ${square} (dort passiert nichts).`,
    putAlong: ({ piece, distance }) =>
      `Stelle ${pieceOf(piece)} auf ihrem Weg ${distance} vom Start entfernt auf (dort passiert nichts).`,
    shift: ({ piece, distance, back }) =>
      `Stelle ${pieceOf(piece)} ${distance} ${back ? 'zurück' : 'vor'} (dort passiert nichts).`,
    swap: 'Die beiden Figuren tauschen die Plätze (dort passiert nichts).',
    onlyPieces: ({ text, when }) => `${text} (Das geht nur, wenn vor dem Ziehen gilt, dass ${when}.)`,
    keep: ({ list }) => `Merke dir für diesen Zug ${and(list)}.`,
    moveKept: ({ moved }) => `Verbrauche eine gemerkte Zahl und rücke ${moving(moved)}so weit vor.`,
    useAllKept: ({ moved }) =>
      `Verbrauche die gemerkten Zahlen, einzeln und in beliebiger Reihenfolge, solange du ziehen kannst: Rücke jeweils ${moving(moved)}so weit vor.`,
    set: ({ name, amount }) => `Setze ${name} auf ${amount}.`,
    add: ({ name, amount }) => `Erhöhe ${name} um ${amount}.`,
    subtract: ({ name, amount }) => `Verringere ${name} um ${amount}.`,
    atOnce: ({ text }) => `${text} (All das geschieht gleichzeitig.)`,
    sum: ({ amount, label }) => `${amount} in ${q(label)}`,
    pay: ({ they, list, player }) => `${order(they, 'Zahle', 'zahlt')} ${and(list)}${optional(' an ', player)}.`,
    own: ({ square, they }) => `Jetzt gehört ${square} ${they ? 'dieser Person' : 'dir'}.`,
    disown: ({ square }) => `Jetzt gehört ${square} niemandem.`,
    give: ({ square, player }) => `Jetzt geht ${square} an ${player}.`,
    gain: ({ they, amount, label }) => `${order(they, 'Nimm', 'nimmt')} ${amount} × ${q(label)}.`,
    spend: ({ they, amount, label }) => `${order(they, 'Gib', 'gibt')} ${amount} × ${q(label)} ab.`,
    skip: ({ they, turns }) => `${order(they, 'Setze', 'setzt')} ${turns} aus.`,
    stuck: { you: 'Setze aus, bis du befreit wirst.', they: 'Diese Person setzt aus, bis sie befreit wird.' },
    release: { you: 'Du musst nicht mehr aussetzen.', they: 'Diese Person muss nicht mehr aussetzen.' },
    again: 'Du bist noch einmal dran.',
    notAgain: 'Du bekommst keinen Extrazug.',
    drawForRound: ({ label }) =>
      `Nimm die Karte dieser Runde${optional(' vom Stapel ', label && q(label))}. Ziehe nur dann eine, wenn es noch niemand getan hat.`,
    draw: ({ label }) => `Ziehe eine Karte${deck(label)}.`,
    run: ({ name, list }) => `Folge der Regel ${q(name)}${optional(' (', list.join('; '), ')')}.`,
    given: ({ name, amount }) => `${name} ist ${amount}`,
    say: ({ text }) => stopped(`Sage ${q(text)}`),
  },
  leads: {
    if: ({ text, when }) => `${capitalised([text, when && `wenn ${when}`].filter(Boolean).join(', '))}:`,
    otherwise: 'Sonst:',
    limit: ({ count, shared }) =>
      `${count === 1 ? 'einmal' : `bis zu ${count}-mal`} pro Partie${shared ? ', für alle zusammen' : ''}`,
    choose: ({ text, they }) => `${optional('', text && q(text), ' ')}${order(they, 'Du hast', 'hat')} die Wahl:`,
    onlyOption: 'Tu dies, wenn du kannst:',
    option: ({ label, when, text }) =>
      q(label) + optional(' (', [when && `nur wenn ${when}`, text].filter(Boolean).join('; '), ')'),
    times: ({ count }) => `${count}-mal`,
    timesBy: ({ amount }) => `so oft (${amount})`,
    repeat: ({ text }) => `Tu dies ${text}:`,
    while: ({ when, text }) => `Solange ${when}, tu immer wieder dies${optional(', aber höchstens ', text)}:`,
    others: ({ when }) => `Für jede andere Person gilt${optional(', wenn ', when)}:`,
    everyone: ({ when }) => `Für jede Person gilt der Reihe nach, bei dir beginnend${optional(', wenn ', when)}:`,
    everyPiece: ({ among, when }) => `Für jede ${VISITED[among]} gilt${optional(', wenn ', when)}:`,
    somePiece: ({ among, may, when }) =>
      `${picks(false, may, `eine ${VISITED[among]}`)}${optional(', sofern ', when)}.`,
    withPiece: 'Mit jener Figur:',
    withoutPiece: 'Wird keine Figur gewählt, oder ist keine möglich:',
    opponent: ({ when }) => `Wähle eine Person der Gegenseite${optional(' (nur wenn ', when, ')')}:`,
    victim: 'Für die Person, deren Figur du geschlagen hast, gilt:',
    everywhere: ({ when }) => `Für jedes Feld gilt${optional(', wenn ', when)}:`,
    somewhere: ({ when, may, they }) => `${picks(they, may, 'ein Feld')}${optional(', sofern ', when)}.`,
    picked: { theyMay: 'Wenn sie das tut:', may: 'Wenn du das tust:', some: 'Wenn es eines gibt:', any: 'Dann:' },
    number: ({ they, may, left, right, amount, when }) =>
      `${picks(they, may, 'eine Zahl')} (mindestens ${left}, höchstens ${right}${optional(', Schrittweite ', amount)})${optional(', sofern ', when)}.`,
    withNumber: 'Mit dieser Zahl:',
    withoutNumber: 'Wird keine Zahl gewählt, oder ist keine möglich:',
    start: 'Vor dem ersten Zug tun alle der Reihe nach dies:',
    round: 'Vor jeder Runde außer der ersten tun alle der Reihe nach dies:',
    lap: ({ square }) =>
      square
        ? `Immer wenn eine Figur von dir wieder auf oder über ${square} zieht:`
        : 'Nach jeder Umrundung des Spielplans:',
    capture: ({ each }) => (each ? 'Für jede Figur, die du schlägst:' : 'Wenn du schlägst:'),
    finish: 'Wenn du ins Ziel kommst:',
    out: ({ owning }) => `Wenn du ausscheidest${owning ? ' und deine Felder dir noch gehören' : ''}:`,
    taken: 'Beim Mitnehmen:',
    right: 'Richtig geantwortet:',
    wrong: 'Falsch geantwortet:',
    asked: ({ count }) => `Bei ${count ?? 'jeder'} davon gilt vor der Antwort:`,
  },
  hands: {
    cards: ({ count }) => n(count, 'Karte', 'Karten'),
    someCards: ({ amount }) => `so viele Karten (${amount})`,
    deal: ({ they, label, text }) => `${order(they, 'Nimm', 'nimmt')} ${text}${deck(label)} auf die Hand.`,
    fill: ({ they, label, amount }) =>
      `${order(they, 'Fülle deine', 'füllt ihre')} Hand${deck(label)} auf ${amount} auf.`,
    discard: ({ they, label, text }) =>
      `${order(they, 'Wirf', 'wirft')} nach eigener Wahl ${text}${deck(label)} aus der Hand ab.`,
    discardAll: ({ they, label }) =>
      `${order(they, 'Wirf alle deine', 'wirft alle ihre')} Handkarten${deck(label)} ab.`,
    give: ({ they, label, player }) =>
      `${order(they, 'Gib', 'gibt')} nach eigener Wahl eine Handkarte${deck(label)} an ${player}.`,
    play: ({ they, may, label, list }) => {
      const cards = `${list.length > 0 ? or(list) : `eine Karte${deck(label)}`} aus der Hand`;
      return may
        ? `${order(they, 'Du darfst', 'darf')} ${cards} spielen.`
        : `${order(they, 'Spiele', 'spielt')} ${cards}, wenn das geht.`;
    },
    playsNone: 'Wird keine Karte gespielt:',
  },
  captions: {
    passing: 'Wenn du darüber ziehst oder hier landest:',
    landing: 'Wenn du hier landest:',
    pickUp: ({ may, count, label }) =>
      `Du ${may ? 'darfst' : 'musst'} den Gegenstand mitnehmen${count === 0 ? '' : ` (${worth(count, label)})`}.`,
    taken: 'Wenn du ihn nimmst:',
  },
  setUp: {
    players: (game) => `Für ${players(game)}.${optional(' Ihr braucht ', game.dice, '.')}`,
    together: 'Ihr gewinnt oder verliert gemeinsam.',
    teams: ({ count }) =>
      `Ihr bildet ${count} Teams und sitzt abwechselnd: Spieler 1 spielt mit Spieler ${count + 1}, und so weiter. Figuren des eigenen Teams gelten nicht als fremd.`,
    noBoard: 'Es gibt keinen Spielplan.',
    board: ({ count, path }) => `Der Spielplan hat ${fields(count)}${optional(', ', path && PATHS[path])}.`,
    pickBoard: ({ min, max, path }) =>
      `Wählt einen Spielplan mit ${min} × ${min} bis ${max} × ${max} Feldern${optional(', ', path && PATHS[path])}.`,
    coordinates: 'Jedes Feld ist nach seiner Reihe und seiner Spalte benannt.',
    start: ({ count, square }) =>
      `Jede Person hat ${n(count, 'Figur', 'Figuren')}. Die Figuren beginnen ${start(square)}.`,
    pieces: ({ count }) => `Jede Person hat ${count} Figuren.`,
    stack: ({ name, count }) => `${name} (${count} Figuren)`,
    seatStarts: ({ player, list, onRoute, count, square }) => {
      const placed = `auf ${onRoute ? 'Schritt' : 'Feld'} ${and(list)}${onRoute ? ' des eigenen Weges' : ''}`;
      return `${capitalised(player)} beginnt ${list.length === 0 ? start(square) : placed + (count > 0 ? ` und mit ${n(count, 'Figur', 'Figuren')} ${start(square)}` : '')}.`;
    },
    home: ({ name }) => `Das letzte Feld${optional(' (', name, ')')} ist das Ziel.`,
    random: ({ left, right }) =>
      `Der Spielplan wird für jede Partie zufällig aufgebaut. ${right ? `Der kleinste bekommt ${left}, der größte ${right}` : `Er bekommt ${left}`}.`,
    contents: ({ list }) => and(list) || 'nichts Neues',
    some: {
      jumps: ({ min, max, label }) => `${span(min, max)}${max} ${label}`,
      squares: ({ min, max, label }) => span(min, max) + n(max, kind(label), `${kind(label)}er`),
      named: ({ min, max, label }) => `${span(min, max)}${max} × ${q(label)}`,
      objects: ({ min, max, more }) =>
        `${span(min, max)}${n(max, 'Gegenstand', 'Gegenstände')}${more ? ' zusätzlich' : ''}`,
    },
    value: ({ label, count }) => `${count} bei ${q(label)}`,
    laterSeats: ({ list }) => `aber ${and(list)}`,
    forSeats: ({ amount, player }) => `${amount} für ${player}`,
    bounds: ({ min, max }) =>
      and([optional('mindestens ', min?.toString()), optional('höchstens ', max?.toString())].filter(Boolean)),
    own: ({ list }) => `Jede Person beginnt mit ${and(list)}.`,
    shared: ({ label, amount }) => `${q(label)} gilt für alle gemeinsam und beginnt bei ${amount}.`,
    tally: ({ label, amount, shared }) =>
      `${shared ? 'Notiert für alle gemeinsam' : 'Jede Person notiert sich'} den Merkwert ${q(label)}; er beginnt bei ${amount}.`,
    shown: ({ label, amount, ofPlayer }) => `${q(label)}${ofPlayer ? '' : ' auf einem Feld'} ist ${amount}.`,
  },
  aim: {
    allWin: ({ when }) => `Ihr gewinnt gemeinsam, wenn nach einem Zug gilt, dass ${when}.`,
    everyone: ({ goal }) => `Alle müssen ${end(goal !== 'last')} kommen.`,
    together: ({ best }) => `Versucht gemeinsam, ${best} zu erreichen.`,
    survive: 'Haltet durch, solange es geht.',
    ways: ({ list }) => `${capitalised(list.join(', oder '))}.`,
    finishBest: ({ goal, best }) => `${reach(goal, 'am Ende')} und habe dann ${best}`,
    best: ({ best }) => `habe am Ende ${best}`,
    first: ({ goal, team }) => reach(goal, team ? 'mit deinem Team zuerst' : 'zuerst'),
    last: ({ team }) => `bleib ${team ? 'mit deinem Team ' : ''}allein übrig`,
    finishing: ({ when }) => `Du bist nach einem Zug im Ziel, wenn ${when}.`,
    result: ({ amount }) => `Dein Ergebnis ist ${amount}.`,
    teams: 'Ein Team gewinnt oder verliert gemeinsam.',
  },
  roads: {
    stretch: ({ left, right }) => `${left} bis ${right}`,
    course: ({ list }) => `${list.join(', ')}.`,
    route: ({ text }) => `Der Weg führt über ${text} Sein letztes Feld ist das Ziel.`,
    routes: 'Alle haben ihren eigenen Weg, dessen letztes Feld das Ziel ist:',
    order: ({ list }) => ['Die Wege werden in dieser Reihenfolge verteilt.', ...list].join(' '),
    seating: ({ list }) => `Bei ${n(list.length, 'Person', 'Personen')}: ${and(list)}.`,
    offRoute: 'Eine Figur, die auf ein Feld abseits ihres Weges geschickt wird, bleibt stehen.',
    behind: ({ square }) => `Rückwärts führt das erste Feld nicht zum Start, sondern auf ${square}.`,
    links: 'Jedes Feld führt zur nächsten Zahl, außer diesen:',
    routeLinks: 'Jedes Feld eines Weges führt zum nächsten, außer diesen:',
    link: ({ square, other }) => `Auf ${square} folgt ${other}.`,
    fork: ({ square }) => `Wenn du ${square} verlässt, wählst du einen Weg:`,
    branch: ({ label, when, square }) => `${q(label)}${optional(' (nur wenn ', when, ')')}: weiter auf ${square}.`,
    deadEnd: ({ square }) => `Von ${at(square)} führt kein Weg weiter.`,
    closed: 'Ein Zug ist nicht möglich, wenn er an eine Gabelung ohne offenen Weg kommt.',
    backwards:
      'Wo Wege zusammenlaufen, geht es rückwärts auf die vorige Zahl, wenn sie hierher führt, und sonst auf die niedrigste, die das tut.',
  },
  moving: {
    negative: 'Mit einer Zahl unter null ziehst du rückwärts.',
    again: ({ when, skips, denied }) =>
      `Du bist ${when ? '' : 'immer '}noch einmal dran${optional(', wenn ', when)}${optional(' (außer ', or(onlyIf([skips, 'du musst aussetzen'], [denied, 'eine Regel hat dir den Extrazug genommen'])), ')')}.`,
    neverEnter: 'Mit einem gewöhnlichen Zug kommst du nicht vom Start weg.',
    enter: ({ when }) => `Eine Figur darf den Start nur verlassen, wenn ${when}.`,
    entryOnto: ({ square }) => `Vom Start aus zieht eine Figur nur auf ${square}.`,
    entry: ({ distance }) => `Vom Start aus zieht eine Figur stattdessen immer ${distance}.`,
    wrap: ({ linked }) => `Der Weg ist ein Rundkurs${linked ? '' : ': Nach dem letzten Feld kommt wieder das erste'}.`,
    finish: ({ home }) => `${capitalised(end(home))} kommst du auch ohne die genaue Zahl.`,
    stay: ({ home }) =>
      `${capitalised(end(home))} kommst du nur mit der genauen Zahl: Ist sie zu hoch, bleibt die Figur stehen.`,
    bounce: ({ home }) =>
      `${capitalised(end(home))} kommst du nur mit der genauen Zahl: Ist sie zu hoch, ziehst du die übrigen Felder zurück.`,
    chain: 'Schickt dich ein Feld auf ein anderes, gilt auch dieses.',
    noChain: 'Schickt dich ein Feld auf ein anderes, gilt dieses nicht.',
    share: 'Deine eigenen Figuren dürfen sich ein Feld teilen.',
    carry: ({ loop }) => `Deine Figuren auf demselben Feld${loop ? '' : ' (außer am Start)'} ziehen gemeinsam weiter.`,
    notOn: ({ side, team, text, list }) =>
      `Du darfst nicht auf einer ${side === 'rivals' ? 'fremden Figur' : `anderen Figur ${own(false, team)}`} landen${optional(', außer ', [text, ...list].filter(Boolean).join(', oder '))}.`,
    ends: ({ home, start }) => `${home ? 'im Ziel' : 'auf dem letzten Feld'}${start ? ' oder am Start' : ''}`,
    where: ({ when }) => `wenn ${when ?? 'du irgendwo stehst'}`,
    blockade: ({ count }) =>
      count === 1
        ? 'Du darfst weder über eine fremde Figur ziehen noch auf ihr landen.'
        : `${count} oder mehr Figuren einer Farbe auf einem Feld bilden eine Blockade: Keine fremde Figur darf vorbeiziehen oder dort landen.`,
    move: ({ when, passes }) =>
      passes
        ? `der über ein Feld hinwegführt${optional(', wenn ', when)}`
        : when
          ? `an dessen Ende ${when}`
          : 'gleich welcher Art',
    inWhich: ({ when }) => `bei dem ${when}`,
    anyMove: ({ list }) => list.join(', oder einer, '),
    forbidden: ({ text }) => `Verboten ist jeder Zug${text ? `, ${text}.` : ':'}`,
    required: ({ text }) =>
      text
        ? `Vorrang vor allen anderen hat ein Zug, ${text}.`
        : 'Du musst den ersten dieser Züge machen, der möglich ist:',
    listed: ({ text, ranked }) => `${ranked ? 'Ein Zug, ' : ''}${text}.`,
    exempt:
      'Diese Einschränkungen gelten nicht, wenn ein Feld eine Figur bewegt oder sie direkt auf ein Feld geschickt wird.',
    help: 'Hast du das Spielziel erreicht, bleibst du an der Reihe, bis auch dein Team so weit ist, spielst aber für die nächste Person darin, die noch nicht fertig ist: Du würfelst, entscheidest und spielst deine eigenen Karten, und ihre Figuren ziehen.',
    most: 'Du musst so viele gemerkte Zahlen verbrauchen wie möglich und darfst keinen Zug machen, nach dem mehr davon übrig blieben. Geht nur ein Teil, nimmst du die mit der größten Summe.',
    optional: 'Du darfst auch auf den Zug verzichten.',
    forced: ({ stuck }) => `Wer ziehen kann, muss ziehen${stuck ? '; sonst verfällt der Zug' : ''}.`,
    lost: 'Ein Zug, der nicht erlaubt ist, verfällt.',
  },
  meeting: {
    rule: ({ text }) => `Landest du auf einer fremden Figur, ${text}.`,
    bump: () => 'schlägst du sie: Sie muss zurück zum Start',
    swap: ({ routes }) =>
      `schlägst du sie: Sie muss auf das Feld, von dem du kommst${routes ? ' (oder zum Start, wenn es nicht auf ihrem Weg liegt)' : ''}`,
    return: () => 'musst du zurück auf das Feld, von dem du kommst',
    all: 'Sind es mehrere, schlägst du alle.',
    safe: ({ list }) => `Das gilt nicht, ${list.join(', oder ')}.`,
    safeEnds: 'Der Start und das letzte Feld sind sicher.',
    havens: ({ start, home }) =>
      `Figuren ${start && home ? 'am Start und im Ziel' : start ? 'am Start' : 'im Ziel'} sind sicher.`,
  },
  things: {
    squares: ({ count }) => fields(count),
    stops: ({ list }) => `Ein Zug vorwärts endet vorzeitig auf ${or(list)}.`,
    passing: 'Wenn du vorwärts über eines dieser Felder ziehst oder dort landest:',
    landing: 'Wenn du hier landest:',
    seeAfterMove: 'Siehe „Nach jeder Bewegung“.',
    noLanding: 'Wirst du dadurch versetzt, passiert auf dem neuen Feld nichts.',
    places: ({ label, list }) => `${kind(label)}${list.length > 1 ? 'er' : ''}: ${and(list)}.`,
    idle: ({ list }) => `Felder der Art ${or(list.map(q))} bewirken von sich aus nichts.`,
    noNext: ({ home }) =>
      `Sollst du auf ein Feld einer Art vorrücken, und es kommt keines mehr, gehst du ${end(home)}.`,
    noPrevious: 'Sollst du auf ein Feld einer Art zurückgehen, und es gibt keines, gehst du zum Start.',
    objects: {
      ask: 'Landest du auf einem dieser Gegenstände, darfst du ihn mitnehmen. Er kommt dann in deinen Beutel.',
      always: 'Landest du auf einem dieser Gegenstände, musst du ihn mitnehmen. Er kommt dann in deinen Beutel.',
      never: 'Diese bleiben auf dem Spielplan und gelten für alle, die dort landen.',
      given: 'Diese liegen nicht auf dem Spielplan. Gibt dir eine Regel einen, kommt er in deinen Beutel.',
    },
    worth: ({ count, label }) => (count === 0 ? 'Zählt nichts.' : `Zählt im Beutel ${worth(count, label)}.`),
  },
  details: {
    lead: 'Diese Felder sind gekennzeichnet:',
    head: { square: 'Feld', name: 'Name', colour: 'Farbe', text: 'Text' },
    colour: ({ name }) => colour(name),
    owner: ({ seat }) => `Spieler ${seat}`,
    row: ({ name, list }) => stopped(`${name}: ${list.join(', ')}`),
    ownedBy: ({ player }) => `gehört ${player}`,
    value: ({ label, amount }) => `${label} ${amount}`,
    noOwner: 'niemandem als Besitzer',
    starts: ({ list, mostly }) =>
      `${mostly ? 'Wo nichts anderes steht, beginnt ein Feld' : 'Jedes Feld beginnt'} mit ${and(list)}.`,
  },
  cards: {
    deck: ({ label, count }) => `Der Stapel ${q(label)} hat ${n(count, 'Karte', 'Karten')}.`,
    reshuffle: {
      empty: 'Ist er aufgebraucht, wird er neu gemischt.',
      always: 'Jede Karte wird gleich wieder eingemischt.',
    },
    held: { secret: 'Deine Handkarten hältst du geheim.', open: 'Deine Handkarten liegen offen vor dir.' },
    pile: ({ out }) =>
      `Benutzte und abgeworfene Karten${out ? ' sowie die von Ausgeschiedenen' : ''} kommen auf die Ablage, die neu gemischt wird, wenn der Stapel leer ist.`,
    mustMove:
      'Eine Karte, mit der du nur ziehst, ist spielbar, wenn dieser Zug möglich ist, sofern nichts anderes dabeisteht.',
    copies: ({ count }) => `${count} Karten`,
    value: ({ count, rolls }) => (rolls ? `zählt als gewürfelte ${count}` : `Zahl ${count}`),
    playable: ({ when }) => `nur spielbar, wenn ${when}`,
    idle: 'Für sich allein bewirkt sie nichts.',
    suit: ({ list, count }) => `${or(list)} (je ${n(count, 'Karte', 'Karten')})`,
    questions: ({ count }) =>
      count === undefined ? 'Jede Karte ist eine Frage.' : `Dazu gehören auch ${n(count, 'Frage', 'Fragen')}.`,
    perRound: 'Eine Karte gilt für die ganze Runde: Sie bleibt für alle, die danach an der Reihe sind, offen liegen.',
    together:
      'Alle antworten, bevor die richtige Antwort gezeigt wird. Auf Papier zeigt ihr eure Antworten gleichzeitig.',
    answering: {
      pick: 'Ziehst du eine, wähle eine der Antworten.',
      say: 'Ziehst du eine, sag deine Antwort laut; dann wird die richtige gezeigt, und die anderen entscheiden.',
      either:
        'Ziehst du eine, wähle eine der Antworten. Stehen keine da, sag deine laut; dann wird die richtige gezeigt, und die anderen entscheiden.',
    },
  },
  end: {
    // In the accusative.
    measure: {
      stat: ({ order, label }) => `${top(order)} bei ${q(label)}`,
      square: ({ order }) => `die ${extreme[order]} Feldnummer`,
      home: ({ order }) => `die ${order === 'highest' ? 'meisten' : 'wenigsten'} Figuren im Ziel`,
      result: ({ order }) => `das ${extreme[order]} Ergebnis`,
      value: ({ order, amount }) => `${top(order)} für ${amount}`,
    },
    out: ({ when, all }) =>
      `${all ? 'Ihr verliert nach einem Zug gemeinsam' : 'Du scheidest nach einem Zug aus'}, wenn ${when}.`,
    unowned: 'Deine Felder gehören dann niemandem mehr.',
    teamFinished: ({ out }) =>
      `Ein Team ist im Ziel, wenn alle seine Mitglieder im Ziel sind${out ? ', die nicht ausgeschieden sind' : ''}.`,
    teamOut: 'Ein Team scheidet aus, wenn alle seine Mitglieder ausgeschieden sind.',
    ends: ({ list, latest }) => `Das Spiel endet${latest ? ' spätestens' : ''}, ${list.join(', oder ')}.`,
    endings: {
      first: ({ team }) => `sobald ${somebody(team)} im Ziel ist`,
      round: ({ team }) =>
        `wenn ${somebody(team)} im Ziel und die Runde zu Ende gespielt ist, damit alle gleich oft dran waren`,
      all: ({ team, butOne }) =>
        `wenn alle${team ? ' Teams' : ''}${butOne ? ` bis auf ${team ? 'eines' : 'eine Person'}` : ''} im Ziel sind`,
      lastLeft: ({ team }) => `wenn nur noch ${team ? 'ein Team' : 'eine Person'} übrig ist`,
      rounds: ({ count }) => `wenn ${n(count, 'Runde gespielt ist', 'Runden gespielt sind')}`,
      stuck: 'wenn alle darauf warten, befreit zu werden',
    },
    together: {
      lasted: 'Haltet ihr so lange durch, gewinnt ihr gemeinsam.',
      late: 'Habt ihr bis dahin nicht gewonnen, verliert ihr gemeinsam.',
      win: ({ out }) => `Ihr gewinnt gemeinsam, wenn alle im Ziel sind${out ? ', die nicht ausgeschieden sind' : ''}.`,
      allOut: 'Ihr verliert gemeinsam, wenn alle ausgeschieden sind.',
      result: ({ amount }) => `Für euer Ergebnis zählt ihr diesen Wert von allen zusammen: ${amount}.`,
    },
    onlyWith: ({ team, best }) =>
      `${team ? 'Dieses Team gewinnt nur, wenn es' : 'Diese Person gewinnt nur, wenn sie'} allein ${best} hat. Sonst endet das Spiel unentschieden.`,
    best: ({ team, out, best, must, anyway }) =>
      `Es gewinnt ${winner(team)} ${out ? 'noch im Spiel ist und ' : ''}${best} hat${must ? `, aber nur, wenn ${team ? 'es' : 'sie'} im Ziel ist` : anyway ? ', ob im Ziel oder nicht' : ''}.`,
    sum: ({ out }) =>
      `Jedes Team zählt die Werte seiner Mitglieder zusammen${out ? ', die nicht ausgeschieden sind' : ''}.`,
    tieBreaks: ({ list }) => `Bei Gleichstand liegt vorn, wer ${list.join(' hat, danach, wer ')} hat.`,
    tie: ({ still }) => `${still ? 'Bleibt es beim Gleichstand,' : 'Bei Gleichstand'} endet das Spiel unentschieden.`,
    unfinished: () =>
      'Ist nicht im Ziel, wer vorn liegt, oder bleibt es beim Gleichstand, endet das Spiel unentschieden.',
    survivor: ({ team }) => (team ? 'Bleibt nur ein Team übrig, gewinnt es.' : 'Wer allein übrig bleibt, gewinnt.'),
    thatOne: ({ team }) => `${team ? 'Dieses Team' : 'Diese Person'} gewinnt.`,
    first: ({ team, ranked }) =>
      `Es gewinnt ${winner(team)} zuerst im Ziel ist${ranked ? '; die anderen folgen der Reihe nach' : ''}.`,
    sameRound: ({ team }) => `Es gewinnt ${winner(team)} dann im Ziel ist; sind es mehrere, teilen sie sich den Sieg.`,
    nobody: () => 'Kommt niemand ins Ziel, endet das Spiel unentschieden.',
  },
};
