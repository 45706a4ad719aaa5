import { QrCode, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { addressesIn } from '~/ui/features/identity/portal/addresses';
import { ContactPanel } from '~/ui/features/identity/portal/contact-panel';
import { ButtonLink } from '~/ui/kit/button';
import { PageHeader } from '~/ui/kit/page-header';
import { Facts } from '~/ui/kit/table';
import { useFormat } from '~/ui/kit/use-format';
import type { MachineData } from './machine.server';
import { ModelPicture } from './model-picture';

/** Other areas build on machines, so they bring their own parts. */
interface MachineScreenProps extends MachineData {
  readonly mayReport: boolean;
  readonly actions: ReactNode;
  readonly above: ReactNode;
  readonly aside: ReactNode;
  readonly children: ReactNode;
}

export function MachineScreen(props: MachineScreenProps): ReactNode {
  const { frame, portalPath, machine, model, contact, mayReport, actions, above, aside, children } = props;
  const { t } = useTranslation();
  const format = useFormat();
  const addresses = addressesIn(portalPath);
  const { code, installedOn, warrantyUntil } = machine;

  return (
    <div className="container page">
      <PageHeader compact overline={machine.name && machine.model} title={frame.title}>
        {mayReport && (
          <ButtonLink to={addresses.newTicket(code)}>
            <Wrench size={18} />
            {t('machines.report')}
          </ButtonLink>
        )}
        {actions}
        <ButtonLink to={addresses.label(code)} variant="secondary">
          <QrCode size={18} />
          {t('machines.label')}
        </ButtonLink>
      </PageHeader>
      {above}
      <div className="portal-columns">
        <div className="machine-sections">
          <div className="machine-overview">
            <ModelPicture model={model} />
            <Facts
              facts={[
                { label: t('machines.model'), value: machine.model },
                { label: t('machines.serialNumber'), value: machine.serialNumber },
                { label: t('machines.organization'), value: machine.organizationName },
                { label: t('machines.location'), value: machine.location },
                { label: t('machines.installedOn'), value: installedOn && format.date(installedOn) },
                { label: t('machines.warrantyUntil'), value: warrantyUntil && format.date(warrantyUntil) },
                { label: t('machines.softwareVersion'), value: machine.softwareVersion },
              ]}
            />
          </div>
          {children}
        </div>
        <div className="machine-sections">
          {aside}
          <ContactPanel {...contact} />
        </div>
      </div>
    </div>
  );
}
