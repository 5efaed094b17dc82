# Model-translated. No native speaker has checked it.

mastermind-name = Mastermind
mastermind-about = Descifra un código secreto de cifras en diez intentos.
mastermind-rules =
    Marca un código en el tablero, pulsa «Probar» para escribirlo o usa `/mastermind guess`. Las cifras pueden repetirse, y tienes diez intentos.
    Cada intento se corrige. **En su sitio** cuenta las cifras que están justo donde van. **En otro sitio** cuenta las demás que están en el código, pero en otro lugar. No se te dice cuáles son.
    ¿Sin ideas? `/mastermind hint` consulta al entrenador y saca la partida de la clasificación.
    Tus amigos pueden unirse en cualquier momento y jugar por turnos. Con `/mastermind host`, tú eliges el código y ellos lo descifran.
mastermind-score = { $score ->
        [one] { $score } intento
       *[other] { $score } intentos
    }
mastermind-variant-easy = Fácil
mastermind-variant-medium = Medio
mastermind-variant-hard = Difícil
mastermind-variant-very-hard = Muy difícil
mastermind-host = Proponer un código
mastermind-shape = { $length } cifras del 0 al { $highest }
mastermind-mark = { $exact } en su sitio, { $near } en otro sitio

## The board

mastermind-begin = He escondido un código: { $shape }, que pueden repetirse. Marca un intento, o pulsa «Probar» para escribirlo.
mastermind-begin-hosted = { $host } ha escondido un código: { $shape }, que pueden repetirse. Marca un intento, o pulsa «Probar» para escribirlo.
mastermind-tried = { $who } probó { $guess }: { $mark }.
mastermind-cracked = { $who } descifró el código: { $code }
mastermind-won = 🎉 ¡{ $winners } { $count ->
        [one] gana
       *[other] ganan
    } en { $score }!
mastermind-lost = Era el último intento. El código era { $code }.
mastermind-host-wins = Nadie pudo con { $host }, que gana la partida.
mastermind-line = { $number }. { $guess } { $mark }
mastermind-next = Intento { $number } de { $most }: { $draft }
mastermind-source-random-org = Código de Random.org
mastermind-source-local = Código creado por el bot
mastermind-source-host = Propuesto por { $host }
mastermind-source-daily = Código del día
mastermind-hinted = 💡 Con pista · No puntúa
mastermind-guess = Probar
    .code = Probar { $guess }
mastermind-erase = Borrar
mastermind-hint = Pista
    .ranked = Pista (no puntúa)
mastermind-guess-form = Adivina el código

## The coach

mastermind-hint-opening = 💡 Aún son posibles los **{ $all }** códigos.
mastermind-hint-fitting = 💡 Aún { $count ->
        [one] encaja
       *[other] encajan
    } **{ $count }** de { $all } códigos.
mastermind-hint-certain = Solo puede ser { $guess }.
mastermind-hint-candidate = Prueba { $guess }. Podría ser el código y, si no, su resultado reducirá las opciones.
mastermind-hint-probe = Prueba { $guess }. No puede ser el código, pero su resultado debería reducir las opciones más deprisa.
mastermind-hint-unranks = -# Esta partida ya no cuenta para la clasificación.
mastermind-left = { $count ->
        [one] queda 1 código
       *[other] quedan { $count } códigos
    }
mastermind-ruled-out = ya descartado por el intento { $number }
mastermind-verdict-won = 🧠 { $count ->
        [one] De { $all } códigos, los resultados dejaban solo uno, y diste con él.
       *[other] El intento ganador tenía 1 posibilidad entre { $count }.
    }
mastermind-verdict-lost = 🧠 { $count ->
        [one] Por poco: de { $all } códigos, los resultados dejaban solo uno.
       *[other] De { $all } códigos, los resultados dejaban { $count }.
    }

## The picture

mastermind-alt = Un tablero de Mastermind, con { $count } de { $most } intentos hechos.
mastermind-alt-last = { $board } El último fue { $guess }: { $mark }.
mastermind-status = Intento { $number } de { $most }
    .won = ¡Descifrado en { $count }!
    .lost = Sin intentos
mastermind-legend =
    .exact = en su sitio
    .near = en otro sitio
    .doomed = ya descartado
mastermind-the-code = El código era

## Hosting

mastermind-enter-secret = Escribir código
mastermind-secret-prompt = **Envíame tu código secreto por mensaje directo**, o pulsa «Escribir código». Necesita { $shape }, que pueden repetirse. Nadie más lo verá.
mastermind-secret-form = Tu código secreto

## Refusals

mastermind-expected = { $fault } Aquí un código tiene { $shape }, como { $example }.
mastermind-too-long = Eso es demasiado largo.
mastermind-not-digits = Eso tiene algo que no son cifras.
mastermind-wrong-length = Eso { $count ->
        [0] no tiene cifras
        [one] tiene una cifra
       *[other] tiene { $count } cifras
    }.
mastermind-out-of-range = { $digits } { $count ->
        [one] es demasiado alto
       *[other] son demasiado altos
    } para esta dificultad.
mastermind-repeat = { $guess } ya fue el intento { $number }: { $mark }. Prueba otro código.
mastermind-no-guess-used = { $reason } No has gastado ningún intento.
mastermind-row-full = La fila está llena. Pulsa «Probar { $guess }» para jugarla, o «Borrar» para cambiarla.
mastermind-keys-taken = Le toca a { $who }, así que las teclas son suyas por ahora. ¿Acabas de llegar? Pulsa «Probar» para unirte ya.
mastermind-hint-not-yours = Una pista sacaría de la clasificación la partida de otra persona. Haz primero un intento para unirte.

## Badges

badge-mastermind-quick = Mente rápida
    .how = Descifra un código al azar en cuatro intentos o menos, sin pistas.
badge-mastermind-logician = Pura lógica
    .how = Deja un solo código posible, sin pistas y sin probar ninguno ya descartado.
badge-mastermind-one-in-a-million = Uno entre un millón
    .how = Descifra un código al azar muy difícil, sin pistas.
badge-mastermind-last-guess = Justo a tiempo
    .how = Descifra un código al azar en el décimo intento, sin pistas.
