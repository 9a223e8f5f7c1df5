# One sound for each row of the feedback contract, and the layer that a hit style adds to a wound.
format: 1
sounds:
  hit:
    level: 0.75
    vary: 0.07
    reverb: 0.1
    layers:
      - { wave: sine, pitch: [190, 50], decay: 0.17, drive: 2 }
      - { wave: noise, band_pass: [2200, 600], decay: 0.11, gain: 1.8 }
      - { wave: noise, high_pass: 3500, decay: 0.025, gain: 0.6 }
  critical:
    level: 0.95
    vary: 0.04
    reverb: 0.22
    layers:
      - { wave: sine, pitch: [160, 34], decay: 0.42, drive: 4 }
      - { wave: noise, low_pass: [7000, 400], decay: 0.3, gain: 1.3, drive: 2 }
      - { wave: crackle, pitch: [900, 60], band_pass: 2400, decay: 0.22, gain: 1.2 }
      - { wave: metal, pitch: 1480, at: 0.015, decay: 0.5, gain: 0.45 }
  glance:
    level: 0.45
    vary: 0.08
    reverb: 0.08
    layers:
      - { wave: noise, band_pass: [3200, 6500], resonance: 4, decay: 0.13 }
      - { wave: triangle, pitch: [420, 240], decay: 0.06, gain: 0.5 }
  player_hurt:
    level: 0.95
    vary: 0.05
    reverb: 0.12
    layers:
      - { wave: sine, pitch: [120, 38], decay: 0.36, drive: 3 }
      - { wave: noise, low_pass: [2600, 200], decay: 0.22, gain: 2, drive: 2 }
      - { wave: saw, pitch: [210, 120], band_pass: [760, 480], resonance: 4, at: 0.03, attack: 0.02, decay: 0.26, gain: 1.1 }
      - { wave: square, pitch: [98, 70], low_pass: 700, decay: 0.2, gain: 0.35 }
  absorbed:
    level: 0.7
    vary: 0.05
    reverb: 0.16
    layers:
      - { wave: metal, pitch: 410, decay: 0.34 }
      - { wave: metal, pitch: 587, decay: 0.2, gain: 0.6 }
      - { wave: sine, pitch: [150, 80], decay: 0.1, gain: 0.8 }
      - { wave: noise, band_pass: 1800, decay: 0.04, gain: 1.4 }
  riposte:
    level: 0.95
    vary: 0.015
    reverb: 0.35
    layers:
      - { wave: noise, high_pass: 2500, decay: 0.04, gain: 0.9 }
      - { wave: metal, pitch: 1175, decay: 0.9, pan: -0.2 }
      - { wave: metal, pitch: 1763, at: 0.012, decay: 1.1, gain: 0.7, pan: 0.2 }
      - { wave: sine, pitch: 2349, at: 0.07, attack: 0.02, decay: 0.8, gain: 0.25, tremolo: [11, 0.5] }
      - { wave: sine, pitch: [170, 55], decay: 0.22, drive: 2, gain: 0.8 }
  counter:
    level: 0.6
    vary: 0.03
    reverb: 0.2
    layers:
      - { wave: metal, pitch: 784, decay: 0.16 }
      - { wave: metal, pitch: 1047, at: 0.075, decay: 0.4 }
      - { wave: noise, band_pass: [1800, 7000], resonance: 3, attack: 0.06, decay: 0.1, gain: 0.8 }
  guard_broken:
    level: 0.9
    vary: 0.04
    reverb: 0.25
    layers:
      - { wave: metal, pitch: [520, 290], decay: 0.55, drive: 2 }
      - { wave: crackle, pitch: [1400, 25], high_pass: 1800, hold: 0.08, decay: 0.55, gain: 1.1 }
      - { wave: square, pitch: [130, 48], low_pass: 900, decay: 0.26, gain: 0.6 }
  outflank:
    level: 0.6
    vary: 0.03
    reverb: 0.22
    layers:
      - { wave: noise, band_pass: [500, 3000], resonance: 2, attack: 0.05, decay: 0.14, pan: -0.5, gain: 1.6 }
      - { wave: triangle, pitch: 659, at: 0.05, decay: 0.18, gain: 0.5 }
      - { wave: triangle, pitch: 988, at: 0.11, decay: 0.2, gain: 0.5, pan: 0.2 }
      - { wave: triangle, pitch: 1319, at: 0.17, decay: 0.35, gain: 0.5, pan: 0.5 }
  stand_firm:
    level: 0.8
    vary: 0.04
    reverb: 0.2
    layers:
      - { wave: sine, pitch: [95, 58], decay: 0.34, drive: 2 }
      - { wave: metal, pitch: 196, decay: 0.6, gain: 0.8 }
      - { wave: crackle, pitch: [500, 60], low_pass: 1600, decay: 0.3, gain: 1.3 }
  intercept:
    level: 0.7
    vary: 0.04
    reverb: 0.18
    layers:
      - { wave: noise, band_pass: [400, 1400], attack: 0.04, decay: 0.04, gain: 1.6 }
      - { wave: metal, pitch: 294, at: 0.05, decay: 0.4 }
      - { wave: saw, pitch: 220, low_pass: 1100, at: 0.05, attack: 0.02, decay: 0.3, gain: 0.3 }
      - { wave: saw, pitch: 330, low_pass: 1400, at: 0.05, attack: 0.02, decay: 0.3, gain: 0.3 }
  miss:
    level: 0.35
    vary: 0.1
    layers:
      - { wave: noise, band_pass: [2600, 600], resonance: 3, attack: 0.04, decay: 0.2 }
      - { wave: crackle, pitch: 500, band_pass: 1200, at: 0.08, decay: 0.09, gain: 0.4 }
  heal:
    level: 0.45
    vary: 0.01
    reverb: 0.45
    layers:
      - { wave: sine, pitch: 587, attack: 0.02, decay: 0.5, pan: -0.3 }
      - { wave: sine, pitch: 740, at: 0.07, attack: 0.02, decay: 0.55 }
      - { wave: sine, pitch: 880, at: 0.14, attack: 0.02, decay: 0.7, pan: 0.3 }
      - { wave: noise, band_pass: [5000, 9000], resonance: 6, attack: 0.2, decay: 0.4, gain: 0.25 }
  defeat:
    level: 0.85
    vary: 0.08
    reverb: 0.22
    layers:
      - { wave: saw, pitch: [170, 55], low_pass: [1300, 200], resonance: 2, decay: 0.45, gain: 0.6 }
      - { wave: sine, pitch: [100, 34], at: 0.2, decay: 0.4, drive: 3 }
      - { wave: noise, low_pass: [1300, 150], at: 0.2, decay: 0.3, gain: 2 }
      - { wave: crackle, pitch: [200, 20], band_pass: 3000, resonance: 5, at: 0.24, decay: 0.45, gain: 0.9 }
  phase:
    level: 0.95
    reverb: 0.45
    layers:
      - { wave: sine, pitch: [75, 30], decay: 1.3, drive: 3 }
      - { wave: metal, pitch: 110, decay: 2, gain: 0.9 }
      - { wave: saw, pitch: [73, 98], low_pass: [400, 1800], resonance: 3, attack: 0.25, hold: 0.35, decay: 0.8, tremolo: [27, 0.5], gain: 0.6, pan: -0.3 }
      - { wave: saw, pitch: [104, 139], low_pass: [400, 1800], attack: 0.25, hold: 0.35, decay: 0.8, gain: 0.4, pan: 0.3 }
  strike_brace: # timber splitting
    level: 0.9
    vary: 0.03
    reverb: 0.25
    layers:
      - { wave: noise, band_pass: [5200, 900], resonance: 3, decay: 0.12, gain: 1.6 }
      - { wave: sine, pitch: [210, 44], decay: 0.3, drive: 4 }
      - { wave: crackle, pitch: [1600, 50], band_pass: 1100, at: 0.03, decay: 0.4, gain: 1.6 }
      - { wave: metal, pitch: 698, at: 0.02, decay: 0.5, gain: 0.5 }
  broken: # a bell that cracks, and its pieces falling
    level: 0.9
    vary: 0.02
    reverb: 0.45
    layers:
      - { wave: metal, pitch: [330, 247], decay: 1.2, drive: 1 }
      - { wave: sine, pitch: [110, 40], decay: 0.6, drive: 2, gain: 0.8 }
      - { wave: crackle, pitch: [700, 12], band_pass: 5200, resonance: 12, at: 0.03, decay: 1, gain: 1.6 }
      - { wave: metal, pitch: 2960, at: 0.05, decay: 0.4, gain: 0.3, pan: -0.4 }
      - { wave: metal, pitch: 2217, at: 0.17, decay: 0.4, gain: 0.25, pan: 0.4 }
  finisher: # a long cut, then a drum
    level: 0.98
    vary: 0.02
    reverb: 0.45
    layers:
      - { wave: noise, band_pass: [9000, 1200], resonance: 5, decay: 0.3, gain: 1.5 }
      - { wave: sine, pitch: [150, 28], decay: 0.9, drive: 6 }
      - { wave: metal, pitch: 1568, decay: 1.3, gain: 0.5, pan: 0.3 }
      - { wave: metal, pitch: 98, at: 0.11, decay: 1.4, gain: 0.9 }
      - { wave: noise, low_pass: [2400, 90], at: 0.11, decay: 0.7, gain: 1.8, drive: 2 }
  slam: # a body on stone
    level: 0.9
    vary: 0.07
    reverb: 0.2
    layers:
      - { wave: sine, pitch: [105, 32], decay: 0.32, drive: 6 }
      - { wave: noise, low_pass: [1500, 140], decay: 0.2, gain: 2.4, drive: 2 }
      - { wave: crackle, pitch: [260, 14], band_pass: 1700, resonance: 3, at: 0.06, decay: 0.6, gain: 1.2 }

  style_balanced: # a cut
    level: 0.35
    vary: 0.08
    layers:
      - { wave: noise, band_pass: [2100, 900], resonance: 3, decay: 0.2 }
  style_precise: # a point going in
    level: 0.35
    vary: 0.06
    layers:
      - { wave: noise, band_pass: [6000, 9500], resonance: 6, decay: 0.08 }
      - { wave: metal, pitch: 3500, decay: 0.16, gain: 0.5 }
  style_forceful: # a crunch
    level: 0.6
    vary: 0.08
    layers:
      - { wave: sine, pitch: [95, 36], decay: 0.3, drive: 5 }
      - { wave: crackle, pitch: [1200, 90], low_pass: 1300, decay: 0.22, gain: 2 }
