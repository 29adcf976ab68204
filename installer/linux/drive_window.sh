#!/usr/bin/env bash
# usage: drive_window.sh open|chart SCREENSHOT COMMAND...
# For verify.sh, which gives it network and process namespaces of its own. Starts COMMAND as the
# ordinary user and waits for Assay's window. With "chart", types Python and waits for its chart.
# The X server and xdotool run outside the root, so that they add no library to it.
set -euo pipefail

goal=$1 screenshot=$2
shift 2
patience=180
bar_colour=D81B60

# wait_for DESCRIPTION COMMAND...
wait_for() {
    local what=$1 deadline=$((SECONDS + patience))
    shift
    until "$@" >/dev/null 2>&1; do
        if [ $SECONDS -ge $deadline ]; then
            import -window root "$screenshot" || true
            echo "No sign of $what after $patience s. See $screenshot" >&2
            exit 1
        fi
        sleep 1
    done
}

find_window() {
    xdotool search --onlyvisible --class assay
}

has_table() {
    compgen -G "${root:?}${home:?}/.local/share/assay/projects/*/tables/*.source"
}

shows_bars() {
    import -window root -depth 8 "$screenshot"
    convert "$screenshot" -format %c histogram:info: |
        awk -v colour="#$bar_colour" '$0 ~ colour && $1 + 0 > 5000 { found = 1 } END { exit !found }'
}

# The abstract socket belongs to this network namespace, so the number cannot be taken.
export DISPLAY=:0
Xvfb $DISPLAY -screen 0 1440x900x24 -nolock -nolisten tcp -nolisten unix -noreset -ac 2>/dev/null &
wait_for "the X server" xdotool getmouselocation

# A launcher returns at once, and the window must outlive it.
as_user ANTHROPIC_BASE_URL=http://127.0.0.1 sh -c '"$@" && sleep infinity' sh "$@" &
wait_for "the window" find_window
xdotool windowfocus --sync "$(find_window | head -1)"

if [ "$goal" = chart ]; then
    wait_for "the imported table" has_table
    sleep 3
    xdotool key ctrl+2 sleep 1 type --delay 30 \
        "load('sales').plot.bar(x='city', y='amount', rot=0, color='#$bar_colour');"
    xdotool key Return
    wait_for "the chart" shows_bars
fi
sleep 2
import -window root "$screenshot"
echo "The window is in $screenshot"
