import { GraphQLError } from 'graphql';
import { type Enquiry } from '~/domain/enquiries/enquiry';
import type { PartFactory } from '../part';

type WireEnquiry = Omit<Enquiry, 'answers'> & { answers: { question: string; text: string }[] };

const LARGEST_PAGE = 100;

const toWire = (enquiry: Enquiry): WireEnquiry => ({
  ...enquiry,
  answers: Object.entries(enquiry.answers).map(([question, text = '']) => ({ question, text })),
});

export const createPart: PartFactory = (backend) => {
  const store = backend.get('enquiryStore');

  return {
    schemaPath: 'adapters/graphql/information/enquiries/schema.graphql',
    resolvers: {
      async enquiries({ first, after }: { first: number; after?: string | null }) {
        if (first > LARGEST_PAGE) throw new GraphQLError(`At most ${LARGEST_PAGE} enquiries at a time`);
        const all = await store.all();
        const start = all.findIndex(({ id }) => id === after) + 1;
        const items = all.slice(start, start + first).map(toWire);
        return { items, endCursor: start + first < all.length ? items.at(-1)!.id : null };
      },
      async submitEnquiry({ enquiry }: { enquiry: WireEnquiry }) {
        const answers = Object.fromEntries(enquiry.answers.map(({ question, text }) => [question, text]));
        await store.add({ ...enquiry, answers });
        return enquiry.id;
      },
      expireEnquiries: ({ before }: { before: string }) => store.removeBefore(before).then(() => true),
    },
  };
};
