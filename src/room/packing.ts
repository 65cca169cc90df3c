// A room's messages as text. Each has its count on this line, from 1.
//
// Most of a move's JSON is keys, and the same few lists of them come again and again. So an object goes over a line
// as itself only the first time that its keys do. Both ends then give that list a number, and later objects are sent as
// the number and their values. A real list is marked by the number 0. Each connection has its own two tables.

import type { Told } from './messages.js';

type Envelope = [count: number, message: unknown, isPacked: 0 | 1];

/** Beyond so many lists of keys, objects go as themselves. */
const MOST_SHAPES = 100;

/** A list of keys, as a place in one tree of all those that have been packed. So a connection keeps no keys of its own. */
type Shape = Map<string, Shape>;

let noKeys: Shape = new Map();
let treeSize = 0;
/** Some keys come from a game's file. Past this the tree begins anew, and its lists are sent once more. */
const MOST_IN_TREE = 10_000;

export class Packer {
  readonly #shapes: Shape[] = [];
  #count = 0;

  /** What is sent once has nothing to gain by packing. */
  write(told: Told): string {
    const isOnce = told.room ?? told.view?.setUp ?? told.answer?.record ?? told.farewell;
    return JSON.stringify([++this.#count, isOnce ? told : this.#pack(told), isOnce ? 0 : 1] satisfies Envelope);
  }

  #pack(value: unknown): unknown {
    return typeof value === 'object' && value !== null ? this.#packed(value as Record<string, unknown>) : value;
  }

  #packed(fields: Record<string, unknown> | unknown[]): unknown {
    const packed: unknown[] = [0];
    if (Array.isArray(fields)) {
      for (const item of fields) packed.push(this.#pack(item));
      return packed;
    }
    let shape = noKeys;
    for (const key in fields) {
      const value = fields[key];
      if (value === undefined) continue;
      shape = shape.get(key) ?? grown(shape, key);
      packed.push(this.#pack(value));
    }
    if ((packed[0] = this.#shapes.indexOf(shape) + 1) > 0) return packed;
    if (this.#shapes.length < MOST_SHAPES) this.#shapes.push(shape);
    const keys = Object.keys(fields).filter((key) => fields[key] !== undefined);
    return Object.fromEntries(keys.map((key, place) => [key, packed[place + 1]]));
  }
}

function grown(shape: Shape, key: string): Shape {
  if (++treeSize > MOST_IN_TREE) [noKeys, treeSize] = [new Map<string, Shape>(), 0];
  return shape.set(key, new Map()).get(key)!;
}

export class Unpacker {
  readonly #shapes: string[][] = [];
  #count = 0;

  /** After a `gap`, this line is of no more use. */
  read(text: string): Told | 'again' | 'gap' {
    const [count, message, isPacked] = JSON.parse(text) as Envelope;
    if (count <= this.#count) return 'again';
    if (count > ++this.#count) return 'gap';
    return (isPacked ? this.#unpack(message) : message) as Told;
  }

  #unpack(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    const isNew = !Array.isArray(value);
    const [number, ...values] = isNew ? [0, ...(Object.values(value) as unknown[])] : (value as [number, ...unknown[]]);
    // What lies within an object is numbered before it.
    const items = values.map((item) => this.#unpack(item));
    const keys = isNew ? Object.keys(value) : this.#shapes[number - 1];
    if (isNew && this.#shapes.length < MOST_SHAPES) this.#shapes.push(keys!);
    return keys ? Object.fromEntries(keys.map((key, place) => [key, items[place]])) : items;
  }
}
