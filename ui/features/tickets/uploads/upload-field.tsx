import { Camera, CircleAlert, CircleCheck, Paperclip, RotateCw, Upload as UploadIcon, X } from 'lucide-react';
import { useEffect, useRef, type ChangeEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MOST_ATTACHMENTS } from '~/domain/tickets/ticket';
import type { UploadRules } from '~/domain/tickets/uploads';
import { IconButton } from '~/ui/kit/button';
import { FieldFrame } from '~/ui/kit/fields';
import { useField } from '~/ui/kit/form-state';
import { useHydrated } from '~/ui/kit/use-browser';
import { useFormat } from '~/ui/kit/use-format';
import { NOT_UPLOADED_FIELD } from '../sending';
import { mayRetry, type Upload, type UploadList } from './use-uploads';
import './uploads.css';

interface UploadFieldProps {
  readonly uploads: UploadList;
  readonly rules: UploadRules;
  readonly takesDocuments: boolean;
}

/** By family, because a phone then offers its camera, and lists formats that it has no exact type for. */
function acceptedBy({ mimeTypes }: UploadRules): string {
  const families = mimeTypes.map((type) => type.replace(/^(image|video)\/.*/, '$1/*'));
  return [...new Set(families), ...(mimeTypes.includes('image/heic') ? ['.heic', '.heif'] : [])].join(',');
}

export function UploadField({ uploads, rules, takesDocuments }: UploadFieldProps): ReactNode {
  const { t } = useTranslation();
  const field = useField('attachments', true);
  const name = useHydrated() ? undefined : NOT_UPLOADED_FIELD;
  const limits = { size: useFormat().fileSize(rules.largestBytes), number: MOST_ATTACHMENTS };

  function take({ currentTarget: input }: ChangeEvent<HTMLInputElement>): void {
    uploads.add([...(input.files ?? [])]);
    input.value = '';
  }

  return (
    <div className="uploads needs-script">
      <input type="hidden" name="attachments" value={uploads.attachments.map(({ id }) => id).join(',')} />
      <FieldFrame
        field={field}
        label={t(takesDocuments ? 'tickets.attachments' : 'uploads.label')}
        hint={t('uploads.hint', limits)}
        optional
      >
        <div className="uploads__zone">
          {takesDocuments ? <Paperclip size={22} /> : <Camera size={22} />}
          {t(takesDocuments ? 'staff.desk.files.add' : 'uploads.add')}
          <input
            id={field.id}
            name={name}
            type="file"
            multiple
            accept={takesDocuments ? undefined : acceptedBy(rules)}
            onChange={take}
            {...field.aria}
          />
        </div>
      </FieldFrame>
      {uploads.all.length > 0 && (
        <ul className="uploads__list">
          {uploads.all.map((upload) => (
            <UploadRow key={upload.id} {...{ upload, uploads, limits, takesDocuments }} />
          ))}
        </ul>
      )}
      {uploads.isHeldBack && <HeldBackNote />}
      {uploads.isAwaited && (
        <p className="small" role="status">
          {t('uploads.awaited')}
        </p>
      )}
    </div>
  );
}

/** It takes the focus, because the button that was pressed may be far away. */
function HeldBackNote(): ReactNode {
  const { t } = useTranslation();
  const note = useRef<HTMLParagraphElement>(null);
  useEffect(() => note.current?.focus(), []);
  return (
    <p ref={note} className="field__error" role="alert" tabIndex={-1}>
      {t('uploads.heldBack')}
    </p>
  );
}

const PROBLEM_TEXTS = {
  interrupted: 'uploads.interrupted',
  tooLarge: 'uploads.tooLarge',
  wrongKind: 'uploads.wrongKind',
  tooMany: 'uploads.tooMany',
  failed: 'tickets.errors.failed',
  offline: 'tickets.errors.offline',
} as const;

const ICONS = { running: UploadIcon, arrived: CircleCheck, refused: CircleAlert };

interface UploadRowProps extends Pick<UploadFieldProps, 'uploads' | 'takesDocuments'> {
  readonly upload: Upload;
  readonly limits: { readonly size: string };
}

function UploadRow({ upload, uploads, limits, takesDocuments }: UploadRowProps): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const Icon = ICONS[upload.state];
  const problems = takesDocuments
    ? ({ ...PROBLEM_TEXTS, wrongKind: 'staff.desk.files.wrongKind' } as const)
    : PROBLEM_TEXTS;

  return (
    <li data-state={upload.state}>
      <Icon size={20} />
      <div>
        {upload.fileName} <span className="muted figures">{format.fileSize(upload.size)}</span>
        {upload.state === 'running' && <progress value={upload.share} aria-label={upload.fileName} />}
        {upload.state === 'refused' && (
          <p className="field__error" role="alert">
            {t(problems[upload.problem], limits)}
          </p>
        )}
      </div>
      {mayRetry(upload) && (
        <IconButton label={t('common.retry')} onClick={() => uploads.retry(upload)}>
          <RotateCw size={20} />
        </IconButton>
      )}
      <IconButton label={t('uploads.remove', { name: upload.fileName })} onClick={() => uploads.remove(upload)}>
        <X size={20} />
      </IconButton>
    </li>
  );
}
