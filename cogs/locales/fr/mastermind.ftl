# Model-translated. No native speaker has checked it.

command-mastermind = Perce un code secret en dix essais
command-mastermind-start = Lance une partie avec un code au hasard
    .difficulty = Facile : 4 chiffres, 0-7. Moyen (par défaut) : 4, 0-9. Difficile : 5 chiffres. Très difficile : 6
    .difficulty-name = difficulté
command-mastermind-host = Choisis un code secret à faire deviner aux autres
    .difficulty = Facile : 4 chiffres, 0-7. Moyen (par défaut) : 4, 0-9. Difficile : 5 chiffres. Très difficile : 6
    .difficulty-name = difficulté
command-mastermind-guess = Devine le code
    .code = Ses chiffres, comme 0527
    .code-name = code
command-mastermind-hint = Demande un bon essai au coach (retire la partie du classement)
