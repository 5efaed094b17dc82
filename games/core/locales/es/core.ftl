# Model-translated. No native speaker has checked it.

file-not-text = Eso no es un archivo de texto. Si es una hoja de cálculo o un documento, guárdalo antes como CSV o texto sin formato.
file-empty = Ese archivo está vacío.

list = { $most } y { $last }
and-more = { $count } más
small = -# { $text }
