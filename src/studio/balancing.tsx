// Asks `balance` for a variant, and writes it into the text.

import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { settingsOf } from '../analysis/balance/trials.js';
import { placesAnything } from '../file/layout/random/order.js';
import { isIdleScore, isTravelled } from '../file/model/traits.js';
import { many } from '../telling/report/figures.js';
import { JobWorker } from '../web/worker.js';
import { capitalised } from '../words/english.js';
import { ReportView, Modal, Tick, type DialogProps, type PaneProps } from './controls.js';
import type { BalanceNews, StudioJobs } from './jobs.js';
import type { Shown } from './studio.js';

const BETWEEN_LOOKS = 150;
/** On a shorter one, a head start of one square is too much. */
const SHORTEST_RACE = 8;

/** Something that may change. */
interface Lever {
  readonly label: string;
  /** The ends of its range, which the form lets one change. */
  readonly ends?: readonly [number, number];
  /** What `--vary` would be given. */
  readonly ranges: (low: number, high: number) => string[];
}

const from = (low: number, high: number, by = 1): number[] =>
  Array.from({ length: Math.min(200, Math.floor((high - low) / by) + 1) }, (_, index) => low + index * by);

function leversOf({ definition, board, file, players }: Shown): Lever[] {
  const { routes, links, constants, stats, pieces, on } = definition;
  const around = (value: number): [number, number] => {
    const reach = Math.min(4000, Math.max(4, Math.abs(value)));
    return [value > 0 ? Math.max(1, value - reach) : value < 0 ? value - reach : 0, value + reach];
  };
  const levers: Lever[] = [];
  if (board.snakes.size + board.ladders.size > 0 && routes.length + links.size === 0)
    levers.push({ label: 'Where the snakes and ladders lie', ranges: () => ['layout'] });
  const isRace = pieces.count === 1 && board.last >= SHORTEST_RACE && isTravelled(definition);
  if (players > 1 && isRace && links.size + on.start.length === 0) {
    const path = `on.start.add.${routes.length > 0 ? 'step' : 'position'}`;
    levers.push({
      label: 'A head start of so many squares for each later seat',
      ends: [0, Math.min(25, board.last >> 2)],
      ranges: (low, high) => [`constants.headStart=${low}..${high}`, `${path}=headStart*(seat-1)`],
    });
  }
  if (/^"d\d+"$/.test(JSON.stringify(file['dice'] ?? 'd6'))) {
    const ranges: Lever['ranges'] = (low, high) => [
      `dice=${from(low, high, 2)
        .map((faces) => `d${faces}`)
        .join()}`,
    ];
    levers.push({ label: 'The die, by its faces', ends: [4, 12], ranges });
  }
  for (const [id, value] of constants)
    if (typeof value === 'number')
      levers.push({ label: id, ends: around(value), ranges: (low, high) => [`constants.${id}=${low}..${high}`] });
  for (const stat of stats.values()) {
    if (stat.hidden || players < 2 || isIdleScore(stat, definition)) continue;
    levers.push({
      label: `${stat.label} at the start, for the later seats`,
      ends: around(stat.start),
      ranges: (low, high) =>
        from(2, Math.min(players, 8)).map((seat) => `stats.${stat.id}.start.${seat}=${low}..${high}`),
    });
  }
  return levers;
}

export function Balancing({ studio, shown, onClose }: PaneProps & DialogProps): JSX.Element {
  const levers = leversOf(shown);
  const sides = shown.definition.teams ?? shown.players;
  const [isFair, setIsFair] = useState(sides > 1);
  const [pulled, setPulled] = useState(levers.slice(0, 1).map(({ label }) => label));
  const [news, setNews] = useState<BalanceNews>();
  const worker = useMemo(() => new JobWorker<StudioJobs>(studio.spawn), []);
  const [isStopped, isCurrent] = [useRef(false), useRef(true)];
  // A result is for the game that it was asked about.
  useEffect(() => {
    setNews(undefined);
    isCurrent.current = true;
    return () => ((isCurrent.current = false), worker.stop());
  }, [shown]);

  const search = async (form: FormData): Promise<void> => {
    const given = (name: string): string => (form.get(name) as string).trim();
    const want = [
      ...(isFair ? [`fair=${given('points')}`] : []),
      ...(given('length') ? [`${given('unit')}=${given('length')}`] : []),
    ];
    const ticked = levers.flatMap(({ label, ends, ranges }, place) => {
      if (!pulled.includes(label)) return [];
      const [one = 0, other = 0] = ends ? ['from', 'to'].map((end) => Number(given(`${end}${place}`))) : [];
      return ranges(Math.min(one, other), Math.max(one, other)).map((range) => ({ label, range }));
    });
    const names = Object.fromEntries(ticked.map(({ label, range }) => [range.split('=')[0]!, label]));
    const vary = [...ticked.map(({ range }) => range), ...given('more').split(/\s+/).filter(Boolean)];
    if (want.length === 0) return setNews({ failure: 'wish for fair seats, or for a length.' });
    if (vary.length === 0) return setNews({ failure: 'tick something that may change.' });
    const { file, players, layout, bots, seed } = shown;
    isStopped.current = false;
    setNews({});
    try {
      await worker.ask('beginBalance', { subject: { file, players, layout, bots }, seed, want, vary, names });
      for (let latest: BalanceNews = {}; !latest.result && !latest.failure;) {
        await new Promise((resolve) => setTimeout(resolve, BETWEEN_LOOKS));
        if (!isCurrent.current) return;
        setNews((latest = await worker.ask('balanceNews', isStopped.current)));
      }
    } catch (error) {
      setNews({ failure: (error as Error).message });
    }
  };

  const { result, failure, progress } = news ?? {};
  const isSearching = news !== undefined && !result && !failure;
  const settings = result ? settingsOf(result.set) : [];
  const apply = (): void => {
    const { set, isNewBoard } = result!;
    // What is on show afterwards is the variant that was judged.
    const layout = set['layout'] === 'random' ? 'random' : isNewBoard || 'layout' in set ? 'fixed' : shown.layout;
    const view = { layout, ...('players' in set && { players: undefined }) } as const;
    const notice = 'The variant is written into the text, and Undo takes it back.';
    if (studio.write(() => ({ settings: [settings], isNewBoard, view, notice }))) onClose();
  };
  return (
    <Modal
      {...{ studio, onClose }}
      title={`Balance the game for ${many(shown.players, 'player')}`}
      isWide={result !== undefined}
    >
      <form
        hidden={result !== undefined}
        onSubmit={(event) => {
          event.preventDefault();
          if (isSearching) isStopped.current = true;
          else void search(new FormData(event.currentTarget));
        }}
      >
        <fieldset>
          <legend>I wish for</legend>
          <div class="sentence" hidden={sides < 2}>
            <Tick isOn={isFair} onChange={setIsFair}>
              Fair seats, to within
            </Tick>
            <input
              name="points"
              type="number"
              aria-label="Points off even"
              required
              min={0.1}
              step="any"
              defaultValue={1}
            />{' '}
            points
          </div>
          <div class="sentence">
            A game of about
            <input name="length" type="number" aria-label="Length" min={0.1} step="any" placeholder="any" />
            <select name="unit" aria-label="Unit of length">
              {['minutes', 'turns', 'rounds'].map((unit) => (
                <option>{unit}</option>
              ))}
            </select>
          </div>
        </fieldset>
        <fieldset>
          <legend>This may change</legend>
          {levers.map(({ label, ends }, place) => (
            <div class="sentence" key={label}>
              <Tick
                isOn={pulled.includes(label)}
                onChange={(isOn) => setPulled(isOn ? [...pulled, label] : pulled.filter((each) => each !== label))}
              >
                {label}
              </Tick>
              {pulled.includes(label) &&
                ends?.map((value, at) => {
                  const end = at === 0 ? 'from' : 'to';
                  return (
                    <>
                      {end}
                      <input
                        name={`${end}${place}`}
                        type="number"
                        aria-label={`${label}, ${end}`}
                        required
                        defaultValue={value}
                      />
                    </>
                  );
                })}
            </div>
          ))}
          <label class="field">
            <span>Any other key, with its range</span>
            <input name="more" placeholder="squares.mud.do.skip=1..3" spellcheck={false} />
          </label>
        </fieldset>
        <p role="status" class={failure ? 'failure' : 'aside'}>
          {failure && capitalised(failure)}
          {isSearching &&
            `${capitalised(progress?.stage ?? 'searching')}: ${many(progress?.variants ?? 0, 'variant')} so far…`}
        </p>
        <button class="chief">{isSearching ? 'Stop, and show the best so far' : 'Search'}</button>
      </form>
      {result && (
        <>
          {result.isNewBoard && placesAnything(shown.definition.placement) && (
            <p class="caution">
              This variant has a new board, which will replace the one placed by hand. To balance that one instead,
              choose it under Board on show.
            </p>
          )}
          <ReportView markup={result.markup} />
          <div class="row verdict">
            <button type="button" class="chief" ref={focus} onClick={settings.length > 0 ? apply : onClose}>
              {settings.length === 0 ? 'Leave it as it is' : result.met ? 'Apply' : 'Apply the nearest'}
            </button>
            <button type="button" class="quiet" onClick={() => setNews(undefined)}>
              Ask again
            </button>
          </div>
        </>
      )}
    </Modal>
  );
}

const focus = (button: HTMLElement | null): void => button?.focus({ preventScroll: true });
