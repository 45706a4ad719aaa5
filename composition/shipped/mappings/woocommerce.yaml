# The CSV of WooCommerce's own exporter, made by a user whose language is English: it translates its headings.
recognise: [Type, Name, Published, Visibility in catalog]
columns:
  Name: { from: Name, html: true }
  Classification: { from: Categories, separator: ',', html: true, default: Other }
  Short description: { from: Short description, html: true, lineBreak: \n }
  Long description: { from: Description, html: true, lineBreak: \n }
  Images: { from: Images, separator: ',' }
  Brand: Brands
  Related: { from: [Upsells, Cross-sells], separator: ',' }
  Components: { from: Grouped products, separator: ',' }
  Weight (lb): Weight (lbs)
  'Weight ({unit})': { from: 'Weight ({unit})', except: Weight (lbs) }
  'Length ({unit})': 'Length ({unit})'
  'Width ({unit})': 'Width ({unit})'
  'Height ({unit})': 'Height ({unit})'
pairs:
  - { name: 'Attribute {n} name', value: 'Attribute {n} value(s)', shown: 'Attribute {n} visible', separator: ',' }
# A row names another by its SKU, or as id:123 if that has none.
keys: [SKU, 'id:{ID}']
variants:
  of: Parent
  id: [SKU, ID]
  name: 'Attribute {n} value(s)'
only:
  Published: '1'
  Visibility in catalog: [visible, catalog, search]
ignore:
  [
    Type,
    '*price*',
    '*stock*',
    'Tax *',
    'Cost of goods',
    '*?',
    Position,
    Shipping class,
    'Attribute * global',
    'Attribute * default',
    'Meta: *',
  ]
