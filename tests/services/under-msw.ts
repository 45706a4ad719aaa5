import type { RequestHandler } from 'msw';
import { setupServer, type SetupServer } from 'msw/node';
import { afterAll, beforeAll } from 'vitest';
import { createDemoBackend } from './backend';
import type { StandIn, StandInFactory } from './stand-in';

/** Answers this test file's requests with MSW. One that no handler takes fails, and never reaches a network. */
export function mockNetwork(...handlers: readonly RequestHandler[]): SetupServer {
  const network = setupServer(...handlers);
  beforeAll(() => network.listen({ onUnhandledRequest: 'error' }));
  afterAll(() => network.close());
  return network;
}

/** Runs a stand-in for this test file, over a backend of its own. Await it at the top of the file. */
export async function standInUnderMsw<Made extends StandIn>(create: StandInFactory<Made>) {
  const backend = createDemoBackend();
  afterAll(() => backend.close());
  const context = backend.contextAt('https://stand-in.test');
  const standIn = await create(context);
  return { ...standIn, context, network: mockNetwork(...standIn.handlers) };
}
