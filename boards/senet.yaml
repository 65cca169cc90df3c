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
      swim: { label: Throw for a 4, do: [roll, { if: roll == 4, then: { move: 4 } }] }
      back: { label: Be born again, when: friends(15) == 0 and rivals(15) == 0, do: { move: -12 } }
  else:
    - roll
    - { if: can(roll), then: { move: roll }, else: { move: -roll } }

rules:
  again: [1, 4, 5]
  overshoot: finish
  own: refuse
  occupied: swap
  barrier: position == 26 and from < 26
  # Tested with the piece put where it would end; `from` is where it came from. Line by line, no piece may:
  # - go back off the board;
  # - move while another of its side is in the water;
  # - leave 28 without a 3, or 29 without a 2;
  # - hit a rival who has a friend before it, after it, or (in the water) with it. Those on 31 have left the board.
  refuse: >-
    position == 0
    or from != 27 and position != 27 and friends(27) > 0
    or from == 28 and roll != 3
    or from == 29 and roll != 2
    or position < 31 and rivals > 0 and rivals(position - 1) > 0
    or position < 30 and rivals > 0 and rivals(position + 1) > 0
    or position == 27 and rivals > 1

on:
  capture: { if: position > 27, then: { victim: { set: { position: 27 } } } }
