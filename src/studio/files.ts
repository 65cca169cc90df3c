// Files that are dropped on the page, pasted or picked: a game, a sheet of questions, or pictures that no place has taken.

import { useLayoutEffect, useState } from 'preact/hooks';
import { printable } from '../base/printable.js';
import { Report } from '../file/format/diagnostics/report.js';
import { sheetNamed } from '../file/format/questions/decks.js';
import { decode } from '../file/format/text/decode.js';
import { IMAGE_CHARACTERS, LIMITS } from '../file/model/limits.js';
import { supplyPictures } from './pictures/dropping.js';
import { isPicture } from './pictures/shrink.js';
import { dragsPictures, pasteIntoPlace, picturesIn } from './pictures/slot.js';
import type { DroppedSheet } from './questions.js';
import type { Studio } from './studio.js';

const WHERE =
  'Drop a picture on a square or beside the board, or on a token or a card under Look, or on a row under Questions.';

/** A game or a sheet may come with the pictures that it names. */
export function openFiles(studio: Studio, files: readonly File[], onSheet: (sheet: DroppedSheet) => void): void {
  const pictures = files.filter(isPicture);
  const [file, another] = files.filter((each) => !isPicture(each));
  if (!file) return void (supplyPictures(studio, pictures) || studio.tell(WHERE, true));
  if (another) return studio.tell('Drop one game or sheet at a time, with its pictures if it has any.', true);
  open(studio, file, (sheet) => onSheet({ ...sheet, pictures })).then(
    (isOpen) => isOpen && supplyPictures(studio, pictures),
    () => studio.tell(`${printable(file.name)} cannot be read.`, true),
  );
}

async function open(studio: Studio, file: File, onSheet: (sheet: DroppedSheet) => void): Promise<boolean> {
  const { name } = file;
  const refuse = (text: string): false => (studio.tell(text, true), false);
  // One byte past a limit is enough for the loader to refuse it.
  const most = sheetNamed(name)
    ? LIMITS.workbookBytes + LIMITS.workbookImageBytes
    : LIMITS.fileBytes + IMAGE_CHARACTERS;
  const content = new Uint8Array(await file.slice(0, most + 1).arrayBuffer());
  if (sheetNamed(name)) return (onSheet({ name, content }), false);
  if (!/\.(ya?ml|json)$/i.test(name))
    return refuse(
      `${printable(name)} is neither a game, a sheet of questions nor a picture. Give YAML, JSON, CSV, XLSX, TXT, GIFT, JPEG or PNG.`,
    );
  const report = new Report(name);
  try {
    return studio.openAsDraft(decode({ name, content }, report).text);
  } catch (error) {
    const [problem] = report.diagnostics;
    if (!problem) throw error;
    return refuse(`${printable(name)}, line ${problem.line}: ${problem.message}. ${problem.cure}`);
  }
}

/** Takes all that is dropped on the page, as a browser would leave the studio to show it. Gives what is being dragged. */
export function usePageDrops(
  studio: Studio,
  onFiles: (files: readonly File[]) => void,
): 'pictures' | 'other' | undefined {
  const [dragged, setDragged] = useState<'pictures' | 'other'>();
  useLayoutEffect(() => {
    const has = ({ dataTransfer }: DragEvent, type: string): boolean => dataTransfer?.types.includes(type) ?? false;
    const isStrayLink = (event: DragEvent): boolean =>
      has(event, 'text/uri-list') && !(event.target as Element).closest('input, textarea, .cm-content');
    const allow = (event: DragEvent): void => {
      if (has(event, 'Files') || isStrayLink(event)) event.preventDefault();
      if (has(event, 'Files')) setDragged(dragsPictures(event) ? 'pictures' : 'other');
    };
    addEventListener('dragenter', allow);
    addEventListener('dragover', allow);
    addEventListener('dragleave', ({ relatedTarget }) => relatedTarget ?? setDragged(undefined));
    addEventListener('drop', (event) => {
      setDragged(undefined);
      const files = [...(event.dataTransfer?.files ?? [])];
      // The editor refuses a file, where a place for a picture takes it.
      if (event.defaultPrevented && !(event.target as Element).closest?.('.cm-editor')) return;
      if (files.length > 0) onFiles(files);
      else if (isStrayLink(event)) studio.tell('That is a link. Save the picture, and drop its file.', true);
      else if (!has(event, 'Files')) return;
      event.preventDefault();
    });
    // Before the editor, which would paste nothing over what is selected.
    const paste = (event: ClipboardEvent): void => {
      const data = event.clipboardData;
      const pictures = picturesIn(data);
      // Cells from a spreadsheet come with a picture of themselves.
      const isText = data?.types.includes('text/html') && data.getData('text/plain') !== '';
      if (pictures.length === 0 || isText || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      event.stopPropagation();
      if (!pasteIntoPlace(pictures)) onFiles(pictures);
    };
    addEventListener('paste', paste, { capture: true });
  }, []);
  return dragged;
}
