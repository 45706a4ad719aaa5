import { Command } from 'commander';
import { messageOf } from '~/domain/shared/faults';
import { packageVersion } from '../package-paths';
import { addAccountCommands } from './account-commands';
import { addAuditCommands } from './audit-commands';
import { tell, type Cli } from './cli';
import { addDeskCommands } from './desk-commands';
import { addEnquiryCommands } from './enquiry-commands';
import { addHygraphCommands } from './hygraph-commands';
import { addInitCommand } from './init-command';
import { addMachineCommands } from './machine-commands';
import { addMailCommands } from './mail-commands';
import { addOperationsCommands } from './operations-commands';
import { addPersonCommands } from './person-commands';
import { addProductCommands } from './product-commands';
import { addRecordCommands } from './record-commands';
import { addRedirectCommands } from './redirect-commands';
import { addServeCommand } from './serve';
import { addSiteCommands } from './site-commands';
import { addStaffCommands } from './staff-commands';
import { addTextCommands } from './text-commands';
import { addTranslationCommands } from './translation-commands';
import { addUserCommands } from './user-commands';

const COMMANDS = [
  addServeCommand,
  addInitCommand,
  addSiteCommands,
  addProductCommands,
  addRedirectCommands,
  addMachineCommands,
  addRecordCommands,
  addEnquiryCommands,
  addUserCommands,
  addStaffCommands,
  addAccountCommands,
  addPersonCommands,
  addTranslationCommands,
  addTextCommands,
  addHygraphCommands,
  addAuditCommands,
  addMailCommands,
  addDeskCommands,
  addOperationsCommands,
];

export async function runCli(argv: readonly string[]): Promise<void> {
  const program = new Command('millwright')
    .description(
      "A machinery maker's website and customer portal. Works on the site folder in SITE_DIR and the data in DATA_DIR.",
    )
    .version(packageVersion())
    .showHelpAfterError();
  const cli: Cli = {
    program,
    importCommand: program.command('import').description('load files into the store, all or nothing'),
    exportCommand: program.command('export').description('write what the store holds to files'),
  };
  for (const addCommands of COMMANDS) addCommands(cli);

  try {
    await program.parseAsync(argv);
  } catch (error) {
    tell(messageOf(error));
    process.exitCode = 1;
  }
}
