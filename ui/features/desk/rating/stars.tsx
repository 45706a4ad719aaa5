import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SCORES } from '~/domain/tickets/ticket';
import { IconButton } from '~/ui/kit/button';
import './stars.css';

/** Each sends its form, with its `score`. */
export function Stars({ given }: { readonly given?: number }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="rating-stars">
      {SCORES.map((score) => (
        <IconButton
          key={score}
          type="submit"
          name="score"
          value={score}
          label={t('tickets.rating.score', { score })}
          aria-pressed={score === given}
        >
          <Star fill={score <= (given ?? 0) ? 'currentColor' : 'none'} />
        </IconButton>
      ))}
    </div>
  );
}
