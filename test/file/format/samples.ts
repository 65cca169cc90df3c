// Between them, these two use every key for pieces, roads, square values, questions and teams.

export const ROUTES = `name: Routes
language: pt-BR
instructions: Bring {all} home.
players: 2..4
teams: 2
pieces: [[0, 1], [0, 2]]
dice: { -1: 1, 0: 2, 3: 4 }
board:
  map: |
    .  3 4 5
    1  2 . 6
    10 9 8 7
routes: { red: [1..8], blue: [10..3, 1] }
snakes: { 6: 4 }
squares:
  star: { at: [3, 7], icon: ⭐, stop: true, pass: { keep: 1 } }
turn:
  - repeat: { times: 2, do: [roll, keep: roll] }
  - repeat: { while: can(kept), do: { move: kept } }
on: { capture: [again, victim: { set: { step: mover.step - 1 } }] }
rules:
  entry: if(roll == 3, 2, 1)
  own: carry
  occupied: bump
  safe: is(star)
  blockade: 2
  barrier: rivals(position + 1) > 1
  refuse: friends > 0 and fromStep > 3
  must: [from == 0, pieces(togo < 3) > home]
  optional: true
win: { ends: round, highest: [home, "pieces(true, step)"] }
`;

export const STREETS = `name: Streets
board: { length: 12, path: ring }
stats: { money: { start: [100, 113], min: 0, icon: $ } }
squareStats: { price: { start: 5, max: 99 } }
details:
  2: { label: Mill Lane, text: "It costs {price}", color: brown, icon: M, price: 60 }
  3: { owner: 1 }
links:
  4: { cut: { to: 8, label: "Pay {price(8)}", when: money > 9 }, round: 5 }
  12: 2
squares:
  quiz: { at: 5, do: { draw: sums } }
decks:
  sums:
    icon: "?"
    skill: 50
    right: { run: { fine: { amount: -1 } } }
    wrong: { run: { fine: { amount: "squares(owner == team, price - price(here))" } } }
    cards:
      a: { text: 6 + 1?, answer: 007, decoys: [1.50, true], icon: A }
actions:
  fine: { with: [amount], do: { pay: { money: amount, to: owner } } }
turn:
  - somewhere: { ask: Where?, where: owner == 0, optional: true, do: { set: { owner: seat } } }
  - goto: picked
on:
  start: { add: { money: seat } }
  round: { everywhere: { where: square > 1, do: { add: { price: 1 } } } }
  out: { say: Gone }
rules: { overshoot: wrap }
win: { out: money == 0, rounds: 9, lowest: money }
`;
