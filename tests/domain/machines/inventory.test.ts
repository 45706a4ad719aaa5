import { describe } from 'vitest';
import { createGraphqlMachines } from '~/adapters/graphql/information/machines/graphql-machines';
import { createInventory } from '~/domain/machines/inventory';
import { createListedFleets } from '~/domain/machines/listed-fleets';
import { createModels } from '~/domain/machines/models';
import { mockNetwork } from '../../services/under-msw';
import { fakeClock } from '../../support/fakes';
import { ALPENKABEL, NORDWIRE } from '../../support/portal-fixtures';
import { informationOver, userCalled } from '../remote/information';
import { inventoryCases, MACHINES } from './inventory-cases';
import { memoryMachineStore } from './memory-machine-store';

const owner = userCalled('owner', { organizations: [ALPENKABEL, NORDWIRE] });
const client = await informationOver(mockNetwork(), { machineStore: memoryMachineStore(MACHINES) }, [owner]);
const machineStore = createGraphqlMachines(client);
const models = createModels({
  fallbackLanguage: 'en',
  products: { productReferences: async () => [] },
});

describe('the inventory at the information service, which only lists', () => {
  inventoryCases(
    createInventory({ machineStore, fleets: createListedFleets({ machineStore, clock: fakeClock() }), models }),
  );
});
