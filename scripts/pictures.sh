#!/bin/sh
# Redraws the pictures in the docs with the `gridwit` that is on the PATH. Run from the project's root.
#
#   [//]: # (gridwit render ... > docs/pictures/NAME.svg)    an unseen line, run as it stands
#   a ```text fence, then a ```sh fence that starts with `gridwit render`
#                                                            gets that command's output
set -eu
unset NO_COLOR
export LC_ALL=C.UTF-8
[ "$(uname)" = Darwin ] && LC_ALL=en_US.UTF-8

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# A page is read twice: first for the command that follows each frame, then to be rewritten.
refill_frames() {
    awk -v frame="$work/frame" '
        NR == FNR {
            if ($0 == "```text") opened = FNR
            else if (opened && !closed && $0 == "```") closed = FNR
            else if (closed && $0 != "" && $0 != "```sh") {
                if (before == "```sh" && /^gridwit render /) command[opened] = $0
                opened = closed = 0
            }
            before = $0
            next
        }
        $0 == "```" { skipping = 0 }
        !skipping { print }
        FNR in command {
            if (system("(" command[FNR] ") > \"" frame "\"") != 0) {
                print FILENAME ":" FNR ": failed: " command[FNR] > "/dev/stderr"
                exit 1
            }
            while ((getline line < frame) > 0) print line
            close(frame)
            skipping = 1
        }' "$1" "$1" > "$work/page"
    cmp -s "$work/page" "$1" || cat "$work/page" > "$1"
}

redraw_images() {
    sed -n 's|^\[//\]: # (\(gridwit render .*\) > \([^ ]*\))$|\2 \1|p' "$1" | while read -r image command; do
        sh -c "$command" > "$work/image" || { echo "$1: failed: $command" >&2; exit 1; }
        mkdir -p "$(dirname "$image")"
        cat "$work/image" > "$image"
    done
}

for page in README.md docs/*.md docs/*/*.md; do
    refill_frames "$page"
    redraw_images "$page"
done
