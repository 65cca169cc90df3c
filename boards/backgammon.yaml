# One game, without the doubling cube. Shows dice that must both be used, and a term for each forbidden move.
name: Backgammon
description: Race fifteen pieces round the table and bear them off. A piece that is hit waits at the start, the bar, and must come in again.
players: 2
dice: 2d6

# A number that fills a rectangle is one large square, here a point. The two sides run against each other.
# 25 and 26 hold the pieces that are borne off.
board:
  map: |
    13 14 15 16 17 18 . 19 20 21 22 23 24 25
    13 14 15 16 17 18 . 19 20 21 22 23 24 25
    13 14 15 16 17 18 . 19 20 21 22 23 24 25
    13 14 15 16 17 18 . 19 20 21 22 23 24 25
    13 14 15 16 17 18 . 19 20 21 22 23 24 25
    .  .  .  .  .  .  . .  .  .  .  .  .  .
    12 11 10 9  8  7  . 6  5  4  3  2  1  26
    12 11 10 9  8  7  . 6  5  4  3  2  1  26
    12 11 10 9  8  7  . 6  5  4  3  2  1  26
    12 11 10 9  8  7  . 6  5  4  3  2  1  26
    12 11 10 9  8  7  . 6  5  4  3  2  1  26
routes: { white: [1..25], black: [24..1, 26] }
pieces:
  - [1, 1, 12, 12, 12, 12, 12, 17, 17, 17, 19, 19, 19, 19, 19]
  - [1, 1, 12, 12, 12, 12, 12, 17, 17, 17, 19, 19, 19, 19, 19]

# Tested with the piece put where it would end. `fromStep` is where it came from, and `roll` the die that is used.
terms:
  held: { is: rivals > 1, text: you land on two or more of your rival's pieces }
  barred: { is: fromStep > 0 and pieces(step == 0) > 0, text: a piece on the board moves while one of yours waits at the start }
  early:
    is: togo == 0 and (fromStep < 19 or pieces(step < 19) > 0)
    text: a piece goes home before all yours have reached the last six squares of the way there
  wasteful:
    is: fromStep + roll > 25 and pieces(step < fromStep) > 0
    text: a piece goes home with too high a number while one of yours stands further back
  # Each side's steps add up to 208 at first. A position that is set up by hand has no opening throw.
  isOpening: most(pieces(true, step)) == 208 and least(pieces(true, step)) == 208

shared:
  begun: { hidden: true, min: 0, max: 1 }
  # An opening throw that the second player has won, until their turn.
  high: { hidden: true, min: 0, max: 6 }
  low: { hidden: true, min: 0, max: 6 }

actions:
  throwDice:
    text: Roll the dice and keep both numbers, or with a double four of that number. To open the game, each of you rolls one die until they differ, and whoever has the higher begins with those two numbers.
    do:
      if: high > 0
      then: [keep: high, keep: low, set: { high: 0, low: 0 }]
      else:
        - roll
        - { if: begun == 0, then: [set: { begun: 1 }, { if: isOpening, then: { run: openGame } }] }
        - if: high == 0
          then: { repeat: { times: "if(die1 == die2, 2, 1)", do: [keep: die1, keep: die2] } }
  # The first die is the first player's.
  openGame:
    - repeat: { while: die1 == die2, do: roll }
    - if: die2 > die1
      then: { say: "The second die is the higher, so the second player begins with this throw.", set: { high: die2, low: die1 } }

turn:
  - run: throwDice
  - repeat: { while: can(kept), do: { move: kept } }

rules:
  use: most # Both dice if they can be played, and otherwise the larger.
  overshoot: finish
  occupied: bump
  refuse: held or barred or early or wasteful

translations:
  Backgammon: { es: Backgammon, fr: Backgammon, de: Backgammon, zh: 西洋双陆棋 }
  Race fifteen pieces round the table and bear them off. A piece that is hit waits at the start, the bar, and must come in again.:
    es: Da la vuelta al tablero con tus quince fichas y sácalas. Una ficha capturada espera en la salida, la barra, y tiene que volver a entrar.
    fr: Fais le tour du plateau avec tes quinze pions, puis sors-les. Un pion frappé attend au départ, la barre, et doit rentrer en jeu.
    de: Bring fünfzehn Figuren rund ums Brett und würfle sie aus. Eine geschlagene Figur wartet am Start, der Bar, und muss neu ins Spiel kommen.
    zh: 让十五枚棋子绕棋盘一圈，再全部移出。被吃的棋子要在起点（中梁）等待，重新入场。
  you land on two or more of your rival's pieces:
    es: caes sobre dos o más fichas rivales
    fr: tu tombes sur deux pions adverses ou plus
    de: du auf zwei oder mehr fremden Figuren landest
    zh: 停在对手的两枚或更多棋子上
  a piece on the board moves while one of yours waits at the start:
    es: se mueve una ficha del tablero mientras otra tuya espera en la salida
    fr: un pion du plateau bouge alors qu’un des tiens attend au départ
    de: eine Figur auf dem Plan zieht, während eine von dir am Start wartet
    zh: 你还有棋子在起点等待，却走棋盘上的棋子
  a piece goes home before all yours have reached the last six squares of the way there:
    es: una ficha llega a la meta antes de que todas las tuyas estén en las seis casillas anteriores a ella
    fr: un pion va à l’arrivée avant que tous les tiens aient atteint les six cases qui la précèdent
    de: eine Figur ins Ziel geht, bevor alle deine die letzten sechs Felder davor erreicht haben
    zh: 你的棋子还没有全部进入终点前的六格，就让棋子到达终点
  a piece goes home with too high a number while one of yours stands further back:
    es: una ficha llega a la meta con un número de más mientras otra tuya está más atrás
    fr: un pion va à l’arrivée avec un nombre trop grand alors qu’un des tiens est plus en arrière
    de: eine Figur mit einer zu hohen Zahl ins Ziel geht, während eine von dir weiter hinten steht
    zh: 你还有棋子在更后面，却用过大的点数让棋子到达终点
  Roll the dice and keep both numbers, or with a double four of that number. To open the game, each of you rolls one die until they differ, and whoever has the higher begins with those two numbers.:
    es: Tira los dados y guarda los dos números; con dobles, guarda ese número cuatro veces. Para abrir la partida, cada cual tira un dado hasta que sean distintos, y quien saca el mayor empieza con esos dos números.
    fr: Lance les dés et garde les deux nombres ; avec un double, garde ce nombre quatre fois. Pour ouvrir la partie, chacun lance un dé jusqu’à ce qu’ils diffèrent, et le plus fort commence avec ces deux nombres.
    de: Wirf die Würfel und merke dir beide Zahlen, bei einem Pasch die Zahl viermal. Zur Eröffnung werft ihr je einen Würfel, bis sie verschieden sind, und wer höher wirft, beginnt mit diesen beiden Zahlen.
    zh: 掷骰子并记下两个点数；点数相同时，记下四个该点数。开局时每人掷一颗骰子，直到点数不同为止，点数大的人用这两个点数先走。
  The second die is the higher, so the second player begins with this throw.:
    es: El segundo dado es el mayor, así que Jugador 2 empieza con esta tirada.
    fr: Le second dé est le plus fort, donc Joueur 2 commence avec ce lancer.
    de: Der zweite Würfel ist höher, also beginnt Spieler 2 mit diesem Wurf.
    zh: 第二颗骰子点数更大，由玩家 2 用这次的点数先走。
