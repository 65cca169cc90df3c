# Shows partners, cowrie shells for a die, and a move that may be declined.
name: Pachisi
description: India's game of twenty-five, from which Ludo descends. Partners sit opposite, and win only together.
players: 4
teams: 2 # The seats are dealt round: 1 and 3 play against 2 and 4.
pieces: 4

# Six shells: each throw, and how many of 64 give it. One mouth up counts 10, and none 25.
dice: { 2: 15, 3: 20, 4: 15, 5: 6, 6: 1, 10: 6, 25: 1 }

# The ring is 1 to 68. The middle of each arm is private, and leads to the centre, 97.
board:
  map: |
    .  .  .  .  .  .  .  .  44 43 42 .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  45 83 41 .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  46 84 40 .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  47 85 39 .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  48 86 38 .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  49 87 37 .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  50 88 36 .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  51 89 35 .  .  .  .  .  .  .  .
    59 58 57 56 55 54 53 52 97 97 97 34 33 32 31 30 29 28 27
    60 90 91 92 93 94 95 96 97 97 97 82 81 80 79 78 77 76 26
    61 62 63 64 65 66 67 68 97 97 97 18 19 20 21 22 23 24 25
    .  .  .  .  .  .  .  .  1  75 17 .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  2  74 16 .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  3  73 15 .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  4  72 14 .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  5  71 13 .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  6  70 12 .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  7  69 11 .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  8  9  10 .  .  .  .  .  .  .  .
routes:
  red: [14..68, 1..9, 69..75, 97]
  green: [31..68, 1..26, 76..82, 97]
  yellow: [48..68, 1..43, 83..89, 97]
  blue: [65..68, 1..60, 90..97]

squares:
  castle: { at: [5..56 by 17, 13..64 by 17], icon: 🏰 }

rules:
  enter: [6, 10, 25]
  entry: 1
  again: [6, 10, 25]
  occupied: bump # A partner is no rival, and is never sent back.
  safe: is(castle)
  optional: true
  refuse: togo == 1 # The centre takes the exact count, and no throw is a 1.

translations:
  Pachisi: { es: Pachisi, fr: Pachisi, de: Pachisi, zh: 印度十字戏 }
  India's game of twenty-five, from which Ludo descends. Partners sit opposite, and win only together.:
    es: El juego indio del veinticinco, del que desciende el ludo. Cada pareja se sienta frente a frente y solo gana unida.
    fr: Le jeu indien du vingt-cinq, ancêtre du Ludo. Les partenaires se font face, et ne gagnent qu’ensemble.
    de: Indiens Spiel der Fünfundzwanzig, von dem Ludo abstammt. Wer sich gegenübersitzt, ist ein Team und gewinnt nur gemeinsam.
    zh: 印度的“二十五”棋，英国十字戏的祖先。队友相对而坐，只能一起获胜。
  Castle: { es: Castillo, fr: Château, de: Burg, zh: 城堡 }
