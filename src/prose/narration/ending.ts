import type { GameEvent } from '../../model/event.js';
import type { Definition } from '../../model/definition.js';
import { extremeOf } from '../../words/english.js';
import { nameOf, nounOf, type Setting } from './setting.js';

export function tellEnding(event: GameEvent & { type: 'over' | 'unfinished' }, setting: Setting): string {
  if (event.type === 'unfinished') return 'The game has gone on too long, and stops here unfinished.';
  const winner = event.winner === null ? 'Nobody' : nameOf(event.winner, setting);
  const best = bestOf(setting.definition);
  switch (event.verdict) {
    case 'first':
      return `${winner} wins!`;
    case 'best':
      return setting.names.length > 1 ? `${winner} wins with ${best}!` : `${winner} wins!`;
    case 'survivor':
      return `${winner} is the last one left, and wins!`;
    case 'tie':
      return `It is a draw: there is a tie for ${best}.`;
    case 'bestNotFinished':
      return `It is a draw: ${nameOf(event.leader!, setting)} has ${best}, but did not finish.`;
    case 'nobody':
      return 'It is a draw: nobody finished.';
  }
}

function bestOf({ win: { best }, stats }: Definition): string {
  const variable = best?.value.kind === 'variable' ? best.value.variable : undefined;
  const stat = variable?.kind === 'stat' ? stats.get(variable.id) : undefined;
  if (best && stat && !stat.hidden) return extremeOf(best.order, nounOf(stat));
  return best && variable?.kind === 'position' ? `the ${best.order} square` : 'the best result';
}
