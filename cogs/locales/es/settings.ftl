# Model-translated. No native speaker has checked it.

command-settings = Configura Parlour para este servidor
command-settings-show = Consulta los ajustes de este servidor
command-settings-language = Elige el idioma de los tableros compartidos
    .language = El idioma de los tableros y de las palabras del ahorcado
    .language-name = idioma
command-settings-game = Activa o desactiva un juego
    .game = Qué juego
    .game-name = juego
    .on = Si se pueden empezar partidas aquí
    .on-name = activado
command-settings-channels = Limita los juegos a ciertos canales y sus hilos
    .game = Qué juego (todos, si no dices nada)
    .game-name = juego
    .add = Un canal que añadir a su lista
    .add-name = añadir
    .remove = Un canal que quitar de su lista
    .remove-name = quitar
    .everywhere = Vacía su lista, para que se pueda jugar en cualquier canal
    .everywhere-name = en-todos
command-settings-turn-time = Elige cuánto tiempo tiene un jugador antes de que su turno quede libre para los demás
    .seconds = De 10 segundos a un día (120, si no dices nada)
    .seconds-name = segundos
command-settings-teacher-role = Elige un rol que pueda usar las herramientas para docentes
    .role = El rol (omítelo para que no haya ninguno)
    .role-name = rol

settings-forbidden = Solo alguien con el permiso «Gestionar servidor» puede ver o cambiar los ajustes.
settings-saved = ✅ Guardado.
settings-summary =
    ## Ajustes
    Idioma: **{ $language }**
    Tiempo por turno en directo: **{ $turn }**
    Rol de docente: **{ $role }**
settings-role = <@&{ $id }>
settings-no-role = ninguno
settings-game = { $emoji } **{ $game }:** { $where }
settings-everywhere = todos los canales
settings-off = desactivado
settings-library = -# Contenido de este servidor: { $names }
settings-channels-how = Dime qué cambiar: elige un canal en «añadir» o en «quitar», o usa «en-todos».
settings-channels-unlisted = Se puede jugar a { $game } en todos los canales, así que no hay lista de la que quitar uno. Añade mejor los canales donde quieras que se juegue.
settings-channels-full = Un juego se puede limitar a { $most } canales como máximo.
settings-role-everyone = Así todo el mundo vería el progreso de cada alumno. Elige un rol con menos miembros.
settings-games = ### Juegos
settings-threads-on = Hilos: **sí**
settings-threads-off = Hilos: **no**. Para ofrecer «Hilo nuevo» en este canal necesito el permiso «Crear hilos públicos».
command-settings-filter = Rechaza insultos en secretos, pistas e intentos, y añade tus propias palabras
    .on = Si el filtro está activado
    .add = Palabras que rechazar también, separadas por comas
    .remove = Palabras tuyas que volver a permitir
settings-filter-on = Filtro de palabras: **sí** (palabras propias: { $own })
settings-filter-off = Filtro de palabras: **no** (palabras propias: { $own })
settings-filter-how = El filtro rechaza insultos, como palabras completas, en secretos, pistas y jugadas escritas. Cámbialo con la opción `on`, `add` o `remove`.
settings-filter-words = Palabras propias de este servidor: ||{ $words }||
settings-filter-full = Las palabras propias del filtro pueden sumar { $most } letras. Quita algunas primero.
