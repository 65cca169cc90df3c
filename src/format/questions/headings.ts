// The words by which a sheet's first row says which column is which.

/** `answer` is the right one when it stands alone, and an option when there are several, or a `right` beside it. */
export type Role = 'question' | 'answer' | 'right' | 'wrong' | 'option' | 'aside';

const WORDS: Readonly<Record<Role, string>> = {
  aside: `id no nr num number numero nummer n° nº # topic subject category type level difficulty points point marks time
    seconds timer note notes comment comments explanation feedback hint source image link unit chapter tags tema materia
    asignatura categoria tipo nivel dificultad puntos tiempo nota notas comentario comentarios explicacion pista fuente
    theme matiere categorie niveau difficulte temps remarque remarques commentaire explication indice thema fach
    kategorie typ schwierigkeit punkte zeit notiz notizen bemerkung kommentar erklarung hinweis argomento livello punti
    spiegazione pontos observacoes explicacao onderwerp punten opmerking тема номер № баллы`,
  wrong: `wrong incorrect false decoy* distract* distrator* distrattor* distraktor* incorrect* incorret* fals* erron* errad*
    equivocad* faux fausse* mauvaise* leurre* sbagliat* errat* fout* onjuist* afleider* fel felaktig* feil forkert*
    vaara* bledn* zla zle niepoprawn* spatn* nespravn* rossz helytelen gresit* yanlis* salah sai неправильн* неверн* невірн*
    хибн* λαθος λανθασμεν* *خاطئ* *خطأ* שגוי* गलत *错误* *錯誤* *干扰* *不正解* *誤答* *間違* *오답*`,
  right: `right correct* corret* key solution* solucion* solucao soluzione losung* bonne* juste richtig* korrekt* giust* esatt*
    cert? gabarito goed* juist* ratt riktig* rigtig* oikea poprawn* prawidlow* spravn* helyes corect* dogru* benar dung
    правильн* верн* σωστ* *صحيح* נכונה सही *正确* *正確* *正解* *정답*`,
  option: `option* choice* alternativ* opcion* opcao opcoes opzion* choix proposition* auswahl optie* keuze* secenek* pilihan
    вариант* варіант* *选项* *選項* *選択肢* 보기`,
  answer: `answer* ans response* back definition respuesta* resposta* reponse* antwort* rispost* antwoord* svar* vastaus
    odpowiedz* odpoved* valasz* raspuns* cevap* yanit* jawaban jibu dap ответ* відповід* απαντησ* *جواب* *إجابة* *اجابة*
    پاسخ תשובה उत्तर *答案* *回答* *解答* 答え 답 답변 คำตอบ`,
  question: `question* q prompt front term problem pregunta* enunciado pergunta* questao questoes enonce frage* aufgabe*
    domand* quesito vraag vragen fraga sporsmal spørsmal spørgsmal kysymys pytani* otazk* kerdes* intrebar* soru* pertanyaan
    soal swali hoi вопрос* питання запитання ερωτησ* *سؤال* *سوال* שאלה प्रश्न *问题* *問題* *题目* *題目* *質問* 문제 질문 คำถาม`,
};

/** Without case and accents. */
const plain = (text: string): string =>
  text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replaceAll('ł', 'l')
    .replaceAll('ı', 'i')
    .replaceAll('đ', 'd');

const PATTERNS = Object.entries(WORDS).map(([role, words]) => {
  const choices = plain(words).trim().split(/\s+/).join('|').replaceAll('?', '.').replaceAll('*', '\\S*');
  return { role: role as Role, pattern: new RegExp(`(^| )(${choices})( |$)`) };
});

const LONGEST_HEADING = 60;
const MOST_WORDS = 4;

export function roleOf(heading: string): Role | undefined {
  if (heading.length > LONGEST_HEADING) return undefined;
  // Templates add advice, as in "Answer 1 - max 75 characters" and "Time limit (sec)".
  const bare = plain(heading.replace(/([a-z])([A-Z])/g, '$1 $2')).replace(/\s*\(.*|\s+[-–] .*|\n.*/s, '');
  const words = bare.match(/[\p{L}\p{M}°]+|#/gu) ?? [];
  if (words.length > MOST_WORDS) return undefined;
  const text = words.join(' ');
  if (/^[a-h]$/.test(text)) return 'option';
  const roles = PATTERNS.filter(({ pattern }) => pattern.test(text)).map(({ role }) => role);
  // "Question type" is an aside, but "Correct answer number" is not.
  return roles[0] === 'aside' && roles[1] === 'right' ? 'right' : roles[0];
}

/** It names the questions and their answers, and is no question about questions itself. */
export function isHeader(cells: readonly string[]): boolean {
  const roles = cells.map(roleOf);
  const question = cells[roles.indexOf('question')];
  if (question === undefined || /\s.*[?？؟]$|\d/.test(question.replace(/\s*\(.*|\s+[-–] .*/s, ''))) return false;
  return roles.some((role, index) => role === 'answer' || role === 'right' || (index === 1 && /^a$/i.test(cells[1]!)));
}
