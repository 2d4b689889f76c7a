### Model-written translation of en.ftl.

thousands-separator = { "\u00A0" }
percent = { $figure } %
money = { $amount } $

game-ghost = Ghost Word
game-wheel = Колесо фортуны
game-both = Обе игры
game-daily = Слово дня
mode-open = Для всех
mode-turns = По очереди
mode-solo = В одиночку
mode-teams = Команды
mode-race = Гонка
marathon = Марафон
party = Вечеринка
team-moon = Команда Луны
team-star = Команда Звезды
difficulty-easy = Легко
difficulty-normal = Средне
difficulty-hard = Сложно
difficulty-poltergeist = Полтергейст
period-all = За всё время
period-today = Сегодня
period-week = На этой неделе
period-month = В этом месяце
period-last-week = На прошлой неделе
period-last-month = В прошлом месяце
kind-words = Слова
kind-phrases = Фразы
size-words = { $count } { $count ->
        [one] слово
        [few] слова
       *[many] слов
    }
size-phrases = { $count } { $count ->
        [one] фраза
        [few] фразы
       *[many] фраз
    }

button-spin = Крутить
button-solve = Ответить
button-hint = Подсказка
button-quit = Завершить
button-join = Вступить
button-leave = Выйти
button-again = Сыграть ещё
button-review = Разбор
button-share = Поделиться
button-define = Викисловарь
button-delete = Удалить
button-undo = Отменить
button-keep-skipped = Оставить их
button-play = Играть
button-remind = Напоминать мне
button-next = Дальше
button-previous = Назад
button-thread = Играть в ветке
button-finish = Закончить
button-podium = Пьедестал
button-report = Отчёт
button-help-basics = Основы
button-start = Начать
button-shuffle = Перемешать
button-cancel = Отмена
button-my-word = Моё слово
button-another-game = Другая игра
button-help-night = Вечер игр
button-help-modes = Другие режимы
button-help-daily = Слово дня и очки
button-help-lists = Списки
button-help-admins = Админам
menu-letters = Выбери букву: { $range }
menu-vowels = Купить гласную
form-solve-answer = Слово или фраза целиком
form-challenge = Загадай слово
form-challenge-secret = Твоё слово или фраза
form-challenge-clue = Намёк (необязательно)
form-paste = Вставь список
form-paste-text = Каждое слово или фраза — с новой строки
form-add = Дополни список
form-edit = Измени список
form-entries = По строкам, можно: слово | намёк | категория

letters-hit = Угаданы: { $letters }
letters-missed = Промахи: { $letters }
category = Категория: { $category }
clue = Намёк: { $clue }
letter-absent = { $variant ->
        [0] Нет такой буквы!
        [1] Увы, мимо.
       *[2] Ею тут и не пахнет.
    }
letter-cheer = { $variant ->
        [0] Есть такая буква!
        [1] В точку!
       *[2] Вот это чутьё!
    }
letter-present = { $count ->
        [1] Она тут одна.
       *[other] Их тут { $count }.
    }
wrong-answer = { $name } пробует ответить, но ошибается.
wrong-answer-shown = { $name } отвечает: **{ $answer }**. { $variant ->
        [0] Смело, но нет!
        [1] Красиво, да не то.
       *[2] Эх, если бы!
    }
right-answer = { $name } даёт верный ответ!
recent-wrong-answer = неверный ответ
recent-bankrupt = банкрот
recent-lose-a-turn = пропуск хода
left-unsolved = 👋 До встречи! Ответ: **{ $answer }**
alt-blank = пусто
alt-space = пробел
alt-misses = Промахи: { $letters }.
alt-turn = Ходит { $name }.
hint = 💡 { $name }, шепну на ушко: **попробуй { $letter }**. Шанс — { $odds }.
hint-by-frequency = 💡 { $name }, шепну на ушко: **попробуй { $letter }**. Это частая буква.
board-list = Список: { $name }
board-language = Язык: { $language }
language-tip = Псс! Я умею играть и по-русски, с русскими словами. Админ может выбрать язык через `/settings language`.
turn = Ходит: { $player }
up-next = Дальше: { $names }
seats-empty = Все места свободны. Нажми «Вступить», чтобы играть.
seats-one = Играет { $name }. Нажми «Вступить», чтобы ходить по очереди.
news-joined = { $name } теперь с нами. Привет!
news-left = { $name } выходит из игры.
news-skipped = { $name } не успевает и пропускает ход.
news-unseated = { $name } пропускает два хода подряд и теряет место.
news-kicked = Модератор исключает игрока { $name } из игры.
news-ended = { $name } завершает игру.
news-walked-away = Все разбрелись, так что игра окончена.
still-there = ⏳ Ты ещё тут? Сделай ход, чтобы не потерять игру: время выйдет { $countdown }.
turn-ping = { $player }, твой ход!
see-newest-board = Принято! На самом новом поле видно, как идёт игра.
waiting = Это слово для всех желающих: просто назови букву. Или начни свою игру, и оно уступит место.
points-withheld = { $name }, на этот раз без очков в рейтинг: в одиночку их дают только первые { $limit } слов за день, включая гонки. Зови друзей или приходи завтра!
cannot-post = Я не могу сообщать здесь о пропущенных ходах. Админ может дать мне недостающее право: { $permissions }.
posts-refused = Discord не разрешает мне сообщать здесь о пропущенных ходах. Админ может добавить меня на сервер как бота с такими правами: { $permissions }.
skip-by-press = Когда время выйдет, любой другой игрок сможет пропустить этот ход, нажав любую кнопку.
reply-made-private = Discord показал это только тебе, но играть можно дальше. Чтобы показать игру всем, попробуй /board. Если и это видно только тебе, админ может разрешить «Использовать внешние приложения» или добавить меня на сервер.
permission-view-channel = Просмотр канала
permission-send-messages = Отправлять сообщения
permission-send-in-threads = Отправлять сообщения в ветках
permission-attach-files = Прикреплять файлы
permission-embed-links = Встраивать ссылки
permission-create-threads = Создать публичные ветки
running-board = Текущая игра: { $link }
thread-opened = 🧵 { $name } начинает игру в ветке { $thread }.

ghost-intro = { $variant ->
        [0] Бу! Отгадай слово, пока я не растаял.
        [1] Ура, гости! Отгадай слово, пока я весь на месте.
       *[2] От каждого промаха я немножко таю. Выбирай букву!
    }
ghost-fades = { $misses ->
        [1] Одна нога здесь, другая… а где другая?
        [2] Ну вот, я без задних ног.
        [3] Ой, а я без этой руки как без рук.
        [4] Теперь и руками не развести!
       *[5] Одна голова осталась. Только бы её не потерять!
    }
poltergeist-intro = Хи-хи! Я всё время меняю слово, но никогда не вру. Попробуй загони меня в угол!
poltergeist-taunt = { $variant ->
        [0] Хи-хи!
        [1] А вот и нет!
       *[2] Не поймаешь, не поймаешь!
    }
poltergeist-hint = 💡 { $name }, шепну на ушко: **попробуй { $letter }**. Эта буква есть в наибольшем числе подходящих слов, но я могу увернуться!
poltergeist-dodges = { $count ->
        [0] Мне ни разу не пришлось менять слово.
        [one] Я подменил слово { $count } раз.
        [few] Я подменил слово { $count } раза.
       *[many] Я подменил слово { $count } раз.
    }
poltergeist-won = 🎉 Ой, я попался! { $name } побеждает, всё по-честному. Ответ: **{ $answer }**
poltergeist-lost = Хи-хи, только меня и видели! Ответ: **{ $answer }**
ghost-set-by = загадывает { $name }
ghost-guess = { $name } называет **{ $letter }**.
ghost-won = 🎉 { $variant ->
        [0] Ура, { $name } побеждает и спасает меня!
        [1] { $name } побеждает, а я цел и невредим!
       *[2] { $name } побеждает! Я прямо воспрянул духом.
    } Ответ: **{ $answer }**
ghost-lost = { $variant ->
        [0] Пуф! И духу моего тут нет.
        [1] Растворяюсь в тумане, но я ещё вернусь.
       *[2] На этот раз не вышло. Не падаем духом!
    } Ответ: **{ $answer }**
challenge-ended = Загадку не доиграли, так что ответ я не выдам.
challenge-found = { $player }, игра окончена: { $name } отгадывает твою загадку!
challenge-not-found = { $player }, игра окончена: твою загадку никто не отгадал.
challenge-race-over = { $player }, игра с твоей загадкой окончена.
misses-left = В запасе { $count } { $count ->
        [one] промах
        [few] промаха
       *[many] промахов
    }
words-match = { $count ->
        [one] подходит { $count } слово
        [few] подходят { $count } слова
       *[many] подходит { $count } слов
    }
phrases-match = { $count ->
        [one] подходит { $count } фраза
        [few] подходят { $count } фразы
       *[many] подходит { $count } фраз
    }
ghost-alt = Добрый призрак. Видно частей: { $parts } из 6.
ghost-alt-saved = Призрак снова цел и ликует.
ghost-alt-gone = От призрака остались только искорки.
ghost-alt-leaving = Призрак машет на прощание.
poltergeist-alt = Полтергейст с ухмылкой. Видно частей: { $parts } из 6.
review-title = Разбор
review-empty = Никто не сделал ни одного хода.
review-none = Я могу разобрать игру, только если её доиграли до конца, а слово есть в списке.
review-best = лучший ход — { $letter }, { $odds }
review-was-best = лучший ход
review-hinted = по подсказке
review-player = { $name }: мастерство { $skill }, удача { $luck }
review-player-hinted = { $name }: только по подсказкам, удача { $luck }
review-legend = У каждого хода указан шанс угадать. Мастерство — насколько твои ходы близки к лучшим. Удача — на сколько больше букв угадано, чем можно было ожидать. Верный ответ — всегда лучший ход, а подсказанные буквы на мастерство не влияют.
review-chart = Сколько слов ещё подходит
daily-footer = Слово дня за { $date }. Следующее — { $next }.
daily-theme = Тема дня: **{ $theme }**
theme-animals = Животные
theme-countries = Страны
theme-food = Еда
theme-home = Дом
theme-jobs = Профессии
theme-music = Музыка
theme-nature = Природа
theme-science = Наука
theme-spooky = Страшилки
theme-sports = Спорт
theme-travel = Путешествия
share-won = { $name } отгадывает слово дня за { $date }: { $count } { $count ->
        [one] промах
        [few] промаха
       *[many] промахов
    }.
share-lost = { $name } упускает слово дня за { $date }.

wheel-intro-solo = Крути колесо и называй согласные, чтобы заработать, покупай гласные и подсказки по { $price } $ или отгадай фразу и забери всё. Сектор «Банкрот» или неверный ответ — конец игры.
wheel-intro-group = Крути колесо и называй согласные, покупай гласные и подсказки по { $price } $ или отвечай. Промах — ход переходит. Деньги за раунд кладёт в банк только тот, кто отгадает фразу.
round = Раунд { $round } из { $rounds }
spun-cash = { $variant ->
        [0] { $name } крутит колесо.
        [1] { $name } раскручивает колесо от души.
       *[2] { $name } испытывает удачу!
    }
spun-bankrupt = О нет! { $name } попадает на сектор **БАНКРОТ**.
spun-lose-a-turn = Упс! { $name } попадает на сектор **Пропуск хода**.
wheel-consonant = { $name } называет **{ $letter }**.
wheel-vowel = { $name } покупает **{ $letter }**.
hint-bought = Это стоило { $price } $, и буква ничего не принесёт.
only-vowels = Остались только гласные.
earnings = Выигрыш: { $amount } $
earnings-of = Выигрыш: { $amount } $ ({ $name })
spin-due = **На колесе: { $amount } $** · Назови согласную.
round-won = 🎉 { $name } выигрывает раунд и кладёт в банк { $amount } $! Ответ: **{ $answer }**
banked = Банк: { $standings }
wheel-won = 🎉 { $name } побеждает и забирает всё! Ответ: **{ $answer }**
wheel-lost = Эх, проигрыш! Плакали денежки. Ответ: **{ $answer }**
wedge-bankrupt = БАНКРОТ
wedge-lose-a-turn = Пропуск хода
wheel-winner = Победа!
wheel-bank = Банк { $money }
player-number = Игрок { $number }
more-players = ещё { $count }

toss-up = Блиц
bonus-round = Суперигра
toss-up-intro = Каждые несколько секунд открывается одна клетка. Кто первым нажмёт **Ответить** и угадает, кладёт в банк { $prize } $ и начинает следующий раунд. У каждого одна попытка!
toss-up-last-call = Больше ни одна клетка не откроется. Последний шанс!
toss-up-locked-out = Вне игры: { $names }
toss-up-won = 🎉 { $name } выигрывает блиц и кладёт в банк { $amount } $! Ответ: **{ $answer }**
toss-up-unsolved = Никто не отгадал, идём дальше. Ответ: **{ $answer }**
toss-up-out = Вне игры
toss-up-alt = Молния — знак блица. На кону { $prize } $.
bonus-pick = { $name } лидирует и играет за приз в конверте! Выбери три согласные и одну гласную. Потом у тебя будет { $seconds } { $seconds ->
        [one] секунда
        [few] секунды
       *[many] секунд
    } на ответ.
bonus-solve = { $name }, нажми **Ответить**! Пробуй сколько угодно, пока не выйдет время.
bonus-given = Даны: { $letters }
bonus-picked = Выбраны: { $letters }
bonus-won = 🎉 { $name } побеждает в суперигре, а в конверте — **{ $amount } $**! Ответ: **{ $answer }**
bonus-lost = Суперигра проиграна. Ответ: **{ $answer }**
bonus-missed-prize = В конверте было { $amount } $.
bonus-alt = В луче прожектора — запечатанный конверт с призом суперигры.
bonus-alt-opened = Конверт суперигры открыт, в нём { $amount } $.

lobby-title = Вечер игр
lobby-about-ghost = Называй буквы и отгадай слово, пока призрак не растаял.
lobby-about-wheel = Крути колесо, называй буквы и отвечай. Если вас хотя бы двое, будет целое телешоу.
lobby-about-party = Каждый загадывает своё слово, а остальные его отгадывают.
lobby-about-race = Слова у всех одинаковые, но поле у каждого своё, и другим его не видно.
lobby-about-marathon = Отгадывайте вместе слово за словом до первого проигрыша.
lobby-about-open = Ходит кто угодно и когда угодно
lobby-about-turns = Игроки ходят друг за другом
lobby-about-teams = Две команды ходят по очереди
pace-quick = Быстрый
pace-usual = Обычный
pace-day = Сутки
pace-seconds = { $count } { $count ->
        [one] секунда
        [few] секунды
       *[many] секунд
    } на ход
pace-a-day = Сутки на каждый ход
pace-unlimited = Время не ограничено
size-rounds = { $count } { $count ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }
lobby-players = Игроки ({ $count }): { $names }
lobby-no-players = Пока никто не вступил.
lobby-wins = 🏆 Победы за вечер: { $standings }
lobby-how = Нажми **Вступить**, чтобы играть. Когда все соберутся, { $name } нажмёт **Начать**.
lobby-how-party = Нажми **Моё слово**, чтобы загадать слово (✍️), или **Вступить**, чтобы только отгадывать. Когда все соберутся, { $name } нажмёт **Начать**.
lobby-cancelled = Это лобби закрыли. /play откроет новое.
lobby-lapsed = Это лобби закрылось после { $minutes } { $minutes ->
        [one] минуты
        [few] минут
       *[many] минут
    } тишины. /play откроет новое.
party-intro = За каждую найденную букву — 1 очко, за разгадку — по 1 за каждую мою уцелевшую часть. Кто загадал слово, получает по 1 за каждый промах и ещё 3, если оно есть в словаре и его никто не отгадает.
party-setter-earned = { $name } получает за своё слово { $count } { $count ->
        [one] очко
        [few] очка
       *[many] очков
    }.

word-of = Слово { $round } из { $rounds }
word-number = Слово { $round }
match-intro = За каждую найденную букву — 1 очко, за разгадку — по 1 за каждую мою уцелевшую часть. Подсказка стоит 1 очко.
score = Счёт: { $standings }
and-more = и ещё { $count }
points = { $count } { $count ->
        [one] очко
        [few] очка
       *[many] очков
    }
misses = { $count } { $count ->
        [one] промах
        [few] промаха
       *[many] промахов
    }
hints = { $count } { $count ->
        [one] подсказка
        [few] подсказки
       *[many] подсказок
    }
news-joined-team = { $team } принимает игрока { $name }.
news-team-skipped = { $team } не успевает и пропускает ход.
news-deserted = Обе команды притихли, так что матч окончен.
news-idle = Уже сутки никто не ходит, так что игра окончена.
out-of-words = Все слова в списке заблокированы или заняты словом дня или гонкой, так что матч окончен.
team-empty = нажми «Вступить» и брось вызов соперникам!
marathon-intro = Сколько слов подряд получится отгадать? Три лёгких, пять средних, четыре сложных, а потом — полтергейст.
marathon-record = Рекорд: { $count }
marathon-saved = Слов подряд: { $count }
marathon-beaten = 🏆 Новый рекорд канала! Так держать, { $names }!
podium-title = Пьедестал
podium-won = { $count ->
        [1] { $names } побеждает!
       *[other] { $names } делят победу!
    }
podium-empty = В этот раз никто не играл.
podium-no-winner = В этот раз победителя нет. Повезёт в следующий!
podium-cut-short = Один из участников закончил игру досрочно, поэтому победителя нет. Счёт был такой:
podium-best = Лучшие игроки: { $names }
podium-alt = Призрак ликует над пьедесталом. { $places }
scoreboard-title = Без победителя
scoreboard-alt = Призрак над табло без победителя. { $places }
report-title = Отчёт · сначала самые сложные
report-solved-by = отгадывает { $name }
report-solved-count = отгадали: { $solved } из { $tried }
report-unsolved = не отгадано
report-place = Твоё место: { $place } из { $count }

race-intro = Слова у всех одинаковые, но поле у каждого своё, и другим его не видно. Нажми **Играть**!
race-challenge-intro = Каждый играет один раз на своём поле, и другим его не видно. Нажми **Играть**!
race-rules = Побеждает тот, кто отгадает больше слов. При равенстве — у кого больше очков, затем — кто быстрее.
race-ends = ⏳ Финиш { $countdown }
race-over = Эта гонка окончена.
race-empty = Пока никто не стартовал.
race-solved = Отгадано { $solved }/{ $rounds }
race-more = и ещё { $count } { $count ->
        [one] участник
        [few] участника
       *[many] участников
    }
race-press-next = Нажми **Дальше**, чтобы продолжить. Время идёт!
race-done = 🏁 Финиш! Отгадано { $solved } из { $rounds } за { $time }. Пьедестал появится, когда гонка закончится.
race-cannot-post = Сам я сюда писать не могу. Когда время выйдет, первая кнопка ниже покажет пьедестал.

refuse-not-one-letter = По одной букве, пожалуйста. Чтобы назвать ответ целиком, введи /solve, а затем ответ.
refuse-not-a-letter = В этой игре нет такой буквы. Выбери одну из этих: { $letters }.
refuse-already-guessed = Букву **{ $letter }** уже называли. Попробуй другую!
refuse-wrong-length = В ответе { $count } { $count ->
        [one] буква
        [few] буквы
       *[many] букв
    }, так что твой вариант не подходит. Это не промах, попробуй ещё!
refuse-already-answered = Такой ответ уже был. Есть другие идеи?
refuse-empty-answer = В этом ответе нет букв. Введи фразу целиком.
refuse-nothing-to-hint = Подсказывать больше нечего. Пора отвечать!
refuse-no-wheel-here = Это Ghost Word, здесь нет колеса. Выбери букву через /guess.
refuse-unplayable = Такое я загадать не могу ({ $reason }). В игре есть буквы: { $letters }.
refuse-spin-first = Сначала крути колесо, потом называй согласную. Купить гласную можно через /vowel.
refuse-consonant-due = Сектор уже выпал, так что сначала назови согласную.
refuse-not-a-consonant = Это гласная. Назови согласную: выпавший сектор ещё в силе.
refuse-not-a-vowel = Это не гласная. Гласные: { $letters }.
refuse-cannot-afford-vowel = Гласная стоит { $price } $, а у тебя { $amount } $. Крути колесо или дай ответ.
refuse-cannot-afford-last-vowels = Гласная стоит { $price } $, а у тебя { $amount } $. Остались только гласные, так что попробуй дать ответ.
refuse-cannot-afford-hint = Подсказка стоит { $price } $, а у тебя { $amount } $. Сначала заработай на согласной.
refuse-already-hinted = Подсказка уже назвала букву **{ $letter }**, и она всё ещё ждёт. Сначала открой её!
refuse-no-vowels-left = Все гласные куплены. Крути колесо или дай ответ.
refuse-no-consonants-left = Все согласные названы. Купи гласную или дай ответ.
refuse-only-vowels-left = Остались только гласные, так что крутить колесо незачем. Купи гласную или дай ответ.
refuse-only-solve = Сейчас можно только дать ответ. Нажми «Ответить» или введи /solve.
refuse-locked-out = Попытка в этом блице у тебя уже была. В следующем раунде ты снова в игре!
refuse-pick-first = Сначала выбери три согласные и одну гласную. Нажимай на буквы или вводи /guess.
refuse-consonants-picked = Три согласные уже есть. Теперь выбери гласную.
refuse-vowel-picked = Гласная уже есть. Теперь выбери согласную.
refuse-letter-given = Буква **{ $letter }** уже дана или выбрана. Попробуй другую!
refuse-rounds-need-turns = В одиночной игре один раунд. Чтобы было больше, выбери `mode: turns` или `mode: teams`.
refuse-rounds-out-of-range = Выбери число раундов от 1 до { $limit }.
refuse-minutes-out-of-range = Гонка длится от 1 до { $limit } { $limit ->
        [one] минуты
        [few] минут
       *[many] минут
    }.
refuse-minutes-need-race = Время в минутах задаётся только для гонки. Добавь `mode: race` или убери `minutes`.
refuse-poltergeist-cannot-race = Полтергейст меняет слово после каждого хода, так что у всех в гонке оно было бы разным. Измени `difficulty` или `mode`.
refuse-poltergeist-has-no-clue = Полтергейст никак не определится со словом, так что и намекать ему не на что. Убери `clues` или измени `difficulty`.
refuse-round-over = Этот раунд уже окончен, так что ход не в счёт. Играй на последнем поле или введи /board.
refuse-earlier-answer = Это ответ из прошлого раунда. Ничего страшного, попробуй другой!
refuse-not-your-teams-turn = Сейчас ходит { $team }. Следом твоя — { $own }, так что готовься!
refuse-no-team = Ты пока не в команде. Нажми «Вступить» или введи /join.
refuse-press-next = Это слово уже сыграно. Нажми «Дальше» на своём поле или «Играть» в сообщении гонки.
refuse-which-board = Я не понял, для какого поля этот ход, поэтому он не засчитан. Введи его ещё раз, чтобы сыграть на этом поле. Для общей игры нажми кнопку на её поле.
refuse-race-over = Эта гонка окончена. Первая кнопка в её сообщении покажет пьедестал.
refuse-race-full = Все места в этой гонке заняты (их { $limit }). Начни другую через `/ghost mode: race`.
refuse-too-many-races = На сервере может идти максимум { $limit } { $limit ->
        [one] гонка
        [few] гонки
       *[many] гонок
    } одновременно. Дождись конца одной из них или попроси её организатора либо модератора нажать «Закончить». /board снова покажет гонку канала.
refuse-too-many-own-races = Твоих гонок здесь уже { $limit }, а больше могут запускать только модераторы. Дождись конца одной из них или нажми «Закончить» в её сообщении.
refuse-out-of-race = Ты больше не участвуешь в этой гонке: тебя исключил модератор или /forget стёр твои игровые поля. В следующей играть можно.
refuse-race-blocked = Все слова этой гонки заблокированы, так что играть не во что. Начни новую через `/ghost mode: race`.
refuse-race-repeated = Эту гонку уже запустили заново. Нажми «Играть» в новой или начни другую через `/ghost mode: race`.
refuse-may-not-finish = Закончить гонку досрочно может только её организатор или модератор. Нажми «Играть», чтобы участвовать.
refuse-no-game = Здесь сейчас нет игры. Начни её через /play, /ghost или /wheel.
refuse-game-over = Эта игра окончена. Посмотри текущую через /board или начни новую через /ghost или /wheel.
refuse-game-gone = Эта игра уже выветрилась у меня из памяти. Начни новую через /ghost или /wheel.
refuse-game-damaged = Извини, я больше не могу прочитать эту игру и завершил её без результата. Можешь начать новую.
refuse-channel-busy = Здесь уже идёт игра. Посмотри её через /board или начни свою в другом канале или ветке.
refuse-channel-stalled = Здесь давно никто не ходит. Посмотри игру через /board или заверши её через /quit и начни свою.
refuse-lobby-open = Здесь уже собираются играть. Найди лобби через /board и нажми «Вступить» или начни свою игру в другом канале или ветке.
refuse-lobby-closed = Это лобби закрыто. Посмотри текущую игру через /board или открой новое лобби через /play.
refuse-lobby-not-started = Игра ещё не началась. Нажми «Вступить» в лобби и подожди, пока { $player } нажмёт «Начать».
refuse-not-your-lobby = Менять настройки, начинать игру и закрывать это лобби может только { $player } или модератор. Нажми «Вступить», чтобы играть.
refuse-too-few-players = Для этой игры нужно не меньше { $count } { $count ->
        [one] игрока
        [few] игроков
       *[many] игроков
    }. Подожди, пока кто-нибудь нажмёт «Вступить», или выбери другую игру.
refuse-too-many-players = В этой игре может быть не больше { $limit } { $limit ->
        [one] игрока
        [few] игроков
       *[many] игроков
    }. Выбери другую игру или режим «Команды».
refuse-too-few-to-replay = Для этой игры нужны хотя бы двое из прежних игроков. Нажми «Другая игра», чтобы собрать новую компанию.
refuse-party-has-no-words = Для вечеринки нужно хотя бы одно слово, которое годится для игры. Нажми «Моё слово», чтобы его загадать.
refuse-not-a-party = В этом лобби выбрана уже не «Вечеринка», так что слова не принимаются. Нажми «Вступить», чтобы играть.
refuse-not-in-seats = Отвечать могут только те, кто в игре. Нажми «Вступить» или введи /join.
refuse-waiting = За это слово ещё никто не брался, так что завершать нечего. Начни любую игру, и оно уступит место.
refuse-daily-closed = Это слово дня уже закрыто: доиграть можно только в первый час новых суток. Отгадай сегодняшнее через /daily.
refuse-daily-already-played = Сегодняшнее слово у тебя уже было. Завтра будет новое!
refuse-thread-permission = Я не могу создать здесь ветку. Админ может дать мне недостающее право: { $permissions }.
refuse-no-threads = Я не смог создать здесь ветку. Нужны текстовый канал на сервере, право «Создать публичные ветки» и место для ещё одной ветки. Попробуй в таком канале или играй без ветки.
refuse-too-many-threads = За { $minutes } { $minutes ->
        [one] минуту
        [few] минуты
       *[many] минут
    } у тебя уже { $limit } { $limit ->
        [one] новая ветка
        [few] новые ветки
       *[many] новых веток
    }. Играй в одной из них или попробуй чуть позже.
refuse-not-your-turn = Сейчас ходит { $player }. Я позову, когда придёт твоя очередь.
refuse-not-your-game = { $player } играет в одиночку. Начни свою игру в другом канале или ветке.
refuse-not-seated = Сейчас ходит { $player }, а ты пока не в игре. Нажми «Вступить» или введи /join.
refuse-no-one-seated = Сначала займи место: нажми «Вступить» или введи /join.
refuse-no-seat-to-leave = Ты и так не в игре. Занять место можно через /join.
refuse-not-playing-here = { $player } не участвует ни в общей игре, ни в гонке этого канала. `/mod ban` запрещает играть, а `/mod remove` завершает игру.
refuse-kicked = Модератор исключил тебя из этой игры. В следующей играть можно.
refuse-already-seated = Ты уже в игре. Чей сейчас ход, покажет /board.
refuse-table-full = Все места заняты (их { $limit }). Дождись свободного или начни игру в ветке.
refuse-no-seats-here = В этой игре нет очереди и мест. Чтобы ходить по очереди, начни следующую с `mode: turns` или `mode: teams`.
refuse-setter-cannot-play = Это твоя загадка, так что отдыхай, пока отгадывают другие.
refuse-resting = После промаха дай попробовать другим. Снова ходить можно через { $count } { $count ->
        [one] секунду
        [few] секунды
       *[many] секунд
    } или как только кто-то другой угадает букву.
refuse-may-not-quit = Завершить эту игру ты не можешь. Попроси модератора или повтори через { $count } { $count ->
        [one] минуту
        [few] минуты
       *[many] минут
    }, если никто не сделает ход.
refuse-may-not-quit-hours = Завершить эту игру ты не можешь. Попроси модератора или повтори через { $count } { $count ->
        [one] час
        [few] часа
       *[many] часов
    }, если никто не сделает ход.
refuse-needs-server = Это работает только на сервере, куда меня добавили как бота. Играть здесь можно и так: попробуй /play или /daily.
refuse-admins-only = Для этого нужно право «Управлять сервером». Попроси админа.
refuse-moderators-only = Для этого нужно право «Управлять сообщениями». Попроси модератора.
refuse-banned = Тебе запрещено играть на этом сервере. Снять запрет может модератор. /help и /forget по-прежнему работают.
refuse-may-not-write = Тебе нельзя писать в этом канале, поэтому я не могу опубликовать это за тебя. Попробуй в канале, где писать можно.
refuse-may-not-create-threads = Тебе нельзя создавать здесь публичные ветки, поэтому я не могу открыть её за тебя. Играй без ветки или в другом канале.
refuse-challenges-off = Загадки игроков на этом сервере отключены. Сыграй в /ghost.
refuse-offensive = В слове или намёке мне видится оскорбление или брань, так что я их не опубликовал. Если это не нарочно, скажи иначе.
refuse-link = В слове или намёке есть ссылка или приглашение, так что я их не опубликовал. Убери ссылку и попробуй снова.
refuse-blocked-word = В слове или намёке есть то, что на этом сервере заблокировано. Загадай что-нибудь другое.
refuse-all-blocked = В списке **{ $name }** нечего загадывать: всё в нём заблокировано. Модератор может вернуть слово через `/mod unblock`.
refuse-all-held = Всё, что осталось в списке **{ $name }**, занято идущей гонкой или словом дня, и я это не выдам. Выбери другой список или попробуй, когда они закончатся.
refuse-already-shared = Этот результат уже опубликован. Завтра будет новое слово!
refuse-nothing-to-remove = Здесь нет ни общей игры, ни гонки. Ссылки на гонки сервера покажет `/mod show`. Поле завершённой игры можно удалить как обычное сообщение.
refuse-too-many-bans = На сервере может быть не больше { $limit } запретов. Сначала сними один через `/mod unban`.
refuse-not-banned = { $player } и так может здесь играть. Список запретов покажет `/mod show`.
refuse-too-many-blocked = На сервере можно заблокировать не больше { $limit } слов. Сначала разблокируй одно через `/mod unblock`.
refuse-no-word-to-block = Укажи одно слово или фразу: хотя бы с одной буквой или цифрой и не длиннее { $limit } символов.
refuse-several-to-block = Похоже на несколько слов. Указывай их по одному, а фразу — без запятых.
refuse-not-blocked = Слово **{ $word }** здесь не заблокировано. Список покажет `/mod show`.
refuse-nothing-to-reset = У этого игрока нет статистики на сервере, стирать нечего.
refuse-too-fast = Ух, сколько всего сразу! Подожди секунду и попробуй снова.
refuse-outdated = Я не знаю такой команды или кнопки. Что я умею, расскажет /help.
refuse-turn-seconds = Ход длится от 10 до 3600 секунд. Укажи 0, чтобы снять ограничение.
refuse-no-such-zone = Не понимаю, какой часовой пояс значит **{ $name }**. Введи ближайший крупный город или смещение, например UTC+3, и выбери вариант со своим временем.
refuse-no-recap = Напоминания приходят вместе с итогами дня, а они здесь отключены. Админ может включить их через `/setup recap: true`.
refuse-too-many-reminders = На одном сервере я могу напоминать не больше чем { $limit } игрокам, и все места заняты. Место освободится, когда кто-нибудь отключит напоминание или неделю не будет играть.
refuse-recap-hour = Для итогов дня укажи `hour` от 1 до 23: в первый час суток вчерашнее слово ещё открыто.
refuse-setup-permission = Сам я в этот канал писать не могу, поэтому ничего не изменил. Сначала дай мне недостающее право: { $permissions }.
refuse-too-many-setups = На сервере можно настроить максимум { $limit } { $limit ->
        [one] канал
        [few] канала
       *[many] каналов
    }. Сначала освободи один: введи в нём `/setup list: built-in autoplay: false recap: false`.
refuse-no-such-list = Списка **{ $name }** нет. Начни вводить название и выбери из предложенных.
refuse-built-in-list = **{ $name }** — встроенный список, его нельзя удалить. Выбери другой список по умолчанию через /wordlist use.
refuse-built-in-fixed = **{ $name }** — встроенный список, его нельзя изменить. Скачай его через /wordlist export и загрузи свою версию.
refuse-no-such-entry = В списке **{ $name }** нет **{ $entry }**. Начни вводить и выбери из предложенного.
refuse-last-entry = В списке **{ $name }** больше ничего нет, а пустым он быть не может. Сначала добавь что-нибудь или удали его через /wordlist delete.
refuse-too-long-to-edit = Список **{ $name }** слишком длинный для формы: она вмещает { $limit } { $limit ->
        [one] символ
        [few] символа
       *[many] символов
    }. Используй /wordlist add и /wordlist remove или скачай его через /wordlist export, измени файл и загрузи заново.
refuse-list-changed = Кто-то только что изменил список **{ $name }**, поэтому я не сохранил твои правки. Посмотри его через /wordlist show и попробуй снова.
refuse-cannot-undo = Это не последнее изменение списка, или его уже нельзя отменить. /wordlist undo отменяет изменения за последние сутки по одному.
refuse-nothing-to-undo = В списке **{ $name }** нечего отменять. Последние изменения списка (не больше { $limit }) я храню сутки. Выбери один из списков, которые предлагаются при вводе.
refuse-file-gone = Этого файла у меня больше нет, или его список с тех пор изменился. Загрузи его ещё раз и нажми кнопку под новым отчётом.
refuse-bad-list-name = В названии списка может быть от 1 до { $limit } { $limit ->
        [one] символа
        [few] символов
       *[many] символов
    }: буквы, цифры, пробелы, точки, дефисы и подчёркивания. Название «built-in» занято. Выбери другое.
refuse-too-many-lists = На сервере может быть максимум { $limit } { $limit ->
        [one] список
        [few] списка
       *[many] списков
    }. Замени один из них или удали через /wordlist delete.
refuse-lists-too-large = Все списки здесь могут занимать не больше { $limit } МиБ. Освободи место через /wordlist delete.
refuse-lists-in-use = Все списки здесь могут занимать не больше { $limit } МиБ. Старые версии тоже считаются, пока с ними идут игры и ещё 7 дней после. Попробуй позже или освободи место через /wordlist delete.
refuse-list-damaged = Извини, список **{ $name }** повреждён. Админ может загрузить его заново или удалить через /wordlist delete.
refuse-download-failed = Я не смог скачать файл, поэтому ничего не изменилось. Загрузи его ещё раз, пожалуйста.
refuse-export-too-large = Список слишком большой: Discord разрешает мне отправить сюда не больше { $limit } МиБ. Возьми исходный файл.
file-refused = Discord не разрешает мне прикрепить здесь этот файл. Попробуй в другом канале или дай мне право «Прикреплять файлы».
apology = Извини, у меня что-то сломалось, и я не знаю, сработало ли. Проверь, прежде чем повторять: /board покажет игру.

stats-chart = Как часто встречаются буквы
import-kept = Принято: **{ $size }** ({ $language }).
import-chose-phrases = В большинстве строк несколько слов, поэтому это список фраз.
import-chose-language = Язык определён по файлу: { $language }.
import-clue-script = У одной из сторон письменность, с которой я не умею играть: { $script }. Она идёт в подсказки, а загадывается сторона, где стоит **{ $example }**.
import-keepable = Пропущено, но всё же годится для игры: { $count }. Чтобы взять и их, используй { $how }.
import-added = Добавлено: **{ $size }**. Всего: { $total }.
import-nothing-new = Всё это уже есть в списке.
import-preview = Так это будет выглядеть в игре:
import-too-short = Этот список не даёт ни очков в рейтинг, ни слова дня: слов или фраз в нём должно быть не меньше { $limit }.
import-duplicates = Повторы (взяты по одному разу): { $count }
import-headings = Заголовки и комментарии (в игру не идут): { $count }
import-unused-columns = Неиспользованные столбцы: { $names }
import-unused-sheets = Неиспользованные листы: { $names }
import-unused-parts = Неиспользованные части файла: { $names }
import-format = Прочитано так: { $shape }.
import-column = В игру идёт столбец: { $column }.
import-sheets = В игру идут листы: { $names }.
import-encoding = Я прочитал файл в кодировке { $encoding }. Если вместо букв кракозябры, пересохрани его в UTF-8.
import-other-readings = Получилось не то? Нажми кнопку ниже, чтобы прочитать файл иначе.
import-other-reading = Можно прочитать иначе: { $option } ({ $label })
import-question = Это можно прочитать по-разному, поэтому пока ничего не сохранено. Какой вариант нужен?
import-rival-reading = Почти так же вероятно: { $option } ({ $label })
import-empty = В этом файле нечего загадывать: он пуст или в нём одни комментарии. Пиши каждое слово или фразу с новой строки.
import-no-words = В файле нет подходящих слов ({ $language }).
import-no-phrases = В файле нет подходящих фраз ({ $language }).
import-unplayable-script = В этом файле письменность, с которой я не умею играть: { $script }.
import-languages = Список может быть на одном из этих языков: { $languages }.
script-name =
    { $script ->
        [Arabic] арабская
        [Armenian] армянская
        [Devanagari] деванагари
        [Georgian] грузинская
        [Han] китайские иероглифы
        [Hangul] корейская
        [Hebrew] еврейская
        [Hiragana] японская
        [Katakana] японская
        [Thai] тайская
       *[other] { $script }
    }
import-too-large = Файл больше { $limit } МиБ. Раздели его на несколько списков.
import-too-large-unpacked = В распакованном виде файл больше { $limit } МиБ. Сохрани слова как CSV или обычный текст.
import-too-many-entries = Слов или фраз в файле больше { $limit }. Раздели его на несколько списков.
import-picture = Это картинка ({ $format }), а не список. Подойдёт обычный текст, CSV, JSON, YAML, XLSX или ODS.
import-foreign = Формат файла — { $format }, такой я читать не умею. Сохрани его как обычный текст, CSV, JSON, YAML, XLSX или ODS.
import-not-text = В этом файле не текст. Подойдёт обычный текст, CSV, JSON, YAML, XLSX или ODS.
import-broken-json = Ошибка в JSON: строка { $line }, столбец { $column }. Исправь её и попробуй снова.
import-broken-yaml = Ошибка в YAML: строка { $line }, столбец { $column }. Исправь её и попробуй снова.
import-intricate-yaml = В этом YAML слишком много всего в одних скобках или слишком много якорей. Сохрани его как JSON или пиши каждое слово или фразу с новой строки.
import-broken-source = Я не могу прочитать список в этой программе: мешает строка { $line }. Исправь её или сохрани только слова обычным текстом, по одному в строке.
import-no-list-in-source = Я не нашёл в этой программе списка слов. Сохрани только слова обычным текстом, по одному в строке.
import-multiple-choice = Это тест с вариантами ответов, и я не могу определить, какие из них верные. Оставь один столбец с вопросами и один с верными ответами.
import-no-such-reading = Так этот файл прочитать нельзя. Попробуй снова, не выбирая способ чтения.
import-broken-workbook = Таблица или архив повреждены. Пересохрани файл как XLSX или CSV.
import-no-such-column = Столбца **{ $name }** нет. Есть такие: { $columns }.
import-nothing-changed = Ничего не изменилось.
flaw-foreign-letters = буквы не из алфавита
flaw-spaces = пробелы
flaw-digits = цифры
flaw-symbols = знаки препинания или символы
flaw-no-letters = нет букв
flaw-too-long = больше { $word } { $word ->
        [one] буквы
        [few] букв
       *[many] букв
    } в слове или { $phrase } { $phrase ->
        [one] символа
        [few] символов
       *[many] символов
    } во фразе
skipped-foreign-letters = Пропущено из-за букв не из алфавита ({ $language }): { $count }
skipped-spaces = Пропущено из-за пробелов в слове: { $count }
skipped-digits = Пропущено из-за цифр в слове: { $count }
skipped-symbols = Пропущено из-за знаков препинания или символов: { $count }
skipped-no-letters = Пропущено, так как нет букв: { $count }
skipped-too-long = Пропущено из-за длины больше { $limit } { $limit ->
        [one] символа
        [few] символов
       *[many] символов
    }: { $count }
skipped-blank = Пропущено, так как в столбце для игры пусто: { $count }
skipped-no-answer = Пропущено, так как нет единственного верного ответа: { $count }
skipped-space-before-quote = Пропущено, так как пробел перед кавычкой разрывает ячейку: { $count }
shape-lines = по одному в строке
shape-run = слова подряд
shape-counted = слова с частотами
shape-hunspell = орфографический словарь
shape-terms = термины и их значения
shape-table = таблица
shape-columns = слова во всех столбцах
shape-quiz = тест, где каждый вопрос служит намёком на верный ответ
shape-data = файл с данными
shape-source = списки в программе
reading-first = Вернуть первый вариант
reading-lines = Взять строки целиком
reading-run = Взять всё, что есть в строке
reading-words = Взять каждое слово отдельно
reading-counted = Убрать числа
reading-hunspell = Убрать всё после /
reading-terms = Разделить на термин и значение
reading-table = Разделить на столбцы
reading-column = Взять столбец { $number }
reading-swap = Поменять местами ответы и намёки
reading-columns = Взять все столбцы
reading-quiz = Взять верные ответы
reading-sheets = Взять все вместе
reading-header = Первая строка — заголовок
reading-no-headings = Взять и заголовки
reading-phrases = Прочитать как фразы
reading-single-words = Взять только отдельные слова
reading-language = Язык: { $language }
list-saved = Список **{ $name }** сохранён.
list-replaced = Список **{ $name }** заменён.
list-default-words = **{ $name }** — теперь список по умолчанию для Ghost Word.
list-default-phrases = **{ $name }** — теперь список по умолчанию для «Колеса фортуны».
list-takes-over-words = **{ $name }** — теперь список по умолчанию для Ghost Word вместо **{ $previous }**.
list-takes-over-phrases = **{ $name }** — теперь список по умолчанию для «Колеса фортуны» вместо **{ $previous }**.
list-takes-over-daily = Следующее слово дня будет из списка **{ $name }**, а не **{ $previous }**.
list-hides-built-in = На этом сервере он заменяет встроенный список с тем же названием.
list-defaults-reset = По умолчанию снова выбраны встроенные списки на языке сервера.
list-deleted = Список **{ $name }** удалён. Начатые с ним игры можно доиграть.
list-entry-removed = Я убрал **{ $entry }** из списка **{ $name }**. Всего: { $total }.
list-restored = Список **{ $name }** снова такой, каким был.
list-withdrawn = Списка **{ $name }** больше нет.
list-undo-further = Кнопка «Отменить» отменит и предыдущее изменение.
list-page = { $first }–{ $last } из { $total }
form-text-attached = Твой текст — в этом файле.
list-exported = Вот список **{ $name }**. Его можно изменить и загрузить снова.
workbook-too-large = Для книги Excel это слишком много, поэтому есть только файл CSV.
lists-title = Списки этого сервера
lists-none = Пока ни одного. Админ может добавить список через /wordlist upload или /wordlist paste.
lists-defaults = Для Ghost Word выбран список **{ $words }**, для «Колеса фортуны» — **{ $phrases }**.
lists-daily = Слово дня берётся из списка **{ $name }**.
lists-built-in = Встроенные: { $names }
lists-how = Выбери список через `/ghost list:` или `/wheel list:`. На каждом языке есть фразы и темы, например `russian-phrases` и `russian-animals`.
lists-way-back = `/wordlist use name: built-in` вернёт встроенные списки по умолчанию.

leaderboard-score = { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }, { $wins } { $wins ->
        [one] победа
        [few] победы
       *[many] побед
    }
leaderboard-empty = Пока ни у кого нет побед и очков. Открой счёт с /ghost!
leaderboard-daily-empty = За этот период никто не набрал очков за слово дня. Сыграй через /daily!
leaderboard-daily = Слово дня
leaderboard-page = Страница { $page } из { $pages }
daily-players = Сыграли: { $count } · Отгадали: { $solved }
profile-empty = Здесь ещё не было игр. Начни с /ghost или /daily.
profile-totals = { $games } { $games ->
        [one] игра
        [few] игры
       *[many] игр
    } · { $wins } { $wins ->
        [one] победа
        [few] победы
       *[many] побед
    } · { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }
profile-streak = Серия побед: { $current } (рекорд: { $best })
profile-daily-streak = Серия дней: { $current } (рекорд: { $best })
profile-forgiven = Пропуск ({ $date }) не прервал серию дней: один день из семи я прощаю.
profile-rank = Место { $rank } из { $count }
profile-skill = Среднее мастерство: { $skill }
profile-badges = Значки: { $badges }
profile-alt = Карточка игрока { $name } с теми же числами и значками, что и в тексте
profile-chart = Ghost Word: победы по промахам
profile-chart-lost = Поражения
card-rank = Место
card-win-streak = Серия побед
card-daily-streak = Серия дней
card-skill = Мастерство
badge-flawless = Без промаха
badge-close-call = На волоске
badge-poltergeist = Гроза полтергейста
badge-fortune = Любимец фортуны
badge-week = 7 дней подряд
badge-month = 30 дней подряд
forget-question = Я навсегда сотру твои результаты, очки, серии и напоминания на всех серверах и во всех чатах, а также списки и настройки нашей личной переписки. Ещё я уберу тебя из всех игр и гонок, даже идущих, и завершу твои одиночные игры и загадки. Нажми «Удалить», чтобы продолжить.
forget-done = Твоя статистика стёрта.
settings-title = Настройки
settings-language = Язык: { $language }
settings-turn = Ход длится { $seconds } { $seconds ->
        [one] секунду
        [few] секунды
       *[many] секунд
    }.
settings-turn-unlimited = Время на ход не ограничено.
settings-challenges-on = Загадки игроков включены.
settings-challenges-off = Загадки игроков отключены.
settings-zone = Часовой пояс: { $zone }, там сейчас { $time }.
settings-day-held = Сегодняшнее слово пока остаётся, а следующее появится { $countdown }.
settings-changed = Сохранено. Изменения действуют со следующей игры.

setup-title = Настройки канала { $channel }
setup-list = Список: **{ $name }**
setup-list-server = Список: по умолчанию для сервера
setup-autoplay-on = Автоигра включена: здесь всегда ждёт слово.
setup-autoplay-off = Автоигра отключена. С `autoplay: true` здесь всегда будет ждать слово.
setup-recap-on = Итоги дня включены: ежедневно в { $time } ({ $zone }). Часовой пояс меняется через `/settings timezone`.
setup-recap-off = Итоги дня отключены. С `recap: true` вчерашнее слово и все результаты будут появляться здесь ежедневно в { $time } ({ $zone }).
setup-recap-elsewhere = Итоги дня публикуются в канале { $channel }. `recap: true` перенесёт их сюда.
setup-recap-moved = Итоги дня выходят только в одном канале, поэтому они переехали сюда из { $channel }.
setup-paused = ⚠️ Мои публикации в { $channel } приостановлены: Discord не дал мне туда написать. Проверь мои права. Я пробую снова каждый день, а через { $days } дней перестану.
setup-stopped-deleted = ⚠️ Настройки одного из каналов отключены, потому что он удалён.
setup-stopped-closed = ⚠️ Настройки канала { $channel } отключены: Discord не дал мне туда написать. Проверь мои права и убедись, что я добавлен на сервер как бот. Потом включи всё снова через /setup.
setup-stopped-no-words = ⚠️ Автоигра в канале { $channel } отключена: список повреждён или целиком заблокирован.
setup-permissions-ok = Здесь у меня есть все нужные права.
setup-permissions-missing = ⚠️ Здесь мне не хватает таких прав: { $permissions }.
setup-saved = Сохранено.
recap-title = Слово дня за { $date }
recap-word = Ответ: **{ $answer }**
recap-no-one = Никто не играл. А я скучал!
recap-streak = 🔥 Серия сервера: { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    }
recap-invitation = Сегодняшнее слово уже ждёт. Нажми **Играть**!
recap-daily-winners = ☀️ Первое место по слову дня: { $names } · { $points }
recap-alt = Призрак ликует над короной. Её получают: { $names }
recap-alt-no-one = Призрак над короной, которая никому не досталась
recap-unclaimed = Может, сегодня ты?
reminder-on = ⏰ Буду упоминать тебя в { $channel } каждый день в { $time } ({ $zone }). Чтобы отключить, нажми **Напоминать мне** ещё раз. После { $days } дней без игры напоминание отключится само.
reminder-off = Напоминание отключено. Больше не буду звать тебя на слово дня.

mod-removed = Всё, во что играли в этом канале, удалено без результата.
mod-boards-left = Игровые поля, которые я не смог удалить: { $count }. Удали их как обычные сообщения.
mod-kicked = { $player } не участвует в этой игре до её конца. `/mod ban` запретит играть и в следующих.
mod-kicked-from-race = { $player } больше не участвует в гонке этого канала и не может начать её заново. `/mod ban` запретит играть и в следующих.
mod-banned = { $player } больше не может играть на этом сервере и не попадает в рейтинги до `/mod unban`. Места этого игрока свободны, а его гонки, одиночные игры и загадки завершены.
mod-unbanned = { $player } снова может играть.
mod-blocked = Слово **{ $word }** заблокировано: его не загадаю ни я, ни игроки, а в идущих гонках оно никому не засчитывается. Игра, где его уже отгадывают, продолжится, если не убрать её через `/mod remove`.
mod-unblocked = Слово **{ $word }** разблокировано.
mod-races = Идущих гонок: { $count }
mod-bans = Игроков, которым запрещено играть: { $count }
mod-blocked-words = Заблокированных слов: { $count }
reset-player = Статистика игрока { $player } на этом сервере будет стёрта навсегда, вместе с победами и сериями (результатов: { $results }, очков: { $points }). Нажми «Удалить», чтобы продолжить.
reset-everyone = Так начнётся новый сезон. Статистика **всех** игроков сервера будет стёрта навсегда, вместе с победами, сериями и рекордами марафона (игроков: { $players }, результатов: { $results }, очков: { $points }). Списки, настройки, запреты и заблокированные слова останутся. Нажми «Удалить», чтобы продолжить.
reset-player-done = Статистика игрока { $player } на этом сервере стёрта.
reset-everyone-done = Вся статистика сервера стёрта. Да начнётся новый сезон!

help-play =
    ### 🎲 С чего начать
    Введи /play. Друзья нажимают **Вступить**, ты нажимаешь **Начать**, вот и всё. Команды ниже запускают игру сразу.
help-ghost =
    ### 👻 Ghost Word
    Начни с /ghost, а потом нажимай на буквы или вводи /guess. С каждым промахом я таю, а после шестого исчезаю. /solve — это победа или промах. /hint подскажет букву.
    В `list` выбери тему, а в `difficulty` — сложность: от лёгкой до полтергейста.
    В /challenge слово загадываешь ты. /daily — слово дня, твою игру никто не видит.
help-wheel =
    ### 🎡 Колесо фортуны
    Начни с /wheel. Крути колесо через /spin и называй согласные, чтобы заработать. /vowel купит гласную за 250 $, а верный ответ в /solve сохранит выигрыш.
help-together =
    ### Вместе
    Добавь `mode: turns`, и друзья смогут в любой момент вступить через /join и выйти через /leave. /board снова покажет игру, а /quit завершит её.
    Кнопки ниже расскажут про матчи, команды, гонки и /marathon.
help-points =
    ### Очки
    1 за каждую букву, угаданную или открытую ответом. За разгадку — по 1 за каждую мою уцелевшую часть, в колесе — 3. Подсказка стоит 1 (в колесе 250 $), её буква очков не даёт. Загляни в /leaderboard и /profile. /forget сотрёт твою статистику.
help-lists =
    -# /lists покажет, во что можно сыграть, а /stats расскажет о списке. Админам — /wordlist upload для списков, /settings для сервера и /setup для канала. Модераторам — /mod show.
help-privacy = Политика конфиденциальности
help-support = Помощь и жалобы
greeting = 👻 Привет, я **ghostword**! Я веду игры в слова: отгадай моё слово, пока я не исчез, или крути барабан. Нажми **Играть**, чтобы собрать друзей, или введи /daily и сыграй в слово дня.
greeting-admins = Админам: введите /setup в канале, и там всегда будет ждать слово, а каждый день — выходить итоги.
greeting-alt = Призрак улыбается над плитками с командой для начала игры

help-night =
    ### 🎲 Лобби
    /play открывает лобби. Тот, кто его открыл, выбирает настройки в меню, нажимает **Начать** и может завершить игру через /quit. Темп **Сутки** подойдёт друзьям из разных часовых поясов. После пьедестала кнопка **Другая игра** снова соберёт ту же компанию.
    ### ✍️ Вечеринка
    Каждый нажимает **Моё слово** и загадывает слово, а остальные отгадывают его по очереди. Ты получаешь 1 очко за каждый промах в твоём слове и ещё 3, если оно есть в словаре и его никто не отгадает.
    `/challenge mode: race` даёт всем сутки, чтобы отгадать твоё слово на своём скрытом поле.
    ### 🎡 Шоу
    «Колесо фортуны» из лобби начинается с блица: клетки открываются сами, а первый верный ответ приносит в банк 1 000 $. Кто ошибётся, выбывает из блица. В конце лидер выбирает три согласные и одну гласную, и у него есть 30 секунд, чтобы выиграть приз в конверте.
help-modes =
    ### 🌶️ Сложность
    Добавь к /ghost `difficulty`, чтобы выбрать лёгкие, средние или сложные слова либо полтергейста: он увиливает и подменяет слово, но никогда не врёт. `clues: true` сразу покажет намёк, если он есть в списке.
    ### 🏆 Матчи и команды
    `/ghost rounds: 5` и `/wheel rounds: 3` заканчиваются пьедесталом, а **Отчёт** под ним покажет, какие слова оказались сложными. С `mode: teams` ходить за команду в её очередь может любой её участник.
    ### 🏁 Гонки
    `/ghost mode: race rounds: 5` даёт всем одни и те же слова: до 500 участников, у каждого своё скрытое поле. Побеждает тот, кто отгадает больше слов. При равенстве — у кого больше очков, затем — кто быстрее. Через `minutes` можно задать срок до недели.
    ### 🏃 Марафон
    В /marathon слова становятся всё сложнее, и так до первого проигрыша. У каждого канала свой рекорд, который можно побить.
    ### 🧵 Ветки
    В канале идёт только одна игра за раз. Добавь `thread: true`, чтобы играть в своей ветке.
help-daily =
    ### ☀️ Слово дня
    `/daily` — одно слово на весь сервер. Каждый играет один раз, и другие этого не видят. Побеждает тот, кто отгадает его и наберёт больше очков. Слово меняется в полночь по времени сервера.
    Отгадывай день за днём, и серия будет расти. Один пропуск за семь дней я прощаю, а вот проигрыш серию обрывает.
    Встроенные слова усложняются с понедельника до пятницы. В субботу есть тема, а в воскресенье — фраза. `/leaderboard game: daily` учитывает только слово дня.
    ### ⚖️ Очки и серии
    В одиночку очки дают только первые 10 слов за день, включая гонки. Слово дня даёт их всегда. Загадки игроков, вечеринки и списки короче 20 слов очков не дают.
    Угадай хотя бы букву в слове, которое отгадают, и твоя серия побед вырастет. Оборвать её может только твой собственный промах.
    Если матч или гонку досрочно завершит участник, победителя не будет.
    ### 🏅 Значки
    Твои значки покажет `/profile`. Чтобы получить новые, отгадай слово без промахов и подсказок или после пяти промахов, одолей полтергейста, отгадай фразу в «Колесе фортуны» или продержи серию 7 или 30 дней.
help-word-lists =
    ### 🎃 Темы и языки
    Выбери список в лобби или введи `/ghost list: russian-spooky` (страшилки). Ещё есть `russian-animals` (животные), `russian-food` (еда), `russian-home` (дом), `russian-jobs` (профессии) и `russian-nature` (природа). /lists покажет все темы, в том числе на других языках, и списки этого сервера.
    ### 📋 Свои списки
    Админ может добавить список из текстового файла или таблицы через /wordlist upload либо вставить его через /wordlist paste. В каждой строке — одно слово, фраза или `слово | намёк`. /wordlist use выбирает список по умолчанию, а /wordlist undo отменяет изменение.
    ### 📚 Благодарности
    Слова для игры, намёки и фразы написаны языковой моделью. Словари, по которым я считаю подходящие слова, основаны на этих работах. Спасибо их авторам!
help-admins =
    ### 🏠 Канал, который работает сам
    Админ вводит в нём /setup. `autoplay: true` всегда держит слово наготове для всех желающих, `recap: true` каждый день публикует вчерашнее слово и все результаты, а `list` даёт каналу свой список.
    В /settings можно задать язык, часовой пояс и время на ход, а также отключить загадки игроков и вечеринки.
    ### 🛡️ Модерация
    Слова игроков с оскорблениями, бранью или ссылками отклоняются, но идеальных фильтров не бывает. С правом «Управлять сообщениями» доступны:
    `/mod remove` — завершить игру и гонки в этом канале и удалить их сообщения
    `/mod kick` — исключить человека из игры, `/mod ban` — запретить ему играть
    `/mod block` — убрать слово из всех игр
    `/mod show` — показать идущие гонки, запреты и заблокированные слова
    Админы также могут стирать статистику через `/mod reset`.

about-play = Собрать друзей и вместе выбрать игру
about-ghost = Начать Ghost Word: отгадай слово, пока призрак не растаял
about-challenge = Загадать слово для остальных
about-wheel = Начать «Колесо фортуны»
about-marathon = Вместе отгадывать слово за словом и идти на рекорд канала
about-guess = Назвать букву, а после вращения колеса — согласную
about-solve = Назвать слово или фразу целиком
about-spin = Крутить колесо
about-vowel = Купить гласную за 250 $
about-hint = Получить подсказку: буква за одно очко, а в «Колесе фортуны» — за 250 $
about-board = Снова показать игровое поле
about-quit = Завершить игру
about-join = Вступить в игру
about-leave = Выйти из игры
about-stats = Показать размер списка и частоту букв
about-lists = Показать списки слов и темы для игры
about-daily = Отгадать слово дня (видно только тебе)
about-leaderboard = Показать рейтинг этого сервера
about-profile = Показать статистику игрока
about-forget = Стереть свою статистику на всех серверах и во всех чатах
about-help = Узнать правила и команды
about-settings = Показать или изменить настройки этого сервера
about-setup = Показать или изменить, что этот канал делает сам
about-wordlist = Управлять списками этого сервера
about-wordlist-upload = Добавить или заменить список из файла
about-wordlist-paste = Добавить или заменить список, вставив текст
about-wordlist-list = Показать списки этого сервера
about-wordlist-show = Полистать список
about-wordlist-add = Добавить в список слова или фразы
about-wordlist-remove = Убрать из списка слово или фразу
about-wordlist-edit = Изменить весь список в форме
about-wordlist-use = Выбрать список по умолчанию
about-wordlist-export = Скачать список
about-wordlist-delete = Удалить список
about-wordlist-undo = Отменить последнее изменение списка
about-mod = Модерировать игры этого сервера
about-mod-remove = Завершить игру и гонки в этом канале без результата и удалить их сообщения
about-mod-kick = Исключить игрока из игры или гонки этого канала до её конца
about-mod-ban = Запретить человеку играть на этом сервере
about-mod-unban = Снова разрешить человеку играть
about-mod-block = Убрать слово из всех игр этого сервера
about-mod-unblock = Разблокировать слово
about-mod-show = Показать идущие гонки, запреты и заблокированные слова
about-mod-reset = Стереть статистику одного игрока или всех, чтобы начать новый сезон (для админов)
option-list = Какой список (по умолчанию: список канала или сервера)
option-mode = Кто может играть
option-difficulty = Сложность слова
option-rounds = Сколько слов сыграть, со счётом и пьедесталом (по умолчанию: одно)
option-clues = Сразу показывать намёк к каждому слову, если в списке есть намёки
option-minutes = Сколько минут длится гонка, максимум неделя (по умолчанию: 2 на слово)
option-wheel-rounds = Сколько фраз отгадывает группа (по умолчанию: 3)
option-letter = Одна буква
option-answer = Слово или фраза целиком
option-game = Какая игра или только слово дня (по умолчанию: обе игры)
option-period = За какой период (по умолчанию: за всё время)
option-profile-player = Чья статистика (по умолчанию: твоя)
option-file = Обычный текст, CSV, JSON, YAML, XLSX, ODS или список на Python или JavaScript
option-name = Название списка
option-kind = Что в списке (по умолчанию: как раньше или по большинству строк)
option-entry = Слово или фраза
option-language = Язык
option-column = Название или номер столбца со словами или фразами
option-default = Список по умолчанию для сервера или нет (если не указано: да для нового, иначе как было)
option-turn_seconds = Время на ход: от 10 до 3600 секунд или 0 — без ограничения
option-challenges = Можно ли загадывать свои слова через /challenge
option-player = Какой игрок
option-word = Одно слово или фраза
option-reset-player = Чья статистика (по умолчанию: всех)
option-thread = Играть в новой публичной ветке
option-timezone = Часовой пояс, по которому начинается день сервера, например Europe/Berlin (по умолчанию: UTC)
option-setup-list = Список по умолчанию для этого канала или built-in, чтобы взять список сервера
option-autoplay = Всегда держать здесь игру Ghost Word для всех желающих
option-recap = Каждый день публиковать здесь вчерашнее слово и все результаты
option-hour = В котором часу публиковать итоги дня, по времени сервера (по умолчанию: 8)

terminal-player = Игрок
terminal-ask-file = Файл словаря (Enter — встроенный):
terminal-ask-play = Сыграем в Ghost Word? (д/н)
terminal-ask-again = Сыграем ещё? (д/н или /review)
terminal-ask-again-match = Сыграем ещё? (д/н, /review или /report)
terminal-yes = д да
terminal-no = н нет
terminal-yes-or-no = Пожалуйста, ответь «д» или «н».
terminal-ask-guess = Буква (или /solve СЛОВО, hint, help, quit):
terminal-menu = 1 Крутить, 2 Купить гласную ({ $price } $), 3 Ответить, 4 Завершить:
terminal-bad-choice = Выбери 1, 2, 3 или 4 либо введи слово рядом с цифрой.
terminal-spin = крутить крути кручу
terminal-vowel = купить гласную гласная куплю
terminal-solve = ответить ответ отгадать
terminal-quit = завершить выйти выход
terminal-help-ghost =
    ### Как играть
    Вводи по одной букве. С каждым промахом я таю, а после шестого исчезаю.
    /solve СЛОВО — это победа или промах.
    Команда **hint** подскажет букву и покажет намёк, если он есть.
    Команда **quit** завершит игру и откроет слово.
    /review после игры покажет, насколько хорош был каждый ход.
    Про списки, сложность, матчи и игру с друзьями расскажет `ghostword play --help`.
terminal-help-wheel =
    ### Как играть
    Вводи цифру или слово из меню.
    Выбери **Крутить** и назови согласную: выпавшую сумму получишь за каждую такую букву во фразе.
    За { $price } $ можно **Купить гласную**.
    Выбери **Ответить**, чтобы забрать выигрыш. Если играешь в одиночку, неверный ответ или сектор «Банкрот» — конец игры.
    Команда **hint** за ту же цену подскажет букву, а **quit** завершит игру.
    Про списки, раунды и игру с друзьями расскажет `ghostword wheel --help`.
terminal-ask-consonant = Согласная:
terminal-ask-vowel = Гласная:
terminal-ask-answer = Фраза целиком:
terminal-english-stands-in = Встроенного списка на этом языке нет, так что играем с английским.
terminal-no-token =
    Чтобы запустить бота для Discord, ghostword нужен токен:
    1. Создай приложение на https://discord.com/developers/applications
    2. На его странице Bot нажми Reset Token и скопируй токен.
    3. Запусти снова, указав токен в DISCORD_TOKEN, или запиши DISCORD_TOKEN=... в файл с именем .env
    Играть здесь можно и без токена: `ghostword play` или `ghostword wheel`.
terminal-offer-game = Может, сыграем здесь? (д/н)

doctor-ok = ок
doctor-warning = внимание
doctor-problem = проблема
doctor-token = Discord принимает токен приложения { $name }.
doctor-token-missing = Токена нет. Скопируй его со страницы Bot на портале разработчиков в DISCORD_TOKEN.
doctor-token-wrong = Discord отклоняет токен. Нажми Reset Token на странице Bot портала разработчиков и скопируй новый токен в DISCORD_TOKEN.
doctor-no-discord = Токен не проверен ({ $cause }). Проверь сеть и переменную DISCORD_API_URL, если она задана.
doctor-sessions = Сколько ещё подключений Discord разрешает сегодня: { $count }.
doctor-sessions-spent = На сегодня Discord оставил слишком мало подключений ({ $count }). Останови все другие программы, которые используют этот токен. Минут до того, как бот сможет запуститься: { $minutes }.
doctor-database = База данных готова.
doctor-database-new = База данных новая и будет настроена при первом запуске.
doctor-database-unusable = Базу данных нельзя использовать ({ $cause }). Проверь DATABASE_URL и загляни в docs/hosting.md.
doctor-endpoint = Адрес для взаимодействий не задан, поэтому команды доходят до бота.
doctor-endpoint-set = Задан адрес для взаимодействий, поэтому команды не доходят до бота. Очисти поле Interactions Endpoint URL на странице General Information портала.
doctor-code-grant = Бот добавляется на сервер без кода авторизации.
doctor-code-grant-required = По ссылке-приглашению нельзя добавить бота. Отключи Requires OAuth2 Code Grant на странице Bot портала.
doctor-install-link = Ссылок установки без бота нет.
doctor-install-link-lacking = В ссылке установки на портале нет бота или его прав, поэтому сообщений о пропущенных ходах не будет. На странице Installation укажи для Guild Install область доступа bot и такие права: { $permissions }.
doctor-user-install = Приложение можно добавить в свою учётную запись и играть в любом чате.
doctor-user-install-off = Играть нельзя ни в групповых чатах, ни в переписке с другом, ни на серверах без приложения. Чтобы это разрешить, включи User Install на странице Installation портала и перезапусти бота.
doctor-privacy = В /help есть ссылка на политику конфиденциальности.
doctor-privacy-missing = В /help нет ссылки на политику конфиденциальности, а условия Discord её требуют. Опубликуй docs/privacy.md и задай PRIVACY_URL.
doctor-invitation = Пригласи бота по ссылке { $link }

copy-copying = Копирование
copy-comparing = Сравнение
copy-done = Копия готова и совпадает с оригиналом. Скопировано строк: { $count }. Укажите новую базу в DATABASE_URL и запустите бота.
copy-no-source = В DATABASE_URL нет базы ghostword, поэтому копировать нечего. Проверьте адрес и текущую папку.
copy-target-not-empty = Целевая база не пуста: в ней есть таблица { $table }. Ничего не изменено. Укажите новый файл или базу без таблиц.
copy-differs = Таблица { $table } отличается от своей копии, поэтому копирование отменено. Если бот ещё использует DATABASE_URL, остановите его и повторите.
