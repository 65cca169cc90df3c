// A page that is the same for every visitor: its policy, and its bytes, compressed once.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { packageRoot } from '../node/package-root.js';

const hashOf = (text: string): string => createHash('sha256').update(text).digest('base64');

export class Page {
  readonly #bytes: Buffer;
  readonly #headers: Readonly<Record<string, string>>;
  #compressed: Promise<Buffer> | undefined;

  /** `program` is the name of the one in it. Only a page on which bots think `hasWorkers`, and may make code. */
  constructor(html: string, program: string, { hasWorkers = false } = {}) {
    // A browser hashes a script with its line ends made alike.
    const inline = [...html.replace(/\r\n?/g, '\n').matchAll(/<script>([^]*?)<\/script>/g)].map(([, script]) =>
      hashOf(script!),
    );
    const unpacked = readFileSync(join(packageRoot, 'dist', `${program}.sha256`), 'utf8');
    const scripts = [...inline, unpacked].map((hash) => `'sha256-${hash}'`).join(' ');
    const policy = [
      "default-src 'none'",
      ...(hasWorkers ? [`script-src ${scripts} 'unsafe-eval'`, 'worker-src blob:'] : [`script-src ${scripts}`]),
      ...["style-src 'unsafe-inline'", 'img-src data:', "connect-src 'self'"],
      ...["base-uri 'none'", "form-action 'none'", "frame-ancestors 'none'"],
    ];
    this.#bytes = Buffer.from(html);
    this.#headers = {
      'Content-Type': 'text/html; charset=utf-8',
      'Content-Security-Policy': policy.join('; '),
      'Cache-Control': 'no-cache',
      ETag: `W/"${hashOf(html).slice(0, 16)}"`,
      Vary: 'Accept-Encoding',
    };
  }

  async send({ headers }: IncomingMessage, response: ServerResponse, status: number = 200): Promise<void> {
    if (status === 200 && headers['if-none-match'] === this.#headers['ETag'])
      return void response.writeHead(304, this.#headers).end();
    const takesGzip = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/.test(headers['accept-encoding'] ?? '');
    const bytes = takesGzip ? await (this.#compressed ??= promisify(gzip)(this.#bytes)) : this.#bytes;
    const encoding = takesGzip && { 'Content-Encoding': 'gzip' };
    response.writeHead(status, { ...this.#headers, ...encoding, 'Content-Length': bytes.length }).end(bytes);
  }
}
