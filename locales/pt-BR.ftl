### Português (Brasil). Model-written, and not yet reviewed by native speakers.
###
### Glossary: Nine Men's Morris = trilha, mill = moinho, piece = peça, man = pedra, king = dama, take = comer (noun: captura),
### move = lance, draw = empate, stake = aposta, purse = carteira, rated = ranqueada, takeback = desfazer or voltar o lance,
### look = visual, ballot = abertura sorteada, tally = placar, ledger = extrato, puzzle = problema, thread = tópico.
### Forms: .subject and .object add the article, .of joins it to "de" where .contracts is yes, .number makes a verb agree,
### and .lower is for mid-sentence. [0] is there because [one] would give "0 moeda".

language-name = Português (Brasil)

## Commands

command-challenge = Desafie alguém para uma partida
command-challenge-checkers = Comece uma partida de damas inglesas
    .opponent = Com quem jogar. Escolha este bot para um computador no seu nível. Se omitir, o desafio é aberto
    .side = Se você joga primeiro ou não (o padrão é sortear)
    .pace = O relógio: 5+3 para a partida toda, ou um tempo por lance, como 30s ou 2 dias
    .look = O visual do tabuleiro
    .level = Jogue contra o computador, de 1 (leve) a 6 (o mais forte)
    .position = Comece desta posição, sem aposta nem rating
    .rated = False para uma partida que não mexe no rating, boa para ensinar alguém
    .games = Jogue um match: melhor de quantas partidas
    .opening = Os primeiros lances: ballot para sortear três, um nome como Old Fourteenth, ou lances
command-challenge-hinkey = Comece uma partida de Hinkey: o jogo de trilha, valendo moedas
    .opponent = { command-challenge-checkers.opponent }
    .stake = Moedas por peça: o padrão é 1; use 0 para jogar sem moedas
    .rules = Se uma peça em moinho pode ser comida em algum caso
    .side = { command-challenge-checkers.side }
    .pace = { command-challenge-checkers.pace }
    .look = { command-challenge-checkers.look }
    .level = { command-challenge-checkers.level }
    .position = { command-challenge-checkers.position }
    .rated = { command-challenge-checkers.rated }
    .games = { command-challenge-checkers.games }
command-move = Faça um lance
    .move = Por exemplo, 11-15, d2 ou d2-d3xa1
    .game = Qual partida, se houver várias
command-board = Traga o tabuleiro para o fim do canal
    .game = { command-move.game }
command-resign = Desista da sua partida
    .game = { command-move.game }
command-draw = Proponha empate
    .game = { command-move.game }
command-takeback = Peça para voltar seu último lance
    .game = { command-move.game }
command-games = Ache um adversário ou uma partida para assistir, e veja as suas
command-watch = Acompanhe ou analise uma partida no privado
    .game = { command-move.game }
    .pdn = Ou cole uma partida, uma lista de lances ou uma posição
    .file = Ou abra um arquivo de partida
command-replay = Publique uma partida como animação, com o arquivo dela
    .game = { command-move.game }
    .pdn = Ou cole uma partida ou uma lista de lances
    .file = Ou reproduza um arquivo de partida
    .flip = Gira o tabuleiro
command-review = Descubra os momentos decisivos de uma partida encerrada
    .game = { command-move.game }
command-tournament = Organize um torneio neste canal
command-tournament-create = Abra as inscrições de um torneio
    .game = Qual será o jogo
    .format = Quem joga contra quem
    .entry = A inscrição em moedas, que forma os prêmios (o padrão é grátis)
    .pace = O relógio de cada partida, como 5+3 ou 30s
    .rounds = No suíço: quantas rodadas (por padrão, o bastante para definir quem vence)
    .opening = Nas damas: ballot, um nome ou lances. Cada confronto tem ida e volta, trocando as cores
command-tournament-show = Veja os confrontos e a classificação do torneio deste canal
command-tournament-cancel = Cancele o torneio deste canal e devolva as inscrições
command-history = Liste, abra e baixe suas partidas encerradas
    .opponent = Só as suas partidas contra esta pessoa
    .game = Só damas ou só Hinkey
command-purse = Veja quantas moedas você tem
    .player = De quem é a carteira
command-ledger = Veja de onde vieram e para onde foram suas moedas
command-stats = Veja resultados, ratings, ganhos e os maiores níveis vencidos
    .player = De quem são as estatísticas
    .versus = Confronto direto com esta pessoa
command-leaderboard = Veja quem lidera este servidor ou conversa
    .by = O critério do ranking
    .period = Para moedas: esta temporada ou desde sempre
command-tally = Veja quem está ganhando de quem neste servidor ou conversa
    .period = Desde quando contar
    .player = Mostra esta pessoa contra todas as outras
command-season = Temporadas do ranking de moedas
command-season-end = Encerre a temporada: guarda a tabela e reinicia todas as carteiras
command-help = Leia as regras e veja o que o bot faz
    .topic = Sobre o que você quer ler
command-learn = Aprenda um jogo em seis lições curtas, no privado
    .game = Qual jogo (o padrão é Hinkey)
command-puzzle = Resolva no privado o problema do dia, e depois outros
    .game = { command-learn.game }
command-preferences = Veja ou mude seu jeito de jogar: menções, lances forçados, dicas e visuais
    .pings = Se o bot pode mencionar você
    .text-board = Descreve o tabuleiro também em palavras, para leitores de tela
    .forced-moves = Jogar por mim os lances forçados: quando só há um lance válido
    .ask-first = Perguntar antes do lance: cada toque espera minha confirmação
    .star-hints = Marca com ★ os lances que fecham moinho. False para tirar as dicas ★
    .dm-reminders = Receber uma DM quando for minha vez em uma partida lenta
    .bottom = A posição do tabuleiro na sua vez: qual lado fica embaixo
    .checkers-look = O visual das partidas de damas que você começar
    .hinkey-look = O visual das partidas de Hinkey que você começar
command-forget = Apague seu ID e seu nome do bot, em todos os servidores
command-settings = Veja ou mude as apostas e os padrões deste servidor
    .stakes = Se as partidas podem valer moedas
    .highest-stake = O máximo de moedas por peça
    .starting-purse = Com quantas moedas cada pessoa começa
    .pace = O relógio padrão dos dois jogos, como 5+3, 10 min ou 3 dias
    .checkers-pace = O relógio padrão das damas
    .hinkey-pace = O relógio padrão do Hinkey
    .rules = As regras padrão do Hinkey
    .checkers-look = O visual padrão das damas
    .hinkey-look = O visual padrão do Hinkey
    .threads = Dá a cada partida um tópico próprio
    .home = Faz deste canal o único lugar para jogar
    .language = O idioma dos tabuleiros e das outras mensagens públicas
command-void = Anule uma partida travada ou o resultado de uma já encerrada
    .game = A partida a anular

## Choices

choice-language-auto = auto: o idioma da comunidade ou, sem ele, o de quem desafia
choice-look-classic = clássico: pretas contra brancas
choice-look-club = clube: vermelhas contra brancas, em verde e bege
choice-look-coins = moedas: cara e coroa
choice-look-round = redondo: moedas em três anéis
choice-look-cows = vacas: dois rebanhos em um barco
choice-look-smooches = carinhos: beijos contra abraços
choice-format-round-robin = liga: todos contra todos, até 12
choice-format-swiss = suíço: algumas rodadas contra quem tem seus pontos, até 64
choice-format-knockout = mata-mata: perdeu, está fora; até 64
choice-game-checkers = damas
choice-game-hinkey = hinkey
choice-rules-hinkey = hinkey: peça em moinho está sempre a salvo
choice-rules-morris = morris: peça em moinho pode ser comida se não houver outra
choice-side-first = primeiro
choice-side-second = segundo
choice-side-random = sorteio
choice-bottom-auto = auto: o seu contra o computador e nas damas em ritmo lento
choice-bottom-mine = o meu: sempre o seu lado
choice-bottom-fixed = fixo: o tabuleiro nunca gira
choice-ranking-coins = moedas ganhas
choice-ranking-checkers = rating de damas
choice-ranking-hinkey = rating de Hinkey
choice-ranking-optimal-losses = derrotas ideais
choice-period-tonight = hoje: as últimas 12 horas
choice-period-week = esta semana: os últimos 7 dias
choice-period-season = esta temporada
choice-period-all = desde sempre
choice-topic-checkers = damas
choice-topic-hinkey = hinkey
choice-topic-coins = moedas
choice-topic-commands = comandos

## Lists and names

list-and = { $earlier } e { $last }
list-or = { $earlier } ou { $last }
list-semicolon = { "; " }
name-unknown = Jogador
list-or-others = { $earlier } ou mais { $others }
name-computer = Computador
    .subject = O computador
    .object = o computador
    .of = do computador
    .contracts = yes
name-computer-at = Computador (nível { $level })
    .subject = O computador (nível { $level })
    .object = o computador (nível { $level })
    .of = do computador (nível { $level })
    .contracts = yes
name-forgotten = Ex-jogador
versus = { $first } vs { $second }
game-name = { $rules ->
    [checkers] Damas
    [morris] Hinkey (regras morris)
   *[hinkey] Hinkey
}
    .lower = { $rules ->
        [checkers] damas
        [morris] Hinkey (regras morris)
       *[hinkey] Hinkey
    }
look-name = { $look ->
    [classic] clássico
    [club] clube
    [round] redondo
    [cows] vacas
    [smooches] carinhos
   *[coins] moedas
}
piece-checkers = peça
piece-hinkey = peça
side-name = { $side ->
    [first] { $look ->
        [classic] Pretas
        [club] Vermelhas
        [cows] Marrons
        [smooches] Beijos
       *[coins] Cara
    }
   *[second] { $look ->
        [classic] Brancas
        [club] Brancas
        [cows] Malhadas
        [smooches] Abraços
       *[coins] Coroa
    }
}
    .subject = { $side ->
        [first] { $look ->
            [classic] As pretas
            [club] As vermelhas
            [cows] As marrons
            [smooches] Os beijos
           *[coins] Cara
        }
       *[second] { $look ->
            [classic] As brancas
            [club] As brancas
            [cows] As malhadas
            [smooches] Os abraços
           *[coins] Coroa
        }
    }
    .object = { $side ->
        [first] { $look ->
            [classic] as pretas
            [club] as vermelhas
            [cows] as marrons
            [smooches] os beijos
           *[coins] Cara
        }
       *[second] { $look ->
            [classic] as brancas
            [club] as brancas
            [cows] as malhadas
            [smooches] os abraços
           *[coins] Coroa
        }
    }
    .of = { $side ->
        [first] { $look ->
            [classic] das pretas
            [club] das vermelhas
            [cows] das marrons
            [smooches] dos beijos
           *[coins] de Cara
        }
       *[second] { $look ->
            [classic] das brancas
            [club] das brancas
            [cows] das malhadas
            [smooches] dos abraços
           *[coins] de Coroa
        }
    }
    .contracts = yes
    .number = { $look ->
        [classic] plural
        [club] plural
        [cows] plural
        [smooches] plural
       *[coins] singular
    }

## Time and amounts

time-days = { $days ->
    [one] { $days } dia
   *[other] { $days } dias
}
time-hours = { $hours ->
    [one] { $hours } hora
   *[other] { $hours } horas
}
time-minutes = { $minutes ->
    [one] { $minutes } minuto
   *[other] { $minutes } minutos
}
time-seconds = { $seconds ->
    [0] { $seconds } segundos
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
}
pace-per-move = { $time } por lance
pace-whole-game = { $time } para cada lado na partida toda
pace-with-increment = { $time } para cada lado, mais { $increment } por lance
decimal-mark = { "," }
typed-pace =
    .seconds = segundo, segundos, seg, segs, s
    .minutes = minuto, minutos, min, mins, m
    .hours = hora, horas, h, hr, hrs, hs
    .days = dia, dias, d
    .weeks = semana, semanas, sem
    .one = um, uma
    .and = e
    .each-move = por lance, por jogada, por movimento, cada lance
    .whole-game = por partida, por jogo, para cada lado
typed-ballot = sorteio
play-money = As moedas são dinheiro de brincadeira deste servidor ou conversa. Não podem ser compradas, vendidas nem doadas.

## Titles

title-pasted = { $count ->
    [one] partida colada
   *[other] partida colada { $number } de { $count }
}
title-number = partida { $number }
title-stake = { $stake ->
    [0] { $stake } moedas por peça
    [one] { $stake } moeda por peça
   *[other] { $stake } moedas por peça
}
title-fixture = torneio, rodada { $round }
title-no-stake = sem moedas
title-unrated = sem rating
title-set-position = posição montada
title-level = { $whole ->
    [1] nível { $level }, Iniciante
    [2] nível { $level }, Amador
    [3] nível { $level }, Firme
    [4] nível { $level }, Afiado
    [5] nível { $level }, Craque
   *[6] nível { $level }, Mestre
}

## Buttons

button-accept = Aceitar
button-analyse = Analisar
button-analyse-point = Analisar { $index }
button-all-time = Geral
button-ask-first = Confirmar
button-back = Voltar
button-best = { $mv } ★
button-bottom = Orientação
button-bring-board = Descer o tabuleiro
button-cancel = Cancelar
button-cancel-challenge = Cancelar esse desafio
button-claim = Reivindicar
button-close-analysis = Fechar
button-coins = Moedas
button-commands = Comandos
button-confirm = { $mv } ✓ Confirmar
button-copy-position = Copiar posição
button-daily-puzzle = { $hinkey ->
    [yes] Problema de Hinkey
   *[no] Problema de damas
}
button-decline = Recusar
button-download = Baixar todas
button-draw = Empate
button-first = Início
button-flip = Girar
button-fly = Voe { $point }
button-follow = Seguir
button-forced-moves = Forçados
button-end = Encerrar
button-forget = Apagar
button-forward = Avançar
button-hint = Dica
button-join = Entrar
button-keep-playing = Continuar jogando
button-latest = Último
button-learn = { $hinkey ->
    [yes] Aprender Hinkey
   *[no] Aprender damas
}
button-learn-either = Aprender
button-leave = Sair
button-lesson-coins = { $coins ->
    [0] Nenhuma
    [one] { $coins } moeda
   *[other] { $coins } moedas
}
button-more = Mais
button-move-in = { $mv } em { $game }
button-moves = Lances
button-ledger-file = Baixar CSV
button-newer = Recentes
button-next = Próxima
button-next-puzzle = Outro problema
button-older = Antigas
button-older-file = Linhas antigas
button-other-game = { $game }: { $players }
button-own-game = { $game } com { FORM($rival, "object") }
button-period = { $period ->
    [tonight] Hoje
    [week] Semana
    [season] Temporada
   *[all] Geral
}
button-pings = Menções
button-dm-reminders = Lembretes
button-play-anyone = { $hinkey ->
    [yes] Hinkey com qualquer um
   *[no] Damas com qualquer um
}
button-play-computer = { $hinkey ->
    [yes] Hinkey contra o computador
   *[no] Damas contra o computador
}
button-play-for = Jogar valendo { $stake } por peça
button-play-from-here = Jogar daqui
button-play-free = Jogar sem moedas
button-play-hint = { $mv } ✓ Jogar
button-previous = Anterior
button-refresh = Atualizar
button-ranking = { $by ->
    [checkers] Damas
    [hinkey] Hinkey
    [optimal-losses] Derrotas ideais
   *[coins] Moedas
}
button-rematch = Revanche
button-easier = Mais fácil
button-harder = Mais difícil
button-replay = Replay
button-resign = Desistir
button-review = Revisar
button-rules = Regras
button-season = Temporada { $season }
button-server-looks = Visuais do servidor
button-share = Compartilhar
button-show-answer = Resposta
button-show-tournament = Mostrar
button-standings = Classificação
button-start = Começar
button-stay-in = Ficar
button-step-back = Recuar
button-star-hints = Dicas ★
button-take = Coma { $point }
button-takeback = Desfazer
button-text-board = Em texto
button-unfollow = Não seguir
button-this-season = Esta temporada
button-void = Anular
button-watch = Assistir
button-accept-challenge = Aceitar { $number }
button-cancel-numbered = Cancelar { $number }
button-post-mine = Publicar o meu
button-watch-game = Ver { $number }
menu-move = Escolha um lance
menu-move-from = Mover de { $origins }
menu-take = Coma uma peça

## A live board

keeps-pieces = { $first_keeps ->
    [one] { $first } fica com **{ $first_keeps }** peça; { $second }, com **{ $second_keeps }**
   *[other] { $first } fica com **{ $first_keeps }** peças; { $second }, com **{ $second_keeps }**
}
keeps-coins = { $ahead ->
    [first] { $first } fica com **{ $first_keeps }** moedas (+{ $lead }); { $second }, com **{ $second_keeps }**
    [second] { $first } fica com **{ $first_keeps }** moedas; { $second }, com **{ $second_keeps }** (+{ $lead })
   *[nobody] { $first } fica com **{ $first_keeps }** moedas; { $second }, com **{ $second_keeps }**
}
board-watching = 👀 { $count } assistindo
board-turn = { FORM($name, "number") ->
    [plural] **{ FORM($name, "subject") } jogam agora.**
   *[other] **{ FORM($name, "subject") } joga agora.**
}
board-your-move = Sua vez, { $you }!
board-accepted = Começou, { $you }!
board-thinking = **O computador está pensando…**
board-forced = { FORM($name, "contracts") ->
    [yes] **Jogando o único lance { FORM($name, "of") }…**
   *[no] **Jogando o único lance de { $name }…**
}
board-fixture = Torneio, rodada { $round }.
board-taken-back = Um lance foi desfeito.
played-step = { $crowns ->
    [yes] { FORM($name, "number") ->
        [plural] { FORM($name, "subject") } jogaram { $mv } e fizeram dama!
       *[other] { FORM($name, "subject") } jogou { $mv } e fez dama!
    }
   *[no] { FORM($name, "number") ->
        [plural] { FORM($name, "subject") } jogaram { $mv }.
       *[other] { FORM($name, "subject") } jogou { $mv }.
    }
}
played-jump = { $crowns ->
    [yes] { FORM($name, "number") ->
        [plural] { FORM($name, "subject") } comeram com { $mv } e fizeram dama!
       *[other] { FORM($name, "subject") } comeu com { $mv } e fez dama!
    }
   *[no] { FORM($name, "number") ->
        [plural] { FORM($name, "subject") } comeram com { $mv }.
       *[other] { FORM($name, "subject") } comeu com { $mv }.
    }
}
played-quiet = { $way ->
    [place] { FORM($name, "number") ->
        [plural] { FORM($name, "subject") } jogaram em { $mv }.
       *[other] { FORM($name, "subject") } jogou em { $mv }.
    }
    [fly] { FORM($name, "number") ->
        [plural] { FORM($name, "subject") } voaram { $mv }.
       *[other] { FORM($name, "subject") } voou { $mv }.
    }
   *[slide] { FORM($name, "number") ->
        [plural] { FORM($name, "subject") } moveram { $mv }.
       *[other] { FORM($name, "subject") } moveu { $mv }.
    }
}
played-capture = { $way ->
    [place] { FORM($name, "number") ->
        [plural] { FORM($name, "subject") } jogaram em { $mv } e comeram { $taken }.
       *[other] { FORM($name, "subject") } jogou em { $mv } e comeu { $taken }.
    }
    [fly] { FORM($name, "number") ->
        [plural] { FORM($name, "subject") } voaram { $mv } e comeram { $taken }.
       *[other] { FORM($name, "subject") } voou { $mv } e comeu { $taken }.
    }
   *[slide] { FORM($name, "number") ->
        [plural] { FORM($name, "subject") } moveram { $mv } e comeram { $taken }.
       *[other] { FORM($name, "subject") } moveu { $mv } e comeu { $taken }.
    }
}
played-empty-mill = { FORM($name, "number") ->
    [plural] { FORM($name, "subject") } jogaram { $mv }: moinho sem captura.
   *[other] { FORM($name, "subject") } jogou { $mv }: moinho sem captura.
}
now-flying = { $side ->
    [first] { $look ->
        [cows] As vacas marrons estão voando!
        [smooches] Os beijos estão voando!
       *[coins] Cara está voando!
    }
   *[second] { $look ->
        [cows] As vacas malhadas estão voando!
        [smooches] Os abraços estão voando!
       *[coins] Coroa está voando!
    }
}
task-jump = Captura obrigatória.
task-place = { $look ->
    [cows] Ponha uma vaca.
    [smooches] Ponha um carinho.
   *[coins] Ponha uma peça.
}
task-slide = { $look ->
    [cows] Mova uma vaca.
    [smooches] Mova um carinho.
   *[coins] Mova uma peça.
}
task-fly = { $look ->
    [cows] Voe com uma vaca.
    [smooches] Voe com um carinho.
   *[coins] Voe com uma peça.
}
task-take = { $mv } fecha moinho: coma uma peça.
task-land = Escolha onde { $from } pousa.
task-star = { $star } fecha moinho.
task-type = Mais lances em `/move`.
clock-due = ⏱️ Prazo: { $due }.
clock-last-call = ⏰ O prazo acaba { $due }!
clock-price = { $cost ->
    [one] Não jogar custa { $cost } moeda.
   *[other] Não jogar custa { $cost } moedas.
}
draw-near-repetition = Mais uma repetição e empata.
draw-near-no-progress = { $hinkey ->
    [yes] { $moves ->
        [one] Empate em { $moves } lance se ninguém comer.
       *[other] Empate em { $moves } lances se ninguém comer.
    }
   *[no] { $moves ->
        [one] Empate em { $moves } lance se ninguém comer nem mover pedra.
       *[other] Empate em { $moves } lances se ninguém comer nem mover pedra.
    }
}

## Around a board

board-not-in-thread = O bot não está neste tópico privado: mencione-o uma vez para ele entrar. Até lá, ninguém é avisado, e a vitória por tempo deve ser reivindicada em “Mais”.
board-finish = Termine seu lance contra { FORM($rival, "object") }.
dm-your-move = Sua vez contra { FORM($rival, "object") }: [{ $title }]({ $link }).
dm-footnote = `/games` lista todas as suas partidas, e `/preferences` desliga estes lembretes.
board-moved = { $players }: este tabuleiro agora está mais abaixo.
board-which-move = Isso serve para mais de um lance. Qual você quer?
board-ask-first = Jogar **{ $mv }**? O tabuleiro ficaria assim.
board-you-played = Você jogou { $mv }.
board-below = O tabuleiro está abaixo.

## How a game ended

ending-captured = { $hinkey ->
    [yes] { FORM($loser, "number") ->
        [plural] { FORM($loser, "subject") } ficaram com só duas peças.
       *[other] { FORM($loser, "subject") } ficou com só duas peças.
    }
   *[no] { FORM($loser, "number") ->
        [plural] { FORM($loser, "subject") } ficaram sem peças.
       *[other] { FORM($loser, "subject") } ficou sem peças.
    }
}
ending-blocked = { FORM($loser, "number") ->
    [plural] { FORM($loser, "subject") } ficaram sem lances.
   *[other] { FORM($loser, "subject") } ficou sem lances.
}
ending-resigned = { FORM($loser, "number") ->
    [plural] { FORM($loser, "subject") } desistiram.
   *[other] { FORM($loser, "subject") } desistiu.
}
ending-timeout = { FORM($loser, "number") ->
    [plural] { FORM($loser, "subject") } perderam por tempo.
   *[other] { FORM($loser, "subject") } perdeu por tempo.
}
ending-repetition = A mesma posição ocorreu três vezes.
ending-no-progress = { $hinkey ->
    [yes] Ninguém pôs nem comeu peças em 50 lances de cada lado.
   *[no] Ninguém comeu nem moveu pedra em 40 lances de cada lado.
}
ending-agreed = Foi de comum acordo.
ending-aborted = A partida não conta.

## The end card

end-won = { FORM($winner, "contracts") ->
    [yes] 🏆 **Vitória { FORM($winner, "of") }.**
   *[no] 🏆 **Vitória de { $winner }.**
}
end-won-coins = { $won ->
    [one] 🏆 **{ $winner } vence e leva { $won } moeda de { $loser }.**
   *[other] 🏆 **{ $winner } vence e leva { $won } moedas de { $loser }.**
}
thread-won-coins = { $won ->
    [one] 🏆 **{ $winner } vence e leva { $won } moeda.**
   *[other] 🏆 **{ $winner } vence e leva { $won } moedas.**
}
end-drawn = 🤝 **Empate.**
end-still-gains = { $won ->
    [one] { $gainer } comeu mais peças, por isso leva { $won } moeda de { $payer }.
   *[other] { $gainer } comeu mais peças, por isso leva { $won } moedas de { $payer }.
}
end-no-game = **Partida nula.**
end-called-off = Foi cancelada antes de os dois lados jogarem.
end-unplayed = O tempo acabou antes de os dois lados jogarem.
end-voided = Foi anulada pela moderação.
end-voided-by = Foi anulada por { $moderator }.
end-tournament-cancelled = O torneio dela foi cancelado.
end-gone = O canal foi excluído, ou o bot foi removido.
end-stalled = Ficou parada por { $time }.
end-refund = Os dois lados recebem as moedas de volta.
end-optimal-loss = 🎩 **Derrota ideal!** Palmas para { FORM($name, "object") }, que perdeu, mas comeu { $taken } peças.
end-running-total = { $lead ->
    [0] Nesta temporada, está tudo igual.
    [one] Nesta temporada, { $leader } está { $lead } moeda à frente de { $other }.
   *[other] Nesta temporada, { $leader } está { $lead } moedas à frente de { $other }.
}
ladder-highest = 🏅 Maior nível já vencido: **{ $level }**.
ladder-next = { $way ->
    [up] Próxima partida: sobe para o nível **{ $level }**.
    [down] Próxima partida: desce para o nível **{ $level }**.
   *[same] Próxima partida: nível **{ $level }** de novo.
}
ladder-fixed = A revanche continua no nível **{ $level }**.
ladder-helped = Vitória com dica ou lance desfeito não conta como nível vencido
end-too-short = Sem rating: menos de { $moves } lances por lado
end-top-up = { $name } ficou com pouco e ganhou uma recarga até { $purse } moedas.
end-rating = { $rating } ({ $change })
end-ratings = Ratings { $first } e { $second }
end-purses = carteiras { $first } e { $second }

## The sum

sum-pieces = { $forfeited ->
    [0] { $left ->
        [one] { $taken ->
            [0] { $name }: { $left } restante + { $taken } comidas = **{ $pieces }** peças.
            [one] { $name }: { $left } restante + { $taken } comida = **{ $pieces }** peças.
           *[other] { $name }: { $left } restante + { $taken } comidas = **{ $pieces }** peças.
        }
       *[other] { $taken ->
            [0] { $name }: { $left } restantes + { $taken } comidas = **{ $pieces }** peças.
            [one] { $name }: { $left } restantes + { $taken } comida = **{ $pieces }** peças.
           *[other] { $name }: { $left } restantes + { $taken } comidas = **{ $pieces }** peças.
        }
    }
   *[other] { $left ->
        [one] { $taken ->
            [0] { $name }: { $left } restante + { $taken } comidas + { $forfeited } por abandono = **{ $pieces }** peças.
            [one] { $name }: { $left } restante + { $taken } comida + { $forfeited } por abandono = **{ $pieces }** peças.
           *[other] { $name }: { $left } restante + { $taken } comidas + { $forfeited } por abandono = **{ $pieces }** peças.
        }
       *[other] { $taken ->
            [0] { $name }: { $left } restantes + { $taken } comidas + { $forfeited } por abandono = **{ $pieces }** peças.
            [one] { $name }: { $left } restantes + { $taken } comida + { $forfeited } por abandono = **{ $pieces }** peças.
           *[other] { $name }: { $left } restantes + { $taken } comidas + { $forfeited } por abandono = **{ $pieces }** peças.
        }
    }
}
sum-coins = Rendem { $worth } moedas, contra { $held } apostadas: **{ $net }**.
sum-forfeit-rule = -# Quem desiste ou perde por tempo fica com duas peças, mais as que comeu.

## A challenge

card-call = Desafio para você, { $you }!
card-headline = **{ $challenger }** desafia **{ $opponent }** para jogar **{ FORM($game, "lower") }**.
card-headline-open = **{ $challenger }** desafia quem quiser jogar **{ FORM($game, "lower") }**.
card-checkers = Regras inglesas (8×8): comer é obrigatório, sem lei da maioria; pedra não come para trás; dama anda uma casa só.
card-hinkey = { $morris ->
    [yes] Alinhe três, um moinho, para comer uma peça. Peça em moinho só é comida se não houver outra.
   *[no] Alinhe três, um moinho, para comer uma peça.
}
card-stake = { $stake ->
    [one] **Ganhe ou perca até { $most } moedas**, a { $stake } moeda por peça. É preciso ter { $held } para jogar.
   *[other] **Ganhe ou perca até { $most } moedas**, a { $stake } moedas por peça. É preciso ter { $held } para jogar.
}
card-match = { $staked ->
    [yes] **Melhor de { $games }**, alternando os lados. Cada partida tem sua aposta.
   *[no] **Melhor de { $games }**, alternando os lados.
}
card-no-stake = Não vale moedas.
card-position = De uma posição montada: `{ $position }`
card-rated = { $rated ->
    [yes] Vale rating.
   *[no] Não vale rating.
}
card-order = { $starts ->
    [yes] { $name } começa.
   *[no] { $name } joga em segundo.
}
card-side = { $name } joga com { FORM($side, "object") }.
card-order-random = Um sorteio decide quem começa.
card-pace = { $each_move ->
    [yes] { $pace }, ou você perde por tempo.
   *[no] { $pace }.
}
card-no-bot = O bot não está nesta conversa, então não consegue avisar após 15 minutos sem toques. Se o tempo acabar, o outro lado reivindica a vitória em “Mais”.
card-expires = Expira { $at }
card-look = visual “{ $look }”
card-closed = { $fate ->
    [accepted] { $challenger } desafiou { $opponent } ({ FORM($game, "lower") }): desafio aceito.
    [declined] { $challenger } desafiou { $opponent } ({ FORM($game, "lower") }): desafio recusado.
    [cancelled] { $challenger } desafiou { $opponent } ({ FORM($game, "lower") }): desafio cancelado.
    [withdrawn] { $challenger } desafiou { $opponent } ({ FORM($game, "lower") }): desafio retirado, pois começou outra partida rápida.
   *[expired] { $challenger } desafiou { $opponent } ({ FORM($game, "lower") }): o desafio expirou sem resposta.
}
card-closed-open = { $fate ->
    [accepted] Desafio aberto de { $challenger } ({ FORM($game, "lower") }): aceito.
    [cancelled] Desafio aberto de { $challenger } ({ FORM($game, "lower") }): cancelado.
    [withdrawn] Desafio aberto de { $challenger } ({ FORM($game, "lower") }): retirado, pois começou outra partida rápida.
   *[expired] Desafio aberto de { $challenger } ({ FORM($game, "lower") }): expirou sem resposta.
}
card-which-game =
    O que você quer jogar com { FORM($opponent, "object") }?
    -# `/challenge` tem mais opções.
card-begun = Começou! O tabuleiro está abaixo.
card-begun-in-thread = Começou! O tabuleiro está no tópico abaixo.
card-begun-under = Começou! O tabuleiro está no tópico [do desafio]({ $link }).
card-begun-elsewhere = Começou! [Vá para o tabuleiro]({ $link }).
card-done = { $fate ->
    [open] Seu desafio foi publicado abaixo.
    [declined] [O desafio]({ $link }) foi recusado.
    [cancelled] [O desafio]({ $link }) foi cancelado.
   *[expired] [O desafio]({ $link }) expirou.
}

## Matches and openings

match-lead = { FORM($name, "subject") } lidera por **{ $score }**.
match-level = O placar é **{ $score }**.
match-game-lead = Partida { $number } de { $games }: **{ $score }** para { FORM($name, "object") }.
match-game-level = Partida { $number } de { $games }: **{ $score }**.
match-last-won = { FORM($name, "subject") } venceu a partida { $number }.
match-last-drawn = A partida { $number } terminou empatada.
match-goes-on = { $standing } A partida { $number } de { $games } está abaixo.
match-won = 🏅 **{ FORM($name, "subject") } vence o match por { $score }.**
match-drawn = **O match termina empatado em { $score }.**
match-stopped = O match termina aqui. { $standing }
match-stopped-on-time = Uma derrota por tempo encerra o match. { $standing }
match-stopped-by-purse = O match termina, pois uma carteira não cobre a próxima aposta. { $standing }
opening-played = { $ballot ->
    [yes] A abertura sorteada é { $moves }.
   *[no] A abertura é { $moves }.
}
opening-named = Abertura: **{ $name }**, { $moves }.
opening-ballot = Abertura: três lances **sorteados** no início.
opening-ballot-choice = uma abertura sorteada de três lances

## Offers

offer-call = Proposta para você, { $you }.
offer-draw = { $asker } propõe **empate** a { $asked }.
offer-draw-no-game = Enquanto os dois lados não jogarem, isso anula a partida.
offer-draw-level = Ninguém ganharia nem perderia moedas.
offer-draw-gain = { $won ->
    [one] { $gainer } levaria { $won } moeda de { $payer }.
   *[other] { $gainer } levaria { $won } moedas de { $payer }.
}
offer-takeback = { $asker } pede a { $asked } para **desfazer** { $moves }.
offer-footnote = Partida { $number } · se jogar, você recusa
offer-accepted = { $kind ->
    [draw] { $asker } propôs empate, e { $asked } aceitou.
   *[takeback] { $asker } pediu para voltar o lance, e { $asked } aceitou.
}
offer-declined = { $kind ->
    [draw] { $asker } propôs empate, e { $asked } recusou.
   *[takeback] { $asker } pediu para voltar o lance, e { $asked } recusou.
}
offer-unanswered = { $kind ->
    [draw] { $asker } propôs empate, e a proposta expirou sem resposta de { $asked }.
   *[takeback] { $asker } pediu para voltar o lance, e o pedido expirou sem resposta de { $asked }.
}
offer-computer-declines = O computador gosta da posição e recusa o empate.
offer-computer-agrees = O computador aceita.
offer-made = Sua proposta foi publicada abaixo.

## More, and private questions

more-heading = { $own_turn ->
    [yes] Sua partida com { FORM($rival, "object") }. Seu prazo acaba { $due }.
   *[no] Sua partida com { FORM($rival, "object") }. O prazo do outro lado acaba { $due }.
}
resign-question = Desistir da partida com { FORM($rival, "object") }?
resign-no-game = Um dos lados ainda não jogou, então a partida seria nula e não custaria nada.
resign-cost = { $cost ->
    [0] Isso custa **{ $cost } moedas**. Você fica com duas peças, mais as que comeu.
    [one] Isso custa **{ $cost } moeda**. Você fica com duas peças, mais as que comeu.
   *[other] Isso custa **{ $cost } moedas**. Você fica com duas peças, mais as que comeu.
}
resign-early = Não custa moedas. A derrota só vale rating depois de { $moves } lances de cada lado.
resign-free = { $rated ->
    [yes] Conta como derrota no rating. Não há moedas em jogo.
   *[no] Não custa moedas nem rating.
}
resign-match = { $ends ->
    [yes] Isso encerra o match.
   *[no] Você desiste só desta partida do match.
}
resign-done = { $begun ->
    [yes] Você desistiu.
   *[no] Você cancelou a partida.
}
forget-question = Apagar seus dados do Hinkey, em todos os servidores? Não dá para desfazer.
forget-games = { $count ->
    [one] - Você desiste de { $count } partida em andamento.
   *[other] - Você desiste das suas { $count } partidas em andamento.
}
forget-effects =
    - Suas moedas, ratings, níveis, sequências e preferências são apagados, e você sai dos torneios.
    - Seu ID e seu nome são removidos. Seus adversários ficam com as partidas contra “Ex-jogador”.
    - Até o fim da temporada de cada servidor, uma versão embaralhada do seu ID fica guardada lá, para você não voltar com mais moedas do que tinha ao sair.
    -# As mensagens já publicadas no Discord ficam como estão.
forget-done = Pronto: o Hinkey não conhece mais você. Se jogar de novo, você começa sem histórico.
void-question = Anular a partida { $number } em { $channel }? É de { FORM($game, "lower") }: { $players }.
void-effect = { $stake ->
    [0] Não há moedas em jogo. Ela fica nula, e nenhum rating muda.
    [one] A aposta é de { $stake } moeda por peça. A partida fica nula, e cada lado recebe { $held } moedas de volta.
   *[other] A aposta é de { $stake } moedas por peça. A partida fica nula, e cada lado recebe { $held } moedas de volta.
}
void-done = A partida { $number } foi anulada, e as moedas em jogo, se havia, foram devolvidas.
void-finished = { $rated ->
    [yes] - Ela já terminou. Sai dos ratings, dos rankings e do placar, e o canal é avisado de que você a anulou.
   *[no] - Ela já terminou. Sai do placar, e o canal é avisado de que você a anulou.
}
void-match-stands = - O resultado do match fica como está.
void-tournament-live = Ela não vale pontos no torneio. No mata-mata, o confronto ganha mais uma partida, a menos que esta fosse a segunda.
void-tournament-finished = - Ela deixa de valer pontos no torneio, a menos que ele tenha acabado ou seja um mata-mata que já mudou de fase.
void-no-coins = - Ela não movimentou moedas.
void-season-over = - Nenhuma moeda muda de mãos, pois o fim da temporada { $season } igualou as carteiras.
void-returns-all = { $won ->
    [one] - { $gainer } devolve { $won } moeda a { $payer }.
   *[other] - { $gainer } devolve { $won } moedas a { $payer }.
}
void-returns-part = { $returned ->
    [0] - { $gainer } ganhou { $won }, mas não tem moedas livres para devolver a { $payer }.
    [one] - { $gainer } ganhou { $won }, mas só tem { $returned } moeda livre para devolver a { $payer }.
   *[other] - { $gainer } ganhou { $won }, mas só tem { $returned } moedas livres para devolver a { $payer }.
}
void-taken-back = A partida { $number } foi anulada.
void-notice = **{ $moderator } anulou a partida { $number }**, { $players }. Ela não conta mais.
void-returned-all = { $won ->
    [one] { $gainer } devolveu { $won } moeda a { $payer }.
   *[other] { $gainer } devolveu { $won } moedas a { $payer }.
}
void-returned-part = { $gainer } devolveu { $returned } das { $won } moedas a { $payer }.
void-returned-none = Nenhuma moeda foi devolvida.
shared = Compartilhado abaixo.
unchanged = Nada mudou.
done = Pronto.

## Purses and ledgers

purse-own = { $free ->
    [0] Você tem **{ $free } moedas** livres e { $staked } em jogo.
    [one] Você tem **{ $free } moeda** livre e { $staked } em jogo.
   *[other] Você tem **{ $free } moedas** livres e { $staked } em jogo.
}
purse-other = { $free ->
    [0] { $name } tem **{ $free } moedas** livres e { $staked } em jogo.
    [one] { $name } tem **{ $free } moeda** livre e { $staked } em jogo.
   *[other] { $name } tem **{ $free } moedas** livres e { $staked } em jogo.
}
purse-top-up = A próxima recarga grátis até { $purse } moedas chega { $due }.
ledger-heading = { $free ->
    [0] **Seu extrato**: { $free } moedas livres, { $staked } em jogo
    [one] **Seu extrato**: { $free } moeda livre, { $staked } em jogo
   *[other] **Seu extrato**: { $free } moedas livres, { $staked } em jogo
}
ledger-line = - **{ $change }** { $cause } → { $total } · { $date }
ledger-game = partida { $number } com { $rival }
ledger-tournament = um torneio
ledger-entry = inscrição em torneio
ledger-entry-back = inscrição devolvida
ledger-prize = prêmio de torneio
ledger-unknown-game = uma partida
ledger-opening = saldo inicial
ledger-top-up = recarga grátis
ledger-stake = - { $staked } em jogo: { $game } · { $date }
ledger-refund = { $game }, nula
ledger-closing = carteira encerrada
ledger-voided = { $game }, anulada
ledger-season = nova temporada
ledger-file = { $lines ->
    [0] Aqui estão { $lines } linhas do seu extrato, a partir da mais antiga. Os horários são UTC.
    [one] Aqui está { $lines } linha do seu extrato. O horário é UTC.
   *[other] Aqui estão { $lines } linhas do seu extrato, a partir da mais antiga. Os horários são UTC.
}
ledger-file-columns = data,motivo,partida,adversário,valor,variação,total

## Who is up on whom

tally-heading = { $period ->
    [tonight] **O placar de hoje**
    [week] **O placar da semana**
    [season] **O placar da temporada { $season }**
   *[all] **O placar geral**
}
tally-heading-of = { $period ->
    [tonight] **{ $name } contra todos, hoje**
    [week] **{ $name } contra todos, nesta semana**
    [season] **{ $name } contra todos, na temporada { $season }**
   *[all] **{ $name } contra todos, desde sempre**
}
tally-lead = { $lead ->
    [0] { $leader } e { $other } estão quites.
    [one] { $leader } está **{ $lead } moeda** à frente de { $other }.
   *[other] { $leader } está **{ $lead } moedas** à frente de { $other }.
}
tally-up-in-all = { $net ->
    [0] No total, { $name } está no zero a zero.
    [one] No total, { $name } está ganhando **{ $net } moeda**.
   *[other] No total, { $name } está ganhando **{ $net } moedas**.
}
tally-down-in-all = { $net ->
    [one] No total, { $name } está perdendo **{ $net } moeda**.
   *[other] No total, { $name } está perdendo **{ $net } moedas**.
}
tally-empty = Não há partidas valendo moedas para contar. Comece uma com `/challenge hinkey`.
tally-alt = { $count ->
    [one] O placar em imagem: uma seta leva as moedas para quem está ganhando.
   *[other] O placar de { $count } confrontos em imagem: em cada linha, uma seta leva as moedas para quem está ganhando.
}
caption-tally = Quem ganha de quem
caption-period = { $period ->
    [tonight] Hoje
    [week] Esta semana
    [season] Temporada { $season }
   *[all] Desde sempre
}

## Seasons

season-question = Encerrar a temporada { $season }? Não dá para desfazer.
season-effects = { $purse ->
    [0] - Todas as carteiras voltam a **{ $purse } moedas**.
    [one] - Todas as carteiras voltam a **{ $purse } moeda**.
   *[other] - Todas as carteiras voltam a **{ $purse } moedas**.
}
    - A tabela final é publicada aqui e guardada, e o ranking de moedas recomeça do zero.
    - Os ratings e os totais gerais continuam. As apostas em jogo são pagas na nova temporada.
season-done = Você encerrou a temporada { $season }.
season-over = 🏁 **A temporada { $season } acabou.** Esta é a tabela final.
season-empty = Nela, ninguém terminou uma partida ranqueada de Hinkey.
season-begins = { $purse ->
    [0] Começa a temporada { $season }, com **{ $purse } moedas** em cada carteira.
    [one] Começa a temporada { $season }, com **{ $purse } moeda** em cada carteira.
   *[other] Começa a temporada { $season }, com **{ $purse } moedas** em cada carteira.
}
season-ended-by = { $moderator } encerrou a temporada.
season-won = 🏆 A temporada { $season } ficou com { $winners }: { $figure }.
season-shared = 🏆 Várias pessoas dividiram o título da temporada { $season }, com { $figure }.

## Tournaments

tournament-name = { $format ->
    [round-robin] Liga de { FORM($game, "lower") }
    [knockout] Mata-mata de { FORM($game, "lower") }
   *[swiss] Suíço de { FORM($game, "lower") }
}
tournament-open = 🏆 **{ $name }**: inscrições abertas.
tournament-round-robin = Todos contra todos.
tournament-swiss = Todos jogam todas as rodadas, contra alguém de pontuação parecida.
tournament-swiss-of = { $rounds ->
    [one] Todos jogam { $rounds } rodada.
   *[other] Todos jogam até { $rounds } rodadas, contra quem tem pontuação parecida.
}
tournament-knockout = Perdeu, está fora.
tournament-both-sides = Em cada confronto, ela é jogada com as duas cores.
tournament-pace = Vale rating, com { $pace }.
tournament-fee = { $fee ->
    [0] Inscrição grátis.
    [one] **Inscrição: { $fee } moeda.** Os três primeiros dividem o pote.
   *[other] **Inscrição: { $fee } moedas.** Os três primeiros dividem o pote.
}
tournament-entrants = { $count ->
    [0] Ninguém se inscreveu ainda.
   *[other] **Participantes: { $count }** de no máximo { $most }
}
tournament-pot = O pote de { $pot } moedas paga { $prizes }.
tournament-starter = { $creator } ou um moderador dá a largada, com { $fewest } ou mais.
tournament-expires = Expira { $at }.
tournament-running = 🏆 **{ $name }**, { $round }
tournament-round = rodada { $round } de { $rounds }
tournament-late-round = { $later ->
    [0] a final
    [1] semifinais
   *[2] quartas de final
}
tournament-score = { $state ->
    [playing] { $first } **{ $first_points }–{ $second_points }** { $second }, e jogam de novo
    [seed] { $first } **{ $first_points }–{ $second_points }** { $second }: { $leader } avança como cabeça de chave
   *[over] { $first } **{ $first_points }–{ $second_points }** { $second }
}
tournament-byes = { $count ->
    [one] { $names } está de folga.
   *[other] De folga: { $names }
}
tournament-standings = **Classificação**
tournament-on-points = `{ $points }` { $names }
tournament-withdrawn = { $name } (saiu)
tournament-more = …e mais { $count }
tournament-over = 🏆 **{ $name }**: fim do torneio.
tournament-placed = { $place ->
    [1] 🥇 **{ $names }**
    [2] 🥈 { $names }
    [3] 🥉 { $names }
   *[other] `{ $place }.` { $names }
}
tournament-paid = { $prize ->
    [one] { $shared ->
        [yes] { $placed }: { $prize } moeda cada
       *[no] { $placed }: { $prize } moeda
    }
   *[other] { $shared ->
        [yes] { $placed }: { $prize } moedas cada
       *[no] { $placed }: { $prize } moedas
    }
}
tournament-cancelled = **{ $name }**: torneio cancelado.
tournament-lapsed = **{ $name }**: o torneio expirou, pois ninguém o iniciou.
tournament-fees-back = Todas as inscrições foram devolvidas.
tournament-you-joined = Você está dentro. Suas partidas vão começar sozinhas em { $channel }.
tournament-you-left = { $fee ->
    [0] Você saiu do torneio.
   *[other] Você saiu do torneio e recebeu a inscrição de volta.
}
tournament-you-withdrew = { $had_fee ->
    [yes] Você saiu e não terá novas partidas. Seus resultados continuam valendo, e sua inscrição fica no pote.
   *[no] Você saiu e não terá novas partidas. Seus resultados continuam valendo.
}
tournament-game-goes-on = Sua partida atual continua: jogue até o fim ou use `/resign`.
caption-final-result = resultado final
caption-entrants = { $count } participantes
caption-last-of = restam { $left } de { $count }
alt-tournament = { $is_bracket ->
    [yes] { $name }. A chave, por fase alcançada: { $places }.
   *[no] { $name }. A tabela: { $places }.
}
alt-tournament-row = { $is_bracket ->
    [yes] { $place }º lugar, { $name }
   *[no] { $place }º lugar, { $name }, com { $points }
}
no-tournament-bot = Em um torneio, o bot inicia cada rodada sozinho, e aqui ele não pode publicar. Organize-o em um servidor que tenha o bot.
no-tournament-posts = O bot não conseguiria publicar aqui as partidas de um torneio. Peça a um moderador para liberar { $permissions }, ou tente outro canal.
no-tournament-rounds = `rounds` só vale para o suíço. Nos outros formatos, isso depende do número de participantes.
no-tournament-opening = `opening` só vale para damas.
no-tournament-fee = { $limit ->
    [0] Este servidor desativou as apostas, então o torneio precisa ser grátis.
    [one] Este servidor permite inscrição de no máximo { $limit } moeda.
   *[other] Este servidor permite inscrição de no máximo { $limit } moedas.
}
no-tournament-room = Este canal já tem um torneio: **{ $name }**. Espere terminar ou use outro canal.
no-more-tournaments = Você já joga ou organiza { $limit } torneios não encerrados, que é o limite.
no-tournament-here = Não há torneio aqui. Abra um com `/tournament create`.
no-tournament-over = Esse torneio já acabou. Abra outro com `/tournament create`.
no-tournament-organiser = Só { $creator }, que o criou, ou um moderador pode iniciar ou cancelar este torneio.
no-tournament-started = Este torneio já começou.
no-tournament-few = Um torneio precisa de pelo menos { $fewest } participantes, e este tem { $count }.
no-tournament-already-in = Você já está neste torneio.
no-tournament-full = Este torneio está lotado: tem { $most } participantes.
no-tournament-out = Você está fora deste torneio e não pode voltar.
no-tournament-coins = { $fee ->
    [one] A inscrição custa { $fee } moeda, e seu saldo livre é { $free }.
   *[other] A inscrição custa { $fee } moedas, e seu saldo livre é { $free }.
}
no-tournament-not-in = Você não está jogando este torneio.
no-tournament-takeback = Em torneio não se volta lance.

## Lists of games

games-none = Ninguém está jogando nem esperando aqui, e você não tem partidas em outro lugar. Comece uma com `/challenge`.
games-home = Neste servidor, as partidas começam em { $home }.
games-challenges = ### Desafios abertos ({ $count })
games-rated = { $name } ({ $rating })
games-best-of = Melhor de { $games }
games-ballot = abertura sorteada
games-at-stake = { $games ->
    [one] vale até { $most } moedas
   *[other] vale até { $most } moedas por partida
}
games-order = { $starts ->
    [yes] { $name } começa
   *[no] { $name } joga em segundo
}
games-card = [desafio { $number }]({ $link })
games-heading = ### Partidas em andamento ({ $count })
games-move = Lance { $number }
games-entry = [{ $title }]({ $link })
games-entry-elsewhere = [{ $title }]({ $link }) em { $channel }
games-entry-in-dm = [{ $title }]({ $link }) em uma DM
games-your-move = **Sua vez**, o prazo acaba { $due }.
games-find-board = `/board` no canal de uma partida traz o tabuleiro para o fim.
games-page = Página { $page } de { $pages }
games-choice = { $live ->
    [yes] { $number }: { $players } · { $game } · em jogo
   *[no] { $number }: { $players } · { $game } · encerrada
}
games-which = { $too_many ->
    [yes] Qual partida você quer? Para as outras, use a opção `game`.
   *[no] Qual partida você quer?
}

## The viewer, replays and reviews

viewer-start = Posição inicial.
viewer-progress = lance { $number } de { $total }
viewer-comment = > { $comment }
viewer-live = 🔴 **Ao vivo**. As atualizações param { $until }: depois, toque em “Atualizar”.
viewer-paused = { $latest ->
    [yes] ⏸ **Pausado**. Toque em “Atualizar” para continuar.
   *[no] ⏸ **Pausado**. Toque em “Último” para ver ao vivo.
}
viewer-following = { $pings ->
    [yes] Você está seguindo esta partida e receberá uma menção quando ela acabar.
   *[no] Você está seguindo esta partida, mas suas menções estão desligadas em `/preferences`.
}
menu-go-to = Ir para um lance…
menu-start = Início
menu-try = Testar um lance…
menu-try-piece = De { $from }…
menu-try-from = Testar um lance de { $from }…
menu-try-take = Após { $mv }, comer…
menu-open-game = Abrir uma partida…
analysis-tried = Testando { $line }.
analysis-chances = **Avaliação:** { $first } **{ $first_has }%**, { $second } **{ $second_has }%**
analysis-won = **Avaliação:** vitória forçada para **{ FORM($side, "object") }**
analysis-drawn = **Avaliação:** empate com os melhores lances
analysis-best = O melhor é **{ $mv }**.
analysis-line = Melhor linha: { $line }
analysis-busy = O computador está ocupado demais para avaliar. Ele tenta de novo no seu próximo passo.
pasted-choose = { $count ->
    [one] Dá para abrir uma partida.
   *[other] Há { $count } partidas. Qual você quer?
}
pasted-unreadable = { $count ->
    [one] Não foi possível ler uma partida. { $cause }
   *[other] Não foi possível ler { $count } partidas; esta é a primeira. { $cause }
}
pasted-too-long = { $count ->
    [one] Uma partida é longa demais para abrir.
   *[other] { $count } partidas são longas demais para abrir.
}
pasted-more = Só as primeiras { $count } partidas foram lidas.
history-heading = **Suas partidas encerradas**
history-entry = `{ $number }` { $result }
    { "" }-# { $details }
history-result = { $result ->
    [won] 🏆 Vitória contra { FORM($rival, "object") }
    [lost] Derrota para { FORM($rival, "object") }
    [drawn] Empate com { FORM($rival, "object") }
   *[void] Nula com { FORM($rival, "object") }
}
history-moves = { $moves ->
    [0] { $moves } lances
    [one] { $moves } lance
   *[other] { $moves } lances
}
history-file = { $count ->
    [one] Aqui está sua partida. Para abri-la, use `/watch` com `file`.
   *[other] Aqui estão suas { $count } partidas. Para abri-las, use `/watch` com `file`.
}
history-file-part = Aqui estão as últimas { $included } das suas { $count } partidas. Para ver outras, use `/history` com `opponent` ou `game`.
replay-heading = **Replay**: { $players }
replay-live = Ainda em andamento.
replay-pasted = **Replay** de uma partida colada de { FORM($game, "lower") }.
replay-first-only = Só a primeira das partidas coladas aparece. Com `/watch` você escolhe.
review-working = 🔍 Revisando { $players }. Leva alguns segundos…
review-heading = **Revisão**: { $players }
review-point = { FORM($name, "number") ->
    [plural] **{ $index } · Lance { $number }: { FORM($name, "object") } jogaram { $mv }**
   *[other] **{ $index } · Lance { $number }: { FORM($name, "object") } jogou { $mv }**
}
review-better = Era melhor **{ $better }**.
review-better-line = Era melhor **{ $better }**, e depois { $line }.
review-chances = As chances caíram de { $before }% para { $after }%.
review-footnote = { $boards ->
    [0] O computador não achou erro grave de nenhum lado.
   *[other] -# Cada tabuleiro mostra o erro em vermelho e o lance melhor em verde.
}
review-partial = -# Um momento decisivo fica de fora enquanto houver partida em andamento com a mesma abertura.
review-alt = Gráfico de quem estava melhor, lance a lance. De { $total } posições, houve clara vantagem para { FORM($first, "object") } em { $first_ahead } e para { FORM($second, "object") } em { $second_ahead }.

## Why a move is good

merit-wins = { $moves ->
    [0] Ganha a partida.
    [one] Ganha a partida no lance seguinte.
   *[other] Ganha a partida { $moves } lances depois.
}
merit-forces-win = Força a vitória.
merit-only-move = É o único lance válido.
merit-two-threats = Ameaça moinho em { $first } e em { $second }, e só dá para impedir um.
merit-gains = { $pieces ->
    [one] { $moves ->
        [0] Ganha uma { $piece }.
        [one] Ganha uma { $piece } no lance seguinte.
       *[other] Ganha uma { $piece } { $moves } lances depois.
    }
   *[other] { $moves ->
        [0] Ganha { $pieces } peças.
        [one] Ganha { $pieces } peças até o lance seguinte.
       *[other] Ganha { $pieces } peças em mais { $moves } lances.
    }
}
merit-takes = { $pieces ->
    [one] Come uma { $piece }.
   *[other] Come { $pieces } peças.
}
merit-mill = Fecha um moinho.
merit-blocks = Bloqueia um moinho em { $point }.
merit-parries = Evita a ameaça de { $mv }.
merit-crowns = { $moves ->
    [0] Faz dama.
    [one] Faz dama no lance seguinte.
   *[other] Faz dama { $moves } lances depois.
}
merit-traps = { $room ->
    [0] Deixa o outro lado sem lance seguro.
    [one] Encurrala o outro lado, que fica com um só lance livre.
   *[other] Encurrala o outro lado, que fica com { $room } lances livres.
}
merit-opens = Abre um moinho, para fechá-lo de novo em { $point }.
merit-threatens = { $hinkey ->
    [yes] Ameaça moinho com { $mv }.
   *[no] Ameaça { $mv }.
}
merit-trades = Faz uma troca igual.
merit-crossing = Ocupa { $point }, um cruzamento com quatro saídas.
merit-centre = Ocupa { $square }, no centro.
merit-holds-out = { $hinkey ->
    [yes] A partida está perdida, mas é o lance que salva mais moedas.
   *[no] A partida está perdida, mas é o lance que resiste mais.
}
merit-holds-draw = Segura o empate.
merit-frees = { $room ->
    [one] Abre espaço para um lance livre.
   *[other] Abre espaço, com { $room } lances livres à escolha.
}
merit-sound = Mantém as melhores chances.

## What a mistake costs

mistake-allows = { $pieces ->
    [one] Permitiu { $reply }, que ganha uma { $piece }.
   *[other] Permitiu { $reply }, que ganha { $pieces } peças.
}
mistake-two-threats = { FORM($rival, "number") ->
    [plural] Deixou { FORM($rival, "object") } ameaçarem dois moinhos de uma vez, em { $first } e { $second }, após { $line }.
   *[other] Deixou { FORM($rival, "object") } ameaçar dois moinhos de uma vez, em { $first } e { $second }, após { $line }.
}
mistake-loses = Leva a uma derrota forçada, começando por { $line }.
mistake-missed-win = Deixou escapar uma vitória forçada.
mistake-loses-pieces = { $pieces ->
    [one] { $moves ->
        [one] Perde uma { $piece } na hora: { $line }.
       *[other] Perde uma { $piece } { $moves } lances depois: { $line }.
    }
   *[other] { $moves ->
        [one] Perde { $pieces } peças na hora: { $line }.
       *[other] Perde { $pieces } peças em { $moves } lances: { $line }.
    }
}
mistake-missed-gain = { $pieces ->
    [one] Deixou de ganhar uma { $piece }.
   *[other] Deixou de ganhar { $pieces } peças.
}
mistake-wrong-piece = { FORM($rival, "contracts") ->
    [yes] Comeu a peça errada e permitiu uma resposta forte { FORM($rival, "of") }: { $line }.
   *[no] Comeu a peça errada e permitiu uma resposta forte de { $rival }: { $line }.
}
mistake-king = { FORM($rival, "number") ->
    [plural] { $moves ->
        [one] Deixou { FORM($rival, "object") } fazerem dama com { $line }.
       *[other] Deixou { FORM($rival, "object") } fazerem dama { $moves } lances depois: { $line }.
    }
   *[other] { $moves ->
        [one] Deixou { FORM($rival, "object") } fazer dama com { $line }.
       *[other] Deixou { FORM($rival, "object") } fazer dama { $moves } lances depois: { $line }.
    }
}
mistake-missed-king = Deixou de fazer dama.
mistake-cramped = { $own ->
    [0] Perde espaço: após { $line } não sobra lance livre, contra { $theirs } para { FORM($rival, "object") }.
    [one] Perde espaço: após { $line } sobra um lance livre, contra { $theirs } para { FORM($rival, "object") }.
   *[other] Perde espaço: após { $line } sobram { $own } lances livres, contra { $theirs } para { FORM($rival, "object") }.
}
mistake-crossing = Deixou para { FORM($rival, "object") } o cruzamento em { $point }, com quatro saídas.
mistake-threat = { FORM($rival, "number") ->
    [plural] Deixou { FORM($rival, "object") } ditarem o ritmo com { $line }, ameaçando { $threat }.
   *[other] Deixou { FORM($rival, "object") } ditar o ritmo com { $line }, ameaçando { $threat }.
}
mistake-answered = { FORM($rival, "contracts") ->
    [yes] Permitiu uma resposta forte { FORM($rival, "of") }: { $line }.
   *[no] Permitiu uma resposta forte de { $rival }: { $line }.
}
mistake-unexplained = Deu chances melhores para { FORM($rival, "object") }.
mistake-draws = Encerrou a partida em empate.
line-cut = { $line } e assim por diante

## Records and leaderboards

stats-heading = **Estatísticas de { $name }**
stats-no-games = - **{ $game }:** ainda sem partidas ranqueadas.
stats-score = - **{ $game }:** venceu { $wins }, empatou { $draws }, perdeu { $losses }.
stats-rating = { $provisional ->
    [yes] Rating **{ $rating }** (provisório).
   *[no] Rating **{ $rating }**.
}
rating-provisional = { $rating }?
rating-provisional-means = O sinal ? indica rating provisório, com menos de { $games } partidas.
stats-streak = { $won ->
    [yes] Venceu as últimas { $length }.
   *[no] Perdeu as últimas { $length }.
}
stats-beaten = Maior nível vencido: **{ $level }**.
stats-only-beaten = - **{ $game }:** maior nível vencido: **{ $level }**.
stats-none-beaten = - **{ $game }:** nenhum nível vencido ainda.
stats-rest-in-servers = Ratings e moedas são de cada servidor: use `/stats` lá.
stats-coins = - **Moedas:** tem { $owned }. Saldo em partidas ranqueadas: **{ $net }**.
stats-optimal-losses = - **Derrotas ideais:** { $count }.
stats-against = **Contra { $rival }**
stats-never-met = Ainda não terminaram uma partida ranqueada entre si.
stats-level = Nas moedas, estão quites.
stats-up = { $lead ->
    [one] { $leader } está { $lead } moeda à frente de { $other }.
   *[other] { $leader } está { $lead } moedas à frente de { $other }.
}
stats-alt = Gráfico de moedas ganhas e rating nas últimas partidas ranqueadas.
stats-alt-series = { $name }: de { $from } para { $to }.
leaderboard-heading = { $by ->
    [checkers] **Ranking: rating de damas**
    [hinkey] **Ranking: rating de Hinkey**
    [optimal-losses] **Ranking: derrotas ideais**
   *[coins] **Ranking: moedas ganhas desde sempre**
}
leaderboard-season = **Ranking: moedas ganhas na temporada { $season }**
leaderboard-final = **Tabela final da temporada { $season }**
leaderboard-left = { $name } (saiu do servidor)
leaderboard-line = { $games ->
    [0] `{ $place }.` { $name } **{ $figure }** em torneios
    [one] `{ $place }.` { $name } **{ $figure }** em { $games } partida
   *[other] `{ $place }.` { $name } **{ $figure }** em { $games } partidas
}
leaderboard-own = { $provisional ->
    [yes] { $name }, você está em { $place }º lugar, com { $figure } (provisório).
   *[no] { $name }, você está em { $place }º lugar, com { $figure }.
}
leaderboard-empty = Ainda não há ninguém nele.
leaderboard-absent = { $name }, você ainda não está no ranking.
leaderboard-how = { $by ->
    [checkers] Para entrar, jogue uma partida ranqueada de damas, com pelo menos cinco lances de cada lado.
    [optimal-losses] Para entrar, perca no Hinkey para uma pessoa depois de comer cinco peças ou mais.
   *[hinkey] Para entrar, jogue uma partida ranqueada de Hinkey, com pelo menos cinco lances de cada lado.
}

## Preferences and settings

switch = { $on ->
    [yes] sim
   *[no] não
}
preferences-server-look = o do servidor
preferences =
    { $saved ->
        [yes] **Suas preferências, em todos os servidores** (salvas)
       *[no] **Suas preferências, em todos os servidores**
    }
    - **Menções:** { $pings }
    - **Lembretes por DM** em partidas lentas: { $dm_reminders }
    - **Jogar por mim os lances forçados:** { $forced_moves }
    - **Confirmar antes do lance:** { $ask_first }
    - **Dicas ★ de moinho:** { $star_hints }
    - **Tabuleiro em texto**, para leitores de tela: { $text_board }
    - **Orientação**, o lado de baixo: { $bottom ->
        [mine] o meu, na minha vez
        [fixed] fixo
       *[auto] auto (o meu contra o computador e nas damas em ritmo lento)
    }
    - **Visual das damas:** { $checkers_look }
    - **Visual do Hinkey:** { $hinkey_look }
    -# Toque em um botão para mudar. Escolha os visuais nas opções deste comando. Eles valem para as partidas que você começar.
settings =
    { $saved ->
        [yes] **Configurações deste servidor** (salvas)
       *[no] **Configurações deste servidor**
    }
    - **Apostas:** { $stakes }
    - **Aposta máxima:** { title-stake }
    { $purse ->
        [0] - **Saldo inicial:** { $purse } moedas
        [one] - **Saldo inicial:** { $purse } moeda
       *[other] - **Saldo inicial:** { $purse } moedas
    }
    - **Ritmo das damas:** { $checkers_pace }
    - **Ritmo do Hinkey:** { $hinkey_pace }
    - **Regras do Hinkey:** { $rules }
    - **Visual das damas:** { $checkers_look }
    - **Visual do Hinkey:** { $hinkey_look }
    - **Um tópico por partida:** { $threads }
    - **Canal de jogo:** { $home }
    - **Idioma:** { $language }
    -# Mude-as nas opções deste comando. Partidas em andamento e carteiras já abertas ficam como estão.
settings-no-language = auto (o da comunidade ou, sem ele, o de quem desafia)
settings-no-home = nenhum, então qualquer um serve
settings-threads-barred = ⚠️ Aqui as partidas ficam no canal, sem tópico, porque o bot não tem permissão para **{ $permissions }**.
settings-threads-impossible = { $thread ->
    [yes] ⚠️ Partida que começa aqui é jogada aqui, porque um tópico não pode ter tópicos.
   *[no] ⚠️ Aqui as partidas ficam no canal, porque este tipo de canal não aceita tópicos.
}
settings-not-a-member = ⚠️ Para usar tópicos e um canal de jogo, o bot precisa ser adicionado a este servidor. Até lá, cada partida é jogada no canal em que começa.

## Help

help-start = **Boas-vindas!** Jogue **damas** ou **Hinkey**: o jogo de trilha, valendo moedas.
    Não conhece? Em “Aprender” há seis lições curtas de cada um. Para jogar com alguém, use `/challenge`.
help-hinkey = **Hinkey em um minuto**
    Como na trilha, três em linha formam um **moinho**, que come uma peça adversária. Para **vencer**, deixe o outro lado com duas peças ou sem lances.
    { FORM($first, "number") ->
        [plural] 1. Cada lado **põe** nove. { FORM($first, "subject") } começam.
       *[other] 1. Cada lado **põe** nove. { FORM($first, "subject") } começa.
    }
    2. Depois, **mova** pelas linhas.
    3. Com só três, **voe** para onde quiser.
    { $morris ->
        [yes] Um moinho está a salvo enquanto houver outra peça para comer.
       *[no] Peça em moinho está sempre a salvo.
    }{ $look ->
        [round] { " " }Aqui, uma linha é uma faixa colorida.
        [cows] { " " }Aqui, uma linha é uma faixa colorida.
       *[coins] { "" }
    }
    -# Você fica com as que sobram e as que comeu. Dá empate na terceira repetição ou após 50 lances de cada lado sem pôr nem comer.
help-checkers = **Damas em um minuto** (8×8, com regras inglesas, não brasileiras)
    Para **vencer**, deixe o outro lado sem peças ou sem lances. { FORM($first, "subject") } começam.
    - A pedra **anda** para a frente na diagonal e **não come para trás**.
    - **Pule** uma peça para comê-la. É obrigatório comer, e até o fim, mas **não há lei da maioria**.
    - Na última fileira, a pedra vira **dama** e a vez acaba. A dama vai para trás também, mas **só anda uma casa**.
    -# Dá empate na terceira repetição ou após 40 lances de cada lado sem comer nem mover pedra.
help-coins = **As moedas**
    No Hinkey, toda peça vale moedas: **você fica com as suas que sobrarem e com todas as que comer.**
    - A **aposta** é o valor de uma peça. Você precisa de 9 × a aposta para jogar e recebe por cada peça com que ficar.
    - Quem perde fica com pelo menos duas peças, então dá para ganhar ou perder no máximo 7 × a aposta.
    - Perder depois de comer cinco ou mais é uma **derrota ideal**.
    - Quem desiste ou perde por tempo fica com duas peças, mais as que comeu. Se um lado ainda não jogou, a partida é nula.
    - Você tem uma carteira em cada servidor e em cada conversa com amigos. Abaixo de 9 moedas, ela é recarregada até 9, no máximo uma vez por dia.
    - Partida abandonada antes de cinco lances de cada lado é paga normalmente, mas não mexe em rating nem ranking.
    - Partidas contra o computador, ou de uma posição montada, não valem moedas.
help-commands = **Aprender**
    - `/learn`: seis lições curtas de cada jogo
    - `/puzzle`: um problema novo por dia, e outros para treinar
    { "" }**Jogar**
    - `/challenge`: desafie um amigo, qualquer um ou o computador (escolha este bot ou informe `level`). Experimente `pace:5+3`, `games:3` ou `opening:ballot`
    - `/tournament`: organize uma liga, um suíço ou um mata-mata
    - `/move`: digite o lance em vez de tocar, como `11-15`, `d2` ou `d2-d3xa1`
    - `/board`: traga o tabuleiro para o fim do canal
    - `/draw`, `/takeback`, `/resign`: empate, desfazer e desistir, também em “Mais”
    { "" }**Assistir**
    - `/games`: quem quer jogar, quem está jogando e quem espera por você
    - `/watch`: acompanhe ao vivo ou analise uma partida, no privado
    - `/replay`: uma partida como animação e arquivo
    - `/review`: onde uma partida foi decidida
    - `/history`: suas partidas encerradas
    { "" }**Fazer as contas**
    - `/tally`: quem está ganhando de quem
    - `/purse`, `/ledger`, `/stats`, `/leaderboard`: carteira, extrato, estatísticas e ranking
    { "" }**Você**
    - `/preferences`: menções, lances forçados, dicas ★, visuais e tabuleiro em texto para leitores de tela
    - `/forget`: apague seus dados do bot
    { "" }**Com Gerenciar servidor**
    - `/settings`: apostas e padrões
    - `/void`: anule uma partida travada ou um resultado
    - `/season end`: guarde a tabela e reinicie as carteiras
help-no-bot = -# O bot não está nesta conversa. Ele só avisa por 15 minutos após um toque, e a vitória por tempo é reivindicada em “Mais”. { $in_guild ->
    [yes] Um moderador pode adicioná-lo pelo link de convite.
   *[no] { "" }
}
help-missing = ⚠️ Neste canal, o bot não tem permissão para **{ $permissions }**. Dá para jogar, mas menções, avisos de tempo e imagens podem não aparecer até um moderador liberar.
permission-view-channel = Ver canal
permission-send-messages = Enviar mensagens
permission-send-in-threads = Enviar mensagens em tópicos
permission-attach-files = Anexar arquivos
permission-create-threads = Criar tópicos públicos

## Lessons

lesson-heading = **{ $title }**
lesson-progress = lição { $number } de { $total }
lesson-right = ✅ { $moral }
lesson-wrong = ❌ { $why }
lesson-finished = 🎓 **Você já pode jogar.** O computador começa pegando leve e acompanha seu nível. Se precisar, há uma “Dica” em “Mais”.
lesson-three = Alinhe três
    .task = Você é Cara, as peças douradas. Ponha uma em um ponto livre para fazer **três em linha**.
    .moral = Isso é um **moinho**! Cada moinho come uma peça adversária à sua escolha: aqui, f4.
lesson-block = Bloqueie
    .task = Coroa tem duas em linha, em b2 e d2. Impeça o moinho.
    .moral = Bloqueado! Antes de cada lance, veja se há duas em linha.
lesson-slide = Mova
    .task = Depois que cada lado põe suas nove peças, você **move** uma pela linha até o ponto livre vizinho. Mova e feche um moinho.
    .moral = Moinho, e você come f4. Quem não consegue mover perde, então não se deixe encurralar.
lesson-open = Abra um moinho
    .task = Seu moinho em b6, d6 e f6 come de novo se você o abrir e fechar. Abra por onde Coroa não possa entrar.
    .moral = Está aberto, e não há peça adversária ao lado de b6.
lesson-close = Feche de novo
    .task = Coroa já jogou. Agora feche seu moinho.
    .moral = Você come de novo: aqui, a7. Não dava para comer a1, d1 nem g1, pois **peça em moinho está a salvo**.
lesson-fly = Voe
    .task = Com só três peças, você **voa** para qualquer ponto livre. Voe e feche um moinho.
    .moral = Um moinho lá do outro lado do tabuleiro! Proteja suas três últimas: **quem fica com duas peças perde**.
lesson-coins = Divida as moedas
    .task = As peças são moedas: você fica com **as suas que sobraram e todas as que comeu**. Você perdeu esta partida com duas peças, mas comeu cinco. Com quantas fica?
    .moral = 2 restantes + 5 comidas = **7** das 18, e Coroa fica com 11. Mesmo na derrota, cada peça que você come é uma moeda.
lesson-step = Ande
    .task = Você joga com as pretas, embaixo. A pedra **anda** uma casa para a frente, na diagonal. Mova a pedra da casa 11.
    .moral = É assim que se anda. As pedras nunca voltam, então cada passo conta.
lesson-jump = Coma
    .task = **Pule** uma peça adversária até a casa livre atrás dela para comê-la. Coma a pedra da casa 15.
    .moral = Comeu! E não é opcional: **quem pode comer tem que comer**.
lesson-double = Coma de novo
    .task = A peça que pode comer de novo tem que continuar, no mesmo lance. Coma duas pedras.
    .moral = Duas de uma vez! Se houver várias capturas, você escolhe qualquer uma.
lesson-crown = Faça dama
    .task = A pedra que chega à última fileira vira **dama**. Faça uma.
    .moral = Dama! Isso sempre encerra a sua vez.
lesson-king = Use sua dama
    .task = Só a dama pode andar e comer também **para trás**. Coma uma peça.
    .moral = A dama comeu para trás. Mas ela continua andando uma casa por vez.
lesson-give = Entregue uma
    .task = As brancas também têm que comer, então dá para armar um golpe. Entregue uma pedra para comer duas.
    .moral = As brancas são obrigadas a comer com 19x10.
lesson-take = Coma duas
    .task = As brancas morderam a isca. Agora coma as duas pedras.
    .moral = Você venceu! **Quem fica sem peças ou sem lances perde.**
lesson-no-mill = Após { $mv }, nenhuma linha tem três peças suas.
lesson-bent = Após { $mv }, suas três peças dobram uma esquina. Elas precisam estar em linha reta.
lesson-allows = { $hinkey ->
    [yes] Após { $mv }, Coroa fecha um moinho em { $reply } e come uma peça sua.
   *[no] Após { $mv }, as brancas comem com { $reply }, e você não come de volta.
}
lesson-stays-shut = { $mv } deixa o moinho fechado. Mova uma das três peças dele.
lesson-plugged = { $mv } abre o moinho, mas Coroa entra na brecha com { $reply }.
lesson-takes-one = { $mv } vale, mas come só uma.
lesson-no-king = { $mv } não chega à última fileira, lá em cima.
lesson-no-offer = { $mv } não dá nada para as brancas comerem.
lesson-forgets-taken = Essas são as que sobraram. As cinco que você comeu também são suas.
lesson-forgets-left = Essas são as que você comeu. As duas que sobraram continuam suas.
lesson-forgets-both = Quem perde nunca fica sem nada. Conte as suas e as que você comeu.

## Hints

hint-move = 💡 Tente **{ $mv }**.
hint-threat = { $hinkey ->
    [yes] ⚠️ O computador ameaça moinho em { $places }!
   *[no] ⚠️ O computador ameaça comer em { $places }!
}

## Puzzles

puzzle-name = { $daily ->
    [yes] 🧩 **Problema do dia**
   *[no] 🧩 **Problema { $number }**
}
puzzle-grade = { $grade ->
    [easy] Fácil
    [medium] Médio
   *[hard] Difícil
}
puzzle-you = Seu lado: { $side }.
puzzle-task-win = { $moves ->
    [one] **Ganhe a partida** em um lance.
   *[other] **Ganhe a partida** em { $moves } lances.
}
puzzle-task-gain = { $pieces ->
    [one] { $moves ->
        [one] Ache o melhor jeito de **ganhar uma { $piece }**.
       *[other] **Ganhe uma { $piece }** em { $moves } lances.
    }
   *[other] { $moves ->
        [one] Ache o melhor jeito de **ganhar { $pieces } peças**.
       *[other] **Ganhe { $pieces } peças** em { $moves } lances.
    }
}
puzzle-task-hold = Você está em perigo: **ache o único lance que segura**.
puzzle-task-save = A partida está perdida: **salve o máximo de moedas**. Cada peça que você come é uma a mais.
puzzle-right = ✅ { $mv } está certo.
puzzle-go-on = E agora?
puzzle-wrong = { $goal ->
    [hold] ❌ { $mv } não segura.
    [save] ❌ { $mv } salva menos moedas.
   *[gain] ❌ { $mv } deixa o ganho escapar.
}
puzzle-allows = { $hinkey ->
    [yes] Permite um moinho com { $reply }.
   *[no] Permite { $reply }.
}
puzzle-try-again = Tente de novo.
puzzle-solved = 🎉 **Resolvido!**
puzzle-also = Seu { $mv } também funciona.
puzzle-answer = O lance-chave é **{ $mv }**.
puzzle-gives-up = É um sacrifício que obriga a comer.
puzzle-why-gain = Nenhum outro lance dá vantagem.
puzzle-why-hold = Nada mais segura: a melhor alternativa perde uma { $piece } após { $line }.
puzzle-why-save = Com ele, você fica com **{ $keeps }** das 18 moedas; com qualquer outro, no máximo { $others_keep }.
puzzle-line = Solução: { $line }.
puzzle-streak = { $streak ->
    [0] 🔥 Sua sequência é de **{ $streak } dias**, e seu recorde é { $best }.
    [one] 🔥 Sua sequência é de **{ $streak } dia**, e seu recorde é { $best }.
   *[other] 🔥 Sua sequência é de **{ $streak } dias**, e seu recorde é { $best }.
}
puzzle-streak-open = { $streak ->
    [0] Resolva sem errar para começar uma sequência.
    [one] Resolva sem errar para manter sua sequência de { $streak } dia.
   *[other] Resolva sem errar para manter sua sequência de { $streak } dias.
}
puzzle-streak-missed = { $best ->
    [0] Só a primeira tentativa conta para a sequência.
   *[other] Só a primeira tentativa conta, então sua sequência voltou a 0. Seu recorde é { $best }.
}
puzzle-next-day = O próximo sai { $at }, à meia-noite UTC.
puzzle-day-over = O dia deste problema já passou, então ele não conta para sua sequência. O de hoje está em `/puzzle`.

## Captions

caption-player = Jogador { $number }
caption-to-move = vez de jogar
caption-must-jump = deve comer
caption-to-place = vez de pôr
caption-to-fly = vez de voar
caption-to-take = vez de comer
caption-won = vitória
caption-lost = derrota
caption-blocked = sem lances
caption-resigned = desistência
caption-timed-out = sem tempo
caption-drew = empate
caption-aborted = nula
caption-left = restam
caption-in-hand = na mão
caption-hours = { $hours }h { $minutes }m
caption-days = { $days }d { $hours }h
caption-keeps = fica com
caption-legend = 3 em uma faixa dão moinho
chart-review-pasted = Revisão
chart-review = Revisão da partida { $number }
chart-advantage = Quem estava melhor
chart-keeps = Peças de cada lado
chart-moves = lances
chart-stats = Últimas ranqueadas: { $name }
chart-coins-won = Moedas ganhas
chart-rating = Rating
chart-games = partidas

## A board in words

alt-board = Tabuleiro de { FORM($game, "lower") }.
alt-replay = { $moves ->
    [0] Animação de { $moves } lances, que termina aqui.
    [one] Animação de { $moves } lance, que termina aqui.
   *[other] Animação de { $moves } lances, que termina aqui.
}
alt-side = { $side }: { $facts }.
alt-clock = { FORM($side, "number") ->
    [plural] { FORM($side, "subject") } têm { $time } no relógio.
   *[other] { FORM($side, "subject") } tem { $time } no relógio.
}
alt-men = { $count ->
    [one] uma pedra em { $squares }
   *[other] pedras em { $squares }
}
alt-kings = { $count ->
    [one] uma dama em { $squares }
   *[other] damas em { $squares }
}
alt-no-pieces = sem peças
alt-points = { $count ->
    [0] nenhuma no tabuleiro
   *[other] em { $points }
}
alt-mill = moinho { $points }
alt-in-hand = { $count } na mão
alt-taken = capturas: { $taken }
alt-turn = { FORM($side, "contracts") ->
    [yes] Vez { FORM($side, "of") }.
   *[no] Vez de { $side }.
}
alt-choosing = { FORM($side, "number") ->
    [plural] { FORM($side, "subject") } jogaram { $mv } e podem comer { $points }.
   *[other] { FORM($side, "subject") } jogou { $mv } e pode comer { $points }.
}
alt-mistake = O erro { $mv } está marcado em vermelho.
alt-suggested = A escolha do computador, { $mv }, está marcada em verde.
alt-won = { FORM($side, "number") ->
    [plural] { FORM($side, "subject") } venceram.
   *[other] { FORM($side, "subject") } venceu.
}

## Refusals

no-such-command = O bot não conhece esse comando. Veja os que existem em `/help`.
no-such-button = Esse botão não funciona. Use `/board` para receber um tabuleiro novo.
no-button-of-another-game = Esse botão era de outra partida, de antes de os dados do bot serem restaurados. Ele não fez nada.
no-such-value = `{ $option }` não aceita esse valor.
no-server = Moedas e classificações são de cada servidor ou conversa com amigos, então pergunte lá.
no-manager = Isso exige a permissão Gerenciar servidor.
no-challenge-self = Você não pode se desafiar. Para jogar contra o computador, escolha este bot ou informe `level`.
no-challenge-bot = Outros bots não jogam. Para jogar contra o computador, escolha este bot ou informe `level`.
no-member = { $name } não está neste servidor ou conversa, então não poderia aceitar.
no-level-with-person = `level` é para jogar contra o computador: tire essa opção ou tire `opponent`.
no-person-in-dm = Aqui só dá para jogar contra o computador. Desafie seus amigos em um servidor ou na conversa com eles.
no-pace-unreadable = Esse `pace` não é uma duração.
no-pace-unit = Falta a unidade nesse `pace`.
no-pace-clockless = Toda partida tem relógio, e o mais lento é de { $longest } por lance.
no-pace-range = `pace` vai de { $shortest } a { $longest }.
no-pace-increment = O acréscimo por lance é de no máximo { $longest }.
no-pace-fraction = `pace` é contado em segundos inteiros.
no-pace-advice = Escreva `30s`, `10 min` ou `2 dias` para cada lance, ou `5+3` para 5 minutos por lado mais 3 segundos por lance.
no-opening-unknown = Nenhuma abertura tem esse nome. Escolha uma da lista, ou escreva `ballot` ou lances como `11-15 23-19 8-11`.
no-opening-length = `opening` aceita no máximo { $most } lances de cada lado.
no-opening-word = Nesse `opening`, “{ $word }” não é um lance. Escreva assim: `11-15 23-19 8-11`.
no-opening-move = Nesse `opening`, não dá para jogar “{ $word }”. { $cause }
no-opening-and-position = Informe `opening` ou `position`, não os dois.
no-such-position = Não dá para usar essa `position`. { $cause }
no-position-over = Nessa `position`, a partida já acabou.
no-position-in-play = { $own ->
    [yes] Essa posição é de uma partida sua em andamento, ou parecida, então o computador fica de fora.
   *[no] Essa posição é de uma partida em andamento, então o computador fica de fora até ela acabar.
}
no-already-playing = { FORM($first, "subject") } e { FORM($second, "object") } já estão jogando { FORM($game, "lower") } aqui.
no-already-challenged = Você já [desafiou essa pessoa]({ $link }) aqui.
no-they-challenged = { $name } já [desafiou você]({ $link }) aqui.
no-need-to-wait = **{ $name }** já espera por uma partida igual de **{ FORM($game, "lower") }**. Topa?
no-away-from-home = Neste servidor, as partidas são em { $home }: [vá até lá]({ $link }) e peça de novo.
no-more-challenges = { $limit ->
    [one] Você tem { $limit } desafio aberto, que é o limite. Cancele-o primeiro.
   *[other] Você tem { $limit } desafios abertos, que é o limite. Cancele um primeiro.
}
no-pestering = Muitos desafios seus ficaram sem aceitação hoje. Você pode tentar de novo { $until }.
no-more-games = { $limit ->
    [one] { $name } tem { $limit } partida em andamento, que é o limite.
   *[other] { $name } tem { $limit } partidas em andamento, que é o limite.
}
no-higher-stake = { $limit ->
    [0] As apostas estão desativadas neste servidor.
    [one] Aqui a aposta máxima é de { $limit } moeda por peça.
   *[other] Aqui a aposta máxima é de { $limit } moedas por peça.
}
no-coins-own = Uma aposta de { $stake } exige { $needed } moedas, e seu saldo livre é só { $free }.
no-coins-other = Uma aposta de { $stake } exige { $needed } moedas, e o saldo livre de { $name } é só { $free }.
no-challenge-closed = Esse desafio não está mais aberto.
no-not-invited = Esse desafio é para { $name }. Faça o seu com `/challenge`.
no-need-to-decline = Esse desafio é aberto a todos, então não precisa recusar.
no-own-challenge = Esse desafio é seu. Espere uma resposta ou toque em “Cancelar”.
no-not-challenger = Só { $name } ou um moderador pode cancelá-lo.
no-not-their-rematch = A revanche é para quem jogou. Comece sua partida com `/challenge`.
no-rival-forgotten = Quem jogou com você saiu do Hinkey. Ache outra pessoa com `/challenge`.
no-such-game = Essa partida não existe aqui. Escolha uma da lista de `game`.
no-game-damaged = A partida { $number } está danificada e não pode ser jogada. Um moderador pode anulá-la com `/void`, que devolve as moedas.
no-game-of-yours = Você não tem partida em andamento aqui. Veja `/games` ou comece uma com `/challenge`.
no-game-here = Ninguém está jogando aqui. Veja `/games` ou comece uma partida com `/challenge`.
no-finished-game = Nenhuma partida terminou aqui ainda. Para rever uma em andamento, use `/watch`.
no-game-elsewhere = Essa partida está em { $channel }: [vá até lá]({ $link }) e use `/board`.
no-bystander = Esta partida é entre { FORM($first, "object") } e { FORM($second, "object") }. Toque em “Mais” para assistir ou comece a sua com `/challenge`.
no-game-over = Essa partida já acabou.
no-not-your-turn = Não é sua vez: quem joga é { FORM($name, "object") }.
no-turn-of-yours = Não é sua vez em nenhuma das suas partidas aqui.
no-game-fits = Esse lance não vale em nenhuma das suas partidas aqui. Informe `game` para saber por quê.
no-finish-capture = Para completar { $mv }, digite `x` e o ponto da peça que vai comer.
no-moved-on = A partida já tinha avançado, então esse toque não jogou nada.
no-old-board = Esse tabuleiro era antigo, então nada foi jogado. O atual está mais abaixo.
no-emptied-board = Esse tabuleiro era antigo, então nada foi jogado. Use `/board` para achar a partida.
no-still-choosing = Agora escolha qual peça comer, ou toque em “Voltar”.
no-board-in-use = Alguém pode estar prestes a tocar no tabuleiro, então ele fica onde está.
no-board-just-moved = O tabuleiro acabou de descer.
no-claim = Você não tem nada a reivindicar nessa partida.
no-hint = Só há dicas nas partidas contra o computador.
no-move-to-take-back = Você não tem lance para desfazer.
no-offer-standing = { $kind ->
    [draw] [Uma proposta de empate]({ $link }) ainda espera resposta.
   *[takeback] [Um pedido para voltar o lance]({ $link }) ainda espera resposta.
}
no-offer-too-soon = { $kind ->
    [draw] { $turns ->
        [one] Você propôs empate há pouco. Pode propor de novo daqui a { $turns } lance.
       *[other] Você propôs empate há pouco. Pode propor de novo daqui a { $turns } lances.
    }
   *[takeback] { $turns ->
        [one] Você pediu para voltar há pouco. Pode pedir de novo daqui a { $turns } lance.
       *[other] Você pediu para voltar há pouco. Pode pedir de novo daqui a { $turns } lances.
    }
}
no-offer-closed = Essa proposta não está mais de pé.
no-own-offer = Essa proposta é sua: só o outro lado pode responder.
no-more-followers = Esta partida tem { $limit } seguidores, que é o limite.
no-still-live = Essa partida ainda está em andamento. Só dá para revisar as encerradas.
no-moves = Nenhum lance foi jogado nessa partida.
no-game-and-file = Informe só uma opção: `game`, `pdn` ou `file`.
no-analysis-of-live-game = Esta partida ainda está em andamento, então o computador fica de fora.
no-second-game-with-computer = Essa partida contra o computador ainda não acabou. Use `/takeback` nela ou desista primeiro.
no-longer-line = Não cabem mais lances nesta linha. Para continuar, copie a posição e cole em `pdn` no `/watch`.
no-larger-file = Esse arquivo é grande demais. O máximo é { $mebibytes } MiB: divida-o ou cole uma partida só.
no-download = Não foi possível baixar esse arquivo do Discord. Anexe de novo ou cole a partida em `pdn`.
no-longer-game = Essa partida é longa demais para abrir. O máximo é de { $moves } lances, e { $kibibytes } KiB com os comentários.
no-paste = Essa partida não está mais guardada: cole ou anexe de novo. As últimas { $count } que você cola ficam guardadas por { $days } dias.
no-history = { $filtered ->
    [yes] Nenhuma das suas partidas encerradas se encaixa. `/history` sem opções lista todas.
   *[no] Você ainda não terminou nenhuma partida. Comece uma com `/challenge`.
}
no-already-shared = Isso já foi compartilhado.
no-bot-record = Bots não têm carteira nem estatísticas.
no-versus-self = Um confronto direto exige duas pessoas diferentes.
no-such-season = Não houve essa temporada aqui. Use `/leaderboard` para ver a atual.
no-season-over = A temporada { $season } já acabou. Use `/leaderboard` para ver a tabela dela.
no-void-own = Você não pode anular sua própria partida. Peça a outro moderador ou, se ela não acabou, use `/resign`.
no-already-void = Essa partida já foi anulada.
no-result-to-void = Essa partida não movimentou moedas nem conta em classificação alguma, então não há o que anular.

## Apologies

error-flooding = Você está indo rápido demais: espere alguns segundos e tente de novo.
error-busy = O bot está ocupado e não fez nada. Tente de novo em instantes.
error-storage = O bot está sem acesso aos dados agora, então nada mudou. Tente de novo daqui a pouco.
error-unsure = O bot não conseguiu confirmar isso. Confira com `/board` e, se não aparecer, tente de novo.
error-bug = Desculpe, algo deu errado. Suas partidas e moedas estão a salvo: confira com `/board` e tente de novo.
error-unreadable = Desculpe, o bot não conseguiu ler isso e não fez nada. Tente de novo.
error-not-shown = O Discord não mostrou a resposta do bot. Confira com `/board` ou pergunte a um moderador sobre as permissões do bot e o AutoMod.
error-challenge-turned-private = O outro lado não podia ver esse desafio, então ele foi retirado, sem apostar moedas. Onde você não tem a permissão Usar aplicativos externos, o Discord mostra as respostas de um app só para você. Jogue por DM ou fale com um moderador.
error-turned-private = Isso valeu, mas o outro lado ainda não vê: onde você não tem a permissão Usar aplicativos externos, o Discord mostra as respostas de um app só para você. Use os botões do tabuleiro em vez de digitar, ou peça ao outro lado para tocar em “Mais”.
error-challenge-filtered = O AutoMod deste servidor barrou o desafio, então ele foi retirado. Fale com um moderador ou tente outro canal.

## Refused moves, positions and files

move-too-long = Um lance tem no máximo { $most } caracteres.
move-not-checkers = Isso não é um lance. Escreva algo como 11-15 ou 9x18x27.
move-not-hinkey = Isso não é um lance. Escreva algo como d2, d2-d3 ou d2-d3xa1.
move-other-game = { $mv } é um lance de outro jogo.
move-not-whole = Aqui, { $mv } não é um lance completo. Jogue { $moves }.
move-occupied = Já há uma peça em { $at }.
move-over-by-repetition = A partida acabou: empate por repetição.
move-over-by-no-progress = A partida acabou: empate por falta de progresso.
move-over-by-block = A partida acabou: o lado que joga está bloqueado.
move-over-by-capture = A partida acabou: um lado não tem peças suficientes.
move-no-piece = Não há peça em { $at }.
move-not-your-piece = A peça em { $at } não é sua.
move-piece-stays = A peça precisa sair de { $at }.
move-piece-stuck = A peça em { $at } não pode se mover.
move-where-to = Diga para onde vai a peça em { $at }: { $moves }.
move-which-jump = Diga por onde quer comer: { $moves }.
move-must-jump = Você tem que comer: { $moves }.
move-jump-unfinished = Você tem que completar a captura: { $moves }.
move-jump-ends = A captura termina em { $at }: { $mv }.
move-crowning-ends = A pedra vira dama em { $at }, e isso encerra a vez: { $mv }.
move-step-ends = Andar sem comer encerra a vez: { $mv }.
move-step-too-far = { $to } não fica ao lado de { $from }. Uma peça anda uma casa na diagonal.
move-step-backward = Só a dama pode andar para trás.
move-jump-backward = Só a dama pode comer para trás.
move-jump-own = Você não pode pular sua própria peça em { $at }.
move-jump-nothing = Não há nada para comer em { $at }.
move-which-capture = Diga qual peça quer comer: { $moves }.
move-capture-first = Escreva seu lance antes da peça que ele come, como d2-d3xa1.
move-two-captures = Um lance come no máximo uma peça, mesmo com dois moinhos.
move-two-slides = A peça só se move uma vez por lance. Escreva algo como d2-d3 ou d2-d3xa1.
move-still-placing = Só dá para mover depois de pôr todas as peças, e você tem { $left } na mão.
move-empty-hand = Você não tem mais peças para pôr. Diga qual move e para onde, como d2-d3.
move-empty-hand-near = Você não tem mais peças para pôr. Diga qual move e para onde, como { $moves }.
move-slide-too-far = { $to } não fica ao lado de { $from }, e só quem tem três peças pode voar.
move-no-formation = { $mv } não fecha moinho, então não come nada.
move-in-formation = A peça em { $at } está em um moinho, então não pode ser comida.
move-all-in-formation = A peça em { $at } está em um moinho, como todas as outras, então { $mv } não come nada.
move-take-nothing = Não há peça para comer em { $at }.
move-take-own = Você não pode comer sua própria peça em { $at }.
position-too-long = Uma posição tem no máximo { $most } caracteres.
position-checkers-parts = Uma posição de damas tem três partes, como B:W21,22,K30:B1,2,K9.
position-checkers-turn = Uma posição de damas começa pelo lado que joga: B (pretas) ou W (brancas).
position-checkers-sides = Uma lista de peças deve começar com W, e a outra, com B.
position-checkers-list = Liste as peças de cada lado por casa, como W21,22,K30 ou B1-12.
position-backward-range = O intervalo { $range } está invertido.
position-square-twice = A casa { $at } aparece duas vezes.
position-too-many-pieces = { $side ->
    [first] As pretas têm { $count } peças, e o máximo por lado é { $most }.
   *[second] As brancas têm { $count } peças, e o máximo por lado é { $most }.
}
position-uncrowned = { $side ->
    [first] Uma pedra preta em { $at } já teria virado dama: escreva K{ $at }.
   *[second] Uma pedra branca em { $at } já teria virado dama: escreva K{ $at }.
}
position-empty-board = O tabuleiro está vazio.
position-hinkey-parts = Uma posição de Hinkey tem cinco partes, como H:Ha1,d2:Tb4,g7:7:7.
position-hinkey-turn = Uma posição de Hinkey começa pelo lado que joga: H (Cara) ou T (Coroa).
position-hinkey-sides = A primeira lista de pontos deve começar com H, e a segunda, com T.
position-hinkey-list = Liste as peças de cada lado por ponto, como Ha1,d2.
position-point-twice = O ponto { $at } aparece duas vezes.
position-hand = As peças na mão devem ser um número de 0 a { $most }.
position-too-many-coins = { $side ->
    [first] Cara tem { $count } peças, e o máximo por lado é { $most }.
   *[second] Coroa tem { $count } peças, e o máximo por lado é { $most }.
}
position-rings = Uma posição por anéis tem três de oito pontos, depois o lado que joga, a fase, a ação e quatro contagens.
position-ring-counts = As contagens de peças no tabuleiro não batem com os anéis.
position-capture-pending = A posição está no meio de um lance, com uma peça ainda por comer.
position-too-few-coins = Nenhum lado tem as três peças necessárias para jogar.
position-uneven-hands = { $side ->
    [first] As peças são postas alternadamente: na vez de Cara, ela deve ter na mão tantas quanto Coroa, ou uma a mais.
   *[second] As peças são postas alternadamente: na vez de Coroa, ela deve ter na mão tantas quanto Cara, ou uma a mais.
}
place-square-number = Não existe a casa { $name }: elas vão de 1 a 32.
place-square-name = Não existe a casa { $name }: elas vão de a1 a h8.
place-light-square = Não se joga na casa { $name }.
place-point-number = Não existe o ponto { $name }: os pontos têm nomes como d2.
place-point-name = Não existe o ponto { $name } no tabuleiro.
file-too-large = Um arquivo de partida pode ter no máximo { $mebibytes } MiB.
file-not-text = O arquivo não é texto em UTF-8, UTF-16 nem Latin-1.
file-no-game = Nenhuma partida encontrada. Cole um PDN, ou lances como `11-15 23-19` ou `d2 f4`.
file-too-many-tags = Uma partida tem no máximo { $most } tags.
file-too-many-moves = Uma partida tem no máximo { $most } lances.
file-tag-too-long = Uma tag tem mais de { $most } bytes.
file-too-deep = Há mais de { $most } níveis de variantes aninhadas.
file-open-tag = Uma tag aberta com `[` não foi fechada.
file-open-comment = Um comentário aberto com `{"{"}` não foi fechado.
file-open-variation = Uma variante aberta com `(` não foi fechada.
file-not-a-move = “{ $written }” não é um lance.
file-ambiguous = Pode ser { $moves }, e o resto da partida não esclarece qual.
file-move-or-note = Pode ser um lance ou parte de uma nota. Ponha o número do lance ou escreva a nota entre chaves.
file-miscounted = O número { $number } não tem um lance de cada lado.
file-points-or-numbers = Os números dos lances se confundem com os dos pontos do tabuleiro. Ponha um ponto final após cada número de lance.
file-other-morris = Esta é outra variante de trilha, não a de nove peças.
file-too-many-readings = Seria preciso testar mais de { $most } leituras. Escreva os lances por inteiro.
file-other-kind = Segundo as tags, são { $kind }, não damas inglesas.
draughts-name = { $kind ->
    [international] damas internacionais
    [italian] damas italianas
    [pool] damas pool
    [spanish] damas espanholas
    [russian] damas russas
    [brazilian] damas brasileiras
    [canadian] damas canadenses
    [portuguese] damas portuguesas
    [czech] damas tchecas
    [turkish] damas turcas
    [thai] damas tailandesas
    [frisian] damas frísias
    [spantsiretti] damas de Spantsiretti
   *[other] outras damas
}
file-other-game-type = GameType { $number } não é o das damas inglesas, que é 21.
file-high-squares = Esta é outra variante de damas, não a inglesa: tem casas acima de 32.
file-large-board-opening = Esta é outra variante de damas, não a inglesa: abre como em um tabuleiro 10x10.
file-white-first = Esta é outra variante de damas, não a inglesa: as brancas começam.
file-position = Não dá para usar a tag FEN. { $cause }
file-at-line = Não dá para ler essa partida na linha { $line }. { $cause }
file-at-move = Não dá para ler essa partida na linha { $line }, lance { $number } ({ $written }). { $cause }

## The demo

demo =
    .title = Demo do Hinkey
    .sidebar = Conversas e membros
    .chats = Conversas
    .threads = Tópicos
    .friends = DM entre amigos
    .members = Membros
    .try = Experimente
    .cows = Vacas em um barco
    .in-a-thread = Uma partida em um tópico
    .note = O bot de verdade, rodando no seu computador. As partidas duram até você fechá-lo.
    .back = Voltar para game-night
    .you-are = Você é
    .welcome = Puxe uma cadeira
    .about-dm = Esta é uma DM entre os dois jogadores. O bot não está nela, e ela tem suas próprias carteiras.
    .about-hinkey = O jogo de trilha, em que as peças são moedas e você fica com o que come.
    .checkers = Damas
    .about-checkers = As inglesas, em 8×8: comer é obrigatório, sem lei da maioria; pedra não come para trás; dama anda uma casa só.
    .learn = Aprender
    .play-computer = Jogar contra o computador
    .play-both = Jogar pelos dois lados
    .archived = Este tópico está arquivado. Um toque ou um comando o reabre.
    .messages = Mensagens
    .close = Fechar
    .command = Comando
    .placeholder = Digite / para ver os comandos
    .attach = Anexar um arquivo de partida
    .send = Enviar
    .how = Aprenda um jogo ou comece uma partida com um clique, ou digite / abaixo.
    .seats = Troque de lugar lá em cima para jogar pelo outro lado ou assistir.
    .seats-in-dm = Troque de lugar lá em cima para jogar pelo outro lado.
    .language = Idioma
    .dismiss = Ignorar
    .only-you = Só você pode ver isto
    .thinking = Pensando…
    .used = usou
    .manager = admin
    .open-thread = Abrir tópico
    .archived-thread = Tópico arquivado
    .deleted = Essa mensagem foi excluída.
    .no-answer = A demo não respondeu.
    .offline = A demo parou ou está inacessível. “hinkey demo” a inicia de novo.
    .bot = bot
    .dm = DM
    .no-script = A demo precisa de JavaScript.
demo-spectator = Espectador

## Why the demo's command box refused a line

demo-no-command = Isso não é um comando. Digite / para ver todos.
demo-bare-move = Para fazer esse lance, digite /move { $mv }
demo-which-command = Escolha um: { $commands }.
demo-not-manager = /{ $command } exige a permissão Gerenciar servidor, que só o espectador tem.
demo-no-options = /{ $command } não tem opções.
demo-no-such-option = /{ $command } não tem a opção “{ $option }”. As opções são: { $options }.
demo-no-colon = Escreva dois-pontos entre “{ $option }” e o valor, assim: { $option }:…
demo-given-twice = “{ $option }” aparece duas vezes.
demo-no-value = Falta o valor de “{ $option }”.
demo-long-value = “{ $option }” aceita no máximo { $most } caracteres.
demo-not-one-of = “{ $option }” deve ser um destes: { $values }.
demo-not-a-number = “{ $option }” deve ser um número inteiro de { $least } a { $most }.
demo-not-a-flag = “{ $option }” deve ser true ou false.
demo-no-file = Primeiro escolha o arquivo com o botão 📎.
