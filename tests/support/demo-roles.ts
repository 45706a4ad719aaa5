import { loadSettings } from '~/composition/settings/load-settings';
import { roleNamesOf } from '~/composition/settings/role-names';

const settings = loadSettings({});

export const DEMO_TILES = settings.directory.tiles;

/** As the domain takes them, and each also by a name of its own, for a test to hand out. */
export const DEMO_ROLES = {
  ...roleNamesOf(settings),
  ...settings.identity.roles,
  wireFlow: 'kmx_int_artemis_active',
  wireFlowOnPremises: 'kmx_artemis_onpremuser',
  directService: 'kmx_int_direct_active',
  directServicePending: 'kmx_int_direct_pending',
  wireMaster: 'kmx_int_mfpwm_active',
  masterData: 'kmx_int_mfpmds_active',
};
