import { parseShippedForm } from '~/adapters/site-folder/forms/form-files';

/** Has every kind of field. */
export const QUOTE_YAML = `title: { en: Quote, de: Offerte }
fields:
  - { name: company, type: text, label: { en: Works, de: Werk }, required: true }
  - { name: replyTo, type: email, label: Mail, required: true }
  - { name: phone, type: phone, label: Phone }
  - { name: land, type: country, label: Land }
  - { name: machine, type: product, label: Machine }
  - { name: amount, type: number, label: Amount, min: 1, max: 5000 }
  - { name: due, type: date, label: Due }
  - name: material
    type: choice
    label: Material
    options: [copper, { value: alu, label: { en: Aluminium, de: Alu } }]
  - { name: steps, type: choices, label: Steps, options: [cut, strip, crimp] }
  - { name: remarks, type: longText, label: Remarks }
  - { name: drawing, type: file, label: Drawing, accept: [pdf, .DXF], megabytes: 1, maxFiles: 2 }
  - { name: terms, type: consent, label: { en: I agree., de: Ich stimme zu. }, required: true }
recipients:
  - { answers: { steps: crimp }, to: crimping@example.com }
  - { countries: [PL, AE], to: [export@example.com] }
`;

export const QUOTE = parseShippedForm('quote.yaml', QUOTE_YAML);

export const QUOTE_ANSWERS = { company: 'Keller Kabel', replyTo: 'mira@example.com', terms: 'on' };

export function sentFile(name: string, text = 'a drawing', size = text.length) {
  async function* read() {
    yield Buffer.from(text);
  }
  return { field: 'drawing', name, size, checksum: text, read };
}
