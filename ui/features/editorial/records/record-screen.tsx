import { Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import type { EditorField, Values } from '~/domain/editorial/fields/editor-fields';
import type { Clash } from '~/domain/editorial/fields/merge';
import type { Faults, OpenRecord } from '~/domain/editorial/records/record-desk';
import { NEW_RECORD, RECORD_FIELDS } from '~/domain/editorial/records/record-fields';
import { Button, IconButton } from '~/ui/kit/button';
import { SelectField } from '~/ui/kit/fields';
import { FlashMessage } from '~/ui/kit/flash-message';
import { Link } from '~/ui/kit/link';
import { useFormat } from '~/ui/kit/use-format';
import { StaffScreen } from '~/ui/staff/staff-screen';
import { useAddresses } from '../addresses';
import { TaskDialog } from '../api/task-dialog';
import { useCall, type AnswerTo, type Refusal } from '../api/use-call';
import { Fields } from '../fields/fields';
import { FormSettingContext } from '../fields/form-setting';
import { useLabels } from '../fields/use-labels';
import { useWords } from '../fields/use-words';
import { ClashDialog } from '../typing/clash-dialog';
import { TroubleNote } from '../typing/trouble-note';
import { useTyping, type Typing } from '../typing/use-typing';
import type { RecordPage } from './records.server';
import './record.css';

type RecordTyping = Typing<Values, OpenRecord, Refusal | Faults>;

export function RecordScreen(page: RecordPage): ReactNode {
  const { collection, record, listed, fallbackLanguage, sayings } = page;
  const { key, language } = record;
  const call = useCall();
  const typing: RecordTyping = useTyping<Values, OpenRecord, Refusal | Faults>([collection, key, language], record, {
    load: () => call('openRecord', { collection, key, language }),
    save: (seen, copy) => call('saveRecord', { collection, key, language, seen, copy }),
  });
  const complaints = typeof typing.refusal === 'object' ? typing.refusal.complaints : {};

  return (
    <FormSettingContext
      value={{ language, fallbackLanguage, listed, sayings, complaints, isReadOnly: typing.clashes.length > 0 }}
    >
      <RecordForm {...{ page, typing }} />
    </FormSettingContext>
  );
}

function RecordForm({ page, typing }: { readonly page: RecordPage; readonly typing: RecordTyping }): ReactNode {
  const { t } = useTranslation();
  const [call, navigate, addresses, format, labels, words] = [
    useCall(),
    useNavigate(),
    useAddresses(),
    useFormat(),
    useLabels(),
    useWords(),
  ];
  const [state, setState] = useState<'saving' | 'removing' | 'spared'>();
  const { collection, languages, languageNames, isRemovable } = page;
  const { stored, copy, session, refusal, isSaved, clashes } = typing;
  const { key, language, lastEdit } = stored;
  const [fields, list] = [RECORD_FIELDS[collection], t(`staff.site.collections.${collection}`)];
  const isNew = key === NEW_RECORD && collection !== 'navigation';

  async function save(): Promise<void> {
    setState('saving');
    await session.save();
    setState(undefined);
    const saved = session.state().stored.key;
    if (saved !== key) await navigate(addresses.record(collection, saved, language), { replace: true });
  }

  async function remove(): Promise<AnswerTo<'removeRecord'>> {
    const outcome = await call('removeRecord', { collection, key, seen: stored.wholeVersion });
    if (!outcome.ok && outcome.error === 'conflict') {
      await session.refresh();
      setState('spared');
    }
    return outcome;
  }

  function describe({ path, mine, theirs }: Clash): { place: string; mine: string; theirs: string } {
    const field = path.reduce<EditorField>((outer, step) => (outer.kind === 'group' && outer.fields[step]) || outer, {
      kind: 'group',
      fields,
    });
    return {
      place: path.map((step) => labels.label('labels', step)).join(' · '),
      mine: words.of(field, mine),
      theirs: words.of(field, theirs),
    };
  }

  const choice = languages.length > 1 && !isNew && (
    <SelectField
      name="language"
      label={t('editor.preview.language')}
      value={language}
      options={languages.map((value) => ({ value, label: languageNames[value] ?? value }))}
      onChange={({ target }) => void navigate(addresses.record(collection, key, target.value))}
    />
  );
  const title = isNew ? t(`staff.site.create.${collection}`) : (page.siteName ?? words.summaryOf(fields, stored.copy));

  return (
    <StaffScreen
      title={title}
      overline={<Link to={addresses.records(collection)}>{list}</Link>}
      lead={lastEdit && t('staff.pages.lastEdit', { name: lastEdit.author, time: format.dateTime(lastEdit.at) })}
      actions={choice}
    >
      <div className="record stack">
        {clashes.length > 0 && (
          <ClashDialog {...{ clashes, describe }} author={lastEdit?.author} onSettle={session.settle} />
        )}
        {choice && !stored.languages.includes(language) && <FlashMessage>{t('staff.site.untranslated')}</FlashMessage>}
        <Fields {...{ fields }} path="" value={copy} onChange={(values) => session.edit(() => values)} />
        <div className="record__foot">
          {state === 'spared' && <FlashMessage type="error">{t('staff.site.spared')}</FlashMessage>}
          {typeof refusal === 'string' && <TroubleNote {...{ refusal, isSaved }} />}
          {typeof refusal === 'object' && (
            <FlashMessage type="error">
              {t('staff.site.faulty')}
              {Object.entries(refusal.complaints).map(([path, complaint]) => (
                <p key={path}>
                  {path
                    .split('.')
                    .map((step) => (/^\d+$/.test(step) ? Number(step) + 1 : labels.label('labels', step)))
                    .join(' › ')}
                  : {labels.complaint(complaint)}
                </p>
              ))}
            </FlashMessage>
          )}
          <div className="cluster">
            <Button small busy={state === 'saving'} disabled={isNew && isSaved} onClick={() => void save()}>
              {t('staff.site.save')}
            </Button>
            <IconButton label={t('staff.typing.undo')} disabled={!typing.canUndo} onClick={session.undo}>
              <Undo2 />
            </IconButton>
            <p role="status" className="muted">
              {isSaved ? !isNew && t('staff.typing.saved') : t('staff.site.unsaved')}
            </p>
            {isRemovable && (
              <Button small variant="danger" onClick={() => setState('removing')}>
                {t('staff.pages.delete')}
              </Button>
            )}
          </div>
        </div>
      </div>
      {state === 'removing' && (
        <TaskDialog
          isDestructive
          title={t('staff.pages.deleteTitle', { title })}
          submitLabel={t('staff.pages.delete')}
          run={remove}
          onDone={() => navigate(addresses.records(collection))}
          onClose={() => setState(undefined)}
        >
          <p>{t('staff.site.removeText')}</p>
        </TaskDialog>
      )}
    </StaffScreen>
  );
}
