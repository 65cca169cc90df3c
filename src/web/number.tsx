// A number is stepped to or typed. Only the button with its label gives it.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { quoted } from '../base/printable.js';
import type { Asking } from '../table/asking.js';
import { handWords } from '../words/hand.js';
import { Tool, useWords } from './parts.js';
import { isComposing } from './slips.js';

/** A longer question does not fit on the button. */
const LONGEST_SUBJECT = 40;

interface NumberProps {
  readonly asking: Asking;
  /** Of each offer, lowest first; undefined for a pass, which comes last. */
  readonly numbers: readonly (number | undefined)[];
  readonly describedBy: string;
  readonly onReply: (place: number, event?: MouseEvent) => void;
}

export function NumberPicker({ asking: { ask, offers }, numbers, describedBy, onReply }: NumberProps): JSX.Element {
  const words = useWords();
  const offered = numbers.filter((number) => number !== undefined);
  const [typed, setTyped] = useState(String(offered[0]));
  const plain = typed.normalize('NFKC').trim();
  const number = /^-?\d+$/.test(plain) ? Number(plain) : NaN;
  const place = offered.indexOf(number);
  const step = (by: number): void => {
    const next = by > 0 ? offered.find((each) => each > number) : offered.findLast((each) => each < number);
    setTyped(String(next ?? offered.at(by > 0 && !Number.isNaN(number) ? -1 : 0)));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (isComposing(event) || (!by && event.key !== 'Enter')) return;
    event.preventDefault();
    if (by) step(by);
    else if (place >= 0) onReply(place);
  };
  // A bare number says what it answers: "Your bid: 20".
  const subject = ask.replace(/^¿|\s*[?？:：.。]$/g, '');
  const labelAt = (at: number): string => {
    const { label } = offers[at]!;
    const isBare = label === String(numbers[at]) && subject !== '' && subject.length <= LONGEST_SUBJECT;
    return isBare ? words.marks.entry(subject, label) : label;
  };
  const offer = (at: number): JSX.Element => (
    <button type="button" class="offer" aria-describedby={describedBy} onClick={(event) => onReply(at, event)}>
      <span aria-live="polite">{labelAt(at)}</span>
    </button>
  );
  return (
    <>
      {offered.length > 1 && (
        <div class="stepper">
          <Tool icon="M5 12h14" label={handWords(words).less} isOff={place === 0} repeats onClick={() => step(-1)} />
          <input
            aria-label={ask}
            aria-invalid={place < 0}
            inputMode={offered[0]! < 0 ? 'text' : 'numeric'}
            value={typed}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            onKeyDown={onKeyDown}
          />
          <Tool
            icon="add"
            label={handWords(words).more}
            isOff={place === offered.length - 1}
            repeats
            onClick={() => step(1)}
          />
        </div>
      )}
      <div class="offers number-offers">
        {place >= 0 ? offer(place) : <p role="alert">{words.setUp.notOffered({ typed: quoted(typed), offered })}</p>}
        {offers.length > offered.length && offer(offered.length)}
      </div>
    </>
  );
}
