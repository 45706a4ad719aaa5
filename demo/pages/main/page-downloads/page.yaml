parent: page-support
theme: Light
targetLanguages: [de]
