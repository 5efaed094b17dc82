# Model-translated. No native speaker has checked it.

adventure-name = Aventure
adventure-about = Explore chaque salle, bats chaque ennemi et arrive au bout en vie.
adventure-rules =
    Explore toutes les salles, bats tous les ennemis, puis rejoins l’arrivée. Appuie sur les boutons ou tape `/adventure do`.
    Tu pars avec 100 de santé. Chaque trajet coûte 1, et un combat ce qu’indique le plateau. À 0, tu tombes. Ce que tu utilises disparaît, même les épées et les clés : examine donc l’ennemi avant de choisir ton arme.
    On joue à tour de rôle, chacun avec sa place, sa santé et son sac. Se déplacer, combattre ou passer termine ton tour ; le reste est gratuit. Dans la même salle, tu peux donner des objets et ranimer un ami avec un soin.
adventure-commands =
    Tu peux taper le texte d’un bouton, ou une commande en anglais.
    🧭 **Se déplacer :** `north`, `n`, `go west`, `back`
    🔑 **Objets :** `take key`, `take all`, `drop sword`, `x scroll`, `use potion`, `unlock door`
    ⚔️ **Ennemis :** `x troll`, `attack troll with sword`, `punch troll`
    🤝 **Amis :** `give key to Ben`, `revive Ben`, `pass`
    👀 **À tout moment :** `look`, `map`, `i` pour ton sac
adventure-score = { $score ->
        [one] { $score } coup
       *[other] { $score } coups
    }
adventure-variant-gullrock = Gullrock Light
adventure-variant-wintermarch = Wintermarch
adventure-variant-random = Au hasard

## Buttons

adventure-north = Nord
    .letter = N
adventure-east = Est
    .letter = E
adventure-south = Sud
    .letter = S
adventure-west = Ouest
    .letter = O
adventure-back = Retour
adventure-take = Prendre
adventure-use = Utiliser
adventure-attack = Attaquer
adventure-give = Donner
adventure-drop = Poser
adventure-examine = Examiner
adventure-backpack = Sac
adventure-map = Carte
adventure-look = Regarder
adventure-help = Aide
adventure-pass = Passer
adventure-give-up = Abandonner
adventure-menu = Choisis quoi faire…
adventure-take-all = Tout prendre
adventure-drop-all = Tout poser
adventure-do-take = Prendre { $item }
adventure-do-drop = Poser { $item }
adventure-do-examine = Examiner { $item }
adventure-do-use = Utiliser { $item }
adventure-do-give = Donner { $item }
adventure-do-give-to = Donner { $item } à { $friend }
adventure-do-attack = Attaquer avec { $item } ({ $cost })
adventure-do-punch = Attaquer à mains nues ({ $cost })
adventure-do-recovered = Utiliser { $item } (+{ $health } de santé)
adventure-do-healed = Soigner { $friend } avec { $item } (+{ $health })
adventure-do-revived = Ranimer { $friend } avec { $item } (+{ $health })
adventure-cost = −{ $health } de santé
adventure-cost-fatal = −{ $health } : tu tomberais

## What just happened

adventure-begin =
    ## { $world }
    { $intro }
adventure-prose = > { $text }
adventure-thing = { $emoji } { $name }
adventure-news-went = { $who } va { $way ->
        [north] au nord
        [east] à l’est
        [south] au sud
        [west] à l’ouest
       *[back] en arrière
    } : { $room }.
adventure-news-unlocked-went = { $who } ouvre la porte avec { $items } et va { $way ->
        [north] au nord
        [east] à l’est
        [south] au sud
        [west] à l’ouest
       *[back] en arrière
    } : { $room }.
adventure-news-unlocked = { $who } ouvre la porte { $way ->
        [north] au nord
        [east] à l’est
        [south] au sud
       *[west] à l’ouest
    } avec { $items }.
adventure-news-took = { $who } prend { $items }.
adventure-news-dropped = { $who } pose { $items }.
adventure-news-gave = { $who } donne { $items } à { $friend }.
adventure-news-cast = { $who } lance { $items }, et fait surgir { $found } !
adventure-news-recovered = { $who } utilise { $items } et gagne { $health } de santé.
adventure-news-healed = { $who } rend { $health } de santé à { $friend } avec { $items }.
adventure-news-revived = { $who } ranime { $friend } avec { $items } !
adventure-news-fought = { $who } bat { $enemy } avec { $items } et perd { $health } de santé.
adventure-news-punched = { $who } bat { $enemy } à mains nues et perd { $health } de santé.
adventure-news-passed = { $who } passe.
adventure-news-gave-up = { $who } renonce à la quête.
adventure-fell = 💀 { $who } est à terre ! Un ami peut lui porter secours avec un soin.

## The board

adventure-room = **{ $name }.** { $text }
adventure-room-of = **{ $name }**, où se trouve { $who }. { $text }
adventure-enemy = { $emoji } **On te barre la route : { $name }.** { $text }
adventure-fight-costs = ⚔️ Un combat coûte de la santé : { $costs }.
adventure-with-weapon = { $health } avec { $item }
adventure-with-hands = { $health } à mains nues
adventure-here = Tu vois : { $items }.
adventure-unguarded = 💤 À prendre aux absents : { $items }.
adventure-faint = ⚠️ **Tu vas bientôt tomber.** Soigne-toi d’abord : cela ne coûte pas de tour.
adventure-shimmer = ✨ L’air scintille. Un sort montrerait ce qui se cache ici.
adventure-exit = **{ $way } :** { $room }
adventure-exit-new = **{ $way } :** inexploré
adventure-exit-locked = **{ $way } :** 🔒 il faut { $key }
adventure-exit-fits = **{ $way } :** 🔓 s’ouvre avec { $key }
adventure-exit-barred = **{ $way } :** barré
adventure-health = { $who } : Santé { $health }
adventure-carrying = Sac { $items }
adventure-left = 🏁 Pour gagner : { $tasks }.
adventure-left-rooms = explore encore { $count ->
        [one] 1 salle
       *[other] { $count } salles
    }
adventure-left-enemies = bats { $count ->
        [one] 1 ennemi
       *[other] { $count } ennemis
    }
adventure-left-endpoint = rejoins { $room }
adventure-stuck = ⚠️ **La victoire est devenue impossible :** une clé reste cachée, et il n’y a plus de sort pour la trouver. Continue d’errer, ou abandonne et rejoue.
adventure-seed = graine { $seed }
adventure-footer = -# { $facts } · L’histoire est en anglais
adventure-footer-own = -# { $facts } · L’histoire n’est pas traduite

## The end

adventure-won = 🎉 { $winners } { $count ->
        [one] gagne
       *[other] gagnent
    } en { $moves ->
        [one] 1 coup
       *[other] { $moves } coups
    } !
adventure-par-under = L’ordinateur en a mis { $par }. Tu l’as battu !
adventure-par-level = L’ordinateur en a mis { $par } aussi, et il avait la carte.
adventure-par-over = L’ordinateur, carte en main, en a mis { $par }. Peux-tu t’en approcher ?
adventure-lost = 💀 Plus personne n’est debout. **La quête est perdue.**
adventure-given-up = **La quête est perdue.**
adventure-how-far = Salles explorées : { $explored } sur { $rooms }. C’est faisable : l’ordinateur a réussi en { $par } coups.

## Private views

adventure-title = ### { $emoji } { $name }
adventure-backpack-title = ### 🎒 Ton sac · Santé { $health }
adventure-backpack-empty = Rien que des miettes. Ce que tu prends va ici.
adventure-packed = { $emoji } **{ $name }** · { $use }
adventure-purpose-key = Ouvre une salle fermée.
adventure-purpose-weapon = Épargne { $power } de santé dans un combat.
adventure-purpose-spell = Montre ce qui est caché dans une salle.
adventure-purpose-health = Rend { $power } de santé, ou ranime un ami.
adventure-purpose-note = Ne sert qu’à être lu.
adventure-weakness = Son point faible est { $items }, qui compte double.
adventure-loose-end = -# { $room } → { $facts }
adventure-map-shimmer = ✨ quelque chose de caché
adventure-ask-take = Que prends-tu ?
adventure-ask-drop = Que poses-tu ?
adventure-ask-use = Qu’utilises-tu ? L’objet quittera ton sac.
adventure-ask-attack = Comment te bats-tu ? Une arme ne sert qu’une fois.
adventure-ask-give = Que donnes-tu ?
adventure-ask-examine = Qu’examines-tu ?

## The pictures

adventure-alt = { $room }, vue de dessus, avec { $who }. Portes : { $ways }. Objets au sol : { $things }.
adventure-alt-enemy = Barre la route : { $enemy }.
adventure-map-alt = Une carte. Tu es ici : { $room }. Déjà exploré : { $rooms }.
adventure-status = Salles : { $explored } sur { $rooms }
adventure-status-won = Victoire !
adventure-status-lost = Quête perdue

## Refusals

adventure-nonsense = Je n’ai pas compris, et cela ne t’a rien coûté. Tape le texte d’un bouton ou une commande en anglais, comme `take key`, ou choisis ci-dessous.
adventure-which-one = Lequel ?
adventure-which-way = Par où ? Tu peux aller au nord, à l’est, au sud, à l’ouest ou en arrière, s’il y a une porte.
adventure-no-exit = Il n’y a pas de porte { $way ->
        [north] au nord
        [east] à l’est
        [south] au sud
       *[west] à l’ouest
    }. Les portes d’ici : { $ways }.
adventure-far-off = On avance d’une salle à la fois. Le chemin vers { $room } : { $ways }.
adventure-no-trail = Tu es au début de ton chemin : impossible de revenir en arrière.
adventure-locked = La porte { $way ->
        [north] au nord
        [east] à l’est
        [south] au sud
       *[west] à l’ouest
    } est fermée. Il te faut { $key } dans ton sac.
adventure-barred = On te barre la route : { $enemy }. Attaque, ou fais demi-tour.
adventure-not-here = Tu ne vois rien de tel ici.
adventure-scenery = Ce n’est que le décor. Tu peux gagner sans.
adventure-not-held = Tu n’as rien de tel. Appuie sur « Sac » pour voir ce que tu portes.
adventure-no-pack = Il faut de quoi soigner, et tu n’as rien de tel.
adventure-no-spell = Tu n’as aucun sort.
adventure-take-first = Tu ne peux utiliser que ce qui est dans ton sac. Prends d’abord { $items }.
adventure-nobody-here = Personne de ce nom n’est dans cette salle. La carte montre où est chacun.
adventure-friend-fallen = { $friend } est à terre et ne peut rien porter. Utilise d’abord un soin.
adventure-no-weapon = Ce n’est pas une arme : { $item }. Attaque avec une arme, ou à mains nues.
adventure-only-to-read = Cela ne sert qu’à être lu. Examine { $item }.
adventure-no-lock = Aucune porte d’ici ne s’ouvre avec { $item }. Tu la gardes.
adventure-nothing-hidden = Rien n’est caché ici : tu gardes ton sort. Cherche une salle où l’air scintille.
adventure-full-health = En pleine santé, cela ne servirait à rien : tu le gardes.
adventure-you-have-fallen = Tu es à terre. Tu peux regarder, mais il faut qu’un ami te ranime avec un soin.
adventure-wrong-enemy = Ton seul ennemi ici est { $enemy }.
adventure-wrong-use = Tu te ravises, et le remets dans ton sac.
adventure-cannot-unlock = Tu ne vois pas cette porte fermée ici.
adventure-cannot-take = Il n’y a rien à prendre ici.
adventure-cannot-drop = Ton sac est vide.
adventure-cannot-use = Rien dans ton sac ne servirait ici.
adventure-cannot-attack = Il n’y a pas d’ennemi ici.
adventure-cannot-give = Pour donner, il te faut un objet dans ton sac et un ami debout dans la même salle.
adventure-cannot-examine = Il n’y a rien à examiner ici. « Regarder » montre la salle.
adventure-cannot-pass = Personne d’autre n’attend son tour.
adventure-cannot-give-up = Courage : toutes les salles peuvent encore s’ouvrir. `/game leave` te retire de la partie, et `/game stop` la met de côté.
adventure-party-full = Ce groupe est complet, avec { $most } joueurs. Lance le tien dans un autre salon ou un fil.
adventure-seed-unused = Une graine crée un monde au hasard. Choisis le monde « Au hasard », ou retire la graine.
adventure-world-gone = Ce monde a été retiré de ce serveur. `/adventure start` propose les autres.

## World files

adventure-file-accepted = Salles : { $rooms }. L’ordinateur le gagne en { $par } coups. Joue-le avec `/adventure start`.
adventure-file-syntax = Ce n’est pas un fichier TOML valide : { $detail }
adventure-file-tangled = Ce fichier a trop de niveaux pour être un monde.
adventure-file-no-room = { $field } vaut « { $id } », et aucune salle n’a cet id.
adventure-file-room = Salle { $room } : { $reason }
adventure-file-shut-out = Personne ne pourrait entrer dans « { $room } » : sa clé est derrière une serrure impossible à ouvrir avant, ou cachée sans sort pour la trouver.
adventure-file-too-hard = L’ordinateur n’a pas trouvé comment gagner avec { $spare } de santé en réserve. Il a échoué à « { $room } ». Affaiblis un ennemi, ou ajoute une arme ou un soin.
adventure-fault-entry = dans { $field }, numéro { $number } : { $reason }
adventure-fault-unknown = { $field } n’est pas un champ ici. Voici les champs : { $fields }.
adventure-fault-missing = { $field } manque.
adventure-fault-text = { $field } doit être un texte, entre guillemets droits.
adventure-fault-long = { $field } a { $length } caractères, et le maximum est { $most }.
adventure-fault-number = { $field } doit être un nombre entier de { $least } à { $most }.
adventure-fault-many = { $field } peut en contenir { $most } au plus.
adventure-fault-table = { $field } doit être une table, avec un titre comme `[rooms.hall]`, `[rooms.hall.enemy]` ou `[[rooms.hall.items]]`.
adventure-fault-rooms = Un monde a de { $least } à { $most } salles, chacune avec un titre comme `[rooms.hall]`.
adventure-fault-same-id = une autre salle a cet id.
adventure-fault-choice = { $field } doit être l’un de ceux-ci : { $choices }.
adventure-fault-exit-unknown = { $way } mène à « { $other } », et aucune salle n’a cet id.
adventure-fault-exit-clash = { $way } ne cadre pas avec la carte. Les sorties vont dans les deux sens, et chaque salle occupe une case.
adventure-fault-off-the-map = elle sort de la carte, qui fait { $columns } salles de large et { $rows } de haut.
adventure-fault-cut-off = aucune sortie n’y mène depuis le départ.
adventure-fault-item-name = « { $name } » ne peut pas nommer cet objet. Chacun a besoin de son propre nom, avec au moins un mot.
adventure-fault-many-items = avec ses objets, le monde dépasse la limite de { $most }.
adventure-fault-many-hidden = seules { $most } salles peuvent avoir des objets cachés.
adventure-fault-no-key = elle est fermée par « { $name } », et aucune clé n’a ce nom.
adventure-fault-no-weapon = le point faible de son ennemi est « { $name } », et aucune arme n’a ce nom.
adventure-fault-shared-key = « { $name } » ouvre déjà une autre salle. Donne à chaque serrure sa propre clé.
adventure-fault-mixed = une salle peut avoir des objets, avoir un ennemi ou être l’arrivée, mais un seul des trois.
adventure-fault-bad-start = le départ ne peut être ni fermé ni l’arrivée.
adventure-fault-ambush = aucun ennemi ne peut être au départ, ni à côté.
adventure-fault-emoji = je n’ai pas d’image pour « { $emoji } ». Mets un seul emoji, sans couleur de peau.
