import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { countryOptions } from '~/domain/sites/world-countries';
import { useDocumentData } from '~/ui/frame/document-data';
import { Dialog } from '~/ui/kit/dialog';
import type { DialogProps } from '~/ui/kit/dialogs';
import type { FormValues } from '~/ui/kit/form-state';
import { ExpertForm } from './contact-forms';
import { keepExpertDraft, keptExpertDraft } from './expert-draft';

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

/** Never rendered on the server, so it can hold a visitor's draft and use the browser's own names for countries. */
export default function ExpertPanel({ subject, from, onClose }: DialogProps<'expert-panel'>): ReactNode {
  const { t } = useTranslation();
  const { language } = useDocumentData();
  const [defaults] = useState(() => startingValues(subject, from));

  return (
    <Dialog title={t('enquiries.expert.title')} variant="panel" onClose={onClose}>
      <div className="stack">
        <p className="muted">{t('enquiries.expert.lead')}</p>
        <ExpertForm countries={countryOptions(language)} defaults={defaults} onDraft={keepExpertDraft} />
      </div>
    </Dialog>
  );
}
