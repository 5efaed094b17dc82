# Model-translated. No native speaker has checked it.

learn-name = Lecciones
learn-about = Palabras, frases, letras y números, para quien aprende a leer o aprende un idioma.
learn-rules =
    Una lección son diez preguntas en una tarjeta que solo ves tú. Pulsa una respuesta, usa «Escribir» o escribe `/learn answer`.
    Acertar a la primera da una estrella. Tras un fallo lo intentas otra vez, y tras dos ves la respuesta. Lo que falles volverá en otras lecciones.
    Con `/learn start` eliges el nivel y el idioma. Los docentes tienen `/teacher`.

learn-lesson-word-to-picture = De palabra a dibujo
learn-lesson-picture-to-word = De dibujo a palabra
learn-lesson-sentences = Frases
learn-lesson-alphabet = Abecedario
learn-lesson-counting = Contar
learn-level-easy = Fácil
learn-level-hard = Difícil
learn-level-own = A su elección

learn-who = ¿Quién eres?
learn-which = ¡Elige una lección!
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
learn-in-english = Estas frases están en inglés.
learn-score = ### Puntos: { $score }/{ $total }
learn-stopped = ### ¡Hasta pronto!{ $stars ->
        [0] {""}
        [one] {" "}Has ganado una estrella.
       *[other] {" "}Has ganado { $stars } estrellas.
    }
learn-type-it = Escribir
learn-stop = Parar
learn-lobby = Más lecciones

learn-foot =
    .hello = ¡Hola!
    .named = ¡Hola, { $name }!
    .again = ¡Prueba otra vez!
    .on = ¡Sigue así!
learn-praise =
    .all = ¡Todas las estrellas!
    .most = ¡Muy bien!
    .some = ¡Vas aprendiendo!
    .stopped = ¡Hasta pronto!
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

learn-type =
    .picture = Escribe el número del dibujo
    .word = Escribe una de las palabras
    .letter = Escribe una letra
    .number = Escribe un número
    .order = Escribe los números de menor a mayor
learn-unread = { $how }. ¡Aún tienes tu intento!
learn-unread-choices = { $how }: { $choices }. ¡Aún tienes tu intento!
learn-repeat = Esa ya la has usado. ¡Elige otra!

learn-entry-too-long = Eso tiene { $length } caracteres, y en la tarjeta caben { $limit }.
learn-entry-no-letters = Ahí no veo ninguna palabra ni frase. Hace falta al menos una letra.
learn-entry-odd = No puedo poner esto en una tarjeta: { $characters }. Usa letras latinas y pon el emoji aparte.
learn-entry-no-picture = «{ $text }» necesita una imagen. Dale un emoji, o sube una con `/teacher add-word` o `/teacher add-sentence`.
learn-entry-many-emoji = { $most ->
        [one] Una palabra lleva un solo emoji.
       *[other] Una frase lleva hasta { $most } emojis.
    }
learn-entry-lost-emoji = El emoji falta o está dañado. En una hoja de cálculo, guarda el archivo como «CSV UTF-8», que conserva los emojis.
learn-entry-not-emoji = «{ $text }» no es un emoji estándar. Usa uno como 🐶, o sube una imagen.
learn-entry-no-sprite = No tengo imagen para { $emoji }. Prueba otro emoji, o sube una imagen.
learn-entry-twice = La fila { $row } tiene el mismo texto con otra imagen.
learn-entry-extra-cells = Esta fila tiene demasiadas celdas. Pon entre comillas las frases que lleven coma.
learn-import-too-long = Ese archivo tiene { $rows } filas, y acepto hasta { $most }.
learn-import-empty = Ese archivo tiene encabezados, pero ninguna palabra debajo.
learn-photo-unreadable = No puedo leer eso como imagen. Envía un archivo PNG, JPEG, GIF o WebP completo.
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
    .lessons = Lecciones
    .last = { $count ->
        [one] Una lección
       *[other] Últimas { $count } lecciones
    }
    .date = { $day }/{ $month }
