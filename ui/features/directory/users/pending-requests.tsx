import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from '~/ui/kit/link';
import { useFormat } from '~/ui/kit/use-format';
import { AccessActions } from '../user/access-actions';
import type { AccessTask } from '../user/access-dialog';
import type { UsersData } from './users.server';

interface PendingRequestsProps extends Pick<UsersData, 'requesters' | 'adminPath'> {
  readonly onAnswer: (task: AccessTask) => void;
}

const MOST_SHOWN = 5;

export function PendingRequests({ requesters, adminPath, onAnswer }: PendingRequestsProps): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const requests = requesters.items
    .slice(0, MOST_SHOWN)
    .flatMap((user) =>
      user.memberships.flatMap((membership) =>
        membership.access.filter(({ status }) => status === 'pending').map((access) => ({ user, membership, access })),
      ),
    );

  return (
    <section className="box stack user-admin__requests" aria-labelledby="requests-title">
      <div className="cluster user-admin__bar">
        <h2 id="requests-title">{t('userAdmin.requests')}</h2>
        {requesters.total > MOST_SHOWN && <Link to={`${adminPath}?status=pending`}>{t('userAdmin.showAll')}</Link>}
      </div>
      <ul className="user-admin__rows">
        {requests.map(({ user, membership, access }) => (
          <li key={[user.id, membership.organization.id, access.application].join()}>
            <div>
              <strong>{t(`applications.${access.application}.name`)}</strong>
              <span className="user-admin__note">
                <Link to={`${adminPath}/${encodeURIComponent(user.id)}`}>{user.name}</Link> ·{' '}
                {membership.organization.name}
                {access.requestedAt && (
                  <>
                    {' '}
                    · <time dateTime={access.requestedAt}>{format.date(access.requestedAt)}</time>
                  </>
                )}
              </span>
            </div>
            <AccessActions {...{ user, membership, access }} onChoose={onAnswer} />
          </li>
        ))}
      </ul>
    </section>
  );
}
