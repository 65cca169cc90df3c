# Shows questions that are put to the other players, and picking a number. The rest is high-street.
extends: high-street
name: Auction Street
description: Buy streets, bid for those that others leave, and talk your rivals out of theirs.

# What an auction or an offer must remember while it lasts.
shared:
  bid: { hidden: true } # The highest so far,
  bidder: { hidden: true } # and whose it is.
  open: { hidden: true } # 1 while there is more to ask.

squares:
  street:
    do:
      if: owner == 0
      then:
        choose:
          buy: { label: "Buy it for {price}", when: money >= price, do: { pay: { money: price }, set: { owner: seat } } }
          auction: { label: Put it up for auction, do: { run: { auction: { lot: position } } } }
      else:
        if: ownerHasColour
        then: { run: { charge: { times: 2 } } }
        else: { run: { charge: { times: 1 } } }
  agent: { at: 13, label: Estate agent, icon: 🤝, do: { run: offer } }

terms:
  forSale: owner > 0 and owner != seat and houses == 0 and squares(group == group(here) and owner == seat) > 0

actions:
  auction:
    with: [lot]
    text: Starting with you, everybody in turn may raise the bid by 10, 20, 30, 40 or 50, as far as their money goes. Who passes may bid again later. When nobody raises, the highest bidder pays the bank and has the street.
    do:
      - set: { bid: 0, bidder: 0, open: 1 }
      - repeat:
          while: open == 1
          do:
            - set: { open: 0 }
            # Inside `everyone`, each player decides for themselves, and `money` and `seat` are theirs.
            - everyone:
                do:
                  if: seat != bidder
                  then:
                    number:
                      ask: Your bid?
                      from: bid + 10
                      to: min(money, bid + 50)
                      by: 10
                      optional: true
                      do: { set: { bid: number, bidder: seat, open: 1 } }
      # The winner stands somewhere else, so `everywhere` finds the street.
      - everyone:
          where: seat == bidder
          do: { pay: { money: bid }, everywhere: { where: square == lot, do: { set: { owner: seat } } } }
  offer:
    text: You may make one offer for a rival's street that has no house, if you have a street of its colour. Offer its price, or more in steps of 20, up to three times the price and no more than you have. They take it or leave it.
    do:
      - somewhere: { ask: Make an offer for a street?, where: forSale and money >= price, optional: true, do: { set: { open: 1 } } }
      - if: open == 1
        then:
          number:
            ask: How much?
            from: price(picked)
            to: min(money, 3 * price(picked))
            by: 20
            do:
              others:
                where: seat == owner(picked)
                do:
                  choose:
                    ask: Sell for {number}?
                    sell:
                      do:
                        - add: { money: number, mover.money: -number }
                        - everywhere: { where: square == picked, do: { set: { owner: mover.seat } } }
                    keep: {}
      - set: { open: 0 }

translations:
  Auction Street: { es: La calle de las subastas, fr: La rue des enchères, de: Auktionsstraße, zh: 拍卖街 }
  Buy streets, bid for those that others leave, and talk your rivals out of theirs.:
    es: Compra calles, puja por las que otros dejan y convence a tus rivales de que te vendan las suyas.
    fr: Achète des rues, enchéris sur celles que les autres laissent, et persuade tes adversaires de te céder les leurs.
    de: Kauf Straßen, ersteigere, was andere nicht wollen, und handle ihnen ihre Straßen ab.
    zh: 买下街道，竞拍别人不要的，再说服对手把街道卖给你。
  Estate agent: { es: Inmobiliaria, fr: Agence, de: Maklerbüro, zh: 房产中介 }
  Put it up for auction: { es: Sacarla a subasta, fr: La mettre aux enchères, de: Versteigern lassen, zh: 拿去拍卖 }
  Your bid?: { es: '¿Cuánto pujas?', fr: 'Ton enchère ?', de: 'Dein Gebot?', zh: 你出多少？ }
  Make an offer for a street?:
    es: ¿Haces una oferta por una calle?
    fr: Faire une offre pour une rue ?
    de: Ein Angebot für eine Straße machen?
    zh: 要出价买一条街吗？
  How much?: { es: '¿Cuánto?', fr: 'Combien ?', de: 'Wie viel?', zh: 出多少钱？ }
  Sell for {number}?:
    es: ¿Vendes por {number}?
    fr: Vendre pour {number} ?
    de: Für {number} verkaufen?
    zh: 以{number}的价格卖出吗？
  Sell: { es: Vender, fr: Vendre, de: Verkaufen, zh: 卖出 }
  Keep: { es: No vender, fr: Garder, de: Behalten, zh: 不卖 }
  Starting with you, everybody in turn may raise the bid by 10, 20, 30, 40 or 50, as far as their money goes. Who passes may bid again later. When nobody raises, the highest bidder pays the bank and has the street.:
    es: Empezando por ti, cada cual puede subir la puja en 10, 20, 30, 40 o 50, hasta donde le llegue el dinero. Quien pasa puede volver a pujar después. Cuando nadie sube, quien más ha ofrecido paga a la banca y se queda con la calle.
    fr: En commençant par toi, chacun à son tour peut surenchérir de 10, 20, 30, 40 ou 50, dans la limite de son argent. Qui passe peut enchérir de nouveau plus tard. Quand personne ne surenchérit, la meilleure offre est payée à la banque et emporte la rue.
    de: Bei dir beginnend dürfen alle der Reihe nach das Gebot um 10, 20, 30, 40 oder 50 erhöhen, soweit ihr Geld reicht. Wer passt, darf später wieder bieten. Erhöht niemand mehr, zahlt die Person mit dem höchsten Gebot an die Bank und bekommt die Straße.
    zh: 从你开始，每人依次可以加价10、20、30、40或50，但不能超过自己的现金。放弃的人之后还可以再出价。没有人再加价时，出价最高的人付款给银行，得到这条街。
  You may make one offer for a rival's street that has no house, if you have a street of its colour. Offer its price, or more in steps of 20, up to three times the price and no more than you have. They take it or leave it.:
    es: Puedes hacer una oferta por una calle rival sin casas, si tienes una calle de su color. Ofrece su precio, o más de 20 en 20, hasta el triple del precio y sin pasarte de lo que tienes. Esa persona la acepta o la rechaza.
    fr: Tu peux faire une offre pour une rue adverse sans maison, si tu as une rue de sa couleur. Offre son prix, ou plus par tranches de 20, jusqu’au triple du prix et sans dépasser ce que tu as. C’est à prendre ou à laisser.
    de: Du darfst ein Angebot für eine fremde Straße ohne Haus machen, wenn du eine Straße ihrer Farbe hast. Biete ihren Preis oder in 20er-Schritten mehr, bis zum Dreifachen und höchstens so viel, wie du hast. Die andere Person nimmt an oder lehnt ab.
    zh: 如果你有同色的街道，可以对对手一条没有房屋的街道出价一次。出价从标价起，每次可加20，最多为标价的三倍，且不能超过你的现金。对方可以接受或拒绝。
