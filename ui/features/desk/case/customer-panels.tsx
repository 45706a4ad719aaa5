import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SharedCase } from '~/domain/desk/customer-side';
import { Button, IconButton } from '~/ui/kit/button';
import { SelectField } from '~/ui/kit/fields';
import { Stars } from '../rating/stars';
import { ChangeForm } from './change-form';

export function Rating({ score: given }: { readonly score?: number }): ReactNode {
  const { t } = useTranslation();
  return (
    <ChangeForm intent="rate">
      <div className="case-rating" data-theme="Light">
        <strong role="status">{t(given ? 'tickets.rating.thanks' : 'tickets.rating.question')}</strong>
        <Stars given={given} />
      </div>
    </ChangeForm>
  );
}

export function Followers({ followers, candidates }: SharedCase): ReactNode {
  const { t } = useTranslation();
  if (followers.length + candidates.length === 0) return null;
  return (
    <section className="case-card">
      <h2>{t('tickets.colleagues.title')}</h2>
      {followers.length > 0 && (
        <ChangeForm intent="unfollow">
          <ul className="case-followers">
            {followers.map(({ id, name }) => (
              <li key={id}>
                {name}
                <IconButton type="submit" name="colleague" value={id} label={t('tickets.colleagues.remove', { name })}>
                  <X size={18} />
                </IconButton>
              </li>
            ))}
          </ul>
        </ChangeForm>
      )}
      {candidates.length > 0 && (
        <ChangeForm key={candidates.length} intent="follow">
          <div className="case-inline">
            <SelectField
              name="colleague"
              label={t('tickets.colleagues.one')}
              placeholder={t('form.choose')}
              options={candidates.map(({ id, name }) => ({ value: id, label: name }))}
            />
            <Button type="submit" variant="secondary">
              {t('tickets.colleagues.add')}
            </Button>
          </div>
        </ChangeForm>
      )}
    </section>
  );
}
