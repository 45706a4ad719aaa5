import type { ReactNode } from 'react';
import { useActionData } from 'react-router';
import type { PaperReply } from '~/ui/features/documents/paper.server';
import { OwnRecordScreen } from '~/ui/features/upkeep/own-record-screen';
import { actOnOwnRecord, loadOwnRecord, type OwnRecordData } from '~/ui/features/upkeep/own-record.server';
import type { Reply, WithStatus } from '~/ui/kit/reply';
import { OFFLINE_FAILURE, unlessOffline, type Sending } from '~/ui/kit/unless-offline';
import type { Route } from './+types/machine';

export async function loader(args: Route.LoaderArgs): Promise<OwnRecordData> {
  return loadOwnRecord(args, args.params.code);
}

export async function action(args: Route.ActionArgs): Promise<WithStatus<Reply & PaperReply>> {
  return actOnOwnRecord(args, args.params.code);
}

export async function clientAction({ serverAction }: Route.ClientActionArgs): Sending<Reply & PaperReply> {
  return unlessOffline(serverAction, { ...OFFLINE_FAILURE, isOffline: true });
}

export { refreshAfterConflict as shouldRevalidate } from '~/ui/kit/reply';

export default function MachinePage({ loaderData }: Route.ComponentProps): ReactNode {
  return <OwnRecordScreen {...loaderData} paper={useActionData<typeof action>()} />;
}
