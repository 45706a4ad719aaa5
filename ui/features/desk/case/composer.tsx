import { useState, type ChangeEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SavedReply } from '~/domain/desk/rules/rules';
import { draftKey } from '~/ui/features/tickets/draft';
import { DraftForm, type Drafting } from '~/ui/features/tickets/draft-form';
import { SelectField, TextArea, type Option } from '~/ui/kit/fields';
import type { FormFailure } from '~/ui/kit/form-state';

interface ComposerProps {
  readonly ticketId: string;
  readonly reply: ReactNode;
  readonly drafting: Drafting;
  readonly colleagues: readonly Option[];
  readonly failure?: FormFailure;
}

/** Two forms with a draft each, so that what was typed as a note can never be sent as a reply. */
export function Composer({ ticketId, reply, drafting, colleagues, failure }: ComposerProps): ReactNode {
  const { t } = useTranslation();
  const noteFailure = failure?.values?.intent === 'note' ? failure : undefined;
  const [isNote, setNote] = useState(noteFailure !== undefined);

  return (
    <div className="stack">
      <div className="desk-views needs-script">
        <button type="button" aria-pressed={!isNote} onClick={() => setNote(false)}>
          {t('staff.desk.replyToCustomer')}
        </button>
        <button type="button" aria-pressed={isNote} onClick={() => setNote(true)}>
          {t('staff.desk.note.name')}
        </button>
      </div>
      <div hidden={isNote}>{reply}</div>
      {isNote && (
        <div className="case-note case-note--form">
          <DraftForm
            {...drafting}
            freshKey={`${drafting.freshKey}-note`}
            storageKey={draftKey(drafting.userId, `${ticketId}:note`)}
            startWith={(draft) => draft}
            failure={noteFailure}
            submitLabel={t('staff.desk.note.add')}
          >
            <input type="hidden" name="intent" value="note" />
            <TextArea name="comment" label={t('staff.desk.note.name')} hint={t('staff.desk.note.hint')} />
            <Inserter
              label={t('staff.desk.note.mention')}
              options={colleagues.map(({ label }) => ({ label, value: `@${label} ` }))}
            />
          </DraftForm>
        </div>
      )}
    </div>
  );
}

export function SavedReplies({ replies }: { readonly replies: readonly SavedReply[] }): ReactNode {
  const { t } = useTranslation();
  const options = replies.map(({ name, language, text }) => ({
    value: text,
    label: `${name} (${language.toUpperCase()})`,
  }));
  return options.length > 0 && <Inserter label={t('staff.desk.insertReply')} options={options} />;
}

/** Puts the chosen value into the form's text, where the cursor is. */
function Inserter({ label, options }: { readonly label: string; readonly options: readonly Option[] }): ReactNode {
  const { t } = useTranslation();

  function insert({ target }: ChangeEvent<HTMLSelectElement>): void {
    const text = target.form?.querySelector('textarea');
    text?.setRangeText(options[Number(target.value)]?.value ?? '', text.selectionStart, text.selectionEnd, 'end');
    text?.focus();
  }

  const numbered = options.map((option, index) => ({ ...option, value: String(index) }));
  return (
    <SelectField
      name="inserted"
      label={label}
      placeholder={t('form.choose')}
      options={numbered}
      value=""
      onChange={insert}
    />
  );
}
