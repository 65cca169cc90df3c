// A player's own results: each question that they were asked, and no other, so that it gives no further answer away.

import type { Words } from '../../words/catalogue.js';
import { ownResultWords } from '../../words/results/own.js';
import { htmlFile, tag, textTag } from '../picture/markup.js';
import { scoreOf, solutionOf, type Answer, type Results } from './results.js';

/** It takes its colours from the page on which it stands. */
export const OWN_STYLE =
  '.own-results{text-align:start;overflow-wrap:anywhere}.own-results h3{margin:.8em 0 .4em;break-after:avoid}' +
  '.own-results ol{margin:0;padding:0 0 0 2em;list-style:decimal}.own-results li{margin:0 0 .6em;break-inside:avoid}' +
  '.own-results p{margin:0;white-space:pre-line}';

/** Markup, with a part for each person. */
export function ownResults({ people }: Results, words: Words): string {
  const [say, { entry }] = [ownResultWords(words), words.marks];
  const line = (text: string | false | undefined): string => (text ? textTag('p', {}, text) : '');
  const item = ({ question, isRight, pick }: Answer): string =>
    tag(
      'li',
      {},
      tag('p', {}, isRight ? '✓ ' : '✗ ', textTag('b', {}, question.text)),
      line(pick && entry(say.given, pick)),
      line(!(isRight && pick) && entry(say.answer, solutionOf(question, words))),
      line(question.explanation),
    );
  const parts = people.map(
    ({ name, answers }) =>
      textTag('h3', {}, entry(name, say.score(scoreOf(answers)))) + tag('ol', {}, answers.map(item).join('')),
  );
  return tag('div', { class: 'own-results' }, ...parts);
}

export function ownResultsPage(results: Results, words: Words, date: string): string {
  const title = words.marks.entry(results.titles[0]!, ownResultWords(words).title);
  return htmlFile({
    lang: words.tag,
    title,
    screen: { icon: 'data:,' },
    style: `body{max-width:44em;margin:0 auto;padding:1em;font:15px/1.4 system-ui,sans-serif}${OWN_STYLE}`,
    body: [textTag('h1', {}, title), textTag('p', {}, date), ownResults(results, words)],
  });
}
