import type { ReactNode } from 'react';
import { DownloadsScreen } from '~/ui/features/downloads/downloads-screen';
import { loadDownloads, type DownloadsData } from '~/ui/features/downloads/downloads.server';
import type { Route } from './+types/download-center';

export async function loader(args: Route.LoaderArgs): Promise<DownloadsData> {
  return loadDownloads(args);
}

export default function DownloadCenterPage({ loaderData }: Route.ComponentProps): ReactNode {
  return <DownloadsScreen {...loaderData} />;
}
