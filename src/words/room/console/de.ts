import { and, n, or } from '../../de/grammar.js';
import type { OwnWords } from './en.js';

export const de: OwnWords = {
  news: {
    joined: ({ player }) => `${player} ist dabei.`,
    left: ({ player }) => `${player} ist gegangen.`,
    away: ({ players }) => `Nicht da: ${and(players)}`,
    back: ({ player }) => `${player} ist wieder da.`,
    seated: ({ player, seat }) => `${player} hat jetzt Platz ${seat}.`,
    connected: 'Die Verbindung steht wieder.',
    seconds: ({ count }) => `noch ${count} s`,
  },
  hosting: {
    open: 'Zum Mitspielen öffnen:',
    code: 'Code',
    nobodyYet: 'Noch ist niemand da.',
    noRoomForQr: 'Der QR-Code braucht ein größeres Fenster.',
    nobodyComes:
      'Kommt niemand herein? Die Handys müssen in diesem WLAN sein, ohne VPN. Schul- und Gastnetze trennen Geräte oft: Versuche einen Hotspot. Auch die Firewall kann stören.',
    otherAddresses: ({ addresses }) => `Oder versuche --address ${or(addresses)}.`,
    onlyHere: 'Dieser Link geht nur auf diesem Computer.',
    useAddress: ({ addresses }) => `Nimm für Handys --address ${or(addresses)}.`,
    noAddress: 'Er hat keine Adresse in einem privaten Netz. Verbinde ihn für Handys mit einem WLAN, oder nimm --on.',
    begins: ({ count, flag }) =>
      `Ohne Terminal zum Starten beginnt die Partie, sobald ${n(count, 'Person da ist', 'Personen da sind')}. Das lässt sich mit ${flag} ändern.`,
    enterStarts: 'Drücke Eingabe zum Starten, sobald alle da sind.',
    botPlays: ({ player }) => `Es gibt kein Terminal und keine Eingaben mehr, also spielt der Computer für ${player}.`,
    noJudge:
      'eine mündliche Antwort muss die Spielleitung bewerten, aber es gibt kein Terminal und keine Eingaben mehr.',
    inBrowser: 'Der große Bildschirm ist im Browser. Lass diese Konsole offen.',
    openOnce: ({ link }) =>
      `Öffne dies auf dem großen Bildschirm. Es gilt einmal und macht ihn zur Spielleitung: ${link}`,
    newLink: ({ link }) =>
      `Unter ${link} geht es nicht mehr, darum hat der Raum einen neuen Link. Alle müssen ihn öffnen. Die Spielleitung gibt dann jedem Handy seinen Platz zurück.`,
    unfinished: ({ game, command }) => `Eine Partie ${game} ist nicht zu Ende. So geht sie weiter: ${command}`,
    resumeWith: ({ command }) => `Der Raum ist gespeichert. So geht es unter demselben Link weiter:\n  ${command}`,
  },
  tools: {
    title: 'Menü der Spielleitung',
    start: 'Partie starten',
    rename: 'Jemanden umbenennen',
    remove: 'Jemanden entfernen',
    hand: 'Einen Platz an ein anderes Gerät oder den Computer geben',
    move: 'Jemanden in eine andere Gruppe setzen',
    makeHost: 'Ein weiteres Gerät zur Spielleitung machen',
    unlock: 'Raum aufschließen',
    code: 'Den Code zeigen, und wer da ist',
    another: 'Neue Partie mit denselben Leuten',
    browser: 'Den großen Bildschirm wieder im Browser öffnen',
    who: 'Wen?',
    whichSeat: 'Welchen Platz?',
    joinFirst: 'Ein Gerät steht hier, sobald es beigetreten ist, egal unter welchem Namen.',
    swap: ({ player }) => `Mit ${player} den Platz tauschen`,
    closeAsk: 'Noch hat niemand geantwortet, also zählt es für alle als falsch. Frage beenden?',
    quitAsk: 'Das hält die Partie für alle an, bis du sie mit --resume fortsetzt. Beenden?',
    namesAsk: 'Die Ergebnisse nennen Namen, und andere sehen vielleicht diesen Bildschirm. Anzeigen?',
    sameGame: 'Dasselbe Spiel',
    recordStays: 'Die Aufzeichnung der Partie bleibt auf diesem Computer.',
  },
  hints: {
    start: 'Eingabe starten',
    bot: 'b Computer',
    person: 'p Person hier',
    tools: 't Menü',
    close: 'x Frage beenden',
    results: 'e Ergebnisse',
    back: 'Esc zurück',
  },
  joining: {
    noSeat: 'Du hast keinen Platz, also schaust du zu. Die Spielleitung kann dir einen geben.',
    notYourTurn: 'Du bist nicht dran.',
    onlyHostUndoes: 'Nur die Spielleitung kann diesen Zug zurücknehmen.',
    afterGame: 'Eingabe beendet. Oder warte, ob die Spielleitung eine neue Partie startet',
    comeBack: ({ command }) => `Dein Platz bleibt frei für dich. So kommst du zurück:\n  ${command}`,
    tokenNotKept: ({ cause }) =>
      `Dieser Computer kann sich deinen Platz nicht merken: ${cause}. Wenn du gehst, muss die Spielleitung ihn dir zurückgeben.`,
    noAnswer: ({ link }) =>
      `Unter ${link} antwortet niemand. Prüfe den Link, ob der Computer der Spielleitung läuft, und ob beide im selben Netz sind.`,
    otherVersion:
      'Die Spielleitung hat eine andere Version von Boardwright. Aktualisiere beide, oder öffne den Link im Browser.',
  },
};
