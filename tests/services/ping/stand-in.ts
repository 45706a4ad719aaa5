import { authorizeHandlers } from './authorize';
import { deviceHandlers } from './devices';
import { managedUserHandlers } from './managed-users';
import { createTenant, ISSUER, SERVICE_ACCOUNT_ID, type TenantPlace } from './tenant';
import { tokenHandlers } from './tokens';

/** Ping's AM and IDM, as far as their documentation describes what the product uses. */
export async function createStandIn(place: TenantPlace) {
  const tenant = await createTenant(place);
  return {
    tenant,
    handlers: [authorizeHandlers, tokenHandlers, managedUserHandlers, deviceHandlers].flatMap((create) =>
      create(tenant),
    ),
    environment: {
      PING_URL: place.baseUrl,
      PING_SERVICE_ACCOUNT_ID: SERVICE_ACCOUNT_ID,
      PING_SERVICE_ACCOUNT_KEY: JSON.stringify(tenant.service.privateJwk),
      IDENTITY_ISSUER: ISSUER,
      // It shares its machine with the site, and often with a test run.
      IDENTITY_TIMEOUT_MS: '15000',
    },
  };
}
