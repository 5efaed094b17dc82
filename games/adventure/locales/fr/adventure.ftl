# Model-translated. No native speaker has checked it.

adventure-name = Aventure
adventure-about = Explore, discute, résous des énigmes et arrive au bout en vie.
adventure-rules =
    Explore toutes les salles, bats tous les ennemis, puis rejoins l’arrivée. Appuie sur les boutons, ou donne un ordre avec « Écrire » ou `/adventure do`. Le reste, comme « Indice », est sous « Plus ».
    Examine tout et parle à tout le monde : c’est gratuit, et chaque énigme a son indice. Examiner une chose montre aussi ce que tu peux essayer.
    Tu pars avec 100 de santé. Chaque trajet coûte 1, et un combat au plus ce qu’indique le plateau. À 0, tu tombes. Ce que tu utilises disparaît, même les épées et les clés : examine donc l’ennemi avant de choisir ton arme.
    On joue à tour de rôle. Se déplacer ou combattre termine ton tour. Séparez-vous, ou appuie sur « Suivre » pour voyager ensemble et partager le coût des combats.
adventure-commands =
    Les objets et les personnages gardent leur nom anglais.
    🧭 **Se déplacer :** `nord`, `va à l’ouest puis au nord`, `retour`
    🔑 **Objets :** `examine letter`, `prends tout sauf hook`, `ouvre chest`, `utilise rope sur well`, `écoute`
    💬 **Personnages :** `parle à gull`, `donne fish à gull`, `dis 1234`
    ⚔️ **Ennemis :** `attaque troll avec sword`
    🤝 **Amis :** `suis Ann`, `donne key à Ben`, `ranime Ben`
    👀 **À tout moment :** `regarde`, `carte`, `sac`, `récit`, `indice`, `annule`
adventure-score = { $score ->
        [one] { $score } coup
       *[other] { $score } coups
    }
adventure-variant-gullrock-2 = Gullrock Light
adventure-variant-wintermarch-2 = Wintermarch
adventure-variant-gullrock = Gullrock Light (première édition)
adventure-variant-wintermarch = Wintermarch (première édition)
adventure-variant-random = Au hasard
adventure-own-world = { $name } (de ce serveur)
badge-adventure-unaided = Sans aide
    .how = Gagne Gullrock Light ou Wintermarch sans indice.
badge-adventure-par = Pas un pas de trop
    .how = Gagne Gullrock Light ou Wintermarch sans dépasser le par ni annuler de coup.
badge-adventure-party = Compagnie
    .how = Gagne Gullrock Light ou Wintermarch à quatre ou plus.
badge-adventure-keeper = Le huitième gardien
    .how = Trouve l’autre fin de Gullrock Light.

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
adventure-talk = Parler
adventure-open = Ouvrir
adventure-push = Pousser ou tirer
adventure-listen = Écouter
adventure-smell = Sentir
adventure-answer = Répondre…
adventure-answer-field = Ta réponse (en anglais ou en chiffres)
adventure-type-field = Que fais-tu ?
adventure-type-example = prends tout, va au nord
adventure-backpack = Sac
adventure-map = Carte
adventure-look = Regarder
adventure-help = Aide
adventure-story = Récit
adventure-hint = Indice
adventure-take-hint = Je veux l’indice
adventure-tell-me = Dis-le-moi
adventure-next-hint = Autre indice
adventure-follow = Suivre
adventure-unfollow = Ne plus suivre
adventure-go-anyway = Y aller, et tomber
adventure-pass = Passer
adventure-give-up = Abandonner
adventure-undo = Annuler
adventure-more = Plus
adventure-compose = Écrire
adventure-end-story = Finir l’histoire
adventure-menu = Choisis quoi faire…
adventure-menu-examine = Examiner…
adventure-menu-try = Essaie un objet de ton sac…
adventure-menu-walk = Aller à…
adventure-take-all = Tout prendre
adventure-drop-all = Tout poser
adventure-do-take = Prendre { $item }
adventure-do-take-from = Prendre { $item } à { $friend }
adventure-do-drop = Poser { $item }
adventure-do-examine = Examiner { $item }
adventure-do-use = Utiliser { $item }
adventure-do-talk = Parler à { $item }
adventure-do-open = Ouvrir { $item }
adventure-do-eat = Manger { $item }
adventure-do-put = Utiliser { $item } sur { $target }
adventure-do-say = Répondre « { $words } »
adventure-do-choose = { $choice } ({ $item })
adventure-do-follow = Suivre { $friend }
adventure-do-walk = Aller à { $item } (−{ $health })
adventure-do-give = Donner { $item }
adventure-do-give-to = Donner { $item } à { $friend }
adventure-do-attack = Attaquer avec { $item } ({ $cost })
adventure-do-punch = Attaquer à mains nues ({ $cost })
adventure-do-recovered = Utiliser { $item } (+{ $health } de santé)
adventure-do-healed = Soigner { $friend } avec { $item } (+{ $health })
adventure-do-revived = Ranimer { $friend } avec { $item } (+{ $health })
adventure-cost = −{ $health } de santé
adventure-cost-fatal = −{ $health } : tu tomberais
adventure-cost-at-most = −{ $health } au plus
adventure-cost-at-most-fatal = −{ $health } : tu peux tomber

## What just happened

adventure-begin =
    ## { $world }
    { $intro }
adventure-prose = > { $text }
adventure-small = -# { $text }
adventure-thing = { $emoji } { $name }
adventure-news-went = { $who } { $count ->
        [one] va
       *[other] vont
    } { $way ->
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
adventure-news-took-from = { $who } prend { $items } dans le sac de { $friend }.
adventure-news-spilled = Le sac de { $who } reste à terre ({ $room }), avec { $items }.
adventure-news-dropped = { $who } pose { $items }.
adventure-news-gave = { $who } donne { $items } à { $friend }.
adventure-news-cast = { $who } lance { $items }, et fait surgir { $found } !
adventure-news-recovered = { $who } utilise { $items } et gagne { $health } de santé.
adventure-news-healed = { $who } rend { $health } de santé à { $friend } avec { $items }.
adventure-news-revived = { $who } ranime { $friend } avec { $items } !
adventure-news-fought = { $who } bat { $enemy } avec { $items } et perd { $health } de santé.
adventure-news-punched = { $who } bat { $enemy } à mains nues et perd { $health } de santé.
adventure-news-helped = { $who } { $count ->
        [one] se bat aussi et perd
       *[other] se battent aussi et perdent chacun
    } { $health } de santé.
adventure-found-weakness = 🎯 C’était son point faible : l’arme a compté double !
adventure-news-fell = 💀 { $who } est à terre !
adventure-can-revive = Un ami peut lui porter secours avec un soin.
adventure-news-rested = { $who } { $count ->
        [one] remonte
       *[other] remontent
    } à { $health } de santé.
adventure-news-story = { $who } : { $action }
adventure-received = { $who } a maintenant { $items }.
adventure-news-followed = { $who } suit maintenant { $friend }.
adventure-news-parted = { $who } ne suit plus { $friend }.
adventure-news-stayed = { $who } n’a plus la force de suivre et reste sur place : { $room }.
adventure-news-hinted = 💡 { $who } demande un indice.
adventure-earlier = -# …après { $count ->
        [one] 1 autre événement
       *[other] { $count } autres événements
    }. « Récit » en dit plus.
adventure-news-passed = { $who } passe.
adventure-news-shares = ⚔️ Combat contre { $enemy } : { $costs } de santé.
adventure-share = { $who } −{ $health }
adventure-news-undid = ↩️ { $who } a annulé un coup.
adventure-news-gave-up = { $who } renonce à la quête.

## The board

adventure-room = **{ $name }.** { $text }
adventure-room-of = **{ $name }**, où se trouve { $who }. { $text }
adventure-enemy = { $emoji } **On te barre la route : { $name }.** { $text }
adventure-fight-costs = ⚔️ Un combat coûte de la santé : { $costs }.
adventure-fight-costs-at-most = ⚔️ Un combat coûte au plus : { $costs }. Son point faible épargnerait le double.
adventure-seek-clue = { $price } Examine-le pour un indice.
adventure-join-fight = 🤝 Les amis présents peuvent appuyer sur « Suivre » pour se battre aussi et partager le coût.
adventure-party-cost = 👥 C’est ta part. À { $players }, un combat coûte { $percent } % en tout, et ceux qui suivent paient ce qu’ils peuvent.
adventure-friends-weapons = 🗡️ Tes amis peuvent aussi attaquer : { $weapons }.
adventure-armed-friend = { $friend } avec { $items }
adventure-obstacle = 🚧 { $text }
adventure-features = À regarder de près : { $things }.
adventure-last-step = ⚠️ **Il te reste 1 de santé. Encore un trajet, et tu tombes.**
adventure-with-weapon = { $health } avec { $item }
adventure-with-hands = { $health } à mains nues
adventure-here = À prendre : { $items }.
adventure-unguarded = 💤 À prendre aux absents : { $items }.
adventure-faint = ⚠️ **Tu vas bientôt tomber.** Chaque trajet coûte 1 de santé. Soigne-toi vite : cela ne coûte pas de tour.
adventure-shimmer = ✨ L’air scintille. Un sort montrerait ce qui se cache ici.
adventure-exit = **{ $way } :** { $room }
adventure-exit-new = **{ $way } :** inexploré
adventure-exit-locked = **{ $way } :** 🔒 il faut { $key }
adventure-exit-fits = **{ $way } :** 🔓 s’ouvre avec { $key }
adventure-exit-friend-fits = **{ $way } :** 🔒 { $friend } a { $key }
adventure-exit-barred = **{ $way } :** barré
adventure-exit-blocked = **{ $way } :** 🚧 bloqué
adventure-health = { $who } : Santé { $health }
adventure-carrying = Sac { $items }
adventure-following = avec { $friend }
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
adventure-left-story = termine l’histoire ({ $room })
adventure-stuck = ⚠️ **La victoire est devenue impossible :** une chose indispensable a été dépensée. Continue d’errer, ou abandonne et rejoue.
adventure-seed = graine { $seed }
adventure-unranked-party = partie à plusieurs, donc non classée
adventure-unranked-hint = non classée : un indice a été pris
adventure-unranked-undo = non classée : un coup a été annulé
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
adventure-par-under = Le par est de { $par }. Tu l’as battu !
adventure-par-level = C’est exactement le par.
adventure-par-over = Le par, pour qui connaît le chemin, est de { $par }.
adventure-endings = C’est l’une des { $count } fins.
adventure-lost = 💀 Plus personne n’est debout. **La quête est perdue.**
adventure-given-up = **La quête est perdue.**
adventure-how-far = Salles explorées : { $explored } sur { $rooms }. C’est faisable en { $par ->
        [one] { $par } coup
       *[other] { $par } coups
    }.

## Private views

adventure-title = ### { $emoji } { $name }
adventure-backpack-title = ### 🎒 Ton sac · Santé { $health }
adventure-backpack-empty = Rien que des miettes. Ce que tu prends va ici.
adventure-more-title = Que veux-tu faire d’autre ?
adventure-packed = { $emoji } **{ $name }** · { $use }
adventure-purpose-key = Ouvre une salle fermée.
adventure-purpose-weapon = Épargne { $power } de santé dans un combat.
adventure-purpose-spell = Montre ce qui est caché dans une salle.
adventure-purpose-health = Rend { $power } de santé, ou ranime un ami.
adventure-purpose-note = À lire.
adventure-purpose-tool = Peut servir.
adventure-weakness = Son point faible est { $items }, qui compte double.
adventure-loose-end = -# { $room } → { $facts }
adventure-map-shimmer = ✨ quelque chose de caché
adventure-ask-take = Que prends-tu ?
adventure-ask-drop = Que poses-tu ?
adventure-ask-use = Qu’utilises-tu ?
adventure-ask-attack = Comment te bats-tu ? Une arme ne sert qu’une fois.
adventure-ask-give = Que donnes-tu ?
adventure-ask-examine = Qu’examines-tu ?
adventure-ask-talk = À qui parles-tu ?
adventure-ask-follow = Qui suis-tu ? Vous voyagerez et combattrez ensemble, et tu partageras ton sac, jusqu’à ce que tu partes de ton côté.
adventure-ask-target = Sur quoi utilises-tu { $item } ?
adventure-ask-how = Comment, ou avec quoi ?
adventure-ask-hint = Avec un indice, cette partie sort du classement.
adventure-ask-win = Cela met fin à l’histoire. On y va ?
adventure-ask-lose = Cela met fin à l’histoire, et la quête est perdue.
adventure-ask-undo = Si tu annules un coup, cette partie sort du classement.
adventure-ask-meant = Tu veux dire ceci ?
adventure-more-choices = Tu peux encore dire ou faire autre chose.
adventure-hint-text = 💡 { $text }
adventure-hint-room = Il reste quelque chose à faire : { $room }.
adventure-hint-here = Ici même : { $facts }
adventure-hint-there = Va à { $room } ({ $ways }) : { $facts }
adventure-hint-none = Examine tout et parle à tout le monde. La carte montre ce qui reste à faire.
adventure-hint-needs-there = Il te faut : { $items }. Essaie ici : { $room }.
adventure-hint-needs-unexplored = Il te faut : { $items }. C’est dans une salle que tu n’as pas encore atteinte.
adventure-nothing-happens = Il ne se passe rien.
adventure-nothing-to-listen = Tu n’entends rien de particulier.
adventure-nothing-to-smell = Tu ne sens rien de particulier.
adventure-not-openable = Cela ne s’ouvre pas.
adventure-not-portable = Cela n’entre pas dans ton sac.
adventure-not-wanted = Ton objet ({ $item }) n’éveille aucun intérêt : tu le gardes.
adventure-no-effect = Tu essaies { $item } sur { $target }. Cela ne donne rien.
adventure-no-reply = Pas de réponse.
adventure-no-topic = Cela reste sans réponse. Essaie un autre sujet.
adventure-no-violence = Frapper ne servira à rien.

## The pictures

adventure-alt = { $room }, avec { $who }. Portes : { $ways }. Objets au sol : { $things }.
adventure-alt-enemy = Barre la route : { $enemy }.
adventure-map-alt = Une carte. Tu es ici : { $room }. Déjà exploré : { $rooms }.
adventure-status = Salles : { $explored } sur { $rooms }
adventure-status-won = Victoire !
adventure-status-lost = Quête perdue

## Refusals

adventure-nonsense = Je n’ai pas compris, et cela ne t’a rien coûté. Essaie `nord`, `prends key` ou `examine sword`, ou choisis ci-dessous.
adventure-undone = ⏸️ Pas fait : { $rest }. { $reason }
adventure-stop-turn = Ton tour est terminé.
adventure-stop-over = La partie est finie.
adventure-stop-question = Réponds d’abord à la question.
adventure-stop-long = Une ligne ne peut pas en faire plus.
adventure-stop-fatal = Cela te ferait tomber. Tape-le seul si tu y tiens.
adventure-no-again = « Encore » répète ton dernier trajet, ou la commande précédente sur la même ligne.
adventure-one-at-a-time = Essaie-les un par un.
adventure-choice-gone = Ce choix n’est pas possible ici et maintenant.
adventure-which-one = Lequel ?
adventure-which-way = Par où ? Tu peux aller au nord, à l’est, au sud, à l’ouest ou en arrière, s’il y a une porte.
adventure-no-exit = Il n’y a pas de porte { $way ->
        [north] au nord
        [east] à l’est
        [south] au sud
       *[west] à l’ouest
    }. Les portes d’ici : { $ways }.
adventure-no-trail = Tu es au début de ton chemin : impossible de revenir en arrière.
adventure-locked = La porte { $way ->
        [north] au nord
        [east] à l’est
        [south] au sud
       *[west] à l’ouest
    } est fermée. Il te faut { $key } dans ton sac.
adventure-barred = On te barre la route : { $enemy }. Attaque, ou fais demi-tour.
adventure-not-here = Tu ne vois rien de tel ici.
adventure-scenery = Il n’y a là rien de plus que ce que tu vois.
adventure-not-held = Tu n’as rien de tel. Appuie sur « Sac » pour voir ce que tu portes.
adventure-already-held = Tu as déjà { $items }.
adventure-friend-has = C’est { $friend } qui a { $items } ({ $room }). Demande-le-lui. Si son tour expire, tu pourras le prendre.
adventure-friend-shares = C’est { $friend } qui a { $items } ({ $room }). Tu peux l’y prendre.
adventure-friend-elsewhere = { $friend } n’est pas ici, mais là : { $room }. Le chemin : { $ways }.
adventure-already-following = Tu suis déjà { $friend }.
adventure-not-following = Tu ne suis personne.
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
adventure-cannot-give = Pour donner, il te faut un objet dans ton sac et un ami ou un personnage dans la même salle.
adventure-cannot-examine = Il n’y a rien à examiner ici.
adventure-cannot-talk = Il n’y a personne à qui parler ici.
adventure-cannot-follow = Il n’y a aucun ami à suivre, ni ici ni à côté.
adventure-cannot-pass = Personne d’autre n’attend son tour.
adventure-undo-alone = On ne peut annuler un coup qu’en jouant seul.
adventure-nothing-to-undo = Il n’y a rien à annuler. Seul ton dernier coup peut être repris.
adventure-hint-not-yours = Seuls les joueurs de cette partie peuvent prendre un indice, car il la sort du classement.
adventure-cannot-give-up = Courage : tu peux encore gagner. `/game leave` te retire de la partie, et `/game stop` la met de côté.
adventure-party-full = Ce groupe est complet, avec { $most } joueurs. Lance le tien dans un autre salon ou un fil.
adventure-seed-unused = Une graine crée un monde au hasard. Choisis le monde « Au hasard », ou retire la graine.
adventure-world-gone = Ce monde a été retiré de ce serveur. `/adventure start` propose les autres.

## World files

adventure-file-accepted = Salles : { $rooms }. On peut le gagner en { $par ->
        [one] { $par } coup
       *[other] { $par } coups
    }. Joue-le avec `/adventure start`.
adventure-file-syntax = Ce n’est pas un fichier TOML valide : { $detail }
adventure-file-tangled = Ce fichier a trop de niveaux pour être un monde.
adventure-file-name-taken = « { $name } » est le nom des mondes générés. Donne au tien un autre `name` dans le fichier.
adventure-file-no-room = { $field } vaut « { $id } », et aucune salle n’a cet id.
adventure-file-room = Salle { $room } : { $reason }
adventure-file-shut-out = Personne ne pourrait entrer dans « { $room } » : sa clé est derrière une serrure impossible à ouvrir avant, ou cachée sans sort pour la trouver.
adventure-file-too-hard = L’ordinateur n’a pas trouvé comment gagner avec { $spare } de santé en réserve. Il a échoué à « { $room } ». Affaiblis un ennemi, ou ajoute une arme ou un soin.
adventure-file-no-walkthrough = Un monde avec des `rules` a besoin d’un `walkthrough` : une liste de commandes qui le gagne.
adventure-file-walkthrough = L’étape { $number } du walkthrough, { $step }, échoue dans « { $room } » : { $reason }
adventure-file-unfinished = Le walkthrough finit dans « { $room } » sans victoire. Salles inexplorées : { $rooms }. Ennemis invaincus : { $enemies }.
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
adventure-fault-thing-name = « { $name } » ne convient pas comme nom. Un nom contient un mot, et { $most } caractères au plus.
adventure-fault-many-rules = un monde peut avoir { $most } règles au plus.
adventure-fault-flag = rien n’active le drapeau « { $name } ». Est-il mal écrit ?
adventure-fault-gift = elle donne « { $name } ». Cet objet doit figurer sous `[[items]]`, et n’être donné que par une règle.
adventure-fault-trigger = je ne comprends pas { $trigger }. Écris par exemple `open chest`, `use rope on well` ou `say 12 to safe`, avec le nom entier d’un objet ou d’une chose de cette salle.
adventure-fault-no-effects = une règle pour { $trigger } ne peut avoir ni `sets`, ni `gives`, ni `heals`.
adventure-fault-label = une règle pour { $trigger } ne peut pas avoir de `label`. Une règle comme `talk to gull` ou `push lever` le peut.
adventure-fault-uses-up = avec `sets` ou `gives`, { $trigger } consommerait son objet. Seul un `tool` ou un `note` nommé peut l’être.
