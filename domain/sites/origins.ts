import type { Domain, SiteRules } from './site';

/** A host without an origin of its own in the settings takes the main origin's scheme and port. */
export function originOfHost(host: string, { publicOrigins }: SiteRules): string {
  const configured = publicOrigins.find((origin) => new URL(origin).hostname === host);
  if (configured) return configured;
  const { protocol, port } = new URL(publicOrigins[0]);
  return `${protocol}//${host}${port && `:${port}`}`;
}

/** A site with several domains is known by the one that has a configured origin, else by its first. */
export function primaryDomain(domains: readonly Domain[], { publicOrigins }: SiteRules): Domain | undefined {
  const configuredHosts = publicOrigins.map((origin) => new URL(origin).hostname);
  return domains.find(({ host }) => configuredHosts.includes(host)) ?? domains[0];
}
