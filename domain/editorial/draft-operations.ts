import { z } from 'zod';
import { isLimitedToSites } from '~/domain/access/actor';
import type { ContentPort } from '~/domain/content/content-port';
import type { PageSummary } from '~/domain/content/pages/page';
import type { Pages } from '~/domain/content/pages/pages';
import type { Sites } from '~/domain/content/sites';
import { stageOn, type Visit } from '~/domain/content/visit';
import { mapLocalized, type Language } from '~/domain/shared/language';
import { languageCode } from '~/domain/shared/language-schema';
import { fail, ok, type Result } from '~/domain/shared/result';
import { comparablePath, readWrittenAddress } from '~/domain/sites/addresses/path';
import { nearestLocale } from '~/domain/sites/choose-locale';
import { siteById } from '~/domain/sites/network';

/** Answers a known operation for an editor, or says what is wrong with the question. It never takes a query. */
export type RunDraftOperation = (question: unknown, visit: Visit) => Promise<Result<unknown, string>>;

type Operation = (variables: unknown, visit: Visit) => Promise<Result<unknown, string>>;

interface DraftSources {
  readonly sites: Sites;
  readonly pages: Pages;
  readonly content: ContentPort;
  readonly fallbackLanguage: Language;
}

const question = z.strictObject({ operationName: z.string(), variables: z.unknown().default({}) });
const stage = z.enum(['DRAFT', 'PUBLISHED']).default('DRAFT');

export function createDraftOperations({ sites, pages, content, fallbackLanguage }: DraftSources): RunDraftOperation {
  const language = languageCode.default(fallbackLanguage);
  const operations = new Map<string, Operation>(
    Object.entries({
      systemDataQuery: operation({}, () => content.systemData()),
      pagesQuery: operation({ stage }, async (asked, { staff }) => ({
        pages: (await sites.tree(asked.stage, staff)).pages.map(withoutImages),
      })),
      pageByIdQuery: operation({ id: z.string(), language, stage }, async (asked, visit) => {
        const tree = await sites.tree(asked.stage, visit.staff);
        const page = tree.byId(asked.id);
        const site = page && siteById(visit.network, page.siteId);
        if (!page || !site) return { page: null };
        const locale = nearestLocale(visit.network, site, asked.language);
        const preview = { ...visit, site, locale, tree, stage: asked.stage, isPreview: true };
        return { page: (await pages.show(page, preview)) ?? null };
      }),
      navigationQuery: operation({ siteId: z.string(), language, stage }, async (asked, { staff }) => ({
        navigation:
          (await content.navigation(asked.siteId, asked.language, stageOn(asked.siteId, { ...asked, staff }))) ?? null,
      })),
      redirectsQuery: operation({ previousUrls: z.array(z.string()).max(100) }, async ({ previousUrls }) => ({
        redirects: await content.redirects(previousUrls.map((url) => comparablePath(readWrittenAddress(url).segments))),
      })),
      newsFeedQuery: operation({ language, after: z.string().optional() }, (asked) =>
        content.newsFeed(asked.language, asked.after),
      ),
      relatedStoriesQuery: operation({ productSlug: z.string() }, async ({ productSlug }, { staff = {} }) => {
        const [ids, tree] = [await content.relatedStoryIds(productSlug), await sites.tree('DRAFT', staff)];
        return { storyIds: isLimitedToSites(staff) ? ids.filter((id) => tree.byId(id)) : ids };
      }),
    }),
  );

  return async (asked, visit) => {
    const { data } = question.safeParse(asked);
    if (!data) return fail('Expected JSON with "operationName" and "variables", and no query');
    const run = operations.get(data.operationName);
    return run
      ? run(data.variables, visit)
      : fail(`Expected one of the operations ${[...operations.keys()].join(', ')}`);
  };
}

function operation<Shape extends z.ZodRawShape>(
  shape: Shape,
  answer: (variables: z.output<z.ZodObject<Shape>>, visit: Visit) => Promise<unknown>,
): Operation {
  const schema = z.object(shape);
  return async (variables, visit) => {
    const parsed = schema.safeParse(variables);
    return parsed.success ? ok(await answer(parsed.data, visit)) : fail(z.prettifyError(parsed.error));
  };
}

/** Anyone can fetch an image from its source, so that address never leaves the server for a draft. */
function withoutImages(page: PageSummary): PageSummary {
  return { ...page, headings: mapLocalized(page.headings, (heading) => ({ ...heading, image: undefined })) };
}
