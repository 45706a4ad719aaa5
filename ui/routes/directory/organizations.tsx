import type { ReactNode } from 'react';
import { OrganizationsScreen } from '~/ui/features/directory/organizations/organizations-screen';
import {
  loadOrganizations,
  saveOrganization,
  type OrganizationsData,
} from '~/ui/features/directory/organizations/organizations.server';
import type { Answer } from '~/ui/kit/reply';
import type { Route } from './+types/organizations';

export async function loader(args: Route.LoaderArgs): Promise<OrganizationsData> {
  return loadOrganizations(args);
}

export async function action(args: Route.ActionArgs): Promise<Answer> {
  return saveOrganization(args);
}

export { refreshAfterConflict as shouldRevalidate, sendOrKeepDialog as clientAction } from '~/ui/kit/reply';

export default function OrganizationsPage({ loaderData }: Route.ComponentProps): ReactNode {
  return <OrganizationsScreen {...loaderData} />;
}
