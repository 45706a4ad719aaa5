import { createXliffFiles } from '~/adapters/xliff/xliff-files';
import { EDITOR, type Actor } from '~/domain/access/actor';
import type { Deed } from '~/domain/access/audit-trail';
import { createWrite } from '~/domain/access/write';
import type { RichText } from '~/domain/content/blocks/rich-text';
import type { ContentChange } from '~/domain/content/content-changed';
import type { ContentOwner } from '~/domain/content/content-owner';
import type { PageFacts, PageText } from '~/domain/content/pages/page';
import type { Language, Localized } from '~/domain/shared/language';
import { createExportTranslations, type ExportRequest } from '~/domain/translation/export-translations';
import { createImportTranslations, type ImportRequest } from '~/domain/translation/import-translations';
import type { TranslatablePage, TranslationPort } from '~/domain/translation/translation-port';
import { createTranslationRounds } from '~/domain/translation/translation-rounds';
import { pageDocument, pageText } from '../../contracts/content/pages';
import { SNAPSHOT } from '../../contracts/content/snapshot';
import { fakeClock } from '../../support/fakes';

export const prose = (...body: RichText): PageText => pageText('page', [{ type: 'richText', id: 'richText-1', body }]);

/** The use cases and the real XLIFF adapter over pages in memory: `page`, to go into German, and its sibling `taken`. */
export function workshop(
  texts: Localized<PageText>,
  facts: Partial<PageFacts> = {},
  { actor = EDITOR, contentOwner = 'store' }: { actor?: Actor; contentOwner?: ContentOwner } = {},
) {
  const pages = new Map<string, TranslatablePage>(
    [
      pageDocument('page', texts, { translationTargetLanguages: ['de'], ...facts }),
      pageDocument('taken', { en: pageText('taken') }),
    ].map((page) => [page.facts.id, { ...page, records: {} }]),
  );
  const translationPort: TranslationPort = {
    pages: async (ids) => [...pages.values()].filter((page) => ids?.includes(page.facts.id) ?? true),
    async save(changes) {
      for (const { pageId, language, record, text } of changes) {
        const page = pages.get(pageId)!;
        const written = { ...page.texts, ...(text && { [language]: text }) };
        pages.set(pageId, { ...page, texts: written, records: { ...page.records, [language]: record } });
      }
    },
  };
  const events: ContentChange[] = [];
  const audit: Deed[] = [];
  const write = createWrite({
    transactions: { atomically: (work) => work() },
    auditTrail: { add: async (entries) => void audit.push(...entries) },
    clock: fakeClock(),
  });
  const ports = {
    write,
    contentOwner,
    translationPort,
    translationFiles: createXliffFiles({ en: 'en-US', de: 'de-CH', fr: 'fr-FR', ja: 'ja-JP', zh: 'zh-CN' }),
    contentRules: { fallbackLanguage: 'en', portalSegment: 'mykomax' },
    clock: fakeClock(),
    contentEvents: { raise: async (change: ContentChange) => void events.push(change) },
    contentSource: {
      systemData: async () => SNAPSHOT.system,
      pages: async () =>
        [...pages.values()].map((page) => ({ ...page.facts, headings: page.texts, isPublished: false, updatedAt: '' })),
    },
  };
  const rounds = createTranslationRounds(ports);
  const page = () => pages.get('page')!;
  const tryExport = (request: Partial<ExportRequest> = {}) =>
    createExportTranslations(ports)(actor, { version: '1.2', ...request });

  function tryImport(file: string | Uint8Array, request: Partial<ImportRequest> = {}) {
    const files = [{ name: 'back.xlf', bytes: typeof file === 'string' ? Buffer.from(file) : file }];
    return createImportTranslations(ports)(actor, { files, dryRun: false, ...request });
  }

  return {
    rounds,
    audit,
    events,
    page,
    tryExport,
    tryImport,
    german: async () => (await rounds.describe(['page']))[0]!.targetLanguages[0]!,
    edit: (language: Language, text: PageText) =>
      pages.set('page', { ...page(), texts: { ...page().texts, [language]: text } }),
    async send(request?: Partial<ExportRequest>) {
      const result = await tryExport(request);
      if (!result.ok) throw new Error(result.error);
      await result.value.noteSent();
      return Buffer.from(result.value.files[0]!.bytes).toString();
    },
    async receive(...parameters: Parameters<typeof tryImport>) {
      const result = await tryImport(...parameters);
      if (!result.ok) throw new Error(JSON.stringify(result.error));
      return result.value[0]!;
    },
  };
}
