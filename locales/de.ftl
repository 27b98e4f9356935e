### Deutsch. Model-written, and not yet reviewed by native speakers.
###
### Glossary: checkers, king = Dame; piece, man = Stein (einfacher Stein); jump = schlagen, Schlagzwang; mill = Mühle
### (schließen, öffnen); place, slide, fly = setzen, ziehen, springen (only cows fliegen); take in Hinkey = nehmen;
### point = Punkt; square = Feld; game = Partie; draw = Remis; no game = annulliert; takeback = Rücknahme; coin = Münze;
### stake = Einsatz; purse = Geldbeutel; ledger = Kassenbuch; tally = Bilanz; rating = Wertung; level = Stufe;
### look = Design; puzzle = Rätsel; review = Rückblick; ballot = Auslosung. Every side's name is singular.
### Forms: the computer has .subject (to start a sentence) and .object (accusative).

## Language

language-name = Deutsch

## Commands

command-challenge = Jemanden zu einer Partie herausfordern
command-challenge-checkers = Eine Partie englische Dame beginnen
    .opponent = Gegen wen? Dieser Bot: ein Computer, der sich dir anpasst. Ohne Angabe dürfen alle annehmen
    .side = Ob du beginnst (Standard: zufällig)
    .pace = Bedenkzeit: 5+3 für die ganze Partie oder eine Zeit pro Zug wie 30s oder 2 Tage
    .look = Wie das Brett aussieht
    .level = Gegen den Computer spielen, von 1 (sanft) bis 6 (am stärksten)
    .position = Aus dieser Stellung beginnen, ohne Einsatz und Wertung
    .rated = False für eine ungewertete Partie, etwa um jemandem das Spiel beizubringen
    .games = Ein Match über höchstens so viele Partien spielen
    .opening = Die ersten Züge: ballot für drei ausgeloste, ein Name wie Old Fourteenth oder Züge
command-challenge-hinkey = Eine Partie Hinkey beginnen: Mühle um Münzen
    .opponent = { command-challenge-checkers.opponent }
    .stake = Münzen pro Stein: Standard ist 1, bei 0 geht es nicht um Münzen
    .rules = Ob ein Stein aus einer Mühle je genommen werden darf
    .side = { command-challenge-checkers.side }
    .pace = { command-challenge-checkers.pace }
    .look = { command-challenge-checkers.look }
    .level = { command-challenge-checkers.level }
    .position = { command-challenge-checkers.position }
    .rated = { command-challenge-checkers.rated }
    .games = { command-challenge-checkers.games }
command-move = Einen Zug machen
    .move = Etwa 11-15, d2 oder d2-d3xa1
    .game = Welche Partie, falls es mehrere gibt
command-board = Das Brett im Kanal wieder nach unten holen
    .game = { command-move.game }
command-resign = Deine Partie aufgeben
    .game = { command-move.game }
command-draw = Remis anbieten
    .game = { command-move.game }
command-takeback = Um Rücknahme deines letzten Zuges bitten
    .game = { command-move.game }
command-games = Partien zum Mitspielen oder Zuschauen finden und deine eigenen sehen
command-watch = Eine Partie privat ansehen oder analysieren
    .game = { command-move.game }
    .pdn = Stattdessen eine eingefügte Partie, Zugfolge oder Stellung öffnen
    .file = Stattdessen eine Partiedatei öffnen
command-replay = Eine Partie als Animation posten, samt Partiedatei
    .game = { command-move.game }
    .pdn = Stattdessen eine eingefügte Partie oder Zugfolge abspielen
    .file = Stattdessen eine Partiedatei abspielen
    .flip = Das Brett umdrehen
command-review = Die Wendepunkte einer beendeten Partie finden
    .game = { command-move.game }
command-tournament = Ein Turnier in diesem Kanal ausrichten
command-tournament-create = Ein Turnier zur Anmeldung öffnen
    .game = Was gespielt wird
    .format = Wer gegen wen spielt
    .entry = Das Startgeld in Münzen, aus dem die Preise bezahlt werden (Standard: keins)
    .pace = Die Bedenkzeit jeder Partie, etwa 5+3 oder 30s
    .rounds = Beim Schweizer System: wie viele Runden (Standard: genug für eine Entscheidung)
    .opening = Bei Dame: ballot, ein Name oder Züge. Jedes Paar spielt die Eröffnung mit beiden Farben
command-tournament-show = Paarungen und Tabelle des Turniers hier ansehen
command-tournament-cancel = Das Turnier hier absagen und die Startgelder erstatten
command-history = Deine beendeten Partien auflisten, öffnen und herunterladen
    .opponent = Nur deine Partien gegen diese Person
    .game = Nur Dame oder nur Hinkey
command-purse = Nachsehen, wie viele Münzen du hast
    .player = Wessen Geldbeutel
command-ledger = Nachsehen, woher deine Münzen kamen und wohin sie gingen
command-stats = Ergebnisse, Wertungen, Gewinne und die höchsten besiegten Stufen ansehen
    .player = Wessen Statistik
    .versus = Direkter Vergleich mit dieser Person
command-leaderboard = Nachsehen, wer auf diesem Server oder in diesem Chat führt
    .by = Wonach sortiert wird
    .period = Bei Münzen: diese Saison oder insgesamt
command-tally = Nachsehen, wer hier gegen wen im Plus ist
    .period = Welcher Zeitraum zählt
    .player = Die Bilanz dieser Person gegen alle zeigen
command-season = Saisons der Münzrangliste
command-season-end = Die Saison beenden: Tabelle aufbewahren und alle Geldbeutel zurücksetzen
command-help = Die Regeln lesen und sehen, was der Bot kann
    .topic = Welches Thema
command-learn = Ein Spiel in sechs kurzen Lektionen lernen, ganz privat
    .game = Welches Spiel (Standard: Hinkey)
command-puzzle = Privat das Rätsel des Tages lösen, danach weitere
    .game = { command-learn.game }
command-preferences = Deine Einstellungen ansehen oder ändern: Pings, Zwangszüge, Hinweise und Designs
    .pings = Ob der Bot dich anpingen darf
    .text-board = Das Brett auch in Worten beschreiben, für Screenreader
    .forced-moves = Zwangszüge für mich ausführen: wenn nur ein Zug erlaubt ist
    .ask-first = Vor dem Zug nachfragen: Ein angetippter Zug wartet auf meine Bestätigung
    .star-hints = Züge, die eine Mühle schließen, mit ★ markieren. False schaltet das ab
    .dm-reminders = Mir eine DM senden, wenn eine langsame Partie auf meinen Zug wartet
    .bottom = Welche Seite des Bretts unten ist, wenn du am Zug bist
    .checkers-look = Das Design der Damepartien, die du beginnst
    .hinkey-look = Das Design der Hinkey-Partien, die du beginnst
command-forget = Deine ID und deinen Namen aus dem Bot löschen, auf allen Servern
command-settings = Einsätze und Vorgaben dieses Servers ansehen oder ändern
    .stakes = Ob um Münzen gespielt werden darf
    .highest-stake = Die Höchstzahl an Münzen pro Stein
    .starting-purse = Mit wie vielen Münzen Neulinge beginnen
    .pace = Die Standardbedenkzeit beider Spiele, etwa 5+3, 10 min oder 3 Tage
    .checkers-pace = Die Standardbedenkzeit für Dame
    .hinkey-pace = Die Standardbedenkzeit für Hinkey
    .rules = Die Standardregeln für Hinkey
    .checkers-look = Das Standarddesign für Dame
    .hinkey-look = Das Standarddesign für Hinkey
    .threads = Jeder Partie einen eigenen Thread geben
    .home = Diesen Kanal zum einzigen Spielkanal machen
    .language = Die Sprache der Bretter und anderer öffentlicher Nachrichten
command-void = Eine festhängende oder beendete Partie annullieren
    .game = Welche Partie annulliert wird

## Choices

choice-language-auto = auto: die Community-Sprache, sonst die der herausfordernden Person
choice-look-classic = Klassisch: Schwarz gegen Weiß
choice-look-club = Verein: Rot gegen Weiß, auf Grün und Beige
choice-look-coins = Münzen: Kopf und Zahl
choice-look-round = Rund: Münzen auf drei Ringen
choice-look-cows = Kühe: zwei Herden auf einem Boot
choice-look-smooches = Bussis: Küssen gegen Knuddeln
choice-format-round-robin = Rundenturnier: alle gegen alle, bis zu 12 Personen
choice-format-swiss = Schweizer System: einige Runden gegen Punktgleiche, bis zu 64 Personen
choice-format-knockout = K.-o.-System: Wer verliert, scheidet aus, bis zu 64 Personen
choice-game-checkers = Dame
choice-game-hinkey = Hinkey
choice-rules-hinkey = hinkey: Ein Stein in einer Mühle ist immer sicher
choice-rules-morris = morris: Ein Stein aus einer Mühle darf genommen werden, wenn es keinen anderen gibt
choice-side-first = ich beginne
choice-side-second = ich ziehe nach
choice-side-random = zufällig
choice-bottom-auto = auto: deine gegen den Computer und in langsamen Damepartien
choice-bottom-mine = meine: immer die eigene Seite
choice-bottom-fixed = fest: Das Brett dreht sich nie
choice-ranking-coins = gewonnene Münzen
choice-ranking-checkers = Dame-Wertung
choice-ranking-hinkey = Hinkey-Wertung
choice-ranking-optimal-losses = optimale Niederlagen
choice-period-tonight = heute: die letzten 12 Stunden
choice-period-week = diese Woche: die letzten 7 Tage
choice-period-season = diese Saison
choice-period-all = insgesamt
choice-topic-checkers = Dame
choice-topic-hinkey = Hinkey
choice-topic-coins = Münzen
choice-topic-commands = Befehle

## Lists and names

list-and = { $earlier } und { $last }
list-or = { $earlier } oder { $last }
list-semicolon = { "; " }
name-unknown = Unbekannt
list-or-others = { $earlier } oder { $others } weitere
name-computer = Computer
    .subject = Der Computer
    .object = den Computer
name-computer-at = Computer (Stufe { $level })
    .subject = Der Computer (Stufe { $level })
    .object = den Computer (Stufe { $level })
name-forgotten = Ex-Mitglied
versus = { $first } vs. { $second }
game-name = { $rules ->
    [checkers] Dame
    [morris] Hinkey (Morris-Regeln)
   *[hinkey] Hinkey
}
look-name = { $look ->
    [classic] Klassisch
    [club] Verein
    [round] Rund
    [cows] Kühe
    [smooches] Bussis
   *[coins] Münzen
}
piece-checkers = Stein
piece-hinkey = Stein
side-name = { $side ->
    [first] { $look ->
        [classic] Schwarz
        [club] Rot
        [cows] Braunvieh
        [smooches] Team Kuss
       *[coins] Kopf
    }
   *[second] { $look ->
        [classic] Weiß
        [club] Weiß
        [cows] Fleckvieh
        [smooches] Team Knuddel
       *[coins] Zahl
    }
}

## Times and amounts

time-days = { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
}
time-hours = { $hours ->
    [one] { $hours } Stunde
   *[other] { $hours } Stunden
}
time-minutes = { $minutes ->
    [one] { $minutes } Minute
   *[other] { $minutes } Minuten
}
time-seconds = { $seconds ->
    [one] { $seconds } Sekunde
   *[other] { $seconds } Sekunden
}
pace-per-move = { $time } pro Zug
pace-whole-game = { $time } pro Seite für die ganze Partie
pace-with-increment = { $time } pro Seite für die Partie, plus { $increment } pro Zug
decimal-mark = { "," }
typed-pace =
    .seconds = sekunde, sekunden, sek
    .minutes = minute, minuten, min
    .hours = stunde, stunden, std
    .days = tag, tage, tagen, t
    .weeks = woche, wochen, wo
    .one = ein, eine, einen, einem, einer
    .and = und
    .each-move = pro zug, je zug, für jeden zug
    .whole-game = pro partie, je partie, pro spiel, pro seite, für die ganze partie
typed-ballot = auslosung
play-money = Münzen sind Spielgeld für diesen Server oder Chat. Man kann sie weder kaufen noch verkaufen oder verschenken.

## Titles

title-pasted = { $count ->
    [one] eingefügt
   *[other] eingefügte Partie { $number } von { $count }
}
title-number = Partie { $number }
title-stake = { $stake ->
    [one] { $stake } Münze pro Stein
   *[other] { $stake } Münzen pro Stein
}
title-fixture = Turnierrunde { $round }
title-no-stake = ohne Einsatz
title-unrated = ungewertet
title-set-position = eigene Stellung
title-level = { $whole ->
    [1] Stufe { $level }, Neuling
    [2] Stufe { $level }, Hobby
    [3] Stufe { $level }, Solide
    [4] Stufe { $level }, Gewieft
    [5] Stufe { $level }, Experte
   *[6] Stufe { $level }, Meister
}

## Buttons

button-accept = Annehmen
button-analyse = Analyse
button-analyse-point = Analyse { $index }
button-all-time = Gesamt
button-ask-first = Nachfragen
button-back = Zurück
button-best = { $mv } ★
button-bottom = Seite unten
button-bring-board = Brett nach unten holen
button-cancel = Abbrechen
button-cancel-challenge = Herausforderung abbrechen
button-claim = Reklamieren
button-close-analysis = Schließen
button-coins = Münzen
button-commands = Befehle
button-confirm = { $mv } ✓ Bestätigen
button-copy-position = Stellung kopieren
button-daily-puzzle = { $hinkey ->
    [yes] Hinkey-Rätsel
   *[no] Dame-Rätsel
}
button-decline = Ablehnen
button-download = Alle herunterladen
button-draw = Remis
button-first = Anfang
button-flip = Drehen
button-fly = Von { $point }
button-follow = Folgen
button-forced-moves = Zwangszüge
button-end = Beenden
button-forget = Löschen
button-forward = Vor
button-hint = Tipp
button-join = Anmelden
button-keep-playing = Weiterspielen
button-latest = Ende
button-learn = { $hinkey ->
    [yes] Hinkey lernen
   *[no] Dame lernen
}
button-learn-either = Lernen
button-leave = Abmelden
button-lesson-coins = { $coins ->
    [0] Nichts
    [one] { $coins } Münze
   *[other] { $coins } Münzen
}
button-more = Mehr
button-move-in = { $mv } in { $game }
button-moves = Züge
button-ledger-file = CSV herunterladen
button-newer = Neuere
button-next = Weiter
button-next-puzzle = Nächstes Rätsel
button-older = Ältere
button-older-file = Ältere Zeilen
button-other-game = { $game }: { $players }
button-own-game = { $game } gegen { FORM($rival, "object") }
button-period = { $period ->
    [tonight] Heute
    [week] Woche
    [season] Saison
   *[all] Gesamt
}
button-pings = Pings
button-dm-reminders = DM-Erinnerung
button-play-anyone = { $hinkey ->
    [yes] Hinkey: offene Partie anbieten
   *[no] Dame: offene Partie anbieten
}
button-play-computer = { $hinkey ->
    [yes] Hinkey gegen den Computer
   *[no] Dame gegen den Computer
}
button-play-for = Um { $stake } pro Stein spielen
button-play-from-here = Ab hier spielen
button-play-free = Ohne Einsatz spielen
button-play-hint = { $mv } ✓ Spielen
button-previous = Zurück
button-refresh = Update
button-ranking = { $by ->
    [checkers] Dame
    [hinkey] Hinkey
    [optimal-losses] Optimale Niederlagen
   *[coins] Münzen
}
button-rematch = Revanche
button-easier = Leichter
button-harder = Stärker
button-replay = Replay
button-resign = Aufgeben
button-review = Rückblick
button-rules = Regeln
button-season = Saison { $season }
button-server-looks = Server-Designs nutzen
button-share = Teilen
button-show-answer = Lösung
button-show-tournament = Anzeigen
button-standings = Tabelle
button-start = Start
button-stay-in = Dabeibleiben
button-step-back = Zurück
button-star-hints = ★-Hinweise
button-take = Nimm { $point }
button-takeback = Rücknahme
button-text-board = Textbrett
button-unfollow = Entfolgen
button-this-season = Diese Saison
button-void = Annullieren
button-watch = Ansehen
button-accept-challenge = { $number } annehmen
button-cancel-numbered = { $number } abbrechen
button-post-mine = Meine posten
button-watch-game = { $number } ansehen
menu-move = Zug wählen
menu-move-from = Zug von { $origins }
menu-take = Stein nehmen

## A live board

keeps-pieces = { $first_keeps ->
    [one] { $first } behält **{ $first_keeps }** Stein, { $second } **{ $second_keeps }**
   *[other] { $first } behält **{ $first_keeps }** Steine, { $second } **{ $second_keeps }**
}
keeps-coins = { $ahead ->
    [first] { $first } behält **{ $first_keeps }** Münzen (+{ $lead }), { $second } **{ $second_keeps }**
    [second] { $first } behält **{ $first_keeps }** Münzen, { $second } **{ $second_keeps }** (+{ $lead })
   *[nobody] { $first } behält **{ $first_keeps }** Münzen, { $second } **{ $second_keeps }**
}
board-watching = { $count ->
    [one] 👀 { $count } schaut zu
   *[other] 👀 { $count } schauen zu
}
board-turn = **{ $name } am Zug.**
board-your-move = Dein Zug, { $you }!
board-accepted = Es geht los, { $you }!
board-thinking = **Der Computer überlegt …**
board-forced = **Zwangszug für { $name } folgt …**
board-fixture = Turnier, Runde { $round }.
board-taken-back = Zug zurückgenommen.
played-step = { $crowns ->
    [yes] { $name } zog { $mv } und hat eine Dame!
   *[no] { $name } zog { $mv }.
}
played-jump = { $crowns ->
    [yes] { $name } schlug { $mv } und hat eine Dame!
   *[no] { $name } schlug { $mv }.
}
played-quiet = { $way ->
    [place] { $name } setzte auf { $mv }.
    [fly] { $name } sprang { $mv }.
   *[slide] { $name } zog { $mv }.
}
played-capture = { $way ->
    [place] { $name } setzte auf { $mv } und nahm { $taken }.
    [fly] { $name } sprang { $mv } und nahm { $taken }.
   *[slide] { $name } zog { $mv } und nahm { $taken }.
}
played-empty-mill = { $name } spielte { $mv }: Mühle, nichts zu nehmen.
now-flying = { $side ->
    [first] { $look ->
        [cows] Die braunen Kühe fliegen!
        [smooches] Team Kuss darf springen!
       *[coins] Kopf darf springen!
    }
   *[second] { $look ->
        [cows] Die gefleckten Kühe fliegen!
        [smooches] Team Knuddel darf springen!
       *[coins] Zahl darf springen!
    }
}
task-jump = Du musst schlagen.
task-place = { $look ->
    [cows] Setz eine Kuh.
    [smooches] Setz ein Bussi.
   *[coins] Setz einen Stein.
}
task-slide = { $look ->
    [cows] Zieh eine Kuh.
    [smooches] Zieh ein Bussi.
   *[coins] Zieh einen Stein.
}
task-fly = { $look ->
    [cows] Lass eine Kuh fliegen.
    [smooches] Spring mit einem Bussi.
   *[coins] Spring, wohin du willst.
}
task-take = Mühle mit { $mv }: Nimm einen Stein.
task-land = Wähle das Ziel für { $from }.
task-star = Mühle mit { $star }.
task-type = Weitere Züge mit `/move`.
clock-due = ⏱️ Fällig { $due }.
clock-last-call = ⏰ Frist endet { $due }!
clock-price = { $cost ->
    [one] Verpassen kostet { $cost } Münze.
   *[other] Verpassen kostet { $cost } Münzen.
}
draw-near-repetition = Noch eine Wiederholung, dann Remis.
draw-near-no-progress = { $hinkey ->
    [yes] { $moves ->
        [one] Remis in { $moves } Zug, wenn kein Stein fällt.
       *[other] Remis in { $moves } Zügen, wenn kein Stein fällt.
    }
   *[no] { $moves ->
        [one] Remis in { $moves } Zug, wenn nur Damen ziehen und kein Stein fällt.
       *[other] Remis in { $moves } Zügen, wenn nur Damen ziehen und kein Stein fällt.
    }
}

## Around a board

board-not-in-thread = Der Bot ist nicht in diesem privaten Thread: Erwähne ihn einmal, um ihn hereinzuholen. Bis dahin gibt es keine Pings, und ein Sieg auf Zeit muss unter „Mehr“ reklamiert werden.
board-finish = Beende deinen Zug gegen { FORM($rival, "object") }.
dm-your-move = Du bist gegen { FORM($rival, "object") } am Zug: [{ $title }]({ $link }).
dm-footnote = `/games` zeigt alle deine Partien, `/preferences` schaltet diese Erinnerungen ab.
board-moved = { $players }: Dieses Brett steht jetzt weiter unten.
board-which-move = Das passt auf mehrere Züge. Welchen meinst du?
board-ask-first = **{ $mv }** spielen? So sähe das Brett dann aus.
board-you-played = Du hast { $mv } gespielt.
board-below = Das Brett steht unten.

## Endings

ending-captured = { $hinkey ->
    [yes] { FORM($loser, "subject") } hatte nur noch zwei Steine.
   *[no] { FORM($loser, "subject") } hatte keine Steine mehr.
}
ending-blocked = { FORM($loser, "subject") } konnte nicht mehr ziehen.
ending-resigned = { FORM($loser, "subject") } hat aufgegeben.
ending-timeout = { FORM($loser, "subject") } hat die Zeit überschritten.
ending-repetition = Dieselbe Stellung kam dreimal vor.
ending-no-progress = { $hinkey ->
    [yes] Je 50 Züge lang wurde kein Stein gesetzt oder genommen.
   *[no] Je 40 Züge lang zogen nur Damen, ohne zu schlagen.
}
ending-agreed = Beide haben sich auf Remis geeinigt.
ending-aborted = Die Partie zählt nicht.

## The end card

end-won = 🏆 **{ FORM($winner, "subject") } gewinnt.**
end-won-coins = { $won ->
    [one] 🏆 **{ $winner } gewinnt { $won } Münze von { $loser }.**
   *[other] 🏆 **{ $winner } gewinnt { $won } Münzen von { $loser }.**
}
thread-won-coins = { $won ->
    [one] 🏆 **{ $winner } gewinnt { $won } Münze.**
   *[other] 🏆 **{ $winner } gewinnt { $won } Münzen.**
}
end-drawn = 🤝 **Remis.**
end-still-gains = { $won ->
    [one] { $gainer } nahm mehr Steine und erhält daher { $won } Münze von { $payer }.
   *[other] { $gainer } nahm mehr Steine und erhält daher { $won } Münzen von { $payer }.
}
end-no-game = **Annulliert.**
end-called-off = Die Partie wurde abgebrochen, bevor beide gezogen hatten.
end-unplayed = Die Zeit lief ab, bevor beide gezogen hatten.
end-voided = Das hat die Moderation entschieden.
end-voided-by = Das hat { $moderator } entschieden.
end-tournament-cancelled = Das Turnier wurde abgesagt.
end-gone = Der Kanal wurde gelöscht oder der Bot entfernt.
end-stalled = Die Partie stand { $time } lang still.
end-refund = Beide bekommen ihre Münzen zurück.
end-optimal-loss = 🎩 **Eine optimale Niederlage!** Hut ab, { $name }: verloren, aber { $taken } Steine genommen.
end-running-total = { $lead ->
    [0] In dieser Saison sind beide quitt.
    [one] Saisonbilanz: { $leader } ist gegen { $other } { $lead } Münze im Plus.
   *[other] Saisonbilanz: { $leader } ist gegen { $other } { $lead } Münzen im Plus.
}
ladder-highest = 🏅 Höchste bisher besiegte Stufe: **{ $level }**.
ladder-next = { $way ->
    [up] Nächste Partie: hoch auf Stufe **{ $level }**.
    [down] Nächste Partie: runter auf Stufe **{ $level }**.
   *[same] Nächste Partie: wieder Stufe **{ $level }**.
}
ladder-fixed = Die Revanche bleibt auf Stufe **{ $level }**.
ladder-helped = Mit Tipp oder Rücknahme gilt die Stufe nicht als besiegt
end-too-short = Ungewertet: unter { $moves } Zügen pro Seite
end-top-up = { $purse ->
    [one] { $name } war knapp bei Kasse und hat wieder { $purse } Münze.
   *[other] { $name } war knapp bei Kasse und hat wieder { $purse } Münzen.
}
end-rating = { $rating } ({ $change })
end-ratings = Wertung { $first } und { $second }
end-purses = Münzen { $first } und { $second }

## The sum

sum-pieces = { $forfeited ->
    [0] { $name }: { $left } übrig + { $taken } genommen = **{ $pieces }** Steine.
   *[other] { $name }: { $left } übrig + { $taken } genommen + { $forfeited } kampflos = **{ $pieces }** Steine.
}
sum-coins = Das macht { $worth } Münzen für { $held } eingesetzte: **{ $net }**.
sum-forfeit-rule = -# Bei Aufgabe oder Zeitüberschreitung bleiben dir zwei Steine und alle, die du genommen hast.

## A challenge

card-call = Eine Herausforderung für dich, { $you }!
card-headline = **{ $challenger }** fordert **{ $opponent }** in **{ $game }** heraus.
card-headline-open = **{ $challenger }** fordert alle in **{ $game }** heraus.
card-checkers = Englische Regeln (8×8): Schlagzwang mit freier Wahl, Steine schlagen nie rückwärts, Damen ziehen nur ein Feld weit.
card-hinkey = { $morris ->
    [yes] Drei in einer Reihe sind eine Mühle: Nimm dafür einen Stein. Aus einer Mühle nur, wenn es keinen anderen gibt.
   *[no] Drei in einer Reihe sind eine Mühle: Nimm dafür einen Stein.
}
card-stake = { $stake ->
    [one] **Bis zu { $most } Münzen Gewinn oder Verlust**, bei { $stake } Münze pro Stein. Zum Spielen brauchst du { $held }.
   *[other] **Bis zu { $most } Münzen Gewinn oder Verlust**, bei { $stake } Münzen pro Stein. Zum Spielen brauchst du { $held }.
}
card-match = { $staked ->
    [yes] **Best of { $games }**, mit Seitenwechsel. Der Einsatz gilt pro Partie.
   *[no] **Best of { $games }**, mit Seitenwechsel.
}
card-no-stake = Ohne Einsatz.
card-position = Aus vorgegebener Stellung: `{ $position }`
card-rated = { $rated ->
    [yes] Gewertet.
   *[no] Ungewertet.
}
card-order = { $starts ->
    [yes] { $name } beginnt.
   *[no] { $name } zieht nach.
}
card-side = { $name } spielt { $side }.
card-order-random = Das Los entscheidet, wer beginnt.
card-pace = { $each_move ->
    [yes] { $pace }, sonst verlierst du auf Zeit.
   *[no] { $pace }.
}
card-no-bot = Der Bot ist nicht in diesem Chat und kann nach 15 Minuten ohne Antippen nicht mehr pingen. Läuft die Zeit ab, reklamiert die Gegenseite den Sieg unter „Mehr“.
card-expires = Verfällt { $at }
card-look = Design „{ $look }“
card-closed = { $fate ->
    [accepted] { $challenger } forderte { $opponent } in { $game } heraus: angenommen.
    [declined] { $challenger } forderte { $opponent } in { $game } heraus: abgelehnt.
    [cancelled] { $challenger } forderte { $opponent } in { $game } heraus: abgebrochen.
    [withdrawn] { $challenger } forderte { $opponent } in { $game } heraus: wegen einer anderen Schnellpartie zurückgezogen.
   *[expired] { $challenger } forderte { $opponent } in { $game } heraus: ohne Antwort verfallen.
}
card-closed-open = { $fate ->
    [accepted] { $challenger } forderte alle in { $game } heraus: angenommen.
    [cancelled] { $challenger } forderte alle in { $game } heraus: abgebrochen.
    [withdrawn] { $challenger } forderte alle in { $game } heraus: wegen einer anderen Schnellpartie zurückgezogen.
   *[expired] { $challenger } forderte alle in { $game } heraus: ohne Antwort verfallen.
}
card-which-game =
    Was möchtest du gegen { $opponent } spielen?
    -# `/challenge` bietet mehr Optionen.
card-begun = Es geht los: Das Brett steht unten.
card-begun-in-thread = Es geht los: Das Brett steht unten im Thread.
card-begun-under = Es geht los: Das Brett steht im Thread unter [der Herausforderung]({ $link }).
card-begun-elsewhere = Es geht los: [zum Brett]({ $link }).
card-done = { $fate ->
    [open] Deine Herausforderung steht unten.
    [declined] [Die Herausforderung]({ $link }) ist abgelehnt.
    [cancelled] [Die Herausforderung]({ $link }) ist abgebrochen.
   *[expired] [Die Herausforderung]({ $link }) ist verfallen.
}

## Matches and openings

match-lead = { FORM($name, "subject") } führt **{ $score }**.
match-level = Es steht **{ $score }**.
match-game-lead = Partie { $number }/{ $games }: { $name } führt **{ $score }**.
match-game-level = Partie { $number }/{ $games }: **{ $score }**.
match-last-won = Partie { $number } ging an { FORM($name, "object") }.
match-last-drawn = Partie { $number } endete remis.
match-goes-on = { $standing } Partie { $number } von { $games } steht unten.
match-won = 🏅 **{ FORM($name, "subject") } gewinnt das Match { $score }.**
match-drawn = **Das Match endet { $score } unentschieden.**
match-stopped = Das Match endet hier. { $standing }
match-stopped-on-time = Eine Zeitüberschreitung beendet das Match. { $standing }
match-stopped-by-purse = Das Match endet, weil jemandem die Münzen für den nächsten Einsatz fehlen. { $standing }
opening-played = { $ballot ->
    [yes] Ausgelost: { $moves }.
   *[no] Eröffnung: { $moves }.
}
opening-named = Eröffnung: **{ $name }**, { $moves }.
opening-ballot = Eröffnung: Drei Züge werden zu Beginn **ausgelost**.
opening-ballot-choice = drei ausgeloste Eröffnungszüge

## Offers

offer-call = Eine Anfrage für dich, { $you }.
offer-draw = { $asker } bietet { $asked } **Remis** an.
offer-draw-no-game = Solange nicht beide gezogen haben, wird die Partie damit annulliert.
offer-draw-level = Niemand würde Münzen gewinnen.
offer-draw-gain = { $won ->
    [one] { $gainer } bekäme { $won } Münze von { $payer }.
   *[other] { $gainer } bekäme { $won } Münzen von { $payer }.
}
offer-takeback = { $asker } bittet { $asked } um **Rücknahme** von { $moves }.
offer-footnote = Partie { $number } · wer zieht, lehnt ab
offer-accepted = { $kind ->
    [draw] { $asker } bot Remis an, { $asked } nahm an.
   *[takeback] { $asker } bat um Rücknahme, { $asked } stimmte zu.
}
offer-declined = { $kind ->
    [draw] { $asker } bot Remis an, { $asked } lehnte ab.
   *[takeback] { $asker } bat um Rücknahme, { $asked } lehnte ab.
}
offer-unanswered = { $kind ->
    [draw] { $asker } bot Remis an. Das Angebot verfiel ohne Antwort von { $asked }.
   *[takeback] { $asker } bat um Rücknahme. Die Bitte verfiel ohne Antwort von { $asked }.
}
offer-computer-declines = Der Computer rechnet sich Chancen aus und lehnt das Remis ab.
offer-computer-agrees = Der Computer ist einverstanden.
offer-made = Deine Anfrage steht unten.

## More, and private questions

more-heading = { $own_turn ->
    [yes] Deine Partie gegen { FORM($rival, "object") }. Dein Zug ist { $due } fällig.
   *[no] Deine Partie gegen { FORM($rival, "object") }. Der Gegenzug ist { $due } fällig.
}
resign-question = Deine Partie gegen { FORM($rival, "object") } aufgeben?
resign-no-game = Ihr habt noch nicht beide gezogen: Die Partie würde annulliert und nichts kosten.
resign-cost = { $cost ->
    [one] Das kostet dich **{ $cost } Münze**. Du behältst zwei Steine und alle, die du genommen hast.
   *[other] Das kostet dich **{ $cost } Münzen**. Du behältst zwei Steine und alle, die du genommen hast.
}
resign-early = Das kostet keine Münzen. Gewertet wird die Niederlage erst, wenn ihr beide { $moves } Züge gemacht habt.
resign-free = { $rated ->
    [yes] Das wird als Niederlage gewertet. Um Münzen geht es nicht.
   *[no] Das kostet weder Münzen noch Wertungspunkte.
}
resign-match = { $ends ->
    [yes] Damit endet das Match.
   *[no] Du gibst nur diese Partie des Matches auf.
}
resign-done = { $begun ->
    [yes] Du hast aufgegeben.
   *[no] Du hast die Partie abgebrochen.
}
forget-question = Deine Daten bei Hinkey löschen, auf allen Servern? Das lässt sich nicht rückgängig machen.
forget-games = { $count ->
    [one] - Du gibst { $count } laufende Partie auf.
   *[other] - Du gibst { $count } laufende Partien auf.
}
forget-effects =
    - Deine Münzen, Wertungen, Stufen, Serien und Einstellungen werden gelöscht, und du verlässt alle Turniere.
    - Deine ID und dein Name werden entfernt. In den Partien der anderen heißt du dann „Ex-Mitglied“.
    - Bis zum Saisonende eines Servers bleibt dort eine unkenntlich gemachte Form deiner ID gespeichert, damit du nicht mit mehr Münzen zurückkommst, als du jetzt hast.
    -# Bereits in Discord gepostete Nachrichten bleiben, wie sie sind.
forget-done = Erledigt: Hinkey kennt dich nicht mehr. Wenn du wieder spielst, fängst du von vorn an.
void-question = Partie { $number } in { $channel } annullieren? Es geht um { $game }, { $players }.
void-effect = { $stake ->
    [0] Es gibt keinen Einsatz. Die Partie zählt nicht, und keine Wertung ändert sich.
    [one] Der Einsatz beträgt { $stake } Münze pro Stein. Die Partie zählt nicht, und beide bekommen je { $held } Münzen zurück.
   *[other] Der Einsatz beträgt { $stake } Münzen pro Stein. Die Partie zählt nicht, und beide bekommen je { $held } Münzen zurück.
}
void-done = Partie { $number } ist annulliert, etwaige Einsätze sind erstattet.
void-finished = { $rated ->
    [yes] - Sie ist beendet. Sie wird aus Wertungen, Ranglisten und Bilanz gestrichen, und der Kanal erfährt, dass du sie annulliert hast.
   *[no] - Sie ist beendet. Sie wird aus der Bilanz gestrichen, und der Kanal erfährt, dass du sie annulliert hast.
}
void-match-stands = - Der Stand des Matches bleibt, wie er ist.
void-tournament-live = Im Turnier bringt sie keine Punkte. Im K.-o.-System spielt das Paar noch einmal, außer es war schon seine zweite Partie.
void-tournament-finished = - Im Turnier zählt sie nicht mehr, außer es ist vorbei oder im K.-o.-System läuft schon die nächste Runde.
void-no-coins = - Es wurden keine Münzen gezahlt.
void-season-over = - Es fließen keine Münzen, da die Geldbeutel am Ende von Saison { $season } zurückgesetzt wurden.
void-returns-all = { $won ->
    [one] - { $gainer } zahlt { $won } Münze an { $payer } zurück.
   *[other] - { $gainer } zahlt { $won } Münzen an { $payer } zurück.
}
void-returns-part = { $returned ->
    [0] - { $gainer } hat { $won } gewonnen, hat aber keine Münzen für die Rückzahlung an { $payer } frei.
    [one] - { $gainer } hat { $won } gewonnen, kann aber nur { $returned } Münze an { $payer } zurückzahlen.
   *[other] - { $gainer } hat { $won } gewonnen, kann aber nur { $returned } Münzen an { $payer } zurückzahlen.
}
void-taken-back = Partie { $number } ist annulliert.
void-notice = **{ $moderator } hat Partie { $number } annulliert**, { $players }. Sie zählt nicht mehr.
void-returned-all = { $won ->
    [one] { $gainer } hat { $won } Münze an { $payer } zurückgezahlt.
   *[other] { $gainer } hat { $won } Münzen an { $payer } zurückgezahlt.
}
void-returned-part = { $gainer } hat { $returned } der { $won } Münzen an { $payer } zurückgezahlt.
void-returned-none = Es wurden keine Münzen zurückgezahlt.
shared = Unten geteilt.
unchanged = Es hat sich nichts geändert.
done = Erledigt.

## Purses and ledgers

purse-own = { $free ->
    [one] Du hast **{ $free } Münze** frei und { $staked } im Spiel.
   *[other] Du hast **{ $free } Münzen** frei und { $staked } im Spiel.
}
purse-other = { $free ->
    [one] { $name } hat **{ $free } Münze** frei und { $staked } im Spiel.
   *[other] { $name } hat **{ $free } Münzen** frei und { $staked } im Spiel.
}
purse-top-up = { $purse ->
    [one] Die nächste Gratis-Aufstockung auf { $purse } Münze kommt { $due }.
   *[other] Die nächste Gratis-Aufstockung auf { $purse } Münzen kommt { $due }.
}
ledger-heading = { $free ->
    [one] **Dein Kassenbuch**: { $free } Münze frei, { $staked } im Spiel
   *[other] **Dein Kassenbuch**: { $free } Münzen frei, { $staked } im Spiel
}
ledger-line = - **{ $change }** { $cause } → { $total } · { $date }
ledger-game = Partie { $number } gegen { $rival }
ledger-tournament = Turnier
ledger-entry = Startgeld
ledger-entry-back = Startgeld erstattet
ledger-prize = Preisgeld
ledger-unknown-game = Partie
ledger-opening = Startguthaben
ledger-top-up = Gratis-Aufstockung
ledger-stake = - { $staked } im Spiel: { $game } · { $date }
ledger-refund = { $game }, zählt nicht
ledger-closing = Geldbeutel aufgelöst
ledger-voided = { $game }, annulliert
ledger-season = neue Saison
ledger-file = { $lines ->
    [one] Hier ist { $lines } Zeile aus deinem Kassenbuch. Die Zeit ist in UTC.
   *[other] Hier sind { $lines } Zeilen aus deinem Kassenbuch, die älteste zuerst. Die Zeiten sind in UTC.
}
ledger-file-columns = Zeit,Grund,Partie,Gegenseite,Betrag,Änderung,Stand

## The tally

tally-heading = { $period ->
    [tonight] **Die Bilanz von heute**
    [week] **Die Bilanz dieser Woche**
    [season] **Die Bilanz der Saison { $season }**
   *[all] **Die Gesamtbilanz**
}
tally-heading-of = { $period ->
    [tonight] **{ $name } gegen alle, heute**
    [week] **{ $name } gegen alle, diese Woche**
    [season] **{ $name } gegen alle, Saison { $season }**
   *[all] **{ $name } gegen alle, insgesamt**
}
tally-lead = { $lead ->
    [0] { $leader } und { $other } sind quitt.
    [one] { $leader } ist gegen { $other } **{ $lead } Münze** im Plus.
   *[other] { $leader } ist gegen { $other } **{ $lead } Münzen** im Plus.
}
tally-up-in-all = { $net ->
    [0] Unterm Strich steht { $name } bei null.
    [one] Unterm Strich ist { $name } **{ $net } Münze** im Plus.
   *[other] Unterm Strich ist { $name } **{ $net } Münzen** im Plus.
}
tally-down-in-all = { $net ->
    [one] Unterm Strich ist { $name } **{ $net } Münze** im Minus.
   *[other] Unterm Strich ist { $name } **{ $net } Münzen** im Minus.
}
tally-empty = Es gibt keine Partien um Münzen zu zählen. Beginne eine mit `/challenge hinkey`.
tally-alt = { $count ->
    [one] Die Bilanz als Bild: Ein Pfeil trägt die Münzen zu der Person, die im Plus ist.
   *[other] Die Bilanz von { $count } Paaren als Bild: In jeder Zeile trägt ein Pfeil die Münzen zu der Person, die im Plus ist.
}
caption-tally = Wer ist im Plus?
caption-period = { $period ->
    [tonight] Heute
    [week] Diese Woche
    [season] Saison { $season }
   *[all] Insgesamt
}

## Seasons

season-question = Saison { $season } beenden? Das lässt sich nicht rückgängig machen.
season-effects =
    { $purse ->
        [one] - Jeder Geldbeutel wird auf **{ $purse } Münze** zurückgesetzt.
       *[other] - Jeder Geldbeutel wird auf **{ $purse } Münzen** zurückgesetzt.
    }
    - Die Abschlusstabelle wird hier gepostet und aufbewahrt, die Münzrangliste beginnt von vorn.
    - Wertungen und Gesamtstände bleiben. Laufende Einsätze werden in der neuen Saison abgerechnet.
season-done = Du hast Saison { $season } beendet.
season-over = 🏁 **Saison { $season } ist vorbei.** Hier ist die Abschlusstabelle.
season-empty = Niemand hat darin eine gewertete Partie Hinkey beendet.
season-begins = { $purse ->
    [one] Saison { $season } beginnt, mit **{ $purse } Münze** in jedem Geldbeutel.
   *[other] Saison { $season } beginnt, mit **{ $purse } Münzen** in jedem Geldbeutel.
}
season-ended-by = { $moderator } hat die Saison beendet.
season-won = 🏆 Saison { $season } ging mit { $figure } an { $winners }.
season-shared = 🏆 Den Sieg in Saison { $season } teilten sich mehrere, mit { $figure }.

## Tournaments

tournament-name = { $format ->
    [round-robin] Rundenturnier in { $game }
    [knockout] K.-o.-Turnier in { $game }
   *[swiss] Schweizer Turnier in { $game }
}
tournament-open = 🏆 **{ $name }**: Die Anmeldung läuft.
tournament-round-robin = Alle spielen gegen alle.
tournament-swiss = Alle spielen jede Runde, gegen jemanden mit ähnlicher Punktzahl.
tournament-swiss-of = { $rounds ->
    [one] Alle spielen { $rounds } Runde.
   *[other] Alle spielen bis zu { $rounds } Runden, gegen Leute mit ähnlicher Punktzahl.
}
tournament-knockout = Wer verliert, scheidet aus.
tournament-both-sides = Jedes Paar spielt sie mit beiden Farben.
tournament-pace = Gewertet. Bedenkzeit: { $pace }.
tournament-fee = { $fee ->
    [0] Kein Startgeld.
    [one] **{ $fee } Münze Startgeld.** Die ersten drei teilen sich den Topf.
   *[other] **{ $fee } Münzen Startgeld.** Die ersten drei teilen sich den Topf.
}
tournament-entrants = { $count ->
    [0] Noch hat sich niemand angemeldet.
   *[other] **Angemeldet: { $count }** von höchstens { $most }
}
tournament-pot = { $pot ->
    [one] Im Topf: { $pot } Münze, aufgeteilt in { $prizes }.
   *[other] Im Topf: { $pot } Münzen, aufgeteilt in { $prizes }.
}
tournament-starter = { $creator } oder die Moderation startet das Turnier, ab { $fewest } Anmeldungen.
tournament-expires = Es verfällt { $at }.
tournament-running = 🏆 **{ $name }**, { $round }
tournament-round = Runde { $round } von { $rounds }
tournament-late-round = { $later ->
    [0] Finale
    [1] Halbfinale
   *[2] Viertelfinale
}
tournament-score = { $state ->
    [playing] { $first } **{ $first_points }–{ $second_points }** { $second }, eine weitere Partie folgt
    [seed] { $first } **{ $first_points }–{ $second_points }** { $second }: { $leader } ist höher gesetzt und kommt weiter
   *[over] { $first } **{ $first_points }–{ $second_points }** { $second }
}
tournament-byes = { $count ->
    [one] { $names } hat ein Freilos.
   *[other] Freilose: { $names }
}
tournament-standings = **Tabelle**
tournament-on-points = `{ $points }` { $names }
tournament-withdrawn = { $name } (ausgestiegen)
tournament-more = … und { $count } weitere
tournament-over = 🏆 Das **{ $name }** ist beendet.
tournament-placed = { $place ->
    [1] 🥇 **{ $names }**
    [2] 🥈 { $names }
    [3] 🥉 { $names }
   *[other] `{ $place }.` { $names }
}
tournament-paid = { $prize ->
    [one] { $shared ->
        [yes] { $placed }: je { $prize } Münze
       *[no] { $placed }: { $prize } Münze
    }
   *[other] { $shared ->
        [yes] { $placed }: je { $prize } Münzen
       *[no] { $placed }: { $prize } Münzen
    }
}
tournament-cancelled = Das **{ $name }** wurde abgesagt.
tournament-lapsed = Das **{ $name }** ist verfallen, da es niemand gestartet hat.
tournament-fees-back = Alle Startgelder wurden erstattet.
tournament-you-joined = Du bist dabei. Deine Partien beginnen von selbst in { $channel }.
tournament-you-left = { $fee ->
    [0] Du hast dich vom Turnier abgemeldet.
   *[other] Du hast dich vom Turnier abgemeldet und dein Startgeld zurückbekommen.
}
tournament-you-withdrew = { $had_fee ->
    [yes] Du bist ausgestiegen und bekommst keine Partien mehr. Deine Ergebnisse bleiben gültig, dein Startgeld bleibt im Topf.
   *[no] Du bist ausgestiegen und bekommst keine Partien mehr. Deine Ergebnisse bleiben gültig.
}
tournament-game-goes-on = Deine aktuelle Partie läuft weiter: Spiel sie zu Ende oder nutze `/resign`.
caption-final-result = Endstand
caption-entrants = { $count } Teilnehmende
caption-last-of = die letzten { $left } von { $count }
alt-tournament = { $is_bracket ->
    [yes] Der Turnierbaum zum { $name }, nach erreichter Runde: { $places }.
   *[no] Die Tabelle zum { $name }: { $places }.
}
alt-tournament-row = { $is_bracket ->
    [yes] Platz { $place }, { $name }
   *[no] Platz { $place }, { $name }, Punkte: { $points }
}
no-tournament-bot = Im Turnier muss der Bot jede Runde selbst starten, und hier kann er nicht posten. Richte es auf einem Server aus, der den Bot hinzugefügt hat.
no-tournament-posts = Der Bot könnte hier keine Turnierpartien posten. Ihm fehlt: { $permissions }. Frag die Moderation oder nimm einen anderen Kanal.
no-tournament-rounds = `rounds` gilt nur beim Schweizer System. Sonst ergibt sich die Rundenzahl aus den Anmeldungen.
no-tournament-opening = `opening` gibt es nur bei Dame.
no-tournament-fee = { $limit ->
    [0] Auf diesem Server sind Einsätze abgeschaltet, daher darf ein Turnier kein Startgeld kosten.
    [one] Dieser Server erlaubt höchstens { $limit } Münze Startgeld.
   *[other] Dieser Server erlaubt höchstens { $limit } Münzen Startgeld.
}
no-tournament-room = In diesem Kanal gibt es schon ein Turnier: **{ $name }**. Warte, bis es endet, oder nimm einen anderen Kanal.
no-more-tournaments = { $limit ->
    [one] Du spielst oder leitest schon { $limit } offenes Turnier, mehr geht nicht auf einmal.
   *[other] Du spielst oder leitest schon { $limit } offene Turniere, mehr geht nicht auf einmal.
}
no-tournament-here = Hier gibt es kein Turnier. Eröffne eins mit `/tournament create`.
no-tournament-over = Dieses Turnier ist vorbei. Eröffne ein neues mit `/tournament create`.
no-tournament-organiser = Nur { $creator } als Turnierleitung oder die Moderation kann dieses Turnier starten oder absagen.
no-tournament-started = Dieses Turnier hat schon begonnen.
no-tournament-few = Ein Turnier braucht mindestens { $fewest } Anmeldungen, dieses hat { $count }.
no-tournament-already-in = Du bist bei diesem Turnier schon dabei.
no-tournament-full = Dieses Turnier ist mit { $most } Anmeldungen voll.
no-tournament-out = Du bist aus diesem Turnier ausgeschieden und kannst nicht wieder einsteigen.
no-tournament-coins = { $fee ->
    [one] Das Startgeld beträgt { $fee } Münze, und du hast { $free } frei.
   *[other] Das Startgeld beträgt { $fee } Münzen, und du hast { $free } frei.
}
no-tournament-not-in = Du spielst in diesem Turnier nicht mit.
no-tournament-takeback = Im Turnier gibt es keine Rücknahmen.

## Lists of games

games-none = Hier spielt oder wartet niemand, und du hast auch anderswo keine Partie. Beginne eine mit `/challenge`.
games-home = Partien auf diesem Server beginnen in { $home }.
games-challenges = ### Offene Herausforderungen ({ $count })
games-rated = { $name } ({ $rating })
games-best-of = Best of { $games }
games-ballot = Eröffnung ausgelost
games-at-stake = { $games ->
    [one] um bis zu { $most } Münzen
   *[other] um bis zu { $most } Münzen pro Partie
}
games-order = { $starts ->
    [yes] { $name } beginnt
   *[no] { $name } zieht nach
}
games-card = [Herausforderung { $number }]({ $link })
games-heading = ### Laufende Partien ({ $count })
games-move = Zug { $number }
games-entry = [{ $title }]({ $link })
games-entry-elsewhere = [{ $title }]({ $link }) in { $channel }
games-entry-in-dm = [{ $title }]({ $link }) in einer DM
games-your-move = **Dein Zug**, fällig { $due }.
games-find-board = `/board` im Kanal einer Partie holt ihr Brett nach unten.
games-page = Seite { $page } von { $pages }
games-choice = { $live ->
    [yes] { $number }: { $players } · { $game } · läuft
   *[no] { $number }: { $players } · { $game } · beendet
}
games-which = { $too_many ->
    [yes] Welche Partie meinst du? Die übrigen findest du mit der Option `game`.
   *[no] Welche Partie meinst du?
}

## Viewer, replays and reviews

viewer-start = Ausgangsstellung.
viewer-progress = Zug { $number } von { $total }
viewer-comment = > { $comment }
viewer-live = 🔴 **Live**. Die Übertragung endet { $until }: Drück danach auf „Update“.
viewer-paused = { $latest ->
    [yes] ⏸ **Pausiert**. Mit „Update“ schaust du weiter zu.
   *[no] ⏸ **Pausiert**. Mit „Ende“ schaust du live zu.
}
viewer-following = { $pings ->
    [yes] Du folgst dieser Partie und bekommst am Ende einen Ping.
   *[no] Du folgst dieser Partie, aber deine Pings sind in `/preferences` abgeschaltet.
}
menu-go-to = Zu einem Zug gehen …
menu-start = Ausgangsstellung
menu-try = Zug ausprobieren …
menu-try-piece = Von { $from } …
menu-try-from = Zug von { $from } ausprobieren …
menu-try-take = Nach { $mv } nehmen …
menu-open-game = Partie öffnen …
analysis-tried = Variante: { $line }.
analysis-chances = **Bewertung:** { $first } **{ $first_has } %**, { $second } **{ $second_has } %**
analysis-won = **Bewertung:** **{ $side }** gewinnt forciert
analysis-drawn = **Bewertung:** Remis bei bestem Spiel
analysis-best = Am besten ist **{ $mv }**.
analysis-line = Hauptvariante: { $line }
analysis-busy = Der Computer ist für eine Bewertung zu beschäftigt. Beim nächsten Schritt wird er neu gefragt.
pasted-choose = { $count ->
    [one] Eine Partie lässt sich öffnen.
   *[other] Es sind { $count } Partien. Welche soll es sein?
}
pasted-unreadable = { $count ->
    [one] Eine Partie war nicht lesbar. { $cause }
   *[other] { $count } Partien waren nicht lesbar. Zur ersten: { $cause }
}
pasted-too-long = { $count ->
    [one] Eine Partie ist zu lang zum Öffnen.
   *[other] { $count } Partien sind zu lang zum Öffnen.
}
pasted-more = Nur die ersten { $count } Partien wurden gelesen.
history-heading = **Deine beendeten Partien**
history-entry = `{ $number }` { $result }
    { "" }-# { $details }
history-result = { $result ->
    [won] 🏆 Sieg gegen { FORM($rival, "object") }
    [lost] Niederlage gegen { FORM($rival, "object") }
    [drawn] Remis gegen { FORM($rival, "object") }
   *[void] Annulliert, gegen { FORM($rival, "object") }
}
history-moves = { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
}
history-file = { $count ->
    [one] Hier ist deine Partie. `/watch` öffnet sie mit `file`.
   *[other] Hier sind deine { $count } Partien. `/watch` öffnet sie mit `file`.
}
history-file-part = Hier sind die letzten { $included } deiner { $count } Partien. Andere bekommst du, wenn du bei `/history` `opponent` oder `game` angibst.
replay-heading = **Replay**: { $players }
replay-live = Die Partie läuft noch.
replay-pasted = **Replay** einer eingefügten Partie { $game }.
replay-first-only = Gezeigt wird nur die erste eingefügte Partie. Mit `/watch` hast du die Wahl.
review-working = 🔍 Die Partie { $players } wird ausgewertet. Das dauert ein paar Sekunden …
review-heading = **Rückblick**: { $players }
review-point = **{ $index } · Zug { $number }: { $name } spielte { $mv }**
review-better = Besser war **{ $better }**.
review-better-line = Besser war **{ $better }** und dann { $line }.
review-chances = Die Chancen sanken von { $before } % auf { $after } %.
review-footnote = { $boards ->
    [0] Der Computer hat auf keiner Seite einen groben Fehler gefunden.
   *[other] -# Jedes Brett zeigt den Fehler in Rot und den besseren Zug in Grün.
}
review-partial = -# Ein Wendepunkt fehlt, solange eine laufende Partie dieselbe Eröffnung hat.
review-alt = Ein Diagramm, das Zug für Zug zeigt, wer besser stand. Von { $total } Stellungen lag { $first } in { $first_ahead } klar vorn und { $second } in { $second_ahead }.

## Why a move is good

merit-wins = { $moves ->
    [0] Das gewinnt die Partie.
    [one] Das gewinnt die Partie im nächsten Zug.
   *[other] Das gewinnt die Partie { $moves } Züge später.
}
merit-forces-win = Das gewinnt forciert.
merit-only-move = Das ist der einzige erlaubte Zug.
merit-two-threats = Damit drohen Mühlen auf { $first } und { $second }, und nur eine lässt sich verhindern.
merit-gains = { $pieces ->
    [one] { $moves ->
        [0] Das gewinnt einen { $piece }.
        [one] Das gewinnt im nächsten Zug einen { $piece }.
       *[other] Das gewinnt { $moves } Züge später einen { $piece }.
    }
   *[other] { $moves ->
        [0] Das gewinnt { $pieces } Steine.
        [one] Das gewinnt bis zum nächsten Zug { $pieces } Steine.
       *[other] Das gewinnt in den nächsten { $moves } Zügen { $pieces } Steine.
    }
}
merit-takes = { $pieces ->
    [one] Das nimmt der Gegenseite einen { $piece }.
   *[other] Das nimmt der Gegenseite { $pieces } Steine.
}
merit-mill = Das schließt eine Mühle.
merit-blocks = Das verhindert eine Mühle auf { $point }.
merit-parries = Das pariert die Drohung { $mv }.
merit-crowns = { $moves ->
    [0] Das bringt eine Dame.
    [one] Das bringt im nächsten Zug eine Dame.
   *[other] Das bringt { $moves } Züge später eine Dame.
}
merit-traps = { $room ->
    [0] Das lässt der Gegenseite keinen sicheren Zug.
    [one] Das engt die Gegenseite ein: Ihr bleibt ein freier Zug.
   *[other] Das engt die Gegenseite ein: Ihr bleiben { $room } freie Züge.
}
merit-opens = Das öffnet eine Mühle, um sie auf { $point } wieder zu schließen.
merit-threatens = { $hinkey ->
    [yes] Damit droht eine Mühle durch { $mv }.
   *[no] Damit droht { $mv }.
}
merit-trades = Das führt zu einem gleichwertigen Abtausch.
merit-crossing = Das besetzt { $point }, eine Kreuzung mit vier Wegen.
merit-centre = Das besetzt { $square } im Zentrum.
merit-holds-out = { $hinkey ->
    [yes] Die Partie ist verloren, aber das rettet die meisten Münzen.
   *[no] Die Partie ist verloren, aber das ist am zähesten.
}
merit-holds-draw = Das hält das Remis.
merit-frees = { $room ->
    [one] Das schafft Platz für einen freien Zug.
   *[other] Das schafft Platz: { $room } freie Züge stehen zur Wahl.
}
merit-sound = Das wahrt die besten Chancen.

## What a mistake costs

mistake-allows = { $pieces ->
    [one] Das erlaubte { $reply } und kostete einen { $piece }.
   *[other] Das erlaubte { $reply } und kostete { $pieces } Steine.
}
mistake-two-threats = So konnte { $rival } nach { $line } mit zwei Mühlen zugleich drohen, auf { $first } und { $second }.
mistake-loses = Das verliert forciert, beginnend mit { $line }.
mistake-missed-win = Das vergab einen forcierten Sieg.
mistake-loses-pieces = { $pieces ->
    [one] { $moves ->
        [one] Das verliert sofort einen { $piece }: { $line }.
       *[other] Das verliert { $moves } Züge später einen { $piece }: { $line }.
    }
   *[other] { $moves ->
        [one] Das verliert sofort { $pieces } Steine: { $line }.
       *[other] Das verliert binnen { $moves } Zügen { $pieces } Steine: { $line }.
    }
}
mistake-missed-gain = { $pieces ->
    [one] Das vergab die Chance, einen { $piece } zu gewinnen.
   *[other] Das vergab die Chance, { $pieces } Steine zu gewinnen.
}
mistake-wrong-piece = Das nahm den falschen Stein, und darauf hatte { $rival } eine starke Antwort: { $line }.
mistake-king = { $moves ->
    [one] So konnte { $rival } mit { $line } eine Dame holen.
   *[other] So konnte { $rival } in { $moves } Zügen zur Dame durchbrechen: { $line }.
}
mistake-missed-king = Das vergab die Chance auf eine Dame.
mistake-cramped = { $own ->
    [0] Damit wird es eng: Nach { $line } bleibt kein freier Zug, { $rival } hat { $theirs }.
    [one] Damit wird es eng: Nach { $line } bleibt ein freier Zug, { $rival } hat { $theirs }.
   *[other] Damit wird es eng: Nach { $line } bleiben { $own } freie Züge, { $rival } hat { $theirs }.
}
mistake-crossing = Das überließ { $rival } die Kreuzung { $point } mit ihren vier Wegen.
mistake-threat = So konnte { $rival } mit { $line } die Initiative ergreifen und { $threat } drohen.
mistake-answered = Darauf hatte { $rival } eine starke Antwort: { $line }.
mistake-unexplained = Das gab { $rival } bessere Chancen.
mistake-draws = Damit endete die Partie remis.
line-cut = { $line } und so weiter

## Records and leaderboards

stats-heading = **Statistik von { $name }**
stats-no-games = - **{ $game }:** noch keine gewerteten Partien.
stats-score = - **{ $game }:** { $wins } gewonnen, { $draws } remis, { $losses } verloren.
stats-rating = { $provisional ->
    [yes] Wertung **{ $rating }** (vorläufig).
   *[no] Wertung **{ $rating }**.
}
rating-provisional = { $rating }?
rating-provisional-means = ? steht für eine vorläufige Wertung aus weniger als { $games } Partien.
stats-streak = { $won ->
    [yes] { $length ->
        [one] Zuletzt { $length } Sieg in Folge.
       *[other] Zuletzt { $length } Siege in Folge.
    }
   *[no] { $length ->
        [one] Zuletzt { $length } Niederlage in Folge.
       *[other] Zuletzt { $length } Niederlagen in Folge.
    }
}
stats-beaten = Höchste besiegte Stufe: **{ $level }**.
stats-only-beaten = - **{ $game }:** höchste besiegte Stufe: **{ $level }**.
stats-none-beaten = - **{ $game }:** noch keine Stufe besiegt.
stats-rest-in-servers = Wertungen und Münzen gehören zu einem Server: Nutze `/stats` dort.
stats-coins = - **Münzen:** { $owned }. Bilanz aus gewerteten Partien: **{ $net }**.
stats-optimal-losses = - **Optimale Niederlagen:** { $count }.
stats-against = **Gegen { $rival }**
stats-never-met = Die beiden haben noch keine gewertete Partie beendet.
stats-level = Bei den Münzen sind beide quitt.
stats-up = { $lead ->
    [one] { $leader } ist gegen { $other } { $lead } Münze im Plus.
   *[other] { $leader } ist gegen { $other } { $lead } Münzen im Plus.
}
stats-alt = Ein Diagramm der gewonnenen Münzen und der Wertung in den letzten gewerteten Partien.
stats-alt-series = { $name }: von { $from } auf { $to }.
leaderboard-heading = { $by ->
    [checkers] **Rangliste: Dame-Wertung**
    [hinkey] **Rangliste: Hinkey-Wertung**
    [optimal-losses] **Rangliste: optimale Niederlagen**
   *[coins] **Rangliste: insgesamt gewonnene Münzen**
}
leaderboard-season = **Rangliste: gewonnene Münzen in Saison { $season }**
leaderboard-final = **Die Abschlusstabelle der Saison { $season }**
leaderboard-left = { $name } (Server verlassen)
leaderboard-line = { $games ->
    [0] `{ $place }.` { $name } **{ $figure }** in Turnieren
    [one] `{ $place }.` { $name } **{ $figure }** in { $games } Partie
   *[other] `{ $place }.` { $name } **{ $figure }** in { $games } Partien
}
leaderboard-own = { $provisional ->
    [yes] { $name }, du stehst mit vorläufig { $figure } auf Platz { $place }.
   *[no] { $name }, du stehst mit { $figure } auf Platz { $place }.
}
leaderboard-empty = Noch steht niemand auf der Liste.
leaderboard-absent = { $name }, du stehst noch nicht auf der Liste.
leaderboard-how = { $by ->
    [checkers] Spiel dafür eine gewertete Partie Dame mit mindestens fünf Zügen pro Seite.
    [optimal-losses] Dafür musst du in Hinkey gegen einen Menschen verlieren und dabei mindestens fünf Steine nehmen.
   *[hinkey] Spiel dafür eine gewertete Partie Hinkey mit mindestens fünf Zügen pro Seite.
}

## Preferences and settings

switch = { $on ->
    [yes] an
   *[no] aus
}
preferences-server-look = das des Servers
preferences =
    { $saved ->
        [yes] **Deine Einstellungen für alle Server** (gespeichert)
       *[no] **Deine Einstellungen für alle Server**
    }
    - **Pings:** { $pings }
    - **DM-Erinnerung** in langsamen Partien: { $dm_reminders }
    - **Zwangszüge für mich ausführen:** { $forced_moves }
    - **Vor dem Zug nachfragen:** { $ask_first }
    - **★-Hinweise auf Mühlen:** { $star_hints }
    - **Textbrett** für Screenreader: { $text_board }
    - **Seite unten:** { $bottom ->
        [mine] meine, wenn ich am Zug bin
        [fixed] fest
       *[auto] auto (meine gegen den Computer und in langsamen Damepartien)
    }
    - **Dame-Design:** { $checkers_look }
    - **Hinkey-Design:** { $hinkey_look }
    -# Tippe zum Ändern auf einen Button. Designs wählst du mit den Optionen dieses Befehls. Sie gelten für Partien, die du beginnst.
settings =
    { $saved ->
        [yes] **Einstellungen dieses Servers** (gespeichert)
       *[no] **Einstellungen dieses Servers**
    }
    - **Einsätze:** { $stakes }
    - **Höchsteinsatz:** { title-stake }
    - **Startguthaben:** { $purse ->
        [one] { $purse } Münze
       *[other] { $purse } Münzen
    }
    - **Dame-Bedenkzeit:** { $checkers_pace }
    - **Hinkey-Bedenkzeit:** { $hinkey_pace }
    - **Hinkey-Regeln:** { $rules }
    - **Dame-Design:** { $checkers_look }
    - **Hinkey-Design:** { $hinkey_look }
    - **Ein Thread pro Partie:** { $threads }
    - **Spielkanal:** { $home }
    - **Sprache:** { $language }
    -# Ändere sie mit den Optionen dieses Befehls. Laufende Partien und bestehende Geldbeutel bleiben, wie sie sind.
settings-no-language = auto (die Community-Sprache, sonst die der herausfordernden Person)
settings-no-home = keiner, gespielt wird überall
settings-threads-barred = ⚠️ Partien laufen hier ohne Thread im Kanal, denn dem Bot fehlen Berechtigungen: **{ $permissions }**.
settings-threads-impossible = { $thread ->
    [yes] ⚠️ Eine Partie, die hier beginnt, wird auch hier gespielt, denn ein Thread kann keine Threads haben.
   *[no] ⚠️ Partien laufen hier ohne Thread im Kanal, denn diese Art Kanal kann keine Threads haben.
}
settings-not-a-member = ⚠️ Für Threads und einen Spielkanal muss der Bot diesem Server hinzugefügt werden. Bis dahin läuft jede Partie in dem Kanal, in dem sie beginnt.

## Help

help-start = **Willkommen!** Spiel **Dame** oder **Hinkey**: Mühle um Münzen.
    Neu dabei? Unter „Lernen“ gibt es je sechs kurze Lektionen. Freunde forderst du mit `/challenge` heraus.
help-hinkey = **Hinkey in einer Minute**
    Drei in einer Reihe sind eine **Mühle**. Dafür nimmst du einen gegnerischen Stein. Du **gewinnst**, wenn die Gegenseite nur noch zwei Steine oder keinen Zug hat.
    1. Erst **setzen** beide je neun Steine. { $first } beginnt.
    2. Dann **ziehen** sie entlang der Linien.
    3. Wer nur noch drei hat, darf **springen**.
    { $morris ->
        [yes] Eine Mühle ist sicher, solange es andere Steine zu nehmen gibt.
       *[no] Ein Stein in einer Mühle ist immer sicher.
    }{ $look ->
        [round] { " " }Eine Reihe ist hier ein einfarbiger Streifen.
        [cows] { " " }Eine Reihe ist hier ein einfarbiger Streifen.
       *[coins] { "" }
    }
    -# Du behältst deine übrigen und die genommenen Steine. Remis bei dreimal gleicher Stellung oder nach je 50 Zügen ohne Setzen und Nehmen.
help-checkers = **Dame in einer Minute** (englische Regeln, 8×8)
    Du **gewinnst**, wenn die Gegenseite keinen Stein oder keinen Zug mehr hat. { $first } beginnt.
    - Ein Stein **zieht** und schlägt nur schräg vorwärts.
    - **Schlagen** heißt überspringen. Es gilt Schlagzwang, auch fürs Weiterschlagen. Du wählst frei, was du schlägst.
    - Auf der letzten Reihe wird ein Stein zur **Dame**, und der Zug endet. Damen ziehen auch rückwärts, aber **nur ein Feld**, anders als nach deutschen Regeln.
    -# Remis bei dreimal gleicher Stellung oder nach je 40 Damenzügen in Folge ohne Schlagen.
help-coins = **Die Münzen**
    Bei Hinkey ist jeder Stein Münzen wert: **Du behältst deine übrigen Steine und jeden, den du nimmst.**
    - Der **Einsatz** ist der Wert eines Steins. Zum Spielen brauchst du 9 × den Einsatz, und jeder Stein, den du behältst, wird dir ausgezahlt.
    - Wer verliert, behält mindestens zwei Steine. Du gewinnst oder verlierst also höchstens 7 × den Einsatz.
    - Verlierst du, hast aber fünf oder mehr Steine genommen, ist das eine **optimale Niederlage**.
    - Bei Aufgabe oder Zeitüberschreitung bleiben dir zwei Steine und alle genommenen. Bevor beide gezogen haben, zählt die Partie nicht.
    - Du hast auf jedem Server und in jedem Chat mit Freunden einen Geldbeutel. Fällt er unter 9 Münzen, wird er auf 9 aufgestockt, höchstens einmal am Tag.
    - Steigt jemand aus, bevor beide fünf Züge gemacht haben, wird normal abgerechnet, aber Wertung und Rangliste ändern sich nicht.
    - Gegen den Computer oder aus vorgegebener Stellung geht es nicht um Münzen.
help-commands = **Lernen**
    - `/learn`: sechs kurze Lektionen pro Spiel
    - `/puzzle`: jeden Tag ein neues Rätsel, und weitere zum Üben
    { "" }**Spielen**
    - `/challenge`: gegen Freunde, andere oder den Computer (nenne diesen Bot oder gib `level` an). Probier `pace:5+3`, `games:3` oder `opening:ballot`
    - `/tournament`: Rundenturnier, Schweizer System oder K.-o.-System
    - `/move`: einen Zug eingeben statt antippen, etwa `11-15`, `d2` oder `d2-d3xa1`
    - `/board`: das Brett wieder nach unten holen
    - `/draw`, `/takeback`, `/resign`: auch unter „Mehr“
    { "" }**Zuschauen**
    - `/games`: wer spielen will, wer spielt und wer auf dich wartet
    - `/watch`: eine Partie privat live verfolgen oder analysieren
    - `/replay`: eine Partie als Animation und Datei
    - `/review`: wo eine beendete Partie kippte
    - `/history`: deine beendeten Partien
    { "" }**Buch führen**
    - `/tally`: wer gegen wen im Plus ist
    - `/purse`, `/ledger`, `/stats`, `/leaderboard`
    { "" }**Du**
    - `/preferences`: Pings, Zwangszüge, ★-Hinweise, Designs und ein Textbrett für Screenreader
    - `/forget`: deine Daten aus dem Bot löschen
    { "" }**Mit „Server verwalten“**
    - `/settings`: Einsätze und Vorgaben
    - `/void`: eine festhängende Partie oder ein Ergebnis annullieren
    - `/season end`: die Tabelle aufbewahren und alle Geldbeutel zurücksetzen
help-no-bot = -# Der Bot ist nicht in diesem Chat. Er kann nach einem Antippen nur 15 Minuten lang pingen, und ein Sieg auf Zeit wird unter „Mehr“ reklamiert. { $in_guild ->
    [yes] Die Moderation kann ihn über seinen Einladungslink hinzufügen.
   *[no] { "" }
}
help-missing = ⚠️ In diesem Kanal fehlen dem Bot Berechtigungen: **{ $permissions }**. Spielen geht trotzdem, aber Pings, Zeitüberschreitungen und Bilder erscheinen vielleicht erst, wenn die Moderation sie erteilt.
permission-view-channel = Kanal ansehen
permission-send-messages = Nachrichten senden
permission-send-in-threads = Nachrichten in Threads senden
permission-attach-files = Dateien anhängen
permission-create-threads = Öffentliche Threads erstellen

## Lessons

lesson-heading = **{ $title }**
lesson-progress = Lektion { $number } von { $total }
lesson-right = ✅ { $moral }
lesson-wrong = ❌ { $why }
lesson-finished = 🎓 **Jetzt kannst du loslegen.** Der Computer fängt sanft an und wächst mit dir. Unter „Mehr“ hat er einen Tipp für dich.
lesson-three = Drei in einer Reihe
    .task = Du spielst Kopf, die goldenen Steine. Setz einen so auf einen freien Punkt, dass **drei in einer Reihe** stehen.
    .moral = Das ist eine **Mühle**! Für jede Mühle nimmst du einen gegnerischen Stein deiner Wahl: hier f4.
lesson-block = Blockieren
    .task = Zahl hat zwei in einer Reihe, auf b2 und d2. Verhindere die Mühle.
    .moral = Verhindert! Achte vor jedem Zug auf zwei in einer Reihe.
lesson-slide = Ziehen
    .task = Haben beide Seiten neun Steine gesetzt, **ziehst** du einen entlang einer Linie auf einen freien Nachbarpunkt. Schließ damit eine Mühle.
    .moral = Mühle, und du nimmst f4. Wer nicht ziehen kann, verliert, also lass dir Platz.
lesson-open = Eine Mühle öffnen
    .task = Mit deiner Mühle auf b6, d6 und f6 nimmst du erneut, wenn du sie öffnest und wieder schließt. Öffne sie dort, wo Zahl nicht hineinkommt.
    .moral = Sie ist offen, und kein gegnerischer Stein steht neben b6.
lesson-close = Wieder schließen
    .task = Zahl hat gezogen. Schließ jetzt deine Mühle.
    .moral = Du nimmst wieder: hier a7. Nicht nehmen durftest du a1, d1 oder g1, denn **ein Stein in einer Mühle ist sicher**.
lesson-fly = Springen
    .task = Mit nur noch drei Steinen **springst** du auf einen beliebigen freien Punkt. Schließ damit eine Mühle.
    .moral = Eine Mühle quer übers Brett! Hüte deine letzten drei: **Wer nur noch zwei Steine hat, verliert.**
lesson-coins = Die Münzen teilen
    .task = Die Steine sind Münzen: Du behältst **deine übrigen und alle, die du genommen hast**. Diese Partie hast du mit zwei Steinen verloren, aber fünf genommen. Was behältst du?
    .moral = 2 übrig + 5 genommen = **7** von 18, und Zahl behält 11. Auch in einer verlorenen Partie ist jeder genommene Stein eine Münze.
lesson-step = Ziehen
    .task = Du spielst Schwarz, unten. Ein Stein **zieht** ein Feld schräg vorwärts. Zieh den Stein auf Feld 11.
    .moral = So wird gezogen. Einfache Steine können nie zurück, also zählt jeder Zug.
lesson-jump = Schlagen
    .task = Du **schlägst** einen gegnerischen Stein, indem du auf das freie Feld dahinter springst. Schlag den Stein auf 15.
    .moral = Geschlagen! Es gilt Schlagzwang: **Wer schlagen kann, muss schlagen.**
lesson-double = Weiterschlagen
    .task = Kann ein Stein weiterschlagen, muss er es im selben Zug tun. Schlag zwei Steine.
    .moral = Zwei in einem Zug! Gibt es mehrere Wege zu schlagen, hast du die Wahl.
lesson-crown = Eine Dame holen
    .task = Ein Stein, der die letzte Reihe erreicht, wird zur **Dame**. Hol dir eine.
    .moral = Eine Dame! Damit endet dein Zug immer.
lesson-king = Die Dame einsetzen
    .task = Nur eine Dame darf auch **rückwärts** ziehen und schlagen. Schlag einen Stein.
    .moral = Die Dame hat rückwärts geschlagen. Auch sie zieht aber nur ein Feld weit.
lesson-give = Einen opfern
    .task = Auch Weiß muss schlagen, also kannst du eine Falle stellen. Opfere einen Stein, um zwei zu schlagen.
    .moral = Weiß hat keine Wahl und muss 19x10 schlagen.
lesson-take = Zwei schlagen
    .task = Weiß hat angebissen. Schlag jetzt beide Steine.
    .moral = Gewonnen! **Wer keinen Stein oder keinen Zug mehr hat, verliert.**
lesson-no-mill = Nach { $mv } stehen in keiner Reihe drei deiner Steine.
lesson-bent = Nach { $mv } stehen deine drei Steine über Eck. Sie müssen auf einer geraden Linie stehen.
lesson-allows = { $hinkey ->
    [yes] Nach { $mv } schließt Zahl mit { $reply } eine Mühle und nimmt dir einen Stein.
   *[no] Nach { $mv } schlägt Weiß { $reply }, und du kannst nicht zurückschlagen.
}
lesson-stays-shut = Nach { $mv } bleibt die Mühle zu. Zieh einen ihrer drei Steine.
lesson-plugged = { $mv } öffnet sie, aber Zahl zieht mit { $reply } in die Lücke.
lesson-takes-one = { $mv } ist erlaubt, schlägt aber nur einen.
lesson-no-king = { $mv } erreicht die letzte Reihe ganz oben nicht.
lesson-no-offer = Nach { $mv } hat Weiß nichts zu schlagen.
lesson-forgets-taken = Das sind deine eigenen. Die fünf genommenen gehören dir auch.
lesson-forgets-left = Das sind die genommenen. Deine letzten zwei gehören dir auch noch.
lesson-forgets-both = Wer verliert, geht nie leer aus. Zähl deine eigenen und die genommenen.

## Hints

hint-move = 💡 Probier **{ $mv }**.
hint-threat = { $hinkey ->
    [yes] ⚠️ Der Computer droht mit einer Mühle auf { $places }!
   *[no] ⚠️ Der Computer droht, { $places } zu schlagen!
}

## Puzzles

puzzle-name = { $daily ->
    [yes] 🧩 **Rätsel des Tages**
   *[no] 🧩 **Rätsel { $number }**
}
puzzle-grade = { $grade ->
    [easy] Leicht
    [medium] Mittel
   *[hard] Schwer
}
puzzle-you = Du spielst { $side }.
puzzle-task-win = { $moves ->
    [one] **Gewinne die Partie** in einem Zug.
   *[other] **Gewinne die Partie** in { $moves } Zügen.
}
puzzle-task-gain = { $pieces ->
    [one] { $moves ->
        [one] Finde den besten Weg, **einen { $piece } zu gewinnen**.
       *[other] **Gewinne einen { $piece }** in { $moves } Zügen.
    }
   *[other] { $moves ->
        [one] Finde den besten Weg, **{ $pieces } Steine zu gewinnen**.
       *[other] **Gewinne { $pieces } Steine** in { $moves } Zügen.
    }
}
puzzle-task-hold = Du bist in Gefahr: **Finde den einzigen Zug, der hält.**
puzzle-task-save = Du stehst auf Verlust: **Rette möglichst viele Münzen.** Jeder genommene Stein ist eine mehr.
puzzle-right = ✅ { $mv } ist richtig.
puzzle-go-on = Und jetzt?
puzzle-wrong = { $goal ->
    [hold] ❌ { $mv } hält nicht.
    [save] ❌ { $mv } rettet weniger Münzen.
   *[gain] ❌ { $mv } vergibt den Gewinn.
}
puzzle-allows = { $hinkey ->
    [yes] Das erlaubt eine Mühle mit { $reply }.
   *[no] Das erlaubt { $reply }.
}
puzzle-try-again = Versuch es noch mal.
puzzle-solved = 🎉 **Gelöst!**
puzzle-also = Dein Zug { $mv } geht auch.
puzzle-answer = Der Schlüsselzug ist **{ $mv }**.
puzzle-gives-up = Das ist ein Opfer, das zum Schlagen zwingt.
puzzle-why-gain = Kein anderer Zug bringt Vorteil.
puzzle-why-hold = Nichts anderes hält: Der zweitbeste Zug verliert nach { $line } einen { $piece }.
puzzle-why-save = Damit behältst du **{ $keeps }** der 18 Münzen, mit jedem anderen Zug höchstens { $others_keep }.
puzzle-line = Lösung: { $line }.
puzzle-streak = { $streak ->
    [one] 🔥 Deine Serie: **{ $streak } Tag**. Dein Rekord: { $best }.
   *[other] 🔥 Deine Serie: **{ $streak } Tage**. Dein Rekord: { $best }.
}
puzzle-streak-open = { $streak ->
    [0] Löse es ohne Fehlzug, um eine Serie zu beginnen.
    [one] Löse es ohne Fehlzug, um deine Serie von { $streak } Tag fortzusetzen.
   *[other] Löse es ohne Fehlzug, um deine Serie von { $streak } Tagen fortzusetzen.
}
puzzle-streak-missed = { $best ->
    [0] Für eine Serie zählt nur der erste Versuch.
   *[other] Nur der erste Versuch zählt, deine Serie steht also wieder bei 0. Dein Rekord: { $best }.
}
puzzle-next-day = Das nächste Rätsel kommt { $at }, um Mitternacht UTC.
puzzle-day-over = Der Tag dieses Rätsels ist vorbei, es zählt nicht mehr für deine Serie. Das heutige gibt es mit `/puzzle`.

## Captions

caption-player = Spieler { $number }
caption-to-move = am Zug
caption-must-jump = Schlagzwang
caption-to-place = setzt
caption-to-fly = springt
caption-to-take = nimmt einen
caption-won = gewinnt
caption-lost = verliert
caption-blocked = eingesperrt
caption-resigned = gibt auf
caption-timed-out = Zeit ist um
caption-drew = remis
caption-aborted = abgebrochen
caption-left = übrig
caption-in-hand = Vorrat
caption-hours = { $hours }h { $minutes }m
caption-days = { $days }T { $hours }h
caption-keeps = behält
caption-legend = 3 auf einem Streifen: Mühle
chart-review-pasted = Rückblick
chart-review = Rückblick auf Partie { $number }
chart-advantage = Wer besser stand
chart-keeps = Behaltene Steine
chart-moves = Züge
chart-stats = Letzte gewertete Partien: { $name }
chart-coins-won = Gewonnene Münzen
chart-rating = Wertung
chart-games = Partien

## A board in words

alt-board = Spielbrett für { $game }.
alt-replay = { $moves ->
    [one] Eine Animation über { $moves } Zug, die hier endet.
   *[other] Eine Animation über { $moves } Züge, die hier endet.
}
alt-side = { $side }: { $facts }.
alt-clock = { $side } hat { $time } auf der Uhr.
alt-men = { $count ->
    [one] ein Stein auf { $squares }
   *[other] Steine auf { $squares }
}
alt-kings = { $count ->
    [one] eine Dame auf { $squares }
   *[other] Damen auf { $squares }
}
alt-no-pieces = keine Steine
alt-points = { $count ->
    [0] nichts auf dem Brett
   *[other] auf { $points }
}
alt-mill = Mühle { $points }
alt-in-hand = { $count } im Vorrat
alt-taken = hat { $taken } genommen
alt-turn = { $side } am Zug.
alt-choosing = { $side } spielte { $mv } und darf { $points } nehmen.
alt-mistake = Der Fehler { $mv } ist rot markiert.
alt-suggested = Der Vorschlag des Computers, { $mv }, ist grün markiert.
alt-won = { $side } hat gewonnen.

## Refusals

no-such-command = Diesen Befehl kennt der Bot nicht. Welche er kennt, zeigt `/help`.
no-such-button = Dieser Button funktioniert nicht. Mit `/board` bekommst du ein frisches Brett.
no-button-of-another-game = Dieser Button gehört zu einer anderen Partie, aus der Zeit vor der Wiederherstellung der Bot-Daten. Er hat nichts bewirkt.
no-such-value = Das ist kein gültiger Wert für `{ $option }`.
no-server = Münzen und Ranglisten gehören zu einem Server oder einem Chat mit Freunden. Frag also dort.
no-manager = Dafür brauchst du die Berechtigung „Server verwalten“.
no-challenge-self = Du kannst dich nicht selbst herausfordern. Für eine Partie gegen den Computer nenne diesen Bot oder gib `level` an.
no-challenge-bot = Andere Bots spielen nicht mit. Für eine Partie gegen den Computer nenne diesen Bot oder gib `level` an.
no-member = { $name } ist nicht auf diesem Server oder in diesem Chat und könnte daher nicht annehmen.
no-level-with-person = `level` gilt nur gegen den Computer: Lass entweder das oder `opponent` weg.
no-person-in-dm = Hier kannst du nur gegen den Computer spielen. Fordere Freunde auf einem Server oder in eurem Chat heraus.
no-pace-unreadable = Der Wert bei `pace` ist keine Zeitdauer.
no-pace-unit = Bei `pace` fehlt die Einheit.
no-pace-clockless = Jede Partie hat eine Uhr, und mehr als { $longest } pro Zug gibt es nicht.
no-pace-range = `pace` erlaubt { $shortest } bis { $longest }.
no-pace-increment = Die Zeitgutschrift pro Zug beträgt höchstens { $longest }.
no-pace-fraction = `pace` wird in ganzen Sekunden gezählt.
no-pace-advice = Schreib `30s`, `10 min` oder `2 Tage` als Zeit pro Zug, oder `5+3` für je 5 Minuten plus 3 Sekunden pro Zug.
no-opening-unknown = Keine Eröffnung heißt so. Wähle eine aus der Liste, oder schreib `ballot` oder Züge wie `11-15 23-19 8-11`.
no-opening-length = `opening` erlaubt höchstens { $most } Züge pro Seite.
no-opening-word = „{ $word }“ in `opening` ist kein Zug. Schreib Züge so: `11-15 23-19 8-11`.
no-opening-move = „{ $word }“ in `opening` ist nicht spielbar. { $cause }
no-opening-and-position = Gib `opening` oder `position` an, nicht beides.
no-such-position = Diese `position` ist nicht verwendbar. { $cause }
no-position-over = In dieser `position` ist die Partie schon vorbei.
no-position-in-play = { $own ->
    [yes] Diese Stellung stammt aus einer deiner laufenden Partien oder ähnelt ihr, daher hält sich der Computer heraus.
   *[no] Diese Stellung stammt aus einer laufenden Partie, daher hält sich der Computer bis zu deren Ende heraus.
}
no-already-playing = { $first } und { $second } spielen hier schon { $game }.
no-already-challenged = Du hast diese Person hier schon [herausgefordert]({ $link }).
no-they-challenged = { $name } hat dich hier schon [herausgefordert]({ $link }).
no-need-to-wait = **{ $name }** wartet schon auf genau so eine Partie **{ $game }**. Nimmst du an?
no-away-from-home = Auf diesem Server wird in { $home } gespielt: [Geh dorthin]({ $link }) und versuch es noch mal.
no-more-challenges = { $limit ->
    [one] Du hast { $limit } offene Herausforderung, mehr geht nicht. Brich sie erst ab.
   *[other] Du hast { $limit } offene Herausforderungen, mehr geht nicht. Brich erst eine ab.
}
no-pestering = Zu viele deiner Herausforderungen wurden heute nicht angenommen. Du kannst es { $until } wieder versuchen.
no-more-games = { $limit ->
    [one] { $name } hat { $limit } laufende Partie, mehr geht nicht.
   *[other] { $name } hat { $limit } laufende Partien, mehr geht nicht.
}
no-higher-stake = { $limit ->
    [0] Auf diesem Server sind Einsätze abgeschaltet.
    [one] Der Höchsteinsatz beträgt hier { $limit } Münze pro Stein.
   *[other] Der Höchsteinsatz beträgt hier { $limit } Münzen pro Stein.
}
no-coins-own = Für einen Einsatz von { $stake } sind { $needed } Münzen nötig, und du hast nur { $free } frei.
no-coins-other = Für einen Einsatz von { $stake } sind { $needed } Münzen nötig, und { $name } hat nur { $free } frei.
no-challenge-closed = Diese Herausforderung ist nicht mehr offen.
no-not-invited = Diese Herausforderung ist für { $name }. Starte eine eigene mit `/challenge`.
no-need-to-decline = Diese Herausforderung steht allen offen, du musst sie also nicht ablehnen.
no-own-challenge = Das ist deine eigene Herausforderung. Warte auf Antwort oder drück „Abbrechen“.
no-not-challenger = Nur { $name } oder die Moderation kann sie abbrechen.
no-not-their-rematch = Die Revanche ist für die beiden, die gespielt haben. Beginne eine eigene Partie mit `/challenge`.
no-rival-forgotten = Dein Gegenüber hat Hinkey verlassen. Finde mit `/challenge` jemand anderen.
no-such-game = Diese Partie gibt es hier nicht. Wähle eine aus der Liste bei `game`.
no-game-damaged = Partie { $number } ist beschädigt und nicht spielbar. Die Moderation kann sie mit `/void` beenden, dann gibt es die Münzen zurück.
no-game-of-yours = Du hast hier keine laufende Partie. Schau in `/games` oder beginne eine mit `/challenge`.
no-game-here = Hier spielt niemand. Schau in `/games` oder beginne eine Partie mit `/challenge`.
no-finished-game = Hier wurde noch keine Partie beendet. Eine laufende kannst du mit `/watch` durchgehen.
no-game-elsewhere = Diese Partie läuft in { $channel }: [Geh dorthin]({ $link }) und nutze `/board`.
no-bystander = Hier spielen { $first } und { $second }. Drück zum Zuschauen „Mehr“ oder beginne eine eigene Partie mit `/challenge`.
no-game-over = Diese Partie ist vorbei.
no-not-your-turn = Du bist nicht dran: { $name } ist am Zug.
no-turn-of-yours = Du bist hier in keiner deiner Partien am Zug.
no-game-fits = Dieser Zug ist hier in keiner deiner Partien erlaubt. Gib `game` an, um den Grund zu erfahren.
no-finish-capture = Um { $mv } abzuschließen, gib `x` und den Punkt ein, von dem du nimmst.
no-moved-on = Die Partie war schon weiter, daher wurde nichts gezogen.
no-old-board = Das war ein altes Brett, daher wurde nichts gezogen. Das aktuelle steht weiter unten.
no-emptied-board = Das war ein altes Brett, daher wurde nichts gezogen. Mit `/board` findest du die Partie.
no-still-choosing = Wähle jetzt, welchen Stein du nimmst, oder drück „Zurück“.
no-board-in-use = Vielleicht tippt gleich jemand auf das Brett, daher bleibt es, wo es ist.
no-board-just-moved = Das Brett wurde gerade erst nach unten geholt.
no-claim = In dieser Partie gibt es für dich nichts zu reklamieren.
no-hint = Tipps gibt es nur in Partien gegen den Computer.
no-move-to-take-back = Du hast keinen Zug, den du zurücknehmen könntest.
no-offer-standing = { $kind ->
    [draw] [Ein Remisangebot]({ $link }) wartet noch auf Antwort.
   *[takeback] [Eine Bitte um Rücknahme]({ $link }) wartet noch auf Antwort.
}
no-offer-too-soon = { $kind ->
    [draw] { $turns ->
        [one] Du hast erst kürzlich Remis angeboten. In { $turns } Zug kannst du wieder fragen.
       *[other] Du hast erst kürzlich Remis angeboten. In { $turns } Zügen kannst du wieder fragen.
    }
   *[takeback] { $turns ->
        [one] Du hast erst kürzlich um Rücknahme gebeten. In { $turns } Zug kannst du wieder fragen.
       *[other] Du hast erst kürzlich um Rücknahme gebeten. In { $turns } Zügen kannst du wieder fragen.
    }
}
no-offer-closed = Diese Anfrage ist nicht mehr offen.
no-own-offer = Das ist deine eigene Anfrage: Nur dein Gegenüber kann sie beantworten.
no-more-followers = Dieser Partie folgen schon { $limit } Personen, mehr geht nicht.
no-still-live = Diese Partie läuft noch. Einen Rückblick gibt es nur für beendete Partien.
no-moves = In dieser Partie wurde kein Zug gemacht.
no-game-and-file = Gib nur eins an: `game`, `pdn` oder `file`.
no-analysis-of-live-game = Diese Partie läuft noch, daher hält sich der Computer heraus.
no-second-game-with-computer = Diese Partie gegen den Computer läuft noch. Nutze dort `/takeback` oder gib sie erst auf.
no-longer-line = Mehr Züge passen nicht in diese Variante. Kopiere zum Weitermachen die Stellung und gib sie bei `/watch` als `pdn` an.
no-larger-file = Diese Datei ist zu groß. Erlaubt sind { $mebibytes } MiB: Teile sie auf oder füge eine einzelne Partie ein.
no-download = Die Datei ließ sich nicht von Discord herunterladen. Häng sie noch mal an oder füge die Partie als `pdn` ein.
no-longer-game = Diese Partie ist zu lang zum Öffnen. Erlaubt sind { $moves } Züge und, samt Kommentaren, { $kibibytes } KiB.
no-paste = { $days ->
    [one] Diese Partie ist nicht mehr gespeichert: Füge sie neu ein oder häng sie an. Deine letzten { $count } Importe bleiben { $days } Tag erhalten.
   *[other] Diese Partie ist nicht mehr gespeichert: Füge sie neu ein oder häng sie an. Deine letzten { $count } Importe bleiben { $days } Tage erhalten.
}
no-history = { $filtered ->
    [yes] Dazu passt keine deiner beendeten Partien. `/history` ohne Optionen zeigt alle.
   *[no] Du hast noch keine Partie beendet. Beginne eine mit `/challenge`.
}
no-already-shared = Das wurde schon geteilt.
no-bot-record = Bots haben weder Geldbeutel noch Statistik.
no-versus-self = Zum direkten Vergleich gehören zwei verschiedene Personen.
no-such-season = Diese Saison gab es hier nicht. Die aktuelle zeigt `/leaderboard`.
no-season-over = Saison { $season } ist schon beendet. Ihre Tabelle zeigt `/leaderboard`.
no-void-own = Deine eigene Partie kannst du nicht annullieren. Frag jemand anderen aus der Moderation, oder nutze `/resign`, falls sie noch läuft.
no-already-void = Diese Partie wurde schon annulliert.
no-result-to-void = In dieser Partie flossen keine Münzen, und sie zählt für keine Rangliste. Es gibt also nichts zu annullieren.

## Apologies

error-flooding = Das ging zu schnell: Warte ein paar Sekunden und versuch es dann noch mal.
error-busy = Der Bot ist ausgelastet und hat nichts getan. Bitte versuch es gleich noch mal.
error-storage = Der Bot kommt gerade nicht an seine Daten, daher wurde nichts geändert. Bitte versuch es gleich noch mal.
error-unsure = Der Bot konnte das nicht bestätigen. Sieh mit `/board` nach und versuch es noch mal, falls es fehlt.
error-bug = Entschuldige, da ging etwas schief. Deine Partien und Münzen sind sicher: Sieh mit `/board` nach und versuch es noch mal.
error-unreadable = Entschuldige, das konnte der Bot nicht lesen, daher ist nichts passiert. Bitte versuch es noch mal.
error-not-shown = Discord wollte die Antwort des Bots nicht anzeigen. Sieh mit `/board` nach oder frag die Moderation nach den Berechtigungen des Bots und AutoMod.
error-challenge-turned-private = Dein Gegenüber konnte die Herausforderung nicht sehen, daher wurde sie zurückgezogen und keine Münze gesetzt. Wo dir die Berechtigung „Externe Apps verwenden“ fehlt, zeigt Discord die Antworten einer App nur dir. Spiel in einer DM oder frag die Moderation.
error-turned-private = Das hat gezählt, aber dein Gegenüber sieht es noch nicht: Wo dir die Berechtigung „Externe Apps verwenden“ fehlt, zeigt Discord die Antworten einer App nur dir. Nutze die Buttons am Brett statt Befehlen, oder bitte dein Gegenüber, „Mehr“ zu drücken.
error-challenge-filtered = AutoMod hat die Herausforderung auf diesem Server blockiert, daher wurde sie zurückgezogen. Frag die Moderation oder nimm einen anderen Kanal.

## Refused moves, positions and files

move-too-long = Ein Zug hat höchstens { $most } Zeichen.
move-not-checkers = Das ist kein Zug. Schreib etwa 11-15 oder 9x18x27.
move-not-hinkey = Das ist kein Zug. Schreib etwa d2, d2-d3 oder d2-d3xa1.
move-other-game = { $mv } ist ein Zug aus einem anderen Spiel.
move-not-whole = { $mv } ist hier kein vollständiger Zug. Spiel { $moves }.
move-occupied = { $at } ist besetzt.
move-over-by-repetition = Die Partie ist vorbei: Remis durch Stellungswiederholung.
move-over-by-no-progress = Die Partie ist vorbei: Remis mangels Fortschritt.
move-over-by-block = Die Partie ist vorbei: Die Seite am Zug ist eingesperrt.
move-over-by-capture = Die Partie ist vorbei: Eine Seite hat zu wenige Steine.
move-no-piece = Auf { $at } steht kein Stein.
move-not-your-piece = Der Stein auf { $at } gehört nicht dir.
move-piece-stays = Der Stein muss { $at } verlassen.
move-piece-stuck = Der Stein auf { $at } kann nicht ziehen.
move-where-to = Gib an, wohin der Stein von { $at } zieht: { $moves }.
move-which-jump = Gib an, wie du schlägst: { $moves }.
move-must-jump = Du musst schlagen: { $moves }.
move-jump-unfinished = Du musst weiterschlagen: { $moves }.
move-jump-ends = Der Schlagzug endet auf { $at }: { $mv }.
move-crowning-ends = Auf { $at } wird der Stein zur Dame, und damit endet der Zug: { $mv }.
move-step-ends = Nach einem Schritt ist der Zug zu Ende: { $mv }.
move-step-too-far = { $to } grenzt nicht an { $from }. Ein Stein zieht ein Feld diagonal.
move-step-backward = Nur eine Dame darf rückwärts ziehen.
move-jump-backward = Nur eine Dame darf rückwärts schlagen.
move-jump-own = Deinen eigenen Stein auf { $at } darfst du nicht überspringen.
move-jump-nothing = Auf { $at } gibt es nichts zu schlagen.
move-which-capture = Gib an, welchen Stein du nimmst: { $moves }.
move-capture-first = Nenne erst deinen Zug, dann den Stein, den du nimmst, etwa d2-d3xa1.
move-two-captures = Ein Zug nimmt höchstens einen Stein, auch bei zwei Mühlen.
move-two-slides = Ein Stein zieht nur einmal pro Zug. Schreib etwa d2-d3 oder d2-d3xa1.
move-still-placing = Gezogen wird erst, wenn alle Steine gesetzt sind, und du hast noch { $left } im Vorrat.
move-empty-hand = Du hast keinen Stein mehr zu setzen. Gib an, welcher Stein wohin zieht, etwa d2-d3.
move-empty-hand-near = Du hast keinen Stein mehr zu setzen. Gib an, welcher Stein wohin zieht, etwa { $moves }.
move-slide-too-far = { $to } grenzt nicht an { $from }, und springen darf nur, wer noch genau drei Steine hat.
move-no-formation = { $mv } schließt keine Mühle und nimmt daher nichts.
move-in-formation = { $at } steht in einer Mühle und darf nicht genommen werden.
move-all-in-formation = { $at } steht wie alle anderen in einer Mühle, daher nimmt { $mv } nichts.
move-take-nothing = Auf { $at } steht kein Stein zum Nehmen.
move-take-own = Deinen eigenen Stein auf { $at } darfst du nicht nehmen.
position-too-long = Eine Stellung hat höchstens { $most } Zeichen.
position-checkers-parts = Eine Dame-Stellung hat drei Teile, etwa B:W21,22,K30:B1,2,K9.
position-checkers-turn = Eine Dame-Stellung beginnt mit der Seite am Zug: B (Schwarz) oder W (Weiß).
position-checkers-sides = Eine Steinliste muss mit W beginnen, die andere mit B.
position-checkers-list = Nenne für jede Seite die Felder ihrer Steine, etwa W21,22,K30 oder B1-12.
position-backward-range = Der Bereich { $range } läuft rückwärts.
position-square-twice = Feld { $at } kommt zweimal vor.
position-too-many-pieces = { $side ->
    [first] Schwarz hat { $count } Steine, erlaubt sind höchstens { $most }.
   *[second] Weiß hat { $count } Steine, erlaubt sind höchstens { $most }.
}
position-uncrowned = { $side ->
    [first] Ein schwarzer Stein auf { $at } wäre schon eine Dame: Schreib K{ $at }.
   *[second] Ein weißer Stein auf { $at } wäre schon eine Dame: Schreib K{ $at }.
}
position-empty-board = Das Brett ist leer.
position-hinkey-parts = Eine Hinkey-Stellung hat fünf Teile, etwa H:Ha1,d2:Tb4,g7:7:7.
position-hinkey-turn = Eine Hinkey-Stellung beginnt mit der Seite am Zug: H (Kopf) oder T (Zahl).
position-hinkey-sides = Die erste Punktliste muss mit H beginnen, die zweite mit T.
position-hinkey-list = Nenne für jede Seite die Punkte ihrer Steine, etwa Ha1,d2.
position-point-twice = Punkt { $at } kommt zweimal vor.
position-hand = Der Vorrat muss eine Zahl von 0 bis { $most } sein.
position-too-many-coins = { $side ->
    [first] Kopf hat { $count } Steine, erlaubt sind höchstens { $most }.
   *[second] Zahl hat { $count } Steine, erlaubt sind höchstens { $most }.
}
position-rings = Eine Stellung in Ringschreibweise hat drei Ringe zu acht Punkten, dann die Seite am Zug, die Phase, die Aktion und vier Zähler.
position-ring-counts = Die Zahl der Steine auf dem Brett passt nicht zu den Ringen.
position-capture-pending = Die Stellung steht mitten in einem Zug: Ein Stein muss noch genommen werden.
position-too-few-coins = Keine Seite hat die drei Steine, die man zum Spielen braucht.
position-uneven-hands = { $side ->
    [first] Gesetzt wird abwechselnd. Kopf ist am Zug und muss daher gleich viele Steine im Vorrat haben wie Zahl oder einen mehr.
   *[second] Gesetzt wird abwechselnd. Zahl ist am Zug und muss daher gleich viele Steine im Vorrat haben wie Kopf oder einen mehr.
}
place-square-number = Ein Feld { $name } gibt es nicht: Die Felder gehen von 1 bis 32.
place-square-name = Ein Feld { $name } gibt es nicht: Die Felder gehen von a1 bis h8.
place-light-square = Auf { $name } wird nicht gespielt.
place-point-number = Einen Punkt { $name } gibt es nicht: Punkte haben Namen wie d2.
place-point-name = Einen Punkt { $name } gibt es auf dem Brett nicht.
file-too-large = Eine Partiedatei darf höchstens { $mebibytes } MiB groß sein.
file-not-text = Die Datei ist kein Text in UTF-8, UTF-16 oder Latin-1.
file-no-game = Keine Partie gefunden. Füge PDN ein oder Züge wie `11-15 23-19` oder `d2 f4`.
file-too-many-tags = Eine Partie hat höchstens { $most } Tags.
file-too-many-moves = Eine Partie hat höchstens { $most } Züge.
file-tag-too-long = Ein Tag ist länger als { $most } Bytes.
file-too-deep = Varianten sind tiefer als { $most } Ebenen verschachtelt.
file-open-tag = Ein mit `[` geöffnetes Tag wird nie geschlossen.
file-open-comment = Ein mit `{"{"}` geöffneter Kommentar wird nie geschlossen.
file-open-variation = Eine mit `(` geöffnete Variante wird nie geschlossen.
file-not-a-move = „{ $written }“ ist kein Zug.
file-ambiguous = Gemeint sein könnte { $moves }, und der Rest der Partie klärt es nicht.
file-move-or-note = Das kann ein Zug oder Teil einer Anmerkung sein. Schreib die Zugnummer davor oder setz die Anmerkung in geschweifte Klammern.
file-miscounted = Zug { $number } enthält nicht genau einen Zug pro Seite.
file-points-or-numbers = Zugnummern und nummerierte Punkte sind nicht zu unterscheiden. Schreib hinter jede Zugnummer ein „.“.
file-other-morris = Das ist eine andere Mühle-Variante, nicht die mit neun Steinen.
file-too-many-readings = Es müssten mehr als { $most } Lesarten geprüft werden. Schreib die Züge vollständig aus.
file-other-kind = Laut den Tags ist das { $kind }, nicht englische Dame.
draughts-name = { $kind ->
    [international] internationale Dame
    [italian] italienische Dame
    [pool] Pool-Dame
    [spanish] spanische Dame
    [russian] russische Dame
    [brazilian] brasilianische Dame
    [canadian] kanadische Dame
    [portuguese] portugiesische Dame
    [czech] tschechische Dame
    [turkish] türkische Dame
    [thai] thailändische Dame
    [frisian] friesische Dame
    [spantsiretti] Spantsiretti-Dame
   *[other] eine andere Variante
}
file-other-game-type = GameType { $number } ist nicht englische Dame, das wäre 21.
file-high-squares = Das ist eine andere Variante, nicht englische Dame: Es gibt Feldnummern über 32.
file-large-board-opening = Das ist eine andere Variante, nicht englische Dame: Sie beginnt wie auf einem 10x10-Brett.
file-white-first = Das ist eine andere Variante, nicht englische Dame: Weiß beginnt.
file-position = Das FEN-Tag ist nicht verwendbar. { $cause }
file-at-line = Die Partie ist in Zeile { $line } nicht lesbar. { $cause }
file-at-move = Die Partie ist in Zeile { $line }, Zug { $number } ({ $written }) nicht lesbar. { $cause }

## The demo

demo =
    .title = Hinkey-Demo
    .sidebar = Chats und Mitglieder
    .chats = Chats
    .threads = Threads
    .friends = DM unter Freunden
    .members = Mitglieder
    .try = Ausprobieren
    .cows = Kühe auf einem Boot
    .in-a-thread = Eine Partie im Thread
    .note = Der echte Bot, auf deinem Computer. Die Partien bleiben, bis du ihn beendest.
    .back = Zurück zu game-night
    .you-are = Du bist
    .welcome = Setz dich dazu
    .about-dm = Das ist eine DM der beiden Spielenden. Der Bot ist nicht dabei, und sie hat eigene Geldbeutel.
    .about-hinkey = Mühle mit Münzen als Steinen: Was du nimmst, behältst du.
    .checkers = Dame
    .about-checkers = Englische Dame (8×8): Schlagzwang mit freier Wahl, Steine schlagen nur vorwärts, Damen ziehen nur ein Feld weit.
    .learn = Lernen
    .play-computer = Gegen den Computer
    .play-both = Beide Seiten spielen
    .archived = Dieser Thread ist archiviert. Ein Klick oder Befehl öffnet ihn wieder.
    .messages = Nachrichten
    .close = Schließen
    .command = Befehl
    .placeholder = Gib / für Befehle ein
    .attach = Partiedatei anhängen
    .send = Senden
    .how = Lerne ein Spiel oder starte eins per Klick, oder gib unten / ein.
    .seats = Wechsle oben den Platz, um die andere Seite zu spielen oder zuzuschauen.
    .seats-in-dm = Wechsle oben den Platz, um die andere Seite zu spielen.
    .language = Sprache
    .dismiss = Verwerfen
    .only-you = Nur du kannst das sehen
    .thinking = Denkt nach …
    .used = verwendete
    .manager = Admin
    .open-thread = Thread öffnen
    .archived-thread = Archivierter Thread
    .deleted = Diese Nachricht wurde gelöscht.
    .no-answer = Die Demo hat nicht geantwortet.
    .offline = Die Demo wurde beendet oder ist nicht erreichbar. „hinkey demo“ startet sie neu.
    .bot = Bot
    .dm = DM
    .no-script = Die Demo braucht JavaScript.
demo-spectator = Zuschauer

## Why the demo's command box refused a line

demo-no-command = Das ist kein Befehl. Gib / ein, um alle zu sehen.
demo-bare-move = Für diesen Zug gib ein: /move { $mv }
demo-which-command = Wähle: { $commands }.
demo-not-manager = /{ $command } braucht die Berechtigung „Server verwalten“, und die hat nur der Zuschauer.
demo-no-options = /{ $command } hat keine Optionen.
demo-no-such-option = /{ $command } hat keine Option „{ $option }“. Es gibt: { $options }.
demo-no-colon = Zwischen „{ $option }“ und den Wert gehört ein Doppelpunkt, etwa { $option }:…
demo-given-twice = „{ $option }“ ist doppelt angegeben.
demo-no-value = „{ $option }“ braucht einen Wert.
demo-long-value = „{ $option }“ darf höchstens { $most } Zeichen haben.
demo-not-one-of = „{ $option }“ erlaubt diese Werte: { $values }.
demo-not-a-number = „{ $option }“ muss eine ganze Zahl von { $least } bis { $most } sein.
demo-not-a-flag = „{ $option }“ muss true oder false sein.
demo-no-file = Wähle zuerst mit dem Button 📎 die Datei aus.
