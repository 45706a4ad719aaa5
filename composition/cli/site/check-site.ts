import { resolve } from 'node:path';
import { ConfigurationError, messageOf } from '~/domain/shared/faults';
import type { Problem } from '~/domain/transfer/import-report';
import { wire } from '../../container';
import { checkSafeToServe } from '../../demo-mode';
import { DEMO_DIRECTORY } from '../../package-paths';
import { lacksRecipient, NO_RECIPIENT } from '../../settings/enquiries';
import { loadSettings } from '../../settings/load-settings';
import type { Settings } from '../../settings/settings';
import { SECRETS_FILE, SETTINGS_FILE, type Environment } from '../../settings/settings-sources';
import { checkBrand } from './check-brand';
import { checkDocuments } from './check-documents';
import { checkFolder } from './check-folder';

export interface ServiceAnswer {
  readonly name: string;
  readonly ok: boolean;
  readonly detail: string;
}

export interface CheckReport {
  readonly ok: boolean;
  readonly errors: readonly Problem[];
  /** What to settle before going live, and what would keep a folder that is not in SITE_DIR from being served. */
  readonly warnings: readonly Problem[];
  readonly services: readonly ServiceAnswer[];
}

const NO_MAIL: Problem = { file: SECRETS_FILE, cause: 'SMTP_URL is not set, so no mail is sent.' };

export async function checkSite(
  given: string | undefined,
  environment: Environment,
  encoding?: string,
): Promise<CheckReport> {
  const served = resolve(environment['SITE_DIR'] || DEMO_DIRECTORY);
  const directory = resolve(given ?? served);
  const errors: Problem[] = [];
  const warnings: Problem[] = [];

  const SITE_DIR = directory === DEMO_DIRECTORY ? undefined : directory;
  const settings = noting(errors, () => loadSettings({ ...environment, SITE_DIR }));
  if (settings) {
    noting(directory === served ? errors : warnings, () => checkSafeToServe(settings));
    errors.push(...checkBrand(settings));
    if (!settings.isDemo && settings.mail.smtpUrl === undefined) warnings.push(NO_MAIL);
    if (lacksRecipient(settings)) warnings.push({ file: SETTINGS_FILE, cause: NO_RECIPIENT });
  }

  // Wrong settings must not hide what is wrong with the content, so the demo's stand in for them.
  const found = await checkFolder(directory, settings ?? loadSettings({}), encoding);
  errors.push(...found.errors);
  warnings.push(...found.notices, ...(settings && directory === served ? await checkDocuments(settings) : []));
  const services = settings ? await askServices(settings) : [];
  return { ok: errors.length === 0 && services.every(({ ok }) => ok), errors, warnings, services };
}

function noting<Value>(problems: Problem[], attempt: () => Value): Value | undefined {
  try {
    return attempt();
  } catch (error) {
    if (!(error instanceof ConfigurationError)) throw error;
    problems.push({ file: SETTINGS_FILE, cause: error.message });
    return undefined;
  }
}

async function askServices(settings: Settings): Promise<ServiceAnswer[]> {
  const wiring = wire(settings);
  const answers = await Promise.all(
    wiring.collect('serviceChecks').map(({ name, ask }) =>
      ask().then(
        (detail) => ({ name, ok: true, detail }),
        (error: unknown) => ({ name, ok: false, detail: withRootCause(error) }),
      ),
    ),
  );
  await wiring.get('database').close();
  return answers;
}

/** "Failed to fetch" alone does not say whether the name, the port or the certificate is wrong. */
function withRootCause(fault: unknown): string {
  let root = fault;
  while (root instanceof Error && root.cause !== undefined) root = root.cause;
  const [message, cause] = [messageOf(fault), messageOf(root)];
  return message.includes(cause) ? message : `${message}: ${cause}`;
}
