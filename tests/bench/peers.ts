import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, relative } from 'node:path';
import { DEMO_DIRECTORY } from '~/composition/package-paths';
import { lineText } from '~/domain/content/blocks/rich-text';
import { ROOT } from '../support/processes';
import { openTestInstallation } from '../support/test-installation';
import { startOther } from './measured-servers';

export const PRODUCT_PAGE = '/en/products/wire-processing/crimping/cp-40';
export const PEER_PAGE = '/product';

const SOURCE = join(ROOT, 'tests/bench/peers');

/** What Millwright's own product page is drawn from. */
async function pageData() {
  const installation = await openTestInstallation();
  const { siteTransfer, sites, catalogue, pages, stories } = installation.resolveAll();
  await siteTransfer.seed(DEMO_DIRECTORY);
  const { main } = await sites.network();
  const segments = PRODUCT_PAGE.split('/').slice(2);
  const visit = { ...(await sites.publicVisit({ site: main, locale: main.defaultLocale })), segments };
  const page = await catalogue.open({ kind: 'product', visit, query: new URLSearchParams(), group: ',' });
  if (page?.type !== 'product') throw new Error('The demo lacks the product.');
  const [menus, told] = [await pages.menus(visit), await stories.aboutProduct(segments.at(-1)!, visit)];
  await installation.close();

  const related = Object.values(page.related).flat();
  return {
    page,
    menus,
    locales: main.locales.map(({ code, urlCode }) => ({ code, to: ['', urlCode, ...segments].join('/') })),
    paragraphs: page.longDescription.flatMap((node) => (node.type === 'paragraph' ? lineText(node.children) : [])),
    cards: [
      ...page.highlights.map(({ name, shortDescription, image }) => ({ title: name, text: shortDescription, image })),
      ...related.map(({ name, to, shortDescription, image, kind }) => ({
        title: name,
        to,
        text: shortDescription,
        image,
        isProduct: kind === 'product',
      })),
      ...told.map(({ link, leadText, image }) => ({ title: link.text, to: link.to, text: leadText, image })),
    ],
  };
}

/** Installs and builds Nuxt, Astro and Lighthouse outside the checkout, once for each version of the peers' source. */
export async function peersFolder(): Promise<string> {
  if (Number(process.versions.node.split('.')[0]) < 24) throw new Error('Nuxt and Astro need Node 24.');
  const files = readdirSync(SOURCE, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const hash = files.reduce(
    (sum, file) => sum.update(readFileSync(join(file.parentPath, file.name))),
    createHash('sha256'),
  );
  const folder = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'millwright/peers');
  const stamp = join(folder, hash.digest('hex'));
  if (existsSync(stamp)) return folder;

  // `gql.tada check` would ask for Vue's tools if it met a .vue file, so those are kept as .vue.txt.
  for (const { parentPath, name } of files)
    cpSync(join(parentPath, name), join(folder, relative(SOURCE, parentPath), name.replace(/\.txt$/, '')));
  writeFileSync(join(folder, 'page.json'), JSON.stringify(await pageData()));
  const env = { ...process.env, NODE_ENV: 'production', ASTRO_TELEMETRY_DISABLED: '1' };
  const run = (cwd: string, program: string, ...args: string[]) =>
    execFileSync(program, args, { cwd, env, stdio: ['ignore', 'ignore', 'inherit'] });
  run(folder, 'npm', 'install', '--no-audit', '--no-fund');
  for (const peer of ['nuxt', 'astro']) run(join(folder, peer), join(folder, 'node_modules/.bin', peer), 'build');
  writeFileSync(stamp, '');
  return folder;
}

export async function startPeers() {
  const folder = await peersFolder();
  return {
    nuxt: await startOther(join(folder, 'nuxt/.output/server/index.mjs'), PEER_PAGE),
    astro: await startOther(join(folder, 'astro/dist/server/entry.mjs'), PEER_PAGE),
  };
}
