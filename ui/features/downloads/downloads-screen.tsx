import { ArrowUpRight, PackageOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Downloads } from '~/domain/downloads/download-center';
import { buttonClass } from '~/ui/kit/button';
import { PageHeader } from '~/ui/kit/page-header';
import { EmptyState } from '~/ui/kit/status';
import { ChecksumHelp } from './checksum-help';
import { SoftwareSection } from './software-section';
import './downloads.css';

export function DownloadsScreen({ application, userType, cloudAddress, software }: Downloads): ReactNode {
  const { t } = useTranslation();
  const name = t(`applications.${application}.name`);
  return (
    <div className="container page">
      <PageHeader
        compact
        overline={userType ? `${name} · ${t(`userAdmin.values.${userType}`)}` : name}
        title={t('downloadCenter.title')}
        lead={t(userType ? `downloadCenter.lead.${userType}` : `applications.${application}.text`)}
      >
        {cloudAddress && (
          <a className={buttonClass()} href={cloudAddress}>
            {t('downloadCenter.openCloud', { application: name })} <ArrowUpRight />
          </a>
        )}
      </PageHeader>
      {software.map((entry) => (
        <SoftwareSection key={entry.id} software={entry} />
      ))}
      {software.length > 0 ? <ChecksumHelp /> : <EmptyState icon={<PackageOpen />} title={t('downloadCenter.empty')} />}
    </div>
  );
}
