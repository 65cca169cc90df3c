// The host's tools: each has a key, is offered when it can do something, and asks what it needs to know.

import type { TextStyle } from '../../base/style.js';
import type { Connection } from '../../room/connection.js';
import type { Request } from '../../room/message-schema.js';
import type { Person, RoomView } from '../../room/messages.js';
import { resultsOf } from '../../telling/results/results.js';
import { resultsText } from '../../telling/results/text.js';
import type { Words } from '../../words/catalogue.js';
import { ownResultWords } from '../../words/results/own.js';
import { consoleWords, type ConsoleWords } from '../../words/room/console/catalogue.js';
import { personLabel, seatsIn } from '../draw/room/lobby.js';
import type { Dialogs, Item } from './dialogs.js';
import { refusalOf } from './news.js';

type Tool = Item<() => Promise<unknown>> & { readonly key: string };

/** What the tools need of the screen that they are used on. */
export interface Workplace {
  readonly connection: Connection;
  readonly dialogs: Dialogs;
  readonly words: Words;
  readonly style: TextStyle;
  readonly say: (notice: string) => void;
  readonly showCode: () => Promise<void>;
  /** Brings the record up to date, before its game is put away. */
  readonly keepRecord: () => Promise<void>;
  readonly openBrowser: (() => Promise<void>) | undefined;
}

export class HostTools {
  readonly #place: Workplace;
  readonly #said: ConsoleWords;

  constructor(place: Workplace) {
    this.#place = place;
    this.#said = consoleWords(place.words);
  }

  get #room(): RoomView {
    return this.#place.connection.room!;
  }

  get offered(): Tool[] {
    const { phase, people, isLocked, hasRecord, class: lesson } = this.#room;
    const { tools, host } = this.#said;
    const { words, showCode, openBrowser, connection } = this.#place;
    const [isLobby, isClass, hasPeople] = [phase === 'lobby', lesson !== undefined, people.length > 0];
    // They would give away the answer of an open question.
    const hasResults = hasRecord && hasQuestions(connection) && (phase === 'over' || !isAtQuestion(connection));
    const all: [key: string, title: string, isOffered: boolean, use: () => Promise<unknown>][] = [
      ['s', tools.start, isLobby, () => this.start()],
      ['b', host.addBot, isLobby && !isClass, () => this.#send({ kind: 'add', bot: 'smart' })],
      ['p', host.addHere, isLobby && !isClass, () => this.#addPerson()],
      ['j', tools.code, !isLobby, showCode],
      ['n', tools.rename, hasPeople, () => this.#rename()],
      ['d', tools.remove, hasPeople, () => this.#remove()],
      ['g', tools.hand, !isClass && seatsIn(this.#room).length > 0, () => this.#handSeat()],
      ['g', tools.move, isClass && hasPeople, () => this.#move()],
      [
        'm',
        host.makeUpNames,
        lesson?.hasMadeUpNames === false,
        () => this.#ifSure(host.makeUpNamesAsk, { kind: 'makeUpNames' }),
      ],
      ['h', tools.makeHost, people.some(couldHost), () => this.#makeHost()],
      ['l', isLocked ? tools.unlock : host.lock, true, () => this.#send({ kind: 'lock', isLocked: !isLocked })],
      ['u', words.page.undo, !isLobby, () => this.#undo()],
      ['e', ownResultWords(words).title, hasResults, () => this.#showResults()],
      ['a', tools.another, true, () => this.#anotherGame()],
      ['w', tools.browser, openBrowser !== undefined, () => openBrowser!()],
      ['z', host.delete, true, () => this.#delete()],
    ];
    return all.flatMap(([key, title, isOffered, value]) => (isOffered ? { key, title, value } : []));
  }

  async showMenu(): Promise<void> {
    const use = await this.#place.dialogs.pick(this.#said.tools.title, this.offered);
    await use?.();
  }

  async start(): Promise<void> {
    await this.#send({ kind: 'start', number: this.#room.number });
  }

  /** Where somebody has left, the seats must first be filled. */
  async playAgain(): Promise<void> {
    await this.#place.keepRecord();
    await this.#send({ kind: this.#room.canStart ? 'start' : 'lobby', number: this.#room.number });
  }

  async closeQuestion(): Promise<void> {
    const { connection, dialogs } = this.#place;
    const { number } = connection.client!;
    if (this.#room.answering?.given === 0 && !(await dialogs.confirm(this.#said.tools.closeAsk))) return;
    await connection.send({ kind: 'close', number });
  }

  /** `doubt` is asked if the room wants it confirmed. */
  async #send(request: Request, doubt = ''): Promise<void> {
    const { connection, words, say } = this.#place;
    const answer = await connection.send(request);
    if (answer.outcome === 'unconfirmed') await this.#ifSure(doubt, { ...request, isConfirmed: true } as Request);
    else if (answer.outcome === 'nothingToUndo') say(words.table.nothingToUndo);
    else if (answer.outcome !== 'taken') say(refusalOf(answer, this.#said));
  }

  async #ifSure(question: string, request: Request): Promise<void> {
    if (await this.#place.dialogs.confirm(question)) await this.#send(request);
  }

  #labelOf(person: Person): string {
    const { words, style } = this.#place;
    const { seat } = person;
    const group = this.#room.class && seat ? `  ${style.colors.dim(words.names.group({ seat }))}` : '';
    return personLabel(person, this.#room, words, style) + group;
  }

  #pickPerson(title: string, fits: (person: Person) => boolean = () => true): Promise<Person | undefined> {
    const people = this.#room.people.filter(fits);
    const placeOf = ({ seat }: Person): number => seat ?? Number.MAX_SAFE_INTEGER;
    people.sort((one, other) =>
      this.#room.class ? one.name.localeCompare(other.name) : placeOf(one) - placeOf(other),
    );
    const items = people.map((value) => ({ title: this.#labelOf(value), value }));
    return this.#place.dialogs.pick(`${title}\n${this.#said.tools.who}`, items);
  }

  async #addPerson(seat?: number): Promise<void> {
    const name = await this.#place.dialogs.typeName(this.#said.host.name);
    if (name) await this.#send({ kind: 'add', name, ...(seat && { seat }) });
  }

  async #rename(): Promise<void> {
    const { tools, host } = this.#said;
    const person = await this.#pickPerson(tools.rename);
    const name =
      person && (await this.#place.dialogs.typeName(`${host.change({ player: person.name })}\n${host.name}`));
    if (name) await this.#send({ kind: 'rename', person: person.id, name }, host.sameAsk({ player: name }));
  }

  async #remove(): Promise<void> {
    const { id, name: player } = (await this.#pickPerson(this.#said.tools.remove)) ?? {};
    if (player) await this.#ifSure(this.#said.host.removeAsk({ player }), { kind: 'remove', person: id! });
  }

  async #makeHost(): Promise<void> {
    const { id, name: player } = (await this.#pickPerson(this.#said.tools.makeHost, couldHost)) ?? {};
    if (player) await this.#ifSure(this.#said.host.makeHostAsk({ player }), { kind: 'makeHost', person: id! });
  }

  async #handSeat(): Promise<void> {
    const { dialogs } = this.#place;
    const { tools, host, people } = this.#said;
    const seats = seatsIn(this.#room).map((value) => {
      const holder = this.#room.people.find(({ seat }) => seat === value);
      return { title: `${value} ${holder ? this.#labelOf(holder) : people.freeSeat}`, value };
    });
    const seat = await dialogs.pick(tools.whichSeat, seats);
    if (seat === undefined) return;
    const others = this.#room.people.filter((each) => each.seat !== seat);
    const itemOf = (person: Person, title: string): Item<() => Promise<void>> => ({
      title,
      value: () => this.#send({ kind: 'seat', person: person.id, seat }),
    });
    const hand = await dialogs.pick(`${host.handTo}\n${tools.joinFirst}`, [
      ...others.flatMap((each) => (each.seat ? [] : itemOf(each, this.#labelOf(each)))),
      { title: host.aBot, value: () => this.#send({ kind: 'add', bot: 'smart', seat }) },
      { title: host.somebodyHere, value: () => this.#addPerson(seat) },
      ...others.flatMap((each) => (each.seat ? itemOf(each, tools.swap({ player: this.#labelOf(each) })) : [])),
    ]);
    await hand?.();
  }

  async #move(): Promise<void> {
    const { dialogs, words } = this.#place;
    const person = await this.#pickPerson(this.#said.tools.move);
    if (!person) return;
    const groups = seatsIn(this.#room).map((value) => {
      const { length } = this.#room.people.filter(({ seat }) => seat === value);
      return { title: `${words.names.group({ seat: value })} (${length})`, value };
    });
    const seat = await dialogs.pick(this.#said.host.change({ player: person.name }), groups, (person.seat ?? 1) - 1);
    if (seat) await this.#send({ kind: 'seat', person: person.id, seat });
  }

  #undo(): Promise<void> {
    const { connection, words } = this.#place;
    return this.#send({ kind: 'undo', number: connection.client?.number ?? 0 }, words.table.undoAnswered);
  }

  async #showResults(): Promise<void> {
    const { connection, dialogs, words, style, say } = this.#place;
    if (this.#room.phase !== 'over' && !(await dialogs.confirm(this.#said.tools.namesAsk))) return;
    const { record, ...answer } = await connection.send({ kind: 'record' });
    if (!record) return say(refusalOf(answer, this.#said));
    const results = resultsOf([record], words);
    if (results.people.length === 0) return say(this.#said.host.noAnswers);
    await dialogs.read(ownResultWords(words).title, (width) => resultsText(results, words, style, width).split('\n'));
  }

  /** By way of the lobby, where the seats can change, and where the shelf is on offer. */
  async #anotherGame(): Promise<void> {
    const { dialogs, words, keepRecord } = this.#place;
    const { tools, host } = this.#said;
    if (this.#room.phase === 'playing' && !(await dialogs.confirm(host.endAsk))) return;
    await keepRecord();
    if (this.#room.phase === 'playing') await this.#send({ kind: 'lobby', number: this.#room.number });
    const { shelf } = this.#room;
    if (!shelf) return;
    const games = shelf.map(({ id, name }) => ({ title: name, alias: id, value: { game: id } }));
    const wish = await dialogs.pick<{ game?: string }>(words.setUp.whichGame, [
      { title: tools.sameGame, value: {} },
      ...games,
    ]);
    if (wish) await this.#send({ kind: 'lobby', number: this.#room.number, ...wish });
  }

  async #delete(): Promise<void> {
    const { host, tools } = this.#said;
    if (!(await this.#place.dialogs.confirm(`${host.deleteAsk}\n${tools.recordStays}`))) return;
    await this.#place.keepRecord();
    await this.#send({ kind: 'delete' });
  }
}

function isAtQuestion({ client }: Connection): boolean {
  const question = client?.state.waiting.question;
  return question?.kind === 'quiz' && question.form !== 'tally';
}

function couldHost({ playsOn, isHost }: Person): boolean {
  return playsOn === 'device' && !isHost;
}

function hasQuestions({ client }: Connection): boolean {
  const decks = [...(client?.game.definition.decks.values() ?? [])];
  return decks.some(({ cards }) => cards.some(({ answer }) => answer !== undefined));
}
