// The script of an exported page. It is the page's worker too, or the library would be in the file twice.

import { defineGame } from '../format/load.js';
import { wordsFor } from '../words/languages.js';
import { JOBS } from './jobs.js';
import { mountTable } from './mount.js';
import type { Contents } from './page-file.js';
import { serve, workersFrom } from './worker.js';
import './page.css';

if (typeof document === 'undefined') serve(JOBS);
else {
  const contents = document.getElementById('contents')!.textContent;
  const { games, presets, lang } = JSON.parse(contents) as Contents;
  mountTable(document.getElementById('table')!, {
    games: games.map((file) => defineGame(file)),
    presets,
    words: wordsFor(lang),
    onWords: ({ tag }, title) => Object.assign(document, { title }).documentElement.setAttribute('lang', tag),
    spawn: workersFrom(document.currentScript!.textContent),
    savedAs: location.pathname + contents,
  });
}
