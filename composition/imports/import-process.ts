import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { wire } from '../container';
import type { ImportOrder } from './in-own-process';

setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
const [{ settings, id }] = (await once(process, 'message')) as [ImportOrder];
const { get } = wire(settings);
try {
  await get('carryOutImport')(id);
} finally {
  await get('database').close();
  process.disconnect();
}
