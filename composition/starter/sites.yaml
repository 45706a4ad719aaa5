# The main site is the one without a slug.
- id: main
  name: Your Company
