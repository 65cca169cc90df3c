/** Those that only a room needs, as paths for `Icon`. */
export const ROOM_ICONS = {
  invite: 'M4 4h6v6H4ZM14 4h6v6h-6ZM4 14h6v6H4ZM14 14h2v2h-2ZM20 14v0M14 20h0M19 19h1v1h-1Z',
  people: 'M5 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M2 20c0-7 13-7 13 0M16 5a3.5 3.5 0 0 1 0 6M18 15c3 1 4 3 4 5',
  edit: 'M4 20l1-5L16 4l4 4L9 19ZM14 6l4 4',
  host: 'M4 18 3 7l5 4 4-6 4 6 5-4-1 11Z',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v9h14v-9',
  leave: 'M10 4H4v16h6M9 12h12M17 8l4 4-4 4',
  results: 'M5 20v-8M12 20V4M19 20V9',
  watch: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0M9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0',
} as const;
