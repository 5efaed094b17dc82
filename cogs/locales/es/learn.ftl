# Model-translated. No native speaker has checked it.

command-learn = Lecciones para quien aprende a leer o aprende un idioma
command-learn-start = Empieza una lección que solo ves tú
    .game = Qué lección (si no dices nada, eliges entre dibujos)
    .game-name = lección
    .level = Fácil, si no dices nada (el nivel que fije tu docente va primero)
    .level-name = nivel
    .learner = Un apodo, si varias personas aprenden con esta cuenta
    .learner-name = apodo
    .language = El idioma de las palabras y del teclado (el tuyo, si no dices nada)
    .language-name = idioma
command-learn-answer = Responde a la pregunta de tu tarjeta
    .text = Una palabra, una letra o un número
    .text-name = texto

learn-bad-nickname = «{ $name }» no sirve como apodo. Necesita una letra o una cifra, y puede tener hasta { $limit } caracteres.
learn-account-full = En una cuenta caben { $most } estudiantes, así que no he añadido a nadie. Un docente puede hacer sitio con `/teacher remove`.
learn-learner-gone = { $name } ya no aprende con esta cuenta. `/learn start` muestra quién está.
