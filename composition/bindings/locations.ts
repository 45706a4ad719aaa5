import { checkLocations, createGraphqlLocations } from '~/adapters/graphql/information/locations/graphql-locations';
import { createLocationsPart } from '~/adapters/site-folder/locations/locations-part';
import { createSqlList } from '~/adapters/sql/transfer/sql-list';
import type { LocationSource } from '~/domain/locations/location';
import { createLocationFinder, type LocationFinder } from '~/domain/locations/location-finder';
import { storedLocation } from '~/domain/locations/stored';
import { from, type Area } from '../wiring';

export interface LocationsDependencies {
  locationSource: LocationSource;
  locationFinder: LocationFinder;
}

declare module '../dependencies' {
  interface Dependencies extends LocationsDependencies {}
}

export const locationsArea: Area<LocationsDependencies> = {
  provides: {
    locationSource: from(['informationService', 'database'], ({ informationService, database }) =>
      informationService
        ? createGraphqlLocations(informationService)
        : createSqlList(database, 'locations', storedLocation),
    ),
    locationFinder: from(['locationSource', 'directory', 'texts'], createLocationFinder),
  },

  siteFolderParts: from(
    ['informationService', 'database', 'fallbackLanguage'],
    ({ informationService, database, fallbackLanguage }) =>
      informationService
        ? []
        : [createLocationsPart(createSqlList(database, 'locations', storedLocation), fallbackLanguage)],
  ),

  serviceChecks: from(['informationService'], ({ informationService }) =>
    informationService
      ? [{ name: 'information service: locations', ask: () => checkLocations(informationService) }]
      : [],
  ),
};
