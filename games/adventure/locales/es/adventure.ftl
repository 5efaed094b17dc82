# Model-translated. No native speaker has checked it.

adventure-name = Aventura
adventure-about = Explora, habla, resuelve acertijos y llega con vida al final.
adventure-rules =
    Explora todas las salas, vence a todos los enemigos y llega a la meta. Pulsa los botones, o da una orden con «Escribir» o `/adventure do`. En «Más» está el resto, como «Pista».
    Examínalo todo y habla con todos: es gratis, y cada acertijo tiene su pista. Al examinar algo ves también qué puedes probar.
    Empiezas con 100 de salud. Cada trayecto cuesta 1, y un combate, como mucho lo que indica el tablero. Con 0, caes. Lo que usas se gasta, también espadas y llaves, así que examina al enemigo antes de elegir arma.
    Se juega por turnos. Viajar o luchar termina tu turno. Separaos, o pulsa «Seguir» para viajar juntos y repartir el coste de los combates.
adventure-commands =
    Los objetos y los personajes conservan su nombre en inglés.
    🧭 **Viajar:** `norte`, `ve al oeste y luego al norte`, `atrás`
    🔑 **Objetos:** `examina letter`, `toma todo menos hook`, `abre chest`, `usa rope en well`, `escucha`
    💬 **Personajes:** `habla con gull`, `da fish a gull`, `di 1234`
    ⚔️ **Enemigos:** `ataca troll con sword`
    🤝 **Amigos:** `sigue a Ann`, `da key a Ben`, `reanima a Ben`
    👀 **Siempre:** `mira`, `mapa`, `mochila`, `historia`, `pista`, `deshacer`
adventure-score = { $score ->
        [one] { $score } jugada
       *[other] { $score } jugadas
    }
adventure-variant-gullrock-2 = Gullrock Light
adventure-variant-wintermarch-2 = Wintermarch
adventure-variant-gullrock = Gullrock Light (primera edición)
adventure-variant-wintermarch = Wintermarch (primera edición)
adventure-variant-random = Al azar
adventure-own-world = { $name } (de este servidor)
badge-adventure-unaided = Sin ayuda
    .how = Gana Gullrock Light o Wintermarch sin pistas.
badge-adventure-par = Ni un paso de más
    .how = Gana Gullrock Light o Wintermarch sin superar el par y sin deshacer.
badge-adventure-party = Compañía
    .how = Gana Gullrock Light o Wintermarch en un grupo de cuatro o más.
badge-adventure-keeper = El octavo farero
    .how = Encuentra el otro final de Gullrock Light.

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
adventure-talk = Hablar
adventure-open = Abrir
adventure-push = Empujar o tirar
adventure-listen = Escuchar
adventure-smell = Oler
adventure-answer = Responder…
adventure-answer-field = Tu respuesta (en inglés o en cifras)
adventure-type-field = ¿Qué haces?
adventure-type-example = toma todo, ve al norte
adventure-backpack = Mochila
adventure-map = Mapa
adventure-look = Mirar
adventure-help = Ayuda
adventure-story = Historia
adventure-hint = Pista
adventure-take-hint = Quiero la pista
adventure-tell-me = Dímelo ya
adventure-next-hint = Otra pista
adventure-follow = Seguir
adventure-unfollow = Dejar de seguir
adventure-go-anyway = Ir y caer
adventure-pass = Pasar
adventure-give-up = Rendirse
adventure-undo = Deshacer
adventure-more = Más
adventure-compose = Escribir
adventure-end-story = Terminar la historia
adventure-menu = Elige qué hacer…
adventure-menu-examine = Examinar…
adventure-menu-try = Prueba algo de tu mochila…
adventure-menu-walk = Ir a…
adventure-take-all = Tomar todo
adventure-drop-all = Soltar todo
adventure-do-take = Tomar { $item }
adventure-do-take-from = Tomar { $item } de { $friend }
adventure-do-drop = Soltar { $item }
adventure-do-examine = Examinar { $item }
adventure-do-use = Usar { $item }
adventure-do-talk = Hablar con { $item }
adventure-do-open = Abrir { $item }
adventure-do-eat = Comer { $item }
adventure-do-put = Usar { $item } en { $target }
adventure-do-say = Responder «{ $words }»
adventure-do-choose = { $choice } ({ $item })
adventure-do-follow = Seguir a { $friend }
adventure-do-walk = Ir a { $item } (−{ $health })
adventure-do-give = Dar { $item }
adventure-do-give-to = Dar { $item } a { $friend }
adventure-do-attack = Atacar con { $item } ({ $cost })
adventure-do-punch = Atacar sin armas ({ $cost })
adventure-do-recovered = Usar { $item } (+{ $health } de salud)
adventure-do-healed = Curar a { $friend } con { $item } (+{ $health })
adventure-do-revived = Reanimar a { $friend } con { $item } (+{ $health })
adventure-cost = −{ $health } de salud
adventure-cost-fatal = −{ $health }: caerías
adventure-cost-at-most = −{ $health } como mucho
adventure-cost-at-most-fatal = −{ $health }: podrías caer

## What just happened

adventure-begin =
    ## { $world }
    { $intro }
adventure-prose = > { $text }
adventure-small = -# { $text }
adventure-thing = { $emoji } { $name }
adventure-news-went = { $who } { $count ->
        [one] fue
       *[other] fueron
    } { $way ->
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
adventure-news-took-from = { $who } tomó { $items } de la mochila de { $friend }.
adventure-news-spilled = La mochila de { $who } queda en { $room }, con { $items }.
adventure-news-dropped = { $who } soltó { $items }.
adventure-news-gave = { $who } dio { $items } a { $friend }.
adventure-news-cast = { $who } lanzó { $items }, ¡y de la nada surgió { $found }!
adventure-news-recovered = { $who } usó { $items } y ganó { $health } de salud.
adventure-news-healed = { $who } dio a { $friend } { $health } de salud con { $items }.
adventure-news-revived = ¡{ $who } reanimó a { $friend } con { $items }!
adventure-news-fought = { $who } venció a { $enemy } con { $items } y perdió { $health } de salud.
adventure-news-punched = { $who } venció a { $enemy } sin armas y perdió { $health } de salud.
adventure-news-helped = { $who } también { $count ->
        [one] luchó y perdió
       *[other] lucharon, y cada cual perdió
    } { $health } de salud.
adventure-found-weakness = 🎯 ¡Era su punto débil: el arma contó el doble!
adventure-news-fell = 💀 ¡{ $who } ha caído!
adventure-can-revive = Un amigo puede reanimarle con un botiquín.
adventure-news-rested = { $who } { $count ->
        [one] vuelve
       *[other] vuelven
    } a tener { $health } de salud.
adventure-news-story = { $who }: { $action }
adventure-received = { $who } tiene ahora { $items }.
adventure-news-followed = { $who } sigue ahora a { $friend }.
adventure-news-parted = { $who } dejó de seguir a { $friend }.
adventure-news-stayed = { $who } no tiene fuerzas para seguir y se queda en { $room }.
adventure-news-hinted = 💡 { $who } pidió una pista.
adventure-earlier = -# …tras { $count ->
        [one] 1 suceso anterior
       *[other] { $count } sucesos anteriores
    }. Hay más en «Historia».
adventure-news-passed = { $who } pasó.
adventure-news-shares = ⚔️ Lucha con { $enemy }: { $costs } de salud.
adventure-share = { $who } −{ $health }
adventure-news-undid = ↩️ { $who } deshizo una jugada.
adventure-news-gave-up = { $who } abandonó la misión.

## The board

adventure-room = **{ $name }.** { $text }
adventure-room-of = **{ $name }**, donde está { $who }. { $text }
adventure-enemy = { $emoji } **Te cierra el paso: { $name }.** { $text }
adventure-fight-costs = ⚔️ Luchar cuesta salud: { $costs }.
adventure-fight-costs-at-most = ⚔️ Luchar cuesta como mucho: { $costs }. Su punto débil ahorraría el doble.
adventure-seek-clue = { $price } Examínalo para hallar una pista.
adventure-join-fight = 🤝 Los amigos presentes pueden pulsar «Seguir» para unirse al combate y repartir su coste.
adventure-party-cost = 👥 Esa es tu parte. Con { $players } jugadores, un combate cuesta el { $percent } % en total, y quienes siguen pagan lo que pueden.
adventure-friends-weapons = 🗡️ También pueden atacar tus amigos: { $weapons }.
adventure-armed-friend = { $friend } con { $items }
adventure-obstacle = 🚧 { $text }
adventure-features = Merece un vistazo: { $things }.
adventure-last-step = ⚠️ **Te queda 1 de salud. Un trayecto más, y caes.**
adventure-with-weapon = { $health } con { $item }
adventure-with-hands = { $health } sin armas
adventure-here = Para tomar: { $items }.
adventure-unguarded = 💤 Puedes tomar de quien está ausente: { $items }.
adventure-faint = ⚠️ **Te falta poco para caer.** Cada trayecto cuesta 1 de salud. Cúrate pronto: no gasta turno.
adventure-shimmer = ✨ El aire brilla. Un hechizo mostraría lo que se oculta aquí.
adventure-exit = **{ $way }:** { $room }
adventure-exit-new = **{ $way }:** sin explorar
adventure-exit-locked = **{ $way }:** 🔒 requiere { $key }
adventure-exit-fits = **{ $way }:** 🔓 se abre con tu { $key }
adventure-exit-friend-fits = **{ $way }:** 🔒 { $friend } tiene { $key }
adventure-exit-barred = **{ $way }:** bloqueado
adventure-exit-blocked = **{ $way }:** 🚧 cortado
adventure-health = { $who }: Salud { $health }
adventure-carrying = Mochila { $items }
adventure-following = con { $friend }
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
adventure-left-story = termina la historia en { $room }
adventure-stuck = ⚠️ **Ya no se puede ganar:** se ha gastado algo que hacía falta. Sigue paseando, o ríndete y vuelve a jugar.
adventure-seed = semilla { $seed }
adventure-unranked-party = partida en grupo, sin clasificación
adventure-unranked-hint = sin clasificación: se pidió una pista
adventure-unranked-undo = sin clasificación: se deshizo una jugada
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
adventure-par-under = El par es { $par }. ¡Lo has superado!
adventure-par-level = Es justo el par.
adventure-par-over = El par, para quien conoce el camino, es { $par }.
adventure-endings = Este es uno de { $count } finales.
adventure-lost = 💀 No queda nadie en pie. **La misión ha fracasado.**
adventure-given-up = **La misión ha fracasado.**
adventure-how-far = Exploraste { $explored } de { $rooms } salas. Se puede lograr en { $par ->
        [one] { $par } jugada
       *[other] { $par } jugadas
    }.

## Private views

adventure-title = ### { $emoji } { $name }
adventure-backpack-title = ### 🎒 Tu mochila · Salud { $health }
adventure-backpack-empty = Solo hay migas. Lo que tomes irá aquí.
adventure-more-title = ¿Qué más quieres hacer?
adventure-packed = { $emoji } **{ $name }** · { $use }
adventure-purpose-key = Abre una sala cerrada.
adventure-purpose-weapon = Ahorra { $power } de salud en un combate.
adventure-purpose-spell = Muestra lo oculto en una sala.
adventure-purpose-health = Da { $power } de salud o reanima a un amigo.
adventure-purpose-note = Para leer.
adventure-purpose-tool = Puede resultar útil.
adventure-weakness = Su punto débil es { $items }, que cuenta el doble.
adventure-loose-end = -# { $room } → { $facts }
adventure-map-shimmer = ✨ algo oculto
adventure-ask-take = ¿Qué tomas?
adventure-ask-drop = ¿Qué sueltas?
adventure-ask-use = ¿Qué usas?
adventure-ask-attack = ¿Cómo luchas? Un arma dura un solo combate.
adventure-ask-give = ¿Qué das?
adventure-ask-examine = ¿Qué examinas?
adventure-ask-talk = ¿Con quién hablas?
adventure-ask-follow = ¿A quién sigues? Viajaréis y lucharéis juntos, y compartirás tu mochila, hasta que vayas a algún sitio por tu cuenta.
adventure-ask-target = ¿En qué usas { $item }?
adventure-ask-how = ¿Cómo, o con qué?
adventure-ask-hint = Con una pista, esta partida sale de la clasificación.
adventure-ask-win = Esto termina la historia. ¿Seguimos?
adventure-ask-lose = Esto termina la historia, y la misión se pierde.
adventure-ask-undo = Al deshacer, esta partida sale de la clasificación.
adventure-ask-meant = ¿Te refieres a esto?
adventure-more-choices = Puedes decir o hacer algo más.
adventure-hint-text = 💡 { $text }
adventure-hint-room = Queda algo por hacer en { $room }.
adventure-hint-here = Aquí mismo: { $facts }
adventure-hint-there = Ve a { $room } ({ $ways }): { $facts }
adventure-hint-none = Examínalo todo y habla con todos. El mapa muestra lo que queda pendiente.
adventure-hint-needs-there = Necesitas: { $items }. Prueba en: { $room }.
adventure-hint-needs-unexplored = Necesitas: { $items }. Está en una sala a la que aún no has llegado.
adventure-nothing-happens = No pasa nada.
adventure-nothing-to-listen = No oyes nada raro.
adventure-nothing-to-smell = No hueles nada raro.
adventure-not-openable = Eso no se abre.
adventure-not-portable = Eso no cabe en tu mochila.
adventure-not-wanted = Tu { $item } no despierta interés, así que te lo quedas.
adventure-no-effect = Pruebas { $item } en { $target }. No sirve de nada.
adventure-no-reply = No hay respuesta.
adventure-no-topic = Eso no obtiene respuesta. Prueba otro tema.
adventure-no-violence = Los golpes no servirán.

## The pictures

adventure-alt = { $room }, con { $who }. Puertas: { $ways }. Objetos en el suelo: { $things }.
adventure-alt-enemy = Cierra el paso: { $enemy }.
adventure-map-alt = Un mapa. Estás en { $room }. Explorado: { $rooms }.
adventure-status = { $explored } de { $rooms } salas
adventure-status-won = ¡Victoria!
adventure-status-lost = Misión fracasada

## Refusals

adventure-nonsense = No lo he entendido, y no te ha costado nada. Prueba con `norte`, `toma key` o `examina sword`, o elige una de estas.
adventure-undone = ⏸️ Sin hacer: { $rest }. { $reason }
adventure-stop-turn = Tu turno ha terminado.
adventure-stop-over = La partida ha terminado.
adventure-stop-question = Responde antes a la pregunta.
adventure-stop-long = Una línea no da para más.
adventure-stop-fatal = Eso te haría caer. Escríbelo aparte si es lo que quieres.
adventure-no-again = «Otra vez» repite tu último trayecto, o la orden anterior de la misma línea.
adventure-one-at-a-time = Pruébalos de uno en uno.
adventure-choice-gone = Esa opción no está disponible aquí y ahora.
adventure-which-one = ¿Cuál?
adventure-which-way = ¿Hacia dónde? Puedes ir al norte, este, sur, oeste o atrás, si hay puerta.
adventure-no-exit = No hay puerta { $way ->
        [north] al norte
        [east] al este
        [south] al sur
       *[west] al oeste
    }. Puertas de esta sala: { $ways }.
adventure-no-trail = Estás al principio de tu camino: no hay vuelta atrás.
adventure-locked = La puerta { $way ->
        [north] al norte
        [east] al este
        [south] al sur
       *[west] al oeste
    } está cerrada. Necesitas { $key } en tu mochila.
adventure-barred = Te cierra el paso: { $enemy }. Ataca o vuelve atrás.
adventure-not-here = Aquí no ves nada así.
adventure-scenery = No tiene más de lo que se ve.
adventure-not-held = No tienes nada así. Pulsa «Mochila» para ver lo que llevas.
adventure-already-held = Ya tienes { $items }.
adventure-friend-has = { $friend } tiene { $items }, en { $room }. Pídeselo. Si deja vencer su turno, puedes tomarlo.
adventure-friend-shares = { $friend } tiene { $items }, en { $room }. Allí puedes tomarlo.
adventure-friend-elsewhere = { $friend } no está aquí, sino en { $room }. El camino: { $ways }.
adventure-already-following = Ya sigues a { $friend }.
adventure-not-following = No sigues a nadie.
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
adventure-cannot-give = Para dar, necesitas algo en la mochila y un amigo o un personaje en la misma sala.
adventure-cannot-examine = Aquí no hay nada que examinar.
adventure-cannot-talk = Aquí no hay con quién hablar.
adventure-cannot-follow = No hay ningún amigo a quien seguir, ni aquí ni al lado.
adventure-cannot-pass = Nadie más espera su turno.
adventure-undo-alone = Solo puede deshacer quien juega a solas.
adventure-nothing-to-undo = No hay nada que deshacer. Solo se puede retirar tu última jugada.
adventure-hint-not-yours = Solo quienes juegan esta partida pueden pedir una pista, porque la saca de la clasificación.
adventure-cannot-give-up = Ánimo: aún se puede ganar. `/game leave` te saca de la partida y `/game stop` la guarda.
adventure-party-full = Este grupo está completo, con { $most } jugadores. Empieza el tuyo en otro canal o en un hilo.
adventure-seed-unused = Una semilla crea un mundo al azar. Elige el mundo «Al azar» o quita la semilla.
adventure-world-gone = Ese mundo se ha quitado de este servidor. `/adventure start` ofrece los demás.

## World files

adventure-file-accepted = Salas: { $rooms }. Se puede ganar en { $par ->
        [one] { $par } jugada
       *[other] { $par } jugadas
    }. Juégalo con `/adventure start`.
adventure-file-syntax = No es un archivo TOML válido: { $detail }
adventure-file-tangled = Ese archivo tiene demasiados niveles para ser un mundo.
adventure-file-name-taken = «{ $name }» es el nombre de los mundos generados. Dale al tuyo otro `name` en el archivo.
adventure-file-no-room = { $field } es «{ $id }», y ninguna sala tiene ese id.
adventure-file-room = Sala { $room }: { $reason }
adventure-file-shut-out = Nadie podría entrar en «{ $room }»: su llave está tras una cerradura que no se puede abrir antes, o está oculta sin hechizo que la muestre.
adventure-file-too-hard = El ordenador no halló cómo ganar con { $spare } de salud de sobra. Se quedó en «{ $room }». Debilita a un enemigo, o añade un arma o un botiquín.
adventure-file-no-walkthrough = Un mundo con `rules` necesita un `walkthrough`: una lista de órdenes que lo gane.
adventure-file-walkthrough = El paso { $number } del walkthrough, { $step }, falla en «{ $room }»: { $reason }
adventure-file-unfinished = El walkthrough acaba en «{ $room }» sin ganar. Salas sin explorar: { $rooms }. Enemigos sin vencer: { $enemies }.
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
adventure-fault-thing-name = «{ $name }» no sirve como nombre. Un nombre tiene alguna palabra, y { $most } caracteres como mucho.
adventure-fault-many-rules = un mundo puede tener { $most } reglas como mucho.
adventure-fault-flag = nada activa la marca «{ $name }». ¿Está mal escrita?
adventure-fault-gift = da «{ $name }». Eso debe figurar en `[[items]]`, y darlo una sola regla.
adventure-fault-trigger = no entiendo { $trigger }. Escribe algo como `open chest`, `use rope on well` o `say 12 to safe`, con el nombre completo de un objeto o de una cosa de esta sala.
adventure-fault-no-effects = una regla para { $trigger } no puede tener `sets`, `gives` ni `heals`.
adventure-fault-label = una regla para { $trigger } no puede tener `label`. Una como `talk to gull` o `push lever`, sí.
adventure-fault-uses-up = con `sets` o `gives`, { $trigger } gastaría su objeto. Solo se puede gastar un `tool` o un `note` concreto.
