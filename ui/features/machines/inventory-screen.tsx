import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { addressesIn } from '~/ui/features/identity/portal/addresses';
import { FilterForm } from '~/ui/kit/filter-form';
import { Link } from '~/ui/kit/link';
import { PageHeader } from '~/ui/kit/page-header';
import { Pagination } from '~/ui/kit/pagination';
import { EmptyState } from '~/ui/kit/status';
import { Tabs } from '~/ui/kit/tabs';
import { useFormat } from '~/ui/kit/use-format';
import type { InventoryData } from './inventory.server';
import { MachineCards, MachineTable } from './machine-lists';

const VIEWS = ['cards', 'table'] as const;

export function InventoryScreen(page: InventoryData & { readonly view: (typeof VIEWS)[number] }): ReactNode {
  const { frame, portalPath, search, machines, hasSeveralOwners, view } = page;
  const { t } = useTranslation();
  const format = useFormat();
  const addresses = addressesIn(portalPath);
  const query = search.text && `?${new URLSearchParams(search).toString()}`;
  const List = view === 'cards' ? MachineCards : MachineTable;

  return (
    <div className="container page">
      <PageHeader compact title={frame.title} />
      <div className="stack">
        <FilterForm label={t('inventory.search')} values={search} />
        <Tabs
          label={t('inventory.view')}
          tabs={VIEWS.map((name) => ({
            to: addresses[name] + query,
            label: t(`inventory.${name}`),
            isCurrent: name === view,
          }))}
        />
        <p className="cluster small muted">
          <span role="status">{t('inventory.found', { number: format.number(machines.total) })}</span>
          {search.text && <Link to={addresses[view]}>{t('inventory.showAll')}</Link>}
        </p>
        {machines.total > 0 ? (
          <List machines={machines.items} {...{ addresses, hasSeveralOwners }} />
        ) : (
          <EmptyState icon={<SearchX />} title={t('inventory.none')} text={t('inventory.missing')} />
        )}
        <Pagination page={machines.page} pageCount={machines.pageCount} />
      </div>
    </div>
  );
}
