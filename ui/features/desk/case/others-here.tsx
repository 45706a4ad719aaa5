import { Eye } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Presence } from '~/domain/desk/staff-side';
import { SECOND } from '~/domain/shared/clock';
import { useReload } from '~/ui/kit/use-regular-reload';

const ASK_EVERY_MS = 10 * SECOND;

/** Names the colleagues who have the ticket open, and fetches what is new once it has more than these `steps`. */
export function OthersHere({ address, steps }: { readonly address: string; readonly steps: number }): ReactNode {
  const { t } = useTranslation();
  const reload = useReload();
  const [others, setOthers] = useState<readonly string[]>([]);

  const ask = useEffectEvent(async () => {
    if (document.hidden) return;
    // Without an answer the page stays as it is, and the next try follows.
    const presence = await fetch(address, { method: 'POST', redirect: 'error' })
      .then((response) => (response.ok ? (response.json() as Promise<Presence>) : undefined))
      .catch(() => undefined);
    setOthers(presence?.others ?? []);
    if (presence && presence.steps !== steps) reload();
  });

  useEffect(() => {
    const timers = [setTimeout(() => void ask()), setInterval(() => void ask(), ASK_EVERY_MS)];
    return () => timers.forEach(clearInterval);
  }, [address]);

  return (
    <p className="case-others" role="status">
      {others.length > 0 && (
        <>
          <Eye size={18} /> {t('staff.desk.othersHere', { names: others.join(t('common.listSeparator')) })}
        </>
      )}
    </p>
  );
}
