import { performance } from 'node:perf_hooks';
import { DEMO_DIRECTORY } from '~/composition/package-paths';
import { EDITOR } from '~/domain/access/actor';
import type { StagedPage } from '~/domain/content/import/snapshot';
import { mapLocalized } from '~/domain/shared/language';
import { openTestInstallation } from '../support/test-installation';
import { median, report } from './report';

const ADDED_PAGES = [0, 5000];
const RUNS = 11;

const installation = await openTestInstallation();
const { siteTransfer, contentStore, sites, publishing, openWorkspace } = installation.resolveAll();
await siteTransfer.seed(DEMO_DIRECTORY);
const demo = await contentStore.read();
const model = demo.pages.find(({ draft }) => draft.facts.id === 'page-company')!.draft;

function copyOfModel(number: number): StagedPage {
  const texts = mapLocalized(model.texts, (text) => ({ ...text, slug: `copy-${number}` }));
  const document = { facts: { ...model.facts, id: `copy-${number}` }, texts };
  return { draft: document, published: document };
}

async function timed<Value>(times: number[], work: () => Promise<Value>): Promise<Value> {
  const start = performance.now();
  const value = await work();
  times.push(performance.now() - start);
  return value;
}

const rounded = (times: number[]) => Number(median(times).toFixed(1));

const rows = [];
for (const added of ADDED_PAGES) {
  const pages = [...demo.pages, ...Array.from({ length: added }, (_, number) => copyOfModel(number))];
  await contentStore.write({ ...demo, pages });
  const { main } = await sites.network();
  const visit = await sites.publicVisit({ site: main, locale: main.defaultLocale });

  const opening: number[] = [];
  const confirming: number[] = [];
  const following: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    await timed(opening, () => openWorkspace({ stage: 'DRAFT', pageId: 'page-outlook' }, visit));
    const request = {
      pageId: 'page-outlook',
      action: run % 2 === 0 ? 'publish' : 'unpublish',
      languages: ['en'],
    } as const;
    const review = await publishing!.review(EDITOR, request, visit);
    if (!review.ok) throw new Error(review.error);
    const outcome = await timed(confirming, () =>
      publishing!.confirm(EDITOR, { ...request, approval: review.value.approval }),
    );
    if (!outcome.ok) throw new Error(outcome.error);
    await timed(following, () => sites.tree('PUBLISHED'));
  }
  rows.push({
    pages: pages.length,
    'open the workspace (ms)': rounded(opening),
    'confirm a change (ms)': rounded(confirming),
    "the next visitor's wait (ms)": rounded(following),
  });
}
console.table(rows);
const [few, many] = rows.map((row) => row['confirm a change (ms)']) as [number, number];
report(
  'Publishing one page, 5,000 pages against 80',
  'at most 2',
  `${(many / few).toFixed(2)} (${many} against ${few} ms)`,
  many <= 2 * few,
);
await installation.close();
