import type { Block, BlockType } from '~/domain/content/blocks/blocks';
import type { ShownPage } from '~/domain/content/pages/pages';
import type { ShownForm } from '~/domain/enquiries/forms/shown-form';
import type { StoryTeaser } from '~/domain/newsroom/stories';
import type { Language } from '~/domain/shared/language';
import type { ResolvedLink } from '~/domain/sites/addresses/link';

export type ShownBlock<Type extends BlockType = BlockType> = Extract<Block<ResolvedLink>, { type: Type }>;

/** A page's blocks, and what they show that is not their own. */
export interface PageBody extends Pick<ShownPage, 'title' | 'description' | 'image' | 'blocks' | 'downloads'> {
  /** The language that the page shows in, when it lacks the visitor's. */
  readonly fallback?: { readonly language: Language; readonly name: string };
  readonly forms?: FormBlockData;
  readonly latestStories?: LatestStories;
}

export interface BlockProps<Type extends BlockType> {
  readonly block: ShownBlock<Type>;
  readonly body: PageBody;
  /** It carries the page's heading and its first picture. */
  readonly opensPage: boolean;
}

export interface LatestStories {
  readonly stories: readonly StoryTeaser[];
  readonly overview?: ResolvedLink;
}

export type FormBlockData = readonly ShownForm[];
