# Model-translated. No native speaker has checked it.

command-privacy = Lo que Parlour guarda sobre ti
command-privacy-export = Descarga todo lo que se guarda sobre ti
command-privacy-forget = Borra todo lo que se guarda sobre ti

privacy-policy =
    ## Lo que guardo
    Tu ID de Discord y tu nombre para mostrar con cada partida que juegas, tus resultados, el idioma que elijas y, si los hay, los alumnos de tu cuenta y el progreso en las lecciones. No leo ningún mensaje salvo los MD que me envías, y de ellos solo guardo el secreto con el que empieza una partida.
    Una partida terminada o detenida se conserva { $closed } días; una que nadie toca, { $open }. Los resultados se conservan hasta que los borres, o hasta 30 días después de que me quiten del servidor.
    `/privacy export` te da una copia y `/privacy forget` lo borra todo.
privacy-exported = Aquí tienes tu copia, con los datos de todos los servidores:
privacy-sure =
    ## ¿Borrar todos tus datos?
    Tus resultados, puestos en las clasificaciones, rachas, partidas en solitario, alumnos y progreso en las lecciones desaparecerán de todos los servidores. Saldrás de las partidas con otras personas y tu nombre se quitará de ellas. **No se puede deshacer.** Si antes quieres una copia, usa `/privacy export`.
privacy-confirm = Borrarlo todo
privacy-keep = Conservarlos
privacy-kept = No se ha borrado nada.
privacy-forgotten = Hecho: ya no tengo nada sobre ti. Los mensajes que ya están en un canal se quedan ahí.
