export const PLACE = '+47.0502+008.3093/';

export function box(type: string, ...parts: (Buffer | string)[]) {
  const bytes = Buffer.concat([Buffer.from(`....${type}`, 'latin1'), ...parts.map((part) => Buffer.from(part))]);
  bytes.writeUInt32BE(bytes.length);
  return bytes;
}

/** Matroska's, under 127 bytes long. */
export function element(id: string, ...parts: (Buffer | string)[]) {
  const content = Buffer.concat(parts.map((part) => Buffer.from(part)));
  return Buffer.concat([Buffer.from(id, 'hex'), Buffer.of(0x80 + content.length), content]);
}

const hex = (digits: string) => Buffer.from(digits, 'hex');
const UNKNOWN_SIZE = '01ffffffffffffff';

/** As a browser records it, with no size for the segment and the cluster. `marked` gets each element that is to go. */
export function matroska(docType: string, marked = (part: Buffer) => part) {
  const seek = (id: string) => element('4dbb', element('53ab', hex(id)), element('53ac', hex('40')));
  const tags = marked(element('1254c367', element('7373', element('67c8', element('4487', PLACE)))));
  return Buffer.concat([
    element('1a45dfa3', element('4282', docType)),
    hex(`18538067${UNKNOWN_SIZE}`),
    element('114d9b74', marked(element('bf', 'CRC.')), seek('1549a966'), marked(seek('1254c367'))),
    element(
      '1549a966',
      element('2ad7b1', hex('0f4240')),
      marked(element('7ba9', PLACE)),
      marked(element('4461', 'the date')),
    ),
    element('1654ae6b', element('ae', element('86', 'V_VP8'), marked(element('536e', PLACE)))),
    tags,
    hex(`1f43b675${UNKNOWN_SIZE}`),
    element('a3', hex('1254c36781ff')),
    tags,
    marked(element('1941a469', element('61a7', element('465c', PLACE)))),
  ]);
}
