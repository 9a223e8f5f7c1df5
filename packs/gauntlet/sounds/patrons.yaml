# A boon is heard in its patron's voice. The Lamplighter's is the game's own status_fire.
format: 1
sounds:
  briar: # a twig, and leaves
    level: 0.26
    vary: 0.1
    layers:
      - { wave: crackle, pitch: [500, 90], band_pass: 1400, resonance: 6, decay: 0.12 }
      - { wave: noise, band_pass: [2600, 4200], at: 0.03, attack: 0.05, decay: 0.16, gain: 0.5 }
  dealer: # two coins
    level: 0.2
    vary: 0.04
    reverb: 0.2
    layers:
      - { wave: metal, pitch: 1976, decay: 0.08 }
      - { wave: metal, pitch: 2637, at: 0.07, decay: 0.2, gain: 0.8 }
  heron: # a note, and its echo
    level: 0.22
    vary: 0.02
    reverb: 0.5
    layers:
      - { wave: pluck, pitch: 880, decay: 0.15 }
      - { wave: pluck, pitch: 880, at: 0.16, decay: 0.25, gain: 0.45 }
  undertow: # a wave on shingle
    level: 0.3
    vary: 0.08
    layers:
      - { wave: noise, low_pass: [2400, 400], attack: 0.05, decay: 0.3 }
      - { wave: sine, pitch: [140, 260], decay: 0.12, gain: 0.5 }
