import { Building2, UserX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { entriesOf } from '~/domain/shared/entries';
import { Button, ButtonLink } from '~/ui/kit/button';
import { FlashMessage } from '~/ui/kit/flash-message';
import { PageHeader } from '~/ui/kit/page-header';
import { EmptyState } from '~/ui/kit/status';
import { Facts } from '~/ui/kit/table';
import { useTask } from '~/ui/kit/use-task';
import { AuditDownloads, AuditTable } from '../audit/audit-table';
import { AccessDialog, type AccessTask } from './access-dialog';
import { MembershipCard } from './membership-card';
import { MembershipDialog, type MembershipTask } from './membership-dialog';
import { PersonDialog, type PersonTask } from './person-dialog';
import type { FoundUser } from './user.server';
import '../user-admin.css';

export function UserScreen(page: FoundUser & { readonly adminPath: string }): ReactNode {
  const { user, isViewerInternal, otherOrganizations, trail, adminPath } = page;
  const { t } = useTranslation();
  const { task, start, exit, flash } = useTask<AccessTask | MembershipTask | PersonTask>();

  const button = (intent: PersonTask['intent']): ReactNode => (
    <Button small variant="secondary" onClick={() => start({ kind: 'person', intent, user })}>
      {t(`userAdmin.actions.${intent}`)}
    </Button>
  );

  return (
    <div className="container page">
      <PageHeader compact title={user.name} lead={user.email}>
        {user.isChangeable && otherOrganizations.length > 0 && button('addOrganization')}
        {isViewerInternal && !user.isSelf && button('setStanding')}
        {user.isChangeable && !(isViewerInternal && user.isSelf) && button('delete')}
      </PageHeader>
      {!user.isChangeable && <FlashMessage>{t('userAdmin.refusals.employee')}</FlashMessage>}
      {flash}
      <div className="user-admin__columns">
        <div className="stack">
          {user.memberships.map((membership) => (
            <MembershipCard key={membership.organization.id} {...{ user, membership }} onChoose={start} />
          ))}
          {user.memberships.length === 0 && <EmptyState icon={<Building2 />} title={t('userAdmin.noOrganization')} />}
        </div>
        <Profile {...page} />
      </div>
      <section className="stack">
        <div className="cluster user-admin__bar">
          <h2 className="user-admin__heading">{t('userAdmin.audit')}</h2>
          <AuditDownloads adminPath={adminPath} userId={user.id} />
        </div>
        <AuditTable trail={trail} />
      </section>
      {task?.kind === 'access' && <AccessDialog {...exit} {...{ task, adminPath }} />}
      {task?.kind === 'membership' && <MembershipDialog {...exit} {...{ task, adminPath, isViewerInternal }} />}
      {task?.kind === 'person' && (
        <PersonDialog {...exit} {...{ task, adminPath }} organizations={otherOrganizations} />
      )}
    </div>
  );
}

function Profile({ user: { profile }, country, language }: FoundUser): ReactNode {
  const { t } = useTranslation();
  if (!profile) return null;
  const { telephone, city } = profile.contact;
  const standing = t(`userAdmin.values.${profile.standing}`);
  const facts = entriesOf({ telephone, city, country, language, standing });
  return (
    <section className="box user-admin__profile">
      <h2>{t('userAdmin.profile')}</h2>
      <Facts facts={facts.map(([field, value]) => ({ label: t(`userAdmin.fields.${field}`), value }))} />
    </section>
  );
}

export function MissingUser({ adminPath }: { readonly adminPath: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="container page">
      <PageHeader compact title={t('userAdmin.missing')} />
      <EmptyState icon={<UserX />} title={t('userAdmin.refusals.notFound')}>
        <ButtonLink to={adminPath} variant="secondary" small>
          {t('userAdmin.showAll')}
        </ButtonLink>
      </EmptyState>
    </div>
  );
}
