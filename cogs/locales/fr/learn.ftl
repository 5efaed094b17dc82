# Model-translated. No native speaker has checked it.

command-learn = Des leçons pour apprendre à lire ou apprendre une langue
command-learn-start = Commence une leçon que personne d’autre ne voit
    .game = Quelle leçon ou liste (sinon, tu choisis parmi des images)
    .game-name = leçon
    .level = Facile par défaut (le niveau fixé par ton enseignant passe avant)
    .level-name = niveau
    .learner = Un surnom, si plusieurs personnes apprennent sur ce compte
    .learner-name = surnom
    .language = La langue que tu apprends (la tienne par défaut)
    .language-name = langue
    .meanings-in = La langue des traductions (la tienne par défaut)
    .meanings-in-name = sens-en
command-learn-answer = Réponds à la question de ta carte
    .text = Un mot, une lettre ou un nombre
    .text-name = texte

learn-account-full = Un compte accueille { $most } élèves, donc personne n’a été ajouté. Un enseignant peut faire de la place avec `/teacher remove`.
learn-server-full = Un serveur accueille { $most } élèves, donc personne n’a été ajouté. Un enseignant peut faire de la place avec `/teacher remove`.
learn-list-gone = Cette liste est vide, ou a été retirée. `/learn start` montre les autres leçons.
learn-learner-gone = { $name } n’est plus élève sur ce compte. `/learn start` montre qui l’est.
