import { sql, type Expression, type RawBuilder } from 'kysely';
import type { Name } from '~/domain/directory/person';
import { fold } from '~/domain/shared/fold';

/** PostgreSQL refuses a NUL in text. No stored key has one, so any stand-in matches nothing. */
export function comparable(key: string): string {
  return key.replaceAll('\0', '\uFFFD');
}

/** What a text is stored and searched as. It is folded here because the two engines fold differently. */
export function searchKey(text: string): string {
  return fold(text)
    .replaceAll(/\s+/g, ' ')
    .replaceAll(/\p{Cc}/gu, '');
}

/** What a person is searched and sorted by. */
export function foldedName({ firstName, lastName }: Name): string {
  return searchKey(`${lastName} ${firstName}`);
}

export function patternHolding(part: string): string {
  return `%${comparable(part).replaceAll(/[!%_]/g, '!$&')}%`;
}

export function holds(text: Expression<unknown>, part: string): RawBuilder<boolean> {
  return sql`${text} like ${patternHolding(part)} escape '!'`;
}
