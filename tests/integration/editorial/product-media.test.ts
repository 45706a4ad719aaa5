import sharp from 'sharp';
import { expect, it, onTestFinished } from 'vitest';
import type { Actor } from '~/domain/access/actor';
import { fail, ok } from '~/domain/shared/result';
import { seedDemoRecords } from '../../support/demo-records';
import { openTestInstallation } from '../../support/test-installation';
import { PUBLISHER, valueOf } from './writing-desk';

const MANAGER: Actor = { ...PUBLISHER, permissions: [...PUBLISHER.permissions, 'manage-products'] };

it("a product's picture counts as used, and is replaced with the rest", async () => {
  const installation = await openTestInstallation();
  onTestFinished(() => installation.close());
  const { get } = installation;
  await seedDemoRecords(installation);
  const [{ media }, products] = [get('editing')!, get('productEditing')];
  async function upload(background: string) {
    const bytes = await sharp({ create: { width: 4, height: 2, channels: 3, background } })
      .png()
      .toBuffer();
    return valueOf(await get('mediaUploads').upload(MANAGER, `${background}.png`, bytes));
  }
  const [old, next] = [await upload('red'), await upload('blue')];
  const [item] = (
    await get('cataloguePorts').productShelf.search({ text: '', sort: 'name', isDescending: false, page: 1 })
  ).items;
  const { slug } = valueOf(await products.save(MANAGER, item!, { ...item!, images: [old.image!] }));
  const shown = async () => valueOf(await products.open(MANAGER, slug)).item.images;

  const details = valueOf(await media.details(PUBLISHER, old.url));
  expect(details).toMatchObject({ isUsed: true, products: [{ slug }] });
  expect(await media.remove(PUBLISHER, old.url, details.version)).toEqual(fail('in-use'));
  expect(await media.replace(PUBLISHER, old.url, next.url)).toEqual(fail('forbidden'));
  expect(await shown()).toEqual([old.image]);
  expect(await media.replace(MANAGER, old.url, next.url)).toEqual(ok());
  expect(await shown()).toEqual([next.image]);
  expect([await get('isPublicMedia')(old.url), await get('isPublicMedia')(next.url)]).toEqual([false, true]);
});
