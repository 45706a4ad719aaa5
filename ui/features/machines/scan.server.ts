import { mayUse } from '~/domain/access/services';
import type { Model } from '~/domain/machines/models';
import { ServiceUnavailable } from '~/domain/shared/faults';
import { addressesIn } from '~/ui/features/identity/portal/addresses';
import { portalAddress } from '~/ui/features/identity/sign-in.server';
import type { PageFrame } from '~/ui/frame/page-frame';
import { notFound, redirectResponse, type RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf, type RequestScope } from '~/ui/http/request.server';
import type { ServiceContact } from '~/ui/http/site-settings';

export interface ScanData {
  readonly frame: PageFrame;
  readonly model: Model;
  readonly contact: ServiceContact;
  /** Absent for a signed-in user who does not own the machine. */
  readonly reportAt?: string;
  readonly isSignedIn: boolean;
}

type Scanner = 'signedOut' | 'stranger' | 'owner' | 'ownerWithTickets';

async function scannerOf({ services, visitor }: RequestScope, code: string): Promise<Scanner> {
  const user = await visitor.user().catch((fault: unknown) => {
    // The manuals and the hotline must not depend on the identity provider.
    if (fault instanceof ServiceUnavailable) return undefined;
    throw fault;
  });
  if (!user) return 'signedOut';
  if (!(await services.inventory.byCode(user, code))) return 'stranger';
  return mayUse(user, 'ticketing') ? 'ownerWithTickets' : 'owner';
}

export async function loadScan(args: RequestArguments, code: string): Promise<ScanData> {
  const scope = scopeOf(args.context);
  const { services, visit } = scope;
  const model = await services.inventory.modelBehind(code, visit.locale.language);
  if (!model) throw await notFound(args);

  const newTicket = addressesIn(portalAddress(visit)).newTicket(code);
  const scanner = await scannerOf(scope, code);
  if (scanner === 'ownerWithTickets') throw redirectResponse({ kind: 'redirect', status: 302, to: newTicket });
  return {
    frame: { title: model.name, hideSideButtons: true },
    model,
    isSignedIn: scanner !== 'signedOut',
    contact: await services.serviceContact(),
    reportAt: scanner === 'stranger' ? undefined : newTicket,
  };
}
