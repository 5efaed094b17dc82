# Model-translated. No native speaker has checked it.

musketeers-name = Les Trois Mousquetaires
musketeers-about = Trois épées contre 22 gardes. Défie un ami, ou un ordinateur capable de jouer parfaitement.
musketeers-rules =
    Les mousquetaires commencent, et ne se déplacent qu’en prenant un garde voisin : à gauche, à droite, en haut ou en bas. Puis le cardinal déplace un garde vers une case voisine vide.
    Le cardinal cherche à mettre les trois mousquetaires sur une même ligne ou colonne. Si, avant cela, le camp qui doit jouer n’a aucun coup, la partie revient aux mousquetaires.
    Appuie sur un coup, ou tape-le avec `/musketeers move` : `A5 gauche` ou `A5 A4`. En panne d’idées ? Demande un indice avec `/musketeers hint`.
    Défie un ami avec l’option « adversaire » de `/musketeers start`. Les victoires contre l’ordinateur comptent au classement, sauf avec un indice ou depuis une position donnée.
musketeers-score = { $score ->
        [one] { $score } coup
       *[other] { $score } coups
    }
musketeers-side-musketeers = Mousquetaires
musketeers-side-cardinal = Cardinal
musketeers-level-easy = Facile
musketeers-level-medium = Moyen
musketeers-level-hard = Difficile
musketeers-level-perfect = Parfait
musketeers-variant-easy-musketeers = Facile, côté mousquetaires
musketeers-variant-easy-cardinal = Facile, côté cardinal
musketeers-variant-medium-musketeers = Moyen, côté mousquetaires
musketeers-variant-medium-cardinal = Moyen, côté cardinal
musketeers-variant-hard-musketeers = Difficile, côté mousquetaires
musketeers-variant-hard-cardinal = Difficile, côté cardinal
musketeers-variant-perfect-musketeers = Parfait, côté mousquetaires
musketeers-variant-perfect-cardinal = Parfait, côté cardinal

## Moves. What is typed is read by `notation.py`, which has to know these words.

musketeers-left = { $cell } à gauche
musketeers-up = { $cell } en haut
musketeers-down = { $cell } en bas
musketeers-right = { $cell } à droite
musketeers-menu = Déplace un garde
musketeers-menu-part = Déplace un garde de { $first }–{ $last }

## The board

musketeers-computer = Ordinateur
musketeers-computer-at = Ordinateur ({ $level })
musketeers-begin = En garde !
musketeers-puzzle-musketeers = Tu joues les mousquetaires, et **un seul coup gagne**. Trouve-le, puis termine la partie.
musketeers-puzzle-cardinal = Tu joues le cardinal, et **un seul coup gagne**. Trouve-le, puis termine la partie.
musketeers-lesson =
    ⚔️ Les **mousquetaires** ne bougent qu’en prenant un garde voisin, et gagnent quand le camp qui doit jouer n’a aucun coup.
    🛡️ Le **cardinal** déplace un garde vers une case voisine vide, et gagne en attirant les trois sur une même ligne ou colonne.
musketeers-took = { $who } a pris le garde en { $target }, depuis { $origin }.
musketeers-moved = { $who } a déplacé un garde de { $origin } à { $target }.
musketeers-sides =
    ⚔️ Mousquetaires : { $musketeers }
    🛡️ Cardinal : { $cardinal }
musketeers-pieces = Mousquetaires en { $musketeers }. Gardes en { $guards }.
musketeers-pieces-alone = Mousquetaires en { $musketeers }. Il ne reste aucun garde.
musketeers-hinted = 💡 { $who } a pris un indice
musketeers-given = Depuis une position donnée
musketeers-unranked = Hors classement

## A challenge

musketeers-challenge = { $starter } provoque { $friend } en duel ! Acceptes-tu ?
musketeers-accept = Accepter
musketeers-decline = Refuser
musketeers-declined = { $friend } a refusé le défi de { $starter }. Une autre fois, peut-être.
musketeers-called-off = Le duel entre { $starter } et { $friend } est annulé. Personne n’a perdu.

## Hints and resigning

musketeers-hint = Indice
    .ranked = Indice (hors classement)
musketeers-hint-winning = 💡 Tu peux forcer la victoire. Joue **{ $move }**.
musketeers-hint-losing = 💡 Essaie **{ $move }**. Tu ne peux pas forcer la victoire, mais ce coup laisse à ton adversaire le plus d’occasions de se tromper.
musketeers-hint-unranks = -# Cette partie ne compte plus pour le classement.
musketeers-hint-unrates = -# Si tu gagnes cette partie, elle ne comptera pas pour ta cote.
musketeers-puzzle-no-hint = Le défi du jour n’a pas d’indices. À la fin, le plateau montre où la partie a basculé.
musketeers-resign = Abandonner
musketeers-sure-to-resign = Abandonner la partie ? Cela compte comme une défaite. Pour continuer, joue simplement ton coup.
musketeers-resign-now = Oui, j’abandonne
musketeers-resigned = { $who } a abandonné.

## The end

musketeers-in-line = Les trois mousquetaires sont alignés.
musketeers-stuck-musketeers = Aucun mousquetaire n’a de garde à prendre.
musketeers-stuck-cardinal = Le cardinal n’a aucun garde qui puisse bouger.
musketeers-won-musketeers = Les mousquetaires gagnent
musketeers-won-cardinal = Le cardinal gagne
musketeers-victory = 🎉 **{ $verdict } !** Bien joué, { $who }.
musketeers-defeat = **{ $verdict }.** Celle-ci revient à l’ordinateur.
musketeers-turned = 🔍 La partie a basculé au coup { $number } : { $who } a joué **{ $move }**, alors que **{ $better }** gardait la victoire.
musketeers-never-turned = 🔍 La partie n’a jamais basculé : avec un jeu parfait, { $who } tenait la victoire du début à la fin.
musketeers-gave-up-a-win = 🔍 Il était trop tôt pour abandonner : avec un jeu parfait, { $who } aurait gagné.

## The picture

musketeers-status = Coup { $number }
musketeers-status-over = Partie finie
musketeers-tag-to-move = au trait
musketeers-tag-winner = victoire
musketeers-last-move = Dernier coup
musketeers-motto =
    Tous pour un,
    un pour tous !

## Refusals

musketeers-seats-taken = Cette partie a déjà ses deux camps, mais tu peux la regarder. Lance la tienne avec `/musketeers start` dans un autre salon ou un fil.
musketeers-wait = C’est à { $who } de jouer. Ton tour vient ensuite.
musketeers-accept-first = Appuie d’abord sur « Accepter », ou sur « Refuser ».
musketeers-unanswered = C’est à { $who } d’accepter ton défi. Pour le retirer, appuie sur « Refuser ».
musketeers-not-yourself = Tu ne peux pas te défier toi-même. Choisis un ami, ou n’indique pas d’adversaire pour jouer contre l’ordinateur.
musketeers-not-a-bot = Un bot ne peut pas accepter un défi. Choisis une personne, ou n’indique pas d’adversaire pour jouer contre l’ordinateur.
musketeers-not-in-dm = Un ami ne voit pas cette conversation. Défie-le dans un salon d’un serveur, ou n’indique pas d’adversaire pour jouer contre l’ordinateur.
musketeers-unreadable = Je ne comprends pas ce coup. Donne une case et une direction, comme { $move }, ou deux cases, comme { $cells }.
musketeers-no-such-cell = La case { $cell } n’existe pas. Les lignes vont de A à E, et les colonnes de 1 à 5.
musketeers-no-musketeer = Il n’y a pas de mousquetaire en { $cell }. Choisis-en un qui peut bouger : { $pieces }.
musketeers-no-guard = Il n’y a pas de garde en { $cell }. Choisis-en un qui peut bouger : { $pieces }.
musketeers-off-the-board = Depuis { $cell }, on sort du plateau par là. Essaie une autre direction.
musketeers-not-adjacent = { $target } n’est pas à côté de { $origin }. Avance d’une case à gauche, à droite, en haut ou en bas.
musketeers-must-capture = Il n’y a pas de garde en { $cell }, et un mousquetaire ne bouge que pour en prendre un.
musketeers-occupied = { $cell } est occupée, et un garde ne va que sur une case vide.
musketeers-position-form = Une position compte 25 cases, ligne par ligne : `M` pour un mousquetaire, `R` pour un garde et `-` pour une case vide. Suivent une espace et le camp qui joue, `M` ou `R`. Le départ habituel est { $example }.
musketeers-position-too-long = C’est bien trop long pour une position.
musketeers-position-stray = { $mark } n’a pas de sens dans une position.
musketeers-position-length = Une position demande 26 signes, camp qui joue compris, et celle-ci en a { $length }.
musketeers-position-side = Cette position ne se termine pas par le camp qui joue.
musketeers-position-count = Une position demande trois mousquetaires, et celle-ci en a { $count }.
musketeers-position-lined = Cette partie est déjà finie : les trois mousquetaires sont alignés. Déplaces-en un.
musketeers-position-stuck = Cette partie est déjà finie : le camp qui joue n’a aucun coup. Change la position, ou le camp.

## Badges

badge-musketeers-duellist = Duelliste
    .how = Bats un ami aux Trois Mousquetaires.
badge-musketeers-only-move = Le seul coup
    .how = Résous un défi du jour des Trois Mousquetaires.
badge-musketeers-captain = Capitaine
    .how = Bats le niveau Difficile aux Trois Mousquetaires, depuis le début et sans indice.
badge-musketeers-giant-killer = Tombeur de géants
    .how = Bats le niveau Parfait aux Trois Mousquetaires, depuis le début et sans indice.
musketeers-level-or-opponent = Le niveau sert à jouer contre l’ordinateur. Enlève le niveau ou l’adversaire.
