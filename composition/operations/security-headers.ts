import type { Interceptor } from '../contributions';

const ALWAYS = {
  'X-Content-Type-Options': 'nosniff',
  // With `no-referrer`, browsers would send `Origin: null` with our own forms, which the cross-site check refuses.
  'Referrer-Policy': 'strict-origin-when-cross-origin',
  'Permissions-Policy': 'camera=(self), microphone=(), geolocation=(), payment=(), usb=()',
};

// Without `includeSubDomains`: the company's other hosts are not ours to decide on.
const ON_HTTPS = { 'Strict-Transport-Security': 'max-age=31536000' };

/** Documents add their own content security policy, which also says who may frame them. */
export function securityHeadersFor(publicOrigins: readonly string[]): Readonly<Record<string, string>> {
  // Browsers ignore the header on plain HTTP, so it need not be decided for each request.
  const isHttps = publicOrigins.some((origin) => origin.startsWith('https:'));
  return { ...ALWAYS, ...(isHttps && ON_HTTPS) };
}

export function securityHeaders(publicOrigins: readonly string[]): Interceptor {
  const headers = Object.entries(securityHeadersFor(publicOrigins));

  return (_request, response, next) => {
    for (const [name, value] of headers) response.setHeader(name, value);
    next();
  };
}
