# Model-translated. No native speaker has checked it.

## The menu

menu-title = ## ¿A qué jugamos?
menu-status = Elige un juego
menu-alt = Una ficha por juego: { $games }.
menu-line = { $emoji } **{ $game }** · { $about }
menu-game = ## { $emoji } { $game }
menu-empty = Todos los juegos están desactivados en este servidor. Un administrador puede activarlos con `/settings game`.
menu-daily = Retos diarios
menu-leaderboards = Clasificaciones
menu-leaderboard = Clasificación
menu-stats = Mis estadísticas
menu-help = Ayuda
menu-privacy = Privacidad
menu-back = Todos los juegos

welcome =
    ## ¡Hola! Soy Parlour 👋
    Traigo estos juegos: { $games }. Pulsa el botón o escribe `/play` para empezar; tus amigos pueden unirse y jugar por turnos.
    -# Administradores: con `/settings` se eligen el idioma, los juegos y sus canales.

help-title = ## Cómo se juega
help-body =
    Pulsa un juego aquí abajo para ver sus reglas.
    ### Jugar en compañía
    En cada canal o hilo hay una sola partida a la vez. Haz una jugada para unirte; después se juega por turnos. Si alguien se duerme, su turno queda libre para los demás. Cada jugada se guarda, así que puedes volver mañana.
    `/game show` te acerca el tablero. Con `/game join` te unes y con `/game leave` te vas. Quien empezó la partida puede cerrarla a nuevos jugadores con `/game close`, saltar un turno con `/game skip` o detenerla con `/game stop`; `/game resume` la reanuda.
    ### Y además
    En `/daily` están los retos de hoy; en `/leaderboard` y `/stats`, los resultados; y con `/language` eliges en qué idioma te hablo.
help-credits = -# Emojis: Twemoji, © Twitter, Inc. y otros colaboradores, CC BY 4.0, rasterizados y redimensionados. Fuente: Nunito, SIL OFL 1.1. Palabras en inglés: SCOWL, © Kevin Atkinson y otros.

## Scores

wins = { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
games-played = { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }

leaderboard-title = ## 🏆 { $game } · { $variant }
leaderboard-alt = { $count ->
        [0] Un podio vacío.
       *[other] Un podio con los primeros de la lista de abajo.
    }
leaderboard-line = `{ $rank }.` { $entry }
leaderboard-mean = promedio: { $mean }
leaderboard-empty = Aún no hay nadie en esta clasificación. ¡Lo más alto del podio te espera!
leaderboard-unranked = { $who } aún no aparece aquí. Basta con una victoria.
leaderboard-by-score = -# La mejor marca de cada jugador y el promedio de sus últimas { $recent } partidas. Solo cuentan las partidas en solitario, sin pistas ni secreto propuesto por otra persona; los retos diarios no cuentan.
leaderboard-by-wins = -# Por número de victorias. No cuentan las partidas con pistas ni las que parten de una posición preparada.
leaderboard-other-variant = Otras clasificaciones de este juego
leaderboard-other-game = Otro juego

stats-title = ## 📊 { $who }
stats-none = { $who } aún no tiene resultados que mostrar aquí. Con `/play` se empieza una partida. Las lecciones son privadas y están en `/teacher progress`.
stats-game = { $emoji } **{ $game }** · { $facts }
stats-best = { $variant }: { $best }
stats-period = Últimos { $days } días
stats-won = Ganadas
stats-not-won = No ganadas
stats-alt = Un gráfico de barras de los últimos { $days } días. Partidas jugadas: { $played }. Partidas ganadas: { $won }.

## Daily puzzles

daily-title =
    ## 📅 Los retos de hoy
    Los mismos para todos, con una sola oportunidad en cada uno. Solo tú ves tu tablero.
daily-waiting = te está esperando
daily-won = resuelto ✅
daily-lost = hoy no pudo ser
daily-streak = 🔥 { $days ->
        [one] racha de { $days } día
       *[other] racha de { $days } días
    }
daily-next = -# Nuevos retos { $when }.
daily-none = Los juegos que tienen reto diario están desactivados en este servidor.
daily-note = -# El reto diario del { $date }. Se juega con los botones; vuelve a abrirlo con `/daily`.
daily-over = -# El reto diario del { $date }.
daily-not-typed = Tu reto diario se juega con los botones de su tarjeta. Las jugadas escritas van a la partida compartida del canal.
daily-mine = Mi reto diario
daily-shared = { $who } jugó el reto diario de { $game } del { $date }.
daily-solved = Resuelto: { $score }
daily-unsolved = No pudo ser
daily-try = Jugar el de hoy
