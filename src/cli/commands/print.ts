import { printable, shortened } from '../../base/printable.js';
import { SMALLEST_SQUARE } from '../../telling/kit/board.js';
import { kitOf, type Kit } from '../../telling/kit/kit.js';
import { openGame } from '../open-game.js';
import { pdfOf } from '../../node/pdf.js';
import { notify, printJson } from '../../terminal/output.js';
import { counted, listOf } from '../../words/english.js';
import { UsageError } from '../failure.js';
import type { Flags, RunCommand } from '../flags.js';
import { boardFrom, seatsFrom } from '../setup.js';
import { programName, shellPath } from '../shell.js';
import { checkFiles, writeAndTell } from '../write-file.js';
import { wordsFrom } from '../language.js';

export const run: RunCommand = async ([game], flags) => {
  const { html, pdf, paper = 'a4', sheets, ground } = flags;
  const definition = openGame(game!, flags.set);
  if ((html ?? pdf) === undefined) throw new UsageError('say where the kit goes, with --pdf FILE or --html FILE.');
  checkFiles(flags, 'html', 'pdf');

  const { board, plan, seed } = boardFrom(definition, flags);
  const players = flags.players === undefined ? undefined : seatsFrom(definition, flags).length;
  const words = wordsFrom(flags, definition);
  const kit = kitOf(
    definition,
    board,
    { paper, sheets, ground, players, seed, isRandom: plan.kind === 'random' },
    words,
  );
  const printing = 'open it in any browser and print it at 100%, on paper or to a PDF.';
  if (html !== undefined) writeAndTell(html, kit.html, flags, `: ${printing}`);
  if (pdf !== undefined) {
    const command = `${programName()} print ${shellPath(game!)} --html kit.html`;
    const cure =
      html === undefined ? `Write the kit as a page instead, with ${command}; then` : `Use ${printable(html)} instead:`;
    writeAndTell(pdf, await pdfOf(kit.html, `${cure} ${printing}`), flags, ': print it at its actual size.');
  }
  for (const line of adviceOn(kit, flags)) notify(line);
  const { cardPages = null, longCards, missingDice } = kit;
  if (flags.json) printJson({ paper, seed, board: kit.board ?? null, cardPages, longCards, missingDice });
};

function adviceOn({ board, cardPages, longCards, missingDice }: Kit, { paper, sheets = 0 }: Flags): string[] {
  const lines: string[] = [];
  if (board) {
    const isSmall = board.squareSide < SMALLEST_SQUARE;
    const size = `${counted(board.sheets, 'sheet')} of ${paper === 'letter' ? 'Letter' : 'A4'}`;
    lines.push(
      `The board is on ${size}, and a square is ${board.squareSide.toFixed(isSmall ? 1 : 0)} mm wide.` +
        (board.sheets < sheets ? ` On ${sheets} it would be no larger.` : '') +
        (isSmall ? ' That is small to play on: give more --sheets.' : ''),
    );
  }
  if (cardPages) {
    const pages = `${cardPages.first} to ${cardPages.last}`;
    lines.push(
      `The cards are pages ${pages}: print those on both sides, turned on the long edge, and the rest on one.`,
    );
  }
  return [
    ...lines,
    ...longCards.map(
      ({ deck, card }) =>
        `warning: the text of decks.${deck}.cards.${card} does not fit its card, so it stands after the rules. Shorten it to have it on the card.`,
    ),
    ...(missingDice.length > 0
      ? [
          `warning: no spinner is fine enough for ${listOf(missingDice.map(shortened))}, so the kit has none. Use real dice.`,
        ]
      : []),
  ];
}
