import { Option } from 'commander';
import { OPERATOR } from '~/domain/access/actor';
import { ConfigurationError } from '~/domain/shared/faults';
import { staffDetails } from '~/domain/staff/details';
import { STAFF_ROLES } from '~/domain/staff/member';
import type { Installation } from '../installation';
import { say, withInstallation, type Cli } from './cli';

export function addStaffCommands({ program }: Cli): void {
  program
    .command('staff')
    .description('manage who works in the editor area')
    .command('add')
    .description('invite a member of staff, such as the first administrator of a new site')
    .requiredOption('--email <address>', 'the address that they sign in with')
    .requiredOption('--name <name>', 'as their changes will name them')
    .addOption(new Option('--role <role>').choices(STAFF_ROLES).default('administrator'))
    .action((options: object) => withInstallation((installation) => invite(installation, options)));
}

async function invite({ get }: Installation, options: object): Promise<void> {
  const details = staffDetails.safeParse({ ...options, language: get('fallbackLanguage') });
  if (!details.success) throw new ConfigurationError('Give an email address, and a name of at most 100 characters.');
  const { email } = details.data;

  const link = await get('staffAdmin').invite(OPERATOR, details.data);
  if (!link.ok) throw new ConfigurationError(`${email} is a member of staff already.`);
  say(`Invited ${email}. They get this link by mail too:\n${link.value}`);
}
