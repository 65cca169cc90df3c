import { printable } from '../../../base/printable.js';
import type { Cost } from '../../../file/model/event.js';
import type { Option, Question } from '../../../file/model/question.js';
import { senseOfNumber } from '../../../file/model/reasons.js';
import { allEffects } from '../../../file/model/walk.js';
import { plainCardName } from '../card-words.js';
import { cardOf, labelOf, nounIn, nameOf, retold, scoreLabel, squareName, type Setting } from './setting.js';

/** A choice as it is put to a player. All of it is safe to print. */
export interface WordedChoice {
  readonly ask: string;
  /** In the question's order. */
  readonly options: readonly { readonly id: string; readonly label: string }[];
}

/** An option's label and what it costs, but for what the label itself says. */
export function withPrice(
  label: string,
  price: readonly Cost[] = [],
  { definition, words }: Setting,
  isAuthors = true,
): string {
  const named = new Set(isAuthors ? label.match(/\d+/g)?.map(Number) : []);
  const costs = price
    .filter(({ count }) => !named.has(count))
    .map(({ by, id, count }) => ({
      by,
      count,
      label: labelOf(definition[by === 'spend' ? 'objects' : 'stats'].get(id)!),
    }));
  // To have a stat lowered may be a boon, so that is not called a cost.
  const cost = costs.filter(({ by }) => by !== 'add');
  const parts = [
    ...(cost.length > 0 ? [words.questions.costs({ cost })] : []),
    ...costs.flatMap((each) => (each.by === 'add' ? words.status.value({ ...each, count: -each.count }) : [])),
  ];
  return parts.length > 0 ? words.marks.entry(label, words.marks.series(parts)) : label;
}

/** "Bo decides, in Ann's turn"; undefined where the question is the mover's own. */
export function whoseDecision(seat: number, mover: number, setting: Setting): string | undefined {
  const [player, other] = [nameOf(seat, setting), nameOf(mover, setting)];
  return seat === mover ? undefined : setting.words.questions.decides({ player, other });
}

/** A question does not name its effect, so it is called a bid or an offer only where all without an `ask` are. */
function numberAsked({ definition }: Setting): 'bid' | 'offer' | 'number' {
  const unworded = allEffects(definition).filter((effect) => effect.kind === 'number' && !effect.ask);
  const [sense, another] = new Set(unworded.map((effect) => senseOfNumber(effect, definition) ?? 'number'));
  return sense && !another ? sense : 'number';
}

export function wordChoice(question: Question & { kind: 'choice' }, setting: Setting): WordedChoice {
  const worded = (ask: string, wordOption: (option: Option) => string): WordedChoice => ({
    ask: printable(question.ask === undefined ? ask : retold(question.ask, setting)),
    options: question.options.map((option) => ({
      id: option.id,
      label: withPrice(wordOption(option), option.price, setting, question.about !== 'square'),
    })),
  });
  const { definition } = setting;
  const { questions } = setting.words;
  switch (question.about) {
    case 'pickup': {
      const object = definition.objects.get(question.object!)!;
      const ask = questions.pickUp({
        label: nounIn(object, setting.words),
        points: object.points,
        score: scoreLabel(definition),
      });
      return worded(ask, ({ id }) => (id === 'take' ? questions.take : questions.leave));
    }
    case 'opponent':
      return worded(questions.opponent, ({ id }) => nameOf(Number(id.slice(1)), setting));
    case 'way': {
      const isOneMove = definition.pieces.count === 1 && question.options.every(({ way }) => way?.amount === undefined);
      return worded(isOneMove ? questions.whichWay : questions.whichMove, ({ way }) => {
        if (!way) return questions.noWay;
        const branches = way.branches.map((label) => retold(label, setting));
        return printable(questions.way({ ...way, branches, taken: way.takes.map((seat) => nameOf(seat, setting)) }));
      });
    }
    case 'piece':
      return worded(questions.whichPiece, ({ piece }) =>
        piece
          ? setting.words.marks.entry(
              nameOf(piece.seat, setting),
              squareName(piece.square, setting.board, setting.words),
            )
          : questions.noSquare,
      );
    case 'square':
      return worded(questions.whichSquare, ({ square }) =>
        square === undefined
          ? questions.noSquare
          : printable(questions.square({ square, name: definition.details.get(square)?.label })),
      );
    case 'number':
    case 'play':
    case 'discard':
    case 'give': {
      const { about, to } = question;
      const ask =
        about === 'give'
          ? questions.give({ player: nameOf(to!, setting) })
          : questions[about === 'number' ? numberAsked(setting) : about];
      return worded(ask, ({ id, label, card }) => {
        if (id === 'none') return questions.pass;
        const held = card === undefined ? undefined : cardOf(question.deck!, card, setting);
        return printable(held?.movesByValue && !held.text ? plainCardName(held, setting) : retold(label, setting));
      });
    }
    case 'option':
      return worded(questions.option, ({ label }) => printable(retold(label, setting)));
  }
}
