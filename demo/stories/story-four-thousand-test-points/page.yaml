date: 2026-03-26
category: customers
contacts: [nadia-keller]
products: [ht-4000, mk-70]
targetLanguages: [de]
