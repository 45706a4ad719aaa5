import type { Actor } from '../../access/actor';
import { mediaTag } from '../../content/cache-tags';
import { checkAddresses } from '../../content/checks/check-addresses';
import { treeOf } from '../../content/checks/check-flaw';
import { checkPages } from '../../content/checks/check-pages';
import { withFileAccess, withoutImpliedFileAccess } from '../../content/files/file-access';
import { listedFileSlugs } from '../../content/files/file-mentions';
import { fileOwner, pageOwner, publicMediaOf, type PublicMediaStore } from '../../content/files/public-media';
import { idOf } from '../../content/import/import-entries';
import type { StagedPage } from '../../content/import/snapshot';
import { fileSlugsOf } from '../../content/pages/mentions';
import type { PageDocument } from '../../content/pages/page';
import { MINUTE, timestamp } from '../../shared/clock';
import type { Ids } from '../../shared/ids';
import { mapLocalized } from '../../shared/language';
import { fail, ok, type Result } from '../../shared/result';
import type { Signer } from '../../shared/signer';
import type { TranslationPort } from '../../translation/translation-port';
import { isSame } from '../fields/editor-fields';
import type { JudgingPorts } from '../fields/judge-fields';
import type { ChangePorts, Note } from '../make-change';
import { neighbourhoodAround } from '../neighbourhood';
import { addsFlaws, filesWithNewAccess } from '../plan-change';
import type { Obstacle, PublishingStore } from '../publishing-store';
import type { PageOutlines } from '../tree/page-outlines';
import type { EditLog } from './editing-stores';

export interface DraftPorts extends ChangePorts, JudgingPorts {
  readonly publishingStore: PublishingStore;
  readonly publicMediaStore: PublicMediaStore;
  readonly pageOutlines: PageOutlines;
  readonly editLog: EditLog;
  readonly translationPort: TranslationPort;
  readonly signer: Signer;
  readonly ids: Ids;
}

export type DraftObstacle = Extract<Obstacle, 'address-taken' | 'parent'>;

/** Autosave would else fill the audit trail with each word. */
const ONE_SITTING_MS = 30 * MINUTE;

export function writeDrafts<Value, Refusal>(
  actor: Actor,
  { write, importLedger }: Pick<ChangePorts, 'write' | 'importLedger'>,
  work: (note: Note) => Promise<Result<Value, Refusal>>,
): Promise<Result<Value, Refusal | 'forbidden'>> {
  return write(actor, 'edit-content', async (note) => {
    await importLedger.lock();
    return work(note);
  });
}

export async function noteEdit(actor: Actor, pageId: string, { editLog, clock }: DraftPorts): Promise<boolean> {
  const last = await editLog.last(pageOwner(pageId));
  await editLog.note(pageOwner(pageId), { author: actor.name, at: timestamp(clock) });
  return last?.author !== actor.name || last.at < timestamp(clock, -ONE_SITTING_MS);
}

/** Stores a draft, and with it the access to the files that it offers. Call it within `writeDrafts`. */
export async function changeDraft(
  page: StagedPage | undefined,
  draft: PageDocument,
  ports: DraftPorts,
): Promise<Result<void, DraftObstacle>> {
  const { publishingStore: store, embargo, clock } = ports;
  const changed = { ...page, draft };
  if (page && isSame(reachOf(page.draft), reachOf(draft))) {
    await store.writeDraft(draft, timestamp(clock));
    return ok();
  }

  const before = await neighbourhoodAround(page, changed, store);
  const pages = [...before.pages.filter((other) => idOf(other) !== idOf(changed)), changed];
  const inOrder = pages.toSorted((a, b) => (idOf(a) < idOf(b) ? -1 : 1));
  const after = withFileAccess({ ...withoutImpliedFileAccess(before), pages: inOrder }, before, embargo);
  const isAdrift = !draft.facts.isBinned && !treeOf(after, 'DRAFT').byId(draft.facts.id);
  if (isAdrift || addsFlaws(checkPages, before, after)) return fail('parent');
  if (addsFlaws(checkAddresses, before, after)) return fail('address-taken');

  await store.writeDraft(draft, timestamp(clock));
  const files = filesWithNewAccess(before.files, after.files);
  if (files.length > 0) {
    await store.writeFiles(files);
    const closed = await ports.publicMediaStore.replace(
      publicMediaOf(after, embargo),
      files.map(({ slug }) => fileOwner(slug)),
    );
    await ports.contentEvents.raise({ scopes: ['content'], tags: ['content', ...closed.map(mediaTag)] });
  }
  return ok();
}

/** All of a draft that anything beyond it depends on. */
function reachOf(draft: PageDocument): unknown {
  return [
    draft.facts,
    mapLocalized(draft.texts, ({ slug }) => slug),
    fileSlugsOf(draft),
    listedFileSlugs(Object.values(draft.texts).flatMap(({ blocks }) => blocks)),
  ];
}
