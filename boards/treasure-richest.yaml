# Shows a variant: one key laid over another game.
extends: treasure
name: Richest Takes All
description: Fill your bag on the way up. The first on the last square ends the game, and the richest wins it.

win: { mustFinish: false }
