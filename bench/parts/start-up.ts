import { node, play, sideBySide } from '../measure.js';
import { demand, figure, printTable } from '../table.js';

export function startUp(): void {
  const seats = [1, 2, 3, 4, 5, 6, 7, 8];
  const seconds = sideBySide<string>(21, {
    node: () => node('-e', '0').seconds,
    board: () => play('board classic').seconds,
    ...Object.fromEntries(seats.map((count) => [count, () => play(`solve classic --players ${count}`).seconds])),
  });
  const row = (command: string, name: string, against: string, other: string, most: number): string[] => {
    const ratio = seconds[name]! / seconds[other]!;
    demand(`${command} takes at most ${most} times ${against}`, ratio <= most);
    return [`\`${command}\``, figure(seconds[name]! * 1000), `${figure(ratio)} × \`${against}\``];
  };
  printTable(
    'Start-up',
    ['command', 'ms', 'ratio'],
    [
      ['`node -e 0`', figure(seconds['node']! * 1000), ''],
      row('play board classic', 'board', 'node -e 0', 'node', 3),
      ...seats.map((count) =>
        row(`play solve classic --players ${count}`, `${count}`, 'play board classic', 'board', 2),
      ),
    ],
  );
}
