// The studio's script. It is its own worker too.

import { render } from 'preact';
import { serve, workersFrom } from '../web/worker.js';
import { App } from './app.js';
import { STUDIO_JOBS } from './jobs.js';
import { holdsGame } from './link.js';
import { PATH_KEY, type Contents } from './studio-file.js';
import { Studio } from './studio.js';
import { unlessItFails } from '../base/errors.js';
import '../web/page.css';
import './studio.css';
import './look.css';

if (typeof document === 'undefined') serve(STUDIO_JOBS);
else {
  const contents = JSON.parse(document.getElementById('contents')!.textContent) as Contents;
  if (contents.isServed) unlessItFails(() => localStorage.setItem(PATH_KEY, location.pathname));
  const studio = new Studio(contents, workersFrom(document.currentScript!.textContent));
  render(<App studio={studio} />, document.getElementById('studio')!);

  const followLink = (): void => {
    const { hash, href } = location;
    if (!holdsGame(hash)) return;
    // A reload is to find the draft as it is by then, and not the link again.
    history.replaceState(null, '', href.slice(0, href.indexOf('#')));
    void studio.openLink(hash);
  };
  addEventListener('hashchange', followLink);
  followLink();
}
