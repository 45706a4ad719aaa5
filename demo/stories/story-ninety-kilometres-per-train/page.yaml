date: 2025-09-11
category: customers
contacts: [jonas-wyss]
products: [cs-600, mk-30, fd-150]
targetLanguages: [de]
