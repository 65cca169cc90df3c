import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import ts from 'typescript';

// Holds src/ to the shape that docs/architecture.md gives.

/** A wing imports only from those before it. `.` is the library's entry points. */
const WINGS = [
  'base',
  'words',
  'file',
  'engine',
  'analysis',
  'telling',
  'table',
  'room',
  'web',
  'studio',
  'node',
  'server',
  'terminal',
  '.',
  'cli',
];

/** So does a folder within these wings. */
const STAGES: Readonly<Record<string, readonly string[]>> = {
  file: ['model', 'format', 'layout', 'import'],
  engine: ['ir', 'compile', 'vm', 'game'],
};

/** Folders that may import less than that allows. */
const ONLY: Readonly<Record<string, readonly string[]>> = {
  'file/layout': ['base', 'words', 'file/model'],
  'engine/ir': ['base', 'file/model'],
  'engine/vm': ['base', 'words', 'file/model', 'engine/ir'],
};

/** Everything else runs in a browser. The library draws boards with terminal/draw/. */
const MAY_USE_NODE = /^(node[/.]|server\/|cli\/|terminal\/(?!draw\/))/;

interface Import {
  readonly target: string;
  readonly isType: boolean;
}

function importsOf(path: string, text: string, sources: ReadonlyMap<string, string>): Import[] {
  const found: Import[] = [];
  const note = (specifier: ts.Node | undefined, isType: boolean): void => {
    if (!specifier || !ts.isStringLiteral(specifier)) return;
    const { text: name } = specifier;
    const target = name.startsWith('.') ? posix.join(posix.dirname(path), name).replace(/\.js$/, '.ts') : name;
    found.push({ target: sources.has(`${target}x`) ? `${target}x` : target, isType });
  };
  const visit = (node: ts.Node): void => {
    if (ts.isImportDeclaration(node)) {
      note(node.moduleSpecifier, node.importClause?.phaseModifier === ts.SyntaxKind.TypeKeyword);
    } else if (ts.isExportDeclaration(node)) note(node.moduleSpecifier, node.isTypeOnly);
    else if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument)) note(node.argument.literal, true);
    else if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword) {
      note(node.arguments[0], false);
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(path, text, ts.ScriptTarget.Latest));
  return found;
}

const wingOf = (path: string): string => (path.includes('/') ? path.split('/')[0]! : '.');
const folderOf = (path: string): string => (STAGES[wingOf(path)] ? path.split('/', 2).join('/') : wingOf(path));
const FOLDERS = WINGS.flatMap((wing) => STAGES[wing]?.map((stage) => `${wing}/${stage}`) ?? wing);
const rowOf = (folder: string): number => FOLDERS.indexOf(folder);

function objection(path: string, { target, isType }: Import, isOurs: boolean): string | undefined {
  if (!MAY_USE_NODE.test(path) && (isOurs ? MAY_USE_NODE.test(target) : isBuiltin(target))) {
    return 'it must run in a browser';
  }
  const [from, to] = [folderOf(path), folderOf(target)];
  if (!isOurs || from === to) return undefined;
  if (rowOf(to) > rowOf(from)) return 'imports go one way';
  if (ONLY[from]?.includes(to) === false) return `${from}/ imports only from ${ONLY[from].join(', ')}`;
  if (from === 'telling' && to === 'analysis' && !isType) return 'take analysis as data';
  return undefined;
}

function cyclesIn(graph: ReadonlyMap<string, readonly Import[]>): string[] {
  const cycles: string[] = [];
  const done = new Set<string>();
  const follow = (path: string, trail: readonly string[]): void => {
    if (trail.includes(path)) cycles.push(`a cycle: ${[...trail.slice(trail.indexOf(path)), path].join(' -> ')}`);
    else if (!done.has(path)) {
      for (const { target } of graph.get(path) ?? []) follow(target, [...trail, path]);
      done.add(path);
    }
  };
  for (const path of graph.keys()) follow(path, []);
  return cycles;
}

/** What is wrong with these sources, given by their paths below src/. Imports of types count too. */
export function importFaults(sources: ReadonlyMap<string, string>): string[] {
  const graph = new Map([...sources].map(([path, text]) => [path, importsOf(path, text, sources)]));
  const faults = [...graph].flatMap(([path, imports]) => {
    if (rowOf(folderOf(path)) < 0) return `${path} lies in a folder that is not part of the shape`;
    return imports.flatMap((each) => {
      const reason = objection(path, each, sources.has(each.target));
      return reason ? `${path} imports ${each.target}: ${reason}` : [];
    });
  });
  return [...faults, ...cyclesIn(graph)];
}
