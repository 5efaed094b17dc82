# Model-translated. No native speaker has checked it.

command-adventure = Explore un monde illustré, en solo ou entre amis
command-adventure-start = Pars à l’aventure
    .world = Où aller (Gullrock Light, par défaut)
    .world-name = monde
    .seed = Pour un monde au hasard : le même nombre ou mot donne le même monde
    .seed-name = graine
command-adventure-do = Fais quelque chose : « nord », « tout prendre », « carte »
    .command = Quoi faire. Choisis une suggestion, ou dis-le à ta façon
    .command-name = commande
command-settings-add-world = Ajoute ton propre monde d’aventure
    .file = Le monde, en fichier TOML
    .file-name = fichier
    .name = Son nom dans la liste (celui du fichier, par défaut)
    .name-name = nom
command-settings-remove-world = Retire un des mondes d’aventure de ce serveur
    .name = Le monde à retirer
    .name-name = nom
