import { counted } from '../../words/english.js';
import { padEnd, widest, wrap } from '../../base/width.js';
import { catalogue } from '../catalogue.js';
import type { RunCommand } from '../flags.js';
import { outputWidth, print, printJson, styleFrom } from '../../terminal/output.js';

export const run: RunCommand = (_operands, flags) => {
  const games = catalogue();
  if (flags.json) return printJson({ games });
  const { bold, dim } = styleFrom(flags).colors;
  const indent = widest(games.map(({ name }) => name)) + 2;
  for (const { name, title, description, players } of games) {
    const seats = `${players.min < players.max ? `${players.min} to ` : ''}${counted(players.max, 'player')}`;
    print(`${padEnd(bold(name), indent)}${title} (${seats})`);
    for (const line of wrap(description, Math.max(20, outputWidth() - indent))) print(' '.repeat(indent) + dim(line));
  }
};
