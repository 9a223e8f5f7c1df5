# A sound with a built-in name replaces that one, in this world only.
format: 1
sounds:
  cue_fight_started: # a hunting horn
    level: 0.55
    reverb: 0.4
    layers:
      - { wave: saw, pitch: 196, low_pass: 900, attack: 0.04, decay: 0.3 }
      - { wave: saw, pitch: [286, 294], low_pass: 1200, at: 0.22, attack: 0.05, decay: 0.9 }
