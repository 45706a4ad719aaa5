import type { Client } from './http-client';
import type { TestServer } from './server';

export const EDITOR_PASSWORD = 'editor-demo';
export const EDITOR_COOKIE = 'uapp_editor_area_password';

/** A new visitor who has unlocked the editor area. */
export async function unlockedEditor(server: Pick<TestServer, 'client'>): Promise<Client> {
  const client = server.client();
  const { status } = await client.send('/en/editor', { form: { password: EDITOR_PASSWORD } });
  if (status !== 303) throw new Error(`Unlocking the editor area answered ${status}`);
  return client;
}
