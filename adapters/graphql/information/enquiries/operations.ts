import { initGraphQLTada } from 'gql.tada';
import type { introspection } from './graphql-env';

const graphql = initGraphQLTada<{ introspection: introspection }>();

export const enquiriesQuery = graphql(`
  query Enquiries($first: Int!, $after: String) {
    enquiries(first: $first, after: $after) {
      items {
        id
        form
        receivedAt
        language
        page
        answers {
          question
          text
        }
      }
      endCursor
    }
  }
`);

export const submitEnquiryMutation = graphql(`
  mutation SubmitEnquiry($enquiry: EnquiryInput!) {
    submitEnquiry(enquiry: $enquiry)
  }
`);

export const expireEnquiriesMutation = graphql(`
  mutation ExpireEnquiries($before: String!) {
    expireEnquiries(before: $before)
  }
`);
