import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Elsewhere } from '~/ui/features/editorial/editing.server';
import { ElsewhereScreen } from '~/ui/features/editorial/elsewhere-screen';
import { RecordScreen } from '~/ui/features/editorial/records/record-screen';
import { loadRecord, type RecordPage } from '~/ui/features/editorial/records/records.server';
import { staffOnly } from '~/ui/staff/access.server';
import type { Route } from './+types/record';

export const middleware: Route.MiddlewareFunction[] = [staffOnly('publish')];

export async function loader(args: Route.LoaderArgs): Promise<RecordPage | Elsewhere> {
  return loadRecord(args, args.params.collection);
}

export default function SiteRecord({ loaderData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  if ('isElsewhere' in loaderData) return <ElsewhereScreen title={t('staff.site.title')} url={loaderData.url} />;
  return (
    <RecordScreen
      key={`${loaderData.collection} ${loaderData.record.key} ${loaderData.record.language}`}
      {...loaderData}
    />
  );
}
