# The sound of a place. A beat is a second here; what runs past the loop's end comes round again,
# so a layer that fades in and out over 2 more seconds than the loop never stops.
format: 1
ambience:
  keep: # a draught, torches and dripping stone
    level: 0.2
    reverb: 0.5
    beats: 16
    layers:
      - { wave: noise, low_pass: 190, attack: 2, hold: 14.5, decay: 4, tremolo: [0.125, 0.4], gain: 2 }
      - { wave: crackle, pitch: 9, band_pass: 2200, attack: 1, hold: 15, decay: 2, gain: 0.3, pan: -0.6 }
      - { wave: crackle, pitch: 7, band_pass: 3000, attack: 1, hold: 15, decay: 2, gain: 0.25, pan: 0.6 }
    tracks:
      - { play: drip, step: 0.5, gain: 0.1, pan: 0.4, notes: . . A4 . . . . . . C5 . . . . . . . . . G4 A4 . . . . . . B4 . . . . }
  meadow: # leaves and birds
    level: 0.17
    reverb: 0.2
    beats: 16
    layers:
      - { wave: noise, band_pass: 1500, attack: 2, hold: 14.5, decay: 4, tremolo: [0.19, 0.7], gain: 0.2, pan: -0.4 }
      - { wave: noise, low_pass: 420, attack: 2, hold: 14.5, decay: 4, tremolo: [0.125, 0.5], gain: 0.7, pan: 0.4 }
    tracks:
      - { play: bird, step: 0.5, gain: 0.12, pan: -0.6, notes: . A4 A4 . . . . . . . . . . B4 . . . . . . . . A4 G4 . . . . . . . . }
      - { play: bird, step: 0.5, gain: 0.07, pan: 0.7, notes: . . . . . . . E4 . E4 . . . . . . . . F4 . . . . . . . . . D4 . . . }
  desert: # wind and blown grit
    level: 0.22
    reverb: 0.1
    beats: 16
    layers:
      - { wave: noise, low_pass: 260, attack: 2, hold: 14.5, decay: 4, gain: 0.7 }
      - { wave: crackle, pitch: 300, high_pass: 4500, attack: 2, hold: 14.5, decay: 4, tremolo: [0.19, 0.95], gain: 0.04 }
    tracks:
      - { play: gust, pan: -0.6, notes: x . . . . . . . . o . . . . . . }
      - { play: gust, pan: 0.6, notes: . . . . . o . . . . . x . . . . }
      - { play: creak, gain: 0.12, pan: 0.5, notes: . . . D5 . . . . . . . . . C5 . . }
  shrine: # a stream, crickets, a wind bell and a bamboo knocker
    level: 0.34
    reverb: 0.35
    beats: 16
    layers:
      - { wave: crackle, pitch: 160, band_pass: 1100, resonance: 7, attack: 2, hold: 14.5, decay: 4, gain: 0.35, pan: -0.5 }
      - { wave: sine, pitch: 4400, attack: 2, hold: 1, decay: 4, tremolo: [24, 1], gain: 0.025, pan: 0.7 }
      - { wave: sine, pitch: 4100, at: 8, attack: 2, hold: 1, decay: 4, tremolo: [21, 1], gain: 0.02, pan: -0.2 }
    tracks:
      - { play: bell, step: 0.5, gain: 0.05, pan: 0.4, notes: . . . A6 E6 . . . . . . . . . . . . . . . . D6 . A6 . . . . . . . . }
      - { play: wood_block, gain: 0.3, pan: -0.3, notes: . . . . . . . D4 . . . . . . . . }
  sea: # surf, timbers and gulls
    level: 0.26
    reverb: 0.15
    beats: 16
    layers:
      - { wave: noise, low_pass: 220, attack: 2, hold: 14.5, decay: 4, gain: 0.9 }
    tracks:
      - { play: breaker, pan: -0.5, notes: x . . . . . . . . . . o . . . . }
      - { play: breaker, pan: 0.5, notes: . . . . . . x . . . . . . . . . }
      - { play: creak, gain: 0.25, pan: -0.2, notes: . . . . A4 . . . . . F4 . . . . . }
      - { play: gull, gain: 0.07, pan: 0.7, notes: . . A4 . . . . . . . . . . B4 . . }
