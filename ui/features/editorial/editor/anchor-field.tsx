import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ID_SHAPE } from '~/domain/content/pages/page';
import { TextField } from '~/ui/kit/fields';
import { FlashMessage } from '~/ui/kit/flash-message';

interface AnchorFieldProps {
  readonly id: string;
  readonly taken: readonly string[];
  readonly onChange: (id: string) => void;
}

/** A block is known by its id, so that changes only once the typing is over. */
export function AnchorField({ id, taken, onChange }: AnchorFieldProps): ReactNode {
  const { t } = useTranslation();
  const [typed, setTyped] = useState(id);
  const wanted = typed.trim().replace(/^#/, '').replaceAll(/\s+/g, '-').normalize('NFC');
  const isFit = wanted === id || (ID_SHAPE.test(wanted) && !taken.includes(wanted));
  const take = (): void => (isFit && wanted !== id ? onChange(wanted) : undefined);

  return (
    <details className="fields__more">
      <summary>{t('staff.fields.anchor', { id })}</summary>
      <TextField
        name="anchor"
        dir="ltr"
        autoComplete="off"
        label={t('staff.fields.anchorName')}
        hint={t('staff.fields.anchorHint')}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={take}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
      />
      {!isFit && <FlashMessage type="error">{t('staff.fields.anchorUnfit')}</FlashMessage>}
    </details>
  );
}
