# Mails the sender a link to its block's file.
title: { text: enquiries.whitepaper.title }
lead: { text: enquiries.whitepaper.lead }
submit: { text: enquiries.whitepaper.submit }
sent: { text: enquiries.whitepaper.sent }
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
  - name: privacy
    type: consent
    label: { text: enquiries.fields.privacy }
    error: { text: form.checkboxRequired }
    required: true
