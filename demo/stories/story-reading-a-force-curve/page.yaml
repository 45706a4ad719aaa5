date: 2026-11-19
category: technology
contacts: [aiko-brunner]
products: [cp-40, qa-30, cc-500]
targetLanguages: [de]
