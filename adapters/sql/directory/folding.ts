import type { Name } from '~/domain/portal/directory/person';

/** Without case and accents. It is done here because the two engines fold differently. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replaceAll(/[\u0300-\u036F]|\p{Cc}/gu, '')
    .toLowerCase();
}

/** What a person is searched and sorted by. */
export function foldedName({ firstName, lastName }: Name): string {
  return fold(`${lastName} ${firstName}`);
}

/** PostgreSQL refuses a NUL in text. No stored key has one, so any stand-in matches nothing. */
export function comparable(key: string): string {
  return key.replaceAll('\0', '\uFFFD');
}
