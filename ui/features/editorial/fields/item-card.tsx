import { ArrowDown, ArrowUp, ChevronRight, Copy, Trash2 } from 'lucide-react';
import { useState, type DragEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '~/ui/kit/button';
import { Badge } from '~/ui/kit/status';
import { useFormSetting } from './form-setting';
import './item-card.css';

interface ItemCardProps {
  /** Tells its list from any other, for dragging. */
  readonly listId: string;
  readonly id?: string;
  readonly index: number;
  readonly count: number;
  readonly kind: string;
  readonly icon?: ReactNode;
  readonly summary: string;
  readonly warning?: string;
  readonly isOpen: boolean;
  readonly onToggle: () => void;
  readonly onMove: (from: number, to: number) => void;
  readonly onCopy: () => void;
  readonly onRemove: () => void;
  readonly children: ReactNode;
}

export function moved<Item>(items: readonly Item[], from: number, to: number): Item[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, ...items.slice(from, from + 1));
}

/** One block or one item of a list. It is moved by its arrows, or by dragging its head. */
export function ItemCard(props: ItemCardProps): ReactNode {
  const { listId, id, index, count, kind, icon, summary, warning, isOpen, onToggle, onMove, onCopy, onRemove } = props;
  const { t } = useTranslation();
  const { isReadOnly } = useFormSetting();
  const [isTarget, setTarget] = useState(false);
  const name = summary ? `${kind}: ${summary.slice(0, 40)}` : `${kind} ${index + 1}`;
  // A drag shows only its types until it is dropped, and those in lower case.
  const dragType = `application/x-item-${listId}`.toLowerCase();

  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer.types.includes(dragType)) return;
    event.preventDefault();
    setTarget(event.type === 'dragover');
    if (event.type === 'drop') onMove(Number(event.dataTransfer.getData(dragType)), index);
  }

  // Not `disabled`, which would lose the focus at the end of the list.
  const arrow = (label: string, to: number, Icon: typeof ArrowUp): ReactNode => (
    <IconButton
      label={label}
      aria-disabled={to < 0 || to >= count}
      onClick={() => to >= 0 && to < count && onMove(index, to)}
    >
      <Icon />
    </IconButton>
  );

  return (
    <li id={id} className="item-card" data-open={isOpen || undefined} data-target={isTarget || undefined}>
      <div
        className="item-card__head"
        role="presentation"
        draggable={!isReadOnly}
        onDragStart={({ dataTransfer }) => dataTransfer.setData(dragType, String(index))}
        onDragOver={onDrag}
        onDragLeave={onDrag}
        onDrop={onDrag}
      >
        <button type="button" className="item-card__toggle" aria-expanded={isOpen} onClick={onToggle}>
          {icon ?? <ChevronRight className="item-card__chevron" />}
          <span className="item-card__words">
            {(icon !== undefined || !summary) && <strong>{kind}</strong>} <span dir="auto">{summary}</span>
          </span>
          {warning && <Badge tone="warning">{warning}</Badge>}
        </button>
        {!isReadOnly && (
          <div className="item-card__tools">
            {arrow(t('staff.fields.moveUp', { name }), index - 1, ArrowUp)}
            {arrow(t('staff.fields.moveDown', { name }), index + 1, ArrowDown)}
            <IconButton label={t('staff.fields.copy', { name })} onClick={onCopy}>
              <Copy />
            </IconButton>
            <IconButton
              label={t('staff.frame.remove', { name })}
              onClick={({ currentTarget }) => {
                currentTarget
                  .closest('ol')
                  ?.parentElement?.querySelector<HTMLElement>(':scope > p > button')
                  ?.focus({ preventScroll: true });
                onRemove();
              }}
            >
              <Trash2 />
            </IconButton>
          </div>
        )}
      </div>
      {isOpen && (
        <fieldset className="item-card__body" aria-label={kind} disabled={isReadOnly}>
          {props.children}
        </fieldset>
      )}
    </li>
  );
}
