import type { ContentSnapshot } from '../import/snapshot';
import { textsOf, type ContentFlaw } from './check-flaw';

/** Finds form blocks that name none of these forms. */
export function checkFormBlocks(snapshot: ContentSnapshot, known: readonly string[]): ContentFlaw[] {
  return textsOf(snapshot).flatMap(({ subject, text }) =>
    text.blocks
      .flatMap((block) => (block.type === 'form' && !known.includes(block.form) ? [block.form] : []))
      .map((form) => ({
        subject,
        mention: `form: ${form}`,
        cause: `there is no form "${form}"; add forms/${form}.yaml, or name one of ${known.join(', ')}`,
      })),
  );
}
