# Model-translated. No native speaker has checked it.

command-learn = Des leçons pour apprendre à lire ou apprendre une langue
command-learn-start = Commence une leçon que personne d’autre ne voit
    .game = Quelle leçon (sinon, tu choisis parmi des images)
    .game-name = leçon
    .level = Facile par défaut (le niveau fixé par ton enseignant passe avant)
    .level-name = niveau
    .learner = Un surnom, si plusieurs personnes apprennent sur ce compte
    .learner-name = surnom
    .language = La langue des mots et du clavier (la tienne par défaut)
    .language-name = langue
command-learn-answer = Réponds à la question de ta carte
    .text = Un mot, une lettre ou un nombre
    .text-name = texte

learn-bad-nickname = « { $name } » ne convient pas comme surnom. Il faut une lettre ou un chiffre, et { $limit } caractères au plus.
learn-account-full = Un compte accueille { $most } élèves, donc personne n’a été ajouté. Un enseignant peut faire de la place avec `/teacher remove`.
learn-learner-gone = { $name } n’est plus élève sur ce compte. `/learn start` montre qui l’est.
