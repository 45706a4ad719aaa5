import type { ReactNode } from 'react';
import { scopeOf } from '~/ui/http/request.server';
import type { PageFrame } from '~/ui/shell/page-frame';
import { EmailLinksTool } from '~/ui/style-guide/email-links-tool';
import { emailLinksData, type EmailLinksData } from '~/ui/style-guide/email-links.server';
import type { Route } from './+types/email-links';

export function loader({ url, context }: Route.LoaderArgs): EmailLinksData & { frame: PageFrame } {
  const { visit, t } = scopeOf(context);
  return { frame: { title: t('emailLinks.title') }, ...emailLinksData(visit, url.searchParams) };
}

export default function EmailLinks({ loaderData }: Route.ComponentProps): ReactNode {
  return <EmailLinksTool {...loaderData} />;
}
