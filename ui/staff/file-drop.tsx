import { Upload } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FlashMessage } from '~/ui/kit/flash-message';
import { postFile } from '~/ui/kit/post-file';
import { useFormat } from '~/ui/kit/use-format';
import './office.css';
interface FileDropProps {
  readonly label: string;
  readonly hint: string;
  readonly accept?: string;
  /** Takes several, one after the other. */
  readonly isMultiple?: boolean;
  readonly largestBytes: number;
  /** Gets the file as the body of a post, and its name as `name`. It answers with an `UploadReply`. */
  readonly address: string;
  readonly onDone: (reply: UploadReply) => void;
}

export interface UploadReply {
  readonly id?: string;
  readonly problem?: string;
}

/** Takes a file, dropped or chosen, and refuses one past the limit before a byte is sent. */
export function FileDrop({ label, hint, accept, isMultiple, largestBytes, address, onDone }: FileDropProps): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const hintId = useId();
  const [share, setShare] = useState<number>();
  const [problems, setProblems] = useState<readonly string[]>([]);
  const setProblem = (text: string): void => setProblems((all) => [...all, text]);

  async function upload(file: File): Promise<void> {
    if (file.size > largestBytes)
      return setProblem(t('staff.office.tooLarge', { name: file.name, size: format.fileSize(largestBytes) }));
    setShare(0);
    const reply = (await postFile(address, file, setShare)).body as UploadReply | null;
    setShare(undefined);
    if (reply && !reply.problem) onDone(reply);
    else setProblem(reply?.problem ?? `${file.name}: ${t('staff.office.uploadFailed')}`);
  }

  async function uploadAll(files: readonly File[]): Promise<void> {
    setProblems([]);
    for (const file of files) await upload(file);
  }

  return (
    <>
      <div className="file-drop">
        <Upload size={22} />
        <strong aria-hidden="true">{label}</strong>
        <span id={hintId} className="office-note">
          {hint}
        </span>
        {share !== undefined && <progress value={share} aria-label={t('common.loading')} />}
        <input
          type="file"
          aria-label={label}
          aria-describedby={hintId}
          accept={accept}
          multiple={isMultiple}
          disabled={share !== undefined}
          onChange={({ target }) => {
            void uploadAll([...(target.files ?? [])]);
            target.value = '';
          }}
        />
      </div>
      {problems.length > 0 && <FlashMessage type="error">{problems.join(' ')}</FlashMessage>}
    </>
  );
}
