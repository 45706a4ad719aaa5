import { createInterface } from 'node:readline';
import { InvalidArgumentError } from 'commander';
import { ENGLISH } from '~/domain/shared/language';
import { isTimeZone } from '~/domain/shared/local-time';
import { tidyLine } from '~/domain/shared/typed-text';
import { portalPath } from '../../settings/portal';
import { tell } from '../cli';
import { languagesArgument } from '../language-argument';
import type { NewSite } from './write-starter';

type Readers = { readonly [Name in keyof NewSite]: (typed: string) => NewSite[Name] };

function refuse(expected: string): never {
  throw new InvalidArgumentError(expected);
}

/** A flag and an answer are read alike. */
export const READERS: Readers = {
  name: (typed) => tidyLine(typed) || refuse("Expected the company's name."),
  languages(typed) {
    const [first = ENGLISH, ...others] = languagesArgument(typed);
    return [first, ...others];
  },
  timeZone: (typed) => (isTimeZone(typed.trim()) ? typed.trim() : refuse('Expected a time zone such as Europe/Rome.')),
  portalPath(typed) {
    const { data, error } = portalPath.safeParse(typed.trim());
    return data ?? refuse(`${error?.issues[0]?.message.replace(/^e/, 'E')}.`);
  },
};

/** Asks a terminal for what no flag has given. Without one, the usual answers hold. */
export async function askNewSite(given: Partial<NewSite>): Promise<NewSite> {
  const { stdin, stderr } = process;
  const reader = stdin.isTTY && stderr.isTTY ? createInterface({ input: stdin, output: stderr }) : undefined;
  const lines = reader?.[Symbol.asyncIterator]();

  async function ask<Name extends keyof NewSite>(name: Name, question: string, usual: string): Promise<NewSite[Name]> {
    const flagged = given[name];
    if (flagged !== undefined) return flagged;
    while (reader && lines) {
      reader.setPrompt(`${question} [${usual}]: `);
      reader.prompt();
      const line = await lines.next();
      if (line.done) throw new Error('Nothing was written.');
      try {
        return READERS[name](line.value.trim() || usual);
      } catch (error) {
        if (!(error instanceof InvalidArgumentError)) throw error;
        tell(error.message);
      }
    }
    return READERS[name](usual);
  }

  try {
    const timeZone = reader ? new Intl.DateTimeFormat().resolvedOptions().timeZone : 'UTC';
    return {
      name: await ask('name', "The company's name", 'Your Company'),
      languages: await ask('languages', 'Languages, the main one first', 'en, de'),
      timeZone: await ask('timeZone', 'Time zone', timeZone),
      portalPath: given.portalPath ?? 'customer-area',
    };
  } finally {
    reader?.close();
  }
}
