import { z } from 'zod';
import { cacheSettings } from './cache';
import { catalogueSettings } from './catalogue';
import { companySettings } from './company';
import { contentSettings } from './content';
import { directorySettings } from './directory';
import { editorSettings } from './editor';
import { enquiriesSettings } from './enquiries';
import { identitySettings } from './identity';
import { informationSettings } from './information';
import { mailSettings } from './mail';
import { newsroomSettings } from './newsroom';
import { operationsSettings } from './operations';
import { portalSettings } from './portal';
import { searchSettings } from './search';
import { serverSettings } from './server';
import { sitesSettings } from './sites';
import { trackingSettings } from './tracking';

export const sections = {
  server: serverSettings,
  company: companySettings,
  sites: sitesSettings,
  cache: cacheSettings,
  content: contentSettings,
  catalogue: catalogueSettings,
  search: searchSettings,
  newsroom: newsroomSettings,
  mail: mailSettings,
  enquiries: enquiriesSettings,
  tracking: trackingSettings,
  identity: identitySettings,
  information: informationSettings,
  directory: directorySettings,
  portal: portalSettings,
  editor: editorSettings,
  operations: operationsSettings,
};

type Schemas = { [Name in keyof typeof sections]: (typeof sections)[Name]['schema'] };

export const settingsSchema = z
  .strictObject(Object.fromEntries(Object.entries(sections).map(([name, { schema }]) => [name, schema])) as Schemas)
  .superRefine(({ content: { hygraph }, sites: { fallbackLanguage } }, context) => {
    if (hygraph.endpoint === undefined || hygraph.locales[fallbackLanguage]) return;
    const message = `expected a locale for ${fallbackLanguage} among them`;
    context.addIssue({ code: 'custom', path: ['content', 'hygraph', 'locales'], message });
  });

export interface Settings extends z.output<typeof settingsSchema> {
  readonly siteDirectory: string;
  /** On when no site folder is configured. */
  readonly isDemo: boolean;
  /** The configured origins, the main site's first. The network adds those of the sites' domains. */
  readonly publicOrigins: readonly [string, ...string[]];
}
