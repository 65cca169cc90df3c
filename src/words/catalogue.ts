import { jumps } from './en/jumps.js';
import * as page from './en/page.js';
import { paper } from './en/paper.js';
import * as play from './en/play.js';
import { rules } from './en/rules.js';
import * as table from './en/table.js';

/**
 * All that is said at a table. A message is a text, or a function from named values to a text.
 * Names and labels arrive safe to print, and no message inflects them or assumes a player's gender.
 */
export const english = {
  tag: 'en',
  name: 'English',
  ...play,
  ...table,
  ...page,
  paper,
  get rules() {
    return rules();
  },
  jumps,
};

/** A language is a value of this type, handed to whatever speaks. What `endless` says is for a game's author. */
export type Words = Omit<typeof english, 'endless'>;
