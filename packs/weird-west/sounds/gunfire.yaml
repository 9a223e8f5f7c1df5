# A sound with a built-in name replaces that one, in this world only.
format: 1
sounds:
  release_shot: &gunshot
    level: 0.7
    vary: 0.05
    reverb: 0.3
    layers:
      - { wave: noise, high_pass: 1800, decay: 0.03, drive: 4 }
      - { wave: noise, low_pass: [5000, 300], decay: 0.28, gain: 1.6, drive: 2 }
      - { wave: sine, pitch: [210, 55], decay: 0.12, drive: 3 }
  weapon_gun_swing: *gunshot
  cue_missile_stopped: # a ricochet
    level: 0.35
    vary: 0.1
    reverb: 0.25
    layers:
      - { wave: noise, band_pass: 2600, decay: 0.03 }
      - { wave: sine, pitch: [3400, 900], decay: 0.45, gain: 0.5, tremolo: [38, 0.5] }
