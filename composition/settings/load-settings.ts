import { resolve } from 'node:path';
import { z } from 'zod';
import { PLACEHOLDER_EMAIL } from '~/domain/mail/placeholder';
import { ConfigurationError } from '~/domain/shared/faults';
import { DEMO_DIRECTORY } from '../package-paths';
import { dependentDefaults } from './dependent-defaults';
import { getAt, setAt, setIfAbsent } from './dotted-path';
import { upgradeFormat1 } from './format-1';
import { sections, settingsSchema, type Settings } from './settings';
import { readSettingsFile, withSecretsFile, type Environment, type SettingsFile } from './settings-sources';

/** Every environment variable, with the dotted path of the setting that it overrides. */
export const ENVIRONMENT_VARIABLES: readonly (readonly [string, string])[] = Object.entries(sections).flatMap(
  ([name, { environment }]) =>
    Object.entries(environment).map(([variable, path]) => [variable, `${name}.${path}`] as const),
);

export const SECRET_PATHS: readonly string[] = Object.entries(sections).flatMap(([name, { secrets }]) =>
  secrets.map((path) => `${name}.${path}`),
);

/** Reads the site folder's settings under the environment's. Throws with every wrong one, by name. */
export function loadSettings(processEnvironment: Environment): Settings {
  const configuredDirectory = processEnvironment['SITE_DIR'];
  const siteDirectory = configuredDirectory ? resolve(configuredDirectory) : DEMO_DIRECTORY;
  const file = readSettingsFile(siteDirectory);
  const environment = withSecretsFile(processEnvironment, siteDirectory);

  const values = withVariablesFilledIn(file.values, environment) as Record<string, unknown>;
  for (const [variable, path] of ENVIRONMENT_VARIABLES) {
    if (environment[variable] !== undefined) setAt(values, path, environment[variable]);
  }

  if (values['format'] === undefined) upgradeFormat1(values);
  for (const [path, value] of Object.entries(dependentDefaults(values))) setIfAbsent(values, path, value);

  const parsed = settingsSchema.safeParse(values);
  if (!parsed.success) {
    const complaints = parsed.error.issues.flatMap((issue) => complaintsOf(issue, file, environment));
    throw new ConfigurationError(['Invalid configuration:', ...complaints].join('\n  '));
  }

  const { server, company } = parsed.data;
  // A path in a file is relative to that file; one in the environment, to where the command runs.
  const isDataInFile =
    environment['DATA_DIR'] === undefined && getAt(file.values, 'server.dataDirectory') !== undefined;
  const [mainOrigin = new URL(`http://localhost:${server.port}`).origin, ...otherOrigins] = server.publicOrigins;
  return {
    ...parsed.data,
    server: { ...server, dataDirectory: resolve(isDataInFile ? siteDirectory : '.', server.dataDirectory) },
    company: configuredDirectory && company.email === PLACEHOLDER_EMAIL ? { ...company, email: undefined } : company,
    siteDirectory,
    isDemo: !configuredDirectory,
    publicOrigins: [mainOrigin, ...otherOrigins],
  };
}

/** A value written as `${NAME}` comes from the environment, which keeps any secret out of the file. */
function withVariablesFilledIn(value: unknown, environment: Environment): unknown {
  if (Array.isArray(value)) return value.map((item) => withVariablesFilledIn(item, environment));
  if (typeof value === 'object' && value !== null) {
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, withVariablesFilledIn(item, environment)]),
    );
  }
  const variable = variableNamedBy(value);
  return variable === undefined ? value : environment[variable];
}

function variableNamedBy(value: unknown): string | undefined {
  return typeof value === 'string' ? /^\$\{(\w+)\}$/.exec(value)?.[1] : undefined;
}

function complaintsOf(issue: z.core.$ZodIssue, file: SettingsFile, environment: Environment): string[] {
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map(
      (key) => `${file.placeOf([...issue.path, key])}: ${[...issue.path, key].join('.')} is not a known setting`,
    );
  }
  const path = issue.path.join('.');
  const written = getAt(file.values, path);
  const variable =
    variableNamedBy(written) ?? ENVIRONMENT_VARIABLES.find(([, target]) => `${path}.`.startsWith(`${target}.`))?.[0];
  const isFromFile =
    variable === undefined ||
    (environment[variable] === undefined && written !== undefined && !variableNamedBy(written));
  const name = isFromFile ? `${file.placeOf(issue.path)}: ${path}` : `${variable} (${path})`;
  return [`${name}: ${issue.message}`];
}
