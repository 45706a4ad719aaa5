import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '~/ui/kit/button';
import { Link } from '~/ui/kit/link';
import { StaffScreen } from '~/ui/staff/staff-screen';
import { useEditorAddress } from '~/ui/staff/use-editor-address';
import { MachineLabel } from '../machine-label';
import type { LabelsPage } from './machines.server';

export function LabelsScreen({ labels }: LabelsPage): ReactNode {
  const { t } = useTranslation();
  return (
    <StaffScreen
      title={t('staff.machines.labels')}
      lead={t('machines.labelHint')}
      overline={<Link to={`${useEditorAddress()}/machines`}>{t('staff.machines.title')}</Link>}
      actions={
        <Button small onClick={() => window.print()}>
          <Printer /> {t('staff.machines.print')}
        </Button>
      }
    >
      <div className="cluster">
        {labels.map((label) => (
          <MachineLabel key={label.scanUrl} {...label} />
        ))}
      </div>
    </StaffScreen>
  );
}
