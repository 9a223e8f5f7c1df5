# A sound with a built-in name replaces that one, in this world only.
format: 1
sounds:
  release_shot: # the pan flashes, then the barrel
    level: 0.75
    vary: 0.06
    reverb: 0.2
    layers:
      - { wave: noise, high_pass: 4000, decay: 0.05, gain: 0.5 }
      - { wave: noise, low_pass: [2600, 140], at: 0.04, decay: 0.4, gain: 2, drive: 3 }
      - { wave: sine, pitch: [130, 40], at: 0.04, decay: 0.25, drive: 3 }
  cue_fight_started: # two bells
    level: 0.5
    reverb: 0.3
    layers:
      - { wave: metal, pitch: 880, decay: 0.6 }
      - { wave: metal, pitch: 880, at: 0.24, decay: 1.1 }
