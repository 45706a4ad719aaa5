import { Download, FileText, FolderDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListedDocument, Revision } from '~/domain/documents/listing';
import { groupedBy } from '~/domain/shared/grouped-by';
import { buttonClass } from '~/ui/kit/button';
import { DownloadList } from '~/ui/kit/download-list';
import { FlashMessage } from '~/ui/kit/flash-message';
import { Badge } from '~/ui/kit/status';
import { useFormat } from '~/ui/kit/use-format';
import { writtenIn } from '~/ui/kit/written-in';
import { documentAddress } from './addresses';
import type { ShownDocuments } from './documents.server';
import { PaperForm } from './paper-form';
import type { PaperReply } from './paper.server';
import './documents.css';

const extensionOf = (fileName: string): string | undefined => /\.(\w+)$/.exec(fileName)?.[1];

export function Documents({
  shown,
  paper,
}: {
  readonly shown: ShownDocuments;
  readonly paper?: PaperReply;
}): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { documents, manuals, isIncomplete, languages, code, bundleAt } = shown;
  const bundled = documents.filter(({ audience }) => audience !== 'staff');
  return (
    <section className="stack">
      <h2 className="portal-heading">{t('record.documents')}</h2>
      {isIncomplete && <FlashMessage type="warning">{t('record.incomplete')}</FlashMessage>}
      {documents.length + manuals.length === 0 && <p className="muted">{t('record.none')}</p>}
      {[...groupedBy(documents, ({ language }) => language)].map(([language, own]) => (
        <div key={language}>
          <h3 className="document-language" lang={language}>
            {languages.find(({ value }) => value === language)?.label}
          </h3>
          <ul className="download-list">
            {own.map((document) => (
              <Document key={document.id} document={document} code={code} />
            ))}
          </ul>
        </div>
      ))}
      {manuals.length > 0 && (
        <DownloadList
          files={manuals.map(({ title, url, fileName, size, language }) => ({
            url,
            size,
            name: title,
            locale: language,
            extension: extensionOf(fileName),
          }))}
        />
      )}
      {bundled.length > 0 && (
        <a className={buttonClass({ variant: 'secondary' }, 'document-bundle no-print')} href={bundleAt}>
          <FolderDown size={18} />
          {t('record.bundle')} ({format.fileSize(bundled.reduce((sum, { size }) => sum + size, 0))})
        </a>
      )}
      <PaperForm languages={languages} {...paper} />
    </section>
  );
}

function Document({ document, code }: { readonly document: ListedDocument; readonly code?: string }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { title, kind, language, audience, earlier, fileName, size } = document;
  const factsOf = ({ revision, publishedOn }: Revision): string =>
    [revision && t('record.revision', { revision }), format.date(publishedOn)].filter(Boolean).join(' · ');
  const checksum = (one: Revision): ReactNode => <code dir="ltr">SHA-256 {one.checksum}</code>;
  return (
    <li className="document">
      <a href={documentAddress(document, code)}>
        <FileText />
        <span className="download-list__name">
          <span {...writtenIn(language)}>{title}</span>{' '}
          {audience !== 'public' && <Badge>{t(`record.audiences.${audience}`)}</Badge>}
          <small>
            {[t(`record.kinds.${kind}`), factsOf(document), extensionOf(fileName)?.toUpperCase(), format.fileSize(size)]
              .filter(Boolean)
              .join(' · ')}
          </small>
        </span>
        <Download size={20} />
      </a>
      <details className="small muted">
        <summary>{t(earlier.length > 0 ? 'record.earlier' : 'record.checksum')}</summary>
        {checksum(document)}
        {earlier.map((one) => (
          <p key={one.id}>
            <a href={documentAddress(one, code)}>
              {t('record.superseded')}: {factsOf(one)}
            </a>
            {checksum(one)}
          </p>
        ))}
      </details>
    </li>
  );
}
