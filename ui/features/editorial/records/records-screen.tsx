import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListedRecord } from '~/domain/editorial/records/record-desk';
import { NEW_RECORD } from '~/domain/editorial/records/record-fields';
import type { Link as Target } from '~/domain/sites/addresses/link';
import { ButtonLink } from '~/ui/kit/button';
import { FilterForm } from '~/ui/kit/filter-form';
import { Link } from '~/ui/kit/link';
import { useFormat } from '~/ui/kit/use-format';
import { StaffList, type Column } from '~/ui/staff/staff-list';
import { useAddresses } from '../addresses';
import { FormSettingContext } from '../fields/form-setting';
import { useWords } from '../fields/use-words';
import { ElsewhereNotice } from '../publishing/elsewhere-notice';
import type { RecordsPage } from './records.server';
import { SiteScreen } from './site-screen';

function Destination({ target }: { readonly target: Target }): ReactNode {
  return useWords().destination(target);
}

export function RecordsScreen({ collection, text, list, isNavigationOnly, ...names }: RecordsPage): ReactNode {
  const { t } = useTranslation();
  const [addresses, format] = [useAddresses(), useFormat()];
  if ('isElsewhere' in list) {
    return (
      <SiteScreen current={collection} isNavigationOnly={isNavigationOnly}>
        <p>{t('staff.pages.refusals.read-only')}</p>
        <ElsewhereNotice url={list.url} />
      </SiteScreen>
    );
  }

  const columns: Column<ListedRecord>[] = [
    {
      label: t(`staff.fields.labels.${collection === 'redirect' ? 'previousUrl' : 'name'}`),
      cell: ({ key, title }) => <Link to={addresses.record(collection, key)}>{title}</Link>,
    },
  ];
  if (collection === 'news')
    columns.push({ label: t('staff.fields.day'), cell: ({ date }) => date && format.date(date) });
  if (collection === 'redirect')
    columns.push({
      label: t('staff.fields.labels.target'),
      cell: ({ target }) => target && <Destination target={target} />,
    });
  else if (collection !== 'form')
    columns.push({
      label: t('editor.publishing.languages'),
      cell: ({ languages }) => languages.join(' ').toUpperCase(),
    });

  const add = collection !== 'navigation' && (
    <ButtonLink small to={addresses.record(collection, NEW_RECORD)}>
      <Plus /> {t(`staff.site.create.${collection}`)}
    </ButtonLink>
  );

  return (
    <SiteScreen current={collection} isNavigationOnly={isNavigationOnly} actions={add}>
      {collection !== 'navigation' && <FilterForm label={t('staff.site.search')} values={{ text }} />}
      <FormSettingContext value={{ ...names, language: names.fallbackLanguage, complaints: {} }}>
        <StaffList
          label={t(`staff.site.collections.${collection}`)}
          {...{ list, columns }}
          idOf={({ key }) => key}
          empty={t('staff.frame.noMatch')}
        />
      </FormSettingContext>
    </SiteScreen>
  );
}
