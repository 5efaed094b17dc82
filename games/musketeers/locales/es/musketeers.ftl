# Model-translated. No native speaker has checked it.

musketeers-name = Los tres mosqueteros
musketeers-about = Tres espadas contra 22 guardias. Reta a alguien, o a un ordenador capaz de jugar a la perfección.
musketeers-rules =
    Empiezan los mosqueteros, que solo se mueven capturando a un guardia vecino: a la izquierda, a la derecha, arriba o abajo. Después, el cardenal mueve un guardia a una casilla vecina vacía.
    El cardenal busca dejar a los tres mosqueteros en una misma fila o columna. Si antes el bando al que le toca no puede mover, la partida es de los mosqueteros.
    Pulsa una jugada o escríbela con `/musketeers move`: `A5 izquierda` o `A5 A4`. ¿Sin ideas? Pide una pista con `/musketeers hint`.
    Reta a alguien con la opción «rival» de `/musketeers start`. Las victorias contra el ordenador cuentan en la clasificación, salvo con pistas o desde una posición dada.
musketeers-score = { $score ->
        [one] { $score } jugada
       *[other] { $score } jugadas
    }
musketeers-side-musketeers = Mosqueteros
musketeers-side-cardinal = Cardenal
musketeers-level-easy = Fácil
musketeers-level-medium = Medio
musketeers-level-hard = Difícil
musketeers-level-perfect = Perfecto
musketeers-variant-easy-musketeers = Fácil, con los mosqueteros
musketeers-variant-easy-cardinal = Fácil, con el cardenal
musketeers-variant-medium-musketeers = Medio, con los mosqueteros
musketeers-variant-medium-cardinal = Medio, con el cardenal
musketeers-variant-hard-musketeers = Difícil, con los mosqueteros
musketeers-variant-hard-cardinal = Difícil, con el cardenal
musketeers-variant-perfect-musketeers = Perfecto, con los mosqueteros
musketeers-variant-perfect-cardinal = Perfecto, con el cardenal

## Moves. What is typed is read by `notation.py`, which has to know these words.

musketeers-left = { $cell } izquierda
musketeers-up = { $cell } arriba
musketeers-down = { $cell } abajo
musketeers-right = { $cell } derecha
musketeers-menu = Mueve un guardia
musketeers-menu-part = Mueve un guardia de { $first }–{ $last }

## The board

musketeers-computer = Ordenador
musketeers-computer-at = Ordenador ({ $level })
musketeers-begin = ¡En guardia!
musketeers-puzzle-musketeers = Llevas a los mosqueteros y **solo una jugada gana**. Encuéntrala y termina la partida.
musketeers-puzzle-cardinal = Eres el cardenal y **solo una jugada gana**. Encuéntrala y termina la partida.
musketeers-lesson =
    ⚔️ Los **mosqueteros** solo se mueven capturando a un guardia vecino, y ganan cuando al bando que juega no le quedan jugadas.
    🛡️ El **cardenal** mueve un guardia a una casilla vecina vacía, y gana si atrae a los tres a una misma fila o columna.
musketeers-took = { $who } capturó al guardia de { $target } desde { $origin }.
musketeers-moved = { $who } movió un guardia de { $origin } a { $target }.
musketeers-sides =
    ⚔️ Mosqueteros: { $musketeers }
    🛡️ Cardenal: { $cardinal }
musketeers-pieces = Mosqueteros en { $musketeers }. Guardias en { $guards }.
musketeers-pieces-alone = Mosqueteros en { $musketeers }. No queda ningún guardia.
musketeers-hinted = 💡 { $who } pidió una pista
musketeers-given = Desde una posición dada
musketeers-unranked = No puntúa

## A challenge

musketeers-challenge = ¡{ $starter } reta a { $friend } a un duelo! ¿Aceptas?
musketeers-accept = Aceptar
musketeers-decline = Rechazar
musketeers-declined = { $friend } rechazó el reto de { $starter }. Otra vez será.
musketeers-called-off = Se cancela el duelo entre { $starter } y { $friend }. Nadie ha perdido.

## Hints and resigning

musketeers-hint = Pista
    .ranked = Pista (no puntúa)
musketeers-hint-winning = 💡 Desde aquí puedes forzar la victoria. Juega **{ $move }**.
musketeers-hint-losing = 💡 Prueba **{ $move }**. Desde aquí no puedes forzar la victoria, pero es lo que más ocasiones de fallar da a tu rival.
musketeers-hint-unranks = -# Esta partida ya no cuenta para la clasificación.
musketeers-hint-unrates = -# Si ganas esta partida, no contará para tu rating.
musketeers-puzzle-no-hint = El reto del día no tiene pistas. Al terminar, el tablero muestra dónde se decidió la partida.
musketeers-resign = Rendirse
musketeers-sure-to-resign = ¿Abandonas la partida? Cuenta como derrota. Para seguir, haz tu jugada sin más.
musketeers-resign-now = Sí, me rindo
musketeers-resigned = { $who } se rindió.

## The end

musketeers-in-line = Los tres mosqueteros están en línea.
musketeers-stuck-musketeers = Ningún mosquetero tiene un guardia que capturar.
musketeers-stuck-cardinal = El cardenal no tiene ningún guardia que pueda moverse.
musketeers-won-musketeers = Ganan los mosqueteros
musketeers-won-cardinal = Gana el cardenal
musketeers-victory = 🎉 **¡{ $verdict }!** Bien jugado, { $who }.
musketeers-defeat = **{ $verdict }.** Esta se la lleva el ordenador.
musketeers-turned = 🔍 La partida dio un vuelco en la jugada { $number }: { $who } jugó **{ $move }**, cuando **{ $better }** habría conservado la victoria.
musketeers-never-turned = 🔍 No hubo vuelco: con un juego perfecto, { $who } tuvo la victoria de principio a fin.
musketeers-gave-up-a-win = 🔍 Era pronto para rendirse: con un juego perfecto, { $who } habría ganado desde aquí.

## The picture

musketeers-status = Jugada { $number }
musketeers-status-over = Fin de la partida
musketeers-tag-to-move = su turno
musketeers-tag-winner = victoria
musketeers-last-move = Última jugada
musketeers-motto =
    ¡Todos para uno,
    uno para todos!

## Refusals

musketeers-seats-taken = Esta partida ya tiene sus dos bandos, pero puedes mirar. Empieza la tuya con `/musketeers start` en otro canal o en un hilo.
musketeers-wait = Le toca a { $who }. Después vas tú.
musketeers-accept-first = Primero pulsa «Aceptar», o «Rechazar».
musketeers-unanswered = Solo { $who } puede aceptar tu reto. Para retirarlo, pulsa «Rechazar».
musketeers-not-yourself = No puedes retarte a ti. Elige a otra persona, o no indiques rival para jugar contra el ordenador.
musketeers-not-a-bot = Un bot no puede aceptar un reto. Elige a una persona, o no indiques rival para jugar contra el ordenador.
musketeers-not-in-dm = Nadie más ve este chat. Lanza el reto en un canal de un servidor, o no indiques rival para jugar contra el ordenador.
musketeers-unreadable = No entiendo esa jugada. Indica una casilla y una dirección, como { $move }, o dos casillas, como { $cells }.
musketeers-no-such-cell = No existe la casilla { $cell }. Las filas van de la A a la E, y las columnas del 1 al 5.
musketeers-no-musketeer = No hay ningún mosquetero en { $cell }. Elige uno que pueda moverse: { $pieces }.
musketeers-no-guard = No hay ningún guardia en { $cell }. Elige uno que pueda moverse: { $pieces }.
musketeers-off-the-board = Desde { $cell }, por ahí se sale del tablero. Prueba otra dirección.
musketeers-not-adjacent = { $target } no está junto a { $origin }. Mueve una casilla a la izquierda, a la derecha, arriba o abajo.
musketeers-must-capture = No hay ningún guardia en { $cell }, y un mosquetero solo se mueve capturando.
musketeers-occupied = { $cell } está ocupada, y un guardia solo se mueve a una casilla vacía.
musketeers-position-form = Una posición son 25 casillas, fila por fila: `M` es un mosquetero, `R` un guardia y `-` una casilla vacía. Siguen un espacio y el bando que juega, `M` o `R`. La posición inicial es { $example }.
musketeers-position-too-long = Eso es demasiado largo para una posición.
musketeers-position-stray = { $mark } no significa nada en una posición.
musketeers-position-length = Una posición necesita 26 signos, contando el bando que juega, y esa tiene { $length }.
musketeers-position-side = Esa posición no termina con el bando que juega.
musketeers-position-count = Una posición necesita tres mosqueteros, y esa tiene { $count }.
musketeers-position-lined = Esa partida ya ha terminado: los tres mosqueteros están en línea. Saca a uno de ella.
musketeers-position-stuck = Esa partida ya ha terminado: el bando que juega no puede mover. Cambia la posición o el bando.

## Badges

badge-musketeers-duellist = Duelista
    .how = Gana a un amigo a Los tres mosqueteros.
badge-musketeers-only-move = La única jugada
    .how = Resuelve un reto del día de Los tres mosqueteros.
badge-musketeers-captain = Capitán
    .how = Gana al nivel Difícil de Los tres mosqueteros, desde el principio y sin pistas.
badge-musketeers-giant-killer = Matagigantes
    .how = Gana al nivel Perfecto de Los tres mosqueteros, desde el principio y sin pistas.
musketeers-level-or-opponent = El nivel es para jugar contra el ordenador. Quita el nivel o el rival.
