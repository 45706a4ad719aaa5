import { Send } from 'lucide-react';
import { useEffect, useMemo, useReducer, useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { Form, useNavigation, useSearchParams } from 'react-router';
import type { UploadRules } from '~/domain/portal/tickets/uploads';
import { useHydrated, writeStored } from '~/ui/kit/browser-storage';
import { Button } from '~/ui/kit/button';
import { FormFields } from '~/ui/kit/form';
import type { FormFailure, FormValues } from '~/ui/kit/form-state';
import { UploadField } from '../uploads/upload-field';
import { mayRetry, useUploads } from '../uploads/use-uploads';
import { draftText, readDraft, type Draft } from './draft';
import { SENT_PARAMETER } from './sending';
import { useEarlyInput } from './use-early-input';
import './tickets.css';

export interface Drafting {
  readonly userId: string;
  /** Names the next message, unless a draft already does. */
  readonly freshKey: string;
  readonly uploadRules: UploadRules;
}

interface DraftFormProps extends Drafting {
  readonly storageKey: string;
  /** What the fields hold at first, given the draft's values. */
  readonly startWith: (draft: FormValues) => FormValues;
  readonly failure?: FormFailure;
  readonly submitLabel: string;
  readonly children: ReactNode;
}

/** A message with attachments, which the browser keeps until it has arrived. */
export function DraftForm(props: DraftFormProps): ReactNode {
  const { t } = useTranslation();
  const isHydrated = useHydrated();
  const sentKey = useSearchParams()[0].get(SENT_PARAMETER);
  const [isDiscarded, setDiscarded] = useState(false);
  const stored = useMemo(() => (isHydrated ? readDraft(props.storageKey) : undefined), [isHydrated, props.storageKey]);
  const [frame, early] = useEarlyInput();
  const draft = isDiscarded || stored?.values.key === sentKey ? undefined : stored;

  function discard(): void {
    writeStored(props.storageKey, null);
    setDiscarded(true);
  }

  return (
    <div ref={frame} className="stack">
      {draft && (
        <div className="draft-note" data-theme="Light">
          <p role="status">{t('tickets.draftRestored')}</p>
          <Button variant="quiet" small onClick={discard}>
            {t('tickets.discardDraft')}
          </Button>
        </div>
      )}
      <MessageForm
        key={draft ? 'restored' : 'blank'}
        {...props}
        startWith={(values) => ({ ...props.startWith(values), ...early })}
        draft={draft}
        isSaving={isHydrated}
      />
    </div>
  );
}

function MessageForm(props: DraftFormProps & { readonly draft?: Draft; readonly isSaving: boolean }): ReactNode {
  const { storageKey, freshKey, uploadRules, startWith, failure, submitLabel, draft, isSaving, children } = props;
  const form = useRef<HTMLFormElement>(null);
  const [defaults] = useState(() => startWith(draft?.values ?? {}));
  const [key] = useState(draft?.values.key ?? failure?.values?.key ?? freshKey);
  const uploads = useUploads(uploadRules, draft?.attachments);
  const isSending = useNavigation().formData?.get('key') === key;

  // Saved after rendering, because one field's change can change another.
  const [, noteChange] = useReducer((changes: number) => changes + 1, 0);
  const saved = useRef<string | null>(null);
  useEffect(() => {
    const text = isSaving && form.current ? draftText(form.current, uploads.attachments) : saved.current;
    if (text !== saved.current) writeStored(storageKey, text);
    saved.current = text;
  });

  function sendAfterUploads(event: SyntheticEvent): void {
    if (!uploads.isRunning && !uploads.all.some(mayRetry)) return;
    event.preventDefault();
    for (const upload of uploads.all.filter(mayRetry)) uploads.retry(upload);
    uploads.whenAllArrive(() => form.current?.requestSubmit());
  }

  return (
    <Form ref={form} method="post" noValidate onChange={noteChange} onSubmit={sendAfterUploads}>
      <input type="hidden" name="key" value={key} />
      <FormFields {...{ failure, defaults }}>
        {children}
        <UploadField uploads={uploads} rules={uploadRules} />
        <Button type="submit" busy={isSending || uploads.isAwaited}>
          <Send size={18} />
          {submitLabel}
        </Button>
      </FormFields>
    </Form>
  );
}
