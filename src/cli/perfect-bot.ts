import { TooLargeError } from '../solve/effort.js';
import { PerfectPlayError } from '../solve/graph/walker.js';
import { preparePerfect } from '../solve/perfect/strategy.js';
import type { Game } from '../game/game.js';
import { BoardwrightError } from '../base/errors.js';
import { english } from '../words/catalogue.js';
import { notify } from '../terminal/output.js';

/** A perfect bot must work the whole game out. The wait, or the refusal, comes before anybody has begun. */
export function preparePerfectBot(game: Game): void {
  if (!game.question || !game.players.some(({ bot }) => bot === 'perfect')) return;
  let isAnnounced = false;
  const onProgress = (): void => {
    if (!isAnnounced) notify(english.setUp.solving);
    isAnnounced = true;
  };
  try {
    preparePerfect(game.standing.machine, { onProgress });
  } catch (error) {
    // The solver's own advice is about flags that playing does not have.
    if (!(error instanceof TooLargeError || error instanceof PerfectPlayError)) throw error;
    const cause = error instanceof TooLargeError ? 'has too many positions' : 'has choices for more than two players';
    throw new BoardwrightError(`a perfect bot cannot play this game, as it ${cause}. Seat bot:smart in its place.`);
  }
}
