import type { SetupServer } from 'msw/node';
import type { Dependencies } from '~/composition/dependencies';
import { informationClientAt } from '../../services/information/client';
import { createInformationService } from '../../services/information/service';
import { DEMO_ROLES } from '../../support/demo-roles';
import { contextOver } from './context';

/** A user as both sides know them. Their ID token is their id. */
export function userCalled<Details extends object>(id: string, details: Details) {
  const usual = { fullName: id, email: '', roles: [] as string[], organizations: [], isEmployee: false };
  return { id, ...usual, idToken: () => id, ...details };
}

/** A client of the information service's stand-in, which keeps its data in these stores and knows these users. */
export async function informationOver(
  network: SetupServer,
  stores: Partial<Record<keyof Dependencies, object>>,
  users: { id: string }[] = [],
) {
  const people = { behind: async ({ idToken }: { idToken: string }) => users.find(({ id }) => id === idToken) };
  const context = contextOver('https://information.test', {
    directory: {},
    roleNames: DEMO_ROLES,
    people,
    ...stores,
  });
  const { handlers, environment } = await createInformationService(context, { subjectOf: async (token) => token });
  network.use(...handlers);
  return informationClientAt(environment.INFORMATION_ENDPOINT!, environment.INFORMATION_CREDENTIAL);
}
