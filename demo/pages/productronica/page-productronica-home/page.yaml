type: home
theme: Dark
targetLanguages: [de]
