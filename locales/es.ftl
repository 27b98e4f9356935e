### Español. Model-written, and not yet reviewed by native speakers.
###
### Glossary: piece = ficha, man = peón, king = dama, take = comer (noun: captura), jump = salto, mill = molino,
### move = jugada, draw = tablas, stake = apuesta, purse = monedero, rated = puntuable, takeback = deshacer,
### computer = la máquina, look = estilo, ballot = apertura sorteada, tally = balance, puzzle = problema.
### Forms: .subject and .object add the article, .number makes a verb agree, .lower is for mid-sentence.

language-name = Español

## Commands

command-challenge = Reta a alguien a una partida
command-challenge-checkers = Empieza una partida de damas inglesas
    .opponent = Tu rival. Elige este bot para una máquina a tu medida. Si lo omites, cualquiera puede aceptar
    .side = Si juegas primero o no (por defecto, al azar)
    .pace = El reloj: 5+3 para toda la partida, o un tiempo por jugada, como 30s o 2 días
    .look = El estilo del tablero
    .level = Juega contra la máquina, de 1 (suave) a 6 (lo más fuerte)
    .position = Empieza desde esta posición, sin apuesta ni rating
    .rated = False para que la partida no cambie el rating: ideal para enseñar a alguien
    .games = Juega un match al mejor de este número de partidas
    .opening = Las primeras jugadas: ballot para sortear tres, un nombre como Old Fourteenth, o jugadas
command-challenge-hinkey = Empieza una partida de Hinkey: el juego del molino, por monedas
    .opponent = { command-challenge-checkers.opponent }
    .stake = Monedas por ficha: 1 por defecto, 0 para jugar sin monedas
    .rules = Si alguna vez se puede comer una ficha de un molino
    .side = { command-challenge-checkers.side }
    .pace = { command-challenge-checkers.pace }
    .look = { command-challenge-checkers.look }
    .level = { command-challenge-checkers.level }
    .position = { command-challenge-checkers.position }
    .rated = { command-challenge-checkers.rated }
    .games = { command-challenge-checkers.games }
command-move = Haz una jugada
    .move = Por ejemplo, 11-15, d2 o d2-d3xa1
    .game = Qué partida, si hay varias
command-board = Baja el tablero al final del canal
    .game = { command-move.game }
command-resign = Abandona tu partida
    .game = { command-move.game }
command-draw = Ofrece tablas
    .game = { command-move.game }
command-takeback = Pide deshacer tu última jugada
    .game = { command-move.game }
command-games = Busca rival o una partida para ver, y consulta las tuyas
command-watch = Mira o analiza una partida en privado
    .game = { command-move.game }
    .pdn = O pega una partida, una lista de jugadas o una posición
    .file = O abre un archivo de partida
command-replay = Publica una partida como animación, con su archivo
    .game = { command-move.game }
    .pdn = O pega una partida o una lista de jugadas
    .file = O reproduce un archivo de partida
    .flip = Gira el tablero
command-review = Descubre los momentos clave de una partida terminada
    .game = { command-move.game }
command-tournament = Organiza un torneo en este canal
command-tournament-create = Abre la inscripción de un torneo
    .game = A qué se juega
    .format = Quién juega contra quién
    .entry = La cuota en monedas, de la que salen los premios (por defecto, gratis)
    .pace = El reloj de cada partida, como 5+3 o 30s
    .rounds = En un suizo: cuántas rondas (por defecto, las necesarias para que alguien gane)
    .opening = En damas: ballot, un nombre o jugadas. Cada pareja la juega con ambos colores
command-tournament-show = Mira los emparejamientos y la clasificación del torneo de este canal
command-tournament-cancel = Cancela el torneo de este canal y devuelve las cuotas
command-history = Consulta, abre y descarga tus partidas terminadas
    .opponent = Solo tus partidas contra esta persona
    .game = Solo damas o solo Hinkey
command-purse = Mira cuántas monedas tienes
    .player = De quién es el monedero
command-ledger = Mira de dónde salieron tus monedas y adónde fueron
command-stats = Mira resultados, ratings, ganancias y los niveles más altos superados
    .player = De quién son las estadísticas
    .versus = Cara a cara con esta persona
command-leaderboard = Mira quién lidera este servidor o chat
    .by = El criterio de la clasificación
    .period = Para monedas: esta temporada o desde siempre
command-tally = Mira quién le va ganando a quién en este servidor o chat
    .period = Desde cuándo contar
    .player = Muestra a esta persona contra las demás
command-season = Temporadas de la clasificación por monedas
command-season-end = Cierra la temporada: guarda su tabla y reinicia todos los monederos
command-help = Lee las reglas y descubre qué hace el bot
    .topic = Sobre qué quieres leer
command-learn = Aprende un juego en seis lecciones breves, en privado
    .game = Qué juego (por defecto, Hinkey)
command-puzzle = Resuelve en privado el problema del día, y luego otros
    .game = { command-learn.game }
command-preferences = Mira o cambia cómo juegas: menciones, jugadas forzadas, pistas y estilos
    .pings = Si el bot puede mencionarte
    .text-board = Describe el tablero también con palabras, para lectores de pantalla
    .forced-moves = Hacer por mí las jugadas forzadas: cuando solo hay una legal
    .ask-first = Preguntar antes de jugar: cada toque espera mi confirmación
    .star-hints = Marca con ★ las jugadas que hacen molino. False para quitar las pistas ★
    .dm-reminders = Enviarme un MD cuando me toque en una partida lenta
    .bottom = La orientación del tablero en tu turno: qué bando queda abajo
    .checkers-look = El estilo de las partidas de damas que empieces
    .hinkey-look = El estilo de las partidas de Hinkey que empieces
command-forget = Borra tu ID y tu nombre del bot, en todos los servidores
command-settings = Mira o cambia las apuestas y los ajustes de este servidor
    .stakes = Si se puede jugar por monedas
    .highest-stake = El máximo de monedas por ficha
    .starting-purse = Las monedas con las que se empieza
    .pace = El reloj por defecto de ambos juegos, como 5+3, 10 min o 3 días
    .checkers-pace = El reloj por defecto de las damas
    .hinkey-pace = El reloj por defecto de Hinkey
    .rules = Las reglas por defecto de Hinkey
    .checkers-look = El estilo por defecto de las damas
    .hinkey-look = El estilo por defecto de Hinkey
    .threads = Da a cada partida su propio hilo
    .home = Haz de este canal el único lugar de juego
    .language = El idioma de los tableros y demás mensajes públicos
command-void = Anula una partida atascada o el resultado de una terminada
    .game = La partida que se anula

## Choices

choice-language-auto = auto: el idioma de la comunidad o, si no, el de quien reta
choice-look-classic = clásico: negras contra blancas
choice-look-club = club: rojas contra blancas, sobre verde y crema
choice-look-coins = monedas: cara y cruz
choice-look-round = redondo: monedas sobre tres anillos
choice-look-cows = vacas: dos rebaños en un barco
choice-look-smooches = mimos: besos contra abrazos
choice-format-round-robin = liga: todos contra todos, hasta 12
choice-format-swiss = suizo: unas rondas contra rivales con tus mismos puntos, hasta 64
choice-format-knockout = eliminatoria: si pierdes, quedas fuera; hasta 64
choice-game-checkers = damas
choice-game-hinkey = hinkey
choice-rules-hinkey = hinkey: una ficha en un molino siempre está a salvo
choice-rules-morris = morris: se puede comer una ficha de un molino si no hay otra
choice-side-first = primero
choice-side-second = segundo
choice-side-random = al azar
choice-bottom-auto = auto: el tuyo contra la máquina y en damas a ritmo lento
choice-bottom-mine = el mío: siempre tu bando
choice-bottom-fixed = fijo: el tablero nunca gira
choice-ranking-coins = monedas ganadas
choice-ranking-checkers = rating de damas
choice-ranking-hinkey = rating de Hinkey
choice-ranking-optimal-losses = derrotas óptimas
choice-period-tonight = hoy: las últimas 12 horas
choice-period-week = esta semana: los últimos 7 días
choice-period-season = esta temporada
choice-period-all = desde siempre
choice-topic-checkers = damas
choice-topic-hinkey = hinkey
choice-topic-coins = monedas
choice-topic-commands = comandos

## Lists and names

list-and = { $earlier } { STARTS($last, "i hi") ->
    [yes] e
   *[no] y
} { $last }
list-or = { $earlier } { STARTS($last, "o ho 8 11") ->
    [yes] u
   *[no] o
} { $last }
list-semicolon = { "; " }
name-unknown = Jugador
list-or-others = { $earlier } o { $others } más
name-computer = Máquina
    .subject = La máquina
    .object = la máquina
name-computer-at = Máquina (nivel { $level })
    .subject = La máquina (nivel { $level })
    .object = la máquina (nivel { $level })
name-forgotten = Exjugador
versus = { $first } vs { $second }
game-name = { $rules ->
    [checkers] Damas
    [morris] Hinkey (reglas morris)
   *[hinkey] Hinkey
}
    .lower = { $rules ->
        [checkers] damas
        [morris] Hinkey (reglas morris)
       *[hinkey] Hinkey
    }
look-name = { $look ->
    [classic] clásico
    [club] club
    [round] redondo
    [cows] vacas
    [smooches] mimos
   *[coins] monedas
}
piece-checkers = ficha
piece-hinkey = ficha
side-name = { $side ->
    [first] { $look ->
        [classic] Negras
        [club] Rojas
        [cows] Pardas
        [smooches] Besos
       *[coins] Cara
    }
   *[second] { $look ->
        [classic] Blancas
        [club] Blancas
        [cows] Pintas
        [smooches] Abrazos
       *[coins] Cruz
    }
}
    .subject = { $side ->
        [first] { $look ->
            [classic] Las negras
            [club] Las rojas
            [cows] Las pardas
            [smooches] Los besos
           *[coins] Cara
        }
       *[second] { $look ->
            [classic] Las blancas
            [club] Las blancas
            [cows] Las pintas
            [smooches] Los abrazos
           *[coins] Cruz
        }
    }
    .object = { $side ->
        [first] { $look ->
            [classic] las negras
            [club] las rojas
            [cows] las pardas
            [smooches] los besos
           *[coins] Cara
        }
       *[second] { $look ->
            [classic] las blancas
            [club] las blancas
            [cows] las pintas
            [smooches] los abrazos
           *[coins] Cruz
        }
    }
    .number = { $look ->
        [classic] plural
        [club] plural
        [cows] plural
        [smooches] plural
       *[coins] singular
    }

## Time and amounts

time-days = { $days ->
    [one] { $days } día
   *[other] { $days } días
}
time-hours = { $hours ->
    [one] { $hours } hora
   *[other] { $hours } horas
}
time-minutes = { $minutes ->
    [one] { $minutes } minuto
   *[other] { $minutes } minutos
}
time-seconds = { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
}
pace-per-move = { $time } por jugada
pace-whole-game = { $time } por bando para toda la partida
pace-with-increment = { $time } por bando, más { $increment } por jugada
decimal-mark = { "," }
typed-pace =
    .seconds = segundo, segundos, seg, segs, s
    .minutes = minuto, minutos, min, mins, m
    .hours = hora, horas, h, hr, hrs, hs
    .days = día, días, dia, dias, d
    .weeks = semana, semanas, sem
    .one = un, una, uno
    .and = y
    .each-move = por jugada, por movimiento, por turno, cada jugada
    .whole-game = por partida, por juego, por bando
typed-ballot = sorteo
play-money = Las monedas son dinero ficticio de este servidor o chat. No se compran, no se venden ni se regalan.

## Titles

title-pasted = { $count ->
    [one] partida pegada
   *[other] partida pegada { $number } de { $count }
}
title-number = partida { $number }
title-stake = { $stake ->
    [one] { $stake } moneda por ficha
   *[other] { $stake } monedas por ficha
}
title-fixture = torneo, ronda { $round }
title-no-stake = sin monedas
title-unrated = no puntuable
title-set-position = posición dada
title-level = { $whole ->
    [1] nivel { $level }, Principiante
    [2] nivel { $level }, Aficionado
    [3] nivel { $level }, Sólido
    [4] nivel { $level }, Astuto
    [5] nivel { $level }, Experto
   *[6] nivel { $level }, Maestro
}

## Buttons

button-accept = Aceptar
button-analyse = Analizar
button-analyse-point = Analizar { $index }
button-all-time = Histórico
button-ask-first = Confirmar
button-back = Volver
button-best = { $mv } ★
button-bottom = Orientación
button-bring-board = Bajar el tablero
button-cancel = Cancelar
button-cancel-challenge = Cancelar ese reto
button-claim = Reclamar
button-close-analysis = Cerrar
button-coins = Monedas
button-commands = Comandos
button-confirm = { $mv } ✓ Confirmar
button-copy-position = Copiar posición
button-daily-puzzle = { $hinkey ->
    [yes] Problema de Hinkey
   *[no] Problema de damas
}
button-decline = Rechazar
button-download = Descargar todas
button-draw = Tablas
button-first = Inicio
button-flip = Girar
button-fly = De { $point }
button-follow = Seguir
button-forced-moves = Forzadas
button-end = Terminar
button-forget = Borrarme
button-forward = Avanzar
button-hint = Pista
button-join = Unirme
button-keep-playing = Seguir jugando
button-latest = Última
button-learn = { $hinkey ->
    [yes] Aprender Hinkey
   *[no] Aprender damas
}
button-learn-either = Aprender
button-leave = Salir
button-lesson-coins = { $coins ->
    [0] Ninguna
    [one] { $coins } moneda
   *[other] { $coins } monedas
}
button-more = Más
button-move-in = { $mv } en { $game }
button-moves = Jugadas
button-ledger-file = Descargar CSV
button-newer = Recientes
button-next = Siguiente
button-next-puzzle = Otro problema
button-older = Anteriores
button-older-file = Líneas anteriores
button-other-game = { $game }: { $players }
button-own-game = { $game } con { FORM($rival, "object") }
button-period = { $period ->
    [tonight] Hoy
    [week] Semana
    [season] Temporada
   *[all] Histórico
}
button-pings = Menciones
button-dm-reminders = Avisos MD
button-play-anyone = { $hinkey ->
    [yes] Hinkey con cualquiera
   *[no] Damas con cualquiera
}
button-play-computer = { $hinkey ->
    [yes] Hinkey contra la máquina
   *[no] Damas contra la máquina
}
button-play-for = Jugar a { $stake } por ficha
button-play-from-here = Jugar desde aquí
button-play-free = Jugar sin monedas
button-play-hint = { $mv } ✓ Jugarla
button-previous = Anterior
button-refresh = Recargar
button-ranking = { $by ->
    [checkers] Damas
    [hinkey] Hinkey
    [optimal-losses] Derrotas óptimas
   *[coins] Monedas
}
button-rematch = Revancha
button-easier = Más fácil
button-harder = Más difícil
button-replay = Repetición
button-resign = Rendirse
button-review = Revisar
button-rules = Reglas
button-season = Temporada { $season }
button-server-looks = Estilos del servidor
button-share = Compartir
button-show-answer = Solución
button-show-tournament = Verlo
button-standings = Clasificación
button-start = Empezar
button-stay-in = Quedarme
button-step-back = Atrás
button-star-hints = Pistas ★
button-take = Come { $point }
button-takeback = Deshacer
button-text-board = En texto
button-unfollow = No seguir
button-this-season = Esta temporada
button-void = Anular
button-watch = Ver
button-accept-challenge = Aceptar { $number }
button-cancel-numbered = Cancelar { $number }
button-post-mine = Publicar el mío
button-watch-game = Ver { $number }
menu-move = Elige una jugada
menu-move-from = Mover desde { $origins }
menu-take = Come una ficha

## A live board

keeps-pieces = { $first_keeps ->
    [one] { $first } se lleva **{ $first_keeps }** ficha; { $second }, **{ $second_keeps }**
   *[other] { $first } se lleva **{ $first_keeps }** fichas; { $second }, **{ $second_keeps }**
}
keeps-coins = { $ahead ->
    [first] { $first } se lleva **{ $first_keeps }** monedas (+{ $lead }); { $second }, **{ $second_keeps }**
    [second] { $first } se lleva **{ $first_keeps }** monedas; { $second }, **{ $second_keeps }** (+{ $lead })
   *[nobody] { $first } se lleva **{ $first_keeps }** monedas; { $second }, **{ $second_keeps }**
}
board-watching = 👀 { $count } mirando
board-turn = { FORM($name, "number") ->
    [plural] **{ FORM($name, "subject") } juegan ahora.**
   *[other] **{ FORM($name, "subject") } juega ahora.**
}
board-your-move = ¡Te toca, { $you }!
board-accepted = ¡A jugar, { $you }!
board-thinking = **La máquina está pensando…**
board-forced = **Haciendo la única jugada de { FORM($name, "object") }…**
board-fixture = Torneo, ronda { $round }.
board-taken-back = Se deshizo una jugada.
played-step = { $crowns ->
    [yes] { FORM($name, "number") ->
        [plural] ¡{ FORM($name, "subject") } jugaron { $mv } y coronaron!
       *[other] ¡{ FORM($name, "subject") } jugó { $mv } y coronó!
    }
   *[no] { FORM($name, "number") ->
        [plural] { FORM($name, "subject") } jugaron { $mv }.
       *[other] { FORM($name, "subject") } jugó { $mv }.
    }
}
played-jump = { $crowns ->
    [yes] { FORM($name, "number") ->
        [plural] ¡{ FORM($name, "subject") } comieron con { $mv } y coronaron!
       *[other] ¡{ FORM($name, "subject") } comió con { $mv } y coronó!
    }
   *[no] { FORM($name, "number") ->
        [plural] { FORM($name, "subject") } comieron con { $mv }.
       *[other] { FORM($name, "subject") } comió con { $mv }.
    }
}
played-quiet = { $way ->
    [place] { FORM($name, "number") ->
        [plural] { FORM($name, "subject") } pusieron en { $mv }.
       *[other] { FORM($name, "subject") } puso en { $mv }.
    }
    [fly] { FORM($name, "number") ->
        [plural] { FORM($name, "subject") } volaron { $mv }.
       *[other] { FORM($name, "subject") } voló { $mv }.
    }
   *[slide] { FORM($name, "number") ->
        [plural] { FORM($name, "subject") } movieron { $mv }.
       *[other] { FORM($name, "subject") } movió { $mv }.
    }
}
played-capture = { $way ->
    [place] { FORM($name, "number") ->
        [plural] { FORM($name, "subject") } pusieron en { $mv } y comieron { $taken }.
       *[other] { FORM($name, "subject") } puso en { $mv } y comió { $taken }.
    }
    [fly] { FORM($name, "number") ->
        [plural] { FORM($name, "subject") } volaron { $mv } y comieron { $taken }.
       *[other] { FORM($name, "subject") } voló { $mv } y comió { $taken }.
    }
   *[slide] { FORM($name, "number") ->
        [plural] { FORM($name, "subject") } movieron { $mv } y comieron { $taken }.
       *[other] { FORM($name, "subject") } movió { $mv } y comió { $taken }.
    }
}
played-empty-mill = { FORM($name, "number") ->
    [plural] { FORM($name, "subject") } jugaron { $mv }: molino sin captura.
   *[other] { FORM($name, "subject") } jugó { $mv }: molino sin captura.
}
now-flying = { $side ->
    [first] { $look ->
        [cows] ¡Las vacas pardas vuelan!
        [smooches] ¡Los besos vuelan!
       *[coins] ¡Cara ya vuela!
    }
   *[second] { $look ->
        [cows] ¡Las vacas pintas vuelan!
        [smooches] ¡Los abrazos vuelan!
       *[coins] ¡Cruz ya vuela!
    }
}
task-jump = Debes comer.
task-place = { $look ->
    [cows] Pon una vaca.
    [smooches] Pon un mimo.
   *[coins] Pon una ficha.
}
task-slide = { $look ->
    [cows] Mueve una vaca.
    [smooches] Mueve un mimo.
   *[coins] Mueve una ficha.
}
task-fly = { $look ->
    [cows] Vuela con una vaca.
    [smooches] Vuela con un mimo.
   *[coins] Vuela con una ficha.
}
task-take = { $mv } hace molino: come una ficha.
task-land = Elige adónde vuela { $from }.
task-star = { $star } hace molino.
task-type = Más jugadas con `/move`.
clock-due = ⏱️ Vence { $due }.
clock-last-call = ⏰ Último aviso: vence { $due }.
clock-price = { $cost ->
    [one] No jugar cuesta { $cost } moneda.
   *[other] No jugar cuesta { $cost } monedas.
}
draw-near-repetition = Otra repetición y son tablas.
draw-near-no-progress = { $hinkey ->
    [yes] { $moves ->
        [one] Tablas en { $moves } jugada si nadie come.
       *[other] Tablas en { $moves } jugadas si nadie come.
    }
   *[no] { $moves ->
        [one] Tablas en { $moves } jugada si nadie come ni mueve un peón.
       *[other] Tablas en { $moves } jugadas si nadie come ni mueve un peón.
    }
}

## Around a board

board-not-in-thread = El bot no está en este hilo privado: menciónalo una vez para que entre. Hasta entonces no avisa a nadie, y la victoria por tiempo se reclama en «Más».
board-finish = Termina tu jugada contra { FORM($rival, "object") }.
dm-your-move = Te toca contra { FORM($rival, "object") }: [{ $title }]({ $link }).
dm-footnote = `/games` muestra todas tus partidas y `/preferences` desactiva estos avisos.
board-moved = { $players }: este tablero está ahora más abajo.
board-which-move = Eso encaja con varias jugadas. ¿Cuál quieres?
board-ask-first = ¿Juegas **{ $mv }**? El tablero quedaría así.
board-you-played = Jugaste { $mv }.
board-below = El tablero está abajo.

## How a game ended

ending-captured = { $hinkey ->
    [yes] { FORM($loser, "number") ->
        [plural] { FORM($loser, "subject") } se quedaron con solo dos fichas.
       *[other] { FORM($loser, "subject") } se quedó con solo dos fichas.
    }
   *[no] { FORM($loser, "number") ->
        [plural] { FORM($loser, "subject") } se quedaron sin fichas.
       *[other] { FORM($loser, "subject") } se quedó sin fichas.
    }
}
ending-blocked = { FORM($loser, "number") ->
    [plural] { FORM($loser, "subject") } no podían mover.
   *[other] { FORM($loser, "subject") } no podía mover.
}
ending-resigned = { FORM($loser, "number") ->
    [plural] { FORM($loser, "subject") } se rindieron.
   *[other] { FORM($loser, "subject") } se rindió.
}
ending-timeout = { FORM($loser, "number") ->
    [plural] { FORM($loser, "subject") } se quedaron sin tiempo.
   *[other] { FORM($loser, "subject") } se quedó sin tiempo.
}
ending-repetition = La misma posición se dio tres veces.
ending-no-progress = { $hinkey ->
    [yes] Nadie puso ni comió fichas en 50 jugadas por bando.
   *[no] Nadie comió ni movió un peón en 40 jugadas por bando.
}
ending-agreed = Fue de común acuerdo.
ending-aborted = La partida no cuenta.

## The end card

end-won = 🏆 **Gana { FORM($winner, "object") }.**
end-won-coins = { $won ->
    [one] 🏆 **{ $winner } le gana { $won } moneda a { $loser }.**
   *[other] 🏆 **{ $winner } le gana { $won } monedas a { $loser }.**
}
thread-won-coins = { $won ->
    [one] 🏆 **{ $winner } gana { $won } moneda.**
   *[other] 🏆 **{ $winner } gana { $won } monedas.**
}
end-drawn = 🤝 **Tablas.**
end-still-gains = { $won ->
    [one] { $gainer } comió más fichas, así que le gana { $won } moneda a { $payer }.
   *[other] { $gainer } comió más fichas, así que le gana { $won } monedas a { $payer }.
}
end-no-game = **Partida nula.**
end-called-off = Se canceló antes de que jugaran ambos.
end-unplayed = El tiempo se agotó antes de que jugaran ambos.
end-voided = La anuló un moderador.
end-voided-by = La anuló { $moderator }.
end-tournament-cancelled = Su torneo se canceló.
end-gone = Se borró su canal o se quitó el bot.
end-stalled = Estuvo parada { $time }.
end-refund = Ambos recuperan sus monedas.
end-optimal-loss = 🎩 **¡Derrota óptima!** Un aplauso para { FORM($name, "object") }, que perdió pero comió { $taken } fichas.
end-running-total = { $lead ->
    [0] Esta temporada van a la par.
    [one] Esta temporada, { $leader } le saca { $lead } moneda a { $other }.
   *[other] Esta temporada, { $leader } le saca { $lead } monedas a { $other }.
}
ladder-highest = 🏅 Nivel más alto superado hasta ahora: **{ $level }**.
ladder-next = { $way ->
    [up] Próxima partida: subes al nivel **{ $level }**.
    [down] Próxima partida: bajas al nivel **{ $level }**.
   *[same] Próxima partida: sigues en el nivel **{ $level }**.
}
ladder-fixed = La revancha sigue en el nivel **{ $level }**.
ladder-helped = Con pistas o jugadas deshechas, el nivel no cuenta como superado
end-too-short = No puntúa: menos de { $moves } jugadas por bando
end-top-up = A { $name } le quedaba poco: su monedero se recarga hasta { $purse } monedas.
end-rating = { $rating } ({ $change })
end-ratings = Ratings { $first } y { $second }
end-purses = monederos { $first } y { $second }

## The sum

sum-pieces = { $forfeited ->
    [0] { $left ->
        [one] { $taken ->
            [one] { $name }: { $left } propia + { $taken } comida = **{ $pieces }** fichas.
           *[other] { $name }: { $left } propia + { $taken } comidas = **{ $pieces }** fichas.
        }
       *[other] { $taken ->
            [one] { $name }: { $left } propias + { $taken } comida = **{ $pieces }** fichas.
           *[other] { $name }: { $left } propias + { $taken } comidas = **{ $pieces }** fichas.
        }
    }
   *[other] { $left ->
        [one] { $taken ->
            [one] { $name }: { $left } propia + { $taken } comida + { $forfeited } por abandono = **{ $pieces }** fichas.
           *[other] { $name }: { $left } propia + { $taken } comidas + { $forfeited } por abandono = **{ $pieces }** fichas.
        }
       *[other] { $taken ->
            [one] { $name }: { $left } propias + { $taken } comida + { $forfeited } por abandono = **{ $pieces }** fichas.
           *[other] { $name }: { $left } propias + { $taken } comidas + { $forfeited } por abandono = **{ $pieces }** fichas.
        }
    }
}
sum-coins = Valen { $worth } monedas, frente a { $held } apostadas: **{ $net }**.
sum-forfeit-rule = -# Si te rindes o se te acaba el tiempo, te quedas con dos fichas y las que comiste.

## A challenge

card-call = ¡Tienes un reto, { $you }!
card-headline = **{ $challenger }** reta a **{ $opponent }** a una partida de **{ FORM($game, "lower") }**.
card-headline-open = **{ $challenger }** busca rival para una partida de **{ FORM($game, "lower") }**.
card-checkers = Reglas inglesas (8×8): comer es obligatorio (eliges la captura), el peón no retrocede y la dama no vuela.
card-hinkey = { $morris ->
    [yes] Alinea tres, un molino, para comer una ficha. Las de un molino solo se comen si no hay otra.
   *[no] Alinea tres, un molino, para comer una ficha.
}
card-stake = { $stake ->
    [one] **Gana o pierde hasta { $most } monedas**, a { $stake } moneda por ficha. Necesitas { $held } para jugar.
   *[other] **Gana o pierde hasta { $most } monedas**, a { $stake } monedas por ficha. Necesitas { $held } para jugar.
}
card-match = { $staked ->
    [yes] **Al mejor de { $games }**, alternando bandos. Cada partida lleva su apuesta.
   *[no] **Al mejor de { $games }**, alternando bandos.
}
card-no-stake = Sin monedas en juego.
card-position = Desde una posición dada: `{ $position }`
card-rated = { $rated ->
    [yes] Puntuable.
   *[no] No puntuable.
}
card-order = { $starts ->
    [yes] Empieza { $name }.
   *[no] { $name } juega en segundo lugar.
}
card-side = { $name } juega con { FORM($side, "object") }.
card-order-random = Se sortea quién empieza.
card-pace = { $each_move ->
    [yes] { $pace }, o pierdes por tiempo.
   *[no] { $pace }.
}
card-no-bot = El bot no está en este chat, así que no puede avisar tras 15 minutos sin tocar un botón. Si se agota el tiempo, el rival reclama la victoria en «Más».
card-expires = Vence { $at }
card-look = estilo «{ $look }»
card-closed = { $fate ->
    [accepted] Reto de { $challenger } a { $opponent } ({ FORM($game, "lower") }): aceptado.
    [declined] Reto de { $challenger } a { $opponent } ({ FORM($game, "lower") }): rechazado.
    [cancelled] Reto de { $challenger } a { $opponent } ({ FORM($game, "lower") }): cancelado.
    [withdrawn] Reto de { $challenger } a { $opponent } ({ FORM($game, "lower") }): retirado, porque empezó otra partida rápida.
   *[expired] Reto de { $challenger } a { $opponent } ({ FORM($game, "lower") }): venció sin respuesta.
}
card-closed-open = { $fate ->
    [accepted] Reto abierto de { $challenger } ({ FORM($game, "lower") }): aceptado.
    [cancelled] Reto abierto de { $challenger } ({ FORM($game, "lower") }): cancelado.
    [withdrawn] Reto abierto de { $challenger } ({ FORM($game, "lower") }): retirado, porque empezó otra partida rápida.
   *[expired] Reto abierto de { $challenger } ({ FORM($game, "lower") }): venció sin respuesta.
}
card-which-game =
    ¿A qué quieres jugar con { FORM($opponent, "object") }?
    -# `/challenge` tiene más opciones.
card-begun = ¡A jugar! El tablero está abajo.
card-begun-in-thread = ¡A jugar! El tablero está abajo, en su hilo.
card-begun-under = ¡A jugar! El tablero está en el hilo [del reto]({ $link }).
card-begun-elsewhere = ¡A jugar! [Ve al tablero]({ $link }).
card-done = { $fate ->
    [open] Tu reto está publicado abajo.
    [declined] [El reto]({ $link }) queda rechazado.
    [cancelled] [El reto]({ $link }) queda cancelado.
   *[expired] [El reto]({ $link }) ya venció.
}

## Matches and openings

match-lead = { FORM($name, "subject") } va ganando **{ $score }**.
match-level = Van **{ $score }**.
match-game-lead = Partida { $number } de { $games }: **{ $score }** para { FORM($name, "object") }.
match-game-level = Partida { $number } de { $games }: **{ $score }**.
match-last-won = { FORM($name, "subject") } ganó la partida { $number }.
match-last-drawn = La partida { $number } acabó en tablas.
match-goes-on = { $standing } La partida { $number } de { $games } está abajo.
match-won = 🏅 **{ FORM($name, "subject") } gana el match por { $score }.**
match-drawn = **El match acaba en empate, { $score }.**
match-stopped = El match termina aquí. { $standing }
match-stopped-on-time = Una derrota por tiempo pone fin al match. { $standing }
match-stopped-by-purse = El match termina porque un monedero no cubre la próxima apuesta. { $standing }
opening-played = { $ballot ->
    [yes] La apertura sorteada es { $moves }.
   *[no] La apertura es { $moves }.
}
opening-named = Apertura: **{ $name }**, { $moves }.
opening-ballot = Apertura: tres jugadas **sorteadas** al empezar.
opening-ballot-choice = una apertura de tres jugadas al azar

## Offers

offer-call = Tienes una propuesta, { $you }.
offer-draw = { $asker } ofrece **tablas** a { $asked }.
offer-draw-no-game = Mientras no hayan jugado ambos, la partida sería nula.
offer-draw-level = Nadie ganaría ni perdería monedas.
offer-draw-gain = { $won ->
    [one] { $gainer } le ganaría { $won } moneda a { $payer }.
   *[other] { $gainer } le ganaría { $won } monedas a { $payer }.
}
offer-takeback = { $asker } pide a { $asked } **deshacer** { $moves }.
offer-footnote = Partida { $number } · si juegas, la rechazas
offer-accepted = { $kind ->
    [draw] { $asker } ofreció tablas y { $asked } aceptó.
   *[takeback] { $asker } pidió deshacer su jugada y { $asked } aceptó.
}
offer-declined = { $kind ->
    [draw] { $asker } ofreció tablas y { $asked } dijo que no.
   *[takeback] { $asker } pidió deshacer su jugada y { $asked } dijo que no.
}
offer-unanswered = { $kind ->
    [draw] { $asker } ofreció tablas, pero la oferta venció sin respuesta de { $asked }.
   *[takeback] { $asker } pidió deshacer su jugada, pero la petición venció sin respuesta de { $asked }.
}
offer-computer-declines = La máquina se ve con opciones y rechaza las tablas.
offer-computer-agrees = La máquina acepta.
offer-made = Tu propuesta está publicada abajo.

## More, and private questions

more-heading = { $own_turn ->
    [yes] Tu partida con { FORM($rival, "object") }. Tu turno vence { $due }.
   *[no] Tu partida con { FORM($rival, "object") }. Su turno vence { $due }.
}
resign-question = ¿Te rindes en tu partida con { FORM($rival, "object") }?
resign-no-game = Aún no han jugado ambos bandos, así que sería nula y no te costaría nada.
resign-cost = { $cost ->
    [one] Te cuesta **{ $cost } moneda**. Te quedas con dos fichas y las que comiste.
   *[other] Te cuesta **{ $cost } monedas**. Te quedas con dos fichas y las que comiste.
}
resign-early = No te cuesta monedas. Solo afecta al rating si cada bando ya hizo { $moves } jugadas.
resign-free = { $rated ->
    [yes] Cuenta como derrota para el rating. No hay monedas en juego.
   *[no] No te cuesta monedas ni rating.
}
resign-match = { $ends ->
    [yes] Con eso termina el match.
   *[no] Solo abandonas esta partida del match.
}
resign-done = { $begun ->
    [yes] Te rendiste.
   *[no] Cancelaste la partida.
}
forget-question = ¿Quieres borrarte de Hinkey en todos los servidores? No se puede deshacer.
forget-games = { $count ->
    [one] - Abandonas { $count } partida en curso.
   *[other] - Abandonas tus { $count } partidas en curso.
}
forget-effects =
    - Se borran tus monedas, ratings, niveles, rachas y preferencias, y sales de los torneos.
    - Se eliminan tu ID y tu nombre. Tus rivales conservan sus partidas con «Exjugador».
    - Hasta que acabe la temporada de cada servidor, se guarda allí tu ID en forma ilegible, para que no vuelvas con más monedas de las que tenías.
    -# Los mensajes ya publicados en Discord se quedan como están.
forget-done = Listo: Hinkey ya no te conoce. Si vuelves a jugar, empezarás sin historial.
void-question = ¿Anular la partida { $number } de { $channel }? Es de { FORM($game, "lower") }: { $players }.
void-effect = { $stake ->
    [0] No hay monedas en juego. Queda nula y no cambia ningún rating.
    [one] La apuesta es de { $stake } moneda por ficha. Queda nula y cada cual recupera { $held } monedas.
   *[other] La apuesta es de { $stake } monedas por ficha. Queda nula y cada cual recupera { $held } monedas.
}
void-done = Se anuló la partida { $number } y se devolvieron las monedas que hubiera en juego.
void-finished = { $rated ->
    [yes] - Ya terminó. Deja de contar para los ratings, las clasificaciones y el balance, y el canal sabrá que la anulaste.
   *[no] - Ya terminó. Deja de contar para el balance, y el canal sabrá que la anulaste.
}
void-match-stands = - El marcador de su match no cambia.
void-tournament-live = No da puntos en su torneo. En una eliminatoria, la pareja juega otra vez, salvo que esta fuera su segunda partida.
void-tournament-finished = - Deja de dar puntos en su torneo, salvo que este haya terminado o sea una eliminatoria que ya pasó de ronda.
void-no-coins = - No movió monedas.
void-season-over = - No se mueven monedas, porque el cierre de la temporada { $season } igualó los monederos.
void-returns-all = { $won ->
    [one] - { $gainer } le devuelve { $won } moneda a { $payer }.
   *[other] - { $gainer } le devuelve { $won } monedas a { $payer }.
}
void-returns-part = { $returned ->
    [0] - { $gainer } ganó { $won }, pero no tiene monedas libres para devolver a { $payer }.
    [one] - { $gainer } ganó { $won }, pero solo tiene { $returned } moneda libre para devolver a { $payer }.
   *[other] - { $gainer } ganó { $won }, pero solo tiene { $returned } monedas libres para devolver a { $payer }.
}
void-taken-back = La partida { $number } queda anulada.
void-notice = **{ $moderator } anuló la partida { $number }**, { $players }. Ya no cuenta.
void-returned-all = { $won ->
    [one] { $gainer } le devolvió { $won } moneda a { $payer }.
   *[other] { $gainer } le devolvió { $won } monedas a { $payer }.
}
void-returned-part = { $gainer } le devolvió a { $payer } { $returned } de las { $won } monedas.
void-returned-none = No se devolvieron monedas.
shared = Compartido abajo.
unchanged = No cambió nada.
done = Listo.

## Purses and ledgers

purse-own = { $free ->
    [one] Tienes **{ $free } moneda** libre y { $staked } en juego.
   *[other] Tienes **{ $free } monedas** libres y { $staked } en juego.
}
purse-other = { $free ->
    [one] { $name } tiene **{ $free } moneda** libre y { $staked } en juego.
   *[other] { $name } tiene **{ $free } monedas** libres y { $staked } en juego.
}
purse-top-up = La próxima recarga gratis hasta { $purse } monedas llega { $due }.
ledger-heading = { $free ->
    [one] **Tus movimientos**: { $free } moneda libre, { $staked } en juego
   *[other] **Tus movimientos**: { $free } monedas libres, { $staked } en juego
}
ledger-line = - **{ $change }** { $cause } → { $total } · { $date }
ledger-game = partida { $number } con { $rival }
    .object = la partida { $number } con { $rival }
ledger-tournament = un torneo
ledger-entry = cuota de torneo
ledger-entry-back = cuota de torneo devuelta
ledger-prize = premio de torneo
ledger-unknown-game = una partida
ledger-opening = saldo inicial
ledger-top-up = recarga gratis
ledger-stake = - { $staked } en juego en { FORM($game, "object") } · { $date }
ledger-refund = { $game }, nula
ledger-closing = monedero cerrado
ledger-voided = { $game }, anulada
ledger-season = nueva temporada
ledger-file = { $lines ->
    [one] Aquí tienes { $lines } línea de tus movimientos. La hora está en UTC.
   *[other] Aquí tienes { $lines } líneas de tus movimientos, desde la más antigua. Las horas están en UTC.
}
ledger-file-columns = fecha,motivo,partida,rival,cantidad,cambio,total

## Who is up on whom

tally-heading = { $period ->
    [tonight] **El balance de hoy**
    [week] **El balance de esta semana**
    [season] **El balance de la temporada { $season }**
   *[all] **El balance histórico**
}
tally-heading-of = { $period ->
    [tonight] **{ $name } contra todos, hoy**
    [week] **{ $name } contra todos, esta semana**
    [season] **{ $name } contra todos, en la temporada { $season }**
   *[all] **{ $name } contra todos, desde siempre**
}
tally-lead = { $lead ->
    [0] { $leader } y { $other } van a la par.
    [one] { $leader } le saca **{ $lead } moneda** a { $other }.
   *[other] { $leader } le saca **{ $lead } monedas** a { $other }.
}
tally-up-in-all = { $net ->
    [0] En total, { $name } ni gana ni pierde.
    [one] En total, { $name } va ganando **{ $net } moneda**.
   *[other] En total, { $name } va ganando **{ $net } monedas**.
}
tally-down-in-all = { $net ->
    [one] En total, { $name } va perdiendo **{ $net } moneda**.
   *[other] En total, { $name } va perdiendo **{ $net } monedas**.
}
tally-empty = No hay partidas por monedas que contar. Empieza una con `/challenge hinkey`.
tally-alt = { $count ->
    [one] El balance en una imagen: una flecha lleva las monedas a quien va ganando.
   *[other] El balance de { $count } parejas en una imagen: en cada fila, una flecha lleva las monedas a quien va ganando.
}
caption-tally = Quién le gana a quién
caption-period = { $period ->
    [tonight] Hoy
    [week] Esta semana
    [season] Temporada { $season }
   *[all] Desde siempre
}

## Seasons

season-question = ¿Cerrar la temporada { $season }? No se puede deshacer.
season-effects = { $purse ->
    [one] - Todos los monederos vuelven a **{ $purse } moneda**.
   *[other] - Todos los monederos vuelven a **{ $purse } monedas**.
}
    - La tabla final se publica aquí y se guarda, y la clasificación por monedas empieza de cero.
    - Los ratings y los totales históricos siguen. Las apuestas en juego se pagan en la nueva temporada.
season-done = Cerraste la temporada { $season }.
season-over = 🏁 **Terminó la temporada { $season }.** Esta es su tabla final.
season-empty = Nadie terminó en ella una partida puntuable de Hinkey.
season-begins = { $purse ->
    [one] Empieza la temporada { $season }, con **{ $purse } moneda** en cada monedero.
   *[other] Empieza la temporada { $season }, con **{ $purse } monedas** en cada monedero.
}
season-ended-by = { $moderator } cerró la temporada.
season-won = 🏆 La temporada { $season } fue para { $winners }, con { $figure }.
season-shared = 🏆 La temporada { $season } acabó en empate entre varias personas, con { $figure }.

## Tournaments

tournament-name = { $format ->
    [round-robin] Liga de { FORM($game, "lower") }
    [knockout] Eliminatoria de { FORM($game, "lower") }
   *[swiss] Suizo de { FORM($game, "lower") }
}
tournament-open = 🏆 **{ $name }**: inscripción abierta.
tournament-round-robin = Todos contra todos.
tournament-swiss = Todos juegan cada ronda, contra alguien con puntos parecidos.
tournament-swiss-of = { $rounds ->
    [one] Todos juegan { $rounds } ronda.
   *[other] Todos juegan hasta { $rounds } rondas, contra rivales con puntos parecidos.
}
tournament-knockout = Si pierdes, quedas fuera.
tournament-both-sides = Cada pareja la juega con ambos colores.
tournament-pace = Puntuable, con { $pace }.
tournament-fee = { $fee ->
    [0] Inscripción gratis.
    [one] **Cuota: { $fee } moneda.** Los tres primeros se reparten el fondo.
   *[other] **Cuota: { $fee } monedas.** Los tres primeros se reparten el fondo.
}
tournament-entrants = { $count ->
    [0] Aún no hay participantes.
   *[other] **Participantes: { $count }** de un máximo de { $most }
}
tournament-pot = El fondo de { $pot } monedas da premios de { $prizes }.
tournament-starter = Lo inicia { $creator } o un moderador, con { $fewest } o más.
tournament-expires = Vence { $at }.
tournament-running = 🏆 **{ $name }**, { $round }
tournament-round = ronda { $round } de { $rounds }
tournament-late-round = { $later ->
    [0] la final
    [1] semifinales
   *[2] cuartos de final
}
tournament-score = { $state ->
    [playing] { $first } **{ $first_points }–{ $second_points }** { $second }, y juegan otra
    [seed] { $first } **{ $first_points }–{ $second_points }** { $second }: pasa { $leader } por ser cabeza de serie
   *[over] { $first } **{ $first_points }–{ $second_points }** { $second }
}
tournament-byes = { $count ->
    [one] Descansa { $names }.
   *[other] Descansan: { $names }
}
tournament-standings = **Clasificación**
tournament-on-points = `{ $points }` { $names }
tournament-withdrawn = { $name } (se retiró)
tournament-more = …y { $count } más
tournament-over = 🏆 **{ $name }**: fin del torneo.
tournament-placed = { $place ->
    [1] 🥇 **{ $names }**
    [2] 🥈 { $names }
    [3] 🥉 { $names }
   *[other] `{ $place }.` { $names }
}
tournament-paid = { $prize ->
    [one] { $shared ->
        [yes] { $placed }: { $prize } moneda por cabeza
       *[no] { $placed }: { $prize } moneda
    }
   *[other] { $shared ->
        [yes] { $placed }: { $prize } monedas por cabeza
       *[no] { $placed }: { $prize } monedas
    }
}
tournament-cancelled = **{ $name }**: torneo cancelado.
tournament-lapsed = **{ $name }**: el torneo venció porque nadie lo inició.
tournament-fees-back = Se devolvieron todas las cuotas.
tournament-you-joined = Ya estás dentro. Tus partidas empezarán solas en { $channel }.
tournament-you-left = { $fee ->
    [0] Saliste del torneo.
   *[other] Saliste del torneo y recuperaste tu cuota.
}
tournament-you-withdrew = { $had_fee ->
    [yes] Te retiraste y no tendrás más partidas. Tus resultados valen y tu cuota se queda en el fondo.
   *[no] Te retiraste y no tendrás más partidas. Tus resultados valen.
}
tournament-game-goes-on = Tu partida actual sigue: termínala o usa `/resign`.
caption-final-result = resultado final
caption-entrants = { $count } participantes
caption-last-of = quedan { $left } de { $count }
alt-tournament = { $is_bracket ->
    [yes] { $name }. El cuadro, según hasta dónde llegó cada cual: { $places }.
   *[no] { $name }. La tabla: { $places }.
}
alt-tournament-row = { $is_bracket ->
    [yes] puesto { $place }, { $name }
   *[no] puesto { $place }, { $name }, con { $points }
}
no-tournament-bot = En un torneo el bot inicia cada ronda por su cuenta, y aquí no puede publicar. Organízalo en un servidor que tenga el bot.
no-tournament-posts = El bot no podría publicar aquí las partidas de un torneo. Pide a un moderador que le permita { $permissions }, o prueba en otro canal.
no-tournament-rounds = `rounds` es solo para un suizo. En los demás formatos depende del número de participantes.
no-tournament-opening = `opening` es solo para las damas.
no-tournament-fee = { $limit ->
    [0] Este servidor desactivó las apuestas, así que los torneos deben ser gratis.
    [one] Este servidor permite una cuota de { $limit } moneda como máximo.
   *[other] Este servidor permite una cuota de { $limit } monedas como máximo.
}
no-tournament-room = Este canal ya tiene un torneo: **{ $name }**. Espera a que termine o usa otro canal.
no-more-tournaments = Ya juegas u organizas { $limit } torneos sin terminar, que es el máximo.
no-tournament-here = Aquí no hay ningún torneo. Abre uno con `/tournament create`.
no-tournament-over = Ese torneo ya terminó. Abre otro con `/tournament create`.
no-tournament-organiser = Solo { $creator }, que lo creó, o un moderador pueden iniciar o cancelar este torneo.
no-tournament-started = Este torneo ya empezó.
no-tournament-few = Un torneo necesita al menos { $fewest } participantes, y este tiene { $count }.
no-tournament-already-in = Ya estás en este torneo.
no-tournament-full = Este torneo está lleno: tiene { $most } participantes.
no-tournament-out = Estás fuera de este torneo y no puedes volver a entrar.
no-tournament-coins = { $fee ->
    [one] La cuota es de { $fee } moneda, y solo dispones de { $free }.
   *[other] La cuota es de { $fee } monedas, y solo dispones de { $free }.
}
no-tournament-not-in = No juegas en este torneo.
no-tournament-takeback = En un torneo no se deshacen jugadas.

## Lists of games

games-none = Aquí nadie juega ni espera rival, y no tienes partidas en otro lugar. Empieza una con `/challenge`.
games-home = En este servidor, las partidas empiezan en { $home }.
games-challenges = ### Retos abiertos ({ $count })
games-rated = { $name } ({ $rating })
games-best-of = Al mejor de { $games }
games-ballot = apertura sorteada
games-at-stake = { $games ->
    [one] hasta { $most } monedas en juego
   *[other] hasta { $most } monedas por partida
}
games-order = { $starts ->
    [yes] empieza { $name }
   *[no] { $name } juega después
}
games-card = [reto { $number }]({ $link })
games-heading = ### Partidas en curso ({ $count })
games-move = Jugada { $number }
games-entry = [{ $title }]({ $link })
games-entry-elsewhere = [{ $title }]({ $link }) en { $channel }
games-entry-in-dm = [{ $title }]({ $link }) en un MD
games-your-move = **Te toca**, vence { $due }.
games-find-board = `/board` en el canal de una partida baja su tablero al final.
games-page = Página { $page } de { $pages }
games-choice = { $live ->
    [yes] { $number }: { $players } · { $game } · en curso
   *[no] { $number }: { $players } · { $game } · terminada
}
games-which = { $too_many ->
    [yes] ¿A qué partida te refieres? Para las demás, usa la opción `game`.
   *[no] ¿A qué partida te refieres?
}

## The viewer, replays and reviews

viewer-start = Posición inicial.
viewer-progress = jugada { $number } de { $total }
viewer-comment = > { $comment }
viewer-live = 🔴 **En vivo**. Deja de actualizarse { $until }: luego pulsa «Recargar».
viewer-paused = { $latest ->
    [yes] ⏸ **En pausa**. Pulsa «Recargar» para seguir mirando.
   *[no] ⏸ **En pausa**. Pulsa «Última» para verla en vivo.
}
viewer-following = { $pings ->
    [yes] Sigues esta partida y recibirás una mención cuando termine.
   *[no] Sigues esta partida, pero tienes las menciones desactivadas en `/preferences`.
}
menu-go-to = Ir a una jugada…
menu-start = Inicio
menu-try = Probar una jugada…
menu-try-piece = Desde { $from }…
menu-try-from = Probar una jugada desde { $from }…
menu-try-take = Tras { $mv }, comer…
menu-open-game = Abrir una partida…
analysis-tried = Probando { $line }.
analysis-chances = **Evaluación:** { $first } **{ $first_has }%**, { $second } **{ $second_has }%**
analysis-won = **Evaluación:** victoria forzada de **{ FORM($side, "object") }**
analysis-drawn = **Evaluación:** tablas con el mejor juego
analysis-best = La mejor es **{ $mv }**.
analysis-line = Mejor línea: { $line }
analysis-busy = La máquina está demasiado ocupada para evaluar. Lo intentará en tu próximo paso.
pasted-choose = { $count ->
    [one] Se puede abrir una partida.
   *[other] Hay { $count } partidas. ¿Cuál quieres?
}
pasted-unreadable = { $count ->
    [one] No se pudo leer una partida. { $cause }
   *[other] No se pudieron leer { $count } partidas; esta es la primera. { $cause }
}
pasted-too-long = { $count ->
    [one] Una partida es demasiado larga para abrirla.
   *[other] { $count } partidas son demasiado largas para abrirlas.
}
pasted-more = Solo se leyeron las primeras { $count } partidas.
history-heading = **Tus partidas terminadas**
history-entry = `{ $number }` { $result }
    { "" }-# { $details }
history-result = { $result ->
    [won] 🏆 Victoria contra { FORM($rival, "object") }
    [lost] Derrota contra { FORM($rival, "object") }
    [drawn] Tablas con { FORM($rival, "object") }
   *[void] Nula con { FORM($rival, "object") }
}
history-moves = { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}
history-file = { $count ->
    [one] Aquí tienes tu partida. Ábrela con la opción `file` de `/watch`.
   *[other] Aquí tienes tus { $count } partidas. Ábrelas con la opción `file` de `/watch`.
}
history-file-part = Aquí tienes las últimas { $included } de tus { $count } partidas. Para ver otras, usa `/history` con `opponent` o `game`.
replay-heading = **Repetición**: { $players }
replay-live = Sigue en juego.
replay-pasted = **Repetición** de una partida pegada de { FORM($game, "lower") }.
replay-first-only = Solo se muestra la primera de las partidas pegadas. Con `/watch` puedes elegir.
review-working = 🔍 Revisando { $players }. Tarda unos segundos…
review-heading = **Revisión**: { $players }
review-point = { FORM($name, "number") ->
    [plural] **{ $index } · Jugada { $number }: { FORM($name, "object") } jugaron { $mv }**
   *[other] **{ $index } · Jugada { $number }: { FORM($name, "object") } jugó { $mv }**
}
review-better = Era mejor **{ $better }**.
review-better-line = Era mejor **{ $better }**, y luego { $line }.
review-chances = Sus opciones bajaron del { $before }% al { $after }%.
review-footnote = { $boards ->
    [0] La máquina no encontró errores graves de ningún bando.
   *[other] -# Cada tablero muestra el error en rojo y la jugada mejor en verde.
}
review-partial = -# Se omite un momento clave mientras haya una partida en curso con la misma apertura.
review-alt = Gráfico de quién estaba mejor, jugada a jugada. De { $total } posiciones, hubo clara ventaja de { FORM($first, "object") } en { $first_ahead } y de { FORM($second, "object") } en { $second_ahead }.

## Why a move is good

merit-wins = { $moves ->
    [0] Gana la partida.
    [one] Gana la partida en la jugada siguiente.
   *[other] Gana la partida { $moves } jugadas después.
}
merit-forces-win = Gana de manera forzada.
merit-only-move = Es la única jugada legal.
merit-two-threats = Amenaza molino en { $first } y en { $second }, y solo se puede parar uno.
merit-gains = { $pieces ->
    [one] { $moves ->
        [0] Gana una { $piece }.
        [one] Gana una { $piece } en la jugada siguiente.
       *[other] Gana una { $piece } { $moves } jugadas después.
    }
   *[other] { $moves ->
        [0] Gana { $pieces } fichas.
        [one] Gana { $pieces } fichas con una jugada más.
       *[other] Gana { $pieces } fichas en { $moves } jugadas más.
    }
}
merit-takes = { $pieces ->
    [one] Come una { $piece }.
   *[other] Come { $pieces } fichas.
}
merit-mill = Hace molino.
merit-blocks = Bloquea un molino en { $point }.
merit-parries = Frena la amenaza de { $mv }.
merit-crowns = { $moves ->
    [0] Corona una dama.
    [one] Corona en la jugada siguiente.
   *[other] Corona { $moves } jugadas después.
}
merit-traps = { $room ->
    [0] Deja al rival sin jugadas seguras.
    [one] Encierra al rival, que se queda con una sola jugada libre.
   *[other] Encierra al rival, que se queda con { $room } jugadas libres.
}
merit-opens = Abre un molino para volver a cerrarlo en { $point }.
merit-threatens = { $hinkey ->
    [yes] Amenaza molino con { $mv }.
   *[no] Amenaza { $mv }.
}
merit-trades = Hace un cambio parejo.
merit-crossing = Ocupa { $point }, un cruce con cuatro salidas.
merit-centre = Ocupa { $square }, en el centro.
merit-holds-out = { $hinkey ->
    [yes] La partida está perdida, pero es la jugada que más monedas salva.
   *[no] La partida está perdida, pero es la jugada que más resiste.
}
merit-holds-draw = Mantiene las tablas.
merit-frees = { $room ->
    [one] Gana espacio para una jugada libre.
   *[other] Gana espacio, con { $room } jugadas libres para elegir.
}
merit-sound = Conserva las mejores opciones.

## What a mistake costs

mistake-allows = { $pieces ->
    [one] Permitió { $reply }, que gana una { $piece }.
   *[other] Permitió { $reply }, que gana { $pieces } fichas.
}
mistake-two-threats = Permitió a { FORM($rival, "object") } amenazar dos molinos a la vez, en { $first } y { $second }, tras { $line }.
mistake-loses = Pierde de manera forzada, empezando por { $line }.
mistake-missed-win = Dejó escapar una victoria forzada.
mistake-loses-pieces = { $pieces ->
    [one] { $moves ->
        [one] Pierde una { $piece } de inmediato: { $line }.
       *[other] Pierde una { $piece } { $moves } jugadas después: { $line }.
    }
   *[other] { $moves ->
        [one] Pierde { $pieces } fichas de inmediato: { $line }.
       *[other] Pierde { $pieces } fichas en { $moves } jugadas: { $line }.
    }
}
mistake-missed-gain = { $pieces ->
    [one] Dejó pasar la ocasión de ganar una { $piece }.
   *[other] Dejó pasar la ocasión de ganar { $pieces } fichas.
}
mistake-wrong-piece = Comió la ficha equivocada y dio a { FORM($rival, "object") } una fuerte respuesta: { $line }.
mistake-king = { $moves ->
    [one] Permitió a { FORM($rival, "object") } coronar con { $line }.
   *[other] Permitió a { FORM($rival, "object") } coronar { $moves } jugadas después: { $line }.
}
mistake-missed-king = Dejó pasar la ocasión de coronar.
mistake-cramped = { $own ->
    [0] Pierde espacio: tras { $line } no queda ninguna jugada libre, frente a { $theirs } de { FORM($rival, "object") }.
    [one] Pierde espacio: tras { $line } queda una jugada libre, frente a { $theirs } de { FORM($rival, "object") }.
   *[other] Pierde espacio: tras { $line } quedan { $own } jugadas libres, frente a { $theirs } de { FORM($rival, "object") }.
}
mistake-crossing = Cedió a { FORM($rival, "object") } el cruce de { $point }, con cuatro salidas.
mistake-threat = Permitió a { FORM($rival, "object") } tomar la iniciativa con { $line }, amenazando { $threat }.
mistake-answered = Dio a { FORM($rival, "object") } una fuerte respuesta: { $line }.
mistake-unexplained = Dio mejores opciones a { FORM($rival, "object") }.
mistake-draws = Dejó la partida en tablas.
line-cut = { $line }, etcétera

## Records and leaderboards

stats-heading = **Estadísticas de { $name }**
stats-no-games = - **{ $game }:** aún sin partidas puntuables.
stats-score = - **{ $game }:** ganó { $wins }, empató { $draws } y perdió { $losses }.
stats-rating = { $provisional ->
    [yes] Rating **{ $rating }** (provisional).
   *[no] Rating **{ $rating }**.
}
rating-provisional = { $rating }?
rating-provisional-means = El signo ? indica un rating provisional, con menos de { $games } partidas.
stats-streak = { $won ->
    [yes] Ganó las últimas { $length }.
   *[no] Perdió las últimas { $length }.
}
stats-beaten = Nivel más alto superado: **{ $level }**.
stats-only-beaten = - **{ $game }:** nivel más alto superado: **{ $level }**.
stats-none-beaten = - **{ $game }:** aún sin niveles superados.
stats-rest-in-servers = Los ratings y las monedas son de cada servidor: usa `/stats` allí.
stats-coins = - **Monedas:** tiene { $owned }. Balance en partidas puntuables: **{ $net }**.
stats-optimal-losses = - **Derrotas óptimas:** { $count }.
stats-against = **Contra { $rival }**
stats-never-met = Aún no han terminado ninguna partida puntuable entre sí.
stats-level = En monedas van a la par.
stats-up = { $lead ->
    [one] { $leader } le saca { $lead } moneda a { $other }.
   *[other] { $leader } le saca { $lead } monedas a { $other }.
}
stats-alt = Gráfico de monedas ganadas y rating en las últimas partidas puntuables.
stats-alt-series = { $name }: de { $from } a { $to }.
leaderboard-heading = { $by ->
    [checkers] **Clasificación: rating de damas**
    [hinkey] **Clasificación: rating de Hinkey**
    [optimal-losses] **Clasificación: derrotas óptimas**
   *[coins] **Clasificación: monedas ganadas desde siempre**
}
leaderboard-season = **Clasificación: monedas ganadas en la temporada { $season }**
leaderboard-final = **Tabla final de la temporada { $season }**
leaderboard-left = { $name } (dejó el servidor)
leaderboard-line = { $games ->
    [0] `{ $place }.` { $name } **{ $figure }** en torneos
    [one] `{ $place }.` { $name } **{ $figure }** en { $games } partida
   *[other] `{ $place }.` { $name } **{ $figure }** en { $games } partidas
}
leaderboard-own = { $provisional ->
    [yes] { $name }, estás en el puesto { $place }, con { $figure } (provisional).
   *[no] { $name }, estás en el puesto { $place }, con { $figure }.
}
leaderboard-empty = Aún no figura nadie.
leaderboard-absent = { $name }, aún no figuras.
leaderboard-how = { $by ->
    [checkers] Para entrar, juega una partida puntuable de damas de al menos cinco jugadas por bando.
    [optimal-losses] Para entrar, pierde al Hinkey contra una persona tras comerle cinco fichas o más.
   *[hinkey] Para entrar, juega una partida puntuable de Hinkey de al menos cinco jugadas por bando.
}

## Preferences and settings

switch = { $on ->
    [yes] sí
   *[no] no
}
preferences-server-look = el del servidor
preferences =
    { $saved ->
        [yes] **Tus preferencias, en todos los servidores** (guardadas)
       *[no] **Tus preferencias, en todos los servidores**
    }
    - **Menciones:** { $pings }
    - **Avisos por MD** en partidas lentas: { $dm_reminders }
    - **Hacer por mí las jugadas forzadas:** { $forced_moves }
    - **Confirmar antes de jugar:** { $ask_first }
    - **Pistas ★ de molino:** { $star_hints }
    - **Tablero en texto**, para lectores de pantalla: { $text_board }
    - **Orientación**, el bando de abajo: { $bottom ->
        [mine] el mío, en mi turno
        [fixed] fijo
       *[auto] auto (el mío contra la máquina y en damas a ritmo lento)
    }
    - **Estilo de damas:** { $checkers_look }
    - **Estilo de Hinkey:** { $hinkey_look }
    -# Toca un botón para cambiar un ajuste. Los estilos se eligen con las opciones de este comando y valen para las partidas que empieces.
settings =
    { $saved ->
        [yes] **Ajustes de este servidor** (guardados)
       *[no] **Ajustes de este servidor**
    }
    - **Apuestas:** { $stakes }
    - **Apuesta máxima:** { title-stake }
    { $purse ->
        [one] - **Saldo inicial:** { $purse } moneda
       *[other] - **Saldo inicial:** { $purse } monedas
    }
    - **Ritmo de damas:** { $checkers_pace }
    - **Ritmo de Hinkey:** { $hinkey_pace }
    - **Reglas de Hinkey:** { $rules }
    - **Estilo de damas:** { $checkers_look }
    - **Estilo de Hinkey:** { $hinkey_look }
    - **Un hilo por partida:** { $threads }
    - **Canal de juego:** { $home }
    - **Idioma:** { $language }
    -# Cámbialos con las opciones de este comando. Las partidas en curso y los monederos ya abiertos no cambian.
settings-no-language = auto (el de la comunidad o, si no, el de quien reta)
settings-no-home = ninguno, así que vale cualquiera
settings-threads-barred = ⚠️ Aquí las partidas se juegan en el canal, sin hilo, porque el bot no tiene permiso para **{ $permissions }**.
settings-threads-impossible = { $thread ->
    [yes] ⚠️ Las partidas que empiezan aquí se juegan aquí, porque un hilo no puede tener hilos.
   *[no] ⚠️ Aquí las partidas se juegan en el canal, porque este tipo de canal no admite hilos.
}
settings-not-a-member = ⚠️ Para usar hilos y un canal de juego hay que añadir el bot a este servidor. Hasta entonces, cada partida se juega en el canal donde empieza.

## Help

help-start = **¡Hola!** Juega a las **damas** o al **Hinkey**: el juego del molino, por monedas.
    ¿No los conoces? En «Aprender» hay seis lecciones breves de cada uno. Para retar a alguien, usa `/challenge`.
help-hinkey = **Hinkey en un minuto**
    Tres en línea forman un **molino**, que come una ficha rival. Para **ganar**, deja a tu rival con dos fichas o sin jugadas.
    { FORM($first, "number") ->
        [plural] 1. Cada bando **pone** nueve. Empiezan { FORM($first, "object") }.
       *[other] 1. Cada bando **pone** nueve. Empieza { FORM($first, "object") }.
    }
    2. Luego las fichas se **mueven** por las líneas.
    3. Con solo tres, **vuelas** adonde quieras.
    { $morris ->
        [yes] Un molino está a salvo mientras haya otra ficha que comer.
       *[no] Una ficha en un molino siempre está a salvo.
    }{ $look ->
        [round] { " " }Aquí una línea es una franja de color.
        [cows] { " " }Aquí una línea es una franja de color.
       *[coins] { "" }
    }
    -# Te llevas las que te quedan y las que comiste. Son tablas por triple repetición o tras 50 jugadas por bando sin poner ni comer.
help-checkers = **Las damas en un minuto** (reglas inglesas, 8×8)
    Para **ganar**, deja a tu rival sin fichas o sin jugadas. Empiezan { FORM($first, "object") }.
    - El peón **avanza** en diagonal y nunca come hacia atrás.
    - **Salta** una ficha para comerla. Es obligatorio comer y seguir comiendo, pero eliges la captura: no hay ley de la cantidad.
    - En la última fila coronas una **dama** y acaba tu turno. La dama retrocede, pero, a diferencia de la española, **no vuela**.
    -# Son tablas por triple repetición o tras 40 jugadas por bando sin comer ni mover un peón.
help-coins = **Las monedas**
    En Hinkey cada ficha vale monedas: **te llevas las tuyas que queden y todas las que comas.**
    - La **apuesta** es lo que vale una ficha. Necesitas 9 × la apuesta para jugar, y cobras por cada ficha que te llevas.
    - Quien pierde conserva al menos dos fichas, así que puedes ganar o perder como mucho 7 × la apuesta.
    - Perder tras comer cinco o más es una **derrota óptima**.
    - Si te rindes o se te acaba el tiempo, te quedas con dos fichas y las que comiste. Si aún no han jugado ambos, la partida es nula.
    - Tienes un monedero en cada servidor y en cada chat con amigos. Si baja de 9 monedas, se recarga hasta 9, como mucho una vez al día.
    - Una partida abandonada antes de cinco jugadas por bando se paga igual, pero no cambia ratings ni clasificaciones.
    - Contra la máquina, o desde una posición dada, se juega sin monedas.
help-commands = **Aprender**
    - `/learn`: seis lecciones breves de cada juego
    - `/puzzle`: un problema nuevo cada día, y más para practicar
    { "" }**Jugar**
    - `/challenge`: reta a un amigo, a cualquiera o a la máquina (elige este bot o indica `level`). Prueba `pace:5+3`, `games:3` u `opening:ballot`
    - `/tournament`: organiza una liga, un suizo o una eliminatoria
    - `/move`: escribe la jugada en vez de tocarla, como `11-15`, `d2` o `d2-d3xa1`
    - `/board`: baja el tablero al final del canal
    - `/draw`, `/takeback`, `/resign`: tablas, deshacer y rendirse, también en «Más»
    { "" }**Mirar**
    - `/games`: quién busca rival, quién juega y quién te espera
    - `/watch`: sigue una partida en vivo o analízala, en privado
    - `/replay`: una partida como animación y archivo
    - `/review`: dónde se decidió una partida
    - `/history`: tus partidas terminadas
    { "" }**Llevar la cuenta**
    - `/tally`: quién le va ganando a quién
    - `/purse`, `/ledger`, `/stats`, `/leaderboard`: monedero, movimientos, estadísticas y clasificación
    { "" }**Tú**
    - `/preferences`: menciones, jugadas forzadas, pistas ★, estilos y tablero en texto para lectores de pantalla
    - `/forget`: bórrate del bot
    { "" }**Con Gestionar servidor**
    - `/settings`: apuestas y ajustes por defecto
    - `/void`: anula una partida atascada o un resultado
    - `/season end`: guarda la tabla y reinicia los monederos
help-no-bot = -# El bot no está en este chat. Solo puede avisar durante 15 minutos tras cada toque, y la victoria por tiempo se reclama en «Más». { $in_guild ->
    [yes] Un moderador puede añadirlo con su enlace de invitación.
   *[no] { "" }
}
help-missing = ⚠️ En este canal el bot no tiene permiso para **{ $permissions }**. Se puede jugar, pero quizá no salgan menciones, avisos de tiempo ni imágenes hasta que un moderador se lo dé.
permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-send-in-threads = Enviar mensajes en hilos
permission-attach-files = Adjuntar archivos
permission-create-threads = Crear hilos públicos

## Lessons

lesson-heading = **{ $title }**
lesson-progress = lección { $number } de { $total }
lesson-right = ✅ { $moral }
lesson-wrong = ❌ { $why }
lesson-finished = 🎓 **Ya puedes jugar.** La máquina empieza suave y se adapta a ti. Si quieres una pista, la tienes en «Más».
lesson-three = Alinea tres
    .task = Eres Cara, las fichas doradas. Pon una en un punto libre para hacer **tres en línea**.
    .moral = ¡Eso es un **molino**! Cada molino come la ficha rival que elijas: aquí, f4.
lesson-block = Bloquea
    .task = Cruz tiene dos en línea, en b2 y d2. Impide el molino.
    .moral = ¡Bloqueado! Antes de cada jugada, fíjate en si hay dos en línea.
lesson-slide = Mueve
    .task = Cuando cada bando ha puesto sus nueve fichas, **mueves** una al punto libre vecino, siguiendo una línea. Mueve y haz molino.
    .moral = Molino, y comes f4. Quien no puede mover pierde, así que no te dejes encerrar.
lesson-open = Abre un molino
    .task = Tu molino de b6, d6 y f6 vuelve a comer si lo abres y lo cierras. Ábrelo por donde Cruz no pueda entrar.
    .moral = Está abierto, y no hay fichas rivales junto a b6.
lesson-close = Vuelve a cerrarlo
    .task = Cruz ya jugó. Ahora cierra tu molino.
    .moral = Vuelves a comer: aquí, a7. No podías comer a1, d1 ni g1, porque **una ficha en un molino está a salvo**.
lesson-fly = Vuela
    .task = Con solo tres fichas, **vuelas** a cualquier punto libre. Vuela y haz molino.
    .moral = ¡Molino desde la otra punta! Cuida tus tres últimas: **quien se queda con dos fichas pierde**.
lesson-coins = Reparte las monedas
    .task = Las fichas son monedas: te llevas **las tuyas que queden y todas las que comiste**. Perdiste esta partida y te quedan dos, pero comiste cinco. ¿Cuántas te llevas?
    .moral = 2 tuyas + 5 comidas = **7** de las 18, y Cruz se lleva 11. Aunque pierdas, cada ficha que comes es una moneda.
lesson-step = Avanza
    .task = Llevas las negras, abajo. Un peón **avanza** una casilla en diagonal. Mueve el peón de la 11.
    .moral = Así se avanza. Los peones nunca retroceden, así que cada paso cuenta.
lesson-jump = Come
    .task = **Salta** una ficha rival hasta la casilla libre de detrás, y te la comes. Come el peón de la 15.
    .moral = ¡Comido! No es opcional: **si puedes comer, debes hacerlo**.
lesson-double = Sigue comiendo
    .task = Si la ficha puede volver a saltar, debe seguir en el mismo turno. Come dos peones.
    .moral = ¡Dos en un turno! Si hay varias capturas, tú eliges cuál hacer.
lesson-crown = Corona
    .task = El peón que llega a la última fila se convierte en **dama**. Corona uno.
    .moral = ¡Dama! Al coronar siempre acaba tu turno.
lesson-king = Usa tu dama
    .task = Solo la dama puede mover y comer también **hacia atrás**. Come una ficha.
    .moral = La dama comió hacia atrás. Pero no vuela: va de casilla en casilla.
lesson-give = Entrega uno
    .task = Las blancas también deben comer, así que puedes tender una trampa. Entrega un peón para comer dos.
    .moral = Las blancas no tienen más remedio que comer con 19x10.
lesson-take = Come dos
    .task = Las blancas mordieron el anzuelo. Ahora come los dos peones.
    .moral = ¡Ganaste! **Quien se queda sin fichas o sin jugadas pierde.**
lesson-no-mill = Tras { $mv }, ninguna línea tiene tres fichas tuyas.
lesson-bent = Tras { $mv }, tus tres fichas doblan una esquina. Deben estar en una misma recta.
lesson-allows = { $hinkey ->
    [yes] Tras { $mv }, Cruz hace molino en { $reply } y te come una ficha.
   *[no] Tras { $mv }, las blancas comen con { $reply } y no puedes recapturar.
}
lesson-stays-shut = { $mv } deja el molino cerrado. Mueve una de sus tres fichas.
lesson-plugged = { $mv } lo abre, pero Cruz ocupa el hueco con { $reply }.
lesson-takes-one = { $mv } es legal, pero solo come uno.
lesson-no-king = { $mv } no llega a la última fila, la de arriba.
lesson-no-offer = { $mv } no les da nada que comer a las blancas.
lesson-forgets-taken = Esas son las tuyas. También te llevas las cinco que comiste.
lesson-forgets-left = Esas son las que comiste. Tus dos últimas siguen siendo tuyas.
lesson-forgets-both = Quien pierde nunca se queda sin nada. Cuenta las tuyas y las que comiste.

## Hints

hint-move = 💡 Prueba **{ $mv }**.
hint-threat = { $hinkey ->
    [yes] ⚠️ ¡La máquina amenaza molino en { $places }!
   *[no] ⚠️ ¡La máquina amenaza comerte en { $places }!
}

## Puzzles

puzzle-name = { $daily ->
    [yes] 🧩 **Problema del día**
   *[no] 🧩 **Problema { $number }**
}
puzzle-grade = { $grade ->
    [easy] Fácil
    [medium] Medio
   *[hard] Difícil
}
puzzle-you = Tu bando: { $side }.
puzzle-task-win = { $moves ->
    [one] **Gana la partida** en una jugada.
   *[other] **Gana la partida** en { $moves } jugadas.
}
puzzle-task-gain = { $pieces ->
    [one] { $moves ->
        [one] Busca la mejor forma de **ganar una { $piece }**.
       *[other] **Gana una { $piece }** en { $moves } jugadas.
    }
   *[other] { $moves ->
        [one] Busca la mejor forma de **ganar { $pieces } fichas**.
       *[other] **Gana { $pieces } fichas** en { $moves } jugadas.
    }
}
puzzle-task-hold = Estás en peligro: **encuentra la única jugada que aguanta**.
puzzle-task-save = La partida está perdida: **salva todas las monedas que puedas**. Cada ficha que comas es una más.
puzzle-right = ✅ { $mv } es correcta.
puzzle-go-on = ¿Y ahora?
puzzle-wrong = { $goal ->
    [hold] ❌ { $mv } no aguanta.
    [save] ❌ { $mv } salva menos monedas.
   *[gain] ❌ { $mv } deja escapar la ventaja.
}
puzzle-allows = { $hinkey ->
    [yes] Permite un molino con { $reply }.
   *[no] Permite { $reply }.
}
puzzle-try-again = Prueba otra vez.
puzzle-solved = 🎉 **¡Resuelto!**
puzzle-also = Tu { $mv } también sirve.
puzzle-answer = La jugada clave es **{ $mv }**.
puzzle-gives-up = Es un sacrificio que obliga a comer.
puzzle-why-gain = Ninguna otra jugada da ventaja.
puzzle-why-hold = Nada más aguanta: la mejor alternativa pierde una { $piece } tras { $line }.
puzzle-why-save = Con ella te llevas **{ $keeps }** de las 18 monedas; con cualquier otra, { $others_keep } como mucho.
puzzle-line = Solución: { $line }.
puzzle-streak = { $streak ->
    [one] 🔥 Tu racha es de **{ $streak } día**, y tu récord, de { $best }.
   *[other] 🔥 Tu racha es de **{ $streak } días**, y tu récord, de { $best }.
}
puzzle-streak-open = { $streak ->
    [0] Resuélvelo sin fallos para empezar una racha.
    [one] Resuélvelo sin fallos para mantener tu racha de { $streak } día.
   *[other] Resuélvelo sin fallos para mantener tu racha de { $streak } días.
}
puzzle-streak-missed = { $best ->
    [0] Para la racha solo cuenta el primer intento.
   *[other] Solo cuenta el primer intento, así que tu racha vuelve a 0. Tu récord es de { $best }.
}
puzzle-next-day = El próximo sale { $at }, a medianoche UTC.
puzzle-day-over = El día de este problema ya pasó, así que no cuenta para tu racha. El de hoy está en `/puzzle`.

## Captions

caption-player = Jugador { $number }
caption-to-move = su turno
caption-must-jump = debe comer
caption-to-place = a poner
caption-to-fly = a volar
caption-to-take = a comer una
caption-won = victoria
caption-lost = derrota
caption-blocked = sin jugadas
caption-resigned = abandono
caption-timed-out = sin tiempo
caption-drew = tablas
caption-aborted = nula
caption-left = quedan
caption-in-hand = en mano
caption-hours = { $hours }h { $minutes }m
caption-days = { $days }d { $hours }h
caption-keeps = se lleva
caption-legend = 3 en una franja son un molino
chart-review-pasted = Revisión
chart-review = Revisión de la partida { $number }
chart-advantage = Quién estaba mejor
chart-keeps = Fichas que se llevan
chart-moves = jugadas
chart-stats = Últimas puntuables: { $name }
chart-coins-won = Monedas ganadas
chart-rating = Rating
chart-games = partidas

## A board in words

alt-board = Tablero de { FORM($game, "lower") }.
alt-replay = { $moves ->
    [one] Animación de { $moves } jugada que termina aquí.
   *[other] Animación de { $moves } jugadas que termina aquí.
}
alt-side = { $side }: { $facts }.
alt-clock = Reloj de { FORM($side, "object") }: { $time }.
alt-men = { $count ->
    [one] un peón en { $squares }
   *[other] peones en { $squares }
}
alt-kings = { $count ->
    [one] una dama en { $squares }
   *[other] damas en { $squares }
}
alt-no-pieces = sin fichas
alt-points = { $count ->
    [0] ninguna en el tablero
   *[other] en { $points }
}
alt-mill = molino { $points }
alt-in-hand = { $count } en mano
alt-taken = capturas: { $taken }
alt-turn = { FORM($side, "number") ->
    [plural] Juegan { FORM($side, "object") }.
   *[other] Juega { FORM($side, "object") }.
}
alt-choosing = { FORM($side, "number") ->
    [plural] { FORM($side, "subject") } jugaron { $mv } y pueden comer { $points }.
   *[other] { FORM($side, "subject") } jugó { $mv } y puede comer { $points }.
}
alt-mistake = El error { $mv } está marcado en rojo.
alt-suggested = La jugada de la máquina, { $mv }, está marcada en verde.
alt-won = { FORM($side, "number") ->
    [plural] Ganaron { FORM($side, "object") }.
   *[other] Ganó { FORM($side, "object") }.
}

## Refusals

no-such-command = El bot no conoce ese comando. Mira los que hay en `/help`.
no-such-button = Ese botón no funciona. Usa `/board` para obtener un tablero nuevo.
no-button-of-another-game = Ese botón era de otra partida, de antes de restaurar los datos del bot. No hizo nada.
no-such-value = `{ $option }` no admite ese valor.
no-server = Las monedas y las clasificaciones son de cada servidor o chat con amigos: pregunta allí.
no-manager = Para eso hace falta el permiso Gestionar servidor.
no-challenge-self = No puedes retarte. Para jugar contra la máquina, elige este bot o indica `level`.
no-challenge-bot = Los demás bots no juegan. Para jugar contra la máquina, elige este bot o indica `level`.
no-member = { $name } no está en este servidor o chat, así que no podría aceptar.
no-level-with-person = `level` es para jugar contra la máquina: quita esa opción o quita `opponent`.
no-person-in-dm = Aquí solo puedes jugar contra la máquina. Reta a tus amigos en un servidor o en tu chat con ellos.
no-pace-unreadable = Ese `pace` no es una duración.
no-pace-unit = A ese `pace` le falta la unidad.
no-pace-clockless = Toda partida lleva reloj, y el más lento es de { $longest } por jugada.
no-pace-range = `pace` va de { $shortest } a { $longest }.
no-pace-increment = El incremento por jugada es de { $longest } como máximo.
no-pace-fraction = `pace` se cuenta en segundos enteros.
no-pace-advice = Escribe `30s`, `10 min` o `2 días` para cada jugada, o `5+3` para 5 minutos por bando más 3 segundos por jugada.
no-opening-unknown = Ninguna apertura se llama así. Elige una de la lista, o escribe `ballot` o jugadas como `11-15 23-19 8-11`.
no-opening-length = `opening` admite como máximo { $most } jugadas por bando.
no-opening-word = En ese `opening`, «{ $word }» no es una jugada. Escríbelas así: `11-15 23-19 8-11`.
no-opening-move = En ese `opening` no se puede jugar «{ $word }». { $cause }
no-opening-and-position = Indica `opening` o `position`, pero no ambas.
no-such-position = No se puede usar esa `position`. { $cause }
no-position-over = En esa `position` la partida ya terminó.
no-position-in-play = { $own ->
    [yes] Esa posición es de una partida tuya en curso, o se le parece, así que la máquina no interviene.
   *[no] Esa posición es de una partida en curso, así que la máquina no interviene hasta que termine.
}
no-already-playing = { FORM($first, "subject") } y { FORM($second, "object") } ya tienen aquí una partida de { FORM($game, "lower") }.
no-already-challenged = Ya [le enviaste un reto]({ $link }) aquí.
no-they-challenged = { $name } ya [te retó]({ $link }) aquí.
no-need-to-wait = **{ $name }** ya espera rival para una partida igual de **{ FORM($game, "lower") }**. ¿Aceptas?
no-away-from-home = En este servidor se juega en { $home }: [ve allí]({ $link }) y vuelve a pedirlo.
no-more-challenges = { $limit ->
    [one] Tienes { $limit } reto abierto, que es el límite. Cancélalo primero.
   *[other] Tienes { $limit } retos abiertos, que es el límite. Cancela uno primero.
}
no-pestering = Hoy llevas demasiados retos que nadie aceptó. Podrás volver a intentarlo { $until }.
no-more-games = { $limit ->
    [one] { $name } tiene { $limit } partida en curso, que es el límite.
   *[other] { $name } tiene { $limit } partidas en curso, que es el límite.
}
no-higher-stake = { $limit ->
    [0] Las apuestas están desactivadas en este servidor.
    [one] Aquí la apuesta máxima es de { $limit } moneda por ficha.
   *[other] Aquí la apuesta máxima es de { $limit } monedas por ficha.
}
no-coins-own = Una apuesta de { $stake } requiere { $needed } monedas, y solo dispones de { $free }.
no-coins-other = Una apuesta de { $stake } requiere { $needed } monedas, y { $name } solo dispone de { $free }.
no-challenge-closed = Ese reto ya no está abierto.
no-not-invited = Ese reto es para { $name }. Lanza el tuyo con `/challenge`.
no-need-to-decline = Ese reto está abierto a cualquiera, así que no hace falta rechazarlo.
no-own-challenge = Ese reto es tuyo. Espera una respuesta o pulsa «Cancelar».
no-not-challenger = Solo { $name } o un moderador pueden cancelarlo.
no-not-their-rematch = La revancha es para quienes jugaron. Empieza tu partida con `/challenge`.
no-rival-forgotten = Tu rival dejó Hinkey. Busca a alguien más con `/challenge`.
no-such-game = Esa partida no existe aquí. Elige una de la lista de `game`.
no-game-damaged = La partida { $number } está dañada y no se puede jugar. Un moderador puede anularla con `/void`, que devuelve sus monedas.
no-game-of-yours = No tienes partidas en curso aquí. Mira `/games` o empieza una con `/challenge`.
no-game-here = Aquí no está jugando nadie. Mira `/games` o empieza una partida con `/challenge`.
no-finished-game = Aquí aún no ha terminado ninguna partida. Para repasar una en curso, usa `/watch`.
no-game-elsewhere = Esa partida está en { $channel }: [ve allí]({ $link }) y usa `/board`.
no-bystander = Esta partida es entre { FORM($first, "object") } y { FORM($second, "object") }. Pulsa «Más» para verla o empieza la tuya con `/challenge`.
no-game-over = Esa partida ya terminó.
no-not-your-turn = No es tu turno: le toca a { FORM($name, "object") }.
no-turn-of-yours = No te toca en ninguna de tus partidas de aquí.
no-game-fits = Esa jugada no es legal en ninguna de tus partidas de aquí. Indica `game` para saber por qué.
no-finish-capture = Para completar { $mv }, escribe `x` y el punto de la ficha que comes.
no-moved-on = La partida ya había avanzado, así que ese toque no jugó nada.
no-old-board = Ese tablero era antiguo, así que no se jugó nada. El actual está más abajo.
no-emptied-board = Ese tablero era antiguo, así que no se jugó nada. Usa `/board` para encontrar la partida.
no-still-choosing = Ahora elige qué ficha comer, o pulsa «Volver».
no-board-in-use = Alguien podría estar a punto de tocar el tablero, así que se queda donde está.
no-board-just-moved = El tablero se bajó hace un momento.
no-claim = No tienes nada que reclamar en esa partida.
no-hint = Solo hay pistas en las partidas contra la máquina.
no-move-to-take-back = No tienes ninguna jugada que deshacer.
no-offer-standing = { $kind ->
    [draw] [Una oferta de tablas]({ $link }) sigue esperando respuesta.
   *[takeback] [Una petición de deshacer]({ $link }) sigue esperando respuesta.
}
no-offer-too-soon = { $kind ->
    [draw] { $turns ->
        [one] Ofreciste tablas hace poco. Podrás volver a hacerlo dentro de { $turns } turno.
       *[other] Ofreciste tablas hace poco. Podrás volver a hacerlo dentro de { $turns } turnos.
    }
   *[takeback] { $turns ->
        [one] Pediste deshacer hace poco. Podrás volver a pedirlo dentro de { $turns } turno.
       *[other] Pediste deshacer hace poco. Podrás volver a pedirlo dentro de { $turns } turnos.
    }
}
no-offer-closed = Esa propuesta ya no sigue en pie.
no-own-offer = Esa propuesta es tuya: solo tu rival puede responder.
no-more-followers = Esta partida tiene { $limit } seguidores, que es el límite.
no-still-live = Esa partida sigue en juego. Solo se pueden revisar las terminadas.
no-moves = En esa partida no se hizo ninguna jugada.
no-game-and-file = Indica solo una opción: `game`, `pdn` o `file`.
no-analysis-of-live-game = Esta partida sigue en juego, así que la máquina no interviene.
no-second-game-with-computer = Esa partida contra la máquina sigue en juego. Usa `/takeback` en ella o ríndete primero.
no-longer-line = No caben más jugadas en esta línea. Para seguir, copia la posición y pégala en `pdn` de `/watch`.
no-larger-file = Ese archivo es demasiado grande. El máximo es { $mebibytes } MiB: divídelo o pega una sola partida.
no-download = No se pudo descargar ese archivo de Discord. Adjúntalo de nuevo o pega la partida en `pdn`.
no-longer-game = Esa partida es demasiado larga para abrirla. El máximo es de { $moves } jugadas, y { $kibibytes } KiB con comentarios.
no-paste = Esa partida ya no está guardada: pégala o adjúntala de nuevo. Las últimas { $count } que pegas se guardan { $days } días.
no-history = { $filtered ->
    [yes] Ninguna de tus partidas terminadas coincide. `/history` sin opciones las muestra todas.
   *[no] Aún no has terminado ninguna partida. Empieza una con `/challenge`.
}
no-already-shared = Eso ya se compartió.
no-bot-record = Los bots no tienen monedero ni estadísticas.
no-versus-self = Para un cara a cara hacen falta dos personas distintas.
no-such-season = Aquí no ha habido esa temporada. Usa `/leaderboard` para ver la actual.
no-season-over = La temporada { $season } ya terminó. Usa `/leaderboard` para ver su tabla.
no-void-own = No puedes anular tu propia partida. Pídeselo a otro moderador o, si sigue en curso, usa `/resign`.
no-already-void = Esa partida ya está anulada.
no-result-to-void = Esa partida no movió monedas ni cuenta en ninguna clasificación, así que no hay nada que anular.

## Apologies

error-flooding = Vas demasiado rápido: espera unos segundos y vuelve a intentarlo.
error-busy = El bot está ocupado y no hizo nada. Inténtalo de nuevo en un momento.
error-storage = El bot no puede acceder a sus datos ahora, así que no cambió nada. Inténtalo de nuevo en un rato.
error-unsure = El bot no pudo confirmarlo. Compruébalo con `/board` y, si no aparece, inténtalo de nuevo.
error-bug = Perdón, algo salió mal. Tus partidas y monedas están a salvo: compruébalo con `/board` e inténtalo de nuevo.
error-unreadable = Perdón, el bot no pudo leer eso y no hizo nada. Inténtalo de nuevo.
error-not-shown = Discord no mostró la respuesta del bot. Prueba con `/board` o pregunta a un moderador por los permisos del bot y AutoMod.
error-challenge-turned-private = Tu rival no podía ver ese reto, así que se retiró sin apostar monedas. Donde no tienes el permiso Usar aplicaciones externas, Discord solo te muestra a ti las respuestas de una aplicación. Juega por MD o habla con un moderador.
error-turned-private = Eso contó, pero tu rival aún no lo ve: donde no tienes el permiso Usar aplicaciones externas, Discord solo te muestra a ti las respuestas de una aplicación. Usa los botones del tablero en vez de escribir, o pide a tu rival que toque «Más».
error-challenge-filtered = El AutoMod de este servidor bloqueó el reto, así que se retiró. Habla con un moderador o prueba en otro canal.

## Refused moves, positions and files

move-too-long = Una jugada tiene como máximo { $most } caracteres.
move-not-checkers = Eso no es una jugada. Escríbela como 11-15 o 9x18x27.
move-not-hinkey = Eso no es una jugada. Escríbela como d2, d2-d3 o d2-d3xa1.
move-other-game = { $mv } es una jugada de otro juego.
move-not-whole = Aquí { $mv } no es una jugada completa. Juega { $moves }.
move-occupied = Ya hay una ficha en { $at }.
move-over-by-repetition = La partida terminó: tablas por repetición.
move-over-by-no-progress = La partida terminó: tablas por falta de progreso.
move-over-by-block = La partida terminó: el bando que juega está bloqueado.
move-over-by-capture = La partida terminó: a un bando no le quedan fichas suficientes.
move-no-piece = No hay ninguna ficha en { $at }.
move-not-your-piece = La ficha de { $at } no es tuya.
move-piece-stays = La ficha debe salir de { $at }.
move-piece-stuck = La ficha de { $at } no se puede mover.
move-where-to = Indica adónde va la ficha de { $at }: { $moves }.
move-which-jump = Indica por dónde comes: { $moves }.
move-must-jump = Debes comer: { $moves }.
move-jump-unfinished = Debes completar la captura: { $moves }.
move-jump-ends = La captura termina en { $at }: { $mv }.
move-crowning-ends = El peón corona en { $at }, y ahí acaba el turno: { $mv }.
move-step-ends = Al mover sin comer acaba el turno: { $mv }.
move-step-too-far = { $to } no está junto a { $from }. Las fichas se mueven una casilla en diagonal.
move-step-backward = Solo la dama puede retroceder.
move-jump-backward = Solo la dama puede comer hacia atrás.
move-jump-own = No puedes saltar tu propia ficha de { $at }.
move-jump-nothing = No hay nada que comer en { $at }.
move-which-capture = Indica qué ficha comes: { $moves }.
move-capture-first = Escribe tu jugada antes de la ficha que comes, como d2-d3xa1.
move-two-captures = Una jugada come una ficha como máximo, aunque haga dos molinos.
move-two-slides = Solo se mueve una vez por turno. Escribe una jugada como d2-d3 o d2-d3xa1.
move-still-placing = No se mueve hasta haber puesto todas las fichas, y tienes { $left } en mano.
move-empty-hand = No te quedan fichas por poner. Indica cuál mueves y adónde, como d2-d3.
move-empty-hand-near = No te quedan fichas por poner. Indica cuál mueves y adónde, como { $moves }.
move-slide-too-far = { $to } no está junto a { $from }, y solo puede volar quien tiene tres fichas.
move-no-formation = { $mv } no hace molino, así que no come nada.
move-in-formation = { $at } está en un molino, así que no se puede comer.
move-all-in-formation = { $at } está en un molino, igual que todas las demás, así que { $mv } no come nada.
move-take-nothing = No hay ninguna ficha que comer en { $at }.
move-take-own = No puedes comer tu propia ficha de { $at }.
position-too-long = Una posición tiene como máximo { $most } caracteres.
position-checkers-parts = Una posición de damas tiene tres partes, como B:W21,22,K30:B1,2,K9.
position-checkers-turn = Una posición de damas empieza por el bando que juega: B (negras) o W (blancas).
position-checkers-sides = Una lista de fichas debe empezar por W y la otra por B.
position-checkers-list = Indica las fichas de cada bando por casilla, como W21,22,K30 o B1-12.
position-backward-range = El intervalo { $range } está al revés.
position-square-twice = La casilla { $at } aparece dos veces.
position-too-many-pieces = { $side ->
    [first] Las negras tienen { $count } fichas, y el máximo por bando es { $most }.
   *[second] Las blancas tienen { $count } fichas, y el máximo por bando es { $most }.
}
position-uncrowned = { $side ->
    [first] Un peón negro en { $at } ya habría coronado: escribe K{ $at }.
   *[second] Un peón blanco en { $at } ya habría coronado: escribe K{ $at }.
}
position-empty-board = El tablero está vacío.
position-hinkey-parts = Una posición de Hinkey tiene cinco partes, como H:Ha1,d2:Tb4,g7:7:7.
position-hinkey-turn = Una posición de Hinkey empieza por el bando que juega: H (Cara) o T (Cruz).
position-hinkey-sides = La primera lista de puntos debe empezar por H y la segunda por T.
position-hinkey-list = Indica las fichas de cada bando por punto, como Ha1,d2.
position-point-twice = El punto { $at } aparece dos veces.
position-hand = Las fichas en mano deben ser un número de 0 a { $most }.
position-too-many-coins = { $side ->
    [first] Cara tiene { $count } fichas, y el máximo por bando es { $most }.
   *[second] Cruz tiene { $count } fichas, y el máximo por bando es { $most }.
}
position-rings = Una posición por anillos lleva tres de ocho puntos, y luego el bando que juega, la fase, la acción y cuatro recuentos.
position-ring-counts = Los recuentos de fichas en el tablero no coinciden con los anillos.
position-capture-pending = La posición está a mitad de turno, con una ficha aún por comer.
position-too-few-coins = Ningún bando tiene las tres fichas necesarias para jugar.
position-uneven-hands = { $side ->
    [first] Las fichas se ponen por turnos: si juega Cara, debe tener en mano tantas como Cruz o una más.
   *[second] Las fichas se ponen por turnos: si juega Cruz, debe tener en mano tantas como Cara o una más.
}
place-square-number = No existe la casilla { $name }: van de la 1 a la 32.
place-square-name = No existe la casilla { $name }: van de a1 a h8.
place-light-square = En la casilla { $name } no se juega.
place-point-number = No existe el punto { $name }: los puntos tienen nombres como d2.
place-point-name = No existe el punto { $name } en el tablero.
file-too-large = Un archivo de partida puede ocupar como máximo { $mebibytes } MiB.
file-not-text = El archivo no es texto en UTF-8, UTF-16 ni Latin-1.
file-no-game = No se encontró ninguna partida. Pega un PDN, o jugadas como `11-15 23-19` o `d2 f4`.
file-too-many-tags = Una partida tiene como máximo { $most } etiquetas.
file-too-many-moves = Una partida tiene como máximo { $most } jugadas.
file-tag-too-long = Una etiqueta tiene más de { $most } bytes.
file-too-deep = Hay más de { $most } niveles de variantes anidadas.
file-open-tag = Una etiqueta abierta con `[` no se cierra.
file-open-comment = Un comentario abierto con `{"{"}` no se cierra.
file-open-variation = Una variante abierta con `(` no se cierra.
file-not-a-move = «{ $written }» no es una jugada.
file-ambiguous = Podría ser { $moves }, y el resto de la partida no aclara cuál.
file-move-or-note = Podría ser una jugada o parte de una nota. Ponle su número de jugada o escribe la nota entre llaves.
file-miscounted = El número { $number } no tiene una jugada de cada bando.
file-points-or-numbers = Los números de jugada se confunden con los de los puntos del tablero. Pon un punto tras cada número de jugada.
file-other-morris = Es otra variante del molino, no la de nueve fichas.
file-too-many-readings = Habría que probar más de { $most } interpretaciones. Escribe las jugadas completas.
file-other-kind = Según las etiquetas, son { $kind }, no damas inglesas.
draughts-name = { $kind ->
    [international] damas internacionales
    [italian] damas italianas
    [pool] damas pool
    [spanish] damas españolas
    [russian] damas rusas
    [brazilian] damas brasileñas
    [canadian] damas canadienses
    [portuguese] damas portuguesas
    [czech] damas checas
    [turkish] damas turcas
    [thai] damas tailandesas
    [frisian] damas frisonas
    [spantsiretti] damas de Spantsiretti
   *[other] otras damas
}
file-other-game-type = GameType { $number } no corresponde a las damas inglesas, que son el 21.
file-high-squares = Es otra variante de damas, no la inglesa: tiene casillas más allá de la 32.
file-large-board-opening = Es otra variante de damas, no la inglesa: empieza como en un tablero de 10x10.
file-white-first = Es otra variante de damas, no la inglesa: empiezan las blancas.
file-position = No se puede usar la etiqueta FEN. { $cause }
file-at-line = No se puede leer esa partida en la línea { $line }. { $cause }
file-at-move = No se puede leer esa partida en la línea { $line }, jugada { $number } ({ $written }). { $cause }

## The demo

demo =
    .title = Demo de Hinkey
    .sidebar = Chats y miembros
    .chats = Chats
    .threads = Hilos
    .friends = MD entre amigos
    .members = Miembros
    .try = Prueba
    .cows = Vacas en un barco
    .in-a-thread = Una partida en un hilo
    .note = El bot de verdad, funcionando en tu equipo. Sus partidas duran hasta que lo detengas.
    .back = Volver a game-night
    .you-are = Eres
    .welcome = Toma asiento
    .about-dm = Este es un MD entre los dos jugadores. El bot no está en él, y el chat tiene sus propios monederos.
    .about-hinkey = El juego del molino, donde las fichas son monedas y te llevas lo que comes.
    .checkers = Damas
    .about-checkers = Las inglesas, en 8×8: comer es obligatorio (eliges la captura), el peón no come hacia atrás y la dama no vuela.
    .learn = Aprender
    .play-computer = Jugar contra la máquina
    .play-both = Jugar con ambos bandos
    .archived = Este hilo está archivado. Se reabre con un toque o un comando.
    .messages = Mensajes
    .close = Cerrar
    .command = Comando
    .placeholder = Escribe / para ver los comandos
    .attach = Adjuntar un archivo de partida
    .send = Enviar
    .how = Aprende un juego o empieza una partida con un clic, o escribe / abajo.
    .seats = Cambia de asiento arriba para jugar con el otro bando o para mirar.
    .seats-in-dm = Cambia de asiento arriba para jugar con el otro bando.
    .language = Idioma
    .dismiss = Descartar
    .only-you = Solo tú puedes verlo
    .thinking = Pensando…
    .used = usó
    .manager = admin
    .open-thread = Abrir hilo
    .archived-thread = Hilo archivado
    .deleted = Ese mensaje se eliminó.
    .no-answer = La demo no respondió.
    .offline = La demo se detuvo o no está accesible. «hinkey demo» la inicia de nuevo.
    .bot = bot
    .dm = MD
    .no-script = La demo necesita JavaScript.
demo-spectator = Espectador

## Why the demo's command box refused a line

demo-no-command = Eso no es un comando. Escribe / para verlos todos.
demo-bare-move = Para hacer esa jugada, escribe /move { $mv }
demo-which-command = Elige uno: { $commands }.
demo-not-manager = /{ $command } requiere el permiso Gestionar servidor, que solo tiene el espectador.
demo-no-options = /{ $command } no tiene opciones.
demo-no-such-option = /{ $command } no tiene la opción «{ $option }». Tiene estas: { $options }.
demo-no-colon = Escribe dos puntos entre «{ $option }» y su valor, así: { $option }:…
demo-given-twice = «{ $option }» aparece dos veces.
demo-no-value = Falta el valor de «{ $option }».
demo-long-value = «{ $option }» admite como máximo { $most } caracteres.
demo-not-one-of = «{ $option }» debe ser uno de estos: { $values }.
demo-not-a-number = «{ $option }» debe ser un número entero de { $least } a { $most }.
demo-not-a-flag = «{ $option }» debe ser true o false.
demo-no-file = Primero elige el archivo con el botón 📎.
