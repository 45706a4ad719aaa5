import { Plus } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BLOCK_FIELDS } from '~/domain/content/blocks/declarations';
import type { WorkingBlock } from '~/domain/editorial/drafts/working-copy';
import { blankValues } from '~/domain/editorial/fields/editor-fields';
import { Button } from '~/ui/kit/button';
import { Fields } from '../fields/fields';
import { hasComplaint, useFormSetting } from '../fields/form-setting';
import { ItemCard, moved } from '../fields/item-card';
import { useLabels } from '../fields/use-labels';
import { useWords } from '../fields/use-words';
import { AnchorField } from './anchor-field';
import { BlockIcon, BlockPalette } from './block-palette';
import type { Draft } from './use-draft';

export interface ActiveBlock {
  readonly id?: string;
}

interface BlockListProps {
  readonly draft: Draft;
  readonly active: ActiveBlock;
  readonly onActivate: (block: ActiveBlock) => void;
}

/** Not counted up, or two people who each add a block would give theirs the same id. */
const newId = (type: string): string => `${type}-${Math.random().toString(36).slice(2, 8)}`;

export function BlockList({ draft, active, onActivate }: BlockListProps): ReactNode {
  const { t } = useTranslation();
  const [setting, labels, words] = [useFormSetting(), useLabels(), useWords()];
  const [addingAt, setAddingAt] = useState<number>();
  const { blocks } = draft.copy;
  const edit = (change: (old: readonly WorkingBlock[]) => readonly WorkingBlock[], isOwnStep?: boolean): void =>
    draft.session.edit((copy) => ({ ...copy, blocks: change(copy.blocks) }), isOwnStep);

  useEffect(() => {
    const card = document.getElementById(`block-${active.id}`);
    card?.scrollIntoView({ block: 'nearest' });
    card?.querySelector('button')?.focus({ preventScroll: true });
  }, [active]);

  function insert(at: number, block: Omit<WorkingBlock, 'id'> & Pick<WorkingBlock, 'type'>): void {
    const id = newId(block.type);
    edit((old) => old.toSpliced(at, 0, { ...block, id }), true);
    onActivate({ id });
  }

  return (
    <div className="page-editor__blocks">
      {blocks.length === 0 && <p className="muted">{t('staff.pages.noBlocks')}</p>}
      <ol className="item-cards">
        {blocks.map((block, index) => {
          const { id, type } = block;
          const source = draft.stored.source?.blocks.find((one) => one.block.id === id);
          const isUnfinished = hasComplaint(setting, `blocks.${id}`);
          return (
            <ItemCard
              key={id}
              id={`block-${id}`}
              listId="blocks"
              index={index}
              count={blocks.length}
              kind={labels.label('blocks', type)}
              icon={<BlockIcon type={type} />}
              summary={words.summaryOf(BLOCK_FIELDS[type], block)}
              warning={
                isUnfinished
                  ? t('staff.fields.unfinished')
                  : source?.isCurrent === false
                    ? t('staff.pages.toTranslate')
                    : undefined
              }
              isOpen={active.id === id}
              onToggle={() => onActivate(active.id === id ? {} : { id })}
              onMove={(from, to) => edit((old) => moved(old, from, to), true)}
              onCopy={() => insert(index + 1, block)}
              onRemove={() => edit((old) => old.filter((one) => one.id !== id), true)}
            >
              <Fields
                fields={BLOCK_FIELDS[type]}
                path={`blocks.${id}`}
                value={block}
                source={source?.block}
                onChange={(values) => edit((old) => old.map((one) => (one.id === id ? { ...values, id, type } : one)))}
              />
              <AnchorField
                id={id}
                taken={blocks.map((one) => one.id)}
                onChange={(anchor) => {
                  edit((old) => old.map((one) => (one.id === id ? { ...one, id: anchor } : one)));
                  onActivate({ id: anchor });
                }}
              />
              {isUnfinished && <p className="field__hint">{t('staff.pages.unfinishedBlock')}</p>}
              {index < blocks.length - 1 && (
                <p className="page-editor__below">
                  <Button small variant="quiet" onClick={() => setAddingAt(index + 1)}>
                    <Plus /> {t('staff.pages.addBelow')}
                  </Button>
                </p>
              )}
            </ItemCard>
          );
        })}
      </ol>
      {!setting.isReadOnly && (
        <p>
          <Button small variant="secondary" onClick={() => setAddingAt(blocks.length)}>
            <Plus /> {t('staff.pages.addBlock')}
          </Button>
        </p>
      )}
      {addingAt !== undefined && (
        <BlockPalette
          onClose={() => setAddingAt(undefined)}
          onPick={(type) => {
            setAddingAt(undefined);
            insert(addingAt, { ...blankValues(BLOCK_FIELDS[type]), type });
          }}
        />
      )}
    </div>
  );
}
