// A picture that is placed in a cell. WPS names it in a formula. Excel goes a long way round, by a number at each step:
// from the cell to its metadata, to a "rich value", to one of that value's fields, to a relationship, to the picture.

import type { XmlElement } from '@rgrove/parse-xml';
import { anywhere, within, type Part } from './archive.js';

export type CellPictures = (cell: XmlElement) => Uint8Array | undefined;

export function cellPicturesOf(workbook: Part): CellPictures {
  let find: CellPictures | undefined;
  return (cell) => (find ??= finderIn(workbook))(cell);
}

function finderIn(workbook: Part): CellPictures {
  const [metadata, values, structures, links, ofWps] = [
    'sheetMetadata',
    'rdRichValue',
    'rdRichValueStructure',
    'richValueRel',
    'cellImage',
  ].map((type) => workbook.linked(type));
  const blocks = within(metadata?.xml, 'valueMetadata', 'bk');
  const future = within(metadata?.xml, 'futureMetadata').find(({ attributes }) => attributes['name'] === 'XLRICHVALUE');
  const [indexes, rich, kinds, relationships] = [
    within(future, 'bk'),
    within(values?.xml, 'rv'),
    within(structures?.xml, 's'),
    within(links?.xml, 'rel'),
  ];
  const named = new Map(
    anywhere(ofWps?.xml, /^pic$/).map((pic) => [anywhere(pic, /^cNvPr$/)[0]?.attributes['name'], pic]),
  );
  const numberIn = (element: XmlElement | undefined, name: RegExp, key: string): number =>
    Number(anywhere(element, name)[0]?.attributes[key]);

  return (cell) => {
    const name = /DISPIMG\("([^"]+)"/i.exec(within(cell, 'f')[0]?.text ?? '')?.[1];
    if (name) return ofWps?.pictureOf(anywhere(named.get(name), /^blip$/)[0]);
    const block = blocks[Number(cell.attributes['vm']) - 1];
    const value = rich[numberIn(indexes[numberIn(block, /^rc$/, 'v')], /^rvb$/, 'i')];
    const keys = within(kinds[Number(value?.attributes['s'])], 'k');
    const field = keys.findIndex(({ attributes }) => attributes['n'] === '_rvRel:LocalImageIdentifier');
    return links?.pictureOf(relationships[Number(within(value, 'v')[field]?.text)]);
  };
}
