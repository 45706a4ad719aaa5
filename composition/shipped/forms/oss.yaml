# Asks for the source code of the open source software in a product.
title: { text: enquiries.oss.title }
lead: { text: enquiries.oss.lead }
submit: { text: enquiries.oss.submit }
sent: { text: enquiries.oss.sent }
fields:
  - name: firstName
    type: text
    label: { text: enquiries.fields.firstName }
    error: { text: enquiries.errors.firstName }
    required: true
    half: true
  - name: lastName
    type: text
    label: { text: enquiries.fields.lastName }
    error: { text: enquiries.errors.lastName }
    required: true
    half: true
  - name: email
    type: email
    label: { text: enquiries.fields.email }
    error: { text: enquiries.errors.email }
    required: true
  - name: company
    type: text
    label: { text: enquiries.fields.company }
    error: { text: enquiries.errors.company }
    required: true
    half: true
  - name: country
    type: country
    label: { text: enquiries.fields.country }
    error: { text: enquiries.errors.country }
    required: true
    half: true
  - name: product
    type: text
    label: { text: enquiries.fields.product }
    error: { text: enquiries.errors.product }
    required: true
    half: true
  - name: serialNumber
    type: text
    label: { text: enquiries.fields.serialNumber }
    error: { text: enquiries.errors.serialNumber }
    required: true
    half: true
  - name: message
    type: longText
    label: { text: enquiries.fields.details }
    error: { text: enquiries.errors.details }
    required: true
