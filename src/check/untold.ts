import type { Definition } from '../model/definition.js';
import { PlainRules } from '../plain/plain-rules.js';
import { english } from '../words/catalogue.js';
import { languageOf } from '../words/grammar.js';
import { catalogueOf } from '../words/languages.js';
import type { Remark } from './remark.js';

const CURES = {
  text: 'Give it a text that says what happens, or tell all the rules under instructions.',
  instructions: 'Tell the rules in your own words, under instructions.',
};

/** What the plain rules cannot tell, if the file is meant for a language that has only those. `lang` is one more. */
export function findUntold(definition: Definition, lang: string | undefined): Remark[] {
  const tags = [lang, definition.language].flatMap((tag) => tag ?? []);
  const tag = tags.find((each) => languageOf(each) !== english.tag && catalogueOf(each));
  if (tag === undefined || definition.instructions !== undefined) return [];
  const { board: geometry, placement } = definition;
  const rules = new PlainRules(definition, english, { geometry, placement, isUnplaced: true });
  rules.sections();
  return [...new Map(rules.gaps.map((gap) => [gap.path, gap])).values()].map(({ path, needs }) => ({
    code: 'untold-rule',
    path,
    message: `the rules in the language "${languageOf(tag)}" are too plain to tell this, and say only that a special rule applies`,
    cure: CURES[needs],
  }));
}
