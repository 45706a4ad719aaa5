import type { RequestScope } from '~/ui/http/request.server';
import { portalAddress } from './sign-in.server';

export interface IdentityShellData {
  readonly portalAddress: string;
}

export function identityShellData({ visit }: RequestScope): IdentityShellData {
  return { portalAddress: portalAddress(visit) };
}
