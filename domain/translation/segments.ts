import type { Line } from '~/domain/content/blocks/rich-text';
import { TOKEN_SLUG, type PageFacts, type PageText } from '~/domain/content/pages/page';
import { fingerprint } from '~/domain/shared/fingerprint';
import { mapWording, type Place } from './map-wording';

/** One passage that a translator works on. */
export interface Segment {
  /** Follows from its role and wording alone, so it survives a move and changes with every edit. */
  readonly id: string;
  readonly place: string;
  readonly line: Line;
}

export function nameOfPlace(place: Place): string {
  return place.join(' / ');
}

export const SLUG_PLACE = nameOfPlace(['page', 'slug']);

export function segmentsOf(facts: PageFacts, text: PageText | undefined): Segment[] {
  if (!text) return [];
  const segments: Segment[] = [];
  const occurrences = new Map<string, number>();
  mapWording(text, (line, place) => {
    const name = `${place.at(-1)}-${fingerprint(line)}`;
    const count = (occurrences.get(name) ?? 0) + 1;
    occurrences.set(name, count);
    segments.push({ id: count === 1 ? name : `${name}-${count}`, place: nameOfPlace(place), line });
    return line;
  });
  return hasOwnSlug(facts, text) ? segments : segments.filter(({ place }) => place !== SLUG_PLACE);
}

export function isSegmentId(id: string): boolean {
  return /^[a-z]+-[\da-z]{14}(?:-\d+)?$/.test(id);
}

/** The address of a home page, a system page or a secret page is the same in every language. */
export function hasOwnSlug(facts: PageFacts, { slug }: PageText): boolean {
  return slug !== TOKEN_SLUG && facts.kind !== 'system' && !(facts.kind === 'content' && facts.pageType === 'Home');
}

export function indexBy(key: 'id' | 'place', segments: readonly Segment[]): Map<string, Segment> {
  return new Map(segments.map((segment) => [segment[key], segment]));
}
