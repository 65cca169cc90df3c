// Turns the YAML library's document into our `Tree`, in which each value knows where it was written. Aliases are
// expanded here, and each node is counted against the limits as it is made, so that a small file cannot grow without
// bound. Valid YAML often means something that its author did not, as when a comma cuts a text or `!` begins a tag;
// those cases are reported, and the value is marked as broken so that it causes no further messages.

import { isAlias, isMap, isScalar, type Alias, type Document, type ParsedNode, type Scalar, type YAMLMap } from 'yaml';
import { inQuotes, type Code, type Problem } from '../diagnostics/diagnostic.js';
import type { SourceText, Spot } from '../diagnostics/source-text.js';
import { quoted, shortened } from '../../../base/printable.js';
import { didYouMean } from '../../../base/suggest.js';
import type { Budget } from '../tree/budget.js';
import { addEntry, brokenTree, canonicalKey, isNull, type MapTree, type ScalarTree, type Tree } from '../tree/tree.js';
import { explainLoneKey } from './syntax-faults.js';

export interface YamlReading {
  readonly text: string;
  readonly spot: SourceText['spot'];
  readonly budget: Budget;
  readonly depth: number;
  /** Where values begin whose syntax errors have been told. */
  readonly mended: ReadonlySet<number>;
  /** Another program's file, which may have tags, empty values and repeated keys. Its maps are made by `addEntry`. */
  readonly isForeign?: boolean;
}

/** Expands aliases, and reports whatever YAML would read otherwise than it was meant. */
export function treeOfYaml(document: Document.Parsed, reading: YamlReading): Tree {
  if (!document.contents) return { kind: 'scalar', value: null, spot: reading.spot(0, 0) };
  const reader = new TreeReader(reading);
  const tree = reader.read(document.contents, reading.depth);
  if (!reading.isForeign) reader.reportSwallowedWords();
  return tree;
}

/** How far a text that was cut at its commas is followed, to quote it in the cure. */
const MOST_COMMAS = 20;

/** No text ends on these words, so even a `#` with a space after it has cut one short. */
const UNFINISHED = / (the|an?|to|of)$/;

class TreeReader {
  readonly #anchors = new Map<string, ParsedNode>();
  readonly #targets = new Map<Alias, ParsedNode | undefined>();
  readonly #open = new Set<ParsedNode>();
  readonly #unusedAnchors = new Map<ParsedNode, Tree>();
  /** The alias being expanded, which is to blame for a limit passed inside it. */
  #alias: Spot | undefined;

  constructor(readonly reading: YamlReading) {}

  read(node: ParsedNode, depth: number): Tree {
    const spot = this.#spotOf(node);
    if (isAlias(node)) return this.#expand(node, spot, depth);
    this.reading.budget.spend(depth, isScalar(node) ? node.value : undefined, this.#alias ?? spot);
    if (node.anchor && !this.#alias) this.#anchors.set(node.anchor, node);
    if (node.tag && !this.reading.isForeign) return this.#refuseTag(node);
    if (this.reading.mended.has(node.range[0]) && isScalar(node)) return brokenTree(spot);
    if (isScalar(node)) return this.#scalar(node, spot);
    if (node.anchor) this.#open.add(node);
    const tree: Tree = isMap(node)
      ? this.#map(node, spot, depth)
      : { kind: 'list', spot, items: node.items.map((item) => this.#item(item, depth + 1)) };
    this.#open.delete(node);
    return tree;
  }

  /** In `text: &more rocks`, YAML takes the first word for an anchor. */
  reportSwallowedWords(): void {
    for (const [node, tree] of this.#unusedAnchors) {
      const start = this.reading.text.lastIndexOf('&', node.range[0] - 1);
      const whole = this.reading.text.slice(start, node.range[1]);
      const message = `YAML takes ${quoted(`&${node.anchor}`)} for an anchor, and leaves it out of the text`;
      this.#complain(
        'cut-text',
        message,
        `Put the text in quotes: ${inQuotes(whole)}`,
        this.reading.spot(start, node.range[0] - 1),
      );
      tree.broken = true;
    }
  }

  #spotOf({ range: [start, end] }: ParsedNode): Spot {
    return this.reading.spot(start, end);
  }

  #complain(code: Code, message: string, cure: string, spot: Spot): Tree {
    return this.#report({ code, message, cure }, spot);
  }

  #report(problem: Problem, spot: Spot): Tree {
    this.reading.budget.report.add(problem, spot);
    return brokenTree(spot);
  }

  #expand(alias: Alias, spot: Spot, depth: number): Tree {
    // An anchor's name may be used again, so an alias is bound once, where it is first met.
    if (!this.#targets.has(alias)) this.#targets.set(alias, this.#anchors.get(alias.source));
    const target = this.#targets.get(alias);
    const name = quoted(`*${alias.source}`);
    if (!target || this.#open.has(target)) this.reading.budget.spend(depth, undefined, this.#alias ?? spot);
    if (!target) {
      const hint = didYouMean(alias.source, this.#anchors.keys());
      const cure = 'Text that begins with * needs quotes. An alias needs an anchor (&name) further up.';
      return this.#complain('bad-alias', `the alias ${name} has no anchor before it${hint}`, cure, spot);
    }
    if (this.#open.has(target)) {
      const cure = 'Nothing in a game can contain itself. Write out what belongs here.';
      return this.#complain('bad-alias', `the alias ${name} lies inside its own anchor`, cure, spot);
    }
    this.#unusedAnchors.delete(target);
    const outer = this.#alias;
    this.#alias ??= spot;
    const tree = this.read(target, depth);
    this.#alias = outer;
    return tree;
  }

  #refuseTag(node: ParsedNode): Tree {
    const { text, spot } = this.reading;
    const from = Math.max(0, text.lastIndexOf('!', node.range[0] - 1));
    const start = text[from - 1] === '!' ? from - 1 : from;
    const tag = /^[^\s,\]}]*/.exec(text.slice(start, start + 80))![0];
    const cure = 'For the opposite of a condition write not, as in "not done". Put text that begins with ! in quotes.';
    const message = `YAML takes ${quoted(tag)} for a tag, and a game file has none`;
    return this.#complain('tag', message, cure, spot(start, start + tag.length));
  }

  #scalar(node: Scalar.Parsed, spot: Spot): Tree {
    const value = node.value as ScalarTree['value'];
    const end = node.range[1];
    const suspect = UNFINISHED.test(node.source) ? /^ +#.*/ : /^ +#[^\s#].*/;
    const comment =
      node.type === 'PLAIN' && node.comment ? suspect.exec(this.reading.text.slice(end, end + 200)) : null;
    const tree: ScalarTree = {
      kind: 'scalar',
      value: typeof value === 'string' ? value.normalize('NFC') : value,
      spot,
      spelling: typeof value === 'string' ? undefined : node.source,
      cutAt: comment ? this.reading.spot(end + comment[0].indexOf('#'), end + comment[0].length) : undefined,
    };
    if (node.anchor && !this.#alias && node.type === 'PLAIN' && typeof value === 'string') {
      this.#unusedAnchors.set(node, tree);
    }
    return tree;
  }

  #item(node: ParsedNode, depth: number): Tree {
    const tree = this.read(node, depth);
    if (!isNull(tree) || this.reading.isForeign) return tree;
    const cure = 'Write the item after the dash, or take it out. Text that begins with # needs quotes.';
    return this.#complain('no-value', 'this item of the list has no value', cure, this.#spotOf(node));
  }

  #map(node: YAMLMap.Parsed, spot: Spot, depth: number): MapTree {
    const map: MapTree = { kind: 'map', spot, entries: new Map() };
    let previous: Tree | undefined;
    let isInCutText = false;
    for (const [index, pair] of node.items.entries()) {
      const keySpot = this.#spotOf(pair.key);
      const key = this.#key(pair.key, keySpot, depth);
      if (key === undefined) {
        map.broken = true;
      } else if (pair.value === null) {
        // One text with several commas is one mistake.
        if (!isInCutText) {
          let last = index;
          while (last < index + MOST_COMMAS && node.items[last + 1]?.value === null) last++;
          this.#report(
            explainLoneKey(key, { ...keySpot, end: this.#spotOf(node.items[last]!.key).end }, map, previous),
            keySpot,
          );
        }
        isInCutText = previous !== undefined && !/^[^\s:]+:/.test(key);
        if (isInCutText) previous!.broken = true;
        else map.broken = true;
      } else {
        isInCutText = false;
        previous = this.#value(key, keySpot, pair.value, depth + 1);
        previous.keySpot = keySpot;
        const first = map.entries.get(key);
        if (this.reading.isForeign) addEntry(map, key, previous);
        else if (first) this.#report(repeatedKey(key, first), keySpot);
        else map.entries.set(key, previous);
      }
    }
    return map;
  }

  #key(node: ParsedNode, spot: Spot, depth: number): string | undefined {
    const tree = this.read(node, depth);
    if (tree.broken) return undefined;
    if (tree.kind !== 'scalar' || tree.spelling === '') {
      const cure = 'A key is one word or number. If this is text, put all of it in quotes.';
      this.#complain('yaml-syntax', 'YAML finds no plain key here', cure, spot);
      return undefined;
    }
    if (tree.value === '<<') {
      const cure =
        'Write the keys out. To share effects, put them under actions and use run; to build on a file, use extends.';
      this.#complain('merge-key', 'the merge key << is not part of a game file', cure, spot);
      return undefined;
    }
    return canonicalKey(tree.spelling ?? String(tree.value));
  }

  #value(key: string, keySpot: Spot, node: ParsedNode, depth: number): Tree {
    const tree = this.read(node, depth);
    if (tree.kind !== 'scalar' || !isNull(tree) || this.reading.isForeign || /^(null|~)$/i.test(tree.spelling ?? ''))
      return tree;
    const comment = /^: *(#\S.*)/.exec(this.reading.text.slice(keySpot.end, keySpot.end + 200))?.[1];
    const cure = comment
      ? `YAML takes # for the start of a comment. Put the value in quotes: ${shortened(key)}: ${inQuotes(comment)}`
      : key === 'roll'
        ? 'Name the dice, as in "roll: d6", or write roll without a colon as an item of a list.'
        : 'Write a value after the colon, or indented on the lines below; or take the key out.';
    return this.#complain('no-value', `the key ${quoted(key)} has no value`, cure, keySpot);
  }
}

function repeatedKey(key: string, { keySpot }: Tree): Problem {
  const line = keySpot!.source.lineAt(keySpot!.start).number;
  const cure = /^\d+$/.test(key)
    ? 'Keep one of the two. A square starts at most one snake or ladder; several links from it are one fork.'
    : 'Keep one, or join the two. To do the same effect twice, write the effects as a list.';
  return {
    code: 'repeated-key',
    message: `the key ${quoted(key)} is written twice; the first is on line ${line}`,
    cure,
  };
}
