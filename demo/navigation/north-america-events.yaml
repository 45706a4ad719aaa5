header:
  home: page-events-home
  items:
    - title: { en: Products, es: Productos }
      link: /products
    - title: { en: Training, es: Formación }
      link: page:page-training
    - title: { en: Contact, es: Contacto }
      link: page:page-contact
footer:
  theme: Dark
  contactLink:
    to: page:page-contact
    text: { en: Contact, es: Contacto }
  sections:
    - title: Veldara
      items:
        - title: { en: About Veldara, es: Acerca de Veldara }
          link: page:page-company
        - title: { en: Products, es: Productos }
          link: /products
        - title: { en: Stories, es: Reportajes }
          link: /stories
    - title: { en: Legal, es: Legal }
      items:
        - title: { en: Privacy, es: Privacidad }
          link: page:page-privacy
        - title: { en: Imprint, es: Aviso legal }
          link: page:page-imprint
        - title: { en: About this demo, es: Acerca de esta demo }
          link: page:page-about-this-demo
