# A present. Put photos of your own in this folder, and write their names in place of these.
name: Mia's Birthday in Space
description: Fly through the stars, and be the first at the cake.
theme: space
players: 2
tokens: [astronaut.svg, dog.svg]
board: { rows: 5, columns: 6 }

ladders: { 2: 14, 7: 19, 16: 27 }
snakes: { 17: 5, 25: 12, 29: 21 }

squares:
  present: { at: [4, 13, 20], image: present.svg, text: A present! Roll again., do: again }
  balloons: { at: [9, 23], image: balloons.svg, text: The balloons carry you on., do: { move: 1 } }
  alien: { at: [11, 28], image: alien.svg, text: An alien sings for you. Stay and listen., do: { skip: 1 } }

details:
  30: { label: Cake, image: cake.svg }

rules:
  overshoot: finish
