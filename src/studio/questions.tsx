// A sheet of questions that was dropped or pasted in. Its rows become cards in the text, so that a draft or a link has them.

import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { printable, quoted, shortened } from '../base/printable.js';
import { readSheet } from '../file/format/questions/decks.js';
import type { SheetProblem, SheetQuestion } from '../file/format/questions/read-sheet.js';
import { COMMON_ENCODINGS, textOfBytes } from '../file/format/text/encoding.js';
import type { Deck } from '../file/model/definition.js';
import { LIMITS } from '../file/model/limits.js';
import { many } from '../telling/report/figures.js';
import { capitalised } from '../words/english.js';
import { Modal, Picker, Tick, type DialogProps } from './controls.js';
import { fileNamed, withTheirPictures } from './pictures/dropping.js';
import { appending, usesIn } from './question-changes.js';

export interface DroppedSheet {
  readonly name: string;
  readonly content: Uint8Array;
  /** Those that were dropped with it, which its rows may name. */
  readonly pictures?: readonly File[];
  readonly isPasted?: boolean;
  /** The one whose table it was pasted into. */
  readonly deck?: Deck | undefined;
}

export const SHEET_ENDINGS = '.csv,.tsv,.txt,.gift,.aiken,.xlsx,.xlsm';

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

/** Rows that are copied from the middle of a sheet come without their header. */
function withHeader(sheet: DroppedSheet): DroppedSheet {
  const header = [
    'question',
    'answer (text)',
    ...Array.from({ length: LIMITS.decoys }, (_, at) => `wrong ${at + 1} (text)`),
  ];
  return { ...sheet, content: new TextEncoder().encode(`${header.join('\t')}\n${textOfBytes(sheet.content)}`) };
}

function Refusal({ problem: { code, message, cure, row } }: { readonly problem: SheetProblem }): JSX.Element {
  return (
    <p class={code === 'left-out' ? 'caution' : 'failure'}>
      {code === 'encoding'
        ? 'The sheet cannot be read in this encoding. Choose another, or save it as "CSV UTF-8".'
        : `${capitalised(printable(message))}. ${printable(cure)}`}
      {row && code !== 'left-out' && (
        <small class="row-cited">
          {row.isLine ? 'Line' : 'Row'} {row.number}: {row.cells.map((cell) => shortened(cell)).join(' | ')}
        </small>
      )}
    </p>
  );
}

export function Questions({ studio, sheet, onClose }: DialogProps & { readonly sheet: DroppedSheet }): JSX.Element {
  const [[encoding, setEncoding], [tab, setTab]] = [useState(''), useState('')];
  const [isInOrder, setIsInOrder] = useState(false);
  const language = studio.shown?.definition.language;
  const reading = useMemo(
    () =>
      readSheet(isInOrder ? withHeader(sheet) : sheet, {
        tab: tab || undefined,
        encoding: encoding || undefined,
        language,
        whyNoPicture: (name) =>
          fileNamed(name, sheet.pictures ?? [])
            ? undefined
            : `${quoted(name)} did not come with the sheet\nDrop the sheet and its pictures together.`,
      }),
    [tab, encoding, isInOrder],
  );
  // What the file does not say is asked, and nothing is chosen beforehand.
  const [{ tabs, problems: atFirst }] = useState(reading);
  const notUnicode = atFirst.find(({ code }) => code === 'encoding');
  const isWaiting = notUnicode ? !encoding : tabs.length > 1 && !tab;
  const { questions, problems, leftOut } = reading;
  const told = isWaiting ? [] : problems.length > 0 ? problems : leftOut;
  const isRead = !isWaiting && problems.length === 0;
  const [uses] = useState(() => {
    const first = sheet.deck && !studio.isBroken ? [appending(studio, sheet.deck)] : [];
    return [...first, ...usesIn(studio).filter(({ text }) => text !== first[0]?.text)];
  });
  const [use, setUse] = useState(0);
  const name = printable(sheet.name);
  const [isAdding, setIsAdding] = useState(false);
  const add = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    setIsAdding(true);
    const pictured = await withTheirPictures(studio, questions, sheet.pictures ?? []);
    setIsAdding(false);
    if (!pictured || !uses[use]!.write(pictured)) return;
    studio.tell(`The text now has a card for each question of ${name}.`);
    onClose();
  };
  const title = isRead ? `${many(questions.length, 'question')} in ${name}` : `${name} cannot be used`;
  return (
    <Modal {...{ studio, onClose }} title={isWaiting ? name : sheet.isPasted ? capitalised(title) : title}>
      <form onSubmit={(event) => void add(event)}>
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
        {told.slice(0, isRead ? undefined : MOST_SHOWN).map((problem) => (
          <Refusal problem={problem} />
        ))}
        {!isRead && told.length > MOST_SHOWN && <p>And {told.length - MOST_SHOWN} more.</p>}
        {sheet.isPasted && atFirst.length > 0 && sheet.content.includes(9) && (
          <Tick isOn={isInOrder} onChange={setIsInOrder}>
            There is no header: each row is a question, its right answer, then wrong ones
          </Tick>
        )}
        {isRead && (
          <ul class="sample">
            {(notUnicode ? telling(questions) : questions)
              .slice(0, MOST_SHOWN)
              .map(({ text, answer, alsoRight = [], decoys }) => (
                <li>
                  {printable(text)} <b>{printable([answer, ...alsoRight].join(' / '))}</b>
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
            <button class="chief" disabled={isAdding}>
              Add the questions
            </button>
          </>
        )}
      </form>
    </Modal>
  );
}
