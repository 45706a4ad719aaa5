import type { PageEditing } from './drafts/page-editing';
import type { Choices } from './fields/choices';
import type { MediaKeeping } from './media/media-keeping';
import type { RecordDesk } from './records/record-desk';
import type { ContentCollection } from './records/record-shelves';
import type { DraftLinks } from './reviews/draft-links';
import type { PageReviews } from './reviews/page-reviews';
import type { PageKeeping } from './tree/page-keeping';
import type { PageOutlines } from './tree/page-outlines';

/** All that writes content in the browser. It exists only where the embedded store owns the content. */
export interface Editing {
  readonly outlines: PageOutlines;
  readonly choices: Choices;
  readonly pages: PageKeeping;
  readonly drafts: PageEditing;
  readonly reviews: PageReviews;
  readonly links: DraftLinks;
  readonly media: MediaKeeping;
  records(collection: ContentCollection): RecordDesk;
}
