import { and, n, or } from '../../fr/grammar.js';
import type { OwnWords } from './en.js';

export const fr: OwnWords = {
  news: {
    joined: ({ player }) => `${player} a rejoint le salon.`,
    left: ({ player }) => `${player} a quitté le salon.`,
    away: ({ players }) => `Hors ligne\u00a0: ${and(players)}`,
    back: ({ player }) => `${player} est de retour.`,
    seated: ({ player, seat }) => `${player} a maintenant la place ${seat}.`,
    connected: 'La connexion est rétablie.',
    seconds: ({ count }) => `encore ${count} s`,
  },
  hosting: {
    open: 'Pour participer, ouvre',
    code: 'Code',
    nobodyYet: 'Personne n’est encore là.',
    noRoomForQr: 'Le code QR demande une fenêtre plus grande.',
    nobodyComes:
      'Personne n’arrive\u00a0? Les téléphones doivent être sur ce Wi-Fi, sans VPN. Un réseau d’école ou d’invités les isole souvent\u00a0: essaie un partage de connexion. Vérifie le pare-feu.',
    otherAddresses: ({ addresses }) => `Ou essaie --address ${or(addresses)}.`,
    onlyHere: 'Ce lien ne marche que sur cet ordinateur.',
    useAddress: ({ addresses }) => `Pour les téléphones, utilise --address ${or(addresses)}.`,
    noAddress: 'Il n’a d’adresse sur aucun réseau privé. Pour les téléphones, connecte-le à un Wi-Fi, ou utilise --on.',
    begins: ({ count, flag }) =>
      `Sans terminal pour la lancer, la partie commence dès qu’il y a ${n(count, 'personne')}. Cela se règle avec ${flag}.`,
    enterStarts: 'Appuie sur Entrée pour commencer, quand tout le monde est là.',
    botPlays: ({ player }) => `Il n’y a pas de terminal et plus rien à lire\u00a0: un robot joue donc pour ${player}.`,
    noJudge: 'l’hôte doit juger les réponses données à voix haute, mais il n’y a pas de terminal et plus rien à lire.',
    inBrowser: 'Le grand écran est dans le navigateur. Laisse cette console ouverte.',
    openOnce: ({ link }) => `Ouvre ceci sur le grand écran. Le lien sert une fois, et en fait un hôte\u00a0: ${link}`,
    newLink: ({ link }) =>
      `Le salon ne peut plus être à ${link}\u00a0: il a donc un nouveau lien, que tout le monde doit ouvrir. L’hôte rend ensuite sa place à chaque téléphone.`,
    unfinished: ({ game, command }) => `Une partie de ${game} n’est pas finie. Pour la reprendre\u00a0: ${command}`,
    resumeWith: ({ command }) => `Le salon est enregistré. Pour le reprendre, avec le même lien\u00a0:\n  ${command}`,
  },
  tools: {
    title: 'Outils de l’hôte',
    start: 'Lancer la partie',
    rename: 'Renommer quelqu’un',
    remove: 'Retirer quelqu’un',
    hand: 'Donner une place à un autre appareil ou à un robot',
    move: 'Changer un élève de groupe',
    makeHost: 'Nommer hôte un autre appareil',
    unlock: 'Déverrouiller le salon',
    code: 'Afficher le code, et qui est là',
    another: 'Une autre partie avec les mêmes personnes',
    browser: 'Rouvrir le grand écran dans le navigateur',
    who: 'Qui\u00a0?',
    whichSeat: 'Quelle place\u00a0?',
    joinFirst: 'Un appareil figure ici dès qu’il a rejoint le salon, sous n’importe quel nom.',
    swap: ({ player }) => `Échanger la place avec ${player}`,
    closeAsk: 'Personne n’a encore répondu, donc tout sera compté faux. Clore la question\u00a0?',
    quitAsk: 'La partie s’arrêtera pour tout le monde, jusqu’à ce que tu la reprennes avec --resume. Quitter\u00a0?',
    namesAsk: 'Les résultats sont nominatifs, et d’autres peuvent voir cet écran. Les afficher\u00a0?',
    sameGame: 'Le même jeu',
    recordStays: 'L’enregistrement de la partie reste sur cet ordinateur.',
  },
  hints: {
    start: 'Entrée lancer',
    bot: 'b robot',
    person: 'p personne ici',
    tools: 't outils',
    close: 'x clore la question',
    results: 'e résultats',
    back: 'Échap retour',
  },
  joining: {
    noSeat: 'Tu n’as pas de place, donc tu regardes. L’hôte peut t’en donner une.',
    notYourTurn: 'Ce n’est pas ton tour.',
    onlyHostUndoes: 'Seul l’hôte peut annuler ce coup.',
    afterGame: 'Entrée pour quitter. Ou attends\u00a0: l’hôte peut lancer une autre partie',
    comeBack: ({ command }) => `Ta place est gardée. Pour y revenir\u00a0:\n  ${command}`,
    tokenNotKept: ({ cause }) =>
      `Cet ordinateur ne peut pas retenir ta place\u00a0: ${cause}. Si tu pars, l’hôte devra te la rendre.`,
    noAnswer: ({ link }) =>
      `Rien ne répond à ${link}. Vérifie le lien, que l’hôte est en marche, et que le réseau est le même.`,
    otherVersion:
      'L’hôte a une autre version de Boardwright. Mets les deux à jour, ou ouvre le lien dans un navigateur.',
  },
};
