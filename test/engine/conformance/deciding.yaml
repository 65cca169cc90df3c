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
- about: the visited player decides
  game: &gift
    board: { length: 20 }
    stats: { coins: 5 }
    turn: [roll, others: { do: { choose: { give: { do: { pay: { coins: roll, to: mover.seat } } }, keep: {} } } }]
  players: 3
  inputs: 2 give
  expect: { stats: [{ coins: 7 }, { coins: 3 }, { coins: 5 }], waiting: { seat: 3, kind: choice, options: [give, keep] }, turns: 0 }
- about: then the turn goes on from the mover
  game: *gift
  players: 3
  inputs: 2 give keep
  expect: { waiting: { seat: 2, kind: die }, turns: 1 }
- about: the mover picks the opponent, who then decides
  game: { board: { length: 20 }, turn: { opponent: { do: { choose: { ahead: { do: { move: 2 } }, stay: {} } } } } }
  players: 3
  inputs: p3
  expect: { waiting: { seat: 3, options: [ahead, stay] } }
- about: everyone begins with the mover
  game: { stats: { n: 0 }, turn: { everyone: { do: { number: { to: 3, do: { add: { n: number } } } } } }, win: { goal: n > 9 } }
  inputs: n1 n2 n3
  expect: { stats: [{ n: 1 }, { n: 5 }], waiting: { seat: 1 }, turns: 1 }
- about: the candidates of a number
  game: { stats: { n: 0 }, turn: { number: { from: -5, to: 12, by: 5, where: number != 0, optional: true, do: { add: { n: number } } } }, win: { goal: n > 99 } }
  inputs: n-5
  expect: { stats: [{ n: -5 }, { n: 0 }], waiting: { seat: 2, options: [n-5, n5, n10, none] } }
- about: a lone number is taken unasked, and with none else runs
  game: { board: { length: 20 }, turn: [roll, number: { from: 3, to: roll, do: { move: number }, else: { move: 10 } }] }
  inputs: 3 2
  expect: { position: [3, 10] }
- about: an inner number hides the outer, which its else still sees
  game:
    board: { length: 40 }
    turn: { number: { to: 3, do: { number: { from: 10, to: 11, optional: true, do: { move: number }, else: { move: number } } } } }
  inputs: n2 n11 n3 none
  expect: { position: [11, 3] }
- about: can in a number's where
  game: { board: { length: 6 }, turn: { number: { to: 4, where: can(number), do: { move: number } } } }
  players: 1
  inputs: n4
  expect: { waiting: { options: [n1, n2] } }
- about: a card's value is a roll
  game: { board: { length: 20 }, decks: { d: { cards: { one: { value: 1, count: 2 }, five: { value: 5, count: 2 } } } }, turn: { draw: d }, rules: { enter: 1, again: 1 } }
  inputs: five one five
  expect: { position: [0, 6], turns: 3, waiting: { seat: 1, options: [one] } }
- about: hands are dealt before the first turn, each card to its seat
  game: &cards
    board: { length: 8 }
    decks: { pack: { hand: secret, cards: { two: { value: 2, count: 3 }, six: { value: 6, count: 2 } } } }
    on: { start: { deal: { pack: 2 } } }
    turn: [play: { from: pack, else: { discard: pack } }, deal: pack]
  inputs: six six two
  expect: { hands: [{ pack: { six: 2 } }, { pack: { two: 1 } }], waiting: { seat: 2, kind: card, options: [two] }, turns: 0 }
- about: even a lone card is asked for
  game: *cards
  inputs: six six two two
  expect: { waiting: { seat: 1, kind: choice, options: [six] } }
- about: the pile comes back, and cards in hands do not
  game: *cards
  inputs: six six two two six two two
  expect: { position: [6, 2], hands: [{ pack: { two: 1, six: 1 } }, { pack: { two: 1 } }], waiting: { seat: 2, kind: card, options: [two, six] } }
- about: a card that cannot move is not offered
  game: *cards
  inputs: six six two two six two two two
  expect: { waiting: { seat: 1, options: [two] } }
- about: with no card to play, else runs, and a discard of one among two asks
  game: { board: { length: 4 }, decks: { pack: { hand: open, cards: { six: { value: 6, count: 9 } } } }, on: { start: { deal: { pack: 2 } } }, turn: [roll, play: { from: pack, else: { discard: pack } }] }
  players: 1
  inputs: six six 1 six 1
  expect: { hands: [{}], turns: 2, waiting: { kind: die } }
- about: a deal with no card left does nothing
  game: { board: { length: 9 }, decks: { pack: { hand: open, cards: { a: { count: 3 } } } }, on: { start: { deal: { pack: 2 } } } }
  inputs: a a a
  expect: { hands: [{ pack: { a: 2 } }, { pack: { a: 1 } }], waiting: { seat: 1, kind: die } }
- about: an exchange is blind
  game: &swap
    board: { length: 9 }
    decks: { pack: { hand: secret, cards: { a: {}, b: {} } } }
    on: { start: { deal: pack } }
    turn: [everyone: { do: { give: { from: pack, to: 3 - seat } } }, roll, move: hand(pack.a)]
  inputs: a b a
  expect: { hands: [{}, { pack: { b: 1 } }], waiting: { seat: 2, options: [b] } }
- about: and arrives when it is done
  game: *swap
  inputs: a b a b 1
  expect: { hands: [{ pack: { b: 1 } }, { pack: { a: 1 } }], position: [0, 0] }
- about: the cards of a player who is out go to the pile
  game:
    board: { length: 20 }
    decks: { pack: { hand: secret, cards: { a: {}, b: {}, c: {} } } }
    on: { start: { deal: pack } }
    turn: [deal: pack, roll, move: roll]
    win: { out: position == 1 }
  players: 3
  inputs: a b c 1
  expect: { out: [true, false, false], hands: [{}, { pack: { b: 1 } }, { pack: { c: 1 } }], waiting: { seat: 2, kind: card, options: [a] } }
- about: everyone tests all before the mover's part changes anything
  game: { shared: { n: 0 }, turn: [roll, everyone: { where: n == 0, do: { add: { n: seat } } }], win: { goal: n > 9 } }
  inputs: "1"
  expect: { shared: { n: 3 } }
- about: everyone gives the mover the piece in hand, and the others their leading one
  game: { board: { length: 20 }, pieces: [[9, 1], [8, 2]], turn: [roll, move: roll, everyone: { do: { move: 1 } }] }
  inputs: 2 from1
  expect: { steps: [[9, 4], [9, 2]] }
- about: a landing whose piece everyone moves goes on as after a written position
  game: { board: { length: 20 }, ladders: { 2: 9, 3: 15 }, squares: { gust: { at: 2, do: { everyone: { do: { move: 1 } } } } } }
  inputs: "2"
  expect: { position: [3, 1] }
- about: the visited player picks a square, and without one picked is where they stand
  game:
    board: { length: 9 }
    stats: { n: 0 }
    turn: [roll, move: roll, others: { do: [somewhere: { where: square > 7, optional: true }, set: { n: picked }] }]
  inputs: 3 s9 2 none
  expect: { stats: [{ n: 3 }, { n: 9 }] }
- about: only the first 1,000 candidates count, before where is asked
  game: { turn: { number: { to: 1000000000, where: number > 998, do: roll } } }
  expect: { waiting: { options: [n999, n1000] } }
- about: a by below 1 counts as 1, and the ends may lie as far apart as numbers go
  game: { turn: [number: { to: 2, by: -3 }, number: { from: -1000000000, to: 1000000000, by: 1000000000 }] }
  inputs: n2
  expect: { waiting: { options: [n-1000000000, n0, n1000000000] } }
- about: an optional number asks with one candidate, and not with none
  game: { board: { length: 20 }, turn: [roll, number: { from: 3, to: roll, optional: true, else: { move: 1 } }] }
  inputs: 2 3
  expect: { position: [1, 0], waiting: { seat: 2, options: [n3, none] } }
- about: number hides a stat of that name, which an action still sees
  game:
    board: { length: 40 }
    stats: { number: 20 }
    actions: { far: { move: number } }
    turn: { number: { to: 3, do: [move: number, run: far] } }
  inputs: n2
  expect: { position: [22, 0] }
- about: a number outlasts a landing that picks another by the same action
  game:
    board: { length: 40 }
    stats: { n: 0 }
    squares: { spring: { at: 2, do: { run: go } } }
    actions: { go: { number: { to: 5, where: number > 1, do: [move: number, set: { n: n * 10 + number }] } } }
    turn: { run: go }
  inputs: n2 n5
  expect: { position: [7, 0], stats: [{ n: 52 }, { n: 0 }] }
- about: a card's value sets every die to 0, and with an empty do it moves nothing
  game:
    board: { length: 20 }
    stats: { n: 0 }
    decks: { d: { cards: { a: { value: 7, do: [] } } } }
    turn: [roll, draw: d, set: { n: roll * 10 + die1 }]
  inputs: 3 a
  expect: { position: [0, 0], stats: [{ n: 70 }, { n: 0 }] }
- about: after a landing, roll is what it was before the card
  game: { board: { length: 20 }, squares: { s: { at: 2, do: { draw: d } } }, decks: { d: { cards: { a: { value: 6 } } } }, rules: { again: 6 } }
  inputs: 2 a
  expect: { position: [8, 0], waiting: { seat: 2 } }
- about: a card played in reply leaves its value in roll
  game: &reply
    board: { length: 20 }
    decks:
      pack:
        hand: secret
        cards:
          dash: { value: 5, do: [opponent: { do: { play: { from: pack, only: [trip], optional: true } } }, move: roll] }
          trip: { value: 1, when: hand(pack.trip) == 1 and roll == 1, do: [] }
    on: { start: { deal: pack } }
    turn: [play: pack, roll]
  inputs: dash trip dash trip
  expect: { position: [1, 0], hands: [{}, {}], turns: 0 }
- about: an optional play offers none, last
  game: *reply
  inputs: dash trip dash
  expect: { waiting: { seat: 2, kind: choice, options: [trip, none] } }
- about: a card lies on the pile while its do runs, so a deal there may bring it back
  game:
    board: { length: 9 }
    decks: { pack: { hand: open, cards: { a: { do: { deal: pack } } } } }
    on: { start: { deal: pack } }
    turn: { play: pack }
  players: 1
  inputs: a a a
  expect: { hands: [{ pack: { a: 1 } }], turns: 1 }
- about: a draw ignores when, and finds nothing while all cards are held
  game:
    board: { length: 20 }
    decks: { pack: { hand: open, cards: { a: { when: false, do: { move: 2 } } } } }
    turn: [roll, draw: pack, deal: pack]
  inputs: 1 a a 1
  expect: { position: [2, 0], hands: [{ pack: { a: 1 } }, {}], turns: 2 }
- about: with several decks, every count is worked out first
  game:
    board: { length: 9 }
    decks: { x: { hand: open, cards: { a: { count: 5 } } }, y: { hand: open, cards: { b: { count: 5 } } } }
    on: { start: { deal: { x: 2, y: hand(x) + 1 } } }
    turn: [discard: { x: 2, y: hand(x) }, roll]
  players: 1
  inputs: a a b
  expect: { hands: [{}], waiting: { kind: die } }
- about: a gift arrives at once outside a visit, and none goes to one's own seat or to no seat
  game:
    board: { length: 9 }
    decks: { pack: { hand: secret, cards: { a: { count: 5 } } } }
    on: { start: { deal: pack } }
    turn: [give: { from: pack, to: seat }, give: { from: pack, to: 3 }, give: { from: pack, to: 2 }, roll]
  inputs: a a a
  expect: { hands: [{}, { pack: { a: 2 } }], waiting: { seat: 1, kind: die } }
- about: a card on its way stays out of a reshuffle
  game:
    board: { length: 9 }
    decks: { pack: { hand: secret, cards: { a: {}, b: {} } } }
    on: { start: { deal: pack } }
    turn: { everyone: { do: [give: { from: pack, to: 2 }, discard: { pack: 9 }, deal: pack] } }
  inputs: a b a
  expect: { hands: [{}, {}], waiting: { seat: 2, kind: card, options: [b] } }
- about: on.round deals to each in seat order, in the new round
  game: { board: { length: 9 }, decks: { pack: { hand: open, cards: { a: { count: 5 } } } }, on: { round: { deal: pack } } }
  inputs: 1 1 a
  expect: { turns: 2, round: 2, waiting: { seat: 2, kind: card } }
- about: a square stat may be called hand
  game: { board: { length: 9 }, squareStats: { hand: 2 }, turn: [roll, move: hand(3)] }
  inputs: "1"
  expect: { position: [2, 0] }
- about: and a term, which may still ask for a hand
  game:
    board: { length: 9 }
    terms: { hand: hand(pack), pack: hand(pack.a) + hand }
    decks: { pack: { hand: open, cards: { a: { count: 5 } } } }
    turn: [deal: pack, move: pack]
  inputs: a
  expect: { position: [2, 0] }
- about: an auction
  game: auction-street
  inputs: 1 3 auction n20 n50 none
  expect: { stats: [{ money: 600 }, { money: 550 }], squareStats: { 5: { owner: 2 } }, waiting: { seat: 2, kind: die } }
