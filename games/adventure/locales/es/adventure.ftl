# Model-translated. No native speaker has checked it.

adventure-name = Aventura
adventure-about = Explora cada sala, vence a cada enemigo y llega con vida al final.
adventure-rules =
    Explora todas las salas, vence a todos los enemigos y llega a la meta. Pulsa los botones o escribe `/adventure do`.
    Empiezas con 100 de salud. Cada trayecto cuesta 1, y un combate, lo que indica el tablero. Con 0, caes. Lo que usas se gasta, también espadas y llaves, así que examina al enemigo antes de elegir arma.
    Se juega por turnos, cada cual con su lugar, su salud y su mochila. Viajar, luchar o pasar termina tu turno; lo demás es gratis. En la misma sala puedes dar cosas y reanimar a los caídos con un botiquín.
adventure-commands =
    Puedes escribir el texto de un botón, o una orden en inglés.
    🧭 **Viajar:** `north`, `n`, `go west`, `back`
    🔑 **Objetos:** `take key`, `take all`, `drop sword`, `x scroll`, `use potion`, `unlock door`
    ⚔️ **Enemigos:** `x troll`, `attack troll with sword`, `punch troll`
    🤝 **Amigos:** `give key to Ben`, `revive Ben`, `pass`
    👀 **Siempre:** `look`, `map`, `i` para tu mochila
adventure-score = { $score ->
        [one] { $score } jugada
       *[other] { $score } jugadas
    }
adventure-variant-gullrock = Gullrock Light
adventure-variant-wintermarch = Wintermarch
adventure-variant-random = Al azar

## Buttons

adventure-north = Norte
    .letter = N
adventure-east = Este
    .letter = E
adventure-south = Sur
    .letter = S
adventure-west = Oeste
    .letter = O
adventure-back = Atrás
adventure-take = Tomar
adventure-use = Usar
adventure-attack = Atacar
adventure-give = Dar
adventure-drop = Soltar
adventure-examine = Examinar
adventure-backpack = Mochila
adventure-map = Mapa
adventure-look = Mirar
adventure-help = Ayuda
adventure-pass = Pasar
adventure-give-up = Rendirse
adventure-menu = Elige qué hacer…
adventure-take-all = Tomar todo
adventure-drop-all = Soltar todo
adventure-do-take = Tomar { $item }
adventure-do-drop = Soltar { $item }
adventure-do-examine = Examinar { $item }
adventure-do-use = Usar { $item }
adventure-do-give = Dar { $item }
adventure-do-give-to = Dar { $item } a { $friend }
adventure-do-attack = Atacar con { $item } ({ $cost })
adventure-do-punch = Atacar sin armas ({ $cost })
adventure-do-recovered = Usar { $item } (+{ $health } de salud)
adventure-do-healed = Curar a { $friend } con { $item } (+{ $health })
adventure-do-revived = Reanimar a { $friend } con { $item } (+{ $health })
adventure-cost = −{ $health } de salud
adventure-cost-fatal = −{ $health }: caerías

## What just happened

adventure-begin =
    ## { $world }
    { $intro }
adventure-prose = > { $text }
adventure-thing = { $emoji } { $name }
adventure-news-went = { $who } fue { $way ->
        [north] al norte
        [east] al este
        [south] al sur
        [west] al oeste
       *[back] hacia atrás
    }: { $room }.
adventure-news-unlocked-went = { $who } abrió la puerta con { $items } y fue { $way ->
        [north] al norte
        [east] al este
        [south] al sur
        [west] al oeste
       *[back] hacia atrás
    }: { $room }.
adventure-news-unlocked = { $who } abrió la puerta { $way ->
        [north] al norte
        [east] al este
        [south] al sur
       *[west] al oeste
    } con { $items }.
adventure-news-took = { $who } tomó { $items }.
adventure-news-dropped = { $who } soltó { $items }.
adventure-news-gave = { $who } dio { $items } a { $friend }.
adventure-news-cast = { $who } lanzó { $items }, ¡y de la nada surgió { $found }!
adventure-news-recovered = { $who } usó { $items } y ganó { $health } de salud.
adventure-news-healed = { $who } dio a { $friend } { $health } de salud con { $items }.
adventure-news-revived = ¡{ $who } reanimó a { $friend } con { $items }!
adventure-news-fought = { $who } venció a { $enemy } con { $items } y perdió { $health } de salud.
adventure-news-punched = { $who } venció a { $enemy } sin armas y perdió { $health } de salud.
adventure-news-passed = { $who } pasó.
adventure-news-gave-up = { $who } abandonó la misión.
adventure-fell = 💀 ¡{ $who } ha caído! Un amigo puede reanimarle con un botiquín.

## The board

adventure-room = **{ $name }.** { $text }
adventure-room-of = **{ $name }**, donde está { $who }. { $text }
adventure-enemy = { $emoji } **Te cierra el paso: { $name }.** { $text }
adventure-fight-costs = ⚔️ Luchar cuesta salud: { $costs }.
adventure-with-weapon = { $health } con { $item }
adventure-with-hands = { $health } sin armas
adventure-here = Ves: { $items }.
adventure-unguarded = 💤 Puedes tomar de quien está ausente: { $items }.
adventure-faint = ⚠️ **Estás a punto de caer.** Cúrate antes: no gasta turno.
adventure-shimmer = ✨ El aire brilla. Un hechizo mostraría lo que se oculta aquí.
adventure-exit = **{ $way }:** { $room }
adventure-exit-new = **{ $way }:** sin explorar
adventure-exit-locked = **{ $way }:** 🔒 requiere { $key }
adventure-exit-fits = **{ $way }:** 🔓 se abre con tu { $key }
adventure-exit-barred = **{ $way }:** bloqueado
adventure-health = { $who }: Salud { $health }
adventure-carrying = Mochila { $items }
adventure-left = 🏁 Para ganar: { $tasks }.
adventure-left-rooms = explora { $count ->
        [one] 1 sala más
       *[other] { $count } salas más
    }
adventure-left-enemies = vence a { $count ->
        [one] 1 enemigo
       *[other] { $count } enemigos
    }
adventure-left-endpoint = llega a { $room }
adventure-stuck = ⚠️ **Ya no se puede ganar:** queda una llave oculta y ningún hechizo para hallarla. Sigue paseando, o ríndete y vuelve a jugar.
adventure-seed = semilla { $seed }
adventure-footer = -# { $facts } · La historia está en inglés
adventure-footer-own = -# { $facts } · La historia no se traduce

## The end

adventure-won = 🎉 ¡{ $winners } { $count ->
        [one] gana
       *[other] ganan
    } en { $moves ->
        [one] 1 jugada
       *[other] { $moves } jugadas
    }!
adventure-par-under = El ordenador necesitó { $par }. ¡Lo has superado!
adventure-par-level = El ordenador también necesitó { $par }, y tenía el mapa.
adventure-par-over = El ordenador, mapa en mano, necesitó { $par }. ¿Puedes acercarte más?
adventure-lost = 💀 No queda nadie en pie. **La misión ha fracasado.**
adventure-given-up = **La misión ha fracasado.**
adventure-how-far = Exploraste { $explored } de { $rooms } salas. Se puede: el ordenador lo logró en { $par } jugadas.

## Private views

adventure-title = ### { $emoji } { $name }
adventure-backpack-title = ### 🎒 Tu mochila · Salud { $health }
adventure-backpack-empty = Solo hay migas. Lo que tomes irá aquí.
adventure-packed = { $emoji } **{ $name }** · { $use }
adventure-purpose-key = Abre una sala cerrada.
adventure-purpose-weapon = Ahorra { $power } de salud en un combate.
adventure-purpose-spell = Muestra lo oculto en una sala.
adventure-purpose-health = Da { $power } de salud o reanima a un amigo.
adventure-purpose-note = Solo sirve para leer.
adventure-weakness = Su punto débil es { $items }, que cuenta el doble.
adventure-loose-end = -# { $room } → { $facts }
adventure-map-shimmer = ✨ algo oculto
adventure-ask-take = ¿Qué tomas?
adventure-ask-drop = ¿Qué sueltas?
adventure-ask-use = ¿Qué usas? Saldrá de tu mochila.
adventure-ask-attack = ¿Cómo luchas? Un arma dura un solo combate.
adventure-ask-give = ¿Qué das?
adventure-ask-examine = ¿Qué examinas?

## The pictures

adventure-alt = { $room }, desde arriba, con { $who }. Puertas: { $ways }. Objetos en el suelo: { $things }.
adventure-alt-enemy = Cierra el paso: { $enemy }.
adventure-map-alt = Un mapa. Estás en { $room }. Explorado: { $rooms }.
adventure-status = { $explored } de { $rooms } salas
adventure-status-won = ¡Victoria!
adventure-status-lost = Misión fracasada

## Refusals

adventure-nonsense = No lo he entendido, y no te ha costado nada. Escribe el texto de un botón o una orden en inglés, como `take key`, o elige una de estas.
adventure-which-one = ¿Cuál?
adventure-which-way = ¿Hacia dónde? Puedes ir al norte, este, sur, oeste o atrás, si hay puerta.
adventure-no-exit = No hay puerta { $way ->
        [north] al norte
        [east] al este
        [south] al sur
       *[west] al oeste
    }. Puertas de esta sala: { $ways }.
adventure-far-off = Se viaja de sala en sala. El camino a { $room }: { $ways }.
adventure-no-trail = Estás al principio de tu camino: no hay vuelta atrás.
adventure-locked = La puerta { $way ->
        [north] al norte
        [east] al este
        [south] al sur
       *[west] al oeste
    } está cerrada. Necesitas { $key } en tu mochila.
adventure-barred = Te cierra el paso: { $enemy }. Ataca o vuelve atrás.
adventure-not-here = Aquí no ves nada así.
adventure-scenery = Eso es solo decorado. Puedes ganar sin ello.
adventure-not-held = No tienes nada así. Pulsa «Mochila» para ver lo que llevas.
adventure-no-pack = Para eso hace falta algo que cure, y no llevas nada así.
adventure-no-spell = No llevas ningún hechizo.
adventure-take-first = Solo puedes usar lo que llevas en la mochila. Toma antes { $items }.
adventure-nobody-here = En esta sala no hay nadie con ese nombre. El mapa muestra dónde está cada cual.
adventure-friend-fallen = { $friend } ha caído y no puede llevar nada. Usa antes un botiquín.
adventure-no-weapon = Eso no es un arma: { $item }. Ataca con un arma o sin ella.
adventure-only-to-read = Eso solo sirve para leer. Examina { $item }.
adventure-no-lock = Ninguna puerta de aquí se abre con { $item }. Te la quedas.
adventure-nothing-hidden = Aquí no hay nada oculto, así que conservas el hechizo. Busca una sala donde brille el aire.
adventure-full-health = Con la salud al máximo no serviría de nada, así que lo conservas.
adventure-you-have-fallen = Has caído. Puedes mirar, pero necesitas que un amigo te reanime con un botiquín.
adventure-wrong-enemy = Tu único enemigo aquí es { $enemy }.
adventure-wrong-use = Te lo piensas mejor y lo guardas en la mochila.
adventure-cannot-unlock = Aquí no ves esa puerta cerrada.
adventure-cannot-take = Aquí no hay nada que tomar.
adventure-cannot-drop = Tu mochila está vacía.
adventure-cannot-use = Nada de tu mochila serviría aquí.
adventure-cannot-attack = Aquí no hay ningún enemigo.
adventure-cannot-give = Para dar, necesitas algo en la mochila y un amigo en pie en la misma sala.
adventure-cannot-examine = Aquí no hay nada que examinar. «Mirar» muestra la sala.
adventure-cannot-pass = Nadie más espera su turno.
adventure-cannot-give-up = Ánimo: aún se pueden abrir todas las salas. `/game leave` te saca de la partida y `/game stop` la guarda.
adventure-party-full = Este grupo está completo, con { $most } jugadores. Empieza el tuyo en otro canal o en un hilo.
adventure-seed-unused = Una semilla crea un mundo al azar. Elige el mundo «Al azar» o quita la semilla.
adventure-world-gone = Ese mundo se ha quitado de este servidor. `/adventure start` ofrece los demás.

## World files

adventure-file-accepted = Salas: { $rooms }. El ordenador lo gana en { $par } jugadas. Juégalo con `/adventure start`.
adventure-file-syntax = No es un archivo TOML válido: { $detail }
adventure-file-tangled = Ese archivo tiene demasiados niveles para ser un mundo.
adventure-file-no-room = { $field } es «{ $id }», y ninguna sala tiene ese id.
adventure-file-room = Sala { $room }: { $reason }
adventure-file-shut-out = Nadie podría entrar en «{ $room }»: su llave está tras una cerradura que no se puede abrir antes, o está oculta sin hechizo que la muestre.
adventure-file-too-hard = El ordenador no halló cómo ganar con { $spare } de salud de sobra. Se quedó en «{ $room }». Debilita a un enemigo, o añade un arma o un botiquín.
adventure-fault-entry = en { $field }, número { $number }: { $reason }
adventure-fault-unknown = { $field } no es un campo aquí. Estos sí: { $fields }.
adventure-fault-missing = Falta { $field }.
adventure-fault-text = { $field } debe ser texto, entre comillas.
adventure-fault-long = { $field } tiene { $length } caracteres, y el máximo es { $most }.
adventure-fault-number = { $field } debe ser un número entero de { $least } a { $most }.
adventure-fault-many = { $field } admite { $most } como máximo.
adventure-fault-table = { $field } debe ser una tabla, con un encabezado como `[rooms.hall]`, `[rooms.hall.enemy]` o `[[rooms.hall.items]]`.
adventure-fault-rooms = Un mundo tiene de { $least } a { $most } salas, cada una con un encabezado como `[rooms.hall]`.
adventure-fault-same-id = otra sala tiene ese id.
adventure-fault-choice = { $field } debe ser uno de estos: { $choices }.
adventure-fault-exit-unknown = { $way } lleva a «{ $other }», y ninguna sala tiene ese id.
adventure-fault-exit-clash = { $way } no encaja en el mapa. Las salidas van en ambos sentidos, y cada sala ocupa una casilla.
adventure-fault-off-the-map = se sale del mapa, que mide { $columns } salas de ancho y { $rows } de alto.
adventure-fault-cut-off = ninguna salida lleva allí desde el inicio.
adventure-fault-item-name = «{ $name }» no sirve para este objeto. Cada uno necesita un nombre propio, con alguna palabra.
adventure-fault-many-items = con sus objetos, el mundo pasa del límite de { $most }.
adventure-fault-many-hidden = solo { $most } salas pueden tener objetos ocultos.
adventure-fault-no-key = se cierra con «{ $name }», y ninguna llave se llama así.
adventure-fault-no-weapon = el punto débil de su enemigo es «{ $name }», y ningún arma se llama así.
adventure-fault-shared-key = «{ $name }» ya abre otra sala. Da a cada cerradura su propia llave.
adventure-fault-mixed = una sala puede tener objetos, tener un enemigo o ser la meta, pero solo una de esas cosas.
adventure-fault-bad-start = el inicio no puede estar cerrado ni ser la meta.
adventure-fault-ambush = no puede haber enemigos en el inicio ni a su lado.
adventure-fault-emoji = no tengo imagen para «{ $emoji }». Usa un solo emoji, sin tono de piel.
