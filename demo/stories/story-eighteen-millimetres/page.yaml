date: 2026-02-05
category: technology
contacts: [jonas-wyss, lucia-ferrer]
products: [cs-200, fd-60]
targetLanguages: [de]
