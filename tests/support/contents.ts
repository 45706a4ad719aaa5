import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import type { Installation } from '~/composition/installation';
import { keysIn } from './file-stores';

/** A restore sets these anew, to tell running servers. */
const BOOKKEEPING = /^content_changes |"content_revision"/;

/** Every row and file, read without the backup's own code, in a form that compares across engines. */
export async function contentsOf({ get }: Installation): Promise<string[]> {
  const db = get('database').query();
  const lines: string[] = [];
  for (const { name } of await db.introspection.getTables()) {
    const { rows } = await sql`select * from ${sql.table(name)}`.execute(db);
    lines.push(...rows.map((row) => `${name} ${JSON.stringify(row)}`));
  }
  for (const key of await keysIn(get('fileStore'))) {
    const bytes = await new Response((await get('fileStore').get(key))?.body).arrayBuffer();
    lines.push(`${key} ${createHash('sha256').update(new Uint8Array(bytes)).digest('hex')}`);
  }
  return lines.filter((line) => !BOOKKEEPING.test(line)).toSorted();
}
