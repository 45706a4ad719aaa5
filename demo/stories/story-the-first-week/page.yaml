date: 2025-02-13
category: service
contacts: [tomas-horak]
products: [cs-200, cp-20]
targetLanguages: [de]
