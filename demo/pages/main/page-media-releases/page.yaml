type: media-releases
targetLanguages: [de]
