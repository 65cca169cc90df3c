// What a table says of results, and a player's own. The offline page holds these, and not those of report.ts.

import type { Words } from '../catalogue.js';

export interface Score {
  readonly right: number;
  readonly asked: number;
}

const en = {
  title: 'Results',
  seeWith: ({ command }: { readonly command: string }): string => `To see who answered what:\n  ${command}`,
  score: ({ right, asked }: Score): string => `${right} of ${asked} right`,
  given: 'Your answer',
  answer: 'Right answer',
  save: 'Save',
  print: 'Print',
};

const OTHERS: Readonly<Record<string, typeof en>> = {
  es: {
    title: 'Resultados',
    seeWith: ({ command }) => `Para ver qué respondió cada cual:\n  ${command}`,
    score: ({ right, asked }) => `${right} ${right === 1 ? 'acierto' : 'aciertos'} de ${asked}`,
    given: 'Tu respuesta',
    answer: 'Respuesta correcta',
    save: 'Guardar',
    print: 'Imprimir',
  },
  fr: {
    title: 'Résultats',
    seeWith: ({ command }) => `Pour voir qui a répondu quoi\u00a0:\n  ${command}`,
    score: ({ right, asked }) => `${right} ${right < 2 ? 'bonne réponse' : 'bonnes réponses'} sur ${asked}`,
    given: 'Ta réponse',
    answer: 'Bonne réponse',
    save: 'Enregistrer',
    print: 'Imprimer',
  },
  de: {
    title: 'Ergebnisse',
    seeWith: ({ command }) => `Wer was geantwortet hat, zeigt:\n  ${command}`,
    score: ({ right, asked }) => `${right} von ${asked} richtig`,
    given: 'Deine Antwort',
    answer: 'Richtige Antwort',
    save: 'Speichern',
    print: 'Drucken',
  },
  zh: {
    title: '答题结果',
    seeWith: ({ command }) => `查看每个人的作答情况：\n  ${command}`,
    score: ({ right, asked }) => `作答${asked}次，答对${right}次`,
    given: '你的答案',
    answer: '正确答案',
    save: '保存',
    print: '打印',
  },
};

export function ownResultWords({ tag }: Pick<Words, 'tag'>): typeof en {
  return OTHERS[tag] ?? en;
}
