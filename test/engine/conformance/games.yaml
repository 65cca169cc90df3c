# A worked case for each rule of goose, pig, the colour race and house-rules, in the shape of cases.yaml.

- about: goose - two dice, a plain move
  game: goose
  inputs: 1 2 3 4
  expect: { position: [3, 7], turns: 2 }
- about: goose - from the start, 3 and 6 go to 26
  game: goose
  inputs: 3 6
  expect: { position: [26, 0] }
- about: goose - from the start, 4 and 5 go to 53, and either die may come first
  game: goose
  inputs: 5 4 6 3
  expect: { position: [53, 26] }
- about: goose - a 9 is an ordinary roll once past the start
  game: goose
  inputs: 1 1 1 2 4 5
  expect: { position: [11, 3] }
- about: goose - a goose repeats the move
  game: goose
  inputs: 2 3
  expect: { position: [10, 0] }
- about: goose - from goose to goose, 10 + 4 to 14, to 18, to 22
  game: goose
  inputs: 4 6 1 1 2 2
  expect: { position: [22, 2] }
- about: goose - too high a roll bounces, 53 + 12 to 61
  game: goose
  inputs: 4 5 1 1 6 6
  expect: { position: [61, 2], over: false }
- about: goose - a goose reached on a bounce flies backwards, 61 + 6 to 59, to 53
  game: goose
  inputs: 4 5 1 1 6 6 1 1 3 3
  expect: { position: [53, 4] }
- about: goose - the exact roll wins
  game: goose
  inputs: 4 5 1 1 5 5
  expect: { position: [63, 2], over: true, winner: 1 }
- about: goose - the bridge leads from 6 to 12
  game: goose
  inputs: 3 3
  expect: { position: [12, 0] }
- about: goose - the maze leads from 42 to 30, here by the goose on 36
  game: goose
  inputs: 3 6 1 1 2 2 1 1 3 3
  expect: { position: [30, 4], turns: 5 }
- about: goose - death leads from 58 to the start
  game: goose
  inputs: 4 5 1 1 2 3
  expect: { position: [0, 2] }
- about: goose - the inn costs one turn
  game: goose
  inputs: 6 6 1 1 3 4 1 1 1 2
  expect: { position: [19, 7], skips: [0, 0], waiting: { seat: 1 }, turns: 5 }
- about: goose - the well holds a player
  game: goose
  inputs: 3 6 1 1 2 3 1 1 1 2
  expect: { position: [31, 7], skips: [forever, 0], waiting: { seat: 2 } }
- about: goose - the prison holds a player, 60 + 7 to 59, to 52
  game: goose
  inputs: 4 5 1 1 3 4 1 1 3 4
  expect: { position: [52, 4], skips: [forever, 0], waiting: { seat: 2 } }
- about: goose - a newcomer to the well frees the first, and is held once alone
  game: goose
  inputs: 3 6 6 6 2 3 4 6 4 5 1 1
  expect: { position: [33, 31], skips: [0, forever], waiting: { seat: 1 } }
- about: goose - a newcomer to the prison frees the first, and is held once alone
  game: goose
  inputs: 4 5 3 6 3 4 6 6 3 4 4 4 3 3 1 2
  expect: { position: [55, 52], skips: [0, forever], waiting: { seat: 1 } }
- about: goose - two in the well are both free, also when one is sent back to it
  game: goose
  players: 3
  inputs: 3 6 6 6 5 6 2 3 4 6 4 6 4 5 6 6 1 1
  expect: { position: [31, 31, 33], skips: [0, 0, 0], waiting: { seat: 2 } }
- about: goose - one in the well and one in prison is a draw
  game: goose
  inputs: 3 6 4 5 2 3 3 4 3 4
  expect: { position: [31, 52], over: true, winner: null }
- about: goose - an occupied square sends the mover back to where the turn began
  game: goose
  inputs: 1 2 3 4 2 2
  expect: { position: [3, 7], turns: 3 }
- about: goose - an occupied square at the end of the bridge does too
  game: goose
  inputs: 6 6 3 3
  expect: { position: [12, 0], turns: 2 }
- about: goose - the start counts as occupied
  game: goose
  inputs: 4 5 5 4 2 3
  expect: { position: [53, 0], turns: 3 }
- about: goose - whoever is turned away from the inn misses no turn
  game: goose
  inputs: 6 6 5 6 3 4 4 4
  expect: { position: [19, 11], skips: [0, 0], waiting: { seat: 2 } }
- about: goose - being sent back to the inn costs no second turn
  game: goose
  inputs: 6 6 5 6 3 4 4 5 1 1 1 2
  expect: { position: [19, 22], skips: [0, 0], turns: 6 }

- about: pig - a turn begins with a roll, unasked
  game: pig
  inputs: ''
  expect: { waiting: { seat: 1, kind: die } }
- about: pig - rolls add up, and the player chooses again
  game: pig
  inputs: 4 roll 5
  expect: { shared: { total: 9 }, stats: [{ bank: 0 }, { bank: 0 }], waiting: { seat: 1, options: [roll, hold] } }
- about: pig - holding banks the total and passes the die
  game: pig
  inputs: 4 roll 5 hold
  expect: { shared: { total: 0 }, stats: [{ bank: 9 }, { bank: 0 }], waiting: { seat: 2, kind: die } }
- about: pig - a 1 loses the total and the turn, but not the bank
  game: pig
  inputs: 3 hold 1 6 roll 1
  expect: { shared: { total: 0 }, stats: [{ bank: 3 }, { bank: 0 }], waiting: { seat: 2 } }
- about: pig - the game ends as soon as bank and total reach the target
  game: pig
  with: { constants: { target: 10 } }
  inputs: 4 hold 1 6
  expect: { stats: [{ bank: 10 }, { bank: 0 }], over: true, winner: 1 }
- about: pig - one player's total does not count for another
  game: pig
  with: { constants: { target: 10 } }
  inputs: 6 hold 5
  expect: { over: false, waiting: { seat: 2 } }
- about: pig - 99 is not enough
  game: pig
  inputs: 6 roll 6 roll 6 roll 6 roll 6 roll 6 roll 6 roll 6 roll 6 roll 6 roll 6 roll 6 roll 6 roll 6 roll 6 roll 6 roll 3
  expect: { shared: { total: 99 }, over: false }
- about: pig - 100 is
  game: pig
  inputs: 6 roll 6 roll 6 roll 6 roll 6 roll 6 roll 6 roll 6 roll 6 roll 6 roll 6 roll 6 roll 6 roll 6 roll 6 roll 6 roll 4
  expect: { over: true, winner: 1 }

- about: colour race - a card goes to the next square of its colour, and squares are shared
  game: colour-race
  inputs: green red green green
  expect: { position: [10, 4], waiting: { seat: 1, kind: card } }
- about: colour race - two pieces may stand together
  game: colour-race
  inputs: green green
  expect: { position: [4, 4] }
- about: colour race - a double card goes to the second next, past a shortcut
  game: colour-race
  inputs: doubleRed doubleBlue
  expect: { position: [7, 11] }
- about: colour race - the colours step over a picture
  game: colour-race
  inputs: doublePurple red red
  expect: { position: [14, 1] }
- about: colour race - a picture card goes to its square
  game: colour-race
  players: 4
  inputs: crab wreck pearl whale
  expect: { position: [13, 44, 69, 100] }
- about: colour race - even backwards
  game: colour-race
  inputs: whale red crab
  expect: { position: [13, 1] }
- about: colour race - the first shortcut
  game: colour-race
  inputs: blue
  expect: { position: [40, 0] }
- about: colour race - the second shortcut, by 17, 29 and 35
  game: colour-race
  inputs: crab red green red doubleGreen red green
  expect: { position: [58, 14] }
- about: colour race - kelp costs one turn
  game: colour-race
  inputs: wreck red yellow red red
  expect: { position: [47, 14], skips: [0, 0], waiting: { seat: 1 }, turns: 5 }
- about: colour race - a card goes back into the deck at once
  game: colour-race
  inputs: whale whale
  expect: { position: [100, 100] }
- about: colour race - with no square of the colour ahead, the piece is home
  game: colour-race
  inputs: whale red doublePurple red doublePurple red purple
  expect: { position: [130, 14], over: true, winner: 1 }

- about: house rules - a 6 goes again
  game: house-rules
  inputs: 3 6 2
  expect: { position: [3, 8], turns: 3, waiting: { seat: 1 } }
- about: house rules - landing on a piece sends it to the start
  game: house-rules
  inputs: 1 1
  expect: { position: [0, 38] }
- about: house rules - too high a roll bounces
  game: house-rules
  with: { ladders: { 1: 99 } }
  players: 1
  inputs: 1 4
  expect: { position: [97] }
