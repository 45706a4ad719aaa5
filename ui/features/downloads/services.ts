import type { DownloadCenter } from '~/domain/portal/downloads/download-center';
import type { LocationFinder } from '~/domain/portal/locations/location-finder';
import type { FileStore } from '~/domain/shared/file-store';

export interface DownloadsServices {
  readonly downloadCenter: DownloadCenter;
  readonly locationFinder: LocationFinder;
  readonly fileStore: FileStore;
}
