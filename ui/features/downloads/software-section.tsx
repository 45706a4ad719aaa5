import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReleaseView, SoftwareView } from '~/domain/downloads/download-center';
import { Badge } from '~/ui/kit/status';
import { useFormat } from '~/ui/kit/use-format';
import { writtenIn } from '~/ui/kit/written-in';
import { SoftwareFile } from './software-file';

export function SoftwareSection({ software }: { readonly software: SoftwareView }): ReactNode {
  const { id, name, description, current, others } = software;
  return (
    <section className="software" aria-labelledby={`software-${id}`}>
      <div className="software__about">
        <h2 id={`software-${id}`}>{name}</h2>
        {description && (
          <p className="muted small" {...writtenIn(description.language)}>
            {description.value}
          </p>
        )}
      </div>
      <div>
        <ReleaseHeading release={current} isCurrent />
        <ReleaseBody release={current} />
        {others.map((release) => (
          <details key={release.version} className="software__other">
            <summary>
              <ReleaseHeading release={release} />
              <ChevronDown size={20} />
            </summary>
            <ReleaseBody release={release} />
          </details>
        ))}
      </div>
    </section>
  );
}

interface ReleaseProps {
  readonly release: ReleaseView;
}

function ReleaseHeading({ release, isCurrent }: ReleaseProps & { readonly isCurrent?: boolean }): ReactNode {
  const { t } = useTranslation();
  const { version, date, isPreview } = release;
  return (
    <h3 className="software__version cluster">
      {t('downloadCenter.version', { version })}
      {isPreview && <Badge tone="warning">{t('downloadCenter.preview')}</Badge>}
      {isCurrent && !isPreview && <Badge tone="success">{t('downloadCenter.current')}</Badge>}
      <time className="muted small" dateTime={date}>
        {useFormat().date(date)}
      </time>
    </h3>
  );
}

function ReleaseBody({ release: { notes, files } }: ReleaseProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="software__release">
      {notes && (
        <div className="software__notes small">
          <h4 className="visually-hidden">{t('downloadCenter.notes')}</h4>
          <ul {...writtenIn(notes.language)}>
            {notes.value.map((change, index) => (
              <li key={index}>{change}</li>
            ))}
          </ul>
        </div>
      )}
      {files.map((file) => (
        <SoftwareFile key={file.name} file={file} />
      ))}
    </div>
  );
}
