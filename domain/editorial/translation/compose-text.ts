import type { Block } from '~/domain/content/blocks';
import { canonicalJson } from '~/domain/content/import-entries';
import type { PageText } from '~/domain/content/page';
import type { Line } from '~/domain/shared/rich-text';
import { mapBlockWording, mapWording } from './map-wording';
import { nameOfPlace } from './segments';

/**
 * The source's layout with the lines given by place; any other passage stays in the source's words.
 * A block whose wording comes out as it was is kept, with whatever pictures and files the language chose for it.
 */
export function composeText(source: PageText, lines: ReadonlyMap<string, Line>, before?: PageText): PageText {
  const text = mapWording(source, (line, place) => lines.get(nameOfPlace(place)) ?? line);
  const keptOr = (block: Block): Block => {
    const old = before?.blocks.find(({ id, type }) => id === block.id && type === block.type);
    return old && wordingOf(old) === wordingOf(block) ? old : block;
  };
  return { ...text, blocks: text.blocks.map(keptOr) };
}

function wordingOf(block: Block): string {
  const passages: unknown[] = [];
  mapBlockWording(block, (line, place) => {
    passages.push([place, line]);
    return line;
  });
  return canonicalJson(passages);
}
