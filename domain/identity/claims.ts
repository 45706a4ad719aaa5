/** What the identity provider says about whoever signed in. */
export interface Claims {
  /** The provider's lasting id for them. */
  readonly subject: string;
  /** Trimmed and in lower case. Empty if the provider gave none. */
  readonly email: string;
  readonly isEmailVerified: boolean;
  readonly firstName: string;
  readonly lastName: string;
  readonly roles: readonly string[];
  /** By the configured claim. The directory may mark further employees. */
  readonly isEmployee: boolean;
}
