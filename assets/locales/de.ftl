### Model-written translation of en.ftl.

thousands-separator = { "." }
percent = { $figure } %
money = { $amount } $

game-ghost = Ghost Word
game-wheel = Glücksrad
game-both = Beide Spiele
game-daily = Wort des Tages
mode-open = Offen
mode-turns = Reihum
mode-solo = Solo
mode-teams = Teams
mode-race = Rennen
marathon = Marathon
party = Party
team-moon = Team Mond
team-star = Team Stern
difficulty-easy = Leicht
difficulty-normal = Normal
difficulty-hard = Schwer
difficulty-poltergeist = Poltergeist
period-all = Insgesamt
period-today = Heute
period-week = Diese Woche
period-month = Dieser Monat
period-last-week = Letzte Woche
period-last-month = Letzter Monat
kind-words = Wörter
kind-phrases = Sprüche
size-words = { $count } { $count ->
        [one] Wort
       *[other] Wörter
    }
size-phrases = { $count } { $count ->
        [one] Spruch
       *[other] Sprüche
    }

button-spin = Drehen
button-solve = Lösen
button-hint = Tipp
button-quit = Beenden
button-join = Mitspielen
button-leave = Aussteigen
button-again = Noch mal
button-review = Analyse
button-share = Teilen
button-define = Wiktionary
button-delete = Löschen
button-undo = Rückgängig
button-keep-skipped = Behalten
button-play = Spielen
button-remind = Erinnere mich
button-next = Weiter
button-show-board = Neuestes Spielfeld
button-previous = Zurück
button-thread = Im Thread spielen
button-finish = Rennen beenden
button-podium = Siegerehrung
button-report = Bericht
button-practice = Üben
button-more-time = Mehr Zeit
button-help-basics = Grundlagen
button-start = Starten
button-shuffle = Mischen
button-cancel = Abbrechen
button-my-word = Mein Wort
button-another-game = Anderes Spiel
button-help-night = Spieleabend
button-help-modes = Weitere Spielarten
button-help-daily = Wort des Tages und Punkte
button-help-lists = Listen
button-help-class = Lernen
button-help-admins = Für Admins
menu-letters = Buchstaben wählen: { $range }
menu-vowels = Vokal kaufen
form-solve-answer = Das ganze Wort oder der ganze Spruch
form-challenge = Denk dir ein Wort aus
form-challenge-secret = Dein Wort oder Spruch
form-challenge-clue = Ein Hinweis (optional)
form-paste = Liste einfügen
form-paste-text = Ein Wort oder Spruch pro Zeile
form-add = Liste ergänzen
form-edit = Liste bearbeiten
form-entries = Pro Zeile: Wort, ggf. | Hinweis | Kategorie

letters-hit = Treffer: { $letters }
letters-missed = Fehler: { $letters }
category = Kategorie: { $category }
clue = Hinweis: { $clue }
letter-absent = { $variant ->
        [0] Keine Spur davon.
        [1] Nö, nicht dabei.
       *[2] Leider daneben.
    }
letter-cheer = { $variant ->
        [0] Treffer!
        [1] Guter Riecher!
       *[2] Ich bin be-geist-ert!
    }
letter-present = { $count ->
        [one] Kommt einmal vor.
       *[other] Kommt { $count }-mal vor.
    }
wrong-answer = { $name } wollte lösen und lag daneben.
wrong-accents = **{ $answer }** stimmt bis auf die Akzente oder Umlaute. Im Test zählt das als Fehler.
right-spelling = ✍️ So schreibt man es: **{ $spelling }**
wrong-answer-shown = { $name } versucht es mit **{ $answer }**. { $variant ->
        [0] Mutig, aber nein!
        [1] Klingt gut, stimmt aber nicht.
       *[2] Schön wär's!
    }
right-answer = { $name } hat die Lösung!
recent-wrong-answer = falsche Antwort
recent-bankrupt = bankrott
recent-lose-a-turn = ausgesetzt
left-unsolved = 👋 Bis zum nächsten Mal! Gesucht war **{ $answer }**
alt-blank = leer
alt-space = Abstand
alt-misses = Falsche Buchstaben: { $letters }.
alt-turn = { $name } ist dran.
hint = 💡 Psst, { $name }: **Probier's mit { $letter }**. Die Chance, dass der Buchstabe vorkommt, liegt bei { $odds }.
hint-by-frequency = 💡 Psst, { $name }: **Probier's mit { $letter }**. Der Buchstabe kommt oft vor.
board-list = Liste: { $name }
board-language = Sprache: { $language }
language-tip = Psst! Ich spuke auch auf Deutsch, mit deutschen Wörtern. Admins können das mit `/settings language` einstellen.
turn = Jetzt dran: { $player }
up-next = Danach: { $names }
seats-empty = Noch spielt niemand mit. Drück auf „Mitspielen“!
seats-one = { $name } spielt. Drück auf „Mitspielen“, dann geht es reihum.
news-joined = { $name } spielt mit. Willkommen!
news-left = { $name } ist ausgestiegen.
news-skipped = { $name } hat zu lange gebraucht und wurde übersprungen.
news-unseated = { $name } wurde zweimal in Folge übersprungen und spielt nicht mehr mit.
news-kicked = Die Mods haben { $name } aus dem Spiel genommen.
news-ended = { $name } hat das Spiel beendet.
news-walked-away = Alle sind davongeschwebt, also ist hier Schluss.
still-there = ⏳ Noch da? Mach einen Zug, damit das Spiel weitergeht. Deine Zeit endet { $countdown }.
turn-ping = { $player }, du bist dran!
see-newest-board = Angekommen! Das neueste Spielfeld zeigt den aktuellen Stand.
waiting = Dieses Wort ist noch zu haben: Alle können einen Buchstaben raten. Wenn du stattdessen ein eigenes Spiel startest, ersetzt es dieses.
points-withheld = Diesmal gibt es für { $name } keine Punkte in der Rangliste. Pro Tag bringen nur die ersten { $limit } Wörter Punkte, die du allein spielst. Dazu zählen auch Wörter in Rennen. Hol dir Verstärkung oder komm morgen wieder!
cannot-post = Ich darf hier nicht von selbst posten und kann deshalb übersprungene Züge nicht ansagen. Admins können mir die fehlende Berechtigung geben: { $permissions }.
posts-refused = Discord lässt mich übersprungene Züge hier nicht ansagen. Admins können mich als Bot zum Server hinzufügen, mit diesen Berechtigungen: { $permissions }.
skip-by-press = Ist die Zeit um, können die anderen diesen Zug überspringen, indem sie einen beliebigen Button auf dem Spielfeld drücken.
reply-made-private = Discord zeigt meine Antwort nur dir, aber du kannst weiterspielen. Versuch es mit /board, um das Spiel allen zu zeigen. Bleibt auch das privat, bitte die Admins, den Mitgliedern die Berechtigung „Externe Apps verwenden“ zu geben oder mich zum Server hinzuzufügen.
permission-view-channel = Kanal anzeigen
permission-send-messages = Nachrichten senden
permission-send-in-threads = Nachrichten in Threads senden
permission-attach-files = Dateien anhängen
permission-embed-links = Links einbetten
permission-create-threads = Öffentliche Threads erstellen
running-board = Das laufende Spiel: { $link }
thread-opened = 🧵 { $name } hat in { $thread } ein Spiel gestartet.

ghost-intro = { $variant ->
        [0] Buh! Finde das Wort, bevor ich verblasse.
        [1] Oh, Besuch! Errate das Wort, solange noch alles an mir dran ist.
       *[2] Geisterstunde! Mit jedem Fehler verblasse ich ein bisschen. Wähl einen Buchstaben!
    }
ghost-fades = { $misses ->
        [1] Huch, da fehlt ein Bein!
        [2] Wer braucht schon Beine? Ich schwebe.
        [3] Och, das war mein Lieblingsarm.
        [4] Guck mal, freihändig!
       *[5] Jetzt bloß nicht den Kopf verlieren!
    }
poltergeist-intro = Hihi! Ich wechsle ständig das Wort, aber ich lüge nie. Treib mich doch in die Enge!
poltergeist-taunt = { $variant ->
        [0] Hihi!
        [1] Ätsch, zu langsam!
       *[2] Fang mich doch!
    }
poltergeist-hint = 💡 Psst, { $name }: **Probier's mit { $letter }**. Das ist der wahrscheinlichste Buchstabe, aber vielleicht wechsle ich das Wort, um ihm auszuweichen!
poltergeist-dodges = { $count ->
        [0] Ich musste kein einziges Mal ausweichen.
        [one] Einmal bin ich auf ein anderes Wort ausgewichen.
       *[other] Ich bin { $count }-mal auf ein anderes Wort ausgewichen.
    }
poltergeist-won = 🎉 Erwischt! { $name } hat verdient gewonnen. Gesucht war **{ $answer }**
poltergeist-lost = Hihi, du hast meine Spur verloren! Gesucht war **{ $answer }**
ghost-set-by = ein Rätsel von { $name }
ghost-guess = { $name } rät **{ $letter }**.
ghost-won = 🎉 { $variant ->
        [0] Glückwunsch, { $name } hat gewonnen und mich gerettet!
        [1] { $name } hat gewonnen, und an mir ist wieder alles dran!
       *[2] { $name } hat gewonnen! Das nenne ich einen Geistesblitz.
    } Gesucht war **{ $answer }**
ghost-lost = { $variant ->
        [0] Verloren, und schwups bin ich weg!
        [1] Verloren! Da gebe ich glatt den Geist auf.
       *[2] Diesmal haben wir verloren. Halb so wild, ich spuke bald wieder!
    } Gesucht war **{ $answer }**
challenge-ended = Dieses Rätsel wurde vorzeitig beendet, also verrate ich nichts.
challenge-found = { $player }, dein Rätsel ist vorbei: { $name } hat es gelöst!
challenge-not-found = { $player }, dein Rätsel ist vorbei, und niemand hat es gelöst.
challenge-race-over = { $player }, dein Rätsel ist vorbei.
misses-left = { $count } Fehler übrig
words-match = { $count } { $count ->
        [one] Wort passt
       *[other] Wörter passen
    }
phrases-match = { $count } { $count ->
        [one] Spruch passt
       *[other] Sprüche passen
    }
ghost-alt = Ein freundlicher Geist mit { $parts } von 6 Teilen.
ghost-alt-saved = Der Geist ist wieder ganz und jubelt.
ghost-alt-gone = Vom Geist ist nur noch ein Funkeln übrig.
ghost-alt-leaving = Der Geist winkt zum Abschied.
poltergeist-alt = Ein grinsender Poltergeist mit { $parts } von 6 Teilen.
review-title = Analyse
review-empty = Niemand hat geraten.
review-none = Ich kann ein Spiel nur analysieren, wenn es zu Ende gespielt wurde und das Wort in der Liste steht.
review-best = am besten wäre { $letter } gewesen, { $odds }
review-was-best = die beste Wahl
review-hinted = nach einem Tipp
review-player = { $name }: Können { $skill }, Glück { $luck }
review-player-hinted = { $name }: nur Tipps befolgt, Glück { $luck }
review-legend = Bei jedem Versuch steht die Trefferchance. „Können“ zeigt, wie nah du an der besten Wahl warst. „Glück“ zeigt, wie viel öfter du getroffen hast als erwartet. Die richtige Lösung ist immer die beste Wahl, und Buchstaben aus Tipps zählen nicht fürs Können.
review-chart = Wörter, die noch passen
daily-footer = Wort des Tages vom { $date }. Das nächste kommt { $next }.
daily-theme = Das heutige Thema: **{ $theme }**
theme-animals = Tiere
theme-countries = Länder
theme-food = Essen
theme-home = Zuhause
theme-jobs = Berufe
theme-music = Musik
theme-nature = Natur
theme-science = Wissenschaft
theme-spooky = Gruseliges
theme-sports = Sport
theme-travel = Reisen
share-won = { $name } hat das Wort des Tages vom { $date } mit { $count } { $count ->
        [one] Fehler
       *[other] Fehlern
    } gefunden.
share-lost = Das Wort des Tages vom { $date } ist { $name } entwischt.

wheel-intro-solo = Dreh das Rad und nenn einen Konsonanten, um Geld zu verdienen. Ein Vokal oder ein Tipp kostet { $price } $. Löse den Spruch, um dein Geld zu behalten. Wenn du auf Bankrott drehst oder falsch antwortest, ist das Spiel vorbei.
wheel-intro-group = Dreh das Rad und nenn einen Konsonanten, um Geld zu verdienen. Ein Vokal oder ein Tipp kostet { $price } $. Ein Fehler beendet deinen Zug. Nur wer den Spruch löst, behält sein Geld aus dieser Runde.
round = Runde { $round } von { $rounds }
spun-cash = { $variant ->
        [0] { $name } dreht das Glücksrad.
        [1] { $name } gibt dem Rad ordentlich Schwung.
       *[2] Das Rad rattert für { $name }!
    }
spun-bankrupt = O nein! { $name } landet auf **BANKROTT**.
spun-lose-a-turn = Hoppla! { $name } landet auf **Aussetzen**.
wheel-consonant = { $name } nennt **{ $letter }**.
wheel-vowel = { $name } kauft ein **{ $letter }**.
hint-bought = Der Tipp hat { $price } $ gekostet, und für diesen Buchstaben gibt es kein Geld.
only-vowels = Es sind nur noch Vokale übrig.
earnings = Gewinn: { $amount } $
earnings-of = Gewinn: { $amount } $ für { $name }
spin-due = **Gedreht: { $amount } $** · Nenn einen Konsonanten.
round-won = 🎉 { $name } hat die Runde gewonnen und bekommt { $amount } $ aufs Konto! Gesucht war **{ $answer }**
banked = Kontostand: { $standings }
wheel-won = 🎉 { $name } hat gewonnen und räumt alles ab! Gesucht war **{ $answer }**
wheel-lost = Leider verloren, und das Geld ist futsch. Gesucht war **{ $answer }**
wedge-bankrupt = BANKROTT
wedge-lose-a-turn = Aussetzen
wheel-winner = Gewonnen!
wheel-bank = Konto { $money }
player-number = Person { $number }
more-players = { $count } weitere

toss-up = Schnellraterunde
bonus-round = Bonusrunde
toss-up-intro = Alle paar Sekunden wird ein Feld aufgedeckt. Wer zuerst auf **Lösen** drückt und richtig liegt, bekommt { $prize } $ aufs Konto und beginnt die nächste Runde. Alle haben nur einen Versuch!
toss-up-last-call = Mehr Felder decke ich nicht auf. Letzte Chance!
toss-up-locked-out = Für diese Runde raus: { $names }
toss-up-won = 🎉 { $name } hat die Schnellraterunde gewonnen und bekommt { $amount } $ aufs Konto! Gesucht war **{ $answer }**
toss-up-unsolved = Darauf ist niemand gekommen, also weiter geht's. Gesucht war **{ $answer }**
toss-up-out = Raus
toss-up-alt = Ein Blitz zeigt die Schnellraterunde an. Es geht um { $prize } $.
bonus-pick = { $name } liegt vorn und spielt um den Preis im Umschlag! Wähl drei Konsonanten und einen Vokal. Danach hast du { $seconds } Sekunden zum Lösen.
bonus-solve = { $name }, drück auf **Lösen**! Du darfst raten, so oft du willst, bis die Zeit um ist.
bonus-given = Vorgegeben: { $letters }
bonus-picked = Gewählt: { $letters }
bonus-won = 🎉 { $name } hat die Bonusrunde gewonnen, und im Umschlag stecken **{ $amount } $**! Gesucht war **{ $answer }**
bonus-lost = Die Bonusrunde ist leider verloren. Gesucht war **{ $answer }**
bonus-missed-prize = Im Umschlag steckten { $amount } $.
bonus-alt = Ein verschlossener Umschlag im Scheinwerferlicht enthält den Preis der Bonusrunde.
bonus-alt-opened = Der Umschlag der Bonusrunde ist offen und zeigt { $amount } $.

lobby-title = Spieleabend
lobby-about-ghost = Ratet Buchstaben und findet das Wort, bevor der Geist verblasst.
lobby-about-wheel = Drehen, Buchstaben nennen, lösen. Ab zwei Personen gibt es Extrarunden wie im Fernsehen.
lobby-about-party = Alle bringen ein eigenes Wort mit, und die anderen raten es.
lobby-about-race = Alle bekommen dieselben Wörter und ein eigenes, privates Spielfeld.
lobby-about-marathon = Ratet gemeinsam Wort um Wort, bis ihr eins nicht löst.
lobby-about-open = Alle dürfen jederzeit raten
lobby-about-turns = Alle kommen nacheinander dran
lobby-about-teams = Zwei Teams wechseln sich ab
pace-quick = Schnell
pace-usual = Normal
pace-day = Ein Tag
pace-seconds = { $count } { $count ->
        [one] Sekunde
       *[other] Sekunden
    } pro Zug
pace-a-day = Ein Tag pro Zug
pace-unlimited = Kein Zeitlimit
size-rounds = { $count } { $count ->
        [one] Runde
       *[other] Runden
    }
lobby-players = Dabei ({ $count }): { $names }
lobby-no-players = Noch ist niemand dabei.
lobby-wins = 🏆 Siege heute Abend: { $standings }
lobby-how = Drück auf **Mitspielen**, um dabei zu sein. Wenn alle da sind, drückt { $name } auf **Starten**.
lobby-how-party = Drück auf **Mein Wort**, um ein Wort mitzubringen (✍️), oder auf **Mitspielen**, um nur zu raten. Wenn alle da sind, drückt { $name } auf **Starten**.
lobby-cancelled = Diese Lobby wurde geschlossen. /play öffnet eine neue.
lobby-lapsed = Diese Lobby wurde geschlossen, weil { $minutes } Minuten lang nichts passiert ist. /play öffnet eine neue.
party-intro = Jeder gefundene Buchstabe bringt 1 Punkt. Wer das Wort löst, bekommt dazu 1 Punkt für jeden Fehler, der noch übrig ist. Wer das Wort mitgebracht hat, bekommt 1 Punkt für jeden gemachten Fehler und 3 extra, wenn es im Wörterbuch steht und niemand es findet.
party-setter-earned = { $name } hat dieses Wort mitgebracht und bekommt { $count } { $count ->
        [one] Punkt
       *[other] Punkte
    }.

word-of = Wort { $round } von { $rounds }
word-number = Wort { $round }
match-intro = Jeder gefundene Buchstabe bringt 1 Punkt. Wer das Wort löst, bekommt dazu 1 Punkt für jeden Fehler, der noch übrig ist. Ein Tipp kostet 1 Punkt.
score = Punktestand: { $standings }
and-more = und { $count } weitere
points = { $count } { $count ->
        [one] Punkt
       *[other] Punkte
    }
misses = { $count } Fehler
hints = { $count } { $count ->
        [one] Tipp
       *[other] Tipps
    }
news-joined-team = { $name } spielt jetzt für { $team }.
news-team-skipped = Die Zeit für { $team } ist abgelaufen.
news-deserted = Bei beiden Teams herrscht Funkstille, also endet das Match hier.
news-idle = Seit einem Tag hat niemand gespielt, also endet das Spiel hier.
out-of-words = Inzwischen ist jedes Wort dieser Liste gesperrt oder wird in einem Rennen oder als Wort des Tages verwendet. Es gibt nichts mehr zu spielen, also endet das Match hier.
team-empty = drück auf „Mitspielen“ und halt dagegen!
marathon-intro = Wie viele Wörter schafft ihr in Folge? Erst kommen drei leichte Wörter, dann fünf normale und vier schwere. Danach spielt ihr gegen den Poltergeist.
marathon-record = Rekord: { $count }
marathon-saved = Wörter in Folge: { $count }
marathon-beaten = 🏆 Neuer Rekord in diesem Kanal! Stark, { $names }!
podium-title = Siegerehrung
podium-won = { $count ->
        [one] { $names } hat gewonnen!
       *[other] Gleichstand! { $names } haben gemeinsam gewonnen!
    }
podium-empty = Diesmal hat niemand gespielt.
podium-no-winner = Diesmal gewinnt niemand. Mehr Glück beim nächsten Mal!
podium-cut-short = Jemand aus der Runde hat vorzeitig Schluss gemacht, also gewinnt niemand. So stand es:
podium-best = Die Besten: { $names }
podium-alt = Der Geist jubelt über dem Siegertreppchen. { $places }
scoreboard-title = Niemand gewinnt
scoreboard-alt = Der Geist über einer Punktetafel ohne Sieg. { $places }
report-title = Bericht · die schwersten zuerst
report-solved-by = gelöst von { $name }
report-solved-count = gelöst: { $solved } von { $tried }
report-unsolved = nicht gelöst
report-place = Dein Platz: { $place } von { $count }
report-own-title = Dein Ergebnis
report-misspelled = Akzente oder Umlaute falsch
report-while-racing = Das Rennen läuft noch. Wörter, mit denen du nicht fertig bist, sind verdeckt.
report-ends-your-race = Das Rennen läuft noch. Du kennst jetzt seine Wörter und kannst darum nicht mehr selbst mitspielen.
practice = Üben
practice-intro = Dieses Spielfeld siehst nur du, und es gibt keine Punkte. Wenn du ein Wort nicht schaffst, frage ich es später noch einmal ab.
practice-comes-back = 🔁 Dieses Wort kommt wieder, bis du es richtig schreibst, ohne Tipp und mit höchstens einem Fehler.
practice-done = 🎓 Das war’s für diese Übungsrunde! Du kannst jetzt { $known } von { $total } { $total ->
        [one] Wort
       *[other] Wörtern
    } aus **{ $name }**.
progress-title = Fortschritt bei { $name }
progress-counts = Personen: { $players } · Rennen: { $races }. Die schwersten Wörter sind:
progress-known-by = gekonnt von { $known } von { $players }
progress-sheets-left-out = Für eine Arbeitsmappe sind es zu viele Ergebnisse, darum habe ich die längsten Blätter weggelassen. Weggelassene Blätter: { $count }.
progress-note = Ergebnisse werden 180 Tage aufbewahrt. Ein Rennen zählt erst mit, wenn es vorbei ist. Die Ergebnisse eines laufenden Rennens siehst du, wenn du in der Nachricht zum Rennen auf „Bericht“ drückst.
sheet-players = Personen
sheet-words = Wörter
sheet-races = Rennen
sheet-hardest = Schwerste Wörter
sheet-answers = Antworten in Rennen
column-place = Platz
column-player = Person
column-id = Discord-ID
column-team = Team
column-solved = Gelöste Wörter
column-played = Gespielte Wörter
column-points = Punkte
column-misses = Fehler
column-hints = Tipps
column-seconds = Zeit in Sekunden
column-words-in-all = Wörter insgesamt
column-words-known = Gekonnte Wörter
column-words-met = Gesehene Wörter
column-list = Liste
column-date = Datum
column-last-played = Zuletzt gespielt
column-race = Rennen
column-test = Test
column-by-admin = Von Admin gestartet
column-round = Nummer
column-word = Wort
column-clue = Hinweis
column-known = Gekonnt
column-met-by = Gesehen von
column-known-by = Gekonnt von
column-wrong = Falsche Versuche

race-intro = Alle bekommen dieselben Wörter und ein eigenes, privates Spielfeld. Drück auf **Spielen**!
race-test = Test
test-rules = Es gibt keine Tipps, und in Antworten müssen Akzente und Umlaute stimmen. Am Ende werden nur die drei Besten angezeigt.
test-progress = Angefangen: { $started } · Fertig: { $finished }
test-podium = Am Test teilgenommen: { $count }. Drück auf **Bericht**, um privat deinen Platz zu sehen.
race-challenge-intro = Alle können dieses Wort einmal spielen, auf einem eigenen, privaten Spielfeld. Drück auf **Spielen**!
race-rules = Wer die meisten Wörter löst, gewinnt. Bei Gleichstand entscheiden erst die Punkte, dann die Zeit.
race-ends = ⏳ Endet { $countdown }
race-over = Dieses Rennen ist vorbei.
race-empty = Noch hat niemand angefangen.
race-solved = { $solved } von { $rounds } gelöst
race-more = und { $count } weitere { $count ->
        [one] Person
       *[other] Personen
    }
race-press-next = Drück auf **Weiter**, wenn du so weit bist. Die Uhr läuft!
race-done = 🏁 Im Ziel! Du hast { $solved } von { $rounds } gelöst, deine Zeit: { $time }. Nach dem Rennen folgt die Siegerehrung.
race-cannot-post = Ich kann hier nicht von selbst posten. Wenn die Zeit um ist, drück unten auf den ersten Button, um die Siegerehrung zu sehen.

refuse-not-one-letter = Bitte immer nur einen Buchstaben. Wenn du lösen willst, gib /solve und dann die Antwort ein.
refuse-not-a-letter = Das ist in diesem Spiel kein Buchstabe. Zur Wahl stehen { $letters }.
refuse-already-guessed = **{ $letter }** hatten wir schon. Probier einen anderen Buchstaben!
refuse-wrong-length = Die Lösung hat { $count } Buchstaben, das passt also nicht. Macht nichts, versuch es noch mal!
refuse-already-answered = Diese Antwort hatten wir schon. Noch eine Idee?
refuse-empty-answer = In deiner Antwort stehen keine Buchstaben. Gib den ganzen Spruch ein.
refuse-nothing-to-hint = Mir gehen die Buchstaben für Tipps aus. Zeit zum Lösen!
refuse-no-wheel-here = Bei Ghost Word gibt es kein Rad. Rate mit /guess einen Buchstaben.
refuse-unplayable = Dieses Wort oder diesen Spruch kann ich nicht verwenden (Grund: { $reason }). Versuch etwas anderes. In diesem Spiel gibt es die Buchstaben { $letters }.
refuse-spin-first = Erst drehen, dann einen Konsonanten nennen. Vokale kaufst du mit /vowel.
refuse-consonant-due = Du hast gerade gedreht, also nenn erst einen Konsonanten.
refuse-not-a-consonant = Das ist ein Vokal. Nenn stattdessen einen Konsonanten. Du musst nicht noch einmal drehen.
refuse-not-a-vowel = Das ist kein Vokal. Zur Wahl stehen { $letters }.
refuse-cannot-afford-vowel = Ein Vokal kostet { $price } $, du hast aber nur { $amount } $. Du kannst drehen oder lösen.
refuse-cannot-afford-last-vowels = Ein Vokal kostet { $price } $, du hast aber nur { $amount } $. Es sind nur noch Vokale übrig, also versuch zu lösen.
refuse-cannot-afford-hint = Ein Tipp kostet { $price } $, du hast aber nur { $amount } $. Verdien erst etwas mit einem Konsonanten.
refuse-already-hinted = Ein Tipp hat schon **{ $letter }** verraten, und noch niemand hat den Buchstaben gespielt. Nimm erst den!
refuse-no-vowels-left = Die Vokale sind ausverkauft. Du kannst drehen oder lösen.
refuse-no-consonants-left = Alle Konsonanten waren schon dran. Kauf einen Vokal oder löse.
refuse-only-vowels-left = Es sind nur noch Vokale übrig, Drehen bringt also nichts mehr. Kauf einen Vokal oder löse.
refuse-only-solve = Gerade kannst du nur lösen. Drück auf „Lösen“ oder nutz /solve.
refuse-locked-out = Deinen Versuch in dieser Schnellraterunde hattest du schon. In der nächsten Runde bist du wieder dabei!
refuse-pick-first = Wähl erst drei Konsonanten und einen Vokal. Drück auf die Buchstaben oder nutz /guess.
refuse-consonants-picked = Deine drei Konsonanten hast du schon. Wähl jetzt einen Vokal.
refuse-vowel-picked = Deinen Vokal hast du schon. Wähl jetzt einen Konsonanten.
refuse-letter-given = Den Buchstaben **{ $letter }** hast du schon. Wähl einen anderen!
refuse-rounds-need-turns = Ein Solospiel hat nur eine Runde. Für mehr Runden wähl `mode: turns` oder `mode: teams`.
refuse-rounds-out-of-range = Möglich sind 1 bis { $limit } Runden.
refuse-minutes-out-of-range = Ein Rennen dauert 1 bis { $limit } Minuten.
refuse-minutes-need-race = Minuten kannst du nur für Rennen festlegen. Nimm `mode: race` dazu oder lass `minutes` weg.
refuse-test-needs-race = Nur ein Rennen kann ein Test sein. Nimm `mode: race` dazu oder lass `test` weg.
refuse-no-hints-in-test = Im Test gibt es keine Tipps. Wähle einen Buchstaben oder gib die Lösung ein.
refuse-poltergeist-cannot-race = Der Poltergeist wechselt nach jedem Versuch sein Wort, im Rennen hätten also alle ein anderes. Ändere `difficulty` oder `mode`.
refuse-poltergeist-has-no-clue = Der Poltergeist legt sich nie auf ein Wort fest, also hat er auch keinen Hinweis. Lass `clues` weg oder ändere `difficulty`.
refuse-round-over = Die Runde ist schon vorbei. Dein Zug zählt also nicht und hat dich nichts gekostet. Mach auf dem neuesten Spielfeld weiter oder hol es dir mit /board.
refuse-earlier-answer = Das war die Lösung einer früheren Runde. Macht nichts, probier was anderes!
refuse-not-your-teams-turn = { $team } ist dran. Du spielst für { $own }, also halt dich bereit!
refuse-no-team = Du bist noch in keinem Team. Drück auf „Mitspielen“ oder nutz /join.
refuse-press-next = Dieses Wort ist zu Ende. Drück auf deinem Spielfeld auf „Weiter“, um das nächste zu bekommen. Wenn du dein Spielfeld nicht findest, drück in der Nachricht zum Rennen auf „Spielen“, oder nutz /practice, falls du gerade übst.
refuse-which-board = Ich wusste nicht, welches Spielfeld du meinst, also zählt der Zug nicht. Gib ihn noch einmal ein, um ihn auf deinem privaten Spielfeld unten zu spielen. Für das Spiel im Kanal drück einen Button auf dessen Spielfeld.
refuse-race-over = Dieses Rennen ist vorbei. Der erste Button in der Nachricht dazu führt zur Siegerehrung.
refuse-race-full = Alle { $limit } Startplätze dieses Rennens sind vergeben. Starte ein neues mit `/ghost mode: race`.
refuse-too-many-races = Pro Server laufen höchstens { $limit } Rennen gleichzeitig. Warte, bis eins vorbei ist. Wer eins gestartet hat oder Mod ist, kann auch auf „Rennen beenden“ drücken. Du findest ein Rennen, indem du in seinem Kanal /board nutzt.
refuse-too-many-own-races = Von dir laufen hier schon { $limit } Rennen, mehr dürfen nur Mods starten. Warte, bis eins vorbei ist, oder drück in der Nachricht dazu auf „Rennen beenden“.
refuse-out-of-race = Bei diesem Rennen bist du raus, und zwar aus einem dieser Gründe: Du hast die Wörter im Bericht gesehen, die Mods haben dich herausgenommen, oder du hast /forget genutzt. Beim nächsten kannst du wieder mitspielen.
refuse-race-blocked = Alle Wörter dieses Rennens sind gesperrt, es gibt also nichts mehr zu spielen. Starte ein neues mit `/ghost mode: race`.
refuse-race-repeated = Dieses Rennen wurde schon neu gestartet. Drück beim neuen auf „Spielen“ oder starte noch eins mit `/ghost mode: race`.
refuse-may-not-finish = Nur wer das Rennen gestartet hat oder Mod ist, kann es vorzeitig beenden. Mitmachen kannst du mit „Spielen“.
refuse-may-not-extend = Nur wer das Rennen gestartet hat oder Admin ist, kann mehr Zeit geben. Frag eine dieser Personen.
refuse-may-not-repeat-test = Nur wer den Test gestartet hat oder Admin ist, kann ihn wiederholen. Seine Wörter übst du mit „Bericht“ und dann „Üben“.
refuse-no-more-time = Ich kann nicht mehr Zeit geben, denn ein Rennen dauert höchstens { $limit } Tage. Starte ein neues, wenn dieses vorbei ist.
refuse-no-report-for-you = Du hast bei diesem Rennen nicht mitgespielt und hast deshalb keine Ergebnisse. Während eines Rennens und nach einem Test sehen nur Admins und die Person, die es gestartet hat, die Ergebnisse aller.
refuse-practice-gone = Dieser Übungsdurchgang ist vorbei. Starte mit /practice einen neuen.
refuse-progress-built-in = **{ $name }** ist eingebaut, und Berichte gibt es nur zu den eigenen Listen dieses Servers. Wähle beim Tippen einen der Vorschläge.
refuse-no-progress = Zu **{ $name }** gibt es aus den letzten 180 Tagen keine Ergebnisse. Ergebnisse gibt es, sobald jemand die Liste mit /practice, mit /ghost oder in einem inzwischen beendeten Rennen gespielt hat.
refuse-too-much-progress = **{ $name }** hat zu viele Ergebnisse für einen Bericht: Die Grenze liegt bei { $limit }. Um eine einzelne Klasse zu verfolgen, lade eine Kopie der Liste unter neuem Namen hoch und lass die Klasse damit spielen.
refuse-no-game = Hier läuft kein Spiel. Starte eins mit /play, /ghost oder /wheel.
refuse-game-over = Dieses Spiel ist vorbei. Sieh dir das aktuelle mit /board an oder starte eins mit /ghost oder /wheel.
refuse-game-gone = Dieses Spiel ist in meiner Erinnerung verblasst. Starte ein neues mit /ghost oder /wheel.
refuse-game-damaged = Tut mir leid, ich kann dieses Spiel nicht mehr laden und habe es ohne Wertung beendet. Starte einfach ein neues.
refuse-channel-busy = Hier läuft schon ein Spiel. Sieh es dir mit /board an oder starte deins in einem anderen Kanal oder einem Thread.
refuse-channel-stalled = Hier läuft ein Spiel, aber seit einer Weile hat niemand einen Zug gemacht. Sieh es dir mit /board an oder beende es mit /quit und starte deins.
refuse-lobby-open = Hier wird gerade ein Spiel vorbereitet. Hol dir die Lobby mit /board und drück auf „Mitspielen“, oder starte deins in einem anderen Kanal oder einem Thread.
refuse-lobby-closed = Diese Lobby ist geschlossen. Sieh mit /board nach, was gerade läuft, oder öffne mit /play eine neue.
refuse-lobby-not-started = Das Spiel hat noch nicht angefangen. Drück in der Lobby auf „Mitspielen“ und warte, bis { $player } auf „Starten“ drückt.
refuse-not-your-lobby = Nur { $player } oder die Mods können diese Lobby ändern, starten oder schließen. Mitmachen kannst du mit „Mitspielen“.
refuse-too-few-players = Dieses Spiel braucht mindestens { $count } { $count ->
        [one] Person
       *[other] Personen
    }. Warte, bis jemand auf „Mitspielen“ drückt, oder wähl ein anderes Spiel.
refuse-too-many-players = Bei diesem Spiel können höchstens { $limit } Personen mitmachen. Wählt ein anderes oder spielt in Teams.
refuse-too-few-to-replay = Für dieses Spiel müssen noch mindestens zwei aus der Gruppe dabei sein. Drück auf „Anderes Spiel“ und trommle eine neue zusammen.
refuse-party-has-no-words = Eine Party braucht mindestens ein Wort, mit dem ich spielen kann. Drück auf „Mein Wort“ und bring eins mit.
refuse-not-a-party = Diese Lobby steht nicht mehr auf „Party“ und nimmt deshalb keine Wörter an. Mitmachen kannst du mit „Mitspielen“.
refuse-not-in-seats = Lösen darf nur, wer bei diesem Spiel mitspielt. Drück auf „Mitspielen“ oder nutz /join.
refuse-waiting = Mit diesem Wort hat noch niemand angefangen, also gibt es nichts zu beenden. Starte einfach das Spiel, das du möchtest. Es ersetzt dann dieses.
refuse-daily-closed = Dieses Wort des Tages stammt von einem früheren Tag und ist eine Stunde nach Mitternacht abgelaufen. Das neue gibt es mit /daily.
refuse-daily-already-played = Das heutige Wort hast du schon gespielt. Morgen gibt es ein neues!
refuse-thread-permission = Ich kann hier keinen Thread öffnen. Admins können mir die fehlende Berechtigung geben: { $permissions }.
refuse-no-threads = Ich konnte hier keinen Thread öffnen. Dafür brauche ich einen Textkanal auf einem Server, die Berechtigung „Öffentliche Threads erstellen“ und Platz für einen weiteren Thread. Versuch es woanders oder spiel ohne Thread.
refuse-too-many-threads = Du hast in den letzten { $minutes } Minuten { $limit } Threads geöffnet. Spiel in einem davon oder versuch es etwas später noch mal.
refuse-not-your-turn = Gerade ist { $player } dran. Ich pinge dich an, wenn es so weit ist.
refuse-not-your-game = { $player } spielt hier solo. Starte dein eigenes Spiel in einem anderen Kanal oder einem Thread.
refuse-not-seated = { $player } ist dran, und du spielst noch nicht mit. Drück auf „Mitspielen“ oder nutz /join.
refuse-no-one-seated = Steig erst ins Spiel ein: Drück auf „Mitspielen“ oder nutz /join.
refuse-no-seat-to-leave = Du spielst gerade gar nicht mit. Einsteigen kannst du mit /join.
refuse-not-playing-here = { $player } ist in diesem Kanal in keinem Gruppenspiel und keinem Rennen. `/mod ban` schließt jemanden vom Spielen aus, `/mod remove` beendet das Spiel.
refuse-kicked = Die Mods haben dich aus diesem Spiel genommen. Beim nächsten kannst du wieder mitspielen.
refuse-already-seated = Du spielst schon mit. /board zeigt dir, wer dran ist.
refuse-table-full = Dieses Spiel ist mit { $limit } Leuten voll. Warte, bis jemand aussteigt, oder starte ein Spiel in einem Thread.
refuse-no-seats-here = Ein- und aussteigen kann man nur, wenn reihum gespielt wird, und das ist hier nicht der Fall. Wenn ihr reihum spielen wollt, startet das nächste mit `mode: turns` oder `mode: teams`.
refuse-setter-cannot-play = Das hast du dir ausgedacht, also lehn dich zurück und lass die anderen raten.
refuse-resting = Nach einem Fehler sind erst mal die anderen dran. Du darfst in { $count } { $count ->
        [one] Sekunde
       *[other] Sekunden
    } wieder raten – oder sobald jemand anderes einen Buchstaben findet.
refuse-may-not-quit = Dieses Spiel darfst du nicht beenden. Frag die Mods oder versuch es wieder, wenn sich noch { $count } { $count ->
        [one] Minute
       *[other] Minuten
    } lang nichts tut.
refuse-may-not-quit-hours = Dieses Spiel darfst du nicht beenden. Frag die Mods oder versuch es wieder, wenn sich noch { $count } { $count ->
        [one] Stunde
       *[other] Stunden
    } lang nichts tut.
refuse-needs-server = Das geht nur auf einem Server, der mich als Bot hinzugefügt hat. Spielen kannst du hier trotzdem alles: Probier /play oder /daily.
refuse-servers-own-game = In diesem Kanal läuft noch ein Spiel, das mit der App des Servers gestartet wurde. Du nutzt mich als App in deinem eigenen Konto, deshalb komme ich an dieses Spiel nicht heran. Versuch es wieder, wenn eine Weile niemand gespielt hat, oder nimm einen anderen Kanal.
refuse-admins-only = Dafür brauchst du die Berechtigung „Server verwalten“. Frag die Admins.
refuse-moderators-only = Dafür brauchst du die Berechtigung „Nachrichten verwalten“. Frag die Mods.
refuse-banned = Du bist auf diesem Server vom Spielen ausgeschlossen. Die Mods können das aufheben. /help und /forget kannst du weiter nutzen.
refuse-may-not-write = Du darfst hier keine Nachrichten senden, also kann ich das nicht für dich posten. Versuch es in einem Kanal, in dem du schreiben darfst.
refuse-may-not-create-threads = Du darfst hier keine öffentlichen Threads erstellen, also kann ich keinen für dich öffnen. Spiel ohne Thread oder in einem anderen Kanal.
refuse-challenges-off = Eigene Rätsel sind auf diesem Server ausgeschaltet. Wie wär's mit /ghost?
refuse-offensive = Dein Wort oder Hinweis klingt beleidigend oder anstößig, deshalb habe ich nichts gepostet. War es harmlos gemeint? Dann formulier es anders.
refuse-link = Dein Wort oder Hinweis enthält einen Link oder eine Einladung, deshalb habe ich nichts gepostet. Lass das weg und versuch es noch mal.
refuse-blocked-word = Dein Wort oder Hinweis enthält etwas, das auf diesem Server gesperrt ist. Probier was anderes.
refuse-all-blocked = In der Liste **{ $name }** ist alles gesperrt. Die Mods können Wörter mit `/mod unblock` freigeben.
refuse-all-held = Alle verfügbaren Wörter aus **{ $name }** werden gerade in einem Rennen oder als Wort des Tages verwendet, und die will ich nicht verraten. Spiel eine andere Liste oder versuch es wieder, wenn das Rennen oder der Tag vorbei ist.
refuse-already-shared = Dieses Ergebnis hast du schon geteilt. Morgen gibt es ein neues Wort!
refuse-nothing-to-remove = Hier läuft kein gemeinsames Spiel und kein Rennen. `/mod show` zeigt, welche Rennen auf diesem Server laufen. Alte Spielfelder kannst du wie jede andere Nachricht löschen.
refuse-too-many-bans = Pro Server lassen sich höchstens { $limit } Personen ausschließen. Lass erst jemanden mit `/mod unban` wieder mitspielen.
refuse-not-banned = { $player } ist hier nicht ausgeschlossen. `/mod show` zeigt alle Ausschlüsse.
refuse-too-many-blocked = Pro Server lassen sich höchstens { $limit } Wörter sperren. Gib erst eins mit `/mod unblock` frei.
refuse-no-word-to-block = Gib ein Wort oder einen Spruch an: höchstens { $limit } Zeichen, darunter mindestens ein Buchstabe oder eine Ziffer.
refuse-several-to-block = Das sieht nach mehreren Wörtern aus, und ich sperre immer nur eins. Wenn es ein einziger Spruch ist, gib ihn ohne Kommas und Semikolons ein.
refuse-not-blocked = **{ $word }** ist hier nicht gesperrt. `/mod show` zeigt, was gesperrt ist.
refuse-nothing-to-reset = Diese Person hat auf diesem Server keine Statistik, also gibt es nichts zu löschen.
refuse-too-fast = Huch, nicht so schnell! Warte kurz und versuch es noch mal.
refuse-outdated = Diesen Befehl oder Button kenne ich nicht. Unter /help steht, was ich kann.
refuse-turn-seconds = Ein Zug dauert 10 bis 3600 Sekunden. Mit 0 gibt es kein Limit.
refuse-no-such-zone = Ich weiß nicht, welche Zeitzone mit **{ $name }** gemeint ist. Gib eine Großstadt in deiner Nähe oder etwa UTC+2 ein und wähle den Vorschlag mit deiner Uhrzeit.
refuse-no-recap = Erinnerungen kommen mit dem täglichen Rückblick, und der ist hier aus. Admins schalten ihn mit `/setup recap: true` ein.
refuse-too-many-reminders = Ich kann pro Server höchstens { $limit } Leute erinnern, und alle Plätze sind belegt. Einer wird frei, wenn jemand seine Erinnerung abstellt oder eine Woche nicht spielt.
refuse-recap-hour = Wähl für `hour` einen Wert von 1 bis 23. Der Rückblick verrät das Wort von gestern, und das kann man noch bis 1 Uhr zu Ende spielen.
refuse-setup-permission = Ich kann in diesem Kanal nicht von selbst posten, also hat sich nichts geändert. Gib mir zuerst die fehlende Berechtigung: { $permissions }.
refuse-too-many-setups = Pro Server lassen sich höchstens { $limit } Kanäle einrichten. Setz erst einen zurück, indem du dort `/setup list: built-in autoplay: false recap: false` eingibst.
refuse-no-such-list = Es gibt keine Liste namens **{ $name }**. Nimm einen der Vorschläge, die beim Tippen erscheinen.
refuse-built-in-list = Die Liste **{ $name }** ist mitgeliefert und lässt sich nicht löschen. Mit /wordlist use wählst du eine andere Standardliste.
refuse-built-in-fixed = Die Liste **{ $name }** ist mitgeliefert und lässt sich nicht ändern. Hol sie dir mit /wordlist export und lade deine eigene Version hoch.
refuse-hidden-default = Eine verborgene Liste kann nicht Standard sein, denn die Standardlisten spielen alle. Lade **{ $name }** mit `hidden: false` hoch, um sie zum Standard zu machen.
refuse-no-such-entry = **{ $entry }** steht nicht in **{ $name }**. Nimm einen der Vorschläge, die beim Tippen erscheinen.
refuse-last-entry = Sonst steht nichts mehr in **{ $name }**, und eine Liste darf nicht leer sein. Füg erst etwas hinzu oder lösch die Liste mit /wordlist delete.
refuse-too-long-to-edit = **{ $name }** ist zu lang fürs Formular, da passen nur { $limit } Zeichen rein. Nutz /wordlist add und /wordlist remove. Oder hol dir die Datei mit /wordlist export, ändere sie und lade sie wieder hoch.
refuse-list-changed = Jemand hat **{ $name }** gerade geändert, deshalb habe ich deine Änderung nicht gespeichert. Sieh dir die Liste mit /wordlist show an und versuch es noch mal.
refuse-cannot-undo = Diese Änderung kann ich nicht rückgängig machen: Die Liste wurde seitdem wieder geändert, oder die Änderung ist zu alt. /wordlist undo nimmt die Änderungen der letzten 24 Stunden einzeln zurück.
refuse-nothing-to-undo = An **{ $name }** gibt es nichts rückgängig zu machen. Ich kann nur die letzten { $limit } Änderungen einer Liste zurücknehmen, und nur 24 Stunden lang. Wähl eine der Listen, die beim Tippen vorgeschlagen werden.
refuse-file-gone = Ich habe die Datei nicht mehr, oder die Liste wurde inzwischen geändert. Lade die Datei noch mal hoch und drück auf den Button unter meiner neuen Antwort.
refuse-bad-list-name = Diesen Namen kann ich nicht verwenden. Ein Listenname besteht aus 1 bis { $limit } Buchstaben, Ziffern, Leerzeichen, Punkten, Binde- oder Unterstrichen und darf nicht „built-in“ lauten. Nimm einen anderen.
refuse-too-many-lists = Pro Server sind höchstens { $limit } Listen möglich. Ersetz eine oder lösch eine mit /wordlist delete.
refuse-lists-too-large = Die Listen hier dürfen zusammen höchstens { $limit } MiB groß sein. Schaff Platz mit /wordlist delete.
refuse-lists-in-use = Die Listen hier dürfen zusammen höchstens { $limit } MiB groß sein. Ältere Versionen zählen mit, solange Spiele sie nutzen, und noch 7 Tage danach. Versuch es später noch mal oder schaff Platz mit /wordlist delete.
refuse-list-damaged = Die Liste **{ $name }** ist leider beschädigt. Admins können sie neu hochladen oder mit /wordlist delete löschen.
refuse-download-failed = Ich konnte die Datei nicht herunterladen, also hat sich nichts geändert. Bitte lade sie noch mal hoch.
refuse-export-too-large = Die Liste ist zu groß: Discord lässt mich hier nur { $limit } MiB senden. Nimm die Datei, die du hochgeladen hast.
file-refused = Discord lässt mich die Datei hier nicht anhängen. Versuch es in einem anderen Kanal oder gib mir die Berechtigung „Dateien anhängen“.
apology = Tut mir leid, bei mir ist etwas schiefgegangen, und ich weiß nicht, ob dein Zug oder Befehl ausgeführt wurde. Schau bitte erst nach, bevor du es noch mal versuchst: /board zeigt das Spiel.

stats-chart = Häufigkeit der Buchstaben
import-kept = **{ $size }** übernommen ({ $language }).
import-chose-phrases = Die meisten Einträge haben mehrere Wörter, also ist es eine Liste mit Sprüchen.
import-chose-language = Die Sprache habe ich an der Datei erkannt: { $language }.
import-clue-script = Eine Hälfte jedes Eintrags steht in einer Schrift, mit der ich nicht spielen kann: { $script }. Diese Hälfte nehme ich als Hinweis, und geraten wird die andere, zum Beispiel **{ $example }**.
import-keepable = Übersprungene Einträge, die sich trotzdem spielen lassen: { $count }. Mit { $how } kommen sie dazu.
import-added = **{ $size }** hinzugefügt. Die Liste hat jetzt { $total }.
import-nothing-new = Das steht alles schon in der Liste.
import-preview = So sieht das im Spiel aus:
import-too-short = Diese Liste ist zu kurz, um Punkte für die Rangliste zu bringen oder das Wort des Tages zu liefern. Dafür braucht sie mindestens { $limit } Wörter oder Sprüche.
import-duplicates = Doppelt, nur einmal übernommen: { $count }
import-headings = Überschriften und Kommentare, weggelassen: { $count }
import-unused-columns = Nicht verwendete Spalten: { $names }
import-unused-sheets = Nicht verwendete Tabellenblätter: { $names }
import-unused-parts = Nicht verwendete Teile der Datei: { $names }
import-format = Erkannt: { $shape }.
import-column = Spalte mit den Lösungen: { $column }.
import-sheets = Verwendete Tabellenblätter: { $names }.
import-encoding = Ich habe die Datei als { $encoding } gelesen. Wenn Umlaute oder Akzente falsch aussehen, speichere sie erneut als UTF-8.
import-other-readings = Nicht so gemeint? Drück unten auf einen Button, dann lese ich die Datei anders.
import-other-reading = Ich kann sie auch anders lesen: { $option } ({ $label })
import-question = Ich kann das auf mehrere Arten lesen und habe deshalb noch nichts gespeichert. Was hast du gemeint?
import-rival-reading = Eine andere, etwa ebenso wahrscheinliche Lesart: { $option } ({ $label })
import-empty = In der Datei steht nichts zum Spielen: Sie ist leer oder enthält nur Kommentare. Schreib in jede Zeile ein Wort oder einen Spruch.
import-no-words = Die Datei enthält kein brauchbares Wort ({ $language }).
import-no-phrases = Die Datei enthält keinen brauchbaren Spruch ({ $language }).
import-unplayable-script = Die Datei steht in einer Schrift, mit der ich nicht spielen kann: { $script }.
import-languages = Eine Liste kann in einer dieser Sprachen sein: { $languages }.
script-name =
    { $script ->
        [Arabic] Arabisch
        [Armenian] Armenisch
        [Georgian] Georgisch
        [Han] chinesische Zeichen
        [Hangul] Koreanisch
        [Hebrew] Hebräisch
        [Hiragana] Japanisch
        [Katakana] Japanisch
       *[other] { $script }
    }
import-too-large = Die Datei ist größer als die erlaubten { $limit } MiB. Teil sie in mehrere Listen auf.
import-too-large-unpacked = Entpackt ist die Datei größer als die erlaubten { $limit } MiB. Speichere die Wörter als CSV oder reinen Text.
import-too-many-entries = Die Datei hat mehr als die erlaubten { $limit } Wörter oder Sprüche. Teil sie in mehrere Listen auf.
import-picture = Das ist ein Bild ({ $format }), keine Liste. Nimm reinen Text, CSV, JSON, YAML, XLSX oder ODS.
import-foreign = Das Format { $format } kann ich nicht lesen. Speichere die Datei als reinen Text, CSV, JSON, YAML, XLSX oder ODS.
import-not-text = Die Datei enthält keinen Text. Nimm reinen Text, CSV, JSON, YAML, XLSX oder ODS.
import-broken-json = In der JSON-Datei stimmt etwas nicht: Zeile { $line }, Spalte { $column }. Korrigier das und versuch es noch mal.
import-broken-yaml = In der YAML-Datei stimmt etwas nicht: Zeile { $line }, Spalte { $column }. Korrigier das und versuch es noch mal.
import-intricate-yaml = Die YAML-Datei hat zu viel in einem Klammerpaar oder zu viele Anker. Speichere sie als JSON oder mit einem Wort oder Spruch pro Zeile.
import-broken-source = In Zeile { $line } des Programms kann ich die Liste nicht lesen. Korrigier die Stelle oder speichere nur die Wörter als reinen Text, eins pro Zeile.
import-no-list-in-source = Ich habe in diesem Programm keine Wortliste gefunden. Speichere nur die Wörter als reinen Text, eins pro Zeile.
import-multiple-choice = Das ist ein Multiple-Choice-Quiz, und ich kann nicht erkennen, welche Antworten richtig sind. Behalte eine Spalte mit den Fragen und eine mit den richtigen Antworten.
import-no-such-reading = So lässt sich die Datei nicht lesen. Versuch es noch mal und lass mich das Format selbst erkennen.
import-broken-workbook = Die Arbeitsmappe oder das Archiv ist beschädigt. Speichere die Datei erneut als XLSX oder CSV.
import-no-such-column = Es gibt keine Spalte **{ $name }**, nur diese: { $columns }.
import-nothing-changed = Es hat sich nichts geändert.
flaw-foreign-letters = Buchstaben außerhalb des Alphabets
flaw-spaces = Leerzeichen
flaw-digits = Ziffern
flaw-symbols = Satz- oder Sonderzeichen
flaw-no-letters = keine Buchstaben
flaw-too-long = über { $word } Buchstaben pro Wort oder { $phrase } Zeichen pro Spruch
skipped-foreign-letters = Übersprungen wegen Buchstaben außerhalb des Alphabets ({ $language }): { $count }
skipped-spaces = Übersprungen, weil ein Wort keine Leerzeichen haben darf: { $count }
skipped-digits = Übersprungen, weil ein Wort keine Ziffern haben darf: { $count }
skipped-symbols = Übersprungen wegen Satz- oder Sonderzeichen: { $count }
skipped-no-letters = Übersprungen, weil ohne Buchstaben: { $count }
skipped-too-long = Übersprungen, weil länger als { $limit } Zeichen: { $count }
skipped-blank = Übersprungen, weil die Spalte mit den Lösungen leer ist: { $count }
skipped-no-answer = Übersprungen, weil es nicht genau eine richtige Antwort gibt: { $count }
skipped-space-before-quote = Übersprungen, weil ein Leerzeichen vor einem Anführungszeichen eine Zelle zerteilt: { $count }
shape-lines = ein Wort oder Spruch pro Zeile
shape-run = mehrere Einträge pro Zeile
shape-counted = Wörter mit Häufigkeiten
shape-hunspell = ein Rechtschreibwörterbuch
shape-terms = Begriffe mit ihren Bedeutungen
shape-table = eine Tabelle
shape-columns = Wörter in allen Spalten
shape-quiz = ein Quiz, mit den Fragen als Hinweisen auf die richtigen Antworten
shape-data = strukturierte Daten
shape-source = die Listen in einem Programm
reading-first = Wieder wie am Anfang lesen
reading-lines = Ganze Zeilen verwenden
reading-run = Alles in einer Zeile verwenden
reading-words = Jedes Wort einzeln verwenden
reading-counted = Zahlen weglassen
reading-hunspell = Alles nach / weglassen
reading-terms = In Begriff und Bedeutung aufteilen
reading-table = In Spalten aufteilen
reading-column = Spalte { $number } verwenden
reading-swap = Lösungen und Hinweise tauschen
reading-columns = Alle Spalten verwenden
reading-quiz = Die richtigen Antworten verwenden
reading-sheets = Alle zusammen verwenden
reading-header = Die erste Zeile ist eine Überschrift
reading-no-headings = Auch die Überschriften verwenden
reading-phrases = Als Sprüche lesen
reading-single-words = Nur einzelne Wörter übernehmen
reading-language = Sprache: { $language }
list-saved = Liste **{ $name }** gespeichert.
list-replaced = Liste **{ $name }** ersetzt.
list-is-hidden = 🔒 Sie ist verborgen: Nur Admins können sie sehen oder ein Spiel damit starten. Lade sie mit `hidden: false` erneut hoch, um sie freizugeben.
list-is-opened = 🔓 Sie ist nicht mehr verborgen: Alle können sie spielen und üben.
list-default-words = **{ $name }** ist jetzt die Standardliste für Ghost Word.
list-default-phrases = **{ $name }** ist jetzt die Standardliste fürs Glücksrad.
list-takes-over-words = **{ $name }** ist jetzt die Standardliste für Ghost Word, statt **{ $previous }**.
list-takes-over-phrases = **{ $name }** ist jetzt die Standardliste fürs Glücksrad, statt **{ $previous }**.
list-takes-over-daily = Das nächste Wort des Tages kommt aus **{ $name }** statt aus **{ $previous }**.
list-hides-built-in = Auf diesem Server ersetzt sie die mitgelieferte Liste mit demselben Namen.
list-defaults-reset = Standard sind jetzt wieder die mitgelieferten Listen in der Sprache des Servers.
list-deleted = **{ $name }** gelöscht. Laufende Spiele nutzen die Liste noch bis zum Ende.
list-entry-removed = **{ $entry }** aus **{ $name }** entfernt. Die Liste hat jetzt { $total }.
list-restored = Ich habe die Änderung zurückgenommen. **{ $name }** ist wieder wie vorher.
list-withdrawn = Ich habe das Anlegen von **{ $name }** zurückgenommen. Die Liste ist also wieder weg.
list-undo-further = Drück auf „Rückgängig“, um auch die Änderung davor zurückzunehmen.
list-page = { $first } bis { $last } von { $total }
form-text-attached = Deine Eingabe steht in dieser Datei.
list-exported = Hier ist **{ $name }**. Du kannst die Liste ändern und wieder hochladen.
workbook-too-large = Für eine Arbeitsmappe ist das zu groß, darum gibt es nur die CSV-Datei.
lists-title = Listen dieses Servers
lists-none = Noch keine. Admins können mit /wordlist upload oder /wordlist paste eine hinzufügen.
lists-hidden = 🔒 verborgen
lists-defaults = Als Standard nutzt Ghost Word **{ $words }**, das Glücksrad **{ $phrases }**.
lists-daily = Das Wort des Tages kommt aus **{ $name }**.
lists-built-in = Mitgeliefert: { $names }
lists-how = Um eine Liste zu spielen, wähl sie in der Option `list` von /ghost oder /wheel. Zu jeder Sprache gibt es auch eine Liste mit Sprüchen und Themenlisten, etwa `german-phrases` und `german-animals`.
lists-way-back = `/wordlist use name: built-in` macht die mitgelieferten Listen wieder zum Standard.

leaderboard-score = { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }, { $wins } { $wins ->
        [one] Sieg
       *[other] Siege
    }
leaderboard-empty = Noch hat niemand gewonnen oder gepunktet. Mach den Anfang mit /ghost!
leaderboard-daily-empty = In diesem Zeitraum hat niemand beim Wort des Tages gepunktet. Spiel es mit /daily!
leaderboard-daily = Wort des Tages
leaderboard-page = Seite { $page } von { $pages }
daily-players = Gespielt: { $count } · Gefunden: { $solved }
profile-empty = Hier gab es noch kein Spiel. Leg los mit /ghost oder /daily!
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
profile-forgiven = Die Tagesserie läuft trotz der Pause am { $date } weiter. Einen von sieben Tagen darf man verpassen.
profile-rank = Platz { $rank } von { $count }
profile-skill = Können im Schnitt: { $skill }
profile-badges = Abzeichen: { $badges }
profile-alt = Die Profilkarte von { $name } mit den Zahlen und Abzeichen aus dem Text
profile-chart = Ghost Word: Siege nach Fehlerzahl
profile-chart-lost = Verloren
card-rank = Platz
card-win-streak = Siegesserie
card-daily-streak = Tagesserie
card-skill = Können
badge-flawless = Fehlerfrei gelöst
badge-close-call = Knappe Sache
badge-poltergeist = Poltergeist gezähmt
badge-fortune = Sieg am Glücksrad
badge-week = 7 Tage in Folge
badge-month = 30 Tage in Folge
forget-question = Das löscht deine Ergebnisse, Punkte, Serien, Lernfortschritte und Erinnerungen endgültig, auf allen Servern und in allen Unterhaltungen. Auch die Listen und Einstellungen deiner Direktnachricht mit mir werden gelöscht. Du verschwindest aus allen Spielen und Rennen, selbst aus laufenden, und deine Solospiele und Rätsel enden. Bestätige mit „Löschen“.
forget-done = Deine Statistik ist gelöscht.
settings-title = Einstellungen
settings-language = Sprache: { $language }
settings-turn = Ein Zug dauert { $seconds } Sekunden.
settings-turn-unlimited = Züge haben kein Zeitlimit.
settings-challenges-on = Eigene Rätsel sind eingeschaltet.
settings-challenges-off = Eigene Rätsel sind ausgeschaltet.
settings-zone = Zeitzone: { $zone }, dort ist es jetzt { $time } Uhr.
settings-day-held = Das Wort des Tages bleibt trotz der neuen Zeitzone dasselbe. Das nächste kommt { $countdown }.
settings-changed = Gespeichert. Das gilt ab dem nächsten Spiel.

setup-title = Einstellungen für { $channel }
setup-list = Liste: **{ $name }**
setup-list-server = Liste: Standardliste des Servers
setup-autoplay-on = Autoplay ist an: Wenn hier ein Spiel endet, poste ich ein neues Wort, das alle spielen können.
setup-autoplay-off = Autoplay ist aus. Mit `/setup autoplay: true` poste ich hier nach jedem Spiel ein neues Wort.
setup-recap-on = Der Rückblick ist an: Ich poste hier täglich um { $time } Uhr ({ $zone }) das gestrige Wort des Tages und alle Ergebnisse. `/settings timezone` ändert die Zeitzone.
setup-recap-off = Der Rückblick ist aus. Mit `/setup recap: true` poste ich hier täglich um { $time } Uhr ({ $zone }) das gestrige Wort des Tages und alle Ergebnisse.
setup-recap-elsewhere = Der Rückblick erscheint in { $channel }. Mit `/setup recap: true` holst du ihn hierher.
setup-recap-moved = Pro Server gibt es nur einen Rückblick, also ist er von { $channel } hierher umgezogen.
setup-paused = ⚠️ Meine Posts in { $channel } sind pausiert, weil Discord mich dort nicht posten ließ. Prüf meine Berechtigungen. Ich versuche es täglich wieder und gebe nach { $days } Tagen auf.
setup-stopped-deleted = ⚠️ Ein Kanal wurde gelöscht, deshalb habe ich seine Einstellungen ausgeschaltet.
setup-stopped-closed = ⚠️ Ich habe die Einstellungen für { $channel } ausgeschaltet, weil Discord mich dort nicht posten ließ. Prüf meine Berechtigungen und ob ich als Bot auf dem Server bin. Schalte dann mit /setup alles wieder ein.
setup-stopped-no-words = ⚠️ Ich habe Autoplay in { $channel } ausgeschaltet, weil die Liste beschädigt oder komplett gesperrt ist. Wähl dort mit /setup eine andere Liste und schalte Autoplay wieder ein.
setup-permissions-ok = Ich habe hier alle Berechtigungen, die ich brauche.
setup-permissions-missing = ⚠️ Mir fehlen hier diese Berechtigungen: { $permissions }.
setup-saved = Gespeichert.
recap-title = Wort des Tages vom { $date }
recap-word = Gesucht war **{ $answer }**
recap-no-one = Niemand hat gespielt. Ihr habt mir gefehlt!
recap-streak = 🔥 Server-Serie: { $count } { $count ->
        [one] Tag
       *[other] Tage
    }
recap-invitation = Das neue Wort des Tages wartet schon. Drück auf **Spielen**!
recap-daily-winners = ☀️ Vorn beim Wort des Tages: { $names } · { $points }
recap-alt = Der Geist jubelt über einer Krone für { $names }
recap-alt-no-one = Der Geist über einer Krone, die niemand gewonnen hat
recap-unclaimed = Holst du dir die Krone?
reminder-on = ⏰ Ich pinge dich täglich um { $time } Uhr ({ $zone }) in { $channel } an, um dich an das Wort des Tages zu erinnern. Drück noch mal auf **Erinnere mich**, um das abzustellen. Wenn du { $days } Tage nicht spielst, höre ich von selbst auf.
reminder-off = Deine Erinnerung ist aus. Ich pinge dich nicht mehr wegen des Worts des Tages an.

mod-removed = Alles, was in diesem Kanal lief, ist entfernt und wird nicht gewertet.
mod-boards-left = Spielfelder, die ich nicht löschen konnte: { $count }. Bitte lösch sie wie jede andere Nachricht.
mod-kicked = { $player } ist bis zum Ende dieses Spiels raus. `/mod ban` schließt die Person auch von den nächsten aus.
mod-kicked-from-race = { $player } ist aus dem Rennen hier raus und kann es nicht neu anfangen. `/mod ban` schließt die Person auch von den nächsten aus.
mod-banned = { $player } ist auf diesem Server vom Spielen ausgeschlossen und steht in keiner Rangliste, bis du `/mod unban` nutzt. Ich habe die Person aus ihren Spielen genommen und die Rennen, Solospiele und Rätsel beendet, die sie gestartet hatte.
mod-unbanned = { $player } darf wieder mitspielen.
mod-blocked = **{ $word }** ist gesperrt: Ich wähle es für kein Spiel mehr aus und lasse es in keinem Rätsel zu. In laufenden Rennen zählt es nicht mehr. Wo es schon geraten wird, geht das Spiel weiter, außer du beendest es mit `/mod remove`.
mod-unblocked = **{ $word }** ist nicht mehr gesperrt.
mod-races = Laufende Rennen: { $count }
mod-bans = Ausgeschlossene Personen: { $count }
mod-blocked-words = Gesperrte Wörter: { $count }
reset-player = Das löscht die Statistik von { $player } auf diesem Server endgültig, samt Siegen, Serien und Lernfortschritt (Ergebnisse: { $results }, Punkte: { $points }). Bestätige mit „Löschen“.
reset-everyone = Damit beginnt eine neue Saison. **Alle** Statistiken auf diesem Server werden endgültig gelöscht, samt Siegen, Serien, Lernfortschritt und Marathon-Rekorden (Personen: { $players }, Ergebnisse: { $results }, Punkte: { $points }). Listen, Einstellungen, Ausschlüsse und gesperrte Wörter bleiben. Bestätige mit „Löschen“.
reset-player-done = Die Statistik von { $player } auf diesem Server ist gelöscht.
reset-everyone-done = Alle Statistiken auf diesem Server sind gelöscht. Auf in die neue Saison!

help-play =
    ### 🎲 Hier geht's los
    Tipp /play. Deine Freunde drücken **Mitspielen**, du drückst **Starten**, und das ist schon alles. Mit /ghost oder /wheel startest du ein Spiel, ohne auf andere zu warten.
help-ghost =
    ### 👻 Ghost Word
    Starte mit /ghost und drück auf die Buchstaben oder nutz /guess. Bei jedem Fehler verblasst ein Teil von mir, nach sechs bin ich weg. Mit /solve löst du: Liegst du daneben, zählt das als Fehler. /hint gibt dir einen Tipp.
    Bei /ghost wählst du mit `list` ein Thema und mit `difficulty` leichtere oder schwerere Wörter.
    Mit /challenge denkst du dir ein Wort für die anderen aus. Mit /daily spielst du privat das Wort des Tages.
help-wheel =
    ### 🎡 Glücksrad
    Starte mit /wheel. Dreh mit /spin und verdien Geld mit Konsonanten. Mit /vowel kaufst du für 250 $ einen Vokal, mit /solve löst du und behältst das Geld.
help-together =
    ### Zusammen spielen
    Startest du ein Spiel mit `mode: turns`, können andere jederzeit mit /join ein- und mit /leave aussteigen. /board zeigt das Spiel noch mal, /quit beendet es.
    Mehr zu Matches, Teams, Rennen und dem /marathon erfährst du über die Buttons unten.
help-points =
    ### Punkte
    Du bekommst 1 Punkt für jeden Buchstaben, den du findest oder beim Lösen aufdeckst. Löst du ein Wort, kommt 1 Punkt für jeden Fehler dazu, der noch übrig ist. Am Glücksrad bringt das Lösen 3 Punkte. Ein Tipp kostet 1 Punkt (am Rad 250 $), und der verratene Buchstabe bringt nichts. Deine Punkte zeigen /leaderboard und /profile. /forget löscht deine Statistik.
help-lists =
    -# Mit /practice lernst du die Wörter einer Liste. /lists zeigt, was du spielen kannst, /stats beschreibt eine Liste. Admins fügen mit /wordlist upload Listen hinzu und nutzen /settings für den Server und /setup für einen Kanal. Für Mods gibt es /mod show.
help-privacy = Datenschutzerklärung
help-support = Fragen stellen oder etwas melden
greeting = 👻 Hallo, ich bin **ghostword**! Bei mir gibt es Wortspiele: Finde mein Wort, bevor ich verblasse, oder dreh am Rad. Drück auf **Spielen**, um Freunde zu versammeln, oder tipp /daily für das Wort des Tages.
greeting-admins = Für Admins: Nutzt /setup in einem Kanal, dann kann ich dort immer ein Spiel bereithalten und täglich die Ergebnisse zum Wort des Tages posten.
greeting-alt = Der Geist lächelt über Kacheln mit dem Befehl zum Spielen

help-night =
    ### 🎲 Die Lobby
    /play öffnet eine Lobby, in der ihr euch sammelt. Wer sie geöffnet hat, wählt in den Menüs das Spiel, drückt auf **Starten** und kann das Spiel mit /quit beenden. Lebt ihr in verschiedenen Zeitzonen, wählt **Ein Tag**: Dann hat jeder Zug 24 Stunden. Nach dem Spiel öffnet **Anderes Spiel** eine neue Lobby mit denselben Leuten.
    ### ✍️ Die Party
    Alle bringen über **Mein Wort** ein Wort mit, und die anderen raten es reihum. Du bekommst 1 Punkt für jeden Fehler bei deinem Wort und 3 extra, wenn es im Wörterbuch steht und niemand es findet.
    Mit `/challenge mode: race` haben alle einen Tag Zeit, dein Wort ganz privat zu lösen.
    ### 🎡 Die Show
    Startest du das Glücksrad aus einer Lobby, beginnt es mit einer Schnellraterunde: Die Buchstaben erscheinen nach und nach, und die erste richtige Antwort bringt 1.000 $ aufs Konto. Alle haben einen Versuch. Wer am Ende vorn liegt, spielt die Bonusrunde um einen Preis: Die Person wählt drei Konsonanten und einen Vokal und hat 30 Sekunden, um einen Spruch zu lösen.
help-modes =
    ### 🌶️ Schwierigkeit
    Mit `difficulty` wählst du bei /ghost leichte, normale oder schwere Wörter – oder den Poltergeist: Er wechselt das Wort, um dir auszuweichen, lügt aber nie. `clues: true` zeigt von Anfang an einen Hinweis, wenn die Liste welche hat.
    ### 🏆 Matches und Teams
    Ein Match hat mehrere Runden, etwa `/ghost rounds: 5` oder `/wheel rounds: 3`. Es endet mit einer Siegerehrung. Dort zeigt der **Bericht**, welche Wörter schwer waren. Bei `mode: teams` wechseln sich zwei Teams ab, und jedes Mitglied darf für sein Team ziehen.
    ### 🏁 Rennen
    Mit `/ghost mode: race rounds: 5` bekommen bis zu 500 Leute dieselben Wörter und je ein privates Spielfeld. Wer die meisten Wörter löst, gewinnt. Bei Gleichstand entscheiden erst die Punkte, dann die Zeit. Mit `minutes` läuft das Rennen bis zu einer Woche.
    ### 🏃 Marathon
    Beim /marathon werden die Wörter immer schwerer, bis ihr eins nicht löst. Jeder Kanal hat einen Rekord, den ihr knacken könnt.
    ### 🧵 Threads
    In einem Kanal läuft immer nur ein Spiel. Mit `thread: true` bekommst du einen eigenen Thread.
help-daily =
    ### ☀️ Wort des Tages
    Bei `/daily` bekommt der ganze Server dasselbe Wort, und um Mitternacht (Serverzeit) ein neues. Alle spielen es einmal, privat. Wer es mit den meisten Punkten löst, gewinnt den Tag. `/leaderboard game: daily` zählt nur Wörter des Tages.
    Löse es jeden Tag, und deine Tagesserie wächst. Einen von sieben Tagen darfst du auslassen, aber ein ungelöstes Wort beendet die Serie. Die eingebauten Wörter werden von Montag bis Freitag schwerer. Samstag hat ein Thema, Sonntag einen Spruch.
    ### ⚖️ Punkte und Serien
    Pro Tag bringen nur die ersten 10 Wörter Punkte, die du allein spielst. Dazu zählen auch Wörter in Rennen. Das Wort des Tages bringt immer Punkte. Eigene Rätsel, Partys und Listen mit weniger als 20 Wörtern bringen keine Punkte für die Rangliste.
    Deine Siegesserie wächst, wenn ein Wort gelöst wird, in dem du einen Buchstaben gefunden hast. Enden kann sie nur bei einem Wort, bei dem du selbst einen Fehler gemacht hast.
    ### 🏅 Abzeichen
    `/profile` zeigt deine Abzeichen. Du bekommst je eins, wenn du ein Wort ohne Fehler und Tipp löst, eins nach fünf Fehlern löst, den Poltergeist besiegst, am Glücksrad einen Spruch löst oder deine Tagesserie 7 oder 30 Tage hältst.
help-word-lists =
    ### 🎃 Themen und Sprachen
    Wähl in der Lobby eine Liste oder gib `/ghost list: german-spooky` ein, dann wird es gruselig. Auf Deutsch gibt es außerdem `german-animals` (Tiere), `german-food` (Essen), `german-home` (Zuhause), `german-jobs` (Berufe) und `german-nature` (Natur). /lists zeigt alle Listen, auch die in anderen Sprachen und die dieses Servers.
    ### 📋 Eigene Listen
    Admins fügen eine Liste mit /wordlist upload aus einer Textdatei oder Tabelle hinzu, oder mit /wordlist paste. Schreib in jede Zeile ein Wort, einen Spruch oder `Wort | Hinweis`. /wordlist use legt die Standardliste fest, /wordlist undo nimmt eine Änderung zurück.
    ### 📚 Quellen
    Die Ratewörter, ihre Hinweise und die Sprüche hat ein Sprachmodell geschrieben. Die Wörterbücher, mit denen ich die passenden Wörter zähle, beruhen auf diesen Werken. Danke!
help-class =
    ### 🎓 Üben
    /practice gibt dir privat zehn Wörter aus einer Liste (`list`), mit ihren Hinweisen. Verfehlte Wörter kommen zuerst und kehren wieder, bis du sie kannst. Punkte gibt es dafür nicht.
    ### 📝 Tests
    `/ghost mode: race rounds: 20 test: true` startet einen Test. Es gibt keine Tipps, und in Antworten müssen Akzente und Umlaute stimmen. Nur die drei Besten werden angezeigt. **Bericht** zeigt dir deinen Platz und deine Fehler.
    ### 🍎 Für Lehrkräfte
    Während eines Rennens können Admins und die Person, die es gestartet hat, mit **Bericht** alle Ergebnisse sehen und es mit **Mehr Zeit** verlängern. /wordlist progress zeigt Admins alle Ergebnisse der letzten 180 Tage zu einer Liste des Servers, auch die vom Üben. Um eine Liste bis zum Test vor den Mitgliedern zu verbergen, lade sie mit `hidden: true` hoch.
help-admins =
    ### 🏠 Ein Kanal, der von selbst läuft
    Admins richten ihn dort mit /setup ein. `autoplay: true` postet nach jedem Spiel ein neues Wort, `recap: true` postet täglich das gestrige Wort des Tages und alle Ergebnisse, und `list` legt die Standardliste des Kanals fest.
    /settings legt Sprache, Zeitzone und die Zeit pro Zug fest und kann eigene Rätsel und Partys ausschalten.
    ### 🛡️ Moderation
    Eigene Wörter mit Beleidigungen, Anstößigem oder Links lehne ich ab, aber kein Filter ist lückenlos. Mit der Berechtigung „Nachrichten verwalten“ hast du diese Befehle:
    `/mod remove` beendet das Spiel und die Rennen in diesem Kanal und löscht ihre Nachrichten
    `/mod kick` nimmt jemanden aus einem Spiel, `/mod ban` schließt die Person vom Spielen aus
    `/mod block` sperrt ein Wort für alle Spiele
    `/mod show` zeigt laufende Rennen, Ausschlüsse und gesperrte Wörter
    Admins können außerdem mit `/mod reset` Statistiken löschen.

about-play = Leute zusammentrommeln und gemeinsam ein Spiel aussuchen
about-ghost = Ghost Word starten: Finde das Wort, bevor ich verblasse
about-challenge = Ein Rätsel stellen: Du denkst dir ein Wort aus, die anderen raten
about-wheel = Glücksrad starten
about-marathon = Gemeinsam Wort um Wort erraten und den Rekord dieses Kanals knacken
about-guess = Einen Buchstaben raten oder nach dem Drehen einen Konsonanten nennen
about-solve = Das ganze Wort oder den ganzen Spruch nennen
about-spin = Das Glücksrad drehen
about-vowel = Einen Vokal für 250 $ kaufen
about-hint = Einen Buchstaben als Tipp holen. Das kostet einen Punkt, am Glücksrad 250 $
about-board = Das Spielfeld noch mal anzeigen
about-quit = Das Spiel beenden
about-join = Einsteigen und mitspielen
about-leave = Aus dem Spiel in diesem Kanal aussteigen
about-stats = Größe und Buchstabenhäufigkeit einer Liste anzeigen
about-lists = Alle Wortlisten und Themen anzeigen
about-daily = Das Wort des Tages spielen, ganz privat
about-practice = Eine Liste privat üben, die verfehlten Wörter zuerst
about-leaderboard = Die Rangliste dieses Servers anzeigen
about-profile = Die Statistik einer Person anzeigen
about-forget = Deine Statistik auf allen Servern und in allen Unterhaltungen löschen
about-help = Regeln und Befehle kennenlernen
about-settings = Die Einstellungen dieses Servers anzeigen oder ändern
about-setup = Standardliste, automatische Spiele und täglichen Rückblick dieses Kanals anzeigen oder ändern
about-wordlist = Die Listen dieses Servers verwalten
about-wordlist-upload = Eine Liste aus einer Datei hinzufügen oder ersetzen
about-wordlist-paste = Eine Liste aus eingefügtem Text hinzufügen oder ersetzen
about-wordlist-list = Die Listen dieses Servers anzeigen
about-wordlist-show = In einer Liste blättern
about-wordlist-add = Wörter oder Sprüche zu einer Liste hinzufügen
about-wordlist-remove = Ein Wort oder einen Spruch aus einer Liste entfernen
about-wordlist-edit = Eine ganze Liste in einem Formular bearbeiten
about-wordlist-use = Die Standardliste festlegen
about-wordlist-export = Eine Liste herunterladen
about-wordlist-delete = Eine Liste löschen
about-wordlist-undo = Die letzte Änderung einer Liste rückgängig machen
about-wordlist-progress = Die Ergebnisse aller zu einer Liste herunterladen
about-mod = Die Spiele dieses Servers moderieren
about-mod-remove = Spiel und Rennen in diesem Kanal ohne Wertung beenden und ihre Nachrichten löschen
about-mod-kick = Eine Person bis zum Ende aus dem Spiel oder Rennen in diesem Kanal nehmen
about-mod-ban = Jemanden auf diesem Server vom Spielen ausschließen
about-mod-unban = Jemanden wieder mitspielen lassen
about-mod-block = Ein Wort für alle Spiele dieses Servers sperren
about-mod-unblock = Ein gesperrtes Wort wieder freigeben
about-mod-show = Laufende Rennen, Ausschlüsse und gesperrte Wörter anzeigen
about-mod-reset = Die Statistik einer Person löschen oder alle für eine neue Saison (Admins)
option-list = Welche Liste (Standard: die des Kanals oder des Servers)
option-mode = Wer mitspielen darf
option-difficulty = Wie schwer das Wort ist
option-rounds = Wie viele Wörter ihr spielt: bis zu 20, im Rennen bis zu 50 (Standard: 1)
option-clues = Den Hinweis zu jedem Wort von Anfang an zeigen, wenn die Liste Hinweise hat
option-test = Das Rennen wird zum Test: keine Tipps, Akzente müssen stimmen, nur die drei Besten werden gezeigt
option-minutes = Wie viele Minuten ein Rennen dauert, bis zu einer Woche (Standard: 2 Minuten pro Wort)
option-wheel-rounds = Wie viele Sprüche ihr als Gruppe spielt (Standard: 3)
option-letter = Ein Buchstabe
option-answer = Das ganze Wort oder der ganze Spruch
option-game = Welches Spiel, oder nur das Wort des Tages (Standard: beide Spiele)
option-period = Welcher Zeitraum (Standard: insgesamt)
option-profile-player = Wessen Statistik (Standard: deine)
option-file = Reiner Text, CSV, JSON, YAML, XLSX, ODS oder eine Liste in Python oder JavaScript
option-name = Der Name der Liste
option-kind = Ob die Liste Wörter oder Sprüche enthält (Standard: wie bisher, bei neuen Listen automatisch)
option-entry = Das Wort oder der Spruch
option-language = Die Sprache
option-column = Name oder Nummer der Spalte mit den Wörtern oder Sprüchen
option-default = Ob sie die Standardliste des Servers ist (Standard: ja bei einer neuen Liste, sonst wie bisher)
option-hidden = Ob nur Admins sie sehen und starten können (Standard: bei neuen Listen nein, sonst wie bisher)
option-turn_seconds = Wie lange ein Zug dauert: 10 bis 3600 Sekunden oder 0 für kein Limit
option-challenges = Ob eigene Rätsel mit /challenge erlaubt sind
option-player = Welche Person
option-word = Ein Wort oder Spruch
option-reset-player = Wessen Statistik (Standard: alle)
option-thread = In einem neuen öffentlichen Thread spielen
option-timezone = Die Zeitzone für den Tagesbeginn des Servers, etwa Europe/Berlin (Standard: UTC)
option-setup-list = Die Standardliste dieses Kanals. Mit built-in gilt wieder die des Servers
option-autoplay = Hier nach jedem Spiel ein neues Wort posten, das alle spielen können
option-recap = Hier täglich das Wort von gestern und alle Ergebnisse posten
option-hour = Um wie viel Uhr der Rückblick kommt, in Serverzeit (Standard: 8)

terminal-player = Gast
terminal-ask-file = Wörterbuchdatei (Enter für die mitgelieferte):
terminal-ask-play = Ghost Word spielen? (j/n)
terminal-ask-again = Noch mal? (j/n oder /review)
terminal-ask-again-match = Noch mal? (j/n, /review oder /report)
terminal-yes = j ja
terminal-no = n nein
terminal-yes-or-no = Bitte antworte mit j oder n.
terminal-ask-guess = Buchstabe (oder /solve WORT, hint, help, quit):
terminal-menu = 1 Drehen, 2 Vokal kaufen ({ $price } $), 3 Lösen, 4 Beenden:
terminal-bad-choice = Bitte wähle 1, 2, 3 oder 4 oder gib das Wort daneben ein.
terminal-spin = drehen dreh drehe
terminal-vowel = vokal kaufen kauf kaufe
terminal-solve = lösen löse loesen
terminal-quit = beenden ende aufgeben
terminal-help-ghost =
    ### So geht's
    Gib einen Buchstaben ein. Bei jedem Fehler verblasst ein Teil von mir, nach sechs bin ich weg.
    Mit `/solve WORT` löst du. Liegst du daneben, zählt das als Fehler.
    Mit **hint** bekommst du einen Tipp und den Hinweis, falls es einen gibt.
    Mit **quit** beendest du das Spiel und erfährst das Wort.
    Nach dem Spiel zeigt /review, wie gut jeder Versuch war.
    Listen, Schwierigkeit, Matches und das Spiel zu mehreren erklärt `ghostword play --help`.
terminal-help-wheel =
    ### So geht's
    Gib eine Zahl oder ein Wort aus dem Menü ein.
    Erst **Drehen**, dann einen Konsonanten nennen: Für jeden Treffer gibt es den gedrehten Betrag.
    Für { $price } $ kannst du einen **Vokal kaufen**.
    Mit **Lösen** sicherst du dir dein Geld. Spielst du allein, ist bei Bankrott oder einer falschen Antwort Schluss.
    Mit **hint** kaufst du zum selben Preis einen Tipp, mit **quit** gibst du auf.
    Listen, Runden und das Spiel zu mehreren erklärt `ghostword wheel --help`.
terminal-ask-consonant = Konsonant:
terminal-ask-vowel = Vokal:
terminal-ask-answer = Der ganze Spruch:
terminal-english-stands-in = In dieser Sprache habe ich keine Liste, also nehme ich die englische.
terminal-no-token =
    { init-steps }
    3. Führe `ghostword init` aus und füge das Token ein. Es wird in .env als DISCORD_TOKEN gespeichert; das kannst du auch selbst setzen.
    Hier kannst du ohne Token spielen, mit `ghostword play` oder `ghostword wheel`.
terminal-offer-game = Gib init ein, um den Bot jetzt einzurichten, j, um hier zu spielen, oder n zum Beenden:

doctor-ok = ok
doctor-warning = Warnung
doctor-problem = Problem
doctor-token = Discord akzeptiert das Token für die Anwendung { $name }.
doctor-token-missing = Es gibt kein Token. Führe `ghostword init` aus oder setze DISCORD_TOKEN.
doctor-token-wrong = Discord lehnt das Token ab. Drück auf der Bot-Seite des Entwicklerportals auf „Reset Token“ und gib das neue bei `ghostword init` ein oder trag es in DISCORD_TOKEN ein.
doctor-no-discord = Das Token wurde nicht geprüft ({ $cause }). Prüfe das Netzwerk und, falls gesetzt, DISCORD_API_URL.
doctor-sessions = Verbindungen, die Discord heute noch erlaubt: { $count }.
doctor-sessions-spent = Discord erlaubt heute nicht mehr genug Verbindungen ({ $count }). Beende alle anderen Programme, die dieses Token nutzen. Minuten, bis der Bot starten kann: { $minutes }.
doctor-database = Die Datenbank ist bereit.
doctor-database-new = Die Datenbank ist neu und wird beim ersten Start eingerichtet.
doctor-database-unusable = Die Datenbank lässt sich nicht nutzen ({ $cause }). Prüfe DATABASE_URL und sieh dir docs/hosting.md an.
doctor-endpoint = „Interactions Endpoint URL“ ist im Portal leer, also erreichen die Befehle den Bot.
doctor-endpoint-set = Es ist ein Endpunkt für Interaktionen gesetzt, also erreicht kein Befehl den Bot. Leere im Portal auf der Seite „General Information“ das Feld „Interactions Endpoint URL“.
doctor-code-grant = „Requires OAuth2 Code Grant“ ist im Portal aus, also kann der Einladungslink den Bot hinzufügen.
doctor-code-grant-required = Der Einladungslink kann den Bot nicht hinzufügen. Schalte auf der Bot-Seite des Portals „Requires OAuth2 Code Grant“ aus.
doctor-install-link = Der Installationslink des Portals, falls es einen gibt, fügt den Bot mit den nötigen Berechtigungen hinzu.
doctor-install-link-lacking = Im Installationslink des Portals fehlen der Bot oder seine Berechtigungen, daher würden übersprungene Züge nicht angesagt. Gib auf der Seite „Installation“ unter „Guild Install“ den Scope „bot“ und diese Berechtigungen an: { $permissions }.
doctor-user-install = Man kann die Anwendung zum eigenen Konto hinzufügen und in jeder Unterhaltung spielen.
doctor-user-install-off = In Gruppenchats, in Chats mit Freunden und auf Servern ohne die Anwendung kann niemand spielen. Um das zu erlauben, schalte im Portal auf der Seite „Installation“ die Option „User Install“ ein und starte den Bot neu.
doctor-privacy = /help verlinkt eine Datenschutzerklärung.
doctor-privacy-missing = /help verlinkt keine Datenschutzerklärung, obwohl Discords Bedingungen eine verlangen. Veröffentliche docs/privacy.md und setze PRIVACY_URL.
doctor-invitation = Lade den Bot über diesen Link ein: { $link }
doctor-gateway = Das Gateway, über das die Befehle ankommen, hat in { $time } ms geantwortet.
doctor-no-gateway = Das Gateway, über das die Befehle ankommen, ist nicht erreichbar ({ $cause }). Prüfe, ob deine Firewall ausgehende WebSocket-Verbindungen erlaubt.
doctor-public = Alle, auch Fremde, können den Bot auf ihren Server einladen. Soll nur dir das möglich sein, stell im Portal auf der Seite „Installation“ den „Install Link“ auf „None“ und schalte dann auf der Bot-Seite „Public Bot“ aus.
doctor-private = Nur wem die Anwendung gehört, kann den Bot auf einen Server einladen, da „Public Bot“ aus ist.
doctor-servers = Server mit dem Bot: { $count }. Ab { $limit } verlangt Discord eine Verifizierung.
doctor-servers-near-limit = Server mit dem Bot: { $count }. Mehr als { $limit } sind erst möglich, wenn Discord ihn verifiziert hat. Beantrage das im Portal auf der Seite „App Verification“.
doctor-servers-unknown = Die Server des Bots konnten nicht gezählt werden ({ $cause }).
doctor-verified = Discord hat den Bot verifiziert, also kann er beliebig vielen Servern beitreten.
doctor-board-note = Das ist ein Test der Einrichtung des Bots. Er wird gleich gelöscht.
doctor-board-post = Das Senden eines Spielfelds
doctor-board-edit = Das Bearbeiten des Spielfelds mit einem neuen Bild
doctor-board-delete = Das Löschen des Spielfelds
doctor-step-done = { $step } hat { $time } ms gedauert.
doctor-step-failed = { $step } ist nach { $time } ms fehlgeschlagen ({ $cause }). { $cure }
doctor-cure-channel = Prüfe die ID des Kanals, ob der Bot auf dessen Server eingeladen wurde und ob er dort den Kanal sehen, Nachrichten senden und Dateien anhängen darf.
doctor-cure-content = Discord hat das Spielfeld selbst abgelehnt. Im Spiel sendet der Bot dann ein einfacheres; mit --board-style classic probierst du das aus.
doctor-cure-retry = Prüfe das Netzwerk und versuch es noch einmal.

copy-copying = Kopieren
copy-comparing = Vergleichen
copy-done = Die Kopie ist vollständig und stimmt mit dem Original überein. Kopierte Zeilen: { $count }. Setze DATABASE_URL auf die neue Datenbank und starte den Bot.
database-missing = In DATABASE_URL liegt keine ghostword-Datenbank. Prüfe diese Einstellung und ob du im Ordner des Bots bist.
copy-target-not-empty = Das Ziel ist nicht leer: Es enthält die Tabelle { $table }. Nichts wurde geändert. Gib eine neue Datei oder eine Datenbank ohne Tabellen an.
copy-differs = Die Tabelle { $table } weicht von ihrer Kopie ab, daher wurde die Kopie verworfen. Falls noch ein Bot DATABASE_URL nutzt, beende ihn und kopiere erneut.
backup-done = Die Sicherung liegt in { $file }.
backup-interrupted = Die Sicherung wurde unterbrochen, also wurde keine erstellt.
backup-file-exists = { $file } gibt es schon, und eine Sicherung ersetzt nie eine Datei. Wähle einen anderen Namen oder entferne zuerst diese Datei.
servers-id = ID
servers-last-use = Letzte Nutzung
servers-size = Größe
servers-kind = Art
servers-server = Server
servers-conversation = Unterhaltung
servers-removed = Server, der den Bot entfernt hat
erase-unknown = Unter der ID { $id } ist nichts gespeichert. `ghostword servers` listet die IDs auf.
erase-ask = Alle Listen, Spiele, Ergebnisse und Einstellungen von { $id } löschen ({ $size }, zuletzt genutzt: { $date })? Das lässt sich nicht rückgängig machen. (j/n)
erase-cancelled = Es wurde nichts gelöscht. Um ohne Rückfrage zu löschen, füge --yes hinzu.
erase-done = Die Daten von { $id } sind gelöscht. Frühere Sicherungen enthalten sie noch.

init-steps =
    Für den Discord-Bot braucht ghostword ein Token:
    1. Erstelle eine Anwendung unter https://discord.com/developers/applications
    2. Drück auf ihrer Bot-Seite auf „Reset Token“ und kopiere das Token.
init-ask-token = Füge das Token ein und drück Enter (es wird nicht angezeigt):
init-ask-new-token = Füge ein neues Token ein (es wird nicht angezeigt) oder drück nur Enter, um das jetzige zu behalten:
init-no-token = Es wurde kein Token angegeben, also wurde nichts geändert.
init-nothing-saved = Es wurde nichts gespeichert oder geändert.
init-changed = geändert
init-token-saved = Das Token ist in { $file } gespeichert. Behalte diese Datei für dich.
init-token-overridden = In der Umgebung ist ein anderes DISCORD_TOKEN gesetzt, und der Bot würde dieses verwenden. Entferne es.
init-installs = Installation für Server und für Benutzer
init-description = Beschreibung der Anwendung
init-icon = Symbol der Anwendung
init-avatar = Avatar des Bots
init-set = Eingerichtet: { $setting }.
init-kept = Schon eingerichtet und beibehalten: { $setting }.
init-not-set = Nicht eingerichtet: { $setting } ({ $cause }). Du kannst das im Entwicklerportal nachholen.
init-next = Starte den Bot, oder starte ihn neu, falls er läuft. Öffne dann diesen Link und gib in einem Kanal /play ein.
application-description = Wortspiele für deinen Kanal. Errate die Buchstaben, bevor der Geist verblasst, oder dreh das Rad. Spiel allein, abwechselnd, in Teams oder um die Wette, mit den eingebauten Wörtern oder eigenen Listen. Gib /play ein, um anzufangen.
