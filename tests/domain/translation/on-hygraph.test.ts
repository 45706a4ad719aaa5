import { assert, expect, it } from 'vitest';
import { createXliffFiles } from '~/adapters/xliff/xliff-files';
import { EDITOR } from '~/domain/access/actor';
import { createExportTranslations } from '~/domain/translation/export-translations';
import { createImportTranslations } from '~/domain/translation/import-translations';
import { createTranslationRounds } from '~/domain/translation/translation-rounds';
import { paragraph } from '../../contracts/content/blocks';
import { publishedPage } from '../../contracts/content/pages';
import { fakeClock, recordingWrite } from '../../support/fakes';
import { translated } from '../../support/xliff';
import { siteOnHygraph } from '../remote/hygraph';
import { prose } from './workshop';

const { content, translations } = siteOnHygraph(
  publishedPage('page', { en: prose(paragraph('It cuts.')) }, { translationTargetLanguages: ['de'] }),
);
const { write, trail } = recordingWrite();
const ports = {
  write,
  contentOwner: 'hygraph' as const,
  contentSource: content,
  translationPort: translations,
  translationFiles: createXliffFiles({ en: 'en-US', de: 'de-CH', fr: 'fr-FR', ja: 'ja-JP', zh: 'zh-CN' }),
  contentRules: { fallbackLanguage: 'en', portalSegment: 'mykomax' },
  contentEvents: { raise: async () => undefined },
  clock: fakeClock(),
};
const state = async () =>
  (await createTranslationRounds(ports).describe(['page']))[0]!.targetLanguages[0]!.translationState;

it("a round ends in Hygraph's draft, publishes nothing, and is on record", async () => {
  const sent = await createExportTranslations(ports)(EDITOR, { version: '1.2', pageIds: ['page'] });
  assert(sent.ok);
  await sent.value.noteSent();
  expect(await state()).toBe('InProgress');

  const xliff = translated(Buffer.from(sent.value.files[0]!.bytes).toString(), (text) =>
    text.replace('It cuts', 'Sie schneidet'),
  );
  await createImportTranslations(ports)(EDITOR, {
    files: [{ name: 'back.xlf', bytes: Buffer.from(xliff) }],
    dryRun: false,
  });

  expect(await state()).toBe('Translated');
  expect(await content.blocks('page', 'de', 'DRAFT')).toMatchObject([{ body: [paragraph('Sie schneidet.')] }]);
  expect(JSON.stringify([await content.blocks('page', 'de', 'PUBLISHED')])).not.toContain('schneidet');
  expect(trail.map(({ actor, action }) => `${actor} ${action}`)).toEqual([
    'editor export translation',
    'editor import translation',
  ]);
});
