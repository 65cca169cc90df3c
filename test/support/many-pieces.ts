/**
 * Fifteen pieces each, and always a 6 and a 3. Ann has one to enter, one on 2, and thirteen on 23, which either throw takes home.
 */
export const MANY = {
  name: 'Many',
  players: 2,
  board: { rows: 3, columns: 8 },
  pieces: [[0, 2, ...new Array(13).fill(23)], new Array(15).fill(11)],
  turn: ['roll', { keep: 6 }, { keep: 3 }, { repeat: { while: 'can(kept)', do: { move: 'kept' } } }],
  rules: { overshoot: 'finish', use: 'most', refuse: 'rivals > 1' },
};

/** Only the piece on 2 can move, and by only one of the throws, as Bo holds 11. So it must be the 6. */
export const NARROWED = {
  ...MANY,
  pieces: [[2, ...new Array(14).fill(24)], MANY.pieces[1]],
  rules: { ...MANY.rules, optional: true },
};

/** Ann is home, and so moves for her partner Cy. */
export const HELPING = {
  name: 'Helping',
  players: 4,
  teams: 2,
  board: { length: 20 },
  pieces: [
    [20, 20],
    [1, 1],
    [3, 7],
    [1, 1],
  ],
  dice: [2],
  rules: { help: true },
};
