import { CLIENT_ID, REALM_PATH } from '../ping/tenant';
import type { StandInFactory } from '../stand-in';
import { createIdTokenVerifier } from './id-token-verifier';
import { createInformationService } from './service';

/** It takes the ID tokens of the Ping stand-in beside it. */
export const createStandIn: StandInFactory = (context) => {
  const discoveryUrl = new URL(`ping${REALM_PATH}/.well-known/openid-configuration`, context.baseUrl).href;
  return createInformationService(context, createIdTokenVerifier({ discoveryUrl, clientId: CLIENT_ID }));
};
