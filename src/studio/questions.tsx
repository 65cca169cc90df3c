// A sheet of questions that was dropped in. Its rows become cards in the text, so that a draft or a link has them.

import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { printable, shortened } from '../base/printable.js';
import { cardsOf, readSheet } from '../file/format/questions/decks.js';
import type { SheetProblem, SheetQuestion } from '../file/format/questions/read-sheet.js';
import { inline } from '../file/format/rewrite.js';
import { COMMON_ENCODINGS, textOfBytes } from '../file/format/text/encoding.js';
import { many } from '../telling/report/figures.js';
import { capitalised } from '../words/english.js';
import { idFor, withSettings, type File } from './changes.js';
import { Modal, Picker, type DialogProps } from './controls.js';
import type { Studio } from './studio.js';

export interface DroppedSheet {
  readonly name: string;
  readonly content: Uint8Array;
}

interface Use {
  readonly text: string;
  readonly write: (cards: File) => boolean;
}

const MOST_SHOWN = 4;
const SAMPLE_BYTES = 30;

const ENCODINGS = [
  ...COMMON_ENCODINGS,
  { label: 'iso-8859-2', name: 'Central European, ISO' },
  { label: 'koi8-r', name: 'Cyrillic, KOI8' },
  { label: 'ibm866', name: 'Cyrillic, DOS' },
  { label: 'x-mac-cyrillic', name: 'Cyrillic, Mac' },
  { label: 'euc-jp', name: 'Japanese, EUC' },
  { label: 'utf-16le', name: 'UTF-16' },
  { label: 'utf-16be', name: 'UTF-16, big-endian' },
];

function usesIn(studio: Studio): Use[] {
  const { shown, isBroken, diagnostics } = studio;
  // The old cards go first, so that the new ones are written in one piece.
  const replacing = (id: string, text: string): Use => ({
    text,
    write: (cards) =>
      studio.attempt(() => {
        const path = `decks.${id}.cards`;
        studio.rewrite(
          withSettings(
            studio.gameText,
            [`${path}=null`, `decks.${id}.encoding=null`],
            [`${path}=${inline(cards, false)}`],
          ),
        );
      }),
  });
  const wanting = diagnostics.flatMap(
    ({ severity, path }) => (severity === 'error' && /^decks\.([^.]+)\.cards$/.exec(path)?.[1]) || [],
  );
  if (isBroken || !shown) return [...new Set(wanting)].map((id) => replacing(id, `As the cards of the deck "${id}"`));

  const { definition, file, board } = shown;
  const [deck, square] = [idFor('questions', file), idFor('question', file)];
  const adding = (text: string, keys: File, path: string, value: File): Use => ({
    text,
    write: (cards) =>
      studio.write(() => ({
        settings: [[`decks.${deck}=${inline({ ...keys, cards }, false)}`, `${path}=${inline(value, false)}`]],
      })),
  });
  const quizzes = [...definition.decks.values()].filter(({ cards }) =>
    cards.some(({ answer }) => answer !== undefined),
  );
  const isFree = (at: number): boolean =>
    !board.snakes.has(at) && !board.ladders.has(at) && board.kindsAt(at).length === 0;
  const spread = Array.from({ length: Math.floor((board.last - 1) / 4) }, (_, index) => 4 * index + 4).filter(isFree);
  return [
    ...quizzes.map(({ id, label }) => replacing(id, `In place of the cards of "${printable(label)}"`)),
    ...(quizzes.length > 0
      ? []
      : [
          adding(
            'Every turn: a right answer earns the move',
            { right: file['turn'] ?? ['roll', { move: 'roll' }] },
            'turn',
            { draw: deck },
          ),
        ]),
    ...(definition.board && shown.layout === 'fixed'
      ? [
          adding(
            'On question squares: forward 2 if right, back 2 if wrong',
            { right: { move: 2 }, wrong: { move: -2 } },
            `squares.${square}`,
            { at: spread, icon: '❓', color: 'blue', do: { draw: deck } },
          ),
        ]
      : []),
  ];
}

/** Each with the first words of the sheet that tell one from another, as it would read them. */
function encodingsFor(content: Uint8Array): [label: string, text: string][] {
  const first = Math.max(
    0,
    content.findIndex((byte) => byte > 0x7f),
  );
  const start = content.findLastIndex((byte, at) => at < first && byte <= 0x2c && byte > 0) + 1;
  return ENCODINGS.map(({ label, name }) => {
    // UTF-16 is read two bytes at a time.
    const from = label.startsWith('utf-16') ? start - (start % 2) : start;
    const [words = ''] = textOfBytes(content.subarray(from, from + SAMPLE_BYTES), label)
      .trim()
      .split(/[\r\n]|\ufffd$/);
    return [label, `${name}: ${printable(words)}`];
  });
}

/** Those with letters beyond ASCII come first, as only they show whether the encoding is right. */
function telling(questions: readonly SheetQuestion[]): SheetQuestion[] {
  const isPlain = ({ text, answer, decoys }: SheetQuestion): number =>
    Number(!/[^\0-~]/.test(text + answer + decoys.join()));
  return questions.toSorted((one, other) => isPlain(one) - isPlain(other));
}

function Refusal({ problem: { code, message, cure, row } }: { readonly problem: SheetProblem }): JSX.Element {
  return (
    <p class="failure">
      {code === 'encoding'
        ? 'The sheet cannot be read in this encoding. Choose another, or save it as "CSV UTF-8".'
        : `${capitalised(printable(message))}. ${printable(cure)}`}
      {row && (
        <small class="row-cited">
          Row {row.number}: {row.cells.map((cell) => shortened(cell)).join(' | ')}
        </small>
      )}
    </p>
  );
}

export function Questions({ studio, sheet, onClose }: DialogProps & { readonly sheet: DroppedSheet }): JSX.Element {
  const [[encoding, setEncoding], [tab, setTab]] = [useState(''), useState('')];
  const language = studio.shown?.definition.language;
  const reading = useMemo(
    () => readSheet(sheet, { tab: tab || undefined, encoding: encoding || undefined, language }),
    [tab, encoding],
  );
  // What the file does not say is asked, and nothing is chosen beforehand.
  const [{ tabs, problems: atFirst }] = useState(reading);
  const notUnicode = atFirst.find(({ code }) => code === 'encoding');
  const isWaiting = notUnicode ? !encoding : tabs.length > 1 && !tab;
  const { questions, problems } = reading;
  const isRead = !isWaiting && problems.length === 0;
  const [uses] = useState(() => usesIn(studio));
  const [use, setUse] = useState(0);
  const name = printable(sheet.name);
  const add = (event: SubmitEvent): void => {
    event.preventDefault();
    if (!uses[use]!.write(cardsOf(questions))) return;
    studio.tell(`The text now has a card for each question of ${name}.`);
    onClose();
  };
  const title = isRead ? `${many(questions.length, 'question')} in ${name}` : `${name} cannot be used`;
  return (
    <Modal {...{ studio, onClose }} title={isWaiting ? name : title}>
      <form onSubmit={add}>
        {notUnicode && (
          <>
            <p>
              This sheet is not Unicode{notUnicode.row && `, as line ${notUnicode.row.line} shows`}, so it does not say
              which letters it holds. Choose the encoding in which it reads right, or save it as "CSV UTF-8".
            </p>
            <Picker
              label="Encoding"
              value={encoding}
              options={[['', 'Choose…'], ...encodingsFor(sheet.content)]}
              onPick={setEncoding}
            />
          </>
        )}
        {tabs.length > 1 && (
          <Picker
            label="Which of its sheets?"
            value={tab}
            options={[['', 'Choose…'], ...tabs.map((each) => [each, printable(each)] as const)]}
            onPick={setTab}
          />
        )}
        {!isWaiting && problems.slice(0, MOST_SHOWN).map((problem) => <Refusal problem={problem} />)}
        {!isWaiting && problems.length > MOST_SHOWN && <p>And {problems.length - MOST_SHOWN} more.</p>}
        {isRead && (
          <ul class="sample">
            {(notUnicode ? telling(questions) : questions).slice(0, MOST_SHOWN).map(({ text, answer, decoys }) => (
              <li>
                {printable(text)} <b>{printable(answer)}</b>
                {decoys.map((decoy) => (
                  <>
                    {' · '}
                    <s>{printable(decoy)}</s>
                  </>
                ))}
              </li>
            ))}
          </ul>
        )}
        {isRead && uses.length === 0 && (
          <p class="failure">Mend the text first, or undo: it has a mistake. Then drop the sheet again.</p>
        )}
        {isRead && uses.length > 0 && (
          <>
            <fieldset>
              <legend>How are they asked?</legend>
              {uses.map(({ text }, index) => (
                <label class="tick">
                  <input type="radio" name="use" checked={index === use} onChange={() => setUse(index)} />
                  <span>{text}</span>
                </label>
              ))}
            </fieldset>
            <button class="chief">Add the questions</button>
          </>
        )}
      </form>
    </Modal>
  );
}
