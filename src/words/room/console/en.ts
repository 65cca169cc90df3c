import { listOf } from '../../english.js';

type Who = { readonly player: string };
type Count = { readonly count: number };
type Link = { readonly link: string };
type Addresses = { readonly addresses: readonly string[] };
type Command = { readonly command: string };

export const en = {
  news: {
    joined: ({ player }: Who): string => `${player} has joined.`,
    left: ({ player }: Who): string => `${player} has left.`,
    away: ({ players }: { readonly players: readonly string[] }): string => `Away: ${listOf(players)}`,
    back: ({ player }: Who): string => `${player} is back.`,
    seated: ({ player, seat }: Who & { readonly seat: number }): string => `${player} now has seat ${seat}.`,
    connected: 'The connection is back.',
    seconds: ({ count }: Count): string => `${count} s left`,
  },
  hosting: {
    open: 'To join, open',
    code: 'Code',
    nobodyYet: 'Nobody has come yet.',
    noRoomForQr: 'The QR code needs a larger window.',
    nobodyComes:
      'Is nobody getting in? Phones must be on this Wi-Fi, with no VPN. School and guest networks often keep devices apart: try a hotspot. A firewall may be in the way.',
    otherAddresses: ({ addresses }: Addresses): string => `Or try --address ${listOf(addresses, 'or')}.`,
    onlyHere: 'This link works on this computer only.',
    useAddress: ({ addresses }: Addresses): string => `For phones, use --address ${listOf(addresses, 'or')}.`,
    noAddress: 'It has no address on a private network. For phones, connect it to a Wi-Fi, or use --on.',
    begins: ({ count, flag }: Count & { readonly flag: string }): string =>
      `With no terminal to start it, the game begins when ${count} ${count === 1 ? 'has' : 'have'} joined. ${flag} sets that.`,
    enterStarts: 'Press Enter to start, once everybody is there.',
    botPlays: ({ player }: Who): string => `There is no terminal and no more input, so a bot plays for ${player}.`,
    noJudge: 'an answer that is given aloud needs the host to judge it, and there is no terminal and no more input.',
    inBrowser: 'The big screen is in the browser. Keep this console open.',
    openOnce: ({ link }: Link): string => `Open this on the big screen. It works once, and makes it a host: ${link}`,
    newLink: ({ link }: Link): string =>
      `The room cannot be had at ${link} any more, so it has a new link. Everybody must open that. A phone is then handed its seat by the host.`,
    unfinished: ({ game, command }: Command & { readonly game: string }): string =>
      `A game of ${game} is unfinished. To go on with it: ${command}`,
    resumeWith: ({ command }: Command): string =>
      `The room is saved. To go on with it, at the same link:\n  ${command}`,
  },
  tools: {
    title: 'The host’s tools',
    start: 'Start the game',
    rename: 'Rename somebody',
    remove: 'Remove somebody',
    hand: 'Hand a seat to another device or to a bot',
    move: 'Move a pupil to another group',
    makeHost: 'Make another device a host',
    unlock: 'Unlock the room',
    code: 'Show the code, and who is here',
    another: 'Another game with the same people',
    browser: 'Open the big screen in a browser again',
    who: 'Who?',
    whichSeat: 'Which seat?',
    joinFirst: 'A device is listed once it has joined, under any name.',
    swap: ({ player }: Who): string => `Swap seats with ${player}`,
    closeAsk: 'Nobody has answered yet, so all will count as wrong. Close the question?',
    quitAsk: 'That stops the game for everybody, until you go on with it by --resume. Quit?',
    namesAsk: 'The results name people, and others may see this screen. Show them?',
    sameGame: 'The same game',
    recordStays: 'The game’s record stays on this computer.',
  },
  /** A key's name, a space, and what it does. */
  hints: {
    start: 'Enter start',
    bot: 'b bot',
    person: 'p person here',
    tools: 't tools',
    close: 'x close the question',
    results: 'e results',
    back: 'Esc back',
  },
  joining: {
    noSeat: 'You have no seat, so you watch. The host can hand you one.',
    notYourTurn: 'It is not your turn.',
    onlyHostUndoes: 'Only the host can undo that.',
    afterGame: 'Enter leaves. Or wait, as the host can start another game',
    comeBack: ({ command }: Command): string => `Your seat is kept. To come back to it:\n  ${command}`,
    tokenNotKept: ({ cause }: { readonly cause: string }): string =>
      `Your seat cannot be remembered on this computer: ${cause}. If you leave, the host must hand it back to you.`,
    noAnswer: ({ link }: Link): string =>
      `Nothing answers at ${link}. Check the link, that the host is running, and that both are on the same network.`,
    otherVersion: 'The host runs another version of Boardwright. Update both, or open the link in a browser.',
  },
};

export type OwnWords = typeof en;
