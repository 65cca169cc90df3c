import { rulesOf } from '../../telling/prose/rules/rules-of.js';
import { leafletText } from '../../telling/prose/rules/leaflet.js';
import type { RunCommand } from '../flags.js';
import { openGame } from '../open-game.js';
import { outputWidth, print, printJson, styleFrom } from '../../terminal/output.js';
import { planFrom, seatsFrom } from '../setup.js';
import { wordsFrom } from '../language.js';

/** Longer lines are harder to read, however wide the terminal. */
const WIDEST = 100;

export const run: RunCommand = ([game], flags) => {
  const definition = openGame(game!, flags.set);
  const plan = planFrom(definition, flags);
  const request = {
    // A seed settles a random layout, so the leaflet can say where things lie.
    board: flags.seed === undefined ? undefined : plan.place(flags.seed),
    layout: plan.kind,
    size: flags.size,
    players: seatsFrom(definition, flags).length,
  };
  if (flags.json) return printJson(rulesOf(definition, request));
  const words = wordsFrom(flags, definition);
  const leaflet = rulesOf(definition, request, words);
  const { bold } = styleFrom(flags).colors;
  print(leafletText(leaflet, { width: Math.min(outputWidth(), WIDEST), heading: bold }));
};
