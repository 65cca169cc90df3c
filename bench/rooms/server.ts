// The server of `play serve`, in a process of its own: node server.cjs [FOLDER]. Without a folder, its store is in memory.
// Its rooms are asked for by the parent process, as one address may not make a thousand.

import type { RoomPlan } from '../../src/room/message-schema.js';
import { FileStore } from '../../src/server/file-store.js';
import { MemoryStore } from '../../src/server/memory-store.js';
import { sharedDefinition } from '../../src/server/room-log.js';
import { startServer } from '../../src/server/server.js';
import { bundledShelfGames, shelfOf } from '../../src/server/shelf.js';

async function main(folder: string | undefined): Promise<void> {
  const shelf = shelfOf(bundledShelfGames());
  const store = folder === undefined ? new MemoryStore() : await FileStore.open(folder);
  const service = { shelf, pages: new Map() };
  const { port, rooms } = await startServer({ store, service, address: '127.0.0.1', port: 0, onFault: console.error });
  process.on('message', ({ plan }: { plan?: RoomPlan }) => {
    if (!plan) return;
    const definition = typeof plan.game === 'string' ? shelf.open(plan.game)!.definition : sharedDefinition(plan.game);
    void rooms.create(definition, plan, true).then((code) => process.send!({ code }));
  });
  process.send!({ port });
}

void main(process.argv[2]);
