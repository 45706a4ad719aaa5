import { z } from 'zod';
import type { Visit } from '~/domain/content/visit';
import { pictureOf } from '~/domain/media/image';
import { toMarkup } from '~/domain/search/marked-text';
import type { Finding } from '~/domain/search/search';
import { LONGEST_QUERY, type SearchRecord } from '~/domain/search/search-api';
import { RESULT_TYPES } from '~/domain/search/search-index';
import { isLanguage } from '~/domain/shared/language';
import { addressFrom, type Place } from '~/domain/sites/addresses/address';
import { nearestLocale } from '~/domain/sites/choose-locale';
import { readJson } from '~/ui/http/form-data.server';
import { refusedWith } from '~/ui/http/refusal-statuses';
import { scopeOf, type RouterContext } from '~/ui/http/request.server';

const searchBody = z.object({
  localeCode: z.string().refine((code) => isLanguage(/^([a-z]{2})(?:-[a-z]{2,3})?$/.exec(code.toLowerCase())?.[1]), {
    error: 'Expected a supported language, with or without a country, such as "en" or "de-CH"',
  }),
  siteSlug: z.string().nullish(),
  query: z.string(),
  page: z.int().min(1).nullish(),
  type: z.enum(RESULT_TYPES).nullish(),
});

const refusal = (error: string): Response => Response.json({ error }, refusedWith('faulty'));

export function onlyPost(): Response {
  return Response.json({ error: 'Send the query as JSON with POST.' }, { status: 405, headers: { Allow: 'POST' } });
}

export async function answerSearch(request: Request, context: RouterContext, pageSize: number): Promise<Response> {
  if (request.method !== 'POST') return onlyPost();
  const { services, visit } = scopeOf(context);
  const body = searchBody.safeParse(await readJson(request));
  if (!body.success) {
    return refusal(body.error.issues.map(({ path, message }) => `${path.join('.') || 'body'}: ${message}`).join('; '));
  }

  const { localeCode, siteSlug, query, page, type } = body.data;
  const site = siteSlug ? visit.network.sites.find(({ slug }) => slug === siteSlug) : visit.network.main;
  if (!site) return refusal('siteSlug: No site has this slug');

  const place = { site, locale: nearestLocale(visit.network, site, localeCode) };
  const found = await services.search.find(place, { query, type: type ?? undefined, page: page ?? 1, pageSize });
  if (!found.ok) return refusal(`query: Expected at most ${LONGEST_QUERY} characters`);

  const { items, total, pageCount } = found.value;
  const records = items.map((finding) => recordOf(finding, place, visit));
  return Response.json({ records, total, page: found.value.page, pageCount });
}

function recordOf(
  { title, excerpt, segments, type, language, image }: Finding,
  place: Place,
  visit: Visit,
): SearchRecord {
  return {
    title: title.map(({ text }) => text).join(''),
    description: toMarkup(excerpt),
    url: addressFrom(visit, place, segments),
    type,
    language,
    thumbnailUrl: image && pictureOf(image, 'galleryThumb').src,
  };
}
