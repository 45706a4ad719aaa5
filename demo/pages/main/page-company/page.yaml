targetLanguages: [de, fr, ja]
