# Model-translated. No native speaker has checked it.

match-name = Torneo
join-match-first = Esta partida es parte de un torneo. Pulsa «Mesa» y luego «Unirme» para jugar.
no-round-to-move-in = Ahora mismo no tienes ninguna partida en la que jugar. El tablero del torneo dice qué pulsar.
no-hints-in-matches = En un torneo no hay pistas.

## Options

match-game-mixed = Variado
mode-race = Carrera
mode-hosted = Proponer por turnos
difficulty-easy = Fácil
difficulty-medium = Medio
difficulty-hard = Difícil
menu-mode = Modo: { $value }
match-menu = Empezar un torneo
match-about = Una noche de juegos para 2 a 50, o rondas de un solo juego, con puntos y podio.
match-pick = Elige un juego para abrir la sala.
match-rules =
    .night = Carreras de palabras, preguntas y mentiras descaradas: unos veinte minutos, con un total y un ganador. La última ronda vale doble.
    .race = Todos reciben el mismo reto, en una tarjeta privada. Los mejores ganan 5, 3 y 2 puntos, y luego 1. Si no lo resuelves, llegar a la mitad también puntúa.
    .hosted = Cada uno propone un secreto, y los demás lo adivinan por turnos. Si se resuelve, quien lo propuso gana 1 punto por fallo: que sea difícil, pero justo. Decirlo entero da 5.

## Buttons

match-button =
    .begin = Empezar
    .play = Jugar
    .next = Siguiente ronda
    .podium = Podio
    .watch = Mirar
    .ratings = Puntuaciones
    .secret = Escribir secreto
    .rematch = Revancha

## The lobby

match-title = ## 🏁 { $game }
match-rounds = { $count ->
        [one] { $count } ronda
       *[other] { $count } rondas
    }
match-lobby-alt = Los jugadores, cada uno con un animal como ficha. Jugadores: { $count }.
match-lobby-join = ▶ Pulsa **Unirme** para jugar. Hacen falta { $fewest } para empezar.
match-lobby-moderator = ▶ Pulsa **Unirme** para jugar. Cuando estéis todos, alguien que modere o { $who } pulsa **Empezar**.
match-lobby-ready = ▶ Pulsa **Unirme** para jugar. Cuando estéis todos, { $who } pulsa **Empezar**.
match-joined = { $who } se unió al torneo.

## A round

match-round = Ronda { $round } de { $rounds }
match-secret-number = Secreto { $number } de { $count }
match-heading = ### 🏁 { $round } · { $game }
match-press-play = ▶ Pulsa **Jugar** para abrir tu tarjeta. Aún puedes unirte. La ronda termina { $ends }.
    .closed = ▶ Pulsa **Jugar** para abrir tu tarjeta. La ronda termina { $ends }.
match-racers =
    .solved = ⭐ Resuelto: { $players }
    .out = ❌ Fuera: { $players }
    .playing = ⏳ Siguen jugando: { $players }
    .not-started = 💤 Sin empezar: { $players }
match-track-alt = Una pista con un carril por jugador. De delante hacia atrás: { $players }.
match-track-empty-alt = Una pista, con todos en la salida.
match-card-running = -# 🏁 Solo tú ves esta tarjeta. La ronda termina { $ends }.
match-card-solved = 🏁 **¡Has cruzado la meta!** No se lo digas a nadie. Los puntos llegan cuando todos terminen o, como tarde, { $ends }.
match-card-lost = ❌ Esta vez no lo resolviste. Verás la respuesta cuando termine la ronda. Mientras, sigue la carrera en el tablero.
match-card-round-over = 🏁 La ronda ha terminado. Los puntos están en el tablero del torneo.
match-card-place =
    ## { $medal } Puesto { $place }
    { $who }: { $points }

## Secrets

match-give-secret = ▶ Pulsa **Escribir secreto**, o envíame el tuyo por MD. El primero que llegue se juega primero.
match-waiting-for = ⏳ Esperando a { $players }. Si no llega ningún secreto, sigo sin él { $ends }.
match-host-of = { $who } ({ $game })
match-secrets-wanted = -# 🤫 Aún me falta el secreto de { $players }. Se puede enviar ya, también por MD.
match-secret-queued = Recibido: { $secret }. Se jugará cuando le toque.
match-host-can-claim = -# Si nadie juega, el anfitrión puede reclamar la victoria { $opens }, en **Mesa**.
match-passed-over = ⌛ No llegó el secreto de { $players }, así que el torneo siguió.

## How a round went

match-secret-was = 🔑 La respuesta era **{ $secret }**.
match-secrets-were = -# 🔑 Las respuestas: { $secret }
match-round-winner = ⭐ { $who } se llevó la ronda: { $result }.
match-quickest = ⚡ { $who } tardó menos que nadie: { $time }.
match-last-life = 😅 ¡Con la última vida: { $players }!
match-out-of-time = ⌛ Se acabó el tiempo para { $players }.
match-nobody-solved = 🙈 Nadie lo resolvió.
match-closest = 🤏 { $who } se quedó más cerca.
match-overtook = 📈 { $who } adelantó a { $players }.
match-solved-by = ⭐ { $who } resolvió el secreto de { $host }, { $misses ->
        [0] ¡sin un solo fallo!
        [one] tras un fallo.
       *[other] tras { $misses } fallos.
    }
match-press-next = ▶ Cualquier jugador puede pulsar **Siguiente ronda**.

## Points

match-scores = Puntos
match-scores-alt = Una barra con los puntos de cada jugador, como en la lista de abajo.
match-points = { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
match-line = `{ $place }.` { $entry }
match-total = { $who }: { $points }
match-has-left = se fue
match-gave-no-secret = no dio su secreto

## The end

match-final = Resultado final
match-won = ## 🏆 ¡{ $players } gana el torneo!
match-shared = ## 🏆 ¡{ $players } comparten la victoria!
match-podium-alt = Un podio bajo el confeti. En lo más alto: { $players }.
match-deserted = El torneo terminó antes de tiempo porque los demás se fueron. Gana quien se queda hasta el final.
match-called-off = 🏁 El torneo terminó sin completar ninguna ronda, así que nadie puntuó.

## Refusals

match-race-only = Ese juego no tiene un secreto que proponer, así que solo se juega como carrera.
match-not-yours-to-begin = { $who } empieza este torneo, cuando todos se hayan unido. Si no lo hace, podrás hacerlo tú { $opens }.
match-skip-too-soon = En un torneo, solo un moderador puede acortar el tiempo de otra persona. Termina { $ends }.
match-join-first = No estás en este torneo. Únete con `/game join`.
match-is-back = { $who } ha vuelto.
match-away = -# 💤 { $players }: con **Unirme**, se vuelve a esperar a quien lo pulse.
match-already-in = Ya estás en este torneo.
match-full = Este torneo está lleno: admite { $most } jugadores. Empieza otro en un hilo nuevo.
match-round-over = Esa ronda ya terminó, así que no se hizo la jugada. El tablero del torneo dice qué sigue.
match-no-secret-wanted = Este torneo no necesita ahora ningún secreto tuyo.
match-needs-more = Este torneo necesita { $fewest } jugadores. Pide a alguien que pulse «Unirme».

## Stopping

match-paused = { $who } pausó el torneo. Cualquier jugador puede reanudarlo. Detenerlo otra vez cuenta como salir.
match-pause-wanted = { $who } pausará el torneo justo antes de mostrar la respuesta. Detenerlo otra vez cuenta como salir.
match-pause-coming = El torneo se pausará justo antes de mostrar la respuesta.
match-stopped-twice = { $who } detuvo el torneo por segunda vez, lo que cuenta como irse.
match-silent-removed = { $whom } dejó de responder, y { $who } siguió adelante.
match-nobody-scored = 🏁 Nadie puntuó, así que este torneo no tiene ganador.
match-round-called-off = Este secreto se canceló, porque su anfitrión borró sus datos.
match-podium-next = 🏆 El podio llega { $ends }.
match-double = ✨ puntos dobles
match-up-next = ▶ Ahora: **{ $game }**. { $about } Cualquier jugador puede pulsar **Siguiente ronda**.
    .double = ▶ Para terminar: **{ $game }**, ¡con **puntos dobles**! Cualquier jugador puede pulsar **Siguiente ronda**.
match-remove = Sacar a { $who }
match-end-round = Terminar esta ronda
match-removed = { $who } sacó a { $whom } del torneo.
match-round-ended = { $who } terminó la ronda.
match-was-removed = Te sacaron de este torneo. Puedes entrar en el siguiente.
match-too-hard = 🙈 Nadie lo resolvió, así que { $host } no puntúa, y los demás ganan 1.
match-watching = -# 👀 { $who }: { $tries }
match-wildest = 🤪 Los intentos más locos: { $words }
match-wild-word = { $word } ({ $who })
match-ratings-title = ### 📈 Puntuaciones: { $games }

## Game night, teams and the lobby's menus

match-game-night = Noche de juegos
match-menu-of =
    .game = Juego: { $value }
    .list = Lista: { $value }
    .rounds = Duración: { $value }
    .teams = Equipos: { $value }
match-any-list = Un poco de todo
match-parts = { $count ->
        [one] { $count } parte
       *[other] { $count } partes
    }
match-whole-night = La noche entera
match-no-teams = Cada uno por su cuenta
match-teams = { $count } equipos
team-0 = Equipo Zorro
team-1 = Equipo Búho
team-2 = Equipo Oso
team-3 = Equipo Ballena
match-lobby-anyone = ▶ Pulsa **Unirme** para jugar. Cuando estéis todos, cualquiera pulsa **Empezar**.
match-lobby-closes = -# Si nadie empieza, esta sala se cierra { $ends }.
match-lobby-closed = 🏁 Nadie empezó este torneo, así que su sala se ha cerrado.
match-lobby-alone = -# ¿No hay nadie? Juega una partida «Solo yo» desde `/play`, y luego desafía al canal.
match-has-begun = El torneo ya empezó, así que eso no se puede cambiar.
match-too-many = Ese juego admite hasta { $most } jugadores, y se han unido más.
match-no-hosted-teams = No hay equipos cuando proponéis secretos por turnos. Quita una de las dos opciones.

## Challenges

challenge-name = Desafío
challenge-button = Desafiar al canal
challenge-title = ### 📣 { $who } os desafía a { $game }
challenge-how = ▶ Pulsa **Jugar** para probar el mismo secreto, una vez, en tu tarjeta. Diré la respuesta { $ends }.
challenge-over = ### 📣 El desafío de { $game } de { $who } ha terminado
challenge-alt = Una pista con una calle por jugador, como en la lista de abajo.
challenge-playing = jugando
challenge-unsolved = sin resolver
challenge-running = -# 🏁 Solo tú ves esta tarjeta. El desafío acaba { $ends }.
challenge-solved = 🏁 **¡Ya estás en la tabla!** No lo cuentes: el desafío acaba { $ends }.
challenge-is-yours = Este desafío es tuyo, y tu resultado ya está en su tabla.
challenge-made-already = Ya has hecho un desafío con esa partida.

## Schedules

weekday-monday = Lunes
weekday-tuesday = Martes
weekday-wednesday = Miércoles
weekday-thursday = Jueves
weekday-friday = Viernes
weekday-saturday = Sábado
weekday-sunday = Domingo
schedule-title = ## 🗓️ { $game }
schedule-when = <t:{ $at }:F> · { $soon }
    .weekly = <t:{ $at }:F> · { $soon } · cada semana
schedule-people = 🙋 Se apuntan ({ $count }): { $players }
schedule-nobody = 🙋 Aún no se ha apuntado nadie. ¡Anímate!
schedule-how = -# A esa hora abro la sala aquí, y aviso a quienes se han apuntado.
schedule-button =
    .in = Me apunto
    .out = Me borro
    .cancel = Cancelar
schedule-ping = 🎉 { $players }: ¡es la hora de { $game }! Cualquiera puede pulsar Empezar.
schedule-opened = 🗓️ { $game }: la sala se abrió. { $link }
schedule-skipped = 🗓️ { $game } se saltó esta vez, porque no pude abrir su sala en una hora.
schedule-cancelled = 🗓️ { $who } canceló este torneo, y sus próximas semanas.
schedule-gone = Esa fecha ya pasó, o se canceló.
schedule-forbidden = Hace falta el permiso Gestionar eventos o Gestionar servidor.
schedule-needs-bot = Para abrir una sala por mi cuenta, tengo que estar en el servidor y poder escribir en este canal.
schedule-too-many = Un servidor puede tener { $most } torneos programados. Pulsa «Cancelar» en uno primero.
