import type { ContentPort } from '~/domain/content/content-port';
import type { PageAccess } from '~/domain/content/page-access';
import type { PageFiles } from '~/domain/content/page-files';
import type { Pages } from '~/domain/content/pages';
import type { Reception } from '~/domain/content/reception';
import type { Sitemap } from '~/domain/content/sitemap';
import type { Sites } from '~/domain/content/sites';
import type { Mailbox } from '~/domain/mail/mailbox';
import type { RouteRule } from '~/domain/routing/route-rules';
import type { Clock } from '~/domain/shared/clock';
import type { FileStore } from '~/domain/shared/file-store';
import type { Localized } from '~/domain/shared/language';
import type { Logger } from '~/domain/shared/logger';
import type { Texts } from '~/domain/shared/texts';
import type { ContentSource } from '../http/content-security-policy.server';
import type { DeliverMedia } from '../http/file-response';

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
  readonly routeRules: readonly RouteRule[];
  readonly cookies: { readonly locale: string; readonly nextRelease: string; readonly testing: string };
}

export interface ShellServices {
  readonly siteSettings: SiteSettings;
  readonly clock: Clock;
  readonly logger: Logger;
  readonly texts: Texts;
  readonly fileStore: FileStore;
  readonly content: ContentPort;
  readonly sites: Sites;
  readonly reception: Reception;
  readonly mailbox: Mailbox | undefined;
  readonly sitemap: Sitemap;
  readonly pages: Pages;
  readonly pageAccess: PageAccess;
  readonly pageFiles: PageFiles;
  readonly deliverMedia: DeliverMedia;
  readonly contentSources: readonly ContentSource[];
}
