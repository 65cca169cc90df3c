// As much of XML as drawing programs write. It reads no DTD and no other file: of entities it knows the five of XML,
// and those whose whole value is a plain text in the file, as Illustrator has them.

import { BoardwrightError } from '../../../base/errors.js';
import { LIMITS } from '../../model/limits.js';
import { damaged } from './kind.js';

export interface XmlElement {
  readonly name: string;
  readonly attributes: ReadonlyMap<string, string>;
  readonly children: (XmlElement | string)[];
}

const DEEPEST = 200;
const ENTITIES = Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" });
/** Controls and lone surrogates, which XML does not allow. */
const FORBIDDEN = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export function tooIntricate(): BoardwrightError {
  return new BoardwrightError('this drawing has too many parts to be shown\nSave it as PNG.');
}

export function readXml(text: string): XmlElement {
  const entities = new Map(ENTITIES);
  const open: XmlElement[] = [{ name: '', attributes: new Map(), children: [] }];
  let [at, grown, elements] = [0, 0, 0];

  const take = (sticky: RegExp): RegExpExecArray | null => {
    sticky.lastIndex = at;
    const found = sticky.exec(text);
    if (found) at = sticky.lastIndex;
    return found;
  };
  const upTo = (end: string): string => {
    const [start, stop] = [at, text.indexOf(end, at)];
    if (stop < 0) throw damaged();
    at = stop + end.length;
    return text.slice(start, stop);
  };
  const unescaped = (written: string): string =>
    written
      .replace(/&(#x?)?([\w.-]{1,64});/g, (_, base: string | undefined, name: string) => {
        const code = parseInt(name, base === '#x' ? 16 : 10);
        const value = base ? (code >= 0 && code <= 0x10ffff ? String.fromCodePoint(code) : '') : entities.get(name);
        if (value === undefined)
          throw new BoardwrightError('this drawing has an entity that is no plain text\nSave it as plain SVG, or PNG.');
        if ((grown += value.length - 1) > LIMITS.imageBytes) throw tooIntricate();
        return value;
      })
      .replace(FORBIDDEN, '');

  while (at < text.length) {
    const { children, name: parent } = open.at(-1)!;
    const [mark = '', name = ''] = take(/[^<]+|<!--|<!\[CDATA\[|<[?!]|<\/?([^\s<>/]+)/y) ?? [];
    if (mark === '') throw damaged();
    if (!mark.startsWith('<')) children.push(unescaped(mark));
    else if (mark === '<!--') upTo('-->');
    else if (mark === '<?') upTo('?>');
    else if (mark === '<![CDATA[') children.push(upTo(']]>').replace(FORBIDDEN, ''));
    else if (mark === '<!') {
      // What a DOCTYPE holds is read as further declarations, and its "]>" as text outside the root.
      const [, entity, , value] = take(/ENTITY\s+([\w.-]+)\s+(["'])([^<&%]*?)\2/y) ?? [];
      if (entity && !entities.has(entity)) entities.set(entity, value!);
      take(/[^<>[]*/y);
    } else if (mark.startsWith('</')) {
      if (name !== parent || upTo('>').trim() !== '') throw damaged();
      open.pop();
    } else {
      const attributes = new Map<string, string>();
      for (let found; (found = take(/\s+([^\s<>/=]+)\s*=\s*(["'])/y));)
        attributes.set(found[1]!, unescaped(upTo(found[2]!)));
      const [element, end] = [{ name, attributes, children: [] }, take(/\s*(\/?)>/y)];
      if (!end) throw damaged();
      children.push(element);
      if (!end[1]) open.push(element);
      if (open.length > DEEPEST || ++elements > LIMITS.drawingParts) throw tooIntricate();
    }
  }
  const root = open[0]!.children.find((child) => typeof child !== 'string');
  if (!root || open.length > 1) throw damaged();
  return root;
}

export function writeXml({ name, attributes, children }: XmlElement): string {
  const head = [name, ...[...attributes].map(([key, value]) => `${key}="${escaped(value)}"`)].join(' ');
  const inner = children.map((child) => (typeof child === 'string' ? escaped(child) : writeXml(child))).join('');
  return inner === '' ? `<${head}/>` : `<${head}>${inner}</${name}>`;
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (mark) => `&${ENTITIES.find(([, value]) => value === mark)![0]};`);
}
