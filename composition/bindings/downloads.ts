import { checkLocations, createGraphqlLocations } from '~/adapters/graphql/information/downloads/graphql-locations';
import { createGraphqlSoftware } from '~/adapters/graphql/information/downloads/graphql-software';
import { createLocationsPart } from '~/adapters/site-folder/portal/locations-part';
import { createSoftwarePart } from '~/adapters/site-folder/portal/software-part';
import { createSqlList } from '~/adapters/sql/downloads/sql-list';
import { createSqlSoftware } from '~/adapters/sql/downloads/sql-software';
import { createDownloadCenter, type DownloadCenter } from '~/domain/portal/downloads/download-center';
import type { SoftwareSource } from '~/domain/portal/downloads/software';
import type { Location, LocationSource } from '~/domain/portal/locations/location';
import { createLocationFinder, type LocationFinder } from '~/domain/portal/locations/location-finder';
import { from, type Area } from '../wiring';

export interface DownloadsDependencies {
  softwareSource: SoftwareSource;
  locationSource: LocationSource;
  downloadCenter: DownloadCenter;
  locationFinder: LocationFinder;
}

export const downloadsArea: Area<DownloadsDependencies> = {
  provides: {
    softwareSource: from(['informationService', 'database'], ({ informationService, database }) =>
      informationService ? createGraphqlSoftware(informationService) : createSqlSoftware(database),
    ),
    locationSource: from(['informationService', 'database'], ({ informationService, database }) =>
      informationService ? createGraphqlLocations(informationService) : createSqlList<Location>(database, 'locations'),
    ),
    downloadCenter: from(['settings', 'softwareSource', 'roleNames'], ({ settings, ...ports }) =>
      createDownloadCenter(ports, settings.directory.tiles.wireFlow.address),
    ),
    locationFinder: from(['locationSource', 'directory', 'texts'], createLocationFinder),
  },
  siteFolderParts: from(
    ['informationService', 'database', 'fileStore'],
    ({ informationService, database, fileStore }) =>
      informationService
        ? []
        : [
            createSoftwarePart({
              software: createSqlList(database, 'software'),
              fileStore,
              afterCommit: (callback) => database.afterCommit(callback),
            }),
            createLocationsPart(createSqlList(database, 'locations')),
          ],
  ),
  serviceChecks: from(['informationService'], ({ informationService }) =>
    informationService
      ? [{ name: 'information service: locations', ask: () => checkLocations(informationService) }]
      : [],
  ),
};
