import {
  HELD_MAIL_SEGMENT,
  NOTE_FILES_SEGMENT,
  PHONED_SEGMENT,
  PRESENCE_SEGMENT,
  REPORTS_SEGMENT,
  RULES_SEGMENT,
} from '~/domain/desk/segments';
import { addressesIn } from '~/ui/features/identity/portal/addresses';

type Query = Readonly<Record<string, string | number | boolean | undefined>>;

export interface DeskAddresses {
  queue(filter?: Query): string;
  phoned(query?: Query): string;
  reports(filter?: Query): string;
  readonly heldMail: string;
  readonly rules: string;
  ticket(id: string): string;
  original(mailKey: string): string;
  presence(ticketId: string): string;
  noteFile(ticketId: string, id: string): string;
}

function asking(path: string, query: Query = {}): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return given.length === 0 ? path : `${path}?${new URLSearchParams(given).toString()}`;
}

export function deskAddressesIn(portalPath: string): DeskAddresses {
  const portal = addressesIn(portalPath);
  const at = (segment: string): string => portal.ticket(segment);
  return {
    queue: (filter) => asking(portal.tickets(), filter),
    phoned: (query) => asking(at(PHONED_SEGMENT), query),
    reports: (filter) => asking(at(REPORTS_SEGMENT), filter),
    heldMail: at(HELD_MAIL_SEGMENT),
    rules: at(RULES_SEGMENT),
    ticket: at,
    original: (mailKey) => `${at(HELD_MAIL_SEGMENT)}/${mailKey}`,
    presence: (ticketId) => `${at(ticketId)}/${PRESENCE_SEGMENT}`,
    noteFile: (ticketId, id) => `${at(ticketId)}/${NOTE_FILES_SEGMENT}/${encodeURIComponent(id)}`,
  };
}
