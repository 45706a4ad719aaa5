import type { PageText } from '~/domain/content/pages/page';
import { fingerprint } from '~/domain/shared/fingerprint';
import { addressesIn, addressesInBlock, borrowedBy } from './references';

/** How a language's pictures, files and link targets stand to the source's. */
export interface Following {
  /** The ids of the blocks in which the source has changed, added or dropped one that the language has not. */
  readonly behind: ReadonlySet<string>;
  /** What the alignment keeps as `borrowed`. */
  readonly notes: readonly string[];
  /** Whether the text has taken or let go of one since the earlier notes. */
  readonly hasFollowed: boolean;
}

/** No block has this id. */
const PAGE_IMAGE = '';

function addressesByPart(text: PageText | undefined): Map<string, string[]> {
  const blocks = (text?.blocks ?? []).map((block): [string, string[]] => [block.id, addressesInBlock(block)]);
  return new Map([[PAGE_IMAGE, text?.image ? [text.image.url] : []], ...blocks]);
}

/** `known` are the earlier notes. A text without any is taken to be up to date, and one with a picture of its own stays so. */
export function followingOf(
  text: PageText | undefined,
  source: PageText | undefined,
  known: readonly string[] | undefined,
): Following {
  const borrowed = borrowedBy(text, source, known);
  const isBorrowed = (address: string): boolean => borrowed.includes(fingerprint(address));
  const [own, ofSource] = [addressesByPart(text), addressesByPart(source)];
  const inSource = new Set(addressesIn(source));
  const sightingsIn = (id: string): string[] => (ofSource.get(id) ?? []).map((address) => fingerprint([id, address]));

  function isBehind(id: string): boolean {
    const [has, wanted] = [own.get(id) ?? [], ofSource.get(id) ?? []];
    const stale = has.filter((address) => isBorrowed(address) && !wanted.includes(address));
    const hasChanged = sightingsIn(id).some((sighting) => !known?.includes(sighting));
    return (
      stale.some((address) => !inSource.has(address)) ||
      (hasChanged && (stale.length > 0 || has.length < wanted.length))
    );
  }

  const behind = new Set(text && known ? [...own.keys(), ...ofSource.keys()].filter(isBehind) : []);
  const sightings = [...ofSource.keys()].flatMap((id) =>
    sightingsIn(id).filter((sighting) => !behind.has(id) || known?.includes(sighting)),
  );
  const notes = [...new Set([...borrowed, ...sightings])];
  const hasFollowed =
    known !== undefined &&
    (borrowed.some((note) => !known.includes(note)) || known.some((note) => !notes.includes(note)));
  return { behind, notes, hasFollowed };
}

/** For a text that has just been laid out like its source. */
export function notesOfCaughtUp(text: PageText, source: PageText, known: readonly string[]): string[] {
  return [...new Set([...borrowedBy(text, source, known), ...followingOf(text, source, undefined).notes])];
}
