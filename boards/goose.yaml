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
    if: count(position == mover.position) == 1
    then: { skip: forever }
    else: { others: { where: position == mover.position, do: release } }

# on.land runs once the piece has come to rest. `rules: { occupied: return }` would not do here:
# it spares the start, turns rescuers away, and lets a player who is sent back from the inn still miss a turn.
on:
  land:
    - if: count(position == mover.position) > 1 and not is(well) and not is(prison)
      then: { say: That square is taken!, goto: origin }
      else: { if: is(inn), then: { skip: 1 } }
    # Whoever has just been left behind is held again.
    - others:
        where: (is(well) and count(is(well)) == 1 or is(prison) and count(is(prison)) == 1) and not skipping
        do: { skip: forever }

rules:
  overshoot: bounce

# A random layout moves only these three. The rest stay, as a maze or a goose elsewhere could make an endless loop.
random:
  squares: { inn: 1, well: 1, prison: 1 }
