# Worked cases for terms, questions to other players, numbers and hands, in the form of cases.yaml.

- about: a term speaks of the player who is meant where it stands
  game:
    board: { length: 20 }
    stats: { coins: 0 }
    terms: { far: position > 3, twice: { with: [n], is: 2 * n } }
    turn: [roll, move: roll, others: { where: far and not mover.far, do: { add: { coins: twice(position) } } }]
  inputs: 5 2
  expect: { stats: [{ coins: 10 }, { coins: 0 }] }
- about: a term may take a built-in name that is free
  game: { board: { length: 20 }, terms: { hand: 3 }, turn: [roll, move: hand] }
  inputs: "1"
  expect: { position: [3, 0] }
- about: an action with a text runs as any other
  game: { board: { length: 20 }, actions: { hop: { text: Hop twice., do: { move: 2 } } }, turn: [roll, run: hop] }
  inputs: "1"
  expect: { position: [2, 0] }
- about: an argument is worked out at the call, not for each player whom the term counts
  game:
    board: { length: 20 }
    stats: { n: 0 }
    terms: { behind: { with: [p], is: count(position < p) } }
    turn: [roll, move: roll, set: { n: behind(position) }]
  players: 3
  inputs: 5 2
  expect: { stats: [{ n: 2 }, { n: 1 }, { n: 0 }] }
- about: mover. before a term leaves its arguments to the player being visited
  game:
    board: { length: 20 }
    stats: { n: 0 }
    terms: { gap: { with: [p], is: position - p } }
    turn: [roll, move: roll, others: { do: { set: { n: mover.gap(position) } } }]
  inputs: 5 2
  expect: { stats: [{ n: -3 }, { n: 5 }] }
- about: terms use each other in any order, each with its own arguments
  game:
    board: { length: 30 }
    terms: { outer: { with: [n], is: inner(n + 1) + n }, inner: { with: [n], is: n * n } }
    turn: [roll, move: outer(roll)]
  inputs: "3"
  expect: { position: [19, 0] }
- about: a term may ask can where can may stand, with the amount of the call for every piece
  game:
    board: { length: 9 }
    pieces: [[6, 1], [0, 0]]
    stats: { n: 0 }
    terms: { fits: { with: [by], is: can(by) } }
    turn: [roll, { if: fits(step + roll), then: { add: { n: 1 } } }, { if: can(step + roll), then: { add: { n: 10 } } }]
  inputs: "3"
  expect: { stats: [{ n: 10 }, { n: 0 }] }
- about: from in a term is what from is in that place
  game:
    board: { length: 20 }
    ladders: { 2: 9 }
    stats: { n: 0 }
    terms: { begun: from }
    on: { ladder: { add: { n: begun }, goto: to } }
    rules: { refuse: begun == 9 }
  players: 1
  inputs: 2 3
  expect: { position: [9], stats: [{ n: 2 }] }
- about: one card serves a round, and each answers for themselves
  game:
    board: { length: 20 }
    decks: { quiz: { perRound: true, right: { move: 3 }, cards: { p: { text: One?, answer: Yes }, q: { text: Two?, answer: No } } } }
    turn: { draw: quiz }
  players: 3
  inputs: q right wrong right
  expect: { position: [3, 0, 3], waiting: { seat: 1, kind: card, options: [p] } }
- about: the round's card serves an extra turn too, and a round in which the first player skips has its own
  game:
    board: { length: 40 }
    decks: { d: { perRound: true, cards: { a: { do: { move: 1 } }, b: { do: { move: 5 } } } } }
    turn: [draw: d, { if: position == 1 and seat == 1, then: again }, { if: position == 2, then: { skip: 1 } }]
  inputs: a b
  expect: { position: [2, 6], turns: 4, round: 3, waiting: { seat: 1, options: [a, b] } }
