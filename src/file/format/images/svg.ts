// Writes an SVG anew from the elements and attributes that only draw. So it can run nothing and fetch nothing, wherever
// it is opened, and has lost its title, its comments and all that its editor noted, such as the file's name.
// Cleaning twice changes nothing.

import { BoardwrightError } from '../../../base/errors.js';
import { IMAGE_SIDES } from '../../model/image.js';
import { LIMITS } from '../../model/limits.js';
import { faultOfLabel, textOfBytes } from '../text/encoding.js';
import { bytesOfDataUrl, dataUrlOf, isDataUrl } from './data-url.js';
import { kindOf, latin1 } from './kind.js';
import { strippedRaster, type Raster } from './raster.js';
import { readXml, tooIntricate, writeXml, type XmlElement } from './xml.js';

export interface Drawing {
  readonly bytes: Uint8Array;
  readonly width: number;
  readonly height: number;
  /** The photos within it. */
  readonly rasters: readonly Raster[];
  /** It named another file, which it is now drawn without. */
  readonly hasLostFiles: boolean;
}

const ELEMENTS = `svg g defs symbol use switch style path rect circle ellipse line polyline polygon text tspan textPath
  image linearGradient radialGradient stop pattern clipPath mask marker filter feBlend feColorMatrix feComponentTransfer
  feComposite feConvolveMatrix feDiffuseLighting feDisplacementMap feDistantLight feDropShadow feFlood feFuncA feFuncB
  feFuncG feFuncR feGaussianBlur feImage feMerge feMergeNode feMorphology feOffset fePointLight feSpecularLighting
  feSpotLight feTile feTurbulence`.split(/\s+/);
const WITH_TEXT = ['style', 'text', 'tspan', 'textPath'];

const ATTRIBUTES = `id class style href d points x y z x1 y1 x2 y2 cx cy r rx ry fx fy fr dx dy width height viewBox
  preserveAspectRatio transform transform-origin pathLength display visibility overflow opacity color fill fill-opacity
  fill-rule stroke stroke-width stroke-opacity stroke-linecap stroke-linejoin stroke-miterlimit stroke-dasharray
  stroke-dashoffset paint-order vector-effect shape-rendering image-rendering text-rendering clip clip-path clip-rule
  clipPathUnits mask mask-type maskUnits maskContentUnits marker marker-start marker-mid marker-end markerUnits
  markerWidth markerHeight refX refY orient offset stop-color stop-opacity gradientUnits gradientTransform spreadMethod
  patternUnits patternContentUnits patternTransform font-family font-size font-style font-weight font-variant
  font-stretch text-anchor text-decoration letter-spacing word-spacing dominant-baseline alignment-baseline
  baseline-shift writing-mode direction unicode-bidi rotate textLength lengthAdjust startOffset xml:space xml:lang
  systemLanguage media filter filterUnits primitiveUnits color-interpolation color-interpolation-filters in in2 result
  mode type values operator k1 k2 k3 k4 stdDeviation edgeMode flood-color flood-opacity lighting-color tableValues slope
  intercept amplitude exponent order kernelMatrix divisor bias targetX targetY preserveAlpha surfaceScale
  diffuseConstant specularConstant specularExponent azimuth elevation pointsAtX pointsAtY pointsAtZ limitingConeAngle
  scale xChannelSelector yChannelSelector radius baseFrequency numOctaves seed stitchTiles`.split(/\s+/);

export function cleanSvg(bytes: Uint8Array, depth: number = 0): Drawing {
  const label = /^<\?xml[^>]*encoding=["']([\w-]+)/.exec(latin1(bytes.subarray(0, 100)))?.[1];
  const isUsable = label !== undefined && !/^utf/i.test(label) && !faultOfLabel(label);
  const root = readXml(textOfBytes(bytes, isUsable ? label : undefined));
  const [isSvg, prefix = ''] = /^(\w+:)?svg$/.exec(root.name) ?? [];
  if (!isSvg) throw new BoardwrightError('this is XML, but no SVG picture\nSave it as PNG, JPEG, WebP, GIF or SVG.');
  if (depth > 2) throw tooIntricate();
  const rasters: Raster[] = [];
  let hasLostFiles = false;

  const linkOf = (element: string, link: string): string => {
    const isPicture = element === 'image' || element === 'feImage';
    if (link.startsWith('#') && element !== 'image') return link;
    if (!isPicture || !isDataUrl(link)) {
      hasLostFiles ||= link !== '';
      return '';
    }
    const inner = bytesOfDataUrl(link);
    const kind = kindOf(inner);
    if (kind !== 'svg') return dataUrlOf(kind, rasters[rasters.push(strippedRaster(kind, inner)) - 1]!.bytes);
    const drawing = cleanSvg(inner, depth + 1);
    rasters.push(...drawing.rasters);
    hasLostFiles ||= drawing.hasLostFiles;
    return dataUrlOf(kind, drawing.bytes);
  };

  const cleaned = ({ name: written, attributes, children }: XmlElement, isInText: boolean): XmlElement[] => {
    const own = written.replace(new RegExp(`^(${prefix}|svg:)`), '');
    const name = own === 'a' ? (isInText ? 'tspan' : 'g') : own;
    if (!ELEMENTS.includes(name)) return [];
    const kept = new Map<string, string>();
    for (const [spelt, value] of attributes) {
      const key = spelt.endsWith(':href') ? 'href' : spelt;
      if (!ATTRIBUTES.includes(key) || (key === 'href' && own === 'a')) continue;
      const safe = key === 'href' ? linkOf(name, value.trim()) : cleanCss(value);
      if (safe !== '') kept.set(key, safe);
    }
    const hasText = WITH_TEXT.includes(name);
    const inner =
      name === 'style'
        ? [cleanCss(children.filter((child) => typeof child === 'string').join(''))]
        : children.flatMap<XmlElement | string>((child) =>
            typeof child !== 'string' ? cleaned(child, hasText) : hasText ? child : [],
          );
    return [{ name, attributes: kept, children: inner }];
  };

  const { svg, width, height } = sized(cleaned(root, false)[0]!);
  refuseMultiplying(svg);
  return { bytes: new TextEncoder().encode(writeXml(withoutIdleNames(svg))), width, height, rasters, hasLostFiles };
}

/** What may stay of all that fetches: a part of the drawing itself, or a font that is written out. */
const OWN_URL =
  /^url\(\s*(["']?)(#[^\s"'()]*|data:(font|application)\/[\w.+-]+(;charset=[\w-]+)?;base64,[\w+/=]*)\1\s*\)$/i;

/** An escape could spell any word, so none is left. Where a cut makes a new thing to cut, all goes. */
function cleanCss(css: string): string {
  const once = (text: string): string =>
    text
      .replaceAll('\\', '')
      .replace(/\/\*[^]*?(\*\/|$)/g, ' ')
      .replace(/@(import|namespace)\s*(url\([^)]*\)?|"[^"]*"?|'[^']*'?)?[^;]*;?/gi, ' ')
      .replace(/(url|src|image|image-set|expression)\([^)]*\)?/gi, (call) => (OWN_URL.test(call) ? call : 'none'))
      .trim();
  const clean = once(css);
  return once(clean) === clean ? clean : '';
}

const PIXELS: Readonly<Record<string, number>> = { px: 1, pt: 4 / 3, pc: 16, in: 96, cm: 96 / 2.54, mm: 96 / 25.4 };

/** With a box and a size, so that it scales alike everywhere. */
function sized(root: XmlElement): { svg: XmlElement; width: number; height: number } {
  const { attributes } = root;
  const isLength = (length: number | undefined): length is number => length! > 0 && length! < Infinity;
  const [across, down] = ['width', 'height'].map((key) => {
    const [, number, unit = 'px'] = /^([\d.e+]+)([a-z]{2})?$/.exec(attributes.get(key) ?? '') ?? [];
    return Number(number) * PIXELS[unit]!;
  });
  const given = (attributes.get('viewBox') ?? '').split(/[\s,]+/).map(Number);
  const hasBox = given.length === 4 && given.every(Number.isFinite) && given.slice(2).every(isLength);
  const box = hasBox ? given : [0, 0, isLength(across) ? across : 300, isLength(down) ? down : 150];
  const shape = isLength(across) && isLength(down) ? [across, down] : box.slice(2);
  const [width = 1, height = 1] = shape.map(
    (side) => Math.round((side / Math.max(...shape)) * IMAGE_SIDES.square) || 1,
  );
  const frame = { xmlns: 'http://www.w3.org/2000/svg', width: `${width}`, height: `${height}`, viewBox: box.join(' ') };
  const rest = [...attributes].filter(([key]) => !Object.hasOwn(frame, key));
  return { svg: { ...root, attributes: new Map([...Object.entries(frame), ...rest]) }, width, height };
}

const elementsOf = ({ children }: XmlElement): XmlElement[] => children.filter((child) => typeof child !== 'string');
const everyElement = (element: XmlElement): XmlElement[] => [element, ...elementsOf(element).flatMap(everyElement)];
const idsNamedIn = (text: string): string[] => [...text.matchAll(/#([^\s"'(){},;>]+)/g)].map(([, id]) => id!);

/** A few lines that each use the one before ten times would take a browser for ever. */
function refuseMultiplying(svg: XmlElement): void {
  const byId = new Map(
    everyElement(svg)
      .reverse()
      .map((element) => [element.attributes.get('id'), element]),
  );
  const counts = new Map<XmlElement, number>();
  const countOf = (element: XmlElement, depth: number): number => {
    if (counts.has(element)) return counts.get(element)!;
    if (depth > 500) throw tooIntricate();
    counts.set(element, 1);
    const used = [...element.attributes.values()].flatMap(idsNamedIn).flatMap((id) => byId.get(id) ?? []);
    const count = [...elementsOf(element), ...used].reduce((sum, each) => sum + countOf(each, depth + 1), 1);
    if (count > 10 * LIMITS.drawingParts) throw tooIntricate();
    counts.set(element, count);
    return count;
  };
  countOf(svg, 0);
}

/** An id such as `flag-of-peru` would tell an answer, so one that nothing refers to goes, as does such a class. */
function withoutIdleNames(svg: XmlElement): XmlElement {
  const all = everyElement(svg);
  const sheets = all.flatMap(({ name, children }) => (name === 'style' ? (children as string[]) : []));
  const named = new Set([
    ...all.flatMap(({ attributes }) => [...attributes.values()].flatMap(idsNamedIn)),
    ...sheets.flatMap((sheet) => [...idsNamedIn(sheet), ...sheet.split(/[^\p{L}\p{N}_-]+/u)]),
  ]);
  const isIdle = ([key, value]: [string, string]): boolean =>
    (key === 'id' && !named.has(value) && !named.has(encodeURI(value))) || (key === 'class' && sheets.length === 0);
  const without = (element: XmlElement): XmlElement => ({
    name: element.name,
    attributes: new Map([...element.attributes].filter((attribute) => !isIdle(attribute))),
    children: element.children.map((child) => (typeof child === 'string' ? child : without(child))),
  });
  return without(svg);
}
