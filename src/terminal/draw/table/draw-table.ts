import { printable } from '../../../base/printable.js';
import type { TextStyle } from '../../../base/style.js';
import { padEnd, truncate, widest, widthOf, wrap } from '../../../base/width.js';
import { Canvas } from '../canvas.js';
import { drawBoard, jumpKey } from '../draw-board.js';
import { BoardWindow } from './board-window.js';
import { withCards } from './cards.js';
import { DIE, diceLines, scoreboardLines } from './dice.js';
import { GAP, layoutOf, PANEL, STORY, type Layout } from './layout.js';
import { newsLines, storyLines } from './news.js';
import { keyHints, keysLine, keysOf, questionLines } from './question.js';
import { cutStandings, packedStandings, roomyStandings } from './standings.js';
import type { Size, TableView } from './view.js';

/** The whole screen: never more lines or columns than `size` has. */
export function drawTable(view: TableView, size: Size, style: TextStyle): string[] {
  const lines = new Screen(view, size, style).lines().slice(-size.height);
  return withCards(lines, view, size, style).map((line) =>
    truncate(style.spelt(line), size.width, style.glyphs.ellipsis),
  );
}

/** What stays on the terminal after a game has ended. */
export function drawKeepsake(view: TableView, width: number, style: TextStyle): string[] {
  const { setting, scene, pieces } = view;
  return [
    ...drawBoard(setting.definition, scene.board, {
      style,
      width,
      words: setting.words,
      table: { ...scene, seats: pieces },
    }),
    ...roomyStandings(view, width, style),
    ...newsLines(view, width, style),
  ];
}

class Screen {
  readonly #question: readonly string[];

  constructor(
    private readonly view: TableView,
    private readonly size: Size,
    private readonly style: TextStyle,
  ) {
    const { width, height } = size;
    // A question of a quiz is worth more than the board.
    const isQuiz = view.prompt?.quiz !== undefined;
    this.#question = questionLines(
      view,
      { width, height: Math.max(1, isQuiz ? height - 4 : Math.floor(height / 3)) },
      style,
    );
  }

  lines(): string[] {
    const { view, size, style } = this;
    if (view.prompt?.isForAll) return this.#questionFirst();
    if (view.scene.board.last === 0) {
      const room = { ...size, height: size.height - this.#standingsOnOffer(false).at(-1)!.length - STORY.usual - 3 };
      return this.#stacked(undefined, { side: 'none', room, asking: 1 });
    }
    const board = new BoardWindow(view, style);
    const layout = layoutOf(view.setting.definition, board, size, {
      least: this.#standingsOnOffer(board.mayHaveYards).at(-1)!.length,
      roomy: roomyStandings(view, size.width, style).length,
      beside: roomyStandings(view, PANEL.narrow, style, { hasYards: board.mayHaveYards, terse: true }).length,
    });
    return (
      (layout.side === 'hole' || layout.side === 'panel' ? this.#withPanel(board, layout) : undefined) ??
      this.#stacked(board, layout)
    );
  }

  /** For a projector: the question at the top, where it stays for its tally, and no board until the pieces move. */
  #questionFirst(): string[] {
    const { view, size, style } = this;
    const top = [this.#title(size.width), '', ...this.#question];
    const foot = [...this.#notices(size.width), keysLine(view, size.width, style)];
    const room = size.height - top.length - foot.length;
    const standings = this.#standingsOnOffer(false).find(({ length }) => length + 2 <= room);
    return [
      ...padded(top, size.height - foot.length - (standings ? standings.length + 1 : 0)),
      ...(standings ? [...standings, ''] : []),
      ...foot,
    ];
  }

  /** Undefined where a long question leaves the panel too little. */
  #withPanel(board: BoardWindow, { side, room: most, asking }: Layout): string[] | undefined {
    const { view, size, style } = this;
    const foot = [...this.#question, keysLine(view, size.width, style)];
    const above = size.height - foot.length - Number(side === 'panel');
    const room = { ...most, height: Math.min(most.height, above) };
    const { lines, hasYards } = board.draw(room);
    const hole = side === 'hole' ? board.holeOf(board.planFor(room)) : undefined;
    if (side === 'hole' && !hole) return undefined;
    const left = widest(lines) + GAP;
    const width = hole?.width ?? Math.min(PANEL.most, size.width - left);
    const title = this.#title(hole ? width : left + width);

    // What the question may take of its kept lines, it takes from the story.
    const settled = above + this.#question.length - asking;
    const [full, terse] = [false, true].map((isTerse) =>
      roomyStandings(view, width, style, { hasYards, terse: isTerse }),
    );
    const usual = full!.length > terse!.length ? terse! : full!;
    // Long news in a hole takes the players' lines, rather than the board's.
    const isTight = hole && 1 + usual.length + this.#needs(width) > hole.height;
    const standings = isTight ? cutStandings(view, width, view.pieces.length, style) : usual;
    const wanted = hole ? hole.height : Math.max(lines.length, standings.length + 1 + DIE.height);
    const under = Math.min(STORY.most + 1, settled - Math.max(lines.length, wanted));
    const below = under + asking - this.#question.length - 1;
    const isBelow = under > STORY.usual && below >= this.#needs(size.width);
    const height = hole?.height ?? (isBelow ? wanted : Math.min(above - 1, Math.max(lines.length, settled - 1)));
    const head = [...(hole ? [title] : []), ...standings];
    const spare = height - head.length - (isBelow ? 0 : this.#needs(width));
    if (spare < 0) return undefined;
    const dice = diceLines(view, { width, height: Math.min(DIE.height, spare) }, style);
    const gap = spare - dice.length >= (isBelow ? 1 : 3) ? [''] : [];
    const top = [...head, ...gap, ...dice, ...(isBelow ? [] : gap)];
    const told = isBelow ? [] : this.#story({ width, height: height - top.length }, hole !== undefined);
    const panel = [...top, ...told];
    const canvas = new Canvas(padded(lines, hole ? 0 : height));
    const picture = canvas.place(
      hole?.x ?? left,
      hole?.y ?? 0,
      panel.map((line) => truncate(line, width, style.glyphs.ellipsis)),
    ).lines;
    const story = isBelow
      ? ['', ...this.#story({ width: size.width, height: below })]
      : picture.length < above
        ? ['']
        : [];
    return [...(hole ? [] : [title]), ...picture, ...story, ...foot];
  }

  /** Every line counts: the trimmings go, and the players share lines, before the board gives any up. */
  #stacked(board: BoardWindow | undefined, { side, room: most, asking }: Layout): string[] {
    const { view, size, style } = this;
    const { width, height } = size;
    const story = Math.min(Math.ceil(height / 3), this.#needs(width));
    const needed = this.#question.length + story;
    const tersest = this.#standingsOnOffer(board?.mayHaveYards ?? false).at(-1)!;
    const least = tersest.length;
    const roomFor = (keys: number): Size => ({
      ...most,
      height: Math.min(most.height, height - least - needed - keys),
    });
    // The strip holds the keys where no line is left for them.
    const hasStrip = side === 'strip' && height - least - needed >= DIE.height + 4;
    const room = roomFor(Number(!hasStrip));
    const { lines, hasYards } = board?.draw(room) ?? { lines: scoreboardLines(view, room, style), hasYards: false };
    const kept = Math.max(needed, asking + STORY.least);
    // Beside a low board, two dice have their room if the screen can spare it.
    const isRoomy = view.setting.definition.dice.count > 1 && height - least - kept - STORY.usual >= 2 * DIE.height;
    const tall = hasStrip ? Math.max(lines.length, DIE.height * (isRoomy ? 2 : 1)) : lines.length;

    let spare = height - tall - least - kept;
    const afford = (count: number): boolean => spare >= count && (spare -= count) >= 0;
    const hasKeysLine = afford(1) || !hasStrip;
    const standings = this.#standingsOnOffer(hasYards).find(({ length }) => afford(length - least)) ?? tersest;
    const title = afford(1) ? [this.#title(width)] : [];
    const gap = spare > 2 && afford(2) ? [''] : [];
    const last = spare > 1 && afford(1) ? [''] : [];
    const strip = hasStrip
      ? this.#strip(
          { width: width - widest(lines) - 1, height: hasKeysLine ? tall : Math.max(tall, DIE.height + 4) },
          { hasKeys: !hasKeysLine, hasLegend: !title[0]?.includes(this.#legend[0] ?? '') },
        )
      : [];
    const picture = new Canvas(padded(lines, strip.length)).place(
      Math.min(width - DIE.width, widest(lines) + GAP),
      0,
      strip,
    ).lines;
    const top = [...title, ...picture, ...gap, ...standings, ...gap];
    const foot = [
      ...last,
      ...(hasKeysLine ? [...this.#question, keysLine(view, width, style)] : this.#questionWithKeys()),
    ];
    const told = Math.min(
      height - top.length - foot.length,
      Math.max(story, STORY.most + asking - this.#question.length),
    );
    return [...top, ...this.#story({ width, height: Math.max(1, told) }), ...foot];
  }

  /** From the fullest down. */
  #standingsOnOffer(hasYards: boolean): string[][] {
    const { view, size, style } = this;
    const most = Math.max(1, Math.floor(size.height / 3));
    const terse = packedStandings(view, size.width, style, { hasYards, terse: true });
    return [
      roomyStandings(view, size.width, style, { hasYards }),
      packedStandings(view, size.width, style, { hasYards }),
      terse.length > most ? cutStandings(view, size.width, most, style) : terse,
    ];
  }

  /** Its own keys stand at the end of its last line, if they fit. */
  #questionWithKeys(): readonly string[] {
    const { view, size, style } = this;
    const { own } = keysOf(view, style);
    const line = this.#question.at(-1) ?? '';
    const hints = [own, own.slice(1)].map((keys) => keyHints(keys, style));
    const hint = hints.find((each) => widthOf(line) + GAP + widthOf(each) <= size.width);
    return hint ? this.#question.with(-1, padEnd(line, size.width - widthOf(hint)) + hint) : this.#question;
  }

  /** The dice, and below them what has no line of its own. */
  #strip(room: Size, { hasKeys, hasLegend }: { hasKeys: boolean; hasLegend: boolean }): string[] {
    const { view, style } = this;
    const width = Math.max(DIE.width, room.width - 1);
    const keys = hasKeys ? keysOf(view, style).always.map((key) => keyHints([key], style)) : [];
    const legend = hasLegend ? this.#legend.flatMap((entry) => [...wrap(entry, width), '']) : [];
    const foot = [...(legend.length + keys.length + DIE.height <= room.height ? legend : []), ...keys];
    const height = room.height - foot.length;
    return [...padded(diceLines(view, { width, height }, style), height), ...foot];
  }

  get #legend(): string[] {
    const { setting, scene } = this.view;
    return jumpKey(setting.definition, scene.board, this.style, setting.words);
  }

  /** The lines that the news and the notices take. */
  #needs(width: number): number {
    return Math.max(1, this.#notices(width).length + newsLines(this.view, width, this.style).length);
  }

  /** Notices come before all else. The newest line stays next to the question. */
  #story({ width, height }: Size, atFoot = true): string[] {
    const notices = this.#notices(width);
    const room = height - notices.length;
    const lines = [...(room > 0 ? storyLines(this.view, { width, height: room }, this.style) : []), ...notices];
    return atFoot ? [...padded([], height - lines.length), ...lines] : lines;
  }

  #notices(width: number): string[] {
    const { colors } = this.style;
    return this.view.notices
      .flatMap((notice) => wrap(`! ${notice}`, width))
      .map((line) => colors.bold(colors.red(line)));
  }

  #title(width: number): string {
    const { setting, scene, seed, room } = this.view;
    const { colors, glyphs } = this.style;
    const { definition, words } = setting;
    const name = colors.bold(printable(definition.name));
    const round = words.table.round({ round: scene.round, last: definition.win.rounds });
    const mark = seed === undefined ? room?.code : words.table.seed({ seed });
    const facts = colors.dim(mark ? `${round} ${glyphs.dot} ${mark}` : round);
    const right = [[...this.#legend, facts].join('   '), facts, colors.dim(round), ''].find(
      (text) => widthOf(name) + 3 + widthOf(text) <= width,
    );
    return right ? padEnd(name, width - widthOf(right)) + right : name;
  }
}

function padded(lines: readonly string[], height: number): string[] {
  return [...lines, ...new Array<string>(Math.max(0, height - lines.length)).fill('')];
}
