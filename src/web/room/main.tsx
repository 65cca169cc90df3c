// The script of a room's page.

import { render } from 'preact';
import { App } from './app.js';
import type { Serving } from './room-file.js';
import '../styles/whole-page.css';
import './room.css';

const serving = JSON.parse(document.getElementById('contents')!.textContent) as Serving;
render(<App {...serving} />, document.getElementById('table')!);
// A ticket for a page that is open already changes only the fragment, and loads nothing.
addEventListener('hashchange', () => location.hash && location.reload());
