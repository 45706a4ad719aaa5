import { SIGN_IN_SEGMENT } from '../../identity/addresses';

export const USER_ADMIN_SEGMENT = 'user-admin';

/** Beside sign-in, where no tracking script can read the token from the address. */
export const INVITATION_SEGMENTS = [SIGN_IN_SEGMENT, 'invitation'];
