import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { valuesOf } from '~/domain/editorial/fields/editor-fields';
import type { Link } from '~/domain/sites/addresses/link';
import { CheckboxField } from '~/ui/kit/fields';
import type { FieldProps } from './form-setting';
import { Grouped } from './frames';
import { LinkDialog } from './link-dialog';
import { PageParametersField } from './page-parameters-field';
import { DetailText, Picked } from './picked';
import { useWords } from './use-words';

export function LinkInput(props: FieldProps<'link'>): ReactNode {
  const { t } = useTranslation();
  const [words, { onChange }] = [useWords(), props];
  const link = (props.value ?? undefined) as Link | undefined;
  const hasName = link?.kind !== 'path' && link?.kind !== 'external';

  function take(picked: Link, name: string): void {
    const lacksName = picked.kind === 'path' || picked.kind === 'external';
    onChange({ ...picked, text: link?.text ?? (lacksName && props.name !== 'target' ? name : undefined) });
  }

  return (
    <Grouped {...props}>
      <Picked
        {...props}
        words={link && words.destination(link)}
        chooseLabel={t('staff.fields.choose.link')}
        dialog={(close) => (
          <LinkDialog
            link={link}
            onClose={close}
            onPick={(picked, name) => {
              close();
              take(picked, name);
            }}
          />
        )}
      />
      {link && props.name !== 'target' && (
        <div className="fields__detail">
          <DetailText
            label={t('staff.fields.linkText')}
            source={valuesOf(props.source)['text']}
            placeholder={hasName ? words.destination(link) : undefined}
            value={link.text ?? ''}
            onChange={(text) => onChange({ ...link, text: text || undefined })}
          />
          {link.kind === 'page' && (
            <details className="fields__more">
              <summary>{t('staff.fields.more')}</summary>
              <PageParametersField link={link} onChange={onChange} />
              <CheckboxField
                name="newTab"
                label={t('staff.fields.newTab')}
                checked={link.openInNewTab === true}
                onChange={({ target }) => onChange({ ...link, openInNewTab: target.checked || undefined })}
              />
            </details>
          )}
        </div>
      )}
    </Grouped>
  );
}
