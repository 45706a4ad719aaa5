# Stands beneath every story, whose title fills in the subject.
title: { text: enquiries.feedback.title }
lead: { text: enquiries.feedback.lead }
submit: { text: enquiries.feedback.submit }
sent: { text: enquiries.feedback.sent }
compact: true
fields:
  - name: subject
    type: text
    label: { text: enquiries.fields.subject }
    hidden: true
    maxLength: 1000
  - name: helpful
    type: choice
    label: { text: enquiries.fields.helpful }
    error: { text: enquiries.errors.helpful }
    required: true
    options:
      - { value: 'yes', label: { text: enquiries.feedback.yes } }
      - { value: 'no', label: { text: enquiries.feedback.no } }
  - name: message
    type: longText
    label: { text: enquiries.fields.comment }
  - name: email
    type: email
    label: { text: enquiries.fields.email }
    error: { text: enquiries.errors.email }
