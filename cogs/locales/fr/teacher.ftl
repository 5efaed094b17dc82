# Model-translated. No native speaker has checked it.

command-teacher = Des outils pour qui enseigne ici
command-teacher-progress = Vois où en sont les élèves (personne d’autre ne le voit)
    .learner = La courbe d’un élève et ses difficultés (toute la classe par défaut)
    .learner-name = élève
command-teacher-learners = Ajoute des élèves qui partagent ce compte
    .names = Des surnoms séparés par des virgules (sinon, tu peux coller une liste)
    .names-name = noms
    .file = Ou la liste de la classe dans un fichier. Seuls les noms sont gardés.
    .file-name = fichier
command-teacher-level = Fixe le niveau d’un élève, ou de tous
    .level = Il passe avant le choix de l’élève
    .level-name = niveau
    .learner = Pour qui (tout le monde par défaut)
    .learner-name = élève
command-teacher-add-word = Ajoute un mot à toi aux leçons
    .word = Le mot, tel qu’il doit être lu
    .word-name = mot
    .emoji = Son image, en un emoji (facultatif)
    .emoji-name = emoji
    .picture = Ou son image en fichier
    .picture-name = image
    .language = La langue du mot (la tienne par défaut)
    .language-name = langue
    .meaning = Sa traduction ou sa définition
    .list = La liste où le mettre, nouvelle ou non
    .list-name = liste
    .meaning-name = sens
command-teacher-add-sentence = Ajoute une phrase à toi à la leçon de phrases
    .sentence = La phrase, telle qu’elle doit être lue
    .sentence-name = phrase
    .emoji = Son image, en six emojis au plus
    .emoji-name = emoji
    .picture = Ou son image en fichier
    .picture-name = image
    .list = La liste où le mettre, nouvelle ou non
    .list-name = liste
command-teacher-import = Importe une liste d’un tableur, d’un document, d’Anki, de Quizlet ou de Kahoot
    .file = Un tableur, un document ou un fichier texte (omets-le pour coller la liste)
    .file-name = fichier
    .language = La langue des mots (la tienne par défaut)
    .language-name = langue
    .skip-bad-rows = Importe les bonnes lignes même si d’autres ont des erreurs
    .skip-bad-rows-name = ignorer-les-erreurs
    .list = La liste où les mettre (le nom du fichier par défaut)
    .list-name = liste
command-teacher-lists = Vois tes listes, et qui les a faites
    .list = Une liste (toutes par défaut)
    .list-name = liste
command-teacher-assign = Donne à tes élèves une liste à faire pour une date
    .list = Quelle liste
    .due = Un jour de la semaine, une date ou un nombre de jours (7 par défaut)
    .list-name = liste
    .due-name = date
    .learners = Des noms séparés par des virgules (par défaut : tous, ou ceux qui l’ont déjà)
    .learners-name = élèves
command-teacher-race = Lance une course sur une liste, pour toute la classe
    .list = Quelle liste
    .list-name = liste
command-teacher-remove = Retire un mot, une phrase, une liste ou un élève
    .item = Ce qu’il faut retirer
    .item-name = élément
command-teacher-rename = Donne à une leçon le nom que tes élèves lui donnent
    .game = Quelle leçon
    .game-name = leçon
    .name = Son nouveau nom (sinon, elle reprend le sien)
    .name-name = nom
command-teacher-pin = Choisis, change ou retire le code PIN qui protège ces outils sur ton compte
    .reset = Pour un admin : retire le code oublié de cette personne
    .reset-name = réinitialiser
command-teacher-unlock = Saisis ton code PIN pour ouvrir les outils

teacher-forbidden = Ces outils sont pour les enseignants : il faut « Gérer le serveur », ou le rôle choisi dans `/settings teacher-role`. `/learn start` commence une leçon.
teacher-unlocked = 🔓 Les outils sont ouverts pour { $minutes } minutes, ou jusqu’au début d’une leçon.
teacher-already-open = 🔓 Les outils sont déjà ouverts.
teacher-no-pin = 🔓 Les outils sont ouverts, car ce compte n’a pas de code PIN. `/teacher pin` en crée un.
teacher-see-progress = Voir les progrès
teacher-try-again = Réessayer
teacher-pin-form = Ton code PIN
    .pin = Code PIN
    .old = Code actuel
    .new = Nouveau code
    .changed = Nouveau code (vide pour le retirer)
    .again = Répète le nouveau code
    .hint = De { $shortest } à { $longest } chiffres
teacher-pin-differs = Les deux nouveaux codes diffèrent, donc rien n’a changé.
teacher-pin-unfit = Un code PIN a de { $shortest } à { $longest } chiffres. Rien n’a changé.
teacher-pin-set = 🔒 Ton PIN est en place, pour ce serveur ou cette conversation seulement. Les outils se verrouillent quand une leçon commence sur ce compte, ou après { $minutes } minutes.
teacher-pin-removed = 🔓 Ton code PIN est retiré.
teacher-reset = 🔓 Son code PIN est retiré. Cette personne peut en choisir un autre avec `/teacher pin`.
teacher-reset-forbidden = Il faut la permission « Gérer le serveur » pour retirer le code de quelqu’un d’autre.
teacher-reset-needless = Cette personne n’a pas de code PIN ici.

teacher-names-form = Ajouter des élèves
    .names = Un nom par ligne
    .example = Les prénoms ou les surnoms suffisent
teacher-enrolled = ✅ { $count ->
        [one] { $count } élève ajouté.
       *[other] { $count } élèves ajoutés.
    }{ $repeats ->
        [0] {""}
        [one] {" "}Un nom y était déjà.
       *[other] {" "}{ $repeats } noms y étaient déjà.
    } `/learn start` propose maintenant ces noms, chacun avec son badge :
teacher-undrawn = ⚠️ Mes images n’ont que des lettres latines, grecques et cyrilliques : elles ne peuvent pas écrire { $names }. Le badge reste visible.
teacher-level-set = ✅ Le niveau de { $name } est maintenant : **{ $level }**.
teacher-level-set-all = ✅ Le niveau de tout le monde est maintenant : **{ $level }**.
teacher-learner-unknown = Je ne connais aucun élève nommé { $name }. `/teacher progress` les montre tous.
teacher-learner-gone = Cet élève a été retiré. `/teacher progress` montre les autres.
teacher-learner-removed = **{ $name }** n’est plus dans la liste. Ajouter ce nom à nouveau ramène ses progrès, sauf si tu les supprimes.
teacher-erase = Supprimer ses résultats pour de bon
teacher-erased = Ses leçons, ses réponses et ses résultats sont supprimés.

teacher-no-learners = Personne n’a encore fait de leçon ici. `/learn start` en commence une, et `/teacher learners` ajoute une classe.
teacher-class-alt = Une barre pour chaque élève de la liste ci-dessous
teacher-page = Page { $page } sur { $pages }
teacher-previous = Précédent
teacher-next = Suivant
teacher-look-closer = Voir un élève
teacher-whole-class = Toute la classe
teacher-download = Télécharger le CSV
teacher-csv = Voici toutes les réponses, une par ligne.
teacher-level-is = -# Niveau : { $level }
teacher-chart-alt = Une courbe des réponses justes du premier coup, leçon par leçon : { $shares }

teacher-emoji-or-picture = Donne un emoji ou une image, pas les deux.
teacher-added = ✅ J’ai ajouté : **{ $text }**
teacher-replaced = ✅ J’ai remplacé : **{ $text }**
teacher-word-plan = Il ouvrira les prochaines leçons de mots ({ $language }) pour ceux qui ne l’ont pas encore vu, puis restera au niveau { $level }. Le voici :
teacher-sentence-plan = Elle ouvrira la prochaine leçon de phrases pour ceux qui ne l’ont pas encore vue. La voici :
teacher-pair-plan = Chaque élève le verra au début de sa prochaine leçon de Vocabulaire. Voici l’aperçu :
teacher-remove = Retirer
teacher-removed = J’ai retiré : **{ $text }**
teacher-item-unknown = Rien n’a été ajouté sous ce nom. Choisis parmi les suggestions de `/teacher remove`.
teacher-renamed = ✅ { $lesson } s’appelle maintenant **{ $name }**. Son nom d’origine marche toujours.
teacher-unnamed = ✅ **{ $lesson }** a repris son nom.
teacher-name-taken = Ce nom désigne déjà { $lesson }. Choisis-en un autre.

teacher-lists = ### { $count ->
        [one] Une liste
       *[other] { $count } listes
    }
teacher-no-lists = Il n’y a pas encore de liste. `/teacher import` en crée une depuis un fichier, et `/teacher add-word` a l’option `liste`.
teacher-list-unknown = Cette liste a été retirée. `/teacher lists` montre les autres.
teacher-list-removed = La liste **{ $list }** est retirée, avec ses entrées.
teacher-open-list = Ouvrir une liste
teacher-all-lists = Toutes les listes
teacher-who-has-done = Qui a fait la liste
teacher-assign-week = La donner pour dans une semaine
teacher-assigned = ✅ C’est donné. « Continuer » dans `/learn start` propose cette liste à ses élèves, jusqu’à ce que chaque mot soit réussi.
teacher-assign-to-all = La donner à tous
teacher-withdraw = L’annuler
teacher-withdrawn = La liste n’est plus à faire.
teacher-due = { $weekday }, { $date } ({ $when })
    .tomorrow = demain
    .in = dans { $days } jours
    .days = { $days } { $days ->
        [one] jour
       *[other] jours
    }
