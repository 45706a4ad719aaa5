import { ArrowLeft, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRevalidator } from 'react-router';
import { PAGE_GROUPS } from '~/domain/editorial/tree/page-outlines';
import type { TreeRow } from '~/domain/editorial/tree/tree-rows';
import { Button } from '~/ui/kit/button';
import { SelectField } from '~/ui/kit/fields';
import { FilterForm } from '~/ui/kit/filter-form';
import { Link } from '~/ui/kit/link';
import { Tabs } from '~/ui/kit/tabs';
import { useFormat } from '~/ui/kit/use-format';
import { useTask } from '~/ui/kit/use-task';
import { StaffList, type Column } from '~/ui/staff/staff-list';
import { StaffScreen } from '~/ui/staff/staff-screen';
import { useEditorAddress } from '~/ui/staff/use-editor-address';
import { useAttempt, useCall } from '../api/use-call';
import { RowMenu } from './row-menu';
import { LanguageStates, StatesKey, TitleCell } from './tree-cells';
import { TreeDialog, type TreeTask } from './tree-dialog';
import type { TreePage } from './tree.server';
import './tree.css';

export function TreeScreen(tree: TreePage): ReactNode {
  const { list, query, within, sites, isMainSite, languages, languageNames } = tree;
  const { t } = useTranslation();
  const [root, format, call, { revalidate }, { attempt, note }] = [
    useEditorAddress(),
    useFormat(),
    useCall(),
    useRevalidator(),
    useAttempt(),
  ];
  const { task, start, exit, flash } = useTask<TreeTask>();
  const { siteId, group, text } = query;
  const addressOf = (shown: string): string =>
    `${root}/pages?${new URLSearchParams({ site: siteId, group: shown }).toString()}`;
  const kind = group === 'story' || group === 'mediaRelease' ? group : 'content';

  function finish(notice: string): void {
    exit.onDone({ text: notice });
    void revalidate();
  }

  const restore = ({ id, title }: TreeRow): ReactNode => (
    <Button
      small
      variant="secondary"
      onClick={() => attempt(call('restore', { pageId: id }), () => finish(t('staff.pages.restored', { title })))}
    >
      {t('staff.pages.restore')}
    </Button>
  );
  const columns: Column<TreeRow>[] = [
    { label: t('staff.fields.labels.title'), cell: (row) => <TitleCell row={row} /> },
    ...(kind === 'content'
      ? []
      : [{ label: t('staff.fields.day'), cell: ({ date }: TreeRow) => date && format.date(date) }]),
    {
      label: t('editor.publishing.languages'),
      cell: (row) => <LanguageStates {...{ row, languages, languageNames }} />,
    },
    {
      label: t('staff.frame.actions'),
      cell: (row) => (group === 'bin' ? restore(row) : <RowMenu row={row} onStart={start} />),
    },
  ];
  const add = (
    <Button small onClick={() => start({ kind: 'create', group: kind, parentId: query.parentId })}>
      <Plus /> {t(`staff.pages.create.${kind}`)}
    </Button>
  );

  return (
    <StaffScreen title={t('editor.sections.pages')} actions={add}>
      {flash}
      <Tabs
        label={t('staff.pages.kinds')}
        tabs={PAGE_GROUPS.filter((one) => isMainSite || (one !== 'story' && one !== 'mediaRelease')).map((one) => ({
          to: addressOf(one),
          label: t(one === 'bin' ? 'staff.pages.bin' : `editor.tree.groups.${one}`),
          isCurrent: one === group,
        }))}
      />
      <FilterForm label={t('editor.tree.filter')} values={{ text, site: siteId, group }}>
        <input type="hidden" name="group" defaultValue={group} />
        {sites.length > 1 && (
          <SelectField name="site" label={t('editor.tree.site')} options={sites} defaultValue={siteId} />
        )}
      </FilterForm>
      {note}
      {within && (
        <p className="cluster">
          <Link className="icon-button" to={addressOf(group)} aria-label={t('staff.pages.all')}>
            <ArrowLeft />
          </Link>
          <strong>{t('staff.pages.beneath', { title: within })}</strong>
        </p>
      )}
      <div className="page-list">
        <StaffList
          label={t('editor.sections.pages')}
          {...{ list, columns }}
          idOf={({ id }) => id}
          empty={t(group === 'bin' && text === '' ? 'staff.pages.emptyBin' : 'editor.tree.noMatch')}
        />
      </div>
      {list.total > 0 && <StatesKey />}
      {task && <TreeDialog {...{ task, tree }} onClose={exit.onClose} onDone={finish} />}
    </StaffScreen>
  );
}
