// What a person is asked, as buttons that keys can press too.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Definition } from '../file/model/definition.js';
import type { Setting } from '../telling/prose/narration/setting.js';
import { readDice, type Asking } from '../table/asking.js';
import type { Reply } from '../table/input.js';
import { hasFaceKeys, isGo, keysOf } from './answer-keys.js';
import { Face } from './luck.js';
import { NumberPicker } from './number.js';
import { isComposing } from './slips.js';

/** Whether they fit side by side. */
export const areShort = (offers: Asking['offers']): boolean => offers.every(({ label }) => label.length <= 16);

interface OffersProps {
  readonly asking: Asking;
  readonly setting: Setting;
  /** The places of those that are shown, if not all are. */
  readonly among?: readonly number[] | undefined;
  /** It takes no press yet. */
  readonly isOff: boolean;
  readonly onReply: (reply: Reply, event?: MouseEvent) => void;
  readonly onPoint: (place: number | undefined) => void;
  /** The ids of what says whose question it is, and what about. */
  readonly describedBy: string;
}

export function Offers(props: OffersProps): JSX.Element {
  const { asking, setting, among, isOff, onReply, onPoint, describedBy } = props;
  const { form, offers, question } = asking;
  const kind = isGo(asking) ? 'go' : form === 'realDice' ? 'faces' : 'choice';
  if (question.kind === 'choice' && question.about === 'number')
    return <NumberPicker {...props} numbers={question.options.map(({ number }) => number)} />;
  const keys = offers.map((_, place) => keysOf(asking, place)[0]);
  if (kind === 'faces' && !hasFaceKeys(asking)) return <TypedDice {...props} />;
  return (
    <div
      class={`offers ${kind}-offers ${areShort(offers) ? 'short' : ''}`}
      data-repeats={(question.form === 'realDice' && question.count > 1) || undefined}
    >
      {offers.map(
        ({ label }, place) =>
          among?.includes(place) !== false && (
            <button
              key={place}
              type="button"
              class={kind === 'go' ? 'go' : 'offer'}
              aria-label={kind === 'faces' ? label : undefined}
              aria-disabled={isOff || undefined}
              aria-describedby={describedBy}
              aria-keyshortcuts={keys[place] || undefined}
              onClick={(event) => onReply(place, event)}
              onPointerEnter={() => onPoint(place)}
              onPointerLeave={() => onPoint(undefined)}
              onFocus={() => onPoint(place)}
            >
              {kind === 'choice' && keys[place] && <kbd aria-hidden="true">{keys[place].toUpperCase()}</kbd>}
              {kind === 'faces' ? <Face face={Number(label)} definition={setting.definition} /> : <span>{label}</span>}
            </button>
          ),
      )}
    </div>
  );
}

/** The real dice of one roll: those that have been given, and a blank for each that is to come. */
export function DiceSoFar({
  asking: { question },
  definition,
}: {
  readonly asking: Asking;
  readonly definition: Definition;
}): JSX.Element | null {
  if (question.form !== 'realDice' || question.count < 2) return null;
  const { given } = question;
  return (
    <span class="so-far">
      {Array.from({ length: question.count }, (_, index) =>
        index < given.length ? (
          <span role="img" aria-label={String(given[index])}>
            <Face face={given[index]!} definition={definition} />
          </span>
        ) : (
          <span class="to-come" />
        ),
      )}
    </span>
  );
}

function TypedDice({ asking, setting: { words }, onReply }: OffersProps): JSX.Element {
  const [typed, setTyped] = useState('');
  const [mistake, setMistake] = useState('');
  const enter = (event: Event): void => {
    // Or the same Enter would press the button that has the focus next.
    event.preventDefault();
    if (typed.trim() === '') return;
    const read = readDice(typed, asking, words);
    if ('mistake' in read) setMistake(read.mistake);
    else onReply(read.reply);
  };
  return (
    <div class="offers typed-offers">
      <input
        aria-label={asking.ask}
        inputMode={asking.offers.some(({ id }) => id.startsWith('-')) ? 'text' : 'numeric'}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && !isComposing(event) && enter(event)}
      />
      <button type="button" class="go" onClick={enter}>
        {words.page.enterDice}
      </button>
      {mistake && <p role="alert">{mistake}</p>}
    </div>
  );
}
