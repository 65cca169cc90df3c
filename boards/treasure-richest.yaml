# Shows a variant: one key laid over another game.
extends: treasure
name: Richest Takes All
description: Fill your bag on the way up. The first on the last square ends the game, and the richest wins it.

win: { mustFinish: false }

translations:
  Richest Takes All: { es: Gana la mayor fortuna, fr: La plus grosse fortune gagne, de: Reichtum gewinnt, zh: 最富者胜 }
  Fill your bag on the way up. The first on the last square ends the game, and the richest wins it.:
    es: Llena tu bolsa mientras subes. Quien llega antes a la última casilla acaba la partida, y gana quien más tiene.
    fr: Remplis ton sac en montant. Atteindre la dernière case met fin à la partie, et la plus grosse fortune gagne.
    de: Füll auf dem Weg nach oben deinen Beutel. Wer zuerst das letzte Feld erreicht, beendet das Spiel, und wer am reichsten ist, gewinnt.
    zh: 一路向上装满背包。有人到达最后一格时游戏结束，最富有的人获胜。
