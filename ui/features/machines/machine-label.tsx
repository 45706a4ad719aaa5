import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Machine } from '~/domain/machines/machine';
import type { QrDrawing } from '~/ui/features/identity/qr-code.server';
import './label.css';

export interface MachineLabelProps {
  readonly machine: Pick<Machine, 'model' | 'serialNumber'>;
  readonly scanUrl: string;
  readonly qr: QrDrawing;
  readonly hotline?: string;
}

export function MachineLabel({ machine, scanUrl, qr, hotline }: MachineLabelProps): ReactNode {
  const { t } = useTranslation();
  return (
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
  );
}
