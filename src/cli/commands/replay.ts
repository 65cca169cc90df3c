import { Game } from '../../engine/game/game.js';
import { printable } from '../../base/printable.js';
import { wordChoice } from '../../telling/prose/narration/choice.js';
import { nameOf } from '../../telling/prose/narration/setting.js';
import { settingOf } from '../../table/scene.js';
import { wordsFrom } from '../language.js';
import { openingLines, transcriptLines } from '../../terminal/draw/transcript.js';
import type { Flags, RunCommand } from '../flags.js';
import { UsageError } from '../failure.js';
import { bundledGames } from '../../node/game-files.js';
import { openGame } from '../open-game.js';
import { outputWidth, print, printJson, styleFrom } from '../../terminal/output.js';
import { looksLikeRecord, openRecord, type OpenedRecord } from '../records.js';
import { boardFrom, seatsFrom } from '../setup.js';

const SETUP_FLAGS = ['players', 'layout', 'size', 'seed', 'set'] as const;

export const run: RunCommand = ([reference], flags) => {
  const { game, record } =
    flags.inputs === undefined ? fromRecord(reference!, flags) : fromInputs(reference!, flags.inputs, flags);
  if (flags.json) return printJson(game);
  const [style, words] = [styleFrom(flags), wordsFrom(flags, game.definition)];
  const told = transcriptLines(game, style, { words, teams: record?.teams });
  print([...openingLines(game, style, outputWidth(), words), '', ...told].join('\n'));
  const { question } = game;
  if (!question) return;
  const ids = question.options.map(({ id }) => id);
  const setting = settingOf(game, words);
  const labels = question.kind === 'choice' ? wordChoice(question, setting).options.map(({ label }) => label) : ids;
  const notOver = words.lines.notOver[question.kind === 'card' && question.quiz ? 'quiz' : question.kind];
  print(printable(notOver({ player: nameOf(question.seat, setting), ids, labels })));
};

function fromRecord(path: string, flags: Flags): OpenedRecord {
  if (/\.ya?ml$/i.test(path) || bundledGames().some(({ name }) => name === path)) {
    if (!looksLikeRecord(path))
      throw new UsageError(`${path} is a game, not a record. Add its dice, cards and choices, as in --inputs "4 2 6".`);
  }
  const extra = SETUP_FLAGS.find((flag) => flags[flag] !== undefined);
  if (extra) throw new UsageError(`a record holds its own set-up. Leave out --${extra}.`);
  return openRecord(path);
}

function fromInputs(reference: string, inputs: string, flags: Flags): { game: Game; record?: undefined } {
  if (looksLikeRecord(reference)) throw new UsageError('a record holds its own inputs. Leave out --inputs.');
  const definition = openGame(reference, flags.set);
  const { board, plan, seed } = boardFrom(definition, flags);
  const game = new Game(definition, { players: seatsFrom(definition, flags), board, layout: plan.kind, seed });
  for (const input of inputs.normalize().match(/[^\s,]+/g) ?? []) game.answer(input);
  return { game };
}
