import { ALL_DATES, ALL_HEADINGS, ALL_STORIES, bodyTag, headingTag } from '~/domain/content/cache-tags';
import { slugMentionsOf } from '~/domain/content/pages/mentions';
import { differsOnlyInBlocks } from './edition';
import { menuPageIdsOf } from './neighbourhood';
import type { Plan } from './plan-change';

const EVERY_PAGE = 'content';

/** The cache tags of the responses that a change outdates. */
export function tagsOutdatedBy({ pageId, page, published, after, affectedIds, files }: Plan): string[] {
  if (files.length > 0) return [EVERY_PAGE];
  if (differsOnlyInBlocks(page.published, published)) return [bodyTag(pageId), ALL_DATES];
  if (menuPageIdsOf(after).some((id) => affectedIds.includes(id))) return [EVERY_PAGE];

  // In some countries or languages, an address that led to one of these may now lead to a page that changed.
  const live = after.pages.flatMap((staged) => staged.published ?? []);
  const slugs = new Set(live.filter(({ facts }) => affectedIds.includes(facts.id)).flatMap(slugMentionsOf));
  const rivalIds = live
    .filter((other) => slugMentionsOf(other).some((slug) => slugs.has(slug)))
    .map(({ facts }) => facts.id);
  const isStory = [page.published, published].some((document) => document?.facts.kind === 'story');
  return [...new Set([...affectedIds, ...rivalIds].map(headingTag)), ALL_HEADINGS, ...(isStory ? [ALL_STORIES] : [])];
}
