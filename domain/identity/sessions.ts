import type { Ids } from '../shared/ids';
import type { SignedInUser } from '../shared/visitor';
import type { People, Person, SignIn } from './people';
import { createFreshSession, type RenewalPorts, type RenewalRules } from './renewal';
import type { RoleNames } from './roles';
import type { Session } from './session';
import { signedInUser } from './signed-in-user';

export const SESSION_COOKIE = 'millwright_session';

export interface LiveSession extends Session {
  readonly person: Person;
  readonly user: SignedInUser;
}

export interface Sessions {
  /** Renews the tokens if they are due, and asks the directory who the person is now. */
  current(id: string | undefined): Promise<LiveSession | undefined>;
  /** Resolves with the id for the cookie. The browser's previous session gives way, and its tokens are revoked. */
  open(session: Session, previousId: string | undefined): Promise<string>;
  /** Ends the login on every host. Resolves with an address if the provider must see the browser too. */
  logOut(id: string | undefined, origin: string): Promise<string | undefined>;
}

export interface SessionRules extends RenewalRules {
  readonly sessionLifetimeMs: number;
}

interface SessionPorts extends RenewalPorts {
  readonly people: People;
  readonly ids: Ids;
  readonly roleNames: RoleNames;
}

export function signInOf({ claims, tokens }: Session): SignIn {
  return { claims, idToken: tokens.idToken };
}

export function createSessions(ports: SessionPorts, rules: SessionRules): Sessions {
  const { sessionStore, identityProvider, people, ids, roleNames, logger } = ports;
  const freshSession = createFreshSession(ports, rules);

  // The session is gone from our store by then, so a provider that is down cannot keep anyone signed in.
  const onlyWarn = (error: unknown): undefined => {
    logger.warn('The identity provider missed a logout', { error });
  };
  const revoke = ({ tokens }: Session): Promise<void> => identityProvider.revoke(tokens).catch(onlyWarn);

  return {
    async current(id) {
      const session = id ? await freshSession(id) : undefined;
      if (!id || !session) return undefined;
      const person = await people.behind(signInOf(session));
      if (person) return { ...session, person, user: signedInUser(person, session.tokens.idToken, roleNames) };
      await sessionStore.remove(id);
      await revoke(session);
      return undefined;
    },

    async open(session, previousId) {
      const previous = previousId ? await sessionStore.find(previousId) : undefined;
      // Tabs that sign in at once share a cookie; keeping its id lets none of them sign the others out.
      const isSameLogin = previous?.claims.subject === session.claims.subject && previous.loginId === session.loginId;
      const id = previousId && isSameLogin ? previousId : ids.secret();
      await sessionStore.save(id, session, rules.sessionLifetimeMs);
      if (previousId && previousId !== id) await sessionStore.remove(previousId);
      if (previous) await revoke(previous);
      return id;
    },

    async logOut(id, origin) {
      const session = id ? await sessionStore.find(id) : undefined;
      if (!session) return undefined;
      const ended = await sessionStore.removeAll(session.claims.subject, session.loginId);
      const address = await identityProvider.endSession(session.tokens, origin).catch(onlyWarn);
      await Promise.all(ended.map(revoke));
      return address;
    },
  };
}
