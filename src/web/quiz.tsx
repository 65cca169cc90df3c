// A quiz's question, over the board: as it is put, while others answer it, and with the tally once all have.

import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { askingOf, letterOf, type Asking } from '../table/asking.js';
import type { Client } from '../table/client.js';
import type { Look } from '../table/tokens.js';
import type { ShownQuestion } from '../table/view.js';
import type { PageState } from './page-face.js';
import { Icon, painted, Picture, Token, useWords } from './parts.js';
import { areShort } from './question.js';
import { useRoomParts } from './room-parts.js';

type Tally = ShownQuestion & { readonly form: 'tally' };

interface QuizProps {
  readonly client: Client;
  readonly view: PageState;
  readonly looks: readonly Look[];
  readonly id: string;
  /** The buttons, where this screen is asked. */
  readonly children: ComponentChildren;
}

/** The question that lies over the table. A bot's own has been shown on its card. */
export function quizOn(
  { phase }: PageState,
  { setUp }: Client,
): (ShownQuestion & { readonly kind: 'quiz' }) | undefined {
  const question = 'question' in phase ? phase.question : undefined;
  return question?.kind === 'quiz' && (question.isForAll || !setUp.players[question.seat - 1]!.bot)
    ? question
    : undefined;
}

export function Quiz({ client, view, looks, id, children }: QuizProps): JSX.Element | null {
  const room = useRoomParts();
  const question = quizOn(view, client);
  // A tap makes the picture fill the card, until another tap or until the question moves on.
  const [enlargedIn, enlarge] = useState<PageState['phase']>();
  if (!question) return null;
  const { phase, sent } = view;
  const { setting } = client;
  const { page, story } = setting.words;
  const { quiz, offers } = askingOf(question.form === 'tally' ? { ...question, form: 'answers' } : question, setting);
  const { text, icon, image } = quiz!;
  const isLong = text.length > 90 || text.split('\n').length > 2;
  const isAsked = phase.kind === 'asking' && sent === undefined;
  const picked = ('picked' in question ? question.picked : undefined) ?? sent;
  const tally = question.form === 'tally' ? question : undefined;
  // Where several pick at one screen, it names whose pick is next.
  const isTakenInTurn = question.form === 'answers' && isAsked && room?.turnOf(question.seat) === undefined;
  const isForOne = !question.isForAll || question.form === 'verdict' || isTakenInTurn;
  const player = isForOne ? looks[question.seat - 1] : undefined;
  const verdict = tally && picked !== undefined && (tally.rightPlaces.includes(picked) ? 'right' : 'wrong');
  return (
    <div class="veil over-all">
      <div
        class={`quiz ${tally ? 'tally' : ''} ${enlargedIn === phase ? 'enlarged' : ''}`}
        data-fit=""
        style={player && painted(player.colour)}
        tabIndex={isAsked ? undefined : 0}
      >
        {verdict ? (
          <p class={`own-verdict ${verdict}`} role="status">
            {story.untold[verdict]}
          </p>
        ) : (
          <p class={`asks ${player ? 'one' : ''}`}>
            {player && <Token {...player} />}
            {player ? page.asks({ player: player.name }) : page.asksAll}
          </p>
        )}
        <h2 key={phase.kind === 'asking' && phase.number} class={`notable ${isLong ? 'long' : ''}`} tabIndex={-1}>
          {[icon, text].join(' ').trim()}
        </h2>
        <Picture
          of={image}
          label={setting.words.quiz.picture}
          onClick={() => enlarge(enlargedIn === phase ? undefined : phase)}
        />
        {(tally || (!isAsked && question.form === 'answers')) && <Answers {...{ offers, picked, tally }} />}
        <p id={`${id}ask`} class="ask">
          {room?.askOf(question) ?? ((isAsked || tally) && askingOf(question, setting).ask)}
        </p>
        {tally && <Verdicts {...{ tally, looks }} />}
        {isAsked && children}
        {room?.noteOn(question)}
      </div>
    </div>
  );
}

interface AnswersProps extends Pick<Asking, 'offers'> {
  readonly picked: number | undefined;
  readonly tally: Tally | undefined;
}

/** To be read, not pressed. */
function Answers({ offers, picked, tally }: AnswersProps): JSX.Element {
  const { page, questions } = useWords();
  const total = tally?.votes.reduce((sum, votes) => sum + votes, 0) || 1;
  return (
    <ul class={`answers ${areShort(offers) ? 'short' : ''}`}>
      {offers.map(({ label }, place) => (
        <li
          class={`${tally?.rightPlaces.includes(place) ? 'right' : ''} ${place === picked ? 'picked' : ''}`}
          style={{ '--share': (tally?.votes[place] ?? 0) / total }}
        >
          <kbd>{letterOf(place)}</kbd>
          <span>
            {label}
            {place === picked && <small>{page.yourAnswer}</small>}
          </span>
          {tally?.rightPlaces.includes(place) && <Tick isRight label={questions.right} />}
          {tally && (
            <b>
              <Icon name="person" />
              {tally.votes[place]}
            </b>
          )}
        </li>
      ))}
    </ul>
  );
}

function Verdicts({ tally, looks }: { readonly tally: Tally; readonly looks: readonly Look[] }): JSX.Element {
  const { questions } = useWords();
  return (
    <ul class="verdicts">
      {tally.verdicts.map(({ seat, isRight }) => (
        <li class={isRight ? 'right' : 'wrong'}>
          <Token {...looks[seat - 1]!} />
          <bdi>{looks[seat - 1]!.name}</bdi>
          <Tick isRight={isRight} label={isRight ? questions.right : questions.wrong} />
        </li>
      ))}
    </ul>
  );
}

function Tick({ isRight, label }: { readonly isRight: boolean; readonly label: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" role="img" aria-label={label}>
      <path d={isRight ? 'M4 13l5 6L20 5' : 'M6 6l12 12M18 6 6 18'} />
    </svg>
  );
}
