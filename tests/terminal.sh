#!/usr/bin/env bash
# Drives the command in a real terminal. Usage: tests/terminal.sh PATH_TO_FIRE_ESCAPE
set -euo pipefail
command=$(realpath "$1")
socket=$(mktemp -u)
export LC_ALL=C.UTF-8 LANGUAGE=
terminal() { tmux -f /dev/null -S "$socket" "$@"; }
trap 'terminal kill-server' EXIT

see() {
  for _ in $(seq 200); do
    if terminal capture-pane -p | grep -qE -- "$1"; then return; fi
    sleep 0.05
  done
  terminal capture-pane -p
  echo "never saw: $1" >&2
  exit 1
}

terminal new-session -d -x 80 -y 24 'bash --norc'
terminal send-keys "$command" Enter
see 'no input was given'

for quit in q C-c; do
  terminal resize-window -x 80 -y 24
  terminal send-keys "clear; before=\$(stty -g); $command generate snake --size 200x200 --cases 2 | $command play" \
    "; [ \"\$(stty -g)\" = \"\$before\" ] && echo restored-\$?" Enter
  see 'second 0/19701  paused'
  terminal send-keys Right Right Left
  see 'second 1/19701'
  terminal resize-window -x 60 -y 15
  terminal send-keys End
  see 'escaped'
  terminal send-keys n Space
  see 'Case 2/2 .* playing'
  terminal send-keys "$quit"
  see '^restored-0'
  [ "$(terminal display-message -p '#{alternate_on}#{cursor_flag}')" = 01 ]
done

terminal send-keys "clear; $command generate rooms | $command play --method lockstep" Enter
see 'lockstep: step 0/'
terminal send-keys Right
see 'Second 1: the fire goes first'
terminal send-keys q
see '^bash'

terminal send-keys "clear; $command generate snake | $command play --lang ko" Enter End
see '케이스 1/1 .* 탈출 성공'
see 'q 종료'

# Closing the terminal ends the player.
player=$(pgrep -fx "$command play --lang ko")
terminal new-window \; kill-window -a
timeout 10 tail --pid="$player" -f /dev/null || { kill -9 "$player"; exit 1; }
echo "the terminal test passed"
