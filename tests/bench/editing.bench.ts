import { performance } from 'node:perf_hooks';
import { openInstallation } from '~/composition/installation';
import type { StagedPage } from '~/domain/content/import/snapshot';
import type { OpenPage } from '~/domain/editorial/drafts/open-page';
import type { OpenRecord } from '~/domain/editorial/records/record-desk';
import { mapLocalized } from '~/domain/shared/language';
import type { Reply } from '../support/http-client';
import { startServerProcess } from '../support/server';
import { signedIn } from '../support/sign-in';
import { STAFF } from '../support/staff';
import { median, report } from './report';

const WARM_UP = 10;
const RUNS = 21;
const PAGE = { pageId: 'page-company', language: 'en' };
const MENU = { collection: 'navigation', key: 'main', language: 'en' };

/** The built server with the demo and further pages, all at the top level, which is the tree's worst case. */
async function siteWith(added: number) {
  const server = await startServerProcess();
  const installation = await openInstallation({ environment: { ...server.environment, LOG_LEVEL: 'none' } });
  const { contentStore } = installation.resolveAll();
  const demo = await contentStore.read();
  const model = demo.pages.find(({ draft }) => draft.facts.id === PAGE.pageId)!.draft;
  const copies = Array.from({ length: added }, (_, number): StagedPage => {
    const texts = mapLocalized(model.texts, (text) => ({ ...text, slug: `copy-${number}` }));
    const document = { facts: { ...model.facts, id: `copy-${number}` }, texts };
    return { draft: document, published: document };
  });
  await contentStore.write({ ...demo, pages: [...demo.pages, ...copies] });
  await installation.close();

  const client = await signedIn(server, STAFF.publisher);
  const valueIn = <Value>(reply: Reply) => (reply.json() as { value: Value }).value;
  const post = (operation: string, json: object) => client.send(`/en/editor/api/editing/${operation}`, { json });
  let page = valueIn<OpenPage>(await post('attend', PAGE));
  let menu = valueIn<OpenRecord>(await post('openRecord', MENU));

  const steps: Record<string, (run: number) => Promise<Reply>> = {
    tree: () => client.send('/en/editor/pages'),
    editor: () => client.send(`/en/editor/pages/${PAGE.pageId}?language=en`),
    async save(run) {
      const blocks = page.copy!.blocks.with(0, { ...page.copy!.blocks[0]!, title: `Title ${run}` });
      const reply = await post('save', { ...PAGE, seen: page.version, copy: { ...page.copy, blocks } });
      page = valueIn(reply);
      return reply;
    },
    preview: () => client.send(page.previewPath!),
    async 'save the menu'(run) {
      const footer = { ...(menu.copy['footer'] as object), theme: run % 2 === 0 ? 'Light' : 'Dark' };
      const reply = await post('saveRecord', { ...MENU, seen: menu.version, copy: { ...menu.copy, footer } });
      menu = valueIn(reply);
      return reply;
    },
  };
  return { server, steps, pages: demo.pages.length + added, times: new Map<string, number[]>() };
}

const sites = [await siteWith(0), await siteWith(5000)];
try {
  for (const name of Object.keys(sites[0]!.steps)) {
    for (let run = -WARM_UP; run < RUNS; run++) {
      for (const { steps, times } of sites) {
        const start = performance.now();
        const { status } = await steps[name]!(run);
        if (status !== 200) throw new Error(`${name} answered ${status}`);
        if (run >= 0) times.set(name, [...(times.get(name) ?? []), performance.now() - start]);
      }
    }
  }
} finally {
  for (const { server } of sites) await server.stop();
}

const medians = sites.map(({ times }) =>
  Object.fromEntries([...times].map(([name, all]) => [name, Number(median(all).toFixed(1))])),
);
console.table(sites.map(({ pages }, index) => ({ pages, ...medians[index] })));
for (const name of ['tree', 'editor', 'save']) {
  const [few, many] = medians.map((row) => row[name]) as [number, number];
  report(
    `The ${name}, 5,000 pages against 80`,
    'at most 3',
    `${(many / few).toFixed(2)} (${many} against ${few} ms)`,
    many <= 3 * few,
  );
}
