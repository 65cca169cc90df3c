// Makes a kind of square or an object, for someone who does not write effects.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { COLOR_NAMES } from '../file/model/color.js';
import type { Definition } from '../file/model/definition.js';
import { hexOf } from '../telling/picture/palette.js';
import { capitalised } from '../words/english.js';
import { idFor, inTurn, setting, type File, type Kind } from './changes.js';
import { Picker, Modal, Tick, type DialogProps, type PaneProps } from './controls.js';

interface Power {
  readonly text: string;
  /** What its number is called, and what it begins as. */
  readonly amount?: readonly [label: string, usual: number];
  readonly keys: (amount: number) => File;
}

function powersIn({ decks }: Definition): Record<string, Power> {
  const draws = [...decks.values()].map(({ id, label }): [string, Power] => [
    `draw ${id}`,
    { text: `Draws a card from ${label}`, keys: () => ({ do: { draw: id } }) },
  ]);
  return {
    forward: { text: 'Moves forward', amount: ['Squares', 3], keys: (move) => ({ do: { move } }) },
    back: { text: 'Moves back', amount: ['Squares', 3], keys: (steps) => ({ do: { move: -steps } }) },
    skip: { text: 'Misses turns', amount: ['Turns', 1], keys: (skip) => ({ do: { skip } }) },
    again: { text: 'Has another turn', keys: () => ({ do: 'again' }) },
    goto: { text: 'Goes to a square', amount: ['Square', 1], keys: (goto) => ({ do: { goto } }) },
    points: { text: 'Gains points', amount: ['Points', 10], keys: (points) => ({ points }) },
    fine: { text: 'Loses points', amount: ['Points', 5], keys: (points) => ({ points: -points }) },
    ...Object.fromEntries(draws),
    nothing: { text: 'Does nothing more', keys: () => ({}) },
  };
}

const ICONS = [...'⭐🚀🍀🎲🐌🔥🌊🌀💰💎🔑🍎'];

interface NewKindProps extends PaneProps, DialogProps {
  readonly group: Kind['group'];
  readonly onMade: (kind: Kind) => void;
}

export function NewKind({ studio, shown, group, onMade, onClose }: NewKindProps): JSX.Element {
  const { definition, file } = shown;
  const isObject = group === 'objects';
  const powers = powersIn(definition);
  const [power, setPower] = useState(isObject ? 'points' : 'forward');
  const [pointsWin, setPointsWin] = useState(true);
  const { amount, keys } = powers[power]!;
  const offersWin = 'points' in keys(1) && !definition.win.best;

  const make = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const given = (name: string): string => ((form.get(name) as string | null) ?? '').trim();
    const id = idFor(given('label'), file);
    const kind = {
      at: [],
      ...(capitalised(id) !== capitalised(given('label')) && { label: given('label') }),
      ...(given('icon') && { icon: given('icon') }),
      color: given('color'),
      ...(given('text') && { text: given('text').replace(/[{}]/g, '$&$&') }),
      ...(isObject && { pickup: 'always' }),
      ...keys(Number(given('amount'))),
    };
    const winning = offersWin && pointsWin ? [setting(['win', 'highest'], 'score')] : [];
    if (!studio.change(() => inTurn(setting([group, id], kind), ...winning), { onBoard: false })) return;
    onMade({ group, id });
    onClose();
  };

  return (
    <Modal {...{ studio, onClose }} title={isObject ? 'A new object' : 'A new special square'}>
      <form onSubmit={make}>
        <label class="field">
          <span>Name</span>
          <input
            name="label"
            required
            pattern=".*\S.*"
            maxLength={40}
            placeholder={isObject ? 'Coin' : 'Rocket'}
            autofocus
          />
        </label>
        <div class="row">
          <Picker
            label={isObject ? 'Whoever picks it up' : 'Whoever lands there'}
            value={power}
            options={Object.entries(powers).map(([id, { text }]) => [id, text])}
            onPick={setPower}
          />
          {amount && (
            <label class="field narrow" key={power}>
              <span>{amount[0]}</span>
              <input
                name="amount"
                type="number"
                required
                min={1}
                max={power === 'goto' ? shown.board.last : 1000}
                defaultValue={amount[1]}
              />
            </label>
          )}
        </div>
        {offersWin && (
          <Tick isOn={pointsWin} onChange={setPointsWin}>
            The player with the most points wins
          </Tick>
        )}
        <fieldset class="swatches">
          <legend>Icon</legend>
          {['', ...ICONS].map((icon) => (
            <label>
              <input
                type="radio"
                name="icon"
                value={icon}
                aria-label={icon || 'none'}
                defaultChecked={icon === (isObject ? '💰' : '⭐')}
              />
              <i aria-hidden="true">{icon}</i>
            </label>
          ))}
        </fieldset>
        <fieldset class="swatches">
          <legend>Colour</legend>
          {COLOR_NAMES.map((colour) => (
            <label title={colour}>
              <input
                type="radio"
                name="color"
                value={colour}
                aria-label={colour}
                defaultChecked={colour === (isObject ? 'yellow' : 'purple')}
              />
              <i style={{ background: hexOf(colour) }} />
            </label>
          ))}
        </fieldset>
        <label class="field">
          <span>What the players are told, if anything</span>
          <input name="text" placeholder={isObject ? 'Finders keepers!' : 'Whoosh!'} />
        </label>
        <button class="chief">Make it, then click the board</button>
      </form>
    </Modal>
  );
}
