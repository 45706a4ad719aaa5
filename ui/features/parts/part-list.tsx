import type { ReactNode, Ref } from 'react';
import { useTranslation } from 'react-i18next';
import { positionKey } from '~/domain/parts/assembly';
import type { FittingPart } from '~/domain/parts/fitting-parts';
import { Badge } from '~/ui/kit/status';
import { useFormat } from '~/ui/kit/use-format';
import './parts.css';

interface PartListProps<Part> {
  readonly parts: readonly Part[];
  readonly marked?: string;
  /** Without it there is no drawing to mark a position in. */
  readonly onMark?: (position: string) => void;
  readonly noteOn?: (part: Part) => ReactNode;
  readonly actionOn: (part: Part) => ReactNode;
  readonly ref?: Ref<HTMLUListElement>;
}

/** Brings the marked row into view, and the keyboard to it. */
export function focusMarked(list: HTMLElement | null): void {
  list?.querySelector<HTMLElement>('[aria-pressed=true]')?.focus();
}

export function PartList<Part extends FittingPart>({
  parts,
  marked,
  onMark,
  noteOn,
  actionOn,
  ref,
}: PartListProps<Part>): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <ul ref={ref} className="part-list">
      {parts.map((part, index) => {
        const { position, name, articleNumber, quantity, isWearPart, formerNumbers } = part;
        const isMarked = position !== '' && positionKey(position) === marked;
        const face = (
          <>
            <span className="part-list__position">{position || '–'}</span>
            <span>
              <strong>{name}</strong> {isWearPart && <Badge tone="warning">{t('parts.wearPart')}</Badge>}
              <small>
                <bdi>{articleNumber}</bdi> · {t('parts.builtIn', { quantity: format.number(quantity) })}
                {formerNumbers.length > 0 && ` · ${t('parts.replaces', { numbers: formerNumbers.join(', ') })}`}
              </small>
            </span>
          </>
        );
        return (
          <li key={index} data-marked={isMarked || undefined}>
            <div>
              {onMark && position ? (
                <button
                  type="button"
                  className="part-list__face"
                  aria-pressed={isMarked}
                  onClick={() => onMark(positionKey(position))}
                >
                  {face}
                </button>
              ) : (
                <div className="part-list__face">{face}</div>
              )}
              {noteOn && <small className="part-list__note">{noteOn(part)}</small>}
            </div>
            {actionOn(part)}
          </li>
        );
      })}
    </ul>
  );
}
