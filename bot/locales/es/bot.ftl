# Model-translated. No native speaker has checked it.

## Small parts of sentences

moment = <t:{ $at }:R>
channel = <#{ $id }>
mention = <@{ $id }>

## Buttons

play = Jugar
play-again = Otra partida
share = Compartir mi resultado
resume = Reanudar
go-to-game = Ir a la partida
open-dm = Envíame un MD

## Whose turn it is

turn = ▶ Le toca a { $who }. Turno libre para los demás: { $opens }.
turn-next = -# Después: { $players }.
turn-alone = ▶ Le toca a { $who }.
turn-alone-open = ▶ Le toca a { $who }. Para unirse basta con hacer una jugada.
turn-anyone = ▶ Cualquiera puede hacer la siguiente jugada.
turn-nobody-closed = ▶ Se han ido todos. Quien vuelva puede seguir jugando.
turn-claimable = ▶ Le toca a { $who }. Si no juega, se puede reclamar la victoria (fin del plazo: { $opens }).

## News of the table

joined = { $who } se unió a la partida.
left = { $who } dejó la partida.
closed = { $who } cerró la partida a nuevos jugadores.
skipped = { $who } saltó el turno de { $whom }.
skipped-own = { $who } pasó el turno.
claimed = { $whom } dejó de responder y { $who } reclamó la victoria.
stopped = { $who } detuvo la partida.
resumed = { $who } reanudó esta partida.
invited = 📣 { $guests }: { $who } te reta a una partida de { $game }.
on-the-shelf = ⏸️ La partida de { $game } con { $players } se detuvo el { $stopped }.

## Refusals

no-game = Aquí no hay ninguna partida en marcha. Empieza una con `/play`.
no-game-but-stopped = La última partida de aquí está detenida. El botón la reanuda, y `/play` empieza otra.
no-game-of = No hay ninguna partida en la que jugar. Empieza una con { $command }.
other-game = Aquí se está jugando a { $game }. Mira el tablero con `/game show`.
channel-taken = Ya hay una partida en este canal. Únete, o empieza la tuya en otro sitio. Si nadie juega, se podrá reemplazar { $free }.
game-off = El juego «{ $game }» está desactivado en este servidor. Con `/play` verás los que hay.
game-elsewhere = En este servidor se juega a { $game } en { $channels }.
game-over = Esa partida ya terminó, así que la jugada no cuenta. Pulsa «Otra partida» para empezar de nuevo.
game-shelved = Esa partida está detenida. El botón de su tablero la reanuda.
game-gone = Ya no conservo esa partida. Empieza otra con `/play`.
game-unreadable = Esa partida necesita una versión más reciente de Parlour. Pide a quien administra el bot que lo actualice.
board-moved-on = La partida ya había avanzado, así que la jugada no cuenta. Ahora el tablero está al día.
not-your-turn = Le toca a { $who }. Si no juega, podrás hacerlo tú { $opens }.
not-your-turn-ever = Le toca a { $who }. Si no juega, puedes reclamar la victoria (fin del plazo: { $opens }).
host-cannot-play = El secreto lo pusiste tú, así que esta vez no juegas. ¡Disfruta del espectáculo!
table-closed = Esta partida no admite más jugadores. Empieza la tuya en otro canal o en un hilo.
already-seated = Ya estás en esta partida. Mira el tablero con `/game show`.
not-seated = No estás en esta partida. Únete con `/game join`.
already-closed = Esta partida ya está cerrada a nuevos jugadores.
nobody-to-close-on = Aún no se ha unido nadie. Cierra la partida cuando estén todos.
no-skipping = En este juego no se pueden saltar turnos. Tras un largo silencio, el rival puede reclamar la victoria.
nobody-to-skip-to = No hay nadie más esperando turno.
nothing-to-claim = Solo puede reclamar la victoria quien está esperando a su rival.
claim-too-soon = { $who } aún tiene tiempo. Podrás reclamar la victoria { $opens }.
not-in-charge = Eso solo puede hacerlo quien empezó la partida o alguien con el permiso «Gestionar mensajes».
nothing-shelved = Aquí no se ha detenido ni reemplazado ninguna partida en los últimos { $days } días. Empieza una con `/play`.
still-running = La partida de aquí sigue en juego. `/game show` muestra su tablero.
already-resumed = Esa partida ya se ha reanudado. Si sigue en juego, `/game show` muestra su tablero.
workers-busy = Sigo con lo último que me pediste. Vuelve a intentarlo cuando termine.
workers-slow-down = ¡No me das tregua! Vuelve a intentarlo en { $seconds ->
        [one] un segundo
       *[other] { $seconds } segundos
    }.

## Hosting

host-until = -# Aquí te espero. Fin del plazo: { $ends }.
still-waiting = -# Prueba otra vez. Fin del plazo: { $ends }.
wait-over = Esa solicitud para proponer un secreto ya se usó o ha caducado, o has hecho otra después. Vuelve a usar el comando `host` en el canal.
secret-taken = Anotado: { $secret }. ¡Empieza la partida!
secret-taken-unshown = Anotado: { $secret }. La partida ha empezado, pero no pude publicar el tablero. Usa `/game show` en el canal para verlo.
dm-help = ¡Hola! Escribe `/play` para elegir un juego. Una vez empezado, puedes escribir aquí tus jugadas sin comandos. Si quieres proponer un secreto a tus amigos, usa primero `/hangman host` o `/mastermind host` en su canal.

## Faults

fault = Lo siento, algo me ha fallado. Tu partida sigue como estaba. Si vuelve a pasar, dale esta referencia a quien administra el bot: { $reference }
undelivered = Discord no aceptó mi respuesta. Inténtalo de nuevo.
saved-shown = Se ha guardado, y el tablero del canal ya lo muestra.
saved-unshown = Se ha guardado, pero no pude mostrar el tablero. Usa `/game show` para verlo.
saved-unshown-ended = Se ha guardado y el canal está libre para otra partida, pero no pude mostrar el tablero.
saved-unshown-private = Se ha guardado, pero no pude mostrar tu tarjeta. Pulsa uno de sus botones para ponerla al día o, si aún no tienes ninguna, empieza de nuevo.
form-too-late = Tardé demasiado en abrir el formulario. Inténtalo de nuevo.
button-unknown = Ese botón ya no hace nada. Empieza una partida con `/play`.
command-outdated = Ese comando ha cambiado. Recarga Discord e inténtalo de nuevo.
store-busy = Mi base de datos está ocupada, así que no ha cambiado nada. Inténtalo de nuevo en un momento.
store-full = No pude guardarlo, así que no ha cambiado nada. Puede que mi disco esté lleno: avisa a quien administra el bot, por favor.

## Uploads

file-unreachable = No pude descargar ese archivo de Discord. Envíalo otra vez.
library-added = He añadido **{ $name }**.
library-replaced = He reemplazado **{ $name }**.
library-removed = He quitado **{ $name }**. Las partidas ya empezadas siguen igual.
library-unknown = Este servidor no tiene nada con ese nombre. Mira lo que tiene con `/settings show`.
library-full = Un servidor puede guardar { $most } como máximo. Haz sitio antes de añadir más.

## Options

pick-one-of = Elige entre estas opciones: { $choices }.
language-auto = El de Discord
language-en = English
language-es = Español
language-fr = Français
language-de = Deutsch
language-pig-latin = Pig Latin

## Permissions

permissions-missing = ⚠️ En este canal no tengo permiso para { $permissions }. Se puede jugar igual, pero quizá queden tableros antiguos sin borrar.
channel-refused = ⚠️ Discord no me deja publicar en este canal. Se puede jugar igual, pero no puedo avisar a nadie. Un moderador puede revisar mis permisos aquí.
    .thread = ⚠️ No puedo publicar en este hilo. Se puede jugar igual, pero no puedo avisar a nadie. Si el hilo es privado, mencióname aquí para añadirme.
permission-read_messages = «Ver canal»
permission-send_messages = «Enviar mensajes»
permission-send_messages_in_threads = «Enviar mensajes en hilos»
permission-attach_files = «Adjuntar archivos»
permission-create_public_threads = Crear hilos públicos
