import type { Leaflet } from '../prose/rules/leaflet.js';
import type { TextStyle } from '../base/style.js';
import { drawRulesPage, type RulesPage } from './draw/table/rules-page.js';
import { isEnd, isEnter } from './keyboard.js';
import type { Terminal } from './terminal.js';

/** Shows the rules a page at a time. Gives false if the players would rather leave than begin. */
export async function pageRules(
  terminal: Terminal,
  leaflet: Leaflet,
  style: TextStyle,
  occasion: RulesPage['occasion'],
): Promise<boolean> {
  let top = 0;
  const page = (size = terminal.size): ReturnType<typeof drawRulesPage> =>
    drawRulesPage({ leaflet, top, occasion }, size, style);
  for (;;) {
    terminal.show((size) => page(size).lines);
    const key = await terminal.keyboard.next();
    const { lastTop, step } = page();
    const goesOn = isEnter(key) || key.name === 'space';
    if (isEnd(key) || key.name === 'q') return occasion === 'request';
    if (key.name === 'escape' || key.name === 's' || (goesOn && top >= lastTop)) return true;
    const steps = new Map(Object.entries({ down: 1, up: -1, pagedown: step, pageup: -step, end: lastTop, home: -top }));
    top = Math.max(0, Math.min(lastTop, Math.min(top, lastTop) + (goesOn ? step : (steps.get(key.name ?? '') ?? 0))));
  }
}
