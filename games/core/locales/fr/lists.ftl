# Model-translated. No native speaker has checked it.

## Playing and keeping lists

list-own = { $name } (liste de ce serveur)
list-gone = Ce serveur n’a plus la liste **{ $name }**. Choisis-en une autre parmi les suggestions.
list-unfit = Ce jeu ne peut pas se jouer avec la liste **{ $name }**. `/settings lists` montre à quels jeux elle convient.
list-not-hosted = Quand les joueurs sont hôtes à tour de rôle, ils choisissent les secrets. Retire la liste, ou fais une course.
list-none-fits = Aucune liste ne convient à ce jeu. Retire la liste.
list-full = Rien n’a été ajouté : un serveur peut garder { $most } listes. `/settings remove-words` fait de la place.
    .teacher = Rien n’a été ajouté : il y a de la place pour { $most } listes. `/teacher remove` fait de la place.
    .entries = Rien n’a été ajouté : il y a de la place pour { $most } mots et phrases, et tu en as { $held }. `/teacher remove` fait de la place.
list-photos-full = Rien n’a été ajouté : il y a de la place pour { $most } images envoyées. Utilise un emoji, ou fais de la place avec `/teacher remove`.

## Reading a file

file-many-cells = Ce fichier a plus de { $most } lignes et cellules. Découpe-le en fichiers plus petits.
file-many-rows = Ce fichier a plus de { $most } lignes. Découpe-le en fichiers plus petits.
file-long-cell = La ligne { $row } a une cellule de plus de { $limit } caractères. Raccourcis-la, ou cherche un guillemet jamais refermé.
file-bad-json = Ce fichier ressemble à du JSON, mais il a une erreur à la ligne { $line }. Corrige-la, ou enregistre la liste en texte brut.
file-nested-json = Ce JSON a des objets dans des objets. Donne une liste de mots ou de fiches, ou des paires comme {"{"}"mot": "indice"{"}"}.
file-bad-yaml = Ce fichier ressemble à une liste de questions en YAML, mais il a une erreur à la ligne { $line }. Une question qui contient un deux-points doit être entre guillemets.
file-anki-package = C’est un paquet Anki. Dans Anki, exporte-le comme « Notes en texte », puis envoie ce fichier.
file-unreadable = Je ne peux pas ouvrir ce fichier. Il est peut-être abîmé, ou protégé par un mot de passe. Enregistre-le à nouveau en .xlsx, .docx ou CSV.
file-unpacks-large = Ce fichier contient trop de choses, ou a une cellule très loin des autres. Copie la liste seule dans un nouveau fichier, ou enregistre-la en CSV.
list-too-long = Ce fichier a { $count } entrées, et j’en prends jusqu’à { $most }. Divise-le en fichiers plus petits.
list-open-quote = Cela tient sur plusieurs lignes. Cherche un guillemet qui n’est jamais fermé.
list-no-term = Il n’y a ni mot ni réponse.
list-long-meaning = Son sens ou sa question a { $length } caractères, et il y a de la place pour { $limit }.
list-long-term = Un mot ou une réponse a { $length } caractères, et il y a de la place pour { $limit }.
list-many-wrong = Il y a plus de { $most } mauvaises réponses.
list-no-right-answer = Sa bonne réponse n’est aucun de ses choix.
list-other-picture = La ligne { $row } a les mêmes mots avec une autre image.

## The answer to an upload

list-added = ✅ La liste **{ $name }** est ajoutée.
list-replaced = ✅ La liste **{ $name }** est remplacée.
list-extended = ✅ Ajouté à la liste **{ $name }**.{ $replaced ->
        [0] {""}
       *[other] {" "}Anciennes entrées remplacées : { $replaced }.
    }
list-read = J’ai lu { $count ->
        [one] une entrée
       *[other] { $count } entrées
    }. Langue : { $language }.
list-entry = - { $entry }
list-wrong = (faux : { $answers })
list-header = Pris comme en-tête : { $headings }
list-skipped = Pas pris comme entrées : { $texts }
list-unused = Colonnes non utilisées : { $columns }
list-other-sheets = Feuilles non lues : { $names }
list-doubted = ⚠️ Ces lignes n’ont pas de tabulation, et ont été prises pour des mots : { $rows }. Si l’une continue le sens du dessus, réunis les deux lignes.
list-without-meaning = Celles-ci n’ont pas de sens indiqué : { $terms }
list-repeats = Des doublons ont été retirés dans ces lignes : { $rows }
list-fits = Elle convient à : { $games }. Pour y jouer, choisis-la dans la commande `start` du jeu, ou dans `/match start`.
list-taught = -# Les nouvelles entrées passent en premier dans les prochaines leçons.
list-left-out = ⚠️ { $count ->
        [one] Une ligne est inutilisable
       *[other] { $count } lignes sont inutilisables
    } :
    .of-game = { $game } laisse de côté { $count ->
        [one] une entrée
       *[other] { $count } entrées
    } :
list-row = - Ligne { $row }, { $text } : { $why }
list-problems-attached = Le fichier joint en donne plus.
list-not-imported = **Rien n’a été importé.**
list-not-swapped = **Les colonnes n’ont pas été échangées.**
list-has-bad-rows = Corrige les lignes ci-dessous et renvoie la liste, ou importe le reste sans elles.
list-skip-bad = Importer le reste
list-no-entries = Je n’ai trouvé aucun mot à jouer. Mets un mot ou une expression par ligne et, si tu veux, une virgule et son sens.
list-no-game = Aucun jeu ne peut se jouer avec ces entrées.
list-swap = Échanger les colonnes
list-undo = Annuler
list-undone = Annulé. La liste **{ $name }** n’existe plus.
    .restored = Annulé. La liste **{ $name }** est comme avant.
list-changed-since = La liste **{ $name }** a été modifiée ou retirée depuis, alors je n’y ai pas touché. Tu peux renvoyer le fichier.
list-upload-gone = Ces boutons marchent pendant un jour, pour tes dix derniers envois. Renvoie le fichier.
list-form = Colle une liste
    .text = Une entrée par ligne
    .example = loutre, elle dort main dans la main
    .name = Nom de la liste

## Asking about the columns

list-unclear = Que contient chaque colonne ? Je ne le sais pas, alors rien n’est encore enregistré.
    .spaces = Chaque ligne est-elle une expression, ou plusieurs mots ? Je ne le sais pas, alors rien n’est encore enregistré.
    .remedy = À l’envoi, un menu pose la question pour chaque colonne. Ou ajoute un en-tête, comme `mot,sens,notes`.
list-column = Colonne { $number } : { $cells }
    .chosen = Colonne { $number } : { $role }
list-role =
    .term = Un mot, une expression ou une réponse
    .meaning = Son sens, son indice ou sa question
    .wrong = Une mauvaise réponse
    .picture = Son emoji
    .words = Plusieurs mots, séparés par des espaces
    .unused = Ne pas utiliser
list-import = Importer
list-all-terms = Chaque cellule est un mot
list-first-is-header = La première ligne est un en-tête

## /settings lists

list-overview = ### { $count ->
        [one] Une liste
       *[other] { $count } listes
    }
list-line = **{ $name }** · { $count ->
        [one] une entrée
       *[other] { $count } entrées
    } · { $games }
    .teacher = { list-line } · d’un enseignant
    .no-game = ne convient à aucun jeu
list-none = Ce serveur n’a pas encore de liste. `/settings add-words` en crée une, à partir d’un fichier ou d’un texte collé.
list-unknown = Ce serveur n’a pas cette liste. `/settings lists` montre celles qu’il a.
list-in-settings = **Listes :** { $names }
list-open = Ouvrir une liste
list-more = Autres listes
list-back = Toutes les listes
list-download = Télécharger
list-downloaded = Voici **{ $name }**. Tu peux la modifier dans un tableur, puis la renvoyer.
    .photos = -# Le fichier ne fait que nommer ses photos. Elles s’affichent sur ce serveur, tant qu’une de ses listes les contient.
