### Model-written translation of en.ftl.

thousands-separator = { "." }
percent = { $figure }%
money = $ { $amount }

game-ghost = Ghost Word
game-wheel = Roda da Fortuna
game-both = Os dois jogos
mode-open = Aberto
mode-turns = Por turnos
mode-solo = Solo
mode-teams = Em equipes
mode-race = Corrida
marathon = Maratona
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
button-play = Jogar
button-next = Próxima
button-previous = Anterior
button-thread = Jogar em um tópico
button-finish = Finalizar
button-podium = Pódio
button-report = Relatório
button-help-basics = O básico
button-help-matches = Torneios e equipes
button-help-races = Corridas
button-help-marathon = Maratona
button-help-daily = Palavra do dia
button-help-channels = Canais e tópicos
button-help-fair-play = Jogo limpo
button-help-moderation = Moderação
menu-letters = Escolha uma letra: { $range }
menu-vowels = Comprar uma vogal
form-solve-answer = A palavra ou frase inteira
form-challenge = Pense em uma palavra
form-challenge-secret = Sua palavra ou frase secreta
form-challenge-clue = Uma pista (opcional)
form-paste = Cole uma lista
form-paste-text = Palavras ou frases, uma por linha
form-add = Adicione itens a uma lista
form-edit = Edite uma lista
form-entries = Um por linha, ou: item | pista | categoria

guessed = Letras usadas: { $letters }
category = Categoria: { $category }
clue = Pista: { $clue }
letter-absent = Não tem.
letter-present = Aparece { $count } { $count ->
        [one] vez
       *[other] vezes
    }!
wrong-answer = { $name } tentou resolver e errou.
right-answer = { $name } acertou!
hint = 💡 { $name } pediu uma dica. **Tente { $letter }**: a chance é de { $odds }.
hint-by-frequency = 💡 { $name } pediu uma dica. **Tente { $letter }**: é uma letra comum.
english-stands-in = Não há lista incluída neste idioma, então esta partida é em inglês. Admins podem adicionar uma com /wordlist upload.
turn = Vez de: { $player }
order = Ordem: { $names }
seats-empty = Todos os lugares estão livres. Aperte Entrar para jogar.
seats-one = { $name } está jogando. Aperte Entrar para revezar.
news-joined = { $name } entrou.
news-left = { $name } saiu.
news-skipped = { $name } ficou sem tempo e perdeu a vez.
news-unseated = { $name } perdeu a vez duas vezes seguidas e liberou o lugar.
news-kicked = A moderação liberou o lugar de { $name }.
news-ended = { $name } encerrou a partida.
news-walked-away = Todo mundo foi embora, então a partida termina aqui.
still-there = ⏳ Ainda está aí? Faça uma jogada para manter a partida: sua vez termina { $countdown }.
waiting = Esta palavra espera por quem quiser jogar: é só tentar uma letra. Ela sai de cena se você começar sua própria partida.
too-many-hints = Depois de mais de { $limit } dicas, terminar esta não dá pontos.
points-withheld = Esta não soma pontos na classificação: sem companhia, só valem suas primeiras { $limit } partidas do dia. Jogue com alguém ou volte amanhã!
cannot-post = Não consigo avisar aqui quando alguém perde a vez. Admins podem me dar a permissão que falta: { $permissions }.
posts-refused = O Discord não me deixa avisar aqui quando alguém perde a vez. Admins podem me adicionar ao servidor como bot, com permissão para: { $permissions }.
permission-view-channel = Ver canal
permission-send-messages = Enviar mensagens
permission-send-in-threads = Enviar mensagens em tópicos
permission-attach-files = Anexar arquivos
permission-embed-links = Inserir links
permission-create-threads = Criar tópicos públicos
running-board = A partida em andamento: { $link }
thread-opened = 🧵 { $name } começou uma partida em { $thread }.

ghost-intro = Descubra o segredo antes que o fantasma desapareça.
poltergeist-intro = Este fantasma vive trocando de segredo, mas nunca mente. Deixe-o sem saída!
ghost-set-by = um desafio de { $name }
ghost-guess = { $name } tentou **{ $letter }**.
ghost-won = 🎉 Parabéns, { $name } venceu e salvou o fantasma! Era **{ $answer }**.
ghost-lost = Partida perdida. Era **{ $answer }**.
challenge-ended = Este desafio foi encerrado antes da hora, então o segredo continua segredo.
misses-left = { $count } { $count ->
        [one] erro restante
       *[other] erros restantes
    }
words-match = { $count } { $count ->
        [one] palavra possível
       *[other] palavras possíveis
    }
phrases-match = { $count } { $count ->
        [one] frase possível
       *[other] frases possíveis
    }
ghost-alt = Um fantasma simpático com { $parts } de suas 6 partes, acima das peças de letras
ghost-alt-saved = O fantasma, inteiro de novo e comemorando, acima das peças de letras
ghost-alt-gone = Um céu noturno vazio onde estava o fantasma, acima das peças de letras
review-title = Análise
review-empty = Ninguém deu palpite.
review-none = Um desafio só tem análise se foi jogado até o fim e o segredo está na lista.
review-best = a melhor era { $letter }, { $odds }
review-was-best = a melhor opção
review-player = { $name }: habilidade { $skill }, sorte { $luck }
review-legend = Cada palpite mostra sua chance. Habilidade é o quanto ela chegou perto da chance da melhor letra; sorte são os acertos além do esperado.
review-chart = Palavras após cada palpite
daily-footer = A palavra do dia ({ $date }). Próxima palavra { $next }.
share-won = { $name } descobriu a palavra do dia ({ $date }) com { $count } { $count ->
        [one] erro
       *[other] erros
    }.
share-lost = A palavra do dia ({ $date }) escapou de { $name }.

wheel-intro-solo = Gire e diga uma consoante para ganhar dinheiro, compre uma vogal por $ { $price } ou resolva para levar tudo. Falir ou errar a resposta encerra a partida.
wheel-intro-group = Gire e diga uma consoante, compre uma vogal por $ { $price } ou resolva. Quem erra passa a vez, e só quem resolve guarda o dinheiro da rodada.
round = Rodada { $round } de { $rounds }
spun-cash = { $name } girou a roda.
spun-bankrupt = { $name } caiu em **FALÊNCIA**!
spun-lose-a-turn = { $name } caiu em **Passa a vez**.
wheel-consonant = { $name } disse **{ $letter }**.
wheel-vowel = { $name } comprou **{ $letter }**.
only-vowels = Só restam vogais.
earnings = Ganhos: $ { $amount }
spin-due = **Giro: $ { $amount }** · Diga uma consoante.
round-won = 🎉 { $name } venceu esta rodada e guardou $ { $amount }! Era **{ $answer }**
banked = Acumulado: { $standings }
wheel-won = 🎉 { $name } venceu! Era **{ $answer }**
wheel-lost = Partida perdida. Era **{ $answer }**
wheel-alt = As peças da frase, a roda e o dinheiro de cada participante
wedge-bankrupt = FALÊNCIA
wedge-lose-a-turn = Passa a vez
player-number = Pessoa { $number }
more-players = mais { $count }

word-of = Palavra { $round } de { $rounds }
word-number = Palavra { $round }
match-intro = Uma letra vale 1 ponto, e terminar uma palavra vale 3. Uma dica custa 1.
word-lost = Esta escapou. Era **{ $answer }**
last-word = A última era **{ $answer }**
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
news-joined-team = { $name } já tem equipe: { $team }.
news-team-skipped = { $team } ficou sem tempo.
news-deserted = As duas equipes pararam de jogar, então o torneio termina aqui.
news-idle = Ninguém joga há um dia, então o torneio termina aqui.
out-of-words = Todas as palavras desta lista já estão bloqueadas, então o torneio termina aqui.
team-empty = aperte Entrar para encarar o desafio!
marathon-intro = Quantas palavras seguidas você consegue salvar? Três fáceis, cinco normais, quatro difíceis e, depois, o poltergeist.
marathon-record = Recorde: { $count }
marathon-saved = Palavras salvas em sequência: { $count }
marathon-beaten = 🏆 Novo recorde deste canal! Parabéns, { $names }!
podium-title = O pódio
podium-won = { $count ->
        [one] { $names } venceu!
       *[other] { $names } empataram e dividem a vitória!
    }
podium-empty = Ninguém jogou desta vez.
podium-best = Destaques: { $names }
podium-alt = O fantasma comemorando acima de um pódio. { $places }
report-title = Relatório · as mais difíceis primeiro
report-solved-by = resolvida por { $name }
report-solved-count = resolvida por { $solved } de { $tried }
report-unsolved = não resolvida
report-place = Sua posição: { $place } de { $count }

race-intro = Todo mundo recebe as mesmas palavras, cada pessoa em um tabuleiro particular. Aperte **Jogar**!
race-rules = Vence quem resolver mais palavras; no empate, quem tiver menos erros e dicas, e depois o menor tempo.
race-ends = ⏳ Termina { $countdown }
race-over = Esta corrida acabou.
race-empty = Ninguém começou ainda.
race-solved = { $solved }/{ $rounds } resolvidas
race-more = e mais { $count } { $count ->
        [one] participante
       *[other] participantes
    }
race-press-next = Aperte **Próxima** quando quiser. Seu tempo está correndo.
race-done = 🏁 Você cruzou a linha de chegada e resolveu { $solved } de { $rounds } em { $time }. O pódio sai quando a corrida acabar.
race-cannot-post = Não consigo postar aqui por conta própria. Quando o tempo acabar, o primeiro botão abaixo mostra o pódio.

refuse-not-one-letter = Uma letra por vez, por favor.
refuse-not-a-letter = Isso não é uma letra desta partida. Escolha entre { $letters }.
refuse-already-guessed = A letra **{ $letter }** já foi usada. Escolha outra.
refuse-wrong-length = A resposta tem { $count } { $count ->
        [one] letra
       *[other] letras
    }, então não pode ser essa. Sem problema: tente de novo.
refuse-already-answered = Já tentaram essa resposta. Tente outra.
refuse-empty-answer = Essa resposta não tem letras. Digite a frase inteira.
refuse-nothing-to-hint = Não há mais letras para sugerir. Hora de resolver!
refuse-no-wheel-here = Este é o Ghost Word, que não tem roda. Escolha uma letra com /guess.
refuse-unplayable = Não dá para jogar com esse segredo ({ $reason }). As letras aqui são { $letters }.
refuse-spin-first = Gire primeiro e depois diga uma consoante. Para comprar uma vogal, use /vowel.
refuse-consonant-due = Você já girou, então diga uma consoante primeiro.
refuse-not-a-consonant = Essa é uma vogal. Diga uma consoante: seu giro ainda vale.
refuse-not-a-vowel = Essa é uma consoante. As vogais são { $letters }.
refuse-cannot-afford-vowel = Uma vogal custa $ { $price } e você tem $ { $amount }. Gire ou resolva.
refuse-no-vowels-left = Todas as vogais já foram compradas. Gire ou resolva.
refuse-no-consonants-left = Todas as consoantes já foram ditas. Compre uma vogal ou resolva.
refuse-rounds-need-turns = Uma partida solo tem uma rodada. Para jogar mais, escolha `mode: turns` ou `mode: teams`.
refuse-rounds-out-of-range = Escolha de 1 a { $limit } rodadas.
refuse-minutes-out-of-range = Uma corrida dura de 1 a { $limit } minutos.
refuse-minutes-need-race = Só as corridas têm duração em minutos. Adicione `mode: race` ou tire `minutes`.
refuse-poltergeist-cannot-race = O poltergeist troca de palavra a cada palpite, então cada participante teria uma diferente. Escolha outro valor para `difficulty` ou `mode`.
refuse-poltergeist-has-no-clue = O poltergeist nunca se decide por uma palavra, então não tem pista para dar. Tire `clues` ou escolha outro valor para `difficulty`.
refuse-round-over = Essa rodada acabou, então isso não custou nada. Jogue no tabuleiro mais recente ou use /board.
refuse-earlier-answer = Essa era a resposta de uma rodada anterior. Sem problema: tente outra.
refuse-not-your-teams-turn = Quem joga agora: { $team }. Seu lado é { $own }, então prepare-se!
refuse-no-team = Você ainda não tem equipe. Aperte Entrar ou use /join.
refuse-press-next = Essa palavra já acabou. Aperte Próxima no seu tabuleiro ou Jogar na mensagem da corrida.
refuse-race-over = Essa corrida acabou. O primeiro botão da mensagem dela mostra o pódio.
refuse-race-full = Esta corrida já tem { $limit } participantes e está lotada. Comece outra com `/ghost mode: race`.
refuse-too-many-races = Um servidor comporta no máximo { $limit } corridas ao mesmo tempo. Espere uma acabar ou peça a quem a começou ou à moderação para apertar Finalizar. /board mostra de novo a corrida de um canal.
refuse-race-repeated = Esta corrida já foi recomeçada. Aperte Jogar na mais nova ou comece outra com `/ghost mode: race`.
refuse-may-not-finish = Só quem começou a corrida ou a moderação pode finalizá-la antes da hora. Aperte Jogar para participar.
refuse-no-game = Não há partida em andamento aqui. Comece uma com /ghost ou /wheel.
refuse-game-over = Essa partida acabou. Use /board para ver a atual ou comece uma com /ghost ou /wheel.
refuse-game-gone = Essa partida não está mais guardada. Comece outra com /ghost ou /wheel.
refuse-game-damaged = Desculpe, não consigo mais ler essa partida, então a encerrei sem resultado. Você pode começar outra.
refuse-channel-busy = Há uma partida em andamento aqui. Veja com /board ou comece a sua em outro canal ou em um tópico.
refuse-channel-stalled = A partida daqui está parada. Veja com /board, ou encerre com /quit e comece a sua.
refuse-waiting = Ninguém começou esta palavra, então não há nada para encerrar. Comece qualquer partida e ela sai de cena.
refuse-daily-closed = Essa palavra do dia fechou uma hora depois que o dia dela acabou. Jogue a de hoje com /daily.
refuse-thread-permission = Não consigo abrir um tópico aqui. Admins podem me dar a permissão que falta: { $permissions }.
refuse-no-threads = Não consegui abrir um tópico aqui. Isso exige um canal de texto em um servidor, a permissão Criar tópicos públicos e espaço para mais um tópico. Tente em um canal assim ou jogue sem tópico.
refuse-too-many-threads = Você abriu { $limit } tópicos nos últimos { $minutes } minutos. Jogue em um deles ou tente de novo daqui a pouco.
refuse-not-your-turn = É a vez de { $player }. Eu aviso quando for a sua.
refuse-not-your-game = { $player } está jogando esta no modo solo. Comece a sua em outro canal ou em um tópico.
refuse-not-seated = É a vez de { $player }, e você não tem lugar. Aperte Entrar ou use /join.
refuse-no-one-seated = Pegue um lugar primeiro: aperte Entrar ou use /join.
refuse-no-seat-to-leave = Você não tem lugar para liberar. Pegue um com /join.
refuse-no-seat-to-free = { $player } não tem lugar aqui para liberar. `/mod ban` impede alguém de jogar, e `/mod remove` encerra a partida.
refuse-already-seated = Você já tem lugar. Use /board para ver de quem é a vez.
refuse-table-full = Todos os { $limit } lugares estão ocupados. Espere vagar um ou comece uma partida em um tópico.
refuse-no-seats-here = Esta partida não tem lugares para pegar ou liberar. Para jogar por turnos, comece a próxima com `mode: turns` ou `mode: teams`.
refuse-setter-cannot-play = Foi você que pensou nesta, então relaxe e deixe o pessoal adivinhar.
refuse-resting = Depois de um erro, dê uma chance ao pessoal. Você pode tentar de novo em { $count } { $count ->
        [one] segundo
       *[other] segundos
    }, ou assim que outra pessoa acertar uma letra.
refuse-may-not-quit = Você não pode encerrar esta partida. Peça à moderação ou tente de novo após mais { $count } { $count ->
        [one] minuto
       *[other] minutos
    } sem jogadas.
refuse-needs-server = Isso só funciona em um servidor. Aqui você pode jogar /ghost e /wheel no modo solo.
refuse-admins-only = Isso exige a permissão Gerenciar servidor. Peça a quem administra.
refuse-moderators-only = Isso exige a permissão Gerenciar mensagens. Peça à moderação.
refuse-banned = Você não pode mais jogar neste servidor. A moderação pode retirar o banimento. /help e /forget continuam disponíveis.
refuse-may-not-write = Você não pode enviar mensagens aqui, então não posso publicar isso por você. Tente em um canal onde possa escrever.
refuse-challenges-off = Os desafios estão desativados neste servidor. Jogue /ghost.
refuse-offensive = Seu segredo ou sua pista parece um insulto ou um palavrão, então não publiquei. Se não foi por mal, diga de outro jeito.
refuse-link = Seu segredo ou sua pista contém um link ou um convite, então não publiquei. Tire isso ou ponha um espaço depois do ponto.
refuse-blocked-word = Seu segredo ou sua pista contém uma palavra bloqueada neste servidor. Tente outra.
refuse-all-blocked = Não sobrou nada para sortear na lista **{ $name }**, pois tudo nela está bloqueado. A moderação pode liberar uma palavra com `/mod unblock`.
refuse-already-shared = Você já compartilhou este resultado. Amanhã tem palavra nova!
refuse-nothing-to-remove = Não há partida compartilhada em andamento aqui. Para encerrar uma corrida, aperte Finalizar na mensagem dela. Um tabuleiro encerrado pode ser apagado como qualquer mensagem.
refuse-too-many-bans = Um servidor comporta no máximo { $limit } banimentos. Retire um antes com `/mod unban`.
refuse-not-banned = { $player } não tem banimento aqui. `/mod show` mostra quem tem.
refuse-too-many-blocked = Um servidor bloqueia no máximo { $limit } palavras. Libere uma antes com `/mod unblock`.
refuse-no-word-to-block = Informe uma palavra ou frase com alguma letra ou algarismo e no máximo { $limit } caracteres.
refuse-several-to-block = Parecem várias palavras. Informe uma de cada vez, ou uma frase sem as vírgulas.
refuse-not-blocked = **{ $word }** não está entre as palavras bloqueadas. `/mod show` mostra quais são.
refuse-nothing-to-reset = Essa pessoa não tem histórico neste servidor, então não há nada para apagar.
refuse-too-fast = Foram comandos demais de uma vez. Espere um segundo e tente de novo.
refuse-outdated = Não conheço esse comando ou botão. Veja em /help o que sei fazer.
refuse-turn-seconds = Um turno dura de 10 a 3600 segundos. Use 0 para não ter limite.
refuse-no-such-zone = Não existe fuso horário chamado **{ $name }**. Digite em inglês uma cidade grande perto de você e escolha uma das sugestões, como Europe/Berlin.
refuse-recap-hour = O valor de `hour` do resumo vai de 1 a 23, pois a palavra de ontem fica aberta durante a primeira hora do dia.
refuse-setup-permission = Não consigo postar neste canal por conta própria, então nada mudou. Primeiro me dê a permissão que falta: { $permissions }.
refuse-too-many-setups = Um servidor comporta no máximo { $limit } canais configurados. Libere um antes: use `/setup list: built-in autoplay: false recap: false` nele.
refuse-no-such-list = Não existe lista chamada **{ $name }**. Escolha uma das sugeridas enquanto você digita.
refuse-built-in-list = A lista **{ $name }** vem incluída e não pode ser apagada. Escolha outra como padrão com /wordlist use.
refuse-built-in-fixed = A lista **{ $name }** vem incluída e não pode ser alterada. Baixe-a com /wordlist export e envie sua própria versão.
refuse-no-such-entry = A lista **{ $name }** não tem o item **{ $entry }**. Escolha um dos sugeridos enquanto você digita.
refuse-last-entry = Esse é o último item de **{ $name }**, e uma lista precisa de pelo menos um. Adicione outro antes ou apague a lista com /wordlist delete.
refuse-too-long-to-edit = A lista **{ $name }** é longa demais para um formulário, que comporta { $limit } caracteres. Use /wordlist add e /wordlist remove, ou baixe-a com /wordlist export, altere o arquivo e envie de novo.
refuse-list-changed = Alguém acabou de alterar **{ $name }**, então não salvei sua alteração. Veja a lista com /wordlist show e tente de novo.
refuse-cannot-undo = Isso não pode mais ser desfeito. Só dá para desfazer a última alteração de uma lista, uma única vez e no prazo de um dia.
refuse-file-gone = Não tenho mais esse arquivo, ou a lista dele mudou desde então. Envie de novo e aperte o botão abaixo do novo relatório.
refuse-bad-list-name = O nome de uma lista tem de 1 a { $limit } letras, dígitos, espaços, pontos, hifens ou sublinhados e não pode ser "built-in". Escolha outro.
refuse-too-many-lists = Um servidor comporta no máximo { $limit } listas. Substitua uma ou apague alguma com /wordlist delete.
refuse-lists-too-large = As listas de um servidor ocupam no máximo { $limit } MiB no total. Abra espaço com /wordlist delete.
refuse-lists-in-use = As listas de um servidor ocupam no máximo { $limit } MiB no total, e isso inclui versões anteriores que partidas ainda usam, até 7 dias depois de elas acabarem. Tente de novo mais tarde ou abra espaço com /wordlist delete.
refuse-list-damaged = Desculpe, a lista **{ $name }** está com defeito. Admins podem enviá-la de novo ou apagá-la com /wordlist delete.
refuse-download-failed = Não consegui baixar esse arquivo, então nada mudou. Envie de novo, por favor.
refuse-export-too-large = Essa lista passa dos { $limit } MiB que o Discord me deixa enviar aqui. Use o arquivo que você enviou.
file-refused = O Discord não me deixa anexar esse arquivo aqui. Tente em outro canal ou me dê a permissão Anexar arquivos.
apology = Desculpe, algo deu errado do meu lado e não sei se isso valeu. Confira antes de tentar de novo: /board mostra a partida.

stats-chart = Frequência de cada letra
import-kept = Aproveitei **{ $size }** ({ $language }).
import-added = Adicionei **{ $size }**. No total: { $total }.
import-nothing-new = Tudo isso já está na lista.
import-preview = Como vão aparecer no jogo:
import-too-short = Uma lista precisa de { $limit } itens para dar pontos na classificação, então esta não dá nenhum.
import-duplicates = Repetidos, aproveitados só uma vez: { $count }
import-headings = Cabeçalhos e comentários, fora do jogo: { $count }
import-unused-columns = Colunas não usadas: { $names }
import-unused-sheets = Abas não usadas: { $names }
import-unused-parts = Partes do arquivo não usadas: { $names }
import-suggestion = 💡 Com { $options }, mais itens são aproveitados.
import-format = Lido como { $shape }.
import-column = Coluna usada no jogo: { $column }.
import-sheets = Abas usadas no jogo: { $names }.
import-encoding = Li o arquivo como { $encoding }. Se os acentos aparecerem errados, salve de novo como UTF-8.
import-other-readings = Não era o que você queria? Aperte um botão abaixo para ler de outra forma.
import-other-reading = Outra forma de ler: { $option } ({ $label })
import-empty = Esse arquivo não tem itens válidos: está vazio ou só tem comentários. Coloque um item em cada linha.
import-no-words = Esse arquivo não tem palavras válidas ({ $language }).
import-no-phrases = Esse arquivo não tem frases válidas ({ $language }).
import-too-large = Esse arquivo passa do limite de { $limit } MiB. Divida-o em várias listas.
import-too-large-unpacked = Descompactado, esse arquivo passa do limite de { $limit } MiB. Salve os itens como CSV ou texto simples.
import-too-many-entries = Esse arquivo passa do limite de itens ({ $limit }). Divida-o em várias listas.
import-picture = Isso é uma imagem ({ $format }), não uma lista. Use texto simples, CSV, JSON, YAML, XLSX ou ODS.
import-foreign = O formato desse arquivo é { $format }, que não consigo ler. Salve como texto simples, CSV, JSON, YAML, XLSX ou ODS.
import-not-text = Esse arquivo não contém texto. Use texto simples, CSV, JSON, YAML, XLSX ou ODS.
import-broken-json = Esse JSON tem um erro na linha { $line }, coluna { $column }. Corrija e tente de novo.
import-broken-yaml = Esse YAML tem um erro na linha { $line }, coluna { $column }. Corrija e tente de novo.
import-intricate-yaml = Esse YAML tem coisas demais dentro de um par de colchetes ou âncoras demais. Salve como JSON ou com uma entrada por linha.
import-broken-source = Não consigo ler a lista desse programa na linha { $line }. Corrija-a ou salve só os itens como texto simples, um por linha.
import-no-list-in-source = Não encontrei nenhuma lista de palavras nesse programa. Salve só os itens como texto simples, um por linha.
import-multiple-choice = Isso é um questionário de múltipla escolha, e não sei quais respostas são as certas. Deixe uma coluna com as perguntas e outra com as respostas certas.
import-no-such-reading = Esse arquivo não pode ser lido assim. Tente de novo sem escolher uma forma de ler.
import-broken-workbook = Essa planilha ou arquivo compactado está com defeito. Salve de novo como XLSX ou CSV.
import-no-such-column = Não existe a coluna **{ $name }**. As colunas são: { $columns }.
import-nothing-changed = Nada mudou.
flaw-foreign-letters = letras fora do alfabeto
flaw-spaces = espaços
flaw-digits = dígitos
flaw-symbols = pontuação ou símbolos
flaw-no-letters = sem letras
flaw-too-long = mais de { $word } letras por palavra ou { $phrase } caracteres por frase
skipped-foreign-letters = Ignorados por terem letras fora do alfabeto ({ $language }): { $count }
skipped-spaces = Ignorados porque uma palavra não tem espaços: { $count }
skipped-digits = Ignorados porque uma palavra não tem dígitos: { $count }
skipped-symbols = Ignorados por terem pontuação ou símbolos: { $count }
skipped-no-letters = Ignorados por não terem letras: { $count }
skipped-too-long = Ignorados por terem mais de { $limit } caracteres: { $count }
skipped-blank = Ignorados porque a coluna usada no jogo está vazia: { $count }
skipped-no-answer = Ignorados por não terem uma única resposta certa: { $count }
shape-lines = um item por linha
shape-run = itens lado a lado
shape-counted = palavras com frequências
shape-hunspell = um dicionário ortográfico
shape-terms = termos com seus significados
shape-table = uma tabela
shape-columns = itens em todas as colunas
shape-quiz = um questionário, com cada pergunta como pista da sua resposta certa
shape-data = um arquivo de dados
shape-source = as listas de um programa
reading-first = Voltar à primeira leitura
reading-lines = Usar linhas inteiras
reading-run = Usar cada item de uma linha
reading-words = Usar cada palavra separadamente
reading-counted = Ignorar os números
reading-hunspell = Ignorar o que vem depois de /
reading-terms = Separar em termo e significado
reading-table = Separar em colunas
reading-column = Usar a coluna { $number }
reading-swap = Inverter itens e pistas
reading-columns = Usar todas as colunas
reading-quiz = Usar as respostas certas
reading-sheets = Usar todas juntas
reading-header = A primeira linha é um cabeçalho
reading-no-headings = Usar também os cabeçalhos
reading-phrases = Ler como frases
reading-language = Idioma: { $language }
reading-phrases-in = Ler como frases ({ $language })
list-saved = Lista **{ $name }** salva.
list-replaced = Lista **{ $name }** substituída.
list-default-words = **{ $name }** agora é a lista padrão do Ghost Word.
list-default-phrases = **{ $name }** agora é a lista padrão da Roda da Fortuna.
list-defaults-reset = As listas incluídas do idioma do servidor voltaram a ser o padrão.
list-deleted = Lista **{ $name }** apagada. As partidas em andamento continuam com ela até o fim.
list-entry-removed = Item **{ $entry }** removido de **{ $name }**. No total: { $total }.
list-restored = A lista **{ $name }** voltou a ser como era.
list-withdrawn = A lista **{ $name }** foi retirada.
list-page = { $first } a { $last } de { $total }
list-typed-attached = O que você digitou está neste arquivo.
list-exported = Aqui está **{ $name }**. Você pode alterar este arquivo e enviá-lo de novo.
lists-title = Listas deste servidor
lists-none = Nenhuma ainda. Adicione uma com /wordlist upload ou /wordlist paste.
lists-defaults = O Ghost Word usa **{ $words }**, e a Roda da Fortuna usa **{ $phrases }**.
lists-built-in = Incluídas: { $names }
lists-way-back = `/wordlist use name: built-in` volta às listas padrão incluídas.

leaderboard-score = { $points } { $points ->
        [one] ponto
       *[other] pontos
    }, { $wins } { $wins ->
        [one] vitória
       *[other] vitórias
    }
leaderboard-empty = Ninguém venceu nem pontuou ainda. Estreie o placar com /ghost!
leaderboard-daily = A palavra de hoje
leaderboard-page = Página { $page } de { $pages }
daily-players = Participantes: { $count } · Acertos: { $solved }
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
profile-forgiven = O dia sem jogar ({ $date }) não quebrou a sequência diária. Uma falta a cada sete dias é perdoada.
profile-rank = Posição { $rank } de { $count }
profile-skill = Habilidade média: { $skill }
profile-badges = Insígnias: { $badges }
profile-alt = O cartão de perfil de { $name }, com os números e as insígnias que estão no texto
profile-chart = Ghost Word: salvas, por erros
profile-chart-lost = Perdidas
card-rank = Posição
card-win-streak = Seq. vitórias
card-daily-streak = Seq. diária
card-skill = Habilidade
badge-flawless = Palavra perfeita
badge-close-call = Por um triz
badge-poltergeist = Poltergeist domado
badge-fortune = Craque da roda
badge-week = 7 dias seguidos
badge-month = 30 dias seguidos
forget-question = Isso apaga para sempre seus resultados, pontos e sequências em todos os servidores. Também remove você das partidas encerradas. Aperte Apagar para continuar.
forget-done = Seu histórico foi apagado.
settings-title = Configurações
settings-language = Idioma: { $language }
settings-turn = Um turno dura { $seconds } segundos.
settings-turn-unlimited = Os turnos não têm limite de tempo.
settings-challenges-on = Os desafios estão ativados.
settings-challenges-off = Os desafios estão desativados.
settings-zone = Fuso horário: { $zone } (hora atual: { $time }).
settings-day-held = A palavra de hoje continua por enquanto, e a próxima chega { $countdown }.
settings-changed = Salvo. Vale a partir da próxima partida.
settings-english-stands-in = Não há lista de palavras incluída neste idioma, então as partidas serão em inglês até você adicionar uma com /wordlist upload.

setup-title = Configuração de { $channel }
setup-list = Lista: **{ $name }**
setup-list-server = Lista: a padrão do servidor
setup-autoplay-on = O jogo automático está ativado: sempre há uma palavra esperando aqui.
setup-autoplay-off = O jogo automático está desativado. `autoplay: true` deixa sempre uma palavra esperando aqui.
setup-recap-on = O resumo está ativado: todo dia, { $time } ({ $zone }). `/settings timezone` muda o fuso.
setup-recap-off = O resumo está desativado. `recap: true` posta aqui, todo dia, a palavra de ontem e seus destaques. Horário: { $time } ({ $zone }).
setup-recap-elsewhere = O resumo é postado em { $channel }. `recap: true` o traz para cá.
setup-recap-moved = Cada servidor tem um só resumo, então ele veio de { $channel } para cá.
setup-stopped-deleted = ⚠️ A configuração de um canal foi desativada porque ele foi apagado.
setup-stopped-closed = ⚠️ A configuração de { $channel } foi desativada porque o Discord não me deixou postar lá. Confira minhas permissões e se estou no servidor como bot. Depois, ative de novo com /setup.
setup-stopped-no-words = ⚠️ O jogo automático em { $channel } foi desativado porque a lista está com defeito ou toda bloqueada.
setup-permissions-ok = Tenho todas as permissões de que preciso aqui.
setup-permissions-missing = ⚠️ Estou sem estas permissões aqui: { $permissions }.
setup-saved = Salvo.
recap-title = A palavra do dia ({ $date })
recap-word = Era **{ $answer }**
recap-no-one = Ninguém jogou.
recap-streak = 🔥 Sequência do servidor: { $count } { $count ->
        [one] dia
       *[other] dias
    }
recap-invitation = A palavra de hoje está esperando. Aperte **Jogar**!
recap-alt = O fantasma comemorando acima de uma coroa para { $names }
recap-alt-no-one = O fantasma acima de uma coroa que ninguém ganhou
recap-unclaimed = Será que hoje é sua?

mod-removed = A partida foi removida, sem resultado.
mod-boards-left = Tabuleiros que não consegui apagar: { $count }. Apague-os como qualquer mensagem.
mod-kicked = O lugar de { $player } está livre. A pessoa pode entrar de novo, a menos que você use `/mod ban`.
mod-banned = { $player } não pode mais jogar neste servidor. `/mod unban` retira o banimento, e `/mod remove` encerra uma partida que ficar para trás.
mod-unbanned = { $player } pode jogar de novo.
mod-blocked = Bloqueio feito: **{ $word }** não sairá em sorteios nem valerá em desafios. Uma partida que já usa isso continua, a menos que você use `/mod remove`.
mod-unblocked = Bloqueio retirado: **{ $word }**.
mod-bans = Pessoas banidas: { $count }
mod-blocked-words = Palavras bloqueadas: { $count }
reset-player = Isso apaga para sempre o histórico de { $player } neste servidor, com vitórias e sequências (resultados: { $results }, pontos: { $points }). Aperte Apagar para continuar.
reset-everyone = Isso começa uma nova temporada. Apaga para sempre o histórico de **todo mundo** neste servidor, com vitórias, sequências e recordes de maratona (pessoas: { $players }, resultados: { $results }, pontos: { $points }). Listas, configurações, banimentos e palavras bloqueadas ficam. Aperte Apagar para continuar.
reset-player-done = O histórico de { $player } neste servidor foi apagado.
reset-everyone-done = Todos os históricos deste servidor foram apagados. Que comece a nova temporada!

help-ghost =
    ### 👻 Ghost Word
    Comece com **/ghost** e aperte as letras ou use **/guess**. Cada erro apaga uma parte do fantasma, e no sexto você perde. **/solve** vence ou custa um erro. **/hint** sugere uma letra.
    Com **/challenge**, você escolhe o segredo. **/daily** é uma palavra por dia, em particular.
help-wheel =
    ### 🎡 Roda da Fortuna
    Comece com **/wheel**. Gire com **/spin** e diga uma consoante para ganhar dinheiro, compre uma vogal com **/vowel** por $ 250 e resolva com **/solve** para ficar com tudo.
help-together =
    ### Em grupo
    Adicione `mode: turns`, e a turma pode entrar com **/join** e sair com **/leave** a qualquer hora. **/board** mostra a partida de novo, e **/quit** a encerra.
    Para uma noite inteira, experimente `rounds`, equipes, uma corrida ou a **/marathon**: veja os botões abaixo.
help-points =
    ### Pontos
    1 por letra encontrada, 3 por terminar, e uma dica custa 1. Desafios e listas com menos de 20 itens não dão pontos. Veja **/leaderboard** e **/profile**; **/forget** apaga seu histórico.
help-lists =
    -# /stats descreve uma lista. Admins têm /wordlist para as listas, /settings para o servidor e /setup para um canal. A moderação tem /mod.
help-privacy = Política de privacidade
help-support = Ajuda e denúncias

help-matches =
    ### 🏆 Torneios
    Com `/ghost rounds: 5`, são cinco palavras na mesma mesa, com placar e pódio. Até 20, em qualquer modo. Adicione `clues: true` para ver cada pista desde o início.
    Com `/wheel rounds: 3`, são várias frases por turnos, até cinco, e vence quem acumular mais dinheiro.
    📋 **Relatório**, no pódio, mostra quais palavras foram difíceis. Quem começou o torneio e admins também o recebem como planilha.
    ### 🌙 ⭐ Equipes
    Adicione `mode: teams` a qualquer um dos jogos. Até 100 pessoas apertam **Entrar**, e cada uma vai para a equipe menor. Qualquer pessoa da equipe da vez pode jogar. Os pontos e o dinheiro são da equipe.
help-races =
    ### 🏁 Corridas
    `/ghost mode: race rounds: 5` dá as mesmas palavras a até 500 pessoas, cada uma em um tabuleiro particular. Aperte **Jogar** para começar ou continuar, e **Próxima** depois de cada palavra.
    Vence quem resolver mais palavras; no empate, quem tiver menos erros e dicas, e depois o menor tempo.
    Uma corrida dura dois minutos por palavra e acaba antes se pelo menos duas pessoas jogarem e todo mundo terminar. Com `minutes`, pode durar até uma semana, como dever de casa. Quem a começou ou a moderação pode apertar **Finalizar**.
    Enquanto você corre, **/guess**, **/solve** e **/hint** valem para o seu próprio tabuleiro.
help-marathon =
    ### 🏃 Maratona
    Com **/marathon**, a turma joga uma palavra atrás da outra, até uma escapar: três fáceis, cinco normais, quatro difíceis e, depois, o poltergeist.
    Cada canal tem um recorde para cada lista. Será que você bate?
help-daily =
    ### ☀️ A palavra do dia
    `/daily` é a mesma palavra para o servidor inteiro, e cada pessoa joga uma vez, em particular. Vence o dia quem tiver menos erros e dicas.
    A palavra muda à meia-noite do servidor, e uma partida que você já começou fica aberta por mais uma hora.
    Descubra a palavra dia após dia para fazer uma sequência. Uma falta a cada sete dias é perdoada, mas uma palavra perdida quebra a sequência.
    ### 🏅 Insígnias
    `/profile` mostra as suas. Termine uma palavra sem erros nem dicas, ou depois de cinco erros seus. Vença o poltergeist, resolva uma frase na roda ou mantenha uma sequência diária por 7 ou 30 dias.
help-channels =
    ### 🧵 Tópicos
    Um canal comporta uma partida por vez. Adicione `thread: true` a **/ghost**, **/wheel** ou **/marathon** para ter um tópico só seu.
    ### 🏠 Um canal que funciona sozinho
    Admins usam **/setup** nele:
    `autoplay: true` deixa sempre uma palavra esperando por quem quiser jogar
    `recap: true` posta todo dia a palavra de ontem e seus destaques, na hora definida em `hour`
    `list` dá ao canal uma lista própria
    `/settings timezone` define quando começa o dia do servidor.
help-fair-play =
    ### ⚖️ Jogo limpo
    Com companhia, um erro em partida aberta custa 10 segundos de espera, ou até outra pessoa acertar uma letra.
    Encontre uma letra de uma palavra que é salva e sua sequência de vitórias cresce. Uma partida encerrada por outra pessoa não conta.
    A cada dia, suas primeiras 10 partidas sem mais ninguém dão pontos. Corridas e a palavra do dia sempre dão.
    Depois de mais de 2 dicas, terminar não dá pontos, e na classificação do dia uma dica conta como erro.
help-moderation =
    ### 🛡️ Moderação
    Desafios com insultos, palavrões ou links são recusados, mas nenhum filtro é completo. Com Gerenciar mensagens você pode usar:
    `/mod remove` para encerrar a partida deste canal e apagar os tabuleiros dela
    `/mod kick` para liberar um lugar, e `/mod ban` para impedir alguém de jogar
    `/mod block` para deixar uma palavra fora de todas as partidas
    `/mod show` para ver banimentos e palavras bloqueadas, até 500 de cada
    Admins também podem apagar históricos com `/mod reset` e desativar os desafios com `/settings`.

about-ghost = Comece o Ghost Word: descubra a palavra antes que o fantasma desapareça
about-challenge = Pense em uma palavra para o pessoal adivinhar
about-wheel = Comece a Roda da Fortuna
about-marathon = Salve uma palavra atrás da outra em grupo, em busca do recorde deste canal
about-guess = Tente uma letra ou diga uma consoante depois de girar
about-solve = Diga a palavra ou frase inteira
about-spin = Gire a roda
about-vowel = Compre uma vogal por $ 250
about-hint = Saiba a melhor letra para tentar, por um ponto
about-board = Mostre o tabuleiro de novo
about-quit = Encerre a partida
about-join = Pegue um lugar
about-leave = Libere seu lugar
about-stats = Veja o tamanho de uma lista e a frequência das letras
about-daily = Jogue a palavra de hoje sem ninguém ver
about-leaderboard = Veja a classificação deste servidor
about-profile = Veja o histórico de uma pessoa
about-forget = Apague seu histórico em todos os servidores
about-help = Aprenda as regras e os comandos
about-settings = Veja ou altere as configurações deste servidor
about-setup = Veja ou altere o que este canal faz sozinho
about-wordlist = Gerencie as listas deste servidor
about-wordlist-upload = Adicione ou substitua uma lista a partir de um arquivo
about-wordlist-paste = Adicione ou substitua uma lista colando um texto
about-wordlist-list = Veja as listas deste servidor
about-wordlist-show = Veja uma lista página por página
about-wordlist-add = Adicione itens a uma lista
about-wordlist-remove = Remova um item de uma lista
about-wordlist-edit = Edite uma lista inteira em um formulário
about-wordlist-use = Defina uma lista como padrão
about-wordlist-export = Baixe uma lista
about-wordlist-delete = Apague uma lista
about-mod = Modere as partidas deste servidor
about-mod-remove = Encerre sem resultado a partida deste canal e apague os tabuleiros dela
about-mod-kick = Libere o lugar de alguém neste canal
about-mod-ban = Impeça alguém de jogar neste servidor
about-mod-unban = Deixe alguém jogar de novo
about-mod-block = Deixe uma palavra fora de todas as partidas deste servidor
about-mod-unblock = Permita de novo uma palavra bloqueada
about-mod-show = Veja os banimentos e as palavras bloqueadas
about-mod-reset = Apague o histórico de alguém, ou o de todos para uma nova temporada (admins)
option-list = Qual lista (padrão: a do canal ou a do servidor)
option-mode = Quem pode jogar
option-difficulty = A dificuldade do segredo
option-rounds = Quantas palavras jogar, com placar e pódio (padrão: uma)
option-clues = Mostrar a pista de cada palavra desde o início, se a lista tiver pistas
option-minutes = Quantos minutos dura uma corrida, até uma semana (padrão: 2 por palavra)
option-wheel-rounds = Quantas frases um grupo joga (padrão: 3)
option-letter = Uma letra
option-answer = A palavra ou frase inteira
option-game = Qual jogo (padrão: os dois)
option-period = Qual período (padrão: desde sempre)
option-profile-player = Histórico de quem (padrão: o seu)
option-file = Texto simples, CSV, JSON, YAML, XLSX, ODS ou uma lista em Python ou JavaScript
option-name = O nome da lista
option-kind = O que a lista contém (padrão: palavras, ou o que continha antes)
option-entry = A palavra ou frase
option-language = O idioma
option-column = O nome ou número da coluna que contém os itens
option-default = Definir como padrão do servidor (padrão: sim)
option-turn_seconds = Quanto dura um turno: de 10 a 3600 segundos, ou 0 para não ter limite
option-challenges = Se é permitido propor segredos próprios com /challenge
option-player = Qual pessoa
option-word = Uma palavra ou frase
option-reset-player = De quem é o histórico (padrão: de todos)
option-thread = Jogar em um novo tópico público
option-timezone = O fuso horário que marca o dia do servidor, como Europe/Berlin (padrão: UTC)
option-setup-list = A lista padrão deste canal, ou built-in para usar a do servidor
option-autoplay = Deixar sempre aqui uma partida de Ghost Word esperando por quem quiser jogar
option-recap = Postar aqui todo dia a palavra de ontem e seus destaques
option-hour = A hora do resumo, no fuso horário do servidor (padrão: 8)

terminal-player = Participante
terminal-ask-file = Arquivo de dicionário (Enter para usar o incluído):
terminal-ask-play = Jogar Ghost Word? (s/n)
terminal-ask-again = Jogar de novo? (s/n, ou /review)
terminal-ask-again-match = Jogar de novo? (s/n, /review ou /report)
terminal-yes = s sim
terminal-no = n não nao
terminal-yes-or-no = Responda s ou n, por favor.
terminal-ask-guess = Letra (ou /solve PALAVRA, /hint, /quit):
terminal-menu = 1 Girar, 2 Comprar uma vogal ($ { $price }), 3 Resolver, 4 Encerrar:
terminal-bad-choice = Escolha 1, 2, 3 ou 4, por favor.
terminal-ask-consonant = Consoante:
terminal-ask-vowel = Vogal:
terminal-ask-answer = A frase inteira:
terminal-english-stands-in = Não há lista incluída nesse idioma, então esta é em inglês.
terminal-no-token =
    Para rodar o bot do Discord, o ghostword precisa de um token:
    1. Crie um aplicativo em https://discord.com/developers/applications
    2. Na página Bot dele, aperte Reset Token e copie o token.
    3. Rode de novo com o token em DISCORD_TOKEN, ou coloque DISCORD_TOKEN=... em um arquivo chamado .env
    Você não precisa de token para jogar aqui, com `ghostword play` ou `ghostword wheel`.
terminal-offer-game = Prefere jogar uma partida aqui? (s/n)

doctor-ok = ok
doctor-warning = aviso
doctor-problem = problema
doctor-token = O Discord aceita o token do aplicativo { $name }.
doctor-token-missing = Não há token. Copie-o da página Bot do portal de desenvolvedores para DISCORD_TOKEN.
doctor-token-wrong = O Discord recusa o token. Aperte Reset Token na página Bot do portal de desenvolvedores e copie o novo para DISCORD_TOKEN.
doctor-no-discord = O token não foi verificado ({ $cause }). Confira a rede, e também DISCORD_API_URL se estiver definida.
doctor-sessions = Conexões que o Discord ainda permite hoje: { $count }.
doctor-sessions-spent = As conexões que o Discord ainda permite hoje não bastam ({ $count }). Encerre qualquer outro programa que use este token. Minutos até o bot poder iniciar: { $minutes }.
doctor-database = O banco de dados está pronto.
doctor-database-new = O banco de dados é novo e será preparado na primeira inicialização.
doctor-database-unusable = Não dá para usar o banco de dados ({ $cause }). Confira DATABASE_URL e veja docs/hosting.md.
doctor-endpoint = Não há endpoint de interações definido, então os comandos chegam ao bot.
doctor-endpoint-set = Há um endpoint de interações definido, então nenhum comando chega ao bot. Limpe o campo Interactions Endpoint URL na página General Information do portal.
doctor-code-grant = O bot entra em um servidor sem código de autorização.
doctor-code-grant-required = O link de convite não consegue adicionar o bot. Desative Requires OAuth2 Code Grant na página Bot do portal.
doctor-install-link = Nenhum link de instalação deixa o bot de fora.
doctor-install-link-lacking = O link de instalação do portal deixa de fora o bot ou as permissões dele, então não haveria aviso quando alguém perdesse a vez. Na página Installation, dê a Guild Install o escopo bot e estas permissões: { $permissions }.
doctor-user-install = O aplicativo é oferecido só para servidores.
doctor-user-install-offered = As pessoas podem adicionar o aplicativo à própria conta, onde ele não tem comandos. Desative User Install na página Installation do portal.
doctor-privacy = /help tem link para uma política de privacidade.
doctor-privacy-missing = /help não tem link para uma política de privacidade, e os termos do Discord pedem uma. Publique docs/privacy.md e defina PRIVACY_URL.
doctor-invitation = Convide o bot com { $link }
