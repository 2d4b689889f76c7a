### Model-written translation of en.ftl.

thousands-separator = { "." }
percent = { $figure } %
money = { $amount } $

game-ghost = Ghost Word
game-wheel = La ruleta de la fortuna
game-both = Ambos juegos
game-daily = Palabra del día
mode-open = Abierto
mode-turns = Por turnos
mode-solo = En solitario
mode-teams = Por equipos
mode-race = Carrera
marathon = Maratón
party = Fiesta
team-moon = Equipo Luna
team-star = Equipo Lucero
difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil
difficulty-poltergeist = Poltergeist
period-all = Desde siempre
period-today = Hoy
period-week = Esta semana
period-month = Este mes
period-last-week = La semana pasada
period-last-month = El mes pasado
kind-words = Palabras
kind-phrases = Frases
size-words = { $count } { $count ->
        [one] palabra
       *[other] palabras
    }
size-phrases = { $count } { $count ->
        [one] frase
       *[other] frases
    }

button-spin = Girar
button-solve = Resolver
button-hint = Pista
button-quit = Terminar
button-join = Unirse
button-leave = Salir
button-again = Jugar otra vez
button-review = Análisis
button-share = Compartir
button-define = Wikcionario
button-delete = Borrar
button-undo = Deshacer
button-keep-skipped = Conservarlas
button-play = Jugar
button-remind = Recuérdamelo
button-next = Siguiente
button-show-board = Último tablero
button-previous = Anterior
button-thread = Jugar en un hilo
button-finish = Finalizar
button-podium = Podio
button-report = Informe
button-practice = Practicar
button-more-time = Más tiempo
button-help-basics = Lo básico
button-start = Empezar
button-shuffle = Mezclar
button-cancel = Cancelar
button-my-word = Mi palabra
button-another-game = Otro juego
button-help-night = Noche de juegos
button-help-modes = Más formas de jugar
button-help-daily = Palabra del día y puntos
button-help-lists = Listas
button-help-class = Aprender
button-help-admins = Para admins
menu-letters = Elige una letra: { $range }
menu-vowels = Compra una vocal
form-solve-answer = La palabra o frase completa
form-challenge = Piensa en una palabra
form-challenge-secret = Tu palabra o frase
form-challenge-clue = Un indicio (opcional)
form-paste = Pega una lista
form-paste-text = Palabras o frases, una por línea
form-add = Amplía una lista
form-edit = Edita una lista
form-entries = Una por línea o palabra | indicio | categoría

letters-hit = Aciertos: { $letters }
letters-missed = Fallos: { $letters }
category = Categoría: { $category }
clue = Indicio: { $clue }
letter-absent = { $variant ->
        [0] Ni rastro de ella.
        [1] Frío, frío: no está.
       *[2] Esta vez no.
    }
letter-cheer = { $variant ->
        [0] ¡Sí!
        [1] ¡Buen ojo!
       *[2] ¡Buuuenísima!
    }
letter-present = { $count ->
        [one] Hay una.
       *[other] Hay { $count }.
    }
wrong-answer = { $name } intentó resolver y falló.
wrong-accents = **{ $answer }** está bien salvo por las tildes. En un examen, eso cuenta como un fallo.
right-spelling = ✍️ Se escribe así: **{ $spelling }**
wrong-answer-shown = { $name } probó con **{ $answer }**. { $variant ->
        [0] ¡Qué valiente! Pero no.
        [1] Suena bien, pero no es.
       *[2] ¡Ojalá!
    }
right-answer = ¡{ $name } dio con la respuesta!
recent-wrong-answer = falló al resolver
recent-bankrupt = cayó en quiebra
recent-lose-a-turn = perdió el turno
left-unsolved = 👋 ¡Hasta la próxima! Era **{ $answer }**
alt-blank = oculta
alt-space = espacio
alt-misses = Letras falladas: { $letters }.
alt-turn = Es el turno de { $name }.
hint = 💡 Un susurro para { $name }: **prueba la { $letter }**. Tiene un { $odds } de probabilidad de estar en la respuesta.
hint-by-frequency = 💡 Un susurro para { $name }: **prueba la { $letter }**. Es una letra común.
board-list = Lista: { $name }
board-language = Idioma: { $language }
language-tip = ¡Psst! También sé jugar en español, con palabras en español. Un admin puede elegirlo con `/settings language`.
turn = Turno: { $player }
up-next = Después: { $names }
seats-empty = Todavía no se ha unido nadie. Pulsa Unirse para jugar.
seats-one = { $name } está jugando. Pulsa Unirse para jugar por turnos.
news-joined = { $name } se unió. ¡Qué alegría!
news-left = { $name } salió.
news-skipped = { $name } se quedó sin tiempo y perdió el turno.
news-unseated = { $name } se quedó sin tiempo dos veces seguidas y queda fuera de la partida.
news-kicked = Un moderador sacó a { $name } de la partida.
news-ended = { $name } terminó la partida.
news-walked-away = Todo el mundo se esfumó, así que la partida termina aquí.
still-there = ⏳ ¿Sigues ahí? Haz una jugada para continuar: tu turno termina { $countdown }.
turn-ping = { $player }, ¡te toca!
see-newest-board = ¡Recibido! El tablero más reciente muestra cómo va la partida.
waiting = Esta palabra es para quien la quiera: prueba una letra. Si prefieres empezar tu propia partida, sustituirá a esta.
points-withheld = Esta vez { $name } no suma puntos en la clasificación. Cada día solo dan puntos las primeras { $limit } palabras que juegas sin compañía, incluidas las de las carreras. ¡Invita a alguien o vuelve mañana!
cannot-post = No puedo publicar aquí por mi cuenta, así que no puedo avisar de los turnos perdidos. Un admin puede darme el permiso que falta: { $permissions }.
posts-refused = Discord no me deja avisar aquí de los turnos perdidos. Un admin puede añadirme al servidor como bot, con permiso para: { $permissions }.
skip-by-press = Cuando se acabe el tiempo, cualquier otra persona puede saltar este turno pulsando cualquier botón del tablero.
reply-made-private = Discord te ha mostrado mi respuesta solo a ti, pero puedes seguir jugando. Para que todos vean la partida, prueba /board. Si también queda en privado, pide a un admin que dé a los miembros el permiso Usar aplicaciones externas o que me añada al servidor.
permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-send-in-threads = Enviar mensajes en hilos
permission-attach-files = Adjuntar archivos
permission-embed-links = Insertar enlaces
permission-create-threads = Crear hilos públicos
running-board = Partida en curso: { $link }
thread-opened = 🧵 { $name } empezó una partida en { $thread }.

ghost-intro = { $variant ->
        [0] ¡Bu! Adivina la palabra antes de que me desvanezca.
        [1] ¡Qué bien, visitas! Adivina la palabra mientras sigo entero.
       *[2] Con cada fallo me desvanezco un poco. ¡Elige una letra!
    }
ghost-fades = { $misses ->
        [1] ¡Adiós a una pierna!
        [2] ¿Piernas para qué? Yo floto.
        [3] Ay, era mi brazo favorito.
        [4] ¡Mira, sin manos!
       *[5] ¡Cuidado, que pierdo la cabeza!
    }
poltergeist-intro = ¡Ji, ji! No paro de cambiar de palabra, pero nunca miento. ¡Acorrálame si puedes!
poltergeist-taunt = { $variant ->
        [0] ¡Ji, ji!
        [1] ¡Por ahí no!
       *[2] ¡A que no me atrapas!
    }
poltergeist-hint = 💡 Un susurro para { $name }: **prueba la { $letter }**. Es la letra más probable, ¡pero puedo cambiar de palabra para esquivarla!
poltergeist-dodges = { $count ->
        [0] No tuve que cambiar de palabra.
        [one] Cambié de palabra una vez.
       *[other] Cambié de palabra { $count } veces.
    }
poltergeist-won = 🎉 ¡Me rindo! { $name } me acorraló y ganó sin trampas. Era **{ $answer }**
poltergeist-lost = ¡Ji, ji, me escapé! Era **{ $answer }**
ghost-set-by = un reto de { $name }
ghost-guess = { $name } probó la **{ $letter }**.
ghost-won = 🎉 { $variant ->
        [0] ¡Felicidades! { $name } ganó y me salvó.
        [1] ¡{ $name } ganó y vuelvo a estar entero!
       *[2] ¡{ $name } ganó! Me volvió el alma a la sábana.
    } Era **{ $answer }**
ghost-lost = { $variant ->
        [0] ¡Puf! Me esfumé.
        [1] Me perdí en la niebla, pero volveré.
       *[2] Esta vez perdimos. ¡No pasa nada!
    } Era **{ $answer }**
challenge-ended = Este reto terminó antes de tiempo, así que soy una tumba.
challenge-found = { $player }, tu reto terminó: ¡{ $name } dio con la respuesta!
challenge-not-found = { $player }, tu reto terminó y nadie dio con la respuesta.
challenge-race-over = { $player }, tu reto terminó.
misses-left = { $count ->
        [one] Queda { $count } fallo
       *[other] Quedan { $count } fallos
    }
words-match = { $count } { $count ->
        [one] palabra posible
       *[other] palabras posibles
    }
phrases-match = { $count } { $count ->
        [one] frase posible
       *[other] frases posibles
    }
ghost-alt = Un fantasma simpático con { $parts } de sus 6 partes.
ghost-alt-saved = El fantasma vuelve a estar entero y lo celebra.
ghost-alt-gone = Del fantasma solo quedan destellos.
ghost-alt-leaving = El fantasma dice adiós con la mano.
poltergeist-alt = Un poltergeist de sonrisa traviesa con { $parts } de sus 6 partes.
review-title = Análisis
review-empty = No hubo ningún intento.
review-none = Solo puedo analizar partidas jugadas hasta el final y con una palabra que esté en la lista.
review-best = la mejor era la { $letter }, { $odds }
review-was-best = la mejor opción
review-hinted = con pista
review-player = { $name }: habilidad { $skill }, suerte { $luck }
review-player-hinted = { $name }: solo siguió pistas, suerte { $luck }
review-legend = Cada intento muestra su probabilidad de acertar. La habilidad mide cuánto te acercaste a las mejores opciones; la suerte, cuántos aciertos tuviste por encima de lo esperado. Resolver bien siempre es la mejor opción, y las letras de las pistas no cuentan para la habilidad.
review-chart = Palabras aún posibles
daily-footer = Palabra del día ({ $date }). La próxima llega { $next }.
daily-theme = El tema de hoy: **{ $theme }**
theme-animals = Animales
theme-countries = Países
theme-food = Comida
theme-home = La casa
theme-jobs = Profesiones
theme-music = Música
theme-nature = Naturaleza
theme-science = Ciencia
theme-spooky = Terror
theme-sports = Deportes
theme-travel = Viajes
share-won = { $name } adivinó la palabra del día ({ $date }) con { $count } { $count ->
        [one] fallo
       *[other] fallos
    }.
share-lost = A { $name } se le escapó la palabra del día ({ $date }).

wheel-intro-solo = Gira y di una consonante para ganar dinero. Una vocal o una pista cuesta { $price } $. Resuelve la frase para quedarte con tu dinero. Si caes en quiebra o das una respuesta incorrecta, la partida termina.
wheel-intro-group = Gira y di una consonante para ganar dinero. Una vocal o una pista cuesta { $price } $. Si fallas, pierdes el turno. Solo quien resuelve la frase se queda con su dinero de esta ronda.
round = Ronda { $round } de { $rounds }
spun-cash = { $variant ->
        [0] { $name } giró la ruleta.
        [1] { $name } probó suerte.
       *[2] ¡Gira que gira la ruleta para { $name }!
    }
spun-bankrupt = ¡Ay, no! { $name } cayó en **QUIEBRA**.
spun-lose-a-turn = ¡Uy! { $name } cayó en **Pierde turno**.
wheel-consonant = { $name } dijo la **{ $letter }**.
wheel-vowel = { $name } compró la **{ $letter }**.
hint-bought = La pista costó { $price } $, y esa letra no da dinero al jugarla.
only-vowels = Solo quedan vocales.
earnings = Ganancias: { $amount } $
earnings-of = Ganancias de { $name }: { $amount } $
spin-due = **Ruleta: { $amount } $** · Di una consonante.
round-won = 🎉 ¡{ $name } ganó la ronda y se lleva { $amount } $! Era **{ $answer }**
banked = Total: { $standings }
wheel-won = 🎉 ¡{ $name } ganó y se lo lleva todo! Era **{ $answer }**
wheel-lost = Se perdió la partida, y el dinero voló. Era **{ $answer }**
wedge-bankrupt = QUIEBRA
wedge-lose-a-turn = Pierde turno
wheel-winner = ¡Ganó!
wheel-bank = Total { $money }
player-number = Jugador { $number }
more-players = { $count } más

toss-up = Panel rápido
bonus-round = Panel final
toss-up-intro = Cada pocos segundos se destapa una casilla. Quien primero pulse **Resolver** y acierte se lleva { $prize } $ y empieza la siguiente ronda. ¡Solo hay un intento por persona!
toss-up-last-call = No se destaparán más casillas. ¡Última oportunidad!
toss-up-locked-out = Fuera de este panel: { $names }
toss-up-won = 🎉 ¡{ $name } ganó el panel rápido y se lleva { $amount } $! Era **{ $answer }**
toss-up-unsolved = Nadie acertó, así que seguimos. Era **{ $answer }**
toss-up-out = Fuera
toss-up-alt = Un rayo anuncia el panel rápido, con un premio de { $prize } $.
bonus-pick = ¡{ $name } va en cabeza y juega por el premio del sobre! Elige tres consonantes y una vocal. Después tendrás { $seconds } segundos para resolver.
bonus-solve = { $name }, ¡pulsa **Resolver**! Prueba cuantas veces quieras hasta que se acabe el tiempo.
bonus-given = De regalo: { $letters }
bonus-picked = Elegidas: { $letters }
bonus-won = 🎉 ¡{ $name } ganó el panel final, y en el sobre hay **{ $amount } $**! Era **{ $answer }**
bonus-lost = Se escapó el premio final. Era **{ $answer }**
bonus-missed-prize = En el sobre había { $amount } $.
bonus-alt = Un sobre cerrado, iluminado por un foco, guarda el premio del panel final.
bonus-alt-opened = El sobre del panel final está abierto y muestra { $amount } $.

lobby-title = Noche de juegos
lobby-about-ghost = Prueba letras y adivina la palabra antes de que el fantasma se desvanezca.
lobby-about-wheel = Gira, di letras y resuelve. Con dos o más personas hay rondas extra, como en la tele.
lobby-about-party = Cada persona trae su propia palabra y los demás la adivinan.
lobby-about-race = Las mismas palabras para todos, cada uno en su tablero privado.
lobby-about-marathon = Adivina en grupo una palabra tras otra, hasta que una quede sin resolver.
lobby-about-open = Cualquiera puede probar en cualquier momento
lobby-about-turns = Una persona tras otra
lobby-about-teams = Dos equipos se turnan
pace-quick = Rápido
pace-usual = Habitual
pace-day = Un día
pace-seconds = { $count } { $count ->
        [one] segundo
       *[other] segundos
    } por turno
pace-a-day = Un día para cada turno
pace-unlimited = Sin límite de tiempo
size-rounds = { $count } { $count ->
        [one] ronda
       *[other] rondas
    }
lobby-players = Participantes ({ $count }): { $names }
lobby-no-players = Nadie se ha unido todavía.
lobby-wins = 🏆 Victorias de esta noche: { $standings }
lobby-how = Pulsa **Unirse** para jugar. { $name } pulsará **Empezar** cuando no falte nadie.
lobby-how-party = Pulsa **Mi palabra** para traer una palabra (✍️), o **Unirse** si solo quieres adivinar. { $name } pulsará **Empezar** cuando no falte nadie.
lobby-cancelled = Esta sala se cerró. Abre otra con /play.
lobby-lapsed = Esta sala se cerró tras { $minutes } minutos sin actividad. Abre otra con /play.
party-intro = Cada letra que aciertas vale 1 punto. Si resuelves la palabra, ganas además 1 punto por cada fallo que quede. Quien eligió la palabra gana 1 punto por cada fallo cometido, y 3 más si está en el diccionario y nadie la adivina.
party-setter-earned = { $name } puso esta palabra y gana { $count } { $count ->
        [one] punto
       *[other] puntos
    }.

word-of = Palabra { $round } de { $rounds }
word-number = Palabra { $round }
match-intro = Cada letra que aciertas vale 1 punto. Si resuelves la palabra, ganas además 1 punto por cada fallo que quede. Una pista cuesta 1 punto.
score = Marcador: { $standings }
and-more = y { $count } más
points = { $count } { $count ->
        [one] punto
       *[other] puntos
    }
misses = { $count } { $count ->
        [one] fallo
       *[other] fallos
    }
hints = { $count } { $count ->
        [one] pista
       *[other] pistas
    }
news-joined-team = { $name } ya tiene equipo: { $team }.
news-team-skipped = { $team } se quedó sin tiempo.
news-deserted = Los dos equipos dejaron de jugar, así que el torneo termina aquí.
news-idle = Pasó un día entero sin jugadas, así que la partida termina aquí.
out-of-words = Todas las palabras de esta lista están bloqueadas o se están usando en una carrera o como palabra del día. No queda nada que jugar, así que el torneo termina aquí.
team-empty = ¡pulsa Unirse y acepta el desafío!
marathon-intro = ¿Cuántas palabras seguidas puedes adivinar? Primero salen tres palabras fáciles, luego cinco normales y cuatro difíciles. Después juegas contra el poltergeist.
marathon-record = Récord: { $count }
marathon-saved = Palabras seguidas: { $count }
marathon-beaten = 🏆 ¡Nuevo récord del canal! ¡Bien hecho, { $names }!
podium-title = El podio
podium-won = { $count ->
        [one] ¡{ $names } ganó!
       *[other] ¡{ $names } empataron y comparten la victoria!
    }
podium-empty = Esta vez no jugó nadie.
podium-no-winner = Esta vez no gana nadie. ¡Suerte en la próxima!
podium-cut-short = Alguien que estaba jugando terminó la partida antes de tiempo, así que no gana nadie. Así iba el marcador:
podium-best = Quienes mejor jugaron: { $names }
podium-alt = El fantasma celebrando sobre un podio. { $places }
scoreboard-title = Nadie gana
scoreboard-alt = El fantasma sobre un marcador sin ganador. { $places }
report-title = Informe · primero las más difíciles
report-solved-by = la resolvió { $name }
report-solved-count = resuelta por { $solved } de { $tried }
report-unsolved = sin resolver
report-place = Tu posición: { $place } de { $count }
report-own-title = Tu resultado
report-misspelled = tildes incorrectas
report-while-racing = La carrera sigue en marcha. Las palabras que no has terminado están ocultas.
report-ends-your-race = La carrera sigue en marcha. Ya has visto sus palabras, así que no puedes participar en ella.
practice = Práctica
practice-intro = Solo tú ves este tablero, y no da puntos. Si fallas una palabra, te la volveré a preguntar más tarde.
practice-comes-back = 🔁 Esta volverá hasta que la escribas bien, sin pistas y con un fallo como mucho.
practice-done = 🎓 ¡Fin de esta práctica! Ya te sabes { $known } de { $total } { $total ->
        [one] palabra
       *[other] palabras
    } de **{ $name }**.
progress-title = Progreso en { $name }
progress-counts = Personas: { $players } · Carreras: { $races }. Las palabras más difíciles son:
progress-known-by = la saben { $known } de { $players }
progress-sheets-left-out = Hay demasiados resultados para un solo libro, así que omití las hojas más largas. Hojas omitidas: { $count }.
progress-note = Los resultados se guardan 180 días. Una carrera solo aparece cuando termina. Para ver los resultados de una carrera en curso, pulsa Informe en el mensaje de la carrera.
sheet-players = Personas
sheet-words = Palabras
sheet-races = Carreras
sheet-hardest = Palabras más difíciles
sheet-answers = Respuestas en carreras
column-place = Posición
column-player = Persona
column-id = ID de Discord
column-team = Equipo
column-solved = Palabras resueltas
column-played = Palabras jugadas
column-points = Puntos
column-misses = Fallos
column-hints = Pistas
column-seconds = Tiempo en segundos
column-words-in-all = Palabras en total
column-words-known = Palabras sabidas
column-words-met = Palabras vistas
column-list = Lista
column-date = Fecha
column-last-played = Última vez
column-race = Carrera
column-test = Examen
column-by-admin = La empezó un admin
column-round = Número
column-word = Palabra
column-clue = Indicio
column-known = Sabida
column-met-by = Personas que la vieron
column-known-by = Personas que la saben
column-wrong = Intentos fallidos

race-intro = Las mismas palabras para todos, cada uno en su tablero privado. ¡Pulsa **Jugar**!
race-test = Examen
test-rules = No hay pistas, y las respuestas deben llevar bien las tildes. Al final solo se muestra a los tres mejores.
test-progress = Han empezado: { $started } · Han terminado: { $finished }
test-podium = Participantes: { $count }. Pulsa **Informe** para ver tu posición en privado.
race-challenge-intro = Cada persona puede jugar esta palabra una vez, en su tablero privado. ¡Pulsa **Jugar**!
race-rules = Gana quien resuelva más palabras. Desempatan los puntos y, después, el mejor tiempo.
race-ends = ⏳ Termina { $countdown }
race-over = Esta carrera terminó.
race-empty = Nadie ha empezado todavía.
race-solved = { $solved }/{ $rounds } resueltas
race-more = y { $count } { $count ->
        [one] participante
       *[other] participantes
    } más
race-press-next = Pulsa **Siguiente** cuando quieras. ¡El reloj no se detiene!
race-done = 🏁 ¡Llegaste a la meta! Resolviste { $solved } de { $rounds } en { $time }. El podio saldrá cuando termine la carrera.
race-cannot-post = No puedo publicar aquí por mi cuenta. Cuando se acabe el tiempo, pulsa el primer botón de abajo para ver el podio.

refuse-not-one-letter = Solo una letra a la vez, por favor. Para probar la respuesta completa, escribe /solve y luego la respuesta.
refuse-not-a-letter = Eso no es una letra de esta partida. Elige entre { $letters }.
refuse-already-guessed = La **{ $letter }** ya salió. ¡Prueba otra letra!
refuse-wrong-length = La respuesta tiene { $count } { $count ->
        [one] letra
       *[other] letras
    }, así que no puede ser esa. No cuenta como fallo, ¡prueba otra!
refuse-already-answered = Esa respuesta ya salió. ¿Se te ocurre otra?
refuse-empty-answer = Esa respuesta no tiene letras. Escribe la frase completa.
refuse-nothing-to-hint = No quedan letras que sugerir. ¡Hora de resolver!
refuse-no-wheel-here = En Ghost Word no hay ruleta. Elige una letra con /guess.
refuse-unplayable = No puedo usar esa palabra o frase (motivo: { $reason }). Prueba con otra. Las letras de este juego son { $letters }.
refuse-spin-first = Gira primero y luego di una consonante. Para comprar una vocal usa /vowel.
refuse-consonant-due = Acabas de girar: ahora di una consonante.
refuse-not-a-consonant = Esa es una vocal. Di una consonante: no hace falta girar otra vez.
refuse-not-a-vowel = Esa no es una vocal. Las vocales son { $letters }.
refuse-cannot-afford-vowel = Una vocal cuesta { $price } $ y tienes { $amount } $. Gira o resuelve.
refuse-cannot-afford-last-vowels = Una vocal cuesta { $price } $ y tienes { $amount } $. Solo quedan vocales, así que intenta resolver.
refuse-cannot-afford-hint = Una pista cuesta { $price } $ y tienes { $amount } $. Gana algo más con una consonante primero.
refuse-already-hinted = Una pista ya señaló la **{ $letter }**, y nadie la ha jugado todavía. ¡Juega esa primero!
refuse-no-vowels-left = Ya se compraron todas las vocales. Gira o resuelve.
refuse-no-consonants-left = Ya salieron todas las consonantes. Compra una vocal o resuelve.
refuse-only-vowels-left = Solo quedan vocales, así que no sirve de nada girar. Compra una vocal o resuelve.
refuse-only-solve = Ahora solo puedes resolver. Pulsa Resolver o usa /solve.
refuse-locked-out = Ya usaste tu intento en este panel rápido. ¡Vuelves a jugar en la siguiente ronda!
refuse-pick-first = Primero elige tres consonantes y una vocal. Pulsa las letras o usa /guess.
refuse-consonants-picked = Ya tienes tus tres consonantes. Ahora elige una vocal.
refuse-vowel-picked = Ya tienes tu vocal. Ahora elige una consonante.
refuse-letter-given = Ya tienes la **{ $letter }**. ¡Elige otra letra!
refuse-rounds-need-turns = En solitario solo hay una ronda. Para jugar más, elige `mode: turns` o `mode: teams`.
refuse-rounds-out-of-range = Elige de 1 a { $limit } rondas.
refuse-minutes-out-of-range = Una carrera dura de 1 a { $limit } minutos.
refuse-minutes-need-race = Solo las carreras se miden en minutos. Añade `mode: race` o quita `minutes`.
refuse-test-needs-race = Solo una carrera puede ser un examen. Añade `mode: race` o quita `test`.
refuse-no-hints-in-test = En un examen no hay pistas. Elige una letra o da la respuesta.
refuse-poltergeist-cannot-race = El poltergeist cambia de palabra tras cada intento, así que cada participante tendría una distinta. Elige otro valor de `difficulty` o de `mode`.
refuse-poltergeist-has-no-clue = El poltergeist nunca se decide por una palabra, así que no tiene indicios que dar. Quita `clues` o elige otro valor de `difficulty`.
refuse-round-over = Esa ronda ya terminó, así que tu jugada no cuenta y no pierdes nada. Juega en el último tablero o usa /board.
refuse-earlier-answer = Esa era la respuesta de una ronda anterior. No cuenta como fallo, ¡prueba otra!
refuse-not-your-teams-turn = Le toca al { $team }. Tú vas con el { $own }: ¡prepárate!
refuse-no-team = Aún no tienes equipo. Pulsa Unirse o usa /join.
refuse-press-next = Esa palabra ya terminó. Pulsa Siguiente en tu tablero para pasar a la próxima. Si no encuentras tu tablero, pulsa Jugar en el mensaje de la carrera, o usa /practice si estabas practicando.
refuse-which-board = No sé a qué tablero te referías, así que la jugada no cuenta. Para hacerla en tu tablero privado, que está abajo, escríbela otra vez. Para jugar en la partida del canal, pulsa un botón de su tablero.
refuse-race-over = Esa carrera terminó. El primer botón de su mensaje muestra el podio.
refuse-race-full = Esta carrera está llena: tiene { $limit } participantes. Empieza otra con `/ghost mode: race`.
refuse-too-many-races = Un servidor admite hasta { $limit } carreras a la vez. Espera a que termine una, o pide a quien la empezó o a un moderador que pulse Finalizar. Para encontrar una carrera, usa /board en su canal.
refuse-too-many-own-races = Ya tienes { $limit } carreras en curso aquí, y solo los moderadores pueden tener más. Espera a que termine una o pulsa Finalizar en su mensaje.
refuse-out-of-race = Estás fuera de esta carrera por uno de estos motivos: viste sus palabras en el informe, te sacó un moderador o usaste /forget. Puedes jugar en la siguiente.
refuse-race-blocked = Todas las palabras de esta carrera están bloqueadas, así que no queda nada para jugar. Empieza otra con `/ghost mode: race`.
refuse-race-repeated = Alguien ya repitió esta carrera. Pulsa Jugar en la nueva o empieza otra con `/ghost mode: race`.
refuse-may-not-finish = Solo quien empezó la carrera o un moderador puede finalizarla antes de tiempo. Pulsa Jugar para participar.
refuse-may-not-extend = Solo quien empezó la carrera o un admin puede dar más tiempo. Pídeselo.
refuse-may-not-repeat-test = Solo quien lo empezó o un admin puede repetir este examen. Para repasar sus palabras, pulsa Informe y luego Practicar.
refuse-no-more-time = No puedo dar más tiempo, porque una carrera dura como máximo { $limit } días. Empieza otra cuando esta termine.
refuse-no-report-for-you = No has jugado en esta carrera, así que no tienes resultados. Durante una carrera o tras un examen, solo los admins y quien lo empezó ven los resultados de todos.
refuse-practice-gone = Esa práctica ya terminó. Empieza otra con /practice.
refuse-progress-built-in = **{ $name }** viene incluida, y solo hay informes de las listas propias de este servidor. Elige una de las que se sugieren al escribir.
refuse-no-progress = No hay resultados de **{ $name }** en los últimos 180 días. Aparecen cuando alguien juega la lista con /practice, con /ghost o en una carrera que ya haya terminado.
refuse-too-much-progress = **{ $name }** tiene demasiados resultados para un informe: el límite es { $limit }. Para seguir a una sola clase, sube una copia de la lista con otro nombre y haz que la clase juegue con ella.
refuse-no-game = Aquí no hay ninguna partida en curso. Empieza una con /play, /ghost o /wheel.
refuse-game-over = Esa partida terminó. Usa /board para ver la actual o empieza una con /ghost o /wheel.
refuse-game-gone = Esa partida se me borró de la memoria. Empieza otra con /ghost o /wheel.
refuse-game-damaged = Lo siento, ya no puedo leer esa partida, así que la terminé sin resultado. Puedes empezar otra.
refuse-channel-busy = Aquí hay una partida en curso. Mírala con /board o empieza la tuya en otro canal o en un hilo.
refuse-channel-stalled = Aquí hay una partida en curso, pero hace rato que nadie juega. Mírala con /board, o termínala con /quit y empieza la tuya.
refuse-lobby-open = Aquí se está preparando una partida. Busca su sala con /board y pulsa Unirse, o empieza la tuya en otro canal o en un hilo.
refuse-lobby-closed = Esa sala ya se cerró. Usa /board para ver a qué se está jugando o abre otra con /play.
refuse-lobby-not-started = La partida aún no ha empezado. Pulsa Unirse en la sala y espera a que { $player } pulse Empezar.
refuse-not-your-lobby = Solo { $player } o un moderador puede cambiar esta sala, cerrarla o empezar la partida. Pulsa Unirse para jugar.
refuse-too-few-players = Este juego necesita al menos { $count } { $count ->
        [one] participante
       *[other] participantes
    }. Espera a que alguien pulse Unirse o elige otro juego.
refuse-too-many-players = Este juego admite hasta { $limit } participantes. Elige otro juego o juega por equipos.
refuse-too-few-to-replay = Para repetir esa partida hacen falta al menos dos de sus participantes. Pulsa Otro juego para reunir un grupo nuevo.
refuse-party-has-no-words = Una fiesta necesita al menos una palabra con la que yo pueda jugar. Pulsa Mi palabra para traer una.
refuse-not-a-party = El juego de esta sala ya no es Fiesta, así que no acepta palabras. Pulsa Unirse para jugar.
refuse-not-in-seats = Solo puede resolver quien se ha unido a la partida. Pulsa Unirse o usa /join.
refuse-waiting = Nadie ha empezado esta palabra, así que no hay nada que terminar. Empieza la partida que quieras, y sustituirá a esta.
refuse-daily-closed = Esa palabra del día es de un día anterior y se cerró una hora después de la medianoche. Juega la de hoy con /daily.
refuse-daily-already-played = Ya jugaste la palabra de hoy. ¡Mañana hay otra!
refuse-thread-permission = No puedo abrir un hilo aquí. Un admin puede darme el permiso que falta: { $permissions }.
refuse-no-threads = No pude abrir un hilo aquí. Necesito un canal de texto de un servidor, el permiso Crear hilos públicos y espacio para un hilo más. Prueba en un canal así o juega sin hilo.
refuse-too-many-threads = Has abierto { $limit } hilos en los últimos { $minutes } minutos. Juega en uno de ellos o inténtalo un poco más tarde.
refuse-not-your-turn = Es el turno de { $player }. Te avisaré cuando te toque.
refuse-not-your-game = { $player } juega esta partida en solitario. Empieza la tuya en otro canal o en un hilo.
refuse-not-seated = Es el turno de { $player } y tú no te has unido a la partida. Pulsa Unirse o usa /join.
refuse-no-one-seated = Primero únete a la partida: pulsa Unirse o usa /join.
refuse-no-seat-to-leave = No estás en esta partida, así que no puedes salir de ella. Para jugar, usa /join.
refuse-not-playing-here = { $player } no está en ninguna partida de grupo ni carrera de este canal. `/mod ban` impide que alguien juegue y `/mod remove` termina la partida.
refuse-kicked = Un moderador te sacó de esta partida. Puedes jugar en la siguiente.
refuse-already-seated = Ya estás en esta partida. Usa /board para ver a quién le toca.
refuse-table-full = Esta partida está llena: tiene { $limit } participantes. Espera a que alguien salga o empieza una partida en un hilo.
refuse-no-seats-here = Unirse y salir solo es posible en las partidas por turnos, y esta no lo es. Para jugar por turnos, empieza la próxima con `mode: turns` o `mode: teams`.
refuse-setter-cannot-play = Este reto es tuyo, así que relájate y deja que adivinen los demás.
refuse-resting = Tras un fallo, deja probar a los demás. Podrás volver a intentarlo en { $count } { $count ->
        [one] segundo
       *[other] segundos
    }, o en cuanto otra persona acierte una letra.
refuse-may-not-quit = No puedes terminar esta partida. Pídeselo a un moderador o inténtalo tras { $count } { $count ->
        [one] minuto
       *[other] minutos
    } más sin jugadas.
refuse-may-not-quit-hours = No puedes terminar esta partida. Pídeselo a un moderador o inténtalo tras { $count } { $count ->
        [one] hora
       *[other] horas
    } más sin jugadas.
refuse-needs-server = Eso solo funciona en un servidor que me haya añadido como bot. Aun así, aquí puedes jugar a todo: prueba /play o /daily.
refuse-servers-own-game = En este canal queda una partida iniciada con la app del servidor. Tú me usas como app de tu propia cuenta, así que no tengo acceso a esa partida. Prueba de nuevo cuando lleve un rato parada o usa otro canal.
refuse-admins-only = Para eso hace falta el permiso Gestionar servidor. Habla con un admin.
refuse-moderators-only = Para eso hace falta el permiso Gestionar mensajes. Habla con un moderador.
refuse-banned = Tienes un veto y no puedes jugar en este servidor. Un moderador puede levantarlo. Aún puedes usar /help y /forget.
refuse-may-not-write = No tienes permiso para escribir aquí, así que no puedo publicarlo por ti. Prueba en un canal donde sí lo tengas.
refuse-may-not-create-threads = No tienes permiso para crear hilos públicos aquí, así que no puedo abrir uno por ti. Juega sin hilo o en otro canal.
refuse-challenges-off = Los retos están desactivados en este servidor. Prueba con /ghost.
refuse-offensive = Tu palabra o tu indicio parece un insulto o una grosería, así que no publiqué el reto. Si no era tu intención, dilo de otra forma.
refuse-link = Tu palabra o tu indicio lleva un enlace o una invitación, así que no publiqué el reto. Quita esa parte y prueba otra vez.
refuse-blocked-word = Tu palabra o tu indicio lleva algo que está bloqueado en este servidor. Prueba con otra cosa.
refuse-all-blocked = Toda la lista **{ $name }** está bloqueada, así que no queda nada para jugar. Un moderador puede desbloquear una palabra con `/mod unblock`.
refuse-all-held = Todas las palabras disponibles de **{ $name }** se están usando en una carrera o como palabra del día, y no quiero desvelarlas. Juega con otra lista o vuelve cuando termine la carrera o el día.
refuse-already-shared = Ya compartiste este resultado. ¡Mañana hay otra palabra!
refuse-nothing-to-remove = Aquí no hay ninguna partida compartida ni carrera en curso. `/mod show` muestra las carreras en curso en este servidor. Un tablero terminado se borra como cualquier otro mensaje.
refuse-too-many-bans = Un servidor admite hasta { $limit } vetos. Primero levanta alguno con `/mod unban`.
refuse-not-banned = { $player } no tiene ningún veto aquí. `/mod show` muestra quién sí.
refuse-too-many-blocked = Un servidor admite hasta { $limit } palabras bloqueadas. Primero desbloquea alguna con `/mod unblock`.
refuse-no-word-to-block = Escribe una palabra o frase de hasta { $limit } caracteres, con al menos una letra o un número.
refuse-several-to-block = Parecen varias palabras, y las bloqueo de una en una. Si es una sola frase, escríbela sin comas ni puntos y comas.
refuse-not-blocked = **{ $word }** no está entre las palabras bloqueadas. `/mod show` las muestra.
refuse-nothing-to-reset = Esa persona no tiene historial en este servidor, así que no hay nada que borrar.
refuse-too-fast = ¡Uy, cuántas cosas a la vez! Espera un segundo y prueba de nuevo.
refuse-outdated = No conozco ese comando o botón. Mira en /help lo que sé hacer.
refuse-turn-seconds = Un turno dura de 10 a 3600 segundos. Usa 0 para que no haya límite.
refuse-no-such-zone = No sé a qué zona horaria se refiere **{ $name }**. Escribe una ciudad grande cercana, o algo como UTC-5, y elige la sugerencia que muestre tu hora.
refuse-no-recap = Los recordatorios llegan con el resumen diario, que aquí está desactivado. Un admin puede activarlo con `/setup recap: true`.
refuse-too-many-reminders = Puedo avisar como máximo a { $limit } personas por servidor y no quedan plazas. Se libera una cuando alguien desactiva su recordatorio o pasa una semana sin jugar.
refuse-recap-hour = Elige un valor de `hour` entre 1 y 23. El resumen revela la palabra de ayer, y esa palabra se puede terminar hasta la 1:00.
refuse-setup-permission = No puedo publicar en este canal por mi cuenta, así que no cambió nada. Dame primero el permiso que falta: { $permissions }.
refuse-too-many-setups = Un servidor admite hasta { $limit } canales configurados. Primero borra la configuración de otro canal: usa en él `/setup list: built-in autoplay: false recap: false`.
refuse-no-such-list = No hay ninguna lista llamada **{ $name }**. Elige una de las sugerencias que salen al escribir.
refuse-built-in-list = La lista **{ $name }** viene incluida y no se puede borrar. Elige otra predeterminada con /wordlist use.
refuse-built-in-fixed = La lista **{ $name }** viene incluida y no se puede cambiar. Descárgala con /wordlist export y sube tu propia versión.
refuse-hidden-default = Una lista oculta no puede ser la predeterminada, porque con esa juega todo el mundo. Para que **{ $name }** sea la predeterminada, súbela con `hidden: false`.
refuse-no-such-entry = **{ $entry }** no está en **{ $name }**. Elige una de las sugerencias que salen al escribir.
refuse-last-entry = Es lo único que queda en **{ $name }**, y una lista no puede estar vacía. Añade algo primero o borra la lista con /wordlist delete.
refuse-too-long-to-edit = La lista **{ $name }** es demasiado larga para un formulario, que admite { $limit } caracteres. Usa /wordlist add y /wordlist remove, o descárgala con /wordlist export, cambia el archivo y vuelve a subirlo.
refuse-list-changed = Alguien acaba de cambiar **{ $name }**, así que no guardé tus cambios. Revísala con /wordlist show y prueba de nuevo.
refuse-cannot-undo = No puedo deshacer ese cambio: la lista volvió a cambiar después, o el cambio es demasiado antiguo. /wordlist undo deshace uno a uno los cambios de las últimas 24 horas.
refuse-nothing-to-undo = No hay ningún cambio de **{ $name }** que se pueda deshacer. Solo puedo deshacer los últimos { $limit } cambios de una lista, y solo durante 24 horas. Elige una de las listas que se sugieren al escribir.
refuse-file-gone = Ya no tengo ese archivo, o su lista cambió. Vuelve a subirlo y pulsa el botón debajo de mi nueva respuesta.
refuse-bad-list-name = No puedo usar ese nombre. El nombre de una lista debe tener de 1 a { $limit } letras, números, espacios, puntos, guiones o guiones bajos, y no puede ser "built-in". Elige otro.
refuse-too-many-lists = Un servidor admite hasta { $limit } listas. Reemplaza una o borra alguna con /wordlist delete.
refuse-lists-too-large = Las listas de aquí pueden ocupar hasta { $limit } MiB en total. Libera espacio con /wordlist delete.
refuse-lists-in-use = Las listas de aquí pueden ocupar hasta { $limit } MiB en total. También cuentan las versiones anteriores que usa alguna partida, hasta 7 días después de que termine. Inténtalo más tarde o libera espacio con /wordlist delete.
refuse-list-damaged = Lo siento, la lista **{ $name }** está dañada. Un admin puede volver a subirla o borrarla con /wordlist delete.
refuse-download-failed = No pude descargar ese archivo, así que no cambió nada. Vuelve a subirlo, por favor.
refuse-export-too-large = Esa lista supera los { $limit } MiB que Discord me deja enviar aquí. Usa el archivo que subiste.
file-refused = Discord no me deja adjuntar ese archivo aquí. Prueba en otro canal o dame el permiso Adjuntar archivos.
apology = Perdón, algo me salió mal y no sé si tu jugada o tu comando se aplicó. Antes de repetirlo, revisa la partida con /board.

stats-chart = Frecuencia de cada letra
import-kept = Me quedo con **{ $size }** ({ $language }).
import-chose-phrases = La mayoría de las entradas tienen varias palabras, así que es una lista de frases.
import-chose-language = Elegí el idioma según el archivo: { $language }.
import-clue-script = La mitad de cada entrada está en una escritura con la que no puedo jugar: { $script }. Uso esa mitad como indicio, y se adivina la otra, por ejemplo **{ $example }**.
import-keepable = Entradas omitidas que aun así se pueden jugar: { $count }. Usa { $how } para incluirlas.
import-added = Añadí **{ $size }**. Ahora la lista tiene { $total }.
import-nothing-new = Todo eso ya está en la lista.
import-preview = Así aparecerán en el juego:
import-too-short = Esta lista es demasiado corta para dar puntos en la clasificación o para sacar de ella la palabra del día. Para eso necesita al menos { $limit } palabras o frases.
import-duplicates = Repetidas (dejé solo una de cada): { $count }
import-headings = Encabezados y comentarios, fuera del juego: { $count }
import-unused-columns = Columnas sin usar: { $names }
import-unused-sheets = Hojas sin usar: { $names }
import-unused-parts = Partes del archivo sin usar: { $names }
import-format = Lo leí como { $shape }.
import-column = Columna usada para las respuestas: { $column }.
import-sheets = Hojas usadas: { $names }.
import-encoding = Leí el archivo como { $encoding }. Si los acentos se ven mal, guárdalo de nuevo como UTF-8.
import-other-readings = ¿No es lo que querías? Pulsa un botón de abajo para leerlo de otra forma.
import-other-reading = Otra forma de leerlo: { $option } ({ $label })
import-question = Puedo leer esto de varias formas, así que aún no guardé nada. ¿Cuál querías?
import-rival-reading = Otra forma de leerlo, casi igual de probable: { $option } ({ $label })
import-empty = Ese archivo no tiene nada para jugar: está vacío o solo tiene comentarios. Pon una palabra o frase por línea.
import-no-words = Ese archivo no tiene palabras válidas ({ $language }).
import-no-phrases = Ese archivo no tiene frases válidas ({ $language }).
import-unplayable-script = Ese archivo está en una escritura con la que no puedo jugar: { $script }.
import-languages = Una lista puede estar en uno de estos idiomas: { $languages }.
script-name =
    { $script ->
        [Arabic] árabe
        [Armenian] armenia
        [Devanagari] devanagari
        [Georgian] georgiana
        [Han] caracteres chinos
        [Hangul] coreana
        [Hebrew] hebrea
        [Hiragana] japonesa
        [Katakana] japonesa
        [Thai] tailandesa
       *[other] { $script }
    }
import-too-large = Ese archivo supera el límite de { $limit } MiB. Divídelo en varias listas.
import-too-large-unpacked = Descomprimido, ese archivo supera el límite de { $limit } MiB. Guarda las palabras como CSV o texto plano.
import-too-many-entries = Ese archivo tiene demasiadas palabras o frases (máximo: { $limit }). Divídelo en varias listas.
import-picture = Eso es una imagen ({ $format }), no una lista. Usa texto plano, CSV, JSON, YAML, XLSX u ODS.
import-foreign = No sé leer el formato de ese archivo ({ $format }). Guárdalo como texto plano, CSV, JSON, YAML, XLSX u ODS.
import-not-text = Ese archivo no contiene texto. Usa texto plano, CSV, JSON, YAML, XLSX u ODS.
import-broken-json = Ese JSON tiene un error en la línea { $line }, columna { $column }. Corrígelo y prueba de nuevo.
import-broken-yaml = Ese YAML tiene un error en la línea { $line }, columna { $column }. Corrígelo y prueba de nuevo.
import-intricate-yaml = Ese YAML tiene demasiadas cosas entre dos corchetes o llaves, o demasiadas anclas. Guárdalo como JSON o con una palabra o frase por línea.
import-broken-source = No puedo leer la lista de ese programa en la línea { $line }. Corrígela o guarda solo las palabras como texto plano, una por línea.
import-no-list-in-source = No encontré ninguna lista de palabras en ese programa. Guarda solo las palabras como texto plano, una por línea.
import-multiple-choice = Eso es un cuestionario de opción múltiple y no sé qué respuestas son las correctas. Deja una columna con las preguntas y otra con las respuestas correctas.
import-no-such-reading = Ese archivo no se puede leer así. Prueba de nuevo sin elegir una forma de leerlo.
import-broken-workbook = Ese archivo comprimido o de hojas de cálculo está dañado. Guárdalo de nuevo como XLSX o CSV.
import-no-such-column = No existe la columna **{ $name }**. Las columnas son: { $columns }.
import-nothing-changed = No cambió nada.
flaw-foreign-letters = letras de otro alfabeto
flaw-spaces = espacios
flaw-digits = números
flaw-symbols = puntuación o símbolos
flaw-no-letters = sin letras
flaw-too-long = más de { $word } letras por palabra o { $phrase } caracteres por frase
skipped-foreign-letters = Omitidas por tener letras que no están en el alfabeto ({ $language }): { $count }
skipped-spaces = Omitidas porque una palabra no lleva espacios: { $count }
skipped-digits = Omitidas porque una palabra no lleva números: { $count }
skipped-symbols = Omitidas por tener puntuación o símbolos: { $count }
skipped-no-letters = Omitidas por no tener letras: { $count }
skipped-too-long = Omitidas por tener más de { $limit } caracteres: { $count }
skipped-blank = Omitidas por tener vacía la columna de las respuestas: { $count }
skipped-no-answer = Omitidas por no tener una única respuesta correcta: { $count }
skipped-space-before-quote = Omitidas porque un espacio antes de las comillas parte una celda en dos: { $count }
shape-lines = una palabra o frase por línea
shape-run = varias entradas por línea
shape-counted = palabras con frecuencias
shape-hunspell = un diccionario ortográfico
shape-terms = términos con sus significados
shape-table = una tabla
shape-columns = palabras en todas las columnas
shape-quiz = un cuestionario, con cada pregunta como indicio de su respuesta correcta
shape-data = un archivo de datos
shape-source = las listas de un programa
reading-first = Volver a la primera lectura
reading-lines = Usar líneas enteras
reading-run = Usar todo lo que hay en cada línea
reading-words = Usar cada palabra por separado
reading-counted = Quitar los números
reading-hunspell = Quitar lo que sigue a /
reading-terms = Separar en término y significado
reading-table = Separar en columnas
reading-column = Usar la columna { $number }
reading-swap = Intercambiar respuestas e indicios
reading-columns = Usar todas las columnas
reading-quiz = Usar las respuestas correctas
reading-sheets = Usar todas juntas
reading-header = La primera línea es un encabezado
reading-no-headings = Usar también los encabezados
reading-phrases = Leer como frases
reading-single-words = Usar solo palabras sueltas
reading-language = Idioma: { $language }
list-saved = Guardé la lista **{ $name }**.
list-replaced = Reemplacé la lista **{ $name }**.
list-is-hidden = 🔒 Está oculta: solo los admins pueden verla o empezar una partida con ella. Para que todos puedan usarla, súbela de nuevo con `hidden: false`.
list-is-opened = 🔓 Ya no está oculta: todo el mundo puede jugarla y practicarla.
list-default-words = **{ $name }** es ahora la lista predeterminada de Ghost Word.
list-default-phrases = **{ $name }** es ahora la lista predeterminada de La ruleta de la fortuna.
list-takes-over-words = **{ $name }** es ahora la lista predeterminada de Ghost Word, en lugar de **{ $previous }**.
list-takes-over-phrases = **{ $name }** es ahora la lista predeterminada de La ruleta de la fortuna, en lugar de **{ $previous }**.
list-takes-over-daily = La próxima palabra del día saldrá de **{ $name }**, en lugar de **{ $previous }**.
list-hides-built-in = En este servidor sustituye a la lista incluida que tiene ese nombre.
list-defaults-reset = Las listas predeterminadas vuelven a ser las incluidas para el idioma del servidor.
list-deleted = Borré la lista **{ $name }**. Las partidas que ya la usan siguen hasta el final.
list-entry-removed = Quité **{ $entry }** de **{ $name }**. Ahora la lista tiene { $total }.
list-restored = Deshice el cambio, así que la lista **{ $name }** vuelve a estar como antes.
list-withdrawn = Deshice el cambio que creó **{ $name }**, así que esa lista ya no existe.
list-undo-further = Pulsa Deshacer para revertir también el cambio anterior.
list-page = { $first } a { $last } de { $total }
form-text-attached = Lo que escribiste está en este archivo.
list-exported = Aquí tienes **{ $name }**. Puedes cambiar la lista y volver a subirla.
workbook-too-large = Es demasiado grande para un libro de cálculo, así que solo va el archivo CSV.
lists-title = Listas de este servidor
lists-none = Aún no hay ninguna. Un admin puede añadir una con /wordlist upload o /wordlist paste.
lists-hidden = 🔒 oculta
lists-defaults = Por defecto, Ghost Word usa **{ $words }** y La ruleta de la fortuna usa **{ $phrases }**.
lists-daily = La palabra del día sale de **{ $name }**.
lists-built-in = Incluidas: { $names }
lists-how = Para jugar con una lista, elígela en la opción `list` de /ghost o /wheel. Cada idioma tiene también una lista de frases y listas por temas, como `spanish-phrases` y `spanish-animals`.
lists-way-back = `/wordlist use name: built-in` restablece las listas predeterminadas originales.

leaderboard-score = { $points } { $points ->
        [one] punto
       *[other] puntos
    }, { $wins } { $wins ->
        [one] victoria
       *[other] victorias
    }
leaderboard-empty = Nadie ha ganado ni sumado puntos todavía. ¡Estrena la clasificación con /ghost!
leaderboard-daily-empty = Nadie ha sumado puntos con la palabra del día en este periodo. ¡Juégala con /daily!
leaderboard-daily = La palabra de hoy
leaderboard-page = Página { $page } de { $pages }
daily-players = Participantes: { $count } · Acertaron: { $solved }
profile-empty = Aún no hay partidas aquí. Empieza una con /ghost o /daily.
profile-totals = { $games } { $games ->
        [one] partida
       *[other] partidas
    } · { $wins } { $wins ->
        [one] victoria
       *[other] victorias
    } · { $points } { $points ->
        [one] punto
       *[other] puntos
    }
profile-streak = Racha de victorias: { $current } (récord: { $best })
profile-daily-streak = Racha diaria: { $current } (récord: { $best })
profile-forgiven = Faltar un día ({ $date }) no rompió la racha diaria. Perdono un día de cada siete.
profile-rank = Posición { $rank } de { $count }
profile-skill = Habilidad media: { $skill }
profile-badges = Insignias: { $badges }
profile-alt = La tarjeta de perfil de { $name }, con las cifras e insignias que indica el texto
profile-chart = Ghost Word: resueltas, por fallos
profile-chart-lost = Perdidas
card-rank = Posición
card-win-streak = Racha invicta
card-daily-streak = Racha diaria
card-skill = Habilidad
badge-flawless = Palabra perfecta
badge-close-call = Por un pelo
badge-poltergeist = Poltergeist domado
badge-fortune = As de la ruleta
badge-week = Racha de 7 días
badge-month = Racha de 30 días
forget-question = Esto borra para siempre tus resultados, puntos, rachas, progreso en las listas y recordatorios en todos los servidores y conversaciones. También se borran las listas y los ajustes de tu mensaje directo conmigo. Además, te quita de todas las partidas y carreras, aunque sigan en curso, y termina tus partidas en solitario y tus retos. Pulsa Borrar para continuar.
forget-done = Listo, borré tu historial.
settings-title = Ajustes
settings-language = Idioma: { $language }
settings-turn = Un turno dura { $seconds } segundos.
settings-turn-unlimited = Los turnos no tienen límite de tiempo.
settings-challenges-on = Los retos están activados.
settings-challenges-off = Los retos están desactivados.
settings-zone = Zona horaria: { $zone } (hora actual: { $time }).
settings-day-held = La palabra de hoy sigue siendo la misma aunque haya cambiado la zona horaria. La próxima llega { $countdown }.
settings-changed = Guardado. Se aplica a partir de la próxima partida.

setup-title = Configuración de { $channel }
setup-list = Lista: **{ $name }**
setup-list-server = Lista: la predeterminada del servidor
setup-autoplay-on = El juego automático está activado: cada vez que termina una partida aquí, publico una palabra nueva para quien quiera jugar.
setup-autoplay-off = El juego automático está desactivado. Con `/setup autoplay: true`, publico aquí una palabra nueva cada vez que termina una partida.
setup-recap-on = El resumen está activado: cada día publico aquí la palabra del día anterior y todos los resultados. Hora: { $time } ({ $zone }). `/settings timezone` cambia la zona horaria.
setup-recap-off = El resumen está desactivado. Con `/setup recap: true`, cada día publico aquí la palabra del día anterior y todos los resultados. Hora: { $time } ({ $zone }).
setup-recap-elsewhere = El resumen se publica en { $channel }. Para traerlo aquí, usa `/setup recap: true`.
setup-recap-moved = Cada servidor tiene un solo resumen, así que pasó de { $channel } a este canal.
setup-paused = ⚠️ Mis publicaciones en { $channel } están en pausa porque Discord no me dejó publicar allí. Revisa mis permisos. Lo intento cada día y lo dejo tras { $days } días.
setup-stopped-deleted = ⚠️ Desactivé la configuración de un canal porque ya no existe.
setup-stopped-closed = ⚠️ Desactivé la configuración de { $channel } porque Discord no me dejó publicar allí. Revisa mis permisos y que esté en el servidor como bot. Luego vuelve a activarla con /setup.
setup-stopped-no-words = ⚠️ Desactivé el juego automático en { $channel } porque su lista está dañada o bloqueada por completo. Usa /setup allí para elegir otra lista y volver a activarlo.
setup-permissions-ok = Aquí tengo todos los permisos que necesito.
setup-permissions-missing = ⚠️ Aquí me faltan estos permisos: { $permissions }.
setup-saved = Guardado.
recap-title = Palabra del día ({ $date })
recap-word = Era **{ $answer }**
recap-no-one = Nadie la jugó. ¡Qué solito estuve!
recap-streak = 🔥 Racha del servidor: { $count } { $count ->
        [one] día
       *[other] días
    }
recap-invitation = La palabra de hoy te espera. ¡Pulsa **Jugar**!
recap-daily-winners = ☀️ Primer puesto en la palabra del día: { $names } · { $points }
recap-alt = El fantasma celebrando sobre una corona para { $names }
recap-alt-no-one = El fantasma sobre una corona que nadie ha ganado
recap-unclaimed = ¿Hoy será tuya?
reminder-on = ⏰ Te mencionaré cada día en { $channel } para recordarte la palabra del día. Hora: { $time } ({ $zone }). Pulsa **Recuérdamelo** otra vez para desactivarlo. También se desactiva tras { $days } días sin jugar.
reminder-off = Tu recordatorio está desactivado. Ya no te mencionaré por la palabra del día.

mod-removed = Quité todo lo que se estaba jugando en este canal. No cuenta para nadie.
mod-boards-left = Tableros que no pude borrar: { $count }. Bórralos como cualquier otro mensaje.
mod-kicked = { $player } queda fuera de esta partida hasta que termine. Con `/mod ban` tampoco podrá jugar las siguientes.
mod-kicked-from-race = { $player } queda fuera de la carrera de aquí y no puede volver a empezarla. Con `/mod ban` tampoco podrá jugar las siguientes.
mod-banned = { $player } ya no puede jugar en este servidor ni sale en ninguna clasificación hasta que uses `/mod unban`. Saqué a esta persona de las partidas a las que se había unido, y terminé las carreras, partidas en solitario y retos que había empezado.
mod-unbanned = { $player } puede volver a jugar.
mod-blocked = Bloqueé **{ $word }**. No saldrá en ninguna partida ni se aceptará en un reto, y ya no cuenta en las carreras en curso. Si se está adivinando ahora en una partida, esa partida sigue, salvo que la termines con `/mod remove`.
mod-unblocked = Desbloqueé **{ $word }**.
mod-races = Carreras en curso: { $count }
mod-bans = Personas vetadas: { $count }
mod-blocked-words = Palabras bloqueadas: { $count }
reset-player = Esto borra para siempre el historial de { $player } en este servidor, con sus victorias, rachas y progreso en las listas (resultados: { $results }, puntos: { $points }). Pulsa Borrar para continuar.
reset-everyone = Esto inicia una nueva temporada. Borra para siempre el historial de **todo el mundo** en este servidor, con victorias, rachas, progreso en las listas y récords de maratón (personas: { $players }, resultados: { $results }, puntos: { $points }). Se conservan las listas, los ajustes, los vetos y las palabras bloqueadas. Pulsa Borrar para continuar.
reset-player-done = Borré el historial de { $player } en este servidor.
reset-everyone-done = Borré todos los historiales de este servidor. ¡Que empiece la nueva temporada!

help-play =
    ### 🎲 Empieza aquí
    Escribe /play. Tus amigos pulsan **Unirse**, tú pulsas **Empezar** y ya está. Para empezar una partida sin esperar a nadie, usa /ghost o /wheel.
help-ghost =
    ### 👻 Ghost Word
    Empieza con /ghost y pulsa letras o usa /guess. Con cada fallo pierdo una parte, y al sexto desaparezco. Usa /solve para probar la palabra entera. Una respuesta incorrecta cuenta como un fallo. /hint te sugiere una letra.
    Añade `list` a /ghost para elegir un tema, o `difficulty` para tener palabras más fáciles o más difíciles.
    Con /challenge eliges tú la palabra para los demás. /daily te da una palabra al día para jugar en privado.
help-wheel =
    ### 🎡 La ruleta de la fortuna
    Empieza con /wheel. Gira con /spin y di una consonante para ganar dinero, compra una vocal con /vowel por 250 $ y resuelve con /solve para llevártelo todo.
help-together =
    ### En grupo
    Si empiezas una partida con `mode: turns`, cualquiera entra con /join y sale con /leave cuando quiera. /board vuelve a mostrar la partida y /quit la termina.
    Los botones de abajo explican los torneos, los equipos, las carreras y /marathon.
help-points =
    ### Puntos
    Ganas 1 punto por cada letra que aciertas o descubres al resolver. Resolver una palabra suma 1 punto por cada fallo que quede. Resolver una frase en la ruleta suma 3. Una pista cuesta 1 punto (250 $ en la ruleta), y su letra no puntúa. Mira tus puntos con /leaderboard y /profile. /forget borra tu historial.
help-lists =
    -# /practice te ayuda a aprender las palabras de una lista. /lists muestra con qué puedes jugar y /stats describe una lista. Los admins añaden listas con /wordlist upload, y usan /settings para el servidor y /setup para un canal. Los moderadores tienen /mod show.
help-privacy = Política de privacidad
help-support = Ayuda y reportes
greeting = 👻 ¡Hola, soy **ghostword**! Traigo juegos de palabras: adivina mi palabra antes de que me desvanezca o gira la ruleta. Pulsa **Jugar** para reunir a tus amigos o escribe /daily para la palabra del día.
greeting-admins = Admins: con /setup en un canal, puedo tener siempre una partida lista allí y publicar a diario los resultados de la palabra del día.
greeting-alt = El fantasma sonríe sobre unas fichas que forman el comando para jugar

help-night =
    ### 🎲 La sala
    /play abre una sala donde se reúne el grupo. Quien la abrió elige el juego en los menús, pulsa **Empezar** y puede terminar la partida con /quit. Si el grupo vive en distintas zonas horarias, elige **Un día** para que cada turno dure 24 horas. Tras la partida, **Otro juego** abre una sala nueva con el mismo grupo.
    ### ✍️ La fiesta
    Cada persona pulsa **Mi palabra** y escribe una, y los demás la adivinan por turnos. Ganas 1 punto por cada fallo en tu palabra, y 3 más si está en el diccionario y nadie la adivina.
    `/challenge mode: race` da a todos un día para resolver tu palabra en privado.
    ### 🎡 El concurso
    Si inicias la ruleta desde una sala, empieza con un panel rápido: las letras aparecen una a una y el primer acierto se lleva 1.000 $. Cada persona tiene un intento. Quien va en cabeza al terminar juega el panel final: elige tres consonantes y una vocal, y tiene 30 segundos para resolver una frase y ganar un premio.
help-modes =
    ### 🌶️ Dificultad
    Añade `difficulty` a /ghost para jugar con palabras fáciles, normales o difíciles, o contra el poltergeist, que cambia de palabra para esquivarte, pero nunca miente. `clues: true` muestra un indicio desde el principio.
    ### 🏆 Torneos y equipos
    Un torneo tiene varias rondas, como `/ghost rounds: 5` o `/wheel rounds: 3`. Termina con un podio, donde **Informe** muestra qué palabras costaron más. Con `mode: teams`, dos equipos se turnan, y cualquier miembro puede jugar por el suyo.
    ### 🏁 Carreras
    Con `/ghost mode: race rounds: 5`, hasta 500 personas juegan las mismas palabras, cada una en su tablero privado. Gana quien resuelva más palabras. Desempatan los puntos y, después, el mejor tiempo. Con `minutes` puede durar hasta una semana.
    ### 🏃 Maratón
    Con /marathon se juegan palabras cada vez más difíciles, hasta que una quede sin resolver. Cada canal tiene un récord que batir.
    ### 🧵 Hilos
    En un canal solo cabe una partida a la vez. Añade `thread: true` para tener tu propio hilo.
help-daily =
    ### ☀️ La palabra del día
    /daily da la misma palabra a todo el servidor, y una nueva a medianoche, hora del servidor. Cada persona la juega una vez, en privado. Gana el día quien la resuelve con más puntos. `/leaderboard game: daily` cuenta solo las palabras del día.
    Resuélvela cada día para hacer una racha. Puedes faltar un día de cada siete, pero si no resuelves una palabra, la racha se rompe. Las palabras incluidas se complican de lunes a viernes. El sábado hay un tema, y el domingo, una frase.
    ### ⚖️ Puntos y rachas
    Cada día solo dan puntos las primeras 10 palabras que juegas sin compañía, incluidas las de las carreras. La palabra del día los da siempre. Los retos, las fiestas y las listas de menos de 20 palabras no dan puntos en la clasificación.
    Tu racha de victorias crece cuando se resuelve una palabra en la que acertaste una letra. Solo puede romperse en una palabra en la que tú hayas fallado.
    ### 🏅 Insignias
    /profile muestra tus insignias. Las ganas por resolver una palabra sin fallos ni pistas, resolver una tras cinco fallos, vencer al poltergeist, resolver una frase en la ruleta y mantener una racha diaria de 7 o 30 días.
help-word-lists =
    ### 🎃 Temas e idiomas
    Elige una lista en la sala o escribe `/ghost list: spanish-spooky` (palabras de miedo). También tengo `spanish-animals` (animales), `spanish-food` (comida), `spanish-home` (hogar), `spanish-jobs` (oficios) y `spanish-nature` (naturaleza). /lists muestra todos los temas, con los de otros idiomas y las listas de este servidor.
    ### 📋 Tus propias listas
    Un admin puede añadir una con /wordlist upload, desde un archivo de texto o una hoja de cálculo, o con /wordlist paste. Pon una palabra o frase por línea, o escribe `palabra | indicio`. /wordlist use elige la lista predeterminada y /wordlist undo deshace un cambio.
    ### 📚 Créditos
    Las palabras por adivinar, sus indicios y las frases los escribió un modelo de IA. Los diccionarios con los que cuento las palabras posibles son adaptaciones de estas obras. ¡Gracias!
help-class =
    ### 🎓 Práctica
    /practice te da en privado diez palabras de una lista (`list`), con sus indicios. Las que fallaste salen primero y vuelven hasta que las aciertes. No da puntos.
    ### 📝 Exámenes
    `/ghost mode: race rounds: 20 test: true` empieza un examen. No hay pistas, y las respuestas deben llevar bien las tildes. Solo se muestra a los tres mejores. **Informe** te muestra tu posición y tus fallos.
    ### 🍎 Para docentes
    Durante una carrera, quien la empezó y los admins pueden pulsar **Informe** para ver todos los resultados, o **Más tiempo** para alargarla. /wordlist progress da a los admins los resultados de todo el mundo de los últimos 180 días en una lista del servidor, prácticas incluidas. Sube una lista con `hidden: true` para ocultarla a los miembros hasta el examen.
help-admins =
    ### 🏠 Un canal que funciona solo
    Un admin lo configura con /setup. `autoplay: true` publica una palabra nueva cada vez que termina una partida, `recap: true` publica cada día la palabra de ayer y todos los resultados, y `list` fija la lista predeterminada del canal.
    /settings fija el idioma, la zona horaria y la duración de un turno, y permite desactivar los retos y las fiestas.
    ### 🛡️ Moderación
    Rechazo las palabras de los jugadores que llevan insultos, groserías o enlaces, pero ningún filtro es perfecto. Con el permiso Gestionar mensajes puedes usar:
    `/mod remove` para terminar la partida y las carreras de este canal y borrar sus mensajes
    `/mod kick` para sacar a alguien de una partida y `/mod ban` para vetarlo del juego
    `/mod block` para que una palabra no salga en ninguna partida
    `/mod show` para ver las carreras en curso, los vetos y las palabras bloqueadas
    Los admins también pueden borrar historiales con `/mod reset`.

about-play = Reúne a tus amigos para elegir un juego en grupo
about-ghost = Juega a Ghost Word: adivina la palabra antes de que el fantasma se desvanezca
about-challenge = Piensa en una palabra y reta a los demás a adivinarla
about-wheel = Juega a La ruleta de la fortuna
about-marathon = Adivina en grupo una palabra tras otra y bate el récord del canal
about-guess = Prueba una letra o di una consonante después de girar
about-solve = Di la palabra o frase completa
about-spin = Gira la ruleta
about-vowel = Compra una vocal por 250 $
about-hint = Pide una letra como pista. Cuesta un punto, o 250 $ en la ruleta
about-board = Vuelve a mostrar el tablero
about-quit = Termina la partida
about-join = Únete a la partida de este canal
about-leave = Sal de la partida de este canal
about-stats = Muestra el tamaño de una lista y la frecuencia de sus letras
about-lists = Muestra las listas y los temas con los que puedes jugar
about-daily = Juega la palabra de hoy en privado
about-practice = Practica una lista en privado, empezando por las palabras que fallaste
about-leaderboard = Muestra la clasificación de este servidor
about-profile = Muestra el historial de una persona
about-forget = Borra tu historial en todos los servidores y conversaciones
about-help = Aprende las reglas y los comandos
about-settings = Muestra o cambia los ajustes de este servidor
about-setup = Muestra o cambia la lista predeterminada, el juego automático y el resumen diario de este canal
about-wordlist = Gestiona las listas de este servidor
about-wordlist-upload = Añade o reemplaza una lista desde un archivo
about-wordlist-paste = Añade o reemplaza una lista pegando texto
about-wordlist-list = Muestra las listas de este servidor
about-wordlist-show = Muestra una lista página por página
about-wordlist-add = Añade palabras o frases a una lista
about-wordlist-remove = Quita una palabra o frase de una lista
about-wordlist-edit = Edita una lista entera en un formulario
about-wordlist-use = Elige una lista como predeterminada
about-wordlist-export = Descarga una lista
about-wordlist-delete = Borra una lista
about-wordlist-undo = Deshace el último cambio de una lista
about-wordlist-progress = Descarga los resultados de todo el mundo en una lista
about-mod = Modera las partidas de este servidor
about-mod-remove = Termina sin resultado la partida y las carreras de este canal y borra sus mensajes
about-mod-kick = Saca a alguien de la partida o carrera de este canal hasta que termine
about-mod-ban = Veta a alguien para que no juegue en este servidor
about-mod-unban = Levanta el veto para que alguien vuelva a jugar
about-mod-block = Bloquea una palabra en todas las partidas de este servidor
about-mod-unblock = Desbloquea una palabra
about-mod-show = Muestra las carreras en curso, los vetos y las palabras bloqueadas
about-mod-reset = Borra el historial de alguien aquí, o el de todos para una nueva temporada (admins)
option-list = Qué lista (por defecto: la del canal o la del servidor)
option-mode = Quién puede jugar
option-difficulty = La dificultad de la palabra
option-rounds = Cuántas palabras jugar: hasta 20, o hasta 50 en una carrera (por defecto: una)
option-clues = Mostrar el indicio de cada palabra desde el principio, si la lista los tiene
option-test = Convierte la carrera en examen: sin pistas, con tildes obligatorias y solo se ven los tres mejores
option-minutes = Cuántos minutos dura una carrera, hasta una semana (por defecto: 2 minutos por palabra)
option-wheel-rounds = Cuántas frases juega un grupo (por defecto: 3)
option-letter = Una letra
option-answer = La palabra o frase completa
option-game = Qué juego, o solo la palabra del día (por defecto: ambos juegos)
option-period = Qué periodo (por defecto: desde siempre)
option-profile-player = De quién es el historial (por defecto: el tuyo)
option-file = Texto plano, CSV, JSON, YAML, XLSX, ODS o una lista en Python o JavaScript
option-name = El nombre de la lista
option-kind = Si la lista tiene palabras o frases (por defecto: no cambia, o se detecta si la lista es nueva)
option-entry = La palabra o frase
option-language = El idioma
option-column = El nombre o número de la columna con las palabras o frases
option-default = Si es la predeterminada del servidor (por defecto: sí si es nueva; si reemplaza a otra, como estaba)
option-hidden = Solo los admins pueden verla y empezar partidas con ella (por defecto: no si es nueva, o como antes)
option-turn_seconds = Cuánto dura un turno: de 10 a 3600 segundos, o 0 para no tener límite
option-challenges = Permitir retos con palabras propias mediante /challenge
option-player = Qué persona
option-word = Una palabra o frase
option-reset-player = De quién es el historial (por defecto: el de todos)
option-thread = Jugar en un hilo público nuevo
option-timezone = La zona horaria del servidor, como America/Bogota o Europe/Madrid (por defecto: UTC)
option-setup-list = La lista predeterminada de este canal, o built-in para usar la del servidor
option-autoplay = Publicar aquí una palabra nueva para quien quiera jugar cada vez que termina una partida
option-recap = Publicar aquí cada día la palabra de ayer y todos los resultados
option-hour = La hora del resumen, en la zona horaria del servidor (por defecto: 8)

terminal-player = Jugador
terminal-ask-file = Archivo de diccionario (Enter para usar el incluido):
terminal-ask-play = ¿Jugamos a Ghost Word? (s/n)
terminal-ask-again = ¿Jugamos otra vez? (s/n o /review)
terminal-ask-again-match = ¿Jugamos otra vez? (s/n, /review o /report)
terminal-yes = s sí si
terminal-no = n no
terminal-yes-or-no = Responde s o n, por favor.
terminal-ask-guess = Letra (o /solve PALABRA, hint, help, quit):
terminal-menu = 1 Girar, 2 Comprar vocal ({ $price } $), 3 Resolver, 4 Terminar:
terminal-bad-choice = Elige 1, 2, 3 o 4, o escribe la palabra que va al lado.
terminal-spin = girar gira
terminal-vowel = comprar compra vocal
terminal-solve = resolver resuelve
terminal-quit = terminar termina salir
terminal-help-ghost =
    ### Cómo se juega
    Escribe una letra para probarla. Con cada fallo pierdo una parte, y al sexto desaparezco.
    Con **/solve PALABRA** ganas si aciertas, y si no, cuenta como un fallo.
    Con **hint** te sugiero una letra y ves el indicio, si lo hay.
    Con **quit** terminas la partida y te digo la palabra.
    Con **/review**, al terminar, ves el análisis de cada intento.
    Ejecuta `ghostword play --help` para ver cómo elegir lista y dificultad, o jugar torneos y con más gente.
terminal-help-wheel =
    ### Cómo se juega
    Elige en el menú con el número o la palabra.
    Después de **girar**, di una consonante: ganas esa cantidad por cada vez que aparezca.
    Puedes **comprar una vocal** por { $price } $.
    Al **resolver** te llevas tu dinero. En solitario, pierdes si fallas al resolver o caes en quiebra.
    Con **hint** te digo una letra que está, por el mismo precio, y con **quit** te rindes.
    Ejecuta `ghostword wheel --help` para ver cómo elegir lista y rondas, o jugar con más gente.
terminal-ask-consonant = Consonante:
terminal-ask-vowel = Vocal:
terminal-ask-answer = La frase completa:
terminal-english-stands-in = No tengo palabras en ese idioma, así que uso la lista en inglés.
terminal-no-token =
    { init-steps }
    3. Ejecuta `ghostword init` y pega el token. Se guarda en .env como DISCORD_TOKEN, que también puedes definir por tu cuenta.
    No necesitas token para jugar aquí, con `ghostword play` o `ghostword wheel`.
terminal-offer-game = Escribe init para configurar el bot ahora, s para jugar una partida aquí o n para salir:

doctor-ok = ok
doctor-warning = aviso
doctor-problem = problema
doctor-token = Discord acepta el token de la aplicación { $name }.
doctor-token-missing = No hay token. Ejecuta `ghostword init` o define DISCORD_TOKEN.
doctor-token-wrong = Discord rechaza el token. Pulsa Reset Token en la página Bot del portal de desarrolladores y dale el nuevo a `ghostword init` o ponlo en DISCORD_TOKEN.
doctor-no-discord = No se comprobó el token ({ $cause }). Revisa la red, y también DISCORD_API_URL si está definida.
doctor-sessions = Conexiones que Discord aún permite hoy: { $count }.
doctor-sessions-spent = Discord ya no permite suficientes conexiones hoy ({ $count }). Detén cualquier otro programa que use este token. Minutos hasta que el bot pueda arrancar: { $minutes }.
doctor-database = La base de datos está lista.
doctor-database-new = La base de datos es nueva y se preparará en el primer arranque.
doctor-database-unusable = No se puede usar la base de datos ({ $cause }). Revisa DATABASE_URL y consulta docs/hosting.md.
doctor-endpoint = Interactions Endpoint URL está vacío en el portal, así que los comandos llegan al bot.
doctor-endpoint-set = Hay un endpoint de interacciones configurado, así que ningún comando llega al bot. Vacía Interactions Endpoint URL en la página General Information del portal.
doctor-code-grant = Requires OAuth2 Code Grant está desactivado en el portal, así que el enlace de invitación puede añadir el bot.
doctor-code-grant-required = El enlace de invitación no puede añadir el bot. Desactiva Requires OAuth2 Code Grant en la página Bot del portal.
doctor-install-link = El enlace de instalación del portal, si lo hay, añade el bot con los permisos que necesita.
doctor-install-link-lacking = El enlace de instalación del portal deja fuera al bot o sus permisos, así que los turnos perdidos no se anunciarían. En la página Installation, dale a Guild Install el scope bot y estos permisos: { $permissions }.
doctor-user-install = Cualquiera puede añadir la aplicación a su cuenta y jugar en cualquier conversación.
doctor-user-install-off = Nadie puede jugar en un chat de grupo, en un chat entre amigos ni en un servidor sin la aplicación. Para permitirlo, activa User Install en la página Installation del portal y reinicia el bot.
doctor-privacy = /help enlaza a una política de privacidad.
doctor-privacy-missing = /help no enlaza a una política de privacidad, y las condiciones de Discord piden una. Publica docs/privacy.md y define PRIVACY_URL.
doctor-invitation = Invita al bot con { $link }
doctor-gateway = El gateway, por el que llegan los comandos, respondió en { $time } ms.
doctor-no-gateway = No se puede llegar al gateway, por el que llegan los comandos ({ $cause }). Comprueba que tu cortafuegos permita conexiones WebSocket salientes.
doctor-public = Cualquiera, incluso un desconocido, puede invitar al bot a su servidor. Para que solo puedas tú, pon Install Link en None en la página Installation del portal y luego desactiva Public Bot en la página Bot.
doctor-private = Solo el dueño de la aplicación puede invitar al bot a un servidor, porque Public Bot está desactivado.
doctor-servers = Servidores que tienen el bot: { $count }. Discord pide una verificación al llegar a { $limit }.
doctor-servers-near-limit = Servidores que tienen el bot: { $count }. No puede entrar en más de { $limit } hasta que Discord lo verifique. Solicítalo en la página App Verification del portal.
doctor-servers-unknown = No se pudieron contar los servidores del bot ({ $cause }).
doctor-verified = Discord ha verificado el bot, así que puede entrar en cualquier número de servidores.
doctor-board-note = Esto es una prueba de la configuración del bot. Se borrará en un momento.
doctor-board-post = La publicación de un tablero
doctor-board-edit = La edición del tablero con una imagen nueva
doctor-board-delete = La eliminación del tablero
doctor-step-done = { $step } tardó { $time } ms.
doctor-step-failed = { $step } falló tras { $time } ms ({ $cause }). { $cure }
doctor-cure-channel = Comprueba el id del canal, que el bot haya sido invitado a su servidor y que allí pueda ver el canal, enviar mensajes y adjuntar archivos.
doctor-cure-content = Discord rechazó el propio tablero. En una partida el bot envía entonces uno más sencillo; añade --board-style classic para probarlo.
doctor-cure-retry = Revisa la red y vuelve a intentarlo.

copy-copying = Copiando
copy-comparing = Comparando
copy-done = La copia está completa y coincide con el original. Filas copiadas: { $count }. Pon la nueva base de datos en DATABASE_URL e inicia el bot.
database-missing = No hay ninguna base de datos de ghostword en DATABASE_URL. Revisa ese ajuste y que estés en la carpeta del bot.
copy-target-not-empty = El destino no está vacío: tiene la tabla { $table }. No se ha cambiado nada. Indica un archivo nuevo o una base de datos sin tablas.
copy-differs = La tabla { $table } difiere de su copia, así que la copia se ha deshecho. Si un bot sigue usando DATABASE_URL, detenlo y vuelve a copiar.
backup-done = La copia de seguridad está en { $file }.
backup-interrupted = La copia de seguridad se interrumpió, así que no se creó ninguna.
backup-file-exists = { $file } ya existe, y una copia de seguridad nunca reemplaza un archivo. Elige otro nombre o elimina antes ese archivo.
servers-id = Id
servers-last-use = Último uso
servers-size = Tamaño
servers-kind = Tipo
servers-server = servidor
servers-conversation = conversación
servers-removed = servidor que quitó el bot
erase-unknown = No hay nada guardado con el id { $id }. `ghostword servers` muestra los id.
erase-ask = ¿Borrar todas las listas, partidas, resultados y ajustes de { $id } ({ $size }, último uso: { $date })? No se puede deshacer. (s/n)
erase-cancelled = No se borró nada. Para borrar sin que se te pregunte, añade --yes.
erase-done = Los datos de { $id } se han borrado. Las copias de seguridad anteriores aún los contienen.

init-steps =
    Para ejecutar el bot de Discord, ghostword necesita un token:
    1. Crea una aplicación en https://discord.com/developers/applications
    2. En su página Bot, pulsa Reset Token y copia el token.
init-ask-token = Pega el token y pulsa Intro (no se muestra):
init-ask-new-token = Pega un token nuevo (no se muestra) o pulsa solo Intro para conservar el actual:
init-no-token = No se indicó ningún token, así que no se cambió nada.
init-nothing-saved = No se guardó ni se cambió nada.
init-changed = cambiado
init-token-saved = El token está guardado en { $file }. No compartas ese archivo.
init-token-overridden = En el entorno hay otro DISCORD_TOKEN, y el bot usaría ese. Quítalo.
init-installs = instalación en servidores y para usuarios
init-description = descripción de la aplicación
init-icon = icono de la aplicación
init-avatar = avatar del bot
init-set = Configurado: { $setting }.
init-kept = Ya estaba configurado y se conserva: { $setting }.
init-not-set = No se pudo configurar: { $setting } ({ $cause }). Puedes hacerlo en el portal de desarrolladores.
init-next = Inicia el bot, o reinícialo si está en marcha. Luego abre ese enlace y escribe /play en un canal.
application-description = Juegos de palabras para tu canal. Adivina las letras antes de que el fantasma se desvanezca, o gira la ruleta. Juega a solas, por turnos, en equipos o en una carrera, con las palabras incluidas o con tus listas. Escribe /play para empezar.
