import type { NoteKinds } from '~/domain/editorial/drafts/editing-stores';
import type { Obstacle, PageChange, Revision } from '~/domain/editorial/publishing-store';
import type { DraftLink } from '~/domain/editorial/reviews/draft-links';
import type { PageVersion } from '~/domain/editorial/versions/page-versions';
import type { Timestamp } from '~/domain/shared/clock';
import type { Language } from '~/domain/shared/language';
import type { Json } from '../columns';

interface OfDraft {
  page_id: string;
  stage: 'DRAFT';
}

export interface EditorialTables {
  page_notes: OfDraft & { language: Language; kind: keyof NoteKinds; note: string };
  page_versions: OfDraft & { language: Language; number: number; version: Json<Omit<PageVersion, 'number'>> };
  page_presence: OfDraft & { staff_id: string; name: string; language: Language; seen_at: Timestamp };
  draft_links: OfDraft & { id: string; fingerprint: string; document: Json<DraftLink> };
  content_edits: { name: string; author: string; at: Timestamp };
  /** `position` counts up for each page and language. */
  page_revisions: { page_id: string; language: Language; position: number; revision: Json<Revision> };
  /** `position` keeps changes for the same instant in the order in which they were made. */
  scheduled_changes: {
    id: string;
    due_at: Timestamp;
    position: number;
    change: Json<PageChange>;
    obstacle: Obstacle | null;
  };
}
