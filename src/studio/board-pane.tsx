// The board, with its tools and the few settings that make a game without typing.

import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { printable } from '../base/printable.js';
import { valueAt } from '../base/data.js';
import type { Definition, Landmark } from '../file/model/definition.js';
import { jumpSample } from '../telling/picture/jumps.js';
import { coloursOf, tint } from '../telling/picture/palette.js';
import { jumpWords } from '../telling/prose/jump-words.js';
import { briefRate } from '../telling/report/figures.js';
import { heatOverlay } from '../telling/report/html/charts.js';
import { Icon } from '../web/parts.js';
import { english } from '../words/catalogue.js';
import { capitalised } from '../words/english.js';
import type { JumpSort } from '../words/jumps.js';
import { Easel, jumpsOf, type Tool } from './canvas.js';
import { pathsOfSquare } from './causes.js';
import {
  clearingDetailsPast,
  clearingPast,
  inTurn,
  isSame,
  kindsAt,
  lifting,
  setting,
  sortOf,
  withJump,
  withoutJump,
  type Kind,
} from './changes.js';
import { Field, FileButton, LineLink, Picker, Tick, type PaneProps } from './controls.js';
import { SHEET_ENDINGS } from './questions.js';
import { SquarePicture } from './look-pane.js';
import { placePictures } from './pictures/dropping.js';
import { thingTarget } from './pictures/placing.js';
import { useDrop } from './pictures/slot.js';
import { NewKind } from './new-kind.js';
import { layoutsOf } from './studio.js';

interface BoardPaneProps extends PaneProps {
  readonly onFiles: (files: readonly File[]) => void;
  readonly onPlayFrom: (square: number) => void;
}

const ICONS = {
  select:
    '<path d="M28 12v68l18-16 12 26 12-6-12-25h24z" fill="#fff" stroke="#23282b" stroke-width="6" stroke-linejoin="round"/>',
  erase:
    '<g stroke="#23282b" stroke-width="6" stroke-linejoin="round"><path d="M58 14l32 32-24 24-32-32z" fill="#f783ac"/><path d="M34 38 10 62l22 22h20l14-14z" fill="#fff"/></g>',
};
const TOOLS = ['select', 'snake', 'ladder', 'erase'] as const;

/** What the game's theme calls it, in the studio's language. */
const jumpName = (definition: Definition, sort: JumpSort): string => jumpWords(definition, english)[sort].name;

function hintFor(tool: (typeof TOOLS)[number], definition: Definition): string {
  const { snake, ladder } = jumpWords(definition, english);
  return {
    select: `Drag down the board for ${snake.several}, or up for ${ladder.several}. Drag a thing to move it. Click a square for its lines.`,
    snake: `${snake.listed} drag from where one begins down to where it ends, or click the two squares.`,
    ladder: `${ladder.listed} drag from where one begins up to where it ends, or click the two squares.`,
    erase: `Click ${snake.several}, ${ladder.several}, objects, special squares or photos to take them off.`,
  }[tool];
}

const DICE = ['d4', 'd6', 'd8', 'd10', 'd12', '2d6'];
const OVERSHOOTS = [
  ['stay', 'Stay put'],
  ['bounce', 'Bounce back'],
  ['finish', 'Finish anyway'],
] as const;

const landmarkOf = (definition: Definition, { group, id }: Kind): Landmark | undefined => definition[group].get(id);

export function BoardPane({ studio, shown, onFiles, onPlayFrom }: BoardPaneProps): JSX.Element {
  const { definition, board, layout } = shown;
  const [picked, setTool] = useState<Exclude<Tool, 'look'>>('select');
  const [marked, setSelected] = useState<number>();
  const [showsHeat, setShowsHeat] = useState(false);
  const [adding, setAdding] = useState<Kind['group']>();
  const tool = typeof picked === 'string' || landmarkOf(definition, picked) ? picked : 'select';
  const selected = marked !== undefined && marked <= board.last ? marked : undefined;
  const { landings } = (showsHeat && studio.analyst.figures) || {};
  const heat = useMemo(() => landings && { ...heatOverlay(landings), bare: layout === 'random' }, [landings]);
  const colours = coloursOf(definition);

  const select = (square: number | undefined, showsLines = false): void => {
    setSelected(square);
    if (square !== undefined && showsLines) studio.point(pathsOfSquare(definition, board, square));
  };
  const shelf = (group: Kind['group'], title: string, addition: string): JSX.Element => (
    <section aria-label={title}>
      <div class="heading">
        <h2>{title}</h2>
        <button type="button" aria-label={addition} onClick={() => setAdding(group)}>
          <Icon name="add" /> New
        </button>
      </div>
      <div class="kinds">
        {[...definition[group].values()].map((thing: Landmark) => {
          const kind = { group, id: thing.id };
          const isOn = typeof tool === 'object' && isSame(tool, kind);
          const colour = colours.get(thing) ?? '#adb5bd';
          return (
            <KindButton {...{ studio, kind, thing, colour, isOn }} onClick={() => setTool(isOn ? 'select' : kind)} />
          );
        })}
      </div>
    </section>
  );

  const hint =
    typeof tool === 'string'
      ? hintFor(tool, definition)
      : `Click a square to put "${printable(landmarkOf(definition, tool)!.label)}" there, or to take it off.`;
  return (
    <div class="board-pane">
      <Easel {...{ studio, shown, tool, hint, heat, selected }} onSelect={select} onTool={setTool} />
      <div class="palette">
        {definition.board && (
          <>
            <div class="tools" role="group" aria-label="Tools">
              {TOOLS.map((each) => (
                <button type="button" aria-pressed={tool === each} onClick={() => setTool(each)}>
                  <svg
                    viewBox="0 0 100 100"
                    aria-hidden="true"
                    dangerouslySetInnerHTML={{
                      __html: each === 'snake' || each === 'ladder' ? jumpSample(definition, each) : ICONS[each],
                    }}
                  />
                  {capitalised(each === 'snake' || each === 'ladder' ? jumpName(definition, each) : each)}
                </button>
              ))}
            </div>
            {shelf('squares', 'Special squares', 'New special square')}
            {shelf('objects', 'Objects', 'New object')}
          </>
        )}
        <div class="heading">
          <h2>Questions</h2>
          <FileButton accept={SHEET_ENDINGS} onFiles={onFiles}>
            <Icon name="add" /> From a sheet
          </FileButton>
        </div>
        {definition.board && (
          <>
            <div aria-live="polite" class="unseen">
              {selected && describe(selected, shown)}
            </div>
            {selected && <Inspector {...{ studio, shown, onPlayFrom }} square={selected} onSelect={select} />}
          </>
        )}
        <Settings {...{ studio, shown }} />
        {definition.board && (
          <Tick isOn={showsHeat} onChange={setShowsHeat}>
            Show where pieces land
          </Tick>
        )}
      </div>
      {adding && (
        <NewKind {...{ studio, shown }} group={adding} onMade={setTool} onClose={() => setAdding(undefined)} />
      )}
    </div>
  );
}

interface KindButtonProps extends Pick<PaneProps, 'studio'> {
  readonly kind: Kind;
  readonly thing: Landmark;
  readonly colour: string;
  readonly isOn: boolean;
  readonly onClick: () => void;
}

function KindButton({ studio, kind: { group, id }, thing, colour, isOn, onClick }: KindButtonProps): JSX.Element {
  const drop = useDrop(studio, (files) => void placePictures(studio, files, [thingTarget(thing.label, [group, id])]));
  return (
    <button type="button" aria-pressed={isOn} onClick={onClick} {...drop}>
      <i
        class={group}
        aria-hidden="true"
        style={{ background: thing.color ? colour : tint(colour), borderColor: colour }}
      >
        {thing.image ? <img src={thing.image.url} alt="" draggable={false} /> : thing.icon}
      </i>
      <span>{printable(thing.label)}</span>
    </button>
  );
}

function describe(square: number, { definition, board }: PaneProps['shown']): string {
  const jumps = jumpsOf(board).filter(({ from, to }) => from === square || to === square);
  const detail = definition.details.get(square);
  return [
    `Square ${square}`,
    ...jumps.map((jump) => `${jumpName(definition, sortOf(jump)).toLowerCase()} from ${jump.from} to ${jump.to}`),
    ...kindsAt(board, square).map((kind) => landmarkOf(definition, kind)!.label),
    ...(detail?.image ? [`picture ${detail.label ?? ''}`] : []),
  ].join(', ');
}

interface InspectorProps extends PaneProps {
  readonly square: number;
  readonly onSelect: (square: number) => void;
  readonly onPlayFrom: (square: number) => void;
}

function Inspector({ studio, shown, square, onSelect, onPlayFrom }: InspectorProps): JSX.Element {
  const { definition, board } = shown;
  const { figures, isStale } = studio.analyst;
  const landings = isStale ? undefined : figures?.landings[square];
  const remover = (name: string, remove: () => void): JSX.Element => (
    <button type="button" class="remove" aria-label={`Remove ${name}`} title="Remove" onClick={remove}>
      <Icon name="close" />
    </button>
  );
  const jumps = jumpsOf(board).filter(({ from, to }) => from === square || to === square);
  return (
    <section class="inspector" aria-label={`Square ${square}`}>
      <h2>
        Square {square} {landings !== undefined && <small>{briefRate(landings)} visits a game</small>}
      </h2>
      {jumps.map((jump) => {
        const name = jumpName(definition, sortOf(jump)).toLowerCase();
        const moveEnd = (end: 'from' | 'to') => (text: string) => {
          const moved = { ...jump, [end]: Number(text) };
          if (studio.change(() => withJump(board, moved, jump)) && jump[end] === square) onSelect(moved[end]);
        };
        return (
          <div class="row">
            <Field label={`${capitalised(name)} from`} value={jump.from} max={board.last} onCommit={moveEnd('from')} />
            <Field label="to" value={jump.to} max={board.last} onCommit={moveEnd('to')} />
            {remover(`the ${name} from ${jump.from}`, () => studio.change(() => withoutJump(jump)))}
          </div>
        );
      })}
      {kindsAt(board, square).map((kind) => {
        const { label, icon } = landmarkOf(definition, kind)!;
        return (
          <div class="row">
            <p>{printable([icon, label].join(' '))}</p>
            {remover(printable(label), () => studio.change(() => lifting(kind, square)))}
          </div>
        );
      })}
      <SquarePicture {...{ studio, shown, square }} />
      <div class="lines">
        {pathsOfSquare(definition, board, square).map((path) => (
          <LineLink studio={studio} line={studio.lineOf(path)} />
        ))}
      </div>
      <button type="button" onClick={() => onPlayFrom(square)}>
        Play from here
      </button>
    </section>
  );
}

function Settings({ studio, shown }: PaneProps): JSX.Element {
  const { definition, board, file, layout, seed } = shown;
  const set = (path: string, value: unknown): void =>
    void studio.change(() => setting(path.split('.'), value), { onBoard: false });
  const resize = (key: 'rows' | 'columns' | 'length') => (text: string) => {
    const rows = key === 'rows' ? Number(text) : board.rows;
    const columns = key === 'columns' ? Number(text) : board.columns;
    const last = key === 'length' ? Number(text) : board.path === 'ring' ? 2 * (rows + columns) - 4 : rows * columns;
    const clearing = inTurn(layout === 'fixed' ? clearingPast(board, last) : inTurn(), clearingDetailsPast(last));
    const isDone = studio.change(() => inTurn(clearing, setting(['board', key], Number(text))), { onBoard: false });
    if (isDone && JSON.stringify(clearing(file)) !== JSON.stringify(file))
      studio.tell('What lay past the last square was taken off. Undo brings it back.');
  };
  const has = (key: string): boolean => valueAt(file, ['board', key]) !== undefined;
  const dice = typeof file['dice'] === 'object' ? '' : ((file['dice'] as string | undefined) ?? 'd6');
  const { overshoot } = definition.rules;
  return (
    <section aria-label="The game" class="settings">
      <h2>The game</h2>
      <Field label="Name" value={definition.name} onCommit={(name) => set('name', name)} />
      <div class="row">
        {has('rows') && <Field label="Rows" value={board.rows} max={100} onCommit={resize('rows')} />}
        {has('rows') && <Field label="Columns" value={board.columns} max={100} onCommit={resize('columns')} />}
        {has('length') && <Field label="Squares" value={board.last} min={2} max={10_000} onCommit={resize('length')} />}
        <Picker
          label="Dice"
          value={dice}
          options={[...new Set([...DICE, dice])].map((each) => [each, each || 'its own'])}
          onPick={(each) => each && set('dice', each)}
        />
      </div>
      {definition.board && overshoot !== 'wrap' && (
        <Picker
          label="A roll past the last square"
          value={overshoot}
          options={OVERSHOOTS}
          onPick={(each) => set('rules.overshoot', each)}
        />
      )}
      {layoutsOf(definition).length > 1 && <BoardPicker {...{ studio, shown }} />}
      {layout === 'random' && (
        <div class="row">
          <button type="button" onClick={() => studio.look({ seed: seed + 1 })}>
            Shuffle
          </button>
          <button type="button" onClick={() => studio.change(() => inTurn())}>
            Keep this one
          </button>
        </div>
      )}
    </section>
  );
}

/** For a game that has both a random layout and one placed by hand. */
export function BoardPicker({ studio, shown }: PaneProps): JSX.Element {
  return (
    <Picker
      label="Board on show"
      value={shown.layout}
      options={[
        ['fixed', 'Placed by hand'],
        ['random', shown.definition.layout === 'random' ? 'Random, as the text has it' : 'Random'],
      ]}
      onPick={(layout) => studio.look({ layout })}
    />
  );
}
