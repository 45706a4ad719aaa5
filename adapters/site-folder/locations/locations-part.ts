import type { Location } from '~/domain/locations/location';
import type { Language } from '~/domain/shared/language';
import type { SiteFolderPart } from '~/domain/transfer/site-folder-part';
import type { StoredList } from '~/domain/transfer/stored-list';
import { listFilePart } from '../files/list-file';
import { decode } from '../yaml/decode-yaml';
import { locationFormat } from './formats';

export function createLocationsPart(locations: StoredList<Location>, fallbackLanguage: Language): SiteFolderPart {
  const location = locationFormat(fallbackLanguage);
  return listFilePart(
    {
      name: 'locations',
      decode: (source, reading) => decode(location, source, reading),
      encode: (entry) => location.encode(entry),
    },
    locations,
  );
}
