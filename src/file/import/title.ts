import { quoted } from '../../base/printable.js';
import { unknownLine } from './not-understood.js';
import { GRID, meaningOf } from './settings.js';
import { refusal, type Line } from './source.js';
import { hasRuleWord, isIrrelevant, isOfPlayers, tellsRule } from './vocabulary.js';

const FLAG = /^\s*--?\p{L}/u;
const KEY_AND_VALUE = /^\W*(\p{L}[\p{L}_ -]*?)\s*([:=])\s*(\w.*)/u;
/** As in "Mines 3" and "a board of 64 squares"; but "Hills 2" is a name. */
const AMOUNT =
  /^\W*(mines|traps|lives|pieces|pawns|tokens|portals|cards|turns|rounds|points|coins|speed|würfel|felder|größe|dados?|casillas|tamaño|dés?|cases|taille) \d+\W*$|\d+ (squares|cells|tiles|fields|rows|columns)\b/iu;

/** What `-s 8` means, only its program knows. To leave it out would make another game, so that is not offered. */
export function checkNoFlags(lines: readonly Line[]): void {
  const flags = lines.filter(({ text }) => FLAG.test(text));
  if (flags.length > 0) {
    const cause = `the meaning of ${flags
      .slice(0, 9)
      .map(({ text }) => quoted(text.trim()))
      .join(', ')} is not known`;
    const cure =
      'Write each setting by its name, on a line of its own, as in "rows 4", "columns 5" and "die 6". Delete any other.';
    throw refusal(flags[0]!, cause, cure);
  }
}

/** The lines of text above the rows are passed over, so none of them may be a setting or a rule. */
export function checkTitles(lines: readonly Line[]): void {
  checkNoFlags(lines);
  for (const [at, line] of lines.entries()) {
    const text = line.text.replace(GRID, '');
    const [, key = '', mark, value = ''] = KEY_AND_VALUE.exec(text) ?? [];
    if (isIrrelevant(key) || isOfPlayers(key, value) || isOfPlayers(text.replace(/\d+\W*$/, ''), /\d+/.exec(text)?.[0]))
      continue;
    const isSetting =
      key &&
      ((at > 0 && !/^(class|teacher|school|by)$/i.test(key)) ||
        mark === '=' ||
        (meaningOf(key) && !/^board$/i.test(key)) ||
        hasRuleWord(key) ||
        /^(yes|no|true|false|on|off)\b/i.test(value));
    if (isSetting || tellsRule(text) || AMOUNT.test(text)) throw unknownLine(line);
  }
}
