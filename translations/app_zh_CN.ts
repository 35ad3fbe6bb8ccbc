<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>Your game has been saved automatically.</source>
        <translation>你的对局已自动保存。</translation>
    </message>
    <message>
        <source>Please save your game.</source>
        <translation>请保存你的对局。</translation>
    </message>
    <message>
        <source>The details are in {path}.</source>
        <translation>详情见“{path}”。</translation>
    </message>
    <message>
        <source>Something went wrong inside the app.</source>
        <translation>应用内部出了问题。</translation>
    </message>
    <message>
        <source>Board game</source>
        <translation>棋类游戏</translation>
    </message>
    <message>
        <source>board;strategy;puzzle;</source>
        <extracomment>What a desktop&apos;s menu finds the game by. Each word ends in an ASCII semicolon.</extracomment>
        <translation>棋类;棋盘;策略;益智;谜题;</translation>
    </message>
    <message>
        <source>{game} game</source>
        <extracomment>The type of a saved game&apos;s file, as a file manager names it.</extracomment>
        <translation>{game}棋谱</translation>
    </message>
    <message>
        <source>Open the other one too</source>
        <translation>也打开另一局</translation>
    </message>
    <message>
        <source>Your last game is back, just as you left it.</source>
        <translation>上次的对局已原样恢复。</translation>
    </message>
    <message>
        <source>{game} could not be started.</source>
        <translation>无法启动{game}。</translation>
    </message>
    <message>
        <source>The computer&apos;s thinking keeps failing. Your game is safe.</source>
        <translation>电脑思考时一再出错。你的对局不会丢失。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>The unfinished game is in My Games, for both players.</source>
        <translation>未下完的对局已存入双方的“我的对局”。</translation>
    </message>
    <message>
        <source>Your game of {game} with a friend is still open.</source>
        <translation>你和朋友的{game}对局还开着。</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>返回对局</translation>
    </message>
    <message numerus="yes">
        <source>%n profile</source>
        <comment>%n profiles</comment>
        <translation>
            <numerusform>%n个档案</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game</source>
        <comment>%n games</comment>
        <translation>
            <numerusform>%n盘对局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n open game</source>
        <comment>%n open games</comment>
        <translation>
            <numerusform>%n盘进行中的对局</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Show &amp;Threats</source>
        <translation>显示威胁(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <comment>look back over a game</comment>
        <translation>复盘(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Explore</source>
        <translation>研究(&amp;E)</translation>
    </message>
    <message>
        <source>Show the Win</source>
        <translation>演示赢法</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>正在复盘…</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake to look at</source>
        <comment>%n mistakes to look at</comment>
        <translation>
            <numerusform>有%n处失误值得一看</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach found no mistake</source>
        <translation>教练没有发现失误</translation>
    </message>
    <message>
        <source>Show the first</source>
        <translation>看第一处</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>heading</comment>
        <translation>复盘</translation>
    </message>
    <message>
        <source>{side} could have forced a win when the game ended.</source>
        <translation>对局结束时，{side}本有必胜的走法。</translation>
    </message>
    <message>
        <source>{side} could force a win from the start, and never let it go.</source>
        <translation>{side}从一开始就有必胜的走法，而且始终没有错过。</translation>
    </message>
    <message>
        <source>The first danger in sight</source>
        <translation>第一个看得出的危险</translation>
    </message>
    <message>
        <source>The mistake that mattered</source>
        <translation>关键失误</translation>
    </message>
    <message>
        <source>Mistake {number} of {count}</source>
        <translation>第{number}处失误，共{count}处</translation>
    </message>
    <message>
        <source>This probably decided the game.</source>
        <translation>这一步可能决定了胜负。</translation>
    </message>
    <message>
        <source>The game turned here.</source>
        <translation>这里是全局的转折点。</translation>
    </message>
    <message>
        <source>Show the win</source>
        <translation>演示赢法</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>下一处失误</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>{move}: {grade}</source>
        <translation>{move}：{grade}</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Back to review</source>
        <translation>返回复盘</translation>
    </message>
    <message>
        <source>Find a better move, and play it on the board.</source>
        <translation>找一步更好的棋，在棋盘上走出来。</translation>
    </message>
    <message>
        <source>Another try</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Checking your move…</source>
        <translation>正在检查你的这步棋…</translation>
    </message>
    <message>
        <source>It leaves {side} no chain of threats that wins.</source>
        <translation>这样{side}就没有能赢的连攻了。</translation>
    </message>
    <message>
        <source>Then {side} played {move}.</source>
        <translation>接着{side}走了{move}。</translation>
    </message>
    <message>
        <source>{move} is not right</source>
        <translation>{move}不对</translation>
    </message>
    <message>
        <source>{move} stops the danger</source>
        <translation>{move}化解了危险</translation>
    </message>
    <message>
        <source>{move}: Lost in any case</source>
        <translation>{move}：怎么走都是输</translation>
    </message>
    <message>
        <source>{move} is right, but slower</source>
        <translation>{move}也对，但慢了些</translation>
    </message>
    <message>
        <source>{move} is right</source>
        <translation>{move}走对了</translation>
    </message>
    <message>
        <source>Looking for a win…</source>
        <translation>正在寻找赢法…</translation>
    </message>
    <message>
        <source>Your game is not touched.</source>
        <translation>你的对局不受影响。</translation>
    </message>
    <message>
        <source>No win to show</source>
        <translation>没有可演示的赢法</translation>
    </message>
    <message>
        <source>The coach has found no sure win for either side.</source>
        <translation>教练没有找到任何一方的必胜走法。</translation>
    </message>
    <message>
        <source>The position</source>
        <translation>当前局面</translation>
    </message>
    <message>
        <source>Step forward to see how it is won.</source>
        <translation>一步步往下看，就知道怎么赢了。</translation>
    </message>
    <message>
        <source>Any other defence loses too.</source>
        <translation>换别的防法也一样会输。</translation>
    </message>
    <message>
        <source>Move {step} of {steps}</source>
        <translation>第{step}步，共{steps}步</translation>
    </message>
    <message>
        <source>By &amp;Message…</source>
        <translation>消息对弈(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Copy to Send</source>
        <translation>复制消息(&amp;C)</translation>
    </message>
    <message>
        <source>Side and &amp;Names…</source>
        <translation>执子方和名字(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Finish at This Computer…</source>
        <translation>在这台电脑上下完(&amp;F)…</translation>
    </message>
    <message>
        <source>Copied. Paste it into a chat or a mail.</source>
        <translation>已复制。把它粘贴到聊天或邮件里吧。</translation>
    </message>
    <message>
        <source>Finish this game at this computer?</source>
        <translation>要在这台电脑上下完这局吗？</translation>
    </message>
    <message>
        <source>You both move on this board, and there is nothing more to send.</source>
        <translation>你们俩都在这个棋盘上走棋，不用再发消息。</translation>
    </message>
    <message>
        <source>&amp;Finish Here</source>
        <translation>在这里下完(&amp;F)</translation>
    </message>
    <message>
        <source>You have offered a draw.</source>
        <translation>你已提议和棋。</translation>
    </message>
    <message>
        <source>You have asked to take back your move.</source>
        <translation>你已请求悔棋。</translation>
    </message>
    <message>
        <source>You have offered a rematch.</source>
        <translation>你已提议再战一局。</translation>
    </message>
    <message>
        <source>You have resigned.</source>
        <translation>你已认输。</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>The game is safe, and goes on when you are both here.</source>
        <translation>对局不会丢失，你们都在线时就能继续。</translation>
    </message>
    <message>
        <source>The rematch begins when they are back at the board.</source>
        <translation>对方回到棋盘前，新的一局就开始。</translation>
    </message>
    <message>
        <source>The game begins when they join.</source>
        <translation>对方加入后，对局就开始。</translation>
    </message>
    <message>
        <source>Invitation…</source>
        <translation>查看邀请…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Invite again</source>
        <translation>重新邀请</translation>
    </message>
    <message>
        <source>Send your friend the invitation, and keep this open.</source>
        <translation>把邀请发给朋友，别关窗口。</translation>
    </message>
    <message>
        <source>Invited</source>
        <translation>已邀请</translation>
    </message>
    <message>
        <source>Their app calls again by itself while it is open.</source>
        <translation>只要对方的应用开着，就会自动重连。</translation>
    </message>
    <message>
        <source>Send them the new invitation.</source>
        <translation>把新的邀请发给对方。</translation>
    </message>
    <message>
        <source>This app keeps calling. If the host sends a new invitation, join with it.</source>
        <translation>应用会不断尝试重连。如果邀请方发来新的邀请，就用它加入。</translation>
    </message>
    <message>
        <source>Join…</source>
        <translation>加入…</translation>
    </message>
    <message>
        <source>You can also go on with Game ▸ Play a Friend ▸ By Message.</source>
        <translation>也可以用“对局 ▸ 和朋友下 ▸ 消息对弈”接着下。</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>Leave…</source>
        <translation>离开…</translation>
    </message>
    <message>
        <source>A draw?</source>
        <translation>和棋吗？</translation>
    </message>
    <message>
        <source>{name} offers a draw.</source>
        <translation>{name}提议和棋。</translation>
    </message>
    <message>
        <source>Another game?</source>
        <translation>再来一局？</translation>
    </message>
    <message>
        <source>{name} offers a rematch.</source>
        <translation>{name}提议再战一局。</translation>
    </message>
    <message>
        <source>Take it back?</source>
        <translation>同意悔棋吗？</translation>
    </message>
    <message>
        <source>{name} asks to take back a move.</source>
        <translation>{name}请求悔一步棋。</translation>
    </message>
    <message>
        <source>Your offer of a draw was declined.</source>
        <translation>对方拒绝了和棋。</translation>
    </message>
    <message>
        <source>Your request to take back was declined.</source>
        <translation>对方不同意悔棋。</translation>
    </message>
    <message>
        <source>Your offer of a rematch was declined.</source>
        <translation>对方拒绝了再战一局。</translation>
    </message>
    <message>
        <source>&amp;Leave the Game…</source>
        <translation>离开对局(&amp;L)…</translation>
    </message>
    <message>
        <source>The moves so far stay here.</source>
        <translation>已走的着法会留在这里。</translation>
    </message>
    <message>
        <source>&amp;Leave</source>
        <translation>离开(&amp;L)</translation>
    </message>
    <message>
        <source>{name} is waiting for you.</source>
        <translation>{name}在等你。</translation>
    </message>
    <message>
        <source>Your game with your friend is over.</source>
        <translation>你和朋友的对局结束了。</translation>
    </message>
    <message>
        <source>Your game with {name} is over.</source>
        <translation>你和{name}的对局结束了。</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>你的朋友</translation>
    </message>
    <message>
        <source>{name} has left.</source>
        <translation>{name}离开了。</translation>
    </message>
    <message>
        <source>{name} has left the game. It is yours to keep or finish.</source>
        <translation>{name}离开了对局。你可以留着它，也可以把它下完。</translation>
    </message>
    <message>
        <source>{name} ran out of time by this computer&apos;s clock. Their app did not agree, so you are no longer connected.</source>
        <translation>按这台电脑的棋钟，{name}已超时。对方的应用不认可，所以连接已断开。</translation>
    </message>
    <message>
        <source>{name} has ended the game, as their computer counted your time as run out. Here it is yours to keep or finish.</source>
        <translation>对方的电脑判定你已超时，所以{name}结束了对局。在这边，你可以留着它，也可以把它下完。</translation>
    </message>
    <message>
        <source>&amp;Invite…</source>
        <translation>邀请(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Show the Invitation…</source>
        <translation>显示邀请(&amp;S)…</translation>
    </message>
    <message>
        <source>Make a new invitation?</source>
        <translation>要生成新的邀请吗？</translation>
    </message>
    <message>
        <source>The game waits until your friend has joined again with it.</source>
        <translation>要等朋友用新邀请重新加入，对局才会继续。</translation>
    </message>
    <message>
        <source>The game waits until {name} has joined again with it.</source>
        <translation>要等{name}用新邀请重新加入，对局才会继续。</translation>
    </message>
    <message>
        <source>&amp;New Invitation</source>
        <translation>生成新邀请(&amp;N)</translation>
    </message>
    <message>
        <source>That answer was not played.</source>
        <translation>没有走出这条回复里的棋。</translation>
    </message>
    <message>
        <source>This game is already over.</source>
        <translation>这局棋已经结束了。</translation>
    </message>
    <message>
        <source>It is your turn. Make your move on the board, and send it first.</source>
        <translation>轮到你了。请先在棋盘上走一步，再发给对方。</translation>
    </message>
    <message>
        <source>It must wait, as My Games cannot be read. {reason}</source>
        <translation>无法读取“我的对局”，只能稍后再处理。{reason}</translation>
    </message>
    <message>
        <source>The answer is {move}.</source>
        <translation>对方的回复是{move}。</translation>
    </message>
    <message>
        <source>That message has nothing new. It is your own, or an earlier one.</source>
        <translation>这条消息里没有新内容。它是你自己发的，或是较早的一条。</translation>
    </message>
    <message>
        <source>&amp;Join…</source>
        <translation>加入(&amp;J)…</translation>
    </message>
    <message>
        <source>Paste answer</source>
        <translation>粘贴回复</translation>
    </message>
    <message>
        <source>Copy the message, and paste it into a chat or a mail to {name}.</source>
        <translation>复制消息，粘贴到聊天或邮件里发给{name}。</translation>
    </message>
    <message>
        <source>Copy the message, and paste it into a chat or a mail to your friend.</source>
        <translation>复制消息，粘贴到聊天或邮件里发给朋友。</translation>
    </message>
    <message>
        <source>Copy to send</source>
        <translation>复制消息</translation>
    </message>
    <message>
        <source>Now send it</source>
        <translation>发给对方吧</translation>
    </message>
    <message>
        <source>Send what you copied. When {name} answers, paste that here.</source>
        <translation>把复制的内容发出去。等{name}回复后，粘贴到这里。</translation>
    </message>
    <message>
        <source>Send what you copied. When your friend answers, paste that here.</source>
        <translation>把复制的内容发出去。等朋友回复后，粘贴到这里。</translation>
    </message>
    <message>
        <source>Copy again</source>
        <translation>再次复制</translation>
    </message>
    <message>
        <source>By message</source>
        <translation>消息对弈</translation>
    </message>
    <message>
        <source>Make your move, and then send it to {name}.</source>
        <translation>走一步棋，然后发给{name}。</translation>
    </message>
    <message>
        <source>Make your move, and then send it to your friend.</source>
        <translation>走一步棋，然后发给朋友。</translation>
    </message>
    <message>
        <source>I play {side}</source>
        <translation>我执{side}</translation>
    </message>
    <message>
        <source>This game is played by message. The other side&apos;s moves come from your friend.</source>
        <translation>这局棋靠互发消息来下。另一方的着法由你的朋友发来。</translation>
    </message>
    <message>
        <source>Which side is yours?</source>
        <translation>你是哪一方？</translation>
    </message>
    <message>
        <source>Your game has: {moves}.</source>
        <translation>你的对局里是：{moves}。</translation>
    </message>
    <message>
        <source>The message has: {moves}.</source>
        <translation>消息里是：{moves}。</translation>
    </message>
    <message>
        <source>Your game is over, and its result stays.</source>
        <translation>你的对局已经结束，结果不会改变。</translation>
    </message>
    <message>
        <source>Use the Message</source>
        <translation>以消息为准</translation>
    </message>
    <message>
        <source>Keep as a Variation</source>
        <translation>保留为变着</translation>
    </message>
    <message>
        <source>This message makes a move for you.</source>
        <translation>这条消息替你走了棋。</translation>
    </message>
    <message>
        <source>This message ends the game for you.</source>
        <translation>这条消息替你结束了对局。</translation>
    </message>
    <message>
        <source>This message does not follow from your game.</source>
        <translation>这条消息和你的对局接不上。</translation>
    </message>
    <message>
        <source>Is {move} your friend&apos;s move?</source>
        <translation>{move}是你朋友走的棋吗？</translation>
    </message>
    <message>
        <source>The text says: “{line}”</source>
        <translation>原文是：“{line}”</translation>
    </message>
    <message>
        <source>&amp;Play It</source>
        <translation>走这一步(&amp;P)</translation>
    </message>
    <message>
        <source>It does not fit your game with {name}.</source>
        <translation>它和你与{name}的对局对不上。</translation>
    </message>
    <message>
        <source>It does not fit your game with your friend.</source>
        <translation>它和你与朋友的对局对不上。</translation>
    </message>
    <message>
        <source>Play It Against {name}</source>
        <translation>用于和{name}的对局</translation>
    </message>
    <message>
        <source>Play It Against Your Friend</source>
        <translation>用于和朋友的对局</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>对局{number}</translation>
    </message>
    <message>
        <source>{label}: {text}</source>
        <extracomment>Any label, and what is said of it.</extracomment>
        <translation>{label}：{text}</translation>
    </message>
    <message>
        <source>Begin a New Game</source>
        <translation>开始新对局</translation>
    </message>
    <message>
        <source>Is this move a friend&apos;s answer?</source>
        <translation>这步棋是朋友的回复吗？</translation>
    </message>
    <message>
        <source>Your game with your friend waits for its first move.</source>
        <translation>你和朋友的对局正在等第一步棋。</translation>
    </message>
    <message>
        <source>Your game with your friend waits after {move}.</source>
        <translation>你和朋友的对局下到了{move}，正在等回复。</translation>
    </message>
    <message>
        <source>Your game with {name} waits for its first move.</source>
        <translation>你和{name}的对局正在等第一步棋。</translation>
    </message>
    <message>
        <source>Your game with {name} waits after {move}.</source>
        <translation>你和{name}的对局下到了{move}，正在等回复。</translation>
    </message>
    <message numerus="yes">
        <source>{moves} and %n more</source>
        <translation>
            <numerusform>{moves}，另有%n步</numerusform>
        </translation>
    </message>
    <message>
        <source>It says that you have agreed to a draw.</source>
        <translation>消息里说你们已同意和棋。</translation>
    </message>
    <message>
        <source>It says that the game ended early, as a loss for {side}.</source>
        <translation>消息里说对局已提前结束，{side}告负。</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>E&amp;xit</source>
        <translation>退出(&amp;X)</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>分享(&amp;H)…</translation>
    </message>
    <message>
        <source>Pr&amp;int…</source>
        <translation>打印(&amp;I)…</translation>
    </message>
    <message>
        <source>Copy Game</source>
        <translation>复制棋谱</translation>
    </message>
    <message>
        <source>Copy Position</source>
        <translation>复制局面</translation>
    </message>
    <message>
        <source>Open Game</source>
        <translation>打开对局</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>The text could not be read as a game.</source>
        <translation>无法把这段文字读成棋谱。</translation>
    </message>
    <message>
        <source>“{name}” could not be opened.</source>
        <translation>无法打开“{name}”。</translation>
    </message>
    <message>
        <source>No move and no game could be read in that text.</source>
        <translation>这段文字里没有能识别的着法或棋谱。</translation>
    </message>
    <message>
        <source>“{name}” holds several games.</source>
        <translation>“{name}”里有多盘对局。</translation>
    </message>
    <message>
        <source>Do you want to import them into My Games?</source>
        <translation>要把它们导入“我的对局”吗？</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>导入(&amp;I)</translation>
    </message>
    <message>
        <source>No recent games</source>
        <translation>没有最近打开的对局</translation>
    </message>
    <message>
        <source>“{name}” could not be imported.</source>
        <translation>无法导入“{name}”。</translation>
    </message>
    <message>
        <source>Importing games…</source>
        <translation>正在导入对局…</translation>
    </message>
    <message>
        <source>Waiting for My Games. {reason}</source>
        <translation>正在等待“我的对局”。{reason}</translation>
    </message>
    <message>
        <source>The game at line {line}: {notice}</source>
        <translation>第{line}行的对局：{notice}</translation>
    </message>
    <message numerus="yes">
        <source>Already in My Games: %n. Any new notes were added.</source>
        <translation>
            <numerusform>有%n盘已在“我的对局”里，新的评注已补上。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Listed in the other game: %n.</source>
        <translation>
            <numerusform>有%n盘列在另一款游戏里。</numerusform>
        </translation>
    </message>
    <message>
        <source>The import stopped before line {line}. {cause}</source>
        <translation>导入在第{line}行之前停止了。{cause}</translation>
    </message>
    <message numerus="yes">
        <source>Could not be read: %n.</source>
        <translation>
            <numerusform>有%n盘无法读取。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game imported.</source>
        <comment>%n games imported.</comment>
        <translation>
            <numerusform>已导入%n盘对局。</numerusform>
        </translation>
    </message>
    <message>
        <source>My Games</source>
        <translation>我的对局</translation>
    </message>
    <message>
        <source>Your Results</source>
        <translation>你的战绩</translation>
    </message>
    <message>
        <source>It has been deleted from My Games.</source>
        <translation>它已从“我的对局”中删除。</translation>
    </message>
    <message>
        <source>That game could not be opened.</source>
        <translation>无法打开这盘对局。</translation>
    </message>
    <message>
        <source>Import Games</source>
        <translation>导入对局</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>a file&apos;s name</comment>
        <translation>对局</translation>
    </message>
    <message>
        <source>Export</source>
        <comment>a dialog&apos;s title</comment>
        <translation>导出</translation>
    </message>
    <message>
        <source>My Games cannot be used just now.</source>
        <translation>“我的对局”暂时无法使用。</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>The printer did not take it. You can save it as a PDF instead.</source>
        <translation>打印机没有接收。你可以改存为PDF。</translation>
    </message>
    <message>
        <source>It could not be printed.</source>
        <translation>无法打印。</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>one move back</comment>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Forward</source>
        <comment>one move on</comment>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Move: {text}▏ Enter plays it.</source>
        <translation>着法：{text}▏ 按Enter键走棋。</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>对局已经结束了。</translation>
    </message>
    <message>
        <source>You cannot move now.</source>
        <translation>你现在不能走棋。</translation>
    </message>
    <message>
        <source>Offer a &amp;Draw</source>
        <translation>提议和棋(&amp;D)</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>button: offer a draw</comment>
        <translation>求和</translation>
    </message>
    <message>
        <source>Resi&amp;gn…</source>
        <translation>认输(&amp;G)…</translation>
    </message>
    <message>
        <source>Resign</source>
        <comment>a narrow button</comment>
        <translation>认输</translation>
    </message>
    <message>
        <source>{name} resigns</source>
        <translation>{name}认输</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>It ends as a loss, and is kept in My Games to review.</source>
        <translation>这局会记为负，并存入“我的对局”供你复盘。</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>这局要认输吗？</translation>
    </message>
    <message>
        <source>Do {first} and {second} both agree?</source>
        <translation>{first}和{second}都同意吗？</translation>
    </message>
    <message>
        <source>Ask your friend in a chat or a mail first. Have they said yes?</source>
        <translation>请先在聊天或邮件里问问朋友。对方同意了吗？</translation>
    </message>
    <message>
        <source>End this game in a draw?</source>
        <translation>要以和棋结束这局吗？</translation>
    </message>
    <message>
        <source>&amp;Agree</source>
        <translation>同意(&amp;A)</translation>
    </message>
    <message>
        <source>The computer plays on. It takes only a draw that it can prove.</source>
        <translation>电脑要接着下。只有能证明是和棋时，它才会同意。</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>button: stop exploring</comment>
        <translation>完成</translation>
    </message>
    <message>
        <source>Try moves for both sides. The game waits.</source>
        <translation>双方的棋都可以试着走。对局会等着你。</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>the result of a game</comment>
        <translation>和棋</translation>
    </message>
    <message>
        <source>After {move}</source>
        <extracomment>{move} is such as &quot;7. X 234&quot;.</extracomment>
        <translation>{move}之后</translation>
    </message>
    <message>
        <source>Latest</source>
        <comment>button: go to the latest move</comment>
        <translation>最新一步</translation>
    </message>
    <message>
        <source>In the game: {status}</source>
        <extracomment>{status} is a heading, such as &quot;X to move&quot;.</extracomment>
        <translation>实战：{status}</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>从这里接着下</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>The clocks are stopped.</source>
        <translation>棋钟已停。</translation>
    </message>
    <message>
        <source>Your turn, as {side}</source>
        <translation>轮到你了（{side}）</translation>
    </message>
    <message>
        <source>{name} to move, as {side}</source>
        <translation>轮到{name}（{side}）</translation>
    </message>
    <message>
        <source>{level} could not move</source>
        <translation>{level}没能走棋</translation>
    </message>
    <message>
        <source>{level} is thinking…</source>
        <extracomment>{level} is such as &quot;Level 3&quot;, or a friend&apos;s name.</extracomment>
        <translation>{level}正在思考…</translation>
    </message>
    <message>
        <source>Then it is for {name} to move, as {side}.</source>
        <translation>然后轮到{name}（{side}）。</translation>
    </message>
    <message>
        <source>Then it is for your friend to move, as {side}.</source>
        <translation>然后轮到你的朋友（{side}）。</translation>
    </message>
    <message>
        <source>Paste the answer when it comes.</source>
        <translation>收到回复后，粘贴到这里。</translation>
    </message>
    <message>
        <source>{level} has found a sure win.</source>
        <translation>{level}找到了必胜的走法。</translation>
    </message>
    <message>
        <source>Now send it, so that your friend sees how it ended.</source>
        <translation>发给朋友吧，让对方看看结局。</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>你认输了。</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>你超时了。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>走一步</translation>
    </message>
    <message>
        <source>Speed: {speed}</source>
        <translation>速度：{speed}</translation>
    </message>
    <message>
        <source>Computer against computer</source>
        <translation>电脑对电脑</translation>
    </message>
    <message>
        <source>Promote Variation</source>
        <translation>提升变着</translation>
    </message>
    <message>
        <source>Delete Moves</source>
        <translation>删除着法</translation>
    </message>
    <message>
        <source>First Position</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Last Position</source>
        <translation>跳到末尾</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>返回对局</translation>
    </message>
    <message>
        <source>Take back what your friend may have seen?</source>
        <translation>朋友可能已经看到这步棋了，还要悔棋吗？</translation>
    </message>
    <message>
        <source>If you then play differently, your friend is asked to accept the change.</source>
        <translation>如果你改走别的棋，朋友会被问到是否接受。</translation>
    </message>
    <message>
        <source>&amp;Take Back</source>
        <translation>悔棋(&amp;T)</translation>
    </message>
    <message>
        <source>Ask to Ta&amp;ke Back</source>
        <translation>请求悔棋(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Undo {edit}</source>
        <extracomment>{edit} is &quot;Promote Variation&quot; or &quot;Delete Moves&quot;.</extracomment>
        <translation>撤销{edit}(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>悔棋(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo {edit}</source>
        <translation>重做{edit}(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>从这里接着下(&amp;H)</translation>
    </message>
    <message>
        <source>P&amp;revious Variation</source>
        <translation>上一个变着(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Next Variation</source>
        <translation>下一个变着(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Promote Variation</source>
        <translation>提升变着(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete from Here</source>
        <translation>从这里起删除(&amp;D)</translation>
    </message>
    <message>
        <source>Show Moves &amp;Taken Back</source>
        <translation>显示悔掉的棋(&amp;T)</translation>
    </message>
    <message>
        <source>Comments and Variations</source>
        <translation>评注和变着</translation>
    </message>
    <message>
        <source>The moves are deleted. Undo brings them back.</source>
        <translation>着法已删除。按“悔棋”就能找回来。</translation>
    </message>
    <message>
        <source>&amp;Comment</source>
        <comment>write about a move</comment>
        <translation>评注(&amp;C)</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no mark on a move</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>{title} ({mark})</source>
        <translation>{title}（{mark}）</translation>
    </message>
    <message>
        <source>&amp;Mark</source>
        <comment>menu: give a move ! or ?</comment>
        <translation>标记(&amp;M)</translation>
    </message>
    <message>
        <source>Each click changes a cell: {first}, {second}, empty.</source>
        <translation>每点一次，格子就变一次：{first}、{second}、空。</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>摆设局面</translation>
    </message>
    <message>
        <source>Clear</source>
        <comment>button: empty the board</comment>
        <translation>清空</translation>
    </message>
    <message>
        <source>The game would be over. {reason}</source>
        <translation>这样对局就已经结束了。{reason}</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Not playable yet</source>
        <translation>还不能开始下</translation>
    </message>
    <message>
        <source>Switch turn</source>
        <translation>换对方先走</translation>
    </message>
    <message>
        <source>Ready</source>
        <comment>the position can be played</comment>
        <translation>可以开始了</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>新对局(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Set Up a Position</source>
        <translation>摆设局面(&amp;S)</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>换边再战(&amp;M)</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>{number}  {title} — {about}</source>
        <translation>{number}  {title} — {about}</translation>
    </message>
    <message>
        <source>&amp;Automatic — now {level}</source>
        <translation>自动(&amp;A) — 当前为{level}</translation>
    </message>
    <message>
        <source>Let {level} play {side}</source>
        <extracomment>{level} is such as &quot;Level 3&quot;, and {side} is X, O, Fox or Geese.</extracomment>
        <translation>让{level}执{side}</translation>
    </message>
    <message>
        <source>Two people are playing this game.</source>
        <translation>这局是两个人在下。</translation>
    </message>
    <message>
        <source>Your next opponent: {level}.</source>
        <translation>你的下一个对手：{level}。</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>&amp;Names…</source>
        <translation>名字(&amp;N)…</translation>
    </message>
    <message>
        <source>Automatic level</source>
        <translation>自动级别</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>访客</translation>
    </message>
    <message>
        <source>Player 1</source>
        <extracomment>Word these two just as &quot;Player {number}&quot;.</extracomment>
        <translation>玩家1</translation>
    </message>
    <message>
        <source>Playing {side}, {level} cannot be beaten.</source>
        <translation>{level}执{side}时是不可战胜的。</translation>
    </message>
    <message>
        <source>Play {side} yourself</source>
        <translation>自己来执{side}</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;One Move</source>
        <translation>走一步(&amp;O)</translation>
    </message>
    <message>
        <source>Sp&amp;eed</source>
        <translation>速度(&amp;E)</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>{name}获胜</translation>
    </message>
    <message>
        <source>★ Your first win against {level} as {side}</source>
        <translation>★ 你第一次执{side}战胜了{level}</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>button</comment>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>换边再战</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Play {level}</source>
        <extracomment>Button: play against a level, such as &quot;Level 3&quot;.</extracomment>
        <translation>挑战{level}</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>复盘这一局</translation>
    </message>
    <message>
        <source>Only whole games at one level, with no coach or undo, are rated.</source>
        <translation>只有从头下完、不换级别、不用教练也不悔棋的对局才计分。</translation>
    </message>
    <message>
        <source>After this game, your rating as {side} was {rating}.</source>
        <translation>这局之后，你执{side}的等级分是{rating}。</translation>
    </message>
    <message>
        <source>Your first rating as {side} is {rating}.</source>
        <translation>你执{side}的第一个等级分是{rating}。</translation>
    </message>
    <message>
        <source>Your rating as {side} is {rating} ({gain}).</source>
        <extracomment>{gain} is such as +12.</extracomment>
        <translation>你执{side}的等级分是{rating}（{gain}）。</translation>
    </message>
    <message>
        <source>Play as {name}</source>
        <translation>切换到{name}</translation>
    </message>
    <message>
        <source>&amp;Add a Profile…</source>
        <translation>添加档案(&amp;A)…</translation>
    </message>
    <message>
        <source>Change My &amp;Name or Picture…</source>
        <translation>更改我的名字或头像(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Remove {name}</source>
        <translation>移除{name}(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Bring Back</source>
        <translation>找回档案(&amp;B)</translation>
    </message>
    <message>
        <source>Add a Profile</source>
        <translation>添加档案</translation>
    </message>
    <message>
        <source>The games from before belong to {name}.</source>
        <translation>之前的对局归{name}所有。</translation>
    </message>
    <message>
        <source>Change that name</source>
        <translation>更改这个名字</translation>
    </message>
    <message>
        <source>Name and Picture</source>
        <translation>名字和头像</translation>
    </message>
    <message>
        <source>{name} is removed, and can be brought back.</source>
        <translation>{name}已移除，以后还能找回。</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>button: bring a profile back</comment>
        <translation>撤销</translation>
    </message>
    <message>
        <source>The profile could not be changed.</source>
        <translation>无法更改档案。</translation>
    </message>
    <message>
        <source>Either way it stays in My Games, where you can go on with it.</source>
        <translation>不管存不存，它都会留在“我的对局”里，你可以在那里接着下。</translation>
    </message>
    <message>
        <source>Either way it stays in My Games.</source>
        <translation>不管存不存，它都会留在“我的对局”里。</translation>
    </message>
    <message>
        <source>It is over 1 MB, so it could not be opened again. Shorten its comments.</source>
        <translation>它超过了1 MB，保存后将无法再打开。请缩短评注。</translation>
    </message>
    <message>
        <source>This game is too large to save.</source>
        <translation>这盘对局太大，无法保存。</translation>
    </message>
    <message>
        <source>Save Game</source>
        <translation>保存对局</translation>
    </message>
    <message>
        <source>“{name}” could not be saved.</source>
        <translation>无法保存“{name}”。</translation>
    </message>
    <message>
        <source>{reason}. Your game is still here, and no file was changed.</source>
        <translation>{reason}。你的对局还在，也没有文件被改动。</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>已保存为“{name}”。</translation>
    </message>
    <message>
        <source>Another game ends this one for you both. Its moves are kept in My Games.</source>
        <translation>另开一局，你们俩的这局就结束了。着法会保存在“我的对局”里。</translation>
    </message>
    <message>
        <source>The game could not be put in My Games.</source>
        <translation>无法把这局存入“我的对局”。</translation>
    </message>
    <message>
        <source>{reason} If you go on, it is lost.</source>
        <translation>{reason}如果继续，这局就会丢失。</translation>
    </message>
    <message>
        <source>&amp;Go On</source>
        <translation>继续(&amp;G)</translation>
    </message>
    <message>
        <source>Either way, My Games has it with all your changes.</source>
        <translation>不管存不存，这局连同你的所有改动都在“我的对局”里。</translation>
    </message>
    <message>
        <source>It could not be put in My Games, so otherwise it is lost.</source>
        <translation>这局无法存入“我的对局”，不保存就会丢失。</translation>
    </message>
    <message>
        <source>If you don&apos;t, your changes to it will be lost.</source>
        <translation>如果不保存，你的改动就会丢失。</translation>
    </message>
    <message>
        <source>It has hardly begun, so it does not go into My Games.</source>
        <translation>这局才刚开始，所以不会存入“我的对局”。</translation>
    </message>
    <message>
        <source>“{name}” has been changed or deleted since.</source>
        <translation>“{name}”后来被改动或删除了。</translation>
    </message>
    <message>
        <source>My Games no longer has it as it stands.</source>
        <translation>“我的对局”里已经没有这局现在的版本了。</translation>
    </message>
    <message>
        <source>Saving one game there would lose them. Choose another name.</source>
        <translation>把一盘对局存到那里会覆盖它们。请换个名字。</translation>
    </message>
    <message>
        <source>“{name}” has been changed since you opened or saved it.</source>
        <translation>在你打开或保存之后，“{name}”被改动过。</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>设置(&amp;T)…</translation>
    </message>
    <message>
        <source>Qubic and Fox and Geese {date}.zip</source>
        <extracomment>A file&apos;s name. Keep &quot;.zip&quot;.</extracomment>
        <translation>Qubic、狐狸与鹅 {date}.zip</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>创建备份</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>The backup could not be made.</source>
        <translation>无法创建备份。</translation>
    </message>
    <message>
        <source>Everything is in “{name}”.</source>
        <translation>全部内容都已存入“{name}”。</translation>
    </message>
    <message>
        <source>Backups ({patterns})</source>
        <translation>备份 ({patterns})</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>“{name}” could not be restored.</source>
        <translation>无法恢复“{name}”。</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>备份已恢复。</translation>
    </message>
    <message>
        <source>Everything in it was here already.</source>
        <translation>备份里的内容这里都已经有了。</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>请稍候…</translation>
    </message>
    <message numerus="yes">
        <source>%n game in My Games</source>
        <comment>%n games in My Games</comment>
        <translation>
            <numerusform>“我的对局”里的%n盘对局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game in progress</source>
        <comment>%n games in progress</comment>
        <translation>
            <numerusform>%n盘进行中的对局</numerusform>
        </translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>全部课程</translation>
    </message>
    <message>
        <source>You play {side}.</source>
        <translation>你执{side}。</translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <translation>第{step}节，共{steps}节</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>这次没成功</translation>
    </message>
    <message>
        <source>Do the step that you skipped</source>
        <translation>补上跳过的那一节</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>做得好</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Good. Go on</source>
        <translation>很好，继续</translation>
    </message>
    <message>
        <source>That was {move}.</source>
        <translation>刚才走的是{move}。</translation>
    </message>
    <message>
        <source>Not quite: try the star</source>
        <translation>不太对，试试星标处</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>不太对</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Beat level {number}</source>
        <translation>战胜第{number}级</translation>
    </message>
    <message>
        <source>A win with no hint and no undo counts for the course.</source>
        <translation>不用提示、不悔棋赢下一局，就算过关。</translation>
    </message>
    <message>
        <source>That counts for the course.</source>
        <translation>这一关你通过了。</translation>
    </message>
    <message>
        <source>The course will wait for you.</source>
        <translation>课程随时等你回来。</translation>
    </message>
    <message>
        <source>Back to the course</source>
        <translation>返回课程</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>{done} of {count}</source>
        <translation>{done}/{count}</translation>
    </message>
    <message>
        <source>{number}. {title}</source>
        <translation>{number}. {title}</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>button: begin the course</comment>
        <translation>开始</translation>
    </message>
    <message>
        <source>Learn {game}</source>
        <translation>学习{game}</translation>
    </message>
    <message>
        <source>{done} of {count} done</source>
        <translation>已完成{done}/{count}</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>接下来</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>A game as {side}, with no help</source>
        <translation>执{side}独立下一局</translation>
    </message>
    <message>
        <source>✓ Done</source>
        <translation>✓ 已完成</translation>
    </message>
    <message numerus="yes">
        <source>Daily practice (%n)</source>
        <translation>
            <numerusform>每日练习（%n）</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily practice</source>
        <translation>每日练习</translation>
    </message>
    <message>
        <source>{number} of {count} today</source>
        <translation>今日第{number}题，共{count}题</translation>
    </message>
    <message numerus="yes">
        <source>%n to do today</source>
        <translation>
            <numerusform>今天有%n题要做</numerusform>
        </translation>
    </message>
    <message>
        <source>Look through your games</source>
        <translation>从你的对局里找题</translation>
    </message>
    <message>
        <source>✓ Done for today</source>
        <translation>✓ 今天已完成</translation>
    </message>
    <message>
        <source>Nothing for today</source>
        <translation>今天没有练习</translation>
    </message>
    <message>
        <source>In your game you played {move}.</source>
        <translation>实战中你走的是{move}。</translation>
    </message>
    <message>
        <source>Find a defence</source>
        <translation>找出防法</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>正在查看你的对局…</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>全部谜题</translation>
    </message>
    <message>
        <source>Nothing to practise today</source>
        <translation>今天没有要练的</translation>
    </message>
    <message>
        <source>Try them now</source>
        <translation>现在就试试</translation>
    </message>
    <message>
        <source>Come back tomorrow. What you skipped will wait for you.</source>
        <translation>明天再来吧。跳过的题会给你留着。</translation>
    </message>
    <message>
        <source>That is all for now</source>
        <translation>暂时就这些了</translation>
    </message>
    <message>
        <source>Look through more games</source>
        <translation>从更多对局里找题</translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>今天的练习完成了</translation>
    </message>
    <message>
        <source>Come back tomorrow.</source>
        <translation>明天再来吧。</translation>
    </message>
    <message numerus="yes">
        <source>Come back in %n day.</source>
        <comment>Come back in %n days.</comment>
        <translation>
            <numerusform>%n天后再来吧。</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish a game against the computer, and your mistakes in it come back here.</source>
        <translation>和电脑下完一局，你的失误就会变成这里的练习题。</translation>
    </message>
    <message>
        <source>The coach has looked through your games, and has no puzzle for you.</source>
        <translation>教练看过了你的对局，没有找到可以出的题。</translation>
    </message>
    <message>
        <source>Finish the lesson “{title}”, and practise it here.</source>
        <translation>学完“{title}”这一课，就能在这里练习。</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>解出来了！</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>不是这一步</translation>
    </message>
    <message numerus="yes">
        <source>{theme} in %n move</source>
        <comment>{theme} in %n moves</comment>
        <extracomment>{theme} is a heading, such as &quot;Chain of threats&quot; or &quot;Break through&quot;.</extracomment>
        <translation>
            <numerusform>{theme}（%n步）</numerusform>
        </translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>{step} of {steps}: {kind}</source>
        <translation>{step}/{steps}：{kind}</translation>
    </message>
    <message>
        <source>That holds off the attack.</source>
        <translation>这样就挡住了进攻。</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Puzzle of the day, {day}</source>
        <translation>每日一题（{day}）</translation>
    </message>
    <message>
        <source>Solve again</source>
        <translation>再做一遍</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Back to the set</source>
        <translation>返回题集</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Whole set</source>
        <translation>整个题集</translation>
    </message>
    <message>
        <source>{task}

“{note}”</source>
        <translation>{task}

“{note}”</translation>
    </message>
    <message>
        <source>{solved} of {count} solved · Streak {streak}</source>
        <translation>已解出{solved}/{count} · 连对{streak}题</translation>
    </message>
    <message>
        <source>With a hint, it does not count for your rating.</source>
        <translation>用了提示，这题就不计入等级分。</translation>
    </message>
    <message>
        <source>Your puzzle rating is {rating} ({gain}).</source>
        <translation>你的解题等级分是{rating}（{gain}）。</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <comment>a QDate format</comment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>{solved} of {count} solved · Rating {rating} · Streak {streak}</source>
        <translation>已解出{solved}/{count} · 等级分{rating} · 连对{streak}题</translation>
    </message>
    <message>
        <source>✓ Solved</source>
        <translation>✓ 已解出</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>每日一题</translation>
    </message>
    <message>
        <source>{solved} of {count} solved</source>
        <translation>已解出{solved}/{count}</translation>
    </message>
    <message>
        <source>{note} · Hard for now</source>
        <translation>{note} · 目前偏难</translation>
    </message>
    <message>
        <source>Daily Practice</source>
        <translation>每日练习</translation>
    </message>
    <message>
        <source>New to {game}? Learn it in two minutes, or just play.</source>
        <translation>第一次玩“{game}”？花两分钟学一学，或者直接开始下。</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>开始学习</translation>
    </message>
    <message>
        <source>Back to the puzzle</source>
        <translation>返回谜题</translation>
    </message>
    <message>
        <source>Puzzle of the Day</source>
        <translation>每日一题</translation>
    </message>
    <message>
        <source>Save as a Pu&amp;zzle…</source>
        <translation>保存为谜题(&amp;Z)…</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>the page with the game</comment>
        <translation>下棋</translation>
    </message>
    <message>
        <source>&amp;Reset Angle</source>
        <translation>重置视角(&amp;R)</translation>
    </message>
    <message>
        <source>Turn the Board &amp;Round</source>
        <translation>翻转棋盘(&amp;R)</translation>
    </message>
    <message>
        <source>Side &amp;Panel</source>
        <translation>侧边栏(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation>放大文字(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Smaller Text</source>
        <translation>缩小文字(&amp;S)</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>全屏(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>规则(&amp;R)</translation>
    </message>
    <message>
        <source>Key to the &amp;Marks</source>
        <translation>标记说明(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About {game}</source>
        <translation>关于{game}(&amp;A)</translation>
    </message>
    <message numerus="yes">
        <source>It still wins, but {move} is plainer, and wins within %n move.</source>
        <comment>It still wins, but {move} is plainer, and wins within %n moves.</comment>
        <translation>
            <numerusform>这样也能赢，但{move}更简明，%n步内必胜。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It still wins, but {move} wins sooner, within %n move.</source>
        <comment>It still wins, but {move} wins sooner, within %n moves.</comment>
        <translation>
            <numerusform>这样也能赢，但{move}赢得更快，%n步内必胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>The game was lost already, but {move} lasts longer.</source>
        <translation>这局之前就已是败局，不过走{move}能撑得更久。</translation>
    </message>
    <message>
        <source>{move} would have spoilt it.</source>
        <translation>走{move}本可以破坏它。</translation>
    </message>
    <message>
        <source>The game was lost already.</source>
        <translation>这局之前就已是败局。</translation>
    </message>
    <message>
        <source>With best play, the game is now a draw.</source>
        <translation>双方都不出错的话，现在是和棋。</translation>
    </message>
    <message>
        <source>The win may have slipped away. The chances now seem to be about {now}%.</source>
        <translation>胜机可能已经溜走了。现在的胜算估计约为{now}%。</translation>
    </message>
    <message>
        <source>The chances seem to drop from about {before}% to about {now}%.</source>
        <translation>胜算似乎从约{before}%降到了约{now}%。</translation>
    </message>
    <message>
        <source>The win may have slipped away.</source>
        <translation>胜机可能已经溜走了。</translation>
    </message>
    <message>
        <source>{move} looks better.</source>
        <translation>{move}看起来更好。</translation>
    </message>
    <message>
        <source>{move} would have kept the draw.</source>
        <translation>走{move}本可以守和。</translation>
    </message>
    <message>
        <source>{move} would have stopped that.</source>
        <translation>走{move}本可以防住。</translation>
    </message>
    <message>
        <source>No sure win has been found.</source>
        <translation>还没有找到必胜的走法。</translation>
    </message>
    <message>
        <source>It is a draw.</source>
        <translation>双方战和。</translation>
    </message>
    <message>
        <source>With best play, it is a draw.</source>
        <translation>双方都不出错的话，是和棋。</translation>
    </message>
    <message>
        <source>Probably even: {ahead} wins about {more}% of such games, and {behind} about {less}%.</source>
        <extracomment>{ahead} and {behind} are the names of sides: X, O, Fox or Geese.</extracomment>
        <translation>可能势均力敌：这类对局中，{ahead}约赢{more}%，{behind}约赢{less}%。</translation>
    </message>
    <message>
        <source>{ahead} seems ahead, and wins about {more}% of such games. {behind} wins about {less}%.</source>
        <translation>{ahead}似乎占优，这类对局中约赢{more}%，{behind}约赢{less}%。</translation>
    </message>
    <message>
        <source>about {number}%</source>
        <translation>约{number}%</translation>
    </message>
    <message>
        <source>Wins</source>
        <comment>verb: this move wins</comment>
        <translation>必胜</translation>
    </message>
    <message>
        <source>Loses</source>
        <comment>verb: this move loses</comment>
        <translation>必败</translation>
    </message>
    <message numerus="yes">
        <source>Wins in %n</source>
        <extracomment>Said of a move, in a small space. %n counts moves.</extracomment>
        <translation>
            <numerusform>%n步胜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loses in %n</source>
        <translation>
            <numerusform>%n步负</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wins within %n</source>
        <translation>
            <numerusform>%n步内胜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wins in ≤%n</source>
        <translation>
            <numerusform>≤%n步胜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loses within %n</source>
        <translation>
            <numerusform>%n步内负</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loses in ≤%n</source>
        <translation>
            <numerusform>≤%n步负</numerusform>
        </translation>
    </message>
    <message>
        <source>Qubic&apos;s searches run interpreted, and so prove less in the same time. Install again with a C compiler to speed them up.</source>
        <translation>Qubic的搜索正以解释方式运行，同样的时间里能证明的更少。装好C编译器后重新安装即可提速。</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>权限不足</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>文件已存在</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>输入/输出错误</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>这是一个文件夹</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>文件名太长</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>没有这个文件或文件夹</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>设备上没有剩余空间</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>这不是文件夹</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>不允许此操作</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>文件系统是只读的</translation>
    </message>
    <message>
        <source>Line {line}, &quot;{text}&quot;: {reason}</source>
        <translation>第{line}行，“{text}”：{reason}</translation>
    </message>
    <message>
        <source>Fox and Geese</source>
        <translation>狐狸与鹅</translation>
    </message>
    <message>
        <source>Geese</source>
        <extracomment>The names of the sides fill {side}, as labels that are never declined.</extracomment>
        <translation>鹅群</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>狐狸</translation>
    </message>
    <message>
        <source>Write it as two squares with a dash: from-to.</source>
        <extracomment>Goes into a message to a friend. Add no example, which would be read as their move.</extracomment>
        <translation>写出起点和终点两个格子，中间用短横线连接。</translation>
    </message>
    <message>
        <source>Random</source>
        <comment>a level</comment>
        <translation>随机</translation>
    </message>
    <message>
        <source>Moves without any plan.</source>
        <translation>随便乱走，毫无计划。</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Its geese drift apart, and its fox wanders.</source>
        <translation>鹅群越走越散，狐狸四处闲逛。</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Its geese keep a loose line; its fox heads down.</source>
        <translation>鹅群防线松散，狐狸直往下走。</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>学徒</translation>
    </message>
    <message>
        <source>Its geese stay together; its fox takes an open gap.</source>
        <translation>鹅群紧靠在一起，狐狸见缺口就钻。</translation>
    </message>
    <message>
        <source>Progressive</source>
        <comment>a level</comment>
        <translation>进阶</translation>
    </message>
    <message>
        <source>Its geese march by rote. Its fox, the Charger, runs at gaps.</source>
        <translation>鹅群按套路前进。“冲锋狐”专冲缺口。</translation>
    </message>
    <message>
        <source>Steady</source>
        <comment>a level</comment>
        <translation>稳健</translation>
    </message>
    <message>
        <source>Its geese close a near gap. Its fox, the Creeper, hugs the sides.</source>
        <translation>鹅群会堵住近处的缺口。“溜边狐”贴着边走。</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>熟练</translation>
    </message>
    <message>
        <source>Its geese see three moves ahead. Its fox, the Lurker, hangs back.</source>
        <translation>鹅群能算三步。“潜伏狐”躲在后面等机会。</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Its geese seldom slip. Its fox, the Hunter, stalks the last goose.</source>
        <translation>鹅群很少出错。“猎手狐”紧盯最后一只鹅。</translation>
    </message>
    <message>
        <source>Perfect</source>
        <comment>a level</comment>
        <translation>完美</translation>
    </message>
    <message>
        <source>Its geese cannot be beaten. Its fox, the Trickster, invites slips.</source>
        <translation>鹅群不可战胜。“诡计狐”专门引你出错。</translation>
    </message>
    <message>
        <source>Break through</source>
        <translation>突破防线</translation>
    </message>
    <message>
        <source>Get the fox past the geese.</source>
        <translation>让狐狸冲过鹅群。</translation>
    </message>
    <message>
        <source>Hold the line</source>
        <translation>守住防线</translation>
    </message>
    <message>
        <source>Keep the fox in for three moves.</source>
        <translation>连续三步拦住狐狸。</translation>
    </message>
    <message>
        <source>Formations</source>
        <translation>阵形</translation>
    </message>
    <message>
        <source>Know your formation, and keep the fox in for three moves.</source>
        <translation>认出你的阵形，连续三步拦住狐狸。</translation>
    </message>
    <message>
        <source>There is no way through yet. Go where the geese may go wrong.</source>
        <translation>现在还过不去。往鹅群可能出错的地方走。</translation>
    </message>
    <message>
        <source>The geese can force a win. This is a guess at how to trick them.</source>
        <translation>鹅群有必胜的走法。这步棋只是猜测，也许能引它们出错。</translation>
    </message>
    <message>
        <source>The fox cannot be kept in any more. Hope that it misses its way.</source>
        <translation>已经拦不住狐狸了，只能盼它走错路。</translation>
    </message>
    <message>
        <source>The fox can force a win. This move gives it the longest way to find.</source>
        <translation>狐狸有必胜的走法。这样走，它要找的路最长。</translation>
    </message>
    <message>
        <source>You can win in one move. Find it.</source>
        <translation>你一步就能赢。找找看。</translation>
    </message>
    <message>
        <source>It wins at once.</source>
        <translation>这步棋直接获胜。</translation>
    </message>
    <message>
        <source>Right. The fox is kept in.</source>
        <translation>对了，狐狸被拦住了。</translation>
    </message>
    <message>
        <source>Right. You can win from here, whatever the geese do.</source>
        <translation>对了。从这里起，不管鹅群怎么走，你都能赢。</translation>
    </message>
    <message numerus="yes">
        <source>That lets the fox win within %n move.</source>
        <comment>That lets the fox win within %n moves.</comment>
        <translation>
            <numerusform>这样走，狐狸%n步内就能赢。</numerusform>
        </translation>
    </message>
    <message>
        <source>That lets the geese keep you in.</source>
        <translation>这样走，鹅群就能拦住你。</translation>
    </message>
    <message numerus="yes">
        <source>It is the only way to win, and takes no more than %n move.</source>
        <comment>It is the only way to win, and takes no more than %n moves.</comment>
        <translation>
            <numerusform>这是唯一的赢法，最多需要%n步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is the fastest way to win, and takes no more than %n move.</source>
        <comment>It is the fastest way to win, and takes no more than %n moves.</comment>
        <translation>
            <numerusform>这是最快的赢法，最多需要%n步。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is a way through. Look for the gap that no goose can close in time.</source>
        <translation>有路可以过去。找找哪个缺口是鹅来不及堵的。</translation>
    </message>
    <message>
        <source>There is a way through. Think of this trap: {trap}.</source>
        <translation>有路可以过去。想想这个陷阱：“{trap}”。</translation>
    </message>
    <message>
        <source>Only one move keeps the fox in. Find its way, and shut it.</source>
        <translation>只有一步棋能拦住狐狸。找出它的路，把路堵上。</translation>
    </message>
    <message>
        <source>It is the only move that keeps the fox in.</source>
        <translation>只有这步棋能拦住狐狸。</translation>
    </message>
    <message>
        <source>The fox is still shut in. Bring a goose up, and leave no gap behind it.</source>
        <translation>狐狸还过不来。让一只鹅往前走，别在身后留下缺口。</translation>
    </message>
    <message numerus="yes">
        <source>It keeps the fox in. You can trap it within %n move.</source>
        <comment>It keeps the fox in. You can trap it within %n moves.</comment>
        <translation>
            <numerusform>这步棋能拦住狐狸。你可以在%n步内困住它。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your geese stand in the {name}. What comes next?</source>
        <extracomment>{name} is a formation&apos;s bare name, such as Wall.</extracomment>
        <translation>你的鹅群摆的是{name}阵。接下来是什么？</translation>
    </message>
    <message>
        <source>One step makes a formation: {name}.</source>
        <translation>走一步就能摆出一个阵形：{name}。</translation>
    </message>
    <message>
        <source>A board has eight rows, each of eight squares.</source>
        <translation>棋盘有八行，每行八格。</translation>
    </message>
    <message>
        <source>The side to move is missing: add a line such as &quot;Fox to move&quot;.</source>
        <extracomment>Keep what is in quotes in English, since files are read in English.</extracomment>
        <translation>没有写明轮到哪一方：请加上一行，例如“Fox to move”。</translation>
    </message>
    <message>
        <source>The fox can force a win.</source>
        <translation>狐狸有必胜的走法。</translation>
    </message>
    <message>
        <source>The geese can force a win.</source>
        <translation>鹅群有必胜的走法。</translation>
    </message>
    <message>
        <source>The fox won.</source>
        <translation>狐狸赢了。</translation>
    </message>
    <message>
        <source>The geese won.</source>
        <translation>鹅群赢了。</translation>
    </message>
    <message numerus="yes">
        <source>The fox can force a win within %n move.</source>
        <comment>The fox can force a win within %n moves.</comment>
        <translation>
            <numerusform>狐狸有%n步内必胜的走法。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The geese can force a win within %n move.</source>
        <comment>The geese can force a win within %n moves.</comment>
        <translation>
            <numerusform>鹅群有%n步内必胜的走法。</numerusform>
        </translation>
    </message>
    <message>
        <source>You could have won at once with {move}.</source>
        <translation>你本可以走{move}直接获胜。</translation>
    </message>
    <message>
        <source>The fox could have won at once with {move}.</source>
        <translation>狐狸本可以走{move}直接获胜。</translation>
    </message>
    <message>
        <source>The geese could have won at once with {move}.</source>
        <translation>鹅群本可以走{move}直接获胜。</translation>
    </message>
    <message>
        <source>{move} would have kept the fox in.</source>
        <translation>走{move}本可以拦住狐狸。</translation>
    </message>
    <message>
        <source>You had a sure win, starting with {move}.</source>
        <translation>你本有必胜的走法，第一步是{move}。</translation>
    </message>
    <message>
        <source>The fox had a sure win, starting with {move}.</source>
        <translation>狐狸本有必胜的走法，第一步是{move}。</translation>
    </message>
    <message>
        <source>The geese can now trap the fox with {move}.</source>
        <translation>现在鹅群走{move}就能困住狐狸。</translation>
    </message>
    <message>
        <source>The geese can now keep the fox in with {move}.</source>
        <translation>现在鹅群走{move}就能拦住狐狸。</translation>
    </message>
    <message numerus="yes">
        <source>The fox can start with {move}, and win within %n move.</source>
        <comment>The fox can start with {move}, and win within %n moves.</comment>
        <translation>
            <numerusform>狐狸可以先走{move}，在%n步内获胜。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fox can now wait until the geese are stuck, and win within %n move.</source>
        <comment>The fox can now wait until the geese are stuck, and win within %n moves.</comment>
        <translation>
            <numerusform>现在狐狸只要等到鹅群无路可走，就能在%n步内获胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>{move}. {ending}</source>
        <extracomment>{ending} is a whole sentence.</extracomment>
        <translation>{move}。{ending}</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>终局</translation>
    </message>
    <message>
        <source>Only move</source>
        <translation>唯一着法</translation>
    </message>
    <message>
        <source>{move} is the fox&apos;s only move.</source>
        <translation>狐狸只能走{move}。</translation>
    </message>
    <message>
        <source>{move}. The geese will run out of moves.</source>
        <translation>{move}。鹅群终将无路可走。</translation>
    </message>
    <message>
        <source>Waiting</source>
        <comment>a kind of move</comment>
        <translation>等待</translation>
    </message>
    <message>
        <source>The fox tries {move}, but there is no way through.</source>
        <translation>狐狸试着走{move}，但是过不去。</translation>
    </message>
    <message>
        <source>A try</source>
        <translation>试探</translation>
    </message>
    <message>
        <source>Block</source>
        <comment>noun: a kind of move</comment>
        <translation>封堵</translation>
    </message>
    <message>
        <source>{move} takes {square} away from the fox.</source>
        <translation>{move}堵住了狐狸去{square}的路。</translation>
    </message>
    <message>
        <source>Moving up</source>
        <translation>推进</translation>
    </message>
    <message>
        <source>{move} keeps the fox in.</source>
        <translation>{move}拦住了狐狸。</translation>
    </message>
    <message>
        <source>Move the goose on {square}.</source>
        <translation>走{square}上的那只鹅。</translation>
    </message>
    <message>
        <source>Go down the board.</source>
        <translation>往棋盘下方走。</translation>
    </message>
    <message>
        <source>Go up the board.</source>
        <translation>往棋盘上方走。</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>noun: a kind of move</comment>
        <translation>快跑</translation>
    </message>
    <message>
        <source>The fox runs on with {move}.</source>
        <translation>狐狸走{move}，继续往前跑。</translation>
    </message>
    <message>
        <source>Too late</source>
        <translation>来不及了</translation>
    </message>
    <message>
        <source>{move} is no use: the fox is through.</source>
        <translation>{move}也没用：狐狸已经过去了。</translation>
    </message>
    <message>
        <source>Through</source>
        <comment>the fox is through</comment>
        <translation>突破</translation>
    </message>
    <message>
        <source>With {move}, the fox slips into the gap.</source>
        <translation>狐狸走{move}，钻进了缺口。</translation>
    </message>
    <message>
        <source>With {move}, the fox heads for the gap at {square}.</source>
        <translation>狐狸走{move}，直奔{square}的缺口。</translation>
    </message>
    <message>
        <source>With {move}, the fox heads for a gap that opens when the goose on {square} moves.</source>
        <translation>狐狸走{move}，直奔{square}的鹅一走开就会露出的缺口。</translation>
    </message>
    <message>
        <source>Closing in</source>
        <translation>逼近</translation>
    </message>
    <message>
        <source>The geese try {move}, but the fox will reach the gap at {square}.</source>
        <translation>鹅群试着走{move}，但狐狸还是能赶到{square}的缺口。</translation>
    </message>
    <message>
        <source>The geese try {move}, but the fox will reach a gap that opens when the goose on {square} moves.</source>
        <translation>鹅群试着走{move}，但{square}的鹅一走开就会露出缺口，狐狸能赶到那里。</translation>
    </message>
    <message>
        <source>You had a way through with {move}, to the gap at {square}.</source>
        <translation>你本可以走{move}，从{square}的缺口冲过去。</translation>
    </message>
    <message>
        <source>The fox had a way through with {move}, to the gap at {square}.</source>
        <translation>狐狸本可以走{move}，从{square}的缺口冲过去。</translation>
    </message>
    <message>
        <source>You had a way through with {move}, to a gap that opens when the goose on {square} moves.</source>
        <translation>你本可以走{move}，等{square}的鹅一走开，就从缺口冲过去。</translation>
    </message>
    <message>
        <source>The fox had a way through with {move}, to a gap that opens when the goose on {square} moves.</source>
        <translation>狐狸本可以走{move}，等{square}的鹅一走开，就从缺口冲过去。</translation>
    </message>
    <message>
        <source>You let the fox through at {square}.</source>
        <translation>你让狐狸能从{square}冲过去了。</translation>
    </message>
    <message>
        <source>The geese let the fox through at {square}.</source>
        <translation>鹅群让狐狸能从{square}冲过去了。</translation>
    </message>
    <message>
        <source>You let the fox force a gap at the goose on {square}.</source>
        <translation>你给了狐狸机会，它能逼开{square}的鹅，打开缺口。</translation>
    </message>
    <message>
        <source>The geese let the fox force a gap at the goose on {square}.</source>
        <translation>鹅群给了狐狸机会，它能逼开{square}的鹅，打开缺口。</translation>
    </message>
    <message>
        <source>You left a gap at {square}.</source>
        <translation>你在{square}留下了缺口。</translation>
    </message>
    <message>
        <source>The geese left a gap at {square}.</source>
        <translation>鹅群在{square}留下了缺口。</translation>
    </message>
    <message>
        <source>Wall</source>
        <comment>a formation</comment>
        <translation>城墙</translation>
    </message>
    <message>
        <source>Hook</source>
        <comment>a formation</comment>
        <translation>钩子</translation>
    </message>
    <message>
        <source>Stair</source>
        <comment>a formation</comment>
        <translation>楼梯</translation>
    </message>
    <message>
        <source>Ladle</source>
        <comment>a formation</comment>
        <translation>水瓢</translation>
    </message>
    <message>
        <source>Gate</source>
        <comment>a formation</comment>
        <translation>城门</translation>
    </message>
    <message>
        <source>Cup</source>
        <comment>a formation</comment>
        <translation>杯子</translation>
    </message>
    <message>
        <source>Spoon</source>
        <comment>a formation</comment>
        <translation>勺子</translation>
    </message>
    <message>
        <source>Swan</source>
        <comment>a formation</comment>
        <translation>天鹅</translation>
    </message>
    <message>
        <source>Ramp</source>
        <comment>a formation</comment>
        <translation>斜坡</translation>
    </message>
    <message>
        <source>Snake</source>
        <comment>a formation</comment>
        <translation>长蛇</translation>
    </message>
    <message>
        <source>Crab</source>
        <comment>a formation</comment>
        <translation>螃蟹</translation>
    </message>
    <message>
        <source>Kite</source>
        <comment>a formation</comment>
        <translation>风筝</translation>
    </message>
    <message>
        <source>Arrow</source>
        <comment>a formation</comment>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Stars</source>
        <comment>a formation</comment>
        <translation>星星</translation>
    </message>
    <message>
        <source>Comet</source>
        <comment>a formation</comment>
        <translation>彗星</translation>
    </message>
    <message>
        <source>Mouse</source>
        <comment>a formation</comment>
        <translation>老鼠</translation>
    </message>
    <message>
        <source>The {formation}</source>
        <extracomment>A heading. {formation} is a bare name, such as Wall. Leave out an article that varies.</extracomment>
        <translation>{formation}阵</translation>
    </message>
    <message>
        <source>It makes the {made}.</source>
        <extracomment>{made} is a formation&apos;s bare name. Write &quot;the formation {made}&quot; if it would be declined.</extracomment>
        <translation>这步棋摆出{made}阵。</translation>
    </message>
    <message>
        <source>The fox is on an alarm square, so the {formation} becomes the {made}.</source>
        <translation>狐狸在警报格上，所以{formation}阵要变成{made}阵。</translation>
    </message>
    <message>
        <source>After the {formation} comes the {made}.</source>
        <translation>{formation}阵之后是{made}阵。</translation>
    </message>
    <message>
        <source>The fox has reached the bottom row.</source>
        <translation>狐狸到达了底线。</translation>
    </message>
    <message>
        <source>The fox is trapped.</source>
        <translation>狐狸被困住了。</translation>
    </message>
    <message>
        <source>The geese have no move left.</source>
        <translation>鹅群无路可走了。</translation>
    </message>
    <message>
        <source>A move goes from one black square to another.</source>
        <translation>棋子只能从一个黑格走到另一个黑格。</translation>
    </message>
    <message>
        <source>There is no piece on {square}.</source>
        <translation>{square}上没有棋子。</translation>
    </message>
    <message>
        <source>It is the fox&apos;s turn.</source>
        <translation>现在轮到狐狸走。</translation>
    </message>
    <message>
        <source>It is the geese&apos;s turn.</source>
        <translation>现在轮到鹅群走。</translation>
    </message>
    <message>
        <source>A piece moves one step along a diagonal.</source>
        <translation>棋子每次只能斜着走一格。</translation>
    </message>
    <message>
        <source>Square {square} is taken.</source>
        <translation>{square}上已经有棋子了。</translation>
    </message>
    <message>
        <source>A goose moves only up the board.</source>
        <translation>鹅只能往棋盘上方走。</translation>
    </message>
    <message>
        <source>{square} is not a black square of the board.</source>
        <translation>{square}不是棋盘上的黑格。</translation>
    </message>
    <message>
        <source>A move is two squares, such as b1-c2.</source>
        <translation>一步棋要写两个格子，例如b1-c2。</translation>
    </message>
    <message>
        <source>A position is the fox, the geese and the side to move: &quot;e8 b1,d1,f1,h1 geese&quot;.</source>
        <extracomment>Keep what is in quotes in English, since files are read in English.</extracomment>
        <translation>局面要依次写出狐狸、鹅群和轮到的一方：“e8 b1,d1,f1,h1 geese”。</translation>
    </message>
    <message>
        <source>The side to move is missing: end with &quot;geese&quot; or &quot;fox&quot;.</source>
        <extracomment>Keep what is in quotes in English.</extracomment>
        <translation>没有写明轮到哪一方：请在末尾加上“geese”或“fox”。</translation>
    </message>
    <message>
        <source>Two pieces stand on one square.</source>
        <translation>同一个格子上有两枚棋子。</translation>
    </message>
    <message>
        <source>The fox cannot be told from the geese: it may be the first square or the last. Set it apart, as in &quot;e8 b1,d1,f1,h1 geese&quot;.</source>
        <extracomment>Keep what is in quotes in English.</extracomment>
        <translation>分不清哪个是狐狸：可能是第一个格子，也可能是最后一个。请把它单独写出，例如“e8 b1,d1,f1,h1 geese”。</translation>
    </message>
    <message>
        <source>Pieces stand only on the black squares.</source>
        <translation>棋子只能放在黑格上。</translation>
    </message>
    <message>
        <source>There must be one fox, not {count}.</source>
        <translation>狐狸必须是一只，现在有{count}只。</translation>
    </message>
    <message>
        <source>There must be four geese, not {count}.</source>
        <translation>鹅必须是四只，现在有{count}只。</translation>
    </message>
    <message>
        <source>Your geese trapped the fox on {square} at move {number}.</source>
        <translation>第{number}步，你的鹅群把狐狸困在了{square}。</translation>
    </message>
    <message>
        <source>The geese trapped your fox on {square} at move {number}.</source>
        <translation>第{number}步，鹅群把你的狐狸困在了{square}。</translation>
    </message>
    <message>
        <source>The geese trapped the fox on {square} at move {number}.</source>
        <translation>第{number}步，鹅群把狐狸困在了{square}。</translation>
    </message>
    <message>
        <source>After move {number} your geese were stuck, and the fox was still free.</source>
        <translation>第{number}步之后，你的鹅群无路可走，狐狸却还能走。</translation>
    </message>
    <message>
        <source>After move {number} the geese were stuck, and your fox was still free.</source>
        <translation>第{number}步之后，鹅群无路可走，你的狐狸却还能走。</translation>
    </message>
    <message>
        <source>After move {number} the geese were stuck, and the fox was still free.</source>
        <translation>第{number}步之后，鹅群无路可走，狐狸却还能走。</translation>
    </message>
    <message>
        <source>Your fox reached the bottom row at move {number}, on {square}.</source>
        <translation>第{number}步，你的狐狸到达了底线的{square}。</translation>
    </message>
    <message>
        <source>The fox reached the bottom row at move {number}, on {square}.</source>
        <translation>第{number}步，狐狸到达了底线的{square}。</translation>
    </message>
    <message>
        <source>The fox slipped past your geese at move {number}, through {square}.</source>
        <translation>第{number}步，狐狸从{square}溜过了你的鹅群。</translation>
    </message>
    <message>
        <source>Your fox slipped past the geese at move {number}, through {square}.</source>
        <translation>第{number}步，你的狐狸从{square}溜过了鹅群。</translation>
    </message>
    <message>
        <source>The fox slipped past the geese at move {number}, through {square}.</source>
        <translation>第{number}步，狐狸从{square}溜过了鹅群。</translation>
    </message>
    <message>
        <source>The Open Door</source>
        <translation>敞开的门</translation>
    </message>
    <message>
        <source>That is the Open Door: the fox runs straight down, and no goose can shut it in time.</source>
        <translation>这就是“敞开的门”：狐狸直往下冲，哪只鹅都来不及关门。</translation>
    </message>
    <message>
        <source>Two Doors</source>
        <translation>两扇门</translation>
    </message>
    <message>
        <source>That is Two Doors: the fox gets two ways down, and one move cannot shut both.</source>
        <translation>这就是“两扇门”：狐狸有两条路可以下去，一步棋堵不住两条。</translation>
    </message>
    <message>
        <source>The Way Round</source>
        <translation>绕道走</translation>
    </message>
    <message>
        <source>That is the Way Round: the fox will step back, and get through somewhere else.</source>
        <translation>这就是“绕道走”：狐狸会先退一步，再从别处过去。</translation>
    </message>
    <message>
        <source>The Waiting Game</source>
        <translation>耐心等</translation>
    </message>
    <message>
        <source>That is the Waiting Game: the fox waits, until a door opens or no goose can move.</source>
        <translation>这就是“耐心等”：狐狸一直等，等到有门打开，或者鹅都走不动。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not a game that this app plays.</source>
        <translation>本应用没有“{name}”这款游戏。</translation>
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
        <translation>写成三个数字，依次是层、行、列。</translation>
    </message>
    <message>
        <source>Starter</source>
        <comment>a level</comment>
        <translation>启蒙</translation>
    </message>
    <message>
        <source>Hardly ever sees a line that crosses the planes.</source>
        <translation>几乎看不到跨层的线。</translation>
    </message>
    <message>
        <source>Sees rows and columns, and now and then another line.</source>
        <translation>看得到横线和纵线，偶尔也能看到别的线。</translation>
    </message>
    <message>
        <source>Misses half of the lines that cross the planes.</source>
        <translation>跨层的线会漏看一半。</translation>
    </message>
    <message>
        <source>Sees most lines, but never a fork.</source>
        <translation>大多数线都看得到，但从来看不出双杀。</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>初级</translation>
    </message>
    <message>
        <source>Wins or blocks when it can, but walks into forks.</source>
        <translation>能赢就赢，能挡就挡，但常中双杀。</translation>
    </message>
    <message>
        <source>Casual</source>
        <comment>a level</comment>
        <translation>业余</translation>
    </message>
    <message>
        <source>Hardly ever misses a line, and sometimes sees a fork.</source>
        <translation>几乎不会漏看线，有时能看出双杀。</translation>
    </message>
    <message>
        <source>Sees half of the forks, and some short chains.</source>
        <translation>能看出一半的双杀和一些短连攻。</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>中级</translation>
    </message>
    <message>
        <source>Looks a few moves ahead, making and stopping forks.</source>
        <translation>能算几步，会做双杀，也会防双杀。</translation>
    </message>
    <message>
        <source>Sees every chain of threats, its own and yours.</source>
        <translation>双方的每一套连攻都看得出。</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>大师</translation>
    </message>
    <message>
        <source>Plans far ahead. Going first, it cannot be beaten.</source>
        <translation>深谋远虑，先走时不可战胜。</translation>
    </message>
    <message>
        <source>Chain of threats</source>
        <translation>连攻</translation>
    </message>
    <message>
        <source>Win with a chain of threats.</source>
        <translation>用一连串威胁取胜。</translation>
    </message>
    <message>
        <source>Find the shape</source>
        <translation>找棋形</translation>
    </message>
    <message>
        <source>Three of your pieces make a winning shape in one plane. Find it, and win.</source>
        <translation>你有三枚棋子在同一平面里组成了必胜棋形。找到它，赢下来。</translation>
    </message>
    <message>
        <source>Find the defence</source>
        <translation>找防法</translation>
    </message>
    <message>
        <source>Your opponent is about to win by threats. Stop that.</source>
        <translation>对手就要靠连攻取胜了。快防住。</translation>
    </message>
    <message>
        <source>Prepare the win</source>
        <translation>布下胜局</translation>
    </message>
    <message>
        <source>No chain of threats wins yet. Get one ready, then win.</source>
        <translation>现在还没有能赢的连攻。先布下一套，再赢下来。</translation>
    </message>
    <message numerus="yes">
        <source>That lets {side} win within %n move.</source>
        <comment>That lets {side} win within %n moves.</comment>
        <translation>
            <numerusform>这样走，{side}在%n步内就能赢。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Right. Now win in %n move.</source>
        <comment>Right. Now win in %n moves.</comment>
        <translation>
            <numerusform>对了。接下来用%n步取胜。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That wins too, but takes longer. Now win in %n move.</source>
        <comment>That wins too, but takes longer. Now win in %n moves.</comment>
        <translation>
            <numerusform>这样也能赢，只是慢一些。接下来用%n步取胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>That is a sure win too.</source>
        <translation>这样走也是必胜。</translation>
    </message>
    <message>
        <source>That lets {side} force a win.</source>
        <translation>这样走，{side}就有必胜的走法了。</translation>
    </message>
    <message>
        <source>After this answer, you have no chain of threats that wins.</source>
        <translation>对手这样应对之后，你就没有能赢的连攻了。</translation>
    </message>
    <message>
        <source>That only puts it off. After the block, the chain is still ready.</source>
        <translation>这只是拖延。对手挡住之后，那套连攻还在。</translation>
    </message>
    <message>
        <source>Right. Your opponent now has no chain of threats that wins.</source>
        <translation>对了。现在对手没有能赢的连攻了。</translation>
    </message>
    <message>
        <source>An entry is a position and a move.</source>
        <translation>每个条目应包含一个局面和一步棋。</translation>
    </message>
    <message>
        <source>It is not a packed book, or it is damaged.</source>
        <translation>这不是打包好的开局库，或者它已损坏。</translation>
    </message>
    <message>
        <source>The planes&apos; headings must number them from 1 to 4, once each.</source>
        <translation>各层的标题必须按1到4编号，每个编号只出现一次。</translation>
    </message>
    <message>
        <source>These lines may be the rows of planes side by side, or one plane after another. Put &quot;Plane 1  Plane 2  Plane 3  Plane 4&quot; above them, or &quot;Plane 1:&quot; and so on before each plane.</source>
        <extracomment>Keep what is in quotes in English, since files are read in English.</extracomment>
        <translation>这几行可能是并排的各层，也可能是一层接一层。请在上方加上“Plane 1  Plane 2  Plane 3  Plane 4”，或在每层前面加上“Plane 1:”等。</translation>
    </message>
    <message>
        <source>row</source>
        <comment>a kind of line</comment>
        <translation>横线</translation>
    </message>
    <message>
        <source>column</source>
        <comment>a kind of line</comment>
        <translation>纵线</translation>
    </message>
    <message>
        <source>diagonal</source>
        <comment>a kind of line</comment>
        <translation>对角线</translation>
    </message>
    <message>
        <source>upright line</source>
        <comment>a kind of line</comment>
        <translation>直立线</translation>
    </message>
    <message>
        <source>corner-to-corner line</source>
        <comment>a kind of line</comment>
        <translation>大对角线</translation>
    </message>
    <message>
        <source>slanting line</source>
        <comment>a kind of line</comment>
        <translation>跨层斜线</translation>
    </message>
    <message>
        <source>You had a sure win, starting at {cell}.</source>
        <translation>你本有必胜的走法，第一步是{cell}。</translation>
    </message>
    <message>
        <source>{side} had a sure win, starting at {cell}.</source>
        <translation>{side}本有必胜的走法，第一步是{cell}。</translation>
    </message>
    <message>
        <source>You could have won at {cell}, on the {line}.</source>
        <translation>你本可以下在{cell}，连成{line}获胜。</translation>
    </message>
    <message>
        <source>{side} could have won at {cell}, on the {line}.</source>
        <translation>{side}本可以下在{cell}，连成{line}获胜。</translation>
    </message>
    <message>
        <source>You had a fork at {cell}, on the {line} and the {other}.</source>
        <translation>你本可以下在{cell}，在{line}和{other}上形成双杀。</translation>
    </message>
    <message>
        <source>{side} had a fork at {cell}, on the {line} and the {other}.</source>
        <translation>{side}本可以下在{cell}，在{line}和{other}上形成双杀。</translation>
    </message>
    <message numerus="yes">
        <source>You had {chain}, to win in %n move from {cell} on the {line}.</source>
        <comment>You had {chain}, to win in %n moves from {cell} on the {line}.</comment>
        <extracomment>{chain} is always a verb&apos;s object: &quot;a fork&quot;, &quot;the Sail in plane 2&quot;.</extracomment>
        <translation>
            <numerusform>你本来有{chain}，从{line}上的{cell}下起，%n步就能赢。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{side} had {chain}, to win in %n move from {cell} on the {line}.</source>
        <comment>{side} had {chain}, to win in %n moves from {cell} on the {line}.</comment>
        <translation>
            <numerusform>{side}本来有{chain}，从{line}上的{cell}下起，%n步就能赢。</numerusform>
        </translation>
    </message>
    <message>
        <source>{side} can now force a win, but it is too deep to see.</source>
        <translation>现在{side}有必胜的走法，只是藏得太深，很难看出来。</translation>
    </message>
    <message>
        <source>You left {side}&apos;s {line} open at {cell}.</source>
        <translation>你没有在{cell}挡住{side}的{line}。</translation>
    </message>
    <message>
        <source>{rival} left {side}&apos;s {line} open at {cell}.</source>
        <extracomment>{rival} and {side} are X and O. {rival} has failed to block.</extracomment>
        <translation>{rival}没有在{cell}挡住{side}的{line}。</translation>
    </message>
    <message>
        <source>You let {side} fork at {cell}, on the {line} and the {other}.</source>
        <translation>你给了{side}机会：下在{cell}，就能在{line}和{other}上形成双杀。</translation>
    </message>
    <message>
        <source>{rival} let {side} fork at {cell}, on the {line} and the {other}.</source>
        <translation>{rival}给了{side}机会：下在{cell}，就能在{line}和{other}上形成双杀。</translation>
    </message>
    <message numerus="yes">
        <source>{side} now has {chain}, and wins in %n move from {cell} on the {line}.</source>
        <comment>{side} now has {chain}, and wins in %n moves from {cell} on the {line}.</comment>
        <translation>
            <numerusform>现在{side}有{chain}，从{line}上的{cell}下起，%n步就能赢。</numerusform>
        </translation>
    </message>
    <message>
        <source>{rival} left {side} {chain}, which wins.</source>
        <translation>{rival}给{side}留下了{chain}，{side}能靠它获胜。</translation>
    </message>
    <message>
        <source>You left {side} {chain}, which wins.</source>
        <translation>你给{side}留下了{chain}，{side}能靠它获胜。</translation>
    </message>
    <message>
        <source>Once {cell} is blocked, {side} is ready to win with {chain}.</source>
        <translation>只要挡住{cell}，{side}就准备好用{chain}取胜了。</translation>
    </message>
    <message>
        <source>{side} is ready to win with {chain}. The threat at {cell} only puts that off.</source>
        <translation>{side}已准备好用{chain}取胜。{cell}的威胁只是拖延。</translation>
    </message>
    <message>
        <source>It completes the {line}.</source>
        <translation>这步棋连成了{line}。</translation>
    </message>
    <message>
        <source>It blocks the {line}.</source>
        <translation>这步棋挡住了{line}。</translation>
    </message>
    <message>
        <source>It makes three on the {line}.</source>
        <translation>这步棋在{line}上做出三连。</translation>
    </message>
    <message>
        <source>It spoils {side}&apos;s pair on the {line}.</source>
        <translation>这步棋破坏了{side}在{line}上的二连。</translation>
    </message>
    <message>
        <source>It makes a pair on the {line}.</source>
        <translation>这步棋在{line}上做出二连。</translation>
    </message>
    <message>
        <source>{side} completes the {line}.</source>
        <translation>{side}连成了{line}。</translation>
    </message>
    <message>
        <source>Four in a line</source>
        <translation>四子连线</translation>
    </message>
    <message>
        <source>{side} plays {cell}, but {left} stays open.</source>
        <extracomment>{left} is the cell at which the other side can still win.</extracomment>
        <translation>{side}下在{cell}，但{left}还是没挡住。</translation>
    </message>
    <message>
        <source>{side} must block the {line} at {cell}.</source>
        <translation>{side}必须在{cell}挡住{line}。</translation>
    </message>
    <message>
        <source>Must block</source>
        <translation>必须挡</translation>
    </message>
    <message>
        <source>Free move</source>
        <comment>a move that is not forced</comment>
        <translation>自由走子</translation>
    </message>
    <message>
        <source>{side} plays {cell}.</source>
        <translation>{side}下在{cell}。</translation>
    </message>
    <message>
        <source>Getting ready</source>
        <translation>做准备</translation>
    </message>
    <message>
        <source>{side} plays {cell}, which is no threat yet, but still wins.</source>
        <translation>{side}下在{cell}，虽然还不是威胁，但仍然必胜。</translation>
    </message>
    <message>
        <source>Look {in_plane}.</source>
        <extracomment>{in_plane} has its preposition: &quot;in plane 3&quot;, &quot;in the wall of row 2&quot;.</extracomment>
        <translation>{in_plane}找找看。</translation>
    </message>
    <message>
        <source>{side} must block at {cell}.</source>
        <translation>{side}必须挡在{cell}。</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>双杀</translation>
    </message>
    <message>
        <source>With {cell}, {side} threatens both {one} and {other}. {rival} can block only one.</source>
        <translation>{side}下在{cell}，同时威胁{one}和{other}。{rival}只能挡住一处。</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>威胁</translation>
    </message>
    <message>
        <source>With {cell}, {side} has three on the {line}. {rival} must block at {block}.</source>
        <translation>{side}下在{cell}，在{line}上做出三连。{rival}必须挡在{block}。</translation>
    </message>
    <message>
        <source>{side} has {chain}.</source>
        <translation>{side}有{chain}。</translation>
    </message>
    <message>
        <source>{shape} {cells}</source>
        <extracomment>Fills {line} and {other}, as in &quot;row 111 112 113 114&quot;. Where the kind of line would have to be declined, write &quot;{cells} ({shape})&quot;, and put &quot;the line&quot; in each sentence.</extracomment>
        <translation>{shape}（{cells}）</translation>
    </message>
    <message>
        <source>Your opponent can force a win. Look for the move that holds out longest.</source>
        <translation>对手有必胜的走法。找一步能撑得最久的棋。</translation>
    </message>
    <message>
        <source>A chain of threats is coming. Look for the pairs that it needs, and spoil one.</source>
        <translation>对手的连攻就要来了。看看它要用到哪些二连，破坏其中一个。</translation>
    </message>
    <message>
        <source>Look for a cell on many lines that are still open.</source>
        <translation>找一个格子，经过它的线要多，而且还没被堵住。</translation>
    </message>
    <message>
        <source>No chain wins yet. Get one ready.</source>
        <translation>现在还没有能赢的连攻。先布下一套。</translation>
    </message>
    <message>
        <source>It keeps the draw, and no move does better.</source>
        <translation>这步棋能守和，没有比它更好的了。</translation>
    </message>
    <message>
        <source>Look for a move that keeps the draw.</source>
        <translation>找一步能守和的棋。</translation>
    </message>
    <message>
        <source>Your opponent can force a win. This move holds out longest.</source>
        <translation>对手有必胜的走法。这步棋能撑得最久。</translation>
    </message>
    <message>
        <source>Your opponent can force a win. This move is only a guess.</source>
        <translation>对手有必胜的走法。这步棋只是猜测。</translation>
    </message>
    <message>
        <source>You can win by a chain of threats. Make three, and keep making three.</source>
        <translation>你可以靠连攻取胜。做出三连，然后不停地做三连。</translation>
    </message>
    <message numerus="yes">
        <source>It starts a long chain across the planes, which wins within %n move.</source>
        <comment>It starts a long chain across the planes, which wins within %n moves.</comment>
        <translation>
            <numerusform>这步棋发起一长串跨平面的连攻，%n步内必胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>It leads to a sure win, whatever your opponent does.</source>
        <translation>这样走，不管对手怎么应对，你都必胜。</translation>
    </message>
    <message>
        <source>It forces a block, so you move again with one more piece.</source>
        <translation>这步棋逼对手去挡，你就多了一枚棋子，还能接着走。</translation>
    </message>
    <message>
        <source>Begin with a threat, though it is no chain yet.</source>
        <translation>先做一个威胁，虽然它还算不上连攻。</translation>
    </message>
    <message>
        <source>You can force a win.</source>
        <translation>你有必胜的走法。</translation>
    </message>
    <message>
        <source>It threatens nothing yet, but it keeps a sure win.</source>
        <translation>它还不构成威胁，但仍然必胜。</translation>
    </message>
    <message numerus="yes">
        <source>It threatens to win from {cell}. %n reply stops that, but you can still win.</source>
        <comment>It threatens to win from {cell}. %n replies stop that, but you can still win after each.</comment>
        <translation>
            <numerusform>接下来就能从{cell}下起取胜，对手有%n种应法能防住这一手，但不管用哪种，你仍然能赢。</numerusform>
        </translation>
    </message>
    <message>
        <source>It threatens to win from {cell}. If your opponent takes that cell, you have {chain}, from {other}. No one reply stops it all.</source>
        <translation>接下来就能从{cell}下起取胜。如果对手占了那一格，你还有{chain}，从{other}下起。没有哪一步能全部防住。</translation>
    </message>
    <message>
        <source>It is the only move that stops a winning chain of threats.</source>
        <translation>只有这步棋能防住对手必胜的连攻。</translation>
    </message>
    <message>
        <source>No sure win is in sight, so this is only a best guess.</source>
        <translation>眼下看不到必胜的走法，这样走估计最好，但没有把握。</translation>
    </message>
    <message>
        <source>Your opponent can force a win. This is a guess at the best defence.</source>
        <translation>对手有必胜的走法。这样防估计最好，但没有把握。</translation>
    </message>
    <message>
        <source>It puts off a winning chain of threats, and is only a best guess.</source>
        <translation>这步棋能拖延对手必胜的连攻，估计是最好的，但没有把握。</translation>
    </message>
    <message>
        <source>It stops a winning chain of threats. Beyond that, it is only a best guess.</source>
        <translation>这步棋能防住对手必胜的连攻。至于是不是最好，只是估计。</translation>
    </message>
    <message>
        <source>You have a fork. Look for a cell where two of your pairs cross.</source>
        <translation>你有双杀的机会。找找你的两个二连在哪一格交叉。</translation>
    </message>
    <message>
        <source>It makes two threats at once, and only one can be blocked.</source>
        <translation>这步棋同时做出两个威胁，对手只能挡住一个。</translation>
    </message>
    <message>
        <source>You have {kind}. Make three, and keep making three.</source>
        <translation>你有{kind}。做出三连，然后不停地做三连。</translation>
    </message>
    <message>
        <source>You have {kind} in one of the 18 planes. Find it.</source>
        <translation>18个平面中，有一个藏着你的机会：{kind}。找找看。</translation>
    </message>
    <message numerus="yes">
        <source>You have {chain}. This threat wins within %n move.</source>
        <comment>You have {chain}. This threat wins within %n moves.</comment>
        <translation>
            <numerusform>你有{chain}。做出这个威胁，%n步内必胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your opponent has three in a line. Find it, and block it.</source>
        <translation>对手有一个三连。找到它，挡住它。</translation>
    </message>
    <message>
        <source>You have three in a line. Find it, and win.</source>
        <translation>你有一个三连。找到它，赢下来。</translation>
    </message>
    <message>
        <source>It wins, with the line {cells}.</source>
        <translation>这步棋连成一线（{cells}），直接获胜。</translation>
    </message>
    <message>
        <source>It blocks the line {cells}, but there is a second threat.</source>
        <translation>这步棋挡住了一条线（{cells}），但还有另一个威胁。</translation>
    </message>
    <message>
        <source>It blocks the line {cells}.</source>
        <translation>这步棋挡住了一条线（{cells}）。</translation>
    </message>
    <message>
        <source>It is one of the openings to remember.</source>
        <translation>这是要记住的开局之一。</translation>
    </message>
    <message>
        <source>This opening is in the course. Recall its move.</source>
        <translation>这个开局在课程里讲过。想想该怎么走。</translation>
    </message>
    <message>
        <source>Your opponent has {kind} ready. Spoil it.</source>
        <translation>对手已经布下了{kind}。快破坏它。</translation>
    </message>
    <message>
        <source>It spoils {danger}.</source>
        <translation>这步棋破坏了{danger}。</translation>
    </message>
    <message>
        <source>One quiet move gets {kind} ready.</source>
        <translation>有一步不带威胁的棋，能布下{kind}。</translation>
    </message>
    <message>
        <source>It gets {chain} ready.</source>
        <translation>这步棋布下了{chain}。</translation>
    </message>
    <message>
        <source>It takes a rich cell, which lies on seven lines.</source>
        <translation>这步棋占了一个黄金格，有七条线经过它。</translation>
    </message>
    <message>
        <source>Look for a rich cell with many open lines.</source>
        <translation>找一个黄金格，没被堵住的线越多越好。</translation>
    </message>
    <message>
        <source>No other quiet move counts more lines.</source>
        <translation>按线算分，不带威胁的棋里没有比它更高的。</translation>
    </message>
    <message>
        <source>Count the lines through the free cells.</source>
        <translation>数一数经过各个空格的线，算算分。</translation>
    </message>
    <message>
        <source>{better} is one of the openings to remember.</source>
        <translation>{better}是要记住的开局之一。</translation>
    </message>
    <message>
        <source>{cell} spends a threat. Save those for a chain.</source>
        <translation>{cell}用掉了一个威胁。威胁要留到连攻时再用。</translation>
    </message>
    <message>
        <source>{better} gets {chain} ready.</source>
        <translation>{better}能布下{chain}。</translation>
    </message>
    <message>
        <source>{cell} lies on only four lines. {better} is a rich cell, on seven.</source>
        <translation>只有四条线经过{cell}。{better}是黄金格，有七条。</translation>
    </message>
    <message>
        <source>The lines through {cell} count {less}, and those through {better} count {more}.</source>
        <extracomment>{cell} and {better} are cells. {less} and {more} are the points that their lines are worth.</extracomment>
        <translation>经过{cell}的线共{less}分，经过{better}的线共{more}分。</translation>
    </message>
    <message>
        <source>Lines through the cube</source>
        <translation>穿过立方体的线</translation>
    </message>
    <message>
        <source>Forks and chains</source>
        <translation>双杀与连攻</translation>
    </message>
    <message>
        <source>Chains of three</source>
        <translation>三步连攻</translation>
    </message>
    <message>
        <source>The rich cells</source>
        <translation>黄金格</translation>
    </message>
    <message>
        <source>Counting lines</source>
        <translation>数线算分</translation>
    </message>
    <message>
        <source>Crowded planes</source>
        <translation>拥挤的平面</translation>
    </message>
    <message>
        <source>Leading into a plane</source>
        <translation>攻入平面</translation>
    </message>
    <message>
        <source>Two chains at once</source>
        <translation>两套连攻一起布</translation>
    </message>
    <message>
        <source>a long chain across the planes</source>
        <comment>a verb&apos;s object</comment>
        <translation>一长串跨平面的连攻</translation>
    </message>
    <message>
        <source>three in a line</source>
        <comment>a verb&apos;s object</comment>
        <translation>一个三连</translation>
    </message>
    <message>
        <source>a fork</source>
        <comment>a verb&apos;s object</comment>
        <translation>一手双杀</translation>
    </message>
    <message>
        <source>a chain of three</source>
        <comment>a verb&apos;s object</comment>
        <translation>一套三步连攻</translation>
    </message>
    <message>
        <source>{kind} {in_plane}</source>
        <extracomment>Such as &quot;the Sail&quot; and &quot;in plane 2&quot;. The whole is a verb&apos;s object.</extracomment>
        <translation>{kind}（{in_plane}）</translation>
    </message>
    <message>
        <source>a way into {kind}</source>
        <extracomment>Threats that lead to {kind}, such as &quot;the Sail&quot;. Both are in the case of a verb&apos;s object.</extracomment>
        <translation>通向{kind}的攻法</translation>
    </message>
    <message>
        <source>a chain</source>
        <comment>a verb&apos;s object</comment>
        <translation>一套连攻</translation>
    </message>
    <message>
        <source>Your second move</source>
        <translation>你的第二步</translation>
    </message>
    <message>
        <source>Your third move</source>
        <translation>你的第三步</translation>
    </message>
    <message>
        <source>Your fourth and fifth moves</source>
        <translation>你的第四、五步</translation>
    </message>
    <message>
        <source>the slanting plane {corners}</source>
        <translation>斜面{corners}</translation>
    </message>
    <message>
        <source>in the slanting plane {corners}</source>
        <translation>在斜面{corners}上</translation>
    </message>
    <message>
        <source>plane {number}</source>
        <translation>第{number}层</translation>
    </message>
    <message>
        <source>in plane {number}</source>
        <translation>在第{number}层</translation>
    </message>
    <message>
        <source>the wall of row {number}</source>
        <translation>第{number}行的墙面</translation>
    </message>
    <message>
        <source>in the wall of row {number}</source>
        <translation>在第{number}行的墙面上</translation>
    </message>
    <message>
        <source>the wall of column {number}</source>
        <translation>第{number}列的墙面</translation>
    </message>
    <message>
        <source>in the wall of column {number}</source>
        <translation>在第{number}列的墙面上</translation>
    </message>
    <message>
        <source>The Sail</source>
        <translation>船帆</translation>
    </message>
    <message>
        <source>the Sail</source>
        <comment>a verb&apos;s object</comment>
        <translation>“船帆”</translation>
    </message>
    <message>
        <source>The Swing</source>
        <translation>秋千</translation>
    </message>
    <message>
        <source>the Swing</source>
        <comment>a verb&apos;s object</comment>
        <translation>“秋千”</translation>
    </message>
    <message>
        <source>The Arrow</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>the Arrow</source>
        <comment>a verb&apos;s object</comment>
        <translation>“箭头”</translation>
    </message>
    <message>
        <source>The Step</source>
        <translation>台阶</translation>
    </message>
    <message>
        <source>the Step</source>
        <comment>a verb&apos;s object</comment>
        <translation>“台阶”</translation>
    </message>
    <message>
        <source>The Lamp</source>
        <translation>路灯</translation>
    </message>
    <message>
        <source>the Lamp</source>
        <comment>a verb&apos;s object</comment>
        <translation>“路灯”</translation>
    </message>
    <message>
        <source>The Axe</source>
        <translation>斧头</translation>
    </message>
    <message>
        <source>the Axe</source>
        <comment>a verb&apos;s object</comment>
        <translation>“斧头”</translation>
    </message>
    <message>
        <source>The Spoon</source>
        <translation>勺子</translation>
    </message>
    <message>
        <source>the Spoon</source>
        <comment>a verb&apos;s object</comment>
        <translation>“勺子”</translation>
    </message>
    <message>
        <source>The Kite</source>
        <translation>风筝</translation>
    </message>
    <message>
        <source>the Kite</source>
        <comment>a verb&apos;s object</comment>
        <translation>“风筝”</translation>
    </message>
    <message>
        <source>The Rod</source>
        <translation>鱼竿</translation>
    </message>
    <message>
        <source>the Rod</source>
        <comment>a verb&apos;s object</comment>
        <translation>“鱼竿”</translation>
    </message>
    <message>
        <source>The Flag</source>
        <translation>旗子</translation>
    </message>
    <message>
        <source>the Flag</source>
        <comment>a verb&apos;s object</comment>
        <translation>“旗子”</translation>
    </message>
    <message>
        <source>The Comet</source>
        <translation>彗星</translation>
    </message>
    <message>
        <source>the Comet</source>
        <comment>a verb&apos;s object</comment>
        <translation>“彗星”</translation>
    </message>
    <message>
        <source>Four in a line: {cells}.</source>
        <translation>四子连线：{cells}。</translation>
    </message>
    <message>
        <source>The cube is full and nobody has a line.</source>
        <translation>立方体已经下满，谁也没有连成一线。</translation>
    </message>
    <message>
        <source>There is no such cell.</source>
        <translation>没有这个格子。</translation>
    </message>
    <message>
        <source>Cell {cell} is taken.</source>
        <translation>{cell}上已经有棋子了。</translation>
    </message>
    <message>
        <source>Planes, rows and columns are counted from 1 to 4.</source>
        <translation>层、行、列的编号都是从1到4。</translation>
    </message>
    <message>
        <source>A move is a plane, a row and a column, each from 1 to 4, such as 234.</source>
        <translation>一步棋要依次写出层、行、列，各取1到4，例如234。</translation>
    </message>
    <message>
        <source>A position holds only X, O and dots, not &quot;{text}&quot;.</source>
        <translation>局面里只能有X、O和点，不能有“{text}”。</translation>
    </message>
    <message>
        <source>A position has 64 cells, not {count}.</source>
        <translation>局面应有64格，现在是{count}格。</translation>
    </message>
    <message>
        <source>X starts, so X has as many pieces as O or one more. Here X has {x} and O {o}.</source>
        <translation>X先走，所以X的棋子应和O一样多，或者多一枚。现在X有{x}枚，O有{o}枚。</translation>
    </message>
    <message>
        <source>{side} has four in a line, so no move can have followed.</source>
        <translation>{side}已经四子连线，之后不可能再走棋。</translation>
    </message>
    <message>
        <source>Planes {left} and {right}</source>
        <extracomment>Heads a board in a message to a friend. The fields are numbers.</extracomment>
        <translation>第{left}层和第{right}层</translation>
    </message>
    <message>
        <source>The cube filled up, and nobody made four in a line.</source>
        <translation>立方体下满了，谁也没有连成四子。</translation>
    </message>
    <message>
        <source>You both had three in a line, and you finished first, at {cell}.</source>
        <translation>你们都有三连，你抢先在{cell}连成了四子。</translation>
    </message>
    <message>
        <source>You had three in a line too, but {winner} finished first, at {cell}.</source>
        <translation>你也有三连，但{winner}抢先在{cell}连成了四子。</translation>
    </message>
    <message>
        <source>Both had three in a line, and {winner} finished first, at {cell}.</source>
        <translation>双方都有三连，{winner}抢先在{cell}连成了四子。</translation>
    </message>
    <message>
        <source>You had three in a line, and {cell} was left open.</source>
        <translation>你做出了三连，对手没有挡住{cell}。</translation>
    </message>
    <message>
        <source>{winner} had three in a line, and {cell} was left open.</source>
        <translation>{winner}做出了三连，{cell}却没被挡住。</translation>
    </message>
    <message numerus="yes">
        <source>You had %n ways to win, and {loser} could block only one.</source>
        <translation>
            <numerusform>你有%n处可以获胜，{loser}只能挡住一处。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{winner} had %n ways to win, and you could block only one.</source>
        <translation>
            <numerusform>{winner}有%n处可以获胜，你只能挡住一处。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{winner} had %n ways to win, and {loser} could block only one.</source>
        <translation>
            <numerusform>{winner}有%n处可以获胜，{loser}只能挡住一处。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %n threats at once with {cell}, and {loser} could block only one.</source>
        <translation>
            <numerusform>你下在{cell}，同时做出%n个威胁，{loser}只能挡住一个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{winner} made %n threats at once with {cell}, and you could block only one.</source>
        <translation>
            <numerusform>{winner}下在{cell}，同时做出%n个威胁，你只能挡住一个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{winner} made %n threats at once with {cell}, and {loser} could block only one.</source>
        <translation>
            <numerusform>{winner}下在{cell}，同时做出%n个威胁，{loser}只能挡住一个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %n threats, one after another. The last was a fork, at {cell}.</source>
        <translation>
            <numerusform>你接连做出%n个威胁，最后在{cell}形成双杀。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{winner} made %n threats, one after another. The last was a fork, at {cell}.</source>
        <translation>
            <numerusform>{winner}接连做出%n个威胁，最后在{cell}形成双杀。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are over %n lines of other text.</source>
        <translation>
            <numerusform>其他文字超过了%n行。</numerusform>
        </translation>
    </message>
    <message>
        <source>This may be an answer to the quoted game, or a game of its own. Put it under the quoted moves, or take those out.</source>
        <translation>这可能是对所引用对局的回复，也可能是另一盘对局。请把它放到引用的着法下面，或者删掉引用的着法。</translation>
    </message>
    <message>
        <source>To answer, paste all this into the app, or reply with just your move.</source>
        <translation>回复时，可以把这些内容全部粘贴到应用里，也可以只回复你的着法。</translation>
    </message>
    <message>
        <source>It names both {first} and {second}. Copy only the move that is meant.</source>
        <translation>里面同时提到了{first}和{second}。请只复制要走的那一步。</translation>
    </message>
    <message>
        <source>Let&apos;s play {game}!</source>
        <translation>一起来玩“{game}”吧！</translation>
    </message>
    <message>
        <source>{game}: {side} played {move}.</source>
        <extracomment>Goes to a friend. {side} is X, O, Fox or Geese. Name {move} exactly once.</extracomment>
        <translation>{game}：{side}走了{move}。</translation>
    </message>
    <message>
        <source>It is a win for {side}.</source>
        <translation>{side}获胜。</translation>
    </message>
    <message>
        <source>Your turn, as {side}.</source>
        <translation>轮到你了，你执{side}。</translation>
    </message>
    <message>
        <source>The message is cut short. Copy all of it, to the star at its end.</source>
        <translation>消息不完整。请完整复制，一直到末尾的星号。</translation>
    </message>
    <message>
        <source>No move follows this number. The game may have been cut short.</source>
        <translation>这个序号后面没有着法。棋谱可能不完整。</translation>
    </message>
    <message>
        <source>This variation is never closed.</source>
        <translation>这个变着缺少右括号。</translation>
    </message>
    <message>
        <source>No move follows this number.</source>
        <translation>这个序号后面没有着法。</translation>
    </message>
    <message>
        <source>{game} has no such side.</source>
        <translation>{game}里没有这一方。</translation>
    </message>
    <message>
        <source>A tag follows the moves. A game has its tags first.</source>
        <translation>着法后面出现了标签。标签应写在棋谱开头。</translation>
    </message>
    <message>
        <source>Line {line}: &quot;{text}&quot; was read as a comment, not played.</source>
        <translation>第{line}行：“{text}”被当作评注，没有走出。</translation>
    </message>
    <message>
        <source>This comment is never closed: another opens inside it.</source>
        <translation>这条评注还没结束，里面又开始了另一条。</translation>
    </message>
    <message>
        <source>A move follows the result.</source>
        <translation>结果后面还有着法。</translation>
    </message>
    <message>
        <source>The marks are !, ?, !!, ??, !? and ?!, or $0 to $255.</source>
        <translation>可用的标记是!、?、!!、??、!?和?!，或者$0到$255。</translation>
    </message>
    <message>
        <source>A mark comes after its move.</source>
        <translation>标记应写在着法后面。</translation>
    </message>
    <message>
        <source>This move has another mark already.</source>
        <translation>这步棋已经有别的标记了。</translation>
    </message>
    <message numerus="yes">
        <source>Variations are nested more than %n deep.</source>
        <translation>
            <numerusform>变着的嵌套超过了%n层。</numerusform>
        </translation>
    </message>
    <message>
        <source>A variation replaces the move before it, and there is none.</source>
        <translation>变着用来替换它前面的那步棋，但前面没有着法。</translation>
    </message>
    <message>
        <source>This closes a variation that was never opened.</source>
        <translation>这个右括号没有对应的变着开头。</translation>
    </message>
    <message>
        <source>This variation has no move.</source>
        <translation>这个变着里没有着法。</translation>
    </message>
    <message>
        <source>This is a move of {other}, in a game of {game}.</source>
        <translation>这是{other}的着法，而这局是{game}。</translation>
    </message>
    <message>
        <source>This is not a move. Words go in braces, {{like this}}.</source>
        <translation>这不是着法。文字请写在花括号里，{{就像这样}}。</translation>
    </message>
    <message>
        <source>These moves run together. Put spaces between them.</source>
        <translation>这些着法连在一起了。请用空格隔开。</translation>
    </message>
    <message>
        <source>This is neither a whole move nor the next move&apos;s number.</source>
        <translation>这既不是完整的着法，也不是下一步的序号。</translation>
    </message>
    <message>
        <source>This stands after {side}, who has just moved.</source>
        <translation>这步棋写在{side}后面，但这一方刚走过。</translation>
    </message>
    <message>
        <source>A variation replaces the move before it.</source>
        <translation>变着用来替换它前面的那步棋。</translation>
    </message>
    <message>
        <source>There is a move too many before it.</source>
        <translation>它前面多了一步棋。</translation>
    </message>
    <message>
        <source>This number is out of step. {why}</source>
        <translation>这个序号对不上。{why}</translation>
    </message>
    <message>
        <source>{side} must move first. A move may be missing.</source>
        <translation>应该由{side}先走。可能漏了一步。</translation>
    </message>
    <message>
        <source>Move {number} has no move of {side}.</source>
        <translation>第{number}回合缺少{side}的着法。</translation>
    </message>
    <message>
        <source>There is no game here: no tags and no moves.</source>
        <translation>这里没有棋谱：既没有标签，也没有着法。</translation>
    </message>
    <message>
        <source>Another game begins here. A file of several games is for Import.</source>
        <translation>从这里开始是另一盘对局。含多盘对局的文件请用“导入”。</translation>
    </message>
    <message>
        <source>A move stands among words. Words go in braces, {{like this}}.</source>
        <translation>文字中间夹着一步棋。文字请写在花括号里，{{就像这样}}。</translation>
    </message>
    <message>
        <source>The position is one of {game}.</source>
        <translation>这是{game}的局面。</translation>
    </message>
    <message>
        <source>Nothing here says which game this is.</source>
        <translation>这里没有写明是哪款游戏。</translation>
    </message>
    <message>
        <source>Another position is drawn outside the tags. Take one of them out.</source>
        <translation>标签之外还画了另一个局面。请删掉其中一个。</translation>
    </message>
    <message>
        <source>This may be the start or only a note. Call the tag &quot;Position&quot;, or drop it.</source>
        <extracomment>Keep &quot;Position&quot; in English.</extracomment>
        <translation>这可能是起始局面，也可能只是备注。请把标签改名为“Position”，或者删掉它。</translation>
    </message>
    <message>
        <source>The pieces say that {side} is to move, not {said}.</source>
        <translation>从棋子来看，应该轮到{side}，而不是{said}。</translation>
    </message>
    <message>
        <source>The side to move is stated twice: as {said} and as {side}.</source>
        <translation>轮到哪一方写了两次：一次是{said}，一次是{side}。</translation>
    </message>
    <message>
        <source>This may be the next move, or only a remark. Put it with the moves, or in braces.</source>
        <translation>这可能是下一步棋，也可能只是说明。请把它和着法写在一起，或者放进花括号。</translation>
    </message>
    <message>
        <source>This looks like a position, which must come before the moves.</source>
        <translation>这看起来是局面，局面必须写在着法前面。</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; seems to hold a move or a position. It was kept, not played.</source>
        <translation>“{text}”里似乎有着法或局面。内容已保留，但没有走出。</translation>
    </message>
    <message>
        <source>This row has more cells than headings.</source>
        <translation>这一行的单元格比表头多。</translation>
    </message>
    <message>
        <source>This row has nothing under &quot;{heading}&quot;.</source>
        <translation>这一行在“{heading}”下面没有内容。</translation>
    </message>
    <message>
        <source>These headings are not known, so the columns may be in the order of play or in another. Head them with the sides, such as X and O, or take this line out.</source>
        <translation>无法识别这些表头，所以不确定各列是否按走棋顺序排列。请用双方的名称作表头，例如X和O，或者删掉这一行。</translation>
    </message>
    <message>
        <source>The format must be a whole number, such as 1.</source>
        <translation>格式版本必须是整数，例如1。</translation>
    </message>
    <message>
        <source>This file is from a newer version of the app. Please update.</source>
        <translation>这个文件来自更新版本的应用。请先更新。</translation>
    </message>
    <message>
        <source>This tag is given twice, with different values.</source>
        <translation>这个标签出现了两次，而且值不一样。</translation>
    </message>
    <message>
        <source>The tag &quot;{name}&quot; holds a position or moves, which were kept, not played.</source>
        <translation>标签“{name}”里有局面或着法。内容已保留，但没有走出。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not a level, so it is taken as the name of the person who plays {side}.</source>
        <translation>“{name}”不是级别，所以被当作执{side}的玩家的名字。</translation>
    </message>
    <message>
        <source>The result is given as &quot;{said}&quot;, but the moves do not finish the game. It may have been cut short.</source>
        <translation>写明的结果是“{said}”，但按着法对局还没结束。棋谱可能不完整。</translation>
    </message>
    <message>
        <source>The result is given as &quot;{said}&quot;, but the moves give &quot;{result}&quot;.</source>
        <translation>写明的结果是“{said}”，但按着法应是“{result}”。</translation>
    </message>
    <message>
        <source>What follows the semicolon may be a comment or the next move. Put it in braces, or take the semicolon out.</source>
        <translation>分号后面可能是评注，也可能是下一步棋。请把它放进花括号，或者删掉分号。</translation>
    </message>
    <message>
        <source>This tag is cut short, or not like [Name &quot;value&quot;].</source>
        <translation>这个标签不完整，或者不是[Name &quot;value&quot;]这种格式。</translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation>这条评注缺少右花括号。</translation>
    </message>
    <message numerus="yes">
        <source>A game cannot be cut to %n moves.</source>
        <translation>
            <numerusform>无法把对局截取到%n步。</numerusform>
        </translation>
    </message>
    <message>
        <source>{side} can force a win.</source>
        <translation>{side}有必胜的走法。</translation>
    </message>
    <message>
        <source>{side} won.</source>
        <extracomment>{side} is the name of a side: X, O, Fox or Geese.</extracomment>
        <translation>{side}赢了。</translation>
    </message>
    <message numerus="yes">
        <source>{side} can force a win within %n move.</source>
        <comment>{side} can force a win within %n moves.</comment>
        <translation>
            <numerusform>{side}有%n步内必胜的走法。</numerusform>
        </translation>
    </message>
    <message>
        <source>There was a sure win.</source>
        <translation>本来有必胜的走法。</translation>
    </message>
    <message>
        <source>The other side can now force a win.</source>
        <translation>现在对方有必胜的走法了。</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Look at the marked cell.</source>
        <translation>看看标出的格子。</translation>
    </message>
    <message>
        <source>There is no level &quot;{name}&quot;. The levels are {levels}.</source>
        <translation>没有“{name}”这个级别。可用的级别有：{levels}。</translation>
    </message>
    <message>
        <source>There is no side &quot;{name}&quot;. The sides are {sides}.</source>
        <translation>没有“{name}”这一方。双方是：{sides}。</translation>
    </message>
    <message>
        <source>The game ended by resignation.</source>
        <translation>一方认输，对局结束。</translation>
    </message>
    <message>
        <source>The game ended by agreement.</source>
        <translation>双方商定结束对局。</translation>
    </message>
    <message>
        <source>The game ended on time.</source>
        <translation>一方超时，对局结束。</translation>
    </message>
    <message>
        <source>No file can have this name.</source>
        <translation>文件不能用这个名字。</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>This is a device or a pipe, not a file.</source>
        <translation>这是设备或管道，不是文件。</translation>
    </message>
    <message>
        <source>This is neither UTF-8 nor Windows-1252. The file has another encoding, such as Shift-JIS, or a stray byte here. Save it as UTF-8.</source>
        <translation>这既不是UTF-8，也不是Windows-1252。文件用了别的编码（例如Shift-JIS），或者此处有多余的字节。请另存为UTF-8。</translation>
    </message>
    <message>
        <source>The text is not UTF-8, so it was read as Windows-1252. If letters look wrong, the file has another encoding or a stray byte: save it as UTF-8.</source>
        <translation>文本不是UTF-8，所以按Windows-1252读取。如果出现乱码，说明文件用了别的编码或有多余的字节，请另存为UTF-8。</translation>
    </message>
    <message>
        <source>This is over {size} MB, far too large.</source>
        <translation>内容超过了{size} MB，实在太大了。</translation>
    </message>
    <message>
        <source>This holds a stray control character, U+00{code}. Take it out.</source>
        <translation>这里有一个多余的控制字符U+00{code}。请删掉它。</translation>
    </message>
    <message>
        <source>This is UTF-16 or UTF-32, cut short or with no byte-order mark. Save it as UTF-8.</source>
        <translation>这是UTF-16或UTF-32，但不完整或缺少字节顺序标记。请另存为UTF-8。</translation>
    </message>
    <message>
        <source>This is binary data, not text.</source>
        <translation>这是二进制数据，不是文本。</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <extracomment>Two whole sentences. Leave out the space if your language has none between sentences.</extracomment>
        <translation>{first}{second}</translation>
    </message>
    <message>
        <source>{clause}.</source>
        <extracomment>Only ends a sentence. Use your language&apos;s full stop.</extracomment>
        <translation>{clause}。</translation>
    </message>
    <message>
        <source>{items}, {item}</source>
        <extracomment>Adds one more item to a list. Use your language&apos;s comma.</extracomment>
        <translation>{items}，{item}</translation>
    </message>
    <message>
        <source>Games and settings cannot be kept in {folder}: {reason}. You can play on, and save games elsewhere.</source>
        <translation>无法把对局和设置保存到“{folder}”：{reason}。你可以接着玩，并把对局存到别处。</translation>
    </message>
    <message>
        <source>{path} is left as it is. {reason}</source>
        <translation>“{path}”保持原样。{reason}</translation>
    </message>
    <message>
        <source>A damaged file was set aside as {path}. {reason}</source>
        <translation>一个损坏的文件已另存为“{path}”。{reason}</translation>
    </message>
    <message>
        <source>The app has started afresh without it.</source>
        <translation>应用已不用它，重新开始了。</translation>
    </message>
    <message>
        <source>It is from a newer version of the app.</source>
        <translation>它来自更新版本的应用。</translation>
    </message>
    <message>
        <source>{address} is not one of this computer&apos;s addresses now. Choose one that is, or use a relay.</source>
        <translation>{address}现在不是这台电脑的地址。请另选一个本机地址，或者使用中继服务器。</translation>
    </message>
    <message>
        <source>Port {port} cannot be used: {reason}.</source>
        <translation>无法使用端口{port}：{reason}。</translation>
    </message>
    <message>
        <source>That is your own invitation. Send it to your friend.</source>
        <translation>这是你自己的邀请。请把它发给朋友。</translation>
    </message>
    <message>
        <source>This game was last open on another computer, {host}.</source>
        <translation>这局上次是在另一台电脑（{host}）上打开的。</translation>
    </message>
    <message>
        <source>Its files cannot be locked</source>
        <translation>无法锁定其中的文件</translation>
    </message>
    <message>
        <source>It holds another game.</source>
        <translation>里面是另一盘对局。</translation>
    </message>
    <message>
        <source>The game is back, but what tied it to your friend could not be read.</source>
        <translation>对局已恢复，但无法读取与朋友的连接信息。</translation>
    </message>
    <message>
        <source>The game&apos;s other line could not be read. {reason}</source>
        <translation>无法读取这局的另一路变着。{reason}</translation>
    </message>
    <message>
        <source>It is being repaired</source>
        <translation>正在修复</translation>
    </message>
    <message>
        <source>My Games cannot be used just now: {reason}. Play on, and it will catch up.</source>
        <translation>“我的对局”暂时无法使用：{reason}。你可以接着下，之后会自动补存。</translation>
    </message>
    <message>
        <source>It is damaged, and could not be repaired ({reason})</source>
        <translation>它已损坏，而且无法修复（{reason}）</translation>
    </message>
    <message>
        <source>Another program is using it</source>
        <translation>另一个程序正在使用它</translation>
    </message>
    <message numerus="yes">
        <source>%n game was rescued from it.</source>
        <comment>%n games were rescued from it.</comment>
        <translation>
            <numerusform>已从中救回%n盘对局。</numerusform>
        </translation>
    </message>
    <message>
        <source>It had been emptied, so My Games starts afresh. A backup may have it.</source>
        <translation>它被清空了，所以“我的对局”将从头开始记录。备份里也许还有原来的内容。</translation>
    </message>
    <message>
        <source>Another window is repairing it</source>
        <translation>另一个窗口正在修复它</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>玩家2</translation>
    </message>
    <message>
        <source>A relay&apos;s address looks like relay.example.org:4001.</source>
        <translation>中继服务器的地址形如“relay.example.org:4001”。</translation>
    </message>
    <message>
        <source>An address looks like 192.168.1.20:47444.</source>
        <translation>地址形如“192.168.1.20:47444”。</translation>
    </message>
    <message>
        <source>There are several invitations here. Keep only the newest.</source>
        <translation>这里有好几个邀请。请只保留最新的一个。</translation>
    </message>
    <message>
        <source>After “relay” must come 8 letters and digits, and then 16.</source>
        <extracomment>Keep “relay” in English.</extracomment>
        <translation>“relay”后面应先是8位字母和数字，再是16位。</translation>
    </message>
    <message>
        <source>The code after the slash must have 16 letters and digits.</source>
        <translation>斜杠后面的邀请码应是16位字母和数字。</translation>
    </message>
    <message>
        <source>An invitation looks like 192.168.1.20:47444/K7QM-2XHD-9TPA-W4RB.</source>
        <translation>邀请形如“192.168.1.20:47444/K7QM-2XHD-9TPA-W4RB”。</translation>
    </message>
    <message>
        <source>A port is a number from 1 to 65535.</source>
        <translation>端口应是1到65535之间的数字。</translation>
    </message>
    <message>
        <source>The other app was closed.</source>
        <translation>对方的应用已关闭。</translation>
    </message>
    <message>
        <source>The other player has left the game.</source>
        <translation>对方离开了对局。</translation>
    </message>
    <message>
        <source>The two apps do not agree on whose time has run out.</source>
        <translation>两边的应用对谁超时的判断不一致。</translation>
    </message>
    <message>
        <source>The connection was lost.</source>
        <translation>连接已断开。</translation>
    </message>
    <message>
        <source>Nothing answers at the invitation&apos;s address.</source>
        <translation>邀请里的地址没有响应。</translation>
    </message>
    <message>
        <source>The relay does not answer.</source>
        <translation>中继服务器没有响应。</translation>
    </message>
    <message>
        <source>The other app is not at the relay.</source>
        <translation>对方的应用没有连上中继服务器。</translation>
    </message>
    <message>
        <source>A message was changed on its way, and was not used.</source>
        <translation>有条消息在途中被改动过，没有采用。</translation>
    </message>
    <message>
        <source>The other computer has stopped answering.</source>
        <translation>对方的电脑不再响应。</translation>
    </message>
    <message>
        <source>The two apps took too long to greet each other.</source>
        <translation>两边的应用建立连接时超时了。</translation>
    </message>
    <message>
        <source>Too many others are connecting to the host.</source>
        <translation>正在连接邀请方的人太多了。</translation>
    </message>
    <message>
        <source>Someone is already connected to this game.</source>
        <translation>已经有人连上这局棋了。</translation>
    </message>
    <message>
        <source>The invitation&apos;s code is mistyped, or from an earlier invitation.</source>
        <translation>邀请码输错了，或者来自较早的邀请。</translation>
    </message>
    <message>
        <source>This invitation has been used already. Ask for a new one.</source>
        <translation>这个邀请已经用过了。请让对方发一个新的。</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried, so this invitation has stopped working. A new one is needed.</source>
        <translation>邀请码输错的次数太多，这个邀请已失效。需要新的邀请。</translation>
    </message>
    <message>
        <source>The host has another game open, or has made a new invitation.</source>
        <translation>邀请方打开了另一局，或者生成了新的邀请。</translation>
    </message>
    <message>
        <source>The two apps are different versions. Update both to the newest.</source>
        <translation>两边的应用版本不同。请都更新到最新版。</translation>
    </message>
    <message>
        <source>The invitation is for another game.</source>
        <translation>这是另一款游戏的邀请。</translation>
    </message>
    <message>
        <source>A message was too large.</source>
        <translation>有条消息太大了。</translation>
    </message>
    <message>
        <source>Too many messages came at once.</source>
        <translation>同时收到的消息太多了。</translation>
    </message>
    <message>
        <source>A message could not be understood.</source>
        <translation>有条消息无法识别。</translation>
    </message>
    <message>
        <source>A move or claim was against the rules, or out of turn.</source>
        <translation>某步棋或某项声明不合规则，或者还没轮到那一方。</translation>
    </message>
    <message>
        <source>The two computers hold different games.</source>
        <translation>两台电脑上的对局不一致。</translation>
    </message>
    <message>
        <source>Its folder does not exist</source>
        <translation>所在的文件夹不存在</translation>
    </message>
    <message>
        <source>It is not an ordinary file</source>
        <translation>它不是普通文件</translation>
    </message>
    <message>
        <source>It is read-only</source>
        <translation>它是只读的</translation>
    </message>
    <message numerus="yes">
        <source>%n file that is no part of the backup was passed over: &quot;{name}&quot;.</source>
        <comment>%n files that are no part of the backup were passed over, such as &quot;{name}&quot;.</comment>
        <translation>
            <numerusform>已跳过%n个不属于备份的文件，其中有“{name}”。</numerusform>
        </translation>
    </message>
    <message>
        <source>Beside its libraries it holds over {size} MB, too much.</source>
        <translation>除对局库以外的内容超过了{size} MB，太大了。</translation>
    </message>
    <message numerus="yes">
        <source>It holds over %n profiles, too many.</source>
        <translation>
            <numerusform>里面的档案超过了%n个，太多了。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not a backup made by this app.</source>
        <translation>它不是本应用创建的备份。</translation>
    </message>
    <message>
        <source>It holds several backups. Zip each of them alone.</source>
        <translation>里面有好几份备份。请把每份单独压缩。</translation>
    </message>
    <message>
        <source>Its list of files is damaged.</source>
        <translation>它的文件列表已损坏。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is missing from it.</source>
        <translation>里面缺少“{name}”。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; in it cannot be used. {reason}</source>
        <translation>里面的“{name}”无法使用。{reason}</translation>
    </message>
    <message>
        <source>No backup was written to {path}. {reason}</source>
        <translation>没有向“{path}”写入备份。{reason}</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>它已损坏。</translation>
    </message>
    <message>
        <source>{path} was left out. {reason}</source>
        <translation>已略去“{path}”。{reason}</translation>
    </message>
    <message>
        <source>That is a place for the app&apos;s own data. Choose another.</source>
        <translation>那是应用存放自己数据的地方。请另选一处。</translation>
    </message>
    <message>
        <source>{path} is damaged: {reason}. Open its profile in the app, which rescues what it can.</source>
        <translation>“{path}”已损坏：{reason}。请在应用里打开它所属的档案，应用会尽量救回内容。</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>玩家{number}</translation>
    </message>
    <message>
        <source>Nothing was restored from {path}. {reason}</source>
        <translation>没有从“{path}”恢复任何内容。{reason}</translation>
    </message>
    <message>
        <source>Restoring into {folder} could not be finished. {reason} Nothing is lost, and restoring again adds the rest.</source>
        <translation>没能全部恢复到“{folder}”。{reason}没有内容丢失，再恢复一次就能补上其余部分。</translation>
    </message>
    <message>
        <source>{name} is removed here. Bring it back to see its games.</source>
        <translation>{name}在这里已被移除。找回这个档案，就能看到其中的对局。</translation>
    </message>
    <message>
        <source>It is damaged: {reason}.</source>
        <translation>它已损坏：{reason}。</translation>
    </message>
    <message>
        <source>It is not a library.</source>
        <translation>它不是对局库。</translation>
    </message>
    <message>
        <source>It is damaged, or was cut short.</source>
        <translation>它已损坏，或者不完整。</translation>
    </message>
    <message>
        <source>It defines &quot;{name}&quot; as no library of this app does.</source>
        <translation>它对“{name}”的定义与本应用的对局库不符。</translation>
    </message>
    <message>
        <source>a row of {table} has an impossible value</source>
        <translation>{table}表中有一行的值无效</translation>
    </message>
    <message>
        <source>It holds &quot;{name}&quot; twice.</source>
        <translation>里面有两个“{name}”。</translation>
    </message>
    <message>
        <source>It is not a zip file.</source>
        <translation>它不是zip文件。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>它是空的。</translation>
    </message>
    <message>
        <source>It holds over {size} MB, too much for a backup.</source>
        <translation>里面的内容超过了{size} MB，超出了备份的上限。</translation>
    </message>
    <message numerus="yes">
        <source>It holds over %n files, too many for a backup.</source>
        <translation>
            <numerusform>里面的文件超过了%n个，超出了备份的上限。</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds &quot;{name}&quot;, which leads out of its folder.</source>
        <translation>里面的“{name}”指向了文件夹之外。</translation>
    </message>
    <message>
        <source>It holds &quot;{name}&quot;, which is a link or a device.</source>
        <translation>里面的“{name}”是链接或设备。</translation>
    </message>
    <message>
        <source>It is encrypted. Unzip it, and zip it again without a password.</source>
        <translation>它加了密。请先解压，再不加密码重新压缩。</translation>
    </message>
    <message>
        <source>It is compressed in an unusual way. Zip it again as an ordinary zip.</source>
        <translation>它的压缩方式不常见。请重新压缩成普通的zip文件。</translation>
    </message>
    <message>
        <source>It is from a newer version of the app</source>
        <translation>它来自更新版本的应用</translation>
    </message>
    <message>
        <source>It has been cut to nothing</source>
        <translation>它的内容被清空了</translation>
    </message>
    <message>
        <source>This game was changed elsewhere too, so My Games now has both.</source>
        <translation>这局在别处也被改动过，所以“我的对局”里现在两份都有。</translation>
    </message>
    <message>
        <source>This game got notes elsewhere too, and now has them all.</source>
        <translation>这局在别处也添加了评注，现已全部合并。</translation>
    </message>
    <message>
        <source>The only profile cannot be removed.</source>
        <translation>不能移除唯一的档案。</translation>
    </message>
    <message>
        <source>The profile cannot be kept in {folder}: {reason}.</source>
        <translation>无法把档案保存到“{folder}”：{reason}。</translation>
    </message>
    <message>
        <source>The folder of this profile, {folder}, is gone.</source>
        <translation>这个档案的文件夹“{folder}”不见了。</translation>
    </message>
    <message>
        <source>A profile needs a name.</source>
        <translation>档案需要一个名字。</translation>
    </message>
    <message numerus="yes">
        <source>A name can have at most %n characters.</source>
        <translation>
            <numerusform>名字最多%n个字符。</numerusform>
        </translation>
    </message>
    <message>
        <source>A removed profile is called {name}. Bring it back, or choose another name.</source>
        <translation>有个已移除的档案也叫{name}。请把它找回，或者换个名字。</translation>
    </message>
    <message>
        <source>There is already a profile called {name}.</source>
        <translation>已经有一个叫{name}的档案了。</translation>
    </message>
    <message>
        <source>winning cell</source>
        <translation>制胜格</translation>
    </message>
    <message>
        <source>fork</source>
        <translation>双杀</translation>
    </message>
    <message>
        <source>threat</source>
        <translation>威胁</translation>
    </message>
    <message>
        <source>pair</source>
        <translation>二连</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>缺口</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>已选中</translation>
    </message>
    <message>
        <source>legal move</source>
        <translation>可以走</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>in the hint&apos;s region</source>
        <translation>在提示范围内</translation>
    </message>
    <message>
        <source>must be blocked</source>
        <translation>必须挡住</translation>
    </message>
    <message>
        <source>{threat} for {side}</source>
        <extracomment>Read aloud. {threat} is such as &quot;fork&quot; or &quot;gap&quot;.</extracomment>
        <translation>{side}的{threat}</translation>
    </message>
    <message>
        <source>{side}: {move}</source>
        <translation>{side}：{move}</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>coach&apos;s move</source>
        <translation>教练的着法</translation>
    </message>
    <message>
        <source>The move that the coach suggests or, in a review, would have played.</source>
        <translation>教练建议的着法；复盘时则是教练会走的那一步。</translation>
    </message>
    <message>
        <source>look here</source>
        <translation>看这里</translation>
    </message>
    <message>
        <source>A hint&apos;s move is among these cells.</source>
        <translation>提示的那步棋就在这些格子当中。</translation>
    </message>
    <message>
        <source>order of play</source>
        <translation>走棋顺序</translation>
    </message>
    <message>
        <source>Faint pieces show moves that could follow, numbered in order.</source>
        <translation>浅色棋子表示接下来可能的着法，按顺序编号。</translation>
    </message>
    <message>
        <source>Key to the marks</source>
        <translation>标记说明</translation>
    </message>
    <message>
        <source>What the coach says</source>
        <translation>教练的话</translation>
    </message>
    <message>
        <source>Who is ahead</source>
        <translation>谁占优</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>正在思考…</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>noun</comment>
        <translation>着法</translation>
    </message>
    <message>
        <source>You</source>
        <comment>column: your results</comment>
        <translation>你的战绩</translation>
    </message>
    <message>
        <source>×6 means six moves that a symmetry of the board makes the same.</source>
        <translation>×6表示有六步棋因棋盘对称而完全等同。</translation>
    </message>
    <message>
        <source>A solid label is proved. A dashed one is an estimate of the chances.</source>
        <translation>实线标签表示已证明。虚线标签是对胜算的估计。</translation>
    </message>
    <message>
        <source>Your games against the computer that had this move.</source>
        <translation>你和电脑的对局中，出现过这步棋的那些。</translation>
    </message>
    <message>
        <source>For {side}</source>
        <extracomment>Heads a column: what each move does for that side.</extracomment>
        <translation>对{side}而言</translation>
    </message>
    <message>
        <source>won {won} of {games}</source>
        <translation>{games}局{won}胜</translation>
    </message>
    <message numerus="yes">
        <source>%n other move is the same by symmetry.</source>
        <comment>%n other moves are the same by symmetry.</comment>
        <translation>
            <numerusform>另有%n步棋与它对称，效果相同。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games are still being read.</source>
        <translation>还在读取你的对局。</translation>
    </message>
    <message>
        <source>Your games: {won} won, {drawn} drawn, {lost} lost.</source>
        <extracomment>The fields are numbers. Write &quot;won: {won}&quot; if the word would have to agree.</extracomment>
        <translation>你的战绩：{won}胜{drawn}和{lost}负。</translation>
    </message>
    <message>
        <source>Moves to try</source>
        <translation>可以试的着法</translation>
    </message>
    <message>
        <source>Press Hint again for more.</source>
        <translation>再按一次“提示”，了解更多。</translation>
    </message>
    <message>
        <source>Hide the hint</source>
        <translation>隐藏提示</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>正在寻找提示…</translation>
    </message>
    <message>
        <source>Hint: {nudge}</source>
        <translation>提示：{nudge}</translation>
    </message>
    <message>
        <source>Hint: {region} {nudge}</source>
        <translation>提示：{region}{nudge}</translation>
    </message>
    <message>
        <source>Hint: ★ {move}. {reason}</source>
        <translation>提示：★ {move}。{reason}</translation>
    </message>
    <message>
        <source>Lesson: {title}</source>
        <translation>课程：{title}</translation>
    </message>
    <message>
        <source>Graph of who was winning</source>
        <translation>形势图</translation>
    </message>
    <message>
        <source>A bar points to the side that is ahead. The nearer its win, the taller.</source>
        <translation>柱条朝向占优的一方。离获胜越近，柱条越长。</translation>
    </message>
    <message>
        <source>Who was ahead. Pale is a guess.</source>
        <translation>谁占优（浅色为估计）</translation>
    </message>
    <message>
        <source>Who was ahead</source>
        <translation>谁占优</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>对局(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <comment>the computer&apos;s strength</comment>
        <translation>级别(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <comment>noun: a menu</comment>
        <translation>教练(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <comment>noun: a menu</comment>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Play a &amp;Friend</source>
        <translation>和朋友下(&amp;F)</translation>
    </message>
    <message>
        <source>Save this game to a file?</source>
        <translation>要把这局保存到文件吗？</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>不保存(&amp;D)</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>最佳着法</translation>
    </message>
    <message>
        <source>It wins, but slowly</source>
        <translation>能赢，但较慢</translation>
    </message>
    <message>
        <source>It loses sooner</source>
        <translation>输得更快</translation>
    </message>
    <message>
        <source>Missed win</source>
        <translation>错失胜机</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>严重失误</translation>
    </message>
    <message>
        <source>The coach cannot tell</source>
        <translation>教练无法判断</translation>
    </message>
    <message>
        <source>Probably fine</source>
        <translation>可能没问题</translation>
    </message>
    <message>
        <source>Probably a mistake</source>
        <translation>可能是失误</translation>
    </message>
    <message>
        <source>Probably a blunder</source>
        <translation>可能是严重失误</translation>
    </message>
    <message>
        <source>missed win</source>
        <translation>错失胜机</translation>
    </message>
    <message>
        <source>mistake</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>blunder</source>
        <translation>严重失误</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>好棋</translation>
    </message>
    <message>
        <source>Poor move</source>
        <translation>坏棋</translation>
    </message>
    <message>
        <source>Brilliant move</source>
        <translation>妙棋</translation>
    </message>
    <message>
        <source>Very poor move</source>
        <translation>大坏棋</translation>
    </message>
    <message>
        <source>Interesting move</source>
        <translation>有趣的一步</translation>
    </message>
    <message>
        <source>Doubtful move</source>
        <translation>有疑问的一步</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>真人</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Level {number}</source>
        <translation>第{number}级</translation>
    </message>
    <message>
        <source>{level} · {title}</source>
        <translation>{level} · {title}</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>朋友</translation>
    </message>
    <message>
        <source>about {rating}</source>
        <translation>约{rating}</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a QDate format</comment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Waiting for {name}…</source>
        <translation>正在等{name}…</translation>
    </message>
    <message>
        <source>Waiting for your friend…</source>
        <translation>正在等你的朋友…</translation>
    </message>
    <message>
        <source>Leave the game with {name}?</source>
        <translation>要离开和{name}的对局吗？</translation>
    </message>
    <message>
        <source>Leave the game with your friend?</source>
        <translation>要离开和朋友的对局吗？</translation>
    </message>
    <message>
        <source>You are not connected now. To tell them, this app goes on trying to meet theirs in the same place, for up to a week.</source>
        <translation>你们现在没有连接。为了通知对方，应用会继续尝试在原处连接对方，最长一周。</translation>
    </message>
    <message>
        <source>If it should have your friend&apos;s move, paste just that. {form}</source>
        <translation>如果里面应该有朋友的着法，请只粘贴那一步。{form}</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>起始局面</translation>
    </message>
    <message>
        <source>{number}. {side} {move}</source>
        <translation>{number}. {side} {move}</translation>
    </message>
    <message>
        <source>Missed danger</source>
        <translation>漏看危险</translation>
    </message>
    <message>
        <source>Already lost</source>
        <translation>已是败局</translation>
    </message>
    <message>
        <source>No mistake to see</source>
        <translation>看不出失误</translation>
    </message>
    <message>
        <source>Probably lost already</source>
        <translation>可能已是败局</translation>
    </message>
    <message>
        <source>{name} resigned.</source>
        <translation>{name}认输了。</translation>
    </message>
    <message>
        <source>{name} ran out of time.</source>
        <translation>{name}超时了。</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>名字（选填）</translation>
    </message>
    <message>
        <source>No hints</source>
        <translation>不用提示</translation>
    </message>
    <message>
        <source>Hints for your friend</source>
        <translation>朋友可用提示</translation>
    </message>
    <message>
        <source>Hints for you</source>
        <translation>你可用提示</translation>
    </message>
    <message>
        <source>Hints for both of you</source>
        <translation>双方都可用提示</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>你的名字(&amp;N)</translation>
    </message>
    <message>
        <source>You &amp;play</source>
        <translation>你的一方(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <comment>the position before any move</comment>
        <translation>起始局面(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Clock</source>
        <translation>棋钟(&amp;C)</translation>
    </message>
    <message>
        <source>C&amp;oach</source>
        <translation>教练(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Meet</source>
        <comment>label: where to connect</comment>
        <translation>连接方式(&amp;M)</translation>
    </message>
    <message>
        <source>Play a friend at another computer</source>
        <translation>和另一台电脑上的朋友下棋</translation>
    </message>
    <message>
        <source>Invite a Friend</source>
        <translation>邀请朋友</translation>
    </message>
    <message>
        <source>&amp;Invite</source>
        <translation>邀请(&amp;I)</translation>
    </message>
    <message>
        <source>You are invited to play {game}.</source>
        <translation>有人邀请你一起玩“{game}”。</translation>
    </message>
    <message>
        <source>{name} invites you to play {game}.</source>
        <translation>{name}邀请你一起玩“{game}”。</translation>
    </message>
    <message>
        <source>To join, copy this whole message and paste it into the newest {game} app.</source>
        <translation>想加入，就复制整条消息，粘贴到最新版的“{game}”里。</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>C&amp;hange</source>
        <translation>更改(&amp;H)</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>邀请</translation>
    </message>
    <message>
        <source>Send this to your friend</source>
        <translation>把这个发给朋友</translation>
    </message>
    <message>
        <source>It lets in the first person who uses it, and nobody after.</source>
        <translation>只有第一个使用它的人能加入，之后的人都不行。</translation>
    </message>
    <message>
        <source>It now works only on the computer that your friend joined from.</source>
        <translation>它现在只能在朋友加入时用的那台电脑上使用。</translation>
    </message>
    <message>
        <source>It now works only on the computer that {name} joined from.</source>
        <translation>它现在只能在{name}加入时用的那台电脑上使用。</translation>
    </message>
    <message>
        <source>Copied. Send it in any chat or mail, and keep this game open.</source>
        <translation>已复制。用聊天或邮件发出去，别关掉这局棋。</translation>
    </message>
    <message>
        <source>Send the invitation as it is now. The game goes on where it was.</source>
        <translation>把现在的这个邀请发出去。对局会从原处继续。</translation>
    </message>
    <message>
        <source>Your friend must have the game open, be on the same Wi-Fi or network as you, and let the app through their firewall. From another home, they can invite you through a relay.</source>
        <translation>你的朋友需要开着对局，和你连在同一个Wi-Fi或网络上，并允许本应用通过防火墙。如果你们不在一处，对方可以通过中继服务器邀请你。</translation>
    </message>
    <message>
        <source>Check that you are online, and ask your friend if the relay is on.</source>
        <translation>请检查你是否已联网，再问问朋友中继服务器有没有开。</translation>
    </message>
    <message>
        <source>Ask your friend to open the game, or to send the invitation again.</source>
        <translation>请让朋友打开对局，或者再发一次邀请。</translation>
    </message>
    <message>
        <source>Paste the invitation here</source>
        <translation>把邀请粘贴到这里</translation>
    </message>
    <message>
        <source>Join a Friend</source>
        <translation>加入朋友的对局</translation>
    </message>
    <message>
        <source>Join a friend&apos;s game</source>
        <translation>加入朋友的对局</translation>
    </message>
    <message>
        <source>The game is encrypted. Only your two computers can read it.</source>
        <translation>对局已加密，只有你们的两台电脑能读取。</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>加入(&amp;J)</translation>
    </message>
    <message>
        <source>{reason} Still trying…</source>
        <translation>{reason}仍在尝试…</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Where to meet</source>
        <translation>连接方式</translation>
    </message>
    <message>
        <source>On this network</source>
        <translation>在同一网络内</translation>
    </message>
    <message>
        <source>Through a relay</source>
        <translation>通过中继服务器</translation>
    </message>
    <message>
        <source>This computer&apos;s address</source>
        <translation>这台电脑的地址</translation>
    </message>
    <message>
        <source>The relay&apos;s address</source>
        <translation>中继服务器的地址</translation>
    </message>
    <message>
        <source>For a friend on the same Wi-Fi or network. If your firewall asks, let this app through. The game is encrypted.</source>
        <translation>适合同一Wi-Fi或网络里的朋友。如果防火墙询问，请允许本应用通过。对局是加密的。</translation>
    </message>
    <message>
        <source>For a friend anywhere. A relay passes the game on and cannot read it. None is built in: the manual says how to run one.</source>
        <translation>朋友在哪里都行。中继服务器只转发对局，读不到内容。应用没有内置中继服务器，搭建方法见手册。</translation>
    </message>
    <message>
        <source>Picture: {title}</source>
        <translation>图片：{title}</translation>
    </message>
    <message>
        <source>Rules of {game}</source>
        <translation>{game}的规则</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>on the keyboard</comment>
        <translation>按键</translation>
    </message>
    <message>
        <source>Perfect play, and a coach that explains it. No win is claimed without a proof.</source>
        <translation>完美的棋艺，还有教练为你讲解。未经证明，绝不断言必胜。</translation>
    </message>
    <message>
        <source>Built with Python, NumPy and Qt {version}. Qt and PySide6 are used under the GNU LGPL, version 3.</source>
        <translation>使用Python、NumPy和Qt {version}构建。Qt和PySide6依据GNU LGPL第3版使用。</translation>
    </message>
    <message>
        <source>About {game}</source>
        <translation>关于{game}</translation>
    </message>
    <message>
        <source>Mark</source>
        <comment>a sign on the board</comment>
        <translation>标记</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Key to the Marks</source>
        <translation>标记说明</translation>
    </message>
    <message>
        <source>This move is proved to win, in that many of your moves at most. A small cell has only a green tick.</source>
        <translation>已证明这步棋必胜，你最多再走这么多步。格子较小时只显示绿色对勾。</translation>
    </message>
    <message>
        <source>This move is proved to lose, in that many of your opponent&apos;s moves at most.</source>
        <translation>已证明这步棋必败，对手最多再走这么多步。</translation>
    </message>
    <message>
        <source>This move is proved to draw, if both sides play their best.</source>
        <translation>已证明这步棋之后，双方都不出错就是和棋。</translation>
    </message>
    <message>
        <source>A number in a dashed frame is the coach&apos;s guess at your chances after this move. It is no proof.</source>
        <translation>虚线框里的数字是你走这步棋之后的胜算。这只是教练的估计，未经证明。</translation>
    </message>
    <message>
        <source>Games ({patterns})</source>
        <translation>棋谱 ({patterns})</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>“{name}” already exists.</source>
        <translation>“{name}”已存在。</translation>
    </message>
    <message>
        <source>Do you want to replace it?</source>
        <translation>要替换它吗？</translation>
    </message>
    <message>
        <source>Puzzle sets</source>
        <translation>题集</translation>
    </message>
    <message>
        <source>Save to a File…</source>
        <translation>保存到文件…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>The set has this position already, with the note “{note}”.</source>
        <translation>题集里已经有这个局面了，备注是“{note}”。</translation>
    </message>
    <message>
        <source>Do you want to replace the note?</source>
        <translation>要替换备注吗？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>The puzzle is saved in “{name}”.</source>
        <translation>谜题已存入“{name}”。</translation>
    </message>
    <message>
        <source>Show the set</source>
        <translation>查看题集</translation>
    </message>
    <message>
        <source>Save the Set</source>
        <translation>保存题集</translation>
    </message>
    <message>
        <source>Puzzle set</source>
        <translation>题集</translation>
    </message>
    <message>
        <source>Saved as {name}. Open it on another computer to play it.</source>
        <translation>已保存为“{name}”。在别的电脑上打开它就能做题。</translation>
    </message>
    <message>
        <source>Print a &amp;Worksheet…</source>
        <translation>打印练习卷(&amp;W)…</translation>
    </message>
    <message>
        <source>Re&amp;name the Set…</source>
        <translation>重命名题集(&amp;N)…</translation>
    </message>
    <message>
        <source>Remove a &amp;Puzzle…</source>
        <translation>移除谜题(&amp;P)…</translation>
    </message>
    <message>
        <source>Remove the &amp;Set…</source>
        <translation>移除题集(&amp;S)…</translation>
    </message>
    <message numerus="yes">
        <source>Remove “{name}” and its %n puzzle?</source>
        <comment>Remove “{name}” and its %n puzzles?</comment>
        <translation>
            <numerusform>要移除“{name}”和其中的%n道题吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone. A file that the set was saved to stays as it is.</source>
        <translation>此操作无法撤销。已保存的题集文件不受影响。</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Nothing was removed.</source>
        <translation>没有移除任何内容。</translation>
    </message>
    <message>
        <source>{player} ({side})</source>
        <translation>{player}（{side}）</translation>
    </message>
    <message>
        <source>Drawn</source>
        <comment>one game</comment>
        <translation>和</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <comment>one game</comment>
        <translation>未下完</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>one game</comment>
        <translation>胜</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>one game</comment>
        <translation>负</translation>
    </message>
    <message>
        <source>{side} won</source>
        <translation>{side}胜</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>无日期</translation>
    </message>
    <message numerus="yes">
        <source>{date} · %n move</source>
        <comment>{date} · %n moves</comment>
        <translation>
            <numerusform>{date} · %n步</numerusform>
        </translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>As {side}</source>
        <translation>执{side}</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>filter: which games</comment>
        <translation>获胜</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>filter: which games</comment>
        <translation>落败</translation>
    </message>
    <message>
        <source>Drawn</source>
        <comment>filter: which games</comment>
        <translation>和棋</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <comment>filter: which games</comment>
        <translation>未下完</translation>
    </message>
    <message>
        <source>Search names, comments, moves</source>
        <translation>搜索名字、评注、着法</translation>
    </message>
    <message>
        <source>Search</source>
        <comment>noun</comment>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Any opponent</source>
        <translation>所有对手</translation>
    </message>
    <message>
        <source>Side</source>
        <comment>X or O, fox or geese</comment>
        <translation>执子方</translation>
    </message>
    <message>
        <source>Any side</source>
        <translation>任意一方</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>所有结果</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Export &amp;All…</source>
        <translation>全部导出(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Undo Delete</source>
        <translation>撤销删除(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <comment>verb</comment>
        <translation>打开(&amp;O)</translation>
    </message>
    <message>
        <source>My Games cannot be read just now. {reason}</source>
        <translation>暂时无法读取“我的对局”。{reason}</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <translation>没有符合条件的对局。</translation>
    </message>
    <message>
        <source>Every game that you play is kept here.</source>
        <translation>你下的每一局都会保存在这里。</translation>
    </message>
    <message>
        <source>Rating as {side}: {rating}</source>
        <translation>执{side}的等级分：{rating}</translation>
    </message>
    <message>
        <source>{first} v {second}</source>
        <extracomment>Two players, one against the other.</extracomment>
        <translation>{first} 对 {second}</translation>
    </message>
    <message>
        <source>{name}[*] — {game}</source>
        <extracomment>The window&apos;s title. Keep [*], where Qt marks unsaved changes.</extracomment>
        <translation>{name}[*] — {game}</translation>
    </message>
    <message>
        <source>Write a comment</source>
        <translation>写评注</translation>
    </message>
    <message>
        <source>Comment on the start</source>
        <translation>评注：起始局面</translation>
    </message>
    <message>
        <source>Comment on {move}</source>
        <translation>评注：{move}</translation>
    </message>
    <message>
        <source>{fault}?</source>
        <extracomment>{fault} is such as &quot;mistake&quot;. The question mark says that it is only a guess.</extracomment>
        <translation>{fault}？</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>着法</translation>
    </message>
    <message>
        <source>The moves will be listed here.</source>
        <translation>走过的棋会列在这里。</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the position before any move</comment>
        <translation>起始局面</translation>
    </message>
    <message>
        <source>taken back</source>
        <translation>已悔棋</translation>
    </message>
    <message>
        <source>variation, level {depth}</source>
        <translation>变着，第{depth}层</translation>
    </message>
    <message>
        <source>Review: {grade}</source>
        <translation>复盘：{grade}</translation>
    </message>
    <message>
        <source>Review, estimated: {grade}</source>
        <translation>复盘（估计）：{grade}</translation>
    </message>
    <message>
        <source>Name for {side}</source>
        <translation>{side}一方的名字</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>谁在下棋？</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>&amp;OK</source>
        <translation>确定(&amp;O)</translation>
    </message>
    <message>
        <source>{side} (moves first)</source>
        <translation>{side}（先走）</translation>
    </message>
    <message>
        <source>&amp;Your name</source>
        <translation>你的名字(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Friend&apos;s name</source>
        <translation>朋友的名字(&amp;F)</translation>
    </message>
    <message>
        <source>Play by message</source>
        <translation>消息对弈</translation>
    </message>
    <message>
        <source>You send each move in a chat or a mail, and paste the answer.</source>
        <translation>每走一步就用聊天或邮件发出去，再把回复粘贴进来。</translation>
    </message>
    <message>
        <source>By Message</source>
        <translation>消息对弈</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>棋钟</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>不计时</translation>
    </message>
    <message>
        <source>{minutes} min each, plus {seconds} s a move</source>
        <translation>每方{minutes}分钟，每步加{seconds}秒</translation>
    </message>
    <message>
        <source>First move</source>
        <translation>谁先走</translation>
    </message>
    <message>
        <source>First move: {side}</source>
        <translation>{side}先走</translation>
    </message>
    <message>
        <source>The first move goes to {side}.</source>
        <translation>由{side}先走。</translation>
    </message>
    <message>
        <source>S&amp;wap sides</source>
        <translation>交换双方(&amp;W)</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>谁来下？</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>新对局</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>开始(&amp;P)</translation>
    </message>
    <message>
        <source>Follows your results. This time: {level}.</source>
        <translation>随你的战绩调整。这一局：{level}。</translation>
    </message>
    <message>
        <source>Player for {side}</source>
        <translation>执{side}的玩家</translation>
    </message>
    <message>
        <source>Computer: automatic level</source>
        <translation>电脑：自动级别</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>电脑：{level}</translation>
    </message>
    <message>
        <source>Change who plays</source>
        <translation>更换棋手</translation>
    </message>
    <message>
        <source>score {points}</source>
        <translation>得分{points}</translation>
    </message>
    <message>
        <source>to move</source>
        <comment>it is this player&apos;s turn</comment>
        <translation>该走棋了</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Computer · {rating}</source>
        <translation>电脑 · {rating}</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>可用提示</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>Plays {side}</source>
        <translation>执{side}</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>不计分</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>暂无等级分</translation>
    </message>
    <message>
        <source>Rating {rating}</source>
        <translation>等级分{rating}</translation>
    </message>
    <message>
        <source>Clock of {side}: {time}</source>
        <translation>{side}的棋钟：{time}</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>小猫</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>猫头鹰</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>小熊</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>熊猫</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>企鹅</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>狮子</translation>
    </message>
    <message>
        <source>Each profile has its own games, ratings, lessons and puzzles.</source>
        <translation>每个档案都有自己的对局、等级分、课程和谜题。</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名字(&amp;N)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>One file holds every profile&apos;s games, ratings, lessons and puzzles. Restoring it adds to what is here, and overwrites nothing.</source>
        <translation>所有档案的对局、等级分、课程和谜题都存在一个文件里。恢复时只会添加内容，不会覆盖现有的。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Te&amp;xt size</source>
        <translation>文字大小(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Sounds</source>
        <translation>音效(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>动画(&amp;A)</translation>
    </message>
    <message>
        <source>Say when the computer is sure to &amp;win</source>
        <translation>电脑必胜时告诉我(&amp;W)</translation>
    </message>
    <message>
        <source>The language changes the next time you start the app.</source>
        <translation>语言将在下次启动应用时更改。</translation>
    </message>
    <message>
        <source>This language is model-translated (by AI). To correct it, edit {file} in the app&apos;s source.</source>
        <translation>此语言由模型（AI）翻译。如需更正，请编辑应用源代码中的{file}。</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>备份(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>恢复(&amp;R)…</translation>
    </message>
    <message>
        <source>{name} ({side})</source>
        <extracomment>A player&apos;s name, and the side that they play.</extracomment>
        <translation>{name}（{side}）</translation>
    </message>
    <message>
        <source>{first} – {second}</source>
        <extracomment>Two players, as the title of their game.</extracomment>
        <translation>{first} – {second}</translation>
    </message>
    <message>
        <source>&amp;Web Page</source>
        <translation>网页(&amp;W)</translation>
    </message>
    <message>
        <source>P&amp;icture</source>
        <translation>图片(&amp;I)</translation>
    </message>
    <message>
        <source>P&amp;aper</source>
        <translation>纸质版(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>文本(&amp;T)</translation>
    </message>
    <message>
        <source>One file that steps through the game in any browser, even on a phone.</source>
        <translation>只需一个文件，就能在任何浏览器里一步步回放对局，手机上也行。</translation>
    </message>
    <message>
        <source>The position on show, for a chat or a slide.</source>
        <translation>当前显示的局面，可用于聊天或幻灯片。</translation>
    </message>
    <message>
        <source>Print it, or save it as a PDF. A worksheet&apos;s answers are on its last page.</source>
        <translation>打印出来，或者存为PDF。练习卷的答案在最后一页。</translation>
    </message>
    <message>
        <source>Anyone with this app can paste it in.</source>
        <translation>只要有本应用，谁都可以把它粘贴进去。</translation>
    </message>
    <message>
        <source>The coach&apos;s sentences come once the game is over or reviewed.</source>
        <translation>对局结束或复盘之后，才会有教练的讲解。</translation>
    </message>
    <message>
        <source>Coach&apos;s s&amp;entences</source>
        <translation>教练的讲解(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Number the moves</source>
        <translation>标出步数(&amp;N)</translation>
    </message>
    <message>
        <source>Coach&apos;s &amp;marks</source>
        <translation>教练的标记(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Only the position</source>
        <translation>只要局面(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Grades and clock times</source>
        <translation>评价和用时(&amp;G)</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>打印内容</translation>
    </message>
    <message>
        <source>Which puzzles</source>
        <translation>谜题范围</translation>
    </message>
    <message>
        <source>Size of paper</source>
        <translation>纸张大小</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>美式信纸</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>Puzzles: {title}</source>
        <translation>谜题：{title}</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>这盘对局</translation>
    </message>
    <message>
        <source>Puzzles {first} to {last}</source>
        <translation>第{first}至{last}题</translation>
    </message>
    <message>
        <source>{title}, part {number}</source>
        <translation>{title}（第{number}部分）</translation>
    </message>
    <message numerus="yes">
        <source>A web page can hold %n move, and this game&apos;s variations have more.</source>
        <comment>A web page can hold %n moves, and this game&apos;s variations have more.</comment>
        <translation>
            <numerusform>一个网页最多容纳%n步棋，这局连同变着超出了上限。</numerusform>
        </translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Page {number} of {count}</source>
        <translation>第{number}页，共{count}页</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>The moves to find are bold. The others are the replies. Another way may work too.</source>
        <translation>粗体是要找的着法，其余是对手的应着。也可能有别的解法。</translation>
    </message>
    <message>
        <source>Answers: {title}</source>
        <translation>答案：{title}</translation>
    </message>
    <message>
        <source>No solution could be proved.</source>
        <translation>没能证明出任何解法。</translation>
    </message>
    <message>
        <source>Also right as the first move: {moves}</source>
        <translation>第一步这样走也对：{moves}</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>侧边栏</translation>
    </message>
    <message>
        <source>Change who is playing</source>
        <translation>切换玩家</translation>
    </message>
    <message>
        <source>Profile: {name}</source>
        <translation>档案：{name}</translation>
    </message>
    <message>
        <source>Graph of your rating. Left and Right go through the results.</source>
        <translation>你的等级分曲线。按左右方向键逐个查看成绩。</translation>
    </message>
    <message>
        <source>Help means the coach, undo, a change of level, or a game from a file or set-up.</source>
        <translation>“辅助”指用了教练、悔过棋、换过级别，或者从文件或自己摆的局面开始。</translation>
    </message>
    <message>
        <source>Finish a game against the computer, with no help, and your graph begins.</source>
        <translation>不用任何辅助，和电脑下完一局，这里就会画出你的曲线。</translation>
    </message>
    <message>
        <source>Try a puzzle, and your graph begins.</source>
        <translation>试做一道谜题，这里就会画出你的曲线。</translation>
    </message>
    <message>
        <source>Each point is a puzzle, at its first try.</source>
        <translation>每个点是一道谜题，只算第一次尝试。</translation>
    </message>
    <message>
        <source>Each point is a game with no help: click to open it.</source>
        <translation>每个点是一盘没用辅助的对局，点击即可打开。</translation>
    </message>
    <message>
        <source>Solved</source>
        <comment>a puzzle</comment>
        <translation>已解出</translation>
    </message>
    <message>
        <source>Missed</source>
        <comment>a puzzle</comment>
        <translation>未解出</translation>
    </message>
    <message>
        <source>Won against {level}</source>
        <translation>战胜{level}</translation>
    </message>
    <message>
        <source>Lost to {level}</source>
        <translation>负于{level}</translation>
    </message>
    <message>
        <source>Drew with {level}</source>
        <translation>战平{level}</translation>
    </message>
    <message>
        <source>{day} · {what} · {rating}</source>
        <extracomment>{what} is such as &quot;Won against Level 3&quot;.</extracomment>
        <translation>{day} · {what} · {rating}</translation>
    </message>
    <message>
        <source>Against</source>
        <comment>column: the opponent</comment>
        <translation>对手</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>等级分</translation>
    </message>
    <message>
        <source>Won–drawn–lost</source>
        <translation>胜–和–负</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>有辅助</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>战绩</translation>
    </message>
    <message>
        <source>Play tic-tac-toe on a 4×4×4 cube</source>
        <extracomment>For a desktop&apos;s menu. It has no full stop.</extracomment>
        <translation>在4×4×4的立方体里下井字棋</translation>
    </message>
    <message>
        <source>Make four in a line on a cube that is easy to read, against a friend, or a computer that matches your level, up to play from a proof. A coach gives hints, reviews your games and sets puzzles.</source>
        <translation>在一目了然的立方体里把四子连成一线。和朋友下，或者和水平与你相当的电脑下，最高可挑战按必胜证明走棋的对手。教练会给你提示、帮你复盘，还会出题。</translation>
    </message>
    <message>
        <source>&amp;Flat View</source>
        <translation>平铺视图(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;3D View</source>
        <translation>立体视图(&amp;3)</translation>
    </message>
    <message>
        <source>X to move</source>
        <translation>轮到X</translation>
    </message>
    <message>
        <source>O to move</source>
        <translation>轮到O</translation>
    </message>
    <message>
        <source>X wins</source>
        <translation>X获胜</translation>
    </message>
    <message>
        <source>O wins</source>
        <translation>O获胜</translation>
    </message>
    <message>
        <source>Four in a straight line wins. Click a cell. Drag the cube to turn it.</source>
        <translation>四子连成直线就赢。点击格子落子，拖动立方体可旋转。</translation>
    </message>
    <message>
        <source>No threats: nobody can win or fork with one move.</source>
        <translation>没有威胁：谁都不能一步获胜或形成双杀。</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>the arrow keys</comment>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Move the cursor in a plane</source>
        <translation>在一层里移动光标</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Page Up、Page Down</translation>
    </message>
    <message>
        <source>Move the cursor between planes</source>
        <translation>在各层之间移动光标</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>Enter、空格</translation>
    </message>
    <message>
        <source>Play at the cursor</source>
        <translation>在光标处落子</translation>
    </message>
    <message>
        <source>234 Enter</source>
        <translation>234 Enter</translation>
    </message>
    <message>
        <source>Play plane 2, row 3, column 4</source>
        <translation>下在第2层第3行第4列</translation>
    </message>
    <message>
        <source>Shift+Arrows</source>
        <translation>Shift+方向键</translation>
    </message>
    <message>
        <source>Turn the 3D view</source>
        <translation>旋转立体视图</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>迈出第一步</translation>
    </message>
    <message>
        <source>Drill: spot the line</source>
        <translation>练习：找连线</translation>
    </message>
    <message>
        <source>Drill: find the block</source>
        <translation>练习：挡住对手</translation>
    </message>
    <message>
        <source>Good cells and short chains</source>
        <translation>好格子与短连攻</translation>
    </message>
    <message>
        <source>Drill: find the fork</source>
        <translation>练习：找双杀</translation>
    </message>
    <message>
        <source>Planes and shapes</source>
        <translation>平面与棋形</translation>
    </message>
    <message>
        <source>Attack and defence</source>
        <translation>进攻与防守</translation>
    </message>
    <message>
        <source>Spoiling their chains</source>
        <translation>破坏对手的连攻</translation>
    </message>
    <message>
        <source>The whole method</source>
        <translation>整套方法</translation>
    </message>
    <message>
        <source>Five rules</source>
        <translation>五条法则</translation>
    </message>
    <message>
        <source>Playing second</source>
        <translation>后手怎么下</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Making a move</source>
        <translation>怎么落子</translation>
    </message>
    <message>
        <source>Your X is in both pictures. Pieces never move, and are never taken.</source>
        <translation>两幅图里都有你的X了。棋子落下后不会移动，也不会被吃掉。</translation>
    </message>
    <message>
        <source>The planes</source>
        <translation>立方体的四层</translation>
    </message>
    <message>
        <source>That is plane 3. The name of each of its cells begins with a 3.</source>
        <translation>这就是第3层。这一层每个格子的名字都以3开头。</translation>
    </message>
    <message>
        <source>The names of cells</source>
        <translation>格子的名字</translation>
    </message>
    <message>
        <source>Qubic is tic-tac-toe in a cube. Two players, X and O, take turns. The first to get four in a straight line wins, as X has here.</source>
        <translation>Qubic是立方体里的井字棋。X和O两方轮流落子，谁先把四子连成一条直线，谁就获胜，就像这里的X。</translation>
    </message>
    <message>
        <source>Both pictures show the same cube, cut into four planes.</source>
        <translation>两幅图是同一个立方体，它被切成了四层。</translation>
    </message>
    <message>
        <source>To move, take any empty cell. Try it.</source>
        <translation>在任意一个空格落子。试试看。</translation>
    </message>
    <message>
        <source>Click it in either picture.</source>
        <translation>在哪幅图里点都可以。</translation>
    </message>
    <message>
        <source>The planes are numbered 1 to 4, from the top. Take any cell in plane 3.</source>
        <translation>各层从上到下编号为1到4。在第3层的任意一格落子。</translation>
    </message>
    <message>
        <source>A cell&apos;s name is its plane, row and column. Rows are numbered down the side, and columns along the top. Take plane 2, row 3, column 4.</source>
        <translation>格子的名字依次是它的层、行、列。行号标在侧边，列号标在上方。在第2层第3行第4列落子。</translation>
    </message>
    <message>
        <source>That is 234. Point at a name in any text, such as 411, and its cell lights up.</source>
        <translation>这一格就是234。把鼠标指向文字里的格子名，比如411，那一格就会亮起来。</translation>
    </message>
    <message>
        <source>Winning</source>
        <comment>heading: how to win</comment>
        <translation>怎么获胜</translation>
    </message>
    <message>
        <source>You have three in a row. Make it four.</source>
        <translation>你在一条线上有三枚棋子，这叫三连。把它变成四连吧。</translation>
    </message>
    <message>
        <source>Four in a line: you have won.</source>
        <translation>四子连线，你赢了。</translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation>挡住对手</translation>
    </message>
    <message>
        <source>Now O has three in a line, and will win next turn. Take the fourth cell first.</source>
        <translation>现在O有三连，下一步就要赢了。抢先占住第四格。</translation>
    </message>
    <message>
        <source>Blocked. Before every move, look for three in a line: yours, and then theirs.</source>
        <translation>挡住了。每次落子前都找找三连：先看自己的，再看对手的。</translation>
    </message>
    <message>
        <source>Lines in a plane</source>
        <translation>同一层里的线</translation>
    </message>
    <message>
        <source>Rows, columns and diagonals win in any plane. Finish the diagonal in plane 2.</source>
        <translation>在任何一层里，连成横线、纵线或对角线都能赢。把第2层的对角线连完。</translation>
    </message>
    <message>
        <source>Each plane has ten lines, just like a flat board.</source>
        <translation>每层有十条线，和平面棋盘一样。</translation>
    </message>
    <message>
        <source>Straight down</source>
        <translation>直上直下</translation>
    </message>
    <message>
        <source>The same row and column in all four planes is a line too. Finish it.</source>
        <translation>四层里同行同列的格子也是一条线。把它连完。</translation>
    </message>
    <message>
        <source>Sixteen lines run straight down through the planes.</source>
        <translation>像这样笔直穿过各层的直立线有十六条。</translation>
    </message>
    <message>
        <source>Slanting across the planes</source>
        <translation>斜着穿过各层</translation>
    </message>
    <message>
        <source>This line stays in row 2 and moves one column with each plane. Finish it.</source>
        <translation>这条线始终在第2行，每过一层就挪一列。把它连完。</translation>
    </message>
    <message>
        <source>Sixteen lines slant like this. They are the easiest to miss.</source>
        <translation>这样的跨层斜线有十六条。它们最容易漏看。</translation>
    </message>
    <message>
        <source>Corner to corner</source>
        <translation>从角到角</translation>
    </message>
    <message>
        <source>Now O threatens a line from one corner of the cube to the far one. Block it.</source>
        <translation>现在O快要从立方体的一角连到最远的对角了。挡住它。</translation>
    </message>
    <message>
        <source>Four lines join opposite corners. Point at any cell to see all its lines.</source>
        <translation>连接对角的大对角线有四条。把鼠标指向任意一格，就能看到经过它的所有线。</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>双杀</translation>
    </message>
    <message>
        <source>A fork makes three in two lines at once. Find it.</source>
        <translation>双杀就是一步棋在两条线上同时做出三连。找找看。</translation>
    </message>
    <message>
        <source>O has blocked the row at 113. Finish your other line.</source>
        <translation>O在113挡住了横线。把你的另一条线连完。</translation>
    </message>
    <message>
        <source>O could block only one of the two threats.</source>
        <translation>两个威胁，O只能挡住一个。</translation>
    </message>
    <message>
        <source>A chain of threats</source>
        <translation>连攻</translation>
    </message>
    <message>
        <source>There is no fork yet. Make three in the top row of plane 1, on the cell that also makes a pair with 214.</source>
        <translation>现在还没有双杀。在第1层最上面一行做出三连，要选能同时和214组成二连（一线两子）的那一格。</translation>
    </message>
    <message>
        <source>O had to block at 113. Your new pair, 114 and 214, crosses your pair in plane 4. Fork where their lines meet.</source>
        <translation>O只好挡在113。你的新二连114和214，与你在第4层的二连交叉。在两条线的交点做出双杀吧。</translation>
    </message>
    <message>
        <source>O has blocked one threat, at 314. Finish the other.</source>
        <translation>O在314挡住了一个威胁。把另一条线连完。</translation>
    </message>
    <message>
        <source>Each threat left O no choice. Most games are won this way.</source>
        <translation>每个威胁都让O别无选择，这就是连攻。大多数对局都是这样赢的。</translation>
    </message>
    <message>
        <source>Stopping a fork</source>
        <translation>防住双杀</translation>
    </message>
    <message>
        <source>Now O has two pairs whose lines cross. Take the cell where they meet.</source>
        <translation>现在O有两个二连，它们所在的线相交。占住那个交点。</translation>
    </message>
    <message>
        <source>That spoils both lines. Once a fork is made, it is too late to stop it.</source>
        <translation>这样两条线都被破坏了。等双杀形成再防，就来不及了。</translation>
    </message>
    <message>
        <source>The 8 corners and the 8 middle cells each lie on seven lines. Every other cell lies on only four.

These 16 are the rich cells. Take them first.</source>
        <translation>8个角格和8个中心格，每格都有七条线经过。其他格子只有四条。

这16格就是黄金格，要先占它们。</translation>
    </message>
    <message>
        <source>Point at a cell to see its lines.</source>
        <translation>把鼠标指向一格，就能看到经过它的线。</translation>
    </message>
    <message>
        <source>The middle</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Take one of the rich cells in the middle of the cube.</source>
        <translation>占一个立方体中心的黄金格。</translation>
    </message>
    <message>
        <source>In planes 2 and 3, the four middle cells are the rich ones.</source>
        <translation>在第2层和第3层，中间的四格是黄金格。</translation>
    </message>
    <message>
        <source>With the lights off</source>
        <translation>关掉灯光</translation>
    </message>
    <message>
        <source>Both sides have taken two rich cells. Take another.</source>
        <translation>双方各占了两个黄金格。再占一个。</translation>
    </message>
    <message>
        <source>Good players take little else for their first four moves.</source>
        <translation>高手的前四步，几乎都下在黄金格上。</translation>
    </message>
    <message>
        <source>When nothing is urgent, count the lines through a cell, and take the best.

2: it is empty, or has one O
3: it has one X
6: it has two Os
0: it has both

Do not make three yet. Save your threats for a chain.</source>
        <translation>没有急事时，给经过一格的每条线算分，选总分最高的格子。

2分：空线，或只有一个O
3分：有一个X
6分：有两个O
0分：X和O都有

先别做三连。把威胁留到连攻时再用。</translation>
    </message>
    <message>
        <source>You have three in one line. Find it, and win.</source>
        <translation>你有一个三连。找到它，赢下来。</translation>
    </message>
    <message>
        <source>Spot the line</source>
        <translation>找连线</translation>
    </message>
    <message>
        <source>O has three in one line. Find it, and block it.</source>
        <translation>O有一个三连。找到它，挡住它。</translation>
    </message>
    <message>
        <source>Find the block</source>
        <translation>挡住对手</translation>
    </message>
    <message>
        <source>Find the fork</source>
        <translation>找双杀</translation>
    </message>
    <message>
        <source>One cell makes three in two lines at once. Find it.</source>
        <translation>有一格能在两条线上同时做出三连。找找看。</translation>
    </message>
    <message>
        <source>Two threats, and O can block only one.</source>
        <translation>两个威胁，O只能挡住一个。</translation>
    </message>
    <message>
        <source>A chain of three is a threat, then a fork, then four in a line. Look for a threat that also makes a new pair, across one that you have. Follow the star.</source>
        <translation>三步连攻就是先威胁，再双杀，最后四子连线。找一个威胁，让它同时做出新的二连，并和你已有的二连交叉。跟着星标走。</translation>
    </message>
    <message>
        <source>Win in three moves: a threat, a fork, and the four.</source>
        <translation>三步取胜：威胁、双杀、四连。</translation>
    </message>
    <message>
        <source>The best cell</source>
        <translation>最好的格子</translation>
    </message>
    <message>
        <source>{purpose}</source>
        <translation>{purpose}</translation>
    </message>
    <message>
        <source>O can win by shapes too. Before each quiet move, look for a plane with three Os and no X. Then put an X in it, best on one of its diagonals.

A threat of your own does not help. After the block, the shape is still there.</source>
        <translation>O也能靠棋形取胜。每次走静着（不带威胁的棋）之前，先找找有没有哪个平面里有三个O却没有X。有的话就在里面下一个X，最好下在它的对角线上。

自己做威胁是没用的。对手挡住之后，棋形还在。</translation>
    </message>
    <message>
        <source>O has a shape in the lit plane. Spoil it.</source>
        <translation>O在亮起的平面里有一个棋形。破坏它。</translation>
    </message>
    <message>
        <source>O is ready to win in one plane. Find it, and spoil it.</source>
        <translation>O已准备好在某个平面里取胜。找到它，破坏它。</translation>
    </message>
    <message>
        <source>Spoil it</source>
        <translation>破坏它</translation>
    </message>
    <message>
        <source>Their shapes</source>
        <translation>对手的棋形</translation>
    </message>
    <message>
        <source>A good player spoils any one shape. So look for a quiet move that gets two chains ready, such as one that makes shapes in two planes. Follow the star.</source>
        <translation>只有一个棋形，高手总能破坏掉。所以要找一步静着（不带威胁的棋），同时布下两套连攻，比如在两个平面里都做出棋形。跟着星标走。</translation>
    </message>
    <message>
        <source>You have no chain yet. Find the quiet move that gets two ready.</source>
        <translation>你还没有连攻。找出能同时布下两套的那步静着。</translation>
    </message>
    <message>
        <source>At each move, use the first rule that fits.

1. Win by a chain of three, or a chain in one plane.
2. Block a three.
3. Play the opening that you know.
4. Spoil any chain that is ready against you.
5. Take the cell that counts most. Of equal ones, pick one that gets a chain ready.</source>
        <translation>每一步，都照第一条用得上的法则走。

1. 用三步连攻或同一平面里的连攻取胜。
2. 挡住三连。
3. 走你学过的开局。
4. 破坏对手布下的任何连攻。
5. 占分数最高的格子。同分时，选能布下连攻的那个。</translation>
    </message>
    <message>
        <source>A whole game</source>
        <translation>完整的一局</translation>
    </message>
    <message>
        <source>With perfect play X wins, so O has no opening to remember. But hardly anyone plays perfectly.

The other rules are the same. X is a piece ahead, so from your third move on, look at X&apos;s planes before your own.</source>
        <translation>走得完美的话X必胜，所以O没有要记的开局。不过几乎没有人能走得完美。

其他法则都一样。X多一枚棋子，所以从你的第三步起，要先看X的平面，再看自己的。</translation>
    </message>
    <message>
        <source>X is ready to win in one plane. Find it, and spoil it.</source>
        <translation>X已准备好在某个平面里取胜。找到它，破坏它。</translation>
    </message>
    <message>
        <source>Always open at 111. The game has gone {moves}. Now take {move}.

{reason}</source>
        <translation>第一步总是下在111。这局已经走了{moves}。现在下在{move}。

{reason}</translation>
    </message>
    <message>
        <source>A move to remember</source>
        <translation>要记住的一步</translation>
    </message>
    <message>
        <source>The game has gone {moves}. You know this opening, though the cube may be turned. Find the move.</source>
        <translation>这局已经走了{moves}。这个开局你学过，只是立方体可能转了方向。找出该走的那一步。</translation>
    </message>
    <message>
        <source>Which move?</source>
        <translation>该走哪一步？</translation>
    </message>
    <message>
        <source>From here, X is proved to win with best play.</source>
        <translation>已经证明：从这里起，X只要不出错就必胜。</translation>
    </message>
    <message>
        <source>It makes three, so O has to answer at {block}.</source>
        <translation>这步棋做出三连，O只能挡在{block}。</translation>
    </message>
    <message>
        <source>It gets {chain} ready, so O has to defend.</source>
        <translation>这步棋布下了{chain}，O必须防守。</translation>
    </message>
    <message numerus="yes">
        <source>It makes %n new pair.</source>
        <comment>It makes %n new pairs.</comment>
        <translation>
            <numerusform>这步棋做出%n个新的二连。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It makes no pair yet, but it lies on %n lines.</source>
        <translation>
            <numerusform>这步棋还做不出二连，但有%n条线经过它。</numerusform>
        </translation>
    </message>
    <message>
        <source>The 18 planes</source>
        <translation>18个平面</translation>
    </message>
    <message>
        <source>Four floors</source>
        <translation>四层楼</translation>
    </message>
    <message>
        <source>A plane is 16 cells with the ten lines of a flat board. You know four of them: planes 1 to 4, the floors of the cube.

There are 14 more. What wins in one wins in all.</source>
        <translation>一个平面有16格、十条线，就像一张平铺的棋盘。你已经认识四个了：第1到第4层，好比立方体的四层楼。

另外还有14个。在一个平面里能赢的下法，在所有平面里都能赢。</translation>
    </message>
    <message>
        <source>Four walls</source>
        <translation>四个墙面</translation>
    </message>
    <message>
        <source>Take the same row from every floor, and you have a wall. It is a plane too.</source>
        <translation>从每层取出同一行，就组成一个墙面。它也是平面。</translation>
    </message>
    <message>
        <source>Four more walls</source>
        <translation>再来四个墙面</translation>
    </message>
    <message>
        <source>The same column of every floor makes a wall as well. That is 12 planes.</source>
        <translation>每层的同一列也能组成墙面。这样就有12个平面了。</translation>
    </message>
    <message>
        <source>Four ramps</source>
        <translation>四道斜坡</translation>
    </message>
    <message>
        <source>Two across the corners</source>
        <translation>两个对角斜面</translation>
    </message>
    <message>
        <source>Two take the same diagonal from every floor. That makes 18.

A slanting plane holds eight rich cells, and the others only four. Many wins hide here.</source>
        <translation>还有两个，是从每层取同一条对角线。一共18个。

每个斜面有八个黄金格，其他平面只有四个。很多赢法就藏在这里。</translation>
    </message>
    <message>
        <source>The last six slant. This one takes row 1 of the top floor, row 2 of the next, and so on. Four run like this, along the rows or the columns.</source>
        <translation>最后六个是斜面。这一个取顶层的第1行、下一层的第2行，依此类推。像这样沿着行或列倾斜的共有四个。</translation>
    </message>
    <message>
        <source>Point at the flat picture to find each cell in the cube.</source>
        <translation>把鼠标指向平铺图，就能在立方体里找到对应的格子。</translation>
    </message>
    <message>
        <source>Finish the diagonal of the lit plane.</source>
        <translation>把亮起的平面里的对角线连完。</translation>
    </message>
    <message>
        <source>You can click in the flat picture too.</source>
        <translation>你也可以点平铺图。</translation>
    </message>
    <message>
        <source>A hard line in the cube is an easy one when it is laid flat.</source>
        <translation>立方体里难找的线，平铺开来就一目了然。</translation>
    </message>
    <message>
        <source>A line in a plane</source>
        <translation>平面里的线</translation>
    </message>
    <message>
        <source>You have three corners of a slanting plane. Take the fourth.</source>
        <translation>你已占了一个斜面的三个角。再占第四个。</translation>
    </message>
    <message>
        <source>That is {plane}.</source>
        <translation>这就是{plane}。</translation>
    </message>
    <message>
        <source>Find the plane</source>
        <translation>找平面</translation>
    </message>
    <message>
        <source>In a real game a plane holds other pieces too. Leave out the lines that have an O, and try each threat in your head: where is the block, and what new pair do you get?</source>
        <translation>实战中，平面里还会有别的棋子。先排除有O的线，再在心里试走每个威胁：对手会挡在哪里？你能得到什么新的二连？</translation>
    </message>
    <message>
        <source>You have a chain in one plane. Find the plane, and win.</source>
        <translation>你在某个平面里有一套连攻。找到这个平面，赢下来。</translation>
    </message>
    <message>
        <source>You have the Sail, but look at O&apos;s pair under 131. If you start at 121, the block there makes three, and you must block in turn.

Before you start a chain, check each block for a threat outside the plane. Another order may avoid it.</source>
        <translation>你有“船帆”，但要当心O在131下方的二连。如果你从121下起，O在那里一挡就成了三连，反过来逼你去挡。

发起连攻之前，先检查对手每次挡的那一步，会不会在平面外形成威胁。换个顺序也许就能避开。</translation>
    </message>
    <message>
        <source>Check the blocks</source>
        <translation>当心对手的挡法</translation>
    </message>
    <message>
        <source>You have only two pieces in the lit plane. But a pair of yours outside it points at a third. Make three there: O must block outside the plane, and you have a shape for free.</source>
        <translation>亮起的平面里，你只有两枚棋子。但你在平面外有个二连，正指向第三枚该在的位置。在那里做出三连：O只能到平面外去挡，你就白得一个棋形。</translation>
    </message>
    <message>
        <source>No plane wins yet. Find the threat that gives you a shape, and win.</source>
        <translation>现在还没有哪个平面能赢。找出能让你得到棋形的威胁，赢下来。</translation>
    </message>
    <message>
        <source>Three corners make the Sail. Any three cells on a plane&apos;s diagonals, if they are not all on one, make the Sail, the Swing or the Arrow.</source>
        <translation>三个角组成“船帆”。在平面的两条对角线上任取三格，只要不全在同一条上，就是“船帆”“秋千”或“箭头”。</translation>
    </message>
    <message>
        <source>Two corners are the posts of the Swing, and a middle cell is its seat.</source>
        <translation>两个角是“秋千”的支柱，一个中心格是它的坐板。</translation>
    </message>
    <message>
        <source>A corner is the tip of the Arrow, and two middle cells are its barbs.</source>
        <translation>一个角是“箭头”的尖，两个中心格是它的两翼。</translation>
    </message>
    <message>
        <source>A corner, the cell beside it and the cell under that make the Step.</source>
        <translation>一个角、它旁边的一格，再加上那格下面的一格，就组成“台阶”。</translation>
    </message>
    <message>
        <source>The Lamp is a post from corner to corner, with a light at the top.</source>
        <translation>“路灯”的灯柱从一个角立到另一个角，顶上挂着一盏灯。</translation>
    </message>
    <message>
        <source>Two cells are the head of the Axe. Its handle ends two cells below.</source>
        <translation>两格是“斧头”的头，斧柄的末端在往下两格处。</translation>
    </message>
    <message>
        <source>Two cells are the handle of the Spoon. Its bowl is one step on and down.</source>
        <translation>两格是“勺子”的柄，再往前、往下一格是勺头。</translation>
    </message>
    <message>
        <source>Two cells are the Kite. Its tail hangs down the diagonal.</source>
        <translation>两格是“风筝”，它的尾巴沿着对角线垂下来。</translation>
    </message>
    <message>
        <source>Two cells are the grip of the Rod. Its line is cast to the far corner.</source>
        <translation>两格是“鱼竿”的握把，鱼线甩到了最远的角上。</translation>
    </message>
    <message>
        <source>Two cells are the Flag. Its pole ends two cells below the corner.</source>
        <translation>两格是“旗子”，旗杆的末端在角格往下两格处。</translation>
    </message>
    <message>
        <source>Two cells are the head of the Comet. Its tail reaches the far edge.</source>
        <translation>两格是“彗星”的头，它的尾巴一直伸到对面的边上。</translation>
    </message>
    <message>
        <source>The winning shapes</source>
        <translation>必胜棋形</translation>
    </message>
    <message>
        <source>Each wins in a plane that has no O, also when it is turned or mirrored. X plays the odd numbers. Each is a threat, so O has to play the even ones.</source>
        <translation>只要平面里没有O，每个棋形都能赢，旋转或翻转后也一样。X下在标着单数的格子上，每步都是威胁，所以O只能挡在标着双数的格子上。</translation>
    </message>
    <message>
        <source>With no O in its plane, it wins in six moves. X plays the odd numbers. Each is a threat, so O has to play the even ones.</source>
        <translation>只要平面里没有O，它六步就能赢。X下在标着单数的格子上，每步都是威胁，所以O只能挡在标着双数的格子上。</translation>
    </message>
    <message>
        <source>Now play it. Follow the star, and see how each threat makes a new pair.</source>
        <translation>现在你来走。跟着星标，看看每个威胁是怎样做出新二连的。</translation>
    </message>
    <message>
        <source>Its chain</source>
        <translation>它的连攻</translation>
    </message>
    <message>
        <source>Play the chain</source>
        <translation>走出连攻</translation>
    </message>
    <message>
        <source>Here is {shape} again, turned, in a wall. Win with it.</source>
        <extracomment>{shape} is in the case of a verb&apos;s object, so write &quot;Here you see&quot; if need be.</extracomment>
        <translation>这还是{shape}，只是转了方向，到了墙面上。用它赢下来。</translation>
    </message>
    <message>
        <source>In a wall</source>
        <translation>在墙面上</translation>
    </message>
    <message>
        <source>This is {shape} too. Swap a plane&apos;s two middle rows and columns, or its corners with its middle cells, and every line is still a line. So the same chain wins.</source>
        <translation>这也是{shape}。把平面中间的两行、两列分别对调，或者把角格和中心格对调，每条线仍然是一条线。所以同样的连攻照样能赢。</translation>
    </message>
    <message>
        <source>In disguise</source>
        <translation>乔装打扮</translation>
    </message>
    <message>
        <source>Here is {shape} in disguise, in a slanting plane. Win.</source>
        <translation>这是乔装打扮的{shape}，藏在斜面上。赢下来吧。</translation>
    </message>
    <message>
        <source>On the slant</source>
        <translation>在斜面上</translation>
    </message>
    <message>
        <source>This comes from a game. Find {shape}, and win.</source>
        <translation>这个局面来自实战。找出{shape}，赢下来。</translation>
    </message>
    <message>
        <source>In a game</source>
        <translation>在实战中</translation>
    </message>
    <message>
        <source>You have {shape} in one of the planes. Find it, and win.</source>
        <translation>你在某个平面里有{shape}。找到它，赢下来。</translation>
    </message>
    <message>
        <source>Four in a line. Each threat left no choice.</source>
        <translation>四子连线。每个威胁都让对手别无选择。</translation>
    </message>
    <message>
        <source>{cell} does not finish your line.</source>
        <translation>{cell}连不成你的线。</translation>
    </message>
    <message>
        <source>{cell} does not block the three against you.</source>
        <translation>{cell}挡不住对手的三连。</translation>
    </message>
    <message>
        <source>{cell} is no threat, so it gives away a free move.</source>
        <translation>{cell}不是威胁，等于让对手随意走一步。</translation>
    </message>
    <message>
        <source>{cell} is a threat, but after the block no chain is in sight.</source>
        <translation>{cell}是威胁，但对手挡住之后，就看不到连攻了。</translation>
    </message>
    <message>
        <source>O tries {cell}, but you still have {kind}.</source>
        <translation>O试着下在{cell}，但你还有{kind}。</translation>
    </message>
    <message>
        <source>After {cell}, one reply can leave you with no chain in sight.</source>
        <translation>下在{cell}之后，对手有一种应法能让你看不到连攻。</translation>
    </message>
    <message>
        <source>That threat works too. Most only put the danger off.</source>
        <translation>这个威胁也管用。不过大多数威胁只能拖延危险。</translation>
    </message>
    <message>
        <source>That spoils {danger}.</source>
        <extracomment>{danger} is a verb&apos;s object, such as &quot;the Sail in plane 2&quot;.</extracomment>
        <translation>这样就破坏了{danger}。</translation>
    </message>
    <message>
        <source>Its lines count {total}, and no cell&apos;s count more.</source>
        <translation>经过它的线共{total}分，没有哪一格更高。</translation>
    </message>
    <message>
        <source>Find the cell that counts most.

An open line is 2, a line with one of yours is 3, and a pair against you is 6.</source>
        <translation>找出分数最高的格子。

没被堵住的线算2分，有你一枚棋子的算3分，有对手二连的算6分。</translation>
    </message>
    <message>
        <source>{story}</source>
        <translation>{story}</translation>
    </message>
    <message>
        <source>Rule 1: you have {kind}. Win with it.</source>
        <translation>法则1：你有{kind}。用它赢下来。</translation>
    </message>
    <message>
        <source>Rule 2: there is a three against you. Block it.</source>
        <translation>法则2：对手有三连。挡住它。</translation>
    </message>
    <message>
        <source>Rule 3: you know this opening. Play its move.</source>
        <translation>法则3：这个开局你学过。走出那一步。</translation>
    </message>
    <message>
        <source>Rule 4: your opponent has {kind} ready. Spoil it.</source>
        <translation>法则4：对手已经布下了{kind}。破坏它。</translation>
    </message>
    <message>
        <source>No move spoils every chain. Play on: it may not be seen.</source>
        <translation>没有哪一步能破坏所有连攻。接着下吧，对手也许看不出来。</translation>
    </message>
    <message>
        <source>Rule 5: nothing is urgent. Take a cell that counts a lot.</source>
        <translation>法则5：没有急事。占一个分数高的格子。</translation>
    </message>
    <message>
        <source>{cell} blocks only one of your threats. Finish the other.</source>
        <translation>{cell}只挡住了你的一个威胁。把另一条线连完。</translation>
    </message>
    <message>
        <source>The block at {cell} makes three. Block that with a threat.</source>
        <translation>对手挡在{cell}，形成了三连。挡住它，同时做出威胁。</translation>
    </message>
    <message>
        <source>The block at {cell} was forced. Now two of your pairs cross: fork.</source>
        <translation>对手只能挡在{cell}。现在你有两个二连交叉了，做出双杀吧。</translation>
    </message>
    <message>
        <source>The block at {cell} was forced. Make three again, and a new pair with it.</source>
        <translation>对手只能挡在{cell}。再做一个三连，同时做出新的二连。</translation>
    </message>
    <message>
        <source>{cell} is a threat, but it only puts the danger off.</source>
        <translation>{cell}是威胁，但只能拖延危险。</translation>
    </message>
    <message>
        <source>After {cell}, your opponent still has a chain that wins.</source>
        <translation>下在{cell}之后，对手仍有能赢的连攻。</translation>
    </message>
    <message>
        <source>{cell} counts {less}. The best cell counts {more}.</source>
        <extracomment>{less} and {more} are the points that a cell&apos;s lines are worth.</extracomment>
        <translation>{cell}是{less}分，最好的格子是{more}分。</translation>
    </message>
    <message>
        <source>Laid flat: {plane}</source>
        <translation>平铺图：{plane}</translation>
    </message>
    <message>
        <source>block here</source>
        <translation>挡在这里</translation>
    </message>
    <message>
        <source>The side to move must take this cell, or lose at once.</source>
        <translation>轮到的一方必须占住这一格，否则马上就输。</translation>
    </message>
    <message>
        <source>win or fork</source>
        <translation>获胜或双杀</translation>
    </message>
    <message>
        <source>Here the side in the diamond would complete a line, or make two threats at once.</source>
        <translation>菱形里的那一方下在这里，就能连成一线，或同时做出两个威胁。</translation>
    </message>
    <message>
        <source>line to watch</source>
        <translation>留意这条线</translation>
    </message>
    <message>
        <source>Four cells in a row that matter now, in the colour of the side that has pieces there. A second line is dotted.</source>
        <translation>眼下要紧的一条线。哪一方在线上有棋子，就用哪一方的颜色。第二条线画成点线。</translation>
    </message>
    <message>
        <source>the idea</source>
        <translation>思路</translation>
    </message>
    <message>
        <source>The plane that is spoken of. The cells that make the idea have a frame.</source>
        <translation>正在讲的那个平面。构成思路的格子带有边框。</translation>
    </message>
    <message>
        <source>Qubic is tic-tac-toe on a cube of 4×4×4 cells, drawn as four planes with plane 1 on top.

X moves first. Take turns to pick an empty cell. The first to get four cells in a straight line wins. A full cube with no line is a draw.

A cell is named by its plane, row and column: 234 is in plane 2, row 3, column 4.</source>
        <translation>Qubic是在4×4×4的立方体里下的井字棋。立方体画成四层，第1层在最上面。

X先走，双方轮流选一个空格落子。谁先把四子连成一条直线，谁就获胜。立方体下满了还没有连线，就是和棋。

格子按层、行、列命名：234就是第2层第3行第4列。</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>连线</translation>
    </message>
    <message>
        <source>There are 76 lines. Each plane has 4 rows, 4 columns and 2 diagonals. The other 36 lines take one cell from every plane: straight down, slanting along a row or column, or from corner to corner.

The 8 corners and the 8 middle cells lie on 7 lines each, and the rest on 4. Point at a cell to see its lines.</source>
        <translation>一共有76条线。每层有4条横线、4条纵线和2条对角线。另外36条线在每层各取一格：或直上直下，或沿着行或列倾斜，或从一角连到对角。

8个角格和8个中心格各有7条线经过，其余格子各有4条。把鼠标指向一格，就能看到经过它的线。</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>威胁</translation>
    </message>
    <message>
        <source>Three in a line, with the fourth cell empty, is a threat: it must be blocked. Two threats at once are a fork, and only one can be blocked. Here X can fork at 114.

Most games are won by a chain of threats, one after another, that ends in a fork. With perfect play, the first player wins.</source>
        <translation>一条线上有三子，第四格还空着，这样的三连就是威胁，必须挡住。同时做出两个威胁叫双杀，对手只能挡住一个。图中X下在114就是双杀。

大多数对局都是靠连攻赢的：一个威胁接着一个，最后以双杀收尾。只要走得完美，先走的一方必胜。</translation>
    </message>
    <message>
        <source>Trap the fox, or slip past the geese</source>
        <extracomment>For a desktop&apos;s menu. It has no full stop.</extracomment>
        <translation>困住狐狸，或者溜过鹅群</translation>
    </message>
    <message>
        <source>One fox meets four geese on a checkerboard. Take either side against a friend, or a computer that matches your level, up to perfect play. A coach gives hints, reviews your games and sets puzzles.</source>
        <translation>一只狐狸和四只鹅在方格棋盘上较量。任选一方，和朋友下，或者和水平与你相当的电脑下，最高可挑战完美级别。教练会给你提示、帮你复盘，还会出题。</translation>
    </message>
    <message>
        <source>Geese to move</source>
        <translation>轮到鹅群</translation>
    </message>
    <message>
        <source>Fox to move</source>
        <translation>轮到狐狸</translation>
    </message>
    <message>
        <source>The geese win</source>
        <translation>鹅群获胜</translation>
    </message>
    <message>
        <source>The fox wins</source>
        <translation>狐狸获胜</translation>
    </message>
    <message>
        <source>Trap the fox to win. Click a goose, then a square.</source>
        <translation>困住狐狸就赢。先点一只鹅，再点一个格子。</translation>
    </message>
    <message>
        <source>Slip past the geese to win. Click the fox, then a square.</source>
        <translation>溜过鹅群就赢。先点狐狸，再点一个格子。</translation>
    </message>
    <message>
        <source>No threats: the fox has no gap to walk to.</source>
        <translation>没有威胁：狐狸没有缺口可钻。</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>移动光标</translation>
    </message>
    <message>
        <source>Select a piece, or move it to the cursor</source>
        <translation>选中棋子，或把它走到光标处</translation>
    </message>
    <message>
        <source>b1c2 Enter</source>
        <translation>b1c2 Enter</translation>
    </message>
    <message>
        <source>Move from b1 to c2</source>
        <translation>从b1走到c2</translation>
    </message>
    <message>
        <source>The fox starts on {square}</source>
        <translation>狐狸从{square}出发</translation>
    </message>
    <message>
        <source>When the fox steps into the line</source>
        <translation>当狐狸闯进防线</translation>
    </message>
    <message>
        <source>Whole games</source>
        <translation>完整对局</translation>
    </message>
    <message>
        <source>The fox&apos;s traps</source>
        <translation>狐狸的陷阱</translation>
    </message>
    <message>
        <source>The best foxes</source>
        <translation>最厉害的狐狸</translation>
    </message>
    <message>
        <source>One player has the fox, and the other the four geese. The fox wants to slip past them to the bottom row. The geese want to box it in until it cannot move.

Nothing jumps, and nothing is captured.</source>
        <translation>一人执狐狸，另一人执四只鹅。狐狸想溜过鹅群，到达最下面的底线。鹅群想把它围住，让它动弹不得。

不能跳子，也不能吃子。</translation>
    </message>
    <message>
        <source>Moving a goose</source>
        <translation>鹅怎么走</translation>
    </message>
    <message>
        <source>A goose takes one diagonal step up the board. Move any goose.</source>
        <translation>鹅每次向上斜走一格。走任意一只鹅。</translation>
    </message>
    <message>
        <source>One goose moves each turn, and it can never go back.</source>
        <translation>每回合走一只鹅，而且永远不能后退。</translation>
    </message>
    <message>
        <source>Click it, and then a square that lights up.</source>
        <translation>先点这只鹅，再点一个亮起的格子。</translation>
    </message>
    <message>
        <source>The names of squares</source>
        <translation>格子的名字</translation>
    </message>
    <message>
        <source>A square is named by the letter below it and the number beside it. Move the goose on h1 to g2.</source>
        <translation>格子的名字由下方的字母和旁边的数字组成。把h1上的鹅走到g2。</translation>
    </message>
    <message>
        <source>That is written h1-g2. Point at a name in any text, such as e8, and it lights up.</source>
        <translation>这步棋记作h1-g2。把鼠标指向文字里的格子名，比如e8，那一格就会亮起来。</translation>
    </message>
    <message>
        <source>Moving the fox</source>
        <translation>狐狸怎么走</translation>
    </message>
    <message>
        <source>The fox takes one diagonal step too, but either way. Step back up the board.</source>
        <translation>狐狸也是斜走一格，不过能进也能退。往棋盘上方退一步吧。</translation>
    </message>
    <message>
        <source>The fox can wait and wander. The geese must keep coming.</source>
        <translation>狐狸可以来回走，慢慢等。鹅群却只能一直向前。</translation>
    </message>
    <message>
        <source>You are past the geese. Step onto the bottom row.</source>
        <translation>你已经越过鹅群了。走到底线上吧。</translation>
    </message>
    <message>
        <source>The fox has won.</source>
        <translation>狐狸赢了。</translation>
    </message>
    <message>
        <source>Closing the trap</source>
        <translation>收紧包围</translation>
    </message>
    <message>
        <source>The fox has one way out. Take it away.</source>
        <translation>狐狸只剩一条出路。把它堵上。</translation>
    </message>
    <message>
        <source>A fox with no move has lost.

This game is also called Fox and Hounds. It is not the one on a board shaped like a cross.</source>
        <translation>狐狸无路可走就输了。

这个游戏也叫“狐狸与猎犬”，和十字形棋盘上的那种不是同一个游戏。</translation>
    </message>
    <message>
        <source>Closing a gap</source>
        <translation>堵住缺口</translation>
    </message>
    <message>
        <source>The fox is next to your line. Find the only move that keeps it in.</source>
        <translation>狐狸已经贴近你的防线。找出唯一能拦住它的一步。</translation>
    </message>
    <message>
        <source>When the fox comes close, look where it could step next.</source>
        <translation>狐狸靠近时，先看看它下一步能走到哪里。</translation>
    </message>
    <message>
        <source>A line must bend</source>
        <translation>防线要会弯</translation>
    </message>
    <message>
        <source>Geese who always line up in one row lose. Find a move that keeps the fox in.</source>
        <translation>鹅群总排成一横排是会输的。找一步能拦住狐狸的棋。</translation>
    </message>
    <message>
        <source>Both good moves bend the line even more. That is hard to guess, so this course gives you shapes to follow.</source>
        <translation>两步好棋都会让防线弯得更厉害。这很难猜到，所以本课程会教你一些阵形，照着走就行。</translation>
    </message>
    <message>
        <source>Only one move keeps the fox in. Find it.</source>
        <translation>只有一步棋能拦住狐狸。找找看。</translation>
    </message>
    <message>
        <source>The fox is kept in.</source>
        <translation>狐狸被拦住了。</translation>
    </message>
    <message>
        <source>Holding the line</source>
        <translation>守住防线</translation>
    </message>
    <message>
        <source>From memory</source>
        <translation>凭记忆走</translation>
    </message>
    <message>
        <source>Every other row, each formation is turned round, as in a mirror.</source>
        <translation>每前进一行，阵形就会左右翻转一次，像照镜子一样。</translation>
    </message>
    <message>
        <source>Now go on until the fox is trapped.</source>
        <translation>接着走，直到困住狐狸。</translation>
    </message>
    <message>
        <source>Follow the star</source>
        <translation>跟着星标走</translation>
    </message>
    <message>
        <source>In the mirror</source>
        <translation>照镜子</translation>
    </message>
    <message>
        <source>Play it out</source>
        <translation>下到最后</translation>
    </message>
    <message>
        <source>The march</source>
        <translation>齐步向前</translation>
    </message>
    <message>
        <source>The geese can win every game. They only need to step from one shape to the next. The 16 shapes are called formations.

You start in the Wall. Then you march round and round: Hook, Stair, Ladle, Gate. The red marks can wait.</source>
        <translation>鹅群每一局都能赢，只要从一个队形走到下一个队形就行。这16个队形叫作阵形。

你从城墙阵出发，然后一轮一轮地前进：钩子、楼梯、水瓢、城门。红色标记先不用管。</translation>
    </message>
    <message>
        <source>Alarm squares</source>
        <translation>警报格</translation>
    </message>
    <message>
        <source>Five formations have alarm squares, marked with a “!”. Look at them before you move. If the fox is on one, take the other step.

The Ladle has two. With the fox on either, bring up the last goose and make the Wall.</source>
        <translation>有五个阵形带警报格，用“!”标出。走棋前先看看它们。如果狐狸在警报格上，就改走另一步。

水瓢阵有两个警报格。狐狸在任何一个上，都要让最后一只鹅跟上来，摆出城墙阵。</translation>
    </message>
    <message>
        <source>Cup, Spoon, Swan</source>
        <translation>杯子、勺子、天鹅</translation>
    </message>
    <message>
        <source>The fox has stepped into the Hook, just where your goose wanted to go. So start from the other end.

Make the Cup, the Spoon and the Swan. Then you are back in the Hook.</source>
        <translation>狐狸闯进了钩子阵，正好占了你的鹅要去的地方。那就从另一头走起。

依次摆出杯子、勺子和天鹅阵，然后就回到了钩子阵。</translation>
    </message>
    <message>
        <source>Ramp, Snake, Crab</source>
        <translation>斜坡、长蛇、螃蟹</translation>
    </message>
    <message>
        <source>The fox has stepped into the Stair. The two geese behind it must stay, or it gets through. So move the goose that is furthest away.

Make the Ramp, the Snake and the Crab. Then comes the Cup, which you know.</source>
        <translation>狐狸闯进了楼梯阵。挡着它的两只鹅不能动，不然它就过去了。所以要走离得最远的那只鹅。

依次摆出斜坡、长蛇和螃蟹阵，接下来就是你学过的杯子阵。</translation>
    </message>
    <message>
        <source>Kite and Arrow</source>
        <translation>风筝和箭头</translation>
    </message>
    <message>
        <source>The Snake leaves one side open. On the alarm square, the fox is ready to run round its head.

Make the Kite and the Arrow. Then comes the Spoon, which you know.</source>
        <translation>长蛇阵有一侧是空的。狐狸站上警报格，就是准备绕过蛇头。

依次摆出风筝和箭头阵，接下来就是你学过的勺子阵。</translation>
    </message>
    <message>
        <source>Stars, Comet, Mouse</source>
        <translation>星星、彗星、老鼠</translation>
    </message>
    <message>
        <source>The fox runs on round the Kite. Head it off with the goose at the end.

Make the Stars, the Comet and the Mouse, and you are back in the Hook. Now you know the whole map.</source>
        <translation>狐狸还想绕过风筝阵。用最边上的那只鹅截住它。

依次摆出星星、彗星和老鼠阵，就回到了钩子阵。现在整张阵图你都学会了。</translation>
    </message>
    <message>
        <source>Drill: the whole map</source>
        <translation>练习：整张阵图</translation>
    </message>
    <message>
        <source>{move} → {made}</source>
        <extracomment>A line under a diagram: a move, and the formation that it makes.</extracomment>
        <translation>{move} → {made}</translation>
    </message>
    <message>
        <source>Alarm: {move} → {made}</source>
        <translation>警报：{move} → {made}</translation>
    </message>
    <message>
        <source>The formations</source>
        <translation>全部阵形</translation>
    </message>
    <message>
        <source>Start in the Wall, and step to the star. If the fox is on a “!”, take the alarm step instead. Every other row, each formation is turned round, as in a mirror.</source>
        <translation>从城墙阵出发，走到星标处。如果狐狸在“!”上，就改走警报那一步。每前进一行，阵形就会左右翻转一次，像照镜子一样。</translation>
    </message>
    <message>
        <source>A game with a guide</source>
        <translation>跟着向导下一局</translation>
    </message>
    <message>
        <source>The star helps you for ten moves.</source>
        <translation>前十步有星标帮你。</translation>
    </message>
    <message>
        <source>A game with the map</source>
        <translation>看着阵图下一局</translation>
    </message>
    <message>
        <source>The map helps you for ten moves.</source>
        <translation>前十步有阵图帮你。</translation>
    </message>
    <message>
        <source>A game from memory</source>
        <translation>凭记忆下一局</translation>
    </message>
    <message>
        <source>Now you get help only if you need it.</source>
        <translation>这一次，只在你需要时才有帮助。</translation>
    </message>
    <message>
        <source>The Charger</source>
        <translation>冲锋狐</translation>
    </message>
    <message>
        <source>Level 5 runs at every gap. Do not rush to block it. Your next step is in time.</source>
        <translation>第5级见缺口就冲。别急着去堵，照常走下一步就来得及。</translation>
    </message>
    <message>
        <source>The Creeper</source>
        <translation>溜边狐</translation>
    </message>
    <message>
        <source>Level 6 creeps along the sides. Do not chase it there. Keep to your steps.</source>
        <translation>第6级贴着边悄悄走。别追过去，照你的步骤走。</translation>
    </message>
    <message>
        <source>The Lurker</source>
        <translation>潜伏狐</translation>
    </message>
    <message>
        <source>Level 7 hangs back, and hopes that a goose will run ahead. Keep to your steps.</source>
        <translation>第7级躲在后面，盼着有鹅冒进。照你的步骤走。</translation>
    </message>
    <message>
        <source>The Hunter</source>
        <translation>猎手狐</translation>
    </message>
    <message>
        <source>Level 8 stalks your last goose. Move that goose only when the map says so.</source>
        <translation>第8级紧盯你的最后一只鹅。阵图让你走那只鹅时再走。</translation>
    </message>
    <message>
        <source>The Trickster</source>
        <translation>诡计狐</translation>
    </message>
    <message>
        <source>Level 9 goes where you are most likely to slip. Watch every alarm square.</source>
        <translation>第9级专往你最容易出错的地方走。留心每一个警报格。</translation>
    </message>
    <message>
        <source>Five sly foxes</source>
        <translation>五只狡猾的狐狸</translation>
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
        <translation>{move}不在阵图上。狐狸正在{name}阵的警报格上。</translation>
    </message>
    <message>
        <source>{move} is off the map. Take the usual step of the {name}.</source>
        <translation>{move}不在阵图上。请走{name}阵平常的那一步。</translation>
    </message>
    <message>
        <source>Which formation is this? Take its step.</source>
        <translation>这是什么阵形？走出它的下一步。</translation>
    </message>
    <message>
        <source>This is the {name}. Take its step.</source>
        <translation>这是{name}阵。走出它的下一步。</translation>
    </message>
    <message>
        <source>This is the {name}. The fox is on an alarm square! Play {move} to make the {made}.</source>
        <translation>这是{name}阵。狐狸在警报格上！走{move}，摆出{made}阵。</translation>
    </message>
    <message>
        <source>This is the {name}. Play {move} to make the {made}.</source>
        <translation>这是{name}阵。走{move}，摆出{made}阵。</translation>
    </message>
    <message>
        <source>The fox is trapped. Your geese have won.</source>
        <translation>狐狸被困住了。你的鹅群赢了。</translation>
    </message>
    <message>
        <source>The geese have gone wrong. Set the same trap, and get through.</source>
        <translation>鹅群走错了。用同样的陷阱冲过去吧。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <comment>heading: now you try it</comment>
        <translation>你来试试</translation>
    </message>
    <message>
        <source>Only one move still wins. Find it.</source>
        <translation>现在只有一步棋还能赢。找找看。</translation>
    </message>
    <message>
        <source>Now you are the fox. Geese cannot step back, so look behind a goose that has run ahead. If no other goose can get there in time, run.</source>
        <translation>现在你是狐狸。鹅不能后退，所以要留意冒进的鹅身后。如果别的鹅来不及赶到，就冲过去。</translation>
    </message>
    <message>
        <source>Find a square with two ways down from it. The geese have one move, and can shut only one door. Take the other.</source>
        <translation>找一个有两条路可以下去的格子。鹅群一步只能关一扇门，你就走另一扇。</translation>
    </message>
    <message>
        <source>The geese have crowded to one side. They are slow to cross the board, and you are quick. Step back, and run round them.</source>
        <translation>鹅群挤到了一边。它们横穿棋盘很慢，你却很快。先退一步，再绕过去。</translation>
    </message>
    <message>
        <source>The geese must move, even when they would like to stay. Step away, and come back when a goose has left its post.</source>
        <translation>鹅群就算不想动，也必须走棋。你先走开，等有鹅离开岗位再回来。</translation>
    </message>
    <message>
        <source>Spot the gap</source>
        <translation>找缺口</translation>
    </message>
    <message>
        <source>Only one move gets the fox through.</source>
        <translation>只有一步棋能让狐狸过去。</translation>
    </message>
    <message>
        <source>Now the geese cannot keep you in.</source>
        <translation>现在鹅群拦不住你了。</translation>
    </message>
    <message>
        <source>Drill: spot the gap</source>
        <translation>练习：找缺口</translation>
    </message>
    <message>
        <source>{title}, and what comes next</source>
        <translation>{title}及之后的阵形</translation>
    </message>
    <message>
        <source>The {name} has geese on {squares}. Its usual step makes the {made}.</source>
        <extracomment>{name} and {made} are the bare names of formations, such as Wall.</extracomment>
        <translation>{name}阵的鹅在{squares}。照常走一步，就摆出{made}阵。</translation>
    </message>
    <message>
        <source>With the fox on an alarm square ({alarms}), make the {made}.</source>
        <translation>狐狸在警报格（{alarms}）上时，改摆{made}阵。</translation>
    </message>
    <message>
        <source>Here the fox passes the line of geese.</source>
        <translation>狐狸从这里穿过鹅群的防线。</translation>
    </message>
    <message>
        <source>the fox&apos;s way</source>
        <translation>狐狸的路线</translation>
    </message>
    <message>
        <source>The fox&apos;s way to a gap, against the best defence.</source>
        <translation>面对最佳防守时，狐狸通往缺口的路线。</translation>
    </message>
    <message>
        <source>formation</source>
        <translation>阵形</translation>
    </message>
    <message>
        <source>The geese of the formation stand in these rings.</source>
        <translation>阵形中的鹅站在这些圆圈里。</translation>
    </message>
    <message>
        <source>alarm square</source>
        <translation>警报格</translation>
    </message>
    <message>
        <source>With the fox here, the formation takes its other step.</source>
        <translation>狐狸在这里时，阵形要改走另一步。</translation>
    </message>
    <message>
        <source>trap</source>
        <translation>陷阱</translation>
    </message>
    <message>
        <source>Here the fox&apos;s trap works.</source>
        <translation>狐狸的陷阱在这里奏效。</translation>
    </message>
    <message>
        <source>Moving</source>
        <comment>heading: how pieces move</comment>
        <translation>走法</translation>
    </message>
    <message>
        <source>One fox meets four geese on the black squares. The geese move first, one goose a turn.

A move is one diagonal step to an empty square. A goose steps only up the board. The fox steps up or down. Nothing jumps, and nothing is captured.

The game is also called Fox and Hounds. It is not the Fox and Geese that is played on a board shaped like a cross.</source>
        <translation>一只狐狸和四只鹅在黑格上较量。鹅群先走，每回合走一只。

每一步都是斜着走到相邻的空格。鹅只能向上走，狐狸上下都能走。不能跳子，也不能吃子。

这个游戏也叫“狐狸与猎犬”，和十字形棋盘上的那种“狐狸与鹅”不是同一个游戏。</translation>
    </message>
    <message>
        <source>The fox wins by reaching the bottom row. It also wins if no goose has a move left.

Geese cannot turn back, so one gap in their line is enough.</source>
        <translation>狐狸到达最下面的底线就获胜。如果所有的鹅都无路可走，也算狐狸赢。

鹅不能回头，所以防线上只要有一个缺口就够了。</translation>
    </message>
    <message>
        <source>The geese win by trapping the fox, so that it cannot move.

With perfect play they always do, within 22 moves. But one wrong move usually lets the fox through. Learn shows you a way that wins every time.</source>
        <translation>鹅群困住狐狸，让它动弹不得，就获胜。

只要走得完美，鹅群总能在22步内获胜。但走错一步，狐狸往往就过去了。“学习”里会教你一种每局必胜的方法。</translation>
    </message>
    <message>
        <source>Qubic and Fox and Geese</source>
        <translation>Qubic、狐狸与鹅</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>版本{version}</translation>
    </message>
    <message>
        <source>The Qubic and Fox and Geese developers</source>
        <translation>“Qubic”和“狐狸与鹅”的开发者</translation>
    </message>
    <message>
        <source>Two classic games, with a coach.</source>
        <translation>两款经典游戏，还有教练相伴。</translation>
    </message>
    <message>
        <source>Both games will be installed for you alone, and added to the Start menu.

An earlier version is replaced. Your games and ratings are kept.</source>
        <translation>将仅为你安装这两款游戏，并添加到“开始”菜单。

旧版本会被替换，你的对局和等级分都会保留。</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>可以开始玩了</translation>
    </message>
    <message>
        <source>Qubic and Fox and Geese are both in the Start menu.</source>
        <translation>“Qubic”和“狐狸与鹅”都已添加到“开始”菜单。</translation>
    </message>
    <message>
        <source>Play Qubic now</source>
        <translation>现在就玩Qubic</translation>
    </message>
    <message>
        <source>Both games will be removed. Your saved games and ratings are kept.</source>
        <translation>将卸载这两款游戏。你保存的对局和等级分都会保留。</translation>
    </message>
    <message>
        <source>One of the games is still open. Close it, then press Retry.</source>
        <extracomment>Retry is the button of Windows itself, so use its word.</extracomment>
        <translation>有一款游戏还开着。请先关闭它，再点击“重试”。</translation>
    </message>
    <message>
        <source>These games need 64-bit Windows 10 or later.</source>
        <translation>这两款游戏需要64位Windows 10或更高版本。</translation>
    </message>
    <message>
        <source>Removing the earlier version</source>
        <translation>正在卸载旧版本</translation>
    </message>
    <message>
        <source>The earlier version could not be removed.</source>
        <translation>无法卸载旧版本。</translation>
    </message>
    <message>
        <source>Opening the set…</source>
        <translation>正在打开题集…</translation>
    </message>
    <message>
        <source>The solver checks every puzzle first.</source>
        <translation>求解器会先检查每一道题。</translation>
    </message>
    <message>
        <source>Puzzle {number} of {count}</source>
        <translation>第{number}题，共{count}题</translation>
    </message>
    <message>
        <source>Puzzle {number}: {cause}</source>
        <translation>第{number}题：{cause}</translation>
    </message>
    <message>
        <source>The solver confirmed no puzzle of this set.</source>
        <translation>这个题集里没有一道题通过求解器的验证。</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle was left out, since the solver did not confirm it.</source>
        <comment>%n puzzles were left out, since the solver did not confirm them.</comment>
        <translation>
            <numerusform>有%n道题未通过求解器的验证，已略去。</numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzle set could not be opened.</source>
        <translation>无法打开题集。</translation>
    </message>
    <message>
        <source>The set needs a name.</source>
        <translation>题集需要一个名称。</translation>
    </message>
    <message numerus="yes">
        <source>A set&apos;s name can have at most %n character.</source>
        <comment>A set&apos;s name can have at most %n characters.</comment>
        <translation>
            <numerusform>题集名称最多%n个字符。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A puzzle&apos;s note can have at most %n character.</source>
        <comment>A puzzle&apos;s note can have at most %n characters.</comment>
        <translation>
            <numerusform>谜题的备注最多%n个字符。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A set can hold at most %n puzzle.</source>
        <comment>A set can hold at most %n puzzles.</comment>
        <translation>
            <numerusform>一个题集最多能放%n道题。</numerusform>
        </translation>
    </message>
    <message>
        <source>Another set begins here. Give each set a file of its own.</source>
        <translation>从这里开始是另一个题集。每个题集请单独存一个文件。</translation>
    </message>
    <message>
        <source>This puzzle has moves. Give only its position.</source>
        <translation>这道题带有着法。请只给出局面。</translation>
    </message>
    <message>
        <source>This puzzle has no position. The file may have been cut short.</source>
        <translation>这道题没有局面。文件可能不完整。</translation>
    </message>
    <message>
        <source>The game is over in this position, so there is nothing to solve.</source>
        <translation>这个局面下对局已经结束，没有可解的了。</translation>
    </message>
    <message>
        <source>The side to move loses against best play, so no move is right.</source>
        <translation>只要对手不出错，轮到的一方就必败，所以没有正确的着法。</translation>
    </message>
    <message>
        <source>Every move is right in this position, so there is nothing to find.</source>
        <translation>这个局面怎么走都对，没有可找的了。</translation>
    </message>
    <message>
        <source>In the time allowed, the solver proved neither a win nor a defence.</source>
        <translation>在限定时间内，求解器既没能证明有赢法，也没能证明有防法。</translation>
    </message>
    <message>
        <source>Best play ends in a draw, and there is no attack to stop.</source>
        <translation>双方都不出错就是和棋，也没有需要防的进攻。</translation>
    </message>
    <message>
        <source>There is already a set called “{name}”.</source>
        <translation>已经有一个叫“{name}”的题集了。</translation>
    </message>
    <message>
        <source>Your sets cannot be changed just now. {reason}</source>
        <translation>暂时无法更改你的题集。{reason}</translation>
    </message>
    <message>
        <source>Checking the position…</source>
        <translation>正在检查局面…</translation>
    </message>
    <message>
        <source>This cannot be a puzzle</source>
        <translation>这个局面不能做成谜题</translation>
    </message>
    <message>
        <source>✓ The solver confirms a solution that begins with {move}.</source>
        <translation>✓ 求解器确认有解，第一步是{move}。</translation>
    </message>
    <message>
        <source>A title, a task or a hint</source>
        <translation>标题、任务或提示</translation>
    </message>
    <message>
        <source>Name a new set</source>
        <translation>给新题集起个名字</translation>
    </message>
    <message>
        <source>&amp;Your note, shown with the puzzle</source>
        <translation>你的备注，会随谜题显示(&amp;Y)</translation>
    </message>
    <message>
        <source>S&amp;et: choose one, or type a new name</source>
        <translation>题集：选一个，或输入新名称(&amp;E)</translation>
    </message>
    <message>
        <source>The position to be saved</source>
        <translation>要保存的局面</translation>
    </message>
    <message>
        <source>Save as a Puzzle</source>
        <translation>保存为谜题</translation>
    </message>
    <message>
        <source>Rename the Set</source>
        <translation>重命名题集</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>重命名(&amp;R)</translation>
    </message>
    <message>
        <source>Remove a Puzzle</source>
        <translation>移除谜题</translation>
    </message>
    <message>
        <source>Choose a puzzle</source>
        <translation>选择一道谜题</translation>
    </message>
    <message>
        <source>Choose a puzzle first.</source>
        <translation>请先选择一道谜题。</translation>
    </message>
    <message>
        <source>The puzzle and its note leave this set. This cannot be undone.</source>
        <translation>这道题和它的备注将从题集中移除。此操作无法撤销。</translation>
    </message>
    <message>
        <source>&amp;Puzzle</source>
        <translation>谜题(&amp;P)</translation>
    </message>
</context>
</TS>
