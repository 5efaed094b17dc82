# Model-translated. No native speaker has checked it.

command-mastermind = Descifra un código secreto en diez intentos
command-mastermind-start = Empieza una partida con un código al azar
    .difficulty = Fácil: 4 cifras, 0-7. Medio (por defecto): 4, 0-9. Difícil: 5 cifras. Muy difícil: 6
    .difficulty-name = dificultad
command-mastermind-host = Elige un código secreto para que lo descifren los demás
    .difficulty = Fácil: 4 cifras, 0-7. Medio (por defecto): 4, 0-9. Difícil: 5 cifras. Muy difícil: 6
    .difficulty-name = dificultad
command-mastermind-guess = Adivina el código
    .code = Sus cifras, como 0527
    .code-name = código
command-mastermind-hint = Pide un buen intento al entrenador (saca la partida de la clasificación)
