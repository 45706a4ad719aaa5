import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { headingFields, settingsFields } from '~/domain/editorial/drafts/working-copy';
import { textOf, type EditorFields, type Values } from '~/domain/editorial/fields/editor-fields';
import { slugOf } from '~/domain/translation/free-slug';
import { Badge } from '~/ui/kit/status';
import { Fields } from '../fields/fields';
import { hasComplaint, useFormSetting } from '../fields/form-setting';
import { Switch } from '../fields/switch';
import { BlockList, type ActiveBlock } from './block-list';
import type { Draft } from './use-draft';

const TABS = ['blocks', 'heading', 'settings'] as const;
type Tab = (typeof TABS)[number];

interface DraftFormProps {
  readonly draft: Draft;
  readonly active: ActiveBlock;
  readonly onActivate: (block: ActiveBlock) => void;
}

/** Until somebody writes an address of their own. */
function withSlugFollowing(before: Values, after: Values): Values {
  const [was, is] = [slugOf(textOf(before['title'])), slugOf(textOf(after['title']))];
  return before['slug'] === was && was !== is ? { ...after, slug: is } : after;
}

export function DraftForm({ draft, active, onActivate }: DraftFormProps): ReactNode {
  const { t } = useTranslation();
  const [setting, [query]] = [useFormSetting(), useSearchParams()];
  const { stored: page, copy, session } = draft;
  // A tab holds until a block is picked in the preview.
  const [chosen, setChosen] = useState({ active, tab: TABS.find((one) => one === query.get('tab')) ?? 'blocks' });
  const tab = chosen.active === active ? chosen.tab : 'blocks';

  const isNew = page.statuses.some(({ language, state }) => language === page.language && state === 'unpublished');
  const part = (name: 'heading' | 'settings', fields: EditorFields, isOpen: boolean): ReactNode => (
    <fieldset
      className="fields__group"
      disabled={setting.isReadOnly || !isOpen}
      aria-label={t(`staff.pages.tabs.${name}`)}
    >
      <Fields
        fields={fields}
        path={name}
        value={copy[name]}
        source={name === 'heading' ? page.source?.heading.values : undefined}
        onChange={(values) =>
          session.edit((typed) => ({
            ...typed,
            [name]: name === 'heading' && isNew ? withSlugFollowing(typed.heading, values) : values,
          }))
        }
      />
    </fieldset>
  );
  const labelOf = (one: Tab): ReactNode => (
    <>
      {t(`staff.pages.tabs.${one}`)}
      {one !== tab && hasComplaint(setting, one) && <Badge tone="warning">{t('staff.fields.unfinished')}</Badge>}
      {one === 'heading' && page.source?.heading.isCurrent === false && (
        <span className="page-editor__dot" role="img" aria-label={t('staff.pages.toTranslate')} />
      )}
    </>
  );

  return (
    <>
      <Switch
        label={t('staff.pages.form')}
        value={tab}
        options={TABS.map((value) => ({ value, label: labelOf(value) }))}
        onChange={(next) => setChosen({ active, tab: next })}
      />
      {tab === 'blocks' && <BlockList {...{ draft, active, onActivate }} />}
      {tab === 'heading' && part(tab, headingFields(page.shape), true)}
      {tab === 'settings' && (
        <>
          <p className="muted">{t('staff.pages.shared')}</p>
          {part(tab, settingsFields(page.shape), page.mayEditSettings)}
        </>
      )}
    </>
  );
}
