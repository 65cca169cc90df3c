// What the results of a class say, as text, as a page and as a spreadsheet.

import type { Words } from '../catalogue.js';
import { ownResultWords } from './own.js';

type Sizes = Readonly<Record<'games' | 'people' | 'questions', number>>;

interface Share {
  /** With its sign. */
  readonly percent: string;
}

const n = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

const en = {
  percent: (value: number): string => `${value}%`,
  nobody: 'Nobody has answered a question. Bots do not count, nor does a game that played itself.',
  summary: ({ games, people, questions, percent }: Sizes & Share): string =>
    `${n(people, 'person', 'people')} answered ${n(questions, 'question')} in ${n(games, 'game')}. ${percent} of the answers were right.`,
  needsHelp: ({ percent }: Share): string => `Who needs help (under ${percent} right)`,
  noneNeedsHelp: 'Nobody.',
  hardest: 'The hardest questions',
  commonestWrong: 'Commonest wrong answer',
  grid: 'Who answered what',
  questions: 'Every question, and the answers picked',
  name: 'Name',
  seat: 'Group or seat',
  asked: 'Answered',
  right: 'Right',
  percentRight: 'Right (%)',
  marks: { right: 'right', wrong: 'wrong', mixed: 'sometimes right', none: 'blank: no answer' },
};

const OTHERS: Readonly<Record<string, typeof en>> = {
  es: {
    percent: (value) => `${value}\u00a0%`,
    nobody: 'Nadie ha respondido a ninguna pregunta. No cuentan los bots ni las partidas que se jugaron solas.',
    summary: ({ games, people, questions, percent }) =>
      `${n(people, 'persona respondió', 'personas respondieron')} a ${n(questions, 'pregunta')} en ${n(games, 'partida')}. El ${percent} de las respuestas fueron correctas.`,
    needsHelp: ({ percent }) => `Quién necesita ayuda (menos del ${percent} de aciertos)`,
    noneNeedsHelp: 'Nadie.',
    hardest: 'Las preguntas más difíciles',
    commonestWrong: 'Error más frecuente',
    grid: 'Qué respondió cada cual',
    questions: 'Todas las preguntas y las respuestas elegidas',
    name: 'Nombre',
    seat: 'Grupo o puesto',
    asked: 'Respuestas',
    right: 'Aciertos',
    percentRight: 'Aciertos (%)',
    marks: { right: 'acierto', wrong: 'fallo', mixed: 'aciertos y fallos', none: 'en blanco: sin respuesta' },
  },
  fr: {
    percent: (value) => `${value}\u00a0%`,
    nobody: 'Personne n’a répondu à une question. Les robots ne comptent pas, ni une partie qui s’est jouée seule.',
    summary: ({ games, people, questions, percent }) =>
      `${n(people, 'personne a', 'personnes ont')} répondu à ${n(questions, 'question')} en ${n(games, 'partie')}. ${percent} des réponses étaient justes.`,
    needsHelp: ({ percent }) => `Qui a besoin d’aide (moins de ${percent} de réussite)`,
    noneNeedsHelp: 'Personne.',
    hardest: 'Les questions les plus difficiles',
    commonestWrong: 'Erreur la plus fréquente',
    grid: 'Qui a répondu quoi',
    questions: 'Toutes les questions et les réponses choisies',
    name: 'Nom',
    seat: 'Groupe ou place',
    asked: 'Réponses',
    right: 'Justes',
    percentRight: 'Réussite (%)',
    marks: { right: 'juste', wrong: 'faux', mixed: 'parfois juste', none: 'vide\u00a0: pas de réponse' },
  },
  de: {
    percent: (value) => `${value}\u00a0%`,
    nobody: 'Niemand hat eine Frage beantwortet. Bots zählen nicht, ebenso wenig eine Partie, die von selbst lief.',
    summary: ({ games, people, questions, percent }) =>
      `${n(people, 'Person hat', 'Personen haben')} in ${n(games, 'Partie', 'Partien')} ${n(questions, 'Frage', 'Fragen')} beantwortet. ${percent} der Antworten waren richtig.`,
    needsHelp: ({ percent }) => `Wer Hilfe braucht (unter ${percent} richtig)`,
    noneNeedsHelp: 'Niemand.',
    hardest: 'Die schwierigsten Fragen',
    commonestWrong: 'Häufigste falsche Antwort',
    grid: 'Wer was geantwortet hat',
    questions: 'Alle Fragen und die gewählten Antworten',
    name: 'Name',
    seat: 'Gruppe oder Platz',
    asked: 'Antworten',
    right: 'Richtig',
    percentRight: 'Richtig (%)',
    marks: { right: 'richtig', wrong: 'falsch', mixed: 'teils richtig', none: 'leer: keine Antwort' },
  },
  zh: {
    percent: (value) => `${value}%`,
    nobody: '还没有人答过题。电脑玩家和自动进行的对局不计在内。',
    summary: ({ games, people, questions, percent }) =>
      `${people}人在${games}局游戏中回答了${questions}道题，正确率为${percent}。`,
    needsHelp: ({ percent }) => `谁需要帮助（正确率低于${percent}）`,
    noneNeedsHelp: '没有。',
    hardest: '最难的题目',
    commonestWrong: '最常见的错误答案',
    grid: '每个人的作答情况',
    questions: '全部题目及所选答案',
    name: '姓名',
    seat: '小组或座位',
    asked: '作答',
    right: '答对',
    percentRight: '正确率（%）',
    marks: { right: '答对', wrong: '答错', mixed: '有对有错', none: '空白：未作答' },
  },
};

export type ReportWords = typeof en & ReturnType<typeof ownResultWords>;

export function reportWords(words: Pick<Words, 'tag'>): ReportWords {
  return { ...ownResultWords(words), ...(OTHERS[words.tag] ?? en) };
}
