import { DEMO_PASSWORD } from '~/composition/demo-accounts';
import type { Client, Reply } from './http-client';
import type { TestServer } from './server';

export const ACCOUNTS = {
  customer: 'customer@example.com',
  admin: 'admin@example.com',
  other: 'other@example.org',
  newcomer: 'new@example.org',
  employee: 'employee@example.net',
};

/** Opens an address, fills in the login screen of either provider, and resolves with the page that follows. */
export async function signIn(
  client: Client,
  email: string,
  address = '/en/mykomax/account',
  password = DEMO_PASSWORD,
): Promise<Reply> {
  const screen = await client.follow(address);
  if (!screen.text.includes('name="password"'))
    throw new Error(`${screen.url} answered ${screen.status} and is no login screen`);
  return client.follow(screen.url, { form: { email, password } });
}

/** A new visitor who is signed in on the main site. */
export async function signedIn(server: TestServer, email: string, password?: string): Promise<Client> {
  const client = server.client();
  const { url, status } = await signIn(client, email, undefined, password);
  if (status !== 200 || !url.endsWith('/account'))
    throw new Error(`Signing in as ${email} ended with ${status} at ${url}`);
  return client;
}
