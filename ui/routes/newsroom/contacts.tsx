import type { ReactNode } from 'react';
import { ContactsScreen } from '~/ui/features/newsroom/contact-screens';
import { loadContacts, type ContactsPage } from '~/ui/features/newsroom/load-stories.server';
import { mainSiteOnly } from '~/ui/http/refusals.server';
import type { Route } from './+types/contacts';

export const middleware: Route.MiddlewareFunction[] = [mainSiteOnly];

export async function loader(args: Route.LoaderArgs): Promise<ContactsPage> {
  return loadContacts(args);
}

export default function Contacts({ loaderData }: Route.ComponentProps): ReactNode {
  return <ContactsScreen page={loaderData} />;
}
