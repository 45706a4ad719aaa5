import { accessMigrations } from './access';
import { catalogueMigrations } from './catalogue';
import { contentMigrations } from './content';
import { deskMigrations } from './desk';
import { directoryMigrations } from './directory';
import { downloadsAndLocationsMigrations } from './downloads-and-locations';
import { editingMigrations } from './editing';
import { editorialMigrations } from './editorial';
import { enquiriesMigrations } from './enquiries';
import { identityMigrations } from './identity';
import { leadsMigrations } from './leads';
import { machinesAndTicketsMigrations } from './machines-and-tickets';
import { mailMigrations } from './mail';
import type { Migrations } from './migration';
import { officeMigrations } from './office';
import { recordsMigrations } from './records';
import { sharedMigrations } from './shared';
import { staffMigrations } from './staff';
import { transferMigrations } from './transfer';
import { translationMigrations } from './translation';

export const allMigrations: Migrations = {
  ...sharedMigrations,
  ...accessMigrations,
  ...staffMigrations,
  ...contentMigrations,
  ...transferMigrations,
  ...catalogueMigrations,
  ...mailMigrations,
  ...enquiriesMigrations,
  ...leadsMigrations,
  ...officeMigrations,
  ...identityMigrations,
  ...directoryMigrations,
  ...machinesAndTicketsMigrations,
  ...deskMigrations,
  ...recordsMigrations,
  ...downloadsAndLocationsMigrations,
  ...editorialMigrations,
  ...editingMigrations,
  ...translationMigrations,
};
