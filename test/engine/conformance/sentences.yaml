# More worked cases, in the shape of cases.yaml: one for each rule of the format that those leave open.

# Keys and board
- about: a game has the allowed count of players that is nearest to two
  game: { players: 3..5, board: { length: 9 } }
  expect: { position: [0, 0, 0] }
- about: a count of players outside the range is refused
  game: { players: 3..5, board: { length: 9 } }
  players: 2
  error: for 3 to 5 players, not 2
- about: a length gets ten columns and the rows it needs
  game: { board: { length: 23 } }
  expect: { layout: { rows: 3, columns: 10, last: 23 } }
- about: a short board is one row
  game: { board: { length: 7 } }
  expect: { layout: { rows: 1, columns: 7, last: 7 } }
- about: without a board, last, rows and columns are 0
  game: { stats: { n: 5 }, turn: { set: { n: last + rows + columns } }, win: { rounds: 1, highest: n } }
  players: 1
  expect: { stats: [{ n: 0 }], over: true }
- about: rows, columns, last and players
  game: { board: { rows: 2, columns: 3 }, stats: { n: 0 }, turn: [roll, { set: { n: rows * 1000 + columns * 100 + last * 10 + players } }] }
  players: 4
  inputs: "1"
  expect: { stats: [{ n: 2364 }, { n: 0 }, { n: 0 }, { n: 0 }] }
- about: at takes numbers and ranges in one list
  game: { board: { length: 20 }, squares: { dot: { at: [2, 5..7, 10..16 by 3] } } }
  expect: { layout: { squares: { dot: [2, 5, 6, 7, 10, 13, 16] } } }
- about: constants are numbers or conditions
  game: { board: { length: 20 }, constants: { stride: 3, fast: true }, turn: [roll, { if: fast, then: { move: roll * stride } }] }
  inputs: "2"
  expect: { position: [6, 0] }
- about: constructor, and ids of any script, are ids like any other
  game: { board: { length: 9 }, stats: { constructor: 1, __proto__: 2, жизнь: 0 }, turn: [roll, { set: { жизнь: constructor + __proto__ } }] }
  players: 1
  inputs: "1"
  expect: { stats: [{ constructor: 1, жизнь: 3 }] }

# Dice and inputs
- about: a modifier is in the roll but not in the faces
  game: { board: { length: 30 }, dice: 2d6-2, stats: { n: 0 }, turn: [roll, { set: { n: die1 * 10 + die2 } }, { move: roll }] }
  inputs: 3 4
  expect: { position: [5, 0], stats: [{ n: 34 }, { n: 0 }] }
- about: a list of faces offers each once
  game: { board: { length: 30 }, dice: [0, 5, 5, 2] }
  inputs: 5 2
  expect: { position: [5, 2], waiting: { kind: die, options: ["0", "5", "2"] } }
- about: a die that the last roll did not have is 0
  game: { board: { length: 30 }, dice: 2d6, turn: [roll, { roll: d4 }, { move: die1 + die2 }] }
  inputs: 6 6 3
  expect: { position: [3, 0] }
- about: roll is 0 until this turn has one
  game: { board: { length: 30 }, stats: { n: 9 }, turn: [{ set: { n: roll + die1 } }, roll, { move: roll }] }
  inputs: "4"
  expect: { stats: [{ n: 0 }, { n: 0 }] }
- about: a die of one face and a deck of one card are still inputs
  game: { board: { length: 30 }, dice: [2], decks: { d: { cards: { only: { do: { move: roll } } } } }, turn: [roll, { draw: d }] }
  inputs: 2 only
  expect: { position: [2, 0], turns: 1 }
- about: an input that is not on offer gives its place
  game: classic
  inputs: 1 2 7
  error: input 3, "7", is not on offer
- about: an input after the end gives its place
  game: { board: { length: 3 } }
  inputs: 3 1
  error: input 2, "1", comes after the end

# Rules
- about: enter takes a list of rolls
  game: { board: { length: 30 }, rules: { enter: [1, 6] } }
  inputs: 3 1 6 3
  expect: { position: [6, 4] }
- about: enter takes a condition, and holds on a start of 1
  game: { board: { length: 30, start: 1 }, dice: 2d6, rules: { enter: die1 == die2 } }
  inputs: 1 2 2 2
  expect: { position: [1, 5] }
- about: enter does not bind a goto, or a move of a landing
  game: { board: { length: 30, start: 1 }, squares: { kick: { at: 1, do: { move: 3 } } }, turn: [roll, { goto: 1 }], rules: { enter: 6 } }
  inputs: "2"
  expect: { position: [4, 1] }
- about: a piece sent back to the start must enter again
  game: { board: { length: 30 }, squares: { home: { at: 7, do: { goto: 0 } } }, rules: { enter: 6 } }
  players: 1
  inputs: 6 1 3
  expect: { position: [0] }
- about: a player who has finished does not go again
  game: { board: { length: 6 }, rules: { again: 6 }, win: { ends: all } }
  players: 3
  inputs: "6"
  expect: { place: [1, 0, 0], waiting: { seat: 2 } }
- about: a player who is out does not go again
  game: { board: { length: 9 }, rules: { again: 6 }, win: { out: position == 6 } }
  players: 3
  inputs: "6"
  expect: { out: [true, false, false], waiting: { seat: 2 } }
- about: bump sends everybody there to the start, and nobody lands on it
  game: { board: { length: 30, start: 1 }, squares: { go: { at: 1, points: 5 }, call: { at: 3, do: { others: { do: { goto: 3 } } } } }, rules: { occupied: bump } }
  players: 3
  inputs: "2"
  expect: { position: [3, 1, 1], stats: [{ score: 0 }, { score: 0 }, { score: 0 }] }
- about: a swapped piece does not land
  game: { board: { length: 30 }, squares: { coin: { at: 1, points: 5 } }, rules: { occupied: swap } }
  inputs: 1 4 3
  expect: { position: [4, 1], stats: [{ score: 5 }, { score: 0 }] }
- about: the start is safe
  game: { board: { length: 30, start: 1 }, snakes: { 5: 1 }, rules: { occupied: swap } }
  players: 3
  inputs: 2 4 4 2
  expect: { position: [1, 1, 1] }
- about: the last square is safe
  game: { board: { length: 4 }, rules: { occupied: bump }, win: { goal: round == 3 } }
  inputs: 4 4
  expect: { position: [4, 4] }
- about: on a board that wraps the last square is not safe
  game: { board: { length: 4 }, rules: { occupied: bump, overshoot: wrap }, win: { rounds: 5, highest: position } }
  inputs: 3 3
  expect: { position: [1, 4] }
- about: a player who is out is not bumped
  game: { board: { length: 30 }, rules: { occupied: bump }, win: { out: seat == 1 } }
  players: 3
  inputs: 3 3
  expect: { position: [3, 3, 0] }
- about: a bounce stops at the start
  game: { board: { length: 3 }, dice: d12, rules: { overshoot: bounce } }
  inputs: "12"
  expect: { position: [0, 0], turns: 1 }

# Effects
- about: the effects of a map run in the order written
  game: { board: { length: 30 }, stats: { n: 0 }, turn: { roll: d6, set: { n: position }, move: roll, add: { n: position * 10 } } }
  inputs: "3"
  expect: { stats: [{ n: 30 }, { n: 0 }] }
- about: a move is held to 10,000
  game: { board: { length: 7 }, stats: { laps: 0 }, turn: [roll, { move: 20000 }], on: { lap: { add: { laps: 1 } } }, rules: { overshoot: wrap }, win: { rounds: 9, highest: laps } }
  players: 1
  inputs: "1"
  expect: { position: [5], stats: [{ laps: 1428 }] }
- about: on.lap runs once the piece is placed, and before the landing
  game:
    board: { length: 5 }
    stats: { n: 0 }
    squares: { twice: { at: 2, do: { set: { n: n * 10 } } } }
    on: { lap: { add: { n: position } } }
    rules: { overshoot: wrap }
    win: { rounds: 9, highest: n }
  inputs: "6"
  expect: { stats: [{ n: 20 }, { n: 0 }] }
- about: a move of 0 does not land
  game: { board: { length: 9 }, dice: 0..2, squares: { coin: { at: 2, points: 1 } } }
  players: 1
  inputs: 2 0
  expect: { stats: [{ score: 1 }] }
- about: goto is held to the board
  game: { board: { length: 9, start: 1 }, dice: [-50, 50], turn: [roll, { goto: roll }] }
  inputs: -50 50
  expect: { position: [1, 9], winner: 2 }
- about: a goto to the same square lands again
  game: { board: { length: 9 }, squares: { coin: { at: 2, points: 1 } }, turn: [roll, { goto: 2 }] }
  players: 1
  inputs: 1 1
  expect: { stats: [{ score: 2 }] }
- about: writing the position never lands, and is held to the board
  game: { board: { length: 9 }, ladders: { 3: 8 }, dice: [3, -9], turn: [roll, { add: { position: roll } }] }
  inputs: 3 -9
  expect: { position: [3, 0] }
- about: gain adds points but runs no do; spend takes at most what is held
  game:
    board: { length: 9 }
    stats: { n: 0 }
    objects: { coin: { points: 3, do: { add: { n: 1 } } } }
    turn: [roll, { if: roll < 6, then: { gain: { coin: roll } }, else: { spend: { coin: 5 } } }]
  inputs: 2 4 6
  expect: { bag: [{}, { coin: 4 }], stats: [{ score: 0, n: 0 }, { score: 12, n: 0 }] }
- about: a negative gain, spend or skip is 0
  game: { board: { length: 9 }, objects: { coin: { points: 3 } }, turn: [roll, { gain: coin }, { gain: { coin: -roll } }, { spend: { coin: -roll } }, { skip: 1 }, { skip: -roll }] }
  inputs: "2"
  expect: { bag: [{ coin: 1 }, {}], stats: [{ score: 3 }, { score: 0 }], skips: [1, 0] }
- about: skips add up to 1,000
  game: { board: { length: 9 }, turn: [roll, { skip: 600 }, { skip: 600 }] }
  inputs: "1"
  expect: { skips: [1000, 0] }
- about: a number of skips does not end a skip for ever
  game: { board: { length: 9 }, turn: [roll, { skip: forever }, { skip: 2 }] }
  inputs: "1"
  expect: { skips: [forever, 0] }
- about: release clears a number of skips too
  game: { board: { length: 9 }, turn: [roll, { skip: 2 }, { release: true }] }
  inputs: "1"
  expect: { skips: [0, 0] }
- about: the last again that ran counts
  game: { board: { length: 9 }, turn: [roll, { again: false }, { again: true }] }
  inputs: "1"
  expect: { waiting: { seat: 1 }, turns: 1 }
- about: a deck that is always reshuffled offers every card
  game: { board: { length: 12 }, decks: { d: { reshuffle: always, cards: { one: { do: { move: 1 } }, two: { do: { move: 2 } } } } }, turn: { draw: d } }
  inputs: one
  expect: { waiting: { kind: card, options: [one, two] } }
- about: a choice offers what is open, in written order
  game: { board: { length: 9 }, turn: { choose: { z: { do: { move: 1 } }, shut: { when: position > 0 }, a: { do: { move: 2 } } } } }
  expect: { waiting: { kind: choice, options: [z, a] } }
- about: a choice with nothing open does nothing
  game: { board: { length: 9 }, turn: [roll, { choose: { far: { when: roll > 5, do: { move: 6 } } } }] }
  inputs: "1"
  expect: { position: [0, 0], turns: 1 }
- about: others tests where for all before it acts, and goes round from the mover
  game:
    board: { length: 9 }
    shared: { order: 0 }
    turn: [roll, { if: seat == 2, then: { others: { where: order == 0, do: { set: { order: order * 10 + seat } } } } }]
  players: 4
  inputs: 1 1
  expect: { shared: { order: 341 } }
- about: others leaves out those who have finished
  game: { board: { length: 4 }, stats: { n: 0 }, turn: [roll, { move: roll }, { others: { do: { add: { n: 1 } } } }], win: { ends: all } }
  players: 3
  inputs: 4 1
  expect: { stats: [{ n: 0 }, { n: 1 }, { n: 2 }] }
- about: opponents are named by seat, going round from the mover
  game: { board: { length: 9 }, turn: [roll, { if: seat == 2, then: { opponent: { do: { skip: 1 } } } }] }
  players: 4
  inputs: 1 1
  expect: { waiting: { seat: 2, kind: choice, options: [p3, p4, p1] } }
- about: a single opponent is taken unasked
  game: { board: { length: 9 }, turn: [roll, { opponent: { where: seat == 3, do: { move: roll } } }] }
  players: 3
  inputs: "4"
  expect: { position: [0, 0, 4], turns: 1 }
- about: a move inside others does not land, lap or turn the heading
  game:
    board: { length: 6 }
    stats: { n: 0, way: 0 }
    squares: { coin: { at: 2, do: { add: { n: 1 } } } }
    on: { lap: { add: { n: 10 } } }
    turn: [roll, { others: { do: [{ move: 8 }, { move: -1 }] } }, { set: { way: heading } }]
    rules: { overshoot: wrap }
    win: { rounds: 9, highest: n }
  inputs: "1"
  expect: { position: [1, 2], stats: [{ n: 0, way: 1 }, { n: 0 }] }
- about: a ladder can be removed
  game: { board: { length: 20 }, ladders: { 2: 9 }, on: { ladder: [{ remove: ladder }, { goto: to }] } }
  inputs: 2 2
  expect: { position: [9, 2], layout: { ladders: {} } }
- about: a move in an action that the turn runs lands at once
  game: { board: { length: 20 }, ladders: { 2: 9 }, stats: { n: 0 }, actions: { go: [{ move: roll }, { set: { n: position } }] }, turn: [roll, { run: go }] }
  inputs: "2"
  expect: { stats: [{ n: 9 }, { n: 0 }] }

# Landing
- about: kinds run in file order, then the object, then the ladder
  game:
    board: { length: 20 }
    stats: { n: 0 }
    squares: { z: { at: 2, do: { set: { n: n * 10 + 1 } } }, a: { at: 2, do: { set: { n: n * 10 + 2 } } } }
    objects: { coin: { at: 2, pickup: always, do: { set: { n: n * 10 + 3 } } } }
    ladders: { 2: 9 }
    on: { ladder: { set: { n: n * 10 + 4 }, goto: to }, land: { set: { n: n * 10 + 5 } } }
  inputs: "2"
  expect: { position: [9, 0], stats: [{ n: 12345 }, { n: 0 }], bag: [{ coin: 1 }, {}], layout: { objects: {} } }
- about: a kind that moves the piece spares it the rest of the square
  game: { board: { length: 20 }, squares: { wind: { at: 4, do: { move: 1 } }, coin: { at: 4, points: 7 } }, snakes: { 4: 1 } }
  inputs: "4"
  expect: { position: [5, 0], stats: [{ score: 0 }, { score: 0 }] }
- about: a different position written stops the step, and does not chain
  game: { board: { length: 20 }, squares: { door: { at: 4, do: { set: { position: 6 } } } }, snakes: { 4: 1 }, ladders: { 6: 15 } }
  inputs: "4"
  expect: { position: [6, 0] }
- about: the same position written does not stop the step
  game: { board: { length: 20 }, squares: { door: { at: 4, do: { set: { position: 4 } } } }, snakes: { 4: 1 } }
  inputs: "4"
  expect: { position: [1, 0] }
- about: a refused move does not stop the step
  game: { board: { length: 6 }, squares: { wind: { at: 4, do: { move: 5 } } }, snakes: { 4: 1 } }
  inputs: "4"
  expect: { position: [1, 0] }
- about: on.land runs after occupied, and its move does not land
  game: { board: { length: 20 }, ladders: { 1: 9 }, on: { land: { move: 1 } }, rules: { occupied: return } }
  inputs: 3 4
  expect: { position: [4, 1] }
- about: an object that is never picked up scores at every landing
  game: { board: { length: 20 }, objects: { well: { at: 2, points: 4, pickup: never } } }
  inputs: 2 2
  expect: { stats: [{ score: 4 }, { score: 4 }], bag: [{}, {}], layout: { objects: { 2: well } } }
- about: objects and snakes beyond square 32 go one by one
  game: { board: { length: 99 }, dice: [31, 32, 63], objects: { coin: { at: [31, 32, 63], pickup: always } } }
  inputs: 31 63
  expect: { layout: { objects: { 32: coin } } }
- about: an endless chain stops with its squares
  game: { board: { length: 20 }, squares: { ping: { at: 3, do: { move: 4 } }, pong: { at: 7, do: { move: -4 } } } }
  inputs: "3"
  error: after 1,000 landings, on squares 3, 7.
- about: a chain of 1,000 landings is not endless
  game: { board: { length: 2000 }, squares: { ice: { at: 1..999, do: { move: 1 } } } }
  inputs: "1"
  expect: { position: [1000, 0] }
- about: a chain of 1,001 landings is
  game: { board: { length: 2000 }, squares: { ice: { at: 1..1000, do: { move: 1 } } } }
  inputs: "1"
  error: after 1,000 landings

# Expressions
- about: precedence, in, not, min, max and abs
  game:
    stats: { a: 0, b: 0, c: 0 }
    turn:
      - roll
      - set: { a: 2 + roll * 4 - -1, b: "max(abs(1 - roll), min(roll, 1, 9))" }
      - { if: "not roll == 1 and (roll in [2, 3] or false)", then: { set: { c: 1 } } }
    win: { rounds: 1, highest: a }
  inputs: 3 4
  expect: { stats: [{ a: 15, b: 2, c: 1 }, { a: 19, b: 3, c: 0 }] }
- about: a result on the way is held too
  game: { stats: { a: 0, b: 0 }, turn: [roll, { set: { a: (999999999 + roll) - 5, b: -999999999 * roll * 999999999 / 2 } }], win: { rounds: 1, highest: a } }
  players: 1
  inputs: "6"
  expect: { stats: [{ a: 999999995, b: -500000000 }] }
- about: origin, and a heading that a goto leaves alone
  game: { board: { length: 20 }, dice: [5, -2], stats: { was: 0, way: 0 }, turn: [roll, { move: roll }, { goto: position + 1 }, { set: { was: origin, way: heading } }] }
  players: 1
  inputs: 5 -2
  expect: { stats: [{ was: 6, way: -1 }] }
- about: is, previous, and next with nothing ahead
  game:
    board: { length: 20 }
    stats: { here: 0, back: 0, ahead: 0 }
    squares: { post: { at: [2, 4] } }
    turn: [roll, { move: roll }, { set: { back: previous(post), ahead: next(post) } }, { if: is(post), then: { set: { here: 1 } } }]
  players: 3
  inputs: 4 1 3
  expect: { stats: [{ here: 1, back: 2, ahead: 20 }, { here: 0, back: 0, ahead: 2 }, { here: 0, back: 2, ahead: 4 }] }
- about: previous and the Nth next go round a board that wraps; N is at least 1
  game:
    board: { length: 9 }
    stats: { back: 0, fifth: 0, first: 0 }
    squares: { post: { at: [3, 6] } }
    turn: [roll, { set: { back: previous(post), fifth: "next(post, 5)", first: "next(post, roll - 9)" } }]
    rules: { overshoot: wrap }
    win: { rounds: 1, highest: back }
  players: 1
  inputs: "1"
  expect: { stats: [{ back: 6, fifth: 3, first: 3 }] }
- about: least and count, with the mover among them
  game: { board: { length: 20 }, stats: { rear: 0, behind: 0 }, turn: [roll, { move: roll }, { set: { rear: least(position), behind: count(position <= mover.position) } }] }
  players: 3
  inputs: 5 2 3
  expect: { stats: [{ rear: 0, behind: 3 }, { rear: 0, behind: 2 }, { rear: 2, behind: 2 }] }
- about: most is 0 with nobody still playing
  game: { board: { length: 3 }, stats: { n: 7 }, on: { finish: { set: { n: most(position) } } } }
  players: 1
  inputs: "3"
  expect: { stats: [{ n: 0 }] }
- about: skipping, and a player held for ever is still playing
  game: { board: { length: 9 }, stats: { n: 0 }, squares: { pit: { at: 1, do: { skip: forever } } }, turn: [roll, { move: roll }, { set: { n: count(skipping) } }] }
  inputs: 1 2
  expect: { stats: [{ n: 1 }, { n: 1 }], over: false, waiting: { seat: 2 } }

# The end
- about: nothing lands or is tested before the first turn
  game: { board: { length: 9, start: 1 }, squares: { go: { at: 1, points: 5 } }, win: { goal: position == 1 } }
  expect: { over: false, stats: [{ score: 0 }, { score: 0 }] }
- about: a player who has not moved is tested too
  game: { board: { length: 9, start: 1 }, win: { goal: position == 1 } }
  inputs: "2"
  expect: { over: true, winner: 2 }
- about: out comes before goal
  game: { board: { length: 3 }, win: { out: position == 3 } }
  inputs: "3"
  expect: { out: [true, false], place: [0, 0], winner: 2 }
- about: places go round from the mover, and on.finish acts for the one tested with the roll just played
  game:
    board: { length: 9 }
    stats: { n: 0 }
    squares: { tide: { at: 2, do: [{ others: { do: { goto: last } } }, { goto: last }] } }
    on: { finish: { set: { n: seat * 100 + place * 10 + roll } } }
  players: 3
  inputs: 1 2
  expect: { place: [3, 1, 2], stats: [{ n: 132 }, { n: 212 }, { n: 322 }], winner: 2 }
- about: each test sees the results before it
  game: { board: { length: 9 }, win: { out: count(true) == 3 } }
  players: 3
  inputs: "1"
  expect: { out: [true, false, false], over: false }
- about: everybody out is a draw
  game: { board: { length: 9 }, win: { out: roll == 1 } }
  inputs: "1"
  expect: { out: [true, true], over: true, winner: null }
- about: one alone who is out has not won
  game: { board: { length: 9 }, win: { out: roll == 1 } }
  players: 1
  inputs: "1"
  expect: { over: true, winner: null }
- about: the last one plays on where the highest decides
  game: { board: { length: 4 }, squares: { coin: { at: 2, points: 1 } }, win: { ends: all, highest: score } }
  inputs: 4 2 2
  expect: { place: [1, 2], over: true, winner: 2 }
- about: the best of those who are not out wins
  game: { board: { length: 9 }, win: { out: position == 6, rounds: 1, highest: position } }
  players: 3
  inputs: 6 2 3
  expect: { over: true, winner: 3 }
- about: the lowest wins
  game: { board: { length: 9 }, win: { rounds: 1, lowest: position } }
  players: 3
  inputs: 4 2 3
  expect: { over: true, winner: 2 }
- about: rounds pass while everybody skips, and skipped turns do not count
  game: { board: { length: 9 }, stats: { seen: 0 }, turn: [roll, { set: { seen: round } }, { skip: 2 }] }
  inputs: 1 1 1
  expect: { stats: [{ seen: 4 }, { seen: 1 }], turns: 3 }
- about: the last round ends although its players skip
  game: { board: { length: 9 }, turn: [roll, { move: roll }, { skip: 5 }], win: { rounds: 3, highest: position } }
  inputs: 1 2
  expect: { over: true, winner: 2, skips: [3, 3], turns: 2 }
- about: after 100,000 turns a game is unfinished
  game: { board: { length: 9 }, turn: { move: 0 } }
  expect: { over: false, unfinished: true, waiting: null, turns: 100000 }
- about: a turn of over 1,000,000 effects is an error that names one
  game:
    board: { length: 1 }
    stats: { n: 0 }
    actions:
      ten: [&one { add: { n: 1 } }, *one, *one, *one, *one, *one, *one, *one, *one, *one]
    on: { lap: [&ten { run: ten }, *ten, *ten, *ten, *ten, *ten, *ten, *ten, *ten, *ten] }
    turn: [roll, { move: 10000 }]
    rules: { overshoot: wrap }
    win: { rounds: 2, highest: n }
  inputs: "1"
  error: over 1,000,000 effects, and was stopped at
