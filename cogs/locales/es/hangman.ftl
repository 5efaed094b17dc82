# Model-translated. No native speaker has checked it.

command-hangman = Descubre la palabra oculta, letra a letra
command-hangman-start = Empieza una partida con una palabra al azar
    .difficulty = Lo difícil que es la palabra (Medio, si no dices nada)
    .difficulty-name = dificultad
    .category = El tema de la palabra, o una lista de este servidor (cualquier tema, si no dices nada)
    .category-name = categoría
command-hangman-host = Propón una palabra secreta para que los demás la adivinen
    .clue = Una pista que verán todos (¡no la palabra!)
    .clue-name = pista
command-hangman-guess = Prueba una letra o la palabra entera
    .text = Una letra o la palabra entera
    .text-name = texto

command-settings-add-words = Añade al ahorcado una lista de palabras de este servidor
    .file = Un archivo de texto o CSV: una palabra o frase por fila y, si quieres, una pista detrás
    .file-name = archivo
    .name = Cómo se llamará la lista (como el archivo, si no dices nada)
    .name-name = nombre
command-settings-remove-words = Quita una de las listas de palabras de este servidor
    .name = Qué lista
    .name-name = nombre
