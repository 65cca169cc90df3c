// A bot of one's own for Pig, measured against `smart`: npx tsx examples/own-bot.ts [GAMES]
import { bot, Game, loadGameFile, type Bot } from 'boardwright';

const holdAtTwenty: Bot = (game) => (game.shared.get('total')! < 20 ? 'roll' : 'hold');

const pig = loadGameFile('pig');
const games = Number(process.argv[2] ?? 100);
let wins = 0;

for (let seed = 0; seed < games; seed++) {
  // Going first is worth something, so the two take turns at it.
  const bots = seed % 2 === 0 ? [holdAtTwenty, bot('smart')] : [bot('smart'), holdAtTwenty];
  const game = new Game(pig, { players: 2, seed });
  for (let question = game.question; question; question = game.question) {
    if (question.kind === 'choice') game.answer(bots[question.seat - 1]!(game));
    else game.answerByChance();
  }
  if (game.winner && bots[game.winner.seat - 1] === holdAtTwenty) wins++;
}

console.log(`Holding at 20 won ${wins} of ${games} games against smart.`);
