# Statuses and what they do, and the lesser moments of a duel. All are quieter than a tell.
format: 1
sounds:
  status_help:
    level: 0.24
    vary: 0.02
    reverb: 0.3
    layers:
      - { wave: triangle, pitch: [523, 784], attack: 0.02, decay: 0.2 }
      - { wave: sine, pitch: 1568, at: 0.08, decay: 0.25, gain: 0.4 }
  status_harm:
    level: 0.28
    vary: 0.04
    reverb: 0.2
    layers:
      - { wave: saw, pitch: [311, 196], low_pass: [1800, 500], resonance: 4, attack: 0.015, decay: 0.25 }
      - { wave: noise, band_pass: [3000, 1200], decay: 0.14, gain: 0.4 }
  status_fire: # for a status's `sound`
    level: 0.3
    vary: 0.1
    layers:
      - { wave: noise, low_pass: [500, 2200], attack: 0.06, decay: 0.25 }
      - { wave: crackle, pitch: [300, 60], band_pass: 2600, decay: 0.3, gain: 0.8 }
  cue_triggered:
    level: 0.18
    vary: 0.08
    reverb: 0.25
    layers:
      - { wave: pluck, pitch: 1047, decay: 0.18 }
      - { wave: sine, pitch: 2093, at: 0.03, decay: 0.1, gain: 0.3 }
  cue_status_resisted:
    level: 0.22
    vary: 0.03
    layers:
      - { wave: triangle, pitch: 392, low_pass: 900, decay: 0.06 }
      - { wave: triangle, pitch: 392, low_pass: 900, at: 0.08, decay: 0.08 }
  cue_shield_broken:
    level: 0.5
    vary: 0.05
    reverb: 0.3
    layers:
      - { wave: metal, pitch: [2637, 2349], decay: 0.25 }
      - { wave: crackle, pitch: [900, 30], band_pass: 6000, resonance: 10, decay: 0.45, gain: 1.5 }
  cue_revived: { level: 0.55, reverb: 0.5, tempo: 560, tracks: [{ play: chime, notes: D4 A4 D5 F#5 A5+D6 - }] }
  cue_spoke:
    level: 0.22
    vary: 0.12
    layers:
      - { wave: saw, pitch: [150, 175], band_pass: [600, 1000], resonance: 5, attack: 0.02, decay: 0.1 }
      - { wave: saw, pitch: [165, 125], band_pass: [1100, 500], resonance: 5, at: 0.12, attack: 0.02, decay: 0.16 }
  cue_drew:
    level: 0.2
    vary: 0.08
    layers:
      - { wave: noise, band_pass: [2400, 5200], attack: 0.04, decay: 0.03 }
      - { wave: noise, band_pass: 1500, at: 0.07, decay: 0.02, gain: 1.4 }

  chain_2:
    level: 0.36
    reverb: 0.4
    layers:
      - { wave: sine, pitch: 2217, at: 0.04, decay: 0.4 }
      - { wave: sine, pitch: 3322, at: 0.1, decay: 0.5, gain: 0.7 }
  chain_3:
    level: 0.42
    reverb: 0.45
    layers:
      - { wave: sine, pitch: 1760, at: 0.04, decay: 0.4 }
      - { wave: sine, pitch: 2637, at: 0.1, decay: 0.5, gain: 0.8 }
      - { wave: sine, pitch: 3520, at: 0.16, decay: 0.7, gain: 0.7 }
  cue_feinted: # the warning, taken back
    level: 0.4
    vary: 0.03
    layers:
      - { wave: noise, band_pass: [4600, 900], resonance: 9, decay: 0.12 }
      - { wave: triangle, pitch: [990, 440], decay: 0.1, gain: 0.5 }
  cue_gathered:
    level: 0.55
    vary: 0.02
    reverb: 0.3
    layers:
      - { wave: saw, pitch: [110, 220], low_pass: [300, 2400], resonance: 5, attack: 0.2, decay: 0.12 }
      - { wave: metal, pitch: 440, at: 0.2, decay: 0.5, gain: 0.6 }
  cue_returned:
    level: 0.5
    vary: 0.05
    reverb: 0.2
    layers:
      - { wave: sine, pitch: [3400, 1100], vibrato: [40, 0.04], decay: 0.35 }
  slam_wall:
    level: 0.4
    vary: 0.08
    layers:
      - { wave: crackle, pitch: [120, 10], band_pass: 2200, resonance: 5, at: 0.1, decay: 0.6 }
  slam_fighter:
    level: 0.45
    vary: 0.08
    layers:
      - { wave: metal, pitch: 233, decay: 0.15 }
      - { wave: metal, pitch: 311, at: 0.06, decay: 0.2, gain: 0.7 }
  slam_pit: # a cry that goes away
    level: 0.5
    vary: 0.06
    reverb: 0.6
    layers:
      - { wave: saw, pitch: [520, 150], band_pass: [1200, 500], resonance: 4, vibrato: [8, 0.03], attack: 0.03, decay: 1.1 }
  slam_water:
    level: 0.7
    vary: 0.08
    reverb: 0.3
    layers:
      - { wave: sine, pitch: [90, 320], decay: 0.14 }
      - { wave: noise, band_pass: [900, 3800], attack: 0.04, decay: 0.6, gain: 1.6 }
      - { wave: crackle, pitch: [160, 15], band_pass: 1800, resonance: 12, at: 0.2, decay: 0.7 }
