import type { Language } from '~/domain/shared/language';
import { urlAt } from '~/domain/sites/addresses/address';
import { EDITOR_SEGMENT } from '~/domain/sites/addresses/areas';
import { nearestLocale } from '~/domain/sites/choose-locale';
import { type Network } from '~/domain/sites/network';

/** A staff screen's whole address, for a mail. */
export function staffUrl(network: Network, language: Language, segments: readonly string[]): string {
  return urlAt({ site: network.main, locale: nearestLocale(network, network.main, language) }, [
    EDITOR_SEGMENT,
    ...segments,
  ]);
}
