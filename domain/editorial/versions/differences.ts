import type { BlockType } from '../../content/blocks/blocks';
import { copyOf, type WorkingBlock, type WorkingCopy } from '../drafts/working-copy';
import type { Edition } from '../edition';
import { isSame, type Values } from '../fields/editor-fields';

/** One thing that a reader of two versions is told of. */
export interface Difference {
  readonly part: 'heading' | 'settings' | BlockType;
  readonly kind: 'added' | 'removed' | 'changed' | 'moved';
  /** Absent where it concerns a whole block. */
  readonly key?: string;
  readonly before?: unknown;
  readonly after?: unknown;
}

const NOTHING: WorkingCopy = { heading: {}, settings: {}, blocks: [] };

export function differencesBetween(earlier: Edition | null, later: Edition | null): Difference[] {
  const [before, after] = [earlier ? copyOf(earlier) : NOTHING, later ? copyOf(later) : NOTHING];
  const twinIn = ({ blocks }: WorkingCopy, { id, type }: WorkingBlock): WorkingBlock | undefined =>
    blocks.find((block) => block.id === id && block.type === type);
  const orderOf = (copy: WorkingCopy, other: WorkingCopy): string[] =>
    copy.blocks.filter((block) => twinIn(other, block)).map(({ id }) => id);
  const moved = movedAmong(orderOf(before, after), orderOf(after, before));

  return [
    ...changedFields('heading', before.heading, after.heading),
    ...(earlier && later ? changedFields('settings', before.settings, after.settings) : []),
    ...after.blocks.flatMap((block): Difference[] => {
      const twin = twinIn(before, block);
      if (!twin) return [{ part: block.type, kind: 'added', after: block }];
      const move: Difference[] = moved.includes(block.id)
        ? [{ part: block.type, kind: 'moved', before: block, after: block }]
        : [];
      return [...move, ...changedFields(block.type, twin, block)];
    }),
    ...before.blocks
      .filter((block) => !twinIn(after, block))
      .map((block): Difference => ({ part: block.type, kind: 'removed', before: block })),
  ];
}

function changedFields(part: Difference['part'], before: Values, after: Values): Difference[] {
  return [...new Set([...Object.keys(after), ...Object.keys(before)])]
    .filter((key) => !isSame(before[key], after[key]))
    .map((key) => ({ part, kind: 'changed', key, before: before[key], after: after[key] }));
}

/** The fewest that must have been moved: all but the longest run that kept its order. */
function movedAmong(before: readonly string[], after: readonly string[]): string[] {
  const runs: string[][] = [];
  const longest = (some: readonly string[][]): string[] =>
    some.reduce((best, run) => (run.length > best.length ? run : best), []);
  for (const id of after) {
    runs.push([...longest(runs.filter((run) => before.indexOf(run.at(-1) ?? '') < before.indexOf(id))), id]);
  }
  const stayed = longest(runs);
  return after.filter((id) => !stayed.includes(id));
}
