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
