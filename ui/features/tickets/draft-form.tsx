import { Send } from 'lucide-react';
import {
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useMemo,
  useReducer,
  useRef,
  useState,
  type ReactNode,
  type Ref,
  type SyntheticEvent,
} from 'react';
import { useTranslation } from 'react-i18next';
import { Form, useNavigation, useSearchParams } from 'react-router';
import type { UploadRules } from '~/domain/tickets/uploads';
import { writeStored } from '~/ui/kit/browser-storage';
import { Button } from '~/ui/kit/button';
import { FormFields } from '~/ui/kit/form';
import type { FormFailure, FormValues } from '~/ui/kit/form-state';
import { useHydrated } from '~/ui/kit/use-browser';
import { draftText, readDraft, type Draft } from './draft';
import { SENT_PARAMETER } from './sending';
import { UploadField } from './uploads/upload-field';
import { useUploads } from './uploads/use-uploads';
import { useEarlyInput } from './use-early-input';
import './tickets.css';

export interface Drafting {
  readonly userId: string;
  /** Names the next message, unless a draft already does. */
  readonly freshKey: string;
  readonly uploadRules: UploadRules;
  /** The service team attaches logs and instructions too. */
  readonly takesDocuments: boolean;
}

/** Lets another form send what this one holds. */
export interface UnsentMessage {
  /** Waits for the uploads, and does nothing if one of them fails. */
  whenComplete(send: (form: HTMLFormElement) => void): void;
}

interface DraftFormProps extends Drafting {
  readonly unsent?: Ref<UnsentMessage>;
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
  const { frame, values: early, takeFiles } = useEarlyInput();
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
        takeEarlyFiles={takeFiles}
      />
    </div>
  );
}

interface MessageFormProps extends DraftFormProps {
  readonly draft?: Draft;
  readonly isSaving: boolean;
  readonly takeEarlyFiles: () => File[];
}

function MessageForm({ unsent, takeEarlyFiles, ...props }: MessageFormProps): ReactNode {
  const {
    storageKey,
    freshKey,
    uploadRules,
    takesDocuments,
    startWith,
    failure,
    submitLabel,
    draft,
    isSaving,
    children,
  } = props;
  const form = useRef<HTMLFormElement>(null);
  const [defaults] = useState(() => startWith(draft?.values ?? {}));
  const [key] = useState(draft?.values.key ?? failure?.values?.key ?? freshKey);
  const uploads = useUploads(uploadRules, draft);
  const isSending = useNavigation().formData?.get('key') === key;

  // Saved after rendering, because one field's change can change another.
  const [, noteChange] = useReducer((changes: number) => changes + 1, 0);
  const saved = useRef<string | null>(null);
  useEffect(() => {
    const text = isSaving && form.current ? draftText(form.current, uploads) : saved.current;
    if (text !== saved.current) writeStored(storageKey, text);
    saved.current = text;
  });

  // Not before the draft is known, because restoring one replaces this form.
  const addEarlyFiles = useEffectEvent(() => uploads.add(takeEarlyFiles()));
  useEffect(() => {
    if (isSaving) addEarlyFiles();
  }, [isSaving]);

  const whenComplete: UnsentMessage['whenComplete'] = (send) =>
    uploads.whenAllArrive(() => form.current && send(form.current));
  useImperativeHandle(unsent, () => ({ whenComplete }));

  function sendAfterUploads(event: SyntheticEvent): void {
    if (uploads.all.every(({ state }) => state === 'arrived')) return;
    event.preventDefault();
    whenComplete((complete) => complete.requestSubmit());
  }

  return (
    <Form ref={form} method="post" noValidate onChange={noteChange} onSubmit={sendAfterUploads}>
      <input type="hidden" name="key" value={key} />
      <FormFields {...{ failure, defaults }}>
        {children}
        <UploadField uploads={uploads} rules={uploadRules} takesDocuments={takesDocuments} />
        <Button type="submit" busy={isSending || uploads.isAwaited}>
          <Send size={18} />
          {submitLabel}
        </Button>
      </FormFields>
    </Form>
  );
}
