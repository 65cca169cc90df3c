/** What a page shows or reads out, without its markup. */
export function shownText(html) {
  return html
    .replace(/<style>[^]*?<\/style>/g, '')
    .replace(/<[^>]*?(?:aria-label="([^"]*)"[^>]*)?>/g, ' $1 ')
    .replace(/&#?\w+;/g, ' ');
}

/** Each different word of two letters or more, in lower case. */
export function latinWordsIn(text) {
  return [...new Set(text.toLowerCase().match(/[a-zà-öø-ÿ]{2,}/g))];
}
