#!/usr/bin/env bash
# Plants one fault at a time in an empty tree, and expects the layer check to name its file.
set -euo pipefail
check=$1/scripts/check-layers
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT
mkdir -p "$tree"/{sim,support,render,ui/{hud,menus,kit},game/{content,match,replay,campaign,net,lab}}
mkdir -p "$tree"/game/app/{input,session,ticks,flow,modes/{coop,campaign},loop,stray}
cat >"$tree/sim/words.inc" <<'SOUND'
// A comment may say float.
LINE("x", "a \"double\" blow")
SOUND
cat >"$tree/game/app/modes/coop/sound.h" <<'SOUND'
// A comment may say App.
#include "game/app/flow/mode.h"
#include "game/app/modes/coop/other.h"
#include "game/app/view.h"
AppOptions options("App");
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
game/lab/a.h|#include "game/harness/headless_view.h"
game/app/loop/a.h|#include "game/harness/headless_view.h"
game/app/input/a.h|#include "game/app/view.h"
game/app/view.h|#include "game/app/session/session.h"
game/app/session/a.h|#include "game/app/ticks/host_ticks.h"
game/app/ticks/a.h|#include "game/app/flow/mode.h"
game/app/flow/a.h|#include "game/app/modes/coop/host_mode.h"
game/app/modes/coop/a.h|#include "game/app/loop/loop.h"
game/app/modes/coop/a.h|#include "game/app/modes/campaign/campaign_mode.h"
game/app/loop/a.h|#include "game/app/app.h"
game/app/stray/a.h|#pragma once
game/app/session/a.h|void tick(App& app);
game/app/modes/coop/a.h|struct App;
game/app/view.cpp|void draw(const App* app);
FAULTS
