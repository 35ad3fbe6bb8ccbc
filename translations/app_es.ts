<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>Your game has been saved automatically.</source>
        <translation>Tu partida se guardó automáticamente.</translation>
    </message>
    <message>
        <source>Please save your game.</source>
        <translation>Por favor, guarda tu partida.</translation>
    </message>
    <message>
        <source>The details are in {path}.</source>
        <translation>Los detalles están en {path}.</translation>
    </message>
    <message>
        <source>Something went wrong inside the app.</source>
        <translation>Algo falló dentro de la aplicación.</translation>
    </message>
    <message>
        <source>Board game</source>
        <translation>Juego de mesa</translation>
    </message>
    <message>
        <source>board;strategy;puzzle;</source>
        <extracomment>What a desktop&apos;s menu finds the game by. Each word ends in an ASCII semicolon.</extracomment>
        <translation>tablero;mesa;estrategia;lógica;retos;</translation>
    </message>
    <message>
        <source>{game} game</source>
        <extracomment>The type of a saved game&apos;s file, as a file manager names it.</extracomment>
        <translation>Partida de {game}</translation>
    </message>
    <message>
        <source>Open the other one too</source>
        <translation>Abrir también la otra</translation>
    </message>
    <message>
        <source>Your last game is back, just as you left it.</source>
        <translation>Aquí está tu última partida, tal como la dejaste.</translation>
    </message>
    <message>
        <source>{game} could not be started.</source>
        <translation>No se pudo iniciar {game}.</translation>
    </message>
    <message>
        <source>The computer&apos;s thinking keeps failing. Your game is safe.</source>
        <translation>La máquina sigue fallando al pensar. Tu partida está a salvo.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>The unfinished game is in My Games, for both players.</source>
        <translation>La partida sin terminar está en Mis partidas, en los dos perfiles.</translation>
    </message>
    <message>
        <source>Your game of {game} with a friend is still open.</source>
        <translation>Tu partida de {game} con un amigo sigue abierta.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message numerus="yes">
        <source>%n profile</source>
        <comment>%n profiles</comment>
        <translation>
            <numerusform>%n perfil</numerusform>
            <numerusform>%n perfiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game</source>
        <comment>%n games</comment>
        <translation>
            <numerusform>%n partida</numerusform>
            <numerusform>%n partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n open game</source>
        <comment>%n open games</comment>
        <translation>
            <numerusform>%n partida abierta</numerusform>
            <numerusform>%n partidas abiertas</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>P&amp;ista</translation>
    </message>
    <message>
        <source>Show &amp;Threats</source>
        <translation>Mostrar a&amp;menazas</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <comment>look back over a game</comment>
        <translation>&amp;Revisar</translation>
    </message>
    <message>
        <source>&amp;Explore</source>
        <translation>E&amp;xplorar</translation>
    </message>
    <message>
        <source>Show the Win</source>
        <translation>Ver cómo ganar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>Revisando…</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake to look at</source>
        <comment>%n mistakes to look at</comment>
        <translation>
            <numerusform>%n error por revisar</numerusform>
            <numerusform>%n errores por revisar</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach found no mistake</source>
        <translation>El entrenador no encontró errores</translation>
    </message>
    <message>
        <source>Show the first</source>
        <translation>Ver el primero</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>heading</comment>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>{side} could have forced a win when the game ended.</source>
        <translation>Cuando acabó la partida, había una victoria forzada para {side}.</translation>
    </message>
    <message>
        <source>{side} could force a win from the start, and never let it go.</source>
        <translation>Desde el principio había una victoria forzada para {side}, y ese bando nunca la dejó escapar.</translation>
    </message>
    <message>
        <source>The first danger in sight</source>
        <translation>El primer peligro a la vista</translation>
    </message>
    <message>
        <source>The mistake that mattered</source>
        <translation>El error decisivo</translation>
    </message>
    <message>
        <source>Mistake {number} of {count}</source>
        <translation>Error {number} de {count}</translation>
    </message>
    <message>
        <source>This probably decided the game.</source>
        <translation>Probablemente esto decidió la partida.</translation>
    </message>
    <message>
        <source>The game turned here.</source>
        <translation>Aquí cambió la partida.</translation>
    </message>
    <message>
        <source>Show the win</source>
        <translation>Ver cómo ganar</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Siguiente error</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>{move}: {grade}</source>
        <translation>{move}: {grade}</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Back to review</source>
        <translation>Volver a la revisión</translation>
    </message>
    <message>
        <source>Find a better move, and play it on the board.</source>
        <translation>Busca una jugada mejor y hazla en el tablero.</translation>
    </message>
    <message>
        <source>Another try</source>
        <translation>Otro intento</translation>
    </message>
    <message>
        <source>Checking your move…</source>
        <translation>Comprobando tu jugada…</translation>
    </message>
    <message>
        <source>It leaves {side} no chain of threats that wins.</source>
        <translation>Deja a {side} sin ninguna cadena de amenazas ganadora.</translation>
    </message>
    <message>
        <source>Then {side} played {move}.</source>
        <translation>Luego vino {move}, de {side}.</translation>
    </message>
    <message>
        <source>{move} is not right</source>
        <translation>{move} no es correcta</translation>
    </message>
    <message>
        <source>{move} stops the danger</source>
        <translation>{move} evita el peligro</translation>
    </message>
    <message>
        <source>{move}: Lost in any case</source>
        <translation>{move}: se pierde de todos modos</translation>
    </message>
    <message>
        <source>{move} is right, but slower</source>
        <translation>{move} es correcta, pero más lenta</translation>
    </message>
    <message>
        <source>{move} is right</source>
        <translation>{move} es correcta</translation>
    </message>
    <message>
        <source>Looking for a win…</source>
        <translation>Buscando una victoria…</translation>
    </message>
    <message>
        <source>Your game is not touched.</source>
        <translation>Tu partida no cambia.</translation>
    </message>
    <message>
        <source>No win to show</source>
        <translation>No hay victoria que mostrar</translation>
    </message>
    <message>
        <source>The coach has found no sure win for either side.</source>
        <translation>El entrenador no encontró una victoria segura para ningún bando.</translation>
    </message>
    <message>
        <source>The position</source>
        <translation>La posición</translation>
    </message>
    <message>
        <source>Step forward to see how it is won.</source>
        <translation>Avanza para ver cómo se gana.</translation>
    </message>
    <message>
        <source>Any other defence loses too.</source>
        <translation>Cualquier otra defensa también pierde.</translation>
    </message>
    <message>
        <source>Move {step} of {steps}</source>
        <translation>Jugada {step} de {steps}</translation>
    </message>
    <message>
        <source>By &amp;Message…</source>
        <translation>Por &amp;mensaje…</translation>
    </message>
    <message>
        <source>&amp;Copy to Send</source>
        <translation>&amp;Copiar para enviar</translation>
    </message>
    <message>
        <source>Side and &amp;Names…</source>
        <translation>Bando y &amp;nombres…</translation>
    </message>
    <message>
        <source>&amp;Finish at This Computer…</source>
        <translation>&amp;Terminar en este equipo…</translation>
    </message>
    <message>
        <source>Copied. Paste it into a chat or a mail.</source>
        <translation>Copiado. Pégalo en un chat o un correo.</translation>
    </message>
    <message>
        <source>Finish this game at this computer?</source>
        <translation>¿Terminar la partida en este equipo?</translation>
    </message>
    <message>
        <source>You both move on this board, and there is nothing more to send.</source>
        <translation>Los dos bandos juegan en este tablero y ya no hay nada que enviar.</translation>
    </message>
    <message>
        <source>&amp;Finish Here</source>
        <translation>&amp;Terminar aquí</translation>
    </message>
    <message>
        <source>You have offered a draw.</source>
        <translation>Ofreciste un empate.</translation>
    </message>
    <message>
        <source>You have asked to take back your move.</source>
        <translation>Pediste deshacer tu jugada.</translation>
    </message>
    <message>
        <source>You have offered a rematch.</source>
        <translation>Ofreciste una revancha.</translation>
    </message>
    <message>
        <source>You have resigned.</source>
        <translation>Te rendiste.</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>The game is safe, and goes on when you are both here.</source>
        <translation>La partida está a salvo y seguirá cuando vuelva la conexión.</translation>
    </message>
    <message>
        <source>The rematch begins when they are back at the board.</source>
        <translation>La revancha empezará cuando tu amigo vuelva al tablero.</translation>
    </message>
    <message>
        <source>The game begins when they join.</source>
        <translation>La partida empezará cuando tu amigo se una.</translation>
    </message>
    <message>
        <source>Invitation…</source>
        <translation>Invitación…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Invite again</source>
        <translation>Invita de nuevo</translation>
    </message>
    <message>
        <source>Send your friend the invitation, and keep this open.</source>
        <translation>Envía la invitación a tu amigo y deja esto abierto.</translation>
    </message>
    <message>
        <source>Invited</source>
        <translation>Invitación creada</translation>
    </message>
    <message>
        <source>Their app calls again by itself while it is open.</source>
        <translation>Mientras esté abierta, su aplicación intentará conectarse sola.</translation>
    </message>
    <message>
        <source>Send them the new invitation.</source>
        <translation>Envíale la nueva invitación.</translation>
    </message>
    <message>
        <source>This app keeps calling. If the host sends a new invitation, join with it.</source>
        <translation>Esta aplicación sigue intentando conectarse. Si el anfitrión envía otra invitación, únete con ella.</translation>
    </message>
    <message>
        <source>Join…</source>
        <translation>Unirse…</translation>
    </message>
    <message>
        <source>You can also go on with Game ▸ Play a Friend ▸ By Message.</source>
        <translation>También puedes seguir con Partida ▸ Jugar con un amigo ▸ Por mensaje.</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>Leave…</source>
        <translation>Abandonar…</translation>
    </message>
    <message>
        <source>A draw?</source>
        <translation>¿Empate?</translation>
    </message>
    <message>
        <source>{name} offers a draw.</source>
        <translation>{name} ofrece un empate.</translation>
    </message>
    <message>
        <source>Another game?</source>
        <translation>¿Otra partida?</translation>
    </message>
    <message>
        <source>{name} offers a rematch.</source>
        <translation>{name} ofrece una revancha.</translation>
    </message>
    <message>
        <source>Take it back?</source>
        <translation>¿Deshacer la jugada?</translation>
    </message>
    <message>
        <source>{name} asks to take back a move.</source>
        <translation>{name} pide deshacer una jugada.</translation>
    </message>
    <message>
        <source>Your offer of a draw was declined.</source>
        <translation>Tu oferta de empate fue rechazada.</translation>
    </message>
    <message>
        <source>Your request to take back was declined.</source>
        <translation>Tu petición de deshacer fue rechazada.</translation>
    </message>
    <message>
        <source>Your offer of a rematch was declined.</source>
        <translation>Tu oferta de revancha fue rechazada.</translation>
    </message>
    <message>
        <source>&amp;Leave the Game…</source>
        <translation>&amp;Abandonar la partida…</translation>
    </message>
    <message>
        <source>The moves so far stay here.</source>
        <translation>Las jugadas hechas se quedan aquí.</translation>
    </message>
    <message>
        <source>&amp;Leave</source>
        <translation>A&amp;bandonar</translation>
    </message>
    <message>
        <source>{name} is waiting for you.</source>
        <translation>{name} te espera.</translation>
    </message>
    <message>
        <source>Your game with your friend is over.</source>
        <translation>Tu partida con tu amigo terminó.</translation>
    </message>
    <message>
        <source>Your game with {name} is over.</source>
        <translation>Tu partida con {name} terminó.</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>Tu amigo</translation>
    </message>
    <message>
        <source>{name} has left.</source>
        <translation>{name} se fue.</translation>
    </message>
    <message>
        <source>{name} has left the game. It is yours to keep or finish.</source>
        <translation>{name} abandonó la partida. Puedes conservarla o terminarla.</translation>
    </message>
    <message>
        <source>{name} ran out of time by this computer&apos;s clock. Their app did not agree, so you are no longer connected.</source>
        <translation>{name} se quedó sin tiempo según el reloj de este equipo. Su aplicación no estuvo de acuerdo, así que se cortó la conexión.</translation>
    </message>
    <message>
        <source>{name} has ended the game, as their computer counted your time as run out. Here it is yours to keep or finish.</source>
        <translation>{name} terminó la partida porque, según su equipo, se te acabó el tiempo. Aquí puedes conservarla o terminarla.</translation>
    </message>
    <message>
        <source>&amp;Invite…</source>
        <translation>&amp;Invitar…</translation>
    </message>
    <message>
        <source>&amp;Show the Invitation…</source>
        <translation>&amp;Ver la invitación…</translation>
    </message>
    <message>
        <source>Make a new invitation?</source>
        <translation>¿Crear una invitación nueva?</translation>
    </message>
    <message>
        <source>The game waits until your friend has joined again with it.</source>
        <translation>La partida esperará hasta que tu amigo vuelva a unirse con ella.</translation>
    </message>
    <message>
        <source>The game waits until {name} has joined again with it.</source>
        <translation>La partida esperará hasta que {name} vuelva a unirse con ella.</translation>
    </message>
    <message>
        <source>&amp;New Invitation</source>
        <translation>&amp;Nueva invitación</translation>
    </message>
    <message>
        <source>That answer was not played.</source>
        <translation>Esa respuesta no se jugó.</translation>
    </message>
    <message>
        <source>This game is already over.</source>
        <translation>Esta partida ya terminó.</translation>
    </message>
    <message>
        <source>It is your turn. Make your move on the board, and send it first.</source>
        <translation>Es tu turno. Primero haz tu jugada en el tablero y envíala.</translation>
    </message>
    <message>
        <source>It must wait, as My Games cannot be read. {reason}</source>
        <translation>Tendrá que esperar, porque no se puede leer Mis partidas. {reason}</translation>
    </message>
    <message>
        <source>The answer is {move}.</source>
        <translation>La respuesta es {move}.</translation>
    </message>
    <message>
        <source>That message has nothing new. It is your own, or an earlier one.</source>
        <translation>Ese mensaje no trae nada nuevo. Es tuyo o es uno anterior.</translation>
    </message>
    <message>
        <source>&amp;Join…</source>
        <translation>&amp;Unirse…</translation>
    </message>
    <message>
        <source>Paste answer</source>
        <translation>Pegar respuesta</translation>
    </message>
    <message>
        <source>Copy the message, and paste it into a chat or a mail to {name}.</source>
        <translation>Copia el mensaje y pégalo en un chat o un correo para {name}.</translation>
    </message>
    <message>
        <source>Copy the message, and paste it into a chat or a mail to your friend.</source>
        <translation>Copia el mensaje y pégalo en un chat o un correo para tu amigo.</translation>
    </message>
    <message>
        <source>Copy to send</source>
        <translation>Copiar para enviar</translation>
    </message>
    <message>
        <source>Now send it</source>
        <translation>Ahora envíala</translation>
    </message>
    <message>
        <source>Send what you copied. When {name} answers, paste that here.</source>
        <translation>Envía lo que copiaste. Cuando {name} responda, pega aquí su respuesta.</translation>
    </message>
    <message>
        <source>Send what you copied. When your friend answers, paste that here.</source>
        <translation>Envía lo que copiaste. Cuando tu amigo responda, pega aquí su respuesta.</translation>
    </message>
    <message>
        <source>Copy again</source>
        <translation>Copiar de nuevo</translation>
    </message>
    <message>
        <source>By message</source>
        <translation>Por mensaje</translation>
    </message>
    <message>
        <source>Make your move, and then send it to {name}.</source>
        <translation>Haz tu jugada y envíasela a {name}.</translation>
    </message>
    <message>
        <source>Make your move, and then send it to your friend.</source>
        <translation>Haz tu jugada y envíasela a tu amigo.</translation>
    </message>
    <message>
        <source>I play {side}</source>
        <translation>Juego como {side}</translation>
    </message>
    <message>
        <source>This game is played by message. The other side&apos;s moves come from your friend.</source>
        <translation>Esta partida se juega por mensaje. Las jugadas del otro bando las envía tu amigo.</translation>
    </message>
    <message>
        <source>Which side is yours?</source>
        <translation>¿Cuál es tu bando?</translation>
    </message>
    <message>
        <source>Your game has: {moves}.</source>
        <translation>En tu partida: {moves}.</translation>
    </message>
    <message>
        <source>The message has: {moves}.</source>
        <translation>En el mensaje: {moves}.</translation>
    </message>
    <message>
        <source>Your game is over, and its result stays.</source>
        <translation>Tu partida terminó y su resultado se mantiene.</translation>
    </message>
    <message>
        <source>Use the Message</source>
        <translation>Usar el mensaje</translation>
    </message>
    <message>
        <source>Keep as a Variation</source>
        <translation>Guardar como variante</translation>
    </message>
    <message>
        <source>This message makes a move for you.</source>
        <translation>Este mensaje hace una jugada por ti.</translation>
    </message>
    <message>
        <source>This message ends the game for you.</source>
        <translation>Este mensaje termina la partida por ti.</translation>
    </message>
    <message>
        <source>This message does not follow from your game.</source>
        <translation>Este mensaje no es la continuación de tu partida.</translation>
    </message>
    <message>
        <source>Is {move} your friend&apos;s move?</source>
        <translation>¿Es {move} la jugada de tu amigo?</translation>
    </message>
    <message>
        <source>The text says: “{line}”</source>
        <translation>El texto dice: «{line}»</translation>
    </message>
    <message>
        <source>&amp;Play It</source>
        <translation>&amp;Jugarla</translation>
    </message>
    <message>
        <source>It does not fit your game with {name}.</source>
        <translation>No encaja en tu partida con {name}.</translation>
    </message>
    <message>
        <source>It does not fit your game with your friend.</source>
        <translation>No encaja en tu partida con tu amigo.</translation>
    </message>
    <message>
        <source>Play It Against {name}</source>
        <translation>Jugarla contra {name}</translation>
    </message>
    <message>
        <source>Play It Against Your Friend</source>
        <translation>Jugarla contra tu amigo</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Partida {number}</translation>
    </message>
    <message>
        <source>{label}: {text}</source>
        <extracomment>Any label, and what is said of it.</extracomment>
        <translation>{label}: {text}</translation>
    </message>
    <message>
        <source>Begin a New Game</source>
        <translation>Empezar otra partida</translation>
    </message>
    <message>
        <source>Is this move a friend&apos;s answer?</source>
        <translation>¿Esta jugada es la respuesta de un amigo?</translation>
    </message>
    <message>
        <source>Your game with your friend waits for its first move.</source>
        <translation>Tu partida con tu amigo espera la primera jugada.</translation>
    </message>
    <message>
        <source>Your game with your friend waits after {move}.</source>
        <translation>Tu partida con tu amigo está en espera tras {move}.</translation>
    </message>
    <message>
        <source>Your game with {name} waits for its first move.</source>
        <translation>Tu partida con {name} espera la primera jugada.</translation>
    </message>
    <message>
        <source>Your game with {name} waits after {move}.</source>
        <translation>Tu partida con {name} está en espera tras {move}.</translation>
    </message>
    <message numerus="yes">
        <source>{moves} and %n more</source>
        <translation>
            <numerusform>{moves} y %n más</numerusform>
            <numerusform>{moves} y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>It says that you have agreed to a draw.</source>
        <translation>Dice que aceptaste un empate.</translation>
    </message>
    <message>
        <source>It says that the game ended early, as a loss for {side}.</source>
        <translation>Dice que la partida acabó antes de tiempo, con derrota de {side}.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Guardar…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>E&amp;xit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>&amp;Compartir…</translation>
    </message>
    <message>
        <source>Pr&amp;int…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>Copy Game</source>
        <translation>Copiar partida</translation>
    </message>
    <message>
        <source>Copy Position</source>
        <translation>Copiar posición</translation>
    </message>
    <message>
        <source>Open Game</source>
        <translation>Abrir partida</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copiado.</translation>
    </message>
    <message>
        <source>The text could not be read as a game.</source>
        <translation>No se pudo leer el texto como una partida.</translation>
    </message>
    <message>
        <source>“{name}” could not be opened.</source>
        <translation>No se pudo abrir «{name}».</translation>
    </message>
    <message>
        <source>No move and no game could be read in that text.</source>
        <translation>No se pudo leer ninguna jugada ni partida en ese texto.</translation>
    </message>
    <message>
        <source>“{name}” holds several games.</source>
        <translation>«{name}» contiene varias partidas.</translation>
    </message>
    <message>
        <source>Do you want to import them into My Games?</source>
        <translation>¿Quieres importarlas a Mis partidas?</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importar</translation>
    </message>
    <message>
        <source>No recent games</source>
        <translation>No hay partidas recientes</translation>
    </message>
    <message>
        <source>“{name}” could not be imported.</source>
        <translation>No se pudo importar «{name}».</translation>
    </message>
    <message>
        <source>Importing games…</source>
        <translation>Importando partidas…</translation>
    </message>
    <message>
        <source>Waiting for My Games. {reason}</source>
        <translation>Esperando a Mis partidas. {reason}</translation>
    </message>
    <message>
        <source>The game at line {line}: {notice}</source>
        <translation>Partida de la línea {line}: {notice}</translation>
    </message>
    <message numerus="yes">
        <source>Already in My Games: %n. Any new notes were added.</source>
        <translation>
            <numerusform>Ya en Mis partidas: %n. Se añadieron las notas nuevas, si las había.</numerusform>
            <numerusform>Ya en Mis partidas: %n. Se añadieron las notas nuevas, si las había.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Listed in the other game: %n.</source>
        <translation>
            <numerusform>En la lista del otro juego: %n.</numerusform>
            <numerusform>En la lista del otro juego: %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>The import stopped before line {line}. {cause}</source>
        <translation>La importación se detuvo antes de la línea {line}. {cause}</translation>
    </message>
    <message numerus="yes">
        <source>Could not be read: %n.</source>
        <translation>
            <numerusform>No se pudo leer: %n.</numerusform>
            <numerusform>No se pudieron leer: %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game imported.</source>
        <comment>%n games imported.</comment>
        <translation>
            <numerusform>%n partida importada.</numerusform>
            <numerusform>%n partidas importadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>My Games</source>
        <translation>Mis partidas</translation>
    </message>
    <message>
        <source>Your Results</source>
        <translation>Tus resultados</translation>
    </message>
    <message>
        <source>It has been deleted from My Games.</source>
        <translation>Se eliminó de Mis partidas.</translation>
    </message>
    <message>
        <source>That game could not be opened.</source>
        <translation>No se pudo abrir esa partida.</translation>
    </message>
    <message>
        <source>Import Games</source>
        <translation>Importar partidas</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>a file&apos;s name</comment>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Export</source>
        <comment>a dialog&apos;s title</comment>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>My Games cannot be used just now.</source>
        <translation>Ahora no se puede usar Mis partidas.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>The printer did not take it. You can save it as a PDF instead.</source>
        <translation>La impresora no lo aceptó. Puedes guardarlo como PDF.</translation>
    </message>
    <message>
        <source>It could not be printed.</source>
        <translation>No se pudo imprimir.</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>one move back</comment>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Forward</source>
        <comment>one move on</comment>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>Move: {text}▏ Enter plays it.</source>
        <translation>Jugada: {text}▏ Intro para jugarla.</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>La partida ya terminó.</translation>
    </message>
    <message>
        <source>You cannot move now.</source>
        <translation>Ahora no puedes jugar.</translation>
    </message>
    <message>
        <source>Offer a &amp;Draw</source>
        <translation>&amp;Ofrecer empate</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>button: offer a draw</comment>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Resi&amp;gn…</source>
        <translation>Rendir&amp;se…</translation>
    </message>
    <message>
        <source>Resign</source>
        <comment>a narrow button</comment>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>{name} resigns</source>
        <translation>{name} se rinde</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>It ends as a loss, and is kept in My Games to review.</source>
        <translation>Cuenta como derrota y queda en Mis partidas para revisarla.</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>¿Quieres rendirte?</translation>
    </message>
    <message>
        <source>Do {first} and {second} both agree?</source>
        <translation>¿Están de acuerdo {first} y {second}?</translation>
    </message>
    <message>
        <source>Ask your friend in a chat or a mail first. Have they said yes?</source>
        <translation>Pregúntale antes a tu amigo por chat o correo. ¿Dijo que sí?</translation>
    </message>
    <message>
        <source>End this game in a draw?</source>
        <translation>¿Terminar la partida en empate?</translation>
    </message>
    <message>
        <source>&amp;Agree</source>
        <translation>&amp;De acuerdo</translation>
    </message>
    <message>
        <source>The computer plays on. It takes only a draw that it can prove.</source>
        <translation>La máquina sigue jugando. Solo acepta un empate que pueda demostrar.</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>button: stop exploring</comment>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Try moves for both sides. The game waits.</source>
        <translation>Prueba con ambos bandos. La partida espera.</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>the result of a game</comment>
        <translation>Empate</translation>
    </message>
    <message>
        <source>After {move}</source>
        <extracomment>{move} is such as &quot;7. X 234&quot;.</extracomment>
        <translation>Tras {move}</translation>
    </message>
    <message>
        <source>Latest</source>
        <comment>button: go to the latest move</comment>
        <translation>Última</translation>
    </message>
    <message>
        <source>In the game: {status}</source>
        <extracomment>{status} is a heading, such as &quot;X to move&quot;.</extracomment>
        <translation>En la partida: {status}</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>The clocks are stopped.</source>
        <translation>Los relojes están detenidos.</translation>
    </message>
    <message>
        <source>Your turn, as {side}</source>
        <translation>Tu turno, como {side}</translation>
    </message>
    <message>
        <source>{name} to move, as {side}</source>
        <translation>Turno de {name}, como {side}</translation>
    </message>
    <message>
        <source>{level} could not move</source>
        <translation>{level} no pudo jugar</translation>
    </message>
    <message>
        <source>{level} is thinking…</source>
        <extracomment>{level} is such as &quot;Level 3&quot;, or a friend&apos;s name.</extracomment>
        <translation>{level} está pensando…</translation>
    </message>
    <message>
        <source>Then it is for {name} to move, as {side}.</source>
        <translation>Luego le toca a {name}, como {side}.</translation>
    </message>
    <message>
        <source>Then it is for your friend to move, as {side}.</source>
        <translation>Luego le toca a tu amigo, como {side}.</translation>
    </message>
    <message>
        <source>Paste the answer when it comes.</source>
        <translation>Pega la respuesta cuando llegue.</translation>
    </message>
    <message>
        <source>{level} has found a sure win.</source>
        <translation>{level} encontró una victoria segura.</translation>
    </message>
    <message>
        <source>Now send it, so that your friend sees how it ended.</source>
        <translation>Ahora envíala para que tu amigo vea cómo terminó.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Te rendiste.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Se te acabó el tiempo.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>Una jugada</translation>
    </message>
    <message>
        <source>Speed: {speed}</source>
        <translation>Velocidad: {speed}</translation>
    </message>
    <message>
        <source>Computer against computer</source>
        <translation>Máquina contra máquina</translation>
    </message>
    <message>
        <source>Promote Variation</source>
        <translation>Promover variante</translation>
    </message>
    <message>
        <source>Delete Moves</source>
        <translation>Eliminar jugadas</translation>
    </message>
    <message>
        <source>First Position</source>
        <translation>Primera posición</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Retroceder</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Avanzar</translation>
    </message>
    <message>
        <source>Last Position</source>
        <translation>Última posición</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>Take back what your friend may have seen?</source>
        <translation>¿Deshacer algo que tu amigo quizá ya vio?</translation>
    </message>
    <message>
        <source>If you then play differently, your friend is asked to accept the change.</source>
        <translation>Si luego juegas otra cosa, se le pedirá a tu amigo que acepte el cambio.</translation>
    </message>
    <message>
        <source>&amp;Take Back</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Ask to Ta&amp;ke Back</source>
        <translation>Pedir des&amp;hacer</translation>
    </message>
    <message>
        <source>&amp;Undo {edit}</source>
        <extracomment>{edit} is &quot;Promote Variation&quot; or &quot;Delete Moves&quot;.</extracomment>
        <translation>&amp;Deshacer: {edit}</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo {edit}</source>
        <translation>&amp;Rehacer: {edit}</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>&amp;Jugar desde aquí</translation>
    </message>
    <message>
        <source>P&amp;revious Variation</source>
        <translation>Variante &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Next Variation</source>
        <translation>Variante &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Promote Variation</source>
        <translation>&amp;Promover variante</translation>
    </message>
    <message>
        <source>&amp;Delete from Here</source>
        <translation>&amp;Eliminar desde aquí</translation>
    </message>
    <message>
        <source>Show Moves &amp;Taken Back</source>
        <translation>Mostrar jugadas &amp;deshechas</translation>
    </message>
    <message>
        <source>Comments and Variations</source>
        <translation>Comentarios y variantes</translation>
    </message>
    <message>
        <source>The moves are deleted. Undo brings them back.</source>
        <translation>Jugadas eliminadas. Con Deshacer las recuperas.</translation>
    </message>
    <message>
        <source>&amp;Comment</source>
        <comment>write about a move</comment>
        <translation>&amp;Comentar</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no mark on a move</comment>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>{title} ({mark})</source>
        <translation>{title} ({mark})</translation>
    </message>
    <message>
        <source>&amp;Mark</source>
        <comment>menu: give a move ! or ?</comment>
        <translation>&amp;Marcar</translation>
    </message>
    <message>
        <source>Each click changes a cell: {first}, {second}, empty.</source>
        <translation>Cada clic cambia la casilla: {first}, {second}, vacía.</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Crear una posición</translation>
    </message>
    <message>
        <source>Clear</source>
        <comment>button: empty the board</comment>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>The game would be over. {reason}</source>
        <translation>La partida ya habría terminado. {reason}</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Not playable yet</source>
        <translation>Aún no se puede jugar</translation>
    </message>
    <message>
        <source>Switch turn</source>
        <translation>Cambiar turno</translation>
    </message>
    <message>
        <source>Ready</source>
        <comment>the position can be played</comment>
        <translation>Lista para jugar</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>N&amp;ueva…</translation>
    </message>
    <message>
        <source>&amp;Set Up a Position</source>
        <translation>&amp;Crear una posición</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>Re&amp;vancha</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>{number}  {title} — {about}</source>
        <translation>{number}  {title} — {about}</translation>
    </message>
    <message>
        <source>&amp;Automatic — now {level}</source>
        <translation>&amp;Automático — ahora {level}</translation>
    </message>
    <message>
        <source>Let {level} play {side}</source>
        <extracomment>{level} is such as &quot;Level 3&quot;, and {side} is X, O, Fox or Geese.</extracomment>
        <translation>Que {level} juegue como {side}</translation>
    </message>
    <message>
        <source>Two people are playing this game.</source>
        <translation>Esta partida la juegan dos personas.</translation>
    </message>
    <message>
        <source>Your next opponent: {level}.</source>
        <translation>Tu próximo rival: {level}.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>&amp;Names…</source>
        <translation>&amp;Nombres…</translation>
    </message>
    <message>
        <source>Automatic level</source>
        <translation>Nivel automático</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Visitante</translation>
    </message>
    <message>
        <source>Player 1</source>
        <extracomment>Word these two just as &quot;Player {number}&quot;.</extracomment>
        <translation>Jugador 1</translation>
    </message>
    <message>
        <source>Playing {side}, {level} cannot be beaten.</source>
        <translation>Como {side}, {level} es invencible.</translation>
    </message>
    <message>
        <source>Play {side} yourself</source>
        <translation>Jugar yo como {side}</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>&amp;One Move</source>
        <translation>Una &amp;jugada</translation>
    </message>
    <message>
        <source>Sp&amp;eed</source>
        <translation>Ve&amp;locidad</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Ganaste!</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>{name} gana</translation>
    </message>
    <message>
        <source>★ Your first win against {level} as {side}</source>
        <translation>★ Tu primera victoria contra {level} como {side}</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>button</comment>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Play {level}</source>
        <extracomment>Button: play against a level, such as &quot;Level 3&quot;.</extracomment>
        <translation>Jugar contra {level}</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Revisar la partida</translation>
    </message>
    <message>
        <source>Only whole games at one level, with no coach or undo, are rated.</source>
        <translation>Solo puntúan las partidas enteras en un mismo nivel, sin entrenador y sin deshacer.</translation>
    </message>
    <message>
        <source>After this game, your rating as {side} was {rating}.</source>
        <translation>Tras esta partida, tu puntuación como {side} era {rating}.</translation>
    </message>
    <message>
        <source>Your first rating as {side} is {rating}.</source>
        <translation>Tu primera puntuación como {side} es {rating}.</translation>
    </message>
    <message>
        <source>Your rating as {side} is {rating} ({gain}).</source>
        <extracomment>{gain} is such as +12.</extracomment>
        <translation>Tu puntuación como {side} es {rating} ({gain}).</translation>
    </message>
    <message>
        <source>Play as {name}</source>
        <translation>Jugar como {name}</translation>
    </message>
    <message>
        <source>&amp;Add a Profile…</source>
        <translation>&amp;Añadir un perfil…</translation>
    </message>
    <message>
        <source>Change My &amp;Name or Picture…</source>
        <translation>Cambiar mi &amp;nombre o imagen…</translation>
    </message>
    <message>
        <source>&amp;Remove {name}</source>
        <translation>&amp;Quitar a {name}</translation>
    </message>
    <message>
        <source>&amp;Bring Back</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>Add a Profile</source>
        <translation>Añadir un perfil</translation>
    </message>
    <message>
        <source>The games from before belong to {name}.</source>
        <translation>Las partidas anteriores son de {name}.</translation>
    </message>
    <message>
        <source>Change that name</source>
        <translation>Cambiar ese nombre</translation>
    </message>
    <message>
        <source>Name and Picture</source>
        <translation>Nombre e imagen</translation>
    </message>
    <message>
        <source>{name} is removed, and can be brought back.</source>
        <translation>Se quitó el perfil de {name}. Puedes recuperarlo.</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>button: bring a profile back</comment>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>The profile could not be changed.</source>
        <translation>No se pudo cambiar el perfil.</translation>
    </message>
    <message>
        <source>Either way it stays in My Games, where you can go on with it.</source>
        <translation>En cualquier caso queda en Mis partidas, donde puedes continuarla.</translation>
    </message>
    <message>
        <source>Either way it stays in My Games.</source>
        <translation>En cualquier caso queda en Mis partidas.</translation>
    </message>
    <message>
        <source>It is over 1 MB, so it could not be opened again. Shorten its comments.</source>
        <translation>Ocupa más de 1 MB, así que no se podría volver a abrir. Acorta sus comentarios.</translation>
    </message>
    <message>
        <source>This game is too large to save.</source>
        <translation>Esta partida es demasiado grande para guardarla.</translation>
    </message>
    <message>
        <source>Save Game</source>
        <translation>Guardar partida</translation>
    </message>
    <message>
        <source>“{name}” could not be saved.</source>
        <translation>No se pudo guardar «{name}».</translation>
    </message>
    <message>
        <source>{reason}. Your game is still here, and no file was changed.</source>
        <translation>{reason}. Tu partida sigue aquí y no se modificó ningún archivo.</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>Se guardó como {name}.</translation>
    </message>
    <message>
        <source>Another game ends this one for you both. Its moves are kept in My Games.</source>
        <translation>Empezar otra partida termina esta para los dos. Sus jugadas quedan en Mis partidas.</translation>
    </message>
    <message>
        <source>The game could not be put in My Games.</source>
        <translation>No se pudo guardar la partida en Mis partidas.</translation>
    </message>
    <message>
        <source>{reason} If you go on, it is lost.</source>
        <translation>{reason} Si continúas, se perderá.</translation>
    </message>
    <message>
        <source>&amp;Go On</source>
        <translation>C&amp;ontinuar</translation>
    </message>
    <message>
        <source>Either way, My Games has it with all your changes.</source>
        <translation>En cualquier caso está en Mis partidas, con todos tus cambios.</translation>
    </message>
    <message>
        <source>It could not be put in My Games, so otherwise it is lost.</source>
        <translation>No se pudo añadir a Mis partidas, así que se perderá si no la guardas.</translation>
    </message>
    <message>
        <source>If you don&apos;t, your changes to it will be lost.</source>
        <translation>Si no la guardas, se perderán tus cambios.</translation>
    </message>
    <message>
        <source>It has hardly begun, so it does not go into My Games.</source>
        <translation>Apenas ha empezado, así que no se añade a Mis partidas.</translation>
    </message>
    <message>
        <source>“{name}” has been changed or deleted since.</source>
        <translation>Desde entonces, «{name}» se modificó o se eliminó.</translation>
    </message>
    <message>
        <source>My Games no longer has it as it stands.</source>
        <translation>Ya no figura en Mis partidas tal como está ahora.</translation>
    </message>
    <message>
        <source>Saving one game there would lose them. Choose another name.</source>
        <translation>Si guardas ahí una sola partida, se perderán. Elige otro nombre.</translation>
    </message>
    <message>
        <source>“{name}” has been changed since you opened or saved it.</source>
        <translation>«{name}» cambió desde que lo abriste o lo guardaste.</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>A&amp;justes…</translation>
    </message>
    <message>
        <source>Qubic and Fox and Geese {date}.zip</source>
        <extracomment>A file&apos;s name. Keep &quot;.zip&quot;.</extracomment>
        <translation>Qubic y Zorro y gansos {date}.zip</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Crear copia de seguridad</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Copia de seguridad</translation>
    </message>
    <message>
        <source>The backup could not be made.</source>
        <translation>No se pudo crear la copia de seguridad.</translation>
    </message>
    <message>
        <source>Everything is in “{name}”.</source>
        <translation>Todo está en «{name}».</translation>
    </message>
    <message>
        <source>Backups ({patterns})</source>
        <translation>Copias de seguridad ({patterns})</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>“{name}” could not be restored.</source>
        <translation>No se pudo restaurar «{name}».</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>Se restauró la copia de seguridad.</translation>
    </message>
    <message>
        <source>Everything in it was here already.</source>
        <translation>Todo su contenido ya estaba aquí.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un momento…</translation>
    </message>
    <message numerus="yes">
        <source>%n game in My Games</source>
        <comment>%n games in My Games</comment>
        <translation>
            <numerusform>%n partida en Mis partidas</numerusform>
            <numerusform>%n partidas en Mis partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game in progress</source>
        <comment>%n games in progress</comment>
        <translation>
            <numerusform>%n partida en curso</numerusform>
            <numerusform>%n partidas en curso</numerusform>
        </translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>You play {side}.</source>
        <translation>Juegas como {side}.</translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <translation>Paso {step} de {steps}</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Esta vez no</translation>
    </message>
    <message>
        <source>Do the step that you skipped</source>
        <translation>Hacer el paso que saltaste</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>¡Muy bien!</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Good. Go on</source>
        <translation>Bien. Sigue</translation>
    </message>
    <message>
        <source>That was {move}.</source>
        <translation>Jugaste {move}.</translation>
    </message>
    <message>
        <source>Not quite: try the star</source>
        <translation>No es esa: prueba la estrella</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>No es esa</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Beat level {number}</source>
        <translation>Vence al nivel {number}</translation>
    </message>
    <message>
        <source>A win with no hint and no undo counts for the course.</source>
        <translation>Una victoria sin pistas y sin deshacer cuenta para el curso.</translation>
    </message>
    <message>
        <source>That counts for the course.</source>
        <translation>Esto cuenta para el curso.</translation>
    </message>
    <message>
        <source>The course will wait for you.</source>
        <translation>El curso te esperará.</translation>
    </message>
    <message>
        <source>Back to the course</source>
        <translation>Volver al curso</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Siguiente lección</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>{done} of {count}</source>
        <translation>{done} de {count}</translation>
    </message>
    <message>
        <source>{number}. {title}</source>
        <translation>{number}. {title}</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Volver a empezar</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>button: begin the course</comment>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Learn {game}</source>
        <translation>Aprende {game}</translation>
    </message>
    <message>
        <source>{done} of {count} done</source>
        <translation>Progreso: {done} de {count}</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>A continuación</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>A game as {side}, with no help</source>
        <translation>Partida como {side}, sin ayuda</translation>
    </message>
    <message>
        <source>✓ Done</source>
        <translation>✓ Hecho</translation>
    </message>
    <message numerus="yes">
        <source>Daily practice (%n)</source>
        <translation>
            <numerusform>Práctica diaria (%n)</numerusform>
            <numerusform>Práctica diaria (%n)</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily practice</source>
        <translation>Práctica diaria</translation>
    </message>
    <message>
        <source>{number} of {count} today</source>
        <translation>Hoy: {number} de {count}</translation>
    </message>
    <message numerus="yes">
        <source>%n to do today</source>
        <translation>
            <numerusform>%n para hoy</numerusform>
            <numerusform>%n para hoy</numerusform>
        </translation>
    </message>
    <message>
        <source>Look through your games</source>
        <translation>Repasar tus partidas</translation>
    </message>
    <message>
        <source>✓ Done for today</source>
        <translation>✓ Hecho por hoy</translation>
    </message>
    <message>
        <source>Nothing for today</source>
        <translation>Nada para hoy</translation>
    </message>
    <message>
        <source>In your game you played {move}.</source>
        <translation>En tu partida jugaste {move}.</translation>
    </message>
    <message>
        <source>Find a defence</source>
        <translation>Busca una defensa</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Repasando tus partidas…</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Todos los retos</translation>
    </message>
    <message>
        <source>Nothing to practise today</source>
        <translation>Hoy no hay nada que practicar</translation>
    </message>
    <message>
        <source>Try them now</source>
        <translation>Probarlos ahora</translation>
    </message>
    <message>
        <source>Come back tomorrow. What you skipped will wait for you.</source>
        <translation>Vuelve mañana. Lo que saltaste te estará esperando.</translation>
    </message>
    <message>
        <source>That is all for now</source>
        <translation>Eso es todo por ahora</translation>
    </message>
    <message>
        <source>Look through more games</source>
        <translation>Repasar más partidas</translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>Terminaste por hoy</translation>
    </message>
    <message>
        <source>Come back tomorrow.</source>
        <translation>Vuelve mañana.</translation>
    </message>
    <message numerus="yes">
        <source>Come back in %n day.</source>
        <comment>Come back in %n days.</comment>
        <translation>
            <numerusform>Vuelve dentro de %n día.</numerusform>
            <numerusform>Vuelve dentro de %n días.</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish a game against the computer, and your mistakes in it come back here.</source>
        <translation>Termina una partida contra la máquina y aquí podrás practicar con tus errores.</translation>
    </message>
    <message>
        <source>The coach has looked through your games, and has no puzzle for you.</source>
        <translation>El entrenador repasó tus partidas y no tiene ningún reto para ti.</translation>
    </message>
    <message>
        <source>Finish the lesson “{title}”, and practise it here.</source>
        <translation>Termina la lección «{title}» y practícala aquí.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Me rindo</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Esa no</translation>
    </message>
    <message numerus="yes">
        <source>{theme} in %n move</source>
        <comment>{theme} in %n moves</comment>
        <extracomment>{theme} is a heading, such as &quot;Chain of threats&quot; or &quot;Break through&quot;.</extracomment>
        <translation>
            <numerusform>{theme} en %n jugada</numerusform>
            <numerusform>{theme} en %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>La solución</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Resolviendo…</translation>
    </message>
    <message>
        <source>{step} of {steps}: {kind}</source>
        <translation>{step} de {steps}: {kind}</translation>
    </message>
    <message>
        <source>That holds off the attack.</source>
        <translation>Así se frena el ataque.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Puzzle of the day, {day}</source>
        <translation>Reto del día, {day}</translation>
    </message>
    <message>
        <source>Solve again</source>
        <translation>Resolver otra vez</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Back to the set</source>
        <translation>Volver a la colección</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Siguiente reto</translation>
    </message>
    <message>
        <source>Whole set</source>
        <translation>Ver colección</translation>
    </message>
    <message>
        <source>{task}

“{note}”</source>
        <translation>{task}

«{note}»</translation>
    </message>
    <message>
        <source>{solved} of {count} solved · Streak {streak}</source>
        <translation>Resueltos: {solved} de {count} · Racha: {streak}</translation>
    </message>
    <message>
        <source>With a hint, it does not count for your rating.</source>
        <translation>Con pista, no cuenta para tu puntuación.</translation>
    </message>
    <message>
        <source>Your puzzle rating is {rating} ({gain}).</source>
        <translation>Tu puntuación en retos es {rating} ({gain}).</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <comment>a QDate format</comment>
        <translation>d &apos;de&apos; MMMM</translation>
    </message>
    <message>
        <source>{solved} of {count} solved · Rating {rating} · Streak {streak}</source>
        <translation>Resueltos: {solved} de {count} · Puntuación: {rating} · Racha: {streak}</translation>
    </message>
    <message>
        <source>✓ Solved</source>
        <translation>✓ Resuelto</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>Reto del día</translation>
    </message>
    <message>
        <source>{solved} of {count} solved</source>
        <translation>Resueltos: {solved} de {count}</translation>
    </message>
    <message>
        <source>{note} · Hard for now</source>
        <translation>{note} · Aún difícil</translation>
    </message>
    <message>
        <source>Daily Practice</source>
        <translation>Práctica diaria</translation>
    </message>
    <message>
        <source>New to {game}? Learn it in two minutes, or just play.</source>
        <translation>¿No conoces {game}? Aprende en dos minutos o ponte a jugar.</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>Ir a la lección</translation>
    </message>
    <message>
        <source>Back to the puzzle</source>
        <translation>Volver al reto</translation>
    </message>
    <message>
        <source>Puzzle of the Day</source>
        <translation>Reto del día</translation>
    </message>
    <message>
        <source>Save as a Pu&amp;zzle…</source>
        <translation>Guardar como re&amp;to…</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>the page with the game</comment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>&amp;Reset Angle</source>
        <translation>&amp;Restablecer el ángulo</translation>
    </message>
    <message>
        <source>Turn the Board &amp;Round</source>
        <translation>&amp;Girar el tablero</translation>
    </message>
    <message>
        <source>Side &amp;Panel</source>
        <translation>&amp;Panel lateral</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation>&amp;Aumentar el texto</translation>
    </message>
    <message>
        <source>&amp;Smaller Text</source>
        <translation>Re&amp;ducir el texto</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>Pantalla &amp;completa</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Reglas</translation>
    </message>
    <message>
        <source>Key to the &amp;Marks</source>
        <translation>&amp;Leyenda de las marcas</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>Atajos de &amp;teclado</translation>
    </message>
    <message>
        <source>&amp;About {game}</source>
        <translation>&amp;Acerca de {game}</translation>
    </message>
    <message numerus="yes">
        <source>It still wins, but {move} is plainer, and wins within %n move.</source>
        <comment>It still wins, but {move} is plainer, and wins within %n moves.</comment>
        <translation>
            <numerusform>También gana, pero {move} es más sencilla y gana en %n jugada.</numerusform>
            <numerusform>También gana, pero {move} es más sencilla y gana en %n jugadas o menos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It still wins, but {move} wins sooner, within %n move.</source>
        <comment>It still wins, but {move} wins sooner, within %n moves.</comment>
        <translation>
            <numerusform>También gana, pero {move} gana antes, en %n jugada.</numerusform>
            <numerusform>También gana, pero {move} gana antes, en %n jugadas o menos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game was lost already, but {move} lasts longer.</source>
        <translation>La partida ya estaba perdida, pero {move} resiste más.</translation>
    </message>
    <message>
        <source>{move} would have spoilt it.</source>
        <translation>{move} lo habría impedido.</translation>
    </message>
    <message>
        <source>The game was lost already.</source>
        <translation>La partida ya estaba perdida.</translation>
    </message>
    <message>
        <source>With best play, the game is now a draw.</source>
        <translation>Con juego perfecto, ahora la partida acaba en empate.</translation>
    </message>
    <message>
        <source>The win may have slipped away. The chances now seem to be about {now}%.</source>
        <translation>Puede que se haya escapado la victoria. Ahora las posibilidades parecen rondar el {now}&#xa0;%.</translation>
    </message>
    <message>
        <source>The chances seem to drop from about {before}% to about {now}%.</source>
        <translation>Las posibilidades parecen bajar, más o menos, del {before}&#xa0;% al {now}&#xa0;%.</translation>
    </message>
    <message>
        <source>The win may have slipped away.</source>
        <translation>Puede que se haya escapado la victoria.</translation>
    </message>
    <message>
        <source>{move} looks better.</source>
        <translation>{move} parece mejor.</translation>
    </message>
    <message>
        <source>{move} would have kept the draw.</source>
        <translation>{move} habría mantenido el empate.</translation>
    </message>
    <message>
        <source>{move} would have stopped that.</source>
        <translation>{move} lo habría evitado.</translation>
    </message>
    <message>
        <source>No sure win has been found.</source>
        <translation>No se ha encontrado una victoria segura.</translation>
    </message>
    <message>
        <source>It is a draw.</source>
        <translation>Es un empate.</translation>
    </message>
    <message>
        <source>With best play, it is a draw.</source>
        <translation>Con juego perfecto, es un empate.</translation>
    </message>
    <message>
        <source>Probably even: {ahead} wins about {more}% of such games, and {behind} about {less}%.</source>
        <extracomment>{ahead} and {behind} are the names of sides: X, O, Fox or Geese.</extracomment>
        <translation>Parece igualada: en partidas así, cerca del {more}&#xa0;% de victorias para {ahead} y del {less}&#xa0;% para {behind}.</translation>
    </message>
    <message>
        <source>{ahead} seems ahead, and wins about {more}% of such games. {behind} wins about {less}%.</source>
        <translation>Parece haber ventaja de {ahead}: cerca del {more}&#xa0;% de victorias en partidas así, y del {less}&#xa0;% para {behind}.</translation>
    </message>
    <message>
        <source>about {number}%</source>
        <translation>aprox. {number}&#xa0;%</translation>
    </message>
    <message>
        <source>Wins</source>
        <comment>verb: this move wins</comment>
        <translation>Gana</translation>
    </message>
    <message>
        <source>Loses</source>
        <comment>verb: this move loses</comment>
        <translation>Pierde</translation>
    </message>
    <message numerus="yes">
        <source>Wins in %n</source>
        <extracomment>Said of a move, in a small space. %n counts moves.</extracomment>
        <translation>
            <numerusform>Gana en %n</numerusform>
            <numerusform>Gana en %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loses in %n</source>
        <translation>
            <numerusform>Pierde en %n</numerusform>
            <numerusform>Pierde en %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wins within %n</source>
        <translation>
            <numerusform>Gana en %n</numerusform>
            <numerusform>Gana en %n o menos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wins in ≤%n</source>
        <translation>
            <numerusform>Gana en ≤%n</numerusform>
            <numerusform>Gana en ≤%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loses within %n</source>
        <translation>
            <numerusform>Pierde en %n</numerusform>
            <numerusform>Pierde en %n o menos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loses in ≤%n</source>
        <translation>
            <numerusform>Pierde en ≤%n</numerusform>
            <numerusform>Pierde en ≤%n</numerusform>
        </translation>
    </message>
    <message>
        <source>Qubic&apos;s searches run interpreted, and so prove less in the same time. Install again with a C compiler to speed them up.</source>
        <translation>Las búsquedas de Qubic se ejecutan sin compilar, así que demuestran menos en el mismo tiempo. Reinstala con un compilador de C para acelerarlas.</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Permiso denegado</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>El archivo ya existe</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>Error de entrada/salida</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>Es una carpeta</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>Nombre de archivo demasiado largo</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>No existe el archivo o la carpeta</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>No queda espacio en el dispositivo</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>No es una carpeta</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>Operación no permitida</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Sistema de archivos de solo lectura</translation>
    </message>
    <message>
        <source>Line {line}, &quot;{text}&quot;: {reason}</source>
        <translation>Línea {line}, «{text}»: {reason}</translation>
    </message>
    <message>
        <source>Fox and Geese</source>
        <translation>Zorro y gansos</translation>
    </message>
    <message>
        <source>Geese</source>
        <extracomment>The names of the sides fill {side}, as labels that are never declined.</extracomment>
        <translation>Gansos</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Zorro</translation>
    </message>
    <message>
        <source>Write it as two squares with a dash: from-to.</source>
        <extracomment>Goes into a message to a friend. Add no example, which would be read as their move.</extracomment>
        <translation>Escríbela como dos casillas con un guion: origen-destino.</translation>
    </message>
    <message>
        <source>Random</source>
        <comment>a level</comment>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Moves without any plan.</source>
        <translation>Mueve sin ningún plan.</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <translation>Debutante</translation>
    </message>
    <message>
        <source>Its geese drift apart, and its fox wanders.</source>
        <translation>Sus gansos se dispersan y su zorro va sin rumbo.</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Its geese keep a loose line; its fox heads down.</source>
        <translation>Sus gansos forman una línea floja; su zorro va hacia abajo.</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Aprendiz</translation>
    </message>
    <message>
        <source>Its geese stay together; its fox takes an open gap.</source>
        <translation>Sus gansos van juntos; su zorro aprovecha un hueco abierto.</translation>
    </message>
    <message>
        <source>Progressive</source>
        <comment>a level</comment>
        <translation>Metódico</translation>
    </message>
    <message>
        <source>Its geese march by rote. Its fox, the Charger, runs at gaps.</source>
        <translation>Sus gansos van por rutina. Su zorro, el Lanzado, corre a los huecos.</translation>
    </message>
    <message>
        <source>Steady</source>
        <comment>a level</comment>
        <translation>Constante</translation>
    </message>
    <message>
        <source>Its geese close a near gap. Its fox, the Creeper, hugs the sides.</source>
        <translation>Sus gansos tapan huecos cercanos. Su zorro, el Sigiloso, va al borde.</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Hábil</translation>
    </message>
    <message>
        <source>Its geese see three moves ahead. Its fox, the Lurker, hangs back.</source>
        <translation>Sus gansos prevén tres jugadas. Su zorro, el Acechador, espera atrás.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Its geese seldom slip. Its fox, the Hunter, stalks the last goose.</source>
        <translation>Sus gansos rara vez fallan. Su zorro, el Cazador, sigue al último ganso.</translation>
    </message>
    <message>
        <source>Perfect</source>
        <comment>a level</comment>
        <translation>Perfecto</translation>
    </message>
    <message>
        <source>Its geese cannot be beaten. Its fox, the Trickster, invites slips.</source>
        <translation>Sus gansos son invencibles. Su zorro, el Pícaro, provoca errores.</translation>
    </message>
    <message>
        <source>Break through</source>
        <translation>Ábrete paso</translation>
    </message>
    <message>
        <source>Get the fox past the geese.</source>
        <translation>Haz que el zorro deje atrás a los gansos.</translation>
    </message>
    <message>
        <source>Hold the line</source>
        <translation>Mantén la línea</translation>
    </message>
    <message>
        <source>Keep the fox in for three moves.</source>
        <translation>Contén al zorro durante tres jugadas.</translation>
    </message>
    <message>
        <source>Formations</source>
        <translation>Formaciones</translation>
    </message>
    <message>
        <source>Know your formation, and keep the fox in for three moves.</source>
        <translation>Reconoce tu formación y contén al zorro durante tres jugadas.</translation>
    </message>
    <message>
        <source>There is no way through yet. Go where the geese may go wrong.</source>
        <translation>Aún no hay por dónde pasar. Ve adonde los gansos puedan equivocarse.</translation>
    </message>
    <message>
        <source>The geese can force a win. This is a guess at how to trick them.</source>
        <translation>Los gansos pueden forzar la victoria. Esto es solo un intento de engañarlos.</translation>
    </message>
    <message>
        <source>The fox cannot be kept in any more. Hope that it misses its way.</source>
        <translation>Ya no se puede contener al zorro. Ojalá no encuentre el camino.</translation>
    </message>
    <message>
        <source>The fox can force a win. This move gives it the longest way to find.</source>
        <translation>El zorro puede forzar la victoria. Esta jugada le deja el camino más largo.</translation>
    </message>
    <message>
        <source>You can win in one move. Find it.</source>
        <translation>Puedes ganar en una jugada. Encuéntrala.</translation>
    </message>
    <message>
        <source>It wins at once.</source>
        <translation>Esta jugada gana de inmediato.</translation>
    </message>
    <message>
        <source>Right. The fox is kept in.</source>
        <translation>Correcto. El zorro no pasa.</translation>
    </message>
    <message>
        <source>Right. You can win from here, whatever the geese do.</source>
        <translation>Correcto. Desde aquí puedes ganar, hagan lo que hagan los gansos.</translation>
    </message>
    <message numerus="yes">
        <source>That lets the fox win within %n move.</source>
        <comment>That lets the fox win within %n moves.</comment>
        <translation>
            <numerusform>Así el zorro puede ganar en %n jugada.</numerusform>
            <numerusform>Así el zorro puede ganar en %n jugadas o menos.</numerusform>
        </translation>
    </message>
    <message>
        <source>That lets the geese keep you in.</source>
        <translation>Así los gansos pueden cerrarte el paso.</translation>
    </message>
    <message numerus="yes">
        <source>It is the only way to win, and takes no more than %n move.</source>
        <comment>It is the only way to win, and takes no more than %n moves.</comment>
        <translation>
            <numerusform>Es la única forma de ganar, y basta con %n jugada.</numerusform>
            <numerusform>Es la única forma de ganar, y lleva %n jugadas como máximo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is the fastest way to win, and takes no more than %n move.</source>
        <comment>It is the fastest way to win, and takes no more than %n moves.</comment>
        <translation>
            <numerusform>Es la forma más rápida de ganar, y basta con %n jugada.</numerusform>
            <numerusform>Es la forma más rápida de ganar, y lleva %n jugadas como máximo.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is a way through. Look for the gap that no goose can close in time.</source>
        <translation>Hay por dónde pasar. Busca el hueco que ningún ganso puede cerrar a tiempo.</translation>
    </message>
    <message>
        <source>There is a way through. Think of this trap: {trap}.</source>
        <translation>Hay por dónde pasar. Piensa en esta trampa: {trap}.</translation>
    </message>
    <message>
        <source>Only one move keeps the fox in. Find its way, and shut it.</source>
        <translation>Solo una jugada contiene al zorro. Busca su camino y ciérralo.</translation>
    </message>
    <message>
        <source>It is the only move that keeps the fox in.</source>
        <translation>Es la única jugada que contiene al zorro.</translation>
    </message>
    <message>
        <source>The fox is still shut in. Bring a goose up, and leave no gap behind it.</source>
        <translation>El zorro sigue sin poder pasar. Avanza un ganso sin dejar un hueco detrás.</translation>
    </message>
    <message numerus="yes">
        <source>It keeps the fox in. You can trap it within %n move.</source>
        <comment>It keeps the fox in. You can trap it within %n moves.</comment>
        <translation>
            <numerusform>Esta jugada contiene al zorro. Puedes encerrarlo en %n jugada.</numerusform>
            <numerusform>Esta jugada contiene al zorro. Puedes encerrarlo en %n jugadas o menos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your geese stand in the {name}. What comes next?</source>
        <extracomment>{name} is a formation&apos;s bare name, such as Wall.</extracomment>
        <translation>Tus gansos están en la formación {name}. ¿Cuál sigue?</translation>
    </message>
    <message>
        <source>One step makes a formation: {name}.</source>
        <translation>Con un paso haces la formación {name}.</translation>
    </message>
    <message>
        <source>A board has eight rows, each of eight squares.</source>
        <translation>Un tablero tiene ocho filas de ocho casillas.</translation>
    </message>
    <message>
        <source>The side to move is missing: add a line such as &quot;Fox to move&quot;.</source>
        <extracomment>Keep what is in quotes in English, since files are read in English.</extracomment>
        <translation>Falta indicar a quién le toca: añade una línea como &quot;Fox to move&quot;.</translation>
    </message>
    <message>
        <source>The fox can force a win.</source>
        <translation>El zorro puede forzar la victoria.</translation>
    </message>
    <message>
        <source>The geese can force a win.</source>
        <translation>Los gansos pueden forzar la victoria.</translation>
    </message>
    <message>
        <source>The fox won.</source>
        <translation>Ganó el zorro.</translation>
    </message>
    <message>
        <source>The geese won.</source>
        <translation>Ganaron los gansos.</translation>
    </message>
    <message numerus="yes">
        <source>The fox can force a win within %n move.</source>
        <comment>The fox can force a win within %n moves.</comment>
        <translation>
            <numerusform>El zorro puede forzar la victoria en %n jugada.</numerusform>
            <numerusform>El zorro puede forzar la victoria en %n jugadas o menos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The geese can force a win within %n move.</source>
        <comment>The geese can force a win within %n moves.</comment>
        <translation>
            <numerusform>Los gansos pueden forzar la victoria en %n jugada.</numerusform>
            <numerusform>Los gansos pueden forzar la victoria en %n jugadas o menos.</numerusform>
        </translation>
    </message>
    <message>
        <source>You could have won at once with {move}.</source>
        <translation>Podías ganar de inmediato con {move}.</translation>
    </message>
    <message>
        <source>The fox could have won at once with {move}.</source>
        <translation>El zorro podía ganar de inmediato con {move}.</translation>
    </message>
    <message>
        <source>The geese could have won at once with {move}.</source>
        <translation>Los gansos podían ganar de inmediato con {move}.</translation>
    </message>
    <message>
        <source>{move} would have kept the fox in.</source>
        <translation>{move} habría contenido al zorro.</translation>
    </message>
    <message>
        <source>You had a sure win, starting with {move}.</source>
        <translation>Tenías una victoria segura, empezando con {move}.</translation>
    </message>
    <message>
        <source>The fox had a sure win, starting with {move}.</source>
        <translation>El zorro tenía una victoria segura, empezando con {move}.</translation>
    </message>
    <message>
        <source>The geese can now trap the fox with {move}.</source>
        <translation>Ahora los gansos pueden encerrar al zorro con {move}.</translation>
    </message>
    <message>
        <source>The geese can now keep the fox in with {move}.</source>
        <translation>Ahora los gansos pueden contener al zorro con {move}.</translation>
    </message>
    <message numerus="yes">
        <source>The fox can start with {move}, and win within %n move.</source>
        <comment>The fox can start with {move}, and win within %n moves.</comment>
        <translation>
            <numerusform>El zorro puede jugar {move} y ganar en %n jugada.</numerusform>
            <numerusform>El zorro puede empezar con {move} y ganar en %n jugadas o menos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fox can now wait until the geese are stuck, and win within %n move.</source>
        <comment>The fox can now wait until the geese are stuck, and win within %n moves.</comment>
        <translation>
            <numerusform>Ahora el zorro puede esperar a que los gansos se atasquen y ganar en %n jugada.</numerusform>
            <numerusform>Ahora el zorro puede esperar a que los gansos se atasquen y ganar en %n jugadas o menos.</numerusform>
        </translation>
    </message>
    <message>
        <source>{move}. {ending}</source>
        <extracomment>{ending} is a whole sentence.</extracomment>
        <translation>{move}. {ending}</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>El final</translation>
    </message>
    <message>
        <source>Only move</source>
        <translation>Jugada única</translation>
    </message>
    <message>
        <source>{move} is the fox&apos;s only move.</source>
        <translation>{move} es la única jugada del zorro.</translation>
    </message>
    <message>
        <source>{move}. The geese will run out of moves.</source>
        <translation>{move}. Los gansos se quedarán sin jugadas.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <comment>a kind of move</comment>
        <translation>Espera</translation>
    </message>
    <message>
        <source>The fox tries {move}, but there is no way through.</source>
        <translation>El zorro prueba {move}, pero no hay por dónde pasar.</translation>
    </message>
    <message>
        <source>A try</source>
        <translation>Un intento</translation>
    </message>
    <message>
        <source>Block</source>
        <comment>noun: a kind of move</comment>
        <translation>Bloqueo</translation>
    </message>
    <message>
        <source>{move} takes {square} away from the fox.</source>
        <translation>{move} le quita al zorro la casilla {square}.</translation>
    </message>
    <message>
        <source>Moving up</source>
        <translation>Avance</translation>
    </message>
    <message>
        <source>{move} keeps the fox in.</source>
        <translation>{move} contiene al zorro.</translation>
    </message>
    <message>
        <source>Move the goose on {square}.</source>
        <translation>Mueve el ganso de {square}.</translation>
    </message>
    <message>
        <source>Go down the board.</source>
        <translation>Ve hacia abajo.</translation>
    </message>
    <message>
        <source>Go up the board.</source>
        <translation>Ve hacia arriba.</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>noun: a kind of move</comment>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>The fox runs on with {move}.</source>
        <translation>El zorro sigue corriendo con {move}.</translation>
    </message>
    <message>
        <source>Too late</source>
        <translation>Demasiado tarde</translation>
    </message>
    <message>
        <source>{move} is no use: the fox is through.</source>
        <translation>{move} no sirve: el zorro ya pasó.</translation>
    </message>
    <message>
        <source>Through</source>
        <comment>the fox is through</comment>
        <translation>El zorro pasa</translation>
    </message>
    <message>
        <source>With {move}, the fox slips into the gap.</source>
        <translation>Con {move}, el zorro se cuela por el hueco.</translation>
    </message>
    <message>
        <source>With {move}, the fox heads for the gap at {square}.</source>
        <translation>Con {move}, el zorro va hacia el hueco de {square}.</translation>
    </message>
    <message>
        <source>With {move}, the fox heads for a gap that opens when the goose on {square} moves.</source>
        <translation>Con {move}, el zorro va hacia un hueco que se abre al moverse el ganso de {square}.</translation>
    </message>
    <message>
        <source>Closing in</source>
        <translation>Cerco</translation>
    </message>
    <message>
        <source>The geese try {move}, but the fox will reach the gap at {square}.</source>
        <translation>Los gansos prueban {move}, pero el zorro llegará al hueco de {square}.</translation>
    </message>
    <message>
        <source>The geese try {move}, but the fox will reach a gap that opens when the goose on {square} moves.</source>
        <translation>Los gansos prueban {move}, pero el zorro llegará a un hueco que se abre al moverse el ganso de {square}.</translation>
    </message>
    <message>
        <source>You had a way through with {move}, to the gap at {square}.</source>
        <translation>Con {move} podías pasar por el hueco de {square}.</translation>
    </message>
    <message>
        <source>The fox had a way through with {move}, to the gap at {square}.</source>
        <translation>Con {move}, el zorro podía pasar por el hueco de {square}.</translation>
    </message>
    <message>
        <source>You had a way through with {move}, to a gap that opens when the goose on {square} moves.</source>
        <translation>Con {move} podías pasar por un hueco que se abre al moverse el ganso de {square}.</translation>
    </message>
    <message>
        <source>The fox had a way through with {move}, to a gap that opens when the goose on {square} moves.</source>
        <translation>Con {move}, el zorro podía pasar por un hueco que se abre al moverse el ganso de {square}.</translation>
    </message>
    <message>
        <source>You let the fox through at {square}.</source>
        <translation>Dejaste pasar al zorro por {square}.</translation>
    </message>
    <message>
        <source>The geese let the fox through at {square}.</source>
        <translation>Los gansos dejaron pasar al zorro por {square}.</translation>
    </message>
    <message>
        <source>You let the fox force a gap at the goose on {square}.</source>
        <translation>Dejaste que el zorro forzara un hueco donde está el ganso de {square}.</translation>
    </message>
    <message>
        <source>The geese let the fox force a gap at the goose on {square}.</source>
        <translation>Los gansos dejaron que el zorro forzara un hueco donde está el ganso de {square}.</translation>
    </message>
    <message>
        <source>You left a gap at {square}.</source>
        <translation>Dejaste un hueco en {square}.</translation>
    </message>
    <message>
        <source>The geese left a gap at {square}.</source>
        <translation>Los gansos dejaron un hueco en {square}.</translation>
    </message>
    <message>
        <source>Wall</source>
        <comment>a formation</comment>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Hook</source>
        <comment>a formation</comment>
        <translation>Gancho</translation>
    </message>
    <message>
        <source>Stair</source>
        <comment>a formation</comment>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Ladle</source>
        <comment>a formation</comment>
        <translation>Cazo</translation>
    </message>
    <message>
        <source>Gate</source>
        <comment>a formation</comment>
        <translation>Portón</translation>
    </message>
    <message>
        <source>Cup</source>
        <comment>a formation</comment>
        <translation>Copa</translation>
    </message>
    <message>
        <source>Spoon</source>
        <comment>a formation</comment>
        <translation>Cuchara</translation>
    </message>
    <message>
        <source>Swan</source>
        <comment>a formation</comment>
        <translation>Cisne</translation>
    </message>
    <message>
        <source>Ramp</source>
        <comment>a formation</comment>
        <translation>Rampa</translation>
    </message>
    <message>
        <source>Snake</source>
        <comment>a formation</comment>
        <translation>Cobra</translation>
    </message>
    <message>
        <source>Crab</source>
        <comment>a formation</comment>
        <translation>Pinza</translation>
    </message>
    <message>
        <source>Kite</source>
        <comment>a formation</comment>
        <translation>Cometa</translation>
    </message>
    <message>
        <source>Arrow</source>
        <comment>a formation</comment>
        <translation>Flecha</translation>
    </message>
    <message>
        <source>Stars</source>
        <comment>a formation</comment>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>Comet</source>
        <comment>a formation</comment>
        <translation>Meteoro</translation>
    </message>
    <message>
        <source>Mouse</source>
        <comment>a formation</comment>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>The {formation}</source>
        <extracomment>A heading. {formation} is a bare name, such as Wall. Leave out an article that varies.</extracomment>
        <translation>{formation}</translation>
    </message>
    <message>
        <source>It makes the {made}.</source>
        <extracomment>{made} is a formation&apos;s bare name. Write &quot;the formation {made}&quot; if it would be declined.</extracomment>
        <translation>Así se hace la formación {made}.</translation>
    </message>
    <message>
        <source>The fox is on an alarm square, so the {formation} becomes the {made}.</source>
        <translation>El zorro está en una casilla de alarma, así que la formación {formation} pasa a ser {made}.</translation>
    </message>
    <message>
        <source>After the {formation} comes the {made}.</source>
        <translation>Tras la formación {formation} viene la formación {made}.</translation>
    </message>
    <message>
        <source>The fox has reached the bottom row.</source>
        <translation>El zorro llegó a la fila de abajo.</translation>
    </message>
    <message>
        <source>The fox is trapped.</source>
        <translation>El zorro está encerrado.</translation>
    </message>
    <message>
        <source>The geese have no move left.</source>
        <translation>A los gansos no les quedan jugadas.</translation>
    </message>
    <message>
        <source>A move goes from one black square to another.</source>
        <translation>Una jugada va de una casilla negra a otra.</translation>
    </message>
    <message>
        <source>There is no piece on {square}.</source>
        <translation>No hay ninguna ficha en {square}.</translation>
    </message>
    <message>
        <source>It is the fox&apos;s turn.</source>
        <translation>Le toca al zorro.</translation>
    </message>
    <message>
        <source>It is the geese&apos;s turn.</source>
        <translation>Les toca a los gansos.</translation>
    </message>
    <message>
        <source>A piece moves one step along a diagonal.</source>
        <translation>Las fichas se mueven un paso en diagonal.</translation>
    </message>
    <message>
        <source>Square {square} is taken.</source>
        <translation>La casilla {square} está ocupada.</translation>
    </message>
    <message>
        <source>A goose moves only up the board.</source>
        <translation>Los gansos solo se mueven hacia arriba.</translation>
    </message>
    <message>
        <source>{square} is not a black square of the board.</source>
        <translation>{square} no es una casilla negra del tablero.</translation>
    </message>
    <message>
        <source>A move is two squares, such as b1-c2.</source>
        <translation>Una jugada son dos casillas, como b1-c2.</translation>
    </message>
    <message>
        <source>A position is the fox, the geese and the side to move: &quot;e8 b1,d1,f1,h1 geese&quot;.</source>
        <extracomment>Keep what is in quotes in English, since files are read in English.</extracomment>
        <translation>Una posición indica el zorro, los gansos y a quién le toca: &quot;e8 b1,d1,f1,h1 geese&quot;.</translation>
    </message>
    <message>
        <source>The side to move is missing: end with &quot;geese&quot; or &quot;fox&quot;.</source>
        <extracomment>Keep what is in quotes in English.</extracomment>
        <translation>Falta indicar a quién le toca: termina con &quot;geese&quot; o &quot;fox&quot;.</translation>
    </message>
    <message>
        <source>Two pieces stand on one square.</source>
        <translation>Hay dos fichas en la misma casilla.</translation>
    </message>
    <message>
        <source>The fox cannot be told from the geese: it may be the first square or the last. Set it apart, as in &quot;e8 b1,d1,f1,h1 geese&quot;.</source>
        <extracomment>Keep what is in quotes in English.</extracomment>
        <translation>No se distingue al zorro de los gansos: puede ser la primera casilla o la última. Sepáralo, como en &quot;e8 b1,d1,f1,h1 geese&quot;.</translation>
    </message>
    <message>
        <source>Pieces stand only on the black squares.</source>
        <translation>Las fichas solo van en las casillas negras.</translation>
    </message>
    <message>
        <source>There must be one fox, not {count}.</source>
        <translation>Debe haber un zorro, no {count}.</translation>
    </message>
    <message>
        <source>There must be four geese, not {count}.</source>
        <translation>Debe haber cuatro gansos, no {count}.</translation>
    </message>
    <message>
        <source>Your geese trapped the fox on {square} at move {number}.</source>
        <translation>Tus gansos encerraron al zorro en {square} en la jugada {number}.</translation>
    </message>
    <message>
        <source>The geese trapped your fox on {square} at move {number}.</source>
        <translation>Los gansos encerraron a tu zorro en {square} en la jugada {number}.</translation>
    </message>
    <message>
        <source>The geese trapped the fox on {square} at move {number}.</source>
        <translation>Los gansos encerraron al zorro en {square} en la jugada {number}.</translation>
    </message>
    <message>
        <source>After move {number} your geese were stuck, and the fox was still free.</source>
        <translation>Tras la jugada {number}, tus gansos no podían moverse y el zorro seguía libre.</translation>
    </message>
    <message>
        <source>After move {number} the geese were stuck, and your fox was still free.</source>
        <translation>Tras la jugada {number}, los gansos no podían moverse y tu zorro seguía libre.</translation>
    </message>
    <message>
        <source>After move {number} the geese were stuck, and the fox was still free.</source>
        <translation>Tras la jugada {number}, los gansos no podían moverse y el zorro seguía libre.</translation>
    </message>
    <message>
        <source>Your fox reached the bottom row at move {number}, on {square}.</source>
        <translation>En la jugada {number}, tu zorro llegó a {square}, en la fila de abajo.</translation>
    </message>
    <message>
        <source>The fox reached the bottom row at move {number}, on {square}.</source>
        <translation>En la jugada {number}, el zorro llegó a {square}, en la fila de abajo.</translation>
    </message>
    <message>
        <source>The fox slipped past your geese at move {number}, through {square}.</source>
        <translation>En la jugada {number}, el zorro burló a tus gansos y pasó por {square}.</translation>
    </message>
    <message>
        <source>Your fox slipped past the geese at move {number}, through {square}.</source>
        <translation>En la jugada {number}, tu zorro burló a los gansos y pasó por {square}.</translation>
    </message>
    <message>
        <source>The fox slipped past the geese at move {number}, through {square}.</source>
        <translation>En la jugada {number}, el zorro burló a los gansos y pasó por {square}.</translation>
    </message>
    <message>
        <source>The Open Door</source>
        <translation>La Puerta Abierta</translation>
    </message>
    <message>
        <source>That is the Open Door: the fox runs straight down, and no goose can shut it in time.</source>
        <translation>Es la Puerta Abierta: el zorro baja directo y ningún ganso puede cerrarla a tiempo.</translation>
    </message>
    <message>
        <source>Two Doors</source>
        <translation>Las Dos Puertas</translation>
    </message>
    <message>
        <source>That is Two Doors: the fox gets two ways down, and one move cannot shut both.</source>
        <translation>Son las Dos Puertas: el zorro tiene dos caminos para bajar y una jugada no puede cerrar ambos.</translation>
    </message>
    <message>
        <source>The Way Round</source>
        <translation>El Rodeo</translation>
    </message>
    <message>
        <source>That is the Way Round: the fox will step back, and get through somewhere else.</source>
        <translation>Es el Rodeo: el zorro retrocederá y pasará por otro lado.</translation>
    </message>
    <message>
        <source>The Waiting Game</source>
        <translation>La Espera</translation>
    </message>
    <message>
        <source>That is the Waiting Game: the fox waits, until a door opens or no goose can move.</source>
        <translation>Es la Espera: el zorro aguarda hasta que se abre una puerta o ningún ganso puede moverse.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not a game that this app plays.</source>
        <translation>«{name}» no es un juego de esta aplicación.</translation>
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
        <translation>Escríbela con tres cifras: plano, fila, columna.</translation>
    </message>
    <message>
        <source>Starter</source>
        <comment>a level</comment>
        <translation>Inicial</translation>
    </message>
    <message>
        <source>Hardly ever sees a line that crosses the planes.</source>
        <translation>Casi nunca ve las líneas que cruzan los planos.</translation>
    </message>
    <message>
        <source>Sees rows and columns, and now and then another line.</source>
        <translation>Ve filas y columnas, y a veces alguna otra línea.</translation>
    </message>
    <message>
        <source>Misses half of the lines that cross the planes.</source>
        <translation>No ve la mitad de las líneas que cruzan los planos.</translation>
    </message>
    <message>
        <source>Sees most lines, but never a fork.</source>
        <translation>Ve casi todas las líneas, pero nunca un ataque doble.</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Novato</translation>
    </message>
    <message>
        <source>Wins or blocks when it can, but walks into forks.</source>
        <translation>Gana o bloquea cuando puede, pero cae en los ataques dobles.</translation>
    </message>
    <message>
        <source>Casual</source>
        <comment>a level</comment>
        <translation>Aficionado</translation>
    </message>
    <message>
        <source>Hardly ever misses a line, and sometimes sees a fork.</source>
        <translation>Rara vez se le escapa una línea; a veces ve un ataque doble.</translation>
    </message>
    <message>
        <source>Sees half of the forks, and some short chains.</source>
        <translation>Ve la mitad de los ataques dobles y algunas cadenas cortas.</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Intermedio</translation>
    </message>
    <message>
        <source>Looks a few moves ahead, making and stopping forks.</source>
        <translation>Prevé varias jugadas; crea y evita ataques dobles.</translation>
    </message>
    <message>
        <source>Sees every chain of threats, its own and yours.</source>
        <translation>Ve todas las cadenas de amenazas, las suyas y las tuyas.</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maestro</translation>
    </message>
    <message>
        <source>Plans far ahead. Going first, it cannot be beaten.</source>
        <translation>Planea a largo plazo. Si juega primero, es invencible.</translation>
    </message>
    <message>
        <source>Chain of threats</source>
        <translation>Cadena de amenazas</translation>
    </message>
    <message>
        <source>Win with a chain of threats.</source>
        <translation>Gana con una cadena de amenazas.</translation>
    </message>
    <message>
        <source>Find the shape</source>
        <translation>Busca la figura</translation>
    </message>
    <message>
        <source>Three of your pieces make a winning shape in one plane. Find it, and win.</source>
        <translation>Tres de tus fichas forman una figura ganadora en un plano. Encuéntrala y gana.</translation>
    </message>
    <message>
        <source>Find the defence</source>
        <translation>Busca la defensa</translation>
    </message>
    <message>
        <source>Your opponent is about to win by threats. Stop that.</source>
        <translation>Tu rival está a punto de ganar a base de amenazas. Impídelo.</translation>
    </message>
    <message>
        <source>Prepare the win</source>
        <translation>Prepara y gana</translation>
    </message>
    <message>
        <source>No chain of threats wins yet. Get one ready, then win.</source>
        <translation>Aún no gana ninguna cadena de amenazas. Prepara una y luego gana.</translation>
    </message>
    <message numerus="yes">
        <source>That lets {side} win within %n move.</source>
        <comment>That lets {side} win within %n moves.</comment>
        <translation>
            <numerusform>Así {side} puede ganar en %n jugada.</numerusform>
            <numerusform>Así {side} puede ganar en %n jugadas o menos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Right. Now win in %n move.</source>
        <comment>Right. Now win in %n moves.</comment>
        <translation>
            <numerusform>Correcto. Ahora gana en %n jugada.</numerusform>
            <numerusform>Correcto. Ahora gana en %n jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That wins too, but takes longer. Now win in %n move.</source>
        <comment>That wins too, but takes longer. Now win in %n moves.</comment>
        <translation>
            <numerusform>Esa también gana, pero tarda más. Ahora gana en %n jugada.</numerusform>
            <numerusform>Esa también gana, pero tarda más. Ahora gana en %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is a sure win too.</source>
        <translation>Esa también es una victoria segura.</translation>
    </message>
    <message>
        <source>That lets {side} force a win.</source>
        <translation>Así {side} puede forzar la victoria.</translation>
    </message>
    <message>
        <source>After this answer, you have no chain of threats that wins.</source>
        <translation>Tras esta respuesta, no tienes ninguna cadena de amenazas ganadora.</translation>
    </message>
    <message>
        <source>That only puts it off. After the block, the chain is still ready.</source>
        <translation>Eso solo lo retrasa. Tras el bloqueo, la cadena sigue preparada.</translation>
    </message>
    <message>
        <source>Right. Your opponent now has no chain of threats that wins.</source>
        <translation>Correcto. Tu rival ya no tiene ninguna cadena de amenazas ganadora.</translation>
    </message>
    <message>
        <source>An entry is a position and a move.</source>
        <translation>Una entrada consta de una posición y una jugada.</translation>
    </message>
    <message>
        <source>It is not a packed book, or it is damaged.</source>
        <translation>No es un libro de aperturas comprimido, o está dañado.</translation>
    </message>
    <message>
        <source>The planes&apos; headings must number them from 1 to 4, once each.</source>
        <translation>Los encabezados de los planos deben numerarlos del 1 al 4, sin repetir.</translation>
    </message>
    <message>
        <source>These lines may be the rows of planes side by side, or one plane after another. Put &quot;Plane 1  Plane 2  Plane 3  Plane 4&quot; above them, or &quot;Plane 1:&quot; and so on before each plane.</source>
        <extracomment>Keep what is in quotes in English, since files are read in English.</extracomment>
        <translation>Estas líneas pueden ser filas de planos puestos uno junto a otro, o un plano tras otro. Escribe encima &quot;Plane 1  Plane 2  Plane 3  Plane 4&quot;, o bien &quot;Plane 1:&quot;, etc., antes de cada plano.</translation>
    </message>
    <message>
        <source>row</source>
        <comment>a kind of line</comment>
        <translation>fila</translation>
    </message>
    <message>
        <source>column</source>
        <comment>a kind of line</comment>
        <translation>columna</translation>
    </message>
    <message>
        <source>diagonal</source>
        <comment>a kind of line</comment>
        <translation>diagonal</translation>
    </message>
    <message>
        <source>upright line</source>
        <comment>a kind of line</comment>
        <translation>línea vertical</translation>
    </message>
    <message>
        <source>corner-to-corner line</source>
        <comment>a kind of line</comment>
        <translation>línea de esquina a esquina</translation>
    </message>
    <message>
        <source>slanting line</source>
        <comment>a kind of line</comment>
        <translation>línea inclinada</translation>
    </message>
    <message>
        <source>You had a sure win, starting at {cell}.</source>
        <translation>Tenías una victoria segura, empezando en {cell}.</translation>
    </message>
    <message>
        <source>{side} had a sure win, starting at {cell}.</source>
        <translation>{side} tenía una victoria segura, empezando en {cell}.</translation>
    </message>
    <message>
        <source>You could have won at {cell}, on the {line}.</source>
        <translation>Podías ganar en {cell}, con la {line}.</translation>
    </message>
    <message>
        <source>{side} could have won at {cell}, on the {line}.</source>
        <translation>{side} podía ganar en {cell}, con la {line}.</translation>
    </message>
    <message>
        <source>You had a fork at {cell}, on the {line} and the {other}.</source>
        <translation>Tenías un ataque doble en {cell}, con la {line} y la {other}.</translation>
    </message>
    <message>
        <source>{side} had a fork at {cell}, on the {line} and the {other}.</source>
        <translation>{side} tenía un ataque doble en {cell}, con la {line} y la {other}.</translation>
    </message>
    <message numerus="yes">
        <source>You had {chain}, to win in %n move from {cell} on the {line}.</source>
        <comment>You had {chain}, to win in %n moves from {cell} on the {line}.</comment>
        <extracomment>{chain} is always a verb&apos;s object: &quot;a fork&quot;, &quot;the Sail in plane 2&quot;.</extracomment>
        <translation>
            <numerusform>Tenías {chain} para ganar en %n jugada desde {cell}, en la {line}.</numerusform>
            <numerusform>Tenías {chain} para ganar en %n jugadas desde {cell}, en la {line}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{side} had {chain}, to win in %n move from {cell} on the {line}.</source>
        <comment>{side} had {chain}, to win in %n moves from {cell} on the {line}.</comment>
        <translation>
            <numerusform>{side} tenía {chain} para ganar en %n jugada desde {cell}, en la {line}.</numerusform>
            <numerusform>{side} tenía {chain} para ganar en %n jugadas desde {cell}, en la {line}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{side} can now force a win, but it is too deep to see.</source>
        <translation>Ahora {side} puede forzar la victoria, pero es demasiado difícil de ver.</translation>
    </message>
    <message>
        <source>You left {side}&apos;s {line} open at {cell}.</source>
        <translation>Dejaste abierta en {cell} la {line}, de {side}.</translation>
    </message>
    <message>
        <source>{rival} left {side}&apos;s {line} open at {cell}.</source>
        <extracomment>{rival} and {side} are X and O. {rival} has failed to block.</extracomment>
        <translation>{rival} dejó abierta en {cell} la {line}, de {side}.</translation>
    </message>
    <message>
        <source>You let {side} fork at {cell}, on the {line} and the {other}.</source>
        <translation>Le permitiste a {side} un ataque doble en {cell}, con la {line} y la {other}.</translation>
    </message>
    <message>
        <source>{rival} let {side} fork at {cell}, on the {line} and the {other}.</source>
        <translation>{rival} le permitió a {side} un ataque doble en {cell}, con la {line} y la {other}.</translation>
    </message>
    <message numerus="yes">
        <source>{side} now has {chain}, and wins in %n move from {cell} on the {line}.</source>
        <comment>{side} now has {chain}, and wins in %n moves from {cell} on the {line}.</comment>
        <translation>
            <numerusform>Ahora {side} tiene {chain} y gana en %n jugada desde {cell}, en la {line}.</numerusform>
            <numerusform>Ahora {side} tiene {chain} y gana en %n jugadas desde {cell}, en la {line}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{rival} left {side} {chain}, which wins.</source>
        <translation>{rival} dejó que {side} conservara {chain}, y con eso gana {side}.</translation>
    </message>
    <message>
        <source>You left {side} {chain}, which wins.</source>
        <translation>Dejaste que {side} conservara {chain}, y con eso gana.</translation>
    </message>
    <message>
        <source>Once {cell} is blocked, {side} is ready to win with {chain}.</source>
        <translation>Tras el bloqueo en {cell}, {side} ya puede ganar con {chain}.</translation>
    </message>
    <message>
        <source>{side} is ready to win with {chain}. The threat at {cell} only puts that off.</source>
        <translation>{side} ya puede ganar con {chain}. La amenaza en {cell} solo lo retrasa.</translation>
    </message>
    <message>
        <source>It completes the {line}.</source>
        <translation>Esta jugada completa la {line}.</translation>
    </message>
    <message>
        <source>It blocks the {line}.</source>
        <translation>Esta jugada bloquea la {line}.</translation>
    </message>
    <message>
        <source>It makes three on the {line}.</source>
        <translation>Esta jugada junta tres en la {line}.</translation>
    </message>
    <message>
        <source>It spoils {side}&apos;s pair on the {line}.</source>
        <translation>Esta jugada rompe la pareja de {side} en la {line}.</translation>
    </message>
    <message>
        <source>It makes a pair on the {line}.</source>
        <translation>Esta jugada forma una pareja en la {line}.</translation>
    </message>
    <message>
        <source>{side} completes the {line}.</source>
        <translation>{side} completa la {line}.</translation>
    </message>
    <message>
        <source>Four in a line</source>
        <translation>Cuatro en línea</translation>
    </message>
    <message>
        <source>{side} plays {cell}, but {left} stays open.</source>
        <extracomment>{left} is the cell at which the other side can still win.</extracomment>
        <translation>{side} juega {cell}, pero {left} queda libre.</translation>
    </message>
    <message>
        <source>{side} must block the {line} at {cell}.</source>
        <translation>{side} debe jugar {cell} para bloquear la {line}.</translation>
    </message>
    <message>
        <source>Must block</source>
        <translation>Bloqueo obligado</translation>
    </message>
    <message>
        <source>Free move</source>
        <comment>a move that is not forced</comment>
        <translation>Jugada libre</translation>
    </message>
    <message>
        <source>{side} plays {cell}.</source>
        <translation>{side} juega {cell}.</translation>
    </message>
    <message>
        <source>Getting ready</source>
        <translation>Preparación</translation>
    </message>
    <message>
        <source>{side} plays {cell}, which is no threat yet, but still wins.</source>
        <translation>{side} juega {cell}, que aún no amenaza nada, pero mantiene la victoria.</translation>
    </message>
    <message>
        <source>Look {in_plane}.</source>
        <extracomment>{in_plane} has its preposition: &quot;in plane 3&quot;, &quot;in the wall of row 2&quot;.</extracomment>
        <translation>Busca {in_plane}.</translation>
    </message>
    <message>
        <source>{side} must block at {cell}.</source>
        <translation>{side} debe bloquear en {cell}.</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Ataque doble</translation>
    </message>
    <message>
        <source>With {cell}, {side} threatens both {one} and {other}. {rival} can block only one.</source>
        <translation>Con {cell}, {side} amenaza a la vez {one} y {other}. {rival} solo puede bloquear una.</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Amenaza</translation>
    </message>
    <message>
        <source>With {cell}, {side} has three on the {line}. {rival} must block at {block}.</source>
        <translation>Con {cell}, {side} tiene tres en la {line}. {rival} debe bloquear en {block}.</translation>
    </message>
    <message>
        <source>{side} has {chain}.</source>
        <translation>{side} tiene {chain}.</translation>
    </message>
    <message>
        <source>{shape} {cells}</source>
        <extracomment>Fills {line} and {other}, as in &quot;row 111 112 113 114&quot;. Where the kind of line would have to be declined, write &quot;{cells} ({shape})&quot;, and put &quot;the line&quot; in each sentence.</extracomment>
        <translation>{shape} {cells}</translation>
    </message>
    <message>
        <source>Your opponent can force a win. Look for the move that holds out longest.</source>
        <translation>Tu rival puede forzar la victoria. Busca la jugada que más resista.</translation>
    </message>
    <message>
        <source>A chain of threats is coming. Look for the pairs that it needs, and spoil one.</source>
        <translation>Se acerca una cadena de amenazas. Busca las parejas que necesita y rompe una.</translation>
    </message>
    <message>
        <source>Look for a cell on many lines that are still open.</source>
        <translation>Busca una casilla con muchas líneas aún abiertas.</translation>
    </message>
    <message>
        <source>No chain wins yet. Get one ready.</source>
        <translation>Aún no gana ninguna cadena. Prepara una.</translation>
    </message>
    <message>
        <source>It keeps the draw, and no move does better.</source>
        <translation>Esta jugada mantiene el empate, y no hay otra mejor.</translation>
    </message>
    <message>
        <source>Look for a move that keeps the draw.</source>
        <translation>Busca una jugada que mantenga el empate.</translation>
    </message>
    <message>
        <source>Your opponent can force a win. This move holds out longest.</source>
        <translation>Tu rival puede forzar la victoria. Esta jugada es la que más resiste.</translation>
    </message>
    <message>
        <source>Your opponent can force a win. This move is only a guess.</source>
        <translation>Tu rival puede forzar la victoria. Esta jugada es solo una estimación.</translation>
    </message>
    <message>
        <source>You can win by a chain of threats. Make three, and keep making three.</source>
        <translation>Puedes ganar con una cadena de amenazas. Haz tres en línea, una y otra vez.</translation>
    </message>
    <message numerus="yes">
        <source>It starts a long chain across the planes, which wins within %n move.</source>
        <comment>It starts a long chain across the planes, which wins within %n moves.</comment>
        <translation>
            <numerusform>Así empieza una cadena larga entre planos, que gana en %n jugada.</numerusform>
            <numerusform>Así empieza una cadena larga entre planos, que gana en %n jugadas o menos.</numerusform>
        </translation>
    </message>
    <message>
        <source>It leads to a sure win, whatever your opponent does.</source>
        <translation>Esta jugada lleva a una victoria segura, haga lo que haga tu rival.</translation>
    </message>
    <message>
        <source>It forces a block, so you move again with one more piece.</source>
        <translation>Así obligas a bloquear, y vuelves a jugar con una ficha más.</translation>
    </message>
    <message>
        <source>Begin with a threat, though it is no chain yet.</source>
        <translation>Empieza con una amenaza, aunque aún no sea una cadena.</translation>
    </message>
    <message>
        <source>You can force a win.</source>
        <translation>Puedes forzar la victoria.</translation>
    </message>
    <message>
        <source>It threatens nothing yet, but it keeps a sure win.</source>
        <translation>Esta jugada aún no amenaza nada, pero mantiene una victoria segura.</translation>
    </message>
    <message numerus="yes">
        <source>It threatens to win from {cell}. %n reply stops that, but you can still win.</source>
        <comment>It threatens to win from {cell}. %n replies stop that, but you can still win after each.</comment>
        <translation>
            <numerusform>Amenazas con ganar desde {cell}. Hay una respuesta que lo impide, pero aun así puedes ganar.</numerusform>
            <numerusform>Amenazas con ganar desde {cell}. Hay %n respuestas que lo impiden, pero puedes ganar tras cualquiera de ellas.</numerusform>
        </translation>
    </message>
    <message>
        <source>It threatens to win from {cell}. If your opponent takes that cell, you have {chain}, from {other}. No one reply stops it all.</source>
        <translation>Amenazas con ganar desde {cell}. Si tu rival ocupa esa casilla, tienes {chain}, desde {other}. Ninguna respuesta lo impide todo.</translation>
    </message>
    <message>
        <source>It is the only move that stops a winning chain of threats.</source>
        <translation>Es la única jugada que frena una cadena de amenazas ganadora.</translation>
    </message>
    <message>
        <source>No sure win is in sight, so this is only a best guess.</source>
        <translation>No hay una victoria segura a la vista: esta es solo la jugada que parece mejor.</translation>
    </message>
    <message>
        <source>Your opponent can force a win. This is a guess at the best defence.</source>
        <translation>Tu rival puede forzar la victoria. Esta parece la mejor defensa.</translation>
    </message>
    <message>
        <source>It puts off a winning chain of threats, and is only a best guess.</source>
        <translation>Esta jugada retrasa una cadena de amenazas ganadora, y es solo la que parece mejor.</translation>
    </message>
    <message>
        <source>It stops a winning chain of threats. Beyond that, it is only a best guess.</source>
        <translation>Esta jugada frena una cadena de amenazas ganadora. Por lo demás, es solo la que parece mejor.</translation>
    </message>
    <message>
        <source>You have a fork. Look for a cell where two of your pairs cross.</source>
        <translation>Tienes un ataque doble. Busca una casilla donde se crucen dos de tus parejas.</translation>
    </message>
    <message>
        <source>It makes two threats at once, and only one can be blocked.</source>
        <translation>Así creas dos amenazas a la vez, y solo se puede bloquear una.</translation>
    </message>
    <message>
        <source>You have {kind}. Make three, and keep making three.</source>
        <translation>Tienes {kind}. Haz tres en línea, una y otra vez.</translation>
    </message>
    <message>
        <source>You have {kind} in one of the 18 planes. Find it.</source>
        <translation>Tienes {kind} en uno de los 18 planos. Busca en cuál.</translation>
    </message>
    <message numerus="yes">
        <source>You have {chain}. This threat wins within %n move.</source>
        <comment>You have {chain}. This threat wins within %n moves.</comment>
        <translation>
            <numerusform>Tienes {chain}. Esta amenaza gana en %n jugada.</numerusform>
            <numerusform>Tienes {chain}. Esta amenaza gana en %n jugadas o menos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your opponent has three in a line. Find it, and block it.</source>
        <translation>Tu rival tiene tres en línea. Busca dónde y bloquea.</translation>
    </message>
    <message>
        <source>You have three in a line. Find it, and win.</source>
        <translation>Tienes tres en línea. Busca dónde y gana.</translation>
    </message>
    <message>
        <source>It wins, with the line {cells}.</source>
        <translation>Así ganas, con la línea {cells}.</translation>
    </message>
    <message>
        <source>It blocks the line {cells}, but there is a second threat.</source>
        <translation>Así se bloquea la línea {cells}, pero hay una segunda amenaza.</translation>
    </message>
    <message>
        <source>It blocks the line {cells}.</source>
        <translation>Así se bloquea la línea {cells}.</translation>
    </message>
    <message>
        <source>It is one of the openings to remember.</source>
        <translation>Es una de las aperturas que conviene recordar.</translation>
    </message>
    <message>
        <source>This opening is in the course. Recall its move.</source>
        <translation>Esta apertura está en el curso. Recuerda su jugada.</translation>
    </message>
    <message>
        <source>Your opponent has {kind} ready. Spoil it.</source>
        <translation>Tu rival amenaza con {kind}. Rompe su plan.</translation>
    </message>
    <message>
        <source>It spoils {danger}.</source>
        <translation>Así se rompe {danger}.</translation>
    </message>
    <message>
        <source>One quiet move gets {kind} ready.</source>
        <translation>Una jugada tranquila prepara {kind}.</translation>
    </message>
    <message>
        <source>It gets {chain} ready.</source>
        <translation>Así se prepara {chain}.</translation>
    </message>
    <message>
        <source>It takes a rich cell, which lies on seven lines.</source>
        <translation>Así se ocupa una casilla fuerte, por la que pasan siete líneas.</translation>
    </message>
    <message>
        <source>Look for a rich cell with many open lines.</source>
        <translation>Busca una casilla fuerte con muchas líneas abiertas.</translation>
    </message>
    <message>
        <source>No other quiet move counts more lines.</source>
        <translation>Ninguna otra jugada tranquila suma más con sus líneas.</translation>
    </message>
    <message>
        <source>Count the lines through the free cells.</source>
        <translation>Cuenta las líneas que pasan por las casillas libres.</translation>
    </message>
    <message>
        <source>{better} is one of the openings to remember.</source>
        <translation>{better} es una de las aperturas que conviene recordar.</translation>
    </message>
    <message>
        <source>{cell} spends a threat. Save those for a chain.</source>
        <translation>{cell} gasta una amenaza. Guárdalas para una cadena.</translation>
    </message>
    <message>
        <source>{better} gets {chain} ready.</source>
        <translation>{better} prepara {chain}.</translation>
    </message>
    <message>
        <source>{cell} lies on only four lines. {better} is a rich cell, on seven.</source>
        <translation>Por {cell} solo pasan cuatro líneas. {better} es una casilla fuerte, con siete.</translation>
    </message>
    <message>
        <source>The lines through {cell} count {less}, and those through {better} count {more}.</source>
        <extracomment>{cell} and {better} are cells. {less} and {more} are the points that their lines are worth.</extracomment>
        <translation>Las líneas de {cell} suman {less}, y las de {better} suman {more}.</translation>
    </message>
    <message>
        <source>Lines through the cube</source>
        <translation>Líneas que cruzan el cubo</translation>
    </message>
    <message>
        <source>Forks and chains</source>
        <translation>Ataques dobles y cadenas</translation>
    </message>
    <message>
        <source>Chains of three</source>
        <translation>Cadenas de tres</translation>
    </message>
    <message>
        <source>The rich cells</source>
        <translation>Las casillas fuertes</translation>
    </message>
    <message>
        <source>Counting lines</source>
        <translation>Contar líneas</translation>
    </message>
    <message>
        <source>Crowded planes</source>
        <translation>Planos con más fichas</translation>
    </message>
    <message>
        <source>Leading into a plane</source>
        <translation>El camino hacia un plano</translation>
    </message>
    <message>
        <source>Two chains at once</source>
        <translation>Dos cadenas a la vez</translation>
    </message>
    <message>
        <source>a long chain across the planes</source>
        <comment>a verb&apos;s object</comment>
        <translation>una cadena larga entre planos</translation>
    </message>
    <message>
        <source>three in a line</source>
        <comment>a verb&apos;s object</comment>
        <translation>tres en línea</translation>
    </message>
    <message>
        <source>a fork</source>
        <comment>a verb&apos;s object</comment>
        <translation>un ataque doble</translation>
    </message>
    <message>
        <source>a chain of three</source>
        <comment>a verb&apos;s object</comment>
        <translation>una cadena de tres</translation>
    </message>
    <message>
        <source>{kind} {in_plane}</source>
        <extracomment>Such as &quot;the Sail&quot; and &quot;in plane 2&quot;. The whole is a verb&apos;s object.</extracomment>
        <translation>{kind} {in_plane}</translation>
    </message>
    <message>
        <source>a way into {kind}</source>
        <extracomment>Threats that lead to {kind}, such as &quot;the Sail&quot;. Both are in the case of a verb&apos;s object.</extracomment>
        <translation>un camino hacia {kind}</translation>
    </message>
    <message>
        <source>a chain</source>
        <comment>a verb&apos;s object</comment>
        <translation>una cadena</translation>
    </message>
    <message>
        <source>Your second move</source>
        <translation>Tu segunda jugada</translation>
    </message>
    <message>
        <source>Your third move</source>
        <translation>Tu tercera jugada</translation>
    </message>
    <message>
        <source>Your fourth and fifth moves</source>
        <translation>Tu cuarta y quinta jugada</translation>
    </message>
    <message>
        <source>the slanting plane {corners}</source>
        <translation>el plano inclinado {corners}</translation>
    </message>
    <message>
        <source>in the slanting plane {corners}</source>
        <translation>en el plano inclinado {corners}</translation>
    </message>
    <message>
        <source>plane {number}</source>
        <translation>el plano {number}</translation>
    </message>
    <message>
        <source>in plane {number}</source>
        <translation>en el plano {number}</translation>
    </message>
    <message>
        <source>the wall of row {number}</source>
        <translation>la pared de la fila {number}</translation>
    </message>
    <message>
        <source>in the wall of row {number}</source>
        <translation>en la pared de la fila {number}</translation>
    </message>
    <message>
        <source>the wall of column {number}</source>
        <translation>la pared de la columna {number}</translation>
    </message>
    <message>
        <source>in the wall of column {number}</source>
        <translation>en la pared de la columna {number}</translation>
    </message>
    <message>
        <source>The Sail</source>
        <translation>La Vela</translation>
    </message>
    <message>
        <source>the Sail</source>
        <comment>a verb&apos;s object</comment>
        <translation>la Vela</translation>
    </message>
    <message>
        <source>The Swing</source>
        <translation>El Columpio</translation>
    </message>
    <message>
        <source>the Swing</source>
        <comment>a verb&apos;s object</comment>
        <translation>el Columpio</translation>
    </message>
    <message>
        <source>The Arrow</source>
        <translation>La Flecha</translation>
    </message>
    <message>
        <source>the Arrow</source>
        <comment>a verb&apos;s object</comment>
        <translation>la Flecha</translation>
    </message>
    <message>
        <source>The Step</source>
        <translation>El Escalón</translation>
    </message>
    <message>
        <source>the Step</source>
        <comment>a verb&apos;s object</comment>
        <translation>el Escalón</translation>
    </message>
    <message>
        <source>The Lamp</source>
        <translation>El Farol</translation>
    </message>
    <message>
        <source>the Lamp</source>
        <comment>a verb&apos;s object</comment>
        <translation>el Farol</translation>
    </message>
    <message>
        <source>The Axe</source>
        <translation>El Hacha</translation>
    </message>
    <message>
        <source>the Axe</source>
        <comment>a verb&apos;s object</comment>
        <translation>el Hacha</translation>
    </message>
    <message>
        <source>The Spoon</source>
        <translation>La Cuchara</translation>
    </message>
    <message>
        <source>the Spoon</source>
        <comment>a verb&apos;s object</comment>
        <translation>la Cuchara</translation>
    </message>
    <message>
        <source>The Kite</source>
        <translation>La Cometa</translation>
    </message>
    <message>
        <source>the Kite</source>
        <comment>a verb&apos;s object</comment>
        <translation>la Cometa</translation>
    </message>
    <message>
        <source>The Rod</source>
        <translation>La Caña</translation>
    </message>
    <message>
        <source>the Rod</source>
        <comment>a verb&apos;s object</comment>
        <translation>la Caña</translation>
    </message>
    <message>
        <source>The Flag</source>
        <translation>La Bandera</translation>
    </message>
    <message>
        <source>the Flag</source>
        <comment>a verb&apos;s object</comment>
        <translation>la Bandera</translation>
    </message>
    <message>
        <source>The Comet</source>
        <translation>El Meteoro</translation>
    </message>
    <message>
        <source>the Comet</source>
        <comment>a verb&apos;s object</comment>
        <translation>el Meteoro</translation>
    </message>
    <message>
        <source>Four in a line: {cells}.</source>
        <translation>Cuatro en línea: {cells}.</translation>
    </message>
    <message>
        <source>The cube is full and nobody has a line.</source>
        <translation>El cubo está lleno y nadie tiene una línea.</translation>
    </message>
    <message>
        <source>There is no such cell.</source>
        <translation>Esa casilla no existe.</translation>
    </message>
    <message>
        <source>Cell {cell} is taken.</source>
        <translation>La casilla {cell} está ocupada.</translation>
    </message>
    <message>
        <source>Planes, rows and columns are counted from 1 to 4.</source>
        <translation>Los planos, las filas y las columnas van del 1 al 4.</translation>
    </message>
    <message>
        <source>A move is a plane, a row and a column, each from 1 to 4, such as 234.</source>
        <translation>Una jugada es un plano, una fila y una columna, cada uno del 1 al 4, como 234.</translation>
    </message>
    <message>
        <source>A position holds only X, O and dots, not &quot;{text}&quot;.</source>
        <translation>Una posición solo lleva X, O y puntos, no «{text}».</translation>
    </message>
    <message>
        <source>A position has 64 cells, not {count}.</source>
        <translation>Una posición tiene 64 casillas, no {count}.</translation>
    </message>
    <message>
        <source>X starts, so X has as many pieces as O or one more. Here X has {x} and O {o}.</source>
        <translation>Empieza X, así que tiene tantas fichas como O o una más. Aquí X tiene {x} y O tiene {o}.</translation>
    </message>
    <message>
        <source>{side} has four in a line, so no move can have followed.</source>
        <translation>{side} tiene cuatro en línea, así que no pudo haber otra jugada después.</translation>
    </message>
    <message>
        <source>Planes {left} and {right}</source>
        <extracomment>Heads a board in a message to a friend. The fields are numbers.</extracomment>
        <translation>Planos {left} y {right}</translation>
    </message>
    <message>
        <source>The cube filled up, and nobody made four in a line.</source>
        <translation>El cubo se llenó y nadie hizo cuatro en línea.</translation>
    </message>
    <message>
        <source>You both had three in a line, and you finished first, at {cell}.</source>
        <translation>Ambos bandos tenían tres en línea y tú terminaste primero, en {cell}.</translation>
    </message>
    <message>
        <source>You had three in a line too, but {winner} finished first, at {cell}.</source>
        <translation>Tú también tenías tres en línea, pero {winner} terminó primero, en {cell}.</translation>
    </message>
    <message>
        <source>Both had three in a line, and {winner} finished first, at {cell}.</source>
        <translation>Ambos bandos tenían tres en línea y {winner} terminó primero, en {cell}.</translation>
    </message>
    <message>
        <source>You had three in a line, and {cell} was left open.</source>
        <translation>Tenías tres en línea y {cell} quedó libre.</translation>
    </message>
    <message>
        <source>{winner} had three in a line, and {cell} was left open.</source>
        <translation>{winner} tenía tres en línea y {cell} quedó libre.</translation>
    </message>
    <message numerus="yes">
        <source>You had %n ways to win, and {loser} could block only one.</source>
        <translation>
            <numerusform>Tenías %n forma de ganar, y {loser} solo podía bloquear una.</numerusform>
            <numerusform>Tenías %n formas de ganar, y {loser} solo podía bloquear una.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{winner} had %n ways to win, and you could block only one.</source>
        <translation>
            <numerusform>{winner} tenía %n forma de ganar, y solo podías bloquear una.</numerusform>
            <numerusform>{winner} tenía %n formas de ganar, y solo podías bloquear una.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{winner} had %n ways to win, and {loser} could block only one.</source>
        <translation>
            <numerusform>{winner} tenía %n forma de ganar, y {loser} solo podía bloquear una.</numerusform>
            <numerusform>{winner} tenía %n formas de ganar, y {loser} solo podía bloquear una.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %n threats at once with {cell}, and {loser} could block only one.</source>
        <translation>
            <numerusform>Con {cell} creaste %n amenaza, y {loser} solo podía bloquear una.</numerusform>
            <numerusform>Con {cell} creaste %n amenazas a la vez, y {loser} solo podía bloquear una.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{winner} made %n threats at once with {cell}, and you could block only one.</source>
        <translation>
            <numerusform>Con {cell}, {winner} creó %n amenaza, y solo podías bloquear una.</numerusform>
            <numerusform>Con {cell}, {winner} creó %n amenazas a la vez, y solo podías bloquear una.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{winner} made %n threats at once with {cell}, and {loser} could block only one.</source>
        <translation>
            <numerusform>Con {cell}, {winner} creó %n amenaza, y {loser} solo podía bloquear una.</numerusform>
            <numerusform>Con {cell}, {winner} creó %n amenazas a la vez, y {loser} solo podía bloquear una.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %n threats, one after another. The last was a fork, at {cell}.</source>
        <translation>
            <numerusform>Creaste %n amenaza: un ataque doble, en {cell}.</numerusform>
            <numerusform>Creaste %n amenazas, una tras otra. La última fue un ataque doble, en {cell}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{winner} made %n threats, one after another. The last was a fork, at {cell}.</source>
        <translation>
            <numerusform>{winner} creó %n amenaza: un ataque doble, en {cell}.</numerusform>
            <numerusform>{winner} creó %n amenazas, una tras otra. La última fue un ataque doble, en {cell}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are over %n lines of other text.</source>
        <translation>
            <numerusform>Hay más de %n línea de otro texto.</numerusform>
            <numerusform>Hay más de %n líneas de otro texto.</numerusform>
        </translation>
    </message>
    <message>
        <source>This may be an answer to the quoted game, or a game of its own. Put it under the quoted moves, or take those out.</source>
        <translation>Esto puede ser una respuesta a la partida citada o una partida aparte. Ponlo debajo de las jugadas citadas, o quítalas.</translation>
    </message>
    <message>
        <source>To answer, paste all this into the app, or reply with just your move.</source>
        <translation>Para responder, pega todo esto en la aplicación o contesta solo con tu jugada.</translation>
    </message>
    <message>
        <source>It names both {first} and {second}. Copy only the move that is meant.</source>
        <translation>Menciona tanto {first} como {second}. Copia solo la jugada que vale.</translation>
    </message>
    <message>
        <source>Let&apos;s play {game}!</source>
        <translation>¡Juguemos a {game}!</translation>
    </message>
    <message>
        <source>{game}: {side} played {move}.</source>
        <extracomment>Goes to a friend. {side} is X, O, Fox or Geese. Name {move} exactly once.</extracomment>
        <translation>{game}: jugada de {side}, {move}.</translation>
    </message>
    <message>
        <source>It is a win for {side}.</source>
        <translation>Victoria de {side}.</translation>
    </message>
    <message>
        <source>Your turn, as {side}.</source>
        <translation>Tu turno, como {side}.</translation>
    </message>
    <message>
        <source>The message is cut short. Copy all of it, to the star at its end.</source>
        <translation>El mensaje está cortado. Cópialo entero, hasta la estrella del final.</translation>
    </message>
    <message>
        <source>No move follows this number. The game may have been cut short.</source>
        <translation>No hay ninguna jugada tras este número. Puede que la partida esté cortada.</translation>
    </message>
    <message>
        <source>This variation is never closed.</source>
        <translation>Esta variante no se cierra.</translation>
    </message>
    <message>
        <source>No move follows this number.</source>
        <translation>No hay ninguna jugada tras este número.</translation>
    </message>
    <message>
        <source>{game} has no such side.</source>
        <translation>En {game} no existe ese bando.</translation>
    </message>
    <message>
        <source>A tag follows the moves. A game has its tags first.</source>
        <translation>Hay una etiqueta después de las jugadas. Las etiquetas van al principio.</translation>
    </message>
    <message>
        <source>Line {line}: &quot;{text}&quot; was read as a comment, not played.</source>
        <translation>Línea {line}: «{text}» se leyó como comentario y no se jugó.</translation>
    </message>
    <message>
        <source>This comment is never closed: another opens inside it.</source>
        <translation>Este comentario no se cierra: dentro se abre otro.</translation>
    </message>
    <message>
        <source>A move follows the result.</source>
        <translation>Hay una jugada después del resultado.</translation>
    </message>
    <message>
        <source>The marks are !, ?, !!, ??, !? and ?!, or $0 to $255.</source>
        <translation>Las marcas son !, ?, !!, ??, !? y ?!, o de $0 a $255.</translation>
    </message>
    <message>
        <source>A mark comes after its move.</source>
        <translation>La marca va después de su jugada.</translation>
    </message>
    <message>
        <source>This move has another mark already.</source>
        <translation>Esta jugada ya tiene otra marca.</translation>
    </message>
    <message numerus="yes">
        <source>Variations are nested more than %n deep.</source>
        <translation>
            <numerusform>Hay más de %n nivel de variantes anidadas.</numerusform>
            <numerusform>Hay más de %n niveles de variantes anidadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A variation replaces the move before it, and there is none.</source>
        <translation>Una variante sustituye a la jugada anterior, y aquí no hay ninguna.</translation>
    </message>
    <message>
        <source>This closes a variation that was never opened.</source>
        <translation>Esto cierra una variante que nunca se abrió.</translation>
    </message>
    <message>
        <source>This variation has no move.</source>
        <translation>Esta variante no tiene jugadas.</translation>
    </message>
    <message>
        <source>This is a move of {other}, in a game of {game}.</source>
        <translation>Esta es una jugada de {other} en una partida de {game}.</translation>
    </message>
    <message>
        <source>This is not a move. Words go in braces, {{like this}}.</source>
        <translation>Esto no es una jugada. El texto va entre llaves, {{así}}.</translation>
    </message>
    <message>
        <source>These moves run together. Put spaces between them.</source>
        <translation>Estas jugadas están pegadas. Sepáralas con espacios.</translation>
    </message>
    <message>
        <source>This is neither a whole move nor the next move&apos;s number.</source>
        <translation>Esto no es una jugada completa ni el número de la siguiente.</translation>
    </message>
    <message>
        <source>This stands after {side}, who has just moved.</source>
        <translation>Esto aparece tras {side}, el bando que acaba de jugar.</translation>
    </message>
    <message>
        <source>A variation replaces the move before it.</source>
        <translation>Una variante sustituye a la jugada anterior.</translation>
    </message>
    <message>
        <source>There is a move too many before it.</source>
        <translation>Antes hay una jugada de más.</translation>
    </message>
    <message>
        <source>This number is out of step. {why}</source>
        <translation>Este número no sigue el orden. {why}</translation>
    </message>
    <message>
        <source>{side} must move first. A move may be missing.</source>
        <translation>La primera jugada debe ser de {side}. Puede que falte una.</translation>
    </message>
    <message>
        <source>Move {number} has no move of {side}.</source>
        <translation>En la jugada {number} falta la de {side}.</translation>
    </message>
    <message>
        <source>There is no game here: no tags and no moves.</source>
        <translation>Aquí no hay ninguna partida: ni etiquetas ni jugadas.</translation>
    </message>
    <message>
        <source>Another game begins here. A file of several games is for Import.</source>
        <translation>Aquí empieza otra partida. Para un archivo con varias, usa Importar.</translation>
    </message>
    <message>
        <source>A move stands among words. Words go in braces, {{like this}}.</source>
        <translation>Hay una jugada entre palabras. El texto va entre llaves, {{así}}.</translation>
    </message>
    <message>
        <source>The position is one of {game}.</source>
        <translation>La posición es de {game}.</translation>
    </message>
    <message>
        <source>Nothing here says which game this is.</source>
        <translation>Nada indica de qué juego se trata.</translation>
    </message>
    <message>
        <source>Another position is drawn outside the tags. Take one of them out.</source>
        <translation>Hay otra posición dibujada fuera de las etiquetas. Quita una de las dos.</translation>
    </message>
    <message>
        <source>This may be the start or only a note. Call the tag &quot;Position&quot;, or drop it.</source>
        <extracomment>Keep &quot;Position&quot; in English.</extracomment>
        <translation>Esto puede ser el inicio o solo una nota. Llama &quot;Position&quot; a la etiqueta, o quítala.</translation>
    </message>
    <message>
        <source>The pieces say that {side} is to move, not {said}.</source>
        <translation>Según las fichas, el turno es de {side}, no de {said}.</translation>
    </message>
    <message>
        <source>The side to move is stated twice: as {said} and as {side}.</source>
        <translation>El turno se indica dos veces: como {said} y como {side}.</translation>
    </message>
    <message>
        <source>This may be the next move, or only a remark. Put it with the moves, or in braces.</source>
        <translation>Esto puede ser la siguiente jugada o solo un comentario. Ponlo con las jugadas o entre llaves.</translation>
    </message>
    <message>
        <source>This looks like a position, which must come before the moves.</source>
        <translation>Esto parece una posición, y debe ir antes de las jugadas.</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; seems to hold a move or a position. It was kept, not played.</source>
        <translation>«{text}» parece contener una jugada o una posición. Se conservó, pero no se jugó.</translation>
    </message>
    <message>
        <source>This row has more cells than headings.</source>
        <translation>Esta fila tiene más celdas que encabezados.</translation>
    </message>
    <message>
        <source>This row has nothing under &quot;{heading}&quot;.</source>
        <translation>Esta fila no tiene nada bajo «{heading}».</translation>
    </message>
    <message>
        <source>These headings are not known, so the columns may be in the order of play or in another. Head them with the sides, such as X and O, or take this line out.</source>
        <translation>No se reconocen estos encabezados, así que las columnas pueden estar en el orden de juego o en otro. Encabézalas con los bandos, como X y O, o quita esta línea.</translation>
    </message>
    <message>
        <source>The format must be a whole number, such as 1.</source>
        <translation>El formato debe ser un número entero, como 1.</translation>
    </message>
    <message>
        <source>This file is from a newer version of the app. Please update.</source>
        <translation>Este archivo es de una versión más reciente de la aplicación. Actualízala.</translation>
    </message>
    <message>
        <source>This tag is given twice, with different values.</source>
        <translation>Esta etiqueta aparece dos veces, con valores distintos.</translation>
    </message>
    <message>
        <source>The tag &quot;{name}&quot; holds a position or moves, which were kept, not played.</source>
        <translation>La etiqueta «{name}» contiene una posición o jugadas, que se conservaron, pero no se jugaron.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not a level, so it is taken as the name of the person who plays {side}.</source>
        <translation>«{name}» no es un nivel, así que se toma como el nombre de quien juega como {side}.</translation>
    </message>
    <message>
        <source>The result is given as &quot;{said}&quot;, but the moves do not finish the game. It may have been cut short.</source>
        <translation>El resultado indicado es «{said}», pero las jugadas no terminan la partida. Puede que esté cortada.</translation>
    </message>
    <message>
        <source>The result is given as &quot;{said}&quot;, but the moves give &quot;{result}&quot;.</source>
        <translation>El resultado indicado es «{said}», pero las jugadas dan «{result}».</translation>
    </message>
    <message>
        <source>What follows the semicolon may be a comment or the next move. Put it in braces, or take the semicolon out.</source>
        <translation>Lo que sigue al punto y coma puede ser un comentario o la siguiente jugada. Ponlo entre llaves o quita el punto y coma.</translation>
    </message>
    <message>
        <source>This tag is cut short, or not like [Name &quot;value&quot;].</source>
        <translation>Esta etiqueta está cortada o no tiene la forma [Name &quot;value&quot;].</translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation>Este comentario no se cierra.</translation>
    </message>
    <message numerus="yes">
        <source>A game cannot be cut to %n moves.</source>
        <translation>
            <numerusform>No se puede recortar una partida a %n jugada.</numerusform>
            <numerusform>No se puede recortar una partida a %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{side} can force a win.</source>
        <translation>Hay una victoria forzada para {side}.</translation>
    </message>
    <message>
        <source>{side} won.</source>
        <extracomment>{side} is the name of a side: X, O, Fox or Geese.</extracomment>
        <translation>Victoria de {side}.</translation>
    </message>
    <message numerus="yes">
        <source>{side} can force a win within %n move.</source>
        <comment>{side} can force a win within %n moves.</comment>
        <translation>
            <numerusform>Hay una victoria forzada para {side} en %n jugada.</numerusform>
            <numerusform>Hay una victoria forzada para {side} en %n jugadas o menos.</numerusform>
        </translation>
    </message>
    <message>
        <source>There was a sure win.</source>
        <translation>Había una victoria segura.</translation>
    </message>
    <message>
        <source>The other side can now force a win.</source>
        <translation>Ahora el otro bando puede forzar la victoria.</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>Look at the marked cell.</source>
        <translation>Mira la casilla marcada.</translation>
    </message>
    <message>
        <source>There is no level &quot;{name}&quot;. The levels are {levels}.</source>
        <translation>No existe el nivel «{name}». Los niveles son {levels}.</translation>
    </message>
    <message>
        <source>There is no side &quot;{name}&quot;. The sides are {sides}.</source>
        <translation>No existe el bando «{name}». Los bandos son {sides}.</translation>
    </message>
    <message>
        <source>The game ended by resignation.</source>
        <translation>La partida terminó por rendición.</translation>
    </message>
    <message>
        <source>The game ended by agreement.</source>
        <translation>La partida terminó de mutuo acuerdo.</translation>
    </message>
    <message>
        <source>The game ended on time.</source>
        <translation>La partida terminó por tiempo.</translation>
    </message>
    <message>
        <source>No file can have this name.</source>
        <translation>Ningún archivo puede tener este nombre.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Esto es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>This is a device or a pipe, not a file.</source>
        <translation>Esto es un dispositivo o una tubería, no un archivo.</translation>
    </message>
    <message>
        <source>This is neither UTF-8 nor Windows-1252. The file has another encoding, such as Shift-JIS, or a stray byte here. Save it as UTF-8.</source>
        <translation>Esto no es UTF-8 ni Windows-1252. El archivo tiene otra codificación, como Shift-JIS, o hay un byte suelto aquí. Guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>The text is not UTF-8, so it was read as Windows-1252. If letters look wrong, the file has another encoding or a stray byte: save it as UTF-8.</source>
        <translation>El texto no es UTF-8, así que se leyó como Windows-1252. Si las letras se ven mal, el archivo tiene otra codificación o un byte suelto: guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>This is over {size} MB, far too large.</source>
        <translation>Ocupa más de {size} MB: es demasiado grande.</translation>
    </message>
    <message>
        <source>This holds a stray control character, U+00{code}. Take it out.</source>
        <translation>Contiene un carácter de control suelto, U+00{code}. Quítalo.</translation>
    </message>
    <message>
        <source>This is UTF-16 or UTF-32, cut short or with no byte-order mark. Save it as UTF-8.</source>
        <translation>Esto es UTF-16 o UTF-32, cortado o sin marca de orden de bytes. Guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>This is binary data, not text.</source>
        <translation>Son datos binarios, no texto.</translation>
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
        <translation>No se pueden guardar las partidas ni los ajustes en {folder}: {reason}. Puedes seguir jugando y guardar las partidas en otro lugar.</translation>
    </message>
    <message>
        <source>{path} is left as it is. {reason}</source>
        <translation>{path} se deja como está. {reason}</translation>
    </message>
    <message>
        <source>A damaged file was set aside as {path}. {reason}</source>
        <translation>Se apartó un archivo dañado como {path}. {reason}</translation>
    </message>
    <message>
        <source>The app has started afresh without it.</source>
        <translation>La aplicación empezó de cero sin él.</translation>
    </message>
    <message>
        <source>It is from a newer version of the app.</source>
        <translation>Es de una versión más reciente de la aplicación.</translation>
    </message>
    <message>
        <source>{address} is not one of this computer&apos;s addresses now. Choose one that is, or use a relay.</source>
        <translation>{address} ya no es una dirección de este equipo. Elige una que lo sea o usa un servidor puente.</translation>
    </message>
    <message>
        <source>Port {port} cannot be used: {reason}.</source>
        <translation>No se puede usar el puerto {port}: {reason}.</translation>
    </message>
    <message>
        <source>That is your own invitation. Send it to your friend.</source>
        <translation>Esa es tu propia invitación. Envíasela a tu amigo.</translation>
    </message>
    <message>
        <source>This game was last open on another computer, {host}.</source>
        <translation>La última vez, esta partida se abrió en otro equipo, {host}.</translation>
    </message>
    <message>
        <source>Its files cannot be locked</source>
        <translation>No se pueden bloquear sus archivos</translation>
    </message>
    <message>
        <source>It holds another game.</source>
        <translation>Contiene otro juego.</translation>
    </message>
    <message>
        <source>The game is back, but what tied it to your friend could not be read.</source>
        <translation>Se recuperó la partida, pero no se pudo leer lo que la vinculaba con tu amigo.</translation>
    </message>
    <message>
        <source>The game&apos;s other line could not be read. {reason}</source>
        <translation>No se pudo leer la otra variante de la partida. {reason}</translation>
    </message>
    <message>
        <source>It is being repaired</source>
        <translation>Se está reparando</translation>
    </message>
    <message>
        <source>My Games cannot be used just now: {reason}. Play on, and it will catch up.</source>
        <translation>Ahora no se puede usar Mis partidas: {reason}. Sigue jugando; se pondrá al día después.</translation>
    </message>
    <message>
        <source>It is damaged, and could not be repaired ({reason})</source>
        <translation>El archivo está dañado y no se pudo reparar ({reason})</translation>
    </message>
    <message>
        <source>Another program is using it</source>
        <translation>Otro programa está usando el archivo</translation>
    </message>
    <message numerus="yes">
        <source>%n game was rescued from it.</source>
        <comment>%n games were rescued from it.</comment>
        <translation>
            <numerusform>Se rescató %n partida.</numerusform>
            <numerusform>Se rescataron %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>It had been emptied, so My Games starts afresh. A backup may have it.</source>
        <translation>El archivo estaba vacío, así que Mis partidas empieza de cero. Quizá esté en una copia de seguridad.</translation>
    </message>
    <message>
        <source>Another window is repairing it</source>
        <translation>Otra ventana está reparando el archivo</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>Jugador 2</translation>
    </message>
    <message>
        <source>A relay&apos;s address looks like relay.example.org:4001.</source>
        <translation>La dirección de un servidor puente tiene esta forma: relay.example.org:4001.</translation>
    </message>
    <message>
        <source>An address looks like 192.168.1.20:47444.</source>
        <translation>Una dirección tiene esta forma: 192.168.1.20:47444.</translation>
    </message>
    <message>
        <source>There are several invitations here. Keep only the newest.</source>
        <translation>Aquí hay varias invitaciones. Deja solo la más reciente.</translation>
    </message>
    <message>
        <source>After “relay” must come 8 letters and digits, and then 16.</source>
        <extracomment>Keep “relay” in English.</extracomment>
        <translation>Después de «relay» deben ir 8 letras y cifras, y luego 16.</translation>
    </message>
    <message>
        <source>The code after the slash must have 16 letters and digits.</source>
        <translation>El código que sigue a la barra debe tener 16 letras y cifras.</translation>
    </message>
    <message>
        <source>An invitation looks like 192.168.1.20:47444/K7QM-2XHD-9TPA-W4RB.</source>
        <translation>Una invitación tiene esta forma: 192.168.1.20:47444/K7QM-2XHD-9TPA-W4RB.</translation>
    </message>
    <message>
        <source>A port is a number from 1 to 65535.</source>
        <translation>Un puerto es un número del 1 al 65535.</translation>
    </message>
    <message>
        <source>The other app was closed.</source>
        <translation>La otra aplicación se cerró.</translation>
    </message>
    <message>
        <source>The other player has left the game.</source>
        <translation>La otra persona abandonó la partida.</translation>
    </message>
    <message>
        <source>The two apps do not agree on whose time has run out.</source>
        <translation>Las dos aplicaciones no coinciden en a quién se le acabó el tiempo.</translation>
    </message>
    <message>
        <source>The connection was lost.</source>
        <translation>Se perdió la conexión.</translation>
    </message>
    <message>
        <source>Nothing answers at the invitation&apos;s address.</source>
        <translation>Nadie responde en la dirección de la invitación.</translation>
    </message>
    <message>
        <source>The relay does not answer.</source>
        <translation>El servidor puente no responde.</translation>
    </message>
    <message>
        <source>The other app is not at the relay.</source>
        <translation>La otra aplicación no está en el servidor puente.</translation>
    </message>
    <message>
        <source>A message was changed on its way, and was not used.</source>
        <translation>Un mensaje se alteró por el camino y no se usó.</translation>
    </message>
    <message>
        <source>The other computer has stopped answering.</source>
        <translation>El otro equipo dejó de responder.</translation>
    </message>
    <message>
        <source>The two apps took too long to greet each other.</source>
        <translation>Las dos aplicaciones tardaron demasiado en establecer contacto.</translation>
    </message>
    <message>
        <source>Too many others are connecting to the host.</source>
        <translation>Hay demasiada gente conectándose al anfitrión.</translation>
    </message>
    <message>
        <source>Someone is already connected to this game.</source>
        <translation>Ya hay alguien conectado a esta partida.</translation>
    </message>
    <message>
        <source>The invitation&apos;s code is mistyped, or from an earlier invitation.</source>
        <translation>El código de la invitación está mal escrito o es de una invitación anterior.</translation>
    </message>
    <message>
        <source>This invitation has been used already. Ask for a new one.</source>
        <translation>Esta invitación ya se usó. Pide una nueva.</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried, so this invitation has stopped working. A new one is needed.</source>
        <translation>Se probaron demasiados códigos incorrectos y la invitación dejó de funcionar. Hace falta una nueva.</translation>
    </message>
    <message>
        <source>The host has another game open, or has made a new invitation.</source>
        <translation>El anfitrión tiene abierta otra partida o creó una invitación nueva.</translation>
    </message>
    <message>
        <source>The two apps are different versions. Update both to the newest.</source>
        <translation>Las dos aplicaciones son de versiones distintas. Actualiza ambas a la más reciente.</translation>
    </message>
    <message>
        <source>The invitation is for another game.</source>
        <translation>La invitación es para otro juego.</translation>
    </message>
    <message>
        <source>A message was too large.</source>
        <translation>Un mensaje era demasiado grande.</translation>
    </message>
    <message>
        <source>Too many messages came at once.</source>
        <translation>Llegaron demasiados mensajes a la vez.</translation>
    </message>
    <message>
        <source>A message could not be understood.</source>
        <translation>No se pudo entender un mensaje.</translation>
    </message>
    <message>
        <source>A move or claim was against the rules, or out of turn.</source>
        <translation>Una jugada o reclamación iba contra las reglas o llegó fuera de turno.</translation>
    </message>
    <message>
        <source>The two computers hold different games.</source>
        <translation>Los dos equipos tienen partidas distintas.</translation>
    </message>
    <message>
        <source>Its folder does not exist</source>
        <translation>Su carpeta no existe</translation>
    </message>
    <message>
        <source>It is not an ordinary file</source>
        <translation>No es un archivo normal</translation>
    </message>
    <message>
        <source>It is read-only</source>
        <translation>Es de solo lectura</translation>
    </message>
    <message numerus="yes">
        <source>%n file that is no part of the backup was passed over: &quot;{name}&quot;.</source>
        <comment>%n files that are no part of the backup were passed over, such as &quot;{name}&quot;.</comment>
        <translation>
            <numerusform>Se omitió %n archivo que no forma parte de la copia de seguridad: «{name}».</numerusform>
            <numerusform>Se omitieron %n archivos que no forman parte de la copia de seguridad, como «{name}».</numerusform>
        </translation>
    </message>
    <message>
        <source>Beside its libraries it holds over {size} MB, too much.</source>
        <translation>Aparte de sus bibliotecas contiene más de {size} MB, y es demasiado.</translation>
    </message>
    <message numerus="yes">
        <source>It holds over %n profiles, too many.</source>
        <translation>
            <numerusform>Contiene más de %n perfil, y son demasiados.</numerusform>
            <numerusform>Contiene más de %n perfiles, y son demasiados.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not a backup made by this app.</source>
        <translation>No es una copia de seguridad de esta aplicación.</translation>
    </message>
    <message>
        <source>It holds several backups. Zip each of them alone.</source>
        <translation>Contiene varias copias de seguridad. Comprime cada una por separado.</translation>
    </message>
    <message>
        <source>Its list of files is damaged.</source>
        <translation>Su lista de archivos está dañada.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is missing from it.</source>
        <translation>Le falta «{name}».</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; in it cannot be used. {reason}</source>
        <translation>Contiene «{name}», que no se puede usar. {reason}</translation>
    </message>
    <message>
        <source>No backup was written to {path}. {reason}</source>
        <translation>No se guardó ninguna copia de seguridad en {path}. {reason}</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>El archivo está dañado.</translation>
    </message>
    <message>
        <source>{path} was left out. {reason}</source>
        <translation>Se omitió {path}. {reason}</translation>
    </message>
    <message>
        <source>That is a place for the app&apos;s own data. Choose another.</source>
        <translation>Ese lugar es para los datos de la aplicación. Elige otro.</translation>
    </message>
    <message>
        <source>{path} is damaged: {reason}. Open its profile in the app, which rescues what it can.</source>
        <translation>{path} está dañado: {reason}. Abre su perfil en la aplicación, que rescatará lo que pueda.</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Jugador {number}</translation>
    </message>
    <message>
        <source>Nothing was restored from {path}. {reason}</source>
        <translation>No se restauró nada desde {path}. {reason}</translation>
    </message>
    <message>
        <source>Restoring into {folder} could not be finished. {reason} Nothing is lost, and restoring again adds the rest.</source>
        <translation>No se pudo terminar de restaurar en {folder}. {reason} No se perdió nada; si restauras de nuevo, se añadirá el resto.</translation>
    </message>
    <message>
        <source>{name} is removed here. Bring it back to see its games.</source>
        <translation>Aquí se quitó el perfil de {name}. Recupéralo para ver sus partidas.</translation>
    </message>
    <message>
        <source>It is damaged: {reason}.</source>
        <translation>El archivo está dañado: {reason}.</translation>
    </message>
    <message>
        <source>It is not a library.</source>
        <translation>No es una biblioteca de partidas.</translation>
    </message>
    <message>
        <source>It is damaged, or was cut short.</source>
        <translation>El archivo está dañado o incompleto.</translation>
    </message>
    <message>
        <source>It defines &quot;{name}&quot; as no library of this app does.</source>
        <translation>Define «{name}» de forma distinta a las bibliotecas de esta aplicación.</translation>
    </message>
    <message>
        <source>a row of {table} has an impossible value</source>
        <translation>una fila de {table} tiene un valor imposible</translation>
    </message>
    <message>
        <source>It holds &quot;{name}&quot; twice.</source>
        <translation>Contiene «{name}» dos veces.</translation>
    </message>
    <message>
        <source>It is not a zip file.</source>
        <translation>No es un archivo zip.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>It holds over {size} MB, too much for a backup.</source>
        <translation>Contiene más de {size} MB, demasiado para una copia de seguridad.</translation>
    </message>
    <message numerus="yes">
        <source>It holds over %n files, too many for a backup.</source>
        <translation>
            <numerusform>Contiene más de %n archivo, demasiado para una copia de seguridad.</numerusform>
            <numerusform>Contiene más de %n archivos, demasiados para una copia de seguridad.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds &quot;{name}&quot;, which leads out of its folder.</source>
        <translation>Contiene «{name}», que apunta fuera de su carpeta.</translation>
    </message>
    <message>
        <source>It holds &quot;{name}&quot;, which is a link or a device.</source>
        <translation>Contiene «{name}», que es un enlace o un dispositivo.</translation>
    </message>
    <message>
        <source>It is encrypted. Unzip it, and zip it again without a password.</source>
        <translation>El archivo está cifrado. Descomprímelo y vuelve a comprimirlo sin contraseña.</translation>
    </message>
    <message>
        <source>It is compressed in an unusual way. Zip it again as an ordinary zip.</source>
        <translation>El archivo usa una compresión poco habitual. Vuelve a comprimirlo como un zip normal.</translation>
    </message>
    <message>
        <source>It is from a newer version of the app</source>
        <translation>Es de una versión más reciente de la aplicación</translation>
    </message>
    <message>
        <source>It has been cut to nothing</source>
        <translation>El archivo se quedó vacío</translation>
    </message>
    <message>
        <source>This game was changed elsewhere too, so My Games now has both.</source>
        <translation>Esta partida también se modificó en otro lugar, así que ahora hay dos versiones en Mis partidas.</translation>
    </message>
    <message>
        <source>This game got notes elsewhere too, and now has them all.</source>
        <translation>Esta partida también recibió notas en otro lugar, y ahora las tiene todas.</translation>
    </message>
    <message>
        <source>The only profile cannot be removed.</source>
        <translation>No se puede quitar el único perfil.</translation>
    </message>
    <message>
        <source>The profile cannot be kept in {folder}: {reason}.</source>
        <translation>No se puede guardar el perfil en {folder}: {reason}.</translation>
    </message>
    <message>
        <source>The folder of this profile, {folder}, is gone.</source>
        <translation>La carpeta de este perfil, {folder}, ya no existe.</translation>
    </message>
    <message>
        <source>A profile needs a name.</source>
        <translation>El perfil necesita un nombre.</translation>
    </message>
    <message numerus="yes">
        <source>A name can have at most %n characters.</source>
        <translation>
            <numerusform>Un nombre puede tener %n carácter como máximo.</numerusform>
            <numerusform>Un nombre puede tener %n caracteres como máximo.</numerusform>
        </translation>
    </message>
    <message>
        <source>A removed profile is called {name}. Bring it back, or choose another name.</source>
        <translation>Ya se quitó un perfil llamado {name}. Recupéralo o elige otro nombre.</translation>
    </message>
    <message>
        <source>There is already a profile called {name}.</source>
        <translation>Ya hay un perfil llamado {name}.</translation>
    </message>
    <message>
        <source>winning cell</source>
        <translation>casilla ganadora</translation>
    </message>
    <message>
        <source>fork</source>
        <translation>ataque doble</translation>
    </message>
    <message>
        <source>threat</source>
        <translation>amenaza</translation>
    </message>
    <message>
        <source>pair</source>
        <translation>pareja</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>hueco</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>seleccionada</translation>
    </message>
    <message>
        <source>legal move</source>
        <translation>jugada permitida</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>pista</translation>
    </message>
    <message>
        <source>in the hint&apos;s region</source>
        <translation>en la zona de la pista</translation>
    </message>
    <message>
        <source>must be blocked</source>
        <translation>hay que bloquearla</translation>
    </message>
    <message>
        <source>{threat} for {side}</source>
        <extracomment>Read aloud. {threat} is such as &quot;fork&quot; or &quot;gap&quot;.</extracomment>
        <translation>{threat} para {side}</translation>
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
        <translation>jugada sugerida</translation>
    </message>
    <message>
        <source>The move that the coach suggests or, in a review, would have played.</source>
        <translation>La jugada que sugiere el entrenador o, en una revisión, la que habría hecho.</translation>
    </message>
    <message>
        <source>look here</source>
        <translation>mira aquí</translation>
    </message>
    <message>
        <source>A hint&apos;s move is among these cells.</source>
        <translation>La jugada de la pista está entre estas casillas.</translation>
    </message>
    <message>
        <source>order of play</source>
        <translation>orden de juego</translation>
    </message>
    <message>
        <source>Faint pieces show moves that could follow, numbered in order.</source>
        <translation>Las fichas tenues muestran las jugadas que podrían seguir, numeradas en orden.</translation>
    </message>
    <message>
        <source>Key to the marks</source>
        <translation>Leyenda de las marcas</translation>
    </message>
    <message>
        <source>What the coach says</source>
        <translation>Lo que dice el entrenador</translation>
    </message>
    <message>
        <source>Who is ahead</source>
        <translation>Quién lleva ventaja</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>noun</comment>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>You</source>
        <comment>column: your results</comment>
        <translation>Tú</translation>
    </message>
    <message>
        <source>×6 means six moves that a symmetry of the board makes the same.</source>
        <translation>×6 indica seis jugadas que son iguales por la simetría del tablero.</translation>
    </message>
    <message>
        <source>A solid label is proved. A dashed one is an estimate of the chances.</source>
        <translation>Con borde continuo, está demostrado. Con borde discontinuo, es una estimación de las posibilidades.</translation>
    </message>
    <message>
        <source>Your games against the computer that had this move.</source>
        <translation>Tus partidas contra la máquina en las que se hizo esta jugada.</translation>
    </message>
    <message>
        <source>For {side}</source>
        <extracomment>Heads a column: what each move does for that side.</extracomment>
        <translation>Para {side}</translation>
    </message>
    <message>
        <source>won {won} of {games}</source>
        <translation>ganaste {won} de {games}</translation>
    </message>
    <message numerus="yes">
        <source>%n other move is the same by symmetry.</source>
        <comment>%n other moves are the same by symmetry.</comment>
        <translation>
            <numerusform>Hay %n jugada más que es igual por simetría.</numerusform>
            <numerusform>Hay otras %n jugadas iguales por simetría.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games are still being read.</source>
        <translation>Aún se están leyendo tus partidas.</translation>
    </message>
    <message>
        <source>Your games: {won} won, {drawn} drawn, {lost} lost.</source>
        <extracomment>The fields are numbers. Write &quot;won: {won}&quot; if the word would have to agree.</extracomment>
        <translation>Tus partidas: ganaste {won}, empataste {drawn} y perdiste {lost}.</translation>
    </message>
    <message>
        <source>Moves to try</source>
        <translation>Jugadas para probar</translation>
    </message>
    <message>
        <source>Press Hint again for more.</source>
        <translation>Pulsa Pista otra vez para saber más.</translation>
    </message>
    <message>
        <source>Hide the hint</source>
        <translation>Ocultar la pista</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Buscando una pista…</translation>
    </message>
    <message>
        <source>Hint: {nudge}</source>
        <translation>Pista: {nudge}</translation>
    </message>
    <message>
        <source>Hint: {region} {nudge}</source>
        <translation>Pista: {region} {nudge}</translation>
    </message>
    <message>
        <source>Hint: ★ {move}. {reason}</source>
        <translation>Pista: ★ {move}. {reason}</translation>
    </message>
    <message>
        <source>Lesson: {title}</source>
        <translation>Lección: {title}</translation>
    </message>
    <message>
        <source>Graph of who was winning</source>
        <translation>Gráfico de quién iba ganando</translation>
    </message>
    <message>
        <source>A bar points to the side that is ahead. The nearer its win, the taller.</source>
        <translation>Cada barra apunta al bando con ventaja. Cuanto más cerca está su victoria, más alta es.</translation>
    </message>
    <message>
        <source>Who was ahead. Pale is a guess.</source>
        <translation>Ventaja. Lo tenue es estimado.</translation>
    </message>
    <message>
        <source>Who was ahead</source>
        <translation>Quién iba ganando</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar aviso</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <comment>the computer&apos;s strength</comment>
        <translation>&amp;Nivel</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <comment>noun: a menu</comment>
        <translation>&amp;Entrenador</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <comment>noun: a menu</comment>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Play a &amp;Friend</source>
        <translation>Jugar con un &amp;amigo</translation>
    </message>
    <message>
        <source>Save this game to a file?</source>
        <translation>¿Guardar esta partida en un archivo?</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>&amp;No guardar</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>La mejor jugada</translation>
    </message>
    <message>
        <source>It wins, but slowly</source>
        <translation>Gana, pero despacio</translation>
    </message>
    <message>
        <source>It loses sooner</source>
        <translation>Pierde antes</translation>
    </message>
    <message>
        <source>Missed win</source>
        <translation>Victoria perdida</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Error grave</translation>
    </message>
    <message>
        <source>The coach cannot tell</source>
        <translation>El entrenador no lo sabe</translation>
    </message>
    <message>
        <source>Probably fine</source>
        <translation>Parece buena</translation>
    </message>
    <message>
        <source>Probably a mistake</source>
        <translation>Probable error</translation>
    </message>
    <message>
        <source>Probably a blunder</source>
        <translation>Probable error grave</translation>
    </message>
    <message>
        <source>missed win</source>
        <translation>victoria perdida</translation>
    </message>
    <message>
        <source>mistake</source>
        <translation>error</translation>
    </message>
    <message>
        <source>blunder</source>
        <translation>error grave</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Buena jugada</translation>
    </message>
    <message>
        <source>Poor move</source>
        <translation>Mala jugada</translation>
    </message>
    <message>
        <source>Brilliant move</source>
        <translation>Jugada brillante</translation>
    </message>
    <message>
        <source>Very poor move</source>
        <translation>Muy mala jugada</translation>
    </message>
    <message>
        <source>Interesting move</source>
        <translation>Jugada interesante</translation>
    </message>
    <message>
        <source>Doubtful move</source>
        <translation>Jugada dudosa</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Una persona</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Level {number}</source>
        <translation>Nivel {number}</translation>
    </message>
    <message>
        <source>{level} · {title}</source>
        <translation>{level} · {title}</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>Amigo</translation>
    </message>
    <message>
        <source>about {rating}</source>
        <translation>aprox. {rating}</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a QDate format</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Waiting for {name}…</source>
        <translation>Esperando a {name}…</translation>
    </message>
    <message>
        <source>Waiting for your friend…</source>
        <translation>Esperando a tu amigo…</translation>
    </message>
    <message>
        <source>Leave the game with {name}?</source>
        <translation>¿Abandonar la partida con {name}?</translation>
    </message>
    <message>
        <source>Leave the game with your friend?</source>
        <translation>¿Abandonar la partida con tu amigo?</translation>
    </message>
    <message>
        <source>You are not connected now. To tell them, this app goes on trying to meet theirs in the same place, for up to a week.</source>
        <translation>Ahora no hay conexión. Para avisarle, esta aplicación seguirá buscando la suya en el mismo lugar, durante una semana como máximo.</translation>
    </message>
    <message>
        <source>If it should have your friend&apos;s move, paste just that. {form}</source>
        <translation>Si debería traer la jugada de tu amigo, pega solo la jugada. {form}</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>El inicio</translation>
    </message>
    <message>
        <source>{number}. {side} {move}</source>
        <translation>{number}. {side} {move}</translation>
    </message>
    <message>
        <source>Missed danger</source>
        <translation>Peligro no visto</translation>
    </message>
    <message>
        <source>Already lost</source>
        <translation>Ya estaba perdida</translation>
    </message>
    <message>
        <source>No mistake to see</source>
        <translation>Sin error visible</translation>
    </message>
    <message>
        <source>Probably lost already</source>
        <translation>Probablemente ya perdida</translation>
    </message>
    <message>
        <source>{name} resigned.</source>
        <translation>{name} se rindió.</translation>
    </message>
    <message>
        <source>{name} ran out of time.</source>
        <translation>{name} se quedó sin tiempo.</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Nombre (opcional)</translation>
    </message>
    <message>
        <source>No hints</source>
        <translation>Sin pistas</translation>
    </message>
    <message>
        <source>Hints for your friend</source>
        <translation>Pistas para tu amigo</translation>
    </message>
    <message>
        <source>Hints for you</source>
        <translation>Pistas para ti</translation>
    </message>
    <message>
        <source>Hints for both of you</source>
        <translation>Pistas para los dos</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Tu &amp;nombre</translation>
    </message>
    <message>
        <source>You &amp;play</source>
        <translation>Tu &amp;bando</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <comment>the position before any move</comment>
        <translation>Ini&amp;cio</translation>
    </message>
    <message>
        <source>&amp;Clock</source>
        <translation>&amp;Reloj</translation>
    </message>
    <message>
        <source>C&amp;oach</source>
        <translation>&amp;Entrenador</translation>
    </message>
    <message>
        <source>&amp;Meet</source>
        <comment>label: where to connect</comment>
        <translation>Cone&amp;xión</translation>
    </message>
    <message>
        <source>Play a friend at another computer</source>
        <translation>Juega con un amigo a distancia</translation>
    </message>
    <message>
        <source>Invite a Friend</source>
        <translation>Invitar a un amigo</translation>
    </message>
    <message>
        <source>&amp;Invite</source>
        <translation>&amp;Invitar</translation>
    </message>
    <message>
        <source>You are invited to play {game}.</source>
        <translation>Te invitan a jugar a {game}.</translation>
    </message>
    <message>
        <source>{name} invites you to play {game}.</source>
        <translation>{name} te invita a jugar a {game}.</translation>
    </message>
    <message>
        <source>To join, copy this whole message and paste it into the newest {game} app.</source>
        <translation>Para unirte, copia todo este mensaje y pégalo en la versión más reciente de {game}.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>C&amp;opiar</translation>
    </message>
    <message>
        <source>C&amp;hange</source>
        <translation>Ca&amp;mbiar</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Invitación</translation>
    </message>
    <message>
        <source>Send this to your friend</source>
        <translation>Envíale esto a tu amigo</translation>
    </message>
    <message>
        <source>It lets in the first person who uses it, and nobody after.</source>
        <translation>Solo deja entrar a la primera persona que la use.</translation>
    </message>
    <message>
        <source>It now works only on the computer that your friend joined from.</source>
        <translation>Ahora solo funciona en el equipo desde el que se unió tu amigo.</translation>
    </message>
    <message>
        <source>It now works only on the computer that {name} joined from.</source>
        <translation>Ahora solo funciona en el equipo desde el que se unió {name}.</translation>
    </message>
    <message>
        <source>Copied. Send it in any chat or mail, and keep this game open.</source>
        <translation>Copiada. Envíala por chat o correo y deja abierta esta partida.</translation>
    </message>
    <message>
        <source>Send the invitation as it is now. The game goes on where it was.</source>
        <translation>Envía la invitación tal como está ahora. La partida seguirá donde quedó.</translation>
    </message>
    <message>
        <source>Your friend must have the game open, be on the same Wi-Fi or network as you, and let the app through their firewall. From another home, they can invite you through a relay.</source>
        <translation>Tu amigo debe tener la partida abierta, estar en tu misma red o wifi y permitir la aplicación en su firewall. Desde otra casa, puede invitarte mediante un servidor puente.</translation>
    </message>
    <message>
        <source>Check that you are online, and ask your friend if the relay is on.</source>
        <translation>Comprueba que tienes internet y pregúntale a tu amigo si el servidor puente está activo.</translation>
    </message>
    <message>
        <source>Ask your friend to open the game, or to send the invitation again.</source>
        <translation>Pídele a tu amigo que abra la partida o que vuelva a enviar la invitación.</translation>
    </message>
    <message>
        <source>Paste the invitation here</source>
        <translation>Pega aquí la invitación</translation>
    </message>
    <message>
        <source>Join a Friend</source>
        <translation>Unirse a un amigo</translation>
    </message>
    <message>
        <source>Join a friend&apos;s game</source>
        <translation>Únete a la partida de un amigo</translation>
    </message>
    <message>
        <source>The game is encrypted. Only your two computers can read it.</source>
        <translation>La partida va cifrada. Solo pueden leerla tu aplicación y la suya.</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>&amp;Unirse</translation>
    </message>
    <message>
        <source>{reason} Still trying…</source>
        <translation>{reason} Reintentando…</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Where to meet</source>
        <translation>Dónde conectarse</translation>
    </message>
    <message>
        <source>On this network</source>
        <translation>En esta red</translation>
    </message>
    <message>
        <source>Through a relay</source>
        <translation>Por un servidor puente</translation>
    </message>
    <message>
        <source>This computer&apos;s address</source>
        <translation>Dirección de este equipo</translation>
    </message>
    <message>
        <source>The relay&apos;s address</source>
        <translation>Dirección del servidor puente</translation>
    </message>
    <message>
        <source>For a friend on the same Wi-Fi or network. If your firewall asks, let this app through. The game is encrypted.</source>
        <translation>Para un amigo en tu misma red o wifi. Si tu firewall pregunta, permite esta aplicación. La partida va cifrada.</translation>
    </message>
    <message>
        <source>For a friend anywhere. A relay passes the game on and cannot read it. None is built in: the manual says how to run one.</source>
        <translation>Para un amigo en cualquier lugar. El servidor puente transmite la partida sin poder leerla. No se incluye ninguno: el manual explica cómo instalarlo.</translation>
    </message>
    <message>
        <source>Picture: {title}</source>
        <translation>Imagen: {title}</translation>
    </message>
    <message>
        <source>Rules of {game}</source>
        <translation>Reglas de {game}</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>on the keyboard</comment>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Perfect play, and a coach that explains it. No win is claimed without a proof.</source>
        <translation>Juego perfecto y un entrenador que lo explica. Nunca se anuncia una victoria sin demostrarla.</translation>
    </message>
    <message>
        <source>Built with Python, NumPy and Qt {version}. Qt and PySide6 are used under the GNU LGPL, version 3.</source>
        <translation>Hecho con Python, NumPy y Qt {version}. Qt y PySide6 se usan bajo la licencia GNU LGPL, versión 3.</translation>
    </message>
    <message>
        <source>About {game}</source>
        <translation>Acerca de {game}</translation>
    </message>
    <message>
        <source>Mark</source>
        <comment>a sign on the board</comment>
        <translation>Marca</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
    <message>
        <source>Key to the Marks</source>
        <translation>Leyenda de las marcas</translation>
    </message>
    <message>
        <source>This move is proved to win, in that many of your moves at most. A small cell has only a green tick.</source>
        <translation>Está demostrado que esta jugada gana, como máximo en ese número de jugadas tuyas. En una casilla pequeña solo aparece una marca verde.</translation>
    </message>
    <message>
        <source>This move is proved to lose, in that many of your opponent&apos;s moves at most.</source>
        <translation>Está demostrado que esta jugada pierde, como máximo en ese número de jugadas de tu rival.</translation>
    </message>
    <message>
        <source>This move is proved to draw, if both sides play their best.</source>
        <translation>Está demostrado que esta jugada empata si ambos bandos juegan a la perfección.</translation>
    </message>
    <message>
        <source>A number in a dashed frame is the coach&apos;s guess at your chances after this move. It is no proof.</source>
        <translation>Un número con borde discontinuo es lo que el entrenador estima de tus posibilidades tras esta jugada. No es una demostración.</translation>
    </message>
    <message>
        <source>Games ({patterns})</source>
        <translation>Partidas ({patterns})</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>“{name}” already exists.</source>
        <translation>«{name}» ya existe.</translation>
    </message>
    <message>
        <source>Do you want to replace it?</source>
        <translation>¿Quieres reemplazarlo?</translation>
    </message>
    <message>
        <source>Puzzle sets</source>
        <translation>Colecciones de retos</translation>
    </message>
    <message>
        <source>Save to a File…</source>
        <translation>Guardar en archivo…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>The set has this position already, with the note “{note}”.</source>
        <translation>La colección ya tiene esta posición, con la nota «{note}».</translation>
    </message>
    <message>
        <source>Do you want to replace the note?</source>
        <translation>¿Quieres reemplazar la nota?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>The puzzle is saved in “{name}”.</source>
        <translation>El reto se guardó en «{name}».</translation>
    </message>
    <message>
        <source>Show the set</source>
        <translation>Ver la colección</translation>
    </message>
    <message>
        <source>Save the Set</source>
        <translation>Guardar la colección</translation>
    </message>
    <message>
        <source>Puzzle set</source>
        <translation>Colección de retos</translation>
    </message>
    <message>
        <source>Saved as {name}. Open it on another computer to play it.</source>
        <translation>Se guardó como {name}. Ábrela en otro equipo para jugarla.</translation>
    </message>
    <message>
        <source>Print a &amp;Worksheet…</source>
        <translation>&amp;Imprimir hoja de ejercicios…</translation>
    </message>
    <message>
        <source>Re&amp;name the Set…</source>
        <translation>Cambiar el &amp;nombre…</translation>
    </message>
    <message>
        <source>Remove a &amp;Puzzle…</source>
        <translation>Eliminar un &amp;reto…</translation>
    </message>
    <message>
        <source>Remove the &amp;Set…</source>
        <translation>Eliminar la &amp;colección…</translation>
    </message>
    <message numerus="yes">
        <source>Remove “{name}” and its %n puzzle?</source>
        <comment>Remove “{name}” and its %n puzzles?</comment>
        <translation>
            <numerusform>¿Eliminar «{name}» y su único reto?</numerusform>
            <numerusform>¿Eliminar «{name}» y sus %n retos?</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone. A file that the set was saved to stays as it is.</source>
        <translation>No se puede deshacer. Si guardaste la colección en un archivo, este no cambia.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Nothing was removed.</source>
        <translation>No se eliminó nada.</translation>
    </message>
    <message>
        <source>{player} ({side})</source>
        <translation>{player} ({side})</translation>
    </message>
    <message>
        <source>Drawn</source>
        <comment>one game</comment>
        <translation>Empatada</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <comment>one game</comment>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>one game</comment>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>one game</comment>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>{side} won</source>
        <translation>Victoria de {side}</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>Sin fecha</translation>
    </message>
    <message numerus="yes">
        <source>{date} · %n move</source>
        <comment>{date} · %n moves</comment>
        <translation>
            <numerusform>{date} · %n jugada</numerusform>
            <numerusform>{date} · %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>As {side}</source>
        <translation>Como {side}</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>filter: which games</comment>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>filter: which games</comment>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>Drawn</source>
        <comment>filter: which games</comment>
        <translation>Empatadas</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <comment>filter: which games</comment>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Search names, comments, moves</source>
        <translation>Buscar nombre, comentario o jugada</translation>
    </message>
    <message>
        <source>Search</source>
        <comment>noun</comment>
        <translation>Búsqueda</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Any opponent</source>
        <translation>Cualquier rival</translation>
    </message>
    <message>
        <source>Side</source>
        <comment>X or O, fox or geese</comment>
        <translation>Bando</translation>
    </message>
    <message>
        <source>Any side</source>
        <translation>Cualquier bando</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Cualquier resultado</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importar…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>Export &amp;All…</source>
        <translation>Exportar &amp;todo…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>E&amp;liminar</translation>
    </message>
    <message>
        <source>&amp;Undo Delete</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <comment>verb</comment>
        <translation>A&amp;brir</translation>
    </message>
    <message>
        <source>My Games cannot be read just now. {reason}</source>
        <translation>Ahora no se puede leer Mis partidas. {reason}</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <translation>Ninguna partida coincide.</translation>
    </message>
    <message>
        <source>Every game that you play is kept here.</source>
        <translation>Aquí se guardan todas las partidas que juegas.</translation>
    </message>
    <message>
        <source>Rating as {side}: {rating}</source>
        <translation>Puntuación como {side}: {rating}</translation>
    </message>
    <message>
        <source>{first} v {second}</source>
        <extracomment>Two players, one against the other.</extracomment>
        <translation>{first} contra {second}</translation>
    </message>
    <message>
        <source>{name}[*] — {game}</source>
        <extracomment>The window&apos;s title. Keep [*], where Qt marks unsaved changes.</extracomment>
        <translation>{name}[*] — {game}</translation>
    </message>
    <message>
        <source>Write a comment</source>
        <translation>Escribe un comentario</translation>
    </message>
    <message>
        <source>Comment on the start</source>
        <translation>Comentario al inicio</translation>
    </message>
    <message>
        <source>Comment on {move}</source>
        <translation>Comentario a {move}</translation>
    </message>
    <message>
        <source>{fault}?</source>
        <extracomment>{fault} is such as &quot;mistake&quot;. The question mark says that it is only a guess.</extracomment>
        <translation>¿{fault}?</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>The moves will be listed here.</source>
        <translation>Aquí aparecerán las jugadas.</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the position before any move</comment>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>taken back</source>
        <translation>deshecha</translation>
    </message>
    <message>
        <source>variation, level {depth}</source>
        <translation>variante, nivel {depth}</translation>
    </message>
    <message>
        <source>Review: {grade}</source>
        <translation>Revisión: {grade}</translation>
    </message>
    <message>
        <source>Review, estimated: {grade}</source>
        <translation>Revisión, estimación: {grade}</translation>
    </message>
    <message>
        <source>Name for {side}</source>
        <translation>Nombre para {side}</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;Aceptar</translation>
    </message>
    <message>
        <source>{side} (moves first)</source>
        <translation>{side} (primer turno)</translation>
    </message>
    <message>
        <source>&amp;Your name</source>
        <translation>&amp;Tu nombre</translation>
    </message>
    <message>
        <source>&amp;Friend&apos;s name</source>
        <translation>&amp;Nombre de tu amigo</translation>
    </message>
    <message>
        <source>Play by message</source>
        <translation>Jugar por mensaje</translation>
    </message>
    <message>
        <source>You send each move in a chat or a mail, and paste the answer.</source>
        <translation>Envías cada jugada por chat o correo y pegas la respuesta.</translation>
    </message>
    <message>
        <source>By Message</source>
        <translation>Por mensaje</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sin reloj</translation>
    </message>
    <message>
        <source>{minutes} min each, plus {seconds} s a move</source>
        <translation>{minutes} min por bando, más {seconds} s por jugada</translation>
    </message>
    <message>
        <source>First move</source>
        <translation>Primera jugada</translation>
    </message>
    <message>
        <source>First move: {side}</source>
        <translation>Primera jugada: {side}</translation>
    </message>
    <message>
        <source>The first move goes to {side}.</source>
        <translation>La primera jugada es de {side}.</translation>
    </message>
    <message>
        <source>S&amp;wap sides</source>
        <translation>Cambiar &amp;bandos</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>Follows your results. This time: {level}.</source>
        <translation>Se adapta a tus resultados. Esta vez: {level}.</translation>
    </message>
    <message>
        <source>Player for {side}</source>
        <translation>Quién juega como {side}</translation>
    </message>
    <message>
        <source>Computer: automatic level</source>
        <translation>Máquina: nivel automático</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>Máquina: {level}</translation>
    </message>
    <message>
        <source>Change who plays</source>
        <translation>Cambiar quién juega</translation>
    </message>
    <message>
        <source>score {points}</source>
        <translation>puntos: {points}</translation>
    </message>
    <message>
        <source>to move</source>
        <comment>it is this player&apos;s turn</comment>
        <translation>le toca</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Máquina</translation>
    </message>
    <message>
        <source>Computer · {rating}</source>
        <translation>Máquina · {rating}</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>Con pistas</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>En línea</translation>
    </message>
    <message>
        <source>Plays {side}</source>
        <translation>Como {side}</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>No puntúa</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>Sin puntuación</translation>
    </message>
    <message>
        <source>Rating {rating}</source>
        <translation>Puntuación: {rating}</translation>
    </message>
    <message>
        <source>Clock of {side}: {time}</source>
        <translation>Reloj de {side}: {time}</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Oso</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Conejo</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pingüino</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>León</translation>
    </message>
    <message>
        <source>Each profile has its own games, ratings, lessons and puzzles.</source>
        <translation>Cada perfil tiene sus propias partidas, puntuaciones, lecciones y retos.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>One file holds every profile&apos;s games, ratings, lessons and puzzles. Restoring it adds to what is here, and overwrites nothing.</source>
        <translation>Un solo archivo guarda las partidas, puntuaciones, lecciones y retos de todos los perfiles. Al restaurarlo se añade a lo que hay, sin sobrescribir nada.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Te&amp;xt size</source>
        <translation>Tamaño del te&amp;xto</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Sounds</source>
        <translation>&amp;Sonidos</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>A&amp;nimaciones</translation>
    </message>
    <message>
        <source>Say when the computer is sure to &amp;win</source>
        <translation>Avisar si la máquina tiene la &amp;victoria segura</translation>
    </message>
    <message>
        <source>The language changes the next time you start the app.</source>
        <translation>El idioma cambiará la próxima vez que abras la aplicación.</translation>
    </message>
    <message>
        <source>This language is model-translated (by AI). To correct it, edit {file} in the app&apos;s source.</source>
        <translation>Esta traducción la hizo un modelo de IA. Para corregirla, edita {file} en el código fuente de la aplicación.</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>Crear co&amp;pia…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Restaurar…</translation>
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
        <translation>Página &amp;web</translation>
    </message>
    <message>
        <source>P&amp;icture</source>
        <translation>I&amp;magen</translation>
    </message>
    <message>
        <source>P&amp;aper</source>
        <translation>&amp;Papel</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Texto</translation>
    </message>
    <message>
        <source>One file that steps through the game in any browser, even on a phone.</source>
        <translation>Un archivo para recorrer la partida en cualquier navegador, incluso en un teléfono.</translation>
    </message>
    <message>
        <source>The position on show, for a chat or a slide.</source>
        <translation>La posición que se ve, para un chat o una diapositiva.</translation>
    </message>
    <message>
        <source>Print it, or save it as a PDF. A worksheet&apos;s answers are on its last page.</source>
        <translation>Imprime o guarda como PDF. Las respuestas de los ejercicios van en la última página.</translation>
    </message>
    <message>
        <source>Anyone with this app can paste it in.</source>
        <translation>Cualquiera que tenga esta aplicación puede pegarlo en ella.</translation>
    </message>
    <message>
        <source>The coach&apos;s sentences come once the game is over or reviewed.</source>
        <translation>Las frases del entrenador aparecen al terminar o revisar la partida.</translation>
    </message>
    <message>
        <source>Coach&apos;s s&amp;entences</source>
        <translation>&amp;Frases del entrenador</translation>
    </message>
    <message>
        <source>&amp;Number the moves</source>
        <translation>&amp;Numerar las jugadas</translation>
    </message>
    <message>
        <source>Coach&apos;s &amp;marks</source>
        <translation>Marcas del &amp;entrenador</translation>
    </message>
    <message>
        <source>&amp;Only the position</source>
        <translation>&amp;Solo la posición</translation>
    </message>
    <message>
        <source>&amp;Grades and clock times</source>
        <translation>&amp;Valoraciones y tiempos</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Qué imprimir</translation>
    </message>
    <message>
        <source>Which puzzles</source>
        <translation>Qué retos</translation>
    </message>
    <message>
        <source>Size of paper</source>
        <translation>Tamaño del papel</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>Puzzles: {title}</source>
        <translation>Retos: {title}</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Esta partida</translation>
    </message>
    <message>
        <source>Puzzles {first} to {last}</source>
        <translation>Retos del {first} al {last}</translation>
    </message>
    <message>
        <source>{title}, part {number}</source>
        <translation>{title}, parte {number}</translation>
    </message>
    <message numerus="yes">
        <source>A web page can hold %n move, and this game&apos;s variations have more.</source>
        <comment>A web page can hold %n moves, and this game&apos;s variations have more.</comment>
        <translation>
            <numerusform>En una página web cabe %n jugada, y las variantes de esta partida tienen más.</numerusform>
            <numerusform>En una página web caben %n jugadas, y las variantes de esta partida tienen más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>Page {number} of {count}</source>
        <translation>Página {number} de {count}</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Página siguiente</translation>
    </message>
    <message>
        <source>The moves to find are bold. The others are the replies. Another way may work too.</source>
        <translation>Las jugadas que hay que encontrar van en negrita. Las demás son las del rival. Puede haber otras soluciones.</translation>
    </message>
    <message>
        <source>Answers: {title}</source>
        <translation>Respuestas: {title}</translation>
    </message>
    <message>
        <source>No solution could be proved.</source>
        <translation>No se pudo demostrar ninguna solución.</translation>
    </message>
    <message>
        <source>Also right as the first move: {moves}</source>
        <translation>También vale como primera jugada: {moves}</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Panel lateral</translation>
    </message>
    <message>
        <source>Change who is playing</source>
        <translation>Cambiar de perfil</translation>
    </message>
    <message>
        <source>Profile: {name}</source>
        <translation>Perfil: {name}</translation>
    </message>
    <message>
        <source>Graph of your rating. Left and Right go through the results.</source>
        <translation>Gráfico de tu puntuación. Las flechas izquierda y derecha recorren los resultados.</translation>
    </message>
    <message>
        <source>Help means the coach, undo, a change of level, or a game from a file or set-up.</source>
        <translation>Cuenta como ayuda usar el entrenador, deshacer, cambiar de nivel o empezar desde un archivo o una posición creada.</translation>
    </message>
    <message>
        <source>Finish a game against the computer, with no help, and your graph begins.</source>
        <translation>Termina una partida contra la máquina, sin ayuda, y empezará tu gráfico.</translation>
    </message>
    <message>
        <source>Try a puzzle, and your graph begins.</source>
        <translation>Prueba un reto y empezará tu gráfico.</translation>
    </message>
    <message>
        <source>Each point is a puzzle, at its first try.</source>
        <translation>Cada punto es un reto, en su primer intento.</translation>
    </message>
    <message>
        <source>Each point is a game with no help: click to open it.</source>
        <translation>Cada punto es una partida sin ayuda: haz clic para abrirla.</translation>
    </message>
    <message>
        <source>Solved</source>
        <comment>a puzzle</comment>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Missed</source>
        <comment>a puzzle</comment>
        <translation>Fallado</translation>
    </message>
    <message>
        <source>Won against {level}</source>
        <translation>Victoria contra {level}</translation>
    </message>
    <message>
        <source>Lost to {level}</source>
        <translation>Derrota contra {level}</translation>
    </message>
    <message>
        <source>Drew with {level}</source>
        <translation>Empate con {level}</translation>
    </message>
    <message>
        <source>{day} · {what} · {rating}</source>
        <extracomment>{what} is such as &quot;Won against Level 3&quot;.</extracomment>
        <translation>{day} · {what} · {rating}</translation>
    </message>
    <message>
        <source>Against</source>
        <comment>column: the opponent</comment>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Won–drawn–lost</source>
        <translation>Gan.–emp.–perd.</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Play tic-tac-toe on a 4×4×4 cube</source>
        <extracomment>For a desktop&apos;s menu. It has no full stop.</extracomment>
        <translation>Juega al tres en raya en un cubo de 4×4×4</translation>
    </message>
    <message>
        <source>Make four in a line on a cube that is easy to read, against a friend, or a computer that matches your level, up to play from a proof. A coach gives hints, reviews your games and sets puzzles.</source>
        <translation>Haz cuatro en línea en un cubo fácil de entender, contra un amigo o contra una máquina que se adapta a tu nivel, hasta jugar con victoria demostrada. Un entrenador te da pistas, revisa tus partidas y te propone retos.</translation>
    </message>
    <message>
        <source>&amp;Flat View</source>
        <translation>&amp;Vista plana</translation>
    </message>
    <message>
        <source>&amp;3D View</source>
        <translation>Vista &amp;3D</translation>
    </message>
    <message>
        <source>X to move</source>
        <translation>Turno de X</translation>
    </message>
    <message>
        <source>O to move</source>
        <translation>Turno de O</translation>
    </message>
    <message>
        <source>X wins</source>
        <translation>Gana X</translation>
    </message>
    <message>
        <source>O wins</source>
        <translation>Gana O</translation>
    </message>
    <message>
        <source>Four in a straight line wins. Click a cell. Drag the cube to turn it.</source>
        <translation>Gana con cuatro en línea. Elige una casilla. Arrastra el cubo para girarlo.</translation>
    </message>
    <message>
        <source>No threats: nobody can win or fork with one move.</source>
        <translation>Sin amenazas: nadie gana ni hace un ataque doble en una jugada.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>the arrow keys</comment>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move the cursor in a plane</source>
        <translation>Mover el cursor en un plano</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Re Pág, Av Pág</translation>
    </message>
    <message>
        <source>Move the cursor between planes</source>
        <translation>Mover el cursor entre planos</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>Intro, Espacio</translation>
    </message>
    <message>
        <source>Play at the cursor</source>
        <translation>Jugar donde está el cursor</translation>
    </message>
    <message>
        <source>234 Enter</source>
        <translation>234 Intro</translation>
    </message>
    <message>
        <source>Play plane 2, row 3, column 4</source>
        <translation>Jugar en el plano 2, fila 3, columna 4</translation>
    </message>
    <message>
        <source>Shift+Arrows</source>
        <translation>Mayús+Flechas</translation>
    </message>
    <message>
        <source>Turn the 3D view</source>
        <translation>Girar la vista 3D</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Las reglas</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>Drill: spot the line</source>
        <translation>Ejercicio: descubre la línea</translation>
    </message>
    <message>
        <source>Drill: find the block</source>
        <translation>Ejercicio: busca el bloqueo</translation>
    </message>
    <message>
        <source>Good cells and short chains</source>
        <translation>Buenas casillas y cadenas cortas</translation>
    </message>
    <message>
        <source>Drill: find the fork</source>
        <translation>Ejercicio: ataque doble</translation>
    </message>
    <message>
        <source>Planes and shapes</source>
        <translation>Planos y figuras</translation>
    </message>
    <message>
        <source>Attack and defence</source>
        <translation>Ataque y defensa</translation>
    </message>
    <message>
        <source>Spoiling their chains</source>
        <translation>Romper sus cadenas</translation>
    </message>
    <message>
        <source>The whole method</source>
        <translation>El método completo</translation>
    </message>
    <message>
        <source>Five rules</source>
        <translation>Cinco reglas</translation>
    </message>
    <message>
        <source>Playing second</source>
        <translation>Jugar en segundo lugar</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>El objetivo</translation>
    </message>
    <message>
        <source>Making a move</source>
        <translation>Hacer una jugada</translation>
    </message>
    <message>
        <source>Your X is in both pictures. Pieces never move, and are never taken.</source>
        <translation>Tu X está en las dos vistas. Las fichas nunca se mueven ni se capturan.</translation>
    </message>
    <message>
        <source>The planes</source>
        <translation>Los planos</translation>
    </message>
    <message>
        <source>That is plane 3. The name of each of its cells begins with a 3.</source>
        <translation>Ese es el plano 3. El nombre de todas sus casillas empieza con 3.</translation>
    </message>
    <message>
        <source>The names of cells</source>
        <translation>El nombre de las casillas</translation>
    </message>
    <message>
        <source>Qubic is tic-tac-toe in a cube. Two players, X and O, take turns. The first to get four in a straight line wins, as X has here.</source>
        <translation>Qubic es el tres en raya llevado a un cubo. X y O juegan por turnos. Gana quien primero pone cuatro en línea recta, como X aquí.</translation>
    </message>
    <message>
        <source>Both pictures show the same cube, cut into four planes.</source>
        <translation>Las dos vistas muestran el mismo cubo, cortado en cuatro planos.</translation>
    </message>
    <message>
        <source>To move, take any empty cell. Try it.</source>
        <translation>Para jugar, ocupa cualquier casilla vacía. Pruébalo.</translation>
    </message>
    <message>
        <source>Click it in either picture.</source>
        <translation>Haz clic en ella en cualquiera de las dos vistas.</translation>
    </message>
    <message>
        <source>The planes are numbered 1 to 4, from the top. Take any cell in plane 3.</source>
        <translation>Los planos se numeran del 1 al 4, desde arriba. Ocupa cualquier casilla del plano 3.</translation>
    </message>
    <message>
        <source>A cell&apos;s name is its plane, row and column. Rows are numbered down the side, and columns along the top. Take plane 2, row 3, column 4.</source>
        <translation>El nombre de una casilla es su plano, su fila y su columna. Las filas se numeran a un lado y las columnas, arriba. Ocupa la casilla del plano 2, fila 3, columna 4.</translation>
    </message>
    <message>
        <source>That is 234. Point at a name in any text, such as 411, and its cell lights up.</source>
        <translation>Esa es 234. Señala un nombre en cualquier texto, como 411, y su casilla se ilumina.</translation>
    </message>
    <message>
        <source>Winning</source>
        <comment>heading: how to win</comment>
        <translation>Cómo se gana</translation>
    </message>
    <message>
        <source>You have three in a row. Make it four.</source>
        <translation>Tienes tres en una fila. Pon la cuarta.</translation>
    </message>
    <message>
        <source>Four in a line: you have won.</source>
        <translation>Cuatro en línea: ganaste.</translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Now O has three in a line, and will win next turn. Take the fourth cell first.</source>
        <translation>Ahora O tiene tres en línea y ganará en su turno. Ocupa antes la cuarta casilla.</translation>
    </message>
    <message>
        <source>Blocked. Before every move, look for three in a line: yours, and then theirs.</source>
        <translation>Línea bloqueada. Antes de cada jugada, mira si hay tres en línea: primero tuyas y luego del rival.</translation>
    </message>
    <message>
        <source>Lines in a plane</source>
        <translation>Líneas en un plano</translation>
    </message>
    <message>
        <source>Rows, columns and diagonals win in any plane. Finish the diagonal in plane 2.</source>
        <translation>Las filas, las columnas y las diagonales ganan en cualquier plano. Completa la diagonal del plano 2.</translation>
    </message>
    <message>
        <source>Each plane has ten lines, just like a flat board.</source>
        <translation>Cada plano tiene diez líneas, igual que un tablero normal.</translation>
    </message>
    <message>
        <source>Straight down</source>
        <translation>En vertical</translation>
    </message>
    <message>
        <source>The same row and column in all four planes is a line too. Finish it.</source>
        <translation>La misma fila y columna en los cuatro planos también es una línea. Complétala.</translation>
    </message>
    <message>
        <source>Sixteen lines run straight down through the planes.</source>
        <translation>Dieciséis líneas atraviesan los planos en vertical.</translation>
    </message>
    <message>
        <source>Slanting across the planes</source>
        <translation>Líneas inclinadas</translation>
    </message>
    <message>
        <source>This line stays in row 2 and moves one column with each plane. Finish it.</source>
        <translation>Esta línea se mantiene en la fila 2 y avanza una columna en cada plano. Complétala.</translation>
    </message>
    <message>
        <source>Sixteen lines slant like this. They are the easiest to miss.</source>
        <translation>Hay dieciséis líneas inclinadas como esta. Son las que más cuesta ver.</translation>
    </message>
    <message>
        <source>Corner to corner</source>
        <translation>De esquina a esquina</translation>
    </message>
    <message>
        <source>Now O threatens a line from one corner of the cube to the far one. Block it.</source>
        <translation>Ahora O amenaza con una línea que va de una esquina del cubo a la opuesta. Bloquéala.</translation>
    </message>
    <message>
        <source>Four lines join opposite corners. Point at any cell to see all its lines.</source>
        <translation>Cuatro líneas unen esquinas opuestas. Señala cualquier casilla para ver todas sus líneas.</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>El ataque doble</translation>
    </message>
    <message>
        <source>A fork makes three in two lines at once. Find it.</source>
        <translation>Un ataque doble junta tres en dos líneas a la vez. Encuéntralo.</translation>
    </message>
    <message>
        <source>O has blocked the row at 113. Finish your other line.</source>
        <translation>O bloqueó la fila en 113. Completa tu otra línea.</translation>
    </message>
    <message>
        <source>O could block only one of the two threats.</source>
        <translation>O solo podía bloquear una de las dos amenazas.</translation>
    </message>
    <message>
        <source>A chain of threats</source>
        <translation>Una cadena de amenazas</translation>
    </message>
    <message>
        <source>There is no fork yet. Make three in the top row of plane 1, on the cell that also makes a pair with 214.</source>
        <translation>Aún no hay ataque doble. Junta tres en la fila de arriba del plano 1, con la casilla que además forma pareja con 214.</translation>
    </message>
    <message>
        <source>O had to block at 113. Your new pair, 114 and 214, crosses your pair in plane 4. Fork where their lines meet.</source>
        <translation>O tuvo que bloquear en 113. Tu nueva pareja, 114 y 214, se cruza con tu pareja del plano 4. Haz el ataque doble donde se unen sus líneas.</translation>
    </message>
    <message>
        <source>O has blocked one threat, at 314. Finish the other.</source>
        <translation>O bloqueó una amenaza, en 314. Completa la otra línea.</translation>
    </message>
    <message>
        <source>Each threat left O no choice. Most games are won this way.</source>
        <translation>Cada amenaza dejó a O sin elección. Así se gana la mayoría de las partidas.</translation>
    </message>
    <message>
        <source>Stopping a fork</source>
        <translation>Evitar un ataque doble</translation>
    </message>
    <message>
        <source>Now O has two pairs whose lines cross. Take the cell where they meet.</source>
        <translation>Ahora O tiene dos parejas cuyas líneas se cruzan. Ocupa la casilla del cruce.</translation>
    </message>
    <message>
        <source>That spoils both lines. Once a fork is made, it is too late to stop it.</source>
        <translation>Así rompes las dos líneas. Una vez hecho el ataque doble, ya es tarde para frenarlo.</translation>
    </message>
    <message>
        <source>The 8 corners and the 8 middle cells each lie on seven lines. Every other cell lies on only four.

These 16 are the rich cells. Take them first.</source>
        <translation>Por cada una de las 8 esquinas y las 8 casillas centrales pasan siete líneas. Por las demás, solo cuatro.

Estas 16 son las casillas fuertes. Ocúpalas primero.</translation>
    </message>
    <message>
        <source>Point at a cell to see its lines.</source>
        <translation>Señala una casilla para ver sus líneas.</translation>
    </message>
    <message>
        <source>The middle</source>
        <translation>El centro</translation>
    </message>
    <message>
        <source>Take one of the rich cells in the middle of the cube.</source>
        <translation>Ocupa una de las casillas fuertes del centro del cubo.</translation>
    </message>
    <message>
        <source>In planes 2 and 3, the four middle cells are the rich ones.</source>
        <translation>En los planos 2 y 3, las casillas fuertes son las cuatro del centro.</translation>
    </message>
    <message>
        <source>With the lights off</source>
        <translation>Con la luz apagada</translation>
    </message>
    <message>
        <source>Both sides have taken two rich cells. Take another.</source>
        <translation>Cada bando ya tiene dos casillas fuertes. Ocupa otra.</translation>
    </message>
    <message>
        <source>Good players take little else for their first four moves.</source>
        <translation>Quien juega bien casi no ocupa otras en sus cuatro primeras jugadas.</translation>
    </message>
    <message>
        <source>When nothing is urgent, count the lines through a cell, and take the best.

2: it is empty, or has one O
3: it has one X
6: it has two Os
0: it has both

Do not make three yet. Save your threats for a chain.</source>
        <translation>Si nada es urgente, suma las líneas de cada casilla y ocupa la mejor. Cada línea vale:

2: si está vacía o tiene una O
3: si tiene una X
6: si tiene dos O
0: si tiene X y O

No juntes tres todavía. Guarda tus amenazas para una cadena.</translation>
    </message>
    <message>
        <source>You have three in one line. Find it, and win.</source>
        <translation>Tienes tres en una línea. Encuéntrala y gana.</translation>
    </message>
    <message>
        <source>Spot the line</source>
        <translation>Descubre la línea</translation>
    </message>
    <message>
        <source>O has three in one line. Find it, and block it.</source>
        <translation>O tiene tres en una línea. Encuéntrala y bloquéala.</translation>
    </message>
    <message>
        <source>Find the block</source>
        <translation>Busca el bloqueo</translation>
    </message>
    <message>
        <source>Find the fork</source>
        <translation>Busca el ataque doble</translation>
    </message>
    <message>
        <source>One cell makes three in two lines at once. Find it.</source>
        <translation>Una casilla junta tres en dos líneas a la vez. Encuéntrala.</translation>
    </message>
    <message>
        <source>Two threats, and O can block only one.</source>
        <translation>Dos amenazas, y O solo puede bloquear una.</translation>
    </message>
    <message>
        <source>A chain of three is a threat, then a fork, then four in a line. Look for a threat that also makes a new pair, across one that you have. Follow the star.</source>
        <translation>Una cadena de tres es una amenaza, luego un ataque doble y luego cuatro en línea. Busca una amenaza que además forme una pareja nueva que se cruce con otra tuya. Sigue la estrella.</translation>
    </message>
    <message>
        <source>Win in three moves: a threat, a fork, and the four.</source>
        <translation>Gana en tres jugadas: amenaza, ataque doble y cuatro en línea.</translation>
    </message>
    <message>
        <source>The best cell</source>
        <translation>La mejor casilla</translation>
    </message>
    <message>
        <source>{purpose}</source>
        <translation>{purpose}</translation>
    </message>
    <message>
        <source>O can win by shapes too. Before each quiet move, look for a plane with three Os and no X. Then put an X in it, best on one of its diagonals.

A threat of your own does not help. After the block, the shape is still there.</source>
        <translation>O también puede ganar con figuras. Antes de cada jugada tranquila, busca un plano con tres O y ninguna X. Pon ahí una X, mejor en una de sus diagonales.

De nada sirve que amenaces tú. Tras el bloqueo, la figura sigue ahí.</translation>
    </message>
    <message>
        <source>O has a shape in the lit plane. Spoil it.</source>
        <translation>O tiene una figura en el plano iluminado. Rómpela.</translation>
    </message>
    <message>
        <source>O is ready to win in one plane. Find it, and spoil it.</source>
        <translation>O ya puede ganar en un plano. Encuéntralo y rompe su cadena.</translation>
    </message>
    <message>
        <source>Spoil it</source>
        <translation>Rómpela</translation>
    </message>
    <message>
        <source>Their shapes</source>
        <translation>Las figuras del rival</translation>
    </message>
    <message>
        <source>A good player spoils any one shape. So look for a quiet move that gets two chains ready, such as one that makes shapes in two planes. Follow the star.</source>
        <translation>Un buen rival rompe cualquier figura si solo hay una. Busca una jugada tranquila que prepare dos cadenas, como la que forma figuras en dos planos. Sigue la estrella.</translation>
    </message>
    <message>
        <source>You have no chain yet. Find the quiet move that gets two ready.</source>
        <translation>Aún no tienes ninguna cadena. Encuentra la jugada tranquila que prepara dos.</translation>
    </message>
    <message>
        <source>At each move, use the first rule that fits.

1. Win by a chain of three, or a chain in one plane.
2. Block a three.
3. Play the opening that you know.
4. Spoil any chain that is ready against you.
5. Take the cell that counts most. Of equal ones, pick one that gets a chain ready.</source>
        <translation>En cada jugada, usa la primera regla que sirva.

1. Gana con una cadena de tres o con una cadena en un plano.
2. Bloquea tres en línea.
3. Juega la apertura que conoces.
4. Rompe cualquier cadena preparada contra ti.
5. Ocupa la casilla que más sume. Si hay varias, elige una que prepare una cadena.</translation>
    </message>
    <message>
        <source>A whole game</source>
        <translation>Una partida entera</translation>
    </message>
    <message>
        <source>With perfect play X wins, so O has no opening to remember. But hardly anyone plays perfectly.

The other rules are the same. X is a piece ahead, so from your third move on, look at X&apos;s planes before your own.</source>
        <translation>Con juego perfecto gana X, así que O no tiene aperturas que recordar. Pero casi nadie juega a la perfección.

Las demás reglas no cambian. X lleva una ficha de ventaja, así que, desde tu tercera jugada, mira sus planos antes que los tuyos.</translation>
    </message>
    <message>
        <source>X is ready to win in one plane. Find it, and spoil it.</source>
        <translation>X ya puede ganar en un plano. Encuéntralo y rompe su cadena.</translation>
    </message>
    <message>
        <source>Always open at 111. The game has gone {moves}. Now take {move}.

{reason}</source>
        <translation>Abre siempre en 111. Ya se jugó {moves}. Ahora ocupa {move}.

{reason}</translation>
    </message>
    <message>
        <source>A move to remember</source>
        <translation>Una jugada para recordar</translation>
    </message>
    <message>
        <source>The game has gone {moves}. You know this opening, though the cube may be turned. Find the move.</source>
        <translation>Ya se jugó {moves}. Conoces esta apertura, aunque el cubo puede estar girado. Encuentra la jugada.</translation>
    </message>
    <message>
        <source>Which move?</source>
        <translation>¿Qué jugada?</translation>
    </message>
    <message>
        <source>From here, X is proved to win with best play.</source>
        <translation>Está demostrado que, desde aquí, X gana con juego perfecto.</translation>
    </message>
    <message>
        <source>It makes three, so O has to answer at {block}.</source>
        <translation>Así juntas tres, y O tiene que responder en {block}.</translation>
    </message>
    <message>
        <source>It gets {chain} ready, so O has to defend.</source>
        <translation>Así preparas {chain}, y O tiene que defenderse.</translation>
    </message>
    <message numerus="yes">
        <source>It makes %n new pair.</source>
        <comment>It makes %n new pairs.</comment>
        <translation>
            <numerusform>Así formas una pareja nueva.</numerusform>
            <numerusform>Así formas %n parejas nuevas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It makes no pair yet, but it lies on %n lines.</source>
        <translation>
            <numerusform>Aún no forma ninguna pareja, pero por ella pasa %n línea.</numerusform>
            <numerusform>Aún no forma ninguna pareja, pero por ella pasan %n líneas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The 18 planes</source>
        <translation>Los 18 planos</translation>
    </message>
    <message>
        <source>Four floors</source>
        <translation>Cuatro pisos</translation>
    </message>
    <message>
        <source>A plane is 16 cells with the ten lines of a flat board. You know four of them: planes 1 to 4, the floors of the cube.

There are 14 more. What wins in one wins in all.</source>
        <translation>Un plano son 16 casillas con las diez líneas de un tablero normal. Ya conoces cuatro: los planos 1 a 4, que son los pisos del cubo.

Hay 14 más. Lo que gana en uno gana en todos.</translation>
    </message>
    <message>
        <source>Four walls</source>
        <translation>Cuatro paredes</translation>
    </message>
    <message>
        <source>Take the same row from every floor, and you have a wall. It is a plane too.</source>
        <translation>Toma la misma fila de cada piso y tendrás una pared. También es un plano.</translation>
    </message>
    <message>
        <source>Four more walls</source>
        <translation>Cuatro paredes más</translation>
    </message>
    <message>
        <source>The same column of every floor makes a wall as well. That is 12 planes.</source>
        <translation>La misma columna de cada piso también forma una pared. Ya son 12 planos.</translation>
    </message>
    <message>
        <source>Four ramps</source>
        <translation>Cuatro rampas</translation>
    </message>
    <message>
        <source>Two across the corners</source>
        <translation>Dos en diagonal</translation>
    </message>
    <message>
        <source>Two take the same diagonal from every floor. That makes 18.

A slanting plane holds eight rich cells, and the others only four. Many wins hide here.</source>
        <translation>Otros dos toman la misma diagonal de cada piso. Ya son 18.

Un plano inclinado tiene ocho casillas fuertes; los demás, solo cuatro. Aquí se esconden muchas victorias.</translation>
    </message>
    <message>
        <source>The last six slant. This one takes row 1 of the top floor, row 2 of the next, and so on. Four run like this, along the rows or the columns.</source>
        <translation>Los seis últimos están inclinados. Este toma la fila 1 del piso de arriba, la fila 2 del siguiente, etc. Hay cuatro así, por filas o por columnas.</translation>
    </message>
    <message>
        <source>Point at the flat picture to find each cell in the cube.</source>
        <translation>Señala las casillas de la vista plana para encontrarlas en el cubo.</translation>
    </message>
    <message>
        <source>Finish the diagonal of the lit plane.</source>
        <translation>Completa la diagonal del plano iluminado.</translation>
    </message>
    <message>
        <source>You can click in the flat picture too.</source>
        <translation>También puedes hacer clic en la vista plana.</translation>
    </message>
    <message>
        <source>A hard line in the cube is an easy one when it is laid flat.</source>
        <translation>Una línea difícil de ver en el cubo resulta fácil en la vista plana.</translation>
    </message>
    <message>
        <source>A line in a plane</source>
        <translation>Una línea en un plano</translation>
    </message>
    <message>
        <source>You have three corners of a slanting plane. Take the fourth.</source>
        <translation>Tienes tres esquinas de un plano inclinado. Ocupa la cuarta.</translation>
    </message>
    <message>
        <source>That is {plane}.</source>
        <translation>Es {plane}.</translation>
    </message>
    <message>
        <source>Find the plane</source>
        <translation>Busca el plano</translation>
    </message>
    <message>
        <source>In a real game a plane holds other pieces too. Leave out the lines that have an O, and try each threat in your head: where is the block, and what new pair do you get?</source>
        <translation>En una partida real, el plano también tiene otras fichas. Descarta las líneas que tengan una O e imagina cada amenaza: ¿dónde cae el bloqueo y qué pareja nueva consigues?</translation>
    </message>
    <message>
        <source>You have a chain in one plane. Find the plane, and win.</source>
        <translation>Tienes una cadena en un plano. Encuentra el plano y gana.</translation>
    </message>
    <message>
        <source>You have the Sail, but look at O&apos;s pair under 131. If you start at 121, the block there makes three, and you must block in turn.

Before you start a chain, check each block for a threat outside the plane. Another order may avoid it.</source>
        <translation>Tienes la Vela, pero mira la pareja de O que hay bajo 131. Si empiezas en 121, al bloquear ahí O junta tres, y te toca bloquear a ti.

Antes de empezar una cadena, comprueba si algún bloqueo crea una amenaza fuera del plano. Quizá la evites con otro orden.</translation>
    </message>
    <message>
        <source>Check the blocks</source>
        <translation>Comprueba los bloqueos</translation>
    </message>
    <message>
        <source>You have only two pieces in the lit plane. But a pair of yours outside it points at a third. Make three there: O must block outside the plane, and you have a shape for free.</source>
        <translation>Solo tienes dos fichas en el plano iluminado. Pero una pareja tuya apunta desde fuera a una tercera casilla. Junta tres ahí: O debe bloquear fuera del plano y tú consigues una figura gratis.</translation>
    </message>
    <message>
        <source>No plane wins yet. Find the threat that gives you a shape, and win.</source>
        <translation>Aún no ganas en ningún plano. Encuentra la amenaza que te da una figura y gana.</translation>
    </message>
    <message>
        <source>Three corners make the Sail. Any three cells on a plane&apos;s diagonals, if they are not all on one, make the Sail, the Swing or the Arrow.</source>
        <translation>Tres esquinas forman la Vela. Tres casillas cualesquiera de las diagonales de un plano, si no están todas en la misma, forman la Vela, el Columpio o la Flecha.</translation>
    </message>
    <message>
        <source>Two corners are the posts of the Swing, and a middle cell is its seat.</source>
        <translation>Dos esquinas son los postes del Columpio, y una casilla central es su asiento.</translation>
    </message>
    <message>
        <source>A corner is the tip of the Arrow, and two middle cells are its barbs.</source>
        <translation>Una esquina es la punta de la Flecha, y dos casillas centrales son sus aletas.</translation>
    </message>
    <message>
        <source>A corner, the cell beside it and the cell under that make the Step.</source>
        <translation>Una esquina, la casilla de al lado y la que está debajo de esta forman el Escalón.</translation>
    </message>
    <message>
        <source>The Lamp is a post from corner to corner, with a light at the top.</source>
        <translation>El Farol es un poste que va de esquina a esquina, con una luz arriba.</translation>
    </message>
    <message>
        <source>Two cells are the head of the Axe. Its handle ends two cells below.</source>
        <translation>Dos casillas son la cabeza del Hacha. Su mango termina dos casillas más abajo.</translation>
    </message>
    <message>
        <source>Two cells are the handle of the Spoon. Its bowl is one step on and down.</source>
        <translation>Dos casillas son el mango de la Cuchara. Su cuenco está un paso más allá y más abajo.</translation>
    </message>
    <message>
        <source>Two cells are the Kite. Its tail hangs down the diagonal.</source>
        <translation>Dos casillas son la Cometa. Su cola cuelga por la diagonal.</translation>
    </message>
    <message>
        <source>Two cells are the grip of the Rod. Its line is cast to the far corner.</source>
        <translation>Dos casillas son el mango de la Caña de pescar. Su hilo llega a la esquina opuesta.</translation>
    </message>
    <message>
        <source>Two cells are the Flag. Its pole ends two cells below the corner.</source>
        <translation>Dos casillas son la Bandera. Su mástil termina dos casillas por debajo de la esquina.</translation>
    </message>
    <message>
        <source>Two cells are the head of the Comet. Its tail reaches the far edge.</source>
        <translation>Dos casillas son la cabeza del Meteoro. Su cola llega al borde opuesto.</translation>
    </message>
    <message>
        <source>The winning shapes</source>
        <translation>Las figuras ganadoras</translation>
    </message>
    <message>
        <source>Each wins in a plane that has no O, also when it is turned or mirrored. X plays the odd numbers. Each is a threat, so O has to play the even ones.</source>
        <translation>Todas ganan en un plano sin ninguna O, aunque estén giradas o reflejadas. X juega los números impares. Cada uno es una amenaza, así que O tiene que jugar los pares.</translation>
    </message>
    <message>
        <source>With no O in its plane, it wins in six moves. X plays the odd numbers. Each is a threat, so O has to play the even ones.</source>
        <translation>Sin ninguna O en su plano, gana en seis jugadas. X juega los números impares. Cada uno es una amenaza, así que O tiene que jugar los pares.</translation>
    </message>
    <message>
        <source>Now play it. Follow the star, and see how each threat makes a new pair.</source>
        <translation>Ahora juégala. Sigue la estrella y mira cómo cada amenaza forma una pareja nueva.</translation>
    </message>
    <message>
        <source>Its chain</source>
        <translation>Su cadena</translation>
    </message>
    <message>
        <source>Play the chain</source>
        <translation>Juega la cadena</translation>
    </message>
    <message>
        <source>Here is {shape} again, turned, in a wall. Win with it.</source>
        <extracomment>{shape} is in the case of a verb&apos;s object, so write &quot;Here you see&quot; if need be.</extracomment>
        <translation>Aquí tienes otra vez {shape}, con otra orientación y en una pared. Gana con esta figura.</translation>
    </message>
    <message>
        <source>In a wall</source>
        <translation>En una pared</translation>
    </message>
    <message>
        <source>This is {shape} too. Swap a plane&apos;s two middle rows and columns, or its corners with its middle cells, and every line is still a line. So the same chain wins.</source>
        <translation>Esto también es {shape}. Si intercambias las dos filas y las dos columnas centrales de un plano, o sus esquinas con sus casillas centrales, cada línea sigue siendo una línea. Por eso gana la misma cadena.</translation>
    </message>
    <message>
        <source>In disguise</source>
        <translation>Con otro aspecto</translation>
    </message>
    <message>
        <source>Here is {shape} in disguise, in a slanting plane. Win.</source>
        <translation>Aquí tienes {shape} con otro aspecto, en un plano inclinado. Gana.</translation>
    </message>
    <message>
        <source>On the slant</source>
        <translation>En un plano inclinado</translation>
    </message>
    <message>
        <source>This comes from a game. Find {shape}, and win.</source>
        <translation>Esto viene de una partida. Encuentra {shape} y gana.</translation>
    </message>
    <message>
        <source>In a game</source>
        <translation>En una partida</translation>
    </message>
    <message>
        <source>You have {shape} in one of the planes. Find it, and win.</source>
        <translation>Tienes {shape} en uno de los planos. Busca en cuál y gana.</translation>
    </message>
    <message>
        <source>Four in a line. Each threat left no choice.</source>
        <translation>Cuatro en línea. Ninguna amenaza dejó elección.</translation>
    </message>
    <message>
        <source>{cell} does not finish your line.</source>
        <translation>{cell} no completa tu línea.</translation>
    </message>
    <message>
        <source>{cell} does not block the three against you.</source>
        <translation>{cell} no bloquea las tres en línea de tu rival.</translation>
    </message>
    <message>
        <source>{cell} is no threat, so it gives away a free move.</source>
        <translation>{cell} no es una amenaza, así que regala una jugada libre.</translation>
    </message>
    <message>
        <source>{cell} is a threat, but after the block no chain is in sight.</source>
        <translation>{cell} es una amenaza, pero tras el bloqueo no hay ninguna cadena a la vista.</translation>
    </message>
    <message>
        <source>O tries {cell}, but you still have {kind}.</source>
        <translation>O prueba {cell}, pero aún tienes {kind}.</translation>
    </message>
    <message>
        <source>After {cell}, one reply can leave you with no chain in sight.</source>
        <translation>Tras {cell}, una respuesta puede dejarte sin ninguna cadena a la vista.</translation>
    </message>
    <message>
        <source>That threat works too. Most only put the danger off.</source>
        <translation>Esa amenaza también sirve. La mayoría solo retrasa el peligro.</translation>
    </message>
    <message>
        <source>That spoils {danger}.</source>
        <extracomment>{danger} is a verb&apos;s object, such as &quot;the Sail in plane 2&quot;.</extracomment>
        <translation>Así rompes {danger}.</translation>
    </message>
    <message>
        <source>Its lines count {total}, and no cell&apos;s count more.</source>
        <translation>Sus líneas suman {total}, y ninguna casilla suma más.</translation>
    </message>
    <message>
        <source>Find the cell that counts most.

An open line is 2, a line with one of yours is 3, and a pair against you is 6.</source>
        <translation>Encuentra la casilla que más suma.

Una línea abierta vale 2; con una ficha tuya, 3; con una pareja del rival, 6.</translation>
    </message>
    <message>
        <source>{story}</source>
        <translation>{story}</translation>
    </message>
    <message>
        <source>Rule 1: you have {kind}. Win with it.</source>
        <translation>Regla 1: tienes {kind}. Gana con eso.</translation>
    </message>
    <message>
        <source>Rule 2: there is a three against you. Block it.</source>
        <translation>Regla 2: tu rival tiene tres en línea. Bloquea.</translation>
    </message>
    <message>
        <source>Rule 3: you know this opening. Play its move.</source>
        <translation>Regla 3: conoces esta apertura. Haz su jugada.</translation>
    </message>
    <message>
        <source>Rule 4: your opponent has {kind} ready. Spoil it.</source>
        <translation>Regla 4: tu rival amenaza con {kind}. Rompe su plan.</translation>
    </message>
    <message>
        <source>No move spoils every chain. Play on: it may not be seen.</source>
        <translation>Ninguna jugada rompe todas las cadenas. Sigue jugando: quizá tu rival no lo vea.</translation>
    </message>
    <message>
        <source>Rule 5: nothing is urgent. Take a cell that counts a lot.</source>
        <translation>Regla 5: nada es urgente. Ocupa una casilla que sume mucho.</translation>
    </message>
    <message>
        <source>{cell} blocks only one of your threats. Finish the other.</source>
        <translation>{cell} solo bloquea una de tus amenazas. Completa la otra línea.</translation>
    </message>
    <message>
        <source>The block at {cell} makes three. Block that with a threat.</source>
        <translation>El bloqueo en {cell} junta tres. Bloquea esa línea con una amenaza.</translation>
    </message>
    <message>
        <source>The block at {cell} was forced. Now two of your pairs cross: fork.</source>
        <translation>El bloqueo en {cell} era obligado. Ahora se cruzan dos parejas tuyas: haz el ataque doble.</translation>
    </message>
    <message>
        <source>The block at {cell} was forced. Make three again, and a new pair with it.</source>
        <translation>El bloqueo en {cell} era obligado. Vuelve a juntar tres y forma a la vez una pareja nueva.</translation>
    </message>
    <message>
        <source>{cell} is a threat, but it only puts the danger off.</source>
        <translation>{cell} es una amenaza, pero solo retrasa el peligro.</translation>
    </message>
    <message>
        <source>After {cell}, your opponent still has a chain that wins.</source>
        <translation>Tras {cell}, tu rival aún tiene una cadena ganadora.</translation>
    </message>
    <message>
        <source>{cell} counts {less}. The best cell counts {more}.</source>
        <extracomment>{less} and {more} are the points that a cell&apos;s lines are worth.</extracomment>
        <translation>{cell} suma {less}. La mejor casilla suma {more}.</translation>
    </message>
    <message>
        <source>Laid flat: {plane}</source>
        <translation>Vista plana: {plane}</translation>
    </message>
    <message>
        <source>block here</source>
        <translation>bloquea aquí</translation>
    </message>
    <message>
        <source>The side to move must take this cell, or lose at once.</source>
        <translation>El bando al que le toca debe ocupar esta casilla, o pierde de inmediato.</translation>
    </message>
    <message>
        <source>win or fork</source>
        <translation>victoria o ataque doble</translation>
    </message>
    <message>
        <source>Here the side in the diamond would complete a line, or make two threats at once.</source>
        <translation>Aquí el bando del rombo completaría una línea o crearía dos amenazas a la vez.</translation>
    </message>
    <message>
        <source>line to watch</source>
        <translation>línea clave</translation>
    </message>
    <message>
        <source>Four cells in a row that matter now, in the colour of the side that has pieces there. A second line is dotted.</source>
        <translation>Cuatro casillas en línea que ahora importan, del color del bando que tiene fichas en ellas. Una segunda línea aparece punteada.</translation>
    </message>
    <message>
        <source>the idea</source>
        <translation>la idea</translation>
    </message>
    <message>
        <source>The plane that is spoken of. The cells that make the idea have a frame.</source>
        <translation>El plano del que se habla. Las casillas que forman la idea llevan un marco.</translation>
    </message>
    <message>
        <source>Qubic is tic-tac-toe on a cube of 4×4×4 cells, drawn as four planes with plane 1 on top.

X moves first. Take turns to pick an empty cell. The first to get four cells in a straight line wins. A full cube with no line is a draw.

A cell is named by its plane, row and column: 234 is in plane 2, row 3, column 4.</source>
        <translation>Qubic es el tres en raya llevado a un cubo de 4×4×4 casillas, dibujado como cuatro planos, con el plano 1 arriba.

Empieza X. Por turnos, cada bando elige una casilla vacía. Gana quien primero ocupa cuatro casillas en línea recta. Si el cubo se llena sin ninguna línea, hay empate.

Cada casilla se nombra por su plano, fila y columna: 234 está en el plano 2, fila 3, columna 4.</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>There are 76 lines. Each plane has 4 rows, 4 columns and 2 diagonals. The other 36 lines take one cell from every plane: straight down, slanting along a row or column, or from corner to corner.

The 8 corners and the 8 middle cells lie on 7 lines each, and the rest on 4. Point at a cell to see its lines.</source>
        <translation>Hay 76 líneas. Cada plano tiene 4 filas, 4 columnas y 2 diagonales. Las otras 36 líneas toman una casilla de cada plano: en vertical, inclinadas a lo largo de una fila o una columna, o de esquina a esquina.

Por cada una de las 8 esquinas y las 8 casillas centrales pasan 7 líneas; por las demás, 4. Señala una casilla para ver sus líneas.</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Amenazas</translation>
    </message>
    <message>
        <source>Three in a line, with the fourth cell empty, is a threat: it must be blocked. Two threats at once are a fork, and only one can be blocked. Here X can fork at 114.

Most games are won by a chain of threats, one after another, that ends in a fork. With perfect play, the first player wins.</source>
        <translation>Tres en línea, con la cuarta casilla vacía, son una amenaza: hay que bloquearla. Dos amenazas a la vez son un ataque doble, y solo se puede bloquear una. Aquí X tiene un ataque doble en 114.

La mayoría de las partidas se gana con una cadena de amenazas, una tras otra, que termina en un ataque doble. Con juego perfecto, gana quien empieza.</translation>
    </message>
    <message>
        <source>Trap the fox, or slip past the geese</source>
        <extracomment>For a desktop&apos;s menu. It has no full stop.</extracomment>
        <translation>Encierra al zorro o burla a los gansos</translation>
    </message>
    <message>
        <source>One fox meets four geese on a checkerboard. Take either side against a friend, or a computer that matches your level, up to perfect play. A coach gives hints, reviews your games and sets puzzles.</source>
        <translation>Un zorro se enfrenta a cuatro gansos en un tablero de damas. Elige bando y juega contra un amigo o contra una máquina que se adapta a tu nivel, hasta el juego perfecto. Un entrenador te da pistas, revisa tus partidas y te propone retos.</translation>
    </message>
    <message>
        <source>Geese to move</source>
        <translation>Turno de los gansos</translation>
    </message>
    <message>
        <source>Fox to move</source>
        <translation>Turno del zorro</translation>
    </message>
    <message>
        <source>The geese win</source>
        <translation>Ganan los gansos</translation>
    </message>
    <message>
        <source>The fox wins</source>
        <translation>Gana el zorro</translation>
    </message>
    <message>
        <source>Trap the fox to win. Click a goose, then a square.</source>
        <translation>Gana encerrando al zorro. Haz clic en un ganso y luego en una casilla.</translation>
    </message>
    <message>
        <source>Slip past the geese to win. Click the fox, then a square.</source>
        <translation>Gana burlando a los gansos. Haz clic en el zorro y luego en una casilla.</translation>
    </message>
    <message>
        <source>No threats: the fox has no gap to walk to.</source>
        <translation>Sin amenazas: el zorro no tiene ningún hueco al que ir.</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Mover el cursor</translation>
    </message>
    <message>
        <source>Select a piece, or move it to the cursor</source>
        <translation>Seleccionar una ficha o moverla al cursor</translation>
    </message>
    <message>
        <source>b1c2 Enter</source>
        <translation>b1c2 Intro</translation>
    </message>
    <message>
        <source>Move from b1 to c2</source>
        <translation>Mover de b1 a c2</translation>
    </message>
    <message>
        <source>The fox starts on {square}</source>
        <translation>El zorro empieza en {square}</translation>
    </message>
    <message>
        <source>When the fox steps into the line</source>
        <translation>Cuando el zorro se mete en la línea</translation>
    </message>
    <message>
        <source>Whole games</source>
        <translation>Partidas enteras</translation>
    </message>
    <message>
        <source>The fox&apos;s traps</source>
        <translation>Las trampas del zorro</translation>
    </message>
    <message>
        <source>The best foxes</source>
        <translation>Los mejores zorros</translation>
    </message>
    <message>
        <source>One player has the fox, and the other the four geese. The fox wants to slip past them to the bottom row. The geese want to box it in until it cannot move.

Nothing jumps, and nothing is captured.</source>
        <translation>Un bando lleva el zorro y el otro, los cuatro gansos. El zorro quiere colarse entre ellos y llegar a la fila de abajo. Los gansos quieren encerrarlo hasta que no pueda moverse.

No se salta ni se captura.</translation>
    </message>
    <message>
        <source>Moving a goose</source>
        <translation>Mover un ganso</translation>
    </message>
    <message>
        <source>A goose takes one diagonal step up the board. Move any goose.</source>
        <translation>Un ganso da un paso en diagonal hacia arriba. Mueve cualquier ganso.</translation>
    </message>
    <message>
        <source>One goose moves each turn, and it can never go back.</source>
        <translation>En cada turno se mueve un ganso, y nunca puede retroceder.</translation>
    </message>
    <message>
        <source>Click it, and then a square that lights up.</source>
        <translation>Haz clic en él y luego en una casilla iluminada.</translation>
    </message>
    <message>
        <source>The names of squares</source>
        <translation>El nombre de las casillas</translation>
    </message>
    <message>
        <source>A square is named by the letter below it and the number beside it. Move the goose on h1 to g2.</source>
        <translation>Cada casilla se nombra con la letra de abajo y el número del lado. Mueve el ganso de h1 a g2.</translation>
    </message>
    <message>
        <source>That is written h1-g2. Point at a name in any text, such as e8, and it lights up.</source>
        <translation>Eso se escribe h1-g2. Señala un nombre en cualquier texto, como e8, y su casilla se ilumina.</translation>
    </message>
    <message>
        <source>Moving the fox</source>
        <translation>Mover el zorro</translation>
    </message>
    <message>
        <source>The fox takes one diagonal step too, but either way. Step back up the board.</source>
        <translation>El zorro también da un paso en diagonal, pero en cualquier dirección. Retrocede un paso hacia arriba.</translation>
    </message>
    <message>
        <source>The fox can wait and wander. The geese must keep coming.</source>
        <translation>El zorro puede esperar y pasear. Los gansos tienen que seguir avanzando.</translation>
    </message>
    <message>
        <source>You are past the geese. Step onto the bottom row.</source>
        <translation>Ya dejaste atrás a los gansos. Pisa la fila de abajo.</translation>
    </message>
    <message>
        <source>The fox has won.</source>
        <translation>Ganó el zorro.</translation>
    </message>
    <message>
        <source>Closing the trap</source>
        <translation>Cerrar el cerco</translation>
    </message>
    <message>
        <source>The fox has one way out. Take it away.</source>
        <translation>Al zorro le queda una salida. Quítasela.</translation>
    </message>
    <message>
        <source>A fox with no move has lost.

This game is also called Fox and Hounds. It is not the one on a board shaped like a cross.</source>
        <translation>Si el zorro no puede moverse, pierde.

Este juego también se llama El zorro y los sabuesos. No es el que se juega en un tablero con forma de cruz.</translation>
    </message>
    <message>
        <source>Closing a gap</source>
        <translation>Cerrar un hueco</translation>
    </message>
    <message>
        <source>The fox is next to your line. Find the only move that keeps it in.</source>
        <translation>El zorro está junto a tu línea. Encuentra la única jugada que lo contiene.</translation>
    </message>
    <message>
        <source>When the fox comes close, look where it could step next.</source>
        <translation>Cuando el zorro se acerque, mira adónde podría ir después.</translation>
    </message>
    <message>
        <source>A line must bend</source>
        <translation>La línea debe doblarse</translation>
    </message>
    <message>
        <source>Geese who always line up in one row lose. Find a move that keeps the fox in.</source>
        <translation>Los gansos que siempre se alinean en una fila pierden. Busca una jugada que contenga al zorro.</translation>
    </message>
    <message>
        <source>Both good moves bend the line even more. That is hard to guess, so this course gives you shapes to follow.</source>
        <translation>Las dos jugadas buenas doblan aún más la línea. Es difícil de adivinar, así que este curso te da figuras para guiarte.</translation>
    </message>
    <message>
        <source>Only one move keeps the fox in. Find it.</source>
        <translation>Solo una jugada contiene al zorro. Encuéntrala.</translation>
    </message>
    <message>
        <source>The fox is kept in.</source>
        <translation>El zorro no pasa.</translation>
    </message>
    <message>
        <source>Holding the line</source>
        <translation>Mantener la línea</translation>
    </message>
    <message>
        <source>From memory</source>
        <translation>De memoria</translation>
    </message>
    <message>
        <source>Every other row, each formation is turned round, as in a mirror.</source>
        <translation>Una fila sí y otra no, las formaciones se invierten, como en un espejo.</translation>
    </message>
    <message>
        <source>Now go on until the fox is trapped.</source>
        <translation>Ahora sigue hasta encerrar al zorro.</translation>
    </message>
    <message>
        <source>Follow the star</source>
        <translation>Sigue la estrella</translation>
    </message>
    <message>
        <source>In the mirror</source>
        <translation>En el espejo</translation>
    </message>
    <message>
        <source>Play it out</source>
        <translation>Hasta el final</translation>
    </message>
    <message>
        <source>The march</source>
        <translation>La marcha</translation>
    </message>
    <message>
        <source>The geese can win every game. They only need to step from one shape to the next. The 16 shapes are called formations.

You start in the Wall. Then you march round and round: Hook, Stair, Ladle, Gate. The red marks can wait.</source>
        <translation>Los gansos pueden ganar siempre. Solo tienen que pasar de una figura a la siguiente. Las 16 figuras se llaman formaciones.

Empiezas en el Muro. Luego repites una y otra vez: Gancho, Escalera, Cazo, Portón. Las marcas rojas pueden esperar.</translation>
    </message>
    <message>
        <source>Alarm squares</source>
        <translation>Casillas de alarma</translation>
    </message>
    <message>
        <source>Five formations have alarm squares, marked with a “!”. Look at them before you move. If the fox is on one, take the other step.

The Ladle has two. With the fox on either, bring up the last goose and make the Wall.</source>
        <translation>Cinco formaciones tienen casillas de alarma, marcadas con «!». Míralas antes de mover. Si el zorro está en una, da el otro paso.

El Cazo tiene dos. Con el zorro en cualquiera de ellas, avanza el último ganso y forma el Muro.</translation>
    </message>
    <message>
        <source>Cup, Spoon, Swan</source>
        <translation>Copa, Cuchara, Cisne</translation>
    </message>
    <message>
        <source>The fox has stepped into the Hook, just where your goose wanted to go. So start from the other end.

Make the Cup, the Spoon and the Swan. Then you are back in the Hook.</source>
        <translation>El zorro se metió en el Gancho, justo adonde quería ir tu ganso. Así que empieza por el otro extremo.

Forma la Copa, la Cuchara y el Cisne. Después vuelves al Gancho.</translation>
    </message>
    <message>
        <source>Ramp, Snake, Crab</source>
        <translation>Rampa, Cobra, Pinza</translation>
    </message>
    <message>
        <source>The fox has stepped into the Stair. The two geese behind it must stay, or it gets through. So move the goose that is furthest away.

Make the Ramp, the Snake and the Crab. Then comes the Cup, which you know.</source>
        <translation>El zorro se metió en la Escalera. Los dos gansos que tiene detrás deben quedarse, o pasará. Así que mueve el ganso más alejado.

Forma la Rampa, la Cobra y la Pinza. Luego viene la Copa, que ya conoces.</translation>
    </message>
    <message>
        <source>Kite and Arrow</source>
        <translation>Cometa y Flecha</translation>
    </message>
    <message>
        <source>The Snake leaves one side open. On the alarm square, the fox is ready to run round its head.

Make the Kite and the Arrow. Then comes the Spoon, which you know.</source>
        <translation>La Cobra deja un lado abierto. Desde la casilla de alarma, el zorro está a punto de rodearle la cabeza.

Forma la Cometa y la Flecha. Luego viene la Cuchara, que ya conoces.</translation>
    </message>
    <message>
        <source>Stars, Comet, Mouse</source>
        <translation>Estrellas, Meteoro, Ratón</translation>
    </message>
    <message>
        <source>The fox runs on round the Kite. Head it off with the goose at the end.

Make the Stars, the Comet and the Mouse, and you are back in the Hook. Now you know the whole map.</source>
        <translation>El zorro sigue corriendo para rodear la Cometa. Córtale el paso con el ganso del extremo.

Forma las Estrellas, el Meteoro y el Ratón, y vuelves al Gancho. Ya conoces todo el mapa.</translation>
    </message>
    <message>
        <source>Drill: the whole map</source>
        <translation>Ejercicio: todo el mapa</translation>
    </message>
    <message>
        <source>{move} → {made}</source>
        <extracomment>A line under a diagram: a move, and the formation that it makes.</extracomment>
        <translation>{move} → {made}</translation>
    </message>
    <message>
        <source>Alarm: {move} → {made}</source>
        <translation>Alarma: {move} → {made}</translation>
    </message>
    <message>
        <source>The formations</source>
        <translation>Las formaciones</translation>
    </message>
    <message>
        <source>Start in the Wall, and step to the star. If the fox is on a “!”, take the alarm step instead. Every other row, each formation is turned round, as in a mirror.</source>
        <translation>Empieza en el Muro y da el paso hacia la estrella. Si el zorro está en un «!», cambia al paso de alarma. Una fila sí y otra no, las formaciones se invierten, como en un espejo.</translation>
    </message>
    <message>
        <source>A game with a guide</source>
        <translation>Una partida con guía</translation>
    </message>
    <message>
        <source>The star helps you for ten moves.</source>
        <translation>La estrella te ayuda durante diez jugadas.</translation>
    </message>
    <message>
        <source>A game with the map</source>
        <translation>Una partida con el mapa</translation>
    </message>
    <message>
        <source>The map helps you for ten moves.</source>
        <translation>El mapa te ayuda durante diez jugadas.</translation>
    </message>
    <message>
        <source>A game from memory</source>
        <translation>Una partida de memoria</translation>
    </message>
    <message>
        <source>Now you get help only if you need it.</source>
        <translation>Ahora solo tendrás ayuda si la necesitas.</translation>
    </message>
    <message>
        <source>The Charger</source>
        <translation>El Lanzado</translation>
    </message>
    <message>
        <source>Level 5 runs at every gap. Do not rush to block it. Your next step is in time.</source>
        <translation>El nivel 5 corre hacia cada hueco. No te precipites a cerrarlo: tu siguiente paso llega a tiempo.</translation>
    </message>
    <message>
        <source>The Creeper</source>
        <translation>El Sigiloso</translation>
    </message>
    <message>
        <source>Level 6 creeps along the sides. Do not chase it there. Keep to your steps.</source>
        <translation>El nivel 6 se desliza por los bordes. No lo persigas hasta allí. Sigue con tus pasos.</translation>
    </message>
    <message>
        <source>The Lurker</source>
        <translation>El Acechador</translation>
    </message>
    <message>
        <source>Level 7 hangs back, and hopes that a goose will run ahead. Keep to your steps.</source>
        <translation>El nivel 7 se queda atrás, a la espera de que un ganso se adelante. Sigue con tus pasos.</translation>
    </message>
    <message>
        <source>The Hunter</source>
        <translation>El Cazador</translation>
    </message>
    <message>
        <source>Level 8 stalks your last goose. Move that goose only when the map says so.</source>
        <translation>El nivel 8 persigue a tu último ganso. Mueve ese ganso solo cuando lo diga el mapa.</translation>
    </message>
    <message>
        <source>The Trickster</source>
        <translation>El Pícaro</translation>
    </message>
    <message>
        <source>Level 9 goes where you are most likely to slip. Watch every alarm square.</source>
        <translation>El nivel 9 va adonde es más fácil que te equivoques. Vigila cada casilla de alarma.</translation>
    </message>
    <message>
        <source>Five sly foxes</source>
        <translation>Cinco zorros astutos</translation>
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
        <translation>{move} se sale del mapa. El zorro está en la casilla de alarma de la formación {name}.</translation>
    </message>
    <message>
        <source>{move} is off the map. Take the usual step of the {name}.</source>
        <translation>{move} se sale del mapa. Da el paso habitual de la formación {name}.</translation>
    </message>
    <message>
        <source>Which formation is this? Take its step.</source>
        <translation>¿Qué formación es esta? Da el paso que toca.</translation>
    </message>
    <message>
        <source>This is the {name}. Take its step.</source>
        <translation>Esta es la formación {name}. Da el paso que toca.</translation>
    </message>
    <message>
        <source>This is the {name}. The fox is on an alarm square! Play {move} to make the {made}.</source>
        <translation>Esta es la formación {name}. ¡El zorro está en una casilla de alarma! Juega {move} para hacer la formación {made}.</translation>
    </message>
    <message>
        <source>This is the {name}. Play {move} to make the {made}.</source>
        <translation>Esta es la formación {name}. Juega {move} para hacer la formación {made}.</translation>
    </message>
    <message>
        <source>The fox is trapped. Your geese have won.</source>
        <translation>El zorro está encerrado. Ganaron tus gansos.</translation>
    </message>
    <message>
        <source>The geese have gone wrong. Set the same trap, and get through.</source>
        <translation>Los gansos se equivocaron. Tiéndeles la misma trampa y pasa.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <comment>heading: now you try it</comment>
        <translation>Ahora tú</translation>
    </message>
    <message>
        <source>Only one move still wins. Find it.</source>
        <translation>Solo una jugada sigue ganando. Encuéntrala.</translation>
    </message>
    <message>
        <source>Now you are the fox. Geese cannot step back, so look behind a goose that has run ahead. If no other goose can get there in time, run.</source>
        <translation>Ahora llevas el zorro. Los gansos no pueden retroceder, así que mira detrás del que se haya adelantado. Si ningún otro llega a tiempo, corre.</translation>
    </message>
    <message>
        <source>Find a square with two ways down from it. The geese have one move, and can shut only one door. Take the other.</source>
        <translation>Busca una casilla con dos caminos hacia abajo. Los gansos tienen una jugada y solo pueden cerrar una puerta. Pasa por la otra.</translation>
    </message>
    <message>
        <source>The geese have crowded to one side. They are slow to cross the board, and you are quick. Step back, and run round them.</source>
        <translation>Los gansos se amontonaron a un lado. Tardan en cruzar el tablero, y tú eres veloz. Retrocede y rodéalos.</translation>
    </message>
    <message>
        <source>The geese must move, even when they would like to stay. Step away, and come back when a goose has left its post.</source>
        <translation>Los gansos tienen que mover aunque prefieran quedarse quietos. Aléjate y vuelve cuando uno haya dejado su puesto.</translation>
    </message>
    <message>
        <source>Spot the gap</source>
        <translation>Descubre el hueco</translation>
    </message>
    <message>
        <source>Only one move gets the fox through.</source>
        <translation>Solo hay una jugada con la que el zorro pasa.</translation>
    </message>
    <message>
        <source>Now the geese cannot keep you in.</source>
        <translation>Los gansos ya no pueden cerrarte el paso.</translation>
    </message>
    <message>
        <source>Drill: spot the gap</source>
        <translation>Ejercicio: descubre el hueco</translation>
    </message>
    <message>
        <source>{title}, and what comes next</source>
        <translation>{title} y lo que sigue</translation>
    </message>
    <message>
        <source>The {name} has geese on {squares}. Its usual step makes the {made}.</source>
        <extracomment>{name} and {made} are the bare names of formations, such as Wall.</extracomment>
        <translation>La formación {name} tiene gansos en {squares}. Su paso habitual lleva a la formación {made}.</translation>
    </message>
    <message>
        <source>With the fox on an alarm square ({alarms}), make the {made}.</source>
        <translation>Con el zorro en una casilla de alarma ({alarms}), haz la formación {made}.</translation>
    </message>
    <message>
        <source>Here the fox passes the line of geese.</source>
        <translation>Por aquí cruza el zorro la línea de gansos.</translation>
    </message>
    <message>
        <source>the fox&apos;s way</source>
        <translation>camino del zorro</translation>
    </message>
    <message>
        <source>The fox&apos;s way to a gap, against the best defence.</source>
        <translation>El camino del zorro hasta un hueco, contra la mejor defensa.</translation>
    </message>
    <message>
        <source>formation</source>
        <translation>formación</translation>
    </message>
    <message>
        <source>The geese of the formation stand in these rings.</source>
        <translation>Los gansos de la formación están en estos aros.</translation>
    </message>
    <message>
        <source>alarm square</source>
        <translation>casilla de alarma</translation>
    </message>
    <message>
        <source>With the fox here, the formation takes its other step.</source>
        <translation>Con el zorro aquí, la formación da su otro paso.</translation>
    </message>
    <message>
        <source>trap</source>
        <translation>trampa</translation>
    </message>
    <message>
        <source>Here the fox&apos;s trap works.</source>
        <translation>Aquí funciona la trampa del zorro.</translation>
    </message>
    <message>
        <source>Moving</source>
        <comment>heading: how pieces move</comment>
        <translation>Cómo se mueve</translation>
    </message>
    <message>
        <source>One fox meets four geese on the black squares. The geese move first, one goose a turn.

A move is one diagonal step to an empty square. A goose steps only up the board. The fox steps up or down. Nothing jumps, and nothing is captured.

The game is also called Fox and Hounds. It is not the Fox and Geese that is played on a board shaped like a cross.</source>
        <translation>Un zorro se enfrenta a cuatro gansos en las casillas negras. Empiezan los gansos, y se mueve uno por turno.

Una jugada es un paso en diagonal a una casilla vacía. Los gansos solo van hacia arriba. El zorro va hacia arriba o hacia abajo. No se salta ni se captura.

El juego también se llama El zorro y los sabuesos. No es el del zorro y los gansos que se juega en un tablero con forma de cruz.</translation>
    </message>
    <message>
        <source>The fox wins by reaching the bottom row. It also wins if no goose has a move left.

Geese cannot turn back, so one gap in their line is enough.</source>
        <translation>El zorro gana si llega a la fila de abajo. También gana si ningún ganso puede moverse.

Los gansos no pueden retroceder, así que basta un hueco en su línea.</translation>
    </message>
    <message>
        <source>The geese win by trapping the fox, so that it cannot move.

With perfect play they always do, within 22 moves. But one wrong move usually lets the fox through. Learn shows you a way that wins every time.</source>
        <translation>Los gansos ganan si encierran al zorro de modo que no pueda moverse.

Con juego perfecto siempre lo logran, en 22 jugadas o menos. Pero un solo error suele dejar pasar al zorro. En Aprender verás un método que gana siempre.</translation>
    </message>
    <message>
        <source>Qubic and Fox and Geese</source>
        <translation>Qubic y Zorro y gansos</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Versión {version}</translation>
    </message>
    <message>
        <source>The Qubic and Fox and Geese developers</source>
        <translation>Los desarrolladores de Qubic y Zorro y gansos</translation>
    </message>
    <message>
        <source>Two classic games, with a coach.</source>
        <translation>Dos juegos clásicos, con entrenador.</translation>
    </message>
    <message>
        <source>Both games will be installed for you alone, and added to the Start menu.

An earlier version is replaced. Your games and ratings are kept.</source>
        <translation>Los dos juegos se instalarán solo para ti y se añadirán al menú Inicio.

Si hay una versión anterior, se reemplazará. Tus partidas y puntuaciones se conservan.</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>Todo listo para jugar</translation>
    </message>
    <message>
        <source>Qubic and Fox and Geese are both in the Start menu.</source>
        <translation>Tanto Qubic como Zorro y gansos están en el menú Inicio.</translation>
    </message>
    <message>
        <source>Play Qubic now</source>
        <translation>Jugar a Qubic ahora</translation>
    </message>
    <message>
        <source>Both games will be removed. Your saved games and ratings are kept.</source>
        <translation>Se desinstalarán los dos juegos. Tus partidas guardadas y tus puntuaciones se conservan.</translation>
    </message>
    <message>
        <source>One of the games is still open. Close it, then press Retry.</source>
        <extracomment>Retry is the button of Windows itself, so use its word.</extracomment>
        <translation>Uno de los juegos sigue abierto. Ciérralo y pulsa Reintentar.</translation>
    </message>
    <message>
        <source>These games need 64-bit Windows 10 or later.</source>
        <translation>Estos juegos necesitan Windows 10 o posterior, de 64 bits.</translation>
    </message>
    <message>
        <source>Removing the earlier version</source>
        <translation>Desinstalando la versión anterior</translation>
    </message>
    <message>
        <source>The earlier version could not be removed.</source>
        <translation>No se pudo desinstalar la versión anterior.</translation>
    </message>
    <message>
        <source>Opening the set…</source>
        <translation>Abriendo la colección…</translation>
    </message>
    <message>
        <source>The solver checks every puzzle first.</source>
        <translation>Antes, el analizador comprueba cada reto.</translation>
    </message>
    <message>
        <source>Puzzle {number} of {count}</source>
        <translation>Reto {number} de {count}</translation>
    </message>
    <message>
        <source>Puzzle {number}: {cause}</source>
        <translation>Reto {number}: {cause}</translation>
    </message>
    <message>
        <source>The solver confirmed no puzzle of this set.</source>
        <translation>El analizador no confirmó ningún reto de esta colección.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle was left out, since the solver did not confirm it.</source>
        <comment>%n puzzles were left out, since the solver did not confirm them.</comment>
        <translation>
            <numerusform>Se omitió %n reto porque el analizador no lo confirmó.</numerusform>
            <numerusform>Se omitieron %n retos porque el analizador no los confirmó.</numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzle set could not be opened.</source>
        <translation>No se pudo abrir la colección de retos.</translation>
    </message>
    <message>
        <source>The set needs a name.</source>
        <translation>La colección necesita un nombre.</translation>
    </message>
    <message numerus="yes">
        <source>A set&apos;s name can have at most %n character.</source>
        <comment>A set&apos;s name can have at most %n characters.</comment>
        <translation>
            <numerusform>El nombre de una colección puede tener %n carácter como máximo.</numerusform>
            <numerusform>El nombre de una colección puede tener %n caracteres como máximo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A puzzle&apos;s note can have at most %n character.</source>
        <comment>A puzzle&apos;s note can have at most %n characters.</comment>
        <translation>
            <numerusform>La nota de un reto puede tener %n carácter como máximo.</numerusform>
            <numerusform>La nota de un reto puede tener %n caracteres como máximo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A set can hold at most %n puzzle.</source>
        <comment>A set can hold at most %n puzzles.</comment>
        <translation>
            <numerusform>Una colección puede tener %n reto como máximo.</numerusform>
            <numerusform>Una colección puede tener %n retos como máximo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another set begins here. Give each set a file of its own.</source>
        <translation>Aquí empieza otra colección. Pon cada una en su propio archivo.</translation>
    </message>
    <message>
        <source>This puzzle has moves. Give only its position.</source>
        <translation>Este reto tiene jugadas. Indica solo su posición.</translation>
    </message>
    <message>
        <source>This puzzle has no position. The file may have been cut short.</source>
        <translation>Este reto no tiene posición. Puede que el archivo esté cortado.</translation>
    </message>
    <message>
        <source>The game is over in this position, so there is nothing to solve.</source>
        <translation>En esta posición la partida ya terminó, así que no hay nada que resolver.</translation>
    </message>
    <message>
        <source>The side to move loses against best play, so no move is right.</source>
        <translation>El bando al que le toca pierde contra el juego perfecto, así que ninguna jugada es correcta.</translation>
    </message>
    <message>
        <source>Every move is right in this position, so there is nothing to find.</source>
        <translation>En esta posición todas las jugadas son correctas, así que no hay nada que buscar.</translation>
    </message>
    <message>
        <source>In the time allowed, the solver proved neither a win nor a defence.</source>
        <translation>En el tiempo disponible, el analizador no demostró ni una victoria ni una defensa.</translation>
    </message>
    <message>
        <source>Best play ends in a draw, and there is no attack to stop.</source>
        <translation>El juego perfecto acaba en empate y no hay ningún ataque que frenar.</translation>
    </message>
    <message>
        <source>There is already a set called “{name}”.</source>
        <translation>Ya hay una colección llamada «{name}».</translation>
    </message>
    <message>
        <source>Your sets cannot be changed just now. {reason}</source>
        <translation>Ahora no se pueden modificar tus colecciones. {reason}</translation>
    </message>
    <message>
        <source>Checking the position…</source>
        <translation>Comprobando la posición…</translation>
    </message>
    <message>
        <source>This cannot be a puzzle</source>
        <translation>Esto no puede ser un reto</translation>
    </message>
    <message>
        <source>✓ The solver confirms a solution that begins with {move}.</source>
        <translation>✓ El analizador confirma una solución que empieza con {move}.</translation>
    </message>
    <message>
        <source>A title, a task or a hint</source>
        <translation>Un título, una tarea o una pista</translation>
    </message>
    <message>
        <source>Name a new set</source>
        <translation>Nombre de la nueva colección</translation>
    </message>
    <message>
        <source>&amp;Your note, shown with the puzzle</source>
        <translation>Tu &amp;nota, que se muestra con el reto</translation>
    </message>
    <message>
        <source>S&amp;et: choose one, or type a new name</source>
        <translation>Co&amp;lección: elige una o escribe un nombre nuevo</translation>
    </message>
    <message>
        <source>The position to be saved</source>
        <translation>La posición que se guardará</translation>
    </message>
    <message>
        <source>Save as a Puzzle</source>
        <translation>Guardar como reto</translation>
    </message>
    <message>
        <source>Rename the Set</source>
        <translation>Cambiar el nombre de la colección</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>Cam&amp;biar nombre</translation>
    </message>
    <message>
        <source>Remove a Puzzle</source>
        <translation>Eliminar un reto</translation>
    </message>
    <message>
        <source>Choose a puzzle</source>
        <translation>Elige un reto</translation>
    </message>
    <message>
        <source>Choose a puzzle first.</source>
        <translation>Primero elige un reto.</translation>
    </message>
    <message>
        <source>The puzzle and its note leave this set. This cannot be undone.</source>
        <translation>El reto y su nota se eliminarán de esta colección. No se puede deshacer.</translation>
    </message>
    <message>
        <source>&amp;Puzzle</source>
        <translation>&amp;Reto</translation>
    </message>
</context>
</TS>
