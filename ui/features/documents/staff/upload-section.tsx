import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRevalidator } from 'react-router';
import { DOCUMENT_UPLOADS_PATH, LARGEST_DOCUMENT_BYTES } from '~/domain/documents/addresses';
import { Link } from '~/ui/kit/link';
import { useFormat } from '~/ui/kit/use-format';
import { FileDrop } from '~/ui/staff/file-drop';
import { useEditorAddress } from '~/ui/staff/use-editor-address';

const MOST_NAMED = 8;

/** Takes the files that a spreadsheet, or a new document, then names. */
export function UploadSection({
  label,
  uploaded,
  largestBytes = LARGEST_DOCUMENT_BYTES,
}: {
  readonly label: string;
  readonly uploaded: readonly string[];
  readonly largestBytes?: number;
}): ReactNode {
  const { t } = useTranslation();
  const { revalidate } = useRevalidator();
  const format = useFormat();
  const root = useEditorAddress();
  const names = uploaded.slice(0, MOST_NAMED).join(', ') + (uploaded.length > MOST_NAMED ? ' …' : '');
  return (
    <>
      <FileDrop
        isMultiple
        label={label}
        hint={t('staff.documents.dropHint', { size: format.fileSize(largestBytes) })}
        largestBytes={largestBytes}
        address={DOCUMENT_UPLOADS_PATH}
        onDone={() => void revalidate()}
      />
      <p className="small muted" role="status">
        {uploaded.length > 0 && `${t('staff.documents.uploaded', { count: uploaded.length, names })} `}
        <Link to={`${root}/imports`}>{t('staff.documents.import')}</Link>
      </p>
    </>
  );
}
