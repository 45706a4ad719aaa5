parent: page-company
targetLanguages: [de]
