command-settings = Shape Parlour for this server
command-settings-show = See this server's settings
command-settings-language = Set the language of shared boards
    .language = The language of boards and of hangman's words
command-settings-game = Turn a game on or off
    .game = Which game
    .on = Whether it can be started here
command-settings-channels = Keep games to some channels and their threads
    .game = Which game (all, unless you say)
    .add = A channel to put on its list
    .remove = A channel to take off its list
    .everywhere = Clear its list, so that it can be played anywhere
command-settings-turn-time = Set how long a player has before their turn opens to the others
    .seconds = From 10 seconds to a day (120, unless you say)
command-settings-teacher-role = Choose a role that may use the teacher's tools
    .role = The role (leave it out to have none)

settings-forbidden = Only someone with the Manage Server permission can see or change the settings.
settings-saved = ✅ Saved.
settings-summary =
    ## Settings
    Language: **{ $language }**
    A turn opens to the others after: **{ $seconds } seconds**
    Teacher role: **{ $role }**
    ### Games
settings-role = <@&{ $id }>
settings-no-role = none
settings-game = { $emoji } **{ $game }:** { $where }
settings-everywhere = every channel
settings-off = off
settings-library = -# This server's own: { $names }
settings-channels-how = Say what to change, with the option `add`, `remove` or `everywhere`.
settings-channels-unlisted = { $game } can be played in every channel, so it has no list to take one off. Add the channels where it belongs instead.
settings-channels-full = A game can be kept to { $most } channels at most.
settings-role-everyone = That would show every learner's progress to everyone. Choose a smaller role.
