date: 2025-11-27
category: inside-veldara
contacts: [nadia-keller]
targetLanguages: [de]
