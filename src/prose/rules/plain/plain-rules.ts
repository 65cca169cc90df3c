import { squareLabel } from '../../../layout/geometry.js';
import type { Deck, Definition, Detail, Geometry, Landmark, ObjectKind } from '../../../model/definition.js';
import type { Placement, SquareKind, Stat } from '../../../model/definition.js';
import type { Effects, NodeId } from '../../../model/effect.js';
import { MAX_VALUE, type Expression, type Template } from '../../../model/expression.js';
import { fold, truthOf } from '../../../model/fold.js';
import { routeOf } from '../../../model/seating.js';
import { allEffects, effectsWithin } from '../../../model/walk.js';
import type { Words } from '../../../words/catalogue.js';
import { inWords, signed } from '../../../words/english.js';
import { languageOf } from '../../../words/grammar.js';
import { diceOf, ruleOf, rulesOf, runsOf, stepsOf, type Step } from './effects.js';
import { bySquare, scoreOf, sizeOf, spreadSeatings, squaresOf } from '../../../model/traits.js';
import type { Paragraph, Section } from '../leaflet.js';
import { amountOf, conditionOf, textOf, type Speaker } from './formulas.js';

/** What is known of the board. Of one that is yet to be laid out at random, only what the file keeps in place. */
export interface Ground {
  readonly geometry: Geometry | undefined;
  readonly placement: Placement;
  readonly isUnplaced: boolean;
}

/** A rule that is beyond the plain words, and that the file does not tell either. */
export interface Gap {
  readonly path: NodeId;
  /** The key that would tell it. */
  readonly needs: 'text' | 'instructions';
}

/** A game's rules from the messages of `words.rules`. What they cannot tell is said to be missing, and noted in `gaps`. */
export class PlainRules implements Speaker {
  readonly gaps: Gap[] = [];
  readonly #ground: Ground;
  readonly #say: Words['rules'];
  readonly #marks: Words['marks'];

  constructor(
    readonly definition: Definition,
    readonly words: Words,
    ground: Ground,
  ) {
    this.#ground = ground;
    this.#say = words.rules;
    this.#marks = words.marks;
  }

  /** What stands for a rule that is beyond the plain words. An author's `instructions` are taken to tell it. */
  get untold(): string {
    return this.definition.instructions === undefined ? this.#say.untold : this.words.board.legend.seeRules;
  }

  sections(): Section[] {
    const { squares, objects, decks, on } = this.definition;
    const { headings } = this.#say;
    const hooks = (['start', 'round', 'land', 'lap', 'capture', 'finish', 'out'] as const).flatMap((hook) =>
      this.#led(this.#say.hooks[hook], on[hook], `on.${hook}`),
    );
    const { placement } = this.#ground;
    const kind = (each: SquareKind): Paragraph => this.entry(each, this.kind(each), placement.squares.get(each.id));
    const object = (each: ObjectKind): Paragraph => this.entry(each, this.object(each), squaresOf(each, placement));
    const sections: [string, Paragraph[]][] = [
      [headings.setUp, this.#setUp()],
      [headings.turn, this.turn()],
      [headings.roads, this.#roads()],
      [headings.moving, this.#moving()],
      [headings.squares, [...[...squares.values()].map(kind), ...this.#details()]],
      [headings.objects, [...objects.values()].map(object)],
      [headings.jumps, this.#jumps()],
      [headings.cards, [...decks.values()].flatMap((deck) => this.#deck(deck))],
      [headings.more, hooks],
      [headings.end, this.end()],
    ];
    return sections.map(([heading, paragraphs]) => ({ heading, paragraphs }));
  }

  turn(): Paragraph[] {
    const { turn, rules } = this.definition;
    const steps = stepsOf(turn, { definition: this.definition, words: this.words, isTurn: true });
    return [
      ...rulesOf(steps ?? [this.#untold('turn')], this.words),
      ...this.#paragraph(this.#unless(rules.again, 'rules.again', this.#say.moving.again)),
    ];
  }

  end(): Paragraph[] {
    const { win, teams = 0, players, pieces, routes, board } = this.definition;
    const { end } = this.#say;
    const say = teams > 1 ? { ...end, ...end.teams } : end;
    const usual = pieces.count > 1 || routes.length > 0 ? 'allHome' : 'atEnd';
    const goal = this.#unless(win.goal, 'win.goal', ({ when }) => {
      if (!board || when !== this.#say.when[usual]({ not: false })) return say.goal({ when });
      return usual === 'atEnd' ? say.reach : say.bringHome;
    });
    const out = this.#unless(win.out, 'win.out', say.out);
    const rounds = win.rounds !== undefined && say.rounds({ count: win.rounds });
    if (teams === 1) {
      const { together } = end;
      const atLast = win.best && !win.mustFinish ? together.lasted : together.late;
      return [
        ...this.#paragraph(goal, goal && together.win, rounds, rounds && atLast),
        ...this.#paragraph(out, out && together.allOut),
      ];
    }
    const isContest = players.max > 1;
    const ranking = [win.best?.value, ...(win.best?.tieBreaks ?? [])].map((value, index) => {
      if (!value || !isContest) return undefined;
      const [amount, { order }] = [amountOf(value, this), win.best!];
      const sentence = (index === 0 ? say.best : say.tieBreak)({ order, amount: amount ?? '…' });
      return amount ? sentence : this.#trailingOff(sentence, `win.${order}`);
    });
    const winner = win.best ? say.tie : win.goal && (win.ends === 'round' ? say.sameRound : say.firstWins);
    return [
      ...this.#paragraph(goal, goal && teams > 1 && end.teams.finished, goal && say.ends[win.ends], rounds),
      ...this.#paragraph(
        ...ranking,
        win.best && teams > 1 && end.teams.sum,
        win.mustFinish && say.mustFinish,
        isContest && winner,
      ),
      ...this.#paragraph(out, out && teams > 1 && end.teams.allOut, out && isContest && say.lastLeft),
    ];
  }

  /** A thing under its name, with the squares on which it lies. */
  entry({ label, icon }: Landmark, steps: readonly Step[], squares: readonly number[] = []): Paragraph {
    const where = this.#squares(squares.toSorted((a, b) => a - b));
    const name = this.#marks.noted(icon ? `${icon} ${label}` : label, where);
    if (steps.length === 0) return { text: name, items: [] };
    const { text, items } = ruleOf('', steps, this);
    return { text: this.#marks.entry(name, text), items };
  }

  kind(kind: SquareKind): Step[] {
    const say = this.#say.things;
    const [passing, landing] = [stepsOf(kind.pass, this), this.#landing(kind)];
    const isPassed = passing === undefined || passing.length > 0;
    return [
      ...this.#own(kind, passing && landing),
      ...(kind.stop ? [this.words.board.legend.stop.rule] : []),
      ...(passing?.length ? [ruleOf(say.passing, passing, this)] : []),
      ...(isPassed && landing?.length ? [ruleOf(say.landing, landing, this)] : (landing ?? [])),
    ];
  }

  object(object: ObjectKind): Step[] {
    const say = this.#say.things;
    const isKept = object.pickup !== 'never';
    const steps = isKept ? stepsOf(object.do, this) : this.#landing(object);
    const worth = object.points === 0 ? [] : [say.worth({ label: this.#score, amount: signed(object.points) })];
    const told = steps?.length ? [ruleOf(isKept ? say.taken : say.landing, steps, this)] : [];
    return [
      ...this.#own(object, steps),
      say.pickup[object.pickup],
      ...(isKept ? worth : []),
      ...told.map((rule) => (rule.items.length ? rule : rule.text)),
    ];
  }

  jump(jump: 'snake' | 'ladder'): Paragraph[] {
    const hook = this.definition.on[jump];
    if (!hook) return this.#paragraph(this.#say.things[jump]);
    const steps = stepsOf(hook, this) ?? [this.#untold(`on.${jump}`)];
    return [ruleOf(this.#say.hooks[jump], steps.length > 0 ? steps : [this.#say.effects.nothing], this)];
  }

  leap(from: number, to: number): string {
    return `${this.#square(from)}→${this.#square(to)}`;
  }

  /** The rules of moving that name a kind of square. */
  mentions({ label }: SquareKind): Paragraph[] {
    const clauses = [true, false].map((not) => this.#say.when.kind({ label, not }));
    return this.#moving().filter(({ text }) => clauses.some((clause) => text.includes(clause)));
  }

  /** An author's text as a sentence. */
  sentence(text: Template | undefined): string {
    return text ? this.words.story.said({ text: textOf(text, this).replace(/[^\S\u00a0\u202f]+/g, ' ') }) : '';
  }

  /** What a thing with these steps still needs. Its text is taken to tell its rule, to those who can read it. */
  unsaid(thing: Pick<Landmark, 'node' | 'text'>, steps: readonly Step[] | undefined): string[] {
    const { language = 'en', translations } = this.definition;
    if (steps) return [];
    if (!thing.text) return [this.#untold(thing.node, 'text')];
    return languageOf(language) === this.words.tag || translations.has(this.words.tag) ? [] : [this.untold];
  }

  #own(thing: Pick<Landmark, 'node' | 'text'>, steps: readonly Step[] | undefined): string[] {
    return [this.sentence(thing.text), ...this.unsaid(thing, steps)].filter(Boolean);
  }

  #landing({ points, do: effects }: Landmark): Step[] | undefined {
    const { add, subtract } = this.#say.effects;
    const steps = stepsOf(effects, this);
    if (!steps || points === 0) return steps;
    return [(points > 0 ? add : subtract)({ label: this.#score, amount: `${Math.abs(points)}` }), ...steps];
  }

  get #score(): string {
    return scoreOf(this.definition)!.label;
  }

  #setUp(): Paragraph[] {
    const { definition } = this;
    const { players, teams = 0, dice, pieces, stats, shared, squareStats } = definition;
    const { geometry, isUnplaced } = this.#ground;
    const say = this.#say.setUp;
    const isRolled = allEffects(definition).some(
      (effect) => effect.kind === 'roll' && JSON.stringify(effect.dice) === JSON.stringify(dice),
    );
    const starts = pieces.starts?.map((steps, index) => {
      const route = routeOf(definition, pieces.starts!.length, index + 1);
      const squares = steps.map((step) => (route ? (route.squares[step - 1] ?? 0) : step));
      return {
        text: this.#marks.entry(this.words.names.player({ seat: index + 1 }), this.#squares(squares)),
        items: [],
      };
    });
    const values = (lead: string, all: ReadonlyMap<string, Stat>): Paragraph[] => {
      const shown = [...all.values()].filter(({ id, hidden }) => !hidden && (all !== squareStats || id !== 'owner'));
      return shown.length > 0
        ? [{ text: lead, items: shown.flatMap((stat) => this.#paragraph(this.#start(stat))) }]
        : [];
    };
    return [
      ...this.#paragraph(
        say.players(players),
        teams > 1 && say.teams({ count: teams }),
        teams === 1 && say.together,
        isRolled && say.playedWith({ dice: diceOf(dice, this) }),
        geometry && geometry.last > 0 && say.board({ count: geometry.last }),
        isUnplaced && say.random,
        definition.board && say.pieces(pieces),
        definition.board && !starts && (definition.board.start === 0 ? say.offBoard : say.onFirst),
      ),
      ...(starts ? [{ text: say.onSquares, items: starts }] : []),
      ...values(say.own, stats),
      ...values(say.shared, shared),
      ...values(say.eachSquare, squareStats),
    ];
  }

  #start({ label, start, starts, min, max }: Stat): string {
    const say = this.#say.setUp;
    const bounds = [
      ...(min > -MAX_VALUE ? [say.atLeast({ count: min })] : []),
      ...(max < MAX_VALUE ? [say.atMost({ count: max })] : []),
    ];
    const value = starts ? say.bySeat({ list: starts.map(String) }) : `${start}`;
    return this.#marks.entry(label, this.#marks.noted(value, this.#marks.series(bounds)));
  }

  #roads(): Paragraph[] {
    const { definition, words } = this;
    const { routes, links } = definition;
    const say = this.#say.roads;
    const nameOf = ({ id }: { id: string }): string => words.board.route({ name: inWords(id) });
    if (routes.length > 0) {
      const items = routes.flatMap((route) =>
        this.#paragraph(this.#marks.entry(nameOf(route), this.#squares(route.squares))),
      );
      const fewer = spreadSeatings(definition).map(
        (taken) => taken.length < routes.length && say.fewer({ count: taken.length, list: taken.map(nameOf) }),
      );
      return [{ text: say.routes, items }, ...this.#paragraph(say.order, ...fewer)];
    }
    const items = [...links].flatMap(([from, branches]) =>
      branches.flatMap(({ id, label, to, when }) => {
        const clause = when && conditionOf(when, this);
        const road = this.#marks.noted(
          `${this.#square(from)} → ${this.#square(to)}`,
          clause ? this.#say.effects.onlyIf({ when: clause }) : '',
        );
        const told = [this.sentence(label), when && !clause ? this.#untold(`links.${from}.${id}.when`) : ''];
        return this.#paragraph(id === '' ? road : this.#marks.entry(road, this.#marks.sentences(told)));
      }),
    );
    const hasForks = [...links.values()].some((branches) => branches.length > 1);
    return items.length > 0 ? [{ text: say.links, items }, ...this.#paragraph(hasForks && say.forks)] : [];
  }

  #moving(): Paragraph[] {
    const { definition } = this;
    const { rules, pieces, players, board } = definition;
    if (!board) return [];
    const say = this.#say.moving;
    const isSeveral = pieces.count > 1;
    const entry = rules.entry && amountOf(rules.entry, this);
    const meets = rules.occupied !== 'share';
    const things = [...definition.squares.values(), ...definition.objects.values()];
    const sendsOn = things.some((thing) =>
      effectsWithin(thing.do).some(({ kind }) => ['move', 'goto', 'advance', 'draw', 'run'].includes(kind)),
    );
    const { snakes, ladders, objects, squares } = this.#ground.placement;
    const busy = new Set([...snakes.keys(), ...ladders.keys(), ...objects.keys(), ...[...squares.values()].flat()]);
    const chains =
      sendsOn ||
      (this.#ground.isUnplaced && things.length > 0) ||
      [...snakes.values(), ...ladders.values()].some((end) => busy.has(end));
    return [
      [
        this.#unless(rules.enter, 'rules.enter', say.enter),
        rules.entry && (entry ? say.entry({ amount: entry }) : this.#untold('rules.entry')),
      ],
      [say.overshoot[rules.overshoot], chains && (rules.chain ? say.chain : say.noChain)],
      [(isSeveral || rules.own === 'refuse') && say.own[rules.own]],
      [players.max > 1 && say.occupied[rules.occupied], meets && this.#unless(rules.safe, 'rules.safe', say.safe)],
      [rules.blockade !== undefined && say.blockade({ count: rules.blockade })],
      [(meets || rules.own === 'refuse') && rules.overshoot !== 'wrap' && say.exempt],
      [this.#unless(rules.barrier, 'rules.barrier', say.barrier)],
      [this.#unless(rules.refuse, 'rules.refuse', say.refuse)],
      rules.must.map((test) => this.#unless(test, 'rules.must', say.must)),
      [rules.optional ? say.optional : isSeveral && say.forced],
    ].flatMap((lines) => this.#paragraph(...lines));
  }

  #details(): Paragraph[] {
    const line = ([square, { label, text, values }]: [number, Detail]): Paragraph[] => {
      const shown = [...values].flatMap(([id, value]) => {
        const stat = this.definition.squareStats.get(id)!;
        if (stat.hidden) return [];
        const owner = id === 'owner' && value > 0 && this.words.names.player({ seat: value });
        return owner
          ? this.words.square.owner({ player: owner })
          : this.words.square.value({ label: stat.label, value });
      });
      const told = this.#marks.sentences([this.sentence(text), ...shown]);
      const name = label
        ? this.#marks.noted(label, this.#square(square))
        : this.words.square.title({ square: this.#square(square) });
      return this.#paragraph(told !== '' && this.#marks.entry(name, told));
    };
    return bySquare(this.definition.details).flatMap(line);
  }

  #jumps(): Paragraph[] {
    const { placement, isUnplaced } = this.#ground;
    return (['ladder', 'snake'] as const).flatMap((jump) => {
      const pairs = bySquare(placement[`${jump}s`]);
      const list = this.#marks.series(pairs.map(([from, to]) => this.leap(from, to)));
      if (pairs.length > 0) return [...this.jump(jump), ruleOf(this.#say.things[`${jump}s`], [list], this)];
      return isUnplaced && this.definition.random?.[`${jump}s`] ? this.jump(jump) : [];
    });
  }

  #deck(deck: Deck): Paragraph[] {
    const say = this.#say.things;
    const count = sizeOf(deck.cards);
    const items = deck.cards.flatMap((card) => {
      const steps = stepsOf(card.do, this);
      const isQuestion = card.answer !== undefined;
      if (isQuestion && steps?.length === 0) return [];
      const name = this.#say.terms.label({ label: card.text ? textOf(card.text, this) : inWords(card.id) });
      const title = this.#marks.noted(name, card.count > 1 ? `× ${card.count}` : '');
      // A question's text asks, and tells no rule.
      const told = steps ?? (isQuestion ? [this.#untold(card.node)] : this.unsaid(card, steps));
      return steps?.length === 0 || told.length > 0
        ? ruleOf(this.#marks.entry(title, ''), told.length > 0 ? told : [this.#say.effects.nothing], this)
        : { text: title, items: [] };
    });
    const verdicts = (['right', 'wrong'] as const).flatMap((verdict) => {
      const told = this.#led(say[verdict], deck[verdict], `${deck.node}.${verdict}`);
      return told.length > 0 ? told : ruleOf(say[verdict], [this.#say.effects.nothing], this);
    });
    return [
      { text: this.#marks.sentences([say.deck({ label: deck.label, count }), say.reshuffle[deck.reshuffle]]), items },
      ...(deck.cards.some(({ answer }) => answer !== undefined) ? [{ text: say.questions, items: verdicts }] : []),
    ];
  }

  #led(lead: string, effects: Effects, path: NodeId): Paragraph[] {
    const steps = stepsOf(effects, this) ?? [this.#untold(path)];
    return steps.length > 0 ? [ruleOf(lead, steps, this)] : [];
  }

  /** The sentence for a condition, unless there is none or it never holds. */
  #unless(test: Expression | undefined, path: NodeId, say: (values: { when: string }) => string): string | undefined {
    if (!test || (truthOf(fold(test)) === false && path !== 'rules.enter')) return undefined;
    const when = conditionOf(test, this);
    if (when !== undefined) return say({ when });
    return this.#trailingOff(say({ when: '…' }), path);
  }

  /** A sentence with dots for the part that cannot be told still shows what the rule is about. */
  #trailingOff(sentence: string, path: NodeId): string {
    return this.#marks.sentences([sentence.replace(/…[.。]$/, '…'), this.#untold(path)]);
  }

  #untold(path: NodeId, needs: Gap['needs'] = 'instructions'): string {
    this.gaps.push({ path, needs });
    return this.untold;
  }

  #paragraph(...lines: readonly (Step | false | undefined)[]): Paragraph[] {
    return rulesOf(lines.filter(Boolean) as Step[], this.words);
  }

  #squares(squares: readonly number[]): string {
    return runsOf(squares, this, (square) => this.#square(square));
  }

  #square(square: number): string {
    const geometry = this.#ground.geometry ?? this.definition.board!;
    return square === 0 ? this.words.board.toStart : squareLabel(geometry, square);
  }
}
