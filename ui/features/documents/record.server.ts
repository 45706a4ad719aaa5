import { mayUse } from '~/domain/access/services';
import { organizationsFor, type SignedInUser } from '~/domain/access/visitor';
import type { Model } from '~/domain/machines/models';
import { addressesIn } from '~/ui/features/identity/portal/addresses';
import { portalAddress } from '~/ui/features/identity/sign-in.server';
import type { PageFrame } from '~/ui/frame/page-frame';
import { notFound, redirectResponse, type RequestArguments } from '~/ui/http/refusals.server';
import { scopeOf, type RequestScope } from '~/ui/http/request.server';
import type { ServiceContact } from '~/ui/http/site-settings';
import { shownDocuments, type ShownDocuments } from './documents.server';
import { orWhileDown, readerOf, typedPlateIn } from './reader.server';

/** Holds nothing of the machine's owner, its location or its tickets. */
export interface RecordData {
  readonly frame: PageFrame;
  readonly model: Model;
  readonly documents: ShownDocuments;
  readonly contact: ServiceContact;
  /** Absent for a signed-in user who may not report on the machine. */
  readonly reportAt?: string;
  readonly signInAt?: string;
}

export interface LookupData {
  readonly frame: PageFrame;
  readonly models: readonly string[];
  readonly typed: { readonly model: string; readonly serial: string };
  readonly pattern?: string;
  readonly documents?: ShownDocuments;
  readonly contact: ServiceContact;
}

async function mayOpen(
  { services }: RequestScope,
  user: SignedInUser,
  service: string,
  code: string,
): Promise<boolean> {
  const owner = { ...user, organizations: organizationsFor(service, user) };
  return mayUse(user, service) && (await orWhileDown(services.inventory.byCode(owner, code), undefined)) !== undefined;
}

export async function loadRecord(args: RequestArguments, code: string): Promise<RecordData> {
  const scope = scopeOf(args.context);
  const { services, visit } = scope;
  const plate = await services.plates.behind(code);
  if (!plate) throw await notFound(args);

  const addresses = addressesIn(portalAddress(visit));
  const { user, audience } = await readerOf(scope, code);
  if (user && (await mayOpen(scope, user, 'assetDatabase', code)))
    throw redirectResponse({ kind: 'redirect', status: 302, to: addresses.machine(code) });
  return {
    frame: { title: plate.model, hideSideButtons: true },
    model: await services.models.describe(plate.model, visit.locale.language),
    documents: await shownDocuments(scope, { plate, audience }, code),
    contact: await services.serviceContact(),
    reportAt: !user || (await mayOpen(scope, user, 'ticketing', code)) ? addresses.newTicket(code) : undefined,
    signInAt: user ? undefined : addresses.machine(code),
  };
}

/** It asks no inventory, so it tells nobody which machines exist. */
export async function loadLookup({ context, url }: RequestArguments): Promise<LookupData> {
  const scope = scopeOf(context);
  const { records, serviceContact } = scope.services;
  const plate = typedPlateIn(url);
  const isAsked = plate.model !== '' && plate.serialNumber !== '';
  return {
    frame: { title: scope.t('record.lookup.title'), hideSideButtons: true },
    models: await records.publicModels(),
    typed: { model: plate.model, serial: plate.serialNumber },
    pattern: isAsked ? await records.patternMissedBy(plate) : undefined,
    documents: isAsked ? await shownDocuments(scope, { plate, audience: 'public' }) : undefined,
    contact: await serviceContact(),
  };
}
