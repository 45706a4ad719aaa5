import { describe } from 'vitest';
import { createInventory } from '~/domain/machines/inventory';
import { createListedFleets } from '~/domain/machines/listed-fleets';
import { createModels } from '~/domain/machines/models';
import { fakeClock } from '../../support/fakes';
import { inventoryCases, MACHINES } from './inventory-cases';
import { memoryMachineStore } from './memory-machine-store';

const machineStore = memoryMachineStore(MACHINES);
const models = createModels({
  products: { productReferences: async () => [] },
  manuals: { manualsOf: async () => [] },
});

describe('the inventory in a store that only lists', () => {
  inventoryCases(
    createInventory({ machineStore, fleets: createListedFleets({ machineStore, clock: fakeClock() }), models }),
  );
});
