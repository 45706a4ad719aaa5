type: home
theme: Light
