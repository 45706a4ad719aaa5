date: 2025-06-19
category: technology
contacts: [aiko-brunner]
products: [tw-300, tw-500]
targetLanguages: [de]
