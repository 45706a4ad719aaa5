import type { Enquiries } from '~/domain/enquiries/enquiries';
import type { Subscriptions } from '~/domain/enquiries/subscriptions';
import type { TrackingRules } from '~/domain/enquiries/tracking';
import type { Whitepapers } from '~/domain/enquiries/whitepapers';

export interface EnquiriesSettings {
  readonly privacyPage: string;
  readonly tracking: TrackingRules;
}

export interface EnquiriesServices {
  readonly enquiries: Enquiries;
  readonly subscriptions: Subscriptions;
  readonly whitepapers: Whitepapers;
  readonly enquiriesSettings: EnquiriesSettings;
}
