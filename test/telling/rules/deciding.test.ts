import { expect, test } from 'vitest';
import { describeRules } from '../../../src/index.js';
import { inline } from '../../support/games.js';
import { prose } from './sentences.js';

const cards = { five: { value: 5, count: 8 }, gift: { text: 'A gift', when: 'coins < 9', do: { add: { coins: 3 } } } };
const base = { board: { length: 30 }, stats: { coins: 4 }, decks: { pack: { hand: 'secret', cards } } };
const bid = { from: 10, to: 'coins', by: 10, optional: true, do: { pay: { coins: 'number' } }, else: { skip: 1 } };
const byAll = (effects) => ({ turn: { everyone: { do: effects } } });

test.each([
  [{ turn: { deal: { pack: 2 } } }, 'Take 2 cards into your hand.'],
  [{ turn: { deal: { pack: '5 - hand(pack)' } } }, 'Take cards until you hold 5.'],
  [{ turn: { discard: { pack: 'hand(pack)' } } }, 'Discard all your cards.'],
  [{ turn: { discard: { pack: 'hand(pack.gift)' } } }, 'as many cards as the number of "A gift" cards in your hand'],
  [{ turn: { play: 'pack' } }, 'Play a card from your hand, if you can.'],
  [
    { turn: [{ play: { from: 'pack', only: ['gift'], optional: true, else: { skip: 1 } } }, 'again'] },
    'You may play "A gift" from your hand. If no card is played, miss a turn. After that, go again.',
  ],
  [{}, 'Keep those in your hand hidden from the others.'],
  [
    { turn: { play: 'pack' } },
    '"5" (8 cards): move forward 5 squares. "A gift" (played only if you have fewer than 9 coins): gain 3 coins.',
  ],
  [{ rules: { again: 5 } }, '"5" (8 cards, counts as rolling 5)'],
  [{ turn: { play: 'pack' }, rules: { enter: 5 } }, 'only if the value of the card is 5'],
  [
    { turn: { number: bid } },
    'You may pick a number from 10 to your coins, in steps of 10. With that number, pay as many coins as the number picked. If no number is picked, or none can be, miss a turn.',
  ],
  [
    byAll({ number: bid }),
    'For each player in turn, beginning with you: they may pick a number from 10 to their coins',
  ],
  [byAll({ choose: { stay: {}, go: { do: { move: 1 } } } }), 'they choose one:'],
  [byAll({ somewhere: { optional: true, do: 'release' } }), 'they may pick a square. If they do,'],
  [byAll({ give: { from: 'pack', to: 1 } }), 'they pick a card from their hand to give to the first player.'],
  [byAll({ give: { from: 'pack', to: 1 } }), 'nobody takes theirs until all have given'],
])('%j says "%s"', (file, expected) => {
  expect(prose(inline({ ...base, ...file }))).toContain(expected);
});

test.each([
  ['es', 'Esa persona puede elegir un número'],
  ['fr', 'Cette personne peut choisir un nombre'],
  ['de', 'Diese Person darf eine Zahl wählen'],
  ['zh', '该玩家可以选一个'],
])('%s says who decides', (lang, expected) => {
  expect(describeRules(inline({ ...base, ...byAll({ number: bid }) }), { lang, width: 1000 })).toContain(expected);
});
