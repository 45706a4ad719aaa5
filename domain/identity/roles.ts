/** What each role is called in the `roles` claim. Installations rename them in their settings. */
export const DEFAULT_ROLE_NAMES = {
  ticketing: 'kmx_int_serviceticketing_active',
  assetDatabase: 'kmx_int_assetdb_active',
  delegatedAdminInternal: 'kmx_delegatedadmin_intern',
  delegatedAdminExternal: 'kmx_delegatedadmin_extern',
  wireFlow: 'kmx_int_artemis_active',
  wireFlowOnPremises: 'kmx_artemis_onpremuser',
  directService: 'kmx_int_direct_active',
  directServicePending: 'kmx_int_direct_pending',
  wireMaster: 'kmx_int_mfpwm_active',
  masterData: 'kmx_int_mfpmds_active',
  brandPortal: 'kmx_int_brandportal_active',
};

export type Role = keyof typeof DEFAULT_ROLE_NAMES;
export type RoleNames = Readonly<Record<Role, string>>;
