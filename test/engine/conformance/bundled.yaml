# A case for each rule of the bundled games of pieces, values and questions, in the form of cases.yaml.
# `with: { pieces }` sets a position up, in steps along each route. Ur's and Ludo's other rules are in pieces.yaml.

# Ur. A stick is 1 or 2, and counts one less. Steps 4, 8 and 14 are rosettes, 5 to 12 are shared, and 15 is home.
- { about: ur has seven pieces a side, game: ur, inputs: 2 2 2 1, expect: { steps: [[3, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0]], waiting: { seat: 2 } } }
- { about: ur lets no piece end on its own side's, game: ur, with: { pieces: [[1, 3], [0, 0]] }, inputs: 2 2 1 1, expect: { steps: [[5, 1], [0, 0]], turns: 1 } }
- { about: ur passes over any piece, game: ur, with: { pieces: [[5], [6]] }, inputs: 2 2 1 1, expect: { steps: [[7], [6]] } }
- { about: ur captures on the last shared square, game: ur, with: { pieces: [[11], [12]] }, inputs: 2 1 1 1, expect: { steps: [[12], [0]] } }
- { about: ur's middle rosette gives another throw when free, game: ur, with: { pieces: [[7], [0]] }, inputs: 2 1 1 1, expect: { steps: [[8], [0]], waiting: { seat: 1 } } }
- { about: ur's last rosette serves blue too, game: ur, with: { pieces: [[0], [13]] }, inputs: 1 1 1 1 2 1 1 1, expect: { pieces: [[0], [20]], waiting: { seat: 2 } } }
- { about: ur needs the exact throw to bear off, game: ur, with: { pieces: [[14], [0]] }, inputs: 2 2 1 1, expect: { steps: [[14], [0]], over: false } }
- { about: ur is won with the last piece, game: ur, with: { pieces: [[15, 13], [0, 0]] }, inputs: 2 2 1 1, expect: { over: true, winner: 1 } }

# Ludo. With two players the second is yellow, whose step 1 is square 27. Step 57 is home.
- { about: ludo enters on a 6 alone and goes again, game: ludo, inputs: 5 6, expect: { pieces: [[0, 0, 0, 0], [27, 0, 0, 0]], waiting: { seat: 2 } } }
- { about: ludo's 6 enters a piece or moves one, game: ludo, inputs: 6 6, expect: { waiting: { options: [from1, from0] } } }
- { about: ludo seats four a quarter apart, game: ludo, players: 4, with: { pieces: [[1], [1], [1], [1]] }, inputs: "2", expect: { position: [3, 14, 27, 40] } }
- { about: ludo captures nothing on a star, game: ludo, with: { pieces: [[33], [9]] }, inputs: "2", expect: { position: [35, 35] } }
- { about: ludo captures nothing on a first square, game: ludo, with: { pieces: [[0], [27]] }, inputs: "6", expect: { position: [1, 1] } }
- { about: ludo's blockade is not passed, game: ludo, with: { pieces: [[27, 0], [3, 3]] }, inputs: "4", expect: { steps: [[27, 0], [3, 3]], turns: 1 } }
- { about: ludo's blockade is not landed on, game: ludo, with: { pieces: [[27, 0], [3, 3]] }, inputs: "2", expect: { steps: [[27, 0], [3, 3]], turns: 1 } }
- { about: ludo stacks a player's own pieces, game: ludo, with: { pieces: [[2, 5], [0, 0]] }, inputs: 3 from2, expect: { steps: [[5, 5], [0, 0]] } }

# Four Home. With two players the second is green, whose step 1 is square 21. Steps 41 to 44 are the home row.
- { about: four-home gives three tries at a 6, game: four-home, inputs: 1 2 6, expect: { position: [1, 0], waiting: { seat: 1 } } }
- { about: four-home gives no fourth try, game: four-home, inputs: 1 2 3, expect: { position: [0, 0], waiting: { seat: 2 } } }
- { about: four-home gives one try to who can move, game: four-home, with: { pieces: [[5, 0, 0, 0], [0, 0, 0, 0]] }, inputs: "2", expect: { position: [7, 0], waiting: { seat: 2 } } }
- { about: four-home gives three tries once the home row is packed, game: four-home, with: { pieces: [[44, 43, 0, 0], [0, 0, 0, 0]] }, inputs: 1 1, expect: { turns: 0, waiting: { seat: 1, kind: die } } }
- { about: four-home must bring a piece in, game: four-home, with: { pieces: [[5, 0, 0, 0], [0, 0, 0, 0]] }, inputs: "6", expect: { steps: [[5, 1, 0, 0], [0, 0, 0, 0]], waiting: { seat: 1, kind: die } } }
- { about: four-home must clear the first square while pieces wait, game: four-home, with: { pieces: [[9, 1, 0, 0], [0, 0, 0, 0]] }, inputs: "3", expect: { steps: [[9, 4, 0, 0], [0, 0, 0, 0]] } }
- { about: four-home need not clear it once none waits, game: four-home, with: { pieces: [[9, 1, 43, 44], [0, 0, 0, 0]] }, inputs: "3", expect: { waiting: { options: [from9, from1] } } }
- { about: four-home captures even on a first square, game: four-home, with: { pieces: [[19, 0, 0, 0], [1, 0, 0, 0]] }, inputs: "2", expect: { position: [21, 0] } }
- { about: four-home takes one piece a square even at the end, game: four-home, with: { pieces: [[44, 42, 0, 0], [0, 0, 0, 0]] }, inputs: "2", expect: { steps: [[44, 42, 0, 0], [0, 0, 0, 0]], turns: 1 } }
- { about: four-home is won with a full home row, game: four-home, with: { pieces: [[44, 43, 42, 39], [0, 0, 0, 0]] }, inputs: "2", expect: { winner: 1 } }

# Yut. Square 30 is home.
- { about: yut throws again after a 4 or a 5 and keeps all, game: yut, inputs: 4 5 2, expect: { waiting: { options: [by5.from0, by4.from0, by2.from0] } } }
- { about: yut spends its throws in any order, game: yut, inputs: 4 2 by2.from0 by4.from0, expect: { steps: [[4, 2, 0, 0], [0, 0, 0, 0]], turns: 1 } }
- { about: yut passes a corner without cutting, game: yut, with: { pieces: [[4, 30], [0, 0]] }, inputs: "3", expect: { position: [7, 0] } }
- { about: yut may cut from the first corner, game: yut, with: { pieces: [[5, 30], [0, 0]] }, inputs: 3 by3.from5.across, expect: { position: [23, 0] } }
- { about: yut may cut from the far corner, game: yut, with: { pieces: [[10, 30], [0, 0]] }, inputs: 3 by3.from10.across, expect: { position: [23, 0] } }
- { about: yut keeps straight on over the centre, game: yut, with: { pieces: [[22, 30], [27, 30]] }, inputs: 2 2, expect: { position: [24, 28] } }
- { about: yut may turn after stopping on the centre, game: yut, with: { pieces: [[23, 30], [0, 0]] }, inputs: "1", expect: { waiting: { options: [by1.from23.left, by1.from23.right] } } }
- { about: yut's short cuts join the edge, game: yut, with: { pieces: [[25, 30], [29, 30]] }, inputs: 1 1, expect: { position: [15, 20] } }
- { about: yut carries a stack, game: yut, with: { pieces: [[2, 2], [0, 0]] }, inputs: "2", expect: { steps: [[4, 4], [0, 0]] } }
- { about: yut captures a whole stack and goes again, game: yut, with: { pieces: [[1, 30], [3, 3]] }, inputs: "2", expect: { steps: [[30, 3], [0, 0]], waiting: { seat: 1, kind: die } } }
- { about: yut needs no exact throw, game: yut, with: { pieces: [[20, 30], [0, 0]] }, inputs: "3", expect: { winner: 1 } }

# 58 Holes. Sticks as in Ur. Blue's step 1 is square 30, and step 30 is home.
- { about: hounds keep to their own side, game: hounds, inputs: 2 2 1 1 2 2 1 1, expect: { pieces: [[2, 0, 0, 0, 0], [31, 0, 0, 0, 0]] } }
- { about: hounds slide from 10 to 8, game: hounds, with: { pieces: [[9], [9]] }, inputs: 2 1 1 1 2 1 1 1, expect: { steps: [[8], [8]] } }
- { about: hounds slide from 20 to 6, game: hounds, with: { pieces: [[19], [19]] }, inputs: 2 1 1 1 2 1 1 1, expect: { steps: [[6], [6]] } }
- { about: hounds do not slide to a full hole, game: hounds, with: { pieces: [[19, 6], [0, 0]] }, inputs: 2 1 1 1 from19, expect: { steps: [[20, 6], [0, 0]] } }
- { about: hounds take one peg a hole, game: hounds, with: { pieces: [[1, 2], [0, 0]] }, inputs: 2 1 1 1, expect: { steps: [[3, 1], [0, 0]] } }
- { about: hounds throw again on 15 and 25, game: hounds, with: { pieces: [[14, 24], [0, 0]] }, inputs: 2 1 1 1 from14 2 1 1 1 from24, expect: { turns: 2, waiting: { seat: 1 } } }
- { about: hounds need the exact throw and share the great hole, game: hounds, with: { pieces: [[29, 30], [29, 30]] }, inputs: 2 2 1 1 2 1 1 1, expect: { steps: [[30, 29], [30, 30]], winner: 2 } }

# Senet. Square 31 is off the board.
- { about: senet begins on 1 to 14, game: senet, inputs: "", expect: { steps: [[14, 12, 10, 8, 6, 4, 2], [13, 11, 9, 7, 5, 3, 1]] } }
- { about: senet throws again after 1 4 and 5 but not 2 or 3, game: senet, with: { pieces: [[2], [1]] }, inputs: 1 4 5 2 3, expect: { position: [14, 4], waiting: { seat: 1 } } }
- { about: senet lands on no friend, game: senet, inputs: "2", expect: { steps: [[16, 12, 10, 8, 6, 4, 2], [13, 11, 9, 7, 5, 3, 1]] } }
- { about: senet swaps with a lone rival, game: senet, with: { pieces: [[2, 31], [5, 9]] }, inputs: "3", expect: { steps: [[31, 5], [9, 2]] } }
- { about: senet guards a rival with a friend behind so the piece goes back, game: senet, with: { pieces: [[6, 31], [9, 8]] }, inputs: "3", expect: { steps: [[31, 3], [9, 8]] } }
- { about: senet guards a rival with a friend ahead, game: senet, with: { pieces: [[6, 31], [9, 10]] }, inputs: "3", expect: { steps: [[31, 3], [10, 9]] } }
- { about: senet goes back off the board for no throw, game: senet, with: { pieces: [[2, 31], [5, 6]] }, inputs: "3", expect: { steps: [[31, 2], [6, 5]], turns: 1 } }
- { about: senet does not pass 26, game: senet, with: { pieces: [[25], [1]] }, inputs: "2", expect: { position: [23, 1] } }
- { about: senet stops on 26 and leaves with a 5, game: senet, with: { pieces: [[25], [1]] }, inputs: 1 5, expect: { winner: 1 } }
- { about: senet leaves 28 with a 3 and 29 with a 2, game: senet, with: { pieces: [[28, 1], [29, 31]] }, inputs: 3 from28 2, expect: { steps: [[31, 1], [31, 31]] } }
- { about: senet leaves 28 and 29 with nothing else, game: senet, with: { pieces: [[28], [29]] }, inputs: 2 3, expect: { position: [28, 29], turns: 2 } }
- { about: senet leaves 30 with any throw, game: senet, with: { pieces: [[30], [1]] }, inputs: "3", expect: { winner: 1 } }
- { about: senet sends a rival hit on 28 to 30 into the water, game: senet, with: { pieces: [[26, 31], [29, 1]] }, inputs: "3", expect: { steps: [[31, 29], [27, 1]] } }
- { about: senet's pieces off the board guard nobody on 30, game: senet, with: { pieces: [[26, 31], [30, 31]] }, inputs: "4", expect: { steps: [[31, 30], [31, 27]] } }
- { about: senet's water holds the others up, game: senet, with: { pieces: [[27, 2], [1, 31]] }, inputs: swim 2, expect: { steps: [[27, 2], [31, 1]], waiting: { seat: 2 } } }
- { about: senet leaves the water with a 4, game: senet, with: { pieces: [[27, 2], [1, 31]] }, inputs: swim 4, expect: { steps: [[31, 2], [31, 1]] } }
- { about: senet may go back from the water to 15, game: senet, with: { pieces: [[27, 20], [1, 31]] }, inputs: back, expect: { steps: [[20, 15], [31, 1]] } }
- { about: senet may not go back to a full 15, game: senet, with: { pieces: [[27], [15]] }, inputs: "", expect: { waiting: { kind: die } } }

# Pachisi. Step 1 is square 14, 31, 48 or 65, and step 72 the centre.
- { about: pachisi throws 2 to 6 10 or 25, game: pachisi, players: 4, inputs: "", expect: { waiting: { options: ["2", "3", "4", "5", "6", "10", "25"] } } }
- { about: pachisi enters and throws again on 6 10 and 25, game: pachisi, players: 4, inputs: 6 from0 10 from0 25 from0, expect: { position: [14, 0, 0, 0], steps: [[1, 1, 1, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]], waiting: { seat: 1 } } }
- { about: pachisi enters on nothing else, game: pachisi, players: 4, inputs: 2 3 4 5, expect: { position: [0, 0, 0, 0], turns: 4 } }
- { about: pachisi lets a move be declined, game: pachisi, players: 4, inputs: 6 none, expect: { position: [0, 0, 0, 0], turns: 1 } }
- { about: pachisi captures a rival, game: pachisi, players: 4, with: { pieces: [[16, 0], [1, 0], [0, 0], [0, 0]] }, inputs: 2 from16, expect: { position: [31, 0, 0, 0] } }
- { about: pachisi captures nothing in a castle, game: pachisi, players: 4, with: { pieces: [[24, 0], [9, 0], [0, 0], [0, 0]] }, inputs: 2 from24, expect: { position: [39, 39, 0, 0] } }
- { about: pachisi never captures a partner, game: pachisi, players: 4, with: { pieces: [[33, 0], [0, 0], [1, 0], [0, 0]] }, inputs: 2 from33, expect: { position: [48, 0, 48, 0] } }
- { about: pachisi turns up the middle after its own tip, game: pachisi, players: 4, with: { pieces: [[63, 0], [64, 0], [0, 0], [0, 0]] }, inputs: 2 from63, expect: { position: [69, 26, 0, 0] } }
- { about: pachisi neither overshoots nor stops just short, game: pachisi, players: 4, with: { pieces: [[69, 0], [69, 0], [0, 0], [0, 0]] }, inputs: 2 4, expect: { steps: [[69, 0], [69, 0], [0, 0], [0, 0]], turns: 2 } }
- { about: pachisi is not won by one partner, game: pachisi, players: 4, with: { pieces: [[72, 70], [0, 0], [72, 70], [0, 0]] }, inputs: 2 from70, expect: { over: false } }
- { about: pachisi is won by both, game: pachisi, players: 4, with: { pieces: [[72, 70], [0, 0], [72, 70], [0, 0]] }, inputs: 2 from70 2 2 from70, expect: { winners: [1, 3] } }

# High Street. Everybody begins on square 1 with 600.
- { about: high-street sells a street and charges its rent, game: high-street, inputs: 1 3 buy 1 3, expect: { stats: [{ money: 510 }, { money: 590 }], squareStats: { "5": { owner: 1 } } } }
- { about: high-street sells nothing to the poor, game: high-street, with: { stats: { money: 99, jailed: 0 } }, inputs: 1 3, expect: { squareStats: {}, waiting: { seat: 2 } } }
- { about: high-street throws again after a double, game: high-street, inputs: 2 2 leave, expect: { position: [5, 1], waiting: { seat: 1 } } }
- { about: high-street pays 100 a lap, game: high-street, with: { pieces: [[22], [1]] }, inputs: 1 2, expect: { position: [1, 1], stats: [{ money: 700 }, {}] } }
- about: high-street doubles the rent of a whole group, and adds three times the rent for a house
  game: high-street
  with: { details: &cyan { 5: { group: 2, price: 100, rent: 10, owner: 2, houses: 1 }, 6: { group: 2, price: 120, rent: 12, owner: 2 } } }
  inputs: 1 3
  expect: { stats: [{ money: 550 }, { money: 650 }], waiting: { seat: 2, options: [s5, s6, none] } }
- { about: high-street builds one house a turn at half price, game: high-street, with: { details: *cyan }, inputs: 1 3 s6, expect: { stats: [{}, { money: 590 }], squareStats: { "6": { houses: 1 } }, waiting: { kind: die } } }
- { about: high-street builds no fifth house, game: high-street, with: { details: { 5: { group: 2, owner: 1, houses: 4 }, 6: { group: 2, owner: 1 } } }, inputs: "", expect: { waiting: { options: [s6, none] } } }
- { about: high-street builds only on a whole group, game: high-street, with: { details: { 5: { group: 2, owner: 1 }, 6: { group: 2 } } }, inputs: "", expect: { waiting: { kind: die } } }
- { about: high-street advances to Start for the salary, game: high-street, inputs: 1 2 start, expect: { position: [1, 1], stats: [{ money: 700 }, {}] } }
- { about: high-street advances to a street that may be bought, game: high-street, inputs: 1 2 market buy 1 2 harbour buy, expect: { position: [14, 24], stats: [{ money: 380 }, { money: 200 }] } }
- { about: high-street charges for repairs, game: high-street, with: { details: { 5: { group: 2, owner: 1, houses: 3 }, 6: { group: 2 } } }, inputs: 1 2 repairs, expect: { stats: [{ money: 525 }, {}] } }
- { about: high-street has a birthday, game: high-street, players: 3, inputs: 1 2 birthday, expect: { stats: [{ money: 640 }, { money: 580 }, { money: 580 }] } }
- { about: high-street jails by a card, game: high-street, inputs: 1 2 jail, expect: { position: [7, 1], stats: [{ jailed: 3 }, {}] } }
- { about: high-street's police pay no salary and end a double, game: high-street, with: { pieces: [[17], [1]] }, inputs: 1 1, expect: { position: [7, 1], stats: [{ money: 600, jailed: 3 }, {}], waiting: { seat: 2 } } }
- { about: high-street lets a prisoner pay, game: high-street, with: { pieces: [[7], [1]], stats: { money: 600, jailed: 3 } }, inputs: fine 2 4, expect: { position: [13, 1], stats: [{ money: 550, jailed: 0 }, {}] } }
- { about: high-street frees on a double with no other throw, game: high-street, with: { pieces: [[7], [1]], stats: { money: 600, jailed: 3 } }, inputs: throw 3 3, expect: { position: [13, 1], stats: [{ money: 600, jailed: 0 }, {}], waiting: { seat: 2 } } }
- { about: high-street holds a prisoner otherwise, game: high-street, with: { pieces: [[7], [1]], stats: { money: 600, jailed: 3 } }, inputs: throw 2 4, expect: { position: [7, 1], stats: [{ jailed: 2 }, {}] } }
- { about: high-street takes the fine at the third failure, game: high-street, with: { pieces: [[7], [1]], stats: { money: 600, jailed: 1 } }, inputs: throw 2 4, expect: { position: [13, 1], stats: [{ money: 550, jailed: 0 }, {}] } }
- about: high-street clears a bankrupt's streets
  game: high-street
  players: 3
  with: { stats: { money: 5, jailed: 0 }, details: { 2: { group: 1, price: 60, owner: 1, houses: 2 }, 5: { group: 2, rent: 10, owner: 2 }, 6: { group: 2 } } }
  inputs: 1 3
  expect: { out: [true, false, false], squareStats: { "2": { owner: 0, houses: 0 } }, over: false }

# Crossroads. Everybody begins with 10, and a salary of 20.
- { about: crossroads charges for college, game: crossroads, inputs: 3 college, expect: { position: [3, 0], stats: [{ money: -30 }, {}] } }
- { about: crossroads pays for passing or reaching a payday, game: crossroads, inputs: 3 work 2 work, expect: { position: [13, 12], stats: [{ money: 30 }, { money: 30 }] } }
- { about: crossroads stops to graduate with a rise, game: crossroads, with: { pieces: [[8], [0]] }, inputs: 9 4, expect: { position: [10, 0], stats: [{ salary: 40 }, {}] } }
- { about: crossroads joins its roads on 15 and 49, game: crossroads, with: { pieces: [[10], [40]] }, inputs: 1 1, expect: { position: [15, 49] } }
- { about: crossroads stops for a wedding with presents, game: crossroads, with: { pieces: [[18], [0]] }, inputs: "9", expect: { position: [20, 0], stats: [{ money: 15 }, { money: 5 }] } }
- { about: crossroads stops at the second fork, game: crossroads, with: { pieces: [[29], [30]] }, inputs: 9 1, expect: { position: [30, 30], waiting: { options: [family, career] } } }
- { about: crossroads has babies and promotions, game: crossroads, with: { pieces: [[30], [30]] }, inputs: 2 family 2 career, expect: { stats: [{ children: 1 }, { salary: 30 }] } }
- { about: crossroads taxes half a salary, game: crossroads, with: { pieces: [[24], [0]] }, inputs: "1", expect: { stats: [{ money: 0 }, {}] } }
- about: crossroads pays pensions, plays on, and is won by the richest
  game: crossroads
  with: { pieces: [[59], [59]], stats: { money: 10, salary: 20, children: { start: [0, 1] } } }
  inputs: 9 1
  expect: { stats: [{ money: 40 }, { money: 65 }], place: [1, 2], winner: 2 }

# Harvest. Four trees with four fruits each.
- { about: harvest picks from the tree that is rolled, game: harvest, inputs: 3 3, expect: { squareStats: { "3": { fruit: 2 } } } }
- { about: harvest picks nothing from a bare tree, game: harvest, inputs: 1 1 1 1 1, expect: { squareStats: { "1": { fruit: 0 } }, turns: 5 } }
- { about: harvest's basket offers each tree with fruit, game: harvest, inputs: 1 1 1 1 5, expect: { waiting: { options: [s2, s3, s4] } } }
- { about: harvest survives five ravens and is won together, game: harvest, inputs: 6 6 6 6 6 1 1 1 1 2 2 2 2 3 3 3 3 4 4 4 5, expect: { winners: [1, 2] } }
- { about: harvest is lost at the sixth raven, game: harvest, inputs: 6 6 6 6 6 6, expect: { over: true, winners: [] } }

# Times Tables. Square 24 is the last.
- { about: times-tables rolls only for a right answer, game: times-tables, inputs: q3x3 right 4 q3x4 wrong, expect: { position: [4, 0], stats: [{ correct: 1 }, { correct: 0 }], turns: 2 } }
- { about: times-tables plays the round out, game: times-tables, with: { pieces: [[23], [0]] }, inputs: q3x3 right 6, expect: { position: [24, 0], over: false } }
- { about: times-tables then ends, game: times-tables, with: { pieces: [[23], [0]] }, inputs: q3x3 right 6 q3x4 right 6, expect: { winner: 1 } }
- { about: times-tables gives a tie to the most right answers, game: times-tables, with: { pieces: [[23], [22]] }, inputs: q3x3 wrong q3x4 right 1 q3x5 right 1 q3x6 right 1, expect: { position: [24, 24], winner: 2 } }

# Auction Street. Elm Road (5) and Oak Road (6) are cyan, and the estate agent is on 13.
- { about: auction-street still sells at the price, game: auction-street, inputs: 1 3 buy, expect: { stats: [{ money: 500 }, { money: 600 }], squareStats: { "5": { owner: 1 } } } }
- { about: auction-street opens the bidding with the mover, game: auction-street, inputs: 1 3 auction, expect: { waiting: { seat: 1, options: [n10, n20, n30, n40, n50, none] } } }
- { about: auction-street raises by 10 to 50, game: auction-street, inputs: 1 3 auction n20, expect: { waiting: { seat: 2, options: [n30, n40, n50, n60, n70, none] } } }
- { about: auction-street lets nobody bid more than they have, game: auction-street, with: { stats: { money: 25, jailed: 0 } }, inputs: 1 3, expect: { waiting: { seat: 1, options: [n10, n20, none] } } }
- { about: auction-street lets who passed bid again, game: auction-street, inputs: 1 3 auction none n10 n30 none none, expect: { stats: [{ money: 570 }, { money: 600 }], squareStats: { "5": { owner: 1 } } } }
- { about: auction-street leaves a street that nobody wants, game: auction-street, inputs: 1 3 auction none none, expect: { squareStats: {}, waiting: { seat: 2, kind: die } } }
- about: auction-street takes offers from the price to three times that
  game: auction-street
  with: &split { pieces: [[10], [1]], details: { 5: { group: 2, price: 30, owner: 2 }, 6: { group: 2, owner: 1 }, 8: { group: 3, owner: 2 }, 9: { group: 3 } } }
  inputs: 1 2 s5
  expect: { waiting: { seat: 1, options: [n30, n50, n70, n90] } }
- { about: auction-street takes offers only for a colour that one has, game: auction-street, with: *split, inputs: 1 2, expect: { waiting: { options: [s5, none] } } }
- { about: auction-street lets the owner sell, game: auction-street, with: *split, inputs: 1 2 s5 n70 sell, expect: { stats: [{ money: 530 }, { money: 670 }], squareStats: { "5": { owner: 1 } } } }
- { about: auction-street lets the owner refuse, game: auction-street, with: *split, inputs: 1 2 s5 n70 keep, expect: { stats: [{ money: 600 }, { money: 600 }], squareStats: {} } }
- { about: auction-street takes no offer for a street with a house, game: auction-street, with: { pieces: [[10], [1]], details: { 5: { group: 2, owner: 2, houses: 1 }, 6: { group: 2, owner: 1 } } }, inputs: 1 2, expect: { waiting: { seat: 2, kind: die } } }

# Carrot Race. Everybody has 45 carrots, the fare for 9 squares. Tortoises are on 6 and 11, and fields on 3 and 9.
- { about: carrots offers what can be paid but no tortoise, game: carrots, inputs: "", expect: { waiting: { options: [n1, n2, n3, n4, n5, n7, n8, n9, none] } } }
- { about: carrots charges 1 + 2 + 3 + 4 for four squares, game: carrots, inputs: n4, expect: { position: [4, 0], stats: [{ carrots: 35 }, {}] } }
- { about: carrots has one player a square, game: carrots, inputs: n4, expect: { waiting: { seat: 2, options: [n1, n2, n3, n5, n7, n8, n9, none] } } }
- { about: carrots' field feeds who is behind the most, game: carrots, inputs: n9 n3, expect: { stats: [{ carrots: 5 }, { carrots: 49 }] } }
- { about: carrots pays 10 a square for going back, game: carrots, inputs: n8 n1 none, expect: { position: [6, 1], stats: [{ carrots: 29 }, {}] } }
- { about: carrots holds no more than 99, game: carrots, with: { pieces: [[10], [0]], stats: { carrots: { start: 90, min: 0, max: 99 } } }, inputs: none, expect: { stats: [{ carrots: 99 }, {}] } }
- { about: carrots begins again with no tortoise behind, game: carrots, inputs: n4 n1 none, expect: { position: [0, 1], stats: [{ carrots: 45 }, {}] } }
- { about: carrots lets nobody finish with 11 left, game: carrots, with: { pieces: [[38], [0]], stats: { carrots: 14 } }, inputs: "", expect: { waiting: { options: [n1, none] } } }
- { about: carrots is won with 10 left, game: carrots, with: { pieces: [[38], [0]], stats: { carrots: 13 } }, inputs: n2, expect: { over: true, winner: 1 } }

# Regatta. The first six inputs are the two hands. A current is on 5, a sandbank on 4, and the line on 36.
- { about: regatta offers the hand but no anchor or idle squall, game: regatta, inputs: two squall anchor one one one, expect: { waiting: { seat: 1, options: [two, none] } } }
- { about: regatta moves by the card and fills the hand, game: regatta, inputs: two three six one one one three four one one, expect: { position: [3, 1], waiting: { seat: 1, options: [two, four, six, none] } } }
- { about: regatta's current carries and its sandbank holds, game: regatta, inputs: five one one four two two five one four, expect: { position: [8, 4], skips: [0, 1] } }
- { about: regatta has one boat a square, game: regatta, inputs: two one one two three three two one, expect: { waiting: { seat: 2, options: [three, none] } } }
- { about: regatta changes a card in place of playing one, game: regatta, inputs: two three anchor one one one none anchor six, expect: { position: [0, 0], waiting: { seat: 2 } } }
- { about: regatta's squall blows a rival back and plays again, game: regatta, with: &behind { pieces: [[2], [9]] }, inputs: squall one one two two two squall three, expect: { position: [2, 4], skips: [0, 0], waiting: { seat: 1, options: [one, three, none] } } }
- { about: regatta's anchor is the rival's to play, game: regatta, with: *behind, inputs: squall one one anchor two two squall, expect: { waiting: { seat: 2, options: [anchor, none] } } }
- { about: regatta's anchor holds, game: regatta, with: *behind, inputs: squall one one anchor two two squall anchor, expect: { position: [2, 9] } }
- { about: regatta needs the exact card for the line, game: regatta, with: { pieces: [[34], [0]] }, inputs: two three six one one one, expect: { waiting: { options: [two, none] } } }

# Backgammon. Step 0 is the bar and 25 is off. White's step N is black's step 25 - N.
- { about: backgammon opens with the first player if the first die is higher, game: backgammon, inputs: 3 1, expect: { turns: 0, waiting: { seat: 1, kind: choice } } }
- { about: backgammon opens with the second player and the same dice if not, game: backgammon, inputs: 5 6 by6.from1 by5.from7, expect: { turns: 2, steps: [[19, 19, 19, 19, 19, 17, 17, 17, 12, 12, 12, 12, 12, 1, 1], [19, 19, 19, 19, 19, 17, 17, 17, 12, 12, 12, 12, 12, 12, 1]] } }
- { about: backgammon throws again for an equal opening, game: backgammon, inputs: 4 4, expect: { turns: 0, waiting: { seat: 1, kind: die } } }
- { about: backgammon plays a double four times, game: backgammon, with: { pieces: [[1], [1]] }, inputs: 2 2, expect: { steps: [[9], [1]] } }
- { about: backgammon hits a lone piece, game: backgammon, with: { pieces: [[1], [20]] }, inputs: 4 1 by4, expect: { steps: [[6], [0]] } }
- { about: backgammon cannot land on two, game: backgammon, with: { pieces: [[1, 25], [20, 20]] }, inputs: 4 4, expect: { steps: [[25, 1], [20, 20]], turns: 1 } }
- { about: backgammon moves nothing else while a piece is shut out, game: backgammon, with: { pieces: [[0, 12], [19, 19]] }, inputs: 6 6, expect: { steps: [[12, 0], [19, 19]], turns: 1 } }
- { about: backgammon plays the larger die if only one can be played, game: backgammon, with: { pieces: [[1, 25], [19, 19]] }, inputs: 2 3, expect: { steps: [[25, 4], [19, 19]], turns: 1 } }
- { about: backgammon bears off only when all are in the last six, game: backgammon, with: { pieces: [[24, 1], [25, 1]] }, inputs: 1 1, expect: { steps: [[24, 5], [25, 1]] } }
- { about: backgammon bears off with too high a die only from the back, game: backgammon, with: { pieces: [[24, 22, 20], [25, 25, 1]] }, inputs: 6 5 by6.from20, expect: { steps: [[25, 25, 24], [25, 25, 1]] } }
- { about: backgammon is won by bearing off the last piece, game: backgammon, with: { pieces: [[24, 25], [1, 1]] }, inputs: 2 2, expect: { over: true, winner: 1 } }

# Parchís. With two players the second is yellow, whose step N is red's N + 34. Steps 1, 8, 13 and 18 are safe, and 72 is home.
- { about: parchis must enter by a 5 on one die, game: parchis, with: { pieces: [[20, 0], [0, 0]] }, inputs: 5 2, expect: { steps: [[20, 1], [0, 0]], waiting: { options: [by2.from20, by2.from1] } } }
- { about: parchis must enter by a sum of 5, game: parchis, with: { pieces: [[20, 0], [0, 0]] }, inputs: 1 4, expect: { steps: [[20, 1], [0, 0]], turns: 1 } }
- { about: parchis enters by nothing else, game: parchis, inputs: 6 4, expect: { position: [0, 0], turns: 1 } }
- { about: parchis plays both dice if it can, game: parchis, with: { pieces: [[69, 66], [0, 0]] }, inputs: 6 3, expect: { waiting: { options: [by6.from66, by3.from69] } } }
- { about: parchis gives 20 for a capture, game: parchis, with: { pieces: [[37], [5]] }, inputs: 2 1 by2 by20, expect: { steps: [[60], [0]] } }
- { about: parchis captures nothing on a safe square, game: parchis, with: { pieces: [[39], [8]] }, inputs: 2 1 by2, expect: { steps: [[42], [8]] } }
- { about: parchis captures on its own first square by entering, game: parchis, with: { pieces: [[0], [35]] }, inputs: 2 3, expect: { steps: [[21], [0]] } }
- { about: parchis passes no rival's blockade, game: parchis, with: { pieces: [[38, 72], [5, 5]] }, inputs: 2 4, expect: { steps: [[72, 38], [5, 5]], turns: 1 } }
- { about: parchis passes no blockade of its own, game: parchis, with: { pieces: [[10, 10, 9], [0, 0, 0]] }, inputs: 1 3, expect: { waiting: { options: [by3.from10, by1.from10] } } }
- { about: parchis gives 10 for coming home, game: parchis, with: { pieces: [[70, 20], [0, 0]] }, inputs: 2 1 by2.from70 by10.from20, expect: { steps: [[72, 31], [0, 0]] } }
- { about: parchis needs the exact count, game: parchis, with: { pieces: [[70], [0]] }, inputs: 3 4, expect: { steps: [[70], [0]], over: false } }
- { about: parchis throws again after a double, game: parchis, with: { pieces: [[2], [0]] }, inputs: 1 1, expect: { steps: [[4], [0]], waiting: { seat: 1 } } }
- { about: parchis sends the leader back at the third double, game: parchis, with: { pieces: [[2, 72], [0, 0]] }, inputs: 1 1 1 1 2 2, expect: { steps: [[72, 0], [0, 0]], waiting: { seat: 2 } } }

# Slides. With two players the second is yellow, whose step N is red's N + 30. A short slide is on step 14, and a long one on 22.
- { about: slides enters by a 1 on the second step, game: slides, inputs: one three, expect: { steps: [[2, 0, 0, 0], [0, 0, 0, 0]], turns: 2 } }
- { about: slides draws again after a 2, game: slides, inputs: two, expect: { steps: [[2, 0, 0, 0], [0, 0, 0, 0]], waiting: { seat: 1 } } }
- { about: slides goes back past the first step, game: slides, with: { pieces: [[2], [0]] }, inputs: four, expect: { steps: [[58], [0]] } }
- { about: slides sweeps a slide clear of both sides, game: slides, with: { pieces: [[11, 16], [45, 44]] }, inputs: three from11, expect: { steps: [[17, 0], [0, 0]] } }
- { about: slides' long slide is four squares, game: slides, with: { pieces: [[19], [0]] }, inputs: three, expect: { steps: [[26], [0]] } }
- { about: slides does not slide on its own side, game: slides, with: { pieces: [[4], [0]] }, inputs: three, expect: { steps: [[7], [0]] } }
- { about: slides shares a 7, game: slides, with: { pieces: [[30, 2], [0, 0]] }, inputs: seven n4 by4.from30 by3.from2, expect: { steps: [[34, 5], [0, 0]] } }
- { about: slides enters nothing by a 7, game: slides, inputs: seven, expect: { position: [0, 0], turns: 1 } }
- { about: slides goes back 1 by a 10, game: slides, with: { pieces: [[5], [0]] }, inputs: ten back, expect: { steps: [[4], [0]] } }
- { about: slides swaps by an 11, game: slides, with: { pieces: [[5], [10]] }, inputs: eleven swap, expect: { steps: [[40], [35]] } }
- { about: slides pounces from the start, game: slides, with: { pieces: [[0], [10]] }, inputs: pounce, expect: { steps: [[40], [0]] } }
- { about: slides needs the exact card for home, game: slides, with: { pieces: [[64], [0]] }, inputs: three, expect: { steps: [[64], [0]], over: false } }

# Tock. The first 24 inputs are the four hands of five, and a 2 that each passes on. Green's step N is red's N + 16.
- about: tock enters by a king and by no lower card
  game: tock
  inputs: king king two three three two five five five five two six six six six two eight eight eight eight two two two two
  expect: { waiting: { seat: 1, options: [king] } }
- about: tock enters on the gate by an ace
  game: tock
  with: { pieces: [[0], [0], [0], [0]] }
  inputs: ace ace two three three two five five five five two six six six six two eight eight eight eight two two two two ace one
  expect: { steps: [[1], [0], [0], [0]] }
- about: tock throws in a hand that cannot be played
  game: tock
  inputs: nine nine two three three two five five five five two six six six six two eight eight eight eight two two two two
  expect: { turns: 4, waiting: { seat: 1, kind: card } }
- about: tock goes back past the gate by a 4
  game: tock
  with: { pieces: [[1], [5], [0], [0]] }
  inputs: four four two three three two five five five five two six six six six two eight eight eight eight two two two two four
  expect: { steps: [[61], [5], [0], [0]] }
- about: tock may go round again
  game: tock
  with: { pieces: [[63], [5], [0], [0]] }
  inputs: nine nine two three three two five five five five two six six six six two eight eight eight eight two two two two three round
  expect: { steps: [[2], [5], [0], [0]] }
- about: tock turns into the lane
  game: tock
  with: { pieces: [[63], [5], [0], [0]] }
  inputs: nine nine two three three two five five five five two six six six six two eight eight eight eight two two two two three in
  expect: { steps: [[66], [5], [0], [0]] }
- about: tock captures
  game: tock
  with: { pieces: [[18], [5], [0], [0]] }
  inputs: nine nine two three three two five five five five two six six six six two eight eight eight eight two two two two three
  expect: { steps: [[21], [0], [0], [0]] }
- about: tock passes no piece on a gate
  game: tock
  with: { pieces: [[15], [1], [0], [0]] }
  inputs: nine nine two three three two five five five five two six six six six two eight eight eight eight two two two two
  expect: { waiting: { seat: 1, options: [two] } }
- about: tock goes neither back nor over a piece in the lane
  game: tock
  with: { pieces: [[65, 66], [5, 0], [0, 0], [0, 0]] }
  inputs: four four two three three two five five five five two six six six six two eight eight eight eight two two two two
  expect: { waiting: { seat: 1, options: [two] } }
- about: tock shares out a 7
  game: tock
  with: { pieces: [[30, 5], [5, 0], [0, 0], [0, 0]] }
  inputs: seven seven two three three two five five five five two six six six six two eight eight eight eight two two two two seven by1.from30 by1.from31 by1.from5 by1.from6 by1.from7 by1.from8 by1.from9
  expect: { steps: [[32, 10], [5, 0], [0, 0], [0, 0]] }
- about: tock swaps by a jack
  game: tock
  with: { pieces: [[5], [10], [0], [0]] }
  inputs: jack jack two three three two five five five five two six six six six two eight eight eight eight two two two two jack
  expect: { steps: [[26], [53], [0], [0]] }
- about: tock moves for a partner once the lane is full, with its own cards, which are dealt from the partner on
  game: tock
  with: { pieces: [[65, 66, 67, 68], [5, 0, 0, 0], [5, 0, 0, 0], [0, 0, 0, 0]] }
  inputs: nine nine two three three two five five five five two six six six six two eight eight eight eight two two two two six
  expect: { steps: [[68, 67, 66, 65], [5, 0, 0, 0], [11, 0, 0, 0], [0, 0, 0, 0]] }
