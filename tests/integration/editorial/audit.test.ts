import { expect, it } from 'vitest';
import { STRANGER } from '~/domain/access/actor';
import { fail } from '~/domain/shared/result';
import { page } from '../../adapters/site-folder/small-site';
import { deskWith } from './desk';

it("a stranger cannot publish with an editor's approval, and the editor's act is on record", async () => {
  const desk = await deskWith({ 'pages/main/page-about/en.draft.md': page('about', '', 'Edited') });
  const sinceTheImport = async () => (await desk.ports.auditTrail.all()).slice(1);
  const { approval, confirm } = await desk.review('publish', 'page-about', 'en');
  const request = { action: 'publish', pageId: 'page-about', languages: ['en'], approval } as const;

  expect(await desk.ports.publishing!.confirm(STRANGER, request)).toEqual(fail('forbidden'));
  expect([await desk.liveTitles('page-about'), await sinceTheImport()]).toEqual([{ en: 'A page' }, []]);

  await confirm();
  expect(await sinceTheImport()).toMatchObject([
    { actor: 'editor', action: 'publish', subject: 'page-about', detail: 'en' },
  ]);
});
