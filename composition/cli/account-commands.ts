import { OPERATOR } from '~/domain/access/actor';
import type { RescueRefusal } from '~/domain/identity/embedded/account-rescue';
import type { Result } from '~/domain/shared/result';
import { nearestLocale } from '~/domain/sites/choose-locale';
import { say, withInstallation, type Cli } from './cli';

function orFail<Value>(outcome: Result<Value, RescueRefusal>, email: string): Value {
  if (outcome.ok) return outcome.value;
  throw new Error(
    outcome.error === 'notFound'
      ? `No account has the email ${email}.`
      : 'Devices and passwords are reset at your outside identity provider.',
  );
}

export function addAccountCommands({ program }: Cli): void {
  const account = program.command('account').description("look after the embedded identity provider's accounts");

  account
    .command('reset-device')
    .description('remove a lost authenticator, so that its owner can sign in with the password alone')
    .argument('<email>', "the account's email")
    .action((email: string) =>
      withInstallation(async ({ get }) => {
        orFail(await get('accountRescue').resetDevice(OPERATOR, email), email);
        say(`${email} can sign in without a code, and set up a new device.`);
      }),
    );

  account
    .command('reset-password')
    .description('print a link at which an employee, or any other user, chooses a new password')
    .argument('<email>', "the account's email")
    .action((email: string) =>
      withInstallation(async ({ get }) => {
        const network = await get('sites').network();
        const place = { site: network.main, locale: nearestLocale(network, network.main, '') };
        const link = orFail(await get('accountRescue').resetPassword(OPERATOR, email, place), email);
        say(`Give ${email} this link. It works once, for an hour:\n${link}`);
      }),
    );
}
