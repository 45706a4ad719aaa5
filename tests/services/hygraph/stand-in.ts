import type { StandInFactory } from '../stand-in';
import { createProject, type HygraphProject } from './create-project';

export const createStandIn: StandInFactory<HygraphProject> = async ({ baseUrl, backend }) => {
  const installation = await backend();
  const snapshot = await installation.get('contentStore').read();
  return createProject({
    baseUrl,
    snapshot,
    library: installation.get('mediaLibrary'),
    defaultLanguage: installation.get('fallbackLanguage'),
  });
};
