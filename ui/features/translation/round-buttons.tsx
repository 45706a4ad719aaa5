import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '~/ui/kit/button';

const INTENTS = ['start', 'reset', 'refresh'] as const;

interface RoundButtonsProps {
  /** The form's fields, while it is being sent. */
  readonly sending?: FormData;
  readonly hasPages: boolean;
}

export function RoundButtons({ sending, hasPages }: RoundButtonsProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="cluster">
      {INTENTS.map((intent) => (
        <Button
          key={intent}
          type="submit"
          name="intent"
          value={intent}
          variant={intent === 'start' ? 'secondary' : 'quiet'}
          busy={sending?.get('intent') === intent}
          disabled={!hasPages && intent !== 'refresh'}
          small
        >
          {t(`translation.rounds.${intent}`)}
        </Button>
      ))}
    </div>
  );
}
