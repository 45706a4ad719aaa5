import { treeOf } from '~/domain/content/checks/check-flaw';
import type { ContentSnapshot } from '~/domain/content/import/snapshot';
import { navigationItemBySlug } from '~/domain/content/navigation/navigation-lookup';
import { messageOf } from '~/domain/shared/faults';
import { inLanguage, preferring } from '~/domain/shared/language';
import { readWrittenAddress } from '~/domain/sites/addresses/path';
import type { Problem } from '~/domain/transfer/import-report';
import { SETTINGS_FILE } from '../../settings/settings-sources';
import { DEFAULT_CAREERS_PATH } from '../../settings/sites';

/** A misspelt path would hide nothing from the next release. A site that keeps the default may have no careers page. */
export function checkCareersPath(snapshot: ContentSnapshot, careersPath: string): Problem[] {
  const main = snapshot.system.sites.find(({ slug }) => !slug);
  const navigation = inLanguage(snapshot.navigations[main?.id ?? ''] ?? {}, preferring(snapshot.fallbackLanguage));
  if (!navigation || careersPath === DEFAULT_CAREERS_PATH) return [];
  try {
    navigationItemBySlug(navigation, readWrittenAddress(careersPath).segments.at(-1) ?? '', treeOf(snapshot, 'DRAFT'));
    return [];
  } catch (error) {
    return [{ file: SETTINGS_FILE, cause: `sites.careersPath: ${messageOf(error)}` }];
  }
}
