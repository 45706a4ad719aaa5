# A form of the site's own, at /en/enquiry/quote. It has every kind of field.
title: { en: Request a quote, de: Offerte anfordern }
lead:
  en: Tell us what you want to make, and we will put together an offer.
  de: Sagen Sie uns, was Sie fertigen möchten, und wir stellen eine Offerte zusammen.
fields:
  - { name: product, type: product, label: { text: enquiries.fields.product } }
  - name: steps
    type: choices
    label: { en: Work steps, de: Arbeitsschritte }
    options:
      - { value: cut, label: { en: Cutting, de: Schneiden } }
      - { value: strip, label: { en: Stripping, de: Abisolieren } }
      - { value: crimp, label: { en: Crimping, de: Crimpen } }
  - name: conductor
    type: choice
    label: { en: Conductor, de: Leiter }
    required: true
    options:
      - { value: copper, label: { en: Copper, de: Kupfer } }
      - { value: aluminium, label: Aluminium }
  - { name: leadsPerDay, type: number, label: { en: Leads per day, de: Leitungen pro Tag }, min: 1, half: true }
  - { name: neededBy, type: date, label: { en: Needed by, de: Benötigt bis }, half: true }
  - { name: drawing, type: file, label: { en: Drawings, de: Zeichnungen }, maxFiles: 3 }
  - { name: message, type: longText, label: { text: enquiries.fields.message } }
  - { name: company, type: text, label: { text: enquiries.fields.company }, required: true, half: true }
  - { name: country, type: country, label: { text: enquiries.fields.country }, required: true, half: true }
  - { name: email, type: email, label: { text: enquiries.fields.email }, required: true, half: true }
  - { name: telephone, type: phone, label: { text: enquiries.fields.telephone }, half: true }
  - { name: privacy, type: consent, label: { text: enquiries.fields.privacy }, required: true }
recipients:
  - { answers: { conductor: aluminium }, to: aluminium@example.com }
  - { countries: [US, CA, MX], to: americas@example.com }
