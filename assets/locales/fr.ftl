### Model-written translation of en.ftl.

thousands-separator = { "\u00A0" }
percent = { $figure } %
money = { $amount } $

game-ghost = Ghost Word
game-wheel = La Roue de la fortune
game-both = Les deux jeux
game-daily = Mot du jour
mode-open = Libre
mode-turns = Tour par tour
mode-solo = Solo
mode-teams = Par équipes
mode-race = Course
marathon = Marathon
party = Fête
team-moon = Équipe Lune
team-star = Équipe Étoile
difficulty-easy = Facile
difficulty-normal = Normal
difficulty-hard = Difficile
difficulty-poltergeist = Poltergeist
period-all = Depuis le début
period-today = Aujourd’hui
period-week = Cette semaine
period-month = Ce mois-ci
period-last-week = La semaine dernière
period-last-month = Le mois dernier
kind-words = Mots
kind-phrases = Expressions
size-words = { $count } { $count ->
        [one] mot
       *[other] mots
    }
size-phrases = { $count } { $count ->
        [one] expression
       *[other] expressions
    }

button-spin = Tourner
button-solve = Résoudre
button-hint = Coup de pouce
button-quit = Arrêter
button-join = Rejoindre
button-leave = Partir
button-again = Rejouer
button-review = Analyse
button-share = Partager
button-define = Wiktionnaire
button-delete = Supprimer
button-undo = Annuler
button-keep-skipped = Les garder
button-play = Jouer
button-remind = Me le rappeler
button-next = Suivant
button-show-board = Dernier plateau
button-previous = Précédent
button-thread = Jouer dans un fil
button-finish = Terminer
button-podium = Podium
button-report = Bilan
button-practice = Réviser
button-more-time = Plus de temps
button-help-basics = Les bases
button-start = Commencer
button-shuffle = Mélanger
button-cancel = Annuler
button-my-word = Mon mot
button-another-game = Autre jeu
button-help-night = Soirée jeux
button-help-modes = Autres façons de jouer
button-help-daily = Mot du jour et points
button-help-lists = Listes
button-help-class = Apprendre
button-help-admins = Pour les admins
menu-letters = Choisis une lettre : { $range }
menu-vowels = Achète une voyelle
form-solve-answer = Le mot ou l’expression en entier
form-challenge = Pense à un mot
form-challenge-secret = Ton mot ou ton expression
form-challenge-clue = Un indice (facultatif)
form-paste = Colle une liste
form-paste-text = Un mot ou une expression par ligne
form-add = Complète une liste
form-edit = Modifie une liste
form-entries = Un par ligne, ou : mot | indice | catégorie

letters-hit = Trouvées : { $letters }
letters-missed = Erreurs : { $letters }
category = Catégorie : { $category }
clue = Indice : { $clue }
letter-absent = { $variant ->
        [0] Pas l’ombre d’un.
        [1] Eh non, raté !
       *[2] Pas cette fois.
    }
letter-cheer = { $variant ->
        [0] Oui !
        [1] Bien vu !
       *[2] Fantômastique !
    }
letter-present = { $count ->
        [one] Il y en a un.
       *[other] Il y en a { $count }.
    }
wrong-answer = { $name } a tenté une réponse… raté !
wrong-accents = **{ $answer }** est juste, sauf pour les accents. Dans un contrôle, cela compte comme une erreur.
right-spelling = ✍️ Cela s’écrit ainsi : **{ $spelling }**
wrong-answer-shown = { $name } a tenté **{ $answer }**. { $variant ->
        [0] C’était osé, mais non !
        [1] Joli, mais ce n’est pas ça.
       *[2] Ce serait trop beau !
    }
right-answer = { $name } a trouvé !
recent-wrong-answer = mauvaise réponse
recent-bankrupt = a fait banqueroute
recent-lose-a-turn = a passé son tour
left-unsolved = 👋 À la prochaine ! C’était **{ $answer }**
alt-blank = vide
alt-space = espace
alt-misses = Lettres absentes : { $letters }.
alt-turn = { $name } a la main.
hint = 💡 Psst, { $name } : **essaie le { $letter }**. Il a { $odds } de chances d’y être.
hint-by-frequency = 💡 Psst, { $name } : **essaie le { $letter }**. C’est une lettre courante.
board-list = Liste : { $name }
board-language = Langue : { $language }
language-tip = Psst ! Je sais aussi jouer en français, avec des mots français. Les admins peuvent changer de langue avec `/settings language`.
turn = À toi de jouer : { $player }
up-next = Ensuite : { $names }
seats-empty = Personne n’a encore rejoint la partie. Appuie sur Rejoindre pour jouer.
seats-one = { $name } joue. Appuie sur Rejoindre pour jouer à tour de rôle.
news-joined = { $name } a rejoint la partie. Bienvenue !
news-left = { $name } a quitté la partie.
news-skipped = { $name } n’a pas joué à temps et passe son tour.
news-unseated = { $name } a manqué deux tours de suite et sort de la partie.
news-kicked = { $name } quitte la partie, sur décision de la modération.
news-ended = { $name } a arrêté la partie.
news-walked-away = Tout le monde s’est volatilisé, alors on s’arrête là.
still-there = ⏳ Toujours là ? Joue pour que la partie continue. Ton tour se termine { $countdown }.
turn-ping = { $player }, à toi de jouer !
see-newest-board = Bien reçu ! Le plateau le plus récent montre où en est la partie.
waiting = Ce mot n’attend que toi : propose une lettre ! Si tu lances plutôt ta propre partie, elle remplacera celle-ci.
points-withheld = Pas de points au classement pour { $name } cette fois. Chaque jour, seuls les { $limit } premiers mots que tu joues en solo rapportent des points, y compris ceux des courses. Invite quelqu’un, ou reviens demain !
cannot-post = Je ne peux pas publier ici tout seul, donc je ne peux pas annoncer les tours manqués. Les admins peuvent me donner la permission qui manque : { $permissions }.
posts-refused = Discord ne me laisse pas annoncer les tours manqués ici. Les admins peuvent m’ajouter au serveur comme bot, avec ces permissions : { $permissions }.
skip-by-press = Une fois le temps écoulé, n’importe qui d’autre peut faire sauter ce tour en appuyant sur un des boutons du plateau.
reply-made-private = Discord n’a montré ma réponse qu’à toi, mais tu peux continuer à jouer. Pour montrer la partie à tout le monde, essaie /board. Si ça reste privé, demande aux admins de donner aux membres la permission Utiliser des applications externes, ou de m’ajouter au serveur.
permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-send-in-threads = Envoyer des messages dans les fils
permission-attach-files = Joindre des fichiers
permission-embed-links = Intégrer des liens
permission-create-threads = Créer des fils publics
running-board = Partie en cours : { $link }
thread-opened = 🧵 { $name } a lancé une partie dans { $thread }.

ghost-intro = { $variant ->
        [0] Bouh ! Trouve le mot avant que je disparaisse.
        [1] Chouette, de la visite ! Devine le mot tant que je suis entier.
       *[2] À chaque erreur, je m’efface un peu. Choisis une lettre !
    }
ghost-fades = { $misses ->
        [1] Et hop, une jambe en moins !
        [2] Des jambes ? Pour quoi faire, je flotte !
        [3] Oh, c’était mon bras préféré.
        [4] Les bras m’en tombent !
       *[5] Attention, je vais perdre la tête !
    }
poltergeist-intro = Hi hi ! Je change de mot sans arrêt, mais je ne mens jamais. Coince-moi si tu peux !
poltergeist-taunt = { $variant ->
        [0] Hi hi !
        [1] Trop tard, j’ai filé !
       *[2] Tu ne m’auras pas !
    }
poltergeist-hint = 💡 Psst, { $name } : **essaie le { $letter }**. C’est la lettre la plus probable, mais je peux changer de mot pour l’esquiver !
poltergeist-dodges = { $count ->
        [0] Je n’ai même pas eu à changer de mot.
        [one] J’ai changé de mot une fois.
       *[other] J’ai changé de mot { $count } fois.
    }
poltergeist-won = 🎉 Me voilà coincé ! { $name } a gagné, rien à dire. C’était **{ $answer }**
poltergeist-lost = Hi hi, perdu ! Je me sauve. C’était **{ $answer }**
ghost-set-by = un défi lancé par { $name }
ghost-guess = { $name } a proposé **{ $letter }**.
ghost-won = 🎉 { $variant ->
        [0] Bravo ! { $name } a gagné, je suis sauvé !
        [1] { $name } a gagné, et me revoilà en un seul morceau !
       *[2] { $name } a gagné ! Ouf, je reprends mes esprits.
    } C’était **{ $answer }**
ghost-lost = { $variant ->
        [0] Pouf ! Perdu, me voilà envolé.
        [1] Perdu… Je suis dans de beaux draps !
       *[2] C’est perdu, mais sans rancune : je reviendrai !
    } C’était **{ $answer }**
challenge-ended = Ce défi s’est arrêté avant la fin, alors motus et bouche cousue.
challenge-found = { $player }, ton défi est terminé : { $name } a trouvé !
challenge-not-found = { $player }, ton défi est terminé, et personne n’a trouvé.
challenge-race-over = { $player }, ton défi est terminé.
misses-left = { $count } { $count ->
        [one] erreur restante
       *[other] erreurs restantes
    }
words-match = { $count } { $count ->
        [one] mot possible
       *[other] mots possibles
    }
phrases-match = { $count } { $count ->
        [one] expression possible
       *[other] expressions possibles
    }
ghost-alt = Un gentil fantôme, avec { $parts } de ses 6 morceaux.
ghost-alt-saved = Le fantôme, de nouveau entier, saute de joie.
ghost-alt-gone = Du fantôme, il ne reste que des étincelles.
ghost-alt-leaving = Le fantôme fait au revoir de la main.
poltergeist-alt = Un poltergeist au sourire malicieux, avec { $parts } de ses 6 morceaux.
review-title = Analyse
review-empty = Personne n’a rien proposé.
review-none = Je ne peux analyser qu’une partie jouée jusqu’au bout, sur un mot de la liste.
review-best = meilleur choix : { $letter }, { $odds }
review-was-best = le meilleur choix
review-hinted = sur un coup de pouce
review-player = { $name } : précision { $skill }, chance { $luck }
review-player-hinted = { $name } : n’a suivi que les coups de pouce, chance { $luck }
review-legend = Chaque essai indique sa probabilité de réussite. La précision montre si tu étais proche des meilleurs choix. La chance, ce sont les lettres trouvées en plus de ce que tu pouvais espérer. Une bonne réponse est toujours le meilleur choix, et les lettres soufflées ne comptent pas pour la précision.
review-chart = Mots encore possibles
daily-footer = Mot du jour ({ $date }). Le prochain arrive { $next }.
daily-theme = Le thème du jour : **{ $theme }**
theme-animals = Animaux
theme-countries = Pays
theme-food = Nourriture
theme-home = La maison
theme-jobs = Métiers
theme-music = Musique
theme-nature = Nature
theme-science = Sciences
theme-spooky = Frissons
theme-sports = Sports
theme-travel = Voyages
share-won = { $name } a trouvé le mot du jour ({ $date }) avec { $count } { $count ->
        [one] erreur
       *[other] erreurs
    }.
share-lost = Le mot du jour ({ $date }) a échappé à { $name }.

wheel-intro-solo = Tourne la roue et propose une consonne pour gagner de l’argent. Une voyelle ou un coup de pouce coûte { $price } $. Trouve l’expression pour garder tes gains. Si tu tombes sur la banqueroute ou donnes une mauvaise réponse, la partie s’arrête.
wheel-intro-group = Tourne la roue et propose une consonne pour gagner de l’argent. Une voyelle ou un coup de pouce coûte { $price } $. Si tu te trompes, la main passe. Seule la personne qui trouve l’expression garde ses gains de la manche.
round = Manche { $round } sur { $rounds }
spun-cash = { $variant ->
        [0] { $name } a tourné la roue.
        [1] { $name } tente sa chance.
       *[2] Et ça tourne pour { $name } !
    }
spun-bankrupt = Aïe ! { $name } tombe sur **BANQUEROUTE**.
spun-lose-a-turn = Oups ! { $name } tombe sur **Passe ton tour**.
wheel-consonant = { $name } a proposé **{ $letter }**.
wheel-vowel = { $name } a acheté **{ $letter }**.
hint-bought = Le coup de pouce a coûté { $price } $, et cette lettre ne rapportera rien.
only-vowels = Il ne reste que des voyelles.
earnings = Gains : { $amount } $
earnings-of = Gains : { $amount } $ pour { $name }
spin-due = **Roue : { $amount } $** · Propose une consonne.
round-won = 🎉 { $name } gagne la manche et met { $amount } $ en banque ! C’était **{ $answer }**
banked = En banque : { $standings }
wheel-won = 🎉 { $name } a gagné et rafle la mise ! C’était **{ $answer }**
wheel-lost = Perdu, et les gains s’envolent ! C’était **{ $answer }**
wedge-bankrupt = BANQUEROUTE
wedge-lose-a-turn = Passe ton tour
wheel-winner = Victoire !
wheel-bank = Banque { $money }
player-number = Joueur { $number }
more-players = { $count } de plus

toss-up = Énigme rapide
bonus-round = Finale
toss-up-intro = Les cases se dévoilent une à une. La première personne qui appuie sur **Résoudre** et trouve met { $prize } $ en banque et commence la manche suivante. Un seul essai par personne !
toss-up-last-call = Plus aucune case ne se dévoilera. Dernière chance !
toss-up-locked-out = Hors jeu : { $names }
toss-up-won = 🎉 { $name } gagne l’énigme rapide et met { $amount } $ en banque ! C’était **{ $answer }**
toss-up-unsolved = Personne n’a trouvé, alors on passe à la suite. C’était **{ $answer }**
toss-up-out = Hors jeu
toss-up-alt = Un éclair annonce l’énigme rapide, pour { $prize } $.
bonus-pick = { $name } est en tête et joue pour le prix caché dans l’enveloppe ! Choisis trois consonnes et une voyelle. Tu auras ensuite { $seconds } secondes pour trouver.
bonus-solve = { $name }, appuie sur **Résoudre** ! Essaie autant de fois que tu veux avant la fin du chrono.
bonus-given = Offertes : { $letters }
bonus-picked = Choisies : { $letters }
bonus-won = 🎉 { $name } gagne la finale, et l’enveloppe contient **{ $amount } $** ! C’était **{ $answer }**
bonus-lost = La finale est perdue. C’était **{ $answer }**
bonus-missed-prize = L’enveloppe contenait { $amount } $.
bonus-alt = Sous un projecteur, une enveloppe fermée contient le gain de la finale.
bonus-alt-opened = L’enveloppe de la finale est ouverte et révèle { $amount } $.

lobby-title = Soirée jeux
lobby-about-ghost = Propose des lettres et trouve le mot avant que le fantôme disparaisse.
lobby-about-wheel = Tourne, propose des lettres et trouve. À deux ou plus, il y a des manches en plus, comme à la télé.
lobby-about-party = Chaque personne apporte son mot, et les autres le devinent.
lobby-about-race = Tout le monde a les mêmes mots, sur un plateau privé.
lobby-about-marathon = On enchaîne les mots ensemble, jusqu’au premier mot perdu.
lobby-about-open = Tout le monde peut jouer à tout moment
lobby-about-turns = Une personne après l’autre
lobby-about-teams = Deux équipes jouent à tour de rôle
pace-quick = Rapide
pace-usual = Habituel
pace-day = Un jour
pace-seconds = { $count } { $count ->
        [one] seconde
       *[other] secondes
    } par tour
pace-a-day = Un jour pour chaque tour
pace-unlimited = Sans limite de temps
size-rounds = { $count } { $count ->
        [one] manche
       *[other] manches
    }
lobby-players = Autour de la table ({ $count }) : { $names }
lobby-no-players = Personne n’a encore rejoint la partie.
lobby-wins = 🏆 Victoires de la soirée : { $standings }
lobby-how = Appuie sur **Rejoindre** pour jouer. { $name } appuiera sur **Commencer** quand tout le monde sera là.
lobby-how-party = Appuie sur **Mon mot** pour apporter un mot (✍️), ou sur **Rejoindre** si tu veux juste deviner. { $name } appuiera sur **Commencer** quand tout le monde sera là.
lobby-cancelled = Cette salle d’attente a été fermée. /play en ouvre une nouvelle.
lobby-lapsed = Cette salle d’attente a fermé après { $minutes } minutes sans activité. /play en ouvre une nouvelle.
party-intro = Chaque lettre trouvée rapporte 1 point. Si tu finis le mot, tu gagnes aussi 1 point par erreur restante. La personne qui a choisi le mot gagne 1 point par erreur commise, et 3 de plus s’il est dans le dictionnaire et que personne ne le trouve.
party-setter-earned = { $name } a choisi ce mot et gagne { $count } { $count ->
        [one] point
       *[other] points
    }.

word-of = Mot { $round } sur { $rounds }
word-number = Mot { $round }
match-intro = Chaque lettre trouvée rapporte 1 point. Si tu finis le mot, tu gagnes aussi 1 point par erreur restante. Un coup de pouce coûte 1 point.
score = Score : { $standings }
and-more = et { $count } de plus
points = { $count } { $count ->
        [one] point
       *[other] points
    }
misses = { $count } { $count ->
        [one] erreur
       *[other] erreurs
    }
hints = { $count } { $count ->
        [one] coup de pouce
       *[other] coups de pouce
    }
news-joined-team = { $name } a rejoint l’{ $team }.
news-team-skipped = Temps écoulé pour l’{ $team }.
news-deserted = Silence dans les deux équipes, alors le match s’arrête là.
news-idle = Personne n’a joué depuis 24 heures, alors la partie s’arrête là.
out-of-words = Tous les mots de cette liste sont bloqués, ou servent dans une course ou comme mot du jour. Il n’y a plus rien à jouer, alors le match s’arrête là.
team-empty = appuie sur Rejoindre pour relever le défi !
marathon-intro = Combien de mots trouveras-tu d’affilée ? Tu auras trois mots faciles, puis cinq normaux et quatre difficiles. Ensuite, tu joues contre le poltergeist.
marathon-record = Record : { $count }
marathon-saved = Mots d’affilée : { $count }
marathon-beaten = 🏆 Nouveau record du salon ! Chapeau, { $names } !
podium-title = Le podium
podium-won = { $count ->
        [one] { $names } a gagné !
       *[other] { $names } ont gagné ex æquo !
    }
podium-empty = Personne n’a joué cette fois.
podium-no-winner = Personne ne gagne cette fois. Ça ira mieux la prochaine !
podium-cut-short = Une personne qui jouait a arrêté avant la fin, donc personne ne gagne. Voici où on en était :
podium-best = Meilleurs scores : { $names }
podium-alt = Le fantôme saute de joie au-dessus d’un podium. { $places }
scoreboard-title = Personne ne gagne
scoreboard-alt = Le fantôme au-dessus d’un tableau des scores sans vainqueur. { $places }
report-title = Bilan · les plus durs d’abord
report-solved-by = trouvé par { $name }
report-solved-count = trouvé par { $solved } sur { $tried }
report-unsolved = non trouvé
report-place = Ton rang : { $place } sur { $count }
report-own-title = Ton résultat
report-misspelled = accents incorrects
report-while-racing = La course continue. Les mots que tu n’as pas terminés sont masqués.
report-ends-your-race = La course continue. Tu as vu ses mots, tu ne peux donc plus y participer.
practice = Révision
practice-intro = Il n’y a que toi qui vois ce plateau, et il ne rapporte pas de points. Si tu rates un mot, je te le redemanderai plus tard.
practice-comes-back = 🔁 Ce mot reviendra jusqu’à ce que tu l’écrives bien, sans coup de pouce et avec une erreur au plus.
practice-done = 🎓 C’est tout pour cette révision ! Tu connais maintenant { $known } { $known ->
        [one] mot
       *[other] mots
    } sur { $total } dans **{ $name }**.
progress-title = Progression sur { $name }
progress-counts = Personnes : { $players } · Courses : { $races }. Les mots les plus durs sont :
progress-known-by = connu de { $known } sur { $players }
progress-sheets-left-out = Il y a trop de résultats pour un classeur, alors j’ai omis les feuilles les plus longues. Feuilles omises : { $count }.
progress-note = Les résultats sont gardés 180 jours. Une course ne compte qu’une fois terminée. Pour voir les résultats d’une course en cours, appuie sur Bilan sous le message de la course.
sheet-players = Personnes
sheet-words = Mots
sheet-races = Courses
sheet-hardest = Mots les plus durs
sheet-answers = Réponses en course
column-place = Rang
column-player = Personne
column-id = Identifiant Discord
column-team = Équipe
column-solved = Mots trouvés
column-played = Mots joués
column-points = Points
column-misses = Erreurs
column-hints = Coups de pouce
column-seconds = Temps en secondes
column-words-in-all = Mots au total
column-words-known = Mots connus
column-words-met = Mots rencontrés
column-list = Liste
column-date = Date
column-last-played = Dernière fois
column-race = Course
column-test = Contrôle
column-by-admin = Lancée par un admin
column-round = Numéro
column-word = Mot
column-clue = Indice
column-known = Connu
column-met-by = Rencontré par
column-known-by = Connu de
column-wrong = Essais erronés

race-intro = Tout le monde a les mêmes mots, sur un plateau privé. Appuie sur **Jouer** !
race-test = Contrôle
test-rules = Il n’y a pas de coup de pouce, et les réponses doivent avoir les bons accents. À la fin, seul le trio de tête est affiché.
test-progress = Ont commencé : { $started } · Ont terminé : { $finished }
test-podium = Personnes ayant passé le contrôle : { $count }. Appuie sur **Bilan** pour voir ton rang en privé.
race-challenge-intro = Chaque personne peut jouer ce mot une fois, sur un plateau privé. Appuie sur **Jouer** !
race-rules = Qui trouve le plus de mots gagne. En cas d’égalité, les points décident, puis le temps.
race-ends = ⏳ Fin { $countdown }
race-over = Cette course est terminée.
race-empty = Personne n’a encore commencé.
race-solved = Trouvés : { $solved }/{ $rounds }
race-more = et { $count } { $count ->
        [one] autre personne
       *[other] autres personnes
    }
race-press-next = Appuie sur **Suivant** pour continuer. Le chrono tourne !
race-done = 🏁 Terminé ! Tu en as trouvé { $solved } sur { $rounds } en { $time }. Rendez-vous à la fin de la course pour le podium.
race-cannot-post = Je ne peux pas publier ici tout seul. Une fois le temps écoulé, appuie sur le premier bouton ci-dessous pour voir le podium.

refuse-not-one-letter = Une lettre à la fois, s’il te plaît. Pour tenter la réponse en entier, tape /solve, puis ta réponse.
refuse-not-a-letter = Cette lettre n’existe pas dans cette partie. Choisis parmi { $letters }.
refuse-already-guessed = Le **{ $letter }** a déjà été proposé. Essaie une autre lettre !
refuse-wrong-length = Ça ne peut pas être ça : la réponse fait { $count } { $count ->
        [one] lettre
       *[other] lettres
    }. Pas grave, réessaie !
refuse-already-answered = Cette réponse a déjà été tentée. Une autre idée ?
refuse-empty-answer = Cette réponse n’a aucune lettre. Écris l’expression en entier.
refuse-nothing-to-hint = Je n’ai plus de lettre à te souffler. À toi de trouver la réponse !
refuse-no-wheel-here = Pas de roue dans Ghost Word ! Choisis une lettre avec /guess.
refuse-unplayable = Je ne peux pas utiliser ce mot ou cette expression (raison : { $reason }). Essaie autre chose. Les lettres de ce jeu sont { $letters }.
refuse-spin-first = Tourne d’abord la roue, puis propose une consonne. Pour acheter une voyelle, utilise /vowel.
refuse-consonant-due = Tu viens de tourner la roue : propose d’abord une consonne.
refuse-not-a-consonant = Ça, c’est une voyelle. Propose plutôt une consonne. Tu n’as pas besoin de relancer la roue.
refuse-not-a-vowel = Ce n’est pas une voyelle. Choisis parmi { $letters }.
refuse-cannot-afford-vowel = Une voyelle coûte { $price } $ et tu as { $amount } $. Choisis plutôt Tourner ou Résoudre.
refuse-cannot-afford-last-vowels = Une voyelle coûte { $price } $ et tu as { $amount } $. Il ne reste que des voyelles, alors choisis Résoudre.
refuse-cannot-afford-hint = Un coup de pouce coûte { $price } $ et tu as { $amount } $. Gagne d’abord un peu plus avec une consonne.
refuse-already-hinted = Un coup de pouce a déjà soufflé **{ $letter }**, et personne ne l’a encore joué. Commence par cette lettre !
refuse-no-vowels-left = Il n’y a plus de voyelle à acheter. Choisis plutôt Tourner ou Résoudre.
refuse-no-consonants-left = Il n’y a plus de consonne à proposer. Achète une voyelle ou choisis Résoudre.
refuse-only-vowels-left = Il ne reste que des voyelles : inutile de tourner la roue. Achète une voyelle ou choisis Résoudre.
refuse-only-solve = Pour l’instant, tu peux seulement donner la réponse. Appuie sur Résoudre ou utilise /solve.
refuse-locked-out = Tu as déjà tenté ta chance sur cette énigme rapide. Tu reviens en jeu à la prochaine manche !
refuse-pick-first = Choisis d’abord trois consonnes et une voyelle. Appuie sur les lettres ou utilise /guess.
refuse-consonants-picked = Tu as tes trois consonnes. Choisis maintenant une voyelle.
refuse-vowel-picked = Tu as ta voyelle. Choisis maintenant une consonne.
refuse-letter-given = Tu as déjà le **{ $letter }**. Choisis une autre lettre !
refuse-rounds-need-turns = Une partie solo n’a qu’une manche. Pour en jouer plus, choisis `mode: turns` ou `mode: teams`.
refuse-rounds-out-of-range = Choisis de 1 à { $limit } manches.
refuse-minutes-out-of-range = Une course dure de 1 à { $limit } minutes.
refuse-minutes-need-race = Seules les courses sont chronométrées. Ajoute `mode: race` ou retire `minutes`.
refuse-test-needs-race = Seule une course peut être un contrôle. Ajoute `mode: race` ou retire `test`.
refuse-no-hints-in-test = Pas de coup de pouce dans un contrôle. Choisis une lettre ou donne la réponse.
refuse-poltergeist-cannot-race = Le poltergeist change de mot à chaque essai : dans une course, personne n’aurait le même. Modifie `difficulty` ou `mode`.
refuse-poltergeist-has-no-clue = Le poltergeist change de mot sans arrêt, alors il n’a pas d’indice à donner. Retire `clues` ou modifie `difficulty`.
refuse-round-over = Cette manche est terminée, donc ton coup ne compte pas et ne t’a rien coûté. Joue sur le dernier plateau, ou utilise /board.
refuse-earlier-answer = C’était la réponse d’une manche précédente. Pas grave, tente autre chose !
refuse-not-your-teams-turn = L’{ $team } a la main. Tu joues dans l’{ $own }, prépare-toi !
refuse-no-team = Tu n’as pas encore d’équipe. Appuie sur Rejoindre ou utilise /join.
refuse-press-next = Ce mot est terminé. Appuie sur Suivant sous ton plateau pour passer au prochain. Si tu ne retrouves pas ton plateau, appuie sur Jouer sous le message de la course, ou utilise /practice si tu révisais.
refuse-which-board = Je ne sais pas de quel plateau tu parlais, alors ce coup ne compte pas. Pour le jouer sur ton plateau privé ci-dessous, retape-le. Pour jouer dans la partie du salon, appuie sur un bouton de son plateau.
refuse-race-over = Cette course est terminée. Le premier bouton de son message affiche le podium.
refuse-race-full = Les { $limit } places de cette course sont prises. Lances-en une autre avec `/ghost mode: race`.
refuse-too-many-races = Pas plus de { $limit } courses à la fois par serveur. Attends qu’une course finisse, ou demande à la personne qui l’a lancée ou à la modération d’appuyer sur Terminer. Pour retrouver une course, utilise /board dans son salon.
refuse-too-many-own-races = Tu as déjà { $limit } courses en cours ici, et seule la modération peut en lancer plus. Attends qu’une course finisse, ou appuie sur Terminer sous son message.
refuse-out-of-race = Tu ne fais plus partie de cette course, pour l’une de ces raisons : tu as vu ses mots dans le bilan, la modération t’en a retiré, ou tu as utilisé /forget. Tu pourras jouer la prochaine.
refuse-race-blocked = Tous les mots de cette course sont bloqués, il ne reste donc rien à jouer. Lances-en une autre avec `/ghost mode: race`.
refuse-race-repeated = Cette course a déjà été relancée. Appuie sur Jouer dans la nouvelle, ou lances-en une autre avec `/ghost mode: race`.
refuse-may-not-finish = Pour terminer la course plus tôt, il faut l’avoir lancée ou faire partie de la modération. Appuie sur Jouer pour participer.
refuse-may-not-extend = Pour ajouter du temps, il faut avoir lancé la course ou être admin. Demande à l’une de ces personnes.
refuse-may-not-repeat-test = Pour relancer ce contrôle, il faut l’avoir lancé ou être admin. Pour revoir ses mots, appuie sur Bilan, puis sur Réviser.
refuse-no-more-time = Je ne peux pas ajouter de temps, car une course dure au plus { $limit } jours. Lances-en une autre quand celle-ci sera finie.
refuse-no-report-for-you = Tu n’as pas joué dans cette course, donc tu n’as pas de résultats. Pendant une course ou après un contrôle, seuls les admins et la personne qui l’a lancé voient les résultats de tout le monde.
refuse-practice-gone = Cette révision est terminée. Lances-en une autre avec /practice.
refuse-progress-built-in = **{ $name }** est une liste intégrée, et je ne montre la progression que sur les listes propres à ce serveur. Choisis-en une parmi les suggestions.
refuse-no-progress = Il n’y a aucun résultat sur **{ $name }** depuis 180 jours. Les résultats apparaissent dès que quelqu’un a joué la liste avec /practice, avec /ghost ou dans une course terminée.
refuse-too-much-progress = **{ $name }** a trop de résultats pour un bilan : la limite est de { $limit }. Pour suivre une seule classe, envoie une copie de la liste sous un autre nom et fais jouer la classe dessus.
refuse-no-game = Aucune partie en cours ici. Lances-en une avec /play, /ghost ou /wheel.
refuse-game-over = Cette partie est terminée. Utilise /board pour voir celle en cours, ou lances-en une avec /ghost ou /wheel.
refuse-game-gone = Cette partie s’est effacée de ma mémoire. Lances-en une nouvelle avec /ghost ou /wheel.
refuse-game-damaged = Désolé, je n’arrive plus à lire cette partie, alors je l’ai arrêtée sans résultat. Tu peux en lancer une nouvelle.
refuse-channel-busy = Une partie est en cours ici. Affiche-la avec /board, ou lance la tienne dans un autre salon ou un fil.
refuse-channel-stalled = Une partie est en cours ici, mais personne n’a joué depuis un moment. Affiche-la avec /board, ou arrête-la avec /quit et lance la tienne.
refuse-lobby-open = Une partie se prépare ici. Affiche sa salle d’attente avec /board et appuie sur Rejoindre, ou lance ta partie dans un autre salon ou un fil.
refuse-lobby-closed = Cette salle d’attente est fermée. Utilise /board pour voir ce qui se joue, ou ouvres-en une nouvelle avec /play.
refuse-lobby-not-started = La partie n’a pas encore commencé. Appuie sur Rejoindre dans la salle d’attente, et attends que { $player } appuie sur Commencer.
refuse-not-your-lobby = C’est à { $player } ou à la modération de modifier cette salle d’attente, de la fermer ou de lancer la partie. Appuie sur Rejoindre pour jouer.
refuse-too-few-players = Il faut au moins { $count } { $count ->
        [one] personne
       *[other] personnes
    } pour ce jeu. Attends que quelqu’un appuie sur Rejoindre, ou choisis un autre jeu.
refuse-too-many-players = Pas plus de { $limit } personnes pour ce jeu. Choisis-en un autre, ou joue par équipes.
refuse-too-few-to-replay = Pour rejouer cette partie, il faut au moins deux des personnes qui y étaient. Appuie sur Autre jeu pour réunir un nouveau groupe.
refuse-party-has-no-words = Pour une fête, il me faut au moins un mot jouable. Appuie sur Mon mot pour en apporter un.
refuse-not-a-party = Le jeu choisi n’est plus Fête, alors cette salle d’attente ne prend pas de mots. Appuie sur Rejoindre pour jouer.
refuse-not-in-seats = Il faut avoir rejoint la partie pour donner la réponse. Appuie sur Rejoindre ou utilise /join.
refuse-waiting = Rien à arrêter : personne n’a commencé ce mot. Lance simplement la partie que tu veux, et elle remplacera celle-ci.
refuse-daily-closed = Trop tard pour ce mot du jour : il a expiré une heure après minuit. Le nouveau t’attend avec /daily.
refuse-daily-already-played = Tu as déjà joué le mot d’aujourd’hui. Il y en aura un nouveau demain !
refuse-thread-permission = Je ne peux pas ouvrir de fil ici. Les admins peuvent me donner la permission qui manque : { $permissions }.
refuse-no-threads = Je n’ai pas pu ouvrir de fil ici. Il me faut un salon textuel sur un serveur, la permission Créer des fils publics et de la place pour un fil de plus. Réessaie ailleurs, ou joue sans fil de discussion.
refuse-too-many-threads = Tu as ouvert { $limit } fils en { $minutes } minutes. Joue dans l’un d’eux, ou réessaie un peu plus tard.
refuse-not-your-turn = C’est à { $player } de jouer. Je te ferai signe quand ce sera ton tour.
refuse-not-your-game = { $player } joue cette partie en solo. Lance la tienne dans un autre salon ou un fil.
refuse-not-seated = C’est à { $player } de jouer, et tu n’as pas rejoint la partie. Appuie sur Rejoindre ou utilise /join.
refuse-no-one-seated = Rejoins d’abord la partie : appuie sur Rejoindre ou utilise /join.
refuse-no-seat-to-leave = Tu n’es pas dans cette partie, donc tu ne peux pas la quitter. Pour jouer, utilise /join.
refuse-not-playing-here = { $player } ne participe à aucune partie de groupe ni course dans ce salon. `/mod ban` empêche quelqu’un de jouer, et `/mod remove` arrête la partie.
refuse-kicked = La modération t’a retiré de cette partie. Tu pourras jouer la prochaine.
refuse-already-seated = Tu as déjà rejoint cette partie. Utilise /board pour voir à qui c’est le tour.
refuse-table-full = Cette partie est complète : elle compte { $limit } personnes. Attends que quelqu’un parte, ou lance une partie dans un fil.
refuse-no-seats-here = On ne peut rejoindre ou quitter qu’une partie à tour de rôle, et celle-ci n’en est pas une. Pour jouer à tour de rôle, lance la prochaine avec `mode: turns` ou `mode: teams`.
refuse-setter-cannot-play = C’est ton défi ! Installe-toi et laisse les autres deviner.
refuse-resting = Après une erreur, laisse les autres essayer. Tu pourras rejouer dans { $count } { $count ->
        [one] seconde
       *[other] secondes
    }, ou dès que quelqu’un d’autre aura trouvé une lettre.
refuse-may-not-quit = Ce n’est pas à toi d’arrêter cette partie. Demande à la modération, ou réessaie dans { $count } { $count ->
        [one] minute
       *[other] minutes
    } si personne ne joue d’ici là.
refuse-may-not-quit-hours = Ce n’est pas à toi d’arrêter cette partie. Demande à la modération, ou réessaie dans { $count } { $count ->
        [one] heure
       *[other] heures
    } si personne ne joue d’ici là.
refuse-needs-server = Ça ne marche que sur un serveur qui m’a ajouté comme bot. Ici, tu peux quand même jouer à tout : essaie /play ou /daily.
refuse-servers-own-game = Ce salon a encore une partie lancée avec l’appli du serveur. Tu m’utilises comme appli de ton propre compte, donc je n’ai pas accès à cette partie. Réessaie quand personne n’y aura touché depuis un moment, ou change de salon.
refuse-admins-only = Il faut la permission Gérer le serveur. Demande aux admins.
refuse-moderators-only = Il faut la permission Gérer les messages. Demande à la modération.
refuse-banned = Tu n’as plus le droit de jouer sur ce serveur. La modération peut lever cette interdiction. /help et /forget restent disponibles.
refuse-may-not-write = Tu ne peux pas écrire ici, alors je ne peux pas publier ça pour toi. Essaie dans un salon où tu as la parole.
refuse-may-not-create-threads = Tu ne peux pas créer de fil public ici, alors je ne peux pas en ouvrir un pour toi. Joue sans fil, ou dans un autre salon.
refuse-challenges-off = Les défis sont désactivés sur ce serveur. Joue plutôt à /ghost.
refuse-offensive = Ton mot ou ton indice ressemble à une insulte ou à une obscénité, alors je ne l’ai pas publié. Si tu ne pensais pas à mal, dis-le autrement.
refuse-link = Ton mot ou ton indice contient un lien ou une invitation, alors je ne l’ai pas publié. Enlève ce passage et réessaie.
refuse-blocked-word = Ton mot ou ton indice contient un terme bloqué sur ce serveur. Essaie autre chose.
refuse-all-blocked = Plus rien à piocher dans la liste **{ $name }** : tout y est bloqué. La modération peut débloquer un mot avec `/mod unblock`.
refuse-all-held = Tous les mots disponibles de **{ $name }** servent dans une course en cours ou comme mot du jour, et je ne veux pas les dévoiler. Joue une autre liste, ou réessaie quand la course ou la journée sera finie.
refuse-already-shared = Tu as déjà partagé ce résultat. Un nouveau mot t’attend demain !
refuse-nothing-to-remove = Aucune partie publique ni course en cours ici. `/mod show` donne les liens des courses du serveur. Le plateau d’une partie finie se supprime comme n’importe quel message.
refuse-too-many-bans = Pas plus de { $limit } interdictions par serveur. Lèves-en d’abord une avec `/mod unban`.
refuse-not-banned = { $player } a déjà le droit de jouer ici. `/mod show` liste les interdictions.
refuse-too-many-blocked = Pas plus de { $limit } mots bloqués par serveur. Débloques-en d’abord un avec `/mod unblock`.
refuse-no-word-to-block = Donne un mot ou une expression de { $limit } caractères maximum, avec au moins une lettre ou un chiffre.
refuse-several-to-block = On dirait plusieurs mots, et je n’en bloque qu’un à la fois. Si c’est une seule expression, écris-la sans virgules ni points-virgules.
refuse-not-blocked = **{ $word }** n’est pas bloqué ici. `/mod show` liste les mots bloqués.
refuse-nothing-to-reset = Rien à effacer : cette personne n’a pas d’historique sur ce serveur.
refuse-too-fast = Holà, pas si vite ! Attends une seconde et réessaie.
refuse-outdated = Je ne connais pas cette commande ou ce bouton. /help te dira ce que je sais faire.
refuse-turn-seconds = Un tour dure de 10 à 3600 secondes. Mets 0 pour jouer sans limite.
refuse-no-such-zone = Je ne sais pas quel fuseau horaire désigne **{ $name }**. Tape une grande ville proche, ou un décalage comme UTC+2, et choisis la suggestion qui affiche ton heure.
refuse-no-recap = Les rappels arrivent avec le récap quotidien, qui est désactivé ici. Les admins peuvent l’activer avec `/setup recap: true`.
refuse-too-many-reminders = Je peux prévenir au plus { $limit } personnes par serveur, et toutes les places sont prises. Une place se libère quand quelqu’un désactive son rappel ou ne joue pas pendant une semaine.
refuse-recap-hour = Choisis pour `hour` une valeur de 1 à 23. Le récap dévoile le mot de la veille, et ce mot reste jouable jusqu’à 1 h du matin.
refuse-setup-permission = Je ne peux pas publier tout seul dans ce salon, alors rien n’a changé. Donne-moi d’abord la permission qui manque : { $permissions }.
refuse-too-many-setups = Pas plus de { $limit } salons configurés par serveur. Efface d’abord la configuration d’un autre salon en y lançant `/setup list: built-in autoplay: false recap: false`.
refuse-no-such-list = Aucune liste ne s’appelle **{ $name }**. Commence à taper, puis choisis une suggestion.
refuse-built-in-list = La liste **{ $name }** est intégrée et ne peut pas être supprimée. Choisis une autre liste par défaut avec /wordlist use.
refuse-built-in-fixed = La liste **{ $name }** est intégrée et ne peut pas être modifiée. Télécharge-la avec /wordlist export, puis envoie ta propre version.
refuse-hidden-default = Une liste masquée ne peut pas être la liste par défaut, car tout le monde joue avec celle-ci. Pour faire de **{ $name }** la liste par défaut, envoie-la avec `hidden: false`.
refuse-no-such-entry = La liste **{ $name }** ne contient pas **{ $entry }**. Commence à taper, puis choisis une suggestion.
refuse-last-entry = C’est tout ce qui reste dans **{ $name }**, et une liste ne peut pas être vide. Ajoute d’abord autre chose, ou supprime la liste avec /wordlist delete.
refuse-too-long-to-edit = La liste **{ $name }** est trop longue pour un formulaire, limité à { $limit } caractères. Utilise /wordlist add et /wordlist remove, ou télécharge-la avec /wordlist export, modifie le fichier et renvoie-le.
refuse-list-changed = Quelqu’un vient de modifier **{ $name }**, alors je n’ai rien enregistré. Regarde la liste avec /wordlist show et réessaie.
refuse-cannot-undo = Je ne peux pas annuler cette modification : la liste a encore changé depuis, ou la modification est trop ancienne. /wordlist undo annule une à une celles des dernières 24 heures.
refuse-nothing-to-undo = Aucune modification de **{ $name }** ne peut être annulée. Je ne peux annuler que les { $limit } dernières modifications d’une liste, et seulement pendant 24 heures. Choisis une des listes proposées pendant la saisie.
refuse-file-gone = Je n’ai plus ce fichier, ou sa liste a changé depuis. Renvoie-le, puis appuie sur le bouton sous ma nouvelle réponse.
refuse-bad-list-name = Je ne peux pas utiliser ce nom. Un nom de liste doit compter de 1 à { $limit } lettres, chiffres, espaces, points, tirets ou tirets bas, et ne peut pas être « built-in ». Choisis-en un autre.
refuse-too-many-lists = Pas plus de { $limit } listes par serveur. Remplaces-en une, ou fais de la place avec /wordlist delete.
refuse-lists-too-large = Ici, les listes sont limitées à { $limit } Mio en tout. Fais de la place avec /wordlist delete.
refuse-lists-in-use = Ici, les listes sont limitées à { $limit } Mio en tout. Les anciennes versions comptent aussi, jusqu’à 7 jours après la fin des parties qui les utilisent. Réessaie plus tard, ou fais de la place avec /wordlist delete.
refuse-list-damaged = Désolé, la liste **{ $name }** est endommagée. Les admins peuvent la renvoyer, ou la supprimer avec /wordlist delete.
refuse-download-failed = Je n’ai pas pu télécharger ce fichier, alors rien n’a changé. Tu peux me le renvoyer ?
refuse-export-too-large = Cette liste dépasse les { $limit } Mio que Discord me laisse envoyer ici. Utilise le fichier que tu as envoyé.
file-refused = Discord ne me laisse pas joindre ce fichier ici. Essaie un autre salon, ou donne-moi la permission Joindre des fichiers.
apology = Désolé, j’ai eu un souci et je ne sais pas si ton coup ou ta commande a été pris en compte. Vérifie avant de réessayer : /board affiche la partie.

stats-chart = Fréquence de chaque lettre
import-kept = J’ai gardé **{ $size }** ({ $language }).
import-chose-phrases = La plupart des entrées ont plusieurs mots : c’est donc une liste d’expressions.
import-chose-language = J’ai choisi la langue d’après le fichier : { $language }.
import-clue-script = La moitié de chaque entrée est dans une écriture que je ne peux pas faire jouer : { $script }. Cette moitié sert d’indice, et on devine l’autre, par exemple **{ $example }**.
import-keepable = Entrées ignorées qui peuvent quand même être jouées : { $count }. Utilise { $how } pour les inclure.
import-added = J’ai ajouté **{ $size }**. La liste compte maintenant { $total }.
import-nothing-new = Tout ça est déjà dans la liste.
import-preview = Ce que ça donne en jeu :
import-too-short = Cette liste est trop courte pour rapporter des points au classement ou fournir le mot du jour. Il lui faut pour cela au moins { $limit } mots ou expressions.
import-duplicates = Doublons, gardés une seule fois : { $count }
import-headings = Titres et commentaires laissés de côté : { $count }
import-unused-columns = Colonnes non utilisées : { $names }
import-unused-sheets = Feuilles non utilisées : { $names }
import-unused-parts = Parties du fichier non utilisées : { $names }
import-format = Format reconnu : { $shape }.
import-column = Colonne utilisée pour les réponses : { $column }.
import-sheets = Feuilles utilisées : { $names }.
import-encoding = J’ai lu le fichier en { $encoding }. Si les accents s’affichent mal, réenregistre-le en UTF-8.
import-other-readings = Ce n’est pas ce que tu voulais ? Appuie sur un bouton ci-dessous pour que je le lise autrement.
import-other-reading = Autre façon de le lire : { $option } ({ $label })
import-question = Je peux lire cela de plusieurs façons, alors je n’ai encore rien enregistré. Laquelle voulais-tu ?
import-rival-reading = Autre lecture, à peu près aussi probable : { $option } ({ $label })
import-empty = Rien à jouer dans ce fichier : il est vide ou ne contient que des commentaires. Mets un mot ou une expression par ligne.
import-no-words = Ce fichier n’a aucun mot utilisable ({ $language }).
import-no-phrases = Ce fichier n’a aucune expression utilisable ({ $language }).
import-unplayable-script = Ce fichier est dans une écriture que je ne peux pas faire jouer : { $script }.
import-languages = Une liste peut être dans l’une de ces langues : { $languages }.
script-name =
    { $script ->
        [Arabic] arabe
        [Armenian] arménienne
        [Devanagari] devanagari
        [Georgian] géorgienne
        [Han] caractères chinois
        [Hangul] coréenne
        [Hebrew] hébraïque
        [Hiragana] japonaise
        [Katakana] japonaise
        [Thai] thaïe
       *[other] { $script }
    }
import-too-large = Ce fichier dépasse la limite de { $limit } Mio. Découpe-le en plusieurs listes.
import-too-large-unpacked = Une fois décompressé, ce fichier dépasse la limite de { $limit } Mio. Enregistre les mots en CSV ou en texte brut.
import-too-many-entries = Ce fichier dépasse la limite de { $limit } mots ou expressions. Découpe-le en plusieurs listes.
import-picture = C’est une image ({ $format }), pas une liste. Envoie un fichier texte, CSV, JSON, YAML, XLSX ou ODS.
import-foreign = Ce fichier est au format { $format }, que je ne sais pas lire. Enregistre-le en texte brut, CSV, JSON, YAML, XLSX ou ODS.
import-not-text = Ce fichier ne contient pas de texte. Envoie un fichier texte, CSV, JSON, YAML, XLSX ou ODS.
import-broken-json = Ce JSON a une erreur à la ligne { $line }, colonne { $column }. Corrige-la et réessaie.
import-broken-yaml = Ce YAML a une erreur à la ligne { $line }, colonne { $column }. Corrige-la et réessaie.
import-intricate-yaml = Ce YAML contient trop de choses entre deux crochets, ou trop d’ancres. Enregistre-le en JSON, ou avec un mot ou une expression par ligne.
import-broken-source = Je n’arrive pas à lire la liste de ce programme, à la ligne { $line }. Corrige-la, ou enregistre juste les mots en texte brut, un par ligne.
import-no-list-in-source = Je n’ai trouvé aucune liste de mots dans ce programme. Enregistre juste les mots en texte brut, un par ligne.
import-multiple-choice = C’est un quiz à choix multiples, et je ne sais pas quelles sont les bonnes réponses. Garde une colonne avec les questions et une avec les bonnes réponses.
import-no-such-reading = Je ne peux pas lire ce fichier de cette façon. Réessaie sans choisir de mode de lecture.
import-broken-workbook = Ce fichier (classeur ou archive) est endommagé. Réenregistre-le en XLSX ou en CSV.
import-no-such-column = Il n’y a pas de colonne **{ $name }**. Les colonnes sont : { $columns }.
import-nothing-changed = Rien n’a changé.
flaw-foreign-letters = lettres hors de l’alphabet
flaw-spaces = espaces
flaw-digits = chiffres
flaw-symbols = ponctuation ou symboles
flaw-no-letters = aucune lettre
flaw-too-long = plus de { $word } lettres par mot ou { $phrase } caractères par expression
skipped-foreign-letters = Ignorés à cause de lettres hors de l’alphabet ({ $language }) : { $count }
skipped-spaces = Ignorés, car un mot ne peut pas contenir d’espace : { $count }
skipped-digits = Ignorés, car un mot ne peut pas contenir de chiffre : { $count }
skipped-symbols = Ignorés à cause de la ponctuation ou de symboles : { $count }
skipped-no-letters = Ignorés, faute de lettres : { $count }
skipped-too-long = Ignorés, car ils dépassent { $limit } caractères : { $count }
skipped-blank = Ignorés, car la colonne des réponses est vide : { $count }
skipped-no-answer = Ignorés, faute d’une bonne réponse unique : { $count }
skipped-space-before-quote = Ignorées, car une espace avant un guillemet coupe une cellule en deux : { $count }
shape-lines = un mot ou une expression par ligne
shape-run = plusieurs entrées par ligne
shape-counted = des mots avec leur fréquence
shape-hunspell = un dictionnaire orthographique
shape-terms = des termes avec leur définition
shape-table = un tableau
shape-columns = des mots dans toutes les colonnes
shape-quiz = un quiz, où chaque question sert d’indice pour sa bonne réponse
shape-data = un fichier de données
shape-source = les listes d’un programme
reading-first = Revenir à la première lecture
reading-lines = Utiliser les lignes entières
reading-run = Utiliser chaque élément d’une ligne
reading-words = Utiliser chaque mot séparément
reading-counted = Ignorer les nombres
reading-hunspell = Ignorer ce qui suit /
reading-terms = Séparer en terme et définition
reading-table = Séparer en colonnes
reading-column = Utiliser la colonne { $number }
reading-swap = Inverser réponses et indices
reading-columns = Utiliser toutes les colonnes
reading-quiz = Utiliser les bonnes réponses
reading-sheets = Tout utiliser ensemble
reading-header = La première ligne est un titre
reading-no-headings = Utiliser aussi les titres
reading-phrases = Lire comme des expressions
reading-single-words = Ne garder que les mots seuls
reading-language = Langue : { $language }
list-saved = Liste **{ $name }** enregistrée.
list-replaced = Liste **{ $name }** remplacée.
list-is-hidden = 🔒 Elle est masquée : seuls les admins peuvent la voir ou lancer une partie dessus. Pour que tout le monde puisse l’utiliser, envoie-la de nouveau avec `hidden: false`.
list-is-opened = 🔓 Elle n’est plus masquée : tout le monde peut la jouer et la réviser.
list-default-words = **{ $name }** est maintenant la liste par défaut pour Ghost Word.
list-default-phrases = **{ $name }** est maintenant la liste par défaut pour La Roue de la fortune.
list-takes-over-words = **{ $name }** est maintenant la liste par défaut pour Ghost Word, à la place de **{ $previous }**.
list-takes-over-phrases = **{ $name }** est maintenant la liste par défaut pour La Roue de la fortune, à la place de **{ $previous }**.
list-takes-over-daily = Le prochain mot du jour viendra de **{ $name }**, et non plus de **{ $previous }**.
list-hides-built-in = Sur ce serveur, elle remplace la liste intégrée du même nom.
list-defaults-reset = Les listes intégrées, dans la langue du serveur, redeviennent les listes par défaut.
list-deleted = Liste **{ $name }** supprimée. Les parties qui l’utilisent la gardent jusqu’à la fin.
list-entry-removed = J’ai retiré **{ $entry }** de la liste **{ $name }**. Elle compte maintenant { $total }.
list-restored = J’ai annulé la modification : la liste **{ $name }** est redevenue comme avant.
list-withdrawn = J’ai annulé la création de **{ $name }** : cette liste n’existe plus.
list-undo-further = Appuie sur Annuler pour revenir aussi sur la modification d’avant.
list-page = { $first } à { $last } sur { $total }
form-text-attached = Ce que tu as tapé est dans ce fichier.
list-exported = Voici **{ $name }**. Tu peux modifier la liste et la renvoyer.
workbook-too-large = C’est trop grand pour un classeur : il n’y a donc que le fichier CSV.
lists-title = Les listes de ce serveur
lists-none = Aucune pour l’instant. Les admins peuvent en ajouter avec /wordlist upload ou /wordlist paste.
lists-hidden = 🔒 masquée
lists-defaults = Par défaut, Ghost Word utilise **{ $words }**, et La Roue de la fortune utilise **{ $phrases }**.
lists-daily = Le mot du jour vient de **{ $name }**.
lists-built-in = Intégrées : { $names }
lists-how = Pour jouer une liste, choisis-la dans l’option `list` de /ghost ou de /wheel. Chaque langue a aussi une liste d’expressions et des listes à thème, comme `french-phrases` et `german-animals`.
lists-way-back = `/wordlist use name: built-in` rétablit les listes intégrées par défaut.

leaderboard-score = { $points } { $points ->
        [one] point
       *[other] points
    }, { $wins } { $wins ->
        [one] victoire
       *[other] victoires
    }
leaderboard-empty = Personne n’a encore gagné ni marqué. Ouvre le bal avec /ghost !
leaderboard-daily-empty = Personne n’a marqué au mot du jour sur cette période. Joue-le avec /daily !
leaderboard-daily = Le mot du jour
leaderboard-page = Page { $page } sur { $pages }
daily-players = Ont joué : { $count } · Ont trouvé : { $solved }
profile-empty = Pas encore de partie ici. Lances-en une avec /ghost ou /daily.
profile-totals = { $games } { $games ->
        [one] partie
       *[other] parties
    } · { $wins } { $wins ->
        [one] victoire
       *[other] victoires
    } · { $points } { $points ->
        [one] point
       *[other] points
    }
profile-streak = Série de victoires : { $current } (record : { $best })
profile-daily-streak = Série quotidienne : { $current } (record : { $best })
profile-forgiven = Le jour manqué ({ $date }) n’a pas interrompu la série quotidienne, car je pardonne un jour manqué sur sept.
profile-rank = Rang { $rank } sur { $count }
profile-skill = Précision moyenne : { $skill }
profile-badges = Badges : { $badges }
profile-alt = { $name } : sa carte de profil, avec les chiffres et les badges donnés dans le texte
profile-chart = Ghost Word : erreurs par mot
profile-chart-lost = Perdus
card-rank = Rang
card-win-streak = Série (vict.)
card-daily-streak = Série (jours)
card-skill = Précision
badge-flawless = Sans faute
badge-close-call = De justesse
badge-poltergeist = Poltergeist dompté
badge-fortune = As de la roue
badge-week = Série de 7 jours
badge-month = Série de 30 jours
forget-question = Tes résultats, tes points, tes séries, ta progression sur les listes et tes rappels seront effacés pour de bon, sur tous les serveurs et dans toutes les conversations. Les listes et les réglages de tes messages privés avec moi aussi. Tu disparaîtras de toutes les parties et courses, même en cours, et tes parties en solo et tes défis prendront fin. Appuie sur Supprimer pour confirmer.
forget-done = Ton historique est effacé.
settings-title = Paramètres
settings-language = Langue : { $language }
settings-turn = Un tour dure { $seconds } secondes.
settings-turn-unlimited = Les tours n’ont pas de limite de temps.
settings-challenges-on = Les défis sont activés.
settings-challenges-off = Les défis sont désactivés.
settings-zone = Fuseau horaire : { $zone }, où il est { $time }.
settings-day-held = Le mot du jour reste le même malgré le changement de fuseau horaire. Le prochain arrive { $countdown }.
settings-changed = C’est noté ! Ça s’appliquera dès la prochaine partie.

setup-title = Configuration de { $channel }
setup-list = Liste : **{ $name }**
setup-list-server = Liste : celle du serveur
setup-autoplay-on = Le jeu automatique est activé : dès qu’une partie se termine ici, je publie un nouveau mot pour qui veut jouer.
setup-autoplay-off = Le jeu automatique est désactivé. Avec `/setup autoplay: true`, je publie ici un nouveau mot dès qu’une partie se termine.
setup-recap-on = Le récap est activé : je publie ici le mot de la veille et tous les résultats, chaque jour à { $time } ({ $zone }). `/settings timezone` change le fuseau horaire.
setup-recap-off = Le récap est désactivé. Avec `/setup recap: true`, je publie ici le mot de la veille et tous les résultats, chaque jour à { $time } ({ $zone }).
setup-recap-elsewhere = Le récap est publié dans { $channel }. Pour le déplacer ici, lance `/setup recap: true`.
setup-recap-moved = Il n’y a qu’un récap par serveur : il quitte { $channel } pour ce salon.
setup-paused = ⚠️ Mes publications dans { $channel } sont en pause, car Discord ne m’a pas laissé y publier. Vérifie mes permissions. Je réessaie chaque jour et j’abandonne après { $days } jours.
setup-stopped-deleted = ⚠️ Un salon a été supprimé, alors j’ai désactivé sa configuration.
setup-stopped-closed = ⚠️ J’ai désactivé la configuration de { $channel }, car Discord ne m’a pas laissé y publier. Vérifie mes permissions et que je suis bien sur le serveur comme bot, puis réactive-la avec /setup.
setup-stopped-no-words = ⚠️ J’ai désactivé le jeu automatique dans { $channel }, car sa liste est endommagée ou entièrement bloquée. Utilise /setup dans ce salon pour choisir une autre liste et le réactiver.
setup-permissions-ok = J’ai toutes les permissions qu’il me faut ici.
setup-permissions-missing = ⚠️ Il me manque ces permissions ici : { $permissions }.
setup-saved = C’est noté !
recap-title = Le mot du jour ({ $date })
recap-word = C’était **{ $answer }**
recap-no-one = Personne n’y a joué. Je me suis senti bien seul !
recap-streak = 🔥 Série du serveur : { $count } { $count ->
        [one] jour
       *[other] jours
    }
recap-invitation = Le mot d’aujourd’hui t’attend. Appuie sur **Jouer** !
recap-daily-winners = ☀️ En tête au mot du jour : { $names } · { $points }
recap-alt = Le fantôme saute de joie au-dessus d’une couronne pour { $names }
recap-alt-no-one = Le fantôme au-dessus d’une couronne que personne n’a gagnée
recap-unclaimed = Et si c’était toi ?
reminder-on = ⏰ Je te mentionnerai chaque jour dans { $channel } à { $time } ({ $zone }) pour te rappeler le mot du jour. Appuie de nouveau sur **Me le rappeler** pour arrêter. Le rappel s’arrête aussi après { $days } jours sans jouer.
reminder-off = Ton rappel est désactivé. Je ne te mentionnerai plus pour le mot du jour.

mod-removed = Tout ce qui se jouait dans ce salon est supprimé, sans résultat.
mod-boards-left = Plateaux que je n’ai pas pu supprimer : { $count }. Supprime-les comme n’importe quel message.
mod-kicked = { $player } ne peut plus jouer cette partie. `/mod ban` lui interdit aussi les suivantes.
mod-kicked-from-race = { $player } ne fait plus partie de la course de ce salon et ne peut pas la recommencer. `/mod ban` lui interdit aussi les suivantes.
mod-banned = { $player } n’a plus le droit de jouer sur ce serveur et sort des classements jusqu’à ce que tu utilises `/mod unban`. J’ai retiré cette personne des parties qu’elle avait rejointes, et arrêté les courses, parties en solo et défis qu’elle avait lancés.
mod-unbanned = { $player } peut de nouveau jouer.
mod-blocked = **{ $word }** est bloqué. Je ne le choisirai plus pour une partie et je le refuserai dans un défi. Il ne compte plus dans les courses en cours. Si on le cherche en ce moment dans une partie, elle continue, sauf si tu l’arrêtes avec `/mod remove`.
mod-unblocked = **{ $word }** n’est plus bloqué.
mod-races = Courses en cours : { $count }
mod-bans = Personnes interdites de jeu : { $count }
mod-blocked-words = Mots bloqués : { $count }
reset-player = { $player } va perdre pour de bon son historique sur ce serveur, victoires, séries et progression sur les listes comprises (résultats : { $results }, points : { $points }). Appuie sur Supprimer pour confirmer.
reset-everyone = Une nouvelle saison va commencer. L’historique de **tout le monde** sur ce serveur sera effacé pour de bon, avec les victoires, les séries, la progression sur les listes et les records de marathon (personnes : { $players }, résultats : { $results }, points : { $points }). Les listes, les paramètres, les interdictions et les mots bloqués sont conservés. Appuie sur Supprimer pour confirmer.
reset-player-done = { $player } n’a plus d’historique sur ce serveur.
reset-everyone-done = Tous les historiques de ce serveur sont effacés. Place à la nouvelle saison !

help-play =
    ### 🎲 Pour commencer
    Tape /play. Tes amis appuient sur **Rejoindre**, tu appuies sur **Commencer**, et c’est tout. Pour lancer une partie sans attendre personne, utilise /ghost ou /wheel.
help-ghost =
    ### 👻 Ghost Word
    Lance /ghost, puis appuie sur les lettres ou utilise /guess. Chaque erreur m’efface un peu, et à la sixième, je disparais. Utilise /solve pour tenter le mot entier. Une mauvaise réponse compte comme une erreur. /hint te souffle une lettre.
    Ajoute `list` à /ghost pour choisir un thème, ou `difficulty` pour des mots plus faciles ou plus durs.
    Avec /challenge, tu choisis le mot pour les autres. /daily te donne un mot par jour, à jouer en privé.
help-wheel =
    ### 🎡 La Roue de la fortune
    Lance /wheel. Tourne la roue avec /spin et propose une consonne pour gagner de l’argent, achète une voyelle à 250 $ avec /vowel, et trouve l’expression avec /solve pour garder tes gains.
help-together =
    ### À plusieurs
    Lance une partie avec `mode: turns` : on la rejoint avec /join et on part avec /leave, à tout moment. /board la réaffiche et /quit l’arrête.
    Les boutons ci-dessous expliquent les matchs, les équipes, les courses et le /marathon.
help-points =
    ### Points
    Tu gagnes 1 point par lettre trouvée ou dévoilée par ta réponse. Finir un mot ajoute 1 point par erreur restante. Trouver une expression à la roue en ajoute 3. Un coup de pouce coûte 1 point (250 $ à la roue), et la lettre soufflée ne rapporte rien. Tes points sont dans /leaderboard et /profile. /forget efface ton historique.
help-lists =
    -# /practice t’aide à apprendre les mots d’une liste. /lists montre les listes jouables et /stats en décrit une. Les admins ajoutent des listes avec /wordlist upload, et utilisent /settings pour le serveur et /setup pour un salon. La modération a /mod show.
help-privacy = Politique de confidentialité
help-support = Aide et signalements
greeting = 👻 Salut, je suis **ghostword** ! J’anime des jeux de lettres : trouve mon mot avant que je disparaisse, ou fais tourner la roue. Appuie sur **Jouer** pour réunir tes amis, ou tape /daily pour le mot du jour.
greeting-admins = Admins : lancez /setup dans un salon, et je pourrai y garder une partie prête et y publier chaque jour les résultats du mot du jour.
greeting-alt = Le fantôme sourit au-dessus de tuiles qui forment la commande pour jouer

help-night =
    ### 🎲 La salle d’attente
    /play ouvre une salle d’attente. La personne qui l’a ouverte choisit le jeu dans les menus, appuie sur **Commencer** et peut arrêter la partie avec /quit. Si vous n’avez pas le même fuseau horaire, choisis **Un jour** : chaque tour dure alors 24 heures. Après la partie, **Autre jeu** ouvre une nouvelle salle avec le même groupe.
    ### ✍️ La fête
    Chaque personne appuie sur **Mon mot** et écrit un mot, que les autres devinent à tour de rôle. Tu gagnes 1 point par erreur sur ton mot, et 3 de plus s’il est dans le dictionnaire et que personne ne le trouve.
    `/challenge mode: race` laisse un jour à tout le monde pour trouver ton mot en privé.
    ### 🎡 L’émission
    Lancée depuis la salle d’attente, la roue commence par une énigme rapide : les cases se dévoilent toutes seules, et la première bonne réponse met 1 000 $ en banque. Chaque personne a un seul essai. À la fin, la personne en tête joue la finale : elle choisit trois consonnes et une voyelle, et a 30 secondes pour trouver une expression et gagner un prix.
help-modes =
    ### 🌶️ Difficulté
    Ajoute `difficulty` à /ghost pour des mots faciles, normaux ou difficiles, ou pour le poltergeist, qui change de mot pour esquiver tes essais, mais ne ment jamais. `clues: true` affiche un indice dès le début.
    ### 🏆 Matchs et équipes
    Un match compte plusieurs manches, comme `/ghost rounds: 5` ou `/wheel rounds: 3`. Il se termine par un podium, où **Bilan** montre les mots qui ont donné du fil à retordre. Avec `mode: teams`, deux équipes jouent à tour de rôle, et chaque membre peut jouer pour la sienne.
    ### 🏁 Courses
    `/ghost mode: race rounds: 5` donne les mêmes mots à tout le monde (jusqu’à 500 personnes), sur un plateau privé. Qui trouve le plus de mots gagne. En cas d’égalité, les points décident, puis le temps. Avec `minutes`, la course peut durer jusqu’à une semaine.
    ### 🏃 Marathon
    /marathon enchaîne des mots de plus en plus durs, jusqu’au premier mot perdu. Chaque salon a un record à battre.
    ### 🧵 Fils
    Un salon accueille une partie à la fois. Ajoute `thread: true` pour avoir ton propre fil.
help-daily =
    ### ☀️ Le mot du jour
    /daily donne le même mot à tout le serveur, et un nouveau à minuit, heure du serveur. Chaque personne le joue une fois, en privé. Qui le trouve avec le plus de points remporte la journée. `/leaderboard game: daily` ne compte que les mots du jour.
    Trouve-le chaque jour pour faire une série. Tu peux manquer un jour sur sept, mais un mot perdu met fin à la série. Les mots intégrés se corsent du lundi au vendredi. Le samedi a un thème, et le dimanche une expression.
    ### ⚖️ Points et séries
    Chaque jour, seuls les 10 premiers mots que tu joues en solo rapportent des points, y compris ceux des courses. Le mot du jour en rapporte toujours. Les défis, les fêtes et les listes de moins de 20 mots ne rapportent rien au classement.
    Ta série de victoires s’allonge quand un mot est deviné et que tu en as trouvé une lettre. Elle ne peut s’arrêter que sur un mot où tu as toi-même fait une erreur.
    ### 🏅 Badges
    /profile affiche tes badges. Tu en gagnes en finissant un mot sans erreur ni coup de pouce, en finissant un mot après cinq erreurs, en battant le poltergeist, en trouvant une expression à la roue et en tenant une série quotidienne de 7 ou 30 jours.
help-word-lists =
    ### 🎃 Thèmes et langues
    Choisis une liste dans la salle d’attente, ou tape `/ghost list: french-spooky`. Il y a aussi `french-animals`, `french-food`, `french-home`, `french-jobs` et `french-nature`.
    En anglais : `animals`, `countries`, `food`, `home`, `jobs`, `music`, `nature`, `science`, `spooky`, `sports` et `travel`. /lists les montre tous, avec les autres langues et les listes du serveur.
    ### 📋 Tes propres listes
    Les admins en ajoutent avec /wordlist upload, à partir d’un fichier texte ou d’une feuille de calcul, ou avec /wordlist paste. Mets un mot ou une expression par ligne, ou écris `mot | indice`. /wordlist use choisit la liste par défaut, et /wordlist undo annule une modification.
    ### 📚 Crédits
    Les mots à deviner, leurs indices et les expressions ont été écrits par un modèle d’IA. Les dictionnaires qui servent à compter les mots possibles sont adaptés des ressources suivantes. Merci !
help-class =
    ### 🎓 Révision
    /practice te donne en privé dix mots d’une liste (`list`), avec leurs indices. Les mots ratés passent en premier et reviennent jusqu’à ce que tu les trouves. Cela ne rapporte pas de points.
    ### 📝 Contrôles
    `/ghost mode: race rounds: 20 test: true` lance un contrôle. Il n’y a pas de coup de pouce, et les réponses doivent avoir les bons accents. Seul le trio de tête est affiché. **Bilan** te montre ton rang et tes erreurs.
    ### 🍎 Pour enseigner
    Pendant une course, les admins et la personne qui l’a lancée peuvent appuyer sur **Bilan** pour voir tous les résultats, ou sur **Plus de temps** pour la prolonger. /wordlist progress donne aux admins les résultats de tout le monde sur une liste du serveur, révisions comprises, pour les 180 derniers jours. Envoie une liste avec `hidden: true` pour la cacher aux membres jusqu’au contrôle.
help-admins =
    ### 🏠 Un salon qui tourne tout seul
    Les admins y lancent /setup. `autoplay: true` publie un nouveau mot dès qu’une partie se termine, `recap: true` publie chaque jour le mot de la veille et tous les résultats, et `list` choisit la liste par défaut du salon.
    /settings règle la langue, le fuseau horaire et la durée d’un tour, et peut désactiver les défis et les fêtes.
    ### 🛡️ Modération
    Si un mot proposé contient une insulte, une obscénité ou un lien, je le refuse, mais aucun filtre n’est parfait. Avec la permission Gérer les messages, tu peux utiliser :
    `/mod remove` pour arrêter la partie et les courses de ce salon et supprimer leurs messages
    `/mod kick` pour retirer quelqu’un d’une partie, et `/mod ban` pour lui interdire de jouer
    `/mod block` pour écarter un mot de toutes les parties
    `/mod show` pour lister les courses en cours, les interdictions et les mots bloqués
    Les admins peuvent aussi effacer des historiques avec `/mod reset`.

about-play = Réunir des amis et choisir un jeu ensemble
about-ghost = Lancer Ghost Word : trouver le mot avant que le fantôme disparaisse
about-challenge = Choisir un mot à faire deviner aux autres
about-wheel = Lancer La Roue de la fortune
about-marathon = Enchaîner les mots ensemble pour battre le record du salon
about-guess = Proposer une lettre, ou une consonne après avoir tourné la roue
about-solve = Donner le mot ou l’expression en entier
about-spin = Tourner la roue
about-vowel = Acheter une voyelle pour 250 $
about-hint = Demander une lettre en coup de pouce. Cela coûte un point, ou 250 $ à la roue
about-board = Réafficher le plateau
about-quit = Arrêter la partie
about-join = Rejoindre la partie de ce salon
about-leave = Quitter la partie de ce salon
about-stats = Afficher la taille d’une liste et la fréquence de ses lettres
about-lists = Voir les listes de mots et les thèmes disponibles
about-daily = Jouer au mot du jour en privé
about-practice = Réviser une liste en privé, en commençant par les mots ratés
about-leaderboard = Afficher le classement de ce serveur
about-profile = Afficher l’historique d’une personne
about-forget = Effacer ton historique sur tous les serveurs et dans toutes les conversations
about-help = Découvrir les règles et les commandes
about-settings = Afficher ou modifier les paramètres de ce serveur
about-setup = Afficher ou modifier la liste par défaut, le jeu automatique et le récap quotidien de ce salon
about-wordlist = Gérer les listes de ce serveur
about-wordlist-upload = Ajouter ou remplacer une liste à partir d’un fichier
about-wordlist-paste = Ajouter ou remplacer une liste à partir d’un texte collé
about-wordlist-list = Afficher les listes de ce serveur
about-wordlist-show = Parcourir une liste page par page
about-wordlist-add = Ajouter des mots ou des expressions à une liste
about-wordlist-remove = Retirer un mot ou une expression d’une liste
about-wordlist-edit = Modifier toute une liste dans un formulaire
about-wordlist-use = Choisir la liste par défaut
about-wordlist-export = Télécharger une liste
about-wordlist-delete = Supprimer une liste
about-wordlist-undo = Annuler la dernière modification d’une liste
about-wordlist-progress = Télécharger les résultats de tout le monde sur une liste
about-mod = Modérer les parties de ce serveur
about-mod-remove = Arrêter sans résultat la partie et les courses de ce salon et supprimer leurs messages
about-mod-kick = Retirer quelqu’un de la partie ou de la course de ce salon jusqu’à sa fin
about-mod-ban = Interdire à quelqu’un de jouer sur ce serveur
about-mod-unban = Autoriser de nouveau quelqu’un à jouer
about-mod-block = Écarter un mot de toutes les parties de ce serveur
about-mod-unblock = Autoriser de nouveau un mot bloqué
about-mod-show = Lister les courses en cours, les interdictions et les mots bloqués
about-mod-reset = Effacer l’historique de quelqu’un ici, ou de tout le monde pour une nouvelle saison (admins)
option-list = La liste (par défaut : celle du salon ou du serveur)
option-mode = Qui peut jouer
option-difficulty = La difficulté du mot
option-rounds = Le nombre de mots à jouer : jusqu’à 20, ou jusqu’à 50 en course (par défaut : un seul)
option-clues = Afficher l’indice de chaque mot dès le début, si la liste en contient
option-test = Faire de la course un contrôle : sans aide, accents obligatoires, seul le trio de tête est affiché
option-minutes = La durée d’une course en minutes, jusqu’à une semaine (par défaut : 2 minutes par mot)
option-wheel-rounds = Le nombre d’expressions à jouer en groupe (par défaut : 3)
option-letter = Une lettre
option-answer = Le mot ou l’expression en entier
option-game = Le jeu, ou seulement le mot du jour (par défaut : les deux jeux)
option-period = La période (par défaut : depuis le début)
option-profile-player = La personne dont tu veux voir l’historique (par défaut : toi)
option-file = Texte brut, CSV, JSON, YAML, XLSX, ODS, ou une liste en Python ou JavaScript
option-name = Le nom de la liste
option-kind = Si la liste contient des mots ou des expressions (par défaut : inchangé, ou détecté si nouvelle)
option-entry = Le mot ou l’expression
option-language = La langue
option-column = Le nom ou le numéro de la colonne des mots ou des expressions
option-default = Liste par défaut du serveur ou non (par défaut : oui si elle est nouvelle, sinon inchangé)
option-hidden = Si seuls les admins peuvent la voir et la lancer (par défaut : non si nouvelle, sinon comme avant)
option-turn_seconds = La durée d’un tour : de 10 à 3600 secondes, ou 0 pour jouer sans limite
option-challenges = Autoriser les membres à faire deviner leurs propres mots avec /challenge
option-player = La personne concernée
option-word = Un mot ou une expression
option-reset-player = La personne dont l’historique sera effacé (par défaut : tout le monde)
option-thread = Jouer dans un nouveau fil public
option-timezone = Le fuseau horaire qui rythme la journée du serveur, comme Europe/Paris (par défaut : UTC)
option-setup-list = La liste par défaut de ce salon. Choisis built-in pour revenir à celle du serveur
option-autoplay = Publier ici un nouveau mot pour qui veut jouer dès qu’une partie se termine
option-recap = Publier ici chaque jour le mot de la veille et tous les résultats
option-hour = L’heure du récap, dans le fuseau horaire du serveur (par défaut : 8)

terminal-player = Détective
terminal-ask-file = Fichier de dictionnaire (Entrée pour le dictionnaire intégré) :
terminal-ask-play = Jouer à Ghost Word ? (o/n)
terminal-ask-again = Rejouer ? (o/n, ou /review)
terminal-ask-again-match = Rejouer ? (o/n, /review ou /report)
terminal-yes = o oui
terminal-no = n non
terminal-yes-or-no = Réponds par o ou n, s’il te plaît.
terminal-ask-guess = Lettre (ou /solve MOT, hint, help, quit) :
terminal-menu = 1 Tourner, 2 Acheter une voyelle ({ $price } $), 3 Résoudre, 4 Arrêter :
terminal-bad-choice = Choisis 1, 2, 3 ou 4, ou tape le mot qui va avec.
terminal-spin = tourner tourne
terminal-vowel = acheter achète achete voyelle
terminal-solve = résoudre resoudre
terminal-quit = arrêter arreter quitter
terminal-help-ghost =
    ### Comment jouer
    Tape une lettre pour la proposer. Chaque erreur m’efface un peu, et à la sixième, je disparais.
    Avec **/solve MOT**, tu gagnes si c’est le bon mot. Sinon, cela compte comme une erreur.
    Tape **hint** et je te souffle une lettre, avec l’indice s’il y en a un.
    Tape **quit** pour arrêter la partie et voir le mot.
    Après la partie, **/review** montre ce que valait chaque essai.
    Lance `ghostword play --help` pour les listes, la difficulté, les matchs et le jeu à plusieurs.
terminal-help-wheel =
    ### Comment jouer
    Tape un numéro ou un mot du menu.
    Choisis **Tourner**, propose une consonne, et gagne la somme autant de fois qu’elle apparaît.
    Tu peux aussi **acheter une voyelle** à { $price } $.
    Choisis **Résoudre** et trouve l’expression pour garder tes gains. En solo, une mauvaise réponse ou une banqueroute met fin à la partie.
    Tape **hint** pour acheter un coup de pouce au même prix, ou **quit** pour arrêter.
    Lance `ghostword wheel --help` pour les listes, les manches et le jeu à plusieurs.
terminal-ask-consonant = Consonne :
terminal-ask-vowel = Voyelle :
terminal-ask-answer = L’expression en entier :
terminal-english-stands-in = Je n’ai pas de liste intégrée dans cette langue, alors on joue en anglais.
terminal-no-token =
    { init-steps }
    3. Lance `ghostword init` et colle le jeton. Il est enregistré dans .env sous DISCORD_TOKEN, que tu peux aussi définir toi-même.
    Pas besoin de jeton pour jouer ici, avec `ghostword play` ou `ghostword wheel`.
terminal-offer-game = Tape init pour configurer le bot maintenant, o pour faire une partie ici, ou n pour quitter :

doctor-ok = ok
doctor-warning = avertissement
doctor-problem = problème
doctor-token = Discord accepte le jeton, pour l’application { $name }.
doctor-token-missing = Il manque le jeton. Lance `ghostword init` ou définis DISCORD_TOKEN.
doctor-token-wrong = Discord refuse le jeton. Appuie sur Reset Token sur la page Bot du portail des développeurs, et donne le nouveau à `ghostword init` ou mets-le dans DISCORD_TOKEN.
doctor-no-discord = Le jeton n’a pas été vérifié ({ $cause }). Vérifie le réseau, ainsi que DISCORD_API_URL si cette variable est définie.
doctor-sessions = Connexions que Discord autorise encore aujourd’hui : { $count }.
doctor-sessions-spent = Discord n’autorise plus assez de connexions aujourd’hui ({ $count }). Arrête tout autre programme qui utilise ce jeton. Minutes avant que le bot puisse démarrer : { $minutes }.
doctor-database = La base de données est prête.
doctor-database-new = La base de données est nouvelle et sera initialisée au premier démarrage.
doctor-database-unusable = La base de données est inutilisable ({ $cause }). Vérifie DATABASE_URL et consulte docs/hosting.md.
doctor-endpoint = Interactions Endpoint URL est vide dans le portail, donc les commandes arrivent au bot.
doctor-endpoint-set = Un point de terminaison d’interactions est défini, aucune commande n’arrive donc au bot. Vide le champ Interactions Endpoint URL sur la page General Information du portail.
doctor-code-grant = Requires OAuth2 Code Grant est désactivé dans le portail, donc le lien d’invitation peut ajouter le bot.
doctor-code-grant-required = Le lien d’invitation ne peut pas ajouter le bot. Désactive Requires OAuth2 Code Grant sur la page Bot du portail.
doctor-install-link = Le lien d’installation du portail, s’il y en a un, ajoute le bot avec les permissions nécessaires.
doctor-install-link-lacking = Le lien d’installation du portail omet le bot ou ses permissions : les tours manqués ne seraient pas annoncés. Sur la page Installation, donne à Guild Install le scope bot et ces permissions : { $permissions }.
doctor-user-install = Chacun peut ajouter l’application à son compte et jouer dans n’importe quelle conversation.
doctor-user-install-off = Personne ne peut jouer dans un groupe privé, dans une conversation entre amis ou sur un serveur sans l’application. Pour le permettre, active User Install sur la page Installation du portail et redémarre le bot.
doctor-privacy = /help renvoie à une politique de confidentialité.
doctor-privacy-missing = /help ne renvoie à aucune politique de confidentialité, alors que les conditions de Discord en demandent une. Publie docs/privacy.md et définis PRIVACY_URL.
doctor-invitation = Invite le bot avec { $link }
doctor-gateway = La passerelle, par laquelle arrivent les commandes, a répondu en { $time } ms.
doctor-no-gateway = La passerelle, par laquelle arrivent les commandes, est injoignable ({ $cause }). Vérifie que ton pare-feu autorise les connexions WebSocket sortantes.
doctor-public = N’importe qui, même un inconnu, peut inviter le bot sur son serveur. Pour te le réserver, mets Install Link sur None sur la page Installation du portail, puis désactive Public Bot sur la page Bot.
doctor-private = Seul le propriétaire de l’application peut inviter le bot sur un serveur, car Public Bot est désactivé.
doctor-servers = Serveurs qui ont le bot : { $count }. Discord demande une vérification à partir de { $limit }.
doctor-servers-near-limit = Serveurs qui ont le bot : { $count }. Il ne peut pas en rejoindre plus de { $limit } tant que Discord ne l’a pas vérifié. Fais la demande sur la page App Verification du portail.
doctor-servers-unknown = Impossible de compter les serveurs du bot ({ $cause }).
doctor-verified = Discord a vérifié le bot, qui peut donc rejoindre autant de serveurs qu’il veut.
doctor-board-note = Ceci est un test de la configuration du bot. Il sera supprimé dans un instant.
doctor-board-post = La publication d’un plateau
doctor-board-edit = La modification du plateau avec une nouvelle image
doctor-board-delete = La suppression du plateau
doctor-step-done = { $step } a pris { $time } ms.
doctor-step-failed = { $step } a échoué après { $time } ms ({ $cause }). { $cure }
doctor-cure-channel = Vérifie l’identifiant du salon, que le bot a été invité sur son serveur, et qu’il peut y voir le salon, envoyer des messages et joindre des fichiers.
doctor-cure-content = Discord a refusé le plateau lui-même. En partie, le bot en envoie alors un plus simple ; ajoute --board-style classic pour l’essayer.
doctor-cure-retry = Vérifie le réseau et réessaie.

copy-copying = Copie
copy-comparing = Comparaison
copy-done = La copie est complète et identique à l’original. Lignes copiées : { $count }. Mets la nouvelle base dans DATABASE_URL, puis lance le bot.
database-missing = Il n’y a pas de base ghostword dans DATABASE_URL. Vérifie ce réglage, et que tu es bien dans le dossier du bot.
copy-target-not-empty = La cible n’est pas vide : elle contient la table { $table }. Rien n’a été modifié. Indique un nouveau fichier ou une base sans tables.
copy-differs = La table { $table } diffère de sa copie, la copie a donc été annulée. Si un bot utilise encore DATABASE_URL, arrête-le et recommence.
backup-done = La sauvegarde est dans { $file }.
backup-interrupted = La sauvegarde a été interrompue, donc aucune n’a été créée.
backup-file-exists = { $file } existe déjà, et une sauvegarde ne remplace jamais un fichier. Choisis un autre nom, ou supprime d’abord ce fichier.
servers-id = Identifiant
servers-last-use = Dernier usage
servers-size = Taille
servers-kind = Type
servers-server = serveur
servers-conversation = conversation
servers-removed = serveur qui a retiré le bot
erase-unknown = Rien n’est enregistré sous l’identifiant { $id }. `ghostword servers` affiche les identifiants.
erase-ask = Effacer toutes les listes, parties, résultats et réglages de { $id } ({ $size }, dernier usage : { $date }) ? C’est définitif. (o/n)
erase-cancelled = Rien n’a été effacé. Pour effacer sans confirmation, ajoute --yes.
erase-done = Les données de { $id } sont effacées. Les sauvegardes précédentes les contiennent encore.

init-steps =
    Pour lancer le bot Discord, ghostword a besoin d’un jeton :
    1. Crée une application sur https://discord.com/developers/applications
    2. Sur sa page Bot, appuie sur Reset Token et copie le jeton.
init-ask-token = Colle le jeton et appuie sur Entrée (il ne s’affiche pas) :
init-ask-new-token = Colle un nouveau jeton (il ne s’affiche pas), ou appuie juste sur Entrée pour garder l’actuel :
init-no-token = Aucun jeton n’a été donné, donc rien n’a changé.
init-nothing-saved = Rien n’a été enregistré ni modifié.
init-changed = modifié
init-token-saved = Le jeton est enregistré dans { $file }. Garde ce fichier pour toi.
init-token-overridden = Un autre DISCORD_TOKEN est défini dans l’environnement, et le bot utiliserait celui-là. Retire-le.
init-installs = installation sur les serveurs et pour les utilisateurs
init-description = description de l’application
init-icon = icône de l’application
init-avatar = avatar du bot
init-set = Configuré : { $setting }.
init-kept = Déjà configuré et conservé : { $setting }.
init-not-set = Impossible de configurer : { $setting } ({ $cause }). Tu peux le faire dans le portail des développeurs.
init-next = Démarre le bot, ou redémarre-le s’il tourne. Ouvre ensuite ce lien et tape /play dans un salon.
application-description = Des jeux de mots pour ton salon. Devine les lettres avant que le fantôme ne s’efface, ou fais tourner la roue. Joue en solo, à tour de rôle, en équipes ou en course, avec les mots inclus ou tes propres listes. Tape /play pour commencer.
