# What fighters do, what befalls them, and the menus.
format: 1
sounds:
  action_guard:
    level: 0.3
    vary: 0.05
    layers:
      - { wave: noise, band_pass: [700, 2000], attack: 0.02, decay: 0.05, gain: 1.5 }
      - { wave: metal, pitch: 660, at: 0.025, decay: 0.12, gain: 0.6 }
  action_brace:
    level: 0.45
    vary: 0.05
    layers:
      - { wave: sine, pitch: [125, 60], decay: 0.14, drive: 1 }
      - { wave: crackle, pitch: [900, 150], low_pass: 1800, decay: 0.18 }
  action_reposition:
    level: 0.42
    vary: 0.08
    layers:
      - { wave: noise, band_pass: [450, 2800], resonance: 1.5, attack: 0.06, decay: 0.22 }
      - { wave: sine, pitch: [170, 90], decay: 0.05, gain: 0.25 }
  action_disengage:
    level: 0.4
    vary: 0.06
    layers:
      - { wave: noise, band_pass: [2200, 400], attack: 0.03, hold: 0.1, decay: 0.25, tremolo: [13, 0.8] }
  action_maneuver:
    level: 0.34
    vary: 0.04
    reverb: 0.2
    layers:
      - { wave: saw, pitch: [147, 294], low_pass: [500, 3200], resonance: 3, attack: 0.1, decay: 0.16 }
      - { wave: noise, band_pass: [900, 4000], attack: 0.1, decay: 0.1 }

  step_stone:
    level: 0.13
    vary: 0.12
    reverb: 0.06
    layers:
      - { wave: noise, band_pass: 1500, decay: 0.035 }
      - { wave: sine, pitch: [150, 90], decay: 0.045, gain: 0.3 }
  step_wood:
    level: 0.16
    vary: 0.12
    layers:
      - { wave: noise, band_pass: 420, resonance: 6, decay: 0.08, gain: 2 }
      - { wave: triangle, pitch: [190, 130], decay: 0.07, gain: 0.4 }
  step_soft:
    level: 0.1
    vary: 0.12
    layers:
      - { wave: crackle, pitch: 2500, low_pass: 2400, attack: 0.012, decay: 0.08 }

  cue_refused:
    level: 0.28
    layers:
      - { wave: square, pitch: 147, low_pass: 800, hold: 0.03, decay: 0.04 }
      - { wave: square, pitch: 123, low_pass: 700, at: 0.085, hold: 0.04, decay: 0.06 }
  cue_target_switched:
    level: 0.16
    layers:
      - { wave: triangle, pitch: [1320, 1560], decay: 0.06 }
  cue_readied:
    level: 0.22
    layers:
      - { wave: metal, pitch: 1400, decay: 0.05 }
      - { wave: metal, pitch: 1050, at: 0.06, decay: 0.1 }
  cue_combo:
    level: 0.26
    reverb: 0.15
    layers:
      - { wave: triangle, pitch: 880, decay: 0.08 }
      - { wave: triangle, pitch: 1320, at: 0.05, decay: 0.16 }
  cue_read:
    level: 0.3
    reverb: 0.4
    layers:
      - { wave: sine, pitch: 1760, at: 0.04, decay: 0.4 }
      - { wave: sine, pitch: 2637, at: 0.1, decay: 0.5, gain: 0.7 }
  cue_evaded:
    level: 0.3
    vary: 0.05
    reverb: 0.25
    layers:
      - { wave: noise, band_pass: [7500, 2500], resonance: 8, attack: 0.02, decay: 0.25 }
  cue_missile_stopped:
    level: 0.3
    vary: 0.1
    layers:
      - { wave: noise, band_pass: 1100, resonance: 4, decay: 0.04, gain: 3 }
      - { wave: triangle, pitch: 240, decay: 0.2, tremolo: [38, 0.9], gain: 0.5 }
  cue_over_time:
    level: 0.18
    vary: 0.12
    layers:
      - { wave: crackle, pitch: 700, band_pass: 2800, decay: 0.14 }
  cue_interrupted:
    level: 0.4
    vary: 0.04
    layers:
      - { wave: saw, pitch: [700, 140], low_pass: 2400, decay: 0.16 }
  cue_fled:
    level: 0.3
    vary: 0.12
    reverb: 0.15
    layers:
      - { wave: saw, pitch: [430, 260], band_pass: 1000, resonance: 3, vibrato: [11, 0.05], attack: 0.03, hold: 0.12, decay: 0.3 }
  cue_yielded:
    level: 0.35
    vary: 0.06
    reverb: 0.2
    layers:
      - { wave: metal, pitch: 930, decay: 0.14 }
      - { wave: metal, pitch: 1010, at: 0.15, decay: 0.1, gain: 0.6 }
      - { wave: metal, pitch: 960, at: 0.24, decay: 0.2, gain: 0.35 }
  cue_rallied: { level: 0.35, reverb: 0.25, tempo: 400, tracks: [{ play: horn, notes: A3 D4 - }] }
  cue_collapse: { level: 0.5, reverb: 0.3, tempo: 300, tracks: [{ play: war_drum, notes: x o x }] }
  cue_room_entered:
    level: 0.4
    vary: 0.05
    reverb: 0.25
    layers:
      - { wave: saw, pitch: [45, 80], band_pass: [520, 760], resonance: 8, attack: 0.04, hold: 0.12, decay: 0.1 }
      - { wave: sine, pitch: [110, 55], at: 0.24, decay: 0.2, gain: 0.6, drive: 1 }
  cue_arrived: { level: 0.3, reverb: 0.25, tempo: 420, tracks: [{ play: war_drum, notes: o x }] }
  cue_fight_started:
    level: 0.5
    reverb: 0.3
    layers:
      - { wave: sine, pitch: [110, 42], decay: 0.7, drive: 1 }
      - { wave: noise, band_pass: [2400, 6000], resonance: 7, attack: 0.15, decay: 0.4, gain: 0.5 }
  state_staggered:
    level: 0.3
    vary: 0.04
    layers:
      - { wave: triangle, pitch: [620, 380], vibrato: [14, 0.07], at: 0.06, attack: 0.02, decay: 0.4 }
  state_pinned:
    level: 0.35
    vary: 0.04
    layers:
      - { wave: crackle, pitch: 90, band_pass: 2600, resonance: 14, hold: 0.12, decay: 0.15 }
      - { wave: metal, pitch: 330, at: 0.1, decay: 0.12, gain: 0.3 }
  fixture_lever:
    level: 0.5
    reverb: 0.25
    layers:
      - { wave: saw, pitch: 19, band_pass: 1400, resonance: 10, hold: 0.28, decay: 0.05, gain: 3 }
      - { wave: metal, pitch: 165, at: 0.32, decay: 0.4 }
  fixture_brazier:
    level: 0.6
    reverb: 0.2
    layers:
      - { wave: metal, pitch: 247, decay: 0.45 }
      - { wave: noise, low_pass: [400, 2600], at: 0.08, attack: 0.15, decay: 0.6, gain: 1.5 }
      - { wave: crackle, pitch: [250, 30], band_pass: 2500, at: 0.1, decay: 0.9 }

  outcome_victory:
    level: 0.6
    reverb: 0.4
    tempo: 420
    tracks:
      - { play: horn, notes: . . . A3 D4 F#4 A4 - F#4 A4+D5 - - - - - }
      - { play: strings, notes: . . . . . . . . . D3+A3+F#4 - - - - -, gain: 0.6 }
      - { play: war_drum, notes: . . . x . . o . o x, gain: 0.8 }
  outcome_defeat:
    level: 0.55
    reverb: 0.5
    tempo: 150
    tracks:
      - { play: strings, notes: . A3+D4 G3+C#4 D3+F3+A3 - - }
      - { play: bell, notes: . . . D3, gain: 0.8 }
  outcome_escaped:
    level: 0.5
    reverb: 0.4
    tempo: 400
    tracks: [{ play: harp, notes: . D4 G4 A4 D5 E5 . A4+E5 }]

  menu_move:
    level: 0.3
    vary: 0.02
    layers:
      - { wave: triangle, pitch: 740, decay: 0.05 }
      - { wave: noise, band_pass: 3000, decay: 0.012, gain: 0.5 }
  menu_adjust:
    level: 0.28
    vary: 0.02
    layers:
      - { wave: sine, pitch: 1100, decay: 0.04 }
  menu_confirm: { level: 0.17, reverb: 0.2, tempo: 500, tracks: [{ play: chime, step: 0.5, notes: D5 A5 }] }
  menu_back: { level: 0.15, reverb: 0.15, tempo: 500, tracks: [{ play: chime, step: 0.5, notes: A4 D4 }] }
  menu_denied:
    level: 0.12
    layers:
      - { wave: square, pitch: [131, 110], low_pass: 600, hold: 0.05, decay: 0.1 }
