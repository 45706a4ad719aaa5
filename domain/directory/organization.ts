import type { Application } from './access';

export interface OrganizationDetails {
  readonly name: string;
  readonly city: string;
  /** ISO 3166-1 alpha-2, or empty. */
  readonly country: string;
  readonly subRegion: string;
  /** What the organization's own administrators may grant. */
  readonly applications: readonly Application[];
}

export interface Organization extends OrganizationDetails {
  readonly id: string;
  /** 0 until it is first saved. */
  readonly version: number;
}

export interface ListedOrganization extends Organization {
  readonly memberCount: number;
}

/** What a customer needs to see their machines and to ask for help. */
export const USUAL_APPLICATIONS: readonly Application[] = ['ticketing', 'assetDatabase'];
