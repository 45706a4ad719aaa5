parent: page-support
hideSideButtons: true
targetLanguages: [de]
