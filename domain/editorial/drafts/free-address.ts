import type { StagedPage } from '../../content/import/snapshot';
import type { PageDocument } from '../../content/pages/page';
import { mapLocalized, type Language } from '../../shared/language';
import { fail, ok, type Result } from '../../shared/result';
import { hasOwnSlug } from '../../translation/segments';
import { changeDraft, type DraftObstacle, type DraftPorts } from './change-draft';

const MOST_NAMESAKES = 50;

/** Like `changeDraft`, but numbers the slugs of these languages until the address is free. */
export async function changeAtFreeAddress(
  page: StagedPage | undefined,
  wanted: PageDocument,
  languages: readonly Language[],
  ports: DraftPorts,
): Promise<Result<PageDocument, DraftObstacle>> {
  for (let number = 1; number <= MOST_NAMESAKES; number++) {
    const texts = mapLocalized(wanted.texts, (text, language) => {
      const isNumbered = number > 1 && languages.includes(language) && hasOwnSlug(wanted.facts, text);
      return isNumbered ? { ...text, slug: `${text.slug.slice(0, 190).toWellFormed()}-${number}` } : text;
    });
    const outcome = await changeDraft(page, { ...wanted, texts }, ports);
    if (outcome.ok) return ok({ ...wanted, texts });
    if (outcome.error !== 'address-taken') return outcome;
  }
  return fail('address-taken');
}
