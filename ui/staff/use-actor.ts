import { createContext, use } from 'react';
import { STRANGER, type Actor } from '~/domain/access/actor';

export const ActorContext = createContext<Actor>(STRANGER);

/** Who works on this screen. It only serves to hide what the server would refuse. */
export function useActor(): Actor {
  return use(ActorContext);
}
