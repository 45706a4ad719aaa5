import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { ConfigurationError } from '~/domain/shared/faults';

/** Never from an argument, which the shell's history and other users' `ps` would show. A terminal is asked twice, without echo. */
export async function askNewPassword(): Promise<string> {
  const { stdin, stderr } = process;
  const noEcho = new Writable({ write: (_chunk, _encoding, done) => done() });
  const reader = createInterface({ input: stdin, output: noEcho, terminal: stdin.isTTY });
  const lines = reader[Symbol.asyncIterator]();

  async function ask(prompt: string): Promise<string> {
    if (stdin.isTTY) stderr.write(prompt);
    const line = await lines.next();
    if (stdin.isTTY) stderr.write('\n');
    if (line.done) throw new ConfigurationError('No password was given. Type it at the prompt, or pipe it in.');
    return line.value;
  }

  try {
    const password = await ask('Password: ');
    if (stdin.isTTY && (await ask('Once more: ')) !== password) throw new ConfigurationError('The passwords differ.');
    return password;
  } finally {
    reader.close();
  }
}
