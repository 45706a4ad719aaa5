import { join } from 'node:path';
import { mediaFolder } from '~/adapters/spreadsheets/media-folder';
import type { Installation } from '~/composition/installation';
import { granted, OPERATOR } from '~/domain/access/actor';
import type { DecimalMark } from '~/domain/transfer/spreadsheets/numbers';
import { ROOT } from './processes';

const DEMO_MEDIA = join(ROOT, 'demo/media');

interface Options {
  dryRun?: boolean;
  prune?: boolean;
  publish?: 'all' | string[];
  folder?: string;
  decimalMark?: DecimalMark;
}

/** Imports a spreadsheet whose cells may name the demo's media. Lines of text lose their indentation. */
export async function importProducts(
  installation: Installation,
  content: string | Uint8Array,
  { dryRun = false, prune = false, folder = DEMO_MEDIA, decimalMark, publish = 'all' }: Options = {},
) {
  const bytes = typeof content === 'string' ? Buffer.from(content.trim().replaceAll(/^ +/gm, '')) : content;
  const pending = await installation
    .get('productImport')
    .read(OPERATOR, { name: 'products', bytes }, mediaFolder(folder, DEMO_MEDIA), { decimalMark });
  return granted(pending)({ dryRun, prune, publish });
}
