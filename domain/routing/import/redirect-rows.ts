import type { SystemRedirect } from '~/domain/content/content-port';
import type { Visit } from '~/domain/content/visit';
import { canonicalJson } from '~/domain/shared/canonical-json';
import { fail, ok, type Result } from '~/domain/shared/result';
import { isLocalPath, type Link } from '~/domain/sites/addresses/link';
import { parseTarget } from '~/domain/sites/addresses/link-target';
import { parametersOf, withParameterList } from '~/domain/sites/addresses/old-address';
import { exactLocale } from '~/domain/sites/choose-locale';
import type { Row } from '~/domain/transfer/spreadsheets/row';
import { headings, type TableForm } from '~/domain/transfer/spreadsheets/table';
import { askedAt, spellingsOf, type Asked } from '../redirects';

export const OLD = 'Old address';
export const NEW = 'New address';

type Key = typeof OLD | typeof NEW;

export const REDIRECT_SHEET: TableForm<Key> = {
  keyOf: headings({
    [OLD]: ['Old URL', 'Old', 'From', 'Redirect from', 'Source', 'Source URL'],
    [NEW]: ['New URL', 'New', 'To', 'Redirect to', 'Target', 'Target URL', 'Destination'],
  }),
  required: [[OLD], [NEW]],
};

export interface RedirectRow extends SystemRedirect {
  readonly row: Row<Key>;
  /** A request for the old address. */
  readonly asked: Asked;
}

const withScheme = (written: string): string => written.replace(/^www\./i, 'https://$&');

export function namesLocale({ visit, path }: Asked): boolean {
  return exactLocale(visit.site, path[0]) !== undefined;
}

/** The old site's host says nothing, since only a request that reaches this site can be redirected. */
function readOld(written: string, home: Visit): Result<Asked, string> {
  if (written.includes('#')) return fail('a browser does not send what follows #; leave it out');
  const address = withScheme(written);
  const url = /^https?:\/\//i.test(address) && URL.canParse(address) ? new URL(address) : undefined;
  const asked = askedAt(address, home) ?? (url && askedAt(url.pathname + url.search, home));
  return asked ? ok(asked) : fail(`"${written}" is no address; start it with / or https://`);
}

/** An address on the main site is kept as a path, which outlasts a change of host. */
function readNew(written: string, { site }: Visit): Result<Link, string> {
  const address = withScheme(written);
  const rest = address.startsWith(site.origin) ? address.slice(site.origin.length) || '/' : '';
  const link = parseTarget(isLocalPath(rest) ? rest : address);
  return link.ok && !/^(?:#|action:)/.test(address)
    ? link
    : fail(`"${written}" is no address; start it with /, https://, page:, product: or service:`);
}

function storedAddressOf(asked: Asked): string {
  const { site } = asked.visit;
  const isAsAsked = site.isMain || site.pathSlug !== undefined || namesLocale(asked);
  return withParameterList(spellingsOf(asked).at(isAsAsked ? 0 : -1) ?? '', parametersOf(asked.search));
}

/** Each old address once. What is wrong goes to the rows' problems. */
export function readRedirectRows(rows: readonly Row<Key>[], home: Visit): RedirectRow[] {
  const byAddress = new Map<string, RedirectRow>();
  for (const row of rows) {
    const [from, to] = [row.requiredText(OLD), row.requiredText(NEW)];
    const asked = from && row.accept(OLD, readOld(from, home));
    const target = to && row.accept(NEW, readNew(to, home));
    if (!asked || !target) continue;
    const previousUrl = storedAddressOf(asked);
    const earlier = byAddress.get(previousUrl);
    if (!earlier) byAddress.set(previousUrl, { row, asked, previousUrl, target });
    else if (canonicalJson(earlier.target) !== canonicalJson(target)) {
      row.report(OLD, `${previousUrl} leads elsewhere in row ${earlier.row.line}`);
    }
  }
  return [...byAddress.values()];
}
