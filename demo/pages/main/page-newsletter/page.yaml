theme: Light
targetLanguages: [de]
