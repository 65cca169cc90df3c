import { Composer, CST, Lexer, Parser, type Document } from 'yaml';
import { Refusal } from '../diagnostics/report.js';
import type { SourceText, Span } from '../diagnostics/source-text.js';
import { LIMITS } from '../../model/limits.js';
import { TOO_DEEP, TOO_MANY_NODES, type Budget } from '../tree/budget.js';
import type { Tree } from '../tree/tree.js';
import { explainSyntax, type SyntaxFault } from './syntax-faults.js';
import { treeOfYaml } from './yaml-tree.js';

/** Each mended fault costs another parse, so a large file gets fewer. */
const MOST_PARSED_CHARACTERS = 300_000;
const MOST_FAULTS = 20;

/**
 * The tree of a YAML text, or of a stretch of it that lies `depth` levels down in the game.
 * One syntax error makes the parser see many, so each is told, then mended in a copy, and the copy is parsed again.
 */
export function readYaml(source: SourceText, budget: Budget, span?: Span, depth = 0): Tree {
  const offset = span?.start ?? 0;
  const spot: SpotOf = (start, end) => source.spot(offset + start, offset + end);
  const mended = new Set<number>();
  let text = source.text.slice(offset, span?.end);
  for (let faults = 1; ; faults++) {
    const parsed = parse(text, budget, spot);
    if ('contents' in parsed) return treeOfYaml(parsed, { text, spot, budget, depth, mended });
    const { problem, span: culprit, mend } = explainSyntax(parsed, text);
    budget.report.add(problem, spot(culprit.start, culprit.end));
    if (!mend || mended.has(mend.start) || faults === MOST_FAULTS || faults * text.length > MOST_PARSED_CHARACTERS) {
      throw new Refusal();
    }
    mended.add(mend.start);
    // The character before the value becomes a space, which also mends a colon without one.
    text = `${text.slice(0, mend.start).replace(/\S$/, ' ')}${'x'.padEnd(mend.end - mend.start)}${text.slice(mend.end)}`;
  }
}

/** The tree of another program's YAML or JSON, or the offset of its first syntax error. Other faults go to the report. */
export function readForeignYaml(source: SourceText, budget: Budget): Tree | number {
  const { text } = source;
  const spot: SpotOf = (start, end) => source.spot(start, end);
  const parsed = parse(text, budget, spot);
  if (!('contents' in parsed)) return parsed.offset;
  return treeOfYaml(parsed, { text, spot, budget, depth: 0, mended: new Set(), isForeign: true });
}

type SpotOf = SourceText['spot'];

class FirstFault extends Error {}

function parse(text: string, budget: Budget, spot: SpotOf): Document.Parsed | SyntaxFault {
  // The library's own check of keys is quadratic, and takes 4 and "4" for two.
  const composer = new Composer({ uniqueKeys: false, merge: false, schema: 'core', resolveKnownTags: false });
  let fault: SyntaxFault | undefined;
  // Left alone, the composer builds an Error for each fault, and a megabyte of commas has a million.
  Object.assign(composer, {
    onError(where: number | number[] | { offset: number }, code: string, message: string, isWarning?: boolean): void {
      if (isWarning) return;
      fault ??= {
        code,
        message,
        offset: typeof where === 'number' ? where : 'offset' in where ? where.offset : where[0]!,
      };
      throw new FirstFault();
    },
  });
  const documents: Document.Parsed[] = [];
  try {
    for (const token of tokensOf(text, budget, spot)) {
      if (token.type === 'error') return { code: 'UNEXPECTED_TOKEN', message: token.message, offset: token.offset };
      documents.push(...composer.next(token));
      // A --- at the very end begins nothing, and is let be.
      if (token.type === 'document' && documents.length > (token.value ? 0 : 1)) {
        return { code: 'MULTIPLE_DOCS', message: '', offset: token.offset };
      }
    }
    documents.push(...composer.end(true, text.length));
  } catch (error) {
    if (!(error instanceof FirstFault)) throw error;
  }
  return fault ?? documents[0]!;
}

const STARTS_NODE = new Set([CST.SCALAR, '"', "'", '*', '[', '{']);
/** More marks than any file within the other limits needs. */
const MOST_LEXEMES = 4 * LIMITS.nodes;

/** Parses under the limits, since the parser's own tree would outgrow the heap before ours was counted. */
function* tokensOf(text: string, budget: Budget, spot: SpotOf): Generator<CST.Token> {
  const parser = new Parser();
  let [nodes, lexemes, previous] = [0, 0, ''];
  for (const lexeme of new Lexer().lex(text)) {
    const start = parser.offset;
    yield* parser.next(lexeme);
    if (lexeme.trim() === '' || lexeme.startsWith('#')) continue;
    // A mark that comes twice running has an empty node after it.
    if (STARTS_NODE.has(lexeme.charAt(0)) || (lexeme === previous && '-?,'.includes(lexeme))) nodes++;
    previous = lexeme;
    // The stack also holds the document, and the scalar being read.
    if (parser.stack.length > LIMITS.nesting + 3) budget.report.refuse(TOO_DEEP, spot(start, parser.offset));
    if (nodes > budget.nodesLeft || ++lexemes > MOST_LEXEMES) {
      budget.report.refuse(TOO_MANY_NODES, spot(start, parser.offset));
    }
  }
  yield* parser.end();
}
