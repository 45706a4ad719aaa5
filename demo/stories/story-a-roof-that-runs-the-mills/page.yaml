date: 2025-04-24
category: inside-veldara
contacts: [lucia-ferrer]
targetLanguages: [de]
