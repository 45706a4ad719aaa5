import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FIELDS_SEGMENT } from '~/domain/enquiries/addresses';
import type { ShownForm } from '~/domain/enquiries/forms/shown-form';
import { Dialog } from '~/ui/kit/dialog';
import type { DialogProps } from '~/ui/kit/dialogs';
import { FlashMessage } from '~/ui/kit/flash-message';
import type { FormValues } from '~/ui/kit/form-state';
import { loadJson } from '~/ui/kit/load-json';
import { keepExpertDraft, keptExpertDraft } from './expert-draft';
import NamedForm from './named-form.island';
import { useFormPath } from './use-form-path';

declare module '~/ui/kit/dialogs' {
  interface Dialogs {
    'expert-panel': { readonly subject?: string; readonly from: string };
  }
}

function startingValues(subject: string | undefined, path: string): FormValues {
  // The opener is part of a shared page, and so leaves out the visitor's query.
  const from = path === location.pathname ? path + location.search : path;
  const draft = keptExpertDraft();
  return draft?.['from'] === from ? draft : { ...draft, subject, from };
}

const loaded = new Map<string, ShownForm>();

/** Fetched when the panel opens, so that no page has to carry it. */
function useExpertForm(): ShownForm | 'loading' | 'failed' {
  const address = `${useFormPath('expert')}/${FIELDS_SEGMENT}`;
  const [form, setForm] = useState<ShownForm | 'loading' | 'failed'>(loaded.get(address) ?? 'loading');
  useEffect(() => {
    if (loaded.has(address)) return;
    void loadJson<ShownForm>(address).then((answer) => {
      if (answer) loaded.set(address, answer);
      setForm(answer ?? 'failed');
    });
  }, [address]);
  return form;
}

/** Never rendered on the server, so it can hold a visitor's draft. */
export default function ExpertPanel({ subject, from, onClose }: DialogProps<'expert-panel'>): ReactNode {
  const { t } = useTranslation();
  const form = useExpertForm();
  const [defaults] = useState(() => startingValues(subject, from));
  const isThere = typeof form === 'object';

  return (
    <Dialog title={isThere ? form.title : t('enquiries.expert.title')} variant="panel" onClose={onClose}>
      <div className="stack" aria-busy={form === 'loading'}>
        {form === 'failed' && <FlashMessage type="warning">{t('form.failed')}</FlashMessage>}
        {isThere && form.lead && <p className="muted">{form.lead}</p>}
        {isThere && <NamedForm form={form} defaults={defaults} onDraft={keepExpertDraft} />}
      </div>
    </Dialog>
  );
}
