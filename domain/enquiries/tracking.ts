import { areaOf, ENQUIRY_SEGMENT } from '~/domain/sites/addresses/areas';
import { SUBSCRIPTION_SEGMENT } from './addresses';

export interface TrackingRules {
  /** Without one there is nothing to consent to, and no banner. */
  readonly scriptUrl?: string;
  readonly pageViewEvent: string;
  readonly consentStorageKey: string;
}

/** Whether analytics may learn of a page. A subscription's pages are public, but their addresses hold a secret. */
export function isTrackable(segments: readonly string[], portalSegment: string): boolean {
  const [first, second] = segments;
  return (
    areaOf(segments, portalSegment) === 'public' && !(first === ENQUIRY_SEGMENT && second === SUBSCRIPTION_SEGMENT)
  );
}
