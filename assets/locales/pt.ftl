### Model-written translation of en.ftl, in Brazilian Portuguese.

thousands-separator = { "." }
percent = { $figure }%
money = $ { $amount }

game-ghost = Ghost Word
game-wheel = Roda da Fortuna
game-both = Os dois jogos
game-daily = Palavra do dia
mode-open = Aberto
mode-turns = Por turnos
mode-solo = Solo
mode-teams = Em equipes
mode-race = Corrida
marathon = Maratona
party = Festa
team-moon = Equipe Lua
team-star = Equipe Estrela
difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil
difficulty-poltergeist = Poltergeist
period-all = Desde sempre
period-today = Hoje
period-week = Esta semana
period-month = Este mês
period-last-week = Semana passada
period-last-month = Mês passado
kind-words = Palavras
kind-phrases = Frases
size-words = { $count } { $count ->
        [one] palavra
       *[other] palavras
    }
size-phrases = { $count } { $count ->
        [one] frase
       *[other] frases
    }

button-spin = Girar
button-solve = Resolver
button-hint = Dica
button-quit = Encerrar
button-join = Entrar
button-leave = Sair
button-again = Jogar de novo
button-review = Análise
button-share = Compartilhar
button-define = Wikcionário
button-delete = Apagar
button-undo = Desfazer
button-keep-skipped = Manter
button-play = Jogar
button-remind = Lembre-me
button-next = Próxima
button-show-board = Tabuleiro atual
button-previous = Anterior
button-thread = Jogar em um tópico
button-finish = Finalizar
button-podium = Pódio
button-report = Relatório
button-practice = Praticar
button-more-time = Mais tempo
button-help-basics = O básico
button-start = Começar
button-shuffle = Embaralhar
button-cancel = Cancelar
button-my-word = Minha palavra
button-another-game = Outro jogo
button-help-night = Noite de jogos
button-help-modes = Mais jeitos de jogar
button-help-daily = Palavra do dia e pontos
button-help-lists = Listas
button-help-class = Aprender
button-help-admins = Para admins
menu-letters = Escolha uma letra: { $range }
menu-vowels = Compre uma vogal
form-solve-answer = A palavra ou frase inteira
form-challenge = Pense em uma palavra
form-challenge-secret = Sua palavra ou frase
form-challenge-clue = Uma pista (opcional)
form-paste = Cole uma lista
form-paste-text = Palavras ou frases, uma por linha
form-add = Adicione a uma lista
form-edit = Edite uma lista
form-entries = Uma por linha ou: palavra | pista | categoria

letters-hit = Acertos: { $letters }
letters-missed = Erros: { $letters }
category = Categoria: { $category }
clue = Pista: { $clue }
letter-absent = { $variant ->
        [0] Nem sombra dessa letra.
        [1] Ih, não tem.
       *[2] Não foi dessa vez.
    }
letter-cheer = { $variant ->
        [0] Boa!
        [1] Na mosca!
       *[2] Que assombro!
    }
letter-present = { $count ->
        [one] Aparece uma vez.
       *[other] Aparece { $count } vezes.
    }
wrong-answer = { $name } arriscou uma resposta e errou.
wrong-accents = **{ $answer }** está certo, menos pelos acentos. Em uma prova, isso conta como um erro.
right-spelling = ✍️ Escreve-se assim: **{ $spelling }**
wrong-answer-shown = { $name } arriscou **{ $answer }**. { $variant ->
        [0] Valeu a coragem, mas não!
        [1] Adorei, mas não é isso.
       *[2] Quem me dera!
    }
right-answer = { $name } matou a charada!
recent-wrong-answer = errou a resposta
recent-bankrupt = perdeu tudo
recent-lose-a-turn = passou a vez
left-unsolved = 👋 Até a próxima! Era **{ $answer }**
alt-blank = lacuna
alt-space = espaço
alt-misses = Letras erradas: { $letters }.
alt-turn = Quem joga agora é { $name }.
hint = 💡 Psiu, { $name }! **Tente a letra { $letter }**. A chance de ela estar na resposta é de { $odds }.
hint-by-frequency = 💡 Psiu, { $name }! **Tente a letra { $letter }**. Ela é bem comum.
board-list = Lista: { $name }
board-language = Idioma: { $language }
language-tip = Psiu! Também jogo em português, com palavras em português. É só pedir para alguém que seja admin usar `/settings language`.
turn = Quem joga: { $player }
up-next = Depois: { $names }
seats-empty = Ninguém entrou ainda. Aperte Entrar para jogar.
seats-one = { $name } está jogando. Aperte Entrar para jogar também.
news-joined = { $name } entrou. Chega mais!
news-left = { $name } saiu.
news-skipped = O tempo acabou, e { $name } perdeu a vez.
news-unseated = { $name } deixou o tempo acabar duas vezes seguidas e está fora da partida.
news-kicked = A moderação tirou { $name } da partida.
news-ended = { $name } encerrou a partida.
news-walked-away = Todo mundo sumiu, então a partida termina aqui.
still-there = ⏳ Ainda está aí? Jogue para a partida continuar: sua vez termina { $countdown }.
turn-ping = { $player }, é a sua vez!
see-newest-board = Recebido! O tabuleiro mais recente mostra como está o jogo.
waiting = Esta palavra está dando sopa: é só chutar uma letra. Se você preferir começar sua própria partida, ela substitui esta.
points-withheld = Desta vez, { $name } não ganha pontos no ranking. A cada dia, só valem pontos as { $limit } primeiras palavras que você joga sem companhia, inclusive as de corridas. Chame alguém ou volte amanhã!
cannot-post = Não posso postar aqui por conta própria, então não consigo avisar quando alguém perde a vez. Admins podem me dar a permissão que falta: { $permissions }.
posts-refused = O Discord não me deixa avisar aqui quando alguém perde a vez. Admins podem me adicionar ao servidor como bot, com permissão para: { $permissions }.
skip-by-press = Quando o tempo acabar, qualquer outra pessoa pode pular esta vez apertando qualquer botão do tabuleiro.
reply-made-private = O Discord mostrou minha resposta só para você, mas você pode continuar jogando. Para mostrar a partida a todos, tente /board. Se continuar privado, peça a um admin que dê aos membros a permissão Usar aplicativos externos ou que me adicione ao servidor.
permission-view-channel = Ver canal
permission-send-messages = Enviar mensagens
permission-send-in-threads = Enviar mensagens em tópicos
permission-attach-files = Anexar arquivos
permission-embed-links = Inserir links
permission-create-threads = Criar tópicos públicos
running-board = Partida em andamento: { $link }
thread-opened = 🧵 { $name } começou uma partida em { $thread }.

ghost-intro = { $variant ->
        [0] Buu! Descubra a palavra antes que eu suma.
        [1] Oba, visita! Adivinhe a palavra enquanto ainda estou inteiro.
       *[2] A cada erro, eu sumo um pouquinho. Escolha uma letra!
    }
ghost-fades = { $misses ->
        [1] Lá se foi uma perna! Virei saci.
        [2] Perna pra quê? Eu flutuo.
        [3] Tá bom, dou o braço a torcer.
        [4] Olha, mãe, sem as mãos!
       *[5] Cuidado, estou quase perdendo a cabeça!
    }
poltergeist-intro = Hihihi! Vivo trocando de palavra, mas nunca minto. Quero ver você me encurralar!
poltergeist-taunt = { $variant ->
        [0] Hihihi!
        [1] Comeu poeira!
       *[2] Você não me pega!
    }
poltergeist-hint = 💡 Psiu, { $name }! **Tente a letra { $letter }**. É a letra mais provável, mas eu posso trocar de palavra para fugir dela!
poltergeist-dodges = { $count ->
        [0] Nem precisei trocar de palavra.
        [one] Troquei de palavra uma vez.
       *[other] Troquei de palavra { $count } vezes.
    }
poltergeist-won = 🎉 Fiquei sem saída! { $name } venceu, eu admito. Era **{ $answer }**
poltergeist-lost = Hihihi, escapei! Era **{ $answer }**
ghost-set-by = desafio de { $name }
ghost-guess = { $name } chutou **{ $letter }**.
ghost-won = 🎉 { $variant ->
        [0] Parabéns! { $name } venceu e me salvou!
        [1] { $name } venceu, e eu estou inteirinho de novo!
       *[2] { $name } venceu! Foi uma vitória do outro mundo.
    } Era **{ $answer }**
ghost-lost = { $variant ->
        [0] Puf! Sumi.
        [1] Tomei chá de sumiço, mas eu volto.
       *[2] Essa a gente perdeu. Acontece!
    } Era **{ $answer }**
challenge-ended = Este desafio acabou antes da hora, então não conto a resposta. Sou um túmulo!
challenge-found = { $player }, seu desafio acabou: { $name } matou a charada!
challenge-not-found = { $player }, seu desafio acabou, e ninguém acertou.
challenge-race-over = { $player }, seu desafio acabou.
misses-left = { $count ->
        [0] Não dá mais para errar
        [one] Resta { $count } erro
       *[other] Restam { $count } erros
    }
words-match = { $count } { $count ->
        [one] palavra possível
       *[other] palavras possíveis
    }
phrases-match = { $count } { $count ->
        [one] frase possível
       *[other] frases possíveis
    }
ghost-alt = Um fantasma simpático com { $parts } de suas 6 partes.
ghost-alt-saved = O fantasma comemora, inteiro de novo.
ghost-alt-gone = Do fantasma, só sobraram uns brilhinhos.
ghost-alt-leaving = O fantasma dá tchau.
poltergeist-alt = Um poltergeist de sorriso maroto com { $parts } de suas 6 partes.
review-title = Análise
review-empty = Ninguém chutou nada.
review-none = Só consigo analisar uma partida jogada até o fim, com uma palavra que esteja na lista.
review-best = a melhor era { $letter }, { $odds }
review-was-best = a melhor escolha
review-hinted = com dica
review-player = { $name }: habilidade { $skill }, sorte { $luck }
review-player-hinted = { $name }: só seguiu dicas, sorte { $luck }
review-legend = Cada chute mostra a chance que tinha de dar certo. Habilidade é o quanto você chegou perto das melhores escolhas. Sorte é quantos acertos você teve além do esperado. A resposta certa é sempre a melhor escolha, e as letras das dicas não contam para a habilidade.
review-chart = Palavras ainda possíveis
daily-footer = Palavra do dia ({ $date }). A próxima sai { $next }.
daily-theme = O tema de hoje: **{ $theme }**
theme-animals = Animais
theme-countries = Países
theme-food = Comida
theme-home = Casa
theme-jobs = Profissões
theme-music = Música
theme-nature = Natureza
theme-science = Ciência
theme-spooky = Terror
theme-sports = Esportes
theme-travel = Viagens
share-won = { $name } descobriu a palavra do dia ({ $date }) com { $count } { $count ->
        [one] erro
       *[other] erros
    }.
share-lost = { $name } deixou escapar a palavra do dia ({ $date }).

wheel-intro-solo = Gire e peça uma consoante para ganhar dinheiro. Uma vogal ou uma dica custa $ { $price }. Resolva a frase para ficar com o seu dinheiro. Se cair no PERDE TUDO ou errar a resposta, a partida acaba.
wheel-intro-group = Gire e peça uma consoante para ganhar dinheiro. Uma vogal ou uma dica custa $ { $price }. Quem erra passa a vez. Só quem resolve a frase fica com o dinheiro que ganhou nesta rodada.
round = Rodada { $round } de { $rounds }
spun-cash = { $variant ->
        [0] { $name } girou a roda.
        [1] { $name } caprichou no giro.
       *[2] Gira, gira, gira... Boa sorte, { $name }!
    }
spun-bankrupt = Ah, não! { $name } caiu no **PERDE TUDO**.
spun-lose-a-turn = Opa! { $name } caiu no **Passa a vez**.
wheel-consonant = { $name } pediu **{ $letter }**.
wheel-vowel = { $name } comprou **{ $letter }**.
hint-bought = A dica custou $ { $price }, e essa letra não rende dinheiro quando for jogada.
only-vowels = Só faltam vogais.
earnings = Ganhos: $ { $amount }
earnings-of = Ganhos: $ { $amount } para { $name }
spin-due = **Valendo $ { $amount }** · Peça uma consoante.
round-won = 🎉 { $name } venceu a rodada e pôs $ { $amount } no cofre! Era **{ $answer }**
banked = No cofre: { $standings }
wheel-won = 🎉 { $name } venceu e leva tudo para casa! Era **{ $answer }**
wheel-lost = Não deu, e lá se foi o dinheiro. Era **{ $answer }**
wedge-bankrupt = PERDE TUDO
wedge-lose-a-turn = Passa a vez
wheel-winner = Venceu!
wheel-bank = Cofre { $money }
player-number = Jogador { $number }
more-players = mais { $count }

toss-up = Rodada relâmpago
bonus-round = Rodada final
toss-up-intro = A cada poucos segundos, uma letra aparece. Quem apertar **Resolver** e acertar primeiro põe $ { $prize } no cofre e começa a próxima rodada. É só uma tentativa por pessoa!
toss-up-last-call = Não vai aparecer mais nenhuma letra. Última chance!
toss-up-locked-out = Fora desta rodada: { $names }
toss-up-won = 🎉 { $name } venceu a rodada relâmpago e pôs $ { $amount } no cofre! Era **{ $answer }**
toss-up-unsolved = Ninguém acertou essa, então segue o jogo. Era **{ $answer }**
toss-up-out = Fora
toss-up-alt = Um raio anuncia a rodada relâmpago, valendo $ { $prize }.
bonus-pick = { $name } está na frente e joga pelo prêmio do envelope! Escolha três consoantes e uma vogal. Depois, você tem { $seconds } segundos para resolver.
bonus-solve = { $name }, aperte **Resolver**! Tente quantas vezes quiser até o tempo acabar.
bonus-given = De brinde: { $letters }
bonus-picked = Escolhidas: { $letters }
bonus-won = 🎉 { $name } venceu a rodada final, e o envelope tem **$ { $amount }**! Era **{ $answer }**
bonus-lost = Não deu, e lá se foi o prêmio final. Era **{ $answer }**
bonus-missed-prize = O envelope tinha $ { $amount }.
bonus-alt = Um envelope lacrado, sob um holofote, guarda o prêmio da rodada final.
bonus-alt-opened = O envelope da rodada final está aberto e mostra $ { $amount }.

lobby-title = Noite de jogos
lobby-about-ghost = Chute letras e descubra a palavra antes que o fantasma suma.
lobby-about-wheel = Gire, peça letras e resolva. Com duas pessoas ou mais, tem rodadas extras, como na TV.
lobby-about-party = Cada pessoa traz uma palavra, e as outras adivinham.
lobby-about-race = Todo mundo recebe as mesmas palavras, e só você vê o seu tabuleiro.
lobby-about-marathon = Descubra uma palavra atrás da outra, em grupo, até não conseguir resolver uma.
lobby-about-open = Qualquer pessoa chuta a qualquer hora
lobby-about-turns = Uma pessoa de cada vez
lobby-about-teams = Duas equipes se revezam
pace-quick = Rápido
pace-usual = Padrão
pace-day = Um dia
pace-seconds = { $count } { $count ->
        [one] segundo
       *[other] segundos
    } por turno
pace-a-day = Um dia para cada turno
pace-unlimited = Sem limite de tempo
size-rounds = { $count } { $count ->
        [one] rodada
       *[other] rodadas
    }
lobby-players = Participantes ({ $count }): { $names }
lobby-no-players = Ninguém entrou ainda.
lobby-wins = 🏆 Vitórias da noite: { $standings }
lobby-how = Aperte **Entrar** para jogar. { $name } aperta **Começar** quando todo mundo tiver entrado.
lobby-how-party = Aperte **Minha palavra** para trazer uma palavra (✍️), ou **Entrar** para só adivinhar. { $name } aperta **Começar** quando todo mundo tiver entrado.
lobby-cancelled = Esta sala foi fechada. Abra outra com /play.
lobby-lapsed = Esta sala fechou depois de { $minutes } minutos sem movimento. Abra outra com /play.
party-intro = Cada letra certa vale 1 ponto. Se você terminar a palavra, ganha também 1 ponto por erro que ainda restar. Quem escolheu a palavra ganha 1 ponto por erro cometido, e mais 3 se ela estiver no dicionário e ninguém acertar.
party-setter-earned = { $name } escolheu esta palavra e ganha { $count } { $count ->
        [one] ponto
       *[other] pontos
    }.

word-of = Palavra { $round } de { $rounds }
word-number = Palavra { $round }
match-intro = Cada letra certa vale 1 ponto. Se você terminar a palavra, ganha também 1 ponto por erro que ainda restar. Uma dica custa 1 ponto.
score = Placar: { $standings }
and-more = e mais { $count }
points = { $count } { $count ->
        [one] ponto
       *[other] pontos
    }
misses = { $count } { $count ->
        [one] erro
       *[other] erros
    }
hints = { $count } { $count ->
        [one] dica
       *[other] dicas
    }
news-joined-team = { $name } entrou na { $team }.
news-team-skipped = O tempo da { $team } acabou.
news-deserted = As duas equipes sumiram, então o torneio termina aqui.
news-idle = Faz um dia que ninguém joga, então a partida termina aqui.
out-of-words = Todas as palavras desta lista estão bloqueadas ou sendo usadas em uma corrida ou como palavra do dia. Não há mais nada para jogar, então o torneio termina aqui.
team-empty = aperte Entrar e encare a outra equipe!
marathon-intro = Quantas palavras seguidas você descobre? Primeiro vêm três palavras fáceis, depois cinco normais e quatro difíceis. Em seguida, você joga contra o poltergeist.
marathon-record = Recorde: { $count }
marathon-saved = Palavras seguidas: { $count }
marathon-beaten = 🏆 Novo recorde do canal! Que show, { $names }!
podium-title = Pódio
podium-won = { $count ->
        [one] { $names } venceu!
       *[other] { $names } empataram e dividem a vitória!
    }
podium-empty = Ninguém jogou desta vez.
podium-no-winner = Ninguém venceu desta vez. Mais sorte na próxima!
podium-cut-short = Alguém que estava jogando encerrou antes da hora, então ninguém vence. O placar estava assim:
podium-best = Destaques: { $names }
podium-alt = O fantasma comemorando acima de um pódio. { $places }
scoreboard-title = Ninguém venceu
scoreboard-alt = O fantasma acima de um placar sem vencedor. { $places }
report-title = Relatório · as mais difíceis primeiro
report-solved-by = resolvida por { $name }
report-solved-count = resolvida por { $solved } de { $tried }
report-unsolved = não resolvida
report-place = Sua posição: { $place } de { $count }
report-own-title = Seu resultado
report-misspelled = acentos errados
report-while-racing = A corrida ainda está rolando. As palavras que você não terminou estão ocultas.
report-ends-your-race = A corrida ainda está rolando. Você já viu as palavras, então não pode mais participar dela.
practice = Prática
practice-intro = Só você vê este tabuleiro, e ele não dá pontos. Se errar uma palavra, eu pergunto de novo mais tarde.
practice-comes-back = 🔁 Esta vai voltar até você escrever certo, sem dica e com no máximo um erro.
practice-done = 🎓 Fim desta prática! Agora você sabe { $known } de { $total } { $total ->
        [one] palavra
       *[other] palavras
    } de **{ $name }**.
progress-title = Progresso em { $name }
progress-counts = Pessoas: { $players } · Corridas: { $races }. As palavras mais difíceis são:
progress-known-by = sabida por { $known } de { $players }
progress-sheets-left-out = Há resultados demais para uma planilha, então deixei de fora as abas mais longas. Abas omitidas: { $count }.
progress-note = Os resultados ficam guardados por 180 dias. Uma corrida só entra quando termina. Para ver os resultados de uma corrida em andamento, aperte Relatório na mensagem da corrida.
sheet-players = Pessoas
sheet-words = Palavras
sheet-races = Corridas
sheet-hardest = Palavras mais difíceis
sheet-answers = Respostas nas corridas
column-place = Posição
column-player = Pessoa
column-id = ID do Discord
column-team = Time
column-solved = Palavras resolvidas
column-played = Palavras jogadas
column-points = Pontos
column-misses = Erros
column-hints = Dicas
column-seconds = Tempo em segundos
column-words-in-all = Palavras no total
column-words-known = Palavras sabidas
column-words-met = Palavras vistas
column-list = Lista
column-date = Data
column-last-played = Última vez
column-race = Corrida
column-test = Prova
column-by-admin = Começada por um admin
column-round = Número
column-word = Palavra
column-clue = Pista
column-known = Sabida
column-met-by = Pessoas que a viram
column-known-by = Pessoas que a sabem
column-wrong = Tentativas erradas

race-intro = Todo mundo recebe as mesmas palavras, e só você vê o seu tabuleiro. Aperte **Jogar**!
race-test = Prova
test-rules = Não há dicas, e as respostas precisam dos acentos certos. No fim, só os três melhores aparecem.
test-progress = Começaram: { $started } · Terminaram: { $finished }
test-podium = Participantes: { $count }. Aperte **Relatório** para ver sua posição em particular.
race-challenge-intro = Cada pessoa pode jogar esta palavra uma vez, e só você vê o seu tabuleiro. Aperte **Jogar**!
race-rules = Vence quem resolver mais palavras. No empate, quem tiver mais pontos e, depois, o menor tempo.
race-ends = ⏳ Termina { $countdown }
race-over = Esta corrida acabou.
race-empty = Ninguém começou ainda.
race-solved = { $solved }/{ $rounds } resolvidas
race-more = e mais { $count } { $count ->
        [one] participante
       *[other] participantes
    }
race-press-next = Aperte **Próxima** quando quiser. O tempo está correndo!
race-done = 🏁 Terminou! Você resolveu { $solved } de { $rounds } em { $time }. O pódio sai quando a corrida acabar.
race-cannot-post = Não consigo postar aqui por conta própria. Quando o tempo acabar, aperte o primeiro botão abaixo para ver o pódio.

refuse-not-one-letter = Uma letra por vez, por favor. Para arriscar a resposta inteira, digite /solve e depois a resposta.
refuse-not-a-letter = Isso não vale como letra nesta partida. Escolha uma destas: { $letters }.
refuse-already-guessed = A letra **{ $letter }** já foi. Tente outra!
refuse-wrong-length = A resposta tem { $count } { $count ->
        [one] letra
       *[other] letras
    }, então não pode ser essa. Não conta como erro, tente de novo!
refuse-already-answered = Essa resposta já foi. Tem outra?
refuse-empty-answer = Essa resposta não tem letras. Digite a frase inteira.
refuse-nothing-to-hint = Não há mais letras para sugerir. Hora de resolver!
refuse-no-wheel-here = No Ghost Word não tem roda. Escolha uma letra com /guess.
refuse-unplayable = Não consigo usar essa palavra ou frase (motivo: { $reason }). Tente outra. As letras deste jogo são { $letters }.
refuse-spin-first = Gire primeiro, depois peça uma consoante. Para comprar uma vogal, use /vowel.
refuse-consonant-due = Você acabou de girar, agora peça uma consoante.
refuse-not-a-consonant = Isso é uma vogal. Peça uma consoante. Não precisa girar de novo.
refuse-not-a-vowel = Isso não é uma vogal. As vogais são { $letters }.
refuse-cannot-afford-vowel = Uma vogal custa $ { $price } e você tem $ { $amount }. Gire ou resolva.
refuse-cannot-afford-last-vowels = Uma vogal custa $ { $price } e você tem $ { $amount }. Só faltam vogais, então tente resolver.
refuse-cannot-afford-hint = Uma dica custa $ { $price } e você tem $ { $amount }. Ganhe mais um pouco com uma consoante primeiro.
refuse-already-hinted = Uma dica já indicou o **{ $letter }**, e ninguém jogou essa letra ainda. Jogue-a primeiro!
refuse-no-vowels-left = Todas as vogais já foram compradas. Gire ou resolva.
refuse-no-consonants-left = Todas as consoantes já foram pedidas. Compre uma vogal ou resolva.
refuse-only-vowels-left = Só faltam vogais, então não adianta girar. Compre uma vogal ou resolva.
refuse-only-solve = Agora só dá para resolver. Aperte Resolver ou use /solve.
refuse-locked-out = Você já usou sua tentativa nesta rodada relâmpago. Na próxima rodada você volta!
refuse-pick-first = Primeiro escolha três consoantes e uma vogal. Aperte as letras ou use /guess.
refuse-consonants-picked = Você já tem suas três consoantes. Agora escolha uma vogal.
refuse-vowel-picked = Você já tem sua vogal. Agora escolha uma consoante.
refuse-letter-given = Você já tem a letra **{ $letter }**. Escolha outra!
refuse-rounds-need-turns = A partida solo tem só uma rodada. Para jogar mais, escolha `mode: turns` ou `mode: teams`.
refuse-rounds-out-of-range = Escolha de 1 a { $limit } rodadas.
refuse-minutes-out-of-range = Uma corrida dura de 1 a { $limit } minutos.
refuse-minutes-need-race = Só as corridas têm duração em minutos. Adicione `mode: race` ou tire `minutes`.
refuse-test-needs-race = Só uma corrida pode ser uma prova. Adicione `mode: race` ou tire `test`.
refuse-no-hints-in-test = Em uma prova não há dicas. Escolha uma letra ou dê a resposta.
refuse-poltergeist-cannot-race = O poltergeist troca de palavra a cada chute, então cada participante teria uma diferente. Mude `difficulty` ou `mode`.
refuse-poltergeist-has-no-clue = O poltergeist nunca se decide por uma palavra, então não tem pista para dar. Tire `clues` ou mude `difficulty`.
refuse-round-over = Essa rodada já acabou, então sua jogada não valeu e não custou nada. Jogue no tabuleiro mais recente ou use /board.
refuse-earlier-answer = Essa foi a resposta de uma rodada anterior. Não conta como erro, tente outra!
refuse-not-your-teams-turn = É a vez da { $team }. Você é da { $own }, então vá se preparando!
refuse-no-team = Você ainda não tem equipe. Aperte Entrar ou use /join.
refuse-press-next = Essa palavra já acabou. Aperte Próxima no seu tabuleiro para receber a seguinte. Se não achar seu tabuleiro, aperte Jogar na mensagem da corrida, ou use /practice se estava praticando.
refuse-which-board = Não sei de qual tabuleiro você falava, então a jogada não valeu. Para fazê-la no seu tabuleiro particular, logo abaixo, digite de novo. Para jogar na partida do canal, aperte um botão no tabuleiro dela.
refuse-race-over = Essa corrida acabou. O primeiro botão da mensagem dela mostra o pódio.
refuse-race-full = Esta corrida lotou: já tem { $limit } participantes. Comece outra com `/ghost mode: race`.
refuse-too-many-races = O limite é de { $limit } corridas ao mesmo tempo por servidor. Espere uma acabar ou peça para quem a começou, ou para a moderação, apertar Finalizar. Para achar uma corrida, use /board no canal dela.
refuse-too-many-own-races = Você já tem { $limit } corridas rolando aqui, e só a moderação pode ter mais. Espere uma acabar ou aperte Finalizar na mensagem dela.
refuse-out-of-race = Você está fora desta corrida por um destes motivos: você viu as palavras no relatório, a moderação tirou você, ou você usou /forget. Dá para jogar a próxima.
refuse-race-blocked = Todas as palavras desta corrida foram bloqueadas, e não sobrou nada para jogar. Comece outra com `/ghost mode: race`.
refuse-race-repeated = Já começaram esta corrida de novo. Aperte Jogar na mais recente ou comece outra com `/ghost mode: race`.
refuse-may-not-finish = Só a moderação ou quem começou a corrida pode finalizar antes da hora. Aperte Jogar para participar.
refuse-may-not-extend = Só quem começou a corrida ou um admin pode dar mais tempo. Peça a uma dessas pessoas.
refuse-may-not-repeat-test = Só quem a começou ou um admin pode repetir esta prova. Para rever as palavras, aperte Relatório e depois Praticar.
refuse-no-more-time = Não posso dar mais tempo, porque uma corrida dura no máximo { $limit } dias. Comece outra quando esta terminar.
refuse-no-report-for-you = Você não jogou nesta corrida, então não tem resultados para ver. Durante uma corrida ou depois de uma prova, só os admins e quem a começou veem os resultados de todos.
refuse-practice-gone = Essa prática já acabou. Comece outra com /practice.
refuse-progress-built-in = **{ $name }** já vem com o bot, e só há relatórios das listas deste servidor. Escolha uma das sugeridas ao digitar.
refuse-no-progress = Não há resultados de **{ $name }** nos últimos 180 dias. Eles aparecem depois que alguém joga a lista com /practice, com /ghost ou em uma corrida que já terminou.
refuse-too-much-progress = **{ $name }** tem resultados demais para um relatório: o limite é { $limit }. Para acompanhar uma só turma, envie uma cópia da lista com outro nome e peça que a turma jogue com ela.
refuse-no-game = Não tem nenhuma partida rolando aqui. Comece uma com /play, /ghost ou /wheel.
refuse-game-over = Essa partida acabou. Use /board para ver a atual ou comece uma com /ghost ou /wheel.
refuse-game-gone = Essa partida já sumiu da minha memória. Comece outra com /ghost ou /wheel.
refuse-game-damaged = Desculpe, não consigo mais ler essa partida e tive que encerrar sem resultado. Você pode começar outra.
refuse-channel-busy = Já tem uma partida rolando aqui. Veja com /board ou comece a sua em outro canal ou em um tópico.
refuse-channel-stalled = Tem uma partida rolando aqui, mas faz um tempo que ninguém joga. Veja com /board, ou encerre com /quit e comece a sua.
refuse-lobby-open = Já estão preparando uma partida aqui. Ache a sala com /board e aperte Entrar, ou comece a sua em outro canal ou em um tópico.
refuse-lobby-closed = Essa sala já fechou. Use /board para ver o que está rolando ou abra outra com /play.
refuse-lobby-not-started = A partida ainda não começou. Aperte Entrar na sala e espere { $player } apertar Começar.
refuse-not-your-lobby = Só { $player } ou a moderação pode alterar ou fechar esta sala, ou começar a partida. Aperte Entrar para jogar.
refuse-too-few-players = Este jogo precisa de pelo menos { $count } { $count ->
        [one] participante
       *[other] participantes
    }. Espere alguém apertar Entrar ou escolha outro jogo.
refuse-too-many-players = Este jogo aceita até { $limit } participantes. Escolha outro jogo ou jogue em equipes.
refuse-too-few-to-replay = Para repetir essa partida, preciso de pelo menos duas pessoas que estavam nela. Aperte Outro jogo para juntar uma nova turma.
refuse-party-has-no-words = Uma festa precisa de pelo menos uma palavra que eu possa usar. Aperte Minha palavra para trazer uma.
refuse-not-a-party = O jogo desta sala não é mais Festa, então ela não aceita palavras. Aperte Entrar para jogar.
refuse-not-in-seats = Só quem entrou na partida pode resolver. Aperte Entrar ou use /join.
refuse-waiting = Ninguém começou esta palavra, então não há o que encerrar. É só começar a partida que você quiser, e ela substitui esta.
refuse-daily-closed = Essa palavra do dia é de um dia anterior e fechou uma hora depois da meia-noite. Jogue a de hoje com /daily.
refuse-daily-already-played = Você já jogou a palavra de hoje. Amanhã tem outra!
refuse-thread-permission = Não consigo abrir um tópico aqui. Admins podem me dar a permissão que falta: { $permissions }.
refuse-no-threads = Não consegui abrir um tópico aqui. Preciso de um canal de texto em um servidor, da permissão Criar tópicos públicos e de espaço para mais um tópico. Tente em um canal assim ou jogue sem tópico.
refuse-too-many-threads = Você abriu { $limit } tópicos nos últimos { $minutes } minutos. Jogue em um deles ou tente de novo daqui a pouco.
refuse-not-your-turn = É a vez de { $player }. Eu te aviso quando for a sua.
refuse-not-your-game = Esta é uma partida solo de { $player }. Comece a sua em outro canal ou em um tópico.
refuse-not-seated = É a vez de { $player }, e você ainda não entrou na partida. Aperte Entrar ou use /join.
refuse-no-one-seated = Entre na partida primeiro: aperte Entrar ou use /join.
refuse-no-seat-to-leave = Você não está nesta partida, então não tem como sair dela. Para jogar, use /join.
refuse-not-playing-here = { $player } não está em nenhuma partida em grupo nem corrida deste canal. `/mod ban` impede alguém de jogar, e `/mod remove` encerra a partida.
refuse-kicked = A moderação tirou você desta partida. Dá para jogar a próxima.
refuse-already-seated = Você já está nesta partida. Use /board para ver de quem é a vez.
refuse-table-full = Esta partida lotou: já tem { $limit } participantes. Espere alguém sair ou comece uma partida em um tópico.
refuse-no-seats-here = Só dá para entrar e sair de partidas por turnos, e esta não é. Para jogar por turnos, comece a próxima com `mode: turns` ou `mode: teams`.
refuse-setter-cannot-play = Foi você que escolheu a palavra! Relaxe e deixe o pessoal adivinhar.
refuse-resting = Depois de um erro, dê uma chance ao pessoal. Você pode chutar de novo em { $count } { $count ->
        [one] segundo
       *[other] segundos
    }, ou assim que outra pessoa acertar uma letra.
refuse-may-not-quit = Você não pode encerrar esta partida. Peça à moderação ou tente de novo depois de mais { $count } { $count ->
        [one] minuto
       *[other] minutos
    } sem ninguém jogar.
refuse-may-not-quit-hours = Você não pode encerrar esta partida. Peça à moderação ou tente de novo depois de mais { $count } { $count ->
        [one] hora
       *[other] horas
    } sem ninguém jogar.
refuse-needs-server = Isso só funciona em um servidor que me adicionou como bot. Aqui você pode jogar tudo mesmo assim: experimente /play ou /daily.
refuse-servers-own-game = Este canal ainda tem uma partida iniciada com o app do servidor. Você está me usando como app da sua própria conta, então não tenho acesso a essa partida. Tente de novo quando ela ficar um tempo parada ou use outro canal.
refuse-admins-only = Para isso, é preciso ter a permissão Gerenciar servidor. Peça a alguém que seja admin.
refuse-moderators-only = Para isso, é preciso ter a permissão Gerenciar mensagens. Peça à moderação.
refuse-banned = A moderação baniu você dos jogos deste servidor, e pode retirar o banimento. Você ainda pode usar /help e /forget.
refuse-may-not-write = Você não pode enviar mensagens aqui, então não posso postar isso por você. Tente em um canal onde possa escrever.
refuse-may-not-create-threads = Você não pode criar tópicos públicos aqui, então não posso abrir um por você. Jogue sem tópico ou em outro canal.
refuse-challenges-off = Os desafios estão desativados neste servidor. Que tal jogar /ghost?
refuse-offensive = Sua palavra ou pista parece uma ofensa ou um palavrão, então não postei. Se não foi por mal, diga de outro jeito.
refuse-link = Sua palavra ou pista tem um link ou convite, então não postei. Tire essa parte e tente de novo.
refuse-blocked-word = Sua palavra ou pista tem algo que este servidor bloqueou. Tente outra.
refuse-all-blocked = A lista **{ $name }** está toda bloqueada, e não sobrou nada para sortear. A moderação pode desbloquear uma palavra com `/mod unblock`.
refuse-all-held = Todas as palavras disponíveis de **{ $name }** estão sendo usadas em uma corrida ou como palavra do dia, e não quero revelá-las. Jogue outra lista ou tente de novo quando a corrida ou o dia terminar.
refuse-already-shared = Você já compartilhou este resultado. Amanhã tem palavra nova!
refuse-nothing-to-remove = Não tem partida compartilhada nem corrida rolando aqui. `/mod show` traz os links das corridas do servidor. Um tabuleiro antigo pode ser apagado como qualquer mensagem.
refuse-too-many-bans = O limite é de { $limit } banimentos por servidor. Primeiro retire um com `/mod unban`.
refuse-not-banned = { $player } não está entre as pessoas banidas. `/mod show` mostra quem está.
refuse-too-many-blocked = O limite é de { $limit } palavras bloqueadas por servidor. Primeiro desbloqueie uma com `/mod unblock`.
refuse-no-word-to-block = Digite uma palavra ou frase com alguma letra ou número e até { $limit } caracteres.
refuse-several-to-block = Parece que são várias palavras, e eu bloqueio uma de cada vez. Se for uma frase só, digite sem vírgula nem ponto e vírgula.
refuse-not-blocked = **{ $word }** não está entre as palavras bloqueadas. `/mod show` mostra quais são.
refuse-nothing-to-reset = Essa pessoa não tem histórico neste servidor, então não há nada para apagar.
refuse-too-fast = Calma, é muita coisa de uma vez! Espere um segundinho e tente de novo.
refuse-outdated = Não conheço esse comando ou botão. Veja em /help o que sei fazer.
refuse-turn-seconds = Um turno dura de 10 a 3600 segundos. Use 0 para não ter limite.
refuse-no-such-zone = Não sei a qual fuso horário **{ $name }** se refere. Digite uma cidade grande perto de você, ou algo como UTC-3, e escolha a sugestão que mostra a sua hora.
refuse-no-recap = Os lembretes vêm com o resumo diário, que está desativado aqui. Admins podem ativá-lo com `/setup recap: true`.
refuse-too-many-reminders = Posso lembrar no máximo { $limit } pessoas por servidor, e não há mais vagas. Uma vaga abre quando alguém desativa o lembrete ou passa uma semana sem jogar.
refuse-recap-hour = Escolha para `hour` um valor de 1 a 23. O resumo revela a palavra de ontem, e ainda dá para terminar essa palavra até 1h.
refuse-setup-permission = Não consigo postar neste canal por conta própria, então nada mudou. Primeiro me dê a permissão que falta: { $permissions }.
refuse-too-many-setups = O limite é de { $limit } canais configurados por servidor. Primeiro apague a configuração de outro canal: use `/setup list: built-in autoplay: false recap: false` nele.
refuse-no-such-list = Não achei a lista **{ $name }**. Escolha uma das sugestões que aparecem ao digitar.
refuse-built-in-list = **{ $name }** é uma lista pronta e não pode ser apagada. Escolha outra como padrão com /wordlist use.
refuse-built-in-fixed = **{ $name }** é uma lista pronta e não pode ser alterada. Baixe com /wordlist export e envie a sua própria versão.
refuse-hidden-default = Todo mundo joga com a lista padrão, então **{ $name }** não pode ser oculta e padrão ao mesmo tempo. Para torná-la padrão, envie com `hidden: false`.
refuse-no-such-entry = Não achei **{ $entry }** na lista **{ $name }**. Escolha uma das sugestões que aparecem ao digitar.
refuse-last-entry = Só sobrou isso em **{ $name }**, e uma lista não pode ficar vazia. Adicione algo antes ou apague a lista com /wordlist delete.
refuse-too-long-to-edit = A lista **{ $name }** não cabe no formulário, que aceita até { $limit } caracteres. Use /wordlist add e /wordlist remove, ou baixe com /wordlist export, altere o arquivo e envie de novo.
refuse-list-changed = Alguém acabou de mexer em **{ $name }**, então não salvei sua alteração. Veja a lista com /wordlist show e tente de novo.
refuse-cannot-undo = Não posso desfazer essa alteração: a lista mudou de novo depois dela, ou a alteração é antiga demais. /wordlist undo desfaz uma a uma as alterações das últimas 24 horas.
refuse-nothing-to-undo = Não há alteração de **{ $name }** para desfazer. Só posso desfazer as últimas { $limit } alterações de uma lista, e só por 24 horas. Escolha uma das listas sugeridas enquanto você digita.
refuse-file-gone = Não tenho mais esse arquivo, ou a lista mudou nesse meio-tempo. Envie de novo e aperte o botão abaixo da minha nova resposta.
refuse-bad-list-name = Não posso usar esse nome. O nome da lista deve ter de 1 a { $limit } letras, números, espaços, pontos, hifens ou sublinhados e não pode ser "built-in". Escolha outro.
refuse-too-many-lists = O limite é de { $limit } listas por servidor. Substitua uma ou apague alguma com /wordlist delete.
refuse-lists-too-large = As listas daqui podem somar até { $limit } MiB. Libere espaço com /wordlist delete.
refuse-lists-in-use = As listas daqui podem somar até { $limit } MiB, contando as versões antigas usadas em partidas, até 7 dias depois do fim delas. Tente mais tarde ou libere espaço com /wordlist delete.
refuse-list-damaged = Desculpe, a lista **{ $name }** está corrompida. Admins podem enviá-la de novo ou apagá-la com /wordlist delete.
refuse-download-failed = Não consegui baixar esse arquivo, então nada mudou. Envie de novo, por favor.
refuse-export-too-large = Essa lista passa dos { $limit } MiB que o Discord me deixa enviar aqui. Use o arquivo que você enviou.
file-refused = O Discord não me deixa anexar esse arquivo aqui. Tente em outro canal ou me dê a permissão Anexar arquivos.
apology = Desculpe, algo deu errado por aqui e não sei se sua jogada ou seu comando valeu. Confira antes de tentar de novo: /board mostra a partida.

stats-chart = Frequência de cada letra
import-kept = Aproveitei **{ $size }** ({ $language }).
import-chose-phrases = A maioria dos itens tem várias palavras, então é uma lista de frases.
import-chose-language = Escolhi o idioma pelo arquivo: { $language }.
import-clue-script = Metade de cada item está numa escrita com que não consigo jogar: { $script }. Uso essa metade como pista, e a outra é a que se adivinha, por exemplo **{ $example }**.
import-keepable = Itens ignorados que mesmo assim podem ser jogados: { $count }. Use { $how } para incluí-los.
import-added = Adicionei **{ $size }**. Agora a lista tem { $total }.
import-nothing-new = Tudo isso já está na lista.
import-preview = Como vão aparecer no jogo:
import-too-short = Esta lista é curta demais para valer pontos no ranking ou fornecer a palavra do dia. Para isso, ela precisa de pelo menos { $limit } palavras ou frases.
import-duplicates = Repetidas, aproveitadas só uma vez: { $count }
import-headings = Cabeçalhos e comentários, fora do jogo: { $count }
import-unused-columns = Colunas não usadas: { $names }
import-unused-sheets = Abas não usadas: { $names }
import-unused-parts = Partes do arquivo não usadas: { $names }
import-format = Li como { $shape }.
import-column = Coluna usada para as respostas: { $column }.
import-sheets = Abas usadas no jogo: { $names }.
import-encoding = Li o arquivo como { $encoding }. Se os acentos aparecerem errados, salve de novo como UTF-8.
import-other-readings = Não era isso? Aperte um dos botões abaixo para eu ler de outro jeito.
import-other-reading = Outro jeito de ler: { $option } ({ $label })
import-question = Posso ler isso de mais de um jeito, então ainda não salvei nada. Qual você quis dizer?
import-rival-reading = Outro jeito de ler, quase tão provável: { $option } ({ $label })
import-empty = Esse arquivo não tem nada para jogar: está vazio ou só tem comentários. Coloque uma palavra ou frase por linha.
import-no-words = Esse arquivo não tem nenhuma palavra que eu possa usar ({ $language }).
import-no-phrases = Esse arquivo não tem nenhuma frase que eu possa usar ({ $language }).
import-unplayable-script = Esse arquivo está numa escrita com que não consigo jogar: { $script }.
import-languages = Uma lista pode estar em um destes idiomas: { $languages }.
script-name =
    { $script ->
        [Arabic] árabe
        [Armenian] armênia
        [Devanagari] devanágari
        [Georgian] georgiana
        [Han] caracteres chineses
        [Hangul] coreana
        [Hebrew] hebraica
        [Hiragana] japonesa
        [Katakana] japonesa
        [Thai] tailandesa
       *[other] { $script }
    }
import-too-large = Esse arquivo passa do limite de { $limit } MiB. Divida em várias listas.
import-too-large-unpacked = Descompactado, esse arquivo passa do limite de { $limit } MiB. Salve as palavras como CSV ou texto simples.
import-too-many-entries = Esse arquivo passa do limite de palavras ou frases ({ $limit }). Divida em várias listas.
import-picture = Isso é uma imagem ({ $format }), não uma lista. Use texto simples, CSV, JSON, YAML, XLSX ou ODS.
import-foreign = Não sei ler o formato desse arquivo ({ $format }). Salve como texto simples, CSV, JSON, YAML, XLSX ou ODS.
import-not-text = Esse arquivo não contém texto. Use texto simples, CSV, JSON, YAML, XLSX ou ODS.
import-broken-json = Esse JSON tem um erro na linha { $line }, coluna { $column }. Corrija e tente de novo.
import-broken-yaml = Esse YAML tem um erro na linha { $line }, coluna { $column }. Corrija e tente de novo.
import-intricate-yaml = Esse YAML tem âncoras demais, ou coisa demais em um só par de colchetes ou chaves. Salve como JSON ou com uma palavra ou frase por linha.
import-broken-source = Não consigo ler a lista desse programa na linha { $line }. Corrija ou salve só as palavras como texto simples, uma por linha.
import-no-list-in-source = Não achei nenhuma lista de palavras nesse programa. Salve só as palavras como texto simples, uma por linha.
import-multiple-choice = Isso é um quiz de múltipla escolha, e não sei quais são as respostas certas. Deixe uma coluna com as perguntas e outra com as respostas certas.
import-no-such-reading = Não dá para ler esse arquivo assim. Tente de novo sem escolher um jeito de ler.
import-broken-workbook = Essa planilha ou pasta compactada está corrompida. Salve de novo como XLSX ou CSV.
import-no-such-column = Não achei a coluna **{ $name }**. As colunas são: { $columns }.
import-nothing-changed = Nada mudou.
flaw-foreign-letters = letras fora do alfabeto
flaw-spaces = espaços
flaw-digits = números
flaw-symbols = pontuação ou símbolos
flaw-no-letters = sem letras
flaw-too-long = mais de { $word } letras por palavra ou { $phrase } caracteres por frase
skipped-foreign-letters = Ignoradas por terem letras fora do alfabeto ({ $language }): { $count }
skipped-spaces = Ignoradas porque uma palavra não pode ter espaços: { $count }
skipped-digits = Ignoradas porque uma palavra não pode ter números: { $count }
skipped-symbols = Ignoradas por terem pontuação ou símbolos: { $count }
skipped-no-letters = Ignoradas por não terem letras: { $count }
skipped-too-long = Ignoradas por terem mais de { $limit } caracteres: { $count }
skipped-blank = Ignoradas porque a coluna das respostas está vazia: { $count }
skipped-no-answer = Ignoradas por não terem exatamente uma resposta certa: { $count }
skipped-space-before-quote = Ignoradas porque um espaço antes das aspas parte uma célula em duas: { $count }
shape-lines = uma palavra ou frase por linha
shape-run = vários itens por linha
shape-counted = palavras com frequências
shape-hunspell = um dicionário ortográfico
shape-terms = termos com seus significados
shape-table = uma tabela
shape-columns = palavras em todas as colunas
shape-quiz = um quiz, em que cada pergunta é a pista da resposta certa
shape-data = um arquivo de dados
shape-source = as listas de um programa
reading-first = Voltar ao primeiro jeito de ler
reading-lines = Usar linhas inteiras
reading-run = Usar tudo o que há em cada linha
reading-words = Usar cada palavra separadamente
reading-counted = Ignorar os números
reading-hunspell = Ignorar o que vem depois de /
reading-terms = Separar em termo e significado
reading-table = Separar em colunas
reading-column = Usar a coluna { $number }
reading-swap = Inverter respostas e pistas
reading-columns = Usar todas as colunas
reading-quiz = Usar as respostas certas
reading-sheets = Usar todas juntas
reading-header = A primeira linha é um cabeçalho
reading-no-headings = Usar também os cabeçalhos
reading-phrases = Ler como frases
reading-single-words = Usar só as palavras soltas
reading-language = Idioma: { $language }
list-saved = Salvei a lista **{ $name }**.
list-replaced = Substituí a lista **{ $name }**.
list-is-hidden = 🔒 Ela está oculta: só admins podem vê-la ou começar uma partida com ela. Para liberá-la, envie de novo com `hidden: false`.
list-is-opened = 🔓 Ela não está mais oculta: todo mundo pode jogar e praticar com ela.
list-default-words = **{ $name }** agora é a lista padrão do Ghost Word.
list-default-phrases = **{ $name }** agora é a lista padrão da Roda da Fortuna.
list-takes-over-words = **{ $name }** agora é a lista padrão do Ghost Word, no lugar de **{ $previous }**.
list-takes-over-phrases = **{ $name }** agora é a lista padrão da Roda da Fortuna, no lugar de **{ $previous }**.
list-takes-over-daily = A próxima palavra do dia sai de **{ $name }**, no lugar de **{ $previous }**.
list-hides-built-in = Neste servidor, ela substitui a lista pronta que tem esse nome.
list-defaults-reset = As listas prontas do idioma do servidor voltaram a ser o padrão.
list-deleted = Apaguei a lista **{ $name }**. As partidas em andamento seguem com ela até o fim.
list-entry-removed = Tirei **{ $entry }** de **{ $name }**. Agora a lista tem { $total }.
list-restored = Desfiz a alteração, e a lista **{ $name }** voltou a ser como era.
list-withdrawn = Desfiz a alteração que criou **{ $name }**, então essa lista não existe mais.
list-undo-further = Aperte Desfazer para reverter também a alteração anterior.
list-page = { $first } a { $last } de { $total }
form-text-attached = O que você digitou está neste arquivo.
list-exported = Aqui está **{ $name }**. Você pode alterar a lista e enviá-la de novo.
workbook-too-large = É grande demais para uma planilha, então vai só o arquivo CSV.
lists-title = Listas deste servidor
lists-none = Nenhuma ainda. Admins podem adicionar uma com /wordlist upload ou /wordlist paste.
lists-hidden = 🔒 oculta
lists-defaults = Por padrão, o Ghost Word usa **{ $words }**, e a Roda da Fortuna usa **{ $phrases }**.
lists-daily = A palavra do dia sai de **{ $name }**.
lists-built-in = Listas prontas: { $names }
lists-how = Para jogar com uma lista, escolha-a na opção `list` de /ghost ou /wheel. Cada idioma também tem uma lista de frases e listas por tema, como `portuguese-phrases` e `portuguese-animals`.
lists-way-back = Com `/wordlist use name: built-in`, as listas prontas voltam a ser o padrão.

leaderboard-score = { $points } { $points ->
        [one] ponto
       *[other] pontos
    }, { $wins } { $wins ->
        [one] vitória
       *[other] vitórias
    }
leaderboard-empty = Ninguém venceu nem pontuou ainda. Estreie o ranking com /ghost!
leaderboard-daily-empty = Ninguém pontuou na palavra do dia neste período. Jogue com /daily!
leaderboard-daily = Palavra de hoje
leaderboard-page = Página { $page } de { $pages }
daily-players = Jogaram: { $count } · Acertaram: { $solved }
profile-empty = Nenhuma partida aqui ainda. Comece uma com /ghost ou /daily.
profile-totals = { $games } { $games ->
        [one] partida
       *[other] partidas
    } · { $wins } { $wins ->
        [one] vitória
       *[other] vitórias
    } · { $points } { $points ->
        [one] ponto
       *[other] pontos
    }
profile-streak = Sequência de vitórias: { $current } (recorde: { $best })
profile-daily-streak = Sequência diária: { $current } (recorde: { $best })
profile-forgiven = O dia sem jogar ({ $date }) não quebrou a sequência diária. Eu perdoo uma falta a cada sete dias.
profile-rank = Posição { $rank } de { $count }
profile-skill = Habilidade média: { $skill }
profile-badges = Insígnias: { $badges }
profile-alt = O cartão de perfil de { $name }, com os mesmos números e insígnias do texto
profile-chart = Ghost Word: erros em cada vitória
profile-chart-lost = Derrotas
card-rank = Posição
card-win-streak = Seq. vitórias
card-daily-streak = Seq. diária
card-skill = Habilidade
badge-flawless = Palavra perfeita
badge-close-call = Por um triz
badge-poltergeist = Domou o poltergeist
badge-fortune = Craque da roda
badge-week = 7 dias seguidos
badge-month = 30 dias seguidos
forget-question = Isso apaga para sempre seus resultados, pontos, sequências, progresso nas listas e lembretes em todos os servidores e conversas. As listas e configurações da sua mensagem direta comigo também são apagadas. Além disso, tira você de todas as partidas e corridas, mesmo as que estão rolando, e encerra suas partidas solo e seus desafios. Aperte Apagar para confirmar.
forget-done = Pronto, apaguei seu histórico.
settings-title = Configurações
settings-language = Idioma: { $language }
settings-turn = Um turno dura { $seconds } segundos.
settings-turn-unlimited = Os turnos não têm limite de tempo.
settings-challenges-on = Os desafios estão ativados.
settings-challenges-off = Os desafios estão desativados.
settings-zone = Fuso horário: { $zone } (hora local: { $time }).
settings-day-held = A palavra de hoje continua a mesma, apesar da mudança de fuso. A próxima sai { $countdown }.
settings-changed = Salvo. Vale a partir da próxima partida.

setup-title = Configuração de { $channel }
setup-list = Lista: **{ $name }**
setup-list-server = Lista: a padrão do servidor
setup-autoplay-on = O jogo automático está ativado: sempre que uma partida acaba aqui, eu posto uma palavra nova para quem quiser jogar.
setup-autoplay-off = O jogo automático está desativado. Com `/setup autoplay: true`, eu posto aqui uma palavra nova sempre que uma partida acaba.
setup-recap-on = O resumo está ativado: eu posto aqui a palavra de ontem e todos os resultados, todo dia, às { $time } ({ $zone }). `/settings timezone` muda o fuso.
setup-recap-off = O resumo está desativado. Com `/setup recap: true`, eu posto aqui a palavra de ontem e todos os resultados, todo dia, às { $time } ({ $zone }).
setup-recap-elsewhere = O resumo sai em { $channel }. Use `/setup recap: true` para ele sair aqui.
setup-recap-moved = Cada servidor tem um só resumo, então ele veio de { $channel } para cá.
setup-paused = ⚠️ Minhas postagens em { $channel } estão pausadas porque o Discord não me deixou postar lá. Confira minhas permissões. Tento de novo todo dia e desisto depois de { $days } dias.
setup-stopped-deleted = ⚠️ A configuração de um canal foi desativada porque ele foi apagado.
setup-stopped-closed = ⚠️ A configuração de { $channel } foi desativada porque o Discord não me deixou postar lá. Confira minhas permissões e se estou no servidor como bot. Depois, ative de novo com /setup.
setup-stopped-no-words = ⚠️ O jogo automático em { $channel } foi desativado porque a lista está corrompida ou toda bloqueada. Use /setup lá para escolher outra lista e ativá-lo de novo.
setup-permissions-ok = Tenho todas as permissões de que preciso aqui.
setup-permissions-missing = ⚠️ Estou sem estas permissões aqui: { $permissions }.
setup-saved = Salvo.
recap-title = Palavra do dia ({ $date })
recap-word = Era **{ $answer }**
recap-no-one = Ninguém jogou. Fiquei com saudade!
recap-streak = 🔥 Sequência do servidor: { $count } { $count ->
        [one] dia
       *[other] dias
    }
recap-invitation = A palavra de hoje está esperando. Aperte **Jogar**!
recap-daily-winners = ☀️ Primeiro lugar na palavra do dia: { $names } · { $points }
recap-alt = O fantasma comemorando acima de uma coroa para { $names }
recap-alt-no-one = O fantasma acima de uma coroa que ninguém levou
recap-unclaimed = Será que hoje é você?
reminder-on = ⏰ Vou marcar você em { $channel } todo dia, às { $time } ({ $zone }), para lembrar da palavra do dia. Aperte **Lembre-me** de novo para parar. O lembrete também para depois de { $days } dias sem jogar.
reminder-off = Seu lembrete está desativado. Não vou mais marcar você para a palavra do dia.

mod-removed = Removi tudo o que estava sendo jogado neste canal, sem resultado.
mod-boards-left = Tabuleiros que não consegui apagar: { $count }. É só apagar como qualquer mensagem.
mod-kicked = { $player } está fora desta partida até ela acabar. `/mod ban` impede a pessoa de jogar também as próximas.
mod-kicked-from-race = { $player } está fora da corrida daqui e não pode recomeçar. `/mod ban` impede a pessoa de jogar também as próximas.
mod-banned = { $player } não pode mais jogar neste servidor e fica fora dos rankings até você usar `/mod unban`. Tirei a pessoa das partidas em que ela tinha entrado e encerrei as corridas, partidas solo e desafios que ela tinha começado.
mod-unbanned = { $player } pode jogar de novo.
mod-blocked = Bloqueei **{ $word }**. Essa palavra não sai mais em nenhuma partida, não é aceita em desafios e deixa de contar nas corridas em andamento. Se ela está sendo adivinhada agora em uma partida, essa partida continua, a menos que você a encerre com `/mod remove`.
mod-unblocked = Desbloqueei **{ $word }**.
mod-races = Corridas rolando: { $count }
mod-bans = Pessoas banidas: { $count }
mod-blocked-words = Palavras bloqueadas: { $count }
reset-player = Isso apaga para sempre o histórico de { $player } neste servidor, incluindo vitórias, sequências e progresso nas listas (resultados: { $results }, pontos: { $points }). Aperte Apagar para confirmar.
reset-everyone = Isso começa uma nova temporada e apaga para sempre o histórico de **todo mundo** neste servidor, incluindo vitórias, sequências, progresso nas listas e recordes de maratona (pessoas: { $players }, resultados: { $results }, pontos: { $points }). Listas, configurações, banimentos e palavras bloqueadas ficam como estão. Aperte Apagar para confirmar.
reset-player-done = Apaguei o histórico de { $player } neste servidor.
reset-everyone-done = Apaguei todos os históricos deste servidor. Que comece a nova temporada!

help-play =
    ### 🎲 Comece aqui
    Digite /play. Seus amigos apertam **Entrar**, você aperta **Começar**, e pronto. Para começar uma partida sem esperar ninguém, use /ghost ou /wheel.
help-ghost =
    ### 👻 Ghost Word
    Comece com /ghost e aperte as letras ou use /guess. Cada erro apaga uma parte de mim, e no sexto eu sumo. Use /solve para tentar a palavra inteira. Uma resposta errada conta como um erro. /hint sugere uma letra.
    Adicione `list` a /ghost para escolher um tema, ou `difficulty` para ter palavras mais fáceis ou mais difíceis.
    No /challenge, você escolhe a palavra para os outros. /daily traz uma palavra por dia para você jogar sem ninguém ver.
help-wheel =
    ### 🎡 Roda da Fortuna
    Comece com /wheel. Gire com /spin e peça uma consoante para ganhar dinheiro. /vowel compra uma vogal por $ 250. Acerte com /solve para levar tudo.
help-together =
    ### Em grupo
    Se você começar a partida com `mode: turns`, a turma entra com /join e sai com /leave quando quiser. /board mostra a partida de novo, e /quit encerra.
    Os botões abaixo explicam os torneios, as equipes, as corridas e a /marathon.
help-points =
    ### Pontos
    Você ganha 1 ponto por letra que acerta ou revela ao resolver. Terminar uma palavra soma 1 ponto por erro que ainda restar. Resolver uma frase na roda soma 3. Uma dica custa 1 ponto ($ 250 na roda), e a letra dela não pontua. Veja seus pontos com /leaderboard e /profile. /forget apaga seu histórico.
help-lists =
    -# /practice ajuda a aprender as palavras de uma lista. /lists mostra o que dá para jogar, e /stats descreve uma lista. Admins adicionam listas com /wordlist upload e usam /settings para o servidor e /setup para um canal. A moderação tem /mod show.
help-privacy = Política de privacidade
help-support = Ajuda e denúncias
greeting = 👻 Olá, eu sou o **ghostword**! Trago jogos de palavras: descubra minha palavra antes que eu desapareça ou gire a roleta. Aperte **Jogar** para reunir a turma ou digite /daily para a palavra do dia.
greeting-admins = Admins: com /setup em um canal, posso deixar sempre uma partida pronta lá e postar todo dia os resultados da palavra do dia.
greeting-alt = O fantasma sorri acima de peças que formam o comando para jogar

help-night =
    ### 🎲 A sala
    /play abre uma sala, onde a turma se reúne. Quem abriu escolhe o jogo nos menus, aperta **Começar** e pode encerrar a partida com /quit. Se vocês estão em fusos diferentes, escolha **Um dia** para cada turno durar 24 horas. Depois da partida, **Outro jogo** abre uma sala nova com a mesma turma.
    ### ✍️ A festa
    Cada pessoa aperta **Minha palavra** e digita uma, e as outras adivinham essa palavra por turnos. Você ganha 1 ponto por erro na sua palavra, e mais 3 se ela estiver no dicionário e ninguém acertar.
    `/challenge mode: race` dá um dia para cada pessoa resolver sua palavra, sem ninguém ver.
    ### 🎡 O programa de TV
    Quando é iniciada em uma sala, a Roda da Fortuna começa com uma rodada relâmpago: as letras aparecem sozinhas, e quem acertar primeiro põe $ 1.000 no cofre. Cada pessoa tem uma tentativa. No fim, quem está na frente joga a rodada final: escolhe três consoantes e uma vogal e tem 30 segundos para resolver uma frase e ganhar um prêmio.
help-modes =
    ### 🌶️ Dificuldade
    Adicione `difficulty` a /ghost para ter palavras fáceis, normais ou difíceis, ou o poltergeist, que troca de palavra para fugir dos seus chutes, mas nunca mente. `clues: true` mostra uma pista desde o início.
    ### 🏆 Torneios e equipes
    Um torneio tem várias rodadas, como `/ghost rounds: 5` ou `/wheel rounds: 3`. Ele termina com um pódio, onde **Relatório** mostra quais palavras deram trabalho. Com `mode: teams`, duas equipes se revezam, e qualquer pessoa pode jogar pela sua equipe.
    ### 🏁 Corridas
    `/ghost mode: race rounds: 5` dá as mesmas palavras a até 500 pessoas, e cada uma só vê o próprio tabuleiro. Vence quem resolver mais palavras. No empate, quem tiver mais pontos e, depois, o menor tempo. Com `minutes`, pode durar até uma semana.
    ### 🏃 Maratona
    /marathon traz palavras cada vez mais difíceis, até você não conseguir resolver uma. Cada canal tem um recorde para bater.
    ### 🧵 Tópicos
    Em cada canal cabe uma partida por vez. Adicione `thread: true` para ter um tópico só seu.
help-daily =
    ### ☀️ Palavra do dia
    `/daily` traz a mesma palavra para o servidor inteiro, e uma nova à meia-noite, no horário do servidor. Cada pessoa joga uma vez, sem ninguém ver. Vence o dia quem acertar com mais pontos. `/leaderboard game: daily` conta só as palavras do dia.
    Acerte todo dia para fazer uma sequência. Você pode faltar um dia a cada sete, mas uma derrota quebra a sequência. As palavras embutidas ficam mais difíceis de segunda a sexta. Sábado tem um tema, e domingo, uma frase.
    ### ⚖️ Pontos e sequências
    A cada dia, só valem pontos as 10 primeiras palavras que você joga sem companhia, inclusive as de corridas. A palavra do dia vale sempre. Desafios, festas e listas com menos de 20 palavras não valem pontos no ranking.
    Sua sequência de vitórias cresce quando uma palavra é resolvida e você acertou uma letra dela. Ela só pode ser quebrada em uma palavra em que você cometeu um erro.
    ### 🏅 Insígnias
    `/profile` mostra suas insígnias. Você ganha uma por terminar uma palavra sem erros nem dicas, terminar uma depois de cinco erros, vencer o poltergeist, resolver uma frase na roda e manter a sequência diária por 7 ou 30 dias.
help-word-lists =
    ### 🎃 Temas e idiomas
    Escolha uma lista na sala ou digite `/ghost list: portuguese-spooky` (palavras de arrepiar). Também tem `portuguese-animals` (animais), `portuguese-food` (comida), `portuguese-home` (casa), `portuguese-jobs` (profissões) e `portuguese-nature` (natureza). /lists mostra todos os temas, os de outros idiomas e as listas deste servidor.
    ### 📋 Suas próprias listas
    Admins podem adicionar uma com /wordlist upload, a partir de um arquivo de texto ou de uma planilha, ou com /wordlist paste. Coloque uma palavra ou frase por linha, ou escreva `palavra | pista`. /wordlist use define uma lista como padrão, e /wordlist undo desfaz uma alteração.
    ### 📚 Créditos
    As palavras para adivinhar, as pistas e as frases foram escritas por um modelo de IA. Os dicionários usados para contar as palavras possíveis foram adaptados destas obras. Muito obrigado!
help-class =
    ### 🎓 Prática
    /practice dá a você, em particular, dez palavras de uma lista (`list`), com suas pistas. As que você errou vêm primeiro e voltam até você acertar. Não dá pontos.
    ### 📝 Provas
    `/ghost mode: race rounds: 20 test: true` começa uma prova. Não há dicas, e as respostas precisam dos acentos certos. Só os três melhores aparecem. **Relatório** mostra sua posição e seus erros.
    ### 🍎 Para quem ensina
    Durante uma corrida, quem a começou e os admins podem apertar **Relatório** para ver todos os resultados, ou **Mais tempo** para prolongá-la. /wordlist progress dá aos admins os resultados de todo mundo em uma lista do servidor, incluindo a prática, nos últimos 180 dias. Envie uma lista com `hidden: true` para escondê-la dos membros até a prova.
help-admins =
    ### 🏠 Um canal que funciona sozinho
    Admins podem usar /setup no canal. `autoplay: true` posta uma palavra nova sempre que uma partida acaba, `recap: true` posta todo dia a palavra de ontem e todos os resultados, e `list` define a lista padrão do canal.
    /settings define o idioma, o fuso horário e a duração do turno, e pode desativar os desafios e as festas.
    ### 🛡️ Moderação
    Eu recuso palavras enviadas com ofensas, palavrões ou links, mas nenhum filtro pega tudo. Com a permissão Gerenciar mensagens, você pode usar:
    `/mod remove` para encerrar a partida e as corridas deste canal e apagar as mensagens delas
    `/mod kick` para tirar alguém de uma partida, e `/mod ban` para impedir a pessoa de jogar
    `/mod block` para deixar uma palavra fora de todas as partidas
    `/mod show` para ver as corridas rolando, os banimentos e as palavras bloqueadas
    Admins também podem apagar históricos com `/mod reset`.

about-play = Reúna a turma para escolher um jogo em grupo
about-ghost = Jogue Ghost Word: descubra a palavra antes que o fantasma suma
about-challenge = Pense em uma palavra para o pessoal adivinhar
about-wheel = Jogue Roda da Fortuna
about-marathon = Descubra uma palavra atrás da outra, em grupo, para bater o recorde do canal
about-guess = Chute uma letra ou peça uma consoante depois de girar
about-solve = Arrisque a palavra ou frase inteira
about-spin = Gire a roda
about-vowel = Compre uma vogal por $ 250
about-hint = Peça uma letra como dica. Custa um ponto, ou $ 250 na roda
about-board = Veja o tabuleiro de novo
about-quit = Encerre a partida
about-join = Entre na partida deste canal
about-leave = Saia da partida deste canal
about-stats = Veja o tamanho de uma lista e a frequência das letras
about-lists = Veja as listas de palavras e os temas que dá para jogar
about-daily = Jogue a palavra do dia sem ninguém ver
about-practice = Pratique uma lista em particular, começando pelas palavras que você errou
about-leaderboard = Veja o ranking deste servidor
about-profile = Veja o histórico de uma pessoa
about-forget = Apague seu histórico em todos os servidores e conversas
about-help = Aprenda as regras e os comandos
about-settings = Veja ou altere as configurações deste servidor
about-setup = Veja ou altere a lista padrão, o jogo automático e o resumo diário deste canal
about-wordlist = Gerencie as listas deste servidor
about-wordlist-upload = Adicione ou substitua uma lista a partir de um arquivo
about-wordlist-paste = Adicione ou substitua uma lista colando um texto
about-wordlist-list = Veja as listas deste servidor
about-wordlist-show = Veja uma lista página por página
about-wordlist-add = Adicione palavras ou frases a uma lista
about-wordlist-remove = Tire uma palavra ou frase de uma lista
about-wordlist-edit = Edite uma lista inteira em um formulário
about-wordlist-use = Defina uma lista como padrão
about-wordlist-export = Baixe uma lista
about-wordlist-delete = Apague uma lista
about-wordlist-undo = Desfaça a última alteração de uma lista
about-wordlist-progress = Baixe os resultados de todo mundo em uma lista
about-mod = Modere as partidas deste servidor
about-mod-remove = Encerre sem resultado a partida e as corridas deste canal e apague as mensagens delas
about-mod-kick = Tire alguém da partida ou corrida deste canal até ela acabar
about-mod-ban = Impeça alguém de jogar neste servidor
about-mod-unban = Deixe alguém jogar de novo
about-mod-block = Deixe uma palavra fora de todas as partidas deste servidor
about-mod-unblock = Desbloqueie uma palavra
about-mod-show = Veja as corridas rolando, os banimentos e as palavras bloqueadas
about-mod-reset = Apague o histórico de alguém aqui, ou o de todo mundo para uma nova temporada (admins)
option-list = Qual lista (padrão: a do canal ou a do servidor)
option-mode = Quem pode jogar
option-difficulty = A dificuldade da palavra
option-rounds = Quantas palavras jogar: até 20, ou até 50 em uma corrida (padrão: uma)
option-clues = Mostrar a pista de cada palavra desde o início, se a lista tiver pistas
option-test = Transforma a corrida em prova: sem dicas, com acentos obrigatórios, e só os três melhores aparecem
option-minutes = Quantos minutos dura uma corrida, até uma semana (padrão: 2 minutos por palavra)
option-wheel-rounds = Quantas frases jogar em grupo (padrão: 3)
option-letter = Uma letra
option-answer = A palavra ou frase inteira
option-game = Qual jogo, ou só a palavra do dia (padrão: os dois jogos)
option-period = Qual período (padrão: desde sempre)
option-profile-player = Histórico de quem (padrão: o seu)
option-file = Texto simples, CSV, JSON, YAML, XLSX, ODS ou uma lista em Python ou JavaScript
option-name = O nome da lista
option-kind = Se a lista tem palavras ou frases (padrão: não muda, ou é detectado se a lista for nova)
option-entry = A palavra ou frase
option-language = O idioma
option-column = O nome ou número da coluna com as palavras ou frases
option-default = Se é a lista padrão do servidor (padrão: sim se for nova; se substituir outra, fica como estava)
option-hidden = Só admins podem ver a lista e começar partidas com ela (padrão: não se for nova; senão, como estava)
option-turn_seconds = Quanto dura um turno: de 10 a 3600 segundos, ou 0 para não ter limite
option-challenges = Permitir que as pessoas escolham as próprias palavras com /challenge
option-player = Qual pessoa
option-word = Uma palavra ou frase
option-reset-player = Histórico de quem (padrão: de todo mundo)
option-thread = Jogar em um novo tópico público
option-timezone = O fuso horário que marca o dia do servidor, como America/Sao_Paulo (padrão: UTC)
option-setup-list = A lista padrão deste canal, ou built-in para usar a do servidor
option-autoplay = Postar aqui uma palavra nova para quem quiser jogar sempre que uma partida acaba
option-recap = Postar aqui todo dia a palavra de ontem e todos os resultados
option-hour = A hora do resumo, no fuso horário do servidor (padrão: 8)

terminal-player = Jogador
terminal-ask-file = Arquivo de dicionário (Enter para usar a lista pronta):
terminal-ask-play = Jogar Ghost Word? (s/n)
terminal-ask-again = Jogar de novo? (s/n, ou /review)
terminal-ask-again-match = Jogar de novo? (s/n, /review ou /report)
terminal-yes = s sim
terminal-no = n não nao
terminal-yes-or-no = Responda s ou n, por favor.
terminal-ask-guess = Letra (ou /solve PALAVRA, hint, help, quit):
terminal-menu = 1 Girar, 2 Comprar vogal ($ { $price }), 3 Resolver, 4 Encerrar:
terminal-bad-choice = Escolha 1, 2, 3 ou 4, ou digite a palavra ao lado do número.
terminal-spin = girar gire rodar
terminal-vowel = comprar compre vogal
terminal-solve = resolver resolva
terminal-quit = encerrar encerre sair
terminal-help-ghost =
    ### Como jogar
    Digite uma letra para chutar. Cada erro apaga uma parte de mim, e no sexto eu sumo.
    Com **/solve PALAVRA**, você vence se acertar. Se não, conta como um erro.
    Use **hint** para ver uma boa letra e a pista, se houver.
    Use **quit** para encerrar a partida e revelar a palavra.
    Depois da partida, **/review** mostra se cada chute foi bom.
    Rode `ghostword play --help` para ver listas, dificuldade, torneios e como jogar em grupo.
terminal-help-wheel =
    ### Como jogar
    Escolha no menu pelo número ou pela palavra.
    Depois de **girar**, peça uma consoante e ganhe o valor cada vez que ela aparecer.
    Você também pode **comprar vogal** por $ { $price }.
    Para levar o dinheiro, é preciso **resolver**. No modo solo, errar a resposta ou cair no PERDE TUDO encerra a partida.
    Use **hint** para descobrir uma letra pelo mesmo preço e **quit** para desistir.
    Rode `ghostword wheel --help` para ver listas, rodadas e como jogar em grupo.
terminal-ask-consonant = Consoante:
terminal-ask-vowel = Vogal:
terminal-ask-answer = A frase inteira:
terminal-english-stands-in = Não tenho lista pronta nesse idioma, então vou usar a de inglês.
terminal-no-token =
    { init-steps }
    3. Rode `ghostword init` e cole o token. Ele é salvo em .env como DISCORD_TOKEN, que você também pode definir por conta própria.
    Você não precisa de token para jogar aqui, com `ghostword play` ou `ghostword wheel`.
terminal-offer-game = Digite init para configurar o bot agora, s para jogar uma partida aqui ou n para sair:

doctor-ok = ok
doctor-warning = aviso
doctor-problem = problema
doctor-token = O Discord aceita o token do aplicativo { $name }.
doctor-token-missing = Falta o token. Rode `ghostword init` ou defina DISCORD_TOKEN.
doctor-token-wrong = O Discord recusa o token. Aperte Reset Token na página Bot do portal de desenvolvedores e informe o novo ao `ghostword init` ou coloque-o em DISCORD_TOKEN.
doctor-no-discord = O token não foi verificado ({ $cause }). Confira a rede, e também DISCORD_API_URL se estiver definida.
doctor-sessions = Conexões que o Discord ainda permite hoje: { $count }.
doctor-sessions-spent = As conexões que o Discord ainda permite hoje não bastam ({ $count }). Encerre qualquer outro programa que use este token. Minutos até o bot poder iniciar: { $minutes }.
doctor-database = O banco de dados está pronto.
doctor-database-new = O banco de dados é novo e será preparado na primeira inicialização.
doctor-database-unusable = Não dá para usar o banco de dados ({ $cause }). Confira DATABASE_URL e veja docs/hosting.md.
doctor-endpoint = Interactions Endpoint URL está vazio no portal, então os comandos chegam ao bot.
doctor-endpoint-set = Há um endpoint de interações definido, então nenhum comando chega ao bot. Limpe o campo Interactions Endpoint URL na página General Information do portal.
doctor-code-grant = Requires OAuth2 Code Grant está desativado no portal, então o link de convite pode adicionar o bot.
doctor-code-grant-required = O link de convite não consegue adicionar o bot. Desative Requires OAuth2 Code Grant na página Bot do portal.
doctor-install-link = O link de instalação do portal, se houver um, adiciona o bot com as permissões necessárias.
doctor-install-link-lacking = O link de instalação do portal deixa de fora o bot ou as permissões dele, então não haveria aviso quando alguém perdesse a vez. Na página Installation, dê a Guild Install o escopo bot e estas permissões: { $permissions }.
doctor-user-install = As pessoas podem adicionar o aplicativo à própria conta e jogar em qualquer conversa.
doctor-user-install-off = Ninguém pode jogar em um grupo, em uma conversa entre amigos ou em um servidor sem o aplicativo. Para permitir isso, ative User Install na página Installation do portal e reinicie o bot.
doctor-privacy = /help tem link para uma política de privacidade.
doctor-privacy-missing = /help não tem link para uma política de privacidade, e os termos do Discord pedem uma. Publique docs/privacy.md e defina PRIVACY_URL.
doctor-invitation = Convide o bot com { $link }
doctor-gateway = O gateway, pelo qual chegam os comandos, respondeu em { $time } ms.
doctor-no-gateway = Não foi possível alcançar o gateway, pelo qual chegam os comandos ({ $cause }). Confira se o seu firewall permite conexões WebSocket de saída.
doctor-public = Qualquer pessoa, até desconhecidos, pode convidar o bot para o servidor dela. Para que só você possa, defina Install Link como None na página Installation do portal e depois desative Public Bot na página Bot.
doctor-private = Só o dono do aplicativo pode convidar o bot para um servidor, pois Public Bot está desativado.
doctor-servers = Servidores que têm o bot: { $count }. O Discord pede verificação ao chegar a { $limit }.
doctor-servers-near-limit = Servidores que têm o bot: { $count }. Ele não pode entrar em mais de { $limit } até que o Discord o verifique. Solicite isso na página App Verification do portal.
doctor-servers-unknown = Não foi possível contar os servidores do bot ({ $cause }).
doctor-verified = O Discord verificou o bot, então ele pode entrar em qualquer número de servidores.
doctor-board-note = Isto é um teste da configuração do bot. Será apagado em instantes.
doctor-board-post = A publicação de um tabuleiro
doctor-board-edit = A edição do tabuleiro com uma imagem nova
doctor-board-delete = A exclusão do tabuleiro
doctor-step-done = { $step } levou { $time } ms.
doctor-step-failed = { $step } falhou após { $time } ms ({ $cause }). { $cure }
doctor-cure-channel = Confira o id do canal, se o bot foi convidado para o servidor dele e se lá ele pode ver o canal, enviar mensagens e anexar arquivos.
doctor-cure-content = O Discord recusou o próprio tabuleiro. Em uma partida o bot então envia um mais simples; acrescente --board-style classic para testá-lo.
doctor-cure-retry = Confira a rede e tente de novo.

copy-copying = Copiando
copy-comparing = Comparando
copy-done = A cópia está completa e é igual ao original. Linhas copiadas: { $count }. Aponte DATABASE_URL para o novo banco de dados e inicie o bot.
database-missing = Não há um banco de dados do ghostword em DATABASE_URL. Confira essa configuração e se você está na pasta do bot.
copy-target-not-empty = O destino não está vazio: ele tem a tabela { $table }. Nada foi alterado. Indique um arquivo novo ou um banco de dados sem tabelas.
copy-differs = A tabela { $table } difere da sua cópia, então a cópia foi desfeita. Se um bot ainda estiver usando DATABASE_URL, pare-o e copie de novo.
backup-done = O backup está em { $file }.
backup-interrupted = O backup foi interrompido, então nenhum foi criado.
backup-file-exists = { $file } já existe, e um backup nunca substitui um arquivo. Escolha outro nome ou remova esse arquivo antes.
servers-id = Id
servers-last-use = Último uso
servers-size = Tamanho
servers-kind = Tipo
servers-server = servidor
servers-conversation = conversa
servers-removed = servidor que removeu o bot
erase-unknown = Não há nada guardado com o id { $id }. `ghostword servers` lista os ids.
erase-ask = Apagar todas as listas, partidas, resultados e configurações de { $id } ({ $size }, último uso: { $date })? Isso não pode ser desfeito. (s/n)
erase-cancelled = Nada foi apagado. Para apagar sem confirmação, acrescente --yes.
erase-done = Os dados de { $id } foram apagados. Os backups anteriores ainda os contêm.

init-steps =
    Para rodar o bot do Discord, o ghostword precisa de um token:
    1. Crie um aplicativo em https://discord.com/developers/applications
    2. Na página Bot dele, aperte Reset Token e copie o token.
init-ask-token = Cole o token e aperte Enter (ele não aparece):
init-ask-new-token = Cole um token novo (ele não aparece) ou só aperte Enter para manter o atual:
init-no-token = Nenhum token foi informado, então nada mudou.
init-nothing-saved = Nada foi salvo nem alterado.
init-changed = alterado
init-token-saved = O token está salvo em { $file }. Não compartilhe esse arquivo.
init-token-overridden = Há outro DISCORD_TOKEN definido no ambiente, e o bot usaria esse. Remova-o.
init-installs = instalação em servidores e para usuários
init-description = descrição do aplicativo
init-icon = ícone do aplicativo
init-avatar = avatar do bot
init-set = Configurado: { $setting }.
init-kept = Já estava configurado e foi mantido: { $setting }.
init-not-set = Não foi possível configurar: { $setting } ({ $cause }). Você pode fazer isso no portal de desenvolvedores.
init-next = Inicie o bot, ou reinicie-o se estiver rodando. Depois abra esse link e digite /play em um canal.
application-description = Jogos de palavras para o seu canal. Adivinhe as letras antes que o fantasma suma, ou gire a roda. Jogue a sós, em turnos, em equipes ou em uma corrida, com as palavras incluídas ou as suas listas. Digite /play para começar.
