import { ChevronDown } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Bound } from '~/domain/catalogue/bounds';
import { isActive, isUnreadable, type ChoiceFilter, type Filter, type RangeFilter } from '~/domain/catalogue/filter';
import { writeFigure } from '~/domain/catalogue/write-measure';
import { useFormat } from '~/ui/kit/use-format';
import '~/ui/kit/form.css';

interface FieldsProps<Shown extends Filter> {
  readonly filter: Shown;
}

export function FilterGroup({ filter, startsOpen }: FieldsProps<Filter> & { readonly startsOpen: boolean }): ReactNode {
  const isInUse = isActive(filter) || (filter.type !== 'choice' && [filter.from, filter.to].some(isUnreadable));
  return (
    <details className="filter-group" open={startsOpen || isInUse}>
      <summary>
        <span>
          <bdi>
            {filter.name} {filter.unit && <span className="muted">{filter.unit}</span>}
          </bdi>
        </span>
        <ChevronDown size={16} />
      </summary>
      <fieldset>
        <legend className="visually-hidden">{filter.name}</legend>
        {filter.type === 'choice' ? <Choices filter={filter} /> : <Range filter={filter} />}
      </fieldset>
    </details>
  );
}

function Choices({ filter }: FieldsProps<ChoiceFilter>): ReactNode {
  const format = useFormat();
  return filter.choices.map(({ value, label, isChosen, count }) => (
    <label key={value} className="choice">
      <input
        type="checkbox"
        name={filter.parameter}
        value={value}
        defaultChecked={isChosen}
        disabled={count === 0 && !isChosen}
      />
      {label}
      <span className="filter-group__count figures">{format.number(count)}</span>
    </label>
  ));
}

function Range({ filter: { from, to, extent, unit, type } }: FieldsProps<RangeFilter>): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const noteId = useId();
  const shown = ({ typed, value }: Bound): string =>
    value === undefined ? typed : writeFigure(value, unit, format.number);
  const field = (bound: Bound, label: string, example: number): ReactNode => (
    <label>
      {label}
      <input
        name={bound.parameter}
        className="control figures"
        inputMode="decimal"
        autoComplete="off"
        defaultValue={shown(bound)}
        placeholder={writeFigure(example, unit, format.number)}
        aria-invalid={isUnreadable(bound) || undefined}
        aria-describedby={noteId}
        data-figure-in={unit ?? ''}
      />
    </label>
  );
  return (
    <div className="filter-group__range">
      {field(from, t('catalogue.filters.from'), extent.least)}
      {field(to, t('catalogue.filters.to'), extent.most)}
      <div id={noteId} aria-live="polite">
        {[from, to].some(isUnreadable) ? (
          <p className="field__error">{t('catalogue.filters.notANumber')}</p>
        ) : (
          type === 'capability' && <p>{t('catalogue.filters.covers')}</p>
        )}
      </div>
    </div>
  );
}
