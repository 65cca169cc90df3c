// A whole game at the console: npx tsx examples/console-game.ts [GAME]
import { answerUnaided, drawBoard, Game, loadGameFile, narrate } from 'boardwright';
import { createInterface } from 'node:readline';

const players = ['Player', { name: 'Robot', bot: 'smart' }];
const game = new Game(loadGameFile(process.argv[2] ?? 'treasure'), { players });
const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

for (let question = game.question; question; question = game.question) {
  let pick: string | undefined;
  if (question.kind === 'choice' && !game.players[question.seat - 1]!.bot) {
    console.log(drawBoard(game), ...question.options.map(({ label }, index) => `\n${index + 1}: ${label}`));
    const line = await lines.next();
    if (line.done) break;
    pick = question.options[Number(line.value) - 1]?.id;
    if (!pick) continue;
  }
  for (const told of narrate(game, pick ? game.answer(pick) : answerUnaided(game))) console.log(told);
}
process.stdin.destroy();
