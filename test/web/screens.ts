// What every screen must be like, by measured boxes. It knows nothing of how the page lays itself out.

import { join } from 'node:path';

export const SIZES = [
  [375, 553],
  [667, 331],
  [390, 720],
  [1280, 720],
  [1920, 1080],
];

/** A picture of one colour, with a disc on it. */
export function swatch(colour, width = 300, height = 300) {
  const shapes = `<rect width="${width}" height="${height}" fill="${colour}"/><circle cx="150" cy="150" r="80" fill="#fff"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`;
  return `data:image/svg+xml;base64,${btoa(svg)}`;
}

export const PICTURED = {
  text: 'Which of these countries has a flag with a disc that is not in its middle?',
  image: swatch('#006a4e', 450, 300),
  answer: 'The People’s Republic of Bangladesh',
  decoys: ['The Lao People’s Democratic Republic', 'Japan', 'Niger'],
  explanation: 'Its disc lies towards the pole, so that it seems to be in the middle when the flag flies.',
};

/** In the page: all that is wrong with the table at this size. */
async function faults({ width, height }) {
  Object.assign(document.getElementById('table').style, { width: `${width}px`, height: `${height}px` });
  // Sizes are observed, and acted on, between two frames.
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const LEAST_TEXT = 11;
  const found = [];
  const all = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
  const boxOf = (element) => element.getBoundingClientRect();
  const styleOf = (element) => getComputedStyle(element);
  const around = (element) => (element ? [element, ...around(element.parentElement)] : []);
  const isShown = (element) =>
    around(element).every((each) => styleOf(each).clipPath === 'none') && boxOf(element).width > 0;
  const named = (element) => `${element.className || element.tagName} "${element.textContent.slice(0, 30)}"`;
  const isWithin = (inner, outer, slack) =>
    Math.min(inner.left - outer.left, inner.top - outer.top, outer.right - inner.right, outer.bottom - inner.bottom) >
    -slack;
  const overlap = (one, other) =>
    Math.max(0, Math.min(one.right, other.right) - Math.max(one.left, other.left)) *
    Math.max(0, Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top));
  const [quiz] = all('.quiz');

  // The board has the full width. One that is too tall for that leaves only a strip.
  for (const board of quiz ? [] : all('.world')) {
    const [across, down] = [boxOf(board).width / width, boxOf(board).height / height];
    const isLarge = width < height ? across > 0.97 || down > 0.69 : down > 0.95 || across > 0.57;
    if (!isLarge || across > 1 || down > 1)
      found.push(`the board is ${across.toFixed(2)} by ${down.toFixed(2)} of the screen`);
  }

  // Only what has shrunk as far as it may, and can be scrolled to, may lie beyond an edge.
  const screen = { left: 0, top: 0, right: width, bottom: height };
  const expectWhole = (element, box, slack) => {
    const clips = around(element).filter((each) => styleOf(each).overflowY !== 'visible');
    const cut = clips.find((each) => !isWithin(box, boxOf(each), slack));
    if (!cut) return isWithin(box, screen, slack) || found.push(`off the screen: ${named(element)}`);
    if (styleOf(cut).overflowY !== 'auto') return found.push(`cut off: ${named(element)}`);
    if (parseFloat(styleOf(cut).fontSize) > LEAST_TEXT) return found.push(`scrolled, and could shrink: ${named(cut)}`);
    // Even then, the standings, a question and a choice among five must be seen whole.
    const mayScroll = cut.closest('.news, .explanation') ?? cut.querySelectorAll('.dock .offer')[5];
    return mayScroll ?? found.push(`scrolls: ${cut.classList[0]}`);
  };
  const latest = all('[role=log] > :last-child');
  const parts = quiz ? [quiz] : [...all('.standings, .dock, .result, .explanation, .veil .card-front'), ...latest];
  for (const part of parts) {
    const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode());) {
      const element = text.parentElement;
      if (!text.data.trim() || element.closest('svg, .tray .card, .card-back') || !isShown(element)) continue;
      const size = parseFloat(styleOf(element).fontSize);
      if (size < LEAST_TEXT) found.push(`text of ${size} px: ${named(element)}`);
      const range = document.createRange();
      for (const { 0: word, index } of text.data.matchAll(/\p{L}{2,}|\d{2,}/gu)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (range.getClientRects().length > 1) found.push(`a word is broken: ${word}`);
      }
      range.selectNode(text);
      // A line's box is taller than its letters.
      for (const line of range.getClientRects()) if (line.width > size / 2) expectWhole(element, line, size / 3);
    }
    for (const control of [...part.querySelectorAll('button, input')].filter(isShown)) {
      expectWhole(control, boxOf(control), 1.5);
      if (Math.min(boxOf(control).width, boxOf(control).height) < 43.9)
        found.push(`too small to tap: ${named(control)}`);
    }
  }

  // Nothing lies on what a choice is about, nor on the words that explain it.
  const covers = quiz ? [] : all('.dock, .bar button, .zoom, .explanation, .notices');
  const about = [...all('.world, .standings'), ...(all('.explanation').length > 0 ? [] : all('.news'))];
  for (const cover of covers)
    for (const each of cover.matches('.explanation, .notices') ? all('.world') : about)
      if (overlap(boxOf(cover), boxOf(each)) > 1) found.push(`${named(cover)} covers ${each.className}`);
  for (const badge of all('.mark b')) {
    const box = boxOf(badge);
    if (!isWithin(box, screen, 1)) found.push(`off the screen: badge ${badge.textContent}`);
    for (const each of all('.piece:not(.under), .stacked, .mark b').filter((other) => other !== badge))
      if (overlap(box, boxOf(each)) > 0.25 * boxOf(each).width * boxOf(each).height)
        found.push(`badge ${badge.textContent} covers ${each.classList[0] ?? 'another'}`);
  }

  for (const key of all('.held kbd'))
    for (const face of all('.held :is(b, .figure)')) {
      const range = document.createRange();
      range.selectNodeContents(face);
      const covered = [...range.getClientRects()].some((line) => overlap(boxOf(key), line) > 0.2 * line.height ** 2);
      if (covered) found.push(`key ${key.textContent} covers ${named(face)}`);
    }
  // Of an entry that is too long, the beginning says who did what.
  for (const entry of quiz ? [] : all('.told p').slice(-1))
    if (boxOf(entry).top < boxOf(entry.closest('.told')).top - 1)
      found.push(`its beginning is hidden: ${named(entry)}`);

  for (const picture of all('.quiz img')) {
    const box = boxOf(picture);
    await picture.decode();
    const scale = Math.min(box.width / picture.naturalWidth, box.height / picture.naturalHeight);
    const side = Math.max(picture.naturalWidth, picture.naturalHeight) * scale;
    const least = Math.min(width, height) * (quiz.matches('.tally') ? 0.25 : 0.45);
    if (!(side >= least)) found.push(`the picture is ${Math.round(side)} px`);
    expectWhole(picture, boxOf(picture), 1);
  }
  return [...new Set(found)];
}

/**
 * Gives the table each size in turn. Its element is resized, and the board's drawing left out, as a new window and that
 * drawing would take most of the time. With BOARDWRIGHT_SHOTS they are not, and a picture of each is left in that folder.
 */
export async function faultsAtEachSize(page, name, sizes = SIZES) {
  const shots = process.env.BOARDWRIGHT_SHOTS;
  const found = [];
  if (!shots)
    await page.evaluate(() =>
      document.head.insertAdjacentHTML('beforeend', '<style>body{opacity:0}.picture{display:none}</style>'),
    );
  for (const [width, height] of sizes) {
    if (shots) await page.setViewportSize({ width, height });
    found.push(
      ...(await page.evaluate(faults, { width, height })).map((fault) => `${name}, ${width}×${height}: ${fault}`),
    );
    if (shots) await page.screenshot({ path: join(shots, `${width}-${name}.jpg`) });
  }
  return found;
}
