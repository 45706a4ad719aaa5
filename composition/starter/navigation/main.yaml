header:
  home: page-home
  items:
    - { title: { en: Products, de: Produkte, it: Prodotti, pl: Produkty }, link: /products }
    - page:page-company
    - page:page-contact
footer:
  theme: Dark
  contactLink: page:page-contact
  sections:
    - title: { en: Company, de: Unternehmen, it: Azienda, pl: Firma }
      items: [page:page-company, page:page-privacy]
