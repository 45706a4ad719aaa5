parent: page-company
theme: Light
targetLanguages: [de]
