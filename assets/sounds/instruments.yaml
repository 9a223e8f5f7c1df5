# Sounds for tracks to play. A pitched one is written at A4, 440 Hz.
format: 1
sounds:
  harp:
    layers:
      - { wave: pluck, low_pass: 2400, decay: 1.6 }
      - { wave: sine, decay: 1.1, gain: 0.3 }
  guitar:
    layers:
      - { wave: pluck, low_pass: 4200, drive: 0.8, decay: 1.3, tremolo: [5.5, 0.35] }
  koto:
    layers:
      - { wave: pluck, high_pass: 300, low_pass: 6000, decay: 1.2 }
      - { wave: triangle, pitch: [446, 438], decay: 0.5, gain: 0.25 }
  chime:
    layers:
      - { wave: sine, decay: 0.3 }
      - { wave: sine, pitch: 1320, decay: 0.12, gain: 0.25 }
  bell:
    layers:
      - { wave: metal, decay: 3 }
      - { wave: sine, pitch: 442, decay: 2.6, gain: 0.3 }
  bass:
    layers:
      - { wave: saw, low_pass: [750, 180], resonance: 1.4, attack: 0.006, decay: 0.42, gain: 0.7 }
      - { wave: sine, attack: 0.006, decay: 0.5, gain: 0.6 }
  strings:
    layers:
      - { wave: saw, pitch: 438.5, low_pass: 1000, attack: 0.45, decay: 1.1, sustains: true, gain: 0.25, vibrato: [4.6, 0.002] }
      - { wave: saw, pitch: 441.5, low_pass: 1300, attack: 0.6, decay: 1.1, sustains: true, gain: 0.25, vibrato: [5.3, 0.002] }
  bow:
    layers:
      - { wave: saw, pitch: 439, low_pass: [3000, 900], attack: 0.012, decay: 0.22, gain: 0.5 }
      - { wave: saw, pitch: 442, low_pass: [2400, 900], attack: 0.018, decay: 0.2, gain: 0.4 }
  horn:
    layers:
      - { wave: saw, low_pass: [1700, 900], resonance: 1.3, attack: 0.05, decay: 0.3, sustains: true, gain: 0.5, vibrato: [5, 0.003] }
      - { wave: triangle, pitch: 441, attack: 0.04, decay: 0.3, sustains: true, gain: 0.4 }
  choir:
    layers:
      - { wave: saw, pitch: 438, band_pass: 700, resonance: 4, attack: 0.35, decay: 0.9, sustains: true, gain: 0.5, vibrato: [5.2, 0.006] }
      - { wave: saw, pitch: 442, band_pass: 1100, resonance: 5, attack: 0.4, decay: 0.9, sustains: true, gain: 0.4, vibrato: [4.7, 0.006] }
  flute:
    layers:
      - { wave: triangle, low_pass: 2600, attack: 0.07, decay: 0.3, sustains: true, gain: 0.6, vibrato: [5, 0.005] }
      - { wave: noise, band_pass: 2000, resonance: 2, attack: 0.03, decay: 0.3, gain: 0.14 }
  whistle:
    layers:
      - { wave: sine, attack: 0.06, decay: 0.35, sustains: true, gain: 0.5, vibrato: [5.8, 0.009] }
  squeezebox:
    layers:
      - { wave: square, pitch: 438, low_pass: 2000, attack: 0.03, decay: 0.12, sustains: true, gain: 0.2 }
      - { wave: saw, pitch: 442, low_pass: 2600, attack: 0.03, decay: 0.12, sustains: true, gain: 0.25 }
  fiddle:
    layers:
      - { wave: saw, low_pass: 3000, resonance: 1.2, attack: 0.035, decay: 0.2, sustains: true, gain: 0.4, vibrato: [5.8, 0.005] }
      - { wave: saw, pitch: 440.8, band_pass: 1000, resonance: 2.5, attack: 0.05, decay: 0.2, sustains: true, gain: 0.2, vibrato: [5.8, 0.005] }
      - { wave: noise, band_pass: 2800, resonance: 2, attack: 0.01, decay: 0.08, gain: 0.1 }
  cello:
    layers:
      - { wave: saw, low_pass: 1300, resonance: 1.5, attack: 0.09, decay: 0.4, sustains: true, gain: 0.45, vibrato: [5.1, 0.005] }
      - { wave: triangle, attack: 0.07, decay: 0.4, sustains: true, gain: 0.2, vibrato: [5.1, 0.005] }
  trumpet:
    layers:
      - { wave: saw, low_pass: 2300, resonance: 1.6, high_pass: 350, attack: 0.03, decay: 0.22, sustains: true, gain: 0.45, vibrato: [5.6, 0.004] }
      - { wave: saw, band_pass: [3200, 1400], resonance: 2, attack: 0.02, decay: 0.18, gain: 0.3 }
  tuba:
    layers:
      - { wave: saw, low_pass: [900, 380], resonance: 1.6, attack: 0.025, decay: 0.16, sustains: true, gain: 0.6 }
  shawm:
    layers:
      - { wave: square, low_pass: 2400, attack: 0.03, decay: 0.15, sustains: true, gain: 0.2, vibrato: [5.4, 0.003] }
      - { wave: saw, band_pass: 1250, resonance: 3, attack: 0.03, decay: 0.15, sustains: true, gain: 0.45, vibrato: [5.4, 0.003] }
  bassoon:
    layers:
      - { wave: saw, band_pass: 500, resonance: 2, attack: 0.025, decay: 0.12, sustains: true, gain: 0.6 }
      - { wave: square, low_pass: 1100, attack: 0.025, decay: 0.12, sustains: true, gain: 0.2 }
  shakuhachi:
    layers:
      - { wave: triangle, low_pass: 2200, attack: 0.14, decay: 0.45, sustains: true, gain: 0.6, vibrato: [4.2, 0.007], tremolo: [4.2, 0.2] }
      - { wave: noise, band_pass: 1500, resonance: 1.5, attack: 0.04, decay: 0.5, gain: 0.35 }
  harmonica:
    layers:
      - { wave: saw, band_pass: [1000, 1700], resonance: 2, attack: 0.06, decay: 0.25, sustains: true, gain: 0.5, tremolo: [6.5, 0.3] }
      - { wave: square, low_pass: 1400, attack: 0.06, decay: 0.25, sustains: true, gain: 0.2, tremolo: [6.5, 0.3] }
  pipe_organ:
    layers:
      - { wave: triangle, attack: 0.04, decay: 0.3, sustains: true, gain: 0.5 }
      - { wave: square, pitch: 881, low_pass: 2200, attack: 0.05, decay: 0.3, sustains: true, gain: 0.17 }
      - { wave: sine, pitch: 1320, attack: 0.03, decay: 0.3, sustains: true, gain: 0.15 }
  harpsichord:
    layers:
      - { wave: pluck, high_pass: 200, low_pass: 4500, decay: 0.7 }
      - { wave: saw, pitch: 880, low_pass: [3500, 900], decay: 0.45, gain: 0.2 }
  lute:
    layers:
      - { wave: pluck, low_pass: [2200, 700], decay: 1 }
      - { wave: triangle, decay: 0.7, gain: 0.35 }
  shamisen:
    layers:
      - { wave: pluck, drive: 2, low_pass: [4500, 1200], high_pass: 180, decay: 0.5 }
      - { wave: triangle, decay: 0.3, gain: 0.4 }
      - { wave: noise, band_pass: 900, resonance: 3, decay: 0.03, gain: 0.8 }
  marimba:
    layers:
      - { wave: sine, decay: 0.55 }
      - { wave: sine, pitch: 1760, decay: 0.1, gain: 0.35 }
  celesta:
    layers:
      - { wave: sine, decay: 1.3 }
      - { wave: sine, pitch: 882, decay: 0.7, gain: 0.3 }
      - { wave: sine, pitch: 1764, decay: 0.2, gain: 0.12 }
  plucked_bass:
    layers:
      - { wave: triangle, attack: 0.005, decay: 1 }
      - { wave: saw, low_pass: [800, 200], attack: 0.005, decay: 0.7, gain: 0.6 }
  timpani:
    layers:
      - { wave: sine, decay: 1.3 }
      - { wave: sine, pitch: 661, decay: 0.8, gain: 0.5 }
      - { wave: sine, pitch: 876, decay: 0.5, gain: 0.3 }
      - { wave: noise, low_pass: [900, 200], decay: 0.12, gain: 2 }

  taiko:
    layers:
      - { wave: sine, pitch: [92, 62], decay: 0.7, drive: 1.5 }
      - { wave: sine, pitch: [176, 130], decay: 0.25, gain: 0.6 }
      - { wave: noise, band_pass: [900, 250], decay: 0.1, gain: 2 }
  crash_cymbal:
    layers:
      - { wave: noise, high_pass: 3500, low_pass: [11000, 5000], attack: 0.005, decay: 2 }
      - { wave: metal, pitch: 1130, high_pass: 2000, decay: 1, gain: 0.3 }
  tambourine:
    layers:
      - { wave: noise, band_pass: 7500, resonance: 3, attack: 0.004, decay: 0.16, tremolo: [45, 0.6] }
  handclap:
    layers:
      - { wave: noise, band_pass: 1200, resonance: 1.5, decay: 0.02 }
      - { wave: noise, band_pass: 1400, resonance: 1.5, at: 0.014, decay: 0.11 }
  saucepan:
    layers:
      - { wave: metal, decay: 0.28 }
      - { wave: metal, pitch: 617, decay: 0.15, gain: 0.6 }
  war_drum:
    layers:
      - { wave: sine, pitch: [105, 46], decay: 0.5, drive: 1 }
      - { wave: noise, low_pass: [1100, 200], decay: 0.12, gain: 1.4 }
  hand_drum:
    layers:
      - { wave: sine, pitch: [220, 140], decay: 0.16, gain: 0.7 }
      - { wave: noise, band_pass: 1100, decay: 0.05, gain: 0.8 }
  snare:
    layers:
      - { wave: noise, high_pass: 1200, low_pass: 7000, decay: 0.17, gain: 0.6 }
      - { wave: triangle, pitch: [210, 160], decay: 0.08, gain: 0.5 }
  shaker:
    layers:
      - { wave: noise, high_pass: 6000, attack: 0.012, decay: 0.07, gain: 0.4 }
  wood_block:
    layers:
      - { wave: sine, pitch: [900, 820], decay: 0.06, gain: 0.7 }
      - { wave: noise, band_pass: 2000, resonance: 5, decay: 0.02 }
  gong:
    layers:
      - { wave: metal, pitch: 98, attack: 0.01, decay: 3.5 }
      - { wave: noise, band_pass: [2400, 900], attack: 0.15, decay: 2.2, gain: 0.3 }

  drip:
    layers:
      - { wave: sine, pitch: [900, 2100], decay: 0.07 }
  bird:
    layers:
      - { wave: sine, pitch: [3000, 4100], attack: 0.015, decay: 0.07 }
      - { wave: sine, pitch: [3900, 2900], at: 0.13, attack: 0.015, hold: 0.12, decay: 0.1, vibrato: [26, 0.05] }
  gull:
    layers:
      - { wave: saw, pitch: [1500, 900], band_pass: 2200, resonance: 3, attack: 0.05, decay: 0.4, vibrato: [45, 0.02] }
      - { wave: saw, pitch: [1400, 950], band_pass: 2200, resonance: 3, at: 0.45, attack: 0.04, decay: 0.25, gain: 0.6 }
  creak:
    layers:
      - { wave: saw, pitch: [34, 58], band_pass: [430, 640], resonance: 10, attack: 0.25, hold: 0.3, decay: 0.3 }
  gust:
    layers:
      - { wave: noise, band_pass: [320, 820], resonance: 4, attack: 2.5, decay: 5.5 }
  breaker:
    layers:
      - { wave: noise, low_pass: [350, 1400], attack: 2, decay: 3.5 }
      - { wave: noise, band_pass: [1800, 5000], at: 1.6, attack: 0.6, decay: 4.5, gain: 0.25 }
