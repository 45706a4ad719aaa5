# Every setting is described in Millwright's docs/settings.md. Secrets belong in .env, which Git ignores.
format: 2

server:
  dataDirectory: data
  # publicOrigins: [https://www.example.com]

company:
  name: Your Company
  # What texts call the customer area.
  portalName: Customer portal
  # address: [Your Company Ltd, 1 Works Road, Your Town]
  # Enquiries are mailed here, and mails are sent from here.
  # email: info@your-company.example
  timeZone: UTC
  brand:
    # logo: { file: logo.svg, onDark: logo-on-dark.svg, width: 148, height: 28 }
    icon: icon.svg
    colours: { accent: '#1757a6', ink: '#101418' }

sites:
  # Whatever a language lacks is shown in this one.
  fallbackLanguage: en
  internationalLanguages: [en, de]

portal:
  # The customer area's address. After a change, the old one redirects.
  path: customer-area

# directory:
#   tiles:
#     spareParts: { name: Spare parts, icon: cart, address: 'https://parts.example.com' }
