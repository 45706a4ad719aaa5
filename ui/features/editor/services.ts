import type { RunDraftOperation } from '~/domain/editorial/draft-operations';
import type { EditorAccess } from '~/domain/editorial/editor-access';
import type { PublicationStatus } from '~/domain/editorial/publication-status';
import type { Publishing } from '~/domain/editorial/publishing';
import type { OpenWorkspace } from '~/domain/editorial/workspace';

export interface EditorServices {
  readonly editorAccess: EditorAccess;
  readonly openWorkspace: OpenWorkspace;
  readonly runDraftOperation: RunDraftOperation;
  /** Both are absent when Hygraph does the publishing. */
  readonly publishing: Publishing | undefined;
  readonly publicationStatus: PublicationStatus | undefined;
  /** Where editors go then. `{id}` stands for a page's id. */
  readonly hygraphUrl: string;
}
