### Model-written translation of en.ftl.

thousands-separator = { "\u00A0" }
percent = { $figure } %
money = { $amount } $

game-ghost = Ghost Word
game-wheel = La Roue de la fortune
game-both = Les deux jeux
mode-open = Libre
mode-turns = Tour par tour
mode-solo = Solo
mode-teams = Par équipes
mode-race = Course
marathon = Marathon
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
button-play = Jouer
button-next = Suivant
button-previous = Précédent
button-thread = Jouer dans un fil
button-finish = Terminer
button-podium = Podium
button-report = Bilan
button-help-basics = Les bases
button-help-matches = Matchs et équipes
button-help-races = Courses
button-help-marathon = Marathon
button-help-daily = Mot du jour
button-help-channels = Salons et fils
button-help-fair-play = Fair-play
button-help-moderation = Modération
menu-letters = Choisis une lettre : { $range }
menu-vowels = Acheter une voyelle
form-solve-answer = Le mot ou l’expression en entier
form-challenge = Pense à un mot
form-challenge-secret = Ton mot secret ou ton expression secrète
form-challenge-clue = Un indice (facultatif)
form-paste = Colle une liste
form-paste-text = Un mot ou une expression par ligne
form-add = Complète une liste
form-edit = Modifie une liste
form-entries = Une par ligne, ou entrée | indice | catégorie

guessed = Lettres proposées : { $letters }
category = Catégorie : { $category }
clue = Indice : { $clue }
letter-absent = Il n’y en a pas.
letter-present = Il y en a { $count } !
wrong-answer = { $name } a tenté une réponse, sans succès.
right-answer = { $name } a trouvé !
hint = 💡 { $name } a demandé un coup de pouce. **Essaie { $letter }** : { $odds } de chances.
hint-by-frequency = 💡 { $name } a demandé un coup de pouce. **Essaie { $letter }** : c’est une lettre courante.
english-stands-in = Il n’y a pas de liste intégrée dans cette langue, cette partie est donc en anglais. Les admins peuvent en ajouter une avec /wordlist upload.
turn = À toi : { $player }
order = Ordre : { $names }
seats-empty = Toutes les places sont libres. Appuie sur Rejoindre pour jouer.
seats-one = { $name } joue. Appuie sur Rejoindre pour jouer à tour de rôle.
news-joined = { $name } a rejoint la partie.
news-left = { $name } a quitté la partie.
news-skipped = { $name } n’a pas joué à temps et passe son tour.
news-unseated = { $name } a manqué deux tours de suite et libère sa place.
news-kicked = La modération a libéré la place de { $name }.
news-ended = { $name } a arrêté la partie.
news-walked-away = Tout le monde est parti, la partie s’arrête donc ici.
still-there = ⏳ Toujours là ? Joue un coup pour garder la partie : ton tour se termine { $countdown }.
waiting = Ce mot attend qui veut jouer : propose simplement une lettre. Il cède la place si tu lances ta propre partie.
too-many-hints = Après plus de { $limit } coups de pouce, finir ne rapporte pas de points.
points-withheld = Celle-ci ne rapporte rien au classement : sans personne d’autre, seules tes { $limit } premières parties du jour comptent. Joue à plusieurs, ou reviens demain !
cannot-post = Je ne peux pas annoncer ici les tours manqués. Les admins peuvent me donner la permission qui manque : { $permissions }.
posts-refused = Discord ne me laisse pas annoncer ici les tours manqués. Les admins peuvent m’ajouter au serveur en tant que bot, avec ces permissions : { $permissions }.
permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-send-in-threads = Envoyer des messages dans les fils
permission-attach-files = Joindre des fichiers
permission-embed-links = Intégrer des liens
permission-create-threads = Créer des fils publics
running-board = La partie en cours : { $link }
thread-opened = 🧵 { $name } a lancé une partie dans { $thread }.

ghost-intro = Trouve le secret avant que le fantôme ne disparaisse.
poltergeist-intro = Ce fantôme change sans cesse de secret, mais il ne ment jamais. Coince-le !
ghost-set-by = un défi lancé par { $name }
ghost-guess = { $name } a proposé **{ $letter }**.
ghost-won = 🎉 Bravo, { $name } a gagné et sauvé le fantôme ! C’était **{ $answer }**.
ghost-lost = La partie est perdue. C’était **{ $answer }**.
challenge-ended = Ce défi a été arrêté avant la fin, donc son secret reste secret.
misses-left = { $count } { $count ->
        [one] erreur restante
       *[other] erreurs restantes
    }
words-match = { $count } { $count ->
        [one] mot correspond
       *[other] mots correspondent
    }
phrases-match = { $count } { $count ->
        [one] expression correspond
       *[other] expressions correspondent
    }
ghost-alt = Un gentil fantôme avec { $parts } de ses 6 parties, au-dessus des cases de lettres
ghost-alt-saved = Le fantôme, de nouveau entier et tout joyeux, au-dessus des cases de lettres
ghost-alt-gone = Un ciel de nuit vide là où était le fantôme, au-dessus des cases de lettres
review-title = Analyse
review-empty = Personne n’a rien proposé.
review-none = Un défi n’a d’analyse que s’il a été joué jusqu’au bout et que son secret figure dans la liste.
review-best = meilleur choix : { $letter }, { $odds }
review-was-best = le meilleur choix
review-player = { $name } : habileté { $skill }, chance { $luck }
review-legend = Chaque essai affiche sa probabilité. L’habileté dit à quel point elle approche celle de la meilleure lettre ; la chance compte les réussites au-delà des prévisions.
review-chart = Mots restants après chaque essai
daily-footer = Le mot du jour ({ $date }). Prochain mot { $next }.
share-won = { $name } a trouvé le mot du jour ({ $date }) avec { $count } { $count ->
        [one] erreur
       *[other] erreurs
    }.
share-lost = Le mot du jour ({ $date }) a échappé à { $name }.

wheel-intro-solo = Tourne la roue et propose une consonne pour gagner de l’argent, achète une voyelle pour { $price } $ ou résous l’énigme pour tout empocher. Une banqueroute ou une mauvaise réponse met fin à la partie.
wheel-intro-group = Tourne la roue et propose une consonne, achète une voyelle pour { $price } $ ou résous l’énigme. Une erreur fait passer la main, et seule la personne qui trouve empoche ses gains de la manche.
round = Manche { $round } sur { $rounds }
spun-cash = { $name } a tourné la roue.
spun-bankrupt = { $name } tombe sur **BANQUEROUTE** !
spun-lose-a-turn = { $name } tombe sur **Passe ton tour**.
wheel-consonant = { $name } a proposé **{ $letter }**.
wheel-vowel = { $name } a acheté **{ $letter }**.
only-vowels = Il ne reste que des voyelles.
earnings = Gains : { $amount } $
spin-due = **Roue : { $amount } $** · Propose une consonne.
round-won = 🎉 { $name } a gagné cette manche et empoché { $amount } $ ! C’était **{ $answer }**
banked = En banque : { $standings }
wheel-won = 🎉 { $name } a gagné ! C’était **{ $answer }**
wheel-lost = La partie est perdue. C’était **{ $answer }**
wheel-alt = Les cases de l’expression, la roue et les gains de chaque personne
wedge-bankrupt = BANQUEROUTE
wedge-lose-a-turn = Passe ton tour
player-number = Place { $number }
more-players = { $count } de plus

word-of = Mot { $round } sur { $rounds }
word-number = Mot { $round }
match-intro = Une lettre vaut 1 point, et finir un mot en vaut 3. Un coup de pouce en coûte 1.
word-lost = Celui-ci est perdu. C’était **{ $answer }**
last-word = Le dernier était **{ $answer }**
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
news-joined-team = { $name } a rejoint son camp : { $team }.
news-team-skipped = { $team } : temps écoulé.
news-deserted = Les deux équipes ne jouent plus, le match s’arrête donc ici.
news-idle = Personne n’a joué depuis un jour, le match s’arrête donc ici.
out-of-words = Tous les mots de cette liste sont maintenant bloqués, le match s’arrête donc ici.
team-empty = appuie sur Rejoindre pour relever le défi !
marathon-intro = Combien de mots peux-tu sauver d’affilée ? Trois faciles, cinq normaux, quatre difficiles, puis le poltergeist.
marathon-record = Record : { $count }
marathon-saved = Mots sauvés d’affilée : { $count }
marathon-beaten = 🏆 Le record de ce salon est battu ! Bravo, { $names } !
podium-title = Le podium
podium-won = { $count ->
        [one] { $names } a gagné !
       *[other] { $names } sont à égalité et gagnent ensemble !
    }
podium-empty = Personne n’a joué cette fois.
podium-best = Meilleurs scores : { $names }
podium-alt = Le fantôme tout joyeux au-dessus d’un podium. { $places }
report-title = Bilan · les plus durs d’abord
report-solved-by = trouvé par { $name }
report-solved-count = trouvé par { $solved } sur { $tried }
report-unsolved = non trouvé
report-place = Ton rang : { $place } sur { $count }

race-intro = Les mêmes mots pour tout le monde, sur des plateaux privés. Appuie sur **Jouer** !
race-rules = Qui trouve le plus de mots gagne. À égalité, on regarde qui a le moins d’erreurs et de coups de pouce, puis le meilleur temps.
race-ends = ⏳ Fin { $countdown }
race-over = Cette course est terminée.
race-empty = Personne n’a encore commencé.
race-solved = Trouvés : { $solved }/{ $rounds }
race-more = et { $count } { $count ->
        [one] autre personne
       *[other] autres personnes
    }
race-press-next = Appuie sur **Suivant** quand tu veux. Ton chrono tourne.
race-done = 🏁 Ligne d’arrivée franchie ! Tu en as trouvé { $solved } sur { $rounds } en { $time }. Le podium s’affichera à la fin de la course.
race-cannot-post = Je ne peux pas publier ici de moi-même. Une fois le temps écoulé, le premier bouton ci-dessous affiche le podium.

refuse-not-one-letter = Une lettre à la fois, s’il te plaît.
refuse-not-a-letter = Ce n’est pas une lettre de cette partie. Choisis parmi { $letters }.
refuse-already-guessed = La lettre **{ $letter }** a déjà été proposée. Choisis-en une autre.
refuse-wrong-length = La réponse compte { $count } { $count ->
        [one] lettre
       *[other] lettres
    }, ça ne peut donc pas être ça. Pas grave : réessaie.
refuse-already-answered = Cette réponse a déjà été tentée. Essaies-en une autre.
refuse-empty-answer = Cette réponse n’a aucune lettre. Écris l’expression en entier.
refuse-nothing-to-hint = Il n’y a plus de lettre à suggérer. À toi de résoudre !
refuse-no-wheel-here = Ici, c’est Ghost Word : il n’y a pas de roue. Choisis une lettre avec /guess.
refuse-unplayable = Ce secret n’est pas jouable ({ $reason }). Ici, les lettres sont { $letters }.
refuse-spin-first = Tourne d’abord la roue, puis propose une consonne. Pour acheter une voyelle, utilise /vowel.
refuse-consonant-due = Tu as tourné la roue, propose d’abord une consonne.
refuse-not-a-consonant = C’est une voyelle. Propose une consonne : ton lancer compte toujours.
refuse-not-a-vowel = C’est une consonne. Les voyelles sont { $letters }.
refuse-cannot-afford-vowel = Une voyelle coûte { $price } $ et tu as { $amount } $. Tourne la roue ou résous l’énigme.
refuse-no-vowels-left = Toutes les voyelles sont achetées. Tourne la roue ou résous l’énigme.
refuse-no-consonants-left = Toutes les consonnes ont été proposées. Achète une voyelle ou résous l’énigme.
refuse-rounds-need-turns = Une partie solo n’a qu’une manche. Pour en jouer plus, choisis `mode: turns` ou `mode: teams`.
refuse-rounds-out-of-range = Choisis de 1 à { $limit } manches.
refuse-minutes-out-of-range = Une course dure de 1 à { $limit } minutes.
refuse-minutes-need-race = Seule une course se compte en minutes. Ajoute `mode: race`, ou retire `minutes`.
refuse-poltergeist-cannot-race = Le poltergeist change de mot après chaque essai, personne n’aurait donc le même. Choisis une autre valeur pour `difficulty` ou pour `mode`.
refuse-poltergeist-has-no-clue = Le poltergeist ne se décide jamais pour un mot, il n’a donc pas d’indice à donner. Retire `clues`, ou choisis une autre valeur pour `difficulty`.
refuse-round-over = Cette manche est terminée, ça ne t’a donc rien coûté. Joue sur le plateau le plus récent, ou utilise /board.
refuse-earlier-answer = C’était la réponse d’une manche précédente. Pas grave : essaies-en une autre.
refuse-not-your-teams-turn = C’est le tour de l’autre camp ({ $team }). Le tien ({ $own }) joue ensuite, prépare-toi !
refuse-no-team = Tu n’as pas encore d’équipe. Appuie sur Rejoindre ou utilise /join.
refuse-press-next = Ce mot est terminé. Appuie sur Suivant sur ton plateau, ou sur Jouer dans le message de la course.
refuse-race-over = Cette course est terminée. Le premier bouton de son message affiche le podium.
refuse-race-full = Les { $limit } places de cette course sont prises. Lances-en une autre avec `/ghost mode: race`.
refuse-too-many-races = Un serveur accueille au plus { $limit } courses à la fois. Attends la fin de l’une d’elles, ou demande à la personne qui l’a lancée ou à la modération d’appuyer sur Terminer. /board réaffiche la course d’un salon.
refuse-race-repeated = Cette course a déjà été relancée. Appuie sur Jouer dans la nouvelle, ou lances-en une autre avec `/ghost mode: race`.
refuse-may-not-finish = Seules la personne qui a lancé la course et la modération peuvent la terminer plus tôt. Appuie sur Jouer pour participer.
refuse-no-game = Aucune partie en cours ici. Lances-en une avec /ghost ou /wheel.
refuse-game-over = Cette partie est terminée. Utilise /board pour voir celle en cours, ou lances-en une avec /ghost ou /wheel.
refuse-game-gone = Cette partie n’est plus conservée. Lances-en une nouvelle avec /ghost ou /wheel.
refuse-game-damaged = Pardon, je n’arrive plus à lire cette partie, je l’ai donc arrêtée sans résultat. Tu peux en lancer une nouvelle.
refuse-channel-busy = Une partie est en cours ici. Affiche-la avec /board, ou lance la tienne dans un autre salon ou un fil.
refuse-channel-stalled = La partie d’ici n’avance plus. Affiche-la avec /board, ou arrête-la avec /quit et lance la tienne.
refuse-waiting = Personne n’a commencé ce mot, il n’y a donc rien à arrêter. Lance n’importe quelle partie, et il cédera la place.
refuse-daily-closed = Ce mot du jour a expiré une heure après la fin de sa journée. Joue celui d’aujourd’hui avec /daily.
refuse-thread-permission = Je ne peux pas ouvrir de fil ici. Les admins peuvent me donner la permission qui manque : { $permissions }.
refuse-no-threads = Je n’ai pas pu ouvrir de fil ici. Il faut un salon textuel sur un serveur, la permission Créer des fils publics et de la place pour un fil de plus. Réessaie dans un tel salon, ou joue sans fil de discussion.
refuse-too-many-threads = Tu as ouvert { $limit } fils ces { $minutes } dernières minutes. Joue dans l’un d’eux, ou réessaie un peu plus tard.
refuse-not-your-turn = C’est à { $player } de jouer. Je te préviendrai quand ce sera ton tour.
refuse-not-your-game = { $player } joue cette partie en solo. Lance la tienne dans un autre salon ou un fil.
refuse-not-seated = C’est à { $player } de jouer, et tu n’as pas de place. Appuie sur Rejoindre ou utilise /join.
refuse-no-one-seated = Prends d’abord une place : appuie sur Rejoindre ou utilise /join.
refuse-no-seat-to-leave = Tu n’as pas de place à libérer. Prends-en une avec /join.
refuse-no-seat-to-free = { $player } n’a pas de place à libérer ici. `/mod ban` empêche quelqu’un de jouer, et `/mod remove` arrête la partie.
refuse-already-seated = Tu as déjà une place. Utilise /board pour voir à qui c’est le tour.
refuse-table-full = Les { $limit } places sont prises. Attends qu’une se libère, ou lance une partie dans un fil.
refuse-no-seats-here = Cette partie n’a pas de places à prendre ni à libérer. Pour jouer à tour de rôle, lance la prochaine avec `mode: turns` ou `mode: teams`.
refuse-setter-cannot-play = C’est ton secret, alors détends-toi et laisse les autres deviner.
refuse-resting = Après une erreur, laisse les autres essayer. Tu pourras rejouer dans { $count } { $count ->
        [one] seconde
       *[other] secondes
    }, ou dès que quelqu’un d’autre aura trouvé une lettre.
refuse-may-not-quit = Ce n’est pas à toi d’arrêter cette partie. Demande à la modération, ou réessaie après { $count } { $count ->
        [one] minute
       *[other] minutes
    } de plus sans coup joué.
refuse-needs-server = Ça ne marche que sur un serveur. Ici, tu peux jouer à /ghost et /wheel en solo.
refuse-admins-only = Il faut la permission Gérer le serveur. Demande aux admins.
refuse-moderators-only = Il faut la permission Gérer les messages. Demande à la modération.
refuse-banned = Tu n’as plus le droit de jouer sur ce serveur. La modération peut lever cette interdiction. /help et /forget restent disponibles.
refuse-may-not-write = Tu ne peux pas envoyer de messages ici, je ne peux donc pas publier cela pour toi. Essaie dans un salon où tu peux écrire.
refuse-challenges-off = Les défis sont désactivés sur ce serveur. Joue plutôt à /ghost.
refuse-offensive = Ton secret ou ton indice ressemble à une insulte ou à une obscénité, je ne l’ai donc pas publié. Si c’était innocent, formule-le autrement.
refuse-link = Ton secret ou ton indice contient un lien ou une invitation, je ne l’ai donc pas publié. Retire-le, ou mets une espace après le point.
refuse-blocked-word = Ton secret ou ton indice contient un mot bloqué sur ce serveur. Essaie autre chose.
refuse-all-blocked = Il ne reste rien à tirer dans la liste **{ $name }**, car tout y est bloqué. La modération peut libérer un mot avec `/mod unblock`.
refuse-already-shared = Tu as déjà partagé ce résultat. Un nouveau mot t’attend demain !
refuse-nothing-to-remove = Aucune partie commune n’est en cours ici. Pour arrêter une course, appuie sur Terminer dans son message. Un plateau terminé se supprime comme tout autre message.
refuse-too-many-bans = Un serveur compte au plus { $limit } interdictions. Lèves-en d’abord une avec `/mod unban`.
refuse-not-banned = { $player } a déjà le droit de jouer ici. `/mod show` liste les interdictions.
refuse-too-many-blocked = Un serveur bloque au plus { $limit } mots. Débloques-en d’abord un avec `/mod unblock`.
refuse-no-word-to-block = Donne un mot ou une expression avec au moins une lettre ou un chiffre, et { $limit } caractères au plus.
refuse-several-to-block = On dirait plusieurs mots. Donne-les un par un, ou une expression sans ses virgules.
refuse-not-blocked = **{ $word }** n’est pas bloqué ici. `/mod show` liste les mots bloqués.
refuse-nothing-to-reset = Cette personne n’a pas d’historique sur ce serveur, il n’y a donc rien à effacer.
refuse-too-fast = Trop de commandes à la fois. Attends une seconde et réessaie.
refuse-outdated = Je ne connais pas cette commande ou ce bouton. Consulte /help pour voir ce que je sais faire.
refuse-turn-seconds = Un tour dure de 10 à 3600 secondes. Mets 0 pour ne pas avoir de limite.
refuse-no-such-zone = Aucun fuseau horaire ne s’appelle **{ $name }**. Écris en anglais le nom d’une grande ville proche et choisis une des suggestions, comme Europe/Berlin.
refuse-recap-hour = L’option `hour` du récap va de 1 à 23, car le mot de la veille reste ouvert pendant la première heure de la journée.
refuse-setup-permission = Je ne peux pas publier de moi-même dans ce salon, rien n’a donc changé. Donne-moi d’abord la permission qui manque : { $permissions }.
refuse-too-many-setups = Un serveur compte au plus { $limit } salons configurés. Libères-en d’abord un en y lançant `/setup list: built-in autoplay: false recap: false`.
refuse-no-such-list = Aucune liste ne s’appelle **{ $name }**. Choisis parmi celles suggérées pendant la saisie.
refuse-built-in-list = La liste **{ $name }** est intégrée et ne peut pas être supprimée. Choisis une autre liste par défaut avec /wordlist use.
refuse-built-in-fixed = La liste **{ $name }** est intégrée et ne peut pas être modifiée. Télécharge-la avec /wordlist export, puis envoie ta propre version.
refuse-no-such-entry = La liste **{ $name }** ne contient pas **{ $entry }**. Choisis parmi les entrées suggérées pendant la saisie.
refuse-last-entry = C’est la dernière entrée de **{ $name }**, et une liste doit en avoir au moins une. Ajoutes-en d’abord une autre, ou supprime la liste avec /wordlist delete.
refuse-too-long-to-edit = La liste **{ $name }** est trop longue pour un formulaire, limité à { $limit } caractères. Utilise /wordlist add et /wordlist remove, ou télécharge-la avec /wordlist export, modifie le fichier et renvoie-le.
refuse-list-changed = Quelqu’un vient de modifier **{ $name }**, je n’ai donc pas enregistré tes changements. Consulte la liste avec /wordlist show et réessaie.
refuse-cannot-undo = Il n’est plus possible d’annuler. Seule la dernière modification d’une liste peut être annulée, une seule fois et dans un délai d’un jour.
refuse-file-gone = Je n’ai plus ce fichier, ou sa liste a changé depuis. Renvoie-le, puis appuie sur le bouton sous le nouveau bilan.
refuse-bad-list-name = Un nom de liste compte de 1 à { $limit } lettres, chiffres, espaces, points, tirets ou tirets bas, et ne peut pas être "built-in". Choisis-en un autre.
refuse-too-many-lists = Un serveur contient au plus { $limit } listes. Remplaces-en une, ou supprimes-en une avec /wordlist delete.
refuse-lists-too-large = Les listes d’un serveur occupent au plus { $limit } Mio en tout. Fais de la place avec /wordlist delete.
refuse-lists-in-use = Les listes d’un serveur occupent au plus { $limit } Mio en tout, y compris les anciennes versions que des parties utilisent encore, jusqu’à 7 jours après leur fin. Réessaie plus tard, ou fais de la place avec /wordlist delete.
refuse-list-damaged = Pardon, la liste **{ $name }** est endommagée. Les admins peuvent la renvoyer, ou la supprimer avec /wordlist delete.
refuse-download-failed = Je n’ai pas pu télécharger ce fichier, rien n’a donc changé. Renvoie-le, s’il te plaît.
refuse-export-too-large = Cette liste dépasse les { $limit } Mio que Discord me laisse envoyer ici. Utilise le fichier que tu as envoyé.
file-refused = Discord ne me laisse pas joindre ce fichier ici. Essaie un autre salon, ou donne-moi la permission Joindre des fichiers.
apology = Pardon, un problème est survenu de mon côté et je ne sais pas si ça a été pris en compte. Vérifie avant de réessayer : /board affiche la partie.

stats-chart = Fréquence de chaque lettre
import-kept = J’ai gardé **{ $size }** ({ $language }).
import-added = J’ai ajouté **{ $size }**. En tout : { $total }.
import-nothing-new = Tout cela est déjà dans la liste.
import-preview = Les entrées telles qu’elles seront jouées :
import-too-short = Il faut { $limit } entrées pour qu’une liste rapporte des points au classement : celle-ci n’en rapporte donc pas.
import-duplicates = Doublons, gardés une seule fois : { $count }
import-headings = Titres et commentaires, laissés hors du jeu : { $count }
import-unused-columns = Colonnes non utilisées : { $names }
import-unused-sheets = Feuilles non utilisées : { $names }
import-unused-parts = Parties du fichier non utilisées : { $names }
import-suggestion = 💡 Avec { $options }, davantage d’entrées sont gardées.
import-format = Lu comme { $shape }.
import-column = Colonne utilisée pour jouer : { $column }.
import-sheets = Feuilles utilisées pour jouer : { $names }.
import-encoding = J’ai lu le fichier en { $encoding }. Si les accents s’affichent mal, réenregistre-le en UTF-8.
import-other-readings = Ce n’est pas ce que tu voulais ? Appuie sur un bouton ci-dessous pour que je le lise autrement.
import-other-reading = Autre façon de le lire : { $option } ({ $label })
import-empty = Ce fichier n’a aucune entrée utilisable : il est vide ou ne contient que des commentaires. Mets une entrée par ligne.
import-no-words = Ce fichier n’a aucun mot utilisable ({ $language }).
import-no-phrases = Ce fichier n’a aucune expression utilisable ({ $language }).
import-too-large = Ce fichier dépasse la limite de { $limit } Mio. Découpe-le en plusieurs listes.
import-too-large-unpacked = Décompressé, ce fichier dépasse la limite de { $limit } Mio. Enregistre les entrées en CSV ou en texte brut.
import-too-many-entries = Ce fichier dépasse le nombre maximal d’entrées ({ $limit }). Découpe-le en plusieurs listes.
import-picture = C’est une image ({ $format }), pas une liste. Utilise du texte brut, du CSV, du JSON, du YAML, du XLSX ou de l’ODS.
import-foreign = Ce fichier est au format { $format }, que je ne sais pas lire. Enregistre-le en texte brut, CSV, JSON, YAML, XLSX ou ODS.
import-not-text = Ce fichier ne contient pas de texte. Utilise du texte brut, du CSV, du JSON, du YAML, du XLSX ou de l’ODS.
import-broken-json = Ce JSON a une erreur à la ligne { $line }, colonne { $column }. Corrige-la et réessaie.
import-broken-yaml = Ce YAML a une erreur à la ligne { $line }, colonne { $column }. Corrige-la et réessaie.
import-intricate-yaml = Ce YAML contient trop de choses entre deux crochets, ou trop d’ancres. Enregistre-le en JSON ou avec une entrée par ligne.
import-broken-source = Je ne peux pas lire la liste de ce programme à la ligne { $line }. Corrige-la, ou enregistre les entrées seules en texte brut, une par ligne.
import-no-list-in-source = Je n’ai trouvé aucune liste de mots dans ce programme. Enregistre seulement les entrées en texte brut, une par ligne.
import-multiple-choice = C’est un quiz à choix multiples, et je ne sais pas quelles sont les bonnes réponses. Garde une colonne avec les questions et une avec les bonnes réponses.
import-no-such-reading = Ce fichier ne peut pas être lu ainsi. Réessaie sans choisir de façon de le lire.
import-broken-workbook = Ce classeur ou cette archive est endommagé. Réenregistre le fichier en XLSX ou en CSV.
import-no-such-column = Il n’y a pas de colonne **{ $name }**. Les colonnes sont : { $columns }.
import-nothing-changed = Rien n’a changé.
flaw-foreign-letters = lettres hors de l’alphabet
flaw-spaces = espaces
flaw-digits = chiffres
flaw-symbols = ponctuation ou symboles
flaw-no-letters = aucune lettre
flaw-too-long = plus de { $word } lettres par mot ou { $phrase } caractères par expression
skipped-foreign-letters = Ignorées à cause de lettres hors de l’alphabet ({ $language }) : { $count }
skipped-spaces = Ignorées, car un mot ne contient pas d’espaces : { $count }
skipped-digits = Ignorées, car un mot ne contient pas de chiffres : { $count }
skipped-symbols = Ignorées à cause de ponctuation ou de symboles : { $count }
skipped-no-letters = Ignorées, car sans aucune lettre : { $count }
skipped-too-long = Ignorées, car elles dépassent { $limit } caractères : { $count }
skipped-blank = Ignorées, car la colonne utilisée pour jouer est vide : { $count }
skipped-no-answer = Ignorées, faute d’une bonne réponse unique : { $count }
shape-lines = une entrée par ligne
shape-run = des entrées à la suite
shape-counted = des mots avec leur fréquence
shape-hunspell = un dictionnaire orthographique
shape-terms = des termes avec leur définition
shape-table = un tableau
shape-columns = des entrées dans toutes les colonnes
shape-quiz = un quiz, où chaque question sert d’indice pour sa bonne réponse
shape-data = un fichier de données
shape-source = les listes d’un programme
reading-first = Revenir à la première lecture
reading-lines = Utiliser les lignes entières
reading-run = Utiliser chaque entrée d’une ligne
reading-words = Utiliser chaque mot séparément
reading-counted = Ignorer les nombres
reading-hunspell = Ignorer ce qui suit /
reading-terms = Séparer en terme et définition
reading-table = Séparer en colonnes
reading-column = Utiliser la colonne { $number }
reading-swap = Inverser entrées et indices
reading-columns = Utiliser toutes les colonnes
reading-quiz = Utiliser les bonnes réponses
reading-sheets = Tout utiliser ensemble
reading-header = La première ligne est un titre
reading-no-headings = Utiliser aussi les titres
reading-phrases = Lire comme des expressions
reading-language = Langue : { $language }
reading-phrases-in = Lire en expressions ({ $language })
list-saved = Liste **{ $name }** enregistrée.
list-replaced = Liste **{ $name }** remplacée.
list-default-words = **{ $name }** est maintenant la liste par défaut de Ghost Word.
list-default-phrases = **{ $name }** est maintenant la liste par défaut de La Roue de la fortune.
list-defaults-reset = Les listes intégrées de la langue du serveur sont de nouveau celles par défaut.
list-deleted = Liste **{ $name }** supprimée. Les parties qui l’utilisent la gardent jusqu’à la fin.
list-entry-removed = Entrée **{ $entry }** retirée de **{ $name }**. En tout : { $total }.
list-restored = La liste **{ $name }** est redevenue comme avant.
list-withdrawn = La liste **{ $name }** a été retirée.
list-page = { $first } à { $last } sur { $total }
list-typed-attached = Ce que tu as saisi se trouve dans ce fichier.
list-exported = Voici **{ $name }**. Tu peux modifier ce fichier et le renvoyer.
lists-title = Les listes de ce serveur
lists-none = Aucune pour l’instant. Ajoutes-en une avec /wordlist upload ou /wordlist paste.
lists-defaults = Ghost Word utilise **{ $words }**, et La Roue de la fortune utilise **{ $phrases }**.
lists-built-in = Intégrées : { $names }
lists-way-back = `/wordlist use name: built-in` rétablit les listes intégrées par défaut.

leaderboard-score = { $points } { $points ->
        [one] point
       *[other] points
    }, { $wins } { $wins ->
        [one] victoire
       *[other] victoires
    }
leaderboard-empty = Personne n’a encore gagné ni marqué. Ouvre le bal avec /ghost !
leaderboard-daily = Le mot du jour
leaderboard-page = Page { $page } sur { $pages }
daily-players = Participations : { $count } · Réussites : { $solved }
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
profile-forgiven = Le jour manqué ({ $date }) n’a pas interrompu la série quotidienne. Un jour manqué sur sept est pardonné.
profile-rank = Rang { $rank } sur { $count }
profile-skill = Habileté moyenne : { $skill }
profile-badges = Badges : { $badges }
profile-alt = La carte de profil de { $name }, avec les chiffres et les badges donnés dans le texte
profile-chart = Ghost Word : sauvés, par erreurs
profile-chart-lost = Perdus
card-rank = Rang
card-win-streak = Série vict.
card-daily-streak = Série quotid.
card-skill = Habileté
badge-flawless = Sans faute
badge-close-call = De justesse
badge-poltergeist = Poltergeist dompté
badge-fortune = As de la roue
badge-week = Série de 7 jours
badge-month = Série de 30 jours
forget-question = Ceci efface pour de bon tes résultats, tes points et tes séries sur tous les serveurs. Cela te retire aussi des parties terminées. Appuie sur Supprimer pour continuer.
forget-done = Ton historique est effacé.
settings-title = Paramètres
settings-language = Langue : { $language }
settings-turn = Un tour dure { $seconds } secondes.
settings-turn-unlimited = Les tours n’ont pas de limite de temps.
settings-challenges-on = Les défis sont activés.
settings-challenges-off = Les défis sont désactivés.
settings-zone = Fuseau horaire : { $zone }, où il est { $time }.
settings-day-held = Le mot du jour reste le même pour l’instant, et le prochain arrive { $countdown }.
settings-changed = Enregistré. Cela s’applique dès la prochaine partie.
settings-english-stands-in = Il n’y a pas de liste de mots intégrée dans cette langue : les parties seront en anglais jusqu’à ce que tu en ajoutes une avec /wordlist upload.

setup-title = Configuration de { $channel }
setup-list = Liste : **{ $name }**
setup-list-server = Liste : celle par défaut du serveur
setup-autoplay-on = Le jeu automatique est activé : un mot attend toujours ici.
setup-autoplay-off = Le jeu automatique est désactivé. Avec `autoplay: true`, un mot attend toujours ici.
setup-recap-on = Le récap est activé : chaque jour à { $time } ({ $zone }). `/settings timezone` change le fuseau horaire.
setup-recap-off = Le récap est désactivé. `recap: true` publie ici le mot de la veille et ses meilleurs scores, chaque jour à { $time } ({ $zone }).
setup-recap-elsewhere = Le récap est publié dans { $channel }. `recap: true` le déplace ici.
setup-recap-moved = Un serveur n’a qu’un récap, il a donc quitté { $channel } pour ce salon.
setup-stopped-deleted = ⚠️ La configuration d’un salon a été désactivée, car ce salon a été supprimé.
setup-stopped-closed = ⚠️ La configuration de { $channel } a été désactivée, car Discord ne m’a pas laissé y publier. Vérifie mes permissions, et que je suis bien sur le serveur en tant que bot. Réactive-la ensuite avec /setup.
setup-stopped-no-words = ⚠️ Le jeu automatique a été désactivé dans { $channel }, car sa liste est endommagée ou entièrement bloquée.
setup-permissions-ok = J’ai ici toutes les permissions qu’il me faut.
setup-permissions-missing = ⚠️ Il me manque ces permissions ici : { $permissions }.
setup-saved = Enregistré.
recap-title = Le mot du jour ({ $date })
recap-word = C’était **{ $answer }**
recap-no-one = Personne n’y a joué.
recap-streak = 🔥 Série du serveur : { $count } { $count ->
        [one] jour
       *[other] jours
    }
recap-invitation = Le mot d’aujourd’hui t’attend. Appuie sur **Jouer** !
recap-alt = Le fantôme tout joyeux au-dessus d’une couronne pour { $names }
recap-alt-no-one = Le fantôme au-dessus d’une couronne que personne n’a gagnée
recap-unclaimed = Pour toi aujourd’hui ?

mod-removed = La partie est retirée, sans résultat.
mod-boards-left = Plateaux que je n’ai pas pu supprimer : { $count }. Supprime-les comme tout autre message.
mod-kicked = La place de { $player } est libre. Sans `/mod ban`, cette personne peut revenir.
mod-banned = { $player } n’a plus le droit de jouer sur ce serveur. `/mod unban` lève l’interdiction, et `/mod remove` arrête une partie laissée en plan.
mod-unbanned = { $player } peut de nouveau jouer.
mod-blocked = **{ $word }** est bloqué : il ne sera ni tiré ni accepté dans un défi. Une partie qui l’a déjà continue, sauf si tu utilises `/mod remove`.
mod-unblocked = **{ $word }** n’est plus bloqué.
mod-bans = Personnes interdites de jeu : { $count }
mod-blocked-words = Mots bloqués : { $count }
reset-player = Ceci efface pour de bon l’historique de { $player } sur ce serveur, avec ses victoires et ses séries (résultats : { $results }, points : { $points }). Appuie sur Supprimer pour continuer.
reset-everyone = Ceci lance une nouvelle saison. L’historique de **tout le monde** sur ce serveur est effacé pour de bon, avec les victoires, les séries et les records de marathon (personnes : { $players }, résultats : { $results }, points : { $points }). Les listes, les réglages, les interdictions et les mots bloqués restent. Appuie sur Supprimer pour continuer.
reset-player-done = L’historique de { $player } sur ce serveur est effacé.
reset-everyone-done = Tous les historiques de ce serveur sont effacés. Place à la nouvelle saison !

help-ghost =
    ### 👻 Ghost Word
    Commence avec **/ghost**, puis appuie sur les lettres ou utilise **/guess**. Chaque erreur efface une partie du fantôme, et à la sixième, c’est perdu. **/solve** fait gagner ou coûte une erreur. **/hint** suggère une lettre.
    Avec **/challenge**, tu choisis le secret. **/daily**, c’est un mot par jour, en privé.
help-wheel =
    ### 🎡 La Roue de la fortune
    Commence avec **/wheel**. Tourne la roue avec **/spin** et propose une consonne pour gagner de l’argent, achète une voyelle à 250 $ avec **/vowel** et résous l’énigme avec **/solve** pour garder tes gains.
help-together =
    ### À plusieurs
    Ajoute `mode: turns`, et tes proches peuvent venir avec **/join** et partir avec **/leave** à tout moment. **/board** réaffiche la partie et **/quit** l’arrête.
    Pour toute une soirée, essaie `rounds`, les équipes, une course ou le **/marathon** : vois les boutons ci-dessous.
help-points =
    ### Points
    1 par lettre trouvée, 3 pour finir, et un coup de pouce en coûte 1. Les défis et les listes de moins de 20 entrées n’en rapportent pas. Consulte **/leaderboard** et **/profile** ; **/forget** efface ton historique.
help-lists =
    -# /stats décrit une liste. Les admins ont /wordlist pour les listes, /settings pour le serveur et /setup pour un salon. La modération a /mod.
help-privacy = Politique de confidentialité
help-support = Aide et signalements

help-matches =
    ### 🏆 Matchs
    `/ghost rounds: 5` enchaîne cinq mots à la même table, avec un score et un podium. Jusqu’à 20, dans tous les modes. Ajoute `clues: true` pour voir chaque indice dès le début.
    `/wheel rounds: 3` enchaîne jusqu’à cinq expressions à tour de rôle, et la plus grosse banque l’emporte.
    📋 **Bilan**, sur le podium, montre quels mots ont été difficiles. La personne qui a lancé le match et les admins le reçoivent aussi en feuille de calcul.
    ### 🌙 ⭐ Équipes
    Ajoute `mode: teams` à l’un des deux jeux. Jusqu’à 100 personnes appuient sur **Rejoindre**, et chacune va dans la plus petite équipe. Tout membre de l’équipe qui a la main peut jouer. Les points et l’argent vont à l’équipe.
help-races =
    ### 🏁 Courses
    `/ghost mode: race rounds: 5` donne les mêmes mots à 500 personnes au plus, chacune sur son plateau privé. Appuie sur **Jouer** pour commencer ou reprendre, et sur **Suivant** après chaque mot.
    Qui trouve le plus de mots gagne. À égalité, on regarde qui a le moins d’erreurs et de coups de pouce, puis le meilleur temps.
    Une course dure deux minutes par mot, et s’arrête plus tôt si au moins deux personnes ont joué et que tout le monde a fini. Avec `minutes`, elle peut durer jusqu’à une semaine, comme un devoir à la maison. La personne qui l’a lancée ou la modération peut appuyer sur **Terminer**.
    Pendant ta course, **/guess**, **/solve** et **/hint** s’appliquent à ton propre plateau.
help-marathon =
    ### 🏃 Marathon
    Avec **/marathon**, on enchaîne les mots ensemble jusqu’à ce que l’un d’eux s’échappe : trois faciles, cinq normaux, quatre difficiles, puis le poltergeist.
    Chaque salon a un record par liste. Sauras-tu le battre ?
help-daily =
    ### ☀️ Le mot du jour
    `/daily`, c’est le même mot pour tout le serveur, à jouer une fois par personne, en privé. Qui a le moins d’erreurs et de coups de pouce remporte la journée.
    Le mot change à minuit, heure du serveur, et une partie que tu as commencée reste ouverte une heure de plus.
    Trouve-le jour après jour pour faire une série. Un jour manqué sur sept est pardonné, mais un mot perdu met fin à la série.
    ### 🏅 Badges
    `/profile` affiche les tiens. Finis un mot sans erreur ni coup de pouce, ou après cinq erreurs de ta part. Bats le poltergeist, trouve une expression à la roue, ou tiens une série quotidienne de 7 ou 30 jours.
help-channels =
    ### 🧵 Fils
    Un salon accueille une partie à la fois. Ajoute `thread: true` à **/ghost**, **/wheel** ou **/marathon** pour avoir ton propre fil.
    ### 🏠 Un salon qui tourne tout seul
    Les admins y lancent **/setup** :
    `autoplay: true` garde un mot prêt pour qui veut jouer
    `recap: true` publie chaque jour le mot de la veille et ses meilleurs scores, à l’heure fixée par `hour`
    `list` donne au salon sa propre liste
    `/settings timezone` règle le début de la journée du serveur.
help-fair-play =
    ### ⚖️ Fair-play
    À plusieurs, une erreur dans une partie ouverte impose 10 secondes de pause, sauf si quelqu’un d’autre trouve une lettre avant.
    Trouve une lettre d’un mot qui est sauvé, et ta série de victoires s’allonge. Une partie arrêtée par quelqu’un d’autre ne compte pas.
    Chaque jour, tes 10 premières parties sans personne d’autre rapportent des points. Les courses et le mot du jour en rapportent toujours.
    Après plus de 2 coups de pouce, finir ne rapporte rien, et le classement du jour compte un coup de pouce comme une erreur.
help-moderation =
    ### 🛡️ Modération
    Un défi avec une insulte, une obscénité ou un lien est refusé, mais aucun filtre n’est complet. Avec Gérer les messages, tu peux utiliser :
    `/mod remove` pour arrêter la partie de ce salon et supprimer ses plateaux
    `/mod kick` pour libérer une place, et `/mod ban` pour interdire à quelqu’un de jouer
    `/mod block` pour écarter un mot de toutes les parties
    `/mod show` pour lister les interdictions et les mots bloqués, jusqu’à 500 de chaque
    Les admins peuvent aussi effacer des historiques avec `/mod reset` et désactiver les défis avec `/settings`.

about-ghost = Lancer Ghost Word : trouve le mot avant que le fantôme ne disparaisse
about-challenge = Choisir un mot à faire deviner aux autres
about-wheel = Lancer La Roue de la fortune
about-marathon = Sauver des mots à la chaîne, ensemble, pour battre le record de ce salon
about-guess = Proposer une lettre, ou une consonne après avoir tourné la roue
about-solve = Donner le mot ou l’expression en entier
about-spin = Tourner la roue
about-vowel = Acheter une voyelle pour 250 $
about-hint = Obtenir la meilleure lettre à tenter, contre un point
about-board = Réafficher le plateau
about-quit = Arrêter la partie
about-join = Prendre une place
about-leave = Libérer ta place
about-stats = Afficher la taille d’une liste et la fréquence de ses lettres
about-daily = Jouer au mot du jour en privé
about-leaderboard = Afficher le classement de ce serveur
about-profile = Afficher l’historique d’une personne
about-forget = Effacer ton historique sur tous les serveurs
about-help = Découvrir les règles et les commandes
about-settings = Afficher ou modifier les paramètres de ce serveur
about-setup = Afficher ou modifier ce que ce salon fait tout seul
about-wordlist = Gérer les listes de ce serveur
about-wordlist-upload = Ajouter ou remplacer une liste à partir d’un fichier
about-wordlist-paste = Ajouter ou remplacer une liste à partir d’un texte collé
about-wordlist-list = Afficher les listes de ce serveur
about-wordlist-show = Parcourir une liste page par page
about-wordlist-add = Ajouter des entrées à une liste
about-wordlist-remove = Retirer une entrée d’une liste
about-wordlist-edit = Modifier toute une liste dans un formulaire
about-wordlist-use = Choisir la liste par défaut
about-wordlist-export = Télécharger une liste
about-wordlist-delete = Supprimer une liste
about-mod = Modérer les parties de ce serveur
about-mod-remove = Arrêter sans résultat la partie de ce salon et supprimer ses plateaux
about-mod-kick = Libérer la place de quelqu’un dans ce salon
about-mod-ban = Interdire à quelqu’un de jouer sur ce serveur
about-mod-unban = Autoriser de nouveau quelqu’un à jouer
about-mod-block = Écarter un mot de toutes les parties de ce serveur
about-mod-unblock = Autoriser de nouveau un mot bloqué
about-mod-show = Lister les interdictions et les mots bloqués
about-mod-reset = Effacer l’historique de quelqu’un, ou de tous pour une nouvelle saison (admins)
option-list = Quelle liste (par défaut : celle du salon ou du serveur)
option-mode = Qui peut jouer
option-difficulty = La difficulté du secret
option-rounds = Combien de mots jouer, avec un score et un podium (par défaut : un seul)
option-clues = Afficher l’indice de chaque mot dès le début, si la liste en contient
option-minutes = La durée d’une course en minutes, jusqu’à une semaine (par défaut : 2 par mot)
option-wheel-rounds = Combien d’expressions joue un groupe (par défaut : 3)
option-letter = Une lettre
option-answer = Le mot ou l’expression en entier
option-game = Quel jeu (par défaut : les deux)
option-period = Quelle période (par défaut : depuis le début)
option-profile-player = L’historique de qui (par défaut : le tien)
option-file = Texte brut, CSV, JSON, YAML, XLSX, ODS, ou une liste en Python ou JavaScript
option-name = Le nom de la liste
option-kind = Ce que contient la liste (par défaut : des mots, ou ce qu’elle contenait avant)
option-entry = Le mot ou l’expression
option-language = La langue
option-column = Le nom ou le numéro de la colonne qui contient les entrées
option-default = En faire la liste par défaut du serveur (par défaut : oui)
option-turn_seconds = La durée d’un tour : de 10 à 3600 secondes, ou 0 pour aucune limite
option-challenges = Si l’on peut proposer son propre secret avec /challenge
option-player = Quelle personne
option-word = Un mot ou une expression
option-reset-player = L’historique de qui (par défaut : de tout le monde)
option-thread = Jouer dans un nouveau fil public
option-timezone = Le fuseau horaire qui rythme la journée du serveur, comme Europe/Berlin (par défaut : UTC)
option-setup-list = La liste par défaut de ce salon, ou built-in pour celle du serveur
option-autoplay = Garder ici une partie de Ghost Word prête pour qui veut jouer
option-recap = Publier ici chaque jour le mot de la veille et ses meilleurs scores
option-hour = L’heure du récap, dans le fuseau horaire du serveur (par défaut : 8)

terminal-player = Détective
terminal-ask-file = Fichier de dictionnaire (Entrée pour celui intégré) :
terminal-ask-play = Jouer à Ghost Word ? (o/n)
terminal-ask-again = Rejouer ? (o/n, ou /review)
terminal-ask-again-match = Rejouer ? (o/n, /review ou /report)
terminal-yes = o oui
terminal-no = n non
terminal-yes-or-no = Réponds par o ou n, s’il te plaît.
terminal-ask-guess = Lettre (ou /solve MOT, /hint, /quit) :
terminal-menu = 1 Tourner, 2 Acheter une voyelle ({ $price } $), 3 Résoudre, 4 Arrêter :
terminal-bad-choice = Choisis 1, 2, 3 ou 4, s’il te plaît.
terminal-ask-consonant = Consonne :
terminal-ask-vowel = Voyelle :
terminal-ask-answer = L’expression en entier :
terminal-english-stands-in = Il n’y a pas de liste intégrée dans cette langue, celle-ci est donc en anglais.
terminal-no-token =
    Pour lancer le bot Discord, ghostword a besoin d’un jeton :
    1. Crée une application sur https://discord.com/developers/applications
    2. Sur sa page Bot, appuie sur Reset Token et copie le jeton.
    3. Relance avec ce jeton dans DISCORD_TOKEN, ou mets DISCORD_TOKEN=... dans un fichier nommé .env
    Pas besoin de jeton pour jouer ici, avec `ghostword play` ou `ghostword wheel`.
terminal-offer-game = Plutôt une partie ici ? (o/n)

doctor-ok = ok
doctor-warning = avertissement
doctor-problem = problème
doctor-token = Discord accepte le jeton, pour l’application { $name }.
doctor-token-missing = Il n’y a pas de jeton. Copie-le dans DISCORD_TOKEN depuis la page Bot du portail des développeurs.
doctor-token-wrong = Discord refuse le jeton. Appuie sur Reset Token sur la page Bot du portail des développeurs, et copie le nouveau dans DISCORD_TOKEN.
doctor-no-discord = Le jeton n’a pas été vérifié ({ $cause }). Vérifie le réseau, ainsi que DISCORD_API_URL si cette variable est définie.
doctor-sessions = Connexions que Discord autorise encore aujourd’hui : { $count }.
doctor-sessions-spent = Discord n’autorise plus assez de connexions aujourd’hui ({ $count }). Arrête tout autre programme qui utilise ce jeton. Minutes avant que le bot puisse démarrer : { $minutes }.
doctor-database = La base de données est prête.
doctor-database-new = La base de données est nouvelle et sera initialisée au premier démarrage.
doctor-database-unusable = La base de données est inutilisable ({ $cause }). Vérifie DATABASE_URL et consulte docs/hosting.md.
doctor-endpoint = Aucun point de terminaison d’interactions n’est défini, les commandes arrivent donc au bot.
doctor-endpoint-set = Un point de terminaison d’interactions est défini, aucune commande n’arrive donc au bot. Vide le champ Interactions Endpoint URL sur la page General Information du portail.
doctor-code-grant = Le bot rejoint un serveur sans code d’autorisation.
doctor-code-grant-required = Le lien d’invitation ne peut pas ajouter le bot. Désactive Requires OAuth2 Code Grant sur la page Bot du portail.
doctor-install-link = Aucun lien d’installation n’omet le bot.
doctor-install-link-lacking = Le lien d’installation du portail omet le bot ou ses permissions, les tours manqués ne seraient donc pas annoncés. Sur la page Installation, donne à Guild Install le scope bot et ces permissions : { $permissions }.
doctor-user-install = L’application n’est proposée qu’aux serveurs.
doctor-user-install-offered = Les gens peuvent ajouter l’application à leur propre compte, où elle n’a aucune commande. Désactive User Install sur la page Installation du portail.
doctor-privacy = /help renvoie à une politique de confidentialité.
doctor-privacy-missing = /help ne renvoie à aucune politique de confidentialité, alors que les conditions de Discord en demandent une. Publie docs/privacy.md et définis PRIVACY_URL.
doctor-invitation = Invite le bot avec { $link }
