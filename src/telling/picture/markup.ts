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

export interface HtmlPage {
  readonly lang: string;
  readonly title: string;
  /** What the page may use besides its own style and pictures, in the words of a content security policy. It may fetch nothing else. */
  readonly allows?: readonly string[];
  /** A page for screens fits a phone's, and has an icon, as a `data:` URL, so that the browser asks for none. */
  readonly screen?: { readonly icon: string; readonly themeColor?: string; readonly hasSafeAreas?: boolean };
  readonly style: string;
  /** Markup. */
  readonly body: readonly string[];
}

/** A whole HTML file that needs no other: the print kit, a report, the exported page or the studio. */
export function htmlFile({ lang, title, allows = [], screen, style, body }: HtmlPage): string {
  const policy = ["default-src 'none'", "style-src 'unsafe-inline'", 'img-src data:', ...allows];
  const lines = [
    '<!doctype html>',
    `<html lang="${escapeMarkup(lang)}">`,
    '<head>',
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">`,
    screen &&
      `<meta name="viewport" content="width=device-width, initial-scale=1${screen.hasSafeAreas ? ', viewport-fit=cover' : ''}">`,
    screen?.themeColor && `<meta name="theme-color" content="${screen.themeColor}">`,
    textTag('title', {}, title),
    screen && `<link rel="icon" href="${screen.icon}">`,
    tag('style', {}, style),
    '</head>',
    '<body>',
    ...body,
    '</body>',
    '</html>',
  ];
  return `${lines.filter(Boolean).join('\n')}\n`;
}
