// Options that speak of the others, such as "All of the above" and "Both A and B", mean nothing once shuffled.

import { anyOf, plain } from './cells.js';

const ALL = anyOf(`all both any either each every* todo* toda* amba* ambos cualquiera tout* tous deux alle* beide* tutt?
  entramb? wszystk* ob? все всё оба обе усі всі hepsi tümü alla kaikki vše* mind* όλα semua`);
const NONE =
  anyOf(`none neither nothing no not ningun* ning?n nada ni aucun* rien kein* nichts weder nessun* nenhum* geen niets
  żad* ни ничего ничто нет жод* hiçbiri inge? inga žádn* egyik κανένα`);
const OTHERS =
  anyOf(`above below these those them previous preceding foregoing aforementioned following listed mentioned
  others options answers choices statements alternatives anterior* preced* arriba opciones respuestas ellas ellos
  est?s dessus ces celles ceux réponses propositions oben* obig* genannt* vorherig* vorig* davon diese* antworten
  aussagen sopra quest? risposte acima alternativas dest?s bovenstaand* deze powyższ* wymienion* odpowiedzi
  *перечисленн* выше* вариант* ответ* перелічен* варіант* yukarıdaki* ovanstående edellä* uvedené* fenti* παραπάνω atas`);

const SPEAKS = new RegExp(
  [
    `^(\\S+ )?(${ALL}|${NONE})( \\S+){0,4} ${OTHERS}( \\S+){0,3}$`,
    `^${OTHERS} (${ALL}|${NONE})$`,
    `^(${ALL}|${NONE})( \\S+){0,3} ${anyOf('correct* corret* true right wrong false fals* ciert* verdader* vraie? richtig* stimm* верн*')}$`,
    `(^| )the (above|foregoing)( (two|three|answers|options))?$`,
    `^(both|neither|all|all (three|four)|tod[ao]s|tous|toutes|alle|amb[ao]s|l[ao]s dos|ninguna|les deux|ni l un ni l autre|beides?|weder noch|entramb[ie]|hepsi|hicbiri)$`,
    '以上|上述|上記|都(不?对|不?對|不?是|不?正确)|^(すべて|全て|どれも|いずれも)|위의? ?모[두든]|모두 (맞|정답)|(جميع|كل|مما) (ما )?سبق|उपरोक्त|इनमें से|tat ca (cac )?(dap an|y)',
  ].join('|'),
  'u',
);

const JOINER = anyOf(`and or nor y e o u et ou ni und oder noch en of i lub oraz и или ve veya och ja 和 与 及 或 と`);
const JOINS = new RegExp(`^${JOINER}$`);
const LEAD =
  anyOf(`both only either neither just options option answers answer choices solo ambas opciones respuestas la las
  seulement réponses les nur sowohl weder antworten antwort sia apenas только 只有 ni`);
const TAIL = anyOf(`only both are is correct right true son es correctas correcta sont correctes vraies sind richtig
  都对 都正确 都是`);
const BY_LETTERS = new RegExp(
  `^(${LEAD} )*([a-h] ((${JOINER}|als auch) )?)+[a-h]( ${TAIL})*$|^(${LEAD} )+[a-h]( ${TAIL})*$|^[a-h]( ${TAIL})+$`,
);
const BY_NUMBERS = new RegExp(`^(${LEAD} )*([1-8] (${JOINER} )?)+[1-8]( ${TAIL})*$`);

const NAMINGS = [
  BY_LETTERS,
  BY_NUMBERS,
  /^(both|neither) [a-h] (and|nor) [a-h] |^same as [a-h]$/,
  /^((both|neither|only) (of )?)?the (first|last) (two|three)( (answers|options))?$/,
  /^((только|верны|варианты) )*[а-д]( (и |или )?[а-д])+$/,
];

const LONGEST = 80;

/** Its words, parted by single spaces. Latin letters are parted from Chinese ones. */
const spaced = (option: string): string =>
  option.length > LONGEST
    ? ''
    : (plain(option).match(/\p{sc=Han}+|(?:(?!\p{sc=Han})[\p{L}\p{M}\d])+/gu) ?? []).join(' ');

export const speaksOfOthers = (option: string): boolean => SPEAKS.test(spaced(option));

/** "Both A and B", among options that are not all such: "A and B" may also be two blood groups. */
export function namesOthers(option: string, all: readonly string[]): boolean {
  const isNaming = (each: string): boolean =>
    /^[A-H]( ?\+ ?[A-H])+$/.test(each) ||
    (!/[-+*/=<>^]/.test(each) && NAMINGS.some((pattern) => pattern.test(spaced(each))));
  if (!isNaming(option) || /^[\d.,\s]+$/.test(option)) return false;
  const hasWord = (each: string): boolean =>
    spaced(each)
      .split(' ')
      .some((word) => /\p{L}{2}|\p{sc=Han}/u.test(word) && !JOINS.test(word));
  const named = all.filter(
    (each) => !isNaming(each) && !speaksOfOthers(each) && (hasWord(each) || each.length > LONGEST),
  );
  const numbers = /\d/.test(option) ? [] : all.filter((each) => /\d/.test(each));
  return new Set([...named, ...numbers]).size > 1;
}

const DENIES = new RegExp(`(^| )${NONE}( |$)|[不没沒无無]|ない|どれも|いずれも`);

/**
 * The order for a row that lists its right answer first, which must not show. So the plain answers are sorted, and
 * those that speak of them follow: "all" before "none".
 */
export function neutralOrder(answers: readonly string[]): string[] {
  const rankOf = (answer: string): number => (!speaksOfOthers(answer) ? 0 : DENIES.test(spaced(answer)) ? 2 : 1);
  const keyOf = (answer: string): string =>
    plain(answer).replace(/\d+/g, (digits) => digits.padStart(12, '0')) + answer;
  return answers.toSorted((a, b) => rankOf(a) - rankOf(b) || (keyOf(a) < keyOf(b) ? -1 : 1));
}
