### Model-written translation of en.ftl.

thousands-separator = { "\u00A0" }
percent = { $figure } %
money = { $amount } $

game-ghost = Ghost Word
game-wheel = Колесо фортуны
game-both = Обе игры
mode-open = Для всех
mode-turns = По очереди
mode-solo = В одиночку
mode-teams = Команды
mode-race = Гонка
marathon = Марафон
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
button-play = Играть
button-next = Дальше
button-finish = Закончить
button-podium = Пьедестал
button-report = Отчёт
button-help-basics = Основы
button-help-matches = Матчи и команды
button-help-races = Гонки
button-help-marathon = Марафон
button-help-fair-play = Честная игра
button-help-moderation = Модерация
menu-letters = Выбери букву: { $range }
menu-vowels = Купить гласную
form-solve-answer = Слово или фраза целиком
form-challenge = Загадай слово
form-challenge-secret = Твоё тайное слово или фраза
form-challenge-clue = Намёк (необязательно)
form-paste = Вставь список
form-paste-text = По одному слову или фразе в строке

guessed = Названы: { $letters }
category = Тема: { $category }
clue = Намёк: { $clue }
letter-absent = Такой буквы нет.
letter-present = Встречается { $count } { $count ->
        [one] раз
        [few] раза
       *[many] раз
    }!
wrong-answer = { $name } даёт ответ, но ошибается.
right-answer = { $name } даёт верный ответ!
hint = 💡 { $name } просит подсказку. **Попробуй { $letter }**: шанс — { $odds }.
hint-by-frequency = 💡 { $name } просит подсказку. **Попробуй { $letter }**: это частая буква.
english-stands-in = На этом языке нет встроенного списка, поэтому игра идёт на английском. Админ может добавить список через /wordlist upload.
turn = Ходит: { $player }
order = Очередь: { $names }
seats-empty = Все места свободны. Нажми «Вступить», чтобы играть.
seats-one = Играет { $name }. Нажми «Вступить», чтобы ходить по очереди.
news-joined = { $name } вступает в игру.
news-left = { $name } выходит из игры.
news-skipped = { $name } не успевает и пропускает ход.
news-unseated = { $name } пропускает два хода подряд и освобождает место.
news-kicked = Модератор освобождает место игрока { $name }.
news-ended = { $name } завершает игру.
too-many-hints = Подсказок было больше { $limit }, поэтому за разгадку очков не будет.
points-withheld = Эта игра не приносит очков в рейтинг: в одиночку их дают только первые { $limit } игр за день. Играй с друзьями или возвращайся завтра!
cannot-post = Я не могу сообщать здесь о пропущенных ходах. Админ может дать мне недостающее право: { $permissions }.
posts-refused = Discord не разрешает мне сообщать здесь о пропущенных ходах. Админ может добавить меня на сервер как бота с такими правами: { $permissions }.
permission-view-channel = Просмотр канала
permission-send-messages = Отправлять сообщения
permission-send-in-threads = Отправлять сообщения в ветках

ghost-intro = Разгадай секрет, пока призрак не растаял.
poltergeist-intro = Этот призрак всё время меняет свой секрет, но никогда не врёт. Загони его в угол!
ghost-set-by = загадывает { $name }
ghost-guess = { $name } называет **{ $letter }**.
ghost-won = 🎉 Поздравляем, { $name } побеждает и спасает призрака! Ответ: **{ $answer }**.
ghost-lost = Игра проиграна. Ответ: **{ $answer }**.
challenge-ended = Эту загадку закончили досрочно, поэтому ответ остаётся тайной.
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
ghost-alt = Добрый призрак над плитками с буквами, видно частей: { $parts } из 6
ghost-alt-saved = Призрак снова цел и ликует над плитками с буквами
ghost-alt-gone = Пустое ночное небо на месте призрака над плитками с буквами
review-title = Разбор
review-empty = Никто не сделал ни хода.
review-none = Разбор загадки есть, только если её доиграли до конца, а ответ есть в списке.
review-best = лучший ход — { $letter }, { $odds }
review-was-best = лучший ход
review-player = { $name }: мастерство { $skill }, удача { $luck }
review-legend = У каждого хода указан шанс. Мастерство — насколько он близок к шансу лучшей буквы; удача — попадания сверх ожидаемого.
review-chart = Осталось слов после каждого хода
daily-footer = Слово дня за { $date }. Следующее — { $next }.
share-won = { $name } отгадывает слово дня за { $date }: { $count } { $count ->
        [one] промах
        [few] промаха
       *[many] промахов
    }.
share-lost = { $name } упускает слово дня за { $date }.

wheel-intro-solo = Крути колесо и называй согласную, чтобы заработать, купи гласную за { $price } $ или дай ответ и забери всё. Банкротство или неверный ответ завершает игру.
wheel-intro-group = Крути колесо и называй согласную, купи гласную за { $price } $ или дай ответ. После промаха ход переходит дальше, а деньги за раунд сохраняет только тот, кто отгадает.
round = Раунд { $round } из { $rounds }
spun-cash = { $name } крутит колесо.
spun-bankrupt = { $name } попадает на сектор **БАНКРОТ**!
spun-lose-a-turn = { $name } попадает на сектор **Пропуск хода**.
wheel-consonant = { $name } называет **{ $letter }**.
wheel-vowel = { $name } покупает **{ $letter }**.
only-vowels = Остались только гласные.
earnings = Выигрыш: { $amount } $
spin-due = **На колесе: { $amount } $** · Назови согласную.
round-won = 🎉 { $name } выигрывает раунд и кладёт в копилку { $amount } $! Ответ: **{ $answer }**
banked = В копилке: { $standings }
wheel-won = 🎉 { $name } побеждает! Ответ: **{ $answer }**
wheel-lost = Игра проиграна. Ответ: **{ $answer }**
wheel-alt = Плитки с фразой, колесо и деньги игроков
wedge-bankrupt = БАНКРОТ
wedge-lose-a-turn = Пропуск хода
player-number = Игрок { $number }
more-players = ещё { $count }

word-of = Слово { $round } из { $rounds }
word-number = Слово { $round }
match-intro = Буква приносит 1 очко, разгадка слова — 3. Подсказка стоит 1.
word-lost = Это слово ускользнуло. Ответ: **{ $answer }**
last-word = Последний ответ: **{ $answer }**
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
news-joined-team = { $name } вступает в игру ({ $team }).
news-team-skipped = { $team } не успевает и пропускает ход.
news-deserted = Обе команды затихли, так что матч на этом окончен.
news-idle = Уже сутки никто не ходит, так что матч на этом окончен.
out-of-words = Все слова этого списка уже заблокированы, поэтому матч на этом заканчивается.
team-empty = нажми «Вступить» и брось им вызов!
marathon-intro = Сколько слов подряд получится спасти? Три лёгких, пять средних, четыре сложных, а потом — полтергейст.
marathon-record = Рекорд: { $count }
marathon-saved = Спасено слов подряд: { $count }
marathon-beaten = 🏆 Рекорд этого канала побит! Так держать, { $names }!
podium-title = Пьедестал
podium-won = { $count ->
        [1] { $names } побеждает!
       *[many] { $names } делят победу!
    }
podium-empty = В этот раз никто не играл.
podium-best = Лучшие игроки: { $names }
podium-alt = Призрак ликует над пьедесталом. { $places }
report-title = Отчёт · сначала самые трудные
report-solved-by = отгадывает { $name }
report-solved-count = отгадали: { $solved } из { $tried }
report-unsolved = не отгадано
report-place = Твоё место: { $place } из { $count }

race-intro = Слова у всех одни и те же, а поле у каждого своё, скрытое от других. Нажми **Играть**!
race-rules = Побеждает тот, кто отгадает больше слов. При равенстве — у кого меньше промахов и подсказок, затем — кто быстрее.
race-ends = ⏳ Закончится { $countdown }
race-over = Эта гонка окончена.
race-empty = Пока никто не стартовал.
race-solved = Отгадано { $solved }/{ $rounds }
race-more = и ещё { $count } { $count ->
        [one] участник
        [few] участника
       *[many] участников
    }
race-press-next = Нажми **Дальше**, когда соберёшься. Твоё время идёт.
race-done = 🏁 Ты на финише: отгадано { $solved } из { $rounds }, время — { $time }. Пьедестал появится, когда гонка закончится.
race-cannot-post = Я не могу писать здесь по своей инициативе. Когда время выйдет, первая кнопка ниже покажет пьедестал.

refuse-not-one-letter = По одной букве, пожалуйста.
refuse-not-a-letter = В этой игре нет такой буквы. Выбери одну из этих: { $letters }.
refuse-already-guessed = Букву **{ $letter }** уже называли. Выбери другую.
refuse-wrong-length = В ответе { $count } { $count ->
        [one] буква
        [few] буквы
       *[many] букв
    }, так что это не он. Ничего страшного: попробуй ещё.
refuse-already-answered = Такой ответ уже был. Попробуй другой.
refuse-empty-answer = В этом ответе нет букв. Введи фразу целиком.
refuse-nothing-to-hint = Подсказывать больше нечего. Пора отвечать!
refuse-no-wheel-here = Это Ghost Word, здесь нет колеса. Выбери букву через /guess.
refuse-unplayable = Такое загадать нельзя ({ $reason }). Доступные буквы: { $letters }.
refuse-spin-first = Сначала крути колесо, потом называй согласную. Купить гласную можно через /vowel.
refuse-consonant-due = Сектор уже выпал, так что сначала назови согласную.
refuse-not-a-consonant = Это гласная. Назови согласную: выпавший сектор ещё в силе.
refuse-not-a-vowel = Это не гласная. Гласные: { $letters }.
refuse-cannot-afford-vowel = Гласная стоит { $price } $, а у тебя { $amount } $. Крути колесо или дай ответ.
refuse-no-vowels-left = Все гласные куплены. Крути колесо или дай ответ.
refuse-no-consonants-left = Все согласные названы. Купи гласную или дай ответ.
refuse-rounds-need-turns = В одиночной игре один раунд. Чтобы было больше, выбери `mode: turns` или `mode: teams`.
refuse-rounds-out-of-range = Выбери число раундов от 1 до { $limit }.
refuse-minutes-out-of-range = Гонка длится от 1 до { $limit } { $limit ->
        [one] минуты
        [few] минут
       *[many] минут
    }.
refuse-minutes-need-race = Время в минутах задаётся только для гонки. Добавь `mode: race` или убери `minutes`.
refuse-poltergeist-cannot-race = Полтергейст меняет слово после каждого хода, так что у всех участников оно было бы разным. Выбери другое значение `difficulty` или `mode`.
refuse-poltergeist-has-no-clue = Полтергейст никак не определится со словом, поэтому намекать ему не на что. Убери `clues` или выбери другое значение `difficulty`.
refuse-round-over = Этот раунд окончен, так что ход ничего тебе не стоил. Играй на самом новом поле или введи /board.
refuse-earlier-answer = Это ответ одного из прошлых раундов. Ничего страшного: попробуй другой.
refuse-not-your-teams-turn = Сейчас ходит { $team }. Твоя сторона — { $own }, так что готовься!
refuse-no-team = Ты пока не в команде. Нажми «Вступить» или введи /join.
refuse-press-next = Это слово уже сыграно. Нажми «Дальше» на своём поле или «Играть» в сообщении гонки.
refuse-race-over = Эта гонка окончена. Первая кнопка в её сообщении покажет пьедестал.
refuse-race-full = Все места в этой гонке заняты (их { $limit }). Начни другую через `/ghost mode: race`.
refuse-too-many-races = На сервере может идти максимум { $limit } { $limit ->
        [one] гонка
        [few] гонки
       *[many] гонок
    } одновременно. Дождись конца одной из них или попроси её организатора либо модератора нажать «Закончить». /board снова покажет гонку канала.
refuse-race-repeated = Эту гонку уже запустили заново. Нажми «Играть» в новой или начни другую через `/ghost mode: race`.
refuse-may-not-finish = Закончить гонку досрочно может только её организатор или модератор. Нажми «Играть», чтобы участвовать.
refuse-no-game = Здесь сейчас нет игры. Начни её через /ghost или /wheel.
refuse-game-over = Эта игра окончена. Посмотри текущую через /board или начни новую через /ghost или /wheel.
refuse-game-gone = Эта игра больше не хранится. Начни новую через /ghost или /wheel.
refuse-game-damaged = Извини, эту игру больше не удаётся прочитать, поэтому она завершена без результата. Можешь начать новую.
refuse-channel-busy = Здесь уже идёт игра. Посмотри её через /board или начни свою в другом канале или ветке.
refuse-channel-stalled = Игра здесь застопорилась. Посмотри её через /board или заверши через /quit и начни свою.
refuse-not-your-turn = Сейчас ходит { $player }. Я позову, когда придёт твоя очередь.
refuse-not-your-game = { $player } играет в одиночку. Начни свою игру в другом канале или ветке.
refuse-not-seated = Сейчас ходит { $player }, а у тебя нет места. Нажми «Вступить» или введи /join.
refuse-no-one-seated = Сначала займи место: нажми «Вступить» или введи /join.
refuse-no-seat-to-leave = У тебя и так нет места. Занять его можно через /join.
refuse-no-seat-to-free = У { $player } здесь нет места, которое можно освободить. `/mod ban` запрещает играть, а `/mod remove` завершает игру.
refuse-already-seated = У тебя уже есть место. Чей сейчас ход, покажет /board.
refuse-table-full = Все места заняты (их { $limit }). Дождись свободного или начни игру в ветке.
refuse-no-seats-here = В этой игре места не занимают и не освобождают. Чтобы ходить по очереди, начни следующую с `mode: turns` или `mode: teams`.
refuse-setter-cannot-play = Это твоя загадка, так что отдыхай, пока отгадывают другие.
refuse-resting = После промаха дай попробовать другим. Снова ходить можно через { $count } { $count ->
        [one] секунду
        [few] секунды
       *[many] секунд
    } или как только кто-то другой угадает букву.
refuse-may-not-quit = Ты не можешь завершить эту игру. Попроси модератора или попробуй снова, если ходов не будет ещё { $count } { $count ->
        [one] минуту
        [few] минуты
       *[many] минут
    }.
refuse-needs-server = Это работает только на сервере. Здесь можно играть в /ghost и /wheel в одиночку.
refuse-admins-only = Для этого нужно право «Управлять сервером». Попроси админа.
refuse-moderators-only = Для этого нужно право «Управлять сообщениями». Попроси модератора.
refuse-banned = Тебе запрещено играть на этом сервере. Снять запрет может модератор. /help и /forget по-прежнему работают.
refuse-may-not-write = Тебе нельзя писать в этом канале, поэтому я не могу опубликовать это за тебя. Попробуй в канале, где писать можно.
refuse-challenges-off = Загадки игроков на этом сервере отключены. Сыграй в /ghost.
refuse-offensive = Твой ответ или намёк похожи на оскорбление или брань, поэтому я их не публикую. Если это случайность, скажи иначе.
refuse-link = В твоём ответе или намёке есть ссылка или приглашение, поэтому я их не публикую. Убери это или поставь пробел после точки.
refuse-blocked-word = В твоём ответе или намёке есть слово, заблокированное на этом сервере. Попробуй другое.
refuse-all-blocked = В списке **{ $name }** нечего загадывать: всё в нём заблокировано. Модератор может вернуть слово через `/mod unblock`.
refuse-already-shared = Этот результат уже опубликован. Завтра будет новое слово!
refuse-nothing-to-remove = Здесь нет общей игры. Чтобы закончить гонку, нажми «Закончить» в её сообщении. Поле завершённой игры можно удалить как обычное сообщение.
refuse-too-many-bans = На сервере может быть не больше { $limit } запретов. Сначала сними один через `/mod unban`.
refuse-not-banned = Для { $player } здесь нет запрета. Список запретов покажет `/mod show`.
refuse-too-many-blocked = На сервере можно заблокировать не больше { $limit } слов. Сначала разблокируй одно через `/mod unblock`.
refuse-no-word-to-block = Укажи одно слово или фразу: хотя бы с одной буквой или цифрой и не длиннее { $limit } символов.
refuse-several-to-block = Похоже на несколько слов. Указывай их по одному, а фразу — без запятых.
refuse-not-blocked = Слово **{ $word }** здесь не заблокировано. Список покажет `/mod show`.
refuse-nothing-to-reset = У этого игрока нет статистики на сервере, стирать нечего.
refuse-too-fast = Слишком много команд сразу. Подожди секунду и попробуй снова.
refuse-outdated = Я не знаю такой команды или кнопки. Что я умею, расскажет /help.
refuse-turn-seconds = Ход длится от 10 до 3600 секунд. Укажи 0, чтобы снять ограничение.
refuse-no-such-list = Списка с названием **{ $name }** нет. Выбери один из тех, что появляются при вводе.
refuse-built-in-list = **{ $name }** — встроенный список, его нельзя удалить. Выбери другой список по умолчанию через /wordlist use.
refuse-bad-list-name = В названии списка может быть от 1 до { $limit } { $limit ->
        [one] символа
        [few] символов
       *[many] символов
    }: буквы, цифры, пробелы, точки, дефисы и подчёркивания. Название "built-in" занято. Выбери другое.
refuse-too-many-lists = На сервере может быть максимум { $limit } { $limit ->
        [one] список
        [few] списка
       *[many] списков
    }. Замени один из них или удали через /wordlist delete.
refuse-lists-too-large = Все списки сервера могут занимать не больше { $limit } МиБ. Освободи место через /wordlist delete.
refuse-lists-in-use = Все списки сервера могут занимать не больше { $limit } МиБ. В счёт идут и прежние версии, пока они используются в играх и ещё 7 дней после конца этих игр. Попробуй позже или освободи место через /wordlist delete.
refuse-list-damaged = Извини, список **{ $name }** повреждён. Админ может загрузить его заново или удалить через /wordlist delete.
refuse-download-failed = Не удалось скачать файл, поэтому ничего не изменилось. Пожалуйста, загрузи его ещё раз.
refuse-export-too-large = Список слишком большой: Discord разрешает мне отправить сюда не больше { $limit } МиБ. Возьми исходный файл.
file-refused = Discord не даёт мне прикрепить здесь этот файл. Попробуй в другом канале или выдай мне право «Прикреплять файлы».
apology = Извини, у меня что-то пошло не так, и я не знаю, засчитано ли действие. Пожалуйста, проверь, прежде чем пробовать снова: /board покажет игру.

stats-chart = Как часто встречаются буквы
import-kept = Принято: **{ $size }** ({ $language }).
import-preview = Первые записи: { $entries }
import-duplicates = Повторы: { $count }
import-skipped = Пропущено { $count } ({ $reason })
import-suggestion = 💡 С { $options } многие пропущенные записи были бы приняты.
import-format = Прочитано как { $encoding }, { $shape }.
import-column = Взят столбец: { $column }. Другой можно выбрать параметром `column`.
import-empty = В файле нет подходящих записей: он пуст или состоит из комментариев. Пиши по одной записи в строке.
import-no-words = В файле нет подходящих слов ({ $language }).
import-no-phrases = В файле нет подходящих фраз ({ $language }).
import-too-large = Файл превышает предел в { $limit } МиБ. Раздели его на несколько списков.
import-too-large-unpacked = После распаковки файл превышает предел в { $limit } МиБ. Сохрани записи как CSV или обычный текст.
import-too-many-entries = Файл превышает предел в { $limit } { $limit ->
        [one] запись
        [few] записи
       *[many] записей
    }. Раздели его на несколько списков.
import-picture = Это картинка ({ $format }), а не список. Подойдёт обычный текст, CSV, JSON или XLSX.
import-foreign = Формат файла — { $format }, такой я читать не умею. Сохрани его как обычный текст, CSV, JSON или XLSX.
import-not-text = В этом файле не текст. Подойдёт обычный текст, CSV, JSON или XLSX.
import-broken-json = Ошибка в JSON: строка { $line }, столбец { $column }. Исправь её и попробуй снова.
import-broken-workbook = Книга или архив повреждены. Сохрани файл заново как XLSX или CSV.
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
shape-lines = по одной записи в строке
shape-run = записи подряд
shape-bulleted = нумерованный или маркированный список
shape-counted = слова с частотами
shape-hunspell = словарь hunspell
shape-table = таблица
shape-workbook = лист «{ $sheet }»
list-saved = Список **{ $name }** сохранён.
list-replaced = Список **{ $name }** заменён.
list-default-words = **{ $name }** — теперь список по умолчанию для Ghost Word.
list-default-phrases = **{ $name }** — теперь список по умолчанию для «Колеса фортуны».
list-defaults-reset = По умолчанию снова используются встроенные списки на языке сервера.
list-deleted = Список **{ $name }** удалён. Уже начатые игры будут доиграны с ним.
list-exported = Вот список **{ $name }**. Загрузи этот файл, чтобы снова получить такой же.
lists-title = Списки этого сервера
lists-none = Пока ни одного. Добавь список через /wordlist upload или /wordlist paste.
lists-defaults = Ghost Word использует список **{ $words }**, а «Колесо фортуны» — список **{ $phrases }**.
lists-built-in = Встроенные: { $names }
lists-way-back = `/wordlist use name: built-in` возвращает встроенные списки по умолчанию.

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
leaderboard-daily = Сегодняшнее слово дня
daily-won = отгадано, { $count } { $count ->
        [one] промах
        [few] промаха
       *[many] промахов
    }
daily-lost = слово ускользнуло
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
profile-daily-streak = Серия слов дня: { $current } (рекорд: { $best })
profile-chart = Ghost Word: победы и число промахов
profile-chart-lost = Поражения
forget-question = Твои результаты, очки и серии будут навсегда стёрты на всех серверах. Упоминания о тебе исчезнут и из завершённых игр. Нажми «Удалить», чтобы продолжить.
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
settings-changed = Сохранено. Изменения действуют со следующей игры.
settings-english-stands-in = На этом языке нет встроенного списка слов, поэтому игры будут на английском, пока ты не добавишь свой через /wordlist upload.

mod-removed = Игра удалена без результата.
mod-boards-left = Не удалось удалить игровых полей: { $count }. Удали их как обычные сообщения.
mod-kicked = Место игрока { $player } свободно. Без `/mod ban` игрок сможет присоединиться снова.
mod-banned = { $player } больше не может играть на этом сервере. `/mod unban` снимает запрет, а `/mod remove` завершает брошенную игру.
mod-unbanned = { $player } снова может играть.
mod-blocked = Слово **{ $word }** заблокировано: оно не выпадет и не будет принято в загадке. Игра, где оно уже есть, продолжится, если не применить `/mod remove`.
mod-unblocked = Слово **{ $word }** больше не заблокировано.
mod-bans = Игроков под запретом: { $count }
mod-blocked-words = Заблокированных слов: { $count }
reset-player = Статистика игрока { $player } на этом сервере будет стёрта навсегда, вместе с победами и сериями (результатов: { $results }, очков: { $points }). Нажми «Удалить», чтобы продолжить.
reset-everyone = Так начнётся новый сезон. Статистика **всех** игроков сервера будет стёрта навсегда, вместе с победами, сериями и рекордами марафона (игроков: { $players }, результатов: { $results }, очков: { $points }). Списки, настройки, запреты и заблокированные слова останутся. Нажми «Удалить», чтобы продолжить.
reset-player-done = Статистика игрока { $player } на этом сервере стёрта.
reset-everyone-done = Вся статистика сервера стёрта. Да начнётся новый сезон!

help-ghost =
    ### 👻 Ghost Word
    Начни с **/ghost**, затем нажимай на буквы или вводи **/guess**. С каждым промахом тает часть призрака, а шестой означает проигрыш. **/solve** приносит победу или стоит промаха. **/hint** подсказывает букву.
    С **/challenge** загадываешь ты. **/daily** — одно слово в день, игру видишь только ты.
help-wheel =
    ### 🎡 Колесо фортуны
    Начни с **/wheel**. Крути колесо (**/spin**) и называй согласные, чтобы заработать, покупай гласные (**/vowel**) по 250 $ и дай ответ (**/solve**), чтобы забрать деньги.
help-together =
    ### Вместе
    Добавь `mode: turns`, и друзья смогут в любой момент вступить (**/join**) и выйти (**/leave**). **/board** снова показывает игру, а **/quit** завершает её.
    На целый вечер есть `rounds`, игра в командах, гонки и **/marathon**: смотри кнопки ниже.
help-points =
    ### Очки
    1 за каждую найденную букву, 3 за разгадку, а подсказка стоит 1. Загадки игроков и списки, где меньше 20 записей, очков не дают. Смотри **/leaderboard** и **/profile**; **/forget** стирает твою статистику.
help-lists =
    -# /stats описывает список. Админы добавляют списки через /wordlist, а язык и время на ход задают через /settings. Модераторам — /mod.
help-privacy = Политика конфиденциальности
help-support = Помощь и жалобы

help-matches =
    ### 🏆 Матчи
    `/ghost rounds: 5` — это пять слов за одним столом, со счётом и пьедесталом. Можно до 20, в любом режиме. Добавь `clues: true`, чтобы сразу видеть намёк к каждому слову.
    `/wheel rounds: 3` — несколько фраз (до пяти) с ходами по очереди. Побеждает тот, у кого больше в копилке.
    Кнопка **Отчёт** под пьедесталом покажет, какие слова оказались трудными. Организатор и админы получат его ещё и таблицей.
    ### 🌙 ⭐ Команды
    Добавь `mode: teams` к любой из двух игр. Нажать **Вступить** могут до 100 человек, и каждый попадает в меньшую команду. В свой ход за команду может сыграть любой её участник. Очки и деньги у команды общие.
help-races =
    ### 🏁 Гонки
    `/ghost mode: race rounds: 5` даёт всем одни и те же слова: до 500 участников, у каждого своё скрытое поле. Нажми **Играть**, чтобы начать или продолжить, и **Дальше** после каждого слова.
    Побеждает тот, кто отгадает больше слов. При равенстве — у кого меньше промахов и подсказок, затем — кто быстрее.
    Гонка длится по две минуты на слово и кончается раньше, если сыграли хотя бы двое и все уже на финише. Через `minutes` можно задать срок до недели — например, для домашнего задания. Организатор или модератор может нажать **Закончить**.
    Пока ты в гонке, **/guess**, **/solve** и **/hint** действуют на твоём поле.
help-marathon =
    ### 🏃 Марафон
    В **/marathon** все вместе отгадывают слово за словом, пока одно не ускользнёт: три лёгких, пять средних, четыре сложных, а потом — полтергейст.
    У каждого канала свой рекорд для каждого списка. Сможешь побить?
help-fair-play =
    ### ⚖️ Честная игра
    В компании промах в открытой игре означает паузу: 10 секунд или пока кто-то другой не угадает букву.
    Угадай букву в слове, которое спасут, и твоя серия побед вырастет. Игра, которую завершил кто-то другой, не считается.
    За день очки дают только первые 10 игр в одиночку. Гонки и слово дня дают их всегда.
    Если подсказок больше 2, за разгадку очков нет, а в рейтинге дня подсказка считается промахом.
help-moderation =
    ### 🛡️ Модерация
    Загадки с оскорблениями, бранью или ссылками отклоняются, но полных фильтров не бывает. С правом «Управлять сообщениями» доступны:
    `/mod remove` — завершить игру в этом канале и удалить её игровые поля
    `/mod kick` — освободить место, `/mod ban` — запретить человеку играть
    `/mod block` — убрать слово из всех игр
    `/mod show` — показать запреты и заблокированные слова, до 500 тех и других
    Админы также могут стирать статистику через `/mod reset` и отключать загадки через `/settings`.

about-ghost = Начать Ghost Word: отгадай слово, пока призрак не растаял
about-challenge = Загадать слово для остальных
about-wheel = Начать «Колесо фортуны»
about-marathon = Вместе спасать слово за словом и идти на рекорд канала
about-guess = Назвать букву, а после вращения колеса — согласную
about-solve = Назвать слово или фразу целиком
about-spin = Крутить колесо
about-vowel = Купить гласную за 250 $
about-hint = Узнать лучшую букву за одно очко
about-board = Снова показать игровое поле
about-quit = Завершить игру
about-join = Занять место
about-leave = Освободить место
about-stats = Показать размер списка и частоту букв
about-daily = Отгадать слово дня (видно только тебе)
about-leaderboard = Показать рейтинг этого сервера
about-profile = Показать статистику игрока
about-forget = Стереть свою статистику на всех серверах
about-help = Узнать правила и команды
about-settings = Показать или изменить настройки этого сервера
about-wordlist = Управлять списками этого сервера
about-wordlist-upload = Добавить или заменить список из файла
about-wordlist-paste = Добавить или заменить список, вставив текст
about-wordlist-list = Показать списки этого сервера
about-wordlist-use = Выбрать список по умолчанию
about-wordlist-export = Скачать список
about-wordlist-delete = Удалить список
about-mod = Модерировать игры этого сервера
about-mod-remove = Завершить игру в этом канале без результата и удалить её игровые поля
about-mod-kick = Освободить место игрока в этом канале
about-mod-ban = Запретить человеку играть на этом сервере
about-mod-unban = Снова разрешить человеку играть
about-mod-block = Убрать слово из всех игр этого сервера
about-mod-unblock = Снова разрешить заблокированное слово
about-mod-show = Показать запреты и заблокированные слова
about-mod-reset = Стереть статистику игрока или всех ради нового сезона (для админов)
option-list = Какой список (по умолчанию: список сервера)
option-mode = Кто может играть
option-difficulty = Сложность загадки
option-rounds = Сколько слов сыграть, со счётом и пьедесталом (по умолчанию: одно)
option-clues = Сразу показывать намёк к каждому слову, если в списке есть намёки
option-minutes = Сколько минут длится гонка, максимум неделя (по умолчанию: 2 на слово)
option-wheel-rounds = Сколько фраз отгадывает группа (по умолчанию: 3)
option-letter = Одна буква
option-answer = Слово или фраза целиком
option-game = Какая игра (по умолчанию: обе)
option-period = За какой период (по умолчанию: за всё время)
option-profile-player = Чья статистика (по умолчанию: твоя)
option-file = Обычный текст, CSV, JSON или XLSX
option-name = Название списка
option-kind = Что в списке (по умолчанию: слова)
option-language = Язык
option-column = Название или номер столбца с записями
option-default = Сделать основным списком сервера (по умолчанию: да)
option-turn_seconds = Время на ход: от 10 до 3600 секунд или 0 — без ограничения
option-challenges = Можно ли загадывать свои слова через /challenge
option-player = Какой игрок
option-word = Одно слово или фраза
option-reset-player = Чья статистика (по умолчанию: всех)

terminal-player = Игрок
terminal-ask-file = Файл словаря (Enter — встроенный):
terminal-ask-play = Сыграем в Ghost Word? (д/н)
terminal-ask-again = Сыграем ещё? (д/н или /review)
terminal-ask-again-match = Сыграем ещё? (д/н, /review или /report)
terminal-yes = д да
terminal-no = н нет
terminal-yes-or-no = Пожалуйста, ответь «д» или «н».
terminal-ask-guess = Буква (или /solve СЛОВО, /hint, /quit):
terminal-menu = 1 Крутить, 2 Купить гласную ({ $price } $), 3 Ответить, 4 Завершить:
terminal-bad-choice = Пожалуйста, выбери 1, 2, 3 или 4.
terminal-ask-consonant = Согласная:
terminal-ask-vowel = Гласная:
terminal-ask-answer = Фраза целиком:
terminal-english-stands-in = На этом языке нет встроенного списка, поэтому взят английский.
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
doctor-user-install = Приложение доступно только для серверов.
doctor-user-install-offered = Приложение можно добавить в свою учётную запись, где у него нет команд. Отключи User Install на странице Installation портала.
doctor-privacy = В /help есть ссылка на политику конфиденциальности.
doctor-privacy-missing = В /help нет ссылки на политику конфиденциальности, а условия Discord её требуют. Опубликуй docs/privacy.md и задай PRIVACY_URL.
doctor-invitation = Пригласи бота по ссылке { $link }
