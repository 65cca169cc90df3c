# Shows cards in place of dice, a move that is shared between two pieces, and rules that visit pieces.
name: Slides
description: Draw a card, race round the edge, and take the slides. Whoever is in the way goes back to the start.
players: 2..4
pieces: 4

# The track is 1 to 60, and each seat has a lane of six.
board:
  map: |
    1  2  3  4  5  6  7  8  9  10 11 12 13 14 15 16
    60 .  61 .  .  .  .  .  .  .  .  .  .  .  .  17
    59 .  62 .  .  .  .  .  .  72 71 70 69 68 67 18
    58 .  63 .  .  .  .  .  .  .  .  .  .  .  .  19
    57 .  64 .  .  .  .  .  .  .  .  .  .  .  .  20
    56 .  65 .  .  .  .  .  .  .  .  .  .  .  .  21
    55 .  66 .  .  .  .  .  .  .  .  .  .  .  .  22
    54 .  .  .  .  .  .  .  .  .  .  .  .  .  .  23
    53 .  .  .  .  .  .  .  .  .  .  .  .  .  .  24
    52 .  .  .  .  .  .  .  .  .  .  .  .  78 .  25
    51 .  .  .  .  .  .  .  .  .  .  .  .  77 .  26
    50 .  .  .  .  .  .  .  .  .  .  .  .  76 .  27
    49 .  .  .  .  .  .  .  .  .  .  .  .  75 .  28
    48 79 80 81 82 83 84 .  .  .  .  .  .  74 .  29
    47 .  .  .  .  .  .  .  .  .  .  .  .  73 .  30
    46 45 44 43 42 41 40 39 38 37 36 35 34 33 32 31
routes:
  red: [4..60, 1..3, 61..66]
  blue: [19..60, 1..18, 67..72]
  yellow: [34..60, 1..33, 73..78]
  green: [49..60, 1..48, 79..84]

squares:
  shortSlide: { at: 2..47 by 15, label: Short slide, icon: 🛝, do: { run: { slide: { length: 3 } } } }
  longSlide: { at: 10..55 by 15, label: Long slide, icon: 🛝, do: { run: { slide: { length: 4 } } } }

# The rules use the `text` of a term or an action in place of their own words.
terms:
  onTrack: step > 0 and step <= 60
  ownSlide: step in [7, 59]
  canSwap:
    is: pieces(onTrack) > 0 and count(seat != mover.seat and pieces(onTrack) > 0) > 0
    text: you and a rival each have a piece on the outer track

actions:
  # Inside `everyPiece` and `somePiece`, `position` is that of the piece visited, and `mover.position` that of yours.
  slide:
    with: [length]
    text: Unless it is on the side where your route begins, slide {length} squares on, and send every other piece on the slide back to the start, your own too.
    do:
      if: not ownSlide
      then:
        - everyPiece: { of: rivals, where: position == mover.position, do: { goto: 0 } }
        - everyPiece: { of: all, where: position > mover.position and position <= mover.position + length, do: { goto: 0 } }
        - move: length
  shareSeven:
    text: Move a piece 7 squares, or make two moves that add up to 7. This brings no piece in.
    do:
      number:
        ask: How will you share the 7?
        from: 4
        to: 7
        label: "{number} + {7 - number}"
        where: canAll(number, 7 - number, step > 0)
        do: [keep: number, keep: 7 - number, repeat: { while: "can(kept, step > 0)", do: { move: { by: kept, where: step > 0 } } }]
  swap:
    text: Swap one of your pieces with a rival's, both on the outer track. Neither slides.
    do:
      somePiece:
        ask: Which of your pieces?
        where: onTrack
        do:
          somePiece:
            ask: With which?
            of: rivals
            where: onTrack
            do: { set: { position: mover.position, mover.position: position } }
  pounce:
    text: If you can, put a waiting piece of yours in the place of a rival's on the outer track. Theirs goes back to the start, and yours does not slide.
    do:
      somePiece:
        where: step == 0
        do: { somePiece: { ask: On which piece?, of: rivals, where: onTrack, do: { set: { mover.position: position, step: 0 } } } }

decks:
  cards:
    cards:
      one: { text: Start a piece or go 1, value: 1, count: 5 }
      two: { text: "Start a piece or go 2, and draw again", value: 2, count: 4, do: [move: 2, again] }
      three: { value: 3, count: 4 }
      four: { text: Go back 4, value: -4, count: 4 }
      five: { value: 5, count: 4 }
      seven: { text: Share out 7, count: 4, do: { run: shareSeven } }
      eight: { value: 8, count: 4 }
      ten:
        text: Go 10, or back 1
        value: 10
        count: 4
        do:
          choose:
            ahead: { label: Go 10, when: can(10), do: { move: 10 } }
            back: { label: Go back 1, when: can(-1), do: { move: -1 } }
      eleven:
        text: Go 11, or swap
        value: 11
        count: 4
        do:
          choose:
            ahead: { label: Go 11, when: can(11), do: { move: 11 } }
            swap: { when: canSwap, do: { run: swap } }
            stay: { when: not can(11) }
      twelve: { value: 12, count: 4 }
      pounce: { text: Pounce!, count: 4, do: { run: pounce } }

turn: { draw: cards }

rules:
  enter: [1, 2]
  entry: 2
  behind: 60 # Backwards, a piece goes on round the track, and so can reach its lane from behind.
  occupied: bump
  own: refuse
  use: most

translations:
  Slides: { es: Toboganes, fr: Toboggans, de: Rutschpartie, zh: 滑梯棋 }
  Draw a card, race round the edge, and take the slides. Whoever is in the way goes back to the start.:
    es: Roba una carta, corre por el borde y tírate por los toboganes. Quien esté en medio vuelve a la salida.
    fr: Pioche une carte, fais le tour du plateau et prends les toboggans. Qui est sur le passage retourne au départ.
    de: Zieh eine Karte, lauf außen herum und nimm die Rutschen. Wer im Weg steht, muss zurück zum Start.
    zh: 抽一张牌，沿着外圈跑，再坐上滑梯。谁挡路，谁就回起点。
  Cards: { es: Cartas, fr: Cartes, de: Karten, zh: 卡牌 }
  Short slide: { es: Tobogán corto, fr: Petit toboggan, de: Kurze Rutsche, zh: 短滑梯 }
  Long slide: { es: Tobogán largo, fr: Grand toboggan, de: Lange Rutsche, zh: 长滑梯 }
  Start a piece or go 1:
    es: Saca una ficha o avanza 1
    fr: Fais entrer un pion ou avance de 1
    de: Figur einsetzen oder 1 vor
    zh: 出一枚棋子或走1格
  Start a piece or go 2, and draw again:
    es: Saca una ficha o avanza 2, y roba otra vez
    fr: Fais entrer un pion ou avance de 2, et repioche
    de: Figur einsetzen oder 2 vor, dann noch eine Karte
    zh: 出一枚棋子或走2格，再抽一张
  Go back 4: { es: Retrocede 4, fr: Recule de 4, de: 4 zurück, zh: 后退4格 }
  Share out 7: { es: Reparte 7, fr: Répartis 7, de: 7 aufteilen, zh: 分走7格 }
  Go 10, or back 1:
    es: Avanza 10, o retrocede 1
    fr: Avance de 10, ou recule de 1
    de: 10 vor oder 1 zurück
    zh: 走10格，或后退1格
  Go 11, or swap:
    es: Avanza 11, o cambia
    fr: Avance de 11, ou échange
    de: 11 vor oder tauschen
    zh: 走11格，或换位
  Go 10: { es: Avanza 10, fr: Avance de 10, de: 10 vor, zh: 走10格 }
  Go 11: { es: Avanza 11, fr: Avance de 11, de: 11 vor, zh: 走11格 }
  Go back 1: { es: Retrocede 1, fr: Recule de 1, de: 1 zurück, zh: 后退1格 }
  Swap: { es: Cambiar, fr: Échanger, de: Tauschen, zh: 换位 }
  Stay: { es: Quedarse, fr: Rester, de: Stehen bleiben, zh: 不动 }
  Pounce!: { es: ¡Al ataque!, fr: À l’assaut !, de: Überfall!, zh: 突袭！ }
  How will you share the 7?:
    es: ¿Cómo repartes el 7?
    fr: Comment répartis-tu le 7 ?
    de: Wie teilst du die 7 auf?
    zh: 7格怎么分？
  Which of your pieces?:
    es: ¿Cuál de tus fichas?
    fr: Lequel de tes pions ?
    de: Welche deiner Figuren?
    zh: 用你的哪一枚棋子？
  With which?: { es: "¿Con cuál?", fr: "Avec lequel ?", de: "Mit welcher?", zh: 与哪一枚交换？ }
  On which piece?: { es: "¿Sobre qué ficha?", fr: "Sur quel pion ?", de: "Auf welche Figur?", zh: 突袭哪一枚棋子？ }
  you and a rival each have a piece on the outer track:
    es: hay una ficha tuya y una rival en el circuito exterior
    fr: toi et un adversaire avez chacun un pion sur la piste extérieure
    de: eine Figur von dir und eine fremde auf der Außenbahn stehen
    zh: 你和对手各有一枚棋子在外圈上
  Unless it is on the side where your route begins, slide {length} squares on, and send every other piece on the slide back to the start, your own too.:
    es: Salvo que esté en el lado donde empieza tu recorrido, deslízate {length} casillas, y manda a la salida todas las demás fichas del tobogán, también las tuyas.
    fr: Sauf s’il est du côté où commence ton parcours, glisse de {length} cases, et renvoie au départ tous les autres pions du toboggan, même les tiens.
    de: Liegt sie nicht auf der Seite, auf der dein Weg beginnt, rutschst du {length} Felder weiter und schickst alle anderen Figuren auf der Rutsche zum Start, auch deine eigenen.
    zh: 除非滑梯在你路线起始的那一边，否则向前滑{length}格，并把滑梯上的其他棋子（包括你自己的）全部送回起点。
  Move a piece 7 squares, or make two moves that add up to 7. This brings no piece in.:
    es: Avanza 7 casillas con una ficha, o haz dos movimientos que sumen 7. Así no se saca ninguna ficha.
    fr: Avance un pion de 7 cases, ou fais deux déplacements qui totalisent 7. Cela ne fait entrer aucun pion.
    de: Rücke eine Figur 7 Felder vor, oder mache zwei Züge, die zusammen 7 ergeben. Damit kommt keine Figur ins Spiel.
    zh: 让一枚棋子走7格，或分两次走，合计7格。不能用来出棋子。
  Swap one of your pieces with a rival's, both on the outer track. Neither slides.:
    es: Cambia una ficha tuya por una rival, las dos en el circuito exterior. Ninguna se desliza.
    fr: Échange un de tes pions avec un pion adverse, tous deux sur la piste extérieure. Aucun ne glisse.
    de: Tausche eine deiner Figuren mit einer fremden, beide auf der Außenbahn. Keine rutscht.
    zh: 把你的一枚棋子与对手的一枚交换位置，两枚都必须在外圈上。两枚都不滑行。
  If you can, put a waiting piece of yours in the place of a rival's on the outer track. Theirs goes back to the start, and yours does not slide.:
    es: Si puedes, pon una ficha tuya que espera en el lugar de una rival del circuito exterior. La rival vuelve a la salida, y la tuya no se desliza.
    fr: Si tu le peux, mets un de tes pions en attente à la place d’un pion adverse de la piste extérieure. Celui-ci retourne au départ, et le tien ne glisse pas.
    de: Wenn du kannst, setze eine wartende Figur von dir auf den Platz einer fremden auf der Außenbahn. Diese geht zurück zum Start, und deine rutscht nicht.
    zh: 如果可以，把你一枚等待中的棋子放到外圈上对手棋子的位置。对手的棋子回到起点，你的棋子不滑行。
