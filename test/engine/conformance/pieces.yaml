# Worked cases for pieces, routes and links, in the form of cases.yaml. `steps` and `pieces` list one value a player, too.

- about: waiting pieces are one choice, so the first move is unasked
  game: { board: { length: 20 }, pieces: 3 }
  inputs: "4 2"
  expect: { steps: [[4, 0, 0], [2, 0, 0]], position: [4, 2], turns: 2 }
- about: pieces are offered leader first
  game: { board: { length: 20 }, pieces: 3 }
  players: 1
  inputs: 4 2 from0 1
  expect: { steps: [[4, 2, 0]], waiting: { kind: choice, options: [from4, from2, from0] } }
- about: a piece that would overshoot, or is home, is not offered, and all must be home
  game: { board: { length: 6 }, pieces: 2 }
  players: 1
  inputs: 6 5 3 1
  expect: { steps: [[6, 6]], over: true, winner: 1, turns: 4 }
- about: position is that of the leading piece not home
  game: { board: { length: 6 }, pieces: 3 }
  players: 1
  inputs: 6 2
  expect: { steps: [[6, 2, 0]], position: [2] }
- about: a snake takes the piece in hand, not the leader
  game: { board: { length: 20 }, pieces: 2, snakes: { 3: 1 } }
  players: 1
  inputs: 6 3 from0
  expect: { steps: [[6, 1]] }
- about: others move their leading piece
  game: { board: { length: 20 }, pieces: [[1, 2], [9, 5]], squares: { wind: { at: 4, do: { others: { do: { move: -2 } } } } } }
  inputs: 2 from2
  expect: { steps: [[4, 1], [7, 5]] }
- about: enter and entry
  game: { board: { length: 20 }, pieces: 2, rules: { enter: 6, entry: 1 } }
  players: 1
  inputs: 3 6 4 6 from0
  expect: { steps: [[5, 1]], turns: 4 }
- about: own refuse leaves the other piece, unasked
  game: { board: { length: 20 }, pieces: [[2, 5]], rules: { own: refuse } }
  players: 1
  inputs: "3"
  expect: { steps: [[8, 2]], turns: 1 }
- about: with no way the turn passes, and again still counts
  game: { board: { length: 5 }, pieces: [[3, 4], [1, 2]], rules: { again: 6 } }
  inputs: 6 5
  expect: { steps: [[4, 3], [2, 1]], turns: 2, waiting: { seat: 2 } }
- about: carried pieces move, slide and are captured together, with on.capture for each
  game:
    board: { length: 20 }
    pieces: [[3, 3, 0], [1, 0, 0]]
    snakes: { 7: 5 }
    stats: { prizes: 0 }
    on: { capture: { add: { prizes: 1 } } }
    rules: { own: carry, occupied: bump }
  inputs: 4 from3 4 from1
  expect: { steps: [[0, 0, 0], [5, 0, 0]], stats: [{ prizes: 0 }, { prizes: 2 }] }
- about: a capture can give another turn
  game: { board: { length: 20 }, on: { capture: again }, rules: { occupied: bump } }
  inputs: 3 3
  expect: { position: [0, 3], waiting: { seat: 2 } }
- about: a safe square is shared
  game: { board: { length: 20 }, squares: { star: { at: 3 } }, rules: { occupied: bump, safe: is(star) } }
  inputs: 3 3 1 1
  expect: { position: [0, 4] }
- about: occupied refuse
  game: { board: { length: 20 }, rules: { occupied: refuse } }
  inputs: 3 3
  expect: { position: [3, 0], turns: 2 }
- about: a blockade is neither passed nor landed on
  game: { board: { length: 20 }, pieces: [[2, 3], [5, 5]], rules: { blockade: 2 } }
  inputs: "2"
  expect: { steps: [[4, 3], [5, 5]], turns: 1 }
- about: two rivals of different seats make no blockade, and both are captured
  game: { board: { length: 20 }, pieces: [[2], [5], [5]], rules: { blockade: 2, occupied: bump } }
  players: 3
  inputs: "3"
  expect: { position: [5, 0, 0] }
- about: one's own blockade does not stop one
  game: { board: { length: 20 }, pieces: [[2, 5, 5], [0, 0, 0]], rules: { blockade: 2 } }
  inputs: 4 from2
  expect: { steps: [[6, 5, 5], [0, 0, 0]] }
- about: a barrier stops passing, not landing
  game: { board: { length: 20 }, squares: { gate: { at: 4 } }, rules: { barrier: is(gate) } }
  players: 1
  inputs: 5 4 2
  expect: { position: [6], turns: 3 }
- about: must, in order of priority
  game: { board: { length: 20 }, pieces: [[0, 2, 7], [5, 15, 15]], rules: { occupied: bump, must: [rivals > 0, from == 0] } }
  inputs: 3 1
  expect: { steps: [[7, 5, 0], [15, 15, 1]], turns: 2 }
- about: swap sends the rival to where this piece came from
  game: { board: { length: 20 }, pieces: [[1, 9], [4, 12]], rules: { occupied: swap } }
  inputs: 3 from1
  expect: { steps: [[9, 4], [12, 1]] }
- about: can, and a move backwards when none goes forwards
  game: { board: { length: 10 }, pieces: [[8, 9]], turn: [roll, { if: can(roll), then: { move: roll }, else: { move: -roll } }] }
  players: 1
  inputs: 3 from8
  expect: { steps: [[9, 5]] }
- about: two dice used one by one, and four moves for a double
  game:
    board: { length: 30 }
    pieces: 2
    dice: 2d6
    turn: [roll, { repeat: { times: 1 + count(die1 == die2), do: [{ move: die1 }, { move: die2 }] } }]
  players: 1
  inputs: 2 5 from0 3 3 from5 from8 from2 from11
  expect: { steps: [[14, 5]], turns: 2 }
- about: repeat stops when while fails
  game: { stats: { n: 0 }, turn: { repeat: { times: 5, while: roll != 1, do: [roll, { add: { n: roll } }] } }, win: { goal: n >= 50 } }
  inputs: 4 3 1
  expect: { stats: [{ n: 8 }, { n: 0 }], turns: 1 }
- about: counting and summing pieces
  game: { board: { length: 9 }, pieces: [[1, 4, 9], [8, 8, 0]], stats: { a: 0, b: 0, c: 0 }, turn: [roll, { set: { a: home, b: "pieces(step > 1, togo)", c: "most(pieces(step == 8)) + rivals(8)" } }] }
  inputs: "1"
  expect: { stats: [{ a: 1, b: 5, c: 4 }, { a: 0, b: 0, c: 0 }] }
- about: the turn's own goto asks which piece
  game: { board: { length: 20 }, pieces: [[1, 6]], squares: { red: { at: [5, 10] } }, turn: [roll, { goto: next(red) }] }
  players: 1
  inputs: 1 from1
  expect: { steps: [[6, 5]] }
- about: Ur, a rosette gives another throw
  game: ur
  inputs: 2 2 2 2
  expect: { steps: [[4, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0]], waiting: { seat: 1, kind: die } }
- about: Ur, equal steps on private rows do not meet, and a throw of 0 passes
  game: ur
  with: { pieces: 1 }
  inputs: 2 2 1 1 2 1 2 1 1 1 1 1
  expect: { steps: [[2], [2]], pieces: [[2], [16]], turns: 3 }
- about: Ur, the middle rosette is not to be taken, but the square before it is
  game: ur
  with: { pieces: [[5, 6], [7, 8]] }
  inputs: 2 2 1 1
  expect: { steps: [[7, 6], [8, 0]], turns: 1 }
- about: Ludo for two sits opposite, and a capture goes by square, not by step
  game: ludo
  with: { pieces: [[26], [2]] }
  inputs: "2"
  expect: { steps: [[28], [0]], pieces: [[28], [0]] }
- about: Ludo, into the home column and home by the exact count
  game: ludo
  with: { pieces: [[50], [50]] }
  inputs: 4 4 4 3
  expect: { pieces: [[55], [70]], over: true, winner: 2 }
- about: a route may run down and pass a square twice
  game: { board: { length: 6 }, routes: { only: [3..1, 4..6, 1..3] }, stats: { n: 0 }, squares: { bell: { at: 1, do: { add: { n: step } } } } }
  players: 1
  inputs: 3 4 2
  expect: { stats: [{ n: 10 }], position: [3], over: true }
- about: a ladder to a square off the route does nothing
  game: { board: { length: 8 }, routes: { a: [1..5], b: [1..3, 6..8] }, ladders: { 2: 7 } }
  inputs: 2 2
  expect: { position: [2, 7], steps: [[2], [5]] }
- about: a fork is asked only when it is left
  game: { board: { length: 12 }, links: { 3: { cave: 4, road: 6 }, 5: 11 } }
  players: 1
  inputs: 3 2
  expect: { position: [3], waiting: { kind: choice, options: [cave, road] } }
- about: a link joins the roads, and togo takes the shorter
  game: { board: { length: 12 }, links: { 3: { cave: 4, road: 6 }, 5: 11 }, stats: { n: 0 }, on: { land: { add: { n: togo } } } }
  players: 1
  inputs: 2 4 cave
  expect: { position: [11], stats: [{ n: 6 }] }
- about: a branch that would overshoot is not offered
  game: { board: { length: 12 }, links: { 3: { cave: 4, road: 6 }, 5: 11 } }
  players: 1
  inputs: 3 5
  expect: { position: [10], turns: 2 }
- about: two forks and two pieces in one question
  game: { board: { length: 20 }, pieces: [[0, 15]], links: { 1: { a: 2, b: 10 }, 2: { c: 3, d: 6 } } }
  players: 1
  inputs: "3"
  expect: { waiting: { options: [from15, from0.a.c, from0.a.d, from0.b] } }
- about: a short cut from a standing start only
  game: { board: { length: 20 }, links: { 3: { round: 4, across: { to: 15, when: position == 3 } } } }
  inputs: 5 3 1 2 across
  expect: { position: [6, 16] }
- about: backwards over a join takes the number before, or else the lowest
  game: { board: { length: 12 }, dice: -3..6, pieces: [[12], [7]], links: { 3: { cave: 4, road: 6 }, 5: 11 }, win: { goal: "false" } }
  inputs: -3 -3
  expect: { position: [9, 2] }
- about: stop ends a move, and pass runs on passing and on landing
  game: { board: { length: 20 }, stats: { n: 0 }, squares: { pay: { at: [2, 6], pass: { add: { n: 1 } } }, halt: { at: 4, stop: true } } }
  players: 1
  inputs: 6 2
  expect: { position: [6], stats: [{ n: 2 }] }
- about: a link to square 1 is a lap
  game: { board: { length: 8 }, links: { 4: { cut: 1, long: 5 } }, stats: { n: 0 }, on: { lap: { add: { n: 1 } } }, rules: { overshoot: wrap }, win: { goal: n == 2 } }
  players: 1
  inputs: 5 cut
  expect: { position: [2], stats: [{ n: 1 }] }
- about: new names yield to the file's own
  game: { board: { length: 9 }, stats: { pieces: 5, step: 7, home: 1, n: 0 }, on: { land: { set: { n: pieces + step + home + togo } } } }
  players: 1
  inputs: "4"
  expect: { stats: [{ n: 18 }], over: false }
- about: kept throws are offered highest first, in one question with the pieces
  game: { board: { length: 30 }, pieces: [[0, 10]], dice: 2d6, turn: [roll, keep: die1, keep: die2, repeat: { while: can(kept), do: { move: kept } }] }
  players: 1
  inputs: 2 5
  expect: { waiting: { options: [by5.from10, by5.from0, by2.from10, by2.from0] } }
- about: enter tests the kept amount, and a throw with no way is lost
  game: { board: { length: 14 }, pieces: 2, dice: 2d6, turn: [roll, keep: die1, keep: die2, repeat: { while: can(kept), do: { move: kept } }], rules: { enter: 6 } }
  players: 1
  inputs: 6 3 5 4 by4.from9
  expect: { steps: [[13, 0]], turns: 2 }
- about: weighted faces are offered once each
  game: { board: { length: 30 }, dice: { 8: 1, 1: 4, 2: 6 } }
  inputs: "8"
  expect: { position: [8, 0], waiting: { kind: die, options: ["1", "2", "8"] } }
- about: an optional move may be declined
  game: { board: { length: 9 }, pieces: 2, rules: { optional: true } }
  inputs: 3 none 4 from0
  expect: { steps: [[0, 0], [4, 0]], turns: 2 }
- about: victim acts on the piece that was hit, not the leader
  game: { board: { length: 20 }, pieces: [[1, 1], [4, 15]], stats: { n: 2 }, on: { capture: { victim: { goto: 2, add: { n: -1, mover.n: 1 } } } }, rules: { occupied: bump } }
  inputs: "3"
  expect: { steps: [[4, 1], [15, 2]], stats: [{ n: 3 }, { n: 1 }] }
- about: entry may be worked out, with if
  game: { board: { length: 30 }, rules: { entry: "if(roll == 6, 10, 1)" } }
  inputs: 6 5
  expect: { position: [10, 1] }
- about: a landing may reach the repeat that caused it
  game: { board: { length: 30 }, actions: { hop: { repeat: { times: 2, do: { move: 1 } } } }, turn: [roll, run: hop], squares: { spring: { at: 1, do: { run: hop } } } }
  players: 1
  inputs: "1"
  expect: { position: [4], turns: 1 }
- about: a game without a board has nobody home
  game: { stats: { n: 0 }, turn: [roll, add: { n: 1 + home }], win: { rounds: 2, highest: n } }
  inputs: "1"
  expect: { stats: [{ n: 1 }, { n: 0 }], over: false }
