header:
  home: page-expo-home
  items:
    - title: { en: Products, de: Produkte }
      link: /products
    - title: { en: Events, de: Veranstaltungen }
      link: page:page-events
    - title: { en: Contact, de: Kontakt }
      link: page:page-contact
footer:
  theme: Dark
  contactLink:
    to: page:page-contact
    text: { en: Contact, de: Kontakt }
  sections:
    - title: Veldara
      items:
        - title: { en: About Veldara, de: Über Veldara }
          link: page:page-company
        - title: { en: Products, de: Produkte }
          link: /products
        - title: { en: Stories, de: Stories }
          link: /stories
    - title: { en: Legal, de: Rechtliches }
      items:
        - title: { en: Privacy, de: Datenschutz }
          link: page:page-privacy
        - title: { en: Imprint, de: Impressum }
          link: page:page-imprint
        - title: { en: About this demo, de: Über diese Demo }
          link: page:page-about-this-demo
