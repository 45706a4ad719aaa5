import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { reaches } from '~/domain/access/actor';
import type { NewPage } from '~/domain/editorial/tree/page-keeping';
import type { TreeRow } from '~/domain/editorial/tree/tree-rows';
import { isLanguage, languagesOf } from '~/domain/shared/language';
import { fail } from '~/domain/shared/result';
import { SelectField, TextField } from '~/ui/kit/fields';
import { Spinner } from '~/ui/kit/status';
import { useFormat } from '~/ui/kit/use-format';
import { useActor } from '~/ui/staff/use-actor';
import { useAnswer } from '~/ui/staff/use-answer';
import { useAddresses } from '../addresses';
import { focusFirst } from '../api/focus-first';
import { TaskDialog } from '../api/task-dialog';
import { RefusalNote, useCall } from '../api/use-call';
import { ReviewDialog } from '../publishing/review-dialog';
import { UsesList } from '../uses-list';
import type { TreePage } from './tree.server';

export type TreeTask =
  | { readonly kind: 'create'; readonly group: NewPage['kind']; readonly parentId?: string }
  | { readonly kind: 'copy' | 'unpublish' | 'delete'; readonly row: TreeRow };

interface TreeDialogProps {
  readonly task: TreeTask;
  readonly tree: TreePage;
  readonly onClose: () => void;
  readonly onDone: (notice: string) => void;
}

export function TreeDialog({
  task,
  tree: { query, languages, languageNames },
  onClose,
  onDone,
}: TreeDialogProps): ReactNode {
  const { t } = useTranslation();
  const [call, navigate, addresses, actor, format] = [
    useCall(),
    useNavigate(),
    useAddresses(),
    useActor(),
    useFormat(),
  ];
  const edit = (pageId: string): unknown => navigate(addresses.page(pageId));
  const titleField = (title = ''): ReactNode => (
    <TextField
      ref={focusFirst}
      name="title"
      required
      autoComplete="off"
      label={t('staff.fields.labels.title')}
      defaultValue={title}
    />
  );

  if (task.kind === 'create') {
    const { group: kind, parentId } = task;
    const own = languages.filter((language) => reaches(actor, query.siteId, [language]));
    return (
      <TaskDialog
        title={t(`staff.pages.create.${kind}`)}
        submitLabel={t('staff.pages.create.submit')}
        run={async ({ title = '', language }) =>
          isLanguage(language)
            ? call('create', { kind, parentId, title, language, siteId: query.siteId })
            : fail('forbidden')
        }
        onDone={edit}
        onClose={onClose}
      >
        {titleField()}
        <SelectField
          name="language"
          label={t('editor.preview.language')}
          options={own.map((value) => ({ value, label: languageNames[value] ?? value }))}
        />
      </TaskDialog>
    );
  }

  const { id: pageId, title, states } = task.row;
  switch (task.kind) {
    case 'copy':
      return (
        <TaskDialog
          title={t('staff.fields.copy', { name: title })}
          submitLabel={t('common.copy')}
          run={(typed) => call('copy', { pageId, title: typed['title'] ?? '' })}
          onDone={edit}
          onClose={onClose}
        >
          {titleField(t('staff.pages.copyOf', { title }))}
        </TaskDialog>
      );
    case 'unpublish':
      return (
        <ReviewDialog
          request={{
            pageId,
            action: 'unpublish',
            languages: languagesOf(states).filter((one) => states[one] !== 'unpublished'),
          }}
          hasScheduledChanges={false}
          {...{ languageNames, onClose }}
          onDone={(dueAt) =>
            onDone(
              dueAt ? t('editor.publishing.scheduled', { time: format.dateTime(dueAt) }) : t('editor.publishing.done'),
            )
          }
        />
      );
    case 'delete':
      return (
        <TaskDialog
          isDestructive
          title={t('staff.pages.deleteTitle', { title })}
          submitLabel={t('staff.pages.toBin')}
          run={() => call('bin', { pageId })}
          onDone={() => onDone(t('staff.pages.binned', { title }))}
          onClose={onClose}
        >
          <p>{t('staff.pages.deleteText')}</p>
          <LinksHere pageId={pageId} />
        </TaskDialog>
      );
  }
}

function LinksHere({ pageId }: { readonly pageId: string }): ReactNode {
  const { t } = useTranslation();
  const call = useCall();
  const uses = useAnswer(pageId, () => call('uses', { pageId }));
  if (!uses) return <Spinner />;
  if (!uses.ok) return <RefusalNote refusal={uses.error} />;
  return (
    <div className="small">
      <strong>{t('staff.pages.linksHere')}</strong>
      <UsesList {...uses.value} empty={t('staff.pages.noLinksHere')} />
    </div>
  );
}
