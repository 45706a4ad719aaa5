import type { NamedRecords } from '../../transfer/record-ledger';
import type { Subject } from '../checks/check-flaw';
import { withoutImpliedFileAccess } from '../files/file-access';
import { recordsOf } from './import-entries';
import type { ContentSnapshot } from './snapshot';

/** The names of the records that staff have changed in the browser. */
export interface BrowserEdits {
  names(): Promise<string[]>;
}

/** All but pages and sites, by name, without the access that files get from pages. */
export function authoredRecordsOf(snapshot: ContentSnapshot): NamedRecords {
  return new Map(
    [...recordsOf(withoutImpliedFileAccess(snapshot))]
      .filter(([collection]) => collection !== 'system')
      .flatMap(([collection, records]) =>
        [...records].map(([key, record]) => [`${collection} ${key}`, record] as const),
      ),
  );
}

/** Those that an import must not overwrite unasked. One that was removed is `null`, so that it does not come back. */
export async function editedRecordsOf(snapshot: ContentSnapshot, edits: BrowserEdits): Promise<NamedRecords> {
  const names = (await edits.names()).filter((name) => /^(?:navigation|redirect|file|news|story\w+) /.test(name));
  const records = names.length > 0 ? authoredRecordsOf(snapshot) : new Map();
  return new Map(names.map((name) => [name, records.get(name) ?? null]));
}

export function subjectOfRecord(name: string): Subject {
  const [, collection, key = ''] = /^(\w+) (.*)$/s.exec(name) ?? [];
  if (collection === 'navigation') return { kind: 'navigation', siteId: key };
  const kinds = {
    redirect: 'redirects',
    file: 'files',
    storyCategory: 'storyCategories',
    storyContact: 'storyContacts',
  } as const;
  return { kind: Object.entries(kinds).find(([one]) => one === collection)?.[1] ?? 'news' };
}
