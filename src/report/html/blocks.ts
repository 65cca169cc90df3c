import type { Block, Table } from '../report.js';
import { heatFigure } from './heat-map.js';
import { histogramFigure } from './histogram.js';
import { plotFigure } from './plot.js';
import { across, tag, textTag } from './tags.js';

/** Small tables that follow one another share a row, where the page is wide enough. */
export function blocksMarkup(blocks: readonly Block[]): string {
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
  const heads = head.map((text) => textTag('th', { scope: 'col' }, text));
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
