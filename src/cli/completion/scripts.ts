/**
 * @fileoverview What each shell loads. None knows a flag: each passes the words
 * up to the cursor to the command, which answers with `FILES` or with a line for
 * each candidate, holding the word, a tab and what it means.
 */

export const ASK = '__complete';
export const FILES = ':files';

const bash = `# Completion of brickgame for bash.
_brickgame() {
  local word words program=\${1/#\\~/$HOME} typed=$2
  # COMP_WORDS breaks --flag=value and addresses into pieces.
  read -ra words <<<"\${COMP_LINE:0:COMP_POINT}"
  [[ \${COMP_LINE:COMP_POINT-1:1} == ' ' ]] && words+=('')
  COMPREPLY=()
  while IFS=$'\\t' read -r word _; do
    if [[ $word == ${FILES} ]]; then
      compopt -o default 2>/dev/null
    else
      [[ $typed == *=* ]] || word=\${word#--*=}
      COMPREPLY+=("$word")
    fi
  done < <("$program" ${ASK} "\${words[@]:1}" 2>/dev/null)
}
complete -F _brickgame brickgame
`;

const zsh = `#compdef brickgame
_brickgame() {
  local -a lines
  lines=(\${(f)"$(\${(Q)~words[1]} ${ASK} "\${(@Q)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)"})
  if [[ $lines[1] == ${FILES} ]]; then
    compset -P '--*='
    _files
  else
    lines=(\${\${lines%$'\\t'}/$'\\t'/:})
    _describe brickgame lines
  fi
}
# From a folder in fpath this file is the function; otherwise it is sourced.
if [[ $funcstack[1] == _brickgame ]]; then
  _brickgame "$@"
else
  compdef _brickgame brickgame
fi
`;

const fish = `# Completion of brickgame for fish.
function __brickgame_complete
    set -l words (commandline --current-process --tokenize --cut-at-cursor)
    set -l typed (commandline --current-token --cut-at-cursor)
    set words[1] (string replace --regex '^~' $HOME -- $words[1])
    set -l lines ($words[1] ${ASK} $words[2..] "$typed" 2>/dev/null)
    if test "$lines[1]" = ${FILES}
        set -l flag (string match --regex -- '^--[^=]*=' "$typed")
        printf '%s\\n' "$flag"(__fish_complete_path (string replace -- "$flag" '' "$typed"))
    else
        printf '%s\\n' $lines
    end
end
complete --command brickgame --no-files --arguments '(__brickgame_complete)'
`;

export const SCRIPTS = {bash, zsh, fish};
