header:
  home: page-switchgear-home
  items:
    - { title: Schneiden und Abisolieren, link: /products/wire-processing/cut-and-strip }
    - { title: Kennzeichnen, link: /products/harness-production/marking }
    - { title: Schulung, link: page:page-training }
    - { title: Kontakt, link: page:page-contact }
footer:
  theme: Dark
  contactLink: { to: page:page-contact, text: Kontakt }
  sections:
    - title: Veldara
      items:
        - { title: Über Veldara, link: page:page-company }
        - { title: Produkte, link: /products }
        - { title: Stories, link: /stories }
    - title: Rechtliches
      items:
        - { title: Datenschutz, link: page:page-privacy }
        - { title: Impressum, link: page:page-imprint }
        - { title: Über diese Demo, link: page:page-about-this-demo }
