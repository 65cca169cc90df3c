# A game with no board at all. Shows a shared value, a constant, and a goal of the file's own.
name: Pig
description: Roll as often as you dare, and hold to bank your total. But a 1 loses that total, and ends your turn.
players: 2..8
constants: { target: 100 } # For a quick game: play pig --set constants.target=30

stats:
  bank: 0
shared:
  # Only the player whose turn it is has a total, so one value serves them all.
  total: { start: 0, label: Turn total }

# Each roll is a turn of its own, and `again` keeps the die with the same player.
turn:
  choose:
    ask: Roll again, or hold and bank {total}?
    roll:
      label: Roll
      do:
        - roll
        - if: roll == 1
          then: { say: Oink!, set: { total: 0 } }
          else:
            - add: { total: roll }
            # Nobody has to hold in order to win.
            - { if: bank + total >= target, then: { run: bankIt }, else: again }
    hold:
      label: Hold
      when: total > 0 # With nothing to hold, rolling is the only option, and is taken unasked.
      do: { run: bankIt }

actions:
  bankIt: { add: { bank: total }, set: { total: 0 } }

win:
  goal: bank >= target

translations:
  Pig: { es: El cerdito, fr: Le cochon, de: Die böse Eins, zh: 贪心猪 }
  Roll as often as you dare, and hold to bank your total. But a 1 loses that total, and ends your turn.:
    es: Tira tantas veces como te atrevas, y plántate para guardar tu total. Pero con un 1 pierdes ese total y se acaba tu turno.
    fr: Lance autant de fois que tu l’oses, puis arrête-toi pour mettre ton total en banque. Mais un 1 te fait perdre ce total, et termine ton tour.
    de: Würfle, so oft du dich traust, und hör auf, um deine Summe zu sichern. Bei einer 1 ist die Summe aber weg, und dein Zug endet.
    zh: 敢掷几次就掷几次，收手就能存下本回合的点数。可一旦掷出1点，这些点数就没了，回合也结束了。
  Bank: { es: Hucha, fr: Banque, de: Konto, zh: 存分 }
  Turn total: { es: Total del turno, fr: Total du tour, de: Zugsumme, zh: 本回合点数 }
  Roll again, or hold and bank {total}?:
    es: ¿Tiras otra vez, o te plantas y guardas {total}?
    fr: Relancer, ou t’arrêter et mettre {total} en banque ?
    de: Weiterwürfeln, oder aufhören und {total} sichern?
    zh: 再掷一次，还是收手存下{total}分？
  Roll: { es: Tirar, fr: Lancer, de: Würfeln, zh: 掷骰子 }
  Hold: { es: Plantarse, fr: S’arrêter, de: Aufhören, zh: 收手 }
  Oink!: { es: ¡Oinc!, fr: Groin groin !, de: Grunz!, zh: 哼哼！ }
