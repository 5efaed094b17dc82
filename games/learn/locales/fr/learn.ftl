# Model-translated. No native speaker has checked it.

learn-name = Leçons
learn-about = Des mots, des phrases, des lettres et des nombres, pour apprendre à lire ou apprendre une langue.
learn-rules =
    Une leçon, ce sont dix questions sur une carte que personne d’autre ne voit. Appuie sur une réponse, utilise « Écrire » ou tape `/learn answer`.
    Une bonne réponse du premier coup vaut une étoile. Après une erreur tu réessaies, et après deux tu vois la réponse. Ce que tu rates revient dans les leçons suivantes.
    `/learn start` te laisse choisir le niveau et la langue. Les enseignants ont `/teacher`.

learn-lesson-word-to-picture = Du mot à l’image
learn-lesson-picture-to-word = De l’image au mot
learn-lesson-sentences = Phrases
learn-lesson-alphabet = Alphabet
learn-lesson-counting = Compter
learn-level-easy = Facile
learn-level-hard = Difficile
learn-level-own = Au choix de l’élève

learn-who = Qui es-tu ?
learn-which = Choisis une leçon !
learn-more-names = Autres noms
learn-switch-to =
    .easy = Plus facile
    .hard = Plus difficile
learn-emblem =
    .cat = chat
    .fish = poisson

learn-prompt = ### { $prompt }
learn-ask =
    .picture = Quelle image va avec ce mot ?
    .word = Quel mot va avec cette image ?
    .sentence = Quelle image va avec la phrase ?
    .key = Trouve cette lettre.
    .small = Trouve la majuscule de cette minuscule.
    .after = Quelle lettre vient après ?
    .initial = Quelle est la première lettre ?
    .count = Combien y en a-t-il ?
    .next = Quel nombre vient après ?
    .order = Appuie sur les nombres, du plus petit au plus grand.
learn-cheer = { $number ->
        [0] Magnifique !
        [1] Oui !
        [2] Bravo !
        [3] C’est ça !
       *[4] Super !
    }
learn-got-there = Tu as trouvé !
learn-go-on = Oui ! Continue.
learn-try-again = Presque. Essaie encore !
learn-it-was = Bien essayé ! C’était « { $answer } ».
learn-in-english = Ces phrases sont en anglais.
learn-score = ### Score : { $score }/{ $total }
learn-stopped = ### À bientôt !{ $stars ->
        [0] {""}
        [one] {" "}Tu as gagné une étoile.
       *[other] {" "}Tu as gagné { $stars } étoiles.
    }
learn-type-it = Écrire
learn-stop = Arrêter
learn-lobby = Autres leçons

learn-foot =
    .hello = Bonjour !
    .named = Bonjour, { $name } !
    .again = Essaie encore !
    .on = Continue !
learn-praise =
    .all = Toutes les étoiles !
    .most = Bravo !
    .some = Tu progresses !
    .stopped = À bientôt !
learn-alt =
    .picture = Le mot « { $text } », au-dessus de quatre images. { $choices }
    .sentence = La phrase « { $text } », au-dessus de quatre images. { $choices }
    .word = Une image, { $scene }, au-dessus de quatre mots : { $choices }
    .key = La majuscule { $row }, au-dessus d’un clavier
    .small = La minuscule { $row }, au-dessus d’un clavier
    .after = Les lettres { $row }, au-dessus d’un clavier
    .initial = Une image, { $scene }, et les lettres { $row }, au-dessus d’un clavier
    .count = À compter : { $scene }
    .next = Les nombres { $row }
    .order = Un escalier pour les nombres { $choices }
    .stars = Étoiles gagnées : { $stars }
    .photo = une photo
    .on = { $things } sur { $base }
    .under = { $things } sous { $base }
    .next-to = { $things } à côté de { $base }

learn-type =
    .picture = Écris le numéro de l’image
    .word = Écris l’un des mots
    .letter = Écris une lettre
    .number = Écris un nombre
    .order = Écris les nombres du plus petit au plus grand
learn-unread = { $how }. Tu as encore ton essai !
learn-unread-choices = { $how } : { $choices }. Tu as encore ton essai !
learn-repeat = Tu as déjà pris cette réponse. Choisis-en une autre !

learn-entry-too-long = Cela fait { $length } caractères, et la carte en contient { $limit }.
learn-entry-no-letters = Je ne vois là ni mot ni phrase. Il faut au moins une lettre.
learn-entry-odd = Je ne peux pas mettre ceci sur une carte : { $characters }. Utilise des lettres latines, et donne l’emoji à part.
learn-entry-no-picture = Il faut une image pour « { $text } ». Donne un emoji, ou envoie une image avec `/teacher add-word` ou `/teacher add-sentence`.
learn-entry-many-emoji = { $most ->
        [one] Un mot prend un seul emoji.
       *[other] Une phrase prend jusqu’à { $most } emojis.
    }
learn-entry-lost-emoji = L’emoji manque ou est abîmé. Dans un tableur, enregistre le fichier en « CSV UTF-8 », qui garde les emojis.
learn-entry-not-emoji = « { $text } » n’est pas un emoji standard. Prends-en un comme 🐶, ou envoie une image.
learn-entry-no-sprite = Je n’ai pas d’image pour { $emoji }. Essaie un autre emoji, ou envoie une image.
learn-entry-twice = La ligne { $row } a le même texte avec une autre image.
learn-entry-extra-cells = Cette ligne a trop de cellules. Mets entre guillemets une phrase qui contient une virgule.
learn-import-too-long = Ce fichier a { $rows } lignes, et j’en accepte { $most }.
learn-import-empty = Ce fichier a des en-têtes, mais aucun mot dessous.
learn-photo-unreadable = Je n’arrive pas à lire cela comme une image. Envoie un fichier PNG, JPEG, GIF ou WebP complet.
learn-photo-too-many-pixels = Cette image a plus de { $most } millions de pixels. Réduis-la, puis renvoie-la.

learn-skill =
    .picture = du mot à l’image
    .word = de l’image au mot
    .sentence = phrase
    .key = majuscule
    .small = minuscule
    .after = lettre suivante
    .initial = première lettre
    .count = combien
    .next = nombre suivant
    .order = ranger
learn-column =
    .date = Date (UTC)
    .account = Compte
    .learner = Élève
    .lesson = Leçon
    .level = Niveau
    .language = Langue
    .question = Question
    .item = Élément
    .right = Juste du premier coup
learn-chart =
    .class = Progrès de la classe
    .right = Juste du premier coup
    .lessons = Leçons
    .last = { $count ->
        [one] Une leçon
       *[other] { $count } dernières leçons
    }
    .date = { $day }/{ $month }
