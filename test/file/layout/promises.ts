import type { Definition } from '../../../src/file/model/definition.js';
import type { Board } from '../../../src/file/model/board.js';

/** The promises of a random layout that this board breaks. It shares no code with the layout. */
export function brokenPromises(definition: Definition, board: Board): string[] {
  const broken: string[] = [];
  const jumps = [...board.snakes, ...board.ladders];
  const used = [...jumps.flat(), ...board.objects.keys(), ...[...board.squares.values()].flat()];
  const row = (square: number): number => Math.ceil(square / board.columns);
  const column = (square: number): number => (square - 1) % board.columns;

  if (used.some((square) => !Number.isInteger(square) || square <= 1 || square >= board.last)) broken.push('ends');
  if (new Set(used).size < used.length) broken.push('shared square');
  if ([...board.snakes].some(([head, tail]) => row(tail) >= row(head))) broken.push('snake row');
  if ([...board.ladders].some(([foot, top]) => row(top) <= row(foot))) broken.push('ladder row');
  const lengths = definition.random?.lengths;
  if (lengths === 'distinct' && new Set(jumps.map(([a, b]) => Math.abs(a - b))).size < jumps.length) {
    broken.push('distinct');
  }
  const isDiagonal = ([a, b]: [number, number]): boolean =>
    row(b) - row(a) === Math.sign(b - a) && column(b) - column(a) === Math.sign(b - a);
  if (lengths === 'diagonal' && !jumps.every(isDiagonal)) broken.push('diagonal');
  return [...broken, ...strandedSquares(definition, board).map((square) => `stranded on ${square}`)];
}

/** Walks each move one step at a time, and asks of every reachable square afresh whether the last can be reached. */
export function strandedSquares({ dice, rules }: Definition, board: Board): number[] {
  let rolls = new Set([dice.modifier]);
  for (let die = 0; die < dice.count; die++) {
    rolls = new Set([...rolls].flatMap((sum) => dice.faces.map((face) => sum + face)));
  }
  const jump = (square: number): number | undefined => board.snakes.get(square) ?? board.ladders.get(square);
  const move = (from: number, roll: number): number => {
    if (roll === 0 || (rules.overshoot === 'stay' && from + roll > board.last)) return from;
    let square = from;
    let step = Math.sign(roll);
    for (let left = Math.abs(roll); left > 0; left--) {
      if (square === board.last && rules.overshoot === 'bounce') step = -1;
      square += step;
      if (square > board.last) square = rules.overshoot === 'wrap' ? 1 : board.last;
      if (square < board.start) square = rules.overshoot === 'wrap' ? board.last : board.start;
    }
    square = jump(square) ?? square;
    while (rules.chain && jump(square) !== undefined) square = jump(square)!;
    return square;
  };
  const next = Array.from({ length: board.last + 1 }, (_, square) =>
    square === board.last ? [] : [...rolls].map((roll) => move(square, roll)),
  );
  const reach = (from: number): Set<number> => {
    const seen = new Set([from]);
    for (const square of seen) for (const to of next[square]!) seen.add(to);
    return seen;
  };
  return [...reach(board.start)].filter((square) => !reach(square).has(board.last));
}
