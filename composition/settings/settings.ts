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
import { repeatedRole, roleNamesOf } from './role-names';
import { searchSettings } from './search';
import { serverSettings } from './server';
import { sitesSettings } from './sites';
import { trackingSettings } from './tracking';
import { webhooksSettings } from './webhooks';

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
  webhooks: webhooksSettings,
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
  .strictObject({
    format: z.literal('2', { error: 'expected 2; a higher one needs a later version of Millwright' }).optional(),
    ...(Object.fromEntries(Object.entries(sections).map(([name, { schema }]) => [name, schema])) as Schemas),
  })
  .superRefine((settings, context) => {
    const complain = (path: string, message: string): void =>
      context.addIssue({ code: 'custom', path: path.split('.'), message });
    const { hygraph } = settings.content;
    const { fallbackLanguage } = settings.sites;
    if (hygraph.endpoint !== undefined && !hygraph.locales[fallbackLanguage]) {
      complain('content.hygraph.locales', `expected a locale for ${fallbackLanguage} among them`);
    }
    if (settings.webhooks.url !== undefined && settings.webhooks.secret === undefined) {
      complain('webhooks.secret', 'expected a secret to sign with, since webhooks.url is set');
    }
    const role = repeatedRole(roleNamesOf(settings));
    if (role !== undefined && settings.format)
      complain('directory.tiles', `the role ${role} stands for two rights; give each its own`);
  });

export interface Settings extends z.output<typeof settingsSchema> {
  readonly siteDirectory: string;
  /** On when no site folder is configured. */
  readonly isDemo: boolean;
  /** The configured origins, the main site's first. The network adds those of the sites' domains. */
  readonly publicOrigins: readonly [string, ...string[]];
}
