import { onTestFinished } from 'vitest';
import { createMediaLibrary } from '~/adapters/images/media-library';
import { readSiteContent } from '~/adapters/site-folder/read-site-content';
import { createFolderStore } from '~/adapters/storage/folder-store';
import { describeProblem } from '~/domain/transfer/import-report';
import { removeFolder, scratchFolder } from '../../support/scratch';

export type Files = Record<string, string | Uint8Array>;

export const ABOUT = 'pages/main/page-about/en.md';
export const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"/>';

export function page(slug: string, body = '', title = 'A page'): string {
  return `---\ntitle: ${title}\nslug: ${slug}\n---\n\n${body}\n`;
}

export function block(type: string, yaml: string): string {
  return `\`\`\`yaml ${type}\n${yaml}\n\`\`\`\n`;
}

export const SMALL_SITE: Files = {
  'sites.yaml': '- { id: main, name: Works }\n',
  'countries.yaml': '- { code: CH, languages: [de, fr] }\n- { code: NO, languages: [en] }\n',
  'navigation/main.yaml':
    'header:\n  home: page-home\n  items:\n    - title: { en: About, de: Über uns }\n      link: page:page-about\n',
  'pages/main/page-home/page.yaml': 'type: home\n',
  'pages/main/page-home/en.md': '---\ntitle: Welcome\n---\n',
  [ABOUT]: page('about', 'We build machines.'),
};

/** Removed when the test ends. */
export function folderWith(files: Files = {}): string {
  const folder = scratchFolder(files);
  onTestFinished(() => removeFolder(folder));
  return folder;
}

export function siteWith(files: Files = {}): string {
  return folderWith({ ...SMALL_SITE, ...files });
}

function read(folder: string) {
  return readSiteContent(folder, createMediaLibrary(createFolderStore(folderWith())), {
    fallbackLanguage: 'en',
    portalSegment: 'mykomax',
  });
}

export async function problemsIn(folder: string): Promise<string[]> {
  const content = await read(folder);
  return content.ok ? [] : content.error.map(describeProblem);
}

export async function snapshotOf(files: Files) {
  const content = await read(siteWith(files));
  if (!content.ok) throw new Error(content.error.map(describeProblem).join('\n'));
  return content.value!.snapshot;
}

export async function aboutPage(files: Files) {
  return (await snapshotOf(files)).pages.find(({ draft }) => draft.facts.id === 'page-about')!;
}
