import { resolveLink } from '~/domain/content/resolve-link';
import type { StoryTeaser } from '~/domain/newsroom/stories';
import { STORIES_SEGMENT } from '~/domain/routing/areas';
import type { ResolvedLink } from '~/domain/shared/link';
import type { ShownBlock } from '~/ui/blocks/page-body';
import type { RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf } from '~/ui/http/request.server';

export interface LatestStories {
  readonly stories: readonly StoryTeaser[];
  readonly overview?: ResolvedLink;
}

export async function loadLatestStories(
  { context }: RequestArguments,
  blocks: readonly ShownBlock[],
): Promise<LatestStories | undefined> {
  if (!blocks.some(({ type }) => type === 'latestStories')) return undefined;
  const { services, visit, t } = scopeOf(context);
  return {
    stories: await services.stories.latest(visit),
    overview: resolveLink({ kind: 'path', path: `/${STORIES_SEGMENT}`, text: t('stories.all') }, visit),
  };
}
