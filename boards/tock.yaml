# One of the game's many forms. Shows routes that loop, going back past the gate, visiting pieces and helping a partner.
name: Tock
description: Ludo with a hand of cards, for two pairs of partners. Go back to get ahead, swap places, and share out the seven.
players: 4
teams: 2
pieces: 4

# The track is 1 to 64, and each seat has a lane of four.
board:
  map: |
    1  2  3  4  5  6  7  8  9  10 11 12 13 14 15 16 17
    64 65 66 67 68 .  .  .  .  .  .  .  .  .  .  69 18
    63 .  .  .  .  .  .  .  .  .  .  .  .  .  .  70 19
    62 .  .  .  .  .  .  .  .  .  .  .  .  .  .  71 20
    61 .  .  .  .  .  .  .  .  .  .  .  .  .  .  72 21
    60 .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  22
    59 .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  23
    58 .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  24
    57 .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  25
    56 .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  26
    55 .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  27
    54 .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  28
    53 80 .  .  .  .  .  .  .  .  .  .  .  .  .  .  29
    52 79 .  .  .  .  .  .  .  .  .  .  .  .  .  .  30
    51 78 .  .  .  .  .  .  .  .  .  .  .  .  .  .  31
    50 77 .  .  .  .  .  .  .  .  .  .  76 75 74 73 32
    49 48 47 46 45 44 43 42 41 40 39 38 37 36 35 34 33
routes:
  red: [1..68]
  green: [17..64, 1..16, 69..72]
  yellow: [33..64, 1..32, 73..76]
  blue: [49..64, 1..48, 77..80]
# Beside routes, these numbers are steps, and so serve every seat.
links: { 64: { in: { to: 65, label: Into the lane }, round: { to: 1, label: Round again } } }
squares:
  gate: { at: 1..49 by 16, icon: 🚪 }

# The rules use the `text` of a term or an action in place of their own words.
terms:
  inLane: step > 64
  inOpen: step > 1 and step <= 64
  handsAreEmpty: { is: most(hand(pack)) == 0, text: nobody has a card left }
  canUseSeven: { is: "canAll(1, 1, 1, 1, 1, 1, 1)", text: you can use all seven }
  canSwap:
    is: pieces(inOpen) > 0 and count(team != mover.team and pieces(inOpen) > 0) > 0
    text: you and a rival each have a piece to swap
  jumps: { is: (is(gate) or inLane) and friends + rivals > 0, text: a piece passes another that stands on a gate or in a lane }
  backsInLane: { is: fromStep > 64 and step < fromStep, text: a piece in its lane goes backwards }
  piecesInLane: { is: pieces(inLane), text: the number of your pieces in your lane, show: players, label: In the lane }
  laneIsFull: { is: piecesInLane == 4, text: your pieces fill your lane (the last four squares of your route) }

decks:
  pack:
    hand: secret
    cards:
      # A card's `value` is what `rules.enter` sees, so an ace brings a piece in by either move.
      ace:
        text: Start a piece or go 1 or 11
        value: 11
        count: 8
        when: can(1) or can(11)
        do:
          choose:
            one: { label: Go 1, when: can(1), do: { move: 1 } }
            eleven: { label: Go 11, when: can(11), do: { move: 11 } }
      two: { value: 2, count: 8 }
      three: { value: 3, count: 8 }
      four: { text: Go back 4, value: -4, count: 8 }
      five: { value: 5, count: 8 }
      six: { value: 6, count: 8 }
      seven: { text: Share out 7, count: 8, when: canUseSeven, do: { run: shareSeven } }
      eight: { value: 8, count: 8 }
      nine: { value: 9, count: 8 }
      ten: { value: 10, count: 8 }
      jack: { text: Swap, count: 8, when: canSwap, do: { run: swap } }
      queen: { value: 12, count: 8 }
      king: { text: Start a piece or go 13, value: 13, count: 8 }

actions:
  newDeal:
    text: Everybody gets five cards, and passes one of them to their partner, face down.
    do:
      - everyone: { do: { deal: { pack: 5 } } }
      - everyone: { do: { give: { from: pack, to: (seat + 1) % 4 + 1 } } }
  shareSeven:
    text: Make seven moves of one square, shared among your pieces as you like.
    do: [repeat: { times: 7, do: { keep: 1 } }, repeat: { while: can(kept), do: { move: kept } }]
  # In the inner `somePiece`, `position` is that of the rival's piece, and `mover.position` that of yours.
  swap:
    text: Swap one of your pieces with a rival's. Both must be on the track, and neither on its own gate.
    do:
      somePiece:
        ask: Which of your pieces?
        where: inOpen
        do:
          somePiece:
            ask: With which?
            of: rivals
            where: inOpen
            do: { set: { position: mover.position, mover.position: position } }

turn:
  - { if: handsAreEmpty, then: { run: newDeal } }
  - play: { from: pack, else: { discard: { pack: hand(pack) } } }

rules:
  enter: [11, 13]
  entry: 1
  behind: 64 # So a 4 from the gate leads to the mouth of the lane.
  occupied: bump
  barrier: jumps
  refuse: friends > 0 or backsInLane
  use: most
  help: true
win: { goal: laneIsFull }

translations:
  Tock: { es: Tock, fr: Tock, de: Tock, zh: 托克棋 }
  Ludo with a hand of cards, for two pairs of partners. Go back to get ahead, swap places, and share out the seven.:
    es: Un ludo con cartas en la mano, para dos parejas. Retrocede para adelantar, cambia de sitio y reparte el siete.
    fr: Un Ludo avec des cartes en main, pour deux équipes de deux. Recule pour prendre de l’avance, échange les places et répartis le sept.
    de: Ludo mit Handkarten, für zwei Zweierteams. Geh zurück, um vorn zu sein, tausche Plätze und teile die Sieben auf.
    zh: 用手牌玩的十字戏，两人一队，两队对战。以退为进，交换位置，还能把7分着走。
  Pack: { es: Baraja, fr: Cartes, de: Spielkarten, zh: 扑克牌 }
  Gate: { es: Puerta, fr: Porte, de: Tor, zh: 门 }
  Into the lane: { es: Al pasillo, fr: Dans le couloir, de: In die Zielbahn, zh: 进入终点道 }
  Round again: { es: Otra vuelta, fr: Encore un tour, de: Noch eine Runde, zh: 再绕一圈 }
  Start a piece or go 1 or 11:
    es: Saca una ficha o avanza 1 u 11
    fr: Fais entrer un pion ou avance de 1 ou 11
    de: Figur einsetzen oder 1 oder 11 vor
    zh: 出一枚棋子，或走1格或11格
  Start a piece or go 13:
    es: Saca una ficha o avanza 13
    fr: Fais entrer un pion ou avance de 13
    de: Figur einsetzen oder 13 vor
    zh: 出一枚棋子，或走13格
  Go 1: { es: Avanza 1, fr: Avance de 1, de: 1 vor, zh: 走1格 }
  Go 11: { es: Avanza 11, fr: Avance de 11, de: 11 vor, zh: 走11格 }
  Go back 4: { es: Retrocede 4, fr: Recule de 4, de: 4 zurück, zh: 后退4格 }
  Share out 7: { es: Reparte 7, fr: Répartis 7, de: 7 aufteilen, zh: 分走7格 }
  Swap: { es: Cambio, fr: Échange, de: Tausch, zh: 换位 }
  Which of your pieces?:
    es: ¿Cuál de tus fichas?
    fr: Lequel de tes pions ?
    de: Welche deiner Figuren?
    zh: 用你的哪一枚棋子？
  With which?: { es: "¿Con cuál?", fr: "Avec lequel ?", de: "Mit welcher?", zh: 与哪一枚交换？ }
  nobody has a card left:
    es: a nadie le quedan cartas
    fr: plus personne n’a de carte
    de: niemand mehr eine Karte hat
    zh: 所有人都没有手牌了
  you and a rival each have a piece to swap:
    es: tú y alguien del equipo rival tenéis una ficha que cambiar
    fr: toi et un adversaire avez chacun un pion à échanger
    de: du und die Gegenseite je eine Figur zum Tauschen habt
    zh: 你和对手各有一枚可以交换的棋子
  a piece passes another that stands on a gate or in a lane:
    es: una ficha pasa sobre otra que está en una puerta o en un pasillo final
    fr: un pion en franchit un autre placé sur une porte ou dans un couloir
    de: eine Figur über eine andere zieht, die auf einem Tor oder in einer Zielbahn steht
    zh: 棋子越过停在门上或终点道里的棋子
  a piece in its lane goes backwards:
    es: una ficha que está en su pasillo final retrocede
    fr: un pion recule dans son couloir
    de: eine Figur in ihrer Zielbahn rückwärts zieht
    zh: 终点道里的棋子后退
  your pieces fill your lane (the last four squares of your route):
    es: tus fichas llenan tu pasillo final (las cuatro últimas casillas de tu recorrido)
    fr: tes pions remplissent ton couloir (les quatre dernières cases de ton parcours)
    de: deine Figuren deine Zielbahn füllen (die letzten vier Felder deines Weges)
    zh: 你的棋子占满终点道（你路线的最后四格）
  Everybody gets five cards, and passes one of them to their partner, face down.:
    es: Cada cual recibe cinco cartas, y pasa una a su pareja, boca abajo.
    fr: Chacun reçoit cinq cartes, et en passe une à son partenaire, face cachée.
    de: Alle bekommen fünf Karten und geben eine davon verdeckt an die andere Person ihres Teams.
    zh: 每人得到五张牌，再把其中一张背面朝上交给队友。
  Make seven moves of one square, shared among your pieces as you like.:
    es: Haz siete movimientos de una casilla, repartidos entre tus fichas como quieras.
    fr: Fais sept déplacements d’une case, répartis entre tes pions comme tu veux.
    de: Ziehe siebenmal ein Feld, beliebig auf deine Figuren verteilt.
    zh: 走七次，每次一格，可以任意分给你的棋子。
  Swap one of your pieces with a rival's. Both must be on the track, and neither on its own gate.:
    es: Cambia una ficha tuya por una rival. Las dos deben estar en el circuito, y ninguna en su propia puerta.
    fr: Échange un de tes pions avec un pion adverse. Les deux doivent être sur la piste, et aucun sur sa propre porte.
    de: Tausche eine deiner Figuren mit einer fremden. Beide müssen auf der Laufbahn stehen, und keine auf ihrem eigenen Tor.
    zh: 把你的一枚棋子与对手的一枚交换位置。两枚都必须在环道上，而且都不在自己的门上。
  you can use all seven:
    es: puedes usar los siete
    fr: tu peux utiliser les sept
    de: du alle sieben nutzen kannst
    zh: 七格都能走完
  In the lane: { es: En el pasillo, fr: Dans le couloir, de: In der Zielbahn, zh: 已进终点道 }
  the number of your pieces in your lane:
    es: el número de fichas tuyas en tu pasillo final
    fr: le nombre de tes pions dans ton couloir
    de: die Zahl deiner Figuren in deiner Zielbahn
    zh: 你在终点道上的棋子数
