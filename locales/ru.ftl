### Русский (Russian). Model-written, and not yet reviewed by native speakers.
###
### Glossary: mill мельница; man простая (шашка); king дамка; to jump бить, a jump взятие; to take брать; to fly летать.
### A piece is шашка in checkers and фишка in Hinkey. Square поле; point точка.
### Game партия; draw ничья; takeback возврат хода; no game партия не состоялась; void аннулировать; ballot жеребьёвка.
### Coin монета; stake ставка; purse кошелёк; ledger выписка; tally личный счёт; optimal loss оптимальный проигрыш.
### Pace контроль времени; look стиль; review разбор; replay повтор; puzzle задача; thread ветка; ping упоминание.
### Players stay in the nominative, or follow «игрок», with verbs in the present tense. Every side is plural.
### Forms: .number, .lower (in mid-sentence), .genitive, .genitive-plural, .dative, .accusative, and .kind for a name
### that needs no «игрок».

language-name = Русский

## Commands

command-challenge = Вызвать на партию
command-challenge-checkers = Сыграть в английские шашки
    .opponent = С кем играть. Этот бот — компьютер тебе по силам. Если не указать, принять вызов может любой
    .side = Твоя очередь хода (по умолчанию — по жребию)
    .pace = Контроль времени: 5+3 на партию или время на ход, например 30 с или 2 дня
    .look = Стиль доски
    .level = Игра с компьютером: от 1 (самый слабый) до 6 (самый сильный)
    .position = Начать с этой позиции, без ставки и рейтинга
    .rated = False — партия без рейтинга, например чтобы научить друга
    .games = Сыграть матч на большинство из стольких партий
    .opening = Дебют: ballot (три хода по жребию), название вроде Old Fourteenth или сами ходы
command-challenge-hinkey = Сыграть в Hinkey — мельницу на монеты
    .opponent = { command-challenge-checkers.opponent }
    .stake = Монет за фишку: по умолчанию 1, а 0 — игра без ставки
    .rules = Можно ли брать фишки из мельницы
    .side = { command-challenge-checkers.side }
    .pace = { command-challenge-checkers.pace }
    .look = { command-challenge-checkers.look }
    .level = { command-challenge-checkers.level }
    .position = { command-challenge-checkers.position }
    .rated = { command-challenge-checkers.rated }
    .games = { command-challenge-checkers.games }
command-move = Сделать ход
    .move = Например, 11-15, d2 или d2-d3xa1
    .game = Какая партия, если их несколько
command-board = Перенести доску в конец канала
    .game = { command-move.game }
command-resign = Сдать партию
    .game = { command-move.game }
command-draw = Предложить ничью
    .game = { command-move.game }
command-takeback = Попросить вернуть свой последний ход
    .game = { command-move.game }
command-games = Найти соперника, посмотреть чужие и свои партии
command-watch = Смотреть или анализировать партию (видно только тебе)
    .game = { command-move.game }
    .pdn = Или вставь запись партии, список ходов либо позицию
    .file = Или приложи файл партии
command-replay = Показать партию как анимацию и выложить её файл
    .game = { command-move.game }
    .pdn = Или вставь запись партии либо список ходов
    .file = Или приложи файл партии
    .flip = Перевернуть доску
command-review = Найти переломные моменты сыгранной партии
    .game = { command-move.game }
command-tournament = Провести турнир в этом канале
command-tournament-create = Открыть запись на турнир
    .game = Во что играем
    .format = Кто с кем играет
    .entry = Взнос в монетах, из которого складываются призы (по умолчанию без взноса)
    .pace = Контроль времени в партиях, например 5+3 или 30 с
    .rounds = Для швейцарки: число туров (по умолчанию — сколько нужно, чтобы выявить победителя)
    .opening = Для шашек: ballot, название или ходы. Каждая пара играет этот дебют за оба цвета
command-tournament-show = Показать пары и таблицу турнира в этом канале
command-tournament-cancel = Отменить турнир в этом канале и вернуть взносы
command-history = Найти, открыть и скачать свои сыгранные партии
    .opponent = Только партии с этим игроком
    .game = Только шашки или только Hinkey
command-purse = Узнать, сколько у тебя монет
    .player = Чей кошелёк
command-ledger = Узнать, откуда пришли и куда ушли твои монеты
command-stats = Результаты, рейтинги, выигрыши и пройденные уровни
    .player = Чья статистика
    .versus = Личные встречи с этим игроком
command-leaderboard = Кто лидирует на этом сервере или в чате
    .by = По какому показателю
    .period = Для монет: за сезон или за всё время
command-tally = Кто кого обыгрывает на этом сервере или в чате
    .period = За какой срок
    .player = Счёт этого игрока со всеми остальными
command-season = Сезоны в таблице лидеров по монетам
command-season-end = Завершить сезон: сохранить таблицу и сбросить все кошельки
command-help = Правила игр и возможности бота
    .topic = О чём почитать
command-learn = Освоить игру за шесть коротких уроков (видно только тебе)
    .game = Какая игра (по умолчанию Hinkey)
command-puzzle = Решить задачу дня, а потом и другие (видно только тебе)
    .game = { command-learn.game }
command-preferences = Твои настройки: упоминания, вынужденные ходы, подсказки и стили
    .pings = Может ли бот тебя упоминать
    .text-board = Описывать доску ещё и словами, для экранного диктора
    .forced-moves = Делать ход за меня, если он единственный
    .ask-first = Переспрашивать: ход кнопкой ждёт моего подтверждения
    .star-hints = Отмечать знаком ★ ходы, которые строят мельницу. False — без ★
    .dm-reminders = Писать мне в ЛС, когда медленная партия ждёт моего хода
    .bottom = Чья сторона доски внизу, когда ход твой
    .checkers-look = Стиль шашечных партий, которые начинаешь ты
    .hinkey-look = Стиль партий в Hinkey, которые начинаешь ты
command-forget = Стереть свои ID и имя из бота на всех серверах
command-settings = Ставки и настройки по умолчанию на этом сервере
    .stakes = Можно ли играть на монеты
    .highest-stake = Наибольшая ставка за фишку
    .starting-purse = Сколько монет получает новичок
    .pace = Контроль времени по умолчанию для обеих игр, например 5+3, 10 мин или 3 дня
    .checkers-pace = Контроль времени по умолчанию для шашек
    .hinkey-pace = Контроль времени по умолчанию для Hinkey
    .rules = Правила Hinkey по умолчанию
    .checkers-look = Стиль шашек по умолчанию
    .hinkey-look = Стиль Hinkey по умолчанию
    .threads = Создавать отдельную ветку для каждой партии
    .home = Играть только в этом канале
    .language = Язык досок и других общих сообщений
command-void = Аннулировать зависшую партию или результат сыгранной
    .game = Какую партию аннулировать

## Choices

choice-language-auto = авто: язык сообщества, а без него — язык автора вызова
choice-look-classic = классика: чёрные против белых
choice-look-club = клуб: красные против белых на зелёно-бежевой доске
choice-look-coins = монеты: орлы и решки
choice-look-round = круг: монеты на трёх кольцах
choice-look-cows = коровы: два стада в одной лодке
choice-look-smooches = нежности: поцелуи против объятий
choice-format-round-robin = круговой: каждый с каждым, до 12 игроков
choice-format-swiss = швейцарка: несколько туров с равными по очкам, до 64 игроков
choice-format-knockout = нокаут: проигравший выбывает, до 64 игроков
choice-game-checkers = шашки
choice-game-hinkey = Hinkey
choice-rules-hinkey = hinkey: фишку из мельницы брать нельзя
choice-rules-morris = morris: фишку из мельницы можно взять, если других нет
choice-side-first = первый ход мой
choice-side-second = первый ход за соперником
choice-side-random = по жребию
choice-bottom-auto = авто: твоя в игре с компьютером и в медленных шашках
choice-bottom-mine = моя: внизу всегда твоя сторона
choice-bottom-fixed = без поворота: доска стоит на месте
choice-ranking-coins = выигранные монеты
choice-ranking-checkers = рейтинг в шашках
choice-ranking-hinkey = рейтинг в Hinkey
choice-ranking-optimal-losses = оптимальные проигрыши
choice-period-tonight = за вечер: последние 12 часов
choice-period-week = за неделю: последние 7 дней
choice-period-season = за сезон
choice-period-all = за всё время
choice-topic-checkers = шашки
choice-topic-hinkey = Hinkey
choice-topic-coins = монеты
choice-topic-commands = команды

## Lists and names

list-and = { $earlier } и { $last }
list-or = { $earlier } или { $last }
list-semicolon = { "; " }
name-unknown = Игрок
list-or-others = { $earlier } или другие (ещё { $others })
name-computer = Компьютер
    .lower = компьютер
name-computer-at = Компьютер (уровень { $level })
    .lower = компьютер (уровень { $level })
name-forgotten = Бывший игрок
    .lower = бывший игрок
    .kind = noun
    .genitive = бывшего игрока
    .dative = бывшему игроку
versus = { $first } — { $second }
game-name = { $rules ->
    [checkers] Шашки
    [morris] Hinkey (правила morris)
   *[hinkey] Hinkey
}
    .accusative = { $rules ->
        [checkers] шашки
        [morris] Hinkey (правила morris)
       *[hinkey] Hinkey
    }
    .dative = { $rules ->
        [checkers] шашкам
        [morris] Hinkey (правила morris)
       *[hinkey] Hinkey
    }
look-name = { $look ->
    [classic] классика
    [club] клуб
    [round] круг
    [cows] коровы
    [smooches] нежности
   *[coins] монеты
}
piece-checkers = шашка
    .accusative = шашку
    .genitive = шашки
    .genitive-plural = шашек
piece-hinkey = фишка
    .accusative = фишку
    .genitive = фишки
    .genitive-plural = фишек
side-name = { $side ->
    [first] { $look ->
        [classic] Чёрные
        [club] Красные
        [cows] Бурёнки
        [smooches] Поцелуи
       *[coins] Орлы
    }
   *[second] { $look ->
        [classic] Белые
        [club] Белые
        [cows] Пеструшки
        [smooches] Объятия
       *[coins] Решки
    }
}
    .number = plural
    .lower = { $side ->
        [first] { $look ->
            [classic] чёрные
            [club] красные
            [cows] бурёнки
            [smooches] поцелуи
           *[coins] орлы
        }
       *[second] { $look ->
            [classic] белые
            [club] белые
            [cows] пеструшки
            [smooches] объятия
           *[coins] решки
        }
    }
    .genitive = { $side ->
        [first] { $look ->
            [classic] чёрных
            [club] красных
            [cows] бурёнок
            [smooches] поцелуев
           *[coins] орлов
        }
       *[second] { $look ->
            [classic] белых
            [club] белых
            [cows] пеструшек
            [smooches] объятий
           *[coins] решек
        }
    }
    .accusative = { $side ->
        [first] { $look ->
            [classic] чёрных
            [club] красных
            [cows] бурёнок
            [smooches] поцелуи
           *[coins] орлов
        }
       *[second] { $look ->
            [classic] белых
            [club] белых
            [cows] пеструшек
            [smooches] объятия
           *[coins] решки
        }
    }

## Time and amounts

time-days = { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[many] { $days } дней
}
    .genitive = { $days ->
        [one] { $days } дня
        [few] { $days } дней
       *[many] { $days } дней
    }
time-hours = { $hours ->
    [one] { $hours } час
    [few] { $hours } часа
   *[many] { $hours } часов
}
    .genitive = { $hours ->
        [one] { $hours } часа
        [few] { $hours } часов
       *[many] { $hours } часов
    }
time-minutes = { $minutes ->
    [one] { $minutes } минута
    [few] { $minutes } минуты
   *[many] { $minutes } минут
}
    .genitive = { $minutes ->
        [one] { $minutes } минуты
        [few] { $minutes } минут
       *[many] { $minutes } минут
    }
time-seconds = { $seconds ->
    [one] { $seconds } секунда
    [few] { $seconds } секунды
   *[many] { $seconds } секунд
}
    .genitive = { $seconds ->
        [one] { $seconds } секунды
        [few] { $seconds } секунд
       *[many] { $seconds } секунд
    }
pace-per-move = { $time } на ход
pace-whole-game = { $time } на партию каждому
pace-with-increment = { $time } на партию каждому плюс { $increment } за ход
decimal-mark = { "," }
typed-pace =
    .seconds = секунда, секунды, секунд, секунду, сек, с
    .minutes = минута, минуты, минут, минуту, мин, м
    .hours = час, часа, часов, часы, ч
    .days = день, дня, дней, дни, сутки, суток, сут, дн, д
    .weeks = неделя, недели, недель, неделю, нед, н
    .one = один, одна, одну, одни
    .and = и
    .each-move = на ход, за ход
    .whole-game = на партию, за партию, на игру, за игру
typed-ballot = жеребьёвка
play-money = Монеты игровые и действуют только на этом сервере или в чате. Их нельзя купить, продать или подарить.

## Titles

title-pasted = { $count ->
    [1] из записи
    [one] запись { $number } из { $count }
    [few] запись { $number } из { $count }
   *[many] запись { $number } из { $count }
}
title-number = партия { $number }
title-stake = { $stake ->
    [one] { $stake } монета за фишку
    [few] { $stake } монеты за фишку
   *[many] { $stake } монет за фишку
}
title-fixture = турнир, тур { $round }
title-no-stake = без ставки
title-unrated = без рейтинга
title-set-position = заданная позиция
title-level = { $whole ->
    [1] уровень { $level }, новичок
    [2] уровень { $level }, любитель
    [3] уровень { $level }, середняк
    [4] уровень { $level }, разрядник
    [5] уровень { $level }, эксперт
   *[6] уровень { $level }, мастер
}

## Buttons

button-accept = Принять
button-analyse = Анализ
button-analyse-point = Анализ { $index }
button-all-time = Всё время
button-ask-first = Переспрашивать
button-back = Назад
button-best = { $mv } ★
button-bottom = Кто внизу
button-bring-board = Перенести доску вниз
button-cancel = Отмена
button-cancel-challenge = Отменить тот вызов
button-claim = Заявить победу
button-close-analysis = Закрыть
button-coins = Монеты
button-commands = Команды
button-confirm = { $mv } ✓ Подтвердить
button-copy-position = Копия позиции
button-daily-puzzle = { $hinkey ->
    [yes] Задача: Hinkey
   *[no] Задача: шашки
}
button-decline = Отклонить
button-download = Скачать все
button-draw = Ничья
button-first = Начало
button-flip = Поворот
button-fly = Из { $point }
button-follow = Следить
button-forced-moves = Автоход
button-end = Завершить
button-forget = Стереть
button-forward = Вперёд
button-hint = Подсказка
button-join = Записаться
button-keep-playing = Играть дальше
button-latest = Конец
button-learn = { $hinkey ->
    [yes] Уроки Hinkey
   *[no] Уроки шашек
}
button-learn-either = Уроки
button-leave = Выйти
button-lesson-coins = { $coins ->
    [0] Ничего
    [one] { $coins } монета
    [few] { $coins } монеты
   *[many] { $coins } монет
}
button-more = Ещё
button-move-in = { $mv } · { $game }
button-moves = Ходы
button-ledger-file = Скачать CSV
button-newer = Позже
button-next = Дальше
button-next-puzzle = Ещё задача
button-older = Раньше
button-older-file = Ранние записи
button-other-game = { $game }: { $players }
button-own-game = { $game }: ты и { FORM($rival, "lower") }
button-period = { $period ->
    [tonight] Вечер
    [week] Неделя
    [season] Сезон
   *[all] Всё время
}
button-pings = Упоминания
button-dm-reminders = Писать в ЛС
button-play-anyone = { $hinkey ->
    [yes] Hinkey с любым желающим
   *[no] Шашки с любым желающим
}
button-play-computer = { $hinkey ->
    [yes] Hinkey с компьютером
   *[no] Шашки с компьютером
}
button-play-for = Играть по { $stake } за фишку
button-play-from-here = Играть отсюда
button-play-free = Играть без ставки
button-play-hint = { $mv } ✓ Сыграть
button-previous = Назад
button-refresh = Обновить
button-ranking = { $by ->
    [checkers] Шашки
    [hinkey] Hinkey
    [optimal-losses] Оптимальные проигрыши
   *[coins] Монеты
}
button-rematch = Реванш
button-easier = Легче
button-harder = Труднее
button-replay = Повтор
button-resign = Сдаться
button-review = Разбор
button-rules = Правила
button-season = Сезон { $season }
button-server-looks = Стили сервера
button-share = Поделиться
button-show-answer = Ответ
button-show-tournament = Показать
button-standings = Таблица
button-start = Начать
button-stay-in = Остаться
button-step-back = Назад
button-star-hints = Подсказки ★
button-take = Взять { $point }
button-takeback = Вернуть ход
button-text-board = Доска текстом
button-unfollow = Не следить
button-this-season = Этот сезон
button-void = Аннулировать
button-watch = Смотреть
button-accept-challenge = Принять { $number }
button-cancel-numbered = Отменить { $number }
button-post-mine = Создать свой
button-watch-game = Смотреть { $number }
menu-move = Выбери ход
menu-move-from = Ход с { $origins }
menu-take = Возьми фишку

## A live board

keeps-pieces = { $first_keeps ->
    [one] { $first }: **{ $first_keeps }** фишка, { $second }: **{ $second_keeps }**
    [few] { $first }: **{ $first_keeps }** фишки, { $second }: **{ $second_keeps }**
   *[many] { $first }: **{ $first_keeps }** фишек, { $second }: **{ $second_keeps }**
}
keeps-coins = { $ahead ->
    [first] { $first_keeps ->
        [one] { $first }: **{ $first_keeps }** монета (+{ $lead }), { $second }: **{ $second_keeps }**
        [few] { $first }: **{ $first_keeps }** монеты (+{ $lead }), { $second }: **{ $second_keeps }**
       *[many] { $first }: **{ $first_keeps }** монет (+{ $lead }), { $second }: **{ $second_keeps }**
    }
    [second] { $first_keeps ->
        [one] { $first }: **{ $first_keeps }** монета, { $second }: **{ $second_keeps }** (+{ $lead })
        [few] { $first }: **{ $first_keeps }** монеты, { $second }: **{ $second_keeps }** (+{ $lead })
       *[many] { $first }: **{ $first_keeps }** монет, { $second }: **{ $second_keeps }** (+{ $lead })
    }
   *[nobody] { $first_keeps ->
        [one] { $first }: **{ $first_keeps }** монета, { $second }: **{ $second_keeps }**
        [few] { $first }: **{ $first_keeps }** монеты, { $second }: **{ $second_keeps }**
       *[many] { $first }: **{ $first_keeps }** монет, { $second }: **{ $second_keeps }**
    }
}
board-watching = { $count ->
    [one] 👀 { $count } зритель
    [few] 👀 { $count } зрителя
   *[many] 👀 { $count } зрителей
}
board-turn = { FORM($name, "number") ->
    [plural] **Ход { FORM($name, "genitive") }.**
   *[other] **Ходит { FORM($name, "lower") }.**
}
board-your-move = Твой ход, { $you }!
board-accepted = Партия началась, { $you }!
board-thinking = **Компьютер думает…**
board-forced = **{ $name }: вынужденный ход…**
board-fixture = Турнир, тур { $round }.
board-taken-back = Ход взят назад.
played-step = { $crowns ->
    [yes] { FORM($name, "number") ->
        [plural] { $name } проходят в дамки: { $mv }!
       *[other] { $name } проходит в дамки: { $mv }!
    }
   *[no] { FORM($name, "number") ->
        [plural] { $name } играют { $mv }.
       *[other] { $name } играет { $mv }.
    }
}
played-jump = { $crowns ->
    [yes] { FORM($name, "number") ->
        [plural] { $name } бьют { $mv } — в дамки!
       *[other] { $name } бьёт { $mv } — в дамки!
    }
   *[no] { FORM($name, "number") ->
        [plural] { $name } бьют { $mv }.
       *[other] { $name } бьёт { $mv }.
    }
}
played-quiet = { $way ->
    [place] { FORM($name, "number") ->
        [plural] { $name } занимают { $mv }.
       *[other] { $name } занимает { $mv }.
    }
    [fly] { FORM($name, "number") ->
        [plural] { $name } летят { $mv }.
       *[other] { $name } летит { $mv }.
    }
   *[slide] { FORM($name, "number") ->
        [plural] { $name } играют { $mv }.
       *[other] { $name } играет { $mv }.
    }
}
played-capture = { $way ->
    [place] { FORM($name, "number") ->
        [plural] { $name } занимают { $mv } и берут { $taken }.
       *[other] { $name } занимает { $mv } и берёт { $taken }.
    }
    [fly] { FORM($name, "number") ->
        [plural] { $name } летят { $mv } и берут { $taken }.
       *[other] { $name } летит { $mv } и берёт { $taken }.
    }
   *[slide] { FORM($name, "number") ->
        [plural] { $name } играют { $mv } и берут { $taken }.
       *[other] { $name } играет { $mv } и берёт { $taken }.
    }
}
played-empty-mill = { FORM($name, "number") ->
    [plural] { $name } играют { $mv }: мельница без взятия.
   *[other] { $name } играет { $mv }: мельница без взятия.
}
now-flying = { $side ->
    [first] { $look ->
        [cows] Бурёнки взлетают!
        [smooches] Поцелуи взлетают!
       *[coins] Орлы взлетают!
    }
   *[second] { $look ->
        [cows] Пеструшки взлетают!
        [smooches] Объятия взлетают!
       *[coins] Решки взлетают!
    }
}
task-jump = Надо бить.
task-place = { $look ->
    [cows] Поставь корову.
    [smooches] Поставь фишку.
   *[coins] Поставь фишку.
}
task-slide = { $look ->
    [cows] Передвинь корову.
    [smooches] Передвинь фишку.
   *[coins] Передвинь фишку.
}
task-fly = { $look ->
    [cows] Лети коровой куда угодно.
    [smooches] Лети куда угодно.
   *[coins] Лети куда угодно.
}
task-take = { $mv } — мельница: возьми фишку.
task-land = Выбери, куда лететь с { $from }.
task-star = { $star } строит мельницу.
task-type = Другие ходы — в `/move`.
clock-due = ⏱️ Срок: { $due }.
clock-last-call = ⏰ Поспеши! Срок: { $due }.
clock-price = { $cost ->
    [one] Просрочишь — минус { $cost } монета.
    [few] Просрочишь — минус { $cost } монеты.
   *[many] Просрочишь — минус { $cost } монет.
}
draw-near-repetition = Ещё одно повторение — и ничья.
draw-near-no-progress = { $hinkey ->
    [yes] { $moves ->
        [one] Ещё { $moves } ход без взятий — и ничья.
        [few] Ещё { $moves } хода без взятий — и ничья.
       *[many] Ещё { $moves } ходов без взятий — и ничья.
    }
   *[no] { $moves ->
        [one] Ещё { $moves } ход дамками без взятий — и ничья.
        [few] Ещё { $moves } хода дамками без взятий — и ничья.
       *[many] Ещё { $moves } ходов дамками без взятий — и ничья.
    }
}

## Around a board

board-not-in-thread = Бота нет в этой приватной ветке: упомяни его, чтобы впустить. До тех пор он никого не упоминает, а победу по времени надо заявлять через «Ещё».
board-finish = Закончи ход: { FORM($rival, "lower") } ждёт.
dm-your-move = { $rival } ждёт твоего хода: [{ $title }]({ $link }).
dm-footnote = Все твои партии — в `/games`, а отключить напоминания можно в `/preferences`.
board-moved = { $players }: эта доска теперь ниже.
board-which-move = Подходит несколько ходов. Какой из них?
board-ask-first = Сыграть **{ $mv }**? Получится такая позиция.
board-you-played = Ход { $mv } сделан.
board-below = Доска ниже.

## How a game ended

ending-captured = { $hinkey ->
    [yes] { FORM($loser, "number") ->
        [plural] { $loser } остаются с двумя фишками.
       *[other] { $loser } остаётся с двумя фишками.
    }
   *[no] { FORM($loser, "number") ->
        [plural] { $loser } остаются без шашек.
       *[other] { $loser } остаётся без шашек.
    }
}
ending-blocked = { FORM($loser, "number") ->
    [plural] { $loser } остаются без ходов.
   *[other] { $loser } остаётся без ходов.
}
ending-resigned = { FORM($loser, "number") ->
    [plural] { $loser } сдаются.
   *[other] { $loser } сдаётся.
}
ending-timeout = { FORM($loser, "number") ->
    [plural] { $loser } проигрывают по времени.
   *[other] { $loser } проигрывает по времени.
}
ending-repetition = Позиция повторилась трижды.
ending-no-progress = { $hinkey ->
    [yes] За 50 ходов никто не поставил и не взял ни одной фишки.
   *[no] Обе стороны сделали по 40 ходов одними дамками и без взятий.
}
ending-agreed = Соперники согласились на ничью.
ending-aborted = Партия не засчитана.

## The end card

end-won = { FORM($winner, "number") ->
    [plural] 🏆 **{ $winner } побеждают.**
   *[other] 🏆 **{ $winner } побеждает.**
}
end-won-coins = 🏆 **{ $winner } выигрывает { $won ->
    [one] { $won } монету
    [few] { $won } монеты
   *[many] { $won } монет
} у { FORM($loser, "kind") ->
    [noun] { FORM($loser, "genitive") }
   *[other] игрока { $loser }
}.**
thread-won-coins = { $won ->
    [one] 🏆 **{ $winner } выигрывает { $won } монету.**
    [few] 🏆 **{ $winner } выигрывает { $won } монеты.**
   *[many] 🏆 **{ $winner } выигрывает { $won } монет.**
}
end-drawn = 🤝 **Ничья.**
end-still-gains = { $won ->
    [one] По взятым фишкам впереди { FORM($gainer, "lower") }, так что { FORM($payer, "lower") } платит { $won } монету.
    [few] По взятым фишкам впереди { FORM($gainer, "lower") }, так что { FORM($payer, "lower") } платит { $won } монеты.
   *[many] По взятым фишкам впереди { FORM($gainer, "lower") }, так что { FORM($payer, "lower") } платит { $won } монет.
}
end-no-game = **Партия не состоялась.**
end-called-off = Её отменили раньше, чем оба сделали по ходу.
end-unplayed = Время вышло раньше, чем оба сделали по ходу.
end-voided = Её аннулировал модератор.
end-voided-by = Её аннулировал модератор { $moderator }.
end-tournament-cancelled = Турнир отменён.
end-gone = Удалён её канал или сам бот.
end-stalled = Ходов не было в течение { FORM($time, "genitive") }.
end-refund = Монеты возвращаются обоим.
end-optimal-loss = { $taken ->
    [one] 🎩 **Оптимальный проигрыш!** Снимаем шляпу: { FORM($name, "lower") } уступает, но уносит { $taken } взятую фишку.
    [few] 🎩 **Оптимальный проигрыш!** Снимаем шляпу: { FORM($name, "lower") } уступает, но уносит { $taken } взятые фишки.
   *[many] 🎩 **Оптимальный проигрыш!** Снимаем шляпу: { FORM($name, "lower") } уступает, но уносит { $taken } взятых фишек.
}
end-running-total = { $lead ->
    [0] В этом сезоне счёт равный.
    [one] В этом сезоне { $leader } опережает игрока { $other } на { $lead } монету.
    [few] В этом сезоне { $leader } опережает игрока { $other } на { $lead } монеты.
   *[many] В этом сезоне { $leader } опережает игрока { $other } на { $lead } монет.
}
ladder-highest = 🏅 Новый рекорд: пройден уровень **{ $level }**.
ladder-next = { $way ->
    [up] Дальше — уровень повыше: **{ $level }**.
    [down] Дальше — уровень пониже: **{ $level }**.
   *[same] Дальше — снова уровень **{ $level }**.
}
ladder-fixed = Реванш — на том же уровне **{ $level }**.
ladder-helped = С подсказкой или возвратом хода уровень не засчитывается
end-too-short = { $moves ->
    [one] Без рейтинга: меньше { $moves } хода у каждого
    [few] Без рейтинга: меньше { $moves } ходов у каждого
   *[many] Без рейтинга: меньше { $moves } ходов у каждого
}
end-top-up = { $purse ->
    [one] { $name } на мели: кошелёк пополнен до { $purse } монеты.
    [few] { $name } на мели: кошелёк пополнен до { $purse } монет.
   *[many] { $name } на мели: кошелёк пополнен до { $purse } монет.
}
end-rating = { $rating } ({ $change })
end-ratings = Рейтинги { $first } и { $second }
end-purses = в кошельках { $first } и { $second }

## The sum behind a result

sum-pieces = { $forfeited ->
    [0] { $pieces ->
        [one] { $name }: осталось { $left } + взято { $taken } = **{ $pieces }** фишка.
        [few] { $name }: осталось { $left } + взято { $taken } = **{ $pieces }** фишки.
       *[many] { $name }: осталось { $left } + взято { $taken } = **{ $pieces }** фишек.
    }
   *[other] { $pieces ->
        [one] { $name }: осталось { $left } + взято { $taken } + сдано соперником { $forfeited } = **{ $pieces }** фишка.
        [few] { $name }: осталось { $left } + взято { $taken } + сдано соперником { $forfeited } = **{ $pieces }** фишки.
       *[many] { $name }: осталось { $left } + взято { $taken } + сдано соперником { $forfeited } = **{ $pieces }** фишек.
    }
}
sum-coins = { $worth ->
    [one] Это { $worth } монета, а поставлено { $held }: **{ $net }**.
    [few] Это { $worth } монеты, а поставлено { $held }: **{ $net }**.
   *[many] Это { $worth } монет, а поставлено { $held }: **{ $net }**.
}
sum-forfeit-rule = -# Если сдашься или просрочишь время, у тебя останутся две свои фишки и все взятые.

## A challenge

card-call = Тебе вызов, { $you }!
card-headline = **{ $challenger }** зовёт игрока **{ $opponent }** сыграть в **{ FORM($game, "accusative") }**.
card-headline-open = **{ $challenger }** зовёт желающих сыграть в **{ FORM($game, "accusative") }**.
card-checkers = Английские правила, 8×8: простые не бьют назад, дамка ходит на одно поле. Бить обязательно, взятие — любое.
card-hinkey = { $morris ->
    [yes] Выстрой три в ряд — мельницу — и возьми чужую фишку. Из мельницы можно брать, если других фишек нет.
   *[no] Выстрой три в ряд — мельницу — и возьми чужую фишку.
}
card-stake = **Выигрыш или проигрыш — до { $most ->
    [one] { $most } монеты
    [few] { $most } монет
   *[many] { $most } монет
}**, по { $stake ->
    [one] { $stake } монете
    [few] { $stake } монеты
   *[many] { $stake } монет
} за фишку. Для игры нужно иметь { $held }.
card-match = { $staked ->
    [yes] { $games ->
        [one] **Матч из { $games } партии** со сменой сторон. Ставка — в каждой партии.
        [few] **Матч из { $games } партий** со сменой сторон. Ставка — в каждой партии.
       *[many] **Матч из { $games } партий** со сменой сторон. Ставка — в каждой партии.
    }
   *[no] { $games ->
        [one] **Матч из { $games } партии** со сменой сторон.
        [few] **Матч из { $games } партий** со сменой сторон.
       *[many] **Матч из { $games } партий** со сменой сторон.
    }
}
card-no-stake = Без ставки.
card-position = С заданной позиции: `{ $position }`
card-rated = { $rated ->
    [yes] На рейтинг.
   *[no] Без рейтинга.
}
card-order = { $starts ->
    [yes] Начинает { $name }.
   *[no] { $name } уступает первый ход.
}
card-side = { $name } играет за { FORM($side, "accusative") }.
card-order-random = Первый ход — по жребию.
card-pace = { $each_move ->
    [yes] { $pace }, просрочка — поражение.
   *[no] { $pace }.
}
card-no-bot = Бота нет в этом чате, поэтому упоминать игроков он может лишь 15 минут после нажатия кнопки. Если время выйдет, соперник заявляет победу через «Ещё».
card-expires = Истекает { $at }
card-look = стиль «{ $look }»
card-closed = { $fate ->
    [accepted] { $game }, { $challenger } — { $opponent }: вызов принят.
    [declined] { $game }, { $challenger } — { $opponent }: вызов отклонён.
    [cancelled] { $game }, { $challenger } — { $opponent }: вызов отменён.
    [withdrawn] { $game }, { $challenger } — { $opponent }: вызов снят, так как у его автора началась другая быстрая партия.
   *[expired] { $game }, { $challenger } — { $opponent }: вызов остался без ответа.
}
card-closed-open = { $fate ->
    [accepted] { $game }: открытый вызов игрока { $challenger } принят.
    [cancelled] { $game }: открытый вызов игрока { $challenger } отменён.
    [withdrawn] { $game }: открытый вызов снят, так как { $challenger } уже играет другую быструю партию.
   *[expired] { $game }: открытый вызов игрока { $challenger } остался без ответа.
}
card-which-game =
    Твой соперник — { FORM($opponent, "lower") }. Во что сыграете?
    -# Больше настроек — в `/challenge`.
card-begun = Партия началась: доска ниже.
card-begun-in-thread = Партия началась: доска в ветке ниже.
card-begun-under = Партия началась: доска в ветке под [вызовом]({ $link }).
card-begun-elsewhere = Партия началась: [перейти к доске]({ $link }).
card-done = { $fate ->
    [open] Твой вызов опубликован ниже.
    [declined] [Вызов]({ $link }) отклонён.
    [cancelled] [Вызов]({ $link }) отменён.
   *[expired] Срок [вызова]({ $link }) истёк.
}

## Matches and openings

match-lead = { $name } ведёт **{ $score }**.
match-level = Счёт **{ $score }**.
match-game-lead = Партия { $number } из { $games }: { FORM($name, "lower") } ведёт **{ $score }**.
match-game-level = Партия { $number } из { $games }: **{ $score }**.
match-last-won = В партии { $number } побеждает { FORM($name, "lower") }.
match-last-drawn = В партии { $number } — ничья.
match-goes-on = { $standing } Партия { $number } из { $games } — ниже.
match-won = 🏅 **{ $name } выигрывает матч со счётом { $score }.**
match-drawn = **Матч закончился вничью: { $score }.**
match-stopped = На этом матч окончен. { $standing }
match-stopped-on-time = Из-за просрочки времени матч окончен. { $standing }
match-stopped-by-purse = Матч окончен: одному из игроков не хватает монет на ставку. { $standing }
opening-played = { $ballot ->
    [yes] По жребию выпало { $moves }.
   *[no] Дебют: { $moves }.
}
opening-named = Дебют: **{ $name }**, { $moves }.
opening-ballot = Дебют: **жеребьёвка** трёх первых ходов перед началом игры.
opening-ballot-choice = три первых хода по жребию

## Offers

offer-call = Тебе предложение, { $you }.
offer-draw = { $asker } предлагает **ничью**. Решает { $asked }.
offer-draw-no-game = Пока оба не сделали по ходу, это просто отменит партию.
offer-draw-level = Каждый останется при своих монетах.
offer-draw-gain = { $won ->
    [one] При ничьей { $gainer } выиграет { $won } монету у игрока { $payer }.
    [few] При ничьей { $gainer } выиграет { $won } монеты у игрока { $payer }.
   *[many] При ничьей { $gainer } выиграет { $won } монет у игрока { $payer }.
}
offer-takeback = { $asker } просит **взять назад** { $moves }. Решает { $asked }.
offer-footnote = Партия { $number } · сделать ход — значит отказать
offer-accepted = { $kind ->
    [draw] { $asker } предлагает ничью, { $asked } соглашается.
   *[takeback] { $asker } просит вернуть ход, { $asked } соглашается.
}
offer-declined = { $kind ->
    [draw] { $asker } предлагает ничью, { $asked } отказывается.
   *[takeback] { $asker } просит вернуть ход, { $asked } отказывает.
}
offer-unanswered = { $kind ->
    [draw] { $asker } предлагает ничью, { $asked } не отвечает. Предложение снято.
   *[takeback] { $asker } просит вернуть ход, { $asked } не отвечает. Просьба снята.
}
offer-computer-declines = Компьютер верит в свои шансы и от ничьей отказывается.
offer-computer-agrees = Компьютер согласен.
offer-made = Твоё предложение опубликовано ниже.

## More, and private questions

more-heading = { $own_turn ->
    [yes] Твой соперник — { FORM($rival, "lower") }. Ход за тобой, срок: { $due }.
   *[no] Твой соперник — { FORM($rival, "lower") }. Ход за соперником, срок: { $due }.
}
resign-question = Сдать партию? Твой соперник — { FORM($rival, "lower") }.
resign-no-game = Вы ещё не сделали по ходу, так что партия просто отменится, без потерь.
resign-cost = { $cost ->
    [one] Ты потеряешь **{ $cost } монету**. У тебя останутся две свои фишки и все взятые.
    [few] Ты потеряешь **{ $cost } монеты**. У тебя останутся две свои фишки и все взятые.
   *[many] Ты потеряешь **{ $cost } монет**. У тебя останутся две свои фишки и все взятые.
}
resign-early = { $moves ->
    [one] Монет ты не потеряешь. На рейтинг поражение влияет, только когда каждый сделал { $moves } ход.
    [few] Монет ты не потеряешь. На рейтинг поражение влияет, только когда каждый сделал { $moves } хода.
   *[many] Монет ты не потеряешь. На рейтинг поражение влияет, только когда каждый сделал { $moves } ходов.
}
resign-free = { $rated ->
    [yes] Поражение пойдёт в рейтинг. Монет на кону нет.
   *[no] Ты не потеряешь ни монет, ни рейтинга.
}
resign-match = { $ends ->
    [yes] На этом матч закончится.
   *[no] Ты сдаёшь только эту партию матча.
}
resign-done = { $begun ->
    [yes] Партия сдана.
   *[no] Партия отменена.
}
forget-question = Стереть твои данные из Hinkey на всех серверах? Это необратимо.
forget-games = { $count ->
    [one] - Ты сдашь { $count } текущую партию.
    [few] - Ты сдашь { $count } текущие партии.
   *[many] - Ты сдашь { $count } текущих партий.
}
forget-effects =
    - Твои монеты, рейтинги, уровни, серии и настройки будут стёрты, а из турниров ты выйдешь.
    - Твои ID и имя будут удалены. У соперников партии сохранятся, но вместо тебя в них будет «Бывший игрок».
    - До конца сезона на сервере хранится хеш твоего ID: если вернёшься, монет у тебя будет не больше, чем при уходе.
    -# Сообщения, уже отправленные в Discord, останутся как есть.
forget-done = Готово: Hinkey тебя больше не знает. Если вернёшься, начнёшь с чистого листа.
void-question = Аннулировать партию { $number } в { $channel }? Это { FORM($game, "accusative") }, { $players }.
void-effect = { $stake ->
    [0] Монет на кону нет. Партия не будет засчитана, рейтинги не изменятся.
    [one] { $held ->
        [one] Ставка — { $stake } монета за фишку. Партия не будет засчитана, каждый получит назад { $held } монету.
        [few] Ставка — { $stake } монета за фишку. Партия не будет засчитана, каждый получит назад { $held } монеты.
       *[many] Ставка — { $stake } монета за фишку. Партия не будет засчитана, каждый получит назад { $held } монет.
    }
    [few] { $held ->
        [one] Ставка — { $stake } монеты за фишку. Партия не будет засчитана, каждый получит назад { $held } монету.
        [few] Ставка — { $stake } монеты за фишку. Партия не будет засчитана, каждый получит назад { $held } монеты.
       *[many] Ставка — { $stake } монеты за фишку. Партия не будет засчитана, каждый получит назад { $held } монет.
    }
   *[many] { $held ->
        [one] Ставка — { $stake } монет за фишку. Партия не будет засчитана, каждый получит назад { $held } монету.
        [few] Ставка — { $stake } монет за фишку. Партия не будет засчитана, каждый получит назад { $held } монеты.
       *[many] Ставка — { $stake } монет за фишку. Партия не будет засчитана, каждый получит назад { $held } монет.
    }
}
void-done = Партия { $number } аннулирована. Если были ставки, они возвращены.
void-finished = { $rated ->
    [yes] - Она уже сыграна. Её уберут из рейтингов, таблиц лидеров и личного счёта, а в канале объявят, что это твоё решение.
   *[no] - Она уже сыграна. Её уберут из личного счёта, а в канале объявят, что это твоё решение.
}
void-match-stands = - Счёт матча не изменится.
void-tournament-live = Очков в турнире она не даст. В нокаут-турнире пара сыграет ещё раз, если это не вторая её партия.
void-tournament-finished = - Очки за неё в турнире снимут, если только он не окончен и это не нокаут-турнир, где уже идёт следующий тур.
void-no-coins = - Монет в ней никто не выиграл.
void-season-over = - Монеты не возвращаются: в конце сезона { $season } кошельки уже сброшены.
void-returns-all = - { $gainer } вернёт { $won ->
    [one] { $won } монету
    [few] { $won } монеты
   *[many] { $won } монет
} { FORM($payer, "kind") ->
    [noun] { FORM($payer, "dative") }
   *[other] игроку { $payer }
}.
void-returns-part = { $returned ->
    [0] - Выигрыш был { $won }, но { FORM($gainer, "lower") } сейчас без свободных монет, и { FORM($payer, "lower") } ничего не получит.
    [one] - Выигрыш был { $won }, но { FORM($gainer, "lower") } может вернуть лишь { $returned } монету. Столько и получит { FORM($payer, "lower") }.
    [few] - Выигрыш был { $won }, но { FORM($gainer, "lower") } может вернуть лишь { $returned } монеты. Столько и получит { FORM($payer, "lower") }.
   *[many] - Выигрыш был { $won }, но { FORM($gainer, "lower") } может вернуть лишь { $returned } монет. Столько и получит { FORM($payer, "lower") }.
}
void-taken-back = Партия { $number } аннулирована.
void-notice = **{ $moderator } аннулирует партию { $number }** ({ $players }). Она больше не в счёт.
void-returned-all = { $gainer } возвращает { $won ->
    [one] { $won } монету
    [few] { $won } монеты
   *[many] { $won } монет
} { FORM($payer, "kind") ->
    [noun] { FORM($payer, "dative") }
   *[other] игроку { $payer }
}.
void-returned-part = { $gainer } возвращает { $returned } из { $won ->
    [one] { $won } монеты
    [few] { $won } монет
   *[many] { $won } монет
} { FORM($payer, "kind") ->
    [noun] { FORM($payer, "dative") }
   *[other] игроку { $payer }
}.
void-returned-none = Монеты не возвращены.
shared = Опубликовано ниже.
unchanged = Ничего не изменилось.
done = Готово.

## Purses and ledgers

purse-own = { $free ->
    [one] У тебя **{ $free } монета** в кошельке и { $staked } на кону.
    [few] У тебя **{ $free } монеты** в кошельке и { $staked } на кону.
   *[many] У тебя **{ $free } монет** в кошельке и { $staked } на кону.
}
purse-other = { $free ->
    [one] { $name }: **{ $free } монета** в кошельке и { $staked } на кону.
    [few] { $name }: **{ $free } монеты** в кошельке и { $staked } на кону.
   *[many] { $name }: **{ $free } монет** в кошельке и { $staked } на кону.
}
purse-top-up = { $purse ->
    [one] Следующее бесплатное пополнение до { $purse } монеты — { $due }.
    [few] Следующее бесплатное пополнение до { $purse } монет — { $due }.
   *[many] Следующее бесплатное пополнение до { $purse } монет — { $due }.
}
ledger-heading = { $free ->
    [one] **Твоя выписка**: { $free } монета в кошельке, { $staked } на кону
    [few] **Твоя выписка**: { $free } монеты в кошельке, { $staked } на кону
   *[many] **Твоя выписка**: { $free } монет в кошельке, { $staked } на кону
}
ledger-line = - **{ $change }** { $cause } → { $total } · { $date }
ledger-game = партия { $number } ({ FORM($rival, "lower") })
ledger-tournament = турнир
ledger-entry = турнирный взнос
ledger-entry-back = возврат турнирного взноса
ledger-prize = турнирный приз
ledger-unknown-game = партия
ledger-opening = стартовый кошелёк
ledger-top-up = бесплатное пополнение
ledger-stake = - { $staked } на кону: { $game } · { $date }
ledger-refund = { $game } не состоялась
ledger-closing = кошелёк закрыт
ledger-voided = { $game } аннулирована
ledger-season = новый сезон
ledger-file = { $lines ->
    [1] Вот твоя выписка: { $lines } строка. Время — по UTC.
    [one] Вот твоя выписка: { $lines } строка, от старых к новым. Время — по UTC.
    [few] Вот твоя выписка: { $lines } строки, от старых к новым. Время — по UTC.
   *[many] Вот твоя выписка: { $lines } строк, от старых к новым. Время — по UTC.
}
ledger-file-columns = время,операция,партия,соперник,сумма,изменение,итого

## Who is up on whom

tally-heading = { $period ->
    [tonight] **Личный счёт за вечер**
    [week] **Личный счёт за неделю**
    [season] **Личный счёт за сезон { $season }**
   *[all] **Личный счёт за всё время**
}
tally-heading-of = { $period ->
    [tonight] **{ $name } против всех: за вечер**
    [week] **{ $name } против всех: за неделю**
    [season] **{ $name } против всех: за сезон { $season }**
   *[all] **{ $name } против всех: за всё время**
}
tally-lead = { $lead ->
    [0] { $leader } и { $other } в расчёте.
    [one] { $leader } опережает игрока { $other } на **{ $lead } монету**.
    [few] { $leader } опережает игрока { $other } на **{ $lead } монеты**.
   *[many] { $leader } опережает игрока { $other } на **{ $lead } монет**.
}
tally-up-in-all = { $net ->
    [0] В итоге { $name } при своих.
    [one] В итоге { $name } в плюсе на **{ $net } монету**.
    [few] В итоге { $name } в плюсе на **{ $net } монеты**.
   *[many] В итоге { $name } в плюсе на **{ $net } монет**.
}
tally-down-in-all = { $net ->
    [one] В итоге { $name } в минусе на **{ $net } монету**.
    [few] В итоге { $name } в минусе на **{ $net } монеты**.
   *[many] В итоге { $name } в минусе на **{ $net } монет**.
}
tally-empty = Считать нечего: партий на монеты не было. Начни новую: `/challenge hinkey`.
tally-alt = { $count ->
    [1] Личный счёт на картинке: стрелка с монетами ведёт к тому, кто в плюсе.
    [one] Личный счёт { $count } пары на картинке: в каждой строке стрелка с монетами ведёт к тому, кто в плюсе.
    [few] Личный счёт { $count } пар на картинке: в каждой строке стрелка с монетами ведёт к тому, кто в плюсе.
   *[many] Личный счёт { $count } пар на картинке: в каждой строке стрелка с монетами ведёт к тому, кто в плюсе.
}
caption-tally = Кто кого
caption-period = { $period ->
    [tonight] За вечер
    [week] За неделю
    [season] Сезон { $season }
   *[all] За всё время
}

## Seasons

season-question = Завершить сезон { $season }? Это необратимо.
season-effects = - В каждом кошельке снова будет **{ $purse ->
    [one] { $purse } монета
    [few] { $purse } монеты
   *[many] { $purse } монет
}**.
    - Итоговая таблица появится здесь и сохранится, а зачёт по монетам начнётся заново.
    - Рейтинги и итоги за всё время останутся. Ставки текущих партий пойдут в новый сезон.
season-done = Сезон { $season } завершён.
season-over = 🏁 **Сезон { $season } окончен.** Вот итоговая таблица.
season-empty = За сезон не сыграно ни одной рейтинговой партии в Hinkey.
season-begins = { $purse ->
    [one] Начинается сезон { $season }: в каждом кошельке **{ $purse } монета**.
    [few] Начинается сезон { $season }: в каждом кошельке **{ $purse } монеты**.
   *[many] Начинается сезон { $season }: в каждом кошельке **{ $purse } монет**.
}
season-ended-by = Сезон завершил модератор { $moderator }.
season-won = 🏆 Первое место в сезоне { $season }: { $winners } ({ $figure }).
season-shared = 🏆 Первое место в сезоне { $season } разделили несколько игроков ({ $figure }).

## Tournaments

tournament-name = { $format ->
    [round-robin] Круговой турнир по { FORM($game, "dative") }
    [knockout] Нокаут-турнир по { FORM($game, "dative") }
   *[swiss] Швейцарский турнир по { FORM($game, "dative") }
}
tournament-open = 🏆 **{ $name }**: идёт запись.
tournament-round-robin = Каждый играет с каждым.
tournament-swiss = Все играют в каждом туре, с соперниками, близкими по очкам.
tournament-swiss-of = { $rounds ->
    [1] Все играют { $rounds } тур.
    [one] Все играют до { $rounds } тура с соперниками, близкими по очкам.
    [few] Все играют до { $rounds } туров с соперниками, близкими по очкам.
   *[many] Все играют до { $rounds } туров с соперниками, близкими по очкам.
}
tournament-knockout = Проигравший выбывает.
tournament-both-sides = Каждая пара играет этот дебют за оба цвета.
tournament-pace = На рейтинг, { $pace }.
tournament-fee = { $fee ->
    [0] Без взноса.
    [one] **Взнос — { $fee } монета.** Фонд делят трое лучших.
    [few] **Взнос — { $fee } монеты.** Фонд делят трое лучших.
   *[many] **Взнос — { $fee } монет.** Фонд делят трое лучших.
}
tournament-entrants = { $count ->
    [0] Пока никто не записался.
   *[other] **Участников: { $count }** из { $most }
}
tournament-pot = { $pot ->
    [one] В фонде { $pot } монета, призы: { $prizes }.
    [few] В фонде { $pot } монеты, призы: { $prizes }.
   *[many] В фонде { $pot } монет, призы: { $prizes }.
}
tournament-starter = { $fewest ->
    [one] Старт даёт { FORM($creator, "lower") } или модератор, нужно от { $fewest } участника.
    [few] Старт даёт { FORM($creator, "lower") } или модератор, нужно от { $fewest } участников.
   *[many] Старт даёт { FORM($creator, "lower") } или модератор, нужно от { $fewest } участников.
}
tournament-expires = Срок записи истекает { $at }.
tournament-running = 🏆 **{ $name }**, { $round }
tournament-round = тур { $round } из { $rounds }
tournament-late-round = { $later ->
    [0] финал
    [1] полуфинал
   *[2] четвертьфинал
}
tournament-score = { $state ->
    [playing] { $first } **{ $first_points }–{ $second_points }** { $second }, играют ещё раз
    [seed] { $first } **{ $first_points }–{ $second_points }** { $second }: по посеву проходит { FORM($leader, "lower") }
   *[over] { $first } **{ $first_points }–{ $second_points }** { $second }
}
tournament-byes = { $count ->
    [1] { $names } в этом туре отдыхает.
   *[other] В этом туре отдыхают: { $names }
}
tournament-standings = **Таблица**
tournament-on-points = `{ $points }` { $names }
tournament-withdrawn = { $name } (вне турнира)
tournament-more = …и ещё { $count }
tournament-over = 🏆 **{ $name }** окончен.
tournament-placed = { $place ->
    [1] 🥇 **{ $names }**
    [2] 🥈 { $names }
    [3] 🥉 { $names }
   *[other] `{ $place }.` { $names }
}
tournament-paid = { $shared ->
    [yes] { $prize ->
        [one] { $placed }: по { $prize } монете
        [few] { $placed }: по { $prize } монеты
       *[many] { $placed }: по { $prize } монет
    }
   *[no] { $prize ->
        [one] { $placed }: { $prize } монета
        [few] { $placed }: { $prize } монеты
       *[many] { $placed }: { $prize } монет
    }
}
tournament-cancelled = **{ $name }** отменён.
tournament-lapsed = **{ $name }** не состоялся: никто не дал старт.
tournament-fees-back = Все взносы возвращены.
tournament-you-joined = Ты в турнире. Твои партии начнутся сами в { $channel }.
tournament-you-left = { $fee ->
    [0] Ты больше не в турнире.
   *[other] Ты больше не в турнире, взнос возвращён.
}
tournament-you-withdrew = { $had_fee ->
    [yes] Ты снимаешься с турнира, новых партий не будет. Результаты сохраняются, взнос остаётся в фонде.
   *[no] Ты снимаешься с турнира, новых партий не будет. Результаты сохраняются.
}
tournament-game-goes-on = Текущая партия продолжается: доиграй её или сдайся через `/resign`.
caption-final-result = итоги
caption-entrants = { $count ->
    [one] { $count } игрок
    [few] { $count } игрока
   *[many] { $count } игроков
}
caption-last-of = осталось { $left } из { $count }
alt-tournament = { $is_bracket ->
    [yes] { $name }, места по сетке: { $places }.
   *[no] { $name }, таблица: { $places }.
}
alt-tournament-row = { $is_bracket ->
    [yes] место { $place }, { $name }
   *[no] место { $place }, { $name }, очков: { $points }
}
no-tournament-bot = В турнире бот сам начинает каждый тур, а писать здесь он не может. Проведи турнир на сервере, куда бот добавлен.
no-tournament-posts = Бот не сможет публиковать здесь партии турнира. Попроси модератора выдать ему права ({ $permissions }) или выбери другой канал.
no-tournament-rounds = `rounds` — только для швейцарки. В других системах число туров зависит от числа участников.
no-tournament-opening = `opening` — только для шашек.
no-tournament-fee = { $limit ->
    [0] На этом сервере ставки отключены, поэтому турнир может быть только без взноса.
   *[other] { $limit ->
        [one] Взнос на этом сервере — не больше { $limit } монеты.
        [few] Взнос на этом сервере — не больше { $limit } монет.
       *[many] Взнос на этом сервере — не больше { $limit } монет.
    }
}
no-tournament-room = В этом канале уже есть **{ $name }**. Дождись его окончания или выбери другой канал.
no-more-tournaments = { $limit ->
    [one] У тебя уже { $limit } незавершённый турнир, считая созданные тобой. Больше нельзя.
    [few] У тебя уже { $limit } незавершённых турнира, считая созданные тобой. Больше нельзя.
   *[many] У тебя уже { $limit } незавершённых турниров, считая созданные тобой. Больше нельзя.
}
no-tournament-here = Здесь нет турнира. Создай его: `/tournament create`.
no-tournament-over = Этот турнир окончен. Создай новый: `/tournament create`.
no-tournament-organiser = Начать или отменить турнир может только его организатор, { FORM($creator, "lower") }, или модератор.
no-tournament-started = Этот турнир уже начался.
no-tournament-few = { $fewest ->
    [one] Для турнира нужно не меньше { $fewest } участника, а сейчас их { $count }.
    [few] Для турнира нужно не меньше { $fewest } участников, а сейчас их { $count }.
   *[many] Для турнира нужно не меньше { $fewest } участников, а сейчас их { $count }.
}
no-tournament-already-in = Ты уже в этом турнире.
no-tournament-full = { $most ->
    [one] Мест нет: в турнире уже { $most } участник.
    [few] Мест нет: в турнире уже { $most } участника.
   *[many] Мест нет: в турнире уже { $most } участников.
}
no-tournament-out = Для тебя этот турнир окончен, вернуться в него нельзя.
no-tournament-coins = { $fee ->
    [one] Взнос — { $fee } монета, а у тебя в кошельке { $free }.
    [few] Взнос — { $fee } монеты, а у тебя в кошельке { $free }.
   *[many] Взнос — { $fee } монет, а у тебя в кошельке { $free }.
}
no-tournament-not-in = Ты не участвуешь в этом турнире.
no-tournament-takeback = В турнире ходы назад не берут.

## Lists of games

games-none = Здесь никто не играет и не ждёт соперника, и в других местах у тебя партий нет. Начни свою: `/challenge`.
games-home = На этом сервере партии начинают в { $home }.
games-challenges = ### Открытые вызовы ({ $count })
games-rated = { $name } ({ $rating })
games-best-of = { $games ->
    [one] Матч из { $games } партии
    [few] Матч из { $games } партий
   *[many] Матч из { $games } партий
}
games-ballot = три хода по жребию
games-at-stake = { $games ->
    [1] { $most ->
        [one] на кону до { $most } монеты
        [few] на кону до { $most } монет
       *[many] на кону до { $most } монет
    }
   *[other] { $most ->
        [one] на кону до { $most } монеты за партию
        [few] на кону до { $most } монет за партию
       *[many] на кону до { $most } монет за партию
    }
}
games-order = { $starts ->
    [yes] начинает { $name }
   *[no] { $name } уступает первый ход
}
games-card = [вызов { $number }]({ $link })
games-heading = ### Текущие партии ({ $count })
games-move = Ход { $number }
games-entry = [{ $title }]({ $link })
games-entry-elsewhere = [{ $title }]({ $link }) в { $channel }
games-entry-in-dm = [{ $title }]({ $link }) в ЛС
games-your-move = **Твой ход**, срок: { $due }.
games-find-board = `/board` в канале партии перенесёт её доску вниз.
games-page = Страница { $page } из { $pages }
games-choice = { $live ->
    [yes] { $number }: { $players } · { $game } · идёт
   *[no] { $number }: { $players } · { $game } · окончена
}
games-which = { $too_many ->
    [yes] Какая именно партия? Остальные можно выбрать в параметре `game`.
   *[no] Какая именно партия?
}

## The viewer, replays and reviews

viewer-start = Начальная позиция.
viewer-progress = ход { $number } из { $total }
viewer-comment = > { $comment }
viewer-live = 🔴 **В эфире**. Трансляция прервётся { $until }: тогда нажми «Обновить».
viewer-paused = { $latest ->
    [yes] ⏸ **Пауза**. Нажми «Обновить», чтобы смотреть дальше.
   *[no] ⏸ **Пауза**. Нажми «Конец», чтобы вернуться к трансляции.
}
viewer-following = { $pings ->
    [yes] Ты следишь за партией: бот упомянет тебя, когда она закончится.
   *[no] Ты следишь за партией, но упоминания у тебя отключены в `/preferences`.
}
menu-go-to = Перейти к ходу…
menu-start = Начало
menu-try = Попробовать ход…
menu-try-piece = С { $from }…
menu-try-from = Попробовать ход с { $from }…
menu-try-take = После { $mv } взять…
menu-open-game = Открыть партию…
analysis-tried = Вариант: { $line }.
analysis-chances = **Оценка:** { FORM($first, "lower") } **{ $first_has }%**, { FORM($second, "lower") } **{ $second_has }%**
analysis-won = **Оценка:** форсированный выигрыш у **{ FORM($side, "genitive") }**
analysis-drawn = **Оценка:** при точной игре ничья
analysis-best = Сильнее всего **{ $mv }**.
analysis-line = Лучший вариант: { $line }
analysis-busy = Компьютер занят и не может дать оценку. На следующем шаге он попробует снова.
pasted-choose = { $count ->
    [1] Можно открыть одну партию.
    [one] Здесь { $count } партия. Какую открыть?
    [few] Здесь { $count } партии. Какую открыть?
   *[many] Здесь { $count } партий. Какую открыть?
}
pasted-unreadable = { $count ->
    [1] Одну партию прочитать не удалось. { $cause }
    [one] Не удалось прочитать { $count } партию. Вот что не так с первой. { $cause }
    [few] Не удалось прочитать { $count } партии. Вот что не так с первой. { $cause }
   *[many] Не удалось прочитать { $count } партий. Вот что не так с первой. { $cause }
}
pasted-too-long = { $count ->
    [1] Одна партия слишком длинная, её не открыть.
    [one] Из-за длины не открыть { $count } партию.
    [few] Из-за длины не открыть { $count } партии.
   *[many] Из-за длины не открыть { $count } партий.
}
pasted-more = { $count ->
    [one] Прочитано только начало: { $count } партия.
    [few] Прочитано только начало: { $count } партии.
   *[many] Прочитано только начало: { $count } партий.
}
history-heading = **Твои сыгранные партии**
history-entry = `{ $number }` { $result }
    { "" }-# { $details }
history-result = { $result ->
    [won] 🏆 Победа, соперник — { FORM($rival, "lower") }
    [lost] Поражение, соперник — { FORM($rival, "lower") }
    [drawn] Ничья, соперник — { FORM($rival, "lower") }
   *[void] Не состоялась, соперник — { FORM($rival, "lower") }
}
history-moves = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}
history-file = { $count ->
    [1] Вот твоя партия. Открыть её можно в `/watch` через `file`.
    [one] В файле { $count } твоя партия. Открыть его можно в `/watch` через `file`.
    [few] В файле { $count } твои партии. Открыть его можно в `/watch` через `file`.
   *[many] В файле { $count } твоих партий. Открыть его можно в `/watch` через `file`.
}
history-file-part = Вот твои последние партии: { $included } из { $count }. Чтобы получить другие, укажи в `/history` параметр `opponent` или `game`.
replay-heading = **Повтор**: { $players }
replay-live = Партия ещё идёт.
replay-pasted = **Повтор** партии в { FORM($game, "accusative") } по записи.
replay-first-only = Показана только первая партия из записи. Выбрать другую можно в `/watch`.
review-working = 🔍 Идёт разбор партии { $players }. Это займёт несколько секунд…
review-heading = **Разбор**: { $players }
review-point = { FORM($name, "number") ->
    [plural] **{ $index } · Ход { $number }: { FORM($name, "lower") } играют { $mv }**
   *[other] **{ $index } · Ход { $number }: { FORM($name, "lower") } играет { $mv }**
}
review-better = Сильнее было **{ $better }**.
review-better-line = Сильнее было **{ $better }**, и затем { $line }.
review-chances = Шансы упали с { $before }% до { $after }%.
review-footnote = { $boards ->
    [0] Компьютер не нашёл серьёзных ошибок ни у одной из сторон.
   *[other] -# На каждой доске ошибка отмечена красным, а более сильный ход — зелёным.
}
review-partial = -# Один переломный момент скрыт, пока идёт партия с тем же дебютом.
review-alt = График перевеса по ходам. Всего позиций: { $total }. Явный перевес у { FORM($first, "genitive") } — в { $first_ahead }, у { FORM($second, "genitive") } — в { $second_ahead }.

## Why a move is good

merit-wins = { $moves ->
    [0] Этот ход выигрывает партию.
    [1] Это ведёт к победе следующим ходом.
    [one] Это ведёт к победе через { $moves } ход.
    [few] Это ведёт к победе через { $moves } хода.
   *[many] Это ведёт к победе через { $moves } ходов.
}
merit-forces-win = Этот ход форсированно выигрывает.
merit-only-move = Это единственный возможный ход.
merit-two-threats = Грозят сразу две мельницы, на { $first } и { $second }, а помешать можно только одной.
merit-gains = { $pieces ->
    [1] { $moves ->
        [0] Этот ход выигрывает { FORM($piece, "accusative") }.
        [1] Это выигрывает { FORM($piece, "accusative") } следующим ходом.
        [one] Это выигрывает { FORM($piece, "accusative") } через { $moves } ход.
        [few] Это выигрывает { FORM($piece, "accusative") } через { $moves } хода.
       *[many] Это выигрывает { FORM($piece, "accusative") } через { $moves } ходов.
    }
   *[other] { $moves ->
        [0] { $pieces ->
            [one] Этот ход выигрывает { $pieces } { FORM($piece, "accusative") }.
            [few] Этот ход выигрывает { $pieces } { FORM($piece, "genitive") }.
           *[many] Этот ход выигрывает { $pieces } { FORM($piece, "genitive-plural") }.
        }
        [1] { $pieces ->
            [one] Вместе со следующим этот ход выигрывает { $pieces } { FORM($piece, "accusative") }.
            [few] Вместе со следующим этот ход выигрывает { $pieces } { FORM($piece, "genitive") }.
           *[many] Вместе со следующим этот ход выигрывает { $pieces } { FORM($piece, "genitive-plural") }.
        }
       *[other] Это выигрывает { $pieces ->
            [one] { $pieces } { FORM($piece, "accusative") }
            [few] { $pieces } { FORM($piece, "genitive") }
           *[many] { $pieces } { FORM($piece, "genitive-plural") }
        } ещё за { $moves ->
            [one] { $moves } ход
            [few] { $moves } хода
           *[many] { $moves } ходов
        }.
    }
}
merit-takes = { $pieces ->
    [1] Этот ход забирает { FORM($piece, "accusative") }.
    [one] Этот ход забирает { $pieces } { FORM($piece, "accusative") }.
    [few] Этот ход забирает { $pieces } { FORM($piece, "genitive") }.
   *[many] Этот ход забирает { $pieces } { FORM($piece, "genitive-plural") }.
}
merit-mill = Этот ход строит мельницу.
merit-blocks = Этот ход не даёт построить мельницу на { $point }.
merit-parries = Этот ход отражает угрозу { $mv }.
merit-crowns = { $moves ->
    [0] Шашка проходит в дамки.
    [1] Следующим ходом шашка проходит в дамки.
    [one] Через { $moves } ход шашка проходит в дамки.
    [few] Через { $moves } хода шашка проходит в дамки.
   *[many] Через { $moves } ходов шашка проходит в дамки.
}
merit-traps = { $room ->
    [0] У соперника не остаётся безопасных ходов.
    [one] Соперник зажат: у него всего { $room } свободный ход.
    [few] Соперник зажат: у него всего { $room } свободных хода.
   *[many] Соперник зажат: у него всего { $room } свободных ходов.
}
merit-opens = Этот ход открывает мельницу, чтобы снова закрыть её на { $point }.
merit-threatens = { $hinkey ->
    [yes] Грозит { $mv } с мельницей.
   *[no] Грозит { $mv }.
}
merit-trades = Это равный размен.
merit-crossing = Этот ход занимает { $point } — перекрёсток с четырьмя выходами.
merit-centre = Этот ход занимает поле { $square } в центре.
merit-holds-out = { $hinkey ->
    [yes] Партия проиграна, но так удастся сберечь больше всего монет.
   *[no] Партия проиграна, но это самая упорная защита.
}
merit-holds-draw = Этот ход удерживает ничью.
merit-frees = { $room ->
    [1] Так появляется свободный ход.
    [one] Так становится просторнее: на выбор { $room } свободный ход.
    [few] Так становится просторнее: на выбор { $room } свободных хода.
   *[many] Так становится просторнее: на выбор { $room } свободных ходов.
}
merit-sound = Этот ход сохраняет лучшие шансы.

## What a mistake costs

mistake-allows = { $pieces ->
    [1] Теперь возможно { $reply } с выигрышем { FORM($piece, "genitive") }.
   *[other] { $pieces ->
        [one] Теперь возможно { $reply } с выигрышем { $pieces } { FORM($piece, "genitive") }.
        [few] Теперь возможно { $reply } с выигрышем { $pieces } { FORM($piece, "genitive-plural") }.
       *[many] Теперь возможно { $reply } с выигрышем { $pieces } { FORM($piece, "genitive-plural") }.
    }
}
mistake-two-threats = { FORM($rival, "number") ->
    [plural] Теперь после { $line } { FORM($rival, "lower") } грозят сразу двумя мельницами, на { $first } и { $second }.
   *[other] Теперь после { $line } { FORM($rival, "lower") } грозит сразу двумя мельницами, на { $first } и { $second }.
}
mistake-loses = Это форсированно проигрывает, начиная с { $line }.
mistake-missed-win = Упущен форсированный выигрыш.
mistake-loses-pieces = { $pieces ->
    [1] { $moves ->
        [1] Сразу теряется { $piece }: { $line }.
       *[other] { $moves ->
            [one] Через { $moves } ход теряется { $piece }: { $line }.
            [few] Через { $moves } хода теряется { $piece }: { $line }.
           *[many] Через { $moves } ходов теряется { $piece }: { $line }.
        }
    }
   *[other] { $moves ->
        [1] { $pieces ->
            [one] Это сразу ведёт к потере { $pieces } { FORM($piece, "genitive") }: { $line }.
            [few] Это сразу ведёт к потере { $pieces } { FORM($piece, "genitive-plural") }: { $line }.
           *[many] Это сразу ведёт к потере { $pieces } { FORM($piece, "genitive-plural") }: { $line }.
        }
       *[other] Это ведёт к потере { $pieces ->
            [one] { $pieces } { FORM($piece, "genitive") }
            [few] { $pieces } { FORM($piece, "genitive-plural") }
           *[many] { $pieces } { FORM($piece, "genitive-plural") }
        } за { $moves ->
            [one] { $moves } ход
            [few] { $moves } хода
           *[many] { $moves } ходов
        }: { $line }.
    }
}
mistake-missed-gain = { $pieces ->
    [1] Упущен выигрыш { FORM($piece, "genitive") }.
   *[other] { $pieces ->
        [one] Упущен выигрыш { $pieces } { FORM($piece, "genitive") }.
        [few] Упущен выигрыш { $pieces } { FORM($piece, "genitive-plural") }.
       *[many] Упущен выигрыш { $pieces } { FORM($piece, "genitive-plural") }.
    }
}
mistake-wrong-piece = { FORM($rival, "number") ->
    [plural] Взята не та фишка, и { FORM($rival, "lower") } получают сильный ответ: { $line }.
   *[other] Взята не та фишка, и { FORM($rival, "lower") } получает сильный ответ: { $line }.
}
mistake-king = { $moves ->
    [1] { FORM($rival, "number") ->
        [plural] Теперь { FORM($rival, "lower") } проходят в дамки: { $line }.
       *[other] Теперь { FORM($rival, "lower") } проходит в дамки: { $line }.
    }
   *[other] Теперь { FORM($rival, "lower") } через { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    } { FORM($rival, "number") ->
        [plural] прорываются
       *[other] прорывается
    } в дамки: { $line }.
}
mistake-missed-king = Упущен проход в дамки.
mistake-cramped = { $own ->
    [0] { FORM($rival, "number") ->
        [plural] Становится тесно: после { $line } свободных ходов нет, а у { FORM($rival, "genitive") } — { $theirs }.
       *[other] Становится тесно: после { $line } свободных ходов нет, а у соперника ({ FORM($rival, "lower") }) — { $theirs }.
    }
    [one] { FORM($rival, "number") ->
        [plural] Становится тесно: после { $line } остаётся { $own } свободный ход, а у { FORM($rival, "genitive") } — { $theirs }.
       *[other] Становится тесно: после { $line } остаётся { $own } свободный ход, а у соперника ({ FORM($rival, "lower") }) — { $theirs }.
    }
    [few] { FORM($rival, "number") ->
        [plural] Становится тесно: после { $line } остаётся { $own } свободных хода, а у { FORM($rival, "genitive") } — { $theirs }.
       *[other] Становится тесно: после { $line } остаётся { $own } свободных хода, а у соперника ({ FORM($rival, "lower") }) — { $theirs }.
    }
   *[many] { FORM($rival, "number") ->
        [plural] Становится тесно: после { $line } остаётся { $own } свободных ходов, а у { FORM($rival, "genitive") } — { $theirs }.
       *[other] Становится тесно: после { $line } остаётся { $own } свободных ходов, а у соперника ({ FORM($rival, "lower") }) — { $theirs }.
    }
}
mistake-crossing = { FORM($rival, "number") ->
    [plural] Теперь { FORM($rival, "lower") } получают перекрёсток { $point } с четырьмя выходами.
   *[other] Теперь { FORM($rival, "lower") } получает перекрёсток { $point } с четырьмя выходами.
}
mistake-threat = { FORM($rival, "number") ->
    [plural] Теперь { FORM($rival, "lower") } захватывают инициативу: { $line } с угрозой { $threat }.
   *[other] Теперь { FORM($rival, "lower") } захватывает инициативу: { $line } с угрозой { $threat }.
}
mistake-answered = { FORM($rival, "number") ->
    [plural] Теперь { FORM($rival, "lower") } получают сильный ответ: { $line }.
   *[other] Теперь { FORM($rival, "lower") } получает сильный ответ: { $line }.
}
mistake-unexplained = { FORM($rival, "number") ->
    [plural] Теперь { FORM($rival, "lower") } получают больше шансов.
   *[other] Теперь { FORM($rival, "lower") } получает больше шансов.
}
mistake-draws = После этого хода партия закончилась вничью.
line-cut = { $line } и так далее

## Records and leaderboards

stats-heading = **Статистика: { $name }**
stats-no-games = - **{ $game }:** рейтинговых партий пока нет.
stats-score = - **{ $game }:** побед { $wins }, ничьих { $draws }, поражений { $losses }.
stats-rating = { $provisional ->
    [yes] Рейтинг **{ $rating }** (предварительный).
   *[no] Рейтинг **{ $rating }**.
}
rating-provisional = { $rating }?
rating-provisional-means = { $games ->
    [one] ? — рейтинг предварительный: сыграно меньше { $games } партии.
    [few] ? — рейтинг предварительный: сыграно меньше { $games } партий.
   *[many] ? — рейтинг предварительный: сыграно меньше { $games } партий.
}
stats-streak = { $won ->
    [yes] Побед подряд: { $length }.
   *[no] Поражений подряд: { $length }.
}
stats-beaten = Высший пройденный уровень: **{ $level }**.
stats-only-beaten = - **{ $game }:** высший пройденный уровень — **{ $level }**.
stats-none-beaten = - **{ $game }:** пройденных уровней пока нет.
stats-rest-in-servers = Рейтинги и монеты на каждом сервере свои: вызови `/stats` там.
stats-coins = - **Монеты:** { $owned }. Итог рейтинговых партий: **{ $net }**.
stats-optimal-losses = - **Оптимальные проигрыши:** { $count }.
stats-against = **Против игрока { $rival }**
stats-never-met = Рейтинговых партий между ними ещё не было.
stats-level = По монетам они в расчёте.
stats-up = { $lead ->
    [one] { $leader } опережает игрока { $other } на { $lead } монету.
    [few] { $leader } опережает игрока { $other } на { $lead } монеты.
   *[many] { $leader } опережает игрока { $other } на { $lead } монет.
}
stats-alt = График выигранных монет и рейтинга за последние рейтинговые партии.
stats-alt-series = { $name }: было { $from }, стало { $to }.
leaderboard-heading = { $by ->
    [checkers] **Лидеры: рейтинг в шашках**
    [hinkey] **Лидеры: рейтинг в Hinkey**
    [optimal-losses] **Лидеры: оптимальные проигрыши**
   *[coins] **Лидеры: выигрыш в монетах за всё время**
}
leaderboard-season = **Лидеры: выигрыш в монетах за сезон { $season }**
leaderboard-final = **Итоговая таблица сезона { $season }**
leaderboard-left = { $name } (не на сервере)
leaderboard-line = { $games ->
    [0] `{ $place }.` { $name } **{ $figure }** в турнирах
    [one] `{ $place }.` { $name } **{ $figure }** за { $games } партию
    [few] `{ $place }.` { $name } **{ $figure }** за { $games } партии
   *[many] `{ $place }.` { $name } **{ $figure }** за { $games } партий
}
leaderboard-own = { $provisional ->
    [yes] { $name }, ты на { $place }-м месте, предварительный рейтинг: { $figure }.
   *[no] { $name }, ты на { $place }-м месте: { $figure }.
}
leaderboard-empty = В таблице пока никого нет.
leaderboard-absent = { $name }, тебя в таблице пока нет.
leaderboard-how = { $by ->
    [checkers] Чтобы попасть в неё, сыграй в шашки на рейтинг: хотя бы по пять ходов с каждой стороны.
    [optimal-losses] Чтобы попасть в неё, проиграй человеку в Hinkey, взяв не меньше пяти фишек.
   *[hinkey] Чтобы попасть в неё, сыграй в Hinkey на рейтинг: хотя бы по пять ходов с каждой стороны.
}

## Preferences and settings

switch = { $on ->
    [yes] вкл.
   *[no] выкл.
}
preferences-server-look = как на сервере
preferences =
    { $saved ->
        [yes] **Твои настройки для всех серверов** (сохранены)
       *[no] **Твои настройки для всех серверов**
    }
    - **Упоминания:** { $pings }
    - **Писать в ЛС** о моём ходе в медленных партиях: { $dm_reminders }
    - **Автоход**, когда ход вынужденный: { $forced_moves }
    - **Переспрашивать перед ходом:** { $ask_first }
    - **Подсказки ★ о мельницах:** { $star_hints }
    - **Доска текстом**, для экранного диктора: { $text_board }
    - **Кто внизу:** { $bottom ->
        [mine] я, когда мой ход
        [fixed] доска не поворачивается
       *[auto] авто (я — в игре с компьютером и в медленных шашках)
    }
    - **Стиль шашек:** { $checkers_look }
    - **Стиль Hinkey:** { $hinkey_look }
    -# Нажми кнопку, чтобы изменить настройку. Стили выбираются в параметрах команды и действуют в партиях, которые начинаешь ты.
settings =
    { $saved ->
        [yes] **Настройки сервера** (сохранены)
       *[no] **Настройки сервера**
    }
    - **Ставки:** { $stakes }
    - **Наибольшая ставка:** { title-stake }
    - **Стартовый кошелёк:** { $purse ->
        [one] { $purse } монета
        [few] { $purse } монеты
       *[many] { $purse } монет
    }
    - **Контроль в шашках:** { $checkers_pace }
    - **Контроль в Hinkey:** { $hinkey_pace }
    - **Правила Hinkey:** { $rules }
    - **Стиль шашек:** { $checkers_look }
    - **Стиль Hinkey:** { $hinkey_look }
    - **Ветка для каждой партии:** { $threads }
    - **Игровой канал:** { $home }
    - **Язык:** { $language }
    -# Настройки меняются в параметрах команды. На начатые партии и уже заведённые кошельки они не влияют.
settings-no-language = авто (язык сообщества, а без него — язык автора вызова)
settings-no-home = не задан, подойдёт любой
settings-threads-barred = ⚠️ Партии здесь идут прямо в канале, без веток: боту не хватает прав (**{ $permissions }**).
settings-threads-impossible = { $thread ->
    [yes] ⚠️ Начатая здесь партия здесь и пойдёт: внутри ветки нельзя создать ветку.
   *[no] ⚠️ Партии здесь идут прямо в канале: в каналах такого типа веток не бывает.
}
settings-not-a-member = ⚠️ Для веток и игрового канала нужно добавить бота на сервер. До тех пор партии идут там, где их начали.

## Help

help-start = **Добро пожаловать!** Сыграй в **шашки** или в **Hinkey** — мельницу на монеты.
    Не знаешь правил? Нажми «Уроки»: их по шесть на игру. Друга можно вызвать через `/challenge`.
help-hinkey = **Hinkey за минуту**
    Три в ряд — это **мельница**: она берёт чужую фишку. Чтобы **победить**, оставь соперника с двумя фишками или без ходов.
    1. **Расставьте** по девять фишек. Начинают { FORM($first, "lower") }.
    2. Потом **двигайте** их по линиям.
    3. У кого осталось три, тот **летает** куда угодно.
    { $morris ->
        [yes] Из мельницы не берут, пока есть другие фишки.
       *[no] Фишку из мельницы брать нельзя.
    }{ $look ->
        [round] { " " }Ряд здесь — это одна цветная полоса.
        [cows] { " " }Ряд здесь — это одна цветная полоса.
       *[coins] { "" }
    }
    -# Тебе достаются уцелевшие и взятые фишки. Троекратное повторение или по 50 ходов без выставлений и взятий — ничья.
help-checkers = **Шашки за минуту** (английские, 8×8, не русские!)
    Чтобы **победить**, оставь соперника без шашек или ходов. Начинают { FORM($first, "lower") }.
    - Простая **ходит** по диагонали вперёд и **назад не бьёт**.
    - **Бить** обязательно и до конца. Взятие выбирай любое.
    - На последнем ряду простая становится **дамкой**, и ход кончается. Дамке можно и назад, но она **не дальнобойная**: её шаг — одно поле.
    -# Троекратное повторение или по 40 ходов дамками без взятий — ничья.
help-coins = **Монеты**
    В Hinkey каждая фишка стоит монет: **тебе достаются свои уцелевшие фишки и все взятые.**
    - **Ставка** — это цена одной фишки. Для игры нужно 9 ставок, а в конце ты получаешь по ставке за каждую доставшуюся фишку.
    - У проигравшего остаются хотя бы две фишки, так что выиграть или проиграть можно не больше 7 ставок.
    - Поражение при пяти и более взятых фишках — это **оптимальный проигрыш**.
    - Если сдашься или просрочишь время, у тебя останутся две свои фишки и все взятые. Пока оба не сделали по ходу, партия не в счёт.
    - На каждом сервере и в каждом чате с друзьями у тебя свой кошелёк. Если в нём меньше 9 монет, он пополняется до 9, не чаще раза в день.
    - Если бросить партию, пока не сделано по пять ходов, расчёт будет обычным, но рейтинги и таблицы не изменятся.
    - С компьютером и с заданной позиции играют без монет.
help-commands = **Обучение**
    - `/learn`: по шесть коротких уроков на игру
    - `/puzzle`: новая задача каждый день и ещё много других
    { "" }**Игра**
    - `/challenge`: сыграть с другом, любым желающим или компьютером (укажи этого бота или `level`). Попробуй `pace:5+3`, `games:3` или `opening:ballot`
    - `/tournament`: круговой турнир, швейцарка или нокаут
    - `/move`: ввести ход текстом, например `11-15`, `d2` или `d2-d3xa1`
    - `/board`: перенести доску вниз
    - `/draw`, `/takeback`, `/resign`: ничья, возврат хода, сдача (есть и в «Ещё»)
    { "" }**Просмотр**
    - `/games`: кто ищет соперника, кто играет и кто ждёт тебя
    - `/watch`: смотреть или анализировать партию (видно только тебе)
    - `/replay`: анимация и файл партии
    - `/review`: переломные моменты сыгранной партии
    - `/history`: твои сыгранные партии
    { "" }**Счёт**
    - `/tally`: кто кого обыгрывает
    - `/purse`, `/ledger`, `/stats`, `/leaderboard`
    { "" }**Личное**
    - `/preferences`: упоминания, вынужденные ходы, подсказки ★, стили и доска текстом для экранного диктора
    - `/forget`: стереть свои данные из бота
    { "" }**С правом «Управлять сервером»**
    - `/settings`: ставки и настройки по умолчанию
    - `/void`: аннулировать зависшую партию или результат
    - `/season end`: сохранить таблицу и сбросить кошельки
help-no-bot = -# Бота нет в этом чате. Упоминать игроков он может лишь 15 минут после нажатия кнопки, а победу по времени заявляют через «Ещё». { $in_guild ->
    [yes] Модератор может добавить его по ссылке-приглашению.
   *[no] { "" }
}
help-missing = ⚠️ В этом канале боту не хватает прав: **{ $permissions }**. Играть можно, но пока модератор их не выдаст, упоминания, сообщения о просрочке и картинки могут не появляться.
permission-view-channel = Просмотр канала
permission-send-messages = Отправлять сообщения
permission-send-in-threads = Отправлять сообщения в ветках
permission-attach-files = Прикреплять файлы
permission-create-threads = Создавать публичные ветки

## Lessons

lesson-heading = **{ $title }**
lesson-progress = урок { $number } из { $total }
lesson-right = ✅ { $moral }
lesson-wrong = ❌ { $why }
lesson-finished = 🎓 **Теперь можно играть!** Компьютер начнёт вполсилы и будет подстраиваться под тебя. А в «Ещё» есть «Подсказка».
lesson-three = Три в ряд
    .task = Ты играешь за орлов, твои фишки золотые. Поставь одну на свободную точку, чтобы вышло **три в ряд**.
    .moral = Это **мельница**! За каждую мельницу ты берёшь чужую фишку на выбор: здесь — f4.
lesson-block = Помешай сопернику
    .task = У решек две фишки в ряд, на b2 и d2. Не дай построить мельницу.
    .moral = Ряд перекрыт! Перед каждым ходом смотри, нет ли где двух в ряд.
lesson-slide = Движение
    .task = Когда оба выставили по девять фишек, их **двигают** по линиям на соседнюю свободную точку. Построй так мельницу.
    .moral = Мельница, и ты берёшь f4. Кому некуда ходить, тот проигрывает, так что не давай себя запереть.
lesson-open = Открой мельницу
    .task = Твоя мельница на b6, d6 и f6 сработает снова, если её открыть и закрыть. Открой её там, куда решкам не попасть.
    .moral = Мельница открыта, и рядом с b6 нет чужих фишек.
lesson-close = Закрой её снова
    .task = Решки сделали ход. Теперь закрой мельницу.
    .moral = Снова взятие: здесь — a7. Взять a1, d1 или g1 было нельзя: **фишка в мельнице защищена**.
lesson-fly = Полёт
    .task = Когда остаётся всего три фишки, они **летают** на любую свободную точку. Построй мельницу перелётом.
    .moral = Мельница через всю доску! Береги последние три фишки: **кто остался с двумя, тот проиграл**.
lesson-coins = Делим монеты
    .task = Фишки — это монеты: тебе достаются **свои уцелевшие и все взятые**. Эта партия проиграна: у тебя две фишки, зато взято пять. Сколько тебе достанется?
    .moral = 2 свои + 5 взятых = **7** из 18, а решкам достаётся 11. Даже в проигранной партии каждая взятая фишка — это монета.
lesson-step = Тихий ход
    .task = Ты играешь чёрными, они внизу. Простая шашка **ходит** на одно поле по диагонали вперёд. Сделай ход шашкой с поля 11.
    .moral = Это тихий ход. Назад простые не ходят, так что каждый шаг важен.
lesson-jump = Взятие
    .task = Чтобы **побить** чужую шашку, перепрыгни через неё на свободное поле за ней. Побей шашку на поле 15.
    .moral = Взята! Отказаться нельзя: **бить обязательно**.
lesson-double = Бей дальше
    .task = Если шашка может бить дальше, она обязана сделать это тем же ходом. Побей две шашки.
    .moral = Две за один ход! Если взятий несколько, можно выбрать любое.
lesson-crown = Пройди в дамки
    .task = Дойдя до последнего ряда, простая становится **дамкой**. Проведи шашку в дамки.
    .moral = Дамка! На этом ход всегда заканчивается.
lesson-king = Сыграй дамкой
    .task = Ходить и бить **назад** здесь может только дамка. Побей шашку.
    .moral = Дамка побила назад. Но её шаг — лишь одно поле: это не русские шашки.
lesson-give = Отдай одну
    .task = Белые тоже обязаны бить, и на этом их можно поймать. Пожертвуй одну шашку, чтобы взять две.
    .moral = У белых нет выбора: придётся бить 19x10.
lesson-take = Забери две
    .task = Белые попались. Теперь побей обе шашки.
    .moral = Победа! **Кто остался без шашек или без ходов, тот проиграл.**
lesson-no-mill = После { $mv } у тебя нигде нет трёх фишек в ряд.
lesson-bent = После { $mv } твои три фишки стоят углом. А нужно — на одной прямой.
lesson-allows = { $hinkey ->
    [yes] После { $mv } решки строят мельницу на { $reply } и берут твою фишку.
   *[no] После { $mv } белые бьют { $reply }, а тебе побить в ответ нечего.
}
lesson-stays-shut = После { $mv } мельница остаётся закрытой. Сдвинь одну из трёх её фишек.
lesson-plugged = { $mv } открывает мельницу, но решки занимают пустое место: { $reply }.
lesson-takes-one = Бить { $mv } можно, но так ты берёшь лишь одну шашку.
lesson-no-king = После { $mv } шашка ещё не на последнем, верхнем ряду.
lesson-no-offer = После { $mv } белым нечего бить.
lesson-forgets-taken = Это только уцелевшие. Пять взятых фишек тоже твои.
lesson-forgets-left = Это только взятые. Две последние фишки тоже остаются у тебя.
lesson-forgets-both = Проигравший никогда не уходит ни с чем. Сложи свои фишки и взятые.

## Hints

hint-move = 💡 Попробуй **{ $mv }**.
hint-threat = { $hinkey ->
    [yes] ⚠️ Компьютер грозит построить мельницу на { $places }!
   *[no] ⚠️ Компьютер грозит побить { $places }!
}

## Puzzles

puzzle-name = { $daily ->
    [yes] 🧩 **Задача дня**
   *[no] 🧩 **Задача { $number }**
}
puzzle-grade = { $grade ->
    [easy] Лёгкая
    [medium] Средняя
   *[hard] Трудная
}
puzzle-you = Твоя сторона: { $side }.
puzzle-task-win = { $moves ->
    [1] **Выиграй партию** одним ходом.
   *[other] { $moves ->
        [one] **Выиграй партию** в { $moves } ход.
        [few] **Выиграй партию** в { $moves } хода.
       *[many] **Выиграй партию** в { $moves } ходов.
    }
}
puzzle-task-gain = { $pieces ->
    [1] { $moves ->
        [1] Найди лучший способ **выиграть { FORM($piece, "accusative") }**.
       *[other] { $moves ->
            [one] **Выиграй { FORM($piece, "accusative") }** в { $moves } ход.
            [few] **Выиграй { FORM($piece, "accusative") }** в { $moves } хода.
           *[many] **Выиграй { FORM($piece, "accusative") }** в { $moves } ходов.
        }
    }
   *[other] { $moves ->
        [1] { $pieces ->
            [one] Найди лучший способ **выиграть { $pieces } { FORM($piece, "accusative") }**.
            [few] Найди лучший способ **выиграть { $pieces } { FORM($piece, "genitive") }**.
           *[many] Найди лучший способ **выиграть { $pieces } { FORM($piece, "genitive-plural") }**.
        }
       *[other] **Выиграй { $pieces ->
            [one] { $pieces } { FORM($piece, "accusative") }
            [few] { $pieces } { FORM($piece, "genitive") }
           *[many] { $pieces } { FORM($piece, "genitive-plural") }
        }** в { $moves ->
            [one] { $moves } ход
            [few] { $moves } хода
           *[many] { $moves } ходов
        }.
    }
}
puzzle-task-hold = Позиция опасная: **найди единственную защиту**.
puzzle-task-save = Партия проиграна: **спаси как можно больше монет**. Каждая взятая фишка — ещё одна монета.
puzzle-right = ✅ { $mv } — верно.
puzzle-go-on = Что дальше?
puzzle-wrong = { $goal ->
    [hold] ❌ { $mv } не спасает.
    [save] ❌ { $mv } спасает меньше монет.
   *[gain] ❌ { $mv } упускает выигрыш.
}
puzzle-allows = { $hinkey ->
    [yes] Последует { $reply } с мельницей.
   *[no] Последует { $reply }.
}
puzzle-try-again = Попробуй ещё раз.
puzzle-solved = 🎉 **Решено!**
puzzle-also = Твой ход { $mv } тоже годится.
puzzle-answer = Решает **{ $mv }**.
puzzle-gives-up = Это жертва, которая вынуждает бить.
puzzle-why-gain = Другие ходы перевеса не дают.
puzzle-why-hold = Остальное не спасает: даже при лучшей из других защит после { $line } теряется { $piece }.
puzzle-why-save = Так тебе достаётся **{ $keeps }** из 18 монет, а при любом другом ходе — самое большее { $others_keep }.
puzzle-line = Решение: { $line }.
puzzle-streak = { $streak ->
    [one] 🔥 Твоя серия — **{ $streak } день**, рекорд — { $best }.
    [few] 🔥 Твоя серия — **{ $streak } дня**, рекорд — { $best }.
   *[many] 🔥 Твоя серия — **{ $streak } дней**, рекорд — { $best }.
}
puzzle-streak-open = { $streak ->
    [0] Реши без ошибок, чтобы начать серию.
   *[other] { $streak ->
        [one] Реши без ошибок, чтобы продлить серию: в ней уже { $streak } день.
        [few] Реши без ошибок, чтобы продлить серию: в ней уже { $streak } дня.
       *[many] Реши без ошибок, чтобы продлить серию: в ней уже { $streak } дней.
    }
}
puzzle-streak-missed = { $best ->
    [0] В серию идёт только решение с первой попытки.
   *[other] В счёт идёт только первая попытка, так что серия обнулилась. Твой рекорд — { $best }.
}
puzzle-next-day = Следующая задача — { $at }, в полночь по UTC.
puzzle-day-over = День этой задачи прошёл, и в серию она уже не идёт. Сегодняшняя — в `/puzzle`.

## Captions

caption-player = Игрок { $number }
caption-to-move = ход
caption-must-jump = надо бить
caption-to-place = расстановка
caption-to-fly = полёт
caption-to-take = взятие
caption-won = победа
caption-lost = поражение
caption-blocked = нет ходов
caption-resigned = партия сдана
caption-timed-out = время вышло
caption-drew = ничья
caption-aborted = отмена
caption-left = в игре
caption-in-hand = в руке
caption-hours = { $hours }ч { $minutes }м
caption-days = { $days }д { $hours }ч
caption-keeps = доля
caption-legend = 3 на одной полосе — мельница
chart-review-pasted = Разбор
chart-review = Разбор партии { $number }
chart-advantage = У кого перевес
chart-keeps = Доля фишек
chart-moves = ходы
chart-stats = Последние партии на рейтинг: { $name }
chart-coins-won = Выигрыш в монетах
chart-rating = Рейтинг
chart-games = партии

## A board in words

alt-board = Доска для игры в { FORM($game, "accusative") }.
alt-replay = { $moves ->
    [one] Анимация из { $moves } хода. Вот чем она кончается.
    [few] Анимация из { $moves } ходов. Вот чем она кончается.
   *[many] Анимация из { $moves } ходов. Вот чем она кончается.
}
alt-side = { $side }: { $facts }.
alt-clock = На часах у { FORM($side, "genitive") } { $time }.
alt-men = { $count ->
    [1] простая на { $squares }
   *[other] простые на { $squares }
}
alt-kings = { $count ->
    [1] дамка на { $squares }
   *[other] дамки на { $squares }
}
alt-no-pieces = шашек нет
alt-points = { $count ->
    [0] на доске фишек нет
   *[other] на { $points }
}
alt-mill = мельница { $points }
alt-in-hand = в руке { $count }
alt-taken = взято { $taken }
alt-turn = Ход { FORM($side, "genitive") }.
alt-choosing = { $side } сыграли { $mv } и могут взять { $points }.
alt-mistake = Ошибка { $mv } отмечена красным.
alt-suggested = Выбор компьютера, { $mv }, отмечен зелёным.
alt-won = { $side } победили.

## Refusals

no-such-command = Такой команды бот не знает. Список команд — в `/help`.
no-such-button = Эта кнопка не работает. Вызови новую доску: `/board`.
no-button-of-another-game = Это кнопка другой партии: она появилась до восстановления данных бота. Ничего не произошло.
no-such-value = Такое значение для `{ $option }` не подходит.
no-server = Монеты и таблицы есть только на серверах и в чатах с друзьями: спроси там.
no-manager = Для этого нужно право «Управлять сервером».
no-challenge-self = Себя вызвать нельзя. Чтобы сыграть с компьютером, укажи этого бота или `level`.
no-challenge-bot = Другие боты не играют. Чтобы сыграть с компьютером, укажи этого бота или `level`.
no-member = Игрока { $name } нет на этом сервере или в чате, так что принять вызов некому.
no-level-with-person = `level` — для игры с компьютером: убери либо его, либо `opponent`.
no-person-in-dm = Здесь можно играть только с компьютером. Друга вызови на сервере или в вашем с ним чате.
no-pace-unreadable = В `pace` нужно указать время.
no-pace-unit = В `pace` не указана единица времени.
no-pace-clockless = Без часов не играют. Самый долгий контроль — { $longest } на ход.
no-pace-range = В `pace` можно указать от { FORM($shortest, "genitive") } до { FORM($longest, "genitive") }.
no-pace-increment = Добавка за ход — не больше { FORM($longest, "genitive") }.
no-pace-fraction = В `pace` не может быть долей секунды.
no-pace-advice = Время на ход пишется так: `30s`, `10 min` или `2 дня`. А `5+3` — это по 5 минут на партию плюс 3 секунды за ход.
no-opening-unknown = Такого дебюта нет. Выбери из списка, напиши `ballot` или введи ходы, например `11-15 23-19 8-11`.
no-opening-length = { $most ->
    [one] В `opening` — не больше { $most } хода с каждой стороны.
    [few] В `opening` — не больше { $most } ходов с каждой стороны.
   *[many] В `opening` — не больше { $most } ходов с каждой стороны.
}
no-opening-word = «{ $word }» в `opening` — не ход. Ходы пишутся так: `11-15 23-19 8-11`.
no-opening-move = Ход «{ $word }» в `opening` невозможен. { $cause }
no-opening-and-position = Укажи что-то одно: `opening` или `position`.
no-such-position = Позиция в `position` не подходит. { $cause }
no-position-over = В позиции из `position` партия уже окончена.
no-position-in-play = { $own ->
    [yes] Это позиция из твоей текущей партии или близкая к ней, так что компьютер не вмешивается.
   *[no] Это позиция из текущей партии: пока она идёт, компьютер не вмешивается.
}
no-already-playing = { $first } и { FORM($second, "lower") } уже играют здесь в { FORM($game, "accusative") }.
no-already-challenged = Здесь уже есть [твой вызов]({ $link }) этому игроку.
no-they-challenged = { $name } уже [зовёт тебя сыграть]({ $link }) здесь.
no-need-to-wait = **{ $name }** уже ищет соперника для такой же партии в **{ FORM($game, "accusative") }**. Сыграете?
no-away-from-home = На этом сервере играют в { $home }: [перейди туда]({ $link }) и повтори.
no-more-challenges = { $limit ->
    [1] У тебя уже есть { $limit } открытый вызов, больше нельзя. Сначала отмени его.
    [one] У тебя уже { $limit } открытый вызов, больше нельзя. Сначала отмени один.
    [few] У тебя уже { $limit } открытых вызова, больше нельзя. Сначала отмени один.
   *[many] У тебя уже { $limit } открытых вызовов, больше нельзя. Сначала отмени один.
}
no-pestering = Сегодня слишком много твоих вызовов не приняли. Попробуй снова { $until }.
no-more-games = { $limit ->
    [one] { $name } уже играет { $limit } партию, больше нельзя.
    [few] { $name } уже играет { $limit } партии, больше нельзя.
   *[many] { $name } уже играет { $limit } партий, больше нельзя.
}
no-higher-stake = { $limit ->
    [0] На этом сервере ставки отключены.
    [one] Наибольшая ставка здесь — { $limit } монета за фишку.
    [few] Наибольшая ставка здесь — { $limit } монеты за фишку.
   *[many] Наибольшая ставка здесь — { $limit } монет за фишку.
}
no-coins-own = { $needed ->
    [one] Для ставки { $stake } нужно иметь { $needed } монету, а у тебя в кошельке только { $free }.
    [few] Для ставки { $stake } нужно иметь { $needed } монеты, а у тебя в кошельке только { $free }.
   *[many] Для ставки { $stake } нужно иметь { $needed } монет, а у тебя в кошельке только { $free }.
}
no-coins-other = { $needed ->
    [one] Для ставки { $stake } нужно иметь { $needed } монету, а у игрока { $name } в кошельке только { $free }.
    [few] Для ставки { $stake } нужно иметь { $needed } монеты, а у игрока { $name } в кошельке только { $free }.
   *[many] Для ставки { $stake } нужно иметь { $needed } монет, а у игрока { $name } в кошельке только { $free }.
}
no-challenge-closed = Этот вызов уже закрыт.
no-not-invited = Этот вызов может принять только { $name }. Создай свой: `/challenge`.
no-need-to-decline = Этот вызов открыт для всех, отклонять его не нужно.
no-own-challenge = Это твой собственный вызов. Дождись ответа или нажми «Отмена».
no-not-challenger = Отменить вызов может только { $name } или модератор.
no-not-their-rematch = Реванш — только для тех, кто играл. Начни свою партию: `/challenge`.
no-rival-forgotten = Твоего соперника больше нет в Hinkey. Найди другого: `/challenge`.
no-such-game = Такой партии здесь нет. Выбери из списка в параметре `game`.
no-game-damaged = Партия { $number } повреждена, продолжить её нельзя. Модератор может аннулировать её через `/void`, и монеты вернутся.
no-game-of-yours = У тебя здесь нет текущих партий. Загляни в `/games` или начни новую: `/challenge`.
no-game-here = Здесь никто не играет. Загляни в `/games` или начни партию: `/challenge`.
no-finished-game = Сыгранных партий здесь ещё нет. Текущую можно посмотреть по ходам в `/watch`.
no-game-elsewhere = Эта партия идёт в { $channel }: [перейди туда]({ $link }) и вызови `/board`.
no-bystander = Здесь играют { FORM($first, "lower") } и { FORM($second, "lower") }. Нажми «Ещё», чтобы посмотреть, или начни свою партию: `/challenge`.
no-game-over = Эта партия окончена.
no-not-your-turn = Сейчас не твоя очередь: ходит { FORM($name, "lower") }.
no-turn-of-yours = Во всех твоих партиях здесь ход за соперником.
no-game-fits = Такой ход невозможен ни в одной из твоих партий здесь. Укажи `game`, чтобы узнать почему.
no-finish-capture = Чтобы закончить ход { $mv }, введи `x` и точку, с которой берёшь фишку.
no-moved-on = Позиция уже изменилась, так что ход не сделан.
no-old-board = Это старая доска, ход не сделан. Новая — ниже.
no-emptied-board = Это старая доска, ход не сделан. Найти партию поможет `/board`.
no-still-choosing = Теперь выбери, какую фишку взять, или нажми «Назад».
no-board-in-use = Игрок, возможно, вот-вот сделает ход, поэтому доска остаётся на месте.
no-board-just-moved = Доску только что перенесли вниз.
no-claim = Заявить победу в этой партии ты не можешь.
no-hint = Подсказки есть только в игре с компьютером.
no-move-to-take-back = У тебя нет хода, который можно вернуть.
no-offer-standing = { $kind ->
    [draw] [Предложение ничьей]({ $link }) ещё ждёт ответа.
   *[takeback] [Просьба вернуть ход]({ $link }) ещё ждёт ответа.
}
no-offer-too-soon = { $kind ->
    [draw] { $turns ->
        [one] Предложение ничьей уже было недавно. Повторить его можно через { $turns } ход.
        [few] Предложение ничьей уже было недавно. Повторить его можно через { $turns } хода.
       *[many] Предложение ничьей уже было недавно. Повторить его можно через { $turns } ходов.
    }
   *[takeback] { $turns ->
        [one] Просьба вернуть ход уже была недавно. Повторить её можно через { $turns } ход.
        [few] Просьба вернуть ход уже была недавно. Повторить её можно через { $turns } хода.
       *[many] Просьба вернуть ход уже была недавно. Повторить её можно через { $turns } ходов.
    }
}
no-offer-closed = Это предложение уже не действует.
no-own-offer = Это твоё предложение: ответить на него может только соперник.
no-more-followers = { $limit ->
    [one] За этой партией уже следит { $limit } зритель, больше нельзя.
    [few] За этой партией уже следят { $limit } зрителя, больше нельзя.
   *[many] За этой партией уже следят { $limit } зрителей, больше нельзя.
}
no-still-live = Эта партия ещё идёт. Разобрать можно только сыгранную.
no-moves = В этой партии не сделано ни одного хода.
no-game-and-file = Укажи что-то одно: `game`, `pdn` или `file`.
no-analysis-of-live-game = Партия ещё идёт, так что компьютер не вмешивается.
no-second-game-with-computer = Та партия с компьютером ещё идёт. Верни в ней ход через `/takeback` или сначала сдайся.
no-longer-line = В этот вариант больше не помещается ходов. Чтобы продолжить, скопируй позицию и вставь её в `/watch` как `pdn`.
no-larger-file = Файл слишком большой: предел — { $mebibytes } МиБ. Раздели его или вставь одну партию текстом.
no-download = Не удалось скачать файл из Discord. Приложи его ещё раз или вставь партию в `pdn`.
no-longer-game = { $moves ->
    [one] Партия слишком длинная. Предел — { $moves } ход и { $kibibytes } КиБ вместе с комментариями.
    [few] Партия слишком длинная. Предел — { $moves } хода и { $kibibytes } КиБ вместе с комментариями.
   *[many] Партия слишком длинная. Предел — { $moves } ходов и { $kibibytes } КиБ вместе с комментариями.
}
no-paste = { $days ->
    [one] Эта партия больше не хранится: вставь или приложи её снова. Твои последние записи (до { $count }) хранятся { $days } день.
    [few] Эта партия больше не хранится: вставь или приложи её снова. Твои последние записи (до { $count }) хранятся { $days } дня.
   *[many] Эта партия больше не хранится: вставь или приложи её снова. Твои последние записи (до { $count }) хранятся { $days } дней.
}
no-history = { $filtered ->
    [yes] Таких среди твоих сыгранных партий нет. `/history` без параметров покажет все.
   *[no] У тебя ещё нет сыгранных партий. Начни первую: `/challenge`.
}
no-already-shared = Это уже опубликовано.
no-bot-record = У ботов нет ни кошелька, ни статистики.
no-versus-self = Для личных встреч нужны два разных игрока.
no-such-season = Такого сезона здесь не было. Текущий — в `/leaderboard`.
no-season-over = Сезон { $season } уже завершён. Его таблица — в `/leaderboard`.
no-void-own = Свою партию аннулировать нельзя. Попроси другого модератора, а если она ещё идёт, можно сдаться: `/resign`.
no-already-void = Эта партия уже аннулирована.
no-result-to-void = Эта партия не повлияла ни на монеты, ни на таблицы, так что аннулировать нечего.

## Apologies

error-flooding = Слишком быстро: подожди несколько секунд и попробуй снова.
error-busy = Бот занят и ничего не сделал. Попробуй чуть позже.
error-storage = Сейчас у бота нет доступа к своим данным, так что ничего не изменилось. Попробуй чуть позже.
error-unsure = Бот не уверен, что всё получилось. Проверь через `/board` и, если нет, повтори.
error-bug = Извини, что-то пошло не так. Твои партии и монеты целы: проверь через `/board` и попробуй снова.
error-unreadable = Извини, бот не понял запрос и ничего не сделал. Попробуй ещё раз.
error-not-shown = Discord не показал ответ бота. Проверь через `/board` или спроси модератора о правах бота и Автомоде.
error-challenge-turned-private = Сопернику не был виден вызов, поэтому он снят, а монеты не поставлены. Без права «Использовать внешние приложения» Discord показывает ответы приложения только тебе. Сыграй в ЛС или обратись к модератору.
error-turned-private = Засчитано, но соперник этого пока не видит: без права «Использовать внешние приложения» Discord показывает ответы приложения только тебе. Пользуйся кнопками под доской, а не командами, или попроси соперника нажать «Ещё».
error-challenge-filtered = Автомод сервера не пропустил вызов, и он снят. Обратись к модератору или выбери другой канал.

## Refused moves, positions and pasted games

move-too-long = { $most ->
    [one] Запись хода — не длиннее { $most } символа.
    [few] Запись хода — не длиннее { $most } символов.
   *[many] Запись хода — не длиннее { $most } символов.
}
move-not-checkers = Это не ход. Ходы пишутся так: 11-15 или 9x18x27.
move-not-hinkey = Это не ход. Ходы пишутся так: d2, d2-d3 или d2-d3xa1.
move-other-game = { $mv } — ход из другой игры.
move-not-whole = Здесь { $mv } — лишь часть хода. Сыграй { $moves }.
move-occupied = Место на { $at } занято.
move-over-by-repetition = Партия окончена: ничья из-за повторения позиции.
move-over-by-no-progress = Партия окончена: ничья, игра слишком долго не продвигалась.
move-over-by-block = Партия окончена: у стороны, чья очередь, нет ходов.
move-over-by-capture = Партия окончена: одной из сторон больше нечем играть.
move-no-piece = На { $at } ничего нет.
move-not-your-piece = Место на { $at } занято соперником.
move-piece-stays = Ход должен вести с { $at } на другое место.
move-piece-stuck = Шашке на { $at } некуда ходить.
move-where-to = Уточни, куда идти с { $at }: { $moves }.
move-which-jump = Уточни, как бить: { $moves }.
move-must-jump = Бить обязательно: { $moves }.
move-jump-unfinished = Бить нужно до конца: { $moves }.
move-jump-ends = Взятие заканчивается на поле { $at }: { $mv }.
move-crowning-ends = На поле { $at } простая становится дамкой, и ход на этом кончается: { $mv }.
move-step-ends = После тихого хода очередь соперника: { $mv }.
move-step-too-far = Поля { $from } и { $to } не соседние. Шашка, даже дамка, ходит на одно поле по диагонали.
move-step-backward = Назад ходит только дамка.
move-jump-backward = В английских шашках назад бьёт только дамка.
move-jump-own = На поле { $at } твоя шашка, её бить нельзя.
move-jump-nothing = На поле { $at } бить нечего.
move-which-capture = Уточни, какую фишку взять: { $moves }.
move-capture-first = Сначала укажи свой ход, потом взятую фишку: d2-d3xa1.
move-two-captures = За ход берут только одну фишку, даже при двух мельницах.
move-two-slides = За ход фишку двигают один раз. Ходы пишутся так: d2-d3 или d2-d3xa1.
move-still-placing = Пока не выставлены все фишки, двигать их нельзя, а у тебя в руке ещё { $left }.
move-empty-hand = Все твои фишки уже выставлены. Укажи, откуда и куда идёшь, например d2-d3.
move-empty-hand-near = Все твои фишки уже выставлены. Укажи, откуда и куда идёшь, например { $moves }.
move-slide-too-far = Точки { $from } и { $to } не соседние, а летать можно, только когда осталось три фишки.
move-no-formation = { $mv } не строит мельницу, так что брать нельзя.
move-in-formation = Фишка на { $at } стоит в мельнице, её брать нельзя.
move-all-in-formation = Фишка на { $at } стоит в мельнице, как и все остальные, так что { $mv } ничего не берёт.
move-take-nothing = На { $at } брать нечего.
move-take-own = На { $at } твоя фишка, её брать нельзя.

position-too-long = { $most ->
    [one] Запись позиции — не длиннее { $most } символа.
    [few] Запись позиции — не длиннее { $most } символов.
   *[many] Запись позиции — не длиннее { $most } символов.
}
position-checkers-parts = Шашечная позиция состоит из трёх частей, например B:W21,22,K30:B1,2,K9.
position-checkers-turn = Шашечная позиция начинается с очереди хода: B или W.
position-checkers-sides = Один список шашек должен начинаться с W, другой — с B.
position-checkers-list = Перечисли поля шашек каждой стороны, например W21,22,K30 или B1-12.
position-backward-range = Диапазон { $range } записан задом наперёд.
position-square-twice = Поле { $at } указано дважды.
position-too-many-pieces = { $side ->
    [first] { $count ->
        [one] У чёрных { $count } шашка, а может быть не больше { $most }.
        [few] У чёрных { $count } шашки, а может быть не больше { $most }.
       *[many] У чёрных { $count } шашек, а может быть не больше { $most }.
    }
   *[second] { $count ->
        [one] У белых { $count } шашка, а может быть не больше { $most }.
        [few] У белых { $count } шашки, а может быть не больше { $most }.
       *[many] У белых { $count } шашек, а может быть не больше { $most }.
    }
}
position-uncrowned = { $side ->
    [first] Чёрная простая на поле { $at } уже стала бы дамкой: напиши K{ $at }.
   *[second] Белая простая на поле { $at } уже стала бы дамкой: напиши K{ $at }.
}
position-empty-board = Доска пуста.
position-hinkey-parts = Позиция Hinkey состоит из пяти частей, например H:Ha1,d2:Tb4,g7:7:7.
position-hinkey-turn = Позиция Hinkey начинается с очереди хода: H или T.
position-hinkey-sides = Первый список точек должен начинаться с H, второй — с T.
position-hinkey-list = Перечисли точки с фишками каждой стороны, например Ha1,d2.
position-point-twice = Точка { $at } указана дважды.
position-hand = Число фишек в руке должно быть от 0 до { $most }.
position-too-many-coins = { $side ->
    [first] { $count ->
        [one] У орлов { $count } фишка, а может быть не больше { $most }.
        [few] У орлов { $count } фишки, а может быть не больше { $most }.
       *[many] У орлов { $count } фишек, а может быть не больше { $most }.
    }
   *[second] { $count ->
        [one] У решек { $count } фишка, а может быть не больше { $most }.
        [few] У решек { $count } фишки, а может быть не больше { $most }.
       *[many] У решек { $count } фишек, а может быть не больше { $most }.
    }
}
position-rings = Запись по кольцам — это три кольца по восемь точек, затем очередь хода, стадия, действие и четыре числа.
position-ring-counts = Число фишек на доске не сходится с записью колец.
position-capture-pending = В этой позиции ход не закончен: ещё нужно взять фишку.
position-too-few-coins = Ни у одной из сторон нет трёх фишек, нужных для игры.
position-uneven-hands = { $side ->
    [first] Фишки ставят по очереди, поэтому при ходе орлов у них в руке должно быть столько же, сколько у решек, или на одну больше.
   *[second] Фишки ставят по очереди, поэтому при ходе решек у них в руке должно быть столько же, сколько у орлов, или на одну больше.
}

place-square-number = Поля { $name } нет: номера идут от 1 до 32.
place-square-name = Поля { $name } нет: есть поля от a1 до h8.
place-light-square = { $name } — не игровое поле.
place-point-number = Точки { $name } нет: точки обозначаются так: d2.
place-point-name = Точки { $name } на доске нет.

file-too-large = Файл партии должен быть не больше { $mebibytes } МиБ.
file-not-text = Этот файл — не текст в UTF-8, UTF-16 или Latin-1.
file-no-game = Партия не найдена. Вставь PDN или ходы, например `11-15 23-19` или `d2 f4`.
file-too-many-tags = { $most ->
    [one] В партии может быть не больше { $most } тега.
    [few] В партии может быть не больше { $most } тегов.
   *[many] В партии может быть не больше { $most } тегов.
}
file-too-many-moves = { $most ->
    [one] В партии может быть не больше { $most } хода.
    [few] В партии может быть не больше { $most } ходов.
   *[many] В партии может быть не больше { $most } ходов.
}
file-tag-too-long = { $most ->
    [one] Один из тегов длиннее { $most } байта.
    [few] Один из тегов длиннее { $most } байт.
   *[many] Один из тегов длиннее { $most } байт.
}
file-too-deep = Глубина вложенности вариантов больше { $most }.
file-open-tag = Тег, открытый знаком `[`, не закрыт.
file-open-comment = Комментарий, открытый знаком `{"{"}`, не закрыт.
file-open-variation = Вариант, открытый знаком `(`, не закрыт.
file-not-a-move = «{ $written }» — не ход.
file-ambiguous = Это может быть { $moves }, и по дальнейшим ходам не понять, что именно.
file-move-or-note = Это может быть и ход, и часть примечания. Поставь номер хода или возьми примечание в фигурные скобки.
file-miscounted = Под номером { $number } должно быть по одному ходу каждой стороны.
file-points-or-numbers = Номера ходов не отличить от номеров точек на доске. Ставь после номера хода знак «.».
file-other-morris = Это другая разновидность мельницы, не с девятью фишками.
file-too-many-readings = { $most ->
    [one] Пришлось бы перебрать больше { $most } прочтения. Запиши ходы полностью.
    [few] Пришлось бы перебрать больше { $most } прочтений. Запиши ходы полностью.
   *[many] Пришлось бы перебрать больше { $most } прочтений. Запиши ходы полностью.
}
file-other-kind = Судя по тегам, это { $kind }, а не английские.
draughts-name = { $kind ->
    [international] международные шашки
    [italian] итальянские шашки
    [pool] шашки пул
    [spanish] испанские шашки
    [russian] русские шашки
    [brazilian] бразильские шашки
    [canadian] канадские шашки
    [portuguese] португальские шашки
    [czech] чешские шашки
    [turkish] турецкие шашки
    [thai] тайские шашки
    [frisian] фризские шашки
    [spantsiretti] шашки Спанцирети
   *[other] другие шашки
}
file-other-game-type = GameType { $number } — не английские шашки: у них номер 21.
file-high-squares = Это не английские шашки: в записи есть поля с номерами больше 32.
file-large-board-opening = Это не английские шашки: партия начинается как на доске 10x10.
file-white-first = Это не английские шашки: первый ход делают белые.
file-position = Тег FEN не подходит. { $cause }
file-at-line = Не удалось прочитать партию: строка { $line }. { $cause }
file-at-move = Не удалось прочитать партию: строка { $line }, ход { $number } ({ $written }). { $cause }

## The demo's page

demo =
    .title = Демо Hinkey
    .sidebar = Чаты и участники
    .chats = Чаты
    .threads = Ветки
    .friends = ЛС с другом
    .members = Участники
    .try = Попробуй
    .cows = Коровы в лодке
    .in-a-thread = Партия в ветке
    .note = Настоящий бот, запущенный на твоём компьютере. Партии хранятся, пока он работает.
    .back = Назад в game-night
    .you-are = Ты —
    .welcome = Присаживайся
    .about-dm = Это личная переписка двух игроков. Бота в ней нет, а кошельки здесь отдельные.
    .about-hinkey = Мельница, в которой фишки — это монеты: что возьмёшь, то твоё.
    .checkers = Шашки
    .about-checkers = Английские шашки 8×8: простые не бьют назад, дамка ходит на одно поле. Бить обязательно, взятие — любое.
    .learn = Уроки
    .play-computer = Играть с компьютером
    .play-both = Играть за обоих
    .archived = Эта ветка в архиве. Нажатие кнопки или команда откроет её снова.
    .messages = Сообщения
    .close = Закрыть
    .command = Команда
    .placeholder = Введи /, чтобы увидеть команды
    .attach = Приложить файл партии
    .send = Отправить
    .how = Начни урок или партию одним нажатием либо введи / внизу.
    .seats = Смени игрока вверху, чтобы сыграть за другую сторону или посмотреть.
    .seats-in-dm = Смени игрока вверху, чтобы сыграть за другую сторону.
    .language = Язык
    .dismiss = Скрыть
    .only-you = Это видишь только ты
    .thinking = Думает…
    .used = использует
    .manager = админ
    .open-thread = Открыть ветку
    .archived-thread = Ветка в архиве
    .deleted = Это сообщение удалено.
    .no-answer = Демо не отвечает.
    .offline = Демо остановлено или недоступно. Запусти его заново: «hinkey demo».
    .bot = бот
    .dm = ЛС
    .no-script = Для демо нужен JavaScript.
demo-spectator = Зритель

## Why the demo's command box refused a line

demo-no-command = Это не команда. Введи /, чтобы увидеть все.
demo-bare-move = Чтобы сделать этот ход, введи /move { $mv }
demo-which-command = Выбери: { $commands }.
demo-not-manager = Для /{ $command } нужно право «Управлять сервером», а оно есть только у зрителя.
demo-no-options = У /{ $command } нет параметров.
demo-no-such-option = У /{ $command } нет параметра «{ $option }». Есть такие: { $options }.
demo-no-colon = Поставь двоеточие между «{ $option }» и значением: { $option }:…
demo-given-twice = Параметр «{ $option }» указан дважды.
demo-no-value = Укажи значение для «{ $option }».
demo-long-value = Предел длины «{ $option }» в символах — { $most }.
demo-not-one-of = Для «{ $option }» подходят значения: { $values }.
demo-not-a-number = В «{ $option }» нужно целое число от { $least } до { $most }.
demo-not-a-flag = В «{ $option }» нужно true или false.
demo-no-file = Сначала выбери файл кнопкой 📎.
