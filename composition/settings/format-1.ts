import { getAt, isRecord, setAt, setIfAbsent } from './dotted-path';
import implied from './format-1.json';

/** Format 1 named these roles under `identity.roles`. */
const MOVED_ROLES = {
  wireFlow: 'wireFlow.role',
  wireFlowOnPremises: 'wireFlow.onPremisesRole',
  directService: 'directService.role',
  directServicePending: 'directService.pendingRole',
  wireMaster: 'wireMaster.role',
  masterData: 'masterData.role',
  brandPortal: 'brandPortal.role',
};

/**
 * Settings without a `format` relied on defaults that were one company's names. This writes them out, so that such a
 * site keeps its addresses, cookies, roles and applications.
 */
export function upgradeFormat1(values: Record<string, unknown>): void {
  const { defaults, applications } = structuredClone(implied);
  const written = getAt(values, 'directory.tiles');
  // Their order was fixed, whichever way they were written.
  if (isRecord(written)) {
    setAt(values, 'directory.tiles', {
      ...Object.fromEntries(Object.keys(applications).map((id) => [id, {}])),
      ...written,
    });
  }

  const roles = getAt(values, 'identity.roles');
  for (const [name, path] of Object.entries(MOVED_ROLES)) {
    if (!isRecord(roles) || !(name in roles)) continue;
    setIfAbsent(values, `directory.tiles.${path}`, roles[name]);
    Reflect.deleteProperty(roles, name);
  }
  for (const [id, entry] of Object.entries(applications)) {
    for (const [key, value] of Object.entries(entry)) setIfAbsent(values, `directory.tiles.${id}.${key}`, value);
  }
  for (const [path, value] of Object.entries(defaults)) setIfAbsent(values, path, value);

  const path = defaults['portal.path'];
  if (getAt(values, 'portal.path') !== path) setIfAbsent(values, 'portal.formerPaths', [path]);
  if (getAt(values, 'sites.fallbackLanguage') === undefined) {
    setIfAbsent(values, 'sites.internationalLanguages', ['en', 'de']);
  }
}
