header:
  theme: Light
  home: page-brands-home
  items:
    - { title: About Veldara, link: page:page-company }
    - { title: Media contacts, link: /stories/contacts }
    - { title: Contact, link: page:page-contact }
footer:
  theme: Dark
  contactLink: { to: page:page-contact, text: Contact }
  sections:
    - title: Veldara
      items:
        - { title: About Veldara, link: page:page-company }
        - { title: Products, link: /products }
        - { title: Stories, link: /stories }
    - title: Legal
      items:
        - { title: Privacy, link: page:page-privacy }
        - { title: Imprint, link: page:page-imprint }
        - { title: About this demo, link: page:page-about-this-demo }
