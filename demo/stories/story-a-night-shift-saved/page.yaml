date: 2026-05-12
category: service
contacts: [tomas-horak]
products: [cc-700]
targetLanguages: [de]
