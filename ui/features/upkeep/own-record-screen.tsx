import { Cog } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Documents } from '~/ui/features/documents/document-list';
import type { PaperReply } from '~/ui/features/documents/paper.server';
import { MachineScreen } from '~/ui/features/machines/machine-screen';
import { partsAddress } from '~/ui/features/parts/addresses';
import { ButtonLink } from '~/ui/kit/button';
import { BulletinCard } from './bulletin-card';
import { DueMaintenance } from './due-maintenance';
import type { OwnRecordData } from './own-record.server';
import { Timeline } from './timeline';
import './upkeep.css';

/** A machine's page with all that its owner has of it. A bulletin stays on top until it is acknowledged. */
export function OwnRecordScreen(page: OwnRecordData & { readonly paper?: PaperReply }): ReactNode {
  const { t } = useTranslation();
  const { portalPath, machine, bulletins, documents, paper, hasParts, tickets } = page;
  return (
    <MachineScreen
      {...page}
      mayReport={tickets !== 'notTheirs'}
      actions={
        hasParts && (
          <ButtonLink to={partsAddress(portalPath, machine.code)} variant="secondary">
            <Cog size={18} />
            {t('parts.title')}
          </ButtonLink>
        )
      }
      above={bulletins
        .filter(({ acknowledged }) => !acknowledged)
        .map((bulletin) => (
          <BulletinCard key={bulletin.id} bulletin={bulletin} />
        ))}
      aside={<Documents shown={documents} paper={paper} />}
    >
      <DueMaintenance {...page} />
      <Timeline {...page} />
    </MachineScreen>
  );
}
