# The rules of Groote and Zantema's model of the game, so `play solve goose` gives the odds that they found.
# Shows a spiral board, a turn with a special case, and rules about the other players' pieces.
name: The Game of the Goose
description: The grandmother of race games, over four hundred years old. Follow the geese, and mind the well.
players: 2..8
board: { length: 63, columns: 9, path: spiral }
dice: 2d6

turn:
  - roll
  # A 9 from the start would fly from goose to goose all the way home, so it has two squares of its own.
  - if: position == 0 and roll == 9
    then:
      - say: A 9 from the start takes a short cut!
      - { if: 'die1 in [3, 6]', then: { goto: 26 }, else: { goto: 53 } }
    else: { move: roll }

squares:
  goose:
    at: [5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59]
    color: yellow
    text: Honk! A goose!
    do: { move: roll * heading } # After a bounce, heading is -1 and the goose flies backwards.
  bridge: { at: 6, color: green, text: Over the bridge!, do: { goto: 12 } }
  inn: { at: 19, color: orange, text: The inn's one warm bed costs a turn. } # Its rule is under on.land.
  well: { at: 31, color: blue, text: Splash! Down the well until somebody takes your place., do: { run: holdOrRescue } }
  maze: { at: 42, color: purple, text: Lost in the maze!, do: { goto: 30 } }
  prison: { at: 52, color: gray, text: Off to prison until somebody takes your place!, do: { run: holdOrRescue } }
  death: { at: 58, color: red, text: 'Death, of all the luck!', do: { goto: 0 } }

actions:
  # The well and the prison hold a player only while nobody else stands there.
  # Inside count and others, `position` is that of each player in turn, and `mover.position` yours.
  holdOrRescue:
    text: If you are alone here, miss every turn until somebody joins you. Two or more here are all free to go on.
    do:
      if: count(position == mover.position) == 1
      then: { skip: forever }
      else: { others: { where: position == mover.position, do: release } }
  holdAgain:
    text: Whoever is left alone in the well or the prison is held there again.
    do:
      others:
        where: (is(well) and count(is(well)) == 1 or is(prison) and count(is(prison)) == 1) and not skipping
        do: { skip: forever }

# A term names an expression. The rules use its `text`, and that of an action, in place of their own words.
terms:
  squareIsTaken:
    is: count(position == mover.position) > 1 and not is(well) and not is(prison)
    text: somebody else is on your square, and it is neither the well nor the prison

# on.land runs once the piece has come to rest. `rules: { occupied: return }` would not do here:
# it spares the start, turns rescuers away, and lets a player who is sent back from the inn still miss a turn.
on:
  land:
    - if: squareIsTaken
      then: { say: That square is taken!, goto: origin }
      else: { if: is(inn), then: { skip: 1 } }
    - run: holdAgain

rules:
  overshoot: bounce

# A random layout moves only these three. The rest stay, as a maze or a goose elsewhere could make an endless loop.
random:
  squares: { inn: 1, well: 1, prison: 1 }

translations:
  The Game of the Goose: { es: El juego de la oca, fr: Le jeu de l’oie, de: Das Gänsespiel, zh: 赛鹅图 }
  The grandmother of race games, over four hundred years old. Follow the geese, and mind the well.:
    es: La abuela de los juegos de carreras, con más de cuatrocientos años. Sigue a las ocas, y cuidado con el pozo.
    fr: L’aïeul des jeux de parcours, vieux de plus de quatre cents ans. Suis les oies, et gare au puits.
    de: Die Großmutter der Laufspiele, über vierhundert Jahre alt. Folge den Gänsen und hüte dich vor dem Brunnen.
    zh: 竞走棋的老祖宗，已有四百多年历史。跟着鹅走，当心水井。
  Goose: { es: Oca, fr: Oie, de: Gans, zh: 鹅 }
  Bridge: { es: Puente, fr: Pont, de: Brücke, zh: 桥 }
  Inn: { es: Posada, fr: Auberge, de: Wirtshaus, zh: 客栈 }
  Well: { es: Pozo, fr: Puits, de: Brunnen, zh: 水井 }
  Maze: { es: Laberinto, fr: Labyrinthe, de: Labyrinth, zh: 迷宫 }
  Prison: { es: Cárcel, fr: Prison, de: Gefängnis, zh: 监狱 }
  Death: { es: Calavera, fr: Tête de mort, de: Tod, zh: 骷髅 }
  A 9 from the start takes a short cut!:
    es: ¡Un 9 desde la salida toma un atajo!
    fr: Un 9 au départ prend un raccourci !
    de: Eine 9 vom Start nimmt eine Abkürzung!
    zh: 从起点掷出9点，抄近路！
  Honk! A goose!: { es: ¡De oca a oca!, fr: Couac ! Une oie !, de: Schnatter! Eine Gans!, zh: 嘎！一只鹅！ }
  Over the bridge!: { es: ¡Cruza el puente!, fr: On passe le pont !, de: Über die Brücke!, zh: 过桥啦！ }
  The inn's one warm bed costs a turn.:
    es: La única cama caliente de la posada cuesta un turno.
    fr: Le seul lit chaud de l’auberge coûte un tour.
    de: Das einzige warme Bett im Wirtshaus kostet einen Zug.
    zh: 客栈里唯一的暖床要花掉一回合。
  Splash! Down the well until somebody takes your place.:
    es: ¡Chof! Al pozo hasta que alguien ocupe tu lugar.
    fr: Plouf ! Au fond du puits jusqu’à ce qu’on prenne ta place.
    de: Platsch! Ab in den Brunnen, bis dich jemand ablöst.
    zh: 扑通！掉进井里，等别人来替你。
  Lost in the maze!:
    es: ¡Te pierdes en el laberinto!
    fr: Tu te perds dans le labyrinthe !
    de: Im Labyrinth verirrt!
    zh: 在迷宫里迷路了！
  Off to prison until somebody takes your place!:
    es: ¡A la cárcel hasta que alguien ocupe tu lugar!
    fr: En prison jusqu’à ce qu’on prenne ta place !
    de: Ab ins Gefängnis, bis dich jemand ablöst!
    zh: 进监狱，等别人来替你！
  Death, of all the luck!:
    es: ¡La calavera, qué mala suerte!
    fr: La tête de mort, quelle malchance !
    de: Der Tod, so ein Pech!
    zh: 碰上骷髅，真倒霉！
  That square is taken!:
    es: ¡Esa casilla está ocupada!
    fr: Cette case est prise !
    de: Das Feld ist besetzt!
    zh: 这一格有人了！
  If you are alone here, miss every turn until somebody joins you. Two or more here are all free to go on.:
    es: Si no hay nadie más aquí, no juegas hasta que llegue alguien. Cuando hay dos o más, todos pueden seguir.
    fr: S’il n’y a personne d’autre ici, passe ton tour jusqu’à ce qu’on te rejoigne. À deux ou plus, tout le monde peut repartir.
    de: Bist du hier allein, setzt du aus, bis jemand dazukommt. Zu zweit oder mehr dürfen alle weiterziehen.
    zh: 如果这里只有你，就一直暂停，直到有人来。有两人或更多时，大家都可以继续走。
  Whoever is left alone in the well or the prison is held there again.:
    es: Quien se queda a solas en el pozo o en la cárcel vuelve a no poder salir.
    fr: Qui reste sans compagnie dans le puits ou la prison y est de nouveau retenu.
    de: Wer allein im Brunnen oder im Gefängnis zurückbleibt, sitzt dort wieder fest.
    zh: 独自留在水井或监狱里的人，会再次被困住。
  somebody else is on your square, and it is neither the well nor the prison:
    es: hay alguien más en tu casilla, y no es el pozo ni la cárcel
    fr: quelqu’un d’autre est sur ta case, et que ce n’est ni le puits ni la prison
    de: noch jemand auf deinem Feld steht und es weder der Brunnen noch das Gefängnis ist
    zh: 你所在的格子上还有别人，而且那里不是水井或监狱
