hideSideButtons: true
targetLanguages: [de]
