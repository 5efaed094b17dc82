# Model-translated. No native speaker has checked it.

match-name = Match
join-match-first = Cette partie fait partie d’un match. Appuie sur « Table », puis sur « Rejoindre » pour jouer.
no-round-to-move-in = Tu n’as pas de partie où jouer pour l’instant. Le plateau du match indique sur quoi appuyer.
no-hints-in-matches = Il n’y a pas d’indices dans un match.

## Options

match-game-mixed = Mixte
mode-race = Course
mode-hosted = Faire deviner à tour de rôle
difficulty-easy = Facile
difficulty-medium = Moyen
difficulty-hard = Difficile
menu-mode = Mode : { $value }
match-menu = Lancer un match
match-about = Une soirée jeux de 2 à 50, ou des manches d’un seul jeu, avec points et podium.
match-pick = Choisis un jeu pour ouvrir le salon d’attente.
match-rules =
    .night = Courses de mots, questions et gros mensonges : une vingtaine de minutes, un seul total, un seul vainqueur. La dernière manche compte double.
    .race = Tout le monde reçoit la même énigme, sur une carte privée. Les meilleurs gagnent 5, 3 et 2 points, puis 1. Sans trouver, arriver à mi-chemin donne aussi une place.
    .hosted = Chacun choisit un secret, que les autres devinent à tour de rôle. S’il est trouvé, son hôte gagne 1 point par erreur : difficile, mais honnête. Le nommer vaut 5.

## Buttons

match-button =
    .begin = Commencer
    .play = Jouer
    .next = Manche suivante
    .podium = Podium
    .watch = Regarder
    .ratings = Classements
    .secret = Saisir le secret
    .rematch = Revanche

## The lobby

match-title = ## 🏁 { $game }
match-rounds = { $count ->
        [one] { $count } manche
       *[other] { $count } manches
    }
match-lobby-alt = Les joueurs, chacun avec un animal pour pion. Joueurs : { $count }.
match-lobby-join = ▶ Appuie sur **Rejoindre** pour jouer. Il faut être { $fewest } pour commencer.
match-lobby-moderator = ▶ Appuie sur **Rejoindre** pour jouer. Quand tout le monde est là, un modérateur ou { $who } appuie sur **Commencer**.
match-lobby-ready = ▶ Appuie sur **Rejoindre** pour jouer. Quand tout le monde est là, { $who } appuie sur **Commencer**.
match-joined = { $who } a rejoint le match.

## A round

match-round = Manche { $round } sur { $rounds }
match-secret-number = Secret { $number } sur { $count }
match-heading = ### 🏁 { $round } · { $game }
match-press-play = ▶ Appuie sur **Jouer** pour ouvrir ta carte. On peut encore arriver. La manche se termine { $ends }.
    .closed = ▶ Appuie sur **Jouer** pour ouvrir ta carte. La manche se termine { $ends }.
match-racers =
    .solved = ⭐ Trouvé : { $players }
    .out = ❌ Raté : { $players }
    .playing = ⏳ Encore en jeu : { $players }
    .not-started = 💤 Pas commencé : { $players }
match-track-alt = Une piste avec un couloir par joueur. De la tête à la queue : { $players }.
match-track-empty-alt = Une piste, avec tout le monde au départ.
match-card-running = -# 🏁 Cette carte n’est visible que par toi. La manche se termine { $ends }.
match-card-solved = 🏁 **Tu as passé la ligne !** Ne dis rien. Les points arrivent quand tout le monde a fini, ou au plus tard { $ends }.
match-card-lost = ❌ Tu n’as pas trouvé cette fois. Tu verras la réponse à la fin de la manche. En attendant, suis la course sur le plateau.
match-card-round-over = 🏁 La manche est terminée. Les points sont sur le plateau du match.
match-card-place =
    ## { $medal } Place { $place }
    { $who } : { $points }

## Secrets

match-give-secret = ▶ Appuie sur **Saisir le secret**, ou envoie-moi le tien en MP. Le premier arrivé est joué en premier.
match-waiting-for = ⏳ On attend { $players }. Si aucun secret n’arrive, je continue sans { $ends }.
match-host-of = { $who } ({ $game })
match-secrets-wanted = -# 🤫 Il me manque encore le secret de { $players }. On peut l’envoyer dès maintenant, même en MP.
match-secret-queued = C’est noté : { $secret }. Il sera joué à son tour.
match-host-can-claim = -# Si personne ne joue, l’hôte peut réclamer la victoire { $opens }, sous **Table**.
match-passed-over = ⌛ Le secret de { $players } n’est pas arrivé : le match a continué.

## How a round went

match-secret-was = 🔑 La réponse était **{ $secret }**.
match-secrets-were = -# 🔑 Les réponses : { $secret }
match-round-winner = ⭐ { $who } remporte la manche : { $result }.
match-quickest = ⚡ Meilleur temps pour { $who } : { $time }.
match-last-life = 😅 Sur la toute dernière vie : { $players } !
match-out-of-time = ⌛ Le temps a manqué à { $players }.
match-nobody-solved = 🙈 Personne n’a trouvé.
match-closest = 🤏 C’est { $who } qui était le plus près.
match-overtook = 📈 { $who } double { $players }.
match-solved-by = ⭐ { $who } a trouvé le secret de { $host }, { $misses ->
        [0] sans la moindre erreur !
        [one] après une erreur.
       *[other] après { $misses } erreurs.
    }
match-press-next = ▶ N’importe quel joueur peut appuyer sur **Manche suivante**.

## Points

match-scores = Scores
match-scores-alt = Une barre pour les points de chaque joueur, comme dans la liste ci-dessous.
match-points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
match-line = `{ $place }.` { $entry }
match-total = { $who } : { $points }
match-has-left = a quitté
match-gave-no-secret = secret non donné

## The end

match-final = Résultat final
match-won = ## 🏆 { $players } remporte le match !
match-shared = ## 🏆 { $players } se partagent le match !
match-podium-alt = Un podium sous les confettis. Sur la plus haute marche : { $players }.
match-deserted = Le match s’est terminé plus tôt, car les autres sont partis. Qui reste jusqu’au bout l’emporte.
match-called-off = 🏁 Le match s’est terminé avant la fin d’une manche : personne n’a marqué.

## Refusals

match-race-only = Ce jeu n’a pas de secret à faire deviner : il ne se joue qu’en course.
match-not-yours-to-begin = C’est { $who } qui lance ce match, quand tout le monde l’a rejoint. Sinon, tu pourras le faire { $opens }.
match-skip-too-soon = Dans un match, seule la modération peut écourter le temps de quelqu’un d’autre. Il se termine { $ends }.
match-join-first = Tu n’es pas dans ce match. `/game join` permet de le rejoindre.
match-is-back = { $who } est de retour.
match-away = -# 💤 { $players } : un appui sur **Rejoindre** suffit pour être de nouveau attendu.
match-already-in = Tu es déjà dans ce match.
match-full = Ce match est complet : il prend { $most } joueurs. Lances-en un autre dans un nouveau fil.
match-round-over = Cette manche est terminée : le coup n’a pas été joué. Le plateau du match indique la suite.
match-no-secret-wanted = Ce match n’a pas besoin de secret de ta part pour l’instant.
match-needs-more = Il faut { $fewest } joueurs pour ce match. Demande à quelqu’un d’appuyer sur « Rejoindre ».

## Stopping

match-paused = { $who } a mis le match en pause. Chaque joueur peut le reprendre. L’arrêter à nouveau revient à le quitter.
match-pause-wanted = { $who } mettra le match en pause juste avant de montrer la réponse. L’arrêter à nouveau revient à le quitter.
match-pause-coming = Le match sera mis en pause juste avant que la réponse soit montrée.
match-stopped-twice = { $who } a arrêté le match une deuxième fois, ce qui revient à le quitter.
match-silent-removed = { $whom } ne répondait plus, et { $who } a continué sans attendre.
match-nobody-scored = 🏁 Personne n’a marqué : ce match n’a pas de vainqueur.
match-round-called-off = Ce secret a été annulé, car son hôte a fait effacer ses données.
match-podium-next = 🏆 Le podium arrive { $ends }.
match-double = ✨ points doublés
match-up-next = ▶ Ensuite : **{ $game }**. { $about } Chaque joueur peut appuyer sur **Manche suivante**.
    .double = ▶ Pour finir : **{ $game }**, avec les **points doublés** ! Chaque joueur peut appuyer sur **Manche suivante**.
match-remove = Retirer { $who }
match-end-round = Terminer cette manche
match-removed = { $who } a retiré { $whom } du match.
match-round-ended = { $who } a terminé la manche.
match-was-removed = On t’a retiré de ce match. Le prochain t’est ouvert.
match-too-hard = 🙈 Personne n’a trouvé : { $host } ne marque rien, et les autres 1 point.
match-watching = -# 👀 { $who } : { $tries }
match-wildest = 🤪 Les essais les plus fous : { $words }
match-wild-word = { $word } ({ $who })
match-ratings-title = ### 📈 Classements : { $games }

## Game night, teams and the lobby's menus

match-game-night = Soirée jeux
match-menu-of =
    .game = Jeu : { $value }
    .list = Liste : { $value }
    .rounds = Durée : { $value }
    .teams = Équipes : { $value }
match-any-list = Un peu de tout
match-parts = { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
match-whole-night = Toute la soirée
match-no-teams = Chacun pour soi
match-teams = { $count } équipes
team-0 = Équipe Renard
team-1 = Équipe Hibou
team-2 = Équipe Ours
team-3 = Équipe Baleine
match-lobby-anyone = ▶ Appuie sur **Rejoindre** pour jouer. Quand tout le monde est là, n’importe qui appuie sur **Commencer**.
match-lobby-closes = -# Si personne ne commence, ce salon d’attente ferme { $ends }.
match-lobby-closed = 🏁 Personne n’a commencé ce match : son salon d’attente a fermé.
match-lobby-alone = -# Personne en vue ? Joue une partie « Moi seulement » depuis `/play`, puis défie le salon.
match-has-begun = Le match a commencé : on ne peut plus changer cela.
match-too-many = Ce jeu prend { $most } joueurs au plus, et vous êtes davantage.
match-no-hosted-teams = Il n’y a pas d’équipes quand chacun propose un secret à son tour. Enlève une des deux options.

## Challenges

challenge-name = Défi
challenge-button = Défier le salon
challenge-title = ### 📣 { $who } vous défie : { $game }
challenge-how = ▶ Appuie sur **Jouer** pour tenter le même secret, une seule fois, sur ta carte. Je donne la réponse { $ends }.
challenge-over = ### 📣 Le défi « { $game } » de { $who } est terminé
challenge-alt = Une piste avec un couloir par joueur, comme dans la liste ci-dessous.
challenge-playing = en cours
challenge-unsolved = pas trouvé
challenge-running = -# 🏁 Cette carte n’est visible que par toi. Le défi se termine { $ends }.
challenge-solved = 🏁 **Te voilà au tableau !** Ne dis rien : le défi se termine { $ends }.
challenge-is-yours = C’est ton propre défi, et ton résultat est déjà au tableau.
challenge-made-already = Tu as déjà lancé un défi avec cette partie.

## Schedules

weekday-monday = Lundi
weekday-tuesday = Mardi
weekday-wednesday = Mercredi
weekday-thursday = Jeudi
weekday-friday = Vendredi
weekday-saturday = Samedi
weekday-sunday = Dimanche
schedule-title = ## 🗓️ { $game }
schedule-when = <t:{ $at }:F> · { $soon }
    .weekly = <t:{ $at }:F> · { $soon } · chaque semaine
schedule-people = 🙋 Inscrits ({ $count }) : { $players }
schedule-nobody = 🙋 Personne n’est encore inscrit. Lance-toi !
schedule-how = -# À cette heure-là, j’ouvre le salon d’attente ici, et je préviens les inscrits.
schedule-button =
    .in = J’en suis
    .out = Sans moi
    .cancel = Annuler
schedule-ping = 🎉 { $players } : c’est l’heure de « { $game } » ! N’importe qui peut appuyer sur Commencer.
schedule-opened = 🗓️ { $game } : le salon d’attente a ouvert. { $link }
schedule-skipped = 🗓️ « { $game } » n’a pas eu lieu cette fois : je n’ai pas pu ouvrir son salon d’attente dans l’heure.
schedule-cancelled = 🗓️ { $who } a annulé ce match, et ses semaines suivantes.
schedule-gone = Cette date est passée, ou a été annulée.
schedule-forbidden = Il faut la permission Gérer les évènements ou Gérer le serveur.
schedule-needs-bot = Pour ouvrir un salon d’attente tout seul, je dois être sur le serveur et pouvoir écrire ici.
schedule-too-many = Un serveur peut avoir { $most } matchs programmés. Appuie d’abord sur « Annuler » sur l’un d’eux.
