import type { TrackingRules } from '~/domain/enquiries/tracking';
import type { RouteRule } from '~/domain/routing/route-rules';
import type { Localized } from '~/domain/shared/language';
import type { NamedSegments } from './named-segments';

export interface Brand {
  readonly logo?: { readonly file: string; readonly onDark?: string; readonly width: number; readonly height: number };
  readonly icon?: string;
  readonly colours: { readonly accent?: string; readonly ink?: string };
  readonly fonts: { readonly text?: string; readonly headings?: string };
}

export interface Company {
  readonly name: string;
  readonly portalName: string;
  readonly address: readonly string[];
  readonly phone?: string;
  readonly email?: string;
  readonly profiles: readonly string[];
  readonly timeZone: string;
  readonly numberLocales: Localized<string>;
  readonly titleSeparator: string;
  readonly brand: Brand;
}

export interface SiteSettings {
  readonly company: Company;
  readonly isDemo: boolean;
  readonly segments: NamedSegments;
  /** The locale that a language without a country stands for. */
  readonly usualLocales: Localized<string>;
  readonly routeRules: readonly RouteRule[];
  readonly cookies: { readonly locale: string; readonly nextRelease: string; readonly testing: string };
}

export interface EnquiriesSettings {
  readonly privacyPage: string;
  readonly tracking: TrackingRules;
}

export interface SignInSettings {
  readonly sessionLifetimeMs: number;
  readonly silentTimeoutMs: number;
  readonly demo?: { readonly password: string; readonly emails: readonly string[] };
}

export interface ServiceContact {
  readonly hotline?: string;
  readonly email?: string;
  /** Absent where the time to a reply depends on the ticket. */
  readonly replyHours?: number;
}
