import { and, or } from '../../es/grammar.js';
import type { OwnWords } from './en.js';

export const es: OwnWords = {
  news: {
    joined: ({ player }) => `${player} ha entrado.`,
    left: ({ player }) => `${player} se ha ido.`,
    away: ({ players }) => `Sin conexión: ${and(players)}`,
    back: ({ player }) => `${player} ha vuelto.`,
    seated: ({ player, seat }) => `${player} tiene ahora el sitio ${seat}.`,
    connected: 'Vuelve a haber conexión.',
    seconds: ({ count }) => `${count === 1 ? 'queda' : 'quedan'} ${count} s`,
  },
  hosting: {
    open: 'Para entrar, abre',
    code: 'Código',
    nobodyYet: 'Aún no ha llegado nadie.',
    noRoomForQr: 'El código QR necesita una ventana más grande.',
    nobodyComes:
      '¿No entra nadie? Los móviles deben estar en este wifi, sin VPN. Las redes escolares y de invitados suelen aislarlos: prueba un punto de acceso. Puede ser el cortafuegos.',
    otherAddresses: ({ addresses }) => `O prueba --address ${or(addresses)}.`,
    begins: ({ count, flag }) =>
      `Sin terminal desde el que empezar, la partida comienza cuando ${count === 1 ? 'haya' : 'hayan'} entrado ${count}. Se cambia con ${flag}.`,
    enterStarts: 'Pulsa Intro para empezar cuando estén todos.',
    botPlays: ({ player }) => `No hay terminal ni más entrada, así que un robot juega por ${player}.`,
    noJudge: 'el anfitrión debe juzgar las respuestas en voz alta, y no hay terminal ni más entrada.',
    inBrowser: 'La pantalla grande está en el navegador. Deja abierta esta consola.',
    openOnce: ({ link }) => `Abre esto en la pantalla grande. Sirve una vez, y la hace anfitriona: ${link}`,
    newLink: ({ link }) =>
      `La sala ya no puede estar en ${link}, así que tiene un enlace nuevo. Todos deben abrirlo. Luego el anfitrión devuelve su sitio a cada móvil.`,
    resumeWith: ({ command }) => `Sala guardada. Para continuar, con el mismo enlace:\n  ${command}`,
  },
  tools: {
    title: 'Herramientas del anfitrión',
    start: 'Empezar la partida',
    rename: 'Cambiar el nombre a alguien',
    remove: 'Sacar a alguien',
    hand: 'Dar un sitio a otro dispositivo o a un robot',
    move: 'Cambiar a alguien de grupo',
    makeHost: 'Hacer anfitrión a otro dispositivo',
    unlock: 'Abrir la entrada',
    code: 'Mostrar el código y quién está',
    another: 'Otra partida con las mismas personas',
    browser: 'Volver a abrir la pantalla grande en el navegador',
    who: '¿A quién?',
    whichSeat: '¿Qué sitio?',
    joinFirst: 'Un dispositivo aparece aquí cuando ha entrado, con cualquier nombre.',
    swap: ({ player }) => `Intercambiar el sitio con ${player}`,
    closeAsk: 'Nadie ha respondido aún, así que todos fallarán. ¿Cerrar la pregunta?',
    namesAsk: 'Los resultados llevan nombres, y otros pueden ver esta pantalla. ¿Mostrarlos?',
    sameGame: 'El mismo juego',
    recordStays: 'El registro de la partida se queda en este ordenador.',
  },
  hints: {
    start: 'Intro empezar',
    bot: 'b robot',
    person: 'p persona aquí',
    tools: 't opciones',
    close: 'x cerrar la pregunta',
    results: 'e resultados',
    back: 'Esc volver',
  },
  joining: {
    noSeat: 'No tienes sitio, así que miras. El anfitrión puede darte uno.',
    notYourTurn: 'No es tu turno.',
    onlyHostUndoes: 'Solo el anfitrión puede deshacer eso.',
    afterGame: 'Intro para salir. O espera: el anfitrión puede empezar otra partida',
    comeBack: ({ command }) => `Tu sitio queda guardado. Para volver a él:\n  ${command}`,
    tokenNotKept: ({ cause }) =>
      `Este ordenador no puede recordar tu sitio: ${cause}. Si sales, el anfitrión tendrá que devolvértelo.`,
    noAnswer: ({ link }) =>
      `Nadie responde en ${link}. Comprueba el enlace, que el anfitrión siga en marcha y que la red sea la misma.`,
    otherVersion: 'El anfitrión usa otra versión de Boardwright. Actualiza ambos, o abre el enlace en un navegador.',
  },
};
