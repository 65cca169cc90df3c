// A move among many pieces, as buttons: first the piece, and then its place. They mirror the taps on the board.

import type { ComponentProps, JSX } from 'preact';
import type { Asking } from '../table/asking.js';
import { moveText, placesWhere, startText, waysOf, whyNot } from '../table/from-to.js';
import type { Forgone } from '../table/scene.js';
import type { Words } from '../words/catalogue.js';
import { movingWords } from '../words/moving.js';
import type { TableInput } from './table-input.js';

interface FromToProps {
  readonly asking: Asking;
  readonly forgone: readonly Forgone[];
  readonly words: Words;
  readonly input: TableInput;
  readonly describedBy: string;
  readonly onExplain: (why?: string) => void;
}

/** The question, for the step that it has come to. */
export function fromToAsk({ question }: Asking, among: readonly number[] | undefined, words: Words): string {
  const way = among && waysOf(question)[among[0]!];
  const say = movingWords(words);
  return way ? say.whereTo({ from: startText(way.from, words) }) : say.whichPiece;
}

export function FromTo({ asking, forgone, words, input, describedBy, onExplain }: FromToProps): JSX.Element {
  const { among, select, reply } = input;
  const ways = waysOf(asking.question);
  const say = movingWords(words);
  const button = (key: string, label: string, more: ComponentProps<'button'>): JSX.Element => (
    <button key={key} type="button" class="offer" aria-describedby={describedBy} {...more}>
      <span>{label}</span>
    </button>
  );
  const offer = (place: number): JSX.Element =>
    button(`way ${place}`, asking.offers[place]!.label, {
      class: 'offer wide',
      onClick: (event) => reply(place, event),
      onFocus: () => select({ pointed: place }),
      onPointerEnter: () => select({ pointed: place }),
    });
  const forbidden = (label: string, way: Forgone): JSX.Element =>
    button(`not ${label}`, label, {
      class: `offer forgone ${among ? 'wide' : ''}`,
      'aria-label': whyNot(way, words),
      onClick: () => onExplain(whyNot(way, words)),
    });

  if (among) {
    const { from } = ways[among[0]!]!;
    const isOffered = ({ to }: Forgone): boolean => among.some((place) => ways[place]!.to === to);
    const lost = new Map(forgone.filter((way) => way.from === from && !isOffered(way)).map((way) => [way.to, way]));
    return (
      <div class="offers from-to">
        {among.map(offer)}
        {[...lost.values()].map((way) => forbidden(moveText(way, words), way))}
        {button('back', say.anotherPiece, { class: 'offer wide back', onClick: () => select({ among: undefined }) })}
      </div>
    );
  }
  const starts = new Set(ways.flatMap((way) => way?.from ?? []));
  const stuck = new Map(forgone.filter(({ from }) => !starts.has(from)).map((way) => [way.from, way]));
  return (
    <div class="offers from-to">
      {[...starts]
        .sort((a, b) => a - b)
        .map((from) =>
          button(`from ${from}`, startText(from, words), {
            'aria-label': say.piece({ from: startText(from, words) }),
            onClick: () => (onExplain(), select({ among: placesWhere(ways, (way) => way.from === from) })),
          }),
        )}
      {[...stuck].map(([from, way]) => forbidden(startText(from, words), way))}
      {ways.flatMap((way, place) => (way ? [] : offer(place)))}
    </div>
  );
}
