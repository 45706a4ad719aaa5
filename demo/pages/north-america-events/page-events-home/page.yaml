type: home
targetLanguages: [es]
