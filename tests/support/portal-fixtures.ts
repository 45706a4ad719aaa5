import type { MachineDocument } from '~/domain/documents/document';
import type { Machine } from '~/domain/machines/machine';
import type { Message, NewTicket } from '~/domain/tickets/ticket';

export const ALPENKABEL = { id: 'org-alpenkabel', name: 'Alpenkabel AG' };
export const NORDWIRE = { id: 'org-nordwire', name: 'Nordwire Oy' };

/** Codes of the demo's machines: the customer's CS 200, and one of the other organization. */
export const OWN_MACHINE = 'q7Vd2LxR9mTc4KwB';
export const FOREIGN_MACHINE = 'Py2nA6zJs9GtV4mx';

export const TICKET_FORM = {
  location: 'org-alpenkabel/Chur, Hall 1',
  machine: OWN_MACHINE,
  type: 'malfunction',
  severity: 'productionStopped',
  subject: 'Blade jams',
  description: 'It stops after ten cuts.',
};

export function machine(serialNumber: string, details: Partial<Machine> = {}): Machine {
  const blank = { name: '', location: '', softwareVersion: '' };
  return {
    ...blank,
    serialNumber,
    code: serialNumber.padEnd(16, '_'),
    model: 'CS 200',
    organizationId: ALPENKABEL.id,
    ...details,
  };
}

export function machineDocument(id: string, details: Partial<MachineDocument> = {}): MachineDocument {
  const file = { key: id, checksum: id, fileName: `${id}.pdf`, size: 7 };
  const facts = { kind: 'instructions', title: 'Manual', language: 'en', audience: 'public' } as const;
  return {
    ...facts,
    id,
    file,
    model: 'CS 200',
    serials: [],
    revision: '',
    publishedOn: '2026-01-01',
    sequence: 0,
    ...details,
  };
}

export function message(key: string, details: Partial<Message> = {}): Message {
  const author = { id: 'demo-customer', name: 'Nora Brandt' };
  return { key, author, at: '2026-03-02T09:00:00.000Z', text: 'Text', attachments: [], ...details };
}

export function newTicket(description: Message, details: Partial<NewTicket> = {}): NewTicket {
  const concerned = { name: 'CS 200', serialNumber: '00123' };
  const facts = { location: 'Chur', type: 'malfunction', severity: 'limited', subject: 'Subject' } as const;
  return { ...facts, description, organization: ALPENKABEL, machine: concerned, ...details };
}

/** A file's signature, filled up to a size. */
const startingWith =
  (hex: string) =>
  (size = 5000) =>
    Buffer.concat([Buffer.from(hex, 'hex')], size);

export const jpeg = startingWith('ffd8ffe000104a46494600');
export const heic = startingWith('000000186674797068656963000000006d69663168656963');
export const mp4 = startingWith('00000018667479706d703432000000006d70343269736f6d');
