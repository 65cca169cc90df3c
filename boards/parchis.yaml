# Spain's Ludo, with two dice. Shows a move for some pieces only, and moves that are earned and kept.
name: Parchís
description: Come in on a 5, hide on the safe squares and build blockades. Every capture is worth 20 more steps.
players: 2..4
pieces: 4
dice: 2d6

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
  safe: { at: [4..55 by 17, 9..60 by 17, 14..65 by 17], icon: ⭐ } # 14, 31, 48 and 65 are the four first squares.

stats:
  doubles: { hidden: true, min: 0, max: 3 }

# The rules use the `text` of a term or an action in place of their own words.
terms:
  sheltered: { is: is(safe) and step > 1, text: "it is a safe square, unless your piece is just coming in on it" }
  passesOwnPair: { is: friends > 1, text: a piece passes two others of your own on one square }
  joinsOwnPair: { is: friends > 1 and togo > 0, text: "a piece joins two others of your own, except at home" }

actions:
  throwDice:
    text: Roll the dice and keep both numbers. If they add up to 5 and a piece of yours can come in, bring it in instead. With your third double in a row you keep nothing and get no extra turn, and your leading piece, of those not home, goes back to the start.
    do:
      - roll
      - { if: die1 == die2, then: { add: { doubles: 1 } }, else: { set: { doubles: 0 } } }
      - if: doubles == 3
        then: { say: Three doubles in a row!, set: { doubles: 0, step: 0 }, again: false }
        else:
          if: roll == 5 and can(5, step == 0)
          then: { move: { by: 5, where: step == 0 } }
          else: [keep: die1, keep: die2]

turn:
  - run: throwDice
  - repeat: { while: can(kept), do: { move: kept } }

# A number that is kept moves one piece, all the way.
on:
  capture: { keep: 20 }
  land: { if: togo == 0, then: { keep: 10 } }

rules:
  use: most
  enter: 5
  entry: 1
  must: from == 0
  again: die1 == die2
  occupied: bump
  safe: sheltered
  blockade: 2 # That stops rivals; the next two lines stop the blockade's own side.
  barrier: passesOwnPair
  refuse: joinsOwnPair

translations:
  Parchís: { es: Parchís, fr: Parchís, de: Parchís, zh: 西班牙十字戏 }
  Come in on a 5, hide on the safe squares and build blockades. Every capture is worth 20 more steps.:
    es: Sal con un 5, refúgiate en los seguros y forma barreras. Por cada ficha que captures, cuentas 20.
    fr: Entre avec un 5, abrite-toi sur les refuges et forme des barrages. Chaque prise vaut 20 cases de plus.
    de: Komm mit einer 5 ins Spiel, rette dich auf sichere Felder und bau Blockaden. Jedes Schlagen bringt 20 Schritte extra.
    zh: 掷出5点出发，躲进安全格，筑起路障。每吃一子，多走20格。
  Safe: { es: Seguro, fr: Refuge, de: Sicher, zh: 安全 }
  Three doubles in a row!:
    es: ¡Tres dobles seguidos!
    fr: Trois doubles de suite !
    de: Drei Pasche hintereinander!
    zh: 连续三次点数相同！
  it is a safe square, unless your piece is just coming in on it:
    es: es un seguro, salvo que tu ficha esté saliendo a él
    fr: c’est un refuge, sauf si ton pion y fait son entrée
    de: es ein sicheres Feld ist und deine Figur dort nicht gerade ins Spiel kommt
    zh: 那是安全格，而且你的棋子不是刚从起点走上这一格
  a piece passes two others of your own on one square:
    es: una ficha pasa sobre otras dos tuyas que comparten casilla
    fr: un pion en franchit deux des tiens réunis sur une case
    de: eine Figur über zwei eigene auf einem Feld hinwegzieht
    zh: 棋子越过同在一格的两枚己方棋子
  a piece joins two others of your own, except at home:
    es: una ficha se junta con otras dos tuyas, salvo en la meta
    fr: un pion en rejoint deux des tiens, sauf à l’arrivée
    de: eine Figur zu zwei eigenen dazukommt, außer im Ziel
    zh: 棋子停在已有两枚己方棋子的格子上（终点除外）
  Roll the dice and keep both numbers. If they add up to 5 and a piece of yours can come in, bring it in instead. With your third double in a row you keep nothing and get no extra turn, and your leading piece, of those not home, goes back to the start.:
    es: Tira los dados y guarda los dos números. Si suman 5 y puedes sacar una ficha, sácala en su lugar. Con el tercer doble seguido no guardas nada ni tienes turno extra, y tu ficha más adelantada que no esté en la meta vuelve a la salida.
    fr: Lance les dés et garde les deux nombres. S’ils font 5 et qu’un de tes pions peut entrer, fais-le entrer à la place. Au troisième double de suite, tu ne gardes rien et ne rejoues pas, et ton pion de tête, parmi ceux qui ne sont pas arrivés, retourne au départ.
    de: Wirf die Würfel und merke dir beide Zahlen. Ergeben sie 5 und kann eine Figur von dir ins Spiel kommen, setzt du stattdessen diese ein. Beim dritten Pasch hintereinander merkst du dir nichts und bekommst keinen Extrazug, und deine vorderste Figur, die nicht im Ziel ist, geht zurück zum Start.
    zh: 掷骰子并记下两个点数。如果两数之和为5，而且有棋子可以出发，就改为让它出发。连续第三次点数相同时，不记点数，也不能再走一次，而且未到终点的棋子中领头的一枚要回到起点。
