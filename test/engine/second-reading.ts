// The format's reference, read a second time: naively, on plain objects, and with nothing of compile/ or vm/.

const LIMIT = 1e9;
const clamp = (value, low, high) => Math.min(high, Math.max(low, value)) + 0;
const range = (low, high) => Array.from({ length: Math.max(0, high - low + 1) }, (_, index) => low + index);
const sum = (values) => values.reduce((total, value) => clamp(total + value, -LIMIT, LIMIT), 0);
const ARITHMETIC = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => (b === 0 ? 0 : Math.trunc(a / b)),
  '%': (a, b) => (b === 0 ? 0 : a % b),
};
const COMPARE = {
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

/**
 * Plays a game, getting each input from `ask({ seat, kind, options }, state)`, and gives the state at its end.
 *
 * A scope `at` says who acts (`player`), whom `mover.` means (`mover`), where the effect stands (`place`), and what
 * is fixed there: a `piece` or several that stand for "the piece", a `visited` square, and the local `names`.
 */
export function readAgain(definition, playerCount, ask) {
  const { rules, win, on, links, routes, placement } = definition;
  const { last, start, rows, columns } = definition.board;
  const wraps = rules.overshoot === 'wrap';
  const several = definition.pieces.count > 1;
  const startsOf = (stats, pick) => Object.fromEntries([...stats].map(([id, stat]) => [id, pick(stat, id)]));

  const players = range(1, playerCount).map((seat) => ({
    seat,
    team: definition.teams ? ((seat - 1) % definition.teams) + 1 : seat,
    route: [0, ...(routes[Math.floor(((seat - 1) * routes.length) / playerCount)]?.squares ?? range(1, last))],
    pieces: (definition.pieces.starts?.[seat - 1] ?? Array(definition.pieces.count).fill(start)).map((step) => ({
      step,
    })),
    stats: startsOf(definition.stats, (stat) => stat.starts?.[seat - 1] ?? stat.starts?.at(-1) ?? stat.start),
    bag: {},
    cards: [],
    skips: 0,
    place: 0,
    out: false,
  }));
  const shared = startsOf(definition.shared, (stat) => stat.start);
  const squares = range(0, last).map((square) =>
    startsOf(definition.squareStats, (stat, id) => definition.details.get(square)?.values.get(id) ?? stat.start),
  );
  const objects = new Map(placement.objects);
  const jumps = { snake: new Map(placement.snakes), ladder: new Map(placement.ladders) };
  const drawn = new Map();
  const everyCard = (deck) => deck.cards.flatMap((card) => Array(card.count).fill(card));
  const stocks = new Map([...definition.decks.values()].map((deck) => [deck, { left: everyCard(deck), pile: [] }]));
  const deckOf = (card) => [...stocks.keys()].find(({ cards }) => cards.includes(card));
  const gifts = [];
  let noteWrite;
  let [round, turns, moves] = [1, 0, 0];
  let turn = { roll: 0, dice: [], origin: 0, heading: 1, picked: 0 };

  // Where pieces are.
  const playing = (player) => !player.out && player.place === 0;
  const goingRound = (first) => players.map((_, index) => players[(first.seat - 1 + index) % playerCount]);
  const endOf = (player) => player.route.length - 1;
  const isHome = (player, step) => !wraps && step === endOf(player);
  const atRest = (player, step) => !wraps && (step === start || step === endOf(player));
  const isKind = (kind, square) => placement.squares.get(kind).includes(square);
  const kindsAt = (square) => [...definition.squares.values()].filter(({ id }) => isKind(id, square));
  const branchesFrom = (player, step) =>
    links.get(step) ?? (step < endOf(player) ? [{ to: step + 1 }] : wraps ? [{ to: 1 }] : []);

  function stepBefore(player, step) {
    if (step === start && !wraps) return undefined;
    if (step === 1 && rules.behind) return rules.behind;
    const sources = range(start, endOf(player)).filter((from) =>
      branchesFrom(player, from).some(({ to }) => to === step),
    );
    return sources.includes(step - 1) ? step - 1 : sources[0];
  }

  const distances = players.map(() => []);
  const togo = (player, step) => (distances[player.seat - 1][step] ??= fewestSteps(player, step));

  function fewestSteps(player, step) {
    for (let count = 0, front = [step]; ; count++) {
      if (front.includes(endOf(player))) return count;
      front = [...new Set(front.flatMap((from) => branchesFrom(player, from).map(({ to }) => to)))];
    }
  }

  function ranked(player) {
    const rank = ({ step }) => (isHome(player, step) ? 1e6 : togo(player, step));
    return player.pieces.toSorted((a, b) => rank(a) - rank(b) || b.step - a.step);
  }

  const inHand = ({ player, piece }) => piece ?? (player === turn.mover && turn.hand ? turn.hand : [ranked(player)[0]]);
  const stepOf = (at) => inHand(at)[0].step;
  const positionOf = (at) => at.player.route[stepOf(at)];
  const squareOf = (at) => at.visited ?? positionOf(at);
  const put = (at, step) => inHand(at).forEach((piece) => (piece.step = step));
  const piecesOn = (owners, square) =>
    owners.flatMap((owner) =>
      owner.pieces.filter(({ step }) => square > 0 && owner.route[step] === square).map((piece) => ({ owner, piece })),
    );
  const friendsOn = (player, square) =>
    piecesOn(
      players.filter((other) => other === player || (other.team === player.team && playing(other))),
      square,
    );
  const rivalsOn = (player, square) =>
    piecesOn(
      goingRound(player).filter((other) => other.team !== player.team && playing(other)),
      square,
    );
  const friendsBeside = (at) => friendsOn(at.player, positionOf(at)).filter(({ piece }) => !inHand(at).includes(piece));
  const rivalsMet = (at) =>
    atRest(at.player, stepOf(at))
      ? []
      : rivalsOn(at.player, positionOf(at)).filter(({ owner, piece }) => !atRest(owner, piece.step));

  function stepTo(player, own, number) {
    const square = clamp(number, 0, last);
    if (square === 0) return start;
    const steps = range(start, endOf(player)).filter((step) => player.route[step] === square);
    return steps.sort((a, b) => Math.abs(a - own) - Math.abs(b - own))[0];
  }

  function search(at, kind, count, onward, otherwise) {
    let step = stepOf(at);
    for (let left = count, idle = 0; idle < endOf(at.player); idle++) {
      step = onward(step);
      if (step === undefined) break;
      if (!isKind(kind, at.player.route[step])) continue;
      if (--left === 0) return at.player.route[step];
      idle = -1;
    }
    return at.player.route[otherwise];
  }

  // Expressions.
  const asMover = (at) => ({ ...at, ...at.mover, visited: undefined, isVisited: false });
  const visitedPiece = (at, player) => at.visits?.findLast((visit) => visit.player === player)?.piece;
  const deciderOf = ({ player, isVisited }) => (player === turn.mover && !isVisited ? (turn.helper ?? player) : player);
  const as = (at, player, piece = player === at.player ? at.piece : visitedPiece(at, player)) => ({
    ...at,
    isVisited: true,
    player,
    piece,
    mover: at.mover ?? { player: at.player, piece: at.piece },
  });
  const valuesOn = (square) => squares[square] ?? squares[0];

  function builtin(name, at) {
    const { player } = at;
    const values = {
      skipping: () => player.skips !== 0,
      togo: () => togo(player, stepOf(at)),
      pieces: () => player.pieces.length,
      home: () => player.pieces.filter(({ step }) => isHome(player, step)).length,
      friends: () => friendsBeside(at).length,
      rivals: () => rivalsOn(player, positionOf(at)).length,
      square: () => squareOf(at),
    };
    const { seat, team, place } = player;
    const plain = { ...turn, seat, team, place, round, players: playerCount, last, rows, columns, ...at.names };
    return values[name]?.() ?? plain[name];
  }

  function read(variable, at) {
    const { id } = variable;
    return {
      stat: () => at.player.stats[id],
      shared: () => shared[id],
      squareStat: () => valuesOn(squareOf(at))[id],
      position: () => positionOf(at),
      step: () => stepOf(at),
      bag: () => at.player.bag[variable.object] ?? 0,
      hand: () => heldBy(deciderOf(at), variable.deck).filter((card) => card.id === (variable.card ?? card.id)).length,
      argument: () => at.given[id],
      parameter: () => at.parameters[id],
      die: () => turn.dice[variable.number - 1] ?? 0,
      builtin: () => builtin(variable.name, at),
    }[variable.kind]();
  }

  function value(node, at) {
    const of = (inner) => value(inner, at);
    const ofEach = () => players.filter(playing).map((player) => value(node.operand, as(at, player)));
    const total = (scopes) =>
      sum(
        scopes
          .filter((each) => value(node.condition, each))
          .map((each) => (node.amount ? value(node.amount, each) : 1)),
      );
    const forwards = (step) => branchesFrom(at.player, step)[0]?.to;
    const extreme = (pick, values) => (values.length > 0 ? pick(...values) : 0);
    return {
      literal: () => node.value,
      constant: () => node.value,
      variable: () => read(node.variable, node.ofMover ? asMover(at) : at),
      negate: () => 0 - of(node.operand),
      abs: () => Math.abs(of(node.operand)),
      not: () => !of(node.operand),
      arithmetic: () => clamp(ARITHMETIC[node.operator](of(node.left), of(node.right)), -LIMIT, LIMIT),
      compare: () => COMPARE[node.operator](of(node.left), of(node.right)),
      and: () => of(node.left) && of(node.right),
      or: () => of(node.left) || of(node.right),
      in: () => node.list.map(of).includes(of(node.operand)),
      min: () => Math.min(...node.operands.map(of)),
      max: () => Math.max(...node.operands.map(of)),
      if: () => of(of(node.condition) ? node.then : node.else),
      is: () => isKind(node.squareKind, squareOf(at)),
      next: () => {
        const count = clamp(of(node.nth), 1, links.size > 0 ? endOf(at.player) : LIMIT);
        const perLap = placement.squares.get(node.squareKind).length;
        const withinLap = wraps && links.size === 0 && perLap > 0 ? ((count - 1) % perLap) + 1 : count;
        return search(at, node.squareKind, withinLap, forwards, endOf(at.player));
      },
      previous: () => search(at, node.squareKind, 1, (step) => stepBefore(at.player, step), start),
      most: () => extreme(Math.max, ofEach()),
      least: () => extreme(Math.min, ofEach()),
      count: () => ofEach().filter(Boolean).length,
      pieces: () => total(at.player.pieces.map((piece) => ({ ...at, piece: [piece], visited: undefined }))),
      squares: () =>
        total(range(1, last).map((visited) => ({ ...at, visited, names: { ...at.names, here: squareOf(at) } }))),
      friends: () => friendsOn(at.player, of(node.square)).length,
      rivals: () => rivalsOn(at.player, of(node.square)).length,
      squareStat: () => valuesOn(of(node.square))[node.id],
      can: () => ownWays(node.steps, at, node.where).length > 0,
      canAll() {
        const [{ kept }, amounts] = [turn, node.steps.map(of).filter(Boolean)];
        turn.kept = amounts;
        const [moves] = bestRun(at, node.where);
        turn.kept = kept;
        return moves === amounts.length;
      },
      term() {
        const parameters = Object.fromEntries(node.arguments.map(({ id, value: given }) => [id, of(given)]));
        return value(node.body, { ...(node.ofMover ? asMover(at) : at), parameters });
      },
    }[node.kind]();
  }

  const holds = (condition, at) => condition === undefined || value(condition, at);

  // Ways.
  function walks(at, amount) {
    const { player } = at;
    const found = [];
    const back = (step, left, way) => {
      const before = left > 0 ? stepBefore(player, step) : undefined;
      if (before === undefined) found.push({ ...way, end: step, heading: -1 });
      else back(before, left - 1, { ...way, trail: [...way.trail, before] });
    };
    const forth = (step, left, way) => {
      const branches = branchesFrom(player, step);
      const stopped = way.ahead.length > 0 && kindsAt(player.route[step]).some(({ stop }) => stop);
      if (left === 0 || stopped || (branches.length === 0 && rules.overshoot === 'finish')) {
        found.push({ ...way, end: step, heading: 1 });
      } else if (branches.length === 0 && rules.overshoot === 'bounce') back(step, left, way);
      else {
        for (const { id, to } of branches.filter(({ when }) => holds(when, at))) {
          forth(to, left - 1, {
            ids: id ? [...way.ids, id] : way.ids,
            ahead: [...way.ahead, to],
            trail: [...way.trail, to],
          });
        }
      }
    };
    const steps = clamp(amount, -10_000, 10_000);
    if (steps !== 0) (steps > 0 ? forth : back)(stepOf(at), Math.abs(steps), { ids: [], ahead: [], trail: [] });
    return found;
  }

  function supposing(at, step, test) {
    const fromStep = stepOf(at);
    put(at, step);
    const result = test({ ...at, names: { ...at.names, fromStep, fromSquare: at.player.route[fromStep] } });
    put(at, fromStep);
    return result;
  }

  function isAllowed(at, { trail, end }) {
    const blocked = (there) => {
      const met = rivalsMet(there);
      return met.some(({ owner }) => met.filter((each) => each.owner === owner).length >= rules.blockade);
    };
    const bars = (there) => blocked(there) || (rules.barrier && value(rules.barrier, there));
    const refuses = (there) =>
      blocked(there) ||
      (rules.refuse && value(rules.refuse, there)) ||
      (rules.own === 'refuse' && !atRest(at.player, end) && friendsBeside(there).length > 0) ||
      (rules.occupied === 'refuse' && rivalsMet(there).length > 0 && !(rules.safe && value(rules.safe, there)));
    return !trail.slice(0, -1).some((step) => supposing(at, step, bars)) && !supposing(at, end, refuses);
  }

  /** A scope for each piece, or stack, that the turn itself may take in hand. */
  function hands(at) {
    const { player } = at;
    const steps = [...new Set(ranked(player).map(({ step }) => step))];
    return steps
      .filter((step) => !several || !isHome(player, step))
      .map((step) => {
        const stack = player.pieces.filter((piece) => piece.step === step);
        return { ...at, piece: rules.own === 'carry' && (wraps || step !== start) ? stack : stack.slice(0, 1) };
      });
  }

  const named = (hand) => (several ? [`from${stepOf(hand)}`] : []);

  function waysBy(amountOf, at, where) {
    return hands(at)
      .filter((hand) => holds(where, hand))
      .flatMap((hand) => {
        let amount = amountOf(hand);
        if (stepOf(hand) === start && !wraps) {
          if (!holds(rules.enter, hand) || (several && amount < 0)) return [];
        }
        if (stepOf(hand) === start && amount > 0 && rules.entry) amount = value(rules.entry, hand);
        return walks(hand, amount)
          .filter((way) => isAllowed(hand, way))
          .map((way) => ({
            ...way,
            hand: hand.piece,
            ids: [...named(hand), ...way.ids],
            musts: rules.must.map((must) => supposing(hand, way.end, (there) => value(must, there))),
          }));
      });
  }

  function ownWays(amount, at, where) {
    const { roll } = turn;
    const byKept = (kept) => {
      turn.roll = kept;
      return waysBy(() => kept, at, where).map((way) => ({ ...way, kept, ids: [`by${kept}`, ...way.ids] }));
    };
    const ways =
      amount === 'kept'
        ? [...new Set(turn.kept)].sort((a, b) => b - a).flatMap(byKept)
        : waysBy(typeof amount === 'function' ? amount : (hand) => value(amount, hand), at, where);
    turn.roll = roll;
    const must = rules.must.findIndex((_, index) => ways.some(({ musts }) => musts[index]));
    return must < 0 ? ways : ways.filter(({ musts }) => musts[must]);
  }

  /** The moves and the sum of the best run that begins with this way. */
  function runAfter(way, at, where) {
    const [{ kept }, from] = [turn, way.hand[0].step];
    turn.kept = kept.toSpliced(kept.indexOf(way.kept), 1);
    way.hand.forEach((piece) => (piece.step = way.end));
    const [count, total] = bestRun(at, where);
    way.hand.forEach((piece) => (piece.step = from));
    turn.kept = kept;
    return [count + 1, total + Math.abs(way.kept)];
  }

  const bestOf = (runs) => runs.toSorted((a, b) => b[0] - a[0] || b[1] - a[1])[0] ?? [0, 0];

  function bestRun(at, where) {
    const runs = [];
    for (const way of ownWays('kept', at, where))
      if (runs.at(-1)?.[0] !== turn.kept.length) runs.push(runAfter(way, at, where));
    return bestOf(runs);
  }

  function usable(ways, at, where) {
    const runs = ways.map((way) => runAfter(way, at, where));
    return ways.filter((_, index) => runs[index].join() === bestOf(runs).join());
  }

  const input = (kind, options, { seat } = turn.helper) => ask({ seat, kind, options }, state());

  function choose(options, idOf, optional = false, player = turn.helper) {
    const ids = [...options.map(idOf), ...(optional && options.length > 0 ? ['none'] : [])];
    return ids.length > 1 ? options[ids.indexOf(input('choice', ids, player))] : options[0];
  }

  const chooseWay = (ways, optional) => choose(ways, ({ ids }) => ids.join('.') || 'move', optional);

  function takeInHand(hand, at) {
    turn.hand = hand;
    if (several) Object.assign(turn, { originStep: stepOf(at), origin: positionOf(at) });
  }

  function move(amount, at, where) {
    let way;
    if (at.place === 'turn') {
      const ways = ownWays(amount, at, where);
      way = chooseWay(amount === 'kept' && rules.use === 'most' ? usable(ways, at, where) : ways, rules.optional);
    } else {
      const ways = walks(at, typeof amount === 'function' ? amount(at) : value(amount, at));
      way = at.place === 'visit' ? ways[0] : chooseWay(ways);
    }
    if (!way) return;
    if (way.hand) takeInHand(way.hand, at);
    if (way.kept) [turn.roll] = turn.kept.splice(turn.kept.indexOf(way.kept), 1);
    put(at, way.end);
    if (at.place === 'visit') return;
    turn.heading = way.heading;
    for (const step of way.ahead) {
      if (wraps && step === 1) run(on.lap, { ...at, place: 'quiet', visited: undefined });
      const visited = at.player.route[step];
      for (const { pass } of kindsAt(visited)) run(pass, { ...at, place: 'quiet', visited });
    }
    moved(at);
  }

  function goTo(square, at) {
    const wayOf = (hand) => {
      const end = stepTo(at.player, stepOf(hand), value(square, hand));
      return end === undefined ? [] : [{ end, hand: hand.piece, ids: named(hand) }];
    };
    const way = at.place === 'turn' ? chooseWay(hands(at).flatMap(wayOf)) : wayOf(at)[0];
    if (!way) return;
    if (at.place === 'turn') takeInHand(way.hand, at);
    put(at, way.end);
    if (at.place !== 'visit') moved(at);
  }

  // Landing.
  function moved(at) {
    moves++;
    if (at.place === 'turn') land({ player: at.player, place: 'landing' });
  }

  function meet(at) {
    const [square, step, before] = [positionOf(at), stepOf(at), moves];
    let hasLeft = false;
    // A position that is written counts even if the next one puts the piece back.
    noteWrite = () => (hasLeft ||= stepOf(at) !== step);
    const stays = () => moves === before && !noteWrite();
    for (const kind of kindsAt(square).values()) {
      if (!stays()) break;
      score(at.player, kind.points);
      run(kind.do, at);
    }
    const object = stays() && definition.objects.get(objects.get(square));
    if (object && (object.pickup !== 'ask' || input('choice', ['take', 'leave']) === 'take')) {
      if (object.pickup !== 'never') objects.delete(square);
      if (object.pickup === 'never') score(at.player, object.points);
      else gain(at.player, object.id, 1);
      run(object.do, at);
    }
    for (const [kind, ends] of Object.entries(jumps)) {
      if (!stays() || !ends.has(square)) continue;
      const to = ends.get(square);
      if (on[kind]) run(on[kind], { ...at, names: { from: square, to } });
      else goTo({ kind: 'literal', value: to }, at);
    }
    noteWrite = undefined;
    return moves !== before;
  }

  function land(at) {
    const { roll, dice } = turn;
    while (meet(at) && rules.chain);
    const met = rules.safe && value(rules.safe, at) ? [] : rivalsMet(at);
    if (rules.occupied === 'return' && met.length > 0) put(at, turn.originStep);
    if (rules.occupied === 'bump' || rules.occupied === 'swap') {
      for (const { owner, piece } of met) {
        piece.step = rules.occupied === 'bump' ? start : (stepTo(owner, piece.step, turn.origin) ?? start);
      }
      for (const victim of met) run(on.capture, { ...at, place: 'quiet', victim });
    }
    run(on.land, at);
    Object.assign(turn, { roll, dice });
  }

  // Effects.
  const held = (stat, number) => clamp(number, stat.min, stat.max);
  const setStat = (player, id, number) => (player.stats[id] = held(definition.stats.get(id), number));
  const score = (player, points) => points === 0 || setStat(player, 'score', player.stats.score + points);

  function gain(player, id, count) {
    player.bag[id] = Math.min(LIMIT, (player.bag[id] ?? 0) + count);
    score(player, clamp(count * definition.objects.get(id).points, -LIMIT, LIMIT));
  }

  function assign({ kind, assignments }, at) {
    const writes = assignments.map(({ target, ofMover, value: node }) => {
      const whose = ofMover ? asMover(at) : at;
      return {
        target,
        whose: { ...whose, visited: squareOf(whose), ...(at.visits && { piece: inHand(whose) }) },
        number: value(node, at),
      };
    });
    for (const { target, whose, number } of writes) {
      const { id } = target;
      const result = kind === 'add' ? read(target, whose) + number : number;
      if (target.kind === 'stat') setStat(whose.player, id, result);
      if (target.kind === 'shared') shared[id] = held(definition.shared.get(id), result);
      if (target.kind === 'step') put(whose, clamp(result, start, endOf(whose.player)));
      if (target.kind === 'position') put(whose, stepTo(whose.player, stepOf(whose), result) ?? stepOf(whose));
      if (target.kind === 'squareStat' && whose.visited > 0) {
        squares[whose.visited][id] = held(
          id === 'owner' ? { min: 0, max: playerCount } : definition.squareStats.get(id),
          result,
        );
      }
    }
    if (!at.visits) noteWrite?.();
  }

  function pay({ amounts, to }, at) {
    const { player } = at;
    const payee = to && players[value(to, at) - 1];
    const owed = amounts.map(({ id, value: node }) => [id, Math.max(0, value(node, at))]);
    for (const [id, amount] of payee === player ? [] : owed) {
      const lost = player.stats[id] - setStat(player, id, player.stats[id] - amount);
      if (payee && playing(payee)) setStat(payee, id, payee.stats[id] + lost);
    }
  }

  // Cards.
  const remove = (cards, card) => cards.splice(cards.indexOf(card), 1)[0];
  const heldBy = (player, id) => player.cards.filter((card) => deckOf(card).id === id);
  const idsOf = (cards) =>
    deckOf(cards[0])
      .cards.filter((card) => cards.includes(card))
      .map(({ id }) => id);
  const toPile = (card) => (stocks.get(deckOf(card)).pile.push(card), card);
  const deliver = () => gifts.splice(0).forEach(([player, card]) => player.cards.push(card));
  const countAsRoll = ({ value: roll }) => roll !== undefined && Object.assign(turn, { roll, dice: [] });

  function handsOf({ cards }) {
    const hands = {};
    for (const card of cards) (hands[deckOf(card).id] ??= {})[card.id] = cards.filter((each) => each === card).length;
    return hands;
  }

  function take(deck, player) {
    const stock = stocks.get(deck);
    if (stock.left.length === 0 || deck.reshuffle === 'always') stock.left.push(...stock.pile.splice(0));
    if (stock.left.length === 0) return undefined;
    const id = input('card', idsOf(stock.left), player);
    return remove(
      stock.left,
      deck.cards.find((card) => card.id === id),
    );
  }

  function pickCard(player, cards, optional) {
    const id = input('choice', [...idsOf(cards), ...(optional ? ['none'] : [])], player);
    return id === 'none'
      ? undefined
      : remove(
          player.cards,
          cards.find((card) => card.id === id),
        );
  }

  function isPlayable(card, at) {
    const { roll, dice } = turn;
    countAsRoll(card);
    const result = holds(card.when, at);
    Object.assign(turn, { roll, dice });
    return result;
  }

  function runCard(card, at) {
    countAsRoll(card);
    run(card.do, at);
  }

  function draw(deck, at) {
    if (!deck.perRound || drawn.get(deck)?.round !== round) {
      const card = take(deck, deciderOf(at));
      drawn.set(deck, { round, card: card && toPile(card) });
    }
    const { card } = drawn.get(deck);
    if (card) runCard(card, at);
    if (card?.answer !== undefined) run(deck[input('card', ['right', 'wrong'])], at);
  }

  function visit(scopes, effects) {
    for (const there of scopes) run(effects, there);
    deliver();
  }

  function perform(effect, at) {
    const [{ player }, decider] = [at, deciderOf(at)];
    const of = (node) => value(node, at);
    const others = () =>
      goingRound(player)
        .filter((other) => (other !== player || effect.kind === 'everyone') && playing(other))
        .map((other) => ({ ...as(at, other), place: 'visit' }))
        .filter((other) => holds(effect.where, other));
    const visits = () =>
      range(1, last)
        .map((visited) => ({ ...at, visited }))
        .filter((there) => holds(effect.where, there));
    const cardCounts = () => effect.decks.map(({ deck, count }) => [deck, of(count)]);
    const pieces = () => {
      const { mover } = turn;
      const isOwner = {
        own: (each) => each === mover,
        partners: (each) => each !== mover && each.team === mover.team,
        rivals: (each) => each.team !== mover.team,
        all: () => true,
      }[effect.of];
      const visits = at.visits ?? [];
      const comesLast = (piece) =>
        Number([turn.hand ?? [], ...visits.map((visit) => visit.piece)].flat().includes(piece));
      return goingRound(mover)
        .filter((each) => playing(each) && isOwner(each))
        .flatMap((owner) =>
          owner.pieces
            .toSorted((a, b) => b.step - a.step || comesLast(a) - comesLast(b))
            .map((piece) => ({ player: owner, piece: [piece] })),
        )
        .map((visit) => ({
          ...at,
          ...visit,
          place: 'visit',
          visits: [...visits, visit],
          mover: { player: mover, piece: visitedPiece(at, mover) },
        }))
        .filter((there) => holds(effect.where, there));
    };
    const counts = () => effect.amounts.map(({ object, count }) => [object, Math.max(0, of(count))]);
    ({
      roll() {
        const faces = [...new Set(effect.dice.faces)].map(String);
        const dice = range(1, effect.dice.count).map(() => Number(input('die', faces)));
        Object.assign(turn, { dice, roll: sum(dice) + effect.dice.modifier });
      },
      move: () => move(effect.steps, at, effect.where),
      moveKept: () => move('kept', at, effect.where),
      advance: () =>
        move((hand) => ((clamp(value(effect.square, hand), 1, last) - stepOf(hand) + last - 1) % last) + 1, at),
      goto: () => goTo(effect.square, at),
      keep: () => of(effect.amount) !== 0 && turn.kept?.length < 32 && turn.kept.push(of(effect.amount)),
      set: () => assign(effect, at),
      add: () => assign(effect, at),
      pay: () => pay(effect, at),
      gain: () => counts().forEach(([id, count]) => gain(player, id, count)),
      spend: () => counts().forEach(([id, count]) => gain(player, id, -Math.min(count, player.bag[id] ?? 0))),
      skip() {
        if (effect.turns === 'forever') player.skips = 'forever';
        else if (player.skips !== 'forever')
          player.skips = Math.min(1000, player.skips + Math.max(0, of(effect.turns)));
      },
      release: () => (player.skips = 0),
      again: () => (turn.again = effect.granted),
      draw: () => draw(definition.decks.get(effect.deck), at),
      choose() {
        const open = effect.options.filter(({ when }) => holds(when, at));
        run(choose(open, ({ id }) => id, false, decider)?.do ?? [], at);
      },
      if: () => run(of(effect.condition) ? effect.then : effect.else, at),
      others: () => visit(others(), effect.do),
      everyone: () => visit(others(), effect.do),
      number() {
        const [from, to, by] = [of(effect.from), of(effect.to), Math.max(1, of(effect.by))];
        const withIt = (number) => ({ ...at, names: { ...at.names, number } });
        const candidates = range(0, 999)
          .map((index) => from + index * by)
          .filter((number) => number <= to && holds(effect.where, withIt(number)));
        const number = choose(candidates, (each) => `n${each}`, effect.optional, decider);
        if (number === undefined) run(effect.else, at);
        else run(effect.do, withIt(number));
      },
      deal() {
        for (const [deck, count] of cardCounts())
          for (let left = Math.min(1000, count); left > 0; left--) {
            const card = take(definition.decks.get(deck), decider);
            if (card) decider.cards.push(card);
          }
      },
      play() {
        const open = heldBy(decider, effect.deck).filter(
          (card) => (effect.only?.includes(card.id) ?? true) && isPlayable(card, at),
        );
        const card = open.length > 0 && pickCard(decider, open, effect.optional);
        if (card) runCard(toPile(card), at);
        else run(effect.else, at);
      },
      discard() {
        for (const [deck, count] of cardCounts()) {
          if (count >= heldBy(decider, deck).length)
            heldBy(decider, deck).forEach((card) => toPile(remove(decider.cards, card)));
          else range(1, count).forEach(() => toPile(pickCard(decider, heldBy(decider, deck))));
        }
      },
      give() {
        const [other, own] = [players[of(effect.to) - 1], heldBy(decider, effect.deck)];
        if (!other || other === decider || !playing(other) || own.length === 0) return;
        gifts.push([other, pickCard(decider, own)]);
        if (at.place !== 'visit') deliver();
      },
      opponent() {
        const rivals = others().filter((other) => other.player.team !== player.team);
        const picked = choose(rivals, (other) => `p${other.player.seat}`);
        if (picked) visit([picked], effect.do);
      },
      victim: () => run(effect.do, { ...as(at, at.victim.owner, [at.victim.piece]), place: 'visit' }),
      repeat() {
        let left = effect.times ? clamp(of(effect.times), 0, 1000) : 1000;
        while (left-- > 0 && holds(effect.while, at)) run(effect.do, at);
      },
      everywhere: () => visits().forEach((there) => run(effect.do, { ...there, place: 'quiet' })),
      somewhere() {
        const there = choose(visits(), ({ visited }) => `s${visited}`, effect.optional, decider);
        turn.picked = there?.visited ?? positionOf(at);
        if (there) run(effect.do, { ...there, place: 'quiet' });
      },
      everyPiece: () => pieces().forEach((there) => run(effect.do, there)),
      somePiece() {
        const idOf = (there) => `p${there.player.seat}.from${stepOf(there)}`;
        const different = pieces().filter((there, index, list) => index === 0 || idOf(there) !== idOf(list[index - 1]));
        const there = choose(different, idOf, effect.optional);
        run(there ? effect.do : effect.else, there ?? at);
      },
      remove: () => jumps[effect.jump].delete(at.names.from),
      run() {
        const given = Object.fromEntries(effect.arguments.map(({ id, value: node }) => [id, of(node)]));
        run(definition.actions.get(effect.action), { ...at, given });
      },
      say() {},
    })[effect.kind]();
  }

  function run(effects, at) {
    for (const effect of effects) perform(effect, at);
  }

  // Turns, and the end.
  const teams = [...new Set(players.map(({ team }) => team))].map((team) =>
    players.filter((each) => each.team === team),
  );
  const isOut = (team) => team.every(({ out }) => out);
  const hasFinished = (team) => !team.some(playing) && !isOut(team);
  const rankOf = (team) => Math.max(...team.map(({ place }) => place));
  const quietly = (effects, player) => run(effects, { player, place: 'quiet' });

  const isAtGoal = (player) => win.goal && value(win.goal, { player, isVisited: true });
  const mateInNeed = (player) =>
    rules.help &&
    goingRound(player).find((each) => each !== player && each.team === player.team && playing(each) && !isAtGoal(each));

  function test(player) {
    if (win.out && value(win.out, { player })) {
      player.out = true;
      quietly(on.out, player);
      player.cards.splice(0).forEach(toPile);
      for (const values of squares) if (values.owner === player.seat) values.owner = 0;
    } else if (isAtGoal(player) && !mateInNeed(player)) {
      player.place = 1 + players.filter(({ place }) => place > 0).length;
      quietly(on.finish, player);
    }
  }

  function isOver() {
    const finished = teams.some(hasFinished);
    if (players.filter(playing).every(({ skips }) => skips === 'forever')) return true;
    if (finished && win.ends !== 'all') return win.ends === 'first';
    return teams.length > 1 && teams.filter((team) => team.some(playing)).length === 1 && !(finished && win.best);
  }

  function winners() {
    let left = teams.filter((team) => !isOut(team));
    if (teams.length > 1 && left.length === 1) return left[0];
    if (!win.best) {
      left = left.filter(hasFinished).sort((a, b) => rankOf(a) - rankOf(b));
      return win.ends === 'round' && left.length > 1 ? [] : (left[0] ?? []);
    }
    for (const measure of [win.best.value, ...win.best.tieBreaks]) {
      const totals = left.map((team) =>
        sum(team.filter(({ out }) => !out).map((player) => value(measure, { player }))),
      );
      const best = Math[win.best.order === 'highest' ? 'max' : 'min'](...totals);
      left = left.filter((_, index) => totals[index] === best);
    }
    return left.length === 1 && (!win.mustFinish || hasFinished(left[0])) ? left[0] : [];
  }

  /** Who plays after this seat, or nobody if the game ends first. */
  function nextAfter(seat) {
    if (seat === playerCount) {
      if (round === win.rounds || (win.ends === 'round' && teams.some(hasFinished))) return undefined;
      round++;
      for (const player of players) if (playing(player)) quietly(on.round, player);
      if (on.round.length > 0 && players.filter(playing).every(({ skips }) => skips === 'forever')) return undefined;
    }
    const player = players[seat % playerCount];
    if (playing(player) && player.skips === 0) return player;
    if (playing(player) && player.skips !== 'forever') player.skips--;
    return nextAfter(player.seat);
  }

  function state() {
    return {
      turns,
      round,
      shared: { ...shared },
      squares: squares.slice(1).map((values) => ({ ...values })),
      players: players.map(({ route, pieces, stats, bag, skips, place, out }, index) => ({
        position: route[ranked(players[index])[0].step],
        steps: pieces.map(({ step }) => step).sort((a, b) => b - a),
        stats: { ...stats },
        bag: Object.fromEntries(Object.entries(bag).filter(([, count]) => count > 0)),
        hands: handsOf(players[index]),
        skips,
        place,
        out,
      })),
    };
  }

  for (const player of players) quietly(on.start, player);
  for (let mover = players[0]; mover;) {
    turn = {
      roll: 0,
      dice: [],
      heading: 1,
      picked: 0,
      kept: [],
      origin: positionOf({ player: mover, piece: [ranked(mover)[0]] }),
    };
    const at = { player: (isAtGoal(mover) && mateInNeed(mover)) || mover, place: 'turn' };
    Object.assign(turn, { mover: at.player, helper: mover });
    Object.assign(turn, { originStep: stepOf(at), origin: positionOf(at) });
    run(definition.turn, at);
    const again = turn.again ?? (rules.again && value(rules.again, at));
    Object.assign(turn, { hand: undefined, helper: undefined });
    turns++;
    for (const player of goingRound(mover)) if (playing(player)) test(player);
    if (isOver()) break;
    if (!(again && playing(mover) && mover.skips === 0)) mover = nextAfter(mover.seat);
  }
  return { ...state(), winners: winners().map(({ seat }) => seat) };
}
