import { MapPinOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PageHeader } from '~/ui/kit/page-header';
import { Badge, EmptyState } from '~/ui/kit/status';
import { LocationCard } from './location-card';
import { LocationSearch } from './location-search';
import type { LocationsData } from './locations.server';
import './locations.css';

export function LocationsScreen({ query, countries }: LocationsData): ReactNode {
  const { t } = useTranslation();
  const total = countries.flatMap(({ locations }) => locations).length;
  return (
    <div className="container page">
      <PageHeader compact title={t('locations.title')} lead={t('locations.lead')} />
      <LocationSearch query={query} total={total} />
      {total === 0 && (
        <EmptyState
          icon={<MapPinOff />}
          title={query ? t('locations.noMatch', { query }) : t('locations.empty')}
          text={query && t('locations.noMatchHint')}
        />
      )}
      {countries.map(({ code, name, isResponsible, locations }) => (
        <section key={code} className="country">
          <div className="country__heading">
            <h2>{name}</h2>
            {isResponsible && <Badge tone="success">{t('locations.responsible')}</Badge>}
          </div>
          <div className="stack">
            {locations.map((location) => (
              <LocationCard key={location.id} location={location} />
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}
