// Raised and lowered text as plain text that means the same: 10² must not become 102.

interface Script {
  /** What stands before letters that Unicode does not have at this level. */
  readonly mark: string;
  readonly glyphs: ReadonlyMap<string, string>;
}

const scriptOf = (mark: string, glyphs: string): Script => ({
  mark,
  glyphs: new Map([...glyphs].map((glyph) => [glyph.normalize('NFKC'), glyph])),
});

const SCRIPTS = new Map([
  ['superscript', scriptOf('^', '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂ ')],
  ['subscript', scriptOf('_', '₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ ')],
]);

/** These mean the same on the line. */
const ORDINAL = /^(1 (st|er|re|ère)|2 nde?|3 rd|\d th|[\dIVX] i?[èe]me)$/;
const HIGH_SIGNS = /^[®™©°ºª*†‡′″'’]+$/;

/** `level` is `superscript` or `subscript`; at any other, the text stays as it is. */
export function shifted(text: string, level: string, before: string, after: string): string {
  const { mark, glyphs } = SCRIPTS.get(level) ?? {};
  if (!mark || !glyphs) return text;
  if (mark === '^' && (HIGH_SIGNS.test(text) || ORDINAL.test(`${before.slice(-1)} ${text}`))) return text;
  const small = [...text.replace(/[-–]/g, '−')].map((character) => glyphs.get(character));
  if (small.every(Boolean)) return small.join('');
  return text.length === 1 && !/^[\p{L}\p{N}]/u.test(after) ? mark + text : `${mark}(${text})`;
}
