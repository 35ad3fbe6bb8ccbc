<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>Your game has been saved automatically.</source>
        <translation>Твоя партия сохранена автоматически.</translation>
    </message>
    <message>
        <source>Please save your game.</source>
        <translation>Пожалуйста, сохрани партию.</translation>
    </message>
    <message>
        <source>The details are in {path}.</source>
        <translation>Подробности — в файле {path}.</translation>
    </message>
    <message>
        <source>Something went wrong inside the app.</source>
        <translation>В приложении что-то пошло не так.</translation>
    </message>
    <message>
        <source>Board game</source>
        <translation>Настольная игра</translation>
    </message>
    <message>
        <source>board;strategy;puzzle;</source>
        <extracomment>What a desktop&apos;s menu finds the game by. Each word ends in an ASCII semicolon.</extracomment>
        <translation>настольная;стратегия;головоломка;</translation>
    </message>
    <message>
        <source>{game} game</source>
        <extracomment>The type of a saved game&apos;s file, as a file manager names it.</extracomment>
        <translation>Партия игры «{game}»</translation>
    </message>
    <message>
        <source>Open the other one too</source>
        <translation>Открыть и вторую</translation>
    </message>
    <message>
        <source>Your last game is back, just as you left it.</source>
        <translation>Твоя последняя партия снова здесь — с того же места.</translation>
    </message>
    <message>
        <source>{game} could not be started.</source>
        <translation>Не удалось запустить игру «{game}».</translation>
    </message>
    <message>
        <source>The computer&apos;s thinking keeps failing. Your game is safe.</source>
        <translation>Компьютеру никак не удаётся обдумать ход. Твоя партия цела.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>The unfinished game is in My Games, for both players.</source>
        <translation>Неоконченная партия есть в «Моих партиях» у обоих игроков.</translation>
    </message>
    <message>
        <source>Your game of {game} with a friend is still open.</source>
        <translation>Твоя партия с другом в игре «{game}» ещё открыта.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Назад к партии</translation>
    </message>
    <message numerus="yes">
        <source>%n profile</source>
        <comment>%n profiles</comment>
        <translation>
            <numerusform>%n профиль</numerusform>
            <numerusform>%n профиля</numerusform>
            <numerusform>%n профилей</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game</source>
        <comment>%n games</comment>
        <translation>
            <numerusform>%n партия</numerusform>
            <numerusform>%n партии</numerusform>
            <numerusform>%n партий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n open game</source>
        <comment>%n open games</comment>
        <translation>
            <numerusform>%n открытая партия</numerusform>
            <numerusform>%n открытые партии</numerusform>
            <numerusform>%n открытых партий</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Подсказка</translation>
    </message>
    <message>
        <source>Show &amp;Threats</source>
        <translation>Показывать &amp;угрозы</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <comment>look back over a game</comment>
        <translation>&amp;Разбор</translation>
    </message>
    <message>
        <source>&amp;Explore</source>
        <translation>&amp;Анализ</translation>
    </message>
    <message>
        <source>Show the Win</source>
        <translation>Как выиграть</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>Идёт разбор…</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake to look at</source>
        <comment>%n mistakes to look at</comment>
        <translation>
            <numerusform>Найдена %n ошибка</numerusform>
            <numerusform>Найдены %n ошибки</numerusform>
            <numerusform>Найдено %n ошибок</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach found no mistake</source>
        <translation>Тренер не нашёл ошибок</translation>
    </message>
    <message>
        <source>Show the first</source>
        <translation>Показать первую</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>heading</comment>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>{side} could have forced a win when the game ended.</source>
        <translation>Когда партия закончилась, у стороны «{side}» была верная победа.</translation>
    </message>
    <message>
        <source>{side} could force a win from the start, and never let it go.</source>
        <translation>У стороны «{side}» с самого начала была верная победа, и она её не упустила.</translation>
    </message>
    <message>
        <source>The first danger in sight</source>
        <translation>Первая заметная опасность</translation>
    </message>
    <message>
        <source>The mistake that mattered</source>
        <translation>Решающая ошибка</translation>
    </message>
    <message>
        <source>Mistake {number} of {count}</source>
        <translation>Ошибка {number} из {count}</translation>
    </message>
    <message>
        <source>This probably decided the game.</source>
        <translation>Похоже, это и решило исход партии.</translation>
    </message>
    <message>
        <source>The game turned here.</source>
        <translation>Здесь в партии наступил перелом.</translation>
    </message>
    <message>
        <source>Show the win</source>
        <translation>Как выиграть</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>К следующей</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Переиграть</translation>
    </message>
    <message>
        <source>{move}: {grade}</source>
        <translation>{move}: {grade}</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Back to review</source>
        <translation>Назад к разбору</translation>
    </message>
    <message>
        <source>Find a better move, and play it on the board.</source>
        <translation>Найди ход получше и сделай его на доске.</translation>
    </message>
    <message>
        <source>Another try</source>
        <translation>Ещё попытка</translation>
    </message>
    <message>
        <source>Checking your move…</source>
        <translation>Проверяем твой ход…</translation>
    </message>
    <message>
        <source>It leaves {side} no chain of threats that wins.</source>
        <translation>После него у стороны «{side}» нет победной цепочки угроз.</translation>
    </message>
    <message>
        <source>Then {side} played {move}.</source>
        <translation>Затем сторона «{side}» сыграла {move}.</translation>
    </message>
    <message>
        <source>{move} is not right</source>
        <translation>{move} — неверно</translation>
    </message>
    <message>
        <source>{move} stops the danger</source>
        <translation>{move} устраняет опасность</translation>
    </message>
    <message>
        <source>{move}: Lost in any case</source>
        <translation>{move}: всё равно проигрыш</translation>
    </message>
    <message>
        <source>{move} is right, but slower</source>
        <translation>{move} — верно, но дольше</translation>
    </message>
    <message>
        <source>{move} is right</source>
        <translation>{move} — верно</translation>
    </message>
    <message>
        <source>Looking for a win…</source>
        <translation>Ищем победу…</translation>
    </message>
    <message>
        <source>Your game is not touched.</source>
        <translation>Твоя партия не изменится.</translation>
    </message>
    <message>
        <source>No win to show</source>
        <translation>Победы не видно</translation>
    </message>
    <message>
        <source>The coach has found no sure win for either side.</source>
        <translation>Тренер не нашёл верной победы ни у одной из сторон.</translation>
    </message>
    <message>
        <source>The position</source>
        <translation>Позиция</translation>
    </message>
    <message>
        <source>Step forward to see how it is won.</source>
        <translation>Листай вперёд, чтобы увидеть путь к победе.</translation>
    </message>
    <message>
        <source>Any other defence loses too.</source>
        <translation>Любая другая защита тоже проигрывает.</translation>
    </message>
    <message>
        <source>Move {step} of {steps}</source>
        <translation>Ход {step} из {steps}</translation>
    </message>
    <message>
        <source>By &amp;Message…</source>
        <translation>По п&amp;ереписке…</translation>
    </message>
    <message>
        <source>&amp;Copy to Send</source>
        <translation>&amp;Копировать для отправки</translation>
    </message>
    <message>
        <source>Side and &amp;Names…</source>
        <translation>Сторона и &amp;имена…</translation>
    </message>
    <message>
        <source>&amp;Finish at This Computer…</source>
        <translation>&amp;Доиграть на этом компьютере…</translation>
    </message>
    <message>
        <source>Copied. Paste it into a chat or a mail.</source>
        <translation>Скопировано. Вставь это в чат или письмо.</translation>
    </message>
    <message>
        <source>Finish this game at this computer?</source>
        <translation>Доиграть партию на этом компьютере?</translation>
    </message>
    <message>
        <source>You both move on this board, and there is nothing more to send.</source>
        <translation>Вы будете ходить на этой доске, и отправлять больше ничего не нужно.</translation>
    </message>
    <message>
        <source>&amp;Finish Here</source>
        <translation>&amp;Доиграть здесь</translation>
    </message>
    <message>
        <source>You have offered a draw.</source>
        <translation>Твоё предложение ничьей отправлено.</translation>
    </message>
    <message>
        <source>You have asked to take back your move.</source>
        <translation>Твоя просьба вернуть ход отправлена.</translation>
    </message>
    <message>
        <source>You have offered a rematch.</source>
        <translation>Твоё предложение реванша отправлено.</translation>
    </message>
    <message>
        <source>You have resigned.</source>
        <translation>Ты сдаёшься.</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Отклонить</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Принять</translation>
    </message>
    <message>
        <source>The game is safe, and goes on when you are both here.</source>
        <translation>Партия цела и продолжится, когда вы снова соберётесь.</translation>
    </message>
    <message>
        <source>The rematch begins when they are back at the board.</source>
        <translation>Реванш начнётся, когда друг вернётся к доске.</translation>
    </message>
    <message>
        <source>The game begins when they join.</source>
        <translation>Партия начнётся, когда друг присоединится.</translation>
    </message>
    <message>
        <source>Invitation…</source>
        <translation>Приглашение…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Invite again</source>
        <translation>Пригласить снова</translation>
    </message>
    <message>
        <source>Send your friend the invitation, and keep this open.</source>
        <translation>Отправь другу приглашение и не закрывай это окно.</translation>
    </message>
    <message>
        <source>Invited</source>
        <translation>Ждём друга</translation>
    </message>
    <message>
        <source>Their app calls again by itself while it is open.</source>
        <translation>Пока приложение друга открыто, оно само пробует подключиться.</translation>
    </message>
    <message>
        <source>Send them the new invitation.</source>
        <translation>Отправь другу новое приглашение.</translation>
    </message>
    <message>
        <source>This app keeps calling. If the host sends a new invitation, join with it.</source>
        <translation>Приложение пробует подключиться. Если придёт новое приглашение, присоединись по нему.</translation>
    </message>
    <message>
        <source>Join…</source>
        <translation>Присоединиться…</translation>
    </message>
    <message>
        <source>You can also go on with Game ▸ Play a Friend ▸ By Message.</source>
        <translation>Можно продолжить и так: Партия ▸ Играть с другом ▸ По переписке.</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Нет связи</translation>
    </message>
    <message>
        <source>Leave…</source>
        <translation>Выйти…</translation>
    </message>
    <message>
        <source>A draw?</source>
        <translation>Ничья?</translation>
    </message>
    <message>
        <source>{name} offers a draw.</source>
        <translation>{name} предлагает ничью.</translation>
    </message>
    <message>
        <source>Another game?</source>
        <translation>Ещё партию?</translation>
    </message>
    <message>
        <source>{name} offers a rematch.</source>
        <translation>{name} предлагает реванш.</translation>
    </message>
    <message>
        <source>Take it back?</source>
        <translation>Вернуть ход?</translation>
    </message>
    <message>
        <source>{name} asks to take back a move.</source>
        <translation>{name} просит вернуть ход.</translation>
    </message>
    <message>
        <source>Your offer of a draw was declined.</source>
        <translation>Твоё предложение ничьей отклонено.</translation>
    </message>
    <message>
        <source>Your request to take back was declined.</source>
        <translation>Твоя просьба вернуть ход отклонена.</translation>
    </message>
    <message>
        <source>Your offer of a rematch was declined.</source>
        <translation>Твоё предложение реванша отклонено.</translation>
    </message>
    <message>
        <source>&amp;Leave the Game…</source>
        <translation>&amp;Выйти из партии…</translation>
    </message>
    <message>
        <source>The moves so far stay here.</source>
        <translation>Сделанные ходы останутся здесь.</translation>
    </message>
    <message>
        <source>&amp;Leave</source>
        <translation>&amp;Выйти</translation>
    </message>
    <message>
        <source>{name} is waiting for you.</source>
        <translation>{name} ждёт тебя.</translation>
    </message>
    <message>
        <source>Your game with your friend is over.</source>
        <translation>Твоя партия с другом окончена.</translation>
    </message>
    <message>
        <source>Your game with {name} is over.</source>
        <translation>Твоя партия с игроком {name} окончена.</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>Твой друг</translation>
    </message>
    <message>
        <source>{name} has left.</source>
        <translation>{name} больше не в игре.</translation>
    </message>
    <message>
        <source>{name} has left the game. It is yours to keep or finish.</source>
        <translation>{name} больше не в игре. Партию можно сохранить или доиграть.</translation>
    </message>
    <message>
        <source>{name} ran out of time by this computer&apos;s clock. Their app did not agree, so you are no longer connected.</source>
        <translation>По часам этого компьютера {name} проигрывает по времени. Приложение друга с этим не согласно, поэтому связь прервана.</translation>
    </message>
    <message>
        <source>{name} has ended the game, as their computer counted your time as run out. Here it is yours to keep or finish.</source>
        <translation>{name} завершает партию: по часам того компьютера твоё время вышло. Здесь её можно сохранить или доиграть.</translation>
    </message>
    <message>
        <source>&amp;Invite…</source>
        <translation>&amp;Пригласить…</translation>
    </message>
    <message>
        <source>&amp;Show the Invitation…</source>
        <translation>Показать при&amp;глашение…</translation>
    </message>
    <message>
        <source>Make a new invitation?</source>
        <translation>Создать новое приглашение?</translation>
    </message>
    <message>
        <source>The game waits until your friend has joined again with it.</source>
        <translation>Партия подождёт, пока друг не присоединится по нему.</translation>
    </message>
    <message>
        <source>The game waits until {name} has joined again with it.</source>
        <translation>Партия подождёт, пока {name} не присоединится по нему.</translation>
    </message>
    <message>
        <source>&amp;New Invitation</source>
        <translation>&amp;Новое приглашение</translation>
    </message>
    <message>
        <source>That answer was not played.</source>
        <translation>Этот ответ не сыгран.</translation>
    </message>
    <message>
        <source>This game is already over.</source>
        <translation>Эта партия уже окончена.</translation>
    </message>
    <message>
        <source>It is your turn. Make your move on the board, and send it first.</source>
        <translation>Сейчас твой ход. Сначала сделай его на доске и отправь.</translation>
    </message>
    <message>
        <source>It must wait, as My Games cannot be read. {reason}</source>
        <translation>Придётся подождать: не удаётся прочитать «Мои партии». {reason}</translation>
    </message>
    <message>
        <source>The answer is {move}.</source>
        <translation>Ответ: {move}.</translation>
    </message>
    <message>
        <source>That message has nothing new. It is your own, or an earlier one.</source>
        <translation>В этом сообщении нет ничего нового. Оно твоё или уже устарело.</translation>
    </message>
    <message>
        <source>&amp;Join…</source>
        <translation>При&amp;соединиться…</translation>
    </message>
    <message>
        <source>Paste answer</source>
        <translation>Вставить ответ</translation>
    </message>
    <message>
        <source>Copy the message, and paste it into a chat or a mail to {name}.</source>
        <translation>Скопируй сообщение и вставь его в чат или письмо. Получатель — {name}.</translation>
    </message>
    <message>
        <source>Copy the message, and paste it into a chat or a mail to your friend.</source>
        <translation>Скопируй сообщение и вставь его в чат или письмо другу.</translation>
    </message>
    <message>
        <source>Copy to send</source>
        <translation>Скопировать</translation>
    </message>
    <message>
        <source>Now send it</source>
        <translation>Теперь отправь</translation>
    </message>
    <message>
        <source>Send what you copied. When {name} answers, paste that here.</source>
        <translation>Отправь скопированное. Когда {name} ответит, вставь ответ сюда.</translation>
    </message>
    <message>
        <source>Send what you copied. When your friend answers, paste that here.</source>
        <translation>Отправь скопированное. Когда друг ответит, вставь ответ сюда.</translation>
    </message>
    <message>
        <source>Copy again</source>
        <translation>Скопировать снова</translation>
    </message>
    <message>
        <source>By message</source>
        <translation>По переписке</translation>
    </message>
    <message>
        <source>Make your move, and then send it to {name}.</source>
        <translation>Сделай ход и отправь его. Получатель — {name}.</translation>
    </message>
    <message>
        <source>Make your move, and then send it to your friend.</source>
        <translation>Сделай ход и отправь его другу.</translation>
    </message>
    <message>
        <source>I play {side}</source>
        <translation>Моя сторона — {side}</translation>
    </message>
    <message>
        <source>This game is played by message. The other side&apos;s moves come from your friend.</source>
        <translation>Это партия по переписке. Ходы другой стороны присылает твой друг.</translation>
    </message>
    <message>
        <source>Which side is yours?</source>
        <translation>За кого ты играешь?</translation>
    </message>
    <message>
        <source>Your game has: {moves}.</source>
        <translation>В твоей партии: {moves}.</translation>
    </message>
    <message>
        <source>The message has: {moves}.</source>
        <translation>В сообщении: {moves}.</translation>
    </message>
    <message>
        <source>Your game is over, and its result stays.</source>
        <translation>Твоя партия окончена, и её результат не изменится.</translation>
    </message>
    <message>
        <source>Use the Message</source>
        <translation>Взять из сообщения</translation>
    </message>
    <message>
        <source>Keep as a Variation</source>
        <translation>Оставить как вариант</translation>
    </message>
    <message>
        <source>This message makes a move for you.</source>
        <translation>В этом сообщении сделан ход за тебя.</translation>
    </message>
    <message>
        <source>This message ends the game for you.</source>
        <translation>Это сообщение завершает партию за тебя.</translation>
    </message>
    <message>
        <source>This message does not follow from your game.</source>
        <translation>Это сообщение не продолжает твою партию.</translation>
    </message>
    <message>
        <source>Is {move} your friend&apos;s move?</source>
        <translation>{move} — это ход твоего друга?</translation>
    </message>
    <message>
        <source>The text says: “{line}”</source>
        <translation>В тексте сказано: «{line}»</translation>
    </message>
    <message>
        <source>&amp;Play It</source>
        <translation>&amp;Сыграть</translation>
    </message>
    <message>
        <source>It does not fit your game with {name}.</source>
        <translation>Это не подходит к твоей партии с игроком {name}.</translation>
    </message>
    <message>
        <source>It does not fit your game with your friend.</source>
        <translation>Это не подходит к твоей партии с другом.</translation>
    </message>
    <message>
        <source>Play It Against {name}</source>
        <translation>Сыграть в партии с игроком {name}</translation>
    </message>
    <message>
        <source>Play It Against Your Friend</source>
        <translation>Сыграть в партии с другом</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Партия {number}</translation>
    </message>
    <message>
        <source>{label}: {text}</source>
        <extracomment>Any label, and what is said of it.</extracomment>
        <translation>{label}: {text}</translation>
    </message>
    <message>
        <source>Begin a New Game</source>
        <translation>Начать новую партию</translation>
    </message>
    <message>
        <source>Is this move a friend&apos;s answer?</source>
        <translation>Этот ход — ответ друга?</translation>
    </message>
    <message>
        <source>Your game with your friend waits for its first move.</source>
        <translation>Твоя партия с другом ждёт первого хода.</translation>
    </message>
    <message>
        <source>Your game with your friend waits after {move}.</source>
        <translation>Твоя партия с другом ждёт ответа на {move}.</translation>
    </message>
    <message>
        <source>Your game with {name} waits for its first move.</source>
        <translation>Твоя партия с игроком {name} ждёт первого хода.</translation>
    </message>
    <message>
        <source>Your game with {name} waits after {move}.</source>
        <translation>Твоя партия с игроком {name} ждёт ответа на {move}.</translation>
    </message>
    <message numerus="yes">
        <source>{moves} and %n more</source>
        <translation>
            <numerusform>{moves} и ещё %n</numerusform>
            <numerusform>{moves} и ещё %n</numerusform>
            <numerusform>{moves} и ещё %n</numerusform>
        </translation>
    </message>
    <message>
        <source>It says that you have agreed to a draw.</source>
        <translation>В нём сказано, что вы согласились на ничью.</translation>
    </message>
    <message>
        <source>It says that the game ended early, as a loss for {side}.</source>
        <translation>В нём сказано, что партия окончена досрочно поражением стороны «{side}».</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Н&amp;едавние</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Сохранить…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Вставить</translation>
    </message>
    <message>
        <source>E&amp;xit</source>
        <translation>В&amp;ыход</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>По&amp;делиться…</translation>
    </message>
    <message>
        <source>Pr&amp;int…</source>
        <translation>&amp;Печать…</translation>
    </message>
    <message>
        <source>Copy Game</source>
        <translation>Копировать партию</translation>
    </message>
    <message>
        <source>Copy Position</source>
        <translation>Копировать позицию</translation>
    </message>
    <message>
        <source>Open Game</source>
        <translation>Открыть партию</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Скопировано.</translation>
    </message>
    <message>
        <source>The text could not be read as a game.</source>
        <translation>Не удалось прочитать этот текст как партию.</translation>
    </message>
    <message>
        <source>“{name}” could not be opened.</source>
        <translation>Не удалось открыть «{name}».</translation>
    </message>
    <message>
        <source>No move and no game could be read in that text.</source>
        <translation>В этом тексте не нашлось ни хода, ни партии.</translation>
    </message>
    <message>
        <source>“{name}” holds several games.</source>
        <translation>В файле «{name}» несколько партий.</translation>
    </message>
    <message>
        <source>Do you want to import them into My Games?</source>
        <translation>Импортировать их в «Мои партии»?</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Импортировать</translation>
    </message>
    <message>
        <source>No recent games</source>
        <translation>Нет недавних партий</translation>
    </message>
    <message>
        <source>“{name}” could not be imported.</source>
        <translation>Не удалось импортировать «{name}».</translation>
    </message>
    <message>
        <source>Importing games…</source>
        <translation>Импорт партий…</translation>
    </message>
    <message>
        <source>Waiting for My Games. {reason}</source>
        <translation>Ждём доступа к «Моим партиям». {reason}</translation>
    </message>
    <message>
        <source>The game at line {line}: {notice}</source>
        <translation>Партия в строке {line}: {notice}</translation>
    </message>
    <message numerus="yes">
        <source>Already in My Games: %n. Any new notes were added.</source>
        <translation>
            <numerusform>Уже есть в «Моих партиях»: %n. Новые заметки, если они были, добавлены.</numerusform>
            <numerusform>Уже есть в «Моих партиях»: %n. Новые заметки, если они были, добавлены.</numerusform>
            <numerusform>Уже есть в «Моих партиях»: %n. Новые заметки, если они были, добавлены.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Listed in the other game: %n.</source>
        <translation>
            <numerusform>В списке другой игры: %n.</numerusform>
            <numerusform>В списке другой игры: %n.</numerusform>
            <numerusform>В списке другой игры: %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>The import stopped before line {line}. {cause}</source>
        <translation>Импорт остановлен перед строкой {line}. {cause}</translation>
    </message>
    <message numerus="yes">
        <source>Could not be read: %n.</source>
        <translation>
            <numerusform>Не удалось прочитать: %n.</numerusform>
            <numerusform>Не удалось прочитать: %n.</numerusform>
            <numerusform>Не удалось прочитать: %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game imported.</source>
        <comment>%n games imported.</comment>
        <translation>
            <numerusform>Импортирована %n партия.</numerusform>
            <numerusform>Импортированы %n партии.</numerusform>
            <numerusform>Импортировано %n партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>My Games</source>
        <translation>Мои партии</translation>
    </message>
    <message>
        <source>Your Results</source>
        <translation>Твои результаты</translation>
    </message>
    <message>
        <source>It has been deleted from My Games.</source>
        <translation>Она удалена из «Моих партий».</translation>
    </message>
    <message>
        <source>That game could not be opened.</source>
        <translation>Не удалось открыть эту партию.</translation>
    </message>
    <message>
        <source>Import Games</source>
        <translation>Импорт партий</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>a file&apos;s name</comment>
        <translation>Партия</translation>
    </message>
    <message>
        <source>Export</source>
        <comment>a dialog&apos;s title</comment>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>My Games cannot be used just now.</source>
        <translation>«Мои партии» сейчас недоступны.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Поделиться</translation>
    </message>
    <message>
        <source>The printer did not take it. You can save it as a PDF instead.</source>
        <translation>Принтер не принял задание. Вместо печати можно сохранить PDF.</translation>
    </message>
    <message>
        <source>It could not be printed.</source>
        <translation>Не удалось напечатать.</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>one move back</comment>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Forward</source>
        <comment>one move on</comment>
        <translation>Вперёд</translation>
    </message>
    <message>
        <source>Move: {text}▏ Enter plays it.</source>
        <translation>Ход: {text}▏ Enter — сыграть.</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>Партия уже окончена.</translation>
    </message>
    <message>
        <source>You cannot move now.</source>
        <translation>Сейчас ходить нельзя.</translation>
    </message>
    <message>
        <source>Offer a &amp;Draw</source>
        <translation>Предложить ни&amp;чью</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>button: offer a draw</comment>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>Resi&amp;gn…</source>
        <translation>&amp;Сдаться…</translation>
    </message>
    <message>
        <source>Resign</source>
        <comment>a narrow button</comment>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>{name} resigns</source>
        <translation>{name} сдаётся</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>It ends as a loss, and is kept in My Games to review.</source>
        <translation>Партия закончится поражением и останется в «Моих партиях» для разбора.</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>Сдаться в этой партии?</translation>
    </message>
    <message>
        <source>Do {first} and {second} both agree?</source>
        <translation>{first} и {second} согласны?</translation>
    </message>
    <message>
        <source>Ask your friend in a chat or a mail first. Have they said yes?</source>
        <translation>Сначала спроси друга в чате или письме. Согласие уже есть?</translation>
    </message>
    <message>
        <source>End this game in a draw?</source>
        <translation>Закончить партию вничью?</translation>
    </message>
    <message>
        <source>&amp;Agree</source>
        <translation>&amp;Согласиться</translation>
    </message>
    <message>
        <source>The computer plays on. It takes only a draw that it can prove.</source>
        <translation>Компьютер играет дальше. Он соглашается только на ничью, которую может доказать.</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>button: stop exploring</comment>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Try moves for both sides. The game waits.</source>
        <translation>Ходи за обе стороны. Партия ждёт.</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>the result of a game</comment>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>After {move}</source>
        <extracomment>{move} is such as &quot;7. X 234&quot;.</extracomment>
        <translation>После {move}</translation>
    </message>
    <message>
        <source>Latest</source>
        <comment>button: go to the latest move</comment>
        <translation>К последнему</translation>
    </message>
    <message>
        <source>In the game: {status}</source>
        <extracomment>{status} is a heading, such as &quot;X to move&quot;.</extracomment>
        <translation>В партии: {status}</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Играть отсюда</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>The clocks are stopped.</source>
        <translation>Часы остановлены.</translation>
    </message>
    <message>
        <source>Your turn, as {side}</source>
        <translation>Твой ход ({side})</translation>
    </message>
    <message>
        <source>{name} to move, as {side}</source>
        <translation>Ходит {name} ({side})</translation>
    </message>
    <message>
        <source>{level} could not move</source>
        <translation>{level} не может сделать ход</translation>
    </message>
    <message>
        <source>{level} is thinking…</source>
        <extracomment>{level} is such as &quot;Level 3&quot;, or a friend&apos;s name.</extracomment>
        <translation>{level} думает…</translation>
    </message>
    <message>
        <source>Then it is for {name} to move, as {side}.</source>
        <translation>Затем ходит {name} ({side}).</translation>
    </message>
    <message>
        <source>Then it is for your friend to move, as {side}.</source>
        <translation>Затем ходит твой друг ({side}).</translation>
    </message>
    <message>
        <source>Paste the answer when it comes.</source>
        <translation>Вставь ответ, когда он придёт.</translation>
    </message>
    <message>
        <source>{level} has found a sure win.</source>
        <translation>{level} видит верную победу.</translation>
    </message>
    <message>
        <source>Now send it, so that your friend sees how it ended.</source>
        <translation>Теперь отправь это другу: пусть увидит, чем всё кончилось.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Ты сдаёшься.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Твоё время вышло.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>Один ход</translation>
    </message>
    <message>
        <source>Speed: {speed}</source>
        <translation>Темп: {speed}</translation>
    </message>
    <message>
        <source>Computer against computer</source>
        <translation>Компьютер против компьютера</translation>
    </message>
    <message>
        <source>Promote Variation</source>
        <translation>Повысить вариант</translation>
    </message>
    <message>
        <source>Delete Moves</source>
        <translation>Удалить ходы</translation>
    </message>
    <message>
        <source>First Position</source>
        <translation>В начало</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Ход назад</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Ход вперёд</translation>
    </message>
    <message>
        <source>Last Position</source>
        <translation>В конец</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>Назад к партии</translation>
    </message>
    <message>
        <source>Take back what your friend may have seen?</source>
        <translation>Вернуть ход, который друг уже мог увидеть?</translation>
    </message>
    <message>
        <source>If you then play differently, your friend is asked to accept the change.</source>
        <translation>Если потом сыграешь иначе, друга попросят принять это изменение.</translation>
    </message>
    <message>
        <source>&amp;Take Back</source>
        <translation>&amp;Вернуть ход</translation>
    </message>
    <message>
        <source>Ask to Ta&amp;ke Back</source>
        <translation>Попросить вернуть &amp;ход</translation>
    </message>
    <message>
        <source>&amp;Undo {edit}</source>
        <extracomment>{edit} is &quot;Promote Variation&quot; or &quot;Delete Moves&quot;.</extracomment>
        <translation>&amp;Отменить «{edit}»</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo {edit}</source>
        <translation>По&amp;вторить «{edit}»</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>По&amp;вторить</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>&amp;Играть отсюда</translation>
    </message>
    <message>
        <source>P&amp;revious Variation</source>
        <translation>&amp;Предыдущий вариант</translation>
    </message>
    <message>
        <source>&amp;Next Variation</source>
        <translation>&amp;Следующий вариант</translation>
    </message>
    <message>
        <source>&amp;Promote Variation</source>
        <translation>По&amp;высить вариант</translation>
    </message>
    <message>
        <source>&amp;Delete from Here</source>
        <translation>&amp;Удалить с этого хода</translation>
    </message>
    <message>
        <source>Show Moves &amp;Taken Back</source>
        <translation>Показывать от&amp;менённые ходы</translation>
    </message>
    <message>
        <source>Comments and Variations</source>
        <translation>Комментарии и варианты</translation>
    </message>
    <message>
        <source>The moves are deleted. Undo brings them back.</source>
        <translation>Ходы удалены. Их вернёт команда «Отменить».</translation>
    </message>
    <message>
        <source>&amp;Comment</source>
        <comment>write about a move</comment>
        <translation>&amp;Комментировать</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no mark on a move</comment>
        <translation>Без знака</translation>
    </message>
    <message>
        <source>{title} ({mark})</source>
        <translation>{title} ({mark})</translation>
    </message>
    <message>
        <source>&amp;Mark</source>
        <comment>menu: give a move ! or ?</comment>
        <translation>Поставить &amp;знак</translation>
    </message>
    <message>
        <source>Each click changes a cell: {first}, {second}, empty.</source>
        <translation>Каждый щелчок меняет клетку: {first}, {second}, пусто.</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Расстановка позиции</translation>
    </message>
    <message>
        <source>Clear</source>
        <comment>button: empty the board</comment>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>The game would be over. {reason}</source>
        <translation>Партия была бы уже окончена. {reason}</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Анализ</translation>
    </message>
    <message>
        <source>Not playable yet</source>
        <translation>Играть пока нельзя</translation>
    </message>
    <message>
        <source>Switch turn</source>
        <translation>Передать ход</translation>
    </message>
    <message>
        <source>Ready</source>
        <comment>the position can be played</comment>
        <translation>Можно играть</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Новая…</translation>
    </message>
    <message>
        <source>&amp;Set Up a Position</source>
        <translation>Расставить по&amp;зицию</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>&amp;Реванш</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Сыграть ещё</translation>
    </message>
    <message>
        <source>{number}  {title} — {about}</source>
        <translation>{number}  {title} — {about}</translation>
    </message>
    <message>
        <source>&amp;Automatic — now {level}</source>
        <translation>&amp;Автоподбор — сейчас {level}</translation>
    </message>
    <message>
        <source>Let {level} play {side}</source>
        <extracomment>{level} is such as &quot;Level 3&quot;, and {side} is X, O, Fox or Geese.</extracomment>
        <translation>Пусть играет {level} ({side})</translation>
    </message>
    <message>
        <source>Two people are playing this game.</source>
        <translation>В этой партии играют два человека.</translation>
    </message>
    <message>
        <source>Your next opponent: {level}.</source>
        <translation>Твой следующий соперник: {level}.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Ты</translation>
    </message>
    <message>
        <source>&amp;Names…</source>
        <translation>&amp;Имена…</translation>
    </message>
    <message>
        <source>Automatic level</source>
        <translation>Автоподбор уровня</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Гость</translation>
    </message>
    <message>
        <source>Player 1</source>
        <extracomment>Word these two just as &quot;Player {number}&quot;.</extracomment>
        <translation>Игрок 1</translation>
    </message>
    <message>
        <source>Playing {side}, {level} cannot be beaten.</source>
        <translation>За сторону «{side}» {level} непобедим.</translation>
    </message>
    <message>
        <source>Play {side} yourself</source>
        <translation>Играть за сторону «{side}»</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Пауза</translation>
    </message>
    <message>
        <source>&amp;One Move</source>
        <translation>О&amp;дин ход</translation>
    </message>
    <message>
        <source>Sp&amp;eed</source>
        <translation>&amp;Темп</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Ты побеждаешь!</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>Побеждает {name}</translation>
    </message>
    <message>
        <source>★ Your first win against {level} as {side}</source>
        <translation>★ {level} побеждён впервые! Твоя сторона — {side}</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>button</comment>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Реванш</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Сыграть ещё</translation>
    </message>
    <message>
        <source>Play {level}</source>
        <extracomment>Button: play against a level, such as &quot;Level 3&quot;.</extracomment>
        <translation>Играть: {level}</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Разобрать партию</translation>
    </message>
    <message>
        <source>Only whole games at one level, with no coach or undo, are rated.</source>
        <translation>В рейтинг идут только целые партии на одном уровне, без тренера и отмены ходов.</translation>
    </message>
    <message>
        <source>After this game, your rating as {side} was {rating}.</source>
        <translation>Твой рейтинг ({side}) после этой партии: {rating}.</translation>
    </message>
    <message>
        <source>Your first rating as {side} is {rating}.</source>
        <translation>Твой первый рейтинг ({side}): {rating}.</translation>
    </message>
    <message>
        <source>Your rating as {side} is {rating} ({gain}).</source>
        <extracomment>{gain} is such as +12.</extracomment>
        <translation>Твой рейтинг ({side}): {rating} ({gain}).</translation>
    </message>
    <message>
        <source>Play as {name}</source>
        <translation>Играть как {name}</translation>
    </message>
    <message>
        <source>&amp;Add a Profile…</source>
        <translation>&amp;Добавить профиль…</translation>
    </message>
    <message>
        <source>Change My &amp;Name or Picture…</source>
        <translation>&amp;Изменить имя или картинку…</translation>
    </message>
    <message>
        <source>&amp;Remove {name}</source>
        <translation>&amp;Убрать профиль «{name}»</translation>
    </message>
    <message>
        <source>&amp;Bring Back</source>
        <translation>&amp;Вернуть</translation>
    </message>
    <message>
        <source>Add a Profile</source>
        <translation>Новый профиль</translation>
    </message>
    <message>
        <source>The games from before belong to {name}.</source>
        <translation>Прежние партии остались в профиле «{name}».</translation>
    </message>
    <message>
        <source>Change that name</source>
        <translation>Изменить это имя</translation>
    </message>
    <message>
        <source>Name and Picture</source>
        <translation>Имя и картинка</translation>
    </message>
    <message>
        <source>{name} is removed, and can be brought back.</source>
        <translation>Профиль «{name}» убран, но его можно вернуть.</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>button: bring a profile back</comment>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>The profile could not be changed.</source>
        <translation>Не удалось изменить профиль.</translation>
    </message>
    <message>
        <source>Either way it stays in My Games, where you can go on with it.</source>
        <translation>В любом случае она останется в «Моих партиях», и её можно будет продолжить.</translation>
    </message>
    <message>
        <source>Either way it stays in My Games.</source>
        <translation>В любом случае она останется в «Моих партиях».</translation>
    </message>
    <message>
        <source>It is over 1 MB, so it could not be opened again. Shorten its comments.</source>
        <translation>Она больше 1 МБ, и открыть её снова не получится. Сократи комментарии.</translation>
    </message>
    <message>
        <source>This game is too large to save.</source>
        <translation>Эта партия слишком велика для сохранения.</translation>
    </message>
    <message>
        <source>Save Game</source>
        <translation>Сохранить партию</translation>
    </message>
    <message>
        <source>“{name}” could not be saved.</source>
        <translation>Не удалось сохранить «{name}».</translation>
    </message>
    <message>
        <source>{reason}. Your game is still here, and no file was changed.</source>
        <translation>{reason}. Твоя партия по-прежнему здесь, и ни один файл не изменён.</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>Сохранено в файл {name}.</translation>
    </message>
    <message>
        <source>Another game ends this one for you both. Its moves are kept in My Games.</source>
        <translation>Другая партия завершит эту и для тебя, и для друга. Ходы останутся в «Моих партиях».</translation>
    </message>
    <message>
        <source>The game could not be put in My Games.</source>
        <translation>Не удалось добавить партию в «Мои партии».</translation>
    </message>
    <message>
        <source>{reason} If you go on, it is lost.</source>
        <translation>{reason} Если продолжить, партия пропадёт.</translation>
    </message>
    <message>
        <source>&amp;Go On</source>
        <translation>&amp;Продолжить</translation>
    </message>
    <message>
        <source>Either way, My Games has it with all your changes.</source>
        <translation>В любом случае она есть в «Моих партиях» со всеми твоими изменениями.</translation>
    </message>
    <message>
        <source>It could not be put in My Games, so otherwise it is lost.</source>
        <translation>Её не удалось добавить в «Мои партии», так что иначе она пропадёт.</translation>
    </message>
    <message>
        <source>If you don&apos;t, your changes to it will be lost.</source>
        <translation>Если не сохранить, твои изменения пропадут.</translation>
    </message>
    <message>
        <source>It has hardly begun, so it does not go into My Games.</source>
        <translation>Она едва началась, поэтому не попадёт в «Мои партии».</translation>
    </message>
    <message>
        <source>“{name}” has been changed or deleted since.</source>
        <translation>С тех пор файл «{name}» был изменён или удалён.</translation>
    </message>
    <message>
        <source>My Games no longer has it as it stands.</source>
        <translation>В таком виде её больше нет в «Моих партиях».</translation>
    </message>
    <message>
        <source>Saving one game there would lose them. Choose another name.</source>
        <translation>Если сохранить туда одну партию, они пропадут. Выбери другое имя.</translation>
    </message>
    <message>
        <source>“{name}” has been changed since you opened or saved it.</source>
        <translation>Файл «{name}» изменился с момента открытия или сохранения.</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>Н&amp;астройки…</translation>
    </message>
    <message>
        <source>Qubic and Fox and Geese {date}.zip</source>
        <extracomment>A file&apos;s name. Keep &quot;.zip&quot;.</extracomment>
        <translation>Qubic, Лиса и гуси {date}.zip</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Создать резервную копию</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Резервная копия</translation>
    </message>
    <message>
        <source>The backup could not be made.</source>
        <translation>Не удалось создать резервную копию.</translation>
    </message>
    <message>
        <source>Everything is in “{name}”.</source>
        <translation>Всё сохранено в «{name}».</translation>
    </message>
    <message>
        <source>Backups ({patterns})</source>
        <translation>Резервные копии ({patterns})</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Восстановление</translation>
    </message>
    <message>
        <source>“{name}” could not be restored.</source>
        <translation>Не удалось восстановить данные из «{name}».</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>Данные из резервной копии восстановлены.</translation>
    </message>
    <message>
        <source>Everything in it was here already.</source>
        <translation>Всё, что в ней есть, уже было здесь.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Минутку…</translation>
    </message>
    <message numerus="yes">
        <source>%n game in My Games</source>
        <comment>%n games in My Games</comment>
        <translation>
            <numerusform>%n партия в «Моих партиях»</numerusform>
            <numerusform>%n партии в «Моих партиях»</numerusform>
            <numerusform>%n партий в «Моих партиях»</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game in progress</source>
        <comment>%n games in progress</comment>
        <translation>
            <numerusform>%n начатая партия</numerusform>
            <numerusform>%n начатые партии</numerusform>
            <numerusform>%n начатых партий</numerusform>
        </translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Все уроки</translation>
    </message>
    <message>
        <source>You play {side}.</source>
        <translation>Твоя сторона — {side}.</translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <translation>Шаг {step} из {steps}</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>В этот раз не вышло</translation>
    </message>
    <message>
        <source>Do the step that you skipped</source>
        <translation>К пропущенному шагу</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>Отлично!</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Good. Go on</source>
        <translation>Хорошо. Продолжай</translation>
    </message>
    <message>
        <source>That was {move}.</source>
        <translation>Это был ход {move}.</translation>
    </message>
    <message>
        <source>Not quite: try the star</source>
        <translation>Не совсем: сыграй на звезду</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Не совсем</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Beat level {number}</source>
        <translation>Победи уровень {number}</translation>
    </message>
    <message>
        <source>A win with no hint and no undo counts for the course.</source>
        <translation>Курс засчитает победу без подсказок и отмены ходов.</translation>
    </message>
    <message>
        <source>That counts for the course.</source>
        <translation>Это засчитано в курсе.</translation>
    </message>
    <message>
        <source>The course will wait for you.</source>
        <translation>Курс тебя подождёт.</translation>
    </message>
    <message>
        <source>Back to the course</source>
        <translation>Назад к курсу</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Следующий урок</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>{done} of {count}</source>
        <translation>{done} из {count}</translation>
    </message>
    <message>
        <source>{number}. {title}</source>
        <translation>{number}. {title}</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>button: begin the course</comment>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Learn {game}</source>
        <translation>{game}: уроки</translation>
    </message>
    <message>
        <source>{done} of {count} done</source>
        <translation>Пройдено: {done} из {count}</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>На очереди</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>A game as {side}, with no help</source>
        <translation>Партия без помощи ({side})</translation>
    </message>
    <message>
        <source>✓ Done</source>
        <translation>✓ Пройдено</translation>
    </message>
    <message numerus="yes">
        <source>Daily practice (%n)</source>
        <translation>
            <numerusform>Повторение (%n)</numerusform>
            <numerusform>Повторение (%n)</numerusform>
            <numerusform>Повторение (%n)</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily practice</source>
        <translation>Повторение</translation>
    </message>
    <message>
        <source>{number} of {count} today</source>
        <translation>Сегодня: {number} из {count}</translation>
    </message>
    <message numerus="yes">
        <source>%n to do today</source>
        <translation>
            <numerusform>%n задание на сегодня</numerusform>
            <numerusform>%n задания на сегодня</numerusform>
            <numerusform>%n заданий на сегодня</numerusform>
        </translation>
    </message>
    <message>
        <source>Look through your games</source>
        <translation>Просмотреть твои партии</translation>
    </message>
    <message>
        <source>✓ Done for today</source>
        <translation>✓ На сегодня всё</translation>
    </message>
    <message>
        <source>Nothing for today</source>
        <translation>Сегодня заданий нет</translation>
    </message>
    <message>
        <source>In your game you played {move}.</source>
        <translation>В партии твой ход был {move}.</translation>
    </message>
    <message>
        <source>Find a defence</source>
        <translation>Найди защиту</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Смотрим твои партии…</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Все задачи</translation>
    </message>
    <message>
        <source>Nothing to practise today</source>
        <translation>Сегодня повторять нечего</translation>
    </message>
    <message>
        <source>Try them now</source>
        <translation>Решить их сейчас</translation>
    </message>
    <message>
        <source>Come back tomorrow. What you skipped will wait for you.</source>
        <translation>Приходи завтра. Пропущенное тебя подождёт.</translation>
    </message>
    <message>
        <source>That is all for now</source>
        <translation>Пока это всё</translation>
    </message>
    <message>
        <source>Look through more games</source>
        <translation>Просмотреть ещё партии</translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>На сегодня всё</translation>
    </message>
    <message>
        <source>Come back tomorrow.</source>
        <translation>Приходи завтра.</translation>
    </message>
    <message numerus="yes">
        <source>Come back in %n day.</source>
        <comment>Come back in %n days.</comment>
        <translation>
            <numerusform>Приходи через %n день.</numerusform>
            <numerusform>Приходи через %n дня.</numerusform>
            <numerusform>Приходи через %n дней.</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish a game against the computer, and your mistakes in it come back here.</source>
        <translation>Доиграй партию с компьютером, и твои ошибки из неё появятся здесь.</translation>
    </message>
    <message>
        <source>The coach has looked through your games, and has no puzzle for you.</source>
        <translation>Тренер просмотрел твои партии и не нашёл для тебя задач.</translation>
    </message>
    <message>
        <source>Finish the lesson “{title}”, and practise it here.</source>
        <translation>Пройди урок «{title}» и повторяй его здесь.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Решено!</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Не тот ход</translation>
    </message>
    <message numerus="yes">
        <source>{theme} in %n move</source>
        <comment>{theme} in %n moves</comment>
        <extracomment>{theme} is a heading, such as &quot;Chain of threats&quot; or &quot;Break through&quot;.</extracomment>
        <translation>
            <numerusform>{theme} (%n&#xa0;ход)</numerusform>
            <numerusform>{theme} (%n&#xa0;хода)</numerusform>
            <numerusform>{theme} (%n&#xa0;ходов)</numerusform>
        </translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Ищем решение…</translation>
    </message>
    <message>
        <source>{step} of {steps}: {kind}</source>
        <translation>{step} из {steps}: {kind}</translation>
    </message>
    <message>
        <source>That holds off the attack.</source>
        <translation>Так атака отбита.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Puzzle of the day, {day}</source>
        <translation>Задача дня, {day}</translation>
    </message>
    <message>
        <source>Solve again</source>
        <translation>Решить снова</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Back to the set</source>
        <translation>Назад к сборнику</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Следующая задача</translation>
    </message>
    <message>
        <source>Whole set</source>
        <translation>Весь сборник</translation>
    </message>
    <message>
        <source>{task}

“{note}”</source>
        <translation>{task}

«{note}»</translation>
    </message>
    <message>
        <source>{solved} of {count} solved · Streak {streak}</source>
        <translation>Решено: {solved} из {count} · Серия {streak}</translation>
    </message>
    <message>
        <source>With a hint, it does not count for your rating.</source>
        <translation>С подсказкой задача не идёт в рейтинг.</translation>
    </message>
    <message>
        <source>Your puzzle rating is {rating} ({gain}).</source>
        <translation>Твой рейтинг в задачах: {rating} ({gain}).</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <comment>a QDate format</comment>
        <translation>d MMMM</translation>
    </message>
    <message>
        <source>{solved} of {count} solved · Rating {rating} · Streak {streak}</source>
        <translation>Решено: {solved} из {count} · Рейтинг {rating} · Серия {streak}</translation>
    </message>
    <message>
        <source>✓ Solved</source>
        <translation>✓ Решено</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>Задача дня</translation>
    </message>
    <message>
        <source>{solved} of {count} solved</source>
        <translation>Решено: {solved} из {count}</translation>
    </message>
    <message>
        <source>{note} · Hard for now</source>
        <translation>{note} · Пока трудно</translation>
    </message>
    <message>
        <source>Daily Practice</source>
        <translation>Повторение</translation>
    </message>
    <message>
        <source>New to {game}? Learn it in two minutes, or just play.</source>
        <translation>«{game}» — новая для тебя игра? Научись за две минуты или просто играй.</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>Начать урок</translation>
    </message>
    <message>
        <source>Back to the puzzle</source>
        <translation>Назад к задаче</translation>
    </message>
    <message>
        <source>Puzzle of the Day</source>
        <translation>Задача дня</translation>
    </message>
    <message>
        <source>Save as a Pu&amp;zzle…</source>
        <translation>Сохранить как &amp;задачу…</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>the page with the game</comment>
        <translation>Игра</translation>
    </message>
    <message>
        <source>&amp;Reset Angle</source>
        <translation>&amp;Сбросить поворот</translation>
    </message>
    <message>
        <source>Turn the Board &amp;Round</source>
        <translation>&amp;Перевернуть доску</translation>
    </message>
    <message>
        <source>Side &amp;Panel</source>
        <translation>&amp;Боковая панель</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation>Текст &amp;крупнее</translation>
    </message>
    <message>
        <source>&amp;Smaller Text</source>
        <translation>Текст &amp;мельче</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>Во весь &amp;экран</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Правила</translation>
    </message>
    <message>
        <source>Key to the &amp;Marks</source>
        <translation>&amp;Обозначения</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>Сочетания &amp;клавиш</translation>
    </message>
    <message>
        <source>&amp;About {game}</source>
        <translation>Об &amp;игре «{game}»</translation>
    </message>
    <message numerus="yes">
        <source>It still wins, but {move} is plainer, and wins within %n move.</source>
        <comment>It still wins, but {move} is plainer, and wins within %n moves.</comment>
        <translation>
            <numerusform>Это тоже выигрывает, но ход {move} проще: победа не более чем за %n ход.</numerusform>
            <numerusform>Это тоже выигрывает, но ход {move} проще: победа не более чем за %n хода.</numerusform>
            <numerusform>Это тоже выигрывает, но ход {move} проще: победа не более чем за %n ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It still wins, but {move} wins sooner, within %n move.</source>
        <comment>It still wins, but {move} wins sooner, within %n moves.</comment>
        <translation>
            <numerusform>Это тоже выигрывает, но ход {move} быстрее: победа не более чем за %n ход.</numerusform>
            <numerusform>Это тоже выигрывает, но ход {move} быстрее: победа не более чем за %n хода.</numerusform>
            <numerusform>Это тоже выигрывает, но ход {move} быстрее: победа не более чем за %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game was lost already, but {move} lasts longer.</source>
        <translation>Партия уже была проиграна, но ход {move} упорнее.</translation>
    </message>
    <message>
        <source>{move} would have spoilt it.</source>
        <translation>Ход {move} помешал бы этому.</translation>
    </message>
    <message>
        <source>The game was lost already.</source>
        <translation>Партия уже была проиграна.</translation>
    </message>
    <message>
        <source>With best play, the game is now a draw.</source>
        <translation>При лучшей игре теперь будет ничья.</translation>
    </message>
    <message>
        <source>The win may have slipped away. The chances now seem to be about {now}%.</source>
        <translation>Возможно, победа упущена. Теперь шансы, похоже, около {now}%.</translation>
    </message>
    <message>
        <source>The chances seem to drop from about {before}% to about {now}%.</source>
        <translation>Похоже, шансы падают примерно с {before}% до {now}%.</translation>
    </message>
    <message>
        <source>The win may have slipped away.</source>
        <translation>Возможно, победа упущена.</translation>
    </message>
    <message>
        <source>{move} looks better.</source>
        <translation>Ход {move} выглядит лучше.</translation>
    </message>
    <message>
        <source>{move} would have kept the draw.</source>
        <translation>Ход {move} сохранил бы ничью.</translation>
    </message>
    <message>
        <source>{move} would have stopped that.</source>
        <translation>Ход {move} не допустил бы этого.</translation>
    </message>
    <message>
        <source>No sure win has been found.</source>
        <translation>Верная победа не найдена.</translation>
    </message>
    <message>
        <source>It is a draw.</source>
        <translation>Ничья.</translation>
    </message>
    <message>
        <source>With best play, it is a draw.</source>
        <translation>При лучшей игре будет ничья.</translation>
    </message>
    <message>
        <source>Probably even: {ahead} wins about {more}% of such games, and {behind} about {less}%.</source>
        <extracomment>{ahead} and {behind} are the names of sides: X, O, Fox or Geese.</extracomment>
        <translation>Похоже, игра равная. Побед в таких партиях: {ahead} — около {more}%, {behind} — около {less}%.</translation>
    </message>
    <message>
        <source>{ahead} seems ahead, and wins about {more}% of such games. {behind} wins about {less}%.</source>
        <translation>Похоже, впереди {ahead}: около {more}% побед в таких партиях. {behind} — около {less}%.</translation>
    </message>
    <message>
        <source>about {number}%</source>
        <translation>около {number}%</translation>
    </message>
    <message>
        <source>Wins</source>
        <comment>verb: this move wins</comment>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Loses</source>
        <comment>verb: this move loses</comment>
        <translation>Проигрыш</translation>
    </message>
    <message numerus="yes">
        <source>Wins in %n</source>
        <extracomment>Said of a move, in a small space. %n counts moves.</extracomment>
        <translation>
            <numerusform>Победа за %n</numerusform>
            <numerusform>Победа за %n</numerusform>
            <numerusform>Победа за %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loses in %n</source>
        <translation>
            <numerusform>Проигрыш за %n</numerusform>
            <numerusform>Проигрыш за %n</numerusform>
            <numerusform>Проигрыш за %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wins within %n</source>
        <translation>
            <numerusform>Победа за ≤%n</numerusform>
            <numerusform>Победа за ≤%n</numerusform>
            <numerusform>Победа за ≤%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wins in ≤%n</source>
        <translation>
            <numerusform>Победа ≤%n</numerusform>
            <numerusform>Победа ≤%n</numerusform>
            <numerusform>Победа ≤%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loses within %n</source>
        <translation>
            <numerusform>Проигрыш за ≤%n</numerusform>
            <numerusform>Проигрыш за ≤%n</numerusform>
            <numerusform>Проигрыш за ≤%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loses in ≤%n</source>
        <translation>
            <numerusform>Проигрыш ≤%n</numerusform>
            <numerusform>Проигрыш ≤%n</numerusform>
            <numerusform>Проигрыш ≤%n</numerusform>
        </translation>
    </message>
    <message>
        <source>Qubic&apos;s searches run interpreted, and so prove less in the same time. Install again with a C compiler to speed them up.</source>
        <translation>Поиск в Qubic работает без компиляции и за то же время доказывает меньше. Чтобы ускорить его, повтори установку с компилятором C.</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Отказано в доступе</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>Файл уже существует</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>Ошибка ввода-вывода</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>Это папка</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>Слишком длинное имя файла</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Нет такого файла или папки</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>На устройстве не осталось места</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>Это не папка</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>Операция не разрешена</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Файловая система доступна только для чтения</translation>
    </message>
    <message>
        <source>Line {line}, &quot;{text}&quot;: {reason}</source>
        <translation>Строка {line}, «{text}»: {reason}</translation>
    </message>
    <message>
        <source>Fox and Geese</source>
        <translation>Лиса и гуси</translation>
    </message>
    <message>
        <source>Geese</source>
        <extracomment>The names of the sides fill {side}, as labels that are never declined.</extracomment>
        <translation>Гуси</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Лиса</translation>
    </message>
    <message>
        <source>Write it as two squares with a dash: from-to.</source>
        <extracomment>Goes into a message to a friend. Add no example, which would be read as their move.</extracomment>
        <translation>Запиши его как две клетки через дефис: откуда-куда.</translation>
    </message>
    <message>
        <source>Random</source>
        <comment>a level</comment>
        <translation>Хаос</translation>
    </message>
    <message>
        <source>Moves without any plan.</source>
        <translation>Ходит без всякого плана.</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <translation>Новичок</translation>
    </message>
    <message>
        <source>Its geese drift apart, and its fox wanders.</source>
        <translation>Гуси разбредаются, а лиса бродит без цели.</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Дебютант</translation>
    </message>
    <message>
        <source>Its geese keep a loose line; its fox heads down.</source>
        <translation>Гуси кое-как держат строй, лиса идёт вниз.</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Ученик</translation>
    </message>
    <message>
        <source>Its geese stay together; its fox takes an open gap.</source>
        <translation>Гуси держатся вместе, лиса видит открытую лазейку.</translation>
    </message>
    <message>
        <source>Progressive</source>
        <comment>a level</comment>
        <translation>Напористый</translation>
    </message>
    <message>
        <source>Its geese march by rote. Its fox, the Charger, runs at gaps.</source>
        <translation>Гуси шагают заученно. Лиса Торопыга рвётся в лазейки.</translation>
    </message>
    <message>
        <source>Steady</source>
        <comment>a level</comment>
        <translation>Уверенный</translation>
    </message>
    <message>
        <source>Its geese close a near gap. Its fox, the Creeper, hugs the sides.</source>
        <translation>Гуси видят ближнюю лазейку. Лиса Пролаза идёт краем.</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Умелый</translation>
    </message>
    <message>
        <source>Its geese see three moves ahead. Its fox, the Lurker, hangs back.</source>
        <translation>Гуси считают на три хода. Лиса Тихоня держится поодаль.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Эксперт</translation>
    </message>
    <message>
        <source>Its geese seldom slip. Its fox, the Hunter, stalks the last goose.</source>
        <translation>Гуси редко ошибаются. Лиса Охотница ждёт отставшего.</translation>
    </message>
    <message>
        <source>Perfect</source>
        <comment>a level</comment>
        <translation>Идеал</translation>
    </message>
    <message>
        <source>Its geese cannot be beaten. Its fox, the Trickster, invites slips.</source>
        <translation>Гуси непобедимы. Лиса Плутовка подталкивает к ошибкам.</translation>
    </message>
    <message>
        <source>Break through</source>
        <translation>Прорыв</translation>
    </message>
    <message>
        <source>Get the fox past the geese.</source>
        <translation>Проведи лису мимо гусей.</translation>
    </message>
    <message>
        <source>Hold the line</source>
        <translation>Держи строй</translation>
    </message>
    <message>
        <source>Keep the fox in for three moves.</source>
        <translation>Удерживай лису три хода.</translation>
    </message>
    <message>
        <source>Formations</source>
        <translation>Построения</translation>
    </message>
    <message>
        <source>Know your formation, and keep the fox in for three moves.</source>
        <translation>Узнай своё построение и удерживай лису три хода.</translation>
    </message>
    <message>
        <source>There is no way through yet. Go where the geese may go wrong.</source>
        <translation>Пути для прорыва пока нет. Иди туда, где гуси могут ошибиться.</translation>
    </message>
    <message>
        <source>The geese can force a win. This is a guess at how to trick them.</source>
        <translation>У гусей есть верная победа. Это лишь догадка, как их перехитрить.</translation>
    </message>
    <message>
        <source>The fox cannot be kept in any more. Hope that it misses its way.</source>
        <translation>Лису уже не удержать. Остаётся надеяться, что она собьётся с пути.</translation>
    </message>
    <message>
        <source>The fox can force a win. This move gives it the longest way to find.</source>
        <translation>У лисы есть верная победа. После этого хода её путь будет самым долгим.</translation>
    </message>
    <message>
        <source>You can win in one move. Find it.</source>
        <translation>Ты можешь выиграть в один ход. Найди его.</translation>
    </message>
    <message>
        <source>It wins at once.</source>
        <translation>Этот ход сразу выигрывает.</translation>
    </message>
    <message>
        <source>Right. The fox is kept in.</source>
        <translation>Верно. Лисе не пройти.</translation>
    </message>
    <message>
        <source>Right. You can win from here, whatever the geese do.</source>
        <translation>Верно. Теперь ты можешь выиграть, что бы ни делали гуси.</translation>
    </message>
    <message numerus="yes">
        <source>That lets the fox win within %n move.</source>
        <comment>That lets the fox win within %n moves.</comment>
        <translation>
            <numerusform>Так лиса может выиграть не более чем за %n ход.</numerusform>
            <numerusform>Так лиса может выиграть не более чем за %n хода.</numerusform>
            <numerusform>Так лиса может выиграть не более чем за %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>That lets the geese keep you in.</source>
        <translation>Так гуси могут тебя удержать.</translation>
    </message>
    <message numerus="yes">
        <source>It is the only way to win, and takes no more than %n move.</source>
        <comment>It is the only way to win, and takes no more than %n moves.</comment>
        <translation>
            <numerusform>Это единственный путь к победе, и он займёт не больше %n хода.</numerusform>
            <numerusform>Это единственный путь к победе, и он займёт не больше %n ходов.</numerusform>
            <numerusform>Это единственный путь к победе, и он займёт не больше %n ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is the fastest way to win, and takes no more than %n move.</source>
        <comment>It is the fastest way to win, and takes no more than %n moves.</comment>
        <translation>
            <numerusform>Это самый быстрый путь к победе, и он займёт не больше %n хода.</numerusform>
            <numerusform>Это самый быстрый путь к победе, и он займёт не больше %n ходов.</numerusform>
            <numerusform>Это самый быстрый путь к победе, и он займёт не больше %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is a way through. Look for the gap that no goose can close in time.</source>
        <translation>Прорваться можно. Ищи лазейку, которую ни один гусь не успеет закрыть.</translation>
    </message>
    <message>
        <source>There is a way through. Think of this trap: {trap}.</source>
        <translation>Прорваться можно. Вспомни ловушку «{trap}».</translation>
    </message>
    <message>
        <source>Only one move keeps the fox in. Find its way, and shut it.</source>
        <translation>Лису удержит только один ход. Найди её путь и перекрой его.</translation>
    </message>
    <message>
        <source>It is the only move that keeps the fox in.</source>
        <translation>Только этот ход удерживает лису.</translation>
    </message>
    <message>
        <source>The fox is still shut in. Bring a goose up, and leave no gap behind it.</source>
        <translation>Лисе пока не пройти. Подтяни гуся, но не оставь за ним лазейки.</translation>
    </message>
    <message numerus="yes">
        <source>It keeps the fox in. You can trap it within %n move.</source>
        <comment>It keeps the fox in. You can trap it within %n moves.</comment>
        <translation>
            <numerusform>Так лисе не пройти. Её можно запереть не более чем за %n ход.</numerusform>
            <numerusform>Так лисе не пройти. Её можно запереть не более чем за %n хода.</numerusform>
            <numerusform>Так лисе не пройти. Её можно запереть не более чем за %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your geese stand in the {name}. What comes next?</source>
        <extracomment>{name} is a formation&apos;s bare name, such as Wall.</extracomment>
        <translation>Твои гуси стоят в построении «{name}». Что дальше?</translation>
    </message>
    <message>
        <source>One step makes a formation: {name}.</source>
        <translation>Один шаг даёт построение «{name}».</translation>
    </message>
    <message>
        <source>A board has eight rows, each of eight squares.</source>
        <translation>На доске восемь рядов по восемь клеток.</translation>
    </message>
    <message>
        <source>The side to move is missing: add a line such as &quot;Fox to move&quot;.</source>
        <extracomment>Keep what is in quotes in English, since files are read in English.</extracomment>
        <translation>Не указано, чей ход: добавь строку вроде &quot;Fox to move&quot;.</translation>
    </message>
    <message>
        <source>The fox can force a win.</source>
        <translation>У лисы есть верная победа.</translation>
    </message>
    <message>
        <source>The geese can force a win.</source>
        <translation>У гусей есть верная победа.</translation>
    </message>
    <message>
        <source>The fox won.</source>
        <translation>Лиса победила.</translation>
    </message>
    <message>
        <source>The geese won.</source>
        <translation>Гуси победили.</translation>
    </message>
    <message numerus="yes">
        <source>The fox can force a win within %n move.</source>
        <comment>The fox can force a win within %n moves.</comment>
        <translation>
            <numerusform>У лисы есть верная победа не более чем за %n ход.</numerusform>
            <numerusform>У лисы есть верная победа не более чем за %n хода.</numerusform>
            <numerusform>У лисы есть верная победа не более чем за %n ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The geese can force a win within %n move.</source>
        <comment>The geese can force a win within %n moves.</comment>
        <translation>
            <numerusform>У гусей есть верная победа не более чем за %n ход.</numerusform>
            <numerusform>У гусей есть верная победа не более чем за %n хода.</numerusform>
            <numerusform>У гусей есть верная победа не более чем за %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>You could have won at once with {move}.</source>
        <translation>Можно было сразу выиграть ходом {move}.</translation>
    </message>
    <message>
        <source>The fox could have won at once with {move}.</source>
        <translation>Лиса могла сразу выиграть ходом {move}.</translation>
    </message>
    <message>
        <source>The geese could have won at once with {move}.</source>
        <translation>Гуси могли сразу выиграть ходом {move}.</translation>
    </message>
    <message>
        <source>{move} would have kept the fox in.</source>
        <translation>Ход {move} удержал бы лису.</translation>
    </message>
    <message>
        <source>You had a sure win, starting with {move}.</source>
        <translation>У тебя была верная победа, начиная с хода {move}.</translation>
    </message>
    <message>
        <source>The fox had a sure win, starting with {move}.</source>
        <translation>У лисы была верная победа, начиная с хода {move}.</translation>
    </message>
    <message>
        <source>The geese can now trap the fox with {move}.</source>
        <translation>Теперь гуси могут запереть лису ходом {move}.</translation>
    </message>
    <message>
        <source>The geese can now keep the fox in with {move}.</source>
        <translation>Теперь гуси могут удержать лису ходом {move}.</translation>
    </message>
    <message numerus="yes">
        <source>The fox can start with {move}, and win within %n move.</source>
        <comment>The fox can start with {move}, and win within %n moves.</comment>
        <translation>
            <numerusform>Лиса может начать с {move} и выиграть не более чем за %n ход.</numerusform>
            <numerusform>Лиса может начать с {move} и выиграть не более чем за %n хода.</numerusform>
            <numerusform>Лиса может начать с {move} и выиграть не более чем за %n ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fox can now wait until the geese are stuck, and win within %n move.</source>
        <comment>The fox can now wait until the geese are stuck, and win within %n moves.</comment>
        <translation>
            <numerusform>Теперь лиса может дождаться, когда у гусей кончатся ходы, и выиграть не более чем за %n ход.</numerusform>
            <numerusform>Теперь лиса может дождаться, когда у гусей кончатся ходы, и выиграть не более чем за %n хода.</numerusform>
            <numerusform>Теперь лиса может дождаться, когда у гусей кончатся ходы, и выиграть не более чем за %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>{move}. {ending}</source>
        <extracomment>{ending} is a whole sentence.</extracomment>
        <translation>{move}. {ending}</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Конец</translation>
    </message>
    <message>
        <source>Only move</source>
        <translation>Единственный ход</translation>
    </message>
    <message>
        <source>{move} is the fox&apos;s only move.</source>
        <translation>{move} — единственный ход лисы.</translation>
    </message>
    <message>
        <source>{move}. The geese will run out of moves.</source>
        <translation>{move}. У гусей кончатся ходы.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <comment>a kind of move</comment>
        <translation>Ожидание</translation>
    </message>
    <message>
        <source>The fox tries {move}, but there is no way through.</source>
        <translation>Лиса пробует {move}, но пройти негде.</translation>
    </message>
    <message>
        <source>A try</source>
        <translation>Попытка</translation>
    </message>
    <message>
        <source>Block</source>
        <comment>noun: a kind of move</comment>
        <translation>Заслон</translation>
    </message>
    <message>
        <source>{move} takes {square} away from the fox.</source>
        <translation>Ход {move} отнимает у лисы клетку {square}.</translation>
    </message>
    <message>
        <source>Moving up</source>
        <translation>Шаг вперёд</translation>
    </message>
    <message>
        <source>{move} keeps the fox in.</source>
        <translation>Ход {move} удерживает лису.</translation>
    </message>
    <message>
        <source>Move the goose on {square}.</source>
        <translation>Пойди гусём с клетки {square}.</translation>
    </message>
    <message>
        <source>Go down the board.</source>
        <translation>Иди вниз по доске.</translation>
    </message>
    <message>
        <source>Go up the board.</source>
        <translation>Иди вверх по доске.</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>noun: a kind of move</comment>
        <translation>Рывок</translation>
    </message>
    <message>
        <source>The fox runs on with {move}.</source>
        <translation>Лиса бежит дальше: {move}.</translation>
    </message>
    <message>
        <source>Too late</source>
        <translation>Слишком поздно</translation>
    </message>
    <message>
        <source>{move} is no use: the fox is through.</source>
        <translation>Ход {move} не поможет: лиса уже прорвалась.</translation>
    </message>
    <message>
        <source>Through</source>
        <comment>the fox is through</comment>
        <translation>Прорыв</translation>
    </message>
    <message>
        <source>With {move}, the fox slips into the gap.</source>
        <translation>Ходом {move} лиса проскальзывает в лазейку.</translation>
    </message>
    <message>
        <source>With {move}, the fox heads for the gap at {square}.</source>
        <translation>Ходом {move} лиса направляется к лазейке на {square}.</translation>
    </message>
    <message>
        <source>With {move}, the fox heads for a gap that opens when the goose on {square} moves.</source>
        <translation>Ходом {move} лиса направляется к лазейке, которая откроется, когда гусь уйдёт с {square}.</translation>
    </message>
    <message>
        <source>Closing in</source>
        <translation>Всё ближе</translation>
    </message>
    <message>
        <source>The geese try {move}, but the fox will reach the gap at {square}.</source>
        <translation>Гуси пробуют {move}, но лиса доберётся до лазейки на {square}.</translation>
    </message>
    <message>
        <source>The geese try {move}, but the fox will reach a gap that opens when the goose on {square} moves.</source>
        <translation>Гуси пробуют {move}, но лиса доберётся до лазейки, которая откроется, когда гусь уйдёт с {square}.</translation>
    </message>
    <message>
        <source>You had a way through with {move}, to the gap at {square}.</source>
        <translation>Можно было прорваться ходом {move} — к лазейке на {square}.</translation>
    </message>
    <message>
        <source>The fox had a way through with {move}, to the gap at {square}.</source>
        <translation>Лиса могла прорваться ходом {move} — к лазейке на {square}.</translation>
    </message>
    <message>
        <source>You had a way through with {move}, to a gap that opens when the goose on {square} moves.</source>
        <translation>Можно было прорваться ходом {move} — к лазейке, которая откроется, когда гусь уйдёт с {square}.</translation>
    </message>
    <message>
        <source>The fox had a way through with {move}, to a gap that opens when the goose on {square} moves.</source>
        <translation>Лиса могла прорваться ходом {move} — к лазейке, которая откроется, когда гусь уйдёт с {square}.</translation>
    </message>
    <message>
        <source>You let the fox through at {square}.</source>
        <translation>Твои гуси пропустили лису через {square}.</translation>
    </message>
    <message>
        <source>The geese let the fox through at {square}.</source>
        <translation>Гуси пропустили лису через {square}.</translation>
    </message>
    <message>
        <source>You let the fox force a gap at the goose on {square}.</source>
        <translation>Твой ход позволил лисе пробить лазейку возле гуся на {square}.</translation>
    </message>
    <message>
        <source>The geese let the fox force a gap at the goose on {square}.</source>
        <translation>Гуси позволили лисе пробить лазейку возле гуся на {square}.</translation>
    </message>
    <message>
        <source>You left a gap at {square}.</source>
        <translation>Твои гуси оставили лазейку на {square}.</translation>
    </message>
    <message>
        <source>The geese left a gap at {square}.</source>
        <translation>Гуси оставили лазейку на {square}.</translation>
    </message>
    <message>
        <source>Wall</source>
        <comment>a formation</comment>
        <translation>Стена</translation>
    </message>
    <message>
        <source>Hook</source>
        <comment>a formation</comment>
        <translation>Крючок</translation>
    </message>
    <message>
        <source>Stair</source>
        <comment>a formation</comment>
        <translation>Лесенка</translation>
    </message>
    <message>
        <source>Ladle</source>
        <comment>a formation</comment>
        <translation>Ковш</translation>
    </message>
    <message>
        <source>Gate</source>
        <comment>a formation</comment>
        <translation>Ворота</translation>
    </message>
    <message>
        <source>Cup</source>
        <comment>a formation</comment>
        <translation>Чашка</translation>
    </message>
    <message>
        <source>Spoon</source>
        <comment>a formation</comment>
        <translation>Ложка</translation>
    </message>
    <message>
        <source>Swan</source>
        <comment>a formation</comment>
        <translation>Лебедь</translation>
    </message>
    <message>
        <source>Ramp</source>
        <comment>a formation</comment>
        <translation>Горка</translation>
    </message>
    <message>
        <source>Snake</source>
        <comment>a formation</comment>
        <translation>Червяк</translation>
    </message>
    <message>
        <source>Crab</source>
        <comment>a formation</comment>
        <translation>Краб</translation>
    </message>
    <message>
        <source>Kite</source>
        <comment>a formation</comment>
        <translation>Змей</translation>
    </message>
    <message>
        <source>Arrow</source>
        <comment>a formation</comment>
        <translation>Стрела</translation>
    </message>
    <message>
        <source>Stars</source>
        <comment>a formation</comment>
        <translation>Звёзды</translation>
    </message>
    <message>
        <source>Comet</source>
        <comment>a formation</comment>
        <translation>Комета</translation>
    </message>
    <message>
        <source>Mouse</source>
        <comment>a formation</comment>
        <translation>Мышка</translation>
    </message>
    <message>
        <source>The {formation}</source>
        <extracomment>A heading. {formation} is a bare name, such as Wall. Leave out an article that varies.</extracomment>
        <translation>{formation}</translation>
    </message>
    <message>
        <source>It makes the {made}.</source>
        <extracomment>{made} is a formation&apos;s bare name. Write &quot;the formation {made}&quot; if it would be declined.</extracomment>
        <translation>Получается построение «{made}».</translation>
    </message>
    <message>
        <source>The fox is on an alarm square, so the {formation} becomes the {made}.</source>
        <translation>Лиса на тревожной клетке, поэтому построение меняется так: «{formation}» → «{made}».</translation>
    </message>
    <message>
        <source>After the {formation} comes the {made}.</source>
        <translation>Было построение «{formation}», следующее — «{made}».</translation>
    </message>
    <message>
        <source>The fox has reached the bottom row.</source>
        <translation>Лиса дошла до нижнего ряда.</translation>
    </message>
    <message>
        <source>The fox is trapped.</source>
        <translation>Лиса заперта.</translation>
    </message>
    <message>
        <source>The geese have no move left.</source>
        <translation>У гусей не осталось ходов.</translation>
    </message>
    <message>
        <source>A move goes from one black square to another.</source>
        <translation>Ходить нужно с одной чёрной клетки на другую.</translation>
    </message>
    <message>
        <source>There is no piece on {square}.</source>
        <translation>На {square} нет фишки.</translation>
    </message>
    <message>
        <source>It is the fox&apos;s turn.</source>
        <translation>Сейчас ходит лиса.</translation>
    </message>
    <message>
        <source>It is the geese&apos;s turn.</source>
        <translation>Сейчас ходят гуси.</translation>
    </message>
    <message>
        <source>A piece moves one step along a diagonal.</source>
        <translation>Фишка ходит на одну клетку по диагонали.</translation>
    </message>
    <message>
        <source>Square {square} is taken.</source>
        <translation>Клетка {square} занята.</translation>
    </message>
    <message>
        <source>A goose moves only up the board.</source>
        <translation>Гусь ходит только вверх по доске.</translation>
    </message>
    <message>
        <source>{square} is not a black square of the board.</source>
        <translation>{square} — не чёрная клетка доски.</translation>
    </message>
    <message>
        <source>A move is two squares, such as b1-c2.</source>
        <translation>Ход — это две клетки, например b1-c2.</translation>
    </message>
    <message>
        <source>A position is the fox, the geese and the side to move: &quot;e8 b1,d1,f1,h1 geese&quot;.</source>
        <extracomment>Keep what is in quotes in English, since files are read in English.</extracomment>
        <translation>Позиция — это лиса, гуси и чей ход: &quot;e8 b1,d1,f1,h1 geese&quot;.</translation>
    </message>
    <message>
        <source>The side to move is missing: end with &quot;geese&quot; or &quot;fox&quot;.</source>
        <extracomment>Keep what is in quotes in English.</extracomment>
        <translation>Не указано, чей ход: допиши в конце &quot;geese&quot; или &quot;fox&quot;.</translation>
    </message>
    <message>
        <source>Two pieces stand on one square.</source>
        <translation>Две фишки стоят на одной клетке.</translation>
    </message>
    <message>
        <source>The fox cannot be told from the geese: it may be the first square or the last. Set it apart, as in &quot;e8 b1,d1,f1,h1 geese&quot;.</source>
        <extracomment>Keep what is in quotes in English.</extracomment>
        <translation>Лису не отличить от гусей: она может быть и на первой клетке, и на последней. Отдели её, вот так: &quot;e8 b1,d1,f1,h1 geese&quot;.</translation>
    </message>
    <message>
        <source>Pieces stand only on the black squares.</source>
        <translation>Фишки стоят только на чёрных клетках.</translation>
    </message>
    <message>
        <source>There must be one fox, not {count}.</source>
        <translation>Лиса должна быть одна, а их {count}.</translation>
    </message>
    <message>
        <source>There must be four geese, not {count}.</source>
        <translation>Гусей должно быть четыре, а не {count}.</translation>
    </message>
    <message>
        <source>Your geese trapped the fox on {square} at move {number}.</source>
        <translation>На {number}-м ходу твои гуси заперли лису на {square}.</translation>
    </message>
    <message>
        <source>The geese trapped your fox on {square} at move {number}.</source>
        <translation>На {number}-м ходу гуси заперли твою лису на {square}.</translation>
    </message>
    <message>
        <source>The geese trapped the fox on {square} at move {number}.</source>
        <translation>На {number}-м ходу гуси заперли лису на {square}.</translation>
    </message>
    <message>
        <source>After move {number} your geese were stuck, and the fox was still free.</source>
        <translation>После {number}-го хода твоим гусям стало некуда идти, а лиса осталась на свободе.</translation>
    </message>
    <message>
        <source>After move {number} the geese were stuck, and your fox was still free.</source>
        <translation>После {number}-го хода гусям стало некуда идти, а твоя лиса осталась на свободе.</translation>
    </message>
    <message>
        <source>After move {number} the geese were stuck, and the fox was still free.</source>
        <translation>После {number}-го хода гусям стало некуда идти, а лиса осталась на свободе.</translation>
    </message>
    <message>
        <source>Your fox reached the bottom row at move {number}, on {square}.</source>
        <translation>На {number}-м ходу твоя лиса дошла до нижнего ряда, на {square}.</translation>
    </message>
    <message>
        <source>The fox reached the bottom row at move {number}, on {square}.</source>
        <translation>На {number}-м ходу лиса дошла до нижнего ряда, на {square}.</translation>
    </message>
    <message>
        <source>The fox slipped past your geese at move {number}, through {square}.</source>
        <translation>На {number}-м ходу лиса проскользнула мимо твоих гусей через {square}.</translation>
    </message>
    <message>
        <source>Your fox slipped past the geese at move {number}, through {square}.</source>
        <translation>На {number}-м ходу твоя лиса проскользнула мимо гусей через {square}.</translation>
    </message>
    <message>
        <source>The fox slipped past the geese at move {number}, through {square}.</source>
        <translation>На {number}-м ходу лиса проскользнула мимо гусей через {square}.</translation>
    </message>
    <message>
        <source>The Open Door</source>
        <translation>Открытая дверь</translation>
    </message>
    <message>
        <source>That is the Open Door: the fox runs straight down, and no goose can shut it in time.</source>
        <translation>Это «Открытая дверь»: лиса бежит прямо вниз, и ни один гусь не успевает закрыть проход.</translation>
    </message>
    <message>
        <source>Two Doors</source>
        <translation>Две двери</translation>
    </message>
    <message>
        <source>That is Two Doors: the fox gets two ways down, and one move cannot shut both.</source>
        <translation>Это «Две двери»: у лисы два пути вниз, и одним ходом оба не закрыть.</translation>
    </message>
    <message>
        <source>The Way Round</source>
        <translation>Обход</translation>
    </message>
    <message>
        <source>That is the Way Round: the fox will step back, and get through somewhere else.</source>
        <translation>Это «Обход»: лиса отступит и прорвётся в другом месте.</translation>
    </message>
    <message>
        <source>The Waiting Game</source>
        <translation>Выжидание</translation>
    </message>
    <message>
        <source>That is the Waiting Game: the fox waits, until a door opens or no goose can move.</source>
        <translation>Это «Выжидание»: лиса ждёт, пока не откроется дверь или у гусей не кончатся ходы.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not a game that this app plays.</source>
        <translation>Игры «{name}» в этом приложении нет.</translation>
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
        <translation>Запиши его тремя цифрами: плоскость, ряд, столбец.</translation>
    </message>
    <message>
        <source>Starter</source>
        <comment>a level</comment>
        <translation>Юнга</translation>
    </message>
    <message>
        <source>Hardly ever sees a line that crosses the planes.</source>
        <translation>Почти не видит линий, идущих сквозь плоскости.</translation>
    </message>
    <message>
        <source>Sees rows and columns, and now and then another line.</source>
        <translation>Видит ряды и столбцы, а изредка и другие линии.</translation>
    </message>
    <message>
        <source>Misses half of the lines that cross the planes.</source>
        <translation>Не замечает половину линий, идущих сквозь плоскости.</translation>
    </message>
    <message>
        <source>Sees most lines, but never a fork.</source>
        <translation>Видит почти все линии, но не видит вилок.</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Практик</translation>
    </message>
    <message>
        <source>Wins or blocks when it can, but walks into forks.</source>
        <translation>Видит тройки, свои и чужие, но попадается на вилки.</translation>
    </message>
    <message>
        <source>Casual</source>
        <comment>a level</comment>
        <translation>Любитель</translation>
    </message>
    <message>
        <source>Hardly ever misses a line, and sometimes sees a fork.</source>
        <translation>Почти не пропускает линий и иногда видит вилку.</translation>
    </message>
    <message>
        <source>Sees half of the forks, and some short chains.</source>
        <translation>Видит половину вилок и некоторые короткие цепочки.</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Опытный</translation>
    </message>
    <message>
        <source>Looks a few moves ahead, making and stopping forks.</source>
        <translation>Считает на несколько ходов, ставит вилки и мешает чужим.</translation>
    </message>
    <message>
        <source>Sees every chain of threats, its own and yours.</source>
        <translation>Видит все цепочки угроз — и свои, и твои.</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Мастер</translation>
    </message>
    <message>
        <source>Plans far ahead. Going first, it cannot be beaten.</source>
        <translation>Считает далеко вперёд. Если ходит первым, непобедим.</translation>
    </message>
    <message>
        <source>Chain of threats</source>
        <translation>Цепочка угроз</translation>
    </message>
    <message>
        <source>Win with a chain of threats.</source>
        <translation>Выиграй цепочкой угроз.</translation>
    </message>
    <message>
        <source>Find the shape</source>
        <translation>Найди фигуру</translation>
    </message>
    <message>
        <source>Three of your pieces make a winning shape in one plane. Find it, and win.</source>
        <translation>Три твои фишки образуют победную фигуру в одной плоскости. Найди её и выиграй.</translation>
    </message>
    <message>
        <source>Find the defence</source>
        <translation>Найди защиту</translation>
    </message>
    <message>
        <source>Your opponent is about to win by threats. Stop that.</source>
        <translation>Соперник вот-вот выиграет угрозами. Помешай ему.</translation>
    </message>
    <message>
        <source>Prepare the win</source>
        <translation>Подготовь победу</translation>
    </message>
    <message>
        <source>No chain of threats wins yet. Get one ready, then win.</source>
        <translation>Победной цепочки угроз пока нет. Подготовь её и выиграй.</translation>
    </message>
    <message numerus="yes">
        <source>That lets {side} win within %n move.</source>
        <comment>That lets {side} win within %n moves.</comment>
        <translation>
            <numerusform>Так {side} может выиграть не более чем за %n ход.</numerusform>
            <numerusform>Так {side} может выиграть не более чем за %n хода.</numerusform>
            <numerusform>Так {side} может выиграть не более чем за %n ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Right. Now win in %n move.</source>
        <comment>Right. Now win in %n moves.</comment>
        <translation>
            <numerusform>Верно. Теперь выиграй за %n ход.</numerusform>
            <numerusform>Верно. Теперь выиграй за %n хода.</numerusform>
            <numerusform>Верно. Теперь выиграй за %n ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That wins too, but takes longer. Now win in %n move.</source>
        <comment>That wins too, but takes longer. Now win in %n moves.</comment>
        <translation>
            <numerusform>Это тоже выигрывает, но дольше. Теперь выиграй за %n ход.</numerusform>
            <numerusform>Это тоже выигрывает, но дольше. Теперь выиграй за %n хода.</numerusform>
            <numerusform>Это тоже выигрывает, но дольше. Теперь выиграй за %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is a sure win too.</source>
        <translation>Это тоже верная победа.</translation>
    </message>
    <message>
        <source>That lets {side} force a win.</source>
        <translation>Так {side} получает верную победу.</translation>
    </message>
    <message>
        <source>After this answer, you have no chain of threats that wins.</source>
        <translation>После этого ответа у тебя нет победной цепочки угроз.</translation>
    </message>
    <message>
        <source>That only puts it off. After the block, the chain is still ready.</source>
        <translation>Это лишь отсрочка. Соперник закроется, а его цепочка останется.</translation>
    </message>
    <message>
        <source>Right. Your opponent now has no chain of threats that wins.</source>
        <translation>Верно. Теперь у соперника нет победной цепочки угроз.</translation>
    </message>
    <message>
        <source>An entry is a position and a move.</source>
        <translation>Запись должна состоять из позиции и хода.</translation>
    </message>
    <message>
        <source>It is not a packed book, or it is damaged.</source>
        <translation>Это не упакованная дебютная книга, или она повреждена.</translation>
    </message>
    <message>
        <source>The planes&apos; headings must number them from 1 to 4, once each.</source>
        <translation>В заголовках плоскостей должны быть номера от 1 до 4, каждый по одному разу.</translation>
    </message>
    <message>
        <source>These lines may be the rows of planes side by side, or one plane after another. Put &quot;Plane 1  Plane 2  Plane 3  Plane 4&quot; above them, or &quot;Plane 1:&quot; and so on before each plane.</source>
        <extracomment>Keep what is in quotes in English, since files are read in English.</extracomment>
        <translation>Непонятно, стоят ли плоскости в этих строках рядом или одна за другой. Напиши над ними &quot;Plane 1  Plane 2  Plane 3  Plane 4&quot; или поставь перед каждой плоскостью &quot;Plane 1:&quot; и так далее.</translation>
    </message>
    <message>
        <source>row</source>
        <comment>a kind of line</comment>
        <translation>ряд</translation>
    </message>
    <message>
        <source>column</source>
        <comment>a kind of line</comment>
        <translation>столбец</translation>
    </message>
    <message>
        <source>diagonal</source>
        <comment>a kind of line</comment>
        <translation>диагональ</translation>
    </message>
    <message>
        <source>upright line</source>
        <comment>a kind of line</comment>
        <translation>вертикаль</translation>
    </message>
    <message>
        <source>corner-to-corner line</source>
        <comment>a kind of line</comment>
        <translation>из угла в угол</translation>
    </message>
    <message>
        <source>slanting line</source>
        <comment>a kind of line</comment>
        <translation>наклонная</translation>
    </message>
    <message>
        <source>You had a sure win, starting at {cell}.</source>
        <translation>У тебя была верная победа, начиная с хода {cell}.</translation>
    </message>
    <message>
        <source>{side} had a sure win, starting at {cell}.</source>
        <translation>У {side} была верная победа, начиная с хода {cell}.</translation>
    </message>
    <message>
        <source>You could have won at {cell}, on the {line}.</source>
        <translation>Можно было выиграть ходом {cell} на линии {line}.</translation>
    </message>
    <message>
        <source>{side} could have won at {cell}, on the {line}.</source>
        <translation>У {side} был победный ход {cell} на линии {line}.</translation>
    </message>
    <message>
        <source>You had a fork at {cell}, on the {line} and the {other}.</source>
        <translation>У тебя была вилка в клетке {cell}, на линиях {line} и {other}.</translation>
    </message>
    <message>
        <source>{side} had a fork at {cell}, on the {line} and the {other}.</source>
        <translation>У {side} была вилка в клетке {cell}, на линиях {line} и {other}.</translation>
    </message>
    <message numerus="yes">
        <source>You had {chain}, to win in %n move from {cell} on the {line}.</source>
        <comment>You had {chain}, to win in %n moves from {cell} on the {line}.</comment>
        <extracomment>{chain} is always a verb&apos;s object: &quot;a fork&quot;, &quot;the Sail in plane 2&quot;.</extracomment>
        <translation>
            <numerusform>Можно было разыграть {chain} и победить за %n ход, начав с {cell} на линии {line}.</numerusform>
            <numerusform>Можно было разыграть {chain} и победить за %n хода, начав с {cell} на линии {line}.</numerusform>
            <numerusform>Можно было разыграть {chain} и победить за %n ходов, начав с {cell} на линии {line}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{side} had {chain}, to win in %n move from {cell} on the {line}.</source>
        <comment>{side} had {chain}, to win in %n moves from {cell} on the {line}.</comment>
        <translation>
            <numerusform>У {side} была возможность разыграть {chain} и победить за %n ход, начав с {cell} на линии {line}.</numerusform>
            <numerusform>У {side} была возможность разыграть {chain} и победить за %n хода, начав с {cell} на линии {line}.</numerusform>
            <numerusform>У {side} была возможность разыграть {chain} и победить за %n ходов, начав с {cell} на линии {line}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{side} can now force a win, but it is too deep to see.</source>
        <translation>Теперь у {side} есть верная победа, но она слишком далека, чтобы её разглядеть.</translation>
    </message>
    <message>
        <source>You left {side}&apos;s {line} open at {cell}.</source>
        <translation>Твой ход оставил открытой клетку {cell}, а у {side} тройка на линии {line}.</translation>
    </message>
    <message>
        <source>{rival} left {side}&apos;s {line} open at {cell}.</source>
        <extracomment>{rival} and {side} are X and O. {rival} has failed to block.</extracomment>
        <translation>{rival} оставляет открытой клетку {cell}, а у {side} тройка на линии {line}.</translation>
    </message>
    <message>
        <source>You let {side} fork at {cell}, on the {line} and the {other}.</source>
        <translation>После твоего хода у {side} есть вилка в клетке {cell}, на линиях {line} и {other}.</translation>
    </message>
    <message>
        <source>{rival} let {side} fork at {cell}, on the {line} and the {other}.</source>
        <translation>После хода {rival} у {side} есть вилка в клетке {cell}, на линиях {line} и {other}.</translation>
    </message>
    <message numerus="yes">
        <source>{side} now has {chain}, and wins in %n move from {cell} on the {line}.</source>
        <comment>{side} now has {chain}, and wins in %n moves from {cell} on the {line}.</comment>
        <translation>
            <numerusform>Теперь {side} может разыграть {chain} и победить за %n ход, начав с {cell} на линии {line}.</numerusform>
            <numerusform>Теперь {side} может разыграть {chain} и победить за %n хода, начав с {cell} на линии {line}.</numerusform>
            <numerusform>Теперь {side} может разыграть {chain} и победить за %n ходов, начав с {cell} на линии {line}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{rival} left {side} {chain}, which wins.</source>
        <translation>{rival} позволяет {side} разыграть {chain} и победить.</translation>
    </message>
    <message>
        <source>You left {side} {chain}, which wins.</source>
        <translation>Твой ход позволяет {side} разыграть {chain} и победить.</translation>
    </message>
    <message>
        <source>Once {cell} is blocked, {side} is ready to win with {chain}.</source>
        <translation>Закрыв {cell}, {side} грозит разыграть {chain} и победить.</translation>
    </message>
    <message>
        <source>{side} is ready to win with {chain}. The threat at {cell} only puts that off.</source>
        <translation>{side} грозит разыграть {chain} и победить. Угроза в клетке {cell} — лишь отсрочка.</translation>
    </message>
    <message>
        <source>It completes the {line}.</source>
        <translation>Этот ход завершает линию {line}.</translation>
    </message>
    <message>
        <source>It blocks the {line}.</source>
        <translation>Этот ход закрывает линию {line}.</translation>
    </message>
    <message>
        <source>It makes three on the {line}.</source>
        <translation>Этот ход даёт тройку на линии {line}.</translation>
    </message>
    <message>
        <source>It spoils {side}&apos;s pair on the {line}.</source>
        <translation>Этот ход портит пару {side} на линии {line}.</translation>
    </message>
    <message>
        <source>It makes a pair on the {line}.</source>
        <translation>Этот ход даёт пару на линии {line}.</translation>
    </message>
    <message>
        <source>{side} completes the {line}.</source>
        <translation>{side} завершает линию {line}.</translation>
    </message>
    <message>
        <source>Four in a line</source>
        <translation>Четыре в линию</translation>
    </message>
    <message>
        <source>{side} plays {cell}, but {left} stays open.</source>
        <extracomment>{left} is the cell at which the other side can still win.</extracomment>
        <translation>{side} играет {cell}, но клетка {left} остаётся открытой.</translation>
    </message>
    <message>
        <source>{side} must block the {line} at {cell}.</source>
        <translation>{side} приходится закрыть линию {line} ходом {cell}.</translation>
    </message>
    <message>
        <source>Must block</source>
        <translation>Вынужденная защита</translation>
    </message>
    <message>
        <source>Free move</source>
        <comment>a move that is not forced</comment>
        <translation>Свободный ход</translation>
    </message>
    <message>
        <source>{side} plays {cell}.</source>
        <translation>{side} играет {cell}.</translation>
    </message>
    <message>
        <source>Getting ready</source>
        <translation>Подготовка</translation>
    </message>
    <message>
        <source>{side} plays {cell}, which is no threat yet, but still wins.</source>
        <translation>{side} играет {cell}: это ещё не угроза, но ход всё равно выигрывает.</translation>
    </message>
    <message>
        <source>Look {in_plane}.</source>
        <extracomment>{in_plane} has its preposition: &quot;in plane 3&quot;, &quot;in the wall of row 2&quot;.</extracomment>
        <translation>Ищи {in_plane}.</translation>
    </message>
    <message>
        <source>{side} must block at {cell}.</source>
        <translation>{side} приходится закрыть {cell}.</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Вилка</translation>
    </message>
    <message>
        <source>With {cell}, {side} threatens both {one} and {other}. {rival} can block only one.</source>
        <translation>После хода {cell} у {side} две угрозы: {one} и {other}. {rival} может закрыть только одну.</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Угроза</translation>
    </message>
    <message>
        <source>With {cell}, {side} has three on the {line}. {rival} must block at {block}.</source>
        <translation>После хода {cell} у {side} тройка на линии {line}. {rival} приходится закрыть {block}.</translation>
    </message>
    <message>
        <source>{side} has {chain}.</source>
        <translation>{side} может разыграть {chain}.</translation>
    </message>
    <message>
        <source>{shape} {cells}</source>
        <extracomment>Fills {line} and {other}, as in &quot;row 111 112 113 114&quot;. Where the kind of line would have to be declined, write &quot;{cells} ({shape})&quot;, and put &quot;the line&quot; in each sentence.</extracomment>
        <translation>{cells} ({shape})</translation>
    </message>
    <message>
        <source>Your opponent can force a win. Look for the move that holds out longest.</source>
        <translation>У соперника есть верная победа. Ищи ход, с которым продержишься дольше всего.</translation>
    </message>
    <message>
        <source>A chain of threats is coming. Look for the pairs that it needs, and spoil one.</source>
        <translation>Тебе грозит цепочка угроз. Найди пары, которые ей нужны, и испорти одну.</translation>
    </message>
    <message>
        <source>Look for a cell on many lines that are still open.</source>
        <translation>Ищи клетку, через которую идёт много открытых линий.</translation>
    </message>
    <message>
        <source>No chain wins yet. Get one ready.</source>
        <translation>Победной цепочки пока нет. Подготовь её.</translation>
    </message>
    <message>
        <source>It keeps the draw, and no move does better.</source>
        <translation>Этот ход сохраняет ничью, и лучшего нет.</translation>
    </message>
    <message>
        <source>Look for a move that keeps the draw.</source>
        <translation>Ищи ход, который сохранит ничью.</translation>
    </message>
    <message>
        <source>Your opponent can force a win. This move holds out longest.</source>
        <translation>У соперника есть верная победа. С этим ходом ты продержишься дольше всего.</translation>
    </message>
    <message>
        <source>Your opponent can force a win. This move is only a guess.</source>
        <translation>У соперника есть верная победа. Этот ход — лишь догадка.</translation>
    </message>
    <message>
        <source>You can win by a chain of threats. Make three, and keep making three.</source>
        <translation>Ты можешь выиграть цепочкой угроз. Строй тройку за тройкой.</translation>
    </message>
    <message numerus="yes">
        <source>It starts a long chain across the planes, which wins within %n move.</source>
        <comment>It starts a long chain across the planes, which wins within %n moves.</comment>
        <translation>
            <numerusform>Этот ход начинает длинную цепочку сквозь плоскости, которая выигрывает не более чем за %n ход.</numerusform>
            <numerusform>Этот ход начинает длинную цепочку сквозь плоскости, которая выигрывает не более чем за %n хода.</numerusform>
            <numerusform>Этот ход начинает длинную цепочку сквозь плоскости, которая выигрывает не более чем за %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>It leads to a sure win, whatever your opponent does.</source>
        <translation>Это верная победа, что бы ни делал соперник.</translation>
    </message>
    <message>
        <source>It forces a block, so you move again with one more piece.</source>
        <translation>Сопернику придётся закрыться, и ход снова твой, а фишек у тебя на одну больше.</translation>
    </message>
    <message>
        <source>Begin with a threat, though it is no chain yet.</source>
        <translation>Начни с угрозы, хотя это ещё не цепочка.</translation>
    </message>
    <message>
        <source>You can force a win.</source>
        <translation>У тебя есть верная победа.</translation>
    </message>
    <message>
        <source>It threatens nothing yet, but it keeps a sure win.</source>
        <translation>Угрозы пока нет, но верная победа сохраняется.</translation>
    </message>
    <message numerus="yes">
        <source>It threatens to win from {cell}. %n reply stops that, but you can still win.</source>
        <comment>It threatens to win from {cell}. %n replies stop that, but you can still win after each.</comment>
        <translation>
            <numerusform>Теперь ты грозишь победить, начав с {cell}. От этого есть %n защита, но ты всё равно можешь выиграть.</numerusform>
            <numerusform>Теперь ты грозишь победить, начав с {cell}. От этого есть %n защиты, но после любой ты всё равно можешь выиграть.</numerusform>
            <numerusform>Теперь ты грозишь победить, начав с {cell}. От этого есть %n защит, но после любой ты всё равно можешь выиграть.</numerusform>
        </translation>
    </message>
    <message>
        <source>It threatens to win from {cell}. If your opponent takes that cell, you have {chain}, from {other}. No one reply stops it all.</source>
        <translation>Теперь ты грозишь победить, начав с {cell}. Если соперник займёт эту клетку, ты разыграешь {chain}, начав с {other}. Одним ответом всего не отбить.</translation>
    </message>
    <message>
        <source>It is the only move that stops a winning chain of threats.</source>
        <translation>Только этот ход останавливает победную цепочку угроз.</translation>
    </message>
    <message>
        <source>No sure win is in sight, so this is only a best guess.</source>
        <translation>Верной победы не видно, так что это лишь догадка.</translation>
    </message>
    <message>
        <source>Your opponent can force a win. This is a guess at the best defence.</source>
        <translation>У соперника есть верная победа. Это лишь догадка о лучшей защите.</translation>
    </message>
    <message>
        <source>It puts off a winning chain of threats, and is only a best guess.</source>
        <translation>Этот ход оттягивает победную цепочку угроз, и это лишь догадка.</translation>
    </message>
    <message>
        <source>It stops a winning chain of threats. Beyond that, it is only a best guess.</source>
        <translation>Этот ход останавливает победную цепочку угроз. В остальном это лишь догадка.</translation>
    </message>
    <message>
        <source>You have a fork. Look for a cell where two of your pairs cross.</source>
        <translation>У тебя есть вилка. Ищи клетку, где пересекаются две твои пары.</translation>
    </message>
    <message>
        <source>It makes two threats at once, and only one can be blocked.</source>
        <translation>Этот ход создаёт сразу две угрозы, а закрыть можно только одну.</translation>
    </message>
    <message>
        <source>You have {kind}. Make three, and keep making three.</source>
        <translation>Ты можешь разыграть {kind}. Строй тройку за тройкой.</translation>
    </message>
    <message>
        <source>You have {kind} in one of the 18 planes. Find it.</source>
        <translation>Ты можешь разыграть {kind} в одной из 18 плоскостей. Найди, в какой.</translation>
    </message>
    <message numerus="yes">
        <source>You have {chain}. This threat wins within %n move.</source>
        <comment>You have {chain}. This threat wins within %n moves.</comment>
        <translation>
            <numerusform>Ты можешь разыграть {chain}. Эта угроза выигрывает не более чем за %n ход.</numerusform>
            <numerusform>Ты можешь разыграть {chain}. Эта угроза выигрывает не более чем за %n хода.</numerusform>
            <numerusform>Ты можешь разыграть {chain}. Эта угроза выигрывает не более чем за %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your opponent has three in a line. Find it, and block it.</source>
        <translation>У соперника три фишки на одной линии. Найди её и закрой.</translation>
    </message>
    <message>
        <source>You have three in a line. Find it, and win.</source>
        <translation>У тебя три фишки на одной линии. Найди её и выиграй.</translation>
    </message>
    <message>
        <source>It wins, with the line {cells}.</source>
        <translation>Этот ход выигрывает: линия {cells}.</translation>
    </message>
    <message>
        <source>It blocks the line {cells}, but there is a second threat.</source>
        <translation>Этот ход закрывает линию {cells}, но есть и вторая угроза.</translation>
    </message>
    <message>
        <source>It blocks the line {cells}.</source>
        <translation>Этот ход закрывает линию {cells}.</translation>
    </message>
    <message>
        <source>It is one of the openings to remember.</source>
        <translation>Это один из дебютов, которые стоит запомнить.</translation>
    </message>
    <message>
        <source>This opening is in the course. Recall its move.</source>
        <translation>Этот дебют есть в курсе. Вспомни нужный ход.</translation>
    </message>
    <message>
        <source>Your opponent has {kind} ready. Spoil it.</source>
        <translation>Соперник грозит разыграть {kind}. Помешай ему.</translation>
    </message>
    <message>
        <source>It spoils {danger}.</source>
        <translation>Этот ход разрушает {danger}.</translation>
    </message>
    <message>
        <source>One quiet move gets {kind} ready.</source>
        <translation>Один тихий ход готовит {kind}.</translation>
    </message>
    <message>
        <source>It gets {chain} ready.</source>
        <translation>Этот ход готовит {chain}.</translation>
    </message>
    <message>
        <source>It takes a rich cell, which lies on seven lines.</source>
        <translation>Этот ход занимает сильную клетку: через неё идут семь линий.</translation>
    </message>
    <message>
        <source>Look for a rich cell with many open lines.</source>
        <translation>Ищи сильную клетку, где много открытых линий.</translation>
    </message>
    <message>
        <source>No other quiet move counts more lines.</source>
        <translation>Ни один другой тихий ход не набирает на линиях больше очков.</translation>
    </message>
    <message>
        <source>Count the lines through the free cells.</source>
        <translation>Посчитай линии, идущие через свободные клетки.</translation>
    </message>
    <message>
        <source>{better} is one of the openings to remember.</source>
        <translation>{better} — один из дебютных ходов, которые стоит запомнить.</translation>
    </message>
    <message>
        <source>{cell} spends a threat. Save those for a chain.</source>
        <translation>Ход {cell} тратит угрозу зря. Береги угрозы для цепочки.</translation>
    </message>
    <message>
        <source>{better} gets {chain} ready.</source>
        <translation>Ход {better} готовит {chain}.</translation>
    </message>
    <message>
        <source>{cell} lies on only four lines. {better} is a rich cell, on seven.</source>
        <translation>Через {cell} идут всего четыре линии. А {better} — сильная клетка: через неё идут семь.</translation>
    </message>
    <message>
        <source>The lines through {cell} count {less}, and those through {better} count {more}.</source>
        <extracomment>{cell} and {better} are cells. {less} and {more} are the points that their lines are worth.</extracomment>
        <translation>Очки за линии: у клетки {cell} — {less}, а у {better} — {more}.</translation>
    </message>
    <message>
        <source>Lines through the cube</source>
        <translation>Линии сквозь куб</translation>
    </message>
    <message>
        <source>Forks and chains</source>
        <translation>Вилки и цепочки</translation>
    </message>
    <message>
        <source>Chains of three</source>
        <translation>Цепочки в три хода</translation>
    </message>
    <message>
        <source>The rich cells</source>
        <translation>Сильные клетки</translation>
    </message>
    <message>
        <source>Counting lines</source>
        <translation>Подсчёт линий</translation>
    </message>
    <message>
        <source>Crowded planes</source>
        <translation>Тесные плоскости</translation>
    </message>
    <message>
        <source>Leading into a plane</source>
        <translation>Выход на плоскость</translation>
    </message>
    <message>
        <source>Two chains at once</source>
        <translation>Две цепочки сразу</translation>
    </message>
    <message>
        <source>a long chain across the planes</source>
        <comment>a verb&apos;s object</comment>
        <translation>длинную цепочку сквозь плоскости</translation>
    </message>
    <message>
        <source>three in a line</source>
        <comment>a verb&apos;s object</comment>
        <translation>тройку</translation>
    </message>
    <message>
        <source>a fork</source>
        <comment>a verb&apos;s object</comment>
        <translation>вилку</translation>
    </message>
    <message>
        <source>a chain of three</source>
        <comment>a verb&apos;s object</comment>
        <translation>цепочку в три хода</translation>
    </message>
    <message>
        <source>{kind} {in_plane}</source>
        <extracomment>Such as &quot;the Sail&quot; and &quot;in plane 2&quot;. The whole is a verb&apos;s object.</extracomment>
        <translation>{kind} {in_plane}</translation>
    </message>
    <message>
        <source>a way into {kind}</source>
        <extracomment>Threats that lead to {kind}, such as &quot;the Sail&quot;. Both are in the case of a verb&apos;s object.</extracomment>
        <translation>комбинацию с выходом на {kind}</translation>
    </message>
    <message>
        <source>a chain</source>
        <comment>a verb&apos;s object</comment>
        <translation>цепочку</translation>
    </message>
    <message>
        <source>Your second move</source>
        <translation>Твой второй ход</translation>
    </message>
    <message>
        <source>Your third move</source>
        <translation>Твой третий ход</translation>
    </message>
    <message>
        <source>Your fourth and fifth moves</source>
        <translation>Четвёртый и пятый ходы</translation>
    </message>
    <message>
        <source>the slanting plane {corners}</source>
        <translation>наклонная плоскость {corners}</translation>
    </message>
    <message>
        <source>in the slanting plane {corners}</source>
        <translation>в наклонной плоскости {corners}</translation>
    </message>
    <message>
        <source>plane {number}</source>
        <translation>плоскость {number}</translation>
    </message>
    <message>
        <source>in plane {number}</source>
        <translation>в плоскости {number}</translation>
    </message>
    <message>
        <source>the wall of row {number}</source>
        <translation>стена ряда {number}</translation>
    </message>
    <message>
        <source>in the wall of row {number}</source>
        <translation>в стене ряда {number}</translation>
    </message>
    <message>
        <source>the wall of column {number}</source>
        <translation>стена столбца {number}</translation>
    </message>
    <message>
        <source>in the wall of column {number}</source>
        <translation>в стене столбца {number}</translation>
    </message>
    <message>
        <source>The Sail</source>
        <translation>Парус</translation>
    </message>
    <message>
        <source>the Sail</source>
        <comment>a verb&apos;s object</comment>
        <translation>«Парус»</translation>
    </message>
    <message>
        <source>The Swing</source>
        <translation>Качели</translation>
    </message>
    <message>
        <source>the Swing</source>
        <comment>a verb&apos;s object</comment>
        <translation>«Качели»</translation>
    </message>
    <message>
        <source>The Arrow</source>
        <translation>Стрела</translation>
    </message>
    <message>
        <source>the Arrow</source>
        <comment>a verb&apos;s object</comment>
        <translation>«Стрелу»</translation>
    </message>
    <message>
        <source>The Step</source>
        <translation>Ступенька</translation>
    </message>
    <message>
        <source>the Step</source>
        <comment>a verb&apos;s object</comment>
        <translation>«Ступеньку»</translation>
    </message>
    <message>
        <source>The Lamp</source>
        <translation>Фонарь</translation>
    </message>
    <message>
        <source>the Lamp</source>
        <comment>a verb&apos;s object</comment>
        <translation>«Фонарь»</translation>
    </message>
    <message>
        <source>The Axe</source>
        <translation>Топор</translation>
    </message>
    <message>
        <source>the Axe</source>
        <comment>a verb&apos;s object</comment>
        <translation>«Топор»</translation>
    </message>
    <message>
        <source>The Spoon</source>
        <translation>Ложка</translation>
    </message>
    <message>
        <source>the Spoon</source>
        <comment>a verb&apos;s object</comment>
        <translation>«Ложку»</translation>
    </message>
    <message>
        <source>The Kite</source>
        <translation>Воздушный змей</translation>
    </message>
    <message>
        <source>the Kite</source>
        <comment>a verb&apos;s object</comment>
        <translation>«Воздушного змея»</translation>
    </message>
    <message>
        <source>The Rod</source>
        <translation>Удочка</translation>
    </message>
    <message>
        <source>the Rod</source>
        <comment>a verb&apos;s object</comment>
        <translation>«Удочку»</translation>
    </message>
    <message>
        <source>The Flag</source>
        <translation>Флаг</translation>
    </message>
    <message>
        <source>the Flag</source>
        <comment>a verb&apos;s object</comment>
        <translation>«Флаг»</translation>
    </message>
    <message>
        <source>The Comet</source>
        <translation>Комета</translation>
    </message>
    <message>
        <source>the Comet</source>
        <comment>a verb&apos;s object</comment>
        <translation>«Комету»</translation>
    </message>
    <message>
        <source>Four in a line: {cells}.</source>
        <translation>Четыре в линию: {cells}.</translation>
    </message>
    <message>
        <source>The cube is full and nobody has a line.</source>
        <translation>Куб заполнен, а линии ни у кого нет.</translation>
    </message>
    <message>
        <source>There is no such cell.</source>
        <translation>Такой клетки нет.</translation>
    </message>
    <message>
        <source>Cell {cell} is taken.</source>
        <translation>Клетка {cell} занята.</translation>
    </message>
    <message>
        <source>Planes, rows and columns are counted from 1 to 4.</source>
        <translation>Плоскости, ряды и столбцы нумеруются от 1 до 4.</translation>
    </message>
    <message>
        <source>A move is a plane, a row and a column, each from 1 to 4, such as 234.</source>
        <translation>Ход — это плоскость, ряд и столбец, все от 1 до 4, например 234.</translation>
    </message>
    <message>
        <source>A position holds only X, O and dots, not &quot;{text}&quot;.</source>
        <translation>В позиции могут быть только X, O и точки, но не «{text}».</translation>
    </message>
    <message>
        <source>A position has 64 cells, not {count}.</source>
        <translation>В позиции должно быть 64 клетки, а не {count}.</translation>
    </message>
    <message>
        <source>X starts, so X has as many pieces as O or one more. Here X has {x} and O {o}.</source>
        <translation>Начинает X, поэтому фишек у X столько же, сколько у O, или на одну больше. Здесь у X — {x}, у O — {o}.</translation>
    </message>
    <message>
        <source>{side} has four in a line, so no move can have followed.</source>
        <translation>У {side} четыре в линию, так что ходов после этого быть не могло.</translation>
    </message>
    <message>
        <source>Planes {left} and {right}</source>
        <extracomment>Heads a board in a message to a friend. The fields are numbers.</extracomment>
        <translation>Плоскости {left} и {right}</translation>
    </message>
    <message>
        <source>The cube filled up, and nobody made four in a line.</source>
        <translation>Куб заполнился, а четыре в линию никто не собрал.</translation>
    </message>
    <message>
        <source>You both had three in a line, and you finished first, at {cell}.</source>
        <translation>Тройки были у обеих сторон, но твой ход {cell} завершил линию раньше.</translation>
    </message>
    <message>
        <source>You had three in a line too, but {winner} finished first, at {cell}.</source>
        <translation>У тебя тоже была тройка, но {winner} успевает раньше: {cell}.</translation>
    </message>
    <message>
        <source>Both had three in a line, and {winner} finished first, at {cell}.</source>
        <translation>Тройки были у обеих сторон, но {winner} успевает раньше: {cell}.</translation>
    </message>
    <message>
        <source>You had three in a line, and {cell} was left open.</source>
        <translation>У тебя была тройка, а клетка {cell} осталась открытой.</translation>
    </message>
    <message>
        <source>{winner} had three in a line, and {cell} was left open.</source>
        <translation>У {winner} была тройка, а клетка {cell} осталась открытой.</translation>
    </message>
    <message numerus="yes">
        <source>You had %n ways to win, and {loser} could block only one.</source>
        <translation>
            <numerusform>У тебя был %n путь к победе, а у {loser} — лишь один ход на защиту.</numerusform>
            <numerusform>У тебя было %n пути к победе, а у {loser} — лишь один ход на защиту.</numerusform>
            <numerusform>У тебя было %n путей к победе, а у {loser} — лишь один ход на защиту.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{winner} had %n ways to win, and you could block only one.</source>
        <translation>
            <numerusform>У {winner} был %n путь к победе, а закрыть можно было только один.</numerusform>
            <numerusform>У {winner} было %n пути к победе, а закрыть можно было только один.</numerusform>
            <numerusform>У {winner} было %n путей к победе, а закрыть можно было только один.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{winner} had %n ways to win, and {loser} could block only one.</source>
        <translation>
            <numerusform>У {winner} был %n путь к победе, а у {loser} — лишь один ход на защиту.</numerusform>
            <numerusform>У {winner} было %n пути к победе, а у {loser} — лишь один ход на защиту.</numerusform>
            <numerusform>У {winner} было %n путей к победе, а у {loser} — лишь один ход на защиту.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %n threats at once with {cell}, and {loser} could block only one.</source>
        <translation>
            <numerusform>Твой ход {cell} создал сразу %n угрозу, а у {loser} был лишь один ход на защиту.</numerusform>
            <numerusform>Твой ход {cell} создал сразу %n угрозы, а у {loser} был лишь один ход на защиту.</numerusform>
            <numerusform>Твой ход {cell} создал сразу %n угроз, а у {loser} был лишь один ход на защиту.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{winner} made %n threats at once with {cell}, and you could block only one.</source>
        <translation>
            <numerusform>Ход {winner} на {cell} создал сразу %n угрозу, а закрыть можно было только одну.</numerusform>
            <numerusform>Ход {winner} на {cell} создал сразу %n угрозы, а закрыть можно было только одну.</numerusform>
            <numerusform>Ход {winner} на {cell} создал сразу %n угроз, а закрыть можно было только одну.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{winner} made %n threats at once with {cell}, and {loser} could block only one.</source>
        <translation>
            <numerusform>Ход {winner} на {cell} создал сразу %n угрозу, а у {loser} был лишь один ход на защиту.</numerusform>
            <numerusform>Ход {winner} на {cell} создал сразу %n угрозы, а у {loser} был лишь один ход на защиту.</numerusform>
            <numerusform>Ход {winner} на {cell} создал сразу %n угроз, а у {loser} был лишь один ход на защиту.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %n threats, one after another. The last was a fork, at {cell}.</source>
        <translation>
            <numerusform>У тебя вышла %n угроза подряд. Последней была вилка в клетке {cell}.</numerusform>
            <numerusform>У тебя вышло %n угрозы подряд. Последней была вилка в клетке {cell}.</numerusform>
            <numerusform>У тебя вышло %n угроз подряд. Последней была вилка в клетке {cell}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{winner} made %n threats, one after another. The last was a fork, at {cell}.</source>
        <translation>
            <numerusform>У {winner} вышла %n угроза подряд. Последней была вилка в клетке {cell}.</numerusform>
            <numerusform>У {winner} вышло %n угрозы подряд. Последней была вилка в клетке {cell}.</numerusform>
            <numerusform>У {winner} вышло %n угроз подряд. Последней была вилка в клетке {cell}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are over %n lines of other text.</source>
        <translation>
            <numerusform>Здесь больше %n строки постороннего текста.</numerusform>
            <numerusform>Здесь больше %n строк постороннего текста.</numerusform>
            <numerusform>Здесь больше %n строк постороннего текста.</numerusform>
        </translation>
    </message>
    <message>
        <source>This may be an answer to the quoted game, or a game of its own. Put it under the quoted moves, or take those out.</source>
        <translation>Это может быть и ответ на партию из цитаты, и отдельная партия. Помести это под ходами из цитаты или убери их.</translation>
    </message>
    <message>
        <source>To answer, paste all this into the app, or reply with just your move.</source>
        <translation>Чтобы ответить, вставь всё это в приложение или просто пришли свой ход.</translation>
    </message>
    <message>
        <source>It names both {first} and {second}. Copy only the move that is meant.</source>
        <translation>Здесь названы сразу {first} и {second}. Скопируй только нужный ход.</translation>
    </message>
    <message>
        <source>Let&apos;s play {game}!</source>
        <translation>Давай сыграем в игру «{game}»!</translation>
    </message>
    <message>
        <source>{game}: {side} played {move}.</source>
        <extracomment>Goes to a friend. {side} is X, O, Fox or Geese. Name {move} exactly once.</extracomment>
        <translation>{game}: сторона «{side}» сыграла {move}.</translation>
    </message>
    <message>
        <source>It is a win for {side}.</source>
        <translation>Победила сторона «{side}».</translation>
    </message>
    <message>
        <source>Your turn, as {side}.</source>
        <translation>Твой ход ({side}).</translation>
    </message>
    <message>
        <source>The message is cut short. Copy all of it, to the star at its end.</source>
        <translation>Сообщение обрезано. Скопируй его целиком, до звёздочки в конце.</translation>
    </message>
    <message>
        <source>No move follows this number. The game may have been cut short.</source>
        <translation>После этого номера нет хода. Возможно, партия обрезана.</translation>
    </message>
    <message>
        <source>This variation is never closed.</source>
        <translation>Этот вариант не закрыт.</translation>
    </message>
    <message>
        <source>No move follows this number.</source>
        <translation>После этого номера нет хода.</translation>
    </message>
    <message>
        <source>{game} has no such side.</source>
        <translation>В игре «{game}» нет такой стороны.</translation>
    </message>
    <message>
        <source>A tag follows the moves. A game has its tags first.</source>
        <translation>Тег стоит после ходов. Теги должны идти в начале партии.</translation>
    </message>
    <message>
        <source>Line {line}: &quot;{text}&quot; was read as a comment, not played.</source>
        <translation>Строка {line}: текст «{text}» прочитан как комментарий, а не как ход.</translation>
    </message>
    <message>
        <source>This comment is never closed: another opens inside it.</source>
        <translation>Этот комментарий не закрыт: внутри него начинается другой.</translation>
    </message>
    <message>
        <source>A move follows the result.</source>
        <translation>Ход стоит после результата.</translation>
    </message>
    <message>
        <source>The marks are !, ?, !!, ??, !? and ?!, or $0 to $255.</source>
        <translation>Допустимые знаки: !, ?, !!, ??, !? и ?!, а также от $0 до $255.</translation>
    </message>
    <message>
        <source>A mark comes after its move.</source>
        <translation>Знак ставится после своего хода.</translation>
    </message>
    <message>
        <source>This move has another mark already.</source>
        <translation>У этого хода уже есть другой знак.</translation>
    </message>
    <message numerus="yes">
        <source>Variations are nested more than %n deep.</source>
        <translation>
            <numerusform>Вложенность вариантов больше %n уровня.</numerusform>
            <numerusform>Вложенность вариантов больше %n уровней.</numerusform>
            <numerusform>Вложенность вариантов больше %n уровней.</numerusform>
        </translation>
    </message>
    <message>
        <source>A variation replaces the move before it, and there is none.</source>
        <translation>Вариант заменяет ход перед собой, а такого хода нет.</translation>
    </message>
    <message>
        <source>This closes a variation that was never opened.</source>
        <translation>Здесь закрывается вариант, который не был открыт.</translation>
    </message>
    <message>
        <source>This variation has no move.</source>
        <translation>В этом варианте нет ходов.</translation>
    </message>
    <message>
        <source>This is a move of {other}, in a game of {game}.</source>
        <translation>Это ход из игры «{other}», а партия — из игры «{game}».</translation>
    </message>
    <message>
        <source>This is not a move. Words go in braces, {{like this}}.</source>
        <translation>Это не ход. Слова пишутся в фигурных скобках, {{вот так}}.</translation>
    </message>
    <message>
        <source>These moves run together. Put spaces between them.</source>
        <translation>Эти ходы написаны слитно. Раздели их пробелами.</translation>
    </message>
    <message>
        <source>This is neither a whole move nor the next move&apos;s number.</source>
        <translation>Это не целый ход и не номер следующего хода.</translation>
    </message>
    <message>
        <source>This stands after {side}, who has just moved.</source>
        <translation>Это стоит после «{side}», но эта сторона только что ходила.</translation>
    </message>
    <message>
        <source>A variation replaces the move before it.</source>
        <translation>Вариант заменяет ход перед собой.</translation>
    </message>
    <message>
        <source>There is a move too many before it.</source>
        <translation>Перед ним есть лишний ход.</translation>
    </message>
    <message>
        <source>This number is out of step. {why}</source>
        <translation>Этот номер идёт не по порядку. {why}</translation>
    </message>
    <message>
        <source>{side} must move first. A move may be missing.</source>
        <translation>Первой должна ходить сторона «{side}». Возможно, пропущен ход.</translation>
    </message>
    <message>
        <source>Move {number} has no move of {side}.</source>
        <translation>Под номером {number} нет хода стороны «{side}».</translation>
    </message>
    <message>
        <source>There is no game here: no tags and no moves.</source>
        <translation>Здесь нет партии: ни тегов, ни ходов.</translation>
    </message>
    <message>
        <source>Another game begins here. A file of several games is for Import.</source>
        <translation>Здесь начинается другая партия. Для файла с несколькими партиями есть «Импорт».</translation>
    </message>
    <message>
        <source>A move stands among words. Words go in braces, {{like this}}.</source>
        <translation>Ход стоит среди слов. Слова пишутся в фигурных скобках, {{вот так}}.</translation>
    </message>
    <message>
        <source>The position is one of {game}.</source>
        <translation>Это позиция из игры «{game}».</translation>
    </message>
    <message>
        <source>Nothing here says which game this is.</source>
        <translation>Здесь не сказано, какая это игра.</translation>
    </message>
    <message>
        <source>Another position is drawn outside the tags. Take one of them out.</source>
        <translation>Вне тегов нарисована ещё одна позиция. Убери одну из них.</translation>
    </message>
    <message>
        <source>This may be the start or only a note. Call the tag &quot;Position&quot;, or drop it.</source>
        <extracomment>Keep &quot;Position&quot; in English.</extracomment>
        <translation>Это может быть и начальная позиция, и просто заметка. Назови тег &quot;Position&quot; или убери его.</translation>
    </message>
    <message>
        <source>The pieces say that {side} is to move, not {said}.</source>
        <translation>Судя по фишкам, ходит сторона «{side}», а не «{said}».</translation>
    </message>
    <message>
        <source>The side to move is stated twice: as {said} and as {side}.</source>
        <translation>Чей ход, указано дважды: «{said}» и «{side}».</translation>
    </message>
    <message>
        <source>This may be the next move, or only a remark. Put it with the moves, or in braces.</source>
        <translation>Это может быть и следующий ход, и просто замечание. Поставь это к ходам или в фигурные скобки.</translation>
    </message>
    <message>
        <source>This looks like a position, which must come before the moves.</source>
        <translation>Похоже на позицию, а она должна стоять перед ходами.</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; seems to hold a move or a position. It was kept, not played.</source>
        <translation>Похоже, в тексте «{text}» есть ход или позиция. Он сохранён, но не разыгран.</translation>
    </message>
    <message>
        <source>This row has more cells than headings.</source>
        <translation>В этой строке больше ячеек, чем заголовков.</translation>
    </message>
    <message>
        <source>This row has nothing under &quot;{heading}&quot;.</source>
        <translation>В этой строке пусто под заголовком «{heading}».</translation>
    </message>
    <message>
        <source>These headings are not known, so the columns may be in the order of play or in another. Head them with the sides, such as X and O, or take this line out.</source>
        <translation>Эти заголовки незнакомы, поэтому неясно, идут ли столбцы в порядке ходов. Подпиши их названиями сторон, например X и O, или убери эту строку.</translation>
    </message>
    <message>
        <source>The format must be a whole number, such as 1.</source>
        <translation>Формат должен быть целым числом, например 1.</translation>
    </message>
    <message>
        <source>This file is from a newer version of the app. Please update.</source>
        <translation>Этот файл из более новой версии. Пожалуйста, обнови приложение.</translation>
    </message>
    <message>
        <source>This tag is given twice, with different values.</source>
        <translation>Этот тег указан дважды, с разными значениями.</translation>
    </message>
    <message>
        <source>The tag &quot;{name}&quot; holds a position or moves, which were kept, not played.</source>
        <translation>В теге «{name}» есть позиция или ходы. Они сохранены, но не разыграны.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not a level, so it is taken as the name of the person who plays {side}.</source>
        <translation>Уровня «{name}» нет, поэтому это считается именем того, кто играет за сторону «{side}».</translation>
    </message>
    <message>
        <source>The result is given as &quot;{said}&quot;, but the moves do not finish the game. It may have been cut short.</source>
        <translation>Указан результат «{said}», но ходы не доводят партию до конца. Возможно, она обрезана.</translation>
    </message>
    <message>
        <source>The result is given as &quot;{said}&quot;, but the moves give &quot;{result}&quot;.</source>
        <translation>Указан результат «{said}», но по ходам выходит «{result}».</translation>
    </message>
    <message>
        <source>What follows the semicolon may be a comment or the next move. Put it in braces, or take the semicolon out.</source>
        <translation>После точки с запятой может быть и комментарий, и следующий ход. Возьми это в фигурные скобки или убери точку с запятой.</translation>
    </message>
    <message>
        <source>This tag is cut short, or not like [Name &quot;value&quot;].</source>
        <translation>Этот тег обрезан или не похож на [Name &quot;value&quot;].</translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation>Этот комментарий не закрыт.</translation>
    </message>
    <message numerus="yes">
        <source>A game cannot be cut to %n moves.</source>
        <translation>
            <numerusform>Партию нельзя сократить до %n хода.</numerusform>
            <numerusform>Партию нельзя сократить до %n ходов.</numerusform>
            <numerusform>Партию нельзя сократить до %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>{side} can force a win.</source>
        <translation>У стороны «{side}» есть верная победа.</translation>
    </message>
    <message>
        <source>{side} won.</source>
        <extracomment>{side} is the name of a side: X, O, Fox or Geese.</extracomment>
        <translation>Победила сторона «{side}».</translation>
    </message>
    <message numerus="yes">
        <source>{side} can force a win within %n move.</source>
        <comment>{side} can force a win within %n moves.</comment>
        <translation>
            <numerusform>У стороны «{side}» есть верная победа не более чем за %n ход.</numerusform>
            <numerusform>У стороны «{side}» есть верная победа не более чем за %n хода.</numerusform>
            <numerusform>У стороны «{side}» есть верная победа не более чем за %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>There was a sure win.</source>
        <translation>Здесь была верная победа.</translation>
    </message>
    <message>
        <source>The other side can now force a win.</source>
        <translation>Теперь у другой стороны есть верная победа.</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Следующий ход</translation>
    </message>
    <message>
        <source>Look at the marked cell.</source>
        <translation>Посмотри на отмеченную клетку.</translation>
    </message>
    <message>
        <source>There is no level &quot;{name}&quot;. The levels are {levels}.</source>
        <translation>Уровня «{name}» нет. Есть такие: {levels}.</translation>
    </message>
    <message>
        <source>There is no side &quot;{name}&quot;. The sides are {sides}.</source>
        <translation>Стороны «{name}» нет. Есть такие: {sides}.</translation>
    </message>
    <message>
        <source>The game ended by resignation.</source>
        <translation>Партия закончилась сдачей.</translation>
    </message>
    <message>
        <source>The game ended by agreement.</source>
        <translation>Партия закончилась по соглашению.</translation>
    </message>
    <message>
        <source>The game ended on time.</source>
        <translation>Партия закончилась по времени.</translation>
    </message>
    <message>
        <source>No file can have this name.</source>
        <translation>У файла не может быть такого имени.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Это папка, а не файл.</translation>
    </message>
    <message>
        <source>This is a device or a pipe, not a file.</source>
        <translation>Это устройство или канал, а не файл.</translation>
    </message>
    <message>
        <source>This is neither UTF-8 nor Windows-1252. The file has another encoding, such as Shift-JIS, or a stray byte here. Save it as UTF-8.</source>
        <translation>Это не UTF-8 и не Windows-1252. У файла другая кодировка, например Shift-JIS, или здесь лишний байт. Сохрани его в UTF-8.</translation>
    </message>
    <message>
        <source>The text is not UTF-8, so it was read as Windows-1252. If letters look wrong, the file has another encoding or a stray byte: save it as UTF-8.</source>
        <translation>Текст не в UTF-8, поэтому прочитан как Windows-1252. Если буквы выглядят странно, у файла другая кодировка или в нём лишний байт: сохрани его в UTF-8.</translation>
    </message>
    <message>
        <source>This is over {size} MB, far too large.</source>
        <translation>Здесь больше {size} МБ — это слишком много.</translation>
    </message>
    <message>
        <source>This holds a stray control character, U+00{code}. Take it out.</source>
        <translation>Здесь есть лишний управляющий символ U+00{code}. Убери его.</translation>
    </message>
    <message>
        <source>This is UTF-16 or UTF-32, cut short or with no byte-order mark. Save it as UTF-8.</source>
        <translation>Это текст в UTF-16 или UTF-32, обрезанный или без метки порядка байтов. Сохрани его в UTF-8.</translation>
    </message>
    <message>
        <source>This is binary data, not text.</source>
        <translation>Это двоичные данные, а не текст.</translation>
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
        <translation>Не удаётся хранить партии и настройки в {folder}: {reason}. Можно играть дальше и сохранять партии в другом месте.</translation>
    </message>
    <message>
        <source>{path} is left as it is. {reason}</source>
        <translation>Файл {path} оставлен как есть. {reason}</translation>
    </message>
    <message>
        <source>A damaged file was set aside as {path}. {reason}</source>
        <translation>Повреждённый файл отложен под именем {path}. {reason}</translation>
    </message>
    <message>
        <source>The app has started afresh without it.</source>
        <translation>Приложение начало заново без него.</translation>
    </message>
    <message>
        <source>It is from a newer version of the app.</source>
        <translation>Файл из более новой версии приложения.</translation>
    </message>
    <message>
        <source>{address} is not one of this computer&apos;s addresses now. Choose one that is, or use a relay.</source>
        <translation>У этого компьютера сейчас нет адреса {address}. Выбери один из его адресов или ретранслятор.</translation>
    </message>
    <message>
        <source>Port {port} cannot be used: {reason}.</source>
        <translation>Порт {port} недоступен: {reason}.</translation>
    </message>
    <message>
        <source>That is your own invitation. Send it to your friend.</source>
        <translation>Это твоё собственное приглашение. Отправь его другу.</translation>
    </message>
    <message>
        <source>This game was last open on another computer, {host}.</source>
        <translation>В последний раз эта партия была открыта на другом компьютере: {host}.</translation>
    </message>
    <message>
        <source>Its files cannot be locked</source>
        <translation>Не удаётся заблокировать файлы</translation>
    </message>
    <message>
        <source>It holds another game.</source>
        <translation>В нём другая игра.</translation>
    </message>
    <message>
        <source>The game is back, but what tied it to your friend could not be read.</source>
        <translation>Партия восстановлена, но данные о связи с другом прочитать не удалось.</translation>
    </message>
    <message>
        <source>The game&apos;s other line could not be read. {reason}</source>
        <translation>Не удалось прочитать другой вариант партии. {reason}</translation>
    </message>
    <message>
        <source>It is being repaired</source>
        <translation>Идёт восстановление файла</translation>
    </message>
    <message>
        <source>My Games cannot be used just now: {reason}. Play on, and it will catch up.</source>
        <translation>«Мои партии» сейчас недоступны: {reason}. Играй дальше, всё запишется позже.</translation>
    </message>
    <message>
        <source>It is damaged, and could not be repaired ({reason})</source>
        <translation>Файл повреждён, и восстановить его не удалось ({reason})</translation>
    </message>
    <message>
        <source>Another program is using it</source>
        <translation>Файл занят другой программой</translation>
    </message>
    <message numerus="yes">
        <source>%n game was rescued from it.</source>
        <comment>%n games were rescued from it.</comment>
        <translation>
            <numerusform>Из него удалось спасти %n партию.</numerusform>
            <numerusform>Из него удалось спасти %n партии.</numerusform>
            <numerusform>Из него удалось спасти %n партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>It had been emptied, so My Games starts afresh. A backup may have it.</source>
        <translation>Файл оказался пустым, поэтому «Мои партии» начинаются заново. Возможно, поможет резервная копия.</translation>
    </message>
    <message>
        <source>Another window is repairing it</source>
        <translation>Файл восстанавливается в другом окне</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>Игрок 2</translation>
    </message>
    <message>
        <source>A relay&apos;s address looks like relay.example.org:4001.</source>
        <translation>Адрес ретранслятора выглядит так: relay.example.org:4001.</translation>
    </message>
    <message>
        <source>An address looks like 192.168.1.20:47444.</source>
        <translation>Адрес выглядит так: 192.168.1.20:47444.</translation>
    </message>
    <message>
        <source>There are several invitations here. Keep only the newest.</source>
        <translation>Здесь несколько приглашений. Оставь только самое новое.</translation>
    </message>
    <message>
        <source>After “relay” must come 8 letters and digits, and then 16.</source>
        <extracomment>Keep “relay” in English.</extracomment>
        <translation>После «relay» должно идти 8 букв и цифр, а затем ещё 16.</translation>
    </message>
    <message>
        <source>The code after the slash must have 16 letters and digits.</source>
        <translation>В коде после косой черты должно быть 16 букв и цифр.</translation>
    </message>
    <message>
        <source>An invitation looks like 192.168.1.20:47444/K7QM-2XHD-9TPA-W4RB.</source>
        <translation>Приглашение выглядит так: 192.168.1.20:47444/K7QM-2XHD-9TPA-W4RB.</translation>
    </message>
    <message>
        <source>A port is a number from 1 to 65535.</source>
        <translation>Порт — это число от 1 до 65535.</translation>
    </message>
    <message>
        <source>The other app was closed.</source>
        <translation>Приложение друга закрыто.</translation>
    </message>
    <message>
        <source>The other player has left the game.</source>
        <translation>Другой игрок вышел из партии.</translation>
    </message>
    <message>
        <source>The two apps do not agree on whose time has run out.</source>
        <translation>Приложения не сошлись в том, у кого вышло время.</translation>
    </message>
    <message>
        <source>The connection was lost.</source>
        <translation>Связь прервалась.</translation>
    </message>
    <message>
        <source>Nothing answers at the invitation&apos;s address.</source>
        <translation>По адресу из приглашения никто не отвечает.</translation>
    </message>
    <message>
        <source>The relay does not answer.</source>
        <translation>Ретранслятор не отвечает.</translation>
    </message>
    <message>
        <source>The other app is not at the relay.</source>
        <translation>Приложение друга не подключено к ретранслятору.</translation>
    </message>
    <message>
        <source>A message was changed on its way, and was not used.</source>
        <translation>Сообщение было изменено по пути и не принято.</translation>
    </message>
    <message>
        <source>The other computer has stopped answering.</source>
        <translation>Другой компьютер перестал отвечать.</translation>
    </message>
    <message>
        <source>The two apps took too long to greet each other.</source>
        <translation>Приложения слишком долго устанавливали связь.</translation>
    </message>
    <message>
        <source>Too many others are connecting to the host.</source>
        <translation>К компьютеру хозяина партии слишком много подключений.</translation>
    </message>
    <message>
        <source>Someone is already connected to this game.</source>
        <translation>К этой партии уже кто-то подключён.</translation>
    </message>
    <message>
        <source>The invitation&apos;s code is mistyped, or from an earlier invitation.</source>
        <translation>В коде приглашения опечатка, или он из старого приглашения.</translation>
    </message>
    <message>
        <source>This invitation has been used already. Ask for a new one.</source>
        <translation>Это приглашение уже использовано. Попроси новое.</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried, so this invitation has stopped working. A new one is needed.</source>
        <translation>Было слишком много неверных кодов, и это приглашение больше не действует. Нужно новое.</translation>
    </message>
    <message>
        <source>The host has another game open, or has made a new invitation.</source>
        <translation>У хозяина открыта другая партия или создано новое приглашение.</translation>
    </message>
    <message>
        <source>The two apps are different versions. Update both to the newest.</source>
        <translation>У приложений разные версии. Оба нужно обновить до последней.</translation>
    </message>
    <message>
        <source>The invitation is for another game.</source>
        <translation>Это приглашение в другую игру.</translation>
    </message>
    <message>
        <source>A message was too large.</source>
        <translation>Сообщение оказалось слишком большим.</translation>
    </message>
    <message>
        <source>Too many messages came at once.</source>
        <translation>Пришло слишком много сообщений сразу.</translation>
    </message>
    <message>
        <source>A message could not be understood.</source>
        <translation>Не удалось разобрать сообщение.</translation>
    </message>
    <message>
        <source>A move or claim was against the rules, or out of turn.</source>
        <translation>Ход или заявление сделаны не по правилам или не в свою очередь.</translation>
    </message>
    <message>
        <source>The two computers hold different games.</source>
        <translation>На двух компьютерах разные партии.</translation>
    </message>
    <message>
        <source>Its folder does not exist</source>
        <translation>Такой папки не существует</translation>
    </message>
    <message>
        <source>It is not an ordinary file</source>
        <translation>Это не обычный файл</translation>
    </message>
    <message>
        <source>It is read-only</source>
        <translation>Файл доступен только для чтения</translation>
    </message>
    <message numerus="yes">
        <source>%n file that is no part of the backup was passed over: &quot;{name}&quot;.</source>
        <comment>%n files that are no part of the backup were passed over, such as &quot;{name}&quot;.</comment>
        <translation>
            <numerusform>Пропущен %n файл, не относящийся к резервной копии («{name}»).</numerusform>
            <numerusform>Пропущены %n файла, не относящиеся к резервной копии, например «{name}».</numerusform>
            <numerusform>Пропущено %n файлов, не относящихся к резервной копии, например «{name}».</numerusform>
        </translation>
    </message>
    <message>
        <source>Beside its libraries it holds over {size} MB, too much.</source>
        <translation>Помимо баз партий в архиве больше {size} МБ — это слишком много.</translation>
    </message>
    <message numerus="yes">
        <source>It holds over %n profiles, too many.</source>
        <translation>
            <numerusform>В архиве больше %n профиля — это слишком много.</numerusform>
            <numerusform>В архиве больше %n профилей — это слишком много.</numerusform>
            <numerusform>В архиве больше %n профилей — это слишком много.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not a backup made by this app.</source>
        <translation>Это не резервная копия этого приложения.</translation>
    </message>
    <message>
        <source>It holds several backups. Zip each of them alone.</source>
        <translation>В архиве несколько резервных копий. Упакуй каждую отдельно.</translation>
    </message>
    <message>
        <source>Its list of files is damaged.</source>
        <translation>Список файлов в архиве повреждён.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is missing from it.</source>
        <translation>В архиве не хватает «{name}».</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; in it cannot be used. {reason}</source>
        <translation>Не удаётся использовать «{name}» из архива. {reason}</translation>
    </message>
    <message>
        <source>No backup was written to {path}. {reason}</source>
        <translation>Резервная копия не записана в {path}. {reason}</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Файл повреждён.</translation>
    </message>
    <message>
        <source>{path} was left out. {reason}</source>
        <translation>Пропущено: {path}. {reason}</translation>
    </message>
    <message>
        <source>That is a place for the app&apos;s own data. Choose another.</source>
        <translation>Здесь приложение хранит свои данные. Выбери другое место.</translation>
    </message>
    <message>
        <source>{path} is damaged: {reason}. Open its profile in the app, which rescues what it can.</source>
        <translation>Файл {path} повреждён: {reason}. Открой его профиль в приложении, и оно спасёт всё, что сможет.</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Игрок {number}</translation>
    </message>
    <message>
        <source>Nothing was restored from {path}. {reason}</source>
        <translation>Из {path} ничего не восстановлено. {reason}</translation>
    </message>
    <message>
        <source>Restoring into {folder} could not be finished. {reason} Nothing is lost, and restoring again adds the rest.</source>
        <translation>Не удалось завершить восстановление в {folder}. {reason} Ничего не потеряно: повторное восстановление добавит остальное.</translation>
    </message>
    <message>
        <source>{name} is removed here. Bring it back to see its games.</source>
        <translation>Профиль «{name}» здесь убран. Верни его, чтобы увидеть его партии.</translation>
    </message>
    <message>
        <source>It is damaged: {reason}.</source>
        <translation>Файл повреждён: {reason}.</translation>
    </message>
    <message>
        <source>It is not a library.</source>
        <translation>Это не база партий.</translation>
    </message>
    <message>
        <source>It is damaged, or was cut short.</source>
        <translation>Файл повреждён или обрезан.</translation>
    </message>
    <message>
        <source>It defines &quot;{name}&quot; as no library of this app does.</source>
        <translation>Объект «{name}» задан в нём не так, как в базах партий этого приложения.</translation>
    </message>
    <message>
        <source>a row of {table} has an impossible value</source>
        <translation>в строке таблицы {table} недопустимое значение</translation>
    </message>
    <message>
        <source>It holds &quot;{name}&quot; twice.</source>
        <translation>«{name}» встречается в архиве дважды.</translation>
    </message>
    <message>
        <source>It is not a zip file.</source>
        <translation>Это не zip-архив.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Файл пуст.</translation>
    </message>
    <message>
        <source>It holds over {size} MB, too much for a backup.</source>
        <translation>В архиве больше {size} МБ — слишком много для резервной копии.</translation>
    </message>
    <message numerus="yes">
        <source>It holds over %n files, too many for a backup.</source>
        <translation>
            <numerusform>В архиве больше %n файла — слишком много для резервной копии.</numerusform>
            <numerusform>В архиве больше %n файлов — слишком много для резервной копии.</numerusform>
            <numerusform>В архиве больше %n файлов — слишком много для резервной копии.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds &quot;{name}&quot;, which leads out of its folder.</source>
        <translation>В архиве есть путь «{name}», который ведёт за пределы его папки.</translation>
    </message>
    <message>
        <source>It holds &quot;{name}&quot;, which is a link or a device.</source>
        <translation>В архиве есть «{name}», а это ссылка или устройство.</translation>
    </message>
    <message>
        <source>It is encrypted. Unzip it, and zip it again without a password.</source>
        <translation>Архив зашифрован. Распакуй его и упакуй снова без пароля.</translation>
    </message>
    <message>
        <source>It is compressed in an unusual way. Zip it again as an ordinary zip.</source>
        <translation>Архив сжат необычным способом. Упакуй его заново в обычный zip.</translation>
    </message>
    <message>
        <source>It is from a newer version of the app</source>
        <translation>Файл из более новой версии приложения</translation>
    </message>
    <message>
        <source>It has been cut to nothing</source>
        <translation>Из файла пропало всё содержимое</translation>
    </message>
    <message>
        <source>This game was changed elsewhere too, so My Games now has both.</source>
        <translation>Эту партию изменили и в другом месте, поэтому в «Моих партиях» теперь обе версии.</translation>
    </message>
    <message>
        <source>This game got notes elsewhere too, and now has them all.</source>
        <translation>К этой партии добавили заметки и в другом месте. Теперь в ней собраны все.</translation>
    </message>
    <message>
        <source>The only profile cannot be removed.</source>
        <translation>Единственный профиль убрать нельзя.</translation>
    </message>
    <message>
        <source>The profile cannot be kept in {folder}: {reason}.</source>
        <translation>Не удаётся хранить профиль в {folder}: {reason}.</translation>
    </message>
    <message>
        <source>The folder of this profile, {folder}, is gone.</source>
        <translation>Папка этого профиля, {folder}, пропала.</translation>
    </message>
    <message>
        <source>A profile needs a name.</source>
        <translation>Профилю нужно имя.</translation>
    </message>
    <message numerus="yes">
        <source>A name can have at most %n characters.</source>
        <translation>
            <numerusform>В имени может быть не больше %n символа.</numerusform>
            <numerusform>В имени может быть не больше %n символов.</numerusform>
            <numerusform>В имени может быть не больше %n символов.</numerusform>
        </translation>
    </message>
    <message>
        <source>A removed profile is called {name}. Bring it back, or choose another name.</source>
        <translation>Имя {name} носит убранный профиль. Верни его или выбери другое имя.</translation>
    </message>
    <message>
        <source>There is already a profile called {name}.</source>
        <translation>Профиль с именем {name} уже есть.</translation>
    </message>
    <message>
        <source>winning cell</source>
        <translation>победная клетка</translation>
    </message>
    <message>
        <source>fork</source>
        <translation>вилка</translation>
    </message>
    <message>
        <source>threat</source>
        <translation>угроза</translation>
    </message>
    <message>
        <source>pair</source>
        <translation>пара</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>лазейка</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>пусто</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>выбрано</translation>
    </message>
    <message>
        <source>legal move</source>
        <translation>возможный ход</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>подсказка</translation>
    </message>
    <message>
        <source>in the hint&apos;s region</source>
        <translation>в области подсказки</translation>
    </message>
    <message>
        <source>must be blocked</source>
        <translation>нужно закрыть</translation>
    </message>
    <message>
        <source>{threat} for {side}</source>
        <extracomment>Read aloud. {threat} is such as &quot;fork&quot; or &quot;gap&quot;.</extracomment>
        <translation>{threat} для стороны «{side}»</translation>
    </message>
    <message>
        <source>{side}: {move}</source>
        <translation>{side}: {move}</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>coach&apos;s move</source>
        <translation>ход тренера</translation>
    </message>
    <message>
        <source>The move that the coach suggests or, in a review, would have played.</source>
        <translation>Ход, который советует тренер, а в разборе — который он сделал бы сам.</translation>
    </message>
    <message>
        <source>look here</source>
        <translation>ищи здесь</translation>
    </message>
    <message>
        <source>A hint&apos;s move is among these cells.</source>
        <translation>Ход из подсказки — в одной из этих клеток.</translation>
    </message>
    <message>
        <source>order of play</source>
        <translation>порядок ходов</translation>
    </message>
    <message>
        <source>Faint pieces show moves that could follow, numbered in order.</source>
        <translation>Бледные фишки с номерами показывают, какие ходы могут последовать.</translation>
    </message>
    <message>
        <source>Key to the marks</source>
        <translation>Обозначения</translation>
    </message>
    <message>
        <source>What the coach says</source>
        <translation>Что говорит тренер</translation>
    </message>
    <message>
        <source>Who is ahead</source>
        <translation>Кто впереди</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Думаем…</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>noun</comment>
        <translation>Ход</translation>
    </message>
    <message>
        <source>You</source>
        <comment>column: your results</comment>
        <translation>Ты</translation>
    </message>
    <message>
        <source>×6 means six moves that a symmetry of the board makes the same.</source>
        <translation>×6 — это шесть ходов, одинаковых из-за симметрии доски.</translation>
    </message>
    <message>
        <source>A solid label is proved. A dashed one is an estimate of the chances.</source>
        <translation>Сплошная рамка — доказано. Пунктирная — оценка шансов.</translation>
    </message>
    <message>
        <source>Your games against the computer that had this move.</source>
        <translation>Твои партии с компьютером, в которых был этот ход.</translation>
    </message>
    <message>
        <source>For {side}</source>
        <extracomment>Heads a column: what each move does for that side.</extracomment>
        <translation>Итог ({side})</translation>
    </message>
    <message>
        <source>won {won} of {games}</source>
        <translation>побед: {won} из {games}</translation>
    </message>
    <message numerus="yes">
        <source>%n other move is the same by symmetry.</source>
        <comment>%n other moves are the same by symmetry.</comment>
        <translation>
            <numerusform>Ещё %n ход такой же по симметрии.</numerusform>
            <numerusform>Ещё %n хода такие же по симметрии.</numerusform>
            <numerusform>Ещё %n ходов такие же по симметрии.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games are still being read.</source>
        <translation>Твои партии ещё загружаются.</translation>
    </message>
    <message>
        <source>Your games: {won} won, {drawn} drawn, {lost} lost.</source>
        <extracomment>The fields are numbers. Write &quot;won: {won}&quot; if the word would have to agree.</extracomment>
        <translation>В твоих партиях побед: {won}, ничьих: {drawn}, поражений: {lost}.</translation>
    </message>
    <message>
        <source>Moves to try</source>
        <translation>Ходы на пробу</translation>
    </message>
    <message>
        <source>Press Hint again for more.</source>
        <translation>Нажми «Подсказка» ещё раз, чтобы узнать больше.</translation>
    </message>
    <message>
        <source>Hide the hint</source>
        <translation>Скрыть подсказку</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Ищем подсказку…</translation>
    </message>
    <message>
        <source>Hint: {nudge}</source>
        <translation>Подсказка. {nudge}</translation>
    </message>
    <message>
        <source>Hint: {region} {nudge}</source>
        <translation>Подсказка. {region} {nudge}</translation>
    </message>
    <message>
        <source>Hint: ★ {move}. {reason}</source>
        <translation>Подсказка: ★ {move}. {reason}</translation>
    </message>
    <message>
        <source>Lesson: {title}</source>
        <translation>Урок: {title}</translation>
    </message>
    <message>
        <source>Graph of who was winning</source>
        <translation>График перевеса в партии</translation>
    </message>
    <message>
        <source>A bar points to the side that is ahead. The nearer its win, the taller.</source>
        <translation>Столбик направлен к стороне, которая впереди. Чем ближе её победа, тем он выше.</translation>
    </message>
    <message>
        <source>Who was ahead. Pale is a guess.</source>
        <translation>Перевес. Бледное — догадка.</translation>
    </message>
    <message>
        <source>Who was ahead</source>
        <translation>Кто был впереди</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Партия</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <comment>the computer&apos;s strength</comment>
        <translation>&amp;Уровень</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <comment>noun: a menu</comment>
        <translation>&amp;Тренер</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <comment>noun: a menu</comment>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>Play a &amp;Friend</source>
        <translation>&amp;Играть с другом</translation>
    </message>
    <message>
        <source>Save this game to a file?</source>
        <translation>Сохранить эту партию в файл?</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>&amp;Не сохранять</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Лучший ход</translation>
    </message>
    <message>
        <source>It wins, but slowly</source>
        <translation>Выигрывает, но медленно</translation>
    </message>
    <message>
        <source>It loses sooner</source>
        <translation>Проигрывает быстрее</translation>
    </message>
    <message>
        <source>Missed win</source>
        <translation>Упущена победа</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Зевок</translation>
    </message>
    <message>
        <source>The coach cannot tell</source>
        <translation>Тренер не уверен</translation>
    </message>
    <message>
        <source>Probably fine</source>
        <translation>Похоже, неплохо</translation>
    </message>
    <message>
        <source>Probably a mistake</source>
        <translation>Похоже, ошибка</translation>
    </message>
    <message>
        <source>Probably a blunder</source>
        <translation>Похоже, зевок</translation>
    </message>
    <message>
        <source>missed win</source>
        <translation>упущена победа</translation>
    </message>
    <message>
        <source>mistake</source>
        <translation>ошибка</translation>
    </message>
    <message>
        <source>blunder</source>
        <translation>зевок</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Медленный</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Обычный</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Быстрый</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Хороший ход</translation>
    </message>
    <message>
        <source>Poor move</source>
        <translation>Слабый ход</translation>
    </message>
    <message>
        <source>Brilliant move</source>
        <translation>Блестящий ход</translation>
    </message>
    <message>
        <source>Very poor move</source>
        <translation>Очень слабый ход</translation>
    </message>
    <message>
        <source>Interesting move</source>
        <translation>Интересный ход</translation>
    </message>
    <message>
        <source>Doubtful move</source>
        <translation>Сомнительный ход</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Человек</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Автоподбор</translation>
    </message>
    <message>
        <source>Level {number}</source>
        <translation>Уровень {number}</translation>
    </message>
    <message>
        <source>{level} · {title}</source>
        <translation>{level} · {title}</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>Друг</translation>
    </message>
    <message>
        <source>about {rating}</source>
        <translation>около {rating}</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a QDate format</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Waiting for {name}…</source>
        <translation>Ждём: {name}…</translation>
    </message>
    <message>
        <source>Waiting for your friend…</source>
        <translation>Ждём твоего друга…</translation>
    </message>
    <message>
        <source>Leave the game with {name}?</source>
        <translation>Выйти из партии с игроком {name}?</translation>
    </message>
    <message>
        <source>Leave the game with your friend?</source>
        <translation>Выйти из партии с другом?</translation>
    </message>
    <message>
        <source>You are not connected now. To tell them, this app goes on trying to meet theirs in the same place, for up to a week.</source>
        <translation>Сейчас связи нет. Чтобы сообщить об этом другу, приложение ещё до недели будет пробовать связаться с ним там же.</translation>
    </message>
    <message>
        <source>If it should have your friend&apos;s move, paste just that. {form}</source>
        <translation>Если здесь должен быть ход друга, вставь только его. {form}</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>{number}. {side} {move}</source>
        <translation>{number}. {side} {move}</translation>
    </message>
    <message>
        <source>Missed danger</source>
        <translation>Незамеченная опасность</translation>
    </message>
    <message>
        <source>Already lost</source>
        <translation>Уже проиграно</translation>
    </message>
    <message>
        <source>No mistake to see</source>
        <translation>Ошибки не видно</translation>
    </message>
    <message>
        <source>Probably lost already</source>
        <translation>Похоже, уже проиграно</translation>
    </message>
    <message>
        <source>{name} resigned.</source>
        <translation>{name} сдаётся.</translation>
    </message>
    <message>
        <source>{name} ran out of time.</source>
        <translation>{name}: время вышло.</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Имя (необязательно)</translation>
    </message>
    <message>
        <source>No hints</source>
        <translation>Без подсказок</translation>
    </message>
    <message>
        <source>Hints for your friend</source>
        <translation>Подсказки для друга</translation>
    </message>
    <message>
        <source>Hints for you</source>
        <translation>Подсказки для тебя</translation>
    </message>
    <message>
        <source>Hints for both of you</source>
        <translation>Подсказки для обоих</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Твоё &amp;имя</translation>
    </message>
    <message>
        <source>You &amp;play</source>
        <translation>Твоя &amp;сторона</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <comment>the position before any move</comment>
        <translation>&amp;Начало</translation>
    </message>
    <message>
        <source>&amp;Clock</source>
        <translation>&amp;Часы</translation>
    </message>
    <message>
        <source>C&amp;oach</source>
        <translation>&amp;Тренер</translation>
    </message>
    <message>
        <source>&amp;Meet</source>
        <comment>label: where to connect</comment>
        <translation>С&amp;вязь</translation>
    </message>
    <message>
        <source>Play a friend at another computer</source>
        <translation>Игра с другом за другим компьютером</translation>
    </message>
    <message>
        <source>Invite a Friend</source>
        <translation>Пригласить друга</translation>
    </message>
    <message>
        <source>&amp;Invite</source>
        <translation>&amp;Пригласить</translation>
    </message>
    <message>
        <source>You are invited to play {game}.</source>
        <translation>Тебя приглашают сыграть в игру «{game}».</translation>
    </message>
    <message>
        <source>{name} invites you to play {game}.</source>
        <translation>{name} приглашает тебя сыграть в игру «{game}».</translation>
    </message>
    <message>
        <source>To join, copy this whole message and paste it into the newest {game} app.</source>
        <translation>Чтобы присоединиться, скопируй всё это сообщение и вставь его в последнюю версию приложения «{game}».</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>C&amp;hange</source>
        <translation>И&amp;зменить</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Приглашение</translation>
    </message>
    <message>
        <source>Send this to your friend</source>
        <translation>Отправь это другу</translation>
    </message>
    <message>
        <source>It lets in the first person who uses it, and nobody after.</source>
        <translation>По нему войдёт только тот, кто воспользуется им первым.</translation>
    </message>
    <message>
        <source>It now works only on the computer that your friend joined from.</source>
        <translation>Теперь оно действует только на компьютере, с которого подключился твой друг.</translation>
    </message>
    <message>
        <source>It now works only on the computer that {name} joined from.</source>
        <translation>Теперь оно действует только на компьютере, с которого играет {name}.</translation>
    </message>
    <message>
        <source>Copied. Send it in any chat or mail, and keep this game open.</source>
        <translation>Скопировано. Отправь его в чате или письме и не закрывай эту партию.</translation>
    </message>
    <message>
        <source>Send the invitation as it is now. The game goes on where it was.</source>
        <translation>Отправь приглашение в новом виде. Партия продолжится с того же места.</translation>
    </message>
    <message>
        <source>Your friend must have the game open, be on the same Wi-Fi or network as you, and let the app through their firewall. From another home, they can invite you through a relay.</source>
        <translation>У друга должна быть открыта игра, он должен быть в той же сети или Wi-Fi, что и ты, а его брандмауэр — пропускать приложение. Из другого дома друг может пригласить тебя через ретранслятор.</translation>
    </message>
    <message>
        <source>Check that you are online, and ask your friend if the relay is on.</source>
        <translation>Проверь подключение к интернету и спроси друга, включён ли ретранслятор.</translation>
    </message>
    <message>
        <source>Ask your friend to open the game, or to send the invitation again.</source>
        <translation>Попроси друга открыть партию или прислать приглашение ещё раз.</translation>
    </message>
    <message>
        <source>Paste the invitation here</source>
        <translation>Вставь приглашение сюда</translation>
    </message>
    <message>
        <source>Join a Friend</source>
        <translation>Присоединиться к другу</translation>
    </message>
    <message>
        <source>Join a friend&apos;s game</source>
        <translation>Присоединись к партии друга</translation>
    </message>
    <message>
        <source>The game is encrypted. Only your two computers can read it.</source>
        <translation>Партия зашифрована. Прочитать её могут только ваши два компьютера.</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>&amp;Присоединиться</translation>
    </message>
    <message>
        <source>{reason} Still trying…</source>
        <translation>{reason} Пробуем ещё…</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Подключаемся…</translation>
    </message>
    <message>
        <source>Where to meet</source>
        <translation>Способ связи</translation>
    </message>
    <message>
        <source>On this network</source>
        <translation>В этой сети</translation>
    </message>
    <message>
        <source>Through a relay</source>
        <translation>Через ретранслятор</translation>
    </message>
    <message>
        <source>This computer&apos;s address</source>
        <translation>Адрес этого компьютера</translation>
    </message>
    <message>
        <source>The relay&apos;s address</source>
        <translation>Адрес ретранслятора</translation>
    </message>
    <message>
        <source>For a friend on the same Wi-Fi or network. If your firewall asks, let this app through. The game is encrypted.</source>
        <translation>Для друга в той же сети или Wi-Fi. Если брандмауэр спросит, разреши приложению доступ. Партия зашифрована.</translation>
    </message>
    <message>
        <source>For a friend anywhere. A relay passes the game on and cannot read it. None is built in: the manual says how to run one.</source>
        <translation>Для друга в любом месте. Ретранслятор передаёт партию, но прочесть её не может. Встроенного нет: как запустить свой, сказано в руководстве.</translation>
    </message>
    <message>
        <source>Picture: {title}</source>
        <translation>Рисунок: {title}</translation>
    </message>
    <message>
        <source>Rules of {game}</source>
        <translation>Правила игры «{game}»</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Сочетания клавиш</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>on the keyboard</comment>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Perfect play, and a coach that explains it. No win is claimed without a proof.</source>
        <translation>Безупречная игра и тренер, который её объясняет. Победа объявляется, только если она доказана.</translation>
    </message>
    <message>
        <source>Built with Python, NumPy and Qt {version}. Qt and PySide6 are used under the GNU LGPL, version 3.</source>
        <translation>Создано на Python, NumPy и Qt {version}. Qt и PySide6 используются по лицензии GNU LGPL версии 3.</translation>
    </message>
    <message>
        <source>About {game}</source>
        <translation>Об игре «{game}»</translation>
    </message>
    <message>
        <source>Mark</source>
        <comment>a sign on the board</comment>
        <translation>Знак</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Key to the Marks</source>
        <translation>Обозначения</translation>
    </message>
    <message>
        <source>This move is proved to win, in that many of your moves at most. A small cell has only a green tick.</source>
        <translation>Доказано, что этот ход выигрывает — не более чем за столько твоих ходов. В маленькой клетке видна только зелёная галочка.</translation>
    </message>
    <message>
        <source>This move is proved to lose, in that many of your opponent&apos;s moves at most.</source>
        <translation>Доказано, что этот ход проигрывает — не более чем за столько ходов соперника.</translation>
    </message>
    <message>
        <source>This move is proved to draw, if both sides play their best.</source>
        <translation>Доказано, что при лучшей игре обеих сторон этот ход ведёт к ничьей.</translation>
    </message>
    <message>
        <source>A number in a dashed frame is the coach&apos;s guess at your chances after this move. It is no proof.</source>
        <translation>Число в пунктирной рамке — догадка тренера о твоих шансах после этого хода. Это не доказательство.</translation>
    </message>
    <message>
        <source>Games ({patterns})</source>
        <translation>Партии ({patterns})</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>“{name}” already exists.</source>
        <translation>Файл «{name}» уже существует.</translation>
    </message>
    <message>
        <source>Do you want to replace it?</source>
        <translation>Заменить его?</translation>
    </message>
    <message>
        <source>Puzzle sets</source>
        <translation>Сборники задач</translation>
    </message>
    <message>
        <source>Save to a File…</source>
        <translation>Сохранить в файл…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>The set has this position already, with the note “{note}”.</source>
        <translation>Эта позиция уже есть в сборнике, с заметкой «{note}».</translation>
    </message>
    <message>
        <source>Do you want to replace the note?</source>
        <translation>Заменить заметку?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Заменить</translation>
    </message>
    <message>
        <source>The puzzle is saved in “{name}”.</source>
        <translation>Задача сохранена в сборнике «{name}».</translation>
    </message>
    <message>
        <source>Show the set</source>
        <translation>Показать сборник</translation>
    </message>
    <message>
        <source>Save the Set</source>
        <translation>Сохранить сборник</translation>
    </message>
    <message>
        <source>Puzzle set</source>
        <translation>Сборник задач</translation>
    </message>
    <message>
        <source>Saved as {name}. Open it on another computer to play it.</source>
        <translation>Сохранено в файл {name}. Его можно открыть и решать на другом компьютере.</translation>
    </message>
    <message>
        <source>Print a &amp;Worksheet…</source>
        <translation>&amp;Напечатать лист с задачами…</translation>
    </message>
    <message>
        <source>Re&amp;name the Set…</source>
        <translation>&amp;Переименовать сборник…</translation>
    </message>
    <message>
        <source>Remove a &amp;Puzzle…</source>
        <translation>Удалить &amp;задачу…</translation>
    </message>
    <message>
        <source>Remove the &amp;Set…</source>
        <translation>Удалить &amp;сборник…</translation>
    </message>
    <message numerus="yes">
        <source>Remove “{name}” and its %n puzzle?</source>
        <comment>Remove “{name}” and its %n puzzles?</comment>
        <translation>
            <numerusform>Удалить сборник «{name}» и %n задачу в нём?</numerusform>
            <numerusform>Удалить сборник «{name}» и %n задачи в нём?</numerusform>
            <numerusform>Удалить сборник «{name}» и %n задач в нём?</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone. A file that the set was saved to stays as it is.</source>
        <translation>Отменить это нельзя. Файл, в который сборник был сохранён, не изменится.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Nothing was removed.</source>
        <translation>Ничего не удалено.</translation>
    </message>
    <message>
        <source>{player} ({side})</source>
        <translation>{player} ({side})</translation>
    </message>
    <message>
        <source>Drawn</source>
        <comment>one game</comment>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <comment>one game</comment>
        <translation>Не окончена</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>one game</comment>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>one game</comment>
        <translation>Поражение</translation>
    </message>
    <message>
        <source>{side} won</source>
        <translation>Победа: {side}</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>Без даты</translation>
    </message>
    <message numerus="yes">
        <source>{date} · %n move</source>
        <comment>{date} · %n moves</comment>
        <translation>
            <numerusform>{date} · %n ход</numerusform>
            <numerusform>{date} · %n хода</numerusform>
            <numerusform>{date} · %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>As {side}</source>
        <translation>Сторона: {side}</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>filter: which games</comment>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>filter: which games</comment>
        <translation>Поражения</translation>
    </message>
    <message>
        <source>Drawn</source>
        <comment>filter: which games</comment>
        <translation>Ничьи</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <comment>filter: which games</comment>
        <translation>Неоконченные</translation>
    </message>
    <message>
        <source>Search names, comments, moves</source>
        <translation>Имя, комментарий или ход</translation>
    </message>
    <message>
        <source>Search</source>
        <comment>noun</comment>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>Any opponent</source>
        <translation>Все соперники</translation>
    </message>
    <message>
        <source>Side</source>
        <comment>X or O, fox or geese</comment>
        <translation>Сторона</translation>
    </message>
    <message>
        <source>Any side</source>
        <translation>Обе стороны</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Любой итог</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Импорт…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Экспорт…</translation>
    </message>
    <message>
        <source>Export &amp;All…</source>
        <translation>Экспорт вс&amp;ех…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>У&amp;далить</translation>
    </message>
    <message>
        <source>&amp;Undo Delete</source>
        <translation>Ве&amp;рнуть</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <comment>verb</comment>
        <translation>&amp;Открыть</translation>
    </message>
    <message>
        <source>My Games cannot be read just now. {reason}</source>
        <translation>Сейчас не удаётся прочитать «Мои партии». {reason}</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <translation>Подходящих партий нет.</translation>
    </message>
    <message>
        <source>Every game that you play is kept here.</source>
        <translation>Здесь хранятся все твои партии.</translation>
    </message>
    <message>
        <source>Rating as {side}: {rating}</source>
        <translation>Рейтинг ({side}): {rating}</translation>
    </message>
    <message>
        <source>{first} v {second}</source>
        <extracomment>Two players, one against the other.</extracomment>
        <translation>{first} – {second}</translation>
    </message>
    <message>
        <source>{name}[*] — {game}</source>
        <extracomment>The window&apos;s title. Keep [*], where Qt marks unsaved changes.</extracomment>
        <translation>{name}[*] — {game}</translation>
    </message>
    <message>
        <source>Write a comment</source>
        <translation>Напиши комментарий</translation>
    </message>
    <message>
        <source>Comment on the start</source>
        <translation>Комментарий к началу</translation>
    </message>
    <message>
        <source>Comment on {move}</source>
        <translation>Комментарий: {move}</translation>
    </message>
    <message>
        <source>{fault}?</source>
        <extracomment>{fault} is such as &quot;mistake&quot;. The question mark says that it is only a guess.</extracomment>
        <translation>{fault}?</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>The moves will be listed here.</source>
        <translation>Здесь появится список ходов.</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the position before any move</comment>
        <translation>Начало</translation>
    </message>
    <message>
        <source>taken back</source>
        <translation>отменён</translation>
    </message>
    <message>
        <source>variation, level {depth}</source>
        <translation>вариант, глубина {depth}</translation>
    </message>
    <message>
        <source>Review: {grade}</source>
        <translation>Разбор: {grade}</translation>
    </message>
    <message>
        <source>Review, estimated: {grade}</source>
        <translation>Разбор, предположительно: {grade}</translation>
    </message>
    <message>
        <source>Name for {side}</source>
        <translation>Имя ({side})</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Кто играет?</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Имена</translation>
    </message>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;ОК</translation>
    </message>
    <message>
        <source>{side} (moves first)</source>
        <translation>{side} (первый ход)</translation>
    </message>
    <message>
        <source>&amp;Your name</source>
        <translation>&amp;Твоё имя</translation>
    </message>
    <message>
        <source>&amp;Friend&apos;s name</source>
        <translation>Имя &amp;друга</translation>
    </message>
    <message>
        <source>Play by message</source>
        <translation>Игра по переписке</translation>
    </message>
    <message>
        <source>You send each move in a chat or a mail, and paste the answer.</source>
        <translation>Ты отправляешь каждый ход в чате или письме и вставляешь сюда ответ.</translation>
    </message>
    <message>
        <source>By Message</source>
        <translation>По переписке</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Часы</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Без часов</translation>
    </message>
    <message>
        <source>{minutes} min each, plus {seconds} s a move</source>
        <translation>По {minutes} мин и {seconds} с за ход</translation>
    </message>
    <message>
        <source>First move</source>
        <translation>Первый ход</translation>
    </message>
    <message>
        <source>First move: {side}</source>
        <translation>Первый ход: {side}</translation>
    </message>
    <message>
        <source>The first move goes to {side}.</source>
        <translation>Первой ходит сторона «{side}».</translation>
    </message>
    <message>
        <source>S&amp;wap sides</source>
        <translation>&amp;Поменять стороны</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>Кто играет?</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Новая партия</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Играть</translation>
    </message>
    <message>
        <source>Follows your results. This time: {level}.</source>
        <translation>Зависит от твоих результатов. Сейчас: {level}.</translation>
    </message>
    <message>
        <source>Player for {side}</source>
        <translation>Игрок за сторону «{side}»</translation>
    </message>
    <message>
        <source>Computer: automatic level</source>
        <translation>Компьютер: автоподбор уровня</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>Компьютер: {level}</translation>
    </message>
    <message>
        <source>Change who plays</source>
        <translation>Сменить игрока</translation>
    </message>
    <message>
        <source>score {points}</source>
        <translation>счёт {points}</translation>
    </message>
    <message>
        <source>to move</source>
        <comment>it is this player&apos;s turn</comment>
        <translation>ходит</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Компьютер</translation>
    </message>
    <message>
        <source>Computer · {rating}</source>
        <translation>Компьютер · {rating}</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>С подсказками</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>На связи</translation>
    </message>
    <message>
        <source>Plays {side}</source>
        <translation>Сторона: {side}</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>Вне рейтинга</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>Рейтинга пока нет</translation>
    </message>
    <message>
        <source>Rating {rating}</source>
        <translation>Рейтинг {rating}</translation>
    </message>
    <message>
        <source>Clock of {side}: {time}</source>
        <translation>Часы ({side}): {time}</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Кошка</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Сова</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Лягушка</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Медведь</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Кролик</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Панда</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Пингвин</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Лев</translation>
    </message>
    <message>
        <source>Each profile has its own games, ratings, lessons and puzzles.</source>
        <translation>У каждого профиля свои партии, рейтинги, уроки и задачи.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Имя</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Контрастная</translation>
    </message>
    <message>
        <source>One file holds every profile&apos;s games, ratings, lessons and puzzles. Restoring it adds to what is here, and overwrites nothing.</source>
        <translation>В одном файле — партии, рейтинги, уроки и задачи всех профилей. Восстановление дополняет то, что здесь есть, и ничего не стирает.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Тема</translation>
    </message>
    <message>
        <source>Te&amp;xt size</source>
        <translation>&amp;Размер текста</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>&amp;Sounds</source>
        <translation>Зв&amp;уки</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Анимация</translation>
    </message>
    <message>
        <source>Say when the computer is sure to &amp;win</source>
        <translation>Сообщать о верной &amp;победе компьютера</translation>
    </message>
    <message>
        <source>The language changes the next time you start the app.</source>
        <translation>Язык сменится при следующем запуске приложения.</translation>
    </message>
    <message>
        <source>This language is model-translated (by AI). To correct it, edit {file} in the app&apos;s source.</source>
        <translation>Этот перевод сделан моделью (ИИ). Чтобы исправить его, измени {file} в исходном коде приложения.</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>Создать &amp;копию…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Восстановить…</translation>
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
        <translation>&amp;Веб-страница</translation>
    </message>
    <message>
        <source>P&amp;icture</source>
        <translation>Ка&amp;ртинка</translation>
    </message>
    <message>
        <source>P&amp;aper</source>
        <translation>&amp;Бумага</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Текст</translation>
    </message>
    <message>
        <source>One file that steps through the game in any browser, even on a phone.</source>
        <translation>Один файл, в котором партию можно листать в любом браузере, даже на телефоне.</translation>
    </message>
    <message>
        <source>The position on show, for a chat or a slide.</source>
        <translation>Текущая позиция — для чата или слайда.</translation>
    </message>
    <message>
        <source>Print it, or save it as a PDF. A worksheet&apos;s answers are on its last page.</source>
        <translation>Напечатай или сохрани в PDF. Ответы к задачам — на последней странице.</translation>
    </message>
    <message>
        <source>Anyone with this app can paste it in.</source>
        <translation>Этот текст сможет вставить любой, у кого есть это приложение.</translation>
    </message>
    <message>
        <source>The coach&apos;s sentences come once the game is over or reviewed.</source>
        <translation>Пояснения тренера появятся после конца партии или разбора.</translation>
    </message>
    <message>
        <source>Coach&apos;s s&amp;entences</source>
        <translation>По&amp;яснения тренера</translation>
    </message>
    <message>
        <source>&amp;Number the moves</source>
        <translation>&amp;Номера ходов</translation>
    </message>
    <message>
        <source>Coach&apos;s &amp;marks</source>
        <translation>По&amp;метки тренера</translation>
    </message>
    <message>
        <source>&amp;Only the position</source>
        <translation>То&amp;лько позиция</translation>
    </message>
    <message>
        <source>&amp;Grades and clock times</source>
        <translation>О&amp;ценки и время ходов</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Что печатать</translation>
    </message>
    <message>
        <source>Which puzzles</source>
        <translation>Какие задачи</translation>
    </message>
    <message>
        <source>Size of paper</source>
        <translation>Размер бумаги</translation>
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
        <translation>&amp;Печать…</translation>
    </message>
    <message>
        <source>Puzzles: {title}</source>
        <translation>Задачи: {title}</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Эта партия</translation>
    </message>
    <message>
        <source>Puzzles {first} to {last}</source>
        <translation>Задачи {first}–{last}</translation>
    </message>
    <message>
        <source>{title}, part {number}</source>
        <translation>{title}, часть {number}</translation>
    </message>
    <message numerus="yes">
        <source>A web page can hold %n move, and this game&apos;s variations have more.</source>
        <comment>A web page can hold %n moves, and this game&apos;s variations have more.</comment>
        <translation>
            <numerusform>Веб-страница вмещает %n ход, а в вариантах этой партии их больше.</numerusform>
            <numerusform>Веб-страница вмещает %n хода, а в вариантах этой партии их больше.</numerusform>
            <numerusform>Веб-страница вмещает %n ходов, а в вариантах этой партии их больше.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Доска</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Предыдущий ход</translation>
    </message>
    <message>
        <source>Page {number} of {count}</source>
        <translation>Страница {number} из {count}</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Предыдущая страница</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Следующая страница</translation>
    </message>
    <message>
        <source>The moves to find are bold. The others are the replies. Another way may work too.</source>
        <translation>Ходы, которые нужно найти, выделены жирным. Остальные — ответы соперника. Может подойти и другое решение.</translation>
    </message>
    <message>
        <source>Answers: {title}</source>
        <translation>Ответы: {title}</translation>
    </message>
    <message>
        <source>No solution could be proved.</source>
        <translation>Доказать решение не удалось.</translation>
    </message>
    <message>
        <source>Also right as the first move: {moves}</source>
        <translation>Первый ход может быть и таким: {moves}</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Боковая панель</translation>
    </message>
    <message>
        <source>Change who is playing</source>
        <translation>Сменить профиль</translation>
    </message>
    <message>
        <source>Profile: {name}</source>
        <translation>Профиль: {name}</translation>
    </message>
    <message>
        <source>Graph of your rating. Left and Right go through the results.</source>
        <translation>График твоего рейтинга. Стрелки влево и вправо перебирают результаты.</translation>
    </message>
    <message>
        <source>Help means the coach, undo, a change of level, or a game from a file or set-up.</source>
        <translation>Помощь — это тренер, отмена хода, смена уровня, партия из файла или с расстановки.</translation>
    </message>
    <message>
        <source>Finish a game against the computer, with no help, and your graph begins.</source>
        <translation>Доиграй партию с компьютером без помощи, и здесь появится график.</translation>
    </message>
    <message>
        <source>Try a puzzle, and your graph begins.</source>
        <translation>Попробуй решить задачу, и здесь появится график.</translation>
    </message>
    <message>
        <source>Each point is a puzzle, at its first try.</source>
        <translation>Каждая точка — первая попытка решить задачу.</translation>
    </message>
    <message>
        <source>Each point is a game with no help: click to open it.</source>
        <translation>Каждая точка — партия без помощи. Щёлкни, чтобы открыть.</translation>
    </message>
    <message>
        <source>Solved</source>
        <comment>a puzzle</comment>
        <translation>Решена</translation>
    </message>
    <message>
        <source>Missed</source>
        <comment>a puzzle</comment>
        <translation>Не решена</translation>
    </message>
    <message>
        <source>Won against {level}</source>
        <translation>Победа ({level})</translation>
    </message>
    <message>
        <source>Lost to {level}</source>
        <translation>Поражение ({level})</translation>
    </message>
    <message>
        <source>Drew with {level}</source>
        <translation>Ничья ({level})</translation>
    </message>
    <message>
        <source>{day} · {what} · {rating}</source>
        <extracomment>{what} is such as &quot;Won against Level 3&quot;.</extracomment>
        <translation>{day} · {what} · {rating}</translation>
    </message>
    <message>
        <source>Against</source>
        <comment>column: the opponent</comment>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Рейтинг</translation>
    </message>
    <message>
        <source>Won–drawn–lost</source>
        <translation>Поб.–нич.–пор.</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>С помощью</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Play tic-tac-toe on a 4×4×4 cube</source>
        <extracomment>For a desktop&apos;s menu. It has no full stop.</extracomment>
        <translation>Крестики-нолики в кубе 4×4×4</translation>
    </message>
    <message>
        <source>Make four in a line on a cube that is easy to read, against a friend, or a computer that matches your level, up to play from a proof. A coach gives hints, reviews your games and sets puzzles.</source>
        <translation>Собери четыре в линию в наглядном кубе. Играй с другом или с компьютером, который подстраивается под твой уровень — вплоть до игры по доказанной стратегии. Тренер подсказывает, разбирает партии и даёт задачи.</translation>
    </message>
    <message>
        <source>&amp;Flat View</source>
        <translation>П&amp;лоский вид</translation>
    </message>
    <message>
        <source>&amp;3D View</source>
        <translation>&amp;Объёмный вид</translation>
    </message>
    <message>
        <source>X to move</source>
        <translation>Ходит X</translation>
    </message>
    <message>
        <source>O to move</source>
        <translation>Ходит O</translation>
    </message>
    <message>
        <source>X wins</source>
        <translation>Победа X</translation>
    </message>
    <message>
        <source>O wins</source>
        <translation>Победа O</translation>
    </message>
    <message>
        <source>Four in a straight line wins. Click a cell. Drag the cube to turn it.</source>
        <translation>Собери четыре в линию. Щёлкни по клетке. Потяни куб, чтобы повернуть.</translation>
    </message>
    <message>
        <source>No threats: nobody can win or fork with one move.</source>
        <translation>Угроз нет: никто не может одним ходом выиграть или поставить вилку.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>the arrow keys</comment>
        <translation>Стрелки</translation>
    </message>
    <message>
        <source>Move the cursor in a plane</source>
        <translation>Двигать курсор в плоскости</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Page Up, Page Down</translation>
    </message>
    <message>
        <source>Move the cursor between planes</source>
        <translation>Двигать курсор между плоскостями</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>Enter, пробел</translation>
    </message>
    <message>
        <source>Play at the cursor</source>
        <translation>Пойти в клетку с курсором</translation>
    </message>
    <message>
        <source>234 Enter</source>
        <translation>234 Enter</translation>
    </message>
    <message>
        <source>Play plane 2, row 3, column 4</source>
        <translation>Пойти в плоскость 2, ряд 3, столбец 4</translation>
    </message>
    <message>
        <source>Shift+Arrows</source>
        <translation>Shift+стрелки</translation>
    </message>
    <message>
        <source>Turn the 3D view</source>
        <translation>Повернуть куб</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Первые шаги</translation>
    </message>
    <message>
        <source>Drill: spot the line</source>
        <translation>Тренировка: найди линию</translation>
    </message>
    <message>
        <source>Drill: find the block</source>
        <translation>Тренировка: защита</translation>
    </message>
    <message>
        <source>Good cells and short chains</source>
        <translation>Хорошие клетки и короткие цепочки</translation>
    </message>
    <message>
        <source>Drill: find the fork</source>
        <translation>Тренировка: найди вилку</translation>
    </message>
    <message>
        <source>Planes and shapes</source>
        <translation>Плоскости и фигуры</translation>
    </message>
    <message>
        <source>Attack and defence</source>
        <translation>Атака и защита</translation>
    </message>
    <message>
        <source>Spoiling their chains</source>
        <translation>Ломаем чужие цепочки</translation>
    </message>
    <message>
        <source>The whole method</source>
        <translation>Весь метод</translation>
    </message>
    <message>
        <source>Five rules</source>
        <translation>Пять правил</translation>
    </message>
    <message>
        <source>Playing second</source>
        <translation>Игра за O</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Цель игры</translation>
    </message>
    <message>
        <source>Making a move</source>
        <translation>Как ходить</translation>
    </message>
    <message>
        <source>Your X is in both pictures. Pieces never move, and are never taken.</source>
        <translation>Твой X виден на обеих картинках. Фишки не двигаются, и их не снимают.</translation>
    </message>
    <message>
        <source>The planes</source>
        <translation>Плоскости</translation>
    </message>
    <message>
        <source>That is plane 3. The name of each of its cells begins with a 3.</source>
        <translation>Это плоскость 3. Название каждой её клетки начинается с цифры 3.</translation>
    </message>
    <message>
        <source>The names of cells</source>
        <translation>Названия клеток</translation>
    </message>
    <message>
        <source>Qubic is tic-tac-toe in a cube. Two players, X and O, take turns. The first to get four in a straight line wins, as X has here.</source>
        <translation>Qubic — это крестики-нолики в кубе. Два игрока, X и O, ходят по очереди. Побеждает тот, кто первым выстроит четыре фишки по прямой, как здесь X.</translation>
    </message>
    <message>
        <source>Both pictures show the same cube, cut into four planes.</source>
        <translation>На обеих картинках один и тот же куб, разрезанный на четыре плоскости.</translation>
    </message>
    <message>
        <source>To move, take any empty cell. Try it.</source>
        <translation>Чтобы сделать ход, займи любую пустую клетку. Попробуй.</translation>
    </message>
    <message>
        <source>Click it in either picture.</source>
        <translation>Щёлкни по ней на любой из картинок.</translation>
    </message>
    <message>
        <source>The planes are numbered 1 to 4, from the top. Take any cell in plane 3.</source>
        <translation>Плоскости пронумерованы сверху вниз, от 1 до 4. Займи любую клетку в плоскости 3.</translation>
    </message>
    <message>
        <source>A cell&apos;s name is its plane, row and column. Rows are numbered down the side, and columns along the top. Take plane 2, row 3, column 4.</source>
        <translation>Название клетки — это её плоскость, ряд и столбец. Номера рядов стоят сбоку, а столбцов — сверху. Займи клетку: плоскость 2, ряд 3, столбец 4.</translation>
    </message>
    <message>
        <source>That is 234. Point at a name in any text, such as 411, and its cell lights up.</source>
        <translation>Это 234. Наведи указатель на название в любом тексте, например на 411, и клетка подсветится.</translation>
    </message>
    <message>
        <source>Winning</source>
        <comment>heading: how to win</comment>
        <translation>Как победить</translation>
    </message>
    <message>
        <source>You have three in a row. Make it four.</source>
        <translation>У тебя три фишки в ряд. Поставь четвёртую.</translation>
    </message>
    <message>
        <source>Four in a line: you have won.</source>
        <translation>Четыре в линию: победа твоя!</translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation>Защита</translation>
    </message>
    <message>
        <source>Now O has three in a line, and will win next turn. Take the fourth cell first.</source>
        <translation>Теперь у O три фишки на линии, и следующим ходом O выиграет. Успей занять четвёртую клетку.</translation>
    </message>
    <message>
        <source>Blocked. Before every move, look for three in a line: yours, and then theirs.</source>
        <translation>Линия закрыта. Перед каждым ходом ищи тройки — три фишки на линии: сначала свои, потом чужие.</translation>
    </message>
    <message>
        <source>Lines in a plane</source>
        <translation>Линии в плоскости</translation>
    </message>
    <message>
        <source>Rows, columns and diagonals win in any plane. Finish the diagonal in plane 2.</source>
        <translation>Ряды, столбцы и диагонали выигрывают в любой плоскости. Заверши диагональ в плоскости 2.</translation>
    </message>
    <message>
        <source>Each plane has ten lines, just like a flat board.</source>
        <translation>В каждой плоскости десять линий, как на обычной доске.</translation>
    </message>
    <message>
        <source>Straight down</source>
        <translation>Прямо вниз</translation>
    </message>
    <message>
        <source>The same row and column in all four planes is a line too. Finish it.</source>
        <translation>Один и тот же ряд и столбец во всех четырёх плоскостях — тоже линия. Заверши её.</translation>
    </message>
    <message>
        <source>Sixteen lines run straight down through the planes.</source>
        <translation>Прямо вниз сквозь плоскости идут шестнадцать линий.</translation>
    </message>
    <message>
        <source>Slanting across the planes</source>
        <translation>Наискосок сквозь плоскости</translation>
    </message>
    <message>
        <source>This line stays in row 2 and moves one column with each plane. Finish it.</source>
        <translation>Эта линия остаётся в ряду 2 и с каждой плоскостью сдвигается на один столбец. Заверши её.</translation>
    </message>
    <message>
        <source>Sixteen lines slant like this. They are the easiest to miss.</source>
        <translation>Таких наклонных линий шестнадцать. Их легче всего проглядеть.</translation>
    </message>
    <message>
        <source>Corner to corner</source>
        <translation>Из угла в угол</translation>
    </message>
    <message>
        <source>Now O threatens a line from one corner of the cube to the far one. Block it.</source>
        <translation>Теперь O грозит собрать линию из одного угла куба в противоположный. Закрой её.</translation>
    </message>
    <message>
        <source>Four lines join opposite corners. Point at any cell to see all its lines.</source>
        <translation>Четыре линии соединяют противоположные углы. Наведи указатель на клетку, чтобы увидеть все её линии.</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>Вилка</translation>
    </message>
    <message>
        <source>A fork makes three in two lines at once. Find it.</source>
        <translation>Вилка создаёт тройки сразу на двух линиях. Найди её.</translation>
    </message>
    <message>
        <source>O has blocked the row at 113. Finish your other line.</source>
        <translation>O закрывает ряд ходом 113. Заверши другую свою линию.</translation>
    </message>
    <message>
        <source>O could block only one of the two threats.</source>
        <translation>Из двух угроз O удалось закрыть только одну.</translation>
    </message>
    <message>
        <source>A chain of threats</source>
        <translation>Цепочка угроз</translation>
    </message>
    <message>
        <source>There is no fork yet. Make three in the top row of plane 1, on the cell that also makes a pair with 214.</source>
        <translation>Вилки пока нет. Построй тройку в верхнем ряду плоскости 1 так, чтобы новая фишка ещё и составила пару с 214.</translation>
    </message>
    <message>
        <source>O had to block at 113. Your new pair, 114 and 214, crosses your pair in plane 4. Fork where their lines meet.</source>
        <translation>O пришлось закрыть 113. Твоя новая пара, 114 и 214, пересекается с твоей парой в плоскости 4. Поставь вилку там, где сходятся их линии.</translation>
    </message>
    <message>
        <source>O has blocked one threat, at 314. Finish the other.</source>
        <translation>O закрывает одну угрозу ходом 314. Заверши другую линию.</translation>
    </message>
    <message>
        <source>Each threat left O no choice. Most games are won this way.</source>
        <translation>Ни одна угроза не оставила O выбора. Так выигрывают большинство партий.</translation>
    </message>
    <message>
        <source>Stopping a fork</source>
        <translation>Защита от вилки</translation>
    </message>
    <message>
        <source>Now O has two pairs whose lines cross. Take the cell where they meet.</source>
        <translation>Теперь у O две пары, линии которых пересекаются. Займи клетку, где они сходятся.</translation>
    </message>
    <message>
        <source>That spoils both lines. Once a fork is made, it is too late to stop it.</source>
        <translation>Так испорчены обе линии. Когда вилка уже стоит, защищаться поздно.</translation>
    </message>
    <message>
        <source>The 8 corners and the 8 middle cells each lie on seven lines. Every other cell lies on only four.

These 16 are the rich cells. Take them first.</source>
        <translation>Через каждую из 8 угловых и 8 центральных клеток идут семь линий. Через остальные — только четыре.

Эти 16 клеток — сильные. Занимай их первыми.</translation>
    </message>
    <message>
        <source>Point at a cell to see its lines.</source>
        <translation>Наведи указатель на клетку, чтобы увидеть её линии.</translation>
    </message>
    <message>
        <source>The middle</source>
        <translation>Центр</translation>
    </message>
    <message>
        <source>Take one of the rich cells in the middle of the cube.</source>
        <translation>Займи одну из сильных клеток в центре куба.</translation>
    </message>
    <message>
        <source>In planes 2 and 3, the four middle cells are the rich ones.</source>
        <translation>В плоскостях 2 и 3 сильные клетки — четыре центральные.</translation>
    </message>
    <message>
        <source>With the lights off</source>
        <translation>Без подсветки</translation>
    </message>
    <message>
        <source>Both sides have taken two rich cells. Take another.</source>
        <translation>Обе стороны заняли по две сильные клетки. Займи ещё одну.</translation>
    </message>
    <message>
        <source>Good players take little else for their first four moves.</source>
        <translation>В первые четыре хода хорошие игроки почти не занимают других клеток.</translation>
    </message>
    <message>
        <source>When nothing is urgent, count the lines through a cell, and take the best.

2: it is empty, or has one O
3: it has one X
6: it has two Os
0: it has both

Do not make three yet. Save your threats for a chain.</source>
        <translation>Если нет ничего срочного, считай очки за линии через клетку и бери лучшую.

2: линия пуста или на ней один O
3: на ней один X
6: на ней два O
0: на ней и X, и O

Тройку пока не строй. Береги угрозы для цепочки.</translation>
    </message>
    <message>
        <source>You have three in one line. Find it, and win.</source>
        <translation>У тебя три фишки на одной линии. Найди её и выиграй.</translation>
    </message>
    <message>
        <source>Spot the line</source>
        <translation>Найди линию</translation>
    </message>
    <message>
        <source>O has three in one line. Find it, and block it.</source>
        <translation>У O три фишки на одной линии. Найди её и закрой.</translation>
    </message>
    <message>
        <source>Find the block</source>
        <translation>Найди защиту</translation>
    </message>
    <message>
        <source>Find the fork</source>
        <translation>Найди вилку</translation>
    </message>
    <message>
        <source>One cell makes three in two lines at once. Find it.</source>
        <translation>Одна клетка даёт тройки сразу на двух линиях. Найди её.</translation>
    </message>
    <message>
        <source>Two threats, and O can block only one.</source>
        <translation>Угроз две, а O может закрыть только одну.</translation>
    </message>
    <message>
        <source>A chain of three is a threat, then a fork, then four in a line. Look for a threat that also makes a new pair, across one that you have. Follow the star.</source>
        <translation>Цепочка в три хода — это угроза, затем вилка, затем четыре в линию. Ищи угрозу, которая заодно создаёт новую пару поперёк уже готовой. Иди за звездой.</translation>
    </message>
    <message>
        <source>Win in three moves: a threat, a fork, and the four.</source>
        <translation>Выиграй в три хода: угроза, вилка и четыре в линию.</translation>
    </message>
    <message>
        <source>The best cell</source>
        <translation>Лучшая клетка</translation>
    </message>
    <message>
        <source>{purpose}</source>
        <translation>{purpose}</translation>
    </message>
    <message>
        <source>O can win by shapes too. Before each quiet move, look for a plane with three Os and no X. Then put an X in it, best on one of its diagonals.

A threat of your own does not help. After the block, the shape is still there.</source>
        <translation>O тоже умеет выигрывать фигурами. Перед каждым тихим ходом ищи плоскость, где три O и нет X. Поставь туда X, лучше всего на диагональ.

Твоя собственная угроза не поможет: её закроют, а фигура останется.</translation>
    </message>
    <message>
        <source>O has a shape in the lit plane. Spoil it.</source>
        <translation>У O есть фигура в подсвеченной плоскости. Разрушь её.</translation>
    </message>
    <message>
        <source>O is ready to win in one plane. Find it, and spoil it.</source>
        <translation>O грозит выиграть в одной из плоскостей. Найди её и помешай.</translation>
    </message>
    <message>
        <source>Spoil it</source>
        <translation>Помешай</translation>
    </message>
    <message>
        <source>Their shapes</source>
        <translation>Чужие фигуры</translation>
    </message>
    <message>
        <source>A good player spoils any one shape. So look for a quiet move that gets two chains ready, such as one that makes shapes in two planes. Follow the star.</source>
        <translation>Одну фигуру хороший игрок всегда разрушит. Поэтому ищи тихий ход, который готовит сразу две цепочки, — например, создаёт фигуры в двух плоскостях. Иди за звездой.</translation>
    </message>
    <message>
        <source>You have no chain yet. Find the quiet move that gets two ready.</source>
        <translation>Цепочки у тебя пока нет. Найди тихий ход, который готовит сразу две.</translation>
    </message>
    <message>
        <source>At each move, use the first rule that fits.

1. Win by a chain of three, or a chain in one plane.
2. Block a three.
3. Play the opening that you know.
4. Spoil any chain that is ready against you.
5. Take the cell that counts most. Of equal ones, pick one that gets a chain ready.</source>
        <translation>На каждом ходу бери первое подходящее правило.

1. Выиграй цепочкой в три хода или цепочкой в одной плоскости.
2. Закрой тройку.
3. Сыграй знакомый дебют.
4. Разрушь цепочку, которая тебе грозит.
5. Займи клетку, где больше всего очков. Из равных выбери ту, что готовит цепочку.</translation>
    </message>
    <message>
        <source>A whole game</source>
        <translation>Целая партия</translation>
    </message>
    <message>
        <source>With perfect play X wins, so O has no opening to remember. But hardly anyone plays perfectly.

The other rules are the same. X is a piece ahead, so from your third move on, look at X&apos;s planes before your own.</source>
        <translation>При безупречной игре побеждает X, так что за O запоминать дебюты не нужно. Но безупречно не играет почти никто.

Остальные правила те же. У X на фишку больше, поэтому с третьего хода сначала проверяй плоскости X, а потом свои.</translation>
    </message>
    <message>
        <source>X is ready to win in one plane. Find it, and spoil it.</source>
        <translation>X грозит выиграть в одной из плоскостей. Найди её и помешай.</translation>
    </message>
    <message>
        <source>Always open at 111. The game has gone {moves}. Now take {move}.

{reason}</source>
        <translation>Первый ход — всегда 111. Уже сыграно: {moves}. Теперь займи {move}.

{reason}</translation>
    </message>
    <message>
        <source>A move to remember</source>
        <translation>Запомни этот ход</translation>
    </message>
    <message>
        <source>The game has gone {moves}. You know this opening, though the cube may be turned. Find the move.</source>
        <translation>Уже сыграно: {moves}. Ты знаешь этот дебют, хотя куб может быть повёрнут. Найди ход.</translation>
    </message>
    <message>
        <source>Which move?</source>
        <translation>Какой ход?</translation>
    </message>
    <message>
        <source>From here, X is proved to win with best play.</source>
        <translation>Доказано, что отсюда при лучшей игре X побеждает.</translation>
    </message>
    <message>
        <source>It makes three, so O has to answer at {block}.</source>
        <translation>Этот ход даёт тройку, и O придётся закрыть {block}.</translation>
    </message>
    <message>
        <source>It gets {chain} ready, so O has to defend.</source>
        <translation>Этот ход готовит {chain}, и O придётся защищаться.</translation>
    </message>
    <message numerus="yes">
        <source>It makes %n new pair.</source>
        <comment>It makes %n new pairs.</comment>
        <translation>
            <numerusform>Этот ход даёт %n новую пару.</numerusform>
            <numerusform>Этот ход даёт %n новые пары.</numerusform>
            <numerusform>Этот ход даёт %n новых пар.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It makes no pair yet, but it lies on %n lines.</source>
        <translation>
            <numerusform>Пары пока нет, зато эта клетка лежит на %n линии.</numerusform>
            <numerusform>Пары пока нет, зато эта клетка лежит на %n линиях.</numerusform>
            <numerusform>Пары пока нет, зато эта клетка лежит на %n линиях.</numerusform>
        </translation>
    </message>
    <message>
        <source>The 18 planes</source>
        <translation>18 плоскостей</translation>
    </message>
    <message>
        <source>Four floors</source>
        <translation>Четыре этажа</translation>
    </message>
    <message>
        <source>A plane is 16 cells with the ten lines of a flat board. You know four of them: planes 1 to 4, the floors of the cube.

There are 14 more. What wins in one wins in all.</source>
        <translation>Плоскость — это 16 клеток и десять линий, как на обычной доске. Четыре ты уже знаешь: это плоскости с 1 по 4, этажи куба.

Есть ещё 14. Что выигрывает в одной, выигрывает во всех.</translation>
    </message>
    <message>
        <source>Four walls</source>
        <translation>Четыре стены</translation>
    </message>
    <message>
        <source>Take the same row from every floor, and you have a wall. It is a plane too.</source>
        <translation>Возьми на каждом этаже один и тот же ряд — получится стена. Это тоже плоскость.</translation>
    </message>
    <message>
        <source>Four more walls</source>
        <translation>Ещё четыре стены</translation>
    </message>
    <message>
        <source>The same column of every floor makes a wall as well. That is 12 planes.</source>
        <translation>Один и тот же столбец на всех этажах тоже даёт стену. Итого 12 плоскостей.</translation>
    </message>
    <message>
        <source>Four ramps</source>
        <translation>Четыре горки</translation>
    </message>
    <message>
        <source>Two across the corners</source>
        <translation>Две через углы</translation>
    </message>
    <message>
        <source>Two take the same diagonal from every floor. That makes 18.

A slanting plane holds eight rich cells, and the others only four. Many wins hide here.</source>
        <translation>Ещё две берут с каждого этажа одну и ту же диагональ. Итого 18.

В наклонной плоскости восемь сильных клеток, а в остальных только четыре. Здесь прячется много побед.</translation>
    </message>
    <message>
        <source>The last six slant. This one takes row 1 of the top floor, row 2 of the next, and so on. Four run like this, along the rows or the columns.</source>
        <translation>Последние шесть — наклонные. В эту входят ряд 1 верхнего этажа, ряд 2 следующего и так далее. Таких четыре: по рядам или по столбцам.</translation>
    </message>
    <message>
        <source>Point at the flat picture to find each cell in the cube.</source>
        <translation>Наводи указатель на плоскую картинку, чтобы найти каждую клетку в кубе.</translation>
    </message>
    <message>
        <source>Finish the diagonal of the lit plane.</source>
        <translation>Заверши диагональ подсвеченной плоскости.</translation>
    </message>
    <message>
        <source>You can click in the flat picture too.</source>
        <translation>Щёлкать можно и по плоской картинке.</translation>
    </message>
    <message>
        <source>A hard line in the cube is an easy one when it is laid flat.</source>
        <translation>Трудная линия в кубе становится простой, если развернуть плоскость.</translation>
    </message>
    <message>
        <source>A line in a plane</source>
        <translation>Линия в плоскости</translation>
    </message>
    <message>
        <source>You have three corners of a slanting plane. Take the fourth.</source>
        <translation>У тебя три угла наклонной плоскости. Займи четвёртый.</translation>
    </message>
    <message>
        <source>That is {plane}.</source>
        <translation>Это {plane}.</translation>
    </message>
    <message>
        <source>Find the plane</source>
        <translation>Найди плоскость</translation>
    </message>
    <message>
        <source>In a real game a plane holds other pieces too. Leave out the lines that have an O, and try each threat in your head: where is the block, and what new pair do you get?</source>
        <translation>В настоящей партии в плоскости есть и другие фишки. Отбрось линии, где есть O, и проверь в уме каждую угрозу: где закроется соперник и какая новая пара выйдет у тебя?</translation>
    </message>
    <message>
        <source>You have a chain in one plane. Find the plane, and win.</source>
        <translation>У тебя есть цепочка в одной плоскости. Найди эту плоскость и выиграй.</translation>
    </message>
    <message>
        <source>You have the Sail, but look at O&apos;s pair under 131. If you start at 121, the block there makes three, and you must block in turn.

Before you start a chain, check each block for a threat outside the plane. Another order may avoid it.</source>
        <translation>У тебя есть «Парус», но взгляни на пару O под 131. Если начать со 121, соперник закроется и получит тройку, и закрываться придётся уже тебе.

Прежде чем начать цепочку, проверь, не создаст ли какая-то защита угрозу вне плоскости. Может помочь другой порядок ходов.</translation>
    </message>
    <message>
        <source>Check the blocks</source>
        <translation>Проверяй ответы</translation>
    </message>
    <message>
        <source>You have only two pieces in the lit plane. But a pair of yours outside it points at a third. Make three there: O must block outside the plane, and you have a shape for free.</source>
        <translation>В подсвеченной плоскости у тебя только две фишки. Но твоя пара снаружи указывает на третью клетку. Построй там тройку: O придётся закрыться вне плоскости, а фигура достанется тебе даром.</translation>
    </message>
    <message>
        <source>No plane wins yet. Find the threat that gives you a shape, and win.</source>
        <translation>Победной плоскости пока нет. Найди угрозу, которая даст тебе фигуру, и выиграй.</translation>
    </message>
    <message>
        <source>Three corners make the Sail. Any three cells on a plane&apos;s diagonals, if they are not all on one, make the Sail, the Swing or the Arrow.</source>
        <translation>Три угла — это «Парус». Любые три клетки на диагоналях плоскости, если они не на одной линии, образуют «Парус», «Качели» или «Стрелу».</translation>
    </message>
    <message>
        <source>Two corners are the posts of the Swing, and a middle cell is its seat.</source>
        <translation>Два угла — столбы «Качелей», а центральная клетка — сиденье.</translation>
    </message>
    <message>
        <source>A corner is the tip of the Arrow, and two middle cells are its barbs.</source>
        <translation>Угол — остриё «Стрелы», а две центральные клетки — её зубцы.</translation>
    </message>
    <message>
        <source>A corner, the cell beside it and the cell under that make the Step.</source>
        <translation>Угол, клетка рядом с ним и клетка под ней образуют «Ступеньку».</translation>
    </message>
    <message>
        <source>The Lamp is a post from corner to corner, with a light at the top.</source>
        <translation>«Фонарь» — это столб от угла до угла с лампой наверху.</translation>
    </message>
    <message>
        <source>Two cells are the head of the Axe. Its handle ends two cells below.</source>
        <translation>Две клетки — лезвие «Топора». Его рукоять кончается двумя клетками ниже.</translation>
    </message>
    <message>
        <source>Two cells are the handle of the Spoon. Its bowl is one step on and down.</source>
        <translation>Две клетки — ручка «Ложки». Её черпачок — на шаг дальше и ниже.</translation>
    </message>
    <message>
        <source>Two cells are the Kite. Its tail hangs down the diagonal.</source>
        <translation>Две клетки — сам «Воздушный змей». Его хвост свисает по диагонали.</translation>
    </message>
    <message>
        <source>Two cells are the grip of the Rod. Its line is cast to the far corner.</source>
        <translation>Две клетки — рукоять «Удочки». Леска заброшена в дальний угол.</translation>
    </message>
    <message>
        <source>Two cells are the Flag. Its pole ends two cells below the corner.</source>
        <translation>Две клетки — полотнище «Флага». Древко кончается на две клетки ниже угла.</translation>
    </message>
    <message>
        <source>Two cells are the head of the Comet. Its tail reaches the far edge.</source>
        <translation>Две клетки — голова «Кометы». Её хвост тянется до дальнего края.</translation>
    </message>
    <message>
        <source>The winning shapes</source>
        <translation>Победные фигуры</translation>
    </message>
    <message>
        <source>Each wins in a plane that has no O, also when it is turned or mirrored. X plays the odd numbers. Each is a threat, so O has to play the even ones.</source>
        <translation>Каждая выигрывает в плоскости, где нет O, даже если её повернуть или отразить. X ходит на нечётные номера. Каждый такой ход — угроза, и O приходится ходить на чётные.</translation>
    </message>
    <message>
        <source>With no O in its plane, it wins in six moves. X plays the odd numbers. Each is a threat, so O has to play the even ones.</source>
        <translation>Если в плоскости нет O, фигура выигрывает за шесть ходов. X ходит на нечётные номера. Каждый такой ход — угроза, и O приходится ходить на чётные.</translation>
    </message>
    <message>
        <source>Now play it. Follow the star, and see how each threat makes a new pair.</source>
        <translation>Теперь разыграй её. Иди за звездой и смотри, как каждая угроза создаёт новую пару.</translation>
    </message>
    <message>
        <source>Its chain</source>
        <translation>Цепочка фигуры</translation>
    </message>
    <message>
        <source>Play the chain</source>
        <translation>Разыграй цепочку</translation>
    </message>
    <message>
        <source>Here is {shape} again, turned, in a wall. Win with it.</source>
        <extracomment>{shape} is in the case of a verb&apos;s object, so write &quot;Here you see&quot; if need be.</extracomment>
        <translation>Ты снова видишь {shape}, но с поворотом и в стене. Выиграй этой фигурой.</translation>
    </message>
    <message>
        <source>In a wall</source>
        <translation>В стене</translation>
    </message>
    <message>
        <source>This is {shape} too. Swap a plane&apos;s two middle rows and columns, or its corners with its middle cells, and every line is still a line. So the same chain wins.</source>
        <translation>Здесь ты тоже видишь {shape}. Поменяй местами два средних ряда и столбца плоскости или её углы с центральными клетками — каждая линия останется линией. Значит, выигрывает та же цепочка.</translation>
    </message>
    <message>
        <source>In disguise</source>
        <translation>Маскировка</translation>
    </message>
    <message>
        <source>Here is {shape} in disguise, in a slanting plane. Win.</source>
        <translation>Найди в наклонной плоскости {shape} под маскировкой и выиграй.</translation>
    </message>
    <message>
        <source>On the slant</source>
        <translation>Под наклоном</translation>
    </message>
    <message>
        <source>This comes from a game. Find {shape}, and win.</source>
        <translation>Это позиция из партии. Найди {shape} и выиграй.</translation>
    </message>
    <message>
        <source>In a game</source>
        <translation>В партии</translation>
    </message>
    <message>
        <source>You have {shape} in one of the planes. Find it, and win.</source>
        <translation>Найди {shape} в одной из плоскостей и выиграй.</translation>
    </message>
    <message>
        <source>Four in a line. Each threat left no choice.</source>
        <translation>Четыре в линию. Ни одна угроза не оставила выбора.</translation>
    </message>
    <message>
        <source>{cell} does not finish your line.</source>
        <translation>Ход {cell} не завершает твою линию.</translation>
    </message>
    <message>
        <source>{cell} does not block the three against you.</source>
        <translation>Ход {cell} не закрывает тройку соперника.</translation>
    </message>
    <message>
        <source>{cell} is no threat, so it gives away a free move.</source>
        <translation>{cell} — не угроза, и соперник получает свободный ход.</translation>
    </message>
    <message>
        <source>{cell} is a threat, but after the block no chain is in sight.</source>
        <translation>{cell} — угроза, но после защиты цепочки не видно.</translation>
    </message>
    <message>
        <source>O tries {cell}, but you still have {kind}.</source>
        <translation>O пробует {cell}, но ты по-прежнему можешь разыграть {kind}.</translation>
    </message>
    <message>
        <source>After {cell}, one reply can leave you with no chain in sight.</source>
        <translation>На {cell} есть ответ, после которого у тебя не видно цепочки.</translation>
    </message>
    <message>
        <source>That threat works too. Most only put the danger off.</source>
        <translation>Эта угроза тоже помогает. Но обычно угрозы лишь дают отсрочку.</translation>
    </message>
    <message>
        <source>That spoils {danger}.</source>
        <extracomment>{danger} is a verb&apos;s object, such as &quot;the Sail in plane 2&quot;.</extracomment>
        <translation>Так ты разрушаешь {danger}.</translation>
    </message>
    <message>
        <source>Its lines count {total}, and no cell&apos;s count more.</source>
        <translation>Очков за линии здесь {total}, и больше нет ни у одной клетки.</translation>
    </message>
    <message>
        <source>Find the cell that counts most.

An open line is 2, a line with one of yours is 3, and a pair against you is 6.</source>
        <translation>Найди клетку, где больше всего очков.

Открытая линия даёт 2, линия с одной твоей фишкой — 3, а пара соперника — 6.</translation>
    </message>
    <message>
        <source>{story}</source>
        <translation>{story}</translation>
    </message>
    <message>
        <source>Rule 1: you have {kind}. Win with it.</source>
        <translation>Правило 1: ты можешь разыграть {kind}. Выиграй.</translation>
    </message>
    <message>
        <source>Rule 2: there is a three against you. Block it.</source>
        <translation>Правило 2: у соперника тройка. Закрой её.</translation>
    </message>
    <message>
        <source>Rule 3: you know this opening. Play its move.</source>
        <translation>Правило 3: ты знаешь этот дебют. Сделай нужный ход.</translation>
    </message>
    <message>
        <source>Rule 4: your opponent has {kind} ready. Spoil it.</source>
        <translation>Правило 4: соперник грозит разыграть {kind}. Помешай ему.</translation>
    </message>
    <message>
        <source>No move spoils every chain. Play on: it may not be seen.</source>
        <translation>Все цепочки одним ходом не разрушить. Играй дальше: вдруг соперник не заметит.</translation>
    </message>
    <message>
        <source>Rule 5: nothing is urgent. Take a cell that counts a lot.</source>
        <translation>Правило 5: ничего срочного нет. Займи клетку, где много очков.</translation>
    </message>
    <message>
        <source>{cell} blocks only one of your threats. Finish the other.</source>
        <translation>Ход {cell} закрывает только одну твою угрозу. Заверши другую линию.</translation>
    </message>
    <message>
        <source>The block at {cell} makes three. Block that with a threat.</source>
        <translation>Защита ходом {cell} даёт сопернику тройку. Закрой её с угрозой.</translation>
    </message>
    <message>
        <source>The block at {cell} was forced. Now two of your pairs cross: fork.</source>
        <translation>Ход {cell} был вынужденным. Теперь две твои пары пересекаются: ставь вилку.</translation>
    </message>
    <message>
        <source>The block at {cell} was forced. Make three again, and a new pair with it.</source>
        <translation>Ход {cell} был вынужденным. Снова построй тройку, а с ней и новую пару.</translation>
    </message>
    <message>
        <source>{cell} is a threat, but it only puts the danger off.</source>
        <translation>{cell} — угроза, но она даёт лишь отсрочку.</translation>
    </message>
    <message>
        <source>After {cell}, your opponent still has a chain that wins.</source>
        <translation>После {cell} у соперника остаётся победная цепочка.</translation>
    </message>
    <message>
        <source>{cell} counts {less}. The best cell counts {more}.</source>
        <extracomment>{less} and {more} are the points that a cell&apos;s lines are worth.</extracomment>
        <translation>Очков у клетки {cell} — {less}, а у лучшей — {more}.</translation>
    </message>
    <message>
        <source>Laid flat: {plane}</source>
        <translation>Развёртка: {plane}</translation>
    </message>
    <message>
        <source>block here</source>
        <translation>закрой здесь</translation>
    </message>
    <message>
        <source>The side to move must take this cell, or lose at once.</source>
        <translation>Тот, чей ход, должен занять эту клетку, иначе сразу проиграет.</translation>
    </message>
    <message>
        <source>win or fork</source>
        <translation>победа или вилка</translation>
    </message>
    <message>
        <source>Here the side in the diamond would complete a line, or make two threats at once.</source>
        <translation>Здесь сторона, указанная в ромбе, завершит линию или создаст сразу две угрозы.</translation>
    </message>
    <message>
        <source>line to watch</source>
        <translation>важная линия</translation>
    </message>
    <message>
        <source>Four cells in a row that matter now, in the colour of the side that has pieces there. A second line is dotted.</source>
        <translation>Четыре клетки одной линии, которая сейчас важна, в цвете стороны, чьи фишки на ней стоят. Вторая линия — пунктирная.</translation>
    </message>
    <message>
        <source>the idea</source>
        <translation>идея</translation>
    </message>
    <message>
        <source>The plane that is spoken of. The cells that make the idea have a frame.</source>
        <translation>Плоскость, о которой идёт речь. Клетки, на которых строится идея, обведены рамкой.</translation>
    </message>
    <message>
        <source>Qubic is tic-tac-toe on a cube of 4×4×4 cells, drawn as four planes with plane 1 on top.

X moves first. Take turns to pick an empty cell. The first to get four cells in a straight line wins. A full cube with no line is a draw.

A cell is named by its plane, row and column: 234 is in plane 2, row 3, column 4.</source>
        <translation>Qubic — это крестики-нолики в кубе из 4×4×4 клеток. Он нарисован как четыре плоскости, плоскость 1 — верхняя.

Начинает X. Игроки по очереди занимают пустые клетки. Побеждает тот, кто первым займёт четыре клетки по прямой. Если куб заполнен, а линии нет, — ничья.

Клетку называют по плоскости, ряду и столбцу: 234 — это плоскость 2, ряд 3, столбец 4.</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Линии</translation>
    </message>
    <message>
        <source>There are 76 lines. Each plane has 4 rows, 4 columns and 2 diagonals. The other 36 lines take one cell from every plane: straight down, slanting along a row or column, or from corner to corner.

The 8 corners and the 8 middle cells lie on 7 lines each, and the rest on 4. Point at a cell to see its lines.</source>
        <translation>Всего линий 76. В каждой плоскости 4 ряда, 4 столбца и 2 диагонали. Остальные 36 линий берут по клетке из каждой плоскости: прямо вниз, наискосок вдоль ряда или столбца либо из угла в угол.

8 угловых и 8 центральных клеток лежат на 7 линиях каждая, остальные — на 4. Наведи указатель на клетку, чтобы увидеть её линии.</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Угрозы</translation>
    </message>
    <message>
        <source>Three in a line, with the fourth cell empty, is a threat: it must be blocked. Two threats at once are a fork, and only one can be blocked. Here X can fork at 114.

Most games are won by a chain of threats, one after another, that ends in a fork. With perfect play, the first player wins.</source>
        <translation>Три фишки на линии при пустой четвёртой клетке — это угроза: её нужно закрыть. Две угрозы сразу — это вилка, а закрыть можно только одну. Здесь X может поставить вилку на 114.

Большинство партий выигрывают цепочкой угроз, которые идут одна за другой и кончаются вилкой. При безупречной игре побеждает тот, кто начинает.</translation>
    </message>
    <message>
        <source>Trap the fox, or slip past the geese</source>
        <extracomment>For a desktop&apos;s menu. It has no full stop.</extracomment>
        <translation>Запри лису или проскользни мимо гусей</translation>
    </message>
    <message>
        <source>One fox meets four geese on a checkerboard. Take either side against a friend, or a computer that matches your level, up to perfect play. A coach gives hints, reviews your games and sets puzzles.</source>
        <translation>Одна лиса против четырёх гусей на шашечной доске. Играй за любую сторону с другом или с компьютером, который подстраивается под твой уровень — вплоть до безупречной игры. Тренер подсказывает, разбирает партии и даёт задачи.</translation>
    </message>
    <message>
        <source>Geese to move</source>
        <translation>Ходят гуси</translation>
    </message>
    <message>
        <source>Fox to move</source>
        <translation>Ходит лиса</translation>
    </message>
    <message>
        <source>The geese win</source>
        <translation>Победа гусей</translation>
    </message>
    <message>
        <source>The fox wins</source>
        <translation>Победа лисы</translation>
    </message>
    <message>
        <source>Trap the fox to win. Click a goose, then a square.</source>
        <translation>Запри лису. Щёлкни по гусю, затем по клетке.</translation>
    </message>
    <message>
        <source>Slip past the geese to win. Click the fox, then a square.</source>
        <translation>Проскользни мимо гусей. Щёлкни по лисе, затем по клетке.</translation>
    </message>
    <message>
        <source>No threats: the fox has no gap to walk to.</source>
        <translation>Угроз нет: у лисы нет доступной лазейки.</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Двигать курсор</translation>
    </message>
    <message>
        <source>Select a piece, or move it to the cursor</source>
        <translation>Выбрать фишку или пойти к курсору</translation>
    </message>
    <message>
        <source>b1c2 Enter</source>
        <translation>b1c2 Enter</translation>
    </message>
    <message>
        <source>Move from b1 to c2</source>
        <translation>Пойти с b1 на c2</translation>
    </message>
    <message>
        <source>The fox starts on {square}</source>
        <translation>Лиса начинает на {square}</translation>
    </message>
    <message>
        <source>When the fox steps into the line</source>
        <translation>Когда лиса влезает в строй</translation>
    </message>
    <message>
        <source>Whole games</source>
        <translation>Целые партии</translation>
    </message>
    <message>
        <source>The fox&apos;s traps</source>
        <translation>Лисьи ловушки</translation>
    </message>
    <message>
        <source>The best foxes</source>
        <translation>Лучшие лисы</translation>
    </message>
    <message>
        <source>One player has the fox, and the other the four geese. The fox wants to slip past them to the bottom row. The geese want to box it in until it cannot move.

Nothing jumps, and nothing is captured.</source>
        <translation>Один играет за лису, другой — за четырёх гусей. Лиса хочет проскользнуть мимо них к нижнему ряду. Гуси хотят запереть её, чтобы ей некуда было идти.

Никто не прыгает и никого не бьёт.</translation>
    </message>
    <message>
        <source>Moving a goose</source>
        <translation>Как ходит гусь</translation>
    </message>
    <message>
        <source>A goose takes one diagonal step up the board. Move any goose.</source>
        <translation>Гусь ходит на одну клетку по диагонали вверх. Сделай ход любым гусём.</translation>
    </message>
    <message>
        <source>One goose moves each turn, and it can never go back.</source>
        <translation>За один ход идёт один гусь, и назад ему нельзя.</translation>
    </message>
    <message>
        <source>Click it, and then a square that lights up.</source>
        <translation>Щёлкни по нему, а затем по подсвеченной клетке.</translation>
    </message>
    <message>
        <source>The names of squares</source>
        <translation>Названия клеток</translation>
    </message>
    <message>
        <source>A square is named by the letter below it and the number beside it. Move the goose on h1 to g2.</source>
        <translation>Название клетки — это буква под ней и цифра сбоку. Пойди гусём с h1 на g2.</translation>
    </message>
    <message>
        <source>That is written h1-g2. Point at a name in any text, such as e8, and it lights up.</source>
        <translation>Это записывают так: h1-g2. Наведи указатель на название в любом тексте, например на e8, и клетка подсветится.</translation>
    </message>
    <message>
        <source>Moving the fox</source>
        <translation>Как ходит лиса</translation>
    </message>
    <message>
        <source>The fox takes one diagonal step too, but either way. Step back up the board.</source>
        <translation>Лиса тоже ходит на одну клетку по диагонали, но в любую сторону. Отступи вверх по доске.</translation>
    </message>
    <message>
        <source>The fox can wait and wander. The geese must keep coming.</source>
        <translation>Лиса может ждать и бродить. А гусям приходится идти вперёд.</translation>
    </message>
    <message>
        <source>You are past the geese. Step onto the bottom row.</source>
        <translation>Гуси уже позади. Шагни на нижний ряд.</translation>
    </message>
    <message>
        <source>The fox has won.</source>
        <translation>Лиса победила.</translation>
    </message>
    <message>
        <source>Closing the trap</source>
        <translation>Запираем лису</translation>
    </message>
    <message>
        <source>The fox has one way out. Take it away.</source>
        <translation>У лисы один выход. Перекрой его.</translation>
    </message>
    <message>
        <source>A fox with no move has lost.

This game is also called Fox and Hounds. It is not the one on a board shaped like a cross.</source>
        <translation>Если лисе некуда идти, она проиграла.

Эту игру ещё называют «Волк и овцы». Не путай её с игрой на доске в форме креста.</translation>
    </message>
    <message>
        <source>Closing a gap</source>
        <translation>Закрываем лазейку</translation>
    </message>
    <message>
        <source>The fox is next to your line. Find the only move that keeps it in.</source>
        <translation>Лиса подошла к твоему строю. Найди единственный ход, который её удержит.</translation>
    </message>
    <message>
        <source>When the fox comes close, look where it could step next.</source>
        <translation>Когда лиса близко, смотри, куда она может шагнуть.</translation>
    </message>
    <message>
        <source>A line must bend</source>
        <translation>Строй должен гнуться</translation>
    </message>
    <message>
        <source>Geese who always line up in one row lose. Find a move that keeps the fox in.</source>
        <translation>Гуси, которые всегда встают в один ряд, проигрывают. Найди ход, который удержит лису.</translation>
    </message>
    <message>
        <source>Both good moves bend the line even more. That is hard to guess, so this course gives you shapes to follow.</source>
        <translation>Оба хороших хода изгибают строй ещё сильнее. Догадаться трудно, поэтому в курсе есть готовые построения.</translation>
    </message>
    <message>
        <source>Only one move keeps the fox in. Find it.</source>
        <translation>Лису удержит только один ход. Найди его.</translation>
    </message>
    <message>
        <source>The fox is kept in.</source>
        <translation>Лисе не пройти.</translation>
    </message>
    <message>
        <source>Holding the line</source>
        <translation>Держим строй</translation>
    </message>
    <message>
        <source>From memory</source>
        <translation>По памяти</translation>
    </message>
    <message>
        <source>Every other row, each formation is turned round, as in a mirror.</source>
        <translation>Через ряд каждое построение отражается, как в зеркале.</translation>
    </message>
    <message>
        <source>Now go on until the fox is trapped.</source>
        <translation>Теперь продолжай, пока не запрёшь лису.</translation>
    </message>
    <message>
        <source>Follow the star</source>
        <translation>Иди за звездой</translation>
    </message>
    <message>
        <source>In the mirror</source>
        <translation>В зеркале</translation>
    </message>
    <message>
        <source>Play it out</source>
        <translation>Доиграй до конца</translation>
    </message>
    <message>
        <source>The march</source>
        <translation>Марш</translation>
    </message>
    <message>
        <source>The geese can win every game. They only need to step from one shape to the next. The 16 shapes are called formations.

You start in the Wall. Then you march round and round: Hook, Stair, Ladle, Gate. The red marks can wait.</source>
        <translation>Гуси могут выиграть любую партию. Нужно лишь переходить от одного построения к другому. Всего построений 16.

Ты начинаешь со «Стены». Дальше марш идёт по кругу: «Крючок», «Лесенка», «Ковш», «Ворота». Красные метки пока подождут.</translation>
    </message>
    <message>
        <source>Alarm squares</source>
        <translation>Тревожные клетки</translation>
    </message>
    <message>
        <source>Five formations have alarm squares, marked with a “!”. Look at them before you move. If the fox is on one, take the other step.

The Ladle has two. With the fox on either, bring up the last goose and make the Wall.</source>
        <translation>У пяти построений есть тревожные клетки со знаком «!». Проверяй их перед ходом. Если лиса на такой клетке, делай другой шаг.

У «Ковша» их две. Если лиса на любой из них, подтяни последнего гуся и построй «Стену».</translation>
    </message>
    <message>
        <source>Cup, Spoon, Swan</source>
        <translation>Чашка, Ложка, Лебедь</translation>
    </message>
    <message>
        <source>The fox has stepped into the Hook, just where your goose wanted to go. So start from the other end.

Make the Cup, the Spoon and the Swan. Then you are back in the Hook.</source>
        <translation>Лиса влезла в «Крючок» — как раз туда, куда собирался твой гусь. Значит, начни с другого края.

Построй «Чашку», «Ложку» и «Лебедя». Потом снова получится «Крючок».</translation>
    </message>
    <message>
        <source>Ramp, Snake, Crab</source>
        <translation>Горка, Червяк, Краб</translation>
    </message>
    <message>
        <source>The fox has stepped into the Stair. The two geese behind it must stay, or it gets through. So move the goose that is furthest away.

Make the Ramp, the Snake and the Crab. Then comes the Cup, which you know.</source>
        <translation>Лиса влезла в «Лесенку». Два гуся за ней должны стоять, иначе она прорвётся. Поэтому ходи самым дальним гусём.

Построй «Горку», «Червяка» и «Краба». Дальше идёт уже знакомая «Чашка».</translation>
    </message>
    <message>
        <source>Kite and Arrow</source>
        <translation>Змей и Стрела</translation>
    </message>
    <message>
        <source>The Snake leaves one side open. On the alarm square, the fox is ready to run round its head.

Make the Kite and the Arrow. Then comes the Spoon, which you know.</source>
        <translation>У «Червяка» один бок открыт. С тревожной клетки лиса готова обежать его голову.

Построй «Змея» и «Стрелу». Дальше идёт уже знакомая «Ложка».</translation>
    </message>
    <message>
        <source>Stars, Comet, Mouse</source>
        <translation>Звёзды, Комета, Мышка</translation>
    </message>
    <message>
        <source>The fox runs on round the Kite. Head it off with the goose at the end.

Make the Stars, the Comet and the Mouse, and you are back in the Hook. Now you know the whole map.</source>
        <translation>Лиса бежит дальше, в обход «Змея». Перехвати её крайним гусём.

Построй «Звёзды», «Комету» и «Мышку», и снова получится «Крючок». Теперь ты знаешь всю карту.</translation>
    </message>
    <message>
        <source>Drill: the whole map</source>
        <translation>Тренировка: вся карта</translation>
    </message>
    <message>
        <source>{move} → {made}</source>
        <extracomment>A line under a diagram: a move, and the formation that it makes.</extracomment>
        <translation>{move} → {made}</translation>
    </message>
    <message>
        <source>Alarm: {move} → {made}</source>
        <translation>Тревога: {move} → {made}</translation>
    </message>
    <message>
        <source>The formations</source>
        <translation>Построения</translation>
    </message>
    <message>
        <source>Start in the Wall, and step to the star. If the fox is on a “!”, take the alarm step instead. Every other row, each formation is turned round, as in a mirror.</source>
        <translation>Начни со «Стены» и шагай на звезду. Если лиса стоит на «!», делай шаг по тревоге. Через ряд каждое построение отражается, как в зеркале.</translation>
    </message>
    <message>
        <source>A game with a guide</source>
        <translation>Партия с проводником</translation>
    </message>
    <message>
        <source>The star helps you for ten moves.</source>
        <translation>Первые десять ходов тебе помогает звезда.</translation>
    </message>
    <message>
        <source>A game with the map</source>
        <translation>Партия с картой</translation>
    </message>
    <message>
        <source>The map helps you for ten moves.</source>
        <translation>Первые десять ходов тебе помогает карта.</translation>
    </message>
    <message>
        <source>A game from memory</source>
        <translation>Партия по памяти</translation>
    </message>
    <message>
        <source>Now you get help only if you need it.</source>
        <translation>Теперь помощь придёт, только если понадобится.</translation>
    </message>
    <message>
        <source>The Charger</source>
        <translation>Торопыга</translation>
    </message>
    <message>
        <source>Level 5 runs at every gap. Do not rush to block it. Your next step is in time.</source>
        <translation>Уровень 5 рвётся в каждую лазейку. Не спеши её закрывать: твой очередной шаг поспеет вовремя.</translation>
    </message>
    <message>
        <source>The Creeper</source>
        <translation>Пролаза</translation>
    </message>
    <message>
        <source>Level 6 creeps along the sides. Do not chase it there. Keep to your steps.</source>
        <translation>Уровень 6 крадётся по краям. Не гоняйся там за лисой. Делай свои шаги.</translation>
    </message>
    <message>
        <source>The Lurker</source>
        <translation>Тихоня</translation>
    </message>
    <message>
        <source>Level 7 hangs back, and hopes that a goose will run ahead. Keep to your steps.</source>
        <translation>Уровень 7 держится поодаль и ждёт, что какой-нибудь гусь забежит вперёд. Делай свои шаги.</translation>
    </message>
    <message>
        <source>The Hunter</source>
        <translation>Охотница</translation>
    </message>
    <message>
        <source>Level 8 stalks your last goose. Move that goose only when the map says so.</source>
        <translation>Уровень 8 караулит твоего последнего гуся. Ходи им, только когда велит карта.</translation>
    </message>
    <message>
        <source>The Trickster</source>
        <translation>Плутовка</translation>
    </message>
    <message>
        <source>Level 9 goes where you are most likely to slip. Watch every alarm square.</source>
        <translation>Уровень 9 идёт туда, где тебе легче всего ошибиться. Следи за каждой тревожной клеткой.</translation>
    </message>
    <message>
        <source>Five sly foxes</source>
        <translation>Пять хитрых лис</translation>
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
        <translation>Хода {move} нет на карте. Лиса на тревожной клетке построения «{name}».</translation>
    </message>
    <message>
        <source>{move} is off the map. Take the usual step of the {name}.</source>
        <translation>Хода {move} нет на карте. Сделай обычный шаг построения «{name}».</translation>
    </message>
    <message>
        <source>Which formation is this? Take its step.</source>
        <translation>Какое это построение? Сделай его шаг.</translation>
    </message>
    <message>
        <source>This is the {name}. Take its step.</source>
        <translation>Это «{name}». Сделай нужный шаг.</translation>
    </message>
    <message>
        <source>This is the {name}. The fox is on an alarm square! Play {move} to make the {made}.</source>
        <translation>Это «{name}». Лиса на тревожной клетке! Сыграй {move}, и выйдет построение «{made}».</translation>
    </message>
    <message>
        <source>This is the {name}. Play {move} to make the {made}.</source>
        <translation>Это «{name}». Сыграй {move}, и выйдет построение «{made}».</translation>
    </message>
    <message>
        <source>The fox is trapped. Your geese have won.</source>
        <translation>Лиса заперта. Твои гуси победили.</translation>
    </message>
    <message>
        <source>The geese have gone wrong. Set the same trap, and get through.</source>
        <translation>Гуси ошиблись. Устрой ту же ловушку и прорвись.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <comment>heading: now you try it</comment>
        <translation>Теперь ты</translation>
    </message>
    <message>
        <source>Only one move still wins. Find it.</source>
        <translation>Теперь выигрывает только один ход. Найди его.</translation>
    </message>
    <message>
        <source>Now you are the fox. Geese cannot step back, so look behind a goose that has run ahead. If no other goose can get there in time, run.</source>
        <translation>Теперь ты — лиса. Гуси не ходят назад, так что загляни за гуся, который забежал вперёд. Если другие гуси туда не успевают, беги.</translation>
    </message>
    <message>
        <source>Find a square with two ways down from it. The geese have one move, and can shut only one door. Take the other.</source>
        <translation>Найди клетку, с которой есть два пути вниз. У гусей один ход, и они закроют только одну дверь. Беги в другую.</translation>
    </message>
    <message>
        <source>The geese have crowded to one side. They are slow to cross the board, and you are quick. Step back, and run round them.</source>
        <translation>Гуси столпились с одной стороны. Через доску они идут медленно, а ты — быстро. Отступи и обеги их.</translation>
    </message>
    <message>
        <source>The geese must move, even when they would like to stay. Step away, and come back when a goose has left its post.</source>
        <translation>Гуси обязаны ходить, даже когда им лучше стоять. Отойди и вернись, когда гусь покинет свой пост.</translation>
    </message>
    <message>
        <source>Spot the gap</source>
        <translation>Найди лазейку</translation>
    </message>
    <message>
        <source>Only one move gets the fox through.</source>
        <translation>Лиса прорвётся только одним ходом.</translation>
    </message>
    <message>
        <source>Now the geese cannot keep you in.</source>
        <translation>Теперь гусям тебя не удержать.</translation>
    </message>
    <message>
        <source>Drill: spot the gap</source>
        <translation>Тренировка: найди лазейку</translation>
    </message>
    <message>
        <source>{title}, and what comes next</source>
        <translation>{title} и что дальше</translation>
    </message>
    <message>
        <source>The {name} has geese on {squares}. Its usual step makes the {made}.</source>
        <extracomment>{name} and {made} are the bare names of formations, such as Wall.</extracomment>
        <translation>В построении «{name}» гуси стоят на {squares}. Обычный шаг даёт построение «{made}».</translation>
    </message>
    <message>
        <source>With the fox on an alarm square ({alarms}), make the {made}.</source>
        <translation>Если лиса на тревожной клетке ({alarms}), переходи в построение «{made}».</translation>
    </message>
    <message>
        <source>Here the fox passes the line of geese.</source>
        <translation>Здесь лиса проходит сквозь строй гусей.</translation>
    </message>
    <message>
        <source>the fox&apos;s way</source>
        <translation>путь лисы</translation>
    </message>
    <message>
        <source>The fox&apos;s way to a gap, against the best defence.</source>
        <translation>Путь лисы к лазейке при лучшей защите.</translation>
    </message>
    <message>
        <source>formation</source>
        <translation>построение</translation>
    </message>
    <message>
        <source>The geese of the formation stand in these rings.</source>
        <translation>В этих кольцах стоят гуси построения.</translation>
    </message>
    <message>
        <source>alarm square</source>
        <translation>тревожная клетка</translation>
    </message>
    <message>
        <source>With the fox here, the formation takes its other step.</source>
        <translation>Если лиса здесь, построение делает другой шаг.</translation>
    </message>
    <message>
        <source>trap</source>
        <translation>ловушка</translation>
    </message>
    <message>
        <source>Here the fox&apos;s trap works.</source>
        <translation>Здесь срабатывает ловушка лисы.</translation>
    </message>
    <message>
        <source>Moving</source>
        <comment>heading: how pieces move</comment>
        <translation>Как ходить</translation>
    </message>
    <message>
        <source>One fox meets four geese on the black squares. The geese move first, one goose a turn.

A move is one diagonal step to an empty square. A goose steps only up the board. The fox steps up or down. Nothing jumps, and nothing is captured.

The game is also called Fox and Hounds. It is not the Fox and Geese that is played on a board shaped like a cross.</source>
        <translation>Одна лиса и четыре гуся играют на чёрных клетках. Начинают гуси, за ход идёт один гусь.

Ход — это один шаг по диагонали на пустую клетку. Гусь шагает только вверх по доске, лиса — и вверх, и вниз. Никто не прыгает и никого не бьёт.

Эту игру ещё называют «Волк и овцы». Это не та игра «Лиса и гуси», в которую играют на доске в форме креста.</translation>
    </message>
    <message>
        <source>The fox wins by reaching the bottom row. It also wins if no goose has a move left.

Geese cannot turn back, so one gap in their line is enough.</source>
        <translation>Лиса побеждает, если доходит до нижнего ряда. А ещё — если ни один гусь не может пойти.

Гуси не ходят назад, поэтому хватит одной лазейки в их строю.</translation>
    </message>
    <message>
        <source>The geese win by trapping the fox, so that it cannot move.

With perfect play they always do, within 22 moves. But one wrong move usually lets the fox through. Learn shows you a way that wins every time.</source>
        <translation>Гуси побеждают, если запирают лису так, что ей некуда идти.

При безупречной игре это удаётся всегда, не более чем за 22 хода. Но одна ошибка — и лиса обычно прорывается. В «Уроках» показан способ выигрывать каждый раз.</translation>
    </message>
    <message>
        <source>Qubic and Fox and Geese</source>
        <translation>Qubic и «Лиса и гуси»</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Версия {version}</translation>
    </message>
    <message>
        <source>The Qubic and Fox and Geese developers</source>
        <translation>Разработчики игр Qubic и «Лиса и гуси»</translation>
    </message>
    <message>
        <source>Two classic games, with a coach.</source>
        <translation>Две классические игры с тренером.</translation>
    </message>
    <message>
        <source>Both games will be installed for you alone, and added to the Start menu.

An earlier version is replaced. Your games and ratings are kept.</source>
        <translation>Обе игры будут установлены только для тебя и добавлены в меню «Пуск».

Прежняя версия будет заменена. Твои партии и рейтинги сохранятся.</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>Можно играть</translation>
    </message>
    <message>
        <source>Qubic and Fox and Geese are both in the Start menu.</source>
        <translation>Игры Qubic и «Лиса и гуси» ждут тебя в меню «Пуск».</translation>
    </message>
    <message>
        <source>Play Qubic now</source>
        <translation>Сыграть в Qubic сейчас</translation>
    </message>
    <message>
        <source>Both games will be removed. Your saved games and ratings are kept.</source>
        <translation>Обе игры будут удалены. Твои сохранённые партии и рейтинги останутся.</translation>
    </message>
    <message>
        <source>One of the games is still open. Close it, then press Retry.</source>
        <extracomment>Retry is the button of Windows itself, so use its word.</extracomment>
        <translation>Одна из игр ещё открыта. Закрой её и нажми «Повтор».</translation>
    </message>
    <message>
        <source>These games need 64-bit Windows 10 or later.</source>
        <translation>Для этих игр нужна 64-разрядная Windows 10 или новее.</translation>
    </message>
    <message>
        <source>Removing the earlier version</source>
        <translation>Удаление прежней версии</translation>
    </message>
    <message>
        <source>The earlier version could not be removed.</source>
        <translation>Не удалось удалить прежнюю версию.</translation>
    </message>
    <message>
        <source>Opening the set…</source>
        <translation>Открываем сборник…</translation>
    </message>
    <message>
        <source>The solver checks every puzzle first.</source>
        <translation>Сначала решатель проверит каждую задачу.</translation>
    </message>
    <message>
        <source>Puzzle {number} of {count}</source>
        <translation>Задача {number} из {count}</translation>
    </message>
    <message>
        <source>Puzzle {number}: {cause}</source>
        <translation>Задача {number}: {cause}</translation>
    </message>
    <message>
        <source>The solver confirmed no puzzle of this set.</source>
        <translation>Решатель не подтвердил ни одной задачи из этого сборника.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle was left out, since the solver did not confirm it.</source>
        <comment>%n puzzles were left out, since the solver did not confirm them.</comment>
        <translation>
            <numerusform>Пропущена %n задача, которую решатель не подтвердил.</numerusform>
            <numerusform>Пропущены %n задачи, которые решатель не подтвердил.</numerusform>
            <numerusform>Пропущено %n задач, которые решатель не подтвердил.</numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzle set could not be opened.</source>
        <translation>Не удалось открыть сборник задач.</translation>
    </message>
    <message>
        <source>The set needs a name.</source>
        <translation>Сборнику нужно название.</translation>
    </message>
    <message numerus="yes">
        <source>A set&apos;s name can have at most %n character.</source>
        <comment>A set&apos;s name can have at most %n characters.</comment>
        <translation>
            <numerusform>В названии сборника может быть не больше %n символа.</numerusform>
            <numerusform>В названии сборника может быть не больше %n символов.</numerusform>
            <numerusform>В названии сборника может быть не больше %n символов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A puzzle&apos;s note can have at most %n character.</source>
        <comment>A puzzle&apos;s note can have at most %n characters.</comment>
        <translation>
            <numerusform>В заметке к задаче может быть не больше %n символа.</numerusform>
            <numerusform>В заметке к задаче может быть не больше %n символов.</numerusform>
            <numerusform>В заметке к задаче может быть не больше %n символов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A set can hold at most %n puzzle.</source>
        <comment>A set can hold at most %n puzzles.</comment>
        <translation>
            <numerusform>В сборнике может быть не больше %n задачи.</numerusform>
            <numerusform>В сборнике может быть не больше %n задач.</numerusform>
            <numerusform>В сборнике может быть не больше %n задач.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another set begins here. Give each set a file of its own.</source>
        <translation>Здесь начинается другой сборник. Каждому сборнику нужен свой файл.</translation>
    </message>
    <message>
        <source>This puzzle has moves. Give only its position.</source>
        <translation>В этой задаче есть ходы. Оставь только позицию.</translation>
    </message>
    <message>
        <source>This puzzle has no position. The file may have been cut short.</source>
        <translation>В этой задаче нет позиции. Возможно, файл обрезан.</translation>
    </message>
    <message>
        <source>The game is over in this position, so there is nothing to solve.</source>
        <translation>В этой позиции партия окончена, так что решать нечего.</translation>
    </message>
    <message>
        <source>The side to move loses against best play, so no move is right.</source>
        <translation>При лучшей игре соперника сторона, которая ходит, проигрывает, так что верного хода нет.</translation>
    </message>
    <message>
        <source>Every move is right in this position, so there is nothing to find.</source>
        <translation>В этой позиции верен любой ход, так что искать нечего.</translation>
    </message>
    <message>
        <source>In the time allowed, the solver proved neither a win nor a defence.</source>
        <translation>За отведённое время решатель не доказал ни победы, ни защиты.</translation>
    </message>
    <message>
        <source>Best play ends in a draw, and there is no attack to stop.</source>
        <translation>При лучшей игре выходит ничья, а атаки, которую надо отбить, нет.</translation>
    </message>
    <message>
        <source>There is already a set called “{name}”.</source>
        <translation>Сборник «{name}» уже есть.</translation>
    </message>
    <message>
        <source>Your sets cannot be changed just now. {reason}</source>
        <translation>Сейчас не удаётся изменить твои сборники. {reason}</translation>
    </message>
    <message>
        <source>Checking the position…</source>
        <translation>Проверяем позицию…</translation>
    </message>
    <message>
        <source>This cannot be a puzzle</source>
        <translation>Задачи из этого не выйдет</translation>
    </message>
    <message>
        <source>✓ The solver confirms a solution that begins with {move}.</source>
        <translation>✓ Решатель подтверждает решение с первым ходом {move}.</translation>
    </message>
    <message>
        <source>A title, a task or a hint</source>
        <translation>Название, задание или подсказка</translation>
    </message>
    <message>
        <source>Name a new set</source>
        <translation>Название нового сборника</translation>
    </message>
    <message>
        <source>&amp;Your note, shown with the puzzle</source>
        <translation>Твоя &amp;заметка к задаче</translation>
    </message>
    <message>
        <source>S&amp;et: choose one, or type a new name</source>
        <translation>С&amp;борник: выбери или введи новое название</translation>
    </message>
    <message>
        <source>The position to be saved</source>
        <translation>Позиция для сохранения</translation>
    </message>
    <message>
        <source>Save as a Puzzle</source>
        <translation>Сохранить как задачу</translation>
    </message>
    <message>
        <source>Rename the Set</source>
        <translation>Переименовать сборник</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Переименовать</translation>
    </message>
    <message>
        <source>Remove a Puzzle</source>
        <translation>Удалить задачу</translation>
    </message>
    <message>
        <source>Choose a puzzle</source>
        <translation>Выбери задачу</translation>
    </message>
    <message>
        <source>Choose a puzzle first.</source>
        <translation>Сначала выбери задачу.</translation>
    </message>
    <message>
        <source>The puzzle and its note leave this set. This cannot be undone.</source>
        <translation>Задача и заметка к ней исчезнут из сборника. Отменить это нельзя.</translation>
    </message>
    <message>
        <source>&amp;Puzzle</source>
        <translation>&amp;Задача</translation>
    </message>
</context>
</TS>
