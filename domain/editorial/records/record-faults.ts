import type { Actor } from '../../access/actor';
import { checkRedirects } from '../../content/checks/check-redirects';
import { checkReferences } from '../../content/checks/check-references';
import { checkHomePages } from '../../content/checks/check-sites';
import type { ContentSnapshot } from '../../content/import/snapshot';
import { isLocalPath } from '../../sites/addresses/link';
import { comparableAddress } from '../../sites/addresses/old-address';
import type { DraftPorts } from '../drafts/change-draft';
import { textOf, valuesOf, type Values } from '../fields/editor-fields';
import { judgeFields, unlessMalformed, type JudgedFields } from '../fields/judge-fields';
import { readFields, type FieldReading } from '../fields/read-fields';
import { addsFlaws } from '../plan-change';
import type { Faults } from './record-desk';
import { RECORD_FIELDS } from './record-fields';
import type { ContentCollection, RecordVersions } from './record-shelves';
import type { RecordWritePorts } from './rewrite-content';

function fileSlugsIn(collection: ContentCollection, copy: Values): string[] {
  const reading: FieldReading = { media: new Map(), complaints: {}, references: [] };
  unlessMalformed(() => readFields(RECORD_FIELDS[collection], copy, '', reading));
  return reading.references
    .filter(({ source, isSeeming }) => source === 'file' && !isSeeming)
    .map(({ value }) => value);
}

export async function judgeRecord(
  collection: ContentCollection,
  { copy, before }: { readonly copy: Values; readonly before: Values },
  actor: Actor,
  ports: DraftPorts,
): Promise<JudgedFields<Values> | undefined> {
  const judged = await judgeFields(
    copy,
    (reading) => readFields(RECORD_FIELDS[collection], copy, '', reading),
    { actor, heldSlugs: fileSlugsIn(collection, before) },
    ports,
  );
  const written = textOf(judged?.value['previousUrl'])
    .trim()
    .replace(/^https?:\/\/[^/]+/i, '');
  if (!judged || collection !== 'redirect' || 'previousUrl' in judged.complaints) return judged;
  return isLocalPath(written) && !written.includes('#')
    ? { ...judged, value: { ...judged.value, previousUrl: comparableAddress(written) } }
    : { ...judged, complaints: { ...judged.complaints, previousUrl: 'old-address' } };
}

export function isSlugTaken(records: ReadonlyMap<string, RecordVersions>, ownKey: string, { slug }: Values): boolean {
  const hasIt = (version: unknown): boolean =>
    textOf(valuesOf(version)['slug']).toLowerCase() === textOf(slug).toLowerCase();
  return (
    slug !== undefined && [...records].some(([key, versions]) => key !== ownKey && Object.values(versions).some(hasIt))
  );
}

/** What an import would refuse is refused here, so that an export always comes in again. */
export async function faultsOf(
  collection: ContentCollection,
  before: ContentSnapshot,
  after: ContentSnapshot,
  ports: Pick<RecordWritePorts, 'contentStore'>,
): Promise<Faults | undefined> {
  if (addsFlaws(checkHomePages, before, after)) return { complaints: { 'header.homeItems': 'home-page' } };
  if (collection === 'storyCategory' && addsFlaws(checkReferences, before, after))
    return { complaints: { slug: 'slug-in-use' } };
  if (collection !== 'redirect' || checkRedirects(after).length === 0) return undefined;
  // Any page at all may break what looks like a loop.
  const { pages } = await ports.contentStore.read();
  return addsFlaws(checkRedirects, { ...before, pages }, { ...after, pages })
    ? { complaints: { target: 'loop' } }
    : undefined;
}
