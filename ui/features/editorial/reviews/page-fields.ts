import { BLOCK_FIELDS } from '~/domain/content/blocks/declarations';
import { headingFields, settingsFields } from '~/domain/editorial/drafts/working-copy';
import type { EditorFields } from '~/domain/editorial/fields/editor-fields';
import type { Difference } from '~/domain/editorial/versions/differences';

const PARTS: Readonly<Record<Difference['part'], EditorFields>> = {
  ...BLOCK_FIELDS,
  heading: headingFields('content'),
  settings: { ...settingsFields('content'), ...settingsFields('story'), ...settingsFields('mediaRelease') },
};

/** Whatever kind of page it is part of. */
export function fieldsOfPart(part: Difference['part']): EditorFields {
  return PARTS[part];
}
