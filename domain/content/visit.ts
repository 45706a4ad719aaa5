import { worksOn, type Actor } from '~/domain/access/actor';
import type { Place } from '~/domain/sites/addresses/address';
import type { Network } from '~/domain/sites/network';
import type { Stage } from './pages/page';
import type { PageTree } from './pages/page-tree';

/** What one request sees of the content: which site, in which locale, at which stage. */
export interface Visit extends Place {
  readonly network: Network;
  readonly tree: PageTree;
  readonly stage: Stage;
  /** The path after the locale and the site's slug. */
  readonly segments: readonly string[];
  readonly nextRelease: boolean;
  /** Whether an editor is previewing, and so sees hidden items. */
  readonly isPreview: boolean;
  /** A member of staff, who may be limited to some sites. */
  readonly staff?: Pick<Actor, 'siteIds'>;
  /** The key by which a reviewer sees one draft. */
  readonly draftKey?: string;
}

export const DRAFT_KEY_PARAMETER = 'draft-key';

/** A preview shows an editor only their own sites' drafts. */
export function stageOn(siteId: string, { stage, staff = {} }: Pick<Visit, 'stage' | 'staff'>): Stage {
  return worksOn(staff, siteId) ? stage : 'PUBLISHED';
}
