date: 2026-12-10
category: customers
contacts: [jonas-wyss]
products: [cs-200, mk-30, wire-studio]
targetLanguages: [de]
