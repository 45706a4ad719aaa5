import type { Configuration, Configurations } from './configurations';

/** A variant that has gone gives way to the first, so that old links and baskets still open. */
export function chooseConfiguration(all: Configurations, variantId: string | null | undefined): Configuration {
  return all.find((configuration) => configuration.variantId === variantId) ?? all[0];
}
