import { createHash } from 'node:crypto';
import { http, HttpResponse } from 'msw';
import { describe, expect, it } from 'vitest';
import { createGraphqlSoftware } from '~/adapters/graphql/information/downloads/graphql-software';
import { softwareFileUrlQuery } from '~/adapters/graphql/information/downloads/operations';
import { createDownloadCenter } from '~/domain/downloads/download-center';
import { filesOf, type FileOrigin, type Licensee } from '~/domain/downloads/software';
import { ServiceUnavailable } from '~/domain/shared/faults';
import { informationUnderMsw, tokenOf } from '../services/information/under-msw';
import { DEMO_ROLES } from '../support/demo-roles';

const { client, context, network, environment } = await informationUnderMsw();
const backend = await context.backend();

const cloud: Licensee = { ...tokenOf('demo-customer'), userType: 'cloud' };
const onPremises: Licensee = { ...tokenOf('demo-caduff'), userType: 'onprem' };
const SERVER = { softwareId: 'wire-flow-server', version: '5.4.1', fileName: 'wire-flow-server-5.4.1-linux.zip' };

const sql = { software: backend.get('softwareSource') };
const graphql = { software: createGraphqlSoftware(client) };

async function bytesAt(origin: FileOrigin) {
  const response =
    origin.kind === 'upstream'
      ? await fetch(origin.url)
      : new Response((await backend.get('fileStore').get(origin.key))!.body);
  return Buffer.from(await response.arrayBuffer());
}

describe.each([
  ['SQL', sql],
  ['GraphQL', graphql],
])('downloads on %s', (_name, { software }) => {
  const idsFor = async (licensee: Licensee) => (await software.softwareFor(licensee)).map(({ id }) => id);

  it("lists each user type's software in the written order", async () => {
    expect(await idsFor(cloud)).toEqual(['wire-flow-connector', 'wire-flow-station']);
    expect(await idsFor(onPremises)).toEqual(['wire-flow-server', 'wire-flow-station']);
  });

  it('gives files that have the size and checksum listed', async () => {
    const files = filesOf(await software.softwareFor(onPremises));
    expect(files).toHaveLength(6);
    for (const { ref, size, sha256 } of files) {
      const bytes = await bytesAt((await software.originOf(onPremises, ref))!);
      expect([bytes.length, createHash('sha256').update(bytes).digest('hex')]).toEqual([size, sha256]);
    }
  });

  it("has no origin for the other type's file, or for one that is not listed", async () => {
    expect(await software.originOf(cloud, SERVER)).toBeUndefined();
    for (const change of [{ version: '5.4.0' }, { softwareId: 'wire-flow-station' }, { fileName: '../x' }]) {
      expect(await software.originOf(onPremises, { ...SERVER, ...change })).toBeUndefined();
    }
  });

  it('serves the download center, which needs the wire-flow role', async () => {
    const roleNames = DEMO_ROLES;
    const center = createDownloadCenter({ softwareSource: software, roleNames }, { segment: 'wire-flow' });
    const holding = (...roles: string[]) => center.originOf({ ...onPremises, roles }, SERVER);
    expect(await holding(roleNames.wireFlow, roleNames.wireFlowOnPremises)).toBeDefined();
    expect(await holding(roleNames.wireFlow)).toBeUndefined();
    expect(await holding(roleNames.wireFlowOnPremises)).toBeUndefined();
  });
});

describe('the information service', () => {
  it('gives the same as the database', async () => {
    expect(await graphql.software.softwareFor(cloud)).toEqual(await sql.software.softwareFor(cloud));
  });

  it('goes by the token, whatever the site believes', async () => {
    expect(await graphql.software.softwareFor({ ...tokenOf('demo-new'), userType: 'onprem' })).toEqual([]);
    expect(await client.asUser(cloud, softwareFileUrlQuery, SERVER)).toEqual({ softwareFileUrl: null });
  });

  it("cannot point a download at one of the site's own files", async () => {
    network.use(
      http.post(environment.INFORMATION_ENDPOINT!, async ({ request }) =>
        (await request.clone().text()).includes('softwareFileUrl')
          ? HttpResponse.json({ data: { softwareFileUrl: '/media/0123/price-list.pdf' } })
          : undefined,
      ),
    );
    await expect(graphql.software.originOf(onPremises, SERVER)).rejects.toThrow(ServiceUnavailable);
  });
});
