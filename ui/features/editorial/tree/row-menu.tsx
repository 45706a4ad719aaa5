import { Ellipsis } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { may } from '~/domain/access/actor';
import type { TreeRow } from '~/domain/editorial/tree/tree-rows';
import type { TextKey } from '~/domain/shared/texts';
import { IconButton } from '~/ui/kit/button';
import { Link } from '~/ui/kit/link';
import { useActor } from '~/ui/staff/use-actor';
import { useAddresses } from '../addresses';
import type { TreeTask } from './tree-dialog';

export function RowMenu({
  row,
  onStart,
}: {
  readonly row: TreeRow;
  readonly onStart: (task: TreeTask) => void;
}): ReactNode {
  const { t } = useTranslation();
  const [id, editor, mayPublish] = [useId(), useAddresses().page(row.id), may(useActor(), 'publish')];
  const isLive = Object.values(row.states).some((state) => state !== 'unpublished');
  const item = (label: TextKey, task: TreeTask): ReactNode => (
    <button type="button" popoverTarget={id} popoverTargetAction="hide" onClick={() => onStart(task)}>
      {t(label)}
    </button>
  );

  return (
    <>
      <IconButton label={t('staff.pages.actionsFor', { title: row.title })} popoverTarget={id}>
        <Ellipsis />
      </IconButton>
      <div id={id} popover="auto" className="row-menu">
        {row.shape === 'content' &&
          item('staff.pages.addBeneath', { kind: 'create', group: 'content', parentId: row.id })}
        <Link to={`${editor}?tab=heading`}>{t('staff.pages.rename')}</Link>
        {row.shape === 'content' && <Link to={`${editor}?tab=settings`}>{t('staff.pages.move')}</Link>}
        {row.shape !== 'system' && item('common.copy', { kind: 'copy', row })}
        {isLive && mayPublish && item('editor.action.unpublish', { kind: 'unpublish', row })}
        {(!isLive || mayPublish) && item('staff.pages.delete', { kind: 'delete', row })}
      </div>
    </>
  );
}
