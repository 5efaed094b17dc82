# Model-translated. No native speaker has checked it.

## Small parts of sentences

moment = <t:{ $at }:R>
channel = <#{ $id }>
mention = <@{ $id }>

## Buttons

play = Spielen
play-again = Noch mal spielen
share = Mein Ergebnis teilen
resume = Fortsetzen
go-to-game = Zum Spiel
open-dm = Schick mir eine DM

## Whose turn it is

turn = ▶ { $who } ist dran. Freigabe für die anderen: { $opens }.
turn-next = -# Danach: { $players }.
turn-alone = ▶ { $who } ist dran.
turn-alone-open = ▶ { $who } ist dran. Wer mitspielen will, macht einfach einen Zug.
turn-anyone = ▶ Wer mag, macht den nächsten Zug.
turn-nobody-closed = ▶ Alle sind gegangen. Wer zurückkommt, kann weiterspielen.
turn-claimable = ▶ { $who } ist dran. Kommt kein Zug, kann der Sieg beansprucht werden (Fristende { $opens }).

## News of the table

joined = { $who } spielt jetzt mit.
left = { $who } hat das Spiel verlassen.
closed = { $who } hat das Spiel für neue Mitspieler geschlossen.
skipped = { $who } hat den Zug von { $whom } übersprungen.
skipped-own = { $who } hat ausgesetzt.
claimed = Von { $whom } kam nichts mehr, und { $who } hat den Sieg beansprucht.
stopped = { $who } hat das Spiel angehalten.
resumed = { $who } hat dieses Spiel zurückgeholt.
invited = 📣 { $guests }: { $who } fordert dich zu „{ $game }“ heraus.
on-the-shelf = ⏸️ „{ $game }“ mit { $players } wurde am { $stopped } angehalten.

## Refusals

no-game = Hier läuft gerade kein Spiel. Starte eins mit `/play`.
no-game-but-stopped = Das letzte Spiel hier wurde angehalten. Der Button holt es zurück, und `/play` startet ein neues.
no-game-of = Für diesen Zug läuft gerade kein Spiel. Starte eins mit { $command }.
other-game = Hier läuft gerade „{ $game }“. `/game show` zeigt das Spielfeld.
channel-taken = In diesem Kanal läuft schon ein Spiel. Spiel mit, oder starte deins woanders. Wenn niemand zieht, kann es { $free } ersetzt werden.
game-off = „{ $game }“ ist auf diesem Server ausgeschaltet. `/play` zeigt, was es gibt.
game-elsewhere = Auf diesem Server wird „{ $game }“ in { $channels } gespielt.
game-over = Dieses Spiel ist vorbei, der Zug zählt also nicht. „Noch mal spielen“ startet ein neues.
game-shelved = Dieses Spiel wurde angehalten. Der Button auf seinem Spielfeld holt es zurück.
game-gone = Dieses Spiel ist nicht mehr gespeichert. Starte ein neues mit `/play`.
game-unreadable = Dieses Spiel braucht eine neuere Version von Parlour. Bitte die Person, die den Bot betreibt, um ein Update.
board-moved-on = Das Spiel war schon weiter, der Zug zählt also nicht. Jetzt ist das Spielfeld wieder aktuell.
not-your-turn = { $who } ist dran. Kommt kein Zug, darfst du { $opens } ziehen.
not-your-turn-ever = { $who } ist dran. Kommt kein Zug, kannst du den Sieg beanspruchen (Fristende { $opens }).
host-cannot-play = Das Geheimnis stammt von dir, also rätst du diesmal nicht mit. Viel Spaß beim Zuschauen!
table-closed = Dieses Spiel ist für neue Mitspieler geschlossen. Starte dein eigenes in einem anderen Kanal oder einem Thread.
already-seated = Du spielst hier schon mit. `/game show` zeigt das Spielfeld.
not-seated = Du spielst hier nicht mit. Mit `/game join` steigst du ein.
already-closed = Dieses Spiel ist schon für neue Mitspieler geschlossen.
nobody-to-close-on = Noch spielt niemand mit. Schließ das Spiel, sobald alle dabei sind.
no-skipping = In diesem Spiel lassen sich keine Züge überspringen. Nach langer Funkstille kann die Gegenseite den Sieg beanspruchen.
nobody-to-skip-to = Sonst wartet niemand auf einen Zug.
nothing-to-claim = Den Sieg kann nur beanspruchen, wer mitspielt und auf die Gegenseite wartet.
claim-too-soon = { $who } hat noch Zeit. Du kannst den Sieg { $opens } beanspruchen.
not-in-charge = Das kann nur, wer dieses Spiel gestartet hat oder die Berechtigung „Nachrichten verwalten“ besitzt.
nothing-shelved = In den letzten { $days } Tagen wurde hier kein Spiel angehalten oder ersetzt. Starte ein neues mit `/play`.
still-running = Das Spiel hier läuft noch. `/game show` zeigt sein Spielfeld.
already-resumed = Dieses Spiel wurde schon zurückgeholt. Wenn es noch läuft, zeigt `/game show` sein Spielfeld.
workers-busy = Ich sitze noch an deiner letzten Anfrage. Versuch es wieder, wenn ich fertig bin.
workers-slow-down = Du hältst mich ganz schön auf Trab. Versuch es in { $seconds ->
        [one] einer Sekunde
       *[other] { $seconds } Sekunden
    } noch mal.

## Hosting

host-until = -# Ich warte auf dich. Fristende { $ends }.
still-waiting = -# Schick mir etwas anderes. Fristende { $ends }.
wait-over = Dieses Geheimnis ist schon gesetzt, seine Zeit ist abgelaufen, oder du hast inzwischen ein neues angekündigt. Nutze den Befehl `host` noch mal im Kanal.
secret-taken = Notiert: { $secret }. Das Spiel läuft!
secret-taken-unshown = Notiert: { $secret }. Das Spiel läuft, aber ich konnte das Spielfeld nicht posten. Mit `/game show` im Kanal erscheint es.
dm-help = Hallo! Tippe `/play`, um ein Spiel auszusuchen. Danach kannst du deine Züge hier einfach als Text schreiben. Wenn du deinen Freunden ein Geheimnis vorgeben willst, nutze zuerst `/hangman host` oder `/mastermind host` in ihrem Kanal.

## Faults

fault = Entschuldige, bei mir ist etwas schiefgegangen. Dein Spiel ist unverändert. Falls es wieder passiert, gib der Person, die den Bot betreibt, diese Kennung: { $reference }
undelivered = Discord hat meine Antwort nicht angenommen. Bitte versuch es noch mal.
saved-shown = Das ist gespeichert, und das Spielfeld im Kanal zeigt es.
saved-unshown = Das ist gespeichert, aber ich konnte das Spielfeld nicht anzeigen. Mit `/game show` erscheint es.
saved-unshown-ended = Das ist gespeichert, und der Kanal ist frei für ein neues Spiel, aber ich konnte das Spielfeld nicht anzeigen.
saved-unshown-private = Das ist gespeichert, aber ich konnte deine Karte nicht anzeigen. Drück einen ihrer Buttons, um sie zu aktualisieren, oder fang neu an, falls du noch keine hast.
form-too-late = Ich habe das Formular nicht schnell genug geöffnet. Bitte versuch es noch mal.
button-unknown = Dieser Button tut nichts mehr. Starte ein Spiel mit `/play`.
command-outdated = Dieser Befehl hat sich geändert. Lade Discord neu und versuch es noch mal.
store-busy = Meine Datenbank ist ausgelastet, deshalb hat sich nichts geändert. Bitte versuch es gleich noch mal.
store-full = Ich konnte das nicht speichern, deshalb hat sich nichts geändert. Vielleicht ist meine Festplatte voll: Bitte sag der Person Bescheid, die den Bot betreibt.

## Uploads

file-unreachable = Ich konnte diese Datei nicht von Discord abrufen. Bitte schick sie noch mal.
library-added = **{ $name }** wurde hinzugefügt.
library-replaced = **{ $name }** wurde ersetzt.
library-removed = **{ $name }** wurde entfernt. Spiele, die schon damit laufen, gehen weiter.
library-unknown = Unter diesem Namen hat der Server nichts. `/settings show` zeigt, was er hat.
library-full = Ein Server kann höchstens { $most } davon speichern. Schaff bitte zuerst Platz.

## Options

pick-one-of = Zur Wahl stehen: { $choices }.
language-auto = Wie in Discord eingestellt
language-en = English
language-es = Español
language-fr = Français
language-de = Deutsch
language-pig-latin = Pig Latin

## Permissions

permissions-missing = ⚠️ In diesem Kanal fehlen mir Berechtigungen: { $permissions }. Spielen geht trotzdem, aber alte Spielfelder bleiben vielleicht stehen.
channel-refused = ⚠️ Discord lässt mich in diesem Kanal nicht schreiben. Spielen geht trotzdem, aber ich kann niemanden anpingen. Ein Moderator kann hier meine Berechtigungen prüfen.
    .thread = ⚠️ In diesem Thread kann ich nicht schreiben. Spielen geht trotzdem, aber ich kann niemanden anpingen. Ist der Thread privat, erwähne mich hier, um mich hinzuzufügen.
permission-read_messages = „Kanal anzeigen“
permission-send_messages = „Nachrichten senden“
permission-send_messages_in_threads = „Nachrichten in Threads senden“
permission-attach_files = „Dateien anhängen“
permission-create_public_threads = Öffentliche Threads erstellen
