import { request, type IncomingHttpHeaders } from 'node:http';

export interface Reply {
  readonly url: string;
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly location?: string;
  readonly bytes: Buffer;
  readonly text: string;
  json(): unknown;
}

export interface SendOptions {
  readonly method?: string;
  readonly headers?: Record<string, string>;
  readonly form?: Record<string, string> | URLSearchParams;
  readonly json?: unknown;
  readonly body?: Uint8Array | string;
}

export interface Client {
  /** One request, exactly as written. The address is a path, or absolute for another host. */
  send(address: string, options?: SendOptions): Promise<Reply>;
  /** The same, to the end of its redirects. */
  follow(address: string, options?: SendOptions): Promise<Reply>;
  /** By host name. */
  readonly cookies: Map<string, Map<string, string>>;
}

/** A visitor without a browser. Whatever host an address names, the connection goes to loopback. */
export function createClient(origin: string): Client {
  const cookies = new Map<string, Map<string, string>>();

  async function send(address: string, options: SendOptions = {}): Promise<Reply> {
    const [, base = origin, path = ''] = /^(https?:\/\/[^/]+)?(.*)$/s.exec(address)!;
    const { host, hostname, port } = new URL(base);
    const jar = cookies.get(hostname) ?? new Map<string, string>();
    cookies.set(hostname, jar);

    const { body, type } = bodyOf(options);
    const headers = {
      host,
      ...(jar.size > 0 && { cookie: [...jar].map((pair) => pair.join('=')).join('; ') }),
      ...(type && { 'content-type': type }),
      ...options.headers,
    };
    const method = options.method ?? (body === undefined ? 'GET' : 'POST');
    const target = {
      host: '127.0.0.1',
      port: port || new URL(origin).port,
      path: path || '/',
      method,
      headers,
      agent: false,
    };

    return new Promise((resolve, reject) => {
      request(target, (response) => {
        for (const line of response.headers['set-cookie'] ?? []) remember(jar, line);
        response.toArray().then((chunks) => {
          const bytes = Buffer.concat(chunks);
          const text = bytes.toString();
          const { statusCode, headers: received } = response;
          resolve({
            url: base + path,
            status: statusCode!,
            headers: received,
            location: received.location,
            bytes,
            text,
            json: () => JSON.parse(text),
          });
        }, reject);
      })
        .on('error', reject)
        .end(body);
    });
  }

  async function follow(address: string, options?: SendOptions): Promise<Reply> {
    let reply = await send(address, options);
    for (let hops = 0; reply.location; hops++) {
      if (hops === 15) throw new Error(`${address} redirects without end`);
      reply = await send(new URL(reply.location, reply.url).href.replace(/#.*/, ''), { headers: options?.headers });
    }
    return reply;
  }

  return { send, follow, cookies };
}

function bodyOf({ form, json, body }: SendOptions) {
  if (form) return { body: new URLSearchParams(form).toString(), type: 'application/x-www-form-urlencoded' };
  return json === undefined ? { body } : { body: JSON.stringify(json), type: 'application/json' };
}

function remember(jar: Map<string, string>, line: string): void {
  const [, name, value] = /^([^=]+)=([^;]*)/.exec(line)!;
  if (/max-age=0(?:;|$)|expires=[^;]*1970/i.test(line)) jar.delete(name!);
  else jar.set(name!, value!);
}
