# shellcheck shell=bash
# Bash completion for perfreplay. Commands, options and sort keys come from the program's --help.

# What may follow an option, one word a line. Nothing stands for a file name.
_perfreplay_values() { # OPTION HELP
	local line
	# The option's own line, joined with those that continue it.
	line=$(sed -zE 's/\n {7,}/ /g' <<<"$2" | grep -E -m 1 -- "^  ($1,|.{4}$1=)")
	case $line in
	*--engine=*) grep -oE '(abseil|boost)-[a-z]+' <<<"$line"; printf '%s\n' hash rbtree sorted ;;
	*=FORMAT*) grep -owE 'text|markdown|tap|tsv|csv|json|folded' <<<"$line" ;;
	*=KEY,*) sed -n '/^Keys/,/^[^ ]/ s/^  //p' <<<"$2" ;;
	*=FIELD,*) sed -n '/^Keys/,/^$/ s/^  //p' <<<"$2" ;;
	*) [[ $line =~ =([a-z]+(\|[a-z]+)+) ]] && echo "${BASH_REMATCH[1]//|/ }" ;;
	esac
}

_perfreplay() {
	local program=$1 word=$2 before=$3 command=${COMP_WORDS[1]} commands help choices listed=

	# Bash splits --name=value into three words.
	[[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}
	commands=$("$program" --help 2>/dev/null |
		sed -nE '/^Commands:/,/^$/ s/^  ([a-z0-9-]+( [a-z]+)?)  .*/\1/p')
	if ((COMP_CWORD == 1)); then
		choices="$(cut -d ' ' -f 1 <<<"$commands") --help --version"
	elif ! command=$(grep -E -m 1 "^${command//[^a-z0-9]/_}( |$)" <<<"$commands"); then
		return
	elif [[ $command == *' '* ]] && ((COMP_CWORD == 2)); then
		choices=${command#* }
	else
		# shellcheck disable=SC2086 # a command may be two words
		help=$("$program" $command --help)
		if [[ $word == -* ]]; then
			choices=$(sed -nE 's/^  (-., |    )(--[a-z0-9-]+).*/\2/p' <<<"$help")
		elif [[ $before =~ ^-[[:alnum:]-]+$ && $word != */* ]]; then
			choices=$(_perfreplay_values "$before" "$help")
			[[ $word =~ ^.*[,+] ]] && listed=${BASH_REMATCH[0]}
		fi
	fi
	mapfile -t COMPREPLY < <(compgen -P "$listed" -W "${choices-}" -- "${word#"$listed"}")
}

complete -o default -F _perfreplay perfreplay
