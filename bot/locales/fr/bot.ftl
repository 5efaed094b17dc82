# Model-translated. No native speaker has checked it.

## Small parts of sentences

moment = <t:{ $at }:R>
channel = <#{ $id }>
mention = <@{ $id }>

## Buttons

play = Jouer
play-again = Rejouer
share = Partager mon résultat
resume = Reprendre
go-to-game = Aller à la partie
open-dm = M’écrire en MP

## Whose turn it is

turn = ▶ À { $who } de jouer. Tour ouvert aux autres : { $opens }.
turn-next = -# Ensuite : { $players }.
turn-alone = ▶ À { $who } de jouer.
turn-alone-open = ▶ À { $who } de jouer. Pour rejoindre la partie, il suffit de jouer un coup.
turn-anyone = ▶ Tout le monde peut jouer le prochain coup.
turn-nobody-closed = ▶ Tout le monde est parti. Un joueur qui revient peut continuer.
turn-claimable = ▶ À { $who } de jouer, sinon la victoire peut être réclamée (fin du délai { $opens }).

## News of the table

joined = { $who } a rejoint la partie.
left = { $who } a quitté la partie.
closed = { $who } a fermé la partie aux nouveaux joueurs.
skipped = { $who } a fait passer son tour à { $whom }.
skipped-own = { $who } a passé son tour.
claimed = { $whom } ne répondait plus, et { $who } a réclamé la victoire.
stopped = { $who } a arrêté la partie.
resumed = { $who } a repris cette partie.
invited = 📣 { $guests } : { $who } te défie à « { $game } ».
on-the-shelf = ⏸️ La partie « { $game } » avec { $players } a été arrêtée le { $stopped }.

## Refusals

no-game = Aucune partie n’est en cours ici. Lances-en une avec `/play`.
no-game-but-stopped = La dernière partie ici a été arrêtée. Le bouton la reprend, et `/play` en lance une autre.
no-game-of = Il n’y a pas de partie où jouer ce coup. Lances-en une avec { $command }.
other-game = Ici, le jeu en cours est « { $game } ». `/game show` affiche son plateau.
channel-taken = Il y a déjà une partie dans ce salon. Rejoins-la, ou lance la tienne ailleurs. Si personne ne joue, elle pourra être remplacée { $free }.
game-off = Le jeu « { $game } » est désactivé sur ce serveur. `/play` montre ceux qui sont disponibles.
game-elsewhere = Sur ce serveur, « { $game } » se joue dans { $channels }.
game-over = Cette partie est terminée, donc le coup n’a pas été joué. « Rejouer » en lance une nouvelle.
game-shelved = Cette partie est arrêtée. Le bouton de son plateau permet de la reprendre.
game-gone = Cette partie n’est plus conservée. Lances-en une autre avec `/play`.
game-unreadable = Cette partie demande une version plus récente de Parlour. Demande à la personne qui gère le bot de le mettre à jour.
board-moved-on = La partie avait déjà avancé, donc le coup n’a pas été joué. Le plateau est maintenant à jour.
not-your-turn = C’est à { $who } de jouer. Si rien ne bouge, tu pourras jouer { $opens }.
not-your-turn-ever = C’est à { $who } de jouer. Si rien ne bouge, tu peux réclamer la victoire (fin du délai { $opens }).
host-cannot-play = C’est toi qui as choisi le secret, alors tu ne joues pas cette fois. Profite du spectacle !
table-closed = Cette partie est fermée aux nouveaux joueurs. Lance la tienne dans un autre salon ou dans un fil.
already-seated = Tu es déjà dans cette partie. `/game show` affiche son plateau.
not-seated = Tu n’es pas dans cette partie. Prends place avec `/game join`.
already-closed = Cette partie est déjà fermée aux nouveaux joueurs.
nobody-to-close-on = Personne n’a encore rejoint la partie. Ferme-la quand tes joueurs seront là.
no-skipping = Dans ce jeu, on ne peut pas passer de tour. Après un long silence, l’adversaire peut réclamer la victoire.
nobody-to-skip-to = Personne d’autre n’attend son tour.
nothing-to-claim = Seul un joueur qui attend son adversaire peut réclamer la victoire.
claim-too-soon = { $who } a encore du temps. Tu pourras réclamer la victoire { $opens }.
not-in-charge = Pour ça, il faut avoir lancé la partie, ou avoir la permission « Gérer les messages ».
nothing-shelved = Aucune partie n’a été arrêtée ni remplacée ici ces { $days } derniers jours. Lances-en une avec `/play`.
still-running = La partie est toujours en cours ici. `/game show` affiche son plateau.
already-resumed = Cette partie a déjà été reprise. Si elle est encore en cours, `/game show` affiche son plateau.
workers-busy = Je m’occupe encore de ta dernière demande. Réessaie quand j’aurai fini.
workers-slow-down = Laisse-moi souffler un peu ! Réessaie dans { $seconds ->
        [one] une seconde
       *[other] { $seconds } secondes
    }.

## Hosting

host-until = -# Je t’attends. Fin du délai { $ends }.
still-waiting = -# Envoie-m’en un autre. Fin du délai { $ends }.
wait-over = Cette demande pour faire deviner un secret a déjà servi ou a expiré, ou tu en as fait une autre depuis. Relance la commande `host` dans le salon.
secret-taken = C’est noté : { $secret }. La partie commence !
secret-taken-unshown = C’est noté : { $secret }. La partie a commencé, mais je n’ai pas pu publier son plateau. Tape `/game show` dans le salon pour l’afficher.
dm-help = Salut ! Tape `/play` pour choisir un jeu. Une fois la partie lancée, tu peux écrire tes coups ici, sans commande. Pour faire deviner un secret à tes amis, utilise d’abord `/hangman host` ou `/mastermind host` dans leur salon.

## Faults

fault = Désolé, j’ai eu un problème. Ta partie n’a pas bougé. Si ça se reproduit, donne cette référence à la personne qui gère le bot : { $reference }
undelivered = Discord n’a pas accepté ma réponse. Tu peux réessayer ?
saved-shown = C’est enregistré, et le plateau du salon est à jour.
saved-unshown = C’est enregistré, mais je n’ai pas pu afficher le plateau. Tape `/game show` pour le voir.
saved-unshown-ended = C’est enregistré et le salon est libre pour une nouvelle partie, mais je n’ai pas pu afficher le plateau.
saved-unshown-private = C’est enregistré, mais je n’ai pas pu afficher ta carte. Appuie sur un de ses boutons pour la mettre à jour ou, si tu n’en as pas encore, recommence.
form-too-late = J’ai mis trop de temps à ouvrir le formulaire. Tu peux réessayer ?
button-unknown = Ce bouton ne fait plus rien. Lance une partie avec `/play`.
command-outdated = Cette commande a changé. Recharge Discord, puis réessaie.
store-busy = Ma base de données est occupée, donc rien n’a changé. Réessaie dans un instant.
store-full = Je n’ai pas pu enregistrer, donc rien n’a changé. Mon disque est peut-être plein : merci de prévenir la personne qui gère le bot.

## Uploads

file-unreachable = Je n’ai pas pu récupérer ce fichier sur Discord. Tu peux le renvoyer ?
library-added = J’ai ajouté **{ $name }**.
library-replaced = J’ai remplacé **{ $name }**.
library-removed = J’ai retiré **{ $name }**. Les parties qui s’en servent continuent.
library-unknown = Ce serveur n’a rien de ce nom. `/settings show` montre ce qu’il a.
library-full = Un serveur peut en garder { $most } au maximum. Fais d’abord de la place.

## Options

pick-one-of = Choisis parmi : { $choices }.
language-auto = Celle de Discord
language-en = English
language-es = Español
language-fr = Français
language-de = Deutsch
language-pig-latin = Pig Latin

## Permissions

permissions-missing = ⚠️ Il me manque des permissions dans ce salon : { $permissions }. On peut quand même jouer, mais d’anciens plateaux risquent de rester affichés.
channel-refused = ⚠️ Discord ne me laisse pas écrire dans ce salon. On peut quand même jouer, mais je ne peux prévenir personne. Un modérateur peut vérifier mes permissions ici.
    .thread = ⚠️ Je ne peux pas écrire dans ce fil. On peut quand même jouer, mais je ne peux prévenir personne. Si le fil est privé, mentionne-moi ici pour m’y ajouter.
permission-read_messages = « Voir le salon »
permission-send_messages = « Envoyer des messages »
permission-send_messages_in_threads = « Envoyer des messages dans les fils »
permission-attach_files = « Joindre des fichiers »
permission-create_public_threads = Créer des fils publics
