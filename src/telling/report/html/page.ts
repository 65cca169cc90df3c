import { htmlFile, tag, textTag } from '../../picture/markup.js';
import { across } from '../figures.js';
import { reportOf } from '../report-of.js';
import type { Block, Finding, Report, Table } from '../report.js';
import { variantName, type Study } from '../study.js';
import { STYLESHEET } from './stylesheet.js';
import { heatFigure, histogramFigure, plotFigure } from './charts.js';

/** Past this many squares in all, the variants' own reports would make a page too heavy to open. */
const MOST_SQUARES = 10_000;

const TONES: Readonly<Record<Finding['tone'], readonly [sign: string, meaning: string]>> = {
  fact: ['', 'Fact'],
  concern: ['!', 'Worth a look'],
  caveat: ['?', 'About the figures'],
};

/** The whole report as one page, with no script. */
export function reportPage(study: Study): string {
  const report = reportOf(study);
  const header = tag(
    'header',
    {},
    textTag('p', { class: `standing ${report.standing.toLowerCase().replace(' ', '-')}` }, report.standing),
    textTag('h1', { dir: 'auto' }, report.title),
    textTag('p', { class: 'setting' }, report.setting.join(' ')),
  );
  const body = [
    header,
    tag('main', {}, sectionsOf(report, 'h2'), variantsOf(study)),
    '<footer>Made by Boardwright</footer>',
  ];
  const title = `${report.title}: ${report.standing.toLowerCase()}`;
  return htmlFile({ lang: 'en', title, screen: { icon: 'data:,' }, style: STYLESHEET, body });
}

export function sectionsOf({ findings, sections }: Report, level: 'h2' | 'h3'): string {
  const section = (heading: string, content: string): string =>
    tag('section', {}, textTag(level, {}, heading), content);
  return [
    findings.length > 0 ? section('Findings', tag('ul', { class: 'findings' }, ...findings.map(findingMarkup))) : '',
    ...sections.map(({ heading, blocks }) => section(heading, blocksMarkup(blocks))),
  ].join('\n');
}

function findingMarkup({ tone, text, command }: Finding): string {
  const [sign, meaning] = TONES[tone];
  return tag(
    'li',
    { class: tone },
    textTag('span', { class: 'sign', title: meaning, role: 'img', 'aria-label': meaning }, sign),
    tag('div', {}, textTag('p', {}, text), command ? textTag('code', {}, command.join(' ')) : ''),
  );
}

/** Each variant's own report, folded away under the comparison. */
function variantsOf({ trials, sweep, terms }: Study): string {
  if (!sweep || trials.reduce((sum, { result }) => sum + result.layout.last, 0) > MOST_SQUARES) return '';
  const folds = trials.map((trial) => {
    const report = reportOf({ trials: [trial], terms });
    const summary = textTag('summary', {}, variantName(sweep.paths, trial.values));
    const setting = textTag('p', { class: 'setting' }, report.setting.join(' '));
    return tag('details', {}, summary, setting, sectionsOf(report, 'h3'));
  });
  return tag('section', { class: 'variants' }, '<h2>Each variant in full</h2>', folds.join('\n'));
}

/** Small tables that follow one another share a row, where the page is wide enough. */
function blocksMarkup(blocks: readonly Block[]): string {
  return tag('div', { class: 'blocks' }, ...blocks.map(blockMarkup));
}

function blockMarkup(block: Block): string {
  switch (block.kind) {
    case 'note':
      return textTag('p', { class: 'note' }, block.text);
    case 'table':
      return tableMarkup(block);
    case 'histogram':
      return histogramFigure(block);
    case 'heat':
      return heatFigure(block);
    case 'plot':
      return plotFigure(block);
  }
}

function tableMarkup({ head, rows, sizes }: Table): string {
  const largest = (sizes ?? []).reduce((most, size) => Math.max(most, size), 0);
  const meter = (index: number): string => {
    const part = Math.min(1, sizes![index]! / largest || 0);
    return tag('td', { class: 'meter', 'aria-hidden': 'true' }, tag('i', { style: `width:${across(part)}` }));
  };
  const heads = head.map((text) => (text ? textTag('th', { scope: 'col' }, text) : tag('td', {})));
  const body = rows.map(([name, ...figures], index) =>
    tag(
      'tr',
      {},
      textTag('th', { scope: 'row' }, name!),
      ...figures.map((figure) => textTag('td', {}, figure)),
      sizes ? meter(index) : '',
    ),
  );
  return tag(
    'div',
    { class: sizes ? 'scroll small' : 'scroll' },
    tag(
      'table',
      {},
      tag('thead', {}, tag('tr', {}, ...heads, sizes ? tag('td', { class: 'meter' }) : '')),
      tag('tbody', {}, body.join('\n')),
    ),
  );
}
