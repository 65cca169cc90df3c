import { printable } from '../../base/printable.js';
import type { Definition } from '../../file/model/definition.js';
import type { Theme } from '../../file/model/theme.js';
import { untranslated } from '../../file/model/translated.js';
import { english, type Words } from '../../words/catalogue.js';
import { THINGS, type JumpSort, type JumpWords, type PairWords, type Thing } from '../../words/jumps.js';
import { wordsFor } from '../../words/languages.js';

/** What each theme has in the place of snakes and of ladders. */
const OF_THEME: Readonly<Record<Theme['base'], Readonly<Record<JumpSort, Thing>>>> = {
  classic: { snake: 'snake', ladder: 'ladder' },
  space: { snake: 'blackHole', ladder: 'rocket' },
  sea: { snake: 'octopus', ladder: 'dolphin' },
  jungle: { snake: 'crocodile', ladder: 'vine' },
  winter: { snake: 'sledge', ladder: 'skiLift' },
};

const ICONS: Partial<Record<Thing, string>> = {
  blackHole: '🌀',
  rocket: '🚀',
  octopus: '🐙',
  dolphin: '🐬',
  crocodile: '🐊',
  vine: '🌿',
  sledge: '🛷',
  skiLift: '🚡',
};

/** For where nothing can be drawn: the author's, or that of the theme's thing. A snake and a ladder have none. */
export function jumpIcon(definition: Definition, sort: JumpSort): string | undefined {
  return definition.theme[sort].icon ?? (isNamedThing(definition, sort) ? ICONS[thingOf(definition, sort)] : undefined);
}

/** The thing of any theme that an author's label names in one of these languages. */
function thingNamed(label: string, sort: JumpSort, languages: readonly Words[]): Thing | undefined {
  const isNamed = (thing: Thing, { jumps }: Words): boolean => {
    const { name, several } = jumps.of(thing, sort);
    return [name, several].some((each) => each.toLowerCase() === label.toLowerCase());
  };
  return THINGS[sort].find((thing) => languages.some((words) => isNamed(thing, words)));
}

/** Whether it goes by the name of what a theme draws for it, rather than by one of the author's own. */
export function isNamedThing(definition: Definition, sort: JumpSort): boolean {
  const { theme, language } = untranslated(definition);
  const { label } = theme[sort];
  return !label || thingNamed(label, sort, [english, wordsFor(language)]) !== undefined;
}

/** What is drawn for a snake or a ladder, unless the author has an icon or a picture for it. */
export function thingOf(definition: Definition, sort: JumpSort): Thing {
  // The label as it is written: a board is the same in every language.
  const { theme, language } = untranslated(definition);
  const { label } = theme[sort];
  return (label ? thingNamed(label, sort, [english, wordsFor(language)]) : undefined) ?? OF_THEME[theme.base][sort];
}

/** All that is said of a game's snakes and ladders, by the names that its theme gives them. It is translated already. */
export function jumpWords(definition: Definition, words: Words): Record<JumpSort, JumpWords> & { both: PairWords } {
  const { jumps } = words;
  const said = (sort: JumpSort): JumpWords => {
    const { label } = definition.theme[sort];
    const thing = thingOf(definition, sort);
    const isKnown = !label || thingNamed(label, sort, [english, words, wordsFor(definition.language)]) === thing;
    return isKnown ? jumps.of(thing, sort) : jumps.labelled(printable(label), sort);
  };
  const [snake, ladder] = [said('snake'), said('ladder')];
  const isClassic = snake.name === jumps.of('snake', 'snake').name && ladder.name === jumps.of('ladder', 'ladder').name;
  return { snake, ladder, both: isClassic ? jumps.classic : jumps.pair(snake, ladder) };
}
