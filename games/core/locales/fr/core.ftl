# Model-translated. No native speaker has checked it.

file-not-text = Ce n’est pas un fichier texte. Copie son texte dans un fichier texte brut, et envoie celui-ci.
file-too-large = Ce fichier fait { $size } ko, et j’accepte jusqu’à { $limit } ko.
file-empty = Ce fichier est vide.

list = { $most } et { $last }
and-more = { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
small = -# { $text }
nameless = Quelqu’un
