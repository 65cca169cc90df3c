# Kendall's reconstruction of the rules. Shows pieces that begin on the board, moves backwards, and forbidden moves.
name: Senet
description: The pharaohs' game of passing. Bring all seven pieces by the House of Beauty and off the board, and keep out of the water.
players: 2
pieces: [[2, 4, 6, 8, 10, 12, 14], [1, 3, 5, 7, 9, 11, 13]]
dice: { 1: 4, 2: 6, 3: 4, 4: 1, 5: 1 } # Four sticks: each throw, and how many of 16 give it.

# Square 31 is off the board, and home.
board:
  map: |
    1  2  3  4  5  6  7  8  9  10 .
    20 19 18 17 16 15 14 13 12 11 .
    21 22 23 24 25 26 27 28 29 30 31
details:
  15: { label: House of Rebirth, color: green, icon: 🌱 }
  26: { label: House of Beauty, color: yellow, icon: 🌸 }
  27: { label: House of Water, color: blue, icon: 🌊 }
  28: { label: House of Three Truths, icon: '3' }
  29: { label: House of Re-Atoum, icon: '2' }
  30: { label: House of Horus, icon: 🦅 }

turn:
  if: friends(27) > 0
  then:
    choose:
      ask: Your piece is in the water.
      swim: { label: Throw for a 4, do: { run: swimAshore } }
      back: { label: Be born again, when: rebirthIsFree, do: { run: beReborn } }
  else: { run: forwardOrBack }

# The rules use the `text` of an action or a term in place of their own words.
actions:
  swimAshore:
    text: Roll. With a 4, that piece goes home.
    do: [roll, { if: roll == 4, then: { move: 4 } }]
  beReborn:
    text: That piece goes back to square 15.
    do: { move: -12 }
  forwardOrBack:
    text: Roll, and move one of your pieces forward that many squares. If none can go forward, move one back instead.
    do: [roll, { if: can(roll), then: { move: roll }, else: { move: -roll } }]
  drown:
    text: If that was on square 28, 29 or 30, the captured piece goes into the water on 27 instead.
    do: { if: position > 27, then: { victim: { set: { position: 27 } } } }

# `barrier` is tested with the piece on each square that it passes, and `refuse` with it where it would end.
# `from` is where it came from.
terms:
  rebirthIsFree: { is: friends(15) == 0 and rivals(15) == 0, text: square 15 is empty }
  passesBeauty: { is: position == 26 and from < 26, text: a piece passes square 26 on its way forward without stopping }
  leavesBackwards: { is: position == 0, text: a piece goes back off the board }
  ignoresWater:
    is: from != 27 and position != 27 and friends(27) > 0
    text: a piece goes on while another of yours is in the water on 27
  lacksThree: { is: from == 28 and roll != 3, text: a piece leaves square 28 without a 3 }
  lacksTwo: { is: from == 29 and roll != 2, text: a piece leaves square 29 without a 2 }
  # A rival on 31 has left the board, and guards nobody.
  hitsGuarded:
    is: >-
      position < 31 and rivals > 0 and rivals(position - 1) > 0
      or position < 30 and rivals > 0 and rivals(position + 1) > 0
      or position == 27 and rivals > 1
    text: you hit a rival's piece that has another of its side next to it, or with it in the water

rules:
  again: [1, 4, 5]
  overshoot: finish
  own: refuse
  occupied: swap
  barrier: passesBeauty
  refuse: leavesBackwards or ignoresWater or lacksThree or lacksTwo or hitsGuarded

on: { capture: { run: drown } }

translations:
  Senet: { es: Senet, fr: Senet, de: Senet, zh: 塞尼特棋 }
  The pharaohs' game of passing. Bring all seven pieces by the House of Beauty and off the board, and keep out of the water.:
    es: El juego del tránsito de los faraones. Lleva tus siete fichas por la Casa de la Belleza hasta sacarlas del tablero, y no caigas al agua.
    fr: Le jeu du passage des pharaons. Fais passer tes sept pions par la Maison de la Beauté, sors-les du plateau, et ne tombe pas à l’eau.
    de: Das Spiel der Pharaonen vom Hinübergehen. Bring alle sieben Figuren über das Haus der Schönheit vom Brett, und fall nicht ins Wasser.
    zh: 法老的“通行”棋。让七枚棋子都经过美丽之屋、走出棋盘，小心别落水。
  House of Rebirth: { es: Casa del Renacer, fr: Maison du Renouveau, de: Haus der Wiedergeburt, zh: 重生之屋 }
  House of Beauty: { es: Casa de la Belleza, fr: Maison de la Beauté, de: Haus der Schönheit, zh: 美丽之屋 }
  House of Water: { es: Casa del Agua, fr: Maison de l’Eau, de: Haus des Wassers, zh: 水之屋 }
  House of Three Truths:
    es: Casa de las Tres Verdades
    fr: Maison des Trois Vérités
    de: Haus der drei Wahrheiten
    zh: 三真理之屋
  House of Re-Atoum: { es: Casa de Ra-Atum, fr: Maison de Rê-Atoum, de: Haus des Re-Atum, zh: 拉·阿图姆之屋 }
  House of Horus: { es: Casa de Horus, fr: Maison d’Horus, de: Haus des Horus, zh: 荷鲁斯之屋 }
  Your piece is in the water.:
    es: Tu ficha está en el agua.
    fr: Ton pion est dans l’eau.
    de: Deine Figur liegt im Wasser.
    zh: 你的棋子落水了。
  Throw for a 4: { es: Probar a sacar un 4, fr: Tenter un 4, de: Eine 4 versuchen, zh: 试着掷出4点 }
  Be born again: { es: Renacer, fr: Renaître, de: Wiedergeboren werden, zh: 重生 }
  Roll. With a 4, that piece goes home.:
    es: Tira. Con un 4, esa ficha llega a la meta.
    fr: Lance. Avec un 4, ce pion va à l’arrivée.
    de: Würfle. Mit einer 4 kommt diese Figur ins Ziel.
    zh: 掷骰子。掷出4点，这枚棋子就到达终点。
  That piece goes back to square 15.:
    es: Esa ficha vuelve a la casilla 15.
    fr: Ce pion retourne à la case 15.
    de: Diese Figur geht zurück auf Feld 15.
    zh: 这枚棋子回到第15格。
  Roll, and move one of your pieces forward that many squares. If none can go forward, move one back instead.:
    es: Tira, y avanza esas casillas con una de tus fichas. Si ninguna puede avanzar, retrocede con una.
    fr: Lance, et avance un de tes pions d’autant de cases. Si aucun ne peut avancer, recules-en un.
    de: Würfle und rücke eine deiner Figuren so weit vor. Kann keine vorrücken, ziehst du stattdessen eine zurück.
    zh: 掷骰子，让你的一枚棋子前进相应的格数。如果都不能前进，就改为让一枚后退。
  If that was on square 28, 29 or 30, the captured piece goes into the water on 27 instead.:
    es: Si ha sido en la casilla 28, 29 o 30, la ficha capturada cae en cambio al agua, en la 27.
    fr: Si c’était sur la case 28, 29 ou 30, le pion pris tombe plutôt à l’eau, en 27.
    de: War das auf Feld 28, 29 oder 30, fällt die geschlagene Figur stattdessen ins Wasser auf Feld 27.
    zh: 如果是在第28、29或30格吃子，被吃的棋子改为落入第27格的水中。
  square 15 is empty: { es: la casilla 15 está libre, fr: la case 15 est libre, de: Feld 15 frei ist, zh: 第15格是空的 }
  a piece passes square 26 on its way forward without stopping:
    es: una ficha avanza más allá de la casilla 26 sin detenerse en ella
    fr: un pion avance au-delà de la case 26 sans s’y arrêter
    de: eine Figur vorwärts über Feld 26 zieht, ohne dort zu halten
    zh: 棋子向前越过第26格而不停下
  a piece goes back off the board:
    es: una ficha sale del tablero hacia atrás
    fr: un pion sort du plateau à reculons
    de: eine Figur den Spielplan rückwärts verlässt
    zh: 棋子后退到棋盘之外
  a piece goes on while another of yours is in the water on 27:
    es: una ficha se mueve mientras otra tuya está en el agua, en la 27
    fr: un pion bouge alors qu’un autre des tiens est dans l’eau, en 27
    de: eine Figur zieht, während eine andere von dir im Wasser auf Feld 27 liegt
    zh: 你有棋子还在第27格的水中，却走别的棋子
  a piece leaves square 28 without a 3:
    es: una ficha deja la casilla 28 sin un 3
    fr: un pion quitte la case 28 sans un 3
    de: eine Figur Feld 28 ohne eine 3 verlässt
    zh: 没有掷出3点就离开第28格
  a piece leaves square 29 without a 2:
    es: una ficha deja la casilla 29 sin un 2
    fr: un pion quitte la case 29 sans un 2
    de: eine Figur Feld 29 ohne eine 2 verlässt
    zh: 没有掷出2点就离开第29格
  you hit a rival's piece that has another of its side next to it, or with it in the water:
    es: caes sobre una ficha rival que tiene otra de su bando al lado, o con ella en el agua
    fr: tu tombes sur un pion adverse qui en a un autre de son camp à côté, ou avec lui dans l’eau
    de: du auf eine fremde Figur triffst, die eine zweite ihrer Farbe neben sich oder bei sich im Wasser hat
    zh: 去吃对手的棋子，而它的相邻格上或同在水中还有同伴
