import { MapPinOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFetcher } from 'react-router';
import { positionKey } from '~/domain/parts/assembly';
import { FlashMessage } from '~/ui/kit/flash-message';
import { Link } from '~/ui/kit/link';
import type { Reply } from '~/ui/kit/reply';
import { Badge } from '~/ui/kit/status';
import { PostButton } from '~/ui/staff/post-button';
import { StaffScreen } from '~/ui/staff/staff-screen';
import { useEditorAddress } from '~/ui/staff/use-editor-address';
import { DrawingView } from '../drawing-view';
import { PartList } from '../part-list';
import type { AssemblyPage } from './assemblies.server';

export function AssemblyScreen({ id, model, name, drawing, parts, unmarked }: AssemblyPage): ReactNode {
  const { t } = useTranslation();
  const root = useEditorAddress();
  const { submit, data: reply, state } = useFetcher<Reply>();
  const [marked, setMarked] = useState(unmarked[0]);
  const checksum = drawing?.file.checksum ?? '';

  /** Goes on to the next position that lacks a mark, so that a picture is done in as many clicks. */
  function place(x: number, y: number): void {
    if (marked === undefined || state === 'submitting') return;
    void submit({ checksum, position: marked, x, y }, { method: 'post' });
    setMarked(unmarked.find((position) => position !== marked));
  }

  function actionOn({ position: written }: AssemblyPage['parts'][number]): ReactNode {
    const position = positionKey(written);
    if (!drawing || position === '') return null;
    if (unmarked.includes(position)) return <Badge tone="warning">{t('staff.parts.notMarked')}</Badge>;
    return (
      <PostButton label={t('staff.parts.unmark', { position })} fields={{ checksum, position }}>
        <MapPinOff size={16} />
      </PostButton>
    );
  }

  return (
    <StaffScreen
      title={`${model} · ${name}`}
      overline={<Link to={`${root}/parts`}>{t('parts.title')}</Link>}
      lead={t(drawing ? 'staff.parts.placeHint' : 'staff.parts.noDrawing')}
    >
      {(reply?.problem || reply?.isOffline) && (
        <FlashMessage type="error">{reply.problem?.title ?? t('form.offline')}</FlashMessage>
      )}
      <div className="assembly">
        {drawing && (
          <DrawingView
            {...{ name, drawing, marked }}
            address={`${root}/parts/${id}/drawing?${checksum}`}
            nameAt={(position) => parts.find((part) => positionKey(part.position) === position)?.name ?? ''}
            onMark={setMarked}
            onPlace={marked === undefined ? undefined : place}
          />
        )}
        <PartList
          {...{ parts, marked, actionOn }}
          onMark={drawing && setMarked}
          noteOn={({ serials, replacedBy }) =>
            [serials, replacedBy && t('staff.parts.replacedBy', { replacedBy })].filter(Boolean).join(' · ')
          }
        />
      </div>
    </StaffScreen>
  );
}
