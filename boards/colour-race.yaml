# A race for those who cannot count yet: no dice, only cards. Shows kinds of square used as landmarks.
name: Rainbow Reef
description: The tide is turning. Follow the colours through the coral, and be the first one home.
players: 2..4
tokens: [🐠, 🐢, 🐬, 🦐]
board: { length: 130, columns: 10 }

turn: { draw: reef }

ladders: { 5: 40, 35: 58 } # The two shortcuts.

squares:
  # A kind needs no effect: these are only for the cards to aim at. The colours take turns, stepping over the pictures.
  red: { color: "#f4716f", at: [1..7 by 6, 14..38 by 6, 45..63 by 6, 70..94 by 6, 101..125 by 6] }
  orange: { color: "#fcaa50", at: [2..8 by 6, 15..39 by 6, 46..64 by 6, 71..95 by 6, 102..126 by 6] }
  yellow: { color: "#ffe45c", at: [3..9 by 6, 16..40 by 6, 47..65 by 6, 72..96 by 6, 103..127 by 6] }
  green: { color: "#72c77c", at: [4..10 by 6, 17..41 by 6, 48..66 by 6, 73..97 by 6, 104..128 by 6] }
  blue: { color: "#6f9df0", at: [5..11 by 6, 18..42 by 6, 49..67 by 6, 74..98 by 6, 105..129 by 6] }
  purple: { color: "#b485dd", at: [6..12 by 6, 19..43 by 6, 50..68 by 6, 75..99 by 6, 106..124 by 6] }

  crab: { at: 13, color: "#ffc2de" }
  wreck: { at: 44, color: "#ffc2de" }
  pearl: { at: 69, color: "#ffc2de" }
  whale: { at: 100, color: "#ffc2de" }

  # A square may be of several kinds: each of these has a colour too.
  kelp: { at: [47, 86, 117], color: brown, text: Tangled in the kelp!, do: { skip: 1 } }

decks:
  reef:
    reshuffle: always # Every card goes straight back, so each draw has the same odds.
    cards:
      # next(red) is the nearest red square ahead, or the last square if there is none.
      red: { text: Red!, count: 6, do: { goto: next(red) } }
      orange: { text: Orange!, count: 6, do: { goto: next(orange) } }
      yellow: { text: Yellow!, count: 6, do: { goto: next(yellow) } }
      green: { text: Green!, count: 6, do: { goto: next(green) } }
      blue: { text: Blue!, count: 6, do: { goto: next(blue) } }
      purple: { text: Purple!, count: 6, do: { goto: next(purple) } }

      # An expression with a comma needs quotes inside braces.
      doubleRed: { text: Double red!, count: 2, do: { goto: 'next(red, 2)' } }
      doubleOrange: { text: Double orange!, count: 2, do: { goto: 'next(orange, 2)' } }
      doubleYellow: { text: Double yellow!, count: 2, do: { goto: 'next(yellow, 2)' } }
      doubleGreen: { text: Double green!, count: 2, do: { goto: 'next(green, 2)' } }
      doubleBlue: { text: Double blue!, count: 2, do: { goto: 'next(blue, 2)' } }
      doublePurple: { text: Double purple!, count: 2, do: { goto: 'next(purple, 2)' } }

      # A picture calls you to its square, even backwards.
      crab: { text: The crab wants a word., do: { goto: 13 } }
      wreck: { text: Explore the wreck!, do: { goto: 44 } }
      pearl: { text: You spot a pearl!, do: { goto: 69 } }
      whale: { text: The whale is singing., do: { goto: 100 } }

translations:
  Rainbow Reef: { es: El arrecife arcoíris, fr: Le récif arc-en-ciel, de: Das Regenbogenriff, zh: 彩虹珊瑚礁 }
  The tide is turning. Follow the colours through the coral, and be the first one home.:
    es: Cambia la marea. Sigue los colores entre los corales y llega a casa antes que nadie.
    fr: La marée tourne. Suis les couleurs à travers les coraux, et rentre à la maison avant les autres.
    de: Die Flut kommt. Folge den Farben durch die Korallen und sei zuerst zu Hause.
    zh: 潮水要变了。跟着颜色穿过珊瑚，第一个回到家。
  Red: { es: Rojo, fr: Rouge, de: Rot, zh: 红色 }
  Orange: { es: Naranja, fr: Orange, de: Orange, zh: 橙色 }
  Yellow: { es: Amarillo, fr: Jaune, de: Gelb, zh: 黄色 }
  Green: { es: Verde, fr: Vert, de: Grün, zh: 绿色 }
  Blue: { es: Azul, fr: Bleu, de: Blau, zh: 蓝色 }
  Purple: { es: Morado, fr: Violet, de: Lila, zh: 紫色 }
  Crab: { es: Cangrejo, fr: Crabe, de: Krabbe, zh: 螃蟹 }
  Wreck: { es: Barco, fr: Épave, de: Wrack, zh: 沉船 }
  Pearl: { es: Perla, fr: Perle, de: Perle, zh: 珍珠 }
  Whale: { es: Ballena, fr: Baleine, de: Wal, zh: 鲸鱼 }
  Kelp: { es: Algas, fr: Algues, de: Tang, zh: 海藻 }
  Reef: { es: Arrecife, fr: Récif, de: Riff, zh: 珊瑚礁 }
  Tangled in the kelp!:
    es: ¡Te enredas en las algas!
    fr: Tu t’emmêles dans les algues !
    de: Im Tang verheddert!
    zh: 被海藻缠住了！
  Red!: { es: ¡Rojo!, fr: Rouge !, de: Rot!, zh: 红色！ }
  Orange!: { es: ¡Naranja!, fr: Orange !, de: Orange!, zh: 橙色！ }
  Yellow!: { es: ¡Amarillo!, fr: Jaune !, de: Gelb!, zh: 黄色！ }
  Green!: { es: ¡Verde!, fr: Vert !, de: Grün!, zh: 绿色！ }
  Blue!: { es: ¡Azul!, fr: Bleu !, de: Blau!, zh: 蓝色！ }
  Purple!: { es: ¡Morado!, fr: Violet !, de: Lila!, zh: 紫色！ }
  Double red!: { es: ¡Doble rojo!, fr: Double rouge !, de: Zweimal Rot!, zh: 双红！ }
  Double orange!: { es: ¡Doble naranja!, fr: Double orange !, de: Zweimal Orange!, zh: 双橙！ }
  Double yellow!: { es: ¡Doble amarillo!, fr: Double jaune !, de: Zweimal Gelb!, zh: 双黄！ }
  Double green!: { es: ¡Doble verde!, fr: Double vert !, de: Zweimal Grün!, zh: 双绿！ }
  Double blue!: { es: ¡Doble azul!, fr: Double bleu !, de: Zweimal Blau!, zh: 双蓝！ }
  Double purple!: { es: ¡Doble morado!, fr: Double violet !, de: Zweimal Lila!, zh: 双紫！ }
  The crab wants a word.:
    es: El cangrejo quiere hablar contigo.
    fr: Le crabe veut te dire un mot.
    de: Die Krabbe will dich sprechen.
    zh: 螃蟹有话对你说。
  Explore the wreck!:
    es: ¡Explora el barco hundido!
    fr: Explore l’épave !
    de: Erkunde das Wrack!
    zh: 去沉船探险吧！
  You spot a pearl!:
    es: ¡Ves una perla!
    fr: Tu aperçois une perle !
    de: Du entdeckst eine Perle!
    zh: 你发现了一颗珍珠！
  The whale is singing.: { es: La ballena está cantando., fr: La baleine chante., de: Der Wal singt., zh: 鲸鱼在唱歌。 }
