# Runs a PostgreSQL program for as long as its owner lives. Arguments: the socket directory, then the command.
#
# Standard input is a pipe from the owner, which writes the name of a signal to it, or dies and so closes it.
# Standard output is the cluster's locked directory. It becomes descriptor 9, which every server process inherits.
exec 8<&0 9<&1 </dev/null >&2
sockets=$1
shift

"$@" 8<&- &
program=$!
{
    read -r signal <&8
    # A program that is only just starting ignores the signal.
    while kill -s "${signal:-INT}" "$program"; do sleep 1; done
} 9<&- 2>/dev/null &
watcher=$!

wait "$program"
status=$?
kill "$watcher"
rmdir "$sockets" 2>/dev/null
exit "$status"
