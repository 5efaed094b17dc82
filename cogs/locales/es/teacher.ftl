# Model-translated. No native speaker has checked it.

command-teacher = Herramientas para quien enseña aquí
command-teacher-progress = Mira cómo van tus estudiantes (solo lo ves tú)
    .learner = La gráfica de un estudiante y lo que le cuesta (por defecto, toda la clase)
    .learner-name = estudiante
command-teacher-learners = Añade estudiantes que comparten esta cuenta
    .names = Apodos separados por comas (si no dices nada, puedes pegar una lista)
    .names-name = nombres
    .file = O la lista de la clase en un archivo. Solo se guardan los nombres.
    .file-name = archivo
command-teacher-level = Fija el nivel de una persona o de todas
    .level = Va por delante de lo que elija cada cual
    .level-name = nivel
    .learner = De quién (de toda la clase, si no dices nada)
    .learner-name = estudiante
command-teacher-add-word = Añade una palabra tuya a las lecciones
    .word = La palabra, tal como debe leerse
    .word-name = palabra
    .emoji = Su imagen, como un emoji (no hace falta)
    .emoji-name = emoji
    .picture = O su imagen como archivo
    .picture-name = imagen
    .language = El idioma de la palabra (el tuyo, si no dices nada)
    .language-name = idioma
    .meaning = Su traducción o definición
    .list = La lista en la que va, nueva o no
    .list-name = lista
    .meaning-name = significado
command-teacher-add-sentence = Añade una frase tuya a la lección de frases
    .sentence = La frase, tal como debe leerse
    .sentence-name = frase
    .emoji = Su imagen, con hasta seis emojis
    .emoji-name = emoji
    .picture = O su imagen como archivo
    .picture-name = imagen
    .list = La lista en la que va, nueva o no
    .list-name = lista
command-teacher-import = Importa una lista de una hoja de cálculo, un documento, Anki, Quizlet o Kahoot
    .file = Una hoja de cálculo, un documento o un archivo de texto (omítelo para pegar la lista)
    .file-name = archivo
    .language = El idioma de las palabras (el tuyo, si no dices nada)
    .language-name = idioma
    .skip-bad-rows = Importa las filas buenas aunque haya algunas con errores
    .skip-bad-rows-name = omitir-errores
    .list = La lista en la que van (por defecto, el nombre del archivo)
    .list-name = lista
command-teacher-lists = Mira tus listas y quién las ha hecho
    .list = Una lista (por defecto, todas)
    .list-name = lista
command-teacher-assign = Pon a tus estudiantes una lista para una fecha
    .list = Qué lista
    .due = Un día de la semana, una fecha o un número de días (por defecto, 7)
    .list-name = lista
    .due-name = fecha
    .learners = Nombres separados por comas (por defecto, todos o quienes ya la tienen)
    .learners-name = estudiantes
command-teacher-race = Empieza una carrera con una lista, para toda la clase
    .list = Qué lista
    .list-name = lista
command-teacher-remove = Quita una palabra, una frase, una lista o un estudiante
    .item = Qué quitar
    .item-name = elemento
command-teacher-rename = Llama a una lección como la llaman tus estudiantes
    .game = Qué lección
    .game-name = lección
    .name = Su nuevo nombre (si no dices nada, recupera el suyo)
    .name-name = nombre
command-teacher-pin = Pon, cambia o quita el PIN que protege estas herramientas en tu cuenta
    .reset = Para administradores: quita el PIN olvidado de esta persona
    .reset-name = restablecer
command-teacher-unlock = Escribe tu PIN para abrir las herramientas

teacher-forbidden = Estas herramientas son para docentes: quien tenga «Gestionar servidor» o el rol elegido en `/settings teacher-role`. `/learn start` empieza una lección.
teacher-unlocked = 🔓 Las herramientas quedan abiertas { $minutes } minutos, o hasta que empiece una lección.
teacher-already-open = 🔓 Las herramientas ya están abiertas.
teacher-no-pin = 🔓 Las herramientas están abiertas, porque esta cuenta no tiene PIN. `/teacher pin` pone uno.
teacher-see-progress = Ver el progreso
teacher-try-again = Probar otra vez
teacher-pin-form = Tu PIN
    .pin = PIN
    .old = PIN actual
    .new = PIN nuevo
    .changed = PIN nuevo (déjalo vacío para quitarlo)
    .again = Repite el PIN nuevo
    .hint = De { $shortest } a { $longest } cifras
teacher-pin-differs = Los dos PIN nuevos no coinciden, así que nada ha cambiado.
teacher-pin-unfit = Un PIN tiene de { $shortest } a { $longest } cifras. Nada ha cambiado.
teacher-pin-set = 🔒 Tu PIN está puesto, solo para este servidor o chat. Las herramientas se bloquean al empezar una lección en esta cuenta, o a los { $minutes } minutos.
teacher-pin-removed = 🔓 Ya no tienes PIN.
teacher-reset = 🔓 He quitado su PIN. Puede poner otro con `/teacher pin`.
teacher-reset-forbidden = Solo quien tiene el permiso «Gestionar servidor» puede quitar el PIN de otra persona.
teacher-reset-needless = Esa persona no tiene PIN aquí.

teacher-names-form = Añadir estudiantes
    .names = Un nombre en cada línea
    .example = Basta con nombres de pila o apodos
teacher-enrolled = ✅ { $count ->
        [one] He añadido a una persona.
       *[other] He añadido a { $count } personas.
    }{ $repeats ->
        [0] {""}
        [one] {" "}Un nombre ya estaba.
       *[other] {" "}{ $repeats } nombres ya estaban.
    } `/learn start` ofrece ahora estos nombres, cada uno con su insignia:
teacher-undrawn = ⚠️ Mis imágenes solo tienen letras latinas, griegas y cirílicas, así que no pueden escribir { $names }. La insignia sí se ve.
teacher-level-set = ✅ El nivel de { $name } es ahora: **{ $level }**.
teacher-level-set-all = ✅ El nivel de toda la clase es ahora: **{ $level }**.
teacher-learner-unknown = No conozco a ningún estudiante llamado { $name }. `/teacher progress` los muestra a todos.
teacher-learner-gone = Ese estudiante ya no está. `/teacher progress` muestra a los demás.
teacher-learner-removed = He quitado a **{ $name }**. Si añades el nombre otra vez, vuelve su progreso, salvo que lo borres.
teacher-erase = Borrar sus resultados para siempre
teacher-erased = Sus lecciones, respuestas y resultados están borrados.

teacher-no-learners = Aquí nadie ha hecho aún una lección. `/learn start` empieza una, y `/teacher learners` añade una clase.
teacher-class-alt = Una barra por cada estudiante de la lista de abajo
teacher-page = Página { $page } de { $pages }
teacher-previous = Anterior
teacher-next = Siguiente
teacher-look-closer = Ver a un estudiante
teacher-whole-class = Toda la clase
teacher-download = Descargar CSV
teacher-csv = Aquí están todas las respuestas, una por fila.
teacher-level-is = -# Nivel: { $level }
teacher-chart-alt = Una gráfica de los aciertos a la primera, lección a lección: { $shares }

teacher-emoji-or-picture = Da un emoji o una imagen, no las dos cosas.
teacher-added = ✅ He añadido: **{ $text }**
teacher-replaced = ✅ He sustituido: **{ $text }**
teacher-word-plan = Abrirá las próximas lecciones de palabras ({ $language }) para quien aún no la haya visto, y luego se queda en el nivel { $level }. Se ve así:
teacher-sentence-plan = Abrirá la próxima lección de frases para quien aún no la haya visto. Se ve así:
teacher-pair-plan = Todos la verán al principio de su próxima lección de Significados. Se ve así:
teacher-remove = Quitar
teacher-removed = He quitado: **{ $text }**
teacher-item-unknown = No se ha añadido nada con ese nombre. Elige entre las sugerencias de `/teacher remove`.
teacher-renamed = ✅ { $lesson } se llama ahora **{ $name }**. Su nombre original sigue valiendo.
teacher-unnamed = ✅ **{ $lesson }** vuelve a tener su nombre.
teacher-name-taken = Ese nombre ya es el de { $lesson }. Elige otro.

teacher-lists = ### { $count ->
        [one] Una lista
       *[other] { $count } listas
    }
teacher-no-lists = Aún no hay ninguna lista. `/teacher import` crea una desde un archivo, y `/teacher add-word` tiene la opción `lista`.
teacher-list-unknown = Esa lista se ha quitado. `/teacher lists` muestra las demás.
teacher-list-removed = Se quitó la lista **{ $list }**, con sus entradas.
teacher-open-list = Abrir una lista
teacher-all-lists = Todas las listas
teacher-who-has-done = Quién ha hecho la lista
teacher-assign-week = Ponerla para dentro de una semana
teacher-assigned = ✅ Lista puesta. «Continuar» en `/learn start` se la da a sus estudiantes hasta que acierten todas sus palabras.
teacher-assign-to-all = Ponérsela a todos
teacher-withdraw = Retirarla
teacher-withdrawn = La lista ya no está puesta.
teacher-due = { $weekday }, { $date } ({ $when })
    .tomorrow = mañana
    .in = dentro de { $days } días
    .days = { $days } { $days ->
        [one] día
       *[other] días
    }
