import { describe, expect, it, onTestFinished } from 'vitest';
import { createPageDocuments } from '~/adapters/sql/content/page-documents';
import { openInstallation } from '~/composition/installation';
import { EDITOR } from '~/domain/access/actor';
import { makeDueChanges } from '~/domain/editorial/make-change';
import { HOUR, SECOND } from '~/domain/shared/clock';
import { fail, ok } from '~/domain/shared/result';
import { page, siteWith } from '../../adapters/site-folder/small-site';
import { deskWith } from './desk';

const NEWS = { 'pages/main/page-news/en.draft.md': page('news', '', 'Approved') };

describe('a scheduled change', () => {
  it('is made at its time, with the text as approved', async () => {
    const desk = await deskWith(NEWS);
    const review = await desk.review('publish', 'page-news', 'en');
    expect(await review.confirm('2026-03-02T11:00')).toEqual(ok({ dueAt: '2026-03-02T10:00:00.000Z' }));
    await review.confirm('2026-03-02T11:00');
    await desk.editDraft('page-news', 'en', { title: 'Not approved' });
    expect(await desk.ports.publicationStatus!.scheduled()).toMatchObject([{ languages: ['en'], isBehindDraft: true }]);

    desk.clock.advance(HOUR - SECOND);
    await desk.runSchedule();
    expect(await desk.liveTitles('page-news')).toEqual({});
    desk.clock.advance(SECOND);
    await desk.runSchedule();
    expect(await desk.liveTitles('page-news')).toEqual({ en: 'Approved' });
    expect(await desk.ports.publicationStatus!.scheduled()).toEqual([]);
  });

  it('is marked when it would be the first publication, and the shared facts have changed since', async () => {
    const files = { ...NEWS, 'pages/main/page-news/de.draft.md': page('neues') };
    const desk = await deskWith(files);
    await (await desk.review('publish', 'page-news', 'de')).confirm('2026-03-02T11:00');
    expect(await desk.ports.publicationStatus!.scheduled()).toMatchObject([{ isBehindDraft: false }]);
    await desk.importSite(siteWith({ ...files, 'pages/main/page-news/page.yaml': 'protection: { role: dealer }\n' }));
    expect(await desk.ports.publicationStatus!.scheduled()).toMatchObject([{ isBehindDraft: true }]);
  });

  it.each([
    ['a password', { 'pages/main/page-news/page.yaml': 'protection: password' }],
    [
      'a protected parent',
      {
        'pages/main/page-news/page.yaml': 'parent: page-about',
        'pages/main/page-about/page.yaml': 'protection: password',
      },
    ],
  ])('keeps %s that was added after it was approved', async (_guard, added) => {
    const desk = await deskWith(NEWS);
    await (await desk.review('publish', 'page-news', 'en')).confirm('2026-03-02T11:00');
    await desk.importSite(siteWith({ ...NEWS, ...added }));
    desk.clock.advance(HOUR);
    await desk.runSchedule();
    const { tree } = await desk.visit();
    expect(tree.guardOf(tree.byId('page-news')!)?.protection).toEqual({ kind: 'password' });
  });

  it('lifts a protection when that is what was reviewed', async () => {
    const desk = await deskWith({ 'pages/main/page-about/page.yaml': 'protection: password' });
    const { draft } = (await desk.ports.publishingStore.page('page-about'))!;
    await createPageDocuments(desk.ports.database).write(
      'DRAFT',
      { ...draft, facts: { ...draft.facts, protection: { kind: 'none' } } },
      '',
    );
    const review = await desk.review('publish', 'page-about', 'en');
    expect(review.opensPage).toBe(true);
    await review.confirm('2026-03-02T11:00');
    desk.clock.advance(HOUR);
    await desk.runSchedule();
    expect((await desk.visit()).tree.byId('page-about')?.protection).toEqual({ kind: 'none' });
  });

  it('is made by an instance that starts after its time, and once however many look', async () => {
    const desk = await deskWith(NEWS);
    await (await desk.review('publish', 'page-news', 'en')).confirm('2026-03-02T11:00');
    desk.clock.advance(5 * HOUR);

    const later = await openInstallation({ environment: desk.environment, overrides: { clock: desk.clock } });
    onTestFinished(() => later.close());
    const events: unknown[] = [];
    later.get('contentEvents').subscribe((change) => events.push(change));
    await Promise.all([makeDueChanges(later.resolveAll()), makeDueChanges(later.resolveAll())]);
    await desk.runSchedule();

    expect(await later.get('contentSource').blocks('page-news', 'en', 'PUBLISHED')).toEqual([]);
    expect([...events, ...desk.events]).toEqual([{ scopes: ['content'], tags: ['heading-page-news', 'headings'] }]);
  });

  it('can take off a page that an earlier one puts on', async () => {
    const desk = await deskWith(NEWS);
    await (await desk.review('unpublish', 'page-news', 'en')).confirm('2026-03-02T12:00');
    await (await desk.review('publish', 'page-news', 'en')).confirm('2026-03-02T11:00');
    for (const titles of [{ en: 'Approved' }, {}]) {
      desk.clock.advance(HOUR);
      await desk.runSchedule();
      expect(await desk.liveTitles('page-news')).toEqual(titles);
    }
  });

  it('can be cancelled, and needs a time to come', async () => {
    const desk = await deskWith(NEWS);
    const review = await desk.review('publish', 'page-news', 'en');
    expect(await review.confirm('2026-03-02T09:59')).toEqual(fail('time-past'));
    expect(await review.confirm('')).toEqual(fail('time-invalid'));
    await review.confirm('2026-03-02T11:00');
    const [entry] = await desk.ports.publicationStatus!.scheduled();
    expect(await desk.ports.publishing!.cancel(EDITOR, entry!.id)).toMatchObject({ ok: true });
    desk.clock.advance(HOUR);
    await desk.runSchedule();
    expect(await desk.liveTitles('page-news')).toEqual({});
  });

  it('stays listed with its cause if it has become impossible, and holds no other up', async () => {
    const desk = await deskWith({ ...NEWS, 'pages/main/page-rival/en.draft.md': page('rival') });
    await (await desk.review('publish', 'page-news', 'en')).confirm('2026-03-02T11:00');
    await (await desk.review('unpublish', 'page-about', 'en')).confirm('2026-03-02T11:00');
    await desk.editDraft('page-rival', 'en', { slug: 'news' });
    await desk.act('publish', 'page-rival', 'en');

    desk.clock.advance(HOUR);
    await desk.runSchedule();
    expect(await desk.ports.publicationStatus!.scheduled()).toMatchObject([
      { pageId: 'page-news', obstacle: 'address-taken' },
    ]);
    expect(await desk.liveTitles('page-about')).toEqual({});
  });
});
