import { english, type Words } from './catalogue.js';
import { languageOf } from './grammar.js';
import others from './others.js';

/** Every catalogue, English first. */
export function catalogues(): readonly Words[] {
  return [english, ...others()];
}

/** The catalogue for a tag, if there is one. The command loads no other. */
export function catalogueOf(tag = english.tag): Words | undefined {
  const language = languageOf(tag);
  return language === english.tag ? english : others(language)[0];
}

/** That of the first of these tags that is given, such as a player's wish and then a file's `language`; else English. */
export function wordsFor(...tags: readonly (string | undefined)[]): Words {
  return catalogueOf(tags.find((tag) => tag !== undefined)) ?? english;
}
