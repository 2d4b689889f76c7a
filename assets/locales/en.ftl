### Everything that people read. Messages are Discord Markdown.
### Command names, option names and option values (/solve, mode: turns) are never translated.
### A command by itself can be clicked; one with options stands between backticks.
### The ghost speaks: warm, brief, and in a player's words. $variant is 0, 1 or 2, and picks one of
### three ways to say the same thing. A translation makes its own jokes.

## Numbers

# One of "," or "." or a no-break space.
thousands-separator = { "," }
percent = { $figure }%
money = ${ $amount }

## Names of things

game-ghost = Ghost Word
game-wheel = Wheel of Fortune
game-both = Both games
game-daily = Daily word
mode-open = Open
mode-turns = Turns
mode-solo = Solo
mode-teams = Teams
mode-race = Race
marathon = Marathon
party = Party
# A team's name is also drawn in pictures: at most 14 characters.
team-moon = Team Moon
team-star = Team Star
difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
difficulty-poltergeist = Poltergeist
period-all = All time
period-today = Today
period-week = This week
period-month = This month
period-last-week = Last week
period-last-month = Last month
kind-words = Words
kind-phrases = Phrases
size-words = { $count } { $count ->
        [one] word
       *[other] words
    }
size-phrases = { $count } { $count ->
        [one] phrase
       *[other] phrases
    }

## Buttons and forms. Labels and titles hold at most 45 characters.

button-spin = Spin
button-solve = Solve
button-hint = Hint
button-quit = Quit
button-join = Join
button-leave = Leave
button-again = Play again
button-review = Review
button-share = Share
button-define = Wiktionary
button-delete = Delete
button-undo = Undo
button-keep-skipped = Keep them
button-play = Play
button-remind = Remind me
button-next = Next
button-show-board = Newest board
button-previous = Previous
button-thread = Play in a thread
button-finish = Finish
button-podium = Podium
button-report = Report
button-practice = Practice
button-more-time = More time
button-help-basics = Basics
button-start = Start
button-shuffle = Shuffle
button-cancel = Cancel
button-my-word = My word
button-another-game = Another game
button-help-night = Game night
button-help-modes = More ways to play
button-help-daily = Daily word and points
button-help-lists = Lists
button-help-class = Learning
button-help-admins = For admins
menu-letters = Pick a letter: { $range }
menu-vowels = Buy a vowel
form-solve-answer = The whole word or phrase
form-challenge = Think of a word
form-challenge-secret = Your word or phrase
form-challenge-clue = A clue (optional)
form-paste = Paste a list
form-paste-text = Words or phrases, one per line
form-add = Add to a list
form-edit = Edit a list
form-entries = One per line, or: word | clue | category

## Both games

letters-hit = Hits: { $letters }
letters-missed = Misses: { $letters }
category = Category: { $category }
clue = Clue: { $clue }
# "Ana guessed E." is followed by the first of these, or by the other two.
letter-absent = { $variant ->
        [0] Not a trace of it.
        [1] Nope, not here.
       *[2] Not this time.
    }
letter-cheer = { $variant ->
        [0] Yes!
        [1] Good eye!
       *[2] Boo-tiful!
    }
letter-present = { $count ->
        [one] There's one.
       *[other] There are { $count }.
    }
wrong-answer = { $name } took a shot at the answer and missed.
wrong-accents = **{ $answer }** has the right letters but the wrong accents. In a test, that counts as a miss.
right-spelling = ✍️ It is spelled like this: **{ $spelling }**
wrong-answer-shown = { $name } went with **{ $answer }**. { $variant ->
        [0] Bold, but no!
        [1] Lovely, but not it.
       *[2] If only!
    }
right-answer = { $name } solved it!
# These three follow a name in the short list of recent moves.
recent-wrong-answer = wrong answer
recent-bankrupt = went bust
recent-lose-a-turn = missed a turn
left-unsolved = 👋 Until next time! It was **{ $answer }**
# A screen reader says these for a picture. The first two stand for one tile each: at most 7 letters.
alt-blank = blank
alt-space = space
alt-misses = Missed letters: { $letters }.
alt-turn = It's { $name }'s turn.
hint = 💡 A whisper for { $name }: **Try { $letter }**. The chance that it's in the answer is { $odds }.
hint-by-frequency = 💡 A whisper for { $name }: **Try { $letter }**. It's a common letter.
# These two stand under a board's title. $language is in the language itself.
board-list = List: { $name }
board-language = Language: { $language }
# Sent once, in the reader's language, to someone who starts a game in a server that plays in English.
language-tip = Psst! I can play in your language too, with its own words. An admin can pick it with `/settings language`.
turn = Turn: { $player }
up-next = Up next: { $names }
seats-empty = No one has joined yet. Press Join to play.
seats-one = { $name } is playing. Press Join to take turns.
news-joined = { $name } joined. Welcome!
news-left = { $name } left.
news-skipped = { $name } ran out of time and was skipped.
news-unseated = { $name } was skipped twice in a row and is out of the game.
news-kicked = A moderator took { $name } out of the game.
news-ended = { $name } ended the game.
news-walked-away = Everyone has drifted off, so the game ends here.
# $countdown reads "in 5 minutes".
still-there = ⏳ Still there? Make a move to keep the game going. Your turn ends { $countdown }.
turn-ping = { $player }, it's your turn!
see-newest-board = Got it! The newest board shows how the game stands now.
waiting = This word is up for grabs: anyone can guess a letter. If you start your own game instead, it replaces this one.
points-withheld = No leaderboard points for { $name } this time. Each day, only the first { $limit } words that you play by yourself give points, and that includes words in races. Bring a friend, or come back tomorrow!
# Permissions are named as Discord's own settings name them.
cannot-post = I can't post here by myself, so I can't announce skipped turns. An admin can give me the missing permission: { $permissions }.
posts-refused = Discord doesn't let me announce skipped turns here. To fix that, an admin can add me to the server as a bot, with these permissions: { $permissions }.
skip-by-press = Once the time is up, anyone else can skip this turn by pressing any button on the board.
reply-made-private = Discord has shown my reply to you alone, but you can keep playing. To show the game to everyone, try /board. If that is private too, ask an admin to give members the Use External Apps permission, or to add me to the server.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-in-threads = Send Messages in Threads
permission-attach-files = Attach Files
permission-embed-links = Embed Links
permission-create-threads = Create Public Threads
# $link and $thread show as the name of a channel that can be clicked.
running-board = The game in play: { $link }
thread-opened = 🧵 { $name } started a game in { $thread }.

## Ghost Word

ghost-intro = { $variant ->
        [0] Boo! Find the word before I fade away.
        [1] Oh good, company! Guess the word while I'm still all here.
       *[2] Every miss makes me fade a little. Pick a letter!
    }
# Follows a miss. The ghost loses a leg, the other leg, an arm, the other arm, and its body.
ghost-fades = { $misses ->
        [1] There goes a leg!
        [2] Who needs legs? I can float.
        [3] Oh, I liked that arm.
        [4] Look, no hands!
       *[5] I'm down to my head. Careful now!
    }
poltergeist-intro = Hee hee! I keep switching words, but I never lie. Corner me if you can!
# Follows a miss.
poltergeist-taunt = { $variant ->
        [0] Hee hee!
        [1] Too slow!
       *[2] Catch me if you can!
    }
poltergeist-hint = 💡 A whisper for { $name }: **Try { $letter }**. It's the likeliest letter, but I may switch words to dodge it!
poltergeist-dodges = { $count ->
        [0] I never had to dodge.
        [one] I dodged to another word once.
       *[other] I dodged to another word { $count } times.
    }
poltergeist-won = 🎉 Cornered! { $name } won, fair and square. It was **{ $answer }**
poltergeist-lost = Hee hee, you lost me! It was **{ $answer }**
ghost-set-by = a challenge from { $name }
ghost-guess = { $name } guessed **{ $letter }**.
ghost-won = 🎉 { $variant ->
        [0] Congratulations, { $name } won and saved me!
        [1] { $name } won, and I'm all in one piece again!
       *[2] { $name } won! That really lifts my spirits.
    } It was **{ $answer }**
ghost-lost = { $variant ->
        [0] Poof! You lost me.
        [1] I'm lost in the mist, but I'll be back.
       *[2] We lost this one. No hard feelings!
    } It was **{ $answer }**
challenge-ended = This challenge ended early, so my lips are sealed.
# These ping the person who thought of the word.
challenge-found = { $player }, your challenge is over: { $name } found it!
challenge-not-found = { $player }, your challenge is over, and no one found it.
challenge-race-over = { $player }, your challenge is over.
misses-left = { $count } { $count ->
        [one] miss
       *[other] misses
    } left
words-match = { $count } { $count ->
        [one] word matches
       *[other] words match
    }
phrases-match = { $count } { $count ->
        [one] phrase matches
       *[other] phrases match
    }
ghost-alt = A friendly ghost with { $parts } of its 6 parts.
ghost-alt-saved = The ghost is whole again and cheering.
ghost-alt-gone = Only sparkles are left of the ghost.
ghost-alt-leaving = The ghost waves goodbye.
poltergeist-alt = A grinning poltergeist with { $parts } of its 6 parts.
review-title = Review
review-empty = No one made a guess.
review-none = I can only review a game that was played to the end, on a word that's in the list.
review-best = best was { $letter }, { $odds }
review-was-best = the best pick
review-hinted = from a hint
review-player = { $name }: skill { $skill }, luck { $luck }
review-player-hinted = { $name }: only followed hints, luck { $luck }
review-legend = The percentage beside a guess is the chance that it had of being right. Skill is how close your guesses came to the best picks. Luck is how many more hits you got than those chances predicted. Solving the word always counts as the best pick, and letters from hints don't count towards skill.
# Chart titles hold at most 34 characters.
review-chart = Words that still fit
daily-footer = The daily word for { $date }. Next word { $next }.
daily-theme = Today's theme: **{ $theme }**
theme-animals = Animals
theme-countries = Countries
theme-food = Food
theme-home = Home
theme-jobs = Jobs
theme-music = Music
theme-nature = Nature
theme-science = Science
theme-spooky = Spooky things
theme-sports = Sports
theme-travel = Travel
share-won = { $name } found the daily word for { $date } with { $count } { $count ->
        [one] miss
       *[other] misses
    }.
share-lost = The daily word for { $date } got away from { $name }.

## Wheel of Fortune

wheel-intro-solo = Spin and call a consonant to earn money. A vowel or a hint costs ${ $price }. Solve the phrase to keep your money. If you go bust on a spin or give a wrong answer, the game ends.
wheel-intro-group = Spin and call a consonant to earn money. A vowel or a hint costs ${ $price }. A miss passes the turn. Only the player who solves the phrase keeps their money from this round.
round = Round { $round } of { $rounds }
spun-cash = { $variant ->
        [0] { $name } spun the wheel.
        [1] { $name } gave it a whirl.
       *[2] Round and round it goes for { $name }!
    }
spun-bankrupt = Oh no! { $name } spun **BANKRUPT**.
spun-lose-a-turn = Whoops! { $name } spun **Lose a Turn**.
wheel-consonant = { $name } called **{ $letter }**.
wheel-vowel = { $name } bought **{ $letter }**.
# Follows a hint.
hint-bought = The hint cost ${ $price }, and the letter earns nothing when it is played.
only-vowels = Only vowels are left.
earnings = Earnings: ${ $amount }
earnings-of = Earnings: ${ $amount } for { $name }
spin-due = **Spin: ${ $amount }** · Call a consonant.
round-won = 🎉 { $name } won this round and banked ${ $amount }! It was **{ $answer }**
banked = Banked: { $standings }
wheel-won = 🎉 { $name } won and takes it all home! It was **{ $answer }**
wheel-lost = You lost this game, and your earnings are gone. It was **{ $answer }**
# These six are drawn in the picture: at most 14 characters, and 6 for the word before an amount.
wedge-bankrupt = BANKRUPT
wedge-lose-a-turn = Lose a Turn
wheel-winner = Winner!
wheel-bank = Bank { $money }
# Stands for a person with no name that can be shown. $number is the end of their id.
player-number = Player { $number }
more-players = { $count } more

## The show: Wheel of Fortune with toss-ups and a bonus round, as on television.

# These two are also drawn in the picture: at most 16 characters.
toss-up = Toss-up
bonus-round = Bonus round
toss-up-intro = A letter appears every few seconds. The first player to press **Solve** and get it right banks ${ $prize } and goes first in the next round. You get one try each!
toss-up-last-call = No more letters will appear. Last chance!
toss-up-locked-out = Locked out: { $names }
toss-up-won = 🎉 { $name } won the toss-up and banked ${ $amount }! It was **{ $answer }**
toss-up-unsolved = No one got this one, so on we go. It was **{ $answer }**
# Drawn in the picture beside a player who gave a wrong answer: at most 8 characters.
toss-up-out = Out
toss-up-alt = A lightning bolt marks the toss-up, for ${ $prize }.
bonus-pick = { $name } is in the lead and plays for the prize in the envelope! Pick three consonants and a vowel. Then you have { $seconds } seconds to solve.
bonus-solve = { $name }, press **Solve**! Try as often as you like until the time is up.
bonus-given = Given: { $letters }
bonus-picked = Picked: { $letters }
bonus-won = 🎉 { $name } won the bonus, and the envelope holds **${ $amount }**! It was **{ $answer }**
bonus-lost = The bonus is lost. It was **{ $answer }**
bonus-missed-prize = The envelope held ${ $amount }.
bonus-alt = A sealed envelope under a spotlight holds the prize of the bonus round.
bonus-alt-opened = The envelope of the bonus round is open, and shows ${ $amount }.

## The lobby and the party

lobby-title = Game night
# One line about each game. It also stands under the game's name in a menu: at most 100 characters.
lobby-about-ghost = Guess letters and find the word before the ghost fades.
lobby-about-wheel = Spin, call letters and solve. With two or more players, it has extra rounds as on TV.
lobby-about-party = Everyone brings a word of their own, and the others guess it.
lobby-about-race = Everyone gets the same words, each on a private board.
lobby-about-marathon = Find word after word together, until you fail to solve one.
# These stand under Open, Turns and Teams in a menu: at most 100 characters.
lobby-about-open = Anyone may guess at any time
lobby-about-turns = One player after another
lobby-about-teams = Two teams take turns
pace-quick = Quick
pace-usual = Usual
pace-day = A day
pace-seconds = { $count } { $count ->
        [one] second
       *[other] seconds
    } a turn
pace-a-day = A day for each turn
pace-unlimited = No time limit
size-rounds = { $count } { $count ->
        [one] round
       *[other] rounds
    }
lobby-players = Players ({ $count }): { $names }
lobby-no-players = No one has joined yet.
lobby-wins = 🏆 Wins tonight: { $standings }
lobby-how = Press **Join** to play. { $name } will press **Start** when everyone has joined.
lobby-how-party = Press **My word** to bring a word (✍️), or **Join** just to guess. { $name } will press **Start** when everyone has joined.
lobby-cancelled = This lobby was closed. /play opens a new one.
lobby-lapsed = This lobby closed because nothing happened for { $minutes } minutes. /play opens a new one.
party-intro = Each letter you find is worth 1 point. If you finish the word, you also get 1 point for each miss that is left. Whoever chose the word earns 1 point for each miss made, and 3 more if it is in the dictionary and no one finds it.
party-setter-earned = { $name } chose this word, and earns { $count } { $count ->
        [one] point
       *[other] points
    }.

## Matches, teams and the marathon. "Word" also stands for a phrase.

word-of = Word { $round } of { $rounds }
word-number = Word { $round }
match-intro = Each letter you find is worth 1 point. If you finish the word, you also get 1 point for each miss that is left. A hint costs 1 point.
score = Score: { $standings }
and-more = and { $count } more
points = { $count } { $count ->
        [one] point
       *[other] points
    }
misses = { $count } { $count ->
        [one] miss
       *[other] misses
    }
hints = { $count } { $count ->
        [one] hint
       *[other] hints
    }
news-joined-team = { $name } joined { $team }.
news-team-skipped = Time ran out for { $team }.
news-deserted = Both teams have gone quiet, so the match ends here.
news-idle = No one has moved for a day, so the game ends here.
out-of-words = Every word on this list is blocked now, or is being used in a race or as the daily word. There's nothing more to play, so the match ends here.
team-empty = press Join to take them on!
marathon-intro = How many words in a row can you find? You get three easy words, then five normal ones and four hard ones. After that you play against the poltergeist.
marathon-record = Record: { $count }
marathon-saved = Words in a row: { $count }
marathon-beaten = 🏆 A new record for this channel! Way to go, { $names }!
podium-title = The podium
podium-won = { $count ->
        [one] { $names } won!
       *[other] { $names } tied and won together!
    }
podium-empty = No one played this time.
podium-no-winner = There's no winner this time. Better luck in the next one!
podium-cut-short = One of the players ended it early, so there's no winner. These were the scores:
podium-best = Best players: { $names }
podium-alt = The ghost cheering above a podium. { $places }
# Drawn in the picture of a podium with no winner: at most 20 characters.
scoreboard-title = No winner
scoreboard-alt = The ghost above a scoreboard with no winner. { $places }
report-title = Report · hardest first
report-solved-by = solved by { $name }
report-solved-count = solved by { $solved } of { $tried }
report-unsolved = not solved
report-place = Your place: { $place } of { $count }
report-own-title = Your result
report-misspelled = wrong accents
report-while-racing = The race is still running. Words that you haven't finished are hidden.
report-ends-your-race = The race is still running. You have now seen its words, so you can't race in it yourself.

## Practice, and progress on a list

practice = Practice
practice-intro = Only you see this board, and it gives no points. If you miss a word, I'll ask it again later.
practice-comes-back = 🔁 This one will come back until you spell it right, with no hint and at most one miss.
practice-done = 🎓 That's all for this practice run! You now know { $known } of { $total } { $total ->
        [one] word
       *[other] words
    } in **{ $name }**.
progress-title = Progress on { $name }
progress-counts = Players: { $players } · Races: { $races }. The hardest words are:
progress-known-by = known by { $known } of { $players }
progress-sheets-left-out = There are too many results for one workbook, so I left out its longest sheets. Sheets left out: { $count }.
progress-note = Results are kept for 180 days. A race is included only once it is over. To see the results of a running race, press Report on the race's message.

## The sheets and headings of workbooks. A sheet's name has at most 31 characters, and no punctuation.

sheet-players = Players
sheet-words = Words
sheet-races = Races
sheet-hardest = Hardest words
sheet-answers = Answers in races
column-place = Place
column-player = Player
column-id = Discord id
column-team = Team
column-solved = Words solved
column-played = Words played
column-points = Points
column-misses = Misses
column-hints = Hints
column-seconds = Time in seconds
column-words-in-all = Words in all
column-words-known = Words known
column-words-met = Words met
column-list = List
column-date = Date
column-last-played = Last played
column-race = Race
column-test = Test
column-by-admin = Started by an admin
column-round = Number
column-word = Word
column-clue = Clue
column-known = Known
column-met-by = Players who met it
column-known-by = Players who know it
column-wrong = Wrong guesses

## Races

race-intro = Everyone gets the same words, each on a private board. Press **Play**!
race-test = Test
test-rules = There are no hints, and answers need the right accents. At the end, only the three best players are shown.
test-progress = Started: { $started } · Finished: { $finished }
test-podium = Players who took the test: { $count }. Press **Report** to see your own place in private.
race-challenge-intro = Everyone can play this word once, on a private board. Press **Play**!
race-rules = Whoever solves the most words wins. Ties are decided by points, and then by time.
# $countdown reads "in 5 minutes".
race-ends = ⏳ Ends { $countdown }
race-over = This race is over.
race-empty = No one has started yet.
# Also drawn in the picture: at most 16 characters.
race-solved = { $solved } of { $rounds } solved
race-more = and { $count } more { $count ->
        [one] racer
       *[other] racers
    }
race-press-next = Press **Next** when you're ready. The clock is running!
race-done = 🏁 Finished! You solved { $solved } of { $rounds } in { $time }. The podium comes when the race ends.
race-cannot-post = I can't post here by myself. When the time is up, pressing the first button below shows the podium.

## Refusals

refuse-not-one-letter = One letter at a time, please. To try the whole answer, type /solve and then the answer.
refuse-not-a-letter = That's not a letter in this game. Pick one of { $letters }.
refuse-already-guessed = **{ $letter }** was already guessed. Try another letter!
refuse-wrong-length = The answer has { $count } { $count ->
        [one] letter
       *[other] letters
    }, so that can't be it. No harm done, try again!
refuse-already-answered = That answer was already tried. Got another?
refuse-empty-answer = That answer has no letters. Type the whole phrase.
refuse-nothing-to-hint = There's no letter left to suggest. Time to solve!
refuse-no-wheel-here = This is Ghost Word, which has no wheel. Pick a letter with /guess.
refuse-unplayable = I can't use that word or phrase, because it has { $reason }. Try another. This game's letters are { $letters }.
refuse-spin-first = Spin first, then call a consonant. To buy a vowel use /vowel.
refuse-consonant-due = You just spun, so call a consonant first.
refuse-not-a-consonant = That's a vowel. Call a consonant instead. You don't need to spin again.
refuse-not-a-vowel = That's not a vowel. The vowels are { $letters }.
refuse-cannot-afford-vowel = A vowel costs ${ $price } and you have ${ $amount }. Spin or solve instead.
refuse-cannot-afford-last-vowels = A vowel costs ${ $price } and you have ${ $amount }. Only vowels are left, so try to solve.
refuse-cannot-afford-hint = A hint costs ${ $price } and you have ${ $amount }. Earn some more with a consonant first.
refuse-already-hinted = A hint has already suggested **{ $letter }**, and no one has played it yet. Play that letter first!
refuse-no-vowels-left = All the vowels are bought. Spin or solve instead.
refuse-no-consonants-left = All the consonants are called. Buy a vowel or solve instead.
refuse-only-vowels-left = Only vowels are left, so there's nothing to spin for. Buy a vowel or solve instead.
refuse-only-solve = You can only solve right now. Press Solve or use /solve.
refuse-locked-out = You've used your one try in this toss-up. You can play again in the next round!
refuse-pick-first = First pick three consonants and a vowel. Press the letters or use /guess.
refuse-consonants-picked = You have your three consonants. Now pick a vowel.
refuse-vowel-picked = You have your vowel. Now pick a consonant.
refuse-letter-given = You already have the letter **{ $letter }**. Pick another!
refuse-rounds-need-turns = A solo game has only one round. To play more rounds, choose `mode: turns` or `mode: teams`.
refuse-rounds-out-of-range = Choose from 1 to { $limit } rounds.
refuse-minutes-out-of-range = A race lasts from 1 to { $limit } minutes.
refuse-minutes-need-race = Only a race is timed in minutes. Add `mode: race`, or leave out `minutes`.
refuse-test-needs-race = Only a race can be a test. Add `mode: race`, or leave out `test`.
refuse-no-hints-in-test = A test has no hints. Pick a letter, or press Solve.
refuse-poltergeist-cannot-race = The poltergeist changes its word after every guess, so no two racers would get the same one. Choose another `difficulty`, or another `mode`.
refuse-poltergeist-has-no-clue = The poltergeist never settles on a word, so it has no clue to give. Leave out `clues`, or choose another `difficulty`.
refuse-round-over = That round is over, so your move didn't count and cost you nothing. Play on the newest board, or use /board to see it.
refuse-earlier-answer = That was the answer in an earlier round. No harm done, try another!
refuse-not-your-teams-turn = It's { $team }'s turn. You play for { $own }, so get ready!
refuse-no-team = You're not on a team yet. Press Join or use /join.
refuse-press-next = That word is finished. Press Next on your board to get the next one. If you can't find your board, press Play on the race's message, or use /practice if you were practising.
# Stands above the sender's private board.
refuse-which-board = I couldn't tell which board you meant, so that didn't count. To play it on your private board below, type it again. To play in the channel's game, press a button on that game's board.
refuse-race-over = That race is over. The first button on its message shows the podium.
refuse-race-full = This race is full: it has { $limit } players. Start another with `/ghost mode: race`.
refuse-too-many-races = A server can run at most { $limit } races at once. Wait for one to end, or ask a moderator or the person who started one to press Finish. To find a race, use /board in its channel.
refuse-too-many-own-races = You have { $limit } races running here, and only moderators can run more. Wait for one to end, or press Finish on its message.
refuse-out-of-race = You're out of this race, for one of these reasons: you saw its words in the report, a moderator took you out, or you used /forget. You can play in the next one.
refuse-race-blocked = Every word of this race has been blocked, so there's nothing left to play. Start another with `/ghost mode: race`.
refuse-race-repeated = Someone has already started a repeat of this race. Press Play on the new race, or start another with `/ghost mode: race`.
refuse-may-not-finish = Only a moderator or the person who started this race can finish it early. Press Play to take part.
refuse-may-not-extend = Only an admin or the person who started this race can give it more time. Ask one of them.
refuse-may-not-repeat-test = Only an admin or the person who started this test can run it again. To go over its words, press Report and then Practice.
refuse-no-more-time = I can't add more time, because a race can last at most { $limit } days. Start another when this one ends.
refuse-no-report-for-you = You haven't played in this race, so you have no results to see. During a race or after a test, only admins and the person who started it can see everyone's results.
refuse-practice-gone = That practice run is over. Start another with /practice.
refuse-progress-built-in = **{ $name }** is a built-in list, and I can only show progress on this server's own lists. Pick one of the lists suggested as you type.
refuse-no-progress = There are no results on **{ $name }** from the last 180 days. Results appear once someone has played the list in /practice, in Ghost Word, or in a race that has ended.
refuse-too-much-progress = **{ $name }** has too many results for a report: the limit is { $limit }. To follow one class, upload a copy of the list under a new name and have the class play that.
refuse-no-game = No game is running here. Start one with /play, /ghost or /wheel.
refuse-game-over = That game is over. Use /board to see the current one, or start one with /ghost or /wheel.
refuse-game-gone = That game has faded from my memory. Start a new one with /ghost or /wheel.
refuse-game-damaged = Sorry, I can no longer read that game, so I've ended it with no result. You can start a new one.
refuse-channel-busy = A game is running here. See it with /board, or start yours in another channel or a thread.
refuse-channel-stalled = A game is running here, but no one has made a move for a while. See it with /board, or end it with /quit and start yours.
refuse-lobby-open = A game is being set up here. Find its lobby with /board and press Join, or start yours in another channel or a thread.
refuse-lobby-closed = That lobby has closed. Use /board to see what is being played, or open a new one with /play.
refuse-lobby-not-started = The game hasn't started yet. Press Join in the lobby, and wait for { $player } to press Start.
refuse-not-your-lobby = Only { $player } or a moderator can change, start or close this lobby. Press Join to play.
refuse-too-few-players = This game needs at least { $count } { $count ->
        [one] player
       *[other] players
    }. Wait for someone to press Join, or choose another game.
refuse-too-many-players = This game takes at most { $limit } players. Choose another game, or play in teams.
refuse-too-few-to-replay = To play that game again, at least two of its players must still be in it. Press Another game to gather a new group.
refuse-party-has-no-words = A party needs at least one word that I can play. Press My word to bring one.
refuse-not-a-party = This lobby's game is no longer Party, so you can't bring a word. Press Join to play.
refuse-not-in-seats = Only players who have joined this game can solve. Press Join or use /join.
refuse-waiting = No one has started on this word, so there's nothing to end. Just start the game that you want, and it will replace this one.
refuse-daily-closed = That daily word is from an earlier day, and it closed an hour after midnight. Play today's with /daily.
refuse-daily-already-played = You've already had your go at today's word. There is a new one tomorrow!
refuse-thread-permission = I can't open a thread here. An admin can give me the missing permission: { $permissions }.
refuse-no-threads = I couldn't open a thread here. I need a text channel in a server, the Create Public Threads permission, and room for one more thread. Try another channel, or play without a thread.
refuse-too-many-threads = You have opened { $limit } threads in the last { $minutes } minutes. Play in one of those, or try again a little later.
refuse-not-your-turn = It's { $player }'s turn. I'll ping you when it's yours.
refuse-not-your-game = { $player } is playing this one solo. Start your own in another channel or a thread.
refuse-not-seated = It's { $player }'s turn, and you haven't joined this game. Press Join or use /join.
refuse-no-one-seated = Join the game first: press Join or use /join.
refuse-no-seat-to-leave = You aren't in this game, so you can't leave it. To play, use /join.
refuse-not-playing-here = { $player } isn't in a group game or a race in this channel. Use `/mod ban` to stop someone from playing at all, or `/mod remove` to end the game.
refuse-kicked = A moderator has taken you out of this game. You can play in the next one.
refuse-already-seated = You have already joined this game. Use /board to see whose turn it is.
refuse-table-full = This game is full: it has { $limit } players. Wait for someone to leave, or start a game in a thread.
refuse-no-seats-here = You can only join or leave a game that is played in turns, and this one isn't. To take turns, start the next game with `mode: turns` or `mode: teams`.
refuse-setter-cannot-play = You thought of this one, so sit back and let the others guess.
refuse-resting = After a miss, give the others a chance. You can guess again in { $count } { $count ->
        [one] second
       *[other] seconds
    }, or as soon as someone else finds a letter.
refuse-may-not-quit = This game isn't yours to end. Ask a moderator, or try again in { $count } { $count ->
        [one] minute
       *[other] minutes
    } if no one has made a move by then.
refuse-may-not-quit-hours = This game isn't yours to end. Ask a moderator, or try again in { $count } { $count ->
        [one] hour
       *[other] hours
    } if no one has made a move by then.
refuse-needs-server = That only works in a server that has added me as a bot. You can still play every game here: try /play or /daily.
refuse-servers-own-game = This channel still has a game that was started through the server's app. You're using me as an app on your own account, so I can't reach that game. Try again when no one has played it for a while, or use another channel.
refuse-admins-only = That needs the Manage Server permission. Ask an admin.
refuse-moderators-only = That needs the Manage Messages permission. Ask a moderator.
refuse-banned = You're banned from playing in this server. A moderator can lift that. You can still use /help and /forget.
refuse-may-not-write = You don't have permission to send messages here, so I can't post that for you. Try a channel where you can write.
refuse-may-not-create-threads = You don't have permission to create public threads here, so I can't open one for you. Play without a thread, or in another channel.
refuse-challenges-off = Challenges are turned off in this server. Play /ghost instead.
refuse-offensive = Your word or clue reads as a slur or an obscenity, so I haven't posted it. If you meant no harm, put it another way.
refuse-link = Your word or clue has a link or an invite in it, so I haven't posted it. Leave that out, and try again.
refuse-blocked-word = Your word or clue has something in it that this server has blocked. Try another.
refuse-all-blocked = Everything in the list **{ $name }** is blocked, so there's nothing to play. A moderator can allow a word again with `/mod unblock`.
refuse-all-held = Every available word in **{ $name }** is being used in a running race or as the daily word, and I don't want to spoil those. Play another list, or try again when the race or the day is over.
refuse-already-shared = You have already shared this result. There is a new word tomorrow!
refuse-nothing-to-remove = No shared game or race is running in this channel. `/mod show` lists the races that are running in this server. You can delete a finished board like any other message.
refuse-too-many-bans = A server holds at most { $limit } bans. Lift one with `/mod unban` first.
refuse-not-banned = { $player } isn't banned here. `/mod show` lists who is.
refuse-too-many-blocked = A server blocks at most { $limit } words. Free one with `/mod unblock` first.
refuse-no-word-to-block = Give one word or phrase, with a letter or digit in it and at most { $limit } characters.
refuse-several-to-block = That looks like several words, and I block one at a time. If it is one phrase, type it without commas or semicolons.
refuse-not-blocked = **{ $word }** isn't blocked here. `/mod show` lists what is.
refuse-nothing-to-reset = That player has no record in this server, so there's nothing to erase.
refuse-too-fast = Whoa, that's a lot at once! Wait a second and try again.
refuse-outdated = I don't know that command or button. See /help for what I can do.
refuse-turn-seconds = A turn lasts from 10 to 3600 seconds. Use 0 for no limit.
refuse-no-such-zone = I can't tell which time zone **{ $name }** means. Type a large city near you, or an offset such as UTC+2, and pick the suggestion that shows your time.
refuse-no-recap = I send reminders as part of the daily recap, which is turned off in this server. An admin can turn it on with `/setup recap: true`.
refuse-too-many-reminders = I can remind at most { $limit } people in a server, and this server has reached that limit. Try again later: a place opens when someone turns their reminder off or doesn't play for a week.
refuse-recap-hour = Choose an `hour` from 1 to 23. The recap reveals yesterday's word, and players can still finish that word until 1:00.
refuse-setup-permission = I can't post in this channel by myself, so nothing has changed. First give me the missing permission: { $permissions }.
refuse-too-many-setups = A server can set up at most { $limit } channels. First clear the setup of another channel: run `/setup list: built-in autoplay: false recap: false` there.
refuse-no-such-list = There's no list called **{ $name }**. Pick one of those suggested as you type.
refuse-built-in-list = **{ $name }** is built in and can't be deleted. Choose another default with /wordlist use.
refuse-built-in-fixed = **{ $name }** is built in and can't be changed. Download it with /wordlist export, and upload your own version.
refuse-hidden-default = A hidden list can't be a default, because everyone plays the default lists. To make **{ $name }** a default, upload it with `hidden: false`.
refuse-no-such-entry = **{ $name }** doesn't have **{ $entry }**. Pick one of those suggested as you type.
refuse-last-entry = That's all that is left in **{ $name }**, and a list can't be empty. Add something first, or remove the list with /wordlist delete.
refuse-too-long-to-edit = **{ $name }** is too long for a form, which holds { $limit } characters. Use /wordlist add and /wordlist remove, or download it with /wordlist export, change the file and upload it again.
refuse-list-changed = Someone has just changed **{ $name }**, so I didn't save this. Look at it with /wordlist show and try again.
refuse-cannot-undo = I can't undo that change: the list has changed again since, or the change is too old. /wordlist undo takes back the changes of the last 24 hours, one at a time.
refuse-nothing-to-undo = There's no change to **{ $name }** that can be undone. I can only undo a list's last { $limit } changes, and only for 24 hours. Pick one of the lists suggested as you type.
refuse-file-gone = I no longer have that file, or the list has changed since you uploaded it. Upload the file again, and press the button under my new reply.
refuse-bad-list-name = I can't use that name. A list's name must have 1 to { $limit } characters, and can't be "built-in". Use only letters, digits, spaces, dots, hyphens and underscores.
refuse-too-many-lists = A server holds at most { $limit } lists. Replace one, or remove one with /wordlist delete.
refuse-lists-too-large = The lists here can hold at most { $limit } MiB in all. Make room with /wordlist delete.
refuse-lists-in-use = The lists here can hold at most { $limit } MiB in all. If a game uses an earlier version of a list, that version counts too, until 7 days after the game ends. Try again later, or make room with /wordlist delete.
refuse-list-damaged = Sorry, the list **{ $name }** is damaged. An admin can upload it again, or remove it with /wordlist delete.
refuse-download-failed = I couldn't download that file, so nothing changed. Please upload it again.
refuse-export-too-large = That list is larger than the { $limit } MiB that Discord lets me send here. Use the file that you uploaded.
file-refused = Discord doesn't let me attach that file here. Try another channel, or give me the permission Attach Files.
apology = Sorry, something went wrong on my side, and I can't tell whether your move or command went through. Please check before you try again: /board shows the game.

## Lists

stats-chart = How often each letter occurs
import-kept = Kept **{ $size }** ({ $language }).
import-chose-phrases = Most entries have several words, so this is a list of phrases.
import-chose-language = I chose the language from the file: { $language }.
import-clue-script = Half of each entry is in a writing system that I can't play: { $script }. I use that half as the clue, and players guess the other half, such as **{ $example }**.
import-keepable = Skipped entries that could still be played: { $count }. To add them, use { $how }.
import-added = Added **{ $size }**. The list now has { $total }.
import-nothing-new = The list has all of those already.
import-preview = This is how they will look in a game:
import-too-short = This list is too short to give leaderboard points or to supply the daily word. For that it needs at least { $limit } words or phrases.
import-duplicates = Duplicates, kept once: { $count }
import-headings = Headings and comments, not played: { $count }
import-unused-columns = Columns not used: { $names }
import-unused-sheets = Sheets not used: { $names }
import-unused-parts = Parts of the file not used: { $names }
import-format = I read this as { $shape }.
import-column = Column used for the answers: { $column }.
import-sheets = Sheets used: { $names }.
import-encoding = I read the file as { $encoding }. If accents look wrong, save it again as UTF-8.
import-other-readings = Not what you meant? Press a button below, and I'll read your list another way.
import-other-reading = Another way to read it: { $option } ({ $label })
import-question = I can read this in more than one way, so I've saved nothing yet. Which did you mean?
import-rival-reading = Another way to read it, which is about as likely: { $option } ({ $label })
import-empty = That file has nothing to play: it is empty, or all comments. Put one word or phrase on each line.
import-no-words = That file has no usable word ({ $language }).
import-no-phrases = That file has no usable phrase ({ $language }).
import-unplayable-script = That file is in a writing system that I can't play: { $script }.
import-languages = A list can be in one of these languages: { $languages }.
script-name =
    { $script ->
        [Han] Chinese characters
        [Hangul] Korean
        [Hiragana] Japanese
        [Katakana] Japanese
       *[other] { $script }
    }
import-too-large = That file is over the limit of { $limit } MiB. Split it into several lists.
import-too-large-unpacked = Unpacked, that file is over the limit of { $limit } MiB. Save the words as CSV or plain text.
import-too-many-entries = That file is over the limit of { $limit } words or phrases. Split it into several lists.
import-picture = That's a picture ({ $format }), not a list. Use plain text, CSV, JSON, YAML, XLSX or ODS.
import-foreign = That file's format is { $format }, which I can't read. Save it as plain text, CSV, JSON, YAML, XLSX or ODS.
import-not-text = That file doesn't hold text. Use plain text, CSV, JSON, YAML, XLSX or ODS.
import-broken-json = That JSON is broken at line { $line }, column { $column }. Fix it and try again.
import-broken-yaml = That YAML is broken at line { $line }, column { $column }. Fix it and try again.
import-intricate-yaml = That YAML has too much inside one pair of brackets, or too many anchors. Save it as JSON, or with one word or phrase per line.
import-broken-source = I can't read the list in that program at line { $line }. Fix it, or save just the words as plain text, one per line.
import-no-list-in-source = I found no list of words in that program. Save just the words as plain text, one per line.
import-multiple-choice = That's a multiple-choice quiz, and I can't tell which answers are right. Keep one column with the questions and one with the right answers.
import-no-such-reading = I can't read that file in the way that you chose. Try again, and let me choose how to read it.
import-broken-workbook = That workbook or archive is damaged. Save it again as XLSX or CSV.
import-no-such-column = There's no column **{ $name }**. The columns are: { $columns }.
import-nothing-changed = Nothing changed.
flaw-foreign-letters = letters outside the alphabet
flaw-spaces = spaces
flaw-digits = digits
flaw-symbols = punctuation or symbols
flaw-no-letters = no letters
flaw-too-long = more than { $word } letters in a word or { $phrase } characters in a phrase
skipped-foreign-letters = Skipped for letters outside the alphabet ({ $language }): { $count }
skipped-spaces = Skipped, as a word can't have spaces: { $count }
skipped-digits = Skipped, as a word can't have digits: { $count }
skipped-symbols = Skipped for punctuation or symbols: { $count }
skipped-no-letters = Skipped for having no letters: { $count }
skipped-too-long = Skipped for having over { $limit } characters: { $count }
skipped-blank = Skipped, as the column with the answers is empty: { $count }
skipped-no-answer = Skipped for having no single right answer: { $count }
skipped-space-before-quote = Skipped, as a space before a quotation mark splits a cell in two: { $count }
shape-lines = one word or phrase per line
shape-run = several entries on a line
shape-counted = words with their frequencies
shape-hunspell = a spelling dictionary
shape-terms = terms with their meanings
shape-table = a table
shape-columns = words in every column
shape-quiz = a quiz, with each question as the clue to its right answer
shape-data = a data file
shape-source = the lists in a program
# These are buttons, of at most 40 characters.
reading-first = Go back to the first reading
reading-lines = Play whole lines
reading-run = Play everything on a line
reading-words = Play every word by itself
reading-counted = Leave out the numbers
reading-hunspell = Leave out what follows /
reading-terms = Split into term and meaning
reading-table = Split into columns
reading-column = Play column { $number }
reading-swap = Swap answers and clues
reading-columns = Play every column
reading-quiz = Play the right answers
reading-sheets = Play all of them together
reading-header = The first line is a heading
reading-no-headings = Play the headings too
reading-phrases = Read as phrases
reading-single-words = Keep only single words
reading-language = Language: { $language }
list-saved = Saved the list **{ $name }**.
list-replaced = Replaced the list **{ $name }**.
list-is-hidden = 🔒 It is hidden, so only admins can see it or start a game on it. To let everyone use it, upload it again with `hidden: false`.
list-is-opened = 🔓 It is no longer hidden, so everyone can play and practise it.
list-default-words = **{ $name }** is now the default for Ghost Word.
list-default-phrases = **{ $name }** is now the default for Wheel of Fortune.
list-takes-over-words = **{ $name }** is now the default for Ghost Word, in place of **{ $previous }**.
list-takes-over-phrases = **{ $name }** is now the default for Wheel of Fortune, in place of **{ $previous }**.
list-takes-over-daily = The next daily word comes from **{ $name }**, in place of **{ $previous }**.
list-hides-built-in = In this server it takes the place of the built-in list with that name.
list-defaults-reset = The built-in lists of the server's language are the defaults again.
list-deleted = Deleted **{ $name }**. Games that are using it will finish with it.
list-entry-removed = Removed **{ $entry }** from **{ $name }**. The list now has { $total }.
list-restored = I undid the change, so **{ $name }** is as it was before.
list-withdrawn = I undid the change that created **{ $name }**, so that list is gone again.
list-undo-further = Press Undo to take back the change before that too.
list-page = { $first } to { $last } of { $total }
form-text-attached = What you typed is in this file.
list-exported = Here is **{ $name }**. You can change it and upload it again.
workbook-too-large = It is too large for a workbook, so there is only the CSV file.
lists-title = This server's lists
lists-none = None yet. An admin can add one with /wordlist upload or /wordlist paste.
lists-hidden = 🔒 hidden
lists-defaults = By default, Ghost Word plays **{ $words }**, and Wheel of Fortune plays **{ $phrases }**.
lists-daily = The daily word comes from **{ $name }**.
lists-built-in = Built in: { $names }
lists-how = To play a list, choose it in the `list` option of /ghost or /wheel. Every language also has a list of phrases and lists on themes, such as `spanish-phrases` and `german-animals`.
lists-way-back = To make the built-in lists the defaults again, run `/wordlist use name: built-in`.

## Standings and settings

leaderboard-score = { $points } { $points ->
        [one] point
       *[other] points
    }, { $wins } { $wins ->
        [one] win
       *[other] wins
    }
leaderboard-empty = No one has won or scored yet. Be the first with /ghost!
leaderboard-daily-empty = No one has scored on the daily word in this period. Play it with /daily!
leaderboard-daily = Today's daily word
leaderboard-page = Page { $page } of { $pages }
daily-players = { $count } played · { $solved } found it
profile-empty = No games here yet. Start one with /ghost or /daily.
profile-totals = { $games } { $games ->
        [one] game
       *[other] games
    } · { $wins } { $wins ->
        [one] win
       *[other] wins
    } · { $points } { $points ->
        [one] point
       *[other] points
    }
profile-streak = Win streak: { $current } (best { $best })
profile-daily-streak = Daily streak: { $current } (best { $best })
profile-forgiven = The missed day of { $date } didn't break the daily streak, because one missed day in every seven is forgiven.
profile-rank = Rank { $rank } of { $count }
profile-skill = Average skill: { $skill }
profile-badges = Badges: { $badges }
profile-alt = The profile card of { $name }, with the figures and badges that the text gives
profile-chart = Ghost Word: misses in each win
profile-chart-lost = Lost
# These four are drawn under a figure on the profile's card: at most 13 characters.
card-rank = Rank
card-win-streak = Win streak
card-daily-streak = Daily streak
card-skill = Skill
# Badges are drawn too: at most two lines of 12 characters, broken at a space.
badge-flawless = Flawless word
badge-close-call = Close call
badge-poltergeist = Poltergeist tamer
badge-fortune = Wheel winner
badge-week = 7-day streak
badge-month = 30-day streak
forget-question = This permanently erases your results, points, streaks, progress on lists and reminders, in every server and chat. It erases the lists and settings in your direct messages with me too. It also takes you out of every game and race, even one that is still running, and ends your solo games and challenges. Press Delete to go ahead.
forget-done = Your record is erased.
settings-title = Settings
settings-language = Language: { $language }
settings-turn = A turn lasts { $seconds } seconds.
settings-turn-unlimited = Turns have no time limit.
settings-challenges-on = Challenges are on.
settings-challenges-off = Challenges are off.
# $time reads "18:30".
settings-zone = Time zone: { $zone }, where it is { $time } now.
# $countdown reads "in 5 hours".
settings-day-held = Today's word stays the same, although the time zone has changed. The next daily word comes { $countdown }.
settings-changed = Saved. This applies from the next game on.

## /setup and the recap. $channel shows as the name of a channel that can be clicked.

setup-title = The setup of { $channel }
setup-list = List: **{ $name }**
setup-list-server = List: the server's default
setup-autoplay-on = Autoplay is on: whenever a game ends here, I post a new word that anyone can play.
setup-autoplay-off = Autoplay is off. With `/setup autoplay: true`, I post a new word here whenever a game ends.
# $time reads "8:00".
setup-recap-on = The recap is on: I post yesterday's daily word and everyone's results here, every day at { $time } ({ $zone }). `/settings timezone` changes the time zone.
setup-recap-off = The recap is off. With `/setup recap: true`, I post yesterday's daily word and everyone's results here, every day at { $time } ({ $zone }).
setup-recap-elsewhere = The recap is posted in { $channel }. To move it here, run `/setup recap: true`.
setup-recap-moved = Only one channel in a server can have the recap, so it has moved here from { $channel }.
setup-paused = ⚠️ My posts in { $channel } are paused, because Discord didn't let me post there. Check my permissions. I try again each day, and give up after { $days } days.
setup-stopped-deleted = ⚠️ A channel's setup was turned off, because that channel was deleted.
setup-stopped-closed = ⚠️ The setup of { $channel } was turned off, because Discord didn't let me post there. Check my permissions, and that I am in the server as a bot. Then turn it on again with /setup.
setup-stopped-no-words = ⚠️ Autoplay in { $channel } was turned off, because its list is damaged or every word in it is blocked. Use /setup there to choose another list and turn autoplay on again.
setup-permissions-ok = I have every permission that I need here.
setup-permissions-missing = ⚠️ I lack these permissions here: { $permissions }.
setup-saved = Saved.
recap-title = The daily word for { $date }
recap-word = It was **{ $answer }**
recap-no-one = No one played it. I missed you!
recap-streak = 🔥 Server streak: { $count } { $count ->
        [one] day
       *[other] days
    }
recap-invitation = Today's word is waiting. Press **Play**!
recap-daily-winners = ☀️ Best at the daily word: { $names } · { $points }
recap-alt = The ghost cheering above a crown for { $names }
recap-alt-no-one = The ghost above a crown that no one has won
# Drawn in the picture: at most 24 characters.
recap-unclaimed = Will it be you today?
reminder-on = ⏰ I'll ping you about the daily word in { $channel } each day at { $time } ({ $zone }). Press **Remind me** again to stop. I also stop if you don't play for { $days } days.
reminder-off = Your reminder is off. I won't ping you about the daily word.

## Moderation

mod-removed = Everything that was being played in this channel is removed, with no result.
mod-boards-left = Boards that I couldn't delete: { $count }. Please delete them like any other message.
mod-kicked = { $player } is out of this game or match until it ends. To keep them out of later games too, use `/mod ban`.
mod-kicked-from-race = { $player } is out of the race here, and can't start it again. `/mod ban` bars them from the next ones too.
mod-banned = { $player } is banned from playing in this server, and is left out of all rankings until you use `/mod unban`. I took them out of the games that they had joined, and ended the races, solo games and challenges that they had started.
mod-unbanned = { $player } can play again.
mod-blocked = **{ $word }** is blocked. I won't pick it for a game or accept it in a challenge, and it no longer counts in any running race. If people are guessing it in a game right now, that game goes on unless you end it with `/mod remove`.
mod-unblocked = **{ $word }** is no longer blocked.
mod-races = Running races: { $count }
mod-bans = Banned players: { $count }
mod-blocked-words = Blocked words: { $count }
reset-player = This permanently erases the record of { $player } in this server, including their wins, streaks and progress on lists (results: { $results }, points: { $points }). Press Delete to go ahead.
reset-everyone = This begins a new season. It erases **everyone's** record in this server for good, with all wins, streaks, progress on lists and marathon records (players: { $players }, results: { $results }, points: { $points }). Lists, settings, bans and blocked words stay. Press Delete to go ahead.
reset-player-done = The record of { $player } in this server is erased.
reset-everyone-done = Every record in this server is erased. Let the new season begin!

## /help shows these in turn: at most 1,500 characters in all. Each names the commands that point to it.

help-play =
    ### 🎲 Start here
    Type /play. Friends press **Join**, you press **Start**, and that's all it takes. To start a game without waiting for anyone, use /ghost or /wheel.
help-ghost =
    ### 👻 Ghost Word
    Start with /ghost, then press letters or use /guess. Each miss fades a part of me, and after six I'm gone. Use /solve to try the whole word. A wrong answer counts as a miss. /hint suggests a letter.
    Add `list` to /ghost to pick a theme, or `difficulty` for easier or harder words.
    With /challenge you pick the word for the others. /daily gives you one word a day to play in private.
help-wheel =
    ### 🎡 Wheel of Fortune
    Start with /wheel. Use /spin and call a consonant to earn money. /vowel buys a vowel for $250. Give the right phrase with /solve to keep your money.
help-together =
    ### Together
    Start a game with `mode: turns`, and friends can /join and /leave at any time. /board shows the game again, and /quit ends it.
    The buttons below tell you about matches, teams, races and the /marathon.
help-points =
    ### Points
    You get 1 point for each letter that you find, or that your answer uncovers. Finishing a word adds 1 point for each miss that is left. Solving a phrase on the wheel adds 3. A hint costs 1 point ($250 on the wheel), and the hinted letter earns nothing. See your points with /leaderboard and /profile. /forget erases your record.
help-lists =
    -# /practice helps you learn the words in a list. /lists shows the lists that you can play, and /stats describes one. Admins add lists with /wordlist upload, and use /settings for the server and /setup for a channel. Moderators can start with /mod show.
help-privacy = Privacy policy
help-support = Help and reports
greeting = 👻 Hello, I'm **ghostword**! I host word games: find my word before I fade away, or spin the wheel. Press **Play** to gather friends, or type /daily for today's word.
greeting-admins = Admins: run /setup in a channel, and I can keep a game ready there and post the daily word's results each day.
greeting-alt = The ghost smiling above tiles that spell the command to play

## The further pages of /help, behind its buttons: at most 1,200 characters each.

help-night =
    ### 🎲 The lobby
    /play opens a lobby, where players gather. Whoever opened it chooses the game from the menus, presses **Start**, and can end the game with /quit. If you live in different time zones, choose **A day** to give each turn 24 hours. After the game, **Another game** opens a new lobby with the same people.
    ### ✍️ The party
    Each player presses **My word** and types a word, and the others take turns to guess it. You earn 1 point for each miss on your word, and 3 more if it is in the dictionary and no one finds it.
    `/challenge mode: race` gives everyone a day to solve your word in private.
    ### 🎡 The show
    When you start Wheel of Fortune from a lobby, it opens with a toss-up: letters appear one by one, and the first player to give the right answer banks $1,000. Each player gets one try. At the end, the leader plays a bonus round: they pick three consonants and a vowel, and have 30 seconds to solve a phrase for a prize.
help-modes =
    ### 🌶️ Difficulty
    Add `difficulty` to /ghost for easy, normal or hard words, or for the poltergeist, who switches words to dodge you but never lies. `clues: true` shows a clue from the start.
    ### 🏆 Matches and teams
    A match is several rounds, such as `/ghost rounds: 5` or `/wheel rounds: 3`. It ends with a podium, where **Report** shows which words were hard. With `mode: teams`, two teams take turns, and any member can make their team's move.
    ### 🏁 Races
    `/ghost mode: race rounds: 5` gives up to 500 people the same words, each on a private board. Whoever solves the most words wins. Ties are decided by points, and then by time. `minutes` sets how long the race lasts, up to a week.
    ### 🏃 Marathon
    /marathon gives you harder and harder words until you fail to solve one. Each channel has a record to beat.
    ### 🧵 Threads
    A channel holds one game at a time. Add `thread: true` to play in a thread of your own.
help-daily =
    ### ☀️ The daily word
    `/daily` gives the whole server the same word, and a new one at midnight, server time. Everyone plays it once, in private. Whoever solves it with the most points wins the day. `/leaderboard game: daily` counts only daily words.
    Solve it every day to build a streak. You may skip one day in seven, but failing to solve a word ends the streak. The built-in words get harder from Monday to Friday. Saturday has a theme, and Sunday has a phrase.
    ### ⚖️ Points and streaks
    Each day, only the first 10 words that you play by yourself give points, and that includes words in races. The daily word always gives points. Challenges, parties and lists of fewer than 20 words give no leaderboard points.
    Your win streak grows when a word is solved and you found a letter of it. It can only end on a word where you made a miss yourself.
    ### 🏅 Badges
    `/profile` shows your badges. You earn them for finishing a word with no miss or hint, finishing one after five misses, beating the poltergeist, solving a phrase on the wheel, and keeping a daily streak for 7 or 30 days.
# The credits follow it in English, as their licenses word them.
help-word-lists =
    ### 🎃 Themes and languages
    Pick a list in the lobby, or type `/ghost list: spooky`. There are also `animals`, `countries`, `food`, `home`, `jobs`, `music`, `nature`, `science`, `sports` and `travel`. /lists shows them all, along with the lists in other languages and this server's own lists.
    ### 📋 Your own lists
    An admin adds one with /wordlist upload, from a text file or a spreadsheet, or with /wordlist paste. Put one word or phrase on each line, or write `word | clue`. /wordlist use makes a list the default, and /wordlist undo takes a change back.
    ### 📚 Credits
    The words to guess, their clues and the phrases are model-written. To count how many words match a board, I use dictionaries adapted from these works. Thank you!
help-class =
    ### 🎓 Practice
    /practice gives you ten words in private, with their clues. Choose the list with `list`. Words that you missed before come first, and come back until you get them right. Practice gives no points.
    ### 📝 Tests
    `/ghost mode: race rounds: 20 test: true` starts a test. There are no hints, and answers need the right accents. Only the three best players are shown. **Report** shows you your own place and misses.
    ### 🍎 For teachers
    While a race runs, admins and the person who started it can press **Report** to see everyone's results, or **More time** to extend it. /wordlist progress gives admins everyone's results from the last 180 days on one of the server's lists, including practice. To hide a list from members until the test, upload it with `hidden: true`.
help-admins =
    ### 🏠 A channel that runs itself
    An admin runs /setup in the channel. `autoplay: true` posts a new word whenever a game ends, `recap: true` posts yesterday's daily word and everyone's results each day, and `list` sets the channel's default list.
    /settings sets the language, the time zone and the length of a turn, and can turn challenges and parties off.
    ### 🛡️ Moderation
    I refuse a player's word if it contains a slur, an obscenity or a link, but no filter catches everything. If you have the Manage Messages permission, you can use:
    `/mod remove` to end this channel's game and races, and delete their messages
    `/mod kick` to take someone out of a game, and `/mod ban` to bar them from playing
    `/mod block` to keep a word out of every game
    `/mod show` to list the running races, the bans and the blocked words
    Admins can also erase records with `/mod reset`.

## Descriptions of commands and options: at most 100 characters, no Markdown.

about-play = Gather friends and choose a game together
about-ghost = Start Ghost Word: find the word before the ghost fades
about-challenge = Think of a word for the others to guess
about-wheel = Start Wheel of Fortune
about-marathon = Find word after word together, and try to beat this channel's record
about-guess = Guess a letter, or call a consonant after a spin
about-solve = Give the whole word or phrase
about-spin = Spin the wheel
about-vowel = Buy a vowel for $250
about-hint = Get a letter to try. It costs one point, or $250 on the wheel
about-board = Post the board again
about-quit = End the game
about-join = Join the game in this channel
about-leave = Leave the game in this channel
about-stats = Show a list's size and letter frequencies
about-lists = See the word lists and themes you can play
about-daily = Play today's word in private
about-practice = Practise a list in private, beginning with the words that you missed
about-leaderboard = Show this server's standings
about-profile = Show a player's record
about-forget = Erase your record in every server and conversation
about-help = Learn the rules and commands
about-settings = Show or change this server's settings
about-setup = Show or change this channel's default list, automatic games and daily recap
about-wordlist = Manage this server's lists
about-wordlist-upload = Add or replace a list from a file
about-wordlist-paste = Add or replace a list from pasted text
about-wordlist-list = Show this server's lists
about-wordlist-show = Page through a list
about-wordlist-add = Add words or phrases to a list
about-wordlist-remove = Remove a word or phrase from a list
about-wordlist-edit = Edit a whole list in a form
about-wordlist-use = Make a list the default
about-wordlist-export = Download a list
about-wordlist-delete = Delete a list
about-wordlist-undo = Take back the latest change to a list
about-wordlist-progress = Download everyone's results on a list
about-mod = Keep this server's games safe
about-mod-remove = End this channel's game and races with no result, and delete their messages
about-mod-kick = Take a player out of this channel's game or race until it ends
about-mod-ban = Bar someone from playing in this server
about-mod-unban = Let someone play again
about-mod-block = Keep a word out of every game in this server
about-mod-unblock = Allow a blocked word again
about-mod-show = List the running races, the bans and the blocked words
about-mod-reset = Erase one player's record here, or everyone's for a new season (admins)
option-list = Which list (default: the channel's or the server's)
option-mode = Who may play
option-difficulty = How hard the word is
option-rounds = How many words to play: up to 20, or up to 50 in a race (default: one)
option-clues = Show each word's clue from the start, where the list has clues
option-test = Make the race a test: no hints, accents must be right, and only the top three players are shown
option-minutes = How many minutes a race lasts, up to a week (default: 2 minutes for each word)
option-wheel-rounds = How many phrases a group plays (default: 3)
option-letter = One letter
option-answer = The whole word or phrase
option-game = Which game to rank, or only the daily word (default: both games)
option-period = Which period (default: all time)
option-profile-player = Whose record (default: yours)
option-file = Plain text, CSV, JSON, YAML, XLSX, ODS, or a list in Python or JavaScript
option-name = The list's name
option-kind = Whether the list holds words or phrases (default: unchanged, or detected for a new list)
option-entry = The word or phrase
option-language = The language
option-column = The name or number of the column with the words or phrases
option-default = Make this the server's default list (default: yes for a new list, otherwise unchanged)
option-hidden = Let only admins see this list and start games on it (default: no for a new list, else unchanged)
option-turn_seconds = How long a turn lasts: 10 to 3600 seconds, or 0 for no limit
option-challenges = Whether players may pick their own words with /challenge
option-player = Which player
option-word = One word or phrase
option-reset-player = Whose record (default: everyone's)
option-thread = Play in a new public thread
option-timezone = The server's time zone, such as Europe/Berlin. It decides when a new day begins (default: UTC)
option-setup-list = This channel's default list. Choose built-in to go back to the server's default
option-autoplay = Post a new word here for anyone to play whenever a game ends
option-recap = Post yesterday's word and everyone's results here each day
option-hour = The hour of the recap, in the server's time zone (default: 8)

## The terminal

terminal-player = Player
terminal-ask-file = Dictionary file (Enter for the built-in one):
terminal-ask-play = Play Ghost Word? (y/n)
terminal-ask-again = Play again? (y/n, or /review)
terminal-ask-again-match = Play again? (y/n, /review or /report)
# Lower-case answers that mean yes, and no. English y, yes, n and no always work too.
terminal-yes = y yes
terminal-no = n no
terminal-yes-or-no = Please answer y or n.
terminal-ask-guess = Letter (or /solve WORD, hint, help, quit):
terminal-menu = 1 Spin, 2 Buy a vowel (${ $price }), 3 Solve, 4 Quit:
terminal-bad-choice = Please choose 1, 2, 3 or 4, or type the word beside it.
# Lower-case words that choose from the menu, among them the menu's own. The English ones always work too.
terminal-spin = spin
terminal-vowel = buy vowel
terminal-solve = solve
terminal-quit = quit
terminal-help-ghost =
    ### How to play
    Type a letter to guess it. Each miss fades a part of me, and after six I'm gone.
    • **/solve WORD** wins if the word is right, and counts as a miss if it is wrong.
    • **hint** suggests a letter, and shows the clue if there is one.
    • **quit** ends the game and tells you the word.
    • **/review**, after a game, shows how good each guess was.
    Run `ghostword play --help` for lists, difficulty, matches and more players.
terminal-help-wheel =
    ### How to play
    Choose from the menu by number or by word.
    • **Spin**, then call a consonant: you earn the amount for each time it appears.
    • **Buy a vowel** for ${ $price }.
    • **Solve** to keep your money. In a solo game, a wrong answer or going bust on a spin ends the game.
    • **hint** names a letter that is in the phrase, and costs as much as a vowel. **quit** gives up.
    Run `ghostword wheel --help` for lists, rounds and more players.
terminal-ask-consonant = Consonant:
terminal-ask-vowel = Vowel:
terminal-ask-answer = The whole phrase:
terminal-english-stands-in = There's no built-in list in that language, so the English list is used.
terminal-no-token =
    { init-steps }
    3. Run `ghostword init` and paste the token. It is saved in .env as DISCORD_TOKEN, which you can also set yourself.
    You need no token to play here, with `ghostword play` or `ghostword wheel`.
terminal-offer-game = Type init to set the bot up now, y to play a game here, or n to leave:

## ghostword doctor. Pages and settings of Discord's developer portal keep their English names.

doctor-ok = ok
doctor-warning = warning
doctor-problem = problem
doctor-token = Discord accepts the token, for the application { $name }.
doctor-token-missing = There is no token. Run `ghostword init`, or set DISCORD_TOKEN.
doctor-token-wrong = Discord rejects the token. Press Reset Token on the Bot page of the developer portal, and give the new one to `ghostword init` or put it in DISCORD_TOKEN.
doctor-no-discord = The token was not checked ({ $cause }). Check the network, and DISCORD_API_URL if it is set.
doctor-sessions = Connections that Discord still allows today: { $count }.
doctor-sessions-spent = Discord allows too few more connections today ({ $count }). Stop any other program that uses this token. Minutes until the bot can start: { $minutes }.
doctor-database = The database is ready.
doctor-database-new = The database is new, and will be set up at the first start.
doctor-database-unusable = The database cannot be used ({ $cause }). Check DATABASE_URL, and see docs/hosting.md.
doctor-endpoint = The portal's Interactions Endpoint URL is empty, so commands reach the bot.
doctor-endpoint-set = An interactions endpoint is set, so no command reaches the bot. Clear Interactions Endpoint URL on the portal's General Information page.
doctor-code-grant = The portal's Requires OAuth2 Code Grant is off, so the invitation link can add the bot.
doctor-code-grant-required = The invitation link cannot add the bot. Turn off Requires OAuth2 Code Grant on the portal's Bot page.
doctor-install-link = The portal's install link, if there is one, adds the bot with the permissions that it needs.
doctor-install-link-lacking = The portal's install link leaves out the bot or its permissions, so skipped turns would go unannounced. On the Installation page, give Guild Install the scope bot and these permissions: { $permissions }.
doctor-user-install = People can add the application to their own account, and play in any conversation.
doctor-user-install-off = No one can play in a group message, in a chat with a friend, or in a server that lacks the application. To allow that, turn on User Install on the portal's Installation page, and restart the bot.
doctor-privacy = /help links a privacy policy.
doctor-privacy-missing = /help links no privacy policy, which Discord's terms ask for. Publish docs/privacy.md and set PRIVACY_URL.
doctor-invitation = Invite the bot with { $link }
doctor-gateway = The gateway, through which commands arrive, answered in { $time } ms.
doctor-no-gateway = The gateway, through which commands arrive, cannot be reached ({ $cause }). Check that your firewall allows outgoing WebSocket connections.
doctor-public = Anyone, strangers too, can invite the bot to their server. To keep that to yourself, set Install Link to None on the portal's Installation page, and then turn off Public Bot on its Bot page.
doctor-private = Only the application's owner can invite the bot to a server, as Public Bot is off.
doctor-servers = Servers that have the bot: { $count }. Discord asks for verification at { $limit }.
doctor-servers-near-limit = Servers that have the bot: { $count }. It cannot join more than { $limit } until Discord has verified it. Apply on the portal's App Verification page.
doctor-servers-unknown = The bot's servers could not be counted ({ $cause }).
doctor-verified = Discord has verified the bot, so it can join any number of servers.
doctor-board-note = This is a test of the bot's set-up. It will be deleted in a moment.
doctor-board-post = Posting a board
doctor-board-edit = Editing the board with a new picture
doctor-board-delete = Deleting the board
doctor-step-done = { $step } took { $time } ms.
doctor-step-failed = { $step } failed after { $time } ms ({ $cause }). { $cure }
doctor-cure-channel = Check the channel's id, that the bot has been invited to its server, and that it has View Channel, Send Messages and Attach Files there.
doctor-cure-content = Discord refused the board itself. In a game the bot then sends a plainer one; add --board-style classic to try that.
doctor-cure-retry = Check the network, and try again.

## ghostword copy-database, backup, servers and erase-server

copy-copying = Copying
copy-comparing = Comparing
copy-done = The copy is whole, and matches the original. Rows copied: { $count }. Set DATABASE_URL to the new database, and start the bot.
database-missing = There's no ghostword database in DATABASE_URL. Check that setting, and that you are in the bot's folder.
copy-target-not-empty = The target isn't empty: it has the table { $table }. Nothing was changed. Give a new file, or a database with no tables.
copy-differs = The table { $table } differs from its copy, so the copy was undone. If a bot is still using DATABASE_URL, stop it and copy again.
backup-done = The backup is in { $file }.
backup-interrupted = The backup was interrupted, so none was made.
backup-file-exists = { $file } already exists, and a backup never replaces a file. Choose another name, or remove that file first.
servers-id = Id
servers-last-use = Last use
servers-size = Size
servers-kind = Kind
servers-server = server
servers-conversation = conversation
servers-removed = server that has removed the bot
erase-unknown = Nothing is stored under the id { $id }. `ghostword servers` lists the ids.
erase-ask = Erase all lists, games, results and settings of { $id } ({ $size }, last used { $date })? This cannot be undone. (y/n)
erase-cancelled = Nothing was erased. To erase without being asked, add --yes.
erase-done = The data of { $id } is erased. Backups that were made before now still hold it.

## ghostword init

init-steps =
    To run the Discord bot, ghostword needs a token:
    1. Create an application at https://discord.com/developers/applications
    2. On its Bot page, press Reset Token and copy the token.
init-ask-token = Paste the token and press Enter (it is not shown):
init-ask-new-token = Paste a new token (it is not shown), or just press Enter to keep the present one:
init-no-token = No token was given, so nothing was changed.
init-nothing-saved = Nothing was saved or changed.
init-changed = changed
init-token-saved = The token is saved in { $file }. Keep that file to yourself.
init-token-overridden = A different DISCORD_TOKEN is set in the environment, and the bot would use that one. Unset it.
init-installs = installation to servers and to users
init-description = the application's description
init-icon = the application's icon
init-avatar = the bot's avatar
init-set = Set up { $setting }.
init-kept = This was already set, so it stays as it is: { $setting }.
init-not-set = Could not set up { $setting } ({ $cause }). You can do that in the developer portal.
init-next = Start the bot, or restart it if it is running. Then open that link, and type /play in a channel.
application-description = Word games for your channel. Guess the letters before the ghost fades away, or spin the wheel. Play alone, in turns, in teams or in a race, on the built-in words or your own lists. Type /play to begin.
