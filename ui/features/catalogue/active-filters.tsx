import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PARAMETERS } from '~/domain/catalogue/catalogue-query';
import { isActive, parametersOf, type Filter } from '~/domain/catalogue/filter';
import { withUnit, writeFigure, type NumberWriter } from '~/domain/catalogue/write-measure';
import { Link } from '~/ui/kit/link';
import { useFormat } from '~/ui/kit/use-format';
import { useAddress } from './use-address';

function describe(filter: Filter, writeNumber: NumberWriter): string {
  if (filter.type === 'choice')
    return filter.choices.flatMap(({ label, isChosen }) => (isChosen ? label : [])).join(', ');
  const figures = [filter.from, filter.to].flatMap(({ value }) =>
    value === undefined ? [] : writeFigure(value, filter.unit, writeNumber),
  );
  const isOpenEnded = filter.type === 'quantity' && figures.length === 1;
  const sign = filter.to.value === undefined ? '≥ ' : '≤ ';
  return withUnit((isOpenEnded ? sign : '') + figures.join('–'), filter.unit);
}

export function ActiveFilters({ filters }: { readonly filters: readonly Filter[] }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const addressWith = useAddress();
  const active = filters.filter(isActive);
  if (active.length === 0) return null;

  const without = (removed: readonly Filter[]): string =>
    addressWith(
      Object.fromEntries([PARAMETERS.page, ...removed.flatMap(parametersOf)].map((name) => [name, undefined])),
    );
  return (
    <ul className="listing__active">
      {active.map((filter) => (
        <li key={filter.id}>
          <Link to={without([filter])} className="listing__chip" rel="nofollow">
            <span>
              <span className="visually-hidden">{t('catalogue.filters.remove')} </span>
              <bdi>{filter.name}</bdi>: <strong dir="auto">{describe(filter, format.number)}</strong>
            </span>
            <X size={16} />
          </Link>
        </li>
      ))}
      <li>
        <Link to={without(filters)}>{t('catalogue.filters.clear')}</Link>
      </li>
    </ul>
  );
}
