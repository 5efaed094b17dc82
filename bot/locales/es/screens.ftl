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
    `/match start` empieza un torneo: varias rondas, puntos y un podio.
    En cada canal hay una sola partida compartida a la vez. Haz una jugada para unirte; después se juega por turnos. Si está ocupado, empieza la tuya en un hilo nuevo o solo para ti. A ritmo lento, un turno dura un día y recibes un aviso (`/notify`).
    Con el botón «Mesa» puedes unirte, irte, saltar un turno o detener la partida. `/game show` vuelve a mostrar el tablero, y `/game list` encuentra tus partidas abiertas. Cada jugada se guarda.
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
daily-note = -# El reto diario del { $date }. Vuelve a abrirlo con `/daily`.
daily-over = -# El reto diario del { $date }.
daily-shared = { $who } jugó el reto diario de { $game } del { $date }.
daily-solved = Resuelto: { $score }
daily-unsolved = No pudo ser
daily-try = Jugar el de hoy
daily-late = -# El reto diario del { $date }. Su día ya pasó, así que no cuenta para la racha.
badge-earned = { $emoji } Nueva insignia para { $players }: **{ $badge }**. { $how }
new-ratings = 📈 Puntuaciones: { $changes }
