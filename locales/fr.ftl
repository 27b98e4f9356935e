### Français. Model-written, and not yet reviewed by native speakers.
###
### Glossary: checkers = dames (anglaises); piece, man = pion; king = dame; jump = prise, rafle; mill = moulin; place, slide,
### fly = poser, glisser, voler; point = point; square = case; game = partie; draw = nulle; no game = partie annulée; void = invalider;
### takeback = reprise; coin = pièce (never a piece on the board); stake = mise; purse = bourse; ledger = relevé;
### tally = comptes; rating = cote; rated = classée; look = thème; puzzle = problème; review = bilan; ballot = tirage.
### Forms: .subject starts a sentence, .object stands inside one, .number picks the verb; a game has .of (de) and .at (à).

## Language

language-name = Français

## Commands

command-challenge = Lancer un défi à quelqu’un
command-challenge-checkers = Lancer une partie de dames anglaises
    .opponent = Ton adversaire. Ce bot : un ordinateur à ton niveau. Si vide, tout le monde peut accepter
    .side = Si tu commences ou non (au hasard par défaut)
    .pace = La cadence : 5+3 pour toute la partie, ou un temps par coup comme 30s ou 2 jours
    .look = L’apparence du plateau
    .level = Jouer contre l’ordinateur, de 1 (tranquille) à 6 (le plus fort)
    .position = Partir de cette position, sans mise ni effet sur la cote
    .rated = False pour une partie non classée, pour apprendre le jeu à quelqu’un
    .games = Jouer un match au meilleur de ce nombre de parties
    .opening = Les premiers coups : ballot pour en tirer trois au sort, un nom comme Old Fourteenth, ou des coups
command-challenge-hinkey = Lancer une partie de Hinkey : le jeu du moulin, pour des pièces
    .opponent = { command-challenge-checkers.opponent }
    .stake = Pièces par pion : 1 par défaut, 0 pour jouer sans mise
    .rules = Si un pion dans un moulin peut parfois être pris
    .side = { command-challenge-checkers.side }
    .pace = { command-challenge-checkers.pace }
    .look = { command-challenge-checkers.look }
    .level = { command-challenge-checkers.level }
    .position = { command-challenge-checkers.position }
    .rated = { command-challenge-checkers.rated }
    .games = { command-challenge-checkers.games }
command-move = Jouer un coup
    .move = Par exemple 11-15, d2 ou d2-d3xa1
    .game = Quelle partie, s’il y en a plusieurs
command-board = Ramener le plateau en bas du salon
    .game = { command-move.game }
command-resign = Abandonner ta partie
    .game = { command-move.game }
command-draw = Proposer la nulle
    .game = { command-move.game }
command-takeback = Demander à reprendre ton dernier coup
    .game = { command-move.game }
command-games = Trouver un adversaire ou une partie à regarder, et voir tes parties
command-watch = Regarder ou analyser une partie en privé
    .game = { command-move.game }
    .pdn = Ouvrir plutôt une partie, une suite de coups ou une position collée
    .file = Ouvrir plutôt un fichier de partie
command-replay = Publier une partie en animation, avec son fichier
    .game = { command-move.game }
    .pdn = Rejouer plutôt une partie ou une suite de coups collée
    .file = Rejouer plutôt un fichier de partie
    .flip = Retourner le plateau
command-review = Trouver les tournants d’une partie terminée
    .game = { command-move.game }
command-tournament = Organiser un tournoi dans ce salon
command-tournament-create = Ouvrir les inscriptions à un tournoi
    .game = Le jeu du tournoi
    .format = Qui joue contre qui
    .entry = Le droit d’entrée en pièces, qui finance les prix (gratuit par défaut)
    .pace = La cadence de chaque partie, comme 5+3 ou 30s
    .rounds = En système suisse : le nombre de rondes (par défaut, assez pour désigner un vainqueur)
    .opening = Aux dames : ballot, un nom ou des coups. Chaque paire joue l’ouverture avec les deux couleurs
command-tournament-show = Voir les appariements et le classement du tournoi de ce salon
command-tournament-cancel = Annuler le tournoi de ce salon et rembourser les droits d’entrée
command-history = Lister, ouvrir et télécharger tes parties terminées
    .opponent = Seulement tes parties contre cette personne
    .game = Seulement les dames, ou seulement le Hinkey
command-purse = Voir combien de pièces tu as
    .player = La bourse de qui
command-ledger = Voir d’où viennent tes pièces et où elles sont passées
command-stats = Voir les résultats, les cotes, les gains et les meilleurs niveaux battus
    .player = Le palmarès de qui
    .versus = Le face-à-face avec cette personne
command-leaderboard = Voir qui est en tête sur ce serveur ou dans cette conversation
    .by = Le critère du classement
    .period = Pour les pièces : cette saison, ou depuis le début
command-tally = Voir qui a gagné combien contre qui, sur ce serveur ou dans cette conversation
    .period = La période à compter
    .player = Les comptes de cette personne contre tout le monde
command-season = Les saisons du classement des pièces
command-season-end = Clore la saison : garder son classement et réinitialiser toutes les bourses
command-help = Lire les règles et voir ce que le bot sait faire
    .topic = Le sujet à lire
command-learn = Apprendre un jeu en six courtes leçons, en privé
    .game = Quel jeu (Hinkey par défaut)
command-puzzle = Tenter le problème du jour en privé, puis d’autres
    .game = { command-learn.game }
command-preferences = Voir ou changer tes préférences : mentions, coups forcés, aides et thèmes
    .pings = Si le bot peut te mentionner
    .text-board = Décrire aussi le plateau en mots, pour les lecteurs d’écran
    .forced-moves = Jouer les coups forcés à ma place : quand un seul coup est permis
    .ask-first = Demander avant de jouer : un coup choisi par bouton attend ma confirmation
    .star-hints = Marquer d’une ★ les coups qui font un moulin. False pour s’en passer
    .dm-reminders = M’envoyer un MP quand une partie lente attend mon coup
    .bottom = Le sens du plateau à ton tour : quel camp est en bas
    .checkers-look = Le thème des parties de dames que tu lances
    .hinkey-look = Le thème des parties de Hinkey que tu lances
command-forget = Effacer du bot ton identifiant et ton nom, sur tous les serveurs
command-settings = Voir ou changer les mises et les réglages par défaut de ce serveur
    .stakes = Si l’on peut jouer pour des pièces
    .highest-stake = Le maximum de pièces par pion
    .starting-purse = Les pièces que chacun reçoit au départ
    .pace = La cadence par défaut des deux jeux, comme 5+3, 10 min ou 3 jours
    .checkers-pace = La cadence par défaut aux dames
    .hinkey-pace = La cadence par défaut au Hinkey
    .rules = Les règles par défaut du Hinkey
    .checkers-look = Le thème par défaut des dames
    .hinkey-look = Le thème par défaut du Hinkey
    .threads = Donner à chaque partie son propre fil
    .home = Faire de ce salon le seul endroit où jouer
    .language = La langue des plateaux et des autres messages publics
command-void = Invalider une partie bloquée, ou le résultat d’une partie terminée
    .game = La partie à invalider

## Choices

choice-language-auto = auto : la langue de la communauté, sinon celle de qui lance le défi
choice-look-classic = classique : Noirs contre Blancs
choice-look-club = club : Rouges contre Blancs, sur vert et beige
choice-look-coins = pièces : pile et face
choice-look-round = rond : des pièces sur trois anneaux
choice-look-cows = vaches : deux troupeaux sur un bateau
choice-look-smooches = tendresse : bisous contre câlins
choice-format-round-robin = toutes rondes : tout le monde se rencontre, jusqu’à 12
choice-format-swiss = système suisse : quelques rondes entre scores voisins, jusqu’à 64
choice-format-knockout = élimination directe : une défaite et c’est fini, jusqu’à 64
choice-game-checkers = dames
choice-game-hinkey = Hinkey
choice-rules-hinkey = hinkey : un pion dans un moulin est toujours à l’abri
choice-rules-morris = morris : un pion dans un moulin peut être pris s’il n’y en a pas d’autre
choice-side-first = je commence
choice-side-second = je joue en second
choice-side-random = au hasard
choice-bottom-auto = auto : ton camp contre l’ordinateur et aux dames en cadence lente
choice-bottom-mine = le mien : toujours ton camp
choice-bottom-fixed = fixe : le plateau ne tourne jamais
choice-ranking-coins = pièces gagnées
choice-ranking-checkers = cote aux dames
choice-ranking-hinkey = cote au Hinkey
choice-ranking-optimal-losses = défaites optimales
choice-period-tonight = ce soir : les 12 dernières heures
choice-period-week = cette semaine : les 7 derniers jours
choice-period-season = cette saison
choice-period-all = depuis le début
choice-topic-checkers = dames
choice-topic-hinkey = Hinkey
choice-topic-coins = pièces
choice-topic-commands = commandes

## Lists and names

list-and = { $earlier } et { $last }
list-or = { $earlier } ou { $last }
list-semicolon = { "\u00A0; " }
name-unknown = Anonyme
list-or-others = { $others ->
    [one] { $earlier } ou { $others } autre
   *[other] { $earlier } ou { $others } autres
}
name-computer = Ordinateur
    .subject = L’ordinateur
    .object = l’ordinateur
name-computer-at = Ordinateur (niveau { $level })
    .subject = L’ordinateur (niveau { $level })
    .object = l’ordinateur (niveau { $level })
name-forgotten = Ex-membre
versus = { $first } vs { $second }
game-name = { $rules ->
    [checkers] Dames
    [morris] Hinkey (règles morris)
   *[hinkey] Hinkey
}
    .of = { $rules ->
        [checkers] de dames
        [morris] de Hinkey (règles morris)
       *[hinkey] de Hinkey
    }
    .at = { $rules ->
        [checkers] aux dames
        [morris] au Hinkey (règles morris)
       *[hinkey] au Hinkey
    }
look-name = { $look ->
    [classic] classique
    [club] club
    [round] rond
    [cows] vaches
    [smooches] tendresse
   *[coins] pièces
}
piece-checkers = pion
piece-hinkey = pion
side-name = { $side ->
    [first] { $look ->
        [classic] Noirs
        [club] Rouges
        [cows] Brunes
        [smooches] Bisous
       *[coins] Face
    }
   *[second] { $look ->
        [classic] Blancs
        [club] Blancs
        [cows] Tachetées
        [smooches] Câlins
       *[coins] Pile
    }
}
    .subject = { $side ->
        [first] { $look ->
            [classic] Les Noirs
            [club] Les Rouges
            [cows] Les Brunes
            [smooches] Les Bisous
           *[coins] Face
        }
       *[second] { $look ->
            [classic] Les Blancs
            [club] Les Blancs
            [cows] Les Tachetées
            [smooches] Les Câlins
           *[coins] Pile
        }
    }
    .object = { $side ->
        [first] { $look ->
            [classic] les Noirs
            [club] les Rouges
            [cows] les Brunes
            [smooches] les Bisous
           *[coins] Face
        }
       *[second] { $look ->
            [classic] les Blancs
            [club] les Blancs
            [cows] les Tachetées
            [smooches] les Câlins
           *[coins] Pile
        }
    }
    .number = { $look ->
        [classic] plural
        [club] plural
        [cows] plural
        [smooches] plural
       *[coins] singular
    }

## Times and amounts

time-days = { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}
time-hours = { $hours ->
    [one] { $hours } heure
   *[other] { $hours } heures
}
time-minutes = { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
}
time-seconds = { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
}
pace-per-move = { $time } par coup
pace-whole-game = { $time } par camp pour toute la partie
pace-with-increment = { $time } par camp pour la partie, plus { $increment } par coup
decimal-mark = { "," }
typed-pace =
    .seconds = seconde, secondes, sec
    .minutes = minute, minutes, min, mn
    .hours = heure, heures, h
    .days = jour, jours, j
    .weeks = semaine, semaines, sem
    .one = un, une
    .and = et
    .each-move = par coup, le coup, par tour
    .whole-game = par partie, la partie, par camp, pour toute la partie
typed-ballot = tirage
play-money = Les pièces sont une monnaie fictive, propre à ce serveur ou à cette conversation. Elles ne s’achètent pas, ne se vendent pas et ne se donnent pas.

## Titles

title-pasted = { $count ->
    [one] partie collée
   *[other] partie collée { $number } sur { $count }
}
title-number = partie { $number }
title-stake = { $stake ->
    [one] { $stake } pièce par pion
   *[other] { $stake } pièces par pion
}
title-fixture = tournoi, ronde { $round }
title-no-stake = sans mise
title-unrated = non classée
title-set-position = position choisie
title-level = { $whole ->
    [1] niveau { $level }, Débutant
    [2] niveau { $level }, Amateur
    [3] niveau { $level }, Solide
    [4] niveau { $level }, Affûté
    [5] niveau { $level }, Expert
   *[6] niveau { $level }, Maître
}

## Buttons

button-accept = Accepter
button-analyse = Analyse
button-analyse-point = Analyse { $index }
button-all-time = Total
button-ask-first = Confirmation
button-back = Retour
button-best = { $mv } ★
button-bottom = Camp en bas
button-bring-board = Ramener le plateau en bas
button-cancel = Annuler
button-cancel-challenge = Annuler ce défi
button-claim = Réclamer
button-close-analysis = Fermer
button-coins = Pièces
button-commands = Commandes
button-confirm = { $mv } ✓ Confirmer
button-copy-position = Copier la position
button-daily-puzzle = { $hinkey ->
    [yes] Problème de Hinkey
   *[no] Problème de dames
}
button-decline = Refuser
button-download = Tout télécharger
button-draw = Nulle
button-first = Début
button-flip = Pivoter
button-fly = Vol { $point }
button-follow = Suivre
button-forced-moves = Coups forcés
button-end = Clore
button-forget = Effacer
button-forward = Suite
button-hint = Indice
button-join = S’inscrire
button-keep-playing = Continuer
button-latest = Fin
button-learn = { $hinkey ->
    [yes] Apprendre le Hinkey
   *[no] Apprendre les dames
}
button-learn-either = Apprendre
button-leave = Quitter
button-lesson-coins = { $coins ->
    [0] Rien
    [one] { $coins } pièce
   *[other] { $coins } pièces
}
button-more = Plus
button-move-in = { $mv } · { $game }
button-moves = Coups
button-ledger-file = Télécharger le CSV
button-newer = Plus récent
button-next = Suivant
button-next-puzzle = Problème suivant
button-older = Plus ancien
button-older-file = Lignes antérieures
button-other-game = { $game } : { $players }
button-own-game = { $game } contre { FORM($rival, "object") }
button-period = { $period ->
    [tonight] Ce soir
    [week] Semaine
    [season] Saison
   *[all] Total
}
button-pings = Mentions
button-dm-reminders = Rappels en MP
button-play-anyone = { $hinkey ->
    [yes] Hinkey : défi ouvert à tous
   *[no] Dames : défi ouvert à tous
}
button-play-computer = { $hinkey ->
    [yes] Hinkey contre l’ordinateur
   *[no] Dames contre l’ordinateur
}
button-play-for = Miser { $stake } par pion
button-play-from-here = Jouer d’ici
button-play-free = Jouer sans mise
button-play-hint = { $mv } ✓ Jouer
button-previous = Précédent
button-refresh = Actualiser
button-ranking = { $by ->
    [checkers] Dames
    [hinkey] Hinkey
    [optimal-losses] Défaites optimales
   *[coins] Pièces
}
button-rematch = Revanche
button-easier = Moins dur
button-harder = Plus dur
button-replay = Revoir
button-resign = Abandon
button-review = Bilan
button-rules = Règles
button-season = Saison { $season }
button-server-looks = Thèmes du serveur
button-share = Partager
button-show-answer = Solution
button-show-tournament = L’afficher
button-standings = Classement
button-start = Lancer
button-stay-in = Rester
button-step-back = Reculer
button-star-hints = Aides ★
button-take = Prise { $point }
button-takeback = Reprise
button-text-board = Plateau texte
button-unfollow = Ne plus suivre
button-this-season = Cette saison
button-void = Invalider
button-watch = Regarder
button-accept-challenge = Accepter { $number }
button-cancel-numbered = Annuler { $number }
button-post-mine = Publier le mien
button-watch-game = Regarder { $number }
menu-move = Choisir un coup
menu-move-from = Jouer depuis { $origins }
menu-take = Prendre un pion

## A live board

keeps-pieces = { $first_keeps ->
    [one] { $first } garde **{ $first_keeps }** pion, { $second } **{ $second_keeps }**
   *[other] { $first } garde **{ $first_keeps }** pions, { $second } **{ $second_keeps }**
}
keeps-coins = { $ahead ->
    [first] { $first } garde **{ $first_keeps }** pièces (+{ $lead }), { $second } **{ $second_keeps }**
    [second] { $first } garde **{ $first_keeps }** pièces, { $second } **{ $second_keeps }** (+{ $lead })
   *[nobody] { $first } garde **{ $first_keeps }** pièces, { $second } **{ $second_keeps }**
}
board-watching = { $count ->
    [one] 👀 { $count } regarde
   *[other] 👀 { $count } regardent
}
board-turn = { FORM($name, "number") ->
    [plural] **{ FORM($name, "subject") } ont le trait.**
   *[other] **{ FORM($name, "subject") } a le trait.**
}
board-your-move = À toi, { $you } !
board-accepted = C’est parti, { $you } !
board-thinking = **L’ordinateur réfléchit…**
board-forced = **Coup forcé pour { FORM($name, "object") }…**
board-fixture = Tournoi, ronde { $round }.
board-taken-back = Un coup a été repris.
played-step = { $crowns ->
    [yes] { FORM($name, "number") ->
        [plural] { FORM($name, "subject") } ont joué { $mv } et damé !
       *[other] { FORM($name, "subject") } a joué { $mv } et damé !
    }
   *[no] { FORM($name, "number") ->
        [plural] { FORM($name, "subject") } ont joué { $mv }.
       *[other] { FORM($name, "subject") } a joué { $mv }.
    }
}
played-jump = { $crowns ->
    [yes] { FORM($name, "number") ->
        [plural] { FORM($name, "subject") } ont pris par { $mv } et damé !
       *[other] { FORM($name, "subject") } a pris par { $mv } et damé !
    }
   *[no] { FORM($name, "number") ->
        [plural] { FORM($name, "subject") } ont pris par { $mv }.
       *[other] { FORM($name, "subject") } a pris par { $mv }.
    }
}
played-quiet = { $way ->
    [place] { FORM($name, "number") ->
        [plural] { FORM($name, "subject") } ont posé en { $mv }.
       *[other] { FORM($name, "subject") } a posé en { $mv }.
    }
    [fly] { FORM($name, "number") ->
        [plural] { FORM($name, "subject") } ont joué { $mv } en vol.
       *[other] { FORM($name, "subject") } a joué { $mv } en vol.
    }
   *[slide] { FORM($name, "number") ->
        [plural] { FORM($name, "subject") } ont joué { $mv }.
       *[other] { FORM($name, "subject") } a joué { $mv }.
    }
}
played-capture = { $way ->
    [place] { FORM($name, "number") ->
        [plural] { FORM($name, "subject") } ont posé en { $mv } et pris { $taken }.
       *[other] { FORM($name, "subject") } a posé en { $mv } et pris { $taken }.
    }
    [fly] { FORM($name, "number") ->
        [plural] { FORM($name, "subject") } ont joué { $mv } en vol et pris { $taken }.
       *[other] { FORM($name, "subject") } a joué { $mv } en vol et pris { $taken }.
    }
   *[slide] { FORM($name, "number") ->
        [plural] { FORM($name, "subject") } ont joué { $mv } et pris { $taken }.
       *[other] { FORM($name, "subject") } a joué { $mv } et pris { $taken }.
    }
}
played-empty-mill = { FORM($name, "number") ->
    [plural] { FORM($name, "subject") } ont joué { $mv } : moulin sans prise.
   *[other] { FORM($name, "subject") } a joué { $mv } : moulin sans prise.
}
now-flying = { $side ->
    [first] { $look ->
        [cows] Les vaches brunes s’envolent !
        [smooches] Les bisous s’envolent !
       *[coins] Face s’envole !
    }
   *[second] { $look ->
        [cows] Les vaches tachetées s’envolent !
        [smooches] Les câlins s’envolent !
       *[coins] Pile s’envole !
    }
}
task-jump = Tu dois prendre.
task-place = { $look ->
    [cows] Pose une vache.
    [smooches] Dépose un bécot.
   *[coins] Pose un pion.
}
task-slide = { $look ->
    [cows] Déplace une vache.
    [smooches] Glisse un bécot.
   *[coins] Glisse un pion.
}
task-fly = { $look ->
    [cows] Fais voler une vache.
    [smooches] Fais voler un bécot.
   *[coins] Vole où tu veux.
}
task-take = Moulin par { $mv } : prends un pion.
task-land = Choisis où poser { $from }.
task-star = { $star } fait un moulin.
task-type = Autres coups : `/move`.
clock-due = ⏱️ Échéance { $due }.
clock-last-call = ⏰ Vite, échéance { $due } !
clock-price = { $cost ->
    [one] La rater coûte { $cost } pièce.
   *[other] La rater coûte { $cost } pièces.
}
draw-near-repetition = Encore une répétition et c’est nulle.
draw-near-no-progress = { $hinkey ->
    [yes] { $moves ->
        [one] Nulle dans { $moves } coup sans prise.
       *[other] Nulle dans { $moves } coups sans prise.
    }
   *[no] { $moves ->
        [one] Nulle dans { $moves } coup sans prise ni pion joué.
       *[other] Nulle dans { $moves } coups sans prise ni pion joué.
    }
}

## Around a board

board-not-in-thread = Le bot n’est pas dans ce fil privé : mentionne-le une fois pour l’y faire entrer. D’ici là, il ne prévient personne, et une victoire au temps se réclame dans « Plus ».
board-finish = Termine ton coup contre { FORM($rival, "object") }.
dm-your-move = À toi de jouer contre { FORM($rival, "object") } : [{ $title }]({ $link }).
dm-footnote = `/games` liste toutes tes parties, et `/preferences` désactive ces rappels.
board-moved = { $players } : ce plateau est maintenant plus bas.
board-which-move = Cela correspond à plusieurs coups. Lequel veux-tu jouer ?
board-ask-first = Jouer **{ $mv }** ? Voici ce que ça donnerait.
board-you-played = Tu as joué { $mv }.
board-below = Le plateau est ci-dessous.

## Endings

ending-captured = { $hinkey ->
    [yes] { FORM($loser, "number") ->
        [plural] { FORM($loser, "subject") } n’avaient plus que deux pions.
       *[other] { FORM($loser, "subject") } n’avait plus que deux pions.
    }
   *[no] { FORM($loser, "number") ->
        [plural] { FORM($loser, "subject") } n’avaient plus de pions.
       *[other] { FORM($loser, "subject") } n’avait plus de pions.
    }
}
ending-blocked = { FORM($loser, "number") ->
    [plural] { FORM($loser, "subject") } ne pouvaient plus jouer.
   *[other] { FORM($loser, "subject") } ne pouvait plus jouer.
}
ending-resigned = { FORM($loser, "number") ->
    [plural] { FORM($loser, "subject") } ont abandonné.
   *[other] { FORM($loser, "subject") } a abandonné.
}
ending-timeout = { FORM($loser, "number") ->
    [plural] { FORM($loser, "subject") } ont perdu au temps.
   *[other] { FORM($loser, "subject") } a perdu au temps.
}
ending-repetition = La même position s’est présentée trois fois.
ending-no-progress = { $hinkey ->
    [yes] Ni pose ni prise en 50 coups par camp.
   *[no] Ni prise ni pion joué en 40 coups par camp.
}
ending-agreed = Les deux camps se sont mis d’accord.
ending-aborted = La partie ne compte pas.

## The end card

end-won = { FORM($winner, "number") ->
    [plural] 🏆 **{ FORM($winner, "subject") } gagnent.**
   *[other] 🏆 **{ FORM($winner, "subject") } gagne.**
}
end-won-coins = { $won ->
    [one] 🏆 **{ $winner } gagne { $won } pièce contre { $loser }.**
   *[other] 🏆 **{ $winner } gagne { $won } pièces contre { $loser }.**
}
thread-won-coins = { $won ->
    [one] 🏆 **{ $winner } gagne { $won } pièce.**
   *[other] 🏆 **{ $winner } gagne { $won } pièces.**
}
end-drawn = 🤝 **Partie nulle.**
end-still-gains = { $won ->
    [one] { $gainer } a pris plus de pions : { $payer } lui verse donc { $won } pièce.
   *[other] { $gainer } a pris plus de pions : { $payer } lui verse donc { $won } pièces.
}
end-no-game = **Partie annulée.**
end-called-off = Elle a été arrêtée avant que les deux camps aient joué.
end-unplayed = Le temps s’est écoulé avant que les deux camps aient joué.
end-voided = La modération l’a invalidée.
end-voided-by = { $moderator } l’a invalidée.
end-tournament-cancelled = Son tournoi a été annulé.
end-gone = Son salon a été supprimé, ou le bot a été retiré.
end-stalled = Elle est restée à l’arrêt pendant { $time }.
end-refund = Chaque camp récupère ses pièces.
end-optimal-loss = 🎩 **Une défaite optimale !** Chapeau à { FORM($name, "object") }, qui perd en ayant pris { $taken } pions.
end-running-total = { $lead ->
    [0] Cette saison, les deux sont quittes.
    [one] Cette saison, { $leader } a { $lead } pièce d’avance sur { $other }.
   *[other] Cette saison, { $leader } a { $lead } pièces d’avance sur { $other }.
}
ladder-highest = 🏅 Meilleur niveau battu à ce jour : **{ $level }**.
ladder-next = { $way ->
    [up] Prochaine partie : on monte au niveau **{ $level }**.
    [down] Prochaine partie : on descend au niveau **{ $level }**.
   *[same] Prochaine partie : encore le niveau **{ $level }**.
}
ladder-fixed = La revanche reste au niveau **{ $level }**.
ladder-helped = Avec un indice ou une reprise, le niveau ne compte pas comme battu
end-too-short = Non classée : moins de { $moves } coups par camp
end-top-up = { $purse ->
    [one] { $name } était presque à sec : sa bourse remonte à { $purse } pièce.
   *[other] { $name } était presque à sec : sa bourse remonte à { $purse } pièces.
}
end-rating = { $rating } ({ $change })
end-ratings = Cotes { $first } et { $second }
end-purses = bourses { $first } et { $second }

## The sum

sum-pieces = { $forfeited ->
    [0] { $name } : { $left } en jeu + { $taken } pris = **{ $pieces }** pions.
    [one] { $name } : { $left } en jeu + { $taken } pris + { $forfeited } cédé = **{ $pieces }** pions.
   *[other] { $name } : { $left } en jeu + { $taken } pris + { $forfeited } cédés = **{ $pieces }** pions.
}
sum-coins = Soit { $worth } pièces pour { $held } misées : **{ $net }**.
sum-forfeit-rule = -# Si tu abandonnes ou perds au temps, il te reste deux pions, plus ceux que tu as pris.

## A challenge

card-call = Un défi pour toi, { $you } !
card-headline = **{ $challenger }** défie **{ $opponent }** **{ FORM($game, "at") }**.
card-headline-open = **{ $challenger }** lance un défi ouvert **{ FORM($game, "at") }**.
card-checkers = Règles anglaises (8×8) : prise obligatoire mais au choix, les pions ne prennent pas en arrière, la dame ne va que d’une case.
card-hinkey = { $morris ->
    [yes] Trois pions alignés font un moulin, qui prend un pion adverse. Un pion dans un moulin peut être pris s’il n’y en a pas d’autre.
   *[no] Trois pions alignés font un moulin, qui prend un pion adverse.
}
card-stake = { $stake ->
    [one] **Jusqu’à { $most } pièces à gagner ou à perdre**, à { $stake } pièce par pion. Il t’en faut { $held } pour jouer.
   *[other] **Jusqu’à { $most } pièces à gagner ou à perdre**, à { $stake } pièces par pion. Il t’en faut { $held } pour jouer.
}
card-match = { $staked ->
    [yes] **Au meilleur des { $games } parties**, en alternant les camps. Chaque partie a sa mise.
   *[no] **Au meilleur des { $games } parties**, en alternant les camps.
}
card-no-stake = Aucune pièce en jeu.
card-position = Position de départ : `{ $position }`
card-rated = { $rated ->
    [yes] Partie classée.
   *[no] Partie non classée.
}
card-order = { $starts ->
    [yes] { $name } commence.
   *[no] { $name } joue en second.
}
card-side = { $name } joue { FORM($side, "object") }.
card-order-random = Le sort décide qui commence.
card-pace = { $each_move ->
    [yes] { $pace }, sinon tu perds au temps.
   *[no] { $pace }.
}
card-no-bot = Le bot n’est pas dans cette conversation : après 15 minutes sans clic, il ne peut plus mentionner personne. Si le temps s’écoule, l’adversaire réclame la victoire dans « Plus ».
card-expires = Expire { $at }
card-look = thème « { $look } »
card-closed = { $fate ->
    [accepted] { $challenger } a défié { $opponent } { FORM($game, "at") } : défi accepté.
    [declined] { $challenger } a défié { $opponent } { FORM($game, "at") } : défi refusé.
    [cancelled] { $challenger } a défié { $opponent } { FORM($game, "at") } : défi annulé.
    [withdrawn] { $challenger } a défié { $opponent } { FORM($game, "at") }, puis commencé une autre partie rapide : défi retiré.
   *[expired] { $challenger } a défié { $opponent } { FORM($game, "at") } : défi expiré sans réponse.
}
card-closed-open = { $fate ->
    [accepted] { $challenger } a lancé un défi ouvert { FORM($game, "at") } : accepté.
    [cancelled] { $challenger } a lancé un défi ouvert { FORM($game, "at") } : annulé.
    [withdrawn] { $challenger } a lancé un défi ouvert { FORM($game, "at") }, puis commencé une autre partie rapide : défi retiré.
   *[expired] { $challenger } a lancé un défi ouvert { FORM($game, "at") } : expiré sans réponse.
}
card-which-game =
    À quoi veux-tu jouer contre { FORM($opponent, "object") } ?
    -# `/challenge` offre plus d’options.
card-begun = C’est parti : le plateau est ci-dessous.
card-begun-in-thread = C’est parti : le plateau est dans son fil, ci-dessous.
card-begun-under = C’est parti : le plateau est dans le fil sous [le défi]({ $link }).
card-begun-elsewhere = C’est parti : [aller au plateau]({ $link }).
card-done = { $fate ->
    [open] Ton défi est publié ci-dessous.
    [declined] [Le défi]({ $link }) est refusé.
    [cancelled] [Le défi]({ $link }) est annulé.
   *[expired] [Le défi]({ $link }) a expiré.
}

## Matches and openings

match-lead = { FORM($name, "subject") } mène **{ $score }**.
match-level = Le score est de **{ $score }**.
match-game-lead = Partie { $number }/{ $games } : { FORM($name, "object") } mène **{ $score }**.
match-game-level = Partie { $number }/{ $games } : **{ $score }**.
match-last-won = { FORM($name, "subject") } a gagné la partie { $number }.
match-last-drawn = La partie { $number } a été nulle.
match-goes-on = { $standing } La partie { $number } sur { $games } est ci-dessous.
match-won = 🏅 **{ FORM($name, "subject") } remporte le match { $score }.**
match-drawn = **Match nul, { $score }.**
match-stopped = Le match s’arrête là. { $standing }
match-stopped-on-time = Une défaite au temps met fin au match. { $standing }
match-stopped-by-purse = Le match s’arrête, car une bourse ne couvre plus la mise. { $standing }
opening-played = { $ballot ->
    [yes] Le tirage donne { $moves }.
   *[no] Ouverture : { $moves }.
}
opening-named = Ouverture : **{ $name }**, { $moves }.
opening-ballot = Ouverture : trois coups **tirés au sort** au début de la partie.
opening-ballot-choice = une ouverture de trois coups tirée au sort

## Offers

offer-call = Une proposition pour toi, { $you }.
offer-draw = { $asker } propose la **nulle** à { $asked }.
offer-draw-no-game = Tant que les deux camps n’ont pas joué, cela annule la partie.
offer-draw-level = Aucune pièce ne changerait de mains.
offer-draw-gain = { $won ->
    [one] { $payer } verserait { $won } pièce à { $gainer }.
   *[other] { $payer } verserait { $won } pièces à { $gainer }.
}
offer-takeback = { $asker } demande à { $asked } de pouvoir **reprendre** { $moves }.
offer-footnote = Partie { $number } · jouer un coup vaut refus
offer-accepted = { $kind ->
    [draw] { $asker } a proposé la nulle, et { FORM($asked, "object") } a accepté.
   *[takeback] { $asker } a demandé à reprendre son coup, et { FORM($asked, "object") } a accepté.
}
offer-declined = { $kind ->
    [draw] { $asker } a proposé la nulle, et { FORM($asked, "object") } a refusé.
   *[takeback] { $asker } a demandé à reprendre son coup, et { FORM($asked, "object") } a refusé.
}
offer-unanswered = { $kind ->
    [draw] { $asker } a proposé la nulle, mais { FORM($asked, "object") } n’a pas répondu à temps.
   *[takeback] { $asker } a demandé à reprendre son coup, mais { FORM($asked, "object") } n’a pas répondu à temps.
}
offer-computer-declines = L’ordinateur croit en ses chances et refuse la nulle.
offer-computer-agrees = L’ordinateur accepte.
offer-made = Ta proposition est publiée ci-dessous.

## More, and private questions

more-heading = { $own_turn ->
    [yes] Ta partie contre { FORM($rival, "object") }. Ton délai expire { $due }.
   *[no] Ta partie contre { FORM($rival, "object") }. Son délai expire { $due }.
}
resign-question = Abandonner ta partie contre { FORM($rival, "object") } ?
resign-no-game = Vous n’avez pas encore joué tous les deux : la partie serait annulée, sans rien te coûter.
resign-cost = { $cost ->
    [one] Cela te coûte **{ $cost } pièce**. Tu gardes deux pions, plus ceux que tu as pris.
   *[other] Cela te coûte **{ $cost } pièces**. Tu gardes deux pions, plus ceux que tu as pris.
}
resign-early = Cela ne coûte aucune pièce. La défaite ne compte pour la cote qu’après { $moves } coups par camp.
resign-free = { $rated ->
    [yes] La défaite compte pour ta cote. Aucune pièce n’est en jeu.
   *[no] Cela ne coûte ni pièces ni points de cote.
}
resign-match = { $ends ->
    [yes] Cela met fin au match.
   *[no] Tu n’abandonnes que cette partie du match.
}
resign-done = { $begun ->
    [yes] Tu as abandonné.
   *[no] Tu as annulé la partie.
}
forget-question = Effacer tes données de Hinkey, sur tous les serveurs ? C’est irréversible.
forget-games = { $count ->
    [one] - Tu abandonnes { $count } partie en cours.
   *[other] - Tu abandonnes { $count } parties en cours.
}
forget-effects =
    - Tes pièces, cotes, niveaux, séries et préférences disparaissent, et tu quittes tous tes tournois.
    - Ton identifiant et ton nom sont retirés. Tes adversaires gardent leurs parties contre « Ex-membre ».
    - Jusqu’à la fin de la saison d’un serveur, une forme brouillée de ton identifiant y est conservée, pour que tu ne reviennes pas avec plus de pièces qu’en partant.
    -# Les messages déjà publiés sur Discord restent tels quels.
forget-done = C’est fait : Hinkey ne te connaît plus. Si tu rejoues, tu repars de zéro.
void-question = Invalider la partie { $number } dans { $channel } ? C’est une partie { FORM($game, "of") }, { $players }.
void-effect = { $stake ->
    [0] Aucune pièce n’est en jeu. Elle ne comptera pas, et aucune cote ne change.
    [one] La mise est de { $stake } pièce par pion. La partie ne comptera pas, et chaque camp récupère { $held } pièces.
   *[other] La mise est de { $stake } pièces par pion. La partie ne comptera pas, et chaque camp récupère { $held } pièces.
}
void-done = La partie { $number } est invalidée, et les éventuelles mises sont rendues.
void-finished = { $rated ->
    [yes] - Elle est terminée. Elle sort des cotes, des classements et des comptes, et le salon saura que tu l’as invalidée.
   *[no] - Elle est terminée. Elle sort des comptes, et le salon saura que tu l’as invalidée.
}
void-match-stands = - Le score de son match ne change pas.
void-tournament-live = Elle ne rapporte rien dans son tournoi. En élimination directe, la paire rejoue, sauf si c’était sa deuxième partie.
void-tournament-finished = - Elle ne compte plus dans son tournoi, sauf s’il est terminé ou, en élimination directe, déjà au tour suivant.
void-no-coins = - Aucune pièce n’a changé de mains.
void-season-over = - Aucune pièce n’est rendue, car la fin de la saison { $season } a réinitialisé les bourses.
void-returns-all = { $won ->
    [one] - { $gainer } rend { $won } pièce à { $payer }.
   *[other] - { $gainer } rend { $won } pièces à { $payer }.
}
void-returns-part = { $returned ->
    [0] - { $gainer } a gagné { $won }, mais n’a aucune pièce disponible à rendre à { $payer }.
    [one] - { $gainer } a gagné { $won }, mais ne peut rendre que { $returned } pièce à { $payer }.
   *[other] - { $gainer } a gagné { $won }, mais ne peut rendre que { $returned } pièces à { $payer }.
}
void-taken-back = La partie { $number } est invalidée.
void-notice = **{ $moderator } a invalidé la partie { $number }**, { $players }. Elle ne compte plus.
void-returned-all = { $won ->
    [one] { $gainer } a rendu { $won } pièce à { $payer }.
   *[other] { $gainer } a rendu { $won } pièces à { $payer }.
}
void-returned-part = { $returned ->
    [one] { $gainer } a rendu { $returned } pièce sur { $won } à { $payer }.
   *[other] { $gainer } a rendu { $returned } pièces sur { $won } à { $payer }.
}
void-returned-none = Aucune pièce n’a été rendue.
shared = Partagé ci-dessous.
unchanged = Rien n’a changé.
done = C’est fait.

## Purses and ledgers

purse-own = { $free ->
    [one] Tu as **{ $free } pièce** disponible, et { $staked } en jeu.
   *[other] Tu as **{ $free } pièces** disponibles, et { $staked } en jeu.
}
purse-other = { $free ->
    [one] { $name } a **{ $free } pièce** disponible, et { $staked } en jeu.
   *[other] { $name } a **{ $free } pièces** disponibles, et { $staked } en jeu.
}
purse-top-up = { $purse ->
    [one] Prochaine recharge gratuite à { $purse } pièce { $due }.
   *[other] Prochaine recharge gratuite à { $purse } pièces { $due }.
}
ledger-heading = { $free ->
    [one] **Ton relevé** : { $free } pièce disponible, { $staked } en jeu
   *[other] **Ton relevé** : { $free } pièces disponibles, { $staked } en jeu
}
ledger-line = - **{ $change }** { $cause } → { $total } · { $date }
ledger-game = partie { $number } contre { $rival }
ledger-tournament = tournoi
ledger-entry = droit d’entrée
ledger-entry-back = droit d’entrée remboursé
ledger-prize = prix de tournoi
ledger-unknown-game = partie
ledger-opening = bourse de départ
ledger-top-up = recharge gratuite
ledger-stake = - { $staked } en jeu : { $game } · { $date }
ledger-refund = { $game }, sans résultat
ledger-closing = bourse fermée
ledger-voided = { $game }, invalidée
ledger-season = nouvelle saison
ledger-file = { $lines ->
    [one] Voici { $lines } ligne de ton relevé. L’heure est en UTC.
   *[other] Voici { $lines } lignes de ton relevé, la plus ancienne d’abord. Les heures sont en UTC.
}
ledger-file-columns = date,motif,partie,adversaire,montant,variation,total

## The tally

tally-heading = { $period ->
    [tonight] **Les comptes de la soirée**
    [week] **Les comptes de la semaine**
    [season] **Les comptes de la saison { $season }**
   *[all] **Les comptes depuis le début**
}
tally-heading-of = { $period ->
    [tonight] **{ $name } contre tout le monde, ce soir**
    [week] **{ $name } contre tout le monde, cette semaine**
    [season] **{ $name } contre tout le monde, saison { $season }**
   *[all] **{ $name } contre tout le monde, depuis le début**
}
tally-lead = { $lead ->
    [0] { $leader } et { $other } sont quittes.
    [one] { $leader } a **{ $lead } pièce** d’avance sur { $other }.
   *[other] { $leader } a **{ $lead } pièces** d’avance sur { $other }.
}
tally-up-in-all = { $net ->
    [0] Au total, { $name } est à l’équilibre.
    [one] Au total, { $name } gagne **{ $net } pièce**.
   *[other] Au total, { $name } gagne **{ $net } pièces**.
}
tally-down-in-all = { $net ->
    [one] Au total, { $name } perd **{ $net } pièce**.
   *[other] Au total, { $name } perd **{ $net } pièces**.
}
tally-empty = Aucune partie avec mise à compter. Lances-en une avec `/challenge hinkey`.
tally-alt = { $count ->
    [one] Les comptes en image : une flèche porte les pièces à la personne qui mène.
   *[other] Les comptes de { $count } paires en image : sur chaque ligne, une flèche porte les pièces à la personne qui mène.
}
caption-tally = Qui mène contre qui
caption-period = { $period ->
    [tonight] Ce soir
    [week] Cette semaine
    [season] Saison { $season }
   *[all] Depuis le début
}

## Seasons

season-question = Clore la saison { $season } ? C’est irréversible.
season-effects =
    { $purse ->
        [one] - Chaque bourse revient à **{ $purse } pièce**.
       *[other] - Chaque bourse revient à **{ $purse } pièces**.
    }
    - Le classement final est publié ici et conservé, et celui des pièces repart de zéro.
    - Les cotes et les totaux sont maintenus. Les mises en jeu seront réglées dans la nouvelle saison.
season-done = Tu as clos la saison { $season }.
season-over = 🏁 **La saison { $season } est terminée.** Voici son classement final.
season-empty = Personne n’y a terminé de partie classée de Hinkey.
season-begins = { $purse ->
    [one] La saison { $season } commence, avec **{ $purse } pièce** dans chaque bourse.
   *[other] La saison { $season } commence, avec **{ $purse } pièces** dans chaque bourse.
}
season-ended-by = { $moderator } a clos la saison.
season-won = 🏆 La saison { $season } revient à { $winners }, avec { $figure }.
season-shared = 🏆 La saison { $season } revient à plusieurs ex æquo, avec { $figure }.

## Tournaments

tournament-name = { $format ->
    [round-robin] Tournoi toutes rondes { FORM($game, "of") }
    [knockout] Tournoi éliminatoire { FORM($game, "of") }
   *[swiss] Tournoi suisse { FORM($game, "of") }
}
    .object = { $format ->
        [round-robin] tournoi toutes rondes { FORM($game, "of") }
        [knockout] tournoi éliminatoire { FORM($game, "of") }
       *[swiss] tournoi suisse { FORM($game, "of") }
    }
tournament-open = 🏆 **{ $name }** : les inscriptions sont ouvertes.
tournament-round-robin = Tout le monde se rencontre.
tournament-swiss = Tout le monde joue à chaque ronde, contre quelqu’un au score voisin.
tournament-swiss-of = { $rounds ->
    [one] Tout le monde joue { $rounds } ronde.
   *[other] Tout le monde joue jusqu’à { $rounds } rondes, contre des adversaires au score voisin.
}
tournament-knockout = Une défaite, et c’est fini.
tournament-both-sides = Chaque paire la joue avec les deux couleurs.
tournament-pace = Parties classées, à { $pace }.
tournament-fee = { $fee ->
    [0] Inscription gratuite.
    [one] **Droit d’entrée : { $fee } pièce.** Les trois premiers se partagent la cagnotte.
   *[other] **Droit d’entrée : { $fee } pièces.** Les trois premiers se partagent la cagnotte.
}
tournament-entrants = { $count ->
    [0] Aucune inscription pour l’instant.
   *[other] **Inscriptions : { $count }** sur { $most } au plus
}
tournament-pot = { $pot ->
    [one] Cagnotte de { $pot } pièce, répartie en { $prizes }.
   *[other] Cagnotte de { $pot } pièces, répartie en { $prizes }.
}
tournament-starter = { $creator } ou la modération le lance, dès { $fewest } inscriptions.
tournament-expires = Il expire { $at }.
tournament-running = 🏆 **{ $name }**, { $round }
tournament-round = ronde { $round } sur { $rounds }
tournament-late-round = { $later ->
    [0] finale
    [1] demi-finales
   *[2] quarts de finale
}
tournament-score = { $state ->
    [playing] { $first } **{ $first_points }–{ $second_points }** { $second }, une autre partie suit
    [seed] { $first } **{ $first_points }–{ $second_points }** { $second } : { $leader } passe, comme meilleure tête de série
   *[over] { $first } **{ $first_points }–{ $second_points }** { $second }
}
tournament-byes = { $count ->
    [one] Exemption : { $names }
   *[other] Exemptions : { $names }
}
tournament-standings = **Classement**
tournament-on-points = `{ $points }` { $names }
tournament-withdrawn = { $name } (forfait)
tournament-more = { $count ->
    [one] … et { $count } autre
   *[other] … et { $count } autres
}
tournament-over = 🏆 Le **{ FORM($name, "object") }** est terminé.
tournament-placed = { $place ->
    [1] 🥇 **{ $names }**
    [2] 🥈 { $names }
    [3] 🥉 { $names }
   *[other] `{ $place }.` { $names }
}
tournament-paid = { $prize ->
    [one] { $shared ->
        [yes] { $placed } : { $prize } pièce par personne
       *[no] { $placed } : { $prize } pièce
    }
   *[other] { $shared ->
        [yes] { $placed } : { $prize } pièces par personne
       *[no] { $placed } : { $prize } pièces
    }
}
tournament-cancelled = Le **{ FORM($name, "object") }** a été annulé.
tournament-lapsed = Le **{ FORM($name, "object") }** a expiré, car personne ne l’a lancé.
tournament-fees-back = Tous les droits d’entrée ont été remboursés.
tournament-you-joined = Inscription confirmée. Tes parties commenceront toutes seules dans { $channel }.
tournament-you-left = { $fee ->
    [0] Tu as quitté le tournoi.
   *[other] Tu as quitté le tournoi et récupéré ton droit d’entrée.
}
tournament-you-withdrew = { $had_fee ->
    [yes] Tu as déclaré forfait et n’auras plus de parties. Tes résultats sont maintenus, et ton droit d’entrée reste dans la cagnotte.
   *[no] Tu as déclaré forfait et n’auras plus de parties. Tes résultats sont maintenus.
}
tournament-game-goes-on = Ta partie en cours continue : termine-la, ou utilise `/resign`.
caption-final-result = résultat final
caption-entrants = { $count } participants
caption-last-of = { $left } en lice sur { $count }
alt-tournament = { $is_bracket ->
    [yes] Le tableau du { FORM($name, "object") }, selon le tour atteint : { $places }.
   *[no] Le classement du { FORM($name, "object") } : { $places }.
}
alt-tournament-row = { $is_bracket ->
    [yes] place { $place }, { $name }
   *[no] place { $place }, { $name }, score { $points }
}
no-tournament-bot = En tournoi, le bot doit lancer chaque ronde lui-même, et il ne peut pas publier ici. Organise-le sur un serveur qui a ajouté le bot.
no-tournament-posts = Le bot ne pourrait pas publier ici les parties d’un tournoi. Il lui manque : { $permissions }. Demande à la modération, ou essaie un autre salon.
no-tournament-rounds = `rounds` ne sert qu’en système suisse. Dans les autres formats, tout dépend du nombre d’inscriptions.
no-tournament-opening = `opening` ne sert qu’aux dames.
no-tournament-fee = { $limit ->
    [0] Ce serveur a désactivé les mises : un tournoi doit donc être gratuit.
    [one] Sur ce serveur, le droit d’entrée est limité à { $limit } pièce.
   *[other] Sur ce serveur, le droit d’entrée est limité à { $limit } pièces.
}
no-tournament-room = Ce salon a déjà un tournoi : **{ $name }**. Attends qu’il se termine, ou utilise un autre salon.
no-more-tournaments = { $limit ->
    [one] Tu as déjà rejoint ou créé { $limit } tournoi non terminé : c’est le maximum.
   *[other] Tu as déjà rejoint ou créé { $limit } tournois non terminés : c’est le maximum.
}
no-tournament-here = Il n’y a pas de tournoi ici. Ouvres-en un avec `/tournament create`.
no-tournament-over = Ce tournoi est terminé. Ouvres-en un autre avec `/tournament create`.
no-tournament-organiser = Il faut être { $creator }, qui l’a créé, ou faire partie de la modération pour lancer ou annuler ce tournoi.
no-tournament-started = Ce tournoi a déjà commencé.
no-tournament-few = Un tournoi demande au moins { $fewest } inscriptions, et celui-ci en a { $count }.
no-tournament-already-in = Tu participes déjà à ce tournoi.
no-tournament-full = Ce tournoi est complet, avec { $most } inscriptions.
no-tournament-out = Tu n’es plus dans ce tournoi, et tu ne peux pas y revenir.
no-tournament-coins = { $fee ->
    [one] Le droit d’entrée est de { $fee } pièce, et ton solde disponible est de { $free }.
   *[other] Le droit d’entrée est de { $fee } pièces, et ton solde disponible est de { $free }.
}
no-tournament-not-in = Tu ne participes pas à ce tournoi.
no-tournament-takeback = On ne reprend pas son coup en tournoi.

## Lists of games

games-none = Personne ne joue ni n’attend ici, et tu n’as pas de partie ailleurs. Lances-en une avec `/challenge`.
games-home = Sur ce serveur, les parties commencent dans { $home }.
games-challenges = ### Défis en attente ({ $count })
games-rated = { $name } ({ $rating })
games-best-of = Match en { $games } parties
games-ballot = ouverture tirée au sort
games-at-stake = { $games ->
    [one] jusqu’à { $most } pièces en jeu
   *[other] jusqu’à { $most } pièces en jeu par partie
}
games-order = { $starts ->
    [yes] { $name } commence
   *[no] { $name } joue en second
}
games-card = [défi { $number }]({ $link })
games-heading = ### Parties en cours ({ $count })
games-move = Coup { $number }
games-entry = [{ $title }]({ $link })
games-entry-elsewhere = [{ $title }]({ $link }) dans { $channel }
games-entry-in-dm = [{ $title }]({ $link }) en MP
games-your-move = **À toi**, échéance { $due }.
games-find-board = Dans le salon d’une partie, `/board` ramène son plateau en bas.
games-page = Page { $page } sur { $pages }
games-choice = { $live ->
    [yes] { $number } : { $players } · { $game } · en cours
   *[no] { $number } : { $players } · { $game } · finie
}
games-which = { $too_many ->
    [yes] De quelle partie s’agit-il ? Pour les autres, utilise l’option `game`.
   *[no] De quelle partie s’agit-il ?
}

## Viewer, replays and reviews

viewer-start = Position de départ.
viewer-progress = coup { $number } sur { $total }
viewer-comment = > { $comment }
viewer-live = 🔴 **En direct**. L’affichage se fige { $until } : appuie alors sur « Actualiser ».
viewer-paused = { $latest ->
    [yes] ⏸ **En pause**. Appuie sur « Actualiser » pour voir la suite.
   *[no] ⏸ **En pause**. Appuie sur « Fin » pour revenir au direct.
}
viewer-following = { $pings ->
    [yes] Tu suis cette partie, et le bot te mentionnera à la fin.
   *[no] Tu suis cette partie, mais tes mentions sont désactivées dans `/preferences`.
}
menu-go-to = Aller à un coup…
menu-start = Position de départ
menu-try = Essayer un coup…
menu-try-piece = Depuis { $from }…
menu-try-from = Essayer un coup depuis { $from }…
menu-try-take = Après { $mv }, prendre…
menu-open-game = Ouvrir une partie…
analysis-tried = Variante : { $line }.
analysis-chances = **Évaluation :** { $first } **{ $first_has } %**, { $second } **{ $second_has } %**
analysis-won = **Évaluation :** gain forcé pour **{ FORM($side, "object") }**
analysis-drawn = **Évaluation :** nulle avec le meilleur jeu
analysis-best = Le mieux est **{ $mv }**.
analysis-line = Meilleure suite : { $line }
analysis-busy = L’ordinateur est trop occupé pour évaluer. Il réessaiera à ta prochaine action.
pasted-choose = { $count ->
    [one] Une partie peut être ouverte.
   *[other] Il y a { $count } parties. Laquelle ouvrir ?
}
pasted-unreadable = { $count ->
    [one] Une partie n’a pas pu être lue. { $cause }
   *[other] { $count } parties n’ont pas pu être lues, dont voici la première. { $cause }
}
pasted-too-long = { $count ->
    [one] Une partie est trop longue pour être ouverte.
   *[other] { $count } parties sont trop longues pour être ouvertes.
}
pasted-more = Seules les { $count } premières parties ont été lues.
history-heading = **Tes parties terminées**
history-entry = `{ $number }` { $result }
    { "" }-# { $details }
history-result = { $result ->
    [won] 🏆 Victoire contre { FORM($rival, "object") }
    [lost] Défaite contre { FORM($rival, "object") }
    [drawn] Nulle contre { FORM($rival, "object") }
   *[void] Annulée, contre { FORM($rival, "object") }
}
history-moves = { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}
history-file = { $count ->
    [one] Voici ta partie. `/watch` l’ouvre avec `file`.
   *[other] Voici tes { $count } parties. `/watch` les ouvre avec `file`.
}
history-file-part = Voici les { $included } dernières de tes { $count } parties. Pour les autres, précise `opponent` ou `game` dans `/history`.
replay-heading = **Le film de la partie** : { $players }
replay-live = La partie est encore en cours.
replay-pasted = **Le film** d’une partie { FORM($game, "of") } collée.
replay-first-only = Seule la première des parties collées est montrée. `/watch` te laisse choisir.
review-working = 🔍 Bilan en cours : { $players }. Cela prend quelques secondes…
review-heading = **Bilan** : { $players }
review-point = { FORM($name, "number") ->
    [plural] **{ $index } · Coup { $number } : { FORM($name, "object") } ont joué { $mv }**
   *[other] **{ $index } · Coup { $number } : { FORM($name, "object") } a joué { $mv }**
}
review-better = Mieux valait **{ $better }**.
review-better-line = Mieux valait **{ $better }**, puis { $line }.
review-chances = Les chances de ce camp sont tombées de { $before } % à { $after } %.
review-footnote = { $boards ->
    [0] L’ordinateur n’a trouvé de faute grave dans aucun camp.
   *[other] -# Chaque plateau montre la faute en rouge et le meilleur coup en vert.
}
review-partial = -# Un tournant est omis tant qu’une partie en cours a la même ouverture.
review-alt = Un graphique de l’avantage, coup par coup. Sur { $total } positions, net avantage pour { FORM($first, "object") } dans { $first_ahead } et pour { FORM($second, "object") } dans { $second_ahead }.

## Why a move is good

merit-wins = { $moves ->
    [0] Ce coup gagne la partie.
    [one] Cela gagne la partie au coup suivant.
   *[other] Cela gagne la partie { $moves } coups plus tard.
}
merit-forces-win = Ce coup force le gain.
merit-only-move = C’est le seul coup permis.
merit-two-threats = Ce coup crée deux menaces de moulin, en { $first } et { $second }, et une seule peut être parée.
merit-gains = { $pieces ->
    [one] { $moves ->
        [0] Ce coup gagne un { $piece }.
        [one] Cela gagne un { $piece } au coup suivant.
       *[other] Cela gagne un { $piece } { $moves } coups plus tard.
    }
   *[other] { $moves ->
        [0] Ce coup gagne { $pieces } pions.
        [one] Cela gagne { $pieces } pions dès le coup suivant.
       *[other] Cela gagne { $pieces } pions dans les { $moves } coups qui suivent.
    }
}
merit-takes = { $pieces ->
    [one] Ce coup prend un { $piece }.
   *[other] Ce coup prend { $pieces } pions.
}
merit-mill = Ce coup fait un moulin.
merit-blocks = Ce coup bloque un moulin en { $point }.
merit-parries = Ce coup pare la menace { $mv }.
merit-crowns = { $moves ->
    [0] Ce coup donne une dame.
    [one] Cela donne une dame au coup suivant.
   *[other] Cela donne une dame { $moves } coups plus tard.
}
merit-traps = { $room ->
    [0] Cela ne laisse aucun coup sûr à l’adversaire.
    [one] Cela enferme l’adversaire, qui n’a plus qu’un coup libre.
   *[other] Cela enferme l’adversaire, qui n’a plus que { $room } coups libres.
}
merit-opens = Ce coup ouvre un moulin, prêt à être refermé en { $point }.
merit-threatens = { $hinkey ->
    [yes] Ce coup menace de faire un moulin par { $mv }.
   *[no] Ce coup menace { $mv }.
}
merit-trades = Ce coup amène un échange égal.
merit-crossing = Ce coup occupe { $point }, un carrefour à quatre voies.
merit-centre = Ce coup occupe { $square }, au centre.
merit-holds-out = { $hinkey ->
    [yes] La partie est perdue, mais ce coup sauve le plus de pièces.
   *[no] La partie est perdue, mais ce coup résiste le plus longtemps.
}
merit-holds-draw = Ce coup tient la nulle.
merit-frees = { $room ->
    [one] Cela dégage un coup libre.
   *[other] Cela donne de l’air, avec { $room } coups libres au choix.
}
merit-sound = Ce coup garde les meilleures chances.

## What a mistake costs

mistake-allows = { $pieces ->
    [one] Cela permettait { $reply }, qui gagne un { $piece }.
   *[other] Cela permettait { $reply }, qui gagne { $pieces } pions.
}
mistake-two-threats = Cela laissait { FORM($rival, "object") } créer deux menaces de moulin, en { $first } et { $second }, après { $line }.
mistake-loses = La perte est alors forcée, à commencer par { $line }.
mistake-missed-win = Cela laissait échapper un gain forcé.
mistake-loses-pieces = { $pieces ->
    [one] { $moves ->
        [one] Cela perd aussitôt un { $piece } : { $line }.
       *[other] Cela perd un { $piece } { $moves } coups plus tard : { $line }.
    }
   *[other] { $moves ->
        [one] Cela perd aussitôt { $pieces } pions : { $line }.
       *[other] Cela perd { $pieces } pions en { $moves } coups : { $line }.
    }
}
mistake-missed-gain = { $pieces ->
    [one] Cela laissait passer le gain d’un { $piece }.
   *[other] Cela laissait passer le gain de { $pieces } pions.
}
mistake-wrong-piece = Cela prenait le mauvais pion, et laissait { FORM($rival, "object") } répliquer avec force : { $line }.
mistake-king = { $moves ->
    [one] Cela laissait { FORM($rival, "object") } damer par { $line }.
   *[other] Cela laissait { FORM($rival, "object") } passer à dame { $moves } coups plus tard : { $line }.
}
mistake-missed-king = Cela ratait l’occasion de damer.
mistake-cramped = { $own ->
    [0] La place va manquer : après { $line }, il ne reste aucun coup libre, contre { $theirs } pour { FORM($rival, "object") }.
    [one] La place va manquer : après { $line }, il reste un coup libre, contre { $theirs } pour { FORM($rival, "object") }.
   *[other] La place va manquer : après { $line }, il reste { $own } coups libres, contre { $theirs } pour { FORM($rival, "object") }.
}
mistake-crossing = Cela laissait { FORM($rival, "object") } occuper { $point }, un carrefour à quatre voies.
mistake-threat = Cela laissait { FORM($rival, "object") } prendre l’initiative par { $line }, avec la menace { $threat }.
mistake-answered = Cela laissait { FORM($rival, "object") } répliquer avec force : { $line }.
mistake-unexplained = Cela créait de meilleures chances pour { FORM($rival, "object") }.
mistake-draws = Ce coup a conclu la partie par la nulle.
line-cut = { $line } et ainsi de suite

## Records and leaderboards

stats-heading = **Palmarès : { $name }**
stats-no-games = - **{ $game } :** pas encore de partie classée.
stats-score = - **{ $game } :** { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
}, { $draws ->
    [one] { $draws } nulle
   *[other] { $draws } nulles
}, { $losses ->
    [one] { $losses } défaite
   *[other] { $losses } défaites
}.
stats-rating = { $provisional ->
    [yes] Cote **{ $rating }** (provisoire).
   *[no] Cote **{ $rating }**.
}
rating-provisional = { $rating }?
rating-provisional-means = Le « ? » signale une cote provisoire, établie sur moins de { $games } parties.
stats-streak = { $won ->
    [yes] { $length ->
        [one] Série en cours : { $length } victoire.
       *[other] Série en cours : { $length } victoires.
    }
   *[no] { $length ->
        [one] Série en cours : { $length } défaite.
       *[other] Série en cours : { $length } défaites.
    }
}
stats-beaten = Meilleur niveau battu : **{ $level }**.
stats-only-beaten = - **{ $game } :** meilleur niveau battu, **{ $level }**.
stats-none-beaten = - **{ $game } :** aucun niveau battu pour l’instant.
stats-rest-in-servers = Les cotes et les pièces sont propres à un serveur : utilise `/stats` là-bas.
stats-coins = - **Pièces :** { $owned }. Gain net en parties classées : **{ $net }**.
stats-optimal-losses = - **Défaites optimales :** { $count }.
stats-against = **Contre { $rival }**
stats-never-met = Aucune partie classée terminée entre les deux.
stats-level = Côté pièces, les deux sont quittes.
stats-up = { $lead ->
    [one] { $leader } a { $lead } pièce d’avance sur { $other }.
   *[other] { $leader } a { $lead } pièces d’avance sur { $other }.
}
stats-alt = Un graphique des pièces gagnées et de la cote sur les dernières parties classées.
stats-alt-series = { $name } : de { $from } à { $to }.
leaderboard-heading = { $by ->
    [checkers] **Classement : cote aux dames**
    [hinkey] **Classement : cote au Hinkey**
    [optimal-losses] **Classement : défaites optimales**
   *[coins] **Classement : pièces gagnées depuis le début**
}
leaderboard-season = **Classement : pièces gagnées, saison { $season }**
leaderboard-final = **Le classement final de la saison { $season }**
leaderboard-left = { $name } (a quitté le serveur)
leaderboard-line = { $games ->
    [0] `{ $place }.` { $name } **{ $figure }** en tournoi
    [one] `{ $place }.` { $name } **{ $figure }** en { $games } partie
   *[other] `{ $place }.` { $name } **{ $figure }** en { $games } parties
}
leaderboard-own = { $provisional ->
    [yes] { $name }, tu es numéro { $place }, avec une cote provisoire de { $figure }.
   *[no] { $name }, tu es numéro { $place }, avec { $figure }.
}
leaderboard-empty = Personne n’y figure encore.
leaderboard-absent = { $name }, tu n’y figures pas encore.
leaderboard-how = { $by ->
    [checkers] Pour y entrer, joue une partie de dames classée d’au moins cinq coups par camp.
    [optimal-losses] Pour y entrer, perds au Hinkey contre une personne après avoir pris au moins cinq pions.
   *[hinkey] Pour y entrer, joue une partie de Hinkey classée d’au moins cinq coups par camp.
}

## Preferences and settings

switch = { $on ->
    [yes] oui
   *[no] non
}
preferences-server-look = celui du serveur
preferences =
    { $saved ->
        [yes] **Tes préférences, sur tous les serveurs** (enregistrées)
       *[no] **Tes préférences, sur tous les serveurs**
    }
    - **Mentions :** { $pings }
    - **Rappels en MP** dans les parties lentes : { $dm_reminders }
    - **Jouer les coups forcés à ma place :** { $forced_moves }
    - **Confirmation avant un coup :** { $ask_first }
    - **Aides ★ sur les moulins :** { $star_hints }
    - **Plateau texte**, pour les lecteurs d’écran : { $text_board }
    - **Camp en bas :** { $bottom ->
        [mine] le mien, à mon tour
        [fixed] fixe
       *[auto] auto (le mien contre l’ordinateur et aux dames en cadence lente)
    }
    - **Thème des dames :** { $checkers_look }
    - **Thème du Hinkey :** { $hinkey_look }
    -# Appuie sur un bouton pour changer un réglage. Les thèmes se choisissent dans les options de cette commande, et valent pour les parties que tu lances.
settings =
    { $saved ->
        [yes] **Les réglages de ce serveur** (enregistrés)
       *[no] **Les réglages de ce serveur**
    }
    - **Mises :** { $stakes }
    - **Mise maximale :** { title-stake }
    - **Bourse de départ :** { $purse ->
        [one] { $purse } pièce
       *[other] { $purse } pièces
    }
    - **Cadence aux dames :** { $checkers_pace }
    - **Cadence au Hinkey :** { $hinkey_pace }
    - **Règles du Hinkey :** { $rules }
    - **Thème des dames :** { $checkers_look }
    - **Thème du Hinkey :** { $hinkey_look }
    - **Un fil par partie :** { $threads }
    - **Salon de jeu :** { $home }
    - **Langue :** { $language }
    -# Change-les avec les options de cette commande. Les parties en cours et les bourses déjà ouvertes restent telles quelles.
settings-no-language = auto (la langue de la communauté, sinon celle de qui lance le défi)
settings-no-home = aucun, on peut jouer partout
settings-threads-barred = ⚠️ Ici, les parties se jouent dans le salon, sans fil, car il manque des permissions au bot : **{ $permissions }**.
settings-threads-impossible = { $thread ->
    [yes] ⚠️ Une partie lancée ici se joue ici, car un fil ne peut pas contenir de fils.
   *[no] ⚠️ Ici, les parties se jouent dans le salon, car ce type de salon ne peut pas avoir de fils.
}
settings-not-a-member = ⚠️ Pour les fils et le salon de jeu, il faut ajouter le bot à ce serveur. D’ici là, chaque partie se joue dans le salon où elle commence.

## Help

help-start = **Bienvenue !** Joue aux **dames**, ou au **Hinkey** : le jeu du moulin, pour des pièces.
    Tu débutes ? « Apprendre » propose six courtes leçons par jeu. Pour défier quelqu’un, utilise `/challenge`.
help-hinkey = **Le Hinkey en une minute**
    Trois pions alignés font un **moulin**, qui prend un pion adverse. Pour **gagner**, réduis l’adversaire à deux pions, ou bloque son jeu.
    1. On **pose** neuf pions par camp. Premier coup : { FORM($first, "object") }.
    2. Puis on les **glisse** le long des lignes.
    3. À trois pions, on **vole** où l’on veut.
    { $morris ->
        [yes] Un moulin est à l’abri tant qu’il y a un autre pion à prendre.
       *[no] Un pion dans un moulin est toujours à l’abri.
    }{ $look ->
        [round] { " " }Ici, une ligne est une bande d’une seule couleur.
        [cows] { " " }Ici, une ligne est une bande d’une seule couleur.
       *[coins] { "" }
    }
    -# Tu gardes tes pions restants et tes prises. Nulle à la triple répétition, ou après 50 coups par camp sans pose ni prise.
help-checkers = **Les dames anglaises en une minute** (8×8, et non 10×10)
    Pour **gagner**, prends ou bloque tous les pions adverses. { FORM($first, "subject") } commencent.
    - Un pion **avance** en diagonale, et ne prend **jamais en arrière**.
    - **Saute** un pion pour le prendre. La prise est obligatoire, jusqu’au bout de la rafle, mais au choix : pas de prise majoritaire.
    - La dernière rangée donne une **dame** et termine le coup. La dame peut reculer, mais ne va que d’**une case**.
    -# Nulle à la triple répétition, ou après 40 coups par camp sans prise ni pion joué.
help-coins = **Les pièces**
    Au Hinkey, chaque pion vaut des pièces : **tu gardes tes pions restants, et tous ceux que tu prends.**
    - La **mise** est la valeur d’un pion. Il te faut 9 × la mise pour jouer, et chaque pion gardé t’est payé.
    - Qui perd garde au moins deux pions : tu gagnes ou perds donc au plus 7 × la mise.
    - Perdre après avoir pris au moins cinq pions, c’est une **défaite optimale**.
    - Si tu abandonnes ou perds au temps, il te reste deux pions, plus tes prises. Si les deux camps n’ont pas encore joué, la partie est annulée.
    - Tu as une bourse par serveur et par conversation entre amis. Sous 9 pièces, elle remonte à 9, au plus une fois par jour.
    - Une partie quittée avant cinq coups par camp est payée normalement, mais ne change ni cote ni classement.
    - Contre l’ordinateur ou depuis une position choisie, on joue sans mise.
help-commands = **Apprendre**
    - `/learn` : six courtes leçons par jeu
    - `/puzzle` : un nouveau problème chaque jour, et d’autres pour s’entraîner
    { "" }**Jouer**
    - `/challenge` : défier un ami, tout le monde ou l’ordinateur (choisis ce bot, ou indique `level`). Essaie `pace:5+3`, `games:3` ou `opening:ballot`
    - `/tournament` : toutes rondes, système suisse ou élimination directe
    - `/move` : écrire un coup au lieu de cliquer, comme `11-15`, `d2` ou `d2-d3xa1`
    - `/board` : ramener le plateau en bas
    - `/draw`, `/takeback`, `/resign` : aussi dans « Plus »
    { "" }**Regarder**
    - `/games` : qui veut jouer, qui joue et qui t’attend
    - `/watch` : suivre une partie en direct ou l’analyser, en privé
    - `/replay` : une partie en animation et en fichier
    - `/review` : les tournants d’une partie terminée
    - `/history` : tes parties terminées
    { "" }**Faire les comptes**
    - `/tally` : qui mène contre qui
    - `/purse`, `/ledger`, `/stats`, `/leaderboard`
    { "" }**Toi**
    - `/preferences` : mentions, coups forcés, aides ★, thèmes, et plateau texte pour les lecteurs d’écran
    - `/forget` : effacer tes données du bot
    { "" }**Avec « Gérer le serveur »**
    - `/settings` : mises et réglages par défaut
    - `/void` : invalider une partie bloquée ou un résultat
    - `/season end` : garder le classement et réinitialiser les bourses
help-no-bot = -# Le bot n’est pas dans cette conversation. Il ne peut mentionner que pendant 15 minutes après un clic, et une victoire au temps se réclame dans « Plus ». { $in_guild ->
    [yes] La modération peut l’ajouter avec son lien d’invitation.
   *[no] { "" }
}
help-missing = ⚠️ Dans ce salon, il manque des permissions au bot : **{ $permissions }**. On peut jouer, mais les mentions, les défaites au temps et les images risquent de ne pas s’afficher tant que la modération ne les accorde pas.
permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-send-in-threads = Envoyer des messages dans les fils
permission-attach-files = Joindre des fichiers
permission-create-threads = Créer des fils publics

## Lessons

lesson-heading = **{ $title }**
lesson-progress = leçon { $number } sur { $total }
lesson-right = ✅ { $moral }
lesson-wrong = ❌ { $why }
lesson-finished = 🎓 **Tu en sais assez pour jouer.** L’ordinateur commence en douceur et suit tes progrès. Il a un indice pour toi dans « Plus ».
lesson-three = Aligner trois pions
    .task = Tu joues Face, les pions dorés. Poses-en un sur un point libre pour en **aligner trois**.
    .moral = C’est un **moulin** ! Chaque moulin prend un pion adverse de ton choix : ici, f4.
lesson-block = Bloquer
    .task = Pile a deux pions alignés, en b2 et d2. Empêche le moulin.
    .moral = Bloqué ! Avant chaque coup, repère les pions alignés par deux.
lesson-slide = Glisser
    .task = Une fois les neuf pions de chaque camp posés, tu en **glisses** un le long d’une ligne vers un point voisin libre. Fais ainsi un moulin.
    .moral = Un moulin, qui prend f4. Un camp qui ne peut plus bouger perd : garde de la place.
lesson-open = Ouvrir un moulin
    .task = Ton moulin en b6, d6 et f6 peut prendre à nouveau si tu l’ouvres puis le refermes. Ouvre-le là où Pile ne peut pas entrer.
    .moral = Il est ouvert, et aucun pion adverse n’est voisin de b6.
lesson-close = Le refermer
    .task = Pile a joué. Referme maintenant ton moulin.
    .moral = Il prend à nouveau : ici, a7. Tu ne pouvais pas prendre a1, d1 ou g1, car **un pion dans un moulin est à l’abri**.
lesson-fly = Voler
    .task = Quand il ne te reste que trois pions, tu **voles** vers n’importe quel point libre. Fais ainsi un moulin.
    .moral = Un moulin depuis l’autre bout du plateau ! Protège tes trois derniers pions : **à deux pions, on a perdu**.
lesson-coins = Partager les pièces
    .task = Les pions sont des pièces : tu gardes **ceux qui te restent, et tous ceux que tu as pris**. Tu as perdu cette partie avec deux pions, mais tu en as pris cinq. Que gardes-tu ?
    .moral = 2 restants + 5 pris = **7** sur 18, et Pile en garde 11. Même dans une partie perdue, chaque pion pris vaut une pièce.
lesson-step = Avancer
    .task = Tu as les Noirs, en bas. Un pion **avance** d’une case en diagonale. Joue le pion 11.
    .moral = C’est ça. Les pions ne reculent jamais, donc chaque pas compte.
lesson-jump = Prendre
    .task = **Saute** par-dessus un pion adverse, vers la case libre derrière lui, pour le prendre. Prends le pion 15.
    .moral = Pris ! Et tu n’as pas le choix : **la prise est obligatoire**.
lesson-double = La rafle
    .task = Un pion qui peut encore prendre doit continuer, dans le même coup. Prends deux pions.
    .moral = Deux d’un coup ! Quand plusieurs prises sont possibles, tu choisis celle que tu veux.
lesson-crown = Aller à dame
    .task = Un pion qui atteint la dernière rangée devient une **dame**. À toi d’en faire une.
    .moral = Dame ! Cela termine toujours ton coup.
lesson-king = Jouer ta dame
    .task = Seule une dame peut aussi aller et prendre **en arrière**. Prends un pion.
    .moral = La dame a pris en arrière. Mais elle ne se déplace que d’une case à la fois.
lesson-give = En donner un
    .task = Les Blancs aussi doivent prendre : tu peux donc leur tendre un piège. Donne un pion pour en prendre deux.
    .moral = Les Blancs sont obligés de prendre par 19x10.
lesson-take = En prendre deux
    .task = Les Blancs ont mordu à l’hameçon. Prends maintenant les deux pions.
    .moral = Gagné ! **Un camp qui n’a plus de pion, ou plus de coup, a perdu.**
lesson-no-mill = Après { $mv }, aucune ligne ne porte trois de tes pions.
lesson-bent = Après { $mv }, tes trois pions forment un angle. Ils doivent être sur une même ligne droite.
lesson-allows = { $hinkey ->
    [yes] Après { $mv }, Pile fait un moulin par { $reply } et te prend un pion.
   *[no] Après { $mv }, les Blancs prennent par { $reply }, et tu ne peux pas reprendre.
}
lesson-stays-shut = { $mv } laisse le moulin fermé. Déplace un de ses trois pions.
lesson-plugged = { $mv } l’ouvre, mais Pile bouche le trou par { $reply }.
lesson-takes-one = { $mv } est permis, mais n’en prend qu’un.
lesson-no-king = { $mv } n’atteint pas la dernière rangée, tout en haut.
lesson-no-offer = { $mv } ne donne rien à prendre aux Blancs.
lesson-forgets-taken = Ça, ce sont tes pions. Les cinq que tu as pris sont aussi à toi.
lesson-forgets-left = Ça, ce sont tes prises. Tes deux derniers pions sont toujours à toi.
lesson-forgets-both = Qui perd ne repart jamais les mains vides. Compte tes pions, et ceux que tu as pris.

## Hints

hint-move = 💡 Essaie **{ $mv }**.
hint-threat = { $hinkey ->
    [yes] ⚠️ L’ordinateur menace de faire un moulin en { $places } !
   *[no] ⚠️ L’ordinateur menace de prendre { $places } !
}

## Puzzles

puzzle-name = { $daily ->
    [yes] 🧩 **Problème du jour**
   *[no] 🧩 **Problème { $number }**
}
puzzle-grade = { $grade ->
    [easy] Facile
    [medium] Moyen
   *[hard] Difficile
}
puzzle-you = Ton camp : { $side }.
puzzle-task-win = { $moves ->
    [one] **Gagne la partie** en un coup.
   *[other] **Gagne la partie** en { $moves } coups.
}
puzzle-task-gain = { $pieces ->
    [one] { $moves ->
        [one] Trouve la meilleure façon de **gagner un { $piece }**.
       *[other] **Gagne un { $piece }** en { $moves } coups.
    }
   *[other] { $moves ->
        [one] Trouve la meilleure façon de **gagner { $pieces } pions**.
       *[other] **Gagne { $pieces } pions** en { $moves } coups.
    }
}
puzzle-task-hold = Tu es en danger : **trouve le seul coup qui tient**.
puzzle-task-save = La partie est perdue : **sauve le plus de pièces possible**. Chaque pion pris en fait une de plus.
puzzle-right = ✅ { $mv } est le bon coup.
puzzle-go-on = Et maintenant ?
puzzle-wrong = { $goal ->
    [hold] ❌ { $mv } ne tient pas.
    [save] ❌ { $mv } sauve moins de pièces.
   *[gain] ❌ { $mv } laisse échapper le gain.
}
puzzle-allows = { $hinkey ->
    [yes] Cela permet un moulin par { $reply }.
   *[no] Cela permet { $reply }.
}
puzzle-try-again = Réessaie.
puzzle-solved = 🎉 **Résolu !**
puzzle-also = Ton coup { $mv } marche aussi.
puzzle-answer = La clé est **{ $mv }**.
puzzle-gives-up = C’est un sacrifice qui force une prise.
puzzle-why-gain = Aucun autre coup ne donne l’avantage.
puzzle-why-hold = Rien d’autre ne tient : le meilleur des autres coups perd un { $piece } après { $line }.
puzzle-why-save = Tu gardes ainsi **{ $keeps }** des 18 pièces, contre { $others_keep } au plus avec tout autre coup.
puzzle-line = Solution : { $line }.
puzzle-streak = { $streak ->
    [one] 🔥 Ta série est de **{ $streak } jour**, et ton record de { $best }.
   *[other] 🔥 Ta série est de **{ $streak } jours**, et ton record de { $best }.
}
puzzle-streak-open = { $streak ->
    [0] Résous-le sans erreur pour commencer une série.
    [one] Résous-le sans erreur pour prolonger ta série de { $streak } jour.
   *[other] Résous-le sans erreur pour prolonger ta série de { $streak } jours.
}
puzzle-streak-missed = { $best ->
    [0] Seul le premier essai compte pour une série.
   *[other] Seul le premier essai compte : ta série retombe à 0. Ton record est de { $best }.
}
puzzle-next-day = Le prochain arrive { $at }, à minuit UTC.
puzzle-day-over = Le jour de ce problème est passé : il ne compte plus pour ta série. `/puzzle` donne celui d’aujourd’hui.

## Captions

caption-player = Joueur { $number }
caption-to-move = au trait
caption-must-jump = doit prendre
caption-to-place = doit poser
caption-to-fly = peut voler
caption-to-take = doit prendre
caption-won = victoire
caption-lost = défaite
caption-blocked = blocage
caption-resigned = abandon
caption-timed-out = temps écoulé
caption-drew = nulle
caption-aborted = annulée
caption-left = reste
caption-in-hand = en main
caption-hours = { $hours }h { $minutes }m
caption-days = { $days }j { $hours }h
caption-keeps = garde
caption-legend = 3 sur une bande font un moulin
chart-review-pasted = Bilan
chart-review = Bilan de la partie { $number }
chart-advantage = Qui avait l’avantage
chart-keeps = Pions gardés
chart-moves = coups
chart-stats = Dernières parties classées : { $name }
chart-coins-won = Pièces gagnées
chart-rating = Cote
chart-games = parties

## A board in words

alt-board = Plateau { FORM($game, "of") }.
alt-replay = { $moves ->
    [one] Une animation de { $moves } coup, qui se termine ici.
   *[other] Une animation de { $moves } coups, qui se termine ici.
}
alt-side = { $side } : { $facts }.
alt-clock = { FORM($side, "number") ->
    [plural] { FORM($side, "subject") } ont { $time } à la pendule.
   *[other] { FORM($side, "subject") } a { $time } à la pendule.
}
alt-men = { $count ->
    [one] un pion en { $squares }
   *[other] pions en { $squares }
}
alt-kings = { $count ->
    [one] une dame en { $squares }
   *[other] dames en { $squares }
}
alt-no-pieces = aucun pion
alt-points = { $count ->
    [0] rien sur le plateau
   *[other] en { $points }
}
alt-mill = moulin { $points }
alt-in-hand = { $count } en main
alt-taken = { $taken ->
    [one] { $taken } prise
   *[other] { $taken } prises
}
alt-turn = { FORM($side, "number") ->
    [plural] { FORM($side, "subject") } ont le trait.
   *[other] { FORM($side, "subject") } a le trait.
}
alt-choosing = { FORM($side, "number") ->
    [plural] { FORM($side, "subject") } ont joué { $mv } et peuvent prendre { $points }.
   *[other] { FORM($side, "subject") } a joué { $mv } et peut prendre { $points }.
}
alt-mistake = La faute { $mv } est marquée en rouge.
alt-suggested = Le choix de l’ordinateur, { $mv }, est marqué en vert.
alt-won = { FORM($side, "number") ->
    [plural] { FORM($side, "subject") } ont gagné.
   *[other] { FORM($side, "subject") } a gagné.
}

## Refusals

no-such-command = Le bot ne connaît pas cette commande. `/help` liste celles qu’il connaît.
no-such-button = Ce bouton ne fonctionne pas. Utilise `/board` pour réafficher le plateau.
no-button-of-another-game = Ce bouton vient d’une autre partie, d’avant la restauration des données du bot. Il n’a rien fait.
no-such-value = Cette valeur n’est pas valable pour `{ $option }`.
no-server = Les pièces et les classements sont propres à un serveur ou à une conversation entre amis : demande là-bas.
no-manager = Il faut pour cela la permission « Gérer le serveur ».
no-challenge-self = Tu ne peux pas te défier toi-même. Pour affronter l’ordinateur, choisis ce bot ou indique `level`.
no-challenge-bot = Les autres bots ne jouent pas. Pour affronter l’ordinateur, choisis ce bot ou indique `level`.
no-member = { $name } n’est pas sur ce serveur ou dans cette conversation, et ne pourrait donc pas accepter.
no-level-with-person = `level` sert à jouer contre l’ordinateur : retire soit cette option, soit `opponent`.
no-person-in-dm = Ici, tu ne peux jouer que contre l’ordinateur. Défie tes amis sur un serveur, ou dans votre conversation.
no-pace-unreadable = La valeur de `pace` n’est pas une durée.
no-pace-unit = Il manque l’unité dans `pace`.
no-pace-clockless = Chaque partie a une pendule, et la cadence la plus lente est de { $longest } par coup.
no-pace-range = `pace` va de { $shortest } à { $longest }.
no-pace-increment = Le temps ajouté après chaque coup est limité à { $longest }.
no-pace-fraction = `pace` se compte en secondes entières.
no-pace-advice = Écris `30s`, `10 min` ou `2 jours` pour un temps par coup, ou `5+3` pour 5 minutes par camp plus 3 secondes par coup.
no-opening-unknown = Aucune ouverture ne porte ce nom. Choisis dans la liste, ou écris `ballot`, ou des coups comme `11-15 23-19 8-11`.
no-opening-length = `opening` accepte au plus { $most } coups par camp.
no-opening-word = Dans `opening`, « { $word } » n’est pas un coup. Écris-les ainsi : `11-15 23-19 8-11`.
no-opening-move = Dans `opening`, « { $word } » ne peut pas être joué. { $cause }
no-opening-and-position = Indique `opening` ou `position`, pas les deux.
no-such-position = Cette `position` est inutilisable. { $cause }
no-position-over = Dans cette `position`, la partie est déjà terminée.
no-position-in-play = { $own ->
    [yes] Cette position vient d’une de tes parties en cours, ou en est proche : l’ordinateur ne s’en mêle pas.
   *[no] Cette position vient d’une partie en cours : l’ordinateur ne s’en mêle pas avant la fin.
}
no-already-playing = { FORM($first, "subject") } et { FORM($second, "object") } jouent déjà { FORM($game, "at") } ici.
no-already-challenged = Tu lui as déjà [lancé un défi]({ $link }) ici.
no-they-challenged = { $name } t’a déjà [lancé un défi]({ $link }) ici.
no-need-to-wait = **{ $name }** attend déjà pour la même partie **{ FORM($game, "of") }**. Tu relèves son défi ?
no-away-from-home = Sur ce serveur, on joue dans { $home } : [vas-y]({ $link }) et recommence.
no-more-challenges = { $limit ->
    [one] Tu as { $limit } défi en attente, c’est le maximum. Annule-le d’abord.
   *[other] Tu as { $limit } défis en attente, c’est le maximum. Annules-en un d’abord.
}
no-pestering = Trop de tes défis n’ont pas été acceptés aujourd’hui. Tu pourras réessayer { $until }.
no-more-games = { $limit ->
    [one] { $name } a { $limit } partie en cours, c’est le maximum.
   *[other] { $name } a { $limit } parties en cours, c’est le maximum.
}
no-higher-stake = { $limit ->
    [0] Les mises sont désactivées sur ce serveur.
    [one] Ici, la mise maximale est de { $limit } pièce par pion.
   *[other] Ici, la mise maximale est de { $limit } pièces par pion.
}
no-coins-own = { $free ->
    [0] Une mise de { $stake } demande { $needed } pièces, et tu n’as aucune pièce disponible.
    [one] Une mise de { $stake } demande { $needed } pièces, et tu n’as que { $free } pièce disponible.
   *[other] Une mise de { $stake } demande { $needed } pièces, et tu n’as que { $free } pièces disponibles.
}
no-coins-other = { $free ->
    [0] Une mise de { $stake } demande { $needed } pièces, et { $name } n’a aucune pièce disponible.
    [one] Une mise de { $stake } demande { $needed } pièces, et { $name } n’a que { $free } pièce disponible.
   *[other] Une mise de { $stake } demande { $needed } pièces, et { $name } n’a que { $free } pièces disponibles.
}
no-challenge-closed = Ce défi n’est plus ouvert.
no-not-invited = Ce défi est pour { $name }. Lance le tien avec `/challenge`.
no-need-to-decline = Ce défi est ouvert à tout le monde : inutile de le refuser.
no-own-challenge = C’est ton propre défi. Attends une réponse, ou appuie sur « Annuler ».
no-not-challenger = Il faut être { $name } ou faire partie de la modération pour l’annuler.
no-not-their-rematch = La revanche est réservée aux deux adversaires. Lance ta propre partie avec `/challenge`.
no-rival-forgotten = Ton adversaire a quitté Hinkey. Trouve quelqu’un d’autre avec `/challenge`.
no-such-game = Cette partie n’existe pas ici. Choisis dans la liste que propose `game`.
no-game-damaged = La partie { $number } est endommagée et injouable. La modération peut y mettre fin avec `/void`, qui rend les pièces.
no-game-of-yours = Tu n’as pas de partie en cours ici. Regarde `/games`, ou lances-en une avec `/challenge`.
no-game-here = Personne ne joue ici. Regarde `/games`, ou lance une partie avec `/challenge`.
no-finished-game = Aucune partie n’est encore terminée ici. Pour parcourir une partie en cours, utilise `/watch`.
no-game-elsewhere = Cette partie se joue dans { $channel } : [vas-y]({ $link }) et utilise `/board`.
no-bystander = Cette partie oppose { FORM($first, "object") } et { FORM($second, "object") }. Appuie sur « Plus » pour la regarder, ou lance la tienne avec `/challenge`.
no-game-over = Cette partie est terminée.
no-not-your-turn = Ce n’est pas ton tour : { FORM($name, "object") } a le trait.
no-turn-of-yours = Tu n’as le trait dans aucune de tes parties ici.
no-game-fits = Ce coup n’est permis dans aucune de tes parties ici. Indique `game` pour savoir pourquoi.
no-finish-capture = Pour terminer { $mv }, écris `x` puis le point du pion à prendre.
no-moved-on = La partie avait déjà avancé : ce clic n’a rien joué.
no-old-board = C’était un ancien plateau : rien n’a été joué. Le bon est plus bas.
no-emptied-board = C’était un ancien plateau : rien n’a été joué. Utilise `/board` pour retrouver la partie.
no-still-choosing = Choisis maintenant le pion à prendre, ou appuie sur « Retour ».
no-board-in-use = Quelqu’un est peut-être sur le point de jouer : le plateau reste où il est.
no-board-just-moved = Le plateau vient d’être ramené en bas.
no-claim = Tu n’as rien à réclamer dans cette partie.
no-hint = Les indices sont réservés aux parties contre l’ordinateur.
no-move-to-take-back = Tu n’as aucun coup à reprendre.
no-offer-standing = { $kind ->
    [draw] [Une proposition de nulle]({ $link }) attend encore une réponse.
   *[takeback] [Une demande de reprise]({ $link }) attend encore une réponse.
}
no-offer-too-soon = { $kind ->
    [draw] { $turns ->
        [one] Tu as proposé la nulle il y a peu. Tu pourras redemander dans { $turns } coup.
       *[other] Tu as proposé la nulle il y a peu. Tu pourras redemander dans { $turns } coups.
    }
   *[takeback] { $turns ->
        [one] Tu as demandé une reprise il y a peu. Tu pourras redemander dans { $turns } coup.
       *[other] Tu as demandé une reprise il y a peu. Tu pourras redemander dans { $turns } coups.
    }
}
no-offer-closed = Cette proposition ne tient plus.
no-own-offer = C’est ta propre proposition : c’est à ton adversaire d’y répondre.
no-more-followers = { $limit } personnes suivent déjà cette partie, c’est le maximum.
no-still-live = Cette partie est encore en cours. Le bilan n’est possible qu’une fois la partie terminée.
no-moves = Aucun coup n’a été joué dans cette partie.
no-game-and-file = Indique une seule option parmi `game`, `pdn` et `file`.
no-analysis-of-live-game = Cette partie est encore en cours : l’ordinateur ne s’en mêle pas.
no-second-game-with-computer = Cette partie contre l’ordinateur est encore en cours. Utilises-y `/takeback`, ou abandonne-la d’abord.
no-longer-line = Cette variante ne peut pas être plus longue. Pour continuer, copie la position et donne-la à `/watch` dans `pdn`.
no-larger-file = Ce fichier est trop gros. La limite est de { $mebibytes } Mio : découpe-le, ou colle une seule partie.
no-download = Ce fichier n’a pas pu être téléchargé depuis Discord. Joins-le à nouveau, ou colle la partie dans `pdn`.
no-longer-game = Cette partie est trop longue pour être ouverte. La limite est de { $moves } coups, et de { $kibibytes } Kio avec les commentaires.
no-paste = { $days ->
    [one] Cette partie n’est plus conservée : colle-la ou joins-la à nouveau. Tes { $count } derniers imports sont gardés { $days } jour.
   *[other] Cette partie n’est plus conservée : colle-la ou joins-la à nouveau. Tes { $count } derniers imports sont gardés { $days } jours.
}
no-history = { $filtered ->
    [yes] Aucune de tes parties terminées ne correspond. `/history` sans option les liste toutes.
   *[no] Tu n’as pas encore terminé de partie. Lances-en une avec `/challenge`.
}
no-already-shared = C’est déjà partagé.
no-bot-record = Les bots n’ont ni bourse ni palmarès.
no-versus-self = Pour un face-à-face, il faut deux personnes différentes.
no-such-season = Cette saison n’a pas existé ici. Utilise `/leaderboard` pour voir la saison en cours.
no-season-over = La saison { $season } est déjà terminée. Utilise `/leaderboard` pour voir son classement.
no-void-own = Tu ne peux pas invalider ta propre partie. Demande à un autre membre de la modération, ou utilise `/resign` si elle est en cours.
no-already-void = Cette partie a déjà été invalidée.
no-result-to-void = Cette partie n’a rapporté aucune pièce et ne compte dans aucun classement : il n’y a rien à invalider.

## Apologies

error-flooding = Tu vas trop vite : attends quelques secondes, puis réessaie.
error-busy = Le bot est occupé et n’a rien fait. Réessaie dans un instant.
error-storage = Le bot n’a pas accès à ses données pour le moment : rien n’a été modifié. Réessaie un peu plus tard.
error-unsure = Le bot n’a pas pu confirmer cette action. Vérifie avec `/board`, et réessaie si elle n’apparaît pas.
error-bug = Désolé, il y a eu un problème. Tes parties et tes pièces ne risquent rien : vérifie avec `/board`, puis réessaie.
error-unreadable = Désolé, le bot n’a pas pu lire cela et n’a rien fait. Réessaie.
error-not-shown = Discord a refusé d’afficher la réponse du bot. Vérifie avec `/board`, ou demande à la modération de contrôler les permissions du bot et l’AutoMod.
error-challenge-turned-private = Ton adversaire ne pouvait pas voir ce défi : il a été retiré, et aucune pièce n’a été misée. Sans la permission « Utiliser des applications externes », Discord ne montre qu’à toi les réponses d’une application. Joue en MP, ou demande à la modération.
error-turned-private = C’est pris en compte, mais ton adversaire ne le voit pas encore : sans la permission « Utiliser des applications externes », Discord ne montre qu’à toi les réponses d’une application. Utilise les boutons du plateau au lieu d’écrire, ou demande à ton adversaire d’appuyer sur « Plus ».
error-challenge-filtered = L’AutoMod de ce serveur a bloqué le défi, qui a donc été retiré. Demande à la modération, ou essaie un autre salon.

## Refused moves, positions and files

move-too-long = Un coup fait au plus { $most } caractères.
move-not-checkers = Ce n’est pas un coup. Écris par exemple 11-15 ou 9x18x27.
move-not-hinkey = Ce n’est pas un coup. Écris par exemple d2, d2-d3 ou d2-d3xa1.
move-other-game = { $mv } est un coup d’un autre jeu.
move-not-whole = { $mv } n’est pas un coup complet ici. Joue { $moves }.
move-occupied = Il y a déjà un pion en { $at }.
move-over-by-repetition = La partie est terminée : nulle par répétition.
move-over-by-no-progress = La partie est terminée : nulle faute de progrès.
move-over-by-block = La partie est terminée : le camp au trait est bloqué.
move-over-by-capture = La partie est terminée : un camp n’a plus assez de pions.
move-no-piece = Il n’y a pas de pion en { $at }.
move-not-your-piece = Le pion en { $at } n’est pas à toi.
move-piece-stays = Le pion doit quitter { $at }.
move-piece-stuck = Le pion en { $at } ne peut pas bouger.
move-where-to = Précise où va le pion en { $at } : { $moves }.
move-which-jump = Précise quelle prise : { $moves }.
move-must-jump = Tu dois prendre : { $moves }.
move-jump-unfinished = Tu dois terminer la rafle : { $moves }.
move-jump-ends = La prise s’arrête en { $at } : { $mv }.
move-crowning-ends = Le pion devient dame en { $at }, ce qui termine le coup : { $mv }.
move-step-ends = Un simple déplacement termine le coup : { $mv }.
move-step-too-far = { $to } n’est pas à côté de { $from }. On se déplace d’une seule case en diagonale.
move-step-backward = Seule une dame peut reculer.
move-jump-backward = Seule une dame peut prendre en arrière.
move-jump-own = Tu ne peux pas sauter ton propre pion en { $at }.
move-jump-nothing = Il n’y a rien à prendre en { $at }.
move-which-capture = Précise quel pion prendre : { $moves }.
move-capture-first = Écris ton coup avant le pion qu’il prend, comme d2-d3xa1.
move-two-captures = Un coup prend au plus un pion, même avec deux moulins.
move-two-slides = Un pion ne bouge qu’une fois par tour. Écris par exemple d2-d3 ou d2-d3xa1.
move-still-placing = On ne glisse qu’une fois tous les pions posés, et il t’en reste { $left } en main.
move-empty-hand = Tu n’as plus de pion à poser. Précise quel pion va où, comme d2-d3.
move-empty-hand-near = Tu n’as plus de pion à poser. Précise quel pion va où, comme { $moves }.
move-slide-too-far = { $to } n’est pas à côté de { $from }, et seul un camp réduit à trois pions peut voler.
move-no-formation = { $mv } ne fait pas de moulin, et ne prend donc rien.
move-in-formation = { $at } est dans un moulin, et ne peut donc pas être pris.
move-all-in-formation = { $at } est dans un moulin, comme tous les autres : { $mv } ne prend donc rien.
move-take-nothing = Il n’y a pas de pion à prendre en { $at }.
move-take-own = Tu ne peux pas prendre ton propre pion en { $at }.
position-too-long = Une position fait au plus { $most } caractères.
position-checkers-parts = Une position de dames a trois éléments, comme B:W21,22,K30:B1,2,K9.
position-checkers-turn = Une position de dames commence par le camp au trait : B (Noirs) ou W (Blancs).
position-checkers-sides = Une liste de pions doit commencer par W, et l’autre par B.
position-checkers-list = Liste les pions de chaque camp par case, comme W21,22,K30 ou B1-12.
position-backward-range = L’intervalle { $range } est à l’envers.
position-square-twice = La case { $at } est citée deux fois.
position-too-many-pieces = { $side ->
    [first] Les Noirs ont { $count } pions, et un camp en a au plus { $most }.
   *[second] Les Blancs ont { $count } pions, et un camp en a au plus { $most }.
}
position-uncrowned = { $side ->
    [first] Un pion noir en { $at } serait déjà une dame : écris K{ $at }.
   *[second] Un pion blanc en { $at } serait déjà une dame : écris K{ $at }.
}
position-empty-board = Le plateau est vide.
position-hinkey-parts = Une position de Hinkey a cinq éléments, comme H:Ha1,d2:Tb4,g7:7:7.
position-hinkey-turn = Une position de Hinkey commence par le camp au trait : H (Face) ou T (Pile).
position-hinkey-sides = La première liste de points doit commencer par H, et la seconde par T.
position-hinkey-list = Liste les pions de chaque camp par point, comme Ha1,d2.
position-point-twice = Le point { $at } est cité deux fois.
position-hand = Le nombre de pions en main doit aller de 0 à { $most }.
position-too-many-coins = { $side ->
    [first] Face a { $count } pions, et un camp en a au plus { $most }.
   *[second] Pile a { $count } pions, et un camp en a au plus { $most }.
}
position-rings = Une position en anneaux en a trois de huit points, puis le camp au trait, la phase, l’action et quatre compteurs.
position-ring-counts = Les nombres de pions sur le plateau ne correspondent pas aux anneaux.
position-capture-pending = La position est au milieu d’un coup : il reste un pion à prendre.
position-too-few-coins = Aucun camp n’a les trois pions qu’il faut pour jouer.
position-uneven-hands = { $side ->
    [first] On pose à tour de rôle : Face, au trait, doit donc avoir en main autant de pions que Pile, ou un de plus.
   *[second] On pose à tour de rôle : Pile, au trait, doit donc avoir en main autant de pions que Face, ou un de plus.
}
place-square-number = Il n’y a pas de case { $name } : elles vont de 1 à 32.
place-square-name = Il n’y a pas de case { $name } : elles vont de a1 à h8.
place-light-square = On ne joue pas sur la case { $name }.
place-point-number = Il n’y a pas de point { $name } : les points ont des noms comme d2.
place-point-name = Il n’y a pas de point { $name } sur le plateau.
file-too-large = Un fichier de partie fait au plus { $mebibytes } Mio.
file-not-text = Le fichier n’est pas du texte en UTF-8, UTF-16 ou Latin-1.
file-no-game = Aucune partie trouvée. Colle du PDN, ou des coups comme `11-15 23-19` ou `d2 f4`.
file-too-many-tags = Une partie a au plus { $most } balises.
file-too-many-moves = Une partie a au plus { $most } coups.
file-tag-too-long = Une balise dépasse { $most } octets.
file-too-deep = Les variantes s’imbriquent sur plus de { $most } niveaux.
file-open-tag = Une balise ouverte par `[` n’est jamais fermée.
file-open-comment = Un commentaire ouvert par `{"{"}` n’est jamais fermé.
file-open-variation = Une variante ouverte par `(` n’est jamais fermée.
file-not-a-move = « { $written } » n’est pas un coup.
file-ambiguous = Ce peut être { $moves }, et la suite de la partie ne permet pas de trancher.
file-move-or-note = Ce peut être un coup ou un bout de note. Ajoute son numéro de coup, ou mets la note entre accolades.
file-miscounted = Le coup { $number } ne contient pas un coup pour chaque camp.
file-points-or-numbers = Les numéros des coups se confondent avec ceux des points. Mets un « . » après chaque numéro de coup.
file-other-morris = C’est une autre variante du jeu du moulin, pas celle à neuf pions.
file-too-many-readings = Il faudrait essayer plus de { $most } lectures. Écris les coups en entier.
file-other-kind = D’après les balises, ce sont des { $kind }, et non des dames anglaises.
draughts-name = { $kind ->
    [international] dames internationales
    [italian] dames italiennes
    [pool] dames pool
    [spanish] dames espagnoles
    [russian] dames russes
    [brazilian] dames brésiliennes
    [canadian] dames canadiennes
    [portuguese] dames portugaises
    [czech] dames tchèques
    [turkish] dames turques
    [thai] dames thaïlandaises
    [frisian] dames frisonnes
    [spantsiretti] dames de Spantsiretti
   *[other] dames d’une autre variante
}
file-other-game-type = GameType { $number } ne désigne pas les dames anglaises, dont le code est 21.
file-high-squares = C’est une autre variante que les dames anglaises : elle a des cases au-delà de 32.
file-large-board-opening = C’est une autre variante que les dames anglaises : elle débute comme sur un damier 10x10.
file-white-first = C’est une autre variante que les dames anglaises : les Blancs commencent.
file-position = La balise FEN est inutilisable. { $cause }
file-at-line = Cette partie est illisible à la ligne { $line }. { $cause }
file-at-move = Cette partie est illisible à la ligne { $line }, coup { $number } ({ $written }). { $cause }

## The demo

demo =
    .title = Démo de Hinkey
    .sidebar = Conversations et membres
    .chats = Conversations
    .threads = Fils
    .friends = MP entre amis
    .members = Membres
    .try = À essayer
    .cows = Des vaches sur un bateau
    .in-a-thread = Une partie dans un fil
    .note = Le vrai bot, qui tourne sur ton ordinateur. Ses parties durent jusqu’à ce que tu l’arrêtes.
    .back = Retour à game-night
    .you-are = Tu es
    .welcome = Prends une chaise
    .about-dm = C’est un MP entre les deux adversaires. Le bot n’y est pas, et ce MP a ses propres bourses.
    .about-hinkey = Le jeu du moulin, où les pions sont des pièces et où tu gardes ce que tu prends.
    .checkers = Dames
    .about-checkers = Dames anglaises (8×8) : prise obligatoire mais au choix, pas de prise arrière pour les pions, pas de dame volante.
    .learn = Apprendre
    .play-computer = Affronter l’ordinateur
    .play-both = Jouer les deux camps
    .archived = Ce fil est archivé. Un clic ou une commande le rouvre.
    .messages = Messages
    .close = Fermer
    .command = Commande
    .placeholder = Tape / pour les commandes
    .attach = Joindre un fichier de partie
    .send = Envoyer
    .how = Apprends un jeu ou lance une partie en un clic, ou tape / ci-dessous.
    .seats = Change de place en haut pour jouer l’autre camp, ou pour regarder.
    .seats-in-dm = Change de place en haut pour jouer l’autre camp.
    .language = Langue
    .dismiss = Ignorer
    .only-you = Visible par toi uniquement
    .thinking = Réfléchit…
    .used = a utilisé
    .manager = admin
    .open-thread = Ouvrir le fil
    .archived-thread = Fil archivé
    .deleted = Ce message a été supprimé.
    .no-answer = La démo n’a pas répondu.
    .offline = La démo est arrêtée ou injoignable. « hinkey demo » la relance.
    .bot = bot
    .dm = MP
    .no-script = La démo a besoin de JavaScript.
demo-spectator = Spectateur

## Why the demo's command box refused a line

demo-no-command = Ce n’est pas une commande. Tape / pour les voir toutes.
demo-bare-move = Pour jouer ce coup, tape /move { $mv }
demo-which-command = Choisis : { $commands }.
demo-not-manager = /{ $command } demande la permission « Gérer le serveur », que seul le spectateur possède.
demo-no-options = /{ $command } n’a pas d’options.
demo-no-such-option = /{ $command } n’a pas d’option « { $option } ». Ses options : { $options }.
demo-no-colon = Mets deux-points entre « { $option } » et sa valeur, comme { $option }:…
demo-given-twice = « { $option } » apparaît deux fois.
demo-no-value = Il manque la valeur de « { $option } ».
demo-long-value = « { $option } » accepte au plus { $most } caractères.
demo-not-one-of = « { $option } » accepte ces valeurs : { $values }.
demo-not-a-number = « { $option } » doit être un nombre entier de { $least } à { $most }.
demo-not-a-flag = « { $option } » doit valoir true ou false.
demo-no-file = Choisis d’abord le fichier avec le bouton 📎.
