# Model-translated. No native speaker has checked it.

command-learn = Lecciones para quien aprende a leer o aprende un idioma
command-learn-start = Empieza una lección que solo ves tú
    .game = Qué lección o lista (si no dices nada, eliges entre dibujos)
    .game-name = lección
    .level = Fácil, si no dices nada (el nivel que fije tu docente va primero)
    .level-name = nivel
    .learner = Un apodo, si varias personas aprenden con esta cuenta
    .learner-name = apodo
    .language = El idioma que aprendes (por defecto, el tuyo)
    .language-name = idioma
    .meanings-in = El idioma de las traducciones (por defecto, el tuyo)
    .meanings-in-name = significados-en
command-learn-answer = Responde a la pregunta de tu tarjeta
    .text = Una palabra, una letra o un número
    .text-name = texto

learn-account-full = En una cuenta caben { $most } estudiantes, así que no he añadido a nadie. Un docente puede hacer sitio con `/teacher remove`.
learn-server-full = En un servidor caben { $most } estudiantes, así que no he añadido a nadie. Un docente puede hacer sitio con `/teacher remove`.
learn-list-gone = Esa lista está vacía o se ha quitado. `/learn start` muestra las demás lecciones.
learn-learner-gone = { $name } ya no aprende con esta cuenta. `/learn start` muestra quién está.
