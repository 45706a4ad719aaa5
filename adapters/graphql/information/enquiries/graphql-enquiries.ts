import type { ResultOf } from 'gql.tada';
import { isQuestion, QUESTIONS, type Enquiry } from '~/domain/enquiries/enquiry';
import { STANDARD_FORMS } from '~/domain/enquiries/forms/declaration';
import type { RemoteStore } from '~/domain/enquiries/forwarding';
import { ENGLISH, isLanguage } from '~/domain/shared/language';
import type { InformationClient } from '../client';
import { enquiriesQuery, expireEnquiriesMutation, submitEnquiryMutation } from './operations';

type WireEnquiry = ResultOf<typeof enquiriesQuery>['enquiries']['items'][number];

const PAGE_SIZE = 100;

/** The schema names the standard forms and their questions, and no others. */
function wireOf(enquiry: Enquiry): WireEnquiry | undefined {
  const form = STANDARD_FORMS.find((known) => known === enquiry.form);
  if (!form || !Object.keys(enquiry.answers).every(isQuestion)) return undefined;
  const answers = QUESTIONS.flatMap((question) => {
    const text = enquiry.answers[question];
    return text ? [{ question, text }] : [];
  });
  return { ...enquiry, form, answers };
}

function enquiryOf({ language, answers, ...enquiry }: WireEnquiry): Enquiry {
  return {
    ...enquiry,
    language: isLanguage(language) ? language : ENGLISH,
    answers: Object.fromEntries(answers.map(({ question, text }) => [question, text])),
  };
}

export function createGraphqlEnquiries({ asPublic, asService }: InformationClient): RemoteStore {
  async function allAfter(after: string | null): Promise<Enquiry[]> {
    const { items, endCursor } = (await asService(enquiriesQuery, { first: PAGE_SIZE, after })).enquiries;
    return [...items.map(enquiryOf), ...(endCursor === null ? [] : await allAfter(endCursor))];
  }

  return {
    forms: STANDARD_FORMS,
    takes: (enquiry) => wireOf(enquiry) !== undefined,
    async add(added) {
      const enquiry = wireOf(added);
      if (!enquiry) throw new Error(`The information service does not know the form "${added.form}" or its questions.`);
      await asPublic(submitEnquiryMutation, { enquiry });
    },
    all: () => allAfter(null),
    async removeBefore(before) {
      await asService(expireEnquiriesMutation, { before });
    },
  };
}
