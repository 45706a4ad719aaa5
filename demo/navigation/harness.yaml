header:
  theme: Dark
  home: page-harness-home
  items:
    - title: { en: Harness testing, de: Kabelbaumprüfung, fr: Test de faisceaux }
      link: /products/testing-and-quality/harness-testing
    - title: { en: Service and support, de: Service und Support, fr: Service et assistance }
      link: page:page-support
    - title: { en: Contact, de: Kontakt, fr: Contact }
      link: page:page-contact
footer:
  theme: Dark
  contactLink:
    to: page:page-contact
    text: { en: Contact, de: Kontakt, fr: Contact }
  sections:
    - title: Veldara
      items:
        - title: { en: About Veldara, de: Über Veldara, fr: À propos de Veldara }
          link: page:page-company
        - title: { en: Products, de: Produkte, fr: Produits }
          link: /products
        - title: { en: Stories, de: Stories, fr: Reportages }
          link: /stories
    - title: { en: Legal, de: Rechtliches, fr: Informations légales }
      items:
        - title: { en: Privacy, de: Datenschutz, fr: Confidentialité }
          link: page:page-privacy
        - title: { en: Imprint, de: Impressum, fr: Mentions légales }
          link: page:page-imprint
        - title: { en: About this demo, de: Über diese Demo, fr: À propos de cette démo }
          link: page:page-about-this-demo
