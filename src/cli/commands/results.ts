import { resultsCsv } from '../../telling/results/csv.js';
import { resultsJson } from '../../telling/results/findings.js';
import { resultsPage } from '../../telling/results/page.js';
import { lessonOf, resultsOfLessons } from '../../telling/results/results.js';
import { resultsText } from '../../telling/results/text.js';
import { outputWidth, print, printJson, styleFrom } from '../../terminal/output.js';
import { UsageError } from '../failure.js';
import type { RunCommand } from '../flags.js';
import { wordsFrom } from '../language.js';
import { looksLikeRecord, ofRecord, openRecord } from '../records.js';
import { checkFiles, writeAndTell } from '../write-file.js';

export const run: RunCommand = (paths, flags) => {
  const game = paths.find((path) => /\.ya?ml$/i.test(path) && !looksLikeRecord(path));
  if (game) throw new UsageError(`${game} is a game, not a record. Name the file that playing it has saved.`);
  checkFiles(flags, 'csv', 'html');
  const record = [flags.csv, flags.html].find((path) => path !== undefined && looksLikeRecord(path));
  if (record) throw new UsageError(`${record} is a record, and would be lost. Name another file to write.`);
  const lessons = paths.map((path) => {
    const { record, game } = openRecord(path);
    return ofRecord(path, () => lessonOf(record, game));
  });
  const words = wordsFrom(flags, lessons[0]!.game.definition);
  const results = resultsOfLessons(lessons, words);
  if (flags.json) printJson(resultsJson(resultsOfLessons(lessons)));
  else print(resultsText(results, words, styleFrom(flags), outputWidth()));
  if (flags.csv) writeAndTell(flags.csv, resultsCsv(results, words), flags);
  if (flags.html) writeAndTell(flags.html, resultsPage(results, words), flags);
};
