parent: page-solutions
hideSideButtons: true
targetLanguages: [de]
