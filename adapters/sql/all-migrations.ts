import { catalogueMigrations } from './catalogue/tables';
import { contentMigrations } from './content/tables';
import { directoryMigrations } from './directory/tables';
import { downloadsMigrations } from './downloads/tables';
import { editorialMigrations } from './editorial/tables';
import { enquiriesMigrations } from './enquiries/tables';
import { identityMigrations } from './identity/tables';
import { mailMigrations } from './mail/tables';
import type { Migrations } from './migration';
import { platformMigrations } from './platform/tables';
import { portalMigrations } from './portal/tables';
import { siteFolderMigrations } from './site-folder/tables';
import { translationMigrations } from './translation/tables';

export const allMigrations: Migrations = {
  ...platformMigrations,
  ...contentMigrations,
  ...siteFolderMigrations,
  ...catalogueMigrations,
  ...mailMigrations,
  ...enquiriesMigrations,
  ...identityMigrations,
  ...directoryMigrations,
  ...portalMigrations,
  ...downloadsMigrations,
  ...editorialMigrations,
  ...translationMigrations,
};
