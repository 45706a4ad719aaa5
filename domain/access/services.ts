/** The product's own. The maker's applications come between the first two and the last. */
export const BUILT_IN_SERVICES = ['ticketing', 'assetDatabase', 'delegatedAdmin'] as const;

export type BuiltInService = (typeof BUILT_IN_SERVICES)[number];

/** A built-in one, or the id of an application in the settings. */
export type Service = string;

export function mayUse(user: { readonly services: readonly Service[] } | undefined, service: Service): boolean {
  return user?.services.includes(service) === true;
}
