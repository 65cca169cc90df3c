// A game's questions as a table. A row is written into the text when one of its fields is left, as one step to undo.
// Until then the fields hold what is typed, and the draft has it too. After any change to a card they show
// the card again.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { printable } from '../base/printable.js';
import { readSheet } from '../file/format/questions/decks.js';
import type { Card, Deck } from '../file/model/definition.js';
import type { Image } from '../file/model/image.js';
import { many } from '../telling/report/figures.js';
import { Icon } from '../web/parts.js';
import { isComposing } from '../web/slips.js';
import type { File as Fields } from './changes.js';
import { FileButton, Picker, type PaneProps } from './controls.js';
import { begunQuestion, noteBegunQuestion } from './drafts.js';
import { placePictures } from './pictures/dropping.js';
import { thingTarget, type Target } from './pictures/placing.js';
import { PICTURE_TYPES } from './pictures/shrink.js';
import { Slot, useDrop } from './pictures/slot.js';
import {
  appending,
  cardWith,
  nextNumberIn,
  questionOf,
  quizzesOf,
  replaceCards,
  rowOf,
  setInDeck,
  usesIn,
  writtenCards,
  type QuestionRow,
} from './question-changes.js';
import { SHEET_ENDINGS, type DroppedSheet } from './questions.js';

const ROWS_AT_ONCE = 50;
const USUAL_DECOYS = 3;
const AFTER_TYPING = 250;
const EMPTY: QuestionRow = { text: '', right: [], wrong: [], explanation: '' };

interface Props extends PaneProps {
  readonly onFiles: (files: readonly File[]) => void;
  readonly onPaste: (sheet: DroppedSheet) => void;
}

export function QuestionsPane({ studio, shown, onFiles, onPaste }: Props): JSX.Element {
  const [[deckId, setDeckId], [sought, setSought], [use, setUse]] = [useState(''), useState(''), useState('0')];
  const [most, setMost] = useState(ROWS_AT_ONCE);
  const quizzes = quizzesOf(shown.definition);
  const deck = quizzes.find(({ id }) => id === deckId) ?? quizzes[0];
  const written = deck ? writtenCards(shown.file, deck.id) : {};
  const sheet = deck && studio.sheets.get(deck.id);
  const uses = deck ? [appending(studio, deck)] : usesIn(studio);

  const nextId = `q${nextNumberIn(written)}`;
  // What is added here stays in sight, however long the list and whatever is sought.
  const added = useRef(new Set<string>()).current;
  const all = (deck?.cards ?? [])
    .filter(({ answer }) => answer !== undefined)
    .map((card, index) => ({ card, number: index + 1, row: rowOf(card, written[card.id] as Fields) }));
  const found = all.filter(({ row }) => Object.values(row).join().toLowerCase().includes(sought.trim().toLowerCase()));
  const listed = new Set(found.slice(0, most));

  const targets = all.map(({ card, number }) =>
    thingTarget(`question ${number}`, ['decks', deck!.id, 'cards', card.id]),
  );
  const add = (row: QuestionRow): boolean => {
    if (!row.text || row.right.length === 0) return true;
    added.add(nextId);
    return uses[deck ? 0 : Number(use)]?.write([questionOf(row)]) ?? false;
  };
  const change = (card: Card, row: QuestionRow): boolean => {
    if (row.text && row.right.length > 0)
      return setInDeck(studio, deck!.id, ['cards', card.id], cardWith(row, card, written[card.id] as Fields));
    studio.tell('A question needs its text and a right answer. To take it out, press its bin.', true);
    return false;
  };
  const remove = ({ id }: Card): void => {
    if (deck!.cards.length === 1)
      studio.tell('A deck needs one question. Add another first, or type over this one.', true);
    else if (setInDeck(studio, deck!.id, ['cards', id], undefined)) document.getElementById('questions')!.focus();
  };
  const paste = (event: ClipboardEvent): void => {
    const content = event.clipboardData?.getData('text/plain') ?? '';
    const pasted = { name: 'the pasted rows', content: new TextEncoder().encode(content), isPasted: true };
    const isForField = (event.target as Element).matches('textarea, input');
    // One cell of a spreadsheet, or a question of several lines, goes into the field.
    const hasRows = (): boolean =>
      /\S\t+\S/.test(content) ||
      (!isForField && content.trim() !== '') ||
      readSheet(pasted, { tab: undefined, language: undefined }).questions.filter(({ decoys }) => decoys.length > 0)
        .length > 1;
    if (!hasRows()) return;
    event.preventDefault();
    onPaste({ ...pasted, deck: sheet ? undefined : deck });
  };

  return (
    <div class="questions-pane" id="questions" tabIndex={-1} onPaste={paste}>
      <div class="bar">
        <h2>{deck ? many(all.length, 'question') : 'No questions yet'}</h2>
        {quizzes.length > 1 && (
          <Picker
            label="Deck"
            value={deck!.id}
            options={quizzes.map(({ id, label }) => [id, printable(label)])}
            onPick={setDeckId}
          />
        )}
        {deck ? (
          <DecoysPicker {...{ studio, shown, deck }} />
        ) : (
          <Picker
            label="How are they asked?"
            value={use}
            options={uses.map(({ text }, at) => [`${at}`, text])}
            onPick={setUse}
          />
        )}
        {(all.length > 10 || sought) && (
          <label class="field">
            <span>Find</span>
            <input type="search" value={sought} onInput={({ currentTarget }) => setSought(currentTarget.value)} />
          </label>
        )}
        <FileButton accept={`${SHEET_ENDINGS},${PICTURE_TYPES}`} isMultiple onFiles={onFiles}>
          <Icon name="open" /> From a file
        </FileButton>
      </div>
      {sheet && (
        <p class="caution">
          <span>
            These are read from {printable(sheet)}. Change them there, or copy them into the game to change them here.
          </span>
          <button type="button" onClick={() => replaceCards(studio, deck.id, written)}>
            Copy into the game
          </button>
        </p>
      )}
      <table>
        <thead>
          <tr>
            {['No.', 'Question', 'Picture', 'Right answer', 'Wrong answers', 'Explanation'].map((heading) => (
              <th scope="col">{heading}</th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {[
            ...all
              .filter((each) => listed.has(each) || added.has(each.card.id))
              .map(({ card, number, row }) => (
                <Row
                  key={card.id}
                  {...{ studio, number, row }}
                  image={card.image}
                  targets={sheet ? undefined : targets.slice(number - 1)}
                  given={row.wrong.length > 0 ? [] : card.decoys}
                  onWrite={sheet ? undefined : (typed) => change(card, typed)}
                  onDelete={sheet ? undefined : () => remove(card)}
                />
              )),
            // It has the key of the card that it will be, and so keeps the focus.
            !sheet && <Row key={nextId} studio={studio} row={EMPTY} given={[]} onWrite={add} />,
          ]}
        </tbody>
      </table>
      {found.length > most && (
        <button type="button" onClick={() => setMost(most + 2 * ROWS_AT_ONCE)}>
          Show more of the other {found.length - most}
        </button>
      )}
      {!sheet && (
        <p class="advice">
          Type in the last row, or paste rows from a spreadsheet into it. A row counts once it has a question and a
          right answer. Shift-Enter begins a new line.
        </p>
      )}
    </div>
  );
}

function DecoysPicker({ studio, shown, deck }: PaneProps & { readonly deck: Deck }): JSX.Element {
  const { decoys = 0 } = (shown.file['decks'] as Record<string, { decoys?: number }>)[deck.id]!;
  const counts = [...new Set([0, 1, 2, 3, 4, 5, decoys])];
  return (
    <Picker
      label="A question with no wrong answers"
      value={String(decoys)}
      options={counts.map((count) => [`${count}`, count ? `gets ${count} from the others` : 'is answered aloud'])}
      onPick={(count) => setInDeck(studio, deck.id, ['decoys'], Number(count) || undefined)}
    />
  );
}

interface RowProps extends Pick<PaneProps, 'studio'> {
  /** Undefined for the row in which a question is added. */
  readonly number?: number;
  readonly row: QuestionRow;
  readonly image?: Image | undefined;
  /** For its picture, and then those of the rows below. None where it can be given none. */
  readonly targets?: readonly Target[] | undefined;
  /** The decoys that the deck gives it. */
  readonly given: readonly string[];
  /** False if that could not be done. Without it, the row is only shown. */
  readonly onWrite: ((row: QuestionRow) => boolean) | undefined;
  readonly onDelete?: (() => void) | undefined;
}

function Row({ studio, number, row, image, targets, given, onWrite, onDelete }: RowProps): JSX.Element {
  const element = useRef<HTMLTableRowElement>(null);
  const [isRefused, setIsRefused] = useState(false);
  /** The list that has been given one more field. */
  const [opened, setOpened] = useState<'right' | 'wrong'>();
  const version = JSON.stringify(row);
  useLayoutEffect(() => setIsRefused(false), [version]);
  const fieldsOf = (name: string): HTMLTextAreaElement[] => [
    ...element.current!.querySelectorAll<HTMLTextAreaElement>(`textarea[name=${name}]`),
  ];
  useLayoutEffect(() => opened && fieldsOf(opened).at(-1)!.focus(), [opened]);

  const { textStore } = studio;
  const game = textStore.isOnFile ? textStore.file!.id : textStore.key;
  const fields = (): HTMLTextAreaElement[] => [...element.current!.querySelectorAll('textarea')];
  const hand = (to: (change: () => boolean) => boolean): boolean => {
    const textsOf = (name: string): string[] => fieldsOf(name).flatMap(({ value }) => value.trim() || []);
    const [[text = ''], [explanation = '']] = [textsOf('text'), textsOf('explanation')];
    const typed = { text, right: textsOf('right'), wrong: textsOf('wrong'), explanation };
    const isTaken = to(() => JSON.stringify(typed) === version || onWrite!(typed));
    const isCard = isTaken && text !== '' && typed.right.length > 0;
    if (number === undefined) noteBegunQuestion(game, isCard ? [] : fields().map(({ value }) => value));
    return isTaken;
  };
  const unkept = useRef<(() => void) | undefined>(undefined);
  const keep = (): void => {
    if (element.current) unkept.current?.();
    unkept.current = undefined;
  };
  const onInput = (): void => {
    const rehearse = (): void => void hand((change) => studio.rehearse(change));
    unkept.current = rehearse;
    setTimeout(() => unkept.current === rehearse && keep(), AFTER_TYPING);
  };
  useLayoutEffect(() => {
    const begun = number === undefined ? begunQuestion(game) : [];
    for (const [at, field] of fields().entries())
      if (begun[at]) field.parentElement!.dataset['text'] = field.value = begun[at];
    addEventListener('pagehide', keep);
    return () => removeEventListener('pagehide', keep);
  }, []);

  const write = (): void => {
    // A row that an undo takes away loses the focus too.
    if (!element.current) return;
    unkept.current = undefined;
    textStore.keepAhead(undefined);
    const isWritten = hand((change) => change());
    setIsRefused(!isWritten);
    if (isWritten) setOpened(undefined);
  };
  const refusal = onWrite ? 'Type the question and its answer first.' : 'Copy the questions into the game first.';
  const drop = useDrop(studio, (files) =>
    targets ? void placePictures(studio, files, targets) : studio.tell(refusal, true),
  );
  const name = number === undefined ? 'the new question' : `question ${number}`;
  const cell = (field: keyof QuestionRow, label: string, value = '', hint = ''): JSX.Element => (
    <Cell {...{ field, value, hint, version, isRefused }} label={`${label} of ${name}`} onLeave={onWrite && write} />
  );
  const list = (field: 'right' | 'wrong', label: string, least: number, hints: readonly string[]): JSX.Element => {
    const length = Math.max(row[field].length, least) + Number(opened === field);
    return (
      <div class="answers" data-of={field}>
        <div>{Array.from({ length }, (_, at) => cell(field, `${label} ${at + 1}`, row[field][at], hints[at]))}</div>
        {onWrite && (
          <button
            type="button"
            class={row[field].length < length ? 'idle' : ''}
            aria-label={`Add a ${label.toLowerCase()} to ${name}`}
            title={`Another ${label.toLowerCase()}`}
            onClick={() => setOpened(field)}
          >
            <Icon name="add" />
          </button>
        )}
      </div>
    );
  };
  return (
    <tr {...drop} ref={element} class={number === undefined ? 'new' : ''} onInput={onInput}>
      <th scope="row">{number ?? 'New'}</th>
      <td>{cell('text', 'Text', row.text, 'A new question')}</td>
      <td class="pictured">
        {targets ? <Slot {...{ studio, targets, image }} /> : image && <img src={image.url} alt="Its picture" />}
      </td>
      <td data-heading="Right answer">{list('right', 'Right answer', 1, [])}</td>
      <td data-heading="Wrong answers">{list('wrong', 'Wrong answer', given.length || USUAL_DECOYS, given)}</td>
      <td data-heading="Explanation">{cell('explanation', 'Explanation', row.explanation)}</td>
      <td>
        {onDelete && (
          <button type="button" aria-label={`Delete ${name}`} title="Delete" onClick={onDelete}>
            <Icon name="bin" />
          </button>
        )}
      </td>
    </tr>
  );
}

interface CellProps {
  readonly field: string;
  readonly label: string;
  readonly value: string;
  readonly hint: string;
  /** That of its row. */
  readonly version: string;
  readonly isRefused: boolean;
  readonly onLeave: (() => void) | undefined;
}

/** It grows with its text: the style sheet sets a copy of that behind it. */
function Cell({ field, label, value, hint, version, isRefused, onLeave }: CellProps): JSX.Element {
  const area = useRef<HTMLTextAreaElement>(null);
  const show = (text: string): void => {
    if (area.current!.value !== text) area.current!.value = text;
    area.current!.parentElement!.dataset['text'] = text || hint;
  };
  useLayoutEffect(() => show(value), [version, hint]);
  const hearKey = (event: KeyboardEvent): void => {
    const [isTypedIn, isCommand] = [area.current!.value !== value, event.ctrlKey || event.metaKey];
    // Until it is left, the field has its own undo.
    if (isCommand && isTypedIn && /^[zy]$/i.test(event.key)) event.stopPropagation();
    else if (isCommand && event.key === 's') onLeave?.();
    else if (event.key === 'Escape') {
      show(value);
      onLeave?.();
    } else if (event.key === 'Enter' && !event.shiftKey && !isComposing(event)) {
      event.preventDefault();
      onLeave?.();
      const table = area.current!.closest('table')!;
      const at = [...table.querySelectorAll('textarea')].indexOf(area.current!);
      // After the drawing, which may have added the next row.
      setTimeout(() => table.querySelectorAll('textarea')[at + 1]?.focus());
    }
  };
  return (
    <div class="cell">
      <textarea
        ref={area}
        name={field}
        rows={1}
        dir="auto"
        enterkeyhint="next"
        aria-label={label}
        aria-invalid={isRefused}
        placeholder={hint}
        readOnly={!onLeave}
        onInput={({ currentTarget }) => show(currentTarget.value)}
        onBlur={onLeave}
        onKeyDown={hearKey}
      />
    </div>
  );
}
