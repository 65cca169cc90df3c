import fc from 'fast-check';
import { checkGame } from '../../src/file/format/load.js';
import { Random } from '../../src/base/random.js';

/**
 * Writes a random game file. `small` keeps it to few positions, so that it can be solved.
 * It has one piece on one line, unless `wide` adds pieces, routes, forks, values on squares, questions and teams.
 * `together` adds terms, questions to other players, numbers, and cards that are held or serve a whole round.
 * `moving`, which needs `wide`, adds runs of moves, visits to pieces, routes that loop and helping.
 */
export function generateFile(seed, { small = false, wide = false, together = false, moving: hasRuns = false } = {}) {
  const random = new Random(seed);
  const between = (low, high) => random.between(low, high);
  const chance = (percent) => between(1, 100) <= percent;
  const oneOf = (...items) => items[between(0, items.length - 1)];
  const some = (most, make, least = 1) => Array.from({ length: between(least, most) }, (_, index) => make(index));
  const maybe = (percent, make) => (chance(percent) ? make() : {});

  const ifWide = (make) => (wide ? make() : []);

  const ifTogether = (make) => (together ? make() : []);
  const terms = {};
  let parameters = [];
  let hasCandidate = false;
  const hasHand = together && chance(small ? 50 : 75);

  /** Declares a term for what `make` writes in this place, and gives its use. */
  function term(at, depth, counting, make) {
    const given = some(2, () => number(at, depth - 1, counting), 0);
    const outer = [parameters, hasCandidate];
    [parameters, hasCandidate] = [given.map((_, index) => `n${index}`), false];
    const declared = { ...(given.length > 0 && { with: parameters }), is: make() };
    [parameters, hasCandidate] = outer;
    const id = `t${Object.keys(terms).length}`;
    terms[id] = { ...declared, ...maybe(30, () => ({ text: `the words of ${id}` })) };
    const whose = (at === 'visit' || counting === 'players') && chance(40) ? 'mover.' : '';
    return `${whose}${id}${given.length > 0 ? `(${given.join(', ')})` : ''}`;
  }

  const last = small ? between(5, 9) : between(8, wide ? 22 : 70);
  const overshoot = oneOf('stay', 'bounce', 'finish', 'wrap');
  const free = Array.from({ length: last - 2 }, (_, index) => index + 2);
  const takeSquare = () => free.splice(between(0, free.length - 1), 1)[0];
  const hasObjects = chance(small ? 25 : 70);
  const hasShared = chance(small ? 20 : 70);
  const hasDeck = chance(small ? 25 : 70);
  const shape = wide ? oneOf('line', 'links', overshoot === 'wrap' ? 'line' : 'routes') : 'line';
  const hasValues = wide && chance(small ? 15 : 50);
  const dice = () =>
    small
      ? oneOf('d2', 'd3', '0..2', [1, 1, 3])
      : oneOf('d6', '2d3', 'd4+1', '-1..4', [0, 1, 1, 5], wide ? { 1: 4, 2: 6, 5: 1 } : 'd200');
  const values = ['luck', ...(hasShared ? ['pot'] : [])];

  // `at` says where an effect stands: in the turn, a landing, a snake's hook, a visit to another player, a quiet hook,
  // a square being visited, or a rule about ways. `counting` names the function that an expression stands in.
  function number(at, depth = 2, counting = '') {
    if (depth === 0 || chance(35)) {
      const own = [...values, 'position', 'seat', 'place', ...(hasObjects ? ['bag.coin', 'score'] : [])];
      const constants = [`${between(0, 4)}`, `${between(1, 3)}`, ...(small ? [] : ['round', '999999999'])];
      const placed = [
        ...(at === 'jump' ? ['from', 'to'] : []),
        ...(at === 'visit' || counting === 'players' ? ['mover.luck', 'mover.position'] : []),
        ...(at === 'way' ? ['from', 'fromStep'] : []),
        ...(counting === 'squares' ? ['here'] : []),
        ...ifWide(() => ['step', 'togo', 'home', 'friends', 'rivals', 'team', oneOf('pieces', 'square', 'picked')]),
        ...(hasValues ? ['price', 'owner'] : []),
        ...Array(8)
          .fill([...parameters, ...(hasCandidate ? ['number'] : [])])
          .flat(),
        ...(hasHand ? ['hand(pack)', 'hand(pack.reply)', ...(at === 'visit' ? ['mover.hand(pack)'] : [])] : []),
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
      () => (counting ? inner() : `${oneOf('most', 'least')}(${number(at, depth - 1, 'players')})`),
      () => (counting ? inner() : `count(${condition(at, depth - 1, 'players')})`),
      ...ifWide(() => [
        () => `${oneOf('friends', 'rivals', hasValues ? 'price' : 'abs')}(${inner()})`,
        () => `if(${condition(at, depth - 1, counting)}, ${inner()}, ${inner()})`,
        () => (['', 'players'].includes(counting) ? total(at, depth - 1, oneOf('pieces', 'squares')) : inner()),
      ]),
      ...ifTogether(() =>
        Array(2).fill(() => term(at, depth, counting, () => number(at, depth - Number(chance(70)), counting))),
      ),
    )();
  }

  function total(at, depth, over) {
    return `${over}(${[condition(at, depth, over), ...some(1, () => number(at, depth, over), 0)].join(', ')})`;
  }

  function condition(at, depth = 1, counting = '') {
    const operand = () => number(at, depth, counting);
    const inner = () => condition(at, depth - 1, counting);
    const compare = () => `${operand()} ${oneOf('==', '!=', '<', '<=', '>', '>=')} ${operand()}`;
    const simple = [
      compare,
      compare,
      () => `${operand()} in [1, ${between(2, 6)}]`,
      () => oneOf('is(red)', 'skipping'),
      ...ifTogether(() => (depth > 0 ? [() => term(at, depth, counting, compare)] : [])),
    ];
    return oneOf(...simple, ...(depth > 0 ? [() => `(${inner()} ${oneOf('and', 'or')} not ${inner()})`] : []))();
  }

  /** `at` may also be `deciding`: a visit in which the player visited may be asked. */
  function effect(place, depth, calls) {
    const at = ['deciding', 'piece'].includes(place) ? 'visit' : place;
    const inner = (where = place) => effects(where, depth - 1, calls);
    const target = () =>
      oneOf(
        ...values,
        ...values,
        wide ? oneOf('position', 'step') : 'position',
        ...(at === 'visit' ? ['mover.luck'] : []),
        ...(hasValues ? ['price', 'owner'] : []),
      );
    const where = (there) => maybe(70, () => ({ where: condition(there) }));
    const mayVisit = depth > 0 && hasValues && calls && at !== 'visit' && at !== 'square';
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
      ...ifWide(() => [
        () => ({ pay: { luck: number(at, 1), ...maybe(70, () => ({ to: oneOf(1, 2, number(at, 1)) })) } }),
        () => ({ keep: oneOf(1, 2, -1, `${number(at, 1)} % 4`) }),
        ...(calls ? [() => ({ run: { fine: { amount: number(at, 1) } } })] : []),
        ...(depth > 0
          ? [() => ({ repeat: { times: `${number(at, 0)} % 3`, while: condition(at), do: inner() } })]
          : []),
      ]),
      ...(mayVisit ? [() => ({ everywhere: { ...where('square'), do: inner('square') } })] : []),
    ];
    const amount = () => (wide ? `${number(at, 1)} % 9` : number(at, 1));
    const forSome = () => (hasRuns && chance(50) ? `, ${condition(at, 0)}` : '');
    const can = () =>
      hasRuns && chance(50)
        ? `canAll(${some(3, () => `${number(at, 0)} % 4`).join(', ')}${forSome()})`
        : `can(${amount()}${forSome()})`;
    const visitPieces = (within) => {
      const visit = {
        of: oneOf('own', 'partners', 'rivals', 'all', 'all'),
        ...maybe(50, () => ({ where: condition('visit', 0) })),
        do: some(2, () => effect(within, 0, calls)),
      };
      return chance(50)
        ? { everyPiece: visit }
        : { somePiece: { ...visit, optional: chance(30), else: oneOf([], { move: 1 }) } };
    };
    const swap = () => ({
      set: oneOf({ position: 'mover.position', 'mover.position': 'position' }, { step: 0, 'mover.step': 'step + 1' }),
    });
    const moving = [
      () => ({ move: oneOf(amount(), between(-2, 3)) }),
      () => ({ goto: number(at, 1) }),
      ...(wide && overshoot === 'wrap' && shape === 'line' ? [() => ({ advance: number(at, 1) })] : []),
    ];
    if (at === 'quiet' || at === 'square') return oneOf(...quiet)();
    if (place === 'piece' && chance(40)) return visitPieces('visit');
    if (hasRuns && at === 'visit' && chance(30)) return swap();
    if (hasRuns && at !== 'visit' && chance(25)) return visitPieces('piece');
    if (hasRuns && at === 'turn' && chance(50))
      return oneOf({ if: can(), then: { add: { luck: 1 } } }, { move: { by: amount(), where: condition(at, 0) } });
    if (place === 'visit' || place === 'piece') return oneOf(...quiet, ...moving)();
    const option = (index) => [`o${index}`, { ...maybe(50, () => ({ when: condition(at) })), do: inner() }];
    const choose = () => ({ choose: Object.fromEntries(some(3, option, 2)) });
    const otherwise = () => maybe(depth > 0 ? 50 : 0, () => ({ else: inner() }));
    const count = () => oneOf('pack', { pack: `${number(at, 0)} % 4` });
    const only = at === 'turn' ? undefined : ['reply', 'token', ...(at === 'visit' ? [] : ['trick'])];
    const onHands = [
      () => ({ deal: count() }),
      () => ({ discard: count() }),
      () => ({ give: { from: 'pack', to: oneOf('seat % players + 1', number(at, 0)) } }),
      ...(calls ? [() => ({ play: { from: 'pack', only, optional: chance(40), ...otherwise() } })] : []),
    ];
    const pickNumber = () => {
      const ends = {
        from: oneOf(1, -2, `${number(at, 0)} % 3`),
        to: oneOf(2, small ? 3 : 7, `${number(at, 0)} % ${small ? 3 : 9}`),
      };
      const rest = { ...maybe(30, () => ({ by: `${number(at, 0)} % 4` })), optional: chance(40), ...otherwise() };
      const outer = hasCandidate;
      hasCandidate = true;
      const test = maybe(50, () => ({ where: at === 'turn' && chance(40) ? 'can(number)' : condition(at, 0) }));
      const picked = { ...ends, ...rest, ...test, label: 'Take {number}', do: inner() };
      hasCandidate = outer;
      return { number: picked };
    };
    const deciding = [...(hasHand ? onHands : []), ...ifTogether(() => (depth > 0 ? [pickNumber, pickNumber] : []))];
    if (place === 'deciding') {
      const pickSquare = () => ({
        somewhere: { where: 'square % 3 == 0', optional: chance(40), do: { add: { luck: 'square % 2' } } },
      });
      return chance(40)
        ? oneOf(...quiet, ...moving)()
        : oneOf(...deciding, ...moving, pickSquare, ...(depth > 0 ? [choose] : []))();
    }
    const visit = () => ({
      [oneOf('others', 'opponent', 'everyone', 'everyone')]: { ...where('visit'), do: effects('deciding', 1, calls) },
    });
    if (together && depth > 0 && chance(40)) return oneOf(...deciding, visit, visit, visit)();
    const nesting = [
      choose,
      () => ({
        [oneOf('others', 'opponent')]: { ...maybe(50, () => ({ where: condition('visit') })), do: inner('visit') },
      }),
      ...(mayVisit ? [() => ({ somewhere: { ...where('square'), optional: chance(40), do: inner('square') } })] : []),
      ...(wide && at === 'turn'
        ? [() => ({ if: together && chance(50) ? term(at, 1, '', can) : can(), then: inner(), else: inner() })]
        : []),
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

  const isQuiet = (each) => ['set', 'add', 'skip', 'pay', 'move', 'goto'].includes(Object.keys(each)[0]);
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
  const file = {
    name: `Generated ${seed}`,
    ...(together && { terms }),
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
  if (together && hasDeck) file.decks.fate.perRound = chance(40);
  if (together && hasDeck) file.decks.fate.cards.c0.value = oneOf(undefined, 2);
  if (hasHand) {
    const copies = () => between(1, small ? 1 : 4);
    const cards = {
      step: { value: between(-1, 4), count: copies() },
      reply: {
        count: copies(),
        ...maybe(50, () => ({ when: condition('quiet', 0) })),
        do: effects('landing', 0, false).filter(isQuiet),
      },
      token: {
        value: between(0, 3),
        count: copies(),
        when: oneOf(true, 'roll + die1 != luck'),
        do: { add: { luck: 'roll - 1' } },
      },
      trick: {
        do: [
          ...effects('landing', 1, false),
          { opponent: { do: { play: { from: 'pack', only: ['reply'], optional: true } } } },
        ],
      },
      // So many that a playout searches the deck.
      ...Object.fromEntries(some(14, (index) => [`blank${index}`, {}], 14).filter(() => !small && seed % 4 === 0)),
    };
    file.decks = { ...file.decks, pack: { hand: small ? 'open' : oneOf('secret', 'open'), cards } };
    file.turn.push(oneOf({ deal: 'pack' }, { draw: 'pack' }), { play: { from: 'pack', else: { discard: 'pack' } } });
    Object.assign(
      file.on,
      { start: { deal: { pack: between(1, small ? 1 : 3) } } },
      maybe(25, () => ({ round: { deal: 'pack' } })),
    );
  }
  if (!wide) return file;

  function route() {
    const [from, turn] = [between(1, last), between(4, last)];
    const loop = Array.from({ length: turn }, (_, index) => ((from + index) % last) + 1);
    return [...(chance(30) ? loop.reverse() : loop), ...some(2, () => between(1, last), 0)];
  }

  function link(from) {
    const ahead = () => between(from + 1, last);
    const branch = (to) => ({ to, ...maybe(30, () => ({ when: condition('quiet') })) });
    // The first branch leads on, so that the last square can be reached.
    return chance(25) ? ahead() : { a: branch(chance(70) ? from + 1 : ahead()), b: branch(between(1, last)) };
  }

  const count = oneOf(1, 2, 2, small ? 2 : between(3, 4));
  const rule = () => condition('way', 0);
  const quietHook = (name) => maybe(25, () => ({ [name]: effects('quiet').filter(isNoSkip) }));
  const isNoSkip = (each) => !JSON.stringify(each).match(/"skip"|"run"/);
  const begun = () => some(4, () => some(count, () => between(file.board.start ?? 1, 4), count), 4);
  Object.assign(file, {
    pieces: chance(25) ? begun() : count,
    ...(shape === 'routes' ? { routes: { a: route(), b: route(), c: route(), d: route() } } : {}),
    ...(shape === 'links'
      ? { links: Object.fromEntries(some(3, () => between(1, last - 1)).map((from) => [from, link(from)])) }
      : {}),
    ...maybe(25, () => ({ teams: oneOf(1, 2, 2) })),
    ...(hasValues
      ? {
          squareStats: { price: { start: 1, min: 0, max: small ? 1 : 5 } },
          details: { 2: { price: 0 }, 3: { label: 'Mill', owner: 1 } },
        }
      : {}),
  });
  for (const end of Object.values(file.routes ?? {}).map((squares) => squares.at(-1))) {
    file.snakes[end] = undefined;
    file.ladders[end] = undefined;
  }
  const byKept = ['roll', { keep: 'roll' }, { keep: oneOf(1, 2, 'die1') }];
  if (chance(20)) file.turn = [...byKept, { repeat: { times: 3, while: 'can(kept)', do: { move: 'kept' } } }];
  file.actions.fine = { with: ['amount'], do: [{ add: { luck: 'amount % 2' } }, ...effects('quiet', 0, false)] };
  Object.assign(file.squares.blue, { stop: chance(20), ...maybe(30, () => ({ pass: effects('square') })) });
  if (hasDeck && chance(50)) {
    Object.assign(file.decks.fate, { right: effects('landing', 1, false), wrong: effects('landing', 0, false) });
    Object.assign(file.decks.fate.cards.c0, { text: 'Why?', answer: 'Because', decoys: ['Why not'] });
  }
  Object.assign(file.rules, {
    own: oneOf('share', 'refuse', 'carry'),
    occupied: oneOf('share', 'bump', 'bump', 'swap', 'return', 'refuse'),
    optional: chance(15),
    ...maybe(overshoot === 'wrap' ? 0 : 20, () => ({ entry: oneOf(1, 'roll + 1', 'home + 1') })),
    ...maybe(25, () => ({ safe: oneOf('is(red)', condition('quiet', 0)) })),
    ...maybe(25, () => ({ blockade: between(1, 2) })),
    ...maybe(15, () => ({ barrier: oneOf('rivals > 0', 'friends > 0', rule()) })),
    ...maybe(20, () => ({ refuse: oneOf('is(red) and rivals > 0', 'friends(3) > 1', rule()) })),
    ...maybe(30, () => ({ must: some(2, () => oneOf('rivals > 0', rule())) })),
  });
  const capture = () => [...effects('quiet'), oneOf('again', { victim: effects('visit') })];
  Object.assign(
    file.on,
    hasHand ? {} : quietHook('start'),
    quietHook('round'),
    quietHook('out'),
    maybe(50, () => ({ capture: capture() })),
  );
  if (chance(20)) file.win.ends = 'round';
  if (file.win.highest && chance(50)) file.win.highest = [file.win.highest, oneOf('seat', 'home', 'togo')];
  if (chance(30)) file.stats.luck = { min: 0, max: small ? 2 : 9, start: [1, 2] };
  if (!hasRuns) return file;

  const where = maybe(40, () => ({ where: condition('turn', 0) }));
  if (chance(60))
    file.turn = [
      ...byKept,
      { keep: oneOf(1, -2, 3) },
      { repeat: { times: 3, do: { move: { by: 'kept', ...where } } } },
    ];
  file.turn.push(...effects('turn', 1));
  if (file.rules.own === 'carry' && /Piece"/.test(JSON.stringify(file))) file.rules.own = 'share';
  file.rules.use = oneOf('most', 'most', 'any');
  const behind = () => `pieces(step ${oneOf('< fromStep', '<= roll', '== 0', '== 1')}) ${oneOf('> 0', '== 0', '> 1')}`;
  if (chance(50)) file.rules.must = [behind(), behind()];
  const end = Math.min(last, ...Object.values(file.routes ?? {}).map(({ length }) => length));
  if (file.routes && chance(70)) {
    for (const squares of Object.values(file.routes)) {
      squares.length = end;
      file.snakes[squares.at(-1)] = file.ladders[squares.at(-1)] = undefined;
    }
    file.links = { [end - 1]: { in: end, round: 1 } };
  }
  if (file.board.start === 0 && chance(60)) file.rules.behind = between(2, end - 1);
  if (chance(50)) {
    Object.assign(file, { teams: oneOf(1, 1, 2) });
    file.rules.help = true;
    file.win.goal = oneOf('step > 2', 'luck > 1 or origin > 3', 'seat == 1 or home > 0');
  }
  return file;
}

/** A generated game with a number of players and a seed to play it by. A failure prints the file. */
export function generatedGames({
  small = false,
  wide = false,
  together = false,
  moving = false,
  mostPlayers = small ? 2 : 4,
} = {}) {
  return fc
    .record({
      number: fc.noBias(fc.nat()),
      players: fc.noBias(fc.integer({ min: 1, max: mostPlayers })),
      seed: fc.noBias(fc.nat()),
    })
    .map(({ number, players: wanted, seed }) => {
      const file = generateFile(number, { small, wide, together, moving });
      const players = Math.max(wanted, file.teams ?? 1);
      const content = JSON.stringify(file);
      const { definition, diagnostics } = checkGame({ name: 'generated.json', content });
      // A term's arguments can, by accident, nest functions past the format's limit.
      if (!definition && diagnostics.every(({ message }) => message.includes('deeper than the limit')))
        return undefined;
      if (!definition) throw new Error(`${content}\n${diagnostics.map(({ message }) => message).join('\n')}`);
      return { definition, players, seed, [fc.toStringMethod]: () => `${content} for ${players}, seed ${seed}` };
    })
    .filter(Boolean);
}
