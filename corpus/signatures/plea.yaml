# That the asker calls for help or gives up, without a word for what went wrong.
signs:
  - [1, '\bhelp\b|\bassist\b|\bissues?\b|\bstopped\b|\bnowhere\b|\bany(?:one|body)\b|\bany (?:idea|hint|pointer|thought)s?\b|\bwhat now\b|\bsame (?:here|problem|issue)\b|\bcan (?:share|provide|send) more\b|\byour support\b|\bnothing works\b|同问|同样的问题|思路|救|求[助解教大指]|帮[帮忙我]|咋[办整]|有人|在线等']
