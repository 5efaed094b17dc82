# Model-translated. No native speaker has checked it.

## The frame

playground-playground = Spielwiese
playground-places = Unterhaltungen
playground-dm = Direktnachrichten
playground-unread = neue Nachrichten
playground-pings = Parlour hat diese Person erwähnt
playground-status-starting = Der Bot startet…
playground-status-stopped = Der Bot wurde beendet. Deine Spiele sind gespeichert, und das Terminal nennt vielleicht den Grund.
playground-status-offline = Die Spielwiese läuft nicht. Starte sie im Terminal neu, dann geht es hier weiter.
playground-restart = Neu starten

## A first visit

playground-welcome = Komm rein und spiel mit
playground-welcome-about = Das ist der echte Bot, auf deinem eigenen Computer. Drück auf einen Befehl, um ihn auszuprobieren.
playground-welcome-dm = Nur du und Parlour
playground-welcome-dm-about = Das sieht sonst niemand. Spiel hier allein, oder schick ein Geheimnis, wenn der Bot danach fragt.
playground-tip-slash = Tippe /, um alle Befehle zu sehen.
playground-tip-keys = Eine Buchstaben- oder Zifferntaste drückt den Knopf mit dieser Aufschrift.
playground-tip-players = Drück auf einen Namen, um als diese Person zu spielen, oder öffne ihn in einem neuen Tab.

## Players

playground-play-as = Spielen als
playground-admin = Admin
playground-add-player = Person hinzufügen
playground-edit-player = Name und Sprache
playground-name = Name
playground-language = Sprache
playground-language-admin = Sprache (auch die des Servers)
playground-has-role = Hat die Rolle { $role }
playground-is-admin = Ist auch Admin
playground-name-unfit = Ein Name braucht 1 bis { $limit } Zeichen.
playground-name-taken = Es heißt schon jemand { $name }. Wähl einen anderen Namen.
playground-room-full = Es ist Platz für { $most } Personen. Benenn stattdessen eine um.

## Messages and forms

playground-used = { $name } hat { $command } benutzt
playground-private = Nur du siehst das
playground-dismiss = Verwerfen
playground-thinking = Denkt nach…
playground-submit = OK
playground-cancel = Abbrechen

## The composer

playground-composer = Tippe / für Befehle, { $name }
playground-composer-dm = Schreib Parlour, oder tippe /
playground-send = Senden
playground-suggestions = Vorschläge
playground-optional = optional
playground-true = Ja
playground-false = Nein
playground-chat-unread = Der Bot liest den Kanal nicht. Drück seine Knöpfe, oder tippe / für Befehle.

## The children's view

playground-kids = Kinderansicht
playground-kids-home = Lektion wählen
playground-kids-read = Vorlesen
playground-kids-leave = Erwachsene
playground-kids-only = Verlass zuerst die Kinderansicht.
playground-kids-shut = Die PIN ließ sich gerade nicht prüfen. Versuch es noch einmal.

## What cannot be done

playground-command-unknown = /{ $name } gibt es hier für dich nicht. Tippe nur /, um alle Befehle zu sehen.
playground-option-missing = Füll zuerst „{ $option }“ aus.
playground-option-unlisted = Wähl „{ $option }“ aus der Liste.
playground-option-length = „{ $option }“ braucht { $least } bis { $most } Zeichen.
playground-option-number = „{ $option }“ braucht eine ganze Zahl.
playground-option-small = „{ $option }“ muss mindestens { $least } sein.
playground-option-large = „{ $option }“ darf höchstens { $most } sein.
playground-file-too-large = Eine Datei darf höchstens { $limit } MB haben.
playground-message-unfit = Eine Nachricht braucht 1 bis { $limit } Zeichen.
playground-message-gone = Diese Nachricht gibt es nicht mehr.
playground-bot-away = Der Bot läuft gerade nicht. Versuch es wieder, wenn er zurück ist.
playground-bot-silent = Der Bot hat nicht rechtzeitig geantwortet. Versuch es noch einmal.
playground-not-understood = Die Spielwiese hat das nicht verstanden. Lade die Seite neu.
