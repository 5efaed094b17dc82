# Model-translated. No native speaker has checked it.

command-adventure = Explora un mundo ilustrado, a solas o con amigos
command-adventure-start = Sal de aventura
    .world = Adónde ir (Gullrock Light, si no dices otra cosa)
    .world-name = mundo
    .seed = Para un mundo al azar: el mismo número o palabra da el mismo mundo
    .seed-name = semilla
command-adventure-do = Haz algo: «norte», «tomar todo», «mapa»
    .command = Qué hacer. Elige una sugerencia, o dilo a tu manera
    .command-name = orden
command-settings-add-world = Añade un mundo de aventura propio
    .file = El mundo, como archivo TOML
    .file-name = archivo
    .name = Con qué nombre listarlo (el del archivo, si no dices otro)
    .name-name = nombre
command-settings-remove-world = Quita uno de los mundos de aventura de este servidor
    .name = El mundo que quieres quitar
    .name-name = nombre
