# Model-translated. No native speaker has checked it.

command-teacher = Herramientas para docentes y familias
command-teacher-progress = Mira cómo van tus estudiantes (solo lo ves tú)
    .learner = La gráfica y los fallos de una persona (toda la clase, si no dices nada)
    .learner-name = estudiante
command-teacher-learners = Añade estudiantes que comparten esta cuenta
    .names = Apodos separados por comas (si no dices nada, puedes pegar una lista)
    .names-name = nombres
command-teacher-level = Fija el nivel de una persona o de todas
    .level = Va por delante de lo que elija cada cual
    .level-name = nivel
    .learner = De quién (de toda la clase, si no dices nada)
    .learner-name = estudiante
command-teacher-add-word = Añade una palabra tuya a las lecciones de palabras
    .word = La palabra, tal como debe leerse
    .word-name = palabra
    .emoji = Su imagen, como un emoji
    .emoji-name = emoji
    .picture = O su imagen como archivo PNG, JPEG, GIF o WebP
    .picture-name = imagen
    .language = El idioma de la palabra (el tuyo, si no dices nada)
    .language-name = idioma
command-teacher-add-sentence = Añade una frase tuya a la lección de frases
    .sentence = La frase, tal como debe leerse
    .sentence-name = frase
    .emoji = Su imagen, con hasta seis emojis
    .emoji-name = emoji
    .picture = O su imagen como archivo PNG, JPEG, GIF o WebP
    .picture-name = imagen
command-teacher-import = Añade palabras y frases desde un archivo CSV
    .file = Una fila para cada una: la palabra o frase, y luego su emoji
    .file-name = archivo
    .language = El idioma de las palabras (el tuyo, si no dices nada)
    .language-name = idioma
    .skip-bad-rows = Importa las filas buenas aunque haya algunas con errores
    .skip-bad-rows-name = omitir-errores
command-teacher-remove = Quita una palabra, una frase o un estudiante que se añadió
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
teacher-locked = 🔒 Las herramientas están bloqueadas. Escribe tu PIN para abrirlas.
teacher-unlock = Escribir el PIN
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
teacher-pin-wrong = Ese no es el PIN.
teacher-pin-wrong-wait = Ese no es el PIN. Podrás probar otra vez { $when }.
teacher-pin-wait = Ha habido demasiados intentos fallidos. Podrás probar otra vez { $when }. Si has olvidado el PIN, otro administrador puede quitarlo con `/teacher pin`.
teacher-pin-set = 🔒 Tu PIN está puesto. Las herramientas se bloquean cuando empieza una lección en esta cuenta, o a los { $minutes } minutos.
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
teacher-undrawn = ⚠️ Mis imágenes solo tienen letras latinas y cirílicas, así que no pueden escribir { $names }. La insignia sí aparece.
teacher-on-account = { $name } (con { $account })
teacher-level-set = ✅ El nivel de { $name } es ahora: **{ $level }**.
teacher-level-set-all = ✅ El nivel de toda la clase es ahora: **{ $level }**.
teacher-learner-unknown = No conozco a esa persona. `/teacher progress` las muestra todas.
teacher-learner-removed = He quitado a **{ $name }**. Si vuelves a añadir el nombre, recupera su progreso.
teacher-which = Eso coincide con más de uno. Elige entre las sugerencias mientras escribes.

teacher-no-learners = Aquí nadie ha hecho aún una lección. `/learn start` empieza una, y `/teacher learners` añade una clase.
teacher-class =
    ### { $count ->
        [one] Un estudiante
       *[other] { $count } estudiantes
    }
    -# Aciertos a la primera en sus últimas { $recent } lecciones. Primero va quien más ayuda necesita.
teacher-class-alt = Una barra por cada estudiante de la lista de abajo
teacher-summary = { $name } · { $share } % · { $count ->
        [one] una lección,
       *[other] { $count } lecciones, la última
    } { $last }
teacher-not-begun = { $name } · aún sin lecciones
teacher-page = Página { $page } de { $pages }
teacher-previous = Anterior
teacher-next = Siguiente
teacher-look-closer = Ver a un estudiante
teacher-whole-class = Toda la clase
teacher-download = Descargar CSV
teacher-csv = Aquí están todas las respuestas, una por fila.
teacher-level-is = -# Nivel: { $level }
teacher-chart-alt = Una gráfica de los aciertos a la primera, lección a lección: { $shares }
teacher-lesson-share = { $lesson } { $share } %
teacher-most-missed = ### Fallos más frecuentes
teacher-none-missed = ¡Ningún fallo por ahora!
teacher-missed = - **{ $item }** ({ $skill }): { $times } de { $asked }

teacher-emoji-or-picture = Da un emoji o una imagen, no las dos cosas.
teacher-added = ✅ He añadido: **{ $text }**
teacher-replaced = ✅ He sustituido: **{ $text }**
teacher-word-plan = Abrirá las próximas lecciones de palabras ({ $language }) para quien aún no la haya visto, y luego se queda en el nivel { $level }. Se ve así:
teacher-sentence-plan = Abrirá la próxima lección de frases para quien aún no la haya visto. Se ve así:
teacher-remove = Quitar
teacher-removed = He quitado: **{ $text }**
teacher-item-unknown = No se ha añadido nada con ese nombre. Elige entre las sugerencias de `/teacher remove`.
teacher-entries-full = No he añadido nada: caben { $most } palabras y frases, y tienes { $held }. `/teacher remove` hace sitio.
teacher-photos-full = No he añadido nada: caben { $most } imágenes subidas. Usa un emoji, o haz sitio con `/teacher remove`.
teacher-imported = ✅ He importado { $words ->
        [one] una palabra
       *[other] { $words } palabras
    } ({ $language }) y { $sentences ->
        [one] una frase
       *[other] { $sentences } frases
    }.{ $replaced ->
        [0] {""}
       *[other] {" "}Sustituidas: { $replaced }.
    } Las nuevas abrirán las próximas lecciones.
teacher-skipped = ⚠️ { $count ->
        [one] He omitido una fila:
       *[other] He omitido { $count } filas:
    }
teacher-not-imported = **No he importado nada.** Corrige { $bad ->
        [one] esta fila
       *[other] estas { $bad } filas
    } y envía otra vez el archivo.{ $good ->
        [0] {" "}Una fila correcta es así: `cachorro,🐶`.
       *[other] {" "}O usa `omitir-errores` para importar el resto.
    }
teacher-row = Fila { $row }: { $fault }
teacher-more-rows = El archivo adjunto recoge estas y { $count } más.
teacher-renamed = ✅ { $lesson } se llama ahora **{ $name }**. Su nombre original sigue valiendo.
teacher-unnamed = ✅ **{ $lesson }** vuelve a tener su nombre.
teacher-name-taken = Ese nombre ya es el de { $lesson }. Elige otro.
