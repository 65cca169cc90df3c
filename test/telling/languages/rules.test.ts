import { describe, expect, test } from 'vitest';
import { checkGame, describeRules, Game, loadGame, narrate, printKit } from '../../../src/index.js';
import { translated, translatedText } from '../../../src/file/model/translated.js';
import { wordChoice } from '../../../src/telling/prose/narration/choice.js';
import { cardWords } from '../../../src/telling/prose/narration/cards.js';
import { settingOf } from '../../../src/table/scene.js';
import { spanish } from '../../../src/words/es.js';
import { french } from '../../../src/words/fr.js';
import { bundled, inline, played } from '../../support/games.js';

const board = { length: 20 };
const rulesOf = (file) => describeRules(inline({ language: 'es', board, ...file }), { width: 1000 });

describe('the rules in Spanish', () => {
  test.each([
    [{ dice: '2d6+1' }, 'Tira los dados (+1 al total).'],
    [{ dice: '4d2-4' }, '4 palitos o dados con las caras 0 y 1.'],
    [{ rules: { overshoot: 'bounce' } }, 'rebota'],
    [{ rules: { enter: [1, 6] } }, 'solo puede dejar la salida si has sacado un 1 o un 6.'],
    [{ dice: '2d6', rules: { again: 'die1 == die2' } }, 'Vuelves a jugar si has sacado dobles.'],
    [
      { rules: { again: 'not (roll == 1 or position > 9)' } },
      'si no has sacado un 1 y el número de la casilla de tu ficha es como mucho 9.',
    ],
    [{ rules: { refuse: 'rivals == 0' } }, 'no hay ninguna ficha rival en la casilla de llegada'],
    [{ squares: { barro: { at: [3, 4, 5, 9], do: { skip: 2 } } } }, 'Barro (3, 4, 5, 9): Pierdes 2 turnos.'],
    [{ squares: { viento: { at: 3, points: -2, do: { move: -1 } } } }, 'Resta 2 de «Puntos». Retrocede 1 casilla.'],
    [{ objects: { oro: { at: 3, points: 5 } } }, 'Oro (3): Mientras lo tengas, vale +5 en «Puntos».'],
    [
      { stats: { vidas: 3 }, win: { out: 'vidas < 1' } },
      'Quedas fuera si, al acabar un turno, «Vidas» es menor que 1.',
    ],
  ])('tell %j', (file, rule) => {
    expect(rulesOf(file)).toContain(rule);
  });

  test.each([
    [
      { squares: { pozo: { at: 3, do: { goto: 'most(position)' } } } },
      'Pozo (3): Ve a la casilla de quien va delante.',
    ],
    [{ turn: ['roll', { move: 'roll % 4' }] }, 'como indique lo que sobra al dividir tu tirada entre 4.'],
    [{ win: { highest: 'abs(position - 9)' } }, 'la diferencia entre el número de la casilla de tu ficha y 9.'],
    [
      { stats: { oro: 0 }, turn: { opponent: { where: 'oro > mover.oro', do: { skip: 1 } } } },
      '(solo si «Oro» de esa persona es mayor que «Oro» en tu cuenta): Esa persona pierde 1 turno.',
    ],
    [
      { squareStats: { fruta: 1 }, turn: { everywhere: { where: 'fruta < 3', do: { add: { fruta: 1 } } } } },
      'si «Fruta» de la casilla en cuestión es menor que 3: Suma 1 a «Fruta» de la casilla en cuestión.',
    ],
    [
      { stats: { usado: { hidden: true } }, turn: { if: 'usado == 0', then: { set: { usado: 1 }, move: 9 } } },
      'Una vez por partida: Avanza 9 casillas.',
    ],
    [
      { stats: { racha: { hidden: true, start: 2 } }, turn: [{ add: { racha: 1 } }, { move: 'racha' }] },
      /Cada cual lleva la cuenta de «Racha», que empieza en 2[^]*Suma 1 a «Racha». Avanza .* «Racha»/,
    ],
  ])('have a sentence or a formula for %j', (file, rule) => {
    expect(rulesOf(file)).toMatch(rule);
  });

  test('let nothing that follows a condition seem to fall under it', () => {
    const turn = ['roll', { if: 'roll == 6', then: 'again' }, { move: 1 }];
    expect(rulesOf({ turn })).toContain('\n  Si has sacado un 6: Vuelve a jugar.\n  Avanza 1 casilla.\n');
  });

  test.each([
    [2, { out: 'position == 3' }, ['Si solo queda un equipo en juego, gana.', 'Gana el equipo que termine antes.']],
    [2, { ends: 'round' }, ['con la ronda en la que un equipo termina', 'Gana el equipo que haya terminado']],
    [2, { highest: 'position', mustFinish: true }, ['Cada equipo suma', 'Ese equipo solo gana si']],
    [
      1,
      { out: 'position == 3', rounds: 9, highest: 'position', mustFinish: true },
      ['Todo el grupo gana cuando', 'queda fuera, el grupo pierde', 'no ha ganado'],
    ],
    [1, { highest: 'position', rounds: 9 }, ['Si el grupo aguanta hasta entonces, gana.']],
  ])('tell the end of %i teams with %j', (teams, win, sentences) => {
    const rules = rulesOf({ players: 4, teams, win });
    for (const sentence of sentences) expect(rules).toContain(sentence);
    expect(rules).not.toMatch(/alguien termina|(una|esa) persona|Gana quien/);
  });

  test("tell a rule beside the author's text", () => {
    const file = { squares: { pozo: { at: 3, text: '¡Al pozo!', do: { skip: 'forever' } } } };
    expect(rulesOf(file)).toContain('Pozo (3): ¡Al pozo! No juegas hasta que te rescaten.\n');
  });

  test("give way to the file's instructions", () => {
    expect(rulesOf({ instructions: 'Tira y avanza.' })).toBe('Test\n====\n\nCómo se juega\n  Tira y avanza.');
  });

  test.each(['senet', 'high-street'])('leave check nothing to say of %s', (name) => {
    expect(checkGame(JSON.stringify(bundled(name).file), { lang: 'es' })).toEqual([]);
  });

  test("tell Ur's rosettes and Ludo's stars", () => {
    const rules = (name) => describeRules(bundled(name), { lang: 'es', width: 1000 });
    expect(rules('ur')).toContain('es de tipo «Roseta» y hay una ficha rival en la casilla de llegada.');
    expect(rules('ur')).toContain('Roseta (4, 8, 14, 18, 20): Vuelve a jugar.');
    expect(rules('ludo')).toContain('vuelve a la salida. Eso no se aplica si la casilla es de tipo «Estrella».');
  });
});

describe("a file's translations", () => {
  const file = {
    board,
    squares: {
      toll: { at: 2, text: '{player} pays {2 * roll}', do: { choose: { stay: {}, go: { label: 'Go to {last}' } } } },
    },
    translations: {
      '{player} pays {2 * roll}': { es: 'Peaje de {2 * roll} para {player}' },
      'Go to {last}': { es: 'Ir a {last}' },
      Stay: { es: 'Quedarse' },
      Toll: { es: 'Peaje' },
    },
  };

  test('are shown with their parts filled in, and leave the game as it is', () => {
    const game = played(file, '2');
    expect(wordChoice(game.question, settingOf(game, spanish)).options.map(({ label }) => label)).toEqual([
      'Quedarse',
      'Ir a 20',
    ]);
    game.answer('stay');
    expect(narrate(game, undefined, { lang: 'es' })).toEqual([
      'Jugador 1 saca un 2 y avanza de la salida a 2. Peaje de 4 para Jugador 1. Jugador 1 elige «Quedarse».',
    ]);
    expect(narrate(game)[0]).toContain('Player 1 pays 4.');
    expect(rulesOf(file)).toContain('Peaje (2): Peaje de [2 × tu tirada] para [tu nombre]');
  });

  test('do not outlive the text that they translate', () => {
    expect(describeRules(bundled('classic'), { lang: 'fr' })).toMatch(/^Serpents et échelles\n/);
    expect(describeRules(bundled('classic', 'name=Mine'), { lang: 'fr' })).toMatch(/^Mine\n/);
  });

  test('are not made up for an answer that happens to be a usual label', () => {
    const cards = { uno: { text: '¿Cómo se dice «dueño»?', answer: 'Owner', decoys: ['Score'] } };
    const { html } = printKit(
      inline({ language: 'es', board, turn: { draw: 'questions' }, decks: { questions: { cards } } }),
    );
    for (const text of ['>Owner<', '>Score<', 'Cartas: Preguntas']) expect(html).toContain(text);
  });

  test('may be into English', () => {
    const game = new Game(
      inline({ board, name: 'Carrera', language: 'es', translations: { Carrera: { en: 'Race' } } }),
    );
    expect(describeRules(game.definition, { lang: 'en' })).toMatch(/^Race\n/);
  });

  test.each([
    [{ 'Pay {roll}': { es: 'Paga {tirada}' } }, 'the original of this translation has no "{tirada}"'],
    [{ Test: { 'es-MX': 'Prueba' } }, '"es-MX" is not the tag of a language without a region'],
    [{ es: 'Prueba' }, 'translations'],
  ])('%j is refused', (translations, message) => {
    expect(() => loadGame(JSON.stringify({ name: 'Test', board, translations }))).toThrow(message);
  });
});

test('in French no line breaks at a mark, and a translation fits whatever the spaces', () => {
  const cards = { a: { text: 'Qui a écrit « Nana » ?', answer: 'Zola' }, b: { text: 'Mille\u00a0?', answer: 'Oui' } };
  const translations = { 'Mille ?': { es: '¿Mil?' } };
  const game = inline({
    language: 'fr',
    board,
    turn: { draw: 'q' },
    decks: { q: { cards, right: { move: 1 } } },
    translations,
  });
  const textsIn = (words) =>
    translated(game, words)
      .decks.get('q')
      .cards.map(({ text }) => text[0].text);
  const shown = 'Qui a écrit «\u00a0Nana\u00a0»\u00a0?';
  expect([textsIn(french)[0], translatedText(cards.a.text, game, french)]).toEqual([shown, shown]);
  expect([textsIn(spanish)[1], translatedText(cards.b.text, game, spanish)]).toEqual(['¿Mil?', '¿Mil?']);
  expect(game.file.decks.q.cards.a.text).toBe(cards.a.text);
});

test('a card that only moves by its value has its id for a name in the file’s language, and else the number', () => {
  const game = new Game(bundled('tock'), { seed: 1 });
  const names = [undefined, spanish].map((words) => cardWords('pack', 'five', settingOf(game, words)).name);
  expect(names).toEqual(['Five', '5']);
});
