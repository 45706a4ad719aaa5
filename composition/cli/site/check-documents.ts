import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { granted, OPERATOR } from '~/domain/access/actor';
import { groupedBy } from '~/domain/shared/grouped-by';
import type { Problem } from '~/domain/transfer/import-report';
import { wire } from '../../container';
import type { Settings } from '../../settings/settings';

const MOST_NAMED = 20;

/** Looks at the store, where machines and documents may have come by any way. One that is missing or down has none. */
export async function checkDocuments(settings: Settings): Promise<Problem[]> {
  const { databaseUrl, dataDirectory } = settings.server;
  if (databaseUrl === undefined && !existsSync(join(dataDirectory, 'millwright.db'))) return [];
  const { get } = wire(settings);
  const gaps = await get('documentOffice')
    .gaps(OPERATOR)
    .then(granted, () => [])
    .finally(() => get('database').close());
  const byLack = groupedBy(gaps, ({ machine, kinds, languages }) =>
    [`${machine.model} lacks ${kinds.join(' and ')}`, languages.join(' or ')].filter(Boolean).join(' in '),
  );
  return [...byLack].map(([lack, alike]) => {
    const serials = alike.slice(0, MOST_NAMED).map(({ machine }) => machine.serialNumber);
    const more = alike.length > MOST_NAMED ? ` and ${alike.length - MOST_NAMED} more` : '';
    return { file: 'documents', cause: `${lack}: ${serials.join(', ')}${more}` };
  });
}
