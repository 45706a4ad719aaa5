import type { ReactNode } from 'react';
import { LookupScreen } from '~/ui/features/documents/lookup-screen';
import { askForPaper, type PaperReply } from '~/ui/features/documents/paper.server';
import { loadLookup, type LookupData } from '~/ui/features/documents/record.server';
import type { WithStatus } from '~/ui/kit/reply';
import { OFFLINE_FAILURE, unlessOffline, type Sending } from '~/ui/kit/unless-offline';
import type { Route } from './+types/lookup';

export async function loader(args: Route.LoaderArgs): Promise<LookupData> {
  return loadLookup(args);
}

export async function action(args: Route.ActionArgs): Promise<WithStatus<PaperReply>> {
  return askForPaper(args);
}

export async function clientAction({ serverAction }: Route.ClientActionArgs): Sending<PaperReply> {
  return unlessOffline(serverAction, OFFLINE_FAILURE);
}

export default function LookupPage({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <LookupScreen {...loaderData} paper={actionData} />;
}
