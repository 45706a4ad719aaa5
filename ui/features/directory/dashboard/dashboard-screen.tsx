import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Service } from '~/domain/access/services';
import type { Tile } from '~/domain/directory/dashboard/tiles';
import { mailAddress } from '~/ui/kit/contact-addresses';
import { SelectField } from '~/ui/kit/fields';
import { FlashMessage } from '~/ui/kit/flash-message';
import { FormDialog } from '~/ui/kit/form-dialog';
import { PageHeader } from '~/ui/kit/page-header';
import { useTask } from '~/ui/kit/use-task';
import type { DashboardData } from './dashboard.server';
import { ServiceTile } from './service-tile';

export function DashboardScreen({
  firstName,
  organizations,
  tiles,
  administrators,
  waiting,
}: DashboardData): ReactNode {
  const { t } = useTranslation();
  const { task: requested, start, exit, flash } = useTask<Service>();
  const hasOrganization = organizations.length > 0;

  const group = (title: string, members: readonly Tile[]): ReactNode =>
    members.length > 0 && (
      <section className="stack">
        <h2 className="dashboard__heading">{title}</h2>
        <div className="card-grid dashboard__tiles">
          {members.map((tile) => (
            <ServiceTile
              key={tile.service}
              tile={tile}
              waiting={waiting[tile.service] ?? 0}
              onRequest={tile.isRequestable && hasOrganization ? () => start(tile.service) : undefined}
            />
          ))}
        </div>
      </section>
    );

  return (
    <div className="container page">
      <PageHeader
        compact
        overline={organizations.map(({ name }) => name).join(' · ')}
        title={t('dashboard.greeting', { name: firstName })}
      />
      {!hasOrganization && <FlashMessage>{t('dashboard.noOrganization')}</FlashMessage>}
      {group(
        t('dashboard.yours'),
        tiles.filter(({ status }) => status === 'active'),
      )}
      {group(
        t('dashboard.others'),
        tiles.filter(({ status }) => status !== 'active'),
      )}
      {administrators.length > 0 && (
        <p className="cluster small muted">
          {t('dashboard.administrators')}
          {administrators.map(({ id, name, email }) => (
            <a key={id} href={mailAddress(email)}>
              {name}
            </a>
          ))}
        </p>
      )}
      {flash}
      {requested && (
        <FormDialog
          {...exit}
          title={t(`applications.${requested}.name`)}
          submitLabel={t('dashboard.send')}
          hidden={{ application: requested }}
        >
          <p>{t('dashboard.requestText')}</p>
          <SelectField
            name="organizationId"
            label={t('userAdmin.fields.organization')}
            options={organizations.map(({ id, name }) => ({ value: id, label: name }))}
          />
        </FormDialog>
      )}
    </div>
  );
}
