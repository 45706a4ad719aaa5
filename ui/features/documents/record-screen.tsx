import { LogIn, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ContactPanel } from '~/ui/features/identity/portal/contact-panel';
import { ModelPicture } from '~/ui/features/machines/model-picture';
import { buttonClass } from '~/ui/kit/button';
import { PageHeader } from '~/ui/kit/page-header';
import { Documents } from './document-list';
import type { PaperReply } from './paper.server';
import type { RecordData } from './record.server';

export function RecordScreen(page: RecordData & { readonly paper?: PaperReply }): ReactNode {
  const { t } = useTranslation();
  const { model, documents, paper, contact, reportAt, signInAt } = page;
  return (
    <div className="container page">
      <PageHeader compact overline={t('machines.help')} title={model.name} lead={model.description}>
        {reportAt && (
          <a className={buttonClass()} href={reportAt}>
            <Wrench size={18} />
            {t('machines.report')}
          </a>
        )}
        {signInAt && (
          <a className={buttonClass({ variant: 'secondary' })} href={signInAt}>
            <LogIn size={18} />
            {t('record.signIn')}
          </a>
        )}
      </PageHeader>
      <div className="portal-columns">
        <Documents shown={documents} paper={paper} />
        <div className="stack">
          <ContactPanel {...contact} />
          <ModelPicture model={model} />
        </div>
      </div>
    </div>
  );
}
