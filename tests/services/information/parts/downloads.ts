import { http, HttpResponse } from 'msw';
import type { FileRef, Licensee } from '~/domain/downloads/software';
import { downloadsApplication } from '~/domain/identity/roles';
import { userTypeIn } from '~/domain/identity/service-status';
import { MINUTE } from '~/domain/shared/clock';
import type { Localized } from '~/domain/shared/language';
import { storedFileResponse } from '~/ui/http/file-response';
import type { Caller, PartFactory } from '../part';

const PURPOSE = 'stand-in-software';
const withoutToken = { idToken: () => '' };

const textsOf = (texts: Localized<string>) => Object.entries(texts).map(([language, text]) => ({ language, text }));

export const createPart: PartFactory = (backend, baseUrl) => {
  const source = backend.get('softwareSource');
  const signer = backend.get('signer');

  function licenseeOf({ user }: Caller): Licensee | undefined {
    const userType = userTypeIn(downloadsApplication(backend.get('roleNames')), user?.roles);
    return userType === 'unknown' ? undefined : { userType, ...withoutToken };
  }

  return {
    schemaPath: 'adapters/graphql/information/downloads/schema.graphql',
    resolvers: {
      async software(_args: never, caller: Caller) {
        const licensee = licenseeOf(caller);
        return (licensee ? await source.softwareFor(licensee) : []).map((software) => ({
          ...software,
          description: textsOf(software.description),
          releases: software.releases.map((release) => ({
            ...release,
            notes: Object.entries(release.notes).map(([language, changes]) => ({ language, changes })),
          })),
        }));
      },
      async softwareFileUrl(ref: FileRef, caller: Caller) {
        const licensee = licenseeOf(caller);
        const origin = licensee && (await source.originOf(licensee, ref));
        return origin?.kind === 'stored' ? `${baseUrl}/software/${signer.sign(PURPOSE, origin.key, MINUTE)}` : null;
      },
      locations: async () =>
        (await backend.get('locationSource').all(withoutToken)).map((location) => ({
          ...location,
          city: textsOf(location.city),
          contacts: location.contacts.map((contact) => ({ ...contact, role: textsOf(contact.role) })),
        })),
    },
    handlers: [
      http.get<{ token: string }>(`${baseUrl}/software/:token`, async ({ request, params }) => {
        const key = signer.verify(PURPOSE, params.token);
        const description = { fileName: 'blob', mimeType: 'text/html', cacheControl: 'public, max-age=3600' };
        const response = key && (await storedFileResponse(request, backend.get('fileStore'), key, description));
        return response || new HttpResponse(null, { status: 404 });
      }),
    ],
  };
};
