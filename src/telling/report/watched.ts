import type { Terms } from '../../base/errors.js';
import { printable } from '../../base/printable.js';
import type { Habit, Rotation, Suspense } from '../../analysis/odds/watching.js';
import { capitalised, listOf } from '../../words/english.js';
import { errorsNeeded, FEW_GAMES } from './evidence.js';
import { between, decimalsOf, grouped, many, NEGLIGIBLE, percent, someOf } from './figures.js';
import { caveat, concern, fact, note, table, type Finding, type Section } from './report.js';
import { offersChoices } from '../../engine/game/programs.js';
import { isSimulation, type Trial } from './study.js';
import { thingsOf } from './things.js';

/** Fewer offers than this show no habit. */
const FEW_OFFERS = 30;
/** The smart bot goes by a sample of games, so now and then it takes even a poor option. */
const HARDLY_EVER = 0.05;
const GOOD_BOTS = ['perfect', 'smart'];

/** The one that plays to win, or else the one that wins most. */
export function betterBot({ bots }: Rotation): Rotation['bots'][number] {
  const good = GOOD_BOTS.flatMap((kind) => bots.filter(({ bot }) => bot === kind));
  return good[0] ?? bots.reduce((best, each) => (each.wins - each.even > best.wins - best.even ? each : best));
}

function habitsOf(trial: Trial, rotation: Rotation): (Habit & { label: string })[] {
  const { bot } = betterBot(rotation);
  const { choices, objects } = thingsOf(trial);
  const options = choices.flatMap((group) => group.things.map((thing) => ({ ...thing, of: group.id })));
  const labelOf = ({ sort, of, id }: Habit): string => {
    if (sort === 'branch') return printable(id);
    if (sort === 'object') return `${capitalised(id)} ${objects.find((object) => object.id === of)?.label ?? of}`;
    const { label } = options.find((option) => option.of === of && option.id === id)!;
    return options.filter((option) => option.label === label).length > 1 ? `${label} (in ${printable(of)})` : label;
  };
  return rotation.habits.filter((habit) => habit.bot === bot).map((habit) => ({ ...habit, label: labelOf(habit) }));
}

export function skillFindings(trial: Trial, terms: Terms): Finding[] {
  const { definition, result } = trial;
  const { rotation } = result;
  if (!rotation) return [];
  if (!offersChoices(definition, result.players)) return [fact('It is all luck: nobody has a choice to make.')];
  const { bot, wins, even } = betterBot(rotation);
  const others = listOf(rotation.bots.flatMap((each) => (each.bot === bot ? [] : each.bot)));
  const noise = isSimulation(result)
    ? errorsNeeded(2) * Math.sqrt((even * (1 - even)) / result.games) + 1 / result.games
    : NEGLIGIBLE;
  const figures = `going round the seats, the ${bot} bot wins ${percent(wins)} of games against ${others}, where luck alone would give ${percent(even)}`;
  const unclear = isSimulation(result) ? 'Skill shows no clear edge' : 'Skill has no edge';
  const findings = [fact(`${wins - even > noise ? 'Skill counts' : unclear}: ${figures}.`)];
  if (!GOOD_BOTS.includes(bot)) {
    const better = terms.option('bots', isSimulation(result) ? 'smart' : 'perfect');
    return [...findings, caveat(`None of these bots plays to win. See what ${better} does.`)];
  }
  const habits = habitsOf(trial, rotation).filter(({ offered }) => offered >= FEW_OFFERS);
  const shunned = (how: string, holds: (habit: Habit) => boolean): Finding[] => {
    const names = habits
      .filter(holds)
      .map(({ label, taken, offered }) => `"${label}" (${grouped(taken)} of ${many(offered, 'offer')})`);
    return names.length > 0 ? [concern(`The ${bot} bot ${how} ${someOf(names, 'or')}.`)] : [];
  };
  return [
    ...findings,
    ...shunned('never took', ({ taken }) => taken === 0),
    ...shunned('hardly ever took', ({ taken, offered }) => taken > 0 && taken < HARDLY_EVER * offered),
  ];
}

export function skillSection(trial: Trial): Section {
  const { definition, result } = trial;
  const { rotation } = result;
  const heading = 'Luck or skill';
  if (!rotation || !offersChoices(definition, result.players)) return { heading, blocks: [] };
  const show = (share: number): string => percent(share, decimalsOf(result));
  const habits = habitsOf(trial, rotation);
  const bots = rotation.bots.map(({ bot, wins, even, interval }) => [
    bot,
    show(wins),
    ...(interval ? [between(interval, show)] : []),
    show(even),
  ]);
  const seatings = rotation.seatings.map(({ bots, wins }) => [bots.join(', '), ...wins.map(show)]);
  const blocks = [
    table(['Bot', 'Wins', ...(isSimulation(result) ? ['95% interval'] : []), 'By luck alone'], bots),
    table(['Seating', ...result.wins.map((_, seat) => `Seat ${seat + 1}`)], seatings),
  ];
  if (habits.length === 0) return { heading, blocks };
  const head = [`What the ${betterBot(rotation).bot} bot does`, 'Offered', 'Taken'];
  const rows = habits.map(({ label, offered, taken }) => [label, grouped(offered), percent(taken / offered)]);
  const shares = habits.map(({ offered, taken }) => taken / offered);
  const source = `These are from ${many(rotation.games, 'simulated game')}, and count only choices among several answers, in games not yet decided.`;
  return { heading, blocks: [...blocks, table(head, rows, shares), note(source)] };
}

export function suspenseFindings({ result: { suspense } }: Trial): Finding[] {
  if (!suspense || suspense.games < FEW_GAMES) return [];
  const { leadChanges, halfTimeLeaderWins: holds } = suspense;
  const changes =
    leadChanges === 0
      ? 'The lead never changed'
      : `The lead changes ${grouped(leadChanges, leadChanges < 1 ? 2 : 1)} times a game`;
  const half =
    holds === null ? 'nobody led at half time' : `the leader at half time wins ${percent(holds)} of the time`;
  return [fact(`${changes}, and ${half}.`)];
}

const LEADERS: Record<Suspense['measure'], string> = {
  best: 'would win on points',
  goal: 'is nearest to the goal',
  out: 'is furthest from going out',
  steps: 'has the fewest steps to go',
};

export function suspenseSection({ result: { suspense } }: Trial): Section {
  const heading = 'Suspense';
  if (!suspense || suspense.games === 0) return { heading, blocks: [] };
  const { leadChanges, halfTimeLeaderWins: holds, halfTimeLed, intervals, measure, games } = suspense;
  const times = (mean: number): string => grouped(mean, 2);
  const rows = [
    ['Lead changes a game', times(leadChanges), between(intervals.leadChanges, times)],
    ...(holds === null
      ? []
      : [['Half-time leader wins', percent(holds), between(intervals.halfTimeLeaderWins, percent)]]),
  ];
  const text =
    `At the end of each round, the leader is whoever ${LEADERS[measure]}. Half time is when half the rounds are over; ` +
    `${percent(halfTimeLed)} of ${many(games, 'simulated game')} had one leader then.`;
  return { heading, blocks: [table(['', 'Figure', '95% interval'], rows), note(text)] };
}
