### Model-written translation of en.ftl.

thousands-separator = { "." }
percent = { $figure } %
money = { $amount } $

game-ghost = Ghost Word
game-wheel = La ruleta de la fortuna
game-both = Ambos juegos
mode-open = Abierto
mode-turns = Por turnos
mode-solo = En solitario
mode-teams = Por equipos
mode-race = Carrera
marathon = Maratón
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
button-play = Jugar
button-next = Siguiente
button-previous = Anterior
button-thread = Jugar en un hilo
button-finish = Finalizar
button-podium = Podio
button-report = Informe
button-help-basics = Lo básico
button-help-matches = Torneos y equipos
button-help-races = Carreras
button-help-marathon = Maratón
button-help-daily = Palabra del día
button-help-channels = Canales e hilos
button-help-fair-play = Juego limpio
button-help-moderation = Moderación
menu-letters = Elige una letra: { $range }
menu-vowels = Comprar una vocal
form-solve-answer = La palabra o frase completa
form-challenge = Piensa una palabra
form-challenge-secret = Tu palabra o frase secreta
form-challenge-clue = Un indicio (opcional)
form-paste = Pega una lista
form-paste-text = Palabras o frases, una por línea
form-add = Añade entradas a una lista
form-edit = Edita una lista
form-entries = Una por línea o entrada | indicio | categoría

guessed = Letras usadas: { $letters }
category = Categoría: { $category }
clue = Indicio: { $clue }
letter-absent = No está.
letter-present = { $count ->
        [one] ¡Está una vez!
       *[other] ¡Está { $count } veces!
    }
wrong-answer = { $name } intentó resolver y falló.
right-answer = ¡{ $name } lo resolvió!
hint = 💡 { $name } pidió una pista. **Prueba la { $letter }**: su probabilidad es del { $odds }.
hint-by-frequency = 💡 { $name } pidió una pista. **Prueba la { $letter }**: es una letra común.
english-stands-in = No hay una lista incluida en este idioma, así que esta partida es en inglés. Quien administre el servidor puede añadir una con /wordlist upload.
turn = Turno: { $player }
order = Orden: { $names }
seats-empty = Todos los puestos están libres. Pulsa Unirse para jugar.
seats-one = { $name } está jugando. Pulsa Unirse para jugar por turnos.
news-joined = { $name } se unió.
news-left = { $name } salió.
news-skipped = { $name } se quedó sin tiempo y perdió el turno.
news-unseated = { $name } perdió dos turnos seguidos y dejó su puesto.
news-kicked = La moderación liberó el puesto de { $name }.
news-ended = { $name } terminó la partida.
news-walked-away = Todo el mundo se fue, así que la partida termina aquí.
still-there = ⏳ ¿Sigues ahí? Haz una jugada para conservar la partida: tu turno termina { $countdown }.
waiting = Esta palabra espera a quien quiera jugar: solo prueba una letra. Si empiezas tu propia partida, te deja el sitio.
too-many-hints = Tras más de { $limit } pistas, terminar esta no da puntos.
points-withheld = Esta no suma puntos en la clasificación: a solas solo cuentan tus primeras { $limit } partidas del día. ¡Juega con alguien o vuelve mañana!
cannot-post = No puedo anunciar aquí los turnos perdidos. Quien administre el servidor puede darme el permiso que falta: { $permissions }.
posts-refused = Discord no me deja anunciar aquí los turnos perdidos. Quien administre el servidor puede añadirme como bot, con permiso para: { $permissions }.
permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-send-in-threads = Enviar mensajes en hilos
permission-attach-files = Adjuntar archivos
permission-embed-links = Insertar enlaces
permission-create-threads = Crear hilos públicos
running-board = La partida en curso: { $link }
thread-opened = 🧵 { $name } empezó una partida en { $thread }.

ghost-intro = Descubre el secreto antes de que el fantasma se desvanezca.
poltergeist-intro = Este fantasma no para de cambiar su secreto, pero nunca miente. ¡Acorrálalo!
ghost-set-by = un reto de { $name }
ghost-guess = { $name } probó la **{ $letter }**.
ghost-won = 🎉 ¡Felicidades, { $name } ganó y salvó al fantasma! Era **{ $answer }**.
ghost-lost = Partida perdida. Era **{ $answer }**.
challenge-ended = Este reto terminó antes de tiempo, así que su secreto no se revela.
misses-left = { $count ->
        [one] Queda { $count } fallo
       *[other] Quedan { $count } fallos
    }
words-match = { $count } { $count ->
        [one] palabra encaja
       *[other] palabras encajan
    }
phrases-match = { $count } { $count ->
        [one] frase encaja
       *[other] frases encajan
    }
ghost-alt = Un fantasma simpático con { $parts } de sus 6 partes, sobre las casillas de letras
ghost-alt-saved = El fantasma, entero otra vez y celebrando, sobre las casillas de letras
ghost-alt-gone = Un cielo nocturno vacío donde estaba el fantasma, sobre las casillas de letras
review-title = Análisis
review-empty = Nadie hizo ningún intento.
review-none = Un reto solo tiene análisis si se jugó hasta el final y su secreto está en la lista.
review-best = la mejor era la { $letter }, { $odds }
review-was-best = la mejor opción
review-player = { $name }: habilidad { $skill }, suerte { $luck }
review-legend = Cada intento muestra su probabilidad. La habilidad es cuánto se acercó a la de la mejor letra; la suerte, los aciertos por encima de lo esperado.
review-chart = Palabras tras cada intento
daily-footer = La palabra del día ({ $date }). La próxima llega { $next }.
share-won = { $name } descubrió la palabra del día ({ $date }) con { $count } { $count ->
        [one] fallo
       *[other] fallos
    }.
share-lost = A { $name } se le escapó la palabra del día ({ $date }).

wheel-intro-solo = Gira y di una consonante para ganar dinero, compra una vocal por { $price } $ o resuelve para llevártelo todo. La quiebra o una respuesta incorrecta terminan la partida.
wheel-intro-group = Gira y di una consonante, compra una vocal por { $price } $ o resuelve. Si fallas, pasa el turno, y solo quien resuelve se queda el dinero de la ronda.
round = Ronda { $round } de { $rounds }
spun-cash = { $name } giró la ruleta.
spun-bankrupt = ¡{ $name } cayó en **QUIEBRA**!
spun-lose-a-turn = { $name } cayó en **Pierde turno**.
wheel-consonant = { $name } dijo la **{ $letter }**.
wheel-vowel = { $name } compró la **{ $letter }**.
only-vowels = Solo quedan vocales.
earnings = Ganancias: { $amount } $
spin-due = **Ruleta: { $amount } $** · Di una consonante.
round-won = 🎉 ¡{ $name } ganó esta ronda y se guardó { $amount } $! Era **{ $answer }**
banked = Acumulado: { $standings }
wheel-won = 🎉 ¡{ $name } ganó! Era **{ $answer }**
wheel-lost = Partida perdida. Era **{ $answer }**
wheel-alt = Las casillas de la frase, la ruleta y el dinero de cada participante
wedge-bankrupt = QUIEBRA
wedge-lose-a-turn = Pierde turno
player-number = Puesto { $number }
more-players = { $count } más

word-of = Palabra { $round } de { $rounds }
word-number = Palabra { $round }
match-intro = Una letra vale 1 punto, y terminar una palabra, 3. Una pista cuesta 1.
word-lost = Esta se escapó. Era **{ $answer }**
last-word = La última era **{ $answer }**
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
news-idle = Nadie ha jugado en un día, así que el torneo termina aquí.
out-of-words = Ya están bloqueadas todas las palabras de esta lista, así que el torneo termina aquí.
team-empty = ¡pulsa Unirse para plantarles cara!
marathon-intro = ¿Cuántas palabras seguidas puedes salvar? Tres fáciles, cinco normales, cuatro difíciles y, después, el poltergeist.
marathon-record = Récord: { $count }
marathon-saved = Palabras salvadas seguidas: { $count }
marathon-beaten = 🏆 ¡Nuevo récord de este canal! ¡Bien hecho, { $names }!
podium-title = El podio
podium-won = { $count ->
        [one] ¡{ $names } ganó!
       *[other] ¡{ $names } empataron y comparten la victoria!
    }
podium-empty = Esta vez no jugó nadie.
podium-best = Quienes mejor jugaron: { $names }
podium-alt = El fantasma celebrando sobre un podio. { $places }
report-title = Informe · primero las más difíciles
report-solved-by = la resolvió { $name }
report-solved-count = resuelta por { $solved } de { $tried }
report-unsolved = sin resolver
report-place = Tu posición: { $place } de { $count }

race-intro = Las mismas palabras para todo el mundo, cada cual en su tablero privado. ¡Pulsa **Jugar**!
race-rules = Gana quien resuelva más palabras; si hay empate, quien tenga menos fallos y pistas, y luego quien tarde menos.
race-ends = ⏳ Termina { $countdown }
race-over = Esta carrera terminó.
race-empty = Nadie ha empezado todavía.
race-solved = { $solved }/{ $rounds } resueltas
race-more = y { $count } { $count ->
        [one] participante
       *[other] participantes
    } más
race-press-next = Pulsa **Siguiente** cuando quieras. Tu tiempo sigue corriendo.
race-done = 🏁 ¡Llegaste a la meta! Resolviste { $solved } de { $rounds } en { $time }. El podio saldrá cuando termine la carrera.
race-cannot-post = No puedo publicar aquí por mi cuenta. Cuando se acabe el tiempo, el primer botón de abajo muestra el podio.

refuse-not-one-letter = Una letra cada vez, por favor.
refuse-not-a-letter = Eso no es una letra de esta partida. Elige entre { $letters }.
refuse-already-guessed = La **{ $letter }** ya se usó. Elige otra letra.
refuse-wrong-length = La respuesta tiene { $count } { $count ->
        [one] letra
       *[other] letras
    }, así que no puede ser esa. No pasa nada: prueba otra vez.
refuse-already-answered = Esa respuesta ya se intentó. Prueba otra.
refuse-empty-answer = Esa respuesta no tiene letras. Escribe la frase completa.
refuse-nothing-to-hint = No quedan letras que sugerir. ¡Hora de resolver!
refuse-no-wheel-here = Esto es Ghost Word, que no tiene ruleta. Elige una letra con /guess.
refuse-unplayable = No se puede jugar con ese secreto ({ $reason }). Aquí las letras son { $letters }.
refuse-spin-first = Gira primero y luego di una consonante. Para comprar una vocal usa /vowel.
refuse-consonant-due = Ya giraste, así que di primero una consonante.
refuse-not-a-consonant = Esa es una vocal. Di una consonante: tu tirada sigue valiendo.
refuse-not-a-vowel = Esa es una consonante. Las vocales son { $letters }.
refuse-cannot-afford-vowel = Una vocal cuesta { $price } $ y tienes { $amount } $. Gira o resuelve.
refuse-no-vowels-left = Ya se compraron todas las vocales. Gira o resuelve.
refuse-no-consonants-left = Ya se dijeron todas las consonantes. Compra una vocal o resuelve.
refuse-rounds-need-turns = Una partida en solitario tiene una ronda. Para jugar más, elige `mode: turns` o `mode: teams`.
refuse-rounds-out-of-range = Elige de 1 a { $limit } rondas.
refuse-minutes-out-of-range = Una carrera dura de 1 a { $limit } minutos.
refuse-minutes-need-race = Solo las carreras se miden en minutos. Añade `mode: race` o quita `minutes`.
refuse-poltergeist-cannot-race = El poltergeist cambia de palabra tras cada intento, así que cada participante tendría una distinta. Elige otro valor de `difficulty` o de `mode`.
refuse-poltergeist-has-no-clue = El poltergeist nunca se decide por una palabra, así que no tiene indicios que dar. Quita `clues` o elige otro valor de `difficulty`.
refuse-round-over = Esa ronda terminó, así que no te costó nada. Juega en el tablero más reciente o usa /board.
refuse-earlier-answer = Esa era la respuesta de una ronda anterior. No pasa nada: prueba otra.
refuse-not-your-teams-turn = Ahora juega { $team }. Tu equipo es { $own }, ¡así que prepárate!
refuse-no-team = Aún no tienes equipo. Pulsa Unirse o usa /join.
refuse-press-next = Esa palabra ya terminó. Pulsa Siguiente en tu tablero o Jugar en el mensaje de la carrera.
refuse-race-over = Esa carrera terminó. El primer botón de su mensaje muestra el podio.
refuse-race-full = Esta carrera ya tiene sus { $limit } participantes. Empieza otra con `/ghost mode: race`.
refuse-too-many-races = Un servidor admite como máximo { $limit } carreras a la vez. Espera a que termine una, o pide a quien la empezó o a alguien de moderación que pulse Finalizar. /board vuelve a mostrar la carrera de un canal.
refuse-race-repeated = Esta carrera ya se volvió a empezar. Pulsa Jugar en la nueva o empieza otra con `/ghost mode: race`.
refuse-may-not-finish = Solo quien empezó la carrera o alguien de moderación puede finalizarla antes de tiempo. Pulsa Jugar para participar.
refuse-no-game = Aquí no hay ninguna partida en curso. Empieza una con /ghost o /wheel.
refuse-game-over = Esa partida terminó. Usa /board para ver la actual o empieza una con /ghost o /wheel.
refuse-game-gone = Esa partida ya no está guardada. Empieza otra con /ghost o /wheel.
refuse-game-damaged = Lo siento, ya no puedo leer esa partida, así que la terminé sin resultado. Puedes empezar otra.
refuse-channel-busy = Aquí hay una partida en curso. Mírala con /board o empieza la tuya en otro canal o en un hilo.
refuse-channel-stalled = La partida de aquí está parada. Mírala con /board, o termínala con /quit y empieza la tuya.
refuse-waiting = Nadie ha empezado esta palabra, así que no hay nada que terminar. Empieza cualquier partida y te dejará el sitio.
refuse-daily-closed = Esa palabra del día se cerró una hora después de acabar su día. Juega la de hoy con /daily.
refuse-thread-permission = No puedo abrir un hilo aquí. Quien administre el servidor puede darme el permiso que falta: { $permissions }.
refuse-no-threads = No pude abrir un hilo aquí. Hace falta un canal de texto de un servidor, el permiso Crear hilos públicos y sitio para un hilo más. Prueba en un canal así o juega sin hilo.
refuse-too-many-threads = Has abierto { $limit } hilos en los últimos { $minutes } minutos. Juega en uno de ellos o inténtalo un poco más tarde.
refuse-not-your-turn = Es el turno de { $player }. Te avisaré cuando te toque.
refuse-not-your-game = { $player } juega esta partida en solitario. Empieza la tuya en otro canal o en un hilo.
refuse-not-seated = Es el turno de { $player } y no tienes puesto. Pulsa Unirse o usa /join.
refuse-no-one-seated = Primero ocupa un puesto: pulsa Unirse o usa /join.
refuse-no-seat-to-leave = No tienes ningún puesto que dejar. Ocupa uno con /join.
refuse-no-seat-to-free = { $player } no tiene aquí ningún puesto que liberar. `/mod ban` impide que alguien juegue, y `/mod remove` termina la partida.
refuse-already-seated = Ya tienes puesto. Usa /board para ver a quién le toca.
refuse-table-full = Los { $limit } puestos están ocupados. Espera a que se libere uno o empieza una partida en un hilo.
refuse-no-seats-here = Esta partida no tiene puestos que ocupar ni dejar. Para jugar por turnos, empieza la próxima con `mode: turns` o `mode: teams`.
refuse-setter-cannot-play = Este secreto es tuyo, así que relájate y deja que adivinen los demás.
refuse-resting = Tras un fallo, deja probar a los demás. Podrás volver a intentarlo en { $count } { $count ->
        [one] segundo
       *[other] segundos
    }, o en cuanto otra persona acierte una letra.
refuse-may-not-quit = No puedes terminar esta partida. Pídeselo a alguien de moderación o inténtalo tras { $count } { $count ->
        [one] minuto
       *[other] minutos
    } más sin jugadas.
refuse-needs-server = Eso solo funciona en un servidor. Aquí puedes jugar a /ghost y /wheel por tu cuenta.
refuse-admins-only = Para eso hace falta el permiso Gestionar servidor. Pídeselo a quien lo administre.
refuse-moderators-only = Para eso hace falta el permiso Gestionar mensajes. Pídeselo a alguien de moderación.
refuse-banned = Tienes prohibido jugar en este servidor. La moderación puede levantar el veto. Aún puedes usar /help y /forget.
refuse-may-not-write = No puedes enviar mensajes aquí, así que no puedo publicar eso por ti. Prueba en un canal donde sí puedas.
refuse-challenges-off = Los retos están desactivados en este servidor. Juega a /ghost.
refuse-offensive = Tu secreto o tu indicio parece un insulto o una obscenidad, así que no lo he publicado. Si no era tu intención, dilo de otra forma.
refuse-link = Tu secreto o tu indicio contiene un enlace o una invitación, así que no lo he publicado. Quítalo o pon un espacio tras el punto.
refuse-blocked-word = Tu secreto o tu indicio contiene una palabra bloqueada en este servidor. Prueba con otra.
refuse-all-blocked = En la lista **{ $name }** no queda nada que sacar, porque todo está bloqueado. La moderación puede liberar una palabra con `/mod unblock`.
refuse-already-shared = Ya compartiste este resultado. ¡Mañana hay otra palabra!
refuse-nothing-to-remove = Aquí no hay ninguna partida compartida en curso. Para terminar una carrera, pulsa Finalizar en su mensaje. Un tablero terminado se borra como cualquier otro mensaje.
refuse-too-many-bans = Un servidor admite como mucho { $limit } vetos. Levanta antes alguno con `/mod unban`.
refuse-not-banned = { $player } no tiene ningún veto aquí. `/mod show` muestra quién sí.
refuse-too-many-blocked = Un servidor bloquea como mucho { $limit } palabras. Desbloquea antes alguna con `/mod unblock`.
refuse-no-word-to-block = Escribe una palabra o frase con alguna letra o cifra y de { $limit } caracteres como mucho.
refuse-several-to-block = Parecen varias palabras. Escríbelas de una en una, o una frase sin sus comas.
refuse-not-blocked = **{ $word }** no está entre las palabras bloqueadas. `/mod show` las muestra.
refuse-nothing-to-reset = Esa persona no tiene historial en este servidor, así que no hay nada que borrar.
refuse-too-fast = Demasiados comandos a la vez. Espera un segundo y prueba de nuevo.
refuse-outdated = No conozco ese comando o botón. Mira en /help lo que sé hacer.
refuse-turn-seconds = Un turno dura de 10 a 3600 segundos. Usa 0 para que no haya límite.
refuse-no-such-zone = No hay ninguna zona horaria llamada **{ $name }**. Escribe en inglés una ciudad grande cercana y elige una de las sugerencias, como Europe/Berlin.
refuse-recap-hour = El valor de `hour` para el resumen va de 1 a 23, porque la palabra de ayer sigue abierta durante la primera hora del día.
refuse-setup-permission = No puedo publicar en este canal por mi cuenta, así que no cambió nada. Dame primero el permiso que falta: { $permissions }.
refuse-too-many-setups = Un servidor admite como máximo { $limit } canales configurados. Libera antes alguno: usa en él `/setup list: built-in autoplay: false recap: false`.
refuse-no-such-list = No hay ninguna lista llamada **{ $name }**. Elige una de las que se sugieren al escribir.
refuse-built-in-list = La lista **{ $name }** viene incluida y no se puede borrar. Elige otra predeterminada con /wordlist use.
refuse-built-in-fixed = La lista **{ $name }** viene incluida y no se puede cambiar. Descárgala con /wordlist export y sube tu propia versión.
refuse-no-such-entry = La lista **{ $name }** no tiene la entrada **{ $entry }**. Elige una de las que se sugieren al escribir.
refuse-last-entry = Esa es la última entrada de **{ $name }**, y una lista necesita al menos una. Añade otra primero o borra la lista con /wordlist delete.
refuse-too-long-to-edit = La lista **{ $name }** es demasiado larga para un formulario, que admite { $limit } caracteres. Usa /wordlist add y /wordlist remove, o descárgala con /wordlist export, cambia el archivo y vuelve a subirlo.
refuse-list-changed = Alguien acaba de cambiar **{ $name }**, así que no guardé tus cambios. Revísala con /wordlist show y prueba de nuevo.
refuse-cannot-undo = Eso ya no se puede deshacer. Solo se puede deshacer el último cambio de una lista, una sola vez y en el plazo de un día.
refuse-file-gone = Ya no tengo ese archivo, o su lista ha cambiado desde entonces. Vuelve a subirlo y pulsa el botón que hay bajo el nuevo informe.
refuse-bad-list-name = El nombre de una lista tiene de 1 a { $limit } letras, dígitos, espacios, puntos, guiones o guiones bajos, y no puede ser "built-in". Elige otro.
refuse-too-many-lists = Un servidor admite como máximo { $limit } listas. Reemplaza una o borra alguna con /wordlist delete.
refuse-lists-too-large = Las listas de un servidor ocupan como máximo { $limit } MiB en total. Haz sitio con /wordlist delete.
refuse-lists-in-use = Las listas de un servidor ocupan como máximo { $limit } MiB en total, y eso incluye las versiones anteriores que aún usan las partidas, hasta 7 días después de que terminen. Inténtalo más tarde o haz sitio con /wordlist delete.
refuse-list-damaged = Lo siento, la lista **{ $name }** está dañada. Quien administre el servidor puede volver a subirla o borrarla con /wordlist delete.
refuse-download-failed = No pude descargar ese archivo, así que no cambió nada. Vuelve a subirlo, por favor.
refuse-export-too-large = Esa lista supera los { $limit } MiB que Discord me deja enviar aquí. Usa el archivo que subiste.
file-refused = Discord no me deja adjuntar ese archivo aquí. Prueba en otro canal o dame el permiso Adjuntar archivos.
apology = Lo siento, algo falló por mi parte y no sé si eso contó. Compruébalo antes de intentarlo de nuevo: /board muestra la partida.

stats-chart = Frecuencia de cada letra
import-kept = Resultado: **{ $size }** ({ $language }).
import-added = Añadí **{ $size }**. En total: { $total }.
import-nothing-new = Todo eso ya está en la lista.
import-preview = Así aparecerán en el juego:
import-too-short = Una lista necesita { $limit } entradas para dar puntos en la clasificación, así que esta no da ninguno.
import-duplicates = Duplicados, conservados una sola vez: { $count }
import-headings = Encabezados y comentarios, fuera del juego: { $count }
import-unused-columns = Columnas sin usar: { $names }
import-unused-sheets = Hojas sin usar: { $names }
import-unused-parts = Partes del archivo sin usar: { $names }
import-suggestion = 💡 Con { $options } se conservan más entradas.
import-format = Leído como { $shape }.
import-column = Columna con la que se juega: { $column }.
import-sheets = Hojas con las que se juega: { $names }.
import-encoding = Leí el archivo como { $encoding }. Si los acentos se ven mal, guárdalo de nuevo como UTF-8.
import-other-readings = ¿No es lo que querías? Pulsa un botón de abajo para leerlo de otra forma.
import-other-reading = Otra forma de leerlo: { $option } ({ $label })
import-empty = Ese archivo no tiene entradas válidas: está vacío o solo tiene comentarios. Pon una entrada en cada línea.
import-no-words = Ese archivo no tiene palabras válidas ({ $language }).
import-no-phrases = Ese archivo no tiene frases válidas ({ $language }).
import-too-large = Ese archivo supera el límite de { $limit } MiB. Divídelo en varias listas.
import-too-large-unpacked = Descomprimido, ese archivo supera el límite de { $limit } MiB. Guarda las entradas como CSV o texto plano.
import-too-many-entries = Ese archivo supera el límite de entradas ({ $limit }). Divídelo en varias listas.
import-picture = Eso es una imagen ({ $format }), no una lista. Usa texto plano, CSV, JSON, YAML, XLSX u ODS.
import-foreign = El formato de ese archivo es { $format } y no puedo leerlo. Guárdalo como texto plano, CSV, JSON, YAML, XLSX u ODS.
import-not-text = Ese archivo no contiene texto. Usa texto plano, CSV, JSON, YAML, XLSX u ODS.
import-broken-json = Ese JSON tiene un error en la línea { $line }, columna { $column }. Corrígelo y prueba de nuevo.
import-broken-yaml = Ese YAML tiene un error en la línea { $line }, columna { $column }. Corrígelo y prueba de nuevo.
import-intricate-yaml = Ese YAML tiene demasiado dentro de un par de corchetes o demasiadas anclas. Guárdalo como JSON o con una entrada por línea.
import-broken-source = No puedo leer la lista de ese programa en la línea { $line }. Corrígela o guarda solo las entradas como texto plano, una por línea.
import-no-list-in-source = No encontré ninguna lista de palabras en ese programa. Guarda solo las entradas como texto plano, una por línea.
import-multiple-choice = Eso es un cuestionario de opción múltiple y no sé qué respuestas son las correctas. Deja una columna con las preguntas y otra con las respuestas correctas.
import-no-such-reading = Ese archivo no se puede leer así. Prueba de nuevo sin elegir una forma de leerlo.
import-broken-workbook = Ese libro o archivo comprimido está dañado. Guárdalo de nuevo como XLSX o CSV.
import-no-such-column = No existe la columna **{ $name }**. Las columnas son: { $columns }.
import-nothing-changed = No cambió nada.
flaw-foreign-letters = letras de fuera del alfabeto
flaw-spaces = espacios
flaw-digits = dígitos
flaw-symbols = puntuación o símbolos
flaw-no-letters = sin letras
flaw-too-long = más de { $word } letras por palabra o { $phrase } caracteres por frase
skipped-foreign-letters = Omitidas por tener letras de fuera del alfabeto ({ $language }): { $count }
skipped-spaces = Omitidas porque una palabra no lleva espacios: { $count }
skipped-digits = Omitidas porque una palabra no lleva dígitos: { $count }
skipped-symbols = Omitidas por tener puntuación o símbolos: { $count }
skipped-no-letters = Omitidas por no tener letras: { $count }
skipped-too-long = Omitidas por tener más de { $limit } caracteres: { $count }
skipped-blank = Omitidas porque la columna con la que se juega está vacía: { $count }
skipped-no-answer = Omitidas por no tener una única respuesta correcta: { $count }
shape-lines = una entrada por línea
shape-run = entradas una tras otra
shape-counted = palabras con frecuencias
shape-hunspell = un diccionario ortográfico
shape-terms = términos con sus significados
shape-table = una tabla
shape-columns = entradas en todas las columnas
shape-quiz = un cuestionario, con cada pregunta como indicio de su respuesta correcta
shape-data = un archivo de datos
shape-source = las listas de un programa
reading-first = Volver a la primera lectura
reading-lines = Usar líneas enteras
reading-run = Usar cada entrada de una línea
reading-words = Usar cada palabra por separado
reading-counted = Quitar los números
reading-hunspell = Quitar lo que sigue a /
reading-terms = Separar en término y significado
reading-table = Separar en columnas
reading-column = Usar la columna { $number }
reading-swap = Intercambiar entradas e indicios
reading-columns = Usar todas las columnas
reading-quiz = Usar las respuestas correctas
reading-sheets = Usar todas juntas
reading-header = La primera línea es un encabezado
reading-no-headings = Usar también los encabezados
reading-phrases = Leer como frases
reading-language = Idioma: { $language }
reading-phrases-in = Leer como frases ({ $language })
list-saved = Se guardó la lista **{ $name }**.
list-replaced = Se reemplazó la lista **{ $name }**.
list-default-words = **{ $name }** es ahora la lista predeterminada de Ghost Word.
list-default-phrases = **{ $name }** es ahora la lista predeterminada de La ruleta de la fortuna.
list-defaults-reset = Las listas incluidas del idioma del servidor vuelven a ser las predeterminadas.
list-deleted = Se borró **{ $name }**. Las partidas que la estén usando terminarán con ella.
list-entry-removed = Se quitó **{ $entry }** de **{ $name }**. En total: { $total }.
list-restored = La lista **{ $name }** vuelve a estar como antes.
list-withdrawn = Se retiró la lista **{ $name }**.
list-page = { $first } a { $last } de { $total }
list-typed-attached = Lo que escribiste está en este archivo.
list-exported = Aquí tienes **{ $name }**. Puedes cambiar este archivo y volver a subirlo.
lists-title = Listas de este servidor
lists-none = Aún no hay ninguna. Añade una con /wordlist upload o /wordlist paste.
lists-defaults = Ghost Word usa **{ $words }** y La ruleta de la fortuna usa **{ $phrases }**.
lists-built-in = Incluidas: { $names }
lists-way-back = `/wordlist use name: built-in` vuelve a las listas incluidas predeterminadas.

leaderboard-score = { $points } { $points ->
        [one] punto
       *[other] puntos
    }, { $wins } { $wins ->
        [one] victoria
       *[other] victorias
    }
leaderboard-empty = Nadie ha ganado ni puntuado todavía. ¡Estrena la clasificación con /ghost!
leaderboard-daily = La palabra de hoy
leaderboard-page = Página { $page } de { $pages }
daily-players = Participantes: { $count } · Aciertos: { $solved }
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
profile-forgiven = El día sin jugar ({ $date }) no rompió la racha diaria. Se perdona un día sin jugar de cada siete.
profile-rank = Posición { $rank } de { $count }
profile-skill = Habilidad media: { $skill }
profile-badges = Insignias: { $badges }
profile-alt = La tarjeta de perfil de { $name }, con las cifras e insignias que indica el texto
profile-chart = Ghost Word: salvadas, por fallos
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
forget-question = Esto borra para siempre tus resultados, puntos y rachas en todos los servidores. También te quita de las partidas terminadas. Pulsa Borrar para continuar.
forget-done = Tu historial se ha borrado.
settings-title = Ajustes
settings-language = Idioma: { $language }
settings-turn = Un turno dura { $seconds } segundos.
settings-turn-unlimited = Los turnos no tienen límite de tiempo.
settings-challenges-on = Los retos están activados.
settings-challenges-off = Los retos están desactivados.
settings-zone = Zona horaria: { $zone } (hora actual: { $time }).
settings-day-held = La palabra de hoy se mantiene por ahora, y la próxima llega { $countdown }.
settings-changed = Guardado. Se aplica a partir de la próxima partida.
settings-english-stands-in = No hay una lista de palabras incluida en este idioma, así que las partidas serán en inglés hasta que añadas una con /wordlist upload.

setup-title = Configuración de { $channel }
setup-list = Lista: **{ $name }**
setup-list-server = Lista: la predeterminada del servidor
setup-autoplay-on = El juego automático está activado: aquí siempre hay una palabra esperando.
setup-autoplay-off = El juego automático está desactivado. Con `autoplay: true` siempre habrá aquí una palabra esperando.
setup-recap-on = El resumen está activado: todos los días, { $time } ({ $zone }). `/settings timezone` cambia la zona horaria.
setup-recap-off = El resumen está desactivado. `recap: true` publica aquí cada día la palabra de ayer y quiénes la jugaron mejor. Hora: { $time } ({ $zone }).
setup-recap-elsewhere = El resumen se publica en { $channel }. `recap: true` lo trae aquí.
setup-recap-moved = Cada servidor tiene un solo resumen, así que pasó de { $channel } a este canal.
setup-stopped-deleted = ⚠️ Se desactivó la configuración de un canal porque ese canal se borró.
setup-stopped-closed = ⚠️ Se desactivó la configuración de { $channel } porque Discord no me dejó publicar allí. Revisa mis permisos y que yo esté en el servidor como bot. Luego vuelve a activarla con /setup.
setup-stopped-no-words = ⚠️ Se desactivó el juego automático en { $channel } porque su lista está dañada o bloqueada por completo.
setup-permissions-ok = Aquí tengo todos los permisos que necesito.
setup-permissions-missing = ⚠️ Aquí me faltan estos permisos: { $permissions }.
setup-saved = Guardado.
recap-title = La palabra del día ({ $date })
recap-word = Era **{ $answer }**
recap-no-one = Nadie la jugó.
recap-streak = 🔥 Racha del servidor: { $count } { $count ->
        [one] día
       *[other] días
    }
recap-invitation = La palabra de hoy te espera. ¡Pulsa **Jugar**!
recap-alt = El fantasma celebrando sobre una corona para { $names }
recap-alt-no-one = El fantasma sobre una corona que nadie ha ganado
recap-unclaimed = ¿Será tuya hoy?

mod-removed = La partida se ha retirado, sin resultado.
mod-boards-left = Tableros que no pude borrar: { $count }. Bórralos como cualquier otro mensaje.
mod-kicked = El puesto de { $player } está libre. Puede volver a unirse salvo que uses `/mod ban`.
mod-banned = { $player } ya no puede jugar en este servidor. `/mod unban` levanta el veto, y `/mod remove` termina una partida que deje a medias.
mod-unbanned = { $player } puede volver a jugar.
mod-blocked = Bloqueo añadido: **{ $word }** no saldrá ni se aceptará en un reto. Una partida que ya lo tenga sigue, salvo que uses `/mod remove`.
mod-unblocked = Bloqueo retirado: **{ $word }**.
mod-bans = Personas vetadas: { $count }
mod-blocked-words = Palabras bloqueadas: { $count }
reset-player = Esto borra para siempre el historial de { $player } en este servidor, con sus victorias y rachas (resultados: { $results }, puntos: { $points }). Pulsa Borrar para continuar.
reset-everyone = Esto empieza una nueva temporada. Borra para siempre el historial de **todo el mundo** en este servidor, con victorias, rachas y récords de maratón (personas: { $players }, resultados: { $results }, puntos: { $points }). Se conservan las listas, los ajustes, los vetos y las palabras bloqueadas. Pulsa Borrar para continuar.
reset-player-done = Se ha borrado el historial de { $player } en este servidor.
reset-everyone-done = Se han borrado todos los historiales de este servidor. ¡Que empiece la nueva temporada!

help-ghost =
    ### 👻 Ghost Word
    Empieza con **/ghost** y pulsa letras o usa **/guess**. Cada fallo desvanece una parte del fantasma, y con el sexto pierdes. **/solve** gana o cuesta un fallo. **/hint** sugiere una letra.
    Con **/challenge** eliges tú el secreto. **/daily** es una palabra al día, en privado.
help-wheel =
    ### 🎡 La ruleta de la fortuna
    Empieza con **/wheel**. Gira con **/spin** y di una consonante para ganar dinero, compra una vocal con **/vowel** por 250 $ y resuelve con **/solve** para quedártelo.
help-together =
    ### En grupo
    Añade `mode: turns` y tus amistades podrán entrar con **/join** y salir con **/leave** cuando quieran. **/board** vuelve a mostrar la partida y **/quit** la termina.
    Para toda una tarde, prueba `rounds`, los equipos, una carrera o el **/marathon**: mira los botones de abajo.
help-points =
    ### Puntos
    1 por cada letra que encuentres, 3 por terminar, y una pista cuesta 1. Los retos y las listas de menos de 20 entradas no dan puntos. Mira **/leaderboard** y **/profile**; **/forget** borra tu historial.
help-lists =
    -# /stats describe una lista. Quienes administran tienen /wordlist para las listas, /settings para el servidor y /setup para un canal. La moderación tiene /mod.
help-privacy = Política de privacidad
help-support = Ayuda y reportes

help-matches =
    ### 🏆 Torneos
    Con `/ghost rounds: 5` se juegan cinco palabras en la misma mesa, con marcador y podio. Hasta 20, en cualquier modo. Añade `clues: true` para ver cada indicio desde el principio.
    Con `/wheel rounds: 3` se juegan varias frases por turnos, hasta cinco, y gana quien más dinero acumule.
    📋 **Informe**, en el podio, muestra qué palabras costaron más. Quien empezó la partida y quienes administran lo reciben también como hoja de cálculo.
    ### 🌙 ⭐ Equipos
    Añade `mode: teams` a cualquiera de los dos juegos. Hasta 100 personas pueden pulsar **Unirse**, y cada una va al equipo más pequeño. Cualquiera del equipo que tiene el turno puede jugar. Los puntos y el dinero son del equipo.
help-races =
    ### 🏁 Carreras
    `/ghost mode: race rounds: 5` da las mismas palabras a un máximo de 500 personas, cada una en su tablero privado. Pulsa **Jugar** para empezar o continuar, y **Siguiente** después de cada palabra.
    Gana quien resuelva más palabras; si hay empate, quien tenga menos fallos y pistas, y luego quien tarde menos.
    Una carrera dura dos minutos por palabra, y termina antes si han jugado al menos dos y todo el mundo llega a la meta. Con `minutes` puede durar hasta una semana, como tarea para casa. Quien la empezó o alguien de moderación puede pulsar **Finalizar**.
    Mientras compites, **/guess**, **/solve** y **/hint** van a tu propio tablero.
help-marathon =
    ### 🏃 Maratón
    Con **/marathon** se juega en grupo una palabra tras otra, hasta que se escape una: tres fáciles, cinco normales, cuatro difíciles y, después, el poltergeist.
    Cada canal tiene un récord por lista. ¿Podrás batirlo?
help-daily =
    ### ☀️ La palabra del día
    `/daily` es la misma palabra para todo el servidor, y cada cual la juega una vez, en privado. Gana el día quien tenga menos fallos y pistas.
    La palabra cambia a la medianoche del servidor, y una partida que ya hayas empezado sigue abierta una hora más.
    Descúbrela día tras día para hacer una racha. Se perdona un día sin jugar de cada siete, pero una palabra perdida la rompe.
    ### 🏅 Insignias
    `/profile` muestra las tuyas. Termina una palabra sin fallos ni pistas, o tras cinco fallos tuyos. Vence al poltergeist, resuelve una frase en la ruleta o mantén una racha diaria de 7 o 30 días.
help-channels =
    ### 🧵 Hilos
    En un canal solo cabe una partida a la vez. Añade `thread: true` a **/ghost**, **/wheel** o **/marathon** para tener tu propio hilo.
    ### 🏠 Un canal que funciona solo
    Quien administre el servidor usa **/setup** en él:
    `autoplay: true` deja siempre una palabra esperando a quien quiera jugar
    `recap: true` publica cada día la palabra de ayer y quiénes la jugaron mejor, a la hora que indique `hour`
    `list` le da al canal su propia lista
    `/settings timezone` fija cuándo empieza el día del servidor.
help-fair-play =
    ### ⚖️ Juego limpio
    En compañía, un fallo en una partida abierta supone 10 segundos de espera, o hasta que otra persona acierte una letra.
    Si encuentras una letra de una palabra que se salva, tu racha crece. Una partida que otra persona interrumpe no cuenta.
    Cada día dan puntos tus primeras 10 partidas sin nadie más. Las carreras y la palabra del día los dan siempre.
    Tras más de 2 pistas, terminar no da puntos, y en la clasificación del día una pista cuenta como un fallo.
help-moderation =
    ### 🛡️ Moderación
    Se rechazan los retos con insultos, obscenidades o enlaces, pero ningún filtro es completo. Con Gestionar mensajes puedes usar:
    `/mod remove` para terminar la partida de este canal y borrar sus tableros
    `/mod kick` para liberar un puesto, y `/mod ban` para impedir que alguien juegue
    `/mod block` para dejar una palabra fuera de todas las partidas
    `/mod show` para ver los vetos y las palabras bloqueadas, hasta 500 de cada
    Quienes administran también pueden borrar historiales con `/mod reset` y desactivar los retos con `/settings`.

about-ghost = Empieza Ghost Word: descubre la palabra antes de que el fantasma se desvanezca
about-challenge = Piensa una palabra para que la adivinen los demás
about-wheel = Empieza La ruleta de la fortuna
about-marathon = Salva una palabra tras otra en grupo y ve a por el récord de este canal
about-guess = Prueba una letra o di una consonante después de girar
about-solve = Di la palabra o frase completa
about-spin = Gira la ruleta
about-vowel = Compra una vocal por 250 $
about-hint = Descubre qué letra conviene probar, a cambio de un punto
about-board = Vuelve a mostrar el tablero
about-quit = Termina la partida
about-join = Ocupa un puesto
about-leave = Deja tu puesto
about-stats = Muestra el tamaño de una lista y la frecuencia de sus letras
about-daily = Juega la palabra de hoy en privado
about-leaderboard = Muestra la clasificación de este servidor
about-profile = Muestra el historial de una persona
about-forget = Borra tu historial en todos los servidores
about-help = Aprende las reglas y los comandos
about-settings = Muestra o cambia los ajustes de este servidor
about-setup = Muestra o cambia lo que este canal hace por su cuenta
about-wordlist = Gestiona las listas de este servidor
about-wordlist-upload = Añade o reemplaza una lista desde un archivo
about-wordlist-paste = Añade o reemplaza una lista pegando texto
about-wordlist-list = Muestra las listas de este servidor
about-wordlist-show = Muestra una lista página a página
about-wordlist-add = Añade entradas a una lista
about-wordlist-remove = Quita una entrada de una lista
about-wordlist-edit = Edita una lista entera en un formulario
about-wordlist-use = Elige una lista como predeterminada
about-wordlist-export = Descarga una lista
about-wordlist-delete = Borra una lista
about-mod = Modera las partidas de este servidor
about-mod-remove = Termina sin resultado la partida de este canal y borra sus tableros
about-mod-kick = Libera el puesto de alguien en este canal
about-mod-ban = Impide que alguien juegue en este servidor
about-mod-unban = Deja que alguien vuelva a jugar
about-mod-block = Deja una palabra fuera de todas las partidas de este servidor
about-mod-unblock = Vuelve a permitir una palabra bloqueada
about-mod-show = Muestra los vetos y las palabras bloqueadas
about-mod-reset = Borra el historial de alguien, o el de todos para una nueva temporada (admins)
option-list = Qué lista (por defecto: la del canal o la del servidor)
option-mode = Quién puede jugar
option-difficulty = La dificultad del secreto
option-rounds = Cuántas palabras jugar, con marcador y podio (por defecto: una)
option-clues = Mostrar el indicio de cada palabra desde el principio, si la lista tiene indicios
option-minutes = Cuántos minutos dura una carrera, hasta una semana (por defecto: 2 por palabra)
option-wheel-rounds = Cuántas frases juega un grupo (por defecto: 3)
option-letter = Una letra
option-answer = La palabra o frase completa
option-game = Qué juego (por defecto: ambos)
option-period = Qué periodo (por defecto: desde siempre)
option-profile-player = De quién es el historial (por defecto: el tuyo)
option-file = Texto plano, CSV, JSON, YAML, XLSX, ODS o una lista en Python o JavaScript
option-name = El nombre de la lista
option-kind = Qué contiene la lista (por defecto: palabras, o lo que contenía antes)
option-entry = La palabra o frase
option-language = El idioma
option-column = El nombre o número de la columna que contiene las entradas
option-default = Usarla como predeterminada del servidor (por defecto: sí)
option-turn_seconds = Cuánto dura un turno: de 10 a 3600 segundos, o 0 para no tener límite
option-challenges = Si se pueden proponer secretos propios con /challenge
option-player = Qué persona
option-word = Una palabra o frase
option-reset-player = De quién es el historial (por defecto: el de todos)
option-thread = Jugar en un hilo público nuevo
option-timezone = La zona horaria que marca el día del servidor, como Europe/Berlin (por defecto: UTC)
option-setup-list = La lista predeterminada de este canal, o built-in para usar la del servidor
option-autoplay = Tener siempre aquí una partida de Ghost Word esperando a quien quiera jugar
option-recap = Publicar aquí cada día la palabra de ayer y quiénes la jugaron mejor
option-hour = La hora del resumen, en la zona horaria del servidor (por defecto: 8)

terminal-player = Participante
terminal-ask-file = Archivo de diccionario (Enter para usar el incluido):
terminal-ask-play = ¿Jugar a Ghost Word? (s/n)
terminal-ask-again = ¿Jugar otra vez? (s/n, o /review)
terminal-ask-again-match = ¿Jugar otra vez? (s/n, /review o /report)
terminal-yes = s sí si
terminal-no = n no
terminal-yes-or-no = Responde s o n, por favor.
terminal-ask-guess = Letra (o /solve PALABRA, /hint, /quit):
terminal-menu = 1 Girar, 2 Comprar una vocal ({ $price } $), 3 Resolver, 4 Terminar:
terminal-bad-choice = Elige 1, 2, 3 o 4, por favor.
terminal-ask-consonant = Consonante:
terminal-ask-vowel = Vocal:
terminal-ask-answer = La frase completa:
terminal-english-stands-in = No hay una lista incluida en ese idioma, así que esta es en inglés.
terminal-no-token =
    Para ejecutar el bot de Discord, ghostword necesita un token:
    1. Crea una aplicación en https://discord.com/developers/applications
    2. En su página Bot, pulsa Reset Token y copia el token.
    3. Vuelve a ejecutarlo con el token en DISCORD_TOKEN, o pon DISCORD_TOKEN=... en un archivo llamado .env
    No necesitas token para jugar aquí, con `ghostword play` o `ghostword wheel`.
terminal-offer-game = ¿Prefieres jugar una partida aquí? (s/n)

doctor-ok = ok
doctor-warning = aviso
doctor-problem = problema
doctor-token = Discord acepta el token de la aplicación { $name }.
doctor-token-missing = No hay token. Cópialo de la página Bot del portal de desarrolladores y ponlo en DISCORD_TOKEN.
doctor-token-wrong = Discord rechaza el token. Pulsa Reset Token en la página Bot del portal de desarrolladores y copia el nuevo en DISCORD_TOKEN.
doctor-no-discord = No se comprobó el token ({ $cause }). Revisa la red, y también DISCORD_API_URL si está definida.
doctor-sessions = Conexiones que Discord aún permite hoy: { $count }.
doctor-sessions-spent = Discord ya no permite suficientes conexiones hoy ({ $count }). Detén cualquier otro programa que use este token. Minutos hasta que el bot pueda arrancar: { $minutes }.
doctor-database = La base de datos está lista.
doctor-database-new = La base de datos es nueva y se preparará en el primer arranque.
doctor-database-unusable = No se puede usar la base de datos ({ $cause }). Revisa DATABASE_URL y consulta docs/hosting.md.
doctor-endpoint = No hay un endpoint de interacciones configurado, así que los comandos llegan al bot.
doctor-endpoint-set = Hay un endpoint de interacciones configurado, así que ningún comando llega al bot. Vacía Interactions Endpoint URL en la página General Information del portal.
doctor-code-grant = El bot se une a un servidor sin código de autorización.
doctor-code-grant-required = El enlace de invitación no puede añadir el bot. Desactiva Requires OAuth2 Code Grant en la página Bot del portal.
doctor-install-link = Ningún enlace de instalación deja fuera al bot.
doctor-install-link-lacking = El enlace de instalación del portal deja fuera al bot o sus permisos, así que los turnos perdidos no se anunciarían. En la página Installation, dale a Guild Install el scope bot y estos permisos: { $permissions }.
doctor-user-install = La aplicación solo se ofrece a servidores.
doctor-user-install-offered = La gente puede añadir la aplicación a su propia cuenta, donde no tiene comandos. Desactiva User Install en la página Installation del portal.
doctor-privacy = /help enlaza a una política de privacidad.
doctor-privacy-missing = /help no enlaza a una política de privacidad, y las condiciones de Discord piden una. Publica docs/privacy.md y define PRIVACY_URL.
doctor-invitation = Invita al bot con { $link }
