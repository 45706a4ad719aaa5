date: 2026-06-25
category: technology
contacts: [aiko-brunner]
products: [st-80, cs-600]
targetLanguages: [de]
