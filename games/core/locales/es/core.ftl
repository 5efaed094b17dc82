# Model-translated. No native speaker has checked it.

file-not-text = Eso no es un archivo de texto. Copia su texto a un archivo de texto plano y envía ese.
file-too-large = Ese archivo ocupa { $size } kB, y acepto hasta { $limit } kB.
file-empty = Ese archivo está vacío.

list = { $most } y { $last }
and-more = { $count } más
small = -# { $text }
nameless = Alguien
