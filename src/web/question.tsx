// What a person is asked, as buttons that keys can press too.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { wordChoice } from '../prose/narration/choice.js';
import type { Setting } from '../prose/narration/setting.js';
import { askForDice, readDice } from '../sitting/real-dice.js';
import type { Phase, Reply } from './director.js';
import { Face } from './luck.js';

export type Asking = Phase & { readonly kind: 'asking' };

export interface Offer {
  readonly label: string;
  readonly reply: Reply;
  /** The keys that choose it, in lower case. The first is shown. */
  readonly keys: readonly string[];
}

export interface Prompt {
  /** `go` has one offer, which Enter takes. `typed` has none. */
  readonly kind: 'go' | 'choice' | 'faces' | 'typed';
  readonly ask: string;
  readonly offers: readonly Offer[];
}

/** Labels no longer than this fit side by side. */
const SHORT = 20;
const LETTERS = 'abcdefghijklmnopqstvwxyz';

/** Digits, and then the letters that are not those of undo and the rules. */
export function keyOf(place: number): string {
  return place < 9 ? String(place + 1) : (LETTERS[place - 9]?.toUpperCase() ?? '');
}

export function promptOf({ question, quiz }: Asking, setting: Setting, realDice: boolean): Prompt {
  const { words } = setting;
  const go = (label: string, reply: Reply = [], ask = ''): Prompt => ({
    kind: 'go',
    ask,
    offers: [{ label, reply, keys: [] }],
  });
  const choice = (ask: string, options: readonly { id: string; label: string }[]): Prompt => {
    const keysOf = (place: number): string[] => [
      keyOf(place).toLowerCase(),
      ...(options.length < 10 ? LETTERS[place]! : []),
    ];
    return {
      kind: 'choice',
      ask,
      offers: options.map(({ id, label }, place) => ({ label, reply: [id], keys: keysOf(place) })),
    };
  };
  if (quiz?.shown !== undefined) {
    const verdicts = (['right', 'wrong'] as const).map((id) => ({ id, label: words.questions[id] }));
    return choice(words.quiz.judge({ answer: quiz.shown }), verdicts);
  }
  if (quiz?.answers.length === 0) return go(words.quiz.show, 'reveal', words.quiz.sayItAloud);
  if (quiz) {
    const offers = quiz.answers.map(({ letter, text }, place) => ({
      label: text,
      reply: { place },
      keys: [letter.toLowerCase(), String(place + 1)],
    }));
    return { kind: 'choice', ask: '', offers };
  }
  if (question.kind === 'choice') {
    const { ask, options } = wordChoice(question, setting);
    return choice(ask, options);
  }
  if (question.kind === 'card') return go(words.page.draw);
  if (!realDice) return go(words.page.roll);
  const ask = askForDice(question, words);
  const faces = question.options.map(({ id }) => id).sort((a, b) => Number(a) - Number(b));
  if (faces.some((face) => face.length > 1)) return { kind: 'typed', ask, offers: [] };
  return { kind: 'faces', ask, offers: faces.map((face) => ({ label: face, reply: [face], keys: [face] })) };
}

interface OffersProps {
  readonly prompt: Prompt;
  readonly asking: Asking;
  readonly setting: Setting;
  /** The places of those that are shown, if not all are. */
  readonly among?: readonly number[] | undefined;
  readonly onReply: (reply: Reply, event?: MouseEvent) => void;
  readonly onPoint?: (place: number | undefined) => void;
  /** The ids of what says whose question it is, and what about. */
  readonly describedBy: string;
}

export function Offers(props: OffersProps): JSX.Element {
  const { prompt, setting, among, onReply, onPoint, describedBy } = props;
  const { kind, offers } = prompt;
  if (kind === 'typed') return <TypedDice {...props} />;
  return (
    <div
      class={`offers ${kind}-offers ${offers.length > 4 ? 'many' : ''} ${offers.every(({ label }) => label.length <= SHORT) ? 'short' : ''}`}
    >
      {offers.map(
        ({ label, reply, keys: [key] }, place) =>
          among?.includes(place) !== false && (
            <button
              key={place}
              type="button"
              class={kind === 'go' ? 'go' : 'offer'}
              aria-label={kind === 'faces' ? label : undefined}
              aria-describedby={describedBy}
              aria-keyshortcuts={key || undefined}
              onClick={(event) => onReply(reply, event)}
              onPointerEnter={() => onPoint?.(place)}
              onPointerLeave={() => onPoint?.(undefined)}
              onFocus={() => onPoint?.(place)}
            >
              {kind === 'choice' && key && <kbd aria-hidden="true">{key.toUpperCase()}</kbd>}
              {kind === 'faces' ? <Face face={Number(label)} definition={setting.definition} /> : <span>{label}</span>}
            </button>
          ),
      )}
    </div>
  );
}

function TypedDice({ prompt, asking: { question }, setting: { words }, onReply }: OffersProps): JSX.Element {
  const [typed, setTyped] = useState('');
  const [mistake, setMistake] = useState('');
  const enter = (event: Event): void => {
    // Or the same Enter would press the button that has the focus next.
    event.preventDefault();

    if (question.kind !== 'die' || typed.trim() === '') return;
    const read = readDice(typed, question, words);
    if ('mistake' in read) setMistake(read.mistake);
    else onReply(read.inputs);
  };
  return (
    <div class="offers typed-offers">
      <input
        aria-label={prompt.ask}
        inputMode={question.options.some(({ id }) => id.startsWith('-')) ? 'text' : 'numeric'}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && enter(event)}
      />
      <button type="button" class="go" onClick={enter}>
        {words.page.enterDice}
      </button>
      {mistake && <p role="alert">{mistake}</p>}
    </div>
  );
}
