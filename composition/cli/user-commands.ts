import { z } from 'zod';
import { emailField, nameFields } from '~/domain/directory/user-admin/commands';
import { addInternalAdministrator } from '~/domain/directory/user-admin/first-administrator';
import { describeViolations } from '~/domain/identity/policy';
import { ConfigurationError } from '~/domain/shared/faults';
import { keysOfComplaint } from '~/domain/shared/field-errors';
import { ENGLISH, LANGUAGES } from '~/domain/shared/language';
import type { TextKey, TextValues } from '~/domain/shared/texts';
import type { Installation } from '../installation';
import { askNewPassword } from './ask-password';
import { say, withInstallation, type Cli } from './cli';
import { languageArgument } from './language-argument';

const optionsSchema = z.object({ email: emailField, ...nameFields, language: z.enum(LANGUAGES) });

export function addUserCommands({ program }: Cli): void {
  program
    .command('user')
    .description('manage the users of the customer area')
    .command('add')
    .description('make an internal administrator, such as the first of a new installation')
    .requiredOption('--email <address>', 'the address that they sign in with')
    .requiredOption('--first-name <name>')
    .requiredOption('--last-name <name>')
    .option(
      '--language <code>',
      "the language of their mail; by default the site's fallback language",
      languageArgument,
    )
    .addHelpText(
      'after',
      '\nThe password is asked for, or read from standard input. An outside identity provider needs none.',
    )
    .action((options: object) => withInstallation((installation) => addUser(installation, options)));
}

async function addUser({ get, settings }: Installation, options: object): Promise<void> {
  const t = (key: TextKey | TextKey[], values?: TextValues): string => get('texts').translate(ENGLISH, key, values);
  const details = optionsSchema.safeParse({ language: settings.sites.fallbackLanguage, ...options });
  if (!details.success)
    throw new ConfigurationError(details.error.issues.map(({ message }) => t(keysOfComplaint(message))).join('\n'));

  const { email } = details.data;
  const accounts = get('accounts');
  const outcome = await addInternalAdministrator(
    { accounts, directory: get('directory'), clock: get('clock'), ids: get('ids'), roleNames: get('roleNames') },
    { ...details.data, organizationName: settings.company.name, askPassword: askNewPassword },
  );
  if (!outcome.ok) {
    const { error } = outcome;
    throw new ConfigurationError(
      error.kind === 'weak-password'
        ? `The password was refused. ${describeViolations(error.violations, t)}`
        : `An account for ${email} was made just now. Run the command again.`,
    );
  }
  say(
    outcome.value === 'created'
      ? `Added ${email} as an internal administrator.`
      : `${email} exists, and is an internal administrator now.`,
  );
  if (!accounts.areEmbedded) say('They sign in at your identity provider, which must have verified this address.');
}
