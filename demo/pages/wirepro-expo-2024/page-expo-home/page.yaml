type: home
targetLanguages: [de]
