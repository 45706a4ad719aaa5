import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LEAD_STATES, type LeadState } from '~/domain/enquiries/inbox/handling';
import type { MailStanding } from '~/domain/enquiries/inbox/lead-mail';
import type { Option } from '~/ui/kit/fields';
import { Badge } from '~/ui/kit/status';
import { AreaTabs } from '~/ui/staff/area-tabs';
import { StaffScreen } from '~/ui/staff/staff-screen';

const STATE_TONES = { new: 'accent', inContact: 'info', won: 'success', lost: 'neutral', spam: 'neutral' } as const;

const MAIL_TONES = {
  delivered: 'success',
  waiting: 'info',
  retrying: 'warning',
  refused: 'danger',
  discarded: 'danger',
  noRecipient: 'neutral',
  unknown: 'neutral',
} as const;

export function LeadStateBadge({ state }: { readonly state: LeadState }): ReactNode {
  const { t } = useTranslation();
  return <Badge tone={STATE_TONES[state]}>{t(`staff.leads.states.${state}`)}</Badge>;
}

export function MailBadge({ state }: { readonly state: MailStanding['state'] }): ReactNode {
  const { t } = useTranslation();
  return <Badge tone={MAIL_TONES[state]}>{t(`staff.leads.mailStates.${state}`)}</Badge>;
}

export function useLeadStateOptions(): Option[] {
  const { t } = useTranslation();
  return LEAD_STATES.map((value) => ({ value, label: t(`staff.leads.states.${value}`) }));
}

/** What the screens of the leads area have in common. */
export function LeadsScreen({
  actions,
  children,
}: {
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  const tabs = {
    enquiries: t('staff.leads.inbox'),
    'enquiries/subscribers': t('staff.leads.subscribers.title'),
    'enquiries/webhooks': t('staff.leads.webhooks.title'),
    'enquiries/personal-data': t('staff.leads.person.title'),
  };
  return (
    <StaffScreen title={t('staff.leads.title')} actions={actions}>
      <AreaTabs label={t('staff.leads.title')} tabs={tabs} />
      {children}
    </StaffScreen>
  );
}
