import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { Random } from '../../src/base/random.js';

const TEXT_FRAME = 0x81;

/** The length of the WebSocket frame with which these bytes begin, if its head has come. */
function frameLength(bytes) {
  const short = bytes[1] & 0x7f;
  const head = short === 126 ? 4 : short === 127 ? 10 : 2;
  if (bytes.length < head) return undefined;
  const length = short === 126 ? bytes.readUInt16BE(2) : short === 127 ? Number(bytes.readBigUInt64BE(2)) : short;
  return head + (bytes[1] & 0x80 ? 4 : 0) + length;
}

/**
 * A way to a server on the loopback address. Of the messages on its WebSockets, it drops, doubles and delays some, so
 * that later ones overtake them, and now and then it breaks. `mishaps` counts them.
 */
export async function badLine(port, seed) {
  const random = new Random(seed);
  const mishaps = { dropped: 0, doubled: 0, delayed: 0, broken: 0 };
  // Each kind comes in its turn, so that a short game meets them all.
  const kinds = ['doubled', 'delayed', 'dropped', 'doubled', 'broken', 'delayed'];
  let [count, due] = [0, 8];
  const sockets = new Set();

  function pass(frame, from, to) {
    if (frame[0] !== TEXT_FRAME || --due > 0) return to.write(frame);
    const kind = kinds[count++ % kinds.length];
    mishaps[kind]++;
    due = 8 + random.below(8);
    if (kind === 'doubled') to.write(Buffer.concat([frame, frame]));
    if (kind === 'delayed') void setTimeout(50 + random.below(300)).then(() => to.write(frame));
    if (kind === 'broken') from.destroy();
  }

  function relay(from, to) {
    let [rest, isFramed] = [Buffer.alloc(0), false];
    sockets.add(from);
    from.on('error', () => {}).on('close', () => to.end());
    from.on('data', (bytes) => {
      if (!isFramed) {
        const head = bytes.indexOf('\r\n\r\n') + 4;
        isFramed = /^upgrade: websocket/im.test(bytes.toString('latin1', 0, head));
        to.write(isFramed ? bytes.subarray(0, head) : bytes);
        if (!isFramed) return;
        bytes = bytes.subarray(head);
      }
      rest = Buffer.concat([rest, bytes]);
      for (let length; (length = frameLength(rest)) <= rest.length; rest = rest.subarray(length))
        pass(rest.subarray(0, length), from, to);
    });
  }

  const proxy = createServer((device) => {
    const server = connect(port, '127.0.0.1');
    relay(device, server);
    relay(server, device);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => (proxy.close(), sockets.forEach((socket) => socket.destroy())));
  return { base: `http://127.0.0.1:${proxy.address().port}`, mishaps };
}
