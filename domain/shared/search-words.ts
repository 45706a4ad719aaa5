import { fold } from './fold';

/** Each word once, folded. A text is stored as these, and a search must find each of its own among them. */
export function searchWords(...texts: readonly (string | undefined)[]): string[] {
  return [...new Set(fold(texts.join(' ')).match(/[^\s\p{Cc}]+/gu))];
}

export function holdsWords(words: readonly string[], search: string): boolean {
  const text = words.join(' ');
  return searchWords(search).every((word) => text.includes(word));
}
