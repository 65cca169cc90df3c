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
