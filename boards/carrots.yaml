# A race without luck. Shows picking a number, and terms with arguments.
name: Carrot Race
description: No dice, just carrots. Every step costs more than the last, going back earns, and you must arrive hungry.
players: 2..6
board: { length: 40, columns: 8 }
stats:
  carrots: { start: 45, min: 0, max: 99, icon: 🥕 }

squares:
  tortoise: { at: [6, 11, 15, 20, 26, 31, 36], icon: 🐢 }
  field: { at: [3, 9, 13, 18, 23, 29, 34, 38], icon: 🥕, do: { run: dig } }

# A term names an expression. The rules use its `text`, and that of an action, in place of their own words.
terms:
  fare: { with: [n], is: n * (n + 1) / 2, text: "the fare (1 for one square, 1 + 2 for two, 1 + 2 + 3 for three, and so on)" }
  affordable:
    with: [n]
    is: fare(n) <= carrots and (position + n < last or carrots - fare(n) <= 10)
    text: you have the fare for that many squares, and would not finish with more than 10 carrots

actions:
  dig:
    text: Take 5 carrots, and 5 more for each player who is ahead of you.
    do: { add: { carrots: 5 * count(position > mover.position) + 5 } }
  turnBack:
    text: Go back to the nearest tortoise, and take 10 carrots for each square that you go back. With no tortoise behind you, begin again from the start with 45 carrots.
    do:
      if: previous(tortoise) > 0
      then: [add: { carrots: 10 * (position - previous(tortoise)) }, goto: previous(tortoise)]
      else: { set: { carrots: 45, position: 0 } }

# In `label`, `where` and `do`, `number` is each of 1 to 13 in turn. `else` runs if none is picked, or none can be.
turn:
  number:
    ask: How far?
    to: 13
    label: "{number}, for a fare of {fare(number)}"
    where: affordable(number) and can(number)
    optional: true
    do: { pay: { carrots: fare(number) }, move: number }
    else: { run: turnBack }

rules: { occupied: refuse, refuse: is(tortoise) } # A tortoise is reached only backwards.
win: { rounds: 40, highest: position }

translations:
  Carrot Race: { es: La carrera de las zanahorias, fr: La course aux carottes, de: Karottenrennen, zh: 胡萝卜赛跑 }
  No dice, just carrots. Every step costs more than the last, going back earns, and you must arrive hungry.:
    es: Sin dados, solo zanahorias. Cada paso cuesta más que el anterior, retroceder da premio y hay que llegar con hambre.
    fr: Pas de dés, rien que des carottes. Chaque pas coûte plus que le précédent, reculer rapporte, et il faut arriver le ventre creux.
    de: Keine Würfel, nur Karotten. Jeder Schritt kostet mehr als der vorige, Zurückgehen lohnt sich, und ins Ziel kommst du nur hungrig.
    zh: 不用骰子，只用胡萝卜。每一步都比上一步贵，后退能赚，还得饿着肚子到终点。
  Carrots: { es: Zanahorias, fr: Carottes, de: Karotten, zh: 胡萝卜 }
  Tortoise: { es: Tortuga, fr: Tortue, de: Schildkröte, zh: 乌龟 }
  Field: { es: Huerto, fr: Potager, de: Acker, zh: 菜地 }
  How far?: { es: "¿Cuánto avanzas?", fr: "Jusqu’où ?", de: "Wie weit?", zh: 走多远？ }
  "{number}, for a fare of {fare(number)}":
    es: "{number}, con un coste de {fare(number)}"
    fr: "{number}, pour un coût de {fare(number)}"
    de: "{number}, für {fare(number)} Weggeld"
    zh: "{number}格，路费{fare(number)}"
  the fare (1 for one square, 1 + 2 for two, 1 + 2 + 3 for three, and so on):
    es: el coste (1 por una casilla, 1 + 2 por dos, 1 + 2 + 3 por tres, etc.)
    fr: le coût (1 pour une case, 1 + 2 pour deux, 1 + 2 + 3 pour trois, etc.)
    de: das Weggeld (1 für ein Feld, 1 + 2 für zwei, 1 + 2 + 3 für drei und so weiter)
    zh: 路费（走一格付1，两格付1 + 2，三格付1 + 2 + 3，依此类推）
  you have the fare for that many squares, and would not finish with more than 10 carrots:
    es: puedes pagar esas casillas, y no llegarías a la meta con más de 10 zanahorias
    fr: tu as de quoi payer ce nombre de cases, sans finir avec plus de 10 carottes
    de: du das Weggeld für so viele Felder hast und nicht mit mehr als 10 Karotten ins Ziel kämst
    zh: 你付得起这么多格的路费，而且不会带着超过10根胡萝卜到达终点
  Take 5 carrots, and 5 more for each player who is ahead of you.:
    es: Toma 5 zanahorias, y 5 más por cada persona que vaya por delante de ti.
    fr: Prends 5 carottes, et 5 de plus par personne devant toi.
    de: Nimm 5 Karotten, und 5 weitere für jede Person, die vor dir liegt.
    zh: 拿5根胡萝卜；每有一位玩家在你前面，再拿5根。
  Go back to the nearest tortoise, and take 10 carrots for each square that you go back. With no tortoise behind you, begin again from the start with 45 carrots.:
    es: Retrocede hasta la tortuga más cercana, y toma 10 zanahorias por cada casilla que retrocedas. Si no hay ninguna detrás, vuelve a empezar desde la salida con 45 zanahorias.
    fr: Recule jusqu’à la tortue la plus proche, et prends 10 carottes par case reculée. S’il n’y en a pas derrière toi, repars du départ avec 45 carottes.
    de: Gehe zur nächsten Schildkröte zurück und nimm 10 Karotten für jedes Feld, das du zurückgehst. Liegt keine hinter dir, beginnst du mit 45 Karotten neu am Start.
    zh: 退回最近的乌龟格，每退一格拿10根胡萝卜。如果身后没有乌龟格，就带着45根胡萝卜从起点重新开始。
