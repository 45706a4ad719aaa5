import { connect } from 'node:net';

export interface Load {
  readonly origin: string;
  /** The next path to ask for, or nothing to stop. */
  readonly next: () => string | undefined;
  readonly isExpected?: (status: number) => boolean;
}

const CONNECTIONS = 32;
const ANSWER_LIMIT_MS = 20_000;
const LAST_CHUNK = Buffer.from('\r\n0\r\n\r\n');

export function assertLoopback(address: string): void {
  const { protocol, hostname } = new URL(address);
  if (protocol !== 'http:' || !['localhost', '127.0.0.1'].includes(hostname)) {
    throw new Error(`Benchmarks stay on this machine: give http://127.0.0.1:PORT/…, not ${address}`);
  }
}

/** Resolves with the number of answers. It speaks HTTP itself, because Node's client is slower than a bare server. */
export async function applyLoad(load: Load): Promise<number> {
  assertLoopback(load.origin);
  const counts = await Promise.all(Array.from({ length: CONNECTIONS }, () => askInTurn(load)));
  return counts.reduce((sum, count) => sum + count);
}

function askInTurn({ origin, next, isExpected = (status) => status === 200 }: Load): Promise<number> {
  const { host, port } = new URL(origin);
  return new Promise((resolve, reject) => {
    const socket = connect({ port: Number(port || 80), host: '127.0.0.1', noDelay: true, timeout: ANSWER_LIMIT_MS });
    let answers = 0;
    let path: string | undefined;
    /** Of the current body: unknown until its head has come, and infinite if it is chunked. */
    let missingBytes: number | undefined;
    let tail: Buffer = Buffer.alloc(0);

    function ask(): void {
      path = next();
      missingBytes = undefined;
      if (path === undefined) socket.end(() => resolve(answers));
      else
        socket.write(`GET ${path} HTTP/1.1\r\nHost: ${host}\r\nAccept: text/html\r\nAccept-Encoding: br, gzip\r\n\r\n`);
    }

    function readHead(data: Buffer): number {
      const bodyAt = data.indexOf('\r\n\r\n') + 4;
      const head = data.toString('latin1', 0, bodyAt);
      if (!isExpected(Number(head.slice(9, 12)))) socket.destroy(new Error(`${path} answered ${head}`));
      return bodyAt + Number(/\ncontent-length: (\d+)/i.exec(head)?.[1] ?? Infinity);
    }

    socket.on('connect', ask).on('error', reject);
    socket.on('timeout', () => socket.destroy(new Error(`${origin}${path} did not answer`)));
    socket.on('end', () => path !== undefined && reject(new Error(`${origin} closed the connection`)));
    socket.on('data', (data) => {
      missingBytes = (missingBytes ?? readHead(data)) - data.length;
      if (missingBytes === Infinity) tail = Buffer.concat([tail, data]).subarray(-LAST_CHUNK.length);
      if (missingBytes === Infinity ? !tail.equals(LAST_CHUNK) : missingBytes > 0) return;
      answers++;
      ask();
    });
  });
}
