import type { Actor } from '~/domain/access/actor';
import type { ContentEvents } from '~/domain/content/content-changed';
import type { ContentPort } from '~/domain/content/content-port';
import type { ContentRules } from '~/domain/content/import/snapshot';
import { timestamp, type Clock } from '~/domain/shared/clock';
import { fail, ok, type Result } from '~/domain/shared/result';
import { admitPage, type Expectation } from './admit-page';
import type { Neighbourhood } from './free-slug';
import { planImport, type PageImport, type ReviewedSegment } from './plan-import';
import type { NamedBytes, Refusal, TranslationFiles } from './translation-files';
import { TooLargeToSave, type TranslatablePage, type TranslationChange } from './translation-port';
import { writeTranslations, type TranslationWritePorts, type WriteRefusal } from './translation-write';

export interface ImportRequest extends Expectation {
  readonly files: readonly NamedBytes[];
  /** Only say what would happen. */
  readonly dryRun: boolean;
}

/** One unfit file refuses them all. */
export type ImportTranslations = (
  actor: Actor,
  request: ImportRequest,
) => Promise<Result<PageImport[], Refusal | WriteRefusal>>;

type Save = (changes: readonly TranslationChange[]) => Promise<void>;

interface Ports extends TranslationWritePorts {
  readonly translationFiles: TranslationFiles;
  readonly contentSource: Pick<ContentPort, 'pages' | 'systemData'>;
  readonly contentEvents: Pick<ContentEvents, 'raise'>;
  readonly clock: Clock;
  readonly contentRules: ContentRules;
}

export function createImportTranslations(ports: Ports): ImportTranslations {
  const { translationPort, translationFiles, contentSource, contentEvents, clock } = ports;

  /** A published page holds its address too, until its new slug is published. */
  async function readNeighbourhood(): Promise<Neighbourhood> {
    const { sites } = await contentSource.systemData();
    return {
      pages: [...(await contentSource.pages('DRAFT')), ...(await contentSource.pages('PUBLISHED'))],
      sites,
      ...ports.contentRules,
    };
  }

  async function announce(changes: readonly TranslationChange[]): Promise<void> {
    // Only drafts change, which no shared response shows.
    if (changes.some(({ text }) => text)) await contentEvents.raise({ scopes: ['content'], tags: [] });
  }

  async function importInto(
    save: Save,
    { files, dryRun, ...expected }: ImportRequest,
  ): Promise<Result<PageImport[], Refusal>> {
    const returned = translationFiles.read(files);
    if (!returned.ok) return returned;
    const stored = await translationPort.pages(returned.value.map(({ pageId }) => pageId));
    const pages = new Map(stored.map((page) => [page.facts.id, page]));
    let around = await readNeighbourhood();

    const reviews: PageImport[] = [];
    const changes = new Map<string, TranslationChange>();
    for (const part of returned.value) {
      const admitted = admitPage(part, pages.get(part.pageId), expected);
      if (!admitted.ok) return admitted;
      const { page, language } = admitted.value;
      const { review, change } = planImport(page, language, part.units, { around, now: timestamp(clock) });
      reviews.push(review);
      if (!change) continue;

      // Later parts of the upload build on this one, and must not take its slug.
      const changed = withChange(page, change);
      pages.set(part.pageId, changed);
      around = { ...around, pages: [...around.pages, { ...changed.facts, headings: changed.texts }] };
      const key = `${part.pageId} ${language}`;
      changes.set(key, { ...changes.get(key), ...change });
    }

    try {
      if (!dryRun) await save([...changes.values()]);
      return ok(reviews);
    } catch (fault) {
      if (!(fault instanceof TooLargeToSave)) throw fault;
      const fileName = returned.value.find(({ pageId }) => pageId === fault.pageId)?.fileName ?? '';
      return fail({ fileName, cause: 'tooLargeToSave', detail: fault.pageId });
    }
  }

  return (actor, request) =>
    writeTranslations(actor, ports, (save) =>
      importInto((changes) => save('import', changes).then(() => announce(changes)), request),
    );
}

function withChange(page: TranslatablePage, { language, record, text }: TranslationChange): TranslatablePage {
  return {
    facts: page.facts,
    texts: text ? { ...page.texts, [language]: text } : page.texts,
    records: { ...page.records, [language]: record },
  };
}

export function countOutcomes(pages: readonly PageImport[]): Record<ReviewedSegment['outcome'], number> {
  const counts = { created: 0, updated: 0, unchanged: 0, skipped: 0 };
  for (const { outcome } of pages.flatMap(({ segments }) => segments)) counts[outcome]++;
  return counts;
}
