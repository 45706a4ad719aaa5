import { initGraphQLTada } from 'gql.tada';
import type { introspection } from './graphql-env';

const graphql = initGraphQLTada<{ introspection: introspection }>();

export const softwareQuery = graphql(`
  query Software {
    software {
      id
      name
      description {
        language
        value: text
      }
      userTypes
      releases {
        version
        date
        notes {
          language
          value: changes
        }
        files {
          name
          platform
          size
          sha256
        }
      }
    }
  }
`);

export const softwareFileUrlQuery = graphql(`
  query SoftwareFileUrl($softwareId: ID!, $version: String!, $fileName: String!) {
    softwareFileUrl(softwareId: $softwareId, version: $version, fileName: $fileName)
  }
`);

export const locationsQuery = graphql(`
  query Locations {
    locations {
      id
      name
      country
      city {
        language
        value: text
      }
      address
      phone
      email
      services
      serves
      contacts {
        name
        role {
          language
          value: text
        }
        phone
        email
      }
    }
  }
`);
