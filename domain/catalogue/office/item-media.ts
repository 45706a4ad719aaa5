import type { MediaLibrary } from '~/domain/media/media';
import { fail, ok, type Result } from '~/domain/shared/result';
import { resolveMedia, type MediaFolder } from '../import/media-references';
import type { FileRecord, ImageRecord, ItemRecord } from '../import/records';
import { complaining, type Complaining } from './catalogue-writing';

const NO_FOLDER: MediaFolder = { read: async (path) => fail(`there is no file "${path}"`), find: async () => [] };

interface MediaMapping {
  image(image: ImageRecord): ImageRecord;
  file(file: FileRecord): FileRecord;
}

export function mapItemMedia(item: ItemRecord, { image, file }: MediaMapping): ItemRecord {
  const videoOf = ({
    video,
    videoImage,
  }: Pick<ItemRecord, 'video' | 'videoImage'>): Pick<ItemRecord, 'video' | 'videoImage'> => ({
    video: video && file(video),
    videoImage: videoImage && image(videoImage),
  });
  return {
    ...item,
    ...videoOf(item),
    images: item.images.map(image),
    brandLogo: item.brandLogo && image(item.brandLogo),
    highlights: item.highlights.map((one) => ({ ...one, ...videoOf(one), image: one.image && image(one.image) })),
    documents: item.documents.map((one) => ({
      ...one,
      file: one.file && file(one.file),
      thumbnail: one.thumbnail && image(one.thumbnail),
    })),
  };
}

/** Takes only each file's address from the editor, and its other facts from where an import would. */
export async function withTrueMedia(
  typed: ItemRecord,
  stored: ItemRecord | undefined,
  library: MediaLibrary,
): Promise<Result<ItemRecord, Complaining>> {
  const [images, files] = [new Map<string, ImageRecord>(), new Map<string, FileRecord>()];
  const noting =
    <Medium extends { readonly url: string }>(known: Map<string, Medium>) =>
    (medium: Medium): Medium => {
      known.set(medium.url, medium);
      return medium;
    };
  if (stored) mapItemMedia(stored, { image: noting(images), file: noting(files) });

  const [newImages, newFiles] = [new Map<string, ImageRecord>(), new Map<string, FileRecord>()];
  mapItemMedia(typed, {
    image: (image) => images.get(image.url) ?? noting(newImages)(image),
    file: (file) => files.get(file.url) ?? noting(newFiles)(file),
  });
  const media = await resolveMedia([...newImages.keys(), ...newFiles.keys()], library, NO_FOLDER);
  for (const url of [...newImages.keys(), ...newFiles.keys()]) {
    const medium = media.get(url);
    if (!medium.ok || /[\s|]/.test(url) || (newImages.has(url) && !medium.value.image))
      return complaining('media', 'staff.products.errors.media');
    files.set(url, medium.value.file);
    if (medium.value.image) images.set(url, medium.value.image);
  }
  return ok(
    mapItemMedia(typed, {
      image: (image) => images.get(image.url) ?? image,
      file: (file) => files.get(file.url) ?? file,
    }),
  );
}
