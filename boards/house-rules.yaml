# A variant needs only what it changes: the board, the snakes and the ladders all come from classic.
extends: classic
name: House Rules
description: Snakes and Ladders as it is played at the kitchen table, where nobody is safe.

rules:
  again: 6 # The roll that earns another turn.
  overshoot: bounce # Too high a roll goes to the last square and back.
  occupied: bump # Land on somebody, and they start over.

translations:
  House Rules: { es: Reglas de la casa, fr: Règles maison, de: Hausregeln, zh: 自家规则 }
  Snakes and Ladders as it is played at the kitchen table, where nobody is safe.:
    es: Serpientes y escaleras como se juega en la mesa de la cocina, donde nadie está a salvo.
    fr: Serpents et échelles comme on y joue à la table de la cuisine, où personne n’est à l’abri.
    de: Schlangen und Leitern wie am Küchentisch, wo niemand sicher ist.
    zh: 自家饭桌上的蛇梯棋玩法，谁都不安全。
