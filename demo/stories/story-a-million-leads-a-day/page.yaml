date: 2026-08-06
category: customers
contacts: [nadia-keller]
products: [cc-500, line-control]
targetLanguages: [de]
