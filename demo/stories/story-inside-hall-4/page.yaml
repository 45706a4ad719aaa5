date: 2026-10-22
category: inside-veldara
contacts: [nadia-keller, lucia-ferrer]
targetLanguages: [de]
