import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { ButtonLink } from '~/ui/kit/button';
import { PageHeader } from '~/ui/kit/page-header';
import { Badge } from '~/ui/kit/status';
import { Tabs } from '~/ui/kit/tabs';
import { deskAddressesIn } from './addresses';
import type { DeskPage } from './desk-scope.server';
import './desk.css';

export function DeskFrame({ page, children }: { readonly page: DeskPage; readonly children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const addresses = deskAddressesIn(page.portalPath);
  const waiting = page.heldMails > 0 && <Badge tone="info">{page.heldMails}</Badge>;
  const sections = [
    { to: addresses.queue(), label: t('staff.desk.queue.title') },
    {
      to: addresses.heldMail,
      label: (
        <>
          {t('staff.desk.mail.title')} {waiting}
        </>
      ),
    },
    { to: addresses.reports(), label: t('staff.desk.reports.title') },
    { to: addresses.rules, label: t('staff.desk.rules.title') },
  ];

  return (
    <div className="container page desk">
      <PageHeader compact title={page.frame.title}>
        <ButtonLink to={addresses.phoned()} variant="secondary">
          <Plus size={18} />
          {t('tickets.new')}
        </ButtonLink>
      </PageHeader>
      <div className="stack">
        <Tabs label={t('staff.desk.name')} tabs={sections.map((tab) => ({ ...tab, isCurrent: tab.to === pathname }))} />
        {children}
      </div>
    </div>
  );
}
