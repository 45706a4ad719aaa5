import { Languages } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRevalidator } from 'react-router';
import { textOf } from '~/domain/editorial/fields/editor-fields';
import { PageTitle } from '~/ui/frame/frame-head';
import { Button } from '~/ui/kit/button';
import { EmptyState } from '~/ui/kit/status';
import { useAttempt, useCall } from '../api/use-call';
import { FormSettingContext } from '../fields/form-setting';
import { Switch } from '../fields/switch';
import { DraftActions } from './draft-actions';
import { DraftForm } from './draft-form';
import { DraftNotices } from './draft-notices';
import { EditorBar } from './editor-bar';
import type { EditorPage } from './editor.server';
import { LivePreview } from './live-preview';
import { isWritten, useDraft, type WrittenPage } from './use-draft';
import './editor.css';

export function EditorScreen({ page, ...names }: EditorPage): ReactNode {
  return (
    <>
      <PageTitle title={page.title} />
      {isWritten(page) ? (
        <Editor key={`${page.pageId} ${page.language}`} page={page} {...names} />
      ) : (
        <MissingLanguage page={page} {...names} />
      )}
    </>
  );
}

function MissingLanguage({ page, languageNames }: EditorPage): ReactNode {
  const { t } = useTranslation();
  const [call, { revalidate }, { attempt, isBusy, note }] = [useCall(), useRevalidator(), useAttempt()];
  const { pageId, language } = page;
  const values = { language: languageNames[language] ?? language };
  return (
    <div className="page-editor">
      <EditorBar {...{ page, languageNames }} title={page.title} />
      <EmptyState icon={<Languages />} title={t('staff.pages.missing', values)} text={t('staff.pages.missingText')}>
        {page.mayEdit && page.missingLanguages.includes(language) && (
          <Button busy={isBusy} onClick={() => attempt(call('startLanguage', { pageId, language }), revalidate)}>
            {t('staff.pages.translate', values)}
          </Button>
        )}
        {note}
      </EmptyState>
    </div>
  );
}

function Editor({ page: opened, languageNames, ...names }: EditorPage & { readonly page: WrittenPage }): ReactNode {
  const { t } = useTranslation();
  const draft = useDraft(opened);
  const { stored: page, copy, clashes } = draft;
  // A new object for each click, so that the same block can be asked for twice.
  const [active, setActive] = useState<{ readonly id?: string }>({});
  const [pane, setPane] = useState<'form' | 'preview'>('form');
  const setting = {
    ...names,
    language: page.language,
    complaints: page.complaints,
    sourceLanguage: page.source?.language,
    isReadOnly: !page.mayEdit || clashes.length > 0,
  };

  return (
    <FormSettingContext value={setting}>
      <div className="page-editor" data-pane={pane}>
        <EditorBar {...{ page, languageNames }} title={textOf(copy.heading['title']) || page.title}>
          <DraftActions {...{ draft, languageNames }} />
        </EditorBar>
        <div className="page-editor__panes">
          <Switch
            label={t('staff.pages.view')}
            value={pane}
            options={[
              { value: 'form', label: t('staff.pages.form') },
              { value: 'preview', label: t('editor.preview.title') },
            ]}
            onChange={setPane}
          />
        </div>
        <div className="page-editor__form">
          <DraftNotices {...{ draft, languageNames }} />
          <DraftForm {...{ draft, active }} onActivate={setActive} />
        </div>
        <LivePreview
          page={page}
          activeId={active.id}
          onPick={(id) => {
            setActive({ id });
            setPane('form');
          }}
        />
      </div>
    </FormSettingContext>
  );
}
