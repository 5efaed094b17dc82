# Model-translated. No native speaker has checked it.

## The frame

playground-playground = zona de juegos
playground-places = Conversaciones
playground-dm = Mensajes directos
playground-unread = mensajes nuevos
playground-pings = Parlour ha mencionado a este jugador
playground-status-starting = El bot está arrancando…
playground-status-stopped = El bot se ha detenido. Tus partidas están guardadas, y puede que la terminal diga por qué.
playground-status-offline = La zona de juegos no está en marcha. Iníciala de nuevo en la terminal y esta página continuará.
playground-restart = Iniciarlo de nuevo

## A first visit

playground-welcome = Pasa y juega
playground-welcome-about = Este es el bot de verdad, en tu propio ordenador. Pulsa un comando para probarlo.
playground-welcome-dm = Solo tú y Parlour
playground-welcome-dm-about = Nadie más ve esto. Juega aquí a solas, o envía un secreto cuando el bot te lo pida.
playground-tip-slash = Escribe / para ver todos los comandos.
playground-tip-keys = Una tecla de letra o número pulsa el botón que la lleva.
playground-tip-players = Pulsa un nombre para jugar como otra persona, o ábrelo en otra pestaña para jugar a la vez.

## Players

playground-play-as = Jugar como
playground-admin = admin
playground-add-player = Añadir jugador
playground-edit-player = Nombre e idioma
playground-name = Nombre
playground-language = Idioma
playground-language-admin = Idioma (también el del servidor)
playground-has-role = Tiene el rol { $role }
playground-is-admin = También es admin
playground-name-unfit = Un nombre necesita de 1 a { $limit } caracteres.
playground-name-taken = Ya hay alguien que se llama { $name }. Elige otro nombre.
playground-room-full = Hay sitio para { $most } jugadores. Cambia el nombre de uno.

## Messages and forms

playground-used = { $name } usó { $command }
playground-private = Solo tú puedes verlo
playground-dismiss = Descartar
playground-thinking = Pensando…
playground-submit = Aceptar
playground-cancel = Cancelar

## The composer

playground-composer = Escribe / para ver comandos, { $name }
playground-composer-dm = Escribe a Parlour, o pon /
playground-send = Enviar
playground-suggestions = Sugerencias
playground-optional = opcional
playground-true = Sí
playground-false = No
playground-chat-unread = El bot no lee el canal. Pulsa sus botones, o escribe / para ver los comandos.

## The children's view

playground-kids = Vista infantil
playground-kids-home = Elegir una lección
playground-kids-read = Leer en voz alta
playground-kids-leave = Adultos
playground-kids-only = Sal primero de la vista infantil.
playground-kids-shut = Ahora no se ha podido comprobar el PIN. Prueba otra vez.

## What cannot be done

playground-command-unknown = Aquí no tienes /{ $name }. Escribe solo / para ver lo que hay.
playground-option-missing = Rellena primero «{ $option }».
playground-option-unlisted = Elige «{ $option }» de su lista.
playground-option-length = «{ $option }» admite de { $least } a { $most } caracteres.
playground-option-number = «{ $option }» necesita un número entero.
playground-option-small = «{ $option }» debe ser al menos { $least }.
playground-option-large = «{ $option }» puede ser como mucho { $most }.
playground-file-too-large = Un archivo puede tener como mucho { $limit } MB.
playground-message-unfit = Un mensaje necesita de 1 a { $limit } caracteres.
playground-message-gone = Ese mensaje ya no está.
playground-bot-away = El bot no está en marcha ahora. Prueba otra vez cuando vuelva.
playground-bot-silent = El bot no respondió a tiempo. Prueba otra vez.
playground-not-understood = La zona de juegos no lo ha entendido. Recarga la página.
