// Most of a move's JSON is keys, and the same few lists of them come again and again. So an object goes over a line
// as itself only the first time that its keys do. Both ends then give that list a number, and later objects are sent as
// the number and their values. A real list is marked by the number 0. Each connection has its own two tables.

/** Beyond so many lists of keys, objects go as themselves. */
const MOST_SHAPES = 100;

export class Packer {
  readonly #shapes: string[][] = [];

  pack(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    const packed: unknown[] = [0];
    if (Array.isArray(value)) {
      for (const item of value) packed.push(this.pack(item));
      return packed;
    }
    const fields = value as Record<string, unknown>;
    let [keys, values] = [Object.keys(fields), Object.values(fields)];
    if (values.includes(undefined)) {
      [keys, values] = [keys.filter((key) => fields[key] !== undefined), values.filter((each) => each !== undefined)];
    }
    const number = (packed[0] = this.#numberOf(keys));
    for (const each of values) packed.push(this.pack(each));
    return number > 0 ? packed : Object.fromEntries(keys.map((key, place) => [key, packed[place + 1]]));
  }

  /** 0 the first time. */
  #numberOf(keys: string[]): number {
    const shapes = this.#shapes;
    for (let place = 0; place < shapes.length; place++) {
      const shape = shapes[place]!;
      let same = shape.length === keys.length ? 0 : -1;
      while (same >= 0 && same < keys.length && shape[same] === keys[same]) same++;
      if (same === keys.length) return place + 1;
    }
    if (shapes.length < MOST_SHAPES) shapes.push(keys);
    return 0;
  }
}

export class Unpacker {
  readonly #shapes: string[][] = [];

  unpack(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    const isNew = !Array.isArray(value);
    const [number, ...values] = isNew ? [0, ...(Object.values(value) as unknown[])] : (value as [number, ...unknown[]]);
    const keys = isNew ? Object.keys(value) : this.#shapes[number - 1];
    if (isNew && this.#shapes.length < MOST_SHAPES) this.#shapes.push(keys!);
    const items = values.map((item) => this.unpack(item));
    return keys ? Object.fromEntries(keys.map((key, place) => [key, items[place]])) : items;
  }
}
