// The script of an exported page. It is the page's worker too, or the library would be in the file twice.

import { defineWhole } from '../file/format/checked-game.js';
import { wordsFor } from '../words/languages.js';
import { JOBS } from './jobs.js';
import { mountGames } from './mount.js';
import { inScript, type Contents } from './page-file.js';
import { unsealed } from './sealed.js';
import { serve, workersFrom } from './worker.js';
import './styles/whole-page.css';

if (typeof document === 'undefined') serve(JOBS);
else {
  const contents = document.getElementById('contents')!.textContent;
  const { games, presets, lang, withAnswers } = unsealed(contents).value as Contents;
  mountGames(document.getElementById('table')!, {
    games: games.map((file) => defineWhole(file)),
    presets,
    words: wordsFor(lang),
    onWords: ({ tag }, title) => Object.assign(document, { title }).documentElement.setAttribute('lang', tag),
    spawn: workersFrom(document.currentScript!.textContent),
    savedAs: { path: location.pathname, contents: inScript({ games, presets, lang }) },
    keepsAnswers: !withAnswers,
  });
}
