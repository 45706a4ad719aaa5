import type { Location } from '~/domain/portal/locations/location';
import type { StoredList } from '~/domain/portal/stored-list';
import type { SiteFolderPart } from '~/domain/shared/site-folder-part';
import { decode } from '../yaml/decode-yaml';
import { location } from './formats';
import { listFilePart } from './list-file';

export function createLocationsPart(locations: StoredList<Location>): SiteFolderPart {
  return listFilePart(
    {
      name: 'locations',
      decode: (source, reading) => decode(location, source, reading),
      encode: (entry) => location.encode(entry),
    },
    locations,
  );
}
