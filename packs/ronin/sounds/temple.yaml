# A sound with a built-in name replaces that one, in this world only.
format: 1
sounds:
  cue_fight_started: # wooden clappers, then the drum
    level: 0.65
    reverb: 0.35
    layers:
      - { wave: noise, band_pass: 2100, resonance: 5, decay: 0.05 }
      - { wave: noise, band_pass: 2100, resonance: 5, at: 0.2, decay: 0.05 }
      - { wave: sine, pitch: [110, 58], at: 0.42, decay: 0.6, drive: 2 }
  outcome_victory: # one temple bell
    level: 0.6
    reverb: 0.45
    layers:
      - { wave: metal, pitch: 220, decay: 2.4, tremolo: [3, 0.3] }
      - { wave: sine, pitch: 110, decay: 2.6, gain: 0.7 }
