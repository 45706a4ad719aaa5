import type { ResultOf } from 'gql.tada';
import type { Machine } from '~/domain/machines/machine';
import type { MachineStore, ManualSource } from '~/domain/machines/machine-store';
import { ENGLISH, isLanguage } from '~/domain/shared/language';
import { isSafeAddress } from '~/domain/sites/addresses/link';
import type { InformationClient } from '../client';
import { graphql } from '../portal/graphql';

const machineFields = graphql(`
  fragment MachineFields on Machine {
    code
    serialNumber
    model
    organizationId
    name
    location
    softwareVersion
    installedOn
    warrantyUntil
  }
`);

const machinesQuery = graphql(
  `
    query Machines($organizationIds: [ID!]!) {
      machines(organizationIds: $organizationIds) {
        ...MachineFields
      }
    }
  `,
  [machineFields],
);

const allMachinesQuery = graphql(
  `
    query AllMachines {
      allMachines {
        ...MachineFields
      }
    }
  `,
  [machineFields],
);

const modelQuery = graphql(`
  query MachineModel($code: ID!) {
    machineModel(code: $code)
  }
`);

const changeMutation = graphql(`
  mutation ChangeMachines($saved: [MachineInput!]!, $removedCodes: [ID!]!) {
    changeMachines(saved: $saved, removedCodes: $removedCodes)
  }
`);

const manualsQuery = graphql(`
  query Manuals($model: String!) {
    manuals(model: $model) {
      model
      title
      language
      url
      fileName
      size
    }
  }
`);

function machineOf({ installedOn, warrantyUntil, ...machine }: ResultOf<typeof machineFields>): Machine {
  return { ...machine, installedOn: installedOn ?? undefined, warrantyUntil: warrantyUntil ?? undefined };
}

export function createGraphqlMachines({ asPublic, asUser, asService }: InformationClient): MachineStore {
  return {
    ownedBy: async (caller, organizationIds) =>
      (await asUser(caller, machinesQuery, { organizationIds: [...organizationIds] })).machines.map(machineOf),
    modelBehind: async (code) => (await asPublic(modelQuery, { code })).machineModel ?? undefined,
    all: async () => (await asService(allMachinesQuery, {})).allMachines.map(machineOf),
    async change(saved, removedCodes) {
      await asService(changeMutation, { saved: [...saved], removedCodes: [...removedCodes] });
    },
  };
}

export function createGraphqlManuals({ asPublic }: InformationClient): ManualSource {
  return {
    manualsOf: async (model) =>
      (await asPublic(manualsQuery, { model })).manuals
        .filter(({ url }) => isSafeAddress(url))
        .map((manual) => ({ ...manual, language: isLanguage(manual.language) ? manual.language : ENGLISH })),
  };
}
