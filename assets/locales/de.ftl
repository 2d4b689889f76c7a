### Model-written translation of en.ftl.

thousands-separator = { "." }
percent = { $figure } %
money = { $amount } $

game-ghost = Ghost Word
game-wheel = Glücksrad
game-both = Beide Spiele
mode-open = Offen
mode-turns = Reihum
mode-solo = Solo
mode-teams = Teams
mode-race = Rennen
marathon = Marathon
team-moon = Team Mond
team-star = Team Stern
difficulty-easy = Leicht
difficulty-normal = Normal
difficulty-hard = Schwer
difficulty-poltergeist = Poltergeist
period-all = Gesamte Zeit
period-today = Heute
period-week = Diese Woche
period-month = Dieser Monat
period-last-week = Letzte Woche
period-last-month = Letzter Monat
kind-words = Wörter
kind-phrases = Wendungen
size-words = { $count } { $count ->
        [one] Wort
       *[other] Wörter
    }
size-phrases = { $count } { $count ->
        [one] Wendung
       *[other] Wendungen
    }

button-spin = Drehen
button-solve = Lösen
button-hint = Tipp
button-quit = Beenden
button-join = Mitspielen
button-leave = Aussteigen
button-again = Noch einmal
button-review = Analyse
button-share = Teilen
button-define = Wiktionary
button-delete = Löschen
button-undo = Rückgängig
button-play = Spielen
button-next = Weiter
button-previous = Zurück
button-thread = Im Thread spielen
button-finish = Abschließen
button-podium = Podest
button-report = Bericht
button-help-basics = Grundlagen
button-help-matches = Matches und Teams
button-help-races = Rennen
button-help-marathon = Marathon
button-help-daily = Wort des Tages
button-help-channels = Kanäle und Threads
button-help-fair-play = Fair Play
button-help-moderation = Moderation
menu-letters = Wähle einen Buchstaben: { $range }
menu-vowels = Vokal kaufen
form-solve-answer = Das ganze Wort oder die ganze Wendung
form-challenge = Denk dir ein Wort aus
form-challenge-secret = Dein geheimes Wort oder deine Wendung
form-challenge-clue = Ein Hinweis (optional)
form-paste = Liste einfügen
form-paste-text = Ein Wort oder eine Wendung pro Zeile
form-add = Zu einer Liste hinzufügen
form-edit = Liste bearbeiten
form-entries = Je Zeile Eintrag, ggf. | Hinweis | Kategorie

guessed = Geraten: { $letters }
category = Kategorie: { $category }
clue = Hinweis: { $clue }
letter-absent = Nicht dabei.
letter-present = { $count ->
        [one] Kommt einmal vor!
       *[other] Kommt { $count }-mal vor!
    }
wrong-answer = { $name } wollte lösen und lag daneben.
right-answer = { $name } hat gelöst!
hint = 💡 { $name } wollte einen Tipp. **Versuch { $letter }**: Die Chance liegt bei { $odds }.
hint-by-frequency = 💡 { $name } wollte einen Tipp. **Versuch { $letter }**: Der Buchstabe ist häufig.
english-stands-in = In dieser Sprache gibt es keine eingebaute Liste, daher ist dieses Spiel auf Englisch. Admins können mit /wordlist upload eine hinzufügen.
turn = Am Zug: { $player }
order = Reihenfolge: { $names }
seats-empty = Alle Plätze sind frei. Drück auf „Mitspielen“, um einzusteigen.
seats-one = { $name } spielt. Drück auf „Mitspielen“, dann geht es reihum.
news-joined = { $name } spielt mit.
news-left = { $name } ist ausgestiegen.
news-skipped = { $name } hat zu lange gebraucht und wurde übersprungen.
news-unseated = { $name } wurde zweimal in Folge übersprungen und gibt den Platz frei.
news-kicked = Die Moderation hat den Platz von { $name } freigegeben.
news-ended = { $name } hat das Spiel beendet.
news-walked-away = Alle sind gegangen, also endet das Spiel hier.
still-there = ⏳ Noch da? Spiel weiter, um das Spiel zu behalten: Dein Zug endet { $countdown }.
waiting = Dieses Wort wartet auf alle, die Lust haben: Rate einfach einen Buchstaben. Es macht Platz, wenn du ein eigenes Spiel startest.
too-many-hints = Nach mehr als { $limit } Tipps gibt es hier keine Punkte fürs Lösen.
points-withheld = Dafür gibt es keine Punkte in der Rangliste: Allein zählen nur deine ersten { $limit } Spiele am Tag. Spiel mit anderen oder komm morgen wieder!
cannot-post = Ich kann übersprungene Züge hier nicht ansagen. Admins können mir die fehlende Berechtigung geben: { $permissions }.
posts-refused = Discord lässt mich übersprungene Züge hier nicht ansagen. Admins können mich als Bot zum Server hinzufügen, mit diesen Berechtigungen: { $permissions }.
permission-view-channel = Kanal anzeigen
permission-send-messages = Nachrichten senden
permission-send-in-threads = Nachrichten in Threads senden
permission-attach-files = Dateien anhängen
permission-embed-links = Links einbetten
permission-create-threads = Öffentliche Threads erstellen
running-board = Das laufende Spiel: { $link }
thread-opened = 🧵 { $name } hat in { $thread } ein Spiel gestartet.

ghost-intro = Lüfte das Geheimnis, bevor der Geist verblasst.
poltergeist-intro = Dieser Geist ändert ständig sein Geheimnis, lügt aber nie. Treib ihn in die Enge!
ghost-set-by = ein Rätsel von { $name }
ghost-guess = { $name } hat **{ $letter }** geraten.
ghost-won = 🎉 Glückwunsch, { $name } hat gewonnen und den Geist gerettet! Es war **{ $answer }**.
ghost-lost = Das Spiel ist verloren. Es war **{ $answer }**.
challenge-ended = Dieses Rätsel wurde vorzeitig beendet, also bleibt die Lösung geheim.
misses-left = { $count } { $count ->
        [one] Fehlversuch
       *[other] Fehlversuche
    } übrig
words-match = { $count } { $count ->
        [one] Wort passt
       *[other] Wörter passen
    }
phrases-match = { $count } { $count ->
        [one] Wendung passt
       *[other] Wendungen passen
    }
ghost-alt = Ein freundlicher Geist mit { $parts } von 6 Teilen über den Buchstabenfeldern
ghost-alt-saved = Der Geist, wieder ganz und jubelnd, über den Buchstabenfeldern
ghost-alt-gone = Leerer Nachthimmel, wo der Geist war, über den Buchstabenfeldern
review-title = Analyse
review-empty = Niemand hat geraten.
review-none = Ein Rätsel hat nur dann eine Analyse, wenn es zu Ende gespielt wurde und die Lösung in der Liste steht.
review-best = am besten war { $letter }, { $odds }
review-was-best = die beste Wahl
review-player = { $name }: Können { $skill }, Glück { $luck }
review-legend = Jeder Versuch zeigt seine Chance. Können misst, wie nah sie an der des besten Buchstabens lag; Glück sind Treffer über der Erwartung.
review-chart = Übrige Wörter nach jedem Versuch
daily-footer = Das Wort des Tages vom { $date }. Nächstes Wort { $next }.
share-won = { $name } hat das Wort des Tages vom { $date } mit { $count } { $count ->
        [one] Fehlversuch
       *[other] Fehlversuchen
    } gefunden.
share-lost = Das Wort des Tages vom { $date } ist { $name } entwischt.

wheel-intro-solo = Dreh und nenne einen Konsonanten, um Geld zu gewinnen, kauf einen Vokal für { $price } $ oder löse und nimm alles mit. Ein Bankrott oder eine falsche Antwort beendet das Spiel.
wheel-intro-group = Dreh und nenne einen Konsonanten, kauf einen Vokal für { $price } $ oder löse. Ein Fehlversuch beendet den Zug, und nur wer löst, behält das Geld der Runde.
round = Runde { $round } von { $rounds }
spun-cash = { $name } hat das Rad gedreht.
spun-bankrupt = { $name } landet auf **BANKROTT**!
spun-lose-a-turn = { $name } landet auf **Aussetzen**.
wheel-consonant = { $name } hat **{ $letter }** genannt.
wheel-vowel = { $name } hat **{ $letter }** gekauft.
only-vowels = Es sind nur noch Vokale übrig.
earnings = Gewinn: { $amount } $
spin-due = **Gedreht: { $amount } $** · Nenne einen Konsonanten.
round-won = 🎉 { $name } hat diese Runde gewonnen und sich { $amount } $ gesichert! Es war **{ $answer }**
banked = Gesichert: { $standings }
wheel-won = 🎉 { $name } hat gewonnen! Es war **{ $answer }**
wheel-lost = Das Spiel ist verloren. Es war **{ $answer }**
wheel-alt = Die Felder der Wendung, das Rad und das Geld der Mitspielenden
wedge-bankrupt = BANKROTT
wedge-lose-a-turn = Aussetzen
player-number = Person { $number }
more-players = { $count } weitere

word-of = Wort { $round } von { $rounds }
word-number = Wort { $round }
match-intro = Ein Buchstabe bringt 1 Punkt, ein gelöstes Wort 3. Ein Tipp kostet 1.
word-lost = Dieses Wort ist entwischt. Es war **{ $answer }**
last-word = Das letzte war **{ $answer }**
score = Punktestand: { $standings }
and-more = und { $count } weitere
points = { $count } { $count ->
        [one] Punkt
       *[other] Punkte
    }
misses = { $count } { $count ->
        [one] Fehlversuch
       *[other] Fehlversuche
    }
hints = { $count } { $count ->
        [one] Tipp
       *[other] Tipps
    }
news-joined-team = { $name } spielt jetzt für { $team }.
news-team-skipped = Die Zeit für { $team } ist abgelaufen.
news-deserted = Von beiden Teams kommt nichts mehr, also endet das Match hier.
news-idle = Seit einem Tag hat niemand gezogen, also endet das Match hier.
out-of-words = Inzwischen sind alle Wörter dieser Liste gesperrt, also endet das Match hier.
team-empty = drück auf „Mitspielen“ und fordere sie heraus!
marathon-intro = Wie viele Wörter rettest du in Folge? Drei leichte, fünf normale, vier schwere und dann der Poltergeist.
marathon-record = Rekord: { $count }
marathon-saved = In Folge gerettete Wörter: { $count }
marathon-beaten = 🏆 Neuer Rekord in diesem Kanal! Gut gemacht, { $names }!
podium-title = Das Podest
podium-won = { $count ->
        [one] { $names } hat gewonnen!
       *[other] { $names } liegen gleichauf und gewinnen gemeinsam!
    }
podium-empty = Diesmal hat niemand gespielt.
podium-best = Die Besten: { $names }
podium-alt = Der jubelnde Geist über einem Podest. { $places }
report-title = Bericht · die schwersten zuerst
report-solved-by = gelöst von { $name }
report-solved-count = gelöst: { $solved } von { $tried }
report-unsolved = nicht gelöst
report-place = Dein Platz: { $place } von { $count }

race-intro = Alle bekommen dieselben Wörter, jeweils auf einem privaten Spielfeld. Drück auf **Spielen**!
race-rules = Wer die meisten Wörter löst, gewinnt. Bei Gleichstand zählen weniger Fehlversuche und Tipps, dann die kürzere Zeit.
race-ends = ⏳ Endet { $countdown }
race-over = Dieses Rennen ist vorbei.
race-empty = Noch hat niemand angefangen.
race-solved = { $solved } von { $rounds } gelöst
race-more = und { $count } weitere { $count ->
        [one] Person
       *[other] Personen
    }
race-press-next = Drück auf **Weiter**, wenn du so weit bist. Deine Zeit läuft.
race-done = 🏁 Du bist im Ziel und hast { $solved } von { $rounds } in { $time } gelöst. Das Podest gibt es am Ende des Rennens.
race-cannot-post = Ich kann hier nicht von selbst posten. Wenn die Zeit um ist, zeigt der erste Knopf unten das Podest.

refuse-not-one-letter = Bitte nur einen Buchstaben auf einmal.
refuse-not-a-letter = Das ist in diesem Spiel kein Buchstabe. Wähle aus { $letters }.
refuse-already-guessed = **{ $letter }** wurde schon geraten. Wähle einen anderen Buchstaben.
refuse-wrong-length = Die Antwort hat { $count } Buchstaben, das kann es also nicht sein. Nichts passiert: Versuch es noch einmal.
refuse-already-answered = Diese Antwort gab es schon. Versuch eine andere.
refuse-empty-answer = Diese Antwort hat keine Buchstaben. Gib die ganze Wendung ein.
refuse-nothing-to-hint = Es gibt keinen Buchstaben mehr vorzuschlagen. Zeit zu lösen!
refuse-no-wheel-here = Das ist Ghost Word, hier gibt es kein Rad. Wähle einen Buchstaben mit /guess.
refuse-unplayable = Dieses Geheimnis ist nicht spielbar ({ $reason }). Die Buchstaben hier sind { $letters }.
refuse-spin-first = Dreh zuerst und nenne dann einen Konsonanten. Vokale kaufst du mit /vowel.
refuse-consonant-due = Du hast gedreht, also nenne erst einen Konsonanten.
refuse-not-a-consonant = Das ist ein Vokal. Nenne einen Konsonanten: Dein Dreh zählt noch.
refuse-not-a-vowel = Das ist ein Konsonant. Die Vokale sind { $letters }.
refuse-cannot-afford-vowel = Ein Vokal kostet { $price } $ und du hast { $amount } $. Dreh oder löse stattdessen.
refuse-no-vowels-left = Alle Vokale sind gekauft. Dreh oder löse stattdessen.
refuse-no-consonants-left = Alle Konsonanten sind genannt. Kauf einen Vokal oder löse.
refuse-rounds-need-turns = Ein Solospiel hat eine Runde. Für mehr wähle `mode: turns` oder `mode: teams`.
refuse-rounds-out-of-range = Wähle 1 bis { $limit } Runden.
refuse-minutes-out-of-range = Ein Rennen dauert 1 bis { $limit } Minuten.
refuse-minutes-need-race = Nur ein Rennen hat eine Dauer in Minuten. Füge `mode: race` hinzu oder lass `minutes` weg.
refuse-poltergeist-cannot-race = Der Poltergeist ändert sein Wort nach jedem Versuch, also hätten im Rennen alle ein anderes. Wähle bei `difficulty` oder `mode` etwas anderes.
refuse-poltergeist-has-no-clue = Der Poltergeist legt sich nie auf ein Wort fest, also hat er keinen Hinweis. Lass `clues` weg oder wähle bei `difficulty` etwas anderes.
refuse-round-over = Diese Runde ist vorbei, das hat dich also nichts gekostet. Spiel auf dem neuesten Spielfeld oder nimm /board.
refuse-earlier-answer = Das war die Antwort einer früheren Runde. Nichts passiert: Versuch eine andere.
refuse-not-your-teams-turn = { $team } ist am Zug. Du spielst für { $own }, also mach dich bereit!
refuse-no-team = Du bist noch in keinem Team. Drück auf „Mitspielen“ oder nimm /join.
refuse-press-next = Dieses Wort ist durch. Drück auf deinem Spielfeld auf „Weiter“ oder in der Nachricht zum Rennen auf „Spielen“.
refuse-race-over = Dieses Rennen ist vorbei. Der erste Knopf in der Nachricht dazu zeigt das Podest.
refuse-race-full = Alle { $limit } Startplätze dieses Rennens sind vergeben. Starte ein neues mit `/ghost mode: race`.
refuse-too-many-races = Auf einem Server laufen höchstens { $limit } Rennen gleichzeitig. Warte, bis eins endet, oder bitte die Person, die es gestartet hat, oder die Moderation, auf „Abschließen“ zu drücken. /board zeigt das Rennen eines Kanals erneut.
refuse-race-repeated = Dieses Rennen wurde schon neu gestartet. Drück beim neueren auf „Spielen“ oder starte ein weiteres mit `/ghost mode: race`.
refuse-may-not-finish = Vorzeitig abschließen kann das Rennen nur, wer es gestartet hat, oder die Moderation. Drück auf „Spielen“, um mitzumachen.
refuse-no-game = Hier läuft kein Spiel. Starte eins mit /ghost oder /wheel.
refuse-game-over = Dieses Spiel ist vorbei. Sieh dir das aktuelle mit /board an oder starte eins mit /ghost oder /wheel.
refuse-game-gone = Dieses Spiel ist nicht mehr gespeichert. Starte ein neues mit /ghost oder /wheel.
refuse-game-damaged = Entschuldige, ich kann dieses Spiel nicht mehr lesen und habe es daher ohne Ergebnis beendet. Du kannst ein neues starten.
refuse-channel-busy = Hier läuft schon ein Spiel. Sieh es dir mit /board an oder starte deins in einem anderen Kanal oder einem Thread.
refuse-channel-stalled = Das Spiel hier stockt. Sieh es dir mit /board an oder beende es mit /quit und starte deins.
refuse-waiting = Dieses Wort hat noch niemand angefangen, also gibt es nichts zu beenden. Starte irgendein Spiel, dann macht es Platz.
refuse-daily-closed = Dieses Wort des Tages ist eine Stunde nach Tagesende abgelaufen. Spiel das heutige mit /daily.
refuse-thread-permission = Ich kann hier keinen Thread öffnen. Admins können mir die fehlende Berechtigung geben: { $permissions }.
refuse-no-threads = Ich konnte hier keinen Thread öffnen. Dafür braucht es einen Textkanal auf einem Server, die Berechtigung „Öffentliche Threads erstellen“ und Platz für einen weiteren Thread. Versuch es dort noch einmal oder spiel ohne Thread.
refuse-too-many-threads = Du hast in den letzten { $minutes } Minuten { $limit } Threads geöffnet. Spiel in einem davon oder versuch es etwas später noch einmal.
refuse-not-your-turn = { $player } ist am Zug. Du wirst angepingt, wenn du dran bist.
refuse-not-your-game = { $player } spielt hier solo. Starte dein eigenes Spiel in einem anderen Kanal oder einem Thread.
refuse-not-seated = { $player } ist am Zug, und du hast keinen Platz. Drück auf „Mitspielen“ oder nimm /join.
refuse-no-one-seated = Nimm erst Platz: Drück auf „Mitspielen“ oder nutze /join.
refuse-no-seat-to-leave = Du hast keinen Platz, den du freigeben kannst. Nimm dir einen mit /join.
refuse-no-seat-to-free = { $player } hat hier keinen Platz, der frei werden könnte. `/mod ban` sperrt jemanden, und `/mod remove` beendet das Spiel.
refuse-already-seated = Du hast schon einen Platz. Mit /board siehst du, wer dran ist.
refuse-table-full = Alle { $limit } Plätze sind besetzt. Warte auf einen oder starte ein Spiel in einem Thread.
refuse-no-seats-here = In diesem Spiel gibt es keine Plätze. Um reihum zu spielen, starte das nächste mit `mode: turns` oder `mode: teams`.
refuse-setter-cannot-play = Das hast du dir ausgedacht, also lehn dich zurück und lass die anderen raten.
refuse-resting = Lass nach einem Fehlversuch die anderen ran. Du kannst in { $count } { $count ->
        [one] Sekunde
       *[other] Sekunden
    } wieder raten oder sobald jemand anderes einen Buchstaben findet.
refuse-may-not-quit = Dieses Spiel kannst du nicht beenden. Frag die Moderation oder versuch es nach { $count } weiteren { $count ->
        [one] Minute
       *[other] Minuten
    } ohne Zug erneut.
refuse-needs-server = Das geht nur auf einem Server. Hier kannst du /ghost und /wheel allein spielen.
refuse-admins-only = Dafür brauchst du die Berechtigung „Server verwalten“. Frag die Admins.
refuse-moderators-only = Dafür brauchst du die Berechtigung „Nachrichten verwalten“. Frag die Moderation.
refuse-banned = Du bist auf diesem Server vom Spielen ausgeschlossen. Die Moderation kann das aufheben. /help und /forget kannst du weiter nutzen.
refuse-may-not-write = Du darfst hier keine Nachrichten senden, also kann ich das nicht für dich posten. Versuch es in einem Kanal, in dem du schreiben darfst.
refuse-challenges-off = Eigene Rätsel sind auf diesem Server ausgeschaltet. Spiel stattdessen /ghost.
refuse-offensive = Deine Lösung oder dein Hinweis liest sich wie eine Beleidigung oder Obszönität, also habe ich nichts gepostet. Falls das harmlos gemeint war, formulier es anders.
refuse-link = Deine Lösung oder dein Hinweis enthält einen Link oder eine Einladung, also habe ich nichts gepostet. Lass das weg oder setz ein Leerzeichen nach den Punkt.
refuse-blocked-word = Deine Lösung oder dein Hinweis enthält ein Wort, das auf diesem Server gesperrt ist. Versuch ein anderes.
refuse-all-blocked = Aus der Liste **{ $name }** lässt sich nichts mehr ziehen, weil alles darin gesperrt ist. Die Moderation kann mit `/mod unblock` ein Wort freigeben.
refuse-already-shared = Dieses Ergebnis hast du schon geteilt. Morgen gibt es ein neues Wort!
refuse-nothing-to-remove = Hier läuft kein gemeinsames Spiel. Ein Rennen beendest du mit „Abschließen“ in seiner Nachricht. Ein beendetes Spielfeld kannst du wie jede andere Nachricht löschen.
refuse-too-many-bans = Ein Server kann höchstens { $limit } Personen ausschließen. Heb zuerst mit `/mod unban` einen Ausschluss auf.
refuse-not-banned = { $player } ist hier nicht ausgeschlossen. `/mod show` zeigt, wer es ist.
refuse-too-many-blocked = Ein Server kann höchstens { $limit } Wörter sperren. Gib zuerst mit `/mod unblock` eines frei.
refuse-no-word-to-block = Gib ein Wort oder eine Wendung an, mit einem Buchstaben oder einer Ziffer und höchstens { $limit } Zeichen.
refuse-several-to-block = Das sieht nach mehreren Wörtern aus. Gib sie einzeln an, oder eine Wendung ohne ihre Kommas.
refuse-not-blocked = **{ $word }** ist hier nicht gesperrt. `/mod show` zeigt, was gesperrt ist.
refuse-nothing-to-reset = Diese Person hat auf diesem Server keine Statistik, also gibt es nichts zu löschen.
refuse-too-fast = Das waren zu viele Befehle auf einmal. Warte kurz und versuch es noch einmal.
refuse-outdated = Diesen Befehl oder Button kenne ich nicht. Unter /help steht, was ich kann.
refuse-turn-seconds = Ein Zug dauert 10 bis 3600 Sekunden. Mit 0 gibt es kein Limit.
refuse-no-such-zone = Es gibt keine Zeitzone namens **{ $name }**. Gib eine Großstadt in deiner Nähe auf Englisch ein und wähle einen der Vorschläge, etwa Europe/Berlin.
refuse-recap-hour = Für den Rückblick geht `hour` von 1 bis 23, weil das gestrige Wort in der ersten Stunde des Tages noch offen ist.
refuse-setup-permission = Ich kann in diesem Kanal nicht von selbst posten, also hat sich nichts geändert. Gib mir zuerst die fehlende Berechtigung: { $permissions }.
refuse-too-many-setups = Ein Server kann höchstens { $limit } Kanäle einrichten. Gib zuerst einen frei: Führe dort `/setup list: built-in autoplay: false recap: false` aus.
refuse-no-such-list = Es gibt keine Liste namens **{ $name }**. Wähle einen der Vorschläge, die beim Tippen erscheinen.
refuse-built-in-list = **{ $name }** ist eingebaut und lässt sich nicht löschen. Wähle mit /wordlist use einen anderen Standard.
refuse-built-in-fixed = **{ $name }** ist eingebaut und lässt sich nicht ändern. Lade die Liste mit /wordlist export herunter und lade deine eigene Version hoch.
refuse-no-such-entry = In **{ $name }** gibt es keinen Eintrag **{ $entry }**. Wähle einen der Vorschläge, die beim Tippen erscheinen.
refuse-last-entry = Das ist der letzte Eintrag in **{ $name }**, und eine Liste braucht mindestens einen. Füge erst einen anderen hinzu oder lösche die Liste mit /wordlist delete.
refuse-too-long-to-edit = **{ $name }** ist zu lang für ein Formular, das nur { $limit } Zeichen fasst. Nimm /wordlist add und /wordlist remove, oder lade die Liste mit /wordlist export herunter, ändere die Datei und lade sie wieder hoch.
refuse-list-changed = Jemand hat **{ $name }** gerade geändert, deshalb habe ich deine Änderung nicht gespeichert. Sieh dir die Liste mit /wordlist show an und versuch es noch einmal.
refuse-cannot-undo = Das lässt sich nicht mehr rückgängig machen. Das geht nur bei der letzten Änderung einer Liste, nur einmal und nur einen Tag lang.
refuse-file-gone = Ich habe die Datei nicht mehr, oder ihre Liste wurde inzwischen geändert. Lade sie noch einmal hoch und drück den Button unter dem neuen Bericht.
refuse-bad-list-name = Ein Listenname hat 1 bis { $limit } Buchstaben, Ziffern, Leerzeichen, Punkte, Binde- oder Unterstriche und lautet nicht "built-in". Wähle einen anderen.
refuse-too-many-lists = Ein Server fasst höchstens { $limit } Listen. Ersetze eine oder lösche eine mit /wordlist delete.
refuse-lists-too-large = Die Listen eines Servers fassen zusammen höchstens { $limit } MiB. Schaff Platz mit /wordlist delete.
refuse-lists-in-use = Die Listen eines Servers fassen zusammen höchstens { $limit } MiB. Dazu zählen auch frühere Versionen, die noch von Spielen genutzt werden, bis 7 Tage nach deren Ende. Versuch es später noch einmal oder schaff Platz mit /wordlist delete.
refuse-list-damaged = Entschuldige, die Liste **{ $name }** ist beschädigt. Admins können sie noch einmal hochladen oder mit /wordlist delete löschen.
refuse-download-failed = Ich konnte die Datei nicht herunterladen, also hat sich nichts geändert. Bitte lade sie noch einmal hoch.
refuse-export-too-large = Die Liste ist größer als die { $limit } MiB, die Discord mich hier senden lässt. Nimm die Datei, die du hochgeladen hast.
file-refused = Discord lässt mich die Datei hier nicht anhängen. Versuch es in einem anderen Kanal oder gib mir die Berechtigung Dateien anhängen.
apology = Entschuldige, bei mir ist etwas schiefgegangen, und ich weiß nicht, ob das gezählt hat. Bitte sieh nach, bevor du es noch einmal versuchst: /board zeigt das Spiel.

stats-chart = Häufigkeit der Buchstaben
import-kept = **{ $size }** übernommen ({ $language }).
import-added = **{ $size }** hinzugefügt. Insgesamt: { $total }.
import-nothing-new = Das steht alles schon in der Liste.
import-preview = So kommen die Einträge ins Spiel:
import-too-short = Punkte für die Rangliste gibt es erst ab { $limit } Einträgen, mit dieser Liste also keine.
import-duplicates = Duplikate, nur einmal übernommen: { $count }
import-headings = Überschriften und Kommentare, nicht im Spiel: { $count }
import-unused-columns = Nicht verwendete Spalten: { $names }
import-unused-sheets = Nicht verwendete Blätter: { $names }
import-unused-parts = Nicht verwendete Teile der Datei: { $names }
import-suggestion = 💡 Mit { $options } wird mehr davon übernommen.
import-format = So gelesen: { $shape }.
import-column = Spalte im Spiel: { $column }.
import-sheets = Blätter im Spiel: { $names }.
import-encoding = Ich habe die Datei als { $encoding } gelesen. Wenn Umlaute oder Akzente falsch aussehen, speichere sie erneut als UTF-8.
import-other-readings = Anders gemeint? Drück unten einen Button, dann lese ich die Datei anders.
import-other-reading = Eine andere Lesart: { $option } ({ $label })
import-empty = Die Datei hat keinen brauchbaren Eintrag: Sie ist leer oder enthält nur Kommentare. Schreib einen Eintrag pro Zeile.
import-no-words = Die Datei hat kein brauchbares Wort ({ $language }).
import-no-phrases = Die Datei hat keine brauchbare Wendung ({ $language }).
import-too-large = Die Datei überschreitet das Limit von { $limit } MiB. Teile sie in mehrere Listen auf.
import-too-large-unpacked = Entpackt überschreitet die Datei das Limit von { $limit } MiB. Speichere die Einträge als CSV oder reinen Text.
import-too-many-entries = Die Datei überschreitet das Limit von { $limit } Einträgen. Teile sie in mehrere Listen auf.
import-picture = Das ist ein Bild ({ $format }), keine Liste. Nimm reinen Text, CSV, JSON, YAML, XLSX oder ODS.
import-foreign = Die Datei hat das Format { $format }, das ich nicht lesen kann. Speichere sie als reinen Text, CSV, JSON, YAML, XLSX oder ODS.
import-not-text = Die Datei enthält keinen Text. Nimm reinen Text, CSV, JSON, YAML, XLSX oder ODS.
import-broken-json = Das JSON hat einen Fehler in Zeile { $line }, Spalte { $column }. Behebe ihn und versuch es noch einmal.
import-broken-yaml = Das YAML hat einen Fehler in Zeile { $line }, Spalte { $column }. Behebe ihn und versuch es noch einmal.
import-intricate-yaml = Das YAML hat zu viel in einem Klammerpaar oder zu viele Anker. Speichere es als JSON oder mit einem Eintrag pro Zeile.
import-broken-source = Ich kann die Liste in diesem Programm in Zeile { $line } nicht lesen. Korrigiere sie, oder speichere nur die Einträge als Text, einen je Zeile.
import-no-list-in-source = Ich habe in diesem Programm keine Wortliste gefunden. Speichere nur die Einträge als reinen Text, einen pro Zeile.
import-multiple-choice = Das ist ein Multiple-Choice-Quiz, und ich kann nicht erkennen, welche Antworten richtig sind. Behalte eine Spalte mit den Fragen und eine mit den richtigen Antworten.
import-no-such-reading = So lässt sich die Datei nicht lesen. Versuch es noch einmal, ohne eine Lesart zu wählen.
import-broken-workbook = Die Arbeitsmappe oder das Archiv ist beschädigt. Speichere die Datei erneut als XLSX oder CSV.
import-no-such-column = Es gibt keine Spalte **{ $name }**. Die Spalten sind: { $columns }.
import-nothing-changed = Nichts wurde geändert.
flaw-foreign-letters = Buchstaben außerhalb des Alphabets
flaw-spaces = Leerzeichen
flaw-digits = Ziffern
flaw-symbols = Satz- oder Sonderzeichen
flaw-no-letters = keine Buchstaben
flaw-too-long = über { $word } Buchstaben pro Wort oder { $phrase } Zeichen pro Wendung
skipped-foreign-letters = Übersprungen wegen Buchstaben außerhalb des Alphabets ({ $language }): { $count }
skipped-spaces = Übersprungen, weil ein Wort keine Leerzeichen haben darf: { $count }
skipped-digits = Übersprungen, weil ein Wort keine Ziffern haben darf: { $count }
skipped-symbols = Übersprungen wegen Satz- oder Sonderzeichen: { $count }
skipped-no-letters = Übersprungen, weil ohne Buchstaben: { $count }
skipped-too-long = Übersprungen, weil länger als { $limit } Zeichen: { $count }
skipped-blank = Übersprungen, weil die Spalte mit den Einträgen leer ist: { $count }
skipped-no-answer = Übersprungen, weil es nicht genau eine richtige Antwort gibt: { $count }
shape-lines = ein Eintrag pro Zeile
shape-run = Einträge nebeneinander
shape-counted = Wörter mit Häufigkeiten
shape-hunspell = ein Rechtschreibwörterbuch
shape-terms = Begriffe mit ihren Bedeutungen
shape-table = eine Tabelle
shape-columns = Einträge in allen Spalten
shape-quiz = ein Quiz, mit jeder Frage als Hinweis auf ihre richtige Antwort
shape-data = eine Datei mit strukturierten Daten
shape-source = die Listen in einem Programm
reading-first = Zurück zur ersten Lesart
reading-lines = Ganze Zeilen verwenden
reading-run = Jeden Eintrag einer Zeile verwenden
reading-words = Jedes Wort einzeln verwenden
reading-counted = Zahlen weglassen
reading-hunspell = Alles nach / weglassen
reading-terms = In Begriff und Bedeutung aufteilen
reading-table = In Spalten aufteilen
reading-column = Spalte { $number } verwenden
reading-swap = Einträge und Hinweise tauschen
reading-columns = Alle Spalten verwenden
reading-quiz = Die richtigen Antworten verwenden
reading-sheets = Alle zusammen verwenden
reading-header = Die erste Zeile ist eine Überschrift
reading-no-headings = Auch die Überschriften verwenden
reading-phrases = Als Wendungen lesen
reading-language = Sprache: { $language }
reading-phrases-in = Als Wendungen lesen ({ $language })
list-saved = Liste **{ $name }** gespeichert.
list-replaced = Liste **{ $name }** ersetzt.
list-default-words = **{ $name }** ist jetzt der Standard für Ghost Word.
list-default-phrases = **{ $name }** ist jetzt der Standard für Glücksrad.
list-defaults-reset = Die eingebauten Listen der Serversprache sind wieder der Standard.
list-deleted = **{ $name }** gelöscht. Laufende Spiele nutzen die Liste noch bis zum Ende.
list-entry-removed = **{ $entry }** aus **{ $name }** entfernt. Insgesamt: { $total }.
list-restored = **{ $name }** ist wieder wie vorher.
list-withdrawn = **{ $name }** ist wieder entfernt.
list-page = { $first } bis { $last } von { $total }
list-typed-attached = Deine Eingabe steht in dieser Datei.
list-exported = Hier ist **{ $name }**. Du kannst die Datei ändern und wieder hochladen.
lists-title = Listen dieses Servers
lists-none = Noch keine. Füge eine mit /wordlist upload oder /wordlist paste hinzu.
lists-defaults = Ghost Word nutzt **{ $words }** und Glücksrad nutzt **{ $phrases }**.
lists-built-in = Eingebaut: { $names }
lists-way-back = `/wordlist use name: built-in` stellt die eingebauten Standardlisten wieder her.

leaderboard-score = { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }, { $wins } { $wins ->
        [one] Sieg
       *[other] Siege
    }
leaderboard-empty = Noch hat niemand gewonnen oder gepunktet. Mach den Anfang mit /ghost!
leaderboard-daily = Das heutige Wort des Tages
leaderboard-page = Seite { $page } von { $pages }
daily-players = Gespielt: { $count } · Gefunden: { $solved }
profile-empty = Hier gibt es noch keine Spiele. Starte eins mit /ghost oder /daily.
profile-totals = { $games } { $games ->
        [one] Spiel
       *[other] Spiele
    } · { $wins } { $wins ->
        [one] Sieg
       *[other] Siege
    } · { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }
profile-streak = Siegesserie: { $current } (Rekord: { $best })
profile-daily-streak = Tagesserie: { $current } (Rekord: { $best })
profile-forgiven = Der verpasste Tag ({ $date }) hat die Tagesserie nicht beendet. Ein verpasster Tag von sieben wird verziehen.
profile-rank = Platz { $rank } von { $count }
profile-skill = Können im Schnitt: { $skill }
profile-badges = Abzeichen: { $badges }
profile-alt = Die Profilkarte von { $name } mit den Zahlen und Abzeichen aus dem Text
profile-chart = Ghost Word: gerettet, nach Fehlern
profile-chart-lost = Verloren
card-rank = Platz
card-win-streak = Siegesserie
card-daily-streak = Tagesserie
card-skill = Können
badge-flawless = Makelloses Wort
badge-close-call = Knappe Sache
badge-poltergeist = Poltergeist gezähmt
badge-fortune = Sieg am Glücksrad
badge-week = 7 Tage in Folge
badge-month = 30 Tage in Folge
forget-question = Das löscht deine Ergebnisse, Punkte und Serien auf allen Servern, und zwar endgültig. Außerdem wirst du aus beendeten Spielen entfernt. Drück auf „Löschen“, um fortzufahren.
forget-done = Deine Statistik ist gelöscht.
settings-title = Einstellungen
settings-language = Sprache: { $language }
settings-turn = Ein Zug dauert { $seconds } Sekunden.
settings-turn-unlimited = Züge haben kein Zeitlimit.
settings-challenges-on = Eigene Rätsel sind eingeschaltet.
settings-challenges-off = Eigene Rätsel sind ausgeschaltet.
settings-zone = Zeitzone: { $zone }, dort ist es jetzt { $time } Uhr.
settings-day-held = Das heutige Wort bleibt vorerst, das nächste kommt { $countdown }.
settings-changed = Gespeichert. Das gilt ab dem nächsten Spiel.
settings-english-stands-in = In dieser Sprache gibt es keine eingebaute Wortliste, daher sind die Spiele auf Englisch, bis du mit /wordlist upload eine hinzufügst.

setup-title = Einrichtung von { $channel }
setup-list = Liste: **{ $name }**
setup-list-server = Liste: der Standard des Servers
setup-autoplay-on = Das Dauerspiel ist eingeschaltet: Hier wartet immer ein Wort.
setup-autoplay-off = Das Dauerspiel ist ausgeschaltet. Mit `autoplay: true` wartet hier immer ein Wort.
setup-recap-on = Der Rückblick ist eingeschaltet: täglich um { $time } Uhr ({ $zone }). `/settings timezone` ändert die Zeitzone.
setup-recap-off = Der Rückblick ist ausgeschaltet. `recap: true` postet hier das gestrige Wort und die Besten des Tages, täglich um { $time } Uhr ({ $zone }).
setup-recap-elsewhere = Der Rückblick erscheint in { $channel }. `recap: true` holt ihn hierher.
setup-recap-moved = Ein Server hat nur einen Rückblick, also ist er von { $channel } hierher umgezogen.
setup-stopped-deleted = ⚠️ Die Einrichtung eines Kanals wurde ausgeschaltet, weil der Kanal gelöscht wurde.
setup-stopped-closed = ⚠️ Die Einrichtung von { $channel } wurde ausgeschaltet, weil Discord mich dort nicht posten ließ. Prüfe meine Berechtigungen und ob ich als Bot auf dem Server bin. Schalte sie dann mit /setup wieder ein.
setup-stopped-no-words = ⚠️ Das Dauerspiel in { $channel } wurde ausgeschaltet, weil die Liste beschädigt oder alles darin gesperrt ist.
setup-permissions-ok = Ich habe hier alle Berechtigungen, die ich brauche.
setup-permissions-missing = ⚠️ Mir fehlen hier diese Berechtigungen: { $permissions }.
setup-saved = Gespeichert.
recap-title = Das Wort des Tages vom { $date }
recap-word = Es war **{ $answer }**
recap-no-one = Niemand hat es gespielt.
recap-streak = 🔥 Serie des Servers: { $count } { $count ->
        [one] Tag
       *[other] Tage
    }
recap-invitation = Das heutige Wort wartet schon. Drück auf **Spielen**!
recap-alt = Der jubelnde Geist über einer Krone für { $names }
recap-alt-no-one = Der Geist über einer Krone, die niemand gewonnen hat
recap-unclaimed = Holst du sie dir heute?

mod-removed = Das Spiel ist entfernt und wird nicht gewertet.
mod-boards-left = Spielfelder, die ich nicht löschen konnte: { $count }. Bitte lösch sie wie jede andere Nachricht.
mod-kicked = Der Platz von { $player } ist frei. Ohne `/mod ban` ist ein neuer Beitritt möglich.
mod-banned = { $player } ist auf diesem Server vom Spielen ausgeschlossen. `/mod unban` hebt das auf, und `/mod remove` beendet ein zurückgelassenes Spiel.
mod-unbanned = { $player } darf wieder mitspielen.
mod-blocked = **{ $word }** ist gesperrt: Es wird weder gezogen noch in einem Rätsel angenommen. Ein Spiel, das es schon hat, läuft ohne `/mod remove` weiter.
mod-unblocked = **{ $word }** ist nicht mehr gesperrt.
mod-bans = Ausgeschlossene Personen: { $count }
mod-blocked-words = Gesperrte Wörter: { $count }
reset-player = Das löscht die Statistik von { $player } auf diesem Server endgültig, samt Siegen und Serien (Ergebnisse: { $results }, Punkte: { $points }). Drück auf „Löschen“, um fortzufahren.
reset-everyone = Damit beginnt eine neue Saison. Die Statistik **aller** auf diesem Server wird endgültig gelöscht, samt Siegen, Serien und Marathon-Rekorden (Personen: { $players }, Ergebnisse: { $results }, Punkte: { $points }). Listen, Einstellungen, Ausschlüsse und gesperrte Wörter bleiben. Drück auf „Löschen“, um fortzufahren.
reset-player-done = Die Statistik von { $player } auf diesem Server ist gelöscht.
reset-everyone-done = Alle Statistiken auf diesem Server sind gelöscht. Auf in die neue Saison!

help-ghost =
    ### 👻 Ghost Word
    Starte mit **/ghost** und drück dann auf Buchstaben oder nimm **/guess**. Bei jedem Fehlversuch verblasst ein Teil des Geists, beim sechsten ist das Spiel verloren. **/solve** gewinnt oder kostet einen Fehlversuch. **/hint** schlägt einen Buchstaben vor.
    Mit **/challenge** wählst du das Geheimnis. **/daily** ist ein Wort pro Tag, ganz privat.
help-wheel =
    ### 🎡 Glücksrad
    Starte mit **/wheel**. Dreh mit **/spin** und nenne einen Konsonanten, um Geld zu gewinnen, kauf mit **/vowel** einen Vokal für 250 $ und löse mit **/solve**, um das Geld zu behalten.
help-together =
    ### Gemeinsam
    Füge `mode: turns` hinzu, dann können andere jederzeit mit **/join** einsteigen und mit **/leave** aussteigen. **/board** zeigt das Spiel erneut, **/quit** beendet es.
    Für einen ganzen Abend gibt es `rounds`, Teams, Rennen und den **/marathon**: siehe die Buttons unten.
help-points =
    ### Punkte
    1 für jeden gefundenen Buchstaben, 3 fürs Lösen, und ein Tipp kostet 1. Selbst gestellte Rätsel und Listen mit weniger als 20 Einträgen bringen keine. Sieh dir **/leaderboard** und **/profile** an; **/forget** löscht deine Statistik.
help-lists =
    -# /stats beschreibt eine Liste. Admins haben /wordlist für Listen, /settings für den Server und /setup für einen Kanal. Die Moderation hat /mod.
help-privacy = Datenschutzerklärung
help-support = Hilfe und Meldungen

help-matches =
    ### 🏆 Matches
    Mit `/ghost rounds: 5` spielt ihr fünf Wörter an einem Tisch, mit Punktestand und Podest. Bis zu 20, in jedem Modus. Mit `clues: true` siehst du jeden Hinweis von Anfang an.
    Mit `/wheel rounds: 3` spielt ihr reihum bis zu fünf Wendungen, und wer das meiste Geld sichert, gewinnt.
    📋 **Bericht** am Podest zeigt, welche Wörter schwer waren. Admins und wer das Match gestartet hat, bekommen ihn auch als Tabelle.
    ### 🌙 ⭐ Teams
    `mode: teams` geht in beiden Spielen. Bis zu 100 Leute drücken auf **Mitspielen** und kommen jeweils ins kleinere Team. Ist ein Team am Zug, darf jedes Mitglied ziehen. Punkte und Geld gehören dem Team.
help-races =
    ### 🏁 Rennen
    `/ghost mode: race rounds: 5` gibt bis zu 500 Leuten dieselben Wörter, jeweils auf einem privaten Spielfeld. Drück zum Starten oder Fortsetzen auf **Spielen** und nach jedem Wort auf **Weiter**.
    Wer die meisten Wörter löst, gewinnt. Bei Gleichstand zählen weniger Fehlversuche und Tipps, dann die kürzere Zeit.
    Ein Rennen dauert zwei Minuten pro Wort und endet früher, sobald mindestens zwei gespielt haben und alle im Ziel sind. Mit `minutes` läuft es bis zu einer Woche, etwa als Hausaufgabe. Wer es gestartet hat oder moderiert, kann auf **Abschließen** drücken.
    Während deines Rennens gelten **/guess**, **/solve** und **/hint** für dein eigenes Spielfeld.
help-marathon =
    ### 🏃 Marathon
    Mit **/marathon** spielt ihr gemeinsam Wort um Wort, bis eins entwischt: drei leichte, fünf normale, vier schwere und dann der Poltergeist.
    Jeder Kanal hat für jede Liste einen Rekord. Knackt ihr ihn?
help-daily =
    ### ☀️ Das Wort des Tages
    `/daily` ist dasselbe Wort für den ganzen Server, und alle spielen es einmal, ganz privat. Wer die wenigsten Fehlversuche und Tipps braucht, gewinnt den Tag.
    Das Wort wechselt um Mitternacht Serverzeit, und ein angefangenes Spiel bleibt noch eine Stunde offen.
    Finde es Tag für Tag, und deine Serie wächst. Ein verpasster Tag von sieben wird verziehen, aber ein verlorenes Wort beendet sie.
    ### 🏅 Abzeichen
    `/profile` zeigt deine. Löse ein Wort ohne Fehlversuch und Tipp oder nach fünf eigenen Fehlversuchen. Besiege den Poltergeist, löse eine Wendung am Glücksrad oder halte eine Tagesserie 7 oder 30 Tage lang.
help-channels =
    ### 🧵 Threads
    In einem Kanal läuft immer nur ein Spiel. Mit `thread: true` bei **/ghost**, **/wheel** oder **/marathon** bekommst du einen eigenen Thread.
    ### 🏠 Ein Kanal, der von selbst läuft
    Admins führen dort **/setup** aus:
    `autoplay: true` hält immer ein Wort für alle bereit
    `recap: true` postet täglich das gestrige Wort und die Besten des Tages, `hour` bestimmt die Uhrzeit
    `list` gibt dem Kanal eine eigene Liste
    `/settings timezone` legt fest, wann der Tag des Servers beginnt.
help-fair-play =
    ### ⚖️ Fair Play
    Spielen andere mit, bedeutet ein Fehlversuch im offenen Spiel 10 Sekunden Pause, oder bis jemand anderes einen Buchstaben findet.
    Findest du einen Buchstaben in einem Wort, das gerettet wird, wächst deine Siegesserie. Ein Spiel, das jemand anderes beendet, zählt nicht.
    Pro Tag bringen deine ersten 10 Spiele ohne Mitspielende Punkte. Rennen und das Wort des Tages bringen immer welche.
    Nach mehr als 2 Tipps gibt es keine Punkte fürs Lösen, und in der Tageswertung zählt ein Tipp als Fehlversuch.
help-moderation =
    ### 🛡️ Moderation
    Ein Rätsel mit Beleidigungen, Obszönitäten oder Links wird abgelehnt, aber kein Filter ist lückenlos. Mit „Nachrichten verwalten“ hast du:
    `/mod remove` beendet das Spiel in diesem Kanal und löscht seine Spielfelder
    `/mod kick` macht einen Platz frei, und `/mod ban` schließt jemanden vom Spielen aus
    `/mod block` hält ein Wort aus allen Spielen heraus
    `/mod show` zeigt Ausschlüsse und gesperrte Wörter, jeweils bis zu 500
    Admins können außerdem mit `/mod reset` Statistiken löschen und mit `/settings` eigene Rätsel ausschalten.

about-ghost = Ghost Word starten: Finde das Wort, bevor der Geist verblasst
about-challenge = Ein Wort ausdenken, das die anderen raten
about-wheel = Glücksrad starten
about-marathon = Gemeinsam Wort um Wort retten und den Rekord dieses Kanals jagen
about-guess = Einen Buchstaben raten oder nach dem Drehen einen Konsonanten nennen
about-solve = Das ganze Wort oder die ganze Wendung nennen
about-spin = Das Rad drehen
about-vowel = Einen Vokal für 250 $ kaufen
about-hint = Für einen Punkt den aussichtsreichsten Buchstaben erfahren
about-board = Das Spielfeld erneut anzeigen
about-quit = Das Spiel beenden
about-join = Platz nehmen
about-leave = Deinen Platz freigeben
about-stats = Größe und Buchstabenhäufigkeit einer Liste anzeigen
about-daily = Das heutige Wort privat spielen
about-leaderboard = Die Rangliste dieses Servers anzeigen
about-profile = Die Statistik einer Person anzeigen
about-forget = Deine Statistik auf allen Servern löschen
about-help = Regeln und Befehle kennenlernen
about-settings = Die Einstellungen dieses Servers anzeigen oder ändern
about-setup = Anzeigen oder ändern, was dieser Kanal von selbst tut
about-wordlist = Die Listen dieses Servers verwalten
about-wordlist-upload = Eine Liste aus einer Datei hinzufügen oder ersetzen
about-wordlist-paste = Eine Liste aus eingefügtem Text hinzufügen oder ersetzen
about-wordlist-list = Die Listen dieses Servers anzeigen
about-wordlist-show = In einer Liste blättern
about-wordlist-add = Einträge zu einer Liste hinzufügen
about-wordlist-remove = Einen Eintrag aus einer Liste entfernen
about-wordlist-edit = Eine ganze Liste in einem Formular bearbeiten
about-wordlist-use = Eine Liste zum Standard machen
about-wordlist-export = Eine Liste herunterladen
about-wordlist-delete = Eine Liste löschen
about-mod = Die Spiele dieses Servers moderieren
about-mod-remove = Das Spiel in diesem Kanal ohne Wertung beenden und seine Spielfelder löschen
about-mod-kick = Einen Platz in diesem Kanal frei machen
about-mod-ban = Jemanden auf diesem Server vom Spielen ausschließen
about-mod-unban = Jemanden wieder mitspielen lassen
about-mod-block = Ein Wort aus allen Spielen dieses Servers heraushalten
about-mod-unblock = Ein gesperrtes Wort wieder erlauben
about-mod-show = Ausschlüsse und gesperrte Wörter anzeigen
about-mod-reset = Die Statistik einer Person löschen, oder die aller für eine neue Saison (Admins)
option-list = Welche Liste (Standard: die des Kanals oder des Servers)
option-mode = Wer mitspielen darf
option-difficulty = Wie schwer das Geheimnis ist
option-rounds = Wie viele Wörter gespielt werden, mit Punktestand und Podest (Standard: eins)
option-clues = Den Hinweis zu jedem Wort von Anfang an zeigen, wenn die Liste Hinweise hat
option-minutes = Wie viele Minuten ein Rennen dauert, bis zu einer Woche (Standard: 2 pro Wort)
option-wheel-rounds = Wie viele Wendungen eine Gruppe spielt (Standard: 3)
option-letter = Ein Buchstabe
option-answer = Das ganze Wort oder die ganze Wendung
option-game = Welches Spiel (Standard: beide)
option-period = Welcher Zeitraum (Standard: gesamte Zeit)
option-profile-player = Wessen Statistik (Standard: deine)
option-file = Reiner Text, CSV, JSON, YAML, XLSX, ODS oder eine Liste in Python oder JavaScript
option-name = Der Name der Liste
option-kind = Was die Liste enthält (Standard: Wörter oder was sie bisher enthielt)
option-entry = Das Wort oder die Wendung
option-language = Die Sprache
option-column = Name oder Nummer der Spalte mit den Einträgen
option-default = Zum Standard des Servers machen (Standard: ja)
option-turn_seconds = Wie lange ein Zug dauert: 10 bis 3600 Sekunden oder 0 für kein Limit
option-challenges = Ob mit /challenge eigene Rätsel gestellt werden dürfen
option-player = Welche Person
option-word = Ein Wort oder eine Wendung
option-reset-player = Wessen Statistik (Standard: die aller)
option-thread = In einem neuen öffentlichen Thread spielen
option-timezone = Die Zeitzone für den Tagesbeginn des Servers, etwa Europe/Berlin (Standard: UTC)
option-setup-list = Die Standardliste dieses Kanals oder built-in für die des Servers
option-autoplay = Hier immer eine Partie Ghost Word für alle bereithalten
option-recap = Hier täglich das gestrige Wort und die Besten des Tages posten
option-hour = Die Stunde des Rückblicks in der Zeitzone des Servers (Standard: 8)

terminal-player = Gast
terminal-ask-file = Wörterbuchdatei (Enter für die eingebaute):
terminal-ask-play = Ghost Word spielen? (j/n)
terminal-ask-again = Noch einmal? (j/n oder /review)
terminal-ask-again-match = Noch einmal? (j/n, /review oder /report)
terminal-yes = j ja
terminal-no = n nein
terminal-yes-or-no = Bitte antworte mit j oder n.
terminal-ask-guess = Buchstabe (oder /solve WORT, /hint, /quit):
terminal-menu = 1 Drehen, 2 Vokal kaufen ({ $price } $), 3 Lösen, 4 Beenden:
terminal-bad-choice = Bitte wähle 1, 2, 3 oder 4.
terminal-ask-consonant = Konsonant:
terminal-ask-vowel = Vokal:
terminal-ask-answer = Die ganze Wendung:
terminal-english-stands-in = In dieser Sprache gibt es keine eingebaute Liste, daher ist diese auf Englisch.
terminal-no-token =
    Für den Discord-Bot braucht ghostword ein Token:
    1. Erstelle eine Anwendung unter https://discord.com/developers/applications
    2. Drück auf ihrer Bot-Seite auf „Reset Token“ und kopiere das Token.
    3. Starte erneut mit dem Token in DISCORD_TOKEN oder schreib DISCORD_TOKEN=... in eine Datei namens .env
    Hier kannst du ohne Token spielen, mit `ghostword play` oder `ghostword wheel`.
terminal-offer-game = Stattdessen hier spielen? (j/n)

doctor-ok = ok
doctor-warning = Warnung
doctor-problem = Problem
doctor-token = Discord akzeptiert das Token für die Anwendung { $name }.
doctor-token-missing = Es gibt kein Token. Kopiere es von der Bot-Seite des Entwicklerportals in DISCORD_TOKEN.
doctor-token-wrong = Discord lehnt das Token ab. Drück auf der Bot-Seite des Entwicklerportals auf „Reset Token“ und kopiere das neue in DISCORD_TOKEN.
doctor-no-discord = Das Token wurde nicht geprüft ({ $cause }). Prüfe das Netzwerk und, falls gesetzt, DISCORD_API_URL.
doctor-sessions = Verbindungen, die Discord heute noch erlaubt: { $count }.
doctor-sessions-spent = Discord erlaubt heute nicht mehr genug Verbindungen ({ $count }). Beende alle anderen Programme, die dieses Token nutzen. Minuten, bis der Bot starten kann: { $minutes }.
doctor-database = Die Datenbank ist bereit.
doctor-database-new = Die Datenbank ist neu und wird beim ersten Start eingerichtet.
doctor-database-unusable = Die Datenbank lässt sich nicht nutzen ({ $cause }). Prüfe DATABASE_URL und sieh dir docs/hosting.md an.
doctor-endpoint = Es ist kein Endpunkt für Interaktionen gesetzt, also erreichen Befehle den Bot.
doctor-endpoint-set = Es ist ein Endpunkt für Interaktionen gesetzt, also erreicht kein Befehl den Bot. Leere im Portal auf der Seite „General Information“ das Feld „Interactions Endpoint URL“.
doctor-code-grant = Der Bot tritt einem Server ohne Autorisierungscode bei.
doctor-code-grant-required = Der Einladungslink kann den Bot nicht hinzufügen. Schalte auf der Bot-Seite des Portals „Requires OAuth2 Code Grant“ aus.
doctor-install-link = Kein Installationslink lässt den Bot aus.
doctor-install-link-lacking = Der Installationslink des Portals lässt den Bot oder seine Berechtigungen aus, daher würden übersprungene Züge nicht angesagt. Gib auf der Seite „Installation“ unter „Guild Install“ den Scope „bot“ und diese Berechtigungen an: { $permissions }.
doctor-user-install = Die Anwendung wird nur für Server angeboten.
doctor-user-install-offered = Man kann die Anwendung zum eigenen Konto hinzufügen, wo sie keine Befehle hat. Schalte im Portal auf der Seite „Installation“ die Option „User Install“ aus.
doctor-privacy = /help verlinkt eine Datenschutzerklärung.
doctor-privacy-missing = /help verlinkt keine Datenschutzerklärung, obwohl Discords Bedingungen eine verlangen. Veröffentliche docs/privacy.md und setze PRIVACY_URL.
doctor-invitation = Lade den Bot über diesen Link ein: { $link }
