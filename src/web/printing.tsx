// The kit for playing on paper, printed from the page.

import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { BoardwrightError } from '../base/errors.js';
import { kitOf, type Kit, type KitRequest } from '../telling/kit/kit.js';
import type { Paper } from '../telling/kit/sheet.js';
import { hasGround } from '../telling/picture/palette.js';
import type { Board } from '../file/model/board.js';
import type { Definition } from '../file/model/definition.js';
import { Button, Dialog, Switch, useWords } from './parts.js';
import { printIn, PrintFrame } from './print-frame.js';

interface PrintingProps {
  readonly definition: Definition;
  readonly board: Board;
  /** That of a random layout. */
  readonly seed: number | undefined;
  readonly onClose: () => void;
}

const SHEETS = [undefined, 2, 4, 9];
const USES_LETTER = /-(US|CA|MX|PH|CL|CO)\b/;

export function Printing({ definition, board, seed, onClose }: PrintingProps): JSX.Element {
  const words = useWords();
  const { printing } = words.paper;
  const [paper, setPaper] = useState<Paper>(USES_LETTER.test(navigator.language) ? 'letter' : 'a4');
  const [sheets, setSheets] = useState<KitRequest['sheets']>();
  const [sparesInk, setSparesInk] = useState(false);
  const kit = useMemo((): Kit | BoardwrightError => {
    try {
      return kitOf(definition, board, { paper, sheets, seed, isRandom: seed !== undefined, ground: !sparesInk }, words);
    } catch (error) {
      if (error instanceof BoardwrightError) return error;
      throw error;
    }
  }, [paper, sheets, sparesInk, words]);
  const frame = useRef<HTMLIFrameElement>(null);

  return (
    <Dialog title={printing.title} onClose={onClose}>
      <div class="either" role="group" aria-label={printing.paper}>
        {(['a4', 'letter'] as const).map((each) => (
          <button type="button" aria-pressed={each === paper} onClick={() => setPaper(each)}>
            {printing.papers[each]}
          </button>
        ))}
      </div>
      {definition.board && (
        <div class="either" role="group" aria-label={printing.size}>
          {SHEETS.map((count, index) => (
            <button type="button" aria-pressed={count === sheets} onClick={() => setSheets(count)}>
              {printing.sizes[index]}
            </button>
          ))}
        </div>
      )}
      {hasGround(definition) && <Switch label={words.paper.spareInk} isOn={sparesInk} onChange={setSparesInk} />}
      {kit instanceof BoardwrightError ? (
        <p role="alert">{printing.tooManyCards}</p>
      ) : (
        <>
          <p role="status">
            {kit.board && printing.board({ count: kit.board.sheets, millimetres: Math.round(kit.board.squareSide) })}{' '}
            {kit.cardPages && printing.cards(kit.cardPages)}{' '}
            {kit.missingDice.length > 0 && printing.realDice({ dice: kit.missingDice.join(', ') })}
          </p>
          <Button icon="print" label={printing.print} onClick={() => printIn(frame, kit.html)} />
        </>
      )}
      <PrintFrame frame={frame} title={printing.title} />
    </Dialog>
  );
}
