import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Attachment } from '~/domain/tickets/ticket';
import { useFormat } from '~/ui/kit/use-format';

const SHOWN_IMAGE = /^image\/(?:jpeg|png|gif|webp|avif)$/;
const SHOWN_VIDEO = /^video\/(?:mp4|webm|quicktime)$/;

const isShown = ({ mimeType }: Attachment): boolean => SHOWN_IMAGE.test(mimeType) || SHOWN_VIDEO.test(mimeType);

interface AttachmentsProps {
  readonly attachments: readonly Attachment[];
  readonly addressOf: (id: string) => string;
}

/** What browsers cannot show, such as HEIC or a document, is only a labelled download, beneath the rest. */
export function Attachments({ attachments, addressOf }: AttachmentsProps): ReactNode {
  const format = useFormat();
  if (attachments.length === 0) return null;
  return (
    <ul className="attachments">
      {[...attachments.filter(isShown), ...attachments.filter((one) => !isShown(one))].map(
        ({ id, fileName, mimeType, size }) => (
          <li key={id}>
            {SHOWN_IMAGE.test(mimeType) && (
              <a href={addressOf(id)}>
                <img src={addressOf(id)} alt={fileName} loading="lazy" />
              </a>
            )}
            {SHOWN_VIDEO.test(mimeType) && (
              // oxlint-disable-next-line jsx-a11y/media-has-caption -- a recording from a customer's phone has none
              <video src={addressOf(id)} aria-label={fileName} preload="metadata" controls playsInline />
            )}
            <a className="attachments__download" href={`${addressOf(id)}?dl=true`}>
              <Download size={16} />
              <span>{fileName}</span>
              <small className="muted">{format.fileSize(size)}</small>
            </a>
          </li>
        ),
      )}
    </ul>
  );
}
