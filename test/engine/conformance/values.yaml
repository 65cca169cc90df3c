# Worked cases for values on squares, questions and teams, in the form of cases.yaml.

- about: buying, then rent
  game: &streets
    board: { length: 8, path: ring }
    stats: { money: { start: 100, min: 0 } }
    squareStats: { price: 0, rent: 0 }
    details: { 3: { label: Mill Lane, price: 60, rent: 30 }, 5: { label: Harbour, price: 30, rent: 500 } }
    squares:
      street:
        at: [3, 5]
        do:
          if: owner == 0
          then: { choose: { buy: { when: money >= price, do: { pay: { money: price }, set: { owner: seat } } }, leave: {} } }
          else: { pay: { money: rent, to: owner } }
    rules: { overshoot: wrap }
    win: { out: money == 0, rounds: 9, highest: "money + squares(owner == seat, price)" }
  inputs: 2 buy 2
  expect: { stats: [{ money: 70 }, { money: 70 }], squareStats: { "3": { owner: 1 } } }
- about: the owner gets only what the payer had, and the payer's squares are freed
  game: *streets
  players: 3
  inputs: 4 buy 2 buy 1 1 2
  expect: { stats: [{ money: 110 }, { money: 0 }, { money: 100 }], out: [false, true, false], squareStats: { "5": { owner: 1 } }, over: false }
- about: paying oneself changes nothing
  game: { stats: { coins: { start: 5, min: 0, max: 5 } }, turn: [roll, { pay: { coins: 9, to: seat } }], win: { rounds: 3, highest: coins } }
  inputs: "1"
  expect: { stats: [{ coins: 5 }, { coins: 5 }] }
- about: everybody pays the mover
  game: { stats: { coins: { start: 2, min: 0 } }, turn: [roll, { others: { do: { pay: { coins: roll, to: mover.seat } } } }], win: { rounds: 3, highest: coins } }
  players: 3
  inputs: "3"
  expect: { stats: [{ coins: 6 }, { coins: 0 }, { coins: 0 }] }
- about: a toll is that of the square passed
  game: { board: { length: 9 }, stats: { n: 0 }, squareStats: { toll: 0 }, details: { 2: { toll: 3 }, 4: { toll: 40 }, 5: { toll: 500 } }, squares: { bridge: { at: [2, 4], pass: { add: { n: toll + square } } } } }
  players: 1
  inputs: "5"
  expect: { stats: [{ n: 49 }] }
- about: somewhere asks, lowest first, and picked can be gone to
  game: { board: { length: 20 }, squareStats: { used: 0 }, squares: { port: { at: [3, 15, 9] }, ship: { at: 2, do: [{ somewhere: { where: is(port) and used == 0, do: { set: { used: 1 } } } }, { goto: picked }] } } }
  inputs: 2 s9 2
  expect: { position: [9, 2], squareStats: { "9": { used: 1 } }, waiting: { seat: 2, options: [s3, s15] } }
- about: everywhere tests all squares first, and holds values to their range
  game: { board: { length: 4 }, squareStats: { crop: { start: 1, max: 3 } }, turn: [roll, { everywhere: { where: square > 1 and crop(square - 1) == 1, do: { add: { crop: square - 1 } } } }] }
  inputs: "1"
  expect: { squareStats: { "2": { crop: 2 }, "3": { crop: 3 }, "4": { crop: 3 } } }
- about: off the board a square stat is its start, and is not written
  game: { board: { length: 4 }, stats: { n: 0 }, squareStats: { crop: 7 }, turn: [roll, { set: { crop: 1 } }, { set: { n: crop + crop(99) } }] }
  inputs: "1"
  expect: { stats: [{ n: 14 }, { n: 0 }], squareStats: {} }
- about: advance laps, goto does not, and going backwards pays nothing
  game:
    board: { length: 10 }
    stats: { n: 0 }
    squares: { a: { at: 4, do: { advance: 2 } }, b: { at: 5, do: { goto: 2 } }, c: { at: 3, do: { move: -3 } } }
    on: { lap: { add: { n: 1 } } }
    rules: { overshoot: wrap }
    win: { goal: n == 9 }
  players: 3
  inputs: 3 4 2
  expect: { position: [2, 2, 10], stats: [{ n: 1 }, { n: 0 }, { n: 0 }] }
- about: arguments are worked out at the call, and an inner action has its own
  game:
    stats: { n: 1 }
    actions: { twice: { with: [x], do: [{ run: { once: { x: x * 10 } } }, { add: { n: x } }] }, once: { with: [x], do: { add: { n: x } } } }
    turn: [roll, { run: { twice: { x: n + roll } } }]
    win: { goal: n > 999 }
  inputs: "2"
  expect: { stats: [{ n: 34 }, { n: 1 }] }
- about: on.start and on.round
  game: { stats: { n: 0 }, turn: roll, on: { start: { set: { n: seat * 100 } }, round: { add: { n: round } } }, win: { rounds: 3, highest: n } }
  inputs: 1 1 1 1 1 1
  expect: { stats: [{ n: 105 }, { n: 205 }], over: true, winner: 2 }
- about: a second expression breaks a tie
  game: { board: { length: 20 }, stats: { gold: 3 }, win: { rounds: 1, highest: [gold, position] } }
  inputs: 2 5
  expect: { over: true, winner: 2, winners: [2] }
- about: a team wins when all of it is home
  game: { board: { length: 6 }, teams: 2 }
  players: 4
  inputs: 6 6 1 1 5
  expect: { over: true, winner: 1, winners: [1, 3], place: [1, 2, 3, 0] }
- about: team-mates are friends, and are not captured
  game: { board: { length: 9 }, teams: 2, stats: { n: 0 }, on: { land: { set: { n: friends } } }, rules: { occupied: bump } }
  players: 4
  inputs: 3 1 3
  expect: { position: [3, 1, 3, 0], stats: [{ n: 0 }, { n: 0 }, { n: 1 }, { n: 0 }] }
- about: a team's mark is its sum
  game: { board: { length: 9 }, teams: 2, win: { rounds: 1, highest: position } }
  players: 4
  inputs: 6 4 1 4
  expect: { winners: [2, 4], winner: 2 }
- about: all win together
  game: &together { teams: 1, shared: { fruit: 2, crow: 0 }, turn: [roll, { if: roll == 1, then: { add: { crow: 1 } }, else: { add: { fruit: -1 } } }], win: { goal: fruit == 0, out: crow == 2 } }
  inputs: 4 1 5
  expect: { over: true, winners: [1, 2] }
- about: all lose together
  game: *together
  inputs: 1 1
  expect: { over: true, winner: null, winners: [], out: [true, true] }
- about: a question waits for right or wrong
  game: &quiz
    board: { length: 20 }
    squares: { quiz: { at: 3, do: { draw: sums } } }
    decks: { sums: { right: { move: 2 }, wrong: { skip: 1 }, cards: { a: { text: "6 × 7?", answer: 42, decoys: [36, 48] }, b: { text: "9 − 4?", answer: 5 }, rest: { text: A rest. } } } }
  inputs: 3 a
  expect: { waiting: { seat: 1, kind: card, options: [right, wrong] } }
- about: right, wrong, and a card that is no question
  game: *quiz
  players: 3
  inputs: 3 a right 3 b wrong 3 rest
  expect: { position: [5, 3, 3], skips: [0, 1, 0], turns: 3 }
- about: here is the outer square, and somewhere may be declined
  game:
    board: { length: 4 }
    squareStats: { group: 1, houses: 0 }
    details: { 1: { owner: 1 }, 2: { owner: 1 }, 3: { group: 2, owner: 1 }, 4: { group: 2 } }
    turn: [roll, somewhere: { where: squares(group == group(here) and owner != seat) == 0, optional: true, do: { add: { houses: 1 } } }]
  inputs: 1 s2 1 1
  expect: { squareStats: { "2": { houses: 1 } }, waiting: { seat: 1, options: [s1, s2, none] } }
- about: a start for each seat
  game: { stats: { cash: { start: [100, 113] } }, turn: roll, win: { rounds: 1, highest: cash } }
  players: 3
  inputs: "1"
  expect: { stats: [{ cash: 100 }, { cash: 113 }, { cash: 113 }] }
- about: ends round lets the others catch up, and two who finish draw
  game: { board: { length: 6 }, win: { ends: round } }
  inputs: 6 6
  expect: { over: true, winner: null, place: [1, 2] }
- about: ends round, with one finisher
  game: { board: { length: 6 }, win: { ends: round } }
  players: 3
  inputs: 1 6 2
  expect: { over: true, winner: 2, turns: 3 }
- about: what is paid to a player who is out is gone
  game: { stats: { coins: { start: 5, min: 0 } }, turn: [roll, { pay: { coins: roll, to: 1 } }], win: { out: seat == 1, rounds: 3, highest: coins } }
  players: 3
  inputs: 1 2
  expect: { out: [true, false, false], stats: [{ coins: 5 }, { coins: 3 }, { coins: 5 }] }
- about: what is paid to a player who has finished is gone
  game: { stats: { coins: { start: 5, min: 0 } }, turn: [roll, { pay: { coins: roll, to: 1 } }], win: { goal: seat == 1, ends: all } }
  players: 3
  inputs: 1 2
  expect: { place: [1, 0, 0], stats: [{ coins: 5 }, { coins: 3 }, { coins: 5 }] }
