import type { Enquiry, EnquiryForm } from './enquiry';

/** A condition that is left out fits every enquiry. */
export interface RecipientRule {
  readonly forms?: readonly EnquiryForm[];
  readonly countries?: readonly string[];
  readonly to: readonly string[];
}

/** The first rule that fits decides. */
export function recipientsOf({ form, answers }: Enquiry, rules: readonly RecipientRule[]): readonly string[] {
  const fits = ({ forms, countries }: RecipientRule): boolean =>
    (forms?.includes(form) ?? true) && (countries?.includes(answers.country ?? '') ?? true);
  return rules.find(fits)?.to ?? [];
}
