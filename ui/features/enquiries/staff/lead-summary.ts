import { senderOf } from '~/domain/enquiries/enquiry';
import type { HandledLead } from '~/domain/enquiries/inbox/handling';
import { tidyLine } from '~/domain/shared/typed-text';
import type { Option } from '~/ui/kit/fields';

export interface LeadSummary extends Pick<HandledLead, 'id' | 'receivedAt' | 'state'> {
  /** The sender's name, or else their address. */
  readonly name?: string;
  readonly company?: string;
  readonly form: string;
  readonly topic: string;
}

const LONGEST_TOPIC = 90;

export function leadSummaryOf(lead: HandledLead, forms: readonly Option[]): LeadSummary {
  const { id, receivedAt, state, answers, details } = lead;
  const name = [answers['firstName'], answers['lastName'], answers['name']].filter(Boolean).join(' ');
  const topic = tidyLine(
    details?.products.map((product) => product.name).join(', ') || (answers['subject'] ?? answers['message'] ?? ''),
  );
  return {
    id,
    receivedAt,
    state,
    name: name || senderOf(lead),
    company: answers['company'],
    form: forms.find(({ value }) => value === lead.form)?.label ?? details?.title ?? lead.form,
    topic: topic.length > LONGEST_TOPIC ? `${topic.slice(0, LONGEST_TOPIC).toWellFormed()}…` : topic,
  };
}
