type Numbers = Int8Array | Uint8Array | Int32Array | Uint32Array | Float64Array;

/** The array itself if it is this long, or else a longer copy. */
export function withRoom<Kind extends Numbers>(array: Kind, length: number): Kind {
  if (length <= array.length) return array;
  const longer = new (array.constructor as new (length: number) => Kind)(Math.max(length, 2 * array.length));
  longer.set(array);
  return longer;
}
