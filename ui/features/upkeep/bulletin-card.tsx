import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFetcher } from 'react-router';
import type { ShownBulletin } from '~/domain/upkeep/machine-upkeep';
import { Button } from '~/ui/kit/button';
import { FlashMessage } from '~/ui/kit/flash-message';
import type { Reply } from '~/ui/kit/reply';
import { Badge } from '~/ui/kit/status';
import { useFormat } from '~/ui/kit/use-format';
import { writtenIn } from '~/ui/kit/written-in';
import './upkeep.css';

export function BulletinKind({ kind }: Pick<ShownBulletin, 'kind'>): ReactNode {
  return <Badge tone={kind === 'safety' ? 'danger' : 'info'}>{useTranslation().t(`upkeep.${kind}`)}</Badge>;
}

export function BulletinCard({ bulletin }: { readonly bulletin: ShownBulletin }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const fetcher = useFetcher<Reply>();
  const { id, kind, title, text, language, sentAt } = bulletin;
  return (
    <section className="bulletin stack" data-kind={kind}>
      <p className="small muted">
        <BulletinKind kind={kind} /> {format.date(sentAt)}
      </p>
      <h2 className="portal-heading" {...writtenIn(language)}>
        {title}
      </h2>
      <p className="bulletin__text" {...writtenIn(language)}>
        {text}
      </p>
      {fetcher.data?.isOffline && <FlashMessage type="error">{t('form.offline')}</FlashMessage>}
      <fetcher.Form method="post" className="no-print">
        <input type="hidden" name="id" value={id} />
        <Button type="submit" name="intent" value="acknowledge" variant="secondary" busy={fetcher.state !== 'idle'}>
          <Check size={18} />
          {t('upkeep.acknowledge')}
        </Button>
      </fetcher.Form>
    </section>
  );
}
