# Model-translated. No native speaker has checked it.

## Playing and keeping lists

list-own = { $name } (lista de este servidor)
list-gone = Este servidor ya no tiene la lista **{ $name }**. Elige otra entre las sugerencias.
list-unfit = Este juego no se puede jugar con la lista **{ $name }**. `/settings lists` muestra para qué juegos sirve.
list-not-hosted = Cuando los jugadores son anfitriones por turnos, ellos eligen los secretos. Quita la lista, o juega una carrera.
list-none-fits = No hay ninguna lista que sirva para este juego. Quita la lista.
list-full = No se añadió nada: un servidor puede guardar { $most } listas. `/settings remove-words` hace sitio.
    .teacher = No se añadió nada: caben { $most } listas. `/teacher remove` hace sitio.
    .entries = No se añadió nada: caben { $most } palabras y frases, y tienes { $held }. `/teacher remove` hace sitio.
list-photos-full = No se añadió nada: caben { $most } imágenes subidas. Usa un emoji, o haz sitio con `/teacher remove`.

## Reading a file

file-many-cells = Ese archivo tiene más de { $most } filas y celdas. Divídelo en archivos más pequeños.
file-many-rows = Ese archivo tiene más de { $most } filas. Divídelo en archivos más pequeños.
file-long-cell = La fila { $row } tiene una celda de más de { $limit } caracteres. Acórtala o busca unas comillas sin cerrar.
file-bad-json = Ese archivo parece JSON, pero tiene un error en la línea { $line }. Corrígelo o guarda la lista como texto sin formato.
file-nested-json = Ese JSON tiene objetos dentro de objetos. Da una lista de palabras o de registros, o pares como {"{"}"palabra": "pista"{"}"}.
file-bad-yaml = Ese archivo parece una lista de preguntas en YAML, pero tiene un error en la línea { $line }. Una pregunta con dos puntos necesita comillas.
file-anki-package = Eso es un paquete de Anki. En Anki, expórtalo como «Notas en texto plano» y envía ese archivo.
file-unreadable = No puedo abrir ese archivo. Puede estar dañado o tener contraseña. Guárdalo de nuevo como .xlsx, .docx o CSV.
file-unpacks-large = Ese archivo contiene demasiado, o tiene una celda muy lejos de las demás. Copia solo la lista a un archivo nuevo, o guárdala como CSV.
list-too-long = Ese archivo tiene { $count } entradas, y acepto hasta { $most }. Divídelo en archivos más pequeños.
list-open-quote = Eso ocupa varias líneas. Busca unas comillas que no se cierran.
list-no-term = No tiene palabra ni respuesta.
list-long-meaning = Su significado o pregunta tiene { $length } caracteres, y caben { $limit }.
list-long-term = Una palabra o respuesta tiene { $length } caracteres, y caben { $limit }.
list-many-wrong = Tiene más de { $most } respuestas incorrectas.
list-no-right-answer = Su respuesta correcta no es ninguna de sus opciones.
list-other-picture = La fila { $row } tiene las mismas palabras con otra imagen.

## The answer to an upload

list-added = ✅ Se añadió la lista **{ $name }**.
list-replaced = ✅ Se reemplazó la lista **{ $name }**.
list-extended = ✅ Añadido a la lista **{ $name }**.{ $replaced ->
        [0] {""}
       *[other] {" "}Entradas anteriores reemplazadas: { $replaced }.
    }
list-read = Leí { $count ->
        [one] una entrada
       *[other] { $count } entradas
    }. Idioma: { $language }.
list-entry = - { $entry }
list-wrong = (incorrectas: { $answers })
list-header = Tomado como encabezado: { $headings }
list-skipped = No se tomó como entrada: { $texts }
list-unused = Columnas que no se usaron: { $columns }
list-other-sheets = Hojas que no se leyeron: { $names }
list-doubted = ⚠️ Estas filas no tienen tabulador y se tomaron como palabras: { $rows }. Si alguna continúa el significado de arriba, une las dos líneas.
list-without-meaning = Estas no tienen significado: { $terms }
list-repeats = Se quitaron repeticiones en estas filas: { $rows }
list-fits = Sirve para: { $games }. Para jugarla, elígela en el comando `start` del juego, o en `/match start`.
list-taught = -# Las entradas nuevas salen primero en las próximas lecciones.
list-left-out = ⚠️ { $count ->
        [one] Una fila no se puede
       *[other] { $count } filas no se pueden
    } usar:
    .of-game = { $game } deja fuera { $count ->
        [one] una entrada
       *[other] { $count } entradas
    }:
list-row = - Fila { $row }, { $text }: { $why }
list-problems-attached = El archivo adjunto tiene más.
list-not-imported = **No se importó nada.**
list-not-swapped = **No se intercambiaron las columnas.**
list-has-bad-rows = Corrige las filas de abajo y envía la lista otra vez, o importa el resto sin ellas.
list-skip-bad = Importar el resto
list-no-entries = No encontré ninguna palabra para jugar. Pon una palabra o frase en cada fila y, si quieres, una coma y su significado.
list-no-game = Con estas entradas no se puede jugar a nada.
list-swap = Intercambiar columnas
list-undo = Deshacer
list-undone = Deshecho. Ya no existe la lista **{ $name }**.
    .restored = Deshecho. La lista **{ $name }** está como antes.
list-changed-since = La lista **{ $name }** se ha cambiado o quitado desde entonces, así que la dejé como está. Puedes enviar el archivo otra vez.
list-upload-gone = Estos botones funcionan durante un día, en tus últimas diez subidas. Envía el archivo otra vez.
list-form = Pega una lista
    .text = Una entrada en cada línea
    .example = nutria, duerme de la mano
    .name = Nombre de la lista

## Asking about the columns

list-unclear = ¿Qué hay en cada columna? No lo sé, así que aún no se ha guardado nada.
    .spaces = ¿Cada fila es una frase, o varias palabras? No lo sé, así que aún no se ha guardado nada.
    .remedy = Al subirlo se pregunta con un menú por columna. O añade un encabezado, como `palabra,significado,notas`.
list-column = Columna { $number }: { $cells }
    .chosen = Columna { $number }: { $role }
list-role =
    .term = Una palabra, frase o respuesta
    .meaning = Su significado, pista o pregunta
    .wrong = Una respuesta incorrecta
    .picture = Su emoji
    .words = Varias palabras, separadas por espacios
    .unused = No usar
list-import = Importar
list-all-terms = Cada celda es una palabra
list-first-is-header = La primera fila es un encabezado

## /settings lists

list-overview = ### { $count ->
        [one] Una lista
       *[other] { $count } listas
    }
list-line = **{ $name }** · { $count ->
        [one] una entrada
       *[other] { $count } entradas
    } · { $games }
    .teacher = { list-line } · de un docente
    .no-game = no sirve para ningún juego
list-none = Este servidor aún no tiene listas. `/settings add-words` crea una, a partir de un archivo o de un texto que pegues.
list-unknown = Este servidor no tiene esa lista. `/settings lists` muestra las que tiene.
list-in-settings = **Listas:** { $names }
list-open = Abrir una lista
list-more = Más listas
list-back = Todas las listas
list-download = Descargar
list-downloaded = Aquí está **{ $name }**. Puedes editarla en una hoja de cálculo y enviarla otra vez.
    .photos = -# El archivo solo nombra sus fotos. Se ven en este servidor, mientras alguna lista de aquí las tenga.
