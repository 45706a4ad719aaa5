type: home
sourceLanguage: de
