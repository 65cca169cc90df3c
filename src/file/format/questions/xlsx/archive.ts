// A workbook is a ZIP archive of XML parts, which name each other through lists of relationships.

import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { Unzip, UnzipInflate } from 'fflate/browser';
import { unlessItFails } from '../../../../base/errors.js';
import { inMegabytes, LIMITS } from '../../../model/limits.js';
import { joined } from '../../images/kind.js';
import { textOfBytes } from '../../text/encoding.js';
import { SheetFault, SheetLimit } from '../rows.js';

export interface Part {
  readonly xml: XmlElement;
  /** The part that an element of this one points to. */
  linkedBy(element: XmlElement): Part | undefined;
  /** The first part of a type, such as `styles`, that this one points to. */
  linked(type: string): Part | undefined;
  /** The picture that an element of this one points to, if the workbook holds it. */
  pictureOf(element: XmlElement | undefined): Uint8Array | undefined;
}

export const damaged = (): SheetFault =>
  new SheetFault(
    'this is not an XLSX workbook, or it is damaged',
    'Open it in a spreadsheet program, and save it as XLSX.',
  );

/** The part that lists the sheets. */
export function mainPart(bytes: Uint8Array): Part {
  const files = unpacked(bytes);
  const linksFrom = (path: string): Omit<Part, 'xml'> => {
    const links = within(xmlOf(files.get(path.replace(/[^/]*$/, '_rels/$&.rels'))), 'Relationship');
    const targets = new Map(links.map(({ attributes }) => [attributes['Id'], attributes['Target']]));
    const targetOf = (element: XmlElement | undefined): string | undefined =>
      targets.get(Object.entries(element?.attributes ?? {}).find(([key]) => /:(id|embed)$/.test(key))?.[1]);
    const follow = (target: string | undefined): Part | undefined =>
      target === undefined ? undefined : open(resolved(target, path));
    return {
      linkedBy: (element) => follow(targetOf(element)),
      pictureOf: (element) => files.get(resolved(targetOf(element) ?? '', path)),
      linked: (type) =>
        follow(links.find((link) => link.attributes['Type']?.endsWith(`/${type}`))?.attributes['Target']),
    };
  };
  const opened = new Set<string>();
  const open = (path: string): Part | undefined => {
    // No part belongs to two sheets. If one could, a small file could ask for any amount of work.
    if (opened.has(path)) throw damaged();
    opened.add(path);
    const xml = xmlOf(files.get(path));
    return xml && { xml, ...linksFrom(path) };
  };
  const main = linksFrom('').linked('officeDocument') ?? open('xl/workbook.xml');
  if (!main || localName(main.xml) !== 'workbook') throw damaged();
  return main;
}

function resolved(target: string, from: string): string {
  const steps = target.startsWith('/') ? [] : from.split('/').slice(0, -1);
  for (const step of plainPath(target).split('/')) {
    if (step === '..') steps.pop();
    else if (step && step !== '.') steps.push(step);
  }
  return steps.join('/');
}

const plainPath = (path: string): string => path.replaceAll('\\', '/').replaceAll('%20', ' ').toLowerCase();

/** Small enough that one of them cannot unpack to much more than the limit. */
const CHUNK = 4096;
/** Parts that may be large, and show nothing in a cell. */
const UNREAD = /(^|\/)(theme|pivotcache|externallinks|charts|customxml|revisions)\/|calcchain/;

const MEDIA = /(^|\/)media\//;

/** The sizes that an archive declares may be false, so what comes out is counted. Pictures have a limit of their own. */
function unpacked(bytes: Uint8Array): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array[]>();
  const sizes = { parts: 0, pictures: 0 };
  const archive = new Unzip((file) => {
    const name = plainPath(file.name);
    const kind = MEDIA.test(name) ? 'pictures' : 'parts';
    if (kind === 'parts' && (!/\.(xml|rels)$/.test(name) || UNREAD.test(name))) return;
    const chunks: Uint8Array[] = [];
    files.set(name, chunks);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      chunks.push(chunk);
      sizes[kind] += chunk.length;
    };
    file.start();
  });
  archive.register(UnzipInflate);
  const excessAt = (read: number): string | undefined => {
    if (sizes.parts > LIMITS.unpackedBytes) return 'unpacked, this workbook is larger than the limit of 10 MB';
    if (sizes.pictures > LIMITS.workbookImageBytes)
      return `this workbook's pictures pass the limit of ${inMegabytes(LIMITS.workbookImageBytes)}`;
    const isLarge = read - sizes.pictures > LIMITS.workbookBytes;
    return isLarge ? 'without its pictures, this workbook is larger than the limit of 5 MB' : undefined;
  };
  for (let at = 0; at < bytes.length; at += CHUNK) {
    const end = Math.min(at + CHUNK, bytes.length);
    if (!unlessItFails(() => (archive.push(bytes.subarray(at, end), end === bytes.length), true))) throw damaged();
    const excess = excessAt(end);
    if (excess) throw new SheetLimit(excess, 'Copy the questions into a new workbook.');
  }
  return new Map([...files].map(([name, chunks]) => [name, joined(chunks)]));
}

function xmlOf(bytes: Uint8Array | undefined): XmlElement | undefined {
  if (!bytes) return undefined;
  try {
    return parseXml(textOfBytes(bytes)).root ?? undefined;
  } catch (error) {
    throw error instanceof XmlError || error instanceof RangeError ? damaged() : error;
  }
}

/** Without its prefix, which each program chooses for itself. */
export const localName = ({ name }: XmlElement): string => name.slice(name.indexOf(':') + 1);

export const childrenOf = (element: XmlElement | undefined): XmlElement[] =>
  element?.children.filter((child) => child instanceof XmlElement) ?? [];

/** The elements at the end of a path of names. */
export function within(element: XmlElement | undefined, ...[name, ...rest]: string[]): XmlElement[] {
  if (!element || name === undefined) return element ? [element] : [];
  return childrenOf(element).flatMap((child) => (localName(child) === name ? within(child, ...rest) : []));
}

/** The outermost elements of such a name, at any depth, in the order of the file. */
export function anywhere(root: XmlElement | undefined, name: RegExp): XmlElement[] {
  const found: XmlElement[] = [];
  const waiting = childrenOf(root).reverse();
  for (let element = waiting.pop(); element; element = waiting.pop()) {
    if (name.test(localName(element))) found.push(element);
    else for (const child of childrenOf(element).reverse()) waiting.push(child);
  }
  return found;
}

export const isTrue = (value: string | undefined): boolean => /^(1|true)$/i.test(value ?? '');
