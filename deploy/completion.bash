# Completes Vedette's programs from what their --help says.
# In zsh, run "autoload bashcompinit && bashcompinit" first.
_vedette() {
  local program=${COMP_WORDS[0]} word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}
  local choices
  if ((COMP_CWORD == 1)); then
    choices=$("$program" --help | sed -n '/^Subcommands:/,$ s/^  \([a-z-]\+\).*/\1/p')
  elif [[ $word == -* ]]; then
    choices=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -o -- '--[a-z][a-z-]*' | sort -u)
  else
    case $before in
      new | club | check | simulate | solo | --from) choices="drill frontier europe hundred-days empires powers four-kings successors ladder county" ;;
      --side | --alone) choices="red black" ;;
      --level | --red | --black) choices="easy normal hard" ;;
      --format) choices="text json csv" ;;
    esac
  fi
  # shellcheck disable=SC2207
  COMPREPLY=($(compgen -W "$choices" -- "$word"))
}
complete -o default -F _vedette vedette vedette-server vedette-umpire vedette-web
