# Offers options only after a dash, and files wherever one fits. With no reply, bash lists files.
_rw_and_files() {
    _rw "$@"
    [[ $2 == -* || $3 == --color || $3 == --errors ]] && return
    local word words=()
    for word in "${COMPREPLY[@]}"; do
        [[ $word == -* ]] || words+=("$word")
    done
    COMPREPLY=("${words[@]}")
    # After a phase or a first file, `_rw` still offers the phases or the commands.
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ $word == *[./]* || $word =~ ^(tokens|tree|bytecode)$ ]] && COMPREPLY=()
    done
    # `rw FILE` may stand where a command may, and only there is `--version` an option.
    if [[ ${#COMPREPLY[@]} -gt 0 && $(_rw "$1" --version; echo "${COMPREPLY[*]}") ]]; then
        compopt -o filenames 2>/dev/null
        while IFS= read -r word; do
            [[ $word == .* ]] || COMPREPLY+=("$word")
        done < <(compgen -f -- "$2")
    fi
}

