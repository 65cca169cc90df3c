const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

// Control characters, lone surrogates and non-characters: XML allows none of them, not even escaped.
// And the marks that would reorder the text around them.
const FORBIDDEN = /[^\t\n\x20-\x7e\xa0-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]|\p{Bidi_Control}/gu;

export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** Text that stays text in HTML and XML, between tags or in a quoted attribute. */
export function escapeMarkup(text: string): string {
  return text.replace(FORBIDDEN, '\ufffd').replace(/[&<>"']/g, (character) => ENTITIES[character]!);
}

/** An SVG element. Attributes are escaped, and left out if undefined; children are markup already. */
export function element(name: string, attributes: Attributes, ...children: readonly string[]): string {
  let tag = name;
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined) tag += ` ${key}="${typeof value === 'number' ? rounded(value) : escapeMarkup(value)}"`;
  }
  return children.length === 0 ? `<${tag}/>` : `<${tag}>${children.join('')}</${name}>`;
}

/** A coordinate without needless digits. */
export function rounded(value: number): string {
  return String(Math.round(value * 100) / 100);
}

/** An HTML element around markup. Unlike one of SVG, it needs its end tag even when empty. */
export function tag(name: string, attributes: Attributes, ...children: readonly string[]): string {
  return element(name, attributes, children.join(''));
}

/** An element around text, which stays text. */
export function textTag(name: string, attributes: Attributes, text: string): string {
  return element(name, attributes, escapeMarkup(text));
}

export function at(x: number, y: number, ...parts: readonly string[]): string {
  return element('g', { transform: `translate(${rounded(x)} ${rounded(y)})` }, parts.join(''));
}
