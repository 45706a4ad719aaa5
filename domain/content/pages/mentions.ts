import { referencesOf } from '../blocks/map-blocks';
import { listedFileSlugs, releasedFileSlugs, seemingFileSlugs } from '../files/file-mentions';
import { mediaIdsIn } from '../files/public-media';
import type { PageDocument } from './page';

type MentionKind = 'parent' | 'slug' | 'page' | 'file' | 'media' | 'product';

/** Something that a page names. The store keeps them, so that the pages that name it are found without reading all. */
export type Mention = `${MentionKind} ${string}`;

/** An index takes keys of a limited length. A key that was cut finds too much, never too little. */
const LONGEST_TARGET = 200;

export function mention(kind: MentionKind, target: string): Mention {
  return `${kind} ${target.normalize('NFC').toLowerCase().slice(0, LONGEST_TARGET).toWellFormed()}`;
}

export function slugMentionsOf({ facts, texts }: PageDocument): Mention[] {
  const slugs = facts.kind === 'system' ? [facts.variant] : Object.values(texts).map(({ slug }) => slug);
  return slugs.map((slug) => mention('slug', slug));
}

export function fileSlugsOf({ texts }: PageDocument): string[] {
  const blocks = Object.values(texts).flatMap((text) => text.blocks);
  return [...listedFileSlugs(blocks), ...releasedFileSlugs(blocks), ...seemingFileSlugs(referencesOf(blocks).links)];
}

export function mentionsOf(page: PageDocument): Mention[] {
  const { facts, texts } = page;
  const { links } = referencesOf(Object.values(texts).flatMap((text) => text.blocks));
  const mentions = [
    ...(facts.kind === 'content' && facts.parentId !== undefined ? [mention('parent', facts.parentId)] : []),
    ...(facts.kind === 'story' ? facts.productSlugs.map((slug) => mention('product', slug)) : []),
    ...slugMentionsOf(page),
    ...links.flatMap((link) => (link.kind === 'page' ? [mention('page', link.pageId)] : [])),
    ...fileSlugsOf(page).map((slug) => mention('file', slug)),
    ...mediaIdsIn(texts).map((id) => mention('media', id)),
  ];
  return [...new Set(mentions)];
}
