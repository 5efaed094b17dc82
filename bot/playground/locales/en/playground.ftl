# The page fills in each variable itself, so use no selectors, terms or functions here.

## The frame

playground-playground = playground
playground-places = Conversations
playground-dm = Direct messages
playground-unread = new messages
playground-pings = Parlour has mentioned this player
playground-status-starting = The bot is starting…
playground-status-stopped = The bot has stopped. Your games are saved, and the terminal may say why.
playground-status-offline = The playground is not running. Start it again in the terminal, and this page will carry on.
playground-restart = Start it again

## A first visit

playground-welcome = Come in and play
playground-welcome-about = This is the real bot, running on your own computer. Press a command to try it.
playground-welcome-dm = Just you and Parlour
playground-welcome-dm-about = No other player sees this. Play alone here, or send a secret when the bot asks for one.
playground-tip-slash = Type / to see every command.
playground-tip-keys = A letter or digit key presses the button with that label.
playground-tip-players = Press a name to play as someone else, or open it in a new tab to play side by side.

## Players

playground-play-as = Play as
playground-admin = admin
playground-add-player = Add a player
playground-edit-player = Name and language
playground-name = Name
playground-language = Language
playground-language-admin = Language (also the server's)
playground-has-role = Has the role { $role }
playground-is-admin = Is an admin too
playground-name-unfit = A name needs 1 to { $limit } characters.
playground-name-taken = There is a player called { $name } already. Choose another name.
playground-room-full = There is room for { $most } players. Rename one instead.

## Messages and forms

playground-used = { $name } used { $command }
playground-private = Only you can see this
playground-dismiss = Dismiss
playground-thinking = Thinking…
playground-submit = OK
playground-cancel = Cancel

## The composer

playground-composer = Type / for commands, { $name }
playground-composer-dm = Message Parlour, or type /
playground-send = Send
playground-suggestions = Suggestions
playground-optional = optional
playground-true = Yes
playground-false = No
playground-chat-unread = The bot does not read the channel. Press its buttons, or type / for commands.

## The children's view

playground-kids = Children's view
playground-kids-home = Choose a lesson
playground-kids-read = Read aloud
playground-kids-leave = Grown-ups
playground-kids-only = Leave the children's view first.
playground-kids-shut = The PIN could not be checked just now. Try again.

## What cannot be done

playground-command-unknown = There is no /{ $name } for you here. Type / alone to see what there is.
playground-option-missing = Fill in “{ $option }” first.
playground-option-unlisted = Pick “{ $option }” from its list.
playground-option-length = “{ $option }” takes { $least } to { $most } characters.
playground-option-number = “{ $option }” takes a whole number.
playground-option-small = “{ $option }” must be at least { $least }.
playground-option-large = “{ $option }” can be at most { $most }.
playground-file-too-large = A file can have at most { $limit } MB.
playground-message-unfit = A message needs 1 to { $limit } characters.
playground-message-gone = That message is no longer there.
playground-bot-away = The bot is not running just now. Try again when it is back.
playground-bot-silent = The bot did not answer in time. Try again.
playground-not-understood = The playground did not understand that. Reload the page.
