#!/usr/bin/env bash
# Plants one fault at a time in an empty tree, and expects the layer check to name its file.
set -euo pipefail
check=$1/scripts/check-layers
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT
mkdir -p "$tree"/{sim,support,render,ui/{hud,menus,kit},game/{content,match,replay,campaign,net,lab}}
cat >"$tree/sim/words.inc" <<'SOUND'
// A comment may say float.
LINE("x", "a \"double\" blow")
SOUND
"$check" "$tree"

while IFS='|' read -r file line; do
    echo "$line" >"$tree/$file"
    if report=$("$check" "$tree" 2>&1) || [[ $report != *"$file"* ]]; then
        echo "not caught: $line in $file" >&2
        exit 1
    fi
    rm "$tree/$file"
done <<'FAULTS'
sim/a.h|#include "render/scene.h"
sim/a.h|#include <unordered_map>
sim/a.cpp|double speed = 0;
sim/a.cpp|f("x", static_cast<double>(n));
sim/a.cpp|f("double", float{}, "y");
sim/a.cpp|f('"', float{}, '"');
render/a.h|#include "sim/state/world.h"
ui/a.h|#include "game/match/match.h"
ui/a.h|#include "sim/step.h"
ui/hud/a.h|#include "ui/inspector/context.h"
game/net/a.h|#include <SDL.h>
game/net/a.h|#include "game/lab/gates/probe.h"
game/match/a.h|#include "game/replay/replay.h"
support/a.h|#include "game/content/pack.h"
FAULTS
