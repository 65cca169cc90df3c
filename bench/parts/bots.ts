import type { Simulation } from '../../src/analysis/odds/odds.js';
import { answerUnaided, Game, loadGameFile } from '../../src/node.js';
import { play } from '../measure.js';
import { demand, figure, printTable } from '../table.js';

function winsOf(name: string, games: number, bots: string, seed: number): number[] {
  return (
    JSON.parse(play(`simulate ${name} --games ${games} --bots ${bots} --seed ${seed} --json`).stdout) as Simulation
  ).wins;
}

/** As at the table: the file is loaded anew for each game, so its first choice pays for emitting and warming the code. */
function millisecondsOfChoices(name: string): number[] {
  const times: number[] = [];
  for (let seed = 0; seed < 5; seed++) {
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
  const matches: [name: string, rival: string, games: number, floor?: number, milliseconds?: number][] = [
    ['ur', 'first', 400, 70],
    ['backgammon', 'first', 100, 85, 200],
    ['ludo', 'first', 200],
    ['high-street', 'first', 100],
    ['crossroads', 'random', 1000],
    ['gold-rush', 'random', 1000, 65],
    ['pig', 'random', 1000, 85],
    ['dungeon', 'random', 1000],
    ['treasure', 'random', 200],
  ];
  const rows = matches.map(([name, rival, games, floor, most = 50]) => {
    const [first, second] = [
      winsOf(name, games / 2, `smart,${rival}`, 1),
      winsOf(name, games / 2, `${rival},smart`, 2),
    ];
    const [won, lost] = [50 * (first[0]! + second[1]!), 50 * (first[1]! + second[0]!)];
    const times = millisecondsOfChoices(name);
    const mean = times.reduce((sum, time) => sum + time) / times.length;
    if (floor) demand(`smart wins ${floor}% of ${name}, at under ${most} ms a choice`, won >= floor && mean < most);
    return [
      name,
      `\`${rival}\``,
      figure(games),
      `${figure(won)}%`,
      `${figure(lost)}%`,
      figure(mean),
      figure(times.at(-1)!),
    ];
  });
  printTable(
    '`smart` against another bot, seats alternating',
    ['game', 'against', 'games', 'wins', 'loses', 'mean choice, ms', 'slowest, ms'],
    rows,
  );
}
