import type { Actor } from '../../access/actor';
import { BLOCK_FIELDS } from '../../content/blocks/declarations';
import { listedFileSlugs, releasedFileSlugs } from '../../content/files/file-mentions';
import type { Edition } from '../edition';
import { isSame, type EditorFields, type Values } from '../fields/editor-fields';
import { judgeFields, type Judged, type JudgingPorts } from '../fields/judge-fields';
import { readFields, type FieldReading } from '../fields/read-fields';
import { copyOf, headingFields, settingsFields, shapeOf, type WorkingBlock, type WorkingCopy } from './working-copy';

/**
 * A draft is always fit to be shown, published and exported. So a field of the heading or the settings, or a block,
 * that is unfinished stays there as it was. What is untouched is not even read, and so cannot be altered.
 */
export async function finishedPartOf(
  typed: WorkingCopy,
  draft: Edition,
  actor: Actor,
  ports: JudgingPorts,
): Promise<Judged<WorkingCopy> | undefined> {
  const before = copyOf(draft);
  const shape = shapeOf(draft.facts);
  const blockBefore = (id: string): WorkingBlock | undefined => before.blocks.find((block) => block.id === id);

  function readPart(part: 'heading' | 'settings', fields: EditorFields, reading: FieldReading): Values {
    const touched = Object.entries(fields).filter(([key]) => !isSame(typed[part][key], before[part][key]));
    const cleared = Object.fromEntries(touched.map(([key]) => [key, undefined]));
    return { ...before[part], ...cleared, ...readFields(Object.fromEntries(touched), typed[part], part, reading) };
  }

  function readBlock(block: WorkingBlock, reading: FieldReading): WorkingBlock {
    const { id, type } = block;
    if (isSame(block, blockBefore(id))) return block;
    if (type === 'form' && block['form'] === 'whitepaper' && !block['fileSlug']) {
      reading.complaints[`blocks.${id}.fileSlug`] = 'missing';
    }
    return { type, id, ...readFields(BLOCK_FIELDS[type], block, `blocks.${id}`, reading) };
  }

  const judged = await judgeFields(
    typed,
    (reading): WorkingCopy => ({
      heading: readPart('heading', headingFields(shape), reading),
      settings: readPart('settings', settingsFields(shape), reading),
      blocks: typed.blocks.map((block) => readBlock(block, reading)),
    }),
    { actor, heldSlugs: [...listedFileSlugs(draft.text.blocks), ...releasedFileSlugs(draft.text.blocks)] },
    ports,
  );
  return judged && { ...judged, value: withoutUnfinished(judged, before) };
}

export function withoutUnfinished({ value, complaints }: Judged<WorkingCopy>, before: WorkingCopy): WorkingCopy {
  const isFaulty = (path: string): boolean => Object.keys(complaints).some((one) => `${one}.`.startsWith(`${path}.`));
  const finished = (part: 'heading' | 'settings'): Values =>
    Object.fromEntries(
      Object.entries(value[part]).map(([key, one]) => [key, isFaulty(`${part}.${key}`) ? before[part][key] : one]),
    );

  return {
    heading: finished('heading'),
    settings: finished('settings'),
    blocks: value.blocks.flatMap((block) =>
      isFaulty(`blocks.${block.id}`) ? before.blocks.filter(({ id }) => id === block.id) : [block],
    ),
  };
}
