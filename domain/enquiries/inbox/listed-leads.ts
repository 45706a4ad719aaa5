import { LIST_PAGE_SIZE } from '~/domain/shared/list-query';
import { pageOf } from '~/domain/shared/paging';
import { holdsWords } from '~/domain/shared/search-words';
import { senderOf } from '../enquiry';
import type { Leads } from '../leads';
import { NOBODY, searchWordsOfLead, UNHANDLED, type HandledLead, type LeadFinder, type LeadQuery } from './handling';

function fits(lead: HandledLead, { text, state = 'new', ownerId = NOBODY, form, ids }: LeadQuery): boolean {
  const isAsked = state === lead.state && ownerId === NOBODY && (form ?? lead.form) === lead.form;
  return isAsked && (ids?.includes(lead.id) ?? true) && holdsWords(searchWordsOfLead(lead), text);
}

/** For a store that can only list all that it holds, and knows nothing of states and owners. */
export function createListedLeads(leads: Pick<Leads, 'all'>): LeadFinder {
  const all = async (): Promise<HandledLead[]> => (await leads.all()).map((lead) => ({ ...lead, ...UNHANDLED }));

  async function matching(query: LeadQuery): Promise<HandledLead[]> {
    const found = (await all()).filter((lead) => fits(lead, query));
    if (query.sort === 'sender') found.sort((a, b) => (senderOf(a) ?? '').localeCompare(senderOf(b) ?? ''));
    return query.isDescending ? found.toReversed() : found;
  }

  return {
    matching,
    search: async (query) => pageOf(await matching(query), query.page, LIST_PAGE_SIZE),
    byId: async (id) => (await all()).find((lead) => lead.id === id),
    sentBy: async (email) => (await all()).filter((lead) => senderOf(lead) === email).toReversed(),
  };
}
