<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>Your game has been saved automatically.</source>
        <translation>Ta partie a été enregistrée automatiquement.</translation>
    </message>
    <message>
        <source>Please save your game.</source>
        <translation>Pense à enregistrer ta partie.</translation>
    </message>
    <message>
        <source>The details are in {path}.</source>
        <translation>Les détails sont dans {path}.</translation>
    </message>
    <message>
        <source>Something went wrong inside the app.</source>
        <translation>Un problème est survenu dans l’appli.</translation>
    </message>
    <message>
        <source>Board game</source>
        <translation>Jeu de plateau</translation>
    </message>
    <message>
        <source>board;strategy;puzzle;</source>
        <extracomment>What a desktop&apos;s menu finds the game by. Each word ends in an ASCII semicolon.</extracomment>
        <translation>plateau;stratégie;énigme;réflexion;</translation>
    </message>
    <message>
        <source>{game} game</source>
        <extracomment>The type of a saved game&apos;s file, as a file manager names it.</extracomment>
        <translation>Partie de {game}</translation>
    </message>
    <message>
        <source>Open the other one too</source>
        <translation>Ouvrir aussi l’autre</translation>
    </message>
    <message>
        <source>Your last game is back, just as you left it.</source>
        <translation>Revoici ta dernière partie, telle que tu l’as laissée.</translation>
    </message>
    <message>
        <source>{game} could not be started.</source>
        <translation>Impossible de lancer {game}.</translation>
    </message>
    <message>
        <source>The computer&apos;s thinking keeps failing. Your game is safe.</source>
        <translation>Les calculs de l’ordinateur échouent sans cesse. Ta partie ne risque rien.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>The unfinished game is in My Games, for both players.</source>
        <translation>La partie en cours est dans Mes parties, pour les deux joueurs.</translation>
    </message>
    <message>
        <source>Your game of {game} with a friend is still open.</source>
        <translation>Ta partie de {game} avec un ami est toujours ouverte.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Retour à la partie</translation>
    </message>
    <message numerus="yes">
        <source>%n profile</source>
        <comment>%n profiles</comment>
        <translation>
            <numerusform>%n profil</numerusform>
            <numerusform>%n profils</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game</source>
        <comment>%n games</comment>
        <translation>
            <numerusform>%n partie</numerusform>
            <numerusform>%n parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n open game</source>
        <comment>%n open games</comment>
        <translation>
            <numerusform>%n partie ouverte</numerusform>
            <numerusform>%n parties ouvertes</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Indice</translation>
    </message>
    <message>
        <source>Show &amp;Threats</source>
        <translation>Montrer les &amp;menaces</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <comment>look back over a game</comment>
        <translation>Ana&amp;lyser</translation>
    </message>
    <message>
        <source>&amp;Explore</source>
        <translation>&amp;Explorer</translation>
    </message>
    <message>
        <source>Show the Win</source>
        <translation>Voir la victoire</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>Analyse en cours…</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake to look at</source>
        <comment>%n mistakes to look at</comment>
        <translation>
            <numerusform>%n erreur à revoir</numerusform>
            <numerusform>%n erreurs à revoir</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach found no mistake</source>
        <translation>Le coach n’a trouvé aucune erreur</translation>
    </message>
    <message>
        <source>Show the first</source>
        <translation>Voir la première</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>heading</comment>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>{side} could have forced a win when the game ended.</source>
        <translation>Quand la partie s’est arrêtée, le camp {side} pouvait forcer la victoire.</translation>
    </message>
    <message>
        <source>{side} could force a win from the start, and never let it go.</source>
        <translation>Le camp {side} pouvait forcer la victoire dès le début, et ne l’a jamais laissée filer.</translation>
    </message>
    <message>
        <source>The first danger in sight</source>
        <translation>Le premier danger visible</translation>
    </message>
    <message>
        <source>The mistake that mattered</source>
        <translation>L’erreur décisive</translation>
    </message>
    <message>
        <source>Mistake {number} of {count}</source>
        <translation>Erreur {number} sur {count}</translation>
    </message>
    <message>
        <source>This probably decided the game.</source>
        <translation>La partie s’est probablement jouée ici.</translation>
    </message>
    <message>
        <source>The game turned here.</source>
        <translation>La partie a basculé ici.</translation>
    </message>
    <message>
        <source>Show the win</source>
        <translation>Voir la victoire</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Erreur suivante</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>{move}: {grade}</source>
        <translation>{move}&#xa0;: {grade}</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Back to review</source>
        <translation>Retour à l’analyse</translation>
    </message>
    <message>
        <source>Find a better move, and play it on the board.</source>
        <translation>Trouve un meilleur coup et joue-le sur le plateau.</translation>
    </message>
    <message>
        <source>Another try</source>
        <translation>Nouvel essai</translation>
    </message>
    <message>
        <source>Checking your move…</source>
        <translation>Vérification de ton coup…</translation>
    </message>
    <message>
        <source>It leaves {side} no chain of threats that wins.</source>
        <translation>Ce coup ne laisse au camp {side} aucune chaîne de menaces gagnante.</translation>
    </message>
    <message>
        <source>Then {side} played {move}.</source>
        <translation>Le camp {side} a alors joué {move}.</translation>
    </message>
    <message>
        <source>{move} is not right</source>
        <translation>{move} n’est pas bon</translation>
    </message>
    <message>
        <source>{move} stops the danger</source>
        <translation>{move} écarte le danger</translation>
    </message>
    <message>
        <source>{move}: Lost in any case</source>
        <translation>{move}&#xa0;: perdu de toute façon</translation>
    </message>
    <message>
        <source>{move} is right, but slower</source>
        <translation>{move} est bon, mais plus lent</translation>
    </message>
    <message>
        <source>{move} is right</source>
        <translation>{move} est un bon coup</translation>
    </message>
    <message>
        <source>Looking for a win…</source>
        <translation>Recherche d’une victoire…</translation>
    </message>
    <message>
        <source>Your game is not touched.</source>
        <translation>Ta partie reste intacte.</translation>
    </message>
    <message>
        <source>No win to show</source>
        <translation>Aucune victoire à montrer</translation>
    </message>
    <message>
        <source>The coach has found no sure win for either side.</source>
        <translation>Le coach n’a trouvé de victoire assurée pour aucun des deux camps.</translation>
    </message>
    <message>
        <source>The position</source>
        <translation>La position</translation>
    </message>
    <message>
        <source>Step forward to see how it is won.</source>
        <translation>Avance coup par coup pour voir comment gagner.</translation>
    </message>
    <message>
        <source>Any other defence loses too.</source>
        <translation>Toute autre défense perd aussi.</translation>
    </message>
    <message>
        <source>Move {step} of {steps}</source>
        <translation>Coup {step} sur {steps}</translation>
    </message>
    <message>
        <source>By &amp;Message…</source>
        <translation>Par &amp;message…</translation>
    </message>
    <message>
        <source>&amp;Copy to Send</source>
        <translation>&amp;Copier pour envoyer</translation>
    </message>
    <message>
        <source>Side and &amp;Names…</source>
        <translation>Camp et &amp;noms…</translation>
    </message>
    <message>
        <source>&amp;Finish at This Computer…</source>
        <translation>&amp;Finir sur cet ordinateur…</translation>
    </message>
    <message>
        <source>Copied. Paste it into a chat or a mail.</source>
        <translation>Copié. Colle-le dans une discussion ou un e-mail.</translation>
    </message>
    <message>
        <source>Finish this game at this computer?</source>
        <translation>Finir cette partie sur cet ordinateur&#xa0;?</translation>
    </message>
    <message>
        <source>You both move on this board, and there is nothing more to send.</source>
        <translation>Vous jouez à deux sur ce plateau, et il n’y a plus rien à envoyer.</translation>
    </message>
    <message>
        <source>&amp;Finish Here</source>
        <translation>&amp;Finir ici</translation>
    </message>
    <message>
        <source>You have offered a draw.</source>
        <translation>Tu as proposé la nulle.</translation>
    </message>
    <message>
        <source>You have asked to take back your move.</source>
        <translation>Tu as demandé à reprendre ton coup.</translation>
    </message>
    <message>
        <source>You have offered a rematch.</source>
        <translation>Tu as proposé une revanche.</translation>
    </message>
    <message>
        <source>You have resigned.</source>
        <translation>Tu as abandonné.</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>The game is safe, and goes on when you are both here.</source>
        <translation>La partie est conservée, et reprendra quand vous serez là tous les deux.</translation>
    </message>
    <message>
        <source>The rematch begins when they are back at the board.</source>
        <translation>La revanche commencera dès son retour au plateau.</translation>
    </message>
    <message>
        <source>The game begins when they join.</source>
        <translation>La partie commencera dès son arrivée.</translation>
    </message>
    <message>
        <source>Invitation…</source>
        <translation>Invitation…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Invite again</source>
        <translation>Réinviter</translation>
    </message>
    <message>
        <source>Send your friend the invitation, and keep this open.</source>
        <translation>Envoie l’invitation à ton ami et laisse cette partie ouverte.</translation>
    </message>
    <message>
        <source>Invited</source>
        <translation>Invitation créée</translation>
    </message>
    <message>
        <source>Their app calls again by itself while it is open.</source>
        <translation>Tant qu’elle est ouverte, son appli rappelle toute seule.</translation>
    </message>
    <message>
        <source>Send them the new invitation.</source>
        <translation>Envoie-lui la nouvelle invitation.</translation>
    </message>
    <message>
        <source>This app keeps calling. If the host sends a new invitation, join with it.</source>
        <translation>L’appli continue d’appeler. Si l’hôte envoie une nouvelle invitation, utilise-la.</translation>
    </message>
    <message>
        <source>Join…</source>
        <translation>Rejoindre…</translation>
    </message>
    <message>
        <source>You can also go on with Game ▸ Play a Friend ▸ By Message.</source>
        <translation>Tu peux aussi continuer avec Partie ▸ Jouer avec un ami ▸ Par message.</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Pas de connexion</translation>
    </message>
    <message>
        <source>Leave…</source>
        <translation>Quitter…</translation>
    </message>
    <message>
        <source>A draw?</source>
        <translation>Partie nulle&#xa0;?</translation>
    </message>
    <message>
        <source>{name} offers a draw.</source>
        <translation>{name} propose la nulle.</translation>
    </message>
    <message>
        <source>Another game?</source>
        <translation>Encore une partie&#xa0;?</translation>
    </message>
    <message>
        <source>{name} offers a rematch.</source>
        <translation>{name} propose une revanche.</translation>
    </message>
    <message>
        <source>Take it back?</source>
        <translation>Reprendre le coup&#xa0;?</translation>
    </message>
    <message>
        <source>{name} asks to take back a move.</source>
        <translation>{name} demande à reprendre un coup.</translation>
    </message>
    <message>
        <source>Your offer of a draw was declined.</source>
        <translation>Ta proposition de nulle a été refusée.</translation>
    </message>
    <message>
        <source>Your request to take back was declined.</source>
        <translation>Ta demande de reprendre un coup a été refusée.</translation>
    </message>
    <message>
        <source>Your offer of a rematch was declined.</source>
        <translation>Ta proposition de revanche a été refusée.</translation>
    </message>
    <message>
        <source>&amp;Leave the Game…</source>
        <translation>&amp;Quitter la partie…</translation>
    </message>
    <message>
        <source>The moves so far stay here.</source>
        <translation>Les coups déjà joués restent ici.</translation>
    </message>
    <message>
        <source>&amp;Leave</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>{name} is waiting for you.</source>
        <translation>{name} t’attend.</translation>
    </message>
    <message>
        <source>Your game with your friend is over.</source>
        <translation>Ta partie avec ton ami est terminée.</translation>
    </message>
    <message>
        <source>Your game with {name} is over.</source>
        <translation>Ta partie avec {name} est terminée.</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>Ton ami</translation>
    </message>
    <message>
        <source>{name} has left.</source>
        <translation>{name} n’est plus là.</translation>
    </message>
    <message>
        <source>{name} has left the game. It is yours to keep or finish.</source>
        <translation>{name} a quitté la partie. Tu peux la garder ou la finir.</translation>
    </message>
    <message>
        <source>{name} ran out of time by this computer&apos;s clock. Their app did not agree, so you are no longer connected.</source>
        <translation>{name} a dépassé son temps selon la pendule de cet ordinateur. Son appli n’est pas d’accord&#xa0;: la connexion est donc coupée.</translation>
    </message>
    <message>
        <source>{name} has ended the game, as their computer counted your time as run out. Here it is yours to keep or finish.</source>
        <translation>{name} a mis fin à la partie&#xa0;: selon son ordinateur, ton temps était écoulé. Ici, tu peux la garder ou la finir.</translation>
    </message>
    <message>
        <source>&amp;Invite…</source>
        <translation>&amp;Inviter…</translation>
    </message>
    <message>
        <source>&amp;Show the Invitation…</source>
        <translation>&amp;Voir l’invitation…</translation>
    </message>
    <message>
        <source>Make a new invitation?</source>
        <translation>Créer une nouvelle invitation&#xa0;?</translation>
    </message>
    <message>
        <source>The game waits until your friend has joined again with it.</source>
        <translation>La partie reprendra quand ton ami l’aura utilisée pour revenir.</translation>
    </message>
    <message>
        <source>The game waits until {name} has joined again with it.</source>
        <translation>La partie reprendra quand {name} l’aura utilisée pour revenir.</translation>
    </message>
    <message>
        <source>&amp;New Invitation</source>
        <translation>&amp;Nouvelle invitation</translation>
    </message>
    <message>
        <source>That answer was not played.</source>
        <translation>Cette réponse n’a pas été jouée.</translation>
    </message>
    <message>
        <source>This game is already over.</source>
        <translation>Cette partie est déjà terminée.</translation>
    </message>
    <message>
        <source>It is your turn. Make your move on the board, and send it first.</source>
        <translation>C’est à toi. Joue d’abord ton coup sur le plateau, et envoie-le.</translation>
    </message>
    <message>
        <source>It must wait, as My Games cannot be read. {reason}</source>
        <translation>Elle doit attendre&#xa0;: impossible de lire Mes parties. {reason}</translation>
    </message>
    <message>
        <source>The answer is {move}.</source>
        <translation>Sa réponse&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>That message has nothing new. It is your own, or an earlier one.</source>
        <translation>Rien de nouveau dans ce message. C’est le tien, ou un ancien.</translation>
    </message>
    <message>
        <source>&amp;Join…</source>
        <translation>&amp;Rejoindre…</translation>
    </message>
    <message>
        <source>Paste answer</source>
        <translation>Coller la réponse</translation>
    </message>
    <message>
        <source>Copy the message, and paste it into a chat or a mail to {name}.</source>
        <translation>Copie le message et colle-le dans une discussion ou un e-mail pour {name}.</translation>
    </message>
    <message>
        <source>Copy the message, and paste it into a chat or a mail to your friend.</source>
        <translation>Copie le message et colle-le dans une discussion ou un e-mail pour ton ami.</translation>
    </message>
    <message>
        <source>Copy to send</source>
        <translation>Copier pour envoyer</translation>
    </message>
    <message>
        <source>Now send it</source>
        <translation>Envoie ton coup</translation>
    </message>
    <message>
        <source>Send what you copied. When {name} answers, paste that here.</source>
        <translation>Envoie ce que tu as copié. Quand {name} répondra, colle sa réponse ici.</translation>
    </message>
    <message>
        <source>Send what you copied. When your friend answers, paste that here.</source>
        <translation>Envoie ce que tu as copié. Quand ton ami répondra, colle sa réponse ici.</translation>
    </message>
    <message>
        <source>Copy again</source>
        <translation>Recopier</translation>
    </message>
    <message>
        <source>By message</source>
        <translation>Par message</translation>
    </message>
    <message>
        <source>Make your move, and then send it to {name}.</source>
        <translation>Joue ton coup, puis envoie-le à {name}.</translation>
    </message>
    <message>
        <source>Make your move, and then send it to your friend.</source>
        <translation>Joue ton coup, puis envoie-le à ton ami.</translation>
    </message>
    <message>
        <source>I play {side}</source>
        <translation>Je joue côté {side}</translation>
    </message>
    <message>
        <source>This game is played by message. The other side&apos;s moves come from your friend.</source>
        <translation>Cette partie se joue par message. Les coups de l’autre camp viennent de ton ami.</translation>
    </message>
    <message>
        <source>Which side is yours?</source>
        <translation>Quel est ton camp&#xa0;?</translation>
    </message>
    <message>
        <source>Your game has: {moves}.</source>
        <translation>Dans ta partie&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>The message has: {moves}.</source>
        <translation>Dans le message&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>Your game is over, and its result stays.</source>
        <translation>Ta partie est terminée, et son résultat ne change pas.</translation>
    </message>
    <message>
        <source>Use the Message</source>
        <translation>Suivre le message</translation>
    </message>
    <message>
        <source>Keep as a Variation</source>
        <translation>Garder en variante</translation>
    </message>
    <message>
        <source>This message makes a move for you.</source>
        <translation>Ce message joue un coup à ta place.</translation>
    </message>
    <message>
        <source>This message ends the game for you.</source>
        <translation>Ce message termine la partie à ta place.</translation>
    </message>
    <message>
        <source>This message does not follow from your game.</source>
        <translation>Ce message n’est pas la suite de ta partie.</translation>
    </message>
    <message>
        <source>Is {move} your friend&apos;s move?</source>
        <translation>{move} est-il le coup de ton ami&#xa0;?</translation>
    </message>
    <message>
        <source>The text says: “{line}”</source>
        <translation>Le texte dit&#xa0;: «&#xa0;{line}&#xa0;»</translation>
    </message>
    <message>
        <source>&amp;Play It</source>
        <translation>&amp;Jouer ce coup</translation>
    </message>
    <message>
        <source>It does not fit your game with {name}.</source>
        <translation>Il ne correspond pas à ta partie avec {name}.</translation>
    </message>
    <message>
        <source>It does not fit your game with your friend.</source>
        <translation>Il ne correspond pas à ta partie avec ton ami.</translation>
    </message>
    <message>
        <source>Play It Against {name}</source>
        <translation>Le jouer contre {name}</translation>
    </message>
    <message>
        <source>Play It Against Your Friend</source>
        <translation>Le jouer contre ton ami</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Partie {number}</translation>
    </message>
    <message>
        <source>{label}: {text}</source>
        <extracomment>Any label, and what is said of it.</extracomment>
        <translation>{label}&#xa0;: {text}</translation>
    </message>
    <message>
        <source>Begin a New Game</source>
        <translation>Commencer une nouvelle partie</translation>
    </message>
    <message>
        <source>Is this move a friend&apos;s answer?</source>
        <translation>Ce coup est-il la réponse d’un ami&#xa0;?</translation>
    </message>
    <message>
        <source>Your game with your friend waits for its first move.</source>
        <translation>Ta partie avec ton ami attend son premier coup.</translation>
    </message>
    <message>
        <source>Your game with your friend waits after {move}.</source>
        <translation>Ta partie avec ton ami est en attente après {move}.</translation>
    </message>
    <message>
        <source>Your game with {name} waits for its first move.</source>
        <translation>Ta partie avec {name} attend son premier coup.</translation>
    </message>
    <message>
        <source>Your game with {name} waits after {move}.</source>
        <translation>Ta partie avec {name} est en attente après {move}.</translation>
    </message>
    <message numerus="yes">
        <source>{moves} and %n more</source>
        <translation>
            <numerusform>{moves} et %n autre</numerusform>
            <numerusform>{moves} et %n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>It says that you have agreed to a draw.</source>
        <translation>Il indique que tu as accepté la nulle.</translation>
    </message>
    <message>
        <source>It says that the game ended early, as a loss for {side}.</source>
        <translation>Il indique que la partie s’est arrêtée avant la fin, sur une défaite du camp {side}.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Parties &amp;récentes</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Enregistrer…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Coller</translation>
    </message>
    <message>
        <source>E&amp;xit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>&amp;Partager…</translation>
    </message>
    <message>
        <source>Pr&amp;int…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>Copy Game</source>
        <translation>Copier la partie</translation>
    </message>
    <message>
        <source>Copy Position</source>
        <translation>Copier la position</translation>
    </message>
    <message>
        <source>Open Game</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copié.</translation>
    </message>
    <message>
        <source>The text could not be read as a game.</source>
        <translation>Impossible de lire ce texte comme une partie.</translation>
    </message>
    <message>
        <source>“{name}” could not be opened.</source>
        <translation>Impossible d’ouvrir «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>No move and no game could be read in that text.</source>
        <translation>Impossible de lire un coup ou une partie dans ce texte.</translation>
    </message>
    <message>
        <source>“{name}” holds several games.</source>
        <translation>«&#xa0;{name}&#xa0;» contient plusieurs parties.</translation>
    </message>
    <message>
        <source>Do you want to import them into My Games?</source>
        <translation>Veux-tu les importer dans Mes parties&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importer</translation>
    </message>
    <message>
        <source>No recent games</source>
        <translation>Aucune partie récente</translation>
    </message>
    <message>
        <source>“{name}” could not be imported.</source>
        <translation>Impossible d’importer «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>Importing games…</source>
        <translation>Importation des parties…</translation>
    </message>
    <message>
        <source>Waiting for My Games. {reason}</source>
        <translation>En attente de Mes parties. {reason}</translation>
    </message>
    <message>
        <source>The game at line {line}: {notice}</source>
        <translation>Partie de la ligne {line}&#xa0;: {notice}</translation>
    </message>
    <message numerus="yes">
        <source>Already in My Games: %n. Any new notes were added.</source>
        <translation>
            <numerusform>Déjà dans Mes parties&#xa0;: %n. Les nouvelles notes éventuelles ont été ajoutées.</numerusform>
            <numerusform>Déjà dans Mes parties&#xa0;: %n. Les nouvelles notes éventuelles ont été ajoutées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Listed in the other game: %n.</source>
        <translation>
            <numerusform>Rangée dans l’autre jeu&#xa0;: %n.</numerusform>
            <numerusform>Rangées dans l’autre jeu&#xa0;: %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>The import stopped before line {line}. {cause}</source>
        <translation>L’importation s’est arrêtée avant la ligne {line}. {cause}</translation>
    </message>
    <message numerus="yes">
        <source>Could not be read: %n.</source>
        <translation>
            <numerusform>Illisible&#xa0;: %n.</numerusform>
            <numerusform>Illisibles&#xa0;: %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game imported.</source>
        <comment>%n games imported.</comment>
        <translation>
            <numerusform>%n partie importée.</numerusform>
            <numerusform>%n parties importées.</numerusform>
        </translation>
    </message>
    <message>
        <source>My Games</source>
        <translation>Mes parties</translation>
    </message>
    <message>
        <source>Your Results</source>
        <translation>Tes résultats</translation>
    </message>
    <message>
        <source>It has been deleted from My Games.</source>
        <translation>Elle a été supprimée de Mes parties.</translation>
    </message>
    <message>
        <source>That game could not be opened.</source>
        <translation>Impossible d’ouvrir cette partie.</translation>
    </message>
    <message>
        <source>Import Games</source>
        <translation>Importer des parties</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>a file&apos;s name</comment>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Export</source>
        <comment>a dialog&apos;s title</comment>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>My Games cannot be used just now.</source>
        <translation>Impossible d’utiliser Mes parties pour le moment.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>The printer did not take it. You can save it as a PDF instead.</source>
        <translation>L’imprimante n’a pas accepté le document. Tu peux l’enregistrer en PDF à la place.</translation>
    </message>
    <message>
        <source>It could not be printed.</source>
        <translation>L’impression a échoué.</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>one move back</comment>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Forward</source>
        <comment>one move on</comment>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Move: {text}▏ Enter plays it.</source>
        <translation>Coup&#xa0;: {text}▏ Entrée pour le jouer.</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>La partie est déjà terminée.</translation>
    </message>
    <message>
        <source>You cannot move now.</source>
        <translation>Tu ne peux pas jouer maintenant.</translation>
    </message>
    <message>
        <source>Offer a &amp;Draw</source>
        <translation>Proposer la nu&amp;lle</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>button: offer a draw</comment>
        <translation>Nulle</translation>
    </message>
    <message>
        <source>Resi&amp;gn…</source>
        <translation>A&amp;bandonner…</translation>
    </message>
    <message>
        <source>Resign</source>
        <comment>a narrow button</comment>
        <translation>Abandon</translation>
    </message>
    <message>
        <source>{name} resigns</source>
        <translation>{name} abandonne</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>It ends as a loss, and is kept in My Games to review.</source>
        <translation>Elle comptera comme une défaite, et tu pourras l’analyser dans Mes parties.</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>Abandonner cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>Do {first} and {second} both agree?</source>
        <translation>{first} et {second} sont bien d’accord&#xa0;?</translation>
    </message>
    <message>
        <source>Ask your friend in a chat or a mail first. Have they said yes?</source>
        <translation>Demande d’abord à ton ami, par message ou par e-mail. Sa réponse est bien oui&#xa0;?</translation>
    </message>
    <message>
        <source>End this game in a draw?</source>
        <translation>Déclarer cette partie nulle&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Agree</source>
        <translation>&amp;D’accord</translation>
    </message>
    <message>
        <source>The computer plays on. It takes only a draw that it can prove.</source>
        <translation>L’ordinateur continue. Il n’accepte la nulle que s’il peut la prouver.</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>button: stop exploring</comment>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Try moves for both sides. The game waits.</source>
        <translation>Joue les deux camps. La partie attend.</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>the result of a game</comment>
        <translation>Nulle</translation>
    </message>
    <message>
        <source>After {move}</source>
        <extracomment>{move} is such as &quot;7. X 234&quot;.</extracomment>
        <translation>Après {move}</translation>
    </message>
    <message>
        <source>Latest</source>
        <comment>button: go to the latest move</comment>
        <translation>Dernier coup</translation>
    </message>
    <message>
        <source>In the game: {status}</source>
        <extracomment>{status} is a heading, such as &quot;X to move&quot;.</extracomment>
        <translation>Dans la partie&#xa0;: {status}</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jouer d’ici</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>The clocks are stopped.</source>
        <translation>Les pendules sont arrêtées.</translation>
    </message>
    <message>
        <source>Your turn, as {side}</source>
        <translation>À toi, côté {side}</translation>
    </message>
    <message>
        <source>{name} to move, as {side}</source>
        <translation>À {name}, côté {side}</translation>
    </message>
    <message>
        <source>{level} could not move</source>
        <translation>{level} n’a pas pu jouer</translation>
    </message>
    <message>
        <source>{level} is thinking…</source>
        <extracomment>{level} is such as &quot;Level 3&quot;, or a friend&apos;s name.</extracomment>
        <translation>{level} réfléchit…</translation>
    </message>
    <message>
        <source>Then it is for {name} to move, as {side}.</source>
        <translation>Ensuite, ce sera à {name} de jouer, côté {side}.</translation>
    </message>
    <message>
        <source>Then it is for your friend to move, as {side}.</source>
        <translation>Ensuite, ce sera à ton ami de jouer, côté {side}.</translation>
    </message>
    <message>
        <source>Paste the answer when it comes.</source>
        <translation>Colle la réponse quand elle arrive.</translation>
    </message>
    <message>
        <source>{level} has found a sure win.</source>
        <translation>{level} a trouvé une victoire assurée.</translation>
    </message>
    <message>
        <source>Now send it, so that your friend sees how it ended.</source>
        <translation>Envoie la partie, pour que ton ami en voie la fin.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Tu as abandonné.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Ton temps est écoulé.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>Un coup</translation>
    </message>
    <message>
        <source>Speed: {speed}</source>
        <translation>Vitesse&#xa0;: {speed}</translation>
    </message>
    <message>
        <source>Computer against computer</source>
        <translation>Ordinateur contre ordinateur</translation>
    </message>
    <message>
        <source>Promote Variation</source>
        <translation>Promouvoir la variante</translation>
    </message>
    <message>
        <source>Delete Moves</source>
        <translation>Supprimer des coups</translation>
    </message>
    <message>
        <source>First Position</source>
        <translation>Première position</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Reculer d’un coup</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Avancer d’un coup</translation>
    </message>
    <message>
        <source>Last Position</source>
        <translation>Dernière position</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>Retour à la partie</translation>
    </message>
    <message>
        <source>Take back what your friend may have seen?</source>
        <translation>Reprendre un coup que ton ami a peut-être vu&#xa0;?</translation>
    </message>
    <message>
        <source>If you then play differently, your friend is asked to accept the change.</source>
        <translation>Si tu joues ensuite autre chose, ton ami devra accepter le changement.</translation>
    </message>
    <message>
        <source>&amp;Take Back</source>
        <translation>&amp;Reprendre</translation>
    </message>
    <message>
        <source>Ask to Ta&amp;ke Back</source>
        <translation>&amp;Demander à reprendre</translation>
    </message>
    <message>
        <source>&amp;Undo {edit}</source>
        <extracomment>{edit} is &quot;Promote Variation&quot; or &quot;Delete Moves&quot;.</extracomment>
        <translation>Ann&amp;uler «&#xa0;{edit}&#xa0;»</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>Ann&amp;uler</translation>
    </message>
    <message>
        <source>&amp;Redo {edit}</source>
        <translation>&amp;Rétablir «&#xa0;{edit}&#xa0;»</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>&amp;Jouer d’ici</translation>
    </message>
    <message>
        <source>P&amp;revious Variation</source>
        <translation>Variante &amp;précédente</translation>
    </message>
    <message>
        <source>&amp;Next Variation</source>
        <translation>Variante &amp;suivante</translation>
    </message>
    <message>
        <source>&amp;Promote Variation</source>
        <translation>P&amp;romouvoir la variante</translation>
    </message>
    <message>
        <source>&amp;Delete from Here</source>
        <translation>Suppri&amp;mer à partir d’ici</translation>
    </message>
    <message>
        <source>Show Moves &amp;Taken Back</source>
        <translation>Afficher les coups ann&amp;ulés</translation>
    </message>
    <message>
        <source>Comments and Variations</source>
        <translation>Commentaires et variantes</translation>
    </message>
    <message>
        <source>The moves are deleted. Undo brings them back.</source>
        <translation>Les coups sont supprimés. «&#xa0;Annuler&#xa0;» les fait revenir.</translation>
    </message>
    <message>
        <source>&amp;Comment</source>
        <comment>write about a move</comment>
        <translation>&amp;Commenter</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no mark on a move</comment>
        <translation>Aucune annotation</translation>
    </message>
    <message>
        <source>{title} ({mark})</source>
        <translation>{title} ({mark})</translation>
    </message>
    <message>
        <source>&amp;Mark</source>
        <comment>menu: give a move ! or ?</comment>
        <translation>&amp;Annoter</translation>
    </message>
    <message>
        <source>Each click changes a cell: {first}, {second}, empty.</source>
        <translation>Chaque clic change la case&#xa0;: {first}, {second}, vide.</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Composer une position</translation>
    </message>
    <message>
        <source>Clear</source>
        <comment>button: empty the board</comment>
        <translation>Vider</translation>
    </message>
    <message>
        <source>The game would be over. {reason}</source>
        <translation>La partie serait terminée. {reason}</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorer</translation>
    </message>
    <message>
        <source>Not playable yet</source>
        <translation>Pas encore jouable</translation>
    </message>
    <message>
        <source>Switch turn</source>
        <translation>Changer de tour</translation>
    </message>
    <message>
        <source>Ready</source>
        <comment>the position can be played</comment>
        <translation>Position prête</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nouveau…</translation>
    </message>
    <message>
        <source>&amp;Set Up a Position</source>
        <translation>Composer une p&amp;osition</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>Re&amp;vanche</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>{number}  {title} — {about}</source>
        <translation>{number}  {title} — {about}</translation>
    </message>
    <message>
        <source>&amp;Automatic — now {level}</source>
        <translation>&amp;Automatique — actuellement {level}</translation>
    </message>
    <message>
        <source>Let {level} play {side}</source>
        <extracomment>{level} is such as &quot;Level 3&quot;, and {side} is X, O, Fox or Geese.</extracomment>
        <translation>Confier le camp {side} au {level}</translation>
    </message>
    <message>
        <source>Two people are playing this game.</source>
        <translation>Cette partie se joue entre deux personnes.</translation>
    </message>
    <message>
        <source>Your next opponent: {level}.</source>
        <translation>Ton prochain adversaire&#xa0;: {level}.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Toi</translation>
    </message>
    <message>
        <source>&amp;Names…</source>
        <translation>No&amp;ms…</translation>
    </message>
    <message>
        <source>Automatic level</source>
        <translation>Niveau automatique</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
    <message>
        <source>Player 1</source>
        <extracomment>Word these two just as &quot;Player {number}&quot;.</extracomment>
        <translation>Joueur 1</translation>
    </message>
    <message>
        <source>Playing {side}, {level} cannot be beaten.</source>
        <translation>Côté {side}, le {level} est imbattable.</translation>
    </message>
    <message>
        <source>Play {side} yourself</source>
        <translation>Jouer toi-même côté {side}</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;One Move</source>
        <translation>Un &amp;coup</translation>
    </message>
    <message>
        <source>Sp&amp;eed</source>
        <translation>Vi&amp;tesse</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Partie nulle</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Tu as gagné&#xa0;!</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>{name} gagne</translation>
    </message>
    <message>
        <source>★ Your first win against {level} as {side}</source>
        <translation>★ Ta première victoire contre le {level}, côté {side}</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>button</comment>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Play {level}</source>
        <extracomment>Button: play against a level, such as &quot;Level 3&quot;.</extracomment>
        <translation>Affronter le {level}</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Analyser la partie</translation>
    </message>
    <message>
        <source>Only whole games at one level, with no coach or undo, are rated.</source>
        <translation>Seules les parties entières, à un seul niveau, sans coach ni coup annulé, comptent pour le classement.</translation>
    </message>
    <message>
        <source>After this game, your rating as {side} was {rating}.</source>
        <translation>Après cette partie, ton classement côté {side} était de {rating}.</translation>
    </message>
    <message>
        <source>Your first rating as {side} is {rating}.</source>
        <translation>Ton premier classement côté {side}&#xa0;: {rating}.</translation>
    </message>
    <message>
        <source>Your rating as {side} is {rating} ({gain}).</source>
        <extracomment>{gain} is such as +12.</extracomment>
        <translation>Ton classement côté {side}&#xa0;: {rating} ({gain}).</translation>
    </message>
    <message>
        <source>Play as {name}</source>
        <translation>Jouer avec le profil {name}</translation>
    </message>
    <message>
        <source>&amp;Add a Profile…</source>
        <translation>&amp;Ajouter un profil…</translation>
    </message>
    <message>
        <source>Change My &amp;Name or Picture…</source>
        <translation>Changer de &amp;nom ou d’image…</translation>
    </message>
    <message>
        <source>&amp;Remove {name}</source>
        <translation>&amp;Retirer {name}</translation>
    </message>
    <message>
        <source>&amp;Bring Back</source>
        <translation>Ré&amp;tablir</translation>
    </message>
    <message>
        <source>Add a Profile</source>
        <translation>Ajouter un profil</translation>
    </message>
    <message>
        <source>The games from before belong to {name}.</source>
        <translation>Les parties déjà jouées appartiennent au profil «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>Change that name</source>
        <translation>Changer ce nom</translation>
    </message>
    <message>
        <source>Name and Picture</source>
        <translation>Nom et image</translation>
    </message>
    <message>
        <source>{name} is removed, and can be brought back.</source>
        <translation>Le profil {name} est retiré. Tu peux le rétablir.</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>button: bring a profile back</comment>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>The profile could not be changed.</source>
        <translation>Impossible de modifier le profil.</translation>
    </message>
    <message>
        <source>Either way it stays in My Games, where you can go on with it.</source>
        <translation>Dans les deux cas, elle reste dans Mes parties, où tu pourras la continuer.</translation>
    </message>
    <message>
        <source>Either way it stays in My Games.</source>
        <translation>Dans les deux cas, elle reste dans Mes parties.</translation>
    </message>
    <message>
        <source>It is over 1 MB, so it could not be opened again. Shorten its comments.</source>
        <translation>Elle dépasse 1&#xa0;Mo et ne pourrait pas être rouverte. Raccourcis ses commentaires.</translation>
    </message>
    <message>
        <source>This game is too large to save.</source>
        <translation>Cette partie est trop volumineuse pour être enregistrée.</translation>
    </message>
    <message>
        <source>Save Game</source>
        <translation>Enregistrer la partie</translation>
    </message>
    <message>
        <source>“{name}” could not be saved.</source>
        <translation>Impossible d’enregistrer «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>{reason}. Your game is still here, and no file was changed.</source>
        <translation>{reason}. Ta partie est toujours là, et aucun fichier n’a été modifié.</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>Enregistré sous {name}.</translation>
    </message>
    <message>
        <source>Another game ends this one for you both. Its moves are kept in My Games.</source>
        <translation>Une autre partie met fin à celle-ci pour vous deux. Ses coups restent dans Mes parties.</translation>
    </message>
    <message>
        <source>The game could not be put in My Games.</source>
        <translation>Impossible de ranger la partie dans Mes parties.</translation>
    </message>
    <message>
        <source>{reason} If you go on, it is lost.</source>
        <translation>{reason} Si tu continues, elle disparaîtra.</translation>
    </message>
    <message>
        <source>&amp;Go On</source>
        <translation>&amp;Continuer</translation>
    </message>
    <message>
        <source>Either way, My Games has it with all your changes.</source>
        <translation>Dans les deux cas, elle est dans Mes parties avec toutes tes modifications.</translation>
    </message>
    <message>
        <source>It could not be put in My Games, so otherwise it is lost.</source>
        <translation>Elle n’a pas pu être rangée dans Mes parties&#xa0;: sans fichier, elle disparaîtra.</translation>
    </message>
    <message>
        <source>If you don&apos;t, your changes to it will be lost.</source>
        <translation>Sinon, tes modifications seront perdues.</translation>
    </message>
    <message>
        <source>It has hardly begun, so it does not go into My Games.</source>
        <translation>Elle vient à peine de commencer&#xa0;: elle n’ira donc pas dans Mes parties.</translation>
    </message>
    <message>
        <source>“{name}” has been changed or deleted since.</source>
        <translation>«&#xa0;{name}&#xa0;» a été modifié ou supprimé entre-temps.</translation>
    </message>
    <message>
        <source>My Games no longer has it as it stands.</source>
        <translation>Elle n’est plus dans Mes parties telle qu’elle est ici.</translation>
    </message>
    <message>
        <source>Saving one game there would lose them. Choose another name.</source>
        <translation>Y enregistrer une seule partie les effacerait. Choisis un autre nom.</translation>
    </message>
    <message>
        <source>“{name}” has been changed since you opened or saved it.</source>
        <translation>«&#xa0;{name}&#xa0;» a été modifié depuis que tu l’as ouvert ou enregistré.</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>Para&amp;mètres…</translation>
    </message>
    <message>
        <source>Qubic and Fox and Geese {date}.zip</source>
        <extracomment>A file&apos;s name. Keep &quot;.zip&quot;.</extracomment>
        <translation>Qubic et Renard et Oies {date}.zip</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Sauvegarder</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Sauvegarde</translation>
    </message>
    <message>
        <source>The backup could not be made.</source>
        <translation>Impossible de créer la sauvegarde.</translation>
    </message>
    <message>
        <source>Everything is in “{name}”.</source>
        <translation>Tout est dans «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>Backups ({patterns})</source>
        <translation>Sauvegardes ({patterns})</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>“{name}” could not be restored.</source>
        <translation>Impossible de restaurer «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>La sauvegarde est restaurée.</translation>
    </message>
    <message>
        <source>Everything in it was here already.</source>
        <translation>Tout son contenu était déjà ici.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un instant…</translation>
    </message>
    <message numerus="yes">
        <source>%n game in My Games</source>
        <comment>%n games in My Games</comment>
        <translation>
            <numerusform>%n partie dans Mes parties</numerusform>
            <numerusform>%n parties dans Mes parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game in progress</source>
        <comment>%n games in progress</comment>
        <translation>
            <numerusform>%n partie en cours</numerusform>
            <numerusform>%n parties en cours</numerusform>
        </translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Toutes les leçons</translation>
    </message>
    <message>
        <source>You play {side}.</source>
        <translation>Tu joues côté {side}.</translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <translation>Étape {step} sur {steps}</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Pas cette fois</translation>
    </message>
    <message>
        <source>Do the step that you skipped</source>
        <translation>Faire l’étape passée</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Good. Go on</source>
        <translation>Bien. Continue</translation>
    </message>
    <message>
        <source>That was {move}.</source>
        <translation>Tu as joué {move}.</translation>
    </message>
    <message>
        <source>Not quite: try the star</source>
        <translation>Pas tout à fait&#xa0;: vise l’étoile</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Pas tout à fait</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Beat level {number}</source>
        <translation>Bats le niveau {number}</translation>
    </message>
    <message>
        <source>A win with no hint and no undo counts for the course.</source>
        <translation>Une victoire sans indice ni coup annulé compte pour le cours.</translation>
    </message>
    <message>
        <source>That counts for the course.</source>
        <translation>Cette victoire compte pour le cours.</translation>
    </message>
    <message>
        <source>The course will wait for you.</source>
        <translation>Le cours t’attendra.</translation>
    </message>
    <message>
        <source>Back to the course</source>
        <translation>Retour au cours</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>{done} of {count}</source>
        <translation>{done} sur {count}</translation>
    </message>
    <message>
        <source>{number}. {title}</source>
        <translation>{number}. {title}</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>button: begin the course</comment>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Learn {game}</source>
        <translation>Apprendre {game}</translation>
    </message>
    <message>
        <source>{done} of {count} done</source>
        <translation>Progression&#xa0;: {done} sur {count}</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>À suivre</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>A game as {side}, with no help</source>
        <translation>Côté {side}, sans aide</translation>
    </message>
    <message>
        <source>✓ Done</source>
        <translation>✓ Terminé</translation>
    </message>
    <message numerus="yes">
        <source>Daily practice (%n)</source>
        <translation>
            <numerusform>Révision du jour (%n)</numerusform>
            <numerusform>Révision du jour (%n)</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily practice</source>
        <translation>Révision du jour</translation>
    </message>
    <message>
        <source>{number} of {count} today</source>
        <translation>{number} sur {count} aujourd’hui</translation>
    </message>
    <message numerus="yes">
        <source>%n to do today</source>
        <translation>
            <numerusform>%n à faire aujourd’hui</numerusform>
            <numerusform>%n à faire aujourd’hui</numerusform>
        </translation>
    </message>
    <message>
        <source>Look through your games</source>
        <translation>Examiner tes parties</translation>
    </message>
    <message>
        <source>✓ Done for today</source>
        <translation>✓ Fini pour aujourd’hui</translation>
    </message>
    <message>
        <source>Nothing for today</source>
        <translation>Rien pour aujourd’hui</translation>
    </message>
    <message>
        <source>In your game you played {move}.</source>
        <translation>Dans ta partie, tu as joué {move}.</translation>
    </message>
    <message>
        <source>Find a defence</source>
        <translation>Trouve une défense</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Examen de tes parties…</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Toutes les énigmes</translation>
    </message>
    <message>
        <source>Nothing to practise today</source>
        <translation>Rien à réviser aujourd’hui</translation>
    </message>
    <message>
        <source>Try them now</source>
        <translation>Essayer maintenant</translation>
    </message>
    <message>
        <source>Come back tomorrow. What you skipped will wait for you.</source>
        <translation>Reviens demain. Ce que tu as passé t’attendra.</translation>
    </message>
    <message>
        <source>That is all for now</source>
        <translation>C’est tout pour l’instant</translation>
    </message>
    <message>
        <source>Look through more games</source>
        <translation>Examiner d’autres parties</translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>Fini pour aujourd’hui</translation>
    </message>
    <message>
        <source>Come back tomorrow.</source>
        <translation>Reviens demain.</translation>
    </message>
    <message numerus="yes">
        <source>Come back in %n day.</source>
        <comment>Come back in %n days.</comment>
        <translation>
            <numerusform>Reviens dans %n jour.</numerusform>
            <numerusform>Reviens dans %n jours.</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish a game against the computer, and your mistakes in it come back here.</source>
        <translation>Termine une partie contre l’ordinateur, et tu retrouveras tes erreurs ici.</translation>
    </message>
    <message>
        <source>The coach has looked through your games, and has no puzzle for you.</source>
        <translation>Le coach a examiné tes parties, et n’a pas d’énigme pour toi.</translation>
    </message>
    <message>
        <source>Finish the lesson “{title}”, and practise it here.</source>
        <translation>Termine la leçon «&#xa0;{title}&#xa0;», puis révise-la ici.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Résolu&#xa0;!</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Pas ce coup-là</translation>
    </message>
    <message numerus="yes">
        <source>{theme} in %n move</source>
        <comment>{theme} in %n moves</comment>
        <extracomment>{theme} is a heading, such as &quot;Chain of threats&quot; or &quot;Break through&quot;.</extracomment>
        <translation>
            <numerusform>{theme} en %n coup</numerusform>
            <numerusform>{theme} en %n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>La solution</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Calcul en cours…</translation>
    </message>
    <message>
        <source>{step} of {steps}: {kind}</source>
        <translation>{step} sur {steps}&#xa0;: {kind}</translation>
    </message>
    <message>
        <source>That holds off the attack.</source>
        <translation>Ce coup repousse l’attaque.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>Puzzle of the day, {day}</source>
        <translation>Énigme du jour, {day}</translation>
    </message>
    <message>
        <source>Solve again</source>
        <translation>Refaire</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Back to the set</source>
        <translation>Retour au recueil</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Énigme suivante</translation>
    </message>
    <message>
        <source>Whole set</source>
        <translation>Tout le recueil</translation>
    </message>
    <message>
        <source>{task}

“{note}”</source>
        <translation>{task}

«&#xa0;{note}&#xa0;»</translation>
    </message>
    <message>
        <source>{solved} of {count} solved · Streak {streak}</source>
        <translation>Résolues&#xa0;: {solved} sur {count} · Série&#xa0;: {streak}</translation>
    </message>
    <message>
        <source>With a hint, it does not count for your rating.</source>
        <translation>Avec un indice, elle ne compte pas pour ton classement.</translation>
    </message>
    <message>
        <source>Your puzzle rating is {rating} ({gain}).</source>
        <translation>Ton classement aux énigmes&#xa0;: {rating} ({gain}).</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <comment>a QDate format</comment>
        <translation>d MMMM</translation>
    </message>
    <message>
        <source>{solved} of {count} solved · Rating {rating} · Streak {streak}</source>
        <translation>Résolues&#xa0;: {solved} sur {count} · Classement&#xa0;: {rating} · Série&#xa0;: {streak}</translation>
    </message>
    <message>
        <source>✓ Solved</source>
        <translation>✓ Résolue</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>Énigme du jour</translation>
    </message>
    <message>
        <source>{solved} of {count} solved</source>
        <translation>Résolues&#xa0;: {solved} sur {count}</translation>
    </message>
    <message>
        <source>{note} · Hard for now</source>
        <translation>{note} · Encore dur</translation>
    </message>
    <message>
        <source>Daily Practice</source>
        <translation>Révision du jour</translation>
    </message>
    <message>
        <source>New to {game}? Learn it in two minutes, or just play.</source>
        <translation>Tu découvres {game}&#xa0;? Apprends en deux minutes, ou lance-toi.</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>Voir la leçon</translation>
    </message>
    <message>
        <source>Back to the puzzle</source>
        <translation>Retour à l’énigme</translation>
    </message>
    <message>
        <source>Puzzle of the Day</source>
        <translation>Énigme du jour</translation>
    </message>
    <message>
        <source>Save as a Pu&amp;zzle…</source>
        <translation>Enregistrer comme éni&amp;gme…</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>the page with the game</comment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>&amp;Reset Angle</source>
        <translation>&amp;Réinitialiser l’angle</translation>
    </message>
    <message>
        <source>Turn the Board &amp;Round</source>
        <translation>Re&amp;tourner le plateau</translation>
    </message>
    <message>
        <source>Side &amp;Panel</source>
        <translation>Panneau &amp;latéral</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation>&amp;Agrandir le texte</translation>
    </message>
    <message>
        <source>&amp;Smaller Text</source>
        <translation>Ré&amp;duire le texte</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>Pl&amp;ein écran</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Règles</translation>
    </message>
    <message>
        <source>Key to the &amp;Marks</source>
        <translation>&amp;Légende des repères</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>Raccourcis &amp;clavier</translation>
    </message>
    <message>
        <source>&amp;About {game}</source>
        <translation>À &amp;propos de {game}</translation>
    </message>
    <message numerus="yes">
        <source>It still wins, but {move} is plainer, and wins within %n move.</source>
        <comment>It still wins, but {move} is plainer, and wins within %n moves.</comment>
        <translation>
            <numerusform>Ce coup gagne encore, mais {move} est plus simple et gagne en %n coup au plus.</numerusform>
            <numerusform>Ce coup gagne encore, mais {move} est plus simple et gagne en %n coups au plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It still wins, but {move} wins sooner, within %n move.</source>
        <comment>It still wins, but {move} wins sooner, within %n moves.</comment>
        <translation>
            <numerusform>Ce coup gagne encore, mais {move} gagne plus vite, en %n coup au plus.</numerusform>
            <numerusform>Ce coup gagne encore, mais {move} gagne plus vite, en %n coups au plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game was lost already, but {move} lasts longer.</source>
        <translation>La partie était déjà perdue, mais {move} résiste plus longtemps.</translation>
    </message>
    <message>
        <source>{move} would have spoilt it.</source>
        <translation>{move} aurait déjoué cette attaque.</translation>
    </message>
    <message>
        <source>The game was lost already.</source>
        <translation>La partie était déjà perdue.</translation>
    </message>
    <message>
        <source>With best play, the game is now a draw.</source>
        <translation>Si chacun joue au mieux, la partie est maintenant nulle.</translation>
    </message>
    <message>
        <source>The win may have slipped away. The chances now seem to be about {now}%.</source>
        <translation>La victoire s’est peut-être envolée. Les chances semblent maintenant d’environ {now}&#xa0;%.</translation>
    </message>
    <message>
        <source>The chances seem to drop from about {before}% to about {now}%.</source>
        <translation>Les chances semblent tomber d’environ {before}&#xa0;% à environ {now}&#xa0;%.</translation>
    </message>
    <message>
        <source>The win may have slipped away.</source>
        <translation>La victoire s’est peut-être envolée.</translation>
    </message>
    <message>
        <source>{move} looks better.</source>
        <translation>{move} semble meilleur.</translation>
    </message>
    <message>
        <source>{move} would have kept the draw.</source>
        <translation>{move} aurait préservé la nulle.</translation>
    </message>
    <message>
        <source>{move} would have stopped that.</source>
        <translation>{move} l’aurait empêché.</translation>
    </message>
    <message>
        <source>No sure win has been found.</source>
        <translation>Aucune victoire assurée n’a été trouvée.</translation>
    </message>
    <message>
        <source>It is a draw.</source>
        <translation>La partie est nulle.</translation>
    </message>
    <message>
        <source>With best play, it is a draw.</source>
        <translation>Si chacun joue au mieux, la partie est nulle.</translation>
    </message>
    <message>
        <source>Probably even: {ahead} wins about {more}% of such games, and {behind} about {less}%.</source>
        <extracomment>{ahead} and {behind} are the names of sides: X, O, Fox or Geese.</extracomment>
        <translation>Probablement équilibré&#xa0;: le camp {ahead} gagne environ {more}&#xa0;% des parties de ce genre, et le camp {behind} environ {less}&#xa0;%.</translation>
    </message>
    <message>
        <source>{ahead} seems ahead, and wins about {more}% of such games. {behind} wins about {less}%.</source>
        <translation>Le camp {ahead} semble mener&#xa0;: il gagne environ {more}&#xa0;% des parties de ce genre, et le camp {behind} environ {less}&#xa0;%.</translation>
    </message>
    <message>
        <source>about {number}%</source>
        <translation>environ {number}&#xa0;%</translation>
    </message>
    <message>
        <source>Wins</source>
        <comment>verb: this move wins</comment>
        <translation>Gagne</translation>
    </message>
    <message>
        <source>Loses</source>
        <comment>verb: this move loses</comment>
        <translation>Perd</translation>
    </message>
    <message numerus="yes">
        <source>Wins in %n</source>
        <extracomment>Said of a move, in a small space. %n counts moves.</extracomment>
        <translation>
            <numerusform>Gagne en %n</numerusform>
            <numerusform>Gagne en %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loses in %n</source>
        <translation>
            <numerusform>Perd en %n</numerusform>
            <numerusform>Perd en %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wins within %n</source>
        <translation>
            <numerusform>Gagne en %n au plus</numerusform>
            <numerusform>Gagne en %n au plus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wins in ≤%n</source>
        <translation>
            <numerusform>Gagne en ≤%n</numerusform>
            <numerusform>Gagne en ≤%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loses within %n</source>
        <translation>
            <numerusform>Perd en %n au plus</numerusform>
            <numerusform>Perd en %n au plus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loses in ≤%n</source>
        <translation>
            <numerusform>Perd en ≤%n</numerusform>
            <numerusform>Perd en ≤%n</numerusform>
        </translation>
    </message>
    <message>
        <source>Qubic&apos;s searches run interpreted, and so prove less in the same time. Install again with a C compiler to speed them up.</source>
        <translation>Les recherches de Qubic tournent en mode interprété, et prouvent donc moins de choses dans le même temps. Réinstalle avec un compilateur C pour les accélérer.</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Accès refusé</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>Le fichier existe déjà</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>Erreur d’entrée/sortie</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>C’est un dossier</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>Nom de fichier trop long</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Fichier ou dossier introuvable</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Plus de place sur le disque</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>Ce n’est pas un dossier</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>Opération non autorisée</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Système de fichiers en lecture seule</translation>
    </message>
    <message>
        <source>Line {line}, &quot;{text}&quot;: {reason}</source>
        <translation>Ligne {line}, «&#xa0;{text}&#xa0;»&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>Fox and Geese</source>
        <translation>Renard et Oies</translation>
    </message>
    <message>
        <source>Geese</source>
        <extracomment>The names of the sides fill {side}, as labels that are never declined.</extracomment>
        <translation>Oies</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Renard</translation>
    </message>
    <message>
        <source>Write it as two squares with a dash: from-to.</source>
        <extracomment>Goes into a message to a friend. Add no example, which would be read as their move.</extracomment>
        <translation>Écris-le avec deux cases et un tiret&#xa0;: départ-arrivée.</translation>
    </message>
    <message>
        <source>Random</source>
        <comment>a level</comment>
        <translation>Hasard</translation>
    </message>
    <message>
        <source>Moves without any plan.</source>
        <translation>Joue sans aucune stratégie.</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <translation>Recrue</translation>
    </message>
    <message>
        <source>Its geese drift apart, and its fox wanders.</source>
        <translation>Ses oies se dispersent et son renard se promène.</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>Its geese keep a loose line; its fox heads down.</source>
        <translation>Ses oies sont à peu près en ligne&#xa0;; son renard descend.</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Apprenti</translation>
    </message>
    <message>
        <source>Its geese stay together; its fox takes an open gap.</source>
        <translation>Ses oies restent groupées&#xa0;; son renard profite des brèches.</translation>
    </message>
    <message>
        <source>Progressive</source>
        <comment>a level</comment>
        <translation>Appliqué</translation>
    </message>
    <message>
        <source>Its geese march by rote. Its fox, the Charger, runs at gaps.</source>
        <translation>Ses oies avancent par routine. Son renard, le Fonceur, vise les brèches.</translation>
    </message>
    <message>
        <source>Steady</source>
        <comment>a level</comment>
        <translation>Solide</translation>
    </message>
    <message>
        <source>Its geese close a near gap. Its fox, the Creeper, hugs the sides.</source>
        <translation>Ses oies ferment une brèche proche. Son renard, le Rôdeur, longe les bords.</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Habile</translation>
    </message>
    <message>
        <source>Its geese see three moves ahead. Its fox, the Lurker, hangs back.</source>
        <translation>Ses oies prévoient trois coups. Son renard, le Guetteur, reste en retrait.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Its geese seldom slip. Its fox, the Hunter, stalks the last goose.</source>
        <translation>Ses oies se trompent peu. Son renard, le Chasseur, traque la dernière oie.</translation>
    </message>
    <message>
        <source>Perfect</source>
        <comment>a level</comment>
        <translation>Parfait</translation>
    </message>
    <message>
        <source>Its geese cannot be beaten. Its fox, the Trickster, invites slips.</source>
        <translation>Ses oies sont imbattables. Son renard, le Filou, pousse à la faute.</translation>
    </message>
    <message>
        <source>Break through</source>
        <translation>Percée</translation>
    </message>
    <message>
        <source>Get the fox past the geese.</source>
        <translation>Fais passer le renard derrière les oies.</translation>
    </message>
    <message>
        <source>Hold the line</source>
        <translation>Tiens la ligne</translation>
    </message>
    <message>
        <source>Keep the fox in for three moves.</source>
        <translation>Retiens le renard pendant trois coups.</translation>
    </message>
    <message>
        <source>Formations</source>
        <translation>Formations</translation>
    </message>
    <message>
        <source>Know your formation, and keep the fox in for three moves.</source>
        <translation>Reconnais ta formation, et retiens le renard pendant trois coups.</translation>
    </message>
    <message>
        <source>There is no way through yet. Go where the geese may go wrong.</source>
        <translation>Il n’y a pas encore de passage. Va là où les oies risquent de se tromper.</translation>
    </message>
    <message>
        <source>The geese can force a win. This is a guess at how to trick them.</source>
        <translation>Les oies peuvent forcer la victoire. Ce coup tente de les piéger, sans garantie.</translation>
    </message>
    <message>
        <source>The fox cannot be kept in any more. Hope that it misses its way.</source>
        <translation>On ne peut plus retenir le renard. Espère qu’il se trompe de chemin.</translation>
    </message>
    <message>
        <source>The fox can force a win. This move gives it the longest way to find.</source>
        <translation>Le renard peut forcer la victoire. Ce coup lui laisse le plus long chemin à trouver.</translation>
    </message>
    <message>
        <source>You can win in one move. Find it.</source>
        <translation>Tu peux gagner en un coup. Trouve-le.</translation>
    </message>
    <message>
        <source>It wins at once.</source>
        <translation>Ce coup gagne tout de suite.</translation>
    </message>
    <message>
        <source>Right. The fox is kept in.</source>
        <translation>Exact. Le renard ne passe pas.</translation>
    </message>
    <message>
        <source>Right. You can win from here, whatever the geese do.</source>
        <translation>Exact. Tu peux maintenant gagner, quoi que fassent les oies.</translation>
    </message>
    <message numerus="yes">
        <source>That lets the fox win within %n move.</source>
        <comment>That lets the fox win within %n moves.</comment>
        <translation>
            <numerusform>Ce coup laisse le renard gagner en %n coup au plus.</numerusform>
            <numerusform>Ce coup laisse le renard gagner en %n coups au plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>That lets the geese keep you in.</source>
        <translation>Ce coup permet aux oies de te retenir.</translation>
    </message>
    <message numerus="yes">
        <source>It is the only way to win, and takes no more than %n move.</source>
        <comment>It is the only way to win, and takes no more than %n moves.</comment>
        <translation>
            <numerusform>C’est la seule façon de gagner, en %n coup au plus.</numerusform>
            <numerusform>C’est la seule façon de gagner, en %n coups au plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is the fastest way to win, and takes no more than %n move.</source>
        <comment>It is the fastest way to win, and takes no more than %n moves.</comment>
        <translation>
            <numerusform>C’est la façon la plus rapide de gagner, en %n coup au plus.</numerusform>
            <numerusform>C’est la façon la plus rapide de gagner, en %n coups au plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is a way through. Look for the gap that no goose can close in time.</source>
        <translation>Il y a un passage. Cherche la brèche qu’aucune oie ne peut fermer à temps.</translation>
    </message>
    <message>
        <source>There is a way through. Think of this trap: {trap}.</source>
        <translation>Il y a un passage. Pense à ce piège&#xa0;: «&#xa0;{trap}&#xa0;».</translation>
    </message>
    <message>
        <source>Only one move keeps the fox in. Find its way, and shut it.</source>
        <translation>Un seul coup retient le renard. Trouve par où il veut passer, et ferme le passage.</translation>
    </message>
    <message>
        <source>It is the only move that keeps the fox in.</source>
        <translation>C’est le seul coup qui retient le renard.</translation>
    </message>
    <message>
        <source>The fox is still shut in. Bring a goose up, and leave no gap behind it.</source>
        <translation>Le renard ne passe toujours pas. Avance une oie sans laisser de brèche derrière elle.</translation>
    </message>
    <message numerus="yes">
        <source>It keeps the fox in. You can trap it within %n move.</source>
        <comment>It keeps the fox in. You can trap it within %n moves.</comment>
        <translation>
            <numerusform>Ce coup retient le renard. Tu peux le coincer en %n coup au plus.</numerusform>
            <numerusform>Ce coup retient le renard. Tu peux le coincer en %n coups au plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your geese stand in the {name}. What comes next?</source>
        <extracomment>{name} is a formation&apos;s bare name, such as Wall.</extracomment>
        <translation>Tes oies sont en formation {name}. Quelle est la suite&#xa0;?</translation>
    </message>
    <message>
        <source>One step makes a formation: {name}.</source>
        <translation>Un seul pas donne une formation&#xa0;: {name}.</translation>
    </message>
    <message>
        <source>A board has eight rows, each of eight squares.</source>
        <translation>Un plateau a huit rangées de huit cases.</translation>
    </message>
    <message>
        <source>The side to move is missing: add a line such as &quot;Fox to move&quot;.</source>
        <extracomment>Keep what is in quotes in English, since files are read in English.</extracomment>
        <translation>Il manque le camp qui doit jouer&#xa0;: ajoute une ligne comme «&#xa0;Fox to move&#xa0;».</translation>
    </message>
    <message>
        <source>The fox can force a win.</source>
        <translation>Le renard peut forcer la victoire.</translation>
    </message>
    <message>
        <source>The geese can force a win.</source>
        <translation>Les oies peuvent forcer la victoire.</translation>
    </message>
    <message>
        <source>The fox won.</source>
        <translation>Le renard a gagné.</translation>
    </message>
    <message>
        <source>The geese won.</source>
        <translation>Les oies ont gagné.</translation>
    </message>
    <message numerus="yes">
        <source>The fox can force a win within %n move.</source>
        <comment>The fox can force a win within %n moves.</comment>
        <translation>
            <numerusform>Le renard peut forcer la victoire en %n coup au plus.</numerusform>
            <numerusform>Le renard peut forcer la victoire en %n coups au plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The geese can force a win within %n move.</source>
        <comment>The geese can force a win within %n moves.</comment>
        <translation>
            <numerusform>Les oies peuvent forcer la victoire en %n coup au plus.</numerusform>
            <numerusform>Les oies peuvent forcer la victoire en %n coups au plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>You could have won at once with {move}.</source>
        <translation>Tu pouvais gagner tout de suite avec {move}.</translation>
    </message>
    <message>
        <source>The fox could have won at once with {move}.</source>
        <translation>Le renard pouvait gagner tout de suite avec {move}.</translation>
    </message>
    <message>
        <source>The geese could have won at once with {move}.</source>
        <translation>Les oies pouvaient gagner tout de suite avec {move}.</translation>
    </message>
    <message>
        <source>{move} would have kept the fox in.</source>
        <translation>{move} aurait retenu le renard.</translation>
    </message>
    <message>
        <source>You had a sure win, starting with {move}.</source>
        <translation>Tu avais une victoire assurée, en commençant par {move}.</translation>
    </message>
    <message>
        <source>The fox had a sure win, starting with {move}.</source>
        <translation>Le renard avait une victoire assurée, en commençant par {move}.</translation>
    </message>
    <message>
        <source>The geese can now trap the fox with {move}.</source>
        <translation>Les oies peuvent maintenant coincer le renard avec {move}.</translation>
    </message>
    <message>
        <source>The geese can now keep the fox in with {move}.</source>
        <translation>Les oies peuvent maintenant retenir le renard avec {move}.</translation>
    </message>
    <message numerus="yes">
        <source>The fox can start with {move}, and win within %n move.</source>
        <comment>The fox can start with {move}, and win within %n moves.</comment>
        <translation>
            <numerusform>Le renard peut commencer par {move}, et gagner en %n coup au plus.</numerusform>
            <numerusform>Le renard peut commencer par {move}, et gagner en %n coups au plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fox can now wait until the geese are stuck, and win within %n move.</source>
        <comment>The fox can now wait until the geese are stuck, and win within %n moves.</comment>
        <translation>
            <numerusform>Le renard peut maintenant attendre que les oies soient bloquées, et gagner en %n coup au plus.</numerusform>
            <numerusform>Le renard peut maintenant attendre que les oies soient bloquées, et gagner en %n coups au plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>{move}. {ending}</source>
        <extracomment>{ending} is a whole sentence.</extracomment>
        <translation>{move}. {ending}</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>La fin</translation>
    </message>
    <message>
        <source>Only move</source>
        <translation>Coup forcé</translation>
    </message>
    <message>
        <source>{move} is the fox&apos;s only move.</source>
        <translation>{move} est le seul coup du renard.</translation>
    </message>
    <message>
        <source>{move}. The geese will run out of moves.</source>
        <translation>{move}. Les oies finiront par ne plus pouvoir jouer.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <comment>a kind of move</comment>
        <translation>Coup d’attente</translation>
    </message>
    <message>
        <source>The fox tries {move}, but there is no way through.</source>
        <translation>Le renard tente {move}, mais il n’y a pas de passage.</translation>
    </message>
    <message>
        <source>A try</source>
        <translation>Tentative</translation>
    </message>
    <message>
        <source>Block</source>
        <comment>noun: a kind of move</comment>
        <translation>Blocage</translation>
    </message>
    <message>
        <source>{move} takes {square} away from the fox.</source>
        <translation>{move} prive le renard de la case {square}.</translation>
    </message>
    <message>
        <source>Moving up</source>
        <translation>En avant</translation>
    </message>
    <message>
        <source>{move} keeps the fox in.</source>
        <translation>{move} retient le renard.</translation>
    </message>
    <message>
        <source>Move the goose on {square}.</source>
        <translation>Déplace l’oie en {square}.</translation>
    </message>
    <message>
        <source>Go down the board.</source>
        <translation>Va vers le bas du plateau.</translation>
    </message>
    <message>
        <source>Go up the board.</source>
        <translation>Va vers le haut du plateau.</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>noun: a kind of move</comment>
        <translation>Course</translation>
    </message>
    <message>
        <source>The fox runs on with {move}.</source>
        <translation>Le renard poursuit sa course avec {move}.</translation>
    </message>
    <message>
        <source>Too late</source>
        <translation>Trop tard</translation>
    </message>
    <message>
        <source>{move} is no use: the fox is through.</source>
        <translation>{move} ne sert à rien&#xa0;: le renard est passé.</translation>
    </message>
    <message>
        <source>Through</source>
        <comment>the fox is through</comment>
        <translation>Il passe</translation>
    </message>
    <message>
        <source>With {move}, the fox slips into the gap.</source>
        <translation>Avec {move}, le renard se glisse dans la brèche.</translation>
    </message>
    <message>
        <source>With {move}, the fox heads for the gap at {square}.</source>
        <translation>Avec {move}, le renard file vers la brèche en {square}.</translation>
    </message>
    <message>
        <source>With {move}, the fox heads for a gap that opens when the goose on {square} moves.</source>
        <translation>Avec {move}, le renard file vers une brèche qui s’ouvrira quand l’oie en {square} bougera.</translation>
    </message>
    <message>
        <source>Closing in</source>
        <translation>Approche</translation>
    </message>
    <message>
        <source>The geese try {move}, but the fox will reach the gap at {square}.</source>
        <translation>Les oies tentent {move}, mais le renard atteindra la brèche en {square}.</translation>
    </message>
    <message>
        <source>The geese try {move}, but the fox will reach a gap that opens when the goose on {square} moves.</source>
        <translation>Les oies tentent {move}, mais le renard atteindra une brèche qui s’ouvrira quand l’oie en {square} bougera.</translation>
    </message>
    <message>
        <source>You had a way through with {move}, to the gap at {square}.</source>
        <translation>Tu pouvais passer avec {move}, par la brèche en {square}.</translation>
    </message>
    <message>
        <source>The fox had a way through with {move}, to the gap at {square}.</source>
        <translation>Le renard pouvait passer avec {move}, par la brèche en {square}.</translation>
    </message>
    <message>
        <source>You had a way through with {move}, to a gap that opens when the goose on {square} moves.</source>
        <translation>Tu pouvais passer avec {move}, par une brèche qui s’ouvre quand l’oie en {square} bouge.</translation>
    </message>
    <message>
        <source>The fox had a way through with {move}, to a gap that opens when the goose on {square} moves.</source>
        <translation>Le renard pouvait passer avec {move}, par une brèche qui s’ouvre quand l’oie en {square} bouge.</translation>
    </message>
    <message>
        <source>You let the fox through at {square}.</source>
        <translation>Tu as laissé passer le renard en {square}.</translation>
    </message>
    <message>
        <source>The geese let the fox through at {square}.</source>
        <translation>Les oies ont laissé passer le renard en {square}.</translation>
    </message>
    <message>
        <source>You let the fox force a gap at the goose on {square}.</source>
        <translation>Tu as laissé le renard forcer une brèche là où se tient l’oie en {square}.</translation>
    </message>
    <message>
        <source>The geese let the fox force a gap at the goose on {square}.</source>
        <translation>Les oies ont laissé le renard forcer une brèche là où se tient l’oie en {square}.</translation>
    </message>
    <message>
        <source>You left a gap at {square}.</source>
        <translation>Tu as laissé une brèche en {square}.</translation>
    </message>
    <message>
        <source>The geese left a gap at {square}.</source>
        <translation>Les oies ont laissé une brèche en {square}.</translation>
    </message>
    <message>
        <source>Wall</source>
        <comment>a formation</comment>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Hook</source>
        <comment>a formation</comment>
        <translation>Crochet</translation>
    </message>
    <message>
        <source>Stair</source>
        <comment>a formation</comment>
        <translation>Escalier</translation>
    </message>
    <message>
        <source>Ladle</source>
        <comment>a formation</comment>
        <translation>Louche</translation>
    </message>
    <message>
        <source>Gate</source>
        <comment>a formation</comment>
        <translation>Portail</translation>
    </message>
    <message>
        <source>Cup</source>
        <comment>a formation</comment>
        <translation>Tasse</translation>
    </message>
    <message>
        <source>Spoon</source>
        <comment>a formation</comment>
        <translation>Cuillère</translation>
    </message>
    <message>
        <source>Swan</source>
        <comment>a formation</comment>
        <translation>Cygne</translation>
    </message>
    <message>
        <source>Ramp</source>
        <comment>a formation</comment>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>Snake</source>
        <comment>a formation</comment>
        <translation>Serpent</translation>
    </message>
    <message>
        <source>Crab</source>
        <comment>a formation</comment>
        <translation>Crabe</translation>
    </message>
    <message>
        <source>Kite</source>
        <comment>a formation</comment>
        <translation>Cerf-volant</translation>
    </message>
    <message>
        <source>Arrow</source>
        <comment>a formation</comment>
        <translation>Flèche</translation>
    </message>
    <message>
        <source>Stars</source>
        <comment>a formation</comment>
        <translation>Étoiles</translation>
    </message>
    <message>
        <source>Comet</source>
        <comment>a formation</comment>
        <translation>Comète</translation>
    </message>
    <message>
        <source>Mouse</source>
        <comment>a formation</comment>
        <translation>Souris</translation>
    </message>
    <message>
        <source>The {formation}</source>
        <extracomment>A heading. {formation} is a bare name, such as Wall. Leave out an article that varies.</extracomment>
        <translation>{formation}</translation>
    </message>
    <message>
        <source>It makes the {made}.</source>
        <extracomment>{made} is a formation&apos;s bare name. Write &quot;the formation {made}&quot; if it would be declined.</extracomment>
        <translation>Ce coup donne la formation {made}.</translation>
    </message>
    <message>
        <source>The fox is on an alarm square, so the {formation} becomes the {made}.</source>
        <translation>Le renard est sur une case d’alerte&#xa0;: on passe donc de la formation {formation} à la formation {made}.</translation>
    </message>
    <message>
        <source>After the {formation} comes the {made}.</source>
        <translation>Après la formation {formation} vient la formation {made}.</translation>
    </message>
    <message>
        <source>The fox has reached the bottom row.</source>
        <translation>Le renard a atteint la rangée du bas.</translation>
    </message>
    <message>
        <source>The fox is trapped.</source>
        <translation>Le renard est coincé.</translation>
    </message>
    <message>
        <source>The geese have no move left.</source>
        <translation>Les oies ne peuvent plus jouer.</translation>
    </message>
    <message>
        <source>A move goes from one black square to another.</source>
        <translation>Un coup va d’une case noire à une autre.</translation>
    </message>
    <message>
        <source>There is no piece on {square}.</source>
        <translation>Il n’y a pas de pion en {square}.</translation>
    </message>
    <message>
        <source>It is the fox&apos;s turn.</source>
        <translation>C’est au renard de jouer.</translation>
    </message>
    <message>
        <source>It is the geese&apos;s turn.</source>
        <translation>C’est aux oies de jouer.</translation>
    </message>
    <message>
        <source>A piece moves one step along a diagonal.</source>
        <translation>Un pion se déplace d’un pas en diagonale.</translation>
    </message>
    <message>
        <source>Square {square} is taken.</source>
        <translation>La case {square} est occupée.</translation>
    </message>
    <message>
        <source>A goose moves only up the board.</source>
        <translation>Une oie ne va que vers le haut du plateau.</translation>
    </message>
    <message>
        <source>{square} is not a black square of the board.</source>
        <translation>{square} n’est pas une case noire du plateau.</translation>
    </message>
    <message>
        <source>A move is two squares, such as b1-c2.</source>
        <translation>Un coup s’écrit avec deux cases, comme b1-c2.</translation>
    </message>
    <message>
        <source>A position is the fox, the geese and the side to move: &quot;e8 b1,d1,f1,h1 geese&quot;.</source>
        <extracomment>Keep what is in quotes in English, since files are read in English.</extracomment>
        <translation>Une position donne le renard, les oies et le camp qui doit jouer&#xa0;: «&#xa0;e8 b1,d1,f1,h1 geese&#xa0;».</translation>
    </message>
    <message>
        <source>The side to move is missing: end with &quot;geese&quot; or &quot;fox&quot;.</source>
        <extracomment>Keep what is in quotes in English.</extracomment>
        <translation>Il manque le camp qui doit jouer&#xa0;: termine par «&#xa0;geese&#xa0;» ou «&#xa0;fox&#xa0;».</translation>
    </message>
    <message>
        <source>Two pieces stand on one square.</source>
        <translation>Deux pions sont sur la même case.</translation>
    </message>
    <message>
        <source>The fox cannot be told from the geese: it may be the first square or the last. Set it apart, as in &quot;e8 b1,d1,f1,h1 geese&quot;.</source>
        <extracomment>Keep what is in quotes in English.</extracomment>
        <translation>Impossible de distinguer le renard des oies&#xa0;: il peut être sur la première case ou sur la dernière. Mets-le à part, comme dans «&#xa0;e8 b1,d1,f1,h1 geese&#xa0;».</translation>
    </message>
    <message>
        <source>Pieces stand only on the black squares.</source>
        <translation>Les pions ne vont que sur les cases noires.</translation>
    </message>
    <message>
        <source>There must be one fox, not {count}.</source>
        <translation>Il faut un renard, et non {count}.</translation>
    </message>
    <message>
        <source>There must be four geese, not {count}.</source>
        <translation>Il faut quatre oies, et non {count}.</translation>
    </message>
    <message>
        <source>Your geese trapped the fox on {square} at move {number}.</source>
        <translation>Tes oies ont coincé le renard en {square} au coup {number}.</translation>
    </message>
    <message>
        <source>The geese trapped your fox on {square} at move {number}.</source>
        <translation>Les oies ont coincé ton renard en {square} au coup {number}.</translation>
    </message>
    <message>
        <source>The geese trapped the fox on {square} at move {number}.</source>
        <translation>Les oies ont coincé le renard en {square} au coup {number}.</translation>
    </message>
    <message>
        <source>After move {number} your geese were stuck, and the fox was still free.</source>
        <translation>Après le coup {number}, tes oies étaient bloquées et le renard toujours libre.</translation>
    </message>
    <message>
        <source>After move {number} the geese were stuck, and your fox was still free.</source>
        <translation>Après le coup {number}, les oies étaient bloquées et ton renard toujours libre.</translation>
    </message>
    <message>
        <source>After move {number} the geese were stuck, and the fox was still free.</source>
        <translation>Après le coup {number}, les oies étaient bloquées et le renard toujours libre.</translation>
    </message>
    <message>
        <source>Your fox reached the bottom row at move {number}, on {square}.</source>
        <translation>Ton renard a atteint la rangée du bas au coup {number}, en {square}.</translation>
    </message>
    <message>
        <source>The fox reached the bottom row at move {number}, on {square}.</source>
        <translation>Le renard a atteint la rangée du bas au coup {number}, en {square}.</translation>
    </message>
    <message>
        <source>The fox slipped past your geese at move {number}, through {square}.</source>
        <translation>Le renard a échappé à tes oies au coup {number}, en passant par {square}.</translation>
    </message>
    <message>
        <source>Your fox slipped past the geese at move {number}, through {square}.</source>
        <translation>Ton renard a échappé aux oies au coup {number}, en passant par {square}.</translation>
    </message>
    <message>
        <source>The fox slipped past the geese at move {number}, through {square}.</source>
        <translation>Le renard a échappé aux oies au coup {number}, en passant par {square}.</translation>
    </message>
    <message>
        <source>The Open Door</source>
        <translation>La Porte ouverte</translation>
    </message>
    <message>
        <source>That is the Open Door: the fox runs straight down, and no goose can shut it in time.</source>
        <translation>C’est la Porte ouverte&#xa0;: le renard file vers le bas, et aucune oie ne peut la fermer à temps.</translation>
    </message>
    <message>
        <source>Two Doors</source>
        <translation>Les Deux Portes</translation>
    </message>
    <message>
        <source>That is Two Doors: the fox gets two ways down, and one move cannot shut both.</source>
        <translation>Ce sont les Deux Portes&#xa0;: le renard a deux chemins pour descendre, et un seul coup ne peut pas fermer les deux.</translation>
    </message>
    <message>
        <source>The Way Round</source>
        <translation>Le Détour</translation>
    </message>
    <message>
        <source>That is the Way Round: the fox will step back, and get through somewhere else.</source>
        <translation>C’est le Détour&#xa0;: le renard va reculer, puis passer ailleurs.</translation>
    </message>
    <message>
        <source>The Waiting Game</source>
        <translation>L’Attente</translation>
    </message>
    <message>
        <source>That is the Waiting Game: the fox waits, until a door opens or no goose can move.</source>
        <translation>C’est l’Attente&#xa0;: le renard patiente jusqu’à ce qu’une porte s’ouvre ou qu’aucune oie ne puisse bouger.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not a game that this app plays.</source>
        <translation>«&#xa0;{name}&#xa0;» n’est pas un jeu de cette appli.</translation>
    </message>
    <message>
        <source>Qubic</source>
        <translation>Qubic</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>O</source>
        <translation>O</translation>
    </message>
    <message>
        <source>Write it as three digits: plane, row, column.</source>
        <extracomment>Goes into a message to a friend. Add no example, which would be read as their move.</extracomment>
        <translation>Écris-le avec trois chiffres&#xa0;: plan, rangée, colonne.</translation>
    </message>
    <message>
        <source>Starter</source>
        <comment>a level</comment>
        <translation>Éveil</translation>
    </message>
    <message>
        <source>Hardly ever sees a line that crosses the planes.</source>
        <translation>Ne voit presque jamais une ligne qui traverse les plans.</translation>
    </message>
    <message>
        <source>Sees rows and columns, and now and then another line.</source>
        <translation>Voit les rangées, les colonnes, et parfois une autre ligne.</translation>
    </message>
    <message>
        <source>Misses half of the lines that cross the planes.</source>
        <translation>Rate la moitié des lignes qui traversent les plans.</translation>
    </message>
    <message>
        <source>Sees most lines, but never a fork.</source>
        <translation>Voit la plupart des lignes, mais jamais une fourchette.</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Novice</translation>
    </message>
    <message>
        <source>Wins or blocks when it can, but walks into forks.</source>
        <translation>Gagne ou bloque s’il le peut, mais subit les fourchettes.</translation>
    </message>
    <message>
        <source>Casual</source>
        <comment>a level</comment>
        <translation>Amateur</translation>
    </message>
    <message>
        <source>Hardly ever misses a line, and sometimes sees a fork.</source>
        <translation>Rate très rarement une ligne, et voit parfois une fourchette.</translation>
    </message>
    <message>
        <source>Sees half of the forks, and some short chains.</source>
        <translation>Voit la moitié des fourchettes et quelques chaînes courtes.</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Aguerri</translation>
    </message>
    <message>
        <source>Looks a few moves ahead, making and stopping forks.</source>
        <translation>Prévoit quelques coups, crée et pare les fourchettes.</translation>
    </message>
    <message>
        <source>Sees every chain of threats, its own and yours.</source>
        <translation>Voit toutes les chaînes de menaces, les siennes et les tiennes.</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maître</translation>
    </message>
    <message>
        <source>Plans far ahead. Going first, it cannot be beaten.</source>
        <translation>Prévoit très loin. S’il commence, il est imbattable.</translation>
    </message>
    <message>
        <source>Chain of threats</source>
        <translation>Chaîne de menaces</translation>
    </message>
    <message>
        <source>Win with a chain of threats.</source>
        <translation>Gagne par une chaîne de menaces.</translation>
    </message>
    <message>
        <source>Find the shape</source>
        <translation>Trouve la forme</translation>
    </message>
    <message>
        <source>Three of your pieces make a winning shape in one plane. Find it, and win.</source>
        <translation>Trois de tes pions dessinent une forme gagnante dans un plan. Trouve-la et gagne.</translation>
    </message>
    <message>
        <source>Find the defence</source>
        <translation>Trouve la défense</translation>
    </message>
    <message>
        <source>Your opponent is about to win by threats. Stop that.</source>
        <translation>Ton adversaire est sur le point de gagner par des menaces. Arrête cette attaque.</translation>
    </message>
    <message>
        <source>Prepare the win</source>
        <translation>Prépare le gain</translation>
    </message>
    <message>
        <source>No chain of threats wins yet. Get one ready, then win.</source>
        <translation>Aucune chaîne de menaces ne gagne encore. Prépares-en une, puis gagne.</translation>
    </message>
    <message numerus="yes">
        <source>That lets {side} win within %n move.</source>
        <comment>That lets {side} win within %n moves.</comment>
        <translation>
            <numerusform>Ce coup laisse {side} gagner en %n coup au plus.</numerusform>
            <numerusform>Ce coup laisse {side} gagner en %n coups au plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Right. Now win in %n move.</source>
        <comment>Right. Now win in %n moves.</comment>
        <translation>
            <numerusform>Exact. Maintenant, gagne en %n coup.</numerusform>
            <numerusform>Exact. Maintenant, gagne en %n coups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That wins too, but takes longer. Now win in %n move.</source>
        <comment>That wins too, but takes longer. Now win in %n moves.</comment>
        <translation>
            <numerusform>Ce coup gagne aussi, mais moins vite. Maintenant, gagne en %n coup.</numerusform>
            <numerusform>Ce coup gagne aussi, mais moins vite. Maintenant, gagne en %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is a sure win too.</source>
        <translation>C’est aussi une victoire assurée.</translation>
    </message>
    <message>
        <source>That lets {side} force a win.</source>
        <translation>Ce coup laisse {side} forcer la victoire.</translation>
    </message>
    <message>
        <source>After this answer, you have no chain of threats that wins.</source>
        <translation>Après cette réponse, tu n’as aucune chaîne de menaces gagnante.</translation>
    </message>
    <message>
        <source>That only puts it off. After the block, the chain is still ready.</source>
        <translation>Ce coup ne fait que retarder le danger. Après le blocage, la chaîne est toujours prête.</translation>
    </message>
    <message>
        <source>Right. Your opponent now has no chain of threats that wins.</source>
        <translation>Exact. Ton adversaire n’a plus de chaîne de menaces gagnante.</translation>
    </message>
    <message>
        <source>An entry is a position and a move.</source>
        <translation>Une entrée se compose d’une position et d’un coup.</translation>
    </message>
    <message>
        <source>It is not a packed book, or it is damaged.</source>
        <translation>Ce n’est pas un livre d’ouvertures compacté, ou il est endommagé.</translation>
    </message>
    <message>
        <source>The planes&apos; headings must number them from 1 to 4, once each.</source>
        <translation>Les titres des plans doivent les numéroter de 1 à 4, une fois chacun.</translation>
    </message>
    <message>
        <source>These lines may be the rows of planes side by side, or one plane after another. Put &quot;Plane 1  Plane 2  Plane 3  Plane 4&quot; above them, or &quot;Plane 1:&quot; and so on before each plane.</source>
        <extracomment>Keep what is in quotes in English, since files are read in English.</extracomment>
        <translation>Ces lignes peuvent être les rangées de plans côte à côte, ou des plans l’un après l’autre. Mets «&#xa0;Plane 1  Plane 2  Plane 3  Plane 4&#xa0;» au-dessus, ou «&#xa0;Plane 1:&#xa0;» et ainsi de suite avant chaque plan.</translation>
    </message>
    <message>
        <source>row</source>
        <comment>a kind of line</comment>
        <translation>rangée</translation>
    </message>
    <message>
        <source>column</source>
        <comment>a kind of line</comment>
        <translation>colonne</translation>
    </message>
    <message>
        <source>diagonal</source>
        <comment>a kind of line</comment>
        <translation>diagonale</translation>
    </message>
    <message>
        <source>upright line</source>
        <comment>a kind of line</comment>
        <translation>verticale</translation>
    </message>
    <message>
        <source>corner-to-corner line</source>
        <comment>a kind of line</comment>
        <translation>grande diagonale</translation>
    </message>
    <message>
        <source>slanting line</source>
        <comment>a kind of line</comment>
        <translation>ligne oblique</translation>
    </message>
    <message>
        <source>You had a sure win, starting at {cell}.</source>
        <translation>Tu avais une victoire assurée, en commençant par {cell}.</translation>
    </message>
    <message>
        <source>{side} had a sure win, starting at {cell}.</source>
        <translation>{side} avait une victoire assurée, en commençant par {cell}.</translation>
    </message>
    <message>
        <source>You could have won at {cell}, on the {line}.</source>
        <translation>Tu pouvais gagner en {cell}, sur la {line}.</translation>
    </message>
    <message>
        <source>{side} could have won at {cell}, on the {line}.</source>
        <translation>{side} pouvait gagner en {cell}, sur la {line}.</translation>
    </message>
    <message>
        <source>You had a fork at {cell}, on the {line} and the {other}.</source>
        <translation>Tu avais une fourchette en {cell}, sur la {line} et la {other}.</translation>
    </message>
    <message>
        <source>{side} had a fork at {cell}, on the {line} and the {other}.</source>
        <translation>{side} avait une fourchette en {cell}, sur la {line} et la {other}.</translation>
    </message>
    <message numerus="yes">
        <source>You had {chain}, to win in %n move from {cell} on the {line}.</source>
        <comment>You had {chain}, to win in %n moves from {cell} on the {line}.</comment>
        <extracomment>{chain} is always a verb&apos;s object: &quot;a fork&quot;, &quot;the Sail in plane 2&quot;.</extracomment>
        <translation>
            <numerusform>Tu avais {chain}, pour gagner en %n coup à partir de {cell}, sur la {line}.</numerusform>
            <numerusform>Tu avais {chain}, pour gagner en %n coups à partir de {cell}, sur la {line}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{side} had {chain}, to win in %n move from {cell} on the {line}.</source>
        <comment>{side} had {chain}, to win in %n moves from {cell} on the {line}.</comment>
        <translation>
            <numerusform>{side} avait {chain}, pour gagner en %n coup à partir de {cell}, sur la {line}.</numerusform>
            <numerusform>{side} avait {chain}, pour gagner en %n coups à partir de {cell}, sur la {line}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{side} can now force a win, but it is too deep to see.</source>
        <translation>{side} peut maintenant forcer la victoire, mais il faut calculer trop loin pour la voir.</translation>
    </message>
    <message>
        <source>You left {side}&apos;s {line} open at {cell}.</source>
        <translation>Tu n’as pas bloqué {side} en {cell}, sur la {line}.</translation>
    </message>
    <message>
        <source>{rival} left {side}&apos;s {line} open at {cell}.</source>
        <extracomment>{rival} and {side} are X and O. {rival} has failed to block.</extracomment>
        <translation>{rival} n’a pas bloqué {side} en {cell}, sur la {line}.</translation>
    </message>
    <message>
        <source>You let {side} fork at {cell}, on the {line} and the {other}.</source>
        <translation>Tu as laissé à {side} une fourchette en {cell}, sur la {line} et la {other}.</translation>
    </message>
    <message>
        <source>{rival} let {side} fork at {cell}, on the {line} and the {other}.</source>
        <translation>{rival} a laissé à {side} une fourchette en {cell}, sur la {line} et la {other}.</translation>
    </message>
    <message numerus="yes">
        <source>{side} now has {chain}, and wins in %n move from {cell} on the {line}.</source>
        <comment>{side} now has {chain}, and wins in %n moves from {cell} on the {line}.</comment>
        <translation>
            <numerusform>{side} a maintenant {chain}, et gagne en %n coup à partir de {cell}, sur la {line}.</numerusform>
            <numerusform>{side} a maintenant {chain}, et gagne en %n coups à partir de {cell}, sur la {line}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{rival} left {side} {chain}, which wins.</source>
        <translation>{rival} a laissé à {side} de quoi gagner&#xa0;: {chain}.</translation>
    </message>
    <message>
        <source>You left {side} {chain}, which wins.</source>
        <translation>Tu as laissé à {side} de quoi gagner&#xa0;: {chain}.</translation>
    </message>
    <message>
        <source>Once {cell} is blocked, {side} is ready to win with {chain}.</source>
        <translation>Une fois la menace en {cell} bloquée, {side} a de quoi gagner&#xa0;: {chain}.</translation>
    </message>
    <message>
        <source>{side} is ready to win with {chain}. The threat at {cell} only puts that off.</source>
        <translation>{side} a de quoi gagner&#xa0;: {chain}. La menace en {cell} ne fait que retarder le danger.</translation>
    </message>
    <message>
        <source>It completes the {line}.</source>
        <translation>Ce coup complète la {line}.</translation>
    </message>
    <message>
        <source>It blocks the {line}.</source>
        <translation>Ce coup bloque la {line}.</translation>
    </message>
    <message>
        <source>It makes three on the {line}.</source>
        <translation>Ce coup aligne trois pions sur la {line}.</translation>
    </message>
    <message>
        <source>It spoils {side}&apos;s pair on the {line}.</source>
        <translation>Ce coup casse la paire de {side} sur la {line}.</translation>
    </message>
    <message>
        <source>It makes a pair on the {line}.</source>
        <translation>Ce coup crée une paire sur la {line}.</translation>
    </message>
    <message>
        <source>{side} completes the {line}.</source>
        <translation>{side} complète la {line}.</translation>
    </message>
    <message>
        <source>Four in a line</source>
        <translation>Quatre pions alignés</translation>
    </message>
    <message>
        <source>{side} plays {cell}, but {left} stays open.</source>
        <extracomment>{left} is the cell at which the other side can still win.</extracomment>
        <translation>{side} joue {cell}, mais la case {left} reste libre.</translation>
    </message>
    <message>
        <source>{side} must block the {line} at {cell}.</source>
        <translation>{side} doit bloquer la {line} en {cell}.</translation>
    </message>
    <message>
        <source>Must block</source>
        <translation>Blocage forcé</translation>
    </message>
    <message>
        <source>Free move</source>
        <comment>a move that is not forced</comment>
        <translation>Coup libre</translation>
    </message>
    <message>
        <source>{side} plays {cell}.</source>
        <translation>{side} joue {cell}.</translation>
    </message>
    <message>
        <source>Getting ready</source>
        <translation>Préparation</translation>
    </message>
    <message>
        <source>{side} plays {cell}, which is no threat yet, but still wins.</source>
        <translation>{side} joue {cell}, qui ne menace encore rien, mais gagne quand même.</translation>
    </message>
    <message>
        <source>Look {in_plane}.</source>
        <extracomment>{in_plane} has its preposition: &quot;in plane 3&quot;, &quot;in the wall of row 2&quot;.</extracomment>
        <translation>Cherche {in_plane}.</translation>
    </message>
    <message>
        <source>{side} must block at {cell}.</source>
        <translation>{side} doit bloquer en {cell}.</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Fourchette</translation>
    </message>
    <message>
        <source>With {cell}, {side} threatens both {one} and {other}. {rival} can block only one.</source>
        <translation>Avec {cell}, {side} menace de gagner en {one} et en {other}. {rival} ne peut bloquer qu’une des deux cases.</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Menace</translation>
    </message>
    <message>
        <source>With {cell}, {side} has three on the {line}. {rival} must block at {block}.</source>
        <translation>Avec {cell}, {side} a trois pions sur la {line}. {rival} doit bloquer en {block}.</translation>
    </message>
    <message>
        <source>{side} has {chain}.</source>
        <translation>{side} a {chain}.</translation>
    </message>
    <message>
        <source>{shape} {cells}</source>
        <extracomment>Fills {line} and {other}, as in &quot;row 111 112 113 114&quot;. Where the kind of line would have to be declined, write &quot;{cells} ({shape})&quot;, and put &quot;the line&quot; in each sentence.</extracomment>
        <translation>{shape} {cells}</translation>
    </message>
    <message>
        <source>Your opponent can force a win. Look for the move that holds out longest.</source>
        <translation>Ton adversaire peut forcer la victoire. Cherche le coup qui résiste le plus longtemps.</translation>
    </message>
    <message>
        <source>A chain of threats is coming. Look for the pairs that it needs, and spoil one.</source>
        <translation>Une chaîne de menaces se prépare. Cherche les paires dont elle a besoin, et casses-en une.</translation>
    </message>
    <message>
        <source>Look for a cell on many lines that are still open.</source>
        <translation>Cherche une case où passent beaucoup de lignes encore ouvertes.</translation>
    </message>
    <message>
        <source>No chain wins yet. Get one ready.</source>
        <translation>Aucune chaîne ne gagne encore. Prépares-en une.</translation>
    </message>
    <message>
        <source>It keeps the draw, and no move does better.</source>
        <translation>Ce coup préserve la nulle, et aucun autre ne fait mieux.</translation>
    </message>
    <message>
        <source>Look for a move that keeps the draw.</source>
        <translation>Cherche un coup qui préserve la nulle.</translation>
    </message>
    <message>
        <source>Your opponent can force a win. This move holds out longest.</source>
        <translation>Ton adversaire peut forcer la victoire. Ce coup résiste le plus longtemps.</translation>
    </message>
    <message>
        <source>Your opponent can force a win. This move is only a guess.</source>
        <translation>Ton adversaire peut forcer la victoire. Ce coup n’est qu’une suggestion.</translation>
    </message>
    <message>
        <source>You can win by a chain of threats. Make three, and keep making three.</source>
        <translation>Tu peux gagner par une chaîne de menaces. Aligne trois pions, encore et encore.</translation>
    </message>
    <message numerus="yes">
        <source>It starts a long chain across the planes, which wins within %n move.</source>
        <comment>It starts a long chain across the planes, which wins within %n moves.</comment>
        <translation>
            <numerusform>Ce coup lance une longue chaîne à travers les plans, qui gagne en %n coup au plus.</numerusform>
            <numerusform>Ce coup lance une longue chaîne à travers les plans, qui gagne en %n coups au plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>It leads to a sure win, whatever your opponent does.</source>
        <translation>Ce coup mène à une victoire assurée, quoi que fasse ton adversaire.</translation>
    </message>
    <message>
        <source>It forces a block, so you move again with one more piece.</source>
        <translation>Ce coup force un blocage&#xa0;: tu rejoues donc avec un pion de plus.</translation>
    </message>
    <message>
        <source>Begin with a threat, though it is no chain yet.</source>
        <translation>Commence par une menace, même si ce n’est pas encore une chaîne.</translation>
    </message>
    <message>
        <source>You can force a win.</source>
        <translation>Tu peux forcer la victoire.</translation>
    </message>
    <message>
        <source>It threatens nothing yet, but it keeps a sure win.</source>
        <translation>Ce coup ne menace encore rien, mais la victoire reste assurée.</translation>
    </message>
    <message numerus="yes">
        <source>It threatens to win from {cell}. %n reply stops that, but you can still win.</source>
        <comment>It threatens to win from {cell}. %n replies stop that, but you can still win after each.</comment>
        <translation>
            <numerusform>Ce coup menace de gagner à partir de {cell}. %n réponse l’empêche, mais tu peux gagner quand même.</numerusform>
            <numerusform>Ce coup menace de gagner à partir de {cell}. %n réponses l’empêchent, mais tu peux encore gagner après chacune.</numerusform>
        </translation>
    </message>
    <message>
        <source>It threatens to win from {cell}. If your opponent takes that cell, you have {chain}, from {other}. No one reply stops it all.</source>
        <translation>Ce coup menace de gagner à partir de {cell}. Si ton adversaire prend cette case, tu as {chain}, à partir de {other}. Aucune réponse ne pare tout à la fois.</translation>
    </message>
    <message>
        <source>It is the only move that stops a winning chain of threats.</source>
        <translation>C’est le seul coup qui arrête une chaîne de menaces gagnante.</translation>
    </message>
    <message>
        <source>No sure win is in sight, so this is only a best guess.</source>
        <translation>Aucune victoire assurée en vue&#xa0;: ce coup semble le meilleur, sans certitude.</translation>
    </message>
    <message>
        <source>Your opponent can force a win. This is a guess at the best defence.</source>
        <translation>Ton adversaire peut forcer la victoire. Ce coup semble la meilleure défense, sans certitude.</translation>
    </message>
    <message>
        <source>It puts off a winning chain of threats, and is only a best guess.</source>
        <translation>Ce coup retarde une chaîne de menaces gagnante. Il semble le meilleur, sans certitude.</translation>
    </message>
    <message>
        <source>It stops a winning chain of threats. Beyond that, it is only a best guess.</source>
        <translation>Ce coup arrête une chaîne de menaces gagnante. Pour la suite, il semble le meilleur, sans certitude.</translation>
    </message>
    <message>
        <source>You have a fork. Look for a cell where two of your pairs cross.</source>
        <translation>Tu as une fourchette. Cherche une case où deux de tes paires se croisent.</translation>
    </message>
    <message>
        <source>It makes two threats at once, and only one can be blocked.</source>
        <translation>Ce coup crée deux menaces à la fois, et une seule peut être bloquée.</translation>
    </message>
    <message>
        <source>You have {kind}. Make three, and keep making three.</source>
        <translation>Tu as {kind}. Aligne trois pions, encore et encore.</translation>
    </message>
    <message>
        <source>You have {kind} in one of the 18 planes. Find it.</source>
        <translation>Tu as {kind} dans l’un des 18 plans. Trouve lequel.</translation>
    </message>
    <message numerus="yes">
        <source>You have {chain}. This threat wins within %n move.</source>
        <comment>You have {chain}. This threat wins within %n moves.</comment>
        <translation>
            <numerusform>Tu as {chain}. Cette menace gagne en %n coup au plus.</numerusform>
            <numerusform>Tu as {chain}. Cette menace gagne en %n coups au plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your opponent has three in a line. Find it, and block it.</source>
        <translation>Ton adversaire a trois pions alignés. Trouve cette ligne et bloque-la.</translation>
    </message>
    <message>
        <source>You have three in a line. Find it, and win.</source>
        <translation>Tu as trois pions alignés. Trouve cette ligne et gagne.</translation>
    </message>
    <message>
        <source>It wins, with the line {cells}.</source>
        <translation>Ce coup gagne, avec la ligne {cells}.</translation>
    </message>
    <message>
        <source>It blocks the line {cells}, but there is a second threat.</source>
        <translation>Ce coup bloque la ligne {cells}, mais il y a une deuxième menace.</translation>
    </message>
    <message>
        <source>It blocks the line {cells}.</source>
        <translation>Ce coup bloque la ligne {cells}.</translation>
    </message>
    <message>
        <source>It is one of the openings to remember.</source>
        <translation>C’est l’une des ouvertures à retenir.</translation>
    </message>
    <message>
        <source>This opening is in the course. Recall its move.</source>
        <translation>Cette ouverture est dans le cours. Rappelle-toi le coup à jouer.</translation>
    </message>
    <message>
        <source>Your opponent has {kind} ready. Spoil it.</source>
        <translation>Ton adversaire a {kind} en réserve. Déjoue cette attaque.</translation>
    </message>
    <message>
        <source>It spoils {danger}.</source>
        <translation>Ce coup casse {danger}.</translation>
    </message>
    <message>
        <source>One quiet move gets {kind} ready.</source>
        <translation>Un coup tranquille prépare {kind}.</translation>
    </message>
    <message>
        <source>It gets {chain} ready.</source>
        <translation>Ce coup prépare {chain}.</translation>
    </message>
    <message>
        <source>It takes a rich cell, which lies on seven lines.</source>
        <translation>Ce coup prend une case riche, où passent sept lignes.</translation>
    </message>
    <message>
        <source>Look for a rich cell with many open lines.</source>
        <translation>Cherche une case riche, avec beaucoup de lignes ouvertes.</translation>
    </message>
    <message>
        <source>No other quiet move counts more lines.</source>
        <translation>Aucun autre coup tranquille ne vaut plus au compte des lignes.</translation>
    </message>
    <message>
        <source>Count the lines through the free cells.</source>
        <translation>Compte les lignes qui passent par les cases libres.</translation>
    </message>
    <message>
        <source>{better} is one of the openings to remember.</source>
        <translation>{better} est l’une des ouvertures à retenir.</translation>
    </message>
    <message>
        <source>{cell} spends a threat. Save those for a chain.</source>
        <translation>{cell} gaspille une menace. Garde-les pour une chaîne.</translation>
    </message>
    <message>
        <source>{better} gets {chain} ready.</source>
        <translation>{better} prépare {chain}.</translation>
    </message>
    <message>
        <source>{cell} lies on only four lines. {better} is a rich cell, on seven.</source>
        <translation>{cell} n’est que sur quatre lignes. {better} est une case riche, sur sept lignes.</translation>
    </message>
    <message>
        <source>The lines through {cell} count {less}, and those through {better} count {more}.</source>
        <extracomment>{cell} and {better} are cells. {less} and {more} are the points that their lines are worth.</extracomment>
        <translation>Les lignes qui passent par {cell} valent {less}, et celles qui passent par {better} valent {more}.</translation>
    </message>
    <message>
        <source>Lines through the cube</source>
        <translation>Les lignes du cube</translation>
    </message>
    <message>
        <source>Forks and chains</source>
        <translation>Fourchettes et chaînes</translation>
    </message>
    <message>
        <source>Chains of three</source>
        <translation>Chaînes de trois</translation>
    </message>
    <message>
        <source>The rich cells</source>
        <translation>Les cases riches</translation>
    </message>
    <message>
        <source>Counting lines</source>
        <translation>Compter les lignes</translation>
    </message>
    <message>
        <source>Crowded planes</source>
        <translation>Plans encombrés</translation>
    </message>
    <message>
        <source>Leading into a plane</source>
        <translation>Entrer dans un plan</translation>
    </message>
    <message>
        <source>Two chains at once</source>
        <translation>Deux chaînes à la fois</translation>
    </message>
    <message>
        <source>a long chain across the planes</source>
        <comment>a verb&apos;s object</comment>
        <translation>une longue chaîne à travers les plans</translation>
    </message>
    <message>
        <source>three in a line</source>
        <comment>a verb&apos;s object</comment>
        <translation>trois pions alignés</translation>
    </message>
    <message>
        <source>a fork</source>
        <comment>a verb&apos;s object</comment>
        <translation>une fourchette</translation>
    </message>
    <message>
        <source>a chain of three</source>
        <comment>a verb&apos;s object</comment>
        <translation>une chaîne de trois</translation>
    </message>
    <message>
        <source>{kind} {in_plane}</source>
        <extracomment>Such as &quot;the Sail&quot; and &quot;in plane 2&quot;. The whole is a verb&apos;s object.</extracomment>
        <translation>{kind} {in_plane}</translation>
    </message>
    <message>
        <source>a way into {kind}</source>
        <extracomment>Threats that lead to {kind}, such as &quot;the Sail&quot;. Both are in the case of a verb&apos;s object.</extracomment>
        <translation>un chemin vers {kind}</translation>
    </message>
    <message>
        <source>a chain</source>
        <comment>a verb&apos;s object</comment>
        <translation>une chaîne</translation>
    </message>
    <message>
        <source>Your second move</source>
        <translation>Ton deuxième coup</translation>
    </message>
    <message>
        <source>Your third move</source>
        <translation>Ton troisième coup</translation>
    </message>
    <message>
        <source>Your fourth and fifth moves</source>
        <translation>Tes 4e et 5e coups</translation>
    </message>
    <message>
        <source>the slanting plane {corners}</source>
        <translation>le plan incliné {corners}</translation>
    </message>
    <message>
        <source>in the slanting plane {corners}</source>
        <translation>dans le plan incliné {corners}</translation>
    </message>
    <message>
        <source>plane {number}</source>
        <translation>le plan {number}</translation>
    </message>
    <message>
        <source>in plane {number}</source>
        <translation>dans le plan {number}</translation>
    </message>
    <message>
        <source>the wall of row {number}</source>
        <translation>le mur de la rangée {number}</translation>
    </message>
    <message>
        <source>in the wall of row {number}</source>
        <translation>dans le mur de la rangée {number}</translation>
    </message>
    <message>
        <source>the wall of column {number}</source>
        <translation>le mur de la colonne {number}</translation>
    </message>
    <message>
        <source>in the wall of column {number}</source>
        <translation>dans le mur de la colonne {number}</translation>
    </message>
    <message>
        <source>The Sail</source>
        <translation>La Voile</translation>
    </message>
    <message>
        <source>the Sail</source>
        <comment>a verb&apos;s object</comment>
        <translation>la Voile</translation>
    </message>
    <message>
        <source>The Swing</source>
        <translation>La Balançoire</translation>
    </message>
    <message>
        <source>the Swing</source>
        <comment>a verb&apos;s object</comment>
        <translation>la Balançoire</translation>
    </message>
    <message>
        <source>The Arrow</source>
        <translation>La Flèche</translation>
    </message>
    <message>
        <source>the Arrow</source>
        <comment>a verb&apos;s object</comment>
        <translation>la Flèche</translation>
    </message>
    <message>
        <source>The Step</source>
        <translation>La Marche</translation>
    </message>
    <message>
        <source>the Step</source>
        <comment>a verb&apos;s object</comment>
        <translation>la Marche</translation>
    </message>
    <message>
        <source>The Lamp</source>
        <translation>Le Lampadaire</translation>
    </message>
    <message>
        <source>the Lamp</source>
        <comment>a verb&apos;s object</comment>
        <translation>le Lampadaire</translation>
    </message>
    <message>
        <source>The Axe</source>
        <translation>La Hache</translation>
    </message>
    <message>
        <source>the Axe</source>
        <comment>a verb&apos;s object</comment>
        <translation>la Hache</translation>
    </message>
    <message>
        <source>The Spoon</source>
        <translation>La Cuillère</translation>
    </message>
    <message>
        <source>the Spoon</source>
        <comment>a verb&apos;s object</comment>
        <translation>la Cuillère</translation>
    </message>
    <message>
        <source>The Kite</source>
        <translation>Le Cerf-volant</translation>
    </message>
    <message>
        <source>the Kite</source>
        <comment>a verb&apos;s object</comment>
        <translation>le Cerf-volant</translation>
    </message>
    <message>
        <source>The Rod</source>
        <translation>La Canne à pêche</translation>
    </message>
    <message>
        <source>the Rod</source>
        <comment>a verb&apos;s object</comment>
        <translation>la Canne à pêche</translation>
    </message>
    <message>
        <source>The Flag</source>
        <translation>Le Drapeau</translation>
    </message>
    <message>
        <source>the Flag</source>
        <comment>a verb&apos;s object</comment>
        <translation>le Drapeau</translation>
    </message>
    <message>
        <source>The Comet</source>
        <translation>La Comète</translation>
    </message>
    <message>
        <source>the Comet</source>
        <comment>a verb&apos;s object</comment>
        <translation>la Comète</translation>
    </message>
    <message>
        <source>Four in a line: {cells}.</source>
        <translation>Quatre pions alignés&#xa0;: {cells}.</translation>
    </message>
    <message>
        <source>The cube is full and nobody has a line.</source>
        <translation>Le cube est plein et personne n’a de ligne.</translation>
    </message>
    <message>
        <source>There is no such cell.</source>
        <translation>Cette case n’existe pas.</translation>
    </message>
    <message>
        <source>Cell {cell} is taken.</source>
        <translation>La case {cell} est occupée.</translation>
    </message>
    <message>
        <source>Planes, rows and columns are counted from 1 to 4.</source>
        <translation>Les plans, les rangées et les colonnes vont de 1 à 4.</translation>
    </message>
    <message>
        <source>A move is a plane, a row and a column, each from 1 to 4, such as 234.</source>
        <translation>Un coup s’écrit avec un plan, une rangée et une colonne, chacun de 1 à 4, comme 234.</translation>
    </message>
    <message>
        <source>A position holds only X, O and dots, not &quot;{text}&quot;.</source>
        <translation>Une position ne contient que des X, des O et des points, pas «&#xa0;{text}&#xa0;».</translation>
    </message>
    <message>
        <source>A position has 64 cells, not {count}.</source>
        <translation>Une position a 64 cases, et non {count}.</translation>
    </message>
    <message>
        <source>X starts, so X has as many pieces as O or one more. Here X has {x} and O {o}.</source>
        <translation>X commence&#xa0;: il a donc autant de pions que O, ou un de plus. Ici, X en a {x} et O en a {o}.</translation>
    </message>
    <message>
        <source>{side} has four in a line, so no move can have followed.</source>
        <translation>{side} a quatre pions alignés&#xa0;: aucun coup n’a donc pu suivre.</translation>
    </message>
    <message>
        <source>Planes {left} and {right}</source>
        <extracomment>Heads a board in a message to a friend. The fields are numbers.</extracomment>
        <translation>Plans {left} et {right}</translation>
    </message>
    <message>
        <source>The cube filled up, and nobody made four in a line.</source>
        <translation>Le cube s’est rempli sans que personne aligne quatre pions.</translation>
    </message>
    <message>
        <source>You both had three in a line, and you finished first, at {cell}.</source>
        <translation>Vous aviez chacun trois pions alignés, et c’est toi qui as conclu, en {cell}.</translation>
    </message>
    <message>
        <source>You had three in a line too, but {winner} finished first, at {cell}.</source>
        <translation>Tu avais aussi trois pions alignés, mais {winner} a conclu avant toi, en {cell}.</translation>
    </message>
    <message>
        <source>Both had three in a line, and {winner} finished first, at {cell}.</source>
        <translation>Chacun avait trois pions alignés, et {winner} a conclu en premier, en {cell}.</translation>
    </message>
    <message>
        <source>You had three in a line, and {cell} was left open.</source>
        <translation>Tu avais trois pions alignés, et la case {cell} est restée libre.</translation>
    </message>
    <message>
        <source>{winner} had three in a line, and {cell} was left open.</source>
        <translation>{winner} avait trois pions alignés, et la case {cell} est restée libre.</translation>
    </message>
    <message numerus="yes">
        <source>You had %n ways to win, and {loser} could block only one.</source>
        <translation>
            <numerusform>Tu avais %n façon de gagner, et {loser} ne pouvait en bloquer qu’une.</numerusform>
            <numerusform>Tu avais %n façons de gagner, et {loser} ne pouvait en bloquer qu’une.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{winner} had %n ways to win, and you could block only one.</source>
        <translation>
            <numerusform>{winner} avait %n façon de gagner, et tu ne pouvais en bloquer qu’une.</numerusform>
            <numerusform>{winner} avait %n façons de gagner, et tu ne pouvais en bloquer qu’une.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{winner} had %n ways to win, and {loser} could block only one.</source>
        <translation>
            <numerusform>{winner} avait %n façon de gagner, et {loser} ne pouvait en bloquer qu’une.</numerusform>
            <numerusform>{winner} avait %n façons de gagner, et {loser} ne pouvait en bloquer qu’une.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %n threats at once with {cell}, and {loser} could block only one.</source>
        <translation>
            <numerusform>Tu as créé %n menace avec {cell}, et {loser} ne pouvait en bloquer qu’une.</numerusform>
            <numerusform>Tu as créé %n menaces à la fois avec {cell}, et {loser} ne pouvait en bloquer qu’une.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{winner} made %n threats at once with {cell}, and you could block only one.</source>
        <translation>
            <numerusform>{winner} a créé %n menace avec {cell}, et tu ne pouvais en bloquer qu’une.</numerusform>
            <numerusform>{winner} a créé %n menaces à la fois avec {cell}, et tu ne pouvais en bloquer qu’une.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{winner} made %n threats at once with {cell}, and {loser} could block only one.</source>
        <translation>
            <numerusform>{winner} a créé %n menace avec {cell}, et {loser} ne pouvait en bloquer qu’une.</numerusform>
            <numerusform>{winner} a créé %n menaces à la fois avec {cell}, et {loser} ne pouvait en bloquer qu’une.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %n threats, one after another. The last was a fork, at {cell}.</source>
        <translation>
            <numerusform>Tu as créé %n menace&#xa0;: une fourchette, en {cell}.</numerusform>
            <numerusform>Tu as enchaîné %n menaces. La dernière était une fourchette, en {cell}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{winner} made %n threats, one after another. The last was a fork, at {cell}.</source>
        <translation>
            <numerusform>{winner} a créé %n menace&#xa0;: une fourchette, en {cell}.</numerusform>
            <numerusform>{winner} a enchaîné %n menaces. La dernière était une fourchette, en {cell}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are over %n lines of other text.</source>
        <translation>
            <numerusform>Il y a plus de %n ligne d’autre texte.</numerusform>
            <numerusform>Il y a plus de %n lignes d’autre texte.</numerusform>
        </translation>
    </message>
    <message>
        <source>This may be an answer to the quoted game, or a game of its own. Put it under the quoted moves, or take those out.</source>
        <translation>Ceci peut être une réponse à la partie citée, ou une autre partie. Mets-le sous les coups cités, ou retire ceux-ci.</translation>
    </message>
    <message>
        <source>To answer, paste all this into the app, or reply with just your move.</source>
        <translation>Pour répondre, colle tout ce message dans l’appli, ou envoie simplement ton coup.</translation>
    </message>
    <message>
        <source>It names both {first} and {second}. Copy only the move that is meant.</source>
        <translation>Le texte cite à la fois {first} et {second}. Copie seulement le coup voulu.</translation>
    </message>
    <message>
        <source>Let&apos;s play {game}!</source>
        <translation>Jouons à {game}&#xa0;!</translation>
    </message>
    <message>
        <source>{game}: {side} played {move}.</source>
        <extracomment>Goes to a friend. {side} is X, O, Fox or Geese. Name {move} exactly once.</extracomment>
        <translation>{game}&#xa0;: le camp {side} a joué {move}.</translation>
    </message>
    <message>
        <source>It is a win for {side}.</source>
        <translation>Victoire du camp {side}.</translation>
    </message>
    <message>
        <source>Your turn, as {side}.</source>
        <translation>À toi de jouer, côté {side}.</translation>
    </message>
    <message>
        <source>The message is cut short. Copy all of it, to the star at its end.</source>
        <translation>Le message est tronqué. Copie-le en entier, jusqu’à l’étoile finale.</translation>
    </message>
    <message>
        <source>No move follows this number. The game may have been cut short.</source>
        <translation>Aucun coup ne suit ce numéro. La partie est peut-être tronquée.</translation>
    </message>
    <message>
        <source>This variation is never closed.</source>
        <translation>Cette variante n’est jamais refermée.</translation>
    </message>
    <message>
        <source>No move follows this number.</source>
        <translation>Aucun coup ne suit ce numéro.</translation>
    </message>
    <message>
        <source>{game} has no such side.</source>
        <translation>Ce camp n’existe pas dans {game}.</translation>
    </message>
    <message>
        <source>A tag follows the moves. A game has its tags first.</source>
        <translation>Une balise suit les coups. Les balises d’une partie viennent en premier.</translation>
    </message>
    <message>
        <source>Line {line}: &quot;{text}&quot; was read as a comment, not played.</source>
        <translation>Ligne {line}&#xa0;: «&#xa0;{text}&#xa0;» a été lu comme un commentaire, et n’a pas été joué.</translation>
    </message>
    <message>
        <source>This comment is never closed: another opens inside it.</source>
        <translation>Ce commentaire n’est jamais refermé&#xa0;: un autre s’ouvre à l’intérieur.</translation>
    </message>
    <message>
        <source>A move follows the result.</source>
        <translation>Un coup suit le résultat.</translation>
    </message>
    <message>
        <source>The marks are !, ?, !!, ??, !? and ?!, or $0 to $255.</source>
        <translation>Les annotations sont&#xa0;!,&#xa0;?,&#xa0;!!,&#xa0;??,&#xa0;!? et&#xa0;?!, ou $0 à $255.</translation>
    </message>
    <message>
        <source>A mark comes after its move.</source>
        <translation>Une annotation se place après son coup.</translation>
    </message>
    <message>
        <source>This move has another mark already.</source>
        <translation>Ce coup a déjà une autre annotation.</translation>
    </message>
    <message numerus="yes">
        <source>Variations are nested more than %n deep.</source>
        <translation>
            <numerusform>Les variantes sont imbriquées sur plus de %n niveau.</numerusform>
            <numerusform>Les variantes sont imbriquées sur plus de %n niveaux.</numerusform>
        </translation>
    </message>
    <message>
        <source>A variation replaces the move before it, and there is none.</source>
        <translation>Une variante remplace le coup qui la précède, et il n’y en a pas.</translation>
    </message>
    <message>
        <source>This closes a variation that was never opened.</source>
        <translation>Ceci ferme une variante qui n’a jamais été ouverte.</translation>
    </message>
    <message>
        <source>This variation has no move.</source>
        <translation>Cette variante n’a aucun coup.</translation>
    </message>
    <message>
        <source>This is a move of {other}, in a game of {game}.</source>
        <translation>C’est un coup de {other}, dans une partie de {game}.</translation>
    </message>
    <message>
        <source>This is not a move. Words go in braces, {{like this}}.</source>
        <translation>Ce n’est pas un coup. Les mots se mettent entre accolades, {{comme ceci}}.</translation>
    </message>
    <message>
        <source>These moves run together. Put spaces between them.</source>
        <translation>Ces coups sont collés. Sépare-les par des espaces.</translation>
    </message>
    <message>
        <source>This is neither a whole move nor the next move&apos;s number.</source>
        <translation>Ce n’est ni un coup complet ni le numéro du coup suivant.</translation>
    </message>
    <message>
        <source>This stands after {side}, who has just moved.</source>
        <translation>Ceci est placé après {side}, le camp qui vient de jouer.</translation>
    </message>
    <message>
        <source>A variation replaces the move before it.</source>
        <translation>Une variante remplace le coup qui la précède.</translation>
    </message>
    <message>
        <source>There is a move too many before it.</source>
        <translation>Il y a un coup de trop avant.</translation>
    </message>
    <message>
        <source>This number is out of step. {why}</source>
        <translation>Ce numéro est décalé. {why}</translation>
    </message>
    <message>
        <source>{side} must move first. A move may be missing.</source>
        <translation>Le camp {side} doit jouer d’abord. Il manque peut-être un coup.</translation>
    </message>
    <message>
        <source>Move {number} has no move of {side}.</source>
        <translation>Au numéro {number}, il manque le coup du camp {side}.</translation>
    </message>
    <message>
        <source>There is no game here: no tags and no moves.</source>
        <translation>Il n’y a pas de partie ici&#xa0;: ni balises ni coups.</translation>
    </message>
    <message>
        <source>Another game begins here. A file of several games is for Import.</source>
        <translation>Une autre partie commence ici. Pour un fichier de plusieurs parties, utilise «&#xa0;Importer&#xa0;».</translation>
    </message>
    <message>
        <source>A move stands among words. Words go in braces, {{like this}}.</source>
        <translation>Un coup se trouve parmi des mots. Les mots se mettent entre accolades, {{comme ceci}}.</translation>
    </message>
    <message>
        <source>The position is one of {game}.</source>
        <translation>C’est une position de {game}.</translation>
    </message>
    <message>
        <source>Nothing here says which game this is.</source>
        <translation>Rien n’indique ici de quel jeu il s’agit.</translation>
    </message>
    <message>
        <source>Another position is drawn outside the tags. Take one of them out.</source>
        <translation>Une autre position est dessinée hors des balises. Retire l’une des deux.</translation>
    </message>
    <message>
        <source>This may be the start or only a note. Call the tag &quot;Position&quot;, or drop it.</source>
        <extracomment>Keep &quot;Position&quot; in English.</extracomment>
        <translation>Ceci peut être la position de départ ou une simple note. Nomme la balise «&#xa0;Position&#xa0;», ou retire-la.</translation>
    </message>
    <message>
        <source>The pieces say that {side} is to move, not {said}.</source>
        <translation>D’après les pions, c’est au camp {side} de jouer, et non au camp {said}.</translation>
    </message>
    <message>
        <source>The side to move is stated twice: as {said} and as {side}.</source>
        <translation>Le camp qui doit jouer est indiqué deux fois&#xa0;: {said} et {side}.</translation>
    </message>
    <message>
        <source>This may be the next move, or only a remark. Put it with the moves, or in braces.</source>
        <translation>Ceci peut être le coup suivant ou une simple remarque. Mets-le avec les coups, ou entre accolades.</translation>
    </message>
    <message>
        <source>This looks like a position, which must come before the moves.</source>
        <translation>Ceci ressemble à une position, qui doit venir avant les coups.</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; seems to hold a move or a position. It was kept, not played.</source>
        <translation>«&#xa0;{text}&#xa0;» semble contenir un coup ou une position. Ce texte a été conservé, sans être joué.</translation>
    </message>
    <message>
        <source>This row has more cells than headings.</source>
        <translation>Cette ligne a plus de cellules qu’il n’y a d’en-têtes.</translation>
    </message>
    <message>
        <source>This row has nothing under &quot;{heading}&quot;.</source>
        <translation>Cette ligne n’a rien sous «&#xa0;{heading}&#xa0;».</translation>
    </message>
    <message>
        <source>These headings are not known, so the columns may be in the order of play or in another. Head them with the sides, such as X and O, or take this line out.</source>
        <translation>Ces en-têtes sont inconnus&#xa0;: les colonnes ne sont donc pas forcément dans l’ordre du jeu. Donne-leur le nom des camps, comme X et O, ou retire cette ligne.</translation>
    </message>
    <message>
        <source>The format must be a whole number, such as 1.</source>
        <translation>Le format doit être un nombre entier, comme 1.</translation>
    </message>
    <message>
        <source>This file is from a newer version of the app. Please update.</source>
        <translation>Ce fichier vient d’une version plus récente de l’appli. Mets-la à jour.</translation>
    </message>
    <message>
        <source>This tag is given twice, with different values.</source>
        <translation>Cette balise figure deux fois, avec des valeurs différentes.</translation>
    </message>
    <message>
        <source>The tag &quot;{name}&quot; holds a position or moves, which were kept, not played.</source>
        <translation>La balise «&#xa0;{name}&#xa0;» contient une position ou des coups, qui ont été conservés sans être joués.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not a level, so it is taken as the name of the person who plays {side}.</source>
        <translation>«&#xa0;{name}&#xa0;» n’est pas un niveau&#xa0;: ce sera donc le nom de la personne qui joue côté {side}.</translation>
    </message>
    <message>
        <source>The result is given as &quot;{said}&quot;, but the moves do not finish the game. It may have been cut short.</source>
        <translation>Le résultat indiqué est «&#xa0;{said}&#xa0;», mais les coups ne terminent pas la partie. Elle est peut-être tronquée.</translation>
    </message>
    <message>
        <source>The result is given as &quot;{said}&quot;, but the moves give &quot;{result}&quot;.</source>
        <translation>Le résultat indiqué est «&#xa0;{said}&#xa0;», mais les coups donnent «&#xa0;{result}&#xa0;».</translation>
    </message>
    <message>
        <source>What follows the semicolon may be a comment or the next move. Put it in braces, or take the semicolon out.</source>
        <translation>Ce qui suit le point-virgule peut être un commentaire ou le coup suivant. Mets-le entre accolades, ou retire le point-virgule.</translation>
    </message>
    <message>
        <source>This tag is cut short, or not like [Name &quot;value&quot;].</source>
        <translation>Cette balise est tronquée, ou n’a pas la forme [Name &quot;value&quot;].</translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation>Ce commentaire n’est jamais refermé.</translation>
    </message>
    <message numerus="yes">
        <source>A game cannot be cut to %n moves.</source>
        <translation>
            <numerusform>Une partie ne peut pas être ramenée à %n coup.</numerusform>
            <numerusform>Une partie ne peut pas être ramenée à %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>{side} can force a win.</source>
        <translation>{side} peut forcer la victoire.</translation>
    </message>
    <message>
        <source>{side} won.</source>
        <extracomment>{side} is the name of a side: X, O, Fox or Geese.</extracomment>
        <translation>Victoire du camp {side}.</translation>
    </message>
    <message numerus="yes">
        <source>{side} can force a win within %n move.</source>
        <comment>{side} can force a win within %n moves.</comment>
        <translation>
            <numerusform>{side} peut forcer la victoire en %n coup au plus.</numerusform>
            <numerusform>{side} peut forcer la victoire en %n coups au plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>There was a sure win.</source>
        <translation>Il y avait une victoire assurée.</translation>
    </message>
    <message>
        <source>The other side can now force a win.</source>
        <translation>L’autre camp peut maintenant forcer la victoire.</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Look at the marked cell.</source>
        <translation>Regarde la case marquée.</translation>
    </message>
    <message>
        <source>There is no level &quot;{name}&quot;. The levels are {levels}.</source>
        <translation>Il n’y a pas de niveau «&#xa0;{name}&#xa0;». Les niveaux sont&#xa0;: {levels}.</translation>
    </message>
    <message>
        <source>There is no side &quot;{name}&quot;. The sides are {sides}.</source>
        <translation>Il n’y a pas de camp «&#xa0;{name}&#xa0;». Les camps sont&#xa0;: {sides}.</translation>
    </message>
    <message>
        <source>The game ended by resignation.</source>
        <translation>La partie s’est terminée par un abandon.</translation>
    </message>
    <message>
        <source>The game ended by agreement.</source>
        <translation>La partie s’est terminée d’un commun accord.</translation>
    </message>
    <message>
        <source>The game ended on time.</source>
        <translation>La partie s’est terminée au temps.</translation>
    </message>
    <message>
        <source>No file can have this name.</source>
        <translation>Aucun fichier ne peut porter ce nom.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>C’est un dossier, pas un fichier.</translation>
    </message>
    <message>
        <source>This is a device or a pipe, not a file.</source>
        <translation>C’est un périphérique ou un tube, pas un fichier.</translation>
    </message>
    <message>
        <source>This is neither UTF-8 nor Windows-1252. The file has another encoding, such as Shift-JIS, or a stray byte here. Save it as UTF-8.</source>
        <translation>Ce n’est ni de l’UTF-8 ni du Windows-1252. Le fichier a un autre encodage, comme Shift-JIS, ou un octet parasite ici. Enregistre-le en UTF-8.</translation>
    </message>
    <message>
        <source>The text is not UTF-8, so it was read as Windows-1252. If letters look wrong, the file has another encoding or a stray byte: save it as UTF-8.</source>
        <translation>Le texte n’est pas en UTF-8&#xa0;: il a donc été lu en Windows-1252. Si des lettres s’affichent mal, le fichier a un autre encodage ou un octet parasite&#xa0;: enregistre-le en UTF-8.</translation>
    </message>
    <message>
        <source>This is over {size} MB, far too large.</source>
        <translation>Cela dépasse {size}&#xa0;Mo&#xa0;: c’est beaucoup trop.</translation>
    </message>
    <message>
        <source>This holds a stray control character, U+00{code}. Take it out.</source>
        <translation>Il y a ici un caractère de contrôle parasite, U+00{code}. Retire-le.</translation>
    </message>
    <message>
        <source>This is UTF-16 or UTF-32, cut short or with no byte-order mark. Save it as UTF-8.</source>
        <translation>C’est de l’UTF-16 ou de l’UTF-32, tronqué ou sans indicateur d’ordre des octets. Enregistre-le en UTF-8.</translation>
    </message>
    <message>
        <source>This is binary data, not text.</source>
        <translation>Ce sont des données binaires, pas du texte.</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <extracomment>Two whole sentences. Leave out the space if your language has none between sentences.</extracomment>
        <translation>{first} {second}</translation>
    </message>
    <message>
        <source>{clause}.</source>
        <extracomment>Only ends a sentence. Use your language&apos;s full stop.</extracomment>
        <translation>{clause}.</translation>
    </message>
    <message>
        <source>{items}, {item}</source>
        <extracomment>Adds one more item to a list. Use your language&apos;s comma.</extracomment>
        <translation>{items}, {item}</translation>
    </message>
    <message>
        <source>Games and settings cannot be kept in {folder}: {reason}. You can play on, and save games elsewhere.</source>
        <translation>Impossible de conserver les parties et les paramètres dans {folder} ({reason}). Tu peux continuer à jouer, et enregistrer tes parties ailleurs.</translation>
    </message>
    <message>
        <source>{path} is left as it is. {reason}</source>
        <translation>{path} est laissé tel quel. {reason}</translation>
    </message>
    <message>
        <source>A damaged file was set aside as {path}. {reason}</source>
        <translation>Un fichier endommagé a été mis de côté sous {path}. {reason}</translation>
    </message>
    <message>
        <source>The app has started afresh without it.</source>
        <translation>L’appli est repartie de zéro sans lui.</translation>
    </message>
    <message>
        <source>It is from a newer version of the app.</source>
        <translation>Le fichier vient d’une version plus récente de l’appli.</translation>
    </message>
    <message>
        <source>{address} is not one of this computer&apos;s addresses now. Choose one that is, or use a relay.</source>
        <translation>{address} n’est pas une adresse actuelle de cet ordinateur. Choisis l’une des siennes, ou utilise un relais.</translation>
    </message>
    <message>
        <source>Port {port} cannot be used: {reason}.</source>
        <translation>Impossible d’utiliser le port {port} ({reason}).</translation>
    </message>
    <message>
        <source>That is your own invitation. Send it to your friend.</source>
        <translation>C’est ta propre invitation. Envoie-la à ton ami.</translation>
    </message>
    <message>
        <source>This game was last open on another computer, {host}.</source>
        <translation>Cette partie a été ouverte en dernier sur un autre ordinateur, {host}.</translation>
    </message>
    <message>
        <source>Its files cannot be locked</source>
        <translation>Ses fichiers ne peuvent pas être verrouillés</translation>
    </message>
    <message>
        <source>It holds another game.</source>
        <translation>Le fichier contient un autre jeu.</translation>
    </message>
    <message>
        <source>The game is back, but what tied it to your friend could not be read.</source>
        <translation>La partie est revenue, mais ce qui la reliait à ton ami est illisible.</translation>
    </message>
    <message>
        <source>The game&apos;s other line could not be read. {reason}</source>
        <translation>Impossible de lire l’autre variante de la partie. {reason}</translation>
    </message>
    <message>
        <source>It is being repaired</source>
        <translation>Le fichier est en cours de réparation</translation>
    </message>
    <message>
        <source>My Games cannot be used just now: {reason}. Play on, and it will catch up.</source>
        <translation>Impossible d’utiliser Mes parties pour le moment ({reason}). Continue à jouer&#xa0;: la mise à jour se fera plus tard.</translation>
    </message>
    <message>
        <source>It is damaged, and could not be repaired ({reason})</source>
        <translation>Le fichier est endommagé et n’a pas pu être réparé&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>Another program is using it</source>
        <translation>Un autre programme utilise le fichier</translation>
    </message>
    <message numerus="yes">
        <source>%n game was rescued from it.</source>
        <comment>%n games were rescued from it.</comment>
        <translation>
            <numerusform>%n partie a pu y être récupérée.</numerusform>
            <numerusform>%n parties ont pu y être récupérées.</numerusform>
        </translation>
    </message>
    <message>
        <source>It had been emptied, so My Games starts afresh. A backup may have it.</source>
        <translation>Le fichier avait été vidé&#xa0;: la liste Mes parties repart de zéro. Son contenu est peut-être dans une sauvegarde.</translation>
    </message>
    <message>
        <source>Another window is repairing it</source>
        <translation>Une autre fenêtre répare le fichier</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>Joueur 2</translation>
    </message>
    <message>
        <source>A relay&apos;s address looks like relay.example.org:4001.</source>
        <translation>L’adresse d’un relais ressemble à relay.example.org:4001.</translation>
    </message>
    <message>
        <source>An address looks like 192.168.1.20:47444.</source>
        <translation>Une adresse ressemble à 192.168.1.20:47444.</translation>
    </message>
    <message>
        <source>There are several invitations here. Keep only the newest.</source>
        <translation>Il y a plusieurs invitations ici. Ne garde que la plus récente.</translation>
    </message>
    <message>
        <source>After “relay” must come 8 letters and digits, and then 16.</source>
        <extracomment>Keep “relay” in English.</extracomment>
        <translation>Après «&#xa0;relay&#xa0;», il faut 8 lettres et chiffres, puis 16.</translation>
    </message>
    <message>
        <source>The code after the slash must have 16 letters and digits.</source>
        <translation>Le code après la barre oblique doit compter 16 lettres et chiffres.</translation>
    </message>
    <message>
        <source>An invitation looks like 192.168.1.20:47444/K7QM-2XHD-9TPA-W4RB.</source>
        <translation>Une invitation ressemble à 192.168.1.20:47444/K7QM-2XHD-9TPA-W4RB.</translation>
    </message>
    <message>
        <source>A port is a number from 1 to 65535.</source>
        <translation>Un port est un nombre de 1 à 65535.</translation>
    </message>
    <message>
        <source>The other app was closed.</source>
        <translation>L’autre appli a été fermée.</translation>
    </message>
    <message>
        <source>The other player has left the game.</source>
        <translation>Ton adversaire a quitté la partie.</translation>
    </message>
    <message>
        <source>The two apps do not agree on whose time has run out.</source>
        <translation>Les deux applis ne s’accordent pas sur le camp dont le temps est écoulé.</translation>
    </message>
    <message>
        <source>The connection was lost.</source>
        <translation>La connexion a été perdue.</translation>
    </message>
    <message>
        <source>Nothing answers at the invitation&apos;s address.</source>
        <translation>Rien ne répond à l’adresse de l’invitation.</translation>
    </message>
    <message>
        <source>The relay does not answer.</source>
        <translation>Le relais ne répond pas.</translation>
    </message>
    <message>
        <source>The other app is not at the relay.</source>
        <translation>L’autre appli n’est pas connectée au relais.</translation>
    </message>
    <message>
        <source>A message was changed on its way, and was not used.</source>
        <translation>Un message a été modifié en route, et n’a pas été utilisé.</translation>
    </message>
    <message>
        <source>The other computer has stopped answering.</source>
        <translation>L’autre ordinateur ne répond plus.</translation>
    </message>
    <message>
        <source>The two apps took too long to greet each other.</source>
        <translation>Les deux applis ont mis trop de temps à établir le contact.</translation>
    </message>
    <message>
        <source>Too many others are connecting to the host.</source>
        <translation>Trop d’autres personnes se connectent à l’hôte.</translation>
    </message>
    <message>
        <source>Someone is already connected to this game.</source>
        <translation>Quelqu’un est déjà connecté à cette partie.</translation>
    </message>
    <message>
        <source>The invitation&apos;s code is mistyped, or from an earlier invitation.</source>
        <translation>Le code de l’invitation est mal saisi, ou vient d’une ancienne invitation.</translation>
    </message>
    <message>
        <source>This invitation has been used already. Ask for a new one.</source>
        <translation>Cette invitation a déjà servi. Demandes-en une nouvelle.</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried, so this invitation has stopped working. A new one is needed.</source>
        <translation>Trop de mauvais codes ont été essayés&#xa0;: cette invitation ne fonctionne plus. Il en faut une nouvelle.</translation>
    </message>
    <message>
        <source>The host has another game open, or has made a new invitation.</source>
        <translation>L’hôte a ouvert une autre partie, ou créé une nouvelle invitation.</translation>
    </message>
    <message>
        <source>The two apps are different versions. Update both to the newest.</source>
        <translation>Les deux applis n’ont pas la même version. Mettez-les toutes les deux à jour.</translation>
    </message>
    <message>
        <source>The invitation is for another game.</source>
        <translation>L’invitation concerne un autre jeu.</translation>
    </message>
    <message>
        <source>A message was too large.</source>
        <translation>Un message était trop volumineux.</translation>
    </message>
    <message>
        <source>Too many messages came at once.</source>
        <translation>Trop de messages sont arrivés en même temps.</translation>
    </message>
    <message>
        <source>A message could not be understood.</source>
        <translation>Un message était incompréhensible.</translation>
    </message>
    <message>
        <source>A move or claim was against the rules, or out of turn.</source>
        <translation>Un coup ou une réclamation était contraire aux règles, ou n’est pas venu à son tour.</translation>
    </message>
    <message>
        <source>The two computers hold different games.</source>
        <translation>Les deux ordinateurs n’ont pas la même partie.</translation>
    </message>
    <message>
        <source>Its folder does not exist</source>
        <translation>Son dossier n’existe pas</translation>
    </message>
    <message>
        <source>It is not an ordinary file</source>
        <translation>Ce n’est pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>It is read-only</source>
        <translation>Le fichier est en lecture seule</translation>
    </message>
    <message numerus="yes">
        <source>%n file that is no part of the backup was passed over: &quot;{name}&quot;.</source>
        <comment>%n files that are no part of the backup were passed over, such as &quot;{name}&quot;.</comment>
        <translation>
            <numerusform>%n fichier étranger à la sauvegarde a été ignoré&#xa0;: «&#xa0;{name}&#xa0;».</numerusform>
            <numerusform>%n fichiers étrangers à la sauvegarde ont été ignorés, dont «&#xa0;{name}&#xa0;».</numerusform>
        </translation>
    </message>
    <message>
        <source>Beside its libraries it holds over {size} MB, too much.</source>
        <translation>En plus de ses bibliothèques, le fichier contient plus de {size}&#xa0;Mo&#xa0;: c’est trop.</translation>
    </message>
    <message numerus="yes">
        <source>It holds over %n profiles, too many.</source>
        <translation>
            <numerusform>Le fichier contient plus de %n profil&#xa0;: c’est trop.</numerusform>
            <numerusform>Le fichier contient plus de %n profils&#xa0;: c’est trop.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not a backup made by this app.</source>
        <translation>Ce n’est pas une sauvegarde créée par cette appli.</translation>
    </message>
    <message>
        <source>It holds several backups. Zip each of them alone.</source>
        <translation>Le fichier contient plusieurs sauvegardes. Fais un zip pour chacune.</translation>
    </message>
    <message>
        <source>Its list of files is damaged.</source>
        <translation>Sa liste de fichiers est endommagée.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is missing from it.</source>
        <translation>Il y manque «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; in it cannot be used. {reason}</source>
        <translation>Son élément «&#xa0;{name}&#xa0;» est inutilisable. {reason}</translation>
    </message>
    <message>
        <source>No backup was written to {path}. {reason}</source>
        <translation>Aucune sauvegarde n’a été écrite dans {path}. {reason}</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Le fichier est endommagé.</translation>
    </message>
    <message>
        <source>{path} was left out. {reason}</source>
        <translation>{path} a été laissé de côté. {reason}</translation>
    </message>
    <message>
        <source>That is a place for the app&apos;s own data. Choose another.</source>
        <translation>Cet emplacement est réservé aux données de l’appli. Choisis-en un autre.</translation>
    </message>
    <message>
        <source>{path} is damaged: {reason}. Open its profile in the app, which rescues what it can.</source>
        <translation>{path} est endommagé ({reason}). Ouvre son profil dans l’appli&#xa0;: elle récupérera ce qu’elle peut.</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Joueur {number}</translation>
    </message>
    <message>
        <source>Nothing was restored from {path}. {reason}</source>
        <translation>Rien n’a été restauré depuis {path}. {reason}</translation>
    </message>
    <message>
        <source>Restoring into {folder} could not be finished. {reason} Nothing is lost, and restoring again adds the rest.</source>
        <translation>La restauration dans {folder} n’a pas pu se terminer. {reason} Rien n’est perdu, et une nouvelle restauration ajoutera le reste.</translation>
    </message>
    <message>
        <source>{name} is removed here. Bring it back to see its games.</source>
        <translation>Ici, le profil {name} est retiré. Rétablis-le pour voir ses parties.</translation>
    </message>
    <message>
        <source>It is damaged: {reason}.</source>
        <translation>Le fichier est endommagé ({reason}).</translation>
    </message>
    <message>
        <source>It is not a library.</source>
        <translation>Ce n’est pas une bibliothèque de parties.</translation>
    </message>
    <message>
        <source>It is damaged, or was cut short.</source>
        <translation>Le fichier est endommagé ou tronqué.</translation>
    </message>
    <message>
        <source>It defines &quot;{name}&quot; as no library of this app does.</source>
        <translation>Le fichier définit «&#xa0;{name}&#xa0;» autrement que les bibliothèques de cette appli.</translation>
    </message>
    <message>
        <source>a row of {table} has an impossible value</source>
        <translation>une ligne de {table} a une valeur impossible</translation>
    </message>
    <message>
        <source>It holds &quot;{name}&quot; twice.</source>
        <translation>L’archive contient deux fois «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>It is not a zip file.</source>
        <translation>Ce n’est pas un fichier zip.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>It holds over {size} MB, too much for a backup.</source>
        <translation>L’archive contient plus de {size}&#xa0;Mo&#xa0;: c’est trop pour une sauvegarde.</translation>
    </message>
    <message numerus="yes">
        <source>It holds over %n files, too many for a backup.</source>
        <translation>
            <numerusform>L’archive contient plus de %n fichier&#xa0;: c’est trop pour une sauvegarde.</numerusform>
            <numerusform>L’archive contient plus de %n fichiers&#xa0;: c’est trop pour une sauvegarde.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds &quot;{name}&quot;, which leads out of its folder.</source>
        <translation>L’archive contient «&#xa0;{name}&#xa0;», qui mène hors de son dossier.</translation>
    </message>
    <message>
        <source>It holds &quot;{name}&quot;, which is a link or a device.</source>
        <translation>L’archive contient «&#xa0;{name}&#xa0;», qui est un lien ou un périphérique.</translation>
    </message>
    <message>
        <source>It is encrypted. Unzip it, and zip it again without a password.</source>
        <translation>L’archive est chiffrée. Décompresse-la, puis refais un zip sans mot de passe.</translation>
    </message>
    <message>
        <source>It is compressed in an unusual way. Zip it again as an ordinary zip.</source>
        <translation>L’archive est compressée de façon inhabituelle. Refais-en un zip ordinaire.</translation>
    </message>
    <message>
        <source>It is from a newer version of the app</source>
        <translation>Le fichier vient d’une version plus récente de l’appli</translation>
    </message>
    <message>
        <source>It has been cut to nothing</source>
        <translation>Le fichier a été entièrement vidé</translation>
    </message>
    <message>
        <source>This game was changed elsewhere too, so My Games now has both.</source>
        <translation>Cette partie a aussi été modifiée ailleurs&#xa0;: les deux versions sont dans Mes parties.</translation>
    </message>
    <message>
        <source>This game got notes elsewhere too, and now has them all.</source>
        <translation>Cette partie a aussi reçu des notes ailleurs. Elle les a maintenant toutes.</translation>
    </message>
    <message>
        <source>The only profile cannot be removed.</source>
        <translation>Impossible de retirer le seul profil.</translation>
    </message>
    <message>
        <source>The profile cannot be kept in {folder}: {reason}.</source>
        <translation>Impossible de conserver le profil dans {folder} ({reason}).</translation>
    </message>
    <message>
        <source>The folder of this profile, {folder}, is gone.</source>
        <translation>Le dossier de ce profil, {folder}, a disparu.</translation>
    </message>
    <message>
        <source>A profile needs a name.</source>
        <translation>Il faut un nom au profil.</translation>
    </message>
    <message numerus="yes">
        <source>A name can have at most %n characters.</source>
        <translation>
            <numerusform>Un nom est limité à %n caractère.</numerusform>
            <numerusform>Un nom est limité à %n caractères.</numerusform>
        </translation>
    </message>
    <message>
        <source>A removed profile is called {name}. Bring it back, or choose another name.</source>
        <translation>Un profil retiré s’appelle {name}. Rétablis-le, ou choisis un autre nom.</translation>
    </message>
    <message>
        <source>There is already a profile called {name}.</source>
        <translation>Il existe déjà un profil nommé {name}.</translation>
    </message>
    <message>
        <source>winning cell</source>
        <translation>case gagnante</translation>
    </message>
    <message>
        <source>fork</source>
        <translation>fourchette</translation>
    </message>
    <message>
        <source>threat</source>
        <translation>menace</translation>
    </message>
    <message>
        <source>pair</source>
        <translation>paire</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>brèche</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>sélectionnée</translation>
    </message>
    <message>
        <source>legal move</source>
        <translation>coup possible</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>indice</translation>
    </message>
    <message>
        <source>in the hint&apos;s region</source>
        <translation>dans la zone de l’indice</translation>
    </message>
    <message>
        <source>must be blocked</source>
        <translation>à bloquer</translation>
    </message>
    <message>
        <source>{threat} for {side}</source>
        <extracomment>Read aloud. {threat} is such as &quot;fork&quot; or &quot;gap&quot;.</extracomment>
        <translation>{threat} pour le camp {side}</translation>
    </message>
    <message>
        <source>{side}: {move}</source>
        <translation>{side}&#xa0;: {move}</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>coach&apos;s move</source>
        <translation>coup du coach</translation>
    </message>
    <message>
        <source>The move that the coach suggests or, in a review, would have played.</source>
        <translation>Le coup que le coach conseille ou, dans une analyse, qu’il aurait joué.</translation>
    </message>
    <message>
        <source>look here</source>
        <translation>cherche ici</translation>
    </message>
    <message>
        <source>A hint&apos;s move is among these cells.</source>
        <translation>Le coup de l’indice est parmi ces cases.</translation>
    </message>
    <message>
        <source>order of play</source>
        <translation>ordre des coups</translation>
    </message>
    <message>
        <source>Faint pieces show moves that could follow, numbered in order.</source>
        <translation>Les pions pâles montrent les coups qui pourraient suivre, numérotés dans l’ordre.</translation>
    </message>
    <message>
        <source>Key to the marks</source>
        <translation>Légende des repères</translation>
    </message>
    <message>
        <source>What the coach says</source>
        <translation>Ce que dit le coach</translation>
    </message>
    <message>
        <source>Who is ahead</source>
        <translation>Qui mène</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>noun</comment>
        <translation>Coup</translation>
    </message>
    <message>
        <source>You</source>
        <comment>column: your results</comment>
        <translation>Toi</translation>
    </message>
    <message>
        <source>×6 means six moves that a symmetry of the board makes the same.</source>
        <translation>×6 désigne six coups équivalents par symétrie du plateau.</translation>
    </message>
    <message>
        <source>A solid label is proved. A dashed one is an estimate of the chances.</source>
        <translation>Une étiquette pleine est prouvée. En pointillé, c’est une estimation des chances.</translation>
    </message>
    <message>
        <source>Your games against the computer that had this move.</source>
        <translation>Tes parties contre l’ordinateur où ce coup a été joué.</translation>
    </message>
    <message>
        <source>For {side}</source>
        <extracomment>Heads a column: what each move does for that side.</extracomment>
        <translation>Côté {side}</translation>
    </message>
    <message>
        <source>won {won} of {games}</source>
        <translation>gagné {won} sur {games}</translation>
    </message>
    <message numerus="yes">
        <source>%n other move is the same by symmetry.</source>
        <comment>%n other moves are the same by symmetry.</comment>
        <translation>
            <numerusform>%n autre coup est équivalent par symétrie.</numerusform>
            <numerusform>%n autres coups sont équivalents par symétrie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games are still being read.</source>
        <translation>Lecture de tes parties en cours.</translation>
    </message>
    <message>
        <source>Your games: {won} won, {drawn} drawn, {lost} lost.</source>
        <extracomment>The fields are numbers. Write &quot;won: {won}&quot; if the word would have to agree.</extracomment>
        <translation>Tes parties gagnées&#xa0;: {won}, nulles&#xa0;: {drawn}, perdues&#xa0;: {lost}.</translation>
    </message>
    <message>
        <source>Moves to try</source>
        <translation>Coups à essayer</translation>
    </message>
    <message>
        <source>Press Hint again for more.</source>
        <translation>Appuie encore sur Indice pour en savoir plus.</translation>
    </message>
    <message>
        <source>Hide the hint</source>
        <translation>Masquer l’indice</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Recherche d’un indice…</translation>
    </message>
    <message>
        <source>Hint: {nudge}</source>
        <translation>Indice&#xa0;: {nudge}</translation>
    </message>
    <message>
        <source>Hint: {region} {nudge}</source>
        <translation>Indice&#xa0;: {region} {nudge}</translation>
    </message>
    <message>
        <source>Hint: ★ {move}. {reason}</source>
        <translation>Indice&#xa0;: ★ {move}. {reason}</translation>
    </message>
    <message>
        <source>Lesson: {title}</source>
        <translation>Leçon&#xa0;: {title}</translation>
    </message>
    <message>
        <source>Graph of who was winning</source>
        <translation>Graphique montrant qui menait</translation>
    </message>
    <message>
        <source>A bar points to the side that is ahead. The nearer its win, the taller.</source>
        <translation>Chaque barre pointe vers le camp qui mène. Plus sa victoire est proche, plus elle est haute.</translation>
    </message>
    <message>
        <source>Who was ahead. Pale is a guess.</source>
        <translation>Qui menait (pâle&#xa0;: estimation)</translation>
    </message>
    <message>
        <source>Who was ahead</source>
        <translation>Qui menait</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <comment>the computer&apos;s strength</comment>
        <translation>&amp;Niveau</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <comment>noun: a menu</comment>
        <translation>&amp;Coach</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <comment>noun: a menu</comment>
        <translation>Affic&amp;hage</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>Play a &amp;Friend</source>
        <translation>Jouer avec un &amp;ami</translation>
    </message>
    <message>
        <source>Save this game to a file?</source>
        <translation>Enregistrer cette partie dans un fichier&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>Ne &amp;pas enregistrer</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Meilleur coup</translation>
    </message>
    <message>
        <source>It wins, but slowly</source>
        <translation>Gagne, mais lentement</translation>
    </message>
    <message>
        <source>It loses sooner</source>
        <translation>Perd plus vite</translation>
    </message>
    <message>
        <source>Missed win</source>
        <translation>Victoire ratée</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Gaffe</translation>
    </message>
    <message>
        <source>The coach cannot tell</source>
        <translation>Le coach ne peut pas trancher</translation>
    </message>
    <message>
        <source>Probably fine</source>
        <translation>Probablement bon</translation>
    </message>
    <message>
        <source>Probably a mistake</source>
        <translation>Probablement une erreur</translation>
    </message>
    <message>
        <source>Probably a blunder</source>
        <translation>Probablement une gaffe</translation>
    </message>
    <message>
        <source>missed win</source>
        <translation>victoire ratée</translation>
    </message>
    <message>
        <source>mistake</source>
        <translation>erreur</translation>
    </message>
    <message>
        <source>blunder</source>
        <translation>gaffe</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Bon coup</translation>
    </message>
    <message>
        <source>Poor move</source>
        <translation>Mauvais coup</translation>
    </message>
    <message>
        <source>Brilliant move</source>
        <translation>Coup brillant</translation>
    </message>
    <message>
        <source>Very poor move</source>
        <translation>Très mauvais coup</translation>
    </message>
    <message>
        <source>Interesting move</source>
        <translation>Coup intéressant</translation>
    </message>
    <message>
        <source>Doubtful move</source>
        <translation>Coup douteux</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Une personne</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Level {number}</source>
        <translation>Niveau {number}</translation>
    </message>
    <message>
        <source>{level} · {title}</source>
        <translation>{level} · {title}</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>Ami</translation>
    </message>
    <message>
        <source>about {rating}</source>
        <translation>environ {rating}</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a QDate format</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Waiting for {name}…</source>
        <translation>On attend {name}…</translation>
    </message>
    <message>
        <source>Waiting for your friend…</source>
        <translation>On attend ton ami…</translation>
    </message>
    <message>
        <source>Leave the game with {name}?</source>
        <translation>Quitter la partie avec {name}&#xa0;?</translation>
    </message>
    <message>
        <source>Leave the game with your friend?</source>
        <translation>Quitter la partie avec ton ami&#xa0;?</translation>
    </message>
    <message>
        <source>You are not connected now. To tell them, this app goes on trying to meet theirs in the same place, for up to a week.</source>
        <translation>Il n’y a pas de connexion pour l’instant. Pour prévenir ton ami, l’appli essaiera de joindre la sienne au même endroit, pendant une semaine au plus.</translation>
    </message>
    <message>
        <source>If it should have your friend&apos;s move, paste just that. {form}</source>
        <translation>S’il devait contenir le coup de ton ami, colle seulement ce coup. {form}</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Le début</translation>
    </message>
    <message>
        <source>{number}. {side} {move}</source>
        <translation>{number}. {side} {move}</translation>
    </message>
    <message>
        <source>Missed danger</source>
        <translation>Danger inaperçu</translation>
    </message>
    <message>
        <source>Already lost</source>
        <translation>Déjà perdu</translation>
    </message>
    <message>
        <source>No mistake to see</source>
        <translation>Pas d’erreur visible</translation>
    </message>
    <message>
        <source>Probably lost already</source>
        <translation>Probablement déjà perdu</translation>
    </message>
    <message>
        <source>{name} resigned.</source>
        <translation>{name} a abandonné.</translation>
    </message>
    <message>
        <source>{name} ran out of time.</source>
        <translation>{name} a dépassé son temps.</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Nom (facultatif)</translation>
    </message>
    <message>
        <source>No hints</source>
        <translation>Pas d’indices</translation>
    </message>
    <message>
        <source>Hints for your friend</source>
        <translation>Indices pour ton ami</translation>
    </message>
    <message>
        <source>Hints for you</source>
        <translation>Indices pour toi</translation>
    </message>
    <message>
        <source>Hints for both of you</source>
        <translation>Indices pour vous deux</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Ton &amp;nom</translation>
    </message>
    <message>
        <source>You &amp;play</source>
        <translation>Ton ca&amp;mp</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <comment>the position before any move</comment>
        <translation>&amp;Départ</translation>
    </message>
    <message>
        <source>&amp;Clock</source>
        <translation>&amp;Pendule</translation>
    </message>
    <message>
        <source>C&amp;oach</source>
        <translation>C&amp;oach</translation>
    </message>
    <message>
        <source>&amp;Meet</source>
        <comment>label: where to connect</comment>
        <translation>Conne&amp;xion</translation>
    </message>
    <message>
        <source>Play a friend at another computer</source>
        <translation>Jouer avec un ami sur un autre ordinateur</translation>
    </message>
    <message>
        <source>Invite a Friend</source>
        <translation>Inviter un ami</translation>
    </message>
    <message>
        <source>&amp;Invite</source>
        <translation>&amp;Inviter</translation>
    </message>
    <message>
        <source>You are invited to play {game}.</source>
        <translation>On t’invite à jouer à {game}.</translation>
    </message>
    <message>
        <source>{name} invites you to play {game}.</source>
        <translation>{name} t’invite à jouer à {game}.</translation>
    </message>
    <message>
        <source>To join, copy this whole message and paste it into the newest {game} app.</source>
        <translation>Pour rejoindre la partie, copie tout ce message et colle-le dans la dernière version de l’appli {game}.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>C&amp;hange</source>
        <translation>&amp;Modifier</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Invitation</translation>
    </message>
    <message>
        <source>Send this to your friend</source>
        <translation>Envoie ceci à ton ami</translation>
    </message>
    <message>
        <source>It lets in the first person who uses it, and nobody after.</source>
        <translation>Seule la première personne qui utilise l’invitation peut entrer.</translation>
    </message>
    <message>
        <source>It now works only on the computer that your friend joined from.</source>
        <translation>L’invitation ne fonctionne plus que sur l’ordinateur d’où ton ami a rejoint la partie.</translation>
    </message>
    <message>
        <source>It now works only on the computer that {name} joined from.</source>
        <translation>L’invitation ne fonctionne plus que sur l’ordinateur d’où {name} a rejoint la partie.</translation>
    </message>
    <message>
        <source>Copied. Send it in any chat or mail, and keep this game open.</source>
        <translation>Copiée. Envoie-la par message ou par e-mail, et laisse cette partie ouverte.</translation>
    </message>
    <message>
        <source>Send the invitation as it is now. The game goes on where it was.</source>
        <translation>Envoie l’invitation telle qu’elle est maintenant. La partie reprendra où elle en était.</translation>
    </message>
    <message>
        <source>Your friend must have the game open, be on the same Wi-Fi or network as you, and let the app through their firewall. From another home, they can invite you through a relay.</source>
        <translation>Ton ami doit avoir la partie ouverte, être sur le même Wi-Fi ou réseau que toi, et autoriser l’appli dans son pare-feu. Depuis une autre maison, il faut t’inviter par un relais.</translation>
    </message>
    <message>
        <source>Check that you are online, and ask your friend if the relay is on.</source>
        <translation>Vérifie ta connexion à Internet, et demande à ton ami si le relais est en marche.</translation>
    </message>
    <message>
        <source>Ask your friend to open the game, or to send the invitation again.</source>
        <translation>Demande à ton ami d’ouvrir la partie, ou de renvoyer l’invitation.</translation>
    </message>
    <message>
        <source>Paste the invitation here</source>
        <translation>Colle l’invitation ici</translation>
    </message>
    <message>
        <source>Join a Friend</source>
        <translation>Rejoindre un ami</translation>
    </message>
    <message>
        <source>Join a friend&apos;s game</source>
        <translation>Rejoindre la partie d’un ami</translation>
    </message>
    <message>
        <source>The game is encrypted. Only your two computers can read it.</source>
        <translation>La partie est chiffrée. Seuls vos deux ordinateurs peuvent la lire.</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>&amp;Rejoindre</translation>
    </message>
    <message>
        <source>{reason} Still trying…</source>
        <translation>{reason} Nouvel essai…</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>Where to meet</source>
        <translation>Où se retrouver</translation>
    </message>
    <message>
        <source>On this network</source>
        <translation>Sur ce réseau</translation>
    </message>
    <message>
        <source>Through a relay</source>
        <translation>Par un relais</translation>
    </message>
    <message>
        <source>This computer&apos;s address</source>
        <translation>Adresse de cet ordinateur</translation>
    </message>
    <message>
        <source>The relay&apos;s address</source>
        <translation>Adresse du relais</translation>
    </message>
    <message>
        <source>For a friend on the same Wi-Fi or network. If your firewall asks, let this app through. The game is encrypted.</source>
        <translation>Pour un ami sur le même Wi-Fi ou réseau. Si ton pare-feu le demande, autorise l’appli. La partie est chiffrée.</translation>
    </message>
    <message>
        <source>For a friend anywhere. A relay passes the game on and cannot read it. None is built in: the manual says how to run one.</source>
        <translation>Pour un ami, où qu’il soit. Un relais transmet la partie sans pouvoir la lire. Aucun n’est fourni&#xa0;: le manuel explique comment en lancer un.</translation>
    </message>
    <message>
        <source>Picture: {title}</source>
        <translation>Image&#xa0;: {title}</translation>
    </message>
    <message>
        <source>Rules of {game}</source>
        <translation>Règles de {game}</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>on the keyboard</comment>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Perfect play, and a coach that explains it. No win is claimed without a proof.</source>
        <translation>Des coups parfaits, et un coach qui les explique. Aucune victoire n’est annoncée sans preuve.</translation>
    </message>
    <message>
        <source>Built with Python, NumPy and Qt {version}. Qt and PySide6 are used under the GNU LGPL, version 3.</source>
        <translation>Créé avec Python, NumPy et Qt {version}. Qt et PySide6 sont utilisés sous licence GNU LGPL, version 3.</translation>
    </message>
    <message>
        <source>About {game}</source>
        <translation>À propos de {game}</translation>
    </message>
    <message>
        <source>Mark</source>
        <comment>a sign on the board</comment>
        <translation>Repère</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Signification</translation>
    </message>
    <message>
        <source>Key to the Marks</source>
        <translation>Légende des repères</translation>
    </message>
    <message>
        <source>This move is proved to win, in that many of your moves at most. A small cell has only a green tick.</source>
        <translation>Il est prouvé que ce coup gagne. Le nombre dit combien de coups il te faut au plus. Une petite case n’affiche qu’une coche verte.</translation>
    </message>
    <message>
        <source>This move is proved to lose, in that many of your opponent&apos;s moves at most.</source>
        <translation>Il est prouvé que ce coup perd. Le nombre dit combien de coups il faut au plus à ton adversaire.</translation>
    </message>
    <message>
        <source>This move is proved to draw, if both sides play their best.</source>
        <translation>Il est prouvé que ce coup mène à la nulle, si les deux camps jouent au mieux.</translation>
    </message>
    <message>
        <source>A number in a dashed frame is the coach&apos;s guess at your chances after this move. It is no proof.</source>
        <translation>Un nombre dans un cadre en pointillé, c’est l’estimation par le coach de tes chances après ce coup. Ce n’est pas une preuve.</translation>
    </message>
    <message>
        <source>Games ({patterns})</source>
        <translation>Parties ({patterns})</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>“{name}” already exists.</source>
        <translation>«&#xa0;{name}&#xa0;» existe déjà.</translation>
    </message>
    <message>
        <source>Do you want to replace it?</source>
        <translation>Veux-tu le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>Puzzle sets</source>
        <translation>Recueils d’énigmes</translation>
    </message>
    <message>
        <source>Save to a File…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>The set has this position already, with the note “{note}”.</source>
        <translation>Le recueil contient déjà cette position, avec la note «&#xa0;{note}&#xa0;».</translation>
    </message>
    <message>
        <source>Do you want to replace the note?</source>
        <translation>Veux-tu remplacer la note&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Remplacer</translation>
    </message>
    <message>
        <source>The puzzle is saved in “{name}”.</source>
        <translation>L’énigme est enregistrée dans «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>Show the set</source>
        <translation>Voir le recueil</translation>
    </message>
    <message>
        <source>Save the Set</source>
        <translation>Enregistrer le recueil</translation>
    </message>
    <message>
        <source>Puzzle set</source>
        <translation>Recueil d’énigmes</translation>
    </message>
    <message>
        <source>Saved as {name}. Open it on another computer to play it.</source>
        <translation>Enregistré sous {name}. Ouvre-le sur un autre ordinateur pour y jouer.</translation>
    </message>
    <message>
        <source>Print a &amp;Worksheet…</source>
        <translation>Imprimer une &amp;fiche d’exercices…</translation>
    </message>
    <message>
        <source>Re&amp;name the Set…</source>
        <translation>Re&amp;nommer le recueil…</translation>
    </message>
    <message>
        <source>Remove a &amp;Puzzle…</source>
        <translation>Supprimer une éni&amp;gme…</translation>
    </message>
    <message>
        <source>Remove the &amp;Set…</source>
        <translation>&amp;Supprimer le recueil…</translation>
    </message>
    <message numerus="yes">
        <source>Remove “{name}” and its %n puzzle?</source>
        <comment>Remove “{name}” and its %n puzzles?</comment>
        <translation>
            <numerusform>Supprimer «&#xa0;{name}&#xa0;» (%n énigme)&#xa0;?</numerusform>
            <numerusform>Supprimer «&#xa0;{name}&#xa0;» et ses %n énigmes&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone. A file that the set was saved to stays as it is.</source>
        <translation>C’est définitif. Si le recueil a été enregistré dans un fichier, ce fichier reste intact.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Nothing was removed.</source>
        <translation>Rien n’a été supprimé.</translation>
    </message>
    <message>
        <source>{player} ({side})</source>
        <translation>{player} ({side})</translation>
    </message>
    <message>
        <source>Drawn</source>
        <comment>one game</comment>
        <translation>Nulle</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <comment>one game</comment>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>one game</comment>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>one game</comment>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>{side} won</source>
        <translation>Victoire&#xa0;: {side}</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>Sans date</translation>
    </message>
    <message numerus="yes">
        <source>{date} · %n move</source>
        <comment>{date} · %n moves</comment>
        <translation>
            <numerusform>{date} · %n coup</numerusform>
            <numerusform>{date} · %n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>As {side}</source>
        <translation>Côté {side}</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>filter: which games</comment>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>filter: which games</comment>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>Drawn</source>
        <comment>filter: which games</comment>
        <translation>Nulles</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <comment>filter: which games</comment>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Search names, comments, moves</source>
        <translation>Chercher un nom, un commentaire, un coup</translation>
    </message>
    <message>
        <source>Search</source>
        <comment>noun</comment>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Any opponent</source>
        <translation>Tout adversaire</translation>
    </message>
    <message>
        <source>Side</source>
        <comment>X or O, fox or geese</comment>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Any side</source>
        <translation>Tout camp</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Tout résultat</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importer…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>Export &amp;All…</source>
        <translation>&amp;Tout exporter…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>&amp;Undo Delete</source>
        <translation>Ann&amp;uler la suppression</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <comment>verb</comment>
        <translation>&amp;Ouvrir</translation>
    </message>
    <message>
        <source>My Games cannot be read just now. {reason}</source>
        <translation>Impossible de lire Mes parties pour le moment. {reason}</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <translation>Aucune partie ne correspond.</translation>
    </message>
    <message>
        <source>Every game that you play is kept here.</source>
        <translation>Toutes les parties que tu joues sont conservées ici.</translation>
    </message>
    <message>
        <source>Rating as {side}: {rating}</source>
        <translation>Classement côté {side}&#xa0;: {rating}</translation>
    </message>
    <message>
        <source>{first} v {second}</source>
        <extracomment>Two players, one against the other.</extracomment>
        <translation>{first} contre {second}</translation>
    </message>
    <message>
        <source>{name}[*] — {game}</source>
        <extracomment>The window&apos;s title. Keep [*], where Qt marks unsaved changes.</extracomment>
        <translation>{name}[*] — {game}</translation>
    </message>
    <message>
        <source>Write a comment</source>
        <translation>Écris un commentaire</translation>
    </message>
    <message>
        <source>Comment on the start</source>
        <translation>Commentaire sur le début</translation>
    </message>
    <message>
        <source>Comment on {move}</source>
        <translation>Commentaire sur {move}</translation>
    </message>
    <message>
        <source>{fault}?</source>
        <extracomment>{fault} is such as &quot;mistake&quot;. The question mark says that it is only a guess.</extracomment>
        <translation>{fault}&#xa0;?</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>The moves will be listed here.</source>
        <translation>Les coups s’afficheront ici.</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the position before any move</comment>
        <translation>Début</translation>
    </message>
    <message>
        <source>taken back</source>
        <translation>annulé</translation>
    </message>
    <message>
        <source>variation, level {depth}</source>
        <translation>variante, niveau {depth}</translation>
    </message>
    <message>
        <source>Review: {grade}</source>
        <translation>Analyse&#xa0;: {grade}</translation>
    </message>
    <message>
        <source>Review, estimated: {grade}</source>
        <translation>Analyse, estimation&#xa0;: {grade}</translation>
    </message>
    <message>
        <source>Name for {side}</source>
        <translation>Nom côté {side}</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Noms</translation>
    </message>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;OK</translation>
    </message>
    <message>
        <source>{side} (moves first)</source>
        <translation>{side} (premier coup)</translation>
    </message>
    <message>
        <source>&amp;Your name</source>
        <translation>&amp;Ton nom</translation>
    </message>
    <message>
        <source>&amp;Friend&apos;s name</source>
        <translation>&amp;Nom de ton ami</translation>
    </message>
    <message>
        <source>Play by message</source>
        <translation>Jouer par message</translation>
    </message>
    <message>
        <source>You send each move in a chat or a mail, and paste the answer.</source>
        <translation>Tu envoies chaque coup dans une discussion ou un e-mail, puis tu colles la réponse.</translation>
    </message>
    <message>
        <source>By Message</source>
        <translation>Par message</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Pendule</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sans pendule</translation>
    </message>
    <message>
        <source>{minutes} min each, plus {seconds} s a move</source>
        <translation>{minutes}&#xa0;min chacun, plus {seconds}&#xa0;s par coup</translation>
    </message>
    <message>
        <source>First move</source>
        <translation>Premier coup</translation>
    </message>
    <message>
        <source>First move: {side}</source>
        <translation>Premier coup&#xa0;: {side}</translation>
    </message>
    <message>
        <source>The first move goes to {side}.</source>
        <translation>Le camp {side} commence.</translation>
    </message>
    <message>
        <source>S&amp;wap sides</source>
        <translation>&amp;Inverser les camps</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>Follows your results. This time: {level}.</source>
        <translation>S’adapte à tes résultats. Cette fois&#xa0;: {level}.</translation>
    </message>
    <message>
        <source>Player for {side}</source>
        <translation>Joueur côté {side}</translation>
    </message>
    <message>
        <source>Computer: automatic level</source>
        <translation>Ordinateur&#xa0;: niveau automatique</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>Ordinateur&#xa0;: {level}</translation>
    </message>
    <message>
        <source>Change who plays</source>
        <translation>Changer de joueur</translation>
    </message>
    <message>
        <source>score {points}</source>
        <translation>score {points}</translation>
    </message>
    <message>
        <source>to move</source>
        <comment>it is this player&apos;s turn</comment>
        <translation>doit jouer</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordinateur</translation>
    </message>
    <message>
        <source>Computer · {rating}</source>
        <translation>Ordinateur · {rating}</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>Avec indices</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>En ligne</translation>
    </message>
    <message>
        <source>Plays {side}</source>
        <translation>Côté {side}</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>Hors classement</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>Sans classement</translation>
    </message>
    <message>
        <source>Rating {rating}</source>
        <translation>Classement {rating}</translation>
    </message>
    <message>
        <source>Clock of {side}: {time}</source>
        <translation>Pendule côté {side}&#xa0;: {time}</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Hibou</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Grenouille</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Ours</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Lapin</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Manchot</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Lion</translation>
    </message>
    <message>
        <source>Each profile has its own games, ratings, lessons and puzzles.</source>
        <translation>Chaque profil a ses propres parties, classements, leçons et énigmes.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>One file holds every profile&apos;s games, ratings, lessons and puzzles. Restoring it adds to what is here, and overwrites nothing.</source>
        <translation>Un seul fichier contient les parties, classements, leçons et énigmes de tous les profils. Le restaurer complète ce qui est ici, sans rien écraser.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>Te&amp;xt size</source>
        <translation>Taille du te&amp;xte</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>&amp;Sounds</source>
        <translation>&amp;Sons</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>A&amp;nimations</translation>
    </message>
    <message>
        <source>Say when the computer is sure to &amp;win</source>
        <translation>Prévenir quand l’ordinateur est sûr de &amp;gagner</translation>
    </message>
    <message>
        <source>The language changes the next time you start the app.</source>
        <translation>La langue changera au prochain lancement de l’appli.</translation>
    </message>
    <message>
        <source>This language is model-translated (by AI). To correct it, edit {file} in the app&apos;s source.</source>
        <translation>Cette traduction a été faite par un modèle (IA). Pour la corriger, modifie {file} dans le code source de l’appli.</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>Sau&amp;vegarder…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Restaurer…</translation>
    </message>
    <message>
        <source>{name} ({side})</source>
        <extracomment>A player&apos;s name, and the side that they play.</extracomment>
        <translation>{name} ({side})</translation>
    </message>
    <message>
        <source>{first} – {second}</source>
        <extracomment>Two players, as the title of their game.</extracomment>
        <translation>{first} – {second}</translation>
    </message>
    <message>
        <source>&amp;Web Page</source>
        <translation>Page &amp;web</translation>
    </message>
    <message>
        <source>P&amp;icture</source>
        <translation>I&amp;mage</translation>
    </message>
    <message>
        <source>P&amp;aper</source>
        <translation>&amp;Papier</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Texte</translation>
    </message>
    <message>
        <source>One file that steps through the game in any browser, even on a phone.</source>
        <translation>Un seul fichier pour revoir la partie dans n’importe quel navigateur, même sur téléphone.</translation>
    </message>
    <message>
        <source>The position on show, for a chat or a slide.</source>
        <translation>La position affichée, pour une discussion ou une diapositive.</translation>
    </message>
    <message>
        <source>Print it, or save it as a PDF. A worksheet&apos;s answers are on its last page.</source>
        <translation>À imprimer ou à enregistrer en PDF. Les réponses d’une fiche sont sur sa dernière page.</translation>
    </message>
    <message>
        <source>Anyone with this app can paste it in.</source>
        <translation>Un texte à coller dans cette appli, sur n’importe quel ordinateur.</translation>
    </message>
    <message>
        <source>The coach&apos;s sentences come once the game is over or reviewed.</source>
        <translation>Les explications du coach arrivent une fois la partie terminée ou analysée.</translation>
    </message>
    <message>
        <source>Coach&apos;s s&amp;entences</source>
        <translation>E&amp;xplications du coach</translation>
    </message>
    <message>
        <source>&amp;Number the moves</source>
        <translation>&amp;Numéroter les coups</translation>
    </message>
    <message>
        <source>Coach&apos;s &amp;marks</source>
        <translation>&amp;Repères du coach</translation>
    </message>
    <message>
        <source>&amp;Only the position</source>
        <translation>Position &amp;seule</translation>
    </message>
    <message>
        <source>&amp;Grades and clock times</source>
        <translation>&amp;Avis du coach et temps</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Quoi imprimer</translation>
    </message>
    <message>
        <source>Which puzzles</source>
        <translation>Quelles énigmes</translation>
    </message>
    <message>
        <source>Size of paper</source>
        <translation>Format du papier</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Lettre US</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>Puzzles: {title}</source>
        <translation>Énigmes&#xa0;: {title}</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Cette partie</translation>
    </message>
    <message>
        <source>Puzzles {first} to {last}</source>
        <translation>Énigmes {first} à {last}</translation>
    </message>
    <message>
        <source>{title}, part {number}</source>
        <translation>{title}, fiche {number}</translation>
    </message>
    <message numerus="yes">
        <source>A web page can hold %n move, and this game&apos;s variations have more.</source>
        <comment>A web page can hold %n moves, and this game&apos;s variations have more.</comment>
        <translation>
            <numerusform>Une page web peut contenir %n coup, et les variantes de cette partie en ont plus.</numerusform>
            <numerusform>Une page web peut contenir %n coups, et les variantes de cette partie en ont plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Page {number} of {count}</source>
        <translation>Page {number} sur {count}</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>The moves to find are bold. The others are the replies. Another way may work too.</source>
        <translation>Les coups à trouver sont en gras. Les autres sont ceux de l’adversaire. Une autre solution peut aussi marcher.</translation>
    </message>
    <message>
        <source>Answers: {title}</source>
        <translation>Réponses&#xa0;: {title}</translation>
    </message>
    <message>
        <source>No solution could be proved.</source>
        <translation>Aucune solution n’a pu être prouvée.</translation>
    </message>
    <message>
        <source>Also right as the first move: {moves}</source>
        <translation>On peut aussi commencer par&#xa0;: {moves}</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Panneau latéral</translation>
    </message>
    <message>
        <source>Change who is playing</source>
        <translation>Changer de profil</translation>
    </message>
    <message>
        <source>Profile: {name}</source>
        <translation>Profil&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Graph of your rating. Left and Right go through the results.</source>
        <translation>Graphique de ton classement. Les flèches gauche et droite parcourent les résultats.</translation>
    </message>
    <message>
        <source>Help means the coach, undo, a change of level, or a game from a file or set-up.</source>
        <translation>Aide&#xa0;: coach, coup annulé, changement de niveau, partie issue d’un fichier ou d’une position composée.</translation>
    </message>
    <message>
        <source>Finish a game against the computer, with no help, and your graph begins.</source>
        <translation>Termine une partie contre l’ordinateur, sans aide, pour commencer ton graphique.</translation>
    </message>
    <message>
        <source>Try a puzzle, and your graph begins.</source>
        <translation>Essaie une énigme pour commencer ton graphique.</translation>
    </message>
    <message>
        <source>Each point is a puzzle, at its first try.</source>
        <translation>Chaque point est une énigme, à son premier essai.</translation>
    </message>
    <message>
        <source>Each point is a game with no help: click to open it.</source>
        <translation>Chaque point est une partie sans aide&#xa0;: clique pour l’ouvrir.</translation>
    </message>
    <message>
        <source>Solved</source>
        <comment>a puzzle</comment>
        <translation>Résolue</translation>
    </message>
    <message>
        <source>Missed</source>
        <comment>a puzzle</comment>
        <translation>Ratée</translation>
    </message>
    <message>
        <source>Won against {level}</source>
        <translation>Victoire contre le {level}</translation>
    </message>
    <message>
        <source>Lost to {level}</source>
        <translation>Défaite contre le {level}</translation>
    </message>
    <message>
        <source>Drew with {level}</source>
        <translation>Nulle contre le {level}</translation>
    </message>
    <message>
        <source>{day} · {what} · {rating}</source>
        <extracomment>{what} is such as &quot;Won against Level 3&quot;.</extracomment>
        <translation>{day} · {what} · {rating}</translation>
    </message>
    <message>
        <source>Against</source>
        <comment>column: the opponent</comment>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Won–drawn–lost</source>
        <translation>Gagné–nul–perdu</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Play tic-tac-toe on a 4×4×4 cube</source>
        <extracomment>For a desktop&apos;s menu. It has no full stop.</extracomment>
        <translation>Joue au morpion dans un cube de 4×4×4</translation>
    </message>
    <message>
        <source>Make four in a line on a cube that is easy to read, against a friend, or a computer that matches your level, up to play from a proof. A coach gives hints, reviews your games and sets puzzles.</source>
        <translation>Aligne quatre pions dans un cube facile à lire, contre un ami, ou contre un ordinateur qui s’adapte à ton niveau, jusqu’à un jeu fondé sur des preuves. Un coach te donne des indices, analyse tes parties et te propose des énigmes.</translation>
    </message>
    <message>
        <source>&amp;Flat View</source>
        <translation>Vue à &amp;plat</translation>
    </message>
    <message>
        <source>&amp;3D View</source>
        <translation>Vue &amp;3D</translation>
    </message>
    <message>
        <source>X to move</source>
        <translation>À X de jouer</translation>
    </message>
    <message>
        <source>O to move</source>
        <translation>À O de jouer</translation>
    </message>
    <message>
        <source>X wins</source>
        <translation>X gagne</translation>
    </message>
    <message>
        <source>O wins</source>
        <translation>O gagne</translation>
    </message>
    <message>
        <source>Four in a straight line wins. Click a cell. Drag the cube to turn it.</source>
        <translation>Aligne quatre pions. Clique sur une case. Fais glisser le cube pour le tourner.</translation>
    </message>
    <message>
        <source>No threats: nobody can win or fork with one move.</source>
        <translation>Aucune menace&#xa0;: ni victoire ni fourchette possible en un coup.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>the arrow keys</comment>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Move the cursor in a plane</source>
        <translation>Déplacer le curseur dans un plan</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Page préc., Page suiv.</translation>
    </message>
    <message>
        <source>Move the cursor between planes</source>
        <translation>Déplacer le curseur d’un plan à l’autre</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>Entrée, Espace</translation>
    </message>
    <message>
        <source>Play at the cursor</source>
        <translation>Jouer sur la case du curseur</translation>
    </message>
    <message>
        <source>234 Enter</source>
        <translation>234 Entrée</translation>
    </message>
    <message>
        <source>Play plane 2, row 3, column 4</source>
        <translation>Jouer plan 2, rangée 3, colonne 4</translation>
    </message>
    <message>
        <source>Shift+Arrows</source>
        <translation>Maj+Flèches</translation>
    </message>
    <message>
        <source>Turn the 3D view</source>
        <translation>Tourner la vue 3D</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Les règles</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Premiers pas</translation>
    </message>
    <message>
        <source>Drill: spot the line</source>
        <translation>Exercice&#xa0;: la ligne</translation>
    </message>
    <message>
        <source>Drill: find the block</source>
        <translation>Exercice&#xa0;: le blocage</translation>
    </message>
    <message>
        <source>Good cells and short chains</source>
        <translation>Bonnes cases et chaînes courtes</translation>
    </message>
    <message>
        <source>Drill: find the fork</source>
        <translation>Exercice&#xa0;: la fourchette</translation>
    </message>
    <message>
        <source>Planes and shapes</source>
        <translation>Plans et formes</translation>
    </message>
    <message>
        <source>Attack and defence</source>
        <translation>Attaque et défense</translation>
    </message>
    <message>
        <source>Spoiling their chains</source>
        <translation>Casser ses chaînes</translation>
    </message>
    <message>
        <source>The whole method</source>
        <translation>Toute la méthode</translation>
    </message>
    <message>
        <source>Five rules</source>
        <translation>Cinq règles</translation>
    </message>
    <message>
        <source>Playing second</source>
        <translation>Jouer en second</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Le but</translation>
    </message>
    <message>
        <source>Making a move</source>
        <translation>Jouer un coup</translation>
    </message>
    <message>
        <source>Your X is in both pictures. Pieces never move, and are never taken.</source>
        <translation>Ton X est dans les deux images. Les pions ne bougent jamais, et ne sont jamais pris.</translation>
    </message>
    <message>
        <source>The planes</source>
        <translation>Les plans</translation>
    </message>
    <message>
        <source>That is plane 3. The name of each of its cells begins with a 3.</source>
        <translation>C’est le plan 3. Le nom de chacune de ses cases commence par un 3.</translation>
    </message>
    <message>
        <source>The names of cells</source>
        <translation>Le nom des cases</translation>
    </message>
    <message>
        <source>Qubic is tic-tac-toe in a cube. Two players, X and O, take turns. The first to get four in a straight line wins, as X has here.</source>
        <translation>Qubic, c’est le morpion dans un cube. Deux joueurs, X et O, jouent à tour de rôle. Le premier qui aligne quatre pions gagne, comme X ici.</translation>
    </message>
    <message>
        <source>Both pictures show the same cube, cut into four planes.</source>
        <translation>Les deux images montrent le même cube, découpé en quatre plans.</translation>
    </message>
    <message>
        <source>To move, take any empty cell. Try it.</source>
        <translation>Pour jouer, prends une case vide. Essaie.</translation>
    </message>
    <message>
        <source>Click it in either picture.</source>
        <translation>Clique dessus, dans l’une des deux images.</translation>
    </message>
    <message>
        <source>The planes are numbered 1 to 4, from the top. Take any cell in plane 3.</source>
        <translation>Les plans sont numérotés de 1 à 4, en partant du haut. Prends une case du plan 3.</translation>
    </message>
    <message>
        <source>A cell&apos;s name is its plane, row and column. Rows are numbered down the side, and columns along the top. Take plane 2, row 3, column 4.</source>
        <translation>Le nom d’une case, c’est son plan, sa rangée et sa colonne. Les rangées sont numérotées sur le côté, et les colonnes en haut. Prends la case du plan 2, rangée 3, colonne 4.</translation>
    </message>
    <message>
        <source>That is 234. Point at a name in any text, such as 411, and its cell lights up.</source>
        <translation>C’est la case 234. Pointe un nom de case dans un texte, comme 411, et la case s’allume.</translation>
    </message>
    <message>
        <source>Winning</source>
        <comment>heading: how to win</comment>
        <translation>Gagner</translation>
    </message>
    <message>
        <source>You have three in a row. Make it four.</source>
        <translation>Tu as trois pions alignés. Ajoute le quatrième.</translation>
    </message>
    <message>
        <source>Four in a line: you have won.</source>
        <translation>Quatre pions alignés&#xa0;: tu as gagné.</translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation>Bloquer</translation>
    </message>
    <message>
        <source>Now O has three in a line, and will win next turn. Take the fourth cell first.</source>
        <translation>Cette fois, O a trois pions alignés et va gagner au prochain tour. Prends la quatrième case avant lui.</translation>
    </message>
    <message>
        <source>Blocked. Before every move, look for three in a line: yours, and then theirs.</source>
        <translation>Bloqué. Avant chaque coup, cherche trois pions alignés&#xa0;: d’abord les tiens, puis ceux de l’adversaire.</translation>
    </message>
    <message>
        <source>Lines in a plane</source>
        <translation>Les lignes d’un plan</translation>
    </message>
    <message>
        <source>Rows, columns and diagonals win in any plane. Finish the diagonal in plane 2.</source>
        <translation>Rangées, colonnes et diagonales gagnent dans tous les plans. Termine la diagonale du plan 2.</translation>
    </message>
    <message>
        <source>Each plane has ten lines, just like a flat board.</source>
        <translation>Chaque plan a dix lignes, comme une grille ordinaire.</translation>
    </message>
    <message>
        <source>Straight down</source>
        <translation>À la verticale</translation>
    </message>
    <message>
        <source>The same row and column in all four planes is a line too. Finish it.</source>
        <translation>La même case dans les quatre plans, même rangée et même colonne, c’est aussi une ligne. Termine-la.</translation>
    </message>
    <message>
        <source>Sixteen lines run straight down through the planes.</source>
        <translation>Seize lignes traversent les plans à la verticale.</translation>
    </message>
    <message>
        <source>Slanting across the planes</source>
        <translation>En oblique à travers les plans</translation>
    </message>
    <message>
        <source>This line stays in row 2 and moves one column with each plane. Finish it.</source>
        <translation>Cette ligne reste dans la rangée 2 et se décale d’une colonne à chaque plan. Termine-la.</translation>
    </message>
    <message>
        <source>Sixteen lines slant like this. They are the easiest to miss.</source>
        <translation>Seize lignes sont obliques comme celle-ci. Ce sont les plus faciles à rater.</translation>
    </message>
    <message>
        <source>Corner to corner</source>
        <translation>D’un coin à l’autre</translation>
    </message>
    <message>
        <source>Now O threatens a line from one corner of the cube to the far one. Block it.</source>
        <translation>Cette fois, O menace de relier un coin du cube au coin opposé. Bloque cette ligne.</translation>
    </message>
    <message>
        <source>Four lines join opposite corners. Point at any cell to see all its lines.</source>
        <translation>Quatre grandes diagonales relient les coins opposés. Pointe une case pour voir toutes ses lignes.</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>La fourchette</translation>
    </message>
    <message>
        <source>A fork makes three in two lines at once. Find it.</source>
        <translation>Une fourchette aligne trois pions sur deux lignes à la fois. Trouve-la.</translation>
    </message>
    <message>
        <source>O has blocked the row at 113. Finish your other line.</source>
        <translation>O a bloqué la rangée en 113. Termine ton autre ligne.</translation>
    </message>
    <message>
        <source>O could block only one of the two threats.</source>
        <translation>O ne pouvait bloquer qu’une des deux menaces.</translation>
    </message>
    <message>
        <source>A chain of threats</source>
        <translation>Une chaîne de menaces</translation>
    </message>
    <message>
        <source>There is no fork yet. Make three in the top row of plane 1, on the cell that also makes a pair with 214.</source>
        <translation>Il n’y a pas encore de fourchette. Aligne trois pions dans la rangée du haut du plan 1, en jouant sur la case qui crée aussi une paire avec 214.</translation>
    </message>
    <message>
        <source>O had to block at 113. Your new pair, 114 and 214, crosses your pair in plane 4. Fork where their lines meet.</source>
        <translation>O a dû bloquer en 113. Ta nouvelle paire, 114 et 214, croise ta paire du plan 4. Fais une fourchette là où leurs lignes se croisent.</translation>
    </message>
    <message>
        <source>O has blocked one threat, at 314. Finish the other.</source>
        <translation>O a bloqué une menace, en 314. Termine l’autre ligne.</translation>
    </message>
    <message>
        <source>Each threat left O no choice. Most games are won this way.</source>
        <translation>À chaque menace, O n’avait pas le choix. La plupart des parties se gagnent ainsi.</translation>
    </message>
    <message>
        <source>Stopping a fork</source>
        <translation>Empêcher une fourchette</translation>
    </message>
    <message>
        <source>Now O has two pairs whose lines cross. Take the cell where they meet.</source>
        <translation>Cette fois, O a deux paires dont les lignes se croisent. Prends la case du croisement.</translation>
    </message>
    <message>
        <source>That spoils both lines. Once a fork is made, it is too late to stop it.</source>
        <translation>Ce coup casse les deux lignes. Une fois la fourchette jouée, il est trop tard pour l’arrêter.</translation>
    </message>
    <message>
        <source>The 8 corners and the 8 middle cells each lie on seven lines. Every other cell lies on only four.

These 16 are the rich cells. Take them first.</source>
        <translation>Les 8 coins et les 8 cases du centre sont chacun sur sept lignes. Les autres cases ne sont que sur quatre.

Ces 16 cases sont les cases riches. Prends-les en premier.</translation>
    </message>
    <message>
        <source>Point at a cell to see its lines.</source>
        <translation>Pointe une case pour voir ses lignes.</translation>
    </message>
    <message>
        <source>The middle</source>
        <translation>Le centre</translation>
    </message>
    <message>
        <source>Take one of the rich cells in the middle of the cube.</source>
        <translation>Prends une des cases riches au centre du cube.</translation>
    </message>
    <message>
        <source>In planes 2 and 3, the four middle cells are the rich ones.</source>
        <translation>Dans les plans 2 et 3, les cases riches sont les quatre du centre.</translation>
    </message>
    <message>
        <source>With the lights off</source>
        <translation>Lumières éteintes</translation>
    </message>
    <message>
        <source>Both sides have taken two rich cells. Take another.</source>
        <translation>Chaque camp a pris deux cases riches. Prends-en une autre.</translation>
    </message>
    <message>
        <source>Good players take little else for their first four moves.</source>
        <translation>Les bons joueurs ne prennent presque rien d’autre pendant leurs quatre premiers coups.</translation>
    </message>
    <message>
        <source>When nothing is urgent, count the lines through a cell, and take the best.

2: it is empty, or has one O
3: it has one X
6: it has two Os
0: it has both

Do not make three yet. Save your threats for a chain.</source>
        <translation>Quand rien ne presse, compte ce que valent les lignes de chaque case, et prends la meilleure.

2&#xa0;: ligne vide, ou avec un O
3&#xa0;: avec un X
6&#xa0;: avec deux O
0&#xa0;: avec X et O

N’aligne pas encore trois pions. Garde tes menaces pour une chaîne.</translation>
    </message>
    <message>
        <source>You have three in one line. Find it, and win.</source>
        <translation>Tu as trois pions sur une ligne. Trouve-la et gagne.</translation>
    </message>
    <message>
        <source>Spot the line</source>
        <translation>Repère la ligne</translation>
    </message>
    <message>
        <source>O has three in one line. Find it, and block it.</source>
        <translation>O a trois pions sur une ligne. Trouve-la et bloque-la.</translation>
    </message>
    <message>
        <source>Find the block</source>
        <translation>Trouve le blocage</translation>
    </message>
    <message>
        <source>Find the fork</source>
        <translation>Trouve la fourchette</translation>
    </message>
    <message>
        <source>One cell makes three in two lines at once. Find it.</source>
        <translation>Une case aligne trois pions sur deux lignes à la fois. Trouve-la.</translation>
    </message>
    <message>
        <source>Two threats, and O can block only one.</source>
        <translation>Deux menaces, et O ne peut en bloquer qu’une.</translation>
    </message>
    <message>
        <source>A chain of three is a threat, then a fork, then four in a line. Look for a threat that also makes a new pair, across one that you have. Follow the star.</source>
        <translation>Une chaîne de trois, c’est une menace, puis une fourchette, puis quatre pions alignés. Cherche une menace qui crée aussi une nouvelle paire, croisant l’une des tiennes. Suis l’étoile.</translation>
    </message>
    <message>
        <source>Win in three moves: a threat, a fork, and the four.</source>
        <translation>Gagne en trois coups&#xa0;: une menace, une fourchette, puis le quatrième pion.</translation>
    </message>
    <message>
        <source>The best cell</source>
        <translation>La meilleure case</translation>
    </message>
    <message>
        <source>{purpose}</source>
        <translation>{purpose}</translation>
    </message>
    <message>
        <source>O can win by shapes too. Before each quiet move, look for a plane with three Os and no X. Then put an X in it, best on one of its diagonals.

A threat of your own does not help. After the block, the shape is still there.</source>
        <translation>O aussi peut gagner avec des formes. Avant chaque coup tranquille, cherche un plan avec trois O et aucun X. Mets-y alors un X, de préférence sur une diagonale.

Menacer à ton tour ne sert à rien. Après le blocage, la forme est toujours là.</translation>
    </message>
    <message>
        <source>O has a shape in the lit plane. Spoil it.</source>
        <translation>O a une forme dans le plan éclairé. Casse-la.</translation>
    </message>
    <message>
        <source>O is ready to win in one plane. Find it, and spoil it.</source>
        <translation>O a de quoi gagner dans un plan. Trouve lequel, et déjoue l’attaque.</translation>
    </message>
    <message>
        <source>Spoil it</source>
        <translation>Déjoue l’attaque</translation>
    </message>
    <message>
        <source>Their shapes</source>
        <translation>Les formes adverses</translation>
    </message>
    <message>
        <source>A good player spoils any one shape. So look for a quiet move that gets two chains ready, such as one that makes shapes in two planes. Follow the star.</source>
        <translation>Un bon joueur sait casser une forme isolée. Cherche donc un coup tranquille qui prépare deux chaînes, par exemple en créant des formes dans deux plans. Suis l’étoile.</translation>
    </message>
    <message>
        <source>You have no chain yet. Find the quiet move that gets two ready.</source>
        <translation>Tu n’as pas encore de chaîne. Trouve le coup tranquille qui en prépare deux.</translation>
    </message>
    <message>
        <source>At each move, use the first rule that fits.

1. Win by a chain of three, or a chain in one plane.
2. Block a three.
3. Play the opening that you know.
4. Spoil any chain that is ready against you.
5. Take the cell that counts most. Of equal ones, pick one that gets a chain ready.</source>
        <translation>À chaque coup, applique la première règle qui convient.

1. Gagne par une chaîne de trois, ou une chaîne dans un plan.
2. Bloque trois pions alignés.
3. Joue l’ouverture que tu connais.
4. Casse toute chaîne prête contre toi.
5. Prends la case qui vaut le plus. À égalité, choisis-en une qui prépare une chaîne.</translation>
    </message>
    <message>
        <source>A whole game</source>
        <translation>Une partie entière</translation>
    </message>
    <message>
        <source>With perfect play X wins, so O has no opening to remember. But hardly anyone plays perfectly.

The other rules are the same. X is a piece ahead, so from your third move on, look at X&apos;s planes before your own.</source>
        <translation>En jouant parfaitement, X gagne&#xa0;: O n’a donc pas d’ouverture à retenir. Mais presque personne ne joue parfaitement.

Les autres règles restent les mêmes. X a un pion d’avance&#xa0;: dès ton troisième coup, regarde ses plans avant les tiens.</translation>
    </message>
    <message>
        <source>X is ready to win in one plane. Find it, and spoil it.</source>
        <translation>X a de quoi gagner dans un plan. Trouve lequel, et déjoue l’attaque.</translation>
    </message>
    <message>
        <source>Always open at 111. The game has gone {moves}. Now take {move}.

{reason}</source>
        <translation>Ouvre toujours en 111. Coups joués&#xa0;: {moves}. Prends maintenant {move}.

{reason}</translation>
    </message>
    <message>
        <source>A move to remember</source>
        <translation>Un coup à retenir</translation>
    </message>
    <message>
        <source>The game has gone {moves}. You know this opening, though the cube may be turned. Find the move.</source>
        <translation>Coups joués&#xa0;: {moves}. Tu connais cette ouverture, même si le cube est peut-être tourné. Trouve le coup.</translation>
    </message>
    <message>
        <source>Which move?</source>
        <translation>Quel coup&#xa0;?</translation>
    </message>
    <message>
        <source>From here, X is proved to win with best play.</source>
        <translation>À partir d’ici, il est prouvé que X gagne en jouant au mieux.</translation>
    </message>
    <message>
        <source>It makes three, so O has to answer at {block}.</source>
        <translation>Ce coup aligne trois pions&#xa0;: O doit donc répondre en {block}.</translation>
    </message>
    <message>
        <source>It gets {chain} ready, so O has to defend.</source>
        <translation>Ce coup prépare {chain}&#xa0;: O doit donc se défendre.</translation>
    </message>
    <message numerus="yes">
        <source>It makes %n new pair.</source>
        <comment>It makes %n new pairs.</comment>
        <translation>
            <numerusform>Ce coup crée %n nouvelle paire.</numerusform>
            <numerusform>Ce coup crée %n nouvelles paires.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It makes no pair yet, but it lies on %n lines.</source>
        <translation>
            <numerusform>Ce coup ne crée pas encore de paire, mais sa case est sur %n ligne.</numerusform>
            <numerusform>Ce coup ne crée pas encore de paire, mais sa case est sur %n lignes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The 18 planes</source>
        <translation>Les 18 plans</translation>
    </message>
    <message>
        <source>Four floors</source>
        <translation>Quatre étages</translation>
    </message>
    <message>
        <source>A plane is 16 cells with the ten lines of a flat board. You know four of them: planes 1 to 4, the floors of the cube.

There are 14 more. What wins in one wins in all.</source>
        <translation>Un plan, c’est 16 cases avec les dix lignes d’une grille ordinaire. Tu en connais quatre&#xa0;: les plans 1 à 4, les étages du cube.

Il y en a 14 autres. Ce qui gagne dans l’un gagne dans tous.</translation>
    </message>
    <message>
        <source>Four walls</source>
        <translation>Quatre murs</translation>
    </message>
    <message>
        <source>Take the same row from every floor, and you have a wall. It is a plane too.</source>
        <translation>Prends la même rangée à chaque étage, et tu obtiens un mur. C’est aussi un plan.</translation>
    </message>
    <message>
        <source>Four more walls</source>
        <translation>Quatre autres murs</translation>
    </message>
    <message>
        <source>The same column of every floor makes a wall as well. That is 12 planes.</source>
        <translation>La même colonne à chaque étage forme aussi un mur. Cela fait 12 plans.</translation>
    </message>
    <message>
        <source>Four ramps</source>
        <translation>Quatre rampes</translation>
    </message>
    <message>
        <source>Two across the corners</source>
        <translation>Deux en diagonale</translation>
    </message>
    <message>
        <source>Two take the same diagonal from every floor. That makes 18.

A slanting plane holds eight rich cells, and the others only four. Many wins hide here.</source>
        <translation>Deux plans prennent la même diagonale à chaque étage. Cela fait 18.

Un plan incliné contient huit cases riches, et les autres seulement quatre. Beaucoup de victoires s’y cachent.</translation>
    </message>
    <message>
        <source>The last six slant. This one takes row 1 of the top floor, row 2 of the next, and so on. Four run like this, along the rows or the columns.</source>
        <translation>Les six derniers sont inclinés. Celui-ci prend la rangée 1 de l’étage du haut, la rangée 2 du suivant, et ainsi de suite. Il y en a quatre comme lui, le long des rangées ou des colonnes.</translation>
    </message>
    <message>
        <source>Point at the flat picture to find each cell in the cube.</source>
        <translation>Pointe l’image à plat pour retrouver chaque case dans le cube.</translation>
    </message>
    <message>
        <source>Finish the diagonal of the lit plane.</source>
        <translation>Termine la diagonale du plan éclairé.</translation>
    </message>
    <message>
        <source>You can click in the flat picture too.</source>
        <translation>Tu peux aussi cliquer dans l’image à plat.</translation>
    </message>
    <message>
        <source>A hard line in the cube is an easy one when it is laid flat.</source>
        <translation>Une ligne difficile à voir dans le cube devient facile une fois mise à plat.</translation>
    </message>
    <message>
        <source>A line in a plane</source>
        <translation>Une ligne dans un plan</translation>
    </message>
    <message>
        <source>You have three corners of a slanting plane. Take the fourth.</source>
        <translation>Tu as trois coins d’un plan incliné. Prends le quatrième.</translation>
    </message>
    <message>
        <source>That is {plane}.</source>
        <translation>C’est {plane}.</translation>
    </message>
    <message>
        <source>Find the plane</source>
        <translation>Trouve le plan</translation>
    </message>
    <message>
        <source>In a real game a plane holds other pieces too. Leave out the lines that have an O, and try each threat in your head: where is the block, and what new pair do you get?</source>
        <translation>Dans une vraie partie, un plan contient aussi d’autres pions. Écarte les lignes qui ont un O, et essaie chaque menace dans ta tête&#xa0;: où est le blocage, et quelle nouvelle paire obtiens-tu&#xa0;?</translation>
    </message>
    <message>
        <source>You have a chain in one plane. Find the plane, and win.</source>
        <translation>Tu as une chaîne dans un plan. Trouve ce plan et gagne.</translation>
    </message>
    <message>
        <source>You have the Sail, but look at O&apos;s pair under 131. If you start at 121, the block there makes three, and you must block in turn.

Before you start a chain, check each block for a threat outside the plane. Another order may avoid it.</source>
        <translation>Tu as la Voile, mais regarde la paire de O sous 131. Si tu commences par 121, O aligne trois pions en bloquant, et tu dois bloquer à ton tour.

Avant de lancer une chaîne, vérifie qu’aucun blocage ne crée de menace hors du plan. Un autre ordre peut l’éviter.</translation>
    </message>
    <message>
        <source>Check the blocks</source>
        <translation>Vérifie les blocages</translation>
    </message>
    <message>
        <source>You have only two pieces in the lit plane. But a pair of yours outside it points at a third. Make three there: O must block outside the plane, and you have a shape for free.</source>
        <translation>Tu n’as que deux pions dans le plan éclairé. Mais une de tes paires, hors du plan, vise une troisième case. Joue là pour aligner trois pions&#xa0;: O doit bloquer hors du plan, et tu obtiens une forme gratuitement.</translation>
    </message>
    <message>
        <source>No plane wins yet. Find the threat that gives you a shape, and win.</source>
        <translation>Aucun plan ne gagne encore. Trouve la menace qui te donne une forme, et gagne.</translation>
    </message>
    <message>
        <source>Three corners make the Sail. Any three cells on a plane&apos;s diagonals, if they are not all on one, make the Sail, the Swing or the Arrow.</source>
        <translation>Trois coins forment la Voile. Trois cases sur les diagonales d’un plan, si elles ne sont pas toutes sur la même, forment toujours la Voile, la Balançoire ou la Flèche.</translation>
    </message>
    <message>
        <source>Two corners are the posts of the Swing, and a middle cell is its seat.</source>
        <translation>Deux coins sont les poteaux de la Balançoire, et une case du centre est son siège.</translation>
    </message>
    <message>
        <source>A corner is the tip of the Arrow, and two middle cells are its barbs.</source>
        <translation>Un coin est la pointe de la Flèche, et deux cases du centre sont ses ailettes.</translation>
    </message>
    <message>
        <source>A corner, the cell beside it and the cell under that make the Step.</source>
        <translation>Un coin, la case d’à côté et celle juste en dessous forment la Marche.</translation>
    </message>
    <message>
        <source>The Lamp is a post from corner to corner, with a light at the top.</source>
        <translation>Le Lampadaire est un poteau qui va d’un coin à l’autre, avec une lampe en haut.</translation>
    </message>
    <message>
        <source>Two cells are the head of the Axe. Its handle ends two cells below.</source>
        <translation>Deux cases sont la lame de la Hache. Son manche finit deux cases plus bas.</translation>
    </message>
    <message>
        <source>Two cells are the handle of the Spoon. Its bowl is one step on and down.</source>
        <translation>Deux cases sont le manche de la Cuillère. Son creux est un pas plus loin et plus bas.</translation>
    </message>
    <message>
        <source>Two cells are the Kite. Its tail hangs down the diagonal.</source>
        <translation>Deux cases sont le Cerf-volant. Sa queue pend le long de la diagonale.</translation>
    </message>
    <message>
        <source>Two cells are the grip of the Rod. Its line is cast to the far corner.</source>
        <translation>Deux cases sont la poignée de la Canne à pêche. Son fil est lancé jusqu’au coin opposé.</translation>
    </message>
    <message>
        <source>Two cells are the Flag. Its pole ends two cells below the corner.</source>
        <translation>Deux cases sont le Drapeau. Son mât finit deux cases sous le coin.</translation>
    </message>
    <message>
        <source>Two cells are the head of the Comet. Its tail reaches the far edge.</source>
        <translation>Deux cases sont la tête de la Comète. Sa queue atteint le bord opposé.</translation>
    </message>
    <message>
        <source>The winning shapes</source>
        <translation>Les formes gagnantes</translation>
    </message>
    <message>
        <source>Each wins in a plane that has no O, also when it is turned or mirrored. X plays the odd numbers. Each is a threat, so O has to play the even ones.</source>
        <translation>Chacune gagne dans un plan sans O, même tournée ou en miroir. X joue les numéros impairs. Chacun est une menace&#xa0;: O doit donc jouer les numéros pairs.</translation>
    </message>
    <message>
        <source>With no O in its plane, it wins in six moves. X plays the odd numbers. Each is a threat, so O has to play the even ones.</source>
        <translation>Sans O dans son plan, cette forme gagne en six coups. X joue les numéros impairs. Chacun est une menace&#xa0;: O doit donc jouer les numéros pairs.</translation>
    </message>
    <message>
        <source>Now play it. Follow the star, and see how each threat makes a new pair.</source>
        <translation>À toi de la jouer. Suis l’étoile, et regarde comment chaque menace crée une nouvelle paire.</translation>
    </message>
    <message>
        <source>Its chain</source>
        <translation>Sa chaîne</translation>
    </message>
    <message>
        <source>Play the chain</source>
        <translation>Joue la chaîne</translation>
    </message>
    <message>
        <source>Here is {shape} again, turned, in a wall. Win with it.</source>
        <extracomment>{shape} is in the case of a verb&apos;s object, so write &quot;Here you see&quot; if need be.</extracomment>
        <translation>Revoici {shape}, dans un autre sens et dans un mur. Sers-t’en pour gagner.</translation>
    </message>
    <message>
        <source>In a wall</source>
        <translation>Dans un mur</translation>
    </message>
    <message>
        <source>This is {shape} too. Swap a plane&apos;s two middle rows and columns, or its corners with its middle cells, and every line is still a line. So the same chain wins.</source>
        <translation>Ici aussi, tu as {shape}. Dans un plan, échange les deux rangées et les deux colonnes du milieu, ou les coins et les cases du centre&#xa0;: chaque ligne reste une ligne. La même chaîne gagne donc.</translation>
    </message>
    <message>
        <source>In disguise</source>
        <translation>Déguisement</translation>
    </message>
    <message>
        <source>Here is {shape} in disguise, in a slanting plane. Win.</source>
        <translation>Voici {shape} sous un déguisement, dans un plan incliné. Gagne.</translation>
    </message>
    <message>
        <source>On the slant</source>
        <translation>En pente</translation>
    </message>
    <message>
        <source>This comes from a game. Find {shape}, and win.</source>
        <translation>Cette position vient d’une partie. Trouve {shape} et gagne.</translation>
    </message>
    <message>
        <source>In a game</source>
        <translation>Dans une partie</translation>
    </message>
    <message>
        <source>You have {shape} in one of the planes. Find it, and win.</source>
        <translation>Tu as {shape} dans l’un des plans. Trouve lequel et gagne.</translation>
    </message>
    <message>
        <source>Four in a line. Each threat left no choice.</source>
        <translation>Quatre pions alignés. Aucune de tes menaces ne laissait le choix.</translation>
    </message>
    <message>
        <source>{cell} does not finish your line.</source>
        <translation>{cell} ne termine pas ta ligne.</translation>
    </message>
    <message>
        <source>{cell} does not block the three against you.</source>
        <translation>{cell} ne bloque pas les trois pions adverses.</translation>
    </message>
    <message>
        <source>{cell} is no threat, so it gives away a free move.</source>
        <translation>{cell} ne menace rien, et offre donc un coup libre à l’adversaire.</translation>
    </message>
    <message>
        <source>{cell} is a threat, but after the block no chain is in sight.</source>
        <translation>{cell} est une menace, mais après le blocage, aucune chaîne n’est en vue.</translation>
    </message>
    <message>
        <source>O tries {cell}, but you still have {kind}.</source>
        <translation>O tente {cell}, mais tu as encore {kind}.</translation>
    </message>
    <message>
        <source>After {cell}, one reply can leave you with no chain in sight.</source>
        <translation>Après {cell}, une réponse peut te laisser sans chaîne en vue.</translation>
    </message>
    <message>
        <source>That threat works too. Most only put the danger off.</source>
        <translation>Cette menace marche aussi. La plupart ne font que retarder le danger.</translation>
    </message>
    <message>
        <source>That spoils {danger}.</source>
        <extracomment>{danger} is a verb&apos;s object, such as &quot;the Sail in plane 2&quot;.</extracomment>
        <translation>Ce coup casse {danger}.</translation>
    </message>
    <message>
        <source>Its lines count {total}, and no cell&apos;s count more.</source>
        <translation>Ses lignes valent {total}, et aucune case ne fait mieux.</translation>
    </message>
    <message>
        <source>Find the cell that counts most.

An open line is 2, a line with one of yours is 3, and a pair against you is 6.</source>
        <translation>Trouve la case qui vaut le plus.

Une ligne ouverte vaut 2, une ligne avec un de tes pions 3, et une paire adverse 6.</translation>
    </message>
    <message>
        <source>{story}</source>
        <translation>{story}</translation>
    </message>
    <message>
        <source>Rule 1: you have {kind}. Win with it.</source>
        <translation>Règle 1&#xa0;: tu as {kind}. Sers-t’en pour gagner.</translation>
    </message>
    <message>
        <source>Rule 2: there is a three against you. Block it.</source>
        <translation>Règle 2&#xa0;: ton adversaire a trois pions alignés. Bloque-les.</translation>
    </message>
    <message>
        <source>Rule 3: you know this opening. Play its move.</source>
        <translation>Règle 3&#xa0;: tu connais cette ouverture. Joue le coup prévu.</translation>
    </message>
    <message>
        <source>Rule 4: your opponent has {kind} ready. Spoil it.</source>
        <translation>Règle 4&#xa0;: ton adversaire a {kind} en réserve. Déjoue cette attaque.</translation>
    </message>
    <message>
        <source>No move spoils every chain. Play on: it may not be seen.</source>
        <translation>Aucun coup ne casse toutes les chaînes. Continue&#xa0;: ton adversaire ne verra peut-être rien.</translation>
    </message>
    <message>
        <source>Rule 5: nothing is urgent. Take a cell that counts a lot.</source>
        <translation>Règle 5&#xa0;: rien ne presse. Prends une case qui vaut beaucoup.</translation>
    </message>
    <message>
        <source>{cell} blocks only one of your threats. Finish the other.</source>
        <translation>{cell} ne bloque qu’une de tes menaces. Termine l’autre ligne.</translation>
    </message>
    <message>
        <source>The block at {cell} makes three. Block that with a threat.</source>
        <translation>Le blocage en {cell} aligne trois pions. Bloque-les tout en créant une menace.</translation>
    </message>
    <message>
        <source>The block at {cell} was forced. Now two of your pairs cross: fork.</source>
        <translation>Le blocage en {cell} était forcé. Deux de tes paires se croisent maintenant&#xa0;: fais une fourchette.</translation>
    </message>
    <message>
        <source>The block at {cell} was forced. Make three again, and a new pair with it.</source>
        <translation>Le blocage en {cell} était forcé. Aligne encore trois pions, en créant une nouvelle paire.</translation>
    </message>
    <message>
        <source>{cell} is a threat, but it only puts the danger off.</source>
        <translation>{cell} est une menace, mais ne fait que retarder le danger.</translation>
    </message>
    <message>
        <source>After {cell}, your opponent still has a chain that wins.</source>
        <translation>Après {cell}, ton adversaire a toujours une chaîne gagnante.</translation>
    </message>
    <message>
        <source>{cell} counts {less}. The best cell counts {more}.</source>
        <extracomment>{less} and {more} are the points that a cell&apos;s lines are worth.</extracomment>
        <translation>{cell} vaut {less}. La meilleure case vaut {more}.</translation>
    </message>
    <message>
        <source>Laid flat: {plane}</source>
        <translation>À plat&#xa0;: {plane}</translation>
    </message>
    <message>
        <source>block here</source>
        <translation>bloque ici</translation>
    </message>
    <message>
        <source>The side to move must take this cell, or lose at once.</source>
        <translation>Le camp dont c’est le tour doit prendre cette case, sinon il perd aussitôt.</translation>
    </message>
    <message>
        <source>win or fork</source>
        <translation>victoire ou fourchette</translation>
    </message>
    <message>
        <source>Here the side in the diamond would complete a line, or make two threats at once.</source>
        <translation>Ici, le camp indiqué dans le losange compléterait une ligne, ou créerait deux menaces à la fois.</translation>
    </message>
    <message>
        <source>line to watch</source>
        <translation>ligne à surveiller</translation>
    </message>
    <message>
        <source>Four cells in a row that matter now, in the colour of the side that has pieces there. A second line is dotted.</source>
        <translation>Quatre cases alignées qui comptent en ce moment, de la couleur du camp qui y a des pions. Une deuxième ligne est en pointillé.</translation>
    </message>
    <message>
        <source>the idea</source>
        <translation>l’idée</translation>
    </message>
    <message>
        <source>The plane that is spoken of. The cells that make the idea have a frame.</source>
        <translation>Le plan dont on parle. Les cases qui forment l’idée sont encadrées.</translation>
    </message>
    <message>
        <source>Qubic is tic-tac-toe on a cube of 4×4×4 cells, drawn as four planes with plane 1 on top.

X moves first. Take turns to pick an empty cell. The first to get four cells in a straight line wins. A full cube with no line is a draw.

A cell is named by its plane, row and column: 234 is in plane 2, row 3, column 4.</source>
        <translation>Qubic, c’est le morpion dans un cube de 4×4×4 cases, dessiné en quatre plans, avec le plan 1 en haut.

X commence. À tour de rôle, chacun prend une case vide. Le premier qui aligne quatre pions gagne. Si le cube est plein sans aucune ligne, la partie est nulle.

Une case est désignée par son plan, sa rangée et sa colonne&#xa0;: 234 est dans le plan 2, rangée 3, colonne 4.</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Les lignes</translation>
    </message>
    <message>
        <source>There are 76 lines. Each plane has 4 rows, 4 columns and 2 diagonals. The other 36 lines take one cell from every plane: straight down, slanting along a row or column, or from corner to corner.

The 8 corners and the 8 middle cells lie on 7 lines each, and the rest on 4. Point at a cell to see its lines.</source>
        <translation>Il y a 76 lignes. Chaque plan a 4 rangées, 4 colonnes et 2 diagonales. Les 36 autres lignes prennent une case dans chaque plan&#xa0;: à la verticale, en oblique le long d’une rangée ou d’une colonne, ou d’un coin au coin opposé.

Les 8 coins et les 8 cases du centre sont chacun sur 7 lignes, et les autres cases sur 4. Pointe une case pour voir ses lignes.</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Les menaces</translation>
    </message>
    <message>
        <source>Three in a line, with the fourth cell empty, is a threat: it must be blocked. Two threats at once are a fork, and only one can be blocked. Here X can fork at 114.

Most games are won by a chain of threats, one after another, that ends in a fork. With perfect play, the first player wins.</source>
        <translation>Trois pions alignés, avec la quatrième case vide, c’est une menace&#xa0;: il faut la bloquer. Deux menaces à la fois font une fourchette, et une seule peut être bloquée. Ici, X a une fourchette en 114.

La plupart des parties se gagnent par une chaîne de menaces, l’une après l’autre, qui finit par une fourchette. En jouant parfaitement, le premier joueur gagne.</translation>
    </message>
    <message>
        <source>Trap the fox, or slip past the geese</source>
        <extracomment>For a desktop&apos;s menu. It has no full stop.</extracomment>
        <translation>Coince le renard, ou échappe aux oies</translation>
    </message>
    <message>
        <source>One fox meets four geese on a checkerboard. Take either side against a friend, or a computer that matches your level, up to perfect play. A coach gives hints, reviews your games and sets puzzles.</source>
        <translation>Un renard affronte quatre oies sur un damier. Choisis ton camp et joue contre un ami, ou contre un ordinateur qui s’adapte à ton niveau, jusqu’au jeu parfait. Un coach te donne des indices, analyse tes parties et te propose des énigmes.</translation>
    </message>
    <message>
        <source>Geese to move</source>
        <translation>Aux oies de jouer</translation>
    </message>
    <message>
        <source>Fox to move</source>
        <translation>Au renard de jouer</translation>
    </message>
    <message>
        <source>The geese win</source>
        <translation>Les oies gagnent</translation>
    </message>
    <message>
        <source>The fox wins</source>
        <translation>Le renard gagne</translation>
    </message>
    <message>
        <source>Trap the fox to win. Click a goose, then a square.</source>
        <translation>Coince le renard pour gagner. Clique sur une oie, puis sur une case.</translation>
    </message>
    <message>
        <source>Slip past the geese to win. Click the fox, then a square.</source>
        <translation>Échappe aux oies pour gagner. Clique sur le renard, puis sur une case.</translation>
    </message>
    <message>
        <source>No threats: the fox has no gap to walk to.</source>
        <translation>Aucune menace&#xa0;: le renard n’a pas de brèche à atteindre.</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Déplacer le curseur</translation>
    </message>
    <message>
        <source>Select a piece, or move it to the cursor</source>
        <translation>Choisir un pion, ou l’amener sur le curseur</translation>
    </message>
    <message>
        <source>b1c2 Enter</source>
        <translation>b1c2 Entrée</translation>
    </message>
    <message>
        <source>Move from b1 to c2</source>
        <translation>Jouer de b1 en c2</translation>
    </message>
    <message>
        <source>The fox starts on {square}</source>
        <translation>Le renard part de {square}</translation>
    </message>
    <message>
        <source>When the fox steps into the line</source>
        <translation>Quand le renard entre dans la ligne</translation>
    </message>
    <message>
        <source>Whole games</source>
        <translation>Parties entières</translation>
    </message>
    <message>
        <source>The fox&apos;s traps</source>
        <translation>Les pièges du renard</translation>
    </message>
    <message>
        <source>The best foxes</source>
        <translation>Les meilleurs renards</translation>
    </message>
    <message>
        <source>One player has the fox, and the other the four geese. The fox wants to slip past them to the bottom row. The geese want to box it in until it cannot move.

Nothing jumps, and nothing is captured.</source>
        <translation>Un joueur a le renard, et l’autre les quatre oies. Le renard veut se faufiler entre elles jusqu’à la rangée du bas. Les oies veulent l’encercler pour qu’il ne puisse plus bouger.

Il n’y a ni saut ni prise.</translation>
    </message>
    <message>
        <source>Moving a goose</source>
        <translation>Déplacer une oie</translation>
    </message>
    <message>
        <source>A goose takes one diagonal step up the board. Move any goose.</source>
        <translation>Une oie fait un pas en diagonale, vers le haut. Déplace une oie.</translation>
    </message>
    <message>
        <source>One goose moves each turn, and it can never go back.</source>
        <translation>À chaque tour, une seule oie avance, et elle ne peut jamais reculer.</translation>
    </message>
    <message>
        <source>Click it, and then a square that lights up.</source>
        <translation>Clique dessus, puis sur une case qui s’allume.</translation>
    </message>
    <message>
        <source>The names of squares</source>
        <translation>Le nom des cases</translation>
    </message>
    <message>
        <source>A square is named by the letter below it and the number beside it. Move the goose on h1 to g2.</source>
        <translation>Le nom d’une case, c’est la lettre en bas et le chiffre sur le côté. Déplace l’oie de h1 en g2.</translation>
    </message>
    <message>
        <source>That is written h1-g2. Point at a name in any text, such as e8, and it lights up.</source>
        <translation>Cela s’écrit h1-g2. Pointe un nom de case dans un texte, comme e8, et la case s’allume.</translation>
    </message>
    <message>
        <source>Moving the fox</source>
        <translation>Déplacer le renard</translation>
    </message>
    <message>
        <source>The fox takes one diagonal step too, but either way. Step back up the board.</source>
        <translation>Le renard fait lui aussi un pas en diagonale, mais dans tous les sens. Recule vers le haut du plateau.</translation>
    </message>
    <message>
        <source>The fox can wait and wander. The geese must keep coming.</source>
        <translation>Le renard peut attendre et se promener. Les oies, elles, doivent toujours avancer.</translation>
    </message>
    <message>
        <source>You are past the geese. Step onto the bottom row.</source>
        <translation>Tu as dépassé les oies. Va sur la rangée du bas.</translation>
    </message>
    <message>
        <source>The fox has won.</source>
        <translation>Le renard a gagné.</translation>
    </message>
    <message>
        <source>Closing the trap</source>
        <translation>Refermer le piège</translation>
    </message>
    <message>
        <source>The fox has one way out. Take it away.</source>
        <translation>Le renard n’a plus qu’une sortie. Bouche-la.</translation>
    </message>
    <message>
        <source>A fox with no move has lost.

This game is also called Fox and Hounds. It is not the one on a board shaped like a cross.</source>
        <translation>Un renard qui ne peut plus bouger a perdu.

Ce jeu s’appelle aussi «&#xa0;le Renard et les Chiens&#xa0;». Ce n’est pas celui qui se joue sur un plateau en croix.</translation>
    </message>
    <message>
        <source>Closing a gap</source>
        <translation>Fermer une brèche</translation>
    </message>
    <message>
        <source>The fox is next to your line. Find the only move that keeps it in.</source>
        <translation>Le renard est tout près de ta ligne. Trouve le seul coup qui le retient.</translation>
    </message>
    <message>
        <source>When the fox comes close, look where it could step next.</source>
        <translation>Quand le renard approche, regarde où il pourrait aller ensuite.</translation>
    </message>
    <message>
        <source>A line must bend</source>
        <translation>La ligne doit plier</translation>
    </message>
    <message>
        <source>Geese who always line up in one row lose. Find a move that keeps the fox in.</source>
        <translation>Des oies qui s’alignent toujours sur une même rangée perdent. Trouve un coup qui retient le renard.</translation>
    </message>
    <message>
        <source>Both good moves bend the line even more. That is hard to guess, so this course gives you shapes to follow.</source>
        <translation>Les deux bons coups plient la ligne encore plus. C’est dur à deviner, alors ce cours te donne des formes à suivre.</translation>
    </message>
    <message>
        <source>Only one move keeps the fox in. Find it.</source>
        <translation>Un seul coup retient le renard. Trouve-le.</translation>
    </message>
    <message>
        <source>The fox is kept in.</source>
        <translation>Le renard ne passe pas.</translation>
    </message>
    <message>
        <source>Holding the line</source>
        <translation>Tenir la ligne</translation>
    </message>
    <message>
        <source>From memory</source>
        <translation>De mémoire</translation>
    </message>
    <message>
        <source>Every other row, each formation is turned round, as in a mirror.</source>
        <translation>Une rangée sur deux, chaque formation est inversée, comme dans un miroir.</translation>
    </message>
    <message>
        <source>Now go on until the fox is trapped.</source>
        <translation>Continue jusqu’à ce que le renard soit coincé.</translation>
    </message>
    <message>
        <source>Follow the star</source>
        <translation>Suis l’étoile</translation>
    </message>
    <message>
        <source>In the mirror</source>
        <translation>Dans le miroir</translation>
    </message>
    <message>
        <source>Play it out</source>
        <translation>Jusqu’au bout</translation>
    </message>
    <message>
        <source>The march</source>
        <translation>La marche des oies</translation>
    </message>
    <message>
        <source>The geese can win every game. They only need to step from one shape to the next. The 16 shapes are called formations.

You start in the Wall. Then you march round and round: Hook, Stair, Ladle, Gate. The red marks can wait.</source>
        <translation>Les oies peuvent gagner toutes les parties. Il leur suffit de passer d’une forme à la suivante. Ces 16 formes s’appellent des formations.

Tu pars du Mur. Puis tu enchaînes en boucle&#xa0;: Crochet, Escalier, Louche, Portail. Les repères rouges, c’est pour plus tard.</translation>
    </message>
    <message>
        <source>Alarm squares</source>
        <translation>Les cases d’alerte</translation>
    </message>
    <message>
        <source>Five formations have alarm squares, marked with a “!”. Look at them before you move. If the fox is on one, take the other step.

The Ladle has two. With the fox on either, bring up the last goose and make the Wall.</source>
        <translation>Cinq formations ont des cases d’alerte, marquées d’un «&#xa0;!&#xa0;». Regarde-les avant de jouer. Si le renard est sur l’une d’elles, fais l’autre pas.

La Louche en a deux. Si le renard est sur l’une ou l’autre, avance la dernière oie et forme le Mur.</translation>
    </message>
    <message>
        <source>Cup, Spoon, Swan</source>
        <translation>Tasse, Cuillère, Cygne</translation>
    </message>
    <message>
        <source>The fox has stepped into the Hook, just where your goose wanted to go. So start from the other end.

Make the Cup, the Spoon and the Swan. Then you are back in the Hook.</source>
        <translation>Le renard est entré dans le Crochet, juste là où ton oie voulait aller. Commence donc par l’autre bout.

Forme la Tasse, la Cuillère et le Cygne. Tu retrouves ensuite le Crochet.</translation>
    </message>
    <message>
        <source>Ramp, Snake, Crab</source>
        <translation>Rampe, Serpent, Crabe</translation>
    </message>
    <message>
        <source>The fox has stepped into the Stair. The two geese behind it must stay, or it gets through. So move the goose that is furthest away.

Make the Ramp, the Snake and the Crab. Then comes the Cup, which you know.</source>
        <translation>Le renard est entré dans l’Escalier. Les deux oies derrière lui doivent rester là, sinon il passe. Déplace donc l’oie la plus éloignée.

Forme la Rampe, le Serpent et le Crabe. Vient ensuite la Tasse, que tu connais.</translation>
    </message>
    <message>
        <source>Kite and Arrow</source>
        <translation>Cerf-volant et Flèche</translation>
    </message>
    <message>
        <source>The Snake leaves one side open. On the alarm square, the fox is ready to run round its head.

Make the Kite and the Arrow. Then comes the Spoon, which you know.</source>
        <translation>Le Serpent laisse un côté ouvert. Sur la case d’alerte, le renard est prêt à contourner sa tête.

Forme le Cerf-volant et la Flèche. Vient ensuite la Cuillère, que tu connais.</translation>
    </message>
    <message>
        <source>Stars, Comet, Mouse</source>
        <translation>Étoiles, Comète, Souris</translation>
    </message>
    <message>
        <source>The fox runs on round the Kite. Head it off with the goose at the end.

Make the Stars, the Comet and the Mouse, and you are back in the Hook. Now you know the whole map.</source>
        <translation>Le renard continue de contourner le Cerf-volant. Coupe-lui la route avec l’oie du bout.

Forme les Étoiles, la Comète et la Souris, et tu retrouves le Crochet. Tu connais maintenant toute la carte.</translation>
    </message>
    <message>
        <source>Drill: the whole map</source>
        <translation>Exercice&#xa0;: toute la carte</translation>
    </message>
    <message>
        <source>{move} → {made}</source>
        <extracomment>A line under a diagram: a move, and the formation that it makes.</extracomment>
        <translation>{move} → {made}</translation>
    </message>
    <message>
        <source>Alarm: {move} → {made}</source>
        <translation>Alerte&#xa0;: {move} → {made}</translation>
    </message>
    <message>
        <source>The formations</source>
        <translation>Les formations</translation>
    </message>
    <message>
        <source>Start in the Wall, and step to the star. If the fox is on a “!”, take the alarm step instead. Every other row, each formation is turned round, as in a mirror.</source>
        <translation>Pars du Mur, et avance sur l’étoile. Si le renard est sur un «&#xa0;!&#xa0;», fais plutôt le pas d’alerte. Une rangée sur deux, chaque formation est inversée, comme dans un miroir.</translation>
    </message>
    <message>
        <source>A game with a guide</source>
        <translation>Une partie guidée</translation>
    </message>
    <message>
        <source>The star helps you for ten moves.</source>
        <translation>L’étoile t’aide pendant dix coups.</translation>
    </message>
    <message>
        <source>A game with the map</source>
        <translation>Une partie avec la carte</translation>
    </message>
    <message>
        <source>The map helps you for ten moves.</source>
        <translation>La carte t’aide pendant dix coups.</translation>
    </message>
    <message>
        <source>A game from memory</source>
        <translation>Une partie de mémoire</translation>
    </message>
    <message>
        <source>Now you get help only if you need it.</source>
        <translation>Maintenant, tu n’as de l’aide qu’en cas de besoin.</translation>
    </message>
    <message>
        <source>The Charger</source>
        <translation>Le Fonceur</translation>
    </message>
    <message>
        <source>Level 5 runs at every gap. Do not rush to block it. Your next step is in time.</source>
        <translation>Le niveau 5 fonce sur toutes les brèches. Ne te précipite pas pour le bloquer. Ton prochain pas arrivera à temps.</translation>
    </message>
    <message>
        <source>The Creeper</source>
        <translation>Le Rôdeur</translation>
    </message>
    <message>
        <source>Level 6 creeps along the sides. Do not chase it there. Keep to your steps.</source>
        <translation>Le niveau 6 rôde le long des bords. Ne l’y poursuis pas. Tiens-t’en à tes pas.</translation>
    </message>
    <message>
        <source>The Lurker</source>
        <translation>Le Guetteur</translation>
    </message>
    <message>
        <source>Level 7 hangs back, and hopes that a goose will run ahead. Keep to your steps.</source>
        <translation>Le niveau 7 reste en retrait, en espérant qu’une oie s’avance trop. Tiens-t’en à tes pas.</translation>
    </message>
    <message>
        <source>The Hunter</source>
        <translation>Le Chasseur</translation>
    </message>
    <message>
        <source>Level 8 stalks your last goose. Move that goose only when the map says so.</source>
        <translation>Le niveau 8 traque ta dernière oie. Ne la déplace que quand la carte le dit.</translation>
    </message>
    <message>
        <source>The Trickster</source>
        <translation>Le Filou</translation>
    </message>
    <message>
        <source>Level 9 goes where you are most likely to slip. Watch every alarm square.</source>
        <translation>Le niveau 9 va là où tu risques le plus de te tromper. Surveille chaque case d’alerte.</translation>
    </message>
    <message>
        <source>Five sly foxes</source>
        <translation>Cinq renards rusés</translation>
    </message>
    <message>
        <source>{opening}

{task}</source>
        <translation>{opening}

{task}</translation>
    </message>
    <message>
        <source>{move} is off the map. The fox is on the {name}&apos;s alarm square.</source>
        <extracomment>{name} is a formation&apos;s bare name, such as Wall.</extracomment>
        <translation>{move} sort de la carte. Le renard est sur une case d’alerte de la formation {name}.</translation>
    </message>
    <message>
        <source>{move} is off the map. Take the usual step of the {name}.</source>
        <translation>{move} sort de la carte. Fais le pas habituel de la formation {name}.</translation>
    </message>
    <message>
        <source>Which formation is this? Take its step.</source>
        <translation>Quelle est cette formation&#xa0;? Fais le pas qui convient.</translation>
    </message>
    <message>
        <source>This is the {name}. Take its step.</source>
        <translation>C’est la formation {name}. Fais le pas qui convient.</translation>
    </message>
    <message>
        <source>This is the {name}. The fox is on an alarm square! Play {move} to make the {made}.</source>
        <translation>C’est la formation {name}. Le renard est sur une case d’alerte&#xa0;! Joue {move} pour passer en formation {made}.</translation>
    </message>
    <message>
        <source>This is the {name}. Play {move} to make the {made}.</source>
        <translation>C’est la formation {name}. Joue {move} pour passer en formation {made}.</translation>
    </message>
    <message>
        <source>The fox is trapped. Your geese have won.</source>
        <translation>Le renard est coincé. Tes oies ont gagné.</translation>
    </message>
    <message>
        <source>The geese have gone wrong. Set the same trap, and get through.</source>
        <translation>Les oies se sont trompées. Tends le même piège, et passe.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <comment>heading: now you try it</comment>
        <translation>À toi</translation>
    </message>
    <message>
        <source>Only one move still wins. Find it.</source>
        <translation>Un seul coup gagne encore. Trouve-le.</translation>
    </message>
    <message>
        <source>Now you are the fox. Geese cannot step back, so look behind a goose that has run ahead. If no other goose can get there in time, run.</source>
        <translation>Maintenant, tu es le renard. Les oies ne peuvent pas reculer&#xa0;: regarde donc derrière une oie qui s’est trop avancée. Si aucune autre ne peut y arriver à temps, fonce.</translation>
    </message>
    <message>
        <source>Find a square with two ways down from it. The geese have one move, and can shut only one door. Take the other.</source>
        <translation>Trouve une case d’où deux chemins descendent. Les oies n’ont qu’un coup, et ne peuvent fermer qu’une porte. Prends l’autre.</translation>
    </message>
    <message>
        <source>The geese have crowded to one side. They are slow to cross the board, and you are quick. Step back, and run round them.</source>
        <translation>Les oies se sont massées d’un côté. Elles traversent lentement le plateau, et toi, tu vas vite. Recule, et contourne-les.</translation>
    </message>
    <message>
        <source>The geese must move, even when they would like to stay. Step away, and come back when a goose has left its post.</source>
        <translation>Les oies doivent jouer, même quand elles préféreraient ne pas bouger. Éloigne-toi, et reviens quand une oie aura quitté son poste.</translation>
    </message>
    <message>
        <source>Spot the gap</source>
        <translation>Repère la brèche</translation>
    </message>
    <message>
        <source>Only one move gets the fox through.</source>
        <translation>Un seul coup fait passer le renard.</translation>
    </message>
    <message>
        <source>Now the geese cannot keep you in.</source>
        <translation>Les oies ne peuvent plus te retenir.</translation>
    </message>
    <message>
        <source>Drill: spot the gap</source>
        <translation>Exercice&#xa0;: la brèche</translation>
    </message>
    <message>
        <source>{title}, and what comes next</source>
        <translation>{title}, et la suite</translation>
    </message>
    <message>
        <source>The {name} has geese on {squares}. Its usual step makes the {made}.</source>
        <extracomment>{name} and {made} are the bare names of formations, such as Wall.</extracomment>
        <translation>La formation {name} a des oies en {squares}. Son pas habituel donne la formation {made}.</translation>
    </message>
    <message>
        <source>With the fox on an alarm square ({alarms}), make the {made}.</source>
        <translation>Si le renard est sur une case d’alerte ({alarms}), passe en formation {made}.</translation>
    </message>
    <message>
        <source>Here the fox passes the line of geese.</source>
        <translation>Ici, le renard franchit la ligne des oies.</translation>
    </message>
    <message>
        <source>the fox&apos;s way</source>
        <translation>chemin du renard</translation>
    </message>
    <message>
        <source>The fox&apos;s way to a gap, against the best defence.</source>
        <translation>Le chemin du renard vers une brèche, contre la meilleure défense.</translation>
    </message>
    <message>
        <source>formation</source>
        <translation>formation</translation>
    </message>
    <message>
        <source>The geese of the formation stand in these rings.</source>
        <translation>Les oies de la formation se tiennent dans ces cercles.</translation>
    </message>
    <message>
        <source>alarm square</source>
        <translation>case d’alerte</translation>
    </message>
    <message>
        <source>With the fox here, the formation takes its other step.</source>
        <translation>Si le renard est ici, la formation fait son autre pas.</translation>
    </message>
    <message>
        <source>trap</source>
        <translation>piège</translation>
    </message>
    <message>
        <source>Here the fox&apos;s trap works.</source>
        <translation>Ici, le piège du renard fonctionne.</translation>
    </message>
    <message>
        <source>Moving</source>
        <comment>heading: how pieces move</comment>
        <translation>Se déplacer</translation>
    </message>
    <message>
        <source>One fox meets four geese on the black squares. The geese move first, one goose a turn.

A move is one diagonal step to an empty square. A goose steps only up the board. The fox steps up or down. Nothing jumps, and nothing is captured.

The game is also called Fox and Hounds. It is not the Fox and Geese that is played on a board shaped like a cross.</source>
        <translation>Un renard affronte quatre oies sur les cases noires. Les oies commencent, et une seule avance à chaque tour.

Un coup, c’est un pas en diagonale vers une case vide. Une oie ne peut que monter. Le renard peut monter ou descendre. Il n’y a ni saut ni prise.

Ce jeu s’appelle aussi «&#xa0;le Renard et les Chiens&#xa0;». Ce n’est pas le jeu du renard et des oies qui se joue sur un plateau en croix.</translation>
    </message>
    <message>
        <source>The fox wins by reaching the bottom row. It also wins if no goose has a move left.

Geese cannot turn back, so one gap in their line is enough.</source>
        <translation>Le renard gagne en atteignant la rangée du bas. Il gagne aussi si plus aucune oie ne peut bouger.

Les oies ne peuvent pas reculer&#xa0;: une seule brèche dans leur ligne suffit donc.</translation>
    </message>
    <message>
        <source>The geese win by trapping the fox, so that it cannot move.

With perfect play they always do, within 22 moves. But one wrong move usually lets the fox through. Learn shows you a way that wins every time.</source>
        <translation>Les oies gagnent en coinçant le renard, pour qu’il ne puisse plus bouger.

En jouant parfaitement, elles y arrivent toujours, en 22 coups au plus. Mais un seul mauvais coup laisse en général passer le renard. La page Apprendre te montre une méthode qui gagne à tous les coups.</translation>
    </message>
    <message>
        <source>Qubic and Fox and Geese</source>
        <translation>Qubic et Renard et Oies</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Version {version}</translation>
    </message>
    <message>
        <source>The Qubic and Fox and Geese developers</source>
        <translation>Les développeurs de Qubic et de Renard et Oies</translation>
    </message>
    <message>
        <source>Two classic games, with a coach.</source>
        <translation>Deux jeux classiques, avec un coach.</translation>
    </message>
    <message>
        <source>Both games will be installed for you alone, and added to the Start menu.

An earlier version is replaced. Your games and ratings are kept.</source>
        <translation>Les deux jeux seront installés pour ton compte uniquement, et ajoutés au menu Démarrer.

Toute version précédente sera remplacée. Tes parties et tes classements seront conservés.</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>Tout est prêt pour jouer</translation>
    </message>
    <message>
        <source>Qubic and Fox and Geese are both in the Start menu.</source>
        <translation>Les deux jeux, Qubic et Renard et Oies, sont dans le menu Démarrer.</translation>
    </message>
    <message>
        <source>Play Qubic now</source>
        <translation>Jouer à Qubic maintenant</translation>
    </message>
    <message>
        <source>Both games will be removed. Your saved games and ratings are kept.</source>
        <translation>Les deux jeux seront désinstallés. Tes parties enregistrées et tes classements seront conservés.</translation>
    </message>
    <message>
        <source>One of the games is still open. Close it, then press Retry.</source>
        <extracomment>Retry is the button of Windows itself, so use its word.</extracomment>
        <translation>L’un des jeux est encore ouvert. Ferme-le, puis clique sur Recommencer.</translation>
    </message>
    <message>
        <source>These games need 64-bit Windows 10 or later.</source>
        <translation>Ces jeux nécessitent Windows 10 ou plus récent, en 64 bits.</translation>
    </message>
    <message>
        <source>Removing the earlier version</source>
        <translation>Désinstallation de la version précédente</translation>
    </message>
    <message>
        <source>The earlier version could not be removed.</source>
        <translation>Impossible de désinstaller la version précédente.</translation>
    </message>
    <message>
        <source>Opening the set…</source>
        <translation>Ouverture du recueil…</translation>
    </message>
    <message>
        <source>The solver checks every puzzle first.</source>
        <translation>Le solveur vérifie d’abord chaque énigme.</translation>
    </message>
    <message>
        <source>Puzzle {number} of {count}</source>
        <translation>Énigme {number} sur {count}</translation>
    </message>
    <message>
        <source>Puzzle {number}: {cause}</source>
        <translation>Énigme {number}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>The solver confirmed no puzzle of this set.</source>
        <translation>Le solveur n’a confirmé aucune énigme de ce recueil.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle was left out, since the solver did not confirm it.</source>
        <comment>%n puzzles were left out, since the solver did not confirm them.</comment>
        <translation>
            <numerusform>%n énigme a été écartée, car le solveur ne l’a pas confirmée.</numerusform>
            <numerusform>%n énigmes ont été écartées, car le solveur ne les a pas confirmées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzle set could not be opened.</source>
        <translation>Impossible d’ouvrir le recueil d’énigmes.</translation>
    </message>
    <message>
        <source>The set needs a name.</source>
        <translation>Il faut un nom au recueil.</translation>
    </message>
    <message numerus="yes">
        <source>A set&apos;s name can have at most %n character.</source>
        <comment>A set&apos;s name can have at most %n characters.</comment>
        <translation>
            <numerusform>Le nom d’un recueil est limité à %n caractère.</numerusform>
            <numerusform>Le nom d’un recueil est limité à %n caractères.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A puzzle&apos;s note can have at most %n character.</source>
        <comment>A puzzle&apos;s note can have at most %n characters.</comment>
        <translation>
            <numerusform>La note d’une énigme est limitée à %n caractère.</numerusform>
            <numerusform>La note d’une énigme est limitée à %n caractères.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A set can hold at most %n puzzle.</source>
        <comment>A set can hold at most %n puzzles.</comment>
        <translation>
            <numerusform>Un recueil est limité à %n énigme.</numerusform>
            <numerusform>Un recueil est limité à %n énigmes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another set begins here. Give each set a file of its own.</source>
        <translation>Un autre recueil commence ici. Mets chaque recueil dans son propre fichier.</translation>
    </message>
    <message>
        <source>This puzzle has moves. Give only its position.</source>
        <translation>Cette énigme contient des coups. Ne donne que sa position.</translation>
    </message>
    <message>
        <source>This puzzle has no position. The file may have been cut short.</source>
        <translation>Cette énigme n’a pas de position. Le fichier est peut-être tronqué.</translation>
    </message>
    <message>
        <source>The game is over in this position, so there is nothing to solve.</source>
        <translation>Dans cette position, la partie est terminée&#xa0;: il n’y a rien à résoudre.</translation>
    </message>
    <message>
        <source>The side to move loses against best play, so no move is right.</source>
        <translation>Le camp qui doit jouer perd si l’autre joue au mieux&#xa0;: aucun coup n’est bon.</translation>
    </message>
    <message>
        <source>Every move is right in this position, so there is nothing to find.</source>
        <translation>Dans cette position, tous les coups sont bons&#xa0;: il n’y a rien à trouver.</translation>
    </message>
    <message>
        <source>In the time allowed, the solver proved neither a win nor a defence.</source>
        <translation>Dans le temps imparti, le solveur n’a prouvé ni victoire ni défense.</translation>
    </message>
    <message>
        <source>Best play ends in a draw, and there is no attack to stop.</source>
        <translation>Si chacun joue au mieux, la partie est nulle, et il n’y a aucune attaque à arrêter.</translation>
    </message>
    <message>
        <source>There is already a set called “{name}”.</source>
        <translation>Il existe déjà un recueil nommé «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>Your sets cannot be changed just now. {reason}</source>
        <translation>Impossible de modifier tes recueils pour le moment. {reason}</translation>
    </message>
    <message>
        <source>Checking the position…</source>
        <translation>Vérification de la position…</translation>
    </message>
    <message>
        <source>This cannot be a puzzle</source>
        <translation>Impossible d’en faire une énigme</translation>
    </message>
    <message>
        <source>✓ The solver confirms a solution that begins with {move}.</source>
        <translation>✓ Le solveur confirme une solution qui commence par {move}.</translation>
    </message>
    <message>
        <source>A title, a task or a hint</source>
        <translation>Un titre, une consigne ou un indice</translation>
    </message>
    <message>
        <source>Name a new set</source>
        <translation>Nom du nouveau recueil</translation>
    </message>
    <message>
        <source>&amp;Your note, shown with the puzzle</source>
        <translation>&amp;Ta note, affichée avec l’énigme</translation>
    </message>
    <message>
        <source>S&amp;et: choose one, or type a new name</source>
        <translation>&amp;Recueil&#xa0;: choisis-en un, ou tape un nouveau nom</translation>
    </message>
    <message>
        <source>The position to be saved</source>
        <translation>La position à enregistrer</translation>
    </message>
    <message>
        <source>Save as a Puzzle</source>
        <translation>Enregistrer comme énigme</translation>
    </message>
    <message>
        <source>Rename the Set</source>
        <translation>Renommer le recueil</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Renommer</translation>
    </message>
    <message>
        <source>Remove a Puzzle</source>
        <translation>Supprimer une énigme</translation>
    </message>
    <message>
        <source>Choose a puzzle</source>
        <translation>Choisis une énigme</translation>
    </message>
    <message>
        <source>Choose a puzzle first.</source>
        <translation>Choisis d’abord une énigme.</translation>
    </message>
    <message>
        <source>The puzzle and its note leave this set. This cannot be undone.</source>
        <translation>L’énigme et sa note seront supprimées de ce recueil. C’est définitif.</translation>
    </message>
    <message>
        <source>&amp;Puzzle</source>
        <translation>É&amp;nigme</translation>
    </message>
</context>
</TS>
