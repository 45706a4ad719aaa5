import { Plus } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { blankOf, itemsOf } from '~/domain/editorial/fields/editor-fields';
import { Button } from '~/ui/kit/button';
import { hasComplaint, useFormSetting, type FieldProps } from './form-setting';
import { Grouped } from './frames';
import { ItemCard, moved } from './item-card';
import { useLabels } from './use-labels';
import { useWords } from './use-words';

export function ListInput(
  props: FieldProps<'list'> & { readonly renderItem: (item: FieldProps) => ReactNode },
): ReactNode {
  const { field, path, onChange, renderItem } = props;
  const { t } = useTranslation();
  const [listId, setting, words, labels] = [useId(), useFormSetting(), useWords(), useLabels()];
  const items = itemsOf(props.value);
  const kind = labels.label('items', field.itemName);

  // Items have no ids, so these move with them: an item keeps its focus and stays open.
  const [known, setKnown] = useState<readonly number[]>([]);
  const firstFree = Math.max(-1, ...known) + 1;
  const keys = items.map((_item, index) => known[index] ?? firstFree + index);
  const [openKey, setOpenKey] = useState<number>();

  function insert(at: number, item: unknown): void {
    const key = firstFree + items.length;
    setKnown(keys.toSpliced(at, 0, key));
    setOpenKey(key);
    onChange(items.toSpliced(at, 0, item));
  }

  return (
    <Grouped {...props}>
      <ol className="item-cards">
        {items.map((value, index) => (
          <ItemCard
            key={keys[index]}
            {...{ listId, index, kind }}
            count={items.length}
            summary={field.of.kind === 'group' ? words.summaryOf(field.of.fields, value) : words.of(field.of, value)}
            warning={hasComplaint(setting, `${path}.${index}`) ? t('staff.fields.unfinished') : undefined}
            isOpen={openKey === keys[index] || setting.isReadOnly === true}
            onToggle={() => setOpenKey(openKey === keys[index] ? undefined : keys[index])}
            onCopy={() => insert(index + 1, value)}
            onMove={(from, to) => {
              setKnown(moved(keys, from, to));
              onChange(moved(items, from, to));
            }}
            onRemove={() => {
              setKnown(keys.toSpliced(index, 1));
              onChange(items.length === 1 && field.isOptional ? undefined : items.toSpliced(index, 1));
            }}
          >
            {renderItem({
              value,
              field: field.of,
              name: field.itemName,
              label: kind,
              path: `${path}.${index}`,
              source: itemsOf(props.source)[index],
              onChange: (next) => onChange(items.with(index, next ?? null)),
            })}
          </ItemCard>
        ))}
      </ol>
      <p>
        <Button
          small
          variant="quiet"
          aria-label={t('staff.fields.add', { name: kind })}
          onClick={() => insert(items.length, blankOf(field.of) ?? null)}
        >
          <Plus /> {kind}
        </Button>
      </p>
    </Grouped>
  );
}
