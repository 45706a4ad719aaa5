date: 2026-09-17
category: service
contacts: [tomas-horak, jonas-wyss]
products: [cs-200, cs-400, bl-10]
targetLanguages: [de]
