import { spawn, type IPty } from '@lydell/node-pty';
import xterm, { type Terminal } from '@xterm/headless';
import { readSync } from 'node:fs';
import type { Socket } from 'node:net';
import { StringDecoder } from 'node:string_decoder';

/** Only a program that hangs takes this long, however busy the machine. */
const PATIENCE_MILLISECONDS = 90_000;

export interface Launch {
  readonly columns?: number;
  readonly rows?: number;
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
}

/** A program on a real pseudo-terminal, with an emulator that shows what a person would see. */
export class PseudoTerminal {
  readonly emulator: Terminal;
  /** Every byte that the program has written. */
  output = '';
  /** Settles with the exit code, once all output is on the screen. */
  readonly exited: Promise<number>;
  readonly #program: IPty;
  #hasExited = false;
  #onChange: (() => void) | undefined;

  constructor(file: string, args: readonly string[], { columns = 80, rows = 24, cwd, env }: Launch = {}) {
    this.emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    this.#program = spawn(file, [...args], {
      name: 'xterm-256color',
      cols: columns,
      rows,
      cwd,
      encoding: null,
      env: { ...process.env, NO_COLOR: '', FORCE_COLOR: '', ...env },
    });
    const decoder = new StringDecoder('utf8');
    const receive = (bytes: Buffer | string): void => {
      const text = decoder.write(bytes);
      this.output += text;
      this.emulator.write(text, () => this.#onChange?.());
    };
    this.#program.onData(receive);
    drainBeforeClosing(this.#program, receive);
    this.exited = new Promise((resolve) => {
      this.#program.onExit(({ exitCode, signal }) => {
        this.emulator.write('', () => {
          this.#hasExited = true;
          this.#onChange?.();
          resolve(signal ? 128 + signal : exitCode);
        });
      });
    });
  }

  get lines(): string[] {
    const screen = this.emulator.buffer.active;
    return Array.from({ length: this.emulator.rows }, (_, row) =>
      screen
        .getLine(screen.baseY + row)!
        .translateToString(true)
        .trimEnd(),
    );
  }

  get text(): string {
    return this.lines.join('\n');
  }

  type(keys: string): void {
    this.#program.write(keys);
  }

  resize(columns: number, rows: number): void {
    this.emulator.resize(columns, rows);
    this.#program.resize(columns, rows);
  }

  kill(signal = 'SIGKILL'): void {
    if (!this.#hasExited) this.#program.kill(signal);
  }

  /** Waits until the screen shows this, and gives the screen. */
  sees(wanted: string | RegExp | ((text: string) => boolean)): Promise<string> {
    const isShown = (text: string): boolean =>
      typeof wanted === 'string' ? text.includes(wanted) : wanted instanceof RegExp ? wanted.test(text) : wanted(text);
    return new Promise((resolve, reject) => {
      const fail = (): void => reject(new Error(`The screen never showed ${String(wanted)}:\n${this.text}`));
      const timer = setTimeout(fail, PATIENCE_MILLISECONDS);
      this.#onChange = () => {
        const { text } = this;
        const isThere = isShown(text);
        if (!isThere && !this.#hasExited) return;
        clearTimeout(timer);
        this.#onChange = undefined;
        if (isThere) resolve(text);
        else fail();
      };
      this.#onChange();
    });
  }
}

/** Node takes a program's exit for the end of its output, and drops what is still unread past the first 4 kB. */
function drainBeforeClosing(program: IPty, receive: (bytes: Buffer) => void): void {
  const { fd, _socket: socket } = program as unknown as { fd: number; _socket: Socket };
  const destroy = socket.destroy.bind(socket);
  socket.destroy = (error) => {
    const buffer = Buffer.alloc(4096);
    try {
      for (let count: number; !socket.destroyed && (count = readSync(fd, buffer)) > 0;)
        receive(buffer.subarray(0, count));
    } catch {
      // An empty terminal answers with an error.
    }
    return destroy(error);
  };
}
