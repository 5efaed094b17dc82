# Model-translated. No native speaker has checked it.

file-not-text = Ce n’est pas un fichier texte. Si c’est une feuille de calcul ou un document, enregistre d’abord son contenu en CSV ou en texte brut.
file-empty = Ce fichier est vide.

list = { $most } et { $last }
and-more = { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
small = -# { $text }
