import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Link } from '~/domain/sites/addresses/link';
import { TextField } from '~/ui/kit/fields';

interface PageParametersFieldProps {
  readonly link: Extract<Link, { kind: 'page' }>;
  readonly onChange: (link: Link) => void;
}

export function PageParametersField({ link, onChange }: PageParametersFieldProps): ReactNode {
  const { t } = useTranslation();
  return (
    <TextField
      name="pageParameters"
      dir="ltr"
      optional
      label={t('staff.fields.parameters')}
      placeholder="#dividend"
      value={link.pageParameters ?? ''}
      onChange={({ target }) => onChange({ ...link, pageParameters: target.value || undefined })}
    />
  );
}
