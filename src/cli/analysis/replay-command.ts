import { COMMANDS } from '../commands.js';
import { programName, shellWord } from '../shell.js';
import type { Variant } from './variants.js';

/** The command that shows the game of this seed, as words that the shell reads back unchanged. */
export function replayCommand(game: string, { flags, setup }: Variant, seed: number): string[] {
  return [
    programName(),
    shellWord(isMistakable(game) ? `./${game}` : game),
    '--auto',
    `--seed ${seed}`,
    `--players ${setup.bots.map((kind) => `bot:${kind}`).join(',')}`,
    ...(flags.layout ? [`--layout ${flags.layout}`] : []),
    ...(flags.size ? [`--size ${flags.size}`] : []),
    ...(flags.set ?? []).map((change) => `--set ${shellWord(change)}`),
  ];
}

/** After a bare `play`, such a file would be taken for a flag or a command. */
function isMistakable(game: string): boolean {
  return game.startsWith('-') || game === 'help' || COMMANDS.some(({ name }) => name === game);
}
