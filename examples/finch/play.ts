// A Finch robot at the table: npx tsx examples/finch/play.ts [GAME] [--players Ann,Bo] [--seed N] [--connector URL]
// Either button rolls. At a choice, B steps through the options and A takes the one shown.
import { BoardwrightError, drawBoard, Game, loadGameFile, narrate, type GameEvent, type Question } from 'boardwright';
import { parseArgs } from 'node:util';
import { Finch, NoRobotError, type Colour } from './robot.js';

/** A roll of 1 is red, and so on through the rainbow; 7 is red again. */
const RAINBOW: readonly Colour[] = [
  [255, 0, 0],
  [255, 100, 0],
  [255, 255, 0],
  [0, 255, 0],
  [0, 0, 255],
  [160, 0, 255],
];
const FANFARE = [72, 76, 79, 84];

async function choose(finch: Finch, { options }: Question): Promise<string> {
  for (let shown = 0; ; shown = (shown + 1) % options.length) {
    const { id, label } = options[shown]!;
    console.log(`  ${label}? A takes it, B shows the next.`);
    await finch.show(label);
    if ((await finch.press()) === 'A') return id;
  }
}

async function answer(finch: Finch, game: Game, question: Question): Promise<readonly GameEvent[]> {
  if (question.kind === 'choice') return game.answer(await choose(finch, question));
  if (question.kind === 'card' || question.number === 1) {
    console.log(`${drawBoard(game)}\n${game.players[question.seat - 1]!.name}: press a button.`);
    await finch.press();
  }
  return game.answerByChance();
}

async function play(finch: Finch, game: Game): Promise<void> {
  for (let question = game.question; question; question = game.question) {
    const events = await answer(finch, game, question);
    for (const told of narrate(game, events)) console.log(told);
    for (const event of events)
      if (event.type === 'rolled') await finch.beak(RAINBOW.at((event.total - 1) % RAINBOW.length)!);
  }
  if (game.winner) {
    await finch.show(`${game.winner.name} wins`);
    for (const note of FANFARE) await finch.note(note, 200);
    await finch.finishShowing();
  }
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    players: { type: 'string' },
    seed: { type: 'string' },
    connector: { type: 'string', default: 'http://127.0.0.1:30061' },
  },
});

// Left to itself, Ctrl-C would end the program with the beak still lit.
const interruption = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => interruption.abort());

try {
  const setup = {
    players: values.players?.split(','),
    seed: values.seed === undefined ? undefined : Number(values.seed),
  };
  const game = new Game(loadGameFile(positionals[0] ?? 'classic'), setup);
  const finch = await Finch.connect(values.connector, interruption.signal);
  await play(finch, game).finally(() => finch.stop());
} catch (error) {
  const { aborted } = interruption.signal;
  if (error instanceof NoRobotError || error instanceof BoardwrightError) console.error(error.message);
  else if (!aborted) throw error;
  process.exitCode = aborted ? 130 : 1;
}
