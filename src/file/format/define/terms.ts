// Reads `terms`. Each is checked once by itself, after those that it uses, so that a mistake in it is told once and in
// its own place. Only a sound term is handed to the reader of expressions, which reads it anew at each use.

import { quoted, shortened } from '../../../base/printable.js';
import { listed } from '../../../base/suggest.js';
import type { Term } from '../../model/definition.js';
import { partsOf } from '../../model/expression.js';
import { capitalised } from '../../../words/english.js';
import type { ExpressionScope } from '../expression/names.js';
import { BRACES, MISTAKE, readExpression, readTemplate, typeOf } from '../expression/read-expression.js';
import { namesIn, parseSyntax } from '../expression/syntax.js';
import type { GameFile } from '../schema/game-schema.js';
import type { Place, Site } from '../tree/place.js';
import { complainOfNoBoard } from './geometry.js';
import { needOneOf, readEach, readIcon } from './ids.js';
import { enter, type GameScope } from './routine.js';

type Written = Extract<NonNullable<GameFile['terms']>[string], object>;
type Entry = { readonly written: Written; readonly place: Place };

export function readTerms(file: GameFile, section: Place, game: GameScope): Map<string, Term> {
  const entries = readEach(file.terms, section, (term, place): Entry => ({
    written: typeof term === 'object' ? term : { is: term },
    place,
  }));
  const terms = new Map(inOrderOfUse(entries, game).map((entry) => [entry.place.key, readTerm(entry, game)]));
  return new Map([...entries.keys()].map((id) => [id, terms.get(id)!]));
}

function readTerm({ written, place }: Entry, game: GameScope): Term {
  const { names } = game;
  const { with: parameters = [], is, text, show, label = capitalised(place.key) } = written;
  const formula = place.tree?.kind === 'map' ? place.at('is') : place;
  if (is === undefined) needOneOf(['is'], place, 'Write the number or the condition that it stands for under is.');

  let isSound = is !== undefined && !place.at('with').isBroken && !place.hadUnknownKey;
  const site: Site = {
    complain: (...complaint) => {
      isSound = false;
      formula.complain(...complaint);
    },
  };
  const anywhere: ExpressionScope = { names, term: { parameters }, notePlacedName: () => undefined };
  // What is shown is worked out at any moment, so it is read like a rule that stands by itself.
  const scope = show && parameters.length === 0 ? enter(game, place) : anywhere;
  const expression = isSound ? readExpression(is!, 'term', site, scope) : MISTAKE;
  const words = text === undefined ? undefined : readTemplate(text, place.at('text'), anywhere);
  if (isSound && !partsOf(expression).includes(MISTAKE)) {
    const source = String(is);
    const syntax = parseSyntax(source, { start: 0, end: source.length });
    names.terms.set(place.key, { source, syntax, hasText: words !== undefined });
  }
  const [icon, { image }] = [readIcon(written, place), place.at('image')];
  const term = { id: place.key, parameters, is: expression, text: words, show, label, icon, image };
  checkShown(term, place, game);
  return term;
}

function checkShown({ id, parameters, is, show }: Term, place: Place, game: GameScope): void {
  const refuse = (message: string, cure: string): void => place.at('show').complain('conflict', message, cure, 'entry');
  if (!show) return;
  if (parameters.length > 0)
    refuse(`${quoted(id)} takes arguments, so it cannot be shown`, 'Show a second term that gives it its arguments.');
  else if (typeOf(is) !== 'number')
    refuse(`${quoted(id)} is a condition, and only a number can be shown`, 'Show a term such as if(CONDITION, 1, 0).');
  else if (show === 'squares' && game.lacksBoard) complainOfNoBoard(place.at('show'));
}

/** Each term after those that it or its text uses. A chain may be thousands long, so this keeps a stack of its own. */
function inOrderOfUse(entries: ReadonlyMap<string, Entry>, { names }: GameScope): Entry[] {
  const isHandTaken = names.termParameters.has('hand') || names.values.get('hand') === 'squareStat';
  const ofThings = ['is', 'next', 'previous', ...(isHandTaken ? [] : ['hand'])];
  const usedBy = ({ written }: Entry): Entry[] =>
    [String(written.is ?? ''), ...(written.text?.match(BRACES) ?? [])]
      .flatMap((text) => namesIn(text, ofThings))
      .filter(({ name, isCalled }) => !isCalled || names.termParameters.has(name))
      .flatMap(({ name }) => (written.with?.includes(name) ? [] : (entries.get(name) ?? [])));
  const [begun, done] = [new Set<Entry>(), new Set<Entry>()];
  for (const first of entries.values()) {
    const trail = begun.has(first) ? [] : [{ entry: first, left: [...new Set(usedBy(first))] }];
    for (let top = trail.at(-1); top; top = trail.at(-1)) {
      begun.add(top.entry);
      const entry = top.left.pop();
      if (!entry) done.add(trail.pop()!.entry);
      else if (!begun.has(entry)) trail.push({ entry, left: [...new Set(usedBy(entry))] });
      else if (!done.has(entry)) {
        const ring = trail.findLastIndex((step) => step.entry === entry);
        const between = trail.slice(ring + 1, ring + 30).map((step) => step.entry.place.key);
        const through = between.length > 0 ? `, through ${listed(between, 'and')}` : '';
        const cure =
          'Terms may use each other, but none itself, not even in its text. To do something several times, use repeat.';
        entry.place.complain('recursion', `the term ${shortened(entry.place.key)} uses itself${through}`, cure, 'key');
      }
    }
  }
  return [...done];
}
