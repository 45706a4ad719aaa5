export interface TextPart {
  readonly text: string;
  readonly isMatch: boolean;
}

export type MarkedText = readonly TextPart[];

/** The ampersand first, so that it is escaped first and restored last. */
const ENTITIES = [
  ['&', '&amp;'],
  ['<', '&lt;'],
  ['>', '&gt;'],
  ['"', '&quot;'],
] as const;

/** HTML whose only element is the `em` that we add. */
export function toMarkup(marked: MarkedText): string {
  return marked
    .map(({ text, isMatch }) => {
      const escaped = ENTITIES.reduce((result, [character, entity]) => result.replaceAll(character, entity), text);
      return isMatch ? `<em>${escaped}</em>` : escaped;
    })
    .join('');
}

/** Reads `toMarkup`'s result back, so that a page never has to treat it as HTML. */
export function fromMarkup(markup: string): MarkedText {
  return markup
    .split(/<\/?em>/)
    .map((escaped, index) => ({
      text: ENTITIES.reduceRight((result, [character, entity]) => result.replaceAll(entity, character), escaped),
      isMatch: index % 2 === 1,
    }))
    .filter(({ text }) => text !== '');
}
