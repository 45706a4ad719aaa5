import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Choice } from '~/domain/editorial/fields/choices';
import { SEARCHED_SOURCES, type SearchedSource } from '~/domain/editorial/fields/editor-fields';
import { useCall, type Call } from '../api/use-call';

export type NameOf = (source: SearchedSource, value: string) => string;

/** Only the browser fills these: the server runs no effect. `null` stands for what is gone. */
const names = new Map<string, string | null>();
const asked = new Map<string, Promise<void>>();
let batch: { readonly keys: string[]; readonly done: Promise<void> } | undefined;

export function rememberName(source: SearchedSource, { value, label }: Choice): void {
  names.set(`${source} ${value}`, label);
}

async function load(keys: readonly string[], call: Call): Promise<void> {
  batch = undefined;
  for (const source of SEARCHED_SOURCES) {
    const values = keys.filter((key) => key.startsWith(`${source} `)).map((key) => key.slice(source.length + 1));
    if (values.length === 0) continue;
    const found = await call('named', { source, values });
    for (const value of values) {
      names.set(
        `${source} ${value}`,
        found.ok ? (found.value.find((one) => one.value === value)?.label ?? null) : value,
      );
    }
  }
}

/** All that one rendering lacks goes in one request. */
function ask(key: string, call: Call): Promise<void> {
  const known = asked.get(key);
  if (known) return known;
  const keys = batch?.keys ?? [];
  batch ??= { keys, done: Promise.resolve().then(() => load(keys, call)) };
  keys.push(key);
  asked.set(key, batch.done);
  return batch.done;
}

/** Gives the name of what a field holds by id, and renders again once that is known. */
export function useNames(): NameOf {
  const { t } = useTranslation();
  const call = useCall();
  const [, setRound] = useState(0);
  const [lacking] = useState(() => new Set<string>());
  useEffect(() => {
    if (lacking.size === 0) return;
    void Promise.all([...lacking].map((key) => ask(key, call))).then(() => setRound((round) => round + 1));
    lacking.clear();
  });

  return (source, value) => {
    const name = names.get(`${source} ${value}`);
    if (name === undefined) lacking.add(`${source} ${value}`);
    return name === undefined ? '…' : (name ?? t('staff.fields.gone', { name: value }));
  };
}
