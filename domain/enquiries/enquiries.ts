import type { DownloadFile } from '~/domain/content/files/download-file';
import type { Outbox } from '~/domain/mail/mail';
import type { FileStore } from '~/domain/media/file-store';
import { DAY, timestamp, type Clock } from '~/domain/shared/clock';
import type { Ids } from '~/domain/shared/ids';
import type { Language } from '~/domain/shared/language';
import { fail } from '~/domain/shared/result';
import { textKey, type Texts } from '~/domain/shared/texts';
import type { Announcer } from '~/domain/webhooks/webhooks';
import { enquiryFileId, enquiryFileKey, type Attachments } from './attachments';
import { detailsOf, withoutPreconditions, type Answered } from './details';
import { senderOf, type DetailsStore, type EnquiryFile, type EnquiryStore, type Lead } from './enquiry';
import { enquiryEvent } from './events';
import { firstOfType, type FormDeclaration } from './forms/declaration';
import type { FormField } from './forms/fields';
import type { FormProducts } from './forms/form-products';
import type { Forms } from './forms/forms';
import { readAnswers } from './forms/read-answers';
import type { FormGate } from './gate';
import type { LeadStore } from './inbox/handling';
import { mailIdOfLead, type LeadMail } from './inbox/lead-mail';
import { notificationOf } from './notification';
import { recipientsOf, type RecipientRule } from './recipients';
import { sourceUrl, type Outcome, type Submission } from './submission';
import type { Whitepapers } from './whitepapers';

export interface Enquiries {
  /** Stores the enquiry with its files and posts its mails: all of that or nothing. */
  submit(form: string, submission: Submission): Promise<Outcome>;
  forgetOld(): Promise<void>;
}

export interface EnquiryRules {
  readonly recipients: readonly RecipientRule[];
  /** Of the mails to the company. */
  readonly language: Language;
  readonly retentionDays: number;
}

interface EnquiryPorts {
  readonly forms: Forms;
  readonly formProducts: FormProducts;
  readonly enquiryStore: EnquiryStore;
  readonly detailsStore: DetailsStore;
  readonly leadStore: Pick<LeadStore, 'add'>;
  readonly leadMail: Pick<LeadMail, 'note'>;
  readonly webhooks: Announcer;
  readonly fileStore: FileStore;
  readonly attachments: Pick<Attachments, 'linkTo'>;
  readonly formGate: FormGate;
  readonly whitepapers: Whitepapers;
  readonly outbox: Outbox;
  readonly texts: Texts;
  readonly clock: Clock;
  readonly ids: Ids;
}

const DOCUMENT_FIELD: FormField = {
  name: 'subject',
  type: 'text',
  label: { text: textKey('enquiries.fields.subject') },
};

/** A whitepaper request is about its document. */
function about(document: DownloadFile | undefined, answered: Answered): Answered {
  if (!document) return answered;
  const { form, answers } = answered;
  return {
    ...answered,
    form: { ...form, fields: [DOCUMENT_FIELD, ...form.fields] },
    answers: { subject: document.name, ...answers },
  };
}

export function createEnquiries(ports: EnquiryPorts, rules: EnquiryRules): Enquiries {
  const { forms, formProducts, enquiryStore, detailsStore, fileStore, attachments, formGate, whitepapers } = ports;
  const { leadStore, leadMail, webhooks, outbox, texts, clock, ids } = ports;

  function leadOf(id: string, answered: Answered, submission: Submission): Required<Lead> {
    const { locale } = submission.visit;
    const company = { language: rules.language, fallbackLanguage: locale.fallbackLanguage };
    return {
      id,
      form: answered.form.id,
      receivedAt: timestamp(clock),
      language: locale.language,
      page: sourceUrl(submission),
      answers: withoutPreconditions(answered.form, answered.answers),
      details: detailsOf(answered, { company, sender: locale }, texts),
    };
  }

  async function record(lead: Required<Lead>, form: FormDeclaration, { visit }: Submission): Promise<void> {
    const { details, ...enquiry } = lead;
    await enquiryStore.add(enquiry);
    await detailsStore.add(enquiry, details);
    await leadStore.add(lead);
    const to = recipientsOf(form, lead.answers, rules.recipients);
    const linkTo = (file: EnquiryFile): string => attachments.linkTo(file, visit);
    const notification = notificationOf(lead, rules.language, { texts, linkTo });
    if (to.length > 0) await outbox.post({ ...notification, to, id: mailIdOfLead(lead.id) });
    await leadMail.note(lead.id, to.length > 0 ? 'posted' : 'noRecipient');
    await webhooks.announce(enquiryEvent(lead, linkTo));
  }

  async function removeFiles(files: readonly EnquiryFile[]): Promise<void> {
    for (const file of files) await fileStore.remove(enquiryFileKey(file));
  }

  async function take(form: FormDeclaration, submission: Submission, document?: DownloadFile): Promise<Outcome> {
    const { visit, files: sent = [] } = submission;
    const offered = firstOfType(form.fields, 'product') ? await formProducts.offered(visit.locale) : [];
    const answers = readAnswers(form.fields, submission, { texts, offered });
    if (!answers.ok) return answers;

    const id = ids.next();
    const files = sent.map(({ field, name, size }, at) => ({ id: enquiryFileId(id, at), field, name, size }));
    const onPage = await formProducts.shownAt(sourceUrl(submission), visit.locale);
    const lead = leadOf(id, about(document, { form, answers: answers.value, files, offered, onPage }), submission);
    const email = senderOf(lead);
    // The page is part of what is asked: it may be a comparison of other variants.
    const topic = document ? [document.slug, document.language] : [lead.page];
    let isRepeated = false;
    try {
      return await formGate.admit(submission, {
        answers: answers.value,
        email,
        mailsSender: document !== undefined,
        async prepare() {
          for (const [at, file] of sent.entries())
            await fileStore.put(enquiryFileKey({ id: enquiryFileId(id, at) }), file.read());
        },
        async keep(isRepeat) {
          isRepeated = await isRepeat(form.id, ...topic);
          if (isRepeated) return;
          await record(lead, form, submission);
          if (document && email) await outbox.post({ to: [email], ...whitepapers.releaseOf(document, visit) });
        },
      });
    } catch (fault) {
      await removeFiles(files);
      throw fault;
    } finally {
      if (isRepeated) await removeFiles(files);
    }
  }

  return {
    async submit(name, submission) {
      const form = (await forms.all()).get(name);
      if (!form) return fail({ kind: 'notFound' });
      if (name !== 'whitepaper') return take(form, submission);
      const { fields, visit, visitor } = submission;
      const document = await whitepapers.offered(fields['file'] ?? '', visit, visitor);
      return document ? take(form, submission, document) : fail({ kind: 'unknown-file' });
    },
    async forgetOld() {
      const instant = timestamp(clock, -rules.retentionDays * DAY);
      for (const [id, { files }] of await detailsStore.all(instant)) {
        await removeFiles(files);
        await detailsStore.remove(id);
      }
      await enquiryStore.removeBefore(instant);
    },
  };
}
