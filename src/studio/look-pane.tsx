// How the game looks: its theme, pictures, colours and names. None of it changes a rule.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { valueAt } from '../base/data.js';
import { printable } from '../base/printable.js';
import type { Color } from '../file/model/color.js';
import type { Deck, Landmark } from '../file/model/definition.js';
import { THEME_NAMES } from '../file/model/theme.js';
import { coloursOf, hexOf, seatColours } from '../telling/picture/palette.js';
import { themePreview } from '../telling/picture/theme-preview.js';
import { jumpWords } from '../telling/prose/jump-words.js';
import { Icon } from '../web/parts.js';
import { capitalised } from '../words/english.js';
import { Easel } from './canvas.js';
import type { Change } from './changes.js';
import { Field, FileButton, type PaneProps } from './controls.js';
import { placeOnBoard } from './pictures/dropping.js';
import {
  GROUND,
  jumpTarget,
  squareTarget,
  themeSetting,
  thingTarget,
  tidySetting,
  tokenTarget,
} from './pictures/placing.js';
import { PICTURE_TYPES } from './pictures/shrink.js';
import { Slot } from './pictures/slot.js';
import type { Studio } from './studio.js';

const HINT =
  'Drop photos on squares, or one beside the board for its ground. Drag a photo to move it, or click it and crop it.';
const MOST_SQUARE_COLOURS = 6;

const write = (studio: Studio, change: Change): void => void studio.change(() => change, { onBoard: false });

export function LookPane({ studio, shown }: PaneProps): JSX.Element {
  const { definition, board } = shown;
  const [marked, setSelected] = useState<number>();
  const selected = marked !== undefined && marked <= board.last ? marked : undefined;
  const pictured = [...definition.details].flatMap(([square, { image }]) => (image ? square : []));
  const listed = [...new Set([...(selected ? [selected] : []), ...pictured.sort((one, other) => one - other)])];
  return (
    <div class="board-pane look-pane">
      <Easel {...{ studio, shown, selected }} tool="look" hint={HINT} onSelect={setSelected} />
      <div class="palette">
        <Themes {...{ studio, shown }} />
        {definition.board && (
          <section aria-label="Photos on squares">
            <div class="heading">
              <h2>Photos on squares</h2>
              <FileButton
                accept={PICTURE_TYPES}
                label="Add photos"
                isMultiple
                onFiles={(files) => placeOnBoard(studio, files, pictured.includes(selected!) ? undefined : selected)}
              >
                <Icon name="add" /> Add
              </FileButton>
            </div>
            {listed.map((square) => (
              <SquarePicture key={square} {...{ studio, shown, square }} />
            ))}
          </section>
        )}
        <Tokens {...{ studio, shown }} />
        {definition.board && <Colours {...{ studio, shown }} />}
        {definition.board && <Jumps {...{ studio, shown }} />}
        <Title {...{ studio, shown }} />
        <Things {...{ studio, shown }} />
        {[...definition.decks.values()].map((deck) => (
          <Cards key={deck.id} {...{ studio, deck }} />
        ))}
      </div>
    </div>
  );
}

let previews: readonly string[] | undefined;

function Themes({ studio, shown }: PaneProps): JSX.Element {
  previews ??= THEME_NAMES.map((name) => themePreview(name));
  return (
    <section aria-label="Theme">
      <h2>Theme</h2>
      <div class="themes">
        {THEME_NAMES.map((name, index) => (
          <button
            type="button"
            aria-pressed={name === shown.definition.theme.base}
            onClick={() => write(studio, themeSetting(['base'], name === 'classic' ? undefined : name))}
          >
            <span aria-hidden="true" dangerouslySetInnerHTML={{ __html: previews![index]! }} />
            {capitalised(name)}
          </button>
        ))}
      </div>
    </section>
  );
}

/** A label is drawn with its picture, told on landing, and read out in the picture's place. */
export function SquarePicture({ studio, shown, square }: PaneProps & { readonly square: number }): JSX.Element {
  const { image, label = '' } = shown.definition.details.get(square) ?? {};
  return (
    <div class="row">
      <Slot {...{ studio, image }} targets={[squareTarget(square)]} />
      {image ? (
        <Field
          label={`Label of square ${square}`}
          value={label}
          placeholder="What it shows"
          onCommit={(text) => write(studio, tidySetting(['details', String(square), 'label'], text || undefined))}
        />
      ) : (
        <p>A picture for square {square}</p>
      )}
    </div>
  );
}

interface SwatchProps {
  readonly label: string;
  readonly colour: string;
  readonly onPick: (colour: string) => void;
}

function Swatch({ label, colour, onPick }: SwatchProps): JSX.Element {
  return (
    <input
      type="color"
      aria-label={label}
      title={label}
      value={colour}
      onChange={({ currentTarget }) => onPick(currentTarget.value)}
    />
  );
}

function Reset({ what, onClick }: { readonly what: string; readonly onClick: () => void }): JSX.Element {
  const label = `Give ${what} back to the theme`;
  return (
    <button type="button" class="reset" aria-label={label} title={label} onClick={onClick}>
      <Icon name="undo" />
    </button>
  );
}

function Tokens({ studio, shown: { definition } }: PaneProps): JSX.Element {
  const { players, tokens, tokenImages, theme } = definition;
  const targets = Array.from({ length: players.max }, (_, index) => tokenTarget(index + 1));
  const colours = seatColours(definition, players.max);
  const paint = (index: number, colour: string): void => {
    const seats = colours.slice(0, Math.max(index + 1, theme.seats.length)).map((each, at) => theme.seats[at] ?? each);
    write(studio, themeSetting(['seats'], seats.with(index, colour)));
  };
  return (
    <section aria-label="Tokens">
      <div class="heading">
        <h2>Tokens</h2>
        {theme.seats.length > 0 && (
          <Reset what="the tokens' colours" onClick={() => write(studio, themeSetting(['seats'], undefined))} />
        )}
      </div>
      <div class="seats">
        {colours.map((colour, index) => (
          <div>
            <Slot
              {...{ studio, colour }}
              targets={targets.slice(index)}
              image={tokenImages[index]}
              sign={printable(tokens[index] ?? '')}
              isRound
            />
            <Swatch label={`Colour of token ${index + 1}`} colour={colour} onPick={(each) => paint(index, each)} />
          </div>
        ))}
      </div>
    </section>
  );
}

function Colours({ studio, shown: { definition } }: PaneProps): JSX.Element {
  const { background, table, squares } = definition.theme;
  const set = (key: string, value: unknown): void => write(studio, themeSetting([key], value));
  const single = (key: string, what: string, colour: Color | undefined): JSX.Element => (
    <>
      <span class={colour ? '' : 'unset'}>
        <Swatch label={`Colour of ${what}`} colour={hexOf(colour ?? '#ffffff')} onPick={(each) => set(key, each)} />
      </span>
      {colour && <Reset what={what} onClick={() => set(key, undefined)} />}
    </>
  );
  const picture = typeof background === 'object' ? background : undefined;
  return (
    <section aria-label="Ground and colours" class="colours">
      <h2>Ground and colours</h2>
      <div class="row">
        <p>Ground</p>
        <Slot studio={studio} image={picture} targets={[GROUND]} />
        {typeof background !== 'object' && single('background', 'the ground', background)}
      </div>
      <div class="row">
        <p>Table</p>
        {single('table', 'the table', table)}
      </div>
      <div class="row">
        <p>Squares</p>
        {[...squares, undefined].slice(0, Math.max(squares.length, MOST_SQUARE_COLOURS)).map((colour, index) => (
          <span class={colour ? '' : 'unset'}>
            <Swatch
              label={`Colour ${index + 1} of the squares`}
              colour={hexOf(colour ?? '#ffffff')}
              onPick={(each) => set('squares', squares.toSpliced(index, 1, each as Color))}
            />
          </span>
        ))}
        {squares.length > 0 && <Reset what="the squares" onClick={() => set('squares', undefined)} />}
      </div>
    </section>
  );
}

function Jumps({ studio, shown: { definition, words } }: PaneProps): JSX.Element {
  return (
    <section aria-label="Snakes and ladders">
      <h2>Snakes and ladders</h2>
      {(['snake', 'ladder'] as const).map((sort) => {
        const { image, icon, label = '' } = definition.theme[sort];
        const set = (key: string) => (text: string) => write(studio, themeSetting([sort, key], text || undefined));
        return (
          <div class="row">
            <Slot {...{ studio, image }} targets={[jumpTarget(sort)]} />
            <Field
              label={`A ${sort} is called`}
              value={label}
              placeholder={capitalised(jumpWords(definition, words)[sort].name)}
              onCommit={set('label')}
            />
            <span class="emoji">
              <Field label="Icon" value={icon ?? ''} placeholder=" " onCommit={set('icon')} />
            </span>
          </div>
        );
      })}
    </section>
  );
}

function Title({ studio, shown: { definition } }: PaneProps): JSX.Element {
  const set = (key: string) => (text: string) => write(studio, tidySetting([key], text || undefined));
  return (
    <section aria-label="Above the board">
      <h2>Above the board</h2>
      <Field label="Title" value={definition.name} onCommit={set('name')} />
      <Field
        label="Line below it"
        value={definition.description ?? ''}
        placeholder="Happy birthday!"
        onCommit={set('description')}
      />
    </section>
  );
}

function Things({ studio, shown: { definition, file } }: PaneProps): JSX.Element | false {
  const colours = coloursOf(definition);
  const things = (['squares', 'objects'] as const).flatMap((group) =>
    [...definition[group].values()].map((thing: Landmark) => ({ ...thing, group, colour: colours.get(thing) })),
  );
  return (
    things.length > 0 && (
      <section aria-label="Special squares and objects">
        <h2>Special squares and objects</h2>
        {things.map(({ group, id, label, icon, image, colour = '#ffffff' }) => {
          const set = (key: string) => (text: string) =>
            write(studio, tidySetting([group, id, key], text || undefined));
          const told = valueAt(file, [group, id, 'text']);
          return (
            <div class="thing" key={`${group} ${id}`}>
              <div class="row">
                <Slot {...{ studio, image }} sign={icon} targets={[thingTarget(printable(label), [group, id])]} />
                <Field label={`Label of ${id}`} value={label} onCommit={set('label')} />
                <Swatch label={`Colour of ${id}`} colour={colour} onPick={set('color')} />
              </div>
              {typeof told === 'string' && !told.includes('\n') && (
                <Field label={`What ${id} says`} value={told} placeholder="Nothing" onCommit={set('text')} />
              )}
            </div>
          );
        })}
      </section>
    )
  );
}

/** Questions have their pictures in their own tab. */
function Cards({ studio, deck }: { readonly studio: Studio; readonly deck: Deck }): JSX.Element {
  const name = printable(deck.label);
  const cards = deck.cards
    .filter(({ answer }) => answer === undefined)
    .map((card) => ({
      ...card,
      words: printable(card.text?.map((part) => (part.kind === 'text' ? part.text : '…')).join('') ?? card.id),
    }));
  const targets = cards.map(({ id }) => thingTarget(`the card ${id}`, ['decks', deck.id, 'cards', id]));
  return (
    <section aria-label={`The deck ${name}`}>
      <h2>{name}</h2>
      <div class="row">
        <Slot studio={studio} image={deck.image} sign={deck.icon} targets={[thingTarget(name, ['decks', deck.id])]} />
        <p>The deck</p>
      </div>
      {cards.map(({ id, image, icon, words }, index) => (
        <div class="row" key={id}>
          <Slot {...{ studio, image }} sign={icon} targets={targets.slice(index)} />
          <p>{words}</p>
        </div>
      ))}
    </section>
  );
}
