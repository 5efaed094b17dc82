# Model-translated. No native speaker has checked it.

command-play = Elige un juego
command-help = Cómo se juega y para qué sirve cada comando
command-language = Elige en qué idioma te hablo
    .language = Para las respuestas privadas, los retos diarios y las lecciones
    .language-name = idioma
command-daily = Los retos de hoy: los mismos para todos, una vez al día
    .game = Ve directamente a este
    .game-name = juego
command-leaderboard = Los mejores jugadores de este servidor
    .game = Qué juego
    .game-name = juego
    .difficulty = Qué nivel
    .difficulty-name = dificultad
    .by = Récord (por defecto), forma reciente, o rating según torneos y duelos
    .by-name = criterio
    .period = Desde siempre (por defecto), o este mes
    .period-name = periodo
command-stats = La ficha de un jugador: ratings, insignias, rachas y rivales
    .player = Jugador (por defecto: tú)
    .player-name = jugador

language-chosen = Tu idioma ahora es: { $language }. Los tableros de los canales usan el idioma del servidor.
command-notify = Elige cuándo te aviso de tu turno
    .pings = Solo en partidas lentas (por defecto), siempre o nunca
    .pings-name = avisos
notify-slow = Partidas lentas
notify-always = Siempre
notify-never = Nunca
notify-chosen =
    .slow = 🔔 Te avisaré cuando te toque en una partida lenta.
    .always = 🔔 Te avisaré cuando te toque en una partida lenta, y a los 30 segundos en una en directo.
    .never = 🔕 No te avisaré de tu turno. `/game list` muestra las partidas que te esperan.
