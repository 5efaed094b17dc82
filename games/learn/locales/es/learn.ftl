# Model-translated. No native speaker has checked it.

learn-name = Lecciones
learn-about = Letras, palabras, frases y números, para quien aprende a leer o aprende un idioma.
learn-rules =
    Una lección son diez preguntas en una tarjeta que solo ves tú. Pulsa una respuesta, usa «Escribir» o escribe `/learn answer`.
    Acertar a la primera da una estrella. Tras un fallo lo intentas otra vez. Lo que estés a punto de olvidar volverá en otras lecciones.
    En `/learn start`, «Continuar» te da la lección que te toca. Los docentes tienen `/teacher`.

learn-lesson-word-to-picture = Palabra a dibujo
learn-lesson-picture-to-word = Dibujo a palabra
learn-lesson-sentences = Frases
learn-lesson-alphabet = Abecedario
learn-lesson-counting = Contar
learn-lesson-spelling = Deletrear
learn-lesson-meanings = Significados
learn-lesson-path = Tu camino
learn-lesson-list = Lista de palabras
learn-lesson-quiz = Quiz
learn-level-easy = Fácil
learn-level-hard = Difícil
learn-level-own = A su elección

learn-who = ¿Quién eres?
learn-which = ¡Elige una lección!
learn-which-language = ¿Qué idioma aprendes?
learn-continue = Continuar
learn-not-me = No soy { $name }
learn-next-up = -# A continuación: { $what }
learn-open-lesson = la lección que empezaste
learn-assigned = { $list }, para el { $due }
learn-review = repaso
learn-stage = Etapa { $number }
learn-stage-of = etapa { $number }, { $strand }
learn-strand =
    .letters = letras
    .words = palabras cortas
    .blends = letras que van juntas
    .vowels = vocales largas
    .sight = palabras frecuentes
    .sentences = frases
    .to-ten = números hasta el 10
    .to-twenty = números hasta el 20
learn-map-standing = Etapas terminadas: { $done } de { $stages }. Estrellas: { $stars }.
learn-more-names = Más nombres
learn-switch-to =
    .easy = Más fácil
    .hard = Más difícil
learn-emblem =
    .cat = gato
    .fish = pez

learn-prompt = ### { $prompt }
learn-ask =
    .picture = ¿Qué dibujo es esta palabra?
    .word = ¿Qué palabra es este dibujo?
    .sentence = ¿Qué dibujo va con la frase?
    .key = Busca esta letra.
    .small = Busca la mayúscula de esta minúscula.
    .after = ¿Qué letra viene después?
    .initial = ¿Con qué letra empieza?
    .count = ¿Cuántos hay?
    .next = ¿Qué viene después?
    .order = Pulsa los números de menor a mayor.
    .new = Aquí hay algo nuevo.
    .letter = Busca esta letra.
    .sound = ¿Qué sonido falta?
    .sight = Busca esta palabra.
    .spell = Deletrea la palabra.
    .copy = Forma esta palabra con las letras.
    .meaning = ¿Qué significa?
    .term = ¿Qué palabra significa esto?
    .caption = ¿Qué frase va con la imagen?
learn-cheer = { $number ->
        [0] ¡Estupendo!
        [1] ¡Sí!
        [2] ¡Muy bien!
        [3] ¡Eso es!
       *[4] ¡Genial!
    }
learn-got-there = ¡Lo tienes!
learn-go-on = ¡Sí! Sigue así.
learn-try-again = Casi. ¡Prueba otra vez!
learn-it-was = ¡Buen intento! Era «{ $answer }».
learn-not-this-time = Esta vez no.
learn-result = ### Puntos: { $score }/{ $total }
learn-score = { $score } de 10 aciertos
learn-stopped = ### ¡Hasta pronto!{ $stars ->
        [0] {""}
        [one] {" "}Has ganado una estrella.
       *[other] {" "}Has ganado { $stars } estrellas.
    }
learn-stage-finished = ¡Etapa { $number } terminada, con { $stars ->
        [one] una estrella
       *[other] { $stars } estrellas
    }!
learn-path-finished = ¡Has terminado todo el camino! Desde ahora repasarás lo que estés a punto de olvidar.
learn-list-progress = Llevas { $done } de { $size } en esta lista.
learn-list-finished = ¡Has hecho toda la lista!
learn-next = Seguir
learn-type-it = Escribir
learn-stop = Parar
learn-lobby = Más lecciones

learn-foot =
    .hello = ¡Hola!
    .named = ¡Hola, { $name }!
    .again = ¡Prueba otra vez!
    .on = ¡Sigue así!
    .your-turn = ¡Te toca!
    .once-more = ¡Otra vez!
    .race = Solo cuenta el primer intento. ¡Ya!
learn-praise =
    .all = ¡Todas las estrellas!
    .most = ¡Muy bien!
    .some = ¡Vas aprendiendo!
    .stopped = ¡Hasta pronto!
    .stage = ¡Etapa terminada!
    .race = ¡Terminado!
learn-alt =
    .picture = La palabra «{ $text }», sobre cuatro dibujos. { $choices }
    .sentence = La frase «{ $text }», sobre cuatro dibujos. { $choices }
    .word = Un dibujo, { $scene }, sobre cuatro palabras: { $choices }
    .key = La mayúscula { $row }, sobre un teclado
    .small = La minúscula { $row }, sobre un teclado
    .after = Las letras { $row }, sobre un teclado
    .initial = Un dibujo, { $scene }, y las letras { $row }, sobre un teclado
    .count = Cosas para contar: { $scene }
    .next = Los números { $row }
    .order = Una escalera para los números { $choices }
    .stars = Estrellas ganadas: { $stars }
    .photo = una foto
    .on = { $things } encima de { $base }
    .under = { $things } debajo de { $base }
    .next-to = { $things } al lado de { $base }
    .new = Algo nuevo: { $text }
    .letter = La letra { $row }, sobre cuatro letras: { $choices }
    .sound = Un dibujo, { $scene }, y las letras { $row }, sobre cuatro sonidos: { $choices }
    .sight = La palabra { $row }, sobre cuatro palabras: { $choices }
    .spell = Para deletrear: { $clue }. Hasta ahora: { $row }. Las fichas: { $choices }
    .meaning = «{ $text }», sobre cuatro significados: { $choices }
    .term = El significado «{ $text }», sobre cuatro palabras: { $choices }
    .caption = Una imagen, { $scene }, sobre cuatro frases: { $choices }

learn-type =
    .word = Escribe una de las palabras
    .letter = Escribe una letra
    .sound = Escribe las letras que faltan
    .number = Escribe un número
    .order = Escribe los números de menor a mayor
    .numbered = Escribe el número de la respuesta
    .spell = Escribe la palabra o su siguiente letra
learn-unread = { $how }. ¡Aún tienes tu intento!
learn-unread-choices = { $how }: { $choices }. ¡Aún tienes tu intento!
learn-repeat = Esa ya la has usado. ¡Elige otra!

learn-entry-too-long = Eso tiene { $length } caracteres, y en la tarjeta caben { $limit }.
learn-entry-no-letters = Ahí no veo ninguna palabra ni frase. Hace falta al menos una letra.
learn-entry-odd = No puedo poner esto en una tarjeta: { $characters }. Usa letras latinas, griegas o cirílicas, y pon el emoji aparte.
learn-entry-no-picture = La frase «{ $text }» necesita una imagen o un significado. Dale emojis, o sube una imagen con `/teacher add-sentence`.
learn-entry-many-emoji = { $most ->
        [one] Una palabra lleva un solo emoji.
       *[other] Una frase lleva hasta { $most } emojis.
    }
learn-entry-lost-emoji = El emoji falta o está dañado. En una hoja de cálculo, guarda el archivo como «CSV UTF-8», que conserva los emojis.
learn-entry-not-emoji = «{ $text }» no es un emoji estándar. Usa uno como 🐶, o sube una imagen.
learn-entry-no-sprite = No tengo imagen para { $emoji }. Prueba otro emoji, o sube una imagen.
learn-photo-unreadable = No puedo leer eso como imagen. Envía un archivo PNG, JPEG, HEIC, GIF o WebP completo.
learn-photo-too-long = Un lado de esa imagen tiene más de { $most } píxeles. Redúcela y envíala otra vez.
learn-entry-stray-line = No tiene tabulador, así que puede ser el resto del significado de arriba. Une las dos líneas o, si es una palabra, pon un tabulador detrás.
learn-roster-empty = No encontré nombres. Pon uno en cada línea.
learn-roster-unclear = No sé si cada fila es un alumno o varios, así que no añadí a nadie. Pon un nombre en cada línea, o añade un encabezado como `Nombre,Apellido,Clase`.
learn-bad-nickname = «{ $name }» no sirve como apodo. Necesita una letra o una cifra, y puede tener hasta { $limit } caracteres.
learn-bad-list-name = El nombre de una lista necesita una letra o una cifra, y puede tener hasta { $limit } caracteres.
learn-bad-due = Indica un día de la semana, un número de días o una fecha de los próximos doce meses, como { $example }.
learn-photo-too-many-pixels = Esa imagen tiene más de { $most } millones de píxeles. Redúcela y envíala otra vez.

learn-skill =
    .picture = de palabra a dibujo
    .word = de dibujo a palabra
    .sentence = frase
    .key = mayúscula
    .small = minúscula
    .after = letra siguiente
    .initial = primera letra
    .count = cuántos
    .next = número siguiente
    .order = ordenar
    .sight = palabra de un vistazo
    .spell = deletrear
    .meaning = de palabra a significado
    .term = de significado a palabra
    .caption = de imagen a frase
    .letter = letra
    .sound = sonido
learn-column =
    .date = Fecha (UTC)
    .account = Cuenta
    .learner = Estudiante
    .lesson = Lección
    .level = Nivel
    .language = Idioma
    .question = Pregunta
    .item = Elemento
    .right = Acierto a la primera
learn-chart =
    .class = Progreso de la clase
    .right = Aciertos a la primera
    .last = { $count ->
        [one] Una lección
       *[other] Últimas { $count } lecciones
    }
    .date = { $day }/{ $month }
    .hard = Le cuesta
learn-report =
    .class = ### { $count ->
        [one] Un estudiante
       *[other] { $count } estudiantes
    }
    .need-help = 🙋 Necesitan ayuda: { $names }
    .all-well = 👍 Nadie está por debajo del { $share } %.
    .class-hard = 🧩 A la clase le cuesta: { $items }
    .hard-item = **{ $item }** ({ $count })
    .key = -# Cada porcentaje son los aciertos a la primera en las últimas { $recent } respuestas.
    .on-account = { $name } ({ $account })
    .when = <t:{ $at }:R>
    .summary = { $name } · { $share } % · { $count ->
        [one] una lección:
       *[other] { $count } lecciones, la última:
    } { $last }
    .with-hard = { $line } · le cuesta: { $items }
    .not-begun = { $name } · aún sin lecciones
    .path = 🗺️ En el camino: { $stage }
    .list-share = 📝 { $list }: { $done } de { $size } hechas
    .share = { $lesson } { $share } %
    .hard = ### Le cuesta
    .nothing-hard = Ahora nada le cuesta.
    .missed = - **{ $item }** ({ $skill }): fallada { $times } de { $asked }
    .more-missed = - y { $count } más
    .assigned = 📝 **{ $list }**, para el { $due }: la han hecho { $done } de { $count }
    .done = ✅ Hecha ({ $count }): { $names }
    .begun = ⏳ Empezada ({ $count }): { $names }
    .waiting = ⬜ Aún nada ({ $count }): { $names }
    .list = 📝 **{ $list }** · { $count ->
        [one] una palabra
       *[other] { $count } palabras
    }

learn-say =
    .lobby = Toca la flecha verde para continuar, o elige un dibujo.
    .map = Tienes { $stars ->
        [one] una estrella
       *[other] { $stars } estrellas
    }.
    .go-on = Toca la flecha verde.
    .new = ¡Mira!
    .new-letter = Esta es la letra
    .as-in = Como en
    .means = Significa
    .letter = Busca la letra
    .new-sound = Este es el sonido
    .sound = Busca el sonido
    .silent-e = La e del final no suena.
    .listen = ¡Escucha!
    .blend = Toca cada sonido y luego la flecha verde.
    .word = Busca la palabra
    .spell = Deletrea la palabra
    .it-was = ¡Buen intento! Era

badge-learn-top-marks = Sobresaliente
    .how = Diez de diez en una lección difícil.
badge-learn-linguist = Lingüista
    .how = Diez de diez en Significados.
badge-learn-graduate = Fin de curso
    .how = Termina todo el camino de lecciones.
