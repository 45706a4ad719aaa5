import { data } from 'react-router';
import { organizationsFor } from '~/domain/access/visitor';
import type { UpkeepView } from '~/domain/upkeep/machine-upkeep';
import { timelineOf, type MachineEvent } from '~/domain/upkeep/timeline';
import { shownDocuments, type ShownDocuments } from '~/ui/features/documents/documents.server';
import { askForPaper, type PaperReply } from '~/ui/features/documents/paper.server';
import { orWhileDown } from '~/ui/features/documents/reader.server';
import { machineDataOf, ownMachine, type MachineData } from '~/ui/features/machines/machine.server';
import { readForm } from '~/ui/http/form-data.server';
import { refusedWith } from '~/ui/http/refusal-statuses';
import type { PageArguments } from '~/ui/http/refusals.server';
import { done } from '~/ui/kit/answers.server';
import type { Reply, WithStatus } from '~/ui/kit/reply';

export interface OwnRecordData extends MachineData, Omit<UpkeepView, 'log'> {
  readonly documents: ShownDocuments;
  readonly events: readonly MachineEvent[];
  /** Of the tickets in the timeline. */
  readonly tickets: 'all' | 'some' | 'unavailable' | 'notTheirs';
  readonly hasParts: boolean;
}

export async function loadOwnRecord(args: PageArguments, code: string): Promise<OwnRecordData> {
  const scope = await ownMachine(args, code);
  const { machine, services, visit, mayUse, visitor } = scope;
  const asker = await visitor.user();
  const user = mayUse('ticketing') && asker && { ...asker, organizations: organizationsFor('ticketing', asker) };
  const mayRead = user && user.organizations.some(({ id }) => id === machine.organizationId);
  const found = mayRead
    ? await orWhileDown(services.ticketQueries.list(user, { machine: code, status: 'all' }), undefined)
    : undefined;
  const { log, ...upkeep } = await services.machineUpkeep.view(machine, visit.locale);
  const events = timelineOf({
    log,
    bulletins: upkeep.bulletins,
    installedOn: machine.installedOn,
    tickets: found?.tickets.items ?? [],
    requests: mayRead ? await services.spareParts.requests(machine) : [],
  });
  return {
    ...(await machineDataOf(scope)),
    ...upkeep,
    events,
    documents: await shownDocuments(scope, { plate: machine, audience: 'customer' }, code),
    tickets: mayRead ? (found ? (found.tickets.pageCount > 1 ? 'some' : 'all') : 'unavailable') : 'notTheirs',
    hasParts: (await services.spareParts.of(machine, visit.locale)).length > 0,
  };
}

export async function actOnOwnRecord(args: PageArguments, code: string): Promise<WithStatus<Reply & PaperReply>> {
  const {
    services: { machineUpkeep },
    user,
    t,
  } = await ownMachine(args, code);
  const form = await readForm(args.request);
  const { intent, id = '' } = form;
  if (intent === 'paper') return askForPaper(args, code, form);
  const outcome = await (intent === 'acknowledge'
    ? machineUpkeep.acknowledge(user, code, id)
    : intent === 'unlog'
      ? machineUpkeep.unlog(user, code, id)
      : machineUpkeep.log(user, code, id, form));
  if (outcome.ok) return done(t('upkeep.saved'));
  return outcome.error === 'notFound'
    ? data({ problem: { title: t('form.failed'), isFinal: true } }, refusedWith('notFound'))
    : data({ errors: outcome.error }, refusedWith('invalid'));
}
