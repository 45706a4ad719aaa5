import type { ResultOf } from 'gql.tada';
import { answered, type Enquiry, type EnquiryStore } from '~/domain/enquiries/enquiry';
import { ENGLISH, isLanguage } from '~/domain/shared/language';
import type { InformationClient } from '../client';
import { enquiriesQuery, expireEnquiriesMutation, submitEnquiryMutation } from './operations';

type WireEnquiry = ResultOf<typeof enquiriesQuery>['enquiries']['items'][number];

const PAGE_SIZE = 100;

function enquiryOf({ language, answers, ...enquiry }: WireEnquiry): Enquiry {
  return {
    ...enquiry,
    language: isLanguage(language) ? language : ENGLISH,
    answers: Object.fromEntries(answers.map(({ question, text }) => [question, text])),
  };
}

export function createGraphqlEnquiries({ asPublic, asService }: InformationClient): EnquiryStore {
  async function allAfter(after: string | null): Promise<Enquiry[]> {
    const { items, endCursor } = (await asService(enquiriesQuery, { first: PAGE_SIZE, after })).enquiries;
    return [...items.map(enquiryOf), ...(endCursor === null ? [] : await allAfter(endCursor))];
  }

  return {
    async add(enquiry) {
      const answers = answered(enquiry.answers).map(([question, text]) => ({ question, text }));
      await asPublic(submitEnquiryMutation, { enquiry: { ...enquiry, answers } });
    },
    all: () => allAfter(null),
    async removeBefore(before) {
      await asService(expireEnquiriesMutation, { before });
    },
  };
}
