// The ways in which a game leaves the studio.

import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { unlessItFails } from '../base/errors.js';
import { numbersIn } from '../file/format/define/range.js';
import { writeYaml } from '../file/format/text/write-yaml.js';
import { newToken } from '../room/link.js';
import { makeRoom } from '../room/make-room.js';
import type { RoomPlan } from '../room/message-schema.js';
import { kitOf } from '../telling/kit/kit.js';
import { hasGround } from '../telling/picture/palette.js';
import { download } from '../web/download.js';
import { pageFile } from '../web/page-file.js';
import { Icon, Speech } from '../web/parts.js';
import { Printing } from '../web/printing.js';
import type { Definition } from '../file/model/definition.js';
import { hasQuestions } from '../file/model/question.js';
import { addressAsHost } from '../web/room/device.js';
import { BoardPicker } from './board-pane.js';
import { setting, settingsFor, withSettings } from './changes.js';
import { Modal, Tick, type DialogProps } from './controls.js';
import { downloadGame, formatOf } from './download.js';
import { fragmentOf, TO_PLAY } from './link.js';
import { PhoneAdvice, PhoneTable } from './phones.js';
import { withoutPictures } from './pictures/embedded.js';
import { withoutAnyPicture } from './pictures/placing.js';
import { layoutsOf, type Shown, type Studio } from './studio.js';

/** Some mail and chat programs cut a longer link. */
const SAFE_LINK = 2000;
/** So many characters of pictures may go into a link: a few small drawings, but no photo. */
const LINKED_PICTURES = 8000;
const MERGED = 'With all that it took from other files.';

/** The game as one text, and what of it a link can hold. */
function textsOf(studio: Studio, game: Shown | undefined): { whole: string; linked: string; pictures: number } {
  const { textStore, standsAlone, gameText } = studio;
  const isMerged = game && !standsAlone;
  const whole = isMerged ? writeYaml(game.definition.file, MERGED) : textStore.withPictures();
  const urls = whole.match(/data:image\/[\w+]+;base64,[\w+/=]+/g) ?? [];
  const pictures = urls.length;
  if (urls.reduce((sum, { length }) => sum + length, 0) <= LINKED_PICTURES) return { whole, linked: whole, pictures };
  if (!game) return { whole, linked: withoutPictures(textStore.text).text, pictures };
  const bare = withoutAnyPicture(game.file);
  const withComments = (): string => withoutPictures(withSettings(gameText, settingsFor(game.file, bare))).text;
  const linked = (!isMerged && unlessItFails(withComments)) || writeYaml(setting(['images'], undefined)(bare), MERGED);
  return { whole, linked, pictures };
}

export function downloadText({ textStore }: Studio, text: string = textStore.withPictures()): void {
  downloadGame(textStore.stem, text);
}

const Answers = (): JSX.Element => (
  <strong class="answers">It holds the answers: do not give it to the players.</strong>
);

/** The room opens in a tab of its own, by a link, as a browser would block a window that opened after the wait. */
function Room({ definition, layout }: { readonly definition: Definition } & Pick<RoomPlan, 'layout'>): JSX.Element {
  const [groups, setGroups] = useState(0);
  const [made, setMade] = useState<{ address?: string; refusal?: string; isWaiting?: true }>({});
  const make = (): void => {
    const [base, token] = [new URL('.', location.href).href.slice(0, -1), newToken()];
    setMade({ isWaiting: true });
    makeRoom(base, { game: definition.file, token, layout, ...(groups > 0 && { groups }) }).then(
      (code) => setMade({ address: addressAsHost({ base, code }, token) }),
      ({ message }: Error) => setMade({ refusal: `No room was made: ${message}` }),
    );
  };
  return (
    <>
      <p>
        <b>On phones, in a room on this server.</b> You get a link and a QR code, and each plays on their own device.{' '}
        {hasQuestions(definition) && (
          <select
            aria-label="Who plays"
            value={groups}
            onChange={({ currentTarget }) => (setGroups(Number(currentTarget.value)), setMade({}))}
          >
            <option value={0}>Each for themselves</option>
            {numbersIn(definition.players).map((count) => (
              <option value={count}>A class in {count === 1 ? 'one group' : `${count} groups`}</option>
            ))}
          </select>
        )}
        <strong class="answers" role="alert">
          {made.refusal}
        </strong>
      </p>
      {made.address ? (
        <a class="quiet open-room" href={made.address} target="_blank" ref={(link) => link?.focus()}>
          Open the room
        </a>
      ) : (
        <button type="button" class="quiet" disabled={made.isWaiting} onClick={make}>
          <Icon name="person" /> Play with friends
        </button>
      )}
    </>
  );
}

export function Sharing({ studio, onClose }: DialogProps): JSX.Element {
  const { shown, isBroken, contents, textStore } = studio;
  const game = isBroken ? undefined : shown;
  const isMerged = game && !studio.standsAlone;
  const { whole: text, linked, pictures } = useMemo(() => textsOf(studio, game), [game, textStore.text]);
  const isLinkWhole = linked === text;
  const [link, setLink] = useState('');
  const [said, setSaid] = useState('');
  const [isPrinting, setIsPrinting] = useState(false);
  const [sparesInk, setSparesInk] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const isOnService = contents.makesRooms !== undefined;
  // A server's address holds its secret, which is left out.
  const address = contents.isServed ? `${location.origin}/` : location.href.replace(/[?#].*/, '');
  useEffect(
    () => void fragmentOf(linked).then((fragment) => setLink(address + (isOnService ? TO_PLAY : '') + fragment)),
    [linked],
  );

  const seed = game?.layout === 'random' ? game.seed : undefined;
  if (isPrinting && game) {
    return (
      <div class="bw aloft">
        <Speech.Provider value={game.words}>
          <Printing definition={game.definition} board={game.board} seed={seed} onClose={onClose} />
        </Speech.Provider>
      </div>
    );
  }
  const isUsualBoard = !game || game.layout === game.definition.layout;
  // A text with a mistake cannot be read for its questions.
  const hasAnswers = game ? hasQuestions(game.definition) : /\banswer"?:/.test(text);
  const downloadPage = (): void => {
    const presets = { layout: isUsualBoard ? undefined : game.layout, realDice: false };
    download(`${textStore.stem}.html`, 'text/html', pageFile(contents.table, [game!.definition], presets, game!.words));
  };
  const makeUsual = (): void => void studio.change(() => setting(['layout'], game!.layout), { onBoard: false });
  const downloadKit = (): void => {
    const { html } = kitOf(
      game!.definition,
      game!.board,
      { seed, isRandom: seed !== undefined, ground: !sparesInk },
      game!.words,
    );
    download(`${textStore.stem}-kit.html`, 'text/html', html);
  };
  const copy = async (): Promise<void> => {
    field.current!.select();
    try {
      await navigator.clipboard.writeText(link);
      setSaid(isLinkWhole ? 'The link is copied.' : 'The link is copied. It has no pictures.');
    } catch {
      setSaid('The link is selected: copy it with Ctrl-C.');
    }
  };
  return (
    <Modal {...{ studio, onClose }} title="Share">
      {!game && (
        <p class="caution">The text has a mistake. It can be shared as it is, but not yet played or printed.</p>
      )}
      {game && layoutsOf(game.definition).length > 1 && <BoardPicker studio={studio} shown={game} />}
      {contents.makesRooms === false && (
        <p class="aside">
          This server makes no rooms of your own games. Whoever runs it can allow that, with --uploads.
        </p>
      )}
      <div class="ways">
        {contents.makesRooms && game && <Room key={game.layout} definition={game.definition} layout={game.layout} />}
        {contents.isServed && game && <PhoneTable key={game} game={game} />}
        {!contents.isServed && !contents.makesRooms && (
          <PhoneAdvice fileName={`${textStore.stem}.${formatOf(linked)}`} />
        )}
        <p>
          <b>A page to play on.</b> One file for a browser, with no network.
          {(contents.isServed ?? contents.makesRooms) && ' It can be sent to a phone, and opened there.'}
          {game?.layout === 'random' && ' Each game has a new random board.'}
          {hasAnswers && ' It keeps the answers back.'}
        </p>
        <button type="button" class="quiet" disabled={!game} onClick={downloadPage}>
          <Icon name="download" /> Playable page
        </button>
        <p>
          <b>A kit for paper.</b> The board, cards, pieces, dice and rules.
          {hasAnswers && ' Its cards and its key hold the answers.'}
          {game && hasGround(game.definition) && (
            <Tick isOn={sparesInk} onChange={setSparesInk}>
              Leave the ground out, to spare ink
            </Tick>
          )}
        </p>
        <div>
          <button type="button" class="quiet" disabled={!game} onClick={() => studio.attempt(downloadKit)}>
            <Icon name="download" /> Print kit
          </button>
          <button
            type="button"
            class="quiet"
            disabled={!game}
            aria-label="Print now"
            title="Print now"
            onClick={() => setIsPrinting(true)}
          >
            <Icon name="print" />
          </button>
        </div>
        <p>
          <b>The text.</b>{' '}
          {isMerged
            ? 'Merged with the files that it names, so without its comments.'
            : 'To keep, or to go on with elsewhere.'}
          {pictures > 0 && ' The pictures are inside it.'}
          {hasAnswers && <Answers />}
        </p>
        <button type="button" class="quiet" onClick={() => downloadText(studio, text)}>
          <Icon name="download" /> {formatOf(linked).toUpperCase()} file
        </button>
        <p>
          <b>A link that holds the game{!isLinkWhole && ', but not its pictures'}.</b>{' '}
          {contents.isServed || location.protocol === 'file:'
            ? 'On another computer, paste it into a studio there, under Start.'
            : `It opens as a draft of its own${isOnService ? ', ready to play on one device' : ''}.`}
          {link.length > SAFE_LINK && ' It is long, and some programs may cut it short.'}
          {!isLinkWhole && (
            <strong class="answers">
              A link cannot hold photos. To give the game with its pictures, {contents.makesRooms && 'make a room, or '}
              send the playable page or the {formatOf(linked).toUpperCase()} file.
            </strong>
          )}
          {hasAnswers && <Answers />}
        </p>
        <button type="button" class="quiet" onClick={() => void copy()}>
          Copy the link
        </button>
        <input ref={field} readOnly aria-label="The link" value={link} onFocus={() => field.current!.select()} />
        {!isUsualBoard && (
          <>
            <p>
              The page and the kit have the board on show. But whoever plays from the text or the link begins on{' '}
              {game.layout === 'fixed' ? 'a random board' : 'the board placed by hand'}.
            </p>
            <button type="button" class="quiet" onClick={makeUsual}>
              Begin on this one
            </button>
          </>
        )}
      </div>
      <p role="status" class="aside">
        {said}
      </p>
    </Modal>
  );
}
