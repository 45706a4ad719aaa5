type: home
