import type { Simulation } from '../../src/odds/odds.js';
import { answerUnaided, Game, loadGameFile } from '../../src/node.js';
import { play } from '../measure.js';
import { demand, figure, printTable } from '../table.js';

function secondSeatWins(name: string, bots: string): number {
  return (JSON.parse(play(`simulate ${name} --games 1000 --bots ${bots} --seed 1 --json`).stdout) as Simulation)
    .wins[1]!;
}

/** As at the table: a new game each time, so its first choice pays for emitting and warming the code. */
function millisecondsOfChoices(name: string): number[] {
  const times: number[] = [];
  for (let seed = 0; seed < 10; seed++) {
    const game = new Game(loadGameFile(name), { players: ['Person', { name: 'Bot', bot: 'smart' }], seed });
    for (let question = game.question; question; question = game.question) {
      const began = performance.now();
      answerUnaided(game);
      if (question.kind === 'choice' && question.seat === 2) times.push(performance.now() - began);
    }
  }
  return times.sort((a, b) => a - b);
}

export function bots(): void {
  const floors: [string, number | undefined][] = [
    ['gold-rush', 65],
    ['pig', 85],
    ['dungeon', undefined],
    ['treasure', undefined],
  ];
  const rows = floors.map(([name, least]) => {
    const [random, smart] = ['random', 'random,smart'].map((seats) => 100 * secondSeatWins(name, seats));
    const times = millisecondsOfChoices(name);
    if (least) demand(`smart wins ${least}% of ${name}`, smart! >= least);
    return [
      name,
      `${figure(random!)}%`,
      `${figure(smart!)}%`,
      figure(times[times.length >> 1]!),
      figure(times.at(-1)!),
    ];
  });
  printTable(
    'Wins from the second seat against `random`, in 1,000 games',
    ['game', '`random`', '`smart`', 'median choice, ms', 'slowest, ms'],
    rows,
  );
}
