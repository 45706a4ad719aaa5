import { setTimeout as pause } from 'node:timers/promises';
import pLimit from 'p-limit';
import { SECOND } from '~/domain/shared/clock';

export type Throttle = <Value>(work: () => Promise<Value>) => Promise<Value>;

/** Each piece of work holds one of so many places until a second after it ends, so no second sees more of them arrive. */
export function createThrottle(perSecond: number): Throttle {
  if (perSecond === Infinity) return (work) => work();
  const places = pLimit(perSecond);
  return (work) =>
    new Promise((resolve, reject) => {
      void places(async () => {
        await work().then(resolve, reject);
        await pause(SECOND);
      });
    });
}
