import { checkContent } from '~/domain/content/checks/check-content';
import type { ContentFlaw } from '~/domain/content/checks/check-flaw';
import { checkFormBlocks } from '~/domain/content/checks/check-form-blocks';
import type { FolderContent } from '~/domain/content/import/import-ports';
import type { ContentRules } from '~/domain/content/import/snapshot';
import { SUBSCRIBE_FORM } from '~/domain/enquiries/addresses';
import { STANDARD_FORMS } from '~/domain/enquiries/forms/declaration';
import type { MediaLibrary } from '~/domain/media/media';
import { fail, ok, type Result } from '~/domain/shared/result';
import type { Problem } from '~/domain/transfer/import-report';
import { startReading, type ContentReading, type Reading } from './files/reading';
import { formIdsIn } from './forms/form-files';
import { factsFileName, FOLDERS, LIST_FILES, navigationFile, pageFolder, textFileName } from './layout';
import { readLists } from './read-lists';
import { readMedia } from './read-media';
import { readPages } from './read-pages';

const CONTENT_NAMES: readonly string[] = [...Object.values(LIST_FILES), ...Object.values(FOLDERS)];

/** Stores nothing. A folder with no content file at all, as for a site whose content is remote, gives nothing. */
export async function readSiteContent(
  directory: string,
  mediaLibrary: MediaLibrary,
  { fallbackLanguage, portalSegment }: ContentRules,
): Promise<Result<FolderContent | undefined, readonly Problem[]>> {
  const reading = { ...startReading(directory), fallbackLanguage, portalSegment };
  const names = await reading.list('');
  for (const name of names) reportMisnamed(name, reading);
  const content = names.some((name) => CONTENT_NAMES.includes(name))
    ? await readContent(reading, mediaLibrary)
    : undefined;
  const problems = reading.problems();
  return problems.length === 0 ? ok(content) : fail(problems);
}

function reportMisnamed(name: string, reading: Reading): void {
  const meant = name.toLowerCase().replace(/\.(?:yml|yaml\.txt)$/, '.yaml');
  if (meant !== name && CONTENT_NAMES.includes(meant)) reading.report({ file: name, cause: `rename it to ${meant}` });
}

async function readContent(reading: ContentReading, mediaLibrary: MediaLibrary): Promise<FolderContent> {
  const lists = await readLists(reading);
  const areListsSound = reading.problems().length === 0;
  const { pages, brokenIds } = await readPages(lists.system.sites, reading);
  const content = await readMedia({ ...lists, pages }, mediaLibrary, reading);
  const locate = (flaw: ContentFlaw): Problem => problemOf(flaw, reading);

  // Whatever points at something that could not be read would only echo that problem.
  const forms = [...new Set([...STANDARD_FORMS, SUBSCRIBE_FORM, ...(await formIdsIn(reading))])];
  const flaws = areListsSound ? [...checkContent(content.snapshot), ...checkFormBlocks(content.snapshot, forms)] : [];
  for (const flaw of flaws) if (!brokenIds.includes(flaw.missingPageId ?? '')) reading.report(locate(flaw));
  return { ...content, locate };
}

function problemOf({ subject, mention, cause }: ContentFlaw, reading: Reading): Problem {
  const files = filesOf(subject);
  const places = mention === undefined ? [] : reading.placesOf(mention);
  const place = files.flatMap((file) => places.filter((candidate) => candidate.file === file)).at(0);
  if (place) return { ...place, cause };
  return { file: subject.kind === 'page' ? pageFolder(subject.facts) : (files[0] ?? ''), cause };
}

/** Where the subject may be written, the likeliest first. */
function filesOf(subject: ContentFlaw['subject']): string[] {
  if (subject.kind === 'navigation') return [navigationFile(subject.siteId)];
  if (subject.kind !== 'page') return [LIST_FILES[subject.kind]];
  const { facts, language, stage } = subject;
  return [stage, 'PUBLISHED' as const].map(
    (candidate) => `${pageFolder(facts)}/${language ? textFileName(language, candidate) : factsFileName(candidate)}`,
  );
}
