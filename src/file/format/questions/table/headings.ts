// The words by which a sheet's first row says which column is which.

import { anyOf, plain } from '../cells.js';

/** `answer` is the right one when it stands alone, and an option when there are several, or a `right` beside it. */
export type Role = 'question' | 'answer' | 'right' | 'wrong' | 'option' | 'explanation' | 'kind' | 'picture' | 'aside';

const WORDS: Readonly<Record<Role, string>> = {
  picture: `image* picture* photo photos img audio sound video media imagen* imagem immagin* foto fotos bild bilder afbeelding obraz*
    картинк* изображени* *图片* *圖片* *画像*`,
  explanation: `explanation* feedback rationale justifica* explicacion explication erklarung begrundung spiegazione explicacao
    uitleg wyjasnienie пояснение объяснение 解析 解释 解説 해설`,
  kind: `type typing tipo typ 题型 題型 类型`,
  aside: `id no nr num number numero nummer n° nº # topic subject category level difficulty points point marks time
    seconds timer note notes comment comments hint source link unit chapter tags tema materia
    asignatura categoria nivel dificultad puntos tiempo nota notas comentario comentarios pista fuente
    theme matiere categorie niveau difficulte temps remarque remarques commentaire indice thema fach
    kategorie schwierigkeit punkte zeit notiz notizen bemerkung kommentar hinweis argomento livello punti
    pontos observacoes onderwerp punten opmerking тема номер № баллы tag topics remark remarks hints categories timestamp author date week lesson
    grade class score weight mark duration limit reference page status deck guid autor fecha semana unidad curso
    auteur chapitre duree datum kapitel klasse quelle temat kategoria punkty czas uwagi категория время 序号 编号
    题号 类别 分类 难度 分值 分数 备注 时间 番号 번호`,
  wrong: `wrong incorrect false decoy* distract* distrator* distrattor* distraktor* incorrect* incorret* fals* erron* errad*
    equivocad* faux fausse* mauvaise* leurre* sbagliat* errat* fout* onjuist* afleider* fel felaktig* feil forkert*
    vaara* bledn* zla zle niepoprawn* spatn* nespravn* rossz helytelen gresit* yanlis* salah sai неправильн* неверн* невірн*
    хибн* λαθος λανθασμεν* *خاطئ* *خطأ* שגוי* गलत *错误* *錯誤* *不正确* *干扰* *不正解* *誤答* *間違* *오답*`,
  right: `right correct* corret* key solution* solucion* solucao soluzione losung* bonne* juste richtig* korrekt* giust* esatt*
    cert? gabarito goed* juist* ratt riktig* rigtig* oikea poprawn* prawidlow* spravn* helyes corect* dogru* benar dung
    правильн* верн* σωστ* *صحيح* נכונה सही *正确* *正確* *正解* *정답*`,
  option: `option* opt choice* alternativ* opcion* opcao opcoes opzion* choix proposition* auswahl optie* keuze* secenek* pilihan
    вариант* варіант* *选项* *選項* *選択肢* 보기`,
  answer: `answer* ans response* back definition respuesta* resposta* reponse* antwort* rispost* antwoord* svar* vastaus
    odpowiedz* odpoved* valasz* raspuns* cevap* yanit* jawaban jibu dap ответ* відповід* απαντησ* *جواب* *إجابة* *اجابة*
    پاسخ תשובה उत्तर *答案* *回答* *解答* 答え 답 답변 คำตอบ`,
  question: `question* q statement prompt front term problem pregunta* enunciado pergunta* questao questoes enonce frage* aufgabe*
    domand* quesito vraag vragen fraga sporsmal spørsmal spørgsmal kysymys pytani* otazk* kerdes* intrebar* soru* pertanyaan
    soal swali hoi вопрос* питання запитання ερωτησ* *سؤال* *سوال* שאלה प्रश्न *问题* *問題* *题目* *題目* *题干* *質問* 문제 질문 คำถาม`,
};

const whole = (words: string): RegExp => new RegExp(`(^| )${anyOf(words)}( |$)`);

const PATTERNS = Object.entries(WORDS).map(([role, words]) => ({ role: role as Role, pattern: whole(words) }));
const NUMBER = whole('no nr num number numero nummer n° nº # id index idx letter letra lettre buchstabe номер');
const NEGATED = new RegExp(`(^| )(not|non|no|nao|nicht|niet|pas|не) (the )?${anyOf(`${WORDS.right} answer`)}( |$)`);
const ABOUT_ANSWERS = whole('why times count rate percent friend student* pupil* given');
const FILLERS = whole('the of your a text texto texte testo tekst de la del da do der di quiz');

const LONGEST_HEADING = 200;
const MOST_WORDS = 4;

/** Without the advice that templates add, as in "Answer 1 - max 75 characters" and "Time limit (sec)". */
const bare = (heading: string): string =>
  plain(heading.replace(/([a-z])([A-Z])/g, '$1 $2')).replace(/(?<=\S)\s*\(.*|\s+[-–] .*|\n.*/s, '');

const wordsIn = (heading: string): string[] => bare(heading).match(/[\p{L}\p{M}°]+|#/gu) ?? [];

export function roleOf(heading: string): Role | undefined {
  if (heading === '' || heading.length > LONGEST_HEADING) return undefined;
  const words = wordsIn(heading);
  if (words.length > MOST_WORDS) return undefined;
  const text = words.join(' ');
  if (/^[a-hа-дα-δ]$/.test(text)) return 'option';
  if (/^(true|verdadero|vrai|wahr|richtig) (\S+ )?(fals[eo]|faux|falsch)$/.test(text)) return 'answer';
  if (text === 'why') return 'explanation';
  // "Times wrong" and "Student answer" are about answers, and hold none for the game.
  if (ABOUT_ANSWERS.test(text) || /%|[(-] ?(explanation|feedback)/i.test(heading)) return undefined;
  // "Answer 1 (correct)"
  const added = roleOf(/[(–-] ?(\p{L}{5,12})\)?$/u.exec(heading)?.[1] ?? '');
  if (NEGATED.test(text)) return 'wrong';
  const roles = PATTERNS.filter(({ pattern }) => pattern.test(text)).map(({ role }) => role);
  // "Feedback if correct" and "Explanation B" are not for everybody.
  const isForSome =
    roles.includes('wrong') ||
    placeOf(heading) !== undefined ||
    /feedback.* (correct|right)|(correct|right) feedback/.test(text);
  if (roles.includes('explanation')) return isForSome || roles.includes('picture') ? 'aside' : 'explanation';
  // "Question number" is ignored, but "Answer number" tells the right option.
  const isKey = NUMBER.test(text) && (roles.includes('right') || roles.includes('answer')) && !/\d/.test(bare(heading));
  if (isKey && !roles.includes('wrong')) return 'right';
  if (roles[0] === 'answer' && (added === 'right' || added === 'wrong')) return added;
  // An "alternative answer" may be another right one.
  return /alternat/.test(text) && roles.includes('answer') ? undefined : roles[0];
}

/** Whether a column of pictures, such as "Answer image", is not the question's own. */
export function speaksOfAnswers(heading: string): boolean {
  const text = wordsIn(heading).join(' ');
  return PATTERNS.some(({ role, pattern }) => /^(answer|right|wrong|option)$/.test(role) && pattern.test(text));
}

/** The place that an option's heading gives it: 2 for "Option 2" and for "B". */
export function placeOf(heading: string): number | undefined {
  const [, digits, letter] = /(?:(\d+)|(?<![a-z])([a-h]))\W*$/.exec(bare(heading)) ?? [];
  return digits ? Number(digits) : letter ? letter.charCodeAt(0) - 96 : undefined;
}

/** What "B", "(b)", "2" or "Option 2" says in a cell. "Vitamin B" says nothing. */
export function placeIn(cell: string): { readonly letter?: string; readonly digits?: string } | undefined {
  const pattern = /^(?:(\p{L}{2,12}?)(?:[:. _]*(?=\d)|[:. _]+))?\(?(?:([a-z])|(\d\d?)(?:\.0)?)[.)]?$/iu;
  const [found, word, letter, digits] = (cell.length < 20 && pattern.exec(cell.normalize('NFKC'))) || [];
  const isPlace = found && (word === undefined || /^(option|answer|right)$/.test(roleOf(word) ?? ''));
  return isPlace ? { letter: letter?.toLowerCase(), digits } : undefined;
}

/** It names the questions and their answers, and is no question about questions itself. */
export function isHeader(cells: readonly string[]): boolean {
  const roles = cells.map(roleOf);
  const named = (...wanted: Role[]): string[] =>
    cells.filter((_, index) => wanted.some((role) => role === roles[index]));
  const isQuestion = (cell: string): boolean => /\s.*[?？؟]$|\d|^¿/.test(bare(cell));
  const [questions, answers] = [named('question'), named('answer', 'right', 'wrong', 'option')];
  if (questions.length === 0) {
    // "Text, Option 1, Option 2, Correct": numbered headings are no question's answers.
    const numbered = answers.filter((cell) => placeOf(cell) !== undefined && wordsIn(cell).join('').length > 1);
    const isShort = (cell: string): boolean => wordsIn(cell).length <= MOST_WORDS && !/[?？؟]$/.test(cell);
    return numbered.length > 1 && named('answer', 'right').length > 0 && cells.every(isShort);
  }
  if (questions.every(isQuestion)) return false;
  // "Opposite of front, back" is a question.
  const isPlain = (cell: string): boolean => {
    const words = wordsIn(cell);
    return words.length < 3 || words.every((word) => roleOf(word) ?? FILLERS.test(word));
  };
  const isBeyondDoubt = answers.some((cell) => placeOf(cell) !== undefined || wordsIn(cell).length > 1);
  // A lone letter is an answer, as in "Term for vitamin, C", but for the A of "Q, A".
  const isNamed = answers.length > 1 || answers.some((cell) => /^a$|../i.test(cell));
  return isNamed && (questions.some(isPlain) || (answers.length > 1 && isBeyondDoubt));
}
