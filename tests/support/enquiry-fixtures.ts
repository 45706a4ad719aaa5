import type { Enquiry } from '~/domain/enquiries/enquiry';

export const CONTACT = {
  firstName: 'Mira',
  lastName: 'Keller',
  email: 'mira@example.com',
  company: 'Keller Kabel',
  country: 'CH',
};

export const EXPERT = { ...CONTACT, message: 'Can it strip 6 mm²?' };

export function enquiry(id: string, details: Partial<Enquiry> = {}): Enquiry {
  return {
    id,
    form: 'expert',
    receivedAt: '2026-03-02T09:00:00.000Z',
    language: 'de',
    page: 'https://www.example.com/de/kontakt',
    answers: EXPERT,
    ...details,
  };
}
