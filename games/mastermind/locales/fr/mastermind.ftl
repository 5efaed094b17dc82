# Model-translated. No native speaker has checked it.

mastermind-name = Mastermind
mastermind-about = Perce un code secret de chiffres en dix essais.
mastermind-rules =
    Compose un code sur le plateau, appuie sur « Proposer » pour l’écrire, ou utilise `/mastermind guess`. Les chiffres peuvent se répéter, et tu as dix essais.
    Chaque essai est noté. **Bien placé** compte les chiffres qui sont à leur place. **Mal placé** compte les autres qui sont dans le code, mais ailleurs. On ne te dit pas lesquels.
    Tu bloques ? `/mastermind hint` interroge le coach, et retire la partie du classement.
    Tes amis peuvent te rejoindre à tout moment et jouer à tour de rôle. Avec `/mastermind host`, tu choisis le code et ils le cherchent.
mastermind-score = { $score ->
        [one] { $score } essai
       *[other] { $score } essais
    }
mastermind-variant-easy = Facile
mastermind-variant-medium = Moyen
mastermind-variant-hard = Difficile
mastermind-variant-very-hard = Très difficile
mastermind-host = Faire deviner un code
mastermind-shape = { $length } chiffres de 0 à { $highest }
mastermind-mark = { $exact } { $exact ->
        [one] bien placé
       *[other] bien placés
    }, { $near } { $near ->
        [one] mal placé
       *[other] mal placés
    }

## The board

mastermind-begin = J’ai caché un code : { $shape }, qui peuvent se répéter. Compose un essai, ou appuie sur « Proposer » pour l’écrire.
mastermind-begin-hosted = { $host } a caché un code : { $shape }, qui peuvent se répéter. Compose un essai, ou appuie sur « Proposer » pour l’écrire.
mastermind-tried = { $who } a essayé { $guess } : { $mark }.
mastermind-cracked = { $who } a percé le code : { $code }
mastermind-won = 🎉 { $winners } { $count ->
        [one] gagne
       *[other] gagnent
    } en { $score } !
mastermind-lost = C’était le dernier essai. Le code était { $code }.
mastermind-host-wins = { $host } a collé tout le monde, et gagne.
mastermind-line = { $number }. { $guess } { $mark }
mastermind-next = Essai { $number } sur { $most } : { $draft }
mastermind-source-random-org = Code tiré par Random.org
mastermind-source-local = Code créé par le bot
mastermind-source-host = Proposé par { $host }
mastermind-source-daily = Code du jour
mastermind-hinted = 💡 Avec indice · Hors classement
mastermind-guess = Proposer
    .code = Proposer { $guess }
mastermind-erase = Effacer
mastermind-hint = Indice
    .ranked = Indice (hors classement)
mastermind-guess-form = Devine le code

## The coach

mastermind-hint-opening = 💡 Les **{ $all }** possibilités restent ouvertes.
mastermind-hint-fitting = 💡 **{ $count }** { $count ->
        [one] code sur { $all } convient
       *[other] codes sur { $all } conviennent
    } encore.
mastermind-hint-certain = Ce ne peut être que { $guess }.
mastermind-hint-candidate = Essaie { $guess }. C’est peut-être le code et, sinon, sa note réduira le champ.
mastermind-hint-probe = Essaie { $guess }. Ce ne peut pas être le code, mais sa note devrait réduire le champ au plus vite.
mastermind-hint-unranks = -# Cette partie ne compte plus pour le classement.
mastermind-left = { $count ->
        [one] reste 1 code
       *[other] restent { $count } codes
    }
mastermind-ruled-out = déjà exclu par l’essai { $number }
mastermind-verdict-won = 🧠 { $count ->
        [one] Sur { $all } possibilités, les notes n’en laissaient qu’une, et tu l’as trouvée.
       *[other] L’essai gagnant avait 1 chance sur { $count }.
    }
mastermind-verdict-lost = 🧠 { $count ->
        [one] Presque : sur { $all } possibilités, les notes n’en laissaient qu’une.
       *[other] Sur { $all } possibilités, les notes en laissaient { $count }.
    }

## The picture

mastermind-alt = Un plateau de Mastermind. Essais joués : { $count } sur { $most }.
mastermind-alt-last = { $board } Le dernier était { $guess } : { $mark }.
mastermind-status = Essai { $number } sur { $most }
    .won = Percé en { $count } !
    .lost = Plus d’essais
mastermind-legend =
    .exact = bien placé
    .near = mal placé
    .doomed = déjà exclu
mastermind-the-code = Le code était

## Hosting

mastermind-enter-secret = Saisir le code
mastermind-secret-prompt = **Envoie-moi ton code secret en message privé**, ou appuie sur « Saisir le code ». Il lui faut { $shape }, qui peuvent se répéter. Personne d’autre ne le verra.
mastermind-secret-form = Ton code secret

## Refusals

mastermind-expected = { $fault } Ici, un code a { $shape }, comme { $example }.
mastermind-too-long = C’est beaucoup trop long.
mastermind-not-digits = Il y a là autre chose que des chiffres.
mastermind-wrong-length = { $count ->
        [0] Il n’y a aucun chiffre
        [one] Il n’y a qu’un chiffre
       *[other] Il y a { $count } chiffres
    }.
mastermind-out-of-range = { $digits } { $count ->
        [one] est trop grand
       *[other] sont trop grands
    } pour cette difficulté.
mastermind-repeat = { $guess } était déjà l’essai { $number } : { $mark }. Essaie un autre code.
mastermind-no-guess-used = { $reason } Cela ne t’a coûté aucun essai.
mastermind-row-full = La ligne est pleine. Appuie sur « Proposer { $guess } » pour la jouer, ou sur « Effacer » pour la changer.
mastermind-keys-taken = C’est au tour de { $who }, qui a donc les touches pour l’instant. Tu viens d’arriver ? Appuie sur « Proposer » pour jouer tout de suite.
mastermind-hint-not-yours = Un indice retirerait du classement la partie de quelqu’un d’autre. Fais d’abord un essai pour la rejoindre.

## Badges

badge-mastermind-quick = Esprit vif
    .how = Perce un code aléatoire en quatre essais ou moins, sans indice.
badge-mastermind-logician = Pure logique
    .how = Ne laisse qu’un seul code possible, sans indice et sans essai déjà exclu.
badge-mastermind-one-in-a-million = Un sur un million
    .how = Perce un code aléatoire très difficile, sans indice.
badge-mastermind-last-guess = Juste à temps
    .how = Perce un code aléatoire au dixième essai, sans indice.
