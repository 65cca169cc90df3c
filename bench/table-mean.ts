// tsx bench/table-mean.ts GAME TABLE [SETTING…]: works out the mean length of perfect play from a finished table.
// For a large game `solve` estimates it, as this takes as long again as solving the layers did.

import { compile } from '../src/engine/compile/compile.js';
import { planLayout } from '../src/engine/game/plan.js';
import { loadGameFile } from '../src/node.js';
import { tableFile } from '../src/node/table-file.js';
import { Effort } from '../src/analysis/solve/effort.js';
import { layerSolver } from '../src/analysis/solve/layered/layer.js';
import { storedTable } from '../src/analysis/solve/layered/table.js';
import { emitRunner } from '../src/engine/vm/emit/runner.js';
import { Machine } from '../src/engine/vm/machine.js';

const [game = '', path = '', ...set] = process.argv.slice(2);
const definition = loadGameFile(game, { set });
const board = planLayout(definition, { players: definition.players.usual }).place(0);
const program = compile(definition, board, definition.players.usual);
const machine = new Machine(program, board, emitRunner(program));
const { positionIndex, tree, values } = storedTable(machine, tableFile(path), new Effort(game, {}));

const haste = new Float64Array(positionIndex.size);
const solveLayer = layerSolver(positionIndex, tree, haste, values);
for (const layer of positionIndex.layers) solveLayer(layer, { atRest: 1e-9, error: Infinity, spend: () => false });
console.log(-haste[positionIndex.find(positionIndex.keys.of(program.start), 0)]!);
