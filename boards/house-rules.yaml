# A variant needs only what it changes: the board, the snakes and the ladders all come from classic.
extends: classic
name: House Rules
description: Snakes and Ladders as it is played at the kitchen table, where nobody is safe.

rules:
  again: 6 # The roll that earns another turn.
  overshoot: bounce # Too high a roll goes to the last square and back.
  occupied: bump # Land on somebody, and they start over.
