<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>Your game has been saved automatically.</source>
        <translation>Deine Partie wurde automatisch gespeichert.</translation>
    </message>
    <message>
        <source>Please save your game.</source>
        <translation>Bitte speichere deine Partie.</translation>
    </message>
    <message>
        <source>The details are in {path}.</source>
        <translation>Einzelheiten stehen in {path}.</translation>
    </message>
    <message>
        <source>Something went wrong inside the app.</source>
        <translation>In der App ist etwas schiefgegangen.</translation>
    </message>
    <message>
        <source>Board game</source>
        <translation>Brettspiel</translation>
    </message>
    <message>
        <source>board;strategy;puzzle;</source>
        <extracomment>What a desktop&apos;s menu finds the game by. Each word ends in an ASCII semicolon.</extracomment>
        <translation>Brettspiel;Strategie;Rätsel;Denkspiel;</translation>
    </message>
    <message>
        <source>{game} game</source>
        <extracomment>The type of a saved game&apos;s file, as a file manager names it.</extracomment>
        <translation>Partie ({game})</translation>
    </message>
    <message>
        <source>Open the other one too</source>
        <translation>Auch die andere öffnen</translation>
    </message>
    <message>
        <source>Your last game is back, just as you left it.</source>
        <translation>Deine letzte Partie ist wieder da, wie du sie verlassen hast.</translation>
    </message>
    <message>
        <source>{game} could not be started.</source>
        <translation>{game} konnte nicht gestartet werden.</translation>
    </message>
    <message>
        <source>The computer&apos;s thinking keeps failing. Your game is safe.</source>
        <translation>Der Computer scheitert immer wieder beim Rechnen. Deine Partie geht nicht verloren.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch mal versuchen</translation>
    </message>
    <message>
        <source>The unfinished game is in My Games, for both players.</source>
        <translation>Die offene Partie steht für beide in „Meine Partien“.</translation>
    </message>
    <message>
        <source>Your game of {game} with a friend is still open.</source>
        <translation>Deine Partie {game} mit einem Freund läuft noch.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Zurück zur Partie</translation>
    </message>
    <message numerus="yes">
        <source>%n profile</source>
        <comment>%n profiles</comment>
        <translation>
            <numerusform>%n Profil</numerusform>
            <numerusform>%n Profile</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game</source>
        <comment>%n games</comment>
        <translation>
            <numerusform>%n Partie</numerusform>
            <numerusform>%n Partien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n open game</source>
        <comment>%n open games</comment>
        <translation>
            <numerusform>%n offene Partie</numerusform>
            <numerusform>%n offene Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>Ti&amp;pp</translation>
    </message>
    <message>
        <source>Show &amp;Threats</source>
        <translation>&amp;Drohungen zeigen</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <comment>look back over a game</comment>
        <translation>&amp;Analyse</translation>
    </message>
    <message>
        <source>&amp;Explore</source>
        <translation>&amp;Erkunden</translation>
    </message>
    <message>
        <source>Show the Win</source>
        <translation>Gewinnweg</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>Analyse läuft…</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake to look at</source>
        <comment>%n mistakes to look at</comment>
        <translation>
            <numerusform>%n Fehler zum Ansehen</numerusform>
            <numerusform>%n Fehler zum Ansehen</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach found no mistake</source>
        <translation>Der Trainer fand keinen Fehler</translation>
    </message>
    <message>
        <source>Show the first</source>
        <translation>Den ersten zeigen</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>heading</comment>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>{side} could have forced a win when the game ended.</source>
        <translation>Die Seite „{side}“ hätte am Ende der Partie den Sieg erzwingen können.</translation>
    </message>
    <message>
        <source>{side} could force a win from the start, and never let it go.</source>
        <translation>Die Seite „{side}“ konnte von Anfang an den Sieg erzwingen und gab ihn nie aus der Hand.</translation>
    </message>
    <message>
        <source>The first danger in sight</source>
        <translation>Die erste sichtbare Gefahr</translation>
    </message>
    <message>
        <source>The mistake that mattered</source>
        <translation>Der entscheidende Fehler</translation>
    </message>
    <message>
        <source>Mistake {number} of {count}</source>
        <translation>Fehler {number} von {count}</translation>
    </message>
    <message>
        <source>This probably decided the game.</source>
        <translation>Das hat die Partie wohl entschieden.</translation>
    </message>
    <message>
        <source>The game turned here.</source>
        <translation>Hier kippte die Partie.</translation>
    </message>
    <message>
        <source>Show the win</source>
        <translation>Gewinnweg zeigen</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Nächster Fehler</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>{move}: {grade}</source>
        <translation>{move}: {grade}</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Back to review</source>
        <translation>Zurück zur Analyse</translation>
    </message>
    <message>
        <source>Find a better move, and play it on the board.</source>
        <translation>Finde einen besseren Zug und spiele ihn auf dem Brett.</translation>
    </message>
    <message>
        <source>Another try</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>Checking your move…</source>
        <translation>Dein Zug wird geprüft…</translation>
    </message>
    <message>
        <source>It leaves {side} no chain of threats that wins.</source>
        <translation>Danach hat Seite {side} keine Drohkette, die gewinnt.</translation>
    </message>
    <message>
        <source>Then {side} played {move}.</source>
        <translation>Darauf folgte {move} ({side}).</translation>
    </message>
    <message>
        <source>{move} is not right</source>
        <translation>{move} ist nicht richtig</translation>
    </message>
    <message>
        <source>{move} stops the danger</source>
        <translation>{move} bannt die Gefahr</translation>
    </message>
    <message>
        <source>{move}: Lost in any case</source>
        <translation>{move}: Ohnehin verloren</translation>
    </message>
    <message>
        <source>{move} is right, but slower</source>
        <translation>{move} ist richtig, aber langsamer</translation>
    </message>
    <message>
        <source>{move} is right</source>
        <translation>{move} ist richtig</translation>
    </message>
    <message>
        <source>Looking for a win…</source>
        <translation>Suche nach einem Sieg…</translation>
    </message>
    <message>
        <source>Your game is not touched.</source>
        <translation>Deine Partie bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>No win to show</source>
        <translation>Kein Gewinnweg zu zeigen</translation>
    </message>
    <message>
        <source>The coach has found no sure win for either side.</source>
        <translation>Der Trainer hat für keine Seite einen sicheren Sieg gefunden.</translation>
    </message>
    <message>
        <source>The position</source>
        <translation>Die Stellung</translation>
    </message>
    <message>
        <source>Step forward to see how it is won.</source>
        <translation>Geh Zug für Zug vor und sieh, wie man gewinnt.</translation>
    </message>
    <message>
        <source>Any other defence loses too.</source>
        <translation>Jede andere Verteidigung verliert auch.</translation>
    </message>
    <message>
        <source>Move {step} of {steps}</source>
        <translation>Zug {step} von {steps}</translation>
    </message>
    <message>
        <source>By &amp;Message…</source>
        <translation>Per &amp;Nachricht…</translation>
    </message>
    <message>
        <source>&amp;Copy to Send</source>
        <translation>Zum Senden &amp;kopieren</translation>
    </message>
    <message>
        <source>Side and &amp;Names…</source>
        <translation>&amp;Seite und Namen…</translation>
    </message>
    <message>
        <source>&amp;Finish at This Computer…</source>
        <translation>An diesem &amp;Computer zu Ende spielen…</translation>
    </message>
    <message>
        <source>Copied. Paste it into a chat or a mail.</source>
        <translation>Kopiert. Füge es in einen Chat oder eine E-Mail ein.</translation>
    </message>
    <message>
        <source>Finish this game at this computer?</source>
        <translation>Die Partie an diesem Computer zu Ende spielen?</translation>
    </message>
    <message>
        <source>You both move on this board, and there is nothing more to send.</source>
        <translation>Ihr zieht beide auf diesem Brett und müsst nichts mehr senden.</translation>
    </message>
    <message>
        <source>&amp;Finish Here</source>
        <translation>&amp;Hier weiterspielen</translation>
    </message>
    <message>
        <source>You have offered a draw.</source>
        <translation>Du hast Remis angeboten.</translation>
    </message>
    <message>
        <source>You have asked to take back your move.</source>
        <translation>Du hast gebeten, deinen Zug zurückzunehmen.</translation>
    </message>
    <message>
        <source>You have offered a rematch.</source>
        <translation>Du hast eine Revanche angeboten.</translation>
    </message>
    <message>
        <source>You have resigned.</source>
        <translation>Du hast aufgegeben.</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>The game is safe, and goes on when you are both here.</source>
        <translation>Die Partie ist gesichert und geht weiter, sobald ihr beide da seid.</translation>
    </message>
    <message>
        <source>The rematch begins when they are back at the board.</source>
        <translation>Die Revanche beginnt, sobald dein Freund wieder am Brett ist.</translation>
    </message>
    <message>
        <source>The game begins when they join.</source>
        <translation>Die Partie beginnt, sobald dein Freund beitritt.</translation>
    </message>
    <message>
        <source>Invitation…</source>
        <translation>Einladung…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Invite again</source>
        <translation>Neu einladen</translation>
    </message>
    <message>
        <source>Send your friend the invitation, and keep this open.</source>
        <translation>Schick deinem Freund die Einladung und lass dieses Fenster offen.</translation>
    </message>
    <message>
        <source>Invited</source>
        <translation>Eingeladen</translation>
    </message>
    <message>
        <source>Their app calls again by itself while it is open.</source>
        <translation>Solange die andere App offen ist, meldet sie sich von selbst wieder.</translation>
    </message>
    <message>
        <source>Send them the new invitation.</source>
        <translation>Verschick die neue Einladung.</translation>
    </message>
    <message>
        <source>This app keeps calling. If the host sends a new invitation, join with it.</source>
        <translation>Die App versucht es weiter. Falls du eine neue Einladung bekommst, tritt damit bei.</translation>
    </message>
    <message>
        <source>Join…</source>
        <translation>Beitreten…</translation>
    </message>
    <message>
        <source>You can also go on with Game ▸ Play a Friend ▸ By Message.</source>
        <translation>Weiter geht es auch mit Spiel ▸ Mit Freunden spielen ▸ Per Nachricht.</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>Leave…</source>
        <translation>Verlassen…</translation>
    </message>
    <message>
        <source>A draw?</source>
        <translation>Remis?</translation>
    </message>
    <message>
        <source>{name} offers a draw.</source>
        <translation>{name} bietet Remis an.</translation>
    </message>
    <message>
        <source>Another game?</source>
        <translation>Noch eine Partie?</translation>
    </message>
    <message>
        <source>{name} offers a rematch.</source>
        <translation>{name} bietet eine Revanche an.</translation>
    </message>
    <message>
        <source>Take it back?</source>
        <translation>Zug zurücknehmen?</translation>
    </message>
    <message>
        <source>{name} asks to take back a move.</source>
        <translation>{name} möchte einen Zug zurücknehmen.</translation>
    </message>
    <message>
        <source>Your offer of a draw was declined.</source>
        <translation>Dein Remisangebot wurde abgelehnt.</translation>
    </message>
    <message>
        <source>Your request to take back was declined.</source>
        <translation>Deine Bitte um Rücknahme wurde abgelehnt.</translation>
    </message>
    <message>
        <source>Your offer of a rematch was declined.</source>
        <translation>Die Revanche wurde abgelehnt.</translation>
    </message>
    <message>
        <source>&amp;Leave the Game…</source>
        <translation>Partie &amp;verlassen…</translation>
    </message>
    <message>
        <source>The moves so far stay here.</source>
        <translation>Die bisherigen Züge bleiben hier.</translation>
    </message>
    <message>
        <source>&amp;Leave</source>
        <translation>&amp;Verlassen</translation>
    </message>
    <message>
        <source>{name} is waiting for you.</source>
        <translation>{name} wartet auf dich.</translation>
    </message>
    <message>
        <source>Your game with your friend is over.</source>
        <translation>Die Partie mit deinem Freund ist zu Ende.</translation>
    </message>
    <message>
        <source>Your game with {name} is over.</source>
        <translation>Deine Partie mit {name} ist zu Ende.</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>Dein Freund</translation>
    </message>
    <message>
        <source>{name} has left.</source>
        <translation>{name} ist gegangen.</translation>
    </message>
    <message>
        <source>{name} has left the game. It is yours to keep or finish.</source>
        <translation>{name} hat die Partie verlassen. Du kannst sie behalten oder zu Ende spielen.</translation>
    </message>
    <message>
        <source>{name} ran out of time by this computer&apos;s clock. Their app did not agree, so you are no longer connected.</source>
        <translation>{name} hat nach der Uhr dieses Computers die Zeit überschritten. Die andere App sah das anders, darum seid ihr nicht mehr verbunden.</translation>
    </message>
    <message>
        <source>{name} has ended the game, as their computer counted your time as run out. Here it is yours to keep or finish.</source>
        <translation>{name} hat die Partie beendet, weil deine Zeit auf dem anderen Computer abgelaufen war. Hier kannst du sie behalten oder zu Ende spielen.</translation>
    </message>
    <message>
        <source>&amp;Invite…</source>
        <translation>&amp;Einladen…</translation>
    </message>
    <message>
        <source>&amp;Show the Invitation…</source>
        <translation>Einladung &amp;zeigen…</translation>
    </message>
    <message>
        <source>Make a new invitation?</source>
        <translation>Neue Einladung erstellen?</translation>
    </message>
    <message>
        <source>The game waits until your friend has joined again with it.</source>
        <translation>Die Partie wartet, bis dein Freund damit wieder beigetreten ist.</translation>
    </message>
    <message>
        <source>The game waits until {name} has joined again with it.</source>
        <translation>Die Partie wartet, bis {name} damit wieder beigetreten ist.</translation>
    </message>
    <message>
        <source>&amp;New Invitation</source>
        <translation>&amp;Neue Einladung</translation>
    </message>
    <message>
        <source>That answer was not played.</source>
        <translation>Diese Antwort wurde nicht gespielt.</translation>
    </message>
    <message>
        <source>This game is already over.</source>
        <translation>Diese Partie ist schon zu Ende.</translation>
    </message>
    <message>
        <source>It is your turn. Make your move on the board, and send it first.</source>
        <translation>Du bist dran. Mach erst deinen Zug auf dem Brett und sende ihn.</translation>
    </message>
    <message>
        <source>It must wait, as My Games cannot be read. {reason}</source>
        <translation>Sie muss warten, denn „Meine Partien“ lässt sich nicht lesen. {reason}</translation>
    </message>
    <message>
        <source>The answer is {move}.</source>
        <translation>Die Antwort ist {move}.</translation>
    </message>
    <message>
        <source>That message has nothing new. It is your own, or an earlier one.</source>
        <translation>Diese Nachricht enthält nichts Neues. Es ist deine eigene oder eine ältere.</translation>
    </message>
    <message>
        <source>&amp;Join…</source>
        <translation>&amp;Beitreten…</translation>
    </message>
    <message>
        <source>Paste answer</source>
        <translation>Antwort einfügen</translation>
    </message>
    <message>
        <source>Copy the message, and paste it into a chat or a mail to {name}.</source>
        <translation>Kopiere die Nachricht und schick sie per Chat oder E-Mail an {name}.</translation>
    </message>
    <message>
        <source>Copy the message, and paste it into a chat or a mail to your friend.</source>
        <translation>Kopiere die Nachricht und schick sie per Chat oder E-Mail an deinen Freund.</translation>
    </message>
    <message>
        <source>Copy to send</source>
        <translation>Zum Senden kopieren</translation>
    </message>
    <message>
        <source>Now send it</source>
        <translation>Jetzt senden</translation>
    </message>
    <message>
        <source>Send what you copied. When {name} answers, paste that here.</source>
        <translation>Sende, was du kopiert hast. Wenn {name} antwortet, füge die Antwort hier ein.</translation>
    </message>
    <message>
        <source>Send what you copied. When your friend answers, paste that here.</source>
        <translation>Sende, was du kopiert hast. Wenn dein Freund antwortet, füge die Antwort hier ein.</translation>
    </message>
    <message>
        <source>Copy again</source>
        <translation>Erneut kopieren</translation>
    </message>
    <message>
        <source>By message</source>
        <translation>Per Nachricht</translation>
    </message>
    <message>
        <source>Make your move, and then send it to {name}.</source>
        <translation>Mach deinen Zug und sende ihn dann an {name}.</translation>
    </message>
    <message>
        <source>Make your move, and then send it to your friend.</source>
        <translation>Mach deinen Zug und sende ihn dann an deinen Freund.</translation>
    </message>
    <message>
        <source>I play {side}</source>
        <translation>Ich spiele {side}</translation>
    </message>
    <message>
        <source>This game is played by message. The other side&apos;s moves come from your friend.</source>
        <translation>Diese Partie läuft per Nachricht. Die Züge der anderen Seite schickt dir dein Freund.</translation>
    </message>
    <message>
        <source>Which side is yours?</source>
        <translation>Welche Seite spielst du?</translation>
    </message>
    <message>
        <source>Your game has: {moves}.</source>
        <translation>In deiner Partie steht: {moves}.</translation>
    </message>
    <message>
        <source>The message has: {moves}.</source>
        <translation>In der Nachricht steht: {moves}.</translation>
    </message>
    <message>
        <source>Your game is over, and its result stays.</source>
        <translation>Deine Partie ist zu Ende, und ihr Ergebnis bleibt.</translation>
    </message>
    <message>
        <source>Use the Message</source>
        <translation>Nachricht übernehmen</translation>
    </message>
    <message>
        <source>Keep as a Variation</source>
        <translation>Als Variante behalten</translation>
    </message>
    <message>
        <source>This message makes a move for you.</source>
        <translation>Diese Nachricht macht einen Zug für dich.</translation>
    </message>
    <message>
        <source>This message ends the game for you.</source>
        <translation>Diese Nachricht beendet die Partie für dich.</translation>
    </message>
    <message>
        <source>This message does not follow from your game.</source>
        <translation>Diese Nachricht schließt nicht an deine Partie an.</translation>
    </message>
    <message>
        <source>Is {move} your friend&apos;s move?</source>
        <translation>Ist {move} der Zug deines Freundes?</translation>
    </message>
    <message>
        <source>The text says: “{line}”</source>
        <translation>Im Text steht: „{line}“</translation>
    </message>
    <message>
        <source>&amp;Play It</source>
        <translation>Zug &amp;spielen</translation>
    </message>
    <message>
        <source>It does not fit your game with {name}.</source>
        <translation>Das passt nicht zu deiner Partie mit {name}.</translation>
    </message>
    <message>
        <source>It does not fit your game with your friend.</source>
        <translation>Das passt nicht zur Partie mit deinem Freund.</translation>
    </message>
    <message>
        <source>Play It Against {name}</source>
        <translation>Gegen {name} spielen</translation>
    </message>
    <message>
        <source>Play It Against Your Friend</source>
        <translation>Gegen deinen Freund spielen</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Partie {number}</translation>
    </message>
    <message>
        <source>{label}: {text}</source>
        <extracomment>Any label, and what is said of it.</extracomment>
        <translation>{label}: {text}</translation>
    </message>
    <message>
        <source>Begin a New Game</source>
        <translation>Neue Partie beginnen</translation>
    </message>
    <message>
        <source>Is this move a friend&apos;s answer?</source>
        <translation>Ist dieser Zug die Antwort eines Freundes?</translation>
    </message>
    <message>
        <source>Your game with your friend waits for its first move.</source>
        <translation>Die Partie mit deinem Freund wartet auf den ersten Zug.</translation>
    </message>
    <message>
        <source>Your game with your friend waits after {move}.</source>
        <translation>Die Partie mit deinem Freund wartet auf den Zug nach {move}.</translation>
    </message>
    <message>
        <source>Your game with {name} waits for its first move.</source>
        <translation>Deine Partie mit {name} wartet auf den ersten Zug.</translation>
    </message>
    <message>
        <source>Your game with {name} waits after {move}.</source>
        <translation>Deine Partie mit {name} wartet auf den Zug nach {move}.</translation>
    </message>
    <message numerus="yes">
        <source>{moves} and %n more</source>
        <translation>
            <numerusform>{moves} und %n weiterer</numerusform>
            <numerusform>{moves} und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>It says that you have agreed to a draw.</source>
        <translation>Darin steht, dass ihr euch auf Remis geeinigt habt.</translation>
    </message>
    <message>
        <source>It says that the game ended early, as a loss for {side}.</source>
        <translation>Darin steht, dass die Partie vorzeitig endete und die Seite „{side}“ verloren hat.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>E&amp;infügen</translation>
    </message>
    <message>
        <source>E&amp;xit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>&amp;Teilen…</translation>
    </message>
    <message>
        <source>Pr&amp;int…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Copy Game</source>
        <translation>Partie kopieren</translation>
    </message>
    <message>
        <source>Copy Position</source>
        <translation>Stellung kopieren</translation>
    </message>
    <message>
        <source>Open Game</source>
        <translation>Partie öffnen</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>The text could not be read as a game.</source>
        <translation>Der Text ließ sich nicht als Partie lesen.</translation>
    </message>
    <message>
        <source>“{name}” could not be opened.</source>
        <translation>„{name}“ konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>No move and no game could be read in that text.</source>
        <translation>In diesem Text war weder ein Zug noch eine Partie zu erkennen.</translation>
    </message>
    <message>
        <source>“{name}” holds several games.</source>
        <translation>„{name}“ enthält mehrere Partien.</translation>
    </message>
    <message>
        <source>Do you want to import them into My Games?</source>
        <translation>Möchtest du sie in „Meine Partien“ importieren?</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>No recent games</source>
        <translation>Noch keine Partien geöffnet</translation>
    </message>
    <message>
        <source>“{name}” could not be imported.</source>
        <translation>„{name}“ konnte nicht importiert werden.</translation>
    </message>
    <message>
        <source>Importing games…</source>
        <translation>Partien werden importiert…</translation>
    </message>
    <message>
        <source>Waiting for My Games. {reason}</source>
        <translation>Warten auf „Meine Partien“. {reason}</translation>
    </message>
    <message>
        <source>The game at line {line}: {notice}</source>
        <translation>Partie in Zeile {line}: {notice}</translation>
    </message>
    <message numerus="yes">
        <source>Already in My Games: %n. Any new notes were added.</source>
        <translation>
            <numerusform>Schon in „Meine Partien“: %n. Falls es neue Notizen gab, wurden sie ergänzt.</numerusform>
            <numerusform>Schon in „Meine Partien“: %n. Falls es neue Notizen gab, wurden sie ergänzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Listed in the other game: %n.</source>
        <translation>
            <numerusform>Beim anderen Spiel eingetragen: %n.</numerusform>
            <numerusform>Beim anderen Spiel eingetragen: %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>The import stopped before line {line}. {cause}</source>
        <translation>Der Import brach vor Zeile {line} ab. {cause}</translation>
    </message>
    <message numerus="yes">
        <source>Could not be read: %n.</source>
        <translation>
            <numerusform>Nicht lesbar: %n.</numerusform>
            <numerusform>Nicht lesbar: %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game imported.</source>
        <comment>%n games imported.</comment>
        <translation>
            <numerusform>%n Partie importiert.</numerusform>
            <numerusform>%n Partien importiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>My Games</source>
        <translation>Meine Partien</translation>
    </message>
    <message>
        <source>Your Results</source>
        <translation>Deine Ergebnisse</translation>
    </message>
    <message>
        <source>It has been deleted from My Games.</source>
        <translation>Sie wurde aus „Meine Partien“ gelöscht.</translation>
    </message>
    <message>
        <source>That game could not be opened.</source>
        <translation>Diese Partie konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Import Games</source>
        <translation>Partien importieren</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>a file&apos;s name</comment>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Export</source>
        <comment>a dialog&apos;s title</comment>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>My Games cannot be used just now.</source>
        <translation>„Meine Partien“ ist gerade nicht verfügbar.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>The printer did not take it. You can save it as a PDF instead.</source>
        <translation>Der Drucker hat den Auftrag nicht angenommen. Du kannst stattdessen ein PDF speichern.</translation>
    </message>
    <message>
        <source>It could not be printed.</source>
        <translation>Das Drucken hat nicht geklappt.</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>one move back</comment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <comment>one move on</comment>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Move: {text}▏ Enter plays it.</source>
        <translation>Zug: {text}▏ Enter spielt ihn.</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>Die Partie ist schon zu Ende.</translation>
    </message>
    <message>
        <source>You cannot move now.</source>
        <translation>Du kannst gerade nicht ziehen.</translation>
    </message>
    <message>
        <source>Offer a &amp;Draw</source>
        <translation>Remis an&amp;bieten</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>button: offer a draw</comment>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Resi&amp;gn…</source>
        <translation>Auf&amp;geben…</translation>
    </message>
    <message>
        <source>Resign</source>
        <comment>a narrow button</comment>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>{name} resigns</source>
        <translation>{name} gibt auf</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>It ends as a loss, and is kept in My Games to review.</source>
        <translation>Sie zählt als Niederlage und bleibt zur Analyse in „Meine Partien“.</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>Diese Partie aufgeben?</translation>
    </message>
    <message>
        <source>Do {first} and {second} both agree?</source>
        <translation>Sind {first} und {second} einverstanden?</translation>
    </message>
    <message>
        <source>Ask your friend in a chat or a mail first. Have they said yes?</source>
        <translation>Frag erst deinen Freund per Chat oder E-Mail. Hast du schon ein Ja?</translation>
    </message>
    <message>
        <source>End this game in a draw?</source>
        <translation>Diese Partie remis beenden?</translation>
    </message>
    <message>
        <source>&amp;Agree</source>
        <translation>&amp;Einverstanden</translation>
    </message>
    <message>
        <source>The computer plays on. It takes only a draw that it can prove.</source>
        <translation>Der Computer spielt weiter. Er nimmt nur ein Remis an, das er beweisen kann.</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>button: stop exploring</comment>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Try moves for both sides. The game waits.</source>
        <translation>Zieh für beide Seiten. Die Partie wartet.</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>the result of a game</comment>
        <translation>Remis</translation>
    </message>
    <message>
        <source>After {move}</source>
        <extracomment>{move} is such as &quot;7. X 234&quot;.</extracomment>
        <translation>Nach {move}</translation>
    </message>
    <message>
        <source>Latest</source>
        <comment>button: go to the latest move</comment>
        <translation>Letzter Zug</translation>
    </message>
    <message>
        <source>In the game: {status}</source>
        <extracomment>{status} is a heading, such as &quot;X to move&quot;.</extracomment>
        <translation>In der Partie: {status}</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>The clocks are stopped.</source>
        <translation>Die Uhren sind angehalten.</translation>
    </message>
    <message>
        <source>Your turn, as {side}</source>
        <translation>Du bist dran ({side})</translation>
    </message>
    <message>
        <source>{name} to move, as {side}</source>
        <translation>{name} ist dran ({side})</translation>
    </message>
    <message>
        <source>{level} could not move</source>
        <translation>{level} konnte nicht ziehen</translation>
    </message>
    <message>
        <source>{level} is thinking…</source>
        <extracomment>{level} is such as &quot;Level 3&quot;, or a friend&apos;s name.</extracomment>
        <translation>{level} überlegt…</translation>
    </message>
    <message>
        <source>Then it is for {name} to move, as {side}.</source>
        <translation>Dann ist {name} dran ({side}).</translation>
    </message>
    <message>
        <source>Then it is for your friend to move, as {side}.</source>
        <translation>Dann ist dein Freund dran ({side}).</translation>
    </message>
    <message>
        <source>Paste the answer when it comes.</source>
        <translation>Füge die Antwort ein, sobald sie da ist.</translation>
    </message>
    <message>
        <source>{level} has found a sure win.</source>
        <translation>{level} hat einen sicheren Sieg gefunden.</translation>
    </message>
    <message>
        <source>Now send it, so that your friend sees how it ended.</source>
        <translation>Sende jetzt die Nachricht, damit dein Freund das Ende sieht.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Du hast aufgegeben.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Deine Zeit ist abgelaufen.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>Ein Zug</translation>
    </message>
    <message>
        <source>Speed: {speed}</source>
        <translation>Tempo: {speed}</translation>
    </message>
    <message>
        <source>Computer against computer</source>
        <translation>Computer gegen Computer</translation>
    </message>
    <message>
        <source>Promote Variation</source>
        <translation>Variante aufwerten</translation>
    </message>
    <message>
        <source>Delete Moves</source>
        <translation>Züge löschen</translation>
    </message>
    <message>
        <source>First Position</source>
        <translation>Erste Stellung</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Einen Zug zurück</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Einen Zug vor</translation>
    </message>
    <message>
        <source>Last Position</source>
        <translation>Letzte Stellung</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>Zurück zur Partie</translation>
    </message>
    <message>
        <source>Take back what your friend may have seen?</source>
        <translation>Zurücknehmen, was dein Freund vielleicht schon gesehen hat?</translation>
    </message>
    <message>
        <source>If you then play differently, your friend is asked to accept the change.</source>
        <translation>Wenn du dann anders spielst, wird dein Freund gebeten, der Änderung zuzustimmen.</translation>
    </message>
    <message>
        <source>&amp;Take Back</source>
        <translation>&amp;Zurücknehmen</translation>
    </message>
    <message>
        <source>Ask to Ta&amp;ke Back</source>
        <translation>&amp;Um Rücknahme bitten</translation>
    </message>
    <message>
        <source>&amp;Undo {edit}</source>
        <extracomment>{edit} is &quot;Promote Variation&quot; or &quot;Delete Moves&quot;.</extracomment>
        <translation>&amp;Rückgängig: {edit}</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Redo {edit}</source>
        <translation>&amp;Wiederholen: {edit}</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>Ab &amp;hier spielen</translation>
    </message>
    <message>
        <source>P&amp;revious Variation</source>
        <translation>&amp;Vorherige Variante</translation>
    </message>
    <message>
        <source>&amp;Next Variation</source>
        <translation>&amp;Nächste Variante</translation>
    </message>
    <message>
        <source>&amp;Promote Variation</source>
        <translation>Variante &amp;aufwerten</translation>
    </message>
    <message>
        <source>&amp;Delete from Here</source>
        <translation>Ab hier &amp;löschen</translation>
    </message>
    <message>
        <source>Show Moves &amp;Taken Back</source>
        <translation>&amp;Zurückgenommene Züge zeigen</translation>
    </message>
    <message>
        <source>Comments and Variations</source>
        <translation>Kommentare und Varianten</translation>
    </message>
    <message>
        <source>The moves are deleted. Undo brings them back.</source>
        <translation>Die Züge sind gelöscht. Mit „Zurück“ sind sie wieder da.</translation>
    </message>
    <message>
        <source>&amp;Comment</source>
        <comment>write about a move</comment>
        <translation>&amp;Kommentieren</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no mark on a move</comment>
        <translation>Kein Zeichen</translation>
    </message>
    <message>
        <source>{title} ({mark})</source>
        <translation>{title} ({mark})</translation>
    </message>
    <message>
        <source>&amp;Mark</source>
        <comment>menu: give a move ! or ?</comment>
        <translation>&amp;Bewerten</translation>
    </message>
    <message>
        <source>Each click changes a cell: {first}, {second}, empty.</source>
        <translation>Jeder Klick ändert ein Feld: {first}, {second}, leer.</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Stellung aufbauen</translation>
    </message>
    <message>
        <source>Clear</source>
        <comment>button: empty the board</comment>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>The game would be over. {reason}</source>
        <translation>Die Partie wäre zu Ende. {reason}</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>Not playable yet</source>
        <translation>Noch nicht spielbar</translation>
    </message>
    <message>
        <source>Switch turn</source>
        <translation>Zugrecht wechseln</translation>
    </message>
    <message>
        <source>Ready</source>
        <comment>the position can be played</comment>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Neu…</translation>
    </message>
    <message>
        <source>&amp;Set Up a Position</source>
        <translation>&amp;Stellung aufbauen</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>Re&amp;vanche</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Noch mal spielen</translation>
    </message>
    <message>
        <source>{number}  {title} — {about}</source>
        <translation>{number}  {title} — {about}</translation>
    </message>
    <message>
        <source>&amp;Automatic — now {level}</source>
        <translation>&amp;Automatisch — zurzeit {level}</translation>
    </message>
    <message>
        <source>Let {level} play {side}</source>
        <extracomment>{level} is such as &quot;Level 3&quot;, and {side} is X, O, Fox or Geese.</extracomment>
        <translation>{level} als {side} spielen lassen</translation>
    </message>
    <message>
        <source>Two people are playing this game.</source>
        <translation>Diese Partie spielen zwei Personen.</translation>
    </message>
    <message>
        <source>Your next opponent: {level}.</source>
        <translation>Dein nächster Gegner: {level}.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>&amp;Names…</source>
        <translation>&amp;Namen…</translation>
    </message>
    <message>
        <source>Automatic level</source>
        <translation>Automatische Stufe</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Player 1</source>
        <extracomment>Word these two just as &quot;Player {number}&quot;.</extracomment>
        <translation>Spieler 1</translation>
    </message>
    <message>
        <source>Playing {side}, {level} cannot be beaten.</source>
        <translation>Als {side} ist {level} unschlagbar.</translation>
    </message>
    <message>
        <source>Play {side} yourself</source>
        <translation>Selbst als {side} spielen</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;One Move</source>
        <translation>&amp;Ein Zug</translation>
    </message>
    <message>
        <source>Sp&amp;eed</source>
        <translation>&amp;Tempo</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du hast gewonnen!</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>{name} gewinnt</translation>
    </message>
    <message>
        <source>★ Your first win against {level} as {side}</source>
        <translation>★ Dein erster Sieg als {side} gegen {level}</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>button</comment>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal spielen</translation>
    </message>
    <message>
        <source>Play {level}</source>
        <extracomment>Button: play against a level, such as &quot;Level 3&quot;.</extracomment>
        <translation>Gegen {level} spielen</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Partie analysieren</translation>
    </message>
    <message>
        <source>Only whole games at one level, with no coach or undo, are rated.</source>
        <translation>Gewertet werden nur ganze Partien auf einer Stufe, ohne Trainer und Rücknahme.</translation>
    </message>
    <message>
        <source>After this game, your rating as {side} was {rating}.</source>
        <translation>Nach dieser Partie lag deine Wertung als {side} bei {rating}.</translation>
    </message>
    <message>
        <source>Your first rating as {side} is {rating}.</source>
        <translation>Deine erste Wertung als {side}: {rating}.</translation>
    </message>
    <message>
        <source>Your rating as {side} is {rating} ({gain}).</source>
        <extracomment>{gain} is such as +12.</extracomment>
        <translation>Deine Wertung als {side}: {rating} ({gain}).</translation>
    </message>
    <message>
        <source>Play as {name}</source>
        <translation>Als {name} spielen</translation>
    </message>
    <message>
        <source>&amp;Add a Profile…</source>
        <translation>Profil &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Change My &amp;Name or Picture…</source>
        <translation>&amp;Name oder Bild ändern…</translation>
    </message>
    <message>
        <source>&amp;Remove {name}</source>
        <translation>{name} &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;Bring Back</source>
        <translation>&amp;Zurückholen</translation>
    </message>
    <message>
        <source>Add a Profile</source>
        <translation>Profil hinzufügen</translation>
    </message>
    <message>
        <source>The games from before belong to {name}.</source>
        <translation>Die bisherigen Partien gehören zum Profil „{name}“.</translation>
    </message>
    <message>
        <source>Change that name</source>
        <translation>Namen ändern</translation>
    </message>
    <message>
        <source>Name and Picture</source>
        <translation>Name und Bild</translation>
    </message>
    <message>
        <source>{name} is removed, and can be brought back.</source>
        <translation>Das Profil „{name}“ ist entfernt und lässt sich zurückholen.</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>button: bring a profile back</comment>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>The profile could not be changed.</source>
        <translation>Das Profil konnte nicht geändert werden.</translation>
    </message>
    <message>
        <source>Either way it stays in My Games, where you can go on with it.</source>
        <translation>Sie bleibt so oder so in „Meine Partien“. Dort kannst du sie weiterspielen.</translation>
    </message>
    <message>
        <source>Either way it stays in My Games.</source>
        <translation>Sie bleibt so oder so in „Meine Partien“.</translation>
    </message>
    <message>
        <source>It is over 1 MB, so it could not be opened again. Shorten its comments.</source>
        <translation>Sie ist größer als 1 MB und ließe sich nicht wieder öffnen. Kürze die Kommentare.</translation>
    </message>
    <message>
        <source>This game is too large to save.</source>
        <translation>Diese Partie ist zu groß zum Speichern.</translation>
    </message>
    <message>
        <source>Save Game</source>
        <translation>Partie speichern</translation>
    </message>
    <message>
        <source>“{name}” could not be saved.</source>
        <translation>„{name}“ konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>{reason}. Your game is still here, and no file was changed.</source>
        <translation>{reason}. Deine Partie ist noch da, und keine Datei wurde geändert.</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>Gespeichert als {name}.</translation>
    </message>
    <message>
        <source>Another game ends this one for you both. Its moves are kept in My Games.</source>
        <translation>Eine andere Partie beendet diese für euch beide. Die Züge bleiben in „Meine Partien“.</translation>
    </message>
    <message>
        <source>The game could not be put in My Games.</source>
        <translation>Die Partie konnte nicht in „Meine Partien“ abgelegt werden.</translation>
    </message>
    <message>
        <source>{reason} If you go on, it is lost.</source>
        <translation>{reason} Wenn du fortfährst, geht die Partie verloren.</translation>
    </message>
    <message>
        <source>&amp;Go On</source>
        <translation>&amp;Fortfahren</translation>
    </message>
    <message>
        <source>Either way, My Games has it with all your changes.</source>
        <translation>Sie steht so oder so mit all deinen Änderungen in „Meine Partien“.</translation>
    </message>
    <message>
        <source>It could not be put in My Games, so otherwise it is lost.</source>
        <translation>Sonst geht sie verloren, denn sie ließ sich nicht in „Meine Partien“ ablegen.</translation>
    </message>
    <message>
        <source>If you don&apos;t, your changes to it will be lost.</source>
        <translation>Sonst gehen deine Änderungen verloren.</translation>
    </message>
    <message>
        <source>It has hardly begun, so it does not go into My Games.</source>
        <translation>Sie hat kaum begonnen und kommt darum nicht in „Meine Partien“.</translation>
    </message>
    <message>
        <source>“{name}” has been changed or deleted since.</source>
        <translation>„{name}“ wurde inzwischen geändert oder gelöscht.</translation>
    </message>
    <message>
        <source>My Games no longer has it as it stands.</source>
        <translation>In „Meine Partien“ gibt es sie so nicht mehr.</translation>
    </message>
    <message>
        <source>Saving one game there would lose them. Choose another name.</source>
        <translation>Sie gingen verloren, wenn du dort eine Partie speicherst. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>“{name}” has been changed since you opened or saved it.</source>
        <translation>„{name}“ wurde geändert, seit du die Datei geöffnet oder gespeichert hast.</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>Qubic and Fox and Geese {date}.zip</source>
        <extracomment>A file&apos;s name. Keep &quot;.zip&quot;.</extracomment>
        <translation>Qubic und Fuchs und Gänse {date}.zip</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Sicherung</translation>
    </message>
    <message>
        <source>The backup could not be made.</source>
        <translation>Die Sicherung konnte nicht erstellt werden.</translation>
    </message>
    <message>
        <source>Everything is in “{name}”.</source>
        <translation>Alles ist in „{name}“ gesichert.</translation>
    </message>
    <message>
        <source>Backups ({patterns})</source>
        <translation>Sicherungen ({patterns})</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>“{name}” could not be restored.</source>
        <translation>„{name}“ konnte nicht wiederhergestellt werden.</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>Die Sicherung ist wiederhergestellt.</translation>
    </message>
    <message>
        <source>Everything in it was here already.</source>
        <translation>Alles darin war schon vorhanden.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Einen Moment…</translation>
    </message>
    <message numerus="yes">
        <source>%n game in My Games</source>
        <comment>%n games in My Games</comment>
        <translation>
            <numerusform>%n Partie in „Meine Partien“</numerusform>
            <numerusform>%n Partien in „Meine Partien“</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game in progress</source>
        <comment>%n games in progress</comment>
        <translation>
            <numerusform>%n laufende Partie</numerusform>
            <numerusform>%n laufende Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Alle Lektionen</translation>
    </message>
    <message>
        <source>You play {side}.</source>
        <translation>Deine Seite: {side}.</translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <translation>Schritt {step} von {steps}</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Diesmal nicht</translation>
    </message>
    <message>
        <source>Do the step that you skipped</source>
        <translation>Ausgelassenen Schritt nachholen</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>Gut gemacht</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Good. Go on</source>
        <translation>Gut. Weiter so</translation>
    </message>
    <message>
        <source>That was {move}.</source>
        <translation>Das war {move}.</translation>
    </message>
    <message>
        <source>Not quite: try the star</source>
        <translation>Nicht ganz: Folge dem Stern</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Nicht ganz</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Beat level {number}</source>
        <translation>Besiege Stufe {number}</translation>
    </message>
    <message>
        <source>A win with no hint and no undo counts for the course.</source>
        <translation>Ein Sieg ohne Tipp und Rücknahme zählt für den Kurs.</translation>
    </message>
    <message>
        <source>That counts for the course.</source>
        <translation>Das zählt für den Kurs.</translation>
    </message>
    <message>
        <source>The course will wait for you.</source>
        <translation>Der Kurs wartet auf dich.</translation>
    </message>
    <message>
        <source>Back to the course</source>
        <translation>Zurück zum Kurs</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>{done} of {count}</source>
        <translation>{done} von {count}</translation>
    </message>
    <message>
        <source>{number}. {title}</source>
        <translation>{number}. {title}</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weitermachen</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>button: begin the course</comment>
        <translation>Los geht’s</translation>
    </message>
    <message>
        <source>Learn {game}</source>
        <translation>{game} lernen</translation>
    </message>
    <message>
        <source>{done} of {count} done</source>
        <translation>{done} von {count} geschafft</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>Als Nächstes</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>A game as {side}, with no help</source>
        <translation>Eine Partie als {side}, ohne Hilfe</translation>
    </message>
    <message>
        <source>✓ Done</source>
        <translation>✓ Geschafft</translation>
    </message>
    <message numerus="yes">
        <source>Daily practice (%n)</source>
        <translation>
            <numerusform>Tagestraining (%n)</numerusform>
            <numerusform>Tagestraining (%n)</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily practice</source>
        <translation>Tagestraining</translation>
    </message>
    <message>
        <source>{number} of {count} today</source>
        <translation>Heute: {number} von {count}</translation>
    </message>
    <message numerus="yes">
        <source>%n to do today</source>
        <translation>
            <numerusform>Heute noch %n</numerusform>
            <numerusform>Heute noch %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Look through your games</source>
        <translation>Deine Partien durchsehen</translation>
    </message>
    <message>
        <source>✓ Done for today</source>
        <translation>✓ Für heute geschafft</translation>
    </message>
    <message>
        <source>Nothing for today</source>
        <translation>Heute steht nichts an</translation>
    </message>
    <message>
        <source>In your game you played {move}.</source>
        <translation>In deiner Partie hast du {move} gespielt.</translation>
    </message>
    <message>
        <source>Find a defence</source>
        <translation>Finde eine Verteidigung</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Deine Partien werden durchgesehen…</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Alle Rätsel</translation>
    </message>
    <message>
        <source>Nothing to practise today</source>
        <translation>Heute gibt es nichts zu üben</translation>
    </message>
    <message>
        <source>Try them now</source>
        <translation>Jetzt versuchen</translation>
    </message>
    <message>
        <source>Come back tomorrow. What you skipped will wait for you.</source>
        <translation>Komm morgen wieder. Was du ausgelassen hast, wartet auf dich.</translation>
    </message>
    <message>
        <source>That is all for now</source>
        <translation>Das war’s fürs Erste</translation>
    </message>
    <message>
        <source>Look through more games</source>
        <translation>Mehr Partien durchsehen</translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>Für heute geschafft</translation>
    </message>
    <message>
        <source>Come back tomorrow.</source>
        <translation>Komm morgen wieder.</translation>
    </message>
    <message numerus="yes">
        <source>Come back in %n day.</source>
        <comment>Come back in %n days.</comment>
        <translation>
            <numerusform>Komm in %n Tag wieder.</numerusform>
            <numerusform>Komm in %n Tagen wieder.</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish a game against the computer, and your mistakes in it come back here.</source>
        <translation>Spiele eine Partie gegen den Computer zu Ende. Dann kannst du hier aus deinen Fehlern lernen.</translation>
    </message>
    <message>
        <source>The coach has looked through your games, and has no puzzle for you.</source>
        <translation>Der Trainer hat deine Partien durchgesehen und kein Rätsel für dich gefunden.</translation>
    </message>
    <message>
        <source>Finish the lesson “{title}”, and practise it here.</source>
        <translation>Schließ die Lektion „{title}“ ab und übe sie dann hier.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Dieser Zug ist es nicht</translation>
    </message>
    <message numerus="yes">
        <source>{theme} in %n move</source>
        <comment>{theme} in %n moves</comment>
        <extracomment>{theme} is a heading, such as &quot;Chain of threats&quot; or &quot;Break through&quot;.</extracomment>
        <translation>
            <numerusform>{theme} (%n Zug)</numerusform>
            <numerusform>{theme} (%n Züge)</numerusform>
        </translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>Die Lösung</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Wird gelöst…</translation>
    </message>
    <message>
        <source>{step} of {steps}: {kind}</source>
        <translation>{step} von {steps}: {kind}</translation>
    </message>
    <message>
        <source>That holds off the attack.</source>
        <translation>Das wehrt den Angriff ab.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Puzzle of the day, {day}</source>
        <translation>Rätsel des Tages, {day}</translation>
    </message>
    <message>
        <source>Solve again</source>
        <translation>Noch mal lösen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weitermachen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Los geht’s</translation>
    </message>
    <message>
        <source>Back to the set</source>
        <translation>Zur Sammlung</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nächstes Rätsel</translation>
    </message>
    <message>
        <source>Whole set</source>
        <translation>Ganze Sammlung</translation>
    </message>
    <message>
        <source>{task}

“{note}”</source>
        <translation>{task}

„{note}“</translation>
    </message>
    <message>
        <source>{solved} of {count} solved · Streak {streak}</source>
        <translation>{solved} von {count} gelöst · Serie {streak}</translation>
    </message>
    <message>
        <source>With a hint, it does not count for your rating.</source>
        <translation>Mit Tipp zählt es nicht für deine Wertung.</translation>
    </message>
    <message>
        <source>Your puzzle rating is {rating} ({gain}).</source>
        <translation>Deine Rätselwertung: {rating} ({gain}).</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <comment>a QDate format</comment>
        <translation>d. MMMM</translation>
    </message>
    <message>
        <source>{solved} of {count} solved · Rating {rating} · Streak {streak}</source>
        <translation>{solved} von {count} gelöst · Wertung {rating} · Serie {streak}</translation>
    </message>
    <message>
        <source>✓ Solved</source>
        <translation>✓ Gelöst</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>Rätsel des Tages</translation>
    </message>
    <message>
        <source>{solved} of {count} solved</source>
        <translation>{solved} von {count} gelöst</translation>
    </message>
    <message>
        <source>{note} · Hard for now</source>
        <translation>{note} · Noch schwer</translation>
    </message>
    <message>
        <source>Daily Practice</source>
        <translation>Tagestraining</translation>
    </message>
    <message>
        <source>New to {game}? Learn it in two minutes, or just play.</source>
        <translation>Neu bei {game}? Lerne es in zwei Minuten oder spiel einfach los.</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>Lektion starten</translation>
    </message>
    <message>
        <source>Back to the puzzle</source>
        <translation>Zurück zum Rätsel</translation>
    </message>
    <message>
        <source>Puzzle of the Day</source>
        <translation>Rätsel des Tages</translation>
    </message>
    <message>
        <source>Save as a Pu&amp;zzle…</source>
        <translation>Als &amp;Rätsel speichern…</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>the page with the game</comment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>&amp;Reset Angle</source>
        <translation>&amp;Blickwinkel zurücksetzen</translation>
    </message>
    <message>
        <source>Turn the Board &amp;Round</source>
        <translation>Brett &amp;umdrehen</translation>
    </message>
    <message>
        <source>Side &amp;Panel</source>
        <translation>&amp;Seitenleiste</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation>&amp;Größere Schrift</translation>
    </message>
    <message>
        <source>&amp;Smaller Text</source>
        <translation>&amp;Kleinere Schrift</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regeln</translation>
    </message>
    <message>
        <source>Key to the &amp;Marks</source>
        <translation>&amp;Zeichenerklärung</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About {game}</source>
        <translation>Ü&amp;ber {game}</translation>
    </message>
    <message numerus="yes">
        <source>It still wins, but {move} is plainer, and wins within %n move.</source>
        <comment>It still wins, but {move} is plainer, and wins within %n moves.</comment>
        <translation>
            <numerusform>Das gewinnt auch, aber {move} ist einfacher und gewinnt in einem Zug.</numerusform>
            <numerusform>Das gewinnt auch, aber {move} ist einfacher und gewinnt in höchstens %n Zügen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It still wins, but {move} wins sooner, within %n move.</source>
        <comment>It still wins, but {move} wins sooner, within %n moves.</comment>
        <translation>
            <numerusform>Das gewinnt auch, aber {move} gewinnt schneller, in einem Zug.</numerusform>
            <numerusform>Das gewinnt auch, aber {move} gewinnt schneller, in höchstens %n Zügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game was lost already, but {move} lasts longer.</source>
        <translation>Die Partie war schon verloren, aber {move} hält länger durch.</translation>
    </message>
    <message>
        <source>{move} would have spoilt it.</source>
        <translation>{move} hätte das vereitelt.</translation>
    </message>
    <message>
        <source>The game was lost already.</source>
        <translation>Die Partie war schon verloren.</translation>
    </message>
    <message>
        <source>With best play, the game is now a draw.</source>
        <translation>Bei bestem Spiel endet die Partie jetzt remis.</translation>
    </message>
    <message>
        <source>The win may have slipped away. The chances now seem to be about {now}%.</source>
        <translation>Der Sieg ist vielleicht dahin. Die Chancen scheinen jetzt bei etwa {now}&#xa0;% zu liegen.</translation>
    </message>
    <message>
        <source>The chances seem to drop from about {before}% to about {now}%.</source>
        <translation>Die Chancen scheinen von etwa {before}&#xa0;% auf etwa {now}&#xa0;% zu sinken.</translation>
    </message>
    <message>
        <source>The win may have slipped away.</source>
        <translation>Der Sieg ist vielleicht dahin.</translation>
    </message>
    <message>
        <source>{move} looks better.</source>
        <translation>{move} sieht besser aus.</translation>
    </message>
    <message>
        <source>{move} would have kept the draw.</source>
        <translation>{move} hätte das Remis gehalten.</translation>
    </message>
    <message>
        <source>{move} would have stopped that.</source>
        <translation>{move} hätte das verhindert.</translation>
    </message>
    <message>
        <source>No sure win has been found.</source>
        <translation>Es wurde kein sicherer Sieg gefunden.</translation>
    </message>
    <message>
        <source>It is a draw.</source>
        <translation>Die Partie ist remis.</translation>
    </message>
    <message>
        <source>With best play, it is a draw.</source>
        <translation>Bei bestem Spiel endet die Partie remis.</translation>
    </message>
    <message>
        <source>Probably even: {ahead} wins about {more}% of such games, and {behind} about {less}%.</source>
        <extracomment>{ahead} and {behind} are the names of sides: X, O, Fox or Geese.</extracomment>
        <translation>Wohl ausgeglichen: Seite {ahead} gewinnt etwa {more}&#xa0;% solcher Partien, Seite {behind} etwa {less}&#xa0;%.</translation>
    </message>
    <message>
        <source>{ahead} seems ahead, and wins about {more}% of such games. {behind} wins about {less}%.</source>
        <translation>Seite {ahead} scheint vorn zu liegen und gewinnt etwa {more}&#xa0;% solcher Partien, Seite {behind} etwa {less}&#xa0;%.</translation>
    </message>
    <message>
        <source>about {number}%</source>
        <translation>etwa {number}&#xa0;%</translation>
    </message>
    <message>
        <source>Wins</source>
        <comment>verb: this move wins</comment>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Loses</source>
        <comment>verb: this move loses</comment>
        <translation>Verlust</translation>
    </message>
    <message numerus="yes">
        <source>Wins in %n</source>
        <extracomment>Said of a move, in a small space. %n counts moves.</extracomment>
        <translation>
            <numerusform>Sieg in %n</numerusform>
            <numerusform>Sieg in %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loses in %n</source>
        <translation>
            <numerusform>Verlust in %n</numerusform>
            <numerusform>Verlust in %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wins within %n</source>
        <translation>
            <numerusform>Sieg in max. %n</numerusform>
            <numerusform>Sieg in max. %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wins in ≤%n</source>
        <translation>
            <numerusform>Sieg in ≤%n</numerusform>
            <numerusform>Sieg in ≤%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loses within %n</source>
        <translation>
            <numerusform>Verlust in max. %n</numerusform>
            <numerusform>Verlust in max. %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loses in ≤%n</source>
        <translation>
            <numerusform>Verlust in ≤%n</numerusform>
            <numerusform>Verlust in ≤%n</numerusform>
        </translation>
    </message>
    <message>
        <source>Qubic&apos;s searches run interpreted, and so prove less in the same time. Install again with a C compiler to speed them up.</source>
        <translation>Die Suche von Qubic läuft interpretiert und beweist darum in derselben Zeit weniger. Installiere die App mit einem C-Compiler neu, dann geht es schneller.</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Zugriff verweigert</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>Die Datei existiert bereits</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>Ein-/Ausgabefehler</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>Das ist ein Ordner</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>Der Dateiname ist zu lang</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Auf dem Datenträger ist kein Platz mehr</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>Das ist kein Ordner</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>Der Vorgang ist nicht erlaubt</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Das Dateisystem ist schreibgeschützt</translation>
    </message>
    <message>
        <source>Line {line}, &quot;{text}&quot;: {reason}</source>
        <translation>Zeile {line}, „{text}“: {reason}</translation>
    </message>
    <message>
        <source>Fox and Geese</source>
        <translation>Fuchs und Gänse</translation>
    </message>
    <message>
        <source>Geese</source>
        <extracomment>The names of the sides fill {side}, as labels that are never declined.</extracomment>
        <translation>Gänse</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Write it as two squares with a dash: from-to.</source>
        <extracomment>Goes into a message to a friend. Add no example, which would be read as their move.</extracomment>
        <translation>Schreib den Zug als zwei Felder mit Bindestrich: von-nach.</translation>
    </message>
    <message>
        <source>Random</source>
        <comment>a level</comment>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Moves without any plan.</source>
        <translation>Zieht ohne jeden Plan.</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <translation>Neuling</translation>
    </message>
    <message>
        <source>Its geese drift apart, and its fox wanders.</source>
        <translation>Die Gänse laufen auseinander, der Fuchs streunt herum.</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Its geese keep a loose line; its fox heads down.</source>
        <translation>Die Gänse halten eine lockere Linie, der Fuchs strebt nach unten.</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Lehrling</translation>
    </message>
    <message>
        <source>Its geese stay together; its fox takes an open gap.</source>
        <translation>Die Gänse bleiben zusammen, der Fuchs nutzt offene Lücken.</translation>
    </message>
    <message>
        <source>Progressive</source>
        <comment>a level</comment>
        <translation>Eifrig</translation>
    </message>
    <message>
        <source>Its geese march by rote. Its fox, the Charger, runs at gaps.</source>
        <translation>Die Gänse marschieren stur. Der Fuchs („Stürmer“) rennt auf Lücken zu.</translation>
    </message>
    <message>
        <source>Steady</source>
        <comment>a level</comment>
        <translation>Solide</translation>
    </message>
    <message>
        <source>Its geese close a near gap. Its fox, the Creeper, hugs the sides.</source>
        <translation>Die Gänse schließen nahe Lücken. Der Fuchs („Schleicher“) bleibt am Rand.</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Geschickt</translation>
    </message>
    <message>
        <source>Its geese see three moves ahead. Its fox, the Lurker, hangs back.</source>
        <translation>Die Gänse sehen drei Züge voraus. Der Fuchs („Lauerer“) wartet ab.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Its geese seldom slip. Its fox, the Hunter, stalks the last goose.</source>
        <translation>Die Gänse irren selten. Der Fuchs („Jäger“) verfolgt die letzte Gans.</translation>
    </message>
    <message>
        <source>Perfect</source>
        <comment>a level</comment>
        <translation>Perfekt</translation>
    </message>
    <message>
        <source>Its geese cannot be beaten. Its fox, the Trickster, invites slips.</source>
        <translation>Die Gänse sind unschlagbar. Der Fuchs („Trickser“) verleitet zu Fehlern.</translation>
    </message>
    <message>
        <source>Break through</source>
        <translation>Durchbruch</translation>
    </message>
    <message>
        <source>Get the fox past the geese.</source>
        <translation>Bring den Fuchs an den Gänsen vorbei.</translation>
    </message>
    <message>
        <source>Hold the line</source>
        <translation>Linie halten</translation>
    </message>
    <message>
        <source>Keep the fox in for three moves.</source>
        <translation>Halte den Fuchs drei Züge lang auf.</translation>
    </message>
    <message>
        <source>Formations</source>
        <translation>Formationen</translation>
    </message>
    <message>
        <source>Know your formation, and keep the fox in for three moves.</source>
        <translation>Erkenne deine Formation und halte den Fuchs drei Züge lang auf.</translation>
    </message>
    <message>
        <source>There is no way through yet. Go where the geese may go wrong.</source>
        <translation>Noch gibt es kein Durchkommen. Geh dorthin, wo die Gänse Fehler machen könnten.</translation>
    </message>
    <message>
        <source>The geese can force a win. This is a guess at how to trick them.</source>
        <translation>Die Gänse können den Sieg erzwingen. Vielleicht lassen sie sich so austricksen.</translation>
    </message>
    <message>
        <source>The fox cannot be kept in any more. Hope that it misses its way.</source>
        <translation>Der Fuchs ist nicht mehr aufzuhalten. Hoffe, dass er den Weg verfehlt.</translation>
    </message>
    <message>
        <source>The fox can force a win. This move gives it the longest way to find.</source>
        <translation>Der Fuchs kann den Sieg erzwingen. Nach diesem Zug ist sein Weg am längsten.</translation>
    </message>
    <message>
        <source>You can win in one move. Find it.</source>
        <translation>Du kannst in einem Zug gewinnen. Finde ihn.</translation>
    </message>
    <message>
        <source>It wins at once.</source>
        <translation>Der Zug gewinnt sofort.</translation>
    </message>
    <message>
        <source>Right. The fox is kept in.</source>
        <translation>Richtig. Der Fuchs kommt nicht durch.</translation>
    </message>
    <message>
        <source>Right. You can win from here, whatever the geese do.</source>
        <translation>Richtig. Jetzt kannst du gewinnen, egal was die Gänse tun.</translation>
    </message>
    <message numerus="yes">
        <source>That lets the fox win within %n move.</source>
        <comment>That lets the fox win within %n moves.</comment>
        <translation>
            <numerusform>So kann der Fuchs in einem Zug gewinnen.</numerusform>
            <numerusform>So kann der Fuchs in höchstens %n Zügen gewinnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>That lets the geese keep you in.</source>
        <translation>So können die Gänse dich aufhalten.</translation>
    </message>
    <message numerus="yes">
        <source>It is the only way to win, and takes no more than %n move.</source>
        <comment>It is the only way to win, and takes no more than %n moves.</comment>
        <translation>
            <numerusform>Nur so gewinnst du, und zwar in einem Zug.</numerusform>
            <numerusform>Nur so gewinnst du, und zwar in höchstens %n Zügen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is the fastest way to win, and takes no more than %n move.</source>
        <comment>It is the fastest way to win, and takes no more than %n moves.</comment>
        <translation>
            <numerusform>So gewinnst du am schnellsten, in einem Zug.</numerusform>
            <numerusform>So gewinnst du am schnellsten, in höchstens %n Zügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is a way through. Look for the gap that no goose can close in time.</source>
        <translation>Es gibt einen Weg hindurch. Suche die Lücke, die keine Gans rechtzeitig schließen kann.</translation>
    </message>
    <message>
        <source>There is a way through. Think of this trap: {trap}.</source>
        <translation>Es gibt einen Weg hindurch. Denk an diese Falle: {trap}.</translation>
    </message>
    <message>
        <source>Only one move keeps the fox in. Find its way, and shut it.</source>
        <translation>Nur ein Zug hält den Fuchs auf. Finde seinen Weg und versperre ihn.</translation>
    </message>
    <message>
        <source>It is the only move that keeps the fox in.</source>
        <translation>Nur dieser Zug hält den Fuchs auf.</translation>
    </message>
    <message>
        <source>The fox is still shut in. Bring a goose up, and leave no gap behind it.</source>
        <translation>Der Fuchs kommt noch nicht durch. Rücke mit einer Gans vor und lass hinter ihr keine Lücke.</translation>
    </message>
    <message numerus="yes">
        <source>It keeps the fox in. You can trap it within %n move.</source>
        <comment>It keeps the fox in. You can trap it within %n moves.</comment>
        <translation>
            <numerusform>Der Zug hält den Fuchs auf. Du kannst ihn in einem Zug einsperren.</numerusform>
            <numerusform>Der Zug hält den Fuchs auf. Du kannst ihn in höchstens %n Zügen einsperren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your geese stand in the {name}. What comes next?</source>
        <extracomment>{name} is a formation&apos;s bare name, such as Wall.</extracomment>
        <translation>Deine Gänse stehen in der Formation „{name}“. Was kommt danach?</translation>
    </message>
    <message>
        <source>One step makes a formation: {name}.</source>
        <translation>Ein Schritt ergibt eine Formation: {name}.</translation>
    </message>
    <message>
        <source>A board has eight rows, each of eight squares.</source>
        <translation>Ein Brett hat acht Reihen mit je acht Feldern.</translation>
    </message>
    <message>
        <source>The side to move is missing: add a line such as &quot;Fox to move&quot;.</source>
        <extracomment>Keep what is in quotes in English, since files are read in English.</extracomment>
        <translation>Es fehlt, wer am Zug ist: Ergänze eine Zeile wie „Fox to move“.</translation>
    </message>
    <message>
        <source>The fox can force a win.</source>
        <translation>Der Fuchs kann den Sieg erzwingen.</translation>
    </message>
    <message>
        <source>The geese can force a win.</source>
        <translation>Die Gänse können den Sieg erzwingen.</translation>
    </message>
    <message>
        <source>The fox won.</source>
        <translation>Der Fuchs hat gewonnen.</translation>
    </message>
    <message>
        <source>The geese won.</source>
        <translation>Die Gänse haben gewonnen.</translation>
    </message>
    <message numerus="yes">
        <source>The fox can force a win within %n move.</source>
        <comment>The fox can force a win within %n moves.</comment>
        <translation>
            <numerusform>Der Fuchs kann den Sieg in einem Zug erzwingen.</numerusform>
            <numerusform>Der Fuchs kann den Sieg in höchstens %n Zügen erzwingen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The geese can force a win within %n move.</source>
        <comment>The geese can force a win within %n moves.</comment>
        <translation>
            <numerusform>Die Gänse können den Sieg in einem Zug erzwingen.</numerusform>
            <numerusform>Die Gänse können den Sieg in höchstens %n Zügen erzwingen.</numerusform>
        </translation>
    </message>
    <message>
        <source>You could have won at once with {move}.</source>
        <translation>Mit {move} hättest du sofort gewonnen.</translation>
    </message>
    <message>
        <source>The fox could have won at once with {move}.</source>
        <translation>Mit {move} hätte der Fuchs sofort gewonnen.</translation>
    </message>
    <message>
        <source>The geese could have won at once with {move}.</source>
        <translation>Mit {move} hätten die Gänse sofort gewonnen.</translation>
    </message>
    <message>
        <source>{move} would have kept the fox in.</source>
        <translation>{move} hätte den Fuchs aufgehalten.</translation>
    </message>
    <message>
        <source>You had a sure win, starting with {move}.</source>
        <translation>Du hattest einen sicheren Sieg, der mit {move} beginnt.</translation>
    </message>
    <message>
        <source>The fox had a sure win, starting with {move}.</source>
        <translation>Der Fuchs hatte einen sicheren Sieg, der mit {move} beginnt.</translation>
    </message>
    <message>
        <source>The geese can now trap the fox with {move}.</source>
        <translation>Die Gänse können den Fuchs jetzt mit {move} einsperren.</translation>
    </message>
    <message>
        <source>The geese can now keep the fox in with {move}.</source>
        <translation>Die Gänse können den Fuchs jetzt mit {move} aufhalten.</translation>
    </message>
    <message numerus="yes">
        <source>The fox can start with {move}, and win within %n move.</source>
        <comment>The fox can start with {move}, and win within %n moves.</comment>
        <translation>
            <numerusform>Der Fuchs kann mit {move} in einem Zug gewinnen.</numerusform>
            <numerusform>Der Fuchs kann mit {move} beginnen und in höchstens %n Zügen gewinnen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fox can now wait until the geese are stuck, and win within %n move.</source>
        <comment>The fox can now wait until the geese are stuck, and win within %n moves.</comment>
        <translation>
            <numerusform>Der Fuchs kann jetzt warten, bis die Gänse feststecken, und in einem Zug gewinnen.</numerusform>
            <numerusform>Der Fuchs kann jetzt warten, bis die Gänse feststecken, und in höchstens %n Zügen gewinnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{move}. {ending}</source>
        <extracomment>{ending} is a whole sentence.</extracomment>
        <translation>{move}. {ending}</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Das Ende</translation>
    </message>
    <message>
        <source>Only move</source>
        <translation>Einziger Zug</translation>
    </message>
    <message>
        <source>{move} is the fox&apos;s only move.</source>
        <translation>Dem Fuchs bleibt nur {move}.</translation>
    </message>
    <message>
        <source>{move}. The geese will run out of moves.</source>
        <translation>{move}. Den Gänsen werden die Züge ausgehen.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <comment>a kind of move</comment>
        <translation>Abwarten</translation>
    </message>
    <message>
        <source>The fox tries {move}, but there is no way through.</source>
        <translation>Der Fuchs versucht {move}, aber es gibt kein Durchkommen.</translation>
    </message>
    <message>
        <source>A try</source>
        <translation>Ein Versuch</translation>
    </message>
    <message>
        <source>Block</source>
        <comment>noun: a kind of move</comment>
        <translation>Sperre</translation>
    </message>
    <message>
        <source>{move} takes {square} away from the fox.</source>
        <translation>{move} nimmt dem Fuchs das Feld {square}.</translation>
    </message>
    <message>
        <source>Moving up</source>
        <translation>Vorrücken</translation>
    </message>
    <message>
        <source>{move} keeps the fox in.</source>
        <translation>{move} hält den Fuchs auf.</translation>
    </message>
    <message>
        <source>Move the goose on {square}.</source>
        <translation>Zieh die Gans, die auf {square} steht.</translation>
    </message>
    <message>
        <source>Go down the board.</source>
        <translation>Geh nach unten.</translation>
    </message>
    <message>
        <source>Go up the board.</source>
        <translation>Geh nach oben.</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>noun: a kind of move</comment>
        <translation>Spurt</translation>
    </message>
    <message>
        <source>The fox runs on with {move}.</source>
        <translation>Der Fuchs läuft mit {move} weiter.</translation>
    </message>
    <message>
        <source>Too late</source>
        <translation>Zu spät</translation>
    </message>
    <message>
        <source>{move} is no use: the fox is through.</source>
        <translation>{move} nützt nichts: Der Fuchs ist durch.</translation>
    </message>
    <message>
        <source>Through</source>
        <comment>the fox is through</comment>
        <translation>Durchgeschlüpft</translation>
    </message>
    <message>
        <source>With {move}, the fox slips into the gap.</source>
        <translation>Mit {move} schlüpft der Fuchs in die Lücke.</translation>
    </message>
    <message>
        <source>With {move}, the fox heads for the gap at {square}.</source>
        <translation>Mit {move} läuft der Fuchs auf die Lücke bei {square} zu.</translation>
    </message>
    <message>
        <source>With {move}, the fox heads for a gap that opens when the goose on {square} moves.</source>
        <translation>Mit {move} läuft der Fuchs auf eine Lücke zu, die aufgeht, sobald die Gans von {square} wegzieht.</translation>
    </message>
    <message>
        <source>Closing in</source>
        <translation>Anpirschen</translation>
    </message>
    <message>
        <source>The geese try {move}, but the fox will reach the gap at {square}.</source>
        <translation>Die Gänse versuchen {move}, aber der Fuchs wird die Lücke bei {square} erreichen.</translation>
    </message>
    <message>
        <source>The geese try {move}, but the fox will reach a gap that opens when the goose on {square} moves.</source>
        <translation>Die Gänse versuchen {move}, aber der Fuchs wird eine Lücke erreichen, die aufgeht, sobald die Gans von {square} wegzieht.</translation>
    </message>
    <message>
        <source>You had a way through with {move}, to the gap at {square}.</source>
        <translation>Mit {move} hattest du einen Weg durch die Lücke bei {square}.</translation>
    </message>
    <message>
        <source>The fox had a way through with {move}, to the gap at {square}.</source>
        <translation>Mit {move} hatte der Fuchs einen Weg durch die Lücke bei {square}.</translation>
    </message>
    <message>
        <source>You had a way through with {move}, to a gap that opens when the goose on {square} moves.</source>
        <translation>Mit {move} hattest du einen Weg durch eine Lücke, die aufgeht, sobald die Gans von {square} wegzieht.</translation>
    </message>
    <message>
        <source>The fox had a way through with {move}, to a gap that opens when the goose on {square} moves.</source>
        <translation>Mit {move} hatte der Fuchs einen Weg durch eine Lücke, die aufgeht, sobald die Gans von {square} wegzieht.</translation>
    </message>
    <message>
        <source>You let the fox through at {square}.</source>
        <translation>Du hast den Fuchs bei {square} durchgelassen.</translation>
    </message>
    <message>
        <source>The geese let the fox through at {square}.</source>
        <translation>Die Gänse haben den Fuchs bei {square} durchgelassen.</translation>
    </message>
    <message>
        <source>You let the fox force a gap at the goose on {square}.</source>
        <translation>Du hast zugelassen, dass der Fuchs bei der Gans auf {square} eine Lücke erzwingt.</translation>
    </message>
    <message>
        <source>The geese let the fox force a gap at the goose on {square}.</source>
        <translation>Die Gänse haben zugelassen, dass der Fuchs bei der Gans auf {square} eine Lücke erzwingt.</translation>
    </message>
    <message>
        <source>You left a gap at {square}.</source>
        <translation>Du hast bei {square} eine Lücke gelassen.</translation>
    </message>
    <message>
        <source>The geese left a gap at {square}.</source>
        <translation>Die Gänse haben bei {square} eine Lücke gelassen.</translation>
    </message>
    <message>
        <source>Wall</source>
        <comment>a formation</comment>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>Hook</source>
        <comment>a formation</comment>
        <translation>Haken</translation>
    </message>
    <message>
        <source>Stair</source>
        <comment>a formation</comment>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Ladle</source>
        <comment>a formation</comment>
        <translation>Kelle</translation>
    </message>
    <message>
        <source>Gate</source>
        <comment>a formation</comment>
        <translation>Tor</translation>
    </message>
    <message>
        <source>Cup</source>
        <comment>a formation</comment>
        <translation>Tasse</translation>
    </message>
    <message>
        <source>Spoon</source>
        <comment>a formation</comment>
        <translation>Löffel</translation>
    </message>
    <message>
        <source>Swan</source>
        <comment>a formation</comment>
        <translation>Schwan</translation>
    </message>
    <message>
        <source>Ramp</source>
        <comment>a formation</comment>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>Snake</source>
        <comment>a formation</comment>
        <translation>Schlange</translation>
    </message>
    <message>
        <source>Crab</source>
        <comment>a formation</comment>
        <translation>Krabbe</translation>
    </message>
    <message>
        <source>Kite</source>
        <comment>a formation</comment>
        <translation>Drachen</translation>
    </message>
    <message>
        <source>Arrow</source>
        <comment>a formation</comment>
        <translation>Pfeil</translation>
    </message>
    <message>
        <source>Stars</source>
        <comment>a formation</comment>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Comet</source>
        <comment>a formation</comment>
        <translation>Komet</translation>
    </message>
    <message>
        <source>Mouse</source>
        <comment>a formation</comment>
        <translation>Maus</translation>
    </message>
    <message>
        <source>The {formation}</source>
        <extracomment>A heading. {formation} is a bare name, such as Wall. Leave out an article that varies.</extracomment>
        <translation>{formation}</translation>
    </message>
    <message>
        <source>It makes the {made}.</source>
        <extracomment>{made} is a formation&apos;s bare name. Write &quot;the formation {made}&quot; if it would be declined.</extracomment>
        <translation>So entsteht die Formation „{made}“.</translation>
    </message>
    <message>
        <source>The fox is on an alarm square, so the {formation} becomes the {made}.</source>
        <translation>Der Fuchs steht auf einem Alarmfeld, also folgt auf „{formation}“ die Formation „{made}“.</translation>
    </message>
    <message>
        <source>After the {formation} comes the {made}.</source>
        <translation>Auf „{formation}“ folgt die Formation „{made}“.</translation>
    </message>
    <message>
        <source>The fox has reached the bottom row.</source>
        <translation>Der Fuchs hat die unterste Reihe erreicht.</translation>
    </message>
    <message>
        <source>The fox is trapped.</source>
        <translation>Der Fuchs ist eingesperrt.</translation>
    </message>
    <message>
        <source>The geese have no move left.</source>
        <translation>Die Gänse können nicht mehr ziehen.</translation>
    </message>
    <message>
        <source>A move goes from one black square to another.</source>
        <translation>Ein Zug führt von einem schwarzen Feld zu einem anderen.</translation>
    </message>
    <message>
        <source>There is no piece on {square}.</source>
        <translation>Auf {square} steht kein Stein.</translation>
    </message>
    <message>
        <source>It is the fox&apos;s turn.</source>
        <translation>Der Fuchs ist dran.</translation>
    </message>
    <message>
        <source>It is the geese&apos;s turn.</source>
        <translation>Die Gänse sind dran.</translation>
    </message>
    <message>
        <source>A piece moves one step along a diagonal.</source>
        <translation>Ein Stein zieht einen Schritt schräg.</translation>
    </message>
    <message>
        <source>Square {square} is taken.</source>
        <translation>Feld {square} ist besetzt.</translation>
    </message>
    <message>
        <source>A goose moves only up the board.</source>
        <translation>Eine Gans zieht nur nach oben.</translation>
    </message>
    <message>
        <source>{square} is not a black square of the board.</source>
        <translation>{square} ist kein schwarzes Feld des Bretts.</translation>
    </message>
    <message>
        <source>A move is two squares, such as b1-c2.</source>
        <translation>Ein Zug besteht aus zwei Feldern, etwa b1-c2.</translation>
    </message>
    <message>
        <source>A position is the fox, the geese and the side to move: &quot;e8 b1,d1,f1,h1 geese&quot;.</source>
        <extracomment>Keep what is in quotes in English, since files are read in English.</extracomment>
        <translation>Eine Stellung nennt den Fuchs, die Gänse und die Seite am Zug: „e8 b1,d1,f1,h1 geese“.</translation>
    </message>
    <message>
        <source>The side to move is missing: end with &quot;geese&quot; or &quot;fox&quot;.</source>
        <extracomment>Keep what is in quotes in English.</extracomment>
        <translation>Es fehlt, wer am Zug ist: Schreib „geese“ oder „fox“ ans Ende.</translation>
    </message>
    <message>
        <source>Two pieces stand on one square.</source>
        <translation>Zwei Steine stehen auf demselben Feld.</translation>
    </message>
    <message>
        <source>The fox cannot be told from the geese: it may be the first square or the last. Set it apart, as in &quot;e8 b1,d1,f1,h1 geese&quot;.</source>
        <extracomment>Keep what is in quotes in English.</extracomment>
        <translation>Der Fuchs ist nicht von den Gänsen zu unterscheiden: Er kann auf dem ersten oder dem letzten Feld stehen. Schreib ihn getrennt, wie in „e8 b1,d1,f1,h1 geese“.</translation>
    </message>
    <message>
        <source>Pieces stand only on the black squares.</source>
        <translation>Steine stehen nur auf den schwarzen Feldern.</translation>
    </message>
    <message>
        <source>There must be one fox, not {count}.</source>
        <translation>Es muss genau einen Fuchs geben, nicht {count}.</translation>
    </message>
    <message>
        <source>There must be four geese, not {count}.</source>
        <translation>Es müssen vier Gänse sein, nicht {count}.</translation>
    </message>
    <message>
        <source>Your geese trapped the fox on {square} at move {number}.</source>
        <translation>Deine Gänse haben den Fuchs im {number}. Zug auf {square} eingesperrt.</translation>
    </message>
    <message>
        <source>The geese trapped your fox on {square} at move {number}.</source>
        <translation>Die Gänse haben deinen Fuchs im {number}. Zug auf {square} eingesperrt.</translation>
    </message>
    <message>
        <source>The geese trapped the fox on {square} at move {number}.</source>
        <translation>Die Gänse haben den Fuchs im {number}. Zug auf {square} eingesperrt.</translation>
    </message>
    <message>
        <source>After move {number} your geese were stuck, and the fox was still free.</source>
        <translation>Nach dem {number}. Zug steckten deine Gänse fest, und der Fuchs war noch frei.</translation>
    </message>
    <message>
        <source>After move {number} the geese were stuck, and your fox was still free.</source>
        <translation>Nach dem {number}. Zug steckten die Gänse fest, und dein Fuchs war noch frei.</translation>
    </message>
    <message>
        <source>After move {number} the geese were stuck, and the fox was still free.</source>
        <translation>Nach dem {number}. Zug steckten die Gänse fest, und der Fuchs war noch frei.</translation>
    </message>
    <message>
        <source>Your fox reached the bottom row at move {number}, on {square}.</source>
        <translation>Dein Fuchs hat im {number}. Zug auf {square} die unterste Reihe erreicht.</translation>
    </message>
    <message>
        <source>The fox reached the bottom row at move {number}, on {square}.</source>
        <translation>Der Fuchs hat im {number}. Zug auf {square} die unterste Reihe erreicht.</translation>
    </message>
    <message>
        <source>The fox slipped past your geese at move {number}, through {square}.</source>
        <translation>Der Fuchs ist im {number}. Zug über {square} an deinen Gänsen vorbeigeschlüpft.</translation>
    </message>
    <message>
        <source>Your fox slipped past the geese at move {number}, through {square}.</source>
        <translation>Dein Fuchs ist im {number}. Zug über {square} an den Gänsen vorbeigeschlüpft.</translation>
    </message>
    <message>
        <source>The fox slipped past the geese at move {number}, through {square}.</source>
        <translation>Der Fuchs ist im {number}. Zug über {square} an den Gänsen vorbeigeschlüpft.</translation>
    </message>
    <message>
        <source>The Open Door</source>
        <translation>Die offene Tür</translation>
    </message>
    <message>
        <source>That is the Open Door: the fox runs straight down, and no goose can shut it in time.</source>
        <translation>Das ist die offene Tür: Der Fuchs läuft direkt nach unten, und keine Gans kann die Tür rechtzeitig schließen.</translation>
    </message>
    <message>
        <source>Two Doors</source>
        <translation>Zwei Türen</translation>
    </message>
    <message>
        <source>That is Two Doors: the fox gets two ways down, and one move cannot shut both.</source>
        <translation>Das ist die Falle „Zwei Türen“: Der Fuchs bekommt zwei Wege nach unten, und kein Zug versperrt beide.</translation>
    </message>
    <message>
        <source>The Way Round</source>
        <translation>Der Umweg</translation>
    </message>
    <message>
        <source>That is the Way Round: the fox will step back, and get through somewhere else.</source>
        <translation>Das ist der Umweg: Der Fuchs weicht zurück und kommt woanders durch.</translation>
    </message>
    <message>
        <source>The Waiting Game</source>
        <translation>Das Geduldsspiel</translation>
    </message>
    <message>
        <source>That is the Waiting Game: the fox waits, until a door opens or no goose can move.</source>
        <translation>Das ist das Geduldsspiel: Der Fuchs wartet, bis eine Tür aufgeht oder keine Gans mehr ziehen kann.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not a game that this app plays.</source>
        <translation>Das Spiel „{name}“ gibt es in dieser App nicht.</translation>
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
        <translation>Schreib den Zug als drei Ziffern: Ebene, Reihe, Spalte.</translation>
    </message>
    <message>
        <source>Starter</source>
        <comment>a level</comment>
        <translation>Frischling</translation>
    </message>
    <message>
        <source>Hardly ever sees a line that crosses the planes.</source>
        <translation>Sieht fast nie eine Linie quer durch die Ebenen.</translation>
    </message>
    <message>
        <source>Sees rows and columns, and now and then another line.</source>
        <translation>Sieht Reihen und Spalten, ab und zu auch andere Linien.</translation>
    </message>
    <message>
        <source>Misses half of the lines that cross the planes.</source>
        <translation>Übersieht die Hälfte der Linien quer durch die Ebenen.</translation>
    </message>
    <message>
        <source>Sees most lines, but never a fork.</source>
        <translation>Sieht die meisten Linien, aber nie eine Gabel.</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Amateur</translation>
    </message>
    <message>
        <source>Wins or blocks when it can, but walks into forks.</source>
        <translation>Gewinnt oder blockt, wenn es geht, tappt aber in Gabeln.</translation>
    </message>
    <message>
        <source>Casual</source>
        <comment>a level</comment>
        <translation>Geübt</translation>
    </message>
    <message>
        <source>Hardly ever misses a line, and sometimes sees a fork.</source>
        <translation>Übersieht kaum eine Linie und sieht manchmal eine Gabel.</translation>
    </message>
    <message>
        <source>Sees half of the forks, and some short chains.</source>
        <translation>Sieht jede zweite Gabel und manche kurze Kette.</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Könner</translation>
    </message>
    <message>
        <source>Looks a few moves ahead, making and stopping forks.</source>
        <translation>Denkt ein paar Züge voraus, baut und verhindert Gabeln.</translation>
    </message>
    <message>
        <source>Sees every chain of threats, its own and yours.</source>
        <translation>Sieht jede Drohkette, die eigenen und deine.</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Meister</translation>
    </message>
    <message>
        <source>Plans far ahead. Going first, it cannot be beaten.</source>
        <translation>Plant weit voraus. Unschlagbar, wenn er beginnt.</translation>
    </message>
    <message>
        <source>Chain of threats</source>
        <translation>Drohkette</translation>
    </message>
    <message>
        <source>Win with a chain of threats.</source>
        <translation>Gewinne mit einer Kette von Drohungen.</translation>
    </message>
    <message>
        <source>Find the shape</source>
        <translation>Finde das Muster</translation>
    </message>
    <message>
        <source>Three of your pieces make a winning shape in one plane. Find it, and win.</source>
        <translation>Drei deiner Steine bilden in einer Ebene ein Gewinnmuster. Finde es und gewinne.</translation>
    </message>
    <message>
        <source>Find the defence</source>
        <translation>Finde die Abwehr</translation>
    </message>
    <message>
        <source>Your opponent is about to win by threats. Stop that.</source>
        <translation>Dein Gegner steht kurz davor, mit Drohungen zu gewinnen. Verhindere das.</translation>
    </message>
    <message>
        <source>Prepare the win</source>
        <translation>Sieg vorbereiten</translation>
    </message>
    <message>
        <source>No chain of threats wins yet. Get one ready, then win.</source>
        <translation>Noch gewinnt keine Drohkette. Bereite eine vor und gewinne dann.</translation>
    </message>
    <message numerus="yes">
        <source>That lets {side} win within %n move.</source>
        <comment>That lets {side} win within %n moves.</comment>
        <translation>
            <numerusform>So kann {side} in einem Zug gewinnen.</numerusform>
            <numerusform>So kann {side} in höchstens %n Zügen gewinnen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Right. Now win in %n move.</source>
        <comment>Right. Now win in %n moves.</comment>
        <translation>
            <numerusform>Richtig. Gewinne jetzt in einem Zug.</numerusform>
            <numerusform>Richtig. Gewinne jetzt in %n Zügen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That wins too, but takes longer. Now win in %n move.</source>
        <comment>That wins too, but takes longer. Now win in %n moves.</comment>
        <translation>
            <numerusform>Das gewinnt auch, dauert aber länger. Gewinne jetzt in einem Zug.</numerusform>
            <numerusform>Das gewinnt auch, dauert aber länger. Gewinne jetzt in %n Zügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is a sure win too.</source>
        <translation>Auch das ist ein sicherer Sieg.</translation>
    </message>
    <message>
        <source>That lets {side} force a win.</source>
        <translation>So kann {side} den Sieg erzwingen.</translation>
    </message>
    <message>
        <source>After this answer, you have no chain of threats that wins.</source>
        <translation>Nach dieser Antwort hast du keine Drohkette, die gewinnt.</translation>
    </message>
    <message>
        <source>That only puts it off. After the block, the chain is still ready.</source>
        <translation>Das schiebt es nur auf. Nach dem Block steht die Kette immer noch bereit.</translation>
    </message>
    <message>
        <source>Right. Your opponent now has no chain of threats that wins.</source>
        <translation>Richtig. Dein Gegner hat jetzt keine Drohkette, die gewinnt.</translation>
    </message>
    <message>
        <source>An entry is a position and a move.</source>
        <translation>Ein Eintrag besteht aus einer Stellung und einem Zug.</translation>
    </message>
    <message>
        <source>It is not a packed book, or it is damaged.</source>
        <translation>Die Datei ist kein gepacktes Eröffnungsbuch, oder sie ist beschädigt.</translation>
    </message>
    <message>
        <source>The planes&apos; headings must number them from 1 to 4, once each.</source>
        <translation>Die Überschriften müssen die Ebenen von 1 bis 4 nummerieren, jede genau einmal.</translation>
    </message>
    <message>
        <source>These lines may be the rows of planes side by side, or one plane after another. Put &quot;Plane 1  Plane 2  Plane 3  Plane 4&quot; above them, or &quot;Plane 1:&quot; and so on before each plane.</source>
        <extracomment>Keep what is in quotes in English, since files are read in English.</extracomment>
        <translation>Diese Zeilen können die Ebenen nebeneinander oder nacheinander zeigen. Schreib „Plane 1  Plane 2  Plane 3  Plane 4“ darüber oder „Plane 1:“ und so weiter vor jede Ebene.</translation>
    </message>
    <message>
        <source>row</source>
        <comment>a kind of line</comment>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>column</source>
        <comment>a kind of line</comment>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>diagonal</source>
        <comment>a kind of line</comment>
        <translation>Diagonale</translation>
    </message>
    <message>
        <source>upright line</source>
        <comment>a kind of line</comment>
        <translation>Säule</translation>
    </message>
    <message>
        <source>corner-to-corner line</source>
        <comment>a kind of line</comment>
        <translation>Raumdiagonale</translation>
    </message>
    <message>
        <source>slanting line</source>
        <comment>a kind of line</comment>
        <translation>Schräge</translation>
    </message>
    <message>
        <source>You had a sure win, starting at {cell}.</source>
        <translation>Du hattest einen sicheren Sieg, der auf {cell} beginnt.</translation>
    </message>
    <message>
        <source>{side} had a sure win, starting at {cell}.</source>
        <translation>{side} hatte einen sicheren Sieg, der auf {cell} beginnt.</translation>
    </message>
    <message>
        <source>You could have won at {cell}, on the {line}.</source>
        <translation>Du hättest auf {cell} gewinnen können, mit der {line}.</translation>
    </message>
    <message>
        <source>{side} could have won at {cell}, on the {line}.</source>
        <translation>{side} hätte auf {cell} gewinnen können, mit der {line}.</translation>
    </message>
    <message>
        <source>You had a fork at {cell}, on the {line} and the {other}.</source>
        <translation>Du hattest auf {cell} eine Gabel, mit der {line} und der {other}.</translation>
    </message>
    <message>
        <source>{side} had a fork at {cell}, on the {line} and the {other}.</source>
        <translation>{side} hatte auf {cell} eine Gabel, mit der {line} und der {other}.</translation>
    </message>
    <message numerus="yes">
        <source>You had {chain}, to win in %n move from {cell} on the {line}.</source>
        <comment>You had {chain}, to win in %n moves from {cell} on the {line}.</comment>
        <extracomment>{chain} is always a verb&apos;s object: &quot;a fork&quot;, &quot;the Sail in plane 2&quot;.</extracomment>
        <translation>
            <numerusform>Du hattest {chain} und konntest in einem Zug gewinnen, mit {cell} in der {line}.</numerusform>
            <numerusform>Du hattest {chain} und konntest in %n Zügen gewinnen. Der erste ist {cell} in der {line}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{side} had {chain}, to win in %n move from {cell} on the {line}.</source>
        <comment>{side} had {chain}, to win in %n moves from {cell} on the {line}.</comment>
        <translation>
            <numerusform>{side} hatte {chain} und konnte in einem Zug gewinnen, mit {cell} in der {line}.</numerusform>
            <numerusform>{side} hatte {chain} und konnte in %n Zügen gewinnen. Der erste ist {cell} in der {line}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{side} can now force a win, but it is too deep to see.</source>
        <translation>{side} kann jetzt den Sieg erzwingen, aber der Weg ist zu lang, um ihn zu sehen.</translation>
    </message>
    <message>
        <source>You left {side}&apos;s {line} open at {cell}.</source>
        <translation>Du hast die {line} von {side} nicht auf {cell} geblockt.</translation>
    </message>
    <message>
        <source>{rival} left {side}&apos;s {line} open at {cell}.</source>
        <extracomment>{rival} and {side} are X and O. {rival} has failed to block.</extracomment>
        <translation>{rival} hat die {line} von {side} nicht auf {cell} geblockt.</translation>
    </message>
    <message>
        <source>You let {side} fork at {cell}, on the {line} and the {other}.</source>
        <translation>Du hast {side} auf {cell} eine Gabel erlaubt, mit der {line} und der {other}.</translation>
    </message>
    <message>
        <source>{rival} let {side} fork at {cell}, on the {line} and the {other}.</source>
        <translation>{rival} hat {side} auf {cell} eine Gabel erlaubt, mit der {line} und der {other}.</translation>
    </message>
    <message numerus="yes">
        <source>{side} now has {chain}, and wins in %n move from {cell} on the {line}.</source>
        <comment>{side} now has {chain}, and wins in %n moves from {cell} on the {line}.</comment>
        <translation>
            <numerusform>{side} hat jetzt {chain} und gewinnt in einem Zug, mit {cell} in der {line}.</numerusform>
            <numerusform>{side} hat jetzt {chain} und gewinnt in %n Zügen. Der erste ist {cell} in der {line}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{rival} left {side} {chain}, which wins.</source>
        <translation>{rival} hat {side} {chain} überlassen, und das gewinnt.</translation>
    </message>
    <message>
        <source>You left {side} {chain}, which wins.</source>
        <translation>Du hast {side} {chain} überlassen, und das gewinnt.</translation>
    </message>
    <message>
        <source>Once {cell} is blocked, {side} is ready to win with {chain}.</source>
        <translation>Sobald {cell} geblockt ist, hat {side} {chain} und droht damit zu gewinnen.</translation>
    </message>
    <message>
        <source>{side} is ready to win with {chain}. The threat at {cell} only puts that off.</source>
        <translation>{side} hat {chain} und droht damit zu gewinnen. Die Drohung mit {cell} schiebt das nur auf.</translation>
    </message>
    <message>
        <source>It completes the {line}.</source>
        <translation>Der Zug vollendet die {line}.</translation>
    </message>
    <message>
        <source>It blocks the {line}.</source>
        <translation>Der Zug blockt die {line}.</translation>
    </message>
    <message>
        <source>It makes three on the {line}.</source>
        <translation>Der Zug bildet einen Dreier in der {line}.</translation>
    </message>
    <message>
        <source>It spoils {side}&apos;s pair on the {line}.</source>
        <translation>Der Zug zerstört das Paar von {side} in der {line}.</translation>
    </message>
    <message>
        <source>It makes a pair on the {line}.</source>
        <translation>Der Zug bildet ein Paar in der {line}.</translation>
    </message>
    <message>
        <source>{side} completes the {line}.</source>
        <translation>{side} vollendet die {line}.</translation>
    </message>
    <message>
        <source>Four in a line</source>
        <translation>Vier in einer Linie</translation>
    </message>
    <message>
        <source>{side} plays {cell}, but {left} stays open.</source>
        <extracomment>{left} is the cell at which the other side can still win.</extracomment>
        <translation>{side} spielt {cell}, aber {left} bleibt offen.</translation>
    </message>
    <message>
        <source>{side} must block the {line} at {cell}.</source>
        <translation>{side} muss die {line} auf {cell} blocken.</translation>
    </message>
    <message>
        <source>Must block</source>
        <translation>Erzwungener Block</translation>
    </message>
    <message>
        <source>Free move</source>
        <comment>a move that is not forced</comment>
        <translation>Freier Zug</translation>
    </message>
    <message>
        <source>{side} plays {cell}.</source>
        <translation>{side} spielt {cell}.</translation>
    </message>
    <message>
        <source>Getting ready</source>
        <translation>Vorbereitung</translation>
    </message>
    <message>
        <source>{side} plays {cell}, which is no threat yet, but still wins.</source>
        <translation>{side} spielt {cell}. Das droht noch nichts, gewinnt aber trotzdem.</translation>
    </message>
    <message>
        <source>Look {in_plane}.</source>
        <extracomment>{in_plane} has its preposition: &quot;in plane 3&quot;, &quot;in the wall of row 2&quot;.</extracomment>
        <translation>Suche {in_plane}.</translation>
    </message>
    <message>
        <source>{side} must block at {cell}.</source>
        <translation>{side} muss auf {cell} blocken.</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Gabel</translation>
    </message>
    <message>
        <source>With {cell}, {side} threatens both {one} and {other}. {rival} can block only one.</source>
        <translation>Mit {cell} droht {side} zugleich {one} und {other}. {rival} kann nur eins davon blocken.</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Drohung</translation>
    </message>
    <message>
        <source>With {cell}, {side} has three on the {line}. {rival} must block at {block}.</source>
        <translation>Mit {cell} hat {side} einen Dreier in der {line}. {rival} muss auf {block} blocken.</translation>
    </message>
    <message>
        <source>{side} has {chain}.</source>
        <translation>{side} hat {chain}.</translation>
    </message>
    <message>
        <source>{shape} {cells}</source>
        <extracomment>Fills {line} and {other}, as in &quot;row 111 112 113 114&quot;. Where the kind of line would have to be declined, write &quot;{cells} ({shape})&quot;, and put &quot;the line&quot; in each sentence.</extracomment>
        <translation>{shape} {cells}</translation>
    </message>
    <message>
        <source>Your opponent can force a win. Look for the move that holds out longest.</source>
        <translation>Dein Gegner kann den Sieg erzwingen. Suche den Zug, der am längsten durchhält.</translation>
    </message>
    <message>
        <source>A chain of threats is coming. Look for the pairs that it needs, and spoil one.</source>
        <translation>Eine Drohkette bahnt sich an. Suche die Paare, die sie braucht, und zerstöre eins.</translation>
    </message>
    <message>
        <source>Look for a cell on many lines that are still open.</source>
        <translation>Suche ein Feld auf vielen Linien, die noch offen sind.</translation>
    </message>
    <message>
        <source>No chain wins yet. Get one ready.</source>
        <translation>Noch gewinnt keine Kette. Bereite eine vor.</translation>
    </message>
    <message>
        <source>It keeps the draw, and no move does better.</source>
        <translation>Der Zug hält das Remis, und keiner ist besser.</translation>
    </message>
    <message>
        <source>Look for a move that keeps the draw.</source>
        <translation>Suche einen Zug, der das Remis hält.</translation>
    </message>
    <message>
        <source>Your opponent can force a win. This move holds out longest.</source>
        <translation>Dein Gegner kann den Sieg erzwingen. Dieser Zug hält am längsten durch.</translation>
    </message>
    <message>
        <source>Your opponent can force a win. This move is only a guess.</source>
        <translation>Dein Gegner kann den Sieg erzwingen. Dieser Zug ist nur eine Vermutung.</translation>
    </message>
    <message>
        <source>You can win by a chain of threats. Make three, and keep making three.</source>
        <translation>Du kannst mit einer Drohkette gewinnen. Bilde einen Dreier nach dem anderen.</translation>
    </message>
    <message numerus="yes">
        <source>It starts a long chain across the planes, which wins within %n move.</source>
        <comment>It starts a long chain across the planes, which wins within %n moves.</comment>
        <translation>
            <numerusform>Der Zug beginnt eine lange Kette quer durch die Ebenen, die in einem Zug gewinnt.</numerusform>
            <numerusform>Der Zug beginnt eine lange Kette quer durch die Ebenen, die in höchstens %n Zügen gewinnt.</numerusform>
        </translation>
    </message>
    <message>
        <source>It leads to a sure win, whatever your opponent does.</source>
        <translation>Das führt zum sicheren Sieg, egal was dein Gegner tut.</translation>
    </message>
    <message>
        <source>It forces a block, so you move again with one more piece.</source>
        <translation>Der Zug erzwingt einen Block. So bist du wieder dran und hast einen Stein mehr.</translation>
    </message>
    <message>
        <source>Begin with a threat, though it is no chain yet.</source>
        <translation>Beginne mit einer Drohung, auch wenn es noch keine Kette ist.</translation>
    </message>
    <message>
        <source>You can force a win.</source>
        <translation>Du kannst den Sieg erzwingen.</translation>
    </message>
    <message>
        <source>It threatens nothing yet, but it keeps a sure win.</source>
        <translation>Das droht noch nichts, aber der Sieg bleibt sicher.</translation>
    </message>
    <message numerus="yes">
        <source>It threatens to win from {cell}. %n reply stops that, but you can still win.</source>
        <comment>It threatens to win from {cell}. %n replies stop that, but you can still win after each.</comment>
        <translation>
            <numerusform>Damit drohst du einen Sieg, der auf {cell} beginnt. Eine Antwort verhindert das, aber auch dann kannst du gewinnen.</numerusform>
            <numerusform>Damit drohst du einen Sieg, der auf {cell} beginnt. %n Antworten verhindern das, aber nach jeder kannst du trotzdem gewinnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>It threatens to win from {cell}. If your opponent takes that cell, you have {chain}, from {other}. No one reply stops it all.</source>
        <translation>Damit drohst du einen Sieg, der auf {cell} beginnt. Nimmt dein Gegner dieses Feld, hast du {chain} und beginnst auf {other}. Keine Antwort verhindert alles zugleich.</translation>
    </message>
    <message>
        <source>It is the only move that stops a winning chain of threats.</source>
        <translation>Nur dieser Zug stoppt eine Drohkette, die sonst gewinnt.</translation>
    </message>
    <message>
        <source>No sure win is in sight, so this is only a best guess.</source>
        <translation>Kein sicherer Sieg ist in Sicht. Dieser Zug ist also nur eine Vermutung.</translation>
    </message>
    <message>
        <source>Your opponent can force a win. This is a guess at the best defence.</source>
        <translation>Dein Gegner kann den Sieg erzwingen. Dies ist vermutlich die beste Verteidigung.</translation>
    </message>
    <message>
        <source>It puts off a winning chain of threats, and is only a best guess.</source>
        <translation>Der Zug schiebt eine siegreiche Drohkette auf und ist nur eine Vermutung.</translation>
    </message>
    <message>
        <source>It stops a winning chain of threats. Beyond that, it is only a best guess.</source>
        <translation>Der Zug stoppt eine Drohkette, die sonst gewinnt. Darüber hinaus ist er nur eine Vermutung.</translation>
    </message>
    <message>
        <source>You have a fork. Look for a cell where two of your pairs cross.</source>
        <translation>Du hast eine Gabel. Suche ein Feld, auf dem sich zwei deiner Paare kreuzen.</translation>
    </message>
    <message>
        <source>It makes two threats at once, and only one can be blocked.</source>
        <translation>Der Zug stellt zwei Drohungen zugleich auf, und nur eine lässt sich blocken.</translation>
    </message>
    <message>
        <source>You have {kind}. Make three, and keep making three.</source>
        <translation>Du hast {kind}. Bilde einen Dreier nach dem anderen.</translation>
    </message>
    <message>
        <source>You have {kind} in one of the 18 planes. Find it.</source>
        <translation>Du hast {kind} in einer der 18 Ebenen. Finde die Stelle.</translation>
    </message>
    <message numerus="yes">
        <source>You have {chain}. This threat wins within %n move.</source>
        <comment>You have {chain}. This threat wins within %n moves.</comment>
        <translation>
            <numerusform>Du hast {chain}. Diese Drohung gewinnt in einem Zug.</numerusform>
            <numerusform>Du hast {chain}. Diese Drohung gewinnt in höchstens %n Zügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your opponent has three in a line. Find it, and block it.</source>
        <translation>Dein Gegner hat drei in einer Linie. Finde sie und blocke.</translation>
    </message>
    <message>
        <source>You have three in a line. Find it, and win.</source>
        <translation>Du hast drei in einer Linie. Finde sie und gewinne.</translation>
    </message>
    <message>
        <source>It wins, with the line {cells}.</source>
        <translation>Der Zug gewinnt mit der Linie {cells}.</translation>
    </message>
    <message>
        <source>It blocks the line {cells}, but there is a second threat.</source>
        <translation>Der Zug blockt die Linie {cells}, aber es gibt eine zweite Drohung.</translation>
    </message>
    <message>
        <source>It blocks the line {cells}.</source>
        <translation>Der Zug blockt die Linie {cells}.</translation>
    </message>
    <message>
        <source>It is one of the openings to remember.</source>
        <translation>Das ist eine der Eröffnungen zum Merken.</translation>
    </message>
    <message>
        <source>This opening is in the course. Recall its move.</source>
        <translation>Diese Eröffnung kommt im Kurs vor. Erinnere dich an ihren Zug.</translation>
    </message>
    <message>
        <source>Your opponent has {kind} ready. Spoil it.</source>
        <translation>Dein Gegner hat {kind} vorbereitet. Verhindere das.</translation>
    </message>
    <message>
        <source>It spoils {danger}.</source>
        <translation>Der Zug zerstört {danger}.</translation>
    </message>
    <message>
        <source>One quiet move gets {kind} ready.</source>
        <translation>Ein stiller Zug bereitet {kind} vor.</translation>
    </message>
    <message>
        <source>It gets {chain} ready.</source>
        <translation>Der Zug bereitet {chain} vor.</translation>
    </message>
    <message>
        <source>It takes a rich cell, which lies on seven lines.</source>
        <translation>Der Zug besetzt ein starkes Feld, das auf sieben Linien liegt.</translation>
    </message>
    <message>
        <source>Look for a rich cell with many open lines.</source>
        <translation>Suche ein starkes Feld mit vielen offenen Linien.</translation>
    </message>
    <message>
        <source>No other quiet move counts more lines.</source>
        <translation>Bei keinem anderen stillen Zug zählen die Linien mehr.</translation>
    </message>
    <message>
        <source>Count the lines through the free cells.</source>
        <translation>Zähle die Linien durch die freien Felder.</translation>
    </message>
    <message>
        <source>{better} is one of the openings to remember.</source>
        <translation>{better} ist eine der Eröffnungen zum Merken.</translation>
    </message>
    <message>
        <source>{cell} spends a threat. Save those for a chain.</source>
        <translation>{cell} verbraucht eine Drohung. Heb dir Drohungen für eine Kette auf.</translation>
    </message>
    <message>
        <source>{better} gets {chain} ready.</source>
        <translation>{better} bereitet {chain} vor.</translation>
    </message>
    <message>
        <source>{cell} lies on only four lines. {better} is a rich cell, on seven.</source>
        <translation>{cell} liegt nur auf vier Linien. {better} ist ein starkes Feld und liegt auf sieben.</translation>
    </message>
    <message>
        <source>The lines through {cell} count {less}, and those through {better} count {more}.</source>
        <extracomment>{cell} and {better} are cells. {less} and {more} are the points that their lines are worth.</extracomment>
        <translation>Die Linien durch {cell} zählen {less}, die durch {better} zählen {more}.</translation>
    </message>
    <message>
        <source>Lines through the cube</source>
        <translation>Linien durch den Würfel</translation>
    </message>
    <message>
        <source>Forks and chains</source>
        <translation>Gabeln und Ketten</translation>
    </message>
    <message>
        <source>Chains of three</source>
        <translation>Dreierketten</translation>
    </message>
    <message>
        <source>The rich cells</source>
        <translation>Die starken Felder</translation>
    </message>
    <message>
        <source>Counting lines</source>
        <translation>Linien zählen</translation>
    </message>
    <message>
        <source>Crowded planes</source>
        <translation>Volle Ebenen</translation>
    </message>
    <message>
        <source>Leading into a plane</source>
        <translation>Vorlage von außen</translation>
    </message>
    <message>
        <source>Two chains at once</source>
        <translation>Zwei Ketten zugleich</translation>
    </message>
    <message>
        <source>a long chain across the planes</source>
        <comment>a verb&apos;s object</comment>
        <translation>eine lange Kette quer durch die Ebenen</translation>
    </message>
    <message>
        <source>three in a line</source>
        <comment>a verb&apos;s object</comment>
        <translation>drei in einer Linie</translation>
    </message>
    <message>
        <source>a fork</source>
        <comment>a verb&apos;s object</comment>
        <translation>eine Gabel</translation>
    </message>
    <message>
        <source>a chain of three</source>
        <comment>a verb&apos;s object</comment>
        <translation>eine Dreierkette</translation>
    </message>
    <message>
        <source>{kind} {in_plane}</source>
        <extracomment>Such as &quot;the Sail&quot; and &quot;in plane 2&quot;. The whole is a verb&apos;s object.</extracomment>
        <translation>{kind} {in_plane}</translation>
    </message>
    <message>
        <source>a way into {kind}</source>
        <extracomment>Threats that lead to {kind}, such as &quot;the Sail&quot;. Both are in the case of a verb&apos;s object.</extracomment>
        <translation>eine Vorlage für {kind}</translation>
    </message>
    <message>
        <source>a chain</source>
        <comment>a verb&apos;s object</comment>
        <translation>eine Kette</translation>
    </message>
    <message>
        <source>Your second move</source>
        <translation>Dein zweiter Zug</translation>
    </message>
    <message>
        <source>Your third move</source>
        <translation>Dein dritter Zug</translation>
    </message>
    <message>
        <source>Your fourth and fifth moves</source>
        <translation>Dein vierter und fünfter Zug</translation>
    </message>
    <message>
        <source>the slanting plane {corners}</source>
        <translation>die schräge Ebene {corners}</translation>
    </message>
    <message>
        <source>in the slanting plane {corners}</source>
        <translation>in der schrägen Ebene {corners}</translation>
    </message>
    <message>
        <source>plane {number}</source>
        <translation>Ebene {number}</translation>
    </message>
    <message>
        <source>in plane {number}</source>
        <translation>in Ebene {number}</translation>
    </message>
    <message>
        <source>the wall of row {number}</source>
        <translation>die Wand von Reihe {number}</translation>
    </message>
    <message>
        <source>in the wall of row {number}</source>
        <translation>in der Wand von Reihe {number}</translation>
    </message>
    <message>
        <source>the wall of column {number}</source>
        <translation>die Wand von Spalte {number}</translation>
    </message>
    <message>
        <source>in the wall of column {number}</source>
        <translation>in der Wand von Spalte {number}</translation>
    </message>
    <message>
        <source>The Sail</source>
        <translation>Das Segel</translation>
    </message>
    <message>
        <source>the Sail</source>
        <comment>a verb&apos;s object</comment>
        <translation>das Segel</translation>
    </message>
    <message>
        <source>The Swing</source>
        <translation>Die Schaukel</translation>
    </message>
    <message>
        <source>the Swing</source>
        <comment>a verb&apos;s object</comment>
        <translation>die Schaukel</translation>
    </message>
    <message>
        <source>The Arrow</source>
        <translation>Der Pfeil</translation>
    </message>
    <message>
        <source>the Arrow</source>
        <comment>a verb&apos;s object</comment>
        <translation>den Pfeil</translation>
    </message>
    <message>
        <source>The Step</source>
        <translation>Die Treppe</translation>
    </message>
    <message>
        <source>the Step</source>
        <comment>a verb&apos;s object</comment>
        <translation>die Treppe</translation>
    </message>
    <message>
        <source>The Lamp</source>
        <translation>Die Laterne</translation>
    </message>
    <message>
        <source>the Lamp</source>
        <comment>a verb&apos;s object</comment>
        <translation>die Laterne</translation>
    </message>
    <message>
        <source>The Axe</source>
        <translation>Die Axt</translation>
    </message>
    <message>
        <source>the Axe</source>
        <comment>a verb&apos;s object</comment>
        <translation>die Axt</translation>
    </message>
    <message>
        <source>The Spoon</source>
        <translation>Der Löffel</translation>
    </message>
    <message>
        <source>the Spoon</source>
        <comment>a verb&apos;s object</comment>
        <translation>den Löffel</translation>
    </message>
    <message>
        <source>The Kite</source>
        <translation>Der Drachen</translation>
    </message>
    <message>
        <source>the Kite</source>
        <comment>a verb&apos;s object</comment>
        <translation>den Drachen</translation>
    </message>
    <message>
        <source>The Rod</source>
        <translation>Die Angel</translation>
    </message>
    <message>
        <source>the Rod</source>
        <comment>a verb&apos;s object</comment>
        <translation>die Angel</translation>
    </message>
    <message>
        <source>The Flag</source>
        <translation>Die Fahne</translation>
    </message>
    <message>
        <source>the Flag</source>
        <comment>a verb&apos;s object</comment>
        <translation>die Fahne</translation>
    </message>
    <message>
        <source>The Comet</source>
        <translation>Der Komet</translation>
    </message>
    <message>
        <source>the Comet</source>
        <comment>a verb&apos;s object</comment>
        <translation>den Kometen</translation>
    </message>
    <message>
        <source>Four in a line: {cells}.</source>
        <translation>Vier in einer Linie: {cells}.</translation>
    </message>
    <message>
        <source>The cube is full and nobody has a line.</source>
        <translation>Der Würfel ist voll, und niemand hat eine Linie.</translation>
    </message>
    <message>
        <source>There is no such cell.</source>
        <translation>Dieses Feld gibt es nicht.</translation>
    </message>
    <message>
        <source>Cell {cell} is taken.</source>
        <translation>Feld {cell} ist besetzt.</translation>
    </message>
    <message>
        <source>Planes, rows and columns are counted from 1 to 4.</source>
        <translation>Ebenen, Reihen und Spalten zählt man von 1 bis 4.</translation>
    </message>
    <message>
        <source>A move is a plane, a row and a column, each from 1 to 4, such as 234.</source>
        <translation>Ein Zug besteht aus Ebene, Reihe und Spalte, jeweils von 1 bis 4, etwa 234.</translation>
    </message>
    <message>
        <source>A position holds only X, O and dots, not &quot;{text}&quot;.</source>
        <translation>Eine Stellung enthält nur X, O und Punkte, nicht „{text}“.</translation>
    </message>
    <message>
        <source>A position has 64 cells, not {count}.</source>
        <translation>Eine Stellung hat 64 Felder, nicht {count}.</translation>
    </message>
    <message>
        <source>X starts, so X has as many pieces as O or one more. Here X has {x} and O {o}.</source>
        <translation>X beginnt und hat darum so viele Steine wie O oder einen mehr. Hier sind es {x} für X und {o} für O.</translation>
    </message>
    <message>
        <source>{side} has four in a line, so no move can have followed.</source>
        <translation>{side} hat vier in einer Linie, also kann kein Zug mehr gefolgt sein.</translation>
    </message>
    <message>
        <source>Planes {left} and {right}</source>
        <extracomment>Heads a board in a message to a friend. The fields are numbers.</extracomment>
        <translation>Ebenen {left} und {right}</translation>
    </message>
    <message>
        <source>The cube filled up, and nobody made four in a line.</source>
        <translation>Der Würfel ist voll, und niemand hat vier in einer Linie geschafft.</translation>
    </message>
    <message>
        <source>You both had three in a line, and you finished first, at {cell}.</source>
        <translation>Ihr hattet beide drei in einer Linie, und du warst mit {cell} schneller.</translation>
    </message>
    <message>
        <source>You had three in a line too, but {winner} finished first, at {cell}.</source>
        <translation>Du hattest auch drei in einer Linie, aber {winner} war mit {cell} schneller.</translation>
    </message>
    <message>
        <source>Both had three in a line, and {winner} finished first, at {cell}.</source>
        <translation>Beide hatten drei in einer Linie, und {winner} war mit {cell} schneller.</translation>
    </message>
    <message>
        <source>You had three in a line, and {cell} was left open.</source>
        <translation>Du hattest drei in einer Linie, und {cell} blieb offen.</translation>
    </message>
    <message>
        <source>{winner} had three in a line, and {cell} was left open.</source>
        <translation>{winner} hatte drei in einer Linie, und {cell} blieb offen.</translation>
    </message>
    <message numerus="yes">
        <source>You had %n ways to win, and {loser} could block only one.</source>
        <translation>
            <numerusform>Du hattest %n Weg zum Sieg, und {loser} konnte nur einen blocken.</numerusform>
            <numerusform>Du hattest %n Wege zum Sieg, und {loser} konnte nur einen blocken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{winner} had %n ways to win, and you could block only one.</source>
        <translation>
            <numerusform>{winner} hatte %n Weg zum Sieg, und du konntest nur einen blocken.</numerusform>
            <numerusform>{winner} hatte %n Wege zum Sieg, und du konntest nur einen blocken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{winner} had %n ways to win, and {loser} could block only one.</source>
        <translation>
            <numerusform>{winner} hatte %n Weg zum Sieg, und {loser} konnte nur einen blocken.</numerusform>
            <numerusform>{winner} hatte %n Wege zum Sieg, und {loser} konnte nur einen blocken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %n threats at once with {cell}, and {loser} could block only one.</source>
        <translation>
            <numerusform>Du hast mit {cell} %n Drohung aufgestellt, und {loser} konnte nur eine blocken.</numerusform>
            <numerusform>Du hast mit {cell} gleich %n Drohungen aufgestellt, und {loser} konnte nur eine blocken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{winner} made %n threats at once with {cell}, and you could block only one.</source>
        <translation>
            <numerusform>{winner} hat mit {cell} %n Drohung aufgestellt, und du konntest nur eine blocken.</numerusform>
            <numerusform>{winner} hat mit {cell} gleich %n Drohungen aufgestellt, und du konntest nur eine blocken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{winner} made %n threats at once with {cell}, and {loser} could block only one.</source>
        <translation>
            <numerusform>{winner} hat mit {cell} %n Drohung aufgestellt, und {loser} konnte nur eine blocken.</numerusform>
            <numerusform>{winner} hat mit {cell} gleich %n Drohungen aufgestellt, und {loser} konnte nur eine blocken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %n threats, one after another. The last was a fork, at {cell}.</source>
        <translation>
            <numerusform>Du hast %n Drohung aufgestellt: eine Gabel auf {cell}.</numerusform>
            <numerusform>Du hast %n Drohungen nacheinander aufgestellt. Die letzte war eine Gabel auf {cell}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{winner} made %n threats, one after another. The last was a fork, at {cell}.</source>
        <translation>
            <numerusform>{winner} hat %n Drohung aufgestellt: eine Gabel auf {cell}.</numerusform>
            <numerusform>{winner} hat %n Drohungen nacheinander aufgestellt. Die letzte war eine Gabel auf {cell}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are over %n lines of other text.</source>
        <translation>
            <numerusform>Es gibt mehr als %n Zeile mit anderem Text.</numerusform>
            <numerusform>Es gibt mehr als %n Zeilen mit anderem Text.</numerusform>
        </translation>
    </message>
    <message>
        <source>This may be an answer to the quoted game, or a game of its own. Put it under the quoted moves, or take those out.</source>
        <translation>Das kann eine Antwort auf die zitierte Partie sein oder eine eigene Partie. Setze es unter die zitierten Züge oder entferne diese.</translation>
    </message>
    <message>
        <source>To answer, paste all this into the app, or reply with just your move.</source>
        <translation>Füge zum Antworten alles in die App ein oder schick einfach nur deinen Zug.</translation>
    </message>
    <message>
        <source>It names both {first} and {second}. Copy only the move that is meant.</source>
        <translation>Der Text nennt sowohl {first} als auch {second}. Kopiere nur den Zug, der gemeint ist.</translation>
    </message>
    <message>
        <source>Let&apos;s play {game}!</source>
        <translation>Lass uns {game} spielen!</translation>
    </message>
    <message>
        <source>{game}: {side} played {move}.</source>
        <extracomment>Goes to a friend. {side} is X, O, Fox or Geese. Name {move} exactly once.</extracomment>
        <translation>{game}: Gespielt wurde {move} ({side}).</translation>
    </message>
    <message>
        <source>It is a win for {side}.</source>
        <translation>Gewonnen hat die Seite „{side}“.</translation>
    </message>
    <message>
        <source>Your turn, as {side}.</source>
        <translation>Du bist dran ({side}).</translation>
    </message>
    <message>
        <source>The message is cut short. Copy all of it, to the star at its end.</source>
        <translation>Die Nachricht ist unvollständig. Kopiere sie ganz, bis zum Stern am Ende.</translation>
    </message>
    <message>
        <source>No move follows this number. The game may have been cut short.</source>
        <translation>Auf diese Nummer folgt kein Zug. Vielleicht ist die Partie unvollständig.</translation>
    </message>
    <message>
        <source>This variation is never closed.</source>
        <translation>Diese Variante wird nie geschlossen.</translation>
    </message>
    <message>
        <source>No move follows this number.</source>
        <translation>Auf diese Nummer folgt kein Zug.</translation>
    </message>
    <message>
        <source>{game} has no such side.</source>
        <translation>Diese Seite gibt es bei {game} nicht.</translation>
    </message>
    <message>
        <source>A tag follows the moves. A game has its tags first.</source>
        <translation>Nach den Zügen steht ein Tag. Die Tags gehören an den Anfang der Partie.</translation>
    </message>
    <message>
        <source>Line {line}: &quot;{text}&quot; was read as a comment, not played.</source>
        <translation>Zeile {line}: „{text}“ wurde als Kommentar gelesen und nicht gespielt.</translation>
    </message>
    <message>
        <source>This comment is never closed: another opens inside it.</source>
        <translation>Dieser Kommentar wird nie geschlossen: In ihm beginnt ein weiterer.</translation>
    </message>
    <message>
        <source>A move follows the result.</source>
        <translation>Nach dem Ergebnis steht noch ein Zug.</translation>
    </message>
    <message>
        <source>The marks are !, ?, !!, ??, !? and ?!, or $0 to $255.</source>
        <translation>Erlaubte Zeichen sind !, ?, !!, ??, !? und ?! oder $0 bis $255.</translation>
    </message>
    <message>
        <source>A mark comes after its move.</source>
        <translation>Ein Zeichen steht hinter seinem Zug.</translation>
    </message>
    <message>
        <source>This move has another mark already.</source>
        <translation>Dieser Zug hat schon ein anderes Zeichen.</translation>
    </message>
    <message numerus="yes">
        <source>Variations are nested more than %n deep.</source>
        <translation>
            <numerusform>Die Varianten sind mehr als %n-fach verschachtelt.</numerusform>
            <numerusform>Die Varianten sind mehr als %n-fach verschachtelt.</numerusform>
        </translation>
    </message>
    <message>
        <source>A variation replaces the move before it, and there is none.</source>
        <translation>Eine Variante ersetzt den Zug vor ihr, aber dort steht keiner.</translation>
    </message>
    <message>
        <source>This closes a variation that was never opened.</source>
        <translation>Hier endet eine Variante, die nie begonnen hat.</translation>
    </message>
    <message>
        <source>This variation has no move.</source>
        <translation>Diese Variante hat keinen Zug.</translation>
    </message>
    <message>
        <source>This is a move of {other}, in a game of {game}.</source>
        <translation>Das ist ein Zug aus {other}, in einer Partie {game}.</translation>
    </message>
    <message>
        <source>This is not a move. Words go in braces, {{like this}}.</source>
        <translation>Das ist kein Zug. Text gehört in geschweifte Klammern, {{so wie hier}}.</translation>
    </message>
    <message>
        <source>These moves run together. Put spaces between them.</source>
        <translation>Diese Züge hängen aneinander. Setze Leerzeichen dazwischen.</translation>
    </message>
    <message>
        <source>This is neither a whole move nor the next move&apos;s number.</source>
        <translation>Das ist weder ein ganzer Zug noch die Nummer des nächsten Zugs.</translation>
    </message>
    <message>
        <source>This stands after {side}, who has just moved.</source>
        <translation>Das steht hinter „{side}“, aber diese Seite hat gerade gezogen.</translation>
    </message>
    <message>
        <source>A variation replaces the move before it.</source>
        <translation>Eine Variante ersetzt den Zug vor ihr.</translation>
    </message>
    <message>
        <source>There is a move too many before it.</source>
        <translation>Davor steht ein Zug zu viel.</translation>
    </message>
    <message>
        <source>This number is out of step. {why}</source>
        <translation>Diese Nummer passt nicht in die Reihenfolge. {why}</translation>
    </message>
    <message>
        <source>{side} must move first. A move may be missing.</source>
        <translation>Die Seite „{side}“ muss zuerst ziehen. Vielleicht fehlt ein Zug.</translation>
    </message>
    <message>
        <source>Move {number} has no move of {side}.</source>
        <translation>Bei Zug {number} fehlt der Zug der Seite „{side}“.</translation>
    </message>
    <message>
        <source>There is no game here: no tags and no moves.</source>
        <translation>Hier steht keine Partie: keine Tags und keine Züge.</translation>
    </message>
    <message>
        <source>Another game begins here. A file of several games is for Import.</source>
        <translation>Hier beginnt eine weitere Partie. Für Dateien mit mehreren Partien gibt es „Importieren“.</translation>
    </message>
    <message>
        <source>A move stands among words. Words go in braces, {{like this}}.</source>
        <translation>Ein Zug steht mitten im Text. Text gehört in geschweifte Klammern, {{so wie hier}}.</translation>
    </message>
    <message>
        <source>The position is one of {game}.</source>
        <translation>Die Stellung gehört zu {game}.</translation>
    </message>
    <message>
        <source>Nothing here says which game this is.</source>
        <translation>Hier steht nirgends, um welches Spiel es geht.</translation>
    </message>
    <message>
        <source>Another position is drawn outside the tags. Take one of them out.</source>
        <translation>Außerhalb der Tags ist noch eine Stellung gezeichnet. Entferne eine von beiden.</translation>
    </message>
    <message>
        <source>This may be the start or only a note. Call the tag &quot;Position&quot;, or drop it.</source>
        <extracomment>Keep &quot;Position&quot; in English.</extracomment>
        <translation>Das kann die Startstellung sein oder nur eine Notiz. Nenne das Tag „Position“ oder lass es weg.</translation>
    </message>
    <message>
        <source>The pieces say that {side} is to move, not {said}.</source>
        <translation>Den Steinen nach ist die Seite „{side}“ am Zug, nicht „{said}“.</translation>
    </message>
    <message>
        <source>The side to move is stated twice: as {said} and as {side}.</source>
        <translation>Die Seite am Zug ist zweimal angegeben: als {said} und als {side}.</translation>
    </message>
    <message>
        <source>This may be the next move, or only a remark. Put it with the moves, or in braces.</source>
        <translation>Das kann der nächste Zug sein oder nur eine Bemerkung. Setze es zu den Zügen oder in geschweifte Klammern.</translation>
    </message>
    <message>
        <source>This looks like a position, which must come before the moves.</source>
        <translation>Das sieht aus wie eine Stellung. Sie muss vor den Zügen stehen.</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; seems to hold a move or a position. It was kept, not played.</source>
        <translation>„{text}“ scheint einen Zug oder eine Stellung zu enthalten. Der Text wurde behalten, aber nicht gespielt.</translation>
    </message>
    <message>
        <source>This row has more cells than headings.</source>
        <translation>Diese Zeile hat mehr Zellen als Überschriften.</translation>
    </message>
    <message>
        <source>This row has nothing under &quot;{heading}&quot;.</source>
        <translation>In dieser Zeile steht nichts unter „{heading}“.</translation>
    </message>
    <message>
        <source>These headings are not known, so the columns may be in the order of play or in another. Head them with the sides, such as X and O, or take this line out.</source>
        <translation>Diese Überschriften sind unbekannt. Darum ist unklar, ob die Spalten in Zugreihenfolge stehen. Schreib die Seiten darüber, etwa X und O, oder entferne diese Zeile.</translation>
    </message>
    <message>
        <source>The format must be a whole number, such as 1.</source>
        <translation>Das Format muss eine ganze Zahl sein, etwa 1.</translation>
    </message>
    <message>
        <source>This file is from a newer version of the app. Please update.</source>
        <translation>Diese Datei stammt aus einer neueren Version der App. Bitte aktualisiere die App.</translation>
    </message>
    <message>
        <source>This tag is given twice, with different values.</source>
        <translation>Dieses Tag kommt zweimal vor, mit verschiedenen Werten.</translation>
    </message>
    <message>
        <source>The tag &quot;{name}&quot; holds a position or moves, which were kept, not played.</source>
        <translation>Das Tag „{name}“ enthält eine Stellung oder Züge. Der Inhalt wurde behalten, aber nicht gespielt.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not a level, so it is taken as the name of the person who plays {side}.</source>
        <translation>„{name}“ ist keine Stufe und gilt darum als Name der Person, die als {side} spielt.</translation>
    </message>
    <message>
        <source>The result is given as &quot;{said}&quot;, but the moves do not finish the game. It may have been cut short.</source>
        <translation>Als Ergebnis ist „{said}“ angegeben, aber die Züge beenden die Partie nicht. Vielleicht ist sie unvollständig.</translation>
    </message>
    <message>
        <source>The result is given as &quot;{said}&quot;, but the moves give &quot;{result}&quot;.</source>
        <translation>Als Ergebnis ist „{said}“ angegeben, aber die Züge ergeben „{result}“.</translation>
    </message>
    <message>
        <source>What follows the semicolon may be a comment or the next move. Put it in braces, or take the semicolon out.</source>
        <translation>Nach dem Semikolon kann ein Kommentar oder der nächste Zug stehen. Setze den Text in geschweifte Klammern oder entferne das Semikolon.</translation>
    </message>
    <message>
        <source>This tag is cut short, or not like [Name &quot;value&quot;].</source>
        <translation>Dieses Tag ist unvollständig oder hat nicht die Form [Name &quot;value&quot;].</translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation>Dieser Kommentar wird nie geschlossen.</translation>
    </message>
    <message numerus="yes">
        <source>A game cannot be cut to %n moves.</source>
        <translation>
            <numerusform>Eine Partie lässt sich nicht auf %n Zug kürzen.</numerusform>
            <numerusform>Eine Partie lässt sich nicht auf %n Züge kürzen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{side} can force a win.</source>
        <translation>Seite {side} kann den Sieg erzwingen.</translation>
    </message>
    <message>
        <source>{side} won.</source>
        <extracomment>{side} is the name of a side: X, O, Fox or Geese.</extracomment>
        <translation>Seite {side} hat gewonnen.</translation>
    </message>
    <message numerus="yes">
        <source>{side} can force a win within %n move.</source>
        <comment>{side} can force a win within %n moves.</comment>
        <translation>
            <numerusform>Seite {side} kann den Sieg in einem Zug erzwingen.</numerusform>
            <numerusform>Seite {side} kann den Sieg in höchstens %n Zügen erzwingen.</numerusform>
        </translation>
    </message>
    <message>
        <source>There was a sure win.</source>
        <translation>Es gab einen sicheren Sieg.</translation>
    </message>
    <message>
        <source>The other side can now force a win.</source>
        <translation>Die andere Seite kann jetzt den Sieg erzwingen.</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Look at the marked cell.</source>
        <translation>Sieh dir das markierte Feld an.</translation>
    </message>
    <message>
        <source>There is no level &quot;{name}&quot;. The levels are {levels}.</source>
        <translation>Eine Stufe „{name}“ gibt es nicht. Die Stufen heißen {levels}.</translation>
    </message>
    <message>
        <source>There is no side &quot;{name}&quot;. The sides are {sides}.</source>
        <translation>Eine Seite „{name}“ gibt es nicht. Die Seiten heißen {sides}.</translation>
    </message>
    <message>
        <source>The game ended by resignation.</source>
        <translation>Die Partie endete durch Aufgabe.</translation>
    </message>
    <message>
        <source>The game ended by agreement.</source>
        <translation>Die Partie endete durch Einigung.</translation>
    </message>
    <message>
        <source>The game ended on time.</source>
        <translation>Die Partie endete durch Zeitablauf.</translation>
    </message>
    <message>
        <source>No file can have this name.</source>
        <translation>So kann keine Datei heißen.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Das ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>This is a device or a pipe, not a file.</source>
        <translation>Das ist ein Gerät oder eine Pipe, keine Datei.</translation>
    </message>
    <message>
        <source>This is neither UTF-8 nor Windows-1252. The file has another encoding, such as Shift-JIS, or a stray byte here. Save it as UTF-8.</source>
        <translation>Das ist weder UTF-8 noch Windows-1252. Die Datei hat eine andere Kodierung, etwa Shift-JIS, oder hier ein falsches Byte. Speichere sie als UTF-8.</translation>
    </message>
    <message>
        <source>The text is not UTF-8, so it was read as Windows-1252. If letters look wrong, the file has another encoding or a stray byte: save it as UTF-8.</source>
        <translation>Der Text ist kein UTF-8 und wurde darum als Windows-1252 gelesen. Sehen Buchstaben falsch aus, hat die Datei eine andere Kodierung oder ein falsches Byte: Speichere sie als UTF-8.</translation>
    </message>
    <message>
        <source>This is over {size} MB, far too large.</source>
        <translation>Das sind über {size}&#xa0;MB, viel zu viel.</translation>
    </message>
    <message>
        <source>This holds a stray control character, U+00{code}. Take it out.</source>
        <translation>Hier steht ein unerlaubtes Steuerzeichen, U+00{code}. Entferne es.</translation>
    </message>
    <message>
        <source>This is UTF-16 or UTF-32, cut short or with no byte-order mark. Save it as UTF-8.</source>
        <translation>Das ist UTF-16 oder UTF-32, unvollständig oder ohne Byte-Order-Mark. Speichere es als UTF-8.</translation>
    </message>
    <message>
        <source>This is binary data, not text.</source>
        <translation>Das sind Binärdaten, kein Text.</translation>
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
        <translation>Partien und Einstellungen lassen sich nicht in {folder} ablegen: {reason}. Du kannst weiterspielen und Partien woanders speichern.</translation>
    </message>
    <message>
        <source>{path} is left as it is. {reason}</source>
        <translation>{path} bleibt unverändert. {reason}</translation>
    </message>
    <message>
        <source>A damaged file was set aside as {path}. {reason}</source>
        <translation>Eine beschädigte Datei wurde als {path} beiseitegelegt. {reason}</translation>
    </message>
    <message>
        <source>The app has started afresh without it.</source>
        <translation>Die App hat ohne sie neu angefangen.</translation>
    </message>
    <message>
        <source>It is from a newer version of the app.</source>
        <translation>Die Datei stammt aus einer neueren Version der App.</translation>
    </message>
    <message>
        <source>{address} is not one of this computer&apos;s addresses now. Choose one that is, or use a relay.</source>
        <translation>{address} ist gerade keine Adresse dieses Computers. Wähle eine seiner Adressen oder nutze ein Relay.</translation>
    </message>
    <message>
        <source>Port {port} cannot be used: {reason}.</source>
        <translation>Port {port} lässt sich nicht nutzen: {reason}.</translation>
    </message>
    <message>
        <source>That is your own invitation. Send it to your friend.</source>
        <translation>Das ist deine eigene Einladung. Schick sie deinem Freund.</translation>
    </message>
    <message>
        <source>This game was last open on another computer, {host}.</source>
        <translation>Diese Partie war zuletzt auf einem anderen Computer geöffnet: {host}.</translation>
    </message>
    <message>
        <source>Its files cannot be locked</source>
        <translation>Die Dateien dort lassen sich nicht sperren</translation>
    </message>
    <message>
        <source>It holds another game.</source>
        <translation>Die Datei enthält ein anderes Spiel.</translation>
    </message>
    <message>
        <source>The game is back, but what tied it to your friend could not be read.</source>
        <translation>Die Partie ist wieder da, aber ihre Verknüpfung mit deinem Freund war nicht lesbar.</translation>
    </message>
    <message>
        <source>The game&apos;s other line could not be read. {reason}</source>
        <translation>Die andere Zugfolge der Partie war nicht lesbar. {reason}</translation>
    </message>
    <message>
        <source>It is being repaired</source>
        <translation>Die Datei wird gerade repariert</translation>
    </message>
    <message>
        <source>My Games cannot be used just now: {reason}. Play on, and it will catch up.</source>
        <translation>„Meine Partien“ ist gerade nicht verfügbar: {reason}. Spiel ruhig weiter, alles wird nachgetragen.</translation>
    </message>
    <message>
        <source>It is damaged, and could not be repaired ({reason})</source>
        <translation>Die Datei ist beschädigt und ließ sich nicht reparieren ({reason})</translation>
    </message>
    <message>
        <source>Another program is using it</source>
        <translation>Ein anderes Programm benutzt die Datei</translation>
    </message>
    <message numerus="yes">
        <source>%n game was rescued from it.</source>
        <comment>%n games were rescued from it.</comment>
        <translation>
            <numerusform>%n Partie wurde daraus gerettet.</numerusform>
            <numerusform>%n Partien wurden daraus gerettet.</numerusform>
        </translation>
    </message>
    <message>
        <source>It had been emptied, so My Games starts afresh. A backup may have it.</source>
        <translation>Sie war geleert worden, darum fängt „Meine Partien“ neu an. Vielleicht hilft eine Sicherung.</translation>
    </message>
    <message>
        <source>Another window is repairing it</source>
        <translation>Ein anderes Fenster repariert die Datei gerade</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>Spieler 2</translation>
    </message>
    <message>
        <source>A relay&apos;s address looks like relay.example.org:4001.</source>
        <translation>Eine Relay-Adresse sieht so aus: relay.example.org:4001.</translation>
    </message>
    <message>
        <source>An address looks like 192.168.1.20:47444.</source>
        <translation>Eine Adresse sieht so aus: 192.168.1.20:47444.</translation>
    </message>
    <message>
        <source>There are several invitations here. Keep only the newest.</source>
        <translation>Hier stehen mehrere Einladungen. Behalte nur die neueste.</translation>
    </message>
    <message>
        <source>After “relay” must come 8 letters and digits, and then 16.</source>
        <extracomment>Keep “relay” in English.</extracomment>
        <translation>Nach „relay“ müssen erst 8 Buchstaben und Ziffern kommen, dann 16.</translation>
    </message>
    <message>
        <source>The code after the slash must have 16 letters and digits.</source>
        <translation>Der Code nach dem Schrägstrich muss 16 Buchstaben und Ziffern haben.</translation>
    </message>
    <message>
        <source>An invitation looks like 192.168.1.20:47444/K7QM-2XHD-9TPA-W4RB.</source>
        <translation>Eine Einladung sieht so aus: 192.168.1.20:47444/K7QM-2XHD-9TPA-W4RB.</translation>
    </message>
    <message>
        <source>A port is a number from 1 to 65535.</source>
        <translation>Ein Port ist eine Zahl von 1 bis 65535.</translation>
    </message>
    <message>
        <source>The other app was closed.</source>
        <translation>Die andere App wurde geschlossen.</translation>
    </message>
    <message>
        <source>The other player has left the game.</source>
        <translation>Die andere Seite hat die Partie verlassen.</translation>
    </message>
    <message>
        <source>The two apps do not agree on whose time has run out.</source>
        <translation>Die beiden Apps sind sich nicht einig, wessen Zeit abgelaufen ist.</translation>
    </message>
    <message>
        <source>The connection was lost.</source>
        <translation>Die Verbindung ist abgebrochen.</translation>
    </message>
    <message>
        <source>Nothing answers at the invitation&apos;s address.</source>
        <translation>Unter der Adresse der Einladung antwortet niemand.</translation>
    </message>
    <message>
        <source>The relay does not answer.</source>
        <translation>Das Relay antwortet nicht.</translation>
    </message>
    <message>
        <source>The other app is not at the relay.</source>
        <translation>Die andere App ist nicht mit dem Relay verbunden.</translation>
    </message>
    <message>
        <source>A message was changed on its way, and was not used.</source>
        <translation>Eine Nachricht wurde unterwegs verändert und darum nicht verwendet.</translation>
    </message>
    <message>
        <source>The other computer has stopped answering.</source>
        <translation>Der andere Computer antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>The two apps took too long to greet each other.</source>
        <translation>Der Verbindungsaufbau zwischen den Apps hat zu lange gedauert.</translation>
    </message>
    <message>
        <source>Too many others are connecting to the host.</source>
        <translation>Zu viele andere verbinden sich gerade mit dem Gastgeber.</translation>
    </message>
    <message>
        <source>Someone is already connected to this game.</source>
        <translation>Mit dieser Partie ist schon jemand verbunden.</translation>
    </message>
    <message>
        <source>The invitation&apos;s code is mistyped, or from an earlier invitation.</source>
        <translation>Der Code der Einladung ist falsch getippt oder stammt aus einer früheren Einladung.</translation>
    </message>
    <message>
        <source>This invitation has been used already. Ask for a new one.</source>
        <translation>Diese Einladung wurde schon benutzt. Bitte um eine neue.</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried, so this invitation has stopped working. A new one is needed.</source>
        <translation>Es wurden zu viele falsche Codes probiert, darum gilt diese Einladung nicht mehr. Ihr braucht eine neue.</translation>
    </message>
    <message>
        <source>The host has another game open, or has made a new invitation.</source>
        <translation>Der Gastgeber hat eine andere Partie geöffnet oder eine neue Einladung erstellt.</translation>
    </message>
    <message>
        <source>The two apps are different versions. Update both to the newest.</source>
        <translation>Die beiden Apps haben verschiedene Versionen. Bringt beide auf den neuesten Stand.</translation>
    </message>
    <message>
        <source>The invitation is for another game.</source>
        <translation>Die Einladung gilt für ein anderes Spiel.</translation>
    </message>
    <message>
        <source>A message was too large.</source>
        <translation>Eine Nachricht war zu groß.</translation>
    </message>
    <message>
        <source>Too many messages came at once.</source>
        <translation>Es kamen zu viele Nachrichten auf einmal.</translation>
    </message>
    <message>
        <source>A message could not be understood.</source>
        <translation>Eine Nachricht war unverständlich.</translation>
    </message>
    <message>
        <source>A move or claim was against the rules, or out of turn.</source>
        <translation>Ein Zug oder eine Reklamation war regelwidrig oder kam zur falschen Zeit.</translation>
    </message>
    <message>
        <source>The two computers hold different games.</source>
        <translation>Die beiden Computer haben verschiedene Partien.</translation>
    </message>
    <message>
        <source>Its folder does not exist</source>
        <translation>Der Ordner der Datei existiert nicht</translation>
    </message>
    <message>
        <source>It is not an ordinary file</source>
        <translation>Das ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>It is read-only</source>
        <translation>Die Datei ist schreibgeschützt</translation>
    </message>
    <message numerus="yes">
        <source>%n file that is no part of the backup was passed over: &quot;{name}&quot;.</source>
        <comment>%n files that are no part of the backup were passed over, such as &quot;{name}&quot;.</comment>
        <translation>
            <numerusform>%n Datei gehört nicht zur Sicherung und wurde übergangen: „{name}“.</numerusform>
            <numerusform>%n Dateien gehören nicht zur Sicherung und wurden übergangen, etwa „{name}“.</numerusform>
        </translation>
    </message>
    <message>
        <source>Beside its libraries it holds over {size} MB, too much.</source>
        <translation>Die Sicherung enthält neben den Partiearchiven über {size}&#xa0;MB. Das ist zu viel.</translation>
    </message>
    <message numerus="yes">
        <source>It holds over %n profiles, too many.</source>
        <translation>
            <numerusform>Die Sicherung enthält mehr als %n Profil. Das sind zu viele.</numerusform>
            <numerusform>Die Sicherung enthält mehr als %n Profile. Das sind zu viele.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not a backup made by this app.</source>
        <translation>Das ist keine Sicherung dieser App.</translation>
    </message>
    <message>
        <source>It holds several backups. Zip each of them alone.</source>
        <translation>Die Datei enthält mehrere Sicherungen. Packe jede in eine eigene ZIP-Datei.</translation>
    </message>
    <message>
        <source>Its list of files is damaged.</source>
        <translation>Die Dateiliste der Sicherung ist beschädigt.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is missing from it.</source>
        <translation>„{name}“ fehlt darin.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; in it cannot be used. {reason}</source>
        <translation>„{name}“ darin ist unbrauchbar. {reason}</translation>
    </message>
    <message>
        <source>No backup was written to {path}. {reason}</source>
        <translation>In {path} wurde keine Sicherung geschrieben. {reason}</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Die Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>{path} was left out. {reason}</source>
        <translation>{path} wurde weggelassen. {reason}</translation>
    </message>
    <message>
        <source>That is a place for the app&apos;s own data. Choose another.</source>
        <translation>Dort liegen die eigenen Daten der App. Wähle einen anderen Ort.</translation>
    </message>
    <message>
        <source>{path} is damaged: {reason}. Open its profile in the app, which rescues what it can.</source>
        <translation>{path} ist beschädigt: {reason}. Öffne das zugehörige Profil in der App. Sie rettet, was zu retten ist.</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Spieler {number}</translation>
    </message>
    <message>
        <source>Nothing was restored from {path}. {reason}</source>
        <translation>Aus {path} wurde nichts wiederhergestellt. {reason}</translation>
    </message>
    <message>
        <source>Restoring into {folder} could not be finished. {reason} Nothing is lost, and restoring again adds the rest.</source>
        <translation>Die Wiederherstellung in {folder} ließ sich nicht abschließen. {reason} Nichts ist verloren, und ein neuer Versuch ergänzt den Rest.</translation>
    </message>
    <message>
        <source>{name} is removed here. Bring it back to see its games.</source>
        <translation>Das Profil „{name}“ wurde hier entfernt. Hol es zurück, um seine Partien zu sehen.</translation>
    </message>
    <message>
        <source>It is damaged: {reason}.</source>
        <translation>Die Datei ist beschädigt: {reason}.</translation>
    </message>
    <message>
        <source>It is not a library.</source>
        <translation>Die Datei ist kein Partiearchiv.</translation>
    </message>
    <message>
        <source>It is damaged, or was cut short.</source>
        <translation>Die Datei ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>It defines &quot;{name}&quot; as no library of this app does.</source>
        <translation>Die Datei definiert „{name}“ anders als jedes Partiearchiv dieser App.</translation>
    </message>
    <message>
        <source>a row of {table} has an impossible value</source>
        <translation>eine Zeile von {table} hat einen unmöglichen Wert</translation>
    </message>
    <message>
        <source>It holds &quot;{name}&quot; twice.</source>
        <translation>Die Datei enthält „{name}“ zweimal.</translation>
    </message>
    <message>
        <source>It is not a zip file.</source>
        <translation>Das ist keine ZIP-Datei.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>It holds over {size} MB, too much for a backup.</source>
        <translation>Die Datei enthält über {size}&#xa0;MB, zu viel für eine Sicherung.</translation>
    </message>
    <message numerus="yes">
        <source>It holds over %n files, too many for a backup.</source>
        <translation>
            <numerusform>Darin steckt mehr als %n Datei, zu viel für eine Sicherung.</numerusform>
            <numerusform>Darin stecken mehr als %n Dateien, zu viele für eine Sicherung.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds &quot;{name}&quot;, which leads out of its folder.</source>
        <translation>Der Eintrag „{name}“ darin führt aus dem Ordner heraus.</translation>
    </message>
    <message>
        <source>It holds &quot;{name}&quot;, which is a link or a device.</source>
        <translation>Der Eintrag „{name}“ darin ist eine Verknüpfung oder ein Gerät.</translation>
    </message>
    <message>
        <source>It is encrypted. Unzip it, and zip it again without a password.</source>
        <translation>Die Datei ist verschlüsselt. Entpacke sie und packe sie ohne Passwort neu.</translation>
    </message>
    <message>
        <source>It is compressed in an unusual way. Zip it again as an ordinary zip.</source>
        <translation>Die Datei ist ungewöhnlich komprimiert. Packe sie als normale ZIP-Datei neu.</translation>
    </message>
    <message>
        <source>It is from a newer version of the app</source>
        <translation>Die Datei stammt aus einer neueren Version der App</translation>
    </message>
    <message>
        <source>It has been cut to nothing</source>
        <translation>Die Datei wurde völlig geleert</translation>
    </message>
    <message>
        <source>This game was changed elsewhere too, so My Games now has both.</source>
        <translation>Diese Partie wurde auch woanders geändert. „Meine Partien“ enthält jetzt beide Fassungen.</translation>
    </message>
    <message>
        <source>This game got notes elsewhere too, and now has them all.</source>
        <translation>Diese Partie hat auch woanders Notizen bekommen und enthält jetzt alle.</translation>
    </message>
    <message>
        <source>The only profile cannot be removed.</source>
        <translation>Das einzige Profil lässt sich nicht entfernen.</translation>
    </message>
    <message>
        <source>The profile cannot be kept in {folder}: {reason}.</source>
        <translation>Das Profil lässt sich nicht in {folder} ablegen: {reason}.</translation>
    </message>
    <message>
        <source>The folder of this profile, {folder}, is gone.</source>
        <translation>Der Ordner dieses Profils, {folder}, ist nicht mehr da.</translation>
    </message>
    <message>
        <source>A profile needs a name.</source>
        <translation>Ein Profil braucht einen Namen.</translation>
    </message>
    <message numerus="yes">
        <source>A name can have at most %n characters.</source>
        <translation>
            <numerusform>Ein Name darf höchstens %n Zeichen haben.</numerusform>
            <numerusform>Ein Name darf höchstens %n Zeichen haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>A removed profile is called {name}. Bring it back, or choose another name.</source>
        <translation>Ein entferntes Profil heißt schon {name}. Hol es zurück oder wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>There is already a profile called {name}.</source>
        <translation>Es gibt schon ein Profil namens {name}.</translation>
    </message>
    <message>
        <source>winning cell</source>
        <translation>Gewinnfeld</translation>
    </message>
    <message>
        <source>fork</source>
        <translation>Gabel</translation>
    </message>
    <message>
        <source>threat</source>
        <translation>Drohung</translation>
    </message>
    <message>
        <source>pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>ausgewählt</translation>
    </message>
    <message>
        <source>legal move</source>
        <translation>möglicher Zug</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>in the hint&apos;s region</source>
        <translation>im Bereich des Tipps</translation>
    </message>
    <message>
        <source>must be blocked</source>
        <translation>muss geblockt werden</translation>
    </message>
    <message>
        <source>{threat} for {side}</source>
        <extracomment>Read aloud. {threat} is such as &quot;fork&quot; or &quot;gap&quot;.</extracomment>
        <translation>{threat} für {side}</translation>
    </message>
    <message>
        <source>{side}: {move}</source>
        <translation>{side}: {move}</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>coach&apos;s move</source>
        <translation>Trainerzug</translation>
    </message>
    <message>
        <source>The move that the coach suggests or, in a review, would have played.</source>
        <translation>Der Zug, den der Trainer vorschlägt oder laut Analyse gespielt hätte.</translation>
    </message>
    <message>
        <source>look here</source>
        <translation>hier suchen</translation>
    </message>
    <message>
        <source>A hint&apos;s move is among these cells.</source>
        <translation>Der Zug aus dem Tipp liegt auf einem dieser Felder.</translation>
    </message>
    <message>
        <source>order of play</source>
        <translation>Zugfolge</translation>
    </message>
    <message>
        <source>Faint pieces show moves that could follow, numbered in order.</source>
        <translation>Blasse Steine zeigen Züge, die folgen könnten, der Reihe nach nummeriert.</translation>
    </message>
    <message>
        <source>Key to the marks</source>
        <translation>Zeichenerklärung</translation>
    </message>
    <message>
        <source>What the coach says</source>
        <translation>Das sagt der Trainer</translation>
    </message>
    <message>
        <source>Who is ahead</source>
        <translation>Wer vorn liegt</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Rechnet…</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>noun</comment>
        <translation>Zug</translation>
    </message>
    <message>
        <source>You</source>
        <comment>column: your results</comment>
        <translation>Du</translation>
    </message>
    <message>
        <source>×6 means six moves that a symmetry of the board makes the same.</source>
        <translation>×6 steht für sechs Züge, die durch die Symmetrie des Bretts gleichwertig sind.</translation>
    </message>
    <message>
        <source>A solid label is proved. A dashed one is an estimate of the chances.</source>
        <translation>Ein durchgezogener Rand heißt bewiesen. Ein gestrichelter steht für geschätzte Chancen.</translation>
    </message>
    <message>
        <source>Your games against the computer that had this move.</source>
        <translation>Deine Partien gegen den Computer, in denen dieser Zug vorkam.</translation>
    </message>
    <message>
        <source>For {side}</source>
        <extracomment>Heads a column: what each move does for that side.</extracomment>
        <translation>Für {side}</translation>
    </message>
    <message>
        <source>won {won} of {games}</source>
        <translation>{won} von {games} gewonnen</translation>
    </message>
    <message numerus="yes">
        <source>%n other move is the same by symmetry.</source>
        <comment>%n other moves are the same by symmetry.</comment>
        <translation>
            <numerusform>%n anderer Zug ist durch Symmetrie gleichwertig.</numerusform>
            <numerusform>%n andere Züge sind durch Symmetrie gleichwertig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games are still being read.</source>
        <translation>Deine Partien werden noch gelesen.</translation>
    </message>
    <message>
        <source>Your games: {won} won, {drawn} drawn, {lost} lost.</source>
        <extracomment>The fields are numbers. Write &quot;won: {won}&quot; if the word would have to agree.</extracomment>
        <translation>Deine Partien: {won} gewonnen, {drawn} remis, {lost} verloren.</translation>
    </message>
    <message>
        <source>Moves to try</source>
        <translation>Züge zum Ausprobieren</translation>
    </message>
    <message>
        <source>Press Hint again for more.</source>
        <translation>Drück noch mal auf „Tipp“ für mehr.</translation>
    </message>
    <message>
        <source>Hide the hint</source>
        <translation>Tipp ausblenden</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Suche nach einem Tipp…</translation>
    </message>
    <message>
        <source>Hint: {nudge}</source>
        <translation>Tipp: {nudge}</translation>
    </message>
    <message>
        <source>Hint: {region} {nudge}</source>
        <translation>Tipp: {region} {nudge}</translation>
    </message>
    <message>
        <source>Hint: ★ {move}. {reason}</source>
        <translation>Tipp: ★ {move}. {reason}</translation>
    </message>
    <message>
        <source>Lesson: {title}</source>
        <translation>Lektion: {title}</translation>
    </message>
    <message>
        <source>Graph of who was winning</source>
        <translation>Diagramm: Wer vorn lag</translation>
    </message>
    <message>
        <source>A bar points to the side that is ahead. The nearer its win, the taller.</source>
        <translation>Ein Balken zeigt zu der Seite, die vorn liegt. Je näher ihr Sieg, desto höher ist er.</translation>
    </message>
    <message>
        <source>Who was ahead. Pale is a guess.</source>
        <translation>Wer vorn lag. Blass: geschätzt.</translation>
    </message>
    <message>
        <source>Who was ahead</source>
        <translation>Wer vorn lag</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <comment>the computer&apos;s strength</comment>
        <translation>Stu&amp;fe</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <comment>noun: a menu</comment>
        <translation>&amp;Trainer</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <comment>noun: a menu</comment>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Play a &amp;Friend</source>
        <translation>Mit &amp;Freunden spielen</translation>
    </message>
    <message>
        <source>Save this game to a file?</source>
        <translation>Diese Partie als Datei speichern?</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>&amp;Nicht speichern</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Bester Zug</translation>
    </message>
    <message>
        <source>It wins, but slowly</source>
        <translation>Gewinnt, aber langsam</translation>
    </message>
    <message>
        <source>It loses sooner</source>
        <translation>Verliert schneller</translation>
    </message>
    <message>
        <source>Missed win</source>
        <translation>Sieg verpasst</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Patzer</translation>
    </message>
    <message>
        <source>The coach cannot tell</source>
        <translation>Der Trainer weiß es nicht</translation>
    </message>
    <message>
        <source>Probably fine</source>
        <translation>Wohl in Ordnung</translation>
    </message>
    <message>
        <source>Probably a mistake</source>
        <translation>Wohl ein Fehler</translation>
    </message>
    <message>
        <source>Probably a blunder</source>
        <translation>Wohl ein Patzer</translation>
    </message>
    <message>
        <source>missed win</source>
        <translation>Sieg verpasst</translation>
    </message>
    <message>
        <source>mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>blunder</source>
        <translation>Patzer</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Guter Zug</translation>
    </message>
    <message>
        <source>Poor move</source>
        <translation>Schwacher Zug</translation>
    </message>
    <message>
        <source>Brilliant move</source>
        <translation>Glänzender Zug</translation>
    </message>
    <message>
        <source>Very poor move</source>
        <translation>Sehr schwacher Zug</translation>
    </message>
    <message>
        <source>Interesting move</source>
        <translation>Interessanter Zug</translation>
    </message>
    <message>
        <source>Doubtful move</source>
        <translation>Fragwürdiger Zug</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Ein Mensch</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Level {number}</source>
        <translation>Stufe {number}</translation>
    </message>
    <message>
        <source>{level} · {title}</source>
        <translation>{level} · {title}</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>Freund</translation>
    </message>
    <message>
        <source>about {rating}</source>
        <translation>etwa {rating}</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a QDate format</comment>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>Waiting for {name}…</source>
        <translation>Warten auf {name}…</translation>
    </message>
    <message>
        <source>Waiting for your friend…</source>
        <translation>Warten auf deinen Freund…</translation>
    </message>
    <message>
        <source>Leave the game with {name}?</source>
        <translation>Die Partie mit {name} verlassen?</translation>
    </message>
    <message>
        <source>Leave the game with your friend?</source>
        <translation>Die Partie mit deinem Freund verlassen?</translation>
    </message>
    <message>
        <source>You are not connected now. To tell them, this app goes on trying to meet theirs in the same place, for up to a week.</source>
        <translation>Ihr seid gerade nicht verbunden. Um Bescheid zu geben, versucht diese App bis zu eine Woche lang, die andere am selben Treffpunkt zu erreichen.</translation>
    </message>
    <message>
        <source>If it should have your friend&apos;s move, paste just that. {form}</source>
        <translation>Falls darin der Zug deines Freundes stehen soll, füge nur diesen ein. {form}</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Der Anfang</translation>
    </message>
    <message>
        <source>{number}. {side} {move}</source>
        <translation>{number}. {side} {move}</translation>
    </message>
    <message>
        <source>Missed danger</source>
        <translation>Gefahr übersehen</translation>
    </message>
    <message>
        <source>Already lost</source>
        <translation>Schon verloren</translation>
    </message>
    <message>
        <source>No mistake to see</source>
        <translation>Kein Fehler zu sehen</translation>
    </message>
    <message>
        <source>Probably lost already</source>
        <translation>Wohl schon verloren</translation>
    </message>
    <message>
        <source>{name} resigned.</source>
        <translation>{name} hat aufgegeben.</translation>
    </message>
    <message>
        <source>{name} ran out of time.</source>
        <translation>{name} hat die Zeit überschritten.</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Name (optional)</translation>
    </message>
    <message>
        <source>No hints</source>
        <translation>Keine Tipps</translation>
    </message>
    <message>
        <source>Hints for your friend</source>
        <translation>Tipps für deinen Freund</translation>
    </message>
    <message>
        <source>Hints for you</source>
        <translation>Tipps für dich</translation>
    </message>
    <message>
        <source>Hints for both of you</source>
        <translation>Tipps für euch beide</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Dein &amp;Name</translation>
    </message>
    <message>
        <source>You &amp;play</source>
        <translation>Du &amp;spielst</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <comment>the position before any move</comment>
        <translation>St&amp;art</translation>
    </message>
    <message>
        <source>&amp;Clock</source>
        <translation>&amp;Uhr</translation>
    </message>
    <message>
        <source>C&amp;oach</source>
        <translation>&amp;Trainer</translation>
    </message>
    <message>
        <source>&amp;Meet</source>
        <comment>label: where to connect</comment>
        <translation>Treff&amp;punkt</translation>
    </message>
    <message>
        <source>Play a friend at another computer</source>
        <translation>Mit Freunden an zwei Computern spielen</translation>
    </message>
    <message>
        <source>Invite a Friend</source>
        <translation>Freund einladen</translation>
    </message>
    <message>
        <source>&amp;Invite</source>
        <translation>&amp;Einladen</translation>
    </message>
    <message>
        <source>You are invited to play {game}.</source>
        <translation>Du bist zu einer Partie {game} eingeladen.</translation>
    </message>
    <message>
        <source>{name} invites you to play {game}.</source>
        <translation>{name} lädt dich zu einer Partie {game} ein.</translation>
    </message>
    <message>
        <source>To join, copy this whole message and paste it into the newest {game} app.</source>
        <translation>Kopiere zum Beitreten diese ganze Nachricht und füge sie in die neueste Version der App „{game}“ ein.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>C&amp;hange</source>
        <translation>Än&amp;dern</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Einladung</translation>
    </message>
    <message>
        <source>Send this to your friend</source>
        <translation>Schick das deinem Freund</translation>
    </message>
    <message>
        <source>It lets in the first person who uses it, and nobody after.</source>
        <translation>Die Einladung gilt nur für die erste Person, die sie nutzt.</translation>
    </message>
    <message>
        <source>It now works only on the computer that your friend joined from.</source>
        <translation>Die Einladung gilt jetzt nur noch auf dem Computer, mit dem dein Freund beigetreten ist.</translation>
    </message>
    <message>
        <source>It now works only on the computer that {name} joined from.</source>
        <translation>Die Einladung gilt jetzt nur noch auf dem Computer, mit dem {name} beigetreten ist.</translation>
    </message>
    <message>
        <source>Copied. Send it in any chat or mail, and keep this game open.</source>
        <translation>Kopiert. Schick sie per Chat oder E-Mail und lass diese Partie offen.</translation>
    </message>
    <message>
        <source>Send the invitation as it is now. The game goes on where it was.</source>
        <translation>Verschick die Einladung, wie sie jetzt ist. Die Partie geht an derselben Stelle weiter.</translation>
    </message>
    <message>
        <source>Your friend must have the game open, be on the same Wi-Fi or network as you, and let the app through their firewall. From another home, they can invite you through a relay.</source>
        <translation>Dein Freund muss die Partie geöffnet haben, im selben WLAN oder Netzwerk sein wie du und die App in der Firewall zulassen. Von woanders klappt die Einladung über ein Relay.</translation>
    </message>
    <message>
        <source>Check that you are online, and ask your friend if the relay is on.</source>
        <translation>Prüfe, ob du online bist, und frag deinen Freund, ob das Relay läuft.</translation>
    </message>
    <message>
        <source>Ask your friend to open the game, or to send the invitation again.</source>
        <translation>Bitte deinen Freund, die Partie zu öffnen oder die Einladung noch mal zu schicken.</translation>
    </message>
    <message>
        <source>Paste the invitation here</source>
        <translation>Einladung hier einfügen</translation>
    </message>
    <message>
        <source>Join a Friend</source>
        <translation>Partie beitreten</translation>
    </message>
    <message>
        <source>Join a friend&apos;s game</source>
        <translation>Der Partie eines Freundes beitreten</translation>
    </message>
    <message>
        <source>The game is encrypted. Only your two computers can read it.</source>
        <translation>Die Partie ist verschlüsselt. Nur eure beiden Computer können sie lesen.</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>&amp;Beitreten</translation>
    </message>
    <message>
        <source>{reason} Still trying…</source>
        <translation>{reason} Neuer Versuch läuft…</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindung wird aufgebaut…</translation>
    </message>
    <message>
        <source>Where to meet</source>
        <translation>Treffpunkt</translation>
    </message>
    <message>
        <source>On this network</source>
        <translation>In diesem Netzwerk</translation>
    </message>
    <message>
        <source>Through a relay</source>
        <translation>Über ein Relay</translation>
    </message>
    <message>
        <source>This computer&apos;s address</source>
        <translation>Adresse dieses Computers</translation>
    </message>
    <message>
        <source>The relay&apos;s address</source>
        <translation>Adresse des Relays</translation>
    </message>
    <message>
        <source>For a friend on the same Wi-Fi or network. If your firewall asks, let this app through. The game is encrypted.</source>
        <translation>Für Freunde im selben WLAN oder Netzwerk. Wenn deine Firewall fragt, lass diese App zu. Die Partie ist verschlüsselt.</translation>
    </message>
    <message>
        <source>For a friend anywhere. A relay passes the game on and cannot read it. None is built in: the manual says how to run one.</source>
        <translation>Für Freunde überall. Ein Relay leitet die Partie weiter, ohne sie lesen zu können. Keins ist eingebaut: Das Handbuch erklärt, wie man eins betreibt.</translation>
    </message>
    <message>
        <source>Picture: {title}</source>
        <translation>Bild: {title}</translation>
    </message>
    <message>
        <source>Rules of {game}</source>
        <translation>Regeln von {game}</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>on the keyboard</comment>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Perfect play, and a coach that explains it. No win is claimed without a proof.</source>
        <translation>Perfektes Spiel und ein Trainer, der es erklärt. Kein Sieg wird ohne Beweis behauptet.</translation>
    </message>
    <message>
        <source>Built with Python, NumPy and Qt {version}. Qt and PySide6 are used under the GNU LGPL, version 3.</source>
        <translation>Entwickelt mit Python, NumPy und Qt {version}. Qt und PySide6 werden unter der GNU LGPL, Version 3, verwendet.</translation>
    </message>
    <message>
        <source>About {game}</source>
        <translation>Über {game}</translation>
    </message>
    <message>
        <source>Mark</source>
        <comment>a sign on the board</comment>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Key to the Marks</source>
        <translation>Zeichenerklärung</translation>
    </message>
    <message>
        <source>This move is proved to win, in that many of your moves at most. A small cell has only a green tick.</source>
        <translation>Es ist bewiesen, dass dieser Zug gewinnt, in höchstens so vielen deiner Züge. Ein kleines Feld zeigt nur einen grünen Haken.</translation>
    </message>
    <message>
        <source>This move is proved to lose, in that many of your opponent&apos;s moves at most.</source>
        <translation>Es ist bewiesen, dass dieser Zug verliert, in höchstens so vielen Zügen deines Gegners.</translation>
    </message>
    <message>
        <source>This move is proved to draw, if both sides play their best.</source>
        <translation>Es ist bewiesen, dass dieser Zug bei bestem Spiel beider Seiten zum Remis führt.</translation>
    </message>
    <message>
        <source>A number in a dashed frame is the coach&apos;s guess at your chances after this move. It is no proof.</source>
        <translation>Eine Zahl im gestrichelten Rahmen zeigt, wie der Trainer deine Chancen nach diesem Zug schätzt. Ein Beweis ist das nicht.</translation>
    </message>
    <message>
        <source>Games ({patterns})</source>
        <translation>Partien ({patterns})</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>“{name}” already exists.</source>
        <translation>„{name}“ gibt es schon.</translation>
    </message>
    <message>
        <source>Do you want to replace it?</source>
        <translation>Möchtest du die Datei ersetzen?</translation>
    </message>
    <message>
        <source>Puzzle sets</source>
        <translation>Rätselsammlungen</translation>
    </message>
    <message>
        <source>Save to a File…</source>
        <translation>Als Datei speichern…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>The set has this position already, with the note “{note}”.</source>
        <translation>Die Sammlung enthält diese Stellung schon, mit der Notiz „{note}“.</translation>
    </message>
    <message>
        <source>Do you want to replace the note?</source>
        <translation>Möchtest du die Notiz ersetzen?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>The puzzle is saved in “{name}”.</source>
        <translation>Das Rätsel ist in „{name}“ gespeichert.</translation>
    </message>
    <message>
        <source>Show the set</source>
        <translation>Sammlung zeigen</translation>
    </message>
    <message>
        <source>Save the Set</source>
        <translation>Sammlung speichern</translation>
    </message>
    <message>
        <source>Puzzle set</source>
        <translation>Rätselsammlung</translation>
    </message>
    <message>
        <source>Saved as {name}. Open it on another computer to play it.</source>
        <translation>Gespeichert als {name}. Öffne die Datei auf einem anderen Computer, um dort zu rätseln.</translation>
    </message>
    <message>
        <source>Print a &amp;Worksheet…</source>
        <translation>&amp;Arbeitsblatt drucken…</translation>
    </message>
    <message>
        <source>Re&amp;name the Set…</source>
        <translation>Sammlung &amp;umbenennen…</translation>
    </message>
    <message>
        <source>Remove a &amp;Puzzle…</source>
        <translation>&amp;Rätsel entfernen…</translation>
    </message>
    <message>
        <source>Remove the &amp;Set…</source>
        <translation>&amp;Sammlung entfernen…</translation>
    </message>
    <message numerus="yes">
        <source>Remove “{name}” and its %n puzzle?</source>
        <comment>Remove “{name}” and its %n puzzles?</comment>
        <translation>
            <numerusform>„{name}“ mit %n Rätsel entfernen?</numerusform>
            <numerusform>„{name}“ mit %n Rätseln entfernen?</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone. A file that the set was saved to stays as it is.</source>
        <translation>Das lässt sich nicht rückgängig machen. Hast du die Sammlung als Datei gespeichert, bleibt diese erhalten.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Nothing was removed.</source>
        <translation>Es wurde nichts entfernt.</translation>
    </message>
    <message>
        <source>{player} ({side})</source>
        <translation>{player} ({side})</translation>
    </message>
    <message>
        <source>Drawn</source>
        <comment>one game</comment>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <comment>one game</comment>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>one game</comment>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>one game</comment>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>{side} won</source>
        <translation>Sieg: {side}</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>Kein Datum</translation>
    </message>
    <message numerus="yes">
        <source>{date} · %n move</source>
        <comment>{date} · %n moves</comment>
        <translation>
            <numerusform>{date} · %n Zug</numerusform>
            <numerusform>{date} · %n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>As {side}</source>
        <translation>Als {side}</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>filter: which games</comment>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>filter: which games</comment>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Drawn</source>
        <comment>filter: which games</comment>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <comment>filter: which games</comment>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Search names, comments, moves</source>
        <translation>Namen, Kommentare, Züge suchen</translation>
    </message>
    <message>
        <source>Search</source>
        <comment>noun</comment>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Any opponent</source>
        <translation>Alle Gegner</translation>
    </message>
    <message>
        <source>Side</source>
        <comment>X or O, fox or geese</comment>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Any side</source>
        <translation>Beide Seiten</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Alle Ergebnisse</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;All…</source>
        <translation>Alle e&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Undo Delete</source>
        <translation>&amp;Zurückholen</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <comment>verb</comment>
        <translation>Öff&amp;nen</translation>
    </message>
    <message>
        <source>My Games cannot be read just now. {reason}</source>
        <translation>„Meine Partien“ lässt sich gerade nicht lesen. {reason}</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <translation>Keine passende Partie.</translation>
    </message>
    <message>
        <source>Every game that you play is kept here.</source>
        <translation>Hier wird jede Partie aufbewahrt, die du spielst.</translation>
    </message>
    <message>
        <source>Rating as {side}: {rating}</source>
        <translation>Wertung als {side}: {rating}</translation>
    </message>
    <message>
        <source>{first} v {second}</source>
        <extracomment>Two players, one against the other.</extracomment>
        <translation>{first} gegen {second}</translation>
    </message>
    <message>
        <source>{name}[*] — {game}</source>
        <extracomment>The window&apos;s title. Keep [*], where Qt marks unsaved changes.</extracomment>
        <translation>{name}[*] — {game}</translation>
    </message>
    <message>
        <source>Write a comment</source>
        <translation>Kommentar schreiben</translation>
    </message>
    <message>
        <source>Comment on the start</source>
        <translation>Kommentar zum Anfang</translation>
    </message>
    <message>
        <source>Comment on {move}</source>
        <translation>Kommentar zu {move}</translation>
    </message>
    <message>
        <source>{fault}?</source>
        <extracomment>{fault} is such as &quot;mistake&quot;. The question mark says that it is only a guess.</extracomment>
        <translation>{fault}?</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>The moves will be listed here.</source>
        <translation>Hier erscheinen die Züge.</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the position before any move</comment>
        <translation>Start</translation>
    </message>
    <message>
        <source>taken back</source>
        <translation>zurückgenommen</translation>
    </message>
    <message>
        <source>variation, level {depth}</source>
        <translation>Variante, Tiefe {depth}</translation>
    </message>
    <message>
        <source>Review: {grade}</source>
        <translation>Analyse: {grade}</translation>
    </message>
    <message>
        <source>Review, estimated: {grade}</source>
        <translation>Analyse, geschätzt: {grade}</translation>
    </message>
    <message>
        <source>Name for {side}</source>
        <translation>Name für {side}</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;OK</translation>
    </message>
    <message>
        <source>{side} (moves first)</source>
        <translation>{side} (erster Zug)</translation>
    </message>
    <message>
        <source>&amp;Your name</source>
        <translation>Dein &amp;Name</translation>
    </message>
    <message>
        <source>&amp;Friend&apos;s name</source>
        <translation>Name deines &amp;Freundes</translation>
    </message>
    <message>
        <source>Play by message</source>
        <translation>Per Nachricht spielen</translation>
    </message>
    <message>
        <source>You send each move in a chat or a mail, and paste the answer.</source>
        <translation>Du schickst jeden Zug per Chat oder E-Mail und fügst die Antwort ein.</translation>
    </message>
    <message>
        <source>By Message</source>
        <translation>Per Nachricht</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Ohne Uhr</translation>
    </message>
    <message>
        <source>{minutes} min each, plus {seconds} s a move</source>
        <translation>Je {minutes}&#xa0;min, plus {seconds}&#xa0;s pro Zug</translation>
    </message>
    <message>
        <source>First move</source>
        <translation>Erster Zug</translation>
    </message>
    <message>
        <source>First move: {side}</source>
        <translation>Erster Zug: {side}</translation>
    </message>
    <message>
        <source>The first move goes to {side}.</source>
        <translation>Den ersten Zug hat die Seite „{side}“.</translation>
    </message>
    <message>
        <source>S&amp;wap sides</source>
        <translation>Seiten &amp;tauschen</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Follows your results. This time: {level}.</source>
        <translation>Richtet sich nach deinen Ergebnissen. Diesmal: {level}.</translation>
    </message>
    <message>
        <source>Player for {side}</source>
        <translation>Spieler für {side}</translation>
    </message>
    <message>
        <source>Computer: automatic level</source>
        <translation>Computer: automatische Stufe</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>Computer: {level}</translation>
    </message>
    <message>
        <source>Change who plays</source>
        <translation>Ändern, wer spielt</translation>
    </message>
    <message>
        <source>score {points}</source>
        <translation>Punkte: {points}</translation>
    </message>
    <message>
        <source>to move</source>
        <comment>it is this player&apos;s turn</comment>
        <translation>am Zug</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Computer · {rating}</source>
        <translation>Computer · {rating}</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>Mit Tipps</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Verbunden</translation>
    </message>
    <message>
        <source>Plays {side}</source>
        <translation>Als {side}</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>Ungewertet</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>Noch keine Wertung</translation>
    </message>
    <message>
        <source>Rating {rating}</source>
        <translation>Wertung {rating}</translation>
    </message>
    <message>
        <source>Clock of {side}: {time}</source>
        <translation>Uhr für {side}: {time}</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Bär</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pinguin</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Löwe</translation>
    </message>
    <message>
        <source>Each profile has its own games, ratings, lessons and puzzles.</source>
        <translation>Jedes Profil hat eigene Partien, Wertungen, Lektionen und Rätsel.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>One file holds every profile&apos;s games, ratings, lessons and puzzles. Restoring it adds to what is here, and overwrites nothing.</source>
        <translation>Eine Datei enthält die Partien, Wertungen, Lektionen und Rätsel aller Profile. Das Wiederherstellen ergänzt nur und überschreibt nichts.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>Te&amp;xt size</source>
        <translation>Schrift&amp;größe</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>&amp;Sounds</source>
        <translation>&amp;Töne</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Animationen</translation>
    </message>
    <message>
        <source>Say when the computer is sure to &amp;win</source>
        <translation>&amp;Melden, wenn der Computer sicher gewinnt</translation>
    </message>
    <message>
        <source>The language changes the next time you start the app.</source>
        <translation>Die Sprache ändert sich beim nächsten Start der App.</translation>
    </message>
    <message>
        <source>This language is model-translated (by AI). To correct it, edit {file} in the app&apos;s source.</source>
        <translation>Diese Übersetzung stammt von einem KI-Modell. Korrigieren kannst du sie in {file} im Quelltext der App.</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>S&amp;ichern…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Wiederherstellen…</translation>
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
        <translation>&amp;Webseite</translation>
    </message>
    <message>
        <source>P&amp;icture</source>
        <translation>&amp;Bild</translation>
    </message>
    <message>
        <source>P&amp;aper</source>
        <translation>&amp;Papier</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Text</translation>
    </message>
    <message>
        <source>One file that steps through the game in any browser, even on a phone.</source>
        <translation>Eine Datei, mit der man die Partie in jedem Browser nachspielen kann, auch am Handy.</translation>
    </message>
    <message>
        <source>The position on show, for a chat or a slide.</source>
        <translation>Die gezeigte Stellung, für einen Chat oder eine Folie.</translation>
    </message>
    <message>
        <source>Print it, or save it as a PDF. A worksheet&apos;s answers are on its last page.</source>
        <translation>Zum Drucken oder als PDF. Die Lösungen eines Arbeitsblatts stehen auf der letzten Seite.</translation>
    </message>
    <message>
        <source>Anyone with this app can paste it in.</source>
        <translation>Wer diese App hat, kann den Text dort einfügen.</translation>
    </message>
    <message>
        <source>The coach&apos;s sentences come once the game is over or reviewed.</source>
        <translation>Die Erklärungen des Trainers gibt es, sobald die Partie beendet oder analysiert ist.</translation>
    </message>
    <message>
        <source>Coach&apos;s s&amp;entences</source>
        <translation>&amp;Erklärungen des Trainers</translation>
    </message>
    <message>
        <source>&amp;Number the moves</source>
        <translation>&amp;Züge nummerieren</translation>
    </message>
    <message>
        <source>Coach&apos;s &amp;marks</source>
        <translation>&amp;Markierungen des Trainers</translation>
    </message>
    <message>
        <source>&amp;Only the position</source>
        <translation>&amp;Nur die Stellung</translation>
    </message>
    <message>
        <source>&amp;Grades and clock times</source>
        <translation>Bewertungen und &amp;Uhrstände</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Was gedruckt wird</translation>
    </message>
    <message>
        <source>Which puzzles</source>
        <translation>Welche Rätsel</translation>
    </message>
    <message>
        <source>Size of paper</source>
        <translation>Papierformat</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Puzzles: {title}</source>
        <translation>Rätsel: {title}</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Diese Partie</translation>
    </message>
    <message>
        <source>Puzzles {first} to {last}</source>
        <translation>Rätsel {first} bis {last}</translation>
    </message>
    <message>
        <source>{title}, part {number}</source>
        <translation>{title}, Teil {number}</translation>
    </message>
    <message numerus="yes">
        <source>A web page can hold %n move, and this game&apos;s variations have more.</source>
        <comment>A web page can hold %n moves, and this game&apos;s variations have more.</comment>
        <translation>
            <numerusform>Auf eine Webseite passt %n Zug, aber die Varianten dieser Partie haben mehr.</numerusform>
            <numerusform>Auf eine Webseite passen %n Züge, aber die Varianten dieser Partie haben mehr.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Vorheriger Zug</translation>
    </message>
    <message>
        <source>Page {number} of {count}</source>
        <translation>Seite {number} von {count}</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Vorherige Seite</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>The moves to find are bold. The others are the replies. Another way may work too.</source>
        <translation>Die gesuchten Züge sind fett gedruckt, die anderen sind die Antworten. Vielleicht geht es auch anders.</translation>
    </message>
    <message>
        <source>Answers: {title}</source>
        <translation>Lösungen: {title}</translation>
    </message>
    <message>
        <source>No solution could be proved.</source>
        <translation>Es ließ sich keine Lösung beweisen.</translation>
    </message>
    <message>
        <source>Also right as the first move: {moves}</source>
        <translation>Als erster Zug auch richtig: {moves}</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Seitenleiste</translation>
    </message>
    <message>
        <source>Change who is playing</source>
        <translation>Profil wechseln</translation>
    </message>
    <message>
        <source>Profile: {name}</source>
        <translation>Profil: {name}</translation>
    </message>
    <message>
        <source>Graph of your rating. Left and Right go through the results.</source>
        <translation>Diagramm deiner Wertung. Mit Links und Rechts gehst du durch die Ergebnisse.</translation>
    </message>
    <message>
        <source>Help means the coach, undo, a change of level, or a game from a file or set-up.</source>
        <translation>Als Hilfe zählen Trainer, Rücknahme, Stufenwechsel und der Start aus einer Datei oder aufgebauten Stellung.</translation>
    </message>
    <message>
        <source>Finish a game against the computer, with no help, and your graph begins.</source>
        <translation>Spiele ohne Hilfe eine Partie gegen den Computer zu Ende, dann beginnt deine Kurve.</translation>
    </message>
    <message>
        <source>Try a puzzle, and your graph begins.</source>
        <translation>Versuch dich an einem Rätsel, dann beginnt deine Kurve.</translation>
    </message>
    <message>
        <source>Each point is a puzzle, at its first try.</source>
        <translation>Jeder Punkt ist ein Rätsel, beim ersten Versuch.</translation>
    </message>
    <message>
        <source>Each point is a game with no help: click to open it.</source>
        <translation>Jeder Punkt ist eine Partie ohne Hilfe. Ein Klick öffnet sie.</translation>
    </message>
    <message>
        <source>Solved</source>
        <comment>a puzzle</comment>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Missed</source>
        <comment>a puzzle</comment>
        <translation>Nicht gelöst</translation>
    </message>
    <message>
        <source>Won against {level}</source>
        <translation>Sieg gegen {level}</translation>
    </message>
    <message>
        <source>Lost to {level}</source>
        <translation>Niederlage gegen {level}</translation>
    </message>
    <message>
        <source>Drew with {level}</source>
        <translation>Remis gegen {level}</translation>
    </message>
    <message>
        <source>{day} · {what} · {rating}</source>
        <extracomment>{what} is such as &quot;Won against Level 3&quot;.</extracomment>
        <translation>{day} · {what} · {rating}</translation>
    </message>
    <message>
        <source>Against</source>
        <comment>column: the opponent</comment>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Won–drawn–lost</source>
        <translation>Sieg–Remis–Verlust</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Play tic-tac-toe on a 4×4×4 cube</source>
        <extracomment>For a desktop&apos;s menu. It has no full stop.</extracomment>
        <translation>Spiele Tic-Tac-Toe in einem 4×4×4-Würfel</translation>
    </message>
    <message>
        <source>Make four in a line on a cube that is easy to read, against a friend, or a computer that matches your level, up to play from a proof. A coach gives hints, reviews your games and sets puzzles.</source>
        <translation>Bring in einem übersichtlichen Würfel vier in eine Linie, gegen Freunde oder gegen einen Computer, der sich dir anpasst und auf der höchsten Stufe nach Beweis spielt. Ein Trainer gibt Tipps, analysiert deine Partien und stellt Rätsel.</translation>
    </message>
    <message>
        <source>&amp;Flat View</source>
        <translation>&amp;Flache Ansicht</translation>
    </message>
    <message>
        <source>&amp;3D View</source>
        <translation>&amp;3D-Ansicht</translation>
    </message>
    <message>
        <source>X to move</source>
        <translation>X ist dran</translation>
    </message>
    <message>
        <source>O to move</source>
        <translation>O ist dran</translation>
    </message>
    <message>
        <source>X wins</source>
        <translation>X gewinnt</translation>
    </message>
    <message>
        <source>O wins</source>
        <translation>O gewinnt</translation>
    </message>
    <message>
        <source>Four in a straight line wins. Click a cell. Drag the cube to turn it.</source>
        <translation>Vier in einer Linie gewinnen. Klick auf ein Feld. Dreh den Würfel mit der Maus.</translation>
    </message>
    <message>
        <source>No threats: nobody can win or fork with one move.</source>
        <translation>Keine Drohungen: Kein Zug bringt einen Sieg oder eine Gabel.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>the arrow keys</comment>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Move the cursor in a plane</source>
        <translation>Cursor in einer Ebene bewegen</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Bild auf, Bild ab</translation>
    </message>
    <message>
        <source>Move the cursor between planes</source>
        <translation>Cursor zwischen den Ebenen bewegen</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>Enter, Leertaste</translation>
    </message>
    <message>
        <source>Play at the cursor</source>
        <translation>Am Cursor setzen</translation>
    </message>
    <message>
        <source>234 Enter</source>
        <translation>234 Enter</translation>
    </message>
    <message>
        <source>Play plane 2, row 3, column 4</source>
        <translation>Auf Ebene 2, Reihe 3, Spalte 4 setzen</translation>
    </message>
    <message>
        <source>Shift+Arrows</source>
        <translation>Umschalt+Pfeiltasten</translation>
    </message>
    <message>
        <source>Turn the 3D view</source>
        <translation>3D-Ansicht drehen</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Die Regeln</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>Drill: spot the line</source>
        <translation>Übung: Finde die Linie</translation>
    </message>
    <message>
        <source>Drill: find the block</source>
        <translation>Übung: Finde den Block</translation>
    </message>
    <message>
        <source>Good cells and short chains</source>
        <translation>Gute Felder und kurze Ketten</translation>
    </message>
    <message>
        <source>Drill: find the fork</source>
        <translation>Übung: Finde die Gabel</translation>
    </message>
    <message>
        <source>Planes and shapes</source>
        <translation>Ebenen und Muster</translation>
    </message>
    <message>
        <source>Attack and defence</source>
        <translation>Angriff und Verteidigung</translation>
    </message>
    <message>
        <source>Spoiling their chains</source>
        <translation>Ketten des Gegners zerstören</translation>
    </message>
    <message>
        <source>The whole method</source>
        <translation>Die ganze Methode</translation>
    </message>
    <message>
        <source>Five rules</source>
        <translation>Fünf Regeln</translation>
    </message>
    <message>
        <source>Playing second</source>
        <translation>Wenn der Gegner beginnt</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>Making a move</source>
        <translation>Einen Zug machen</translation>
    </message>
    <message>
        <source>Your X is in both pictures. Pieces never move, and are never taken.</source>
        <translation>Dein X steht in beiden Bildern. Steine werden nie bewegt und nie geschlagen.</translation>
    </message>
    <message>
        <source>The planes</source>
        <translation>Die Ebenen</translation>
    </message>
    <message>
        <source>That is plane 3. The name of each of its cells begins with a 3.</source>
        <translation>Das ist Ebene 3. Die Namen all ihrer Felder beginnen mit einer 3.</translation>
    </message>
    <message>
        <source>The names of cells</source>
        <translation>Die Namen der Felder</translation>
    </message>
    <message>
        <source>Qubic is tic-tac-toe in a cube. Two players, X and O, take turns. The first to get four in a straight line wins, as X has here.</source>
        <translation>Qubic ist Tic-Tac-Toe im Würfel. X und O setzen abwechselnd. Wer zuerst vier in einer geraden Linie hat, gewinnt, so wie hier X.</translation>
    </message>
    <message>
        <source>Both pictures show the same cube, cut into four planes.</source>
        <translation>Beide Bilder zeigen denselben Würfel, in vier Ebenen zerlegt.</translation>
    </message>
    <message>
        <source>To move, take any empty cell. Try it.</source>
        <translation>Setze auf ein leeres Feld. Probier es aus.</translation>
    </message>
    <message>
        <source>Click it in either picture.</source>
        <translation>Klicke darauf, egal in welchem Bild.</translation>
    </message>
    <message>
        <source>The planes are numbered 1 to 4, from the top. Take any cell in plane 3.</source>
        <translation>Die Ebenen sind von oben nach unten von 1 bis 4 nummeriert. Setze auf ein Feld in Ebene 3.</translation>
    </message>
    <message>
        <source>A cell&apos;s name is its plane, row and column. Rows are numbered down the side, and columns along the top. Take plane 2, row 3, column 4.</source>
        <translation>Ein Feld heißt nach Ebene, Reihe und Spalte. Die Nummern der Reihen stehen an der Seite, die der Spalten oben. Setze auf Ebene 2, Reihe 3, Spalte 4.</translation>
    </message>
    <message>
        <source>That is 234. Point at a name in any text, such as 411, and its cell lights up.</source>
        <translation>Das ist 234. Zeige in einem Text auf einen Namen wie 411, dann leuchtet das Feld auf.</translation>
    </message>
    <message>
        <source>Winning</source>
        <comment>heading: how to win</comment>
        <translation>So gewinnst du</translation>
    </message>
    <message>
        <source>You have three in a row. Make it four.</source>
        <translation>Du hast drei in einer Reihe. Mach vier daraus.</translation>
    </message>
    <message>
        <source>Four in a line: you have won.</source>
        <translation>Vier in einer Linie: Du hast gewonnen.</translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation>Blocken</translation>
    </message>
    <message>
        <source>Now O has three in a line, and will win next turn. Take the fourth cell first.</source>
        <translation>Jetzt hat O drei in einer Linie und gewinnt im nächsten Zug. Besetze vorher das vierte Feld.</translation>
    </message>
    <message>
        <source>Blocked. Before every move, look for three in a line: yours, and then theirs.</source>
        <translation>Geblockt. Suche vor jedem Zug nach Dreiern, also drei in einer Linie: erst bei dir, dann beim Gegner.</translation>
    </message>
    <message>
        <source>Lines in a plane</source>
        <translation>Linien in einer Ebene</translation>
    </message>
    <message>
        <source>Rows, columns and diagonals win in any plane. Finish the diagonal in plane 2.</source>
        <translation>Reihen, Spalten und Diagonalen gewinnen in jeder Ebene. Vollende die Diagonale in Ebene 2.</translation>
    </message>
    <message>
        <source>Each plane has ten lines, just like a flat board.</source>
        <translation>Jede Ebene hat zehn Linien, genau wie ein flaches Brett.</translation>
    </message>
    <message>
        <source>Straight down</source>
        <translation>Senkrecht nach unten</translation>
    </message>
    <message>
        <source>The same row and column in all four planes is a line too. Finish it.</source>
        <translation>Dieselbe Reihe und Spalte in allen vier Ebenen ist auch eine Linie: eine Säule. Vollende sie.</translation>
    </message>
    <message>
        <source>Sixteen lines run straight down through the planes.</source>
        <translation>Sechzehn Linien laufen senkrecht durch die Ebenen.</translation>
    </message>
    <message>
        <source>Slanting across the planes</source>
        <translation>Schräg durch die Ebenen</translation>
    </message>
    <message>
        <source>This line stays in row 2 and moves one column with each plane. Finish it.</source>
        <translation>Diese Linie bleibt in Reihe 2 und rückt mit jeder Ebene eine Spalte weiter. Vollende sie.</translation>
    </message>
    <message>
        <source>Sixteen lines slant like this. They are the easiest to miss.</source>
        <translation>Es gibt sechzehn solcher Schrägen. Man übersieht sie am leichtesten.</translation>
    </message>
    <message>
        <source>Corner to corner</source>
        <translation>Von Ecke zu Ecke</translation>
    </message>
    <message>
        <source>Now O threatens a line from one corner of the cube to the far one. Block it.</source>
        <translation>Jetzt droht O mit einer Linie von einer Ecke des Würfels zur Ecke gegenüber. Blocke sie.</translation>
    </message>
    <message>
        <source>Four lines join opposite corners. Point at any cell to see all its lines.</source>
        <translation>Vier Raumdiagonalen verbinden gegenüberliegende Ecken. Zeige auf ein Feld, um all seine Linien zu sehen.</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>Die Gabel</translation>
    </message>
    <message>
        <source>A fork makes three in two lines at once. Find it.</source>
        <translation>Eine Gabel bildet zwei Dreier zugleich. Finde sie.</translation>
    </message>
    <message>
        <source>O has blocked the row at 113. Finish your other line.</source>
        <translation>O hat die Reihe auf 113 geblockt. Vollende deine andere Linie.</translation>
    </message>
    <message>
        <source>O could block only one of the two threats.</source>
        <translation>O konnte nur eine der beiden Drohungen blocken.</translation>
    </message>
    <message>
        <source>A chain of threats</source>
        <translation>Eine Drohkette</translation>
    </message>
    <message>
        <source>There is no fork yet. Make three in the top row of plane 1, on the cell that also makes a pair with 214.</source>
        <translation>Noch gibt es keine Gabel. Bilde einen Dreier in der obersten Reihe von Ebene 1, und zwar auf dem Feld, das auch ein Paar mit 214 ergibt.</translation>
    </message>
    <message>
        <source>O had to block at 113. Your new pair, 114 and 214, crosses your pair in plane 4. Fork where their lines meet.</source>
        <translation>O musste auf 113 blocken. Dein neues Paar, 114 und 214, kreuzt dein Paar in Ebene 4. Setze die Gabel dort, wo sich ihre Linien treffen.</translation>
    </message>
    <message>
        <source>O has blocked one threat, at 314. Finish the other.</source>
        <translation>O hat eine Drohung auf 314 geblockt. Vollende die andere Linie.</translation>
    </message>
    <message>
        <source>Each threat left O no choice. Most games are won this way.</source>
        <translation>Keine der Drohungen ließ O eine Wahl. So werden die meisten Partien gewonnen.</translation>
    </message>
    <message>
        <source>Stopping a fork</source>
        <translation>Eine Gabel verhindern</translation>
    </message>
    <message>
        <source>Now O has two pairs whose lines cross. Take the cell where they meet.</source>
        <translation>Jetzt hat O zwei Paare, deren Linien sich kreuzen. Besetze das Feld, auf dem sie sich treffen.</translation>
    </message>
    <message>
        <source>That spoils both lines. Once a fork is made, it is too late to stop it.</source>
        <translation>Das zerstört beide Linien. Steht die Gabel erst einmal, ist es zu spät.</translation>
    </message>
    <message>
        <source>The 8 corners and the 8 middle cells each lie on seven lines. Every other cell lies on only four.

These 16 are the rich cells. Take them first.</source>
        <translation>Die 8 Ecken und die 8 Mittelfelder liegen auf je sieben Linien, alle anderen Felder nur auf vier.

Diese 16 sind die starken Felder. Besetze sie zuerst.</translation>
    </message>
    <message>
        <source>Point at a cell to see its lines.</source>
        <translation>Zeige auf ein Feld, um seine Linien zu sehen.</translation>
    </message>
    <message>
        <source>The middle</source>
        <translation>Die Mitte</translation>
    </message>
    <message>
        <source>Take one of the rich cells in the middle of the cube.</source>
        <translation>Besetze eins der starken Felder in der Mitte des Würfels.</translation>
    </message>
    <message>
        <source>In planes 2 and 3, the four middle cells are the rich ones.</source>
        <translation>In den Ebenen 2 und 3 sind die vier Mittelfelder die starken.</translation>
    </message>
    <message>
        <source>With the lights off</source>
        <translation>Ohne Markierung</translation>
    </message>
    <message>
        <source>Both sides have taken two rich cells. Take another.</source>
        <translation>Beide Seiten haben zwei starke Felder besetzt. Nimm dir noch eins.</translation>
    </message>
    <message>
        <source>Good players take little else for their first four moves.</source>
        <translation>Wer gut spielt, besetzt in den ersten vier Zügen kaum etwas anderes.</translation>
    </message>
    <message>
        <source>When nothing is urgent, count the lines through a cell, and take the best.

2: it is empty, or has one O
3: it has one X
6: it has two Os
0: it has both

Do not make three yet. Save your threats for a chain.</source>
        <translation>Wenn nichts drängt, zähle die Linien durch jedes Feld und nimm das beste. Eine Linie zählt:

2: leer oder mit einem O
3: mit einem X
6: mit zwei O
0: mit X und O

Bilde noch keinen Dreier. Heb dir Drohungen für eine Kette auf.</translation>
    </message>
    <message>
        <source>You have three in one line. Find it, and win.</source>
        <translation>Du hast drei in einer Linie. Finde sie und gewinne.</translation>
    </message>
    <message>
        <source>Spot the line</source>
        <translation>Finde die Linie</translation>
    </message>
    <message>
        <source>O has three in one line. Find it, and block it.</source>
        <translation>O hat drei in einer Linie. Finde sie und blocke.</translation>
    </message>
    <message>
        <source>Find the block</source>
        <translation>Finde den Block</translation>
    </message>
    <message>
        <source>Find the fork</source>
        <translation>Finde die Gabel</translation>
    </message>
    <message>
        <source>One cell makes three in two lines at once. Find it.</source>
        <translation>Ein Feld bildet zwei Dreier zugleich. Finde es.</translation>
    </message>
    <message>
        <source>Two threats, and O can block only one.</source>
        <translation>Zwei Drohungen, und O kann nur eine blocken.</translation>
    </message>
    <message>
        <source>A chain of three is a threat, then a fork, then four in a line. Look for a threat that also makes a new pair, across one that you have. Follow the star.</source>
        <translation>Eine Dreierkette hat drei Züge: Drohung, Gabel, vier in einer Linie. Suche eine Drohung, die zugleich ein neues Paar bildet, das eins deiner Paare kreuzt. Folge dem Stern.</translation>
    </message>
    <message>
        <source>Win in three moves: a threat, a fork, and the four.</source>
        <translation>Gewinne in drei Zügen: Drohung, Gabel, Vierer.</translation>
    </message>
    <message>
        <source>The best cell</source>
        <translation>Das beste Feld</translation>
    </message>
    <message>
        <source>{purpose}</source>
        <translation>{purpose}</translation>
    </message>
    <message>
        <source>O can win by shapes too. Before each quiet move, look for a plane with three Os and no X. Then put an X in it, best on one of its diagonals.

A threat of your own does not help. After the block, the shape is still there.</source>
        <translation>Auch O kann mit Mustern gewinnen. Suche vor jedem stillen Zug nach einer Ebene mit drei O und ohne X. Setze dann ein X hinein, am besten auf eine ihrer Diagonalen.

Eine eigene Drohung hilft nicht. Nach dem Block ist das Muster immer noch da.</translation>
    </message>
    <message>
        <source>O has a shape in the lit plane. Spoil it.</source>
        <translation>O hat ein Muster in der markierten Ebene. Zerstöre es.</translation>
    </message>
    <message>
        <source>O is ready to win in one plane. Find it, and spoil it.</source>
        <translation>O droht in einer Ebene zu gewinnen. Finde sie und verhindere das.</translation>
    </message>
    <message>
        <source>Spoil it</source>
        <translation>Zerstöre es</translation>
    </message>
    <message>
        <source>Their shapes</source>
        <translation>Die Muster des Gegners</translation>
    </message>
    <message>
        <source>A good player spoils any one shape. So look for a quiet move that gets two chains ready, such as one that makes shapes in two planes. Follow the star.</source>
        <translation>Ein guter Gegner zerstört jedes einzelne Muster. Suche also einen stillen Zug, der zwei Ketten vorbereitet, etwa mit Mustern in zwei Ebenen. Folge dem Stern.</translation>
    </message>
    <message>
        <source>You have no chain yet. Find the quiet move that gets two ready.</source>
        <translation>Du hast noch keine Kette. Finde den stillen Zug, der zwei vorbereitet.</translation>
    </message>
    <message>
        <source>At each move, use the first rule that fits.

1. Win by a chain of three, or a chain in one plane.
2. Block a three.
3. Play the opening that you know.
4. Spoil any chain that is ready against you.
5. Take the cell that counts most. Of equal ones, pick one that gets a chain ready.</source>
        <translation>Nimm bei jedem Zug die erste Regel, die passt.

1. Gewinne mit einer Dreierkette oder einer Kette in einer Ebene.
2. Blocke einen Dreier.
3. Spiele die Eröffnung, die du kennst.
4. Zerstöre jede Kette, die gegen dich bereitsteht.
5. Nimm das Feld, das am meisten zählt. Bei Gleichstand wähle eins, das eine Kette vorbereitet.</translation>
    </message>
    <message>
        <source>A whole game</source>
        <translation>Eine ganze Partie</translation>
    </message>
    <message>
        <source>With perfect play X wins, so O has no opening to remember. But hardly anyone plays perfectly.

The other rules are the same. X is a piece ahead, so from your third move on, look at X&apos;s planes before your own.</source>
        <translation>Bei perfektem Spiel gewinnt X, darum gibt es für O keine Eröffnung zum Merken. Aber kaum jemand spielt perfekt.

Die anderen Regeln bleiben gleich. X ist einen Stein voraus. Sieh dir also ab deinem dritten Zug erst die Ebenen von X an, dann deine.</translation>
    </message>
    <message>
        <source>X is ready to win in one plane. Find it, and spoil it.</source>
        <translation>X droht in einer Ebene zu gewinnen. Finde sie und verhindere das.</translation>
    </message>
    <message>
        <source>Always open at 111. The game has gone {moves}. Now take {move}.

{reason}</source>
        <translation>Eröffne immer auf 111. Bisher gespielt: {moves}. Besetze jetzt {move}.

{reason}</translation>
    </message>
    <message>
        <source>A move to remember</source>
        <translation>Ein Zug zum Merken</translation>
    </message>
    <message>
        <source>The game has gone {moves}. You know this opening, though the cube may be turned. Find the move.</source>
        <translation>Bisher gespielt: {moves}. Du kennst diese Eröffnung, auch wenn der Würfel vielleicht gedreht ist. Finde den Zug.</translation>
    </message>
    <message>
        <source>Which move?</source>
        <translation>Welcher Zug?</translation>
    </message>
    <message>
        <source>From here, X is proved to win with best play.</source>
        <translation>Es ist bewiesen, dass X von hier aus bei bestem Spiel gewinnt.</translation>
    </message>
    <message>
        <source>It makes three, so O has to answer at {block}.</source>
        <translation>Der Zug bildet einen Dreier, also muss O auf {block} antworten.</translation>
    </message>
    <message>
        <source>It gets {chain} ready, so O has to defend.</source>
        <translation>Der Zug bereitet {chain} vor, also muss O sich verteidigen.</translation>
    </message>
    <message numerus="yes">
        <source>It makes %n new pair.</source>
        <comment>It makes %n new pairs.</comment>
        <translation>
            <numerusform>Der Zug bildet ein neues Paar.</numerusform>
            <numerusform>Der Zug bildet %n neue Paare.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It makes no pair yet, but it lies on %n lines.</source>
        <translation>
            <numerusform>Der Zug bildet noch kein Paar, aber das Feld liegt auf %n Linie.</numerusform>
            <numerusform>Der Zug bildet noch kein Paar, aber das Feld liegt auf %n Linien.</numerusform>
        </translation>
    </message>
    <message>
        <source>The 18 planes</source>
        <translation>Die 18 Ebenen</translation>
    </message>
    <message>
        <source>Four floors</source>
        <translation>Vier Etagen</translation>
    </message>
    <message>
        <source>A plane is 16 cells with the ten lines of a flat board. You know four of them: planes 1 to 4, the floors of the cube.

There are 14 more. What wins in one wins in all.</source>
        <translation>Eine Ebene besteht aus 16 Feldern mit den zehn Linien eines flachen Bretts. Vier kennst du schon: die Ebenen 1 bis 4, die Etagen des Würfels.

Es gibt noch 14 weitere. Was in einer gewinnt, gewinnt in allen.</translation>
    </message>
    <message>
        <source>Four walls</source>
        <translation>Vier Wände</translation>
    </message>
    <message>
        <source>Take the same row from every floor, and you have a wall. It is a plane too.</source>
        <translation>Nimm aus jeder Etage dieselbe Reihe, und du hast eine Wand. Auch sie ist eine Ebene.</translation>
    </message>
    <message>
        <source>Four more walls</source>
        <translation>Noch vier Wände</translation>
    </message>
    <message>
        <source>The same column of every floor makes a wall as well. That is 12 planes.</source>
        <translation>Auch dieselbe Spalte aus jeder Etage ergibt eine Wand. Das macht 12 Ebenen.</translation>
    </message>
    <message>
        <source>Four ramps</source>
        <translation>Vier Rampen</translation>
    </message>
    <message>
        <source>Two across the corners</source>
        <translation>Zwei über Eck</translation>
    </message>
    <message>
        <source>Two take the same diagonal from every floor. That makes 18.

A slanting plane holds eight rich cells, and the others only four. Many wins hide here.</source>
        <translation>Zwei nehmen aus jeder Etage dieselbe Diagonale. Das macht 18.

Eine schräge Ebene hat acht starke Felder, die anderen nur vier. Hier verstecken sich viele Siege.</translation>
    </message>
    <message>
        <source>The last six slant. This one takes row 1 of the top floor, row 2 of the next, and so on. Four run like this, along the rows or the columns.</source>
        <translation>Die letzten sechs liegen schräg. Diese nimmt Reihe 1 der obersten Etage, Reihe 2 der nächsten und so weiter. Vier verlaufen so, entlang der Reihen oder der Spalten.</translation>
    </message>
    <message>
        <source>Point at the flat picture to find each cell in the cube.</source>
        <translation>Zeige auf das flache Bild, um jedes Feld im Würfel zu finden.</translation>
    </message>
    <message>
        <source>Finish the diagonal of the lit plane.</source>
        <translation>Vollende die Diagonale der markierten Ebene.</translation>
    </message>
    <message>
        <source>You can click in the flat picture too.</source>
        <translation>Du kannst auch ins flache Bild klicken.</translation>
    </message>
    <message>
        <source>A hard line in the cube is an easy one when it is laid flat.</source>
        <translation>Eine schwierige Linie im Würfel ist ganz leicht, wenn man sie flach hinlegt.</translation>
    </message>
    <message>
        <source>A line in a plane</source>
        <translation>Eine Linie in einer Ebene</translation>
    </message>
    <message>
        <source>You have three corners of a slanting plane. Take the fourth.</source>
        <translation>Du hast drei Ecken einer schrägen Ebene. Besetze die vierte.</translation>
    </message>
    <message>
        <source>That is {plane}.</source>
        <translation>Das ist {plane}.</translation>
    </message>
    <message>
        <source>Find the plane</source>
        <translation>Finde die Ebene</translation>
    </message>
    <message>
        <source>In a real game a plane holds other pieces too. Leave out the lines that have an O, and try each threat in your head: where is the block, and what new pair do you get?</source>
        <translation>In einer echten Partie stehen noch andere Steine in der Ebene. Lass die Linien mit einem O weg und probiere jede Drohung im Kopf: Wo wird geblockt, und welches neue Paar bekommst du?</translation>
    </message>
    <message>
        <source>You have a chain in one plane. Find the plane, and win.</source>
        <translation>Du hast eine Kette in einer Ebene. Finde die Ebene und gewinne.</translation>
    </message>
    <message>
        <source>You have the Sail, but look at O&apos;s pair under 131. If you start at 121, the block there makes three, and you must block in turn.

Before you start a chain, check each block for a threat outside the plane. Another order may avoid it.</source>
        <translation>Du hast das Segel, aber sieh dir das Paar von O unter 131 an. Beginnst du auf 121, bildet der Block dort einen Dreier, und du musst selbst blocken.

Prüfe vor einer Kette, ob einer der Blocks außerhalb der Ebene etwas droht. Eine andere Reihenfolge kann das vermeiden.</translation>
    </message>
    <message>
        <source>Check the blocks</source>
        <translation>Prüfe die Blocks</translation>
    </message>
    <message>
        <source>You have only two pieces in the lit plane. But a pair of yours outside it points at a third. Make three there: O must block outside the plane, and you have a shape for free.</source>
        <translation>Du hast nur zwei Steine in der markierten Ebene. Aber eins deiner Paare zeigt von außen auf ein drittes Feld. Bilde dort einen Dreier: O muss außerhalb der Ebene blocken, und du bekommst ein Muster geschenkt.</translation>
    </message>
    <message>
        <source>No plane wins yet. Find the threat that gives you a shape, and win.</source>
        <translation>Noch gewinnt keine Ebene. Finde die Drohung, die dir ein Muster bringt, und gewinne.</translation>
    </message>
    <message>
        <source>Three corners make the Sail. Any three cells on a plane&apos;s diagonals, if they are not all on one, make the Sail, the Swing or the Arrow.</source>
        <translation>Drei Ecken bilden das Segel. Drei Felder auf den Diagonalen einer Ebene bilden immer das Segel, die Schaukel oder den Pfeil, wenn nicht alle auf derselben liegen.</translation>
    </message>
    <message>
        <source>Two corners are the posts of the Swing, and a middle cell is its seat.</source>
        <translation>Zwei Ecken sind die Pfosten der Schaukel, und ein Mittelfeld ist ihr Sitz.</translation>
    </message>
    <message>
        <source>A corner is the tip of the Arrow, and two middle cells are its barbs.</source>
        <translation>Eine Ecke ist die Spitze des Pfeils, und zwei Mittelfelder sind seine Widerhaken.</translation>
    </message>
    <message>
        <source>A corner, the cell beside it and the cell under that make the Step.</source>
        <translation>Eine Ecke, das Feld daneben und das Feld unter diesem bilden die Treppe.</translation>
    </message>
    <message>
        <source>The Lamp is a post from corner to corner, with a light at the top.</source>
        <translation>Die Laterne ist ein Mast von Ecke zu Ecke, mit einem Licht ganz oben.</translation>
    </message>
    <message>
        <source>Two cells are the head of the Axe. Its handle ends two cells below.</source>
        <translation>Zwei Felder sind der Kopf der Axt. Ihr Stiel endet zwei Felder tiefer.</translation>
    </message>
    <message>
        <source>Two cells are the handle of the Spoon. Its bowl is one step on and down.</source>
        <translation>Zwei Felder sind der Stiel des Löffels. Seine Schale liegt ein Feld weiter und eins tiefer.</translation>
    </message>
    <message>
        <source>Two cells are the Kite. Its tail hangs down the diagonal.</source>
        <translation>Zwei Felder sind der Drachen. Sein Schwanz hängt die Diagonale hinab.</translation>
    </message>
    <message>
        <source>Two cells are the grip of the Rod. Its line is cast to the far corner.</source>
        <translation>Zwei Felder sind der Griff der Angel. Ihre Schnur reicht bis in die Ecke gegenüber.</translation>
    </message>
    <message>
        <source>Two cells are the Flag. Its pole ends two cells below the corner.</source>
        <translation>Zwei Felder sind die Fahne. Ihre Stange endet zwei Felder unter der Ecke.</translation>
    </message>
    <message>
        <source>Two cells are the head of the Comet. Its tail reaches the far edge.</source>
        <translation>Zwei Felder sind der Kopf des Kometen. Sein Schweif reicht bis zum anderen Rand.</translation>
    </message>
    <message>
        <source>The winning shapes</source>
        <translation>Die Gewinnmuster</translation>
    </message>
    <message>
        <source>Each wins in a plane that has no O, also when it is turned or mirrored. X plays the odd numbers. Each is a threat, so O has to play the even ones.</source>
        <translation>Jedes gewinnt in einer Ebene ohne O, auch gedreht oder gespiegelt. X spielt die ungeraden Zahlen. Jeder dieser Züge droht, also muss O die geraden spielen.</translation>
    </message>
    <message>
        <source>With no O in its plane, it wins in six moves. X plays the odd numbers. Each is a threat, so O has to play the even ones.</source>
        <translation>Ohne O in der Ebene gewinnt das Muster in sechs Zügen. X spielt die ungeraden Zahlen. Jeder dieser Züge droht, also muss O die geraden spielen.</translation>
    </message>
    <message>
        <source>Now play it. Follow the star, and see how each threat makes a new pair.</source>
        <translation>Jetzt du. Folge dem Stern und sieh, wie jede Drohung ein neues Paar bildet.</translation>
    </message>
    <message>
        <source>Its chain</source>
        <translation>Die Kette dazu</translation>
    </message>
    <message>
        <source>Play the chain</source>
        <translation>Spiele die Kette</translation>
    </message>
    <message>
        <source>Here is {shape} again, turned, in a wall. Win with it.</source>
        <extracomment>{shape} is in the case of a verb&apos;s object, so write &quot;Here you see&quot; if need be.</extracomment>
        <translation>Hier siehst du wieder {shape}, gedreht und in einer Wand. Gewinne damit.</translation>
    </message>
    <message>
        <source>In a wall</source>
        <translation>In einer Wand</translation>
    </message>
    <message>
        <source>This is {shape} too. Swap a plane&apos;s two middle rows and columns, or its corners with its middle cells, and every line is still a line. So the same chain wins.</source>
        <translation>Auch hier siehst du {shape}. Tausche in einer Ebene die beiden mittleren Reihen und Spalten oder die Ecken mit den Mittelfeldern: Jede Linie bleibt eine Linie. Also gewinnt dieselbe Kette.</translation>
    </message>
    <message>
        <source>In disguise</source>
        <translation>Verkleidet</translation>
    </message>
    <message>
        <source>Here is {shape} in disguise, in a slanting plane. Win.</source>
        <translation>Hier siehst du {shape} in Verkleidung, in einer schrägen Ebene. Gewinne damit.</translation>
    </message>
    <message>
        <source>On the slant</source>
        <translation>In Schräglage</translation>
    </message>
    <message>
        <source>This comes from a game. Find {shape}, and win.</source>
        <translation>Das stammt aus einer Partie. Finde {shape} und gewinne.</translation>
    </message>
    <message>
        <source>In a game</source>
        <translation>In einer Partie</translation>
    </message>
    <message>
        <source>You have {shape} in one of the planes. Find it, and win.</source>
        <translation>Du hast {shape} in einer der Ebenen. Finde das Muster und gewinne.</translation>
    </message>
    <message>
        <source>Four in a line. Each threat left no choice.</source>
        <translation>Vier in einer Linie. Keine der Drohungen ließ eine Wahl.</translation>
    </message>
    <message>
        <source>{cell} does not finish your line.</source>
        <translation>{cell} vollendet deine Linie nicht.</translation>
    </message>
    <message>
        <source>{cell} does not block the three against you.</source>
        <translation>{cell} blockt den Dreier des Gegners nicht.</translation>
    </message>
    <message>
        <source>{cell} is no threat, so it gives away a free move.</source>
        <translation>{cell} droht nichts und schenkt dem Gegner einen freien Zug.</translation>
    </message>
    <message>
        <source>{cell} is a threat, but after the block no chain is in sight.</source>
        <translation>{cell} ist eine Drohung, aber nach dem Block ist keine Kette in Sicht.</translation>
    </message>
    <message>
        <source>O tries {cell}, but you still have {kind}.</source>
        <translation>O versucht {cell}, aber du hast immer noch {kind}.</translation>
    </message>
    <message>
        <source>After {cell}, one reply can leave you with no chain in sight.</source>
        <translation>Auf {cell} gibt es eine Antwort, nach der für dich keine Kette mehr in Sicht ist.</translation>
    </message>
    <message>
        <source>That threat works too. Most only put the danger off.</source>
        <translation>Diese Drohung klappt auch. Die meisten schieben die Gefahr nur auf.</translation>
    </message>
    <message>
        <source>That spoils {danger}.</source>
        <extracomment>{danger} is a verb&apos;s object, such as &quot;the Sail in plane 2&quot;.</extracomment>
        <translation>Das zerstört {danger}.</translation>
    </message>
    <message>
        <source>Its lines count {total}, and no cell&apos;s count more.</source>
        <translation>Die Linien dieses Felds zählen {total}, und kein Feld zählt mehr.</translation>
    </message>
    <message>
        <source>Find the cell that counts most.

An open line is 2, a line with one of yours is 3, and a pair against you is 6.</source>
        <translation>Finde das Feld, das am meisten zählt.

Eine offene Linie zählt 2, eine mit einem deiner Steine 3 und ein Paar des Gegners 6.</translation>
    </message>
    <message>
        <source>{story}</source>
        <translation>{story}</translation>
    </message>
    <message>
        <source>Rule 1: you have {kind}. Win with it.</source>
        <translation>Regel 1: Du hast {kind}. Gewinne damit.</translation>
    </message>
    <message>
        <source>Rule 2: there is a three against you. Block it.</source>
        <translation>Regel 2: Dein Gegner hat einen Dreier. Blocke ihn.</translation>
    </message>
    <message>
        <source>Rule 3: you know this opening. Play its move.</source>
        <translation>Regel 3: Du kennst diese Eröffnung. Spiele ihren Zug.</translation>
    </message>
    <message>
        <source>Rule 4: your opponent has {kind} ready. Spoil it.</source>
        <translation>Regel 4: Dein Gegner hat {kind} vorbereitet. Verhindere das.</translation>
    </message>
    <message>
        <source>No move spoils every chain. Play on: it may not be seen.</source>
        <translation>Kein Zug zerstört alle Ketten. Spiel weiter: Vielleicht sieht dein Gegner es nicht.</translation>
    </message>
    <message>
        <source>Rule 5: nothing is urgent. Take a cell that counts a lot.</source>
        <translation>Regel 5: Nichts drängt. Nimm ein Feld, das viel zählt.</translation>
    </message>
    <message>
        <source>{cell} blocks only one of your threats. Finish the other.</source>
        <translation>{cell} blockt nur eine deiner Drohungen. Vollende die andere Linie.</translation>
    </message>
    <message>
        <source>The block at {cell} makes three. Block that with a threat.</source>
        <translation>Der Block auf {cell} bildet einen Dreier. Blocke ihn mit einer Drohung.</translation>
    </message>
    <message>
        <source>The block at {cell} was forced. Now two of your pairs cross: fork.</source>
        <translation>Der Block auf {cell} war erzwungen. Jetzt kreuzen sich zwei deiner Paare: Setze die Gabel.</translation>
    </message>
    <message>
        <source>The block at {cell} was forced. Make three again, and a new pair with it.</source>
        <translation>Der Block auf {cell} war erzwungen. Bilde wieder einen Dreier und zugleich ein neues Paar.</translation>
    </message>
    <message>
        <source>{cell} is a threat, but it only puts the danger off.</source>
        <translation>{cell} ist eine Drohung, schiebt die Gefahr aber nur auf.</translation>
    </message>
    <message>
        <source>After {cell}, your opponent still has a chain that wins.</source>
        <translation>Nach {cell} hat dein Gegner immer noch eine Kette, die gewinnt.</translation>
    </message>
    <message>
        <source>{cell} counts {less}. The best cell counts {more}.</source>
        <extracomment>{less} and {more} are the points that a cell&apos;s lines are worth.</extracomment>
        <translation>{cell} zählt {less}. Das beste Feld zählt {more}.</translation>
    </message>
    <message>
        <source>Laid flat: {plane}</source>
        <translation>Flach gezeigt: {plane}</translation>
    </message>
    <message>
        <source>block here</source>
        <translation>hier blocken</translation>
    </message>
    <message>
        <source>The side to move must take this cell, or lose at once.</source>
        <translation>Die Seite am Zug muss dieses Feld besetzen, sonst verliert sie sofort.</translation>
    </message>
    <message>
        <source>win or fork</source>
        <translation>Sieg oder Gabel</translation>
    </message>
    <message>
        <source>Here the side in the diamond would complete a line, or make two threats at once.</source>
        <translation>Hier würde die Seite in der Raute eine Linie vollenden oder zwei Drohungen zugleich aufstellen.</translation>
    </message>
    <message>
        <source>line to watch</source>
        <translation>wichtige Linie</translation>
    </message>
    <message>
        <source>Four cells in a row that matter now, in the colour of the side that has pieces there. A second line is dotted.</source>
        <translation>Vier Felder in einer Linie, auf die es jetzt ankommt, in der Farbe der Seite, die dort Steine hat. Eine zweite Linie ist gepunktet.</translation>
    </message>
    <message>
        <source>the idea</source>
        <translation>die Idee</translation>
    </message>
    <message>
        <source>The plane that is spoken of. The cells that make the idea have a frame.</source>
        <translation>Die Ebene, um die es geht. Die Felder, die zur Idee gehören, sind umrahmt.</translation>
    </message>
    <message>
        <source>Qubic is tic-tac-toe on a cube of 4×4×4 cells, drawn as four planes with plane 1 on top.

X moves first. Take turns to pick an empty cell. The first to get four cells in a straight line wins. A full cube with no line is a draw.

A cell is named by its plane, row and column: 234 is in plane 2, row 3, column 4.</source>
        <translation>Qubic ist Tic-Tac-Toe in einem Würfel aus 4×4×4 Feldern, gezeichnet als vier Ebenen mit Ebene 1 ganz oben.

X beginnt. Ihr besetzt abwechselnd ein leeres Feld. Wer zuerst vier Felder in einer geraden Linie hat, gewinnt. Ist der Würfel voll und niemand hat eine Linie, endet die Partie remis, also unentschieden.

Ein Feld heißt nach Ebene, Reihe und Spalte: 234 liegt in Ebene 2, Reihe 3, Spalte 4.</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linien</translation>
    </message>
    <message>
        <source>There are 76 lines. Each plane has 4 rows, 4 columns and 2 diagonals. The other 36 lines take one cell from every plane: straight down, slanting along a row or column, or from corner to corner.

The 8 corners and the 8 middle cells lie on 7 lines each, and the rest on 4. Point at a cell to see its lines.</source>
        <translation>Es gibt 76 Linien. Jede Ebene hat 4 Reihen, 4 Spalten und 2 Diagonalen. Die anderen 36 Linien haben in jeder Ebene ein Feld: Säulen laufen senkrecht nach unten, Schrägen entlang einer Reihe oder Spalte und Raumdiagonalen von Ecke zu Ecke.

Die 8 Ecken und die 8 Mittelfelder liegen auf je 7 Linien, alle anderen auf 4. Zeige auf ein Feld, um seine Linien zu sehen.</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Drohungen</translation>
    </message>
    <message>
        <source>Three in a line, with the fourth cell empty, is a threat: it must be blocked. Two threats at once are a fork, and only one can be blocked. Here X can fork at 114.

Most games are won by a chain of threats, one after another, that ends in a fork. With perfect play, the first player wins.</source>
        <translation>Drei in einer Linie, deren viertes Feld leer ist, sind eine Drohung: Sie muss geblockt werden. Zwei Drohungen zugleich sind eine Gabel, und nur eine lässt sich blocken. Hier hat X eine Gabel auf 114.

Die meisten Partien gewinnt man mit einer Kette: Eine Drohung folgt auf die andere, und am Ende steht eine Gabel. Bei perfektem Spiel gewinnt, wer beginnt.</translation>
    </message>
    <message>
        <source>Trap the fox, or slip past the geese</source>
        <extracomment>For a desktop&apos;s menu. It has no full stop.</extracomment>
        <translation>Sperre den Fuchs ein oder schlüpfe an den Gänsen vorbei</translation>
    </message>
    <message>
        <source>One fox meets four geese on a checkerboard. Take either side against a friend, or a computer that matches your level, up to perfect play. A coach gives hints, reviews your games and sets puzzles.</source>
        <translation>Ein Fuchs trifft auf einem Damebrett auf vier Gänse. Wähle eine Seite und spiele gegen Freunde oder gegen einen Computer, der sich dir anpasst, bis hin zum perfekten Spiel. Ein Trainer gibt Tipps, analysiert deine Partien und stellt Rätsel.</translation>
    </message>
    <message>
        <source>Geese to move</source>
        <translation>Die Gänse sind dran</translation>
    </message>
    <message>
        <source>Fox to move</source>
        <translation>Der Fuchs ist dran</translation>
    </message>
    <message>
        <source>The geese win</source>
        <translation>Die Gänse gewinnen</translation>
    </message>
    <message>
        <source>The fox wins</source>
        <translation>Der Fuchs gewinnt</translation>
    </message>
    <message>
        <source>Trap the fox to win. Click a goose, then a square.</source>
        <translation>Sperre den Fuchs ein! Klicke auf eine Gans, dann auf ein Feld.</translation>
    </message>
    <message>
        <source>Slip past the geese to win. Click the fox, then a square.</source>
        <translation>Schlüpf an den Gänsen vorbei! Klicke auf den Fuchs, dann auf ein Feld.</translation>
    </message>
    <message>
        <source>No threats: the fox has no gap to walk to.</source>
        <translation>Keine Drohungen: Der Fuchs kann keine Lücke erreichen.</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Cursor bewegen</translation>
    </message>
    <message>
        <source>Select a piece, or move it to the cursor</source>
        <translation>Stein wählen oder zum Cursor ziehen</translation>
    </message>
    <message>
        <source>b1c2 Enter</source>
        <translation>b1c2 Enter</translation>
    </message>
    <message>
        <source>Move from b1 to c2</source>
        <translation>Von b1 nach c2 ziehen</translation>
    </message>
    <message>
        <source>The fox starts on {square}</source>
        <translation>Der Fuchs beginnt auf {square}</translation>
    </message>
    <message>
        <source>When the fox steps into the line</source>
        <translation>Der Fuchs in der Linie</translation>
    </message>
    <message>
        <source>Whole games</source>
        <translation>Ganze Partien</translation>
    </message>
    <message>
        <source>The fox&apos;s traps</source>
        <translation>Die Fallen des Fuchses</translation>
    </message>
    <message>
        <source>The best foxes</source>
        <translation>Die besten Füchse</translation>
    </message>
    <message>
        <source>One player has the fox, and the other the four geese. The fox wants to slip past them to the bottom row. The geese want to box it in until it cannot move.

Nothing jumps, and nothing is captured.</source>
        <translation>Eine Seite hat den Fuchs, die andere die vier Gänse. Der Fuchs will an ihnen vorbei in die unterste Reihe schlüpfen. Die Gänse wollen ihn einsperren, bis er nicht mehr ziehen kann.

Niemand springt, und niemand wird geschlagen.</translation>
    </message>
    <message>
        <source>Moving a goose</source>
        <translation>So zieht eine Gans</translation>
    </message>
    <message>
        <source>A goose takes one diagonal step up the board. Move any goose.</source>
        <translation>Eine Gans geht einen Schritt schräg nach oben. Ziehe eine Gans.</translation>
    </message>
    <message>
        <source>One goose moves each turn, and it can never go back.</source>
        <translation>Pro Zug geht eine Gans, und zurück kann sie nie.</translation>
    </message>
    <message>
        <source>Click it, and then a square that lights up.</source>
        <translation>Klicke auf sie und dann auf ein Feld, das aufleuchtet.</translation>
    </message>
    <message>
        <source>The names of squares</source>
        <translation>Die Namen der Felder</translation>
    </message>
    <message>
        <source>A square is named by the letter below it and the number beside it. Move the goose on h1 to g2.</source>
        <translation>Ein Feld heißt nach dem Buchstaben darunter und der Zahl daneben. Zieh die Gans von h1 nach g2.</translation>
    </message>
    <message>
        <source>That is written h1-g2. Point at a name in any text, such as e8, and it lights up.</source>
        <translation>Das schreibt man h1-g2. Zeige in einem Text auf einen Namen wie e8, dann leuchtet das Feld auf.</translation>
    </message>
    <message>
        <source>Moving the fox</source>
        <translation>So zieht der Fuchs</translation>
    </message>
    <message>
        <source>The fox takes one diagonal step too, but either way. Step back up the board.</source>
        <translation>Auch der Fuchs geht einen Schritt schräg, aber vor oder zurück. Geh einen Schritt zurück nach oben.</translation>
    </message>
    <message>
        <source>The fox can wait and wander. The geese must keep coming.</source>
        <translation>Der Fuchs kann warten und umherstreifen. Die Gänse müssen immer weiter vor.</translation>
    </message>
    <message>
        <source>You are past the geese. Step onto the bottom row.</source>
        <translation>Du bist an den Gänsen vorbei. Geh in die unterste Reihe.</translation>
    </message>
    <message>
        <source>The fox has won.</source>
        <translation>Der Fuchs hat gewonnen.</translation>
    </message>
    <message>
        <source>Closing the trap</source>
        <translation>Die Falle schnappt zu</translation>
    </message>
    <message>
        <source>The fox has one way out. Take it away.</source>
        <translation>Der Fuchs hat noch einen Ausweg. Versperre ihn.</translation>
    </message>
    <message>
        <source>A fox with no move has lost.

This game is also called Fox and Hounds. It is not the one on a board shaped like a cross.</source>
        <translation>Ein Fuchs, der nicht ziehen kann, hat verloren.

Das Spiel heißt auch „Fuchs und Hunde“. Es ist nicht das Spiel mit dem kreuzförmigen Brett.</translation>
    </message>
    <message>
        <source>Closing a gap</source>
        <translation>Eine Lücke schließen</translation>
    </message>
    <message>
        <source>The fox is next to your line. Find the only move that keeps it in.</source>
        <translation>Der Fuchs steht direkt vor deiner Linie. Finde den einzigen Zug, der ihn aufhält.</translation>
    </message>
    <message>
        <source>When the fox comes close, look where it could step next.</source>
        <translation>Wenn der Fuchs näher kommt, schau, wohin er als Nächstes gehen könnte.</translation>
    </message>
    <message>
        <source>A line must bend</source>
        <translation>Die Linie muss sich biegen</translation>
    </message>
    <message>
        <source>Geese who always line up in one row lose. Find a move that keeps the fox in.</source>
        <translation>Gänse, die sich immer in einer Reihe aufstellen, verlieren. Finde einen Zug, der den Fuchs aufhält.</translation>
    </message>
    <message>
        <source>Both good moves bend the line even more. That is hard to guess, so this course gives you shapes to follow.</source>
        <translation>Beide guten Züge biegen die Linie noch mehr. Darauf kommt man schwer. Darum zeigt dir der Kurs Muster, denen du folgen kannst.</translation>
    </message>
    <message>
        <source>Only one move keeps the fox in. Find it.</source>
        <translation>Nur ein Zug hält den Fuchs auf. Finde ihn.</translation>
    </message>
    <message>
        <source>The fox is kept in.</source>
        <translation>Der Fuchs kommt nicht durch.</translation>
    </message>
    <message>
        <source>Holding the line</source>
        <translation>Die Linie halten</translation>
    </message>
    <message>
        <source>From memory</source>
        <translation>Aus dem Kopf</translation>
    </message>
    <message>
        <source>Every other row, each formation is turned round, as in a mirror.</source>
        <translation>In jeder zweiten Reihe sind die Formationen seitenverkehrt, wie im Spiegel.</translation>
    </message>
    <message>
        <source>Now go on until the fox is trapped.</source>
        <translation>Mach jetzt weiter, bis der Fuchs eingesperrt ist.</translation>
    </message>
    <message>
        <source>Follow the star</source>
        <translation>Folge dem Stern</translation>
    </message>
    <message>
        <source>In the mirror</source>
        <translation>Im Spiegel</translation>
    </message>
    <message>
        <source>Play it out</source>
        <translation>Bis zum Ende</translation>
    </message>
    <message>
        <source>The march</source>
        <translation>Der Gänsemarsch</translation>
    </message>
    <message>
        <source>The geese can win every game. They only need to step from one shape to the next. The 16 shapes are called formations.

You start in the Wall. Then you march round and round: Hook, Stair, Ladle, Gate. The red marks can wait.</source>
        <translation>Die Gänse können jede Partie gewinnen. Sie müssen nur von einem Muster zum nächsten gehen. Die 16 Muster heißen Formationen.

Du beginnst mit der Mauer. Dann geht es immer reihum: Haken, Treppe, Kelle, Tor. Die roten Zeichen kommen später.</translation>
    </message>
    <message>
        <source>Alarm squares</source>
        <translation>Alarmfelder</translation>
    </message>
    <message>
        <source>Five formations have alarm squares, marked with a “!”. Look at them before you move. If the fox is on one, take the other step.

The Ladle has two. With the fox on either, bring up the last goose and make the Wall.</source>
        <translation>Fünf Formationen haben Alarmfelder, markiert mit „!“. Sieh sie dir vor jedem Zug an. Steht der Fuchs auf einem, mach den anderen Schritt.

Die Kelle hat zwei. Steht der Fuchs auf einem davon, zieh die letzte Gans nach und bilde die Mauer.</translation>
    </message>
    <message>
        <source>Cup, Spoon, Swan</source>
        <translation>Tasse, Löffel, Schwan</translation>
    </message>
    <message>
        <source>The fox has stepped into the Hook, just where your goose wanted to go. So start from the other end.

Make the Cup, the Spoon and the Swan. Then you are back in the Hook.</source>
        <translation>Der Fuchs ist in den Haken getreten, genau dorthin, wo deine Gans hinwollte. Fang also am anderen Ende an.

Bilde die Tasse, den Löffel und den Schwan. Dann stehst du wieder im Haken.</translation>
    </message>
    <message>
        <source>Ramp, Snake, Crab</source>
        <translation>Rampe, Schlange, Krabbe</translation>
    </message>
    <message>
        <source>The fox has stepped into the Stair. The two geese behind it must stay, or it gets through. So move the goose that is furthest away.

Make the Ramp, the Snake and the Crab. Then comes the Cup, which you know.</source>
        <translation>Der Fuchs ist in die Treppe getreten. Die zwei Gänse hinter ihm müssen stehen bleiben, sonst kommt er durch. Zieh also die Gans, die am weitesten weg ist.

Bilde die Rampe, die Schlange und die Krabbe. Dann kommt die Tasse, die du schon kennst.</translation>
    </message>
    <message>
        <source>Kite and Arrow</source>
        <translation>Drachen und Pfeil</translation>
    </message>
    <message>
        <source>The Snake leaves one side open. On the alarm square, the fox is ready to run round its head.

Make the Kite and the Arrow. Then comes the Spoon, which you know.</source>
        <translation>Die Schlange lässt eine Seite offen. Vom Alarmfeld aus kann der Fuchs um ihren Kopf herumlaufen.

Bilde den Drachen und den Pfeil. Dann kommt der Löffel, den du schon kennst.</translation>
    </message>
    <message>
        <source>Stars, Comet, Mouse</source>
        <translation>Sterne, Komet, Maus</translation>
    </message>
    <message>
        <source>The fox runs on round the Kite. Head it off with the goose at the end.

Make the Stars, the Comet and the Mouse, and you are back in the Hook. Now you know the whole map.</source>
        <translation>Der Fuchs läuft weiter um den Drachen herum. Schneide ihm mit der äußeren Gans den Weg ab.

Bilde die Sterne, den Kometen und die Maus, und du stehst wieder im Haken. Jetzt kennst du die ganze Karte.</translation>
    </message>
    <message>
        <source>Drill: the whole map</source>
        <translation>Übung: Die ganze Karte</translation>
    </message>
    <message>
        <source>{move} → {made}</source>
        <extracomment>A line under a diagram: a move, and the formation that it makes.</extracomment>
        <translation>{move} → {made}</translation>
    </message>
    <message>
        <source>Alarm: {move} → {made}</source>
        <translation>Alarm: {move} → {made}</translation>
    </message>
    <message>
        <source>The formations</source>
        <translation>Die Formationen</translation>
    </message>
    <message>
        <source>Start in the Wall, and step to the star. If the fox is on a “!”, take the alarm step instead. Every other row, each formation is turned round, as in a mirror.</source>
        <translation>Beginne mit der Mauer und zieh zum Stern. Steht der Fuchs auf einem „!“, mach stattdessen den Alarmschritt. In jeder zweiten Reihe sind die Formationen seitenverkehrt, wie im Spiegel.</translation>
    </message>
    <message>
        <source>A game with a guide</source>
        <translation>Eine Partie mit Stern</translation>
    </message>
    <message>
        <source>The star helps you for ten moves.</source>
        <translation>Der Stern hilft dir zehn Züge lang.</translation>
    </message>
    <message>
        <source>A game with the map</source>
        <translation>Eine Partie mit Karte</translation>
    </message>
    <message>
        <source>The map helps you for ten moves.</source>
        <translation>Die Karte hilft dir zehn Züge lang.</translation>
    </message>
    <message>
        <source>A game from memory</source>
        <translation>Eine Partie aus dem Kopf</translation>
    </message>
    <message>
        <source>Now you get help only if you need it.</source>
        <translation>Jetzt bekommst du nur Hilfe, wenn du sie brauchst.</translation>
    </message>
    <message>
        <source>The Charger</source>
        <translation>Der Stürmer</translation>
    </message>
    <message>
        <source>Level 5 runs at every gap. Do not rush to block it. Your next step is in time.</source>
        <translation>Stufe 5 rennt auf jede Lücke zu. Versperre sie nicht überhastet. Dein nächster Schritt kommt rechtzeitig.</translation>
    </message>
    <message>
        <source>The Creeper</source>
        <translation>Der Schleicher</translation>
    </message>
    <message>
        <source>Level 6 creeps along the sides. Do not chase it there. Keep to your steps.</source>
        <translation>Stufe 6 schleicht am Rand entlang. Lauf nicht hinterher. Bleib bei deinen Schritten.</translation>
    </message>
    <message>
        <source>The Lurker</source>
        <translation>Der Lauerer</translation>
    </message>
    <message>
        <source>Level 7 hangs back, and hopes that a goose will run ahead. Keep to your steps.</source>
        <translation>Stufe 7 wartet ab und hofft, dass eine Gans vorausläuft. Bleib bei deinen Schritten.</translation>
    </message>
    <message>
        <source>The Hunter</source>
        <translation>Der Jäger</translation>
    </message>
    <message>
        <source>Level 8 stalks your last goose. Move that goose only when the map says so.</source>
        <translation>Stufe 8 verfolgt deine letzte Gans. Zieh diese Gans nur, wenn die Karte es sagt.</translation>
    </message>
    <message>
        <source>The Trickster</source>
        <translation>Der Trickser</translation>
    </message>
    <message>
        <source>Level 9 goes where you are most likely to slip. Watch every alarm square.</source>
        <translation>Stufe 9 geht dorthin, wo du am ehesten einen Fehler machst. Achte auf jedes Alarmfeld.</translation>
    </message>
    <message>
        <source>Five sly foxes</source>
        <translation>Fünf schlaue Füchse</translation>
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
        <translation>{move} weicht von der Karte ab. Der Fuchs steht auf einem Alarmfeld der Formation „{name}“.</translation>
    </message>
    <message>
        <source>{move} is off the map. Take the usual step of the {name}.</source>
        <translation>{move} weicht von der Karte ab. Mach den üblichen Schritt der Formation „{name}“.</translation>
    </message>
    <message>
        <source>Which formation is this? Take its step.</source>
        <translation>Welche Formation ist das? Mach ihren Schritt.</translation>
    </message>
    <message>
        <source>This is the {name}. Take its step.</source>
        <translation>Das ist die Formation „{name}“. Mach ihren Schritt.</translation>
    </message>
    <message>
        <source>This is the {name}. The fox is on an alarm square! Play {move} to make the {made}.</source>
        <translation>Das ist die Formation „{name}“. Der Fuchs steht auf einem Alarmfeld! Spiele {move} und bilde so die Formation „{made}“.</translation>
    </message>
    <message>
        <source>This is the {name}. Play {move} to make the {made}.</source>
        <translation>Das ist die Formation „{name}“. Spiele {move} und bilde so die Formation „{made}“.</translation>
    </message>
    <message>
        <source>The fox is trapped. Your geese have won.</source>
        <translation>Der Fuchs ist eingesperrt. Deine Gänse haben gewonnen.</translation>
    </message>
    <message>
        <source>The geese have gone wrong. Set the same trap, and get through.</source>
        <translation>Die Gänse haben einen Fehler gemacht. Stell dieselbe Falle und schlüpf durch.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <comment>heading: now you try it</comment>
        <translation>Jetzt du</translation>
    </message>
    <message>
        <source>Only one move still wins. Find it.</source>
        <translation>Nur ein Zug gewinnt noch. Finde ihn.</translation>
    </message>
    <message>
        <source>Now you are the fox. Geese cannot step back, so look behind a goose that has run ahead. If no other goose can get there in time, run.</source>
        <translation>Jetzt bist du der Fuchs. Gänse können nicht zurück. Schau also hinter eine Gans, die vorausgelaufen ist. Kommt keine andere rechtzeitig dorthin, lauf los.</translation>
    </message>
    <message>
        <source>Find a square with two ways down from it. The geese have one move, and can shut only one door. Take the other.</source>
        <translation>Finde ein Feld, von dem zwei Wege nach unten führen. Die Gänse können mit einem Zug nur eine Tür schließen. Nimm die andere.</translation>
    </message>
    <message>
        <source>The geese have crowded to one side. They are slow to cross the board, and you are quick. Step back, and run round them.</source>
        <translation>Die Gänse drängen sich auf einer Seite. Sie kommen nur langsam quer übers Brett, du aber bist flink. Weich zurück und lauf um sie herum.</translation>
    </message>
    <message>
        <source>The geese must move, even when they would like to stay. Step away, and come back when a goose has left its post.</source>
        <translation>Die Gänse müssen ziehen, auch wenn sie lieber stehen blieben. Geh ein Stück weg und komm wieder, wenn eine Gans ihren Posten verlassen hat.</translation>
    </message>
    <message>
        <source>Spot the gap</source>
        <translation>Finde die Lücke</translation>
    </message>
    <message>
        <source>Only one move gets the fox through.</source>
        <translation>Nur ein Zug bringt den Fuchs durch.</translation>
    </message>
    <message>
        <source>Now the geese cannot keep you in.</source>
        <translation>Jetzt können die Gänse dich nicht mehr aufhalten.</translation>
    </message>
    <message>
        <source>Drill: spot the gap</source>
        <translation>Übung: Finde die Lücke</translation>
    </message>
    <message>
        <source>{title}, and what comes next</source>
        <translation>{title} und was danach kommt</translation>
    </message>
    <message>
        <source>The {name} has geese on {squares}. Its usual step makes the {made}.</source>
        <extracomment>{name} and {made} are the bare names of formations, such as Wall.</extracomment>
        <translation>In der Formation „{name}“ stehen die Gänse auf {squares}. Ihr üblicher Schritt führt zur Formation „{made}“.</translation>
    </message>
    <message>
        <source>With the fox on an alarm square ({alarms}), make the {made}.</source>
        <translation>Steht der Fuchs auf einem Alarmfeld ({alarms}), bilde die Formation „{made}“.</translation>
    </message>
    <message>
        <source>Here the fox passes the line of geese.</source>
        <translation>Hier kommt der Fuchs an der Linie der Gänse vorbei.</translation>
    </message>
    <message>
        <source>the fox&apos;s way</source>
        <translation>Weg des Fuchses</translation>
    </message>
    <message>
        <source>The fox&apos;s way to a gap, against the best defence.</source>
        <translation>Der Weg des Fuchses zu einer Lücke, gegen die beste Verteidigung.</translation>
    </message>
    <message>
        <source>formation</source>
        <translation>Formation</translation>
    </message>
    <message>
        <source>The geese of the formation stand in these rings.</source>
        <translation>In diesen Ringen stehen die Gänse der Formation.</translation>
    </message>
    <message>
        <source>alarm square</source>
        <translation>Alarmfeld</translation>
    </message>
    <message>
        <source>With the fox here, the formation takes its other step.</source>
        <translation>Steht der Fuchs hier, macht die Formation ihren anderen Schritt.</translation>
    </message>
    <message>
        <source>trap</source>
        <translation>Falle</translation>
    </message>
    <message>
        <source>Here the fox&apos;s trap works.</source>
        <translation>Hier klappt die Falle des Fuchses.</translation>
    </message>
    <message>
        <source>Moving</source>
        <comment>heading: how pieces move</comment>
        <translation>So wird gezogen</translation>
    </message>
    <message>
        <source>One fox meets four geese on the black squares. The geese move first, one goose a turn.

A move is one diagonal step to an empty square. A goose steps only up the board. The fox steps up or down. Nothing jumps, and nothing is captured.

The game is also called Fox and Hounds. It is not the Fox and Geese that is played on a board shaped like a cross.</source>
        <translation>Ein Fuchs trifft auf den schwarzen Feldern auf vier Gänse. Die Gänse beginnen, und pro Zug geht eine Gans.

Ein Zug ist ein Schritt schräg auf ein freies Feld. Eine Gans geht nur nach oben, der Fuchs nach oben oder unten. Niemand springt, und niemand wird geschlagen.

Das Spiel heißt auch „Fuchs und Hunde“. Es ist nicht das „Fuchs und Gänse“, das man auf einem kreuzförmigen Brett spielt.</translation>
    </message>
    <message>
        <source>The fox wins by reaching the bottom row. It also wins if no goose has a move left.

Geese cannot turn back, so one gap in their line is enough.</source>
        <translation>Der Fuchs gewinnt, wenn er die unterste Reihe erreicht. Er gewinnt auch, wenn keine Gans mehr ziehen kann.

Gänse können nicht umkehren, also genügt eine einzige Lücke in ihrer Linie.</translation>
    </message>
    <message>
        <source>The geese win by trapping the fox, so that it cannot move.

With perfect play they always do, within 22 moves. But one wrong move usually lets the fox through. Learn shows you a way that wins every time.</source>
        <translation>Die Gänse gewinnen, wenn sie den Fuchs so einsperren, dass er nicht mehr ziehen kann.

Bei perfektem Spiel schaffen sie das immer, in höchstens 22 Zügen. Aber ein falscher Zug lässt den Fuchs meist durch. Unter „Lernen“ findest du einen Weg, der jedes Mal gewinnt.</translation>
    </message>
    <message>
        <source>Qubic and Fox and Geese</source>
        <translation>Qubic und Fuchs und Gänse</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Version {version}</translation>
    </message>
    <message>
        <source>The Qubic and Fox and Geese developers</source>
        <translation>Das Team von Qubic und Fuchs und Gänse</translation>
    </message>
    <message>
        <source>Two classic games, with a coach.</source>
        <translation>Zwei Spieleklassiker, mit Trainer.</translation>
    </message>
    <message>
        <source>Both games will be installed for you alone, and added to the Start menu.

An earlier version is replaced. Your games and ratings are kept.</source>
        <translation>Beide Spiele werden nur für dich installiert und ins Startmenü eingetragen.

Eine frühere Version wird ersetzt. Deine Partien und Wertungen bleiben erhalten.</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>Bereit zum Spielen</translation>
    </message>
    <message>
        <source>Qubic and Fox and Geese are both in the Start menu.</source>
        <translation>„Qubic“ und „Fuchs und Gänse“ findest du jetzt im Startmenü.</translation>
    </message>
    <message>
        <source>Play Qubic now</source>
        <translation>Jetzt Qubic spielen</translation>
    </message>
    <message>
        <source>Both games will be removed. Your saved games and ratings are kept.</source>
        <translation>Beide Spiele werden entfernt. Deine gespeicherten Partien und Wertungen bleiben erhalten.</translation>
    </message>
    <message>
        <source>One of the games is still open. Close it, then press Retry.</source>
        <extracomment>Retry is the button of Windows itself, so use its word.</extracomment>
        <translation>Eins der Spiele ist noch geöffnet. Schließ es und klicke dann auf „Wiederholen“.</translation>
    </message>
    <message>
        <source>These games need 64-bit Windows 10 or later.</source>
        <translation>Diese Spiele brauchen Windows 10 oder neuer (64 Bit).</translation>
    </message>
    <message>
        <source>Removing the earlier version</source>
        <translation>Frühere Version wird entfernt</translation>
    </message>
    <message>
        <source>The earlier version could not be removed.</source>
        <translation>Die frühere Version konnte nicht entfernt werden.</translation>
    </message>
    <message>
        <source>Opening the set…</source>
        <translation>Sammlung wird geöffnet…</translation>
    </message>
    <message>
        <source>The solver checks every puzzle first.</source>
        <translation>Der Rätselprüfer rechnet erst jedes Rätsel nach.</translation>
    </message>
    <message>
        <source>Puzzle {number} of {count}</source>
        <translation>Rätsel {number} von {count}</translation>
    </message>
    <message>
        <source>Puzzle {number}: {cause}</source>
        <translation>Rätsel {number}: {cause}</translation>
    </message>
    <message>
        <source>The solver confirmed no puzzle of this set.</source>
        <translation>Der Rätselprüfer hat kein Rätsel dieser Sammlung bestätigt.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle was left out, since the solver did not confirm it.</source>
        <comment>%n puzzles were left out, since the solver did not confirm them.</comment>
        <translation>
            <numerusform>%n Rätsel wurde weggelassen, weil der Rätselprüfer es nicht bestätigt hat.</numerusform>
            <numerusform>%n Rätsel wurden weggelassen, weil der Rätselprüfer sie nicht bestätigt hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzle set could not be opened.</source>
        <translation>Die Rätselsammlung konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>The set needs a name.</source>
        <translation>Die Sammlung braucht einen Namen.</translation>
    </message>
    <message numerus="yes">
        <source>A set&apos;s name can have at most %n character.</source>
        <comment>A set&apos;s name can have at most %n characters.</comment>
        <translation>
            <numerusform>Der Name einer Sammlung darf höchstens %n Zeichen haben.</numerusform>
            <numerusform>Der Name einer Sammlung darf höchstens %n Zeichen haben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A puzzle&apos;s note can have at most %n character.</source>
        <comment>A puzzle&apos;s note can have at most %n characters.</comment>
        <translation>
            <numerusform>Die Notiz zu einem Rätsel darf höchstens %n Zeichen haben.</numerusform>
            <numerusform>Die Notiz zu einem Rätsel darf höchstens %n Zeichen haben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A set can hold at most %n puzzle.</source>
        <comment>A set can hold at most %n puzzles.</comment>
        <translation>
            <numerusform>In eine Sammlung passt höchstens %n Rätsel.</numerusform>
            <numerusform>In eine Sammlung passen höchstens %n Rätsel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another set begins here. Give each set a file of its own.</source>
        <translation>Hier beginnt eine weitere Sammlung. Jede Sammlung braucht eine eigene Datei.</translation>
    </message>
    <message>
        <source>This puzzle has moves. Give only its position.</source>
        <translation>Dieses Rätsel enthält Züge. Gib nur seine Stellung an.</translation>
    </message>
    <message>
        <source>This puzzle has no position. The file may have been cut short.</source>
        <translation>Dieses Rätsel hat keine Stellung. Vielleicht ist die Datei unvollständig.</translation>
    </message>
    <message>
        <source>The game is over in this position, so there is nothing to solve.</source>
        <translation>In dieser Stellung ist die Partie zu Ende, es gibt also nichts zu lösen.</translation>
    </message>
    <message>
        <source>The side to move loses against best play, so no move is right.</source>
        <translation>Die Seite am Zug verliert gegen bestes Spiel, also ist kein Zug richtig.</translation>
    </message>
    <message>
        <source>Every move is right in this position, so there is nothing to find.</source>
        <translation>In dieser Stellung ist jeder Zug richtig, es gibt also nichts zu finden.</translation>
    </message>
    <message>
        <source>In the time allowed, the solver proved neither a win nor a defence.</source>
        <translation>Der Rätselprüfer konnte in der verfügbaren Zeit weder einen Sieg noch eine Verteidigung beweisen.</translation>
    </message>
    <message>
        <source>Best play ends in a draw, and there is no attack to stop.</source>
        <translation>Bestes Spiel führt zum Remis, und es gibt keinen Angriff abzuwehren.</translation>
    </message>
    <message>
        <source>There is already a set called “{name}”.</source>
        <translation>Es gibt schon eine Sammlung namens „{name}“.</translation>
    </message>
    <message>
        <source>Your sets cannot be changed just now. {reason}</source>
        <translation>Deine Sammlungen lassen sich gerade nicht ändern. {reason}</translation>
    </message>
    <message>
        <source>Checking the position…</source>
        <translation>Stellung wird geprüft…</translation>
    </message>
    <message>
        <source>This cannot be a puzzle</source>
        <translation>Das eignet sich nicht als Rätsel</translation>
    </message>
    <message>
        <source>✓ The solver confirms a solution that begins with {move}.</source>
        <translation>✓ Der Rätselprüfer bestätigt eine Lösung, die mit {move} beginnt.</translation>
    </message>
    <message>
        <source>A title, a task or a hint</source>
        <translation>Ein Titel, eine Aufgabe oder ein Tipp</translation>
    </message>
    <message>
        <source>Name a new set</source>
        <translation>Name einer neuen Sammlung</translation>
    </message>
    <message>
        <source>&amp;Your note, shown with the puzzle</source>
        <translation>Deine &amp;Notiz, die beim Rätsel steht</translation>
    </message>
    <message>
        <source>S&amp;et: choose one, or type a new name</source>
        <translation>Sa&amp;mmlung (wählen oder neu anlegen)</translation>
    </message>
    <message>
        <source>The position to be saved</source>
        <translation>Die Stellung, die gespeichert wird</translation>
    </message>
    <message>
        <source>Save as a Puzzle</source>
        <translation>Als Rätsel speichern</translation>
    </message>
    <message>
        <source>Rename the Set</source>
        <translation>Sammlung umbenennen</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>Remove a Puzzle</source>
        <translation>Rätsel entfernen</translation>
    </message>
    <message>
        <source>Choose a puzzle</source>
        <translation>Rätsel wählen</translation>
    </message>
    <message>
        <source>Choose a puzzle first.</source>
        <translation>Wähle zuerst ein Rätsel.</translation>
    </message>
    <message>
        <source>The puzzle and its note leave this set. This cannot be undone.</source>
        <translation>Das Rätsel und seine Notiz verschwinden aus dieser Sammlung. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>&amp;Puzzle</source>
        <translation>&amp;Rätsel</translation>
    </message>
</context>
</TS>
