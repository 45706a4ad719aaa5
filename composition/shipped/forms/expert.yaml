# The panel on every page. The product or comparison on view fills in the subject.
title: { text: enquiries.expert.title }
lead: { text: enquiries.expert.lead }
submit: { text: enquiries.expert.submit }
sent: { text: enquiries.expert.sent }
fields:
  - name: subject
    type: text
    label: { text: enquiries.fields.subject }
    maxLength: 1000
  - name: message
    type: longText
    label: { text: enquiries.fields.message }
    error: { text: enquiries.errors.message }
    required: true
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
  - name: telephone
    type: phone
    label: { text: enquiries.fields.telephone }
