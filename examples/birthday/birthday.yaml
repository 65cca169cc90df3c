# A present. Put photos of your own in this folder, and write their names in place of these.
name: Mia's Birthday in Space
description: Fly through the stars, and be the first at the cake.
theme: space
players: 2
tokens: [astronaut.svg, dog.svg]

board:
  map: |
    16 15 14 13 12 11
    17 30 29 28 27 10
    18 31 33 33 26 9
    19 32 33 33 25 8
    20 21 22 23 24 7
    1  2  3  4  5  6

ladders: { 3: 24, 8: 27, 18: 30 }
snakes: { 29: 12, 32: 2 }

squares:
  present: { at: [5, 15, 22], image: present.svg, text: A present for you!, do: again }
  balloons: { at: [10, 19], image: balloons.svg, text: The balloons carry you on., do: { move: 1 } }
  alien: { at: [7, 16, 25], image: alien.svg, text: An alien sings for you. Stay and listen., do: { skip: 1 } }

details:
  33: { label: Cake, image: cake.svg }

rules:
  overshoot: finish
