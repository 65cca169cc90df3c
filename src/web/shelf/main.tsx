// The script of the first page of `play serve`: the offline page's table, with the ways to rooms and to the studio.

import { render, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import { defineWhole } from '../../file/format/checked-game.js';
import type { Definition } from '../../file/model/definition.js';
import { english } from '../../words/catalogue.js';
import { catalogueOf } from '../../words/languages.js';
import { serviceWords } from '../../words/room/service.js';
import { JOBS } from '../jobs.js';
import { mountGames } from '../mount.js';
import { inScript } from '../page-file.js';
import { Speech, useWords } from '../parts.js';
import { Visits } from '../room/visits.js';
import { unsealed } from '../sealed.js';
import { serve, workersFrom } from '../worker.js';
import type { Lid, ShelfContents } from './shelf-file.js';
import '../styles/whole-page.css';
import './shelf.css';

/** The room's page makes the room. */
const newRoom = (id: string): string => `join#game=${encodeURIComponent(id)}`;

function WithFriends({ id }: { readonly id: string }): JSX.Element {
  const words = serviceWords(useWords());
  return (
    <div class="with-friends">
      <a class="go" href={newRoom(id)}>
        {words.withFriends}
      </a>
      <p>{words.getsLink}</p>
    </div>
  );
}

function Quiz({ id, names, groups }: Lid): JSX.Element {
  const { tag } = useWords();
  const words = serviceWords({ tag });
  const [count, setCount] = useState(groups.findLast((each) => each <= 4) ?? groups[0]);
  return (
    <li>
      <h3>{names[tag]}</h3>
      <a class="quiet" href={newRoom(id)}>
        {words.withFriends}
      </a>
      {count && (
        <>
          <a class="quiet" href={`${newRoom(id)}&groups=${count}`}>
            {words.withClass}
          </a>
          <label>
            {words.groups}{' '}
            <select value={count} onChange={({ currentTarget }) => setCount(Number(currentTarget.value))}>
              {groups.map((each) => (
                <option value={each}>{each}</option>
              ))}
            </select>
          </label>
        </>
      )}
    </li>
  );
}

function Welcome({ lids, hasShelf }: { readonly lids: readonly Lid[]; readonly hasShelf?: boolean }): JSX.Element {
  const words = serviceWords(useWords());
  return (
    <div class="welcome">
      <nav>
        <Visits />
        {hasShelf && <p>{words.pickFirst}</p>}
        <a class="quiet" href="join">
          {words.join}
        </a>
        <a class="quiet" href="studio">
          {words.studio}
        </a>
      </nav>
      {lids.length > 0 && <h2>{words.quizzes}</h2>}
      {lids.length > 0 && (
        <ul>
          {lids.map((lid) => (
            <Quiz {...lid} />
          ))}
        </ul>
      )}
    </div>
  );
}

function show(element: HTMLElement, { games, lids }: ShelfContents): void {
  const ids = new Map(games.map(({ id, file }) => [JSON.stringify(file), id]));
  const words = navigator.languages.map((tag) => catalogueOf(tag)).find(Boolean) ?? english;
  const name = (tag: string, title: string): void =>
    Object.assign(document, { title }).documentElement.setAttribute('lang', tag);
  const offer = (definition?: Definition): JSX.Element => {
    const id = definition && ids.get(JSON.stringify(definition.file));
    return (
      <>
        {id && <WithFriends id={id} />}
        {(!definition || games.length === 1) && <Welcome lids={lids} hasShelf={!definition} />}
      </>
    );
  };
  if (games.length > 0) {
    return void mountGames(element, {
      games: games.map(({ file }) => defineWhole(file)),
      ...{ words, offer, keepsAnswers: true },
      onWords: ({ tag }, title) => name(tag, title),
      spawn: workersFrom(document.currentScript!.textContent),
      savedAs: { path: location.pathname, contents: inScript({ games }) },
    });
  }
  name(words.tag, words.lobby.title);
  render(
    <Speech.Provider value={words}>
      <div class="bw">
        <div class="shelf">
          <h1 class="shelf-head">{words.lobby.title}</h1>
          <Welcome lids={lids} />
        </div>
      </div>
    </Speech.Provider>,
    element,
  );
}

if (typeof document === 'undefined') serve(JOBS);
else
  show(
    document.getElementById('table')!,
    unsealed(document.getElementById('contents')!.textContent).value as ShelfContents,
  );
