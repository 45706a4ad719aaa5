import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '~/ui/kit/button';
import { PageHeader } from '~/ui/kit/page-header';
import { MachineLabel } from './machine-label';
import type { LabelData } from './machine.server';

export function LabelScreen({ frame, ...label }: LabelData): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="container page">
      <PageHeader compact title={frame.title} lead={t('machines.labelHint')}>
        <Button className="needs-script" onClick={() => window.print()}>
          <Printer size={18} />
          {t('machines.print')}
        </Button>
      </PageHeader>
      <MachineLabel {...label} />
    </div>
  );
}
