import fc from 'fast-check';
import { checkGame } from '../../src/format/load.js';
import { Random } from '../../src/base/random.js';

/** Writes a random game file that mixes the whole format. `small` keeps it to few positions, so that it can be solved. */
export function generateFile(seed, { small = false } = {}) {
  const random = new Random(seed);
  const between = (low, high) => random.between(low, high);
  const chance = (percent) => between(1, 100) <= percent;
  const oneOf = (...items) => items[between(0, items.length - 1)];
  const some = (most, make, least = 1) => Array.from({ length: between(least, most) }, (_, index) => make(index));
  const maybe = (percent, make) => (chance(percent) ? make() : {});

  const last = small ? between(5, 9) : between(8, 70);
  const overshoot = oneOf('stay', 'bounce', 'finish', 'wrap');
  const free = Array.from({ length: last - 2 }, (_, index) => index + 2);
  const takeSquare = () => free.splice(between(0, free.length - 1), 1)[0];
  const hasObjects = chance(small ? 25 : 70);
  const hasShared = chance(small ? 20 : 70);
  const hasDeck = chance(small ? 25 : 70);
  const dice = () =>
    small ? oneOf('d2', 'd3', '0..2', [1, 1, 3]) : oneOf('d6', '2d3', 'd4+1', '-1..4', [0, 1, 1, 5], 'd200');
  const values = ['luck', ...(hasShared ? ['pot'] : [])];

  // `at` says where an effect stands: in the turn, a landing, a snake's hook, a visit to another player, or a quiet hook.
  function number(at, depth = 2, counting = false) {
    if (depth === 0 || chance(35)) {
      const own = [...values, 'position', 'seat', 'place', ...(hasObjects ? ['bag.coin', 'score'] : [])];
      const constants = [`${between(0, 4)}`, `${between(1, 3)}`, ...(small ? [] : ['round', '999999999'])];
      const placed = [
        ...(at === 'jump' ? ['from', 'to'] : []),
        ...(at === 'visit' || counting ? ['mover.luck', 'mover.position'] : []),
      ];
      return oneOf(
        ...own,
        ...constants,
        ...placed,
        'roll',
        'roll',
        'die1',
        'origin',
        'heading',
        'players',
        'last',
        'bonus',
      );
    }
    const inner = () => number(at, depth - 1, counting);
    return oneOf(
      () => `(${inner()} ${oneOf('+', '-', '*', '/', '%')} ${inner()})`,
      () => `(${inner()} ${oneOf('+', '-')} ${inner()})`,
      () => `${oneOf('min', 'max')}(${inner()}, ${inner()})`,
      () => `${oneOf('abs', '-')}(${inner()})`,
      () => oneOf('next(red)', 'previous(blue)', `next(blue, 1 + abs(${inner()}))`),
      () => (counting ? inner() : `${oneOf('most', 'least')}(${number(at, depth - 1, true)})`),
      () => (counting ? inner() : `count(${condition(at, depth - 1, true)})`),
    )();
  }

  function condition(at, depth = 1, counting = false) {
    const operand = () => number(at, depth, counting);
    const inner = () => condition(at, depth - 1, counting);
    const compare = () => `${operand()} ${oneOf('==', '!=', '<', '<=', '>', '>=')} ${operand()}`;
    const simple = [
      compare,
      compare,
      () => `${operand()} in [1, ${between(2, 6)}]`,
      () => oneOf('is(red)', 'skipping'),
    ];
    return oneOf(...simple, ...(depth > 0 ? [() => `(${inner()} ${oneOf('and', 'or')} not ${inner()})`] : []))();
  }

  function effect(at, depth, calls) {
    const inner = (where = at) => effects(where, depth - 1, calls);
    const target = () => oneOf(...values, ...values, 'position', ...(at === 'visit' ? ['mover.luck'] : []));
    const quiet = [
      () => ({ [oneOf('set', 'add')]: Object.fromEntries(some(2, () => [target(), number(at)])) }),
      () => ({ add: { luck: oneOf(1, -1) } }),
      () =>
        oneOf(
          { skip: 1 },
          { skip: `min(2, ${number(at, 1)})` },
          'release',
          chance(30) ? { skip: 'forever' } : 'release',
        ),
      () => ({ say: `Now {player} has {${number(at, 1)}}` }),
      ...(hasObjects && !small ? [() => ({ [oneOf('gain', 'spend')]: { coin: number(at, 1) } })] : []),
      ...(calls ? [() => ({ run: 'tidy' })] : []),
      ...(depth > 0 ? [() => ({ if: condition(at), then: inner(), ...maybe(50, () => ({ else: inner() })) })] : []),
    ];
    const moving = [() => ({ move: oneOf(number(at, 1), between(-2, 3)) }), () => ({ goto: number(at, 1) })];
    if (at === 'quiet') return oneOf(...quiet)();
    if (at === 'visit') return oneOf(...quiet, ...moving)();
    const option = (index) => [`o${index}`, { ...maybe(50, () => ({ when: condition(at) })), do: inner() }];
    const nesting = [
      () => ({ choose: Object.fromEntries(some(3, option, 2)) }),
      () => ({
        [oneOf('others', 'opponent')]: { ...maybe(50, () => ({ where: condition('visit') })), do: inner('visit') },
      }),
    ];
    return oneOf(
      ...quiet,
      ...moving,
      () => ({ roll: dice() }),
      () => ({ if: condition(at), then: { again: chance(70) } }),
      ...(hasDeck && calls ? [() => ({ draw: 'fate' })] : []),
      ...(at === 'jump' ? [() => ({ remove: 'snake' }), () => ({ goto: 'to' })] : []),
      ...(depth > 0 ? nesting : []),
    )();
  }

  function effects(at, depth = small ? 1 : 2, calls = true) {
    return some(small ? 1 : 2, () => effect(at, depth, calls));
  }

  const jumps = some(small ? 1 : 3, () => [takeSquare(), takeSquare()].sort((a, b) => a - b));
  // Now and then a jump ends where the next begins.
  if (jumps.length > 2 && jumps[0][0] < jumps[2][0] && seed % 2 === 1) jumps[0][1] = jumps[2][0];
  const kind = () => ({ at: [...new Set(some(small ? 1 : 4, () => between(1, last)))], do: effects('landing') });
  const card = (index) => [
    `c${index}`,
    { count: oneOf(1, 1, small ? 1 : oneOf(3, 150)), do: effects('landing', 1, false) },
  ];
  const measure = () => ({
    [oneOf('highest', 'lowest')]: oneOf('luck', 'position'),
    mustFinish: overshoot !== 'wrap' && chance(20),
  });
  return {
    name: `Generated ${seed}`,
    board: { length: last, ...(overshoot === 'wrap' ? {} : { start: oneOf(0, 1) }) },
    dice: dice(),
    constants: { bonus: between(-2, 5) },
    stats: {
      luck: small || chance(50) ? { start: 1, min: 0, max: small ? 2 : 9 } : 0,
      score: { min: small ? 0 : -50, max: small ? 1 : 50 },
    },
    ...(hasShared ? { shared: { pot: { min: 0, max: small ? 1 : 99 } } } : {}),
    snakes: Object.fromEntries(jumps.filter((_, index) => (index + seed) % 2).map(([low, high]) => [high, low])),
    ladders: Object.fromEntries(jumps.filter((_, index) => (index + seed + 1) % 2)),
    squares: { red: { ...kind(), points: between(-1, 2) }, blue: kind() },
    ...(hasObjects
      ? { objects: { coin: { ...kind(), points: between(0, 3), pickup: oneOf('ask', 'always', 'never') } } }
      : {}),
    ...(hasDeck
      ? { decks: { fate: { reshuffle: oneOf('empty', 'always'), cards: Object.fromEntries(some(3, card)) } } }
      : {}),
    actions: { tidy: effects('quiet', 1, false) },
    turn: ['roll', ...(chance(30) ? effects('turn') : []), { move: 'roll' }, ...(chance(30) ? effects('turn') : [])],
    on: {
      ...maybe(40, () => ({ snake: effects('jump') })),
      ...maybe(20, () => ({ land: effects('landing', 1) })),
      ...maybe(overshoot === 'wrap' ? 70 : 0, () => ({ lap: effects('quiet') })),
      ...maybe(overshoot === 'wrap' ? 0 : 40, () => ({ finish: effects('quiet') })),
    },
    rules: {
      overshoot,
      chain: chance(60),
      occupied: oneOf('share', 'share', 'bump', 'swap', 'return'),
      ...maybe(overshoot === 'wrap' ? 0 : 15, () => ({ enter: oneOf([1, 2], 'roll > 0') })),
      ...maybe(25, () => ({ again: oneOf(2, 'roll == 1 and luck > 0') })),
    },
    win: {
      ends: oneOf('first', 'first', 'all'),
      ...maybe(20, () => ({ out: `luck == 0 and ${condition('quiet')}` })),
      ...maybe(20, () => ({ goal: `position >= last - 1 or luck == ${small ? 2 : 9}` })),
      ...(overshoot === 'wrap' || chance(40)
        ? { rounds: between(1, small ? 4 : 30), ...measure() }
        : maybe(30, measure)),
    },
  };
}

/** A generated game with a number of players and a seed to play it by. A failure prints the file. */
export function generatedGames({ small = false, mostPlayers = small ? 2 : 4 } = {}) {
  return fc
    .record({
      number: fc.noBias(fc.nat()),
      players: fc.noBias(fc.integer({ min: 1, max: mostPlayers })),
      seed: fc.noBias(fc.nat()),
    })
    .map(({ number, players, seed }) => {
      const content = JSON.stringify(generateFile(number, { small }));
      const { definition, diagnostics } = checkGame({ name: 'generated.json', content });
      if (!definition) throw new Error(`${content}\n${diagnostics.map(({ message }) => message).join('\n')}`);
      return { definition, players, seed, [fc.toStringMethod]: () => `${content} for ${players}, seed ${seed}` };
    });
}
