import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SharedCase } from '~/domain/desk/customer-side';
import { hasContent } from '~/domain/tickets/ticket';
import { addressesIn, type PortalAddresses } from '~/ui/features/identity/portal/addresses';
import { Entry, type Step } from '~/ui/features/tickets/conversation';
import { TicketScreen, type TicketExtras } from '~/ui/features/tickets/ticket-screen';
import { FlashMessage } from '~/ui/kit/flash-message';
import type { FormFailure } from '~/ui/kit/form-state';
import { Link } from '~/ui/kit/link';
import { useOwnTimeZone } from '~/ui/kit/use-browser';
import { useFormat } from '~/ui/kit/use-format';
import { deskAddressesIn } from '../addresses';
import type { CaseData, StaffData } from './case.server';
import { Composer, SavedReplies } from './composer';
import { Followers, Rating } from './customer-panels';
import { OthersHere } from './others-here';
import { CaseFields, ContactCard, MachineCard, MergeForm } from './staff-panels';
import { staffStepsOf } from './staff-steps';
import '../desk.css';

type CaseProps = CaseData & { readonly failure?: FormFailure };

/** The ticket's page, with whatever the desk adds for this reader. */
export function CaseScreen(page: CaseProps): ReactNode {
  const { shared, staff } = page;
  return (
    <TicketScreen {...page} extras={shared && (staff ? forStaff(page, shared, staff) : forCustomer(page, shared))} />
  );
}

function mergedStepsOf({ merged }: SharedCase, addresses: PortalAddresses): Step[] {
  return merged.flatMap(({ id, description, entries }) =>
    [{ ...description, isFromStaff: false }, ...entries.slice(0, -1)].filter(hasContent).map((entry) => ({
      at: entry.at,
      node: (
        <Entry
          key={entry.key}
          entry={{ ...entry, newStatus: undefined }}
          addressOf={(file) => addresses.attachment(id, file)}
          mark={<Link to={addresses.ticket(id)}>#{id}</Link>}
        />
      ),
    })),
  );
}

function forCustomer({ ticket, portalPath }: CaseProps, shared: SharedCase): TicketExtras {
  const addresses = addressesIn(portalPath);
  return {
    steps: mergedStepsOf(shared, addresses),
    notice: (
      <>
        <MergedNotice {...{ shared, addresses }} />
        {shared.replyDueAt && <ExpectedAnswer at={shared.replyDueAt} />}
        {shared.mayRate && <Rating score={shared.rating} />}
      </>
    ),
    asideEnd: ticket.status !== 'closed' && <Followers {...shared} />,
  };
}

function forStaff(page: CaseProps, shared: SharedCase, staff: StaffData): TicketExtras {
  const { ticket, portalPath, drafting, failure } = page;
  const addresses = deskAddressesIn(portalPath);
  const isOpen = ticket.status !== 'closed';
  return {
    steps: [...mergedStepsOf(shared, addressesIn(portalPath)), ...staffStepsOf(ticket.id, staff, addresses)],
    originalOf: addresses.original,
    notice: <MergedNotice shared={shared} addresses={addressesIn(portalPath)} />,
    ownIntents: ['note'],
    replyTools: <SavedReplies replies={staff.savedReplies} />,
    composer: (reply) => (
      <>
        <OthersHere
          address={addresses.presence(ticket.id)}
          steps={ticket.entries.length + staff.notes.length + staff.changes.length}
        />
        <Composer ticketId={ticket.id} colleagues={staff.colleagues} {...{ reply, drafting, failure }} />
      </>
    ),
    asideStart: <CaseFields staff={staff} rating={shared.rating} />,
    asideEnd: (
      <>
        <ContactCard {...staff} />
        <MachineCard staff={staff} addresses={addresses} code={ticket.machine.code} />
        {isOpen && <Followers {...shared} />}
        {isOpen && <MergeForm />}
      </>
    ),
  };
}

function MergedNotice({
  shared: { mergedInto: id },
  addresses,
}: {
  readonly shared: SharedCase;
  readonly addresses: PortalAddresses;
}): ReactNode {
  const { t } = useTranslation();
  return (
    id && (
      <FlashMessage link={{ to: addresses.ticket(id), text: t('tickets.numbered', { id }) }}>
        {t('tickets.mergedInto', { id })}
      </FlashMessage>
    )
  );
}

function ExpectedAnswer({ at }: { readonly at: string }): ReactNode {
  const time = useFormat().dateTime(at, useOwnTimeZone());
  return <p className="muted">{useTranslation().t('tickets.expected', { time })}</p>;
}
