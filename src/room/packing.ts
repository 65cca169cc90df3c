// Most of a move's JSON is keys, and the same few lists of them come again and again. So an object goes over a line
// as itself only the first time that its keys do. Both ends then give that list a number, and later objects are sent as
// the number and their values. A real list is marked by the number 0. Each connection has its own two tables.

/** Beyond so many lists of keys, objects go as themselves. */
const MOST_SHAPES = 100;

export class Packer {
  readonly #numbers = new Map<string, number>();

  pack(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return [0, ...value.map((item) => this.pack(item))];
    const fields = value as Record<string, unknown>;
    const packed: unknown[] = [0];
    let shape = '';
    for (const key in fields) if (fields[key] !== undefined) shape += `${key.length} ${key}`;
    const number = this.#numbers.get(shape);
    if (number === undefined && this.#numbers.size < MOST_SHAPES) this.#numbers.set(shape, this.#numbers.size + 1);
    for (const key in fields) if (fields[key] !== undefined) packed.push(this.pack(fields[key]));
    if (number !== undefined) return ((packed[0] = number), packed);
    const keys = Object.keys(fields).filter((key) => fields[key] !== undefined);
    return Object.fromEntries(keys.map((key, place) => [key, packed[place + 1]]));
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
