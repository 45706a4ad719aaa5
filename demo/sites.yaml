- id: main
  name: Veldara
  domains: [localhost, 127.0.0.1]
- id: productronica
  name: productronica
  slug: productronica
  internationalOnly: true
  enableCutFont: true
- id: wirepro-expo-2024
  name: WirePro Expo 2024
  slug: wirepro-expo-2024
  internationalOnly: true
- id: north-america-events
  name: North America Events
  slug: north-america-events
  domains: [events.localhost]
  internationalOnly: true
- id: brand-portal
  name: Brand Portal
  slug: brand-portal
  domains: [brands.localhost]
  internationalOnly: true
  hideSideButtons: true
- id: switchgear
  name: Schaltschrankbau
  slug: schaltschrankbau
  domains: [partners.localhost/schaltschrankbau]
  internationalOnly: true
- id: harness
  name: Tessaro
  slug: harness
  domains: [harness.localhost]
  internationalOnly: true
