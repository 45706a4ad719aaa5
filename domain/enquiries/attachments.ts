import { DAY } from '~/domain/shared/clock';
import type { Signer } from '~/domain/shared/signer';
import { tidyLine } from '~/domain/shared/typed-text';
import { urlAt, type Place } from '~/domain/sites/addresses/address';
import { ENQUIRY_SEGMENT } from '~/domain/sites/addresses/areas';
import { ATTACHMENT_SEGMENT } from './addresses';
import type { DetailsStore, EnquiryFile } from './enquiry';

export interface Attachments {
  /** For the mail to the company. Whoever has it gets the file, as with a file attached to that mail. */
  linkTo(file: EnquiryFile, place: Place): string;
  /** The file behind a link, for as long as both last. */
  released(token: string): Promise<EnquiryFile | undefined>;
}

const PURPOSE = 'enquiry-file';
const LINK_DAYS = 90;
const LONGEST_NAME = 150;

export const enquiryFileId = (enquiryId: string, position: number): string => `${enquiryId}/${position + 1}`;

export const enquiryFileKey = ({ id }: Pick<EnquiryFile, 'id'>): string => `enquiries/${id}`;

/** Where an export puts it: in a folder of its enquiry, and numbered, since two may have one name. */
export const enquiryFilePath = ({ id, name }: EnquiryFile): string => `${id}-${name}`;

/** Without a folder, signs that some system refuses in a name, and those that make `fdp.exe` read as `exe.pdf`. */
export function plainFileName(given: string): string {
  const name = tidyLine(given.replace(/^.*[/\\]/s, '').replaceAll(/\p{Bidi_Control}/gu, '')).normalize();
  return name
    .replaceAll(/[<>:"|?*]/g, '_')
    .slice(-LONGEST_NAME)
    .toWellFormed();
}

export function createAttachments({
  detailsStore,
  signer,
}: {
  detailsStore: DetailsStore;
  signer: Signer;
}): Attachments {
  return {
    linkTo: ({ id }, place) =>
      `${urlAt(place, [ENQUIRY_SEGMENT, ATTACHMENT_SEGMENT])}?token=${signer.sign(PURPOSE, id, LINK_DAYS * DAY)}`,
    async released(token) {
      const id = signer.verify(PURPOSE, token);
      const details = id === undefined ? undefined : await detailsStore.byId(id.slice(0, id.lastIndexOf('/')));
      return details?.files.find((file) => file.id === id);
    },
  };
}
