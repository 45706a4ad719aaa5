import type { ReactNode } from 'react';
import { askForPaper, type PaperReply } from '~/ui/features/documents/paper.server';
import { RecordScreen } from '~/ui/features/documents/record-screen';
import { loadRecord, type RecordData } from '~/ui/features/documents/record.server';
import type { WithStatus } from '~/ui/kit/reply';
import { OFFLINE_FAILURE, unlessOffline, type Sending } from '~/ui/kit/unless-offline';
import type { Route } from './+types/record';

export async function loader(args: Route.LoaderArgs): Promise<RecordData> {
  return loadRecord(args, args.params.code);
}

export async function action(args: Route.ActionArgs): Promise<WithStatus<PaperReply>> {
  return askForPaper(args, args.params.code);
}

export async function clientAction({ serverAction }: Route.ClientActionArgs): Sending<PaperReply> {
  return unlessOffline(serverAction, OFFLINE_FAILURE);
}

export default function RecordPage({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <RecordScreen {...loaderData} paper={actionData} />;
}
