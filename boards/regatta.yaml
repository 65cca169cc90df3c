# Shows a secret hand, cards that count as a roll, and a card that is played in reply.
name: Regatta
description: Sail by the cards in your hand. Catch the currents, miss the sandbanks, and save the right card for the line.
players: 2..4
tokens: [⛵, 🚤, 🛶, 🚢]
board: { length: 36, columns: 6 }

squares:
  current: { at: [5, 12, 19, 26], icon: 🌊, color: cyan, text: The current carries you on., do: { move: 3 } }
  sandbank: { at: [4, 10, 17, 18, 24, 31, 33], icon: 🦀, color: yellow, text: Aground!, do: { skip: 1 } }

decks:
  wind:
    icon: 💨
    hand: secret # Only its holder sees a card, until it is played.
    cards:
      # A card with a `value` and nothing else moves you that far, and can be played only if that move can be made.
      one: { value: 1, count: 5 }
      two: { value: 2, count: 6 }
      three: { value: 3, count: 6 }
      four: { value: 4, count: 5 }
      five: { value: 5, count: 4 }
      six: { value: 6, count: 2 }
      squall: { text: Squall!, icon: ⛈️, count: 4, when: trailing, do: { run: squall } }
      anchor: { text: Anchor, icon: ⚓, count: 4 }

terms:
  trailing: { is: position < most(position), text: somebody is ahead of you }

actions:
  # Inside `opponent`, it is the rival who decides, with their own hand.
  squall:
    text: Pick a rival who is ahead of you. Unless they play an anchor at once, they go back 5 squares, and nothing happens there. Then you play again.
    do:
      - opponent:
          where: position > mover.position
          do: { play: { from: wind, only: [anchor], ask: Drop your anchor?, optional: true, else: { move: -5 } } }
      - again

on: { start: { deal: { wind: 3 } } }

turn:
  - play: { from: wind, only: [one, two, three, four, five, six, squall], optional: true, else: { discard: wind } }
  - deal: { wind: 3 - hand(wind) }

rules: { occupied: refuse } # One boat a square, so a rival can lie in your way.

translations:
  Regatta: { es: Regata, fr: Régate, de: Regatta, zh: 帆船赛 }
  Sail by the cards in your hand. Catch the currents, miss the sandbanks, and save the right card for the line.:
    es: Navega con las cartas de tu mano. Aprovecha las corrientes, evita los bancos de arena y guarda la carta justa para la meta.
    fr: Navigue avec les cartes de ta main. Profite des courants, évite les bancs de sable, et garde la bonne carte pour l’arrivée.
    de: Segle mit den Karten auf deiner Hand. Nutze die Strömungen, meide die Sandbänke und heb dir die richtige Karte fürs Ziel auf.
    zh: 用手里的牌来航行。借助洋流，避开沙洲，把合适的牌留到冲线时。
  Current: { es: Corriente, fr: Courant, de: Strömung, zh: 洋流 }
  Sandbank: { es: Arena, fr: Sable, de: Sandbank, zh: 沙洲 }
  Wind: { es: Viento, fr: Vent, de: Wind, zh: 风 }
  The current carries you on.:
    es: La corriente te lleva.
    fr: Le courant te porte.
    de: Die Strömung trägt dich weiter.
    zh: 洋流带着你前进。
  Aground!: { es: ¡Has encallado!, fr: Tu t’échoues !, de: Auf Grund gelaufen!, zh: 搁浅了！ }
  Drop your anchor?: { es: '¿Echas el ancla?', fr: 'Jeter l’ancre ?', de: 'Den Anker werfen?', zh: 要抛锚吗？ }
  Squall!: { es: ¡Ráfaga!, fr: Un grain !, de: Bö!, zh: 狂风！ }
  Anchor: { es: Ancla, fr: Ancre, de: Anker, zh: 船锚 }
  Pick a rival who is ahead of you. Unless they play an anchor at once, they go back 5 squares, and nothing happens there. Then you play again.:
    es: Elige a una persona rival que vaya por delante. Si no juega un ancla enseguida, retrocede 5 casillas, y allí no pasa nada. Después vuelves a jugar.
    fr: Désigne une personne qui est devant toi. Si elle ne joue pas aussitôt une ancre, elle recule de 5 cases, et il ne s’y passe rien. Ensuite, tu rejoues.
    de: Wähle eine Person, die vor dir liegt. Spielt sie nicht sofort einen Anker, geht sie 5 Felder zurück, und dort passiert nichts. Dann bist du noch einmal dran.
    zh: 选一位在你前面的对手。除非对方立刻打出船锚，否则后退5格，新到的格子不生效。然后你再走一次。
  somebody is ahead of you:
    es: alguien va por delante de ti
    fr: quelqu’un est devant toi
    de: jemand vor dir liegt
    zh: 有人在你前面
