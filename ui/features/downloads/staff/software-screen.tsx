import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRevalidator } from 'react-router';
import type { KeptSoftware } from '~/domain/downloads/download-office';
import type { SoftwareRelease } from '~/domain/downloads/software';
import { LARGEST_SOFTWARE_BYTES } from '~/domain/downloads/software-form';
import { compareVersions } from '~/domain/downloads/versions';
import { Button, IconButton } from '~/ui/kit/button';
import { EmptyState } from '~/ui/kit/status';
import { useFormat } from '~/ui/kit/use-format';
import { useTask } from '~/ui/kit/use-task';
import { FileDrop } from '~/ui/staff/file-drop';
import { Aside, OfficeSection } from '~/ui/staff/office-section';
import { ServiceOfficeScreen } from '~/ui/staff/service-office-screen';
import { useEditorAddress } from '~/ui/staff/use-editor-address';
import { SoftwareDialog, type SoftwareTask } from './software-dialogs';
import type { SoftwarePage } from './software.server';

export function SoftwareScreen({ software: all, isReadOnly, ...choices }: SoftwarePage): ReactNode {
  const { t } = useTranslation();
  const { task, start, exit, flash } = useTask<SoftwareTask>();
  const add = !isReadOnly && (
    <Button small onClick={() => start({ intent: 'save' })}>
      <Plus /> {t('staff.downloads.add')}
    </Button>
  );
  return (
    <ServiceOfficeScreen isReadOnly={isReadOnly} actions={add}>
      {flash}
      {all.length === 0 && !isReadOnly && <EmptyState title={t('staff.downloads.none')} />}
      {all.map((software) => (
        <OfficeSection
          key={software.id}
          title={software.name}
          actions={
            <div className="cluster">
              <Button small variant="secondary" onClick={() => start({ intent: 'release', software })}>
                {t('staff.downloads.addRelease')}
              </Button>
              <EditOrRemove
                name={software.name}
                onEdit={() => start({ intent: 'save', software })}
                onRemove={() => start({ intent: 'remove', software })}
              />
            </div>
          }
        >
          <p className="muted small">
            {t('staff.downloads.audience')}:{' '}
            {software.userTypes.map((type) => t(`userAdmin.values.${type}`)).join(', ') || t('staff.downloads.nobody')}
          </p>
          <div>
            {software.releases
              .toSorted((a, b) => compareVersions(b.version, a.version))
              .map((release) => (
                <Release key={release.version} {...{ software, release, start }} />
              ))}
          </div>
        </OfficeSection>
      ))}
      {task && <SoftwareDialog task={task} {...choices} {...exit} />}
    </ServiceOfficeScreen>
  );
}

function EditOrRemove({
  name,
  onEdit,
  onRemove,
}: {
  readonly name: string;
  readonly onEdit: () => void;
  readonly onRemove: () => void;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="cluster">
      <IconButton label={t('staff.frame.edit', { name })} onClick={onEdit}>
        <Pencil size={16} />
      </IconButton>
      <IconButton label={t('staff.frame.remove', { name })} onClick={onRemove}>
        <Trash2 size={16} />
      </IconButton>
    </div>
  );
}

interface ReleaseProps {
  readonly software: KeptSoftware;
  readonly release: SoftwareRelease;
  readonly start: (task: SoftwareTask) => void;
}

function Release({ software, release, start }: ReleaseProps): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { revalidate } = useRevalidator();
  const { version, date, files } = release;
  const name = `${software.name} ${version}`;
  const [startsOpen] = useState(files.length === 0);
  const address = `${useEditorAddress()}/machines/downloads/upload?${new URLSearchParams({ id: software.id, version }).toString()}`;
  return (
    <details className="office-fold" open={startsOpen}>
      <summary>
        <strong>{version}</strong>{' '}
        <span className="muted">{`${format.date(date)} · ${t('staff.downloads.files', { count: files.length })}`}</span>
      </summary>
      <div className="stack">
        <ul className="office-rows">
          {files.map((file) => (
            <li key={file.name}>
              <div className="office-text">
                {file.name}
                <Aside>{[format.fileSize(file.size), file.platform].filter(Boolean).join(' · ')}</Aside>
              </div>
              <EditOrRemove
                name={file.name}
                onEdit={() => start({ intent: 'platform', software, release, file })}
                onRemove={() => start({ intent: 'remove', software, release, file })}
              />
            </li>
          ))}
        </ul>
        <FileDrop
          label={t('staff.downloads.drop', { name })}
          hint={t('staff.downloads.dropHint', { size: format.fileSize(LARGEST_SOFTWARE_BYTES) })}
          largestBytes={LARGEST_SOFTWARE_BYTES}
          address={address}
          onDone={() => void revalidate()}
        />
        <div className="cluster">
          <Button small variant="secondary" onClick={() => start({ intent: 'release', software, release })}>
            {t('staff.downloads.editRelease')}
          </Button>
          <Button small variant="secondary" onClick={() => start({ intent: 'remove', software, release })}>
            {t('staff.downloads.removeRelease')}
          </Button>
        </div>
      </div>
    </details>
  );
}
