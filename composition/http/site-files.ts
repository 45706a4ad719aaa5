import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { actorOf, may } from '~/domain/access/actor';
import { mediaTag } from '~/domain/content/cache-tags';
import { mediaIdsIn, type IsPublicMedia } from '~/domain/content/files/public-media';
import { isLanguage } from '~/domain/shared/language';
import { memoizeByIdentity, memoizeByKey } from '~/domain/shared/memoize';
import { BRAND_PATH } from '~/ui/frame/brand';
import type { DeliverMedia } from '~/ui/http/file-response';
import { PRIVATE } from '~/ui/http/response-policy.server';
import { TEXT_SETS } from '~/ui/i18n/text-sets';
import type { InterfaceTexts, TextFile } from '~/ui/i18n/texts.server';
import type { Endpoints } from '../contributions';
import { BRAND_FOLDER, brandFilesOf } from '../settings/brand-files';
import type { Settings } from '../settings/settings';
import { compressResponse } from './compress-response';
import { acceptedEncoding, encode, type Encoding } from './encodings';
import { IMMUTABLE } from './static-files';

interface SiteFileSources {
  readonly deliverMedia: DeliverMedia;
  readonly isPublicMedia: IsPublicMedia;
  readonly texts: InterfaceTexts;
  readonly settings: Settings;
}

const encodedTexts = memoizeByIdentity(({ json }: TextFile) =>
  memoizeByKey((encoding: Encoding) => encode(Buffer.from(json), encoding, 'often')),
);

/** What pages load besides the build's assets: media, brand files and texts. */
export function siteFileEndpoints({ deliverMedia, isPublicMedia, texts, settings }: SiteFileSources): Endpoints {
  const { company, siteDirectory } = settings;
  const { icon } = company.brand;

  return (app) => {
    app.get('/media/*', async ({ req, var: { url, visitor }, notFound }) => {
      const isPublic = await isPublicMedia(url.pathname);
      if (!isPublic && !visitor.isEditor && !may(actorOf(visitor), 'manage-products')) return notFound();
      const file = await deliverMedia(req.raw, url.pathname, { cacheControl: isPublic ? IMMUTABLE : PRIVATE });
      if (isPublic) file?.headers.set('Cache-Tag', mediaIdsIn(url.pathname).map(mediaTag).join(','));
      return file ? compressResponse(file, { 'accept-encoding': req.header('accept-encoding') }) : notFound();
    });

    app.get('/_build/texts/:file', (context) => {
      const [language, set] = context.req.param('file').split('.');
      if (!isLanguage(language)) return context.notFound();
      const file = texts.fileOf(language, TEXT_SETS.find((known) => known === set) ?? 'portal');
      const encoding = acceptedEncoding(context.req.header('accept-encoding'));
      return context.body(encodedTexts(file)(encoding), 200, {
        'Content-Type': 'application/json',
        'Cache-Control': context.req.path === file.url ? IMMUTABLE : 'no-cache',
        Vary: 'Accept-Encoding',
        ...(encoding !== 'identity' && { 'Content-Encoding': encoding }),
      });
    });

    for (const file of brandFilesOf(settings)) {
      const serve = serveStatic({ path: join(siteDirectory, BRAND_FOLDER, file) });
      app.get(`${BRAND_PATH}/${file}`, async (context) => {
        context.header('Cache-Control', 'public, max-age=86400');
        context.header('Content-Security-Policy', "default-src 'none'; style-src 'unsafe-inline'; sandbox");
        return (await serve(context, () => Promise.resolve())) ?? context.notFound();
      });
    }
    app.get('/favicon.ico', (context) => (icon ? context.redirect(`${BRAND_PATH}/${icon}`) : context.body(null, 204)));
  };
}
