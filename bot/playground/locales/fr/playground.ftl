# Model-translated. No native speaker has checked it.

## The frame

playground-playground = aire de jeu
playground-places = Conversations
playground-dm = Messages privés
playground-unread = nouveaux messages
playground-pings = Parlour a mentionné ce joueur
playground-status-starting = Le bot démarre…
playground-status-stopped = Le bot s’est arrêté. Tes parties sont enregistrées, et le terminal dit peut-être pourquoi.
playground-status-offline = L’aire de jeu est arrêtée. Relance-la dans le terminal, et cette page reprendra.
playground-restart = Le relancer

## A first visit

playground-welcome = Entre et joue
playground-welcome-about = C’est le vrai bot, sur ton propre ordinateur. Appuie sur une commande pour l’essayer.
playground-welcome-dm = Juste toi et Parlour
playground-welcome-dm-about = Personne d’autre ne voit ceci. Joue ici en solo, ou envoie un secret quand le bot le demande.
playground-tip-slash = Tape / pour voir toutes les commandes.
playground-tip-keys = Une touche de lettre ou de chiffre appuie sur le bouton du même nom.
playground-tip-players = Appuie sur un nom pour changer de joueur, ou ouvre-le dans un autre onglet pour jouer côte à côte.

## Players

playground-play-as = Jouer en tant que
playground-admin = admin
playground-add-player = Ajouter un joueur
playground-edit-player = Nom et langue
playground-name = Nom
playground-language = Langue
playground-language-admin = Langue (aussi celle du serveur)
playground-has-role = A le rôle { $role }
playground-is-admin = Est aussi admin
playground-name-unfit = Un nom doit avoir de 1 à { $limit } caractères.
playground-name-taken = Quelqu’un s’appelle déjà { $name }. Choisis un autre nom.
playground-room-full = Il y a de la place pour { $most } joueurs. Renommes-en un.

## Messages and forms

playground-used = { $name } a utilisé { $command }
playground-private = Personne d’autre ne le voit
playground-dismiss = Masquer
playground-thinking = Je réfléchis…
playground-submit = Valider
playground-cancel = Annuler

## The composer

playground-composer = Tape / pour les commandes, { $name }
playground-composer-dm = Écris à Parlour, ou tape /
playground-send = Envoyer
playground-suggestions = Suggestions
playground-optional = facultatif
playground-true = Oui
playground-false = Non
playground-chat-unread = Le bot ne lit pas le salon. Appuie sur ses boutons, ou tape / pour les commandes.

## The children’s view

playground-kids = Vue enfants
playground-kids-home = Choisir une leçon
playground-kids-read = Lire à voix haute
playground-kids-leave = Adultes
playground-kids-only = Quitte d’abord la vue enfants.
playground-kids-shut = Le PIN n’a pas pu être vérifié pour l’instant. Réessaie.

## What cannot be done

playground-command-unknown = Tu n’as pas de /{ $name } ici. Tape juste / pour voir ce qui existe.
playground-option-missing = Remplis d’abord « { $option } ».
playground-option-unlisted = Choisis « { $option } » dans sa liste.
playground-option-length = « { $option } » prend de { $least } à { $most } caractères.
playground-option-number = « { $option } » prend un nombre entier.
playground-option-small = « { $option } » doit valoir au moins { $least }.
playground-option-large = « { $option } » vaut au plus { $most }.
playground-file-too-large = Un fichier fait au plus { $limit } Mo.
playground-message-unfit = Un message doit avoir de 1 à { $limit } caractères.
playground-message-gone = Ce message n’est plus là.
playground-bot-away = Le bot ne tourne pas pour l’instant. Réessaie à son retour.
playground-bot-silent = Le bot n’a pas répondu à temps. Réessaie.
playground-not-understood = L’aire de jeu n’a pas compris. Recharge la page.
