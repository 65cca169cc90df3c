# Shows questions, a last round that is played out, and a tie-break.
name: Times Tables
description: Answer rightly to roll the die. Everybody gets as many questions, so going first is no advantage.
players: 1..6
board: { rows: 4, columns: 6 }
stats:
  correct: { start: 0, label: Right answers, icon: ✅ }

turn: { draw: sums }
rules: { overshoot: finish }

# Once somebody is on the last square, the round is played out. Of those who get there, the most right answers win.
win: { ends: round, highest: [position, correct] }

# A card with an `answer` is a question. The player picks among the answer and its decoys, shuffled.
# For questions of your own in a spreadsheet: play new quiz.yaml --questions FILE
decks:
  sums:
    skill: 80 # How many times in 100 a bot is right.
    right: [add: { correct: 1 }, roll, move: roll]
    cards:
      q3x3: { text: 'What is 3 × 3?', answer: 9, decoys: [6, 12] }
      q3x4: { text: 'What is 3 × 4?', answer: 12, decoys: [14, 15] }
      q3x5: { text: 'What is 3 × 5?', answer: 15, decoys: [10, 13] }
      q3x6: { text: 'What is 3 × 6?', answer: 18, decoys: [15, 24] }
      q3x7: { text: 'What is 3 × 7?', answer: 21, decoys: [23, 24] }
      q3x8: { text: 'What is 3 × 8?', answer: 24, decoys: [16, 22] }
      q3x9: { text: 'What is 3 × 9?', answer: 27, decoys: [24, 36] }
      q4x4: { text: 'What is 4 × 4?', answer: 16, decoys: [18, 20] }
      q4x5: { text: 'What is 4 × 5?', answer: 20, decoys: [15, 18] }
      q4x6: { text: 'What is 4 × 6?', answer: 24, decoys: [20, 30] }
      q4x7: { text: 'What is 4 × 7?', answer: 28, decoys: [30, 32] }
      q4x8: { text: 'What is 4 × 8?', answer: 32, decoys: [24, 30] }
      q4x9: { text: 'What is 4 × 9?', answer: 36, decoys: [32, 45] }
      q5x5: { text: 'What is 5 × 5?', answer: 25, decoys: [27, 30] }
      q5x6: { text: 'What is 5 × 6?', answer: 30, decoys: [24, 28] }
      q5x7: { text: 'What is 5 × 7?', answer: 35, decoys: [30, 42] }
      q5x8: { text: 'What is 5 × 8?', answer: 40, decoys: [42, 45] }
      q5x9: { text: 'What is 5 × 9?', answer: 45, decoys: [36, 43] }
      q6x6: { text: 'What is 6 × 6?', answer: 36, decoys: [30, 42] }
      q6x7: { text: 'What is 6 × 7?', answer: 42, decoys: [44, 48] }
      q6x8: { text: 'What is 6 × 8?', answer: 48, decoys: [40, 46] }
      q6x9: { text: 'What is 6 × 9?', answer: 54, decoys: [48, 63] }
      q7x7: { text: 'What is 7 × 7?', answer: 49, decoys: [51, 56] }
      q7x8: { text: 'What is 7 × 8?', answer: 56, decoys: [48, 54] }
      q7x9: { text: 'What is 7 × 9?', answer: 63, decoys: [56, 72] }
      q8x8: { text: 'What is 8 × 8?', answer: 64, decoys: [66, 72] }
      q8x9: { text: 'What is 8 × 9?', answer: 72, decoys: [63, 70] }
      q9x9: { text: 'What is 9 × 9?', answer: 81, decoys: [72, 90] }

translations:
  Times Tables: { es: Las tablas de multiplicar, fr: Les tables de multiplication, de: Das Einmaleins, zh: 乘法口诀 }
  Answer rightly to roll the die. Everybody gets as many questions, so going first is no advantage.:
    es: Acierta para tirar el dado. Todo el mundo recibe el mismo número de preguntas, así que empezar no da ventaja.
    fr: Réponds juste pour lancer le dé. Tout le monde a autant de questions, donc commencer n’est pas un avantage.
    de: Antworte richtig, dann darfst du würfeln. Alle bekommen gleich viele Fragen, also ist Anfangen kein Vorteil.
    zh: 答对才能掷骰子。每人的题数一样多，先走并不占便宜。
  Sums: { es: Cuentas, fr: Calculs, de: Aufgaben, zh: 算题 }
  What is 3 × 3?: { es: '¿Cuánto es 3 × 3?', fr: 'Combien font 3 × 3 ?', de: 'Wie viel ist 3 × 3?', zh: 3 × 3 等于几？ }
  What is 3 × 4?: { es: '¿Cuánto es 3 × 4?', fr: 'Combien font 3 × 4 ?', de: 'Wie viel ist 3 × 4?', zh: 3 × 4 等于几？ }
  What is 3 × 5?: { es: '¿Cuánto es 3 × 5?', fr: 'Combien font 3 × 5 ?', de: 'Wie viel ist 3 × 5?', zh: 3 × 5 等于几？ }
  What is 3 × 6?: { es: '¿Cuánto es 3 × 6?', fr: 'Combien font 3 × 6 ?', de: 'Wie viel ist 3 × 6?', zh: 3 × 6 等于几？ }
  What is 3 × 7?: { es: '¿Cuánto es 3 × 7?', fr: 'Combien font 3 × 7 ?', de: 'Wie viel ist 3 × 7?', zh: 3 × 7 等于几？ }
  What is 3 × 8?: { es: '¿Cuánto es 3 × 8?', fr: 'Combien font 3 × 8 ?', de: 'Wie viel ist 3 × 8?', zh: 3 × 8 等于几？ }
  What is 3 × 9?: { es: '¿Cuánto es 3 × 9?', fr: 'Combien font 3 × 9 ?', de: 'Wie viel ist 3 × 9?', zh: 3 × 9 等于几？ }
  What is 4 × 4?: { es: '¿Cuánto es 4 × 4?', fr: 'Combien font 4 × 4 ?', de: 'Wie viel ist 4 × 4?', zh: 4 × 4 等于几？ }
  What is 4 × 5?: { es: '¿Cuánto es 4 × 5?', fr: 'Combien font 4 × 5 ?', de: 'Wie viel ist 4 × 5?', zh: 4 × 5 等于几？ }
  What is 4 × 6?: { es: '¿Cuánto es 4 × 6?', fr: 'Combien font 4 × 6 ?', de: 'Wie viel ist 4 × 6?', zh: 4 × 6 等于几？ }
  What is 4 × 7?: { es: '¿Cuánto es 4 × 7?', fr: 'Combien font 4 × 7 ?', de: 'Wie viel ist 4 × 7?', zh: 4 × 7 等于几？ }
  What is 4 × 8?: { es: '¿Cuánto es 4 × 8?', fr: 'Combien font 4 × 8 ?', de: 'Wie viel ist 4 × 8?', zh: 4 × 8 等于几？ }
  What is 4 × 9?: { es: '¿Cuánto es 4 × 9?', fr: 'Combien font 4 × 9 ?', de: 'Wie viel ist 4 × 9?', zh: 4 × 9 等于几？ }
  What is 5 × 5?: { es: '¿Cuánto es 5 × 5?', fr: 'Combien font 5 × 5 ?', de: 'Wie viel ist 5 × 5?', zh: 5 × 5 等于几？ }
  What is 5 × 6?: { es: '¿Cuánto es 5 × 6?', fr: 'Combien font 5 × 6 ?', de: 'Wie viel ist 5 × 6?', zh: 5 × 6 等于几？ }
  What is 5 × 7?: { es: '¿Cuánto es 5 × 7?', fr: 'Combien font 5 × 7 ?', de: 'Wie viel ist 5 × 7?', zh: 5 × 7 等于几？ }
  What is 5 × 8?: { es: '¿Cuánto es 5 × 8?', fr: 'Combien font 5 × 8 ?', de: 'Wie viel ist 5 × 8?', zh: 5 × 8 等于几？ }
  What is 5 × 9?: { es: '¿Cuánto es 5 × 9?', fr: 'Combien font 5 × 9 ?', de: 'Wie viel ist 5 × 9?', zh: 5 × 9 等于几？ }
  What is 6 × 6?: { es: '¿Cuánto es 6 × 6?', fr: 'Combien font 6 × 6 ?', de: 'Wie viel ist 6 × 6?', zh: 6 × 6 等于几？ }
  What is 6 × 7?: { es: '¿Cuánto es 6 × 7?', fr: 'Combien font 6 × 7 ?', de: 'Wie viel ist 6 × 7?', zh: 6 × 7 等于几？ }
  What is 6 × 8?: { es: '¿Cuánto es 6 × 8?', fr: 'Combien font 6 × 8 ?', de: 'Wie viel ist 6 × 8?', zh: 6 × 8 等于几？ }
  What is 6 × 9?: { es: '¿Cuánto es 6 × 9?', fr: 'Combien font 6 × 9 ?', de: 'Wie viel ist 6 × 9?', zh: 6 × 9 等于几？ }
  What is 7 × 7?: { es: '¿Cuánto es 7 × 7?', fr: 'Combien font 7 × 7 ?', de: 'Wie viel ist 7 × 7?', zh: 7 × 7 等于几？ }
  What is 7 × 8?: { es: '¿Cuánto es 7 × 8?', fr: 'Combien font 7 × 8 ?', de: 'Wie viel ist 7 × 8?', zh: 7 × 8 等于几？ }
  What is 7 × 9?: { es: '¿Cuánto es 7 × 9?', fr: 'Combien font 7 × 9 ?', de: 'Wie viel ist 7 × 9?', zh: 7 × 9 等于几？ }
  What is 8 × 8?: { es: '¿Cuánto es 8 × 8?', fr: 'Combien font 8 × 8 ?', de: 'Wie viel ist 8 × 8?', zh: 8 × 8 等于几？ }
  What is 8 × 9?: { es: '¿Cuánto es 8 × 9?', fr: 'Combien font 8 × 9 ?', de: 'Wie viel ist 8 × 9?', zh: 8 × 9 等于几？ }
  What is 9 × 9?: { es: '¿Cuánto es 9 × 9?', fr: 'Combien font 9 × 9 ?', de: 'Wie viel ist 9 × 9?', zh: 9 × 9 等于几？ }
