import type { CaseWork } from './case-work';
import type { CustomerSide } from './customer-side';
import type { Intake } from './intake';
import type { HeldMail } from './mail/held-mail';
import type { ReceiveMail } from './mail/mail-reception';
import type { MergeTickets } from './merging';
import type { Queue } from './queue';
import type { RatingLinks } from './rating-links';
import type { MakeReport } from './reports';
import type { RuleBook } from './rules/rule-book';
import type { DeskRules } from './rules/rules';
import type { StaffSide } from './staff-side';

/** The service team's tools. They exist only where the tickets are in the database. */
export interface Desk {
  readonly queue: Queue;
  readonly work: CaseWork;
  readonly merge: MergeTickets;
  readonly intake: Intake;
  readonly staffSide: StaffSide;
  readonly customerSide: CustomerSide;
  readonly ratingLinks: RatingLinks;
  readonly heldMail: HeldMail;
  readonly receiveMail: ReceiveMail;
  readonly report: MakeReport;
  readonly ruleBook: RuleBook;
  rules(): Promise<DeskRules>;
}
