# Shopify's product CSV, under its present headings and its earlier ones. Rows with one handle are one product.
recognise: [[URL handle, Handle], Title, Option1 Name]
columns:
  Slug: [URL handle, Handle]
  Name: Title
  Classification: { from: [Type, Product category], values: { Uncategorized: '' }, default: Other }
  Short description: SEO description
  Long description: { from: [Description, Body (HTML)], html: true }
  Images: [Product image URL, Image Src, Variant image URL, Variant Image]
  Brand: Vendor
  # Always in grams, whichever unit the shop shows. 0 means that none was entered.
  Weight (kg): { from: [Weight value (grams), Variant Grams], factor: 0.001, values: { '0': '', '0.0': '' } }
  '{name}': { from: '{name} (product.metafields.custom.*)', ofProduct: true }
pairs:
  - { name: 'Option{n} Name', value: 'Option{n} Value' }
variants:
  of: [URL handle, Handle]
  name: 'Option{n} Value'
only:
  Status: active
  Published: ['true', 'yes']
  Published on online store: ['true', 'yes']
empty: Default Title
ignore:
  [
    '*price*',
    'Cost per item',
    '*inventory*',
    '*tax*',
    'Google Shopping*',
    'Included /*',
    '*fulfillment*',
    '*shipping',
    'Image position',
    '*weight unit*',
    Gift card,
    Continue selling*,
  ]
