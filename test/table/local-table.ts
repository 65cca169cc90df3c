import { expect } from 'vitest';
import { askingOf } from '../../src/table/asking.js';
import { connect } from '../../src/table/client.js';
import { Host } from '../../src/table/host.js';

/** A host with its owner's client, and no face. */
export function sitAt(game, options = {}, host = new Host(game, options)) {
  const client = connect(host, 'owner', options);
  return {
    game,
    host,
    client,
    get asking() {
      return askingOf(client.state.waiting.question, client.setting);
    },
    take: (kind, more = {}) => host.take('owner', { kind, number: client.number, ...more }),
    answer(...replies) {
      for (const reply of replies) expect(host.submit('owner', client.number, reply)).toBe('taken');
      return this;
    },
    /** One real die after another. */
    roll(...faces) {
      return this.answer(...faces.map((face) => ({ faces: [face] })));
    },
    told: () => [...client.narrator.turns({ underWay: true })],
  };
}
