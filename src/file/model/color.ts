export const COLOR_NAMES = [
  'red',
  'orange',
  'yellow',
  'green',
  'cyan',
  'blue',
  'purple',
  'pink',
  'brown',
  'gray',
] as const;
export type Color = (typeof COLOR_NAMES)[number] | `#${string}`;
