# Model-translated. No native speaker has checked it.

learn-name = Leçons
learn-about = Des lettres, des mots, des phrases et des nombres, pour apprendre à lire ou apprendre une langue.
learn-rules =
    Une leçon, ce sont dix questions sur une carte que personne d’autre ne voit. Appuie sur une réponse, utilise « Écrire » ou tape `/learn answer`.
    Une bonne réponse du premier coup vaut une étoile. Après une erreur tu réessaies. Ce que tu es sur le point d’oublier revient dans les leçons suivantes.
    Dans `/learn start`, « Continuer » te donne la leçon qu’il te faut. Les enseignants ont `/teacher`.

learn-lesson-word-to-picture = Du mot à l’image
learn-lesson-picture-to-word = De l’image au mot
learn-lesson-sentences = Phrases
learn-lesson-alphabet = Alphabet
learn-lesson-counting = Compter
learn-lesson-spelling = Épeler
learn-lesson-meanings = Vocabulaire
learn-lesson-path = Ton chemin
learn-lesson-list = Liste de mots
learn-lesson-quiz = Quiz
learn-level-easy = Facile
learn-level-hard = Difficile
learn-level-own = Au choix de l’élève

learn-who = Qui es-tu ?
learn-which = Choisis une leçon !
learn-which-language = Quelle langue apprends-tu ?
learn-continue = Continuer
learn-not-me = Je ne suis pas { $name }
learn-next-up = -# Ensuite : { $what }
learn-open-lesson = la leçon que tu as commencée
learn-assigned = { $list }, pour le { $due }
learn-review = révision
learn-stage = Étape { $number }
learn-stage-of = étape { $number }, { $strand }
learn-strand =
    .letters = lettres
    .words = mots courts
    .blends = lettres qui vont ensemble
    .vowels = voyelles longues
    .sight = mots fréquents
    .sentences = phrases
    .to-ten = nombres jusqu’à 10
    .to-twenty = nombres jusqu’à 20
learn-map-standing = Étapes terminées : { $done } sur { $stages }. Étoiles : { $stars }.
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
    .new = Voici du nouveau.
    .letter = Trouve cette lettre.
    .sound = Quel son manque ?
    .sight = Trouve ce mot.
    .spell = Épelle le mot.
    .copy = Forme ce mot avec les lettres.
    .meaning = Qu’est-ce que cela veut dire ?
    .term = Quel mot veut dire cela ?
    .caption = Quelle phrase va avec l’image ?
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
learn-not-this-time = Pas cette fois.
learn-result = ### Score : { $score }/{ $total }
learn-score = { $score } sur 10
learn-stopped = ### À bientôt !{ $stars ->
        [0] {""}
        [one] {" "}Tu as gagné une étoile.
       *[other] {" "}Tu as gagné { $stars } étoiles.
    }
learn-stage-finished = Étape { $number } terminée, avec { $stars ->
        [one] une étoile
       *[other] { $stars } étoiles
    } !
learn-path-finished = Tu as fini tout le chemin ! Désormais, il te rappelle ce que tu es sur le point d’oublier.
learn-list-progress = Tu en es à { $done } sur { $size } dans cette liste.
learn-list-finished = Tu as fini toute la liste !
learn-next = Suite
learn-type-it = Écrire
learn-stop = Arrêter
learn-lobby = Autres leçons

learn-foot =
    .hello = Bonjour !
    .named = Bonjour, { $name } !
    .again = Essaie encore !
    .on = Continue !
    .your-turn = À toi !
    .once-more = Encore une fois !
    .race = Seul le premier essai compte. Partez !
learn-praise =
    .all = Toutes les étoiles !
    .most = Bravo !
    .some = Tu progresses !
    .stopped = À bientôt !
    .stage = Étape terminée !
    .race = Terminé !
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
    .new = Du nouveau : { $text }
    .letter = La lettre { $row }, au-dessus de quatre lettres : { $choices }
    .sound = Une image, { $scene }, et les lettres { $row }, au-dessus de quatre sons : { $choices }
    .sight = Le mot { $row }, au-dessus de quatre mots : { $choices }
    .spell = À épeler : { $clue }. Pour l’instant : { $row }. Les lettres : { $choices }
    .meaning = « { $text } », au-dessus de quatre sens : { $choices }
    .term = Le sens « { $text } », au-dessus de quatre mots : { $choices }
    .caption = Une image, { $scene }, au-dessus de quatre phrases : { $choices }

learn-type =
    .word = Écris l’un des mots
    .letter = Écris une lettre
    .sound = Tape les lettres qui manquent
    .number = Écris un nombre
    .order = Écris les nombres du plus petit au plus grand
    .numbered = Écris le numéro de la réponse
    .spell = Écris le mot, ou sa lettre suivante
learn-unread = { $how }. Tu as encore ton essai !
learn-unread-choices = { $how } : { $choices }. Tu as encore ton essai !
learn-repeat = Tu as déjà pris cette réponse. Choisis-en une autre !

learn-entry-too-long = Cela fait { $length } caractères, et la carte en contient { $limit }.
learn-entry-no-letters = Je ne vois là ni mot ni phrase. Il faut au moins une lettre.
learn-entry-odd = Je ne peux pas mettre ceci sur une carte : { $characters }. Utilise des lettres latines, grecques ou cyrilliques, et donne l’emoji à part.
learn-entry-no-picture = Il faut une image ou un sens pour la phrase « { $text } ». Donne des emojis, ou envoie une image avec `/teacher add-sentence`.
learn-entry-many-emoji = { $most ->
        [one] Un mot prend un seul emoji.
       *[other] Une phrase prend jusqu’à { $most } emojis.
    }
learn-entry-lost-emoji = L’emoji manque ou est abîmé. Dans un tableur, enregistre le fichier en « CSV UTF-8 », qui garde les emojis.
learn-entry-not-emoji = « { $text } » n’est pas un emoji standard. Prends-en un comme 🐶, ou envoie une image.
learn-entry-no-sprite = Je n’ai pas d’image pour { $emoji }. Essaie un autre emoji, ou envoie une image.
learn-photo-unreadable = Je n’arrive pas à lire cela comme une image. Envoie un fichier PNG, JPEG, HEIC, GIF ou WebP complet.
learn-photo-too-long = Un côté de cette image a plus de { $most } pixels. Réduis-la, puis renvoie-la.
learn-entry-stray-line = Elle n’a pas de tabulation : c’est peut-être la suite du sens du dessus. Réunis les deux lignes ou, si c’est un mot, mets une tabulation après.
learn-roster-empty = Je n’ai trouvé aucun nom. Mets-en un par ligne.
learn-roster-unclear = Je ne sais pas si chaque ligne est un élève ou plusieurs, alors personne n’a été ajouté. Mets un nom par ligne, ou ajoute un en-tête comme `Prénom,Nom,Classe`.
learn-bad-nickname = « { $name } » ne convient pas comme surnom. Il faut une lettre ou un chiffre, et au plus { $limit } caractères.
learn-bad-list-name = Le nom d’une liste doit avoir une lettre ou un chiffre, et { $limit } caractères au plus.
learn-bad-due = Donne un jour de la semaine, un nombre de jours ou une date dans l’année qui vient, comme { $example }.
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
    .sight = mot à reconnaître
    .spell = épeler
    .meaning = du mot au sens
    .term = du sens au mot
    .caption = de l’image à la phrase
    .letter = lettre
    .sound = son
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
    .last = { $count ->
        [one] Une leçon
       *[other] { $count } dernières leçons
    }
    .date = { $day }/{ $month }
    .hard = A du mal avec
learn-report =
    .class = ### { $count ->
        [one] Un élève
       *[other] { $count } élèves
    }
    .need-help = 🙋 Ont besoin d’aide : { $names }
    .all-well = 👍 Personne n’est sous { $share } %.
    .class-hard = 🧩 Difficile pour la classe : { $items }
    .hard-item = **{ $item }** ({ $count })
    .key = -# Chaque pourcentage compte les { $recent } dernières réponses, justes du premier coup.
    .on-account = { $name } ({ $account })
    .when = <t:{ $at }:R>
    .summary = { $name } · { $share } % · { $count ->
        [one] une leçon :
       *[other] { $count } leçons, la dernière :
    } { $last }
    .with-hard = { $line } · a du mal avec : { $items }
    .not-begun = { $name } · pas encore de leçon
    .path = 🗺️ Sur le chemin : { $stage }
    .list-share = 📝 { $list } : { $done } sur { $size }
    .share = { $lesson } { $share } %
    .hard = ### A du mal avec
    .nothing-hard = Rien ne pose problème en ce moment.
    .missed = - **{ $item }** ({ $skill }) : raté { $times } fois sur { $asked }
    .more-missed = - et { $count } de plus
    .assigned = 📝 **{ $list }**, pour le { $due } : faite par { $done } sur { $count }
    .done = ✅ Faite ({ $count }) : { $names }
    .begun = ⏳ Commencée ({ $count }) : { $names }
    .waiting = ⬜ Rien pour l’instant ({ $count }) : { $names }
    .list = 📝 **{ $list }** · { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }

learn-say =
    .lobby = Touche la flèche verte pour continuer, ou choisis une image.
    .map = Tu as { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }.
    .go-on = Touche la flèche verte.
    .new = Regarde !
    .new-letter = Voici la lettre
    .as-in = Comme dans
    .means = Cela veut dire
    .letter = Trouve la lettre
    .new-sound = Voici le son
    .sound = Trouve le son
    .silent-e = Le e final est muet.
    .listen = Écoute !
    .blend = Touche chaque son, puis la flèche verte.
    .word = Trouve le mot
    .spell = Épelle le mot
    .it-was = Bien essayé ! C’était

badge-learn-top-marks = Sans faute
    .how = Dix sur dix dans une leçon difficile.
badge-learn-linguist = Linguiste
    .how = Dix sur dix en Vocabulaire.
badge-learn-graduate = Au bout du chemin
    .how = Finir tout le chemin des leçons.
