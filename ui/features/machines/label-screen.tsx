import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '~/ui/kit/button';
import { PageHeader } from '~/ui/kit/page-header';
import type { LabelData } from './machine.server';
import './label.css';

export function LabelScreen({ frame, machine, scanUrl, qr, hotline }: LabelData): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="container page">
      <PageHeader compact title={frame.title} lead={t('machines.labelHint')}>
        <Button className="needs-script" onClick={() => window.print()}>
          <Printer size={18} />
          {t('machines.print')}
        </Button>
      </PageHeader>
      <div className="machine-label">
        <svg
          viewBox={`0 0 ${qr.size} ${qr.size}`}
          role="img"
          aria-label={t('machines.label')}
          shapeRendering="crispEdges"
        >
          <path d={qr.path} />
        </svg>
        <div className="machine-label__text">
          <p>
            <strong className="machine-label__model">{machine.model}</strong>
            <bdi>{machine.serialNumber}</bdi>
          </p>
          <p>{t('machines.scan')}</p>
          {hotline && (
            <p>
              {t('serviceContact.hotline')}
              <strong dir="ltr">{hotline}</strong>
            </p>
          )}
        </div>
        <p className="machine-label__address">{scanUrl}</p>
      </div>
    </div>
  );
}
