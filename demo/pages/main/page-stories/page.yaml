type: stories
targetLanguages: [de]
