# Model-translated. No native speaker has checked it.

command-musketeers = Tres mosqueteros contra los guardias del cardenal, en un tablero de 5 por 5
command-musketeers-start = Juega contra el ordenador o reta a alguien
    .side = Tu bando (los mosqueteros, si no dices otro)
    .side-name = bando
    .level = Lo bien que juega el ordenador (Fácil, si no dices otro)
    .level-name = nivel
    .opponent = Alguien a quien retar, en lugar del ordenador
    .opponent-name = rival
    .position = Dónde empezar: 25 signos M, R y -, fila por fila, un espacio y quién juega, M o R
    .position-name = posición
command-musketeers-move = Haz una jugada
    .move = Una casilla y una dirección, o dos casillas: A5 izquierda, A5 A4
    .move-name = jugada
command-musketeers-hint = Pide la mejor jugada (la partida ya no contará en la clasificación)
