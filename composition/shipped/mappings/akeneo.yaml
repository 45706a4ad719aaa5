# Akeneo's product export, with codes as headings. Every catalogue names its own attributes: adjust name, description
# and image to yours. Export "with files", and import from the unpacked folder.
recognise: [categories, enabled, family]
columns:
  Slug: [parent, sku, identifier]
  Name: name
  'Name ({language})': ['name-{language}', 'name-{language}-*']
  Classification: { from: [categories, family], separator: ',', codes: true, default: Other }
  'Short description ({language})':
    from: ['short_description-{language}', 'short_description-{language}-*']
    html: true
  Long description: { from: description, html: true }
  # Of several channels, the first that has a text counts.
  'Long description ({language})':
    from: ['description-{language}', 'description-{language}-ecommerce', 'description-{language}-*']
    html: true
  Images: [image, picture, 'image_{n}', variation_image]
  Brand: { from: brand, codes: true }
  Related: { from: [X_SELL-products, X_SELL-product_models, UPSELL-products, UPSELL-product_models], separator: ',' }
  Components: { from: [PACK-products, PACK-product_models], separator: ',' }
  # Each measurement. Any other attribute may be internal, so name those that are to show, as in "Drive: drive".
  '{name}': { from: '{name}', unit: '{name}-unit' }
keys: [sku, identifier]
variants:
  of: parent
  id: [sku, identifier]
  name: 'variation_name-{language}'
only:
  enabled: '1'
units:
  MILLIMETER: mm
  CENTIMETER: cm
  METER: m
  INCH: in
  FEET: ft
  SQUARE_MILLIMETER: mm²
  SQUARE_METER: m²
  GRAM: g
  KILOGRAM: kg
  OUNCE: oz
  POUND: lb
  LITER: l
  WATT: W
  KILOWATT: kW
  VOLT: V
  AMPERE: A
  HERTZ: Hz
  BAR: bar
  PSI: psi
  CELSIUS: °C
  FAHRENHEIT: °F
  DECIBEL: dB
  SECOND: s
  MINUTE: min
  HOUR: h
  METER_PER_SECOND: m/s
  METER_PER_MINUTE: m/min
ignore: [uuid, groups, 'price-*', '*-groups']
