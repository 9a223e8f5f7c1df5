# A warning for each kind of tell, and the sound of its release. Each warning has a register and a
# rhythm of its own, so that it can be told apart with the eyes elsewhere.
format: 1
sounds:
  tell_attack: # steel drawn: one bright rise
    level: 0.42
    vary: 0.03
    reverb: 0.12
    layers:
      - { wave: noise, band_pass: [1800, 4600], resonance: 9, attack: 0.13, decay: 0.12 }
      - { wave: metal, pitch: [880, 990], attack: 0.01, decay: 0.28, gain: 0.35 }
  tell_shot: # a string drawn: a quickening creak
    level: 0.62
    vary: 0.03
    reverb: 0.08
    layers:
      - { wave: saw, pitch: [16, 60], band_pass: [1100, 1900], resonance: 9, attack: 0.03, hold: 0.22, decay: 0.1, gain: 2 }
      - { wave: triangle, pitch: [1200, 1700], attack: 0.2, decay: 0.12, gain: 0.1 }
  tell_unguardable: # a low, rough roar
    level: 0.8
    vary: 0.03
    reverb: 0.25
    layers:
      - { wave: saw, pitch: [62, 104], low_pass: [350, 1500], resonance: 4, drive: 2, attack: 0.08, hold: 0.34, decay: 0.3, tremolo: [23, 0.6] }
      - { wave: saw, pitch: [88, 147], low_pass: 900, attack: 0.08, hold: 0.34, decay: 0.3, gain: 0.6 }
      - { wave: metal, pitch: 147, decay: 0.5, gain: 0.9 }
  tell_outflank: # two quick whistles, crossing from side to side
    level: 0.4
    vary: 0.02
    reverb: 0.15
    layers:
      - { wave: sine, pitch: [1250, 1900], attack: 0.02, hold: 0.03, decay: 0.06, pan: -0.5 }
      - { wave: sine, pitch: [1500, 2500], at: 0.13, attack: 0.02, hold: 0.04, decay: 0.09, pan: 0.5 }
      - { wave: noise, band_pass: [900, 2400], attack: 0.1, decay: 0.18, gain: 0.5, tremolo: [16, 0.8] }
  tell_support: # a soft, shimmering chord
    level: 0.32
    vary: 0.01
    reverb: 0.4
    layers:
      - { wave: sine, pitch: 392, attack: 0.2, hold: 0.1, decay: 0.4, vibrato: [6, 0.01] }
      - { wave: sine, pitch: 587, attack: 0.28, hold: 0.05, decay: 0.4, tremolo: [9, 0.6], gain: 0.7 }
  tell_hazard: # the ground hisses
    level: 0.36
    vary: 0.05
    layers:
      - { wave: noise, high_pass: [3000, 7000], attack: 0.45, decay: 0.15, gain: 0.5 }
      - { wave: crackle, pitch: [25, 220], band_pass: 1500, attack: 0.05, hold: 0.45, decay: 0.1 }
  tell_shove: # three stamps, rising
    level: 0.6
    vary: 0.02
    reverb: 0.12
    layers:
      - { wave: square, pitch: [262, 196], band_pass: 520, resonance: 3, decay: 0.08 }
      - { wave: square, pitch: [311, 233], band_pass: 620, resonance: 3, at: 0.15, decay: 0.08 }
      - { wave: square, pitch: [370, 277], band_pass: 740, resonance: 3, at: 0.3, decay: 0.12 }

  swing_balanced:
    level: 0.36
    vary: 0.1
    layers:
      - { wave: noise, band_pass: [1900, 550], resonance: 1.8, attack: 0.025, decay: 0.16 }
  swing_precise:
    level: 0.32
    vary: 0.1
    layers:
      - { wave: noise, band_pass: [5200, 2200], resonance: 4, attack: 0.012, decay: 0.1 }
  swing_forceful:
    level: 0.45
    vary: 0.1
    layers:
      - { wave: noise, band_pass: [750, 170], resonance: 1.8, attack: 0.04, decay: 0.26 }
      - { wave: sine, pitch: [120, 60], attack: 0.04, decay: 0.18, gain: 0.1 }
  release_shot:
    level: 0.5
    vary: 0.06
    reverb: 0.1
    layers:
      - { wave: pluck, pitch: 147, low_pass: 2600, decay: 0.22 }
      - { wave: noise, band_pass: [5200, 2000], resonance: 5, attack: 0.02, decay: 0.26, gain: 0.8 }
  release_unguardable:
    level: 0.9
    vary: 0.05
    reverb: 0.25
    layers:
      - { wave: sine, pitch: [90, 28], decay: 0.6, drive: 4 }
      - { wave: noise, low_pass: [1800, 90], decay: 0.55, gain: 2.4 }
      - { wave: crackle, pitch: [400, 15], low_pass: 2600, at: 0.05, decay: 0.7, gain: 0.9 }
  release_shove:
    level: 0.55
    vary: 0.07
    layers:
      - { wave: noise, band_pass: [260, 900], resonance: 1.5, attack: 0.03, decay: 0.2 }
      - { wave: sine, pitch: [140, 70], at: 0.03, decay: 0.14, gain: 0.4 }
  release_support:
    level: 0.3
    vary: 0.02
    reverb: 0.35
    layers:
      - { wave: triangle, pitch: [784, 1175], attack: 0.02, decay: 0.3, tremolo: [18, 0.5] }
  release_hazard:
    level: 0.5
    vary: 0.08
    layers:
      - { wave: noise, low_pass: [2800, 300], attack: 0.03, decay: 0.5 }
      - { wave: crackle, pitch: [300, 30], band_pass: 2200, decay: 0.55, gain: 0.6 }
